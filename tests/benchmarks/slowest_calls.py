"""The slowest answer of each of the solver's calls with its defaults, in each built-in game.

python tests/benchmarks/slowest_calls.py FIRST LAST [VARIANT ...]

The numbers are used as deals and as seeds. A count after a time is of the calls that gave up.
"""

import sys
import time

from scorpion import VARIANTS, ScorpionError
from scorpion.solver import Difficulty, grade, solve, why_dead, winnable_deal

CALLS = {
    "solve": lambda variant, number: solve(variant.deal(number)),
    "why_dead": lambda variant, number: why_dead(variant.deal(number)),
    "grade": lambda variant, number: grade(variant.deal(number)),
    "next": winnable_deal,
    "seed": lambda variant, number: winnable_deal(variant, seed=number),
} | {
    level.value: lambda variant, number, level=level: winnable_deal(
        variant, number, difficulty=level
    )
    for level in Difficulty
}


def slowest(call, variant, numbers):
    worst = gave_up = 0
    for number in numbers:
        started = time.process_time()
        try:
            call(variant, number)
        except ScorpionError:
            gave_up += 1
        worst = max(worst, time.process_time() - started)
    return f"{worst:.1f} s" + f" ({gave_up})" * bool(gave_up)


if __name__ == "__main__":
    numbers = range(int(sys.argv[1]), int(sys.argv[2]) + 1)
    for name in sys.argv[3:] or VARIANTS:
        times = [f"{key} {slowest(call, VARIANTS[name], numbers)}" for key, call in CALLS.items()]
        print(f"{name}: {', '.join(times)}", flush=True)
