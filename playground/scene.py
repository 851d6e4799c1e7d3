"""A scene: everything that decides what the board shows. Examples, lessons, links, files and undo are all scenes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from string import ascii_uppercase

import core
from core import DataError, Points
from core.features import polynomial
from core.framing import frame
from core.geometry import Window
from core.scaling import extent, needs_scaling
from playground.settings import Recipe, Settings

Weights = tuple[tuple[float, ...], ...]  # a row for each scored class, on the scaled inputs
MAX_WEIGHT = 1e12


@dataclass(frozen=True)
class Scene:
    points: Points
    settings: Settings
    view: Window
    recipe: Recipe | None = None  # the example that the points came from, though they may have been edited since
    hand: Weights | None = None  # θ set by hand, shown in place of the fit
    start: Weights | None = None  # where the optimizer starts, if not at 0
    lesson: int | None = None
    aside: Scene | None = None  # the visitor's own scene, kept while a lesson has the board

    def with_settings(self, values: Mapping[str, object]) -> Scene:
        return replace(self, settings=self.settings.with_values(values))

    def with_data(self, points: Points) -> Scene:
        """New data takes the board, and ends a lesson. It decides scaling and the view; other settings stay."""
        while len(points.classes) < 2:
            points = with_new_class(points)
        scale = bool(len(points)) and needs_scaling(extent(points.xy))
        return Scene(points, replace(self.settings, scale=scale), frame(points.xy, equal=not scale))

    def with_example(self, recipe: Recipe) -> Scene:
        """An example may be tried within a lesson, and the visitor's own points then stay set aside."""
        return replace(self.with_data(example_points(recipe)), recipe=recipe, lesson=self.lesson, aside=self.aside)

    def with_view_reset(self) -> Scene:
        return replace(self, view=frame(self.points.xy, equal=not self.settings.scale))

    def without_misfit_weights(self) -> Scene:
        """θ set by hand means nothing once the features or the classes have changed."""
        if self.hand is None and self.start is None:
            return self
        classes = int((self.points.class_sizes > 0).sum())
        shape = [len(polynomial(self.settings.degree, self.settings.cross_terms))] * (classes - (classes <= 2))
        hand, start = (w if w and [len(row) for row in w] == shape else None for w in (self.hand, self.start))
        return replace(self, hand=hand, start=start)


def example_points(recipe: Recipe) -> Points:
    return core.example(recipe.name, recipe.size, recipe.noise, recipe.seed)


def example_scene(recipe: Recipe, **settings: object) -> Scene:
    """An example with the default settings, but for those given."""
    blank = Scene(Points.from_arrays([], []), Settings(), ((-1, 1), (-1, 1)))
    return blank.with_example(recipe).with_settings(settings)


def opening_scene() -> Scene:
    return example_scene(Recipe())


def with_new_class(points: Points) -> Points:
    taken = {name.upper() for name in points.classes}
    return replace(points, classes=(*points.classes, next(name for name in ascii_uppercase if name not in taken)))


def checked_weights(rows: list[list[float]]) -> Weights:
    weights = tuple(tuple(float(weight) for weight in row) for row in rows)
    if not all(abs(weight) <= MAX_WEIGHT for row in weights for weight in row):
        raise DataError(f"A weight must be a number between −{MAX_WEIGHT:g} and {MAX_WEIGHT:g}.")
    return weights
