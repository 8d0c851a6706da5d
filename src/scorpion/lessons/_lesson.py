"""A lesson: a starting position, and a tree of moves with comments."""

import textwrap
from collections.abc import Callable
from functools import cached_property

import attrs

from .. import solver
from .._base.errors import ScorpionError, require
from .._base.language import AnyLanguage, as_language
from .._base.pickles import Value
from .._game.game import Game
from .._game.history import Edit
from .._moves import Action
from .._position.tableau_and_view import Tableau
from .._variant.variant import Variant
from ..solver._stop import Stop
from ..svg._render import Painter
from ..svg._theme import Theme
from ._heading import as_title, read_heading, within, write_heading
from ._html import Host, write_html
from ._steps import MAX_MOVES, Step, read_steps, renumbered, write_steps
from ._tokens import escaped

MAX_TEXT = 1_000_000  # room for a review's remark on each of the most moves
MAX_EXERCISE_MOVES = 200  # each takes a reply to every move that a reader could try
_READING_ORDER = (
    "the position does not number its copies, so moves count them in reading order; "
    "for moves that the library wrote, give the position as its to_text() writes it"
)


@attrs.frozen(repr=False, slots=False)
class Lesson(Value):
    """A position and a tree of moves with comments. Every move is checked when it is made.

    A lesson and its text know the hidden cards. Its HTML has only those that its moves turn up.

    >>> lesson = Lesson(SCORPION.deal(1), "5S>7 {Onto the 6♠.} (7D>1) 7D>1", title="A start")
    >>> lesson.main_line
    (Move.parse('5S>7'), Move.parse('7D>1'))
    """

    #: The position before the first move.
    start: Tableau
    #: The moves, comments and variations, as they stand after ``moves:``. It is kept in one
    #: standard spelling, so that lessons with the same tree are equal.
    move_text: str = ""
    #: The caption.
    title: str = attrs.field(default="", converter=as_title)
    #: Whether the reader has to find the moves of the main line.
    exercise: bool = False
    #: The number of the deal, if the lesson begins from one.
    deal_number: int | None = None

    def __attrs_post_init__(self) -> None:
        require(self.start, Tableau, "a lesson's start")
        within(MAX_TEXT, self.move_text, "the text of the moves")
        object.__setattr__(self, "move_text", write_steps(self.steps))
        if require(self.exercise, bool, "exercise"):
            if not self.main_line:
                raise ScorpionError("an exercise needs a move to find, after 'moves:'")
            if len(self.main_line) > MAX_EXERCISE_MOVES:
                raise ScorpionError(
                    f"too many moves to find in an exercise: the limit is {MAX_EXERCISE_MOVES}"
                )
        checked = Game(self.start, deal_number=self.deal_number)
        object.__setattr__(self, "deal_number", checked.deal_number)
        within(MAX_TEXT, self.to_text(), "the lesson, written out,")

    @staticmethod
    def parse(text: str, variant: Variant | None = None) -> "Lesson":
        """Read a lesson. `variant` supplies rules that are not built in.

        >>> Lesson.parse("deal: 1\\nmoves: 5♠ → 6♠\\n  (5S>1)")
        Traceback (most recent call last):
        scorpion.ScorpionError: line 3: '5S>1' is refused: The 5♠ goes only on the 6♠
        """
        if variant is not None:
            require(variant, Variant, "the variant")
        text = within(MAX_TEXT, text, "a lesson's text")
        typed, moves, title, exercise, deal_number = read_heading(text, variant)
        if typed.table != typed.as_typed:
            try:
                steps = read_steps(typed.as_typed, moves)
            except ScorpionError as error:
                raise ScorpionError(f"{error} ({_READING_ORDER})") from error
            moves = write_steps([renumbered(step, typed) for step in steps])
        return Lesson(typed.table, moves, title, exercise, deal_number)

    @staticmethod
    def from_game(
        game: Game,
        *,
        review: bool = False,
        language: AnyLanguage = "en",
        time_limit: float | None = None,
        cancel: Callable[[], bool] | None = None,
    ) -> "Lesson":
        """The moves played in a game. One with an `Edit` is refused: a lesson has only legal moves.

        With `review`, each move that `solver.review` does not call fine gets its remark as a
        comment, in `language`, and the better move becomes a variation. After `time_limit` seconds,
        or once ``cancel()`` is true, each move that is left says that the search could not tell.

        >>> Lesson.from_game(Game.new(SCORPION, 1).play("5S>7")).move_text
        '5S>7'
        """
        moves, language = require(game, Game, "the game").moves, as_language(language)
        if len(moves) > MAX_MOVES:
            raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
        if edits := [number for number, move in enumerate(moves, 1) if isinstance(move, Edit)]:
            raise ScorpionError(
                "a lesson cannot hold an edit; for the play after the last one, pass "
                f"Game(game.positions[{edits[-1]}], game.moves[{edits[-1]}:])"
            )
        said, verdict, room = [str(move) for move in moves], "", MAX_MOVES - len(moves)
        if require(review, bool, "review"):
            for remark in solver.review(game, time_limit=time_limit, cancel=cancel):
                verdict = remark.describe_deal(language) or verdict
                if remark.judgement is not solver.Judgement.FINE:
                    said[remark.index] += f" {escaped(remark.describe(language))}"
                if remark.better and (room := room - 1) >= 0:  # the comment names it too
                    said[remark.index] += f" ({remark.better})"
        return Lesson(game.start, " ".join([escaped(verdict), *said]), deal_number=game.deal_number)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The start, and then each move in reading order: a move comes before its variations.

        >>> lesson = Lesson.parse("deal: 1\\nmoves: 5S>7 (7D>1?) JS>2")
        >>> [(str(step.move), step.parent, step.depth) for step in lesson.steps[1:]]
        [('5S>7', 0, 0), ('7D>1', 0, 1), ('JS>2', 1, 0)]
        """
        return read_steps(self.start, self.move_text)

    @property
    def main_line(self) -> tuple[Action, ...]:
        """The moves outside all parentheses."""
        return tuple(step.move for step in self.steps if step.move and not step.depth)

    def to_text(self) -> str:
        """The text that `parse` reads.

        >>> print(Lesson.parse("deal: 1\\nmoves: 5♠ → 6♠ {Good.}").to_text())
        variant: scorpion
        deal: 1
        moves:
          5S>7 {Good.}
        """
        heading = write_heading(self.start, self.title, self.exercise, self.deal_number)
        return f"{heading}\nmoves:\n{textwrap.indent(self.move_text, '  ')}".rstrip() + "\n"

    def to_html(
        self,
        language: AnyLanguage = "en",
        *,
        theme: Theme | None = None,
        four_colours: bool = False,
        interactive: bool = True,
        time_limit: float | None = None,
        cancel: Callable[[], bool] | None = None,
    ) -> str:
        """A fragment of HTML that plays the lesson. It holds its own pictures, style and script.

        `language` is that of the buttons, cards and replies. Comments stay as they were written.
        `theme` and `four_colours` are as for `scorpion.svg.render`. With ``interactive=False`` it
        is the still form: pictures and text, with no script. After `time_limit` seconds, or once
        ``cancel()`` is true, each reply that is left says that the answer is not known.

        >>> Lesson.parse("deal: 1\\nmoves: 5S>7").to_html("nb").startswith("<figure")
        True
        """
        painter, stop = Painter(language, theme, four_colours), Stop(time_limit, cancel)
        require(interactive, bool, "interactive")
        return write_html(self.steps, self.title, self.exercise, painter, interactive, stop)

    def _repr_html_(self) -> str:
        painter = Painter("en", None, False)
        return write_html(self.steps, self.title, self.exercise, painter, host=Host.NOTEBOOK)

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Lesson{title} from {self.start!r}>"
