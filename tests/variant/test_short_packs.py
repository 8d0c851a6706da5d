"""Packs of any unbroken range of three or more ranks."""

import pickle
import re

import pytest
from support import lesson, run

from scorpion import (
    LITTLE_SCORPION,
    SCORPION,
    Game,
    Language,
    Rank,
    ScorpionError,
    Status,
    Suit,
    Tableau,
    Variant,
    pack,
)


def ranks(low, high):
    return [Rank(value) for value in range(low, high + 1)]


def tiny(**changes):
    return Variant(
        name="tiny",
        cards=pack(suits=[Suit.HEARTS, Suit.SPADES], ranks=ranks(4, 6)),
        column_heights=[2, 2, 1],
        face_down_counts=[1, 0, 0],
        reserve_size=1,
        fill_rule=lambda card: card.rank is Rank.SIX,
    ).replace(**changes)


def test_little_scorpion_is_as_the_rules_give_it():
    deal = LITTLE_SCORPION.deal(1)
    assert {card.rank for card in LITTLE_SCORPION.cards} == set(ranks(6, 13))
    assert [(len(c.face_down), len(c)) for c in deal.columns] == [(2, 5)] * 3 + [(0, 5)] * 3
    assert len(deal.reserve) == 2
    won = Tableau.parse(
        "".join(f"{n}: {run(suit, 'K', '6')}\n" for n, suit in enumerate("CDHS", 1)) + "5:\n6:",
        LITTLE_SCORPION,
    )
    assert (won.status, won.score) == (Status.WON, 4 * 7 + 3 * 6 + 4 * 4)


def test_a_pack_takes_its_ranks_in_any_order_and_form():
    assert (
        pack(ranks=reversed(ranks(6, 13))) == pack(ranks={*ranks(6, 13)}) == LITTLE_SCORPION.cards
    )


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([Rank.ACE, *ranks(7, 13)], "gap between ranks A and 7; Aces are low"),
        (ranks(2, 4) + ranks(6, 8), "gap between ranks 4 and 6"),
        (ranks(12, 13), "at least 3 ranks, not 2"),
        ([*ranks(2, 4), Rank.TWO], "rank 2 is given twice"),
    ],
)
def test_a_gap_or_too_few_ranks_are_refused_with_the_cause(given, cause):
    with pytest.raises(ScorpionError, match=cause):
        pack(ranks=given)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([card for card in pack() if card.rank is not Rank.NINE], "gap between ranks 8 and 10"),
        (LITTLE_SCORPION.cards[1:], "4 of rank K, but 3 of rank 6"),
        ([], "at least 3 ranks"),
    ],
)
def test_a_variant_checks_a_pack_made_by_hand(cards, cause):
    with pytest.raises(ScorpionError, match=cause):
        SCORPION.replace(cards=cards)


def test_a_run_is_the_whole_range_and_a_partial_position_does_not_shorten_it():
    assert lesson("1: 6S 5S 4S", tiny()).status is Status.WON
    assert lesson("1: 6S 5S 4S").status is lesson("1: 6S 5S", tiny()).status is Status.LOST
    table = lesson("1: [4H] 6S 5S | 2: 4S", tiny(completed_runs="remove"))
    kinds = [event.kind for event in table.events("4S>1")]
    assert kinds == ["cards-moved", "run-completed", "run-removed", "card-turned"]
    assert table.play("4S>1").score == 2 + 4 + 3


def test_more_runs_than_a_full_pack_can_have_are_removed_and_read_back():
    many = tiny(
        cards=pack(decks=19, ranks=ranks(4, 6)),
        column_heights=[227],
        face_down_counts=[0],
        completed_runs="remove",
    )
    runs = [f"6{s}#{n} 5{s}#{n} 4{s}#{n}" for s in "CDHS" for n in range(1, 20)]
    table = Tableau.parse("1:" + "".join(f"\nremoved: {cards}" for cards in runs), many)
    assert table.status is Status.WON
    assert pickle.loads(pickle.dumps(table)) == Tableau.parse(table.to_text(), many) == table


@pytest.mark.parametrize("variant", [LITTLE_SCORPION, tiny()], ids=["little", "tiny"])
def test_a_short_pack_is_stored_as_version_3_and_opens_whole(variant):
    game = Game.new(variant, 2)
    game = game.play(game.tableau.legal_moves()[0])
    assert game.to_dict()["version"] == variant.to_dict()["version"] == 3
    assert Game.from_json(game.to_json()) == Game.from_code(game.to_code()) == game
    assert Game.new(SCORPION, 1).edit(game.tableau).to_dict()["version"] == 3


def test_no_rule_speaks_of_a_king_or_an_ace_that_the_pack_lacks():
    round_the_corner = tiny(build_rule=lambda c, onto: (onto.rank.value - c.rank.value) % 3 == 1)
    assert "from a 6 down to a 4" in tiny().describe_rules()
    assert "but a 6 goes on a 4" in round_the_corner.describe_rules()
    for language in Language:
        absent = "|".join(rank.describe(language) for rank in (Rank.ACE, Rank.KING))
        for variant in (tiny(), round_the_corner):
            assert not re.search(rf"\b({absent})\b", variant.describe_rules(language), re.I)
