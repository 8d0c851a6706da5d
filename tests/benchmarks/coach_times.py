"""The slowest answer of each of the coach's calls with its defaults, in each built-in game.

python tests/benchmarks/coach_times.py DEAL [RULES ...]

A careless player makes up to 100 progress moves at random in that deal. Hints and chances are asked
at every tenth position, and odds at the first and the middle one. The baseline is `solve` on the
deal. Puzzles are timed up to the first one, or to the end of the search.
"""

import sys

from odds import seconds
from review import random_game

from scorpion import VARIANTS
from scorpion.lessons import puzzles
from scorpion.solver import chance, hint, odds, review, solve, way_back


def times(variant, number):
    game = random_game(variant, number, 100)
    views = [table.view() for table in game.positions]
    yield "solve", seconds(solve, game.start)
    yield "hint", max(seconds(hint, view) for view in views[::10])
    yield "chance", max(seconds(chance, view) for view in views[::10])
    yield "odds", max(seconds(odds, view) for view in (views[0], views[len(views) // 2]))
    yield f"review of {len(game.moves)}", seconds(list, review(game))
    yield "way_back", seconds(way_back, game)
    yield "puzzles", seconds(next, puzzles(variant, number), None)


if __name__ == "__main__":
    for name in sys.argv[2:] or VARIANTS:
        found = (f"{call} {time:.2f}" for call, time in times(VARIANTS[name], int(sys.argv[1])))
        print(f"{name}: {', '.join(found)}", flush=True)
