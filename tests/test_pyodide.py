"""The package as the browser runs it: the wheel, installed by micropip, in Pyodide under Node."""

import ast
import json
import os
import shlex
import shutil
import subprocess

import pytest

from tools.cache import ROOT
from tools.site.package import PACKAGE, installed_package, pyodide_command, pyodide_wheel
from tools.site.stdlib import trimmed_stdlib
from tools.site.toolchain import NODE, PYODIDE, PYODIDE_ABI, PYODIDE_PYTHON, WEB, packages_for_pyodide, run


def run_in_pyodide(script, *mounts):
    command = pyodide_command(pyodide_wheel(), script, *mounts)
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_build_targets_the_locked_pyodide():
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"]
    assert info["python"].startswith(f"{PYODIDE_PYTHON}.")
    assert info["abi_version"] == PYODIDE_ABI


HALVES = {
    "rules and kernel": ["rules", "engine/test_kernel.py"],
    "search": ["engine", "--ignore=engine/test_kernel.py"],
}


@pytest.mark.parametrize("half", HALVES)
def test_the_same_tests_pass_inside_pyodide(half):
    options = [*HALVES[half], "-q", "--capture=sys", "-pno:cacheprovider", "-pno:faulthandler"]
    options.append("--disable-plugin-autoload")  # or pytest compiles all of Hypothesis again, as a plugin
    options += shlex.split(os.environ.get("TAVLA_PYODIDE_TESTS", ""))
    script = f"""
import os, sys
sys.path.append("/mnt/1")
import pytest, tavla
assert "site-packages" in tavla.__file__
sys.dont_write_bytecode = True
os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
os.chdir("/mnt/0/tests")
int(pytest.main({options}))
"""
    assert " passed" in run_in_pyodide(script, ROOT, packages_for_pyodide("pyodide-test"))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_trimmed_library_holds_all_that_the_package_imports(tmp_path):
    shipped = [path for path in PACKAGE.rglob("*.py") if not {"cli", "__main__.py"} & set(path.parts)]
    # Only the command and the public functions word a message in Python. The page words its own.
    names = sorted({name for path in shipped for name in imports_of(path)} - {"fluent.runtime"})
    assert "dataclasses" in names
    script = """
        const [stdLibURL, installed, imports] = process.argv.slice(1);
        const pyodide = await (await import("pyodide")).loadPyodide({ stdLibURL });
        pyodide.mountNodeFS("/home/pyodide", installed);
        try { pyodide.runPython(imports) } catch (error) { console.log(String(error)) }
    """
    for archive in installed_package():
        shutil.unpack_archive(archive, tmp_path, "gztar")
    stdlib = trimmed_stdlib().with_name("python_stdlib.zip")
    listing = (WEB / "src/study/files.ts").read_text(encoding="utf-8").partition("ENCODINGS = {")[2]
    offered = listing.partition("}")[0].split('"')[1::2]
    assert "cp1251" in offered
    imports = f"""
import tavla
import {", ".join(names)}
for name, encoding in ("Çağrı", "cp1254"), ("Νίκος", "cp1253"), ("Işıl Ψ", "utf-16"), ("望月", "cp932"):
    content = f"1 point match\\nGame 1\\n{{name}} : 0   Bo : 0".encode(encoding)
    assert tavla.read_match(content, encoding=encoding).record.players[0].name == name
for encoding in {offered}:
    "Ada".encode(encoding)
tavla.Roll(7, 1)  # which shows that tracebacks work too
"""
    printed = run(NODE, "--input-type=module", "-e", script, stdlib, tmp_path, imports, cwd=WEB)
    assert 'File "tavla/rules/dice.py"' in printed
    assert "tavla.errors.MalformedError" in printed
