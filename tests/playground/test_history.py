from dataclasses import replace

import numpy as np

from core import Points
from playground import history
from playground.board.edits import apply
from playground.settings import Recipe
from playground.visit import Visit


def add(visit, gesture=None):
    apply(visit, {"op": "add", "places": [[0.5, 0.5]], "label": 0, "gesture": gesture})


def test_undo_restores_what_the_step_changed_and_nothing_else():
    visit = Visit()
    opening = visit.scene
    visit.change(visit.scene.with_example(Recipe("exams")))
    loaded = visit.scene
    assert loaded.settings.scale
    apply(visit, {"op": "set", "name": "degree", "value": 7})
    apply(visit, {"op": "undo"})
    assert visit.scene == opening.with_settings({"degree": 7})
    apply(visit, {"op": "redo"})
    assert visit.scene == loaded.with_settings({"degree": 7})


def test_a_gesture_is_one_step_and_an_edit_ends_redo():
    visit = Visit()
    for gesture in ("a", "a", "b", "b", None, None):
        add(visit, gesture)
    sizes = []
    for _ in range(5):
        apply(visit, {"op": "undo"})
        sizes.append(len(visit.scene.points))
    assert sizes == [205, 204, 202, 200, 200]
    add(visit)
    assert visit.history.undone == []


def test_history_is_bounded_in_steps_and_in_points():
    visit = Visit()
    for _ in range(history.MAX_STEPS + 10):
        add(visit)
    assert len(visit.history.done) == history.MAX_STEPS
    visit.change(replace(visit.scene, points=Points(np.zeros((190_000, 2)), np.zeros(190_000, np.intp), ("A", "B"))))
    for _ in range(10):
        add(visit)
    assert 0 < sum(len(step.before.points) for step in visit.history.done) <= history.MAX_KEPT_POINTS


def test_weights_by_hand_go_when_the_features_change():
    visit = Visit()
    apply(visit, {"op": "hand", "value": True})
    add(visit)
    assert len(visit.scene.hand[0]) == 6
    apply(visit, {"op": "set", "name": "degree", "value": 3})
    assert visit.scene.hand is None
