"""Which columns a person would take for the two inputs and the label."""

import re

from core.classes import MAX_CLASSES
from core.reading.names import says_attribute, says_grouping, says_identifier, says_label, says_outcome
from core.reading.table import Column, Table


def guess_columns(
    table: Table, *, x: int | None = None, y: int | None = None, label: int | None = None
) -> tuple[int, int, int]:
    """The positions of the two inputs and of the label. Those that are given stay, and the rest fit around them."""
    columns = table.columns
    free = [i for i in range(len(columns)) if i not in (x, y, label)]
    wanted = [x, y].count(None)
    if label is None and table.exported and 2 in free:
        label = 2
    elif label is None:
        numeric = sum(columns[i].numeric for i in free)
        leaves_inputs = [i for i in free if numeric - columns[i].numeric >= wanted] or free
        telling = [i for i, column in enumerate(columns) if _tells_something(column)] or [0]
        label = max(leaves_inputs, key=lambda i: _label_rank(columns, i, first=i <= telling[0], last=i >= telling[-1]))
    # A column of words comes last, but it can be chosen, so that the refusal names it.
    inputs = sorted((i for i in free if i != label), key=lambda i: () if table.exported else _input_rank(columns[i]))
    chosen = iter(sorted(inputs[:wanted]))
    return next(chosen) if x is None else x, next(chosen) if y is None else y, label


def _tells_something(column: Column) -> bool:
    """Whether it is more than an id, a constant, free text, or a side note such as the year."""
    few = column.distinct <= MAX_CLASSES
    aside = says_attribute(column.title) if few else not column.numeric
    return column.distinct > 1 and not column.identifier and not aside


def _input_rank(column: Column) -> tuple[bool, ...]:
    """Lower is better."""
    coded = not column.fractional and column.distinct <= min(MAX_CLASSES, column.size / 3)
    return (
        not column.numeric,
        column.distinct == 1,
        column.identifier,
        column.identifier and says_identifier(column.title),
        not re.fullmatch(r"[xy]|x[ _]?\d+|x[₁₂]", column.title.lower()),
        coded and column.distinct == 2,
        coded,
    )


def _label_rank(columns: tuple[Column, ...], position: int, *, first: bool, last: bool) -> tuple[int, ...]:
    """Higher is better, and each test counts only between columns that tie on all before it."""
    column = columns[position]
    title, distinct = column.title, column.distinct
    few = 2 <= distinct <= MAX_CLASSES
    repeats = distinct <= max(2, column.size / 2)
    # In a small table every column has few values.
    clear = few and repeats and (not column.numeric or distinct <= max(3, column.size / 5))
    lone_class = distinct <= 1 and position == len(columns) - 1 == 2
    is_y = title.lower() == "y" and repeats and not any(other.title.lower() == "x" for other in columns)
    # The last column is the usual place. It yields to a named 0/1 column only if it looks like one more attribute.
    usual = last and (distinct == 2 or (not column.numeric and len(columns) <= 4))
    return (
        says_label(title) and (repeats or few) and (distinct > 1 or lone_class),
        (few and not column.identifier) or lone_class,
        not column.fractional,
        few and (says_outcome(title) or is_y),
        clear,
        not says_attribute(title),
        0 if clear else -distinct if few or lone_class else repeats,
        not column.numeric or distinct <= 5,
        first or last,
        usual or (column.zero_one and bool(title) and (first or last)),
        says_grouping(title),
        not column.numeric or distinct == 2,
        last,
        distinct == 2,
        -position,
    )
