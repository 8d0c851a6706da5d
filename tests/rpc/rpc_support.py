"""Call the protocol, and hold every request and response to the schema."""

import functools
import json
from importlib.resources import files

import pytest

from scorpion.rpc import handle

jsonschema = pytest.importorskip("jsonschema")

SCHEMA = json.loads(files("scorpion").joinpath("schema.json").read_text("utf-8"))
DEFINITIONS = SCHEMA["$defs"]
Validator = jsonschema.validators.validator_for(SCHEMA)


def closed(part):
    """The schema with no room for later keys, so that each of today's must be in it."""
    if isinstance(part, list):
        return list(map(closed, part))
    if not isinstance(part, dict):
        return part
    describes_an_object = "title" in part and "properties" in part
    inner = {key: closed(value) for key, value in part.items()}
    return inner | ({"additionalProperties": False} if describes_an_object else {})


@functools.cache
def validator(name):
    return Validator({"$defs": closed(DEFINITIONS), "$ref": f"#/$defs/{name}"})


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def call(method, **params):
    """A call's result, without the cost of the schema."""
    response = handle(request(method, **params))
    assert "result" in response, response
    return response["result"]


def checked_call(method, **params):
    result = call(method, **params)
    assert repr(json.loads(json.dumps(result, allow_nan=False))) == repr(result)
    validator("request").validate(request(method, **params))
    validator(f"results/properties/{method}").validate(result)
    return result


def fault(method, **params):
    response = handle(request(method, **params))
    validator("failure").validate(response)
    return response["error"]
