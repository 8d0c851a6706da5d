"""Frozen attrs classes whose fields are properties over a compact inner form."""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs

_T = TypeVar("_T")


def frozen_facade(*fields: str) -> Callable[[type[_T]], type[_T]]:
    """Make `attrs.evolve`, `attrs.asdict`, `copy` and `pickle` work on these properties.

    The class's own `__init__` takes the fields in this order, and checks them.
    """

    def reduce(self: Any) -> tuple[object, ...]:
        return type(self), tuple(getattr(self, name) for name in fields)

    def decorate(cls: type[_T]) -> type[_T]:
        setattr(cls, "__reduce__", reduce)  # noqa: B010
        these = {name: attrs.field() for name in fields}
        return attrs.frozen(cls, these=these, slots=False, init=False, eq=False, repr=False)

    return decorate
