"""The page that `scorpion lesson` writes."""

import json
from html.parser import HTMLParser
from pathlib import Path

from scorpion import SPIDERETTE
from scorpion.lessons import Lesson

TEXT = "title: Blåbær </title> & ♠\ndeal: 1\nmoves:\n  5S>7 {Se på den.}\n"


class Parsed(HTMLParser):
    """What a browser makes of a page: it reads no escapes in a script or a style."""

    def __init__(self, page):
        super().__init__()
        self.parts = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.parts.append((tag, attributes))

    def handle_data(self, data):
        self.parts.append(data.strip())


def test_the_page_is_whole_and_in_ascii_so_that_no_shell_garbles_it(cli):
    Path("a.txt").write_text(TEXT, "utf-16")
    page = cli("lesson a.txt --language nb_NO")
    assert page.startswith('<!doctype html>\n<html lang="nb">') and page.endswith("</html>\n")
    assert page.isascii()
    read = [part for part in Parsed(page).parts if part]
    lesson = [part for part in Parsed(Lesson.parse(TEXT).to_html("nb")).parts if part]
    assert read[read.index(("title", [])) + 1] == "Blåbær </title> & ♠"
    assert read[read.index(("main", [])) + 1 :] == lesson


def test_a_lesson_in_house_rules(cli):
    Path("rules.json").write_text(json.dumps(SPIDERETTE.replace(name="Webs").to_dict()))
    page = cli("lesson - --variant rules.json", "deal: 1\nmoves: reserve")
    assert "<title>A lesson in Webs</title>" in page


def test_a_bad_lesson_fails_with_its_file_and_line(cli):
    Path("a.txt").write_text(TEXT + "  7D>2\n", "utf-8")
    assert "'a.txt': line 5: '7D>2' is refused" in cli("lesson a.txt", fails=True)
    Path("a.txt").write_text(TEXT.partition("\n")[2], "cp1252")
    assert "'a.txt': line 3: a letter cannot be read" in cli("lesson a.txt", fails=True)
