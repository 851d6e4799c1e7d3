"""Mapping each input's range to [−1, 1] before the polynomial features are formed."""

from dataclasses import dataclass, replace
from math import comb
from typing import Self

import numpy as np

from core.arrays import Floats
from core.features import Polynomial

Pair = tuple[float, float]


@dataclass(frozen=True)
class Scaling:
    """u = (x − centre) / half_range, for each of the two inputs. The default changes nothing."""

    centre: Pair = (0.0, 0.0)
    half_range: Pair = (1.0, 1.0)

    @classmethod
    def of(cls, extent: tuple[Pair, Pair]) -> Self:
        (low1, high1), (low2, high2) = extent
        return cls(((low1 + high1) / 2, (low2 + high2) / 2), ((high1 - low1) / 2 or 1.0, (high2 - low2) / 2 or 1.0))

    def about_median(self, xy: Floats) -> Self:
        """The same units, centred on the bulk of the points, where powers of u then no longer cancel."""
        first, second = np.median(xy, axis=0).tolist()
        return replace(self, centre=(first, second))

    def along(self, axis: int, values: Floats) -> Floats:
        return (values - self.centre[axis]) / self.half_range[axis]

    def inputs(self, xy: Floats) -> Floats:
        """The (2, m) scaled inputs of (m, 2) points."""
        inputs = np.array(xy.T, order="C")
        if self != UNSCALED:
            inputs -= np.array(self.centre)[:, None]
            inputs /= np.array(self.half_range)[:, None]
        return inputs

    @np.errstate(all="ignore")
    def in_own_units(self, theta: Floats, features: Polynomial) -> Floats:
        """The same polynomial with u multiplied out, as weights of the powers of x.

        Far from the origin these weights cancel badly. They are for showing, never for computing.
        """
        first, second = (self._expansion(axis, features.degree) for axis in (0, 1))
        table: Floats = first.T @ features.table(theta) @ second
        return table.take(features.cells)

    def _expansion(self, axis: int, degree: int) -> Floats:
        """Entry [p, q] is the coefficient of x^q in u^p, by the binomial theorem."""
        slope = 1 / np.float64(self.half_range[axis])
        shift = -self.centre[axis] * slope
        span = range(degree + 1)
        return np.array([[comb(p, q) * slope**q * shift ** (p - q) if q <= p else 0.0 for q in span] for p in span])


UNSCALED = Scaling()


def extent(xy: Floats) -> tuple[Pair, Pair]:
    """The lowest and highest value of each input."""
    x1, x2 = xy[:, 0], xy[:, 1]
    return (float(x1.min()), float(x1.max())), (float(x2.min()), float(x2.max()))


def needs_scaling(extent: tuple[Pair, Pair]) -> bool:
    """Scaling changes what λ means, so data that is about unit-sized, and not bunched in a sliver, is left alone."""
    return not all(0.25 <= (size := max(-low, high)) <= 2 and high - low >= size / 2 for low, high in extent)


def has_far_outliers(xy: Floats) -> bool:
    """Whether the middle half of the points fills under a twentieth of the range of an input."""
    low, first_quartile, third_quartile, high = np.quantile(xy, [0, 0.25, 0.75, 1], axis=0)
    return bool(np.any(third_quartile - first_quartile < (high - low) / 20))
