"""Set-up shared by all tests. The rules and engine tests also run inside Pyodide, through this file."""

import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

IN_PYODIDE = sys.platform == "emscripten"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure():
    if not IN_PYODIDE:
        from tools.libraries import install_native_libraries

        install_native_libraries()


@pytest.fixture(scope="session")
def gnubg(tmp_path_factory):
    """`gnubg(*commands)` types the commands into a new GNU Backgammon and returns all that it printed."""
    if IN_PYODIDE:
        pytest.skip("Pyodide cannot start programs")
    from tools.programs import find_gnubg

    program = find_gnubg()
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("GNU Backgammon (gnubg) is not installed")
    env = {**os.environ, "HOME": str(tmp_path_factory.mktemp("gnubg")), "LC_ALL": "C.UTF-8"}

    def ask(*commands):
        return subprocess.run(
            [program, "--tty", "--quiet", "--no-rc"],
            input="\n".join(commands) + "\n",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=env,
            check=True,
            timeout=600,
        ).stdout

    return ask
