import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.preprocessing import PolynomialFeatures

from core import DataError, map_features
from core.features import polynomial


@pytest.mark.parametrize("degree", range(1, 13))
def test_features_and_their_order_agree_with_scikit_learn(degree):
    xy = np.random.default_rng(degree).normal(size=(20, 2))
    assert_allclose(map_features(*xy.T, degree), PolynomialFeatures(degree).fit_transform(xy))


def test_without_cross_terms_degree_2_is_the_circle_model():
    assert map_features(2, 3, 2, cross_terms=False).tolist() == [[1, 2, 3, 4, 9]]


@pytest.mark.parametrize("rows", [1, 3])
@pytest.mark.parametrize("cross_terms", [True, False])
def test_scores_are_the_product_with_the_matrix_across_blocks(rows, cross_terms):
    rng, features = np.random.default_rng(0), polynomial(7, cross_terms)
    inputs, thetas = rng.uniform(-1, 1, (2, 9000)), rng.normal(size=(rows, len(features)))
    assert_allclose(features.scores(thetas, inputs), thetas @ features.matrix(inputs).T, atol=1e-12)


@pytest.mark.parametrize(
    "arguments", [(1, 2, 0), (1, 2, 13), (1, 2, 2.0), (1, 2, [2]), ([1, 2], [1], 2), ("a", 1, 2), (np.nan, 1, 2)]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(DataError):
        map_features(*arguments)
