"""The cost and its minimum in 60-digit arithmetic, straight from the formulas."""

import mpmath
import numpy as np
from mpmath import mpf


def feature_rows(inputs, degree):
    pairs = [(total - b, b) for total in range(degree + 1) for b in range(total + 1)]
    return np.array([[mpf(x1) ** a * mpf(x2) ** b for a, b in pairs] for x1, x2 in inputs.tolist()])


def _cost(X, y, theta, lam):
    losses = (mpmath.log1p(mpmath.exp(-z if label else z)) for z, label in zip(X @ theta, y, strict=True))
    return (sum(losses) + lam * sum(theta[1:] ** 2) / 2) / len(y)


@mpmath.workdps(60)
def exact_cost(inputs, y, degree, theta, lam):
    return float(_cost(feature_rows(inputs, degree), y, np.array([mpf(each) for each in theta.tolist()]), lam))


@mpmath.workdps(60)
def exact_minimum(inputs, y, degree, theta, lam):
    """Newton's method from θ, until no score moves. That never happens on a plateau, or where there is no minimum."""
    X, theta = feature_rows(inputs, degree), np.array([mpf(each) for each in theta.tolist()])
    penalty = np.diag([0] + [lam] * (len(theta) - 1))
    for _ in range(200):
        h = np.array([1 / (1 + mpmath.exp(-z)) for z in X @ theta])
        gradient, hessian = X.T @ (h - y) + penalty @ theta, (X.T * (h * (1 - h))) @ X + penalty
        step = np.array(list(mpmath.lu_solve(hessian.tolist(), gradient.tolist())))
        cost = _cost(X, y, theta, lam)
        if max(abs(X @ step)) < 1e-3:
            return float(_cost(X, y, theta - step, lam))
        while _cost(X, y, theta - step, lam) > cost:
            step /= 2
        theta = theta - step
    raise AssertionError("There is no minimum.")
