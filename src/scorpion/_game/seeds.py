"""The deal numbers that a seed stands for. This is frozen: a seed must always give the same."""

from collections.abc import Iterator
from itertools import count
from typing import Protocol, TypeAlias

from .._base.errors import whole_number
from .._base.limits import MAX_DEAL_NUMBER

#: Nine digits are short enough to show.
_LAST_SEEDED_DEAL = 999_999_999


class _Date(Protocol):
    """Stands for `datetime.date`, whose import would slow that of the library."""

    def toordinal(self) -> int: ...


Seed: TypeAlias = str | int | _Date


def seeded_numbers(seed: Seed) -> Iterator[int]:
    """Hashed, so that neighbouring dates have nothing in common."""
    import hashlib

    start = hashlib.sha256(_as_text(seed).encode("utf-8", "surrogatepass"))
    for attempt in count(1):
        hashed = start.copy()
        hashed.update(f":{attempt}".encode())
        yield int.from_bytes(hashed.digest(), "big") % _LAST_SEEDED_DEAL + 1


def _as_text(seed: Seed) -> str:
    import datetime

    if isinstance(seed, str):
        return seed
    if isinstance(seed, datetime.date):
        return datetime.date.isoformat(seed)  # of a datetime too, only the day
    if not hasattr(seed, "__index__"):
        raise TypeError(f"the seed must be text, an int or a date, not {type(seed).__name__}")
    return str(whole_number(seed, -MAX_DEAL_NUMBER, MAX_DEAL_NUMBER, "a seed that is a number"))
