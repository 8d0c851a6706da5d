"""Fit the planner's weights by self-play, and write them into solver/_coach/counts.py.

python tests/benchmarks/fit_weights.py [KIND ...]

Each kind of rules starts from the same rough guess. In each round the planner plays numbered deals,
and the weights are fitted afresh to the last few rounds, as a logistic model of winning. Nothing is
random, and it uses deals below 20,000. Keep new weights only if hints.py shows that they win more.
"""

import re
import sys
from functools import reduce
from itertools import count, cycle, islice
from pathlib import Path

import numpy as np
from scorpion.solver._coach.counts import KINDS, WEIGHTS, Scorer, kind_of

from scorpion import VARIANTS
from scorpion._engine.hidden import conceal
from scorpion._position.tableau_and_view import state_of
from scorpion._variant.variant import engine_of
from scorpion.solver._coach import counts as source_module
from scorpion.solver._coach.planner import Planner
from scorpion.solver._proofs.pruner import Pruner
from scorpion.solver._stop import NEVER

#: For each kind, the rules that it plays in turn, and how many games make a round.
TRAINING = {
    "scorpion": (["scorpion", "scorpion-ii", "scorpion", "three-blind-mice"], 900),
    "wasp": (["wasp", "wasp", "wasp", "wasp-ii"], 600),
    "cells": (["scorpion-head", "scorpion-head", "how-they-run"], 240),
    "several places": (["scorpion-two-suits", "scorpion-tail", "double-scorpion"], 210),
    "spider": (["spider-one-suit", "spider-two-suits"], 100),
    "yukon": (["yukon"], 300),
}
#: Every seventh game has these options, so that the weights also know when to deal early.
OPTIONS = {"reserve_rule": "any-time", "completed_runs": "remove"}
#: The fit starts here, and a weight stays near this unless the games speak against it.
FIRST_GUESS = {
    "empty columns": 0.5,
    "face-down cards": -0.1,
    "cards on a stranger": -0.1,
    "cards that build but make no run": -0.05,
    "places that their card carries": -0.2,
    "a deal now": -0.5,
    "free cells": 0.3,
}
ROUNDS, ROUNDS_KEPT = 8, 5
EFFORT, TABLES_PER_PLAN = 1680, 60
#: A plan's target is this share of the next one's target, and the rest is the next one's score.
#: That is TD(λ), which learns from far fewer games than the results alone would need.
LAMBDA = 0.7
RIDGE = 5


def play(variant, number, weights):
    """The counts at the end of each plan, and whether the game was won."""
    engine, table = engine_of(variant), state_of(variant.deal(number))
    planner, counts = Planner(Pruner(engine), EFFORT, NEVER, weights), []
    while not engine.is_won(table):
        view = conceal(engine, table)
        plans = planner.plans(view, TABLES_PER_PLAN)
        if not plans or engine.standing(plans[0].end) <= engine.standing(view):
            break
        if view != table:
            counts.append(Scorer(planner.pruner.traits, view).counts(plans[0].end))
        table = reduce(engine.play, plans[0].line, table)
    return counts, engine.is_won(table)


def fit(games, weights):
    """A few steps of Newton's method, with the targets worked out anew for each."""
    counts = np.array([row for rows, _ in games for row in rows], dtype=float)
    guess = np.array([FIRST_GUESS.get(name, 0.0) for name in WEIGHTS])
    ridge = np.array([0.01 if name == "a constant" else RIDGE for name in WEIGHTS])
    for _ in range(5):
        chances = 1 / (1 + np.exp(-counts @ weights))
        targets, index = np.empty_like(chances), len(chances)
        for rows, won in reversed(games):
            target = float(won)
            for _ in rows:
                index -= 1
                targets[index] = target
                target = LAMBDA * target + (1 - LAMBDA) * chances[index]
        spread = np.maximum(chances * (1 - chances), 0.003)
        slope = counts.T @ (targets - chances) - ridge * (weights - guess)
        change = np.linalg.solve(counts.T * spread @ counts + np.diag(ridge), slope)
        weights = weights + change / max(1, np.abs(change[:-1]).max())
    return weights.round(2)  # so that no machine's last digits can change the next round


def train(kind):
    names, size = TRAINING[kind]
    variants = [VARIANTS[name] for name in names] * 7
    variants[::7] = [
        v if kind in ("spider", "yukon") else v.replace(**OPTIONS) for v in variants[::7]
    ]
    assert {kind_of(Pruner(engine_of(variant)).traits) for variant in variants} == {kind}
    deals = zip(cycle(variants), count(1))
    weights, games = np.array([FIRST_GUESS.get(name, 0.0) for name in WEIGHTS]), []
    for _ in range(ROUNDS):
        played = [play(variant, n, weights.tolist()) for variant, n in islice(deals, size)]
        games = (games + played)[-ROUNDS_KEPT * size :]
        weights = fit(games, weights)
        print(f"{kind}: won {sum(won for _, won in played)} of {size}", flush=True)
    return weights.tolist()


def write(kind, weights):
    path = Path(source_module.__file__)
    source = path.read_text(encoding="utf-8")
    for name, weight in zip(WEIGHTS, weights, strict=True):
        found = re.search(rf'"{re.escape(name)}": \((.*)\)', source)
        row = found[1].split(", ")
        row[KINDS.index(kind)] = f"{weight + 0.0:.2f}"
        source = source[: found.start(1)] + ", ".join(row) + source[found.end(1) :]
    path.write_text(source, encoding="utf-8")


if __name__ == "__main__":
    for kind in sys.argv[1:] or KINDS:
        write(kind, train(kind))
