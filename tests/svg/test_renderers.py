"""Other programs draw the pictures alike. A blank image raises no error, so pixels are compared."""

import re
import runpy
from itertools import combinations

import pytest
import renderers
from browser import NEEDS_BROWSER, browser  # noqa: F401
from PIL import Image, ImageChops, ImageFilter, ImageSequence
from support import COLUMN_RULES, REMOVING, ROOT, lesson, run

from scorpion import LITTLE_SCORPION, SCORPION, SCORPION_HEAD, pack
from scorpion.svg import Theme, layout, render, render_card

pytestmark = NEEDS_BROWSER
DEAL = SCORPION.deal(5)
WRITERS = ["chromium", "cairosvg", "resvg", "librsvg", "qt"]
EVERY = [*WRITERS, "pygame"]
PICTURES = {
    "deal": render(DEAL, highlight=["5H", 2], arrows=["5H>3", "reserve"], four_colours=True),
    "cells": render(SCORPION_HEAD.deal(5), size=(700, 500), language="nb", reveal=True),
    "short pack": render(LITTLE_SCORPION.deal(1), theme=Theme(felt="none", back="#008")),
    "faces": render(lesson(f"1: AH | 2: JC | 3: QD | 4: TC | 5: | removed: {run('S')}", REMOVING)),
    "locks": render(COLUMN_RULES["frozen-column"].deal(1)),
    "card": render_card("KH"),
    "back": render_card(None),
}


@pytest.fixture
def draw(browser):  # noqa: F811
    page = browser.new_page()

    def draw(program, svg):
        if program != "chromium":
            return getattr(renderers, program)(svg)
        page.set_content(f"<body style='margin:0'>{svg}")
        return renderers.from_png(page.locator("svg").screenshot(omit_background=True))

    yield draw
    page.close()


def flat(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def difference(one, other):
    """The most that a colour differs anywhere, after a blur that evens out the edges."""
    assert one.size == other.size
    blurred = (flat(image).filter(ImageFilter.BoxBlur(2)) for image in (one, other))
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


def without_words(svg):
    return re.sub("<text.*?</text>", "", svg)


@pytest.mark.parametrize("name", PICTURES)
def test_every_program_draws_the_same(draw, name):
    drawn = {program: draw(program, without_words(PICTURES[name])) for program in EVERY}
    assert len(drawn["chromium"].getcolors(10**6)) > 50
    worst = {pair: difference(*map(drawn.get, pair)) for pair in combinations(EVERY, 2)}
    assert max(worst.values()) < 50, worst


def test_a_padlock_and_a_no_entry_sign_show_only_where_the_rules_put_them():
    deal = COLUMN_RULES["frozen-column"].deal(1)
    marked, plain = (renderers.resvg(render(t)) for t in (deal, deal.with_variant(LITTLE_SCORPION)))
    for box in (box for box in layout(deal).boxes if box.place.column is not None):
        strip = box.x + 30, box.y + 4, box.x + 42, box.y + 22
        over = box.x + 44, box.y - 20, box.x + 62, box.y - 4
        for area in [strip] if box.place.index else [strip, over]:
            is_marked = difference(marked.crop(area), plain.crop(area)) > 100
            assert is_marked == (box.place.column == 5)


def test_the_comparison_tells_one_rank_or_suit_from_another():
    cards = [renderers.resvg(render_card(card)).crop((0, 0, 68, 26)) for card in pack()]
    assert min(difference(*pair) for pair in combinations(cards, 2)) > 50


@pytest.mark.parametrize("program", WRITERS)
def test_the_title_is_centred_and_the_reserve_is_named(draw, program):
    svg = render(DEAL, title="Seven columns")
    image = draw(program, svg)
    words = ImageChops.difference(flat(image), flat(draw(program, without_words(svg))))
    left, _, right, _ = words.crop((0, 0, image.width, 32)).getbbox()
    assert right - left > 90 and (left + right) / 2 == pytest.approx(image.width / 2, abs=3)
    assert words.crop((0, 32, 80, 52)).getbbox()


@pytest.mark.parametrize("program", EVERY)
def test_the_recommended_colours_are_exact(draw, program):
    colours = {"#000080": (0, 0, 128, 255), "#F80": (255, 136, 0, 255), "none": (0, 0, 0, 0)}
    for colour, pixel in colours.items():
        assert draw(program, render(DEAL, theme=Theme(felt=colour))).getpixel((300, 50)) == pixel


def test_a_picture_shrinks_to_a_narrow_page(browser):  # noqa: F811
    page = browser.new_page()
    page.set_content(f"<div style='width:261px'>{render(DEAL)}</div>")
    box, table = page.locator("svg").bounding_box(), layout(DEAL)
    assert (box["width"], box["height"]) == (table.width / 2, table.height / 2)


def test_the_recipes_make_a_png_a_pdf_and_a_gif(tmp_path, monkeypatch):
    pdfium = pytest.importorskip("pypdfium2")
    pytest.importorskip("cairosvg"), pytest.importorskip("resvg_py")
    text = (ROOT / "docs" / "how-to" / "export-pictures.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "all.py").write_text("".join(re.findall("(?s)```py\n(.*?)```", text)), "utf-8")
    game = runpy.run_path("all.py")["game"]

    expected = renderers.librsvg((tmp_path / "deal.svg").read_text("utf-8"))
    with Image.open("deal.png") as png, pdfium.PdfDocument("deal.pdf") as pdf:
        assert png.size == (2 * expected.width, 2 * expected.height)
        for image in (png, pdf[0].render(scale=4).to_pil()):
            cards = (0, 60, *expected.size)  # below the words, whose fonts differ
            made = image.convert("RGBA").resize(expected.size, Image.Resampling.BOX)
            assert difference(made.crop(cards), expected.crop(cards)) < 50
    with Image.open("game.gif") as gif:
        frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(gif)]
    assert len(frames) == len(game.positions)
    assert difference(frames[-1], renderers.resvg(render(game, room_for=game))) < 50
    assert difference(frames[-1], frames[-2]) > 50
