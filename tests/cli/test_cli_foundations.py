"""The terminal plays the safe moves by itself, and takes them back with the player's move."""

import json
from pathlib import Path

import pytest
from support import lesson

from scorpion import YUKON, Game, Language, View

#: The A♦ is safe at once. The A♥ and the 2♥ are not, while a black Ace is out.
START = lesson("1: AS 9H | 2: TC AD | 3: 2H AH 3D | 4: 4S | 5: [AC] KD", YUKON)


@pytest.fixture
def play(cli):
    """Gives the cards on the foundations and the message, for the start and for each line."""
    Path("start.txt").write_text(START.to_text())

    def play(*lines, source="start.txt"):
        turns = map(json.loads, cli(f"play {source} --json", "\n".join(lines)).splitlines())
        return [(home(turn["view"]), turn["message"]) for turn in turns]

    return play


def home(view):
    return " ".join(str(card) for pile in View.from_dict(view).foundations for card in pile)


def test_safe_moves_are_played_and_told_and_a_two_waits(play):
    start, moved = play("3D 4")
    assert start[0] == "AD" and start[1].endswith("for you: A♦")
    assert moved == ("AD AH", "Sent to the foundations for you: A♥")


@pytest.mark.parametrize("typed", ["2H home", "2h foundation", "2H>foundation", "2H"])
def test_the_player_sends_a_card_home_that_is_not_safe(play, typed):
    homes = [cards for cards, _ in play("3D 4", typed, "undo")]
    assert homes == ["AD", "AD AH", "AD AH 2H", "AD AH"]


def test_undo_redo_and_restart_go_by_whole_turns(play):
    turns = play("3D 4", "9H 2", "undo", "undo", "undo", "redo", "redo", "redo", "restart")
    homes = "AD|AD AH|AD AH AS|AD AH|AD|AD|AD AH|AD AH AS|AD AH AS|AD"
    assert [cards for cards, _ in turns] == homes.split("|")
    assert turns[5][1] == "There is no move to undo" and turns[8][1] == "There is no move to redo"


def test_a_save_keeps_its_turns(cli, play):
    cli("play start.txt --save game.json")
    assert Game.from_json(Path("game.json").read_text()) == Game(START, ["AD>foundation"])
    play("3D 4", "9H 2", "undo", "save", source="game.json")
    homes = [cards for cards, _ in play("redo", "undo", "undo", source="game.json")]
    assert homes == ["AD AH", "AD AH AS", "AD AH", "AD"]


@pytest.mark.parametrize("language", Language)
def test_the_last_cards_go_home_and_win_in_80_columns(cli, language):
    columns = [" ".join(rank + suit for rank in "KQJT98765432A") for suit in "CDHS"]
    rows = [f"{number}: {cards}" for number, cards in enumerate([*columns, "", "", ""], 1)]
    Path("end.txt").write_text("\n".join(rows))
    said = cli(f"play end.txt --variant yukon --language {language}", "save won.json")
    assert json.loads(cli("show won.json --json"))["status"] == "won"
    assert max(map(len, said.splitlines())) <= 80


def test_the_odds_and_a_review_make_room_for_a_move_to_a_foundation(cli):
    table = lesson("1: AS | 2: 2H | 3: AH", YUKON)
    rows = cli("odds -", table.to_text()).splitlines()[1:5]
    assert "AS>foundation" in "".join(rows) and len(set(map(len, rows))) == 1
    said = cli("review -", Game(table, ["AS>2", "AH>home"]).to_json())
    first, second = (line for line in said.splitlines() if "Fine" in line)
    assert first.index("Fine") == second.index("Fine")
