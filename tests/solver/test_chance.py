"""The chance of winning. tests/benchmarks/chance.py checks it against hundreds of games."""

import random
from itertools import pairwise
from statistics import fmean

import pytest
from rule_mixes import hidden_cards
from support import COLUMN_RULES, lesson

from scorpion import SCORPION, SPIDER, VARIANTS, WASP, DealReserve, Game, Move, Status
from scorpion.solver import Judgement, Remark, chance, hint, review, say_chance, solve

WON = Game(SCORPION.deal(5), solve(SCORPION.deal(5)).moves)


def hinted_game(variant, number):
    game = Game.new(variant, number)
    while found := hint(game.tableau.view()):
        game = game.play(found.move)
    return game


def test_it_is_exact_where_the_game_is_won_lost_or_in_sight_and_solved():
    in_sight = [table for table in WON.positions if not hidden_cards(table)]
    assert len(in_sight) > 1 and {chance(table.view()) for table in in_sight} == {1}
    assert chance(hinted_game(SCORPION, 2).tableau.view()) == 0
    doomed = lesson("1: KS QS 9S | 2: TS JS | 3: 8S 7S 6S 5S 4S 3S 2S AS")
    assert doomed.status is Status.PLAYING and chance(doomed.view()) == 0


def test_an_estimate_is_never_a_certainty():
    chances = [chance(table.view()) for table in WON.positions if hidden_cards(table)]
    assert 0.01 <= min(chances) < 0.5 < max(chances) <= 0.99


def test_it_uses_the_hidden_cards_that_the_player_knows():
    for number, truth in (5, 1), (1, 0):
        table = SCORPION.deal(number)
        assert 0 < chance(table.view()) < 1
        assert chance(table.view(known=hidden_cards(table))) == truth


def test_it_is_offered_for_the_rules_that_were_checked_whatever_their_name():
    assert chance(WASP.replace(name="mine").deal(1).view()) == chance(WASP.deal(1).view()) > 0
    others = WASP.replace(cells=1), WASP.replace(reserve_rule="any-time"), *COLUMN_RULES.values()
    assert {chance(variant.deal(1).view()) for variant in others} == {None}


def test_a_partial_position_gets_no_estimate():
    assert chance(lesson("1: [2D 3H 4C 9S 7D] 9C | 2: TC").view()) is None


def test_it_takes_only_a_view():
    with pytest.raises(TypeError, match=r"tableau.view\(\)"):
        chance(SPIDER.deal(1))


@pytest.mark.heavy
@pytest.mark.parametrize(("name", "deals"), [("wasp", 25), ("yukon", 10)])
def test_it_foretells_hinted_games_better_than_a_constant(name, deals):
    games = [hinted_game(VARIANTS[name], number) for number in range(1, deals + 1)]
    pairs = [
        (chance(table.view()), game.tableau.status is Status.WON)
        for game in games
        for table in game.positions[:-1:5]
    ]
    mean = fmean(won for _, won in pairs)
    assert fmean((estimate - won) ** 2 for estimate, won in pairs) < 0.8 * mean * (1 - mean)


def test_a_review_draws_the_chance_and_parts_the_move_from_the_card_that_it_turns():
    game = Game(WON.start, WON.moves[:12])
    remarks = list(review(game, samples=5))
    curve = [remarks[0].chance_before, *(remark.chance_after for remark in remarks)]
    assert curve == [chance(table.view()) for table in game.positions]
    assert [remark.chance_before for remark in remarks] == curve[:-1]
    turned = [hidden_cards(a) != hidden_cards(b) for a, b in pairwise(game.positions)]
    lucky = [remark.chance_played != remark.chance_after for remark in remarks]
    assert any(lucky) and all(turns for turns, luck in zip(turned, lucky, strict=True) if luck)


def test_the_players_part_of_a_change_does_not_rest_on_the_card_that_turns():
    table = WASP.deal(1)
    while (move := hint(table.view()).move) != DealReserve():
        table = table.play(move)
    twins = [table.view().sample(random.Random(seed)) for seed in range(4)]
    remarks = [next(review(Game(twin, [move]), samples=1, budget=1)) for twin in twins]
    assert len({remark.chance_played for remark in remarks}) == 1
    assert len({remark.chance_after for remark in remarks}) > 1


def test_the_chance_in_words():
    def words(before, played, after):
        chances = {"chance_before": before, "chance_played": played, "chance_after": after}
        return Remark(0, Move.parse("5S>7"), Judgement.FINE, **chances).describe_chance()

    assert words(0.5, 0.48, 0.5) is words(None, None, None) is None
    assert words(0.5, 0.3, 0.6) == (
        "With this move, your chance of winning fell from 50% to 30%. "
        "With what turned up, your chance of winning rose from 30% to 60%."
    )
    assert words(None, 0.2, 0.9).startswith("With what turned up")
    assert say_chance(0.424, "en") == "Your chance of winning is about 42%."
    assert "%" not in say_chance(0, "en") + say_chance(1, "en")
