"""A start for Newton's method on many points: a rough fit to a sample, which saves most passes over them all."""

import math
from time import perf_counter

import numpy as np

from core.arrays import Floats
from core.design import Design
from core.newton_step import NewtonCost
from core.optimize.methods import newton

WARM_START_ABOVE = 5000
SHARE = 8  # the sample holds one point in this many
ROUGHLY = 1e-2  # the fit ends when a step promises less than this share of J


def fit_to_sample(whole: NewtonCost, deadline: float) -> Floats:
    design = whole.design
    theta = np.zeros(len(design.features))
    rows = np.random.default_rng(0).integers(design.m, size=design.m // SHARE)  # at random: files are often sorted
    y = whole.y[rows]
    if y.all() or not y.any() or perf_counter() >= deadline:
        return theta
    # Some penalty even at λ = 0, because the sample may be separable where the whole is not.
    sample = NewtonCost(Design(design.inputs.take(rows, axis=1), design.features), y, max(whole.lam / SHARE, 1e-4))
    start = fit_to_sample(sample, deadline) if len(rows) > WARM_START_ABOVE else theta
    last_cost = math.inf
    for theta, step in newton(sample, lambda at: sample.newton_step(at, deadline), start):
        if step.decrement < ROUGHLY * step.cost:
            return theta + step.direction
        if not step.cost < last_cost or perf_counter() >= deadline:
            break
        last_cost = step.cost
    return theta
