"""The address bar: what it asks the page to show, and keeping it in step with the scene."""

from dataclasses import replace

import streamlit as st

from core import DataError
from playground.lessons import LESSONS, lesson_number, with_lesson
from playground.parts import part
from playground.scene import Scene
from playground.scene_format import from_link_code
from playground.settings import Settings
from playground.visit import Visit

WRITTEN = ("degree", "lam", "optimizer")  # any setting is read from the address, but only these are kept there
CONTROLS = ("tools", "sliders", "cost", "playback")  # of the board; `controls=` names those to show
_OURS = ("s", "lesson", *Settings.specs())


def has_moved(visit: Visit) -> bool:
    return _asked() != visit.address


def follow_address(visit: Visit) -> None:
    """Open what the address asks for, if it has changed. A part that is wrong is reported, and the rest still holds."""
    if not has_moved(visit):
        return
    asked, scene, notices = _asked(), visit.scene, []
    if visit.address is not None:  # the browser's back or forward button: what the address no longer says is undone
        scene = _defaults_restored(scene if "lesson" in asked else with_lesson(scene, None))
    for name, value in asked.items():
        try:
            scene = _with_parameter(scene, name, value)
        except DataError as error:
            notices.append(str(error) if name == "s" else f"The address's “{name}” was ignored. {error}")
    (visit.show if scene.points is visit.scene.points else visit.change)(scene)
    visit.address, visit.addressed, visit.notices = asked, visit.scene, tuple(notices)


def hidden_controls() -> list[str]:
    asked = st.query_params.get("controls")
    return [] if asked is None else [name for name in CONTROLS if name not in asked.split(",")]


def _wanted(visit: Visit) -> dict[str, str] | None:
    """The address stays as it was given until the scene changes. Points never go into it."""
    scene = visit.scene
    if scene == visit.addressed or visit.is_embedded:
        return visit.address
    defaults = _defaults_restored(scene).settings
    changed = {name: value for name in WRITTEN if (value := getattr(scene.settings, name)) != getattr(defaults, name)}
    named = {"lesson": scene.lesson, **changed}
    return {name: str(value).removesuffix(".0") for name, value in named.items() if value is not None}


@part("address", _wanted)
def address_bar(visit: Visit) -> None:
    wanted = _wanted(visit)
    if wanted is not None and wanted != visit.address:
        others = {name: value for name, value in st.query_params.items() if name not in _OURS}
        st.query_params.from_dict(others | wanted)
        visit.address, visit.addressed = wanted, visit.scene


def _asked() -> dict[str, str]:
    return {name: st.query_params[name] for name in _OURS if name in st.query_params}


def _with_parameter(scene: Scene, name: str, value: str) -> Scene:
    if name == "s":
        linked = from_link_code(value)
        return linked if linked.lesson is None else replace(linked, aside=with_lesson(scene, None))
    if name == "lesson":
        number = lesson_number(value)
        return scene if number == scene.lesson else with_lesson(scene, number)
    return scene.with_settings({name: value})


def _defaults_restored(scene: Scene) -> Scene:
    defaults = Settings() if scene.lesson is None else LESSONS[scene.lesson - 1].scene().settings
    return scene.with_settings({name: getattr(defaults, name) for name in WRITTEN})
