"""JSON-RPC 2.0 itself: requests, batches and errors."""

import logging
from collections.abc import Callable
from typing import Any

from .._base.errors import ScorpionError, quote
from .._position.refusal import IllegalMoveError
from ._clock import Clock
from ._methods import METHODS
from ._params import Json, is_id, read_params

MAX_BATCH = 100

REFUSED_MOVE = 1
PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603


def handle(
    request: object, *, cancel: Callable[[], bool] | None = None
) -> dict[str, Any] | list[dict[str, Any]] | None:
    """Answer one parsed JSON-RPC 2.0 request, or a batch. Notifications alone give None.

    Whatever is wrong with a request comes back as an error response. It keeps nothing between
    calls. Here ``language`` may also be a `gettext.NullTranslations`. Once ``cancel()`` is true,
    a search answers as it would at its time limit.

    >>> call = {"jsonrpc": "2.0", "id": 1, "method": "new", "params": {"number": "1"}}
    >>> handle(call)["result"]["cards"]["5S"]["tap"]
    '5S>7'
    """
    if cancel is not None and not callable(cancel):
        raise TypeError(f"cancel must be a function, not {type(cancel).__name__}")
    return respond(request, lambda call_id: cancel is not None and cancel())


def respond(request: object, is_cancelled: Callable[[object], bool]) -> Json | list[Json] | None:
    """As `handle`, but each call is cancelled by its id."""
    clock = Clock()
    if not isinstance(request, list):
        return _respond(request, clock, is_cancelled)
    if not 1 <= len(request) <= MAX_BATCH:
        return error_response(
            None, INVALID_REQUEST, f"a batch must have from 1 to {MAX_BATCH} requests"
        )
    responses = [_respond(each, clock, is_cancelled) for each in request]
    return [response for response in responses if response] or None


def cancelled_ids(request: object) -> set[object]:
    """The ids of the calls that a request or a batch cancels."""
    found = set()
    for each in request[:MAX_BATCH] if isinstance(request, list) else [request]:
        match each:
            case {"jsonrpc": "2.0", "method": "cancel", "params": {"id": which}} if is_id(which):
                found.add(which)
    return found


def _respond(request: object, clock: Clock, is_cancelled: Callable[[object], bool]) -> Json | None:
    if not isinstance(request, dict):
        return error_response(None, INVALID_REQUEST, "a request must be a JSON object")
    request_id = request.get("id")
    if not is_id(request_id):
        return error_response(None, INVALID_REQUEST, "'id' must be text, a number or null")
    if fault := _fault_in(request):
        return error_response(request_id, INVALID_REQUEST, fault)
    if "id" not in request:
        return None  # nothing is kept, so a call that gets no answer has no work to do
    name = request["method"]
    if name not in METHODS:
        message = f"there is no method {quote(name)}; the methods are {', '.join(METHODS)}"
        return error_response(request_id, METHOD_NOT_FOUND, message)
    answer, optional, required = METHODS[name]
    try:
        arguments = read_params(name, request.get("params") or {}, required, optional, clock)
        if "time_limit" in arguments:
            arguments["cancel"] = lambda: is_cancelled(request_id)
        return {"jsonrpc": "2.0", "id": request_id, "result": answer(**arguments)}
    except IllegalMoveError as error:
        refusal = error.refusal.to_dict(arguments["language"])
        return error_response(request_id, REFUSED_MOVE, refusal["message"], data=refusal)
    except (ScorpionError, TypeError) as error:  # the library's TypeError names a wrong argument
        return error_response(request_id, INVALID_PARAMS, str(error))
    except Exception:
        # The details go to the log alone, since they may name a hidden card.
        logging.getLogger(__package__).exception("%s failed", name)
        return error_response(
            request_id, INTERNAL_ERROR, f"{name} failed because of a fault in scorpion"
        )


def _fault_in(request: Json) -> str | None:
    if request.get("jsonrpc") != "2.0":
        return "'jsonrpc' must be \"2.0\""
    if not isinstance(request.get("method"), str):
        return "'method' must be text"
    if not isinstance(request.get("params"), dict | list | None):
        return "'params' must be a JSON object"
    # Other members are passed over, but a misspelt 'params' would silently get the defaults.
    near = [key for key in map(str, request) if key.lower().startswith("param")]
    is_misspelt = near and "params" not in request
    return f"the request has an unknown key, {quote(near[0])}" if is_misspelt else None


def error_response(request_id: object, code: int, message: str, **data: Json) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": message, **data}}
