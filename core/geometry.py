"""What a classifier looks like inside a window: its boundary as polylines, and its confidence on a grid."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from contourpy import LineType, contour_generator

from core.arrays import Bools, Floats, Ints
from core.checks import finite_numbers
from core.classifier import Classifier
from core.errors import DataError
from core.hypothesis import logit, normalised, sigmoid
from core.scaling import Pair

Window = tuple[Pair, Pair]  # the range of x₁, then that of x₂
NOISE = 1e-9  # scores that differ by less than this over the whole window are rounding, and have no boundary
ON_THE_LINE = 1e-9  # of a score
ON_A_NODE = 1e-12  # of a cell
MOST_SLIDES = 30


@dataclass(frozen=True)
class Regions:
    """Grids of (size, size) cells, with x₂ rising along the first axis."""

    winner: Ints  # the predicted class
    confidence: Floats  # from 0 on the boundary to 1 where the winner is certain


@np.errstate(all="ignore")
def boundary(classifier: Classifier, window: Window, threshold: float = 0.5, size: int = 160) -> list[Floats]:
    """The lines on which the prediction changes, each an (n, 2) array of vertices that lie on the true boundary.

    They are traced on a grid of `size` by `size` nodes. With many classes they are the outlines of the regions.
    """
    low, high = _corners(window, size)
    cell = (high - low) / (size - 1)
    scores = _scores_on_grid(classifier, low + cell * np.arange(size)[:, None])
    level = logit(threshold) if classifier.is_binary else 0.0
    outlines = [_zero_lines(scores[0] - level)] if classifier.is_binary else _outlines(scores)
    lines = [line for outline in outlines for line in outline]
    if not lines:
        return []
    owner = np.repeat(np.arange(len(outlines)), [sum(map(len, outline)) for outline in outlines])

    def lead(scores: Floats, vertices: Ints) -> Floats:
        """How far the owner of each vertex is ahead: of the threshold, or of the best of the other classes."""
        if classifier.is_binary:
            return scores[0, :] - level
        place = owner[vertices], np.arange(len(vertices))
        own: Floats = scores[place]
        scores[place] = -np.inf
        own -= scores.max(axis=0)
        return own

    # Each traced vertex is on the edge between two nodes. It slides along that edge until it is on the boundary.
    traced = np.concatenate(lines)
    ends = np.floor(traced + ON_A_NODE), np.ceil(traced - ON_A_NODE)
    at_ends = [lead(scores[:, *end.T[::-1].astype(np.intp)], np.arange(len(traced))) for end in ends]
    start, edge = low + cell * ends[0], cell * (ends[1] - ends[0])
    shares = _roots(
        lambda share, which: lead(classifier.finite_scores(start[which] + share[:, None] * edge[which]), which),
        *at_ends,
    )
    return np.split(start + shares[:, None] * edge, np.cumsum([len(line) for line in lines[:-1]], dtype=np.intp))


def own_boundary(classifier: Classifier, row: int, window: Window) -> list[Floats]:
    """Where one class's own one-vs-all probability is ½."""
    return boundary(classifier.with_weights(classifier.weights[row : row + 1]), window)


@np.errstate(all="ignore")
def regions(classifier: Classifier, window: Window, size: int = 96) -> Regions:
    low, high = _corners(window, size)
    scores = _scores_on_grid(classifier, low + (high - low) * (np.arange(size)[:, None] + 0.5) / size)
    if classifier.is_binary:
        return Regions(classifier.present.take(scores[0] >= 0), np.abs(2 * sigmoid(scores[0]) - 1))
    best, second = _top_two(normalised(scores))
    return Regions(classifier.present[scores.argmax(axis=0)], best - second)


def _corners(window: Window, size: int) -> tuple[Floats, Floats]:
    limits = finite_numbers(window, "The window")
    if limits.shape != (2, 2) or size < 2:
        raise DataError("A window needs a range for each of the two inputs, and a size of 2 or more.")
    return limits[:, 0], limits[:, 1]


def _scores_on_grid(classifier: Classifier, ticks: Floats) -> Floats:
    scores = classifier.scores_on_grid(ticks[:, 0], ticks[:, 1])
    if np.isfinite(scores).all():
        return scores
    return classifier.finite_scores(np.dstack(np.meshgrid(*ticks.T)).reshape(-1, 2)).reshape(scores.shape)


def _top_two(layers: Floats) -> tuple[Floats, Floats]:
    best, second = layers[0], np.full(layers[0].shape, -np.inf)
    for layer in layers[1:]:
        second = np.maximum(second, np.minimum(best, layer))
        best = np.maximum(best, layer)
    return best, second


def _outlines(scores: Floats) -> list[list[Floats]]:
    """For each class, the lines on which its lead over the best of the others is 0."""
    best, second = _top_two(scores)
    outlines = []
    for own in scores:
        wins = own == best
        rows, columns = _span(wins.any(axis=1)), _span(wins.any(axis=0))
        box = rows, columns
        lines = _zero_lines(own[box] - np.where(wins[box], second[box], best[box]))
        outlines.append([line + np.array([columns.start, rows.start]) for line in lines])
    return outlines


def _span(flags: Bools) -> slice:
    """From just before the first flag that is set to just after the last."""
    where = np.flatnonzero(flags)
    return slice(max(where[0] - 1, 0), where[-1] + 2) if len(where) else slice(0, 1)


def _zero_lines(z: Floats) -> list[Floats]:
    """The contours z = 0, in columns and rows of the grid."""
    if not (z.min() < -NOISE and z.max() > NOISE):
        return []
    return [np.asarray(line) for line in contour_generator(z=z, line_type=LineType.Separate).lines(0.0)]


def _roots(f: Callable[[Floats, Ints], Floats], at_0: Floats, at_1: Floats) -> Floats:
    """Where each of many functions is 0 between 0 and 1, by the Anderson–Björck form of false position.

    `f(places, which)` evaluates those that are still being searched.
    """
    roots = (np.abs(at_1) < np.abs(at_0)).astype(np.float64)
    which = np.flatnonzero(np.sign(at_0) * np.sign(at_1) < 0)
    a, b, at_a, at_b = np.zeros(len(which)), np.ones(len(which)), at_0[which], at_1[which]
    for _ in range(MOST_SLIDES):
        if not len(which):
            break
        roots[which] = place = b + at_b / (at_b - at_a) * (a - b)
        at = f(place, which)
        ratio = at / at_b
        crossed = ratio < 0
        a, at_a = np.where(crossed, b, a), np.where(crossed, at_b, at_a * np.where(ratio < 0.9, 1 - ratio, 0.5))
        going = (np.abs(at) > ON_THE_LINE) & (place != b)
        which, a, b, at_a, at_b = which[going], a[going], place[going], at_a[going], at[going]
    return roots
