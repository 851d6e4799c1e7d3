"""Lesson 6: the gradient, the update, α and scaling."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
To find the lowest $J$, walk downhill. A weight moves $z$, which moves $h$, which moves a point's cost. The chain rule
multiplies the three slopes:

$$
x_j \cdot h(1 - h) \cdot \frac{h - y}{h(1 - h)} = (h - y)\, x_j
$$

Error times input, just as in linear regression; only $h$ differs. Average over the points (with $x_0 = 1$), and step
the other way:

$$
\theta_j \leftarrow \theta_j - \alpha \cdot \tfrac1m \textstyle\sum (h - y)\, x_j
$$

Find every slope first, then move **all the weights at once**. The **learning rate** $\alpha$ sets the stride. Press
Play to watch.
"""


@cache
def _scene() -> Scene:
    return example_scene(Recipe("exams", 100, 0.5), degree=1, lam=0, optimizer="gd", alpha=10)


LESSON = Lesson(
    "Gradient descent",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "The first crawls, the second arrives, and the third keeps leaping over the valley.",
            {f"α = {alpha}": settings(alpha=alpha) for alpha in (0.01, 10, 50)},
        ),
        Experiment(
            "Raw marks make the valley so narrow that a safe $\\alpha$ is tiny. After 500 steps, only 55% are right.",
            {"Scaling off": settings(scale=False, alpha=None)},
        ),
    ),
)
