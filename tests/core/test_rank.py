import numpy as np
import pytest

from core.features import polynomial
from core.rank import feature_rank, on_one_line

T = np.random.default_rng(0).uniform(-3, 3, (2, 3000))


@pytest.mark.parametrize("degree", [2, 6, 12])
def test_ranks_that_algebra_gives(degree):
    features = polynomial(degree)
    assert feature_rank(T, features) == len(features)
    assert feature_rank(np.array([T[0], 0.3 * T[0] + 1]), features) == degree + 1
    assert feature_rank(np.array([np.cos(T[0]), np.sin(T[0])]), features) == 2 * degree + 1
    assert feature_rank(np.tile(T[:, :4], 9), features) == 4
    assert feature_rank(np.array([T[0], T[1] > 0]), polynomial(degree, cross_terms=False)) == degree + 2


def test_a_far_outlier_does_not_hide_the_rank():
    assert feature_rank(np.column_stack([T[:, :50], [1e12, 1e12]]), polynomial(2)) == 6


def test_on_one_line():
    assert on_one_line(np.column_stack([2000 + T[0], 1e-3 * T[0]]))
    assert not on_one_line(T.T)
