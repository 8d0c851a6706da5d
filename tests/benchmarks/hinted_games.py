"""Games in which a player follows every hint. They are slow to play, so they are kept on disk.

python tests/benchmarks/hinted_games.py RULES FIRST COUNT

Run alone, it prints the share that was won, and how the others ended. The other benchmarks of the
coach read the same games. Delete build/hinted-games whenever the hints change.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from hints import share

from scorpion import VARIANTS, Game, Status
from scorpion._engine.hidden import conceal
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver import DEFAULT_EFFORT
from scorpion.solver._coach.choice import hinted_line
from scorpion.solver._coach.planner import Planner
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._stop import NEVER

FOLDER = Path("build/hinted-games")


def hinted_moves(variant, number):
    """The moves that `hint` gives. One planner for the whole game makes each plan only once."""
    engine, table = engine_of(variant), state_of(variant.deal(number))
    planner = Planner(Pruner(engine), DEFAULT_EFFORT, NEVER)
    while line := hinted_line(planner, conceal(engine, table)):
        yield str(engine.actions[line[0]])
        table = engine.play(table, line[0])


def hinted_games(variant, first, count):
    FOLDER.mkdir(parents=True, exist_ok=True)
    for number in range(first, first + count):
        path = FOLDER / f"{variant.name}-{number}.json"
        if not path.exists():
            path.write_text(json.dumps(list(hinted_moves(variant, number))))
        yield Game(variant.deal(number), json.loads(path.read_text()))


def main(name, first, count):
    games = hinted_games(VARIANTS[name], int(first), int(count))
    ends = Counter(game.tableau.status for game in games)
    lost, stopped = ends[Status.LOST], ends[Status.LOST] + ends[Status.PLAYING]
    print(f"{name}: won {share(ends[Status.WON], ends.total())}")
    print(f"of the others, status calls lost {share(lost, stopped)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
