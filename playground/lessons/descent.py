"""Lesson 6: the gradient, the update, α and scaling."""

from functools import cache

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
To lower $J$, walk downhill. A weight moves $z$, which moves $h$, which moves a point's cost. The chain rule multiplies
these three slopes:

$$
x_j \cdot h(1 - h) \cdot \frac{h - y}{h(1 - h)} = (h - y)\, x_j
$$

Error times input, as in linear regression; only $h$ differs. Average over the points, and step against the slope,
moving **all the weights at once**:

$$
\theta_j \leftarrow \theta_j - \alpha \cdot \tfrac1m \textstyle\sum (h - y)\, x_j \qquad (x_0 = 1)
$$

The **learning rate** $\alpha$ sets the stride. Press Play.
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
            "One crawls, one arrives, and one keeps overshooting.",
            {f"α = {alpha}": settings(alpha=alpha) for alpha in (0.01, 10, 100)},
        ),
        Experiment(
            "These exam marks were scaled to run from −1 to 1. Raw ones make a narrow valley that needs a tiny "
            r"$\alpha$: after 500 steps, the model still admits everyone.",
            {"Scaling off": settings(scale=False, alpha=None)},
        ),
    ),
)
