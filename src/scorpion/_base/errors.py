"""The library's base error, and the checks on arguments that raise it."""

import enum
import operator
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

_T = TypeVar("_T")
_E = TypeVar("_E", bound=enum.Enum)


class ScorpionError(ValueError):
    """Bad input, or a request that the rules refuse. The message names the cause.

    >>> SCORPION.deal(0)
    Traceback (most recent call last):
    scorpion.ScorpionError: a deal number must be from 1 to 99999999999999999999, not 0
    """


ScorpionError.__module__ = "scorpion"  # as a traceback names it


def quote(value: str | int, limit: int = 40) -> str:
    """Show a user's value in a message, on one line and at bounded length."""
    if isinstance(value, int):
        return str(value) if abs(value) < 10**limit else "a huge number"
    shown = repr(value[: limit + 1])
    return shown if len(shown) <= limit + 2 else f"{shown[: limit + 1]}...{shown[0]}"


def require(value: object, kind: type[_T], what: str) -> _T:
    """Return the value if it has the right type. A bool is not taken for an int."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise TypeError(f"{what} must be {kind.__name__}, not {type(value).__name__}")
    return value


def whole_number(value: Any, low: int, high: int, what: str) -> int:
    """The value as a plain int from low to high. NumPy's integers will do, but a bool will not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be int, not {type(value).__name__}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ScorpionError(f"{what} must be from {low} to {high}, not {quote(number)}")
    return number


def at_most(limit: int, items: Iterable[_T], what: str) -> tuple[_T, ...]:
    """Collect the items, reading no further than one past the limit."""
    taken = tuple(islice(items, limit + 1))
    if len(taken) > limit:
        raise ScorpionError(f"too many {what}: the limit is {limit:,}")
    return taken


def member(kind: type[_E], value: str, what: str) -> _E:
    """Find the member of a word enum, or say which words there are."""
    try:
        return kind(require(value, str, what))
    except ValueError:
        choices = ", ".join(str(choice.value) for choice in kind)
        raise ScorpionError(f"{what} must be one of {choices}, not {quote(value)}") from None


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Say which part of the data an error comes from. In data, a wrong type is bad input."""
    try:
        yield
    except (ScorpionError, TypeError) as error:
        raise ScorpionError(f"{what}: {error}") from error
