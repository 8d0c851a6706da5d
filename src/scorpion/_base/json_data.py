"""Checked reading of JSON data, in which a wrong shape is bad input and not a TypeError."""

import re
from collections.abc import Mapping
from itertools import accumulate
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from .errors import ScorpionError, quote, require
from .limits import MAX_SAVE_BRACKETS, MAX_SAVE_DEPTH, MAX_SAVE_TEXT, MAX_SAVE_VALUES

#: The type of each key's value. ``(str, None)`` means text or null.
Keys: TypeAlias = Mapping[str, type | tuple[type, None]]

_JSON_NAMES = ((str, "text"), (int, "a whole number"), (bool, "true or false"), (list, "a list"))


class JsonFormat(NamedTuple):
    """The keys of one kind of JSON object."""

    what: str
    required: Keys
    optional: Keys = MappingProxyType({})
    latest_version: int = 1

    def read(self, data: object) -> Mapping[str, Any]:
        """The data, once it is known to have these keys and no others."""
        if not isinstance(data, Mapping):
            raise ScorpionError(f"{self.what} must be a JSON object, not {type(data).__name__}")
        version = data.get("version")  # first, since a later version may have other keys
        if isinstance(version, int) and not 1 <= version <= self.latest_version:
            raise ScorpionError(
                f"{self.what} has format version {quote(version)}, "
                f"but this release reads up to version {self.latest_version}"
            )
        for key in self.required:
            if key not in data:
                raise ScorpionError(f"{self.what} has no '{key}'")
        for key, value in data.items():
            kind = self.required.get(key) or self.optional.get(key)
            if kind is None:
                raise ScorpionError(f"{self.what} has an unknown key, {quote(str(key))}")
            if isinstance(kind, tuple):
                if value is None:
                    continue
                kind = kind[0]
            if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
                wanted = dict(_JSON_NAMES).get(kind, "a JSON object")
                raise ScorpionError(f"'{key}' in {self.what} must be {wanted}")
        return data


def load_json(text: str, what: str) -> Any:
    import json

    check_size(require(text, str, what), what)
    try:
        return json.loads(
            text.removeprefix("\ufeff"),
            object_pairs_hook=_without_repeats,
            parse_int=_short_int,
            parse_float=_whole_if_it_is,
        )
    except json.JSONDecodeError as error:
        raise ScorpionError(f"{what} is not valid JSON: {error}") from None


def check_size(text: str, what: str) -> None:
    """Hold JSON text to the limits, with the cheapest counts first."""
    if len(text) > MAX_SAVE_TEXT:
        raise ScorpionError(f"{what} is too long: the limit is {MAX_SAVE_TEXT:,} characters")
    if max(text.count(","), text.count('"') // 2) > MAX_SAVE_VALUES:
        raise ScorpionError(f"{what} has too many values: the limit is {MAX_SAVE_VALUES:,}")
    structure = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text)
    if sum(map(structure.count, "[]{}")) > MAX_SAVE_BRACKETS:
        raise ScorpionError(
            f"{what} is nested too much: the limit is {MAX_SAVE_BRACKETS:,} brackets"
        )
    steps = (1 if sign in "[{" else -1 for sign in re.findall(r"[][{}]", structure))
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
