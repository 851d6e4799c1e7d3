"""Streamlit widgets that follow the scene, however it was changed."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from playground.parts import redraw
from playground.settings import Spec
from playground.visit import Visit, current


def following[T](name: str, value: T, apply: Callable[[Visit, T], None], options: object = None) -> dict[str, Any]:
    """The key and callback for a widget that shows `value`, and hands a new one to `apply`.

    When undo or a lesson changes the value, a new widget takes the old one's place. A message already on its way from
    the browser may still carry the old widget's value, and Streamlit would take that for the visitor's choice.
    """
    widgets = st.session_state.setdefault("widgets", {})
    key, *shown = widgets.get(name, (None,))
    if shown != [value, options]:
        key = f"{name}-{secrets.token_hex(3)}"
        widgets[name] = key, value, options

    def changed() -> None:
        newest, known, _ = widgets[name]
        with current() as visit:
            if key == newest and (chosen := st.session_state[key]) != known:
                widgets[name] = key, chosen, options
                apply(visit, chosen)
            redraw(visit)

    return {"key": key, "on_change": changed}


def pressing(apply: Callable[[Visit], None]) -> Callable[[], None]:
    """The callback for a button that changes the scene."""

    def pressed() -> None:
        with current() as visit:
            apply(visit)
            redraw(visit)

    return pressed


def choice(
    label: str,
    options: Mapping[Any, str],
    value: object,
    apply: Callable[[Visit, Any], None],
    **look: Any,
) -> None:
    """A list to choose from. `options` gives each value's text."""
    index = list(options).index(value) if value in options else None

    def chosen(visit: Visit, option: object) -> None:
        if option is not None:
            apply(visit, option)

    bound = following(label, value, chosen, tuple(options.values()))
    st.selectbox(label, list(options), index, options.__getitem__, **bound, **look)


def control(spec: Spec, value: Any, apply: Callable[[Visit, Any], None], *, slider: bool = False, **look: Any) -> None:
    """The widget for a switch or a number in the settings table."""
    look |= {"help": spec.help, "value": value, **following(spec.label, value, apply)}
    if spec.kind is bool:
        st.toggle(spec.label, **look)
    elif slider:
        st.slider(spec.label, spec.kind(spec.low), spec.kind(spec.high), **look)
    else:
        st.number_input(spec.label, spec.kind(spec.low), spec.kind(spec.high), **look)


def setting_control(visit: Visit, name: str, **look: Any) -> None:
    settings = visit.scene.settings
    control(settings.specs()[name], getattr(settings, name), setter(name), **look)


def setter(name: str) -> Callable[[Visit, Any], None]:
    return lambda visit, value: visit.show(visit.scene.with_settings({name: value}))
