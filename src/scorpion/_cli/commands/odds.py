"""Give each move's chance that a win still exists."""

from argparse import Namespace
from textwrap import fill

from ... import Action, View
from ..._base import AnyLanguage, Phrase
from ...solver import Tally, odds
from ..sources import load_view
from ..table import LINE_WIDTH
from ..tallies import interval_text, percent, tally_data
from ..terminal import Terminal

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
_ROW = "{:<10} {:>8} {:>8} {:>8} {:>8}"
_SAMPLED = Phrase("The counts are of {ways} ways that the hidden cards could lie, drawn at random.")
_EXACT = Phrase("The counts are of every way that the hidden cards could lie.")
_CAVEAT = Phrase("The odds are that a win exists, which is more than the chance of finding it.")


def _odds(view: View, time_limit: float | None) -> tuple[tuple[Action, Tally], ...]:
    seconds = _DEFAULT_SECONDS if time_limit is None else time_limit
    return odds(view, samples=_SAMPLES, time_limit=seconds)


def odds_text(view: View, language: AnyLanguage, time_limit: float | None) -> str:
    found = _odds(view, time_limit)
    if not found:
        return view.status.describe(language)
    is_sampled = found[0][1].deals == _SAMPLES  # there are fewer only when all are tried
    lines = [_ROW.format(*(heading.say(language) for heading in _HEADINGS))]
    for move, tally in found:
        rate = "-" if tally.win_rate is None else percent(tally.win_rate, language)
        line = _ROW.format(str(move), tally.winnable, tally.unwinnable, tally.unknown, rate)
        has_interval = is_sampled and tally.win_rate is not None
        lines.append(f"{line}  {interval_text(tally, language)}" if has_interval else line)
    notes = [
        note.say(language, ways=_SAMPLES) for note in (_SAMPLED if is_sampled else _EXACT, _CAVEAT)
    ]
    return "\n".join([*lines, *(fill(note, LINE_WIDTH) for note in notes)])


def run(options: Namespace, terminal: Terminal) -> None:
    view = load_view(options, terminal)
    if options.json:
        found = _odds(view, options.time_limit)
        moves = [{"move": str(move), **tally_data(tally)} for move, tally in found]
        terminal.say_json({"status": view.status.value, "moves": moves})
    else:
        terminal.say(odds_text(view, options.language, options.time_limit))
