"""What a `play` costs through the protocol, which replays the game. The baseline is `Game.play`.

python tests/benchmarks/protocol.py
"""

import io
import json
import random
import time
import timeit
from functools import partial

from scorpion import SCORPION_TWO_SUITS, TRIPLE_SCORPION, WASP, Game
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


def main():
    for variant in (WASP, SCORPION_TWO_SUITS, TRIPLE_SCORPION):
        for length in (100, 1000):
            game = long_game(variant, length)
            move = str(game.tableau.legal_moves()[0])
            params = {"game": game.to_code(), "move": move}
            call = {"jsonrpc": "2.0", "id": 1, "method": "play", "params": params}
            assert handle(call)["result"]["played"] == length + 1
            step = seconds(partial(game.play, move), 1000)
            whole = seconds(partial(serve, json.dumps(call).encode()), 10)
            reading = seconds(partial(Game.from_code, params["game"]), 10)
            writing = seconds(game.to_code, 10)
            print(
                f"{variant.name}, {length} moves: {whole * 1e3:.1f} ms, or {whole / step:.0f} "
                f"times Game.play at {step * 1e6:.0f} µs; reading the code takes "
                f"{reading * 1e3:.1f} ms and writing it {writing * 1e3:.1f} ms"
            )


if __name__ == "__main__":
    main()
