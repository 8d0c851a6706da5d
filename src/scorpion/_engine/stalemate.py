"""Whether a game is lost: no series of moves reaches a win, or a table that stands better."""

from itertools import pairwise

from .._base.walks import breadth_first
from .engine import Engine
from .state import NO_CARD, State
from .terms import Status

#: How many positions the search may visit. docs/performance.md measures the choice.
IDLE_SEARCH_BOUND = 200
#: The optional rules for which `hops_lead_nowhere` has been argued.
_ARGUED_FOR = frozenset(
    {"carry_rule", "run_rule", "cells", "deal_size", "deal_order", "foundations"}
)


def status_of(engine: Engine, state: State) -> Status:
    if engine.is_won(state):
        return Status.WON
    return Status.LOST if is_lost(engine, state) else Status.PLAYING


def is_lost(engine: Engine, state: State, bound: int = IDLE_SEARCH_BOUND) -> bool:
    """True only with proof: from the cards as they lie, or a search within `bound` positions."""
    if engine.is_won(state):
        return False
    if not all(engine.is_idle(state, move) for move in engine.legal_moves(state)):
        return False
    return hops_lead_nowhere(engine, state) or search_finds_nothing_better(engine, state, bound)


def search_finds_nothing_better(engine: Engine, state: State, bound: int) -> bool:
    def following(table: State) -> list[State]:
        return [engine.play(table, move) for move in engine.legal_moves(table)]

    # The search ends at the first card that turns, is dealt or goes to a foundation. Until then
    # the face-up piles settle all else, and the order of the columns and cells cannot matter.
    tables = breadth_first(state, following, key=lambda t: (frozenset(t.up), t.foundations))
    start = engine.standing(state)
    return not any(
        seen >= bound or engine.standing(table) > start or engine.is_won(table)
        for seen, table in enumerate(tables, 1)
    )


def hops_lead_nowhere(engine: Engine, state: State) -> bool:
    """A proof without search, since a few independent hops make millions of positions.

    With no empty column or cell, every idle move is a *hop* from one card that it builds on to
    another. Cut the columns beneath each card that might hop. The pieces never come apart, so only
    their tops are ever uncovered. If each card that builds on such a top is a hopper, is hidden,
    or lies in that same piece, then all moves are hops for ever. They gain nothing unless they
    finish a run, or uncover a card that a foundation takes.

    A carry rule only forbids some of those hops, so the proof holds with one. It does not hold
    with a run rule, under which a hop can gain a run pair. Nor with a reserve to deal, but with
    no empty column and only idle moves that deal is legal, so the game is not lost anyway.
    """
    if not engine.options <= _ARGUED_FOR:
        return False
    up, down, reserve, cells = state.up, state.down, state.reserve, state.cells
    if b"" in up or NO_CARD in cells or engine.run_children != engine.children:
        return False
    face_up = b"".join(up) + reserve + cells
    beneath = {card: onto for pile in up for onto, card in pairwise(pile)}
    hoppers: set[int] = set()
    while True:
        pieces = [piece for pile in up for piece in _cut(pile, hoppers)]
        movers = {
            card
            for piece in pieces
            for card in engine.children[piece[-1]]
            if card in face_up and card not in piece
        }
        if not all(card in beneath and beneath[card] in engine.parents[card] for card in movers):
            return False
        if movers == hoppers:
            break
        hoppers = movers
    if engine.foundations:
        free = *(piece[-1] for piece in pieces), *reserve, *cells
        return all(engine.foundation_for(state, card) is None for card in free)
    if any(down) and not engine.removes_runs:
        return True

    # Follow every way that a run could lie, from an uncovered card of the lowest rank.
    tops = ends = {piece[-1] for piece in pieces}
    for rank in range(1, engine.run_length):
        ends = {
            onto
            for card in ends
            if engine.ranks[card] == rank
            for onto in engine.parents[card]
            if (onto in tops if card in hoppers else onto == beneath.get(card))
        }
    return not ends


def _cut(pile: bytes, hoppers: set[int]) -> list[bytes]:
    heights = [height for height, card in enumerate(pile) if card in hoppers]
    return [pile[start:end] for start, end in pairwise([0, *heights, len(pile)])]
