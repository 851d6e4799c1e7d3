"""Running any optimizer: record its path, tell it when to stop, and judge how it ended.

No optimizer is taken at its word. Newton's method finds the floor of J, with a proof, and a run has converged when
its own J is within `TOLERANCE` of that floor.
"""

import math
from importlib import import_module
from numbers import Integral, Real
from time import perf_counter

import numpy as np

from core.arrays import Floats
from core.errors import DataError
from core.optimize import methods
from core.optimize.problem import AIM, TOLERANCE, Floor, Problem, Run, Status
from core.optimize.search import descend, find_floor

OPTIMIZERS = {
    "gd": "Gradient descent",
    "cg": "Conjugate gradient",
    "bfgs": "BFGS",
    "lbfgs": "L-BFGS",
    "newton": "Newton's method",
}
RUNAWAY = 1e100  # a cost past this is not recorded, so every recorded number is finite
SLOWING = 10  # once an iteration gains less than this many times the aim, it is worth asking where the floor is


def check_options(optimizer: str, alpha: float | None, max_iter: int, time_limit: float | None) -> None:
    if not isinstance(optimizer, str) or optimizer not in OPTIMIZERS:
        raise DataError(f"The optimizer must be one of {', '.join(OPTIMIZERS)}, not {optimizer!r}.")
    if alpha is not None and not (isinstance(alpha, Real) and 0 < float(alpha) < math.inf):
        raise DataError(f"α must be a number above 0, not {alpha}.")
    if not isinstance(max_iter, Integral) or max_iter < 0:
        raise DataError(f"The iteration limit must be a whole number of 0 or more, not {max_iter}.")
    if time_limit is not None and not (isinstance(time_limit, Real) and float(time_limit) >= 0):
        raise DataError(f"The time limit must be 0 seconds or more, not {time_limit}.")


def start_clock(optimizer: str, time_limit: float | None) -> float:
    """The deadline. Loading SciPy takes longer than most fits, so it is done on first use, before the clock starts."""
    import_module("scipy.optimize" if optimizer in methods.SCIPY_METHODS else "scipy.linalg")
    return math.inf if time_limit is None else perf_counter() + time_limit


def run(
    problem: Problem,
    start: Floats,
    optimizer: str,
    alpha: float | None,
    max_iter: int,
    deadline: float,
    aim: float = AIM,
) -> Run:
    """Newton's method stops within `AIM` of the floor, and the others within `aim`."""
    path = _Path(problem, max_iter, deadline, aim)
    try:
        if optimizer == "newton":
            path.follow_newton(start)
        elif optimizer != "gd":
            methods.with_scipy(path.evaluate, start, path.record_and_watch, optimizer)
        elif alpha is None:
            methods.backtracking_descent(path.evaluate, start, path.record_and_watch)
        else:
            methods.gradient_descent(path.evaluate, start, path.record_and_watch, alpha)
    except _OutOfTime:
        path.stopped = Status.TIMEOUT
    if not path.costs:
        raise DataError(f"The cost at the starting θ is not a number below {RUNAWAY:g}.")
    path.look_for_floor()
    return Run(
        np.array(path.thetas), np.array(path.costs), np.array(path.seconds), path.evaluations, _judge(path), path.floor
    )


class _OutOfTime(Exception):
    """Breaks out of a line search."""


class _Path:
    """A run in the making."""

    def __init__(self, problem: Problem, max_iter: int, deadline: float, aim: float) -> None:
        self.problem, self.max_iter, self.deadline, self.aim = problem, max_iter, deadline, aim
        self.thetas: list[Floats] = []
        self.costs: list[float] = []
        self.seconds: list[float] = []
        self.evaluations = 0
        self.stopped: Status | None = None
        self.floor: Floor | None = None
        self._looked = False
        self._began = perf_counter()

    def count_evaluation(self) -> None:
        self.evaluations += 1

    def evaluate(self, theta: Floats) -> tuple[float, Floats]:
        if self.costs and perf_counter() >= self.deadline:
            raise _OutOfTime
        self.count_evaluation()
        return self.problem(theta)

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
        if len(self.costs) > 1 and abs(self.costs[-2] - cost) < SLOWING * self.aim:
            self.look_for_floor()
        return self.floor is None or cost - self.floor.cost >= self.aim

    def follow_newton(self, start: Floats) -> None:
        self.floor = descend(self.problem, start, self.record, self.deadline, self.count_evaluation)
        self._looked = self.floor is not None or self.stopped is None
        while self._looked and len(self.costs) > 1 and self.costs[-2] - self.costs[-1] < methods.FLAT:
            del self.thetas[-1], self.costs[-1], self.seconds[-1]  # probes of a plateau, which changed nothing

    def look_for_floor(self) -> None:
        if not self._looked:
            paused, cost = perf_counter(), self.costs[-1]
            start = self.problem.search_start(self.thetas[-1], cost)
            self.floor = self.problem.evident_floor(cost) or find_floor(self.problem, start, self.deadline)
            self._looked = True
            self._began += perf_counter() - paused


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
