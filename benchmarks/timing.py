"""Timing rivals in turns, and printing the results."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from time import perf_counter

MOST_ROUNDS = 200


def medians(calls: Sequence[Callable[[], object]], rounds: int = 5, seconds: float = 0.0) -> list[float]:
    """The median milliseconds of each call. They take turns, so that a busy machine slows them alike.

    There are at least `rounds` turns each, and more until `seconds` have passed.
    """
    times: list[list[float]] = [[] for _ in calls]
    end = perf_counter() + seconds
    while len(times[0]) < rounds or (perf_counter() < end and len(times[0]) < MOST_ROUNDS):
        for call, record in zip(calls, times, strict=True):
            start = perf_counter()
            call()
            record.append(1000 * (perf_counter() - start))
    return [statistics.median(record) for record in times]


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table that also lines up in a terminal."""
    lines = [list(columns), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for line in lines:
        print("|", " | ".join(map(str.rjust, line, widths, strict=True)), "|", flush=True)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:#.3g}"
    return f"{value:,}" if isinstance(value, int) else str(value)
