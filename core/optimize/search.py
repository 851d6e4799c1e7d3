"""Following Newton's method down to the floor of J."""

import math
from collections.abc import Callable
from itertools import count
from time import perf_counter

from core.arrays import Floats
from core.optimize import methods
from core.optimize.methods import FLAT, Report
from core.optimize.problem import AIM, Floor, NewtonStep, Problem

PATIENCE = 60  # flat steps before giving up: a far outlier holds Newton's method on a plateau for a while
SEARCH_ITERATIONS = 300


def find_floor(problem: Problem, start: Floats, deadline: float) -> Floor | None:
    """The floor, or None where rounding or the deadline hides it."""
    steps = count()

    def go_on(_theta: Floats, cost: float) -> bool:
        return next(steps) < SEARCH_ITERATIONS and problem.evident_floor(cost) is None

    return descend(problem, start, go_on, deadline) if perf_counter() < deadline else None


def descend(
    problem: Problem, start: Floats, report: Report, deadline: float, on_evaluation: Callable[[], None] = lambda: None
) -> Floor | None:
    """Run Newton's method until it is within `AIM` of the floor, or is told to stop, and judge where it got to."""

    def evaluate(theta: Floats) -> tuple[float, Floats]:
        on_evaluation()
        return problem(theta) if perf_counter() < deadline else (math.inf, theta)  # ends the line search

    def step_at(theta: Floats) -> NewtonStep:
        on_evaluation()
        return problem.newton_step(theta, deadline)

    last_cost, flat_steps = math.inf, 0
    for theta, step in methods.newton(evaluate, step_at, start):
        if not report(theta, step.cost) or step.gap < AIM or flat_steps > PATIENCE or perf_counter() >= deadline:
            break
        if last_cost - step.cost < FLAT:
            # On partly separable data the first flat step is the time to look: after it, rounding takes over.
            if not flat_steps and (floor := problem.floor_from(theta, step, deadline)):
                return floor
            flat_steps += 1
        last_cost = step.cost
    return problem.floor_from(theta, step, deadline)
