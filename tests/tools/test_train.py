from random import Random

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from tavla.engine import weights
from tavla.rules import Position
from tools.train import school, selfplay
from tools.train.arrays import POINTS, Player, encode
from tools.train.pruner import PrunerStudent
from tools.train.starts import odd_counts
from tools.train.student import Student


@pytest.fixture(scope="module")
def lessons():
    with pytest.MonkeyPatch.context() as patch, threadpool_limits(1):
        patch.setattr(selfplay, "GAMES", 32)
        games = selfplay.SelfPlay(seed=0)
        games.player.use(weights.shipped_net(), weights.shipped_pruner())
        yield games.lessons(trace=0.7)


def test_the_shipped_weights_are_resumed_without_loss():
    assert Student.resuming(weights.shipped_net()).net() == weights.shipped_net()
    assert PrunerStudent.resuming(weights.shipped_pruner()).packed() == weights.shipped_pruner()


def test_lessons_are_chances(lessons):
    assert lessons.targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert 0 < lessons.surprise < 0.04


def test_an_untrained_net_learns_them(lessons):
    student, player = Student.untrained((64,), np.random.default_rng(0)), Player()

    def error():
        player.use(student.net(), weights.shipped_pruner())
        return np.std((player.chances(lessons.boards) - lessons.targets) @ POINTS)

    before = error()
    for _ in range(150):
        student.learn(*encode(lessons.boards), lessons.targets, rate=0.01)
    assert error() < before / 5


def test_a_run_resumes_from_its_checkpoint(lessons, tmp_path, monkeypatch):
    monkeypatch.setattr(school, "MOST_REMEMBERED", 4096)
    assert school.School.saved_in(tmp_path) is None
    first = school.School.founded(fresh=False, seed=0)
    first.study(lessons, rate=1e-3)
    first.save(tmp_path)
    second = school.School.saved_in(tmp_path)
    for run in (first, second):
        run.study(lessons, rate=1e-3)
    assert first.net.net() == second.net.net() != weights.shipped_net()


@pytest.mark.parametrize("kind", ["back game", "primes", "late hit", "scattered"])
def test_odd_starts_are_possible_positions(kind):
    rng = Random(0)
    for _ in range(200):
        assert not Position(*odd_counts(rng, kind)).checked().is_over
