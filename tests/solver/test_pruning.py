"""Each pruning rule, alone, against a search that leaves nothing out."""

from collections import Counter

import pytest
from hypothesis import settings
from small_games import settled_positions
from support import lesson, run

from scorpion import SCORPION_II, Game, Status
from scorpion.solver import solve, why_dead
from scorpion.solver._search import Chooser, Pruning, Traits, search
from scorpion.solver._search.proofs import forced_move, lacks_space, waits_for_ever

pytestmark = pytest.mark.xdist_group("small games")


@pytest.fixture(scope="module")
def positions():
    found = settled_positions(20 * settings().max_examples)
    assert min(sum(winnable == side for _, winnable in found) for side in (True, False)) > 300
    return found


def searched(positions, pruning, budget=10**6):
    return [
        search(Chooser(Traits(p.variant._engine), pruning), p._state, budget) for p, _ in positions
    ]


@pytest.mark.parametrize(
    "pruning",
    [Pruning.SYMMETRY, Pruning.SAFE_MOVES, Pruning.POINTLESS_SPLITS, Pruning.WAITING, Pruning.ALL],
)
def test_pruning_saves_work_and_changes_no_verdict(positions, pruning):
    outcomes = searched(positions, pruning)
    for (position, winnable), outcome in zip(positions, outcomes, strict=True):
        assert outcome.complete
        assert (outcome.line is not None) == winnable, position.to_text()
    unpruned = searched(positions, Pruning.NONE)
    assert sum(o.positions for o in outcomes) < sum(o.positions for o in unpruned)


def test_proofs_of_loss_are_true_and_counting_spaces_finds_more(positions):
    found = {waits_for_ever: 0, lacks_space: 0}
    for position, winnable in positions:
        for proof in found:
            if proof(Traits(position.variant._engine), position._state):
                assert not winnable, position.to_text()
                found[proof] += 1
        assert not (winnable and why_dead(position))
    assert found[waits_for_ever] > 100
    assert found[lacks_space] > found[waits_for_ever] + 20


def test_a_forced_move_keeps_the_win(positions):
    forced = Counter()
    for position, winnable in positions:
        move = forced_move(Traits(position.variant._engine), position._state)
        if winnable and move is not None:
            after = position.play(position.variant._engine.actions[move])
            assert searched([(after, True)], Pruning.NONE)[0].line is not None, position.to_text()
            forced[bool(position.reserve)] += 1
    assert forced[True] > 10 and forced[False] > 10


def test_forced_moves_shorten_a_long_proof():
    deal = [(SCORPION_II.deal(41), False)]
    (short,), (long,) = searched(deal, Pruning.ALL), searched(deal, ~Pruning.FORCED_MOVES)
    assert (short.line, short.complete) == (long.line, long.complete) == (None, True)
    assert short.positions * 10 < long.positions


def test_probes_do_not_spend_a_large_budget_on_a_small_game(positions):
    most = max(outcome.positions for outcome in searched(positions, Pruning.NONE, budget=20_000))
    assert 400 < most < 5000  # over 400, the size of the largest game, only by probing


def test_every_line_wins_and_needs_each_of_its_moves(positions):
    for position, winnable in positions:
        if winnable:
            moves = solve(position).moves
            assert Game(position, moves).tableau.status is Status.WON
            for index in range(len(moves)):
                assert not wins(position, moves[:index] + moves[index + 1 :]), position.to_text()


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
