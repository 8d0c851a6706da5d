"""Tell a title from a line of data that would be lost in silence, and find a game's name in it.

docs/formats.md states the rule. Stored positions have titles, so refuse no more than you must.
"""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import chain, dropwhile

from .._base.errors import ScorpionError, quote
from .._base.language import Language
from .._cards.spelling import fold, spell_card, tidy
from .._engine.terms import CompletedRuns, ReserveRule
from .._variant.catalogue import CATALOGUE, built_in_name
from .._variant.plugins import offered_names
from .._variant.variant import HOUSE_RULES, SCORPION
from .lines import FIELDS

_LONGEST = 400  # a line of data shows what it is long before this
_WORD = r"[♣♦♥♠♧♢♡♤❤\w]+(?:['\u2019#-]\w+)*"
_OPTIONS = (*ReserveRule, *CompletedRuns)
_SETTINGS = (*_OPTIONS, "yes", "no", "true", "false")
#: How Sphinx and chess's PGN write a field.
_OPTION_OR_TAG = r':[\w-]+:|\[\w+ ["“]'
_COLUMN = ("", "column", "kolonne")


def _is_data(word: str) -> bool:
    return word.isdigit() or word in ("cell", "foundation", "home") or spell_card(word) is not None


def _advice(line: str, fields: Sequence[str]) -> str | None:
    """What is wrong with a line that is a label and a value, or nothing but cards and moves."""
    text = re.sub("{[^}]*}?", "", tidy(line[:_LONGEST]).lower())
    *before, rest = re.split("[:=\uff1a]", text.lstrip(":"), maxsplit=1)
    words = re.findall(_WORD, rest)
    value = words if before else list(dropwhile(lambda word: not _is_value(word), words))
    label = fold(" ".join(re.findall(_WORD, before[0]) if before else words[: -len(value) or None]))
    likely = not label[-1:].isdigit() and get_close_matches(label[:40], fields, 1, 0.75)
    are_cards = all(map(_is_data, value)) and any(map(spell_card, value))
    if "moves" in fields and ((are_cards and re.search("[>→➡⇒]", rest)) or line.startswith("{")):
        return "the line 'moves:' is missing before it"
    is_setting = len(value) == 1 and not _is_data(value[0])
    if likely and (before or is_setting or (are_cards and label in fields)):
        return f"did you mean '{likely[0]}:'?"
    if are_cards and (before or label in _COLUMN):
        return "put a column's number before cards, or deal a whole pack with Variant.deal_from"
    is_field = (before and fold(rest) in _OPTIONS) or re.match(_OPTION_OR_TAG, text)
    return f"the fields are {', '.join(fields)}" if is_field else None


def _is_value(word: str) -> bool:
    return _is_data(word) or word in _SETTINGS or built_in_name(word) is not None


def not_a_field(line: str, fields: Sequence[str] = FIELDS) -> str:
    """The message for a line that is not understood."""
    advice = _advice(line, fields) or "start a comment with #"
    return f"{quote(line)} is not a column or a field; {advice}"


def check_title(title: str, fields: Sequence[str] = FIELDS) -> None:
    if _advice(title, fields):
        raise ScorpionError(not_a_field(title, fields))


def variant_in_title(title: str) -> str | None:
    """The variant that a title chooses, by being just its name."""
    *label, rest = re.split("[:=]", title[:_LONGEST].lower().strip(" .!:*_=-\"'“”«»"))
    words, house_rules, _ = rest.partition(HOUSE_RULES.strip())
    name = _variant_called(fold(words))
    if name and (house_rules or (label and name != SCORPION.name)):
        raise ScorpionError(
            f"the title {quote(title)} seems to name a variant; "
            f"add a line such as 'variant: {name}'"
        )
    return name


def _variant_called(folded: str) -> str | None:
    """A built-in variant in any of our languages, or a plug-in."""
    titles = (
        (e.title.say(language), name) for language in Language for name, e in CATALOGUE.items()
    )
    known = chain(titles, ((name, name) for name in offered_names()))
    return built_in_name(folded) or next((n for title, n in known if fold(title) == folded), None)
