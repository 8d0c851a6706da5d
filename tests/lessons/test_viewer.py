"""The viewer, in headless Chromium."""

import attrs
import pytest
from browser import NEEDS_BROWSER, PHONE, browser, expect, screenshot  # noqa: F401
from lesson_texts import EXERCISE, MARKUP, VARIATIONS, lessons_in
from support import REMOVING, SPIDERETTE

from scorpion import SCORPION, SCORPION_HEAD, THREE_BLIND_MICE, Card, Game, Move, Tableau
from scorpion.lessons import Lesson
from scorpion.solver import solve
from scorpion.svg import layout

pytestmark = NEEDS_BROWSER
PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><body style="font-family: sans-serif">"""
PLACES = """(table) => {
    const { x, y, width } = table.getBoundingClientRect();
    const unit = width / table.style.getPropertyValue("--width");
    return [...table.querySelectorAll(".card")].map((card) => {
        const box = card.getBoundingClientRect();
        const name = card.matches(".down") ? null : card.ariaLabel.split(",")[0];
        return [name, Math.round((box.x - x) / unit), Math.round((box.y - y) / unit)];
    });
}"""


@pytest.fixture
def visit(browser):  # noqa: F811
    errors, contexts = [], []

    def open_page(*lessons, language="en", **device):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | device))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: errors.append(request.url))
        page.set_content(PAGE + "".join(lesson.to_html(language) for lesson in lessons))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def card(page, text, language="en"):
    return page.locator(f".card[aria-label^='{Card.parse(text).describe(language)},']")


def strip(element):
    """A point near the top edge, which shows even if the card is covered."""
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 10


def click(page, *elements):
    for element in elements:
        page.mouse.click(*strip(element))


def column(page, number):
    return page.locator(".pile.column").nth(number - 1)


def note(page):
    return page.get_by_role("status")


def current(page):
    return page.locator("[aria-current]")


def assert_shows(page, table, room_for):
    """Each card is on the screen where the library's layout has it."""
    boxes = [box for box in layout(table, room_for=room_for).boxes if box.card or box.face_down]
    expected = {(box.card and box.card.describe(), box.x, box.y) for box in boxes}
    beneath = {each.describe() for run in table.removed for each in run[1:]}
    shown = map(tuple, page.locator(".table").evaluate(PLACES))
    assert {place for place in shown if place[0] not in beneath} == expected


def first_moves(variant, count):
    game = Game.new(variant, 3)
    while len(game.moves) < count and (moves := game.tableau.progress_moves()):
        game = game.play(moves[-1])
    return game


@pytest.mark.parametrize(
    "game",
    [
        Game(REMOVING.deal(5), solve(REMOVING.deal(5)).moves),
        *(first_moves(variant, 8) for variant in (SCORPION_HEAD, THREE_BLIND_MICE, SPIDERETTE)),
    ],
    ids=lambda game: game.start.variant.name,
)
def test_every_table_is_right_and_the_canvas_keeps_still(visit, game):
    page = visit(Lesson.from_game(game))
    canvas = page.locator(".table").bounding_box()
    page.locator(".viewer").focus()
    for table in game.positions:
        assert_shows(page, table, game.positions)
        assert page.locator(".table").bounding_box() == canvas
        page.keyboard.press("ArrowRight")
    screenshot(page, f"lesson-{game.start.variant.name}")
    page.keyboard.press("Home")
    assert_shows(page, game.start, game.positions)


def test_buttons_keys_and_the_list_go_through_variations(visit):
    page = visit(VARIATIONS)
    expect(note(page)).to_contain_text("Braces { } and a backslash \\ stay")
    expect(page.locator(".arrows g")).to_have_count(3)
    screenshot(page, "lesson-variations")
    press(page, "Another line: Move the 7♦ to column 1")
    expect(note(page)).to_contain_text("The seven first.")
    for key, label in [("Down", "2. reserve"), ("Up", "1. 7♦→1"), ("Right", "2. 5♠→7")]:
        page.keyboard.press(f"Arrow{key}")
        expect(current(page)).to_have_text(label)
    press(page, "Leave the variation")
    press(page, "To the end of the line")
    expect(current(page)).to_have_text("3. J♠→2")
    press(page, "One move back")
    expect(current(page)).to_have_text("2. 7♦→1")
    press(page, "1. Move the 5♣ to column 3")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("button", name="To the start")).to_be_disabled()


def test_cards_glide(visit):
    page = visit(VARIATIONS, reduced_motion="no-preference")
    gliding = page.locator("[name=forward]").evaluate(
        """(button) => {
            const root = button.getRootNode();
            root.getAnimations();
            button.click();
            return root.getAnimations().filter((each) => each.transitionProperty === "left").length;
        }"""
    )
    assert gliding == len(VARIATIONS.start.stack_from("5S"))


def test_an_exercise_is_solved_by_tap_drag_and_keyboard(visit):
    page = visit(EXERCISE)
    expect(page.locator(".arrows g")).to_have_count(0)
    assert page.locator(".moves").inner_text().strip() == ""
    expect(page.get_by_role("button", name="One move forward")).to_be_disabled()

    click(page, card(page, "4S"), card(page, "KS"))
    expect(note(page)).to_contain_text("The 4♠ goes only on the 5♠.")
    click(page, card(page, "3S"), card(page, "4S"))
    expect(note(page)).to_contain_text("Now the 9♠ carries its own place.")
    press(page, "Try again")

    page.mouse.move(*strip(card(page, "9S")))
    page.mouse.down()
    page.mouse.move(*strip(card(page, "TS")), steps=4)
    page.mouse.up()
    expect(note(page)).to_contain_text("Right!")
    expect(note(page)).to_contain_text("Turned up: queen of spades.")

    card(page, "QS").focus()
    for key in "Enter", "ArrowRight", "Enter", "ArrowRight", *["ArrowUp"] * 7, "Space":
        page.keyboard.press(key)
    expect(card(page, "JS")).to_have_attribute("aria-pressed", "true")
    for key in "ArrowLeft", "Enter":
        page.keyboard.press(key)
    click(page, card(page, "3S"), column(page, 3))
    expect(note(page)).to_contain_text("The game is won. You have solved the exercise.")
    expect(page.get_by_role("button", name="1. Move the 3♠ to column 2")).to_be_visible()
    screenshot(page, "lesson-solved")


def test_every_try_gets_the_librarys_own_reply(visit):
    text = "1: [QD] 9C 4H\n2: TC\n3:\n4: KH\ncells: 3H"
    start = Tableau.parse(text, SCORPION_HEAD, partial=True)
    page = visit(Lesson(start, "4H>cell", exercise=True))
    for lifted in "9C", "4H", "TC", "3H":
        for to in [*range(4), "cell"]:
            move = f"{lifted}>cell" if to == "cell" else Move(Card.parse(lifted), to)
            refusal = start.refusal(move)
            if move == "4H>cell" or (refusal and refusal.reason == "same-column"):
                continue
            target = page.locator(".pile.cell").last if to == "cell" else column(page, to + 1)
            click(page, card(page, lifted))
            if to == "cell":
                click(page, target)
            else:
                box = target.bounding_box()
                page.mouse.click(box["x"] + 9, box["y"] + box["height"] - 4)
            expect(note(page)).to_contain_text(str(refusal or "That move is legal"))
            expect(page.locator(".card.down")).to_have_count(1)
            if not refusal:
                press(page, "Try again")
    click(page, card(page, "4H"), page.locator(".pile.cell").last)
    expect(note(page)).to_contain_text("You have solved the exercise.")


def test_the_reserve_is_tapped_and_the_reader_can_be_shown(visit):
    page = visit(attrs.evolve(lessons_in("learn.md")[2], exercise=True))
    deal = page.get_by_role("button", name="Deal the reserve", exact=True).last
    deal.click()
    expect(note(page)).to_contain_text("The reserve waits until you are stuck")
    press(page, "Show me")
    deal.click()
    expect(note(page)).to_contain_text("Right!")
    press(page, "Show me")
    press(page, "Show me")
    expect(note(page)).to_contain_text("That is the whole solution.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_in_norwegian(visit, scheme):
    lesson = lessons_in("laer.md")[-2]
    page = visit(lesson, language="nb", color_scheme=scheme, **PHONE)
    for text in "4S", "5S":
        page.touchscreen.tap(*strip(card(page, text, "nb")))
    expect(note(page)).to_contain_text("Flytt spar 4 til kolonne 7.")
    screenshot(page, f"lesson-phone-{scheme}")
    page.get_by_role("button", name="Prøv igjen").tap()

    page.evaluate("scrollTo(0, 0)")
    finger = page.context.new_cdp_session(page)
    (x, y), (to_x, _) = strip(card(page, "8S", "nb")), strip(column(page, 4))
    for kind, at in ("Start", [x]), ("Move", [x - 30]), ("Move", [to_x]), ("End", []):
        points = [{"x": across, "y": y} for across in at]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(note(page)).to_contain_text("Riktig!")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    colour = "(element) => getComputedStyle(element).color"
    assert note(page).evaluate(colour) == page.locator("body").evaluate(colour)


def test_a_screen_reader_gets_the_table_as_text(visit):
    page = visit(attrs.evolve(EXERCISE, exercise=False))
    press(page, "One move forward")
    expect(page.get_by_role("listitem").nth(1)).to_have_text("Column 2: queen of spades")
    press(page, "One move back")
    expect(page.get_by_role("listitem").nth(1)).to_contain_text("1 face down, nine of spades")
    expect(page.get_by_role("figure", name="Look ahead")).to_be_visible()


def test_several_share_a_page_and_words_stay_text(visit):
    wordy = Lesson(SCORPION.deal(1), f"{{{MARKUP}}} 5S>7 {{{MARKUP}!}}", MARKUP)
    page = visit(wordy, wordy)
    # As a notebook does it: the markup arrives after the page has loaded.
    page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", wordy.to_html())
    page.get_by_role("button", name="One move forward").nth(2).click()
    expect(note(page)).to_have_text([MARKUP, MARKUP, f"Move the 5♠ to column 7. {MARKUP}!"])
    assert (page.title(), page.locator("img").count()) == ("", 0)


def test_without_scripts_it_shows_the_first_picture_and_the_text(visit):
    page = visit(EXERCISE, VARIATIONS, java_script_enabled=False)
    expect(page.get_by_role("img")).to_have_count(2)
    expect(page.get_by_text("Two cards can move.")).to_be_visible()
    expect(page.get_by_text("Too soon?")).to_be_visible()
    expect(page.get_by_text("It turns up the Queen.")).to_be_hidden()
    page.get_by_text("Solution", exact=True).click()
    expect(page.get_by_text("It turns up the Queen.")).to_be_visible()
    screenshot(page, "lesson-without-scripts")
