"""`fit`: from points and settings to a model."""

import math
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Bools, Floats
from core.cost import Design
from core.errors import DataError
from core.features import polynomial
from core.floor import LogisticProblem
from core.model import Model
from core.optimize import methods
from core.optimize.driver import check_options, deadline_in, run
from core.optimize.problem import Run, Status
from core.points import Points
from core.scaling import UNSCALED, Scaling, extent, needs_scaling

WARM_START_ABOVE = 5000
WARM_START_SHARE = 8  # the sample holds one point in this many
LARGEST_FEATURE = 1e140  # the Hessian holds its square, summed over the points


@np.errstate(all="ignore")
def fit(
    points: Points,
    degree: int = 2,
    lam: float = 1.0,
    optimizer: str = "newton",
    cross_terms: bool = True,
    scale: bool | None = None,
    alpha: float | None = None,
    max_iter: int = 500,
    time_limit: float | None = None,
    start: ArrayLike | None = None,
) -> Model:
    """Fit regularised logistic regression, one class against the rest where there are more than two.

    `scale=None` decides from the data, and `alpha=None` takes a step that is sure to descend. `start` is θ at
    iteration 0, on the scaled inputs. Without it θ starts at 0, except that above 5,000 points Newton's method starts
    from a fit to a sample.
    """
    check_options(optimizer, alpha, max_iter, time_limit)
    if not 0 <= lam < math.inf:
        raise DataError(f"λ must be a number of 0 or more, not {lam}.")
    deadline = deadline_in(time_limit)
    features = polynomial(degree, bool(cross_terms))
    present = points.class_sizes.nonzero()[0]
    if len(present) < 2:
        raise DataError("A fit needs points of at least two classes.")
    targets = present[1:] if len(present) == 2 else present

    bounds = extent(points.xy)
    awkward = needs_scaling(bounds)
    scaled = awkward if scale is None else scale
    if not scaled and max(map(abs, bounds[0] + bounds[1])) > LARGEST_FEATURE ** (1 / degree):
        raise DataError(f"These coordinates overflow at degree {degree}: turn scaling on, or lower the degree.")
    scaling = Scaling.of(bounds) if scaled else UNSCALED
    design = Design(scaling.inputs(points.xy), features)

    starts = _starting_weights(start, len(targets), len(features))
    warm = start is None and optimizer == "newton" and len(points) > WARM_START_ABOVE
    runs: list[Run] = []
    for row, target in enumerate(targets):
        problem = LogisticProblem(design, points.labels == target, lam)
        if optimizer == "gd" and alpha is None:
            alpha = safe_step(problem)
        # Each class gets an equal share of the time that is left.
        own_deadline = deadline_in((deadline - perf_counter()) / (len(targets) - row))
        theta = _fit_to_sample(design, problem.y, lam, own_deadline) if warm else starts[row]
        runs.append(run(problem, theta, optimizer, alpha, max_iter, own_deadline))
        if warm and runs[-1].status is Status.STALLED:  # a sample can mislead where there are far outliers
            runs[-1] = run(problem, starts[row], optimizer, alpha, max_iter, own_deadline)

    return Model(
        features=features,
        scaling=scaling,
        weights=np.array([each.theta for each in runs]),
        classes=points.classes,
        present=present,
        lam=lam,
        optimizer=optimizer,
        alpha=alpha if optimizer == "gd" else None,
        scaling_would_help=awkward and not scaled,
        warm_started=warm and any(each.thetas[0].any() for each in runs),
        runs=tuple(runs),
    )


def safe_step(problem: LogisticProblem) -> float:
    """1 over J's greatest curvature. That is found at θ = 0, where every h(1 − h) is at its peak of ¼."""
    hessian = problem.with_hessian(np.zeros(len(problem.design.features)))[2]
    return float(1 / np.linalg.eigvalsh(hessian)[-1])


def _starting_weights(start: ArrayLike | None, rows: int, n: int) -> Floats:
    if start is None:
        return np.zeros((rows, n))
    weights = np.array(start, dtype=np.float64)
    if weights.size != rows * n:
        raise DataError(f"The starting θ needs {rows * n} weights, not {weights.size}.")
    return weights.reshape(rows, n)


def _fit_to_sample(design: Design, y: Bools, lam: float, deadline: float) -> Floats:
    """A rough fit to a random sample, which saves Newton's method most of its passes over all the points."""
    rows = np.random.default_rng(0).integers(design.m, size=design.m // WARM_START_SHARE)
    sample = Design(design.inputs.take(rows, axis=1), design.features)
    # Some penalty even at λ = 0, because the sample may be separable where the whole is not.
    problem = LogisticProblem(sample, y[rows], max(lam / WARM_START_SHARE, 1e-4))
    theta = np.zeros(len(design.features))
    if not 0 < np.count_nonzero(problem.y) < sample.m:
        return theta
    if sample.m > WARM_START_ABOVE:
        theta = _fit_to_sample(sample, problem.y, problem.lam, deadline)
    costs = [math.inf]

    def still_gaining(_theta: Floats, cost: float) -> bool:
        costs.append(cost)
        return costs[-2] - cost > 1e-3 * cost and perf_counter() < deadline

    return methods.newton(problem.newton_step, theta, still_gaining)[0]
