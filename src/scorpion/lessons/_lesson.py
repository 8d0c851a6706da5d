"""A lesson: a starting position, and a tree of moves with comments."""

import textwrap

import attrs

from .. import solver
from .._base import AnyLanguage, ScorpionError, as_language, rebuild_from_fields, require
from .._cards import tidy
from .._game import Edit, Game
from .._moves import Action
from .._position import Tableau
from .._variant import Variant
from ._heading import Heading, read_heading, write_heading
from ._html import write_html
from ._limits import MAX_EXERCISE_MOVES, MAX_MOVES, MAX_TEXT, MAX_TITLE, within
from ._move_text import read_moves, write_moves
from ._tree import Step


def _as_title(title: str) -> str:
    # Twice, since composing a few rare letters makes them longer.
    return within(MAX_TITLE, tidy(within(MAX_TITLE, title, "the title")), "the title")


@attrs.frozen(repr=False, getstate_setstate=False)
class Lesson:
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
    title: str = attrs.field(default="", converter=_as_title)
    #: Whether the reader has to find the moves of the main line.
    exercise: bool = False
    #: The number of the deal, if the lesson begins from one.
    deal_number: int | None = None

    def __attrs_post_init__(self) -> None:
        require(self.start, Tableau, "a lesson's start")
        within(MAX_TEXT, self.move_text, "the text of the moves")
        root = self._tree()
        if require(self.exercise, bool, "exercise"):
            if not root.branches:
                raise ScorpionError("an exercise needs a move to find, after 'moves:'")
            if len(list(root.line())) > MAX_EXERCISE_MOVES:
                raise ScorpionError(
                    f"too many moves to find in an exercise: the limit is {MAX_EXERCISE_MOVES}"
                )
        checked = Game(self.start, deal_number=self.deal_number)
        object.__setattr__(self, "deal_number", checked.deal_number)
        object.__setattr__(self, "move_text", write_moves(root))
        within(MAX_TEXT, self.to_text(), "the lesson, written out,")

    def _tree(self) -> Step:
        return read_moves(self.start, self.move_text)

    @staticmethod
    def parse(text: str, variant: Variant | None = None) -> "Lesson":
        """Read a lesson. `variant` supplies rules that are not built in.

        >>> Lesson.parse("deal: 1\\nmoves: 5♠ → 6♠\\n  (5S>1)")
        Traceback (most recent call last):
        scorpion.ScorpionError: line 3: '5S>1' is refused: The 5♠ goes only on the 6♠
        """
        if variant is not None:
            require(variant, Variant, "the variant")
        heading, moves = read_heading(within(MAX_TEXT, text, "a lesson's text"), variant)
        return Lesson(heading.start, moves, heading.title, heading.exercise, heading.deal_number)

    @staticmethod
    def from_game(game: Game, *, review: bool = False, language: AnyLanguage = "en") -> "Lesson":
        """The moves played in a game. One with an `Edit` is refused: a lesson has only legal moves.

        With `review`, each move that `solver.review` does not call fine gets its remark as a
        comment, in `language`, and the better move becomes a variation.

        >>> Lesson.from_game(Game.new(SCORPION, 1).play("5S>7")).move_text
        '5S>7'
        """
        moves = require(game, Game, "the game").moves
        language = as_language(language)
        if len(moves) > MAX_MOVES:
            raise ScorpionError(f"too many moves: the limit is {MAX_MOVES:,}")
        steps = [Step(game.start)]
        for move in moves:
            if isinstance(move, Edit):
                after = 1 + max(n for n, other in enumerate(moves) if isinstance(other, Edit))
                raise ScorpionError(
                    "a lesson cannot hold an edit; for the play after the last one, pass "
                    f"Game(game.positions[{after}], game.moves[{after}:])"
                )
            steps.append(steps[-1].branch(move))
        for remark in solver.review(game) if require(review, bool, "review") else ():
            if remark.judgement is not solver.Judgement.FINE:
                steps[remark.index + 1].comment = remark.describe(language)
            if remark.better:
                steps[remark.index].branch(remark.better)
        return Lesson(game.start, write_moves(steps[0]), deal_number=game.deal_number)

    @property
    def main_line(self) -> tuple[Action, ...]:
        """The moves outside all parentheses."""
        return tuple(move for _, move, _ in self._tree().line())

    def to_text(self) -> str:
        """The text that `parse` reads.

        >>> print(Lesson.parse("deal: 1\\nmoves: 5♠ → 6♠ {Good.}").to_text())
        variant: scorpion
        deal: 1
        moves:
          5S>7 {Good.}
        """
        heading = write_heading(Heading(self.start, self.title, self.exercise, self.deal_number))
        return f"{heading}\nmoves:\n{textwrap.indent(self.move_text, '  ')}".rstrip() + "\n"

    def to_html(self, language: AnyLanguage = "en") -> str:
        """A fragment of HTML that plays the lesson. It holds its own pictures, style and script.

        `language` is that of the buttons, cards and replies. Comments stay as they were written.

        >>> Lesson.parse("deal: 1\\nmoves: 5S>7").to_html("nb").startswith("<figure")
        True
        """
        return write_html(self._tree(), self.title, self.exercise, as_language(language))

    def _repr_html_(self) -> str:
        return self.to_html()

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Lesson{title} from {self.start!r}>"

    def __reduce__(self) -> tuple[object, ...]:
        return rebuild_from_fields(self)
