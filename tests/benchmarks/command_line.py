"""The CPU time of each command with its defaults, in a process of its own.

python tests/benchmarks/command_line.py FIRST LAST [VARIANT ...]

Each figure is the worst over those deals, in seconds. The baseline is ``scorpion show``, which only
starts and deals. `review` gets the first 100 moves at most of a game that follows the hints.
"""

import os
import subprocess
import sys

from scorpion import VARIANTS, Game
from scorpion.solver import hint

COMMANDS = ["show", "hint", "odds", "solve", "grade", "review", "show --winnable"]


def seconds(*arguments):
    before = os.times()
    subprocess.run([sys.executable, "-m", "scorpion", *arguments], capture_output=True, check=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def hinted(game):
    while len(game.moves) < 100 and (found := hint(game.tableau.view())):
        game = Game(game.start, [*game.moves, *found.line][:100], deal_number=game.deal_number)
    return game


def main(first, last, *names):
    print(f"{'':20}", *COMMANDS, sep="  ")
    for name in names or VARIANTS:
        worst = dict.fromkeys(COMMANDS, 0.0)
        for number in range(int(first), int(last) + 1):
            code = hinted(Game.new(VARIANTS[name], number)).to_code()
            for command in COMMANDS:
                source = [code] if command == "review" else [str(number), "--variant", name]
                worst[command] = max(worst[command], seconds(*command.split(), *source))
        figures = (f"{worst[command]:{len(command)}.1f}" for command in COMMANDS)
        print(f"{name:20}", *figures, sep="  ", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
