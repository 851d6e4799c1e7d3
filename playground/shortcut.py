"""A WebSocket of the board's own, on which Python answers without a rerun.

After every rerun the browser renders the whole Streamlit page, which costs it more than painting the fit. Where a
proxy does not let this socket through, the same requests go by reruns.
"""

import math
from contextlib import suppress
from typing import Any, Protocol
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from starlette.responses import Response
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

ADDRESS = "api/board"  # relative to the page


class Answering(Protocol):
    def answer(self, request: Any) -> str: ...


# By session name, a secret that only the visitor's own page is told.
channels: WeakValueDictionary[str, Answering] = WeakValueDictionary()
_threads = CapacityLimiter(math.inf)  # one for each request, so that nobody queues behind others' long fits


def route(base: str) -> WebSocketRoute:
    return WebSocketRoute(f"{base}/{ADDRESS}", _converse)


async def _converse(socket: WebSocket) -> None:
    session = socket.headers.get("sec-websocket-protocol", "")  # not in the address, which proxies write to their logs
    if (channel := channels.get(session)) is None:
        await socket.send_denial_response(Response(status_code=404))  # deploy/nginx.conf then tries another replica
        return
    await socket.accept(session)
    with suppress(WebSocketDisconnect):
        async for request in socket.iter_json():
            await socket.send_text(await to_thread.run_sync(channel.answer, request, limiter=_threads))
