"""The names by which people know the built-in variants."""

from types import MappingProxyType

from .._cards import fold
from .catalogue import CATALOGUE


def _spellings() -> dict[str, str]:
    names = {"skorpion": "scorpion", "skorpionen-ii": "scorpion-ii", "skorpionen-2": "scorpion-ii"}
    for name, entry in CATALOGUE.items():
        for title in (name, *entry.title):
            spelling = title.lower().replace(" ", "-")
            names[spelling] = names[spelling.replace("-ii", "-2").replace("'", "\u2019")] = name
    return names


_SPELLINGS = MappingProxyType(_spellings())


def built_in_name(text: str) -> str | None:
    """The name of the built-in variant that a text spells, such as "Skorpion II"."""
    return _SPELLINGS.get(text) or _SPELLINGS.get(fold(text))
