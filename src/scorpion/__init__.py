"""The rules of Scorpion solitaire, Wasp and their family, as immutable values.

>>> SCORPION.deal(1).play("5S>7").status.value
'playing'

The packages `solver`, `svg`, `lessons`, `rpc` and `testing` inside it are imported on their own.
"""

import sys as _sys

from ._base import Language, ScorpionError
from ._base import keep_old_modules as _keep_old_modules
from ._cards import Card, Colour, Rank, Suit, pack
from ._engine import BuildRule, CompletedRuns, FillRule, RefusalReason, ReserveRule
from ._game import Edit, Game
from ._moves import Action, DealReserve, Move, ToCell
from ._position import (
    CardHidden,
    CardsMoved,
    CardTurned,
    Cell,
    Column,
    Event,
    GameWon,
    HiddenCardMoved,
    IllegalMoveError,
    Place,
    Position,
    Refusal,
    ReserveDealt,
    RunCompleted,
    RunRemoved,
    RunReturned,
    Status,
    Tableau,
    View,
    ViewColumn,
)
from ._variant import (
    DOUBLE_SCORPION,
    FARMERS_WIFE,
    HOW_THEY_RUN,
    LITTLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    SCORPION_II,
    SCORPION_ONE_SUIT,
    SCORPION_TAIL,
    SCORPION_TWO_SUITS,
    THREE_BLIND_MICE,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    WASP_II,
    Variant,
)

__version__ = "0.3.0"

__all__ = [
    "DOUBLE_SCORPION",
    "FARMERS_WIFE",
    "HOW_THEY_RUN",
    "LITTLE_SCORPION",
    "SCORPION",
    "SCORPION_HEAD",
    "SCORPION_II",
    "SCORPION_ONE_SUIT",
    "SCORPION_TAIL",
    "SCORPION_TWO_SUITS",
    "THREE_BLIND_MICE",
    "TRIPLE_SCORPION",
    "VARIANTS",
    "WASP",
    "WASP_II",
    "Action",
    "BuildRule",
    "Card",
    "CardHidden",
    "CardTurned",
    "CardsMoved",
    "Cell",
    "Colour",
    "Column",
    "CompletedRuns",
    "DealReserve",
    "Edit",
    "Event",
    "FillRule",
    "Game",
    "GameWon",
    "HiddenCardMoved",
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
    "RunReturned",
    "ScorpionError",
    "Status",
    "Suit",
    "Tableau",
    "ToCell",
    "Variant",
    "View",
    "ViewColumn",
    "pack",
]

_keep_old_modules(__name__)

if _sys.modules.get("hypothesis"):  # if Hypothesis comes second, its entry point does this
    from . import testing as testing
