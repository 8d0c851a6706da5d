"""The protocol as a table needs it: with catalogues by their codes, and calls that can be ended."""

from collections.abc import Callable, Mapping
from gettext import NullTranslations
from threading import Lock
from typing import Any

from ..rpc._messages import cancelled_ids, respond


class Answerer:
    """Several threads may use it at once, so that a search does not hold up a move."""

    def __init__(self, catalogues: Mapping[str, NullTranslations]) -> None:
        self._catalogues = catalogues
        #: For each request that has no answer yet, the ids that have been cancelled since it came.
        self._pending: dict[int, set[object]] = {}
        self._lock = Lock()

    def answer(self, request: Any, is_gone: Callable[[], bool] = lambda: False) -> Any:
        """The response. Its searches end once ``is_gone()`` says that nobody waits for it."""
        return self.accept(request, is_gone)()

    def accept(
        self, request: Any, is_gone: Callable[[], bool] = lambda: False
    ) -> Callable[[], Any]:
        """A function that works out the response. From now on a `cancel` reaches the request."""
        cancelled = cancelled_ids(request)
        with self._lock:
            for earlier in self._pending.values():
                earlier.update(cancelled)
            self._pending[id(cancelled)] = cancelled

        def work() -> Any:
            is_batch = isinstance(request, list)
            calls = [*map(self._localise, request)] if is_batch else self._localise(request)
            try:
                return respond(calls, lambda call_id: call_id in cancelled or is_gone())
            finally:
                with self._lock:
                    del self._pending[id(cancelled)]

        return work

    def _localise(self, call: Any) -> Any:
        match call:
            case {"params": {"language": str(code)} as params} if code in self._catalogues:
                return call | {"params": params | {"language": self._catalogues[code]}}
        return call
