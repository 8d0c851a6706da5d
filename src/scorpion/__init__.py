"""The rules of Scorpion solitaire, Wasp and their family, as immutable values.

>>> SCORPION.deal(1).play("5S>7").status.value
'playing'

The packages `solver`, `svg`, `lessons`, `rpc`, `web` and `testing` are imported on their own.
"""

from ._base.errors import ScorpionError
from ._base.language import Language
from ._base.pickles import _restore as _restore
from ._cards.card import Card, pack
from ._cards.faces import Colour, Rank, Suit
from ._engine.rule_tables import BuildRule, ColumnRule, FillRule
from ._engine.terms import CompletedRuns, RefusalReason, ReserveRule, Status
from ._game.game import Game
from ._game.history import Edit
from ._moves import Action, DealReserve, Move, ToCell, ToFoundation
from ._position.columns import Cell, Column, Foundation, Place, ViewColumn
from ._position.events import (
    CardHidden,
    CardsMoved,
    CardTurned,
    Event,
    GameWon,
    HiddenCardMoved,
    ReserveDealt,
    RunCompleted,
    RunRemoved,
    RunReturned,
)
from ._position.position import Position
from ._position.refusal import IllegalMoveError, Refusal
from ._position.tableau_and_view import Tableau, View
from ._variant.names import find_variant
from ._variant.variant import (
    DOUBLE_SCORPION,
    FARMERS_WIFE,
    HOW_THEY_RUN,
    LITTLE_SCORPION,
    RUSSIAN_SOLITAIRE,
    SCORPION,
    SCORPION_HEAD,
    SCORPION_II,
    SCORPION_ONE_SUIT,
    SCORPION_TAIL,
    SCORPION_TWO_SUITS,
    SIMPLE_SIMON,
    SPIDER,
    SPIDER_ONE_SUIT,
    SPIDER_TWO_SUITS,
    SPIDERETTE,
    THREE_BLIND_MICE,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    WASP_II,
    YUKON,
    Variant,
)

__version__ = "0.5.0"

__all__ = [
    "DOUBLE_SCORPION",
    "FARMERS_WIFE",
    "HOW_THEY_RUN",
    "LITTLE_SCORPION",
    "RUSSIAN_SOLITAIRE",
    "SCORPION",
    "SCORPION_HEAD",
    "SCORPION_II",
    "SCORPION_ONE_SUIT",
    "SCORPION_TAIL",
    "SCORPION_TWO_SUITS",
    "SIMPLE_SIMON",
    "SPIDER",
    "SPIDERETTE",
    "SPIDER_ONE_SUIT",
    "SPIDER_TWO_SUITS",
    "THREE_BLIND_MICE",
    "TRIPLE_SCORPION",
    "VARIANTS",
    "WASP",
    "WASP_II",
    "YUKON",
    "Action",
    "BuildRule",
    "Card",
    "CardHidden",
    "CardTurned",
    "CardsMoved",
    "Cell",
    "Colour",
    "Column",
    "ColumnRule",
    "CompletedRuns",
    "DealReserve",
    "Edit",
    "Event",
    "FillRule",
    "Foundation",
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
    "ToFoundation",
    "Variant",
    "View",
    "ViewColumn",
    "find_variant",
    "pack",
]
