"""The web game, on the built wheel under Pyodide, in headless Chromium.

Loading Pyodide is slow, so the tests share one page, and hand it a game through storage.
"""

import datetime
import gettext
import itertools
import mimetypes
import re
import shutil
import threading
import urllib.request
from contextlib import contextmanager

import pytest
from babel.messages import Catalog, mofile, pofile
from browser import NEEDS_BROWSER, PHONE, browser, expect, screenshot, swipe  # noqa: F401
from support import DATA, ROOT, SPIDERETTE, lesson, load_example, run

from scorpion import (
    LITTLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    DealReserve,
    Game,
    Language,
    ToCell,
    Variant,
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
#: Keeps the requests that hold a text from Python until they are let go, as if it were searching.
HOLD = """(text) => {
    const post = Worker.prototype.postMessage, held = new Map();
    Worker.prototype.postMessage = function (request) {
        request.includes(text) ? held.set(request, this) : post.call(this, request);
    };
    window.held = held;
    window.letGo = () => {
        Worker.prototype.postMessage = post;
        for (const [request, worker] of held) worker.postMessage(request);
    };
}"""
ANSWER_NULL = """() => {
    for (const [request, worker] of held) {
        worker.onmessage({data: JSON.stringify({id: JSON.parse(request).id, result: null})});
    }
    held.clear();
}"""
ALL_TEXT = """() => [...document.querySelectorAll(':not(#language *)')].flatMap((each) => [
    ...[...each.childNodes].map((node) => node.nodeValue), each.ariaLabel, each.placeholder,
]).join(' ')"""
#: A translator's own catalogue, with three plurals, and markup that must stay text.
POLISH = {
    ("Undo", "web game"): "<i>Cofnij",
    (("{count} move", "{count} moves"), "web game"): (
        "{count} ruch",
        "{count} ruchy",
        "{count} ruchów",
    ),
    ("Scorpion", "variant"): "Skorpion",
}
LONG_COLUMN = Game.from_code("s1EAB4RbABaApKyFbdS8Q")
SIX_WAYS = Game(lesson("1: [KS] 3S 2S AS JS TS | 2: [QS 5S] 9S 8S 7S | 3: 6S 4S"))
BEGUN = Game.new(SCORPION, 1).play("5S>7").play("7D>1")
SLIP = f"1: {run('S', '8')} QS | 2: [KS] JS TS 9S"
LOST = Game(lesson(SLIP)).play("8S>2")


@contextmanager
def serving(site):
    with serve.server_for(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def in_polish(folder, messages):
    catalogue = Catalog("pl")
    for (english, context), polish in messages.items():
        catalogue.add(english, polish, context=context)
    (folder / "pl/LC_MESSAGES").mkdir(parents=True)
    with (folder / "pl/LC_MESSAGES/scorpion.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    return folder


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    serve.build(site, in_polish(tmp_path_factory.mktemp("locale"), POLISH))
    with serving(site) as url:
        yield url


@pytest.fixture(scope="module")
def device(browser, address):  # noqa: F811
    """Make a page in a browser profile of its own, and note its errors and outside requests."""
    expect.set_options(timeout=60_000)

    def new_page(**options):
        context = browser.new_context(base_url=address, **options)
        context.on("weberror", lambda error: new_page.errors.append(error.error))
        context.on("request", lambda r: r.url.startswith(address) or new_page.errors.append(r.url))
        return context.new_page()

    new_page.errors = []
    yield new_page
    expect.set_options(timeout=None)


@pytest.fixture(scope="module")
def shaped(device):
    """Give the one page the size and the pointer of a desktop or of a phone."""
    page = device(has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    page.goto("/")
    says(page, "Tap or drag")
    session = page.context.new_cdp_session(page)

    def shape(viewport, touch):
        session.send("Emulation.setTouchEmulationEnabled", {"enabled": touch})
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion="reduce")  # drawing each frame is most of the work
        assert page.evaluate("matchMedia('(pointer: coarse)').matches") == touch
        return page

    return shape


@pytest.fixture
def errors(device):
    yield
    found, device.errors[:] = device.errors[:], []
    assert not found


@pytest.fixture
def page(shaped, errors):
    return shaped({"width": 1024, "height": 640}, touch=False)


@pytest.fixture
def phone(shaped, errors):
    return shaped(PHONE["viewport"], touch=True)


def store(page, text):
    """Store a game, as another tab would."""
    script = (
        "(text) => { localStorage['scorpion.game'] = text; dispatchEvent(new Event('storage')) }"
    )
    page.evaluate(script, text)


def give(page, game, language="en"):
    store(page, game.to_code())
    if page.get_attribute("html", "lang") != language:
        page.select_option("#language", language)
    shows(page, game)
    return game


def stored_game(page):
    return Game.from_code(page.evaluate("localStorage['scorpion.game']"))


@contextmanager
def holding(page, text):
    page.evaluate(HOLD, text)
    try:
        yield
    finally:
        page.evaluate("letGo()")


def own_words(language):
    folder = ROOT / "src/scorpion/locale"
    return serve.words_in(gettext.translation("scorpion", folder, [language], fallback=True))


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


def in_sight(page, selector):
    """The top edge of each of these sprites that can be seen and touched."""
    page.evaluate(AT_REST)
    table = page.locator("main").bounding_box()
    boxes = page.locator(selector).evaluate_all(RECTANGLES)
    edges = [(box["left"] + box["width"] / 2, box["top"] + 6) for box in boxes]
    return [(x, y) for x, y in edges if table["y"] <= y <= table["y"] + table["height"] - 12]


def scrolled(page):
    return page.locator("main").evaluate("(main) => main.scrollTop")


def open_earlier(page, label):
    page.click("#new")
    page.locator("#earlier-games").evaluate("(list) => list.open = true")
    page.locator("#earlier button", has_text=label).first.click()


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
    page.emulate_media(reduced_motion="no-preference")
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

    page.select_option("#language", "nb")
    expect(page).to_have_title("Skorpionen")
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
    page.emulate_media(reduced_motion="no-preference")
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
    look = "(space) => getComputedStyle(space).background"
    cell, column = (page.locator(f'.space[data-lane="{lane}"]') for lane in ("cell2", 1))
    assert cell.evaluate(look) != column.evaluate(look)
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
    give(page, LOST, "nb")
    page.click("#new")
    explanation = own_words("nb")["badNumber"]
    for number in ("0", "9" * 21, "1.5"):
        page.fill("#number", number)
        page.click("#deal")
        expect(page.locator("#new-dialog")).to_be_visible()
        expect(page.locator("#number")).to_have_js_property("validationMessage", explanation)
    page.fill("#number", "9" * 20)
    page.click("#deal")
    expect(page.locator("#deal-number")).to_contain_text("9" * 20)


def test_a_difficulty_is_offered_only_where_it_can_be_found(page):
    give(page, LOST)
    page.click("#new")
    page.select_option("#level", "easy")
    page.select_option("#variant", "triple-scorpion")
    expect(page.locator("#level")).to_have_value("winnable")
    expect(page.locator("#level [value=easy]")).to_have_attribute("disabled", "")
    press(page, "Escape")
    new_game(page, "little-scorpion", level="easy")
    expect(page.locator("h1")).to_have_text("Little Scorpion")
    assert solver.grade(stored_game(page).start).difficulty == "easy"


def test_todays_deal_is_one_deal_that_is_named_and_goes_on_where_it_was_left(page):
    give(page, Game.new(WASP.replace(completed_runs="remove"), 2))
    page.clock.set_fixed_time(datetime.datetime(2030, 3, 4, 12))
    new_game(page, "wasp", "7", "easy", button="#today")
    expect(page.locator("#deal-number")).to_have_text("Today's deal")
    game = Game.new(SCORPION, solver.winnable_deal(SCORPION, seed=datetime.date(2030, 3, 4)))
    shows(page, game)
    game = give(page, game.play(game.tableau.legal_moves()[0]))
    new_game(page, "wasp", button="#today")
    shows(page, game)
    new_game(page, "wasp", "7")
    shows(page, Game.new(WASP, 7))
    new_game(page, "wasp", button="#today")
    shows(page, game)

    page.clock.set_fixed_time(datetime.datetime(2030, 3, 5, 12))
    page.click("#undo")
    expect(page.locator("#deal-number")).to_have_text(f"Deal {game.deal_number}")


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: new_game(page, "wasp", button="#new-dialog [data-action=restart]"),
        lambda page: new_game(page, "wasp", button="#today"),
        lambda page: new_game(page, "wasp", level="any"),
        lambda page: new_game(page, "little-scorpion"),
        lambda page: page.goto(f"/#{Game.new(WASP, 1).to_code()}"),
    ],
    ids=["restart", "today", "any deal", "search", "link"],
)
def test_no_single_tap_loses_a_game(page, leave):
    game = give(page, BEGUN.undo())
    leave(page)
    says(page, "Your game is kept")
    assert stored_game(page).start != game.start or not stored_game(page).can_redo
    page.click("#back")
    shows(page, game)
    assert stored_game(page) == game


def test_a_game_is_not_lost_where_the_browser_refuses_storage_and_the_clipboard(page):
    give(page, BEGUN)
    page.evaluate("""() => {
        window.store = Storage.prototype.setItem;
        Storage.prototype.setItem = navigator.clipboard.writeText = () => { throw new Error(); };
    }""")
    links = []
    page.once("dialog", lambda dialog: (links.append(dialog.default_value), dialog.dismiss()))
    page.click("#share")
    page.goto(f"/#{Game.new(WASP, 1).to_code()}")
    shows(page, Game.new(WASP, 1))
    page.evaluate("Storage.prototype.setItem = store; delete navigator.clipboard.writeText")
    page.click("#back")
    shows(page, BEGUN)
    assert links == [f"{page.url}#{BEGUN.to_code()}"]


def test_an_earlier_game_outlasts_later_ones(page):
    give(page, BEGUN)
    new_game(page, "wasp", "7")
    shows(page, later := Game.new(WASP, 7))
    later = give(page, later.play(later.tableau.legal_moves()[0]))
    open_earlier(page, "Scorpion · Deal 1 · 2 moves")
    shows(page, BEGUN)
    open_earlier(page, re.compile("^Wasp · Deal 7 · 1 move$"))
    shows(page, later)


def test_the_odds_follow_the_game(page):
    game = give(page, SIX_WAYS)
    press(page, "o")
    for _ in range(2):
        odds = solver.odds(game.tableau.view())
        shares = [f"{tally.winnable / tally.deals:.0%}" for _, tally in odds]
        expect(page.locator("#odds b")).to_have_text(shares)
        move, tally = odds[0]
        assert tally.winnable > 1
        page.locator("#odds button").first.click()
        says(page, f"{move.describe()}. Of {tally.deals} ways that the hidden cards could lie,")
        says(page, f"{tally.winnable} leave a win.")
        expect(card(page, move.card)).to_contain_class("hinted")
        screenshot(page, "web-odds")
        drag(page, move.card, move.to)
        shows(page, game := game.play(move))
    page.click("#odds-button")
    expect(page.locator("#odds")).to_be_hidden()


def test_the_hints_plan_shows_for_as_long_as_it_is_followed(page):
    game = give(
        page, Game(lesson(f"1: {run('S', 'K', '9')} | 2: 2S AS | 3: 4S 3S | 4: 6S 5S | 5: 8S 7S"))
    )
    hint = solver.hint(game.tableau.view())
    assert len(hint.line) > 2
    page.click("#hint")
    says(page, hint.describe())
    steps = page.locator("#plan button")
    for made in range(2):
        expect(steps).to_have_count(len(hint.line) - made)
        for step, sentence in zip(steps.all(), hint.describe_line()[made:], strict=True):
            expect(step).to_have_accessible_name(f"{sentence}.")
        move = hint.line[made]
        expect(card(page, move.card)).to_contain_class("hinted")
        screenshot(page, "web-plan")
        drag(page, move.card, move.to)
        shows(page, game := game.play(move))
    page.click("#undo")
    shows(page, game.undo())
    expect(page.locator("#plan")).to_be_hidden()
    expect(page.locator(".hinted")).to_have_count(0)


def test_a_screen_reader_gets_the_librarys_sentences(page):
    game = give(page, Game(lesson("1: [9H] 5S | 2: 6S | 3: 4S"), ["4S>1"]).undo(), "nb")
    page.click("#redo")
    page.click("#undo")
    page.mouse.click(*edge_of(card(page, "5S")))
    events = game.tableau.events("5S>2")
    shows(page, game := game.play("5S>2"))
    expect(page.locator("#spoken")).to_have_text(" ".join(each.describe("nb") for each in events))
    expect(page.locator("#board")).to_have_accessible_description(game.tableau.describe("nb"))


def test_help_gives_this_variants_rules(page):
    for variant, has_reserve in [(WASP, True), (SCORPION_HEAD, False)]:
        give(page, Game.new(variant, 1))
        page.click("#help")
        text = page.inner_text("#help-dialog")
        screenshot(page, "web-help")
        press(page, "Escape")
        assert variant.describe_rules() in text
        assert ("reserve" in text) == has_reserve


def test_play_and_hints_go_on_during_a_search_and_its_deal_loses_no_move(page):
    game = give(page, Game.new(SCORPION, 1))
    with holding(page, '"winnable":true'):
        new_game(page, "little-scorpion")
        page.mouse.click(*edge_of(card(page, "JS")))
        shows(page, game := game.play("JS>2"))
        page.click("#hint")
        says(page, "Move the")
        expect(page.locator("#search")).to_contain_text("Looking for a deal")
    expect(page.locator("h1")).to_have_text("Little Scorpion")
    expect(page.locator("#search")).to_be_hidden()
    page.click("#back")
    shows(page, game)


def test_a_search_that_is_called_off_replaces_no_game_and_ends_no_other_search(page):
    give(page, LOST)
    with holding(page, '"budget"'):
        new_game(page, "triple-scorpion")
        page.click("#rewind")
        page.select_option("#language", "nb")
        expect(page.locator("#search")).to_contain_text(own_words("nb")["lookingBack"])
        with page.workers[-1].expect_event("close"):
            new_game(page, "wasp", button="#new-dialog [data-action=restart]")
        shows(page, LOST.restart())
    says(page, own_words("nb")["rewound"])
    expect(page.locator("#search")).to_be_hidden()
    assert stored_game(page) == LOST.undo()


def test_a_review_goes_on_through_a_hint_and_can_be_cancelled(page):
    give(page, LOST)
    with holding(page, '"review"'):
        page.click("#review-button")
        page.click("#undo")
        page.click("#hint")
        says(page, "Move the")
        expect(page.locator("#search")).to_be_visible()
    expect(page.locator("#summary")).to_contain_text("1 of 1")
    expect(page.locator("#search")).to_be_hidden()

    page.click("#redo")
    with holding(page, '"review"'):
        page.click("#review-button")
        page.click("#cancel")
    expect(page.locator("#search")).to_be_hidden()
    expect(page.locator("#summary")).to_contain_text("0 of 1")
    page.click("#close")


def test_a_review_belongs_to_its_game(page):
    give(page, BEGUN)
    give(page, LOST)
    page.click("#review-button")
    expect(page.locator("#remarks button")).to_have_count(1)
    page.evaluate("(code) => localStorage['scorpion.game'] = code", BEGUN.to_code())  # unannounced
    page.click("#remarks button")
    shows(page, BEGUN)
    assert stored_game(page) == BEGUN
    expect(page.locator("#panel")).to_be_hidden()


def played_out(game):
    while game.tableau.status == "playing":
        game = game.play(game.tableau.progress_moves()[0])
    return game


@pytest.mark.parametrize("number", [1, 24])
def test_a_deal_that_could_not_be_won_is_called_so(page, number):
    give(page, played_out(Game.new(SCORPION, number)))
    page.click("#rewind")
    says(page, "This deal could not be won")
    page.click("#review-button")
    expect(page.locator("#summary")).to_contain_text("This deal could not be won")
    expect(page.locator("#search")).to_be_hidden()


def test_the_verdict_stays_when_a_card_is_tried_after_the_game(page):
    give(page, LOST)
    for attempt in (
        lambda: page.mouse.click(*edge_of(card(page, "9S"))),
        lambda: drag(page, "9S", 0),
    ):
        attempt()
        idle(page)
        expect(page.locator("#message")).to_have_text(f"{LOST.tableau.status.describe()}.")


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
    game = played_out(Game.new(SCORPION, 49))
    marked = [each for each in solver.review(game) if each.judgement in ("mistake", "unlucky")]
    assert marked
    give(page, game)
    page.click("#review-button")
    expect(page.locator("#search")).to_be_hidden()
    buttons = page.locator("#remarks button")
    expect(buttons).to_have_text([f"{each.index + 1}. {each.describe()}" for each in marked])
    for row, remark in enumerate(marked):
        buttons.nth(row).click()
        shows(page, Game(game.start, game.moves[: remark.index]))
        expect(page.locator(".hinted").first).to_be_visible()
        kept = stored_game(page)
        assert kept.moves + kept.undone == game.moves
    screenshot(page, "web-review")
    page.select_option("#language", "nb")
    expect(buttons.first).to_contain_text(marked[0].describe("nb"))
    expect(page.locator("#search")).to_be_hidden()
    page.click("#close")
    page.click("#new")
    page.locator("#earlier-games").evaluate("(list) => list.open = true")
    page.locator("#earlier button").first.click()
    shows(page, game)


def test_the_player_is_shown_the_next_step_when_no_card_leads_on(page):
    game = give(page, Game(lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]")))
    says(page, "Tap the reserve")
    page.click('.hinted[data-lane="reserve"]')
    shows(page, game.play("reserve"))
    press(page, "h")
    says(page, "The game is won")

    give(page, BEGUN)
    with holding(page, '"hint"'):
        press(page, "h")
        page.wait_for_function("held.size")
        page.evaluate(ANSWER_NULL)
    expect(page.locator("#verdict")).to_contain_text("no way on")
    expect(page.locator("#restart")).to_be_visible()


def test_the_focus_is_never_lost(page):
    game = give(page, Game(lesson(f"1: {run('S', 'K', '3')} | reserve: [AS 2S]")))
    page.locator('[data-lane="reserve"]').last.focus()
    press(page, "Enter")
    shows(page, game.play("reserve"))
    expect(page.locator('[data-lane="0"]:focus')).to_be_visible()
    page.locator("#undo").press("Enter")
    shows(page, game)
    expect(page.locator("#board")).to_be_focused()


def test_a_link_opens_whatever_the_sentence_around_it_adds(page):
    shared = Game.new(SPIDERETTE.replace(name="<b>mine"), 3).play("reserve")
    shared = give(page, shared.edit(shared.start, "wand"))
    page.click("#share")
    says(page, "The link is copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"/#{shared.to_code()}")

    give(page, BEGUN)
    page.goto(link[:-3])
    says(page, "The link holds no game")
    assert stored_game(page) == BEGUN
    for ending in ["", ".", " »),"]:
        give(page, BEGUN)
        page.goto(link + ending)
        expect(page.locator("hgroup")).to_have_text("<b>mineDeal 3, edited")
        shows(page, shared)


def test_the_saves_that_releases_left_in_storage_open_whole(page):
    saves = [path.read_text("utf-8") for path in sorted((DATA / "stored").glob("save-*.json"))]
    assert len(saves) > 7
    give(page, LOST)
    for save in saves:
        store(page, save)
        shows(page, game := Game.from_json(save))
        page.click("#share")
        says(page, "The link is copied")
        assert Game.from_code(page.evaluate("navigator.clipboard.readText()").split("#")[1]) == game


def test_a_damaged_save_is_set_aside(page):
    give(page, BEGUN)
    store(page, damaged := Game.new(WASP, 1).to_json()[:-5])
    says(page, "set aside")
    assert page.evaluate("localStorage['scorpion.unreadable']") == damaged
    shows(page, BEGUN)


def test_a_link_in_a_second_tab_outlasts_failed_downloads_and_loses_no_move(page):
    give(page, BEGUN, "nb")
    other, link = page.context.new_page(), f"/#{LOST.to_code()}."
    files = ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "archives.json"]
    for index, name in enumerate(files):
        other.context.route(f"**/{name}", lambda route: route.abort())
        other.click("#new" if index % 2 else "#retry") if index else other.goto(link)
        expect(other.locator("#retry")).to_be_visible()
        says(other, own_words("nb")["noDownload"])
        other.context.unroute_all()
    other.select_option("#language", "en")
    says(other, "The download failed")
    other.click("#retry")
    says(other, "Your game is kept")
    expect(other.locator("#verdict")).to_contain_text("The game is lost")

    shows(page, LOST)
    page.click("#undo")
    shows(other, LOST.undo())
    other.click("#redo")
    shows(page, LOST)
    other.close()


@pytest.mark.parametrize(("wanted", "code"), [("fr-CA", "fr"), ("nn", "nb"), ("ja", "en")])
def test_the_page_speaks_the_browsers_language_before_python_loads(device, errors, wanted, code):
    page = device(locale=wanted)
    page.context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/")
    says(page, own_words(code)["loading"])
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page).to_have_title(own_words(code)["title"])
    page.context.close()


def test_a_translators_own_catalogue_gets_the_web_game(page):
    game = played_out(Game.new(SCORPION, 49))
    for count in (5, 2, 1):
        give(page, Game(game.start, game.moves[:count], deal_number=49), "pl")
        page.goto(f"/#{game.restart().to_code()}")
        shows(page, game.restart())
    page.click("#new")
    labels = page.locator("#earlier button").all_text_contents()[:3]
    press(page, "Escape")
    assert labels == [f"Skorpion · Deal 49 · {n}" for n in ("1 ruch", "2 ruchy", "5 ruchów")]
    expect(page.locator("#undo")).to_have_text("<i>Cofnij")
    expect(page.locator("#redo")).to_have_text("Redo")


def test_a_translation_with_a_wrong_slot_stops_the_build_by_name(tmp_path):
    folder = in_polish(tmp_path, {("Deal {number}", "web game"): "Rozdanie {numer}"})
    with pytest.raises(SystemExit, match=re.escape("'Deal {number}'")):
        serve.write_words(tmp_path, folder)


def test_a_folder_with_no_compiled_catalogue_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="no compiled catalogue"):
        serve.build(tmp_path / "site", tmp_path)


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub("{.*?}", " ", text).lower()))


def vocabulary(language):
    """Every word of a catalogue's translations, or for English of its messages."""
    name = "nb" if language == "en" else language
    with (ROOT / f"src/scorpion/locale/{name}/LC_MESSAGES/scorpion.po").open("rb") as file:
        texts = [
            each.id if language == "en" else each.string for each in pofile.read_po(file) if each.id
        ]
    return words_of(" ".join(text if isinstance(text, str) else " ".join(text) for text in texts))


@pytest.mark.parametrize("language", [each.value for each in Language])
def test_a_whole_game_is_played_on_a_phone_with_no_word_of_another_language(phone, language):
    page, seen = phone, set()

    def look(name=None):
        idle(page)
        seen.update(words_of(page.evaluate(ALL_TEXT)))
        if name:
            assert page.evaluate("document.documentElement.scrollWidth") == 375
            screenshot(page, f"web-phone-{language}-{name}")

    give(page, LOST, language)
    page.tap("#review-button")
    expect(page.locator("#remarks button")).to_have_count(1)
    press(page, "n", "Escape")  # which fills the list of earlier games
    look("review")
    give(page, SIX_WAYS, language)
    press(page, "o", "h")
    expect(page.locator("#odds button").first).to_be_visible()
    look("odds")
    press(page, "o")

    game = give(page, Game.new(LITTLE_SCORPION.replace(completed_runs="remove"), 3), language)
    press(page, "d")  # refused
    look()
    for move in solver.solve(game.tableau).moves:
        if solver.auto_finish(game.tableau):
            break
        if move == DealReserve():
            page.locator('[data-lane="reserve"]').last.tap()
        elif game.tableau.tap_move(move.card) == move:
            page.touchscreen.tap(*edge_of(card(page, move.card)))
        else:
            end = in_sight(page, f'[data-lane="{move.to}"]')[0]
            swipe(page, edge_of(card(page, move.card)), end)
        game = game.play(move)
        shows(page, game)
        look()
    page.tap("#finish")
    expect(page.locator("body")).to_have_attribute("data-status", "won")
    look("won")
    expect(page.locator("#verdict")).to_have_text(
        stored_game(page).tableau.status.describe(language)
    )
    assert len(seen) > 100
    assert seen - vocabulary(language) <= {language}


def test_the_cards_keep_their_size_when_the_panel_opens_on_a_phone(phone):
    widths = set()
    for game in (LOST.undo(), LOST):
        give(phone, game)
        widths.add(card(phone, "QS").bounding_box()["width"])
    expect(phone.locator("#panel")).to_be_visible()
    assert len(widths) == 1


def test_every_variant_is_offered_and_fits_a_phone(phone):
    give(phone, LOST)
    expect(phone.locator("#variant option")).to_have_text(
        [*map(Variant.describe, VARIANTS.values())]
    )
    for variant in VARIANTS.values():
        give(phone, Game.new(variant, 10**20 - 1))
        phone.evaluate(AT_REST)
        boxes = phone.locator(".card").evaluate_all(RECTANGLES)
        assert all(box["left"] >= 0 and box["right"] <= 375 for box in boxes)
        assert phone.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize(("width", "height"), [(390, 720), (720, 390)])
def test_every_card_of_a_long_column_can_be_read_and_picked(phone, width, height):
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

    back = in_sight(phone, '[data-lane="0"]:not([data-card])')[0]
    phone.locator("main").evaluate("(main) => { main.onscrollend = () => atRest = true }")
    phone.evaluate("atRest = false")
    swipe(phone, (back[0], back[1] + 12), (back[0], back[1] - 200))
    phone.wait_for_function("atRest")
    assert scrolled(phone) > 100
    shows(phone, game)
    move = table.tap_move([c for c in table.columns[12].face_up if table.tap_move(c)][-1])
    phone.touchscreen.tap(*edge_of(card(phone, move.card)))
    shows(phone, game.play(move))


def test_in_a_column_longer_than_the_screen_backs_and_both_ends_show_and_cards_drag(phone):
    phone.set_viewport_size({"width": 375, "height": 520})
    game = give(phone, LONG_COLUMN)
    tops = sorted(y for _, y in in_sight(phone, '[data-lane="1"]'))
    assert min(b - a for a, b in itertools.pairwise(tops)) > 5

    move = solver.hint(game.tableau.view()).move
    phone.tap("#hint")
    expect(phone.locator(".hinted")).to_have_count(2)
    idle(phone)
    assert len(in_sight(phone, ".hinted")) == 2
    screenshot(phone, "web-phone-long-hint")

    (start,), (end,) = (in_sight(phone, each) for each in (f'[data-card="{move.card}"]', ".aim"))
    assert scrolled(phone) > 100
    assert abs(end[1] - start[1]) > 2 * abs(end[0] - start[0])
    swipe(phone, start, end)
    shows(phone, game.play(move))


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


def test_the_page_uses_each_of_its_words_and_no_other():
    files = [path for path in (serve.HERE / "site").glob("*.*") if path.suffix in (".js", ".html")]
    source, words = "".join(path.read_text("utf-8") for path in files), set(own_words("en"))
    used = re.findall(r'(?:data-word=|data-label=|tell\(|search\(|word\()"(\w+)', source)
    assert set(used) <= words <= set(re.findall(r'"(\w+)"', source))
