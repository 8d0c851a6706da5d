"""Fit the planner's weights by self-play, and write them into solver/_families.py.

python tests/benchmarks/fit_weights.py FAMILY ...

A family with chain features starts from a rough guess. In each round the planner plays numbered
deals, and the weights are fitted afresh to the last few rounds, as a logistic model of winning.

LIKE_SPIDER wins too seldom for that. It starts from its present weights, plays each deal with a
random change to them and with the opposite change, and steps towards the one that got further.
That takes about eight hours. Its present weights came from these same steps, run in a C copy of
the planner's search that is not kept.

It uses deals below 20,000, and repeats exactly. Keep new weights only if hints.py shows that they
win more, and then fit the chance again with chance.py.
"""

import re
import sys
import textwrap
from functools import reduce
from itertools import count, cycle, islice
from pathlib import Path

import numpy as np

from scorpion import VARIANTS
from scorpion._engine.hidden import conceal
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver import _families
from scorpion.solver._coach.lookahead import Lookahead
from scorpion.solver._coach.planner import Planner
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._stop import NEVER

#: For each family, the rules that it plays in turn, and how many games make a round.
TRAINING = {
    "LIKE_SCORPION": (["scorpion", "scorpion-ii", "scorpion", "three-blind-mice"], 900),
    "LIKE_WASP": (["wasp", "wasp", "wasp", "wasp-ii"], 600),
    "WITH_CELLS": (["scorpion-head", "scorpion-head", "how-they-run"], 240),
    "WITH_SEVERAL_PARENTS": (["scorpion-two-suits", "scorpion-tail", "double-scorpion"], 210),
    "LIKE_YUKON": (["yukon"], 300),
    "LIKE_SPIDER": (["spider", "spider-two-suits", "spiderette"] * 2 + ["spider-one-suit"], 5000),
}
#: Every seventh game has these options, so that the weights also know when to deal early.
OPTIONS = {"reserve_rule": "any-time", "completed_runs": "remove"}
#: The fit starts here, and a weight stays near this unless the games speak against it.
FIRST_GUESS = {
    "empty_columns": 0.5,
    "face_down": -0.1,
    "strangers": -0.1,
    "mixed_pairs": -0.05,
    "carried_parents": -0.2,
    "deals_now": -0.5,
    "free_cells": 0.3,
}
ROUNDS, ROUNDS_KEPT = 8, 5
EFFORT, TABLES_PER_PLAN = 1680, 60
#: A plan's target is this share of the next one's target, and the rest is the next one's score.
#: That is TD(λ), which learns from far fewer games than the results alone would need.
LAMBDA = 0.7
RIDGE = 5
#: For LIKE_SPIDER: the tables in a plan; the size of a trial change, as a share of 0.5 plus half
#: the weight; and the share of that change which a whole win earns.
TABLES_PER_DEEP_PLAN, TRIAL, STEP = 500, 0.25, 0.04


def play(variant, number, weights, tables=TABLES_PER_PLAN):
    """The features at the end of each plan, and the last table."""
    engine, table = engine_of(variant), state_of(variant.deal(number))
    pruner, rows = Pruner(engine), []
    family = _families.family_of(pruner.traits)._replace(weights=weights)
    planner = Planner(pruner, EFFORT, NEVER, Lookahead(pruner, family, NEVER))
    while not engine.is_won(table):
        view = conceal(engine, table)
        plans = planner.plans(view, tables)
        if not plans or engine.standing(plans[0].end) <= engine.standing(view):
            break
        if view != table:
            features = planner.lookahead.evaluation(view).features(plans[0].end)
            rows.append([features[name] for name in weights])
        table = reduce(engine.play, plans[0].line, table)
    return rows, table


def fit(games, named):
    """A few steps of Newton's method, with the targets worked out anew for each."""
    features = np.array([row for rows, _ in games for row in rows], dtype=float)
    weights = np.array(list(named.values()))
    guess = np.array([FIRST_GUESS.get(name, 0.0) for name in named])
    ridge = np.array([0.01 if name == "constant" else RIDGE for name in named])
    for _ in range(5):
        chances = 1 / (1 + np.exp(-features @ weights))
        targets, index = np.empty_like(chances), len(chances)
        for rows, won in reversed(games):
            target = float(won)
            for _ in rows:
                index -= 1
                targets[index] = target
                target = LAMBDA * target + (1 - LAMBDA) * chances[index]
        spread = np.maximum(chances * (1 - chances), 0.003)
        slope = features.T @ (targets - chances) - ridge * (weights - guess)
        change = np.linalg.solve(features.T * spread @ features + np.diag(ridge), slope)
        weights = weights + change / max(1, np.abs(change[:-1]).max())
    # Rounded, so that no machine's last digits can change the next round.
    return dict(zip(named, weights.round(2).tolist(), strict=True))


def fit_as_a_model(family, variants, size):
    variants *= 7
    variants[::7] = [v if v.foundations else v.replace(**OPTIONS) for v in variants[::7]]
    deals, games = zip(cycle(variants), count(1)), []
    weights = {name: FIRST_GUESS.get(name, 0.0) for name in family.weights}
    for _ in range(ROUNDS):
        ends = [(v, *play(v, number, weights)) for v, number in islice(deals, size)]
        played = [(rows, engine_of(variant).is_won(end)) for variant, rows, end in ends]
        games = (games + played)[-ROUNDS_KEPT * size :]
        weights = fit(games, weights)
        print(f"won {sum(won for _, won in played)} of {size}", flush=True)
    return weights


def fit_by_trials(family, variants, size):
    """An evolution strategy. The answer is the mean of the weights over the second half."""

    def reward(variant, number, trial):
        named = dict(zip(family.weights, trial.tolist(), strict=True))
        engine, end = engine_of(variant), play(variant, number, named, TABLES_PER_DEEP_PLAN)[1]
        turned = 1 - sum(map(len, end.down)) / sum(engine.face_down)
        removed = sum(map(len, end.removed)) / len(engine.cards)
        return engine.is_won(end) + 0.6 * turned**2 + 0.3 * removed

    weights, rng = np.array(list(family.weights.values())), np.random.default_rng(1)
    sizes, history = TRIAL * (0.5 + np.abs(weights) / 2), []
    for variant, number in islice(zip(cycle(variants), cycle(range(1, 20_000))), ROUNDS * size):
        change = sizes * rng.standard_normal(len(weights))
        lead = reward(variant, number, weights + change) - reward(variant, number, weights - change)
        history.append(weights := weights + STEP * lead * change)
    mean = np.mean(history[len(history) // 2 :], axis=0)
    return dict(zip(family.weights, mean.tolist(), strict=True))


def write(name, weights):
    path, indent = Path(_families.__file__), " " * 8
    text = " ".join(f"{feature}={weight + 0.0:.2f}," for feature, weight in weights.items())
    lines = textwrap.fill(text, 100, initial_indent=indent, subsequent_indent=indent)
    pattern = rf"(?<={name} = Family\(\n    weights=_named\(\n)[^)]*(?=\n    \))"
    path.write_text(re.sub(pattern, lines, path.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        family, (names, size) = getattr(_families, name), TRAINING[name]
        train = fit_by_trials if family.by_groups else fit_as_a_model
        write(name, train(family, [VARIANTS[each] for each in names], size))
