"""The search is bounded by work and the net runs in integers, so the browser and the command agree."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from tavla.notation.xgid import format_xgid
from tavla.rules import Format, Score
from tests.bridge.helpers import ask
from tests.engine.helpers import played_situations
from tools.bench._worker import Worker
from tools.programs import launch_chromium


@pytest.fixture
def browser(playwright):
    """With the optimising compiler, as players have it."""
    with launch_chromium(playwright) as chromium:
        yield chromium


@pytest.mark.pyodide
def test_the_browser_gives_the_commands_equities(page, dist, site):
    plays = [replace(each, format=Format.match(7), score=Score(1, 3)) for each in played_situations(2)[::4]]
    xgids = [format_xgid(each) for each in (*plays, *(replace(each, roll=None) for each in plays))]
    command = [sys.executable, "-m", "tavla", "hint", "--ply=2", "--json", "-"]
    printed = subprocess.run(command, input="\n".join(xgids), capture_output=True, text=True, check=True)
    worker = Worker(page, dist, site)

    assert len(xgids) > 20
    for xgid, answer in zip(xgids, map(json.loads, printed.stdout.splitlines()), strict=True):
        found = worker.ask("analysis.analyse", position=xgid, ply=2)
        if cube := answer.get("cube"):
            assert [row["equity"] for row in found["cube"]["rows"]] == [
                cube["no_double"],
                cube["double_take"],
                cube["double_pass"],
            ]
        else:
            shown = [(option["text"], option["equity"]) for option in found["plays"]]
            assert shown == [
                (play["play"], round(play["equity"], 6)) for play in answer["plays"][: len(shown)]
            ]
    rolled = worker.ask("rollout.play", position=xgids[-1], text="no-double", start=30, stop=40)
    assert rolled == ask("rollout.play", position=xgids[-1], text="no-double", start=30, stop=40)
