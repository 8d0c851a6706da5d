"""Looking back on a game: the fair review, and the point of no return."""

import pickle
import re

import pytest
from rule_mixes import after_calls, mixed_position, small_tables
from support import lesson, run, texts

from scorpion import (
    SCORPION,
    SCORPION_TWO_SUITS,
    THREE_BLIND_MICE,
    VARIANTS,
    WASP,
    Card,
    DealReserve,
    Game,
    ScorpionError,
    Status,
)
from scorpion.solver import (
    Judgement,
    NoWayBack,
    Tally,
    TurningPoint,
    Verdict,
    auto_finish,
    hint,
    odds,
    point_of_no_return,
    review,
    solve,
    way_back,
)
from scorpion.solver._coach.mistakes import _CLEAR, _leads

LOOK_AHEAD = lesson(f"1: 3S 2S AS JS TS | 2: [QS] {run('S', '9', '4')} | 3: KS")
#: Only the King that lies on the 2♥ wins. The clubs can hop, and keep both Kings in hand.
BLIND_CHOICE = lesson(f"1: [AH] {run('S')} | 2: [2H] {run('H', 'K', '3')} | 3: | 4: {run('C')}")


def judgements(game, **options):
    return " ".join(remark.judgement for remark in review(game, **options))


def played_out(game, choose):
    while (move := choose(game.tableau)) is not None:
        game = game.play(move)
    return game


def turns_a_card(table, move):
    return [c.face_down for c in table.play(move).columns] != [c.face_down for c in table.columns]


def last_progress_move(table):
    return (None, *table.progress_moves())[-1]


def test_a_mistake_names_the_better_move_and_both_odds():
    (remark,) = review(Game(LOOK_AHEAD, ["3S>2"]))
    assert (remark.index, str(remark.played), str(remark.better)) == (0, "3S>2", "9S>1")
    assert (remark.played_odds, remark.better_odds) == (Tally(0, 1), Tally(1, 0))
    assert remark.describe() == (
        "The 3♠ to column 2. That was a mistake. This is the move that lost the game. "
        "It gave up a sure win. The better move was the 9♠ to column 1."
    )
    assert pickle.loads(pickle.dumps(remark)) == remark


def test_a_sampled_mistake_has_the_odds_that_odds_gives():
    game = Game.new(SCORPION, 7).play("TS>7")
    (remark,) = review(game)
    found = dict(odds(game.start.view(), samples=remark.played_odds.deals))
    assert (remark.played_odds, remark.better_odds) == (found[remark.played], found[remark.better])
    played, better = remark.played_odds, remark.better_odds
    numbers = [int(number) for number in re.findall(r"\d+", remark.describe())]
    assert numbers[2:5] == [played.deals, played.winnable, better.winnable]


def test_with_exact_odds_each_judgement_follows_from_its_definition():
    met = []
    for table in (BLIND_CHOICE, *small_tables()):
        wins = {move: tally.winnable for move, tally in odds(table.view())}
        for move in table.progress_moves()[:2]:
            (remark,) = review(Game(table, [move]))
            lost_it = solve(table).verdict != solve(table.play(move)).verdict
            best = max([0, *(wins[other] for other in wins if turns_a_card(table, other))])
            if best > wins[move] and move != hint(table.view()).move:
                assert remark.judgement is Judgement.MISTAKE
            if remark.judgement is Judgement.MISTAKE:
                assert remark.better_odds.winnable == wins[remark.better] > wins[move]
            else:
                assert remark.judgement == ("unlucky" if lost_it else "fine")
            met.append((remark.judgement, lost_it))
    assert {*met} == {("fine", False), ("unlucky", True), ("mistake", True), ("mistake", False)}


def test_putting_off_a_blind_choice_is_not_called_better_than_making_it():
    found = {str(move): tally.winnable for move, tally in odds(BLIND_CHOICE.view())}
    assert found == {"KC>3": 2, "KH>3": 1, "KS>3": 1}
    assert judgements(Game(BLIND_CHOICE, ["KC>3", "KS>4"])) == "fine unlucky"


def test_a_lead_within_the_noise_of_sampling_is_no_mistake():
    table = SCORPION.deal(14)
    (_, best), *_, (worst, fewer) = odds(table.view())
    assert best.winnable > fewer.winnable
    assert judgements(Game(table, [worst])) == "fine"


@pytest.mark.parametrize(("gains", "losses"), [(7, 0), (12, 2)])
def test_the_least_lead_that_is_a_mistake_is_the_one_in_the_manual(gains, losses):
    assert _leads(gains, losses, _CLEAR)
    assert not _leads(gains - 1, losses, _CLEAR)


def test_the_hints_own_move_is_never_a_mistake():
    def hinted(table):
        found = hint(table.view())
        return found and found.move

    starts = [SCORPION.deal(5), *(mixed_position(seed) for seed in range(0, 4000, 385))]
    found = " ".join(judgements(played_out(Game(start), hinted)) for start in starts).split()
    assert len(found) > 60 and "mistake" not in found


def test_a_hop_that_changes_nothing_is_not_called_better_than_dealing():
    game = Game.from_code("s1BAB66TauU1APL7ULJKRIcQgYQOIey-M")
    index = game.moves.index(DealReserve())
    remark = next(review(game, start=index))
    assert remark.better is None or remark.better.card == Card.parse("KS")


def test_following_the_advice_never_leads_in_a_circle():
    followed = 0
    for table in small_tables():
        seen = set()
        while remarks := [
            r for m in table.legal_moves() for r in review(Game(table, [m])) if r.better
        ]:
            assert table not in seen
            seen.add(table)
            table = table.play(remarks[0].better)
        followed += len(seen)
    assert followed > 10


def test_a_review_says_when_the_deal_could_not_be_won_and_blames_nobody_for_that():
    (fine,), (mistake,) = (
        review(Game.new(SCORPION, n).play(m)) for n, m in [(1, "5S>7"), (7, "TS>7")]
    )
    assert fine.hopeless and fine.judgement is Judgement.FINE
    assert fine.to_dict()["deal_message"] == "This deal could not be won, however it was played."
    assert mistake.hopeless and "It did not cost you the game" in mistake.describe()
    thrown_away = list(review(played_out(Game(LOOK_AHEAD, ["3S>2"]), last_progress_move)))
    assert {(remark.hopeless, remark.describe_deal()) for remark in thrown_away} == {(False, None)}


def test_a_review_from_a_later_move_gives_the_same_remarks():
    game = played_out(Game.new(SCORPION, 49), last_progress_move)
    assert list(review(game, start=4, samples=20)) == list(review(game, samples=20))[4:]


def test_a_remark_names_a_copy_of_a_card_by_where_it_lies():
    table = lesson("1: 6S 5S | 2: [2H] 5S#2 | 3: 6S#2", SCORPION_TWO_SUITS)
    assert str(next(review(Game(table, ["5S#2>3"])))).startswith("The 5♠ in column 2 to ")


def test_a_review_passes_over_edits_and_starts_afresh_after_each():
    game = Game(LOOK_AHEAD, ["3S>2"]).edit(LOOK_AHEAD).edit(lesson("1: 9C | 2: TC", WASP))
    game = game.play("9C>2").edit(LOOK_AHEAD).play("9S>1").edit(LOOK_AHEAD)
    found = [(remark.index, remark.judgement) for remark in review(game)]
    assert found == [(0, "mistake"), (3, "fine"), (5, "fine")]


def test_what_the_search_cannot_settle_is_unknown():
    assert judgements(Game.new(WASP, 1).play("5S>7"), budget=1, samples=5) == "unknown"


def test_a_review_works_as_it_is_read_and_can_be_stopped():
    game, stop = Game(LOOK_AHEAD, solve(LOOK_AHEAD).moves), []
    remarks = review(game, cancel=lambda: bool(stop))
    assert next(remarks).judgement is Judgement.FINE
    stop.append(True)
    assert [remark.judgement for remark in remarks] == ["unknown"] * 3
    assert judgements(game, time_limit=0) == " ".join(["unknown"] * 4)


def test_a_review_cut_short_anywhere_never_says_what_it_has_not_shown():
    game = Game(LOOK_AHEAD, ["3S>2"])
    assert {judgements(game, cancel=after_calls(n)) for n in range(40)} == {"unknown", "mistake"}


def test_a_review_checks_its_arguments_at_once():
    with pytest.raises(TypeError, match="the game"):
        review(LOOK_AHEAD)
    with pytest.raises(ScorpionError, match="samples"):
        review(Game(LOOK_AHEAD), samples=0)


@pytest.mark.parametrize("number", [5, 87, 113])
def test_the_point_of_no_return(number):
    game = played_out(Game.new(SCORPION, number), last_progress_move)
    point = point_of_no_return(game)
    assert point.proved and point.played == game.moves[point.index]
    assert point.tableau == game.positions[point.index]
    assert solve(point.tableau.play(point.better)).verdict is Verdict.WINNABLE
    assert solve(point.tableau.play(point.played)).verdict is Verdict.UNWINNABLE


def test_there_is_no_such_point_in_a_game_that_is_not_lost_or_never_had_a_chance():
    assert point_of_no_return(Game.new(SCORPION, 5)) is None
    assert point_of_no_return(Game.new(SCORPION, 1).play("5S>7")) is None


def test_the_point_of_no_return_across_edits():
    dead, thrown_away = lesson("1: 9C | 2: TC | 3: 8C"), Game(LOOK_AHEAD, ["3S>2"])
    rescued = Game(dead, ["9C>2", "8C>2"]).edit(LOOK_AHEAD)
    assert point_of_no_return(rescued) is None
    assert point_of_no_return(rescued.play("3S>2")).index == 3
    assert point_of_no_return(thrown_away.edit(LOOK_AHEAD).play("3S>2")).index == 2
    assert point_of_no_return(thrown_away.edit(dead).play("9C>2").edit(dead)).index == 0


def test_an_edit_is_never_the_move_that_lost():
    dead = lesson("1: 9C | 2: TC")
    assert point_of_no_return(Game(LOOK_AHEAD).edit(dead).play("9C>2")) is None
    assert point_of_no_return(Game(LOOK_AHEAD, ["3S>2"]).edit(LOOK_AHEAD).edit(dead)) is None


def test_a_stopped_search_for_the_point_gives_a_position_that_can_be_won():
    game = played_out(Game.new(SCORPION, 87), last_progress_move)
    assert point_of_no_return(game, time_limit=0) is None
    whole = point_of_no_return(game)
    points = [point_of_no_return(game, cancel=after_calls(n)) for n in range(5, 60, 6)]
    for point in filter(None, points):
        assert solve(point.tableau.play(point.better)).verdict is Verdict.WINNABLE
        assert point.index == whole.index if point.proved else point.index <= whole.index
    assert any(point and not point.proved for point in points)


def test_the_way_back_says_why_there_is_none():
    dead, lost = lesson("1: 9C | 2: TC"), played_out(Game.new(SCORPION, 87), last_progress_move)
    assert way_back(Game.new(SCORPION, 5)) is NoWayBack.NOT_LOST
    won = Game(LOOK_AHEAD, solve(LOOK_AHEAD).moves)
    assert way_back(won) is way_back(won, time_limit=0) is NoWayBack.NOT_LOST
    with pytest.raises(TypeError, match="the way back must be Iterable, not int"):
        review(won, way_back=5)
    assert way_back(Game.new(SCORPION, 1).play("5S>7")) is NoWayBack.HOPELESS
    assert way_back(Game(LOOK_AHEAD).edit(dead).play("9C>2")) is NoWayBack.EDITED
    assert way_back(lost, budget=1) is way_back(lost, time_limit=0) is NoWayBack.NOT_FOUND
    assert len({reason.to_dict()["message"] for reason in NoWayBack}) == len(NoWayBack)


def is_a_way_back(point, game):
    wins = Game(game.positions[point.index], point.line).tableau.status is Status.WON
    return wins and point.line[0] == point.better != point.played == game.moves[point.index]


@pytest.mark.heavy
@pytest.mark.parametrize("name", ["spider", "yukon"])
def test_there_is_a_way_back_where_few_positions_can_be_settled(name):
    game = played_out(Game.new(VARIANTS[name], 2), last_progress_move)
    assert game.tableau.status is not Status.WON and is_a_way_back(way_back(game), game)


def test_a_move_that_was_shown_as_the_way_back_is_no_mistake():
    game = Game.new(SCORPION, 7).play("TS>7")
    assert (judgements(game), judgements(game, way_back=[0])) == ("mistake", "way-back")
    assert str(next(review(game, way_back=[0]))).endswith("part of the way back to a win.")
    with pytest.raises(ScorpionError, match="way back"):
        review(game, way_back=[1])


def test_the_way_back_names_a_copy_of_a_card_by_where_it_lies():
    table = lesson("1: 6S 5S | 2: [2H] 5S#2 | 3: 6S#2", SCORPION_TWO_SUITS)
    move = table.progress_moves()[0]
    assert TurningPoint(0, table, move, move, True).describe() == (
        "You can still win from here. Move the 5♠ in column 2 to column 3."
    )


def test_auto_finish_needs_every_card_in_sight_and_a_win():
    low = run("S", "6", "2")
    assert texts(auto_finish(lesson(f"1: {run('S', 'K', '7')} | 2: {low} AS"))) == "6S>1"
    assert auto_finish(lesson(f"1: {run('S', 'K', '7')} | 2: [AS] {low}")) is None
    assert auto_finish(lesson(f"1: {run('S', 'K', '2')} | reserve: [AS]")) is None
    assert auto_finish(lesson(f"1: {run('S', 'K', '2')} | reserve: AS", THREE_BLIND_MICE))
    assert auto_finish(lesson(f"1: {run('S', 'K', '7')} AS | 2: 6S 5S 4S 2S 3S")) is None
    assert auto_finish(lesson(f"1: {run('S')}")) is None
