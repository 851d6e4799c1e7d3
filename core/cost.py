"""The cost J and its derivatives.

    J        = mean of −y·ln h − (1 − y)·ln(1 − h)  +  λ/(2m)·Σ θⱼ²
    gradient = Xᵀ(h − y)/m                          +  (λ/m)·θⱼ
    Hessian  = Xᵀ·diag(h(1 − h))·X/m                +  λ/m on the diagonal

X is (m, n) and its first column is all ones. That column's weight, the intercept θ₀, is never penalised.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Bools, Floats, Ints
from core.checks import check_penalty, finite_numbers
from core.design import Block, Design
from core.errors import DataError


def point_terms(z: Floats, sign: Floats) -> tuple[Floats, Floats, Floats]:
    """Each point's cost, its slope h − y and its curvature h(1 − h). `sign` is 1 − 2y.

    With t = sign·z, the score for the wrong class, both cases of the cost are ln(1 + e^t). Nothing is ever taken
    from 1, so all three stay exact where h itself would round to 0 or 1.
    """
    t = sign * z
    odds = np.exp(np.minimum(t, 700.0))  # e^t overflows soon after, and there the cost is t itself
    costs = np.maximum(np.log1p(odds), t)
    total = odds + 1.0
    wrong = odds / total
    return costs, sign * wrong, wrong / total


def penalty_rates(n: int, m: int, lam: float) -> Floats:
    """λ/m for each weight but the intercept."""
    rates = np.full(n, lam / m)
    rates[0] = 0
    return rates


@np.errstate(all="ignore")
def cost_and_gradient(theta: ArrayLike, X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> tuple[float, Floats]:
    """J and its gradient for a feature matrix X and labels y of 0 and 1."""
    check_penalty(lam)
    theta, X, y = finite_numbers(theta, "θ").ravel(), finite_numbers(X, "X"), finite_numbers(y, "y").ravel()
    if X.shape != (len(y), len(theta)) or not X.size:
        raise DataError(f"X must have a row for each of {len(y)} labels and a column for each of {len(theta)} weights.")
    if not np.all((y == 0) | (y == 1)):
        raise DataError("Every label must be 0 or 1.")
    m, n = X.shape
    costs, slopes, _ = point_terms(X @ theta, 1.0 - 2.0 * y)
    pull = penalty_rates(n, m, lam) * theta
    return float(costs.mean() + pull @ theta / 2), X.T @ slopes / m + pull


class Cost:
    """J for one two-class problem: the numbers of `cost_and_gradient`, summed block by block.

    Overflow is expected and handled, so callers switch NumPy's warnings off, once for a whole fit.
    """

    def __init__(self, design: Design, y: Bools, lam: float) -> None:
        self.design, self.y, self.lam = design, y, lam
        self.sign = (1 - 2 * y.astype(np.int8)).astype(np.float64)
        self.rates = penalty_rates(len(design.features), design.m, lam)

    def __call__(self, theta: Floats) -> tuple[float, Floats]:
        """J and its gradient."""
        return self.summed_over(self.design.blocks(), theta)

    def summed_over(self, blocks: Iterable[Block], theta: Floats) -> tuple[float, Floats]:
        m = self.design.m
        cost, gradient = self._penalty(theta)
        for block in blocks:
            total, slopes, _ = _summed_terms(block.scores(theta), self.sign[block.rows])
            cost += total / m
            gradient += block.sums(slopes) / m
        return cost, gradient

    def with_hessian(self, theta: Floats) -> tuple[float, Floats, Floats]:
        features, m = self.design.features, self.design.m
        cost, gradient = self._penalty(theta)
        moments = np.zeros((2 * features.degree + 1,) * 2)
        for block in self.design.moment_blocks():
            total, slopes, curvatures = _summed_terms(block.scores(theta), self.sign[block.rows])
            cost += total / m
            gradient += block.sums(slopes) / m
            moments += block.moments(curvatures) / m
        hessian = moments.take(features.product_cells)
        hessian.ravel()[:: len(theta) + 1] += self.rates
        return cost, gradient, hessian

    def _penalty(self, theta: Floats) -> tuple[float, Floats]:
        gradient = self.rates * theta
        return float(gradient.dot(theta)) / 2, gradient


def _summed_terms(z: Floats, sign: Floats) -> tuple[float, Floats, Floats]:
    """`point_terms` with the costs added up, in half the time: a sum of logarithms is the logarithm of a product."""
    odds = np.exp(sign * z)
    total = odds + 1.0
    cost = sum(map(math.log, np.multiply.reduceat(total, _runs(len(z))).tolist()))
    if not 1e-4 * len(z) < cost < math.inf:  # adding 1 has rounded a tiny cost away, or a product has overflowed
        costs, slopes, curvatures = point_terms(z, sign)
        return float(costs.sum()), slopes, curvatures
    wrong = odds / total
    return cost, sign * wrong, wrong / total


@lru_cache
def _runs(m: int) -> Ints:
    """Where each run of points that shares one logarithm starts."""
    return np.arange(0, m, 256)
