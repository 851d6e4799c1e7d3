"""The open lesson's text, beside the board."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from playground.chart import charts
from playground.lessons import LESSONS, with_lesson
from playground.lessons.lesson import Experiment, Lesson, alike
from playground.panels import open_tab
from playground.parts import part
from playground.scene import Scene
from playground.visit import Visit
from playground.widgets import pressing


def _shows(visit: Visit) -> object:
    if (number := visit.scene.lesson) is None:
        return None
    lesson = LESSONS[number - 1]
    follows_board = any(map(callable, lesson.text))
    on_board = [alike(visit.scene, scene) for scene in _scenes(lesson)]
    return number, on_board, follows_board and (visit.training, visit.scene.hand)


@part("lesson", _shows)
def lesson_column(visit: Visit) -> None:
    if (number := visit.scene.lesson) is None:
        return
    lesson = LESSONS[number - 1]
    with st.container(key="lesson"):
        _steps(number)
        st.subheader(f"{number}\\. {lesson.title}", anchor=False)
        # The inner one scrolls. It is a new element for each lesson, which therefore starts at its top.
        with st.container(key="lesson-text"), st.container(key=f"lesson-{number}"):
            for block in lesson.text:
                if isinstance(shown := block(visit) if callable(block) else block, str):
                    st.markdown(shown)
                else:
                    charts(shown, key=f"lesson-figure-{number}")
            for index, experiment in enumerate(lesson.experiments):
                with st.container(key="try-in-tab" if experiment.tab else f"try-{index}"):
                    _experiment(visit.scene, number, experiment)
        if not any(alike(visit.scene, scene) for scene in _scenes(lesson)):
            with st.container(key="lesson-edited"):
                st.markdown("You changed the board, so its numbers may differ from the text's.")


def _experiment(on_board: Scene, number: int, experiment: Experiment) -> None:
    for label in experiment.buttons:
        scene = LESSONS[number - 1].variations[label]
        is_on = alike(on_board, scene) and not experiment.tab
        st.button(label, on_click=_showing(number, scene, experiment.tab), type="primary" if is_on else "secondary")
    st.markdown(experiment.text)


def _steps(number: int) -> None:
    """At the top, where they stay under the pointer as the board's height changes from lesson to lesson."""
    with st.container(key="lesson-steps", horizontal=True, horizontal_alignment="distribute", wrap=False):
        st.button("Back", on_click=_opening(number - 1), disabled=number == 1)
        st.button("Start over", on_click=_opening(number), type="tertiary")
        st.button("My points", on_click=_opening(None), type="tertiary")
        st.button("Next", on_click=_opening(number + 1), disabled=number == len(LESSONS), type="primary")


def _scenes(lesson: Lesson) -> list[Scene]:
    return [lesson.scene(), *lesson.variations.values()]


def _opening(number: int | None) -> Callable[[], None]:
    return pressing(lambda visit: visit.change(with_lesson(visit.scene, number)))


def _showing(number: int, scene: Scene, tab: str | None) -> Callable[[], None]:
    def show(visit: Visit) -> None:
        visit.change(replace(scene, lesson=number, aside=with_lesson(visit.scene, None)))
        if tab:
            open_tab(visit, tab)

    return pressing(show)
