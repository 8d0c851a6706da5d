"""The solver's CPU time against the exhaustive C++ search, over the same deals in one run.

python tests/benchmarks/solver_speed.py [FIRST LAST]    (needs g++, and the full reference data)
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from scorpion import SCORPION, SCORPION_II, WASP, Suit
from scorpion.solver import solve

SOURCE = Path(__file__).resolve().parents[3] / "shared" / "reference" / "exhaustive.cpp"
BASELINE_LIMIT = 4_000_000


def dealing_order(tableau):
    columns = [column.face_down + column.face_up for column in tableau.columns]
    cards = [card for row in zip(*columns, strict=True) for card in row] + list(tableau.reserve)
    return " ".join(str(list(Suit).index(card.suit) * 13 + card.rank.value - 1) for card in cards)


def children_cpu_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(program, variant, numbers):
    deals = [variant.deal(number) for number in numbers]
    hidden_columns = sum(map(bool, variant.face_down_counts))
    any_fills = all(map(variant.fill_rule, variant.cards))
    arguments = [hidden_columns, int(any_fills), 1, 0, BASELINE_LIMIT]
    lines = "".join(f"{index} {dealing_order(deal)}\n" for index, deal in enumerate(deals))

    started = children_cpu_time()
    output = subprocess.check_output([program, *map(str, arguments)], input=lines, text=True)
    theirs = children_cpu_time() - started
    started = time.process_time()
    verdicts = [solve(deal).verdict.value for deal in deals]
    ours = time.process_time() - started

    pairs = Counter(zip(verdicts, output.split()[1::3], strict=True))
    assert not pairs["winnable", "L"] and not pairs["unwinnable", "W"]
    print(
        f"{variant.name}: ours {ours:.1f} s, C++ {theirs:.1f} s, speed ratio {theirs / ours:.2f}; "
        f"unknown: ours {verdicts.count('unknown')}, C++ {output.count('?')}"
    )


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:] or (25001, 27000))
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "exhaustive")
        subprocess.run(["g++", "-O3", "-o", program, SOURCE], check=True)
        for variant in (SCORPION, SCORPION_II, WASP):
            compare(program, variant, range(first, last + 1))
