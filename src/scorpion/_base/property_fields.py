"""Help for attrs classes whose fields are properties over a compact inner form.

`attrs.evolve`, `attrs.asdict`, `copy` and `pickle` then see the public values, and rebuild
through the class's own `__init__`, which checks them.
"""

from typing import Any

import attrs


def property_fields(*names: str) -> dict[str, Any]:
    """For ``these=``: the properties that are fields, in the order that `__init__` takes them."""
    return {name: attrs.field() for name in names}


def rebuild_from_fields(value: Any) -> tuple[object, ...]:
    return type(value), attrs.astuple(value, recurse=False)
