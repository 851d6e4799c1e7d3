"""The floor of the logistic cost: a true minimum, or the limit that J only approaches on separable data."""

import math
from time import perf_counter

import numpy as np
from scipy.optimize import linprog

from core.arrays import Bools, Floats
from core.cost import Design
from core.newton_step import WORTH_PROVING, NewtonCost
from core.optimize.driver import find_floor
from core.optimize.problem import Floor, NewtonStep

ESCAPED = 20.0  # a point this far on its own side adds under 2e-9 to the summed cost


class LogisticProblem(NewtonCost):
    def floor_from(self, theta: Floats, step: NewtonStep, deadline: float) -> Floor | None:
        if self.lam == 0 and step.cost * self.design.m < math.log(2) / 2:
            return Floor(0.0, attained=False)  # one point on the wrong side would cost ln 2 by itself
        if step.gap <= WORTH_PROVING:
            return Floor(step.lowest_cost)
        if self.lam == 0 and step.decrement <= WORTH_PROVING and perf_counter() < deadline:
            return self._floor_without_escaped_points(theta, step.cost, deadline)
        return None

    def search_start(self, theta: Floats, cost: float) -> Floats:
        # Without a penalty another optimizer may have left huge weights, where every h is flat.
        return theta if self.lam and cost < math.log(2) else np.zeros_like(theta)

    def _floor_without_escaped_points(self, theta: Floats, cost: float, deadline: float) -> Floor | None:
        """Partly separable data: some points run off to their own side, and the rest, on the boundary, set the floor."""
        design = self.design
        escaped = self.sign * design.scores(theta) < -ESCAPED
        if escaped.all() or not escaped.any():
            return None
        rest = LogisticProblem(Design(design.inputs[:, ~escaped], design.features), self.y[~escaped], 0.0)
        floor = find_floor(rest, np.zeros_like(theta), deadline)
        if floor is None or cost - (lowest := floor.cost * rest.design.m / design.m) > WORTH_PROVING:
            return None
        if rest.rank == self.rank:
            return Floor(lowest, floor.attained)
        return Floor(lowest, attained=not self._can_escape(escaped, rest.rank, deadline))

    def _can_escape(self, escaped: Bools, rest_rank: int, deadline: float) -> bool:
        """Whether some polynomial is 0 on the rest, favours an escaped point, and harms none."""
        X = self.design.matrix(slice(None))
        X = X / np.maximum(np.abs(X).max(axis=0), 1e-300)
        vanishing = np.linalg.svd(np.linalg.qr(X[~escaped], mode="r"))[2][rest_rank:]
        harm = self.sign[escaped, None] * (X[escaped] @ vanishing.T)
        seconds = min(max(deadline - perf_counter(), 0.1), 1e6)
        best = linprog(harm.sum(axis=0), harm, np.zeros(len(harm)), bounds=(-1, 1), options={"time_limit": seconds})
        return not best.success or best.fun is None or bool(best.fun < -1e-7)
