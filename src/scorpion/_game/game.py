"""A game: a start, the moves made, and the moves undone."""

from collections.abc import Iterable, Mapping
from itertools import chain, zip_longest
from typing import Any

import attrs

from .._base.errors import ScorpionError, at_most, quote, require, whole_number
from .._base.hypothesis_hooks import print_pretty
from .._base.json_data import check_size, load_json
from .._base.limits import MAX_MOVES
from .._base.pickles import Value, property_fields
from .._base.pydantic_field import PydanticField
from .._engine.shuffle import check_deal_number, random_deal_number
from .._engine.terms import Status
from .._moves import Action
from .._position.tableau_and_view import Tableau
from .._variant.variant import Variant
from .history import Edit, Link, link_from, walk
from .saves import Check, Record, read_save, write_save
from .seeds import Seed, seeded_numbers


@attrs.frozen(
    these=property_fields("start", "moves", "undone", "deal_number", start=Tableau),
    slots=False,
    init=False,
    eq=False,
    repr=False,
)
class Game(Value, PydanticField):
    """A starting position and its moves. Each method returns a new game.

    A game knows the hidden cards, and so do its saves. Show a player ``game.tableau.view()``.

    >>> game = Game.new(SCORPION, 1).play("5S>7").play("7D>1").undo()
    >>> game.moves, game.undone
    ((Move.parse('5S>7'),), (Move.parse('7D>1'),))
    """

    __slots__ = ("__weakref__", "_deal_number", "_future", "_past", "_start")
    _start: Tableau
    _deal_number: int | None
    _past: Link | None
    _future: Link | None
    _definition = "game"

    def __init__(
        self,
        start: Tableau,
        moves: Iterable[Action | Edit | str] = (),
        undone: Iterable[Action | Edit | str] = (),
        deal_number: int | None = None,
    ) -> None:
        if isinstance(moves, str) or isinstance(undone, str):
            raise TypeError("a game's moves must be a list of moves, not one str")
        played = at_most(MAX_MOVES, moves, "moves")
        every = at_most(MAX_MOVES, chain(played, undone), "moves")
        self._replay(start, deal_number, zip_longest(every, ()), len(played))

    def _replay(
        self,
        start: Tableau,
        deal_number: int | None,
        steps: Iterable[tuple[Action | Edit | str, Tableau | None]],
        undo_point: int,
        check: Check | None = None,
    ) -> None:
        """Each step is a move, with its result if that is known. A stored game has a `check`."""
        require(start, Tableau, "a game's start")
        if deal_number is not None:
            deal_number = check_deal_number(deal_number)
            if start.variant.deal(deal_number) != start:
                raise ScorpionError(
                    "the starting position is not the one that the deal number gives"
                )
        past: Link | None = None
        future = None
        for number, (move, result) in enumerate(steps, 1):
            if check:
                check()
            try:
                past = link_from(past.result if past else start, move, past, result)
            except ScorpionError as error:
                if not check:
                    raise  # an IllegalMoveError keeps its refusal
                where = f"move {number} of the save, {quote(str(move))}"
                raise ScorpionError(f"{where}: {error}") from error
        while past is not None and past.played > undo_point:
            future = past.onto(future)
            past = past.rest
        self._fill(start, deal_number, past, future)

    def _fill(self, *values: object) -> None:
        for name, value in zip(("_start", "_deal_number", "_past", "_future"), values, strict=True):
            object.__setattr__(self, name, value)

    def _with(self, past: Link | None, future: Link | None) -> "Game":
        game = object.__new__(Game)
        game._fill(self._start, self._deal_number, past, future)
        return game

    @classmethod
    def new(
        cls,
        variant: Variant,
        number: int | None = None,
        *,
        seed: Seed | None = None,
    ) -> "Game":
        """Start deal `number`, the first deal that `seed` stands for, or else a random deal.

        A player cannot guess a random deal. A seed is text, a number or a date. It gives the same
        deal on every machine and in every release, and that deal may be one that cannot be won.

        >>> Game.new(WASP, 7).deal_number
        7
        >>> Game.new(WASP, seed="2026-12-25").deal_number
        361926877
        """
        if seed is not None:
            if number is not None:
                raise ScorpionError("give a deal number or a seed, but not both")
            number = next(seeded_numbers(seed))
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
    def moves(self) -> tuple[Action | Edit, ...]:
        """The moves and edits that lead from `start` to `tableau`."""
        return tuple(step.move for step in walk(self._past))[::-1]

    @property
    def undone(self) -> tuple[Action | Edit, ...]:
        """The moves and edits that `redo` would make, the next one first."""
        return tuple(step.move for step in walk(self._future))

    @property
    def positions(self) -> tuple[Tableau, ...]:
        """Every table from `start` to `tableau`. ``positions[i]`` is the one before ``moves[i]``.

        >>> [table.score for table in Game.new(SCORPION, 1).play("5S>7").positions]
        [0, 1]
        """
        return (*(step.result for step in walk(self._past)), self._start)[::-1]

    @property
    def deal_number(self) -> int | None:
        """The number of the deal, if the game began from one. It gives away every card."""
        return self._deal_number

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to undo."""
        return self._past is not None

    @property
    def can_undo_turn(self) -> bool:
        """Whether ``undo(autoplay=True)`` has a move to take back. Safe moves alone are no turn."""
        return self._before_last_turn() is not None

    @property
    def can_redo(self) -> bool:
        """Whether there is a move to redo."""
        return self._future is not None

    def is_win_from(self, start: Tableau) -> bool:
        """Whether the game began at this table, under its rules, holds no edit and is won.

        It is the check for a game that a player sends in. It does not show that the player made
        no use of undo, or of a solver.

        >>> game = Game.new(SCORPION, 1)
        >>> game.is_win_from(SCORPION.deal(1))
        False
        """
        return (
            self._start == require(start, Tableau, "the start")
            and self.tableau.status is Status.WON
            and not any(isinstance(move, Edit) for move in self.moves + self.undone)
        )

    def play(self, move: Action | str) -> "Game":
        """Make a move, and drop the moves undone. An illegal one raises `IllegalMoveError`."""
        if isinstance(move, Edit):
            raise TypeError("an Edit is not a player's move: pass its table to Game.edit")
        return self._then(move)

    def edit(self, tableau: Tableau, label: str = "") -> "Game":
        """Replace the table, and perhaps the rules, in a step that can be undone like a move.

        >>> game = Game.new(SCORPION, 1)
        >>> game.edit(game.tableau.force("5S>1"), "wand").undo().tableau == game.tableau
        True
        """
        return self._then(Edit(tableau, label))

    def _then(self, move: Action | Edit | str) -> "Game":
        return self._with(link_from(self.tableau, move, self._past), None)

    def autoplay(self) -> "Game":
        """The game after its safe moves, which a front end may play for the player.

        It plays none while there are moves to redo, since playing would drop those.

        >>> print(*Game.new(YUKON, 2).autoplay().moves)
        AS>foundation AD>foundation
        """
        game = self
        while not game.can_redo and (safe := game.tableau.safe_moves()):
            game = game.play(safe[0])
        return game

    def undo(self, *, autoplay: bool = False) -> "Game":
        """Take back the last move or edit. With none, it raises `ScorpionError`.

        With `autoplay` it takes back a turn: the player's move, and the safe moves that followed.
        """
        if autoplay and (earlier := self._before_last_turn()):
            return earlier
        if autoplay or self._past is None:
            raise ScorpionError("there is no move to undo")
        return self._with(self._past.rest, self._past.onto(self._future))

    def redo(self, *, autoplay: bool = False) -> "Game":
        """Make the last move or edit undone. With none, it raises `ScorpionError`.

        With `autoplay` it makes a turn: that move, and the safe moves that follow it.
        """
        if self._future is None:
            raise ScorpionError("there is no move to redo")
        game = self._with(self._future.onto(self._past), self._future.rest)
        while autoplay and game._next_is_safe():
            game = game.redo()
        return game.autoplay() if autoplay else game

    def _before_last_turn(self) -> "Game | None":
        """None if the player has made no move."""
        game = self
        while game.can_undo:
            game = game.undo()
            if not game._next_is_safe():
                return game
        return None

    def _next_is_safe(self) -> bool:
        """A game does not record who made a move, so any safe move counts as the front end's."""
        return self._future is not None and self._future.move in self.tableau.safe_moves()

    def restart(self) -> "Game":
        """The same deal from its start, with no moves to undo or redo."""
        return self._with(None, None)

    def _record(self) -> Record:
        played = self.moves
        return Record(self._start, self._deal_number, played + self.undone, len(played))

    def to_dict(self) -> dict[str, Any]:
        """The saved game as JSON-ready data."""
        return write_save(self._record())

    @staticmethod
    def from_dict(data: Mapping[str, Any], *, max_moves: int = MAX_MOVES) -> "Game":
        """Read what `to_dict` wrote, replaying and checking every move. It may hold edits.

        A game of more than `max_moves`, counting edits and moves undone, is refused at once.
        """
        return replay(read_save(data, _move_limit(max_moves), _no_hurry), _no_hurry)

    def to_json(self) -> str:
        """The saved game. It holds its own rules, so it opens anywhere.

        >>> game = Game.new(SCORPION, 1).play("5S>7")
        >>> Game.from_json(game.to_json()) == game
        True
        """
        import json

        text = json.dumps(self.to_dict())
        check_size(text, "the save")  # better an error now than a file that will not open
        return text

    @staticmethod
    def from_json(text: str, *, max_moves: int = MAX_MOVES) -> "Game":
        """Read what `to_json` wrote. It never imports or runs anything that the save names."""
        return Game.from_dict(load_json(text, "the save"), max_moves=max_moves)

    def to_code(self, *, by_name: bool = False) -> str:
        """The whole game as short, URL-safe text. Like a save, it gives away every card.

        The code of a house rule is long, since it holds the rules. With `by_name` it holds only
        their name and a checksum, so whoever opens it must have the same rules.

        >>> Game.new(SCORPION, 1).play("5S>7").to_code()
        's1gADDAdpNvNo'
        """
        from .codes import write_code

        results = *self.positions[1:], *(step.result for step in walk(self._future))
        return write_code(self._record()._replace(results=results), by_name)

    @staticmethod
    def from_code(
        text: str, *, max_moves: int = MAX_MOVES, variant: Variant | None = None
    ) -> "Game":
        """Read what `to_code` wrote. A code that is cut or mistyped raises `ScorpionError`.

        A code by name takes its rules from `variant`, or else finds them by their name. If they
        are missing or have changed, it raises. Any other code needs no `variant`, and ignores it.

        >>> Game.from_code("s1gADDAdpNvNo").moves
        (Move.parse('5S>7'),)
        >>> Game.from_code("s1gADDAdpNvNo", max_moves=0)
        Traceback (most recent call last):
        scorpion.ScorpionError: too many moves: the limit is 0
        """
        from .codes import read_code

        if variant is not None:
            require(variant, Variant, "the variant")
        return replay(read_code(text, _move_limit(max_moves), _no_hurry, variant), _no_hurry)

    def __eq__(self, other: object) -> bool:
        return self._record() == other._record() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._record())

    def __str__(self) -> str:
        return str(self.tableau)

    def __repr__(self) -> str:
        return f"<Game at move {self._past.played if self._past else 0}: {self.tableau!r}>"

    _repr_pretty_ = print_pretty

    def _repr_svg_(self) -> str:
        return self.tableau._repr_svg_()


def replay(record: Record, check: Check) -> Game:
    """The game of a stored record, with each move checked."""
    game, steps = object.__new__(Game), zip_longest(record.moves, record.results)
    game._replay(record.start, record.deal_number, steps, record.undo_point, check)
    return game


def _no_hurry() -> None:
    pass


def _move_limit(max_moves: int) -> int:
    return whole_number(max_moves, 0, MAX_MOVES, "max_moves")
