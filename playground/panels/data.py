"""The Data tab: the points as a table that can be edited.

Streamlit's table reports all its edits since it was made. So it keeps the points that it was made from, and every
report is applied to those. When anything else changes the points, a new table takes its place.
"""

import math
import secrets
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np
import pandas as pd
import streamlit as st

from core import DataError, Points
from core.reading.wording import counted
from playground.panels.rows import COLUMNS, is_complete, with_edits
from playground.text import in_markdown
from playground.visit import Visit
from playground.widgets import pressing

PAGE = 1000  # rows


@dataclass
class _Table:
    base: Points
    first: int  # the position of its top row
    edited: Points  # `base` with the table's edits
    key: str = field(default_factory=lambda: f"table-{secrets.token_hex(3)}")


@dataclass(frozen=True, eq=False)
class _Report:
    """How the last edit went. Each is different, so the tab follows even one that leaves the points as they were."""

    points: Points
    complaint: str | None


@dataclass
class _Editing:
    table: _Table | None = None
    report: _Report | None = None


def shows(visit: Visit) -> object:
    return visit.scene.points, bool(visit.history.done), bool(visit.history.undone), visit.own(_Editing).report


def draw(visit: Visit) -> None:
    points, first, editing = visit.scene.points, 0, visit.own(_Editing)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        undo = pressing(lambda visit: visit.show(visit.history.undo(visit.scene)))
        redo = pressing(lambda visit: visit.show(visit.history.redo(visit.scene)))
        st.button("Undo edit", on_click=undo, disabled=not visit.history.done)
        st.button("Redo edit", on_click=redo, disabled=not visit.history.undone)
        where = counted(len(points), "point")
        if (pages := math.ceil(len(points) / PAGE)) > 1:
            first = PAGE * (st.number_input(f"Page, of {pages}", 1, pages, key="data-page", width=150) - 1)
            where = f"Points {first + 1:,} to {min(first + PAGE, len(points)):,} of {len(points):,}"

    table = editing.table
    # Streamlit forgets a table's edits while another tab is open.
    if table is None or (table.edited, table.first) != (points, first) or table.key not in st.session_state:
        table = editing.table = _Table(points, first, points)
    with st.container(key="points"):
        _editor(table)
    if (report := editing.report) and report.points is points and report.complaint:
        st.error(in_markdown(report.complaint))
    elif not all(map(is_complete, st.session_state[table.key]["added_rows"])):
        st.info("A new row joins the board once it has both numbers and a class.")
    st.caption(f"{where}. Type in the last row to add one. To delete rows, tick them on the left and press Delete.")


def _editor(table: _Table) -> None:
    base, rows = table.base, slice(table.first, table.first + PAGE)
    names = pd.Series(np.array(base.classes, dtype=object)[base.labels[rows]], dtype="string")
    columns = [st.column_config.NumberColumn(name, format="%.10g", width=90) for name in base.axes]
    columns.append(st.column_config.SelectboxColumn("Class", options=base.classes, width=90))
    st.data_editor(
        pd.DataFrame(dict(zip(COLUMNS, (*base.xy[rows].T, names), strict=True))),
        column_config=dict(zip(COLUMNS, columns, strict=True)),
        num_rows="dynamic",
        height=390,
        placeholder="",
        key=table.key,
        on_change=pressing(partial(_edited, table)),
    )


def _edited(table: _Table, visit: Visit) -> None:
    editing, complaint = visit.own(_Editing), None
    try:
        if visit.scene.points is not table.edited:
            raise DataError("The board changed while you were typing.")
        points = with_edits(table.base, table.first, st.session_state[table.key])
        if not (np.array_equal(points.xy, table.edited.xy) and np.array_equal(points.labels, table.edited.labels)):
            table.edited = points
            visit.change(replace(visit.scene, points=points))
    except DataError as error:
        editing.table, complaint = None, f"{error} That edit was not made."
    editing.report = _Report(visit.scene.points, complaint)
