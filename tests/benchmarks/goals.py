"""How often and how fast `solve` settles a goal within a move limit.

python tests/benchmarks/goals.py FIRST LAST [--baseline]

The baseline is what a user could write: it tries the solver's win, and then searches best first by
score, with 50,000 positions. Runs are removed in each game.
"""

import heapq
import itertools
import sys
import time

from scorpion import LITTLE_SCORPION, SCORPION, WASP, Game
from scorpion.solver import DEFAULT_BUDGET, solve


def face_down(table):
    return sum(len(column.face_down) for column in table.columns)


def turning(count):
    return lambda table: face_down(table) <= sum(table.variant.face_down_counts) - count


ROUNDS = {
    "turn three cards in 8": (turning(3), 8),
    "turn six in 20": (turning(6), 20),
    "empty a column in 15": (lambda table: not all(c.face_up for c in table.columns), 15),
    "finish a run in 40": (lambda table: bool(table.removed), 40),
}


def ours(start, goal, max_moves):
    return solve(start, goal=goal, max_moves=max_moves).verdict.value


def baseline(start, goal, max_moves):
    if any(map(goal, Game(start, solve(start).moves[:max_moves]).positions)):
        return "winnable"
    order, fewest, queue = itertools.count(), {start: 0}, [(0, 0, 0, start)]
    while queue and len(fewest) < DEFAULT_BUDGET:
        _, moves, _, table = heapq.heappop(queue)
        for after in map(table.play, table.legal_moves() if moves < max_moves else ()):
            if moves + 1 < fewest.get(after, moves + 2):
                if goal(after):
                    return "winnable"
                fewest[after] = moves + 1
                heapq.heappush(queue, (-after.score, moves + 1, next(order), after))
    return "unknown" if queue else "unwinnable"


def main(numbers, searches):
    for name, variant in itertools.product(ROUNDS, (LITTLE_SCORPION, SCORPION, WASP)):
        deals = [variant.replace(completed_runs="remove").deal(number) for number in numbers]
        found = []
        for search in searches:
            started = time.process_time()
            verdicts = [search(deal, *ROUNDS[name]) for deal in deals]
            mean = (time.process_time() - started) / len(deals)
            settled = len(deals) - verdicts.count("unknown")
            print(
                f"{name}, {variant.name}, {search.__name__}: {settled} settled,",
                f"{mean * 1e3:.1f} ms",
                flush=True,
            )
            found.append(verdicts)
        assert not any({"winnable", "unwinnable"} <= {*each} for each in zip(*found, strict=True))


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:3])
    main(range(first, last + 1), [ours, baseline] if "--baseline" in sys.argv else [ours])
