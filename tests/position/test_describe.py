"""The table and each change, in sentences for a screen reader."""

from support import REMOVING, lesson, run

from scorpion import SCORPION_HEAD, THREE_BLIND_MICE


def told(events):
    return [event.describe() for event in events]


def test_a_view_tells_every_pile_and_no_hidden_card():
    table = lesson(f"1: [QD JD] 9C 4H | 2: | reserve: [2C] | removed: {run('S')}", REMOVING)
    assert (
        table.describe()
        == table.view().describe()
        == "Column 1: 2 face down, nine of clubs, four of hearts. Column 2: empty. "
        "Reserve: 1 face down. Runs removed: 1."
    )
    assert "Cell 1: empty. Cell 2: two of hearts." in (
        lesson("1: 5S | cells: - 2H", SCORPION_HEAD).view().describe()
    )


def test_the_events_of_moves():
    assert told(lesson("1: [QD] 9C 4H 2S | 2: TC").events("9C>2")) == [
        "The nine of clubs moves from column 1 to column 2, with 2 cards on it.",
        "The queen of diamonds turns up in column 1.",
    ]
    cells = lesson("1: 6S 2H | cells: 5S", SCORPION_HEAD)
    assert told(cells.events("2H>cell")) == ["The two of hearts moves to cell 2."]
    assert told(cells.play("2H>cell").events("5S>1")) == [
        "The five of spades moves from cell 1 to column 1."
    ]
    assert told(lesson("1: 6S | reserve: 5S", THREE_BLIND_MICE).events("5S>1")) == [
        "The five of spades moves from the reserve to column 1."
    ]


def test_the_events_of_a_win_and_of_taking_it_back():
    before = lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]", REMOVING)
    assert told(before.events("reserve")) == [
        "The ace of spades is dealt to column 1.",
        "The run that begins with the king of spades is complete in column 1.",
        "The run that begins with the king of spades leaves the table.",
        "The game is won.",
    ]
    assert told(before.play("reserve").events_to(before)) == [
        "The run that begins with the king of spades comes back to column 1.",
        "The ace of spades turns face down in column 1.",
        "A face-down card moves to the reserve.",
    ]
