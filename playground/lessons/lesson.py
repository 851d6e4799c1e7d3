"""What a lesson is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from playground.chart import Dict
from playground.scene import Scene
from playground.visit import Visit

Change = Callable[[Scene], Scene]
Live = Callable[[Visit], str | Dict]  # Markdown or a `chart.figure`, drawn again when the board changes


@dataclass(frozen=True)
class Experiment:
    """A thing to try. Each button changes the lesson's own scene, so the text is true whatever was on the board."""

    text: str
    buttons: Mapping[str, Change]
    tab: str | None = None  # the buttons also open this tab


@dataclass(frozen=True)
class Lesson:
    title: str
    scene: Callable[[], Scene]  # cached
    text: tuple[str | Live, ...]
    experiments: tuple[Experiment, ...]

    @cached_property
    def variations(self) -> dict[str, Scene]:
        """The scene behind each button."""
        return {label: change(self.scene()) for each in self.experiments for label, change in each.buttons.items()}


def settings(**values: object) -> Change:
    return lambda scene: scene.with_settings(values)


def theta(*weights: float) -> Change:
    return lambda scene: replace(scene, hand=(weights,))


def alike(one: Scene, other: Scene) -> bool:
    """Whether the same numbers describe both. The view, the shading and the choice of chart change none."""
    return (
        replace(one.settings, shading=other.settings.shading, chart=other.settings.chart) == other.settings
        and (one.hand, one.start, one.points.classes) == (other.hand, other.start, other.points.classes)
        and np.array_equal(one.points.labels, other.points.labels)
        and np.array_equal(one.points.xy, other.points.xy)
    )
