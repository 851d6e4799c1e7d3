import json
from xml.etree import ElementTree

import numpy as np

from playground.chart import figure
from playground.panels.tables import Cell, table


def test_a_figure_is_strict_json_with_gaps_for_what_is_not_finite():
    trace = {"x": np.arange(2), "y": (np.float64("nan"), 1.5), "z": np.array([[np.inf, 2.0]])}
    sent = json.loads(json.dumps(figure([trace], {"n": np.int64(3)}, height=100, label="A"), allow_nan=False))["chart"]
    assert sent["traces"] == [{"x": [0, 1], "y": [None, 1.5], "z": [[None, 2]]}] and sent["layout"] == {"n": 3}


def test_whatever_is_in_a_table_stays_text():
    name = '<b>"R&D"</b>'
    root = ElementTree.fromstring(table([name], [[name, Cell(name, name, "lp-right")]], name))
    assert list(root.itertext()) == [name] * 5
