"""The notebook widget, from Python's side."""

import gettext
import json
import re
import sys
import threading
import time

import pytest

from scorpion import SCORPION, SPIDER, YUKON, Card, Game, ScorpionError, web

traitlets = pytest.importorskip("traitlets")
pytest.importorskip("anywidget")


def synchronised(table):
    """All that a notebook may store of the widget, but its script and the pictures of the pack."""
    state = table.get_state()
    assert state["_setting"] == web.table(Game.new(SCORPION, 2))._setting
    return json.dumps({key: state[key] for key in state.keys() - {"_esm", "_setting"}})


@pytest.mark.parametrize("variant", [SCORPION, SPIDER, YUKON], ids=str)
def test_the_synchronised_state_holds_no_hidden_card(variant):
    game = Game.new(variant, 123456789)
    table = web.table(game)
    table.game = game = game.play(game.tableau.legal_moves()[0])
    table.game = game = game.edit(game.tableau, "a label with the 9C")
    text = synchronised(table)
    named = set(map(Card.parse, re.findall(r"\b[2-9TJQKA][CDHS](?:#\d)?\b", text)))
    assert named == {card for column in game.tableau.columns for card in column.face_up}
    assert game.to_code()[:12] not in text and "123456789" not in text


def connected(game):
    """A widget, and a function that sends it a message as its page would, and gives the replies."""
    table, replies, kernel = web.table(game), [], threading.current_thread()
    # As a notebook that drops what another thread sends.
    table.send = lambda reply: threading.current_thread() is kernel and replies.append(reply)

    def exchange(message):
        replies.clear()
        table._receive(table, message, [])
        return replies[:]

    return table, exchange


def asking(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"game": "", **params}}


def polled(exchange, message):
    for _ in range(6000):
        if responses := exchange(message)[-1]["responses"]:
            return responses
        message = {}
        time.sleep(0.01)
    raise AssertionError("no response came")


def test_a_move_on_the_page_reaches_game_and_its_observers():
    own = SCORPION.replace(name="mine", build_rule=lambda card, onto: True)
    (table, exchange), seen = connected(Game.new(own, 1)), []
    table.observe(lambda change: seen.append(change.new), "game")
    (response,) = exchange(asking("play", move="5S>1"))[0]["responses"]
    exchange({"game": response["result"]["game"], "by": "a view"})
    assert seen == [table.game] == [Game.new(own, 1).play("5S>1")]


def test_the_page_gets_the_games_code_by_a_message():
    game = Game.new(SCORPION, 1).play("5S>7")
    table, exchange = connected(game)
    scene = exchange({"wants": "scene"})[0]["scene"]
    assert scene == table._scene | {"game": game.to_code(), "save": game.to_dict()}


def test_a_search_holds_up_no_move_and_its_thread_sends_nothing():
    _, exchange = connected(Game.new(SCORPION, 5))
    assert exchange(asking("odds", samples=100_000, time_limit=60)) == [{"responses": []}]
    (move,) = exchange(asking("play", move="5H>3") | {"id": 2})[0]["responses"]
    (odds,) = polled(exchange, {"jsonrpc": "2.0", "method": "cancel", "params": {"id": 1}})
    assert (move["result"]["played"], odds["id"]) == (1, 1) and odds["result"]["moves"]


@pytest.mark.heavy
def test_a_type_checker_knows_the_type_of_game(tmp_path):
    mypy = pytest.importorskip("mypy.api")
    program = "from scorpion import *\nfrom scorpion import web\n"
    program += "reveal_type(web.table(Game.new(SCORPION, 1)).game)"
    (tmp_path / "user.py").write_text(program)
    report, *_ = mypy.run(["--cache-dir", str(tmp_path), str(tmp_path / "user.py")])
    assert re.search(r'Revealed type is "scorpion\.[\w.]*Game"', report)


def test_it_speaks_a_language_of_the_librarys_or_a_catalogue_of_your_own():
    class Shouting(gettext.NullTranslations):
        def pgettext(self, context, message):
            return message if "{" in message else message.upper()

    game = Game.new(SCORPION, 1)
    assert web.table(game, language="nb")._scene["about"]["title"] == "Skorpionen"
    loud = web.table(game, language=Shouting())
    assert (loud._scene["about"]["title"], loud._setting["words"]["en"]["hint"]) == (
        "SCORPION",
        "HINT",
    )


def test_bad_arguments_are_named_and_change_nothing():
    game = Game.new(SCORPION, 1)
    with pytest.raises(TypeError, match="Game"):
        web.table(game.tableau)
    with pytest.raises(ScorpionError, match="the language must be"):
        web.table(game, language="xx")
    table = web.table(game)
    with pytest.raises(traitlets.TraitError, match="Game"):
        table.game = game.tableau
    assert table.game == game


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "scorpion.web._notebook", raising=False)
    monkeypatch.setitem(sys.modules, "anywidget", None)
    with pytest.raises(ImportError, match=r"pip install anywidget.*'notebook'"):
        web.table(Game.new(SCORPION, 1))
