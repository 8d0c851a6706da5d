"""Promises about the package as a whole."""

import copy
import importlib
import pickle
import pkgutil
import re
import subprocess
import sys
import typing

import attrs
import pytest
from support import MODULES, PUBLIC_MODULES, REMOVING, lesson, run

import scorpion
from scorpion import SCORPION, Game, lessons, solver, svg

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


def test_a_public_class_gives_its_public_module_and_its_types_can_be_read():
    for module, kind in PUBLIC:
        if isinstance(kind, type):
            assert kind.__module__ == module.__name__
            assert typing.get_type_hints(kind).keys() >= set(vars(kind).get("__annotations__", ()))


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_pickle_names_nothing_private(value):
    assert not re.findall(rb"scorpion[\w.]*\._\w+", pickle.dumps(value))


def test_the_folder_listing_stays_short():
    names = [module.name for module in pkgutil.iter_modules(scorpion.__path__)]
    assert len([name for name in names if not name.startswith("__")]) <= 14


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


def test_only_the_testing_kit_and_the_extensions_need_more_than_attrs():
    plain = [name for name in MODULES if "testing" not in name]
    added = loaded_by(f"import {', '.join(plain)}") - loaded_by("import attrs")
    assert {name.split(".")[0] for name in added} - sys.stdlib_module_names <= {
        "scorpion",
        "__mp_main__",
        "_missing_stdlib_info",  # Python 3.15's own, though its list leaves it out
    }
