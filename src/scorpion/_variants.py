"""The built-in variants."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from attrs import evolve

from ._cards import pack
from ._variant import Variant

SCORPION: Final = Variant(
    name="scorpion",
    column_heights=[7] * 7,
    face_down_counts=[3, 3, 3, 3, 0, 0, 0],
    reserve_size=3,
)
SCORPION_II: Final = evolve(SCORPION, name="scorpion-ii", face_down_counts=[3, 3, 3, 0, 0, 0, 0])
WASP: Final = evolve(SCORPION, name="wasp", fill_rule=lambda card: True)
WASP_II: Final = evolve(SCORPION_II, name="wasp-ii", fill_rule=WASP.fill_rule)
SCORPION_TAIL: Final = evolve(
    SCORPION,
    name="scorpion-tail",
    build_rule=lambda card, onto: (
        card.rank._value_ + 1 == onto.rank._value_ and card.suit.colour is not onto.suit.colour
    ),
)
THREE_BLIND_MICE: Final = evolve(
    SCORPION,
    name="three-blind-mice",
    column_heights=[5] * 10,
    face_down_counts=[0] * 7 + [3] * 3,
    reserve_size=2,
    open_reserve=True,
)
DOUBLE_SCORPION: Final = evolve(
    SCORPION,
    name="double-scorpion",
    cards=pack(decks=2),
    column_heights=[10] * 10,
    face_down_counts=[4] * 5 + [0] * 5,
    reserve_size=4,
)
TRIPLE_SCORPION: Final = evolve(
    SCORPION,
    name="triple-scorpion",
    cards=pack(decks=3),
    column_heights=[12] * 13,
    face_down_counts=[5] * 5 + [0] * 8,
    reserve_size=0,
)

VARIANTS: Final[Mapping[str, Variant]] = MappingProxyType(
    {
        variant.name: variant
        for variant in (
            SCORPION,
            SCORPION_II,
            WASP,
            WASP_II,
            SCORPION_TAIL,
            THREE_BLIND_MICE,
            DOUBLE_SCORPION,
            TRIPLE_SCORPION,
        )
    }
)
