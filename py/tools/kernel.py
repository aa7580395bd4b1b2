"""Compile the engine's C kernel, for this machine and for WebAssembly, with Zig's clang."""

import platform
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "tavla" / "engine" / "c"

# Fused multiply-adds round differently, and every build must give the same answers.
FLAGS = ("-O3", "-g0", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off", "-fno-strict-aliasing")
CHECKS = ("-Wall", "-Wextra", "-Werror", "-Wno-psabi")
BARE = ("-ffreestanding", "-nostdlib", "-fno-stack-protector")

# The plain build runs anywhere, and tells tavla.engine.kernel which of the others will.
X86_BUILDS = {
    "libkernel.so": "baseline",
    "libkernel-avx2.so": "x86_64_v3",
    "libkernel-avx512.so": "x86_64_v4",
}


def build_native(folder: Path) -> list[Path]:
    """Write the libraries for this machine's architecture into *folder*."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    builds = X86_BUILDS if is_x86 else {"libkernel.so": "baseline"}
    # With no C library linked, one Linux build serves every distribution.
    system = BARE if sys.platform == "linux" else ()
    folder.mkdir(parents=True, exist_ok=True)
    for name, cpu in builds.items():
        _compile(folder / name, "-shared", f"-mcpu={cpu}", *system)
    return [folder / name for name in builds]


def build_wasm(folder: Path) -> Path:
    """Write the side module that Pyodide's ctypes loads into *folder*."""
    library = folder / "libkernel.so"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        compiled = Path(scratch, "kernel.o")
        _compile(compiled, "-c", "-target", "wasm32-emscripten", "-msimd128", *BARE)
        linking = ("-shared", "--experimental-pic", "--no-entry", "--export-dynamic", "--strip-all")
        _zig("wasm-ld", *linking, str(compiled), "-o", str(library))
    return library


def _compile(output: Path, *options: str) -> None:
    _zig("cc", *FLAGS, *CHECKS, *options, str(SOURCES / "kernel.c"), "-o", str(output))


def _zig(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)
