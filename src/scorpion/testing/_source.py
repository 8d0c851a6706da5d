"""Values as short Python code that rebuilds them, hidden cards and all, for a failed test."""

from textwrap import indent

import attrs

from .. import VARIANTS, Edit, Game, Position, Variant

_HEADS = "variant:", "reserve-rule:", "completed-runs:"
_MOST_ROWS = 10


def source_of(value: object) -> str:
    """The code runs after ``from scorpion import *``."""
    if isinstance(value, Variant):
        return _variant_source(value)
    if isinstance(value, Position):
        lines = [line for line in value.to_text().splitlines(True) if not line.startswith(_HEADS)]
        share = 1 + (len(lines) - 1) // _MOST_ROWS
        rows = [repr("".join(lines[at : at + share])) for at in range(0, len(lines), share)]
        return _call(f"{type(value).__name__}.parse", "\n".join(rows), source_of(value.variant))
    return _game_source(value) if isinstance(value, Game) else repr(value)


def _call(name: str, *arguments: str) -> str:
    if len(line := ", ".join(arguments)) < 70 and "\n" not in line:
        return f"{name}({line})"
    return name + "(\n" + indent("".join(f"{each},\n" for each in arguments), "    ") + ")"


def _variant_source(variant: Variant) -> str:
    data, fields = variant.to_dict(), attrs.asdict(variant, recurse=False)
    for base in sorted(VARIANTS.values(), key=lambda base: base.name != variant.name):
        changed = [name for name, value in fields.items() if value != getattr(base, name)]
        if "cards" not in changed and not any(callable(fields[name]) for name in changed):
            changes = ", ".join(f"{name}={data.get(name, fields[name])!r}" for name in changed)
            return base.name.upper().replace("-", "_") + (changes and f".replace({changes})")
    items = [f"{key!r}: {value!r}" for key, value in data.items()]
    rows = [", ".join(items[at : at + 4]) for at in range(0, len(items), 4)]
    return "Variant.from_dict({\n    " + ",\n    ".join(rows) + ",\n})"


def _game_source(game: Game) -> str:
    if any(isinstance(move, Edit) for move in game.moves + game.undone):
        return f"Game.from_code({game.to_code()!r})"
    number, start = game.deal_number, game.start
    arguments = [f"{source_of(start.variant)}.deal({number})" if number else source_of(start)]
    for name, moves in (("moves", game.moves), ("undone", game.undone)):
        arguments += [f"{name}={list(map(str, moves))}"] * bool(moves)
    return _call("Game", *arguments, *[f"deal_number={number}"] * bool(number))
