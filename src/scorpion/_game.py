"""A game: a start, the moves made, and the moves undone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

import attrs

from ._errors import ScorpionError, at_most, require
from ._facade import property_fields, rebuild_from_fields
from ._json_data import load_json
from ._limits import MAX_MOVES
from ._moves import Action
from ._shuffle import random_deal_number
from ._tableau import Tableau
from ._variant import Variant


class _Step(NamedTuple):
    """A link in a stack of moves. Games share links, so play, undo and redo take constant time.

    Links are only ever walked by a loop: comparing or pickling one would recurse.
    """

    move: Action
    result: Tableau
    rest: _Step | None


def _walk(step: _Step | None) -> Iterator[_Step]:
    while step is not None:
        yield step
        step = step.rest


@attrs.frozen(
    these=property_fields("start", "moves", "undone", "deal_number"),
    slots=False,
    init=False,
    eq=False,
    repr=False,
)
class Game:
    """A starting position and its moves. Each method returns a new game.

    A game knows the hidden cards, and so do its saves. Show a player ``game.tableau.view()``.

    >>> game = Game.new(SCORPION, 1).play("5S>7").play("7D>1").undo()
    >>> game.moves, game.undone
    ((Move.parse('5S>7'),), (Move.parse('7D>1'),))
    """

    __slots__ = ("__weakref__", "_deal_number", "_future", "_past", "_played", "_start")
    _start: Tableau
    _deal_number: int | None
    _past: _Step | None
    _future: _Step | None
    _played: int

    def __init__(
        self,
        start: Tableau,
        moves: Iterable[Action | str] = (),
        undone: Iterable[Action | str] = (),
        deal_number: int | None = None,
    ) -> None:
        require(start, Tableau, "a game's start")
        if isinstance(moves, str) or isinstance(undone, str):
            raise TypeError("a game's moves must be a list of moves, not one str")
        if deal_number is not None and start.variant.deal(deal_number) != start:
            raise ScorpionError("the starting position is not the one that the deal number gives")
        played = at_most(MAX_MOVES, moves, "moves")
        steps = []
        tableau, past, future = start, None, None
        for move in at_most(MAX_MOVES, chain(played, undone), "moves"):
            past = _step(tableau, move, past)
            tableau = past.result
            steps.append(past)
        for step in reversed(steps[len(played) :]):
            past, future = step.rest, step._replace(rest=future)
        self._fill(start, deal_number, past, future, len(played))

    def _fill(self, *values: object) -> None:
        names = "_start", "_deal_number", "_past", "_future", "_played"
        for name, value in zip(names, values, strict=True):
            object.__setattr__(self, name, value)

    def _with(self, past: _Step | None, future: _Step | None, played: int) -> Game:
        game = object.__new__(Game)
        game._fill(self._start, self._deal_number, past, future, played)
        return game

    @classmethod
    def new(cls, variant: Variant, number: int | None = None) -> Game:
        """Start deal `number`, or a random deal that a player cannot guess.

        >>> Game.new(WASP, 7).deal_number
        7
        """
        number = random_deal_number() if number is None else number
        return cls(require(variant, Variant, "the variant").deal(number), deal_number=number)

    @property
    def start(self) -> Tableau:
        """The position before the first move."""
        return self._start

    @property
    def tableau(self) -> Tableau:
        """The position now."""
        return self._start if self._past is None else self._past.result

    @property
    def moves(self) -> tuple[Action, ...]:
        """The moves that lead from `start` to `tableau`."""
        return tuple(step.move for step in _walk(self._past))[::-1]

    @property
    def undone(self) -> tuple[Action, ...]:
        """The moves that `redo` would play, the next one first."""
        return tuple(step.move for step in _walk(self._future))

    @property
    def deal_number(self) -> int | None:
        """The number of the deal, if the game began from one. It gives away every card."""
        return self._deal_number

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to undo."""
        return self._past is not None

    @property
    def can_redo(self) -> bool:
        """Whether there is a move to redo."""
        return self._future is not None

    def play(self, move: Action | str) -> Game:
        """Make a move, and drop the moves undone. An illegal one raises `IllegalMoveError`."""
        if self._played >= MAX_MOVES:
            raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
        return self._with(_step(self.tableau, move, self._past), None, self._played + 1)

    def undo(self) -> Game:
        """Take back the last move. At the start it raises `ScorpionError`."""
        if self._past is None:
            raise ScorpionError("there is no move to undo")
        return self._with(self._past.rest, self._past._replace(rest=self._future), self._played - 1)

    def redo(self) -> Game:
        """Play the last move undone. With none, it raises `ScorpionError`."""
        if self._future is None:
            raise ScorpionError("there is no move to redo")
        return self._with(
            self._future._replace(rest=self._past), self._future.rest, self._played + 1
        )

    def restart(self) -> Game:
        """The same deal from its start, with no moves to undo or redo."""
        return self._with(None, None, 0)

    def to_dict(self) -> dict[str, Any]:
        """The saved game as JSON-ready data."""
        from ._saves import game_to_dict

        return game_to_dict(self)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Game:
        """Read what `to_dict` wrote, replaying and checking every move."""
        from ._saves import game_from_dict

        return game_from_dict(data)

    def to_json(self) -> str:
        """The saved game. It holds its own rules, so it opens anywhere.

        >>> game = Game.new(SCORPION, 1).play("5S>7")
        >>> Game.from_json(game.to_json()) == game
        True
        """
        import json

        return json.dumps(self.to_dict())

    @staticmethod
    def from_json(text: str) -> Game:
        """Read what `to_json` wrote. It never imports or runs anything that the save names."""
        return Game.from_dict(load_json(text, "the save"))

    def _identity(self) -> tuple[object, ...]:
        return self._start, self._deal_number, self.moves, self.undone

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return str(self.tableau)

    def __repr__(self) -> str:
        return f"<Game at move {self._played}: {self.tableau!r}>"

    def _repr_svg_(self) -> str:
        return self.tableau._repr_svg_()

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild_from_fields(self)


def _step(tableau: Tableau, move: Action | str, rest: _Step | None) -> _Step:
    action = tableau.parse_move(move) if isinstance(move, str) else move
    return _Step(action, tableau.play(action), rest)
