"""What separates the lines and the cells of a text table."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

import numpy as np

from core.errors import DataError
from core.reading.limits import HEAD_LINES, MAX_COLUMNS, check_limit
from core.reading.numbers import is_number

SPACES = " "  # any run of spaces and tabs
WIDE_SPACES = "  "  # a tab or at least two spaces, so that a name may hold one
_CANDIDATES = ("\t", ";", "|", ",", "，", SPACES, WIDE_SPACES)  # of two that do equally well, the first wins
_HEAD_ROWS = 100  # not counting comments and empty rows
_HEAD_BYTES = 150_000
_BLOCK = 100_000  # bytes at a time, which stay in the processor's cache

Rows = dict[int, list[str]]  # by the number of the line on which each starts


def find_separator(text: bytes) -> str:
    head = _head(text)
    if stated := re.match(rb'"?sep=([\t;|,:])"?[;,]*\n', head):
        return stated[1].decode()
    present = [s for s in _CANDIDATES if s.encode() in head or (s == SPACES and b"\t" in head)]
    if len(present) < 2:
        return present[0] if present else ","
    return max(present, key=lambda separator: _score(head_rows(*delimit(head, separator))))


def with_line_feeds(text: bytes) -> bytes:
    """The text with a line feed, and nothing else, at the end of every line."""
    if b"\r" in text:
        without = text.replace(b"\r", b"")  # far quicker than replacing pairs
        only_pairs = _count_pairs(text, b"\r\n") == len(text) - len(without)
        text = without if only_pairs else text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return text if text.endswith(b"\n") else text + b"\n"


def delimit(text: bytes, separator: str) -> tuple[bytes, str]:
    """The text in the form that a CSV parser takes, and the one character that then ends a cell."""
    if separator == "，":
        text, separator = text.replace(separator.encode(), b","), ","
    if separator != ";" and all(line.endswith(b";") for line in text[:2000].split(b"\n")[:-1] or [b""]):
        text = re.sub(rb"(?<!;);++\n", b"\n", text)  # Excel pads a table that it took for one column
    if separator not in (SPACES, WIDE_SPACES):
        if _count_pairs(text, b' "'):  # a quotation mark counts only right after the separator
            text = re.sub(re.escape(separator.encode()) + rb' ++"(?!")', separator.encode() + b'"', text)
        return text, separator
    if separator == WIDE_SPACES:
        text, separator = text.replace(b"  ", b"\t").replace(b"\t ", b"\t").replace(b" \t", b"\t"), "\t"
    else:
        text = text.replace(b"\t", b" ")
    gap = separator.encode()
    raw = np.frombuffer(b"\n" + text, np.uint8)
    spare = (raw[1:] == ord(gap)) & ((raw[:-1] == ord(gap)) | (raw[:-1] == ord("\n")))
    if spare.any():
        text = raw[1:][~spare].tobytes()
    return text.replace(gap + b"\n", b"\n") if _count_pairs(text, gap + b"\n") else text, separator


def head_rows(text: bytes, delimiter: str) -> Rows:
    """The first rows that are not empty."""
    reader = csv.reader(io.StringIO(_head(text).decode(errors="ignore")), delimiter=delimiter)
    rows: Rows = {}
    line = 1
    with suppress(csv.Error):  # a cell of absurd length ends the sample
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                rows[line] = cells
            line = reader.line_num + 1
    return rows


def looks_like_data(row: list[str]) -> bool:
    return len(list(islice(filter(is_number, row), 2))) == 2


def usual_width(rows: list[list[str]]) -> int:
    """The commonest length of the rows, and of several the last to appear."""
    return Counter(len(row) for row in reversed(rows)).most_common(1)[0][0] if rows else 0


def _count_pairs(text: bytes, pair: bytes) -> int:
    """As `text.count(pair)`, but several times as fast."""
    if pair[:1] not in text:
        return 0
    raw = np.frombuffer(text, np.uint8)
    blocks = (raw[start : start + _BLOCK + 1] for start in range(0, len(raw), _BLOCK))
    return sum(int(np.count_nonzero((block[:-1] == pair[0]) & (block[1:] == pair[1]))) for block in blocks)


def _head(text: bytes) -> bytes:
    """The first lines: enough to get past the titles, but fewer where they are long."""
    end = lines = 0
    for line in islice(re.finditer(rb"[^\n]+\n", text), HEAD_LINES):
        if lines == _HEAD_ROWS or (line.end() > _HEAD_BYTES and lines >= 4):
            break
        if len(line[0]) > _HEAD_BYTES:
            gaps = max(line[0].count(separator.encode()) for separator in "\t;|, ")
            check_limit(gaps, MAX_COLUMNS, "columns")
            raise DataError("This file has a very long line, so it is not a table of points.")
        end, lines = line.end(), lines + (line[0].strip(b"\t;|, \n")[:1] not in (b"", b"#", b"%"))
    return text[:end]


def _score(sample: Rows) -> tuple[int, int]:
    """How many rows with numbers split cleanly into the same number of cells, and failing that how many rows do."""
    rows = list(sample.values())
    data = [row for row in rows if looks_like_data(row)]
    width = usual_width(data or rows)
    above = rows[: rows.index(data[0])][-1:] if data else []
    clean = [row for row in above + data if len(row) == width and not any(map(_is_miscut, row[:30]))]
    return len(clean) if data else 0, sum(len(row) == width > 1 for row in rows)


def _is_miscut(cell: str) -> bool:
    """Whether a cell runs from one number to another, or the start of a quoted neighbour."""
    parts = cell.split()
    return ',"' in cell or (len(parts) > 1 and is_number(parts[0]) and is_number(parts[-1]) and not is_number(cell))
