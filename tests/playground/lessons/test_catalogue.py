import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from core import DataError, Points
from playground.lessons import LESSONS, lesson_number, with_lesson
from playground.lessons.figures import cost_figure, sigmoid_figure
from playground.lessons.lesson import alike
from playground.scene import example_scene
from playground.scene_format import from_link_code, to_link_code
from playground.settings import Recipe
from playground.visit import Visit

OWN = example_scene(Recipe("spiral"), degree=5)
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)


@pytest.mark.parametrize("value", [0, 11, 1.5, "next", ""])
def test_there_are_lessons_one_to_ten_and_no_others(value):
    assert [lesson_number("1"), lesson_number("10")] == [1, len(LESSONS)]
    with pytest.raises(DataError, match="from 1 to 10"):
        lesson_number(value)


@given(st.lists(st.none() | st.integers(1, 10)))
def test_any_way_through_the_lessons_leads_back_to_the_visitors_scene(numbers):
    scene = OWN
    for number in numbers:
        scene = with_lesson(scene, number)
        assert scene.lesson == number
    assert with_lesson(scene, None) is OWN


@each_lesson
def test_every_scene_is_made_once_is_in_view_and_survives_a_link(lesson):
    assert lesson.scene() is lesson.scene()
    assert len(lesson.variations) == sum(len(each.buttons) for each in lesson.experiments)
    for scene in lesson.scene(), *lesson.variations.values():
        low, high = np.transpose(scene.view)
        assert np.all((low < scene.points.xy) & (scene.points.xy < high))
        assert alike(from_link_code(to_link_code(scene)), scene)


def test_scenes_are_alike_until_their_numbers_differ():
    scene = LESSONS[1].scene()
    assert alike(scene, scene.with_view_reset().with_settings({"shading": False, "chart": "distance"}))
    for points in replace(scene.points, xy=scene.points.xy + 1), scene.points.with_classes_reversed():
        assert not alike(scene, replace(scene, points=points))
    assert not alike(scene, replace(scene, hand=None))
    assert not alike(scene, scene.with_settings({"lam": 2}))


def test_the_figures_place_the_boards_own_points():
    scene = replace(LESSONS[3].scene(), hand=((-2, 1, 0.5),))
    z, y = scene.points.xy @ [1, 0.5] - 2, scene.points.labels
    on_sigmoid, on_costs = (draw(Visit(scene))["chart"]["traces"][-2:] for draw in (sigmoid_figure, cost_figure))
    for label in 0, 1:
        h = expit(z[y == label])
        assert [on_sigmoid[label][axis] for axis in "xy"] == pytest.approx(np.array([z[y == label], h]))
        assert [on_costs[label][axis] for axis in "xy"] == pytest.approx(np.array([h, -np.log(h if label else 1 - h)]))


@pytest.mark.parametrize("live", [block for lesson in LESSONS for block in lesson.text if callable(block)])
@pytest.mark.parametrize(
    "scene",
    [
        OWN.with_data(Points.from_arrays([], [])),
        OWN.with_data(Points.from_arrays([[1, 2]], ["a"])),
        OWN.with_data(Points(np.eye(2), np.array([0, 2]), tuple("abc"))),
        example_scene(Recipe("air")),
        example_scene(Recipe("spiral", 5000), degree=1),
        example_scene(Recipe("exams"), scale=False, optimizer="gd", alpha=1e6, degree=12),
    ],
    ids=["empty", "one class", "an empty class", "five classes", "many points", "diverged"],
)
def test_what_follows_the_board_copes_with_any_board(live, scene):
    shown = json.dumps(live(Visit(scene)), allow_nan=False)
    assert "nan" not in shown
    assert "L = 0.000*" not in shown
