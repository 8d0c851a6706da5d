"""The names by which people know the built-in variants."""

from types import MappingProxyType

from .._cards import fold
from .catalogue import CATALOGUE

#: Stored positions may use these, so they are part of the format and not taken from a catalogue.
_NORWEGIAN = MappingProxyType(
    {
        "scorpion": ("Skorpion", "Skorpionen"),
        "scorpion-ii": ("Skorpion II", "Skorpionen II"),
        "scorpion-tail": ("Skorpionhale",),
        "three-blind-mice": ("Tre blinde mus",),
        "double-scorpion": ("Dobbel skorpion",),
        "triple-scorpion": ("Trippel skorpion",),
        "farmers-wife": ("Bondekona",),
        "how-they-run": ("Se hvordan de løper",),
        "scorpion-head": ("Skorpionhode",),
        "scorpion-one-suit": ("Skorpion med én sort",),
        "scorpion-two-suits": ("Skorpion med to sorter",),
    }
)


def _spellings() -> dict[str, str]:
    names = {}
    for name, entry in CATALOGUE.items():
        for title in (name, entry.title.text, *_NORWEGIAN.get(name, ())):
            spelling = title.lower().replace(" ", "-")
            names[spelling] = names[spelling.replace("-ii", "-2").replace("'", "\u2019")] = name
    return names


_SPELLINGS = MappingProxyType(_spellings())


def built_in_name(text: str) -> str | None:
    """The name of the built-in variant that a text spells, such as "Skorpion II"."""
    return _SPELLINGS.get(text) or _SPELLINGS.get(fold(text))
