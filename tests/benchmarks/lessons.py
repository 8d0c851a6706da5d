"""The size of a whole game's HTML, and the time that three puzzles take, in each variant."""

import itertools
import time

from scorpion import SCORPION, VARIANTS, Game
from scorpion.lessons import Lesson, puzzles
from scorpion.solver import solve

GAMES = 5
STARTS = (10_001, 20_001)


def cpu_seconds(work):
    start = time.process_time()
    list(work)
    return time.process_time() - start


def three_puzzles(variant, start):
    """The seconds spent, and how many puzzles were found before the search gave up."""
    began = time.process_time()
    count = len([*itertools.islice(puzzles(variant, start), 3)])
    return time.process_time() - began, count


def largest_game(variant):
    """The moves and the bytes of the largest of the first games that the solver wins."""
    deals = map(variant.deal, itertools.count(1))
    won = (Game(deal, win) for deal in deals if (win := solve(deal, budget=5000).moves))
    sizes = [
        (len(Lesson.from_game(game).to_html().encode()), len(game.moves))
        for game in itertools.islice(won, GAMES)
    ]
    return max(sizes)[::-1]


if __name__ == "__main__":
    baseline = cpu_seconds(solve(SCORPION.deal(number)) for number in range(1, 1001))
    print(f"baseline: solving 1,000 deals of Scorpion takes {baseline:.2f} s")
    for name, variant in VARIANTS.items():
        moves, size = largest_game(variant)
        times, counts = zip(*(three_puzzles(variant, start) for start in STARTS), strict=True)
        print(
            f"{name:20} {size / 1000:4.0f} KB for {moves:3} moves; {counts} puzzles in "
            f"{min(times):.1f} to {max(times):.1f} s ({max(times) / baseline:.1f} baselines)",
            flush=True,
        )
