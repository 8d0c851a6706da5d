"""The commands and their flags."""

import argparse
import enum
from collections.abc import Sequence
from gettext import NullTranslations
from typing import Any, NoReturn

from .. import VARIANTS, CompletedRuns, Language, ReserveRule, ScorpionError, __version__
from .._base.language import read_language

_SOURCE = "a deal number, a game's code, or a file with a position, a pack or a save"
_VARIANT = f"one of {', '.join(VARIANTS)}; a plug-in's name; or a JSON file from Variant.to_dict"
_LANGUAGE = f"one of {', '.join(Language)}; or a compiled catalogue, a .mo file"


class Command(enum.Enum):
    """Each is typed as its name in lower case, and its value is its line in the help."""

    PLAY = "play in the terminal"
    SHOW = "show what the player sees"
    SOLVE = "find out whether a game can be won, seeing all the cards"
    HINT = "suggest a move, seeing only what the player sees"
    ODDS = "give the chance of winning, and each move's odds that a win still exists"
    REVIEW = "tell a game's mistakes from its bad luck"
    GRADE = "say how forgiving a deal is"
    SURVEY = "find the share of deals that can be won"
    LESSON = "write a web page on which a lesson can be played"
    SERVE = "answer JSON-RPC 2.0 requests on standard input, one to a line"
    WEB = "play in a browser, served on this computer only"


class UsageError(Exception):
    """The arguments make no sense."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:300]} (see '{self.prog} --help')")


def given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of these flags that were used, so that the library's own defaults hold for the rest."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def picks_a_deal(options: argparse.Namespace) -> bool:
    return "seed" in options and (options.winnable or bool(given(options, "seed", "difficulty")))


def _language(text: str) -> NullTranslations:
    try:
        return read_language(text)
    except ScorpionError as error:
        raise argparse.ArgumentTypeError(error) from None


def parse_arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="scorpion", description="Scorpion solitaire, Wasp and their family.")
    parser.add_argument("--version", action="version", version=f"scorpion {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(command: Command) -> argparse.ArgumentParser:
        name, summary = command.name.lower(), command.value
        # An abbreviation that works today could clash with tomorrow's flag.
        added = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        added.set_defaults(command=command, parser=added)
        return added

    play, show, solve = add(Command.PLAY), add(Command.SHOW), add(Command.SOLVE)
    hint, odds, review = add(Command.HINT), add(Command.ODDS), add(Command.REVIEW)
    grade, survey, lesson = add(Command.GRADE), add(Command.SURVEY), add(Command.LESSON)

    play.add_argument("source", nargs="?", help=f"{_SOURCE}; without one, a random deal")
    for sub in (show, solve, hint, odds, grade):
        sub.add_argument("source", nargs="?", help=f"{_SOURCE}; - is standard input")
    review.add_argument("source", help="a save or a game's code; - is standard input")
    survey.add_argument("deals", help="a range such as 501-1000, or 1000 for the first thousand")
    lesson.add_argument("file", help="a lesson's text; - is standard input")

    play.add_argument("--save", metavar="FILE", help="keep the game in this file as you play")
    form = show.add_mutually_exclusive_group()
    form.add_argument("--svg", action="store_true", help="write a picture")
    form.add_argument("--reveal", action="store_true", help="write the position, hidden cards too")
    form.add_argument("--code", action="store_true", help="write the whole game as a short code")
    show.add_argument("--four-colours", action="store_true", help="in the picture")
    hint.add_argument("--effort", type=int, help="about how many positions to look at")
    solve.add_argument("--max-moves", type=int, help="look only for a win in so many moves")
    survey.add_argument("--jobs", type=int, help="how many processes; the default is every core")
    for sub in (solve, survey):
        sub.add_argument("--budget", type=int, help="how many positions to search")
    for sub in (play, show, solve, hint, odds, review, grade):
        sub.add_argument("--time-limit", type=float, metavar="SECONDS", help="for each search")
    for sub in commands.choices.values():
        sub.add_argument(
            "--language", type=_language, default="en", metavar="CODE|FILE", help=_LANGUAGE
        )
        sub.add_argument("--variant", metavar="NAME|FILE", help=_VARIANT)
        if sub is not lesson:
            sub.add_argument("--reserve-rule", choices=[rule.value for rule in ReserveRule])
            sub.add_argument("--completed-runs", choices=[rule.value for rule in CompletedRuns])
            sub.add_argument("--json", action="store_true", help="write JSON")
    for sub in (play, show, solve, hint, odds, grade):
        _add_picking_flags(sub)

    add(Command.SERVE)
    web = add(Command.WEB)
    web.add_argument("--port", type=int, help="the default is 8000, and 0 takes any free one")
    web.add_argument("--no-browser", action="store_true", help="only print the address")
    web.add_argument("--language", type=_language, metavar="CODE|FILE", help=_LANGUAGE)

    options = parser.parse_args(arguments)
    has_no_source = vars(options).get("source", "") is None and not picks_a_deal(options)
    if has_no_source and options.command is not Command.PLAY:
        options.parser.error("the following arguments are required: source")
    return options


def _add_picking_flags(command: argparse.ArgumentParser) -> None:
    pick = command.add_argument_group("picking a deal that can be won")
    pick.add_argument(
        "--winnable", action="store_true", help="a random one, or the next from a given number"
    )
    pick.add_argument("--difficulty", choices=["easy", "medium", "hard"], help="one of this grade")
    pick.add_argument("--seed", help="the same one for the same text, such as today's date")
