"""Gradient descent from θ = 0 at three values of α: too small, right and too large.

No rule of thumb gives those for every problem, so round values are tried, and each is named for what it did.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np

from core.analysis.race import smaller_problem
from core.arrays import Floats
from core.design import Design
from core.fitting import safe_step
from core.floor import LogisticProblem
from core.model import Model
from core.optimize.driver import RUNAWAY
from core.optimize.methods import FLAT, gradient_descent
from core.optimize.problem import TOLERANCE
from core.points import Points

MOST_POINTS = 10_000  # shared between the rows of weights
DECADES = 5  # how far the search goes, each way
VISIBLE = 0.01  # a rise in J that shows on a chart which starts at ln 2


@dataclass(frozen=True, eq=False)
class Descent:
    alpha: float  # 1, 2 or 5 times a power of ten
    costs: Floats  # J at iteration 0, 1, 2, …, the mean over the classes; finite, so cut short if J runs away

    @property
    def fall(self) -> float:
        return float(self.costs[0] - self.costs[-1])

    @property
    def is_steady(self) -> bool:
        return self.fall > TOLERANCE and bool(np.all(np.diff(self.costs) <= FLAT))

    @property
    def is_wild(self) -> bool:
        """J ends above its start, or is still jumping up in the second half of the run."""
        return self.fall < -VISIBLE or bool(np.any(np.diff(self.costs[len(self.costs) // 2 :]) > VISIBLE))


@dataclass(frozen=True, eq=False)
class LearningRates:
    """A run is None until it is found, and there may be none to find.

    Where θ = 0 is the minimum already, no α does anything. On separable points, even a huge α may do no harm.
    """

    too_small: Descent | None = None  # J falls less than half as far as with the right α
    right: Descent | None = None  # of those with which J never rises, the one with the lowest curve
    too_large: Descent | None = None  # the first with which J jumps about or grows, and ends worse
    sample_size: int | None = None  # how many points were used; None for all
    timed_out: bool = False
    progress: float = 0.0  # from 0 to 1


def learning_rates(
    model: Model, points: Points, iterations: int = 100, time_limit: float = 3.0
) -> Iterator[LearningRates]:
    """Yield what is known after each α tried. The last one is final. `points` are the model's training points."""
    deadline = perf_counter() + time_limit
    used, lam = smaller_problem(model, points, MOST_POINTS)
    with np.errstate(all="ignore"):
        design = Design(model.scaling.inputs(used.xy), model.features)
        problems = [LogisticProblem(design, used.labels == target, lam) for target in model.targets]
        rising = _round_values_from(safe_step(problems[0]))
    found = LearningRates(sample_size=len(used) if len(used) < len(points) else None)

    try:
        for tried, alpha in enumerate(rising, start=1):
            run, right = _descend(problems, alpha, iterations, deadline), found.right
            if run.is_steady and (right is None or run.costs.mean() < right.costs.mean()):
                found = replace(found, right=run)
            elif right is not None and run.is_wild and run.fall < right.fall:
                found = replace(found, too_large=run)
                break
            yield (found := replace(found, progress=tried / (len(rising) + DECADES)))

        if (right := found.right) is not None:
            for tried in range(1, DECADES + 1):
                yield (found := replace(found, progress=(len(rising) + tried - 1) / (len(rising) + DECADES)))
                run = _descend(problems, float(f"{right.alpha / 10**tried:.0e}"), iterations, deadline)
                if run.fall < right.fall / 2:
                    found = replace(found, too_small=run)
                    break
    except TimeoutError:
        found = replace(found, timed_out=True)
    yield replace(found, progress=1.0)


def _round_values_from(safe: float) -> list[float]:
    """…, 1, 2, 5, 10, …, from the last that does not exceed `safe`."""
    lowest = math.floor(math.log10(safe))
    values = [float(f"{digit}e{power}") for power in range(lowest - 1, lowest + DECADES + 1) for digit in (1, 2, 5)]
    return values[sum(value <= safe for value in values) - 1 :]


@np.errstate(all="ignore")
def _descend(problems: list[LogisticProblem], alpha: float, iterations: int, deadline: float) -> Descent:
    """All the classes in step, without the search for the minimum that `fit` would add to every run."""
    costs: list[float] = []

    def mean_cost(thetas: Floats) -> tuple[float, Floats]:
        each, gradients = zip(*(problem(theta) for problem, theta in zip(problems, thetas, strict=True)), strict=True)
        return sum(each) / len(each), np.array(gradients)

    def record(_thetas: Floats, cost: float) -> bool:
        if perf_counter() >= deadline:
            raise TimeoutError
        if not cost < RUNAWAY:
            return False
        costs.append(cost)
        return len(costs) <= iterations

    gradient_descent(mean_cost, np.zeros((len(problems), len(problems[0].design.features))), record, alpha)
    return Descent(alpha, np.array(costs))
