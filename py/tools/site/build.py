"""Put the site together."""

import shutil
from pathlib import Path

from tools.cache import ROOT, fingerprint
from tools.site.package import installed_package
from tools.site.stdlib import trimmed_stdlib
from tools.site.toolchain import NODE, PYODIDE, WEB, install_web_tools, run

BUILD = ROOT / "build"
DIST = ROOT / "dist"


def _runtime_files() -> dict[str, Path]:
    """What web/src/runtime/boot.ts loads. Some hosts serve .mjs with the wrong type, hence .js."""
    return {
        "pyodide.js": PYODIDE / "pyodide.mjs",
        "python.js": PYODIDE / "pyodide.asm.mjs",
        "python.wasm": PYODIDE / "pyodide.asm.wasm",
        "stdlib.bin": trimmed_stdlib(),
        "tavla.bin": installed_package(),
    }


def build_site() -> Path:
    """Bring dist/ up to date, and return it."""
    install_web_tools()
    files = _runtime_files()
    key = fingerprint(WEB, Path(__file__).parent, *(str(path) for path in files.values()))
    stamp = BUILD / "site.stamp"
    if (DIST / "index.html").exists() and stamp.exists() and stamp.read_text() == key:
        return DIST

    stamp.unlink(missing_ok=True)
    runtime = BUILD / "runtime"
    runtime.mkdir(parents=True, exist_ok=True)
    for name, source in files.items():
        shutil.copyfile(source, runtime / name)
    run(NODE, WEB / "node_modules/vite/bin/vite.js", "build", cwd=WEB)
    stamp.write_text(key)
    return DIST
