import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.special import expit, log_expit, softmax

from core import DataError, sigmoid
from core.hypothesis import logit, normalised


@given(st.floats(-700, 700))
def test_sigmoid_is_exact(z):
    assert_allclose(sigmoid(z), float(mpmath.sigmoid(z)), rtol=1e-14)


def test_sigmoid_takes_numbers_and_arrays_and_leaves_them_alone():
    z = np.array([[-np.inf, -1e308], [0, 1e308]])
    assert sigmoid(z).tolist() == [[0, 0], [0.5, 1]]
    assert z[1, 0] == 0
    assert isinstance(sigmoid(0), float)


def test_logit_undoes_the_sigmoid():
    assert_allclose([logit(h) for h in (0, expit(-3), 0.5, 1)], [-np.inf, -3, 0, np.inf])
    with pytest.raises(DataError, match="between 0 and 1"):
        logit(1.5)


@given(st.lists(st.floats(-60, 60), min_size=3, max_size=10), st.sampled_from([0, -50, -1e3, -1e20, 1e3]))
def test_normalised_agrees_with_log_space(scores, shift):
    scores = np.array(scores)[:, None] + shift
    assert_allclose(normalised(scores), softmax(log_expit(scores), axis=0), rtol=1e-11)
