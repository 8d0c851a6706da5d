"""The web game, on the built wheel under Pyodide, in headless Chromium.

Set SCORPION_SCREENSHOTS to a folder to keep pictures of what was tested.
"""

import os
import shutil
import threading
from pathlib import Path

import attrs
import pytest
from support import ROOT, lesson, load_example, run

from scorpion import SCORPION, VARIANTS, WASP, DealReserve, Game
from scorpion.solver import auto_finish, solve

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect
BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
pytestmark = [
    pytest.mark.skipif(not BROWSER, reason="no Chromium is on the PATH"),
    pytest.mark.skipif(not shutil.which("npm"), reason="npm is needed to fetch Pyodide"),
    pytest.mark.xdist_group("browser"),
]
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "device_scale_factor": 2}
ON_SCREEN = """() => [...document.querySelectorAll('.slot')].map((slot) =>
    [...document.querySelectorAll(`.card[data-column="${slot.dataset.column}"]`)]
        .sort((a, b) => a.style.getPropertyValue('--depth') - b.style.getPropertyValue('--depth'))
        .map((card) => card.dataset.card ?? '?'))"""
AT_REST = """() => Promise.allSettled(
    document.getAnimations().filter((a) => a instanceof CSSTransition).map((a) => a.finished))"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    serve, site = load_example("web/serve.py"), tmp_path_factory.mktemp("site")
    serve.build(site)
    with serve.server_for(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        expect.set_options(timeout=90_000)
        yield driver.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def visit(browser, address):
    """Open the page, with a stored game if one is given."""
    errors, contexts = [], []

    def open_page(save=None, bridge=None, **device):
        stored = [{"name": "scorpion.game", "value": save}] if save else []
        origins = [{"origin": address.rstrip("/"), "localStorage": stored}]
        contexts.append(browser.new_context(storage_state={"origins": origins}, **device))
        if bridge:
            contexts[-1].route("**/bridge.py", lambda route: route.fulfill(body=bridge))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda r: r.url.startswith((address, "data:")) or errors.append(r.url))
        page.goto(address)
        expect(page.locator(".card").first).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


def snap(page, name):
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        page.wait_for_timeout(400)
        page.screenshot(path=Path(folder, f"{name}.png"))


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def edge_of(locator):
    """A point on the part of a card that shows, once it has stopped moving."""
    locator.page.evaluate(AT_REST)
    locator.hover(position={"x": 12, "y": 6})
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def drag(page, name, column, *, release=True):
    page.mouse.move(*edge_of(card(page, name)))
    page.mouse.down()
    slot = page.locator(f'.slot[data-column="{column}"]').bounding_box()
    page.mouse.move(slot["x"] + slot["width"] / 2, slot["y"] + 250, steps=3)
    if release:
        page.mouse.up()


def shows(page, game):
    expect(page.locator("#moves")).to_have_text(str(len(game.moves)))
    expect(page.locator("#board")).not_to_have_attribute("aria-busy", "true")
    columns = game.tableau.view().columns
    assert page.evaluate(ON_SCREEN) == [
        ["?"] * c.face_down + [*map(str, c.face_up)] for c in columns
    ]
    assert page.locator('[data-column="reserve"]').count() == game.tableau.reserve_count
    assert page.locator('[data-column="removed"]').count() == 13 * len(game.tableau.removed)


def stored_game(page):
    return Game.from_json(page.evaluate("localStorage['scorpion.game']"))


def test_drag_tap_keys_undo_hint_language_and_reload(visit):
    game = Game.new(SCORPION, 1)
    page = visit(game.to_json())
    shows(page, game)

    drag(page, "5S", 0)
    expect(page.locator("#message")).to_have_text("The 5♠ goes only on the 6♠.")
    drag(page, "5S", 6, release=False)
    expect(page.locator(".target")).to_have_attribute("data-card", "6S")
    assert page.locator(".lifted").count() == len(game.tableau.stack_from("5S"))
    snap(page, "drag")
    page.mouse.up()
    shows(page, game := game.play("5S>7"))

    page.mouse.click(*edge_of(card(page, "JS")))
    shows(page, game := game.play("JS>2"))
    page.click("#undo")
    shows(page, game := game.undo())
    page.keyboard.press("r")
    shows(page, game := game.redo())

    page.locator("#board").focus()
    for key in ["ArrowRight", "ArrowRight", "ArrowUp", "Space"]:
        page.keyboard.press(key)
    expect(page.locator(".lifted").first).to_have_attribute("data-card", "7D")
    for key in ["ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    shows(page, game := game.play("7D>1"))

    page.click("#language")
    expect(page.locator("h1")).to_have_text("Skorpionen")
    page.keyboard.press("d")
    expect(page.locator("#message")).to_contain_text("Reserven venter")
    page.click("#hint")
    expect(page.locator("#message")).to_contain_text("Flytt")
    expect(page.locator(".hinted")).to_have_count(2)
    snap(page, "hint")

    page.reload()
    shows(page, game)
    expect(page.locator("#undo")).to_have_text("Angre")


def test_a_drag_that_is_called_off_puts_the_cards_back(visit):
    game = Game.new(SCORPION, 1)
    page = visit(game.to_json())
    home = edge_of(card(page, "5S"))
    drag(page, "5S", 6, release=False)
    page.keyboard.press("Escape")
    page.mouse.up()
    assert edge_of(card(page, "5S")) == pytest.approx(home, abs=2)
    shows(page, game)


def test_a_game_is_played_to_a_win_on_a_phone(visit):
    game = Game.new(attrs.evolve(SCORPION, completed_runs="remove"), 5)
    page = visit(game.to_json(), **PHONE)
    snap(page, "phone-start")
    for move in solve(game.tableau).moves:
        if game.tableau.removed and auto_finish(game.tableau):
            break
        if move == DealReserve():
            page.locator('[data-column="reserve"]').last.tap()
            shows(page, game.play(move))
            page.tap("#undo")
            shows(page, game)
            page.tap("#redo")
        elif game.tableau.tap_move(move.card) == move:
            page.touchscreen.tap(*edge_of(card(page, move.card)))
        else:
            drag(page, move.card, move.to)
        shows(page, game := game.play(move))
    page.tap("#undo")
    shows(page, game.undo())
    page.tap("#redo")
    shows(page, game)
    expect(page.locator("#finish")).to_be_visible()
    snap(page, "phone-late")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.tap("#finish")
    expect(page.locator("#verdict")).to_have_text("The game is won")
    assert stored_game(page).tableau.score == 100
    snap(page, "phone-won")


def test_every_variant_deals_and_fits_a_phone(visit):
    page = visit(**PHONE)
    assert solve(stored_game(page).start).verdict == "winnable"
    for name, variant in VARIANTS.items():
        page.tap("#new")
        page.select_option("[name=variant]", name)
        page.fill("[name=number]", "9" * 20)
        page.uncheck("[name=winnable]")
        snap(page, "phone-dialog")
        page.tap("#deal")
        expect(page.locator("[name=number]")).to_have_value("")
        shows(page, Game.new(variant, 10**20 - 1))
        boxes = page.evaluate(
            "[...document.querySelectorAll('.card')].map(c => c.getBoundingClientRect())"
        )
        assert all(box["left"] >= 0 and box["right"] <= 375 for box in boxes)
        snap(page, f"phone-{name}")


def test_the_page_plays_on_while_the_solver_searches(visit):
    game = Game.new(SCORPION, 1)
    survey = "solver.survey(VARIANTS['wasp'], range(1, 10**9))"
    endless = f"Thinker.winnable = lambda *_: max({survey}, key=id)"
    bridge = (ROOT / "examples/web/site/bridge.py").read_text("utf-8") + endless
    page = visit(game.to_json(), bridge)
    page.click("#hint")
    expect(page.locator(".hinted")).to_have_count(2)  # so the solver's worker is running
    page.click("#new")
    page.click("#deal")
    expect(page.locator("#stop")).to_be_visible()
    page.mouse.click(*edge_of(card(page, "JS")))
    shows(page, game.play("JS>2"))
    page.click("#stop")
    page.click("#hint")
    expect(page.locator("#message")).to_contain_text("Move the")


def test_a_lost_game_goes_back_to_where_it_could_be_won(visit):
    game = Game(lesson(f"1: {run('S', '8')} QS | 2: [KS] JS TS 9S"))
    lost = game.play("8S>2")
    page = visit(lost.to_json())
    expect(page.locator("#verdict")).to_contain_text("lost")
    snap(page, "lost")
    page.click("#rewind")
    shows(page, game)


def test_a_damaged_save_is_set_aside(visit):
    page = visit(Game.new(WASP, 1).to_json()[:-5])
    expect(page.locator("#message")).to_contain_text("set aside")
    assert page.evaluate("localStorage['scorpion.unreadable']").startswith('{"format"')
