"""The widget in a real JupyterLab, with a real kernel."""

from contextlib import contextmanager

import pytest
from browser import NEEDS_BROWSER, browser, expect, jupyterlab_in, screenshot  # noqa: F401
from nbformat import v4, writes
from playing import card, click, drag, open_earlier, open_menu, says, shows, until

from scorpion import SCORPION, WASP, Game

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]
OWN = SCORPION.replace(name="mine", cells=1)
CELLS = [
    "from scorpion import *\nfrom scorpion import web\n"
    "table = web.table(Game.new(SCORPION.replace(name='mine', cells=1), 1))\ntable",
    "print('played:', *table.game.moves)",
    # The kernel stays busy until the test has seen the bot's move.
    "import atexit, os, time\natexit.register(open, 'ended', 'w')\n"
    "bot = web.table(Game.new(WASP, 1), language='nb')\ndisplay(bot)\n"
    "bot.game = bot.game.play('JS>2')\nwhile not os.path.exists('seen'): time.sleep(0.1)",
]


@contextmanager
def opened(device, folder, sources):
    """A notebook in a browser: its page, and a function that runs a cell by its index."""
    notebook = v4.new_notebook(cells=[*map(v4.new_code_cell, sources)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    (folder / "play.ipynb").write_text(writes(notebook))
    with jupyterlab_in(folder) as address:
        page = device(address("play"), viewport={"width": 1200, "height": 900})
        # Left to itself, JupyterLab may start two kernels at once, and then ask which to use.
        session = {"path": "play.ipynb", "type": "notebook", "kernel": {"name": "python3"}}
        sessions = address("play").replace("doc/tree/play.ipynb", "api/sessions")
        assert page.request.post(sessions, data=session).ok
        page.goto(address("play"))
        page.get_by_role("button", name="No", exact=True).click()  # to news, over the table

        def run(number):
            page.get_by_text("(ipykernel) | Idle").wait_for()
            page.locator(".jp-CodeCell .cm-content").nth(number).press("Control+Enter")

        yield page, run
        page.context.close()


def test_play_read_the_game_watch_a_bot_and_outlast_a_restart(device, tmp_path):
    with opened(device, tmp_path, CELLS) as (page, run):
        cells, tables = page.locator(".jp-CodeCell"), page.locator("scorpion-table")
        run(0)
        table = tables.first
        shows(table, game := Game.new(OWN, 1))
        drag(table, "5S", 6)
        shows(table, game := game.play("5S>7"))
        click(table, "JS")
        shows(table, game.play("JS>2"))
        for key in "uddh":  # to Jupyter, D twice would delete the cell
            page.keyboard.press(key)
        says(table, "Move the")
        shows(table, game)
        screenshot(page, "web-jupyterlab")
        run(1)
        expect(cells.nth(1).locator(".jp-OutputArea")).to_have_text("played: 5S>7")

        run(2)
        shows(tables.nth(1), Game.new(WASP, 1).play("JS>2"))
        expect(tables.nth(1).locator("#undo")).to_have_text("Angre")
        screenshot(page, "web-jupyterlab-bot")
        click(table, "JS")
        says(table, "busy with a cell")
        (tmp_path / "seen").touch()
        shows(table, game.play("JS>2"))
        table.locator("#undo").click()
        shows(table, game)

        page.get_by_role("menuitem", name="Kernel").click()
        page.locator('.lm-Menu [data-command="kernelmenu:restart"]').click()
        page.get_by_role("button", name="Confirm Kernel Restart").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
        until(page, lambda: (tmp_path / "ended").exists())
        table.locator("#undo").click()
        says(table, "run the cell again")
        run(0)
        shows(table, Game.new(OWN, 1))
        open_earlier(table, "mine · Deal 1 · 1 move")
        shows(table, game)
        run(1)
        expect(cells.nth(1).locator(".jp-Cell-outputArea")).to_contain_text("played: 5S>7")


def test_a_game_from_python_is_kept_and_the_notebook_keeps_its_keys(device, tmp_path):
    sources = [
        "from scorpion import *\nfrom scorpion import web\n"
        "table = web.table(Game.new(SCORPION, 1))\ntable",
        "table.game = Game.new(WASP, 5)\ntable.game = table.game.play('5H>3')",
    ]
    with opened(device, tmp_path, sources) as (page, run):
        cells, table = page.locator(".jp-CodeCell"), page.locator("scorpion-table")
        run(0)
        click(table, "5S")
        shows(table, Game.new(SCORPION, 1).play("5S>7"))
        two_colours = card(table, "7D").inner_html()
        table.locator("#help").click()
        table.locator("#four-colours").check()
        page.keyboard.press("Escape")
        table.locator("#review-button").click()
        expect(table.locator("#review")).to_be_visible()
        run(1)
        shows(table, Game.new(WASP, 5).play("5H>3"))
        expect(table.locator("#review")).to_be_hidden()

        card(table, "5H").focus()
        page.keyboard.press("x")  # to Jupyter, it would cut the cell
        page.keyboard.press("Control+s")
        until(page, lambda: "widget-view" in (tmp_path / "play.ipynb").read_text())
        card(table, "5H").focus()
        page.keyboard.press("Escape")
        page.keyboard.press("ArrowDown")
        expect(cells.nth(1)).to_contain_class("jp-mod-active")
        card(table, "5H").focus()
        page.keyboard.press("Shift+Enter")  # which runs the table's cell again
        shows(table, Game.new(SCORPION, 1))
        expect(cells).to_have_count(2)
        until(page, lambda: card(table, "7D").inner_html() != two_colours)
        open_menu(table)
        expect(table.locator("#earlier button")).to_contain_text(
            ["Wasp · Deal 5 · 1 move", "Scorpion · Deal 1 · 1 move"]
        )
        expect(table.locator("#earlier button")).to_have_count(2)
