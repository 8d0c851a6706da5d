"""When a caller wants a long computation to end."""

import time
from collections.abc import Callable
from numbers import Real

from .._base.errors import ScorpionError

_LONGEST_WAIT = 1e15  # seconds; a larger int could not be added to a float


class Stop:
    """A caller's `time_limit` and `cancel`. The clock starts now; call it to ask whether to stop.

    Once it has said yes it always does, and `stopped` tells that without asking again.
    """

    def __init__(
        self, time_limit: float | None = None, cancel: Callable[[], bool] | None = None
    ) -> None:
        if isinstance(time_limit, bool) or not isinstance(time_limit, Real | None):
            raise TypeError(f"the time limit must be a number, not {type(time_limit).__name__}")
        if time_limit is not None and not time_limit >= 0:
            raise ScorpionError("the time limit must be zero or more seconds")
        if cancel is not None and not callable(cancel):
            raise TypeError(f"cancel must be a function, not {type(cancel).__name__}")
        self._cancel = cancel
        self._deadline = (
            None if time_limit is None else time.monotonic() + min(time_limit, _LONGEST_WAIT)
        )
        self.stopped = False

    def __call__(self) -> bool:
        late = self._deadline is not None and time.monotonic() >= self._deadline
        if not self.stopped and (late or (self._cancel is not None and self._cancel())):
            self.stopped = True
        return self.stopped


NEVER = Stop()
