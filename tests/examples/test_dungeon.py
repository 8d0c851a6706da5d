"""The pygame example, played through its events. SCORPION_SCREENSHOTS keeps a picture."""

import os
from collections import Counter
from pathlib import Path

import pytest
from support import ROOT, load_example

from scorpion import DealReserve, Move, Place
from scorpion.solver import solve
from scorpion.svg import layout

pygame = pytest.importorskip("pygame")
ARROWS = {"<": pygame.K_LEFT, ">": pygame.K_RIGHT, "^": pygame.K_UP, "v": pygame.K_DOWN}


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
    """The hero stands at the first lock, with one wand."""
    dungeon = host.Dungeon(seed="test")
    walk(dungeon, ">^v>>>")
    return dungeon


def press(dungeon, *keys):
    for key in keys:
        dungeon.handle(pygame.Event(pygame.KEYDOWN, key=key))


def walk(dungeon, way):
    press(dungeon, *map(ARROWS.get, way))


def point_at(dungeon, place):
    boxes = layout(dungeon.lock.game, size=(800, 636)).boxes
    return next((int(box.x + box.width / 2), int(box.y + 2)) for box in boxes if box.place == place)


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
    lock, start = dungeon.lock, dungeon.lock.game.tableau
    off_suit = Move(start.columns[5].face_up[-1], 0)
    play(dungeon, off_suit)
    assert lock.game.tableau == start and "goes only on" in lock.message
    press(dungeon, pygame.K_w)
    play(dungeon, DealReserve())
    assert (lock.game.tableau, lock.relics["wand"]) == (start, 1)
    play(dungeon, off_suit)
    assert (lock.game.tableau, lock.relics["wand"]) == (start.force(off_suit), 0)
    press(dungeon, pygame.K_u)
    assert (lock.game.tableau, lock.relics["wand"]) == (start, 1)

    for move in (off_suit, Move(off_suit.card, 1)):
        press(dungeon, pygame.K_w)
        play(dungeon, move)
    assert lock.game.tableau == start.force(off_suit)
    press(dungeon, pygame.K_h)
    assert lock.message.startswith("Move the")
    press(dungeon, pygame.K_ESCAPE)
    assert (dungeon.message, dungeon.relics["wand"]) == ("The door stays shut.", 1)


def test_a_card_that_is_clicked_lights_up(dungeon):
    screen, place = pygame.display.set_mode((800, 700)), Place(5, 0)
    for colour in ("#fffdf7", "#ffe98f"):
        dungeon.draw(screen)
        x, y = point_at(dungeon, place)
        assert screen.get_at((x - 10, y + 8)) == pygame.Color(colour)
        click(dungeon, place)
    if folder := os.environ.get("SCORPION_SCREENSHOTS"):
        pygame.image.save(screen, Path(folder, "dungeon.png"))


def win(dungeon):
    lock = dungeon.lock
    task = {"goal": lock.task.goal, "max_moves": lock.moves_left} if lock.task.max_moves else {}
    for move in solve(lock.game.tableau, **task).moves:
        play(dungeon, move)
    assert dungeon.message == "The lock clicks open."


def test_three_rounds_lead_to_the_gold(dungeon):
    win(dungeon)
    walk(dungeon, ">>>^><vv")
    press(dungeon, pygame.K_s, pygame.K_s, pygame.K_k)
    assert len(dungeon.lock.game.tableau.columns) == 7
    win(dungeon)
    walk(dungeon, "vvv<<")
    win(dungeon)
    gold = dungeon.gold
    walk(dungeon, "<<<<")
    assert (dungeon.gold, dungeon.relics) == (gold + 500, {"wand": 2})


def test_the_key_frees_the_locked_card(host, dungeon):
    game, task = host.crypt("test")
    lock = dungeon.lock = host.CardLock(game, Counter(key=1), task)
    move = solve(game.tableau.with_variant(host.CRYPT)).moves[0]
    assert game.tableau.locked_cards() == (move.card,)
    play(dungeon, move)
    assert lock.game == game and lock.message == f"{game.tableau.refusal(move)}."
    press(dungeon, pygame.K_k)
    play(dungeon, move)
    assert lock.game.moves[-1] == move and not lock.relics


def test_the_vault_has_a_frozen_column_and_counts_the_moves(host, dungeon):
    game, task = host.vault("test")
    table = game.tableau
    assert (table.closed_columns(), len(table.locked_cards())) == ((5,), 5)
    first, second, *_ = solve(table, goal=task.goal, max_moves=8).moves
    lock = dungeon.lock = host.CardLock(game, Counter(), task._replace(max_moves=1))
    play(dungeon, first)
    play(dungeon, second)
    assert lock.game.moves == (first,) and "no move left" in lock.message
    press(dungeon, pygame.K_u)
    assert lock.moves_left == 1


def test_a_seed_gives_a_door_the_same_deal_each_time(dungeon):
    first = dungeon.lock.game
    press(dungeon, pygame.K_ESCAPE)
    walk(dungeon, ">")
    assert dungeon.lock.game == first
