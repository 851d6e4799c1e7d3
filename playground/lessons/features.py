"""Lesson 8: the degree, underfitting and overfitting."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
Why stop at squares? Take every product of the inputs, up to some **degree**:

$$
1,\; x_1,\; x_2,\; x_1^2,\; x_1 x_2,\; x_2^2,\; x_1^3,\; \dots,\; x_2^6
$$

Degree 1 has 3 features, and degree 6 has 28. More of them bend the boundary more, but is it a better one? The hollow
points are **held out** of the fit, so they can tell us.

| Degree | Fitted | Held out | |
|:-:|:-:|:-:|:--|
| 1 | 86% | 84% | **underfits** |
| 3 | 94% | 91% | about right |
| 6 | 100% | 76% | **overfits** |
"""


@cache
def _scene() -> Scene:
    return example_scene(Recipe("moons", 200, 0.7, 4), degree=1, lam=0, optimizer="newton", holdout=0.5)


LESSON = Lesson(
    "More features",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "A line is too stiff for the pattern. Degree 6 learns the noise too: it gets every fitted point right, and "
            "does worst on new ones.",
            {f"Degree {degree}": settings(degree=degree) for degree in (1, 3, 6)},
        ),
    ),
)
