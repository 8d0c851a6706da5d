"""The coach's commands: hint, odds and review."""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill
from types import MappingProxyType

from .. import Action, Edit, Game, Status, View
from .._base.language import AND, AnyLanguage, Phrase, series
from .._text.drawing import LINE_WIDTH
from .._text.localised_moves import notation
from ..solver import Hint, Judgement, Remark, Tally, chance, hint, odds, review
from ..solver._chance import percent_of, say_chance
from ..solver._odds import SAMPLES, instead_of_odds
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


_LINE = Phrase.counted("{count} move: {moves}", "{count} moves: {moves}")


def line_text(moves: Sequence[Action], language: AnyLanguage) -> str:
    written = " ".join(notation(move, language) for move in moves)
    return _LINE.say(language, count=len(moves), moves=written)


_NO_HINT = Phrase("There is no hint, since no useful move was found")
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


_HEADINGS = (
    Phrase("Move"),
    Phrase("Can win"),
    Phrase("Cannot"),
    Phrase("Unknown"),
    Phrase("Odds"),
)
_ROW = "{:<{width}} {:>8} {:>8} {:>8} {:>8}"
_SAMPLED = Phrase.counted(
    "The hidden cards were guessed {count} time, and each row counts those guesses.",
    "The hidden cards were guessed {count} times, and each row counts those guesses.",
)
_EXACT = Phrase("Each row counts every order in which the hidden cards could lie.")
_CAVEAT = Phrase(
    "These odds assume a player who can see the hidden cards. Your own chance may be lower."
)


def _width_for(moves: Iterable[Action | Edit], language: AnyLanguage) -> int:
    return max([10, *(len(notation(m, language)) for m in moves if not isinstance(m, Edit))])


def odds_lines(view: View, language: AnyLanguage, time_limit: float | None) -> Iterator[str]:
    """The chance of winning, which is quick to tell, and then the odds of each move."""
    if not view.legal_moves():
        yield view.status.describe(language)
        return
    if (share := chance(view, time_limit=time_limit)) is not None:
        yield say_chance(share, language)
    yield _odds_table(odds(view, time_limit=time_limit), language)


def _odds_table(found: tuple[tuple[Action, Tally], ...], language: AnyLanguage) -> str:
    if sentence := instead_of_odds(found, language):
        return sentence
    width = _width_for(dict(found), language)
    is_sampled = found[0][1].deals == SAMPLES  # there are fewer only when all are tried
    lines = [_ROW.format(*(heading.say(language) for heading in _HEADINGS), width=width)]
    for move, tally in found:
        rate = "-" if tally.win_rate is None else percent(tally.win_rate, language)
        counts = tally.winnable, tally.unwinnable, tally.unknown
        line = _ROW.format(notation(move, language), *counts, rate, width=width)
        has_interval = is_sampled and tally.win_rate is not None
        lines.append(f"{line}  {interval_text(tally, language)}" if has_interval else line)
    notes = [
        note.say(language, count=SAMPLES) for note in (_SAMPLED if is_sampled else _EXACT, _CAVEAT)
    ]
    return "\n".join([*lines, *(fill(note, LINE_WIDTH) for note in notes)])


def run_odds(options: Namespace, terminal: Terminal) -> None:
    view = load_view(options, terminal)
    if options.json:
        share = chance(view, time_limit=options.time_limit)
        found = odds(view, time_limit=options.time_limit)
        moves = [{"move": str(move), **tally.to_dict()} for move, tally in found]
        terminal.say_json({"status": view.status.value, "chance": share, "moves": moves})
    else:
        for line in odds_lines(view, options.language, options.time_limit):
            terminal.say(line)


_NO_MOVES = Phrase("No move has been played yet")
_SUMMARY = MappingProxyType(
    {
        # Translators: {numbers} is a list such as "3, 7 and 12", and the count is its length.
        Judgement.MISTAKE: Phrase.counted(
            "There was a mistake at move {numbers}.", "There were mistakes at moves {numbers}."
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
_CHANCES = Phrase(
    "Each percentage is your chance of winning after that move, "
    "judged from the cards that you could see."
)
_WHOLE_PERCENT = Phrase("{percent}%")
_INDENT = " " * 6


def _remark_lines(remark: Remark, move_width: int, language: AnyLanguage) -> Iterator[str]:
    played, label = notation(remark.played, language), remark.judgement.describe(language)
    line = f"{remark.index + 1:>4}. {played:<{move_width}} {label}"
    if remark.chance_after is not None:
        room = max(len(each.describe(language)) for each in Judgement) - len(label)
        share = _WHOLE_PERCENT.say(language, percent=percent_of(remark.chance_after))
        line += share.rjust(room + 6)
    yield line
    is_notable = remark.lost_game or remark.judgement in (Judgement.MISTAKE, Judgement.UNLUCKY)
    for why in (is_notable and remark.describe(language), remark.describe_chance(language)):
        if why:
            yield fill(why, LINE_WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)


def review_lines(game: Game, language: AnyLanguage, time_limit: float | None) -> Iterator[str]:
    """Each move as soon as it is judged, and then the verdict on them all."""
    numbers: dict[Judgement, list[str]] = {judgement: [] for judgement in Judgement}
    width = _width_for(game.moves, language)
    has_chances = False
    for remark in review(game, time_limit=time_limit):
        if remark.chance_after is not None and not has_chances:
            has_chances = True
            yield fill(_CHANCES.say(language), LINE_WIDTH)
        numbers[remark.judgement].append(str(remark.index + 1))
        yield from _remark_lines(remark, width, language)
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
