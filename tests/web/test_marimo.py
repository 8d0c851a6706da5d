"""The widget in a real marimo."""

import pytest
from browser import NEEDS_BROWSER, browser, expect, marimo_running, screenshot  # noqa: F401
from playing import click, says, shows, until

from scorpion import SCORPION, Game

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]
CELLS = [
    "import os, time\nimport marimo as mo\nfrom scorpion import SCORPION, Game, web\n"
    "table = mo.ui.anywidget(web.table(Game.new(SCORPION, 1)))\n"
    "work = mo.ui.run_button(label='Work')\nmo.vstack([work, table])",
    "mo.plain_text(f'played: {[*map(str, table.game.moves)]}')",
    # This keeps the kernel busy until the test has seen the table say so.
    "while work.value and not os.path.exists('seen'):\n"
    "    open('working', 'w').close()\n    time.sleep(0.1)",
]


def test_a_move_runs_the_cells_that_read_the_game_and_waits_for_a_busy_one(device, tmp_path):
    with marimo_running(tmp_path, CELLS) as address:
        page = device(address, viewport={"width": 1200, "height": 900})
        page.goto("/")
        table, played = page.locator("scorpion-table"), page.get_by_text("played: ")
        shows(table, game := Game.new(SCORPION, 1))
        click(table, "5S")
        expect(played).to_have_text("played: ['5S>7']")
        table.locator("#hint").click()
        says(table, "Move the")
        screenshot(page, "web-marimo")

        page.get_by_role("button", name="Work").click()
        until(page, (tmp_path / "working").exists)
        table.locator("#undo").click()
        says(table, "busy with a cell")
        (tmp_path / "seen").touch()
        shows(table, game)
        expect(played).to_have_text("played: []")
        page.context.close()
