"""The Textual example, played through Textual's own pilot."""

import asyncio

import pytest
from support import lesson, load_example, run

from scorpion import (
    SCORPION,
    SPIDER,
    VARIANTS,
    YUKON,
    DealReserve,
    Game,
    Status,
    ToCell,
    ToFoundation,
)
from scorpion.solver import solve

widgets = pytest.importorskip("textual.widgets")
example = load_example("textual_game.py")
pytestmark = pytest.mark.heavy


class Player:
    """Finds each card by the text on the screen, and chooses it by mouse or by keys."""

    def __init__(self, pilot, by_mouse):
        self.pilot, self.app, self.by_mouse = pilot, pilot.app, by_mouse
        self.piles = list(self.app.query(widgets.OptionList))

    @property
    def message(self):
        return str(self.app.query_one(widgets.Label).content)

    def rows(self, pile):
        return [str(option.prompt).strip() for option in pile.options]

    def pile(self, title):
        return next(pile for pile in self.piles if self.rows(pile)[0] == title)

    async def choose(self, pile, row):
        if self.by_mouse:
            assert await self.pilot.click(pile, offset=(2, row))
            return
        across = self.piles.index(pile) - self.piles.index(self.app.focused)
        keys = ["right"] * across + ["left"] * -across + ["up"] * (pile.highlighted - row)
        await self.pilot.press(*keys, "enter")

    async def choose_card(self, card):
        table = self.app.game.tableau
        place = table.locate(card)
        if card in table.cells:
            pile = self.pile("Cell")
        else:
            pile = self.pile("Res" if place.column is None else str(place.column + 1))
        assert self.rows(pile)[place.index + 1] == card.label()
        await self.choose(pile, place.index + 1)

    async def make(self, move):
        if move == DealReserve():
            await self.choose(self.pile("Res"), 1)
            return
        await self.choose_card(move.card)
        shelf = {ToCell: "Cell", ToFoundation: "Home"}.get(type(move))
        pile = self.pile(shelf or str(move.to + 1))
        await self.choose(pile, pile.option_count - 1)


def playing(game, script, by_mouse=True):
    async def session():
        async with example.Patience(game).run_test(size=(80, 50)) as pilot:
            await script(Player(pilot, by_mouse))

    asyncio.run(session())


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_game_takes_each_kind_of_move_by_mouse_and_a_move_by_keys(variant):
    async def script(player):
        start = player.app.game
        kinds = {type(move): move for move in start.tableau.legal_moves()}
        tries = [(move, True) for move in kinds.values()]
        for move, player.by_mouse in [*tries, (tries[0][0], False)]:
            await player.make(move)
            assert player.app.game == start.play(move).autoplay()
            await player.pilot.press("u")

    playing(Game.new(variant, 1), script)


def test_a_game_is_played_to_its_win():
    game = Game(lesson("1: 3S 2S AS JS TS | 2: [QS] 9S 8S 7S 6S 5S 4S | 3: KS"))

    async def script(player):
        for move in solve(game.tableau).moves:
            await player.make(move)
        assert player.app.game.tableau.status is Status.WON
        assert player.message.endswith("The game is won")

    playing(game, script)


def test_a_refusal_is_told_and_a_card_chosen_twice_goes_where_it_fits():
    game = Game.new(SCORPION, 1)

    async def script(player):
        await player.pilot.press("u")
        assert "no move to undo" in player.message
        move = game.tableau.parse_move("5S>1")
        await player.make(move)
        assert "The 5♠ goes only on the 6♠" in player.message
        await player.choose_card(move.card)
        await player.pilot.press("enter")
        assert player.app.game == game.play("5S>7")

    playing(game, script, by_mouse=False)


def test_a_sequence_goes_by_a_supermove():
    start = lesson("1: [KD] 9S 8H | 2: TC | 3:", SPIDER)

    async def script(player):
        await player.make(start.parse_move("9S>2"))
        assert player.rows(player.pile("2")) == ["2", "10♣", "9♠", "8♥"]

    playing(Game(start), script)


def test_safe_moves_follow_a_move_and_go_back_with_it():
    start = lesson(f"1: {run('S', '3')} 9H | 2: TC", YUKON)

    async def script(player):
        await player.make(start.parse_move("9H>2"))
        after = player.app.game
        assert "A♠" not in player.rows(player.pile("1"))
        await player.pilot.press("u")
        assert player.app.game.tableau == start
        await player.pilot.press("r")
        assert player.app.game == after

    playing(Game(start), script)
