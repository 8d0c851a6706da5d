"""No message is missing from either language."""

import importlib
import re
import string
from types import MappingProxyType

import pytest
from support import MODULES

import scorpion
from scorpion import VARIANTS, Card, DealReserve, Language, Refusal, RefusalReason, Status, pack
from scorpion._base import Phrase
from scorpion.solver import Advice, DeadEnd, DeadEndReason, Difficulty, Hint, Judgement, Verdict

FIVE, SIX = Card.parse("5S"), Card.parse("6H")
DESCRIBED = [
    *pack(),
    DealReserve(),
    *Status,
    *Verdict,
    *Difficulty,
    *Judgement,
    *(Refusal(reason, FIVE, 0, SIX) for reason in RefusalReason),
    *(Hint(DealReserve(), advice, FIVE, 0) for advice in Advice),
    *(DeadEnd(reason, [FIVE, SIX]) for reason in DeadEndReason),
]


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, MappingProxyType | tuple):
        for item in value if isinstance(value, tuple) else value.values():
            yield from phrases_in(item)


def every_phrase():
    for name in MODULES:
        for value in vars(importlib.import_module(name)).values():
            yield from phrases_in(value)


def slots(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_every_phrase_has_each_language_with_the_same_slots():
    assert Phrase._fields == tuple(Language)
    phrases = set(every_phrase())
    assert len(phrases) > 70
    for phrase in phrases:
        assert phrase.en and phrase.nb and "|" not in phrase.en
        assert slots(phrase.en) == slots(phrase.nb) or "{symbol}" in phrase.en, phrase


def test_every_code_and_card_has_words_of_its_own_in_each_language():
    texts = [value.describe(language) for value in DESCRIBED for language in Language]
    assert len(set(texts)) == len(texts)
    assert not [text for text in texts if re.search("[{}|]|None", text)]


def test_norwegian_sentences_have_no_english_in_them():
    for value in DESCRIBED:
        assert not re.search(r"\b(the|of|column|card|is|and|or)\b|♠", value.describe("nb").lower())


@pytest.mark.parametrize(
    ("card", "name"),
    [("6S", "spar 6"), ("QH", "hjerter dame"), ("AD", "ruter ess"), ("JC", "kløver knekt")],
)
def test_norwegian_card_names(card, name):
    assert Card.parse(card).describe("nb") == name


def test_a_variant_is_found_by_its_name_in_either_language():
    for variant in VARIANTS.values():
        for language in Language:
            text = f"variant: {variant.describe(language)}\n1: AS"
            assert scorpion.Tableau.parse(text, partial=True).variant == variant


@pytest.mark.parametrize(
    ("code", "name"),
    [("en-US", "five of spades"), *((c, "spar 5") for c in ["nb-NO", "nb_NO.UTF-8", "no", "NB"])],
)
def test_languages_as_browsers_and_locales_name_them(code, name):
    assert FIVE.describe(code) == name
