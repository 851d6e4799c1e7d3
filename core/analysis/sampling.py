"""Fewer points to stand in for very many, so that a piece of work has a bounded size."""

import numpy as np

from core.analysis.holdout import held_out
from core.points import Points


def sample(points: Points, size: int, keep_extent: bool = False) -> Points:
    """About `size` of the points, in the same proportions and with no class lost. All of them, if they are few.

    `keep_extent` adds the outermost points, so that a fit to the sample scales its inputs as a fit to all would.
    """
    if len(points) <= size:
        return points
    kept = ~held_out(points, 1 - size / len(points), seed=0)
    if keep_extent:
        kept[np.append(points.xy.argmin(axis=0), points.xy.argmax(axis=0))] = True
    return points.select(kept)
