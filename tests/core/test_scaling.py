import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from core.features import polynomial
from core.scaling import Scaling, extent, needs_scaling


def test_each_range_becomes_minus_one_to_one_and_a_constant_becomes_0():
    xy = np.array([[1990.0, 7], [2000, 7], [2030, 7]])
    assert Scaling.of(extent(xy)).inputs(xy).tolist() == [[-1, -0.5, 1], [0, 0, 0]]


@given(st.integers(0, 10**6), st.integers(1, 6), st.booleans())
def test_theta_in_own_units_gives_the_same_scores(seed, degree, cross_terms):
    rng, features = np.random.default_rng(seed), polynomial(degree, cross_terms)
    xy, theta = rng.uniform([-3, 0], [9, 0.01], (20, 2)), rng.normal(size=len(features))
    scaling = Scaling.of(extent(xy))
    own = features.matrix(xy.T) @ scaling.in_own_units(theta, features)
    assert_allclose(own, features.matrix(scaling.inputs(xy)) @ theta, atol=1e-8)


@pytest.mark.parametrize(
    ("span", "expected"),
    [((-0.8, 1.1), False), ((0, 1), False), ((30, 100), True), ((-0.01, 0.01), True), ((1.0, 1.01), True)],
)
def test_only_unit_sized_data_is_left_alone(span, expected):
    assert needs_scaling((span, (-1, 1))) == needs_scaling(((-1, 1), span)) == expected
