"""Lesson 5: J from the likelihood, and why separable points have no best fit."""

from dataclasses import replace
from functools import cache

import numpy as np

from core import Points
from core.analysis.mistakes import likelihood
from playground.lessons.lesson import Experiment, Lesson, theta
from playground.scene import Scene
from playground.settings import Settings
from playground.text import number
from playground.visit import Visit

_PRODUCT = r"""
A house of 500 m² and 6 floors is a villa. One of 100 m² and 1 floor is not. The model gives the first fact the
probability $h$, and the second $1 - h$. The best weights make all the facts most **likely** together:

$$
L = \textstyle\prod h^{y} (1 - h)^{1 - y}
$$
"""
_LOGARITHM = r"""
A logarithm turns the product into a sum. Negate it and average over the $m$ houses, and out comes the cost from
lesson 4. The highest $L$ is the lowest $J$:

$$
J = -\tfrac1m \textstyle\sum \big[\, y \ln h + (1 - y) \ln(1 - h) \big]
$$

Many books write $z = w \cdot x + b$. It is the same model, with $b = \theta_0$ and $w = (\theta_1, \theta_2)$.
"""
_HOUSES = Points(
    np.array([[500.0, 6], [100, 1], [300, 1], [450, 3]]),
    np.array([1, 0, 1, 0]),
    ("no villa", "villa"),
    ("area (m²)", "floors"),
)
_MOST_FACTORS = 2  # more would not fit on the line


@cache
def _scene() -> Scene:
    settings = Settings(degree=1, lam=0.0, scale=True)
    return Scene(_HOUSES.select(np.arange(2)), settings, ((0, 600), (0, 7)), hand=((0, 0.5, 0.5),))


def _on_the_board(visit: Visit) -> str:
    if (shown := visit.classifier) is None or not shown.is_binary:
        return "*The board needs two classes to show its L here.*"
    found = likelihood(shown, visit.training.training_points)
    factors = f"{' × '.join(map(number, found.factors))} = " if len(found.factors) <= _MOST_FACTORS else ""
    product = f"= {factors}{number(found.product)}" if found.product > 1e-300 else "is too small to write"
    return f"On the board now, **L {product}**."


LESSON = Lesson(
    "The most likely model",
    _scene,
    (_PRODUCT, _on_the_board, _LOGARITHM),
    (
        Experiment(
            "$L$ climbs to 0.78, then 0.96, but never reaches 1. Two houses alone have no best fit.",
            {"2 × θ": theta(0, 1, 1), "4 × θ": theta(0, 2, 2)},
        ),
        Experiment(
            "Now no line gets all four right, and a best fit exists.",
            {"Add two odd houses": lambda scene: replace(scene, points=_HOUSES, hand=None)},
        ),
    ),
)
