"""Guess how much each move helps. This only puts moves in order, so no guess can lose a win."""

from collections.abc import Iterable
from typing import TypeAlias

from ..._engine import DEAL, NO_CARD, STRIDE, TO_CELL, State
from .proofs import Traits

# A move costs the sum of where the card comes from and where it goes. Low costs are tried first.
# These were tuned on deals 1 to 1000.
_TURNS_A_CARD = -40
_FREES_A_CELL = -40
_EMPTIES_A_COLUMN = -25
_LEAVES_A_STRANGER = -20  # a card that it does not build on, or an open reserve
_LEAVES_A_PLACE = -5
_LEAVES_A_RUN = 8
_JOINS_A_RUN = 0
_ONLY_BUILDS = 10
_KING_FILLS = 15
_OTHER_CARD_FILLS = 25
_TAKES_A_CELL = 25
_DEALS = 0
_DEALS_A_ROUND = 30

_GAP = bytes([NO_CARD])

#: A move's cost, the move, and whether it looks like progress.
Ranked: TypeAlias = tuple[int, int, bool]


def rank(traits: Traits, state: State, moves: Iterable[int]) -> list[Ranked]:
    engine, up = traits.engine, state.up
    children, run_children = engine.children, engine.run_children
    row = _GAP + _GAP.join(up)
    ranked = []
    for move in moves:
        if move == DEAL:
            ranked.append((_DEALS_A_ROUND if engine.deal_size else _DEALS, move, True))
            continue
        card, to = move // STRIDE, move % STRIDE
        if to == TO_CELL:
            goes = _TAKES_A_CELL
        elif not up[to]:
            goes = _KING_FILLS if card in traits.kings else _OTHER_CARD_FILLS
        else:
            goes = _JOINS_A_RUN if card in run_children[up[to][-1]] else _ONLY_BUILDS

        index = row.find(card)
        if index < 0:
            comes, progress = _FREES_A_CELL if card in state.cells else _LEAVES_A_STRANGER, True
        elif (under := row[index - 1]) == NO_CARD:
            if state.down[row.count(NO_CARD, 1, index)]:
                comes, progress = _TURNS_A_CARD, True
            elif to == TO_CELL or up[to]:
                comes, progress = _EMPTIES_A_COLUMN, True
            else:
                comes, progress = 0, False
        elif card not in children[under]:
            comes, progress = _LEAVES_A_STRANGER, True
        elif card not in run_children[under]:
            comes, progress = _LEAVES_A_PLACE, goes == _JOINS_A_RUN
        else:
            comes, progress = _LEAVES_A_RUN, False
        ranked.append((comes + goes, move, progress))
    return ranked
