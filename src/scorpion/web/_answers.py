"""The protocol as a table needs it: with catalogues by their codes, and calls that can be ended."""

from collections.abc import Mapping
from gettext import NullTranslations
from typing import Any

from ..rpc import handle


class Answerer:
    """Give each call a thread of its own, so that a search does not hold up a move."""

    def __init__(self, catalogues: Mapping[str, NullTranslations]) -> None:
        self._catalogues = catalogues
        #: The notification may overtake its call, so an id waits here until that has ended.
        self._cancelled: set[str] = set()

    def answer(self, request: Any) -> Any:
        match request:
            case {"method": "cancel", "params": {"id": call}} if "id" not in request:
                self._cancelled.add(repr(call))
                return None
            case {"params": {"language": str(code)} as params} if code in self._catalogues:
                request = request | {"params": params | {"language": self._catalogues[code]}}
        call = repr(request.get("id") if isinstance(request, dict) else None)
        response = handle(request, cancel=lambda: call in self._cancelled)
        self._cancelled.discard(call)
        return response
