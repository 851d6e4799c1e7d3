"""Lesson 3: squares among the features make a round boundary."""

from functools import cache

import core
from core import Points
from playground.lessons.lesson import Experiment, Lesson, theta
from playground.scene import Scene
from playground.settings import Settings

_TEXT = r"""
No straight line can separate a ring from its middle. So we give the model more **features** to weigh: the squares
of the inputs.

$$
z = \theta_0 + \theta_1 x_1 + \theta_2 x_2 + \theta_3 x_1^2 + \theta_4 x_2^2
$$

With $\theta = (-1, 0, 0, 1, 1)$, it predicts 1 wherever

$$
x_1^2 + x_2^2 \ge 1
$$

The boundary is the circle of radius 1. Nothing else is new: the score is still a weighted sum, and it goes through the
same sigmoid.
"""


@cache
def _scene() -> Scene:
    ring = core.example("ring", 120, 0.45, 3)
    points = Points(1.85 * ring.xy, 1 - ring.labels, ("y = 0", "y = 1"))
    return Scene(points, Settings(lam=0.0, cross_terms=False), ((-2.2, 2.2), (-2.2, 2.2)), hand=((-1, 0, 0, 1, 1),))


LESSON = Lesson(
    "A round boundary",
    _scene,
    (_TEXT,),
    (
        Experiment("Guess first: is the radius 2, or 4?", {"θ₀ = −4": theta(-4, 0, 0, 1, 1)}),
        Experiment(
            "Unequal weights on the squares give an ellipse, here half as tall as it is wide.",
            {"θ₄ = 4": theta(-1, 0, 0, 1, 4)},
        ),
    ),
)
