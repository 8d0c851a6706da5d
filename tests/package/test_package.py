"""Promises about the package as a whole."""

import ast
import copy
import importlib
import inspect
import pickle
import re
import subprocess
import sys
import typing
from collections import defaultdict
from pathlib import Path

import attrs
import pytest
from support import MODULES, PUBLIC_MODULES, REMOVING, lesson, run

import scorpion
from scorpion import SCORPION, Game, lessons, solver, svg, web

SOURCE = Path(scorpion.__file__).parent
GAME = Game.new(SCORPION, 1).play("5S>7")
ENDING = lesson(f"1: [AH] {run('S', 'K', '2')} | reserve: [AS]", REMOVING)
PUBLIC = [
    (module, getattr(module, name))
    for module in map(importlib.import_module, PUBLIC_MODULES)
    for name in module.__all__
]
VALUES = [
    SCORPION,
    SCORPION.cards[0],
    GAME,
    GAME.moves[0],
    scorpion.DealReserve(),
    GAME.tableau,
    GAME.tableau.view(),
    GAME.tableau.columns[0],
    GAME.tableau.view().columns[0],
    GAME.tableau.locate("5S"),
    GAME.tableau.refusal("5S>1"),
    *GAME.start.events("5S>7"),
    *ENDING.events("reserve"),
    *ENDING.play("reserve").events_to(ENDING),
    scorpion.GameWon(),
    scorpion.ToCell(SCORPION.cards[0]),
    scorpion.Cell(0),
    scorpion.ToFoundation(SCORPION.cards[0]),
    scorpion.Foundation(0),
    scorpion.Edit(ENDING, "wand"),
    solver.solve(SCORPION.deal(5)),
    solver.hint(ENDING.view()),
    solver.why_dead(GAME.tableau),
    solver.point_of_no_return(Game.new(SCORPION, 49).play("5S>6")),
    next(solver.survey(SCORPION, [1])),
    solver.Tally(),
    solver.grade(ENDING),
    next(solver.review(Game(ENDING, ["reserve"]))),
    svg.layout(GAME),
    svg.layout(GAME).boxes[0],
    svg.Theme(),
    lessons.Lesson.from_game(GAME),
    lessons.Lesson.from_game(GAME).steps[1],
]


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_public_value_is_immutable_hashable_and_picklable(value):
    copies = [pickle.loads(pickle.dumps(value, protocol)) for protocol in (2, 5)]
    assert {value, copy.deepcopy(value), attrs.evolve(value), *copies} == {value}
    for field in attrs.fields(type(value)):
        part = getattr(value, field.name)
        assert hash(pickle.loads(pickle.dumps(part))) == hash(part)
        with pytest.raises(AttributeError):
            setattr(value, field.name, part)
    with pytest.raises(AttributeError):
        value.extra = 1


def test_every_public_class_of_values_is_tried_above():
    classes = {kind for _, kind in PUBLIC if isinstance(kind, type) and attrs.has(kind)}
    assert classes == set(map(type, VALUES))


def test_the_source_and_the_types_of_a_public_class_can_be_read():
    for _, value in PUBLIC:
        if isinstance(value, type) and issubclass(value, Exception):
            assert value.__module__ == "scorpion"  # a traceback matters more here
        elif isinstance(value, type):
            assert f"class {value.__name__}" in inspect.getsource(value)
            own = set(vars(value).get("__annotations__", ()))
            assert typing.get_type_hints(value).keys() >= own


def test_the_types_of_every_public_function_can_be_read():
    classes = [value for _, value in PUBLIC if isinstance(value, type)]
    members = [m for cls in classes for name, m in inspect.getmembers(cls) if name[0] != "_"]
    functions = [
        function
        for value in (*(value for _, value in PUBLIC), *members)
        if inspect.isroutine(function := getattr(value, "fget", getattr(value, "func", value)))
        if str(getattr(function, "__module__", "")).startswith("scorpion")
        if function is not web.table  # its widget exists only with the extra
    ]
    assert scorpion.Variant.deal in functions
    assert all("return" in typing.get_type_hints(function) for function in functions)


def test_a_position_is_made_only_as_a_tableau_or_a_view():
    with pytest.raises(TypeError):
        scorpion.Position()


def test_no_layer_reaches_into_the_private_members_of_another():
    used, defined = defaultdict(set), defaultdict(set)
    for path in SOURCE.rglob("*.py"):
        layer = path.relative_to(SOURCE).parts[0]
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Attribute):
                (defined if isinstance(node.ctx, ast.Store) else used)[layer].add(node.attr)
            elif isinstance(node, ast.FunctionDef):
                defined[layer].add(node.name)
            elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                defined[layer].add(node.target.id)
    ours = {name for names in defined.values() for name in names if re.match("_[a-z].*[^_]$", name)}
    assert {"_state", "_engine", "_key"} <= ours
    assert not {(layer, name) for layer in used for name in used[layer] & ours - defined[layer]}


def loaded_by(statement):
    code = f"{statement}; import sys; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_importing_scorpion_loads_the_rules_alone():
    assert not loaded_by("import scorpion") & {
        *PUBLIC_MODULES[1:],
        "scorpion._cli",
        "json",
        "argparse",
    } - loaded_by("import attrs")


def test_importing_scorpion_loads_no_catalogue_and_no_hypothesis():
    opened = "import sys; sys.addaudithook(lambda event, a: event == 'open' and print(a[0]))"
    assert not [
        name
        for name in loaded_by(f"{opened}; import scorpion")
        if re.search(r"\.mo$|^hypothesis", name)
    ]
    speaks = f"{opened}; import scorpion; scorpion.SCORPION.describe('de')"
    assert [name for name in loaded_by(speaks) if name.endswith(".mo")]


def test_only_the_testing_kit_the_widget_and_the_extensions_need_more_than_attrs():
    plain = [name for name in MODULES if "testing" not in name and "notebook" not in name]
    added = loaded_by(f"import {', '.join(plain)}") - loaded_by("import attrs")
    assert {name.split(".")[0] for name in added} - sys.stdlib_module_names <= {
        "scorpion",
        "__mp_main__",
        "_missing_stdlib_info",  # Python 3.15's own, though its list leaves it out
    }
