"""A call's parameters: their JSON types, their limits, and the values that they stand for."""

import json
import math
import re
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, TypeAlias

import attrs

from .._base.errors import ScorpionError, quote
from .._base.json_data import JsonFormat, load_json
from .._base.language import as_language
from .._cards.card import Card
from .._game.codes import read_code
from .._game.game import Game, replay
from .._game.saves import read_save
from .._position.position import Position
from .._position.tableau_and_view import View
from .._variant.names import find_variant
from .._variant.variant import Variant
from ..solver._solve import check_budget
from ..svg import Theme
from ._clock import DEFAULT_SECONDS, MAX_SECONDS, Clock

Json: TypeAlias = dict[str, Any]
MAX_BYTES = 1_000_000
MAX_MOVES = 10_000

#: A parameter has the same type in every method. Those of `object` take more than one.
_TYPES: Mapping[str, type] = MappingProxyType(
    dict.fromkeys(("game", "view", "variant", "seed", "time_limit", "id"), object)
    | dict.fromkeys(("move", "number", "position", "title"), str)
    | dict.fromkeys(("reserve_rule", "completed_runs", "difficulty"), str)
    | dict.fromkeys(("played", "start", "count", "min_step"), int)
    | dict.fromkeys(("budget", "effort", "samples", "max_moves"), int)
    | dict.fromkeys(("winnable", "partial", "four_colours", "autoplay"), bool)
    | dict.fromkeys(("size", "highlight", "arrows", "way_back"), list)
    | {"theme": Mapping}
)
_THEME = JsonFormat("the theme", {}, dict.fromkeys(attrs.fields_dict(Theme), str))


def read_params(name: str, params: object, required: str, optional: str, clock: Clock) -> Json:
    """The arguments for a method's answer. Null is the same as leaving one out."""
    if not isinstance(params, dict):
        raise ScorpionError("'params' must be a JSON object: parameters are given by name")
    what, others = f"the call to {name}", dict(params)
    language = others.pop("language", None)
    if unknown := [key for key in others if key not in f"{required} {optional}".split()]:
        raise ScorpionError(f"{name} has no parameter {quote(str(unknown[0]))}")
    games = ("game", "start") if name == "verify" else ("game",)
    types = {**_TYPES, **dict.fromkeys(games, object)}
    form = JsonFormat(
        what,
        required={key: types[key] for key in required.split()},
        optional={key: (types[key], None) for key in optional.split()},
    )
    given = {
        key: value
        for key, value in form.read(_as_library_json(others, what)).items()
        if value is not None or key in form.required
    }
    searches = "time_limit" in form.optional
    clock.begin_call(_seconds(given.get("time_limit", DEFAULT_SECONDS)) if searches else None)
    for key, value in given.items():
        if key in games:
            given[key] = _game(key, value, clock)
        elif key in _READERS:
            given[key] = _READERS[key](value)
    if "view" in form.optional:
        given["view"] = _view(what, *(given.pop(key, None) for key in ("game", "view", "variant")))
    if searches:
        given["time_limit"] = clock.seconds_left()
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


def _game(key: str, game: object, clock: Clock) -> Game:
    if not isinstance(game, dict | str):
        raise ScorpionError(f"'{key}' must be a code or a save")
    if isinstance(game, str) and "{" not in game:
        return replay(read_code(game, MAX_MOVES, clock.check), clock.check)
    save = game if isinstance(game, dict) else load_json(game, "the save")
    return replay(read_save(save, MAX_MOVES, clock.check), clock.check)


def _view(what: str, game: Game | None, view: object, variant: Variant | None) -> View:
    """The view that a call is about, which it may give as a game."""
    if game is None and view is None:
        raise ScorpionError(f"{what} has no 'game' and no 'view'")
    if game is not None and (view, variant) != (None, None):
        raise ScorpionError("give either 'game', or 'view' with its 'variant'")
    if game is not None:
        return game.tableau.view()
    if not isinstance(view, dict | str):
        raise ScorpionError("'view' must be a view's JSON, or a position's text")
    return View.parse(view, variant) if isinstance(view, str) else View.from_dict(view, variant)


def exact_move(move: str, position: Position) -> str:
    """To the library a plain 5S is any copy, but a client takes its cards' names from the view."""
    drop = re.fullmatch("([A2-9TJQK][CDHS])>([1-9][0-9]?|cell|foundation)", move)
    return f"{drop[1]}#1>{drop[2]}" if drop and position.locate(Card.parse(drop[1])) else move


def _variant(variant: object) -> Variant:
    if isinstance(variant, dict):
        return Variant.from_dict(variant)
    if not isinstance(variant, str):
        raise ScorpionError("'variant' must be a name, or a variant's JSON")
    return find_variant(variant)


def _deal_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", text):
        raise ScorpionError(f"'number' must be 1 to 20 digits, not {quote(text)}")
    return int(text)


def is_id(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, str | int | None) and not isinstance(value, bool)


def _call_id(value: object) -> object:
    if not is_id(value):
        raise ScorpionError("'id' must be text, a number or null")
    return value


def _seconds(limit: Any) -> float:
    if type(limit) not in (int, float) or not 0 <= limit <= MAX_SECONDS:
        raise ScorpionError(f"'time_limit' must be a number of seconds from 0 to {MAX_SECONDS}")
    return float(limit)


_READERS: Mapping[str, Callable[[Any], object]] = MappingProxyType(
    {
        "variant": _variant,
        "number": _deal_number,
        "id": _call_id,
        "budget": check_budget,  # also where no search will run
        "theme": lambda colours: Theme(**_THEME.read(colours)),
    }
)
