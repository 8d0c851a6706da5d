"""Take the README's picture of the table: python docs/draw_table.py

It needs the extra ``ci``, and ``chromium`` on the PATH.
"""

import shutil
from io import BytesIO
from pathlib import Path
from threading import Thread

from PIL import Image
from playwright.sync_api import sync_playwright

from scorpion import SCORPION, Game
from scorpion.web._server import Server


def screenshot(address):
    """The table a few moves into a game, with the odds and a hint."""
    game = Game.new(SCORPION, 3).play("AH>4").play("4H>6").play("7C>7").play("JD>2")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 900, "height": 540}, locale="en")
        page.goto(f"{address}#{game.to_code()}")
        page.locator(".card").first.wait_for()
        page.keyboard.press("o")
        page.locator("#odds button").first.wait_for()
        page.keyboard.press("h")
        page.locator(".hinted").first.wait_for()
        return page.screenshot(animations="disabled")


if __name__ == "__main__":
    with Server(0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        picture = Image.open(BytesIO(screenshot(server.address)))
    # A palette keeps the file small.
    picture.quantize(256).save(Path(__file__).with_name("pictures") / "table.png", optimize=True)
