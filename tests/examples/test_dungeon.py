"""The pygame example, played through its events. SCORPION_SCREENSHOTS keeps a picture."""

import os
from pathlib import Path

import pytest
from support import ROOT, load_example

from scorpion import DealReserve, Move, Place
from scorpion.solver import solve
from scorpion.svg import layout

pygame = pytest.importorskip("pygame")
TO_THE_DOOR_BY_A_WAND = [pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, *[pygame.K_RIGHT] * 3]


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.syspath_prepend(ROOT / "examples" / "dungeon")
    pygame.init()
    yield load_example("dungeon/main.py")
    pygame.quit()


@pytest.fixture
def dungeon(host):
    """The hero stands at the lock, with one wand."""
    dungeon = host.Dungeon(first_deal=1)
    press(dungeon, *TO_THE_DOOR_BY_A_WAND)
    return dungeon


def press(dungeon, *keys):
    for key in keys:
        dungeon.handle(pygame.Event(pygame.KEYDOWN, key=key))


def point_at(dungeon, place):
    boxes = layout(dungeon.lock.game, size=(800, 636)).boxes
    return next((int(box.x + 42), int(box.y + 2)) for box in boxes if box.place == place)


def click(dungeon, place):
    dungeon.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=point_at(dungeon, place)))


def play(dungeon, move):
    if move == DealReserve():
        click(dungeon, Place(None, 0))
    else:
        click(dungeon, dungeon.lock.game.tableau.locate(move.card))
        click(dungeon, Place(move.to, 0))


def test_the_dungeon_starts_and_quits(host, monkeypatch):
    monkeypatch.setattr(
        pygame.display, "flip", lambda: pygame.event.post(pygame.Event(pygame.QUIT))
    )
    host.main()
    assert pygame.display.get_surface().get_at((40, 40)) == pygame.Color("#3b3542")


def test_the_wand_forces_one_move_and_undo_gives_it_back(dungeon):
    lock, off_suit = dungeon.lock, Move.parse("7H>1")
    start = lock.game.tableau
    play(dungeon, off_suit)
    assert lock.game.tableau == start and "goes only on" in lock.message
    press(dungeon, pygame.K_w)
    play(dungeon, DealReserve())
    assert (lock.game.tableau, lock.wands) == (start, 1)
    play(dungeon, off_suit)
    assert (lock.game.tableau, lock.wands) == (start.force(off_suit), 0)
    press(dungeon, pygame.K_u)
    assert (lock.game.tableau, lock.wands, lock.game.deal_number) == (start, 1, 1)

    for move in (off_suit, Move.parse("7H>2")):
        press(dungeon, pygame.K_w)
        play(dungeon, move)
    assert lock.game.tableau == start.force(off_suit)
    press(dungeon, pygame.K_h)
    assert lock.message.startswith("Move the")
    press(dungeon, pygame.K_ESCAPE)
    assert (dungeon.message, dungeon.wands) == ("The door stays shut.", 0)


def test_a_card_that_is_clicked_lights_up(dungeon):
    screen, place = pygame.display.set_mode((800, 700)), dungeon.lock.game.tableau.locate("5S")
    for colour in ("#fffdf7", "#ffe98f"):
        dungeon.draw(screen)
        x, y = point_at(dungeon, place)
        assert screen.get_at((x - 10, y + 8)) == pygame.Color(colour)
        click(dungeon, place)
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        pygame.image.save(screen, Path(folder, "dungeon.png"))


def test_winning_the_mini_game_opens_the_door(dungeon):
    for move in solve(dungeon.lock.game.tableau).moves:
        play(dungeon, move)
    press(dungeon, *[pygame.K_RIGHT] * 3)
    assert dungeon.gold == 100 + 500
