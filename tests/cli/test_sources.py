"""Everything that can stand for a game on the command line."""

import json
import random
import sys

import pytest
from support import lesson

from scorpion import HOW_THEY_RUN, SCORPION, SPIDERETTE, WASP, YUKON, Game, Tableau, View
from scorpion._cli import main
from scorpion.solver import hint

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_files_are_read_as_editors_write_them(cli, tmp_path, encoding):
    game = Game.new(WASP, 2)
    position = "Søndag på café\n" + game.start.to_text().replace(" ", "\xa0")
    for text in (position, json.dumps(game.to_dict(), indent=2), game.to_code() + "\n"):
        (tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        assert Tableau.parse(cli("show file --reveal")) == game.start
    (tmp_path / "file").write_bytes(json.dumps(SPIDERETTE.to_dict()).encode(encoding))
    assert cli("show 2 --variant file --reveal") == SPIDERETTE.deal(2).to_text()


@pytest.mark.parametrize("source", ["5", "#5", "# 5", "005"])
def test_a_deal_number(cli, source):
    assert cli(f"show '{source}' --reveal") == SCORPION.deal(5).to_text()


@pytest.mark.parametrize("between", [" ", ", ", ";", "\t", "\r\n"])
def test_a_pack_in_dealing_order_is_dealt(cli, between):
    cards = [str(card) for card in random.Random(1).sample(WASP.cards, 52)]
    text = "# from the kitchen table\n" + between.join(cards)
    assert cli("show - --reveal --variant wasp", text) == WASP.deal_from(cards).to_text()
    assert "deals 52 cards, not 51" in cli("show -", between.join(cards[1:]), fails=True)
    assert "start a comment with #" in cli("show -", text.removeprefix("# "), fails=True)


def test_rows_of_cards_are_not_guessed_at(cli):
    rows = [" ".join(map(str, SCORPION.cards[first : first + 7])) for first in range(0, 52, 7)]
    assert "put a column's number before cards" in cli("show -", "\n".join(rows), fails=True)


@pytest.mark.parametrize("variant", [SCORPION, HOW_THEY_RUN], ids=lambda variant: variant.name)
def test_a_printed_grid(cli, variant):
    answer = cli(f"show - --json --variant {variant.name}", str(variant.deal(7)))
    assert View.from_dict(json.loads(answer)) == variant.deal(7).view()


@pytest.mark.parametrize("variant", [WASP, YUKON], ids=lambda variant: variant.name)
def test_a_grid_or_a_title_chooses_its_own_game(cli, variant):
    deal = variant.deal(3)
    titled = deal.to_text().replace(f"variant: {variant.name}", variant.describe())
    for text in (str(deal), titled):
        assert View.from_dict(json.loads(cli("show - --json", text))) == deal.view()
        assert not cli.notices


def test_it_says_which_rules_it_used_for_a_file_that_names_none(cli):
    columns = WASP.deal(3).to_text().partition("\n")[2]
    for text in (columns, "Monday\n" + columns, " ".join(map(str, WASP.cards))):
        assert json.loads(cli("show - --json", text))["variant"] == "scorpion"
        assert "standard input names no game, so it is read as scorpion" in cli.notices[0]
        cli("show - --variant wasp", text)
        assert not cli.notices


def test_solve_takes_a_position_in_which_only_one_card_can_be_the_unknown_one(cli):
    deal = SCORPION.deal(5)
    hidden = [*(card for column in deal.columns for card in column.face_down), *deal.reserve]
    assert cli("solve -", deal.view(known=hidden[1:]).to_text()) == cli("solve 5")
    assert "more than one card" in cli("solve -", deal.view(known=hidden[2:]).to_text(), fails=True)
    assert "more than one card" in cli("solve -", "partial: yes\n1: [?] 5H", fails=True)


def test_hints_and_odds_use_the_hidden_cards_that_the_player_knows(cli):
    deal = SCORPION.deal(5)
    hidden = [card for column in deal.columns for card in column.face_down]
    text = deal.view(known=hidden).to_text()
    assert {
        row["winnable"] + row["unwinnable"]
        for row in json.loads(cli("odds - --json", text))["moves"]
    } == {6}
    assert json.loads(cli("hint - --json", text))["move"] == str(hint(View.parse(text)).move)
    assert cli("show -", text) == cli("show 5")
    assert cli("show - --svg", text) == cli("show 5 --svg")


def test_solve_keeps_within_a_number_of_moves(cli):
    text = lesson("1: 3S 2S AS JS TS | 2: [QS] 9S 8S 7S 6S 5S 4S | 3: KS").to_text()
    assert "\n4 moves: 9S>1" in cli("solve - --max-moves 4", text)
    assert (
        cli("solve - --max-moves 3", text)
        == "unwinnable: This game cannot be won in so few moves\n"
    )
    assert "max_moves must be" in cli("solve - --max-moves -1", text, fails=True)


def test_a_position_of_house_rules_opens_with_their_file(cli, tmp_path):
    (tmp_path / "rules.json").write_text(json.dumps(SPIDERETTE.to_dict()))
    game = Game.new(SPIDERETTE, 3).play("reserve")
    for text in (game.tableau.to_text(), game.to_json()):
        assert cli("show - --reveal --variant rules.json", text) == game.tableau.to_text()
    other = SPIDERETTE.replace(deal_size=6)
    assert "keeps its own rules" in cli(
        "show - --variant rules.json", Game.new(other, 3).to_json(), fails=True
    )


def test_a_code_goes_out_and_comes_back(cli, tmp_path):
    game = Game.new(WASP, 1).play("5S>7")
    code = cli("show - --code", game.to_json()).strip()
    assert Game.from_code(code) == game
    assert cli(f"show {code} --reveal --variant wasp") == game.tableau.to_text()
    assert cli("play 1 --variant wasp", "5S 7\ncode").splitlines()[-1] == code


def test_a_file_that_is_named_like_a_code_is_read(cli, tmp_path):
    (tmp_path / "s1-monday").write_text(WASP.deal(3).to_text())
    assert cli("show s1-monday --reveal") == WASP.deal(3).to_text()


def test_the_player_learns_when_a_file_is_named_like_a_deal(cli, capsys):
    assert "2024 for the file" in cli("play 1", "save 2024")
    assert "#7 for the file" in cli("play 1 --save '#7'")
    assert cli("show ./2024 --reveal") == SCORPION.deal(1).to_text()
    assert main(["show", "2024", "--reveal"]) == 0
    out, err = capsys.readouterr()
    assert out == SCORPION.deal(2024).to_text() and "2024 for the file" in err


def test_closed_standard_input(cli):
    assert "standard input: it is closed" in cli("show -", None, fails=True)
    assert "Type a move" in cli("play 1", None) and sys.stdin is None
