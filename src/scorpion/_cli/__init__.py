"""The command line: turn whatever goes wrong into one line and an exit code."""

import contextlib
import os
import sys
from collections.abc import Sequence

from .. import ScorpionError
from ._arguments import UsageError, parse_arguments
from ._terminal import Terminal

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal()
    try:
        try:
            options = parse_arguments(arguments)
            options.run(options, terminal)
        finally:
            terminal.flush()
    except UsageError as error:
        terminal.complain(str(error))
        return _MISUSED
    except ScorpionError as error:
        terminal.complain(str(error))
        return _FAILED
    except KeyboardInterrupt:
        terminal.complain("interrupted")
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would fail again and print a traceback.
        with contextlib.suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        terminal.complain(error.strerror or str(error))
        return _FAILED
    return 0
