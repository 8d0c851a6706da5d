"""A variant's fields as JSON data that stands alone."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from .._base.errors import ScorpionError, at_most, reading, require
from .._base.json_data import JsonFormat
from .._base.limits import MAX_CARDS
from .._cards.card import Card, as_cards
from .._cards.faces import Rank
from .._engine.rule_tables import FillTable, PairTable

_FORMAT = JsonFormat(
    "the variant",
    required={
        "name": str,
        "column_heights": list,
        "face_down_counts": list,
        "reserve_size": int,
        "open_reserve": bool,
        "reserve_rule": str,
        "completed_runs": str,
        "fills": str,
        "builds_on": Mapping,
    },
    optional={
        "version": int,
        "carried_on": Mapping,
        "runs_on": Mapping,
        "cells": int,
        "deal_size": int,
    },
    latest_version=3,
)
_PAIR_RULES = MappingProxyType(
    {"builds_on": "build_rule", "carried_on": "carry_rule", "runs_on": "run_rule"}
)


def write_variant(fields: Mapping[str, Any]) -> dict[str, Any]:
    names = [str(card) for card in fields["cards"]]

    def listed(indexes: bytes) -> str:
        return " ".join([names[index] for index in indexes])

    data = {
        "name": fields["name"],
        "column_heights": list(fields["column_heights"]),
        "face_down_counts": list(fields["face_down_counts"]),
        "reserve_size": fields["reserve_size"],
        "open_reserve": fields["open_reserve"],
        "reserve_rule": fields["reserve_rule"].value,
        "completed_runs": fields["completed_runs"].value,
        "fills": listed(fields["fill_rule"].fillers),
    }
    for key, field in _PAIR_RULES.items():
        if table := fields[field]:
            data[key] = dict(zip(names, map(listed, table.parents), strict=True))
    data |= {key: fields[key] for key in ("cells", "deal_size") if fields[key]}
    if len({card.rank for card in fields["cards"]}) < len(Rank):
        return {"version": 3, **data}
    is_new = data.keys() != _FORMAT.required.keys() or data["reserve_rule"] == "no-empty-column"
    return {"version": 2, **data} if is_new else data


def read_variant(data: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments for `Variant`."""
    fields = dict(_FORMAT.read(data))
    fields.pop("version", None)
    with reading("the variant"):
        named = at_most(MAX_CARDS, data["builds_on"], "cards")
        cards = tuple(sorted(map(Card.parse, named), key=hash))
        ids = {str(card): index for index, card in enumerate(cards)}
        fields["fill_rule"] = FillTable(cards, bytes(sorted(_indexes(fields.pop("fills"), ids))))
        for key in _PAIR_RULES.keys() & fields.keys():
            parents = [b""] * len(cards)
            for name, onto in at_most(MAX_CARDS, fields.pop(key).items(), "cards"):
                (card,) = _indexes(name if name in ids else str(Card.parse(name)), ids)
                allowed = _indexes(require(onto, str, f"each entry of {key}"), ids)
                parents[card] = bytes(sorted(allowed - {card}))
            fields[_PAIR_RULES[key]] = PairTable(cards, tuple(parents))
    return fields | {"cards": cards}


def _indexes(text: str, ids: dict[str, int]) -> set[int]:
    names = text.split(maxsplit=MAX_CARDS)
    if not ids.keys() >= set(names):  # not as `write_variant` spells them
        names = [str(card) for card in as_cards(text)]
    for name in names:
        if name not in ids:
            raise ScorpionError(f"a rule names {name}, which is not in the pack")
    return {ids[name] for name in names}
