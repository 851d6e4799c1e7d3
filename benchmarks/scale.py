"""`core.fit` for each optimizer, as the points grow tenfold: time, and peak memory."""

import tracemalloc
from collections.abc import Iterator
from functools import partial

import numpy as np

import core
from benchmarks.timing import medians, print_table
from core.optimize.driver import OPTIMIZERS

SIZES = (200, 2_000, 20_000, 200_000)
TIME_LIMIT = 3.0  # as on the page


def points(size: int, classes: int, noise: float) -> core.Points:
    """Sectors of a disc, sorted by class. Without noise they are separable."""
    rng = np.random.default_rng(5)
    labels = np.sort(np.arange(size) % classes)
    angles = 2 * np.pi * (labels + rng.uniform(0.1, 0.9, size)) / classes
    xy = rng.uniform(0.3, 1, (size, 1)) * np.column_stack([np.cos(angles), np.sin(angles)])
    return core.Points.from_arrays(xy + rng.normal(0, noise, xy.shape), labels)


def rows() -> Iterator[list[object]]:
    problems = [(optimizer, 2, 6, 1.0) for optimizer in OPTIMIZERS]
    for problem in ((2, 12, 1.0), (10, 2, 1.0), (10, 12, 1.0), (2, 2, 0.0)):
        problems += [(optimizer, *problem) for optimizer in ("lbfgs", "newton")]
    for optimizer, classes, degree, lam in problems:
        row: list[object] = [optimizer, classes, degree, "1" if lam else "0, separable"]
        for size in SIZES:
            fit = partial(core.fit, points(size, classes, 0.2 * lam), degree, lam, optimizer, time_limit=TIME_LIMIT)
            tracemalloc.start()
            status = fit().status
            peak = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
            unfinished = f" ({status})" if status not in ("converged", "separable") else ""
            row.append(f"{medians([fit], 1, 0.3)[0]:,.1f}{unfinished}")
        yield [*row, peak]


def main() -> None:
    columns = ["optimizer", "classes", "degree", "λ", *(f"{size:,} points, ms" for size in SIZES), "peak, MB"]
    print_table("core.fit as the points grow", columns, rows())


if __name__ == "__main__":
    main()
