"""Whether a game is lost: no series of idle moves reaches a progress move."""

from itertools import pairwise

from ._engine import RUN_LENGTH, Engine, State

#: How many positions the search may visit. docs/performance.md measures the choice.
IDLE_SEARCH_BOUND = 200


def is_lost(engine: Engine, state: State, bound: int = IDLE_SEARCH_BOUND) -> bool:
    """True only with proof: from the cards as they lie, or a search within `bound` positions."""
    if engine.is_won(state) or (state[2] and not engine.open_reserve):
        return False
    if not all(engine.is_idle(state, move) for move in engine.card_moves(state)):
        return False
    return hops_lead_nowhere(engine, state) or search_finds_no_progress(engine, state, bound)


def search_finds_no_progress(engine: Engine, state: State, bound: int) -> bool:
    # No deal is to come, so the order of the columns cannot matter.
    seen = {frozenset(state[0])}
    queue = [state]
    for position in queue:
        for move in engine.card_moves(position):
            if not engine.is_idle(position, move):
                return False
            after = engine.play(position, move)
            key = frozenset(after[0])
            if key not in seen:
                if len(seen) >= bound:
                    return False
                seen.add(key)
                queue.append(after)
    return True


def hops_lead_nowhere(engine: Engine, state: State) -> bool:
    """A proof without search, since a few independent hops make millions of positions.

    With no empty column, every idle move is a *hop* from one card that it builds on to another.
    Cut the columns beneath each card that might hop. The pieces never come apart, so only their
    tops are ever uncovered. If each card that builds on such a top is a hopper, is hidden, or lies
    in that same piece, then all moves are hops for ever. They are idle unless they finish a run.
    """
    up, down, reserve, _ = state
    if b"" in up:
        return False
    face_up = b"".join(up) + reserve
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
    if any(down) and not engine.removes_runs:
        return True

    # Follow every way that a run could lie, from an uncovered Ace down to a King.
    tops = ends = {piece[-1] for piece in pieces}
    for rank in range(1, RUN_LENGTH):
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
