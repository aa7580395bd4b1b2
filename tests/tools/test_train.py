from itertools import pairwise
from random import Random

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from tavla.engine import weights
from tavla.rules import Position
from tools.train import selfplay, training_run
from tools.train.arrays import OTHER_SIDE, Player, board_of, encode
from tools.train.float_net import Batch, FloatNet
from tools.train.pairing import paired
from tools.train.pruner import FloatPruner
from tools.train.sparse import product
from tools.train.starts import odd_position
from tools.train.starts.backgammon import odd_counts
from tools.train.trial import trial


@pytest.fixture(scope="module", params=["backgammon", "plakoto"])
def variant(request):
    return request.param


@pytest.fixture(autouse=True)
def unshipped(tmp_path, monkeypatch):
    monkeypatch.setattr(training_run, "UNSHIPPED", tmp_path / "unshipped")
    return training_run.UNSHIPPED


@pytest.fixture(scope="module")
def samples(variant):
    with pytest.MonkeyPatch.context() as patch, threadpool_limits(1):
        patch.setattr(selfplay, "GAMES", 32)
        games = selfplay.SelfPlay(variant, seed=0)
        games.player.use(weights.shipped_net(variant), weights.shipped_pruner(variant))
        yield games.samples(trace=0.7)


def test_the_shipped_weights_are_resumed_without_loss(variant):
    assert FloatNet.resuming(weights.shipped_net(variant)).net() == weights.shipped_net(variant)
    assert FloatPruner.resuming(weights.shipped_pruner(variant)).packed() == weights.shipped_pruner(variant)


def test_a_grown_net_gives_the_same_answers_and_training_goes_on_from_it(
    variant, samples, unshipped, monkeypatch
):
    monkeypatch.setattr(training_run, "MOST_REMEMBERED", 1)
    run = training_run.TrainingRun.starting(variant, fresh=False, seed=0)
    first, second, third = (layer.width for layer in weights.shipped_net(variant)[:-1])
    wider = (first + 64, second, third + 64)
    run.net = run.net.grown(wider, run.rng)
    run.save(unshipped / variant)
    resumed = training_run.TrainingRun.starting(variant, fresh=False, seed=0).net.net()
    assert tuple(layer.width for layer in resumed[:-1]) == wider
    player, answers = Player(variant), []
    for net in (weights.shipped_net(variant), resumed):
        player.use(net, weights.shipped_pruner(variant))
        answers.append(player.chances(samples.boards))
    assert np.array_equal(*answers)
    with pytest.raises(ValueError, match="cannot grow"):
        run.net.grown((first, second, third + 64), run.rng)


def test_samples_are_chances(variant, samples):
    assert samples.targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
    assert 0 < samples.surprise < {"backgammon": 0.04, "plakoto": 0.06}[variant]


@pytest.mark.parametrize("trace", [0, 0.5, 0.75, 0.92, 0.95])
def test_later_errors_weigh_what_they_would_in_td_lambda(trace):
    later = selfplay.later_errors(np.ones((300, 1, 6), np.float32), np.ones((300, 1, 1), bool), trace)
    assert later[0] == pytest.approx(trace / (1 - trace), rel=1e-4)


def test_a_later_error_changes_sides_each_turn_and_stays_in_its_own_game():
    errors, goes_on = np.zeros((5, 1, 6), np.float32), np.ones((5, 1, 1), bool)
    errors[3, 0], goes_on[0] = [1, 0, 0, -1, 0, 0], False
    later = selfplay.later_errors(errors, goes_on, trace=0.95)[:, 0]
    assert later[2] == pytest.approx(0.95 * errors[3, 0, OTHER_SIDE])
    assert later[1] == pytest.approx(0.95**2 * errors[3, 0])
    assert not later[[0, 3, 4]].any()


def test_hard_samples_come_up_more_often_but_count_the_same_in_all(variant, samples, monkeypatch):
    monkeypatch.setattr(training_run, "MOST_REMEMBERED", 4096)
    run, batches = training_run.TrainingRun.starting(variant, fresh=False, seed=0), []
    monkeypatch.setattr(run.net, "learn", lambda batch, *_: batches.append(batch))
    is_hard = np.arange(len(samples.boards)) % 4 == 0
    marks = np.float32(np.tile(is_hard[:, None], 6))
    run.learn(samples._replace(targets=marks, misses=np.float32(is_hard)), rate=1e-3)
    drawn_hard = np.concatenate([batch.targets[:, 0] for batch in batches])
    importance = np.concatenate([batch.importance for batch in batches])
    assert drawn_hard.mean() > 0.5
    assert (importance.mean(), (importance * drawn_hard).mean()) == pytest.approx((1, 0.25), abs=0.02)


@pytest.mark.parametrize("shape", [(1, 1, 64), (7, 193, 128), (50, 400, 6)])
@pytest.mark.parametrize("order", "CF")
def test_the_sparse_product_is_the_plain_one(shape, order):
    (rows, depth, width), rng = shape, np.random.default_rng(0)
    sparse = np.asarray(rng.normal(size=(rows, depth)) * (rng.random((rows, depth)) < 0.7), np.float32, order)
    full = np.asarray(rng.normal(size=(depth, width)), np.float32, order)
    assert product(sparse, full, plus=full[0]) == pytest.approx(sparse @ full + full[0], abs=1e-4)


def test_an_untrained_net_learns_them(variant, samples):
    learner, player = (
        FloatNet.untrained((weights.inputs_of(variant), 64), np.random.default_rng(0)),
        Player(variant),
    )

    def error():
        player.use(learner.net(), weights.shipped_pruner(variant))
        return np.std((player.chances(samples.boards) - samples.targets) @ player.points)

    before = error()
    batch = Batch(*encode(samples.boards, variant), samples.targets, np.ones_like(samples.misses))
    for _ in range(150):
        learner.learn(batch, player.points, rate=0.01)
    assert error() < before / 5


def test_a_run_resumes_from_its_checkpoint(variant, samples, tmp_path, monkeypatch):
    monkeypatch.setattr(training_run, "MOST_REMEMBERED", 4096)
    assert training_run.TrainingRun.saved_in(tmp_path) is None
    first = training_run.TrainingRun.starting(variant, fresh=False, seed=0)
    first.learn(samples, rate=1e-3)
    first.save(tmp_path)
    second = training_run.TrainingRun.saved_in(tmp_path)
    for run in (first, second):
        run.learn(samples, rate=1e-3)
    assert first.net.net() == second.net.net() != weights.shipped_net(variant)


def test_a_trial_finds_the_same_nets_level_and_untrained_ones_far_behind(variant, tmp_path, monkeypatch):
    monkeypatch.setattr(training_run, "MOST_REMEMBERED", 1)
    training_run.TrainingRun.starting(variant, fresh=False, seed=0).save(tmp_path)
    assert not trial(variant, tmp_path, 4).any()
    training_run.TrainingRun.starting(variant, fresh=True, seed=0, shape=(64,)).save(tmp_path)
    assert trial(variant, tmp_path, 10).mean() < -0.5


@pytest.mark.parametrize("kind", ["back game", "primes", "late hit", "scattered"])
def test_odd_starts_are_possible_positions(kind):
    rng = Random(0)
    for _ in range(200):
        assert not Position(*odd_counts(rng, kind)).checked().is_over


def test_the_greek_games_start_from_walls_deep_pins_and_threatened_mothers():
    rng = Random(0)
    plakoto, fevga = ([odd_position(game, rng) for _ in range(100)] for game in ("plakoto", "fevga"))
    assert sum(max(position.pinned, default=0) > 18 for position in plakoto) > 5
    assert sum(position.mine[24] == 1 for position in plakoto) > 5
    assert sum("1" * 6 in "".join(str(min(count, 1)) for count in each.mine[1:]) for each in fevga) > 5


def test_pairing_the_units_changes_no_answer_and_leaves_more_pairs_silent(variant, samples):
    rng, inputs = np.random.default_rng(0), encode(samples.boards, variant)[0]
    shapes = pairwise((inputs.shape[1], 64, 64, 6))
    matrices = [rng.normal(0, 0.1, (rows + 1, width)).astype(np.float32) for rows, width in shapes]

    def run(net):
        signal, live = inputs, 0
        for matrix in net[:-1]:
            signal = np.maximum(signal @ matrix[:-1] + matrix[-1], 0)
            live += signal.reshape(-1, 2).any(axis=1).sum()
        return signal @ net[-1][:-1] + net[-1][-1], live

    (before, live), (after, fewer) = run(matrices), run(paired(matrices, inputs))
    assert np.allclose(before, after, atol=1e-4)
    assert fewer < 0.9 * live


def test_a_net_that_starts_like_another_games_gives_its_answers():
    run = training_run.TrainingRun.like("nardy", "fevga", seed=0)
    nardy, fevga = Player("nardy"), Player("fevga")
    nardy.use(run.net.net(), run.pruner.packed())
    fevga.use(weights.shipped_net("fevga"), weights.shipped_pruner("fevga"))
    boards = np.stack([board_of(odd_position("nardy", Random(seed))) for seed in range(10)])
    assert (nardy.chances(boards) == fevga.chances(boards)).all()
    with pytest.raises(ValueError, match="does not see"):
        training_run.TrainingRun.like("nardy", "backgammon", seed=0)
