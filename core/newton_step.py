"""Newton's step for the logistic cost, with a proof of how far the minimum can be.

The proof is by duality. If the step changes no point's score by as much as 1, then moving each h along its tangent
gives probabilities inside (0, 1) at which the gradient's equations hold exactly. So a minimum exists, and J is
above it by no more than the decrement gradientᵀ·Hessian⁻¹·gradient. A small decrement alone proves nothing: it is
also small on separable data, and on the plateau that a far outlier makes.
"""

import math
from functools import cached_property
from time import perf_counter

import numpy as np
import scipy  # its submodules load on first use

from core.arrays import Floats
from core.cost import Cost, point_terms
from core.design import Block
from core.optimize.problem import AIM, TOLERANCE, NewtonStep
from core.rank import feature_rank

EPSILON = float(np.finfo(np.float64).eps)
WORTH_PROVING = TOLERANCE / 10
LARGEST_SHIFT = 0.5  # of any score; the proof needs less than 1, and the rest is room for rounding
ESCAPED = 20.0  # a point this far on its own side adds under 2e-9 to the summed cost
WELL_CONDITIONED = 1e-12  # a factor is trusted while its reciprocal condition number is above this


class NewtonCost(Cost):
    _close_by: tuple[Floats, Floats] | None = None  # a θ one step from the minimum, and its Hessian's factor

    def newton_step(self, theta: Floats, deadline: float = math.inf) -> NewtonStep:
        if closing := self._closing_step(theta):
            return closing
        cost, gradient, hessian = self.with_hessian(theta)
        factor, solution, failed = scipy.linalg.lapack.dposv(hessian, gradient)
        if not failed and self._can_trust(factor, hessian):
            direction, decrement = -solution, float(gradient.dot(solution))
            self._close_by = (theta, factor) if decrement < 2 * TOLERANCE else None
            if decrement > WORTH_PROVING:
                return NewtonStep(cost, direction, decrement, math.inf)
            proved = self._is_short(direction) or float(np.abs(self.design.scores(direction)).max()) <= LARGEST_SHIFT
            return self._step(theta, cost, direction, decrement, proved)
        finite = math.isfinite(cost) and np.all(np.isfinite(hessian))
        if finite and (root := self.hessian_root(theta, deadline)) is not None:
            return self._careful_step(theta, cost, gradient, root)
        return NewtonStep(cost, np.zeros_like(theta), 0.0, math.inf)

    @cached_property
    def rank(self) -> int:
        """In how many directions θ matters. A penalty makes it matter in all of them."""
        features = self.design.features
        return len(features) if self.lam else feature_rank(self.design.inputs, features)

    def _closing_step(self, theta: Floats) -> NewtonStep | None:
        """The last step is wanted only for its proof, and for that the Hessian of the step before will do.

        While no score has moved by more than ½, no curvature has changed by more than √e. So the gap is under twice
        the decrement.
        """
        if self._close_by is None or not self._is_short(theta - self._close_by[0]):
            return None
        cost, gradient = self.summed_over(self.design.moment_blocks(), theta)
        direction = -scipy.linalg.lapack.dpotrs(self._close_by[1], gradient)[0]
        decrement = -float(gradient.dot(direction))
        proved = 2 * decrement < AIM and self._is_short(direction) and self._scores_are_sharp(theta)
        return NewtonStep(cost, direction, decrement, 2 * decrement) if proved else None

    def _is_short(self, move: Floats) -> bool:
        return bool(np.abs(move).dot(self.design.reach) <= LARGEST_SHIFT)

    def _can_trust(self, factor: Floats, hessian: Floats) -> bool:
        diagonal = hessian.diagonal()
        if self.lam and self.rates[1] > WELL_CONDITIONED * np.add.reduce(diagonal):
            return True  # the penalty alone keeps every curvature large enough
        return bool(scipy.linalg.lapack.dpocon(factor / np.sqrt(diagonal), len(diagonal))[0] > WELL_CONDITIONED)

    def hessian_root(self, theta: Floats, deadline: float) -> Floats | None:
        """R with RᵀR = Hessian, by QR of the weighted features, which loses half as many digits. None if time is up."""
        root = np.diag(np.sqrt(self.rates))
        for block in self.design.moment_blocks():
            if perf_counter() >= deadline:
                return None
            curvatures = point_terms(block.scores(theta), self.sign[block.rows])[2]
            weighted = block.X * np.sqrt(curvatures / self.design.m)[:, None]
            root = np.asarray(np.linalg.qr(np.vstack([root, weighted]), mode="r"))
        return root

    def _careful_step(self, theta: Floats, cost: float, gradient: Floats, root: Floats) -> NewtonStep:
        """The step where the Hessian is too near to singular for its Cholesky factor."""
        sizes = np.linalg.norm(root, axis=0)
        sizes[sizes == 0] = 1
        _, strengths, axes = np.linalg.svd(root / sizes)
        kept = min(self.rank, np.count_nonzero(strengths > 10 * EPSILON))
        strengths = strengths[:kept]
        inverse_root = axes[:kept].T / strengths / sizes[:, None]  # Hessian⁻¹ = inverse_root·inverse_rootᵀ
        whitened = gradient @ inverse_root
        direction, decrement = -inverse_root @ whitened, float(whitened.dot(whitened))

        def shifts_are_small(block: Block) -> bool:
            X, sign = block.X, self.sign[block.rows]
            z = X @ theta
            curvatures = point_terms(z, sign)[2]
            spread = X @ inverse_root
            blur = EPSILON * np.linalg.norm(spread / strengths, axis=1)  # what the gradient's rounding may add
            leverage = curvatures * np.sum(spread**2, axis=1) / self.design.m
            # A point far on its own side, on which the step does not lean, can be left out of the proof.
            idle = (leverage < 1e-9) & (curvatures < 1e-15) & (sign * z < 0)
            return bool(np.all(idle | (np.abs(X @ direction) + blur <= LARGEST_SHIFT)))

        sound = kept == self.rank and strengths[-1] > WELL_CONDITIONED and decrement <= WORTH_PROVING
        proved = sound and all(map(shifts_are_small, self.design.moment_blocks()))
        return self._step(theta, cost, direction, decrement, proved)

    def _step(self, theta: Floats, cost: float, direction: Floats, decrement: float, proved: bool) -> NewtonStep:
        gap = decrement if proved and self._scores_are_sharp(theta) else cost  # J is never negative
        return NewtonStep(cost, direction, decrement, gap)

    def _scores_are_sharp(self, theta: Floats) -> bool:
        """Huge weights that cancel blur the scores, and J with them. Only far on a point's own side is that safe."""
        design, rounding = self.design, EPSILON * np.abs(theta)
        if rounding.dot(design.reach) < TOLERANCE:
            return True
        blur = design.features.scores(rounding[None], np.abs(design.inputs))[0]
        return bool(np.all((blur < TOLERANCE) | (self.sign * design.scores(theta) + blur < -ESCAPED)))
