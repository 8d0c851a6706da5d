"""One time limit for a whole line, which counts the reading of its games too."""

import time

from .._base.errors import ScorpionError

DEFAULT_SECONDS, MAX_SECONDS = 10, 60
#: So that a call whose time is up can still read an ordinary game, and answer with what it has.
GRACE_SECONDS = 1


class Clock:
    """A line has as long as the longest time limit that its calls have given so far."""

    def __init__(self) -> None:
        self._began = self._call_began = time.monotonic()
        self._line_limit = self._call_limit = 0.0

    def begin_call(self, time_limit: float | None) -> None:
        """A call that has no search has the default limit, and lends it to no other."""
        self._call_began = time.monotonic()
        self._call_limit = DEFAULT_SECONDS if time_limit is None else time_limit
        self._line_limit = max(self._line_limit, time_limit or 0)
        self.check()

    def check(self) -> None:
        """Refuse to go on once the line is well past its limit."""
        limit = max(self._line_limit, self._call_limit)
        if time.monotonic() > self._began + limit + GRACE_SECONDS:
            raise ScorpionError(f"the time limit of {limit:g} s ran out before the call was read")

    def seconds_left(self) -> float:
        """How long the call's search may take."""
        end = min(self._call_began + self._call_limit, self._began + self._line_limit)
        return max(0.0, end - time.monotonic())
