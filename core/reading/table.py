"""A table of text cells, with what is known about each column."""

import re
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.classes import identify
from core.errors import DataError
from core.reading.cells import Cells
from core.reading.header import find_header
from core.reading.limits import MAX_COLUMNS, MAX_LINES, MAX_ROWS, TooLarge, check_limit
from core.reading.names import is_export, says_code, says_identifier
from core.reading.numbers import is_missing, is_number, parse_numbers
from core.reading.separators import delimit, head_rows, usual_width
from core.reading.splitting import Grid, split
from core.reading.wording import counted, left_out, listed, quoted

_SAMPLE = 250  # rows from the top, and as many again from all over
_SUMMARY = re.compile(
    r"((grand )?totals?|sum|mean|average|median|min|max|count|sd|std"
    r"|summe|gesamt|mittelwert|moyenne|итого|合计|总计|合計|平均):?",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Column:
    """Cells, and what a sample of them shows."""

    title: str  # as in the file; empty if it has none
    cells: Cells
    size: int  # of the sample, without missing values
    distinct: int
    numeric: bool  # most values are numbers
    fractional: bool
    zero_one: bool
    identifier: bool
    marks: frozenset[str]  # the decimal marks that it proves


@dataclass(frozen=True, eq=False)
class Table:
    names: tuple[str, ...]  # unique
    columns: tuple[Column, ...]
    lines: Ints  # of the file, for each row
    delimiter: str
    notes: tuple[str, ...]
    encoding: str | None = None  # the legacy encoding that was assumed
    sheets: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def exported(self) -> bool:
        """Whether it is laid out as this program writes a table."""
        return is_export([column.title for column in self.columns]) and all(c.numeric for c in self.columns[:2])


def build_table(text: bytes, separator: str) -> Table:
    """The table in UTF-8 text whose every line ends with a line feed. It has two columns of numbers and one more."""
    if np.count_nonzero(np.frombuffer(text, np.uint8) == ord("\n")) > MAX_LINES:
        raise TooLarge(f"The table is over the limit of {MAX_ROWS:,} rows, or {MAX_LINES:,} with the empty ones.")
    text, delimiter = delimit(text, separator)
    rows = head_rows(text, delimiter)
    if usual_width(list(rows.values())) > MAX_COLUMNS:  # a spreadsheet can write thousands of empty columns
        text = b"\n".join(line.rstrip(delimiter.encode()) for line in text.split(b"\n"))
        rows = head_rows(text, delimiter)
        check_limit(usual_width(list(rows.values())), MAX_COLUMNS, "columns")
    header = find_header(rows, delimiter)
    grid = _without_summary(split(text, delimiter, header.width, header.start))
    titles = header.titles or ("",) * header.width
    used = [i for i, cells in enumerate(grid.columns) if titles[i] or cells.data.strip()]
    if not len(grid.lines) or not used:
        raise DataError(" ".join(["The table has no rows of data.", *grid.notes]))
    check_limit(used[-1] + 1 - used[0], MAX_COLUMNS, "columns")
    columns = tuple(
        _describe(titles[i], grid.columns[i], first=i == used[0], headed=bool(header.titles))
        for i in range(used[0], used[-1] + 1)
    )
    table = Table(_unique_names(columns), columns, grid.lines, delimiter, header.notes + grid.notes)
    _check_usable(table)
    return table


def _without_summary(grid: Grid) -> Grid:
    """Without the last rows if they start with a word such as "Total", which no other row does."""
    first, end = grid.columns[0], len(grid.lines)
    while end > 1 and _SUMMARY.fullmatch(word := first[end - 1].strip()) and first.data.count(word.encode()) == 1:
        end -= 1
    if end == len(grid.lines):
        return grid
    note = left_out(grid.lines[end:], f"{quoted(first[end])} sums up the rows above")
    return Grid([cells.take(np.arange(end)) for cells in grid.columns], grid.lines[:end], (*grid.notes, note))


def _describe(title: str, cells: Cells, *, first: bool, headed: bool) -> Column:
    if len(cells) > 2 * _SAMPLE:
        filled = np.flatnonzero(cells.lengths > 0)
        # A fixed stride could fall in step with labels that take turns.
        spread = np.unique(np.random.default_rng(0).integers(_SAMPLE, max(len(filled), _SAMPLE + 1), _SAMPLE))
        sample = cells.take(np.concatenate([filled[:_SAMPLE], filled[spread[spread < len(filled)]]]))
    else:
        sample = cells
    numbers = parse_numbers(sample)
    found = np.isfinite(numbers.values)
    values = numbers.values[found]
    others = [text for text in sample.take(np.flatnonzero(~found)).texts() if text.strip()]
    words = [text for text in others if not is_missing(text)]
    numeric = len(values) > 0 and len(values) >= len(words)
    if not numeric and len(set(words)) == 1:  # "None" beside "Some", or "-" beside "+", is a class and no gap
        words = others
    distinct = len(np.unique(values)) + (0 if numeric else len({identify(word)[0] for word in set(words)}))
    fractional = numeric and bool((values % 1).any())
    named_so = says_identifier(title) if title else headed and first
    whole = numeric and not fractional and len(values) >= 3 and values.min() >= 0
    counts = whole and (_counts_rows(values[:_SAMPLE], first=first) or _are_codes(values, title, first=first))
    return Column(
        title=title,
        cells=cells,
        size=len(values) + len(words),
        distinct=distinct,
        numeric=numeric,
        fractional=fractional,
        zero_one=numeric and distinct == 2 and bool(values.min() == 0 and values.max() == 1),
        identifier=counts or (named_so and not fractional),
        marks=numbers.marks if numeric else frozenset(),
    )


def _counts_rows(values: Floats, *, first: bool) -> bool:
    """Whether whole numbers look like row numbers, perhaps shuffled or with gaps."""
    count, span = len(values), float(np.ptp(values)) + 1
    if (np.diff(values) > 0).all():
        return span <= (20 if first else 1) * count
    return len(np.unique(values)) == count >= 10 and span <= 1.25 * count


def _are_codes(values: Floats, title: str, *, first: bool) -> bool:
    """Whether whole numbers seldom repeat, and are named like codes, or lead the table and are long."""
    if len(np.unique(values)) <= 0.9 * len(values):
        return False
    if title:
        return says_code(title) or (first and bool(values.min() >= max(100_000, 10 * np.ptp(values))))
    return first and len(values) >= 20 and bool(np.median(values) >= 500_000)


def _unique_names(columns: tuple[Column, ...]) -> tuple[str, ...]:
    names: dict[str, None] = {}
    for position, column in enumerate(columns, 1):
        name = column.title or f"Column {position}"
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return tuple(names)


def _check_usable(table: Table) -> None:
    numeric = sum(column.numeric for column in table.columns)
    if numeric < 2:
        examples = []
        for name, column in zip(table.names, table.columns, strict=True):
            if not column.numeric:
                cells = (column.cells[row] for row in range(min(len(column.cells), _SAMPLE)))
                word = next((cell for cell in cells if cell.strip() and not is_number(cell)), "")
                examples.append(f"{quoted(name)} " + (f"holds {quoted(word)}" if word else "is empty"))
        found = f"The table needs two columns of numbers, but has {numeric or 'none'}"
        raise DataError(f"{found}: {listed(examples)}." if examples else f"{found}.")
    if len(table.columns) < 3:
        raise DataError(f"The table has {counted(len(table.columns), 'column')}. It needs a third, with the labels.")
