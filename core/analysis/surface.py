"""The cost over two weights of one row, with the others held at the fit.

A model has three weights or more, so this is always a slice. The weights are those on the scaled inputs, which are
the ones that the optimizer moves.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

import numpy as np

from core.analysis.playback import stops
from core.analysis.sampling import sample
from core.arrays import Floats
from core.cost import penalty_rates, point_terms
from core.errors import DataError
from core.model import Model
from core.points import Points

MOST_POINTS = 2000
SIZES = (21, 61)  # of the first grid and the final one
CELLS = 8192  # scores computed at a time, so that they stay in the processor's cache
MARGIN = 0.4  # around the path, as a share of its extent
SATURATED = 4.0  # a score at which h is nearly 0 or 1
PLATEAU = 3.0  # the window of squared error lets one weight outvote the fit's scores by this factor


@dataclass(frozen=True, eq=False)
class Surface:
    pair: tuple[int, int]  # the positions in θ of the weights across and up
    across: Floats
    up: Floats
    heights: Floats  # (len(up), len(across))
    path: Floats  # (steps, 3): the two weights, all inside the window, and the slice's height there; ends at the fit
    held_weights: int  # how many others the slice holds at the fit
    is_projection: bool  # whether the optimizer moved those too, so that its real J was not the path's height
    chord: Floats | None  # (2, 3): the ends of a straight line that passes under the surface, if it is not convex
    sample_size: int | None  # how many points were used; None for all
    progress: float  # below 1 while the grid is coarse


def surface(
    model: Model,
    points: Points,
    pair: tuple[int, int] | None = None,
    row: int = 0,
    squared_error: bool = False,
    time_limit: float = 3.0,
) -> Iterator[Surface]:
    """Yield a coarse grid and then, if there is time, a fine one. `points` are the model's training points.

    The height is the row's own J, or with `squared_error` the mean of ½(h − y)², without a penalty. The path is
    always that of the fit to J. Without a `pair`, the two largest weights after the intercept are taken.
    """
    deadline = perf_counter() + time_limit
    theta, run = model.weights[row], model.runs[row]
    pair = pair or largest_pair(theta)
    if pair[0] == pair[1] or not 0 <= min(pair) <= max(pair) < len(theta):
        raise DataError(f"Choose two different weights, from θ0 to θ{len(theta) - 1}.")

    used = sample(points, MOST_POINTS)
    with np.errstate(all="ignore"):
        X = model.features.matrix(model.scaling.inputs(used.xy))
        rates = np.zeros(len(theta)) if squared_error else penalty_rates(len(theta), len(points), model.lam)
        others = theta.copy()
        others[list(pair)] = 0
        cut = _Slice(
            features=X.T[list(pair)],
            rates=rates[list(pair)],
            held_scores=X @ others,
            held_penalty=float((rates * others) @ others / 2),
            sign=1.0 - 2.0 * (used.labels == model.targets[row]),
            squared_error=squared_error,
        )
        walked = run.thetas[stops(run.iterations)][:, list(pair)]
        low, high = cut.window(walked)
    path = np.column_stack([walked, cut.heights(walked)])
    moved = np.ptp(run.thetas, axis=0)

    for size in SIZES:
        across, up = np.linspace(low, high, size).T
        grid = np.stack(np.meshgrid(across, up), axis=-1)
        heights = cut.heights(grid.reshape(-1, 2)).reshape(size, size)
        yield Surface(
            pair=pair,
            across=across,
            up=up,
            heights=heights,
            path=path,
            held_weights=len(theta) - 2,
            is_projection=bool(np.delete(moved, pair).max() > 1e-9 * moved.max()),
            chord=_chord_under(np.dstack([grid, heights])) if squared_error else None,
            sample_size=len(used) if len(used) < len(points) else None,
            progress=size / SIZES[-1],
        )
        if perf_counter() >= deadline:
            return


def largest_pair(theta: Floats) -> tuple[int, int]:
    """The positions of the two largest weights after the intercept."""
    first, second = sorted((1 + np.abs(theta[1:]).argsort()[-2:]).tolist())
    return first, second


@dataclass(frozen=True, eq=False)
class _Slice:
    features: Floats  # (2, m): those of the two free weights
    rates: Floats  # and their penalties
    held_scores: Floats
    held_penalty: float
    sign: Floats
    squared_error: bool

    @np.errstate(all="ignore")
    def heights(self, weights: Floats) -> Floats:
        """The height at each of (k, 2) pairs of weights."""
        heights: Floats = self.held_penalty + (self.rates * weights * weights).sum(axis=1) / 2
        step = CELLS // len(self.sign) + 1
        for start in range(0, len(weights), step):
            some = slice(start, start + step)
            costs, errors, _ = point_terms(weights[some] @ self.features + self.held_scores, self.sign)
            heights[some] += (errors**2 / 2 if self.squared_error else costs).mean(axis=1)
        return heights

    def window(self, path: Floats) -> tuple[Floats, Floats]:
        """The lowest and highest of each weight: around the whole path, and wide enough for the height to change."""
        if self.squared_error:
            scores = np.abs(path[-1] @ self.features + self.held_scores).mean()
            least = PLATEAU * max(scores, SATURATED) / np.abs(self.features).mean(axis=1)
        else:
            least = 1 / np.sqrt((self.features**2).mean(axis=1) / 4 + self.rates)  # J rises by up to ½ over this
        least[~np.isfinite(least)] = 1  # a feature that is 0 at every point
        margin = np.maximum(MARGIN * np.maximum(np.ptp(path, axis=0), np.abs(path[-1])), least)
        return path.min(axis=0) - margin, path.max(axis=0) + margin


def _chord_under(vertices: Floats) -> Floats | None:
    """Of the chords along the lines of a (size, size, 3) grid, the one whose middle is furthest under the surface."""
    deepest, chord = 1e-9, None
    for lines in (vertices, vertices.swapaxes(0, 1)):
        for half in range(1, (len(lines) + 1) // 2):
            starts, middles, ends = lines[: -2 * half], lines[half:-half], lines[2 * half :]
            depths = middles[..., 2] - (starts[..., 2] + ends[..., 2]) / 2
            at = np.unravel_index(depths.argmax(), depths.shape)
            if depths[at] > deepest:
                deepest, chord = depths[at], np.array([starts[at], ends[at]])
    return chord
