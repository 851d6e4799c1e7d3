"""Serving our JavaScript, and the plotly.js inside the installed `plotly` package, so that no CDN is needed."""

import gzip
import zlib
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

MODULES = Path(__file__).parent / "board" / "js"
PLOTLY = Path(str(getattr(find_spec("plotly"), "origin", ""))).with_name("package_data") / "plotly.min.js"
_INDEX = Path(st.__file__).with_name("static") / "index.html"

# Chromium compiles all of a script that starts with this on another thread, instead of holding up the page.
_COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"


def _addresses(*paths: Path) -> dict[Path, str]:
    """Relative to the page, in a folder whose name changes with the contents, so that browsers may keep them."""
    version = zlib.crc32(b"".join(path.read_bytes() for path in paths))
    return {path: f"api/{version:x}/{path.name}" for path in paths}


ADDRESSES = _addresses(PLOTLY) | _addresses(*sorted(MODULES.glob("*.js")))


def routes(base: str) -> list[Route]:
    scripts = [Route(f"{base}/{address}", partial(_script, path)) for path, address in ADDRESSES.items()]
    return [Route(f"{base}/", _index), *scripts]


def _index(_request: Request) -> Response:
    """Streamlit's own page, made to fetch our scripts beside its own instead of after the first run."""
    tags = [f'<script type="module" async src="{ADDRESSES[PLOTLY]}"></script>']
    tags += [f'<link rel="modulepreload" href="{address}">' for path, address in ADDRESSES.items() if path != PLOTLY]
    page = _INDEX.read_text("utf-8").replace("</head>", f"{''.join(tags)}</head>")
    return HTMLResponse(page, headers={"Cache-Control": "no-cache"})


def _script(path: Path, _request: Request) -> Response:
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Content-Encoding": "gzip"}
    return Response(_compressed(path), media_type="text/javascript", headers=headers)


@cache
def _compressed(path: Path) -> bytes:
    """Once, where Streamlit's middleware would spend a tenth of a second on plotly.js for every visitor."""
    return gzip.compress(_COMPILE_HINT + path.read_bytes(), compresslevel=5)
