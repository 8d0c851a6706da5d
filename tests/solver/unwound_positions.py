"""Positions small enough to search whole, under every mix of the rules, with nothing left out."""

import functools
import random
from itertools import chain, product
from typing import NamedTuple

from invented_games import losing_moves, reachable, settle

from scorpion import SCORPION, Column, Rank, ScorpionError, Suit, Tableau, pack
from scorpion._position.tableau_and_view import state_of, tableau_of
from scorpion._variant.variant import engine_of

SUITS = [Suit.CLUBS, Suit.HEARTS, Suit.SPADES]


def same_suit(*steps):
    return lambda card, onto: card.suit is onto.suit and onto.rank.value - card.rank.value in steps


RULES = {
    "build_rule": {
        "suit": same_suit(1),
        "any-suit": lambda card, onto: card.rank.value + 1 == onto.rank.value,
        "wrapping": same_suit(1, -12),
        "skipping": same_suit(1, 4),
    },
    "fill_rule": {
        "kings": lambda card: card.rank is Rank.KING,
        "anything": lambda card: True,
        "odd": lambda card: card.rank.value in (3, 7, 9, 13),
        "no-kings": lambda card: card.rank.value in (4, 8, 12),
    },
    "carry_rule": {
        "ordered": same_suit(1),
        "one-suit": lambda card, onto: card.suit is onto.suit,
        "not-on-fives": lambda card, onto: onto.rank.value not in (5, 10),
    },
    "run_rule": {"suit": lambda card, onto: card.suit is onto.suit},
}


@functools.cache
def small_variant(**fields):
    rules = {name: RULES[name].get(fields[name]) for name in RULES if name in fields}
    layout = {"column_heights": [6] * 6, "face_down_counts": [0] * 6, "reserve_size": 3}
    return SCORPION.replace(name="small", cards=pack(1, SUITS), **layout, **fields | rules)


def any_rules(chance):
    is_open = chance.random() < 0.15
    variant = small_variant(
        open_reserve=is_open,
        deal_size=None if is_open else chance.choice([None, None, 1, 2]),
        cells=chance.choice([0, 0, 0, 1, 1, 2]),
        build_rule=chance.choice(["suit", "suit", "any-suit", *RULES["build_rule"]]),
        fill_rule=chance.choice(["kings", "anything", *RULES["fill_rule"]]),
        carry_rule=chance.choice([None] * 4 + [*RULES["carry_rule"]]),
        run_rule=chance.choice([None, "suit"]),
        reserve_rule=chance.choice(["when-stuck", "any-time", "no-empty-column"]),
        completed_runs=chance.choice(["stay", "remove"]),
    )
    suits = chance.randint(1, 2)
    return unplayed(chance, variant, suits, chance.randint(1, 2) + suits, chance.randint(4, 12))


def crowded(chance):
    """Built by suit, with hardly a column to spare, so that it matters what fills one."""
    variant = small_variant(
        fill_rule=chance.choice(["kings", "anything", "anything", "odd"]),
        completed_runs=chance.choice(["stay", "stay", "stay", "remove"]),
        cells=chance.choice([0, 0, 0, 0, 1]),
    )
    suits = chance.randint(2, 3)
    return unplayed(chance, variant, suits, suits, chance.randint(8, 24))


def tangled(chance):
    """Scorpion's rules and many builds at once, so that it matters which is made first."""
    variant = small_variant(deal_size=chance.choice([None, None, 1]))
    return unplayed(chance, variant, 3, chance.randint(3, 5), chance.randint(10, 24))


def contested(chance):
    """Each card has two places, so that it matters which card gets the one that is open."""
    variant = small_variant(
        build_rule="any-suit",
        fill_rule=chance.choice(["kings", "kings", "odd"]),
        run_rule=chance.choice([None, "suit"]),
        completed_runs=chance.choice(["stay", "remove"]),
    )
    return unplayed(chance, variant, 2, chance.randint(2, 3), chance.randint(8, 20))


def unplayed(chance, variant, suits, column_count, steps):
    """Play back from a win, loosely enough that many of the results are lost."""
    piles = [list(pack(1, [suit])[::-1]) for suit in SUITS[:suits]]
    piles += [[] for _ in range(column_count - suits)]
    chance.shuffle(piles)
    hidden, reserve, cells = [0] * column_count, [], []
    for _ in range(steps):
        source, to = chance.sample(range(column_count), 2)
        pile, luck = piles[source], chance.random()
        if luck < 0.08 and len(reserve) < 3:
            count = variant.deal_size or chance.randint(1, 2)
            tops = [p for p, down in zip(piles[:count], hidden, strict=False) if len(p) > down + 1]
            reserve[:0] = [top.pop() for top in tops]
        elif luck < 0.25 and len(cells) < variant.cells and len(pile) > hidden[source] + 1:
            cells.append(pile.pop())
        elif luck > 0.9 and cells:
            pile.append(cells.pop())
        elif cuts := ways_back(variant, pile, hidden[source], cheat=chance.random() < 0.2):
            cut = 0 if 0 in cuts and luck > 0.6 else chance.choice(cuts)
            if len(piles[to]) == hidden[to] + 1 and chance.random() < 0.6:
                hidden[to] += 1
            piles[to] += pile[cut:]
            del pile[cut:]
    columns = [Column(pile[:down], pile[down:]) for pile, down in zip(piles, hidden, strict=True)]
    cells += [None] * (variant.cells - len(cells))
    try:
        return Tableau(variant, columns, reserve, partial=True, cells=cells)
    except ScorpionError:  # a run is due to be removed
        return unplayed(chance, variant, suits, column_count, steps)


def ways_back(variant, pile, hidden, cheat):
    """The heights of the cards that a move could have brought to where they lie."""
    if cheat:
        return range(hidden + bool(hidden), len(pile))
    built = [i for i in range(hidden + 1, len(pile)) if variant.build_rule(pile[i], pile[i - 1])]
    return built + [0] * bool(pile and not hidden and variant.fill_rule(pile[0]))


class Settled(NamedTuple):
    tableau: Tableau
    winnable: bool
    #: Whether no series of moves reaches a win, or a table that stands better.
    lost: bool


def some_positions(start, most=200):
    """A few of the positions that can be reached, or none if there are too many to search."""
    engine, root = engine_of(start.variant), state_of(start)
    if not (parents := reachable(engine, root, most)):
        return []
    truth = settle(engine, parents)
    slips = losing_moves(parents, truth)
    sample = dict.fromkeys([root, [*parents][-1], *chain(*slips[:: len(slips) // 3 + 1])])
    return [Settled(tableau_of(start.variant, state), *truth[state]) for state in sample]


@functools.cache
def settled_positions(seeds):
    makers = product(range(seeds), [any_rules, any_rules, any_rules, crowded, tangled, contested])
    games = [make(random.Random(index)) for index, (_, make) in enumerate(makers)]
    return [settled for game in games for settled in some_positions(game)]
