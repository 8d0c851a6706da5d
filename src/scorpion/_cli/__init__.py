"""The command line: run one command, and turn whatever goes wrong into a line and an exit code."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import assert_never

from .._base.errors import ScorpionError
from .arguments import Command, UsageError, parse_arguments
from .terminal import Terminal

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    terminal = Terminal()
    try:
        try:
            options = parse_arguments(arguments)
            _runner_of(options.command)(options, terminal)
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


def _runner_of(command: Command) -> Callable[[Namespace, Terminal], None]:
    """Only the chosen command is imported, for a quick start."""
    match command:
        case Command.PLAY:
            from .play import run_play as run
        case Command.SHOW:
            from .showing import run_show as run
        case Command.LESSON:
            from .showing import run_lesson as run
        case Command.SERVE:
            from .showing import run_serve as run
        case Command.WEB:
            from .showing import run_web as run
        case Command.SOLVE:
            from .searching import run_solve as run
        case Command.GRADE:
            from .searching import run_grade as run
        case Command.SURVEY:
            from .searching import run_survey as run
        case Command.HINT:
            from .coaching import run_hint as run
        case Command.ODDS:
            from .coaching import run_odds as run
        case Command.REVIEW:
            from .coaching import run_review as run
        case _:
            assert_never(command)
    return run
