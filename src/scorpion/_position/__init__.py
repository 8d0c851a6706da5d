"""Positions: what they answer, how they are checked, and their text, refusals and events."""

from .columns import Cell, Column, Place, ViewColumn
from .drawing import LINE_WIDTH, card_signs, draw_table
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
from .judging import AmbiguousMoveError
from .lines import FIELDS, LINE_BREAK, Line, says_yes
from .position import Position, Status
from .reading import split_lines
from .refusal import IllegalMoveError, Refusal
from .tableau_and_view import Tableau, View, legal_move_of, state_of, tableau_of, view_of
from .titles import check_title, not_a_field

__all__ = [
    "FIELDS",
    "LINE_BREAK",
    "LINE_WIDTH",
    "AmbiguousMoveError",
    "CardHidden",
    "CardTurned",
    "CardsMoved",
    "Cell",
    "Column",
    "Event",
    "GameWon",
    "HiddenCardMoved",
    "IllegalMoveError",
    "Line",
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
    "card_signs",
    "check_title",
    "draw_table",
    "legal_move_of",
    "not_a_field",
    "says_yes",
    "split_lines",
    "state_of",
    "tableau_of",
    "view_of",
]
