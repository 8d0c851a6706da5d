"""Agreement with games recorded from PySolFC, and with worked corners of the rules."""

import json

import pytest
from support import COLUMN_RULES, REFERENCE

from scorpion import VARIANTS, Tableau

PLAYOUTS = [
    json.loads(line)
    for name in ("playouts.jsonl", "playouts-family.jsonl", "playouts-relatives.jsonl")
    for line in (REFERENCE / name).read_text().splitlines()
]
DEALT_ALIKE = [name for name in VARIANTS if "suit" not in name and "little" not in name]
CASES = [
    case
    for name in ("cases.json", "cases-foundations.json")
    for case in json.loads((REFERENCE / name).read_text())
]


def listed(moves):
    return " ".join(sorted(map(str, moves)))


@pytest.mark.parametrize("name", DEALT_ALIKE)
def test_every_step_of_the_recorded_games(name):
    games = [game for game in PLAYOUTS if game["variant"] == name]
    assert games
    for game in games:
        tableau = Tableau.parse(game["start"])
        assert tableau == tableau.variant.deal(int(game["deal"]))
        assert tableau.variant.name == name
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


@pytest.mark.parametrize("name", COLUMN_RULES)
def test_every_step_of_the_games_with_rules_that_know_the_column(name):
    lines = (REFERENCE / "playouts-columns.jsonl").read_text().splitlines()
    games = [game for game in map(json.loads, lines) if game["variant"] == name]
    assert games
    for game in games:
        tableau = COLUMN_RULES[name].deal(int(game["deal"]))
        assert tableau.to_text() == game["start"]
        for step in game["steps"]:
            assert listed(tableau.legal_moves()) == step["legal"]
            assert listed(tableau.progress_moves()) == step["progress"]
            tableau = tableau.play(step["play"])
        assert (tableau.to_text(), tableau.status) == (game["end"], game["status"])
