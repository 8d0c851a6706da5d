"""Rule sets that installed packages offer, in the entry-point group ``scorpion.variants``."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from .._base.errors import ScorpionError, quote
from .._cards.spelling import fold
from .catalogue import built_in_name
from .variant import Variant

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


def _entry_points() -> "tuple[EntryPoint, ...]":
    # Installing or removing a package changes the time of the folder that holds it.
    return _scan(tuple([(at, os.stat(at).st_mtime_ns) for at in sys.path if os.path.exists(at)]))


@lru_cache(maxsize=1)
def _scan(_folders: object) -> "tuple[EntryPoint, ...]":
    """It reads a file of every installed package, which is too slow to do for each position."""
    from importlib.metadata import distributions

    found: dict[tuple[str, str], EntryPoint] = {}
    for package in distributions():
        # One package's damaged metadata must not hide the plug-ins of the others.
        with suppress(Exception):
            for entry in package.entry_points.select(group="scorpion.variants"):
                found.setdefault((_package_of(entry), entry.name), entry)  # the first on the path
    return tuple(found.values())


def _package_of(entry: "EntryPoint") -> str:
    """The package's name, or its module's where it has no metadata."""
    with suppress(Exception):
        if entry.dist and entry.dist.read_text("METADATA"):
            return entry.dist.name
    return entry.value.partition(":")[0]


def offered_names() -> list[str]:
    """The names that packages offer. None of the packages is imported."""
    return sorted({entry.name for entry in _entry_points()})


def offered_variant(name: str) -> Variant | None:
    """The rule set offered under this name. If it is broken, the error names its package."""
    offers = [entry for entry in _entry_points() if fold(entry.name) == fold(name)]
    if not offers:
        return None
    packages = " and ".join(sorted(map(_package_of, offers)))
    if len(offers) > 1:
        raise ScorpionError(f"the variant {quote(name)} is offered more than once, by {packages}")
    offer = f"the package {packages} offers the variant {quote(offers[0].name)}"
    try:
        found = offers[0].load()
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ScorpionError(f"{offer}, but it cannot be loaded: {cause}") from error
    if not isinstance(found, Variant):
        raise ScorpionError(f"{offer}, but it is a {type(found).__name__} and not a Variant")
    if found.name != offers[0].name:
        raise ScorpionError(f"{offer}, but that variant has the name {quote(found.name)}")
    return found


def offered_variants() -> dict[str, Variant | ScorpionError]:
    """Each plug-in whose name is not built in, or the reason why it cannot be had."""
    offered: dict[str, Variant | ScorpionError] = {}
    for name in offered_names():
        try:
            if not built_in_name(name) and (variant := offered_variant(name)):
                offered[name] = variant
        except ScorpionError as error:
            offered[name] = error
    return offered
