"""Lesson 9: the penalty λ, and why the intercept is left out of it."""

from dataclasses import replace
from functools import cache

import numpy as np

from playground.lessons.lesson import Experiment, Lesson, settings
from playground.scene import Scene, example_scene
from playground.settings import Recipe

_TEXT = r"""
Wild bends take huge weights. Left alone, the fit to these made-up microchips has some above 1,000. So keep all 28
features, but add a **penalty** for large weights, with a strength $\lambda$:

$$
J = \text{mean cost} + \frac{\lambda}{2m} \sum_{j \ge 1} \theta_j^2
$$

The sum leaves out the **intercept** $\theta_0$. It adds the same to every score, so it makes no wiggles, and it must be
free to say which class is commoner.
"""


@cache
def _scene() -> Scene:
    return example_scene(Recipe("microchips", 200, 0.3, 5), degree=6, lam=0, optimizer="newton", holdout=0.3)


def _mostly_accepted(scene: Scene) -> Scene:
    rejected, accepted = (np.flatnonzero(scene.points.labels == label) for label in (0, 1))
    points = scene.points.select(np.append(rejected[:20], accepted[:80]))
    return replace(scene, points=points).with_settings({"lam": 1e6, "holdout": 0})


LESSON = Lesson(
    "Regularisation",
    _scene,
    (_TEXT,),
    (
        Experiment(
            "It overfits, then fits well, then underfits. Of the held-out chips, 78.3%, 86.7% and 75.0% are right.",
            {f"λ = {lam}": settings(lam=lam) for lam in (0, 1, 100)},
        ),
        Experiment(
            r"In this batch 80% are accepted. Only $\theta_0$ survives, and it makes $h = 0.8$ everywhere. "
            "Penalised too, it would give 0.5.",
            {"λ = a million": _mostly_accepted},
        ),
    ),
)
