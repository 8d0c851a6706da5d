"""A call's parameters: their JSON types, their limits, and the values that they stand for."""

import json
import re
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, TypeAlias

import attrs

from .._base.errors import ScorpionError, quote
from .._base.json_data import JsonFormat, load_json
from .._base.language import as_language
from .._game.game import Game
from .._variant.catalogue import built_in_name
from .._variant.variant import VARIANTS, Variant
from ..svg import Theme

Json: TypeAlias = dict[str, Any]
MAX_BYTES = 1_000_000
MAX_MOVES = 10_000
DEFAULT_SECONDS, MAX_SECONDS = 10, 60

#: A parameter has the same type in every method. Those of `object` take more than one.
_TYPES: Mapping[str, type] = MappingProxyType(
    dict.fromkeys(("game", "variant", "seed", "time_limit"), object)
    | dict.fromkeys(("move", "number", "position", "title"), str)
    | dict.fromkeys(("reserve_rule", "completed_runs", "difficulty"), str)
    | dict.fromkeys(("played", "start", "count", "budget", "effort", "samples", "min_step"), int)
    | dict.fromkeys(("winnable", "partial", "four_colours"), bool)
    | dict.fromkeys(("size", "highlight", "arrows"), list)
    | {"theme": Mapping}
)
_THEME = JsonFormat("the theme", {}, dict.fromkeys(attrs.fields_dict(Theme), str))


def read_params(name: str, params: object, required: str, optional: str) -> Json:
    """The arguments for a method's answer. Null is the same as leaving one out."""
    if not isinstance(params, dict):
        raise ScorpionError("'params' must be a JSON object: parameters are given by name")
    what, others = f"the call to {name}", dict(params)
    language = others.pop("language", None)
    if unknown := [key for key in others if key not in f"{required} {optional}".split()]:
        raise ScorpionError(f"{name} has no parameter {quote(str(unknown[0]))}")
    form = JsonFormat(
        what,
        required={key: _TYPES[key] for key in required.split()},
        optional={key: (_TYPES[key], None) for key in optional.split()},
    )
    given = {
        key: _READERS[key](value) if key in _READERS else value
        for key, value in form.read(_as_library_json(others, what)).items()
        if value is not None or key in form.required
    }
    if "time_limit" in form.optional:
        given.setdefault("time_limit", DEFAULT_SECONDS)
    return given | {"language": as_language("en" if language is None else language)}


def _as_library_json(params: object, what: str) -> Any:
    """Whoever parsed the request, hold it to the limits on a save, and read 7.0 as 7."""
    try:
        text = json.dumps(params, ensure_ascii=False, separators=(",", ":"))
    except (RecursionError, ValueError):
        raise ScorpionError(f"{what} is nested too deeply, or has a huge number") from None
    if len(text) > MAX_BYTES:
        raise ScorpionError(f"{what} is too long: the limit is {MAX_BYTES:,} characters")
    return load_json(text, what)


def _game(game: object) -> Game:
    if isinstance(game, dict):
        return Game.from_dict(game, max_moves=MAX_MOVES)
    if not isinstance(game, str):
        raise ScorpionError("'game' must be a code or a save")
    read = Game.from_json if "{" in game else Game.from_code
    return read(game, max_moves=MAX_MOVES)


def _variant(variant: object) -> Variant:
    if isinstance(variant, dict):
        return Variant.from_dict(variant)
    if isinstance(variant, str) and (name := built_in_name(variant)):
        return VARIANTS[name]
    raise ScorpionError(f"the variant must be one of {', '.join(VARIANTS)}, or a variant's JSON")


def _deal_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", text):
        raise ScorpionError(f"'number' must be 1 to 20 digits, not {quote(text)}")
    return int(text)


def _seconds(limit: Any) -> float:
    if type(limit) not in (int, float) or not 0 <= limit <= MAX_SECONDS:
        raise ScorpionError(f"'time_limit' must be a number of seconds from 0 to {MAX_SECONDS}")
    return float(limit)


_READERS: Mapping[str, Callable[[Any], object]] = MappingProxyType(
    {
        "game": _game,
        "variant": _variant,
        "number": _deal_number,
        "time_limit": _seconds,
        "theme": lambda colours: Theme(**_THEME.read(colours)),
    }
)
