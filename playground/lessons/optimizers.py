"""Lesson 7: any optimizer needs only a cost and its gradient."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
Better optimizers learn how the valley curves, and need no $\alpha$. You supply only a cost and its gradient. Take a bowl
whose bottom you know, and start at (0, 0):

$$
J = (\theta_1 - 5)^2 + (\theta_2 - 5)^2
$$

```python
def bowl(t):
    return sum((t - 5)**2), 2*(t - 5)
core.minimize(bowl, [0, 0], "bfgs").theta
```

The answer is (5, 5). Our own $J$ goes in the same way. The chart shows how far it is above its minimum, on a log scale.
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
            "Gradient descent (GD) is not there after 500 iterations. Newton's method needs 6, though each is more work.",
            {label: settings(optimizer=name) for label, name in _RUNNERS.items()},
        ),
        Experiment("All five on one chart, and against the clock.", {"Open the race": settings()}, tab="Optimizers"),
    ),
)
