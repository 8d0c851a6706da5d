"""Headless Chromium for the tests that need a browser. They skip when it is missing.

A test module imports the `browser` fixture and sets ``pytestmark = NEEDS_BROWSER``.
Set SCORPION_SCREENSHOTS to a folder to keep pictures of what was tested.
"""

import os
import shutil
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


def screenshot(page, name):
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
