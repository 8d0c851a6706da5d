"""Headless Chromium for the tests that need a browser. They skip when it is missing.

A test module imports the `browser` fixture and sets ``pytestmark = NEEDS_BROWSER``.
Set SCORPION_SCREENSHOTS to a folder to keep pictures of what was tested.
"""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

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

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def swipe(page, start, end):
    """Draw a finger from one point to another, with the events of a real touch screen."""
    finger = page.context.new_cdp_session(page)
    for step in range(7):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(150)  # or it is a fling, and the next tap would only stop that
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    finger.detach()


def screenshot(page, name):
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
