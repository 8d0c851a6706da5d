"""The command line: run one command, and turn whatever goes wrong into a line and an exit code."""

from collections.abc import Sequence
from importlib import import_module

from .._base.errors import ScorpionError
from .arguments import UsageError, parse_arguments
from .terminal import Terminal

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal()
    try:
        try:
            options = parse_arguments(arguments)
            module = import_module(f".{options.module}", __name__)  # only now, for a quick start
            getattr(module, f"run_{options.command}")(options, terminal)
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
    except BrokenPipeError:
        return _PIPE_CLOSED
    except OSError as error:
        terminal.complain(error.strerror or str(error))
        return _FAILED
    return 0
