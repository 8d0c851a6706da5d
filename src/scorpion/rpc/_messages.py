"""JSON-RPC 2.0 itself: requests, batches and errors, and one JSON text to a line."""

import json
import logging
import math
from typing import Any, BinaryIO, NoReturn

from .._base.errors import ScorpionError, quote
from .._position.refusal import IllegalMoveError
from ._methods import METHODS
from ._params import MAX_BYTES, Json, read_params

MAX_BATCH = 100

REFUSED_MOVE = 1
PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603


def handle(request: object) -> dict[str, Any] | list[dict[str, Any]] | None:
    """Answer one parsed JSON-RPC 2.0 request, or a batch. Notifications alone give None.

    Whatever is wrong with a request comes back as an error response. It keeps nothing between
    calls. Here ``language`` may also be a `gettext.NullTranslations`.

    >>> call = {"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"number": "1"}}
    >>> handle(call)["result"]["cards"]["5S"]["tap"]
    '5S>7'
    """
    if not isinstance(request, list):
        return _respond(request)
    if not 1 <= len(request) <= MAX_BATCH:
        return _error(None, INVALID_REQUEST, f"a batch must have from 1 to {MAX_BATCH} requests")
    return [response for response in map(_respond, request) if response] or None


def _respond(request: object) -> Json | None:
    if not isinstance(request, dict):
        return _error(None, INVALID_REQUEST, "a request must be a JSON object")
    request_id = request.get("id")
    if not _is_id(request_id):
        return _error(None, INVALID_REQUEST, "'id' must be text, a number or null")
    if fault := _fault_in(request):
        return _error(request_id, INVALID_REQUEST, fault)
    if "id" not in request:
        return None  # nothing is kept, so a call that gets no answer has no work to do
    name = request["method"]
    if name not in METHODS:
        message = f"there is no method {quote(name)}; the methods are {', '.join(METHODS)}"
        return _error(request_id, METHOD_NOT_FOUND, message)
    answer, optional, required = METHODS[name]
    try:
        arguments = read_params(name, request.get("params") or {}, required, optional)
        return {"jsonrpc": "2.0", "id": request_id, "result": answer(**arguments)}
    except IllegalMoveError as error:
        refusal = error.refusal.to_dict(arguments["language"])
        return _error(request_id, REFUSED_MOVE, refusal["message"], data=refusal)
    except (ScorpionError, TypeError) as error:  # the library's TypeError names a wrong argument
        return _error(request_id, INVALID_PARAMS, str(error))
    except Exception:
        # The details go to the log alone, since they may name a hidden card.
        logging.getLogger(__package__).exception("%s failed", name)
        return _error(request_id, INTERNAL_ERROR, f"{name} failed because of a fault in scorpion")


def _is_id(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, str | int | None) and not isinstance(value, bool)


def _fault_in(request: Json) -> str | None:
    if request.get("jsonrpc") != "2.0":
        return "'jsonrpc' must be \"2.0\""
    if not isinstance(request.get("method"), str):
        return "'method' must be text"
    if not isinstance(request.get("params", {}), dict | list):
        return "'params' must be a JSON object"
    unknown = [key for key in request if key not in ("jsonrpc", "id", "method", "params")]
    return f"the request has an unknown key, {quote(str(unknown[0]))}" if unknown else None


def _error(request_id: object, code: int, message: str, **data: Json) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": message, **data}}


def serve_streams(stdin: BinaryIO, stdout: BinaryIO) -> None:
    """Answer each line in turn, until the input closes."""
    while line := stdin.readline(MAX_BYTES + 1):
        if response := _respond_to_line(line):
            # As ASCII, which no reader can split at a sign that it takes for a line break.
            stdout.write(json.dumps(response, separators=(",", ":")).encode() + b"\n")
            stdout.flush()
        while len(line) > MAX_BYTES and not line.endswith(b"\n"):  # the rest of a refused line
            line = stdin.readline(MAX_BYTES + 1)


def _respond_to_line(line: bytes) -> Json | list[Json] | None:
    if len(line) > MAX_BYTES:
        message = f"the line is too long: the limit is {MAX_BYTES:,} bytes"
        return _error(None, INVALID_REQUEST, message)
    if line.isspace():
        return None
    try:
        request = json.loads(line.decode("utf-8-sig"), parse_constant=_refuse_constant)
    except RecursionError:
        return _error(None, PARSE_ERROR, "the line is nested too deeply")
    except ValueError as error:
        return _error(None, PARSE_ERROR, f"the line is not JSON in UTF-8: {error}")
    return handle(request)


def _refuse_constant(word: str) -> NoReturn:
    raise ValueError(f"{word} is no number")
