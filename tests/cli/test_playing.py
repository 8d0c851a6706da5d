"""The game in the terminal."""

import json
from pathlib import Path

import pytest

from scorpion import SCORPION, VARIANTS, Game
from scorpion.solver import solve


def messages(output):
    return [json.loads(line)["message"] for line in output.splitlines()]


def test_play_to_a_win_with_undo_a_hint_and_a_save(cli):
    moves = [str(move) for move in solve(SCORPION.deal(5)).moves]
    said = cli(
        "play 5",
        "\n".join(["undo", "5S 1", "xyzzy", "hint", "finish", *moves[:3], "undo", "save g.json"]),
    )
    for expected in ("no move to undo", "goes only on the 6♠", "not a move", "Move the", "Saved"):
        assert expected in said
    assert Game.from_json(Path("g.json").read_text()) == Game(
        SCORPION.deal(5), moves[:2], moves[2:3], 5
    )
    assert "The game is won" in cli(
        "play g.json", "\n".join(["redo", *moves[3:-1], "finish", "save", "quit"])
    )
    assert json.loads(cli("show g.json --json"))["score"] == 100


@pytest.mark.parametrize("typed", ["5♠ 7", "spar 5", "\ufeffspar 5 på spar 6\r"])
def test_piped_moves_are_utf_8_whatever_the_locale(cli, typed):
    *_, last = cli("play 1 --json", typed + "\n").splitlines()
    assert json.loads(last) == {
        "view": SCORPION.deal(1).play("5S>7").view().to_dict(),
        "message": "",
    }


def test_a_refusal_is_in_the_players_language(cli):
    assert messages(cli("play 1 --json --language nb", "reserve"))[1].startswith("Reserven venter")


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("name", ["scorpion", "triple-scorpion", "scorpion-head", "farmers-wife"])
def test_help_has_the_rules_and_moves_of_this_variant_in_80_columns(cli, name, language):
    said = cli(f"play 1 --variant {name} --language {language}", "help")
    assert VARIANTS[name].describe_rules(language) in " ".join(said.split())
    assert ("5S cell" in said) == (name == "scorpion-head")
    assert (", reserve " in said) == (name == "scorpion")
    assert max(map(len, said.splitlines())) <= 80


def test_a_picked_deal_is_named(cli):
    assert "This is deal 5." in cli("play 1 --winnable")
    said = cli("play --save g.json")
    assert f"This is deal {Game.from_json(Path('g.json').read_text()).deal_number}." in said
