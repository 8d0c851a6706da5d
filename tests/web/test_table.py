"""Playing on the table, in headless Chromium. The tests share one page."""

import pytest
from browser import NEEDS_BROWSER, browser, expect, screenshot  # noqa: F401
from playing import (
    BEGUN,
    LOST,
    SIX_WAYS,
    card,
    chance_of,
    click,
    drag,
    edge_of,
    give,
    idle,
    is_call_to,
    new_game,
    pile,
    press,
    says,
    shows,
    stored_game,
    until,
)
from support import lesson, run

from scorpion import RUSSIAN_SOLITAIRE, SCORPION, SCORPION_HEAD, SPIDER, WASP, YUKON, Game, solver

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]


def test_a_first_visit_gets_a_deal_that_can_be_won_with_a_short_number(page):
    game = stored_game(page)
    shows(page, game)
    assert solver.solve(game.start).verdict == "winnable" and game.deal_number < 10**6


def test_drag_tap_keys_undo_hint_and_language(page):
    page.emulate_media(reduced_motion="no-preference")
    game = give(page, Game.new(SCORPION, 1))
    drag(page, "5S", 0)
    says(page, "The 5♠ goes only on the 6♠.")
    drag(page, "5S", 6, release=False)
    expect(page.locator(".takes")).to_have_attribute("data-card", "6S")
    assert page.locator(".held").count() == len(game.tableau.stack_from("5S"))
    screenshot(page, "web-drag")
    page.mouse.up()
    shows(page, game := game.play("5S>7"))

    click(page, "JS")
    shows(page, game := game.play("JS>2"))
    page.click("#undo")
    shows(page, game := game.undo())
    press(page, "r")
    shows(page, game := game.redo())

    card(page, "8D").focus()
    press(page, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "Space")
    expect(card(page, "7D")).to_contain_class("held")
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


def test_a_drag_that_is_called_off_or_dropped_back_is_silent(page):
    game = give(page, Game.new(SCORPION, 1))
    home = edge_of(card(page, "5S"))
    drag(page, "5S", 6, release=False)
    press(page, "Escape")
    page.mouse.up()
    drag(page, "8C", 4)
    assert edge_of(card(page, "5S")) == pytest.approx(home, abs=2)
    shows(page, game)
    expect(page.locator("#message")).to_be_empty()


@pytest.mark.parametrize("delay", [0, 120])
def test_a_double_click_is_one_move_and_no_refusal(page, delay):
    page.emulate_media(reduced_motion="no-preference")
    game = give(page, Game.new(SCORPION, 1))
    move = game.tableau.tap_move("7C" if delay else "5S")
    page.mouse.dblclick(*edge_of(card(page, move.card)), delay=delay)
    shows(page, game.play(move))
    expect(page.locator("#message")).to_be_empty()


def test_the_focus_is_never_lost(page):
    game = give(page, Game(lesson("1: 5H KS | 2: | 3: QS")))
    card(page, "KS").focus()
    press(page, "Space", "ArrowRight", "Space")
    shows(page, game.play("KS>2"))
    expect(card(page, "KS")).to_be_focused()
    press(page, "ArrowRight")
    expect(card(page, "QS")).to_be_focused()

    game = give(page, Game(lesson(f"1: {run('S', 'K', '3')} | reserve: [AS 2S]")))
    page.locator('.card[data-pile="reserve"]').last.press("Enter")
    shows(page, game.play("reserve"))
    expect(page.locator("#board :focus")).to_be_visible()
    page.locator("#undo").press("Enter")
    shows(page, game)
    expect(page.locator("#undo")).to_be_focused()


def test_a_card_dropped_on_any_cell_is_shown_and_announced_in_the_same_one(page):
    game = give(page, Game.new(SCORPION_HEAD, 1952))
    drag(page, "4D", "cell3", release=False)
    expect(page.locator(".cell.target")).to_have_attribute("data-pile", "cell0")
    page.mouse.up()
    shows(page, game := game.play("4D>cell"))
    expect(page.locator("#spoken")).to_have_text("The four of diamonds moves to cell 1.")
    expect(card(page, "4D")).to_have_accessible_name("four of diamonds, cell 1")
    click(page, "AH")
    shows(page, game := game.play("AH>cell"))
    drag(page, "AH", 0)
    says(page, str(game.tableau.refusal("AH>1")))
    screenshot(page, "web-cells")


def test_cells_take_hints_and_give_their_cards_back(page):
    text = f"1: {run('S', 'K', '4')} 2S | 2: | cells: 3S AS"
    game = give(page, Game(lesson(text, SCORPION_HEAD)))
    page.click("#hint")
    expect(pile(page, "cell2")).to_contain_class("hinted")
    for move in ("2S>cell", "3S>1", "2S>1", "AS>1"):
        drag(page, move[:2], "cell2" if "cell" in move else 0)
        shows(page, game := game.play(move))
    expect(page.locator("#verdict")).to_contain_text("The game is won")


def test_safe_moves_play_themselves_and_one_undo_takes_them_back(page):
    start = give(page, Game(lesson("1: [AS AH] 2H | 2: 3H 2S 3S", YUKON)))
    drag(page, "2H", 1)
    game = start.play("2H>2")
    while safe := game.tableau.safe_moves():
        game = game.play(safe[0])
    assert len(game.moves) > 2
    shows(page, game)
    page.click("#undo")
    shows(page, start)
    page.click("#redo")
    shows(page, game)


def test_the_aces_that_a_deal_sends_home_are_not_undone_after_a_reload(page):
    give(page, LOST)
    new_game(page, "russian-solitaire", "105731")
    game = Game.new(RUSSIAN_SOLITAIRE, 105731).autoplay()
    assert len(game.moves) == 3
    for _ in range(2):
        shows(page, game)
        expect(page.locator("#undo")).to_be_disabled()
        press(page, "u")
        shows(page, game)
        page.reload()


def test_a_key_with_shift_is_left_to_the_host(page):
    game = give(page, Game.new(SCORPION, 1))
    card(page, "5S").press("Shift+Enter")
    press(page, "d")
    says(page, "reserve")
    shows(page, game)


def test_a_foundation_takes_a_drop_and_names_the_card_that_it_needs(page):
    text = "1: 3H 2S | 2: AH 3S | 3: 2H | foundation: AS"
    game = give(page, Game(lesson(text, YUKON)))
    drag(page, "3S", "foundation3")
    says(page, str(game.tableau.refusal("3S>foundation")))
    drag(page, "2S", "foundation0", release=False)
    expect(page.locator(".foundation.target")).to_have_attribute("data-pile", "foundation3")
    page.mouse.up()
    shows(page, game.play("2S>foundation"))


def test_the_reserve_shows_how_many_deals_are_left(page):
    game = give(page, Game.new(SPIDER, 1))
    expect(pile(page, "reserve")).to_have_text("5 deals left")
    page.locator('.card[data-pile="reserve"]').last.click()
    shows(page, game.play("reserve"))
    expect(pile(page, "reserve")).to_have_text("4 deals left")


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
    give(page, Game(lesson("1: [KS 4S] 3S AS | 2: [QS] 2S 5S | 3: 6S", WASP)))
    give(page, Game(lesson(f"1: {run('S', '8')} QS | 2: [KS JS] TS 9S")))
    page.locator("#odds button").last.click()
    says(page, "none leaves a win")
    page.click("#odds-button")
    expect(page.locator("#odds")).to_be_hidden()


def test_a_sentence_says_why_the_hint_is_not_the_move_with_the_best_odds(page, gate):
    game = give(page, Game.new(SCORPION, 7))
    hinted = solver.hint(game.tableau.view()).move
    other = next(move for move in game.tableau.legal_moves() if move != hinted)
    tallies = {other: solver.Tally(26, 74), hinted: solver.Tally(12, 88)}
    moves = [{"move": str(m), "message": "", "odds": t.to_dict()} for m, t in tallies.items()]
    with gate.answering("odds", result={"moves": moves, "worked_out": True, "message": None}):
        page.click("#odds-button")
        expect(page.locator("#odds b")).to_have_text(["26%", "12%"])
        expect(page.locator("#odds-note")).to_be_empty()
        page.click("#hint")
        expect(page.locator("#odds-note")).to_contain_text("may prefer another move")
    page.click("#odds-button")


def test_odds_that_could_not_be_worked_out_give_way_to_a_sentence_and_the_chance(page, gate):
    hinted = solver.hint(BEGUN.tableau.view()).move
    tallies = {"reserve": solver.Tally(2, 0, 48), hinted: solver.Tally(0, 0, 50)}
    moves = [{"move": str(m), "message": "", "odds": t.to_dict()} for m, t in tallies.items()]
    give(page, BEGUN)
    with gate.answering("odds", result={"moves": moves, "worked_out": False, "message": "No."}):
        press(page, "o", "h")
        says(page, "Move the")
        chance = f"If you follow the hints, your chance of winning is about {chance_of(BEGUN)}."
        expect(page.locator("#odds")).to_have_text(f"{chance} No.", use_inner_text=True)
        press(page, "o")


@pytest.mark.parametrize(("key", "method"), [("o", "odds"), ("h", "hint")])
def test_a_move_cancels_the_search_and_does_not_wait_for_it(page, gate, key, method):
    give(page, LOST)
    game = give(page, Game.new(SCORPION, 1))
    with gate.holding(method):
        press(page, key)
        until(page, lambda: gate.waiting)
        drag(page, "JS", 1)
        shows(page, game.play("JS>2"))
        until(page, lambda: method in gate.cancelled)
        press(page, *[key] * (key == "o"))
    expect(page.locator(".hinted")).to_have_count(0)


def test_the_hints_plan_shows_for_as_long_as_it_is_followed(page):
    text = f"1: {run('S', 'K', '9')} | 2: 2S AS | 3: 4S 3S | 4: 6S 5S | 5: 8S 7S"
    game = give(page, Game(lesson(text)))
    hint = solver.hint(game.tableau.view())
    assert len(hint.line) > 2
    page.click("#hint")
    says(page, hint.describe())
    steps = page.locator("#plan button")
    for made in range(2):
        expect(steps).to_have_count(len(hint.line) - made)
        steps.nth(1).click()
        later = hint.describe_line()[made + 1]
        says(page, f"Play the earlier moves first. Move 2 of the plan is: {later}.")
        move = hint.line[made]
        expect(card(page, move.card)).to_contain_class("hinted")
        screenshot(page, "web-plan")
        drag(page, move.card, move.to)
        shows(page, game := game.play(move))
    page.click("#undo")
    shows(page, game.undo())
    expect(page.locator("#plan")).to_be_hidden()
    expect(page.locator(".hinted")).to_have_count(0)


def test_a_tap_on_a_hinted_king_sends_it_where_the_hint_said(page, gate):
    game = give(page, Game(lesson("1: [QS] KS | 2: | 3:")))
    assert str(game.tableau.tap_move("KS")) == "KS>2"
    with gate.answering("hint", result={"line": ["KS>3"], "plan": ["There"], "message": "There."}):
        page.click("#hint")
        says(page, "There.")
    click(page, "KS")
    shows(page, game.play("KS>3"))


def test_a_screen_reader_gets_the_librarys_sentences(page):
    game = give(page, Game(lesson("1: [9H] 5S | 2: 6S | 3: 4S")), "nb")
    card(page, "5S").evaluate("(card) => card.click()")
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


def test_play_and_hints_go_on_during_a_search_and_its_deal_loses_no_move(page, gate):
    game = give(page, Game.new(SCORPION, 1))
    with gate.holding("new"):
        new_game(page, "little-scorpion")
        click(page, "JS")
        shows(page, game := game.play("JS>2"))
        page.click("#hint")
        says(page, "Move the")
        expect(page.locator("#search")).to_contain_text("Looking for a deal")
    expect(page.locator("#title")).to_have_text("Little Scorpion")
    expect(page.locator("#search")).to_be_hidden()
    page.click("#back")
    shows(page, game)


def test_a_search_that_is_called_off_replaces_no_game(page, gate):
    give(page, BEGUN)
    with gate.holding("new"):
        new_game(page, "triple-scorpion")
        new_game(page, "scorpion", button="#again")
        shows(page, BEGUN.restart())
        until(page, lambda: "new" in gate.cancelled)
    expect(page.locator("#search")).to_be_hidden()
    assert stored_game(page) == BEGUN.restart()


def test_a_lost_game_keeps_its_verdict_and_can_be_restarted(page):
    give(page, LOST)
    expect(page.locator("#verdict")).to_contain_text("lost")
    for attempt in (lambda: click(page, "9S"), lambda: drag(page, "9S", 0)):
        attempt()
        idle(page)
        expect(page.locator("#message")).to_have_text(f"{LOST.tableau.status.describe()}.")
    page.click("#close")
    expect(page.locator("#panel")).to_be_hidden()
    page.click("#hint")
    page.click("#restart")
    shows(page, LOST.restart())
    expect(page.locator("#redo")).to_be_disabled()


def test_the_player_is_shown_the_next_step_when_no_card_leads_on(page, gate):
    game = give(page, Game(lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]")))
    says(page, "Tap the reserve")
    page.click('.hinted[data-pile="reserve"]')
    shows(page, game.play("reserve"))
    give(page, BEGUN)
    with gate.answering("hint", result=None):
        press(page, "h")
        expect(page.locator("#verdict")).to_contain_text("no move that helps")
        expect(page.locator("#looking-back")).to_have_text(solver.way_back(BEGUN).describe())
    expect(page.locator("#restart")).to_be_visible()


def test_the_player_is_not_told_to_deal_when_the_hint_would_not(page, gate):
    text = "1: [KC] 9H 8S | 2: 9D | 3: JS 4C | 4: 6H 2D | reserve: [AC AD AH AS]"
    hint = {"line": ["8S>2"], "plan": ["There"], "message": "There."}
    game = Game(lesson(text, SPIDER))
    assert game.tableau.must_deal
    with gate.answering("hint", result=hint), page.expect_response(is_call_to("hint")):
        give(page, game)
    page.click("#help")  # by now the answer has been acted on
    press(page, "Escape")
    expect(page.locator("#message")).to_be_empty()
    expect(page.locator(".hinted")).to_have_count(0)
