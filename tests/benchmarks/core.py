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
from scorpion import SCORPION, VARIANTS, Card, Column, Game, Rank, Tableau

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


def stuck_with_three_decks(suits):
    """Two 5s of each suit hop between its three 6s, and nothing else moves: 6 positions a suit."""
    variant = VARIANTS["triple-scorpion"]
    tops = [
        [f"6{suit}#{deck}"] + [f"5{suit}#{deck}"] * (deck < 3 and suit in suits)
        for suit in "CDHS"
        for deck in (1, 2, 3)
    ]
    used = {Card.parse(text) for top in tops for text in top}
    rest = [card for card in reversed(variant.cards) if card not in used]
    hidden = [card for card in rest if card.rank in (Rank.FIVE, Rank.FOUR)]
    shown = [card for card in rest if card not in hidden]
    columns = [Column((), shown[n * 9 : n * 9 + 9] + top) for n, top in enumerate(tops)]
    return Tableau(variant, [*columns, Column(hidden, shown[108:])])


def status_times():
    positions = [stuck_with_three_decks("CDHS"[:count]) for count in (2, 3, 4)]
    deal = positions[0].variant.deal(1)
    step = timed(lambda: [deal.play(deal.legal_moves()[0]) for _ in range(1000)])[0] / 1000
    for bound in (50, 200, 1000, 10_000):
        seconds = max(
            min(timed(stuck._engine.is_lost, stuck._state, bound)[0] for _ in range(ROUNDS))
            for stuck in positions
        )
        print(f"status, bound {bound}: {seconds * 1e3:.1f} ms, or {seconds / step:.0f} steps")


if __name__ == "__main__":
    step_rates()
    position_sizes()
    import_times()
    long_games()
    status_times()
