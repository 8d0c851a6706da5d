"""The rules of Scorpion solitaire, Wasp and their family, as immutable values.

>>> SCORPION.deal(1).play("5S>7").status.value
'playing'

`scorpion.solver`, `scorpion.svg` and `scorpion.testing` are imported on their own.
"""

from ._cards import Card, pack
from ._columns import Column, Place, ViewColumn
from ._engine import RefusalReason
from ._errors import ScorpionError
from ._events import CardsMoved, CardTurned, Event, GameWon, ReserveDealt, RunCompleted, RunRemoved
from ._faces import Colour, Rank, Suit
from ._game import Game
from ._language import Language
from ._moves import Action, DealReserve, Move
from ._position import Position, Status
from ._refusal import IllegalMoveError, Refusal
from ._tableau import Tableau
from ._variant import CompletedRuns, ReserveRule, Variant
from ._variants import (
    DOUBLE_SCORPION,
    SCORPION,
    SCORPION_II,
    SCORPION_TAIL,
    THREE_BLIND_MICE,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    WASP_II,
)
from ._view import View

__version__ = "0.1.0"

__all__ = [
    "DOUBLE_SCORPION",
    "SCORPION",
    "SCORPION_II",
    "SCORPION_TAIL",
    "THREE_BLIND_MICE",
    "TRIPLE_SCORPION",
    "VARIANTS",
    "WASP",
    "WASP_II",
    "Action",
    "Card",
    "CardTurned",
    "CardsMoved",
    "Colour",
    "Column",
    "CompletedRuns",
    "DealReserve",
    "Event",
    "Game",
    "GameWon",
    "IllegalMoveError",
    "Language",
    "Move",
    "Place",
    "Position",
    "Rank",
    "Refusal",
    "RefusalReason",
    "ReserveDealt",
    "ReserveRule",
    "RunCompleted",
    "RunRemoved",
    "ScorpionError",
    "Status",
    "Suit",
    "Tableau",
    "Variant",
    "View",
    "ViewColumn",
    "pack",
]
