"""What a player wins who only follows hints, in all and by the deal's grade.

python tests/benchmarks/hints.py VARIANT FIRST LAST [EFFORT]

The baseline is the same player at effort 1, who takes the move that looks best at a glance.
Only the winnable deals are played, since the rest are lost whatever the hints say.
"""

import statistics
import sys
import time

from scorpion import VARIANTS, Game, Status
from scorpion.solver import DEFAULT_EFFORT, Difficulty, Tally, Verdict, grade, hint, survey


def follow_hints(variant, number, **options):
    """The game at its end, and the CPU time of each hint."""
    game, times = Game.new(variant, number), []
    while game.tableau.status is Status.PLAYING:
        started = time.process_time()
        found = hint(game.tableau.view(), **options)
        times.append(time.process_time() - started)
        if not found:
            break
        game = game.play(found.move)
    return game, times


def winnable_numbers(variant, first, last):
    results = survey(variant, range(int(first), int(last) + 1))
    return [result.number for result in results if result.verdict is Verdict.WINNABLE]


def share_won(games):
    wins = sum(game.tableau.status is Status.WON for game in games)
    low, high = Tally(wins, len(games) - wins).interval()
    return f"won {wins} of {len(games)}, {wins / max(1, len(games)):.1%} ({low:.1%} to {high:.1%})"


def main(name, first, last, effort=DEFAULT_EFFORT):
    variant = VARIANTS[name]
    numbers = winnable_numbers(variant, first, last)
    for tried in (1, int(effort)):
        games, times = zip(*(follow_hints(variant, n, effort=tried) for n in numbers), strict=True)
        times = [seconds for each in times for seconds in each]
        stranded = sum(game.tableau.status is Status.PLAYING for game in games)
        print(
            f"{name}, effort {tried}: {share_won(games)}; {stranded} left without a hint; "
            f"median {statistics.median(times):.3f} s, worst {max(times):.2f} s",
            flush=True,
        )
    grades = [grade(game.start).difficulty for game in games]
    for difficulty in Difficulty:
        graded = [game for game, its in zip(games, grades, strict=True) if its is difficulty]
        print(f"  {difficulty}: {share_won(graded)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
