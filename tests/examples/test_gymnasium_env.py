"""The Gymnasium example, under Gymnasium's own checker and played to a win."""

import attrs
import pytest
from support import lesson, load_example

from scorpion import LITTLE_SCORPION, SCORPION_HEAD, THREE_BLIND_MICE, YUKON, Column
from scorpion.solver import solve, winnable_deal

gymnasium = pytest.importorskip("gymnasium")
check_env = pytest.importorskip("gymnasium.utils.env_checker").check_env
example = load_example("gymnasium_env.py")
VARIANTS = [LITTLE_SCORPION, SCORPION_HEAD, THREE_BLIND_MICE, YUKON]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_it_passes_gymnasiums_checker(variant):
    check_env(gymnasium.make("Scorpion-v0", variant=variant).unwrapped)


def test_a_winning_line_keeps_to_the_mask_and_earns_the_score():
    env, number = example.ScorpionEnv(), winnable_deal(LITTLE_SCORPION, 1)
    start = table = LITTLE_SCORPION.deal(number)
    (_, info), earned, over = env.reset(options={"deal": number}), 0, False
    for move in solve(start).moves:
        marked = [env.moves[action] for action in info["action_mask"].nonzero()[0]]
        assert marked == list(table.progress_moves()) and not over
        _, reward, over, _, info = env.step(env.actions[move])
        table, earned = table.play(move), earned + reward
    assert over and info["won"] and earned == table.score - start.score


def test_an_idle_move_is_offered_where_the_game_needs_it():
    env = example.ScorpionEnv(YUKON)
    env.table = lesson("1: 3H 2S | 2: 3D | foundations: 2H", YUKON)
    for move in ("2S>2", "3H>foundation"):
        _, reward, *_ = env.step(env.actions[env.table.parse_move(move)])
    assert reward == 1


def test_an_action_outside_the_mask_changes_nothing():
    env = example.ScorpionEnv()
    before, info = env.reset(seed=1)
    after, reward, over, *_ = env.step(info["action_mask"].argmin())
    assert (after == before).all() and (reward, over) == (-1, False)


def test_an_agent_sees_every_face_up_card_and_no_hidden_one():
    env = example.ScorpionEnv(render_mode="ansi")
    observation, _ = env.reset(options={"deal": 1})
    shown = {env.variant.cards[number - 2] for number in observation.flat if number > 1}
    assert shown == {card for column in env.table.columns for card in column.face_up}
    assert (observation == example.FACE_DOWN).sum() == 8

    def seen(table):
        env.table = table
        observation, *rest, info = env.step(0)
        return observation.tolist(), rest, info["action_mask"].tolist(), env.render()

    table, (first, *others) = env.table, env.table.columns
    swapped = [Column(table.reserve, first.face_up), *others]
    assert seen(attrs.evolve(table, columns=swapped, reserve=first.face_down)) == seen(table)


def test_a_random_agent_ends_its_games_and_wins_some(capsys):
    example.main(games=30)
    assert 0 < int(capsys.readouterr().out.split()[4]) < 30
