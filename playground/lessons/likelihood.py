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
A house of 500&nbsp;m² and 6 floors is a villa; one of 100&nbsp;m² and 1 floor is not. How probable does the model find
that? Multiply $h$ for each villa by $1 - h$ for each other house: this is the **likelihood** $L$.
"""
_LOGARITHM = r"""
The best weights make $L$ highest. A logarithm turns the product into a sum, and over $m$ houses:

$$
\begin{aligned}
L &= \textstyle\prod h^{y} (1 - h)^{1 - y} \\
\ln L &= \textstyle\sum \big[\, y \ln h + (1 - y) \ln(1 - h) \big] \\
J &= -\ln L \,/\, m \quad \text{(the cost)}
\end{aligned}
$$

Many books write $J(w, b)$ and $z = w \cdot x + b$, where $b$ is $\theta_0$ and $w$ the rest.
The sliders' $u$ is $x$, rescaled.
"""
_HOUSES = Points(
    np.array([[500.0, 6], [100, 1], [420, 3], [140, 3], [300, 5], [300, 1], [220, 2], [340, 3]]),
    np.array([1, 0] * 4),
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
            "They overlap, so a best fit exists.",
            {"Eight houses": lambda scene: replace(scene, points=_HOUSES, hand=None)},
        ),
    ),
)
