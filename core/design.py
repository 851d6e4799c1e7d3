"""The feature matrix X of a fit, as the three products that the cost needs: X·θ, Xᵀv and Xᵀ·diag(w)·X.

All three can be had from two tables of powers, without X. A sum Σ v·x₁^a·x₂^b is called a moment. Xᵀv is a look-up
in the table of moments, and so is Xᵀ·diag(w)·X, because the product of two features is again a power of x₁ times a
power of x₂. At degree 12 that is 625 sums in place of 8,281.
"""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from core.arrays import Floats
from core.features import Polynomial, powers

# Sizes of X, in entries. Fresh memory is slow, so the larger X is, the less is kept from one pass to the next.
SMALL = 200_000  # up to here, X and all the powers
MEDIUM = 1_000_000  # up to here, the powers for a Hessian
LARGE = 2_000_000  # up to here, X for a gradient; beyond, a fit needs little more memory than its points


class Block:
    """Some rows of X, as tables of the powers of x₁ and x₂."""

    def __init__(self, table: Floats, rows: slice, features: Polynomial) -> None:
        self.rows, self.features = rows, features
        self._x1, self._x2 = table[:, 0], table[:, 1]
        self._low1, self._low2 = self._x1[: features.degree + 1], self._x2[: features.degree + 1]

    @cached_property
    def X(self) -> Floats:
        return self.features.matrix_from_powers(self._low1, self._low2)

    def scores(self, theta: Floats) -> Floats:
        """X·θ"""
        return self.features.scores_from_powers(theta, self._low1, self._low2)

    def sums(self, v: Floats) -> Floats:
        """Xᵀv"""
        return _moments(v, self._low1, self._low2).take(self.features.cells)

    def moments(self, w: Floats) -> Floats:
        """The table in which `Polynomial.product_cells` looks up Xᵀ·diag(w)·X. It needs powers to twice the degree."""
        return _moments(w, self._x1, self._x2)


def _moments(v: Floats, x1_powers: Floats, x2_powers: Floats) -> Floats:
    """Entry [a, b] is Σ v·x₁^a·x₂^b, wherever a + b is at most the highest power.

    That leaves one entry in the last row and one in the last column. The product is a third quicker without those two.
    """
    table = np.zeros((len(x1_powers), len(x2_powers)))
    table[-1, 0], table[0, -1] = x1_powers[-1].dot(v), x2_powers[-1].dot(v)
    weighted, others = x1_powers[:-1] * v, x2_powers[:-1]
    # With so few rows, a matrix product spends longer arranging its inputs than multiplying them.
    table[:-1, :-1] = np.matvec(others, weighted) if len(weighted) <= 7 else weighted @ others.T
    return table


class MatrixBlock(Block):
    """A block that writes X out, which pays when it stays in the cache and is used again and again."""

    def scores(self, theta: Floats) -> Floats:
        z: Floats = self.X @ theta
        return z

    def sums(self, v: Floats) -> Floats:
        sums: Floats = v @ self.X
        return sums


class Design:
    """All the points, in blocks that fit the processor's cache. One-vs-all shares them between its classes."""

    def __init__(self, inputs: Floats, features: Polynomial) -> None:
        self.inputs, self.features, self.m = inputs, features, inputs.shape[1]
        self._entries = self.m * len(features)

    def blocks(self) -> Iterable[Block]:
        """Blocks for X·θ and Xᵀv."""
        if self._entries <= SMALL:
            return self._kept_moment_blocks
        return self._kept_blocks if self._entries <= LARGE else self._passing(self.features.degree)

    def moment_blocks(self) -> Iterable[Block]:
        """Blocks for Xᵀ·diag(w)·X as well."""
        return self._kept_moment_blocks if self._entries <= MEDIUM else self._passing(2 * self.features.degree)

    def scores(self, theta: Floats) -> Floats:
        return np.concatenate([block.scores(theta) for block in self.moment_blocks()])

    @cached_property
    def reach(self) -> Floats:
        """A bound on the size of each feature."""
        first, second = np.maximum(self.inputs.max(axis=1), -self.inputs.min(axis=1))
        bound: Floats = first**self.features.a * second**self.features.b
        return bound

    @cached_property
    def _kept_blocks(self) -> list[Block]:
        return self._keeping(MatrixBlock, self.features.degree)

    @cached_property
    def _kept_moment_blocks(self) -> list[Block]:
        return self._keeping(MatrixBlock if self._entries <= SMALL else Block, 2 * self.features.degree)

    def _keeping(self, kind: type[Block], highest: int) -> list[Block]:
        table = powers(self.inputs, highest)  # in one piece, which the allocator keeps for the next fit
        return [kind(table[..., rows], rows, self.features) for rows in self.features.blocks(self.m)]

    def _passing(self, highest: int) -> Iterable[Block]:
        for rows in self.features.blocks(self.m):
            yield Block(powers(self.inputs[:, rows], highest), rows, self.features)
