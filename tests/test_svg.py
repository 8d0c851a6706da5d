from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import lesson

from scorpion import SCORPION, VARIANTS, Column, Game, ScorpionError, pack
from scorpion.svg import render, render_card
from scorpion.testing import tableaux

SVG = "{http://www.w3.org/2000/svg}"
DEAL = SCORPION.deal(1)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_deal_is_small_and_can_share_a_page(name):
    picture = render(VARIANTS[name].deal(1), language="nb", four_colours=True)
    assert len(picture.encode()) < 60_000
    for element in ElementTree.fromstring(picture).iter():
        assert element.tag not in (f"{SVG}style", f"{SVG}script")
        assert not {"id", "class"} & element.attrib.keys()


@given(tableaux() | tableaux(partial=True))
def test_every_card_is_drawn_inside_the_picture(tableau):
    root = ElementTree.fromstring(render(tableau, arrows=tableau.legal_moves()[-3:]))
    cards = next(group for group in root if "Georgia" in group.get("font-family", ""))
    assert len(cards) == sum(map(len, tableau.columns)) + tableau.reserve_count + len(
        tableau.removed
    )
    for card in cards:
        x, y = map(int, card.get("transform")[len("translate(") : -1].split())
        assert 0 < x < int(root.get("width")) - 66 and 0 < y < int(root.get("height")) - 96


def test_a_picture_holds_nothing_about_a_hidden_card():
    first, *others = DEAL.columns
    twin = attrs.evolve(
        DEAL, columns=[Column(DEAL.reserve, first.face_up), *others], reserve=first.face_down
    )
    assert render(DEAL, highlight=pack()) == render(twin, highlight=pack())
    assert render(DEAL, highlight=["JD"]) == render(DEAL.view()) == render(Game.new(SCORPION, 1))


def test_the_text_alternative_says_all_that_is_shown():
    tableau = lesson("1: [2D] 9C QH | 2: | reserve: [AS]")
    root = ElementTree.fromstring(render(tableau, highlight=["9C"], arrows=["9C>2"]))
    assert root.get("role") == "img"
    assert root.find(f"{SVG}desc").text == (
        "Column 1: 1 face down, nine of clubs, queen of hearts. Column 2: empty. "
        "Reserve: 1 face down. Highlighted: nine of clubs. Arrow: Move the 9♣ to column 2."
    )
    assert "hjerter dame" in render(tableau, language="nb")


@given(st.text(max_size=60) | st.just("</title><script>alert(1)</script>\"'&\x00\ud800"))
def test_a_title_stays_text(title):
    plain = ElementTree.fromstring(render(DEAL))
    root = ElementTree.fromstring(render(DEAL, title=title).encode())
    assert {element.tag for element in root.iter()} == {element.tag for element in plain.iter()}
    assert not (title and title.isprintable()) or root.find(f"{SVG}title").text == title


def test_a_variants_name_stays_text():
    root = ElementTree.fromstring(render(attrs.evolve(SCORPION, name="<b>&").deal(1)))
    assert root.find(f"{SVG}title").text == "<b>&"


def test_four_colours_are_four():
    def inks(**options):
        return {ElementTree.fromstring(render_card(c, **options))[1].get("fill") for c in pack()}

    assert (len(inks()), len(inks(four_colours=True))) == (2, 4)


def test_a_number_card_has_that_many_pips():
    for card in pack()[:40]:
        pips = ElementTree.fromstring(render_card(card))[1][-1]
        assert pips.get("d").count("M") == card.rank.value


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"arrows": ["JD>1"]}, "not face up"),
        ({"arrows": ["5S>9"]}, "no column 9"),
        ({"arrows": ["5S>7"] * 501}, "limit is 500"),
        ({"title": "x" * 501}, "limit is 500"),
        ({"language": "sv"}, "one of en, nb"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ScorpionError, match=cause):
        render(DEAL, **options)


def test_positions_views_and_games_draw_themselves():
    assert {x._repr_svg_() for x in (DEAL, DEAL.view(), Game(DEAL))} == {render(DEAL)}
