"""The commands that answer one question about one position."""

from argparse import Namespace

from .. import ScorpionError, Status, View
from ..solver import Hint, Verdict, hint, solve, why_dead
from ..svg import render
from . import _phrases as phrases
from ._sources import load_game, load_view
from ._terminal import Terminal


def table_with_heading(terminal: Terminal, view: View, language: str) -> str:
    variant = view.variant.describe(language)
    lines = [phrases.HEADING.say(language, variant=variant, score=view.score)]
    lines.append(terminal.table(view, language))
    if view.status is not Status.PLAYING:
        lines.append(view.status.describe(language))
    return "\n".join(lines)


def hint_text(view: View, found: Hint | None, language: str) -> str:
    if found:
        return f"{found.move}: {found.describe(language)}"
    over = view.status is not Status.PLAYING
    return view.status.describe(language) if over else phrases.NO_HINT.say(language)


def run_show(options: Namespace, terminal: Terminal) -> None:
    if options.json and (options.svg or options.reveal):
        raise ScorpionError("choose one of --json, --svg and --reveal")
    if options.reveal:
        terminal.say(load_game(options)[0].tableau.to_text().rstrip())
        return
    view = load_view(options)
    if options.json:
        terminal.say_json(view.to_dict())
    elif options.svg:
        picture = render(view, four_colours=options.four_colours, language=options.language)
        terminal.say(picture.encode("ascii", "xmlcharrefreplace").decode())
    else:
        terminal.say(table_with_heading(terminal, view, options.language))


def run_solve(options: Namespace, terminal: Terminal) -> None:
    tableau, language = load_game(options)[0].tableau, options.language
    solution = solve(tableau, budget=options.budget, time_limit=options.time_limit)
    moves = [str(move) for move in solution.moves]
    dead_end = why_dead(tableau) if solution.verdict is Verdict.UNWINNABLE else None
    why = dead_end and dead_end.describe(language)
    if options.json:
        verdict, positions = solution.verdict.value, solution.positions
        terminal.say_json({"verdict": verdict, "moves": moves, "positions": positions, "why": why})
        return
    terminal.say(f"{solution.verdict}: {solution.verdict.describe(language)}")
    if moves:
        terminal.say(phrases.LINE.say(language, count=len(moves), moves=" ".join(moves)))
    if why:
        terminal.say(why)


def run_hint(options: Namespace, terminal: Terminal) -> None:
    view = load_view(options)
    found = hint(view, effort=options.effort)
    if options.json:
        terminal.say_json(
            {
                "status": view.status.value,
                "move": found and str(found.move),
                "advice": found and found.advice.value,
                "reason": found and found.describe_reason(options.language),
            }
        )
    else:
        terminal.say(hint_text(view, found, options.language))
