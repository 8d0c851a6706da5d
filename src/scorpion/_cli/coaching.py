"""The coach's commands: hint, odds and review."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from textwrap import fill
from types import MappingProxyType

from .. import Action, Edit, Game, Status, View
from .._base.language import AND, AnyLanguage, Phrase, series
from .._text.drawing import LINE_WIDTH
from .._text.own_words import notation
from ..solver import Hint, Judgement, Tally, hint, instead_of_odds, odds, review
from .arguments import given
from .sources import load_game, load_view
from .terminal import Terminal

_PERCENT = Phrase("{whole}.{tenths}%")
_INTERVAL = Phrase("95% interval {low} to {high}")


def percent(share: float, language: AnyLanguage) -> str:
    whole, tenths = divmod(round(1000 * share), 10)
    return _PERCENT.say(language, whole=whole, tenths=tenths)


def interval_text(tally: Tally, language: AnyLanguage) -> str:
    low, high = (percent(end, language) for end in tally.interval())
    return _INTERVAL.say(language, low=low, high=high)


_NO_HINT = Phrase("The hint finds no way on")
# Translators: {moves} is a row of moves in short, such as "5S>7 7D>1".
_PLAN = Phrase("The plan: {moves}")


def hint_text(view: View, found: Hint | None, language: AnyLanguage) -> str:
    if found:
        lines = [f"{notation(found.move, language)}: {found.describe(language)}"]
        if len(found.line) > 1:
            moves = " ".join(notation(move, language) for move in found.line)
            lines.append(fill(_PLAN.say(language, moves=moves), LINE_WIDTH))
        return "\n".join(lines)
    over = view.status is not Status.PLAYING
    return view.status.describe(language) if over else _NO_HINT.say(language)


def run_hint(options: Namespace, terminal: Terminal) -> None:
    view = load_view(options, terminal)
    found = hint(view, **given(options, "effort", "time_limit"))
    if options.json:
        terminal.say_json(
            {
                "status": view.status.value,
                "move": found and str(found.move),
                "advice": found and found.advice.value,
                "reason": found and found.describe_reason(options.language),
                "line": found and [str(move) for move in found.line],
            }
        )
    else:
        terminal.say(hint_text(view, found, options.language))


_SAMPLES = 100
#: With cells or several decks the whole count can take a minute, and nothing shows until it ends.
_DEFAULT_SECONDS = 10
_HEADINGS = (
    Phrase("Move"),
    Phrase("Can win"),
    Phrase("Cannot"),
    Phrase("Unknown"),
    Phrase("Odds"),
)
_ROW = "{:<{width}} {:>8} {:>8} {:>8} {:>8}"
_SAMPLED = Phrase.counted(
    "The counts are of {count} way that the hidden cards could lie, drawn at random.",
    "The counts are of {count} ways that the hidden cards could lie, drawn at random.",
)
_EXACT = Phrase("The counts are of every way that the hidden cards could lie.")
_CAVEAT = Phrase("The odds are that a win exists, which is more than the chance of finding it.")


def _width_for(moves: Iterable[Action | Edit], language: AnyLanguage) -> int:
    return max([10, *(len(notation(m, language)) for m in moves if not isinstance(m, Edit))])


def _odds(view: View, time_limit: float | None) -> tuple[tuple[Action, Tally], ...]:
    seconds = _DEFAULT_SECONDS if time_limit is None else time_limit
    return odds(view, samples=_SAMPLES, time_limit=seconds)


def odds_text(view: View, language: AnyLanguage, time_limit: float | None) -> str:
    found = _odds(view, time_limit)
    if not found:
        return view.status.describe(language)
    if sentence := instead_of_odds(found, language):
        return sentence
    width = _width_for(dict(found), language)
    is_sampled = found[0][1].deals == _SAMPLES  # there are fewer only when all are tried
    lines = [_ROW.format(*(heading.say(language) for heading in _HEADINGS), width=width)]
    for move, tally in found:
        rate = "-" if tally.win_rate is None else percent(tally.win_rate, language)
        counts = tally.winnable, tally.unwinnable, tally.unknown
        line = _ROW.format(notation(move, language), *counts, rate, width=width)
        has_interval = is_sampled and tally.win_rate is not None
        lines.append(f"{line}  {interval_text(tally, language)}" if has_interval else line)
    notes = [
        note.say(language, count=_SAMPLES) for note in (_SAMPLED if is_sampled else _EXACT, _CAVEAT)
    ]
    return "\n".join([*lines, *(fill(note, LINE_WIDTH) for note in notes)])


def run_odds(options: Namespace, terminal: Terminal) -> None:
    view = load_view(options, terminal)
    if options.json:
        found = _odds(view, options.time_limit)
        moves = [{"move": str(move), **tally.to_dict()} for move, tally in found]
        terminal.say_json({"status": view.status.value, "moves": moves})
    else:
        terminal.say(odds_text(view, options.language, options.time_limit))


_NO_MOVES = Phrase("No move has been played yet")
_SUMMARY = MappingProxyType(
    {
        # Translators: {numbers} is a list such as "3, 7 and 12", and the count is its length.
        Judgement.MISTAKE: Phrase.counted(
            "Mistakes: move {numbers}.", "Mistakes: moves {numbers}."
        ),
        Judgement.UNLUCKY: Phrase.counted(
            "Bad luck: move {numbers}.", "Bad luck: moves {numbers}."
        ),
        Judgement.UNKNOWN: Phrase.counted(
            "The search could not tell: move {numbers}.",
            "The search could not tell: moves {numbers}.",
        ),
    }
)
_NONE = MappingProxyType(
    {Judgement.MISTAKE: Phrase("Mistakes: none."), Judgement.UNLUCKY: Phrase("Bad luck: none.")}
)
_INDENT = " " * 6


def review_lines(game: Game, language: AnyLanguage, time_limit: float | None) -> Iterator[str]:
    """Each move as soon as it is judged, and then the verdict on them all."""
    numbers: dict[Judgement, list[str]] = {judgement: [] for judgement in Judgement}
    width = _width_for(game.moves, language)
    for remark in review(game, time_limit=time_limit):
        number = str(remark.index + 1)
        numbers[remark.judgement].append(number)
        played = notation(remark.played, language)
        yield f"{number:>4}. {played:<{width}} {remark.judgement.describe(language)}"
        if remark.judgement in (Judgement.MISTAKE, Judgement.UNLUCKY):
            why = remark.describe(language)
            yield fill(why, LINE_WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
    if not any(numbers.values()):
        yield _NO_MOVES.say(language)
        return
    yield ""
    for judgement, sentence in _SUMMARY.items():
        if found := numbers[judgement]:
            listed = series(found, AND, language)
            yield fill(sentence.say(language, numbers=listed, count=len(found)), LINE_WIDTH)
        elif judgement in _NONE:
            yield _NONE[judgement].say(language)
    if about_the_deal := remark.describe_deal(language):
        yield fill(about_the_deal, LINE_WIDTH)


def run_review(options: Namespace, terminal: Terminal) -> None:
    game = load_game(options, terminal).game
    if options.json:
        for remark in review(game, time_limit=options.time_limit):
            terminal.say_json(remark.to_dict(options.language))
    else:
        for line in review_lines(game, options.language, options.time_limit):
            terminal.say(line)
