"""Spider and Spiderette, defined from outside the package.

To play one in the terminal, write its rules to a file:

    python examples/spider.py spiderette > spiderette.json
    scorpion play --variant spiderette.json --winnable
"""

import json
import sys

from scorpion import Card, Variant, pack


def one_lower(card: Card, onto: Card) -> bool:
    return card.rank.value + 1 == onto.rank.value


SPIDER = Variant(
    name="spider",
    cards=pack(decks=2),
    column_heights=[6, 5, 5, 6, 5, 5, 6, 5, 5, 6],
    face_down_counts=[5, 4, 4, 5, 4, 4, 5, 4, 4, 5],
    reserve_size=50,
    deal_size=10,
    build_rule=one_lower,
    carry_rule=lambda card, onto: one_lower(card, onto) and card.suit is onto.suit,
    run_rule=lambda card, onto: card.suit is onto.suit,
    fill_rule=lambda card: True,
    reserve_rule="no-empty-column",
    completed_runs="remove",
)
SPIDERETTE = SPIDER.replace(
    name="spiderette",
    cards=pack(),
    column_heights=range(1, 8),
    face_down_counts=range(7),
    reserve_size=24,
    deal_size=7,
)

if __name__ == "__main__":
    print(json.dumps((SPIDERETTE if "spiderette" in sys.argv[1:] else SPIDER).to_dict()))
