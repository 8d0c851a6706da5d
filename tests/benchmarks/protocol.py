"""What a `play` costs through the protocol, which replays the game. The baseline is `Game.play`.

Then how long a Node client waits for a move after it cancels a search, beside the same move with no
search to cancel.

python tests/benchmarks/protocol.py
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

from scorpion import SCORPION_HEAD, SPIDER, SPIDER_TWO_SUITS, TRIPLE_SCORPION, WASP, YUKON, Game
from scorpion.rpc import handle, serve_streams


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


if __name__ == "__main__":
    time_moves()
    time_cancels()
