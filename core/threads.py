"""Keeping linear algebra on one thread. A fit's matrices are small, and threads spend longer waiting than working."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController


@contextmanager
def one_thread() -> Iterator[None]:
    # Only what this call changed is put back, so fits that overlap in time cannot leave the limit on.
    changed = [(library, threads) for library in _libraries() if (threads := library.num_threads or 1) > 1]
    for library, _ in changed:
        library.set_num_threads(1)
    try:
        yield
    finally:
        for library, threads in changed:
            library.set_num_threads(threads)


def stay_on_one_thread() -> None:
    """For a server, whose other visitors need the other cores."""
    for library in _libraries():
        library.set_num_threads(1)


@cache
def _libraries() -> list[Any]:
    import scipy.linalg  # noqa: F401  (it brings a BLAS of its own, which must be loaded to be found)

    return list(ThreadpoolController().select(user_api="blas").lib_controllers)
