from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import Points, example, fit
from core.analysis.formula import Number, formula

T = np.array([(0, 0), (1, 0), (0, 2), (3, 1), (1, 1), (3, 3), (4, 0), (4, 2), (2, 3)])
LABELS = [0, 0, 0, 0, 1, 1, 1, 1, 1]


def by_hand(printed, xy):
    """The scores from the printed text alone, in exact arithmetic."""
    scores = []
    for point in xy:
        u = [Fraction(value) for value in point]
        for axis, each in enumerate(printed.substitutions):
            u[axis] = (u[axis] - Fraction(str(each.centre))) / Fraction(str(each.half_range))
        scores.append(
            [
                float(sum(Fraction(str(t.coefficient)) * u[0] ** t.powers[0] * u[1] ** t.powers[1] for t in row))
                for row in printed.rows
            ]
        )
    return np.array(scores).T


def assert_reproduces(model, points):
    printed = formula(model, points)
    xy = points.xy[:: len(points) // 20 + 1]
    np.testing.assert_allclose(by_hand(printed, xy), model.scores(xy), rtol=1.01e-3, atol=1.01e-3)
    return printed


def coefficients(printed):
    return [str(term.coefficient) for term in printed.rows[0]]


def test_known_weights_come_out_in_the_datas_own_units():
    points = Points.from_arrays(T * [10, 1000] + [50, 20000], LABELS)
    printed = assert_reproduces(fit(points, degree=1, lam=0), points)
    assert not printed.substitutions
    assert [term.powers for term in printed.rows[0]] == [(0, 0), (1, 0), (0, 1)]
    assert [float(text) for text in coefficients(printed)] == pytest.approx([-27.82555, 0.0988807, 0.000997397], 1e-4)


def test_rounding_noise_is_printed_as_zero():
    points = Points.from_arrays([(-1, -1), (-1, 1), (1, -1), (1, 1)], [0, 0, 1, 1])
    model = fit(points, degree=1)
    assert coefficients(formula(model.with_weights(model.weights + 1e-17), points)) == ["0", "1.043", "0"]


def test_timestamps_are_written_in_scaled_inputs():
    ring = example("ring")
    points = Points(ring.xy * 1e4 + 1.7e9, ring.labels, ring.classes)
    assert len(assert_reproduces(fit(points, degree=6), points).substitutions) == 2


def test_large_weights_that_cancel_get_more_digits():
    points = example("spiral")
    assert assert_reproduces(fit(points, degree=12, lam=1e-8), points).digits > 4


@given(st.sampled_from(["moons", "air"]), st.integers(1, 8), st.integers(-6, 6), st.integers(-2, 10), st.booleans())
def test_the_printed_digits_give_the_models_scores(name, degree, size, distance, cross_terms):
    drawn = example(name, size=40)
    points = Points((drawn.xy + 10.0**distance) * 10.0**size, drawn.labels, drawn.classes)
    assert_reproduces(fit(points, degree=degree, lam=0.01, cross_terms=cross_terms), points)


def test_awkward_fits(awkward):
    model, points = awkward
    assert_reproduces(model, points)
    assert len(formula(model, points.select(np.arange(0))).rows) == len(model.weights)


@pytest.mark.parametrize(
    ("value", "text"),
    [(-3.0, "-3"), (-0.0, "0"), (123456.0, "123500"), (0.00012346, "0.0001235"), (1.5e-7, "1.5e-7"), (999999, "1e6")],
)
def test_numbers_are_short(value, text):
    assert str(Number.of(value, 4)) == text


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_seventeen_digits_are_exact(value):
    assert float(Number.of(value, 17)) == value
