"""The server of ``scorpion web``, without a browser."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from importlib.resources import files

import pytest

from scorpion import SCORPION, Game, ScorpionError, solver
from scorpion.rpc._params import MAX_BYTES
from scorpion.web._server import Server
from scorpion.web._words import words_in

CODE = Game.new(SCORPION, 1).to_code()


def fetch(server, path, body=None, **headers):
    connection = HTTPConnection(*server.server_address, timeout=60)
    own = {"Origin": server.address.rstrip("/")} | headers
    sent = {name.replace("_", "-"): value for name, value in own.items() if value}
    connection.request("GET" if body is None else "POST", path, body, sent)
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def call(server, method, id=1, **params):
    request = {"jsonrpc": "2.0", "method": method, "params": params} | ({"id": id} if id else {})
    return json.loads(fetch(server, "/rpc", json.dumps(request))[1])


def test_it_listens_on_this_computer_alone_and_serves_its_own_two_files(server):
    assert server.server_address[0] == "127.0.0.1"
    status, page, headers = fetch(server, "/?from=a-link")
    assert status == 200 and "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    (script,) = re.findall('src="(.*?)"', page)
    assert fetch(server, f"/{script}")[2].get_content_type() == "text/javascript"
    for path in ("/hand.js", "/page/hand.js", "/../_server.py", "/rpc"):
        assert fetch(server, path)[0] == 404


def test_it_answers_only_its_own_page(server):
    request, port = '{"jsonrpc": "2.0", "id": 1, "method": "new"}', server.server_address[1]
    local, other = f"localhost:{port}", f"other.example:{port}"
    assert fetch(server, "/rpc", request, Host=local, Origin=f"http://{local}")[0] == 200
    for origin in (None, "null", "http://other.example", "http://127.0.0.1:1"):
        assert fetch(server, "/rpc", request, Origin=origin)[0] == 403
    assert fetch(server, "/rpc", request, Host=other, Origin=f"http://{other}")[0] == 403
    assert fetch(server, "/", Host=other)[0] == 403


def test_bad_requests_are_refused_and_the_server_goes_on(server):
    for body in ("{", b"\xff", "[" * 100_000):
        assert fetch(server, "/rpc", body)[0] == 400
    for length in (str(MAX_BYTES + 1), "-1", "many"):
        assert fetch(server, "/rpc", "", Content_Length=length)[0] == 400
    assert json.loads(fetch(server, "/rpc", "7")[1])["error"]["code"] == -32600
    assert call(server, "state", game=CODE, language="xx")["error"]["code"] == -32602
    assert "spar" in call(server, "describe", game=CODE, language="nb")["result"]["table"]


def test_a_port_that_is_taken_is_named(server):
    port = server.server_address[1]
    with pytest.raises(ScorpionError, match=f"port {port} is taken.*--port"):
        Server(port)
    with pytest.raises(ScorpionError, match="the port"):
        Server(65536)


def test_a_search_holds_up_no_move_and_ends_when_it_is_cancelled(server, monkeypatch):
    begun, tick = threading.Event(), threading.Event()

    def endless(tableau, *, cancel, **limits):
        begun.set()
        while not cancel():
            tick.wait(0.01)

    monkeypatch.setattr(solver, "auto_finish", endless)
    with ThreadPoolExecutor() as threads:
        search = threads.submit(call, server, "auto_finish", "slow", game=CODE)
        try:
            assert begun.wait(60)
            assert call(server, "play", game=CODE, move="5S>7")["result"]["played"] == 1
            assert not search.done()
        finally:
            fetch(server, "/rpc", '{"jsonrpc":"2.0","method":"cancel","params":{"id":"slow"}}')
        assert search.result(60)["result"] == {"moves": []}


def test_the_scripts_use_each_of_their_words_and_no_other():
    source = "".join(path.read_text("utf-8") for path in (files("scorpion.web") / "page").iterdir())
    used = re.findall(r'(?:data-word=|data-label=|tell\(|word\(|word: )"(\w+)', source)
    statuses = {"won", "lost", "playing"}
    assert set(used) <= set(words_in("en")) <= set(re.findall(r'"(\w+)"', source)) | statuses
