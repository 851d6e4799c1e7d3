"""The fitted formula, printed so that whoever computes from the printed digits gets the model's scores."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

import numpy as np

from core.arrays import Floats
from core.classifier import Classifier
from core.points import Points
from core.scaling import UNSCALED, Scaling

TOLERANCE = 1e-3  # the printed formula gives each point's z to within this times 1 + |z|
FEWEST_DIGITS = 4
READABLE_DIGITS = 6  # if the data's own units need more, the scaled form is easier to read
ALL_DIGITS = 17
FIRST_LOOK = 500  # most printings that fail already fail on this many points


@dataclass(frozen=True)
class Number:
    """mantissa × 10^exponent. The exponent is 0 unless the number is tiny or huge. A minus sign is a plain "-"."""

    mantissa: str
    exponent: int = 0

    @classmethod
    def of(cls, value: float, digits: int) -> Self:
        """Rounded to so many significant digits, without trailing zeros."""
        rounded = Decimal(repr(float(f"{value:.{digits}g}") + 0.0)).normalize()
        exponent = 0 if -4 <= rounded.adjusted() < max(digits, 6) else rounded.adjusted()
        return cls(f"{rounded.scaleb(-exponent):f}", exponent)

    def __str__(self) -> str:
        return f"{self.mantissa}e{self.exponent}" if self.exponent else self.mantissa

    def __float__(self) -> float:
        return float(str(self))


@dataclass(frozen=True)
class Term:
    """coefficient × first input^powers[0] × second input^powers[1]."""

    coefficient: Number
    powers: tuple[int, int]


@dataclass(frozen=True)
class Substitution:
    """u = (x − centre) / half_range."""

    centre: Number
    half_range: Number


@dataclass(frozen=True)
class Formula:
    rows: tuple[tuple[Term, ...], ...]  # z for each of the classifier's `targets`: a term for every feature, even at 0
    substitutions: tuple[Substitution, ...]  # u₁ and u₂, or none when the terms are in the data's own units
    digits: int


@np.errstate(all="ignore")
def formula(classifier: Classifier, points: Points) -> Formula:
    """The most readable printing that reproduces the scores of these points, within `TOLERANCE`.

    That is in the data's own units if a few digits will do, and otherwise in the scaled inputs, with as many digits
    as it takes.
    """
    scores = classifier.scores(points.xy)
    finite = np.isfinite(scores).all(axis=0)
    xy, scores = points.xy[finite], scores[:, finite]
    # Under a heavy penalty every score is tiny, and a fixed allowance would let anything pass.
    allowed = TOLERANCE * (np.abs(scores) + np.minimum(np.abs(scores).max(axis=1, keepdims=True, initial=0), 1))
    looks = slice(None, None, len(xy) // FIRST_LOOK + 1), slice(None)
    for printed in _printings(classifier, xy):
        read = _read_back(printed, classifier)
        if all(np.all(np.abs(read.scores(xy[some]) - scores[:, some]) <= allowed[:, some]) for some in looks):
            return printed
    return _print(classifier.weights, classifier.scaling, classifier, ALL_DIGITS)


def _printings(classifier: Classifier, xy: Floats) -> Iterator[Formula]:
    """From the most readable to the least."""
    forms = [(classifier.weights, classifier.scaling, ALL_DIGITS - 1)]
    if classifier.scaling != UNSCALED and np.isfinite(theta := np.atleast_2d(classifier.theta)).all():
        forms.insert(0, (theta, UNSCALED, READABLE_DIGITS))
    for weights, scaling, most_digits in forms:
        reach = np.abs(scaling.inputs(xy)).max(axis=1, keepdims=True) if len(xy) else np.ones((2, 1))
        sizes = np.abs(weights * classifier.features.matrix(reach))
        for digits in range(FEWEST_DIGITS, most_digits + 1):
            # A weight that symmetry makes 0 comes out of a fit as rounding noise.
            noise = (sizes > 0) & (sizes < 0.1 ** (digits + 8) * sizes.max(axis=1, keepdims=True))
            yield _print(np.where(noise, 0.0, weights), scaling, classifier, digits)


def _print(weights: Floats, scaling: Scaling, classifier: Classifier, digits: int) -> Formula:
    powers = list(zip(classifier.features.a.tolist(), classifier.features.b.tolist(), strict=True))
    rows = tuple(
        tuple(Term(Number.of(weight, digits), pair) for weight, pair in zip(row, powers, strict=True))
        for row in weights.tolist()
    )
    substitutions = tuple(_substitution(*pair, digits) for pair in zip(scaling.centre, scaling.half_range, strict=True))
    return Formula(rows, () if scaling == UNSCALED else substitutions, digits)


def _substitution(centre: float, half_range: float, digits: int) -> Substitution:
    """Both constants get two spare digits, and the centre also those by which it outweighs the half-range."""
    leading = math.ceil(math.log10(max(abs(centre) / half_range, 1)))
    return Substitution(
        Number.of(centre, min(digits + 2 + leading, ALL_DIGITS)), Number.of(half_range, min(digits + 2, ALL_DIGITS))
    )


def _read_back(printed: Formula, classifier: Classifier) -> Classifier:
    weights = np.array([[float(term.coefficient) for term in row] for row in printed.rows])
    scaling = UNSCALED
    if printed.substitutions:
        u1, u2 = printed.substitutions
        scaling = Scaling((float(u1.centre), float(u2.centre)), (float(u1.half_range), float(u2.half_range)))
    return replace(classifier.with_weights(weights), scaling=scaling)
