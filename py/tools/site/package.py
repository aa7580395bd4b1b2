"""The tavla package on its way into the browser: wheel, bytecode, installed files, one archive."""

import gzip
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.cache import ROOT, cached, fingerprint
from tools.libraries import wasm_libraries
from tools.site.stdlib import whole_stdlib
from tools.site.toolchain import NODE, WEB, compile_archive, packages_for_pyodide, run

PACKAGE = ROOT / "py" / "tavla"


def pyodide_wheel() -> Path:
    """The wheel that `micropip.install` loads into any Pyodide page."""

    def build(folder: Path) -> None:
        run(
            sys.executable,
            "-m",
            "hatchling",
            "build",
            "-t",
            "wheel",
            "-d",
            folder,
            env={"TAVLA_WHEEL": "pyodide"},
        )

    recipe = (ROOT / "pyproject.toml", ROOT / "py/tools/wheel_hook.py")
    key = fingerprint(PACKAGE, *recipe, *wasm_libraries())
    (wheel,) = cached("pyodide-wheel", key, build).iterdir()
    return wheel


def pyodide_command(wheel: Path, script: str, *mounts: Path) -> list[str | Path]:
    """A command that starts Pyodide in Node, installs *wheel* with micropip and runs a Python *script*."""
    micropip = packages_for_pyodide("pyodide-install")
    return [NODE, WEB / "scripts" / "pyodide.ts", whole_stdlib(), micropip, wheel, script, *mounts]


def _pack(folder: Path, archive: Path) -> None:
    """Write the plain, reproducible tar file that web/src/runtime/unpack.ts reads."""
    with (
        gzip.GzipFile(archive, "wb", mtime=0) as packed,
        tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as tar,
    ):
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = tarfile.TarInfo(path.relative_to(folder.parent).as_posix())
            entry.size = path.stat().st_size
            with path.open("rb") as content:
                tar.addfile(entry, content)


def installed_package() -> Path:
    """An archive of the package as micropip installed it, so that the page need not load micropip."""
    wheel = pyodide_wheel()

    def install(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            compiled = compile_archive(wheel, scratch)
            copy_out = (
                "import shutil, site; shutil.copytree(site.getsitepackages()[0] + '/tavla', '/mnt/0/tavla')"
            )
            run(*pyodide_command(compiled, copy_out, scratch))
            shutil.rmtree(scratch / "tavla" / "cli", ignore_errors=True)
            _pack(scratch / "tavla", folder / "tavla.bin")

    key = fingerprint(wheel.parent.name, Path(__file__), whole_stdlib().parent.name)
    return cached("installed-package", key, install) / "tavla.bin"
