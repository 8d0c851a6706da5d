"""The moves worth trying in a position, each with a guess at how much it helps.

Every rule that leaves a move out has its argument beside it, and a switch in `Pruning`, so that
the tests can check it alone against a search that leaves nothing out.
"""

import enum

from ..._engine import DEAL, STRIDE, TO_CELL, State
from .proofs import Traits

# A move costs the sum of where the card comes from and where it goes. Low costs are tried first.
_TURNS_A_CARD = -4
_EMPTIES_A_COLUMN = -3
_LEAVES_A_STRANGER = -2
_LEAVES_ITS_PLACE = 1
_KING_FILLS = 2
_OTHER_CARD_FILLS = 3
_HOP = 1
_DEAL = 0
_TO_CELL = 3


class Pruning(enum.Flag):
    NONE = 0
    SYMMETRY = enum.auto()
    SAFE_MOVES = enum.auto()
    POINTLESS_SPLITS = enum.auto()
    WAITING = enum.auto()
    SPACE = enum.auto()
    FORCED_MOVES = enum.auto()
    ALL = SYMMETRY | SAFE_MOVES | POINTLESS_SPLITS | WAITING | SPACE | FORCED_MOVES


class Chooser:
    def __init__(self, traits: Traits, pruning: Pruning = Pruning.ALL) -> None:
        self.traits = traits
        self.engine = traits.engine
        self.pruning = pruning
        self._symmetry = Pruning.SYMMETRY in pruning
        self._safe_moves = Pruning.SAFE_MOVES in pruning and traits.one_place
        self._pointless_splits = Pruning.POINTLESS_SPLITS in pruning and traits.one_place

    def _distinct_columns(self, state: State) -> int:
        """How many columns, from the left, must be told apart.

        Symmetry, for any rules: only the deal knows one column from another. So those on which
        it will not land can be taken in any order, and one of them that is empty stands for all.
        """
        if not self._symmetry:
            return len(state[0])
        return 0 if self.engine.open_reserve else len(state[2])

    def key(self, state: State) -> bytes:
        """Equal for positions that play alike, among those reached from one start.

        The face-down cards need no mention: they are all the others, in their first order.
        """
        up, _, reserve, removed, cells = state
        distinct = self._distinct_columns(state)
        return b"\xff".join(
            (*up[:distinct], *sorted(up[distinct:]), reserve, bytes(sorted(cells)), *removed)
        )

    def choices(self, state: State) -> list[tuple[int, int]]:
        """The cost and the move of each choice. If any legal move can win, one of these can."""
        engine = self.engine
        up, down, reserve, _, _ = state
        distinct = self._distinct_columns(state)
        spare = up.index(b"", distinct) if b"" in up[distinct:] else None
        # Before the deal any move can change where it lands, so none is safe or pointless.
        dealt = engine.open_reserve or not reserve
        found = []
        for move in engine.legal_moves(state):
            if move == DEAL:
                found.append((_DEAL, move))
                continue
            card, to = divmod(move, STRIDE)
            if to == TO_CELL:
                found.append((_TO_CELL, move))
                continue
            target = up[to]
            if target:
                cost = 0
            elif to < distinct or to == spare:
                cost = _KING_FILLS if card in self.traits.kings else _OTHER_CARD_FILLS
            else:
                continue
            for source, column in enumerate(up):  # noqa: B007
                if card in column:
                    break
            else:  # from an open reserve
                found.append((cost + _LEAVES_A_STRANGER, move))
                continue

            height = column.index(card)
            if height and card not in engine.children[column[height - 1]]:
                cost += _LEAVES_A_STRANGER
            elif height:
                # With one place for each card, lifting a card off its place opens that place to
                # no other card. It can only let one part of the column go on the other. An
                # anchored part goes on nothing, and nothing goes on a tail.
                if (
                    dealt
                    and self._pointless_splits
                    and (
                        self._anchored(column[:height], down[source]) or self._tail(column[height:])
                    )
                ):
                    continue
                cost += _LEAVES_ITS_PLACE
            elif down[source]:
                cost += _TURNS_A_CARD
            elif target:
                cost += _EMPTIES_A_COLUMN
            elif source < distinct or to < distinct:
                cost = _HOP
            else:
                continue

            # With one place for each card, this card must go there some time, and no other card
            # can. Going early harms only if a card under that place later wants to go on one of
            # those carried along. No anchored card wants to move, and nothing goes on a tail.
            if (
                dealt
                and target
                and self._safe_moves
                and (self._anchored(target, down[to]) or self._tail(column[height:]))
            ):
                return [(cost, move)]
            found.append((cost, move))
        return found

    def _anchored(self, pile: bytes, face_down: bytes) -> bool:
        """Whether a pile is the start of a run, with its King on the table."""
        king = pile[0]
        return (
            not face_down and king in self.traits.kings and self.traits.tails[king].startswith(pile)
        )

    def _tail(self, pile: bytes) -> bool:
        """Whether a pile is the end of a run, down to its Ace."""
        return pile == self.traits.tails[pile[0]]
