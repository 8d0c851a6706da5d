"""Tell a position's title from a mistyped field, which would otherwise be lost in silence."""

import re

from ._errors import ScorpionError, quote
from ._spelling import spell_card
from ._variant import Variant
from ._variant_names import fold, spellings

FIELDS = ("variant", "reserve-rule", "completed-runs", "partial", "reserve", "removed")
_OPTION_VALUES = ("any-time", "when-stuck", "remove", "stay")
_LONGEST_NAME = 3  # in words


def _closest(word: str, choices: list[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:40], choices, n=1, cutoff=0.75)), None)


def _likely_field(line: str) -> str | None:
    return _closest(fold(re.split("[:=]", line)[0]), list(FIELDS))


def not_a_field(line: str) -> str:
    likely = _likely_field(line)
    advice = f"did you mean '{likely}:'?" if likely else "start a comment with #"
    return f"{quote(line)} is not a column or a field; {advice}"


def check_title(title: str, assumed: Variant | None) -> None:
    """`assumed` is the variant that the text will be read as, unless it has a line for that."""
    words = re.findall(r"[^\W_]+", title.lower())
    value = re.split("[:=]", title.lower())[-1]
    if (
        (re.search("[:=]", title) and (_likely_field(title) or fold(value) in _OPTION_VALUES))
        or re.search(r"\b(any ?time|completed runs|reserve rule)\b|^variant\b", " ".join(words))
        or _looks_like_a_column(value)
    ):
        raise ScorpionError(not_a_field(title))
    if assumed is None or fold(title) == fold(assumed.name):
        return
    names = {name.replace("-", ""): variant.name for name, variant in spellings().items()}
    phrases = [
        "".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, _LONGEST_NAME + 1)
    ]
    named = max((phrase for phrase in phrases if phrase in names), key=len, default=None)
    named = named or _closest(fold(value).replace("-", ""), list(names))
    if named and (names[named] != assumed.name or "(house rules)" in title.lower()):
        raise ScorpionError(
            f"the title {quote(title)} seems to name a variant; "
            f"add a line such as 'variant: {names[named]}'"
        )


def _looks_like_a_column(text: str) -> bool:
    """Nothing but cards, perhaps after a label; or a row of cards with one slip in it."""
    label = r"^\s*(?:(?:column|kolonne)?\s*[0-9]+|reserve|removed)[\s.;)[]"
    tokens = re.findall(r"[^][\s,.;)]+", re.sub(label, "", text))
    cards = sum(spell_card(token) is not None or not token.strip("?") for token in tokens)
    return cards > 0 and cards >= len(tokens) - (len(tokens) > 2)
