import pytest

from playground.text import feature_name, number, percent, probability


@pytest.mark.parametrize(
    ("write", "value", "text"),
    [
        (number, 0.529, "0.5290"),
        (number, -1234.2, "−1234"),
        (number, 4.248e-18, "4.248e−18"),
        (percent, 98 / 118, "83.1%"),
        (percent, 1, "100%"),
        (percent, 0.99999, "99.9%"),
        (probability, 0.559936, "= 0.560"),
        (probability, 1.0, "> 0.999"),
    ],
)
def test_numbers_are_never_rounded_into_a_false_claim(write, value, text):
    assert write(value) == text


def test_feature_names():
    assert [feature_name(*powers, "x") for powers in [(0, 0), (0, 1), (2, 1), (12, 0)]] == ["1", "x₂", "x₁²x₂", "x₁¹²"]
