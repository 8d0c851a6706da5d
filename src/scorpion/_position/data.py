"""A view and a tableau as JSON data."""

from collections.abc import Mapping, Sequence
from typing import Any

from .._base.errors import reading, require
from .._base.json_data import JsonFormat
from .._cards.card import Card
from .._engine.state import State
from .._engine.terms import ReserveRule, as_completed_runs, as_reserve_rule
from .._text.writing import write_position
from .._variant.names import variant_named, written_name
from .._variant.variant import Variant, is_built_in, with_options
from .columns import Place, ViewColumn
from .position import Position

_VIEW = JsonFormat(
    "the view",
    required={
        "version": int,
        "variant": str,
        "reserve_rule": str,
        "completed_runs": str,
        "partial": bool,
        "columns": list,
        "reserve": list,
        "reserve_count": int,
        "removed": list,
        "status": str,
        "score": int,
        "legal_moves": list,
    },
    optional={"cells": list, "foundations": list, "known": list, "rules": Mapping},
    latest_version=4,
)
_COLUMN = JsonFormat("a column", required={"face_down": int, "face_up": list})
_KNOWN = JsonFormat("a known card", required={"card": str, "column": (int, None), "index": int})
_TABLEAU = JsonFormat("the table", required={"version": int, "position": str, "variant": Mapping})


def write_tableau(variant: Variant, state: State, partial: bool) -> dict[str, Any]:
    position = write_position(variant, state, partial, in_a_save=True)
    return {"version": 1, "position": position, "variant": variant.to_dict()}


def read_tableau(data: Mapping[str, Any]) -> tuple[str, Variant]:
    """The arguments for `Tableau.parse`."""
    return _TABLEAU.read(data)["position"], Variant.from_dict(data["variant"])


def write_view(
    view: Position, known: Sequence[tuple[Card, Place]], with_rules: bool
) -> dict[str, Any]:
    variant = view.variant
    cells = {"cells": [card and str(card) for card in view.cells]} if variant.cells else {}
    homes = [list(map(str, pile)) for pile in view.foundations]
    version = 2 if cells or variant.reserve_rule is ReserveRule.NO_EMPTY_COLUMN else 1
    more: dict[str, Any] = {}
    if known:
        more["known"] = [
            {"card": str(c), "column": at.column, "index": at.index} for c, at in known
        ]
    if with_rules and not is_built_in(variant):
        more["rules"] = variant.to_dict()
    return {
        "version": 4 if more else 3 if homes else version,
        "variant": written_name(variant),
        "reserve_rule": variant.reserve_rule.value,
        "completed_runs": variant.completed_runs.value,
        "partial": view.partial,
        "columns": [
            {"face_down": column.face_down, "face_up": list(map(str, column.face_up))}
            for column in view.columns
        ],
        "reserve": list(map(str, view.reserve)),
        "reserve_count": view.reserve_count,
        **cells,
        **({"foundations": homes} if homes else {}),
        "removed": [list(map(str, run)) for run in view.removed],
        "status": view.status.value,
        "score": view.score,
        "legal_moves": list(map(str, view.legal_moves())),
        **more,
    }


def read_view(data: Mapping[str, Any], given: Variant | None) -> dict[str, Any]:
    """The arguments for `View`."""
    if given is not None:
        require(given, Variant, "the variant")
    _VIEW.read(data)
    with reading("the view"):
        given = given or (Variant.from_dict(data["rules"]) if "rules" in data else None)
        known = map(_KNOWN.read, data.get("known", ()))
        options = as_reserve_rule(data["reserve_rule"]), as_completed_runs(data["completed_runs"])
        return {
            "variant": with_options(variant_named(data["variant"], given), *options),
            "columns": (ViewColumn(**_COLUMN.read(column)) for column in data["columns"]),
            "known": ((each["card"], Place(each["column"], each["index"])) for each in known),
            **{key: data.get(key, ()) for key in ("cells", "foundations")},
            **{key: data[key] for key in ("reserve", "reserve_count", "removed", "partial")},
        }
