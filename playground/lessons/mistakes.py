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
To choose weights, we put a price on each prediction. A sure, right answer is almost free, and a sure, wrong one costs
without limit. The **cost** $J$ is the mean price.
"""
_SQUARED = r"""
Why not squared error, $\tfrac12 (h - y)^2$? It never passes ½ (dotted, for $y = 1$), so the worst mistakes lie on a
plateau, with no slope to learn from. $J$ is **convex**: one bowl, with no false bottom.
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
            "Switch to squared error there, to see the plateaus.",
            {"Open the cost surface": lambda scene: replace(scene, hand=None)},
            tab="Cost surface",
        ),
    ),
)
