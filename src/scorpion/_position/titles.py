"""Tell a position's title from a mistyped field, which would otherwise be lost in silence."""

import re

from .._base import ScorpionError, quote
from .._cards import fold
from .._engine import CompletedRuns, ReserveRule
from .._variant import Variant, built_in_name, written_name
from .lines import FIELDS, is_only_cards


def _likely_field(line: str) -> str | None:
    from difflib import get_close_matches

    label = fold(re.split("[:=]", line)[0])[:40]
    return next(iter(get_close_matches(label, FIELDS, n=1, cutoff=0.75)), None)


def not_a_field(line: str) -> str:
    if is_only_cards(line):
        advice = "put a column's number before cards, or deal a whole pack with Variant.deal_from"
    elif likely := _likely_field(line):
        advice = f"did you mean '{likely}:'?"
    else:
        advice = "start a comment with #"
    return f"{quote(line)} is not a column or a field; {advice}"


def check_title(title: str, assumed: Variant | None) -> None:
    """`assumed` is the variant that the text will be read as, unless it has a line for that."""
    *label, value = re.split("[:=]", title.lower())
    value = re.sub(
        r"^(?:(?:column|kolonne)?\s*[0-9]+|reserve|cells|removed)(?=[\s.;)[])", "", value
    )
    if (
        (label and (_likely_field(title) or fold(value) in (*ReserveRule, *CompletedRuns)))
        or re.match("(variant|reserve-rule|completed-runs)-", fold(title))
        or is_only_cards(value)
    ):
        raise ScorpionError(not_a_field(title))
    if assumed is None or fold(title) in (fold(assumed.name), fold(written_name(assumed))):
        return
    name, house_rules, _ = value.partition("(house rules)")
    if (named := built_in_name(name)) and (house_rules or named != assumed.name):
        raise ScorpionError(
            f"the title {quote(title)} seems to name a variant; "
            f"add a line such as 'variant: {named}'"
        )
