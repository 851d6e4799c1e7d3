"""Every number and claim in the lessons. `says` ties what is computed here to the words on the page."""

import re
from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, log_loss

import core
from core.analysis.evaluation import cost_of
from core.analysis.surface import surface
from playground.lessons import LESSONS
from playground.visit import Visit


def says(number, words):
    lesson = LESSONS[number - 1]
    blocks = [block for block in lesson.text if isinstance(block, str)] + [each.text for each in lesson.experiments]
    assert words in " ".join(" ".join(blocks).split())


def board(number, button=None):
    lesson = LESSONS[number - 1]
    return Visit(lesson.variations[button] if button else lesson.scene())


def shares_right(visit):
    parts = visit.training.training_points, visit.training.held_points
    return [np.mean(visit.classifier.predict(part.xy) == part.labels) for part in parts if len(part)]


def vertices(visit):
    return np.concatenate(core.boundary(visit.classifier, visit.scene.view))


def h_at_points(visit):
    return visit.classifier.predict_proba(visit.scene.points.xy)[:, 1]


def a_line_separates(xy, inside):
    margins = np.where(inside, 1, -1)[:, None] * np.column_stack([np.ones(len(xy)), xy])
    return linprog(np.zeros(3), -margins, -np.ones(len(xy)), bounds=(None, None)).success


def test_1_a_lower_threshold_trades_missed_cancers_for_false_alarms():
    points = board(1).scene.points
    assert points.classes == ("benign", "malignant")
    h = LogisticRegression(alpha=0, tol=1e-10).fit(points.xy, points.labels).predict_proba(points.xy)[:, 1]
    counts = []
    for visit, threshold in (board(1), 0.5), (board(1, "Predict 1 when h ≥ 0.1"), 0.1):
        predicted = visit.classifier.predict(points.xy, visit.scene.settings.threshold)
        assert np.array_equal(predicted, h >= threshold)
        counts.append(confusion_matrix(points.labels, predicted))
    before, after = counts
    says(1, f"fall from {before[1, 0]} to {after[1, 0]}, but false alarms rise from {before[0, 1]} to {after[0, 1]}")


def test_2_negated_weights_draw_the_same_line_with_the_sides_swapped():
    plain, swapped = board(2), board(2, "θ = (3, −1, −1)")
    assert (plain.classifier.theta.tolist(), swapped.classifier.theta.tolist()) == ([-3, 1, 1], [3, -1, -1])
    xy = plain.scene.points.xy
    assert np.array_equal(plain.classifier.predict(xy), xy.sum(axis=1) >= 3)
    assert np.array_equal(swapped.classifier.predict(xy), xy.sum(axis=1) <= 3)
    for visit in plain, swapped:
        assert vertices(visit).sum(axis=1) == pytest.approx(3)
    says(2, f"{shares_right(plain)[0]:.1%} right becomes {shares_right(swapped)[0]:.1%}")


@pytest.mark.parametrize(("theta", "slope"), [((-2, 1, 1), -1), ((-3, 2, 1), -2)])
def test_2_the_intercept_slides_the_line_and_another_weight_turns_it(theta, slope):
    line = vertices(Visit(replace(board(2).scene, hand=(theta,))))
    assert np.polyfit(*line.T, 1) == pytest.approx([slope, -theta[0]])


@pytest.mark.parametrize(("button", "radii"), [(None, (1, 1)), ("θ₀ = −4", (2, 2)), ("θ₄ = 4", (1, 0.5))])
def test_3_the_circles_and_the_ellipse_are_whole_and_in_view(button, radii):
    visit = board(3, button)
    outline = vertices(visit)
    assert np.hypot(*(outline / radii).T) == pytest.approx(1, abs=1e-5)
    assert np.ptp(outline, axis=0) / 2 == pytest.approx(radii, abs=1e-2)
    assert visit.classifier.predict([[0, 0], [2.1, 0]]).tolist() == [0, 1]


def test_3_the_ring_needs_the_squares():
    visit = board(3)
    assert visit.classifier.theta.tolist() == [-1, 0, 0, 1, 1]
    assert (visit.classifier.features.a.tolist(), visit.classifier.features.b.tolist()) == (
        [0, 1, 0, 2, 0],
        [0, 0, 1, 0, 2],
    )
    assert not a_line_separates(visit.scene.points.xy, visit.scene.points.labels == 1)
    assert shares_right(visit)[0] > 0.9


def test_4_a_surer_mistake_costs_more():
    plain, sure = board(4), board(4, "5 × θ")
    assert np.array_equal(sure.classifier.theta, 5 * plain.classifier.theta)
    (wrong,) = np.flatnonzero((h_at_points(plain) >= 0.5) != plain.scene.points.labels)
    assert plain.scene.points.labels[wrong] == 1
    before, after = (-np.log(h_at_points(visit)[wrong]) for visit in (plain, sure))
    says(4, f"jumps from {before:.1f} to {after:.1f}")


def test_4_the_cost_is_one_bowl_and_squared_error_has_plateaus():
    training = board(4, "See the bowl").training
    assert training.model.status == "converged"
    *_, bowl = surface(training.model, training.points)
    *_, squared = surface(training.model, training.points, squared_error=True)
    assert min(np.diff(bowl.heights, 2, axis).min() for axis in (0, 1)) > 0
    assert squared.chord is not None
    assert squared.heights.max() <= 0.5

    X, y = core.map_features(*training.points.xy.T, 1), training.points.labels

    def squared_error(theta):
        h = expit(X @ theta)
        return np.mean((h - y) ** 2) / 2, X.T @ ((h - y) * h * (1 - h)) / len(y)

    sure_and_wrong = [20, 0, 0]
    assert core.minimize(squared_error, sure_and_wrong, "gd", alpha=1).cost == pytest.approx(0.25)
    descent = core.minimize(lambda theta: core.cost_and_gradient(theta, X, y), sure_and_wrong, "gd", alpha=1)
    assert descent.cost == pytest.approx(training.model.cost, abs=0.01)


def test_5_the_likelihood_of_two_houses_climbs_without_a_best_fit():
    points = board(5).scene.points
    assert points.xy.tolist() == [[500, 6], [100, 1]]
    assert [points.classes[label] for label in points.labels] == ["villa", "no villa"]
    products = []
    for times, button in (1, None), (2, "2 × θ"), (4, "4 × θ"):
        visit = board(5, button)
        assert np.array_equal(visit.classifier.weights, times * board(5).classifier.weights)
        villa, other = h_at_points(visit)
        products.append(villa * (1 - other))
        assert f"L = {villa:.4f} × {1 - other:.4f} = {products[-1]:.4f}" in LESSONS[4].text[1](visit)
        assert cost_of(visit.classifier, points) == pytest.approx(-np.log(products[-1]) / 2)
    says(5, f"climbs to {products[1]:.2f}, then {products[2]:.2f}")
    assert board(5).training.model.status == "separable"


def test_5_eight_houses_overlap_and_have_a_best_fit():
    visit = board(5, "Eight houses")
    points = visit.scene.points
    assert len(points) == 8
    assert not a_line_separates(points.xy, points.labels == 1)
    assert visit.classifier.status == "converged"
    assert f"L = {np.exp(-8 * log_loss(points.labels, h_at_points(visit))):.4g}" in LESSONS[4].text[1](visit)


@pytest.mark.parametrize("y", [0, 1])
def test_6_the_three_slopes_multiply_to_error_times_input(y):
    def slope(f, at):
        return (f(at + 1e-6) - f(at - 1e-6)) / 2e-6

    def cost(h):
        return -y * np.log(h) - (1 - y) * np.log(1 - h)

    x, theta = 1.7, -0.4
    h = expit(theta * x)
    assert slope(expit, theta * x) == pytest.approx(h * (1 - h))
    assert slope(cost, h) == pytest.approx((h - y) / (h * (1 - h)))
    assert slope(lambda weight: cost(expit(weight * x)), theta) == pytest.approx((h - y) * x)


def test_6_the_board_follows_the_update_rule_on_scaled_marks():
    visit = board(6)
    xy, y = visit.scene.points.xy, visit.scene.points.labels
    X, theta = np.column_stack([np.ones(len(y)), 2 * (xy - xy.min(axis=0)) / np.ptp(xy, axis=0) - 1]), np.zeros(3)
    for recorded in visit.classifier.runs[0].thetas:
        assert recorded == pytest.approx(theta)
        theta = theta - 10 * X.T @ (expit(X @ theta) - y) / len(y)


def test_6_one_alpha_crawls_one_arrives_and_one_overshoots():
    slow, right, wild = (board(6, f"α = {alpha}").classifier for alpha in (0.01, 10, 100))
    assert [model.status for model in (slow, right, wild)] == ["max_iter", "converged", "diverged"]
    assert np.all(np.diff(slow.costs) < 0)
    assert slow.cost > (slow.costs[0] + right.cost) / 2
    assert np.diff(wild.costs[-10:]).max() > 0.1


def test_6_raw_marks_need_a_tiny_alpha_and_get_nowhere():
    visit = board(6, "Scaling off")
    model, points = visit.classifier, visit.scene.points
    assert model.alpha < 0.001
    assert core.fit(points, 1, 0, "gd", scale=False, alpha=0.01).status == "diverged"
    assert {points.classes[label] for label in model.predict(points.xy)} == {"admitted"}
    says(6, f"after {model.iterations} steps")


def test_7_the_printed_code_finds_the_bottom_of_the_bowl():
    *definition, call = re.search(r"```python\n(.*)\n```", LESSONS[6].text[0], re.DOTALL)[1].splitlines()
    names = {"core": core}
    exec("\n".join(definition), names)
    assert names["f"](np.array([1.0, 2.0]))[0] == (1 - 5) ** 2 + (2 - 5) ** 2
    assert eval(call, names) == pytest.approx([5, 5])


def test_7_all_but_gradient_descent_arrive():
    slow, *others = (board(7, name).classifier for name in ("GD", "CG", "BFGS", "L-BFGS", "Newton"))
    assert [model.optimizer for model in (slow, *others)] == ["gd", "cg", "bfgs", "lbfgs", "newton"]
    assert slow.status == "max_iter"
    assert slow.distances is not None
    assert {model.status for model in others} == {"converged"}
    says(7, f"has not arrived after {slow.iterations} steps. Newton's method needs {others[-1].iterations},")


def test_8_the_table_and_the_counts_of_features():
    boards = {degree: board(8, f"Degree {degree}") for degree in (1, 3, 6)}
    for degree, visit in boards.items():
        training, held = shares_right(visit)
        says(8, f"| {degree} | {training:.0%} | {held:.0%} |")
    few, _, many = (len(visit.classifier.features) for visit in boards.values())
    says(8, f"Degree 1 has {few} features, and degree 6 has {many}")
    stiff, good, wild = (cost_of(visit.classifier, visit.training.held_points) for visit in boards.values())
    assert good < stiff < wild


def test_9_lambda_goes_from_overfitting_to_underfitting():
    boards = [board(9, f"λ = {lam}") for lam in (0, 1, 100)]
    assert {visit.classifier.status for visit in boards} == {"converged"}
    says(9, f"keep all {len(boards[0].classifier.features)} features")
    assert np.sum(np.abs(boards[0].classifier.theta) > 1000) > 1
    says(9, "some above 1,000")
    training, held = np.array([shares_right(visit) for visit in boards]).T
    assert training[0] > training[1] > training[2]
    assert held.argmax() == 1
    says(9, "{:.1%}, {:.1%} and {:.1%} are right".format(*held))


def test_9_the_intercept_survives_a_huge_penalty():
    visit = board(9, "λ = a million")
    points, lam = visit.scene.points, visit.scene.settings.lam
    assert (lam, points.classes[1]) == (1e6, "accepted")
    assert np.abs(visit.classifier.theta[1:]).max() < 1e-4
    assert h_at_points(visit) == pytest.approx(points.labels.mean(), abs=1e-4)
    says(9, f"{points.labels.mean():.0%} are accepted")
    says(9, f"$h = {points.labels.mean():.1f}$ everywhere")
    X = core.map_features(*points.xy.T, 6)
    all_penalised = LogisticRegression(alpha=lam, fit_intercept=False).fit(X, points.labels)
    assert all_penalised.predict_proba(X) == pytest.approx(0.5, abs=1e-3)


def test_10_five_separate_fits_need_not_agree():
    visit = board(10, "Show the five fits")
    model, points = visit.classifier, visit.scene.points
    assert points.classes == ("good", "fair", "moderate", "poor", "severe")
    h = expit(model.scores(points.xy))
    for grade in range(5):
        alone = core.fit(core.Points.from_arrays(points.xy, points.labels == grade), 1, model.lam)
        assert h[grade] == pytest.approx(alone.predict_proba(points.xy)[:, 1], abs=1e-3)
    assert np.array_equal(model.predict(points.xy), h.argmax(axis=0))
    assert np.abs(h.sum(axis=0) - 1).max() > 0.3
    assert model.predict_proba(points.xy) == pytest.approx((h / h.sum(axis=0)).T)
    assert np.any(h.max(axis=0) < 0.5)


def test_10_the_middle_grade_needs_a_curve():
    points = board(10).scene.points
    moderate = points.labels == 2
    assert not a_line_separates(points.xy, moderate)
    line, curve = (board(10, button).classifier.scores(points.xy)[2] >= 0 for button in (None, "Degree 2"))
    assert line[moderate].mean() < 0.5
    assert curve[moderate].mean() >= 0.8
    assert curve[~moderate].mean() < 0.02
