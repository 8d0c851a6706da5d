"""Search only one of several positions that play alike. This holds for any rules.

Only a deal knows one column from another. So the columns on which no deal will land can be taken
in any order, and one of them that is empty stands for all. Nothing knows one cell from another,
or a card from its twin: a card that every rule treats alike, such as the same card of another deck.
"""

from ...._engine import STRIDE, Engine, State, move_of
from .traits import Traits

_NEXT_PILE = b"\xff"
_TURNED = b"\xfd"


def dealt_columns(engine: Engine, state: State) -> int:
    """How many columns, from the left, a deal will land on. No deal is longer than the next."""
    return 0 if engine.open_reserve or not state.reserve else len(engine.next_deal(state))


def key(traits: Traits, state: State) -> bytes:
    """Equal for positions that play alike, among those reached from one start."""
    piles, down, reserve, removed, cells = state
    if traits.one_place:
        # There are no twins, and the face-down cards are all the others, in their first order.
        rest = (reserve, bytes(sorted(cells)), *removed) if cells else (reserve, *removed)
    else:
        twins = traits.twins
        piles = tuple(
            [(d + _TURNED + u).translate(twins) for d, u in zip(down, piles, strict=True)]
        )
        rest = reserve.translate(twins), bytes(sorted(cells.translate(twins)))
    fixed = dealt_columns(traits.engine, state) if reserve else 0
    return _NEXT_PILE.join((*piles[:fixed], *sorted(piles[fixed:]), *rest))


def without_mirrors(engine: Engine, state: State, moves: list[int]) -> list[int]:
    """Leave out moves to all spare columns but the first, and those that only swap two columns."""
    up, fixed = state.up, dealt_columns(engine, state)
    if b"" not in up[fixed:]:
        return moves
    spare = up.index(b"", fixed)
    mirrors = {to for to in range(spare + 1, len(up)) if not up[to]}
    swaps = {
        move_of(pile[0], spare)
        for pile, hidden in zip(up[fixed:], state.down[fixed:], strict=True)
        if pile and not hidden
    }
    return [m for m in moves if m % STRIDE not in mirrors and m not in swaps]
