"""Tell a title from a line of data that was not understood, which would be lost in silence.

A title is prose. So each word of the line is classed, and the line is refused if it is all data,
or a label followed by data, however it is punctuated.
"""

import re
import unicodedata
from collections.abc import Sequence

from .._base.errors import ScorpionError, quote
from .._cards.spelling import fold, spell_card, tidy
from .._engine.terms import ReserveRule
from .._moves import spell_move
from .._variant.catalogue import built_in_name
from .._variant.variant import Variant, written_name
from .lines import FIELDS

_LONGEST = 400  # a line of data shows what it is long before this
_WORD = r"[♣♦♥♠♧♢♡♤❤\w]+(?:['\u2019#-]\w+)*|[-=]*[>→➡⇒]|\?|[:=;\"[|]"
#: How Sphinx and chess's PGN write a field.
_OPTION_OR_TAG = r':[\w-]+:|\[\w+ ["“]'
_SEPARATORS = frozenset(':=;"[|')
_ANSWERS = ("yes", "no", "true", "false", "on", "off", "stay", "remove", *ReserveRule)
#: Words that stand among data, and do not make it prose.
_FILLERS = ("to", "onto", "of", "is", "cell", "column", "col", "kolonne", "reserve", "move")
_NAME_FILLERS = ("the", "rules", "solitaire", "patience", "game", "deal", "play")


def _words(line: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", tidy(line[:_LONGEST])).replace("_", " ")
    return re.findall(_WORD, re.sub(r"{[^}]*}?|\[%[^]]*]?", " ", plain))


def _is_card(word: str) -> bool:
    return spell_card(word.lower()) is not None


def _is_data(word: str) -> bool:
    plain = word.lower()
    return _is_card(word) or not re.search(r"[^\W\d]", word) or plain in (*_ANSWERS, *_FILLERS)


def _has_moves(words: list[str]) -> bool:
    """Whether they are a move or begin with one, after any numbering."""
    while words and not (words[0][0].isalpha() or _is_card(words[0])):
        words = words[1:]
    if len(words) > 2 and words[1][-1] in ">→➡⇒":
        words = words[:3]
    try:
        # "Deal the reserve" is a title, but "reserve" is how a move is written.
        return words == ["reserve"] or spell_move(" ".join(words)) is not None
    except ScorpionError:
        return False


def _has_cards(words: list[str]) -> bool:
    """Whether they are only cards and what goes with them, or have a pile of cards in them."""
    # "as" and "ah" are words too.
    piled = [word in "[?" or (_is_card(word) and not word.islower()) for word in words]
    return (
        (all(map(_is_data, words)) and any(word == "?" or _is_card(word) for word in words))
        or (len(words) > 1 and all(piled[-2:]) and words[-1] not in "[?")
        or any(word == "[" and follows for word, follows in zip(words, piled[1:], strict=False))
    )


def _likely_field(label: Sequence[str], fields: Sequence[str]) -> str | None:
    from difflib import get_close_matches

    name = fold(" ".join(label))[:40]
    is_numbered = name[-1:].isdigit()  # as in "Exercise 1: the Ace"
    return None if is_numbered else next(iter(get_close_matches(name, fields, 1, 0.75)), None)


def _field_without_a_sign(words: list[str], fields: Sequence[str]) -> str | None:
    """The field that the first few words name, if only a value follows them."""
    if [word.lower() for word in words] == ["exercise"] and "exercise" in fields:
        return "exercise"
    for end in range(1, min(len(words), 4)):
        label, rest = words[:end], words[end:]
        if (name := fold(" ".join(label))) in ("variant", "reserve-rule", "completed-runs"):
            return name
        if (rest != ["?"] and all(map(_is_data, rest))) or built_in_name(" ".join(rest)):
            for start in range(end):
                if likely := _likely_field(label[start:], fields):
                    return likely
    return None


def _fault(line: str, fields: Sequence[str]) -> str | None:
    """Advice for a line that looks like data."""
    words = _words(line)
    while words and words[0] in _SEPARATORS and not _has_cards(words[:2]):
        del words[0]
    cut = next((at for at, word in enumerate(words) if word in _SEPARATORS), 0)
    label, value = words[:cut], words[cut + 1 :] if cut else []
    has_moves = _has_moves(words) or _has_moves(value)
    if "moves" in fields and (has_moves or line.startswith("{")):
        return "the line 'moves:' is missing before it"
    if likely := _likely_field(label, fields) or _field_without_a_sign(words, fields):
        return f"did you mean '{likely}:'?"
    if has_moves or _has_cards(words) or _has_cards(value):
        return "put a column's number before cards, or deal a whole pack with Variant.deal_from"
    has_a_value = fold(" ".join(value)) in _ANSWERS or fold("".join(words[-1:])) in tuple(
        ReserveRule
    )
    if has_a_value or re.match(_OPTION_OR_TAG, line):
        return f"the fields are {', '.join(fields)}"
    return None


def not_a_field(line: str, fields: Sequence[str] = FIELDS) -> str:
    """The message for a line that is not understood."""
    advice = _fault(line, fields) or "start a comment with #"
    return f"{quote(line)} is not a column or a field; {advice}"


def check_title(title: str, assumed: Variant | None, fields: Sequence[str] = FIELDS) -> None:
    """`assumed` is the variant that the text will be read as, unless it has a line for that."""
    if _fault(title, fields):
        raise ScorpionError(not_a_field(title, fields))
    if assumed is None or fold(title) in (fold(assumed.name), fold(written_name(assumed))):
        return
    name, house_rules, _ = title.lower().partition("(house rules)")
    for part in re.split('[:=;",|\uff1a]', name[:_LONGEST]):
        words = [word for word in _words(part) if word not in (*_NAME_FILLERS, "[")]
        named = built_in_name(" ".join(words)) or built_in_name(
            " ".join(words).rstrip("0123456789 ")
        )
        if named and (house_rules or named != assumed.name):
            raise ScorpionError(
                f"the title {quote(title)} seems to name a variant; "
                f"add a line such as 'variant: {named}'"
            )
