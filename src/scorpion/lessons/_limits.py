"""Limits on a lesson. Each is stated in docs/how-to/write-a-lesson.md."""

from .._base import ScorpionError, require

MAX_TEXT = 100_000
MAX_TITLE = 200
MAX_MOVES = 2_000
MAX_NESTING = 20
MAX_EXERCISE_MOVES = 200  # each takes a reply to every move that a reader could try


def within(limit: int, text: str, what: str) -> str:
    if len(require(text, str, what)) > limit:
        raise ScorpionError(f"{what} is too long: the limit is {limit:,} characters")
    return text
