"""CPython answers most browser tests, so this one asks every verb of the site's own, trimmed Pyodide."""

import json
import re
import sys

import pytest

from tools.bench._worker import Worker
from tools.cache import ROOT
from tools.site.toolchain import WEB, run

ASKERS = ["tests/bridge", "tests/coach/test_lessons.py"]
ASKING_NOTHING_NEW = "gnubg or the_engines or events_always_lead"


def refusal(worker, request):
    call = json.loads(request)
    try:
        worker.ask(call["name"], **call.get("params", {}))
    except RuntimeError as failure:
        [error] = failure.args
        return error["details"].get("trace", error["code"])
    return None


@pytest.mark.pyodide
def test_every_verb_works_in_the_sites_worker(page, dist, site, tmp_path):
    notes = tmp_path / "requests.json"
    run(
        sys.executable,
        "-m",
        "pytest",
        "-ptests.bridge.noting",
        f"--note-requests-in={notes}",
        f"-knot ({ASKING_NOTHING_NEW})",
        *ASKERS,
        cwd=ROOT,
    )
    asked = json.loads(notes.read_text())
    verbs = set(re.findall(r'"(\w+\.\w+)": \[', (WEB / "src/model/index.ts").read_text("utf-8")))
    assert {name for name, code, _ in asked if not code} == verbs, "each verb needs a test in tests/bridge"

    worker = Worker(page, dist, site)
    found = [(name, code, refusal(worker, request)) for name, code, request in asked]
    assert [(name, theirs) for name, ours, theirs in found if theirs != ours] == []
