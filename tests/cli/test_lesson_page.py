"""The page that `scorpion lesson` writes."""

import io
import json
import sys
from pathlib import Path

from support import SPIDERETTE

from scorpion._cli import main
from scorpion.lessons import Lesson

TEXT = "title: Blåbær </title> & ♠\ndeal: 1\nmoves:\n  5S>7 {Se på den.}\n"


def test_the_page_is_whole_and_utf_8_whatever_the_terminal(tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(TEXT, "utf-16")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii", newline="\n"))
    assert main(["lesson", str(tmp_path / "a.txt"), "--language", "nb_NO"]) == 0
    page = sys.stdout.buffer.getvalue().decode()
    assert page.startswith('<!doctype html>\n<html lang="nb">') and page.endswith("</html>\n")
    assert "<title>Blåbær &lt;/title&gt; &amp; ♠</title>" in page
    assert Lesson.parse(TEXT).to_html("nb") in page


def test_a_lesson_in_house_rules(cli):
    Path("rules.json").write_text(json.dumps(SPIDERETTE.to_dict()))
    page = cli("lesson - --variant rules.json", "deal: 1\nmoves: reserve")
    assert "<title>A lesson in spiderette</title>" in page


def test_a_bad_lesson_fails_with_its_file_and_line(cli):
    Path("a.txt").write_text(TEXT + "  7D>2\n", "utf-8")
    assert "'a.txt': line 5: '7D>2' is refused" in cli("lesson a.txt", fails=True)
    Path("a.txt").write_text(TEXT.partition("\n")[2], "cp1252")
    assert "'a.txt': line 3: a letter cannot be read" in cli("lesson a.txt", fails=True)
