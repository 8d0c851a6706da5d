"""When a game is lost. A false `lost` is never acceptable."""

import random
from collections import Counter
from itertools import pairwise

import attrs
import pytest
from hypothesis import settings
from support import lesson, rule_set_id, run

from scorpion import (
    SCORPION,
    SCORPION_TAIL,
    SPIDER,
    TRIPLE_SCORPION,
    VARIANTS,
    Card,
    Column,
    Rank,
    ScorpionError,
    Status,
    Suit,
    Tableau,
)
from scorpion._base.graph_search import breadth_first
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


def test_an_empty_column_that_no_card_can_use_changes_nothing():
    assert stuck_fives("CDHS", "").status is Status.LOST


def test_past_the_bound_of_the_search_the_answer_is_playing():
    def with_a_cell(suits):
        table = stuck_fives(suits)
        return table.with_variant(TRIPLE_SCORPION.replace(cells=1))

    small = with_a_cell("C")
    assert small.status is Status.LOST
    assert not is_lost(small.variant._engine, small._state, bound=5)
    assert with_a_cell("CDH").status is Status.PLAYING


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("1: [2C] 6H 5S | 2: [3C] 6D", "lost"),
        ("1: [2C] 6H 5S | 2: [3C] 6D | 3: [4C] 6S 5H", "playing"),  # by way of the 6♦, two pairs
        ("1: [2C] 6S 5S | 2: [3C] 6D | 3: [4C] 6S#2 5S#2", "lost"),
        ("1: [2C] 6S 5S | 2: [3C] 6D | 3: [4C] 6H 5S#2", "lost"),  # one pair for another
        ("1: [2C] 6H 5S | 2: [3C] 6D | 3: [4C] 7D", "playing"),
        ("1: [2C] 6H 5S 9D | 2: [3C] 7D", "lost"),  # the 6♥ cannot carry them
        (f"1: [2C] {run('S', 'K', '6')} 5S#2 | 2: [3C] 6D | 3: [4C] 6H {run('S', '5')}", "playing"),
    ],
)
def test_hops_in_spider_are_judged_without_a_search(text, status):
    table = lesson(text, SPIDER)
    assert hops_lead_nowhere(SPIDER._engine, table._state) == (status == "lost")
    assert table.status == status


def test_a_whole_column_may_have_to_move_to_get_out_of_a_lock():
    rules = SCORPION.replace(lift_rule=lambda card, column: (str(card), column) != ("5S", 0))
    table = lesson("1: KH 5S | 2: | 3: 6S", rules)
    assert table.progress_moves() == () and table.status is Status.PLAYING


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


def leads_on(tableau, most=3000):
    """Whether any moves reach a win or a table that stands better. None if there are too many."""
    engine, start = tableau.variant._engine, tableau._state

    def following(state):
        return [engine.play(state, move) for move in engine.legal_moves(state)]

    tables = breadth_first(start, following, key=lambda state: frozenset(state.up))
    standing = engine.standing(start)
    for seen, table in enumerate(tables):
        if engine.standing(table) > standing or engine.is_won(table):
            return True
        if seen == most:
            return None
    return False


@pytest.mark.parametrize("variant", [TRIPLE_SCORPION, REMOVING, WRAPPING], ids=rule_set_id)
def test_the_proof_without_search_agrees_with_trying_everything(variant):
    outcomes = Counter()
    for seed in range(10 * settings().max_examples):
        tableau = dead_end(variant, seed)
        if tableau.legal_moves():
            proved = hops_lead_nowhere(tableau.variant._engine, tableau._state)
            outcomes[proved, leads_on(tableau)] += 1
    assert not outcomes[True, True]
    assert outcomes[True, False] > 10 and outcomes[False, True] > 10


@pytest.mark.parametrize("games", [6, pytest.param(100, marks=pytest.mark.heavy)])
@pytest.mark.parametrize("name", ["spider-two-suits", "spiderette", "simple-simon", "yukon"])
def test_it_proves_nearly_every_stalemate_of_a_real_game_and_no_other(name, games):
    outcomes, choose = Counter(), random.Random(1).choice
    for tableau in map(VARIANTS[name].deal, range(1, games + 1)):
        while moves := tableau.progress_moves():
            tableau = tableau.play(choose(moves))
        if tableau.status is not Status.WON:
            proved = hops_lead_nowhere(tableau.variant._engine, tableau._state)
            outcomes[proved, leads_on(tableau)] += 1
    print(name, outcomes)
    assert not outcomes[True, True]
    assert outcomes[True, False] > 20 * outcomes[False, False]
