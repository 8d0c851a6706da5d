import os
import pickle
import random
import subprocess
import sys
from collections import Counter
from functools import reduce
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from rule_mixes import MIXES, hidden_cards, mixed_position, small_tables
from support import lesson, run

from scorpion import (
    SCORPION,
    SCORPION_TWO_SUITS,
    SPIDERETTE,
    VARIANTS,
    WASP,
    YUKON,
    Card,
    DealReserve,
    Language,
    Move,
    Status,
    Tableau,
    ToCell,
    ToFoundation,
    View,
)
from scorpion._engine.hidden import conceal
from scorpion._engine.stalemate import is_lost
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver import DEFAULT_EFFORT, Advice, Hint, chance, hint, odds, solve
from scorpion.solver._coach.lookahead import Lookahead
from scorpion.solver._coach.planner import Planner
from scorpion.solver._families import family_of
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._stop import NEVER
from scorpion.testing import tableaux, variants

HEAD = VARIANTS["scorpion-head"]


def follow_hints(tableau, effort):
    seen = set()
    while found := hint(tableau.view(), effort=effort):
        assert tableau not in seen, "the hints go in a circle"
        assert reason_is_true(tableau, found), (tableau, found)
        assert line_stops_at_a_hidden_card(tableau, found), (tableau, found)
        seen.add(tableau)
        tableau = tableau.play(found.move)
    return tableau


def line_stops_at_a_hidden_card(tableau, found):
    before_last = reduce(Tableau.play, found.line[:-1], tableau)
    return (
        found.line[0] == found.move
        and before_last.is_legal(found.line[-1])
        and DealReserve() not in found.line[:-1]
        and [c.face_down for c in before_last.columns] == [c.face_down for c in tableau.columns]
    )


def reason_is_true(before, found):
    move, after = found.move, before.play(found.move)
    old, new = before.columns, after.columns

    def can_follow(column):
        """The line's next move to that column is made by the card that the reason names."""
        return found.card == next(m.card for m in found.line[1:] if getattr(m, "to", -1) == column)

    def digs(column):
        end = reduce(Tableau.play, found.line, before).columns[column]
        return move.card in old[column].face_up and end.face_down != old[column].face_down

    def runs(table):
        engine = engine_of(table.variant)
        rows = [engine.encode(column.face_up) for column in table.columns]
        piles = [row[i : i + engine.run_length] for row in rows for i in range(len(row))]
        return len(table.removed) + sum(map(engine.is_run, piles))

    claims = {
        "wins": lambda: after.status is Status.WON,
        "turns-card": lambda: len(new[found.column].face_down) < len(old[found.column].face_down),
        "completes-run": lambda: runs(after) > runs(before),
        "empties-column": lambda: old[found.column].face_up and not new[found.column].face_up,
        "empties-column-for": lambda: not new[found.column].face_up and can_follow(found.column),
        "opens-place": lambda: can_follow(before.locate(move.card).column),
        "digs": lambda: digs(found.column),
        "builds": lambda: old[move.to].face_up[-1] == found.card,
        "uses-space": lambda: not old[move.to].face_up,
        "prepares": lambda: move not in before.progress_moves() and after.status == "playing",
        "deal-when-stuck": lambda: before.progress_moves() == (DealReserve(),),
        "deal-early": lambda: move == DealReserve() and len(before.progress_moves()) > 1,
        "frees-cell": lambda: after.cells.count(None) > before.cells.count(None),
        "uses-cell": lambda: isinstance(move, ToCell),
        "safe-to-foundation": lambda: move in before.safe_moves(),
        "builds-foundation": lambda: isinstance(move, ToFoundation),
        "uncovers-for-foundation": lambda: (
            after.is_legal(ToFoundation(found.card))
            and found.card not in [card for column in old for card in column.face_up[-1:]]
        ),
    }
    return claims[found.advice]()


def test_a_hint_takes_only_a_view():
    with pytest.raises(TypeError, match=r"tableau.view\(\)"):
        hint(SCORPION.deal(1))


def test_the_same_view_gives_the_same_hint_in_any_process():
    code = (
        "from scorpion import *; from scorpion.solver import hint\n"
        "for n in range(1, 5): print(hint(WASP.deal(n).view(), effort=300))"
    )
    here = [str(hint(WASP.deal(n).view(), effort=300)) for n in range(1, 5)]
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    there = subprocess.check_output([sys.executable, "-c", code], env=environment, encoding="utf-8")
    assert there.splitlines() == here


@pytest.mark.parametrize("name", ["spider", "yukon"])
def test_no_hint_rests_on_a_sum_of_floats_whose_rounding_differs_between_pythons(name, monkeypatch):
    def whole_sum(terms, start=0, plain_sum=sum):
        total = plain_sum(terms, start)
        assert isinstance(total, int)
        return total

    view = VARIANTS[name].deal(3).view()
    with monkeypatch.context() as patch:
        patch.setattr("builtins.sum", whole_sum)
        found = hint(view, effort=1000)
    assert view.is_legal(found.move)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=lambda v: v.name)
def test_hints_play_a_deal_to_its_end(variant):
    assert not follow_hints(variant.deal(3), effort=5).progress_moves()


@pytest.mark.heavy
def test_under_every_mix_of_rules_hints_never_circle_and_last_while_the_game_does():
    seeds = range(len(MIXES) * max(1, settings().max_examples // 100))
    ends = [follow_hints(mixed_position(seed), effort=20) for seed in seeds]
    statuses = Counter(end.status for end in ends)
    assert min(statuses[Status.WON], statuses[Status.LOST]) > len(seeds) / 10
    assert not any(end.progress_moves() for end in ends)
    # `status` has a bound too, so a longer search shows most of these to be lost.
    stranded = [end for end in ends if end.status is Status.PLAYING and not hint(end.view())]
    assert (
        sum(not is_lost(engine_of(t.variant), state_of(t), 1000) for t in stranded)
        < len(seeds) / 100
    )


@given(tableaux(variants(built_in=False), partial=True))
def test_hints_never_circle_in_lessons_under_invented_rules(tableau):
    end = follow_hints(tableau, effort=5)
    assert not end.progress_moves()


def test_with_nothing_hidden_hints_win_whatever_can_be_won():
    tables = [mixed_position(seed, hidden=[0]) for seed in range(0, 1200, 13)]
    winnable = [table for table in tables if solve(table, budget=1000).verdict == "winnable"]
    assert len(winnable) > 30
    assert all(follow_hints(table, 1000).status is Status.WON for table in winnable)


def test_there_is_no_hint_when_every_move_only_circles():
    assert hint(lesson("1: 6S 5S | 2:", WASP).view()) is None


def test_a_detour_is_followed_to_its_gain():
    # The 5♠ must wait in the cell while the 6♠ goes to the other one, to turn up a card.
    variant = SCORPION.replace(cells=2)
    end = follow_hints(lesson("1: [2D] 6S 5S", variant), effort=1)
    assert not end.columns[0].face_down


def test_a_short_way_to_a_better_table_is_found_among_too_many_tables_to_list():
    # No card can be turned, and hops make thousands of tables. A few of them add a run pair.
    table = View.parse(
        """variant: spiderette
        1: QH JC TC 9D 8S 7C 6C 5S 4S 3S 2H AH
        2: 2C AS 9S 3H KH 9H 8H 7S 6H 5C 4C 3C 2S
        3: [? ?] QS JD TS 2D AD JS 8C
        4: [?] 5D 4H
        5: 9C 8D
        6: [?] QD TH TD 6S
        7: 7H 6D KC QC KD 5H 4D 3D"""
    ).sample(random.Random(1))
    assert table.status is Status.PLAYING and not table.progress_moves()
    assert follow_hints(table, DEFAULT_EFFORT).status is Status.LOST


def test_remembering_tables_changes_no_plan():
    engine, table = engine_of(SPIDERETTE), SPIDERETTE.deal(2)
    veteran = Planner(Pruner(engine), 600, NEVER)
    while found := hint(table.view(), effort=600):
        view = state_of(table.view())
        assert veteran.line(view) == Planner(Pruner(engine), 600, NEVER).line(view)
        table = table.play(found.move)
    assert not table.reserve


def test_a_column_is_filled_so_that_the_reserve_may_be_dealt():
    table = lesson(f"1: {run('S', 'K', '2')} | 2: | 3: | 4: | 5: | 6: | reserve: [9D]", SPIDERETTE)
    assert hint(table.view(), effort=1).advice is Advice.PREPARES
    assert not follow_hints(table, effort=1).reserve


def test_with_few_cards_hidden_hints_keep_nearly_every_win_that_can_be_kept():
    hinted = worst = best = 0
    for table in small_tables():
        wins = {move: tally.winnable for move, tally in odds(table.view())}
        if table.progress_moves():
            hinted += wins[hint(table.view()).move]
            worst += min(map(wins.get, table.progress_moves()))
            best += max(map(wins.get, table.progress_moves()))
    assert hinted - worst > 0.95 * (best - worst) > 0


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        ("scorpion", 20),
        ("russian-solitaire", 20),
        ("wasp", 12),
        ("scorpion-head", 6),
        ("scorpion-two-suits", 8),
        ("yukon", 6),
        ("spiderette", 30),
    ],
)
def test_each_familys_weights_turn_more_cards_than_their_opposites(name, deals):
    """Whole plans are played after a short search, which is quick and leaves it to the weights."""
    variant, engine = VARIANTS[name], engine_of(VARIANTS[name])
    pruner = Pruner(engine)
    family = family_of(pruner.traits)

    def cards_turned(sign):
        weights = {feature: sign * weight for feature, weight in family.weights.items()}
        lookahead = Lookahead(pruner, family._replace(weights=weights), NEVER)
        planner = Planner(pruner, 400, NEVER, lookahead)
        for number in range(1, deals + 1):
            table = state_of(variant.deal(number))
            while any(table.down) and (plans := planner.plans(view := conceal(engine, table), 40)):
                if engine.standing(plans[0].end) <= engine.standing(view):
                    break
                table = reduce(engine.play, plans[0].line, table)
            yield sum(engine.face_down) - sum(map(len, table.down))

    assert sum(cards_turned(1)) > 1.1 * sum(cards_turned(-1))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=lambda v: v.name)
def test_each_feature_has_a_weight_and_each_weight_a_feature(variant):
    planner, view = Planner(Pruner(engine_of(variant)), 1, NEVER), state_of(variant.deal(1).view())
    evaluation, weights = planner.lookahead.evaluation(view), planner.family.weights
    features = evaluation.features(view)
    assert features.keys() == weights.keys()
    assert evaluation.score(view) == pytest.approx(sum(weights[f] * features[f] for f in weights))


def test_under_a_carry_rule_a_hint_tries_each_empty_column_that_the_rules_tell_apart():
    rules = SPIDERETTE.replace(drop_rule=lambda card, column: column != 1)
    found = hint(lesson("1: [2D] 9C | 2: | 3: | 4: 5H 4S | 5: 5S", rules).view())
    assert Move.parse("9C>3") in found.line


def test_a_plan_goes_on_past_a_card_that_the_player_knows():
    table = lesson("1: [2D 8C] 9C | 2: TC | 3: [3D] 9H | 4: TH")
    blind, knowing = hint(table.view()), hint(table.view(known=["8C", "3D"]))
    assert len(blind.line) == 1
    assert knowing.line[-1] == Move.parse("8C>2")
    assert knowing.advice is Advice.TURNS_CARD


def test_a_plan_that_ends_by_dealing_known_cards_is_still_tested_on_each_layout():
    table = SCORPION.deal(49)
    view = table.view(known=hidden_cards(table)[2:])
    wins = {move: tally.winnable for move, tally in odds(view)}
    assert wins[hint(view).move] == 1 > min(wins.values())
    assert chance(view) == 0.5


@pytest.mark.heavy
def test_a_player_who_knows_every_card_wins_a_deal_that_the_blind_hints_lose():
    table = SCORPION.deal(37)
    assert follow_hints(table, DEFAULT_EFFORT).status is Status.LOST
    while found := hint(table.view(known=[card for card in SCORPION.cards if str(card) != "2C"])):
        table = table.play(found.move)
    assert table.status is Status.WON


def test_sampling_overrules_a_plan_that_only_looks_best():
    view = SCORPION.deal(49).view()
    wins = {move: tally.winnable for move, tally in odds(view)}
    assert wins[hint(view).move] == max(wins.values()) > wins[hint(view, effort=1).move]


def test_a_hint_with_no_time_is_still_a_move_and_one_with_time_to_spare_is_the_usual_one():
    view = SCORPION.deal(4).view()
    assert hint(view, time_limit=0).move in view.progress_moves()
    assert hint(view, time_limit=1000, effort=300) == hint(view, effort=300)


def test_the_card_that_is_ready_for_an_empty_column_is_the_next_hint():
    table, hints = SCORPION.deal(5), []
    while found := hint(table.view(), effort=1500):
        table, hints = table.play(found.move), [*hints, found]
    promised = [(a, b) for a, b in pairwise(hints) if a.advice is Advice.EMPTIES_COLUMN_FOR]
    assert promised and all(b.move == Move(a.card, a.column) for a, b in promised)


def test_the_line_runs_up_to_the_next_hidden_card():
    found = hint(lesson("1: [2D] 9C 4H | 2: TC 8S | 3: 9S").view())
    assert found.to_dict()["line"] == ["8S>3", "9C>2"]
    assert found.describe_line() == ("Move the 8♠ to column 3", "Move the 9♣ to column 2")
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1: 6S | 2: [2H] 5S#2", "Move the 5♠ to column 1."),
        ("1: 6S 5S | 2: [2H] 5S#2 | 3: 6S#2", "Move the 5♠ in column 2 to column 3."),
        ("1: 6S | 2: [2H] 5S#2 9H 5S", "Move the 5♠ in row 2 of column 2 to column 1."),
        ("1: 6S | 2: 6S#2 5S | cells: 5S#2", "Move the 5♠ in the cell to column 1."),
        ("1: TH | 2: 6S 9H | 3: [2H] 5S#2 | 4: 6S#2 5S", "a place for the 5♠ in column 3."),
    ],
)
def test_a_copy_of_a_card_is_named_by_where_it_lies(text, words):
    found = hint(lesson(text, SCORPION_TWO_SUITS.replace(cells=int("cells" in text))).view())
    assert words in found.describe() and "deck" not in found.describe()
    assert pickle.loads(pickle.dumps(found)).describe() == found.describe()


@pytest.mark.parametrize("advice", Advice)
def test_a_hint_made_without_its_details_still_reads_well(advice):
    for card, column in product([None, Card.parse("5S")], [None, 0]):
        for language in Language:
            assert "None" not in Hint(DealReserve(), advice, card, column).describe(language)
    assert Hint(DealReserve(), Advice.BUILDS).reason == "It builds on a card"


@pytest.mark.parametrize(
    ("text", "variant", "reason"),
    [
        (f"1: {run('S', 'K', '2')} | 2: AS", SCORPION, "It wins the game"),
        (f"1: {run('S', 'K', '2')} | 2: 2H AS", SCORPION, "It completes a run"),
        ("1: TC | 2: [2D] 9C", SCORPION, "It turns up a face-down card in column 2"),
        ("1: TC | 2: 9C", SCORPION, "It empties column 2"),
        ("1: TC | 2: 9C | 3: 2D KH", SCORPION, "It empties column 2, and the K♥ is ready for it"),
        ("1: TC | 2: 5H 9C | 3: 4H", SCORPION, "It uncovers a place for the 4♥"),
        ("1: TC | 2: [2D] 5H 9C", SCORPION, "It builds on the 10♣"),
        (
            "1: TC | 2: [2D] 5H 6H 9C | 3: 7H",
            SCORPION,
            "It digs towards the face-down cards in column 2",
        ),
        ("1: TC | 2: 5H 9C", SCORPION, "It builds on the 10♣"),
        ("1: | 2: 5H KC", SCORPION, "It puts the empty column to use"),
        ("1: 5H AC | 2: 9C", YUKON, "It is safe, since no card will need to go on it"),
        ("1: 5H 2C | 2: AH 9C | foundation: AC", YUKON, "It builds up a foundation"),
        ("1: AH 9C | 2: TD", YUKON, "It uncovers the A♥, which can go to a foundation"),
        ("1: TC | cells: 9C", HEAD, "It frees a cell"),
        ("1: 5H 9C", HEAD, "It puts a free cell to use"),
        ("1: [2D] 9C", HEAD, "It turns up a face-down card in column 1"),
        (
            "1: TC | reserve: [2D]",
            SCORPION,
            "No other move makes progress, so it is time for the reserve",
        ),
    ],
)
def test_a_reason_is_true_of_its_move(text, variant, reason):
    assert hint(lesson(text, variant).view(), effort=50).reason == reason
