"""A program frozen with PyInstaller finds the library's files with no option of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from scorpion.lessons import Lesson

PROGRAM = """
import sys
from importlib.resources import files
from scorpion import find_variant
from scorpion.lessons import Lesson

assert find_variant("roomy").cells == 1
assert sys.frozen and '"$defs"' in files("scorpion").joinpath("schema.json").read_text("utf-8")
sys.stdout.buffer.write(Lesson.parse("deal: 1\\nmoves: 5S>7").to_html("nb").encode())
"""


@pytest.mark.heavy
def test_it_has_the_viewer_the_catalogues_the_schema_and_the_plug_ins(tmp_path, install):
    pytest.importorskip("PyInstaller")
    (tmp_path / "program.py").write_text(PROGRAM)
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "program.py"]
    install()
    install("broken", package="not-a-module")
    finds_the_plug_in = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run(freeze, cwd=tmp_path, env=finds_the_plug_in, check=True)
    shutil.rmtree(tmp_path / "roomy_rules")
    page = subprocess.check_output([tmp_path / "dist/program/program"], encoding="utf-8")
    assert page == Lesson.parse("deal: 1\nmoves: 5S>7").to_html("nb")
