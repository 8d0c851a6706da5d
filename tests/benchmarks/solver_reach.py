"""How many deals the solver settles: at its default budget, or within so many seconds of CPU each.

python tests/benchmarks/solver_reach.py FIRST LAST [VARIANT ...] [--seconds 5] [--old SRC]

SRC is the `src` folder of an earlier release, which then solves the same tables as the baseline.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter

from peak_memory import peak_megabytes

from scorpion import VARIANTS, Game
from scorpion.solver import Tally, solve


def measure(name, tables, seconds):
    verdicts, spent, quick = Counter(), 0, 0
    for table in tables:
        started = time.process_time()
        limits = {"budget": 10**9, "cancel": lambda t=started: time.process_time() > t + seconds}
        verdict = solve(table, **(limits if seconds else {})).verdict.value
        took = time.process_time() - started
        verdicts[verdict] += 1
        spent, quick = spent + took, quick + (verdict != "unknown" and took <= 5)
    tally = Tally(**verdicts)
    print(
        f"{name}: {tally.winnable} winnable, {tally.unwinnable} unwinnable, "
        f"{tally.unknown} unknown; {quick} settled within 5 s; {spent / tally.deals:.3f} s a deal; "
        f"{peak_megabytes()} MB at most so far",
        flush=True,
    )


def as_a_house_rule(table):
    """The table as a save that a release without `deal_order` can read."""
    return Game(table.with_variant(table.variant.replace(name="house", deal_order=None))).to_dict()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--seconds", type=float, default=0)
    parser.add_argument("--old", metavar="SRC")
    parser.add_argument("--piped", action="store_true", help="read the tables as JSON instead")
    options = parser.parse_args()
    if options.piped:
        tables = [Game.from_dict(save).start for save in json.load(sys.stdin)]
        measure("  the earlier release", tables, options.seconds)
        sys.exit()
    for name in options.variants:
        tables = [VARIANTS[name].deal(n) for n in range(options.first, options.last + 1)]
        measure(name, tables, options.seconds)
        if options.old:
            subprocess.run(
                [sys.executable, __file__, "0", "0", "--piped", f"--seconds={options.seconds}"],
                input=json.dumps(list(map(as_a_house_rule, tables))).encode(),
                env=os.environ | {"PYTHONPATH": options.old},
                check=True,
            )
