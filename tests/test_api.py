import inspect
import subprocess
import sys
from pathlib import Path

import tavla

MANUAL = (Path(__file__).parents[1] / "docs/python.md").read_text()


def test_every_public_name_is_there_documented_and_in_the_manual():
    for name in tavla.__all__:
        value = getattr(tavla, name)
        assert not callable(value) or inspect.getdoc(value), name
        assert f"`{name}" in MANUAL, name


def test_importing_the_package_does_not_load_the_engine():
    check = "import sys, tavla; assert not {'tavla.engine', 'tavla.notation'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", check], check=True)
