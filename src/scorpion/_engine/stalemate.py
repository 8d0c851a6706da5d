"""Whether a game is lost: no series of moves reaches a win, or a table that stands better."""

from collections.abc import Hashable
from itertools import pairwise

from .._base.graph_search import breadth_first
from .column_kinds import column_kinds, fillers_of
from .engine import Engine
from .state import NO_CARD, State
from .terms import Status

#: How many positions the search may visit. docs/performance.md measures the choice.
IDLE_SEARCH_BOUND = 200
#: The optional rules for which `hops_lead_nowhere` has been argued.
_ARGUED_FOR = frozenset(
    {"carry_rule", "run_rule", "cells", "deal_size", "deal_order", "foundations"}
    | {"lift_rule", "drop_rule", "column_fill_rule"}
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
    # the face-up piles settle all else, and columns with the same rules can come in any order.
    def key(table: State) -> Hashable:
        return frozenset(zip(kinds, table.up, strict=False)), table.foundations

    kinds = column_kinds(engine)
    tables = breadth_first(state, following, key)
    start = engine.standing(state)
    return not any(
        seen >= bound or engine.standing(table) > start or engine.is_won(table)
        for seen, table in enumerate(tables, 1)
    )


def hops_lead_nowhere(engine: Engine, state: State) -> bool:
    """A proof without search, since a few independent hops make millions of positions.

    A *hop* takes a card off a face-up parent, which is a card that it builds on. Cut the columns
    beneath each card that might hop. The pieces never come apart, so only their tops are ever
    uncovered. Suppose that only hoppers can be lifted and put on the top of another piece, or off
    a card into an empty column. Then all moves are hops for ever, or shift a whole column. They
    gain nothing unless they make more run pairs, finish a run, or uncover a card for a foundation.

    It needs no deal to come and no empty cell. The lift and drop rules only forbid some hops.
    """
    if not engine.options <= _ARGUED_FOR:
        return False
    if NO_CARD in state.cells or (state.reserve and not engine.open_reserve):
        return False
    beneath = {card: onto for pile in state.up for onto, card in pairwise(pile)}
    if (found := _hoppers_and_tops(engine, state, beneath)) is None:
        return False
    hoppers, tops = found
    if _could_gain_a_run_pair(engine, beneath, hoppers, tops):
        return False
    if engine.foundations:
        free = *tops, *state.reserve, *state.cells
        return all(engine.foundation_for(state, card) is None for card in free)
    if any(state.down) and not engine.removes_runs:
        return True

    # Follow every way that a run could lie, from an uncovered card of the lowest rank.
    ends = tops
    for rank in range(1, engine.run_length):
        ends = {
            onto
            for card in ends
            if engine.ranks[card] == rank
            for onto in engine.parents[card]
            if (onto in tops if card in hoppers else onto == beneath.get(card))
            and card in engine.run_children[onto]
        }
    return not ends


def _hoppers_and_tops(
    engine: Engine, state: State, beneath: dict[int, int]
) -> tuple[set[int], set[int]] | None:
    """The cards that might hop, and those that might be uncovered. None if another might move."""
    fillers: set[int] = set()
    if b"" in state.up:
        columns = zip(state.down, state.up, strict=True)
        bases = [up[0] for down, up in columns if up and not down]
        fillers = set(fillers_of(engine)).difference(bases)
    hoppers: set[int] = set()
    while True:
        pieces = [piece for pile in state.up if pile for piece in _cut(pile, hoppers)]
        loose = b"".join(map(engine.liftable, pieces)) + state.reserve + state.cells
        movers = fillers.intersection(loose).union(
            card
            for piece in pieces
            for card in engine.children[piece[-1]]
            if card in loose and card not in piece
        )
        if not all(card in beneath and beneath[card] in engine.parents[card] for card in movers):
            return None
        if movers == hoppers:
            return hoppers, {piece[-1] for piece in pieces}
        hoppers = movers


def _could_gain_a_run_pair(
    engine: Engine, beneath: dict[int, int], hoppers: set[int], tops: set[int]
) -> bool:
    """Whether more hoppers could be matched with tops: an augmenting path, as in any matching."""
    paired = {beneath[card]: card for card in hoppers if card in engine.run_children[beneath[card]]}
    seekers = list(hoppers.difference(paired.values()))
    for card in seekers:
        for top in tops.intersection(engine.parents[card]):
            if card in engine.run_children[top]:
                if top not in paired:
                    return True
                if paired[top] not in seekers:
                    seekers.append(paired[top])
    return False


def _cut(pile: bytes, hoppers: set[int]) -> list[bytes]:
    heights = [height for height, card in enumerate(pile) if card in hoppers]
    return [pile[start:end] for start, end in pairwise([0, *heights, len(pile)])]
