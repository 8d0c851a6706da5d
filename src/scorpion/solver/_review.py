"""Judge each move of a game by what the player could see: was it a mistake, or bad luck?"""

from collections.abc import Callable, Generator, Iterable
from itertools import groupby
from types import MappingProxyType
from typing import Any, cast

import attrs

from .._base.errors import ScorpionError, require, whole_number
from .._base.language import AnyLanguage, Phrase
from .._base.limits import MAX_MOVES
from .._base.pickles import GrownValue, Word
from .._engine.engine import Engine
from .._engine.hidden import conceal
from .._game.game import Game
from .._moves import Action
from .._position.tableau_and_view import View, legal_move_of, state_of
from .._variant.variant import engine_of
from ._advice import name_move, name_past_move
from ._chance import Forecast, percent_of
from ._coach.choice import DEFAULT_EFFORT
from ._coach.hindsight import Hindsight
from ._coach.mistakes import Doubt, Mistake, Stretch
from ._coach.planner import Planner
from ._families import positions_for
from ._odds import BUDGET_PER_SAMPLE, SAMPLES, check_samples
from ._proofs.pruner import Pruner
from ._solve import check_budget
from ._stop import Stop
from ._survey import Tally
from ._way_back import NoWayBack, between_edits

#: The real cards lie in one way only, so they get this many times the budget.
_REAL_BUDGET = 40
#: A smaller change in the chance is not worth a sentence.
_NOTABLE = 0.05


class Judgement(Word):
    """How a move looks, given only what the player could see.

    >>> Judgement.UNLUCKY.describe()
    'Bad luck'
    """

    #: No move was clearly better, and it lost nothing.
    FINE = "fine"
    #: It lost a game that could be won, but no move was clearly better.
    UNLUCKY = "unlucky"
    #: Another move had clearly better odds, whether or not this one happened to cost the game.
    MISTAKE = "mistake"
    #: The search could not tell.
    UNKNOWN = "unknown"
    #: The player was shown this move as the way back to a win, so it is not judged.
    WAY_BACK = "way-back"

    def describe(self, language: AnyLanguage = "en") -> str:
        """The judgement in a word or two, for a label."""
        return _LABELS[self].sentence(language)


#: The judgement on a move that is no mistake, by whether it threw away a win with the real cards.
_LUCK = MappingProxyType({False: Judgement.FINE, True: Judgement.UNLUCKY, None: Judgement.UNKNOWN})
_LABELS = MappingProxyType(
    {
        Judgement.FINE: Phrase("fine"),
        Judgement.UNLUCKY: Phrase("bad luck"),
        Judgement.MISTAKE: Phrase("mistake"),
        Judgement.UNKNOWN: Phrase("unknown"),
        Judgement.WAY_BACK: Phrase("the way back"),
    }
)
_SENTENCES = MappingProxyType(
    {
        Judgement.FINE: Phrase("That was fine."),
        Judgement.UNLUCKY: Phrase(
            "That move lost the game, but it was bad luck: no other move was clearly better."
        ),
        Judgement.MISTAKE: Phrase("That was a mistake."),
        Judgement.UNKNOWN: Phrase("The search could not tell how good that was."),
        Judgement.WAY_BACK: Phrase("That move was part of the way back to a win."),
    }
)
_BETTER_ODDS = Phrase(
    "We tried {ways} ways that the hidden cards could lie. After your move, the game could be won"
    " in {played} of them. After the better move, it could be won in {better}."
)
_SURE_WIN = Phrase("It gave up a sure win.")
# Translators: {move} is a whole order, such as "Move the 9♠ to column 1".
_BETTER_MOVE = Phrase("Here is a better move. {move}.")
_BETTER_WAS = Phrase("The better move was {move}.")
_LOST_GAME = Phrase("This is the move that lost the game.")
# Translators: In this and the next three, {before} and {after} are whole numbers.
_MOVE_FELL = Phrase("With this move, your chance of winning fell from {before}% to {after}%.")
_MOVE_ROSE = Phrase("With this move, your chance of winning rose from {before}% to {after}%.")
_CARDS_FELL = Phrase("With what turned up, your chance of winning fell from {before}% to {after}%.")
_CARDS_ROSE = Phrase("With what turned up, your chance of winning rose from {before}% to {after}%.")
_COST_NOTHING = Phrase("It did not cost you the game, since this deal could not be won.")


@attrs.frozen(getstate_setstate=False)
class Remark(GrownValue):
    """One move of a review. It names no hidden card.

    >>> print(Remark(0, Move.parse("5S>7"), Judgement.FINE))
    The 5♠ to column 7. That was fine.
    """

    #: The move is ``game.moves[index]``, and was played in ``game.positions[index]``.
    index: int
    played: Action
    judgement: Judgement
    #: For a mistake, the move with clearly better odds. Otherwise None, like the two tallies.
    better: Action | None = None
    #: The odds of the move played and of the better one, over the same ways.
    played_odds: Tally | None = None
    better_odds: Tally | None = None
    #: Whether the deal is proved unwinnable from its start, or from the last edit before this move.
    hopeless: bool = False
    #: What the player saw, by which the sentences tell copies of a card apart.
    view: View | None = attrs.field(default=None, eq=False, repr=False)
    #: Whether this move is proved to have turned a game that could be won into one that cannot.
    lost_game: bool = False
    #: The `chance` before the move; after it, but before any card that it turns or deals is seen;
    #: and after that. So the first step is the player's doing, and the second is luck.
    chance_before: float | None = None
    chance_played: float | None = None
    chance_after: float | None = None

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move and its judgement, in sentences. A mistake names the better move and both odds.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).describe("nb")
        'Spar 5 til kolonne 7. Det var greit.'
        """
        played = name_past_move(self.played, self.view, language)
        sentences = [f"{played}.", _SENTENCES[self.judgement].say(language)]
        if self.lost_game and self.judgement is not Judgement.UNLUCKY:
            sentences.append(_LOST_GAME.say(language))
        if self.judgement is Judgement.MISTAKE and self.hopeless:
            sentences.append(_COST_NOTHING.say(language))
        if self.played_odds and self.better_odds:
            ways = self.played_odds.deals
            wins = {"played": self.played_odds.winnable, "better": self.better_odds.winnable}
            comparison = (_BETTER_ODDS if ways > 1 else _SURE_WIN).say(language, ways=ways, **wins)
            sentences.append(comparison)
        if self.better:
            move = name_past_move(self.better, self.view, language, start=False)
            sentences.append(_BETTER_WAS.say(language, move=move))
        return " ".join(sentences)

    def describe_chance(self, language: AnyLanguage = "en") -> str | None:
        """How the move, and then the cards that showed, changed the chance. None if by little.

        >>> chances = {"chance_before": 0.5, "chance_played": 0.49, "chance_after": 0.2}
        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE, **chances).describe_chance()
        'With what turned up, your chance of winning fell from 49% to 20%.'
        """
        steps = (
            (self.chance_before, self.chance_played, _MOVE_FELL, _MOVE_ROSE),
            (self.chance_played, self.chance_after, _CARDS_FELL, _CARDS_ROSE),
        )
        sentences = [
            (fell if new < old else rose).say(
                language, before=percent_of(old), after=percent_of(new)
            )
            for old, new, fell, rose in steps
            if old is not None and new is not None and abs(new - old) >= _NOTABLE
        ]
        return " ".join(sentences) or None

    def describe_deal(self, language: AnyLanguage = "en") -> str | None:
        """If the deal was `hopeless`, the sentence that says so. Show it once for a review.

        >>> next(review(Game.new(SCORPION, 1).play("5S>7"))).describe_deal()
        'This deal could not be won, however it was played.'
        """
        return NoWayBack.HOPELESS.describe(language) if self.hopeless else None

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The remark as JSON-ready data, with its sentences.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).to_dict()["label"]
        'Fine'
        """
        better = self.better and name_move(self.better, self.view, language)
        return {
            "version": 1,
            "index": self.index,
            "played": str(self.played),
            "judgement": self.judgement.value,
            "better": self.better and str(self.better),
            "played_odds": self.played_odds and self.played_odds.to_dict(),
            "better_odds": self.better_odds and self.better_odds.to_dict(),
            "hopeless": self.hopeless,
            "label": self.judgement.describe(language),
            "message": self.describe(language),
            "deal_message": self.describe_deal(language),
            "better_message": better and _BETTER_MOVE.say(language, move=better),
            "lost_game": self.lost_game,
            "chance_before": self.chance_before,
            "chance_played": self.chance_played,
            "chance_after": self.chance_after,
            "chance_message": self.describe_chance(language),
        }

    def __str__(self) -> str:
        return self.describe()


def review(
    game: Game,
    *,
    start: int = 0,
    way_back: Iterable[int] = (),
    samples: int = SAMPLES,
    budget: int = BUDGET_PER_SAMPLE,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Generator[Remark, None, None]:
    """Yield a `Remark` on each move, in order, as soon as it is judged. Edits are passed over.

    A move is a mistake if another had clearly better `odds`, which take the same `samples` and
    `budget`. No move of a hint's plan ever is. Only bad luck, `lost_game` and `hopeless` are told
    from the hidden cards. It begins at ``game.moves[start]``. `way_back` has the indexes of moves
    that the player took from a `TurningPoint`, which are not judged. After `time_limit` seconds
    from this call, or once ``cancel()`` is true, the moves that are left are `unknown`.

    >>> text = "1: 3S 2S AS JS TS\\n2: [QS] 9S 8S 7S 6S 5S 4S\\n3: KS"
    >>> (remark,) = review(Game(Tableau.parse(text, partial=True), ["3S>2"]))
    >>> remark.judgement.value, remark.lost_game, remark.better
    ('mistake', True, Move.parse('9S>1'))
    """
    last = len(require(game, Game, "the game").moves)
    start = whole_number(start, 0, last, "the move to start at")
    require(way_back, cast(type, Iterable), "the way back")
    shown = {whole_number(index, 0, MAX_MOVES, "a move of the way back") for index in way_back}
    if shown and max(shown) >= last:
        raise ScorpionError(f"the way back names move {max(shown)}, which the game does not have")
    return _remarks(
        game, start, shown, check_samples(samples), check_budget(budget), Stop(time_limit, cancel)
    )


def _remarks(
    game: Game, start: int, way_back: set[int], samples: int, budget: int, stop: Stop
) -> Generator[Remark, None, None]:
    moves, positions = game.moves, game.positions
    # An edit may change the rules, or win back a lost game, so all starts afresh after one.
    for part in between_edits(game):
        if max(start, part.start) >= part.stop:
            continue
        variant = positions[part.start].variant
        engine, pruner = engine_of(variant), Pruner(engine_of(variant))
        tables = [state_of(table) for table in positions[part.start : part.stop + 1]]
        line = [legal_move_of(positions[index], cast(Action, moves[index])) for index in part]
        real = Hindsight(pruner, tables, stop)
        real.search(work := positions_for(pruner.traits, _REAL_BUDGET * budget), work)
        hidden = [(table.down, table.reserve) for table in tables]
        forecast = Forecast(variant, planner := Planner(pruner, DEFAULT_EFFORT, stop))
        for _, group in groupby(range(len(line)), hidden.__getitem__):
            turns = list(group)
            if part[turns[-1]] < start:
                continue
            view, played = conceal(engine, tables[turns[0]]), [line[turn] for turn in turns]
            stretch = Stretch(planner, view, played, samples, budget)
            for turn in turns[max(0, start - part[turns[0]]) :]:
                index, move, threw_away = part[turn], line[turn], real.threw_away(turn)
                remark = Remark(
                    index,
                    engine.actions[move],
                    Judgement.UNKNOWN,
                    hopeless=real.lost_from == 0,
                    view=positions[index].view(),
                    lost_game=bool(threw_away),
                )
                if index in way_back:
                    judged = attrs.evolve(remark, judgement=Judgement.WAY_BACK)
                else:
                    judged = _judged(remark, engine, stretch.judge(turn - turns[0]), threw_away)
                if not stop():
                    views = (conceal(engine, table) for table in tables[turn : turn + 2])
                    before, blind, after = forecast.around(move, *views)
                    judged = attrs.evolve(
                        judged, chance_before=before, chance_played=blind, chance_after=after
                    )
                yield remark if stop.stopped else judged


def _judged(
    remark: Remark, engine: Engine, found: Mistake | Doubt, threw_away: bool | None
) -> Remark:
    if isinstance(found, Doubt):
        return attrs.evolve(remark, judgement=_LUCK[threw_away if found is Doubt.CLEARED else None])
    return attrs.evolve(
        remark,
        judgement=Judgement.MISTAKE,
        better=engine.actions[found.better],
        played_odds=found.played_odds,
        better_odds=found.better_odds,
    )
