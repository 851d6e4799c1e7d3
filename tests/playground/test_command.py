import pytest
from click.testing import CliRunner

from harness.server import ROOT
from playground.command import main


@pytest.fixture
def launches(monkeypatch, tmp_path):
    """What Streamlit is asked to run: its script, the script's arguments, and the options that are set."""
    calls = []

    def record(script, arguments, flag_options):
        calls.append(
            (script, arguments, {name: value for name, value in flag_options.items() if value not in (None, ())})
        )

    monkeypatch.setattr("streamlit.web.cli._main_run", record)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my points.csv").write_text("0,0,a\n1,1,b\n")
    return calls


def run(*arguments, **environment):
    return CliRunner().invoke(main, arguments, env=environment)


def test_it_runs_the_app_on_localhost_and_sets_nothing_else(launches):
    assert run().exit_code == 0
    assert launches == [(str(ROOT / "streamlit_app.py"), [], {"server_address": "localhost"})]


def test_a_flag_or_the_environment_gives_another_address(launches):
    run("--server.address", "127.0.0.2")
    run(STREAMLIT_SERVER_ADDRESS="127.0.0.3")
    run("--server.address=127.0.0.2", STREAMLIT_SERVER_ADDRESS="127.0.0.3")
    assert [options["server_address"] for *_, options in launches] == ["127.0.0.2", "127.0.0.3", "127.0.0.2"]


@pytest.mark.parametrize(
    "arguments", [("my points.csv", "--server.port", "9000"), ("--server.port", "9000", "my points.csv")]
)
def test_the_file_may_come_before_or_after_the_options(launches, tmp_path, arguments):
    run(*arguments)
    [(_, passed, options)] = launches
    assert passed == ["--open", str(tmp_path.resolve() / "my points.csv")]
    assert options["server_port"] == 9000


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["lost.csv"], "'lost.csv' does not exist"),
        (["."], "is a directory"),
        (["my points.csv", "more.csv"], "more.csv"),
        (["--colour", "red"], "No such option"),
        (["--server.port", "high"], "not a valid integer"),
    ],
)
def test_a_mistake_gets_a_message_and_no_server(launches, arguments, complaint):
    result = run(*arguments)
    assert (result.exit_code, launches) == (2, [])
    assert complaint in result.output


def test_ctrl_c_is_no_failure(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("streamlit.web.cli._main_run", interrupted)
    result = run()
    assert (result.exit_code, result.output) == (0, "")


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_the_help_is_short(launches, flag):
    lines = run(flag).output.splitlines()
    assert lines[0] == "Usage: logit-playground [OPTIONS] [FILE]"
    assert len(lines) < 12
    assert launches == []
