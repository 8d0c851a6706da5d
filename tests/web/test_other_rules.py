"""Locked cards, closed columns and supermoves on the table, in headless Chromium."""

import pytest
from browser import NEEDS_BROWSER, browser, expect, screenshot  # noqa: F401
from playing import card, click, drag, give, pile, press, says, shows, stored_game
from support import lesson

from scorpion import SCORPION, SPIDER, YUKON, Game

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]
#: The 9♠, 8♥ and 7♠ are of mixed suits, and can reach the 10♦ only by way of other columns.
MIXED = Game(lesson("1: [KC] 9S 8H 7S | 2: TD | 3: | 4: 7S 8C | 5: [QC] 4D 3D", SPIDER))


def test_a_locked_card_and_a_closed_column_are_marked_named_and_obeyed(page):
    rules = SCORPION.replace(
        lift_rule=lambda card, column: str(card) != "5S", drop_rule=lambda card, column: column != 1
    )
    game = give(page, Game.new(rules, 1))
    screenshot(page, "web-locks")
    expect(page.locator(".locked")).to_have_attribute("data-card", "5S")
    expect(page.locator(".closed")).to_have_attribute("data-pile", "column1")
    assert "This card is locked" in card(page, "5S").get_attribute("aria-label")
    for closed in (pile(page, 1), card(page, game.tableau.columns[1].face_up[-1])):
        assert closed.get_attribute("aria-label").endswith("No card can be put in this column.")
    click(page, "5S")
    says(page, "This card is locked")
    for name, column in [("5S", 6), ("JS", 1)]:
        drag(page, name, column)
        says(page, str(game.tableau.refusal(f"{name}>{column + 1}")))
    click(page, "7D")
    shows(page, game := game.play("7D>1"))

    give(page, game.edit(game.tableau.with_variant(SCORPION), "key"))
    expect(page.locator(".locked, .closed")).to_have_count(0)


def by_drag(page):
    drag(page, "9S", 1, release=False)
    expect(page.locator(".takes")).to_have_attribute("data-card", "TD")
    page.mouse.up()


def by_keys(page):
    card(page, "9S").press("Space")
    press(page, "ArrowRight", "Space")


@pytest.mark.parametrize("move", [by_drag, by_keys, lambda page: click(page, "9S")])
def test_a_supermove_is_played_undone_and_redone_as_one(page, move):
    give(page, MIXED.play("4D>3"))
    give(page, MIXED)
    move(page)
    game = Game(MIXED.start, MIXED.tableau.route("9S>2"))
    assert len(game.moves) > 3
    shows(page, game)
    says(page, f"It took {len(game.moves)} moves")
    expect(page.locator("#spoken")).to_contain_text("king of clubs")
    drag(page, "4D", 2)
    shows(page, game.play("4D>3"))
    for key, then in [("u", game), ("u", MIXED), ("r", game), ("r", game.play("4D>3"))]:
        press(page, key)
        shows(page, then)
    assert stored_game(page) == game.play("4D>3")


@pytest.mark.parametrize(("name", "move"), [("9S", "9S#1>3"), ("9S#2", "9S#2>3")])
def test_a_supermove_takes_the_copy_that_was_dragged(page, name, move):
    start = give(page, Game(lesson("1: [KC] 9S 8H | 2: [QC] 9S 8H | 3: TD | 4:", SPIDER)))
    drag(page, name, 2)
    shows(page, Game(start.start, start.tableau.route(move)))
    expect(card(page, name)).to_have_attribute("data-pile", "column2")


def test_a_sequence_with_no_route_is_refused_in_the_rules_words(page):
    game = give(page, Game(lesson("1: [KC] 9S 8H 7S | 2: TD | 3: 2C | 4: 3D", SPIDER)))
    drag(page, "9S", 1)
    says(page, str(game.tableau.refusal("9S>2")))
    click(page, "9S")
    says(page, "nowhere to go")
    shows(page, game)


def test_safe_moves_follow_a_supermove_and_are_undone_with_it(page):
    rules = YUKON.replace(carry_rule=lambda card, onto: False, cells=1)
    start = give(page, Game(lesson("1: [AS] 3H 2C | 2: 4S | 3: 2S 2H AH AC 3C 3S", rules)))
    drag(page, "3H", 1)
    moved = Game(start.start, start.tableau.route("3H>2"))
    assert moved.autoplay() != moved
    shows(page, moved.autoplay())
    press(page, "u")
    shows(page, start)
