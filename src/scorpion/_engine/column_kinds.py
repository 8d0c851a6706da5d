"""What a search must know of rules that tell the columns apart."""

from .engine import Engine


def column_rules(engine: Engine) -> list[tuple[bytes, ...]]:
    """For each column, the cards that fill it, and any that are locked in it or kept out of it."""
    tables = filter(None, (engine.column_fillers, engine.locked, engine.barred))
    return list(zip(*tables, strict=True))


def column_kinds(engine: Engine) -> list[int]:
    """For each column, the first that has the same rules."""
    rules = column_rules(engine)
    return list(map(rules.index, rules))


def fillers_of(engine: Engine) -> bytes:
    """The cards that at least one column takes when it is empty."""
    return bytes(sorted(set().union(*set(engine.column_fillers))))
