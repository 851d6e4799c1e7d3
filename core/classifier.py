"""Weights that classify: scores, probabilities and predictions, at points and on grids."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats, Ints
from core.errors import DataError
from core.features import Polynomial, powers
from core.hypothesis import logit, normalised, sigmoid
from core.scaling import UNSCALED, Scaling


@dataclass(frozen=True, eq=False)
class Classifier:
    """With two classes, one row of weights scores the second. With more, there is a row for each (one-vs-all)."""

    features: Polynomial
    scaling: Scaling
    weights: Floats  # (rows, n), on the scaled inputs
    classes: tuple[str, ...]
    present: Ints  # the positions in `classes` of those that have points; only these are ever predicted

    @property
    def is_binary(self) -> bool:
        return len(self.weights) == 1

    @property
    def targets(self) -> Ints:
        """The class that each row of weights scores."""
        return self.present[1:] if self.is_binary else self.present

    @property
    def theta(self) -> Floats:
        """θ in the data's own units: (n,) for two classes and (k, n) for more."""
        rows = self.weights
        if self.scaling != UNSCALED:
            rows = np.array([self.scaling.in_own_units(row, self.features) for row in rows])
        return rows[0, :].copy() if self.is_binary else rows.copy()

    def with_weights(self, weights: Floats) -> "Classifier":
        return Classifier(self.features, self.scaling, weights, self.classes, self.present)

    @np.errstate(all="ignore")
    def scores(self, xy: ArrayLike) -> Floats:
        """z = θ·x, as (rows, m)."""
        points = np.atleast_2d(np.asarray(xy, dtype=np.float64))
        if points.ndim != 2 or points.shape[1] != 2 or not np.all(np.isfinite(points)):
            raise DataError("Points must be pairs of finite numbers.")
        return self.features.scores(self.weights, self.scaling.inputs(points))

    @np.errstate(all="ignore")
    def scores_on_grid(self, x1: Floats, x2: Floats) -> Floats:
        """z at every crossing of the two axes, as (rows, len(x2), len(x1)): two small matrix products a row."""
        across, up = (powers(self.scaling.along(*axis), self.features.degree) for axis in enumerate((x1, x2)))
        return up.T @ self.features.table(self.weights).mT @ across

    def probabilities_on_grid(self, x1: ArrayLike, x2: ArrayLike) -> Floats:
        """The probability of each of `targets`, as (rows, len(x2), len(x1))."""
        scores = self.scores_on_grid(np.asarray(x1, dtype=np.float64), np.asarray(x2, dtype=np.float64))
        return sigmoid(scores) if self.is_binary else normalised(scores)

    def predict(self, xy: ArrayLike, threshold: float = 0.5) -> Ints:
        """Positions in `classes`. Of two classes it is the second when h ≥ threshold; of more, the largest h."""
        scores = self.scores(xy)
        return self.present[(scores[0] >= logit(threshold)).astype(np.intp) if self.is_binary else scores.argmax(0)]

    @np.errstate(all="ignore")
    def predict_proba(self, xy: ArrayLike) -> Floats:
        """(m, k) probabilities whose rows sum to 1."""
        scores = self.scores(xy)
        probabilities = np.zeros((len(self.classes), scores.shape[1]))
        probabilities[self.present] = sigmoid(np.vstack([-scores, scores])) if self.is_binary else normalised(scores)
        return probabilities.T
