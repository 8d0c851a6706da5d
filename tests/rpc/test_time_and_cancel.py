"""A line has one time limit, and a search can be cancelled."""

import contextlib
import inspect
import io
import json
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from rpc_support import fault, request, validator

from scorpion import SCORPION, SCORPION_HEAD, Game, ScorpionError, solver
from scorpion.rpc import _clock, _serving, handle, serve_streams
from scorpion.rpc._methods import METHODS

GAME = Game.new(SCORPION, 5).play("5H>3")
CODE = GAME.to_code()
SEARCHES = [name for name, method in METHODS.items() if "time_limit" in method.optional]
ENDLESS = {"game": CODE, "samples": 100_000, "time_limit": 60}


def search_params(method):
    return {"seed": 1} if method == "new" else {"game": CODE}


def cancelling(call_id):
    return {"jsonrpc": "2.0", "method": "cancel", "params": {"id": call_id}}


def lines(*messages):
    return b"".join(json.dumps(message).encode() + b"\n" for message in messages)


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when it is told to."""
    made = SimpleNamespace(now=0.0, monotonic=lambda: made.now)
    monkeypatch.setattr(_clock, "time", made)
    return made


@pytest.fixture
def limits(clock, monkeypatch):
    """The time that each `grade` is given, all of which it takes."""
    given, found = [], solver.grade(GAME.tableau, time_limit=0)

    def grade(tableau, time_limit, cancel):
        given.append(time_limit)
        clock.now += time_limit
        return found

    monkeypatch.setattr(solver, "grade", grade)
    return given


@pytest.mark.parametrize("method", SEARCHES)
def test_every_search_has_a_time_limit(method, clock, monkeypatch):
    params = search_params(method)
    assert "from 0 to 60" in fault(method, **params, time_limit=61)["message"]
    name = "winnable_deal" if method == "new" else method
    signature, limits = inspect.signature(getattr(solver, name)), []

    def search(*arguments, **options):
        limits.append(signature.bind(*arguments, **options).arguments["time_limit"])
        raise ScorpionError("stopped")

    monkeypatch.setattr(solver, name, search)
    for given_limit in ({}, {"time_limit": 0.5}):
        assert fault(method, **params, **given_limit)["message"] == "stopped"
    assert limits == [10, 0.5]


@pytest.mark.parametrize(
    ("asked", "given"),
    [([60] * 100, [60] + [0] * 99), ([1, 5, 2], [1, 4, 0]), ([2, None], [2, 8]), ([0, 0], [0, 0])],
)
def test_a_batch_has_the_longest_of_its_limits(limits, asked, given):
    batch = [request("grade", game=CODE, time_limit=limit) for limit in asked]
    assert all("result" in response for response in handle(batch))
    assert limits == given


def test_a_call_without_a_search_lends_no_time(limits):
    handle([request("state", game=CODE), *[request("grade", game=CODE, time_limit=1)] * 2])
    assert limits == [1, 0]


def test_slow_calls_without_a_search_end_with_the_lines_time(clock, monkeypatch):
    def slowly(game):
        clock.now += 4
        return {}

    monkeypatch.setattr(Game, "to_dict", slowly)
    responses = handle([request("save", game=CODE)] * 100)
    assert ["result" in response for response in responses] == [True] * 3 + [False] * 97
    assert "time limit of 10 s ran out" in responses[-1]["error"]["message"]


@pytest.mark.parametrize("write", [Game.to_code, Game.to_dict, Game.to_json])
@pytest.mark.parametrize("is_edited", [False, True])
def test_reading_a_game_counts_against_the_limit(write, is_edited, clock, limits):
    def tick():
        clock.now += 1
        return clock.now

    game = Game.new(SCORPION_HEAD, 1)
    for _ in range(20):
        game = game.edit(game.start) if is_edited else game.play(game.tableau.legal_moves()[0])
    clock.monotonic = tick
    assert "ran out before" in fault("grade", game=write(game), time_limit=5)["message"]
    assert clock.now < 10 and "result" in handle(request("grade", game=write(game), time_limit=60))
    assert 0 < limits[0] <= 40


@pytest.mark.parametrize("method", SEARCHES)
def test_a_cancelled_search_answers_as_at_its_time_limit(method):
    params = search_params(method)
    cancelled = handle(request(method, **params), cancel=lambda: True)
    assert cancelled == handle(request(method, **params, time_limit=0))


def test_a_cancel_that_is_no_function_is_the_callers_fault():
    with pytest.raises(TypeError, match="cancel must be a function, not Event"):
        handle(request("variants"), cancel=threading.Event())


def test_a_cancel_reaches_just_the_earlier_calls_with_its_id(monkeypatch):
    all_read, found, seen = threading.Event(), solver.grade(GAME.tableau, time_limit=0), []

    def grade(tableau, time_limit, cancel):
        assert all_read.wait(60)
        seen.append(cancel())
        return found

    class Input(io.BytesIO):
        def readline(self, size):
            return super().readline(size) or all_read.set()

    def asking(call_id):
        return request("grade", game=CODE) | {"id": call_id}

    monkeypatch.setattr(solver, "grade", grade)
    sent = [asking(1), asking("2"), [asking(3), asking(4)], asking(None)]
    sent += [cancelling(2), cancelling(True), cancelling([1]), cancelling(4), cancelling(5)]
    sent += [{"jsonrpc": "2.0", "method": "cancel"}, asking(5), [asking(6), cancelling(6)]]
    serve_streams(Input(lines(*sent)), output := io.BytesIO())
    assert seen == [False, False, False, True, False, False, True]
    answers = json.loads(b"[%s]" % b",".join(output.getvalue().splitlines()))
    ids = [[each["id"] for each in one] if isinstance(one, list) else one["id"] for one in answers]
    assert ids == [1, "2", [3, 4], None, 5, [6]]


def test_the_server_reads_only_so_far_ahead(monkeypatch):
    output, line = io.BytesIO(), lines(request("save", game=CODE))

    class Input(io.BytesIO):
        def readline(self, size):
            assert self.tell() // len(line) - output.getvalue().count(b"\n") <= 2
            return super().readline(size)

    monkeypatch.setattr(_serving, "MAX_WAITING", 2)
    serve_streams(Input(line * 20), output)
    assert output.getvalue().count(b"\n") == 20


@contextlib.contextmanager
def searching_server():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A process that a shell started in the background ignores interrupts, and so do its children.
    heed = "import runpy, signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{heed}; runpy.run_module('scorpion', run_name='__main__')"]
    with subprocess.Popen([*command, "serve"], bufsize=0, **pipes) as server:
        try:
            server.stdin.write(lines(request("save", game=CODE), request("odds", **ENDLESS)))
            assert b"scorpion-game" in server.stdout.readline()
            yield server
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_an_interrupt_ends_the_server_in_the_midst_of_a_search():
    with searching_server() as server:
        server.send_signal(signal.SIGINT)
        with contextlib.suppress(subprocess.TimeoutExpired):
            server.wait(5)
        server.send_signal(signal.SIGINT)  # Python can miss one that comes just as a read begins
        assert server.wait(30) == 130
        assert server.stdout.read() == b"" and server.stderr.read().count(b"\n") == 1


def test_a_client_that_has_gone_ends_the_server_quietly():
    with searching_server() as server:
        server.stdout.close()
        server.stdin.write(lines(cancelling(1)))
        server.stdin.close()
        assert (server.wait(30), server.stderr.read()) == (141, b"")


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
def test_a_node_client_cancels_the_odds_and_moves():
    client = ["node", Path(__file__).with_name("cancel_client.js"), sys.executable]
    calls = json.dumps([["odds", ENDLESS, 200]]).encode()
    done = subprocess.run(client, input=calls, stdout=subprocess.PIPE, check=True)
    odds, move = json.loads(done.stdout)
    assert (odds["id"], move["id"], move["result"]["moves"]) == ("search", "move", ["5S>7"])
    validator("odds").validate(odds["result"])
    assert move["after"] < 30_000  # half its time limit; the benchmark has the real figure
