"""Give public classes their public module, and keep the old module names that pickles hold."""

import sys

#: Each module of 0.1.0 that is gone, and the one that now offers its classes. The others that
#: its pickles name still exist, some as packages, and must go on offering theirs.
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


def publish(name: str) -> None:
    """The last line of a public module."""
    module = sys.modules[name]
    for value in map(vars(module).get, module.__all__):
        if isinstance(value, type):
            value.__module__ = name
    for old, new in _OLD_MODULES:
        if old.rpartition(".")[0] == name:
            sys.modules.setdefault(old, sys.modules[new])
