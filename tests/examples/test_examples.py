"""Each example is run the way a reader would run it. The larger ones have files of their own."""

import json
import re
import subprocess
import sys

import pytest
from support import ROOT, lesson, texts

from scorpion import VARIANTS, Variant
from scorpion.solver import survey

EXAMPLES = ROOT / "examples"


def output_of(name, *arguments):
    return subprocess.check_output(
        [sys.executable, "-X", "utf8", EXAMPLES / name, *arguments], encoding="utf-8"
    )


def test_quickstart():
    said = output_of("quickstart.py")
    assert "refused: The 5♠ goes only on the 6♠" in said
    assert "The game is won" in said.splitlines()[-1]


def test_house_rules():
    said = output_of("house_rules.py")
    assert "the game is won" in said and said.endswith("equal: True\n")


def test_the_examples_use_the_public_api_alone():
    for path in [*EXAMPLES.rglob("*.py"), *EXAMPLES.rglob("*.ipynb")]:
        assert not re.search(r"\._[a-z]|import _[a-z]", path.read_text("utf-8")), path


def test_the_alaska_example_writes_rules_for_the_command_line():
    alaska = Variant.from_dict(json.loads(output_of("alaska.py")))
    table = lesson("1: 5S|2: 6S|3: 6H|4: AS", alaska)
    assert texts(table.legal_moves()) == "AS>foundation 5S>2 6S>1"


def test_a_survey_on_a_dask_cluster():
    pytest.importorskip("distributed", reason="Dask is not installed")
    *_, last = survey(VARIANTS["scorpion"], range(1, 1001))
    assert str(last.tally) in output_of("dask_survey.py")
