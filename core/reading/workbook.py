"""From an XLSX workbook to the text of its sheets, so that one set of rules serves both."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

from core.errors import DataError
from core.reading.limits import HEAD_LINES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, MEGABYTE, check_limit

ZIP_START = b"PK\x03\x04"
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb""" r=["']([A-Za-z]+)(\d+)["'][^<>]{0,200}+(?<!/)>""")


def sheet_names(data: bytes) -> tuple[str, ...]:
    """The names of the sheets, with the hidden ones last."""
    with _opened(data) as archive:
        return tuple(_sheet_parts(archive))


def sheet_text(data: bytes, name: str) -> bytes:
    """A sheet as tab-separated text, with one line for each of its rows."""
    from python_calamine import CalamineWorkbook

    with _opened(data) as archive:
        _check_extent(archive, _sheet_parts(archive)[name])
        sheet = CalamineWorkbook.from_filelike(io.BytesIO(data)).get_sheet_by_name(name, load_merged_cells=False)
        text = io.StringIO()
        if sheet.width == 1:  # the lines of a text table, each in one cell
            text.writelines(_text(row[-1]) + "\n" for row in sheet.iter_rows())
        elif sheet.start:
            csv.writer(text, delimiter="\t", lineterminator="\n").writerows(map(_text, r) for r in sheet.iter_rows())
        return text.getvalue().encode()


@contextmanager
def _opened(data: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                raise DataError("This file is an archive, but not an XLSX workbook. Save the table as XLSX or CSV.")
            unpacked = sum(part.file_size for part in archive.infolist())
            check_limit(unpacked, MAX_UNPACKED_BYTES, "MB", "The workbook, once unpacked,")
            yield archive
    except DataError, KeyboardInterrupt, SystemExit:
        raise
    except BaseException as error:  # three libraries fail in many ways, and a panic in Rust is not an Exception
        raise DataError("The workbook is damaged. Open it and save it again, as XLSX or CSV.") from error


def _sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).findall("{*}sheets/{*}sheet")
    parts = {}
    for sheet in sorted(sheets, key=lambda sheet: sheet.get("state", "visible") != "visible"):
        target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
        parts[sheet.attrib["name"]] = str(PurePosixPath("/xl", target.removeprefix("xl/")))[1:]
    return parts


def _check_extent(archive: zipfile.ZipFile, part: str) -> None:
    """Calamine allocates the whole rectangle around the filled cells, so one far-away cell could exhaust memory."""
    height = width = rows = 0
    with archive.open(part) as stream:
        tail = b""
        while block := stream.read(MEGABYTE):
            xml, tail = tail + block, block[-250:]
            if cells := _FILLED_CELL.findall(xml):
                letters, numbers = (set(found) for found in zip(*cells, strict=True))
                height, width = max(height, *map(int, numbers)), max(width, *map(_column_number, letters))
                rows += len(numbers) - 1
            elif pieces := re.split(rb"<(?:\w+:)?row\b", xml)[1:]:  # cells may leave their place to be counted
                counts = [piece.count(b"c>") - piece.count(b"<c>") for piece in pieces]
                if any(counts):
                    rows += sum(map(bool, counts)) - 1
                    stated = map(int, re.findall(rb' r="(\d+)"', xml))
                    height, width = max(height, rows, *stated), max(width, *counts)
            check_limit(rows - HEAD_LINES, MAX_ROWS, "rows")  # roughly: the exact count comes with the text
            check_limit(width, MAX_COLUMNS, "columns", "The sheet, up to its farthest cell,")
            check_limit(height * width, MAX_CELLS, "cells", "The sheet, up to its farthest cell,")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper()[-5:])))


def _text(value: Any) -> str:
    if not isinstance(value, float):
        return " ".join(str(value).split())
    text = repr(value).removesuffix(".0")
    return text + "0" if text[-4:-3] == "." else text  # 1.2340 cannot be taken for thousands
