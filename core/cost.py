"""The cost J and its derivatives.

    J        = mean of −y·ln h − (1 − y)·ln(1 − h)  +  λ/(2m)·Σ θⱼ²
    gradient = Xᵀ(h − y)/m                          +  (λ/m)·θⱼ
    Hessian  = Xᵀ·diag(h(1 − h))·X/m                +  λ/m on the diagonal

X is (m, n) and its first column is all ones. That column's weight, the intercept θ₀, is never penalised.
"""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Bools, Floats
from core.errors import DataError
from core.features import BLOCK, Polynomial, powers, scores_from_powers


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


@np.errstate(under="ignore")
def cost_and_gradient(theta: ArrayLike, X: ArrayLike, y: ArrayLike, lam: float = 0.0) -> tuple[float, Floats]:
    """J and its gradient for a feature matrix X and labels y of 0 and 1."""
    theta, y, X = np.ravel(theta).astype(np.float64), np.ravel(y), np.asarray(X, dtype=np.float64)
    if X.shape != (len(y), len(theta)) or not X.size:
        raise DataError(f"X must have a row for each of {len(y)} labels and a column for each of {len(theta)} weights.")
    if not np.all((y == 0) | (y == 1)):
        raise DataError("Every label must be 0 or 1.")
    m, n = X.shape
    costs, slopes, _ = point_terms(X @ theta, 1.0 - 2.0 * y)
    pull = penalty_rates(n, m, lam) * theta
    return float(costs.mean() + pull @ theta / 2), X.T @ slopes / m + pull


class Design:
    """The inputs of a fit as blocks of powers, which one-vs-all shares between its classes."""

    def __init__(self, inputs: Floats, features: Polynomial) -> None:
        self.inputs, self.features, self.m = inputs, features, inputs.shape[1]
        self.rows = [slice(start, start + BLOCK) for start in range(0, self.m, BLOCK)]
        tables = [powers(inputs[:, rows], 2 * features.degree) for rows in self.rows]
        low = features.degree + 1
        self.feature_powers = [(table[:low, 0], table[:low, 1]) for table in tables]
        self.product_powers = [(table[:, 0], table[:, 1]) for table in tables]

    @cached_property
    def reach(self) -> Floats:
        """A bound on the size of each feature."""
        first, second = np.abs(self.inputs).max(axis=1)
        bound: Floats = first**self.features.a * second**self.features.b
        return bound

    def scores(self, theta: Floats) -> Floats:
        table = self.features.table(theta)
        return np.concatenate([scores_from_powers(table, *pair) for pair in self.feature_powers])

    def matrix(self, rows: slice) -> Floats:
        return self.features.matrix(self.inputs[:, rows])


class Cost:
    """J for one two-class problem. It gives the numbers of `cost_and_gradient` without ever forming X.

    Xᵀv is a look-up in the table of moments Σ v·x₁^a·x₂^b, and so is the Hessian: the product of two features is
    again a power of x₁ times a power of x₂.
    """

    def __init__(self, design: Design, y: Bools, lam: float) -> None:
        self.design, self.y, self.lam = design, y, lam
        self.sign = 1.0 - 2.0 * y
        self.rates = penalty_rates(len(design.features), design.m, lam)
        signs = [self.sign[rows] for rows in design.rows]
        self._blocks = list(zip(signs, design.feature_powers, design.product_powers, strict=True))

    def __call__(self, theta: Floats) -> tuple[float, Floats]:
        """J and its gradient."""
        return self._sum_over_points(theta, None)

    def with_hessian(self, theta: Floats) -> tuple[float, Floats, Floats]:
        features = self.design.features
        moments = np.zeros((2 * features.degree + 1,) * 2)
        cost, gradient = self._sum_over_points(theta, moments)
        moments /= self.design.m
        hessian = moments.take(features.product_cells)
        hessian.ravel()[:: len(theta) + 1] += self.rates
        return cost, gradient, hessian

    def _sum_over_points(self, theta: Floats, curvature_moments: Floats | None) -> tuple[float, Floats]:
        features, m = self.design.features, self.design.m
        table = features.table(theta)
        total, slope_moments = 0.0, np.zeros(table.shape)
        for sign, (x1, x2), (x1_products, x2_products) in self._blocks:
            costs, slopes, curvatures = point_terms(scores_from_powers(table, x1, x2), sign)
            total += np.add.reduce(costs)
            slope_moments += (x1 * slopes) @ x2.T
            if curvature_moments is not None:
                curvature_moments += (x1_products * curvatures) @ x2_products.T
        pull = self.rates * theta
        return float(total / m + pull.dot(theta) / 2), slope_moments.take(features.cells) / m + pull
