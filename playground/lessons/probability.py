"""Lesson 1: the two classes, the score, the sigmoid and the rule h ≥ 0.5."""

from functools import cache

from playground.lessons.figures import sigmoid_figure
from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_SCORE = r"""
Each point is a real tumour: malignant (the **positive class**, $y = 1$) or benign (the **negative class**, $y = 0$).
Weights $\theta$ turn its two measurements into a **score** $z$, which the **sigmoid** squeezes between 0 and 1:

$$
z = \theta_0 + \theta_1 x_1 + \theta_2 x_2 \qquad h = \frac{1}{1 + e^{-z}}
$$
"""
_RULE = r"""
Read $h$ as $P(y = 1)$, the chance that the tumour is malignant; point at the board to see it. We predict 1 when
$h \ge 0.5$, which is when $z \ge 0$.
"""


@cache
def _scene() -> Scene:
    return example_scene(Recipe("tumours"), degree=1, lam=0)


LESSON = Lesson(
    "From a score to a probability",
    _scene,
    (_SCORE, sigmoid_figure, _RULE),
    (
        Experiment(
            "Missed cancers fall from 39 to 8, but false alarms rise from 23 to 120.",
            {"Predict 1 when h ≥ 0.1": settings(threshold=0.1)},
        ),
    ),
)
