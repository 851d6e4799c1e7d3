"""A Streamlit server of our own, on a free local port."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

ROOT = Path(__file__).parent.parent
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run")
OURS = (*STREAMLIT_RUN, str(ROOT / "streamlit_app.py"))


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for_port(port: int, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.01)
    raise RuntimeError(f"{process.args!r} did not start listening.")


class Server:
    """Use it in a `with` block. It can be stopped and started again on the same port."""

    def __init__(self, command: Sequence[str] = OURS, *options: str, cwd: Path = ROOT) -> None:
        self.port, self.cwd = free_port(), cwd
        self.url = f"http://127.0.0.1:{self.port}/"
        self.command = [*command, f"--server.port={self.port}", "--server.address=127.0.0.1", "--server.headless=true"]
        self.command += options

    def start(self) -> None:
        self.process = subprocess.Popen(self.command, cwd=self.cwd, stdout=self._log, stderr=self._log)
        wait_for_port(self.port, self.process)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def new_output(self) -> str:
        """What the server has printed since this was last called."""
        return self._reader.read()

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory()
        path = Path(self._folder.name) / "log"
        self._log, self._reader = path.open("ab"), path.open(encoding="utf-8", errors="replace")
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        self._log.close()
        self._reader.close()
        self._folder.cleanup()
