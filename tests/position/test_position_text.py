import re

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EVERY_RULE_SET, REMOVING, lesson, rule_set_id, run

from scorpion import (
    SCORPION,
    SCORPION_II,
    THREE_BLIND_MICE,
    VARIANTS,
    WASP,
    Column,
    Language,
    ScorpionError,
    Tableau,
    View,
    ViewColumn,
)

DEAL = SCORPION.deal(1)
TEXT = DEAL.to_text()
BODY = TEXT.removeprefix("variant: scorpion\n")


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        TEXT.upper(),
        TEXT.lower(),
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace(" ", "\t").replace("\n", "\n\n   "),
        re.sub(r"([CDHS]) ", r"\1, ", TEXT),
        re.sub(r"T([CDHS])", r"10\1", TEXT),
        re.sub(r"(\w)H\b", "♥\ufe0f\\1", TEXT).replace("♥\ufe0fJ", "♥Kn"),
        re.sub(r"(\w)S\b", r"\1♠", TEXT),
        "# a comment\nMy favourite deal\n" + TEXT.replace("\n2:", "\n  # 2: not this\n2:"),
        "Lesson 1: the first move\n" + BODY,
        "Scorpion\n" + BODY,
        "Gasp\n" + BODY,
        "Solve as KS\n" + BODY,
        "a" + "\u0301\u0316" * 49000 + "\n" + BODY,
        "The ♣9 example\n" + BODY,
        "Variant : Skorpionen\n" + BODY,
        "Why Wasp is easier\n" + TEXT,
        "\n".join(reversed(TEXT.splitlines())),
        TEXT.replace("[9C 2H 6H]", "9C 2H 6H"),
        TEXT.replace("[JD 5H KH]", "[JD] [ 5H KH ]"),
    ],
    ids=range(23),
)
def test_reading_is_generous(text):
    assert Tableau.parse(text) == DEAL


@pytest.mark.parametrize("name", ["Scorpion II", "skorpion ii", "SCORPION_II", "scorpion 2"])
def test_names_of_a_variant(name):
    assert Tableau.parse(f"variant: {name}\n{BODY}").variant == SCORPION_II


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("7D", "7H"), "line 7: 7H appears twice, and 7D is missing"),
        (TEXT.replace(" 7D", ""), "7D is missing"),
        (TEXT.replace("7D", "7X"), "line 6: '7X' is not a card"),
        (TEXT.replace("7D", "7D#2"), "line 6: 7D#2 is not in the pack"),
        (TEXT.replace("JD", "?"), "line 2: '\\?' is an unknown card"),
        (TEXT.replace("KH]", "KH"), "line 2: the brackets do not match"),
        (TEXT.replace("[JD", "JD"), "line 2: the brackets do not match"),
        (TEXT.replace("4H", "[4H]"), "line 2: a face-down card cannot lie on a face-up one"),
        (TEXT.replace("] AS 4H TH 8D", " AS 4H TH 8D]"), "line 2: the top card .* face down"),
        (TEXT.replace(" 8D", "").replace("6H]", "6H 8D]"), "line 9: .* at most 3 cards, not 4"),
        (TEXT.replace("\n3:", "\n2:"), "line 4: column 2 was already given on line 3"),
        (re.sub("3:.*", "", TEXT), "column 3 is missing"),
        (TEXT.replace("\n7:", ""), "has 7 columns, but the position has 6"),
        (TEXT + "8:", "line 10: scorpion has only 7 columns"),
        (TEXT + "0:", "line 10: columns count from 1"),
        (TEXT + "and so on", "line 10: 'and so on' is not a column or a field"),
        (TEXT + "reserve-rule: never", "line 10: the reserve rule must be one of"),
        (TEXT + "partial: maybe", "line 10: partial is yes or no"),
        ("variant: golf\n" + BODY, "line 1: 'golf' is not a built-in variant"),
        ("varient: wasp\n" + BODY, "line 1: .* did you mean 'variant:'"),
        ("reserve [9C]\n" + BODY, "line 1: .* is not a column or a field"),
        ("Column 1 9C\n" + BODY, "line 1: .* is not a column or a field"),
        ("varient: mine\n" + BODY, "line 1: .* did you mean 'variant:'"),
        ("variant = wasp\n" + BODY, "line 1: .* did you mean 'variant:'"),
        ("reserve rule any-time\n" + BODY, "line 1: .* not a column or a field"),
        ("Game: spider\n" + BODY, "line 1: .* 'variant: spider'"),
        ("game: wasp\n" + BODY, "line 1: .* 'variant: wasp'"),
        ("partial: yes\n1:", "no cards"),
        ("1 9C 4H\n2: TC\npartial: yes", "line 1: .* not a column"),
        *[
            (f"{slip}\n2: TC\npartial: yes", "line 1: .* not a column")
            for slip in [
                "Col 1: [QD] 9C 4H",
                "I: KS",
                "KS QS",
                "hale: [9C]",
                "1. 9C",
                "runs: remove",
            ]
        ],
        (f"Scorpion (house rules)\n{BODY}", "seems to name a variant"),
        (f"{BODY}\ncells: - -", "scorpion has no cells"),
        (f"{BODY}\nfoundations:", "scorpion has no foundations"),
        ("Talon: 2C 3X\n1: KH\npartial: yes", "line 1: '3X' is not a card"),
        ("1: <4C] KH\npartial: yes", "line 1: the brackets do not match"),
        ("1: KH\nreserve: 3\npartial: yes", "line 2: a number stands for unknown cards"),
        ("variant: double-scorpion\npartial: yes\n1: 4S 4S 4S", "line 3: 4S appears twice"),
        ("", "no columns"),
        ("x" * 100_001, "limit is 100,000"),
        ("1: " + "AS " * 1000, "too many cards"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_gives_the_line_and_the_cause(text, cause):
    with pytest.raises(ScorpionError, match=cause):
        Tableau.parse(text)


@pytest.mark.parametrize(
    ("text", "variant", "cause"),
    [
        (f"1: 2H | removed: {run('S')}", SCORPION, "line 2: runs are not removed"),
        (f"1: 2H | removed: {run('S', 'Q')}", REMOVING, "line 2: these cards are not a run"),
        (f"1: 2H {run('S')}", REMOVING, "line 1: a finished run is waiting"),
        ("1: 2H | reserve: [3H]", THREE_BLIND_MICE, "line 2: an open reserve has no face-down"),
        ("variant: wasp | 1: 2H", SCORPION, "names the variant 'wasp', but 'scorpion' was given"),
    ],
)
def test_a_position_must_suit_its_rules(text, variant, cause):
    with pytest.raises(ScorpionError, match=cause):
        lesson(text, variant)


def test_option_lines_apply_on_top_of_the_variant_given():
    tableau = Tableau.parse(
        "Completed runs: Remove\n" + BODY, attrs.evolve(WASP, reserve_rule="any-time")
    )
    assert tableau.variant == attrs.evolve(WASP, reserve_rule="any-time", completed_runs="remove")


def test_a_partial_position_says_so_and_reads_back():
    tableau = lesson("1: 9C 4H | 3: TC")
    assert tableau.to_text() == "variant: scorpion\npartial: yes\n1: 9C 4H\n2:\n3: TC\n"
    assert Tableau.parse(tableau.to_text()) == tableau
    assert not Tableau.parse(TEXT, partial=True).partial
    assert lesson(TEXT.replace("\n7:", "")).partial


def test_a_real_table_can_be_typed_in():
    view = DEAL.view()
    assert View.parse(view.to_text()) == View.parse(TEXT) == view
    assert View.parse(view.to_text().replace("[? ? ?]", "???")) == view
    with pytest.raises(ScorpionError, match="37 known cards and 14 hidden, but the pack has 52"):
        View.parse(view.to_text().replace("? ", "", 1))


def test_building_and_editing_are_checked():
    first, *others = DEAL.columns
    revealed = attrs.evolve(DEAL, columns=[Column((), first.face_down + first.face_up), *others])
    assert revealed.locate("JD").index == 0
    with pytest.raises(ScorpionError, match="5H, JD and KH are missing"):
        attrs.evolve(DEAL, columns=[Column((), first.face_up), *others])
    with pytest.raises(ScorpionError, match="column 1: the top card"):
        Tableau(SCORPION, [Column("AS")], partial=True)
    with pytest.raises(ScorpionError, match="face-down reserve"):
        View(SCORPION, [ViewColumn(0, "AS")], reserve="2S", partial=True)
    with pytest.raises(TypeError):
        Tableau(SCORPION, ["AS"], partial=True)


def test_no_form_shown_to_a_player_names_a_hidden_card():
    hidden = [str(card) for column in DEAL.columns for card in column.face_down]
    hidden += map(str, DEAL.reserve)
    view = DEAL.view()
    fields = attrs.asdict(view, recurse=False)
    shown = [DEAL, repr(DEAL), DEAL.columns, view.to_dict(), view.to_text(), fields]
    assert not [card for card in hidden for form in shown if card in str(form)]
    assert not hasattr(view, "play") and not hasattr(view, "events")
    assert view != DEAL


@given(
    st.integers(0, len(TEXT)), st.integers(0, 5), st.text("[]?:# \n15SHT,", max_size=4) | st.text()
)
def test_damaged_text_is_a_position_or_a_short_error(start, length, insert):
    text = TEXT[:start] + insert + TEXT[start + length :]
    for kind in (Tableau, View):
        try:
            assert not kind.parse(text).partial
        except ScorpionError as error:
            assert len(str(error)) < 300


@pytest.mark.parametrize("name", VARIANTS)
def test_the_printed_grid_reads_back(name):
    variant = VARIANTS[name]
    tableau = variant.replace(completed_runs="stay" if variant.foundations else "remove").deal(5)
    for _ in range(12):
        tableau = tableau.play(moves[-1]) if (moves := tableau.legal_moves()) else tableau
    grid = str(tableau)
    for text in (grid, "\ufeffMy table\r\n\r\n  " + grid.replace("\n", "\r\n  ")):
        assert View.parse(text, tableau.variant) == tableau.view()


def test_a_grid_whose_spaces_were_lost_is_refused():
    grid = str(lesson("1: 5S | 2: | 3: 9C 4H"))
    assert Tableau.parse(grid, partial=True) == lesson("1: 5S | 2: | 3: 9C 4H")
    for text in (re.sub(" +", " ", grid), grid.replace("        4H", "    4H")):
        with pytest.raises(ScorpionError, match=r"line [23]: .* not straight under"):
            View.parse(text, partial=True)


def test_two_question_marks_for_one_card_are_not_read_as_two():
    with pytest.raises(ScorpionError, match=r"line 1: .* one '\?' for each"):
        View.parse("1: ?? ?? 6D\n2: 7D", partial=True)
    assert View.parse("1: [??] 6D", partial=True).columns[0].face_down == 2


def test_a_pack_on_one_line_points_to_deal_from():
    with pytest.raises(ScorpionError, match="deal_from"):
        Tableau.parse(" ".join(map(str, SCORPION.cards)))


LOOK_LIKE_DATA = [
    '[Variant "Wasp"]',
    "variant; wasp",
    "- variant: wasp",
    ":variant: wasp",
    "**Variant** Wasp",
    '"variant": "wasp",',
    "variant -> wasp",
    "partial true",
    "reserve any-time",
    "1 - [QS] 5S",
    "1) QS 5S",
    "| 1 | QS | 5S |",
    "free cells: 5H -",
    "stock = 9c",
    "5S>7 {Onto the six.} 7D>1",
    "solution: 5S>7",
    "1. 5S>7 2. 7D>1",
    "5S>cell",
    "varient wasp",
    ":language: nb",
    '[Event "A start"]',
]
TITLES = [
    "Cell 1",
    "Partial 1",
    "Moving the 5S 6S",
    "Remove 5S",
    "5S>7 wins",
    "Wasp rules",
    "Wasp #5",
    "Question: yes",
    "Foundation 1",
    "Foundations",
    "Foundations: a primer",
    "Foundation: as good as gold",
    "Stock: take it or leave it",
    "Yukon 3",
    "Deal now, or wait?",
    "Cells and how to use them",
    "Reserve your Kings",
    "Why 5S>7 loses",
    "Free the 9C",
    "Lesson 2",
    "Puzzle: the buried King",
    "2026-12-26",
    "What now?",
    "Deal the reserve",
    "Which cells?",
    "Variant",
    "Reserve 2: the sequel",
    "A deal of Wasp",
    "Yes, it can be won",
    "Øvelse 3: kongen",
]


@pytest.mark.parametrize("line", LOOK_LIKE_DATA)
def test_a_line_that_looks_like_data_is_never_passed_over_as_a_title(line):
    with pytest.raises(ScorpionError, match=f"line 1: .*{re.escape(line[:20])}"):
        Tableau.parse(f"{line}\n2: TC", partial=True)


@pytest.mark.parametrize("title", TITLES)
def test_a_plain_title_is_read(title):
    assert Tableau.parse(f"{title}\n{BODY}") == DEAL


def test_a_full_width_colon_is_a_colon():
    assert Tableau.parse(WASP.deal(1).to_text().replace(":", "\uff1a")) == WASP.deal(1)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=lambda variant: variant.name)
def test_a_title_that_is_just_a_games_name_chooses_that_game(variant):
    table = variant.deal(3)
    body = table.to_text().partition("\n")[2]
    for title in {variant.name, f"**{variant.describe()}**", *map(variant.describe, Language)}:
        assert Tableau.parse(f"{title}\n{body}") == table


def test_a_title_gives_way_to_a_variant_line_and_to_the_caller():
    assert Tableau.parse(f"Yukon\n{WASP.deal(1).to_text()}") == WASP.deal(1)
    assert Tableau.parse(f"Yukon\n{BODY}", WASP) == WASP.deal(1)


@pytest.mark.parametrize("variant", EVERY_RULE_SET[::3], ids=rule_set_id)
def test_a_printed_grid_is_read_under_its_own_rules(variant):
    assert View.parse(str(variant.deal(3))) == variant.deal(3).view()


def test_a_grid_that_names_no_rules_is_refused_if_it_shows_foundations():
    grid = str(VARIANTS["yukon"].deal(3)).removeprefix("variant: yukon\n")
    with pytest.raises(ScorpionError, match="scorpion has no foundations; name the game"):
        View.parse(grid)


def test_angle_brackets_and_a_stock_are_read_as_other_programs_write_them():
    def angled(found):
        return " ".join(f"<{card}>" for card in found[1].split())

    assert Tableau.parse(re.sub(r"\[(.*)]", angled, BODY).replace("reserve", "Stock")) == DEAL


@pytest.mark.parametrize("line", ["reserve: 50", "stock: [50]", "Talon: 50 cards"])
def test_a_view_may_give_its_reserve_as_a_number(line):
    view = VARIANTS["spider"].deal(1).view()
    assert View.parse(re.sub("reserve: .*", line, view.to_text())) == view


def test_print_shows_empty_cells_and_the_text_leaves_them_out():
    table = VARIANTS["scorpion-head"].deal(1)
    assert str(table).endswith("\ncells: - - - -")
    assert "cells" not in table.to_text()


def test_the_columns_of_a_view_are_built_once():
    view = DEAL.view()
    assert view.columns is view.columns
