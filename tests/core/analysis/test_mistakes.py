import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import bernoulli
from sklearn.metrics import log_loss

import core
from core.analysis.mistakes import likelihood, prices

CLOUDS = core.example("clouds", 30)
MODEL = core.fit(CLOUDS, 1)


def test_the_curves_are_the_textbook_formulas():
    for y in (0, 1):
        curve = prices(y)
        assert curve.costs == pytest.approx(-np.log(curve.h if y else 1 - curve.h))
        assert curve.squared_errors == pytest.approx((curve.h - y) ** 2 / 2)


def test_a_sure_mistake_keeps_its_cost():
    assert prices(1, np.array([-1000.0])).costs == [1000]


@given(st.tuples(*[st.floats(-3, 3)] * 3))
def test_the_likelihood_agrees_with_scipy_and_scikit_learn(theta):
    classifier = MODEL.with_weights(np.array([theta]))
    found, h = likelihood(classifier, CLOUDS), classifier.predict_proba(CLOUDS.xy)[:, 1]
    assert found.factors == pytest.approx(bernoulli.pmf(CLOUDS.labels, h))
    assert found.product == pytest.approx(found.factors.prod(), rel=1e-9, abs=0)
    assert -math.log(found.product) / len(CLOUDS) == pytest.approx(log_loss(CLOUDS.labels, h))
