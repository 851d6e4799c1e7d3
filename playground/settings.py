"""The one table of settings. Widgets, the address bar, links and validation all read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from core import EXAMPLES, DataError
from core.features import MAX_DEGREE
from core.optimize.driver import OPTIMIZERS

_SWITCH = {"true": True, "1": True, "on": True, "false": False, "0": False, "off": False}


@dataclass(frozen=True)
class Spec:
    label: str
    help: str
    kind: type
    low: float = 0
    high: float = 1
    choices: tuple[str, ...] = ()
    optional: bool = False

    def parse(self, value: object) -> Any:
        """The setting's value from a widget, a file or typed text."""
        text = str(value).strip().lower()
        if value is None and self.optional:
            return None
        if self.kind is str:
            if text in self.choices:
                return text
            wanted = f"one of {', '.join(self.choices)}"
        elif self.kind is bool:
            if text in _SWITCH:
                return _SWITCH[text]
            wanted = "true or false"
        else:
            try:
                if self.low <= (number := float(text)) <= self.high and self.kind(number) == number:
                    return self.kind(abs(number))
            except ValueError:
                pass
            wanted = f"a {'whole ' * (self.kind is int)}number from {self.low:,.12g} to {self.high:,.12g}"
        raise DataError(f"{self.label} must be {wanted}, not “{str(value)[:30]}”.")


def _setting(default: object, *spec: Any, **options: Any) -> Any:
    return field(default=default, metadata={"spec": Spec(*spec, **options)})


@dataclass(frozen=True)
class Table:
    """A frozen record whose every field has a `Spec`."""

    @classmethod
    def specs(cls) -> dict[str, Spec]:
        return {each.name: each.metadata["spec"] for each in fields(cls)}

    def with_values(self, values: Mapping[str, object]) -> Self:
        specs = self.specs()
        if unknown := values.keys() - specs.keys():
            raise DataError(f"There is no setting called “{min(unknown)[:30]}”.")
        return replace(self, **{name: specs[name].parse(value) for name, value in values.items()})


@dataclass(frozen=True)
class Settings(Table):
    degree: int = _setting(
        2, "Degree", "The highest power of the inputs. More bends the boundary more.", int, 1, MAX_DEGREE
    )
    lam: float = _setting(1.0, "λ", "The penalty on large weights. More smooths the boundary.", float, 0, 1e9)
    optimizer: str = _setting(
        "lbfgs", "Optimizer", "How the minimum of J is searched for.", str, choices=tuple(OPTIMIZERS)
    )
    alpha: float | None = _setting(
        None, "Learning rate α", "Leave it empty for a step that is sure to descend.", float, 1e-12, 1e6, optional=True
    )
    max_iter: int = _setting(500, "Iteration limit", "The search stops here at the latest.", int, 1, 10_000)
    cross_terms: bool = _setting(True, "Cross terms", "Include products of the two inputs, such as x₁x₂.", bool)
    scale: bool = _setting(False, "Scale the inputs", "Map each input's range to [−1, 1] before taking powers.", bool)
    shading: bool = _setting(True, "Probability shading", "Deeper colour where the model is more certain.", bool)
    own_boundaries: bool = _setting(
        False, "Each class's own boundary", "Dashed where one class's one-vs-all probability is ½.", bool
    )
    chart: str = _setting(
        "cost", "Chart", "J itself, or its distance from the minimum.", str, choices=("cost", "distance")
    )
    holdout: float = _setting(0.0, "Hold-out share", "This share of each class is kept out of the fit.", float, 0, 0.5)
    holdout_seed: int = _setting(0, "Hold-out seed", "Another seed holds out other points.", int, 0, 999_999)
    threshold: float = _setting(
        0.5, "Threshold", "Predict the positive class when h is at least this.", float, 0.01, 0.99
    )


@dataclass(frozen=True)
class Recipe(Table):
    """Which example, and how it is drawn."""

    name: str = _setting("ring", "Example", "Ready-made points.", str, choices=tuple(EXAMPLES))
    size: int = _setting(200, "Points", "How many points to draw.", int, 10, 10_000)
    noise: float = _setting(0.3, "Noise", "How much the classes overlap.", float, 0, 1)
    seed: int = _setting(0, "Seed", "Another seed draws other points.", int, 0, 999_999)
