"""Streamlit widgets that follow the scene, however it was changed."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import streamlit as st

from playground.parts import redraw
from playground.settings import Spec
from playground.visit import Visit, current

T = TypeVar("T")


def following(name: str, value: T, apply: Callable[[Visit, T], None], options: object = None) -> dict[str, Any]:
    """The key and callback for a widget that shows `value`, and hands a new one to `apply`.

    When undo or a lesson changes the value, a new widget takes the old one's place. Setting the old one's state is not
    safe: a message already on its way from the browser would carry the old value, and look like the visitor's choice.
    """
    keys = st.session_state.setdefault("widget keys", {})
    key, offered = keys.get(name, (None, None))
    if key is None or offered != options or st.session_state.get(key, value) != value:
        key = f"{name}-{secrets.token_hex(3)}"
        keys[name] = key, options

    def changed() -> None:
        apply(current(), st.session_state[key])
        redraw()

    return {"key": key, "on_change": changed}


def pressing(apply: Callable[[Visit], None]) -> Callable[[], None]:
    """The callback for a button that changes the scene."""

    def pressed() -> None:
        apply(current())
        redraw()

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
