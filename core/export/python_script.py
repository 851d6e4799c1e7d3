"""A self-contained Python script that reproduces a fit with scikit-learn."""

from string import Template

from core.export.script import script_fields, weight_lines
from core.model import Model
from core.optimize.problem import Status
from core.points import Points


def python_script(points: Points, model: Model, threshold: float = 0.5) -> str:
    """`points` are those that the model was trained on. The script leaves `probabilities` and `predicted` defined."""
    return _SCRIPT.substitute(
        script_fields(points, model, threshold, quote=repr, comment="#", first=0),
        cross_terms=model.features.cross_terms,
        converged=model.status is Status.CONVERGED,
        weights="\n".join("    [" + "\n     ".join(lines) + "]," for lines in weight_lines(model)),
    )


_SCRIPT = Template('''\
# Logistic regression, exported from Logit Playground. It needs: pip install "scikit-learn>=1.10"
#
$about

import numpy as np
from scipy.special import log_expit, logit, softmax
from sklearn.linear_model import LogisticRegression

AXES = [$axes]
CLASSES = [$classes]
PRESENT = np.array([$present])  # the classes that have points, as positions in CLASSES

DEGREE = $degree
CROSS_TERMS = $cross_terms
LAM = $lam  # scikit-learn calls it alpha; its older C is 1 / LAM
THRESHOLD = $threshold  # of two classes, the second is predicted from this probability up

# The model sees each input as u = (x - CENTRE) / HALF_RANGE.
CENTRE = np.array([$centre])
HALF_RANGE = np.array([$half_range])

# How the fit ended, and its weights. After changing the settings or the points, set RECORDED to None.
CONVERGED = $converged
MESSAGE = $message
RECORDED = np.array([
$weights
])


def map_features(xy):
    """A row for each point: 1, u1, u2, u1^2, u1*u2, u2^2, ..."""
    u1, u2 = ((np.atleast_2d(xy) - CENTRE) / HALF_RANGE).T
    return np.column_stack([
        u1 ** (total - b) * u2 ** b
        for total in range(DEGREE + 1)
        for b in range(total + 1)
        if CROSS_TERMS or b in (0, total)
    ])


def fit(xy, labels):
    """One row of weights for two classes. For more, a row for each class against the rest."""
    X = map_features(xy)[:, 1:]  # scikit-learn adds the intercept, and does not penalise it
    mean = X.mean(axis=0)
    mix = np.eye(X.shape[1])
    if LAM == 0:
        # High powers are nearly alike. With no penalty, uncorrelated mixtures of them give the same fit, more surely.
        sizes = np.abs(X).max(axis=0) + 1e-300
        _, spreads, directions = np.linalg.svd((X - mean) / sizes, full_matrices=False)
        keep = spreads > 1e-13 * np.sqrt(len(X))
        if keep.any():
            mix = directions[keep].T / spreads[keep] / sizes[:, None] * np.sqrt(len(X))
    rows = []
    for target in PRESENT[1:] if len(PRESENT) == 2 else PRESENT:
        model = LogisticRegression(alpha=LAM, solver="newton-cholesky", tol=1e-10, max_iter=500)
        model.fit((X - mean) @ mix, labels == target)
        theta = mix @ model.coef_[0]
        rows.append([model.intercept_[0] - mean @ theta, *theta])
    return np.array(rows)


def predict_proba(weights, xy):
    """A row for each point and a column for each class. One-vs-all probabilities are scaled to sum to 1."""
    z = map_features(xy) @ weights.T
    if len(PRESENT) == 2:
        z = np.hstack([-z, z])
    result = np.zeros((len(z), len(CLASSES)))
    result[:, PRESENT] = softmax(log_expit(z), axis=1)
    return result


def predict(weights, xy):
    """Positions in CLASSES."""
    z = map_features(xy) @ weights.T
    return PRESENT[(z[:, 0] >= logit(THRESHOLD)).astype(int) if len(PRESENT) == 2 else z.argmax(axis=1)]


def choose_weights(xy, labels):
    """The weights to use, and a sentence on where they come from."""
    if RECORDED is None:
        return fit(xy, labels), "Fitted with scikit-learn."
    if not CONVERGED:
        return RECORDED, "Using the recorded weights. " + MESSAGE
    refitted = fit(xy, labels)
    grid = np.stack(np.meshgrid(*np.linspace(xy.min(axis=0), xy.max(axis=0), 10).T), axis=-1)
    places = np.vstack([xy, grid.reshape(-1, 2)])
    gap = np.abs(predict_proba(refitted, places) - predict_proba(RECORDED, places)).max()
    if gap <= $agreement:
        return refitted, f"Fitted again: the probabilities are within {gap:.1e} of the recorded fit's."
    return RECORDED, f"Using the recorded weights: fitting again moved a probability by {gap:.1e}."


# A line for each point: its two inputs, then its position in CLASSES.
data = np.loadtxt("""
$data
""".splitlines())
xy, labels = data[:, :2], data[:, 2].astype(int)

weights, source = choose_weights(xy, labels)
probabilities = predict_proba(weights, xy)
predicted = predict(weights, xy)

print(*AXES, "class", "predicted", *(f"P({name})" for name in CLASSES), sep="\\t")
for point, label, guess, row in zip(xy, labels, predicted, probabilities):
    print(*point, CLASSES[label], CLASSES[guess], *(f"{p:.8f}" for p in row), sep="\\t")
print("\\nWeights of the features of u:", weights, sep="\\n")
print(f"{np.sum(predicted == labels)} of {len(labels)} points are predicted right.")
print(source)
''')
