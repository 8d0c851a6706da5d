"""How long it takes to find the deal for a seed, over so many days.

python tests/benchmarks/seeded_deals.py DAYS [VARIANT ...]

The baseline is the solver's search for the next winnable deal. For the variants named, it times
only deals of any difficulty.
"""

import datetime
import statistics
import sys
import time

from scorpion import VARIANTS
from scorpion.solver import Difficulty, winnable_deal


def seconds(variant, **options):
    started = time.process_time()
    winnable_deal(variant, **options)
    return time.process_time() - started


def main(days, names):
    dates = [datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(days)]
    for variant in map(VARIANTS.get, names or ["scorpion", "scorpion-ii", "wasp"]):
        baseline = statistics.median(seconds(variant, start=1000 * day + 1) for day in range(days))
        print(f"{variant.name}: the solver takes a median of {baseline:.3f} s")
        for difficulty in (None,) if names else (None, *Difficulty):
            times = [seconds(variant, seed=date, difficulty=difficulty) for date in dates]
            median = statistics.median(times)
            print(
                f"  {difficulty or 'any'}: median {median:.3f} s, {median / baseline:.0f} times "
                f"the solver's; worst {max(times):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
