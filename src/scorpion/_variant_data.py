"""A variant as JSON data that stands alone."""

from collections.abc import Mapping
from typing import Any

from ._cards import Card, as_cards, write_cards
from ._errors import ScorpionError, at_most, require
from ._json_data import read_fields, reading
from ._limits import MAX_CARDS
from ._rule_tables import BuildTable, FillTable
from ._variant import Variant


def variant_to_dict(variant: Variant) -> dict[str, Any]:
    engine = variant._engine
    return {
        "name": variant.name,
        "column_heights": list(variant.column_heights),
        "face_down_counts": list(variant.face_down_counts),
        "reserve_size": variant.reserve_size,
        "open_reserve": variant.open_reserve,
        "reserve_rule": variant.reserve_rule.value,
        "completed_runs": variant.completed_runs.value,
        "fills": write_cards(engine.decode(engine.fillers)),
        "builds_on": {
            str(card): write_cards(engine.decode(parents))
            for card, parents in zip(variant.cards, engine.parents, strict=True)
        },
    }


def variant_from_dict(data: Mapping[str, Any]) -> Variant:
    name, heights, face_down, reserve, is_open, reserve_rule, runs, fills, builds = read_fields(
        data,
        "the variant",
        name=str,
        column_heights=list,
        face_down_counts=list,
        reserve_size=int,
        open_reserve=bool,
        reserve_rule=str,
        completed_runs=str,
        fills=str,
        builds_on=Mapping,
    )
    with reading("the variant"):
        entries = at_most(MAX_CARDS, builds.items(), "cards")
        rows = sorted(
            (Card.parse(card), require(onto, str, "each entry of builds_on"))
            for card, onto in entries
        )
        cards = tuple(card for card, _ in rows)
        ids = {card: index for index, card in enumerate(cards)}
        parents = tuple(_indexes(onto, ids, leave_out=card) for card, onto in rows)
        return Variant(
            name=name,
            cards=cards,
            column_heights=heights,
            face_down_counts=face_down,
            reserve_size=reserve,
            open_reserve=is_open,
            build_rule=BuildTable(cards, parents),
            fill_rule=FillTable(cards, _indexes(fills, ids)),
            reserve_rule=reserve_rule,
            completed_runs=runs,
        )


def _indexes(text: str, ids: dict[Card, int], leave_out: Card | None = None) -> bytes:
    named = as_cards(text)
    for card in named:
        if card not in ids:
            raise ScorpionError(f"a rule names {card}, which is not in the pack")
    return bytes(sorted({ids[card] for card in named if card != leave_out}))
