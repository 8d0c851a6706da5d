"""From a name to its rules, and back. Altered rules never pass for those of their name."""

from contextlib import suppress

from .._base.errors import ScorpionError, quote, require
from .._cards.spelling import fold
from .catalogue import built_in_name
from .plugins import offered_names, offered_variant
from .variant import (
    HOUSE_RULES,
    VARIANTS,
    Variant,
    built_in,
    format_version,
    is_altered,
    is_built_in,
)


def find_variant(name: str) -> Variant:
    """The built-in rule set of this name, or else the one that an installed package offers.

    A package offers one in the entry-point group ``scorpion.variants``, and is imported only when
    it is needed. An unknown name raises `ScorpionError`, and so does a broken plug-in.

    >>> find_variant("Scorpion II") is SCORPION_II
    True
    """
    if found := _known_as(require(name, str, "a variant's name")):
        return found
    known = ", ".join(dict.fromkeys([*VARIANTS, *offered_names()]))
    raise ScorpionError(f"there is no variant {quote(name)}; the variants are {known}")


def _known_as(name: str) -> Variant | None:
    return built_in(name) or offered_variant(name)


def variant_named(name: str, given: Variant | None) -> Variant:
    """The variant that a text names, which must agree with any that the caller gave."""
    if given is None:
        if found := _known_as(name):
            return found
        raise ScorpionError(
            f"{quote(name)} is not a built-in variant, such as scorpion or wasp, and no installed "
            "package offers it; for house rules, give the variant as well: variant= in code, "
            "or --variant FILE"
        )
    names = {fold(given.name), fold(given.name + ("" if is_built_in(given) else HOUSE_RULES))}
    if {built_in_name(name), fold(name)} & names:
        return given
    raise ScorpionError(
        f"the text names the variant {quote(name)}, but {quote(written_name(given))} was given"
    )


def namesake_of(variant: Variant, *, in_a_save: bool = False) -> Variant | None:
    """The rules that a reader would take this variant's name for.

    A save holds its own rules, so its names stay as they were before format version 4.
    """
    if in_a_save:
        found = built_in(variant.name)
        return found if found and format_version(found) < 4 else None
    with suppress(ScorpionError):  # no reader gets any rules from a broken plug-in
        return _known_as(variant.name)
    return None


def written_name(variant: Variant, *, in_a_save: bool = False) -> str:
    """The name in a position's text."""
    altered = is_altered(variant, namesake_of(variant, in_a_save=in_a_save))
    return variant.name + HOUSE_RULES * altered
