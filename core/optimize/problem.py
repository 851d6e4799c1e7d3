"""What an optimizer needs from the function that it minimises, and what it hands back."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from core.arrays import Floats

TOLERANCE = 1e-6  # "converged" means that J is this close to the minimum
AIM = 1e-10  # runs go on to this gap, so that the printed digits of θ are right too


class Status(StrEnum):
    """How a run ended, from best to worst."""

    CONVERGED = "converged"
    SEPARABLE = "separable"
    MAX_ITER = "max_iter"
    STALLED = "stalled"
    TIMEOUT = "timeout"
    DIVERGED = "diverged"


class NewtonStep(NamedTuple):
    cost: float  # J where the step starts
    direction: Floats  # −Hessian⁻¹·gradient
    decrement: float  # −gradient·direction: twice the fall in J that the quadratic model predicts
    gap: float  # J is no further than this above the minimum; infinite when that cannot be told

    @property
    def lowest_cost(self) -> float:
        return self.cost - min(self.decrement / 2, self.gap)


@dataclass(frozen=True)
class Floor:
    """The lowest that J goes. On separable data it is only approached, as the weights grow without end."""

    cost: float
    attained: bool = True


class Problem(Protocol):
    def __call__(self, theta: Floats) -> tuple[float, Floats]:
        """J and its gradient."""

    def newton_step(self, theta: Floats, deadline: float) -> NewtonStep:
        """A step that is costly to find may be given up at the deadline."""

    def evident_floor(self, cost: float) -> Floor | None:
        """The floor, if reaching this cost is enough to prove it."""

    def floor_from(self, theta: Floats, step: NewtonStep, deadline: float) -> Floor | None:
        """The floor, judged where Newton's method came to rest, or None if rounding hides it."""

    def search_start(self, theta: Floats, cost: float) -> Floats:
        """Where to start looking for the floor, given where another optimizer has got to."""


@dataclass(frozen=True, eq=False)
class Run:
    """One optimizer's whole path. Row i of each array is iteration i, and iteration 0 is the start."""

    thetas: Floats
    costs: Floats
    seconds: Floats  # the optimizer's own time, without that of finding the floor
    evaluations: int
    status: Status
    floor: Floor | None

    @property
    def theta(self) -> Floats:
        return self.thetas[-1, :]

    @property
    def cost(self) -> float:
        return float(self.costs[-1])

    @property
    def iterations(self) -> int:
        return len(self.costs) - 1
