"""How weights follow their gradients."""

import numpy as np

from tools.train.arrays import Floats

MOMENTUM = 0.95
MEMORY = 0.99
NEW_AXES_EVERY = 40
WEIGHT_DECAY = 0.01
AVERAGING = 0.001
LARGEST_WEIGHT = 7.99
"""What the kernel's 16 bits can hold."""


class Weights:
    """Matrices that learn, and their running averages, which play better than the latest ones."""

    def __init__(self, matrices: list[Floats]) -> None:
        self.matrices = matrices
        self.averages = [matrix.copy() for matrix in matrices]
        self._optimisers = [Soap(matrix.shape) for matrix in matrices]
        self._steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        self._steps += 1
        # The optimiser's first axes are a poor guess, so it starts gently.
        rate *= min(1, self._steps / 100)
        parts = zip(self.matrices, self.averages, self._optimisers, gradients, strict=True)
        for matrix, average, optimiser, gradient in parts:
            matrix -= rate * (optimiser.direction(gradient) + WEIGHT_DECAY * matrix)
            matrix.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT, out=matrix)
            average += max(AVERAGING, 10 / (self._steps + 10)) * (matrix - average)


class Soap:
    """SOAP (Vyas and others, 2024): Adam, run in the axes along which one matrix's gradients vary."""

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
