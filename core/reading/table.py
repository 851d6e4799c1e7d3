"""A table of text cells, with what is known about each column."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.classes import identify
from core.errors import DataError
from core.reading.cells import Cells
from core.reading.header import find_header
from core.reading.limits import MAX_COLUMNS, check_limit
from core.reading.names import says_identifier
from core.reading.numbers import is_missing, is_number, parse_numbers
from core.reading.separators import delimit, head_rows
from core.reading.splitting import split
from core.reading.wording import counted, listed, quoted

_SAMPLE = 250  # rows from the top, and as many again from all over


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


def build_table(text: bytes, separator: str) -> Table:
    """The table in UTF-8 text whose every line ends with a line feed. It has two columns of numbers and one more."""
    text, delimiter = delimit(text, separator)
    header = find_header(head_rows(text, delimiter), delimiter)
    grid = split(text, delimiter, header.width, header.start)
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


def _describe(title: str, cells: Cells, *, first: bool, headed: bool) -> Column:
    if len(cells) > 2 * _SAMPLE:
        filled = np.flatnonzero(cells.lengths)
        # A fixed stride could fall in step with labels that take turns.
        spread = np.unique(np.random.default_rng(0).integers(_SAMPLE, max(len(filled), _SAMPLE + 1), _SAMPLE))
        sample = cells.take(np.concatenate([filled[:_SAMPLE], filled[spread[spread < len(filled)]]]))
    else:
        sample = cells
    numbers = parse_numbers(sample)
    found = np.isfinite(numbers.values)
    values = numbers.values[found]
    words = [word for word in sample.take(np.flatnonzero(~found)).texts() if not is_missing(word)]
    numeric = len(values) > 0 and len(values) >= len(words)
    distinct = len(np.unique(values)) + (0 if numeric else len({identify(word)[0] for word in set(words)}))
    fractional = numeric and bool((values % 1).any())
    named_so = says_identifier(title) if title else headed and first
    counts = numeric and not fractional and _counts_rows(values[:_SAMPLE], first=first, headed=headed)
    return Column(
        title=title,
        cells=cells,
        size=len(values) + len(words),
        distinct=distinct,
        numeric=numeric,
        fractional=fractional,
        zero_one=numeric and distinct == 2 and (values.min(), values.max()) == (0, 1),
        identifier=counts or (named_so and not fractional),
        marks=numbers.marks if numeric else frozenset(),
    )


def _counts_rows(values: Floats, *, first: bool, headed: bool) -> bool:
    """Whether whole numbers look like row numbers, perhaps shuffled or with gaps, or like long codes."""
    count, distinct = len(values), len(np.unique(values))
    if count < 3 or values.min() < 0:
        return False
    if first and not headed and count >= 20 and distinct > 0.9 * count and np.median(values) >= 500_000:
        return True
    span = float(np.ptp(values)) + 1
    if (np.diff(values) > 0).all():
        return span <= (20 if first else 1) * count
    return distinct == count >= 10 and span <= 1.25 * count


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
