"""A rule set that a package offers, on the command line."""

import json
import sys
from pathlib import Path

import pytest

from scorpion import SCORPION, WASP, Game

ROOMY = SCORPION.replace(name="roomy", cells=1)


@pytest.fixture(autouse=True)
def packages(install):
    install()
    install("broken", "", "broken_rules")


def test_its_name_works_as_a_flag_and_in_a_table(cli):
    assert cli("show 1 --variant Roomy --reveal") == ROOMY.deal(1).to_text()
    assert cli("show -", cli("show 1 --variant roomy")) == cli("show 1 --variant roomy")
    assert "A lesson in roomy" in cli("lesson - --variant roomy", "deal: 1\nmoves: 8D>cell")


def test_errors_list_it_and_name_a_broken_package(cli):
    assert cli("show 1 --variant rooomy", fails=True).endswith(", broken, roomy\n")
    assert "the package broken_rules" in cli("show 1 --variant broken", fails=True)


def test_a_file_of_that_name_is_still_read(cli):
    Path("roomy").write_text(json.dumps(WASP.to_dict()))
    assert cli("show 1 --variant roomy --reveal") == WASP.deal(1).to_text()


def test_its_code_is_short_and_needs_the_package_or_its_rules(cli, tmp_path):
    said = cli("play 1 --variant roomy --reserve-rule any-time", "8D cell\nsave game.json\ncode")
    code, table = said.split()[-1], cli("show game.json")
    assert len(code) < 50 and cli("show game.json --code") == code + "\n"
    assert cli(f"show {code}") == cli(f"show {code} --variant roomy") == table
    assert cli("show game.json --variant Roomy") == table
    assert "other rules" in cli(f"show {code} --variant wasp", fails=True)

    sys.path.remove(str(tmp_path / "roomy_rules"))
    assert "needs the rules named 'roomy'" in cli(f"show {code}", fails=True)
    Path("rules.json").write_text(json.dumps(ROOMY.to_dict()))
    assert cli("show - --variant rules.json", code) == cli("show game.json") == table


def test_other_rules_of_that_name_keep_a_code_that_holds_them(cli):
    other = ROOMY.replace(cells=2)
    Path("rules.json").write_text(json.dumps(other.to_dict()))
    assert cli("show 1 --variant rules.json --code") == Game.new(other, 1).to_code() + "\n"
