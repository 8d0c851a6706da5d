"""Fit the weights of `chance` on hinted games, or check its estimates against their results.

python tests/benchmarks/chance.py fit RULES COUNT
python tests/benchmarks/chance.py check RULES COUNT

It fits on deals from 20,001 up, and prints a line for solver/_chance.py. It checks on deals from
50,001 up. Both take every fifth position of a game that is not over. The baseline is the best
constant estimate. A fifth of the scale is judged only if enough games passed through it.

Spider with one suit was fitted on 1,200 games, and with two suits on 2,000. A fit on 1,000 was
10 points off in one fifth, since the positions of one game all share its result.
"""

import sys
from collections import defaultdict
from statistics import fmean

import numpy as np
from hinted_games import hinted_games
from hints import FIRST_DEAL

from scorpion import VARIANTS, Status
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver import DEFAULT_EFFORT, chance
from scorpion.solver._chance import Forecast, Terms
from scorpion.solver._coach.determinization import determinizations
from scorpion.solver._coach.planner import Planner
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._stop import NEVER

FIRST_DEAL_TO_FIT, STEP = 20_001, 5
ENOUGH_GAMES, MOST_POINTS = 50, 8
RIDGE = 0.5


def samples(variant, first, count):
    """Each view, with the number of its game and whether that was won."""
    for number, game in enumerate(hinted_games(variant, first, count)):
        for table in game.positions[number % STEP :: STEP]:
            if table.status is Status.PLAYING:
                yield table.view(), number, game.tableau.status is Status.WON


def fit(variant, count):
    """Logistic regression by Newton's method, on the views that the solver does not take over."""
    engine, rows, wins = engine_of(variant), [], []
    for view, _, won in samples(variant, FIRST_DEAL_TO_FIT, count):
        state, planner = state_of(view), Planner(Pruner(engine), DEFAULT_EFFORT, NEVER)
        if not determinizations(engine, state, 0, b"")[1]:
            plans = planner.best_plans(state)
            rows.append(Forecast(variant, planner).terms(state, plans[0].line if plans else ()))
            wins.append(won)
    terms, weights = np.array(rows, dtype=float), np.zeros(len(Terms._fields))
    for _ in range(25):
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * (chances * (1 - chances)) @ terms + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (wins - chances) - RIDGE * weights)
    print(variant.name, Terms(*weights.round(3).tolist()), flush=True)


def check(variant, count):
    found = [(chance(view), *rest) for view, *rest in samples(variant, FIRST_DEAL, count)]
    fifths = defaultdict(list)
    for row in found:
        fifths[min(4, int(5 * row[0]))].append(row)
    mean = fmean(won for _, _, won in found)
    brier, constant = fmean((each - won) ** 2 for each, _, won in found), mean * (1 - mean)
    print(f"{variant.name}, {count} games: Brier score {brier:.3f}, a constant's {constant:.3f}")
    passes = brier < constant
    for _, rows in sorted(fifths.items()):
        estimates, numbers, wins = zip(*rows, strict=True)
        estimate, won, games = 100 * fmean(estimates), 100 * fmean(wins), len(set(numbers))
        passes &= games < ENOUGH_GAMES or abs(estimate - won) <= MOST_POINTS
        print(f"  estimated {estimate:.1f}%, won {won:.1f}%, in {games} games")
    print("  passes" if passes else "  FAILS", flush=True)


if __name__ == "__main__":
    {"fit": fit, "check": check}[sys.argv[1]](VARIANTS[sys.argv[2]], int(sys.argv[3]))
