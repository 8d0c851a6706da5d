"""How forgiving a deal is, for the simple player of `_frozen`."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any

import attrs

from .._base.errors import require
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Value, Word
from .._position.tableau_and_view import Tableau, state_of
from .._variant.variant import engine_of
from ._frozen.player import GAMES, difficulty_of, games_won
from ._stop import Stop


class Difficulty(Word):
    """A grade in a word: `easy` from an ease of 0.75 up, and `hard` below 0.25.

    >>> Difficulty.HARD.describe("nb")
    'Vanskelig'
    """

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    def describe(self, language: AnyLanguage = "en") -> str:
        """The difficulty as a word for a label."""
        return _WORDS[self].sentence(language)


_WORDS = MappingProxyType(
    {
        Difficulty.EASY: Phrase("easy"),
        Difficulty.MEDIUM: Phrase("medium"),
        Difficulty.HARD: Phrase("hard"),
    }
)


@attrs.frozen
class Grade(Value):
    """What `grade` found.

    >>> grade(SCORPION.deal(1))
    Grade(ease=0.0, difficulty=<Difficulty.HARD: 'hard'>, games=100)
    """

    #: The share of its games that the simple player won, from 0 to 1.
    ease: float
    difficulty: Difficulty
    #: How many games it finished: 100, unless it was stopped. With none, the ease is 0.
    games: int = GAMES

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The grade as JSON-ready data, with the difficulty as a word for a label."""
        found = {"ease": self.ease, "difficulty": self.difficulty.value, "games": self.games}
        return {"version": 1, **found, "message": self.difficulty.describe(language)}


def grade(
    tableau: Tableau,
    *,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Grade:
    """How often a simple player, who cannot see the hidden cards, wins from this position.

    A position has the same grade on every machine and in every release. An ease above 0 proves
    that it can be won; one that cannot be won is `hard`. After `time_limit` seconds, or once
    ``cancel()`` is true, the grade rests on the games finished so far.

    >>> found = grade(SCORPION.deal(952976757))
    >>> found.ease, found.difficulty.value
    (0.87, 'easy')
    """
    engine = engine_of(require(tableau, Tableau, "the position to grade").variant)
    results = list(games_won(engine, state_of(tableau), Stop(time_limit, cancel)))
    ease = sum(results) / len(results) if results else 0.0
    return Grade(ease, Difficulty(difficulty_of(ease)), len(results))
