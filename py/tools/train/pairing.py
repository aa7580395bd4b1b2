"""The order of a net's units. It changes no answer, but the kernel skips silent units only in pairs."""

import numpy as np

from tools.train.arrays import Floats


def paired(matrices: list[Floats], inputs: Floats) -> list[Floats]:
    """The same net, with units that are active together on *inputs* side by side."""
    matrices, signal = list(matrices), inputs
    for layer in range(len(matrices) - 1):
        signal = np.maximum(signal @ matrices[layer][:-1] + matrices[layer][-1], 0)
        order = _partners(np.sign(signal))
        signal, matrices[layer] = signal[:, order], matrices[layer][:, order]
        matrices[layer + 1] = matrices[layer + 1][[*order, -1]]
    return matrices


def _partners(active: Floats) -> list[int]:
    """Two by two, the units left that are most often active at once."""
    together = active.T @ active
    np.fill_diagonal(together, -1)
    order: list[int] = []
    while len(order) < len(together):
        pair = list(divmod(int(together.argmax()), len(together)))
        together[pair] = together[:, pair] = -1
        order += pair
    return order
