"""Every proof and shortcut, alone and together, against a search that leaves nothing out."""

import copy
from collections import Counter
from itertools import product

import pytest
from hypothesis import settings
from support import lesson, run
from unwound_positions import settled_positions, small_variant

from scorpion import (
    HOW_THEY_RUN,
    SCORPION,
    SCORPION_II,
    SCORPION_TWO_SUITS,
    WASP,
    CompletedRuns,
    Game,
    ReserveRule,
    Status,
)
from scorpion.solver import solve, why_dead
from scorpion.solver._proofs.forced import NOTHING
from scorpion.solver._proofs.losses import lacks_parents
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._proofs.traits import SOUND_FOR, Traits
from scorpion.solver._search.search import Allowance, explore
from scorpion.solver._stop import NEVER

pytestmark = pytest.mark.xdist_group("small games")

RULES = [*SOUND_FOR]
NEW_RULES = {
    "cells": lambda variant: variant.cells,
    "rounds": lambda variant: variant.deal_size,
    "no empty column": lambda variant: variant.reserve_rule == "no-empty-column",
    "carry rule": lambda variant: variant.carry_rule,
    "run rule": lambda variant: variant._engine.run_children != variant._engine.children,
}


@pytest.fixture(scope="module")
def positions():
    return settled_positions(3 * settings().max_examples)


def pruner_for(tableau, rules=RULES, kind=Pruner):
    return kind(tableau.variant._engine, rules)


def searched(pruner, tableau, thorough=True):
    """One pass alone: `search` would end in its quick look, where the slow rules never run."""
    return explore(pruner, tableau._state, Allowance(10**6, NEVER, None), thorough=thorough)


class Watched(Pruner):
    """Notes whether its rules left anything out."""

    pruned = False

    def fewest_moves(self, state, withheld):
        moves = super().fewest_moves(state, withheld)
        self.pruned |= len(moves) < len(self.engine.legal_moves(state))
        return moves

    def is_dead(self, state, *, thorough=False):
        dead = super().is_dead(state, thorough=thorough)
        self.pruned |= dead
        return dead


def test_the_positions_cover_each_rule_with_each_outcome(positions):
    print(f"{len(positions)} positions")
    for name, applies in NEW_RULES.items():
        outcomes = Counter((p.winnable, p.lost) for p in positions if applies(p.tableau.variant))
        assert len(outcomes) == 3 and min(outcomes.values()) > 10, (name, outcomes)


#: These positions never meet the last three, so test_invented_games.py tries each of them.
NOT_ALONE = ("twins", "length", "no_deal", "safe_homes", "never_home")


@pytest.mark.parametrize("rule", [*(rule for rule in RULES if rule not in NOT_ALONE), "all"])
def test_each_rule_prunes_inside_searches_and_changes_no_verdict(positions, rule):
    pruned = Counter()
    sample = positions if rule == "all" else positions[: len(positions) * 2 // 3]
    for tableau, winnable, _ in sample:
        pruner = pruner_for(tableau, RULES if rule == "all" else [rule, "twins"], Watched)
        outcome = searched(pruner, tableau)
        assert outcome.complete
        assert (outcome.line is not None) == winnable, tableau.to_text()
        pruned[winnable] += pruner.pruned
    print(f"{rule} pruned in {pruned[True]} won and {pruned[False]} lost searches")
    # Rivals are counted so seldom that in a small game it happens only at the start.
    assert pruned[False] >= 5 and (pruned[True] >= 5 or rule == "rivals")


def test_a_new_rule_field_switches_every_proof_off(positions):
    for tableau, winnable, _ in positions[::40]:
        engine, state = copy.copy(tableau.variant._engine), tableau._state
        engine.options |= {"jokers"}
        pruner = Watched(engine)
        assert (pruner.key(state), pruner.traits.twins) == (state, bytes(range(256)))
        assert (searched(pruner, tableau).line is not None, pruner.pruned) == (winnable, False)


def has_a_choice_of_places(variant):
    return max(map(len, variant._engine.parents)) > 1


#: For each rule field of a variant: a setting of it, and the rules that are then switched off.
SWITCHED_OFF_BY = {
    "build_rule": (has_a_choice_of_places, ["safe_builds", "space", "forced_moves"]),
    "run_rule": (NEW_RULES["run rule"], ["safe_builds", "space", "forced_moves"]),
    "fill_rule": (lambda variant: variant.fill_rule(variant.cards[6]), ["forced_moves"]),
    "carry_rule": (NEW_RULES["carry rule"], ["early_fills", "forced_moves"]),
    "cells": (NEW_RULES["cells"], ["early_fills", "rivals", "forced_moves"]),
    "completed_runs": (lambda variant: variant.completed_runs == "remove", ["forced_moves"]),
}


def test_the_proofs_were_argued_for_each_value_of_the_two_options():
    assert [*ReserveRule] == ["when-stuck", "any-time", "no-empty-column"]
    assert [*CompletedRuns] == ["stay", "remove"]


@pytest.mark.parametrize("field", SWITCHED_OFF_BY)
def test_a_rule_leaves_nothing_out_where_a_field_switches_it_off(positions, field):
    applies, rules = SWITCHED_OFF_BY[field]
    tableaus = [p.tableau for p in positions if applies(p.tableau.variant)][:150]
    assert len(tableaus) > 50
    for tableau in tableaus:
        pruner = pruner_for(tableau, rules, Watched)
        pruner.fewest_moves(tableau._state, NOTHING)
        pruner.is_dead(tableau._state, thorough=True)
        assert not pruner.pruned, tableau.to_text()


def test_the_quick_look_changes_no_verdict(positions):
    for tableau, winnable, _ in positions:
        outcome = searched(pruner_for(tableau), tableau, thorough=False)
        assert (outcome.complete, outcome.line is not None) == (True, winnable), tableau.to_text()


def test_proofs_of_loss_are_true_under_each_rule(positions):
    proved = Counter()
    for tableau, winnable, _ in positions:
        pruner = pruner_for(tableau)
        waits, lacks = (pruner.is_dead(tableau._state, thorough=t) for t in (False, True))
        assert not (winnable and (waits or lacks or why_dead(tableau))), tableau.to_text()
        proved.update(name for name, has in NEW_RULES.items() if waits and has(tableau.variant))
        proved["with an empty cell"] += waits and None in tableau.cells
    assert len(proved) == len(NEW_RULES) + 1 and min(proved.values()) >= 3, proved


def test_the_slow_rules_keep_every_win_on_a_full_table():
    """Small games seldom run short of columns, or have many builds open at once."""
    counted = 0
    for variant, number in product([SCORPION_II, WASP], range(settings().max_examples)):
        deal = variant.deal(number + 1)
        pruner = pruner_for(deal)
        if moves := solve(deal, budget=500).moves:
            for tableau in Game(deal, moves).positions[:32:8]:
                assert not pruner.is_dead(tableau._state, thorough=True), tableau.to_text()
                assert searched(pruner, tableau).line, tableau.to_text()
        elif not pruner.is_dead(deal._state):
            counted += pruner.is_dead(deal._state, thorough=True)
    assert counted  # some losses were proved by counting the spaces alone


def test_rivals_never_lack_places_on_the_way_to_a_win():
    pruner = pruner_for(SCORPION_TWO_SUITS.deal(1))
    for deal in map(SCORPION_TWO_SUITS.deal, range(1, settings().max_examples // 2)):
        if moves := solve(deal, budget=300).moves:
            for tableau in Game(deal, moves).positions[::4]:
                assert not pruner.is_dead(tableau._state, thorough=True), tableau.to_text()
    crowded = SCORPION_TWO_SUITS.deal(130)._state
    assert pruner.is_dead(crowded, thorough=True) and not pruner.is_dead(crowded)


@pytest.mark.parametrize(("first", "lacks"), [("[KS QS] QC", True), ("KS QS QC", False)])
def test_the_worked_position_of_rivals(first, lacks):
    tableau = lesson(f"1: {first} | 2: KC", small_variant(build_rule="any-suit"))
    assert lacks_parents(Traits(tableau.variant._engine), tableau._state) == lacks


class UpToTheDeal(Pruner):
    """Notes each table that the deal leaves, and goes no further."""

    def __init__(self, engine, proofs):
        super().__init__(engine, proofs)
        self.dealt = set()

    def is_dead(self, state, *, thorough=False):
        if not state.reserve:
            self.dealt.add(self.key(state))
        return not state.reserve


def test_forced_moves_reach_every_table_that_any_order_of_builds_does():
    """This asks more than a verdict does, which few wrong orders would change."""
    with_a_choice = 0
    for number in range(1, 2 * settings().max_examples):
        deal = SCORPION_II.deal(number)
        every = pruner_for(deal, ["symmetry"], UpToTheDeal)
        some = pruner_for(deal, ["symmetry", "forced_moves"], UpToTheDeal)
        if explore(every, deal._state, Allowance(300, NEVER, None), thorough=False).complete:
            searched(some, deal)
            assert some.dealt == every.dealt, number
            with_a_choice += len(every.dealt) > 1
    assert with_a_choice > 5


def test_a_build_on_a_king_is_not_safe_while_cells_could_lend_out_its_column():
    for text, count in [("1: KH QH | 2: KS JH", 3), ("1: KH QH JH | 2: KS TH", 1)]:
        tableau = lesson(text, HOW_THEY_RUN)
        assert len(pruner_for(tableau, ["safe_builds"]).moves(tableau._state)) == count


def test_lost_is_told_truly(positions):
    missed = 0
    for tableau, _, lost in positions:
        assert lost or tableau.status is not Status.LOST, tableau.to_text()
        missed += lost and tableau.status is not Status.LOST
    print(f"{missed} of {sum(p.lost for p in positions)} lost positions are said to be playing")
    assert missed < len(positions) / 200  # past its bound, the status says `playing`


def test_every_line_wins_and_needs_each_of_its_moves(positions):
    for tableau, winnable, _ in positions:
        if winnable:
            moves = solve(tableau).moves
            assert Game(tableau, moves).tableau.status is Status.WON
            for index in range(len(moves)):
                assert not wins(tableau, moves[:index] + moves[index + 1 :]), tableau.to_text()


def wins(tableau, moves):
    for move in moves:
        if not tableau.is_legal(move):
            break
        tableau = tableau.play(move)
    return tableau.status is Status.WON


def test_an_idle_move_can_steer_the_reserve():
    tableau = lesson(f"1: KS QS JS | 2: {run('S', '9', '2')} | 3: | reserve: [AS TS]")
    assert [str(move) for move in solve(tableau).moves[:2]] == ["KS>3", "reserve"]
    assert solve(tableau.play("reserve")).verdict == "unwinnable"


def choices(text):
    """Each move to try, with the cards that it withholds."""
    tableau = lesson(text)
    engine = tableau.variant._engine
    moves = pruner_for(tableau, ["forced_moves"]).fewest_moves(tableau._state, NOTHING)
    return {str(engine.actions[m]): [str(engine.cards[c]) for c in moves[m]] for m in moves}


def test_the_worked_position_of_forced_builds():
    assert choices("1: 4H 9S | 2: 8S 5H | 3: KC 2C | 4: 3C") == {"2C>4": []}
    assert choices("1: 4H 9S | 2: 8S 5H | 3: KC | 4: 3C 2C") == {"4H>2": [], "8S>1": ["4H"]}
    assert len(choices("1: 4H 9S | 2: 8S | 3: 5H")) == 1


@pytest.mark.parametrize(
    ("text", "variant", "waits", "lacks"),
    [
        ("1: 6S 8H | 2: 9H 5S", SCORPION, True, True),
        ("1: KH KS KC | 2:", SCORPION, False, True),
        ("1: KH KS | 2:", SCORPION, False, False),
        ("1: [KS] QS JS TS", HOW_THEY_RUN.replace(cells=3), False, False),
        ("1: [KS] QS JS TS", HOW_THEY_RUN, True, False),
    ],
)
def test_worked_positions_of_the_proofs_of_loss(text, variant, waits, lacks):
    tableau = lesson(text, variant)
    proved = [pruner_for(tableau).is_dead(tableau._state, thorough=t) for t in (False, True)]
    assert proved == [waits, lacks]


@pytest.mark.parametrize(
    ("deal", "rule"),
    [(SCORPION_II.deal(41), "forced_moves"), (WASP.deal(824), "space")],
)
def test_a_slow_rule_shortens_a_long_proof(deal, rule):
    short, long = (searched(pruner_for(deal, rules), deal) for rules in (RULES, {*RULES} - {rule}))
    assert (short.line, short.complete) == (long.line, long.complete) == (None, True)
    assert short.positions * 10 < long.positions
