"""Getting our JavaScript, and the plotly.js inside the installed `plotly` package, to the browser without a CDN."""

import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component

MODULES = Path(__file__).parent / "board" / "js"
PLOTLY = Path(str(getattr(find_spec("plotly"), "origin", ""))).with_name("package_data") / "plotly.min.js"

# Streamlit sends a component's inline code again with every update, so this only fetches the real modules.
_LOADER = """
const base = new URL(location.pathname.replace(/\\/?$/, "/component/"), location.href);
const loaded = (window.logitPlayground ??= {});
loaded.plotly ??= fetch(new URL("%(plotly)s/plotly.min.js", base), { cache: "force-cache" })
  .then((response) => response.blob())
  .then((code) => new Promise((onload) => document.head.append(
    Object.assign(document.createElement("script"), { src: URL.createObjectURL(code), onload }))));
export default async (component) => {
  loaded["%(module)s"] ??= (await Promise.all([import(new URL("%(folder)s/%(module)s", base)), loaded.plotly]))[0];
  const data = JSON.parse(new TextDecoder().decode(component.data));
  if (data !== null) loaded["%(module)s"].default({ ...component, data });
};
"""


def mount(module: str, data: object, *, key: str, **callbacks: Any) -> None:
    """Show an ES module's default export, which is called again whenever `data` or the theme changes."""
    # As bytes, because Streamlit imports pandas to look at a dict.
    _component(module)(data=json.dumps(data, allow_nan=False).encode(), key=key, **callbacks)


@contextmanager
def browser_loading_the_board() -> Iterator[None]:
    """Have the browser fetch the board's code, which takes about as long as a new server's imports inside the block."""
    slot = st.empty()
    with slot:
        mount("main.js", None, key="preload")
    yield
    slot.empty()


@cache
def _component(module: str) -> Callable[..., object]:
    names = {"module": module, "folder": _served(MODULES, "*.js"), "plotly": _served(PLOTLY.parent, PLOTLY.name)}
    return st.components.v2.component(module.removesuffix(".js"), js=_LOADER % names, isolate_styles=False)


@cache
def _served(folder: Path, pattern: str) -> str:
    """Serve a folder, under a name that changes with its contents so that browsers may keep it."""
    version = zlib.crc32(b"".join(path.read_bytes() for path in sorted(folder.glob(pattern))))
    return declare_component(f"{folder.name}-{version:x}", path=folder).name
