"""Headless Chromium for the tests that need a browser. They skip when it is missing.

A test module imports the `browser` fixture and sets ``pytestmark = NEEDS_BROWSER``.
Set SCORPION_SCREENSHOTS to a folder to keep pictures of what was tested.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import running

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
NEEDS_BROWSER = [
    pytest.mark.skipif(not CHROMIUM, reason="no Chromium is on the PATH"),
    pytest.mark.xdist_group("browser"),
]
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "device_scale_factor": 2}


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: Playwright holds an event loop, and other tests need their own.
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def served(folder, policy=None):
    """The address of a folder's files on this machine, under a content policy if one is given."""

    class Files(SimpleHTTPRequestHandler):
        def end_headers(self):
            if policy:
                self.send_header("Content-Security-Policy", policy)
            super().end_headers()

        def log_message(self, *message):
            pass

    with running(ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))) as server:
        yield f"http://127.0.0.1:{server.server_port}"


def jupyter_settings(folder):
    """An environment in which Jupyter keeps all its files in a folder."""
    names = ("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    return os.environ | dict.fromkeys(names, str(folder / "jupyter"))


@contextmanager
def jupyterlab_in(folder):
    """Run JupyterLab. It gives the address of a notebook by its name."""
    pytest.importorskip("jupyterlab")
    token = secrets.token_hex()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    # These keep it from looking for news, updates and extensions on the internet.
    options += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    options += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command = [sys.executable, "-m", "jupyterlab", *options]
    own = jupyter_settings(folder) | {"JUPYTER_TOKEN": token}
    with subprocess.Popen(command, cwd=folder, env=own) as server:
        try:
            # It writes this page once it is listening.
            while not list(folder.glob("jupyter/jpserver-*-open.html")):
                assert server.poll() is None
                time.sleep(0.2)
            address = json.loads(next(folder.glob("jupyter/jpserver-*.json")).read_text())["url"]
            yield lambda name: f"{address}doc/tree/{name}.ipynb?token={token}"
        finally:
            server.kill()  # a polite end can hang, and a kernel ends with its parent


@contextmanager
def marimo_running(folder, cells):
    """Run a marimo notebook with the source of these cells. It gives the notebook's address."""
    pytest.importorskip("marimo")
    functions = (f"@app.cell\ndef _():\n{textwrap.indent(cell, '    ')}\n" for cell in cells)
    (folder / "notebook.py").write_text("import marimo\napp = marimo.App()\n" + "".join(functions))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "marimo", "run", "notebook.py", "--headless", f"--port={port}"]
    own = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"), str(folder))
    own["MARIMO_SKIP_UPDATE_CHECK"] = "1"
    with subprocess.Popen(command, cwd=folder, env=os.environ | own) as server:
        try:
            while not _is_listening(port):
                assert server.poll() is None
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def swipe(page, start, end, after=lambda: None):
    """Draw a finger between two points, as on a real touch screen. It rests until `after` ends."""
    finger = page.context.new_cdp_session(page)
    for step in range(7):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        if not step:
            after()
    page.wait_for_timeout(150)  # or it is a fling, and the next tap would only stop that
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finger.detach()


def screenshot(page, name):
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
