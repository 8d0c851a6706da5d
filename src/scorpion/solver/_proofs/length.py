"""A number of moves that no win can do without."""

from itertools import pairwise

from ..._engine.state import EMPTY_CELL, State
from .traits import Traits


def fewest_moves_to_win(traits: Traits, state: State) -> int:
    """Each deal must be made, and each card that lies wrong must be lifted.

    A move lifts one card, and changes what only that card lies on. With foundations, every card
    that is not on one lies wrong. Otherwise a card lies right on a face-up card with which it makes
    a run pair, and may be dealt onto one. A King lies right on the table, and anywhere if runs are
    removed. Rules that forbid moves can only make a win longer.
    """
    if "length" not in traits.proofs:
        return 0
    engine, reserve = traits.engine, state.reserve
    to_deal = 0 if engine.open_reserve else len(reserve)
    deals = to_deal and -(-to_deal // (engine.deal_size or to_deal))
    if engine.foundations:
        return deals + state.card_count() - sum(map(len, state.foundations))
    kings, followers = traits.kings, traits.followers
    wrong = len(reserve) - to_deal + len(state.cells.replace(EMPTY_CELL, b""))
    for down, up in zip(state.down, state.up, strict=True):
        if up:
            wrong += (down + up)[0] not in kings
            off = [card for onto, card in pairwise(up) if card not in followers[onto]]
            off += (down + up[:1])[1:]
            wrong += len(bytes(off).translate(None, kings if engine.removes_runs else b""))
    return deals + wrong
