"""Say whether a game can be won, and how or why not."""

from argparse import Namespace

from ..._base import Phrase
from ...solver import Verdict, solve, why_dead
from ..arguments import given
from ..sources import load_game
from ..terminal import Terminal

_LINE = Phrase("{count} moves: {moves}")


def run(options: Namespace, terminal: Terminal) -> None:
    tableau, language = load_game(options, terminal).game.tableau, options.language
    solution = solve(tableau, **given(options, "budget", "time_limit"))
    moves = [str(move) for move in solution.moves]
    dead_end = why_dead(tableau) if solution.verdict is Verdict.UNWINNABLE else None
    why = dead_end and dead_end.describe(language)
    if options.json:
        verdict, positions = solution.verdict.value, solution.positions
        terminal.say_json({"verdict": verdict, "moves": moves, "positions": positions, "why": why})
        return
    terminal.say(f"{solution.verdict}: {solution.verdict.describe(language)}")
    if moves:
        terminal.say(_LINE.say(language, count=len(moves), moves=" ".join(moves)))
    if why:
        terminal.say(why)
