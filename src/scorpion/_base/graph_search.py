"""Breadth-first search."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

_T = TypeVar("_T")


def breadth_first(
    start: _T, following: Callable[[_T], Iterable[_T]], key: Callable[[_T], Hashable]
) -> Iterator[_T]:
    """Each node but the start as it is found, the nearest first, and only once for each key."""
    seen, queue = {key(start)}, [start]
    for node in queue:
        for after in following(node):
            if (known := key(after)) not in seen:
                seen.add(known)
                queue.append(after)
                yield after
