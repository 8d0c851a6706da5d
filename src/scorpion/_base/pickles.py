"""Pickles that hold public names and public values, so that the inside is free to change."""

import enum
from functools import partial
from importlib import import_module
from operator import attrgetter
from typing import Any

import attrs


def _restore(package: str, name: str, arguments: dict[str, Any]) -> Any:
    """Pickles call this as ``scorpion._restore``, so it must keep that name."""
    return attrgetter(name)(import_module(package))(**arguments)


_restore.__module__ = "scorpion"


def pickled_call(kind: type, method: str = "", /, **arguments: Any) -> tuple[Any, ...]:
    """For ``__reduce__``: a call of a class, or of its method, by the name that users import."""
    if not kind.__module__.startswith("scorpion."):  # a user's subclass
        return partial(getattr(kind, method) if method else kind, **arguments), ()
    package = kind.__module__.partition("._")[0]
    return _restore, (package, f"{kind.__name__}.{method}".rstrip("."), arguments)


class Value:
    """The base of each public attrs class. It is unpickled through its own checked `__init__`."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        # As attrs would write it. Compiling one for each class would slow the import.
        shown = (field.name for field in attrs.fields(type(self)) if field.repr)
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in shown)
        return f"{type(self).__name__}({fields})"

    def __reduce__(self: Any) -> tuple[Any, ...]:
        fields = (field for field in attrs.fields(type(self)) if field.init)
        return pickled_call(type(self), **{f.alias: getattr(self, f.name) for f in fields})


class GrownValue(Value):
    """A value that has gained fields. Give attrs ``getstate_setstate=False`` with it."""

    __slots__ = ()

    def __setstate__(self: Any, fields: dict[str, Any]) -> None:
        """Pickles before 0.4.0 hold the fields by name, and lack the newer ones."""
        self.__init__(**fields)


class Choice(enum.Enum):
    """The base of each public enum."""

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return pickled_call(type(self), value=self.value)


class Word(Choice, enum.StrEnum):
    """The base of each public enum whose members are words."""


def property_fields(*names: str, **types: Any) -> dict[str, Any]:
    """For ``these=``: the properties that are fields, in the order that `__init__` takes them.

    `attrs.evolve`, `attrs.asdict`, `copy` and `pickle` then see the public values. Hypothesis
    needs the `types` of those that have no default.
    """
    return {name: attrs.field(type=types.get(name)) for name in names}
