"""The table on a phone and on a desktop, in headless Chromium."""

import itertools
import re

import pytest
from babel.messages import pofile
from browser import NEEDS_BROWSER, browser, expect, screenshot, swipe  # noqa: F401
from playing import (
    AT_REST,
    BEGUN,
    LOST,
    MISPLAYED,
    RECTANGLES,
    SIX_WAYS,
    card,
    edge_of,
    give,
    idle,
    open_menu,
    pile,
    press,
    says,
    shows,
    stored_game,
    until,
)
from support import ROOT

from scorpion import (
    LITTLE_SCORPION,
    TRIPLE_SCORPION,
    VARIANTS,
    DealReserve,
    Game,
    Language,
    solver,
)
from scorpion.web._words import words_in

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]
LANGUAGES = [each.value for each in Language]
#: The names of languages, and the dates of earlier games, are the browser's words.
ALL_TEXT = """(frame) => [...frame.querySelectorAll(':not(#language *, #earlier *)')]
    .flatMap((each) => [
    ...[...each.childNodes].map((node) => node.nodeValue), each.ariaLabel, each.placeholder,
]).join(' ')"""
#: The text of each element that shows only in part: outside the window, or clipped by a box.
CUT_OFF = """(frame, selector) => [...frame.querySelectorAll(selector)].filter((each) => {
    if (!each.checkVisibility() || !each.textContent) return false;
    const text = new Range();
    text.selectNodeContents(each);
    const {left, right, top, bottom} = text.getBoundingClientRect();
    for (let box = each; box; box = box.parentElement) {
        const clips = getComputedStyle(box).overflow !== 'visible';
        if (!clips && !box.matches('button:not(.pile)')) continue;
        const room = box.getBoundingClientRect();
        const beyond = [room.left - left, right - room.right, room.top - top, bottom - room.bottom];
        if (Math.max(...beyond) > 1) return true;
    }
}).map((each) => each.textContent)"""
SENTENCES = """#message, #title, #figures > *, #verdict, #looking-back, #search-name, .moves p,
    :is(#status, #search, #buttons, #next-steps) button, .pile:not(.column) span"""
LONG_COLUMN = Game.from_code("s1EAB4RbABaApKyFbdS8Q")


def cut_off(page, selector=SENTENCES):
    return page.locator("#frame").evaluate(CUT_OFF, selector)


def boxes_of(page, selector):
    page.locator("#board").evaluate(AT_REST)
    return page.locator(selector).evaluate_all(RECTANGLES)


def in_sight(page, selector):
    """The top edge of each of these that can be seen and touched."""
    area = page.locator("#area").bounding_box()
    edges = [(box["left"] + box["width"] / 2, box["top"] + 6) for box in boxes_of(page, selector)]
    return [(x, y) for x, y in edges if area["y"] <= y <= area["y"] + area["height"] - 12]


def scrolled(page):
    return page.locator("#area").evaluate("(area) => area.scrollTop")


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub("{.*?}", " ", text).lower()))


def messages(language):
    """The translations of a catalogue, or for English its messages, with each form."""
    name = "nb" if language == "en" else language
    with (ROOT / f"src/scorpion/locale/{name}/LC_MESSAGES/scorpion.po").open("rb") as file:
        entries = [each for each in pofile.read_po(file) if each.id]
    texts = [each.id if language == "en" else each.string for each in entries]
    return [form for text in texts for form in ([text] if isinstance(text, str) else text)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_cut_off_on_a_small_phone(phone, language):
    give(phone, SIX_WAYS, language)
    press(phone, "o", "h")
    expect(phone.locator("#odds button").first).to_be_visible()
    screenshot(phone, f"web-phone-{language}-odds")
    # The library joins up to three sentences, and fills their slots with names of cards.
    longest = sorted(messages(language), key=len)[-3:]
    own = [text for text in words_in(language).values() if isinstance(text, str)]
    titles = [variant.describe(language) for variant in VARIANTS.values()]
    show = f"""(frame, [texts, titles, selector]) => texts.flatMap((text, index) => {{
        frame.querySelector('#back').hidden = false;
        frame.querySelector('#message').textContent = text;
        frame.querySelector('#title').textContent = titles[index % titles.length];
        return ({CUT_OFF})(frame, selector);
    }})"""
    texts = [*own, " ".join(longest)]
    assert phone.locator("#frame").evaluate(show, [texts, titles, SENTENCES]) == []
    press(phone, "o")
    open_menu(phone)
    screenshot(phone, f"web-phone-{language}-menu")
    assert cut_off(phone, "#new-form :is(span, menu button)") == []
    press(phone, "Escape")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_button_is_wide_enough_for_a_finger_on_the_narrowest_phone(shaped, errors, language):
    page = shaped(320, 568, touch=True)
    give(page, SIX_WAYS, language)
    buttons = boxes_of(page, "#buttons button")
    assert min(box["width"] for box in buttons) >= 40 and len({box["top"] for box in buttons}) == 1
    assert cut_off(page) == []


@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 640), (740, 360)])
def test_a_review_can_be_read_beside_the_odds_and_the_verdict(shaped, errors, width, height):
    page = shaped(width, height, touch=True)
    give(page, MISPLAYED)
    page.tap("#review-button")
    expect(page.locator("#plot")).to_be_in_viewport(ratio=1)
    page.locator("#remarks button").first.tap()
    expect(page.locator(".played").first).to_be_attached()
    press(page, "o")
    expect(page.locator("#odds button").first).to_be_attached()
    screenshot(page, f"web-review-{width}")
    assert page.locator("#panel").bounding_box()["height"] >= 130
    assert page.locator("#area").bounding_box()["height"] >= 130
    press(page, "o")


def test_a_hints_sentence_stays_in_sight_below_its_plan_and_the_odds(shaped, errors, gate):
    page = shaped(740, 360, touch=True)
    move = str(give(page, BEGUN).tableau.legal_moves()[0])
    hint = {"line": [move] * 3, "plan": ["There"] * 3, "message": "Move it there."}
    with gate.answering("hint", result=hint):
        press(page, "o", "h")
        says(page, "Move it there.")
    expect(page.locator("#odds button").first).to_be_attached()
    assert page.locator("#talk").evaluate("(talk) => talk.scrollHeight > talk.clientHeight")
    assert cut_off(page, "#message") == []
    press(page, "o")


def test_on_paper_the_whole_table_shows_though_it_scrolls_on_the_screen(shaped, errors):
    page = shaped(740, 360, touch=True)
    give(page, LONG_COLUMN)
    expect(page.locator("#board")).to_contain_class("scrolls")
    # A browser lays out for paper with no script running, so the table cannot fit itself again.
    measure = """(frame) => {
        frame.style.width = '300px';
        const boxes = [frame, ...frame.querySelectorAll('.card')];
        const found = boxes.map((each) => each.getBoundingClientRect().toJSON());
        frame.style.width = '';
        return found;
    }"""
    page.emulate_media(media="print")
    paper, *cards = page.locator("#frame").evaluate(measure)
    page.emulate_media(media="screen")
    assert all(box["right"] <= 300 and box["bottom"] <= paper["bottom"] for box in cards)
    assert len(cards) == 52 and cards[0]["width"] > 10


def test_the_check_for_cut_off_text_can_fail(phone):
    give(phone, LOST)
    message = phone.locator("#message")
    message.evaluate("(line) => line.textContent = 'Far too long. '.repeat(200)")
    assert message.text_content() in cut_off(phone)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("width", "height"), [(360, 640), (780, 350)])
def test_the_end_panel_shows_all_its_buttons(shaped, errors, width, height, language):
    page = shaped(width, height, touch=True)
    give(page, LOST.undo(), language)
    card_width = card(page, "QS").bounding_box()["width"]
    give(page, LOST, language)
    expect(page.locator("#rewind")).to_be_visible()
    screenshot(page, f"web-end-{width}-{language}")
    assert cut_off(page) == []
    assert card(page, "QS").bounding_box()["width"] == card_width
    labels = [text for text in page.locator("button:visible").all_inner_texts() if text[1:]]
    assert len(labels) == len(set(labels)) > 8


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_is_played_on_a_phone_with_no_word_of_another_language(phone, language):
    page, seen = phone, set()

    def look():
        idle(page)
        seen.update(words_of(page.locator("#frame").evaluate(ALL_TEXT)))
        assert cut_off(page) == []

    give(page, LOST, language)
    page.tap("#review-button")
    expect(page.locator("#remarks button")).to_have_count(1)
    screenshot(page, f"web-phone-{language}-review")
    page.tap("#close")
    expect(page.locator("#rewind")).to_be_visible()
    open_menu(page)
    press(page, "Escape")
    look()

    game = give(page, Game.new(LITTLE_SCORPION.replace(completed_runs="remove"), 3), language)
    press(page, "d")  # refused
    look()
    for move in solver.solve(game.tableau).moves:
        if solver.auto_finish(game.tableau):
            break
        if move == DealReserve():
            page.locator('.card[data-pile="reserve"]').last.tap()
        elif game.tableau.tap_move(move.card) == move:
            page.touchscreen.tap(*edge_of(card(page, move.card)))
        else:
            x, y = edge_of(card(page, move.card))
            column = pile(page, move.to).bounding_box()
            swipe(page, (x, y), (column["x"] + column["width"] / 2, y))
        shows(page, game := game.play(move))
        look()
    page.tap("#finish")
    expect(page.locator("#frame")).to_have_attribute("data-status", "won")
    look()
    screenshot(page, f"web-phone-{language}-won")
    assert page.inner_text("#verdict") == stored_game(page).tableau.status.describe(language)
    assert len(seen) > 100
    assert seen - words_of(" ".join(messages(language))) <= {language}


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1366, 768)])
def test_the_cards_of_every_game_fit_the_space_and_fill_it(shaped, errors, width, height):
    page = shaped(width, height, touch=width < height)
    for variant in VARIANTS.values():
        give(page, Game.new(variant, 10**20 - 1))
        boxes, area = boxes_of(page, ".card, .pile"), page.locator("#area").bounding_box()
        left, right = min(box["left"] for box in boxes), max(box["right"] for box in boxes)
        screenshot(page, f"web-{width}-{variant.name}")
        assert left >= 0 and right <= area["width"], variant.name
        assert right - left > (0.9 if width < height else 0.7) * area["width"], variant.name
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert cut_off(page) == []


def test_on_a_desktop_cards_shrink_sooner_than_a_column_scrolls(shaped, errors):
    page = shaped(1920, 1080, touch=False)
    give(page, LONG_COLUMN.restart())
    at_first = boxes_of(page, ".card")[0]["width"]
    give(page, LONG_COLUMN)
    screenshot(page, "web-desktop-long")
    assert 68 <= boxes_of(page, ".card")[0]["width"] < at_first and at_first > 130
    expect(page.locator("#board")).not_to_contain_class("scrolls")


@pytest.mark.parametrize(("width", "height"), [(390, 720), (720, 390)])
def test_a_swipe_on_a_long_column_scrolls_and_each_card_can_be_picked(
    shaped, errors, width, height
):
    table = TRIPLE_SCORPION.deal(1)
    for column in table.columns[7:12]:
        table = table.force(f"{column.face_up[0]}{'#1' * (column.face_up[0].deck == 1)}>13")
    phone = shaped(width, height, touch=True)
    give(phone, LOST)
    game, long_one = give(phone, Game(table)), '.card[data-pile="column12"]'
    tops = sorted(box["top"] for box in boxes_of(phone, long_one))
    assert len(tops) == 72 and min(b - a for a, b in itertools.pairwise(tops)) > 23.9
    expect(phone.locator(".goes-on")).to_have_attribute("data-pile", "column12")
    assert max(box["bottom"] for box in boxes_of(phone, ".column span")) <= tops[0] + 0.1

    x, y = max(in_sight(phone, long_one))
    area = phone.locator("#area")
    area.evaluate("(area) => { window.atRest = false; area.onscrollend = () => atRest = true }")
    swipe(phone, (x, y), (x, y - 200))
    until(phone, lambda: phone.evaluate("atRest"))
    screenshot(phone, f"web-phone-long-{width}")
    assert scrolled(phone) > 100 and len(in_sight(phone, ".column span")) == 13
    shows(phone, game)
    move = table.tap_move([c for c in table.columns[12].face_up if table.tap_move(c)][-1])
    phone.touchscreen.tap(*edge_of(card(phone, move.card)))
    shows(phone, game.play(move))


def test_where_the_table_scrolls_a_hint_comes_in_sight_and_a_long_press_drags(shaped, errors):
    phone = shaped(375, 520, touch=True)
    game = give(phone, LONG_COLUMN)
    move = solver.hint(game.tableau.view()).move
    phone.tap("#hint")
    expect(phone.locator(".hinted")).to_have_count(2)
    screenshot(phone, "web-phone-long-hint")
    (start,), (aim,) = (in_sight(phone, it) for it in (f'[data-card="{move.card}"]', ".aim span"))
    assert scrolled(phone) > 100 and abs(aim[1] - start[1]) > 2 * abs(aim[0] - start[0])
    swipe(phone, start, aim, after=lambda: expect(phone.locator(".held").first).to_be_visible())
    shows(phone, game.play(move))
