"""How often Little Scorpion can be won, how long a game is, and its grades, beside Scorpion.

python tests/benchmarks/short_games.py [FIRST LAST]
"""

import random
import sys
from collections import Counter
from statistics import quantiles

from scorpion import LITTLE_SCORPION, SCORPION
from scorpion.solver import Tally, grade, solve

GRADED = 500


def casual_game_length(tableau, chance):
    """How many progress moves, drawn at random, are played until there is none."""
    length = 0
    while moves := tableau.progress_moves():
        tableau, length = tableau.play(chance.choice(moves)), length + 1
    return length


def spread(lengths):
    low, median, high = quantiles(lengths, n=10)[::4]
    return f"median {median:.0f} moves, and eight in ten have {low:.0f} to {high:.0f}"


def measure(variant, numbers):
    solutions = {number: solve(variant.deal(number)) for number in numbers}
    tally = Tally(**Counter(solution.verdict.value for solution in solutions.values()))
    wins = {number: len(solution.moves) for number, solution in solutions.items() if solution.moves}
    casual = [casual_game_length(variant.deal(n), random.Random(n)) for n in numbers]
    grades = Counter(grade(variant.deal(n)).difficulty.value for n in list(wins)[:GRADED])
    low, high = tally.interval()
    print(f"{variant.name}: {tally}, {tally.win_rate:.1%}, 95% interval {low:.1%} to {high:.1%}")
    print(f"  the solver's wins: {spread(wins.values())}")
    print(f"  random progress moves: {spread(casual)}")
    print(f"  the first {grades.total()} winnable deals: {dict(grades)}", flush=True)


if __name__ == "__main__":
    first, last = map(int, sys.argv[1:] or (30001, 40000))
    for variant in (LITTLE_SCORPION, SCORPION):
        measure(variant, range(first, last + 1))
