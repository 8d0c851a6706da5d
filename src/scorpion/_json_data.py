"""Checked reading of JSON data, in which a wrong shape is bad input and not a TypeError."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from ._errors import ScorpionError, quote, require
from ._limits import MAX_SAVE_BRACKETS, MAX_SAVE_DEPTH, MAX_SAVE_TEXT

FORMAT_VERSION = 1

_JSON_NAMES = ((str, "text"), (int, "a whole number"), (bool, "true or false"), (list, "a list"))


def read_fields(data: object, what: str, /, **kinds: type | tuple[type, None]) -> list[Any]:
    """The values of exactly these keys, in order. ``(str, None)`` means text or null."""
    if not isinstance(data, Mapping):
        raise ScorpionError(f"{what} must be a JSON object, not {type(data).__name__}")
    for key, kind in kinds.items():
        if key not in data:
            raise ScorpionError(f"{what} has no '{key}'")
        if isinstance(kind, tuple):
            if data[key] is None:
                continue
            kind = kind[0]
        if not isinstance(data[key], kind) or (kind is int and isinstance(data[key], bool)):
            wanted = dict(_JSON_NAMES).get(kind, "a JSON object")
            raise ScorpionError(f"'{key}' in {what} must be {wanted}")
    for key in data:
        if key not in kinds:
            raise ScorpionError(f"{what} has an unknown key, {quote(str(key))}")
    return [data[key] for key in kinds]


def check_version(data: object, what: str) -> None:
    """Run before the fields are read, since a later version may have other fields."""
    version = data.get("version") if isinstance(data, Mapping) else None
    if isinstance(version, int) and version != FORMAT_VERSION:
        raise ScorpionError(
            f"{what} has format version {quote(version)}, "
            f"but this release reads version {FORMAT_VERSION}"
        )


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Say which part of the data an error comes from."""
    try:
        yield
    except (ScorpionError, TypeError) as error:
        raise ScorpionError(f"{what}: {error}") from error


def load_json(text: str, what: str) -> Any:
    import json

    if len(require(text, str, what)) > MAX_SAVE_TEXT:
        raise ScorpionError(f"{what} is too long: the limit is {MAX_SAVE_TEXT:,} characters")
    _check_nesting(text, what)
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=_without_repeats,
            parse_int=_short_int,
            parse_float=_whole_if_it_is,
        )
    except json.JSONDecodeError as error:
        raise ScorpionError(f"{what} is not valid JSON: {error}") from None


def _check_nesting(text: str, what: str) -> None:
    if sum(map(text.count, "[]{}")) > MAX_SAVE_BRACKETS:
        raise ScorpionError(
            f"{what} is nested too much: the limit is {MAX_SAVE_BRACKETS:,} brackets"
        )
    outside_strings = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text)
    steps = (1 if sign in "[{" else -1 for sign in re.findall(r"[][{}]", outside_strings))
    if max(accumulate(steps), default=0) > MAX_SAVE_DEPTH:
        raise ScorpionError(f"{what} is nested too deeply: the limit is {MAX_SAVE_DEPTH} levels")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise ScorpionError(f"the key {quote(key)} appears twice")
        data[key] = value
    return data


def _short_int(digits: str) -> int:
    if len(digits) > 30:
        raise ScorpionError(f"the number {quote(digits)} is too large")
    return int(digits)


def _whole_if_it_is(text: str) -> float:
    """Some game engines have only floats, and write 7 back as 7.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
