"""Every example in the docs and the docstrings runs, and their tables match the code."""

import ast
import doctest
import importlib
import os
import pickle
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import typing
from itertools import groupby
from pathlib import Path

import attrs
import pytest
from babel.messages.frontend import CommandLineInterface
from support import PUBLIC_MODULES, ROOT

import scorpion
from scorpion import VARIANTS, Event, Rank, RefusalReason
from scorpion._base import limits as _limits
from scorpion._cli import main

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def passes(tests):
    runner = doctest.DocTestRunner(optionflags=FLAGS)
    results = [runner.run(test) for test in tests]
    return sum(result.attempted for result in results) and not any(r.failed for r in results)


def with_blocks(kind):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, kind)], ids=lambda p: p.name
    )


@with_blocks("pycon")
def test_sessions(page):
    text = "\n".join(blocks(page, "pycon"))
    assert passes([doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)])


@with_blocks("python")
def test_scripts(page, tmp_path):
    (tmp_path / "script.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    assert runpy.run_path(str(tmp_path / "script.py"))


@with_blocks("console")
def test_commands(page, capsys, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    for example in "".join(blocks(page, "console")).split("$ scorpion ")[1:]:
        arguments, _, expected = example.partition("\n")
        assert main(arguments.split()) == 0
        assert capsys.readouterr().out == expected


def test_docstrings():
    names = {"attrs": attrs}
    for module in map(importlib.import_module, PUBLIC_MODULES):
        names |= {name: getattr(module, name) for name in module.__all__}
    assert passes(
        doctest.DocTestParser().get_doctest(text, dict(names), path.name, str(path), 0)
        for path in Path(scorpion.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
        if (text := ast.get_docstring(node))
    )


@pytest.mark.heavy
@pytest.mark.parametrize("checker", [["mypy", "--strict"], ["pyright"]], ids=lambda c: c[0])
def test_the_how_tos_pass_the_type_checkers(checker, tmp_path):
    pytest.importorskip(checker[0], reason=f"{checker[0]} is not installed")
    for page in (DOCS / "how-to").glob("*.md"):
        examples = doctest.DocTestParser().get_examples("\n".join(blocks(page, "pycon")))
        script = "".join([*(example.source for example in examples), *blocks(page, "python")])
        (tmp_path / f"{page.stem.replace('-', '_')}.py").write_text(script, "utf-8")
    (tmp_path / "wrong.py").write_text("import scorpion\nscorpion.WASP.replace(cels=1)\n")
    own_python = ["--pythonpath", sys.executable] if checker == ["pyright"] else []
    done = subprocess.run(
        [sys.executable, "-m", *checker, *own_python, "."],
        cwd=tmp_path,
        env=os.environ | {"PYRIGHT_PYTHON_IGNORE_WARNINGS": "1"},  # or it asks for updates
        capture_output=True,
        encoding="utf-8",
    )
    errors = [line for line in done.stdout.splitlines() if " error: " in line]
    assert len(errors) == 1 and "cels" in errors[0], done.stdout + done.stderr


@pytest.mark.parametrize("compiler", ["pybabel", "msgfmt"])
def test_a_translator_gets_from_the_template_to_a_working_language(
    compiler, tmp_path, monkeypatch, capsys
):
    if compiler == "msgfmt" and not shutil.which("msgfmt"):
        pytest.skip("GNU gettext is not installed")
    page = DOCS / "how-to" / "translate.md"
    monkeypatch.chdir(tmp_path)
    commands = blocks(page, "sh")[0].replace("PATH/TO/scorpion", scorpion.__path__[0])
    start, finish = map(shlex.split, commands.splitlines())
    assert not CommandLineInterface().run(start)
    catalogue = Path("locale/pl/LC_MESSAGES/scorpion.po")
    text = catalogue.read_text("utf-8")
    for entry in blocks(page, "po")[0].strip().split("\n\n"):
        text = text.replace(re.sub("msgstr .*", 'msgstr ""', entry), entry)
    catalogue.write_text(text, "utf-8")
    if compiler == "pybabel":
        assert not CommandLineInterface().run(finish)
    else:
        check = ["msgfmt", "--check", "-o", catalogue.with_suffix(".mo"), catalogue]
        subprocess.run(check, check=True)
    exec(blocks(page, "py")[0], {})
    assert main(["hint", "5", "--language", str(catalogue.with_suffix(".mo"))]) == 0
    assert "do kolumny" in capsys.readouterr().out


@pytest.mark.heavy
def test_each_public_name_has_an_entry_to_link_to(tmp_path):
    pytest.importorskip("sphinx", reason="Sphinx is not installed")
    build = ["-q", "-b", "text", "-D", "include_patterns=api**", "-D", "root_doc=api"]
    subprocess.run([sys.executable, "-m", "sphinx", *build, DOCS, tmp_path], check=True)
    environment = pickle.loads((tmp_path / ".doctrees" / "environment.pickle").read_bytes())
    public = {f"{m}.{name}" for m in PUBLIC_MODULES for name in importlib.import_module(m).__all__}
    assert not public - environment.domaindata["py"]["objects"].keys()
    text = "".join(page.read_text("utf-8") for page in tmp_path.rglob("*.txt"))
    assert "What the variant is called in positions" in text
    assert not re.findall(r"<function|NOTHING|Bases:|\b_[A-Z]\w+|scorpion[\w.]*\._\w+", text)


def test_pictures_are_current():
    drawn = dict(runpy.run_path(str(DOCS / "draw_pictures.py"))["pictures"]())
    assert {
        path.name: path.read_text("utf-8") for path in (DOCS / "pictures").glob("*.svg")
    } == drawn


def test_the_files_that_the_docs_name_exist():
    for page in PAGES:
        for path in re.findall(r"\b(?:examples|tests|docs)/[\w/.-]*\w", page.read_text("utf-8")):
            assert (ROOT / path).exists(), (page.name, path)


def face_down_in_words(variant):
    counts = variant.face_down_counts
    columns = [number for number, count in enumerate(counts, 1) if count]
    if not columns:
        return "none"
    if counts == tuple(height - 1 for height in variant.column_heights):
        return "all but the top"
    if len(set(counts) - {0}) > 1:
        return " ".join(map(str, counts))
    assert columns == list(range(columns[0], columns[-1] + 1))
    return f"{max(counts)} in columns {columns[0]}\u2013{columns[-1]}"


def pack_in_words(cards):
    suits, decks = sorted({card.suit.symbol for card in cards}), cards[-1].deck
    if cards[0].rank is not Rank.ACE:
        return f"{cards[0].rank.label()} to {cards[-1].rank.label()}"
    if len(suits) < 4:
        return f"{' '.join(suits)}, {decks} times"
    return f"{decks} deck{'s' * (decks > 1)}"


def table_row(variant):
    cards, heights = variant.cards, variant.column_heights
    alike = [f"{len([*same])} of {height}" for height, same in groupby(heights)]
    builds = {
        "same suit": lambda card, onto: card.suit is onto.suit,
        "other colour": lambda card, onto: card.suit.colour is not onto.suit.colour,
        "any suit": lambda card, onto: True,
    }
    fills = {"a King": lambda card: card.rank is Rank.KING, "any card": lambda card: True}
    steps = [(card, onto) for card in cards for onto in cards if card is not onto]
    allowed = {pair for pair in steps if variant.build_rule(*pair)}
    lower = [(card, onto) for card, onto in steps if card.rank.value + 1 == onto.rank.value]
    dealt = f"{variant.deal_size} at a time" if variant.deal_size else "dealt"
    reserve = f"{variant.reserve_size}, {'open' if variant.open_reserve else dealt}"
    dealt_to_cells = len(cards) - sum(heights) - variant.reserve_size
    cells = f"{variant.cells}, {'dealt full' if dealt_to_cells else 'empty'}"
    return {
        "Name": f"`{variant.name}`",
        "Pack": pack_in_words(cards),
        "Columns": ", then ".join(alike) if len(alike) < 3 else " ".join(map(str, heights)),
        "Face down": face_down_in_words(variant),
        "Builds on": next(k for k in builds if allowed == {p for p in lower if builds[k](*p)}),
        "Empty column takes": next(
            k for k in fills if all(fills[k](card) == variant.fill_rule(card) for card in cards)
        ),
        "Reserve": reserve if variant.reserve_size else "none",
        "Cells": cells if variant.cells else "none",
    }


def test_the_tables_of_variants():
    names = []
    for table in re.findall(r"(?:^\|.*\n)+", (DOCS / "variants.md").read_text("utf-8"), re.M):
        heads, _, *rows = (re.split(r" *\| *", line)[1:-1] for line in table.splitlines())
        for row in rows:
            names.append(row[0].strip("`"))
            facts = table_row(VARIANTS[names[-1]])
            written = [cell or first for cell, first in zip(row, rows[0], strict=True)]
            assert written == [facts[head] for head in heads]
    assert names == list(VARIANTS)


def test_the_formats_page_lists_every_code_and_limit():
    text = (DOCS / "formats.md").read_text("utf-8")
    for code in [*RefusalReason, *(event.kind for event in typing.get_args(Event))]:
        assert f"\n| `{code}` |" in text
    for name, limit in vars(_limits).items():
        if name.startswith("MAX_") and name != "MAX_DEAL_NUMBER":
            assert re.search(rf" {limit:,}\b", text[text.index("## Limits") :]), name
