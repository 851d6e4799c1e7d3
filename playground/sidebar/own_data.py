"""Upload and paste, with an account of what was read and the pickers that read it differently."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from core.reading import ENCODINGS, Table, encoding_previews
from playground.opening import open_data, show_upload
from playground.text import in_markdown
from playground.upload import Upload
from playground.visit import Visit
from playground.widgets import choice, pressing

_ROLES = ("Across (x₁)", "Up (x₂)", "Label")


def own_data(visit: Visit) -> None:
    st.file_uploader(
        "Your own data",
        key="file",
        on_change=pressing(_open_file),
        help="A text table or an XLSX workbook with two columns of numbers and a label, or a scene file.",
    )
    # A form, so that the text is not sent again with every click on the board.
    with st.popover("Paste a table", icon=":material/content_paste:", width="stretch"):
        form = st.form("paste", clear_on_submit=True, border=False)
        form.text_area("Table", key="pasted", height=160, placeholder="x1, x2, label\n0.5, 1.2, yes\n…")
        form.form_submit_button("Use this table", on_click=pressing(_open_pasted), type="primary")
    upload = visit.upload
    if upload is not None:
        with st.container(key="reading", gap="small"):
            _account(upload)


def _open_file(visit: Visit) -> None:
    if (file := st.session_state["file"]) is None:
        visit.upload = None
    else:
        open_data(visit, file.name, file.getvalue())


def _open_pasted(visit: Visit) -> None:
    open_data(visit, "Pasted table", st.session_state["pasted"])


def _account(upload: Upload) -> None:
    if upload.error is not None:
        st.error(f"**{in_markdown(upload.name)}**: {in_markdown(upload.error)} Your points are unchanged.")
    if upload.notes:
        first, *others = map(in_markdown, upload.notes)
        st.caption(f"**{in_markdown(upload.name)}**: {first}")
        if others:
            st.warning("\n\n".join(others))
    if upload.readings is not None:
        _picker("How should the numbers be read?", upload.readings, upload.decimal, _with_decimal)
    if upload.table is not None and upload.columns is not None:
        _table_pickers(upload, upload.table)
        for role, (label, position) in enumerate(zip(_ROLES, upload.columns, strict=True)):
            _picker(label, dict(enumerate(upload.table.names)), position, partial(_with_column, role))


def _table_pickers(upload: Upload, table: Table) -> None:
    if len(table.sheets) > 1:
        sheets = {sheet: sheet for sheet in table.sheets}
        _picker("Sheet", sheets, table.sheet, lambda upload, sheet: upload.read(sheet=sheet))
    if table.encoding is not None and isinstance(upload.data, bytes):
        previews = encoding_previews(upload.data)
        language, names = ENCODINGS.get(table.encoding, table.encoding), previews.get(table.encoding, "")
        st.caption(f"This file is not Unicode. Taken as {in_markdown(language)}, it reads: {in_markdown(names)}")
        options = {encoding: f"{preview[:16]} · {ENCODINGS[encoding]}" for encoding, preview in previews.items()}
        _picker("Encoding", options, table.encoding, lambda upload, encoding: upload.read(encoding=encoding))


def _with_decimal(upload: Upload, mark: str) -> Upload:
    return replace(upload, decimal=mark).take()


def _with_column(role: int, upload: Upload, position: int) -> Upload:
    return upload.with_column(role, position)


def _picker(label: str, options: Mapping[Any, str], value: object, reread: Callable[[Upload, Any], Upload]) -> None:
    def apply(visit: Visit, chosen: object) -> None:
        if visit.upload is not None:
            show_upload(visit, reread(visit.upload, chosen))

    choice(label, options, value, apply)
