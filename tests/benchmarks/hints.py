"""What a player wins who only follows hints, and what those hints cost.

python tests/benchmarks/hints.py RULES COUNT [--winnable] [--old SRC]

It plays COUNT deals from 50,001 up, or only the winnable ones. SRC is the `src` folder of an
earlier release, which then plays the same deals as the baseline.
"""

import argparse
import os
import subprocess
import sys
import time
from itertools import count, islice

from scorpion import VARIANTS, Game, Status
from scorpion.solver import Tally, Verdict, hint, solve

FIRST_DEAL = 50_001


def follow_hints(variant, number, **options):
    """The game at its end, and the CPU time of each hint."""
    game, times = Game.new(variant, number), []
    while game.tableau.status is Status.PLAYING:
        started = time.process_time()
        found = hint(game.tableau.view(), **options)
        times.append(time.process_time() - started)
        if not found:
            break
        game = game.play(found.move)
    return game, times


def deal_numbers(variant, how_many, winnable):
    def is_wanted(number):
        return not winnable or solve(variant.deal(number)).verdict is Verdict.WINNABLE

    return list(islice(filter(is_wanted, count(FIRST_DEAL)), how_many))


def share(part, whole):
    low, high = Tally(part, whole - part).interval()
    return f"{part} of {whole}, {part / max(1, whole):.1%} ({low:.1%} to {high:.1%})"


def run_beside_old_release(report):
    """Read the command line, and report on this release and then on any earlier one."""
    parser = argparse.ArgumentParser()
    parser.add_argument("rules", choices=VARIANTS)
    parser.add_argument("count", type=int)
    parser.add_argument("--winnable", action="store_true")
    parser.add_argument("--old", metavar="SRC")
    parser.add_argument("--deals", type=int, nargs="+", help="play these instead")
    options = parser.parse_args()
    variant = VARIANTS[options.rules]
    numbers = options.deals or deal_numbers(variant, options.count, options.winnable)
    report(variant, numbers)
    if options.old:
        print("The earlier release:", flush=True)
        command = [sys.executable, sys.argv[0], options.rules, "0", "--deals", *map(str, numbers)]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": options.old}, check=True)


def report(variant, numbers):
    games, times = zip(*(follow_hints(variant, number) for number in numbers), strict=True)
    times = [seconds for each in times for seconds in each]
    statuses = [game.tableau.status for game in games]
    print(
        f"won {share(statuses.count(Status.WON), len(games))}; "
        f"{statuses.count(Status.PLAYING)} left without a hint; "
        f"{sum(times) / len(games):.2f} s a game; slowest hint {max(times):.2f} s",
        flush=True,
    )


if __name__ == "__main__":
    run_beside_old_release(report)
