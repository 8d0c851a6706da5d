"""The review, its chart and the way back on the table, in headless Chromium."""

import re

import pytest
from browser import NEEDS_BROWSER, browser, expect, screenshot  # noqa: F401
from playing import (
    BEGUN,
    LOST,
    MISPLAYED,
    RECTANGLES,
    card,
    chance_of,
    drag,
    give,
    hinted_out,
    idle,
    new_game,
    open_earlier,
    played_out,
    press,
    says,
    shows,
    stored_game,
)

from scorpion import SCORPION, WASP, DealReserve, Game, solver

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]


def after(game, count):
    return Game(game.start, game.moves[:count])


def review_of(page, game):
    give(page, game)
    page.click("#review-button")
    idle(page)
    count = len(game.moves)
    expect(page.locator("#summary")).to_contain_text(f"{count} of {count} move")


def make_move(page, game, move):
    if move == DealReserve():
        press(page, "d")
    else:
        drag(page, move.card, move.to)
    shows(page, game.play(move))
    return game.play(move)


def test_a_review_can_be_had_during_a_game_and_stopped(page, gate):
    give(page, BEGUN)
    with gate.holding("review"):
        page.click("#review-button")
        page.click("#undo")
        page.click("#hint")
        says(page, "Move the")
        expect(page.locator("#search")).to_be_visible()
    expect(page.locator("#summary")).to_contain_text("2 of 2")
    expect(page.locator("#search")).to_be_hidden()
    with gate.holding("review"):
        page.click("#review-button")
        page.click("#stop")
    expect(page.locator("#search")).to_be_hidden()
    expect(page.locator("#summary")).to_have_text("The review has covered 0 of 2 moves.")
    page.click("#close")


def test_a_review_ends_when_another_tab_starts_another_game(page):
    review_of(page, LOST)
    page.evaluate("(code) => localStorage['scorpion.game'] = code", BEGUN.to_code())  # unannounced
    page.click("#remarks button")
    shows(page, BEGUN)
    assert stored_game(page) == BEGUN
    expect(page.locator("#panel")).to_be_hidden()


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: page.click("#restart"),
        lambda page: page.click("#rewind"),
        lambda page: (press(page, "u"), shows(page, LOST.undo()), drag(page, "JS", 0)),
    ],
    ids=["restart", "way back", "another move"],
)
def test_a_review_ends_when_the_game_takes_another_course(page, leave):
    review_of(page, LOST)
    leave(page)
    expect(page.locator("#review")).to_be_hidden()


def test_the_review_jumps_to_each_marked_move_and_tells_it_from_the_better_one(page):
    game = MISPLAYED
    marked = [each for each in solver.review(game) if each.judgement in ("mistake", "unlucky")]
    (lost,) = [each for each in marked if each.lost_game]
    assert any(each.better for each in marked)
    review_of(page, game)
    expect(page.locator("#remarks .lost-game")).to_contain_text(lost.describe())
    for remark in marked:
        page.get_by_role("button", name=f"{remark.index + 1}. {remark.describe()}").click()
        shows(page, after(game, remark.index))
        expect(card(page, remark.played.card)).to_contain_class("played")
        says(page, "A better move is lit" if remark.better else "has a dashed outline")
        expect(page.locator(".card.hinted").first).to_be_attached(attached=bool(remark.better))
        kept = stored_game(page)
        assert kept.moves + kept.undone == game.moves
    screenshot(page, "web-review")
    listed = page.locator("#remarks button").all_inner_texts()
    page.click("#close")
    page.click("#review-button")
    expect(page.locator("#remarks button")).to_have_text(listed)
    page.select_option("#language", "nb")
    expect(page.locator("#remarks .lost-game")).to_contain_text(lost.describe("nb"))


def test_a_game_is_kept_after_a_jump_to_the_position_that_is_shown(page):
    game = give(page, LOST.undo())
    page.click("#review-button")
    page.click("#remarks button")
    says(page, "dashed outline")
    new_game(page, "wasp", "1")
    shows(page, Game.new(WASP, 1))
    open_earlier(page, "Scorpion")
    shows(page, game)
    assert stored_game(page) == game


def test_the_move_that_lost_the_game_is_listed_even_if_it_could_not_be_judged(page, gate):
    remark = solver.Remark(0, LOST.moves[0], solver.Judgement.UNKNOWN, lost_game=True)
    with gate.answering("review", result={"remarks": [remark.to_dict()], "next": None}):
        review_of(page, LOST)
    expect(page.locator("#remarks .lost-game")).to_contain_text(remark.describe())


def test_the_chart_marks_each_fall_by_its_cause_and_at_its_move(page):
    game = MISPLAYED
    remarks = list(solver.review(game))
    review_of(page, game)
    plot = page.locator("#plot").bounding_box()
    falls = {
        "by-move": [(r.index + 0.5, r.chance_before, r.chance_played) for r in remarks],
        "by-card": [(r.index + 1, r.chance_played, r.chance_after) for r in remarks],
    }
    for cause, steps in falls.items():
        drawn = [
            (
                (box["left"] + box["width"] / 2 - plot["x"]) / plot["width"] * len(remarks),
                *(1 - (box[edge] - plot["y"]) / plot["height"] for edge in ("top", "bottom")),
            )
            for box in page.locator(f"#falls .{cause}").evaluate_all(RECTANGLES)
        ]
        wanted = [pytest.approx(step, abs=0.02) for step in steps if step[1] - step[2] >= 0.05]
        assert wanted and drawn == wanted


def test_the_chart_takes_the_player_to_any_point_by_pointer_and_keys(page):
    game = MISPLAYED
    review_of(page, game)
    plot, count = page.locator("#plot").bounding_box(), len(game.moves)
    page.mouse.click(plot["x"] + plot["width"] * 3 / count, plot["y"] + 10)
    for played, key in [(3, "ArrowRight"), (4, "Home"), (0, "End")]:
        shows(page, then := after(game, played))
        told = f"Before move {played + 1}, your chance was {chance_of(then)}."
        expect(page.locator("#position-in-words")).to_contain_text(told)
        expect(card(page, game.moves[played].card)).to_contain_class("played")
        assert page.locator("#plot").bounding_box() == plot
        press(page, key)
    shows(page, game)
    page.click("#undo")
    expect(page.locator("#position")).to_have_value(str(count - 1))


@pytest.mark.parametrize("number", [1, 24])
def test_a_deal_that_could_not_be_won_is_called_so_and_has_no_way_back(page, number):
    give(page, played_out(Game.new(SCORPION, number)))
    expect(page.locator("#looking-back")).to_contain_text("This deal could not be won")
    expect(page.locator("#rewind")).to_be_hidden()


def test_hints_keep_to_the_way_back_after_an_undo_and_a_reload(page):
    lost = hinted_out(Game.new(SCORPION, 652))
    point = solver.way_back(lost)
    game = after(lost, point.index)

    def hints(move):
        says(page, f"You can still win from here. {move.describe()}.")

    give(page, lost)
    page.click("#rewind")
    hints(point.line[0])
    screenshot(page, "web-rewound")
    make_move(page, game, point.line[0])
    press(page, "u", "h")
    hints(point.line[0])
    game = make_move(page, game, point.line[0])
    page.reload()
    shows(page, game)
    press(page, "h")
    hints(point.line[1])

    give(page, Game(game.start, (*lost.moves[: point.index], *point.line)))
    page.click("#review-button")
    way_back = page.locator("#remarks .way-back").first
    expect(way_back).to_have_text(re.compile(rf"^{point.index + 1}\. .*way back"))
    expect(page.locator("#summary")).to_contain_text("It found no mistake.")

    give(page, after(lost, point.index + 1))
    press(page, "h")
    expect(page.locator("#message")).not_to_have_text(re.compile("Thinking|still win"))
