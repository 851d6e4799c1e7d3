"""Minimising any smooth function, given only its cost and gradient."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats
from core.optimize.driver import check_options, deadline_in, run
from core.optimize.methods import Function
from core.optimize.problem import TOLERANCE, Floor, NewtonStep, Run


@np.errstate(all="ignore")
def minimize(
    f: Function,
    start: ArrayLike,
    optimizer: str = "newton",
    *,
    alpha: float | None = None,
    max_iter: int = 500,
    time_limit: float | None = None,
) -> Run:
    """Minimise `f(theta) -> (cost, gradient)`. If f is not convex, "converged" speaks of the nearest minimum."""
    check_options(optimizer, alpha, max_iter, time_limit)
    theta = np.ravel(start).astype(np.float64)
    return run(_Differenced(f), theta, optimizer, alpha, max_iter, deadline_in(time_limit))


@dataclass(frozen=True)
class _Differenced:
    """A problem whose Hessian comes from central differences of its gradient."""

    f: Function

    def __call__(self, theta: Floats) -> tuple[float, Floats]:
        cost, gradient = self.f(theta.copy())
        return np.asarray(cost, dtype=np.float64).item(), np.ravel(gradient).astype(np.float64)

    def newton_step(self, theta: Floats) -> NewtonStep:
        cost, gradient = self(theta)
        nudges = np.diag(1e-7 * np.maximum(np.abs(theta), 1))
        hessian = np.array([(self(theta + d)[1] - self(theta - d)[1]) / (2 * d.sum()) for d in nudges])
        if not np.all(np.isfinite(hessian)):
            return NewtonStep(cost, -gradient, gradient.dot(gradient), math.inf)
        sizes = np.sqrt(np.abs(hessian.diagonal()))
        sizes[sizes == 0] = 1
        curvatures, axes = np.linalg.eigh((hessian + hessian.T) / 2 / np.outer(sizes, sizes))
        # Taking each curvature as positive keeps the step downhill where f is not convex.
        direction = -(axes @ (axes.T @ (gradient / sizes) / np.maximum(np.abs(curvatures), 1e-12))) / sizes
        decrement = -gradient.dot(direction)
        return NewtonStep(cost, direction, decrement, decrement if curvatures[0] > -1e-6 else math.inf)

    def floor_from(self, theta: Floats, step: NewtonStep, deadline: float) -> Floor | None:
        return Floor(step.lowest_cost) if step.gap < TOLERANCE / 10 else None

    def search_start(self, theta: Floats, cost: float) -> Floats:
        return theta
