"""Positions: what they answer, how they are checked, and their text, refusals and events."""

from .columns import Cell, Column, Place, ViewColumn
from .drawing import LINE_WIDTH, draw_table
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
from .lines import FIELDS, LINE_BREAK, Line, says_yes
from .own_words import (
    CELL_WORDS,
    RESERVE_WORDS,
    first_word,
    in_english,
    is_one_of,
    notation,
)
from .position import Position, Status
from .reading import split_lines
from .refusal import IllegalMoveError, Refusal
from .tableau_and_view import Tableau, View, legal_move_of, state_of, tableau_of, view_of
from .titles import check_title, not_a_field

__all__ = [
    "CELL_WORDS",
    "FIELDS",
    "LINE_BREAK",
    "LINE_WIDTH",
    "RESERVE_WORDS",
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
    "check_title",
    "draw_table",
    "first_word",
    "in_english",
    "is_one_of",
    "legal_move_of",
    "not_a_field",
    "notation",
    "says_yes",
    "split_lines",
    "state_of",
    "tableau_of",
    "view_of",
]
