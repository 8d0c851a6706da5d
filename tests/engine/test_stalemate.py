"""When a game is lost. A false `lost` is never acceptable."""

import random
from collections import Counter
from itertools import pairwise

import attrs
import pytest
from hypothesis import settings
from support import lesson, rule_set_id, run

from scorpion import (
    SCORPION_TAIL,
    TRIPLE_SCORPION,
    Card,
    Column,
    Rank,
    ScorpionError,
    Status,
    Suit,
    Tableau,
)
from scorpion._engine.stalemate import hops_lead_nowhere, is_lost

REMOVING = attrs.evolve(TRIPLE_SCORPION, completed_runs="remove")
WRAPPING = attrs.evolve(
    REMOVING,
    name="wrapping",
    build_rule=lambda card, onto: (
        card.suit is onto.suit and card.rank.value % 13 + 1 == onto.rank.value
    ),
)


def test_a_game_with_only_idle_moves_is_lost_unless_they_lead_on():
    assert lesson("1: KS 3H | 2:").status is Status.LOST
    assert lesson("1: 6H 5S | 2: 6D | 3: 2C", SCORPION_TAIL).status is Status.LOST
    leads_on = lesson("1: 6D 5S | 2: 5C 6H", SCORPION_TAIL)
    assert leads_on.progress_moves() == ()
    assert leads_on.status is Status.PLAYING


def stuck_fives(suits, *more):
    """In each suit two 5s hop between three 6s, which makes six positions."""
    columns = [f"6{s}#{d}" + f" 5{s}#{d}" * (d < 3) for s in suits for d in (1, 2, 3)]
    text = "|".join(f"{number}: {cards}" for number, cards in enumerate([*columns, *more], 1))
    return lesson(text, TRIPLE_SCORPION)


def test_hops_alone_are_lost_however_many_positions_they_make():
    assert stuck_fives("CDHS").status is Status.LOST
    assert stuck_fives("CDH", f"[2H] {run('S')}").status is Status.LOST


def test_past_the_bound_of_the_search_the_answer_is_playing():
    assert stuck_fives("CD", "").status is Status.LOST  # 36 positions
    assert stuck_fives("CDH", "").status is Status.PLAYING  # 216
    small = stuck_fives("C", "")
    assert [is_lost(small.variant._engine, small._state, bound) for bound in (5, 6)] == [
        False,
        True,
    ]


def test_two_hops_that_remove_a_run_are_a_way_on():
    text = f"1: {run('S', 'K', '6')} 5S#2 9D | 2: 6S#2 {run('S', '5')} | 3: [2H] 6S#3"
    assert lesson(text, REMOVING).progress_moves() == ()
    assert lesson(text, REMOVING).status is Status.PLAYING
    assert lesson(text, TRIPLE_SCORPION).status is Status.LOST


def dead_end(variant, seed):
    """Three packs of spades, cut up and dropped on a few columns, then played to a stop."""
    chance, pieces = random.Random(seed), []
    for deck in (1, 2, 3):
        pile = [Card(rank, Suit.SPADES, deck) for rank in reversed(Rank)]
        cuts = sorted(chance.sample(range(1, 13), 2))
        parts = [pile[start:end] for start, end in pairwise([0, *cuts, 13])]
        pieces += chance.sample(parts, chance.choice([2, 3, 3]))
    chance.shuffle(pieces)
    piles = [[] for _ in range(chance.randint(2, 5))]
    for piece in pieces:
        chance.choice(piles).extend(piece)
    hidden = [int(len(pile) > 1 and chance.random() < 0.2) for pile in piles]
    columns = [Column(pile[:n], pile[n:]) for pile, n in zip(piles, hidden, strict=True)]
    try:
        tableau = Tableau(variant, columns, partial=True)
    except ScorpionError:  # a finished run was waiting to be removed
        return dead_end(variant, f"{seed}+")
    while moves := tableau.progress_moves():
        tableau = tableau.play(chance.choice(moves))
    return tableau


def reaches_progress(tableau):
    reached, seen = [tableau], {tableau}
    for position in reached:
        if position.progress_moves():
            return True
        fresh = {position.play(move) for move in position.legal_moves()} - seen
        seen |= fresh
        reached += fresh
    return False


@pytest.mark.parametrize("variant", [TRIPLE_SCORPION, REMOVING, WRAPPING], ids=rule_set_id)
def test_the_proof_without_search_agrees_with_trying_everything(variant):
    outcomes = Counter()
    for seed in range(10 * settings().max_examples):
        tableau = dead_end(variant, seed)
        if tableau.legal_moves():
            proved = hops_lead_nowhere(tableau.variant._engine, tableau._state)
            outcomes[proved, reaches_progress(tableau)] += 1
    assert not outcomes[True, True]
    assert outcomes[True, False] > 10 and outcomes[False, True] > 10
