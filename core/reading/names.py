"""Names of columns and classes: what they say about a column, and how they stay text in a spreadsheet."""

import re
import unicodedata
from collections.abc import Sequence

from core.reading.numbers import is_missing, is_number

CLASS_TITLE = "class"
PREDICTED_TITLE = "predicted class"

_LABEL = re.compile(
    r"(class|label|target|outcome)(e?s)?|classe|clase|klasse|класс|метка|类别?|標籤|标签|ラベル|クラス", re.IGNORECASE
)
_OUTCOME = re.compile(r"\b(class|label|target|outcome|response|result|species|diagnosis|cluster)\b")
_GROUPING = re.compile(r"\b(category|group|type|kind|status)\b")
_ATTRIBUTE = re.compile(
    r"\b(sex|gender|(fe)?male|age|fold|split|predicted|prediction)\b|\b(year|month|day|set|train)$|^(year|month|day)\b"
)
_IDENTIFIER = re.compile(
    r"\b(id|uid|idx|rownames?|unnamed)$|^(id|unnamed)\b|^(|row|no|nr|n°|obs|case|serial|编号|序号|番号)$"
    r"|^(row ?)?(index|id)$|^row names?$|^(row|serial|case|sample|record|s|sl|sr) (no|number)$"
)
_CODE = re.compile(r"(\b(no|nr|number|code)\.?|[a-z]{4}id|nummer|[#号號])$")


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def says_label(title: str) -> bool:
    return bool(_LABEL.fullmatch(title))


def says_outcome(title: str) -> bool:
    return bool(_OUTCOME.search(_words(title))) and not says_attribute(title)


def says_grouping(title: str) -> bool:
    return bool(_GROUPING.search(_words(title)))


def says_attribute(title: str) -> bool:
    """Whether a column of this name tends to have few values without being what is predicted."""
    return bool(_ATTRIBUTE.search(_words(title)))


def says_identifier(title: str) -> bool:
    return bool(_IDENTIFIER.search(_words(title)))


def says_code(title: str) -> bool:
    """Whether this may name an id, as "Student no." does. It may also name a count, so the values must agree."""
    return bool(_CODE.search(_words(title)) or _CODE.search(title))


def is_export(titles: Sequence[str]) -> bool:
    """Whether these are the titles that this program writes, with the inputs first whatever they hold."""
    return list(titles[2:4]) in ([CLASS_TITLE], [CLASS_TITLE, PREDICTED_TITLE])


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
