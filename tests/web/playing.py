"""A server of the game for the tests, and ways to play on its table through Playwright."""

import threading
from contextlib import contextmanager

from browser import expect
from support import lesson, run

from scorpion import SCORPION, Game, solver

ON_SCREEN = """(cards) => Object.groupBy(
    cards.map((card) => ({pile: card.dataset.pile, card: card.dataset.card ?? '?',
            level: card.style.getPropertyValue('--level')}))
        .sort((a, b) => a.level - b.level), (each) => each.pile)"""
AT_REST = """(board) => Promise.allSettled(board.getRootNode().getAnimations()
    .filter((each) => each instanceof CSSTransition).map((each) => each.finished))"""
RECTANGLES = "(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())"

SIX_WAYS = Game(lesson("1: [KS] 3S 2S AS JS TS | 2: [QS 5S] 9S 8S 7S | 3: 6S 4S"))
BEGUN = Game.new(SCORPION, 1).play("5S>7").play("7D>1")
LOST = Game(lesson(f"1: {run('S', '8')} QS | 2: [KS] JS TS 9S")).play("8S>2")


class Gate:
    """Stands before a server's answerer. It can keep calls waiting, or answer in its place."""

    def __init__(self, answerer):
        self.answerer, self.held, self.answers = answerer, (), {}
        self.waiting, self.cancelled, self.open = {}, set(), threading.Event()

    def answer(self, request, *more):
        method = request["method"]
        if method == "cancel":
            self.cancelled.add(self.waiting.get(request["params"]["id"]))
        if method in self.held:
            self.waiting[request["id"]] = method
            self.open.wait()
        if method in self.answers:
            return {"id": request["id"], **self.answers[method]}
        return self.answerer.answer(request, *more)

    @contextmanager
    def holding(self, *methods):
        self.held, self.waiting, self.cancelled, self.open = methods, {}, set(), threading.Event()
        try:
            yield
        finally:
            self.held = ()
            self.open.set()

    @contextmanager
    def answering(self, method, **response):
        self.answers = {method: response}
        try:
            yield
        finally:
            self.answers = {}


def until(page, condition):
    for _ in range(400):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("it did not happen")


def is_call_to(method):
    return lambda response: (response.request.post_data_json or {}).get("method") == method


def store(page, text):
    """Store a game, as another tab would."""
    script = (
        "(text) => { localStorage['scorpion.game'] = text; dispatchEvent(new Event('storage')) }"
    )
    page.evaluate(script, text)


def give(page, game, language="en"):
    store(page, game.to_code())
    if page.get_attribute("html", "lang") != language:
        page.select_option("#language", language)
    shows(page, game)
    return game


def stored_game(page):
    return Game.from_code(page.evaluate("localStorage['scorpion.game']"))


def idle(table):
    table.locator("#board:not([aria-busy=true])").wait_for(state="attached")


def piles_of(game):
    view = game.tableau.view()
    piles = {f"column{i}": ["?"] * c.face_down + [*c.face_up] for i, c in enumerate(view.columns)}
    piles |= {f"cell{index}": [card] for index, card in enumerate(view.cells) if card}
    piles |= {f"foundation{index}": cards for index, cards in enumerate(view.foundations)}
    piles["reserve"] = view.reserve or ["?"] * view.reserve_count
    piles["removed"] = [card for cards in view.removed for card in reversed(cards)]
    return {name: [*map(str, pile)] for name, pile in piles.items() if pile}


def on_screen(table):
    piles = table.locator(".card").evaluate_all(ON_SCREEN)
    return {name: [each["card"] for each in pile] for name, pile in piles.items()}


def shows(table, game):
    """`table` is a page with one table, or the locator of one."""
    expect(table.locator("#moves")).to_have_text(str(len(game.moves)))
    idle(table)
    assert on_screen(table) == piles_of(game)


def says(table, text):
    expect(table.locator("#message")).to_contain_text(text)


def card(table, name):
    return table.locator(f'.card[data-card="{name}"]')


def pile(table, name):
    """A column by its index, or another pile by its name."""
    return table.locator(f'.pile[data-pile="{"column" * isinstance(name, int)}{name}"]')


def edge_of(locator):
    """A point on the part of a card that shows, once it has stopped moving."""
    locator.evaluate(AT_REST)
    locator.hover(position={"x": 12, "y": 6})
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 6


def click(table, name):
    locator = card(table, name)
    locator.page.mouse.click(*edge_of(locator))


def drag(table, name, to, *, release=True):
    mouse = card(table, name).page.mouse
    mouse.move(*edge_of(card(table, name)))
    mouse.down()
    box = pile(table, to).bounding_box()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["width"], steps=3)
    if release:
        mouse.up()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def open_menu(table):
    table.locator("#new").click()
    expect(table.locator("#new-dialog")).to_be_visible()


def new_game(page, variant, number="", level="winnable", button="#deal"):
    open_menu(page)
    page.select_option("#variant", variant)
    page.select_option("#level", level)
    page.fill("#number", number)
    page.click(button)


def open_earlier(table, label):
    open_menu(table)
    table.locator("#earlier-games").evaluate("(list) => list.open = true")
    table.locator("#earlier button", has_text=label).first.click()


def chance_of(game):
    return f"{solver.chance(game.tableau.view()):.0%}"


def hinted_out(game):
    while hint := solver.hint(game.tableau.view()):
        game = Game(game.start, (*game.moves, *hint.line))
    return game


def played_out(game):
    while game.tableau.status == "playing":
        game = game.play(game.tableau.progress_moves()[0])
    return game


#: A short game that a mistake loses. Its chance falls both with a move and with a turned card.
MISPLAYED = played_out(Game.new(SCORPION, 287))
