import re
from pathlib import Path

import playground


def test_no_style_sheet_matches_on_part_of_a_class_attribute():
    """Streamlit changes classes at every rerun, and such a selector makes the browser restyle the whole board."""
    sheets = {path.name: path.read_text("utf-8") for path in Path(playground.__file__).parent.rglob("*.css")}
    assert sheets
    assert [name for name, text in sheets.items() if re.search(r"\[class\b", text)] == []
