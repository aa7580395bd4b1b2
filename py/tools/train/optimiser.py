"""SOAP (Vyas and others, 2024): Adam, run in the axes along which a matrix's gradients vary."""

import numpy as np

from tools.train.arrays import Floats

MOMENTUM = 0.95
MEMORY = 0.99
NEW_AXES_EVERY = 40


class Soap:
    """The steps for one weight matrix."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._steps = 0
        self._spreads = [np.zeros((size, size), np.float32) for size in shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in shape]
        self._mean, self._square = np.zeros((2, *shape), np.float32)

    def direction(self, gradient: Floats) -> Floats:
        """Which way is uphill, at a size of about 1 a weight or less."""
        if self._steps % 2 == 0:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread += (1 - MEMORY) * (side @ side.T - spread)
        if self._steps % NEW_AXES_EVERY == 0:
            self._turn_axes()
        self._steps += 1
        rows, columns = self._axes
        turned = rows.T @ gradient @ columns
        self._mean += (1 - MOMENTUM) * (turned - self._mean)
        self._square += (1 - MEMORY) * (turned * turned + 1e-20 - self._square)
        unbias = (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        direction: Floats = rows @ (unbias * self._mean / (np.sqrt(self._square) + 1e-8)) @ columns.T
        return direction

    def _turn_axes(self) -> None:
        """One power iteration towards each spread's eigenvectors, which keeps the axes in their order."""
        mean = self._axes[0] @ self._mean @ self._axes[1].T
        for side, spread in enumerate(self._spreads):
            # Silent units leave the spread singular; the ridge keeps their axes still.
            steady = spread / (spread.trace() + 1e-30) + 1e-7 * np.eye(len(spread), dtype=np.float32)
            pushed = steady @ self._axes[side]
            order = np.argsort(-(self._axes[side] * pushed).sum(axis=0))
            self._square = np.take(self._square, order, axis=side)
            self._axes[side] = np.linalg.qr(pushed[:, order])[0]
        self._mean = self._axes[0].T @ mean @ self._axes[1]
