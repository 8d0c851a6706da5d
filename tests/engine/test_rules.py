import attrs
import pytest
from support import REMOVING, lesson, run, texts

from scorpion import (
    DOUBLE_SCORPION,
    SCORPION,
    THREE_BLIND_MICE,
    VARIANTS,
    WASP,
    Place,
    Rank,
    Status,
    Tableau,
)

WRAPPING = attrs.evolve(
    SCORPION,
    name="wrapping",
    build_rule=lambda card, onto: (
        card.suit is onto.suit and card.rank.value % 13 + 1 == onto.rank.value
    ),
)


def count_lines(tableau, depth):
    moves = tableau.legal_moves()
    return sum(count_lines(tableau.play(m), depth - 1) for m in moves) if depth > 1 else len(moves)


#: From deal 1: a depth, and how many lines of play are that long.
MOVE_TREES = {
    "scorpion": (6, 1640),
    "scorpion-ii": (5, 1793),
    "wasp": (6, 215179),
    "wasp-ii": (4, 6479),
    "scorpion-tail": (4, 2110),
    "three-blind-mice": (4, 4145),
    "double-scorpion": (3, 2276),
    "triple-scorpion": (2, 604),
    "farmers-wife": (3, 3414),
    "how-they-run": (4, 4439),
    "scorpion-head": (4, 15304),
    "scorpion-one-suit": (3, 3945),
    "scorpion-two-suits": (4, 6837),
    "little-scorpion": (6, 3021),
    "spider": (4, 2475),
    "spider-one-suit": (4, 3351),
    "spider-two-suits": (4, 3176),
    "spiderette": (4, 151),
    "simple-simon": (4, 305),
    "yukon": (4, 437),
    "russian-solitaire": (4, 125),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_move_tree_counts_stay_as_they_are(name):
    depth, count = MOVE_TREES[name]
    assert count_lines(VARIANTS[name].deal(1), depth) == count


def test_moves_come_by_card_then_column_with_the_deal_last():
    variant = attrs.evolve(WASP, reserve_rule="any-time")
    tableau = lesson("1: TS 2H | 2: | 3: 3H | reserve: [AC]", variant)
    assert texts(tableau.legal_moves()) == "2H>2 2H>3 3H>2 TS>2 reserve"


def test_a_card_takes_along_all_that_lies_on_it():
    assert lesson("1: 9C 4H KD 2S | 2: TC").play("9C>2") == lesson("1: | 2: TC 9C 4H KD 2S")


def test_only_the_uncovered_card_turns_up():
    assert lesson("1: [2D 3D] 9C | 2: TC").play("9C>2") == lesson("1: [2D] 3D | 2: TC 9C")


def test_no_face_down_card_moves():
    with_open_reserve = attrs.evolve(DOUBLE_SCORPION, open_reserve=True)
    for card in DOUBLE_SCORPION.cards[8:-8]:  # the 2s to the Queens
        place = attrs.evolve(card, rank=Rank(card.rank.value + 1))
        for variant in (DOUBLE_SCORPION, with_open_reserve):
            assert lesson(f"1: {place} | 2: [{card}] AS", variant).legal_moves() == ()


def test_nothing_goes_on_an_ace():
    assert lesson("1: AS | 2: 3H KS").legal_moves() == ()


def test_the_reserve_lands_on_the_first_columns_even_if_empty():
    tableau = lesson("1: | 2: 5H | 3: | 4: | reserve: [2C 9C JC]")
    assert tableau.play("reserve") == lesson("1: 2C | 2: 5H 9C | 3: JC | 4:")


def test_a_reserve_wider_than_the_table_goes_round_again():
    tableau = lesson("1: 5H | 2: 8H | reserve: [2C 9C JC]")
    assert tableau.play("reserve") == lesson("1: 5H 2C JC | 2: 8H 9C")


def test_idle_moves_do_not_hold_back_the_reserve():
    tableau = lesson("1: KS | 2: | reserve: [2C]")
    assert texts(tableau.legal_moves()) == "KS>2 reserve"
    assert texts(tableau.progress_moves()) == "reserve"
    assert not lesson("1: [3H] KS | 2: | reserve: [2C]").is_legal("reserve")


def test_lifting_a_card_off_its_face_down_place_is_progress():
    assert texts(lesson("1: [6S] 5S | 2:", WASP).progress_moves()) == "5S>2"
    assert lesson("1: 6S 5S | 2:", WASP).progress_moves() == ()


def test_a_move_that_would_be_idle_is_progress_if_it_wins():
    stacked = f"1: {run('S')} {run('S').replace('S', 'S#2')} | 2:"
    variant = attrs.evolve(DOUBLE_SCORPION, name="wrapping", build_rule=WRAPPING.build_rule)
    assert texts(lesson(stacked, variant).progress_moves()) == "KS#2>2"
    assert lesson(f"{stacked} | 3: [2H] AD", variant).progress_moves() == ()
    assert texts(lesson(f"{stacked} | reserve: [2H]", variant).progress_moves()) == "reserve"
    hidden_king = f"1: [3H] {run('S')} KS#2 | 2:"
    assert texts(lesson(hidden_king, variant).progress_moves()) == "KS>2"
    removing = attrs.evolve(variant, completed_runs="remove")
    assert texts(lesson(hidden_king, removing).progress_moves()) == "KS>2 KS#2>2"


def test_an_open_reserve_is_played_card_by_card():
    tableau = lesson("1: 6S | 2: | reserve: 5S KH", THREE_BLIND_MICE)
    assert texts(tableau.legal_moves()) == texts(tableau.progress_moves()) == "5S>1 KH>2"
    assert tableau.play("5S>1") == lesson("1: 6S 5S | 2: | reserve: KH", THREE_BLIND_MICE)


def test_a_run_must_be_alone_and_face_up_to_win():
    assert lesson(f"1: {run('S')} | 2:").status is Status.WON
    assert lesson(f"1: {run('S')} | 2:").legal_moves() == ()
    assert lesson(f"1: [KS] {run('S', 'Q')} | 2:").status is Status.LOST
    assert lesson(f"1: {run('S')} {run('H')} | 2:").status is Status.PLAYING
    assert lesson(f"1: [2H] {run('S')}").status is Status.LOST
    assert lesson(f"1: {run('S')} | reserve: [2H]").status is Status.PLAYING
    assert lesson(f"1: {run('S', 'K', '2')} AH").status is Status.LOST


def test_thirteen_cards_that_build_are_no_run_unless_they_go_from_king_to_ace():
    assert lesson(f"1: {run('S', 'Q')} KS", WRAPPING).status is Status.LOST


def test_the_reserve_can_complete_a_run():
    text = f"1: {run('S', 'K', '2')} | reserve: [AS]"
    assert lesson(text).play("reserve").status is Status.WON
    assert texts(lesson(text, REMOVING).play("reserve").removed[0]) == run("S")


def test_a_run_in_the_deal_itself_is_removed():
    variant = attrs.evolve(
        REMOVING, column_heights=[14, 38], face_down_counts=[1, 0], reserve_size=0
    )
    first = ["2H", *run("S").split()]
    rest = [card for card in map(str, variant.cards) if card not in first]
    rows = [card for pair in zip(first, rest, strict=False) for card in pair]
    tableau = variant.deal_from(rows + rest[14:])
    assert texts(tableau.removed[0]) == run("S")
    assert texts(tableau.columns[0].face_up) == "2H"


@pytest.mark.parametrize(
    ("text", "variant", "score"),
    [
        ("1: [2H 3H] 9C 8C 7C 5C", SCORPION, 2 + 3 * 10),
        ("1: [TC] 9C", SCORPION, 3 * 11),
        (f"1: [{run('H')}] 9C", SCORPION, 0),
        (f"1: {run('S')}", SCORPION, 12 + 4 + 36),
        (f"1: 2H {run('S')}", SCORPION, 12 + 36),
        (f"1: [2H] {run('S')}", SCORPION, 12 + 33),
        (f"1: 2H | removed: {run('S')} | removed: {run('C')}", REMOVING, 32 + 36),
    ],
)
def test_score(text, variant, score):
    assert lesson(text, variant).score == score


def test_a_won_game_scores_100():
    text = "\n".join(f"{n}: {run(s) if s != ' ' else ''}" for n, s in enumerate("CDHS   ", 1))
    assert Tableau.parse(text).score == 100


def test_what_a_front_end_asks():
    tableau = lesson("1: [2D] 9C 4H | 2: TC | 3: | reserve: 3H KS", THREE_BLIND_MICE)
    assert [tableau.locate(card) for card in ("4H", "KS", "2D", "AS", "9C#2")] == [
        Place(0, 2),
        Place(None, 1),
        None,
        None,
        None,
    ]
    assert [texts(tableau.stack_from(card)) for card in ("9C", "3H", "2D")] == ["9C 4H", "3H", ""]
    assert texts(tableau.movable_cards()) == "3H 9C KS"
    assert [tableau.drop_targets(card) for card in ("9C", "KS", "4H", "2D")] == [(1,), (2,), (), ()]
    assert tableau.tap_move("4H") is None


def test_a_tap_prefers_a_card_to_an_empty_column_and_a_run_to_a_pair():
    assert str(lesson("1: | 2: 2H 9C | 3: TC", WASP).tap_move("9C")) == "9C>3"
    assert str(lesson("1: 2H KC | 2: | 3:").tap_move("KC")) == "KC>2"
    tableau = lesson(f"1: 2S#2 | 2: {run('S', 'K', '2')} | 3: 9H AS", DOUBLE_SCORPION)
    assert str(tableau.tap_move("AS")) == "AS>2"
