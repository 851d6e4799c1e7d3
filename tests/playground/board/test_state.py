import base64
import json
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import Points
from playground.board.edits import apply
from playground.board.picture import SHADES, frames
from playground.board.state import describe, probe
from playground.scene import example_scene, opening_scene
from playground.settings import Recipe
from playground.visit import Visit


def unpacked(text, dtype):
    return np.frombuffer(base64.b64decode(text), dtype)


@settings(max_examples=60)
@given(
    rows=st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3), st.integers(0, 2)), max_size=12),
    unit=st.sampled_from([1e-90, 1e-3, 1, 1e4, 1e90]),
    origin=st.sampled_from([0, 2020, 1.7e9]),
    chosen=st.fixed_dictionaries(
        {
            "degree": st.sampled_from([1, 2, 12]),
            "lam": st.sampled_from([0, 1, 1e9]),
            "optimizer": st.sampled_from(["gd", "lbfgs", "newton"]),
            "alpha": st.sampled_from([None, 1e6]),
            "scale": st.booleans(),
            "chart": st.sampled_from(["cost", "distance"]),
            "holdout": st.sampled_from([0, 0.5]),
            "max_iter": st.just(30),
        }
    ),
    by_hand=st.booleans(),
)
def test_any_scene_is_described_without_a_nan(rows, unit, origin, chosen, by_hand):
    table = np.array(rows).reshape(-1, 3)
    points = Points.from_arrays(table[:, :2] * unit + origin, table[:, 2])
    visit = Visit(opening_scene().with_data(points).with_settings(chosen))
    apply(visit, {"op": "hand", "value": by_hand})
    state = describe(visit)
    json.dumps(state, allow_nan=False)
    said = " ".join([*state["status"]["facts"], *state["notes"], *probe(visit, origin, origin, None)])
    assert "nan" not in said.lower().split()
    assert state["fit"] or state["notes"]


def test_the_shading_is_the_right_way_up():
    points = Points.from_arrays([(-1, -1), (1, -1), (-1, 1), (1, 1)], [0, 0, 0, 1])
    visit = Visit(opening_scene().with_data(points).with_settings({"degree": 1, "lam": 0.01}))
    cells = unpacked(describe(visit)["fit"]["picture"]["shading"], "u1").reshape(96, 96) // SHADES
    assert (cells[0, -1], cells[0, 0], cells[-1, -1], cells[-1, 0]) == (1, 0, 0, 0)


@pytest.mark.parametrize("optimizer", ["newton", "gd"])
def test_playback_lasts_five_seconds_and_stops_on_every_iteration(optimizer):
    visit = Visit(example_scene(Recipe("moons"), optimizer=optimizer, max_iter=60))
    run, model = frames(visit), visit.training.model
    pictures = json.loads(zlib.decompress(base64.b64decode(run["pictures"])))
    assert len(run["pace"]) == 300
    assert [pictures[stop]["iteration"] for stop in run["stops"]] == list(range(model.iterations + 1))
    assert [pictures[stop]["height"] for stop in run["stops"]] == model.costs.tolist()
