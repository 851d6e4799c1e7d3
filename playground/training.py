"""From a scene to its model."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import core
from core import DataError, Model, Points
from core.analysis.holdout import held_out
from core.arrays import Bools
from core.remarks import remark_on
from playground.scene import Scene, Weights

TIME_LIMIT = 3.0  # seconds, so that one visitor's heaviest fit cannot hold a shared server for long
_FIT_SETTINGS = ("degree", "lam", "optimizer", "cross_terms", "scale", "alpha", "max_iter")


@dataclass(frozen=True)
class Training:
    """The part of a scene that decides the fit. Equal ones give the same model, which is made on demand."""

    points: Points  # all that are on the board
    settings: tuple[tuple[str, Any], ...]
    holdout: tuple[float, int]
    start: Weights | None

    @classmethod
    def of(cls, scene: Scene) -> Training:
        settings = tuple((name, getattr(scene.settings, name)) for name in _FIT_SETTINGS)
        return cls(scene.points, settings, (scene.settings.holdout, scene.settings.holdout_seed), scene.start)

    @cached_property
    def held(self) -> Bools:
        return held_out(self.points, *self.holdout)

    @cached_property
    def training_points(self) -> Points:
        return self.points.select(~self.held) if self.held.any() else self.points

    @cached_property
    def held_points(self) -> Points:
        return self.points.select(self.held)

    @property
    def model(self) -> Model | None:
        return self._outcome if isinstance(self._outcome, Model) else None

    @cached_property
    def remark(self) -> str | None:
        """Why there is no model, or what is odd about its points."""
        if self.model is None and (self.points.class_sizes > 0).sum() > 1:
            return str(self._outcome)
        return remark_on(self.points)

    @cached_property
    def _outcome(self) -> Model | str:
        try:
            return core.fit(self.training_points, **dict(self.settings), start=self.start, time_limit=TIME_LIMIT)
        except DataError as error:
            return str(error)
