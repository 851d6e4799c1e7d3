"""`fit`: from points and settings to a model."""

from collections.abc import Callable
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike

from core.arrays import Floats
from core.checks import check_penalty, finite_numbers
from core.design import Design
from core.errors import DataError
from core.features import LARGEST_FEATURE, polynomial
from core.floor import LogisticProblem
from core.model import Model
from core.optimize.driver import check_options, run, start_clock
from core.optimize.problem import AIM, Run, Status
from core.points import Points
from core.scaling import UNSCALED, Scaling, extent, has_far_outliers, needs_scaling
from core.threads import one_thread
from core.warm_start import WARM_START_ABOVE, fit_to_sample

# On textbook-sized data every optimizer goes on until the printed digits of θ agree. On more, iterations are dear, and
# all but Newton's method stop once they have safely converged.
FINE_AIM_UP_TO = 600  # every real example is within this
COARSE_AIM = 5e-7


@one_thread()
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
    check_penalty(lam)
    features = polynomial(degree, cross_terms)
    present = points.class_sizes.nonzero()[0]
    if len(present) < 2:
        raise DataError("A fit needs points of at least two classes.")
    targets = present[1:] if len(present) == 2 else present
    starts = _starting_weights(start, len(targets), len(features))

    bounds = extent(points.xy)
    awkward = needs_scaling(bounds)
    scaled = awkward if scale is None else scale
    if not scaled and max(map(abs, bounds[0] + bounds[1])) > LARGEST_FEATURE ** (1 / degree):
        raise DataError(f"These coordinates overflow at degree {degree}: turn scaling on, or lower the degree.")

    np.setbufsize(512)  # NumPy copies rows much shorter than its buffer to multiply them; `errstate` undoes this
    deadline = start_clock(optimizer, time_limit)
    warm = start is None and optimizer == "newton" and len(points) > WARM_START_ABOVE

    def fit_with(scaling: Scaling) -> Model:
        design = Design(scaling.inputs(points.xy), features)

        def problem(row: int) -> LogisticProblem:
            return LogisticProblem(design, points.labels == targets[row], float(lam))

        def fit_class(row: int, due: float) -> Run:
            return _fit_one_class(problem(row), starts[row], warm, optimizer, step, max_iter, due)

        step = (alpha or safe_step(problem(0))) if optimizer == "gd" else None
        runs = _sharing_the_time(fit_class, len(targets), deadline)
        return Model(
            features=features,
            scaling=scaling,
            weights=np.array([each.theta for each in runs]),
            classes=points.classes,
            present=present,
            lam=lam,
            optimizer=optimizer,
            alpha=step,
            scaling_would_help=awkward and not scaled,
            warm_started=warm and any(each.thetas[0].any() for each in runs),
            runs=tuple(runs),
        )

    model = fit_with(Scaling.of(bounds) if scaled else UNSCALED)
    # Without a penalty the centre does not change the minimum, but beside a far outlier it decides the rounding.
    may_recentre = lam == 0 and scaled and optimizer == "newton" and not starts.any()
    if may_recentre and model.status is Status.STALLED and has_far_outliers(points.xy):
        centred = fit_with(model.scaling.about_median(points.xy))
        if centred.status in (Status.CONVERGED, Status.SEPARABLE):
            return centred
    return model


def _sharing_the_time(fit_class: Callable[[int, float], Run], count: int, deadline: float) -> list[Run]:
    """Each class gets an equal share of the time that is left. One that ran out goes again if it can have more."""
    runs: dict[int, Run] = {}
    shares: dict[int, float] = {}
    waiting = list(range(count))
    for _ in range(2):
        for served, row in enumerate(waiting):
            now = perf_counter()
            share = (deadline - now) / (len(waiting) - served)
            if row not in runs or share > shares[row]:
                runs[row], shares[row] = fit_class(row, now + share), share
        waiting = [row for row in waiting if runs[row].status is Status.TIMEOUT]
    return list(runs.values())


def _fit_one_class(
    problem: LogisticProblem, start: Floats, warm: bool, optimizer: str, alpha: float | None, max_iter: int, due: float
) -> Run:
    if warm:
        outcome = run(problem, fit_to_sample(problem, due), optimizer, alpha, max_iter, due)
        if outcome.status is not Status.STALLED:  # a sample can mislead where there are far outliers
            return outcome
    aim = AIM if problem.design.m <= FINE_AIM_UP_TO else COARSE_AIM
    return run(problem, start, optimizer, alpha, max_iter, due, aim)


def safe_step(problem: LogisticProblem) -> float:
    """1 over J's greatest curvature. That is found at θ = 0, where every h(1 − h) is at its peak of ¼."""
    hessian = problem.with_hessian(np.zeros(len(problem.design.features)))[2]
    return float(1 / np.linalg.eigvalsh(hessian)[-1])


def _starting_weights(start: ArrayLike | None, rows: int, n: int) -> Floats:
    if start is None:
        return np.zeros((rows, n))
    weights = finite_numbers(start, "The starting θ")
    if weights.size != rows * n:
        raise DataError(f"The starting θ needs {rows * n} weights, not {weights.size}.")
    return weights.reshape(rows, n)
