"""Positions small enough to search whole, through the public API and with nothing left out."""

import functools
import random
from itertools import pairwise, product

import attrs

from scorpion import SCORPION, Column, Rank, Status, Suit, Tableau, pack


def same_suit(*steps):
    return lambda card, onto: card.suit is onto.suit and onto.rank.value - card.rank.value in steps


BUILD_RULES = {
    "suit": same_suit(1),
    "any-suit": lambda card, onto: card.rank.value + 1 == onto.rank.value,
    "wrapping": same_suit(1, -12),
    "skipping": same_suit(1, 4),
}
FILL_RULES = {
    "kings": lambda card: card.rank is Rank.KING,
    "anything": lambda card: True,
    "odd": lambda card: card.rank.value in (3, 7, 9, 13),
    "no-kings": lambda card: card.rank.value in (4, 8, 12),
}
SMALL = attrs.evolve(
    SCORPION,
    name="small",
    cards=pack(1, [Suit.CLUBS, Suit.HEARTS]),
    column_heights=[4] * 6,
    face_down_counts=[0] * 6,
    reserve_size=2,
)


def small_position(seed):
    """One or two suits, cut into a few pieces and dropped on a few columns, under any rules."""
    chance = random.Random(seed)
    variant = attrs.evolve(
        SMALL,
        open_reserve=chance.random() < 0.15,
        build_rule=BUILD_RULES[chance.choice(["suit"] * 3 + list(BUILD_RULES))],
        fill_rule=FILL_RULES[chance.choice(["kings", "anything", *FILL_RULES])],
        reserve_rule=chance.choice(["when-stuck", "any-time"]),
        completed_runs=chance.choice(["stay", "remove"]),
    )
    suits = chance.choice([[Suit.CLUBS], [Suit.CLUBS, Suit.HEARTS]])
    columns = chance.randint(2, 3) + len(suits)
    return scattered(chance, variant, suits, columns, [0, 0, 1, 2])


def crowded_position(seed):
    """Built by suit, with hardly a column to spare, so that it matters what fills one."""
    chance = random.Random(seed)
    variant = attrs.evolve(
        SMALL,
        fill_rule=FILL_RULES[chance.choice(["kings", "anything", "odd"])],
        completed_runs=chance.choice(["stay", "stay", "remove"]),
    )
    return scattered(chance, variant, [Suit.CLUBS, Suit.HEARTS], chance.randint(2, 3), [0, 1])


def scattered(chance, variant, suits, column_count, reserve_sizes):
    pieces, reserve = [], []
    for suit in suits:
        run = pack(1, [suit])[::-1]
        cuts = sorted(chance.sample(range(1, 13), chance.randint(3, 8 // len(suits))))
        pieces += [list(run[start:end]) for start, end in pairwise([0, *cuts, 13])]
    chance.shuffle(pieces)
    for piece in chance.sample(pieces, chance.choice(reserve_sizes)):
        reserve.append(piece.pop(chance.choice([0, -1])))
    piles = [[] for _ in range(column_count)]
    for piece in pieces:
        chance.choice(piles).extend(piece)
    columns = []
    for pile in piles:
        hidden = min(chance.choice([0, 0, 1, 2]), max(0, len(pile) - 1))
        columns.append(Column(pile[:hidden], pile[hidden:]))
    if variant.completed_runs == "remove" and any(len(c.face_up) >= 13 for c in columns):
        # It might end in a run that is due to be removed.
        return scattered(chance, variant, suits, column_count, reserve_sizes)
    return Tableau(variant, columns, reserve, partial=True)


def whole_game(start, most=400):
    """Whether each reachable position can be won, or None if there are too many."""
    parents, queue = {start: []}, [start]
    for position in queue:
        for move in position.legal_moves():
            after = position.play(move)
            if after not in parents:
                parents[after] = []
                queue.append(after)
            parents[after].append(position)
        if len(queue) > most:
            return None
    winners = [p for p in queue if not p.legal_moves() and p.status is Status.WON]
    winnable = dict.fromkeys(queue, False) | dict.fromkeys(winners, True)
    for position in winners:
        for parent in parents[position]:
            if not winnable[parent]:
                winnable[parent] = True
                winners.append(parent)
    return winnable


@functools.cache
def settled_positions(games):
    """A few positions from each of many small games, with whether they can be won."""
    found = []
    for seed, make in product(range(games), [small_position, crowded_position]):
        verdicts = list((whole_game(make(seed)) or {}).items())
        found += verdicts[:: len(verdicts) // 6 + 1]
    return found
