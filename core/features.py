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
from core.checks import finite_numbers
from core.errors import DataError

MAX_DEGREE = 12
LARGEST_FEATURE = 1e140  # the Hessian holds its square, summed over the points
BLOCK_ENTRIES = 49_152  # in a table of one input's powers, so that the tables stay in the processor's cache


def map_features(x1: ArrayLike, x2: ArrayLike, degree: int, cross_terms: bool = True) -> Floats:
    """The (m, n) feature matrix, with the columns 1, x₁, x₂, x₁², x₁x₂, x₂², …"""
    if np.size(x1) != np.size(x2):
        raise DataError(f"x₁ has {np.size(x1)} values but x₂ has {np.size(x2)}.")
    inputs = np.array([finite_numbers(x1, "x₁").ravel(), finite_numbers(x2, "x₂").ravel()])
    return polynomial(degree, cross_terms).matrix(inputs)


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
        """X, as (m, n)."""
        return self.matrix_from_powers(*powers(inputs, self.degree).swapaxes(0, 1))

    def matrix_from_powers(self, x1_powers: Floats, x2_powers: Floats) -> Floats:
        columns = x1_powers[self.a]
        columns *= x2_powers[self.b]
        return columns.T

    def table(self, theta: Floats) -> Floats:
        """θ laid out as Θ[a, b], or a stack of such tables for rows of θ."""
        side = self.degree + 1
        table = np.zeros((*theta.shape[:-1], side * side))
        table.T[self.cells] = theta.T
        return table.reshape(*theta.shape[:-1], side, side)

    def scores(self, thetas: Floats, inputs: Floats) -> Floats:
        """z = θ·x, as (rows of θ, m)."""
        z = np.empty((len(thetas), inputs.shape[1]))
        for rows in self.blocks(inputs.shape[1]):
            x1_powers, x2_powers = powers(inputs[:, rows], self.degree).swapaxes(0, 1)
            if len(thetas) == 1:
                z[0, rows] = self.scores_from_powers(thetas[0], x1_powers, x2_powers)
            else:  # X is worth writing out when several rows share it
                z[:, rows] = thetas @ self.matrix_from_powers(x1_powers, x2_powers).T
        return z

    def scores_from_powers(self, theta: Floats, x1_powers: Floats, x2_powers: Floats) -> Floats:
        """z = Σ x₁^a·Θ[a, b]·x₂^b at each point."""
        z: Floats = np.einsum("am,am->m", x1_powers, self.table(theta) @ x2_powers)
        return z

    def blocks(self, m: int) -> list[slice]:
        """m points, in runs that are handled one at a time."""
        size = BLOCK_ENTRIES // (self.degree + 1)
        return [slice(start, start + size) for start in range(0, m, size)]

    @cached_property
    def cells(self) -> Ints:
        """Where each feature lies in a flattened (degree + 1)² table."""
        return self.a * (self.degree + 1) + self.b

    @cached_property
    def product_cells(self) -> Ints:
        """Where the product of features i and j lies in a flattened (2·degree + 1)² table."""
        cells = self.a * (2 * self.degree + 1) + self.b
        return cells[:, None] + cells


def polynomial(degree: int, cross_terms: bool = True) -> Polynomial:
    """The features up to a degree, by total degree and then by rising power of x₂."""
    if not isinstance(degree, Integral) or not 1 <= degree <= MAX_DEGREE:
        raise DataError(f"The degree must be a whole number from 1 to {MAX_DEGREE}, not {degree}.")
    return _polynomial(int(degree), bool(cross_terms))


@cache
def _polynomial(degree: int, cross_terms: bool) -> Polynomial:
    pairs = [(total - b, b) for total in range(degree + 1) for b in range(total + 1) if cross_terms or b in (0, total)]
    a, b = np.array(pairs).T
    return Polynomial(degree, cross_terms, a, b)
