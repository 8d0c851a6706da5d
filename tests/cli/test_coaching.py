"""Grades, picked deals, odds and reviews."""

import json
from pathlib import Path

import pytest
from support import lesson

from scorpion import SCORPION, WASP, Game
from scorpion._cli import coaching
from scorpion._cli.arguments import parse_arguments
from scorpion.solver import Difficulty, Judgement, Remark, chance, grade, odds, winnable_deal

# The 3♠ to column 2 loses a game that the 9♠ to column 1 wins.
CHOICE = lesson("1: 3S 2S AS JS TS | 2: [QS] 9S 8S 7S 6S 5S 4S | 3: KS")


def played_blindly(number):
    game = Game.new(SCORPION, number)
    while moves := game.tableau.progress_moves():
        game = game.play(moves[0])
    return game


def test_grade_is_of_the_deal(cli):
    found = grade(WASP.deal(3))
    game = Game.new(WASP, 3)
    code = game.play(game.start.legal_moves()[0]).to_code()
    assert json.loads(cli(f"grade {code} --json")) == {
        "deal_number": "3",
        "ease": found.ease,
        "difficulty": found.difficulty,
        "games": 100,
        "version": 1,
        "message": "Easy",
    }
    assert "won 0 of 100 games\nIt may not be winnable" in cli("grade 1")
    assert "no time" in cli("grade 1 --time-limit 0", fails=True)


def test_a_seed_and_a_difficulty_pick_the_librarys_deal(cli):
    number = winnable_deal(WASP, seed="2026-12-25")
    assert f"This is deal {number}." in cli("play --variant wasp --seed 2026-12-25")
    assert cli("show --variant wasp --seed 2026-12-25 --reveal") == WASP.deal(number).to_text()
    said = cli("grade 1 --variant wasp --difficulty medium --language nb")
    assert said.startswith("Middels: ") and "spill nummer" in said
    assert "but not both" in cli("play 5 --seed x", fails=True)
    assert "ran out of time" in cli("play --difficulty easy --time-limit 0", fails=True)


def test_every_difficulty_can_be_asked_for():
    for difficulty in Difficulty:
        assert parse_arguments(["play", "--difficulty", difficulty]).difficulty == difficulty


def test_odds(cli):
    view = Game(SCORPION.deal(391), played_blindly(391).moves[:6]).tableau.view()
    answer = json.loads(cli("odds - --json", view.to_text()))
    assert answer["moves"]
    assert [(row["move"], row["winnable"], tuple(row["interval"])) for row in answer["moves"]] == [
        (str(move), tally.winnable, tally.interval()) for move, tally in odds(view)
    ]
    assert "95 %-intervall" in cli("odds - --language nb", view.to_text())
    assert cli("odds 5 --time-limit 0").endswith("%.\nThe odds could not be worked out here.\n")
    assert "The game is lost" in cli("odds -", "partial: yes\n1: AS 5H")


def test_exact_odds_have_no_interval(cli):
    _, _, best, worst, note, *_ = cli("odds -", CHOICE.view().to_text()).splitlines()
    assert best.split() == ["9S>1", "1", "0", "0", "100.0%"]
    assert worst.split() == ["3S>2", "0", "1", "0", "0.0%"]
    assert "every order" in note


def test_a_review_of_a_lost_save_names_the_bad_luck(cli):
    Path("lost.json").write_text(played_blindly(391).to_json())
    said = cli("review lost.json")
    share = chance(played_blindly(391).positions[3].view())
    assert f"3. KC>7 Bad luck {share:.0%} The K♣ to column 7. That" in " ".join(said.split())
    assert said.startswith("Each percentage is your chance") and said.count("Each percentage") == 1
    assert said.endswith("\n\nMistakes: none.\nBad luck: move 3.\n")


def test_a_review_names_a_mistake_and_the_better_move(cli):
    save = Game(CHOICE, ["3S>2"]).to_json()
    said = " ".join(cli("review -", save).split())
    assert "1. 3S>2 Mistake 0%" in said and "the 9♠ to column 1." in said
    assert said.endswith("to 0%. There was a mistake at move 1. Bad luck: none.")
    assert cli("review - --language nb", save).endswith("Feil: trekk 1.\nUflaks: ingen.\n")
    remark = json.loads(cli("review - --json --language nb", save))
    assert "Det var en feil" in remark.pop("message")
    assert (
        remark.items()
        >= {"index": 0, "played": "3S>2", "judgement": "mistake", "better": "9S>1"}.items()
    )


def test_a_review_names_the_move_that_lost_even_if_it_could_not_be_judged(cli, monkeypatch):
    game = Game(CHOICE, ["3S>2"])
    remark = Remark(0, game.moves[0], Judgement.UNKNOWN, lost_game=True)
    monkeypatch.setattr(coaching, "review", lambda game, time_limit: iter([remark]))
    assert remark.describe() in " ".join(cli("review -", game.to_json()).split())


def test_a_review_says_when_nothing_could_have_helped(cli):
    hopeless = Game(lesson("1: AS 5H | 2: 6H 3D | 3: 4D"), ["3D>3", "5H>2"])
    assert "This deal could not be won" in cli(f"review {hopeless.to_code()}")
    spoiled = Game(CHOICE).edit(hopeless.start).play("3D>3").play("5H>2")
    assert "from the start" not in cli(f"review {spoiled.to_code()}")
    assert "could not tell: moves 1 and 2." in cli(f"review {hopeless.to_code()} --time-limit 0")
    assert cli("review 5") == "No move has been played yet\n"


@pytest.mark.parametrize("line", ["review {}", "review {} --json", "play {}"])
def test_a_review_prints_as_it_goes(cli, capsys, monkeypatch, line):
    printed = []

    def review(game, time_limit):
        yield Remark(0, game.moves[0], Judgement.FINE)
        printed.append(capsys.readouterr().out)

    monkeypatch.setattr(coaching, "review", review)
    cli(line.format(Game.new(SCORPION, 1).play("5S>7").to_code()), "review")
    assert "5S>7" in printed[0]


def test_a_lost_game_offers_a_review_and_odds_after_undo(cli):
    Path("choice.txt").write_text(CHOICE.to_text())
    said = cli("play choice.txt", "3S 2\nreview\nundo\nodds")
    parts = ["The game is lost", "or review to learn", "There was a mistake at move 1.", "Can win"]
    assert sorted(parts, key=said.index) == parts


@pytest.mark.parametrize("form", ["to_json", "to_code"])
def test_every_command_takes_a_game_with_edits(cli, form):
    roomy = SCORPION.replace(name="roomy", cells=1)
    after = lesson(CHOICE.to_text().partition("\n")[2], roomy)
    game = Game(CHOICE, ["3S>2"]).edit(after, "wand").play("9S>1")
    Path("g").write_text(getattr(game, form)())
    assert cli("show g").startswith("roomy, ")
    assert Game.from_code(cli("show g --code")) == game
    assert cli("solve g").startswith("winnable")
    assert cli("hint g --effort 50").partition(":")[0] in cli("odds g")
    assert json.loads(cli("grade g --json"))["deal_number"] is None
    assert [json.loads(line)["index"] for line in cli("review g --json").splitlines()] == [0, 2]
    cli("play g", "undo\nundo\nsave back.json")
    assert Game.from_json(Path("back.json").read_text()) == game.undo().undo()


def test_the_odds_begin_with_the_chance_where_it_is_offered(cli):
    share = chance(WASP.deal(5).view())
    said = cli("odds 5 --variant wasp")
    assert said.startswith(f"Your chance of winning is about {share:.0%}.\nMove ")
    assert json.loads(cli("odds 5 --variant wasp --json"))["chance"] == share
    roomy = Game(CHOICE.with_variant(SCORPION.replace(cells=1))).to_code()
    assert cli(f"odds {roomy}").startswith("Move ")
    assert json.loads(cli(f"odds {roomy} --json"))["chance"] is None
