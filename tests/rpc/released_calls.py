"""Record what a release answers, with its source on the path.

    python tests/rpc/released_calls.py > tests/rpc/released/0.3.0.jsonl

A number after it asks for that many deals of every variant. Searches are asked only where one
answer is right, since a better search may find another line.
"""

import json
import random
import sys

from scorpion import LITTLE_SCORPION, VARIANTS, Game, Tableau
from scorpion.rpc import handle

HOUSE_RULE = LITTLE_SCORPION.replace(name="pocket", cells=1, deal_size=1, reserve_rule="any-time")
SLIP = "1: 3S 2S AS JS TS\n2: [QS] 9S 8S 7S 6S 5S 4S\n3: KS"


def calls_about(variant, number, length):
    choose, game = random.Random(number).choice, Game.new(variant, number)
    name = variant.to_dict() if variant == HOUSE_RULE else variant.name
    yield "new", {"variant": name, "number": str(number), "completed_runs": "remove"}
    while len(game.moves) < length and (legal := game.tableau.legal_moves()):
        game = game.play(choose(legal))
    asked = {"game": game.to_code(), "language": choose(["en", "nb", "de", "fr", "es"])}
    for move in (
        *game.tableau.legal_moves()[-1:],
        "reserve",
        "KS>cell" if variant.cells else "KS>2",
    ):
        yield "play", asked | {"move": str(move)}
    yield from ((method, asked) for method in ("undo", "restart", "describe", "save"))
    yield "seek", asked | {"played": 1}
    yield "layout", asked | {"size": [390, 600]}
    yield "redo", {"game": game.edit(game.start, "back").undo().to_dict()}


def other_calls():
    slip = Game(Tableau.parse(SLIP, partial=True), ["3S>2"])
    for method in ("hint", "odds", "auto_finish", "grade"):
        yield method, {"game": slip.undo().to_code()}
    yield from ((method, {"game": slip.to_code()}) for method in ("solve", "point_of_no_return"))
    yield "new", {"position": SLIP, "partial": True}
    yield "new", {"variant": "Lille skorpion", "seed": "2027-01-01", "difficulty": "easy"}
    yield "new", {"number": "1", "winnable": True}
    yield "state", {"game": slip.to_code()[:-1]}
    yield "variants", {}


if __name__ == "__main__":
    deals = [(HOUSE_RULE, 2, 6), (VARIANTS["scorpion-two-suits"], 3, 4)]
    if sys.argv[1:]:
        numbers = range(1, int(sys.argv[1]) + 1)
        deals = [(rules, n, 7 * n) for rules in (HOUSE_RULE, *VARIANTS.values()) for n in numbers]
    for method, params in (*(c for deal in deals for c in calls_about(*deal)), *other_calls()):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps([request, handle(request)], separators=(",", ":")))
