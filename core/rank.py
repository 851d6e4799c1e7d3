"""How many of the features differ on a set of points. On a line, for one, x₂ adds nothing to 1 and x₁."""

import numpy as np

from core.arrays import Floats
from core.features import Polynomial
from core.scaling import Scaling, extent

DEPENDENT = 1e-8  # a feature is new if this share of it is left once the earlier ones are taken out
SAMPLE = 2000


def feature_rank(inputs: Floats, features: Polynomial) -> int:
    """The rank of the feature matrix, found without that matrix, whose rounding would hide it at high degrees."""
    if inputs.shape[1] > SAMPLE:
        sample = inputs[:, np.random.default_rng(0).integers(inputs.shape[1], size=SAMPLE)]
        if feature_rank(sample, features) == len(features):
            return len(features)
    inputs = Scaling.of(extent(inputs.T)).inputs(inputs.T)
    if any(len(np.unique(row.round(6))) < min(len(features), len(np.unique(row))) for row in inputs):
        return len(features)  # a far outlier has squeezed the rest together, so no feature can be called dependent
    pairs = list(zip(features.a.tolist(), features.b.tolist(), strict=True))
    if features.cross_terms:
        return len(_orthonormal_basis(inputs, pairs))
    bases = [_orthonormal_basis(inputs, [pair for pair in pairs if pair[other] == 0]) for other in (0, 1)]
    return int(np.linalg.matrix_rank(np.vstack(bases), tol=DEPENDENT))


def on_one_line(xy: Floats) -> bool:
    """Whether a straight line passes through all of the (m, 2) points."""
    return len(_orthonormal_basis(Scaling.of(extent(xy)).inputs(xy), [(0, 0), (1, 0), (0, 1)])) < 3


def _orthonormal_basis(inputs: Floats, pairs: list[tuple[int, int]]) -> Floats:
    """Arnoldi's process: make each feature by multiplying an earlier basis vector by x₁ or x₂, and orthogonalise."""
    basis = np.empty((len(pairs), inputs.shape[1]))
    basis[0] = inputs.shape[1] ** -0.5
    row_of = {(0, 0): 0}
    for a, b in pairs[1:]:
        if (a and (a - 1, b) not in row_of) or (b and (a, b - 1) not in row_of):
            continue  # a multiple of a dependent feature is dependent too
        vector = inputs[0] * basis[row_of[a - 1, b]] if a else inputs[1] * basis[row_of[a, b - 1]]
        earlier = basis[: len(row_of)]
        for _ in range(2):  # the second pass removes the rounding of the first
            vector -= earlier @ vector @ earlier
        if (length := np.linalg.norm(vector)) > DEPENDENT:
            basis[len(row_of)] = vector / length
            row_of[a, b] = len(row_of)
    return basis[: len(row_of)]
