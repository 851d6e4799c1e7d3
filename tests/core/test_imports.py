import ast
import subprocess
import sys
from pathlib import Path

import core

PACKAGE = Path(core.__file__).parent


def test_no_module_of_the_core_imports_the_page():
    imported = set()
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(str(node.module).split(".")[0])
    assert "numpy" in imported
    assert not imported & {"streamlit", "plotly", "playground", "sklearn", "glum"}


def test_heavy_libraries_load_only_when_they_are_used():
    script = """
import sys, core
heavy = lambda: print(sorted({"scipy.linalg", "scipy.optimize", "pandas", "streamlit", "plotly"} & set(sys.modules)))
heavy()
core.fit(core.example("ring"))
heavy()
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=PACKAGE.parent, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["[]", "['scipy.linalg']"]
