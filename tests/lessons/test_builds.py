"""Real builds with Sphinx, MyST and MkDocs. Each skips when its tool is missing."""

import io
import json
import textwrap

import pytest
from lesson_texts import EXERCISE, MARKUP
from support import SPIDERETTE

from scorpion import SCORPION, ScorpionError
from scorpion.lessons import Lesson

WORDY = Lesson(SCORPION.deal(1), f"5S>7 {{{MARKUP}}}", MARKUP)
HOUSE = Lesson(SPIDERETTE.deal(1), "reserve", deal_number=1)
BAD = "deal: 1\nmoves: 5S>7\n  (5S>1)\n"
REFUSED = "'5S>1' is refused: The 5♠ goes only on the 6♠"


def indented(text):
    return textwrap.indent(text, "    ")


def write(folder, files):
    for name, text in (files | {"rules.json": json.dumps(SPIDERETTE.to_dict())}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")


@pytest.fixture
def sphinx(tmp_path):
    pytest.importorskip("myst_parser")
    from sphinx.application import Sphinx
    from sphinx.util.docutils import docutils_namespace

    def build(files, builder="html", **settings):
        write(tmp_path, files)
        settings["extensions"] = ["myst_parser", "scorpion.lessons.sphinx"]
        out, warnings = tmp_path / "out", io.StringIO()
        with docutils_namespace():
            Sphinx(tmp_path, None, out, out / "trees", builder, settings, None, warnings).build()
        assert not warnings.getvalue()
        return {path.stem: path.read_text("utf-8") for path in out.glob("*.*t*")}

    return build


def test_sphinx_and_myst(sphinx):
    pages = sphinx(
        {
            "index.rst": "Title\n=====\n\n.. toctree::\n\n   other\n\n"
            f".. scorpion-lesson::\n\n{indented(WORDY.to_text())}\n"
            ".. scorpion-lesson::\n   :file: house.txt\n   :variant: rules.json\n",
            "other.md": f"# Two\n\n```{{scorpion-lesson}}\n:language: en\n{EXERCISE.to_text()}```",
            "house.txt": HOUSE.to_text(),
        },
        language="nb_NO",
        suppress_warnings=["docutils"],
    )
    assert WORDY.to_html("nb") in pages["index"] and HOUSE.to_html("nb") in pages["index"]
    assert EXERCISE.to_html("en") in pages["other"]
    assert "5S&gt;7" not in pages["index"]


def test_other_builders_get_text(sphinx):
    source = f".. scorpion-lesson::\n\n{indented(EXERCISE.to_text())}"
    text = sphinx({"index.rst": source}, "text")["index"]
    assert "3S  ?   KS" in text and "9S>1 {It turns up the Queen.}" in text


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("index.rst", f"Title\n=====\n\n.. scorpion-lesson::\n\n{indented(BAD)}"),
        ("index.rst", f".. note::\n\n  .. scorpion-lesson::\n    :language: nb\n\n{indented(BAD)}"),
        ("index.md", f"# Title\n\n```{{scorpion-lesson}}\n{BAD}```"),
        ("index.md", f"---\na: b\n---\n\n```{{scorpion-lesson}}\n:language: nb\n\n{BAD}```"),
        ("index.md", f"\n\n````{{note}}\nSee:\n```{{scorpion-lesson}}\n\n{BAD}```\n````"),
        ("bad.txt", BAD),
    ],
    ids=["rst", "rst-nested", "myst", "myst-options", "myst-nested", "file"],
)
def test_a_bad_lesson_stops_sphinx_at_its_file_and_line(sphinx, name, source):
    from sphinx.errors import SphinxError

    index = {"index.rst": ".. scorpion-lesson::\n   :file: bad.txt"} if name == "bad.txt" else {}
    with pytest.raises(SphinxError) as caught:
        sphinx(index | {name: source})
    line = source[: source.index("(5S>1)")].count("\n") + 1
    assert str(caught.value).endswith(f"{name}, line {line}: {REFUSED}")


@pytest.fixture
def mkdocs(tmp_path, monkeypatch):
    pytest.importorskip("mkdocs")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    def run(page):
        settings = "site_name: a\nmarkdown_extensions: [admonition, scorpion.lessons.markdown]"
        write(tmp_path, {"mkdocs.yml": settings, "docs/index.md": page})
        monkeypatch.chdir(tmp_path)
        build(load_config())
        return (tmp_path / "site" / "index.html").read_text("utf-8")

    return run


def test_mkdocs(mkdocs):
    fenced = f"~~~ scorpion-lesson language=nb\n{EXERCISE.to_text()}~~~\n"
    page = mkdocs(
        f"Before\n```scorpion-lesson\n{WORDY.to_text()}```\nAfter\n\n"
        f"!!! note\n\n{indented(fenced)}\n"
        f"````text\n```scorpion-lesson\n{BAD}```\n````\n\n"
        f"```scorpion-lesson variant=rules.json\n{HOUSE.to_text()}```"
    )
    assert f"<p>Before</p>\n{WORDY.to_html()}\n<p>After</p>" in page
    assert f"Note</p>\n{EXERCISE.to_html('nb')}\n</div>" in page
    assert HOUSE.to_html() in page
    assert "```scorpion-lesson\ndeal: 1" in page


@pytest.mark.parametrize("top", ["", "\n\n", "---\ntitle: A page\n---\n\n"])
def test_a_bad_lesson_stops_mkdocs_at_its_file_and_line(mkdocs, caplog, top):
    with pytest.raises(ScorpionError):
        mkdocs(f"{top}# Title\n\n```scorpion-lesson\n{BAD}```\n")
    line = top.count("\n") + 6
    assert f"'index.md': line {line}: {REFUSED}" in caplog.text


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n```scorpion-lesson\ndeal: 1\n", "line 2: this lesson has no closing ```"),
        ("```scorpion-lesson nb\ndeal: 1\n```", "line 1: 'nb' is not language=CODE"),
        ("```scorpion-lesson language=de\ndeal: 1\n```", "line 1: the language must be"),
        ("```scorpion-lesson variant=none.json\ndeal: 1\n```", "line 2: the variant: cannot read"),
        ("```scorpion-lesson\n1: KS\n```", "line 2: scorpion has 7 columns"),
    ],
)
def test_a_bad_fence_in_plain_markdown(source, message):
    markdown = pytest.importorskip("markdown")
    with pytest.raises(ScorpionError, match=message):
        markdown.markdown(source, extensions=["scorpion.lessons.markdown"])
