"""The optimizers. Each hands over θ and J at the start and after every iteration. The driver decides when to stop."""

import math
from collections.abc import Callable, Iterator

import numpy as np
import scipy  # its submodules load on first use

from core.arrays import Floats
from core.optimize.problem import NewtonStep

Function = Callable[[Floats], tuple[float, Floats]]
Report = Callable[[Floats, float], bool]  # takes θ and J; answers whether to go on

SUFFICIENT_FALL = 1e-4  # Armijo's rule: a step must gain this share of what its slope promises
SHORTEST_STEP = 1e-10
FLAT = 1e-13  # a change in J this small is rounding


def gradient_descent(f: Function, theta: Floats, report: Report, alpha: float) -> None:
    """θ ← θ − α·gradient."""
    cost, gradient = f(theta)
    while report(theta, cost):
        theta = theta - alpha * gradient
        cost, gradient = f(theta)


def backtracking_descent(f: Function, theta: Floats, report: Report) -> None:
    """Gradient descent that finds its own α: double the last one, then halve it until J falls enough."""
    alpha = 0.5
    cost, gradient = f(theta)
    while report(theta, cost):
        alpha *= 2
        while not (trial := f(theta - alpha * gradient))[0] < cost - alpha * gradient.dot(gradient) / 4:
            alpha /= 2
            if alpha < 1e-30:
                return
        theta = theta - alpha * gradient
        cost, gradient = trial


def newton(f: Function, step_at: Callable[[Floats], NewtonStep], theta: Floats) -> Iterator[tuple[Floats, NewtonStep]]:
    """θ ← θ − t·Hessian⁻¹·gradient, with t halved from 1 until J falls enough. Yields each θ and the step from it."""
    step = step_at(theta)
    while True:
        yield theta, step
        t, moved = 1.0, theta + step.direction
        trial = step_at(moved)  # the whole step is nearly always taken
        cost = trial.cost
        while not cost <= step.cost - SUFFICIENT_FALL * t * step.decrement + FLAT:
            t /= 2
            if t < SHORTEST_STEP:
                return
            moved = theta + t * step.direction
            cost = f(moved)[0]
        if t < 1 and not (trial := step_at(moved)).cost < step.cost:
            return  # the fall was only rounding
        theta, step = moved, trial


# SciPy's own stopping rules are switched off: they claim success far from the minimum when columns differ in size.
NEVER = 10**9
SCIPY_METHODS: dict[str, tuple[str, dict[str, float]]] = {
    "cg": ("CG", {"gtol": 0, "maxiter": NEVER}),
    "bfgs": ("BFGS", {"gtol": 0, "maxiter": NEVER}),
    "lbfgs": ("L-BFGS-B", {"gtol": 0, "ftol": 0, "maxiter": NEVER, "maxfun": NEVER, "maxcor": 30, "maxls": 50}),
}


def with_scipy(f: Function, theta: Floats, report: Report, optimizer: str) -> None:
    """Conjugate gradient, BFGS or L-BFGS."""
    at_start = [f(theta)]
    if not report(theta, at_start[0][0]) or not np.any(np.abs(at_start[0][1]) > FLAT):
        return
    too_far = 2 * abs(at_start[0][0]) + 1  # stands in for a cost that is NaN or infinite, so the line search turns back
    gradient_at: dict[bytes, Floats] = {}

    # Two functions and a one-entry memory cost SciPy less than its own wrapper for `jac=True`.
    def cost(point: Floats) -> float:
        gradient_at.clear()
        value, slope = at_start.pop() if at_start else f(point)
        if not value < math.inf:
            value, slope = too_far, np.zeros_like(point)
        gradient_at[point.tobytes()] = slope
        return value

    def gradient(point: Floats) -> Floats:
        if point.tobytes() not in gradient_at:
            cost(point)
        return gradient_at[point.tobytes()]

    def after_iteration(intermediate_result: scipy.optimize.OptimizeResult) -> None:
        if not report(intermediate_result["x"].copy(), float(intermediate_result["fun"])):
            raise StopIteration

    method, options = SCIPY_METHODS[optimizer]
    scipy.optimize.minimize(cost, theta, jac=gradient, method=method, options=options, callback=after_iteration)  # type: ignore[call-overload]
