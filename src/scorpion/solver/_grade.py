"""How forgiving a deal is, for a simple player who cannot see the hidden cards.

**The player is frozen.** Users keep seeds and grades, so any change to which move is played is a
break. docs/coach.md writes it out. It rests on the rules, the order of legal moves and the stream
of `random.Random.random`, and must never ask the solver or the hints.
"""

import random
from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import Any, Final, TypeAlias

import attrs

from .._base.errors import require
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Value, Word
from .._engine.engine import Engine
from .._engine.hidden import conceal
from .._engine.state import DEAL, HIDDEN, NO_CARD, State, card_of, column_of
from .._position.tableau_and_view import Tableau, state_of
from .._variant.variant import engine_of
from ._search.search import Stop

GAMES: Final = 100
_MOST_REMEMBERED = 20_000
#: The moves among which the player draws lots, in legal order, and where those it has drawn led.
_Favourites: TypeAlias = tuple[list[int], dict[int, State]]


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


def difficulty_of(ease: float) -> Difficulty:
    """The bounds are frozen, like the player: a seed's deal depends on them."""
    if ease >= 0.75:
        return Difficulty.EASY
    return Difficulty.MEDIUM if ease >= 0.25 else Difficulty.HARD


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
    return Grade(ease, difficulty_of(ease), len(results))


def games_won(engine: Engine, start: State, stop: Stop) -> Iterator[bool]:
    """Whether the player wins each of its games from here. They end early if it is stopped."""
    player = _Player(engine, stop)
    draw = random.Random(1).random
    for _ in range(GAMES):
        state = start
        while True:
            moves, results = player.favourites(state)
            if not moves:
                break
            move = moves[int(draw() * len(moves))]
            state = results.get(move) or results.setdefault(move, engine.play(state, move))
        if stop():
            return
        yield engine.is_won(state)


class _Player:
    """Its games keep meeting the same positions, so it remembers what it made of them."""

    def __init__(self, engine: Engine, stop: Stop) -> None:
        self.engine = engine
        self.stop = stop
        self._favourites: dict[State, _Favourites] = {}
        self._outlooks: dict[State, tuple[int, int]] = {}

    def favourites(self, state: State) -> _Favourites:
        if (found := self._favourites.get(state)) is None:
            if len(self._favourites) + len(self._outlooks) > _MOST_REMEMBERED:
                self._favourites, self._outlooks = {}, {}
            found = self._favourites[state] = [] if self.stop() else self._choose(state), {}
        return found

    def _choose(self, state: State) -> list[int]:
        engine = self.engine
        if builds := list(self._builds(state)):
            return _best(builds, lambda move: self._merit(state, move))
        legal = engine.legal_moves(state)
        if into_room := [
            move
            for move in legal
            if move != DEAL and (card_of(move) in state.cells or not engine.is_idle(state, move))
        ]:
            view = conceal(engine, state)
            return _best(into_room, lambda move: self._outlook(engine.play(view, move)))
        return [DEAL] if DEAL in legal else []

    def _builds(self, state: State) -> Iterator[int]:
        """The progress moves that put a card on a card."""
        for move in self.engine.card_moves(state):
            to = column_of(move)
            if to < len(state.up) and state.up[to] and not self.engine.is_idle(state, move):
                yield move

    def _merit(self, state: State, build: int) -> tuple[int, int]:
        """Whether a build makes a run pair, and whether it takes a column's whole face-up part."""
        card, onto = card_of(build), state.up[column_of(build)][-1]
        takes_all = any(pile[0] == card for pile in state.up if pile)
        return card in self.engine.run_children[onto], takes_all

    def _outlook(self, view: State) -> tuple[int, int]:
        """The empty columns and cells, and the cards turned, once all builds in sight are made."""
        passed = []
        while (outlook := self._outlooks.get(view)) is None:
            passed.append(view)
            build = None if self.stop() else next(self._builds(view), None)
            if build is None:
                room = view.up.count(b"") + view.cells.count(NO_CARD)
                outlook = room, b"".join(view.up).count(HIDDEN)
                break
            view = self.engine.play(view, build)
        self._outlooks.update(dict.fromkeys(passed, outlook))
        return outlook


def _best(moves: list[int], rate: Callable[[int], tuple[int, int]]) -> list[int]:
    if len(moves) == 1:
        return moves
    ratings = [rate(move) for move in moves]
    best = max(ratings)
    return [move for move, rating in zip(moves, ratings, strict=True) if rating == best]
