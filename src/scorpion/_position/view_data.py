"""A view as JSON data."""

from collections.abc import Mapping
from typing import Any

from .._base.errors import reading, require
from .._base.json_data import JsonFormat
from .._engine.terms import ReserveRule, as_completed_runs, as_reserve_rule
from .._variant.names import variant_named, written_name
from .._variant.variant import Variant, with_options
from .columns import ViewColumn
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
    optional={"cells": list, "foundations": list},
    latest_version=3,
)
_COLUMN = JsonFormat("a column", required={"face_down": int, "face_up": list})


def write_view(view: Position) -> dict[str, Any]:
    variant = view.variant
    cells = {"cells": [card and str(card) for card in view.cells]} if variant.cells else {}
    homes = [list(map(str, pile)) for pile in view.foundations]
    version = 2 if cells or variant.reserve_rule is ReserveRule.NO_EMPTY_COLUMN else 1
    return {
        "version": 3 if homes else version,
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
    }


def read_view(data: Mapping[str, Any], given: Variant | None) -> dict[str, Any]:
    """The arguments for `View`."""
    if given is not None:
        require(given, Variant, "the variant")
    _VIEW.read(data)
    with reading("the view"):
        options = as_reserve_rule(data["reserve_rule"]), as_completed_runs(data["completed_runs"])
        return {
            "variant": with_options(variant_named(data["variant"], given), *options),
            "columns": (ViewColumn(**_COLUMN.read(column)) for column in data["columns"]),
            **{key: data.get(key, ()) for key in ("cells", "foundations")},
            **{key: data[key] for key in ("reserve", "reserve_count", "removed", "partial")},
        }
