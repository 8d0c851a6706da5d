"""Make exercises of the puzzles that the solver finds in real deals."""

import random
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
from ..solver import find_puzzles, stranded_card, why_dead
from ._lesson import Lesson
from ._tokens import escaped

MAX_BARREN_DEALS = 2_000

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
    cancel: Callable[[], bool] | None = None,
) -> Iterator[Lesson]:
    """Yield exercises from the deals numbered from `start`, at most one from each.

    At most five cards are hidden, and several moves make progress. However those cards lie, the
    game can be won after the answer and after none of the others. Each wrong move has the reason
    as its comment, in `language`. The same arguments give the same exercises within a release.

    It ends once ``cancel()`` is true, or when 2,000 deals in a row have given nothing.

    >>> puzzle = next(puzzles(SCORPION, 113))
    >>> puzzle.exercise, len(puzzle.main_line), len(puzzle.start.progress_moves()) > 1
    (True, 1, True)
    """
    require(variant, Variant, "the variant")
    return _search(variant, check_deal_number(start), as_language(language), cancel or bool)


def _search(
    variant: Variant, number: int, language: AnyLanguage, cancel: Callable[[], bool]
) -> Iterator[Lesson]:
    barren = 0
    while number <= MAX_DEAL_NUMBER and barren < MAX_BARREN_DEALS and not cancel():
        found = find_puzzles(variant.deal(number), random.Random(number), cancel)
        exercises = (_exercise(tables, answer, language) for tables, answer in found)
        if puzzle := next(filter(None, exercises), None):
            yield puzzle
        number, barren = number + 1, 0 if puzzle else barren + 1


def _exercise(tables: list[Tableau], answer: Action, language: AnyLanguage) -> Lesson | None:
    """`tables` has each way in which the hidden cards could lie. A wrong move needs a reason."""
    moves = tables[0].progress_moves()
    question = [_QUESTION.say(language, count=len(moves))]
    question += [_NO_LUCK.say(language)] * (len(tables) > 1)
    text = [*map(escaped, question), str(answer), escaped(_ANSWER.say(language))]
    for move in (move for move in moves if move != answer):
        if not (reason := _why_it_loses([table.play(move) for table in tables], language)):
            return None
        text.append(f"({move} {escaped(_WRONG.say(language, reason=reason))})")
    return Lesson(tables[0], " ".join(text), _TITLE.say(language), exercise=True)


def _why_it_loses(tables: list[Tableau], language: AnyLanguage) -> str | None:
    """A reason that holds for the table however its hidden cards lie, and so gives none away."""
    dead_end = why_dead(tables[0])
    if dead_end and all(why_dead(table) == dead_end for table in tables[1:]):
        return dead_end.describe(language)
    if all(table.status is Status.LOST for table in tables):
        return _STUCK.say(language)
    card, phrase = stranded_card(tables), _NEVER_HOME if tables[0].foundations else _STRANDED
    return phrase.sentence(language, card=mention(card, language)) if card else None
