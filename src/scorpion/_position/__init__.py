"""Positions: what they answer, how they are checked, and their text, refusals and events."""

from .columns import Cell, Column, Place, ViewColumn
from .events import (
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
from .position import Position, Status
from .refusal import IllegalMoveError, Refusal
from .tableau_and_view import Tableau, View

__all__ = [
    "CardHidden",
    "CardTurned",
    "CardsMoved",
    "Cell",
    "Column",
    "Event",
    "GameWon",
    "HiddenCardMoved",
    "IllegalMoveError",
    "Place",
    "Position",
    "Refusal",
    "ReserveDealt",
    "RunCompleted",
    "RunRemoved",
    "RunReturned",
    "Status",
    "Tableau",
    "View",
    "ViewColumn",
]
