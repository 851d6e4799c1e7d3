"""Click, drag and upload in Firefox. Playwright cannot drive a stock one, so firefox.js does it with Puppeteer."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import core

TABLE = [[1, 1, 0], [2, 1, 0], [2, 3, 1], [3, 3, 1], [1, 2, 1]]


@pytest.fixture(scope="module")
def seen(server, tmp_path_factory):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    assert firefox, "These tests need Firefox. `make test` installs it."
    file = tmp_path_factory.mktemp("firefox") / "points.csv"
    np.savetxt(file, TABLE, "%d", ",")
    driver = Path(__file__).with_name("firefox.js")
    done = subprocess.run(["node", driver, firefox, server.url, file], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_click_adds_a_point_there(seen):
    assert seen["clicked"]["points"][-1][:2] == pytest.approx([0.25, 0.5], abs=0.01)


def test_a_drag_moves_that_point_alone(seen):
    assert seen["dragged"]["points"][-1][:2] == pytest.approx([-0.5, -0.25], abs=0.01)
    assert seen["dragged"]["points"][:-1] == seen["clicked"]["points"][:-1]


def test_an_upload_replaces_the_points(seen):
    assert seen["uploaded"]["points"] == TABLE


@pytest.mark.parametrize("step", ["clicked", "dragged", "uploaded"])
def test_the_fit_on_show_is_that_of_the_points(seen, step):
    table = np.array(seen[step]["points"])
    cost = core.fit(core.Points.from_arrays(table[:, :2], table[:, 2])).cost
    shown = float(seen[step]["status"].partition("J ")[2][:6])
    assert shown == pytest.approx(cost, abs=1e-4)
    assert seen[step]["vertices"] > 10


def test_no_script_fails(seen):
    assert seen["errors"] == []
