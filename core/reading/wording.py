"""Pieces of messages, bounded in length whatever the file holds."""

from collections.abc import Sequence

from core.arrays import Ints


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], total: int | None = None) -> str:
    """The first few of `total` items, as in "a, b and 7 more"."""
    shown = list(items[:5])
    if more := (total or len(items)) - len(shown):
        shown.append(f"{more:,} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def on_lines(lines: Ints) -> str:
    return f"line{'s' * (len(lines) > 1)} {listed([str(line) for line in lines[:5]], len(lines))}"


def left_out(lines: Ints, reason: str) -> str:
    return f"Left out {counted(len(lines), 'row')} ({on_lines(lines)}): {reason}."
