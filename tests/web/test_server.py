"""The server of ``scorpion web``, without a browser."""

import json
import re
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from importlib.resources import files
from types import SimpleNamespace

import pytest

from scorpion import SCORPION, Game, Language, ScorpionError, solver
from scorpion.rpc._params import MAX_BYTES
from scorpion.web._page import read_catalogues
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


def request_for(method, call_id=1, **params):
    return {"jsonrpc": "2.0", "id": call_id, "method": method, "params": params}


def post(server, message):
    return json.loads(fetch(server, "/rpc", json.dumps(message))[1])


def call(server, method, call_id=1, **params):
    return post(server, request_for(method, call_id, **params))


def cancel(server, call_id):
    post(server, {"jsonrpc": "2.0", "method": "cancel", "params": {"id": call_id}})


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


@pytest.mark.parametrize("host", ["localhost:9000", "127.0.0.1:9000", "[::1]:9000", "localhost"])
def test_a_tunnel_may_give_it_any_port(server, host):
    request = json.dumps(request_for("state", game=CODE))
    assert fetch(server, "/", Host=host)[0] == 200
    assert fetch(server, "/rpc", request, Host=host, Origin=f"http://{host}")[0] == 200
    assert fetch(server, "/rpc", request, Host=host, Origin="http://localhost:9001")[0] == 403


@pytest.mark.parametrize("host", ["localhost.example", "127.0.0.1.example:80", "localhost:80x"])
def test_a_name_that_only_begins_like_this_computers_is_refused(server, host):
    assert fetch(server, "/", Host=host)[0] == 403
    assert fetch(server, "/rpc", "{}", Host=host, Origin=f"http://{host}")[0] == 403


def test_head_gives_the_headers_and_no_body(server):
    with socket.create_connection(server.server_address, timeout=60) as connection:
        connection.sendall(b"HEAD / HTTP/1.0\r\nHost: localhost\r\n\r\n")
        with connection.makefile("rb") as reply:
            head, _, body = reply.read().partition(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.0 200") and body == b""
    assert b"Content-Length: %d" % len(fetch(server, "/")[1].encode()) in head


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


@pytest.fixture
def search(monkeypatch):
    """Makes `auto_finish` run until it is cancelled, and tells when it has begun and ended."""
    begun, ended, is_over = threading.Event(), threading.Event(), threading.Event()

    def endless(tableau, *, cancel, **limits):
        begun.set()
        while not cancel():
            if is_over.wait(0.01):
                return
        ended.set()

    monkeypatch.setattr(solver, "auto_finish", endless)
    with ThreadPoolExecutor() as threads:
        yield SimpleNamespace(begun=begun, ended=ended, submit=threads.submit)
        is_over.set()


def test_a_search_holds_up_no_move_and_ends_when_it_is_cancelled(server, search):
    answer = search.submit(call, server, "auto_finish", "slow", game=CODE)
    assert search.begun.wait(60)
    assert call(server, "play", game=CODE, move="5S>7")["result"]["played"] == 1
    assert not answer.done()
    cancel(server, "slow")
    assert answer.result(60)["result"] == {"moves": []}


def test_a_cancel_reaches_a_call_in_a_batch(server, search):
    batch = [request_for("auto_finish", "slow", game=CODE), request_for("save", 2, game=CODE)]
    answers = search.submit(post, server, batch)
    assert search.begun.wait(60)
    cancel(server, "slow")
    assert [answer["id"] for answer in answers.result(60) if "result" in answer] == ["slow", 2]


def test_a_late_cancel_does_not_reach_the_next_call_with_that_id(server):
    game = Game.new(SCORPION, 5).to_code()
    first = call(server, "solve", 7, game=game)
    cancel(server, 7)
    assert call(server, "solve", 7, game=game) == first
    assert first["result"]["verdict"] == "winnable"


def test_a_search_ends_when_its_client_has_gone(server, search):
    connection = HTTPConnection(*server.server_address)
    request = json.dumps(request_for("auto_finish", game=CODE))
    connection.request("POST", "/rpc", request, {"Origin": server.address.rstrip("/")})
    assert search.begun.wait(60) and not search.ended.is_set()
    connection.close()
    assert search.ended.wait(60)


@pytest.mark.parametrize(
    ("folder", "tag"),
    [
        ("pt_BR", "pt-BR"),
        ("zh_Hant_TW", "zh-Hant-TW"),
        ("sr@latin", "sr-Latn"),
        ("sr_RS.UTF-8@latin", "sr-Latn-RS"),
        ("ca@valencia", "ca-x-valencia"),
    ],
)
def test_a_catalogues_folder_gets_the_name_that_browsers_know(tmp_path, folder, tag):
    shutil.copytree(files("scorpion") / "locale/nb", tmp_path / folder)
    assert read_catalogues(tmp_path).keys() - set(Language) == {tag}
    (tmp_path / folder).rename(tmp_path / "my language")
    with pytest.raises(ScorpionError, match="'my language' must be named after its language"):
        read_catalogues(tmp_path)


def test_the_scripts_use_each_of_their_words_and_no_other():
    source = "".join(path.read_text("utf-8") for path in (files("scorpion.web") / "page").iterdir())
    used = re.findall(r'(?:data-word=|data-label=|tell\(|word\(|word: )"(\w+)', source)
    # The scripts find these by a game's status, or by a review's judgement.
    computed = {"won", "lost", "playing", "mistakeMoves", "unluckyMoves", "unknownMoves"}
    assert set(used) <= set(words_in("en")) <= set(re.findall(r'"(\w+)"', source)) | computed
