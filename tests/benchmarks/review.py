"""How long a review takes, how much it leaves unknown, and whether it finds real mistakes.

python tests/benchmarks/review.py RULES COUNT [--winnable] [--old SRC]

The options are those of hints.py. A careless player makes up to 30 progress moves at random in each
deal. A move is *known to lose* if the solver proves that it threw the game away. It is a *blunder*
if it also keeps at most half as many wins as another progress move, by the odds over 200 ways.
Those odds take minutes in looser games, so blunders are counted only in Scorpion and Scorpion II.
"""

import random
import time
from collections import Counter

from hints import run_beside_old_release, share

from scorpion import SCORPION, SCORPION_II, Game
from scorpion.solver import Judgement, odds, point_of_no_return, review


def random_game(variant, number, length=None):
    game, chance = Game.new(variant, number), random.Random(number)
    while len(game.moves) != length and (moves := game.tableau.progress_moves()):
        game = game.play(chance.choice(moves))
    return game


def is_blunder(point):
    found = dict(odds(point.tableau.view(), samples=200, budget=300))
    best = max(found[move].winnable for move in point.tableau.progress_moves())
    return 2 * (found[point.played].deals - found[point.played].unwinnable) <= best


def report(variant, numbers):
    counts, losing, blunders, times = Counter(), Counter(), Counter(), []
    for game in (random_game(variant, number, 30) for number in numbers):
        started = time.process_time()
        judgements = [remark.judgement for remark in review(game)]
        times.append(time.process_time() - started)
        counts.update(judgements)
        if (point := point_of_no_return(game, budget=5000)) and point.proved:
            losing[judgements[point.index]] += 1
            if variant in (SCORPION, SCORPION_II):
                blunders[judgements[point.index]] += is_blunder(point)
    print(
        f"{sum(times) / len(times):.2f} s a game, at worst {max(times):.1f} s",
        f"mistakes: {share(counts[Judgement.MISTAKE], counts.total())}",
        f"unknown: {share(counts[Judgement.UNKNOWN], counts.total())}",
        f"moves known to lose: {', '.join(f'{losing[j]} {j}' for j in Judgement)}",
        f"blunders called mistakes: {share(blunders[Judgement.MISTAKE], blunders.total())}",
        sep="\n",
        flush=True,
    )


if __name__ == "__main__":
    run_beside_old_release(report)
