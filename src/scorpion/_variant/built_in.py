"""The built-in variants as constants, and how a text finds one."""

from typing import Final

from .._base import ScorpionError, quote
from .._cards import fold
from .names import built_in_name
from .variant import VARIANTS, Variant, written_name

SCORPION: Final = VARIANTS["scorpion"]
SCORPION_II: Final = VARIANTS["scorpion-ii"]
WASP: Final = VARIANTS["wasp"]
WASP_II: Final = VARIANTS["wasp-ii"]
SCORPION_TAIL: Final = VARIANTS["scorpion-tail"]
THREE_BLIND_MICE: Final = VARIANTS["three-blind-mice"]
DOUBLE_SCORPION: Final = VARIANTS["double-scorpion"]
TRIPLE_SCORPION: Final = VARIANTS["triple-scorpion"]
FARMERS_WIFE: Final = VARIANTS["farmers-wife"]
HOW_THEY_RUN: Final = VARIANTS["how-they-run"]
SCORPION_HEAD: Final = VARIANTS["scorpion-head"]
SCORPION_ONE_SUIT: Final = VARIANTS["scorpion-one-suit"]
SCORPION_TWO_SUITS: Final = VARIANTS["scorpion-two-suits"]
LITTLE_SCORPION: Final = VARIANTS["little-scorpion"]


def find_variant(name: str, given: Variant | None = None) -> Variant:
    """The variant that a text names, which must agree with any that the caller gave."""
    built_in = built_in_name(name)
    if given is None:
        if built_in is None:
            raise ScorpionError(
                f"{quote(name)} is not a built-in variant, such as scorpion or wasp; "
                "for house rules, give the variant as well: variant= in code, or --variant FILE"
            )
        return VARIANTS[built_in]
    if {built_in, fold(name)} & {fold(given.name), fold(written_name(given))}:
        return given
    raise ScorpionError(
        f"the text names the variant {quote(name)}, but {quote(written_name(given))} was given"
    )
