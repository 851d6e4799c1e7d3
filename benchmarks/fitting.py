"""`core.fit` and the probability grid, beside scikit-learn and glum.

Everybody starts from raw points and builds their own features. A peer gets its best settings: the loosest tolerance
that still brings J within 1e-6 of the minimum, the faster memory order and number of threads, and no input checks
that can be switched off. `core` runs with its defaults, so it goes on to a smaller gap, and proves it.
"""

import statistics
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import sklearn
from glum import GeneralizedLinearRegressor
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures
from threadpoolctl import threadpool_limits

import core
from benchmarks.timing import medians, print_table
from core.arrays import Floats, Ints

LAM = 1.0
SAME_COST = 1e-6
TOLERANCES = [10 ** (-half / 2) for half in range(2, 21)]
GRID = 300

Peer = Callable[[Floats, Ints, float], Floats]  # from features, labels and a tolerance to θ


@dataclass(frozen=True)
class Case:
    shape: str
    size: int
    degree: int
    sorted_by_class: bool = False

    @cached_property
    def data(self) -> tuple[Floats, Ints]:
        points = core.example(self.shape, self.size, noise=0.6, seed=1)
        order = np.random.default_rng(0).permutation(self.size)
        if self.sorted_by_class:
            order = points.labels.argsort()
        return points.xy[order] / np.abs(points.xy).max(), points.labels[order]

    def fit(self, optimizer: str) -> core.Model:
        return core.fit(core.Points.from_arrays(*self.data), self.degree, LAM, optimizer, scale=False)

    def fit_peer(self, peer: Peer, tolerance: float, order: str) -> Floats:
        xy, y = self.data
        return peer(PolynomialFeatures(self.degree, include_bias=False, order=order).fit_transform(xy), y, tolerance)


CASES = [
    Case("clouds", 100, 1),
    Case("microchips", 100, 6),
    Case("ring", 200, 2),
    Case("moons", 200, 6),
    Case("spiral", 200, 12),
    Case("xor", 1_000, 3),
    Case("spiral", 1_000, 9),
    Case("ring", 5_000, 2),
    Case("moons", 5_000, 6),
    Case("clouds", 10_000, 1),
    Case("microchips", 10_000, 6, sorted_by_class=True),
    Case("spiral", 10_000, 12),
    Case("clouds", 200_000, 1),
    Case("ring", 200_000, 2, sorted_by_class=True),
    Case("moons", 200_000, 6, sorted_by_class=True),
    Case("spiral", 200_000, 12),
]


def scikit_learn(solver: str, X: Floats, y: Ints, tolerance: float) -> Floats:
    fitted = LogisticRegression(alpha=LAM, solver=solver, tol=tolerance, max_iter=10_000).fit(X, y)
    return np.append(fitted.intercept_, fitted.coef_)


def glum(X: Floats, y: Ints, tolerance: float) -> Floats:
    options = {"family": "binomial", "l1_ratio": 0, "solver": "irls-ls", "copy_X": False, "check_input": False}
    fitted = GeneralizedLinearRegressor(alpha=LAM / len(y), gradient_tol=tolerance, **options).fit(X, y.astype(float))
    return np.append(fitted.intercept_, fitted.coef_)


PEERS: dict[str, dict[str, Peer]] = {
    "newton": {"newton-cholesky": partial(scikit_learn, "newton-cholesky"), "glum": glum},
    "lbfgs": {"lbfgs": partial(scikit_learn, "lbfgs")},
}


def loosest_tolerance(case: Case, peer: Peer, minimum: float) -> float:
    xy, y = case.data
    X = core.map_features(xy[:, 0], xy[:, 1], case.degree)
    for tolerance in TOLERANCES:
        if core.cost_and_gradient(case.fit_peer(peer, tolerance, "F"), X, y, LAM)[0] - minimum < SAME_COST:
            return tolerance
    raise RuntimeError(f"A peer never reaches the minimum of {case}.")


def best_settings(case: Case, peer: Peer, minimum: float) -> tuple[Callable[[], object], int | None]:
    """The peer's quickest call, and its limit on threads."""
    tolerance = loosest_tolerance(case, peer, minimum)
    calls = [partial(case.fit_peer, peer, tolerance, order) for order in "CF"]
    trials = []
    for threads in (1, None):
        with threadpool_limits(threads):
            trials += [(ms, call, threads) for ms, call in zip(medians(calls, 1, 0.05), calls, strict=True)]
    return min(trials, key=lambda trial: trial[0])[1:]


def race(case: Case, optimizer: str) -> tuple[float, str, float]:
    """Our milliseconds, and the name and milliseconds of the peer that comes closest."""
    ours, minimum = case.fit(optimizer), case.fit("newton").cost
    if ours.status != "converged" or abs(ours.cost - minimum) > SAME_COST:
        raise RuntimeError(f"{optimizer} misses the minimum of {case}.")
    results = []
    for name, peer in PEERS[optimizer].items():
        call, threads = best_settings(case, peer, minimum)
        with threadpool_limits(threads):
            our_ms, their_ms = medians([partial(case.fit, optimizer), call], 3, 0.5)
        results.append((our_ms, name, their_ms))
    return min(results, key=lambda result: result[2] / result[0])


def compare_fits(optimizer: str) -> None:
    rows, ratios = [], []
    for case in CASES:
        ours, peer, theirs = race(case, optimizer)
        ratios.append(theirs / ours)
        shape = case.shape + ", sorted" * case.sorted_by_class
        rows.append((shape, case.size, case.degree, ours, peer, theirs, ratios[-1]))
    columns = ["data", "points", "degree", "core, ms", "peer", "peer, ms", "ratio"]
    print_table(f"core.fit with {optimizer}, from raw points", columns, rows)
    print(f"\nGeometric mean {statistics.geometric_mean(ratios):.1f}×, lowest {min(ratios):.1f}×")


def grid_rows() -> Iterator[tuple[object, ...]]:
    axis = np.linspace(-1, 1, GRID)
    crossings = np.dstack(np.meshgrid(axis, axis)).reshape(-1, 2)
    for degree in (1, 2, 6, 12):
        case = Case("moons", 200, degree)
        features = PolynomialFeatures(degree, include_bias=False, order="F")
        pipeline = make_pipeline(features, LogisticRegression(alpha=LAM, solver="newton-cholesky", tol=1e-10))
        ours = partial(case.fit("newton").probabilities_on_grid, axis, axis)
        theirs = partial(pipeline.fit(*case.data).predict_proba, crossings)
        np.testing.assert_allclose(ours().ravel(), theirs()[:, 1], atol=1e-4)
        scores = case.fit("newton").scores_on_grid(axis, axis)
        exponentials = partial(np.exp, scores, out=scores.copy())
        with threadpool_limits(1):
            their_ms, *others = medians([theirs, ours, partial(ours, np.float32), exponentials], 5, 1.0)
        yield degree, their_ms, *(figure for ms in others for figure in (ms, their_ms / ms))


def main() -> None:
    with sklearn.config_context(assume_finite=True, skip_parameter_validation=True), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the peers warn while their tolerance is being searched for
        for optimizer in PEERS:
            compare_fits(optimizer)
        columns = ["degree", "scikit-learn, ms", "core, ms", "ratio", "core in float32, ms", "ratio"]
        columns += ["np.exp alone, ms", "ratio"]
        print_table(f"Probabilities on a {GRID}×{GRID} grid", columns, grid_rows())


if __name__ == "__main__":
    main()
