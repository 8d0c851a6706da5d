"""What several test files share."""

import csv
import importlib.util
import itertools
import pkgutil
import re
import threading
from contextlib import contextmanager
from pathlib import Path

import attrs

import scorpion
from scorpion import LITTLE_SCORPION, SCORPION, VARIANTS, CompletedRuns, ReserveRule, Tableau

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
FULL_REFERENCE = ROOT.parent / "shared" / "reference"
SAMPLE_REFERENCE = DATA / "reference"
REFERENCE = FULL_REFERENCE if FULL_REFERENCE.is_dir() else SAMPLE_REFERENCE
#: Every module but the two extensions, which need Sphinx or Markdown.
MODULES = [
    module.name
    for module in pkgutil.walk_packages(scorpion.__path__, "scorpion.")
    if not module.name.endswith((".sphinx", ".markdown"))
]
PUBLIC_MODULES = [
    "scorpion",
    "scorpion.solver",
    "scorpion.svg",
    "scorpion.lessons",
    "scorpion.testing",
    "scorpion.rpc",
    "scorpion.web",
]

#: Each built-in variant under each pair of options. Where no reserve is dealt, its rule is moot.
EVERY_RULE_SET = [
    variant.replace(reserve_rule=reserve_rule, completed_runs=completed_runs)
    for variant, reserve_rule, completed_runs in itertools.product(
        VARIANTS.values(), ReserveRule, CompletedRuns
    )
    if reserve_rule == variant.reserve_rule or (variant.reserve_size and not variant.open_reserve)
    if not (variant.foundations and completed_runs == "remove")
]
REMOVING = attrs.evolve(SCORPION, completed_runs="remove")
#: The house rules of the reference games in playouts-columns.jsonl.
COLUMN_RULES = {
    name: LITTLE_SCORPION.replace(name=name, **changes)
    for name, changes in {
        "frozen-column": {
            "lift_rule": lambda card, column: column != 5,
            "drop_rule": lambda card, column: column != 5,
        },
        "locked-nine": {"cells": 1, "lift_rule": lambda card, column: str(card) != "9H"},
        "open-column": {
            "column_fill_rule": lambda card, column: column == 3 or card.rank.value == 13,
            "drop_rule": lambda card, column: column != 4 or card.colour == "red",
        },
    }.items()
}


def rule_set_id(variant):
    return f"{variant.name},{variant.reserve_rule},{variant.completed_runs}"


def lesson(text, variant=SCORPION):
    """A partial position, with | between its lines."""
    return Tableau.parse(text.replace("|", "\n"), variant, partial=True)


def run(suit, high="K", low="A"):
    """The text of a suit's cards from one rank down to another."""
    ranks = "KQJT98765432A"
    return " ".join(rank + suit for rank in ranks[ranks.index(high) : ranks.index(low) + 1])


def texts(items):
    return " ".join(map(str, items))


def without_numbers(text):
    """Cards as a player would type them, who does not tell copies apart."""
    return re.sub("#[0-9]+", "", text)


def reference_verdicts(name="verdicts.csv", folder=REFERENCE):
    with (folder / name).open(newline="") as file:
        return list(csv.DictReader(file))


@contextmanager
def running(server):
    """Runs a server in a thread, for as long as its block lasts."""
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def load_example(name):
    spec = importlib.util.spec_from_file_location(Path(name).stem, ROOT / "examples" / name)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
