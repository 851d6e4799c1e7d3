"""Newton's step for the logistic cost, with a proof of how far the minimum can be.

The proof is by duality. If the step changes no point's score by as much as 1, then moving each h along its tangent
gives probabilities inside (0, 1) at which the gradient's equations hold exactly. So a minimum exists, and J is
above it by no more than the decrement gradientᵀ·Hessian⁻¹·gradient. A small decrement alone proves nothing: it is
also small on separable data, and on the plateau that a far outlier makes.
"""

import math
from functools import cached_property

import numpy as np
from scipy.linalg.lapack import dpocon, dposv

from core.arrays import Floats
from core.cost import Cost, point_terms
from core.optimize.problem import TOLERANCE, NewtonStep
from core.rank import feature_rank

EPSILON = float(np.finfo(np.float64).eps)
WORTH_PROVING = TOLERANCE / 10
LARGEST_SHIFT = 0.5  # of any score; the proof needs less than 1, and the rest is room for rounding
WELL_CONDITIONED = 1e-12  # a factor is trusted while its reciprocal condition number is above this


class NewtonCost(Cost):
    def newton_step(self, theta: Floats) -> NewtonStep:
        cost, gradient, hessian = self.with_hessian(theta)
        factor, solution, failed = dposv(hessian, gradient)
        if not failed and self._can_trust(factor, hessian):
            direction, decrement = -solution, float(gradient.dot(solution))
            if decrement > WORTH_PROVING:
                return NewtonStep(cost, direction, decrement, math.inf)
            proved = (
                np.abs(direction).dot(self.design.reach) <= LARGEST_SHIFT
                or np.abs(self.design.scores(direction)).max() <= LARGEST_SHIFT
            )
            return self._step(theta, cost, direction, decrement, proved)
        if not (math.isfinite(cost) and np.all(np.isfinite(hessian))):
            return NewtonStep(cost, np.zeros_like(theta), 0.0, math.inf)
        return self._careful_step(theta, cost, gradient)

    @cached_property
    def rank(self) -> int:
        """In how many directions θ matters. A penalty makes it matter in all of them."""
        features = self.design.features
        return len(features) if self.lam else feature_rank(self.design.inputs, features)

    def _can_trust(self, factor: Floats, hessian: Floats) -> bool:
        diagonal = hessian.diagonal()
        if self.lam and self.rates[1] > WELL_CONDITIONED * np.add.reduce(diagonal):
            return True  # the penalty alone keeps every curvature large enough
        return bool(dpocon(factor / np.sqrt(diagonal), len(diagonal))[0] > WELL_CONDITIONED)

    def _careful_step(self, theta: Floats, cost: float, gradient: Floats) -> NewtonStep:
        """The step from a QR factor of the weighted features, which loses half as many digits as the Hessian."""
        design = self.design
        curvatures = point_terms(design.scores(theta), self.sign)[2]
        root = np.diag(np.sqrt(self.rates))
        for rows in design.rows:
            weighted = design.matrix(rows) * np.sqrt(curvatures[rows] / design.m)[:, None]
            root = np.linalg.qr(np.vstack([root, weighted]), mode="r")
        sizes = np.linalg.norm(root, axis=0)
        sizes[sizes == 0] = 1
        _, strengths, axes = np.linalg.svd(root / sizes)
        kept = min(self.rank, np.count_nonzero(strengths > 10 * EPSILON))
        strengths = strengths[:kept]
        inverse_root = axes[:kept].T / strengths / sizes[:, None]  # Hessian⁻¹ = inverse_root·inverse_rootᵀ
        whitened = gradient @ inverse_root
        direction, decrement = -inverse_root @ whitened, float(whitened.dot(whitened))

        def shifts_are_small(rows: slice) -> bool:
            X = design.matrix(rows)
            spread = X @ inverse_root
            blur = EPSILON * np.linalg.norm(spread / strengths, axis=1)  # what the gradient's rounding may add
            leverage = curvatures[rows] * np.sum(spread**2, axis=1) / design.m
            # A point far on its own side, on which the step does not lean, can be left out of the proof.
            idle = (leverage < 1e-9) & (curvatures[rows] < 1e-15) & (self.sign[rows] * (X @ theta) < 0)
            return bool(np.all(idle | (np.abs(X @ direction) + blur <= LARGEST_SHIFT)))

        sound = kept == self.rank and strengths[-1] > WELL_CONDITIONED and decrement <= WORTH_PROVING
        return self._step(theta, cost, direction, decrement, sound and all(map(shifts_are_small, design.rows)))

    def _step(self, theta: Floats, cost: float, direction: Floats, decrement: float, proved: bool) -> NewtonStep:
        if proved and EPSILON * np.abs(theta).dot(self.design.reach) < 10 * TOLERANCE:  # or J itself is blurred
            return NewtonStep(cost, direction, decrement, decrement)
        return NewtonStep(cost, direction, decrement, cost)  # J is never negative
