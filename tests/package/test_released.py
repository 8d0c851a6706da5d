"""What a release stored still opens, and what it offered is still there."""

import json
import pickle
import re
import subprocess
import sys

import attrs
import pytest
import released_values
from several_decks import faces, meaning
from support import DATA, PUBLIC_MODULES

from scorpion import SCORPION, Game, Tableau, View
from scorpion.lessons import Lesson

RELEASED = DATA / "released"


@pytest.fixture(params=sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def release(folder):
    return tuple(map(int, folder.name.split(".")[:2]))


@pytest.fixture
def written(folder):
    return json.loads((folder / "written.json").read_text())


@pytest.mark.parametrize("protocol", [2, 5])
def test_pickles_open_whole(folder, release, protocol):
    values, errors = pickle.loads((folder / f"values-{protocol}.pickle").read_bytes())
    now = released_values.values(release)
    assert values == {key: now[key] for key in values}
    assert [(type(e), e.args) for e in errors] == [
        (type(e), e.args) for e in released_values.errors()
    ]


def test_pickles_open_in_a_process_that_has_imported_nothing():
    code = "import pickle, sys; print(len(pickle.load(sys.stdin.buffer)))"
    for stored in [
        *(path.read_bytes() for path in RELEASED.glob("*/values-5.pickle")),
        b"(cscorpion._faces\nRank\ncscorpion.solver._features\nTurningPoint\nt.",
    ]:
        assert subprocess.check_output([sys.executable, "-c", code], input=stored).strip() == b"2"


def test_json_and_text_are_written_as_they_were(release, written):
    for now, then in zip(released_values.written(release), written, strict=True):
        # A hint is only sent, and never read back, so it may gain keys.
        assert json.loads(now.pop("hint")).items() >= json.loads(then.pop("hint")).items()
        assert list(map(reworded, now.pop("refusals"))) == list(map(reworded, then.pop("refusals")))
        # A grid has since gained the lines that name its rules.
        above = now.pop("grid").removesuffix(then.pop("grid"))
        assert now["text"].startswith(above)
        assert now == then


def reworded(text):
    """A refusal, without the sentences that called a covered card "not the top card"."""
    refusal = json.loads(text)
    is_reworded = refusal["reason"] in ("target-not-on-top", "not-on-top", "no-empty-cell")
    return refusal | {"message": ""} if is_reworded else refusal


def test_json_and_text_open_whole(release, written):
    for game, stored in zip(released_values.games(release), written, strict=True):
        variant, view = game.start.variant, game.tableau.view()
        assert Game.from_json(stored["save"]) == game
        assert Tableau.parse(stored["text"], variant) == game.tableau
        assert View.parse(stored["view text"], variant) == view
        assert View.from_dict(json.loads(stored["view"]), variant) == view


def test_a_house_rule_whose_name_is_now_built_in_opens_as_the_house_rule(folder):
    for save, text, view in json.loads((folder / "names-since-taken.json").read_text()):
        game = Game.from_json(save)
        house = game.start.variant
        assert house == attrs.evolve(SCORPION, name=view["variant"])
        assert Tableau.parse(text, house) == game.start
        assert View.from_dict(view, house) == game.start.view()
        assert Game.from_json(game.to_json()) == game


def test_house_rules_named_spider_and_yukon_keep_their_own_rules():
    stored = json.loads((RELEASED / "0.3.0" / "house-rules.json").read_text())
    for game, then in zip(released_values.house_games(), stored, strict=True):
        house, lesson = game.start.variant, Lesson.from_game(game)
        assert Game.from_json(then["save"]) == Game.from_code(then["code"]) == game
        assert pickle.loads(bytes.fromhex(then["pickle"])) == (game, lesson)
        assert Tableau.parse(then["text"], house) == game.tableau
        assert View.from_dict(then["view"], house) == game.tableau.view()
        assert Lesson.parse(then["lesson"], house) == lesson
        assert game.to_json() == then["save"]
        assert Game.from_code(game.to_code()) == game


def parts(line):
    name, _, inside = line.partition("(")
    by_place, _, by_name = re.sub(r"/(, )?", "", inside[:-1]).partition("*, ")
    return name, re.findall("[^, ][^,]*", by_place), set(re.findall("[^, ][^,]*", by_name))


def test_every_released_name_takes_the_arguments_that_it_took(folder):
    now = {name: rest for name, *rest in map(parts, released_values.public_names(PUBLIC_MODULES))}
    for line in (folder / "public-names.txt").read_text().splitlines():
        name, by_place, by_name = parts(line)
        now_by_place, now_by_name = now[name]
        assert now_by_place[: len(by_place)] == by_place and by_name <= now_by_name, line
        added = [*now_by_place[len(by_place) :], *(now_by_name - by_name)]
        assert all("=" in parameter for parameter in added), line


def test_the_public_names_are_the_ones_on_record():
    """A name stays for good, so adding one is a decision: it is made by adding it to the file."""
    record = (DATA / "public-names.txt").read_text().splitlines()
    assert released_values.public_names(PUBLIC_MODULES) == record


SEVERAL_DECKS = json.loads((RELEASED / "0.4.0" / "several-decks.json").read_text())


@pytest.mark.parametrize("stored", SEVERAL_DECKS, ids=range(len(SEVERAL_DECKS)))
def test_what_was_stored_with_several_decks_keeps_its_meaning(stored):
    game, lesson = pickle.loads(bytes.fromhex(stored["pickle"]))
    assert (game.start.to_text(), game.tableau.to_text()) == (stored["start"], stored["end"])
    assert Tableau.parse(stored["start"]) == game.start
    assert Game.from_json(stored["save"]) == Game.from_code(stored["code"]) == game
    assert Lesson.parse(stored["lesson"]) == lesson
    # Copies that were typed without numbers may get other numbers, but the same cards move.
    typed = Game.from_json(stored["typed save"])
    assert typed.start == Tableau.parse(stored["typed"])
    assert [faces(t.to_text()) for t in typed.positions] == [
        faces(t.to_text()) for t in game.positions
    ]
    assert meaning(Lesson.parse(stored["typed lesson"])) == stored["meaning"]
    assert Lesson.parse(stored["typed lesson"]).start == typed.start


def test_a_table_and_a_view_with_known_cards_open_whole_and_are_written_as_they_were():
    stored = json.loads((RELEASED / "0.5.0" / "positions.json").read_text())
    table, view = released_values.locks().deal(1), released_values.peeked()
    assert (Tableau.from_dict(stored["table"]), table.to_dict()) == (table, stored["table"])
    assert (View.from_dict(stored["view"]), view.to_dict(with_rules=True)) == (view, stored["view"])
    assert View.parse(stored["view text"], table.variant) == view
