"""Real builds with Sphinx, MyST and Python-Markdown. Each skips when its tool is missing."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
import zipfile
from xml.etree import ElementTree

import pytest
from lesson_texts import (
    EXERCISE,
    LOSING,
    MARKED,
    MARKUP,
    VARIATIONS,
    data_in,
    example,
    text_of_pdf,
    write,
)
from support import ROOT

from scorpion import SCORPION, SPIDERETTE, ScorpionError
from scorpion.lessons import Lesson
from scorpion.svg import Theme

WORDY = Lesson(SCORPION.deal(1), f"5S>7 {{{MARKUP}}}", MARKUP)
HOUSE = Lesson(SPIDERETTE.deal(1), "reserve", deal_number=1)
BAD = "deal: 1\nmoves: 5S>7\n  (5S>1)\n"
REFUSED = "'5S>1' is refused: The 5♠ goes only on the 6♠"
RULES = {"rules.json": json.dumps(SPIDERETTE.to_dict())}
CATALOGUE = ROOT / "src/scorpion/locale/nb/LC_MESSAGES/scorpion.mo"
NAVY = Theme(felt="navy", back="rgb(1, 2, 3)")
BOOK = {
    "index.rst": "Title\n=====\n\n.. toctree::\n\n   part/one\n",
    "part/one.rst": "One\n===\n\n.. scorpion-lesson::\n   :file: /lesson.txt\n\n"
    ".. scorpion-lesson::\n   :file: /wordy.txt\n\nThe chapter goes on.\n",
    "lesson.txt": MARKED.to_text(),
    "wordy.txt": WORDY.to_text().replace("&amp;", "♥\ufe0f 100% &amp;"),
}
IN_ORDER = "Look ahead.*or the 3♠ win.*Solution.*9♠→1!.*turns up the Queen.*own place.*goes on"


def indented(text, lead="    "):
    return textwrap.indent(text, lead)


def fenced(lesson, options=""):
    return f"```scorpion-lesson {options}\n{lesson.to_text()}```\n"


def data_of(*lessons, language="en", **options):
    return data_in("".join(lesson.to_html(language, **options) for lesson in lessons))


@pytest.fixture
def sphinx(tmp_path):
    """Builds into the folder ``out``, and gives the exit status and the lines of warning."""
    pytest.importorskip("myst_parser")
    from sphinx.application import Sphinx
    from sphinx.util.docutils import docutils_namespace

    def build(files, builder="html", **settings):
        write(tmp_path, files)
        settings |= {"extensions": ["myst_parser", "scorpion.lessons.sphinx"], "project": "book"}
        out, said = tmp_path / "out", io.StringIO()
        with docutils_namespace():
            app = Sphinx(tmp_path, None, out, tmp_path / "trees", builder, settings, None, said)
            app.build()
        return app.statuscode, re.sub("\x1b.*?m", "", said.getvalue()).splitlines()

    return build


def test_sphinx_and_myst(sphinx, tmp_path):
    files = RULES | {
        "index.rst": "Title\n=====\n\n.. toctree::\n\n   other\n\n"
        f".. scorpion-lesson::\n\n{indented(WORDY.to_text())}\n"
        ".. scorpion-lesson::\n   :file: house.txt\n   :variant: rules.json\n",
        "other.md": "# Two\n\n```{scorpion-lesson}\n:language: en\n:four-colours: no\n"
        f":theme: felt=navy back=rgb(1, 2, 3)\n{VARIATIONS.to_text()}```\n\n"
        '```{scorpion-lesson}\n---\nlanguage: "own.mo"\ntime-limit: 0\n---\n'
        f"{LOSING.to_text()}```",
        "house.txt": HOUSE.to_text(),
    }
    shutil.copy(CATALOGUE, tmp_path / "own.mo")
    site = {"theme": {"felt": "teal"}, "four_colours": True}
    status, said = sphinx(files, language="nb_NO", scorpion_lesson=site)
    # Docutils has no Norwegian of its own, and says so.
    assert status == 0 and all('anguage "nb_NO" not' in line for line in said if "WARNING" in line)
    index, other = (
        (tmp_path / f"out/{name}.html").read_text("utf-8") for name in ("index", "other")
    )
    look = {"language": "nb", "theme": Theme(felt="teal"), "four_colours": True}
    assert data_in(index) == data_of(WORDY, HOUSE, **look)
    assert data_in(other) == data_of(VARIATIONS, theme=NAVY) + data_of(LOSING, time_limit=0, **look)
    assert index.count("scorpion-lessons.js") == index.count("scorpion-lessons.css") == 1
    assert "customElements" not in index and "<style" not in index


def test_a_sites_own_catalogue_is_found_and_a_fault_in_it_is_named(sphinx, tmp_path):
    faulty = CATALOGUE.read_bytes().replace(b"Kolonne {number}", b"Kolonne {nummer}")
    (tmp_path / "own.mo").write_bytes(faulty)
    source = f".. scorpion-lesson::\n\n{indented(VARIATIONS.to_text())}"
    status, [message] = sphinx({"index.rst": source}, scorpion_lesson={"language": "own.mo"})
    assert status == 1 and "index.rst, line 1: the translation of 'Column {number}" in message


@pytest.mark.parametrize("changed", ["own.mo", "rules.json", "lesson.txt"])
def test_a_page_is_built_again_when_a_file_of_the_site_or_the_lesson_changes(
    sphinx, tmp_path, changed
):
    shutil.copy(CATALOGUE, tmp_path / "own.mo")
    site = {"language": "own.mo", "variant": "rules.json"}
    rules = SCORPION.replace(name="house", cells=1)
    files = {"index.rst": ".. scorpion-lesson::\n   :file: lesson.txt", "lesson.txt": "deal: 1"}
    files["rules.json"] = json.dumps(rules.to_dict())
    assert sphinx(files, scorpion_lesson=site) == (0, [])
    before = data_in((tmp_path / "out/index.html").read_text("utf-8"))
    new = {
        "own.mo": CATALOGUE.read_bytes().replace(b"Kolonne {number}", b"Stabler {number}"),
        "rules.json": json.dumps(rules.replace(cells=2).to_dict()).encode(),
        "lesson.txt": b"deal: 2",
    }
    (tmp_path / changed).write_bytes(new[changed])
    os.utime(tmp_path / changed, (time.time() + 5,) * 2)
    assert sphinx({}, scorpion_lesson=site) == (0, [])
    assert data_in((tmp_path / "out/index.html").read_text("utf-8")) != before


def test_an_epub_is_well_formed_and_holds_its_pictures(sphinx, tmp_path):
    assert sphinx(BOOK, "epub", version="1", copyright="none", suppress_warnings=["epub"]) == (
        0,
        [],
    )
    with zipfile.ZipFile(tmp_path / "out/book.epub") as book:
        chapter = ElementTree.fromstring(book.read("part/one.xhtml"))
        pictures = [image.get("src").removeprefix("../") for image in chapter.findall(".//{*}img")]
        assert len(pictures) == 6 and not chapter.findall(".//{*}script")
        for name in pictures:
            assert name in book.read("content.opf").decode() and b"<svg" in book.read(name)
    assert re.search(IN_ORDER, "".join(chapter.itertext()), re.S)


@pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="TeX is not installed"
)
@pytest.mark.parametrize("pictures", [True, False])
def test_latex_makes_a_pdf_with_pictures_or_else_grids(sphinx, tmp_path, monkeypatch, pictures):
    if pictures:
        pytest.importorskip("cairosvg")
    else:
        monkeypatch.setitem(sys.modules, "cairosvg", None)
    assert sphinx(BOOK, "latex") == (0, [])
    latex = ["pdflatex", "-interaction=batchmode", "-halt-on-error", "book.tex"]
    subprocess.run(latex, cwd=tmp_path / "out", check=True)
    text = text_of_pdf(tmp_path / "out/book.pdf", f"lesson-latex-{pictures}")
    assert re.search(IN_ORDER.replace(" ", ""), text.replace(" ", "")) and "100%" in text
    assert ("3S ? KS" in text) != pictures
    assert (tmp_path / "out/book.log").read_text("latin-1").count("Graphic file") == 6 * pictures


def test_other_builders_get_text(sphinx, tmp_path):
    assert sphinx(BOOK, "text") == (0, [])
    text = (tmp_path / "out/part/one.txt").read_text("utf-8")
    assert "3S  ?   KS" in text and re.search(IN_ORDER, text, re.S)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("index.rst", f"Title\n=====\n\n.. scorpion-lesson::\n\n{indented(BAD)}"),
        ("index.rst", f".. scorpion-lesson::\n    :language: nb\n{indented(BAD)}"),
        ("index.rst", f".. note::\n\n  .. scorpion-lesson::\n    :language: nb\n\n{indented(BAD)}"),
        ("index.md", f"# Title\n\n```{{scorpion-lesson}}\n{BAD}```"),
        ("index.md", f"---\na: b\n---\n\n```{{scorpion-lesson}}\n:language: nb\n\n{BAD}```"),
        ("index.md", f"\n\n````{{note}}\nSee:\n```{{scorpion-lesson}}\n\n{BAD}```\n````"),
        ("bad.txt", BAD),
    ],
    ids=["rst", "rst-tight", "rst-nested", "myst", "myst-options", "myst-nested", "file"],
)
def test_a_bad_lesson_fails_sphinx_with_one_message(sphinx, name, source):
    index = {"index.rst": ".. scorpion-lesson::\n   :file: bad.txt"} if name == "bad.txt" else {}
    status, [message] = sphinx(index | {name: source}, "dummy")
    line = source[: source.index("(5S>1)")].count("\n") + 1
    assert status == 1 and message.endswith(f"{name}, line {line}: {REFUSED}")


def test_each_bad_option_fails_sphinx_and_does_so_again_in_the_next_build(sphinx):
    faults = {
        ":exercise: yes": "'exercise' is not one of language, theme",
        ":file: none.txt": "cannot read",
        ":theme: felt=url(x)": "felt must be a colour",
        ":theme: navy": "the theme: 'navy' is not one of felt",
        ":four-colours: 4": "four-colours is yes or no",
        ":time-limit: soon": "time-limit is a number of seconds",
        ":language: pl": "the language must be one of",
    }
    source = "".join(f".. scorpion-lesson::\n   {option}\n\n" for option in faults)
    for files in {"index.rst": source}, {}:
        status, messages = sphinx(files, "text")
        assert status == 1
        for number, (message, fault) in enumerate(zip(messages, faults.values(), strict=True)):
            assert f"index.rst, line {3 * number + 1}: " in message and fault in message


@pytest.mark.parametrize("builder", ["html", "text"])
def test_sphinx_warns_of_a_language_with_no_catalogue_and_of_an_answer_that_loses(sphinx, builder):
    source = "".join(
        f".. scorpion-lesson::\n\n{indented(each.to_text())}\n" for each in (LOSING, EXERCISE)
    )
    status, [language, answer] = sphinx({"index.rst": source}, builder, language="pl")
    assert status == 0 and "no catalogue for the site's language, 'pl'" in language
    assert "index.rst:1: WARNING: the exercise's answer loses" in answer


@pytest.fixture
def convert():
    markdown = pytest.importorskip("markdown")

    def to_html(source, *others, **settings):
        name = "scorpion.lessons.markdown"
        extensions = ["fenced_code", "admonition", *others, name]
        return markdown.markdown(source, extensions=extensions, extension_configs={name: settings})

    return to_html


@pytest.mark.parametrize(
    ("source", "result"),
    [
        ("Before\n{0}After", "<p>Before</p>\n{}\n<p>After</p>"),
        (
            "> Before\n{quoted}> After",
            "<blockquote>\n<p>Before</p>\n{}\n<p>After</p>\n</blockquote>",
        ),
        ("!!! note\n\n{indented}", "Note</p>\n{}\n</div>"),
        ("- Item\n\n{indented}", "<p>Item</p>\n{}\n</li>"),
        ("```\n\nUnpaired\n\n{0}", "<p>Unpaired</p>\n{}"),
        ("~~~\n\nUnpaired\n\n{0}", "<p>Unpaired</p>\n{}"),
        ("```\ncode\n```\n{0}", "</pre>\n{}"),
    ],
    ids=["paragraph", "quote", "admonition", "list", "unpaired", "unpaired-tildes", "after-code"],
)
def test_a_fence_is_played_wherever_markdown_has_text(convert, source, result):
    fence = fenced(WORDY)
    page = convert(source.format(fence, quoted=indented(fence, "> "), indented=indented(fence)))
    assert result.format(WORDY.to_html()) in page


@pytest.mark.parametrize("highlighter", [[], ["codehilite"]])
def test_a_fence_shown_as_an_example_is_left_as_it_is(convert, highlighter):
    fence = f"```scorpion-lesson\n{BAD}```\n"
    for source in f"Type:\n\n{indented(f'A{chr(10)}{fence}B')}", f"````text\nA\n{fence}B\n````":
        page = ElementTree.fromstring(f"<body>{convert(source, *highlighter)}</body>")
        assert "".join(page.find(".//code").itertext()) == f"A\n{fence}B\n"
    assert "<figure" not in convert(f"<!--\n{fence}-->")


def test_a_fence_and_the_extension_take_options(convert, tmp_path, monkeypatch):
    write(tmp_path, RULES | {"house.txt": HOUSE.to_text()})
    monkeypatch.chdir(tmp_path)
    source = fenced(VARIATIONS, 'language=en theme="felt=navy, back=rgb(1, 2, 3)" four-colours')
    source += "~~~{.scorpion-lesson file=house.txt variant=rules.json interactive=no}\n~~~"
    page = convert(source, language=str(CATALOGUE))
    assert VARIATIONS.to_html(theme=NAVY, four_colours=True) in page
    assert HOUSE.to_html("nb", interactive=False) in page
    with pytest.warns(UserWarning, match="line 3: the exercise's answer loses"):
        convert(f"Text\n\n{fenced(LOSING)}")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n```scorpion-lesson\ndeal: 1\n", "line 2: this lesson has no closing ```"),
        ("```scorpion-lesson nb\ndeal: 1\n```", "line 1: 'nb' is not one of language"),
        ("```scorpion-lesson language=pl\ndeal: 1\n```", "line 1: the language must be"),
        ("```scorpion-lesson variant=none.json\ndeal: 1\n```", "line 1: the variant: cannot read"),
        ("```scorpion-lesson\n1: KS\n```", "line 1: scorpion has 7 columns"),
        (indented(f"```scorpion-lesson\n{BAD}```", "> "), f"line 4: {REFUSED}"),
    ],
)
def test_a_bad_fence_in_plain_markdown(convert, source, message):
    with pytest.raises(ScorpionError, match=f"^{message}"):
        convert(source)


@pytest.fixture
def mkdocs(tmp_path):
    """Builds one page into the folder ``site``."""
    pytest.importorskip("mkdocs")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    def run(page, locale="en", extensions="markdown_extensions: [scorpion.lessons.markdown]"):
        settings = f"site_name: a\ntheme: {{name: mkdocs, locale: {locale}}}\n"
        settings += extensions
        write(tmp_path, {"mkdocs.yml": settings, "docs/index.md": page})
        build(load_config(str(tmp_path / "mkdocs.yml")))
        return (tmp_path / "site/index.html").read_text("utf-8")

    return run


def test_the_examples_of_the_how_to(sphinx, mkdocs, tmp_path):
    lesson = Lesson.parse("deal: 1\nmoves: 5S>7 {Onto the six.}")
    wanted = data_of(lesson, theme=Theme(felt="#000080", back="#333333"), four_colours=True)
    exec(example("python"), settings := {})
    assert sphinx({"index.rst": example("rst")}, scorpion_lesson=settings["scorpion_lesson"]) == (
        0,
        [],
    )
    assert data_in((tmp_path / "out/index.html").read_text("utf-8")) == wanted
    assert data_in(mkdocs(example("markdown"), extensions=example("yaml"))) == wanted


def test_mkdocs_follows_the_sites_language_or_warns(mkdocs, caplog):
    assert data_in(mkdocs(fenced(EXERCISE), "nb")) == data_of(EXERCISE, language="nb")
    assert "catalogue" not in caplog.text
    assert data_in(mkdocs(fenced(EXERCISE) + fenced(LOSING), "pl"))[0] == data_of(EXERCISE)[0]
    assert "no catalogue for the site's language, 'pl'" in caplog.text
    assert "index.md, line 15: the exercise's answer loses" in caplog.text


@pytest.mark.parametrize("top", ["", "\n\n", "---\ntitle: A page\n---\n\n"])
def test_a_bad_lesson_stops_mkdocs_with_no_crash_report(mkdocs, caplog, top):
    with pytest.raises(SystemExit):
        mkdocs(f"{top}# Title\n\n```scorpion-lesson\n{BAD}```\n")
    line = top.count("\n") + 6
    assert caplog.text.count(f"index.md, line {line}: {REFUSED}") == 1
