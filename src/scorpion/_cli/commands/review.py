"""Tell a game's mistakes from its bad luck, a move at a time."""

from argparse import Namespace
from collections.abc import Iterator
from textwrap import fill
from types import MappingProxyType

from ... import Game, Status
from ..._base import AND, AnyLanguage, Phrase, series
from ...solver import Judgement, Remark, review
from ..sources import load_game
from ..table import LINE_WIDTH
from ..terminal import Terminal

_NO_MOVES = Phrase("No move has been played yet")
_SUMMARY = MappingProxyType(
    {
        Judgement.MISTAKE: Phrase("Mistakes: {moves}."),
        Judgement.UNLUCKY: Phrase("Bad luck: {moves}."),
        Judgement.UNKNOWN: Phrase("The search could not tell: {moves}."),
    }
)
_NONE = Phrase("none")
_ONE_MOVE = Phrase("move {numbers}")
_MOVES = Phrase("moves {numbers}")
_HOPELESS = Phrase("No move lost this game: it could not be won from the start.")
_INDENT = " " * 6


def review_lines(game: Game, language: AnyLanguage, time_limit: float | None) -> Iterator[str]:
    """Each move as soon as it is judged, and then the verdict on them all."""
    numbers: dict[Judgement, list[str]] = {judgement: [] for judgement in Judgement}
    for remark in review(game, time_limit=time_limit):
        number = str(remark.index + 1)
        numbers[remark.judgement].append(number)
        yield f"{number:>4}. {remark.played!s:<10} {remark.judgement.describe(language)}"
        if remark.judgement in (Judgement.MISTAKE, Judgement.UNLUCKY):
            why = remark.describe(language)
            yield fill(why, LINE_WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
    if not any(numbers.values()):
        yield _NO_MOVES.say(language)
        return
    yield ""
    for judgement, sentence in _SUMMARY.items():
        if numbers[judgement] or judgement is not Judgement.UNKNOWN:
            moves = _name_moves(numbers[judgement], language)
            yield fill(sentence.say(language, moves=moves), LINE_WIDTH)
    # A move that turns a winnable game into a lost one is never fine, and an edit is not judged.
    if len(numbers[Judgement.FINE]) == len(game.moves) and game.tableau.status is Status.LOST:
        yield _HOPELESS.say(language)


def _name_moves(numbers: list[str], language: AnyLanguage) -> str:
    phrase = (_NONE, _ONE_MOVE, _MOVES)[min(len(numbers), 2)]
    return phrase.say(language, numbers=series(numbers, AND, language))


def _remark_data(remark: Remark, language: AnyLanguage) -> dict[str, object]:
    return {
        "index": remark.index,
        "played": str(remark.played),
        "judgement": remark.judgement.value,
        "better": remark.better and str(remark.better),
        "message": remark.describe(language),
    }


def run(options: Namespace, terminal: Terminal) -> None:
    game = load_game(options, terminal).game
    if options.json:
        for remark in review(game, time_limit=options.time_limit):
            terminal.say_json(_remark_data(remark, options.language))
    else:
        for line in review_lines(game, options.language, options.time_limit):
            terminal.say(line)
