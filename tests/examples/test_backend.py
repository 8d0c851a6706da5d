"""The example back end."""

import contextlib
import json
import re
import socket
import subprocess
import sys

import pytest
from support import ROOT, load_example

from scorpion import VARIANTS, WASP, Game, View
from scorpion.solver import solve

jsonschema = pytest.importorskip("jsonschema")
httpx = pytest.importorskip("httpx")
testclient = pytest.importorskip("fastapi.testclient")
backend = load_example("backend.py")


@pytest.fixture
def ask():
    """Make a request, and hold the answer to what the OpenAPI document says of it."""
    with testclient.TestClient(backend.create_app()) as client:
        document = client.get("/openapi.json").json()

        def request(line, status=200, **details):
            method, url = line.split()
            response = client.request(method, url, **details)
            assert response.status_code == status, response.text
            route = re.sub("^/games/[^/]+", "/games/{game_id}", url.partition("?")[0])
            route = re.sub("^/daily/[^/]+", "/daily/{day}", route)
            declared = document["paths"][route][method.lower()]["responses"]
            content = (declared.get(str(status)) or declared["4XX"])["content"]
            if status == 413:  # FastAPI's own plain text
                return response.text
            schema = content["application/json"]["schema"]
            jsonschema.Draft202012Validator(document | schema).validate(response.json())
            return response.json()

        yield request


@pytest.mark.parametrize("name", ["wasp", "scorpion-head"])
def test_it_sends_only_what_the_player_may_know(ask, name):
    answer = ask("POST /games", 201, json={"variant": name})
    game = f"/games/{answer['id']}"
    for _ in range(8):
        view = View.from_dict(answer["view"])
        hidden = [card for card in VARIANTS[name].cards if not view.locate(card)]
        assert not [card for card in hidden if f'"{card}"' in json.dumps(answer)]
        if not view.legal_moves():
            break
        answer = ask(f"POST {game}/moves", json={"move": str(view.legal_moves()[0])})
    assert ask(f"GET {game}")["view"] == answer["view"]


def test_hint_play_undo_and_refusal(ask, monkeypatch):
    monkeypatch.setattr("scorpion._game.game.random_deal_number", lambda: 5)
    monkeypatch.setattr(backend, "HINT_SECONDS", 0.05)
    start = ask("POST /games", 201)
    game = f"/games/{start['id']}"
    assert "no move to undo" in ask(f"POST {game}/undo", 400)["detail"]
    hint = ask(f"GET {game}/hint?language=nb")
    assert hint["move"] in start["view"]["legal_moves"] and hint["message"].startswith("Flytt")
    ask(f"POST {game}/moves", json={"move": "5H>3"})
    undone = ask(f"POST {game}/undo")
    assert undone["view"] == start["view"]
    assert [event["kind"] for event in undone["events"]] == ["card-hidden", "cards-moved"]
    refusal = ask(f"POST {game}/moves?language=nb", 409, json={"move": "AS#2>1"})
    assert "ligger ikke" in refusal["detail"]


def test_openapi_has_our_own_schemas():
    schemas = backend.create_app().openapi()["components"]["schemas"]
    assert {"columns", "legal_moves"} <= schemas["View"]["properties"].keys()
    assert "moves" in schemas["Game"]["properties"]


def test_a_bad_request_gets_a_cause(ask):
    moves = f"POST /games/{ask('POST /games', 201)['id']}/moves"
    assert "varient" in ask("POST /games", 422, json={"varient": "wasp"})["detail"]
    assert "no variant" in ask("POST /games", 400, json={"variant": "klondike"})["detail"]
    ask("POST /games", 422, data={"variant": "wasp"})
    ask("POST /games", 422, content='{"variant": "wasp"}', headers={"content-type": "text/plain"})
    ask("GET /games/unknown", 404)
    for body, status in [
        ('{"move": NaN}', 422),
        (r'{"move": ["\ud800"]}', 422),
        (r'{"move": "5S>7", "\ud800": 1}', 422),
        (r'{"move": "\ud800"}', 422),
        ('{"move": "xyzzy"}', 422),
        ('{"move": ', 422),
        (json.dumps({"move": "x" * backend.MAX_BODY_BYTES}), 413),
    ]:
        ask(moves, status, content=body, headers={"content-type": "application/json"})


def test_only_a_played_win_of_the_days_deal_is_valid(ask):
    dealt = Game.from_dict(ask("GET /daily/2027-01-01")["game"])
    assert dealt == Game.new(WASP, seed="2027-01-01")
    won = Game(dealt.start, solve(dealt.start).moves, deal_number=dealt.deal_number)
    for day, game, valid in [
        ("2027-01-01", won, True),
        ("2027-01-02", won, False),
        ("2027-01-01", won.undo(), False),
        ("2027-01-01", dealt.edit(won.tableau), False),
    ]:
        assert ask(f"POST /daily/{day}/wins", json={"game": game.to_dict()}) is valid
    forged = won.to_dict() | {"moves": won.to_dict()["moves"][::-1]}
    assert "of the save" in ask("POST /daily/2027-01-01/wins", 422, json={"game": forged})["detail"]
    ask("GET /daily/tomorrow", 422)


def test_a_full_server_drops_the_game_left_longest(ask, monkeypatch):
    monkeypatch.setattr(backend, "MAX_GAMES", 2)
    first, second = (ask("POST /games", 201)["id"] for _ in range(2))
    ask(f"GET /games/{first}")
    ask("POST /games", 201)
    ask(f"GET /games/{first}")
    ask(f"GET /games/{second}", 404)


@contextlib.contextmanager
def server():
    """The back end as a real process, on a free loopback port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, ROOT / "examples" / "backend.py", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any(f"running on http://127.0.0.1:{port}" in line for line in process.stderr)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.mark.heavy
def test_it_runs_as_a_program():
    with server() as address:
        answer = httpx.post(f"{address}/games", trust_env=False).json()
    assert answer["view"]["variant"] == "scorpion"
