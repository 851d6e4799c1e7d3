"""The sidebar: lesson, data, optimizer and the rarer switches."""

from dataclasses import replace
from typing import Any

import streamlit as st

from core import EXAMPLES, DataError
from playground.lessons import LESSONS, with_lesson
from playground.parts import part
from playground.settings import Recipe, Settings
from playground.sidebar.own_data import own_data
from playground.text import in_markdown
from playground.visit import Visit
from playground.widgets import choice, control, following, pressing, setter, setting_control

_SHORT_NAMES = {"gd": "GD", "cg": "CG", "bfgs": "BFGS", "lbfgs": "L-BFGS", "newton": "Newton"}
_SWITCHES = ("cross_terms", "scale", "shading")


def _shows(visit: Visit) -> object:
    scene = visit.scene
    settings = [getattr(scene.settings, name) for name in ("optimizer", "alpha", "max_iter", *_SWITCHES)]
    return scene.lesson, scene.recipe, scene.points.classes, visit.upload, settings


@part("sidebar", _shows, waits=True)
def sidebar(visit: Visit) -> None:
    choice(
        "Lesson",
        {0: "Free play"} | {number: f"{number}. {lesson.title}" for number, lesson in enumerate(LESSONS, 1)},
        visit.scene.lesson or 0,
        lambda visit, number: visit.change(with_lesson(visit.scene, number or None)),
        help="Your own points are kept, and come back with Free play.",
    )
    _examples(visit.scene.recipe)
    own_data(visit)
    _positive_class(visit)
    _optimizer(visit)
    for name in _SWITCHES:
        setting_control(visit, name)


def _examples(recipe: Recipe | None) -> None:
    def drawing_with(name: str) -> Any:
        def draw(visit: Visit, value: object) -> None:
            visit.change(visit.scene.with_example((visit.scene.recipe or Recipe()).with_values({name: value})))
            visit.upload = None

        return draw

    choice(
        "Example",
        {name: example.title for name, example in EXAMPLES.items()},
        recipe and recipe.name,
        drawing_with("name"),
        placeholder="Choose an example",
        help=Recipe.specs()["name"].help,
    )
    if recipe is None:
        return
    st.caption(EXAMPLES[recipe.name].about)
    if EXAMPLES[recipe.name].draw is not None:
        with st.expander("Size and noise"):
            specs = Recipe.specs()
            control(specs["size"], recipe.size, drawing_with("size"), step=50)
            control(specs["noise"], recipe.noise, drawing_with("noise"), slider=True, step=0.05)
            control(specs["seed"], recipe.seed, drawing_with("seed"))


def _positive_class(visit: Visit) -> None:
    def swap(visit: Visit) -> None:
        visit.change(replace(visit.scene, points=visit.scene.points.with_classes_reversed(), hand=None, start=None))

    if len(classes := visit.scene.points.classes) == 2:
        with st.container(horizontal=True, vertical_alignment="center", gap="small", wrap=False):
            st.caption(f"Positive class: **{in_markdown(classes[1])}**", width="stretch")
            st.button("Swap classes", on_click=pressing(swap), type="tertiary", help="Make the other class y = 1.")


def _optimizer(visit: Visit) -> None:
    settings, spec = visit.scene.settings, Settings.specs()["optimizer"]
    st.pills(
        spec.label,
        spec.choices,
        default=settings.optimizer,
        required=True,
        format_func=_SHORT_NAMES.__getitem__,
        help=f"{spec.help} GD is gradient descent, and CG conjugate gradient.",
        **following(spec.label, settings.optimizer, setter("optimizer")),
    )
    if settings.optimizer == "gd":
        _learning_rate(settings.alpha)
    setting_control(visit, "max_iter", step=100)


def _learning_rate(alpha: float | None) -> None:
    """Typed, because useful values span many powers of ten."""
    spec = Settings.specs()["alpha"]
    shown = "" if alpha is None else f"{alpha:.12g}"

    def apply(visit: Visit, typed: str) -> None:
        try:
            setter("alpha")(visit, typed.strip() or None)
        except DataError as error:
            st.session_state["alpha error"] = str(error)

    st.text_input(spec.label, shown, help=spec.help, placeholder="automatic", **following(spec.label, shown, apply))
    if error := st.session_state.pop("alpha error", None):
        st.error(in_markdown(error))
