"""One JSON text to a line. Lines are read while an earlier one is answered, to find a `cancel`."""

import json
import sys
from collections import deque
from collections.abc import Callable
from concurrent import futures
from contextlib import redirect_stdout
from typing import BinaryIO, NoReturn

from ._messages import INVALID_REQUEST, PARSE_ERROR, cancelled_ids, error_response, respond
from ._params import MAX_BYTES

MAX_WAITING = 1_000


def serve_streams(stdin: BinaryIO, stdout: BinaryIO) -> None:
    """Answer each line in turn, until the input closes."""
    # Each line that has no answer yet, with the ids that have been cancelled since it came.
    waiting: deque[tuple[futures.Future[None], set[object]]] = deque()
    is_ending = False

    def answer(line: bytes, cancelled: set[object]) -> None:
        response = _respond_to_line(line, lambda call_id: is_ending or call_id in cancelled)
        if not is_ending:
            stdout.write(response)
            stdout.flush()

    # This thread reads, since Python cannot exit while another is stuck in standard input.
    # What a plug-in prints must not come between the answers.
    with redirect_stdout(sys.stderr), futures.ThreadPoolExecutor(1) as worker:
        worker.submit(lambda: None)  # a thread cannot be interrupted cleanly while it starts
        try:
            while line := stdin.readline(MAX_BYTES + 1):
                cancelled = _cancelled_in_line(line)
                for _, earlier in waiting:
                    earlier.update(cancelled)
                waiting.append((worker.submit(answer, line, cancelled), cancelled))
                while len(line) > MAX_BYTES and not line.endswith(b"\n"):  # the rest of it
                    line = stdin.readline(MAX_BYTES + 1)
                while waiting and (waiting[0][0].done() or len(waiting) > MAX_WAITING):
                    waiting.popleft()[0].result()
            for answered, _ in waiting:
                answered.result()
        finally:
            is_ending = True
            worker.shutdown(cancel_futures=True)


def _respond_to_line(line: bytes, is_cancelled: Callable[[object], bool]) -> bytes:
    """The line that answers this one, which is empty if it held only notifications."""
    response: object
    if len(line) > MAX_BYTES:
        message = f"the line is too long: the limit is {MAX_BYTES:,} bytes"
        response = error_response(None, INVALID_REQUEST, message)
    else:
        try:
            request = _parse(line)
        except ValueError as error:
            response = None if line.isspace() else error_response(None, PARSE_ERROR, str(error))
        else:
            response = respond(request, is_cancelled)
    # As ASCII, which no reader can split at a sign that it takes for a line break.
    return json.dumps(response, separators=(",", ":")).encode() + b"\n" if response else b""


def _cancelled_in_line(line: bytes) -> set[object]:
    try:
        return cancelled_ids(_parse(line) if len(line) <= MAX_BYTES else None)
    except ValueError:
        return set()


def _parse(line: bytes) -> object:
    try:
        return json.loads(line.decode("utf-8-sig"), parse_constant=_refuse_constant)
    except RecursionError:
        raise ValueError("the line is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"the line is not JSON in UTF-8: {error}") from None


def _refuse_constant(word: str) -> NoReturn:
    raise ValueError(f"{word} is no number")
