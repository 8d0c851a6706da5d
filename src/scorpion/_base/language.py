"""The languages, and the form in which every sentence is kept."""

import enum
from collections.abc import Sequence
from typing import NamedTuple

from .errors import member, require


class Language(enum.StrEnum):
    """A language for `describe`. Codes such as ``"en-US"``, ``"nb_NO"`` and ``"no"`` work too.

    >>> Card.parse("QH").describe(Language.NORWEGIAN)
    'hjerter dame'
    """

    ENGLISH = "en"
    NORWEGIAN = "nb"


def as_language(language: str) -> Language:
    code = require(language, str, "the language")[:20].lower().replace("_", "-").partition("-")[0]
    code = "nb" if code == "no" else code
    return member(Language, code if code in Phrase._fields else language, "the language")


class Phrase(NamedTuple):
    """One message in every language, so that neither can be left out."""

    en: str
    nb: str

    def say(self, language: str, **slots: object) -> str:
        template: str = getattr(
            self, language if language in self._fields else as_language(language)
        )
        return template.format(**slots)

    def sentence(self, language: str, **slots: object) -> str:
        text = self.say(language, **slots)
        return text[:1].upper() + text[1:]


OR = Phrase("{first} or {last}", "{first} eller {last}")
AND = Phrase("{first} and {last}", "{first} og {last}")


def series(words: Sequence[str], joiner: Phrase, language: str) -> str:
    """Join words as in "a, b or c"."""
    if len(words) < 2:
        return "".join(words)
    return joiner.say(language, first=", ".join(words[:-1]), last=words[-1])
