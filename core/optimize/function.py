"""Minimising any smooth function, given only its cost and gradient."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats
from core.checks import finite_numbers
from core.errors import DataError
from core.optimize.driver import check_options, run, start_clock
from core.optimize.methods import Function
from core.optimize.problem import TOLERANCE, Floor, NewtonStep, Run, Status

_MESSAGES = {
    Status.CONVERGED: "The run converged: the cost is within a millionth of its minimum.",
    Status.MAX_ITER: "The iteration limit came before the minimum: allow more iterations.",
    Status.STALLED: "The search stopped where no minimum could be confirmed: check the gradient, or start elsewhere.",
    Status.TIMEOUT: "The time limit came before the minimum: allow more time.",
    Status.DIVERGED: "The cost jumps about or runs away: lower α, or check that the function has a minimum.",
}


class Result(Run):
    @property
    def message(self) -> str:
        """One sentence: what happened and what to try."""
        return _MESSAGES[self.status]


@np.errstate(all="ignore")
def minimize(
    f: Function,
    start: ArrayLike,
    optimizer: str = "newton",
    *,
    alpha: float | None = None,
    max_iter: int = 500,
    time_limit: float | None = None,
) -> Result:
    """Minimise `f(theta) -> (cost, gradient)`. If f is not convex, "converged" speaks of the nearest minimum."""
    check_options(optimizer, alpha, max_iter, time_limit)
    theta = finite_numbers(start, "The starting θ").ravel()
    if not theta.size:
        raise DataError("The starting θ needs at least one weight.")
    return Result(**vars(run(_Differenced(f), theta, optimizer, alpha, max_iter, start_clock(optimizer, time_limit))))


@dataclass(frozen=True)
class _Differenced:
    """A problem whose Hessian comes from central differences of its gradient."""

    f: Function

    def __call__(self, theta: Floats) -> tuple[float, Floats]:
        cost, gradient = self.f(theta.copy())
        if np.size(cost) != 1 or np.size(gradient) != len(theta):
            raise DataError(f"The function must return one cost and a gradient of {len(theta)} numbers.")
        return np.asarray(cost, dtype=np.float64).item(), np.ravel(gradient).astype(np.float64)

    def newton_step(self, theta: Floats, deadline: float) -> NewtonStep:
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

    def evident_floor(self, cost: float) -> Floor | None:
        return None

    def floor_from(self, theta: Floats, step: NewtonStep, deadline: float) -> Floor | None:
        return Floor(step.lowest_cost) if step.gap < TOLERANCE / 10 else None

    def search_start(self, theta: Floats, cost: float) -> Floats:
        return theta
