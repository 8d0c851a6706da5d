"""How long `odds` takes, and how often its intervals cover the truth.

python tests/benchmarks/odds.py VARIANT FIRST LAST

Time is taken on every fifth position of a random game of each deal. The baseline is the plain
way: solve each move on each of 100 samples. For coverage, the truth comes from trying all 720
ways of each position with six hidden cards, which is met on the way to a win.
"""

import random
import statistics
import sys
import time

from review import random_game

from scorpion import VARIANTS, Game
from scorpion.solver import odds, solve


def plain_odds(view):
    chance = random.Random(1)
    for tableau in (view.sample(chance) for _ in range(100)):
        for move in view.legal_moves():
            solve(tableau.play(move), budget=1000)


def seconds(function, *arguments):
    started = time.process_time()
    function(*arguments)
    return time.process_time() - started


def hidden_count(view):
    return sum(column.face_down for column in view.columns) + view.reserve_count - len(view.reserve)


def coverage(deals):
    """For each position whose best move may or may not win: whether its interval holds the truth.

    The moves of a position share their samples, so only one of them is counted.
    """
    for deal in deals:
        views = [table.view() for table in Game(deal, solve(deal).moves).positions]
        for view in (view for view in views if hidden_count(view) == 6):
            move, truth = odds(view, samples=720)[0]
            if not truth.unknown and truth.winnable and truth.unwinnable:
                low, high = dict(odds(view))[move].interval()
                yield low <= truth.win_rate <= high


def main(name, first, last):
    variant, numbers = VARIANTS[name], range(int(first), int(last) + 1)
    views = [table.view() for n in numbers for table in random_game(variant, n).positions[:-1:5]]
    times, hopeful = [], []
    for view in views:
        started = time.process_time()
        (_, best), *_ = odds(view)
        times.append(time.process_time() - started)
        if best.winnable:
            hopeful.append(times[-1])
    ratio = sum(seconds(plain_odds, view) for view in views[::10]) / sum(times[::10])
    print(
        f"{name}, {len(views)} positions: median {statistics.median(times):.3f} s, "
        f"worst {max(times):.2f} s; {ratio:.1f} times as fast as the plain way; "
        f"median {statistics.median(hopeful):.3f} s in the {len(hopeful)} with any chance",
        flush=True,
    )
    covered = list(coverage(map(variant.deal, numbers)))
    print(f"{sum(covered)} of {len(covered)} intervals of 95% cover the truth")


if __name__ == "__main__":
    main(*sys.argv[1:])
