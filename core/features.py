"""Polynomial features of two inputs: every x₁^a·x₂^b with a + b ≤ degree.

Each feature is a power of x₁ times a power of x₂. So with θ laid out as a table Θ[a, b], the score is
z = Σ x₁^a·Θ[a, b]·x₂^b, and two small tables of powers stand in for the whole feature matrix.
"""

from dataclasses import dataclass
from functools import cache, cached_property
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats, Ints
from core.errors import DataError

MAX_DEGREE = 12
BLOCK = 4096  # points handled at a time, so that the tables of powers stay in the processor's cache


def map_features(x1: ArrayLike, x2: ArrayLike, degree: int, cross_terms: bool = True) -> Floats:
    """The (m, n) feature matrix, with the columns 1, x₁, x₂, x₁², x₁x₂, x₂², …"""
    if np.size(x1) != np.size(x2):
        raise DataError(f"x₁ has {np.size(x1)} values but x₂ has {np.size(x2)}.")
    return polynomial(degree, cross_terms).matrix(np.array([np.ravel(x1), np.ravel(x2)], dtype=np.float64))


def powers(values: Floats, highest: int) -> Floats:
    """values⁰, values¹, … stacked along a new first axis."""
    table = np.empty((highest + 1, *values.shape))
    table[0] = 1
    for power in range(highest):
        np.multiply(table[power], values, out=table[power + 1])
    return table


@dataclass(frozen=True, eq=False)
class Polynomial:
    """Feature j is x₁^a[j]·x₂^b[j]. `inputs` is always a (2, m) array: the row of x₁, then the row of x₂."""

    degree: int
    cross_terms: bool
    a: Ints
    b: Ints

    def __len__(self) -> int:
        return len(self.a)

    def matrix(self, inputs: Floats) -> Floats:
        table = powers(inputs, self.degree)
        return (table[self.a, 0] * table[self.b, 1]).T

    def table(self, theta: Floats) -> Floats:
        """θ laid out as Θ[a, b], or a stack of such tables for rows of θ."""
        side = self.degree + 1
        table = np.zeros((*theta.shape[:-1], side * side))
        table.T[self.cells] = theta.T
        return table.reshape(*theta.shape[:-1], side, side)

    def scores(self, thetas: Floats, inputs: Floats) -> Floats:
        """z = θ·x, as (rows of θ, m)."""
        tables, z = self.table(thetas), np.empty((len(thetas), inputs.shape[1]))
        for start in range(0, inputs.shape[1], BLOCK):
            block = powers(inputs[:, start : start + BLOCK], self.degree)
            for row, table in enumerate(tables):
                z[row, start : start + BLOCK] = scores_from_powers(table, block[:, 0], block[:, 1])
        return z

    @cached_property
    def cells(self) -> Ints:
        """Where each feature lies in a flattened (degree + 1)² table."""
        return self.a * (self.degree + 1) + self.b

    @cached_property
    def product_cells(self) -> Ints:
        """Where the product of features i and j lies in a flattened (2·degree + 1)² table."""
        return np.add.outer(self.a, self.a) * (2 * self.degree + 1) + np.add.outer(self.b, self.b)


def scores_from_powers(table: Floats, x1_powers: Floats, x2_powers: Floats) -> Floats:
    """z = Σ x₁^a·Θ[a, b]·x₂^b for each column of the two tables of powers."""
    terms = table @ x2_powers
    terms *= x1_powers
    return _ONES[: len(table)] @ terms


_ONES = np.ones(MAX_DEGREE + 1)  # a product with these sums rows faster than `sum` does


@cache
def polynomial(degree: int, cross_terms: bool = True) -> Polynomial:
    """The features up to a degree, by total degree and then by rising power of x₂."""
    if not isinstance(degree, Integral) or not 1 <= degree <= MAX_DEGREE:
        raise DataError(f"The degree must be a whole number from 1 to {MAX_DEGREE}, not {degree}.")
    pairs = [(total - b, b) for total in range(degree + 1) for b in range(total + 1) if cross_terms or b in (0, total)]
    a, b = np.array(pairs).T
    return Polynomial(int(degree), cross_terms, a, b)
