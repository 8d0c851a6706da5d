"""How many deals the solver settles at its default budget, in each built-in variant.

python tests/benchmarks/solver_reach.py [FIRST LAST [VARIANT ...]]    (spiderette and spider too)
"""

import runpy
import sys
import time
from pathlib import Path

from scorpion import VARIANTS
from scorpion.solver import survey

SPIDERS = runpy.run_path(str(Path(__file__).resolve().parents[2] / "examples" / "spider.py"))


def measure(variant, numbers):
    started = time.process_time()
    *_, last = survey(variant, numbers)
    seconds, tally = time.process_time() - started, last.tally
    print(
        f"{variant.name}: {tally.winnable} winnable, {tally.unwinnable} unwinnable, "
        f"{tally.unknown} unknown ({tally.unknown / tally.deals:.1%}); "
        f"{seconds / tally.deals:.3f} s a deal",
        flush=True,
    )


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:3] or (30001, 30200))
    for name in sys.argv[3:] or VARIANTS:
        measure(VARIANTS.get(name) or SPIDERS[name.upper()], range(first, last + 1))
