"""How the winnable deals are shared among the grades, and what the hints win in each.

python tests/benchmarks/grades.py VARIANT COUNT
"""

import sys

from hints import deal_numbers, follow_hints, share

from scorpion import VARIANTS, Status
from scorpion.solver import Difficulty, grade


def main(name, count):
    variant = VARIANTS[name]
    numbers = deal_numbers(variant, int(count), winnable=True)
    grades = {number: grade(variant.deal(number)).difficulty for number in numbers}
    for difficulty in Difficulty:
        games = [follow_hints(variant, n)[0] for n in numbers if grades[n] is difficulty]
        wins = sum(game.tableau.status is Status.WON for game in games)
        print(f"{difficulty}: {len(games) / len(numbers):.0%}; hints win {share(wins, len(games))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
