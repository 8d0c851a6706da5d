"""The viewer, in headless Chromium."""

import re
import shutil

import attrs
import pytest
from browser import NEEDS_BROWSER, PHONE, browser, expect, screenshot, served, swipe  # noqa: F401
from lesson_texts import EXERCISE, MARKED, MARKUP, VARIATIONS, example, lessons_in, text_of_pdf
from support import COLUMN_RULES, REMOVING

from scorpion import (
    SCORPION,
    SCORPION_HEAD,
    SPIDERETTE,
    THREE_BLIND_MICE,
    YUKON,
    Card,
    Game,
    Move,
    Tableau,
)
from scorpion.lessons import Lesson
from scorpion.solver import solve
from scorpion.svg import Theme, layout, render

pytestmark = NEEDS_BROWSER
PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><body style="font-family: sans-serif">"""
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}, "is_mobile": True}
PLACES = """(table) => {
    const { x, y, width } = table.getBoundingClientRect();
    const unit = width / table.style.getPropertyValue("--width");
    return [...table.querySelectorAll(".card")].map((card) => {
        const box = card.getBoundingClientRect();
        const name = card.matches(".down") ? null : card.ariaLabel;
        return [name, Math.round((box.x - x) / unit), Math.round((box.y - y) / unit)];
    });
}"""


@pytest.fixture
def visit(browser):  # noqa: F811
    errors, contexts = [], []

    def open_page(*lessons, language="en", before="", **device):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce"} | device))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: errors.append(request.url))
        page.set_content(PAGE + before + "".join(lesson.to_html(language) for lesson in lessons))
        if device.get("java_script_enabled", True):
            expect(page.locator("scorpion-lesson:not(:has(.viewer))")).to_have_count(0)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def card(page, text, language="en"):
    return page.locator(f".card[aria-label='{Card.parse(text).describe(language)}']")


def strip(element):
    """A point near the top edge, which shows even if the card is covered."""
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 10


def click(page, *elements):
    for element in elements:
        page.mouse.click(*strip(element))


def drag(page, source, target):
    page.mouse.move(*strip(source))
    page.mouse.down()
    page.mouse.move(*strip(target), steps=4)
    page.mouse.up()


def tap(page, *elements):
    for element in elements:
        page.touchscreen.tap(*strip(element))


def arrows(page):
    """How many arrows the table has. Each is a shaft and a head."""
    return page.locator(".arrows").evaluate(
        "(all) => all.querySelector('path')?.getAttribute('d').split('M').length >> 1"
    )


def in_sight(page, element):
    box = element.bounding_box()
    return box["y"] > -1 and box["y"] + box["height"] < page.viewport_size["height"] + 1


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
        Game(YUKON.deal(2), ["AS>foundation", "AD>foundation", "2S>foundation"]),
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
    assert arrows(page) == 3
    expect(note(page)).to_contain_text("Arrows show the moves that come next.")
    expect(page.get_by_text("The left and right arrow keys step")).to_be_visible()
    screenshot(page, "lesson-variations")
    page.get_by_role("group", name="Another line:").get_by_text("7♦→1").click()
    expect(note(page)).to_contain_text("The seven of diamonds moves from column 5 to column 1")
    expect(note(page)).to_contain_text("The seven first.")
    for key, label in [("Down", "2. reserve"), ("Up", "1. 7♦→1"), ("Right", "2. 5♠→7")]:
        page.keyboard.press(f"Arrow{key}")
        expect(current(page)).to_have_text(label)
    press(page, "Leave the variation")
    press(page, "To the end of the line")
    expect(current(page)).to_have_text("3. J♠→2")
    press(page, "One move back")
    expect(current(page)).to_have_text("2. 7♦→1")
    press(page, "1. 5♣→3")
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
    assert arrows(page) == 0
    assert page.locator(".moves").inner_text().strip() == ""
    page.locator(".viewer").press("ArrowRight")
    expect(current(page)).to_have_count(0)

    click(page, card(page, "4S"), card(page, "KS"))
    expect(note(page)).to_contain_text("The 4♠ goes only on the 5♠.")
    click(page, card(page, "3S"), card(page, "4S"))
    expect(note(page)).to_contain_text("Now the 9♠ carries its own place.")
    press(page, "Try again")

    drag(page, card(page, "9S"), card(page, "TS"))
    expect(note(page)).to_contain_text("Right!")
    expect(note(page)).to_contain_text("The queen of spades turns up in column 2.")

    card(page, "QS").focus()
    for key in "Enter", "ArrowRight", "Enter", "ArrowRight", *["ArrowUp"] * 7, "Space":
        page.keyboard.press(key)
    expect(card(page, "JS")).to_have_attribute("aria-pressed", "true")
    for key in "ArrowLeft", "Enter":
        page.keyboard.press(key)
    click(page, card(page, "3S"), column(page, 3))
    expect(note(page)).to_contain_text("The game is won.You have solved the exercise.")
    expect(page.get_by_role("button", name="1. 3♠→2")).to_be_visible()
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
            if move == "3H>cell":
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


def test_a_drop_on_a_covered_place_gets_a_true_reply(visit):
    start = Tableau.parse("1: AH 5S 4S\n2: 2H 9C 6S\n3: 8D 3C 7D", partial=True)
    page = visit(Lesson(start, "5S>2", exercise=True))
    for lifted, onto, reply in [
        ("AH", "2H", "The 2♥ is covered, so nothing can go on it."),
        ("AH", "7D", "The A♥ goes only on the 2♥."),
    ]:
        drag(page, card(page, lifted), card(page, onto))
        expect(note(page).locator("strong")).to_have_text(reply)


def test_a_card_dropped_back_cancels_and_a_second_tap_in_its_column_picks_that_card(visit):
    page = visit(Lesson(EXERCISE.start, "9S>1", exercise=True))
    asking = note(page).inner_text()
    page.mouse.move(*strip(card(page, "9S")))
    page.mouse.down()
    page.mouse.move(*strip(card(page, "6S")), steps=3)
    page.mouse.up()
    expect(page.locator(".held")).to_have_count(0)
    click(page, card(page, "8S"), card(page, "9S"))
    assert note(page).inner_text() == asking
    click(page, card(page, "TS"))
    expect(note(page)).to_contain_text("Right!")


def test_the_reserve_is_tapped_and_the_reader_can_be_shown_and_start_again(visit):
    text = "exercise: yes\npartial: yes\n1: KS\n2: QS\nreserve: [JS]\nmoves: QS>1 reserve"
    page = visit(Lesson.parse(text))
    deal = page.get_by_role("button", name="Deal the reserve", exact=True).last
    deal.click()
    expect(note(page)).to_contain_text("The reserve waits until you are stuck")
    for closing in "That is the whole solution.", "You have solved the exercise.":
        if "whole" in closing:
            press(page, "Show me")
        else:
            click(page, card(page, "QS"), card(page, "KS"))
        deal.click()
        expect(note(page)).to_contain_text("Right!")
        expect(note(page)).to_contain_text(closing)
        press(page, "Start again")
        expect(note(page)).to_contain_text("Your move.")
        assert (arrows(page), page.locator(".moves").inner_text().strip()) == (0, "")


def test_a_course_hears_of_each_step_try_and_solved_exercise(visit):
    page = visit(Lesson(EXERCISE.start, "9S>1 (3S>2)", "One", exercise=True))
    page.evaluate(
        """window.heard = [];
        for (const name of ["step", "try", "solved"])
            addEventListener(`scorpion-${name}`, ({ detail }) => heard.push([name, detail]))"""
    )
    page.add_script_tag(content=example("js"))
    click(page, card(page, "4S"), card(page, "KS"), card(page, "3S"), card(page, "4S"))
    press(page, "Try again")
    click(page, card(page, "9S"), card(page, "TS"))
    assert page.evaluate("[...score]") == [["One", 8]]
    heard = page.evaluate("heard")
    assert {detail.pop("title") for _, detail in heard} == {"One"}
    assert heard == [
        ["try", {"step": 0, "move": "4S>3", "result": "refused"}],
        ["try", {"step": 0, "move": "3S>2", "result": "wrong"}],
        ["step", {"step": 2, "move": "3S>2"}],
        ["step", {"step": 0, "move": None}],
        ["try", {"step": 0, "move": "9S>1", "result": "right"}],
        ["step", {"step": 1, "move": "9S>1"}],
        ["solved", {"mistakes": 2, "helped": False}],
    ]


def test_marks_and_the_authors_drawings_show(visit):
    page = visit(MARKED)
    paper = card(page, "9S").locator("svg").nth(1).locator("rect").first
    expect(paper).to_have_css("fill", "rgb(255, 233, 143)")
    expect(page.locator(".table .lit")).to_have_count(2)
    screenshot(page, "lesson-marked")
    click(page, card(page, "9S"), card(page, "TS"))
    expect(paper).to_have_css("fill", "rgb(255, 253, 247)")
    expect(current(page)).to_have_text("1. 9♠→1!")
    drawn = page.locator(".arrows path").first.get_attribute("d")
    assert f'd="{drawn}"' in render(
        MARKED.steps[1].tableau, arrows=["JS>2"], room_for=[step.tableau for step in MARKED.steps]
    )


def test_a_mark_with_no_comment_is_put_into_words(visit):
    page = visit(Lesson(EXERCISE.start, "3S>2?!"))
    press(page, "One move forward")
    expect(note(page)).to_contain_text("A doubtful move.")


def test_a_theme_colours_the_table_and_the_cards(visit):
    page = visit(before=VARIATIONS.to_html(theme=Theme(felt="navy"), four_colours=True))
    expect(page.locator(".table")).to_have_css("background-color", "rgb(0, 0, 128)")
    expect(card(page, "7D").locator("svg").nth(1).locator("g").first).to_have_css(
        "fill", "rgb(21, 83, 196)"
    )


def test_by_touch_every_exercise_of_the_manual_is_dragged_and_its_reply_is_in_sight(visit):
    for lesson in lessons_in("learn.md")[3:9]:
        page = visit(lesson, before="<p style='height: 200px'>", **SMALL_PHONE)
        page.evaluate("document.body.style.paddingBottom = '100vh'")
        wrong = next(step for step in lesson.steps if step.depth)
        for step in wrong, lesson.steps[1]:
            if isinstance(step.move, Move):
                onto = lesson.start.columns[step.move.to].face_up[-1:]
                target = card(page, str(onto[0])) if onto else column(page, step.move.to + 1)
                swipe(page, strip(card(page, str(step.move.card))), strip(target))
            else:
                tap(page, page.get_by_role("button", name="Deal the reserve").last)
            expect(note(page)).to_contain_text(step.comment)
            assert in_sight(page, note(page)) and in_sight(page, page.locator(".table"))
            screenshot(page, f"lesson-touch-{lesson.title[:8]}-{step.depth}")
            if step is wrong:
                retry = page.get_by_role("button", name="Try again")
                assert in_sight(page, retry)
                tap(page, retry)
                assert in_sight(page, page.locator(".table"))
        expect(note(page)).to_contain_text("Right!")
        page.close()


def test_on_a_short_phone_each_comment_fits_under_its_table(visit):
    for lesson in lessons_in("learn.md")[0], lessons_in("learn.md")[-3]:
        page = visit(lesson, **SMALL_PHONE)
        page.evaluate("document.body.style.paddingBottom = '100vh'")
        page.locator(".table").evaluate("(table) => table.scrollIntoView()")
        for move in page.locator(".commented").all():
            move.dispatch_event("click")
            assert in_sight(page, note(page).locator("p").first)
            assert not note(page).locator("p").first.locator(".played").count()
        screenshot(page, f"lesson-short-{lesson.title[:4]}")


def test_by_touch_the_spider_lesson_is_played_and_the_reserve_counts_its_deals(visit):
    page = visit(lessons_in("learn.md")[-2], **SMALL_PHONE)
    expect(page.locator(".reserve")).to_have_text("1 deal left")
    screenshot(page, "lesson-spider")
    for lifted, to in ("9H", 3), ("4S", 1), ("9H", 2):
        tap(page, card(page, lifted), column(page, to))
    tap(page, page.get_by_role("button", name="Deal the reserve").last)
    expect(note(page)).to_contain_text("You have solved the exercise.")
    page = visit(Lesson(SPIDERETTE.deal(1), "reserve"))
    expect(page.locator(".reserve")).to_have_text("4 deals left")
    press(page, "One move forward")
    expect(page.locator(".reserve")).to_have_text("3 deals left")


def test_a_card_goes_to_a_foundation_by_drag_and_by_tap_or_is_told_why_not(visit):
    page = visit(lessons_in("learn.md")[-1], **SMALL_PHONE)
    clubs, *_, spades = page.locator(".foundation").all()
    screenshot(page, "lesson-yukon-start")
    tap(page, card(page, "2S"), spades)
    expect(note(page)).to_contain_text("The A♠ must go to a foundation before the 2♠.")
    tap(page, card(page, "9H"), card(page, "TC"))
    swipe(page, strip(card(page, "AS")), strip(clubs))  # any foundation will do
    expect(current(page)).to_have_text("2. A♠→foundation")
    expect(note(page)).to_contain_text("The A♠ went to the foundation that is marked ♠.")
    tap(page, card(page, "2S"), card(page, "AS"))
    expect(note(page)).not_to_contain_text("went to")
    expect(note(page)).to_contain_text("You have solved the exercise.")
    screenshot(page, "lesson-yukon-end")


def test_locks_are_marked_and_named_and_a_refusal_gives_the_lock_as_its_cause(visit):
    rules = COLUMN_RULES["frozen-column"].replace(
        lift_rule=lambda card, column: column != 5 and str(card) != "9H"
    )
    start = Tableau.parse("1: [9H] 8S\n2: 9S\n3: TH 7S\n4: JD\n5: 9C\n6: QD 8C", rules, True)
    page = visit(Lesson(start, "8S>2 7S>2", exercise=True))
    padlocks = page.locator(".card > :nth-child(3):visible")
    expect(padlocks).to_have_count(2)
    expect(page.locator(".column > svg:visible")).to_have_count(1)
    expect(page.locator(".piles")).to_contain_text("takes no cardqueen of diamonds, locked")
    click(page, card(page, "8S"), card(page, "9S"))
    expect(padlocks).to_have_count(3)
    screenshot(page, "lesson-locks")
    # The parents of the first two are covered too, but uncovering them would not help.
    for text, to in ("9H", 3), ("JD", 6), ("8C", 5):
        refusal = start.play("8S>2").refusal(f"{text}>{to}")
        assert refusal.reason in ("cannot-lift", "cannot-drop")
        drag(page, card(page, text), column(page, to))
        expect(note(page)).to_contain_text(str(refusal))


@pytest.mark.parametrize("exercise", [True, False])
def test_by_touch_the_felt_scrolls_the_page_and_so_do_cards_that_cannot_be_played(visit, exercise):
    page = visit(attrs.evolve(EXERCISE, exercise=exercise), **SMALL_PHONE)
    page.evaluate("document.body.style.paddingBottom = '100vh'")
    x, y = strip(card(page, "4S"))
    x = strip(column(page, 3))[0] if exercise else x
    swipe(page, (x, y), (x, y - 120))
    page.wait_for_function("scrollY > 50")


def test_by_touch_a_double_tap_on_try_again_gives_nothing_away(visit):
    page = visit(Lesson(EXERCISE.start, "9S>1 QS>3 JS>3", exercise=True), **SMALL_PHONE)
    tap(page, card(page, "9S"), card(page, "TS"), card(page, "KS"), card(page, "4S"))
    expect(note(page)).to_contain_text("goes only")
    tap(page, card(page, "QS"), card(page, "KS"), card(page, "KS"), column(page, 2))
    point = strip(page.get_by_role("button", name="Try again"))
    for _ in range(2):
        page.touchscreen.tap(*point)
    expect(note(page)).to_contain_text("Find the next move.")
    expect(current(page)).to_have_text("2. Q♠→3")


def test_right_to_left_the_moves_read_rightly_and_forward_is_left(visit):
    page = visit(VARIATIONS, before="<script>document.dir = 'rtl'</script>")
    page.locator(".viewer").press("ArrowLeft")
    expect(current(page)).to_have_text("1. 5♠→7")
    edges = current(page).evaluate(
        """({ firstChild }) => [...firstChild.data].map((_, at) => {
            const range = new Range();
            range.setStart(firstChild, at);
            range.setEnd(firstChild, at + 1);
            return range.getBoundingClientRect().x;
        })"""
    )
    assert edges == sorted(edges)
    back, forward = page.locator("[name=back]"), page.locator("[name=forward]")
    assert forward.bounding_box()["x"] < back.bounding_box()["x"]
    expect(forward.locator("svg")).to_have_css("scale", "-1 1")
    expect(note(page).locator("p").first).to_have_css("direction", "ltr")
    assert column(page, 1).bounding_box()["x"] < column(page, 2).bounding_box()["x"]
    screenshot(page, "lesson-right-to-left")


def test_it_plays_where_a_content_policy_forbids_inline_style(browser, tmp_path):  # noqa: F811
    (tmp_path / "index.html").write_text(
        f"<!doctype html><meta charset=utf-8>{MARKED.to_html()}", "utf-8"
    )
    policy = "default-src 'self'; script-src 'unsafe-inline'; require-trusted-types-for 'script'"
    with served(tmp_path, policy) as address, browser.new_page(reduced_motion="reduce") as page:
        page.goto(address)
        assert_shows(page, MARKED.start, [step.tableau for step in MARKED.steps])
        expect(page.locator(".scorpion-still")).to_be_hidden()
        click(page, card(page, "9S"), card(page, "TS"))
        expect(note(page)).to_contain_text("Right!")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
@pytest.mark.parametrize("scripts", [True, False])
def test_on_paper_it_has_the_comments_and_no_buttons(visit, tmp_path, scripts):
    page = visit(MARKED, VARIATIONS, java_script_enabled=scripts)
    page.pdf(path=tmp_path / "page.pdf")
    text = text_of_pdf(tmp_path / "page.pdf", f"lesson-print-{scripts}")
    assert re.search("or the 3♠ win.*Solution.*turns up the Queen.*own place.*Too soon", text)
    assert "Show me" not in text and "Your move" not in text


def test_a_still_picture_looks_just_as_render_draws_it(visit):
    lesson = Lesson(SCORPION.deal(1), "5S>7 {Here. [%arrows] [%highlight 5S 2]}")
    alone = render(lesson.steps[1].tableau, highlight=["5S", 1])
    corner = "<style>svg { position: fixed; inset: 0; zoom: 1 !important }</style>"
    only_last = "<style>.scorpion-still > :not(:last-child) { opacity: 0 }</style>"
    pages = alone, only_last + lesson.to_html(interactive=False)
    shots = [visit(before=corner + page).locator("svg").last.screenshot() for page in pages]
    assert shots[0] == shots[1]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_in_norwegian(visit, scheme):
    lesson = lessons_in("laer.md")[-4]
    page = visit(lesson, language="nb", color_scheme=scheme, **PHONE)
    tap(page, card(page, "4S", "nb"), card(page, "5S", "nb"))
    expect(note(page)).to_contain_text("Spar 4 flyttes fra kolonne 4 til kolonne 7")
    screenshot(page, f"lesson-phone-{scheme}")
    page.get_by_role("button", name="Prøv igjen").tap()

    swipe(page, strip(card(page, "8S", "nb")), strip(column(page, 4)))
    expect(note(page)).to_contain_text("Riktig!")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    colour = "(element) => getComputedStyle(element).color"
    assert note(page).evaluate(colour) == page.locator("body").evaluate(colour)


def test_a_screen_reader_gets_the_table_as_text(visit):
    page = visit(attrs.evolve(EXERCISE, exercise=False))
    press(page, "One move forward")
    cards = page.get_by_role("listitem").filter(has_text="Column 2").get_by_role("listitem")
    expect(cards).to_have_text(["queen of spades"])
    press(page, "One move back")
    expect(cards).to_contain_text(["1 face-down card", "nine of spades"])
    expect(page.get_by_role("figure", name="Look ahead")).to_be_visible()


def test_several_share_a_page_and_words_stay_text(visit):
    wordy = Lesson(SCORPION.deal(1), f"{{{MARKUP}}} 5S>7 {{{MARKUP}!}}", MARKUP)
    page = visit(wordy, wordy)
    # As a notebook does it: the markup arrives after the page has loaded.
    page.evaluate("(html) => document.body.insertAdjacentHTML('beforeend', html)", wordy.to_html())
    page.get_by_role("button", name="One move forward").nth(2).click()
    expect(note(page)).to_contain_text([MARKUP, MARKUP, f"{MARKUP}!"])
    assert (page.title(), page.locator("img").count()) == ("", 0)


def test_without_scripts_it_shows_pictures_and_the_text(visit):
    page = visit(EXERCISE, VARIATIONS, java_script_enabled=False)
    expect(page.get_by_role("figure").first.get_by_role("img")).to_have_count(1)
    expect(page.get_by_text("Two cards can move.")).to_be_visible()
    expect(page.get_by_text("Too soon?")).to_be_visible()
    expect(page.get_by_text("It turns up the Queen.")).to_be_hidden()
    page.get_by_text("Solution", exact=True).click()
    expect(page.get_by_text("It turns up the Queen.")).to_be_visible()
    screenshot(page, "lesson-without-scripts")
