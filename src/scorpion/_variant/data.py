"""A variant's fields as JSON data that stands alone."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import attrs

from .._base.errors import ScorpionError, at_most, reading, require
from .._base.json_data import JsonFormat
from .._base.limits import MAX_CARDS, MAX_COLUMNS
from .._cards.card import Card, as_cards
from .._cards.faces import Rank
from .._engine.rule_tables import ColumnTable, FillTable, PairTable

#: The optional fields of `Variant`, each of which says how it is `stored`.
Options: TypeAlias = Sequence["attrs.Attribute[Any]"]

LATEST_VERSION = 5
_VERSION_1 = JsonFormat(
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
    latest_version=LATEST_VERSION,
)
#: The fields of `Variant` that format version 1 holds. Every other field is optional.
FIRST_FIELDS = frozenset({*_VERSION_1.required, "cards", "build_rule", "fill_rule"})


def stored(key: str, kind: type, *, since: int) -> dict[str, Any]:
    """The metadata of an optional field. The `kind` of a rule is the class of its table."""
    return {"key": key, "kind": kind, "since": since}


def version_of(fields: Mapping[str, Any], in_use: Options) -> int:
    """The first format version that can hold these rules."""
    ranks = fields["cards"][-1].rank.value - fields["cards"][0].rank.value + 1
    return max(
        3 if ranks < len(Rank) else 1,
        2 if fields["reserve_rule"] == "no-empty-column" else 1,
        *(option.metadata["since"] for option in in_use),
    )


def write_variant(fields: Mapping[str, Any], in_use: Options) -> dict[str, Any]:
    names = [str(card) for card in fields["cards"]]

    def listed(indexes: bytes) -> str:
        return " ".join([names[index] for index in indexes])

    def plain(value: Any) -> Any:
        if isinstance(value, PairTable):
            return dict(zip(names, map(listed, value.parents), strict=True))
        if isinstance(value, ColumnTable):
            return list(map(listed, value.allowed()))
        if isinstance(value, FillTable):
            return listed(value.fillers)
        return list(value) if isinstance(value, tuple) else getattr(value, "value", value)

    first = {**fields, "fills": fields["fill_rule"], "builds_on": fields["build_rule"]}
    data = {key: plain(first[key]) for key in _VERSION_1.required}
    data |= {option.metadata["key"]: plain(fields[option.name]) for option in in_use}
    version = version_of(fields, in_use)
    return data if version == 1 else {"version": version, **data}


def read_variant(data: Mapping[str, Any], options: Options) -> dict[str, Any]:
    """The arguments for `Variant`."""
    kinds = {option.metadata["key"]: option.metadata["kind"] for option in options}
    in_json = {key: {PairTable: Mapping, ColumnTable: list}.get(k, k) for key, k in kinds.items()}
    fields = dict(_VERSION_1._replace(optional={"version": int, **in_json}).read(data))
    fields.pop("version", None)
    with reading("the variant"):
        named = at_most(MAX_CARDS, data["builds_on"], "cards")
        cards = tuple(sorted(map(Card.parse, named), key=hash))
        ids = {str(card): index for index, card in enumerate(cards)}

        def card_table(text: str) -> FillTable:
            return FillTable(cards, bytes(sorted(_indexes(text, ids))))

        fields["fill_rule"] = card_table(fields.pop("fills"))
        for key in [key for key in fields if kinds.get(key) is ColumnTable]:
            texts = at_most(MAX_COLUMNS, fields[key], "columns")
            if len(texts) != len(data["column_heights"]):
                raise ScorpionError(f"{key} must have one entry for each column")
            tables = (card_table(require(text, str, f"each entry of {key}")) for text in texts)
            fields[key] = ColumnTable(tuple(tables))
        for key in [key for key in fields if isinstance(fields[key], Mapping)]:
            parents = [b""] * len(cards)
            for name, onto in at_most(MAX_CARDS, fields[key].items(), "cards"):
                (card,) = _indexes(name if name in ids else str(Card.parse(name)), ids)
                allowed = _indexes(require(onto, str, f"each entry of {key}"), ids)
                parents[card] = bytes(sorted(allowed - {card}))
            fields[key] = PairTable(cards, tuple(parents))
    names = {option.metadata["key"]: option.name for option in options}
    names["builds_on"] = "build_rule"
    return {"cards": cards} | {names.get(key, key): value for key, value in fields.items()}


def _indexes(text: str, ids: dict[str, int]) -> set[int]:
    names = text.split(maxsplit=MAX_CARDS)
    if not ids.keys() >= set(names):  # not as `write_variant` spells them
        names = [str(card) for card in as_cards(text)]
    for name in names:
        if name not in ids:
            raise ScorpionError(f"a rule names {name}, which is not in the pack")
    return {ids[name] for name in names}
