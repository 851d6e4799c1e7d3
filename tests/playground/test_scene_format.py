import base64
import json
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import DataError, Points
from playground import scene_format
from playground.board.packing import pack_points, unpack_scene
from playground.scene import opening_scene
from playground.scene_format import from_document, from_file, from_link_code, outline, to_file, to_link_code
from playground.settings import Settings
from playground.training import Training

SAMPLES = Path(__file__).with_name("scenes")


def link(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def values(spec):
    if spec.kind in (bool, str):
        return st.sampled_from(spec.choices or (True, False))
    return (st.integers if spec.kind is int else st.floats)(spec.low, spec.high)


@st.composite
def scenes(draw):
    classes = tuple(draw(st.lists(st.text(max_size=8), min_size=2, max_size=10, unique=True)))
    coordinate = st.floats(-1e100, 1e100)
    rows = np.array(draw(st.lists(st.tuples(coordinate, coordinate, st.integers(0, len(classes) - 1)), max_size=20)))
    rows = rows.reshape(-1, 3)
    points = Points(rows[:, :2], rows[:, 2].astype(np.intp), classes, draw(st.tuples(st.text(), st.text())))
    settings = draw(st.fixed_dictionaries({}, optional={name: values(s) for name, s in Settings.specs().items()}))
    scene = opening_scene().with_data(points).with_settings(settings)
    return replace(scene, lesson=draw(st.none() | st.integers(1, 10)))


def contents(scene):
    points = scene.points
    return replace(scene, points=(points.xy.tolist(), points.labels.tolist(), points.classes, points.axes))


@given(scenes())
def test_a_scene_comes_back_whole_from_a_link_a_file_and_the_browser(scene):
    kept = json.loads(json.dumps({"outline": outline(scene), "points": pack_points(scene.points), "aside": None}))
    for again in (from_link_code(to_link_code(scene)), from_file(to_file(scene)), unpack_scene(kept)):
        assert contents(again) == contents(scene)


def test_the_version_1_link_to_an_example_opens():
    scene = from_link_code((SAMPLES / "v1-example.link").read_text().strip())
    assert vars(scene.recipe) == {"name": "moons", "size": 120, "noise": 0.45, "seed": 7}
    assert scene.points.xy[:2].tolist() == [[0.3347, -0.1987], [0.8266, -0.308]]
    # A link leaves defaults out, so these are part of the format.
    assert vars(scene.settings) == {
        "degree": 3,
        "lam": 1.0,
        "optimizer": "lbfgs",
        "alpha": None,
        "max_iter": 500,
        "cross_terms": True,
        "scale": False,
        "shading": True,
        "own_boundaries": False,
        "chart": "cost",
        "holdout": 0.25,
        "holdout_seed": 0,
        "threshold": 0.5,
    }
    assert np.flatnonzero(Training.of(scene).held)[:6].tolist() == [4, 5, 6, 7, 22, 23]


@pytest.mark.parametrize("name", ["v1-points.json", "v1-points.link"])
def test_the_version_1_scene_with_every_field_opens(name):
    data = (SAMPLES / name).read_bytes()
    scene = from_file(data) if name.endswith("json") else from_link_code(data.decode().strip())
    assert (scene.points.classes, scene.points.axes, scene.lesson) == (("是", "no"), ("âge", "<b>"), 2)
    assert (scene.view, scene.hand, scene.start) == (((-1, 5), (-2, 4)), ((-3, 1, 1),), ((0.5, 0, 0),))
    written = json.loads((SAMPLES / "v1-points.json").read_bytes())["settings"]
    assert len(written) == 13
    assert vars(scene.settings).items() >= written.items()
    plain = scene.with_settings({"optimizer": "newton", "holdout": 0})
    assert Training.of(plain).model.cost == pytest.approx(0.40572473)


def test_a_link_that_is_cut_or_mistyped_anywhere_is_refused_or_unchanged():
    code = to_link_code(opening_scene())
    for at in range(len(code)):
        with pytest.raises(DataError, match="cut off or mistyped"):
            from_link_code(code[:at])
        try:
            scene = from_link_code(code[:at] + "AB"[code[at] == "A"] + code[at + 1 :])
        except DataError:
            continue
        assert contents(scene) == contents(opening_scene())


def test_unpacking_is_bounded():
    code = link(b" " * (2 * scene_format.MAX_UNPACKED))
    assert len(code) < scene_format.MAX_LINK
    with pytest.raises(DataError, match="too big"):
        from_link_code(code)
    with pytest.raises(DataError, match="damaged"):
        from_link_code(link(b"[" * 100_000))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer"),
        ({"format": "other"}, "does not hold"),
        ({"settings": {"degree": 9999}}, "Degree must be"),
        ({"settings": {"lam": float("nan")}}, "λ must be"),
        ({"example": {"name": "../ring"}}, "Example must be"),
        ({"example": {"size": 10**9}}, "Points must be"),
        ({"view": [[1, 1], [0, 1]]}, "view"),
        ({"lesson": 11}, "lesson must be"),
        ({"points": {"x": [0], "y": [0], "label": [5]}}, "class that does not exist"),
        ({"points": {"x": [0], "y": [0], "label": [0.5]}}, "damaged"),
    ],
)
def test_a_wrong_field_is_named(change, message):
    with pytest.raises(DataError, match=message):
        from_document(json.loads((SAMPLES / "v1-points.json").read_bytes()) | change, "file")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "y", "label", "lam"]), inner),
    max_leaves=8,
)


@given(st.sampled_from(["example", "points", "classes", "axes", "settings", "view", "hand", "start", "lesson"]), JSON)
def test_any_value_in_any_field_gives_a_message_or_a_scene_that_can_be_saved(field, value):
    try:
        scene = from_document(json.loads((SAMPLES / "v1-points.json").read_bytes()) | {field: value}, "file")
    except DataError as error:
        assert str(error).startswith("This file")
    else:
        assert contents(from_file(to_file(scene))) == contents(scene)
