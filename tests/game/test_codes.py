import json
import random
import re
import string
import zlib

import pytest
from support import DATA, lesson, texts

from scorpion import SCORPION, SCORPION_II, SPIDERETTE, WASP, Game, ScorpionError
from scorpion._game import codes

GAME = Game.new(SCORPION, 1).play("5S>7").play("7D>1").undo()
EDITED = GAME.edit(GAME.tableau.force("8D>2"), "tryllestav ✨")
LETTERS = string.ascii_letters + string.digits + "-_"


@pytest.mark.parametrize("variant", [SCORPION, SCORPION_II, WASP], ids=repr)
def test_a_hundred_moves_fit_in_160_characters(variant):
    chance, longest = random.Random(1), 0
    for number in range(10**20 - 40, 10**20):
        game = Game.new(variant.replace(reserve_rule="any-time"), number)
        for _ in range(100):
            if moves := game.tableau.legal_moves():
                game = game.play(chance.choice(moves))
        assert re.fullmatch(r"[\w-]{1,160}", game.to_code(), re.ASCII)
        assert Game.from_code(game.to_code()) == game
        longest = max(longest, len(game.moves))
    assert longest == 100


@pytest.mark.parametrize(
    "game",
    [
        EDITED,
        Game.new(SPIDERETTE.replace(deal_size=6), 1),
        Game.new(WASP.replace(cells=1), 1),
        Game(lesson("1: KS")),
    ],
)
def test_any_game_has_a_code(game):
    assert re.fullmatch(r"[\w-]+", game.to_code(), re.ASCII)
    assert Game.from_code(f" {game.to_code()[:30]}\r\n{game.to_code()[30:]}\n") == game


def test_no_cut_or_mistyped_code_opens():
    code = GAME.to_code()
    slips = [code[:end] for end in range(len(code))] + [code + letter for letter in LETTERS]
    for at in range(len(code)):
        slips += [code[:at] + letter + code[at + 1 :] for letter in LETTERS]
        slips += [code[:at] + code[at + 1 :], code[:at] + code[at : at + 2][::-1] + code[at + 2 :]]
    for slip in {*slips, EDITED.to_code()[:-9], "s1æ"} - {code}:
        with pytest.raises(ScorpionError, match="code"):
            Game.from_code(slip)


@pytest.mark.parametrize(
    ("kind", "payload", "cause"),
    [
        ("z1", zlib.compress(b" " * 40_000_000, 1), "limit is 32,000,000"),
        ("z1", b"not zipped", "does not unpack"),
        ("z1", zlib.compress(b"[]"), "not a saved game"),
        ("s1", b"", "holds no game"),
        ("s1", b"\xff" * 9, "holds no game"),
        (
            "s1",
            int("1" + "0" * 9 + "00000011" + "11111" + "1" * 31, 2).to_bytes(7),
            "limit is 1,000,000",
        ),
        ("s2", b"", "later release"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_code_with_good_check_digits_is_still_checked(kind, payload, cause):
    with pytest.raises(ScorpionError, match=cause):
        Game.from_code(codes._seal(kind, payload))


def test_stored_codes_open_whole():
    for stored in json.loads((DATA / "stored" / "codes-v1.json").read_text()):
        game = Game.from_code(stored["code"])
        assert (repr(game.start.variant), str(game.deal_number)) == (
            stored["rules"],
            stored["deal"],
        )
        assert (texts(game.moves), texts(game.undone)) == (stored["moves"], stored["undone"])
        assert stored["code"].startswith("z1") or game.to_code() == stored["code"]


def test_stored_codes_of_spider_yukon_and_a_house_rule_by_name_open_whole():
    files = [DATA / "stored" / f"codes-v{version}.json" for version in (4, 5)]
    for stored in [entry for path in files for entry in json.loads(path.read_text())]:
        game = Game.from_json((DATA / "stored" / stored["save"]).read_text())
        assert Game.from_code(stored["code"]) == game
        assert Game.from_code(stored["by name"], variant=game.start.variant) == game
