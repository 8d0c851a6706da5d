"""Hypothesis draws our types by name, and prints a failure as code. IPython keeps the secrets."""

import os
import subprocess
import sys

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import scorpion
from scorpion import SPIDER, TRIPLE_SCORPION, WASP, Card, Game, Move, Tableau, Variant, View
from scorpion.testing import games, tableaux, variants

TYPES = [Card, Move, Variant, Tableau, Game]
WIDEST = TRIPLE_SCORPION.replace(name="it's wide", cells=2, completed_runs="remove")


def report_of(strategy, fails=lambda value: True, phases=(Phase.generate,)):
    """What Hypothesis prints for a failing property, and the value for which it failed."""
    tried = []

    @settings(phases=phases, max_examples=500)
    @given(strategy)
    def prop(value):
        tried.append(value)
        assert not fails(value)

    with pytest.raises(AssertionError) as failure:
        prop()
    return "\n".join(failure.value.__notes__), tried[-1]


def pasted(report):
    return eval(report[report.index("prop(") :], vars(scorpion) | {"prop": lambda value: value})


@pytest.mark.parametrize("way", [st.from_type, st.builds], ids=["from_type", "builds"])
@pytest.mark.parametrize("kind", TYPES)
def test_a_type_is_drawn_by_its_name(way, kind):
    drawn = set()
    settings(max_examples=20)(given(way(kind))(lambda value: drawn.add(value)))()
    assert set(map(type, drawn)) == {kind} and len(drawn) >= 10


@settings(max_examples=10)
@given(
    variant=st.builds(Variant, cells=st.just(2)), game=st.builds(Game, st.builds(Tableau)), view=...
)
def test_builds_takes_some_arguments_and_annotations_are_enough(variant, game, view: View):
    assert variant.cells == 2 and game.start.variant.cards == WASP.cards
    assert isinstance(view, View)


def is_large(game):
    return len(game.moves) > 3 and len(game.start.columns) > 8 and not game.deal_number


def with_a_relic(game):
    return game.edit(game.tableau.with_variant(WASP.replace(cells=1)), "pouch").undo()


CASES = {
    **{kind.__name__: (st.from_type(kind),) for kind in [*TYPES, View]},
    "built": (st.builds(Game, start=st.builds(Tableau)),),
    "lesson": (tableaux(partial=True), lambda tableau: any(tableau.cells)),
    "options": (variants(invented=False), lambda variant: variant.completed_runs == "remove"),
    "house rules": (tableaux(WIDEST), lambda tableau: len(tableau.removed) > 5),
    "undone": (games(WASP), lambda game: game.moves and game.undone and game.deal_number),
    "edited": (games(WASP).map(with_a_relic),),
    "spider": (games(SPIDER), lambda game: game.moves and not game.deal_number),
    "large and invented": (games(variants(built_in=False)), is_large),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_failure_prints_at_most_30_lines_that_rebuild_the_case(case):
    report, value = report_of(*case)
    assert len(report.splitlines()) <= 30
    assert pasted(report) == value


def test_a_failure_shrinks_and_reads_as_a_person_would_write_it():
    report, _ = report_of(games(WASP), lambda game: game.moves, [Phase.generate, Phase.shrink])
    assert "value=Game(WASP.deal(1), moves=['5C>3'], deal_number=1),\n" in report


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], encoding="utf-8", **options)


@pytest.mark.parametrize(
    "imports", ["hypothesis, scorpion", "scorpion, hypothesis", "scorpion.testing, hypothesis"]
)
def test_in_any_order_of_import_the_types_are_known_and_cattrs_reads_them(imports, tmp_path):
    code = f"""if True:
        import {imports}, cattrs
        from scorpion import *
        phases = [hypothesis.Phase.generate]
        first = hypothesis.settings(phases=phases, deadline=None, database=None)
        st = hypothesis.strategies
        for strategy in st.builds(Card), st.builds(Move), st.from_type(Move):
            value = hypothesis.find(strategy, lambda value: True, settings=first)
            assert cattrs.structure(cattrs.unstructure(value), type(value)) == value
        print(hypothesis.find(st.from_type(Game), lambda game: True, settings=first).deal_number)
    """
    assert python("-W", "error", "-c", code, cwd=tmp_path) == "1\n"


def test_hypothesis_and_the_kit_change_none_of_our_classes(tmp_path):
    code = """if True:
        import sys, attrs, cattrs, scorpion

        def classes():
            kinds = [kind for kind in vars(scorpion).values() if isinstance(kind, type)]
            fields = [f.type for kind in filter(attrs.has, kinds) for f in attrs.fields(kind)]
            return fields, [dict(vars(kind)) for kind in kinds]

        cattrs.unstructure(scorpion.Game.new(scorpion.WASP, 1).play("5S>7"))
        before = classes()
        assert "hypothesis" not in sys.modules
        import scorpion.testing
        from hypothesis import strategies as st
        for name in "Card", "Move", "Variant", "Tableau", "Game":
            st.builds(getattr(scorpion, name)).validate()
        print(classes() == before)
    """
    assert python("-c", code, cwd=tmp_path) == "True\n"


@pytest.mark.parametrize(
    "before",
    ["import hypothesis", "import sys, unittest.mock as m; sys.modules['hypothesis'] = m.Mock()"],
    ids=["a user's own", "a mock"],
)
def test_another_module_of_that_name_does_no_harm(before, tmp_path):
    (tmp_path / "hypothesis.py").write_text("NULL = 'no effect'")
    code = f"{before}; import scorpion; print(scorpion.Game.new(scorpion.WASP, 1).start.score)"
    assert python("-c", code, cwd=tmp_path) == "0\n"


def test_ipython_shows_no_hidden_card_even_after_a_property_has_failed(tmp_path):
    pytest.importorskip("IPython")
    cell = """if True:
        import contextlib, hypothesis, scorpion.testing
        game = scorpion.Game.new(scorpion.WASP, 987654321)
        with contextlib.suppress(ZeroDivisionError):
            hypothesis.given(hypothesis.strategies.just(game))(lambda game: 1 / 0)()
        table = game.tableau
        for value in game, table, [game], {1: table}, table.columns, game.edit(table).moves:
            print(get_ipython().display_formatter.format(value)[0]["text/plain"])
            display(value)
    """
    environment = os.environ | {"IPYTHONDIR": str(tmp_path)}
    shown = python("-m", "IPython", "--colors=nocolor", "-c", cell, cwd=tmp_path, env=environment)
    table = WASP.deal(987654321)
    hidden = [*table.reserve, *(card for column in table.columns for card in column.face_down)]
    assert shown.count(str(table.columns[0].face_up[0])) == 12
    assert not [secret for secret in [*hidden, 987654321] if str(secret) in shown]
