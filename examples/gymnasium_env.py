"""The game as a Gymnasium environment: pip install gymnasium; python examples/gymnasium_env.py"""

from typing import ClassVar

import gymnasium
import numpy as np

from scorpion import LITTLE_SCORPION, DealReserve, Move, Status, ToCell, ToFoundation

NOTHING, FACE_DOWN, FIRST_CARD = 0, 1, 2


def worth_making(position):
    """The progress moves. Where there are none but the game goes on, as in Yukon, the idle ones."""
    if position.status is not Status.PLAYING:
        return ()
    return position.progress_moves() or position.legal_moves()


class ScorpionEnv(gymnasium.Env):
    """An agent sees only the view, and is rewarded by the change in the score.

    An observation has a row for each column, from its base, then one for the reserve and one for
    the cells. An action is an index into `moves`. ``info["action_mask"]`` marks the moves that are
    worth making. Any other action does nothing, and costs 1.
    """

    metadata: ClassVar = {"render_modes": ["ansi"], "render_fps": 2}

    def __init__(self, variant=LITTLE_SCORPION, render_mode=None):
        self.variant, self.render_mode = variant, render_mode
        cards, width = variant.cards, len(variant.column_heights)
        self.numbers = {card: number for number, card in enumerate(cards, FIRST_CARD)}
        self.moves = [Move(card, to) for card in cards for to in range(width)]
        self.moves += [ToCell(card) for card in cards if variant.cells] + [DealReserve()]
        self.moves += [ToFoundation(card) for card in cards if variant.foundations]
        self.actions = {move: action for action, move in enumerate(self.moves)}
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        shape = width + 2, max(len(cards), variant.cells)
        self.observation_space = gymnasium.spaces.MultiDiscrete(
            np.full(shape, FIRST_CARD + len(cards))
        )

    def reset(self, *, seed=None, options=None):
        """Deal at random, or the deal that ``options={"deal": number}`` names."""
        super().reset(seed=seed)
        number = (options or {}).get("deal") or int(self.np_random.integers(1, 10**18))
        self.table = self.variant.deal(number)
        return self.observe(self.table.view())

    def step(self, action):
        before, move, reward = self.table, self.moves[action], -1
        if move in worth_making(before):
            self.table = before.play(move)
            reward = self.table.score - before.score
        observation, info = self.observe(self.table.view())
        return observation, reward, not info["action_mask"].any(), False, info

    def observe(self, view):
        def row(face_down, face_up):
            return [FACE_DOWN] * face_down + [self.numbers.get(card, NOTHING) for card in face_up]

        rows = [row(column.face_down, column.face_up) for column in view.columns]
        rows += [row(view.reserve_count - len(view.reserve), view.reserve), row(0, view.cells)]
        observation = np.full(self.observation_space.shape, NOTHING, dtype=np.int64)
        for index, numbers in enumerate(rows):
            observation[index, : len(numbers)] = numbers
        mask = np.zeros(len(self.moves), dtype=np.int8)
        mask[[self.actions[move] for move in worth_making(view)]] = 1
        return observation, {"action_mask": mask, "won": view.status is Status.WON}

    def render(self):
        return str(self.table.view()) if self.render_mode == "ansi" else None


# The limit on steps is for agents that ignore the mask, or go round in idle moves.
gymnasium.register("Scorpion-v0", entry_point=ScorpionEnv, max_episode_steps=1000)


def main(games=100):
    env, wins = gymnasium.make("Scorpion-v0"), 0
    env.action_space.seed(0)
    for seed in range(games):
        (_, info), over = env.reset(seed=seed), False
        while not over:
            _, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        wins += info["won"]
    print(f"A random agent won {wins} of {games} games.")


if __name__ == "__main__":
    main()
