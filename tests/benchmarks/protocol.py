"""What a `play` costs through the protocol, which replays the game. The baseline is `Game.play`.

Then how long a Node client waits for a move after it cancels a search, beside the same move with no
search to cancel. With `defaults`, the CPU time of each method with its default options instead.

python tests/benchmarks/protocol.py [defaults [VARIANT ...]]
"""

import io
import json
import random
import statistics
import subprocess
import sys
import time
import timeit
from functools import partial
from pathlib import Path

from scorpion import (
    SCORPION_HEAD,
    SPIDER,
    SPIDER_TWO_SUITS,
    TRIPLE_SCORPION,
    VARIANTS,
    WASP,
    YUKON,
    Game,
    solver,
)
from scorpion.rpc import handle, serve_streams
from scorpion.rpc._methods import METHODS

DEALS = range(70_001, 70_004)


def long_game(variant, length):
    """Random play, idle moves and all, in the first deal where that lasts long enough."""
    choose = random.Random(1).choice
    for number in range(1, 10_000):
        game = Game.new(variant, number)
        for _ in range(length):
            if not (moves := game.tableau.legal_moves()):
                break
            game = game.play(choose(moves))
        if game.tableau.legal_moves():
            return game
    raise LookupError(f"no game of {variant.name} lasted {length} moves")


def seconds(function, number):
    return min(timeit.repeat(function, timer=time.process_time, number=number, repeat=7)) / number


def serve(line):
    serve_streams(io.BytesIO(line), io.BytesIO())


def time_moves():
    for variant in (WASP, TRIPLE_SCORPION, SPIDER_TWO_SUITS, YUKON):
        for length in (100, 1000):
            game = long_game(variant, length)
            move = str(game.tableau.legal_moves()[0])
            params = {"game": game.to_code(), "move": move}
            call = {"jsonrpc": "2.0", "id": 1, "method": "play", "params": params}
            assert handle(call)["result"]["played"] == length + 1
            step = seconds(partial(game.play, move), 1000)
            whole = seconds(partial(serve, f"{json.dumps(call)}\n".encode() * 10), 1) / 10
            reading = seconds(partial(Game.from_code, params["game"]), 10)
            writing = seconds(game.to_code, 10)
            print(
                f"{variant.name}, {length} moves: {whole * 1e3:.1f} ms, or {whole / step:.0f} "
                f"times Game.play at {step * 1e6:.0f} µs; reading the code takes "
                f"{reading * 1e3:.1f} ms and writing it {writing * 1e3:.1f} ms"
            )


def waits(calls):
    """For each call, the milliseconds from the cancel to the answer to the move after it."""
    client = ["node", Path(__file__).parents[1] / "rpc" / "cancel_client.js", sys.executable]
    sent = json.dumps(calls).encode()
    done = subprocess.run(client, input=sent, stdout=subprocess.PIPE, check=True)
    return [move["after"] for _, move in map(json.loads, done.stdout.splitlines())]


def time_cancels():
    games = [long_game(each, 20) for each in (TRIPLE_SCORPION, SCORPION_HEAD, SPIDER, YUKON)]
    asked = [{"game": game.to_code(), "time_limit": 60} for game in games]
    deals = [{"variant": "spider", "seed": seed, "time_limit": 60} for seed in range(4)]
    for method, each_params in {
        "save": [{"game": games[0].to_code()}] * 4,
        "new": deals,
        "hint": [params | {"effort": 1_000_000} for params in asked],
        "odds": [params | {"samples": 100_000} for params in asked],
        **dict.fromkeys(("solve", "grade", "review", "point_of_no_return"), asked),
    }.items():
        found = waits([[method, params, wait] for params in each_params for wait in (100, 2000)])
        print(f"{method}: a median of {statistics.median(found):.0f} ms, at most {max(found):.0f}")


def default_calls(variant, number):
    """Each method's parameters, in a game of up to 100 hinted moves or halfway through it."""
    game = Game.new(variant, number)
    while len(game.moves) < 100 and (hint := solver.hint(game.tableau.view(), effort=100)):
        game = game.play(hint.move)
    halfway = game
    for _ in range(len(game.moves) // 2):
        halfway = halfway.undo()
    needs = {"game": halfway.to_code(), "start": game.restart().to_code(), "played": 0, "id": 0}
    needs["move"] = str(halfway.undone[0])
    for name, method in METHODS.items():
        keys = {*method.required.split(), *{"game"}.intersection(method.optional.split())}
        params = {key: needs[key] for key in keys}
        if name in ("review", "way_back", "point_of_no_return"):
            params["game"] = game.to_code()
        yield name, {"variant": variant.name, "winnable": True} if name == "new" else params


def time_defaults(names):
    """A review is asked for until it is whole. `new` looks for a deal that can be won."""
    for name in names:
        slowest = dict.fromkeys(METHODS, 0.0)
        for number in DEALS:
            for method, params in default_calls(VARIANTS[name], number):
                began = time.process_time()
                while True:
                    call = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
                    response = handle(call)
                    if "error" in response:
                        print(f"{name} {number}, {method}: {response['error']['message']}")
                    if method != "review" or response["result"]["next"] is None:
                        break
                    params["start"] = response["result"]["next"]
                slowest[method] = max(slowest[method], time.process_time() - began)
        slow = [f"{method} {cost:.2f} s" for method, cost in slowest.items() if cost >= 0.05]
        print(f"{name}, the slowest of {len(DEALS)} deals, if 0.05 s or more: {', '.join(slow)}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["defaults"]:
        time_defaults(sys.argv[2:] or VARIANTS)
    else:
        time_moves()
        time_cancels()
