"""A browser's WebSockets: one speaks protobuf as Streamlit's own front end does, and one is the board's shortcut."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

MAX_CACHED_AGE = 2  # runs for which the browser keeps a large message that is not used again
_FINISHED = (ForwardMsg.FINISHED_SUCCESSFULLY, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)


@dataclass
class Connection:
    url: str
    query: str
    group: asyncio.TaskGroup
    on_element: Callable[[ForwardMsg], None] = lambda _: None
    runs: int = 0  # that have finished
    is_running: bool = False
    _page: str = ""
    _fragments: tuple[str, ...] = ()  # of the current run; none for the whole page
    _widgets: dict[tuple[int, ...], WidgetState] = field(default_factory=dict)  # by place on the page
    _cached: dict[str, tuple[ForwardMsg, int]] = field(default_factory=dict)  # by hash, with its age
    _outbox: asyncio.Queue[bytes] = field(default_factory=asyncio.Queue)
    _news: asyncio.Event = field(default_factory=asyncio.Event)
    _tasks: list[asyncio.Task[None]] = field(default_factory=list)

    def rerun(self, *changed: WidgetState, fragment: str = "") -> None:
        """Ask for a run. Every widget's value goes with it, changed or not."""
        message = BackMsg()
        request = message.rerun_script
        request.query_string, request.page_script_hash, request.fragment_id = self.query, self._page, fragment
        request.widget_states.widgets.extend([*self._widgets.values(), *changed])
        request.cached_message_hashes.extend(self._cached)
        context = request.context_info
        context.url, context.locale, context.timezone, context.color_scheme = self.url, "en-US", "UTC", "light"
        self._outbox.put_nowait(message.SerializeToString())

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            self._news.clear()
            await self._news.wait()

    async def open_shortcut(
        self, address: str, session: str, on_reply: Callable[[bytes], None]
    ) -> Callable[[str], None]:
        """Gives the function that sends a request."""
        outbox: asyncio.Queue[str] = asyncio.Queue()
        self._attend(await _opened(self.url + address, session), outbox, on_reply)
        return outbox.put_nowait

    def _attend(self, socket: ClientConnection, outbox: asyncio.Queue[Any], receive: Callable[[bytes], None]) -> None:
        async def write() -> None:
            async with socket:
                while True:
                    await socket.send(await outbox.get())

        async def read() -> None:
            while True:
                receive(await socket.recv(decode=False))
                self._news.set()

        self._tasks += self.group.create_task(read()), self.group.create_task(write())

    def _receive(self, frame: bytes) -> None:
        message = ForwardMsg.FromString(frame)
        place = tuple(message.metadata.delta_path)
        if message.ref_hash:
            message = self._cached[message.ref_hash][0]
        if message.metadata.cacheable:
            self._cached[message.hash] = message, 0
        match message.WhichOneof("type"):
            case "new_session":
                self._page = message.new_session.page_script_hash
                self._fragments = tuple(message.metadata.run.fragment_ids)
            case "session_status_changed":
                self.is_running = message.session_status_changed.script_is_running
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "script_finished" if message.script_finished in _FINISHED:
                self.runs += 1
                self._age_cache()
            case "delta" if kind := message.delta.new_element.WhichOneof("type"):
                element = getattr(message.delta.new_element, kind)
                if kind == "exception":
                    raise RuntimeError(f"The app raised {element.type}: {element.message}")
                self._widgets.pop(place, None)
                if (value := _untouched_value(kind, element)) and not element.form_id:
                    self._widgets[place] = WidgetState(id=element.id, **value)
                self.on_element(message)

    def _age_cache(self) -> None:
        for key, (message, age) in list(self._cached.items()):
            if not self._fragments or message.delta.fragment_id in self._fragments:
                self._cached[key] = message, age + 1
                if age >= MAX_CACHED_AGE:
                    del self._cached[key]


@asynccontextmanager
async def connected(url: str, query: str = "") -> AsyncIterator[Connection]:
    """If the connection breaks, or the app raises an error, so does the block."""
    async with asyncio.TaskGroup() as group:
        connection = Connection(url, query, group)
        connection._attend(await _opened(f"{url}_stcore/stream", "streamlit"), connection._outbox, connection._receive)
        yield connection
        for task in connection._tasks:
            task.cancel()


async def _opened(url: str, protocol: str) -> ClientConnection:
    address, protocols = url.replace("http", "ws", 1), [Subprotocol(protocol)]
    return await connect(
        address, subprotocols=protocols, max_size=None, open_timeout=60, ping_interval=None, proxy=None
    )


def _untouched_value(kind: str, widget: Any) -> dict[str, Any] | None:
    """What the browser reports for a widget that the visitor leaves alone."""
    match kind:
        case "checkbox":
            return {"bool_value": widget.default}
        case "slider":
            return {"double_array_value": {"data": widget.default}}
        case "number_input" if widget.HasField("default"):
            is_whole = widget.data_type == widget.INT
            return {"int_value": int(widget.default)} if is_whole else {"double_value": widget.default}
        case "selectbox" | "radio" if widget.HasField("default"):
            return {"string_value": widget.options[widget.default]}
        case "button_group":
            return {"string_array_value": {"data": [widget.options[chosen].content for chosen in widget.default]}}
        case "file_uploader":
            return {"file_uploader_state_value": {}}
    return None
