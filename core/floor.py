"""The floor of the logistic cost: a true minimum, or the limit that J only approaches on separable data."""

import math
from time import perf_counter

import numpy as np
import scipy  # its submodules load on first use

from core.arrays import Bools, Floats
from core.design import Design
from core.newton_step import ESCAPED, WORTH_PROVING, NewtonCost
from core.optimize.problem import Floor, NewtonStep
from core.optimize.search import find_floor


class LogisticProblem(NewtonCost):
    def evident_floor(self, cost: float) -> Floor | None:
        separated = self.lam == 0 and cost * self.design.m < math.log(2) / 2  # one point on the wrong side costs ln 2
        return Floor(0.0, attained=False) if separated else None

    def floor_from(self, theta: Floats, step: NewtonStep, deadline: float) -> Floor | None:
        if floor := self.evident_floor(step.cost):
            return floor
        if step.gap <= WORTH_PROVING:
            return Floor(step.lowest_cost)
        if self.lam == 0 and step.decrement <= WORTH_PROVING and perf_counter() < deadline:
            return self._floor_without_escaped_points(theta, step.cost, deadline)
        return None

    def search_start(self, theta: Floats, cost: float) -> Floats:
        # Without a penalty another optimizer may have left huge weights, where every h is flat.
        return theta if self.lam and cost < math.log(2) else np.zeros_like(theta)

    def _floor_without_escaped_points(self, theta: Floats, cost: float, deadline: float) -> Floor | None:
        """Partly separable data: some points run off to their own side, and the rest set the floor."""
        design = self.design
        escaped = self.sign * design.scores(theta) < -ESCAPED
        if escaped.all() or not escaped.any():
            return None
        rest = LogisticProblem(Design(design.inputs[:, ~escaped], design.features), self.y[~escaped], 0.0)
        floor = find_floor(rest, np.zeros_like(theta), deadline)
        if floor is None or cost - (lowest := floor.cost * rest.design.m / design.m) > WORTH_PROVING:
            return None
        if rest.rank == self.rank or not floor.attained:
            return Floor(lowest, floor.attained)
        can_escape = self._can_escape(escaped, rest, deadline)
        return None if can_escape is None else Floor(lowest, attained=not can_escape)

    def _can_escape(self, escaped: Bools, rest: NewtonCost, deadline: float) -> bool | None:
        """Whether some polynomial is 0 on the rest, favours an escaped point, and harms none. None if unknown."""
        root = rest.hessian_root(np.zeros_like(self.rates), deadline)
        if root is None:
            return None
        sizes = np.where(self.design.reach > 0, self.design.reach, 1.0)
        vanishing = np.linalg.svd(root / sizes)[2][rest.rank :] / sizes
        harm = (self.design.features.scores(vanishing, self.design.inputs[:, escaped]) * self.sign[escaped]).T
        seconds = min(max(deadline - perf_counter(), 0.0), 1e6)
        best = scipy.optimize.linprog(
            harm.sum(axis=0), harm, np.zeros(len(harm)), bounds=(-1, 1), options={"time_limit": seconds}
        )
        return bool(best.fun < -1e-7) if best.success and best.fun is not None else None
