"""The game in the terminal."""

import json
import re
from itertools import cycle
from pathlib import Path

import pytest
from support import COLUMN_RULES

from scorpion import SCORPION, SPIDERETTE, VARIANTS, Game, Language
from scorpion._text.localised_moves import notation
from scorpion.solver import solve

SCORPION_HEAD_1 = """
    2D>4 9C>6 8C>6 7D>1 6D>1 5H>3 TD>1 2S>5 KC>2 8H>3 AH>3 2H>4 TS>cell JD>6 6S>cell 7S>7
    4C>cell KS>1 QS>1 8S>4 3S>7 5C>cell 9D>6 4S>5 JH>7 8D>6 9H>5 6S>4 5S>4 4D>5 2C>4 3D>5 TH>7
    3H>4 QD>5 KD>3 AD>5 7H>7 6H>7 5C>4 4C>4 KH>6 4H>7 AS>cell QH>6 JS>1 QC>2 7C>3 TS>1 9S>1 JC>2
    TC>2 5D>3 6C>2 3C>2 AS>1 AC>2
"""
SPIDERETTE_4 = """
    QS>1 reserve 3C>2 6C>7 5H>7 9D>6 AC>3 2C>2 8D>6 JS>1 TC>1 QH>4 3D>5 4D>7 4C>5 5C>3 reserve
    2H>1 JC>7 9D>5 TH>4 TD>7 QH>5 5S>4 7S>7 4H>4 6D>7 5C>7 8C>3 reserve 8S>5 8C>7 2D>3 6H>2 7H>7
    3S>4 QC>1 2D>4 JD>1 8S>2 KH>3 8S>3 7H>3 5D>3 KD>2 9C>5 5C>6 5D>7 7H>5 5C>5 6D>6 7S>3 6D>3
    TD>1 JC>6 JD>7 JC>1 QD>2 2D>7 4D>3 5C>6 reserve 3S>2 4H>7 4S>4 7D>2 6D>2 5H>5 5C>7 KC>2 3H>5
    7H>6 9C>1 7C>1 TC>2 7H>7 8H>2 AS>2 9S>5 2S>4 TS>1 AS>4 AH>2 8S>5 8H>3 5S>7 6S>5 9S>1
"""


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


def typed_out(line):
    return "\n".join(move.replace(">", " ") for move in line.split())


def test_scorpion_head_is_played_to_a_win(cli):
    said = cli("play 1 --variant scorpion-head", typed_out(SCORPION_HEAD_1))
    assert "\nCells: 10♠   6♠   4♣   5♣\n" in said
    assert said.endswith("Cells:   -    -    -    -\nThe game is won\n")


def test_spiderette_is_played_to_a_win_from_a_file_of_rules(cli):
    by_rows = SPIDERETTE.replace(deal_order=None)
    Path("spiderette.json").write_text(json.dumps(by_rows.to_dict()))
    said = cli("play 4 --variant spiderette.json", typed_out(SPIDERETTE_4) + "\nsave won.json")
    assert [*dict.fromkeys(re.findall("deals left: (.)", said))] == [*"4321"]
    assert re.search(r"(\nRemoved:  K.*A.){4}\nThe game is won\n", said)
    Path("spiderette.json").unlink()
    assert cli("show won.json").endswith("The game is won\n")


@pytest.mark.parametrize("typed", ["5♠ 7", "spar 5", "\ufeffspar 5 på spar 6\r"])
def test_piped_moves_are_utf_8_whatever_the_locale(cli, typed):
    *_, last = cli("play 1 --json", typed + "\n").splitlines()
    assert json.loads(last)["view"] == SCORPION.deal(1).play("5S>7").view().to_dict()


def test_a_refusal_is_in_the_players_language(cli):
    assert messages(cli("play 1 --json --language nb", "reserve"))[1].startswith("Reserven venter")


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize(
    "name", ["scorpion", "triple-scorpion", "scorpion-head", "farmers-wife", "spider", "yukon"]
)
def test_help_has_the_rules_and_moves_of_this_variant_in_80_columns(cli, name, language):
    said = cli(f"play 1 --variant {name} --language {language}", "help")
    assert VARIANTS[name].describe_rules(language) in " ".join(said.split())
    assert ("5S cell" in said) == (name == "scorpion-head")
    assert (", reserve " in said) == (name in ("scorpion", "spider"))
    assert bool(re.search("5S (foundation|grunnbunke)", said)) == (name == "yukon")
    assert max(map(len, said.splitlines())) <= 80


def test_a_picked_deal_is_named(cli):
    assert "This is deal 5." in cli("play 1 --winnable")
    said = cli("play --save g.json")
    assert f"This is deal {Game.from_json(Path('g.json').read_text()).deal_number}." in said


def test_the_example_of_a_move_has_a_card_of_the_pack(cli):
    assert "Type a move: 6C>1, reserve or a card alone" in cli("play 1 --variant little-scorpion")


@pytest.mark.parametrize(("name", "language"), [*zip(list(VARIANTS)[-7:], cycle(Language))])
def test_each_relative_takes_the_moves_that_it_prints(cli, name, language):
    game, typed = Game.new(VARIANTS[name], 3).autoplay(), []
    while len(typed) < 30 and (moves := game.tableau.progress_moves()):
        game = game.play(moves[-1]).autoplay()
        typed.append(notation(moves[-1], language))
    cli(f"play 3 --variant {name} --language {language} --save game.json", "\n".join(typed))
    assert len(typed) > 3 and Game.from_json(Path("game.json").read_text()) == game


def test_locks_are_told_under_the_table(cli):
    game = Game.new(COLUMN_RULES["frozen-column"], 3)
    said = " ".join(cli(f"play {game.to_code()}").split())
    assert "cannot be picked up: seven of diamonds, seven of hearts," in said
    assert "Column 6 takes no card." in said


def test_a_sequence_goes_by_a_supermove_and_the_player_is_told_how(cli):
    Path("spider.txt").write_text("Spider\npartial: yes\n1: [KD] 9S 8H\n2: TC\n3:")
    assert "3 moves: 8H>3 9S>2 8H>2" in cli("play spider.txt --save game.json", "9S 2")
    assert len(Game.from_json(Path("game.json").read_text()).moves) == 3
