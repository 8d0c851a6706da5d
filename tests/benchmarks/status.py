"""What each bound on `status` costs and proves. The baseline is one step with three decks.

python tests/benchmarks/status.py [VARIANT COUNT]

With a variant, it follows the hints in so many games, and asks for the status where they stop.
"""

import random
import statistics
import sys
import time
from itertools import product

from hints import FIRST_DEAL, follow_hints

import scorpion
from scorpion import SCORPION_HEAD, SPIDER, TRIPLE_SCORPION, Column, Tableau
from scorpion._engine.stalemate import is_lost

GAMES = 500
VARIANTS = [TRIPLE_SCORPION, SCORPION_HEAD, SPIDER, SPIDER.replace(cells=4)]


def dead_ends():
    """Where random games have no progress move left, so that `status` has work to do."""
    choose = random.Random(1).choice
    for variant, number in product(VARIANTS, range(1, GAMES + 1)):
        tableau = variant.deal(number)
        while moves := tableau.progress_moves():
            tableau = tableau.play(choose(moves))
        yield tableau


def built_to_be_slow(suits):
    """Two 5s of each suit hop between its three 6s, and an empty cell forces a search."""
    tops = [
        [f"6{suit}#{deck}"] + [f"5{suit}#{deck}"] * (deck < 3 and suit in suits)
        for suit in "CDHS"
        for deck in (1, 2, 3)
    ]
    return Tableau(
        TRIPLE_SCORPION.replace(cells=1), [Column((), top) for top in tops], partial=True
    )


def timed(function, *arguments):
    started = time.process_time()
    result = function(*arguments)
    return time.process_time() - started, result


def main():
    deal = TRIPLE_SCORPION.deal(1)
    step = timed(lambda: [deal.play(deal.legal_moves()[0]) for _ in range(10_000)])[0] / 10_000
    positions = [*dead_ends(), *(built_to_be_slow("CDHS"[:count]) for count in (2, 3, 4))]
    for bound in (50, 200, 1000):
        times, lost = [], []
        for tableau in positions:
            tries = [
                timed(is_lost, tableau.variant._engine, tableau._state, bound) for _ in range(2)
            ]
            times.append(min(tries)[0])
            lost.append(tries[0][1])
        print(
            f"bound {bound}: {sum(lost[:-3])} of {len(lost) - 3} games proved lost; median "
            f"{statistics.median(times) * 1e3:.2f} ms, worst {max(times) * 1e3:.1f} ms, "
            f"or {max(times) / step:.0f} steps"
        )


def where_hints_stop(variant, count):
    ends = [follow_hints(variant, FIRST_DEAL + index)[0].tableau for index in range(count)]
    ends = [table for table in ends if table.status != "won"]
    times = [min(timed(is_lost, variant._engine, t._state)[0] for _ in range(3)) for t in ends]
    print(
        f"{variant.name}: {sum(table.status == 'lost' for table in ends)} of {len(ends)} are lost; "
        f"median {statistics.median(times) * 1e3:.2f} ms, worst {max(times) * 1e3:.2f} ms"
    )
    print(*(table for table in ends if table.status != "lost"), sep="\n")


if __name__ == "__main__":
    if sys.argv[1:]:
        where_hints_stop(scorpion.VARIANTS[sys.argv[1]], int(sys.argv[2]))
    else:
        main()
