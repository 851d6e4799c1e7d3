"""All five optimizers from θ = 0 on a model's problem."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from time import perf_counter

import numpy as np

from core.analysis.sampling import sample
from core.arrays import Floats
from core.fitting import fit
from core.model import Model
from core.optimize.driver import OPTIMIZERS
from core.optimize.problem import Status
from core.points import Points
from core.scaling import UNSCALED

MOST_POINTS = 10_000  # shared between the rows of weights
ATTEMPTS = 3
BRIEF = 0.03  # seconds; one interruption by other work can be most of a run that is shorter
RESOLUTION = 1e-14  # J's digits cannot show a smaller distance


@dataclass(frozen=True, eq=False)
class Lane:
    """One optimizer's run. Entry i of each array is iteration i, and every entry is finite.

    With many classes, an iteration is one for each class that has not finished: J is the mean over the classes, and
    times and evaluations are totals.
    """

    optimizer: str  # a key of `OPTIMIZERS`
    costs: Floats
    distances: Floats | None  # J minus the minimum, but at least `RESOLUTION`; None when no minimum is known
    seconds: Floats
    evaluations: int
    status: Status
    alpha: float | None  # gradient descent's step

    @property
    def iterations(self) -> int:
        return len(self.costs) - 1

    @property
    def cost(self) -> float:
        return float(self.costs[-1])

    @property
    def time(self) -> float:
        return float(self.seconds[-1])


@dataclass(frozen=True, eq=False)
class Race:
    lanes: tuple[Lane, ...]  # those that have run, in the order of `OPTIMIZERS`
    minimum: float | None
    why_no_minimum: str | None
    sample_size: int | None  # how many points were used; None for all
    progress: float  # from 0 to 1


def race(model: Model, points: Points, max_iter: int = 500, time_limit: float = 3.0) -> Iterator[Race]:
    """Yield the race so far after each optimizer. The last one is final.

    `points` are the model's training points. Each optimizer gets a fifth of the time. Gradient descent takes the
    model's α if it has one, and otherwise a step that is sure to descend.
    """
    import_module("scipy.optimize")  # or loading it would count as the time of the first optimizer that uses it
    deadline = perf_counter() + time_limit
    used, lam = smaller_problem(model, points, MOST_POINTS)
    finished: dict[str, Model] = {}
    for optimizer in reversed(OPTIMIZERS):  # Newton's method first, as it is the surest to find the minimum
        attempt = partial(
            fit,
            used,
            degree=model.features.degree,
            lam=lam,
            optimizer=optimizer,
            cross_terms=model.features.cross_terms,
            scale=model.scaling != UNSCALED,
            alpha=model.alpha,
            max_iter=max_iter,
            time_limit=float(np.clip(deadline - perf_counter(), 0, time_limit / len(OPTIMIZERS))),
            start=np.zeros_like(model.weights),
        )
        finished[optimizer] = _fastest(attempt)
        judge = next((each for each in finished.values() if each.minimum is not None), finished["newton"])
        yield Race(
            lanes=tuple(_lane(each, judge.minimum) for each in reversed(finished.values())),
            minimum=judge.minimum,
            why_no_minimum=why_no_minimum(judge),
            sample_size=len(used) if len(used) < len(points) else None,
            progress=len(finished) / len(OPTIMIZERS),
        )


def smaller_problem(model: Model, points: Points, size: int) -> tuple[Points, float]:
    """Points and a λ whose J is close to the model's: a sample, with the same scaling and the same λ/m."""
    used = sample(points, size // len(model.weights), keep_extent=True)
    return used, model.lam * (len(used) / len(points))


def why_no_minimum(model: Model) -> str | None:
    """A sentence for a chart that has to show J, as the distance from the minimum is unknown. None if it is known."""
    if model.minimum is not None:
        return None
    if any(run.status is Status.SEPARABLE for run in model.runs):
        return "The points are separable, so J has no minimum: it keeps falling as the weights grow."
    if any(run.status is Status.TIMEOUT for run in model.runs):
        return "The time limit came before the minimum of J was found."
    return "No minimum of J could be confirmed: there may be none, or rounding or the time limit may hide it."


def _fastest(attempt: Callable[[], Model]) -> Model:
    """A brief run is repeated. Its iterations are the same each time, and only the clock differs."""
    started, attempts = perf_counter(), [attempt()]
    while len(attempts) < ATTEMPTS and perf_counter() - started < BRIEF:
        attempts.append(attempt())
    return min(attempts, key=lambda model: (model.status is Status.TIMEOUT, sum(run.seconds[-1] for run in model.runs)))


def _lane(model: Model, minimum: float | None) -> Lane:
    steps = np.arange(model.iterations + 1)
    return Lane(
        optimizer=model.optimizer,
        costs=model.costs,
        distances=None if minimum is None else np.maximum(model.costs - minimum, RESOLUTION),
        seconds=np.sum([run.seconds.take(steps, mode="clip") for run in model.runs], axis=0),
        evaluations=sum(run.evaluations for run in model.runs),
        status=model.status,
        alpha=model.alpha,
    )
