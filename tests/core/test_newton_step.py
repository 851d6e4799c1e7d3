import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import core
from core.design import Design
from core.features import polynomial
from core.newton_step import NewtonCost
from tests.core.oracle import exact_cost, exact_minimum


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(1, 3), st.sampled_from([0.0, 0.01, 1.0, 100.0]), st.floats(-7, -5))
def test_a_gap_that_is_proved_with_the_hessian_of_the_step_before_is_true(seed, degree, lam, exponent):
    rng = np.random.default_rng(seed)
    xy, y = rng.uniform(-1, 1, (120, 2)), rng.random(120) < 0.5
    best = core.fit(core.Points.from_arrays(xy, y), degree, lam, scale=False).theta
    cost = NewtonCost(Design(xy.T.copy(), polynomial(degree)), y, lam)
    before, theta = (best + size * rng.uniform(-1, 1, len(best)) / len(best) for size in (1e-3, 10**exponent))
    cost.newton_step(before)
    fresh, cost.with_hessian = cost.with_hessian, None
    step = cost.newton_step(theta)
    gap = exact_cost(xy, y, degree, theta, lam) - exact_minimum(xy, y, degree, theta, lam)
    assert gap <= step.gap + 1e-15 < 1e-10
    _, gradient, hessian = fresh(theta)
    assert np.isclose(step.decrement, gradient @ np.linalg.solve(hessian, gradient), rtol=0.01, atol=1e-20)
