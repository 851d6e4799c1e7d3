"""What the app adds to Streamlit's server. The page is imported beside it, while the first browser loads Streamlit."""

from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache

import streamlit as st
from starlette.routing import BaseRoute
from streamlit.cli_util import open_browser
from streamlit.web.server.server_util import get_display_address, get_url

from playground import files, shortcut
from playground.sweeping import sweep_up_after_visitors


def routes() -> list[BaseRoute]:
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [*files.routes(base), shortcut.route(base)]


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    _page()
    sweep_up_after_visitors()
    if not st.get_option("server.headless"):  # Streamlit does this for a plain script only
        open_browser(get_url(_address()))
    yield


def show_page() -> None:
    _page().result()()


@cache
def _page() -> Future[Callable[[], None]]:
    return ThreadPoolExecutor(1, "imports").submit(_import_page)


def _import_page() -> Callable[[], None]:
    from core.threads import stay_on_one_thread
    from playground import page

    stay_on_one_thread()
    return page.show


def _address() -> str:
    public: str = st.get_option("browser.serverAddress")
    return public if public != "localhost" else get_display_address(st.get_option("server.address") or public)
