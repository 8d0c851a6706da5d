"""A whole game in the terminal, typed and told in one language."""

import re
from importlib.resources import files

import pytest
from babel.messages import Catalog, mofile

from scorpion import (
    LITTLE_SCORPION,
    SCORPION_TWO_SUITS,
    Game,
    Language,
)
from scorpion._cli.play import Word, command_for, first_words
from scorpion._text.localised_moves import notation
from scorpion.solver import solve, winnable_deal

ENGLISH = r"\b(the|of|to|is|or|and|move|column|game|score|type|card|cell|win|undo|help|fine)\b"
each_language = pytest.mark.parametrize("language", Language)


@pytest.mark.parametrize("language", list(Language)[1:])
def test_a_whole_game_has_no_english_left_in_it(cli, language):
    number, word = winnable_deal(LITTLE_SCORPION, 1), first_words(language)
    first, *others = solve(LITTLE_SCORPION.deal(number)).moves
    asked = [word[name] for name in ("undo", "redo", "help", "hint", "odds", "moves", "finish")]
    typed = [*asked, word["save"], "xyzzy", "AS 1", "AS", "KS 9", first.describe(language)]
    typed += [word["undo"], word["redo"], word["review"], f"{word['save']} g.json"]
    typed += [
        *(notation(move, language) for move in others),
        word["reserve"],
        word["quit"],
        "xyzzy",
    ]
    said = cli(
        f"play {number} --variant little-scorpion --language {language} --time-limit 0.2",
        "\n".join(typed),
    )
    assert Game.new(LITTLE_SCORPION, number).play(first).to_code() in cli("show g.json --code")
    won = Game(LITTLE_SCORPION.deal(number), [first, *others]).tableau
    assert said.endswith(
        f"{won.status.describe(language)}\n{won.refusal('reserve').describe(language)}\n"
    )
    assert said.count("xyzzy") == 1
    assert not re.findall(ENGLISH, said, re.I)


def test_a_card_alone_goes_where_it_fits(cli):
    assert cli("play 1 --language fr", "valet de pique") == cli("play 1 --language fr", "JS>2")


@each_language
def test_no_word_gives_two_commands(language):
    assert len(Word) == len(Word.__members__)
    for word in Word:
        for spelling in word.value.say(language).split(","):
            assert command_for(spelling.upper(), language) is word


def test_an_ambiguous_move_is_told_in_the_language(cli, tmp_path):
    table = "partial: yes\n1: QS\n2: QS#2\n3: KS"
    (tmp_path / "table.txt").write_text(table)
    said = cli(f"play table.txt --variant {SCORPION_TWO_SUITS.name} --language de", "D♠ 3")
    assert "ist mehrdeutig: Gemeint sein kann D♠>3 oder D♠#2>3" in said


@pytest.mark.parametrize(
    ("name", "cause"), [("none.mo", "No such file"), ("bad.mo", "compiled .mo")]
)
def test_a_catalogue_that_cannot_be_read_is_named(cli, tmp_path, name, cause):
    (tmp_path / "bad.mo").write_text('msgid ""')
    assert re.search(f"'{name}'.*{cause}", cli(f"show 1 --language {name}", fails=True))


def test_a_catalogue_with_a_wrong_slot_is_refused_before_the_game(cli, tmp_path):
    catalogue = Catalog(locale="pl")
    catalogue.add("the Q{suit}", "damę", context="accusative")
    with (tmp_path / "pl.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    assert "'the Q{suit}' in the context 'accusative' lacks the slot {suit}" in (
        cli("play 1 --language pl.mo", fails=True)
    )
    assert "compile 'pl.po' first" in cli("play 1 --language pl.po", fails=True)


@pytest.mark.parametrize("language", list(Language)[1:])
def test_a_sound_catalogue_is_taken_as_a_file(cli, language):
    file = files("scorpion") / f"locale/{language}/LC_MESSAGES/scorpion.mo"
    assert cli(f"show 1 --language '{file}'") == cli(f"show 1 --language {language}")
