"""The notebook widget, from Python's side."""

import gettext
import json
import queue
import re
import sys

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


def test_a_move_on_the_page_reaches_game_and_its_observers():
    own = SCORPION.replace(name="mine", build_rule=lambda card, onto: True)
    table, seen, answers = web.table(Game.new(own, 1)), [], queue.Queue()
    table.send = answers.put
    table.observe(lambda change: seen.append(change.new), "game")
    params = {"game": table._scene["game"], "move": "5S>1", "language": "en"}
    table._receive(table, {"jsonrpc": "2.0", "id": 1, "method": "play", "params": params}, [])
    table._receive(table, {"game": answers.get(timeout=60)["result"]["game"], "by": "a view"}, [])
    assert seen == [table.game] == [Game.new(own, 1).play("5S>1")]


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
