"""Stopping a command, in real processes."""

import contextlib
import os
import select
import signal
import subprocess
import sys
import urllib.request

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs signals and a pseudo-terminal")

# Under spawn, a worker imports the main script afresh. This one stays there until it is stopped.
SLOW_TO_IMPORT = """
import multiprocessing, sys, time
from scorpion._cli import main

if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    sys.exit(main(["survey", "999999", "--jobs", "1"]))
print("importing", multiprocessing.current_process().pid, "now", flush=True)
time.sleep(0.2)
print("unharmed", flush=True)
time.sleep(60)
"""


class Session:
    """A command in a terminal and a process group of its own."""

    def __init__(self, *arguments):
        self.keyboard, terminal = os.openpty()
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            **dict.fromkeys(["stdin", "stdout", "stderr"], terminal),
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(terminal)

    def read(self, until=None):
        """Up to a text; or else to the end, which comes when no process holds the terminal."""
        shown = b""
        while until is None or until.encode() not in shown:
            assert select.select([self.keyboard], [], [], 30)[0], shown
            try:
                more = os.read(self.keyboard, 4096)
            except OSError:
                more = b""
            if not more:
                assert until is None, shown
                break
            shown += more
        return shown.decode()

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        if failure:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self.keyboard)


@pytest.mark.parametrize(
    ("line", "sign"),
    [("play 1", "> "), ("survey 999999", "% of"), ("web --port 0 --no-browser", "Ctrl-C")],
)
def test_ctrl_c(line, sign):
    with Session("-m", "scorpion", *line.split()) as session:
        session.read(sign)
        session.press_ctrl_c()
        with contextlib.suppress(OSError):  # readline misses a signal just after its prompt
            os.write(session.keyboard, b"\n")
        said = session.read()
        assert "scorpion: interrupted" in said and "Traceback" not in said
        assert session.process.wait() == 130


@pytest.mark.parametrize("flags", [[], ["--no-browser"]])
def test_web_says_its_address_first_and_opens_a_browser_there(monkeypatch, flags):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with Session("-m", "scorpion", "web", "--port", "0", *flags) as session:
        said = session.read("Ctrl-C" if flags else "opened http")
        address = said.splitlines()[0].split()[-1]
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
            assert page.headers.get_content_type() == "text/html"
        session.press_ctrl_c()
        assert (f"opened {address}" in said + session.read()) == (not flags)


@pytest.mark.parametrize(("name", "code"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_a_surveys_workers_end_with_it(name, code):
    with Session("-m", "scorpion", "survey", "999999", "--jobs", "2") as session:
        session.read("% of")
        session.process.send_signal(getattr(signal, name))
        assert "Traceback" not in session.read()
        assert session.process.wait() == code


def test_ctrl_c_while_a_worker_is_still_importing(tmp_path):
    (tmp_path / "slow.py").write_text(SLOW_TO_IMPORT)
    with Session(tmp_path / "slow.py") as session:
        os.kill(int(session.read("now").split()[1]), signal.SIGINT)  # it may get the signal first
        session.read("unharmed")
        session.press_ctrl_c()
        assert session.read().split() == ["scorpion:", "interrupted"]
