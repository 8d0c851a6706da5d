"""The one list of a table's piles. Writing, drawing, checking and laying out all loop over it."""

import enum
from collections.abc import Sequence
from typing import NamedTuple

from .._cards.card import write_cards
from .engine import Engine
from .state import EMPTY_CELL, State


class PileKind(enum.StrEnum):
    """In the order in which `piles_of` lists them. A value is the label in a position's text."""

    COLUMN = "column"
    RESERVE = "reserve"
    CELL = "cells"
    FOUNDATION = "foundation"
    REMOVED = "removed"


class Pile(NamedTuple):
    kind: PileKind
    #: Its index among the piles of its kind.
    number: int
    #: Its face-down cards from the base, and the face-up ones that lie on those.
    down: bytes
    up: bytes


def piles_of(engine: Engine, state: State) -> list[Pile]:
    """Every pile, empty ones too. A variant that deals no reserve has no pile for one."""
    reserve = (b"", state.reserve) if engine.open_reserve else (state.reserve, b"")
    removed = sorted(state.removed, key=lambda run: write_cards(engine.decode(run)))
    kinds: dict[PileKind, Sequence[tuple[bytes, bytes]]] = {
        PileKind.COLUMN: list(zip(state.down, state.up, strict=True)),
        PileKind.RESERVE: [reserve] if engine.reserve_size else [],
        PileKind.CELL: [(b"", bytes([card]).strip(EMPTY_CELL)) for card in state.cells],
        PileKind.FOUNDATION: [(b"", pile) for pile in state.foundations],
        PileKind.REMOVED: [(b"", run) for run in removed],
    }
    return [Pile(kind, n, *parts) for kind in kinds for n, parts in enumerate(kinds[kind])]


def state_from(engine: Engine, piles: Sequence[Pile]) -> State:
    """The way back from `piles_of`. Empty cells after the last in use may be left out."""
    of = {kind: [pile for pile in piles if pile.kind is kind] for kind in PileKind}
    cells = b"".join(pile.up or EMPTY_CELL for pile in of[PileKind.CELL])
    return State(
        up=tuple(pile.up for pile in of[PileKind.COLUMN]),
        down=tuple(pile.down for pile in of[PileKind.COLUMN]),
        reserve=b"".join(pile.down + pile.up for pile in of[PileKind.RESERVE]),
        removed=tuple(sorted(pile.up for pile in of[PileKind.REMOVED])),
        cells=cells.ljust(engine.cells, EMPTY_CELL)[: engine.cells],
        foundations=tuple(pile.up for pile in of[PileKind.FOUNDATION]),
    )
