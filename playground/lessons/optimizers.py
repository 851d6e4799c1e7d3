"""Lesson 7: any optimizer needs only a cost and its gradient."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
Better optimizers learn how the valley curves, and need no $\alpha$: only a function that gives the cost and its
gradient. Here BFGS starts at (0,&nbsp;0), and finds the bottom of a bowl at (5,&nbsp;5):

$$
J = (\theta_1 - 5)^2 + (\theta_2 - 5)^2
$$

```python
def f(t):
    return sum((t - 5)**2), 2*(t - 5)
core.minimize(f, [0, 0], "bfgs").theta
```

The board's $J$ goes in the same way. Its chart shows the distance left to the minimum, on a log scale.
"""
_RUNNERS = {"GD": "gd", "CG": "cg", "BFGS": "bfgs", "L-BFGS": "lbfgs", "Newton": "newton"}


@cache
def _scene() -> Scene:
    return example_scene(Recipe("moons"), degree=3, lam=0.1, optimizer="gd", chart="distance")


LESSON = Lesson(
    "Better optimizers",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "Gradient descent (GD) has not arrived after 500 steps. Newton's method needs 6, each of them more work.",
            {label: settings(optimizer=name) for label, name in _RUNNERS.items()},
        ),
        Experiment("All five, against the clock.", {"Open the race": settings()}, tab="Optimizers"),
    ),
)
