"""How long a review takes, and how many moves it calls mistakes.

python tests/benchmarks/review.py VARIANT FIRST LAST

Each winnable deal is played by the hints. The baseline is a player who makes progress moves at
random, and whose lost games are the ones that are timed.
"""

import statistics
import sys
import time
from collections import Counter

from hints import follow_hints, winnable_numbers
from odds import random_game

from scorpion import VARIANTS, Status
from scorpion.solver import Judgement, review


def report(player, games):
    counts, times = Counter(), []
    for game in games:
        started = time.process_time()
        counts.update(remark.judgement for remark in review(game))
        if game.tableau.status is not Status.WON:
            times.append(time.process_time() - started)
    shares = ", ".join(f"{counts[j]} {j} ({counts[j] / counts.total():.1%})" for j in Judgement)
    print(f"{player}, {len(games)} games, {counts.total()} moves: {shares}", flush=True)
    if times:
        median = statistics.median(times)
        print(f"  {len(times)} lost games: median {median:.1f} s, worst {max(times):.1f} s")


def main(name, first, last):
    variant = VARIANTS[name]
    numbers = winnable_numbers(variant, first, last)
    report("hints", [follow_hints(variant, number)[0] for number in numbers])
    report("random", [random_game(variant, number) for number in numbers])


if __name__ == "__main__":
    main(*sys.argv[1:])
