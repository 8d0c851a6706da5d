"""A fair hint: `policy` chooses the move, and `reasons` says what it is good for."""

from .advice import Advice, Hint
from .hint import DEFAULT_EFFORT, hint

__all__ = ["DEFAULT_EFFORT", "Advice", "Hint", "hint"]
