"""The web game, on the built wheel under Pyodide, in headless Chromium.

Loading Pyodide is slow, so most tests share one of two pages, and hand it a game through storage.
"""

import datetime
import itertools
import mimetypes
import re
import shutil
import threading
import urllib.request
from contextlib import contextmanager

import pytest
from browser import NEEDS_BROWSER, PHONE, browser, expect, screenshot  # noqa: F401
from support import REMOVING, SPIDERETTE, lesson, load_example, run

from scorpion import (
    SCORPION,
    SCORPION_HEAD,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    DealReserve,
    Game,
    ToCell,
    solver,
)

pytestmark = [
    *NEEDS_BROWSER,
    pytest.mark.skipif(not shutil.which("npm"), reason="npm is needed to fetch Pyodide"),
]
serve = load_example("web/serve.py")
ON_SCREEN = """() => Object.groupBy(
    [...document.querySelectorAll('.card')]
        .map((card) => ({lane: card.dataset.lane, card: card.dataset.card ?? '?',
            depth: card.style.getPropertyValue('--depth')}))
        .sort((a, b) => a.depth - b.depth), (each) => each.lane)"""
AT_REST = """() => Promise.allSettled(
    document.getAnimations().filter((a) => a instanceof CSSTransition).map((a) => a.finished))"""
RECTANGLES = "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"
#: Added to the bridge. In Triple Scorpion, searches last until stopped and hints find nothing.
ENDLESS = """
def endless(method):
    def search(self, *arguments):
        while "triple-scorpion" in str(arguments):
            pass
        return method(self, *arguments)
    return search

def stalling(game, review=solver.review):
    yield from review(game)
    while game.tableau.variant.name == "triple-scorpion":
        pass

Thinker.find_deal, Thinker.slip = endless(Thinker.find_deal), endless(Thinker.slip)
solver.review = stalling
solver.hint = lambda view, hint=solver.hint, **options: (
    None if view.variant.name == "triple-scorpion" else hint(view, **options)
)
"""
SLIP = f"1: {run('S', '8')} QS | 2: [KS] JS TS 9S"
LOST = Game(lesson(SLIP)).play("8S>2")


@contextmanager
def serving(site):
    with serve.server_for(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    serve.build(site)
    with (site / "bridge.py").open("a") as bridge:
        bridge.write(ENDLESS)
    with serving(site) as url:
        yield url


@pytest.fixture(scope="module")
def device(browser, address):  # noqa: F811
    """Make a page in a browser profile of its own, and note its errors and outside requests."""
    expect.set_options(timeout=90_000)

    def new_page(**options):
        context = browser.new_context(base_url=address, **options)
        context.on("weberror", lambda error: new_page.errors.append(error.error))
        context.on("request", lambda r: r.url.startswith(address) or new_page.errors.append(r.url))
        return context.new_page()

    new_page.errors = []
    yield new_page
    expect.set_options(timeout=None)


def opened(page):
    page.goto("/")
    expect(page.locator("#message")).to_contain_text("Tap or drag")
    return page


@pytest.fixture(scope="module")
def desktop(device):
    return opened(device(permissions=["clipboard-read", "clipboard-write"]))


@pytest.fixture(scope="module")
def phone(device):
    return opened(device(**PHONE, reduced_motion="reduce"))


@pytest.fixture
def errors(device):
    yield
    found, device.errors[:] = device.errors[:], []
    assert not found


@pytest.fixture
def page(desktop, errors):
    return desktop


def give(page, game):
    """Store a game, as another tab would."""
    store = (
        "(save) => { localStorage['scorpion.game'] = save; dispatchEvent(new Event('storage')) }"
    )
    page.evaluate(store, game.to_json())
    if page.get_attribute("html", "lang") != "en":
        page.click("#language")
    shows(page, game)
    return game


def stored_game(page):
    return Game.from_json(page.evaluate("localStorage['scorpion.game']"))


def idle(page):
    page.wait_for_selector("#board[aria-busy=false]", state="attached")


def shows(page, game):
    expect(page.locator("#moves")).to_have_text(str(len(game.moves)))
    idle(page)
    view = game.tableau.view()
    lanes = {str(i): ["?"] * c.face_down + [*c.face_up] for i, c in enumerate(view.columns)}
    lanes |= {f"cell{index}": [card] for index, card in enumerate(view.cells) if card}
    lanes["reserve"] = view.reserve or ["?"] * view.reserve_count
    lanes["removed"] = [card for cards in view.removed for card in reversed(cards)]
    seen = {
        lane: [each["card"] for each in pile] for lane, pile in page.evaluate(ON_SCREEN).items()
    }
    assert seen == {lane: [*map(str, pile)] for lane, pile in lanes.items() if pile}


def says(page, text):
    expect(page.locator("#message")).to_contain_text(text)


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def edge_of(locator):
    """A point on the part of a card that shows, once it has stopped moving."""
    locator.page.evaluate(AT_REST)
    locator.hover(position={"x": 12, "y": 6})
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def drag(page, name, lane, *, release=True):
    page.mouse.move(*edge_of(card(page, name)))
    page.mouse.down()
    box = page.locator(f'[data-lane="{lane}"]').first.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    if release:
        page.mouse.up()


def swipe_up(page, x):
    touch = page.context.new_cdp_session(page)
    path = [("touchStart", 300), *(("touchMove", y) for y in range(280, 80, -20))]
    for kind, y in path:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(200)  # the finger rests, so that the table does not fling on
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def new_game(page, variant, number="", level="winnable", button="#deal"):
    page.click("#new")
    page.select_option("#variant", variant)
    page.select_option("#level", level)
    page.fill("#number", number)
    page.click(button)


def test_a_first_visit_gets_a_deal_that_can_be_won(page):
    game = stored_game(page)
    shows(page, game)
    assert solver.solve(game.start).verdict == "winnable"


def test_drag_tap_keys_undo_hint_and_language(page):
    game = give(page, Game.new(SCORPION, 1))
    drag(page, "5S", 0)
    says(page, "The 5♠ goes only on the 6♠.")
    drag(page, "5S", 6, release=False)
    expect(page.locator(".target")).to_have_attribute("data-card", "6S")
    assert page.locator(".lifted").count() == len(game.tableau.stack_from("5S"))
    screenshot(page, "web-drag")
    page.mouse.up()
    shows(page, game := game.play("5S>7"))

    page.mouse.click(*edge_of(card(page, "JS")))
    shows(page, game := game.play("JS>2"))
    page.click("#undo")
    shows(page, game := game.undo())
    press(page, "r")
    shows(page, game := game.redo())

    page.locator("#board").focus()
    press(page, "ArrowRight", "ArrowRight", "ArrowUp", "Space")
    expect(page.locator('.lifted[data-card="7D"]')).to_be_visible()
    press(page, "ArrowLeft", "Enter")
    shows(page, game := game.play("7D>1"))

    page.click("#language")
    expect(page.locator("h1")).to_have_text("Skorpionen")
    press(page, "d")
    says(page, "Reserven venter")
    page.click("#hint")
    says(page, "Flytt")
    expect(page.locator(".hinted")).to_have_count(2)
    screenshot(page, "web-hint")
    assert stored_game(page) == game


def test_a_drag_that_is_called_off_puts_the_cards_back(page):
    game = give(page, Game.new(SCORPION, 1))
    home = edge_of(card(page, "5S"))
    drag(page, "5S", 6, release=False)
    press(page, "Escape")
    page.mouse.up()
    assert edge_of(card(page, "5S")) == pytest.approx(home, abs=2)
    shows(page, game)


@pytest.mark.parametrize("delay", [0, 120])
def test_a_double_click_is_one_move_and_no_refusal(page, delay):
    game = give(page, Game.new(SCORPION, 1))
    move = game.tableau.tap_move("7C" if delay else "5S")
    page.mouse.dblclick(*edge_of(card(page, move.card)), delay=delay)
    shows(page, game.play(move))
    expect(page.locator("#message")).to_be_empty()


def test_focus_stays_in_the_column_when_a_king_is_dropped_with_space(page):
    game = give(page, Game(lesson("1: 5H KS | 2: | 3: QS")))
    page.locator("#board").focus()
    press(page, "ArrowRight", "Space", "ArrowRight", "Space")
    shows(page, game.play("KS>2"))
    expect(card(page, "KS")).to_be_focused()
    press(page, "ArrowRight")
    expect(card(page, "QS")).to_be_focused()


def test_cells_take_drags_taps_keys_and_hints(page):
    game = give(page, Game.new(SCORPION_HEAD, 1952))
    drag(page, "4D", "cell2", release=False)
    expect(page.locator('.target[data-lane="cell0"]')).to_be_visible()
    page.mouse.up()
    shows(page, game := game.play("4D>cell"))
    page.mouse.click(*edge_of(card(page, "AH")))
    shows(page, game := game.play("AH>cell"))
    drag(page, "AH", 0)
    says(page, str(game.tableau.refusal("AH>1")))
    card(page, "QS").focus()
    press(page, "Space", "ArrowRight", "Space")
    shows(page, game.play("QS>cell"))
    screenshot(page, "web-cells")

    game = give(
        page, Game(lesson(f"1: {run('S', 'K', '4')} 2S | 2: | cells: 3S AS", SCORPION_HEAD))
    )
    page.click("#hint")
    expect(page.locator('.hinted[data-lane="cell2"]')).to_be_visible()
    for move in (ToCell(game.tableau.columns[0].face_up[-1]), "3S>1", "2S>1", "AS>1"):
        drag(page, str(move)[:2], "cell2" if isinstance(move, ToCell) else 0)
        shows(page, game := game.play(move))
    says(page, "The game is won")


@pytest.mark.parametrize(("variant", "number"), [(SCORPION, 1), (WASP, 40)], ids=str)
def test_a_typed_number_is_the_deal_and_shows_on_the_page(page, variant, number):
    give(page, LOST)
    new_game(page, variant.name, f" #{number} ")
    expect(page.locator("#deal-number")).to_have_text(f"Deal {number}")
    shows(page, Game.new(variant, number))


def test_a_bad_number_is_explained_in_the_players_language(page):
    give(page, LOST)
    page.click("#language")
    page.click("#new")
    for number in ("0", "9" * 21, "1.5"):
        page.fill("#number", number)
        page.click("#deal")
        expect(page.locator("#bad-number")).to_be_visible()
        expect(page.locator("#bad-number")).to_contain_text("Skriv et helt tall")
    page.fill("#number", "9" * 20)
    page.click("#deal")
    expect(page.locator("#deal-number")).to_have_text("Spill " + "9" * 20)


def test_difficulty_and_todays_deal(page):
    give(page, LOST)
    new_game(page, "wasp", level="hard")
    expect(page.locator("h1")).to_have_text("Wasp")
    assert solver.grade(stored_game(page).start).difficulty == "hard"
    page.clock.set_fixed_time(datetime.datetime(2030, 3, 4, 12))
    new_game(page, "scorpion", "7", button="#today")
    number = solver.winnable_deal(SCORPION, seed="2030-03-04")
    expect(page.locator("#deal-number")).to_have_text(f"Deal {number}")


def test_help_gives_this_variants_rules(page):
    for variant, has_reserve in [(WASP, True), (SCORPION_HEAD, False)]:
        give(page, Game.new(variant, 1))
        page.click("#help")
        text = page.inner_text("#help-dialog")
        screenshot(page, "web-help")
        press(page, "Escape")
        assert variant.describe_rules() in text
        assert ("reserve" in text) == has_reserve


def test_a_search_leaves_the_page_alive_and_never_replaces_a_later_game(page):
    game = give(page, Game.new(SCORPION, 1))
    new_game(page, "triple-scorpion")
    expect(page.locator("#cancel")).to_be_visible()
    page.mouse.click(*edge_of(card(page, "JS")))
    shows(page, game.play("JS>2"))
    searcher = page.workers[-1]
    with searcher.expect_event("close"):
        new_game(page, "wasp", "7")
    shows(page, Game.new(WASP, 7))
    expect(page.locator("#cancel")).to_be_hidden()
    page.click("#hint")
    says(page, "Move the")
    assert stored_game(page) == Game.new(WASP, 7)


def test_looking_back_and_the_review_leave_the_page_alive_and_can_be_cancelled(page):
    lost = give(page, Game(lesson(SLIP, TRIPLE_SCORPION)).play("8S>2"))
    page.click("#review-button")
    expect(page.locator("#summary")).to_contain_text("1 of 1")
    expect(page.locator("#progress")).to_be_visible()
    page.click("#cancel")
    expect(page.locator("#remarks button")).to_have_count(1)

    page.click("#rewind")
    says(page, "Looking back")
    page.click("#language")
    says(page, "Ser bakover")
    page.click("#undo")
    shows(page, lost.undo())
    page.click("#cancel")
    expect(page.locator("#cancel")).to_be_hidden()
    page.click("#close")


def test_a_lost_game_can_be_studied_restarted_and_taken_back(page):
    give(page, LOST)
    expect(page.locator("#verdict")).to_contain_text("lost")
    panel = page.locator("#panel").bounding_box()
    page.evaluate(AT_REST)
    assert all(box["right"] <= panel["x"] for box in page.locator(".card").evaluate_all(RECTANGLES))
    page.click("#close")
    expect(page.locator("#panel")).to_be_hidden()
    page.click("#hint")
    page.click("#rewind")
    says(page, "From here the game can still be won")
    shows(page, LOST.undo())
    page.click("#redo")
    page.click("#restart")
    shows(page, LOST.restart())
    expect(page.locator("#redo")).to_be_disabled()


def test_the_review_jumps_to_each_marked_move(page):
    game = Game.new(SCORPION, 49)
    while game.tableau.status == "playing":
        game = game.play(game.tableau.progress_moves()[0])
    marked = [each for each in solver.review(game) if each.judgement in ("mistake", "unlucky")]
    assert marked
    give(page, game)
    page.click("#review-button")
    expect(page.locator("#progress")).to_be_hidden()
    buttons = page.locator("#remarks button")
    expect(buttons).to_have_text([f"{each.index + 1}. {each.describe()}" for each in marked])
    for row, remark in enumerate(marked):
        buttons.nth(row).click()
        shows(page, Game(game.start, game.moves[: remark.index]))
        expect(page.locator(".hinted").first).to_be_visible()
        kept = stored_game(page)
        assert kept.moves + kept.undone == game.moves
    screenshot(page, "web-review")
    page.click("#language")
    expect(buttons.first).to_contain_text(marked[0].describe("nb"))
    page.click("#close")


def test_the_player_is_shown_the_next_step_when_no_card_leads_on(page):
    game = give(page, Game(lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]")))
    says(page, "Tap the reserve")
    page.click('.hinted[data-lane="reserve"]')
    shows(page, game.play("reserve"))
    press(page, "h")
    says(page, "The game is won")

    give(page, Game.new(TRIPLE_SCORPION, 1))
    press(page, "h")
    expect(page.locator("#verdict")).to_contain_text("no way on")
    expect(page.locator("#restart")).to_be_visible()


def test_a_link_replaces_the_stored_game_only_when_the_player_agrees(page):
    shared = Game.new(SPIDERETTE.replace(name="<b>mine"), 3).play("reserve")
    shared = give(page, shared.edit(shared.start, "wand"))
    page.click("#share")
    page.click("#copy")
    expect(page.locator("#copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    press(page, "Escape")
    assert link.endswith(f"/#{shared.to_code()}")

    mine = give(page, Game.new(SCORPION, 1).play("5S>7"))
    page.goto(link[:-3])
    says(page, "The link holds no game")
    page.goto(link)
    page.click("#keep-mine")
    shows(page, mine)
    assert stored_game(page) == mine
    page.goto(link)
    page.click("#open-link")
    expect(page.locator("hgroup")).to_have_text("<b>mineDeal 3, edited")
    shows(page, shared)


def test_two_tabs_lose_no_move_and_a_reload_tells_how_the_game_stands(page):
    game = give(page, LOST.undo())
    other = page.context.new_page()
    other.goto(f"/#{Game.new(WASP, 1).to_code()}")
    other.click("#keep-mine", timeout=90_000)
    page.click("#redo")
    shows(page, game.redo())
    other.click("#language")
    expect(other.locator("h1")).to_have_text("Skorpionen")
    shows(other, game.redo())
    other.close()
    page.reload()
    says(page, "Kabalen er tapt")
    shows(page, game.redo())


def test_a_failed_download_can_be_tried_again_and_a_damaged_save_is_set_aside(device, errors):
    page, damaged = device(locale="nb-NO"), Game.new(WASP, 1).to_json()[:-5]
    page.add_init_script(f"localStorage['scorpion.game'] = {damaged!r}")
    files = ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "wheels.json"]
    for index, name in enumerate(files):
        page.context.unroute_all()
        page.context.route(f"**/{name}", lambda route: route.abort())
        page.click("#new" if index % 2 else "#retry") if index else page.goto("/")
        expect(page.locator("#retry")).to_be_visible()
        says(page, "Nedlastingen mislyktes. Sjekk nettforbindelsen, og prøv igjen.")
    page.click("#language")
    says(page, "The download failed")
    assert page.evaluate("localStorage['scorpion.unreadable']") is None
    page.context.unroute_all()
    page.click("#retry")
    says(page, "set aside")
    assert page.evaluate("localStorage['scorpion.unreadable']") == damaged
    idle(page)
    says(page, "set aside")
    shows(page, stored_game(page))
    page.context.close()


def test_a_game_is_played_to_a_win_on_a_phone(phone, errors):
    page, game = phone, give(phone, Game.new(REMOVING, 5))
    screenshot(page, "web-phone-start")
    for move in solver.solve(game.tableau).moves:
        if game.tableau.removed and solver.auto_finish(game.tableau):
            break
        if move == DealReserve():
            page.locator('[data-lane="reserve"]').last.tap()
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
    screenshot(page, "web-phone-late")
    page.tap("#finish")
    expect(page.locator("#verdict")).to_have_text("The game is won")
    assert stored_game(page).tableau.score == 100
    screenshot(page, "web-phone-won")


def test_the_cards_keep_their_size_when_the_panel_opens_on_a_phone(phone, errors):
    widths = set()
    for game in (LOST.undo(), LOST):
        give(phone, game)
        widths.add(card(phone, "QS").bounding_box()["width"])
    expect(phone.locator("#panel")).to_be_visible()
    assert len(widths) == 1


def test_every_variant_deals_and_fits_a_phone(phone, errors):
    give(phone, Game.new(WASP, 1))
    for name, variant in VARIANTS.items():
        new_game(phone, name, "9" * 20)
        shows(phone, Game.new(variant, 10**20 - 1))
        phone.evaluate(AT_REST)
        boxes = phone.locator(".card").evaluate_all(RECTANGLES)
        assert all(box["left"] >= 0 and box["right"] <= 375 for box in boxes)
        assert phone.evaluate("document.documentElement.scrollWidth") == 375
        screenshot(phone, f"web-phone-{name}")


@pytest.mark.parametrize(("width", "height"), [(390, 720), (720, 390)])
def test_every_card_of_a_long_column_can_be_read_and_picked(phone, errors, width, height):
    table = TRIPLE_SCORPION.deal(1)
    for column in table.columns[7:12]:
        table = table.force(f"{column.face_up[0]}{'#1' * (column.face_up[0].deck == 1)}>13")
    phone.set_viewport_size({"width": width, "height": height})
    give(phone, LOST)
    game = give(phone, Game(table))
    phone.evaluate(AT_REST)
    boxes = phone.locator('[data-lane="12"]').evaluate_all(RECTANGLES)
    tops = sorted(box["top"] for box in boxes)
    assert len(tops) == 72 and min(b - a for a, b in itertools.pairwise(tops)) > 23.9
    assert 0 < tops[0] - phone.locator("main").bounding_box()["y"] < 20
    screenshot(phone, f"web-phone-long-{width}")

    swipe_up(phone, boxes[0]["left"] + 10)
    assert phone.locator("main").evaluate("(main) => main.scrollTop") > 150
    shows(phone, game)
    move = table.tap_move([c for c in table.columns[12].face_up if table.tap_move(c)][-1])
    phone.touchscreen.tap(*edge_of(card(phone, move.card)))
    shows(phone, game.play(move))
    phone.set_viewport_size(PHONE["viewport"])


def test_scripts_are_served_as_scripts_whatever_the_system_says(tmp_path, monkeypatch):
    mimetypes.init()
    kinds = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with serving(tmp_path) as url:
        for suffix, kind in kinds.items():
            monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
            (tmp_path / f"file{suffix}").touch()
            with fetch(f"{url}file{suffix}") as response:
                assert response.headers["Content-Type"] == kind


def test_the_page_has_every_word_in_both_languages(page):
    words = page.evaluate(
        "import('./words.js').then(({WORDS}) => Object.values(WORDS).map(Object.keys))"
    )
    source = "".join(path.read_text("utf-8") for path in (serve.HERE / "site").glob("*.*"))
    used = re.findall(
        r'(?:data-word="|data-label="|tell\("|think\("|words\(?\)?\.)(?!js)(\w+)', source
    )
    assert set(used) <= set(words[0]) == set(words[1])
