"""A server can refuse a long game before it replays any of it."""

import pytest

from scorpion import SCORPION, Game, ScorpionError
from scorpion._engine.engine import Engine

GAME = Game.new(SCORPION, 1).play("5S>7").play("7D>1").play("JS>2").undo()
UNNUMBERED = Game(GAME.start, GAME.moves, GAME.undone)
STORED = [
    (Game.from_code, GAME.to_code()),
    (Game.from_code, UNNUMBERED.to_code()),
    (Game.from_json, GAME.to_json()),
    (Game.from_dict, GAME.to_dict()),
]


@pytest.mark.parametrize(("read", "stored"), STORED, ids=["s1", "z1", "json", "dict"])
def test_the_limit_counts_moves_undone_and_comes_before_any_replay(read, stored, monkeypatch):
    assert read(stored, max_moves=3).undone == GAME.undone
    monkeypatch.delattr(Engine, "play")
    with pytest.raises(ScorpionError, match="too many moves: the limit is 2"):
        read(stored, max_moves=2)
    with pytest.raises(ScorpionError, match="max_moves must be from 0"):
        read(stored, max_moves=-1)
