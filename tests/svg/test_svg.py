import gettext
import io
import json
import pickle
import re
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from support import COLUMN_RULES, REMOVING, lesson, run

from scorpion import (
    HOW_THEY_RUN,
    LITTLE_SCORPION,
    SCORPION,
    SCORPION_HEAD,
    SPIDER,
    SPIDERETTE,
    TRIPLE_SCORPION,
    VARIANTS,
    YUKON,
    Cell,
    Column,
    Foundation,
    Game,
    Move,
    Place,
    ScorpionError,
    ToFoundation,
    Variant,
    pack,
)
from scorpion.solver import solve
from scorpion.svg import Theme, layout, render, render_card
from scorpion.svg._arrows import arrow_paths
from scorpion.testing import tableaux

SVG = "{http://www.w3.org/2000/svg}"
DEAL = SCORPION.deal(1)
PLAIN = ElementTree.fromstring(render(DEAL))
ROOMY = SCORPION.replace(cells=4)
CROWDED = SPIDER.replace(
    name="crowded", open_reserve=True, deal_size=None, reserve_rule="any-time", cells=32
)
TABLES = (
    tableaux()
    | tableaux(partial=True)
    | st.builds(
        Variant.deal, st.sampled_from([SPIDER, CROWDED, SCORPION_HEAD, YUKON]), st.integers(1, 9)
    )
)
SIZES = st.none() | st.tuples(st.integers(50, 2000), st.integers(50, 2000))


def buried(tableau):
    return {card for pile in tableau.foundations for card in pile[:-1]}


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


@pytest.mark.parametrize("name", VARIANTS)
def test_a_deal_is_small_and_can_share_a_page(name):
    picture = render(VARIANTS[name].deal(1), language="nb", four_colours=True)
    assert len(picture.encode()) < 60_000
    for element in ElementTree.fromstring(picture).iter():
        assert element.tag not in (f"{SVG}style", f"{SVG}script")
        assert not {"id", "class"} & element.attrib.keys()


@given(TABLES, SIZES, st.booleans())
def test_every_card_has_a_box_inside_the_canvas_where_it_can_be_hit(tableau, size, reveal):
    table = layout(tableau, size=size, reveal=reveal)
    assert size in (None, (table.width, table.height))
    in_columns = sum(max(1, len(column)) for column in tableau.columns)
    on_shelf = tableau.reserve_count + len(tableau.cells) + len(tableau.removed)
    on_shelf += sum(max(1, len(pile)) for pile in tableau.foundations)
    assert len(table.boxes) == in_columns + on_shelf
    for box in table.boxes:
        assert 0 < box.x < table.width - box.width and 0 < box.y < table.height - box.height
        if box.place and not (box.face_down and not box.card) and box.card not in buried(tableau):
            assert table.at(box.x + box.width / 2, box.y) == box
    named = {box.card: box.place for box in table.boxes if box.card and not box.face_down}
    face_up = {card: place for card in tableau.variant.cards if (place := tableau.locate(card))}
    assert named == face_up | {cards[0]: None for cards in tableau.removed}
    assert all(bool(box.card) == reveal for box in table.boxes if box.face_down)


@given(TABLES, SIZES)
def test_a_picture_is_drawn_from_the_layout(tableau, size):
    options = {"size": size, "title": "A title that is long enough to take two lines, at times"}
    table = layout(tableau, **options)
    root = ElementTree.fromstring(render(tableau, arrows=tableau.legal_moves()[-3:], **options))
    assert root.get("viewBox") == f"0 0 {table.width} {table.height}"
    drawn = root.findall("*[@data-card]")
    boxes = [box for box in table.boxes if box.card and box.card not in buried(tableau)]
    assert [card.get("data-card") for card in drawn] == [str(box.card) for box in boxes]
    for card, box in zip(drawn, boxes, strict=True):
        x, y, scale = [*numbers_in(card.get("transform")), 1][:3]
        assert (x, y, 66 * scale) == pytest.approx((box.x, box.y, box.width), abs=0.2)


def test_spaces_backs_and_felt_can_be_told_apart():
    table = layout(lesson("1: [2D] 9C | 2: | reserve: [AS] | cells: - 5H - -", ROOMY))
    hits = [table.at(box.x + 1, box.y + 1) for box in table.boxes]
    assert [(box.place, box.face_down) for box in hits if box.card is None] == [
        (Place(0, 0), True),
        (Place(1, 0), False),
        (Place(None, 0), True),
        *((Cell(index), False) for index in (0, 2, 3)),
    ]
    assert table.at(1, 1) is table.at(-5, 10**9) is None


def test_the_canvas_and_the_columns_can_stay_still_through_a_game():
    game = Game(REMOVING.deal(5), solve(REMOVING.deal(5)).moves)
    positions = game.positions

    def frames(**options):
        tables = [layout(position, **options) for position in positions]
        return {(t.width, t.height, t.boxes[0].x, t.boxes[0].y, t.boxes[0].width) for t in tables}

    assert len(frames()) > 1
    assert len(frames(room_for=positions)) == 1
    assert layout(game.start, room_for=game) == layout(game.start, room_for=positions)
    assert len(frames(size=(390, 600))) == len(frames(size=(900, 300))) == 1


def test_the_shelf_lies_beside_the_columns_where_that_gives_larger_cards():
    tall, wide = (layout(DEAL, size=size).boxes for size in [(390, 700), (800, 300)])
    assert tall[-1].y < tall[0].y
    assert wide[-1].y == wide[0].y and wide[-1].x + wide[-1].width < wide[0].x


def test_a_long_column_is_squeezed_unless_a_least_step_is_asked_for():
    long = lesson("1: " + " ".join(map(run, "CDHS")), TRIPLE_SCORPION)
    squeezed, spread = (layout(long, size=(390, 400), min_step=step) for step in (0, 24))
    assert squeezed.height == 400 and spread.boxes[0] == squeezed.boxes[0]
    assert spread.boxes[-1].y - spread.boxes[0].y == pytest.approx(51 * 24)
    assert spread.height > spread.boxes[-1].y + spread.boxes[-1].height
    root = ElementTree.fromstring(render(long, size=(390, 400), min_step=24))
    assert root.get("viewBox") == f"0 0 390 {spread.height}"
    assert root.find(f"{SVG}rect").get("height") == str(spread.height)
    drawn = [numbers_in(card.get("transform"))[1] for card in root.findall("*[@data-card]")]
    assert drawn == pytest.approx([box.y for box in spread.boxes], abs=0.1)


def test_a_least_step_keeps_the_backs_countable():
    long = lesson(f"1: [{run('C')}] " + " ".join(map(run, "DHS")), TRIPLE_SCORPION)
    first, second, *_ = layout(long, size=(390, 400), min_step=24).boxes
    assert second.y - first.y == pytest.approx(8)


def test_a_layout_as_data():
    table = layout(lesson("1: [2D] 9C | 2: | cells: 5H - - -", ROOMY))
    data = json.loads(json.dumps(table.to_dict()))
    assert (data["version"], data["width"], data["height"]) == (1, table.width, table.height)
    assert [(box["card"], box["place"], box["face_down"]) for box in data["boxes"][:4]] == [
        (None, {"column": 0, "index": 0}, True),
        ("9C", {"column": 0, "index": 1}, False),
        (None, {"column": 1, "index": 0}, False),
        ("5H", {"cell": 0}, False),
    ]


def test_a_short_packs_removed_run_shows_its_highest_card():
    variant = LITTLE_SCORPION.replace(completed_runs="remove")
    picture = render(lesson(f"1: 6H | removed: {run('S', low='6')}", variant))
    assert re.findall('data-card="(..)"', picture) == ["6H", "KS"]


@pytest.mark.parametrize("value", [Theme(felt="navy"), layout(DEAL), layout(DEAL).boxes[0]])
def test_values_are_frozen_and_pickle(value):
    assert {value, pickle.loads(pickle.dumps(value))} == {value}
    with pytest.raises(AttributeError):
        setattr(value, attrs.fields(type(value))[0].name, None)


def arrow_tips(tableau, move):
    """The place at which each arrow points."""
    arrows = ElementTree.fromstring(render(tableau, arrows=[move])).findall("*[@fill='none']")
    return [layout(tableau).at(*numbers_in(arrow[0].get("d"))[-4:-2]).place for arrow in arrows]


def test_arrows_point_where_the_cards_go():
    assert arrow_tips(DEAL, "5S>7") == [Place(6, 6)]
    assert arrow_tips(lesson("1: 9C | cells: 5H - 6H -", ROOMY), "9C>cell") == [Cell(1)]
    assert arrow_tips(lesson("1: | cells: 5H - 6H -", ROOMY), "6H>1") == [Place(0, 0)]
    for variant, count in [(SCORPION, 3), (SPIDER, 10), (SPIDERETTE.replace(deal_size=2), 2)]:
        assert [tip.column for tip in arrow_tips(variant.deal(1), "reserve")] == [*range(count)]


def test_an_arrow_goes_to_the_foundation_that_takes_the_card_or_else_to_one_of_its_suit():
    two_decks = YUKON.replace(
        name="double",
        cards=pack(decks=2),
        column_heights=[13] * 8,
        face_down_counts=[0] * 8,
        deal_order=None,
    )
    assert arrow_tips(YUKON.deal(2), "AS>foundation") == [Foundation(3)]
    assert arrow_tips(YUKON.deal(2), "8D>foundation") == [Foundation(1)]
    assert arrow_tips(lesson("1: AH | foundation: AH", two_decks), "AH>foundation") == [
        Foundation(5)
    ]


def test_a_foundation_shows_its_top_card_or_its_suit():
    table = lesson("1: 9C | foundations: 3S", YUKON)
    *_, hearts, ace, _, three = layout(table).boxes
    assert (hearts.card, hearts.to_dict()["place"]) == (None, {"foundation": 2})
    assert layout(table).at(ace.x, ace.y) == three
    assert re.findall('data-card="(..)"', render(table)) == ["9C", "3S"]
    signs = ElementTree.fromstring(render(table)).findall(".//*[@fill-opacity='.5']/*")
    assert len({sign.get("d") for sign in signs}) == 4


def test_a_reserve_shows_how_many_deals_are_left():
    table = SPIDERETTE.deal(1)
    for left, words in (4, "4 deals"), (3, "3 deals"), (2, "2 deals"), (1, "1 deal"):
        assert f">{words} left<" in render(table)
        assert len({box.x for box in layout(table).boxes if box.place.column is None}) == left
        table = table.play("reserve")
    assert "left<" not in render(table)


def points_on(path):
    """Close points all along a path of straight lines and quadratic curves."""
    for command, numbers in re.findall("([MLQ])([^MLQ]+)", path):
        numbers = numbers_in(numbers)
        bend, end = complex(*numbers[:2]), complex(*numbers[-2:])
        if command == "M":
            start = end
        count = int(abs(end - start)) // 2 + 1
        for t in (step / count for step in range(count + 1)):
            yield (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end
        start = end


@given(st.data(), TABLES, st.sampled_from([None, (1600, 700), (700, 1600)]))
def test_arrows_keep_clear_of_every_rank_and_suit(data, tableau, size):
    table = layout(tableau, size=size, room_for=[tableau])
    cards = [box.card for box in table.boxes if box.card and box.place]
    assume(cards)
    any_move = st.builds(Move, st.sampled_from(cards), st.integers(0, len(tableau.columns) - 1))
    if tableau.foundations:
        any_move |= st.builds(ToFoundation, st.sampled_from(cards))
    moves = [*tableau.legal_moves()[-2:], *data.draw(st.lists(any_move, max_size=2))]
    assert_clear_of_the_signs(tableau, table, moves)


def test_so_does_an_arrow_from_one_row_of_the_shelf_to_another():
    rules = YUKON.replace(
        column_heights=[22, 22],
        face_down_counts=[0, 0],
        deal_order=None,
        reserve_size=8,
        open_reserve=True,
    )
    tableau = lesson("1: KS | 2: | reserve: 6C 5D 7D KC 2C 8C 5C QD | foundation: AC", rules)
    assert_clear_of_the_signs(tableau, layout(tableau), [tableau.parse_move("2C>foundation")])


def assert_clear_of_the_signs(tableau, table, moves):
    scale = table.boxes[0].width / 66
    reach = 3.5 - 0.8 / scale  # half the line's width, less the rounding to whole pixels
    for point in points_on("".join(arrow_paths(tableau, table.boxes, *moves))):
        assert 0 < point.real < table.width and 0 < point.imag < table.height
        if (box := table.at(point.real, point.imag)) and box.card:
            x, y = (point.real - box.x) / scale, (point.imag - box.y) / scale
            over_a_sign = 6 - reach < x < 32 + reach or 42 - reach < x < 62 + reach
            assert not (over_a_sign and y < 23 + reach)


def test_arrows_that_pass_each_other_take_different_heights():
    deal = SCORPION.deal(5)
    paths = arrow_paths(deal, layout(deal).boxes, Move.parse("9H>1"), Move.parse("JC>5"))
    one, other = (max(p.imag for p in points_on(path) if 240 < p.real < 280) for path in paths)
    assert abs(one - other) > 10


def test_a_column_and_a_pinned_card_can_be_lit():
    tableau, theme = lesson("1: 9C QH | 2:", SPIDERETTE), Theme(highlight="pink")
    root = ElementTree.fromstring(render(tableau, highlight=["9C", 1], theme=theme))
    lane, card = root.findall(".//*[@fill='pink']/..")
    assert layout(tableau).at(*numbers_in(lane.get("transform"))).place == Place(1, 0)
    assert card.get("data-card") == "9C"
    assert root.find(f"{SVG}desc").text.endswith("Highlighted: nine of clubs, column 2.")


def test_hidden_cards_show_only_when_asked_for():
    assert "jack of diamonds" not in render(DEAL)
    assert "Face down, in the same order: jack of diamonds, five" in render(DEAL, reveal=True)
    assert render(DEAL, reveal=True).count("data-card") == render(DEAL).count("data-card") == 37
    with pytest.raises(ScorpionError, match="a view holds no hidden card"):
        render(DEAL.view(), reveal=True)


def test_every_colour_of_a_theme_is_used():
    colours = {name: f"#12345{index}" for index, name in enumerate(attrs.fields_dict(Theme))}
    picture = render(DEAL, theme=Theme(**colours), highlight=["5S"], arrows=["5S>7"])
    assert all(colour in picture for colour in colours.values())
    assert not any(colour in picture for colour in attrs.astuple(Theme()))
    assert "rgb(0 0 90 / 50%)" in render_card(None, theme=Theme(back="rgb(0 0 90 / 50%)"))


@pytest.mark.parametrize("colour", ['red"/><script>', "url(other.svg#a)", "", "#12", "red\n"])
def test_what_is_not_a_colour_is_refused(colour):
    with pytest.raises(ScorpionError, match="felt must be a colour"):
        Theme(felt=colour)


def test_pygame_draws_each_rank_without_a_font():
    pygame = pytest.importorskip("pygame")
    corners = {}
    for card in pack()[::4]:
        for language in ("en", "nb"):
            image = pygame.image.load(io.BytesIO(render_card(card, language=language).encode()))
            corner = pygame.image.tobytes(image.subsurface(4, 3, 36, 22), "RGB")
            assert min(corner) < 60
            corners[corner] = card.rank.label(language)
    assert " ".join(corners.values()) == "A E 2 3 4 5 6 7 8 9 10 J Kn Q D K"


class QueenCalled(gettext.NullTranslations):
    def __init__(self, label):
        super().__init__()
        self.label = label

    def pgettext(self, context, message):
        return self.label if message == "Q" else message


def test_a_catalogues_own_rank_letters_are_drawn_or_else_the_english():
    pygame = pytest.importorskip("pygame")

    def corner(label):
        image = pygame.image.load(
            io.BytesIO(render_card("QS", language=QueenCalled(label)).encode())
        )
        assert min(pygame.image.tobytes(image.subsurface(35, 5, 7, 20), "RGB")) > 200
        return pygame.image.tobytes(image.subsurface(4, 3, 31, 22), "RGB")

    labels = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZД", "Kn", "Vr", "WW"]
    assert len({corner(label) for label in labels if min(corner(label)) < 60}) == len(labels)
    for label, drawn in {
        "\u0422": "T",
        "\u0412": "B",
        "Á": "A",
        "王": "Q",
        "Dame": "Q",
        " ": "Q",
    }.items():
        assert corner(label) == corner(drawn)


def test_a_picture_holds_nothing_about_a_hidden_card():
    first, *others = DEAL.columns
    twin = attrs.evolve(
        DEAL, columns=[Column(DEAL.reserve, first.face_up), *others], reserve=first.face_down
    )
    assert render(DEAL, highlight=pack()) == render(twin, highlight=pack())
    assert layout(DEAL) == layout(twin) == layout(DEAL.view())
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
    assert "Cell 1: empty. Cell 2: five of hearts." in render(
        lesson("1: 9C | cells: - 5H", HOW_THEY_RUN)
    )


@given(st.text(max_size=60) | st.just("</title><script>alert(1)</script>\"'&\x00\ud800"))
def test_a_title_stays_text(title):
    root = ElementTree.fromstring(render(DEAL, title=title).encode())
    assert {element.tag for element in root.iter()} == {element.tag for element in PLAIN.iter()}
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
        ({"arrows": ["8D>cell"]}, "has no cells"),
        ({"arrows": ["8D>foundation"]}, "has no foundations"),
        ({"highlight": [7]}, "from 0 to 6, not 7"),
        ({"size": (0, 100)}, "the width must be from 1"),
        ({"title": "x" * 501}, "limit is 500"),
        ({"language": "sv"}, "one of en, nb"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ScorpionError, match=cause):
        render(DEAL, **options)


def test_the_text_alternative_names_the_locks():
    table = lesson("1: 9H 8S | 2: | 3: | 4: | 5: | 6: [KS] QD", COLUMN_RULES["frozen-column"])
    assert "cannot be picked up: queen of diamonds. Column 6 takes no card.</desc>" in render(table)


def test_a_hidden_card_that_the_player_knows_is_drawn_as_a_back():
    known = [*DEAL.columns[0].face_down, *DEAL.reserve]
    view = DEAL.view(known=known)
    assert render(view, highlight=known) == render(DEAL) and layout(view) == layout(DEAL)


def test_a_lock_on_a_hidden_card_does_not_show():
    rules = COLUMN_RULES["locked-nine"]
    assert render(lesson("1: [9H] 8S", rules)) == render(lesson("1: [9C] 8S", rules))


def test_positions_views_and_games_draw_themselves():
    assert {x._repr_svg_() for x in (DEAL, DEAL.view(), Game(DEAL))} == {render(DEAL)}


def test_a_notebook_is_given_plain_text():
    """marimo shows no subclass of str."""
    drawn = DEAL, DEAL.view(), Game(DEAL), render(DEAL), render_card("QH")
    assert {type(each._repr_svg_()) for each in drawn} == {str}


def test_a_picture_is_text_that_draws_itself():
    for picture in (render(DEAL, title="Deal 1"), render_card("QH")):
        assert isinstance(picture, str)
        assert picture._repr_svg_() == picture == pickle.loads(pickle.dumps(picture))
