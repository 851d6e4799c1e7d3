"""The ways in: a path, a file, bytes or pasted text."""

import os
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from core.errors import DataError
from core.points import Points
from core.reading.decoding import decode
from core.reading.limits import MAX_BYTES, TooLarge, check_limit
from core.reading.separators import find_separator, with_line_feeds
from core.reading.table import Table, build_table
from core.reading.taking import Choice, find_name, take_points
from core.reading.unwrapping import unwrap
from core.reading.wording import quoted
from core.reading.workbook import OLD_OFFICE_START, ZIP_START, sheet_names, sheet_text

Source = str | os.PathLike[str] | bytes | BinaryIO


def read_points(
    source: Source,
    *,
    x: Choice = None,
    y: Choice = None,
    label: Choice = None,
    sheet: Choice = None,
    encoding: str | None = None,
    decimal: str | None = None,
) -> Points:
    """The points in a text table or an XLSX workbook. Columns and sheets go by name or by 0-based position."""
    table = read_table(_contents(source), sheet=sheet, encoding=encoding)
    return take_points(table, x=x, y=y, label=label, decimal=decimal).points


def read_table(data: bytes | str, *, sheet: Choice = None, encoding: str | None = None) -> Table:
    """The table in a file's bytes or in pasted text."""
    if isinstance(data, str):
        data, encoding = data[: MAX_BYTES + 1].encode(errors="replace"), "utf-8"
    check_limit(len(data), MAX_BYTES, "MB", "The file")
    if data.startswith(ZIP_START):
        return _read_workbook(data, sheet)
    if data.startswith(OLD_OFFICE_START):
        raise DataError("This is an old XLS workbook, or one with a password. Save it as XLSX or CSV, without one.")
    text, assumed = decode(data, encoding)
    text = with_line_feeds(text)
    return replace(_read_text(text), encoding=assumed)


def _read_text(text: bytes) -> Table:
    text = unwrap(text)
    return build_table(text, find_separator(text))


def _contents(source: Source) -> bytes:
    """Enough of the source to tell whether it is within the limit."""
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                return file.read(MAX_BYTES + 1)
        if source.seekable():  # an upload that was read before is at its end
            source.seek(0)
        return source.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        name = f" {quoted(Path(source).name)}" if isinstance(source, str | os.PathLike) else ""
        raise DataError(f"The file{name} cannot be read: {getattr(error, 'strerror', None) or error}.") from error


def _read_workbook(data: bytes, sheet: Choice) -> Table:
    sheets = sheet_names(data)
    problems = []
    for name in sheets if sheet is None else [sheets[find_name(sheets, sheet, "sheet")]]:
        try:
            text = sheet_text(data, name)
            table = build_table(text, "\t") if b"\t" in text else _read_text(text)
        except DataError as error:
            problems.append(f"Sheet {quoted(name)}: {error}".replace("The file is", "It is"))
            if isinstance(error, TooLarge):  # it is likely the one that was meant, so no other is put in its place
                raise TooLarge(problems[-1]) from error
        else:
            return replace(table, sheets=sheets, sheet=name)
    raise DataError(" ".join(problems[:3]) or "The workbook has no sheets.")
