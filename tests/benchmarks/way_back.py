"""How often a lost game gets a way back, and how long that takes.

python tests/benchmarks/way_back.py RULES COUNT

It takes the first COUNT hinted games that were not won although `solve` wins their deal. That
`solve` is the baseline. Each line that it is given must win.
"""

import sys
import time
from itertools import islice
from statistics import fmean, median

from hinted_games import hinted_games
from hints import FIRST_DEAL, share

from scorpion import VARIANTS, Game, Status
from scorpion.solver import point_of_no_return, solve


def timed(function, argument):
    started = time.process_time()
    return function(argument), time.process_time() - started


def lost_games(variant):
    for game in hinted_games(variant, FIRST_DEAL, 10_000):
        if game.tableau.status is not Status.WON:
            solution, seconds = timed(solve, game.start)
            if solution.moves:
                yield game, seconds


def main(name, count):
    games, baselines = zip(*islice(lost_games(VARIANTS[name]), int(count)), strict=True)
    points, times = zip(*(timed(point_of_no_return, game) for game in games), strict=True)
    found = [(point, game) for point, game in zip(points, games, strict=True) if point]
    assert all(Game(point.tableau, point.line).tableau.status is Status.WON for point, _ in found)
    print(
        f"{name}: a way back in {share(len(found), len(games))}; "
        f"{sum(point.proved for point, _ in found)} proved to be the last; "
        f"a median {median(point.index / len(game.moves) for point, game in found):.0%} of the way "
        f"through the game; mean {fmean(times):.1f} s, worst {max(times):.1f} s; "
        f"solving the deal takes {fmean(baselines):.1f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
