"""The commands that answer a question."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support import run

from scorpion import HOW_THEY_RUN, SCORPION, SCORPION_HEAD, SPIDERETTE, VARIANTS, WASP, Game, Status
from scorpion.solver import hint, solve


def test_show(cli):
    assert " A♠   A♥   3♣" in cli("show 1")
    assert json.loads(cli("show 1 --json --variant Wasp")) == WASP.deal(1).view().to_dict()
    assert ElementTree.fromstring(cli("show 1 --svg --language nb")).tag.endswith("svg")
    assert cli("show 1 --reveal") == SCORPION.deal(1).to_text()
    assert "J♦" not in cli("show 1")


@pytest.mark.parametrize(
    ("code", "name"),
    [("nb", "Skorpionen"), ("nb_NO", "Skorpionen"), ("no", "Skorpionen"), ("en-US", "Scorpion")],
)
def test_a_language_is_named_as_locales_name_it(cli, code, name):
    assert cli(f"show 1 --language {code}").startswith(f"{name}, ")


def test_show_has_the_cells(cli):
    game = Game.new(SCORPION_HEAD, 1952).play("4D>cell")
    assert cli(f"show {game.to_code()}").endswith("\n\nCells:  4♦    -    -    -\n")
    said = cli("show 1 --variant how-they-run --language nb").splitlines()[-1]
    dealt = [card.rank.label("nb") + card.suit.symbol for card in HOW_THEY_RUN.deal(1).cells]
    assert said.split() == ["Celler:", *dealt]


def test_show_counts_the_rounds_that_are_left(cli, tmp_path):
    game = Game.new(SPIDERETTE, 1)
    for cards, deals in [(24, 4), (17, 3), (10, 2), (3, 1)]:
        assert cli(f"show {game.to_code()}").endswith(f"cards: {cards}, deals left: {deals}\n")
        game = game.play("reserve")
    assert "Reserve" not in cli(f"show {game.to_code()}")


def test_a_long_row_of_cells_is_broken_into_lines(cli):
    said = cli(f"show {Game.new(SCORPION.replace(name='roomy', cells=32), 1).to_code()}")
    assert said.count("-") == 32 and max(map(len, said.splitlines())) <= 80


def test_solve(cli):
    assert cli("solve 1").startswith("unwinnable")
    assert cli("solve 5 --budget 3").startswith("unknown")
    answer = json.loads(cli("solve 5 --json"))
    assert Game(SCORPION.deal(5), answer["moves"]).tableau.status is Status.WON


def test_hint_on_a_table_typed_in(cli):
    view = SCORPION.deal(5).view()
    answer = json.loads(cli("hint - --json --effort 200", view.to_text()))
    assert answer["move"] == str(hint(view, effort=200).move)
    assert "The game is won" in cli("hint -", f"partial: yes\n1: {run('S')}")
    assert "needs every card" in cli("solve -", view.to_text(), fails=True)


def test_survey(cli):
    winnable = sum(solve(SCORPION.deal(n)).verdict == "winnable" for n in range(3, 41))
    answer = json.loads(cli("survey 3-40 --json --jobs 2"))
    assert (answer["winnable"], answer["unwinnable"]) == (winnable, 38 - winnable)
    assert "10,0 % av de avklarte" in cli("survey 10 --language nb")


def test_a_house_rule_in_a_file_is_surveyed(cli, tmp_path):
    house = VARIANTS["scorpion-ii"].replace(name="ours", face_down_counts=[1] * 3 + [0] * 4)
    (tmp_path / "ours.json").write_text(json.dumps(house.to_dict()))
    answer = json.loads(cli("survey 12 --variant ours.json --json --jobs 1 --budget 200"))
    winnable = sum(solve(house.deal(n), budget=200).verdict == "winnable" for n in range(1, 13))
    assert (answer["variant"], answer["winnable"]) == ("ours", winnable) and winnable


def test_a_command_imports_only_what_it_needs():
    code = "import sys, scorpion._cli as cli; cli.main(['show', '1']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code]).decode().split()
    assert "scorpion._cli.showing" in loaded
    for module in ("scorpion.solver", "scorpion.svg", "scorpion.lessons", "multiprocessing"):
        assert module not in loaded


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required"),
        ("show", "required: source"),
        ("dance", "invalid choice"),
        ("show 0", "deal number must be from 1"),
        ("show -3", "1 to 20 digits, not '-3'"),
        ("show " + "9" * 5000, "1 to 20 digits"),
        ("show missing.txt", "No such file"),
        ("show ''", "No such file"),
        ("show .", "cannot read"),
        ("show binary", "is not text"),
        ("show bad", "line 1: 'XX' is not a card"),
        ("show s1gADDAdpNvN", "read as a code: the code is cut short or mistyped"),
        ("show save --variant scorpion", "keeps its own rules"),
        ("show save --reserve-rule any-time", "keeps its own rules"),
        ("show s1gADDAdpNvNo --variant wasp", "keeps its own rules"),
        ("show 1 --variant klondike", "no file is named 'klondike', so it is read as a name"),
        ("show 1 --variant yukon --completed-runs remove", "a game with foundations"),
        ("web --port 70000", "the port"),
        ("show 1 --variant bad", "'bad': the variant is not valid JSON"),
        ("show 1 --variant save", "'save': the variant has no 'name'"),
        ("show 1 --svg --json", "choose one"),
        ("show 1 --language sv", "must be one of en, nb, de, fr, es, not 'sv'"),
        ("play save --winnable", "cannot be used with a file"),
        ("play -", "reads moves from standard input"),
        ("solve 1 --budget 0", "budget"),
        ("solve 1 --time-limit nan", "time limit"),
        ("survey 9-3", "backwards"),
        ("survey many", "not a range"),
        ("survey 5 --jobs 0", "--jobs"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_is_one_line(cli, tmp_path, line, cause):
    (tmp_path / "binary").write_bytes(b"PK\3\4\24\0\0\0")
    (tmp_path / "bad").write_text("1: XX")
    (tmp_path / "save").write_text(Game.new(WASP, 1).to_json())
    assert cause in cli(line, fails=True)
