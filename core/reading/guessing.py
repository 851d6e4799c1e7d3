"""Which columns a person would take for the two inputs and the label."""

from core.classes import MAX_CLASSES
from core.errors import DataError
from core.reading.names import CLASS_TITLE, PREDICTED_TITLE, hints_label, says_attribute, says_label
from core.reading.table import Column, Table


def guess_columns(
    table: Table, *, x: int | None = None, y: int | None = None, label: int | None = None
) -> tuple[int, int, int]:
    """The positions of the two inputs and of the label. Those that are given stay, and the rest fit around them."""
    columns = table.columns
    free = [i for i in range(len(columns)) if i not in (x, y, label)]
    wanted = [x, y].count(None)
    exported = is_export(table)
    if label is None:
        numeric = sum(columns[i].numeric for i in free)
        leaves_inputs = [i for i in free if numeric - columns[i].numeric >= wanted] or free
        label = 2 if exported and 2 in free else max(leaves_inputs, key=lambda i: _label_rank(columns, i))
    inputs = [i for i in free if i != label and columns[i].numeric]
    if len(inputs) < wanted:
        others = [i for i in free if i != label and not columns[i].numeric]
        inputs += others  # so that the refusal can name the column that has no numbers
    elif not exported:
        inputs.sort(key=lambda i: _input_rank(columns[i]))
    if len(inputs) < wanted:
        raise DataError("The table needs two columns of numbers besides the labels.")
    chosen = iter(sorted(inputs[:wanted]))
    return next(chosen) if x is None else x, next(chosen) if y is None else y, label


def is_export(table: Table) -> bool:
    """Whether the table is laid out as this program writes one, with the inputs first whatever they hold."""
    titles = [column.title for column in table.columns]
    return titles[2:4] in ([CLASS_TITLE], [CLASS_TITLE, PREDICTED_TITLE]) and all(c.numeric for c in table.columns[:2])


def _input_rank(column: Column) -> tuple[bool, ...]:
    """Lower is better."""
    coded = not column.fractional and column.distinct <= min(MAX_CLASSES, column.size / 3)
    return column.distinct == 1, column.identifier, coded and column.distinct == 2, coded


def _label_rank(columns: tuple[Column, ...], position: int) -> tuple[int, ...]:
    """Higher is better, and each test counts only between columns that tie on all before it."""
    column = columns[position]
    repeats = column.distinct <= max(2, column.size / 2)
    few = 2 <= column.distinct <= MAX_CLASSES
    # In a small table every column has few values.
    clear = few and repeats and (not column.numeric or column.distinct <= max(3, column.size / 5))
    is_y = column.title.lower() == "y" and not any(other.title.lower() == "x" for other in columns)
    before = [other for other in columns[:position] if not other.identifier and other.distinct > 1]
    last = not any(other.distinct > 1 for other in columns[position + 1 :])
    lone_class = column.distinct <= 1 and position == len(columns) - 1 == 2
    return (
        says_label(column.title) and (repeats or few) and (column.distinct > 1 or lone_class),
        (few and not column.identifier) or lone_class,
        not column.fractional,
        few and (hints_label(column.title) or (is_y and repeats)),
        clear,
        not says_attribute(column.title),
        0 if clear or not column.distinct else -column.distinct if few or lone_class else repeats,
        last or not before,
        column.zero_one and bool(column.title) and len(columns) > 4,
        last,
        -position,
    )
