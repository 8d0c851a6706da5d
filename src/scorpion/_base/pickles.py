"""Keep pickles whole: those of values with a compact inner form, and those of old releases."""

import sys
from typing import Any

import attrs

#: Each module that a release's pickles name and that is gone, and the one that offers its classes.
#: The others still exist, some as packages, and must go on offering theirs.
_OLD_MODULES = (
    ("scorpion._columns", "scorpion"),
    ("scorpion._events", "scorpion"),
    ("scorpion._faces", "scorpion"),
    ("scorpion._language", "scorpion"),
    ("scorpion._refusal", "scorpion"),
    ("scorpion._rule_tables", "scorpion._engine.rule_tables"),
    ("scorpion._tableau", "scorpion"),
    ("scorpion._view", "scorpion"),
    ("scorpion.solver._features", "scorpion.solver"),
)


def keep_old_modules(package: str) -> None:
    """The last line of a package that has lost modules which pickles name."""
    for old, new in _OLD_MODULES:
        if old.rpartition(".")[0] == package:
            sys.modules.setdefault(old, sys.modules[new])


def property_fields(*names: str) -> dict[str, Any]:
    """For ``these=``: the properties that are fields, in the order that `__init__` takes them.

    `attrs.evolve`, `attrs.asdict`, `copy` and `pickle` then see the public values, and rebuild
    through the class's own `__init__`, which checks them.
    """
    return {name: attrs.field() for name in names}


def rebuild_from_fields(value: Any) -> tuple[object, ...]:
    return type(value), attrs.astuple(value, recurse=False)
