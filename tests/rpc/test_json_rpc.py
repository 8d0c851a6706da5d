"""The protocol follows JSON-RPC 2.0, and no line stops the answers after it."""

import io
import json
import os
import re
import subprocess
import sys
import threading

import pytest
from rpc_support import request, validator
from support import ROOT

from scorpion.rpc import _clock, _messages, _params, handle, serve_streams

SERVE = [sys.executable, "-m", "scorpion", "serve"]
DESCRIBE = '"method": "describe", "params": {"game": "s1CAAMABkoNMk"}'
NOTICE = '{"jsonrpc": "2.0", "method": "variants"}'


def asking(request_id):
    return f'{{"jsonrpc": "2.0", {DESCRIBE}, "id": {request_id}}}'


def served(*lines):
    output = io.BytesIO()
    serve_streams(io.BytesIO(b"\n".join(lines)), output)
    return output.getvalue().decode("ascii").splitlines()


def outline(response):
    """A response's id, and its error's code or None."""
    if isinstance(response, list):
        return list(map(outline, response))
    validator("response").validate(response)
    return response["id"], response.get("error", {}).get("code")


def outlines(*lines):
    return [outline(json.loads(line)) for line in served(*lines)]


#: The cases of the specification's section 7 in its order, with our methods, and then its rules.
CASES = {
    "parameters by position": (
        '{"jsonrpc": "2.0", "method": "state", "params": ["s1CAAMABkoNMk"], "id": 1}',
        (1, -32602),
    ),
    "parameters by name": (asking(3), (3, None)),
    "a notification": (NOTICE, None),
    "a notification of no such method": ('{"jsonrpc": "2.0", "method": "foobar"}', None),
    "no such method": ('{"jsonrpc": "2.0", "method": "foobar", "id": "1"}', ("1", -32601)),
    "not JSON": ('{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]', (None, -32700)),
    "not a request": ('{"jsonrpc": "2.0", "method": 1, "params": "bar"}', (None, -32600)),
    "a batch that is not JSON": (f'[{asking(1)}, {{"jsonrpc": "2.0", "method"]', (None, -32700)),
    "an empty batch": ("[]", (None, -32600)),
    "a batch of one that is no request": ("[1]", [(None, -32600)]),
    "a batch of no requests": ("[1, 2, 3]", [(None, -32600)] * 3),
    "a mixed batch": (
        f'[{asking(1)}, {NOTICE}, {asking(2)}, {{"foo": "boo"}},'
        ' {"jsonrpc": "2.0", "method": "foo.get", "params": {"name": "myself"}, "id": "5"}]',
        [(1, None), (2, None), (None, -32600), ("5", -32601)],
    ),
    "a batch of notifications": (f"[{NOTICE}, {NOTICE}]", None),
    "a notification with bad parameters": ('{"jsonrpc": "2.0", "method": "play"}', None),
    "an id of null": (asking("null"), (None, None)),
    "an id of 0": (asking(0), (0, None)),
    "an empty id": (asking('""'), ("", None)),
    "an id with a fraction": (asking(1.5), (1.5, None)),
    "a long id": (asking(10**40 + 1), (10**40 + 1, None)),
    "an id that is half a character": (asking(r'"\ud800"'), ("\ud800", None)),
    "an id of true": (asking("true"), (None, -32600)),
    "an id that is a list": (asking("[1]"), (None, -32600)),
    "an id past the largest number": (asking("1e999"), (None, -32600)),
    "an id of NaN": (asking("NaN"), (None, -32700)),
    "no version": ('{"method": "variants", "id": 1}', (1, -32600)),
    "a version as a number": ('{"jsonrpc": 2.0, "method": "variants", "id": 1}', (1, -32600)),
    "parameters of null": ('{"jsonrpc":"2.0", "method":"new", "params":null, "id":1}', (1, None)),
    "null for those required": (
        '{"jsonrpc":"2.0","method":"undo","params":null,"id":1}',
        (1, -32602),
    ),
    "another member": (asking('1, "traceparent": "00-0af7-b7ad-01"'), (1, None)),
    "no parameters, as a list": (
        '{"jsonrpc":"2.0", "method":"new", "params":[], "id":1}',
        (1, None),
    ),
    "a misspelt member": ('{"jsonrpc": "2.0", "method": "new", "param": {}, "id": 1}', (1, -32600)),
    "a name in another case": ('{"jsonrpc": "2.0", "method": "New", "id": 1}', (1, -32601)),
    "a batch in a batch": (f"[[{asking(1)}]]", [(None, -32600)]),
    "null": ("null", (None, -32600)),
}


@pytest.mark.parametrize(("line", "expected"), CASES.values(), ids=CASES)
def test_the_specification(line, expected):
    assert outlines(line.encode()) == ([expected] if expected else [])


def nested(depth):
    deep = "[" * depth + "]" * depth
    return f'{{"jsonrpc": "2.0", "id": 1, "method": "new", "params": {{"seed": {deep}}}}}'.encode()


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (b'{"id": "\xff"}', [(None, -32700)]),
        (asking(1).encode("utf-16"), [(None, -32700)]),
        (b"[" * 500_000, [(None, -32700)]),
        (nested(100), [(1, -32602)]),
        (b"9" * 5000, [(None, -32700)]),
        (b"x" * 2_500_000, [(None, -32600)]),
        (asking(1).encode().ljust(999_999), [(1, None)]),
        (asking(1).encode().ljust(1_000_000), [(None, -32600)]),
        (f"[{','.join([NOTICE] * 100)}]".encode(), []),
        (f"[{','.join([NOTICE] * 101)}]".encode(), [(None, -32600)]),
        (b"\xef\xbb\xbf" + asking(1).encode() + b"\r", [(1, None)]),
        (asking('"\u2028"').encode(), [("\u2028", None)]),
        (b" \r", []),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_no_line_stops_the_answer_after_it(line, expected):
    assert outlines(line, asking(2).encode()) == [*expected, (2, None)]


def test_a_long_line_is_refused_before_it_ends():
    answered = threading.Event()

    class Output(io.BytesIO):
        def flush(self):
            answered.set()

    class Watched(io.BytesIO):
        def readline(self, size):
            assert self.tell() == 0 or answered.wait(60)
            return super().readline(size)

    serve_streams(Watched(b"x" * 3_000_000), output := Output())
    assert output.getvalue().count(b"\n") == output.getvalue().count(b"too long") == 1


def test_handle_refuses_nesting_that_no_parser_would_give():
    deep = []
    for _ in range(50_000):
        deep = [deep]
    assert "nested too" in handle(request("new", seed=deep))["error"]["message"]


@pytest.mark.parametrize("member", request("state"))
def test_any_type_in_a_request_gets_a_response(member):
    for value in (None, True, 1, 0.5, "", [], [[]], {}, {"game": {}}):
        assert outline(handle(request("state") | {member: value}))[1] in (-32600, -32601, -32602)


def test_the_transcript_in_the_manual():
    page = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    transcript = re.sub(r"\n +", "", re.search("```text\n(.*?)```", page, re.S)[1])
    requests, responses = (re.findall(f"^{sign} (.*)", transcript, re.M) for sign in ("-->", "<--"))
    assert requests
    for shown, answer in zip(responses, served(*map(str.encode, requests)), strict=True):
        assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), answer), answer
    limits = _params.MAX_BYTES, _params.MAX_MOVES, _clock.MAX_SECONDS, _messages.MAX_BATCH
    assert all(f"| {limit:,} " in page for limit in limits)


def test_the_other_requests_in_the_manual():
    page = (ROOT / "docs" / "protocol.md").read_text("utf-8")
    odds, cancel = map(json.loads, re.findall("```json\n(.*?)```", page, re.S))
    tally = handle(odds)["result"]["moves"][0]["odds"]
    assert tally["winnable"] + tally["unwinnable"] == 2  # the two ways that its ? ? can lie
    assert _messages.cancelled_ids(cancel) == {7}


def test_a_client_library_talks_to_the_command_in_any_locale():
    client = pytest.importorskip("jsonrpcclient")
    plain = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0", "FORCE_COLOR": "1"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(SERVE, env=os.environ | plain, **pipes) as server:

        def ask(*messages):
            for message in messages:
                server.stdin.write(json.dumps(message, ensure_ascii=False).encode() + b"\n")
            server.stdin.flush()
            return client.parse_json(server.stdout.readline())

        first = client.request_uuid("new", {"number": "1"})
        dealt = ask(client.notification("variants"), first)
        assert isinstance(dealt, client.Ok) and dealt.id == first["id"]
        game = dealt.result["game"]
        played, refused = ask(
            [client.request("play", {"game": game, "move": move}) for move in ("5♠→7", "5♠→1")]
        )
        assert played.result["played"] == 1
        assert (refused.code, refused.message) == (1, "The 5♠ goes only on the 6♠")
        assert server.communicate() == (b"", b"")
    assert server.returncode == 0
