"""Training and held-out cost as λ or the degree changes, with the rest of a model's settings kept.

A sweep yields the result so far after each fit, and the last one is final. Its fits use Newton's method whatever the
model's optimizer, so that the curves show the setting and not an unfinished search. Very many points are
sampled, with λ left as it is: the curves are then those of the sample, which overfits sooner than the whole.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from time import perf_counter

from core.analysis.evaluation import cost_of
from core.analysis.sampling import sample
from core.errors import DataError
from core.features import MAX_DEGREE
from core.fitting import fit
from core.model import Model
from core.optimize.problem import TOLERANCE, Status
from core.points import Points
from core.scaling import UNSCALED

LAMS = (0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0)
DEGREES = tuple(range(1, MAX_DEGREE + 1))
MOST_POINTS = 40_000  # shared between the rows of weights
LONGEST_FIT = 1.0  # seconds


@dataclass(frozen=True)
class Trial:
    """One fit. Its costs are finite, and leave the penalty out."""

    value: float  # λ, or the degree as an int
    training: float
    held_out: float | None  # None when no points are held out
    status: Status  # converged or separable


@dataclass(frozen=True)
class Sweep:
    trials: tuple[Trial, ...]  # from the simplest model to the most flexible: λ falls, and the degree rises
    skipped: tuple[float, ...]  # values whose fit overflowed, stalled or ran out of time
    sample_size: int | None  # how many points, training and held-out, were used; None for all
    progress: float  # from 0 to 1

    @property
    def best(self) -> float | None:
        """The value with the lowest held-out cost, the simplest of any that tie. None without held-out points."""
        costs = {trial.value: trial.held_out for trial in self.trials if trial.held_out is not None}
        return next((value for value, cost in costs.items() if cost <= min(costs.values()) + TOLERANCE), None)


def sweep_lam(
    model: Model, training: Points, held: Points, values: Sequence[float] = LAMS, time_limit: float = 5.0
) -> Iterator[Sweep]:
    return _sweep(model, training, held, "lam", sorted(values, reverse=True), time_limit)


def sweep_degree(
    model: Model, training: Points, held: Points, values: Sequence[int] = DEGREES, time_limit: float = 5.0
) -> Iterator[Sweep]:
    return _sweep(model, training, held, "degree", sorted(values), time_limit)


def _sweep(
    model: Model, training: Points, held: Points, setting: str, values: Sequence[float], time_limit: float
) -> Iterator[Sweep]:
    deadline = perf_counter() + time_limit
    total, size = len(training) + len(held), MOST_POINTS // len(model.weights)
    training, held = sample(training, size, keep_extent=True), sample(held, size)
    used = len(training) + len(held)
    refit: Callable[..., Model] = partial(
        fit,
        training,
        degree=model.features.degree,
        lam=model.lam,
        cross_terms=model.features.cross_terms,
        scale=model.scaling != UNSCALED,
    )

    def attempt(value: float) -> Trial | None:
        if (left := deadline - perf_counter()) <= 0:
            return None
        try:
            fitted = refit(**{setting: value}, time_limit=min(left, LONGEST_FIT))
        except DataError:  # unscaled coordinates overflow at a high degree
            return None
        held_cost = cost_of(fitted, held) if len(held) else None
        if fitted.status not in (Status.CONVERGED, Status.SEPARABLE) or held_cost == math.inf:
            return None
        return Trial(value, cost_of(fitted, training), held_cost, fitted.status)

    sweep = Sweep((), (), used if used < total else None, 0.0)
    for done, value in enumerate(values, start=1):
        trial = attempt(value)
        sweep = replace(sweep, progress=done / len(values))
        if trial is None:
            sweep = replace(sweep, skipped=(*sweep.skipped, value))
        else:
            sweep = replace(sweep, trials=(*sweep.trials, trial))
        yield sweep
