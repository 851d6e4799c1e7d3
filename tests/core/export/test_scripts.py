"""Both exported scripts are run, as a student would run them, and compared with the core."""

import contextlib
import io
import json
import subprocess
import warnings
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest

import core
from core import DataError, Points, Status
from core.export.octave_script import octave_script
from core.export.python_script import python_script

ELSEWHERE = np.array([[0.31, 0.77], [0.5, 0.5], [0.62, 0.2]])  # as shares of the points' range


@dataclass
class Result:
    printed: str
    probabilities: np.ndarray
    elsewhere: np.ndarray
    predicted: list[int]
    names: list[str]


def run_python(script, places, _folder):
    names, printed = {}, io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(compile(script.encode(), "fit.py", "exec"), names)
    elsewhere = names["predict_proba"](names["weights"], places)
    return Result(
        printed.getvalue(),
        names["probabilities"],
        elsewhere,
        names["predicted"].tolist(),
        names["AXES"] + names["CLASSES"],
    )


def run_octave(script, places, folder: Path):
    (folder / "fit.m").write_bytes(script.encode())
    np.savetxt(folder / "places.txt", places)
    commands = """source fit.m; elsewhere = predictProba(allTheta, load("places.txt"), model);
        names = cellfun(@(name) num2cell(double(name)), [axisNames, classes], "UniformOutput", false);
        file = fopen("out.json", "w"); fputs(file, jsonencode({probabilities, elsewhere, predicted - 1, names}));
        fclose(file);"""
    done = subprocess.run(["octave-cli", "--norc", "--no-history", "--eval", commands], cwd=folder, capture_output=True)
    assert done.returncode == 0 and b"warning" not in done.stderr, done.stderr.decode()
    probabilities, elsewhere, predicted, names = json.loads((folder / "out.json").read_text())
    names = [bytes(name).decode() for name in names]
    return Result(done.stdout.decode(), np.array(probabilities), np.array(elsewhere), predicted, names)


@pytest.fixture(params=[(python_script, run_python), (octave_script, run_octave)], ids=["python", "octave"])
def reproduce(request, tmp_path):
    """Export, run, and compare with `model`. `edit` is what a student does to the text in between."""
    write, run = request.param

    def check(points, model, threshold=0.5, exported=None, edit=lambda script: script):
        places = points.xy.min(axis=0) + ELSEWHERE * np.ptp(points.xy, axis=0)
        script = edit(write(points, exported or model, threshold))
        result = run(script, places, tmp_path)
        np.testing.assert_allclose(result.probabilities, model.predict_proba(points.xy), rtol=0, atol=1e-4)
        np.testing.assert_allclose(result.elsewhere, model.predict_proba(places), rtol=0, atol=1e-4)
        assert result.predicted == model.predict(points.xy, threshold).tolist()
        assert result.names == [*points.axes, *points.classes]
        return script, result.printed

    return check


def noisy(m=200, classes=2, centre=(0, 0), spread=(1, 1)):
    rng = np.random.default_rng(m)
    u = rng.uniform(-1, 1, (m, 2))
    scores = 2 * u @ rng.normal(size=(2, classes)) + rng.gumbel(size=(m, classes)) * 2
    return Points.from_arrays(u * spread + centre, scores.argmax(axis=1))


def with_gaps(points):
    """Classes without points before, between and after the others."""
    return replace(points, labels=2 * points.labels + 1, classes=tuple("abcdefg"[: 2 * len(points.classes) + 1]))


CONVERGING = {
    "unscaled": (noisy(), {"degree": 6}),
    "scaled": (noisy(centre=(50, 20000), spread=(10, 1000)), {"degree": 3, "lam": 4}),
    "scaling turned off": (noisy(centre=(60, 60), spread=(30, 30)), {"degree": 1, "scale": False}),
    "no cross terms": (noisy(), {"degree": 4, "cross_terms": False}),
    "no penalty": (noisy(), {"lam": 0}),
    "huge penalty": (noisy(), {"lam": 1e6}),
    "timestamps": (noisy(centre=(1.7e9, 2020), spread=(3600, 5)), {"degree": 6}),
    "degree 12": (noisy(), {"degree": 12, "lam": 1e-3}),
    "degree 12 with no penalty": (noisy(2000), {"degree": 12, "lam": 0}),
    "one-vs-all": (noisy(classes=4, centre=(1e6, 0)), {"degree": 3}),
    "two classes of five": (with_gaps(noisy()), {}),
    "three classes of seven": (with_gaps(noisy(classes=3)), {}),
    "swapped": (noisy().with_classes_reversed(), {}),
    "another optimizer": (noisy(), {"optimizer": "lbfgs", "degree": 1}),
    "a constant input": (noisy(centre=(0, 7), spread=(1, 0)), {"lam": 0}),
}


@pytest.mark.parametrize(("points", "settings"), CONVERGING.values(), ids=CONVERGING)
def test_a_converged_fit_is_fitted_again(reproduce, points, settings):
    model = core.fit(points, **settings)
    assert model.status is Status.CONVERGED
    _, printed = reproduce(points, model, threshold=0.3)
    assert "Fitted again" in printed
    assert f"{model.predict_proba(points.xy)[0].max():.8f}"[:6] in printed


SQUARE = Points.from_arrays([(-1, -1), (-1, 1), (1, -1), (1, 1)], [0, 0, 1, 1])


@pytest.mark.parametrize(
    ("points", "settings", "status"),
    [
        (noisy(classes=3), {"optimizer": "gd", "max_iter": 3}, "max_iter"),
        (SQUARE, {"degree": 1, "lam": 0}, "separable"),
        (noisy(classes=3, spread=(100, 100)), {"optimizer": "gd", "alpha": 0.1, "scale": False}, "diverged"),
    ],
)
def test_an_unfinished_fit_says_so_and_uses_its_recorded_weights(reproduce, points, settings, status):
    model = core.fit(points, **settings)
    script, printed = reproduce(points, model)
    assert f'did not converge (its status is "{status}")' in script
    assert f"Using the recorded weights. {model.message}" in printed


def test_a_refit_that_disagrees_is_reported(reproduce):
    points = noisy()
    model = core.fit(points)
    _, printed = reproduce(points, replace(model, weights=model.weights * 1.01))
    assert "fitting again moved a probability" in printed


def test_raw_powers_of_large_numbers_still_give_the_fit(reproduce):
    points = noisy(centre=(60, 60), spread=(30, 30))
    with warnings.catch_warnings(action="ignore"):  # scikit-learn rightly calls this ill-conditioned
        reproduce(points, core.fit(points, degree=4, scale=False))


def test_the_settings_can_be_changed_once_the_recorded_weights_are_dropped(reproduce):
    def edit(script):
        script = script.replace("DEGREE = 2", "DEGREE = 3").replace("degree = 2", "degree = 3")
        script = script.replace("\ndef map_features", "RECORDED = None\ndef map_features")
        return script.replace("\nfunction g", "recorded = [];\nfunction g")

    points = noisy()
    reproduce(points, core.fit(points, degree=3), exported=core.fit(points, degree=2), edit=edit)


def test_names_stay_text(reproduce):
    classes = (
        "a\"b'c",
        "two\nlines\r",
        "back\\slash\\",
        "100% %d %{",
        '"""',
        "'''",
        "$data {0}",
        "是\u20281\x001",
        "...",
    )
    points = replace(noisy(classes=9), classes=classes, axes=("\n%}\nerror('x') #", "coding: latin-1 é"))
    _, printed = reproduce(points, core.fit(points, optimizer="gd", max_iter=2))
    assert all(f"P({name})" in printed for name in classes if "\x00" not in name)


@pytest.mark.parametrize("write", [python_script, octave_script])
def test_a_threshold_must_be_a_probability(write):
    with pytest.raises(DataError, match="threshold"):
        write(SQUARE, core.fit(SQUARE), 1.0)
