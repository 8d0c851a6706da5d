"""Agreement with games recorded from PySolFC, and with worked corners of the rules."""

import json

import attrs
import pytest
from support import REFERENCE

from scorpion import VARIANTS, Tableau

PLAYOUTS = [json.loads(line) for line in (REFERENCE / "playouts.jsonl").read_text().splitlines()]
CASES = json.loads((REFERENCE / "cases.json").read_text())


def listed(moves):
    return " ".join(sorted(map(str, moves)))


@pytest.mark.parametrize("name", VARIANTS)
def test_every_step_of_the_recorded_games(name):
    variant = attrs.evolve(VARIANTS[name], reserve_rule="any-time")
    games = [game for game in PLAYOUTS if game["variant"] == name]
    assert games
    for game in games:
        tableau = variant.deal(int(game["deal"]))
        assert tableau.to_text() == game["start"]
        for step in game["steps"]:
            assert listed(tableau.legal_moves()) == step["legal"]
            tableau = tableau.play(step["play"])
        assert tableau.to_text() == game["end"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_step_of_the_cases(case):
    tableau = Tableau.parse(case["steps"][0]["position"])
    for step in case["steps"]:
        assert tableau.to_text() == step["position"]
        for position in (tableau, tableau.view()):
            assert position.status.value == step["status"]
            assert listed(position.legal_moves()) == step["legal"]
            assert listed(position.progress_moves()) == step["progress"]
        if step["play"]:
            tableau = tableau.play(step["play"])
