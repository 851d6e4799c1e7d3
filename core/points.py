"""Labelled points in the plane."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Bools, Floats, Ints
from core.classes import MAX_CLASSES, name_classes
from core.errors import DataError

MAX_POINTS = 200_000  # in a file or on the board; `fit` itself takes any number
MAX_COORDINATE = 1e100
DEFAULT_AXES = ("x₁", "x₂")


@dataclass(frozen=True, eq=False)
class Points:
    """m points, each in one class. A class may have no points yet. Of two classes, the second is the positive one."""

    xy: Floats  # (m, 2)
    labels: Ints  # (m,) positions in `classes`
    classes: tuple[str, ...]
    axes: tuple[str, str] = DEFAULT_AXES

    def __post_init__(self) -> None:
        if self.xy.ndim != 2 or self.xy.shape[1] != 2:
            raise DataError(f"Points need two coordinates each, but their shape is {self.xy.shape}.")
        if self.labels.shape != (len(self.xy),):
            raise DataError(f"There are {len(self.xy)} points but {self.labels.size} labels.")
        if len(self.classes) > MAX_CLASSES:
            raise DataError(f"There are {len(self.classes)} classes, and the limit is {MAX_CLASSES}.")
        if len(self) and not -MAX_COORDINATE <= self.xy.min() <= self.xy.max() <= MAX_COORDINATE:
            raise DataError(f"Every coordinate must be a number between -{MAX_COORDINATE:g} and {MAX_COORDINATE:g}.")
        if len(self) and not 0 <= self.labels.min() <= self.labels.max() < len(self.classes):
            raise DataError("A point belongs to a class that does not exist.")

    @classmethod
    def from_arrays(cls, xy: ArrayLike, labels: ArrayLike, axes: tuple[str, str] = DEFAULT_AXES) -> Self:
        """Points from an (m, 2) array and m labels, which may be numbers, booleans or words."""
        try:
            coordinates = np.array(xy, dtype=np.float64)
        except (TypeError, ValueError) as error:
            raise DataError("Points must be pairs of numbers.") from error
        positions, classes = name_classes(labels)
        return cls(coordinates if coordinates.size else np.empty((0, 2)), positions, classes, axes)

    def __len__(self) -> int:
        return len(self.xy)

    @property
    def class_sizes(self) -> Ints:
        return np.bincount(self.labels, minlength=len(self.classes))

    def select(self, rows: Bools | Ints) -> Self:
        return replace(self, xy=self.xy[rows], labels=self.labels[rows])

    def with_classes_reversed(self) -> Self:
        """The same points with the classes in the opposite order: of two, the other one becomes positive."""
        return replace(self, labels=len(self.classes) - 1 - self.labels, classes=self.classes[::-1])
