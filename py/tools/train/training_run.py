"""One training run: the net, the pruner, and the recent samples that they learn from."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import numpy as np

from tavla.engine import weights
from tavla.rules.variants import variant_named
from tools.train.arrays import encode, points_of
from tools.train.float_net import Batch, FloatNet
from tools.train.pruner import FloatPruner
from tools.train.selfplay import Samples

NET_SHAPE = (384, 192, 128)
BATCH = 4096
PRUNER_BATCH = 128
PRUNER_PACE = 3
"""The pruner takes fewer steps than the net, so it takes longer ones."""
REPEATS = 6
"""How many times a sample is learned from, on average."""
MOST_REMEMBERED = 2_000_000
UNSHIPPED = Path(__file__).with_name("unshipped")
"""A folder for each game whose next nets are still in training."""


def nets_in(folder: Path, variant: str) -> tuple[weights.Net, bytes]:
    """The net and the pruner."""
    net = weights.unpack((folder / weights.NET_FILE).read_bytes(), variant)
    return net, (folder / weights.PRUNER_FILE).read_bytes()


class TrainingRun:
    def __init__(self, variant: str, net: FloatNet, pruner: FloatPruner, rng: np.random.Generator) -> None:
        self.variant, self.net, self.pruner, self.rng = variant, net, pruner, rng
        self.samples = 0
        self.cpu_seconds = 0.0
        self._boards = np.zeros((MOST_REMEMBERED, 64), np.uint8)
        self._targets = np.zeros((MOST_REMEMBERED, 6), np.float32)
        self._misses = np.zeros(MOST_REMEMBERED, np.float32)

    @classmethod
    def starting(cls, variant: str, *, fresh: bool, seed: int, shape: tuple[int, ...] = NET_SHAPE) -> Self:
        """With untrained nets, or with the game's latest: the unshipped ones if it has any."""
        rng = np.random.default_rng(seed)
        if fresh:
            widths = (weights.inputs_of(variant), *shape)
            return cls(variant, FloatNet.untrained(widths, rng), FloatPruner.untrained(rng), rng)
        unshipped = UNSHIPPED / variant
        net, pruner = nets_in(unshipped if unshipped.exists() else weights.NETS / variant, variant)
        return cls(variant, FloatNet.resuming(net), FloatPruner.resuming(pruner), rng)

    @classmethod
    def like(cls, variant: str, other: str, *, seed: int) -> Self:
        """With the shipped nets of an *other* game, whose inputs are the first of this one's."""
        encoding, first = variant_named(variant).encoding, variant_named(other).encoding
        if not encoding.startswith(first) or variant_named(variant).has_pins != variant_named(other).has_pins:
            raise ValueError(f"the net of {variant} does not see what that of {other} does")
        net, pruner = nets_in(weights.NETS / other, other)
        grown = FloatNet.resuming(net).seeing(weights.inputs_of(variant))
        return cls(variant, grown, FloatPruner.resuming(pruner), np.random.default_rng(seed))

    def learn(self, new: Samples, rate: float) -> None:
        places = np.arange(self.samples, self.samples + len(new.boards)) % MOST_REMEMBERED
        self._boards[places], self._targets[places] = new.boards, new.targets
        self._misses[places] = new.misses
        self.samples += len(places)
        for batch in self._batches(len(places)):
            self.net.learn(batch, points_of(self.variant), rate)
        order = self.rng.permutation(len(new.choices))
        pins = variant_named(self.variant).has_pins
        for group in np.array_split(order, len(order) // PRUNER_BATCH):
            self.pruner.learn([new.choices[index] for index in group], PRUNER_PACE * rate, pins=pins)

    def _batches(self, new: int) -> Iterator[Batch]:
        # Old samples came from a weaker net, so a young run forgets quickly.
        remembered = min(MOST_REMEMBERED, max(new, self.samples // 5))
        recent = np.arange(self.samples - remembered, self.samples) % MOST_REMEMBERED
        # A hard sample comes up more often and counts for less each time: the same steps, but steadier.
        often = (1 + self._misses[recent] / self._misses[recent].mean()) / 2
        odds = often / often.sum(dtype=np.float64)
        for drawn in self.rng.choice(remembered, (REPEATS * new // BATCH, BATCH), p=odds):
            inputs, possible = encode(self._boards[recent[drawn]], self.variant)
            yield Batch(inputs, possible, self._targets[recent[drawn]], 1 / often[drawn])

    def save(self, folder: Path) -> None:
        """Write the checkpoint and both nets. Being stopped half-way spoils none of them."""
        folder.mkdir(parents=True, exist_ok=True)
        files = {
            "checkpoint.pickle": pickle.dumps(self),
            weights.NET_FILE: weights.pack(self.net.net(), self.variant),
            weights.PRUNER_FILE: self.pruner.packed(),
        }
        for name, data in files.items():
            (folder / "partial").write_bytes(data)
            (folder / "partial").replace(folder / name)

    @staticmethod
    def saved_in(folder: Path) -> "TrainingRun | None":
        checkpoint = folder / "checkpoint.pickle"
        return pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else None
