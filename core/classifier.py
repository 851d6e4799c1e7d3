"""Weights that classify: scores, probabilities and predictions, at points and on grids."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from core.arrays import Floats, Ints
from core.checks import finite_numbers
from core.errors import DataError
from core.features import LARGEST_FEATURE, Polynomial, powers
from core.hypothesis import logit, normalised, sigmoid_in_place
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

    def with_weights(self, weights: Floats) -> Classifier:
        return Classifier(self.features, self.scaling, weights, self.classes, self.present)

    @np.errstate(all="ignore")
    def scores(self, xy: ArrayLike) -> Floats:
        """z = θ·x, as (rows, m). Far enough from the data, it overflows."""
        return self.features.scores(self.weights, self._inputs(xy))

    @np.errstate(all="ignore")
    def finite_scores(self, xy: ArrayLike) -> Floats:
        """As `scores`, but a point whose powers overflow is scored nearer in, where its class is already certain."""
        scores = self.scores(xy)
        if np.isfinite(scores).all():
            return scores
        inputs = np.nan_to_num(self._inputs(xy))
        excess = np.abs(inputs).max(axis=0) / LARGEST_FEATURE ** (1 / self.features.degree)
        return self.features.scores(self.weights, inputs / np.maximum(excess, 1))

    @np.errstate(all="ignore")
    def scores_on_grid(self, x1: Floats, x2: Floats) -> Floats:
        """z at every crossing of the two axes, as (rows, len(x2), len(x1)): two small matrix products a row."""
        across, up = (powers(self.scaling.along(*axis), self.features.degree) for axis in enumerate((x1, x2)))
        scores: Floats = up.T @ (self.features.table(self.weights).mT @ across)
        return scores

    @np.errstate(all="ignore")
    def probabilities_on_grid(self, x1: ArrayLike, x2: ArrayLike, dtype: DTypeLike = np.float64) -> Floats:
        """The probability of each of `targets`, as (rows, len(x2), len(x1)).

        Nearly all the time goes on e^z. With `dtype=np.float32` that is quicker, and right to 1e-6: ample for shading.
        """
        scores = self.scores_on_grid(finite_numbers(x1, "x₁"), finite_numbers(x2, "x₂")).astype(dtype, copy=False)
        return sigmoid_in_place(scores) if self.is_binary else normalised(scores)

    def predict(self, xy: ArrayLike, threshold: float = 0.5) -> Ints:
        """Positions in `classes`. Of two classes it is the second when h ≥ threshold; of more, the largest h."""
        scores = self.finite_scores(xy)
        winners: Ints = (scores[0] >= logit(threshold)).astype(np.intp) if self.is_binary else scores.argmax(axis=0)
        return self.present[winners]

    def predict_proba(self, xy: ArrayLike) -> Floats:
        """(m, k) probabilities whose rows sum to 1."""
        scores = self.finite_scores(xy)
        probabilities = np.zeros((len(self.classes), scores.shape[1]))
        probabilities[self.present] = (
            sigmoid_in_place(np.vstack([-scores, scores])) if self.is_binary else normalised(scores)
        )
        return probabilities.T

    def _inputs(self, xy: ArrayLike) -> Floats:
        points = np.atleast_2d(finite_numbers(xy, "The points"))
        if points.size and (points.ndim != 2 or points.shape[1] != 2):
            raise DataError(f"Points need two coordinates each, but their shape is {points.shape}.")
        return self.scaling.inputs(points.reshape(-1, 2))
