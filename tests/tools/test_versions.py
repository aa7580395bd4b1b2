import re
import tomllib

from tools.cache import ROOT


def test_every_way_of_building_uses_the_locked_tools():
    lock, project = (tomllib.loads((ROOT / name).read_text()) for name in ("uv.lock", "pyproject.toml"))
    locked = {f"{package['name']}=={package.get('version')}" for package in lock["package"]}
    bootstrap = re.search(r"UV_VERSION=(\S+)", (ROOT / "build.sh").read_text())[1]
    assert {*project["build-system"]["requires"], f"uv=={bootstrap}"} <= locked
