"""A fitted model: a classifier, and the story of how it was reached."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.arrays import Floats
from core.classifier import Classifier
from core.optimize.driver import OPTIMIZERS
from core.optimize.problem import Run, Status


@dataclass(frozen=True, eq=False)
class Model(Classifier):
    lam: float
    optimizer: str
    alpha: float | None  # the step that gradient descent took
    scaling_would_help: bool
    warm_started: bool  # iteration 0 is a fit to a sample of the points
    runs: tuple[Run, ...]  # one for each row of weights

    @property
    def iterations(self) -> int:
        return max(run.iterations for run in self.runs)

    @cached_property
    def costs(self) -> Floats:
        """J at iteration 0, 1, 2, … With many classes it is their mean, finished fits held at their last value."""
        steps = np.arange(self.iterations + 1)
        return sum((run.costs.take(steps, mode="clip") for run in self.runs), np.zeros(len(steps))) / len(self.runs)

    @property
    def cost(self) -> float:
        return float(self.costs[-1])

    @property
    def minimum(self) -> float | None:
        """The true minimum of J, or None where there is none or rounding hides it."""
        floors = [run.floor.cost for run in self.runs if run.floor is not None and run.floor.attained]
        return sum(floors) / len(floors) if len(floors) == len(self.runs) else None

    @property
    def distances(self) -> Floats | None:
        """J minus the minimum at each iteration. It is NaN once that is too small for J's digits to show."""
        if self.minimum is None:
            return None
        gaps = self.costs - self.minimum
        return np.where(gaps > 1e-14, gaps, np.nan)

    def at(self, iteration: float) -> Classifier:
        """The classifier part-way through training. Between two iterations θ moves in a straight line."""
        whole, part = divmod(min(max(iteration, 0), self.iterations), 1)
        ends = np.array([run.thetas.take([int(whole), int(whole) + 1], axis=0, mode="clip") for run in self.runs])
        return self.with_weights(ends[:, 0] + part * (ends[:, 1] - ends[:, 0]))

    @property
    def status(self) -> Status:
        """The worst over the classes."""
        return self.runs[self._worst].status

    @property
    def message(self) -> str:
        """One sentence: what happened and what to try."""
        sentence = self._explain(self.runs[self._worst])
        if self.is_binary or self.status is Status.CONVERGED:
            return sentence[0].upper() + sentence[1:]
        return f"For class “{self.classes[self.targets[self._worst]]}”, {sentence}"

    @property
    def _worst(self) -> int:
        order = list(Status)
        return max(range(len(self.runs)), key=lambda row: order.index(self.runs[row].status))

    def _explain(self, run: Run) -> str:
        faster = "" if self.optimizer == "newton" else f" or use {OPTIMIZERS['newton']}"
        scale = "turn scaling on, " if self.scaling_would_help else ""
        match run.status:
            case Status.CONVERGED:
                return "the fit converged: J is within a millionth of its minimum."
            case Status.SEPARABLE:
                how = "perfectly" if run.floor is None or run.floor.cost == 0 else "in part"
                return (
                    f"the points are separable {how}, so the weights grow without end and no best fit exists: "
                    "raise λ above 0."
                )
            case Status.MAX_ITER:
                return f"the iteration limit came before the minimum: {scale}allow more iterations{faster}."
            case Status.TIMEOUT:
                return f"the time limit came before the minimum: {scale}lower the degree{faster or ' or raise λ'}."
            case Status.DIVERGED if self.alpha is not None:
                scaling = " or turn scaling on" if self.scaling_would_help else ", as scaling cannot help here"
                return f"J jumps about or grows, because α = {self.alpha:.3g} is too large: lower α{scaling}."
            case _:
                penalty = "raise λ" if self.lam else "add a penalty (λ above 0)"
                lower = " or lower the degree" if self.features.degree > 1 else ""
                return f"rounding stopped the search before it could confirm a minimum: {scale}{penalty}{lower}."
