"""Alaska as a house rule: it is Russian Solitaire in which a card builds up as well as down.

To play it in the terminal, write its rules to a file:

    python examples/alaska.py > alaska.json
    scorpion play --variant alaska.json
"""

import json

from scorpion import RUSSIAN_SOLITAIRE, Card


def next_in_suit(card: Card, onto: Card) -> bool:
    return card.suit is onto.suit and abs(card.rank.value - onto.rank.value) == 1


ALASKA = RUSSIAN_SOLITAIRE.replace(name="alaska", build_rule=next_in_suit)

if __name__ == "__main__":
    print(json.dumps(ALASKA.to_dict()))
