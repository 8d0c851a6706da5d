"""Hints, odds and reviews must not contradict each other."""

from collections import Counter
from itertools import product

import pytest
from rule_mixes import tiny_deal

from scorpion import SCORPION, VARIANTS, Game, Rank, Status, Suit, Tableau, pack
from scorpion.solver import Judgement, hint, odds, review, why_dead


def follow_plans(game, most=10**6):
    """Play the whole of each hint's line before asking again, as a player does."""
    while len(game.moves) < most and (found := hint(game.tableau.view())):
        for move in found.line:
            if game.tableau.status is not Status.WON:
                game = game.play(move)
    return game


HEAVY = [
    *product(["scorpion"], range(105, 120)),
    *product(["wasp", "russian-solitaire", "little-scorpion"], range(1, 3)),
]


@pytest.mark.parametrize(
    ("name", "number"),
    [("scorpion", 652), *(pytest.param(*case, marks=pytest.mark.heavy) for case in HEAVY)],
)
def test_no_move_of_a_plan_that_was_shown_is_a_mistake(name, number):
    game = follow_plans(Game.new(VARIANTS[name], number))
    assert game.moves
    assert [str(remark) for remark in review(game) if remark.judgement is Judgement.MISTAKE] == []


@pytest.mark.parametrize(
    "seeds", [range(65, 80), pytest.param(range(300), marks=pytest.mark.heavy)]
)
def test_a_whole_plan_never_gives_up_a_sure_win_for_none(seeds):
    sure_wins = 0
    for seed in seeds:
        game = follow_plans(Game(tiny_deal(seed)), most=30)
        for remark in review(game):
            assert remark.judgement is not Judgement.MISTAKE, (seed, remark)
            tallies = dict(odds(game.positions[remark.index].view()))
            if any(tally.winnable == tally.deals for tally in tallies.values()):
                sure_wins += 1
                assert tallies[remark.played].winnable, (seed, remark)
    assert sure_wins > len(seeds)


@pytest.mark.parametrize("seeds", [30, pytest.param(300, marks=pytest.mark.heavy)])
def test_a_move_that_gives_up_a_sure_win_for_none_is_never_bad_luck(seeds):
    met = Counter()
    for table in map(tiny_deal, range(seeds)):
        found = odds(table.view())
        for move, tally in found:
            if tally.unwinnable == tally.deals == found[0][1].winnable:
                met[next(review(Game(table, [move]))).judgement] += 1
    assert met[Judgement.MISTAKE] > 9 * met[Judgement.UNKNOWN] and not met[Judgement.UNLUCKY], met


def house(suits, lowest, highest, **rules):
    ranks = [rank for rank in Rank if lowest <= rank.value <= highest]
    return SCORPION.replace(
        name="house", cards=pack(1, suits, ranks), face_down_counts=[0, 0], cells=2, **rules
    )


def test_a_hint_keeps_a_win_that_it_has_found():
    rules = house(
        [Suit.HEARTS, Suit.DIAMONDS], 3, 5, column_heights=[3, 3], reserve_size=0,
        build_rule=lambda card, onto: card.suit is onto.suit,
        fill_rule=lambda card: card.rank is Rank.FIVE,
    )  # fmt: skip
    game = Game(Tableau.parse("1: 5H\n2: 3D 4D 5D 3H 4H", rules))
    while len(game.moves) < 30 and (found := hint(game.tableau.view())):
        game = game.play(found.move)
    assert game.tableau.status is Status.WON


def test_a_deal_that_loses_for_certain_is_a_mistake():
    rules = house(
        [Suit.SPADES], 9, 11, column_heights=[1, 1], reserve_size=1, reserve_rule="any-time",
        fill_rule=lambda card: False,
    )  # fmt: skip
    table = Tableau.parse("1: TS\n2:\nreserve: [JS]\ncells: 9S -", rules)
    remark = next(review(Game(table, ["reserve"])))
    assert remark.judgement is Judgement.MISTAKE
    assert (remark.played_odds.winnable, remark.better_odds.winnable) == (0, 1)


def test_a_reserve_that_can_never_be_dealt_ends_the_hints():
    text = "1: KS JS\n2: QS\n3:\n4:\n5:\n6:\n7:\nreserve: [TS 9S 8S 7S 6S 5S 4S 3S 2S AS]"
    table = Tableau.parse(text, VARIANTS["spiderette"], partial=True)
    assert hint(table.view()) is None and why_dead(table).reason == "no-deal"
