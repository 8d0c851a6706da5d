"""Every example in the docs and the docstrings runs, and their tables match the code."""

import doctest
import importlib
import pkgutil
import re
import runpy
import typing

import attrs
import pytest
from support import ROOT

import scorpion
from scorpion import VARIANTS, Event, Rank, RefusalReason
from scorpion._base import limits as _limits
from scorpion._cli import main

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
MODULES = ["scorpion", *(m.name for m in pkgutil.walk_packages(scorpion.__path__, "scorpion."))]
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
    for module in map(
        importlib.import_module, ["scorpion", "scorpion.solver", "scorpion.svg", "scorpion.testing"]
    ):
        names |= {name: getattr(module, name) for name in module.__all__}
    finder = doctest.DocTestFinder()
    assert passes(
        [t for m in MODULES for t in finder.find(importlib.import_module(m), globs=names)]
    )


def test_pictures_are_current():
    drawn = dict(runpy.run_path(str(DOCS / "draw_pictures.py"))["pictures"]())
    assert {path.name: path.read_text("utf-8") for path in (DOCS / "pictures").iterdir()} == drawn


def test_the_files_that_the_docs_name_exist():
    for page in PAGES:
        for path in re.findall(r"\b(?:examples|tests|docs)/[\w/.-]*\w", page.read_text("utf-8")):
            assert (ROOT / path).exists(), (page.name, path)


def table_row(variant):
    cards, heights, counts = variant.cards, variant.column_heights, variant.face_down_counts
    (height,), (hidden,) = set(heights), set(counts) - {0}
    columns = [number for number, count in enumerate(counts, 1) if count]
    assert columns == list(range(columns[0], columns[-1] + 1))
    builds = {
        "same suit": lambda card, onto: card.suit is onto.suit,
        "other colour": lambda card, onto: card.suit.colour is not onto.suit.colour,
    }
    fills = {"a King": lambda card: card.rank is Rank.KING, "any card": lambda card: True}

    def one_lower(suits):
        return lambda card, onto: card.rank.value + 1 == onto.rank.value and suits(card, onto)

    (build,) = [
        k for k in builds if attrs.evolve(variant, build_rule=one_lower(builds[k])) == variant
    ]
    (fill,) = [k for k in fills if attrs.evolve(variant, fill_rule=fills[k]) == variant]
    reserve = f"{variant.reserve_size}, {'open' if variant.open_reserve else 'dealt'}"
    return (
        f"| `{variant.name}` | {len(cards) // 52} | {len(heights)} | {height} "
        f"| {hidden} in columns {columns[0]}\u2013{columns[-1]} | {build} | {fill} "
        f"| {reserve if variant.reserve_size else 'none'} |"
    )


def test_the_table_of_variants():
    rows = re.findall(r"^\| `.*", (DOCS / "variants.md").read_text("utf-8"), re.M)
    assert rows == [table_row(variant) for variant in VARIANTS.values()]


def test_the_formats_page_lists_every_code_and_limit():
    text = (DOCS / "formats.md").read_text("utf-8")
    for code in [*RefusalReason, *(event.kind for event in typing.get_args(Event))]:
        assert f"\n| `{code}` |" in text
    for name, limit in vars(_limits).items():
        if name.startswith("MAX_") and name != "MAX_DEAL_NUMBER":
            assert re.search(rf" {limit:,}\b", text[text.index("## Limits") :]), name
