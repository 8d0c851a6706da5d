"""The element among other things in a page, and the settings of a whole page."""

import pytest
from browser import NEEDS_BROWSER, browser, expect, served  # noqa: F401
from playing import BEGUN, card, click, give, says, shows
from support import running

from scorpion import WASP, Game, web
from scorpion.rpc import handle
from scorpion.web._server import Server
from scorpion.web._words import words_in

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]
ARTICLE = """<!doctype html><meta charset="utf-8"><script src="scorpion-table.js"></script>
<main lang="nb" tabindex="-1">
<scorpion-table variant="wasp" deal="5"></scorpion-table>
<scorpion-table deal="1"></scorpion-table>
<scorpion-table variant="plugged-in"></scorpion-table>
<scorpion-table game="s1CAAMABkoNMk"></scorpion-table>
</main>"""
NORWEGIAN = words_in("nb")


@pytest.fixture
def article(device, errors, tmp_path):
    """A page with tables that call this process, and so need no Pyodide."""
    web.write_page(tmp_path)
    (tmp_path / "article.html").write_text(ARTICLE)
    with served(tmp_path) as address:
        page = device(address)
        page.expose_function("answer", handle)
        page.goto("/article.html")
        yield page
        page.context.close()


def started(page, index=0):
    table = page.locator("scorpion-table").nth(index)
    table.evaluate("(table) => { table.call = answer }")
    table.locator("#play").click()
    table.locator(".card").first.wait_for()
    return table


def test_before_play_a_table_names_its_own_game_or_none(article):
    titles = [WASP.describe("nb"), "Skorpionen", "plugged-in", ""]
    expect(article.locator("#title")).to_have_text(titles)


def test_after_a_reload_a_table_offers_the_game_that_was_left_on_it(article):
    click(table := started(article), "5H")
    shows(table, game := Game.new(WASP, 5).play("5H>3"))
    article.reload()
    says(other := started(article, 1), NORWEGIAN["welcome"])
    expect(other.locator("#back")).to_be_hidden()
    says(table := started(article), NORWEGIAN["leftBefore"])
    table.locator("#back").click()
    shows(table, game)


@pytest.mark.parametrize("leave", ["scroll", "escape"])
def test_a_table_gives_the_keys_back(article, leave):
    click(table := started(article), "5H")
    shows(table, Game.new(WASP, 5).play("5H>3"))
    if leave == "scroll":
        article.evaluate("scrollTo(0, 1200)")
    else:
        article.keyboard.press("Escape")
    expect(article.locator("main")).to_be_focused()
    before = article.evaluate("scrollY")
    article.keyboard.press("ArrowDown")
    article.wait_for_function(f"scrollY > {before}")


def test_a_widget_has_room_in_a_frame_that_takes_its_contents_height(article):
    pytest.importorskip("anywidget")
    show_in_a_frame = """async (state) => {
        const frame = document.body.appendChild(document.createElement("iframe"));
        const [view, body] = [frame.contentWindow, frame.contentDocument.body];
        new view.ResizeObserver(() => { frame.height = body.offsetHeight }).observe(body);
        const source = `data:text/javascript,${encodeURIComponent(state._esm)}`;
        const widget = await view.eval(`import("${source}")`);
        widget.default.render({model: {get: (key) => state[key], on() {}, send() {}}, el: body});
    }"""
    article.evaluate(show_in_a_frame, web.table(BEGUN).get_state())
    table = article.frame_locator("iframe").locator("scorpion-table")
    shows(table, BEGUN)
    assert table.bounding_box()["height"] >= 560
    table.locator("#undo").click()  # as in a notebook that was exported, with no kernel
    says(table, "has not answered yet")


def test_share_says_that_a_link_to_this_computer_works_nowhere_else(page):
    give(page, BEGUN)
    page.click("#share")
    says(page, "works only on this computer")


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_shortcuts_work_after_a_language_is_chosen(page, by_keys):
    give(page, BEGUN)
    page.focus("#language")
    if by_keys:
        page.keyboard.press("ArrowDown")
        expect(page.locator("#language")).to_be_focused()
    else:
        page.dispatch_event("#language", "pointerdown")
        page.select_option("#language", "nb")
        page.keyboard.press("ArrowRight")
        expect(page.locator("#board :focus")).to_have_count(1)
    page.keyboard.press("u")
    shows(page, BEGUN.undo())
    expect(page.locator("#undo")).to_have_text("Angre")


def test_a_chosen_language_outlasts_a_reload_and_a_server_that_is_down(device, errors):
    with running(Server(0, "de")) as server:
        page, port = device(server.address), server.server_address[1]
        page.goto("/")
        says(page, words_in("de")["welcome"])
        page.select_option("#language", "fr")
        page.reload()
        says(page, words_in("fr")["welcome"])
        give(page, BEGUN, "fr")
    page.select_option("#language", "nb")
    says(page, NORWEGIAN["noAnswer"])
    with running(Server(port, "es")):
        page.click("#undo")
        expect(card(page, "5S")).to_have_attribute("aria-label", "spar 5, kolonne 7")
        page.reload()  # the server was given another language since the choice
        expect(page.locator("html")).to_have_attribute("lang", "es")
        page.context.close()
