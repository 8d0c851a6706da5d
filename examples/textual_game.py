"""Any game in the terminal, by mouse or keys: python examples/textual_game.py [VARIANT [DEAL]]"""

import sys
from functools import partial, reduce

from rich.text import Text
from textual.app import App
from textual.containers import Horizontal
from textual.widgets import Footer, Label, OptionList

from scorpion import DealReserve, Game, Move, ScorpionError, ToCell, ToFoundation, find_variant

BACK, EMPTY = Text("▒▒▒▒", "blue"), Text("  --")


def piles_of(view):
    """Each pile's title, its cards and backs, and the move that takes a card there."""
    for n, column in enumerate(view.columns):
        yield n + 1, [BACK] * column.face_down + [*column.face_up], partial(Move, to=n)
    if view.variant.reserve_size:
        yield "Res", view.reserve or [BACK] * view.deals_left, None
    if view.cells:
        yield "Cell", [card or EMPTY for card in view.cells], ToCell
    if view.foundations:
        homes = zip(view.foundations, view.variant.foundation_suits, strict=True)
        tops = [pile[-1] if pile else Text(f"{suit.symbol:>4}") for pile, suit in homes]
        yield "Home", tops, ToFoundation


class Patience(App):
    CSS = "#piles > * { width: 5; height: 100%; padding: 0; border: none; scrollbar-size: 1 1 }"
    BINDINGS = (
        ("left", "focus_previous"),
        ("right", "focus_next"),
        ("u", "undo", "Undo"),
        ("r", "redo", "Redo"),
    )

    def __init__(self, game):
        super().__init__()
        self.game, self.held = game.autoplay(), None

    def compose(self):
        yield Label(markup=False)
        yield Horizontal(*(OptionList() for _ in piles_of(self.game.tableau.view())), id="piles")
        yield Footer()

    def on_mount(self):
        self.show("Choose a card and then its place, or choose it twice. Ctrl+Q quits.")

    def face(self, card):
        paper = "yellow" if card == self.held else "white"
        return Text(f"{card.label():>4}", f"{card.colour} on {paper}")

    def show(self, message=""):
        view = self.game.tableau.view()
        self.piles = dict(zip(self.query(OptionList), piles_of(view), strict=True))
        for widget, (title, cards, _) in self.piles.items():
            faces = [card if isinstance(card, Text) else self.face(card) for card in cards]
            widget.set_options([f"{title:>4}", *faces])
            widget.highlighted = cards.index(self.held) + 1 if self.held in cards else len(cards)
        self.query_one(Label).update(f"Score {view.score}. {message or view.status.describe()}")

    def on_option_list_option_selected(self, event):
        table, (_, cards, move_to) = self.game.tableau, self.piles[event.option_list]
        chosen, held, self.held = [EMPTY, *cards][event.option_index], self.held, None
        move = held and (table.tap_move(held) if chosen == held else move_to and move_to(held))
        if chosen is BACK and not move_to:
            self.change(lambda game: game.play(DealReserve()))
        elif move:
            # A move that has no route is still played, so that its refusal says why.
            self.change(lambda game: reduce(Game.play, table.route(move) or [move], game))
        else:
            self.held = None if isinstance(chosen, Text) or chosen == held else chosen
            self.show()

    def action_undo(self):
        self.change(partial(Game.undo, autoplay=True))

    def action_redo(self):
        self.change(partial(Game.redo, autoplay=True))

    def change(self, step):
        try:
            self.game, self.held = step(self.game).autoplay(), None
            self.show()
        except ScorpionError as error:
            self.show(str(error))


if __name__ == "__main__":
    name, *number = sys.argv[1:] or ["scorpion"]
    Patience(Game.new(find_variant(name), *map(int, number))).run()
