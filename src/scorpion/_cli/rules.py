"""From --variant, --reserve-rule and --completed-runs to a variant."""

import os
from argparse import Namespace

from .. import SCORPION, VARIANTS, Variant
from .._base import ScorpionError, load_json, quote, reading
from .._variant import built_in_name, with_options
from .files import read_text, shown


def under_flags(variant: Variant, options: Namespace) -> Variant:
    return with_options(
        variant,
        options.reserve_rule or variant.reserve_rule,
        options.completed_runs or variant.completed_runs,
    )


def chosen_variant(options: Namespace) -> Variant:
    named = SCORPION if options.variant is None else named_variant(options.variant)
    return under_flags(named, options)


def named_variant(text: str) -> Variant:
    """A built-in variant, or the one in a JSON file."""
    if name := built_in_name(text):
        return VARIANTS[name]
    if not os.path.exists(text):
        raise ScorpionError(
            f"{quote(text, 200)} is not a built-in variant, and there is no such file; "
            f"the variants are {', '.join(VARIANTS)}"
        )
    data = read_text(text)
    with reading(shown(text)):
        return Variant.from_dict(load_json(data, "the variant"))


def check_flags_agree(stored: Variant, options: Namespace) -> None:
    """A save or a code has its own rules. A name stands for them under any options."""
    named = options.variant in (None, stored.name) or built_in_name(options.variant) == stored.name
    if (under_flags(stored, options) if named else chosen_variant(options)) != stored:
        raise ScorpionError("a saved game keeps its own rules, and the flags ask for others")
