"""Lesson 2: three weights make a straight boundary."""

from functools import cache

import core
from core import Points
from playground.lessons.lesson import Experiment, Lesson, theta
from playground.scene import Scene
from playground.settings import Settings

_TEXT = r"""
The prediction flips where the score passes 0. Those places are the **decision boundary**. With the weights
$\theta = (-3, 1, 1)$, set by hand, the score is

$$
z = -3 + x_1 + x_2
$$

So the model predicts 1 wherever $x_1 + x_2 \ge 3$: above the line from (0, 3) to (3, 0).

The weights alone draw this line. The points only judge it, and those on the wrong side wear a ring.
"""


@cache
def _scene() -> Scene:
    clouds = core.example("clouds", 60, 0.5, 10)
    points = Points(1.5 + 1.5 * clouds.xy, clouds.labels, ("y = 0", "y = 1"))
    return Scene(points, Settings(degree=1, lam=0.0), ((-0.5, 3.5), (-0.5, 3.5)), hand=((-3, 1, 1),))


LESSON = Lesson(
    "A straight boundary",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "Every score changes sign, so the line stays where it is and the sides swap. 91.7% right becomes 8.3%.",
            {"θ = (3, −1, −1)": theta(3, -1, -1)},
        ),
        Experiment(r"Drag $\theta_0$, and the line slides without turning. Drag $\theta_1$, and it turns.", {}),
    ),
)
