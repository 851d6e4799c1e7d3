"""Lesson 10: one-vs-all."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
These made-up air samples come in five grades, but our model only answers yes or no. So ask five questions: is it *good*
or not, is it *fair* or not, and so on. This is **one-vs-all**. Each grade $k$ gets its own weights and its own $h_k$,
and the surest one wins:

$$
\text{prediction} = \arg\max_k\, h_k
$$

The five fits never consult each other, so their $h_k$ need not add up to 1. The probabilities that you see by
pointing at the board are rescaled so that they do.
"""


@cache
def _scene() -> Scene:
    return example_scene(Recipe("air"), degree=1, lam=0.1)


LESSON = Lesson(
    "Many classes",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "A dashed line is where one $h_k$ is 0.5. In places no grade says yes, but one still wins.",
            {"Show the five fits": settings(own_boundaries=True)},
        ),
        Experiment(
            "No line cuts *moderate* off from the rest, but a curve can bend around it.",
            {"Degree 2": settings(degree=2, own_boundaries=True)},
        ),
    ),
)
