"""Rule sets: the `Variant` class, its checks and data, and the built-in ones."""

from .._engine import CompletedRuns, ReserveRule  # where pickles of 0.1.0 look for them
from .built_in import (
    DOUBLE_SCORPION,
    FARMERS_WIFE,
    HOW_THEY_RUN,
    LITTLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    SCORPION_II,
    SCORPION_ONE_SUIT,
    SCORPION_TAIL,
    SCORPION_TWO_SUITS,
    THREE_BLIND_MICE,
    TRIPLE_SCORPION,
    WASP,
    WASP_II,
    find_variant,
)
from .names import built_in_name
from .variant import VARIANTS, Variant, engine_of, runs_of, with_options, written_name

__all__ = [
    "DOUBLE_SCORPION",
    "FARMERS_WIFE",
    "HOW_THEY_RUN",
    "LITTLE_SCORPION",
    "SCORPION",
    "SCORPION_HEAD",
    "SCORPION_II",
    "SCORPION_ONE_SUIT",
    "SCORPION_TAIL",
    "SCORPION_TWO_SUITS",
    "THREE_BLIND_MICE",
    "TRIPLE_SCORPION",
    "VARIANTS",
    "WASP",
    "WASP_II",
    "CompletedRuns",
    "ReserveRule",
    "Variant",
    "built_in_name",
    "engine_of",
    "find_variant",
    "runs_of",
    "with_options",
    "written_name",
]
