"""Rule sets that packages offer by name, and the codes that rest on those names."""

import os
import subprocess
import sys
import zlib

import pytest
from support import ROOT

from scorpion import (
    SCORPION,
    SPIDER,
    YUKON,
    Game,
    ScorpionError,
    Tableau,
    Variant,
    View,
    find_variant,
)
from scorpion._game import codes, rules_by_name
from scorpion._variant.plugins import offered_variants

ROOMY = SCORPION.replace(name="roomy", cells=1)
SOURCE = "RULES = SCORPION.replace(name='roomy', cells=1)"
GAME = Game.new(ROOMY, 1).play("8D>cell").play("5S>7").undo()


def test_a_name_works_once_its_package_is_installed(install):
    with pytest.raises(ScorpionError, match=r"there is no variant 'roomy'; .* wasp, "):
        find_variant("roomy")
    install()
    table = GAME.tableau
    assert find_variant("roomy") == find_variant("Roomy") == ROOMY
    assert Tableau.parse(table.to_text()) == table
    assert View.from_dict(table.view().to_dict()) == table.view()
    assert offered_variants() == {"roomy": ROOMY}


def test_other_rules_of_that_name_do_not_pass_for_the_plug_in(install):
    install()
    table = ROOMY.replace(cells=2).deal(1)
    assert table.to_text().startswith("variant: roomy (house rules)\n")
    assert Tableau.parse(table.to_text(), table.variant) == table
    with pytest.raises(ScorpionError, match="give the variant as well"):
        Tableau.parse(table.to_text())


def test_options_read_back_whatever_the_plug_in_has_for_its_own(install):
    install("web", "RULES = SPIDER.replace(name='web')")
    table = SPIDER.replace(name="web", completed_runs="stay", reserve_rule="when-stuck").deal(1)
    assert Tableau.parse(table.to_text()) == table


def test_a_save_is_the_same_with_the_package_and_never_imports_it(install):
    game = Game.new(ROOMY.replace(cells=2), 1)
    before = game.to_json(), game.to_code()
    install()
    assert (game.to_json(), game.to_code()) == before
    assert Game.from_json(before[0]) == Game.from_code(before[1]) == game
    assert "roomy_rules" not in sys.modules


def test_a_built_in_name_wins(install):
    install("wasp", "RULES = SCORPION.replace(name='wasp', cells=1)")
    assert find_variant("wasp").cells == 0
    assert offered_variants() == {}
    assert "roomy_rules" not in sys.modules


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("RULES = 1 / 0", "cannot be loaded: ZeroDivisionError"),
        ("import sys; sys.exit()", "cannot be loaded: SystemExit"),
        ("RULES = SCORPION.replace(name='bad', reserve_size=9)", "do not add up"),
        ("", "cannot be loaded: AttributeError"),
        ("RULES = SCORPION.to_dict()", "is a dict and not a Variant"),
        ("RULES = SCORPION", "has the name 'scorpion'"),
    ],
)
def test_a_broken_plug_in_is_named_and_harms_no_other(install, source, cause):
    install()
    install("bad", source, "bad_rules")
    with pytest.raises(ScorpionError, match=f"the package bad_rules offers .*{cause}"):
        find_variant("bad")
    assert find_variant("roomy") == offered_variants()["roomy"] == ROOMY
    assert "bad_rules" in str(offered_variants()["bad"])
    assert SCORPION.replace(name="bad").deal(1).to_text().startswith("variant: bad\n")


def test_a_name_that_is_offered_twice_is_refused(install):
    install()
    install(package="other_rules")
    with pytest.raises(ScorpionError, match="more than once, by other_rules and roomy_rules"):
        find_variant("roomy")


@pytest.mark.parametrize("name", ["r", "roomy", "r" * 21, "r" * 60, "♠" * 60])
def test_a_code_by_name_is_at_most_40_characters_longer(name):
    variant = SCORPION.replace(name=name)
    for number in (1, 31999, 10**20 - 1):
        ours, built_in = Game.new(variant, number), Game.new(SCORPION, number)
        for move in ours.tableau.legal_moves():
            games = [(ours.play(move), built_in.play(move))]
            games += [tuple(game.edit(game.start) for game in games[0])]
            for game, same in games:
                code = game.to_code(by_name=True)
                assert len(code) <= len(same.to_code()) + 40
                assert Game.from_code(code, variant=variant) == game


@pytest.mark.parametrize(
    "game",
    [
        GAME,
        Game.new(ROOMY.replace(reserve_rule="no-empty-column", completed_runs="remove"), 7),
        Game(GAME.tableau),
        GAME.edit(GAME.tableau.with_variant(ROOMY.replace(cells=3)), "more room"),
        Game(YUKON.deal(1)),
    ],
)
def test_a_code_by_name_finds_its_rules(install, game):
    install()
    assert game.to_code(by_name=True).startswith("n1")
    assert Game.from_code(game.to_code(by_name=True)) == game


def test_a_built_in_game_has_its_usual_code_by_name():
    assert Game.new(YUKON, 1).to_code(by_name=True) == Game.new(YUKON, 1).to_code()


def test_a_code_by_name_never_opens_under_other_rules(install):
    code = GAME.to_code(by_name=True)
    with pytest.raises(ScorpionError, match="named 'roomy', but no installed package offers"):
        Game.from_code(code)
    with pytest.raises(ScorpionError, match="given, 'roomy', has other rules"):
        Game.from_code(code, variant=ROOMY.replace(fill_rule=lambda card: True))
    install(source=SOURCE.replace("cells=1", "cells=2"))
    with pytest.raises(ScorpionError, match="the package that offers that name has changed them"):
        Game.from_code(code)
    assert Game.from_code(code, variant=Variant.from_dict(ROOMY.to_dict())) == GAME


def test_a_code_by_name_finds_its_rules_once_the_name_is_built_in(install):
    game = Game.new(ROOMY.replace(name="yukon"), 1)
    with pytest.raises(ScorpionError, match="the built-in variant of that name has other rules"):
        Game.from_code(game.to_code(by_name=True))
    install("yukon", SOURCE.replace("roomy", "yukon"))
    assert Game.from_code(game.to_code(by_name=True)) == game


def test_long_names_that_begin_alike_are_told_apart(install):
    names = [f"a-name-that-is-too-long-for-a-code-{number}" for number in (1, 2)]
    for number, name in enumerate(names):
        install(name, SOURCE.replace("roomy", name), f"rules_{number}")
    for name in names:
        assert Game.from_code(
            Game.new(ROOMY.replace(name=name), 1).to_code(by_name=True)
        ).start == (find_variant(name).deal(1))


@pytest.mark.parametrize(
    "rest", [b"", b"\xff" * 9, b"\0", *(b"\0" + zlib.compress(save) for save in (b"[]", b"{}"))]
)
def test_a_code_by_name_with_good_check_digits_is_still_checked(rest):
    for payload in (rest, rules_by_name.write_label(ROOMY) + rest):
        with pytest.raises(ScorpionError, match="code"):
            Game.from_code(codes._seal("n1", payload), variant=ROOMY)


@pytest.mark.heavy
def test_the_example_works_when_pip_has_installed_it(tmp_path):
    def run(*arguments):
        path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", str(tmp_path))])
        command, env = [sys.executable, "-m", *arguments], os.environ | {"PYTHONPATH": path}
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout

    run("pip", "install", "--no-deps", "--target", tmp_path, ROOT / "examples" / "plugin")
    game = Game.new(ROOMY.replace(name="roomy-scorpion"), 1).play("8D>cell")
    shown = run("scorpion", "show", "1", "--variant", "roomy-scorpion", "--reveal")
    assert Tableau.parse(shown, game.start.variant) == game.start
    shown = run("scorpion", "show", game.to_code(by_name=True), "--reveal")
    assert Tableau.parse(shown, game.start.variant) == game.tableau


def test_a_title_that_is_a_plug_ins_name_chooses_it(install):
    install()
    assert Tableau.parse(GAME.start.to_text().replace("variant: roomy", "Roomy")) == GAME.start


@pytest.mark.parametrize(
    "entry_points",
    ["[console_scripts]\nno equals sign\n", "[scorpion.variants]\nbad = bad-module:RULES\n"],
)
@pytest.mark.parametrize("metadata", ["Name: damaged\nVersion: 1\n", None])
def test_a_damaged_package_harms_no_other(install, tmp_path, monkeypatch, entry_points, metadata):
    install()
    info = tmp_path / "other" / "damaged-1.dist-info"
    info.mkdir(parents=True)
    (info / "entry_points.txt").write_text(entry_points)
    if metadata:
        (info / "METADATA").write_text(metadata)
    monkeypatch.syspath_prepend(info.parent)
    assert find_variant("roomy") == offered_variants()["roomy"] == ROOMY
    assert SCORPION.replace(name="mine").deal(1).view().to_dict()["variant"] == "mine"
    with pytest.raises(ScorpionError, match="'bad'"):
        find_variant("bad")


def test_a_plug_in_without_metadata_still_works(install, tmp_path):
    install()
    next(tmp_path.glob("*/*/METADATA")).unlink()
    assert find_variant("roomy") == ROOMY
