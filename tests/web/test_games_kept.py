"""New games, links and storage, and that no game is lost, in headless Chromium."""

import datetime
import json
import re
from pathlib import Path

import pytest
from browser import NEEDS_BROWSER, browser, expect, screenshot  # noqa: F401
from playing import (
    BEGUN,
    LOST,
    click,
    give,
    new_game,
    open_earlier,
    open_menu,
    press,
    says,
    shows,
    store,
    stored_game,
)
from support import DATA, running

from scorpion import SCORPION, SPIDER, SPIDERETTE, VARIANTS, WASP, YUKON, Game, solver
from scorpion.web._server import Server
from scorpion.web._words import words_in

pytestmark = [*NEEDS_BROWSER, pytest.mark.heavy]
RESTART = "#again"


@pytest.mark.parametrize(("variant", "number"), [(WASP, 40), (SPIDER, 1)], ids=str)
def test_a_typed_number_is_the_deal_under_the_games_own_options(page, variant, number):
    give(page, LOST)
    new_game(page, variant.name, f" #{number} ")
    expect(page.locator("#deal-number")).to_have_text(f"Deal {number}")
    shows(page, Game.new(variant, number))
    assert stored_game(page) == Game.new(variant, number)


def test_a_bad_number_is_explained_in_the_players_language(page):
    give(page, LOST, "nb")
    open_menu(page)
    explanation = words_in("nb")["badNumber"]
    for number in ("0", "9" * 21, "1.5"):
        page.fill("#number", number)
        page.click("#deal")
        expect(page.locator("#new-dialog")).to_be_visible()
        expect(page.locator("#number")).to_have_js_property("validationMessage", explanation)
    page.fill("#number", "9" * 20)
    page.click("#deal")
    expect(page.locator("#deal-number")).to_contain_text("9" * 20)


def test_the_menu_groups_the_games_by_family_and_offers_only_options_that_they_have(page):
    give(page, LOST)
    open_menu(page)
    names = page.locator("#variant option").evaluate_all("(all) => all.map((each) => each.value)")
    assert set(names) >= set(VARIANTS) and set(names[:3]) == {"scorpion", "scorpion-ii", "wasp"}
    groups = page.locator("#variant optgroup").evaluate_all("(all) => all.map((g) => g.label)")
    assert [re.search("Scorpion|Spider|Yukon", label)[0] for label in groups[:3]] == [
        "Scorpion",
        "Spider",
        "Yukon",
    ]
    screenshot(page, "web-menu")
    page.select_option("#variant", YUKON.name)
    expect(page.locator("#new-form [type=checkbox]:visible")).to_have_count(0)
    page.select_option("#variant", "little-scorpion")
    page.check("[name=remove]")
    page.select_option("#level", "easy")
    page.click("#deal")
    expect(page.locator("#title")).to_have_text("Little Scorpion")
    start = stored_game(page).start
    assert start.variant.completed_runs == "remove" and solver.grade(start).difficulty == "easy"


@pytest.mark.parametrize("game", [BEGUN, LOST], ids=["deal", "position"])
def test_restart_in_the_menu_takes_the_boxes_above_it(page, game):
    give(page, game)
    open_menu(page)
    page.check("[name=anyTime]" if game is BEGUN else "[name=remove]")
    page.click(RESTART)
    options = {"reserve_rule": "any-time"} if game is BEGUN else {"completed_runs": "remove"}
    again = Game(game.start.with_variant(SCORPION.replace(**options)))
    shows(page, again)
    assert stored_game(page).start == again.start
    assert stored_game(page).deal_number == game.deal_number


@pytest.mark.parametrize(
    ("variant", "rule"), [(SPIDER, "when-stuck"), (SCORPION, "no-empty-column")], ids=str
)
def test_restart_in_the_menu_keeps_a_reserve_rule_that_the_box_cannot_show(page, variant, rule):
    game = Game.new(variant.replace(reserve_rule=rule), 1)
    give(page, game.play(game.tableau.legal_moves()[0]))
    open_menu(page)
    page.click(RESTART)
    shows(page, game)
    assert stored_game(page).start == game.start


def test_a_ticked_box_outlasts_a_change_of_game_and_the_others_follow_the_game(page):
    give(page, Game.new(SCORPION.replace(reserve_rule="any-time"), 1))
    open_menu(page)
    for name, ticked in [("spider", 2), ("yukon", 0), ("wasp", 1)]:
        page.select_option("#variant", name)
        expect(page.locator("#new-form :checked:visible")).to_have_count(ticked)
        expect(page.locator(RESTART)).to_be_disabled()
    page.check("[name=remove]")
    page.select_option("#variant", "scorpion-ii")
    expect(page.locator("#new-form :checked:visible")).to_have_count(2)
    page.select_option("#variant", "yukon")
    page.fill("#number", "3")
    page.click("#deal")
    expect(page.locator("#title")).to_have_text("Yukon")
    assert stored_game(page).start == YUKON.deal(3)


def test_a_house_rule_deals_again_under_its_own_rules_whatever_its_name(page):
    own = SCORPION.replace(name="spider", cells=1)
    give(page, Game.new(own, 1))
    open_menu(page)
    page.fill("#number", "2")
    page.click("#deal")
    expect(page.locator("#deal-number")).to_have_text("Deal 2")
    assert stored_game(page) == Game.new(own, 2)


def test_todays_deal_has_the_same_cards_whatever_the_menu_shows_and_goes_on_where_it_was_left(page):
    rules, day = WASP.replace(completed_runs="remove"), datetime.date(2030, 3, 4)

    def open_today():
        open_menu(page)
        page.select_option("#variant", "wasp")
        page.check("[name=remove]")
        page.select_option("#level", "hard")
        page.click("#today")
        expect(page.locator("#search")).to_be_hidden()
        expect(page.locator("#deal-number")).to_have_text("Today's deal")

    give(page, BEGUN)
    page.clock.set_fixed_time(datetime.datetime(2030, 3, 4, 12))
    open_today()
    game = Game.new(rules, solver.winnable_deal(WASP, seed=day))
    assert game.deal_number != solver.winnable_deal(rules, seed=day, difficulty="hard")
    assert stored_game(page) == game
    game = give(page, game.play(game.tableau.legal_moves()[0]))
    open_today()
    shows(page, game)
    new_game(page, "scorpion", level="any", button="#today")
    expect(page.locator("#title")).to_have_text("Scorpion")
    assert stored_game(page).deal_number == solver.winnable_deal(SCORPION, seed=day)
    open_today()
    shows(page, game)

    page.clock.set_fixed_time(datetime.datetime(2030, 3, 5, 12))
    page.click("#undo")
    expect(page.locator("#deal-number")).to_have_text(f"Deal {game.deal_number}")


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: new_game(page, "scorpion", button=RESTART),
        lambda page: new_game(page, "wasp", button="#today"),
        lambda page: new_game(page, "wasp", level="any"),
        lambda page: new_game(page, "little-scorpion"),
        lambda page: page.goto(f"/#{Game.new(WASP, 1).to_code()}"),
    ],
    ids=["restart", "today", "any deal", "search", "link"],
)
def test_no_single_tap_loses_a_game(page, leave):
    game = give(page, BEGUN.undo())
    leave(page)
    says(page, "Your game is kept")
    assert stored_game(page) != game and stored_game(page).deal_number < 10**9
    page.click("#back")
    shows(page, game)
    assert stored_game(page) == game


def test_a_button_goes_with_its_message(page):
    give(page, BEGUN)
    new_game(page, "scorpion", button=RESTART)
    expect(page.locator("#back")).to_be_visible()
    page.click("#hint")
    says(page, "Move the")
    expect(page.locator("#back")).to_be_hidden()


def test_a_game_is_not_lost_where_the_browser_refuses_storage_and_the_clipboard(page):
    give(page, BEGUN)
    page.evaluate("""() => {
        window.store = Storage.prototype.setItem;
        Storage.prototype.setItem = navigator.clipboard.writeText = () => { throw new Error(); };
    }""")
    links = []
    page.once("dialog", lambda dialog: (links.append(dialog.default_value), dialog.dismiss()))
    page.click("#share")
    page.goto(f"/#{Game.new(WASP, 1).to_code()}")
    shows(page, Game.new(WASP, 1))
    says(page, "will not store")
    page.evaluate("Storage.prototype.setItem = store; delete navigator.clipboard.writeText")
    open_earlier(page, "Scorpion · Deal 1 · 2 moves")
    shows(page, BEGUN)
    assert links == [f"{page.url}#{BEGUN.to_code()}"]


def test_earlier_games_show_their_result_and_date(page):
    page.clock.set_fixed_time(datetime.datetime(2030, 3, 4, 12))
    give(page, LOST)
    new_game(page, "wasp", "7")
    shows(page, later := Game.new(WASP, 7))
    later = give(page, later.play(later.tableau.legal_moves()[0]))
    open_earlier(page, "Scorpion · 1 move · lost · Mar 4, 2030")
    expect(page.locator("#title")).to_have_text("Scorpion")
    shows(page, LOST)
    open_earlier(page, "Wasp · Deal 7 · 1 move · unfinished · Mar 4, 2030")
    expect(page.locator("#title")).to_have_text("Wasp")
    shows(page, later)


def test_a_link_opens_whatever_the_sentence_around_it_adds(page):
    shared = Game.new(SPIDERETTE.replace(name="<b>mine"), 3).play("reserve")
    shared = give(page, shared.edit(shared.start, "wand"))
    page.click("#share")
    says(page, "The link is copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"/#{shared.to_code()}")

    give(page, BEGUN)
    page.goto(link[:-3])
    says(page, "The link holds no game")
    assert stored_game(page) == BEGUN
    for ending in ["", ".", " »),"]:
        give(page, BEGUN)
        page.goto(link + ending)
        expect(page.locator("#title")).to_have_text("<b>mine")
        expect(page.locator("#deal-number")).to_have_text("Deal 3, edited")
        shows(page, shared)


def test_the_saves_that_releases_left_in_storage_open_whole(page):
    saves = [path.read_text("utf-8") for path in sorted((DATA / "stored").glob("save-*.json"))]
    assert len(saves) > 7
    give(page, LOST)
    for save in saves:
        store(page, save)
        shows(page, game := Game.from_json(save))
        assert Game.from_code(page.locator("scorpion-table").evaluate("(t) => t.game")) == game


def test_all_that_the_page_of_0_3_0_stored_opens(device, errors, server):
    stored = json.loads(Path(__file__).with_name("stored-by-0.3.0.json").read_text("utf-8"))
    page = device(server.address)
    page.add_init_script(
        f"localStorage.length || Object.assign(localStorage, {json.dumps(stored)})"
    )
    page.goto("/")
    shows(page, Game.from_code(stored["scorpion.game"]))
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator("#four-colours")).to_be_checked()
    open_earlier(page, re.compile("^Skorpionen · .* 1 · 2 trekk$"))
    shows(page, BEGUN)
    page.context.close()


def test_a_damaged_save_is_set_aside(page):
    give(page, BEGUN)
    store(page, damaged := Game.new(WASP, 1).to_json()[:-5])
    says(page, "set aside")
    assert page.evaluate("localStorage['scorpion.unreadable']") == damaged
    shows(page, BEGUN)


def test_two_tabs_follow_one_game(page):
    give(page, BEGUN)
    other = page.context.new_page()
    other.goto(f"/#{LOST.to_code()}.")
    says(other, "Your game is kept")
    shows(page, LOST)
    page.click("#undo")
    shows(other, LOST.undo())
    other.close()


@pytest.mark.parametrize("method", ["play", "layout"])
def test_a_failed_call_says_so_and_loses_no_game(page, gate, errors, method):
    game = give(page, BEGUN)
    with gate.answering(method, error={"code": -32603, "message": "a fault"}):
        page.locator("[data-card=JS]").press("Enter")
        says(page, "Something went wrong")
    assert [error.message for error in errors] == ["a fault"] and stored_game(page) == game
    errors.clear()
    press(page, "Enter")
    shows(page, game.play("JS>2"))
    expect(page.locator("#message")).to_be_empty()


def test_play_goes_on_when_the_server_is_started_again(device, errors):
    with running(Server(0, "de")) as server:
        page = device(server.address)
        page.goto(f"/#{BEGUN.to_code()}")
        shows(page, BEGUN)
    click(page, "JS")
    says(page, words_in("de")["noAnswer"])
    with running(Server(server.server_address[1])):
        page.locator("[data-card=JS]").press("Enter")
        shows(page, BEGUN.play("JS>2"))
    page.context.close()
