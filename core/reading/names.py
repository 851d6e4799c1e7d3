"""Names of columns and classes: what they say about a column, and how they stay text in a spreadsheet."""

import re
import unicodedata

from core.reading.numbers import is_missing, is_number

CLASS_TITLE = "class"
PREDICTED_TITLE = "predicted class"

_LABEL = re.compile(
    r"(class|label|target|outcome)(e?s)?|classe|clase|klasse|класс|метка|类别?|標籤|标签|ラベル|クラス", re.IGNORECASE
)
_KIND = re.compile(r"\b(class|label|target|outcome|response|result|category|group|type|kind|species|diagnosis)\b")
_ATTRIBUTE = re.compile(r"\b(sex|gender|age|year|month|day|fold|split|predicted|prediction)\b")
_IDENTIFIER = re.compile(
    r"\b(id|uid|idx|index|rownames?|unnamed)$|^(id|unnamed)\b|^(|row|no|nr|n°|obs|case|serial|row ?id|编号|序号|番号)$"
    r"|^(row|serial|case|sample|record|s|sl|sr) (no|number)$"
)


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def says_label(title: str) -> bool:
    return bool(_LABEL.fullmatch(title))


def hints_label(title: str) -> bool:
    return bool(_KIND.search(_words(title))) and not says_attribute(title)


def says_attribute(title: str) -> bool:
    """Whether a column of this name tends to have few values without being what is predicted."""
    return bool(_ATTRIBUTE.search(_words(title)))


def says_identifier(title: str) -> bool:
    words = _words(title)
    # "Body mass index" is a measurement.
    return bool(_IDENTIFIER.search(words)) and not (words.endswith(" index") and words != "row index")


def protect(name: str) -> str:
    """The name behind an apostrophe, if a spreadsheet or this reader would take it for anything but text."""
    return "'" + name if _is_fragile(name) else name


def unprotect(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_fragile(cell[1:]) else cell


def _is_fragile(name: str) -> bool:
    bare = name.lstrip("'").strip()
    if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?(e-[0-9]+)?", bare):
        return False
    return is_missing(bare) or is_number(bare) or bool(re.match(r"[-=+@#%]|//|\d+[-/:]\d", bare))


def _words(title: str) -> str:
    """`PassengerId` and `passenger_id` as `passenger id`."""
    return " ".join(re.findall(r"(?:[^\W_]|°)+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title))).lower()
