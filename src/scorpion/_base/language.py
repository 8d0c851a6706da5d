"""Sentences, which are English in the code, and the gettext catalogues that translate them."""

import functools
import re
from collections.abc import Callable, Sequence
from gettext import GNUTranslations, NullTranslations
from typing import Any, NamedTuple, Self, TypeAlias

from .errors import ScorpionError, quote
from .pickles import Word

#: A language's code, or a catalogue.
AnyLanguage: TypeAlias = str | NullTranslations
#: The forms of a card, as in ``{card}[dative]``. ``{card:dative}`` works too, but fails msgfmt.
CASES = ("accusative", "dative", "genitive")
_SLOT = r"{(\w+)(?::(CASE))?}(?:\[(CASE)]|(?!\[[a-z]+]))|{{|}}".replace("CASE", "|".join(CASES))


class Language(Word):
    """A language that comes with the library. Codes such as ``"fr-CA"`` and ``"no"`` work too.

    Wherever a language is taken, so is a `gettext.NullTranslations` with your own catalogue.

    >>> Card.parse("QH").describe(Language.NORWEGIAN)
    'hjerter dame'
    """

    ENGLISH = "en"
    NORWEGIAN = "nb"
    GERMAN = "de"
    FRENCH = "fr"
    SPANISH = "es"


def as_language(language: AnyLanguage) -> NullTranslations:
    """The catalogue for a code, or the catalogue that was given."""
    if isinstance(language, NullTranslations):
        return language
    if not isinstance(language, str):
        raise TypeError(f"the language must be str or a catalogue, not {type(language).__name__}")
    return _shipped(language)


@functools.lru_cache(maxsize=32)
def _shipped(text: str) -> NullTranslations:
    code = re.split("[-_.@]", text[:20].lower())[0]
    code = "nb" if code == "no" else code
    if code not in tuple(Language):
        raise ScorpionError(
            f"the language must be one of {', '.join(Language)}, not {quote(text)}; "
            "any other needs a gettext catalogue of your own"
        )
    if code == Language.ENGLISH:
        return NullTranslations()
    from importlib.resources import files

    with files("scorpion").joinpath(f"locale/{code}/LC_MESSAGES/scorpion.mo").open("rb") as file:
        return GNUTranslations(file)


def read_language(text: str) -> NullTranslations:
    """The catalogue for a code or the path of a ``.mo`` file, as a flag or a setting gives it.

    A file is checked whole, so that a wrong slot does not show in the middle of a game.
    """
    if text.lower().endswith(".po"):
        raise ScorpionError(f"compile {quote(text, 200)} first, and give the .mo file")
    if not text.lower().endswith(".mo"):
        return as_language(text)
    try:
        with open(text, "rb") as file:
            catalogue = GNUTranslations(file)
            file.seek(0)
            originals = _originals(file.read(), catalogue.charset() or "ascii")
    except Exception as error:  # gettext lets many kinds through from a damaged file
        fault = "its plural rule is wrong" if "plural" in str(error) else "it is damaged"
        cause = getattr(error, "strerror", None) or fault
        raise ScorpionError(f"cannot read {quote(text, 200)} as a compiled .mo: {cause}") from None
    for original in originals:
        context, _, english = original.rpartition("\x04")
        phrase = Phrase.in_context(context, *english.split("\0")[:2])
        for count in range(200 if phrase.plural else 1):  # enough to reach every language's forms
            phrase.template(catalogue, count)
    return catalogue


def _originals(compiled: bytes, charset: str) -> list[str]:
    """The English messages of a ``.mo`` file, which gettext has no way to list."""
    import struct

    pair = struct.Struct("<2I" if compiled[0] == 0xDE else ">2I")
    count, table = pair.unpack_from(compiled, 8)
    spans = pair.iter_unpack(compiled[table : table + count * pair.size])
    return [compiled[start : start + length].decode(charset) for length, start in spans if length]


def language_code(language: AnyLanguage) -> str:
    """The code for a ``lang`` attribute, from the catalogue's own header."""
    code = as_language(language).info().get("language", "").replace("_", "-")
    found = re.match("[A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8})*", code)
    return found[0] if found else "en"


class Noun(str):
    """Words that a sentence may ask for in another case. As a `str` it is the plain form."""

    in_case: Callable[[str], str]

    def __new__(cls, in_case: Callable[[str], str]) -> Self:
        noun = super().__new__(cls, in_case(""))
        noun.in_case = in_case
        return noun


class Phrase(NamedTuple):
    """A message in English, with named slots. Babel finds these, so write them as literals."""

    text: str
    plural: str = ""
    context: str = ""

    @classmethod
    def counted(cls, one: str, many: str) -> Self:
        """A message whose form depends on the slot ``count``."""
        return cls(one, plural=many)

    @classmethod
    def in_context(cls, context: str, text: str, plural: str = "") -> Self:
        """A message whose English is not enough to translate it by."""
        return cls(text, plural, context)

    def say(self, language: AnyLanguage, /, **slots: object) -> str:
        return self._fill(self.template(language, slots.get("count")), slots)

    def sentence(self, language: AnyLanguage, /, **slots: object) -> str:
        text = self.say(language, **slots)
        return text[:1].upper() + text[1:]

    def noun(self, language: AnyLanguage, /, **slots: object) -> Noun:
        """The message, with the forms that the catalogue has under the name of each case."""

        def in_case(case: str) -> str:
            form = self._replace(context=case).template(language) if case else self.text
            return self._fill(self.template(language) if form == self.text else form, slots, case)

        return Noun(in_case)

    def template(self, language: AnyLanguage, count: Any = None) -> str:
        """The checked translation, or else the English, with its slots still open."""
        catalogue, (text, plural, context) = as_language(language), self
        try:
            if plural and context:
                found = catalogue.npgettext(context, text, plural, count)
            elif plural:
                found = catalogue.ngettext(text, plural, count)
            else:
                found = catalogue.pgettext(context, text) if context else catalogue.gettext(text)
        except ZeroDivisionError:
            raise ScorpionError(f"the catalogue's plural rule divides by 0 for {count}") from None
        if found not in ("", text, plural):
            self.check(found)
        elif "% " in text and "%%" not in text:  # the template doubles it, or Babel sees a format
            doubled = Phrase(*(part.replace("%", "%%") for part in self))
            return doubled.template(language, count).replace("%%", "%")
        return found or (plural if plural and count != 1 else text)

    def _fill(self, template: str, slots: dict[str, object], case: str = "") -> str:
        """Not `str.format`, which would let a catalogue reach into the values."""

        def filled(slot: re.Match[str]) -> str:
            value, asked = slots[slot[1]] if slot[1] else slot[0][0], slot[2] or slot[3]
            return value.in_case(asked or case) if isinstance(value, Noun) else str(value)

        return re.sub(_SLOT, filled, template)

    def check(self, translation: str) -> None:
        """Refuse a translation that has other slots than the English. A count may be left out."""
        wanted, found = (
            {name for name, *_ in re.findall(_SLOT, text)} - {"", "count" if self.plural else ""}
            for text in (self.plural or self.text, translation)
        )
        if control := re.search(r"(?![\t\n])[\x00-\x1f\x7f-\x9f]", translation):
            fault = f"has the control character {quote(control[0])}"
        elif stray := re.search(r"{[^}]*}?(\[\w+])?|}", re.sub(_SLOT, "", translation)):
            fault = f"has {quote(stray[0])}, which is not a slot"
        elif found != wanted:
            name = min(found - wanted or wanted - found)
            fault = f"{'has the unknown' if name in found else 'lacks the'} slot {{{name}}}"
        else:
            return
        context = f" in the context {quote(self.context)}" if self.context else ""
        raise ScorpionError(f"the translation of {quote(self.text, 200)}{context} {fault}")


# Translators: {first} is one or more items, with commas between them.
OR = Phrase("{first} or {last}")
# Translators: {first} is one or more items, with commas between them.
AND = Phrase("{first} and {last}")


def series(words: Sequence[str], joiner: Phrase, language: AnyLanguage) -> Noun:
    """Join words as in "a, b or c"."""

    def in_case(case: str) -> str:
        forms = [word.in_case(case) if isinstance(word, Noun) else word for word in words]
        if len(forms) < 2:
            return "".join(forms)
        return joiner.say(language, first=", ".join(forms[:-1]), last=forms[-1])

    return Noun(in_case)
