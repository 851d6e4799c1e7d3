"""Giving memory back after visitors leave.

Streamlit drops an expired session only when another visitor disconnects, and it then waits in a reference cycle for a
full garbage collection, which config.toml turns off after reruns. What survives ours is frozen until the next, so
that Python's own collections do not hold everybody up to walk through the libraries again and again.
"""

import ctypes
import gc
import platform
import time
from threading import Thread
from typing import Any

from streamlit import runtime

EVERY = 10.0  # seconds


def sweep_up_after_visitors() -> None:
    if runtime.exists():
        Thread(target=_sweep, args=[runtime.get_instance()._session_mgr], daemon=True).start()


def _sweep(manager: Any) -> None:
    known: set[str] = set()
    while True:
        with manager._storage_lock:
            manager._session_storage._cache.expire()
            kept = {each.session.id for each in manager.list_sessions()}
        if kept != known:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        if known - kept and platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # it would keep the freed undo steps' memory for itself
        known = kept
        time.sleep(EVERY)
