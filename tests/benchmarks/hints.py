"""What a player wins who only follows hints, and how long a hint takes.

python tests/benchmarks/hints.py VARIANT FIRST LAST [EFFORT]

The baseline is the same player at effort 1, who takes the move that looks best at a glance.
Only the winnable deals are played, since the rest are lost whatever the hints say.
"""

import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from scorpion import VARIANTS, Status
from scorpion.solver import DEFAULT_EFFORT, Tally, Verdict, hint, survey


def follow_hints(variant, effort, number):
    tableau, times = variant.deal(number), []
    while tableau.status is Status.PLAYING:
        started = time.process_time()
        found = hint(tableau.view(), effort=effort)
        times.append(time.process_time() - started)
        if not found:
            break
        tableau = tableau.play(found.move)
    return tableau.status is Status.WON, times


def main(name, first, last, effort=DEFAULT_EFFORT):
    variant, deals = VARIANTS[name], range(int(first), int(last) + 1)
    with ProcessPoolExecutor() as executor:
        results = survey(variant, deals, executor=executor)
        winnable = [result.number for result in results if result.verdict is Verdict.WINNABLE]
        for tried in (1, int(effort)):
            games = list(executor.map(partial(follow_hints, variant, tried), winnable))
            wins = sum(won for won, _ in games)
            times = [seconds for _, each in games for seconds in each]
            low, high = Tally(wins, len(games) - wins).interval()
            print(
                f"{name}, effort {tried}: won {wins} of {len(games)} winnable, "
                f"{wins / len(games):.1%} ({low:.1%} to {high:.1%}), "
                f"{wins / len(deals):.1%} of all; "
                f"median {statistics.median(times):.3f} s, worst {max(times):.2f} s"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
