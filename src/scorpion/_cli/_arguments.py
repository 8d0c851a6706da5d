"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from .. import VARIANTS, CompletedRuns, Language, ReserveRule, __version__
from ..solver import DEFAULT_BUDGET, DEFAULT_EFFORT
from ._commands import run_hint, run_show, run_solve
from ._play import run_play
from ._survey import run_survey
from ._terminal import Terminal

_SOURCE = "a deal number, a file with a position or a save, or - for standard input"


class UsageError(Exception):
    """The arguments make no sense."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:300]} (see '{self.prog} --help')")


def parse_arguments(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="scorpion", description="Scorpion solitaire, Wasp and their family.")
    parser.add_argument("--version", action="version", version=f"scorpion {__version__}")
    commands = parser.add_subparsers(required=True, metavar="{play,show,solve,hint,survey}")

    def command(
        name: str, run: Callable[[argparse.Namespace, Terminal], None], summary: str
    ) -> argparse.ArgumentParser:
        # An abbreviation that works today could clash with tomorrow's flag.
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        sub.add_argument("--variant", metavar="NAME", help=f"one of {', '.join(VARIANTS)}")
        sub.add_argument("--reserve-rule", choices=[rule.value for rule in ReserveRule])
        sub.add_argument("--completed-runs", choices=[rule.value for rule in CompletedRuns])
        sub.add_argument("--language", choices=[code.value for code in Language], default="en")
        sub.add_argument("--json", action="store_true", help="write JSON")
        return sub

    play = command("play", run_play, "play in the terminal")
    play.add_argument("source", nargs="?", help="a deal number or a file; else a random deal")
    play.add_argument(
        "--winnable", action="store_true", help="take a winnable deal: the next from a given number"
    )
    play.add_argument("--save", metavar="FILE", help="keep the game in this file as you play")

    show = command("show", run_show, "show what the player sees")
    show.add_argument("source", help=_SOURCE)
    form = show.add_mutually_exclusive_group()
    form.add_argument("--svg", action="store_true", help="write a picture")
    form.add_argument("--reveal", action="store_true", help="write the position, hidden cards too")
    show.add_argument("--four-colours", action="store_true", help="in the picture")

    solve = command("solve", run_solve, "find out whether a game can be won, seeing all the cards")
    solve.add_argument("source", help=_SOURCE)
    solve.add_argument("--time-limit", type=float, metavar="SECONDS")

    hint = command("hint", run_hint, "suggest a move, seeing only what the player sees")
    hint.add_argument("source", help=_SOURCE)
    hint.add_argument("--effort", type=int, default=DEFAULT_EFFORT, help="more is stronger")

    survey = command("survey", run_survey, "find the share of deals that can be won")
    survey.add_argument("deals", help="a range such as 501-1000, or 1000 for the first thousand")
    survey.add_argument("--jobs", type=int, help="how many processes; the default is every core")

    for sub in (solve, survey):
        sub.add_argument("--budget", type=int, default=DEFAULT_BUDGET, help="positions to search")
    return parser.parse_args(arguments)
