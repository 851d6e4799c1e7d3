"""Choosing the points that a fit does not get to see."""

import numpy as np

from core.arrays import Bools
from core.errors import DataError
from core.points import Points


def held_out(points: Points, share: float, seed: int) -> Bools:
    """Which points are held out: `share` of each class, rounded, but never a class's last training point.

    The first, second, … point of a class draws the first, second, … of one seeded row of lots, and the lowest lots
    are held out. So moving a point changes nothing, adding one at the end changes at most one other, and a larger
    share keeps the points of a smaller one.
    """
    if not 0 <= share <= 1:
        raise DataError(f"The held-out share must be between 0 and 1, not {share}.")
    if seed < 0:
        raise DataError(f"The seed must be 0 or more, not {seed}.")
    held = np.zeros(len(points), dtype=np.bool_)
    if share == 0:
        return held
    sizes = points.class_sizes
    lots = np.random.default_rng(seed).random(sizes.max(initial=0))
    for label, size in enumerate(sizes):
        count = min(int(share * size + 0.5), size - 1)
        if count > 0:
            held[np.flatnonzero(points.labels == label)[lots[:size].argpartition(count)[:count]]] = True
    return held
