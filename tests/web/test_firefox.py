"""A game in Firefox, driven over WebDriver BiDi, since Playwright needs a build of its own."""

import base64
import json
import os
import re
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from playing import ON_SCREEN, piles_of

from scorpion import LITTLE_SCORPION, DealReserve, Game, solver

websocket = pytest.importorskip("websocket", reason="websocket-client is not installed")
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = [pytest.mark.heavy, pytest.mark.skipif(not FIREFOX, reason="no Firefox is installed")]
#: The first keeps Firefox from looking for news and updates on the internet.
PREFERENCES = {"network.dns.disabled": True, "ui.prefersReducedMotion": 1}


class Firefox:
    def __init__(self, address):
        self.socket = websocket.create_connection(address, timeout=120, suppress_origin=True)
        self.errors = []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = {"context": self.send("browsingContext.create", type="tab")["context"]}

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv()))["type"] == "event":
            if message["params"]["type"] == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def ask(self, script):
        """The value of a script, in which `table` is the element's shadow root."""
        table = "document.querySelector('scorpion-table').shadowRoot"
        expression = f"JSON.stringify(((table) => {script})({table}) ?? null)"
        done = self.send(
            "script.evaluate", expression=expression, target=self.tab, awaitPromise=False
        )
        return json.loads(done["result"]["value"])

    def wait_for(self, script):
        for _ in range(1200):
            if self.ask(script):
                return
            time.sleep(0.05)
        raise AssertionError(f"{script}: {self.errors}")

    def act(self, kind, actions):
        source = {"type": kind, "id": kind, "actions": actions}
        self.send("input.performActions", actions=[source], **self.tab)

    def over(self, selector):
        box = self.ask(f"[...table.querySelectorAll('{selector}')].at(-1).getBoundingClientRect()")
        return {
            "type": "pointerMove",
            "x": int(box["x"] + box["width"] / 2),
            "y": int(box["y"] + 8),
        }

    def drag(self, start, *way):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act("pointer", [self.over(start), down, *map(self.over, way), up])

    def press(self, key):
        self.act("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def shows(self, game):
        moves = f"table.querySelector('#moves').textContent === '{len(game.moves)}'"
        self.wait_for(f"{moves} && table.querySelector('#board').ariaBusy === 'false'")
        piles = self.ask(f"({ON_SCREEN})([...table.querySelectorAll('.card')])")
        assert {name: [each["card"] for each in piles[name]] for name in piles} == piles_of(game)

    def screenshot(self, name):
        if folder := os.environ.get("SCORPION_SCREENSHOTS"):
            picture = self.send("browsingContext.captureScreenshot", **self.tab)["data"]
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(picture))


@pytest.fixture
def firefox(tmp_path):
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"ws://\S+", line) for line in process.stderr)
            yield Firefox(f"{next(filter(None, found))[0]}/session")
        finally:
            process.terminate()


def test_a_whole_game_by_drags_taps_and_keys(firefox, server):
    game = Game.new(LITTLE_SCORPION, 3)
    address = f"{server.address}#{game.to_code()}"
    firefox.send("browsingContext.navigate", url=address, wait="complete", **firefox.tab)
    firefox.shows(game)
    firefox.press("h")
    firefox.wait_for("table.querySelectorAll('.hinted').length === 2")
    firefox.screenshot("web-firefox")
    for turn, move in enumerate(solver.solve(game.tableau).moves):
        if turn == 5:
            viewport = {"width": 360, "height": 640}
            firefox.send("browsingContext.setViewport", viewport=viewport, **firefox.tab)
            firefox.press("u")
            firefox.shows(game.undo())
            firefox.press("r")
            firefox.shows(game)
            firefox.screenshot("web-firefox-phone")
        if move == DealReserve():
            firefox.drag('.card[data-pile="reserve"]')
        elif turn % 2 and turn > 1 and game.tableau.tap_move(move.card) == move:
            firefox.drag(f'[data-card="{move.card}"]')
        else:
            firefox.drag(f'[data-card="{move.card}"]', f'.pile[data-pile="column{move.to}"]')
        firefox.shows(game := game.play(move))
    firefox.wait_for("table.querySelector('#verdict').textContent === 'The game is won'")
    assert not firefox.errors
