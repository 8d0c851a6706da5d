import pickle
import subprocess
import sys

import attrs
import pytest
from support import texts

from scorpion import (
    SCORPION,
    SPIDERETTE,
    VARIANTS,
    WASP,
    Card,
    Game,
    Move,
    Rank,
    ScorpionError,
    Suit,
    Tableau,
    Variant,
    pack,
)
from scorpion._variant.variant import _Changes

ONE_SUIT = attrs.evolve(SCORPION, name="one-suit", cards=pack(4, [Suit.SPADES]))


def test_lambdas_for_the_same_rules_make_the_same_variant():
    rebuilt = attrs.evolve(
        SCORPION,
        build_rule=lambda card, onto: (
            (card.suit, card.rank.value + 1) == (onto.suit, onto.rank.value)
        ),
        fill_rule=lambda card: card.rank is Rank.KING,
        cards=reversed(pack()),
    )
    assert rebuilt == SCORPION == pickle.loads(pickle.dumps(rebuilt))
    assert hash(rebuilt) == hash(SCORPION)
    assert rebuilt.deal(1).to_text() == SCORPION.deal(1).to_text()
    assert attrs.evolve(SCORPION, fill_rule=lambda card: True) != SCORPION


def test_a_rule_is_asked_about_each_card_once():
    asked = []
    variant = attrs.evolve(SCORPION, fill_rule=lambda card: asked.append(card) or len(asked) < 5)
    attrs.evolve(variant, reserve_rule="any-time").deal(1).legal_moves()
    assert [variant.fill_rule(card) for card in pack()] == [True] * 4 + [False] * 48
    assert asked == list(pack())


def test_one_card_from_a_second_deck_gives_the_order_for_several_decks():
    cards = [Card.parse("KD#2") if str(card) == "KD" else card for card in pack()]
    dealt = attrs.evolve(SCORPION, name="odd-king", cards=cards).deal(1)
    # Deal 1 starts with the card at index 41: the J♦ in order of rank, and the 3♦ in order of suit.
    assert str(dealt.columns[0].face_down[0]) == "3D"


def test_a_rule_carries_over_to_a_new_pack():
    five, six = Card.parse("5H#2"), Card.parse("6H")
    two_suits = pack(2, [Suit.HEARTS, Suit.SPADES])
    stored = pickle.loads(pickle.dumps(SCORPION))
    for source in (SCORPION, ONE_SUIT, stored):
        variant = attrs.evolve(source, cards=two_suits)
        assert variant.build_rule(five, six) and not variant.build_rule(five, Card.parse("6S"))
        assert variant.fill_rule(Card.parse("KH#2")) and not variant.fill_rule(five)
    with pytest.raises(ScorpionError, match="knows only its own pack, which has no AH"):
        attrs.evolve(pickle.loads(pickle.dumps(ONE_SUIT)), cards=two_suits)


def test_unequal_columns_are_dealt_row_by_row():
    variant = Variant(
        name="steps",
        cards=pack(1, [Suit.CLUBS]),
        column_heights=[1, 0, 4, 3],
        face_down_counts=[0, 0, 2, 1],
        reserve_size=5,
        open_reserve=True,
    )
    assert variant.deal_from(variant.cards).to_text().splitlines() == [
        "variant: steps",
        "1: AC",
        "2:",
        "3: [2C 4C] 6C 8C",
        "4: [3C] 5C 7C",
        "reserve: 9C TC JC QC KC",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"reserve_size": 4}, "columns take 49 and the reserve 4, but the pack has 52"),
        ({"reserve_size": 2}, "do not add up"),
        ({"reserve_size": -1}, "reserve_size must be from 0"),
        ({"cards": pack()[1:]}, "4 of rank K, but 3 of rank A"),
        ({"cards": pack(1, [Suit.CLUBS]) * 4}, "AC is in the pack twice"),
        ({"cards": []}, "at least 3 ranks"),
        ({"cards": pack(5)}, "limit is 247"),
        ({"column_heights": [], "face_down_counts": []}, "at least one column"),
        ({"column_heights": range(10**12)}, "limit is 32"),
        ({"face_down_counts": [3]}, "7 columns, but face_down_counts has 1"),
        ({"face_down_counts": [7, 0, 0, 0, 0, 0, 0]}, "column 1 .* must be face up"),
        ({"column_heights": [17, 16, 16], "face_down_counts": [0] * 3}, "4 runs that stay"),
        ({"build_rule": lambda card, onto: 1 / 0}, r"build_rule\(AC, AD\) raised ZeroDivision"),
        ({"fill_rule": lambda: True}, r"fill_rule\(AC\) raised TypeError"),
        ({"build_rule": lambda card, onto: False}, "cannot be built into runs"),
        ({"build_rule": lambda card, onto: onto.suit is Suit.CLUBS}, "leaves AD with no card"),
        ({"build_rule": lambda c, onto: c.rank.value == onto.rank.value + 1}, "cannot be built"),
        ({"reserve_rule": "never"}, "one of when-stuck, any-time, no-empty-column, not 'never'"),
        ({"name": ""}, "name"),
        ({"name": "two\nlines"}, "name"),
        ({"name": "x" * 61}, "1 to 60"),
    ],
)
def test_a_variant_that_cannot_work_is_refused_with_the_cause(change, cause):
    with pytest.raises(ScorpionError, match=cause):
        attrs.evolve(SCORPION, **change)


@pytest.mark.parametrize(
    "change",
    [{"name": 1}, {"build_rule": "same-suit"}, {"open_reserve": 1}, {"column_heights": [7.0] * 7}],
)
def test_a_wrong_type_is_a_type_error(change):
    with pytest.raises(TypeError):
        attrs.evolve(SCORPION, **change)


def test_altered_rules_never_pass_for_a_built_in_variant():
    for name in ("scorpion", "Scorpion II", "skorpionen"):
        altered = attrs.evolve(SCORPION, name=name, fill_rule=WASP.fill_rule).deal(1)
        text = altered.to_text()
        assert text.startswith(f"variant: {name} (house rules)\n")
        assert Tableau.parse(text, altered.variant) == altered
        for variant in (None, SCORPION):
            with pytest.raises(ScorpionError, match="house rules"):
                Tableau.parse(text, variant)


def test_a_house_rule_save_opens_in_a_process_that_never_saw_its_code():
    variant = attrs.evolve(ONE_SUIT, fill_rule=lambda card: card.deck == 2)
    game = Game.new(variant, 5)
    game = game.play(game.tableau.legal_moves()[0])
    code = (
        "import sys, scorpion; game = scorpion.Game.from_json(sys.stdin.read());"
        "print(*game.tableau.legal_moves()); print(game.to_json())"
    )
    output = subprocess.check_output([sys.executable, "-c", code], input=game.to_json(), text=True)
    assert output.splitlines() == [texts(game.tableau.legal_moves()), game.to_json()]


def test_the_built_in_variants_cannot_be_changed():
    with pytest.raises(TypeError):
        VARIANTS["mine"] = SCORPION


@pytest.mark.parametrize("number", [0, -1, 10**20, 10**5000], ids=["0", "-1", "1e20", "1e5000"])
def test_a_deal_number_out_of_range(number):
    with pytest.raises(ScorpionError, match="deal number must be from 1") as caught:
        SCORPION.deal(number)
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize("number", ["1", 1.0, True, None])
def test_a_deal_number_of_the_wrong_type(number):
    with pytest.raises(TypeError):
        SCORPION.deal(number)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (pack()[1:], "deals 52 cards, not 51"),
        ([*pack()[1:], "AD"], "AD is given more than once, and AC is missing"),
        ([*pack()[1:], "AC#2"], "AC#2 is not in the pack"),
    ],
)
def test_deal_from_needs_the_whole_pack(cards, cause):
    with pytest.raises(ScorpionError, match=cause):
        SCORPION.deal_from(cards)


def test_equal_variants_never_part_in_silence_on_a_new_pack():
    first_deck = SCORPION.replace(
        name="first", fill_rule=lambda c: (c.rank, c.deck) == (Rank.KING, 1)
    )
    two_decks = {"cards": pack(2, [Suit.HEARTS, Suit.SPADES])}
    assert pickle.loads(pickle.dumps(first_deck)).replace(**two_decks).fill_rule(Card.parse("KH#2"))
    with pytest.raises(ScorpionError, match="pass fill_rule again along with the new cards"):
        first_deck.replace(**two_decks)

    own_deck = SCORPION.replace(name="own", fill_rule=first_deck.fill_rule.source, **two_decks)
    four_decks = {"cards": pack(4, [Suit.SPADES])}
    assert not own_deck.replace(**four_decks).fill_rule(Card.parse("KS#3"))
    with pytest.raises(ScorpionError, match="knows only its own pack, which has no AS#3"):
        pickle.loads(pickle.dumps(own_deck)).replace(**four_decks)


def test_a_rule_that_allows_a_card_on_its_own_copy_carries_over_too():
    two_decks = {"cards": pack(2, [Suit.HEARTS, Suit.SPADES])}
    by_suit = SPIDERETTE.replace(run_rule=lambda card, onto: card.suit is onto.suit)
    loaded = pickle.loads(pickle.dumps(by_suit)).replace(**two_decks)
    assert loaded == by_suit.replace(**two_decks)
    assert loaded.run_rule(Card.parse("5S"), Card.parse("5S#2"))


def test_loaded_games_of_a_built_in_variant_share_its_tables():
    for variant in (WASP, WASP.replace(completed_runs="remove")):
        game = Game.new(variant, 1)
        copies = [Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))]
        assert copies[0].start.variant is copies[1].start.variant
    assert Variant.from_dict(WASP.to_dict()) is WASP


class Whole:
    """A whole number that is no int, as NumPy's are."""

    def __index__(self):
        return 3


def test_any_whole_number_will_do():
    card = Card(Rank.FIVE, Suit.SPADES, Whole())
    assert repr(Move(card, Whole())) == "Move.parse('5S#3>4')"
    assert Game.new(SCORPION, Whole()).to_json() == Game.new(SCORPION, 3).to_json()
    changed = SCORPION.replace(reserve_size=Whole(), cells=Whole(), deal_size=Whole())
    assert changed == SCORPION.replace(cells=3, deal_size=3)
    assert pack(Whole()) == pack(3)


def test_replace_lists_every_field():
    assert list(_Changes.__annotations__) == list(attrs.fields_dict(Variant))


def test_a_rule_takes_the_arguments_that_its_function_took():
    five, six = Card.parse("5S"), Card.parse("6S")
    assert SCORPION.build_rule(onto=six, card=five) and not SCORPION.fill_rule(card=five)
    with pytest.raises(TypeError):
        SCORPION.fill_rule(five, six)
    with pytest.raises(TypeError):
        SCORPION.build_rule(five)
