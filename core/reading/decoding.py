"""From bytes to text."""

import codecs
import re
from contextlib import suppress

from core.errors import DataError
from core.reading.limits import MAX_BYTES
from core.reading.wording import quoted

# The legacy encodings on offer, and what each is for. GB18030 includes GBK, and cp932 is Windows' Shift-JIS.
ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "gb18030": "Simplified Chinese (GBK)",
    "cp932": "Japanese (Shift-JIS)",
    "cp949": "Korean",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
}
_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def decode(data: bytes, encoding: str | None) -> tuple[bytes, str | None]:
    """The text as UTF-8 without a byte-order mark, and the file's encoding if that is a legacy one."""
    if encoding is None:
        import chardet

        found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=[*_CERTAIN, *ENCODINGS], compat_names=False)
        encoding = found["encoding"]
        if encoding is None:
            kind = "a picture" if str(found["mime_type"]).startswith("image/") else "not text"
            raise DataError(f"This file is {kind}. Give a text table, such as CSV, or an XLSX workbook.")
    try:
        name = codecs.lookup(encoding).name
        if name == "ascii" and data.isascii():
            return data, None
        text = data.decode(name).lstrip("\ufeff").encode(errors="replace")
    except UnicodeError as error:
        raise DataError(f"This file is not valid {encoding} text. Choose another encoding.") from error
    except (LookupError, ValueError) as error:
        raise DataError(f"There is no text encoding called {quoted(encoding)}.") from error
    return text, None if name in _CERTAIN else name


def encoding_previews(data: bytes) -> dict[str, str]:
    """For each offered encoding that can decode the file, its first non-ASCII names as they would read."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 30) if first else 0  # up to here, bytes and characters are one to one
    previews = {}
    for encoding in ENCODINGS:
        with suppress(UnicodeError):
            cells = re.split(r'[,;|"\t\r\n]', data.decode(encoding)[start : start + 4000])
            previews[encoding] = ", ".join(dict.fromkeys(cell.strip() for cell in cells if not cell.isascii()))[:60]
    return previews
