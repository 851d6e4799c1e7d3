"""Tables that arrive inside something else: the brackets of a matrix, or one pair of quotation marks a line."""

import re

from core.errors import DataError

_MARKUP = re.compile(rb'\s*+(?:<(?:\?xml|!doctype|svg|html|table)\b|\[?\s*+\{\s*+")', re.IGNORECASE)
_MATRIX_START = re.compile(rb"\s*+(?:\w+ *= *)?(?:(?:np\.)?array\()?(?=\[[\s\[(]*+[-+.\d])")
_MATRIX_END = re.compile(rb"\][\s);]*\Z")
_ROW_END = re.compile(rb"(?:[\])],?|;) *+\n?")
_QUOTED_LINES = re.compile(rb'(?:"(?:[^"\n]|"")*+"\n++)++')


def unwrap(text: bytes) -> bytes:
    """The lines of the table itself. The text must end with a line feed."""
    if _MARKUP.match(text):
        raise DataError("This file is a web page, a drawing or JSON, not a table. Save the table as CSV or XLSX.")
    if (start := _MATRIX_START.match(text)) and _MATRIX_END.search(text[-100:]):  # from NumPy, Python or Octave
        return _ROW_END.sub(b"\n", text[start.end() :]).translate(None, b"[('")
    if _QUOTED_LINES.fullmatch(text):  # a spreadsheet took each line for one cell
        return b"\n".join(line[1:-1] for line in text.split(b"\n")).replace(b'""', b'"')
    return text
