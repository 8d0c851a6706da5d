"""How variants are named in text, and found again from what people type."""

import re
from types import MappingProxyType

import attrs

from ._errors import ScorpionError, quote
from ._language import Phrase
from ._spelling import tidy
from ._variant import Variant
from ._variants import VARIANTS

_TITLES = MappingProxyType(
    {
        "scorpion": Phrase("Scorpion", "Skorpionen"),
        "scorpion-ii": Phrase("Scorpion II", "Skorpion II"),
        "wasp": Phrase("Wasp", "Wasp"),
        "wasp-ii": Phrase("Wasp II", "Wasp II"),
        "scorpion-tail": Phrase("Scorpion Tail", "Skorpionhale"),
        "three-blind-mice": Phrase("Three Blind Mice", "Tre blinde mus"),
        "double-scorpion": Phrase("Double Scorpion", "Dobbel skorpion"),
        "triple-scorpion": Phrase("Triple Scorpion", "Trippel skorpion"),
    }
)
_OWN_TITLE = Phrase("{name}", "{name}")
_ALTERED_TITLE = Phrase("{name} (house rules)", "{name} (husregler)")


def fold(text: str) -> str:
    """Reduce a name or keyword to lower case, with hyphens between its words."""
    return re.sub("[ _\u2010-\u2015-]+", "-", tidy(text).lower())


def spellings() -> dict[str, Variant]:
    """Every folded name of a built-in variant."""
    names = {"skorpion": VARIANTS["scorpion"]}
    names["skorpionen-ii"] = names["skorpionen-2"] = VARIANTS["scorpion-ii"]
    for name, titles in _TITLES.items():
        for spelling in map(fold, titles):
            names[spelling] = names[spelling.replace("-ii", "-2")] = VARIANTS[name]
    return names


def _borrows_a_name(variant: Variant) -> bool:
    built_in = VARIANTS.get(variant.name) or spellings().get(fold(variant.name))
    options = attrs.fields(Variant).reserve_rule, attrs.fields(Variant).completed_runs
    return built_in is not None and any(
        getattr(variant, field.name) != getattr(built_in, field.name)
        for field in attrs.fields(Variant)
        if field not in options
    )


def written_name(variant: Variant) -> str:
    """The name in a position's text. Altered rules never pass for built-in ones."""
    return (_ALTERED_TITLE if _borrows_a_name(variant) else _OWN_TITLE).say("en", name=variant.name)


def title(variant: Variant, language: str) -> str:
    name = _TITLES.get(variant.name, _OWN_TITLE).say(language, name=variant.name)
    return (_ALTERED_TITLE if _borrows_a_name(variant) else _OWN_TITLE).say(language, name=name)


def find_variant(name: str, given: Variant | None = None) -> Variant:
    """The variant that a text names, which must agree with any that the caller gave."""
    built_in = spellings().get(fold(name))
    if given is None:
        if built_in is None:
            raise ScorpionError(
                f"{quote(name)} is not a built-in variant ({', '.join(VARIANTS)}); "
                "house rules need a save, or variant= in code"
            )
        return built_in
    if fold(built_in.name if built_in else name) in (fold(given.name), fold(written_name(given))):
        return given
    raise ScorpionError(
        f"the text names the variant {quote(name)}, but {quote(written_name(given))} was given"
    )
