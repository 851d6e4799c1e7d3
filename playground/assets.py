"""Showing one of our ES modules on the page."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

import streamlit as st

from playground.files import ADDRESSES, MODULES, PLOTLY

# Streamlit sends a component's inline code again with every update, so this only fetches the real modules.
_LOADER = """
const load = (address) => import(new URL(location.pathname.replace(/\\/?$/, "/") + address, location.href));
const loaded = (window.logitPlayground ??= {});
export default async (component) => {
  loaded["%(module)s"] ??= (await Promise.all([load("%(address)s"), load("%(plotly)s")]))[0];
  loaded["%(module)s"].default({ ...component, data: JSON.parse(new TextDecoder().decode(component.data)) });
};
"""


def mount(module: str, data: object, *, key: str, **callbacks: Any) -> None:
    """Show an ES module's default export, which is called again whenever `data` or the theme changes."""
    # As bytes, because Streamlit imports pandas to look at a dict.
    _component(module)(data=json.dumps(data, allow_nan=False).encode(), key=key, **callbacks)


@cache
def _component(module: str) -> Callable[..., object]:
    loader = _LOADER % {"module": module, "address": ADDRESSES[MODULES / module], "plotly": ADDRESSES[PLOTLY]}
    return st.components.v2.component(module.removesuffix(".js"), js=loader, isolate_styles=False)
