"""The slowest hint with a time limit of 0.05 s, in each built-in variant.

python tests/benchmarks/hints_on_time.py FIRST LAST

The baseline is the limit itself. The limit runs by the clock, so use a machine that is idle.
"""

import sys

from hints import follow_hints

from scorpion import VARIANTS

LIMIT = 0.05


def main(first, last):
    for name, variant in VARIANTS.items():
        games = [follow_hints(variant, n, time_limit=LIMIT) for n in range(first, last + 1)]
        times = [seconds for _, each in games for seconds in each]
        print(
            f"{name}: {len(times)} hints, the slowest {max(times):.3f} s, "
            f"{max(times) / LIMIT:.1f} times the limit",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
