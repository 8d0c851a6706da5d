"""What the library promises under any rules. Each property shrinks to a small case that fails."""

from collections import Counter
from itertools import product

import pytest
from endgames import endgames, sequences, tables_that_can_be_won
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from support import COLUMN_RULES, EVERY_RULE_SET, texts, without_numbers

from scorpion import (
    RUSSIAN_SOLITAIRE,
    SCORPION,
    SCORPION_II,
    SIMPLE_SIMON,
    SPIDER,
    SPIDERETTE,
    WASP,
    YUKON,
    DealReserve,
    Game,
    IllegalMoveError,
    Move,
    Status,
    Tableau,
    ToCell,
    ToFoundation,
    Variant,
    View,
)
from scorpion.testing import _checks as kit
from scorpion.testing import games, tableaux, variants
from scorpion.testing._models import PlainTable


def under_every_option(variant):
    return st.sampled_from([rules for rules in EVERY_RULE_SET if rules.name == variant.name])


def with_foundations(variant):
    return variant.replace(foundations=True, completed_runs="stay")


RULE_SETS = {
    "scorpion": under_every_option(SCORPION),
    "scorpion-ii": under_every_option(SCORPION_II),
    "wasp": under_every_option(WASP),
    "any built-in": variants(invented=False),
    "spiders": st.sampled_from([SPIDERETTE, SIMPLE_SIMON, SPIDER]),
    "yukons": st.sampled_from([YUKON, RUSSIAN_SOLITAIRE]),
    "invented": variants(built_in=False),
    "locks": st.sampled_from(list(COLUMN_RULES.values()))
    | variants(built_in=False).filter(lambda v: v.lift_rule or v.drop_rule or v.column_fill_rule),
    "invented, with foundations": variants(built_in=False).map(with_foundations),
}
#: A quick run leaves these to "any built-in" and "invented".
HEAVY = {"scorpion-ii", "wasp", "spiders", "yukons", "invented, with foundations"}
pytestmark = pytest.mark.parametrize(
    "rules",
    [
        pytest.param(rules, id=name, marks=[pytest.mark.heavy] * (name in HEAVY))
        for name, rules in RULE_SETS.items()
    ],
)
fewer = settings(max_examples=settings().max_examples // 3)


def any_position(rules):
    """From a deal, from near a win, or a lesson that leaves cards out."""
    return tableaux(rules) | tableaux(rules, partial=True)


def cards_on(tableau):
    piles = [column.face_down + column.face_up for column in tableau.columns]
    piles += [tableau.reserve, filter(None, tableau.cells), *tableau.removed, *tableau.foundations]
    return Counter(card for pile in piles for card in pile)


@given(data=st.data())
def test_card_conservation(rules, data):
    """From the deal on, and after any legal move, each card of the pack is there exactly once."""
    game = data.draw(games(rules))
    whole_pack = Counter(game.start.variant.cards)
    for tableau in [*game.positions, *map(game.tableau.play, game.tableau.legal_moves())]:
        assert cards_on(tableau) == whole_pack


@fewer
@given(data=st.data())
def test_legal_move_closure(rules, data):
    """Every legal move leads to a valid position, and no other move can be played."""
    tableau = data.draw(any_position(rules))
    variant, legal = tableau.variant, tableau.legal_moves()
    for after in map(tableau.play, legal):
        parts = after.columns, after.reserve, after.removed, tableau.partial, after.cells
        # The constructor refuses what is not valid.
        assert Tableau(variant, *parts, foundations=after.foundations) == after

    moves = [Move(card, to) for card in variant.cards for to in range(len(tableau.columns) + 1)]
    moves += [kind(card) for kind in (ToCell, ToFoundation) for card in variant.cards]
    for move in [*moves, DealReserve()]:
        assert tableau.is_legal(move) == (move in legal), move
    if (move := data.draw(st.sampled_from([DealReserve(), *moves]))) not in legal:
        with pytest.raises(IllegalMoveError):
            tableau.play(move)


@fewer
@given(data=st.data())
def test_a_safe_move_never_loses_a_win(rules, data):
    """From every table of a small game, by a search that leaves nothing out."""
    can_be_won = tables_that_can_be_won(data.draw(endgames(rules.map(with_foundations))))
    for tableau in can_be_won:
        for move in tableau.safe_moves():
            assert tableau.play(move) in can_be_won, f"{move} in\n{tableau.to_text()}"


@fewer
@given(data=st.data())
def test_the_cards_are_dealt_in_the_variants_order(rules, data):
    variant = data.draw(rules)
    kit.check_deal(variant, data.draw(st.permutations(variant.cards)))


@fewer
@given(data=st.data())
def test_the_legal_moves_the_score_and_the_status_are_those_of_the_written_rules(rules, data):
    kit.check_rules(data.draw(any_position(rules)))


@fewer
@given(data=st.data())
def test_secrecy_no_answer_depends_on_a_hidden_card(rules, data):
    kit.check_secrecy(data.draw(any_position(rules)))


@fewer
@given(data=st.data())
def test_secrecy_packs_that_differ_only_in_hidden_cards_give_equal_views(rules, data):
    """However they are dealt or typed: with no copy numbers, so that the library chooses them."""
    variant = data.draw(rules)
    pack = data.draw(st.permutations(variant.cards))
    table = variant.deal_from(pack)
    assume(not table.removed)  # which copies make up a run may depend on their numbers
    hidden = [card for card in pack if table.locate(card) is None]
    swapped = dict(zip(hidden, data.draw(st.permutations(hidden)), strict=True))
    packs = [without_numbers(texts(each)) for each in (pack, [swapped.get(c, c) for c in pack])]
    first, second = map(variant.deal_from, packs)
    assert first.view() == second.view()
    typed = [without_numbers(each.to_text()) for each in (first, second)]
    assert len({View.parse(text, variant) for text in typed}) == 1
    assert len({Tableau.parse(text, variant).view() for text in typed}) == 1


@fewer
@given(data=st.data())
def test_a_route_is_legal_and_leaves_the_other_cards_where_they_lay(rules, data):
    tableau = data.draw(any_position(rules) | sequences(rules))
    for source, column in enumerate(tableau.columns):
        for card, to in product(column.face_up, range(len(tableau.columns))):
            route = tableau.route(Move(card, to))
            assert route == tableau.view().route(Move(card, to))
            assert (route == (Move(card, to),)) == tableau.is_legal(Move(card, to))
            if route:
                assert to != source
                assert Game(tableau, route).tableau == tableau.force(Move(card, to))


@fewer
@given(data=st.data())
def test_a_position_and_its_view_round_trip(rules, data):
    kit.check_round_trips(data.draw(any_position(rules)))


@fewer
@given(data=st.data())
def test_a_game_round_trips_as_a_save_a_code_and_a_pickle(rules, data):
    kit.check_saves(data.draw(games(rules)))


@fewer
@given(data=st.data())
def test_a_variant_round_trips(rules, data):
    variant = data.draw(rules)
    assert Variant.from_dict(variant.to_dict()) == variant


@fewer
@given(data=st.data())
def test_undo_retraces_a_game_and_redo_reverses_undo(rules, data):
    kit.check_history(data.draw(games(rules)))


@fewer
@given(data=st.data())
def test_the_events_of_a_move_tell_all_that_changed(rules, data):
    tableau = data.draw(any_position(rules))
    for move in tableau.legal_moves():
        kit.check_events(tableau, move)


@fewer
@given(data=st.data())
def test_progress_moves_and_no_others_make_the_table_stand_better(rules, data):
    """So a player who makes only progress moves cannot go in circles."""
    tableau = data.draw(any_position(rules))
    progress, before = tableau.progress_moves(), PlainTable(tableau.view()).standing()
    for move in tableau.legal_moves():
        after = PlainTable(tableau.play(move).view())
        assert (after.is_won() or after.standing() > before) == (move in progress), move


@given(data=st.data())
def test_a_game_is_lost_just_when_no_moves_reach_a_table_that_stands_better(rules, data):
    tableau = data.draw(tableaux(rules, near_win=True) | tableaux(rules, partial=True))
    while moves := tableau.progress_moves():
        tableau = tableau.play(moves[0])
    start, reached, seen = PlainTable(tableau.view()).standing(), [tableau], {tableau}
    for position in reached:
        plain = PlainTable(position.view())
        if plain.is_won() or plain.standing() > start:
            assert tableau.status is not Status.LOST
            return
        if len(reached) > 100:
            return
        reached += (fresh := {position.play(move) for move in position.legal_moves()} - seen)
        seen |= fresh
    assert tableau.status is Status.LOST
