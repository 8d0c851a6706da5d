"""A rule set that a package offers works in the protocol as a built-in one does."""

import io
import json
import sys

from rpc_support import call, checked_call, fault, request

from scorpion import SCORPION, VARIANTS, Game
from scorpion.rpc import serve_streams

ROOMY = SCORPION.replace(name="roomy", cells=1)


def test_its_name_is_read_wherever_a_name_is(install):
    game = Game.new(ROOMY, 1)
    assert call("describe", game=game.to_code())["house_rule"]
    install()
    state = checked_call("new", variant="roomy", number="1")
    assert Game.from_code(state["game"]) == game
    assert not call("describe", game=state["game"])["house_rule"]
    assert call("new", position=game.start.to_text())["view"] == state["view"]
    assert call("layout", view=state["view"]) == call("layout", game=state["game"])


def test_a_code_by_name_needs_the_package_and_a_states_code_does_not(install):
    game = Game.new(ROOMY, 1)
    assert "'roomy'" in fault("state", game=game.to_code(by_name=True))["message"]
    install()
    state = call("play", game=game.to_code(by_name=True), move="8D>cell")
    assert state["game"] == game.play("8D>cell").to_code()


def test_a_broken_one_is_listed_apart_and_harms_no_other(install):
    install()
    install("cracked", "1 / 0", "cracked_rules")
    menu = checked_call("variants")
    assert [each["name"] for each in menu["variants"]] == [*VARIANTS, "roomy"]
    error = fault("new", variant="cracked")
    assert menu["broken"] == [{"name": "cracked", "message": error["message"]}]
    assert error["code"] == -32602 and "cracked_rules" in error["message"]


def test_what_a_package_prints_stays_out_of_the_answers(install, capsys):
    install(source="print('Welcome!'); RULES = SCORPION.replace(name='roomy')")
    serve_streams(io.BytesIO(json.dumps(request("variants")).encode()), sys.stdout.buffer)
    written = capsys.readouterr()
    assert json.loads(written.out)["id"] == 1 and written.err == "Welcome!\n"
