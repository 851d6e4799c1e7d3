"""Running any optimizer: record its path, tell it when to stop, and judge how it ended.

No optimizer is taken at its word. Newton's method finds the floor of J, with a proof, and a run has converged when
its own J is within `TOLERANCE` of that floor.
"""

import math
from itertools import count
from numbers import Integral
from time import perf_counter

import numpy as np

from core.arrays import Floats
from core.errors import DataError
from core.optimize import methods
from core.optimize.problem import AIM, TOLERANCE, Floor, NewtonStep, Problem, Run, Status

OPTIMIZERS = {
    "gd": "Gradient descent",
    "cg": "Conjugate gradient",
    "bfgs": "BFGS",
    "lbfgs": "L-BFGS",
    "newton": "Newton's method",
}
RUNAWAY = 1e100  # a cost past this is not recorded, so every recorded number is finite
SLOWING = 1e-8  # once an iteration gains less than this, it is worth asking where the floor is
SEARCH_ITERATIONS = 300


def check_options(optimizer: str, alpha: float | None, max_iter: int, time_limit: float | None) -> None:
    if optimizer not in OPTIMIZERS:
        raise DataError(f"The optimizer must be one of {', '.join(OPTIMIZERS)}, not {optimizer!r}.")
    if alpha is not None and not 0 < alpha < math.inf:
        raise DataError(f"α must be a number above 0, not {alpha}.")
    if not isinstance(max_iter, Integral) or max_iter < 0:
        raise DataError(f"The iteration limit must be a whole number of 0 or more, not {max_iter}.")
    if time_limit is not None and not time_limit >= 0:
        raise DataError(f"The time limit must be 0 seconds or more, not {time_limit}.")


def deadline_in(seconds: float | None) -> float:
    return math.inf if seconds is None else perf_counter() + seconds


def run(problem: Problem, start: Floats, optimizer: str, alpha: float | None, max_iter: int, deadline: float) -> Run:
    path = _Path(problem, max_iter, deadline)
    if optimizer == "newton":
        theta, step = methods.newton(path.newton_step, start, path.record)
        if path.stopped is None or step.gap < TOLERANCE:
            path.settle_floor(problem.floor_from(theta, step, deadline))
            path.drop_flat_end()
    elif optimizer != "gd":
        methods.with_scipy(path.evaluate, start, path.record_and_watch, optimizer)
    elif alpha is None:
        methods.backtracking_descent(path.evaluate, start, path.record_and_watch)
    else:
        methods.gradient_descent(path.evaluate, start, path.record_and_watch, alpha)
    if not path.costs:
        raise DataError(f"The cost at the starting θ is not a number below {RUNAWAY:g}.")
    path.look_for_floor()
    return Run(
        np.array(path.thetas), np.array(path.costs), np.array(path.seconds), path.evaluations, _judge(path), path.floor
    )


def find_floor(problem: Problem, start: Floats, deadline: float) -> Floor | None:
    steps = count()
    theta, step = methods.newton(
        problem.newton_step, start, lambda _theta, _cost: next(steps) < SEARCH_ITERATIONS and perf_counter() < deadline
    )
    return problem.floor_from(theta, step, deadline)


class _Path:
    """A run in the making."""

    def __init__(self, problem: Problem, max_iter: int, deadline: float) -> None:
        self.problem, self.max_iter, self.deadline = problem, max_iter, deadline
        self.thetas: list[Floats] = []
        self.costs: list[float] = []
        self.seconds: list[float] = []
        self.evaluations = 0
        self.stopped: Status | None = None
        self.floor: Floor | None = None
        self._looked = False
        self._began = perf_counter()

    def evaluate(self, theta: Floats) -> tuple[float, Floats]:
        self.evaluations += 1
        return self.problem(theta)

    def newton_step(self, theta: Floats) -> NewtonStep:
        self.evaluations += 1
        return self.problem.newton_step(theta)

    def record(self, theta: Floats, cost: float) -> bool:
        if not abs(cost) < RUNAWAY:
            self.stopped = Status.DIVERGED
            return False
        now = perf_counter()
        self.thetas.append(theta)
        self.costs.append(cost)
        self.seconds.append(now - self._began)
        if len(self.costs) > self.max_iter:
            self.stopped = Status.MAX_ITER
        elif now >= self.deadline:
            self.stopped = Status.TIMEOUT
        return self.stopped is None

    def record_and_watch(self, theta: Floats, cost: float) -> bool:
        """Record an iteration of an optimizer that cannot tell by itself how far the floor is."""
        if not self.record(theta, cost):
            return False
        if len(self.costs) > 1 and abs(self.costs[-2] - cost) < SLOWING:
            self.look_for_floor()
        return self.floor is None or cost - self.floor.cost >= AIM

    def look_for_floor(self) -> None:
        if not self._looked:
            paused = perf_counter()
            start = self.problem.search_start(self.thetas[-1], self.costs[-1])
            self.settle_floor(find_floor(self.problem, start, self.deadline))
            self._began += perf_counter() - paused

    def settle_floor(self, floor: Floor | None) -> None:
        self.floor, self._looked = floor, True

    def drop_flat_end(self) -> None:
        """Forget Newton's last probes of a plateau, which changed nothing."""
        while len(self.costs) > 1 and self.costs[-2] - self.costs[-1] < methods.FLAT:
            del self.thetas[-1], self.costs[-1], self.seconds[-1]


def _judge(path: _Path) -> Status:
    costs, floor = path.costs, path.floor
    if floor is not None and costs[-1] - floor.cost <= TOLERANCE - AIM:
        return Status.CONVERGED if floor.attained else Status.SEPARABLE
    late = costs[len(costs) // 2 :]
    if path.stopped is Status.DIVERGED or costs[-1] > costs[0] + AIM or np.any(np.diff(late) > TOLERANCE):
        return Status.DIVERGED
    if floor is not None and not floor.attained:
        return Status.SEPARABLE
    return path.stopped or (Status.TIMEOUT if perf_counter() >= path.deadline else Status.STALLED)
