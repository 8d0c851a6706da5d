"""Make exercises of the puzzles that the solver finds in real deals."""

from collections.abc import Callable, Iterator

from .._base.errors import require
from .._base.language import AnyLanguage, Phrase, as_language
from .._base.limits import MAX_DEAL_NUMBER
from .._cards.wording import mention
from .._engine.shuffle import check_deal_number
from .._engine.terms import Status
from .._moves import Action
from .._position.tableau_and_view import Tableau
from .._variant.variant import Variant
from ..solver import why_dead
from ..solver._coach.puzzles import PuzzleFinder
from ._lesson import Lesson
from ._tokens import escaped

_TITLE = Phrase("Find the winning move")
# Translators: {count} is always two or more.
_QUESTION = Phrase.counted(
    "Of the {count} move that makes progress, only one wins.",
    "Of the {count} moves that make progress, only one wins.",
)
_NO_LUCK = Phrase("It does not matter how the hidden cards lie.")
_ANSWER = Phrase("After this move the game can still be won.")
# Translators: {reason} is a whole sentence, without its full stop.
_WRONG = Phrase("This loses. {reason}.")
_STUCK = Phrase("No move leads anywhere now")
_STRANDED = Phrase("Whatever you play next, {card} never gets to its place in a run")
_NEVER_HOME = Phrase("Whatever you play next, {card} never gets to a foundation")


def puzzles(
    variant: Variant,
    start: int = 1,
    *,
    language: AnyLanguage = "en",
    budget: int = 100_000,
    cancel: Callable[[], bool] | None = None,
) -> Iterator[Lesson]:
    """Yield exercises from the deals numbered from `start`, at most one from each.

    At most five cards are hidden, and several moves make progress. However those cards lie, the
    game can be won after the answer and after none of the others. Each wrong move has the reason
    as its comment, in `language`. The same arguments give the same exercises within a release.

    It ends once ``cancel()`` is true, or when it has searched about `budget` positions since the
    last exercise. The default is a few seconds' work, which seldom finds one in Spider or Yukon.

    >>> puzzle = next(puzzles(SCORPION, 113))
    >>> puzzle.exercise, len(puzzle.main_line), len(puzzle.start.progress_moves()) > 1
    (True, 1, True)
    """
    finder = PuzzleFinder(require(variant, Variant, "the variant"), budget, cancel)
    return _search(finder, check_deal_number(start), as_language(language))


def _search(finder: PuzzleFinder, number: int, language: AnyLanguage) -> Iterator[Lesson]:
    while number <= MAX_DEAL_NUMBER and not finder.is_spent():
        exercises = (_exercise(finder, *found, language) for found in finder.puzzles(number))
        if puzzle := next(filter(None, exercises), None):
            yield puzzle
            finder.start_afresh()
        number += 1


def _exercise(
    finder: PuzzleFinder, tables: list[Tableau], answer: Action, language: AnyLanguage
) -> Lesson | None:
    """`tables` has each way in which the hidden cards could lie. A wrong move needs a reason."""
    moves = tables[0].progress_moves()
    question = [_QUESTION.say(language, count=len(moves))]
    question += [_NO_LUCK.say(language)] * (len(tables) > 1)
    text = [*map(escaped, question), str(answer), escaped(_ANSWER.say(language))]
    for move in (move for move in moves if move != answer):
        after = [table.play(move) for table in tables]
        if not (reason := _why_it_loses(finder, after, language)):
            return None
        text.append(f"({move} {escaped(_WRONG.say(language, reason=reason))})")
    return Lesson(tables[0], " ".join(text), _TITLE.say(language), exercise=True)


def _why_it_loses(finder: PuzzleFinder, tables: list[Tableau], language: AnyLanguage) -> str | None:
    """A reason that holds for the table however its hidden cards lie, and so gives none away."""
    dead_end = why_dead(tables[0])
    if dead_end and all(why_dead(table) == dead_end for table in tables[1:]):
        return dead_end.describe(language)
    if all(table.status is Status.LOST for table in tables):
        return _STUCK.say(language)
    card = finder.stranded_card(tables)
    phrase = _NEVER_HOME if tables[0].foundations else _STRANDED
    return phrase.sentence(language, card=mention(card, language)) if card else None
