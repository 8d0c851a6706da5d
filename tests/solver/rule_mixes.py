"""Small whole games under every mix of the fields, for the hints and the coach."""

import contextlib
import functools
import random
from itertools import pairwise, product

import attrs

from scorpion import SCORPION, Column, Rank, ReserveRule, ScorpionError, Suit, Tableau, pack
from scorpion.solver import odds


def one_lower(card, onto):
    return card.rank.value + 1 == onto.rank.value


def same_suit(card, onto):
    return card.suit is onto.suit


def in_sequence(card, onto):
    return one_lower(card, onto) and same_suit(card, onto)


FIELDS = {
    "build_rule": [in_sequence, one_lower],
    "fill_rule": [lambda card: card.rank is Rank.KING, lambda card: True],
    "carry_rule": [None, in_sequence],
    "run_rule": [None, same_suit],
    "cells": [0, 2],
    "deal_size": [None, 1],
    "reserve_rule": list(ReserveRule),
    "completed_runs": ["stay", "remove"],
}
MIXES = [dict(zip(FIELDS, values, strict=True)) for values in product(*FIELDS.values())]
SUITS = [Suit.CLUBS, Suit.HEARTS]
TWO_SUITS = SCORPION.replace(
    name="mix", cards=pack(1, SUITS), column_heights=[6] * 4, face_down_counts=[1] * 4,
    reserve_size=2,
)  # fmt: skip


@functools.cache
def mixed_variant(index):
    return TWO_SUITS.replace(**MIXES[index])


def mixed_position(seed, hidden=(0, 0, 1, 2), width=4):
    """Two runs cut into a few pieces and dropped on the table. Seeds in a row go through MIXES."""
    chance, variant = random.Random(seed), mixed_variant(seed % len(MIXES))
    while True:
        pieces = []
        for suit in SUITS:
            run, cuts = pack(1, [suit])[::-1], sorted(chance.sample(range(1, 13), 3))
            pieces += [list(run[start:end]) for start, end in pairwise([0, *cuts, 13])]
        chance.shuffle(pieces)
        reserve = [piece.pop() for piece in pieces[: chance.choice(hidden)]]
        piles = [[] for _ in range(width)]
        for piece in pieces:
            chance.choice(piles).extend(piece)
        cuts = [min(chance.choice(hidden), max(0, len(pile) - 1)) for pile in piles]
        columns = [Column(pile[:cut], pile[cut:]) for pile, cut in zip(piles, cuts, strict=True)]
        try:
            return Tableau(variant, columns, reserve, partial=True)
        except ScorpionError:  # it ends in a run that is due to be removed
            continue


def tiny_deal(seed, most_hidden=4):
    """A deal of a house rule with three to eight cards, whose odds are exact."""
    chance = random.Random(seed)
    while True:
        cards = pack(1, SUITS[: chance.randint(1, 2)], list(Rank)[chance.randint(9, 10) :])
        fields = {name: chance.choice(values) for name, values in FIELDS.items()}
        fields["build_rule"] = chance.choice([*FIELDS["build_rule"], same_suit])
        fields["fill_rule"] = chance.choice([*FIELDS["fill_rule"], lambda card: False])
        fields["cells"], reserve = chance.randint(0, 2), chance.randint(0, min(2, most_hidden))
        heights = [0] * chance.randint(2, 3)
        for _ in cards[reserve:]:
            heights[chance.randrange(len(heights))] += 1
        down = [chance.randrange(max(1, min(height, 1 + most_hidden))) for height in heights]
        layout = {"column_heights": heights, "face_down_counts": down, "reserve_size": reserve}
        if sum(down) + reserve <= most_hidden:
            with contextlib.suppress(ScorpionError):
                return SCORPION.replace(name="tiny", cards=cards, **layout, **fields).deal(seed + 1)


def hidden_cards(tableau):
    return [card for column in tableau.columns for card in column.face_down] + [*tableau.reserve]


@functools.cache
def small_tables():
    """Tables in which a short search settles each move, and some but not all of them win."""
    tables = []
    for table in (mixed_position(seed, hidden=(0, 1, 1), width=3) for seed in range(0, 3000, 11)):
        if len(hidden_cards(table)) <= 4 and 1 < len(table.legal_moves()) <= 5:
            found = odds(table.view(), samples=1, budget=20, cancel=after_calls(300))
            wins, losses, unknown = zip(*(attrs.astuple(t) for _, t in found), strict=True)
            if any(wins) and any(losses) and not any(unknown):
                tables.append(table)
    return tables


def after_calls(count):
    """A `cancel` that turns true once it has been asked so many times."""
    answers = iter([False] * count)
    return lambda: next(answers, True)
