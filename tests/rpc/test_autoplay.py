"""With `autoplay`, a client has the safe moves played, and undoes them with the player's."""

from rpc_support import call, checked_call, fault
from support import lesson

from scorpion import YUKON, Column, Game, Tableau, pack

TABLE = lesson("1: [2S] AS 9H | 2: TC | 3: AH | 4: AD | 5: AC 8S", YUKON)
START = Game(TABLE).to_code()
OPENING = ["AD>foundation", "AH>foundation"]
TURN = ["9H>2", "AS>foundation", "2S>foundation"]


def events_of(state, first):
    game = Game.from_code(state["game"])
    steps = list(zip(game.positions, game.moves, strict=False))[first:]
    return [event.to_dict() for table, move in steps for event in table.events(move)]


def test_no_card_goes_by_itself_unless_that_is_asked_for():
    state = checked_call("play", game=START, move="9H>2")
    assert state["moves"] == ["9H>2"]
    assert [card for card, offer in state["cards"].items() if offer["to_foundation"]] == [
        "AD",
        "AH",
        "AS",
    ]
    assert state["cards"]["AS"]["tap"] == "AS>foundation"
    error = fault("play", game=START, move="TC>foundation")
    assert (error["code"], error["data"]["reason"]) == (1, "not-next")


def test_the_opening_moves_are_played_and_are_not_the_players_to_undo():
    opened = checked_call("new", position=TABLE.to_text(), partial=True, autoplay=True)
    assert opened == checked_call("state", game=START, autoplay=True)
    assert (opened["moves"], opened["can_undo"]) == (OPENING, False)
    assert opened["events"] == events_of(opened, 0)
    assert "no move to undo" in fault("undo", game=opened["game"], autoplay=True)["message"]
    assert "no move to redo" in fault("redo", game=opened["game"], autoplay=True)["message"]


def test_one_undo_takes_back_a_move_with_all_that_followed_it():
    opened = call("state", game=START, autoplay=True)
    played = checked_call("play", game=opened["game"], move="9H>2", autoplay=True)
    assert (played["moves"], played["can_undo"]) == (OPENING + TURN, True)
    assert played["events"] == events_of(played, len(OPENING))
    undone = checked_call("undo", game=played["game"], autoplay=True)
    assert (undone["view"], undone["can_undo"], undone["can_redo"]) == (opened["view"], False, True)
    assert checked_call("redo", game=undone["game"], autoplay=True)["game"] == played["game"]
    assert checked_call("restart", game=played["game"], autoplay=True)["game"] == opened["game"]


def test_showing_a_game_keeps_the_moves_that_were_undone():
    code = Game(TABLE, undone=["9H>2"]).to_code()
    assert call("state", game=code, autoplay=True)["game"] == code


def test_a_drop_on_a_foundation_moves_the_copy_that_was_picked_up():
    rules = YUKON.replace(name="double", cards=pack(decks=2), reserve_size=52)
    code = Game(Tableau(rules, [Column("", "AS 5H"), Column("", "AS#2")], partial=True)).to_code()
    assert fault("play", game=code, move="AS>foundation")["data"]["reason"] == "not-uncovered"
    assert call("play", game=code, move="AS#2>foundation")["played"] == 1
