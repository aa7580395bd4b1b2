"""Compile the engine's C kernel, for this machine and for WebAssembly, with Zig's clang."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "tavla" / "engine" / "c"
RULES = sorted(SOURCES.glob("rules/*.h"))

# Fused multiply-adds round differently, and every build must give the same answers.
FLAGS = ("-O3", "-g0", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-fno-strict-aliasing")
CHECKS = ("-Wall", "-Wextra", "-Werror", "-Wno-psabi", "-Wno-unused-parameter")
BARE = ("-ffreestanding", "-nostdlib", "-fno-stack-protector")

# The plain build runs anywhere, and tells tavla.engine.kernel which of the others will.
X86_BUILDS = {"": "baseline", "-avx2": "x86_64_v3", "-avx512": "x86_64_v4"}


def build_native(folder: Path) -> None:
    """Write each game's libraries for this machine's architecture into *folder*."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    builds = X86_BUILDS if is_x86 else {"": "baseline"}
    # With no C library linked, one Linux build serves every distribution.
    system = BARE if sys.platform == "linux" else ()
    for rules in RULES:
        for name, cpu in builds.items():
            _compile(rules, folder / f"libkernel-{rules.stem}{name}.so", "-shared", f"-mcpu={cpu}", *system)


def build_wasm(folder: Path) -> None:
    """Write each game's side module, which Pyodide's ctypes loads, into *folder*."""
    linking = ("-shared", "--experimental-pic", "--no-entry", "--export-dynamic", "--strip-all")
    with tempfile.TemporaryDirectory() as scratch:
        compiled = Path(scratch, "kernel.o")
        for rules in RULES:
            _compile(rules, compiled, "-c", "-target", "wasm32-emscripten", "-msimd128", *BARE)
            _zig("wasm-ld", *linking, str(compiled), "-o", str(folder / f"libkernel-{rules.stem}.so"))


def build_for_this_processor(source: Path, output: Path) -> None:
    """Write a library that is as quick as can be here, and may round differently elsewhere."""
    _zig("cc", "-O3", "-fPIC", "-shared", "-mcpu=native", *CHECKS, str(source), "-o", str(output))


def _compile(rules: Path, output: Path, *options: str) -> None:
    game = (f"-I{SOURCES}", f'-DRULES="rules/{rules.name}"')
    _zig("cc", *FLAGS, *CHECKS, *game, *options, str(SOURCES / "kernel.c"), "-o", str(output))


def _zig(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)
