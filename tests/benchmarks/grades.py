"""How the winnable deals are shared among the grades.

python tests/benchmarks/grades.py VARIANT FIRST LAST
"""

import sys
from collections import Counter

from hints import winnable_numbers

from scorpion import VARIANTS
from scorpion.solver import Difficulty, grade


def main(name, first, last):
    variant = VARIANTS[name]
    numbers = winnable_numbers(variant, first, last)
    counts = Counter(grade(variant.deal(number)).difficulty for number in numbers)
    shares = ", ".join(f"{d} {counts[d] / len(numbers):.0%}" for d in Difficulty)
    print(f"{name}, {len(numbers)} winnable deals: {shares}")


if __name__ == "__main__":
    main(*sys.argv[1:])
