"""Pickles of 0.1.0 name this module."""

from ._position.events import (  # noqa: F401
    CardsMoved,
    CardTurned,
    GameWon,
    ReserveDealt,
    RunCompleted,
    RunRemoved,
)
