"""Lesson 8: the degree, underfitting and overfitting."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
Why stop at squares? Take every product of the inputs, up to some **degree**. Degree 1 has 3 features, and degree 6
has 28:

$$
1,\; x_1,\; x_2,\; x_1^2,\; x_1 x_2,\; x_2^2,\; x_1^3,\; \dots,\; x_2^6
$$

More features bend the boundary more. Is that better? The hollow points are **held out** of the fit, as a fair test.
Here is the share that comes out right:

| Degree | Training | Held out | Verdict |
|:-:|:-:|:-:|:-:|
| 1 | 85% | 81% | **underfits** |
| 3 | 92% | 92% | fits well |
| 6 | 100% | 69% | **overfits** |
"""


@cache
def _scene() -> Scene:
    return example_scene(Recipe("moons", 200, 0.7, 58), degree=1, lam=0, optimizer="newton", holdout=0.5)


LESSON = Lesson(
    "More features",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "A line is too stiff for the pattern. Degree 6 learns the noise too: it gets every training point right, "
            "and does worst on new ones.",
            {f"Degree {degree}": settings(degree=degree) for degree in (1, 3, 6)},
        ),
    ),
)
