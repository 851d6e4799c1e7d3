"""Lesson 4: the cost of one prediction, and why it is not squared error."""

from dataclasses import replace
from functools import cache

import numpy as np

from core import Points
from playground.lessons.figures import cost_figure
from playground.lessons.lesson import Experiment, Lesson, theta
from playground.scene import Scene
from playground.settings import Settings

_COST = r"""
Put a price on each prediction: $-\ln h$ if $y = 1$, and $-\ln(1 - h)$ if $y = 0$. Being sure and wrong costs without
limit. The **cost** $J$ is the mean price.
"""
_SQUARED = r"""
Squared error, $\tfrac12 (h - y)^2$, will not do. It never charges over ½ (dotted), so bad mistakes lie on a plateau,
and a search for better weights stalls. Our $J$ is **convex**: one bowl, downhill all the way.
"""
_NEGATIVE = [(0.3, 1.9), (0.4, 0.3), (1.2, 1.5), (1.6, 0.2), (2.2, 0.3)]
_POSITIVE = [(1, 1), (1.1, 2.9), (1.9, 1.6), (2.5, 2.6), (3.1, 1.4)]


@cache
def _scene() -> Scene:
    points = Points(np.array(_NEGATIVE + _POSITIVE), np.repeat([0, 1], 5), ("y = 0", "y = 1"))
    return Scene(points, Settings(degree=1, lam=0.0), ((-0.5, 3.5), (-0.5, 3.5)), hand=((-3, 1, 1),))


LESSON = Lesson(
    "What a mistake costs",
    _scene,
    (_COST, cost_figure, _SQUARED),
    (
        Experiment(
            "Same line, surer model. The ringed point's price jumps from 1.3 to 5.0.",
            {"5 × θ": theta(-15, 5, 5)},
        ),
        Experiment(
            "Then switch on *Squared error*.",
            {"See the bowl": lambda scene: replace(scene, hand=None)},
            tab="Cost surface",
        ),
    ),
)
