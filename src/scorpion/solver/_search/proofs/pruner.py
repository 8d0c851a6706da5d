"""The rules for leaving moves out, each with a switch so that the tests can check it alone."""

import enum

from ...._engine import State
from . import symmetry
from .early_fills import without_early_fills
from .forced import NOTHING, Withheld, in_one_order
from .rivals import lacks_places
from .safe_moves import safe_move
from .traits import Traits
from .waiting import lacks_space, waits_for_ever


class Pruning(enum.Flag):
    NONE = 0
    SYMMETRY = enum.auto()
    SAFE_MOVES = enum.auto()
    EARLY_FILLS = enum.auto()
    WAITING = enum.auto()
    SPACE = enum.auto()
    RIVALS = enum.auto()
    FORCED_MOVES = enum.auto()
    ALL = SYMMETRY | SAFE_MOVES | EARLY_FILLS | WAITING | SPACE | RIVALS | FORCED_MOVES


class Pruner:
    def __init__(self, traits: Traits, pruning: Pruning = Pruning.ALL) -> None:
        self.traits = traits
        self.engine = traits.engine
        self._symmetry = Pruning.SYMMETRY in pruning
        self._safe_moves = Pruning.SAFE_MOVES in pruning
        self._early_fills = Pruning.EARLY_FILLS in pruning
        self._waiting = Pruning.WAITING in pruning
        self._space = Pruning.SPACE in pruning
        self._rivals = Pruning.RIVALS in pruning
        self._forced_moves = Pruning.FORCED_MOVES in pruning

    def key(self, state: State) -> bytes | State:
        """Equal only for positions that play alike, among those reached from one start."""
        return symmetry.key(self.traits, state) if self._symmetry else state

    def moves(self, state: State) -> list[int]:
        """Some of the legal moves. If any move can win, one of these can."""
        traits = self.traits
        if self._safe_moves and (safe := safe_move(traits, state)) is not None:
            return [safe]
        moves = self.engine.legal_moves(state)
        if b"" in state.up:
            if self._symmetry:
                moves = symmetry.without_mirrors(self.engine, state, moves)
            if self._early_fills:
                moves = without_early_fills(traits, state, moves)
        return moves

    def fewest_moves(self, state: State, withheld: Withheld) -> dict[int, Withheld]:
        """Dearer than `moves`, and only for a search that hands on what each move withholds."""
        moves = self.moves(state)
        if not self._forced_moves:
            return dict.fromkeys(moves, NOTHING)
        return in_one_order(self.traits, state, moves, withheld)

    def is_dead(self, state: State, *, thorough: bool = False) -> bool:
        """True only with proof that there is no win."""
        traits = self.traits
        if thorough and self._space and traits.one_place:
            return lacks_space(traits, state)
        if self._waiting and waits_for_ever(traits, state):
            return True
        return thorough and self._rivals and lacks_places(traits, state)
