"""How many deals the solver settles with one locked card or one special column.

python tests/benchmarks/column_rules.py FIRST LAST [VARIANT]

Each deal has another card or column. The baseline is the same deals with no such rule.
"""

import sys

from solver_reach import measure

from scorpion import VARIANTS


def changes(variant, number):
    locked = variant.cards[number % len(variant.cards)]
    special = number % len(variant.column_heights)

    def elsewhere(card, column):
        return column != special

    return {
        "no such rule": {},
        "a locked card": {"lift_rule": lambda card, column: card != locked},
        "a locked card and a cell": {"lift_rule": lambda card, column: card != locked, "cells": 1},
        "a frozen column": {"lift_rule": elsewhere, "drop_rule": elsewhere},
        "a column with no lifts": {"lift_rule": elsewhere},
        "a column for red cards": {
            "drop_rule": lambda card, column: column != special or card.colour == "red"
        },
        "a column that any card fills": {
            "column_fill_rule": lambda card, column: column == special or variant.fill_rule(card)
        },
    }


def main(first, last, name="little-scorpion"):
    variant, numbers = VARIANTS[name], range(int(first), int(last) + 1)
    for kind in changes(variant, 0):
        tables = [variant.replace(**changes(variant, n)[kind]).deal(n) for n in numbers]
        measure(kind, tables, seconds=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
