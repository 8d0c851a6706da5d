"""Speed and size of the rules, each against a baseline in the same run.

python tests/benchmarks/core.py    (needs the `chess` package)
"""

import compileall
import pickle
import random
import statistics
import subprocess
import sys
import time
import tracemalloc

import attrs
import chess

import scorpion
from scorpion import (
    HOW_THEY_RUN,
    SCORPION,
    SCORPION_HEAD,
    SPIDER,
    SPIDERETTE,
    YUKON,
    Column,
    Game,
    Move,
    Rank,
    Tableau,
)

ROUNDS = 7


def timed(function, *arguments):
    started = time.process_time()
    result = function(*arguments)
    return time.process_time() - started, result


def scorpion_steps(starts):
    choose, steps = random.Random(1).choice, 0
    for tableau in starts:
        for _ in range(100):  # a King could hop between empty columns for ever
            moves = tableau.legal_moves()
            if not moves:
                break
            tableau = tableau.play(choose(moves))
            steps += 1
    return steps


def chess_steps(boards):
    choose, steps = random.Random(1).choice, 0
    for board in boards:
        for _ in range(100):
            moves = list(board.legal_moves)
            if not moves:
                break
            board.push(choose(moves))
            steps += 1
    return steps


def rate(play, starts):
    seconds, steps = timed(play, starts)
    return steps / seconds


def step_rates():
    lambdas = attrs.evolve(
        SCORPION,
        build_rule=lambda card, onto: SCORPION.build_rule(card, onto),
        fill_rule=lambda card: card.rank is Rank.KING,
    )
    deals = [SCORPION.deal(number) for number in range(1, 2001)]
    house_deals = [lambdas.deal(number) for number in range(1, 2001)]
    rounds = [
        (
            rate(scorpion_steps, deals),
            rate(chess_steps, [chess.Board() for _ in range(80)]),
            rate(scorpion_steps, house_deals),
        )
        for _ in range(ROUNDS)
    ]
    ours, theirs, house = (statistics.median(column) for column in zip(*rounds, strict=True))
    print(f"steps a second: {ours:,.0f}; python-chess {theirs:,.0f}; ratio {ours / theirs:.1f}")
    print(f"with lambdas for rules: {house / ours:.2f} of Scorpion's speed")


def new_field_rates():
    """One deck, under the fields that Scorpion does not use."""
    by_suit = SCORPION.build_rule
    everything = SCORPION.replace(
        name="all four fields", carry_rule=by_suit, run_rule=by_suit, cells=2, deal_size=1
    )
    locked = SCORPION.replace(name="a locked card", lift_rule=lambda card, n: str(card) != "9H")
    variants = [SCORPION, SCORPION_HEAD, HOW_THEY_RUN, SPIDERETTE, YUKON, everything, locked]
    deals = [[variant.deal(number) for number in range(1, 301)] for variant in variants]
    rounds = [[rate(scorpion_steps, starts) for starts in deals] for _ in range(ROUNDS)]
    ours, *others = (statistics.median(column) for column in zip(*rounds, strict=True))
    for variant, speed in zip(variants[1:], others, strict=True):
        print(f"{variant.name}: {speed / ours:.2f} of Scorpion's speed")


def route_times():
    """Long sequences of mixed suits in Spider, with empty columns and cards to rest them on."""
    rng, times = random.Random(1), []
    for _ in range(2000):
        left = rng.sample(SPIDER.cards, len(SPIDER.cards))
        king, *sequence = (next(c for c in left if c.rank is rank) for rank in reversed(Rank))
        left = [card for card in left if card not in (king, *sequence)]
        tops = [[left.pop()] * (n >= spaces) for spaces in [rng.randrange(9)] for n in range(8)]
        table = Tableau(SPIDER, [Column((), p) for p in (sequence, [king], *tops)], partial=True)
        move = Move(sequence[0], 1)
        times.append(min(timed(table.route, move)[0] for _ in range(2)))
    step = 1 / rate(scorpion_steps, [SPIDER.deal(number) for number in range(1, 101)])
    middle, worst = statistics.median(times), max(times)
    print(f"route: median {middle:.4f} s, worst {worst:.4f} s, or {worst / step:.0f} steps")


def position_sizes():
    played = SCORPION.deal(1)
    for name, make in [("dealt", SCORPION.deal), ("played", lambda _: played.play("5S>7"))]:
        make(1)
        tracemalloc.start()
        kept = [make(number) for number in range(1, 5001)]
        print(f"bytes for a {name} position: {tracemalloc.get_traced_memory()[0] / len(kept):.0f}")
        tracemalloc.stop()


def import_time(module):
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def import_times():
    compileall.compile_dir(scorpion.__path__[0], quiet=1)  # as an install does
    rounds = [(import_time("scorpion"), import_time("attrs")) for _ in range(3 * ROUNDS)]
    ours, theirs = (statistics.median(column) for column in zip(*rounds, strict=True))
    print(f"import: {ours * 1e3:.0f} ms; attrs {theirs * 1e3:.0f} ms; ratio {ours / theirs:.2f}")


def long_game(length):
    game = Game(Tableau.parse("1: KS\n2:", partial=True))
    for _ in range(length):
        game = game.play(game.tableau.legal_moves()[0])
    assert Game.from_json(game.to_json()) == game == pickle.loads(pickle.dumps(game))


def long_games():
    short, long = (min(timed(long_game, n)[0] for _ in range(3)) for n in (10_000, 100_000))
    print(f"100,000 moves: {long:.1f} s; 10,000 moves {short:.2f} s; ratio {long / short:.1f}")


if __name__ == "__main__":
    step_rates()
    new_field_rates()
    route_times()
    position_sizes()
    import_times()
    long_games()
