"""Tables as HTML, since Streamlit's own would load pandas. Every cell is text."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Cell:
    text: str
    hint: str = ""  # in small print, under the text
    kind: str = ""  # a class in panels.css
    share: float = 0.0  # how deep its colour is

    def html(self, tag: str, scope: str = "") -> str:
        heading = f' scope="{scope}"' if scope else ""
        look = f' class="{self.kind}" style="--share:{self.share:.2f}"' if self.kind else ""
        hint = f"<small>{escape(self.hint)}</small>" if self.hint else ""
        return f"<{tag}{heading}{look}>{escape(self.text)}{hint}</{tag}>"


Row = Sequence[Cell | str]


def table(head: Row, rows: Sequence[Row], caption: str = "") -> str:
    """The first cell of each row is its heading."""
    top = "".join(_cell(each).html("th", "col") for each in head)
    body = "".join(
        f"<tr>{_cell(name).html('th', 'row')}{''.join(_cell(each).html('td') for each in rest)}</tr>"
        for name, *rest in rows
    )
    title = f"<caption>{escape(caption)}</caption>" if caption else ""
    return f'<div class="lp-table" tabindex="0"><table>{title}<thead><tr>{top}</tr></thead>{body}</table></div>'


def _cell(cell: Cell | str) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell
