"""A program frozen with PyInstaller finds the library's files with no option of its own."""

import subprocess
import sys

import pytest

from scorpion.lessons import Lesson

PROGRAM = """
import sys
from importlib.resources import files
from scorpion.lessons import Lesson

assert sys.frozen and '"$defs"' in files("scorpion").joinpath("schema.json").read_text("utf-8")
sys.stdout.buffer.write(Lesson.parse("deal: 1\\nmoves: 5S>7").to_html("nb").encode())
"""


def test_it_has_the_viewer_the_catalogues_and_the_schema(tmp_path):
    pytest.importorskip("PyInstaller")
    (tmp_path / "program.py").write_text(PROGRAM)
    freeze = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "program.py"]
    subprocess.run(freeze, cwd=tmp_path, check=True)
    page = subprocess.check_output([tmp_path / "dist/program/program"], encoding="utf-8")
    assert page == Lesson.parse("deal: 1\nmoves: 5S>7").to_html("nb")
