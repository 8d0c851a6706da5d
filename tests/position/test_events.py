from support import REMOVING, lesson, run

from scorpion import (
    THREE_BLIND_MICE,
    Card,
    CardsMoved,
    CardTurned,
    GameWon,
    Place,
    ReserveDealt,
    RunCompleted,
    RunRemoved,
)


def test_a_move_that_turns_a_card():
    assert lesson("1: [2D 3D] 9C 4H | 2: [AS] TC").events("9C>2") == (
        CardsMoved("9C 4H", Place(0, 2), Place(1, 2)),
        CardTurned(Card.parse("3D"), Place(0, 1)),
    )


def test_a_card_from_an_open_reserve():
    events = lesson("1: 6S | reserve: KH 5S", THREE_BLIND_MICE).events("5S>1")
    assert events == (CardsMoved("5S", Place(None, 1), Place(0, 1)),)


def test_a_deal_that_wins():
    assert lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]").events("reserve") == (
        ReserveDealt("AS", [Place(0, 12)]),
        RunCompleted(run("S"), Place(0, 0)),
        GameWon(),
    )


def test_stacked_runs_leave_one_by_one():
    tableau = lesson(f"1: [2D] {run('C')} {run('S', 'K', '2')} | 2: AS", REMOVING)
    assert tableau.events("AS>1") == (
        CardsMoved("AS", Place(1, 0), Place(0, 26)),
        RunCompleted(run("S"), Place(0, 14)),
        RunRemoved(run("S"), Place(0, 14), slot=0),
        RunRemoved(run("C"), Place(0, 1), slot=0),
        CardTurned(Card.parse("2D"), Place(0, 0)),
    )


def test_a_run_uncovered_by_a_move_leaves_before_one_that_it_completes():
    text = f"1: {run('H')} AS | 2: {run('S', 'K', '2')} | removed: {run('C')}"
    assert lesson(text, REMOVING).events("AS>2")[1:] == (
        RunRemoved(run("H"), Place(0, 0), slot=1),
        RunCompleted(run("S"), Place(1, 0)),
        RunRemoved(run("S"), Place(1, 0), slot=2),
        GameWon(),
    )


def test_moving_a_finished_run_does_not_complete_it_again():
    events = lesson(f"1: 2D {run('S')} | 2:").events("KS>2")
    assert [event.kind for event in events] == ["cards-moved"]


def test_the_json_form():
    events = lesson("1: [3D] 9C | 2: TC").events("9C>2")
    assert [event.to_dict() for event in events] == [
        {
            "version": 1,
            "kind": "cards-moved",
            "cards": ["9C"],
            "source": {"column": 0, "index": 1},
            "target": {"column": 1, "index": 1},
        },
        {"version": 1, "kind": "card-turned", "card": "3D", "place": {"column": 0, "index": 0}},
    ]
