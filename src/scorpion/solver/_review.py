"""Judge each move of a game by what the player could see: was it a mistake, or bad luck?"""

from collections.abc import Callable, Generator
from itertools import groupby, pairwise
from types import MappingProxyType
from typing import Any, cast

import attrs

from .._base.errors import require, whole_number
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Value, Word
from .._engine.hidden import conceal
from .._game.game import Game
from .._game.history import Edit
from .._moves import Action
from .._position.tableau_and_view import View, legal_move_of, state_of
from .._variant.variant import engine_of
from ._advice import name_past_move
from ._coach.judging import Course, Mistake, Stretch
from ._coach.ways import WaySolver
from ._odds import BUDGET_PER_WAY, SAMPLES, check_samples
from ._proofs.pruner import Pruner
from ._search.search import Stop
from ._solve import Verdict, check_budget
from ._survey import Tally

#: The real cards are one way only, so the deal and the game get this many times the budget.
_DEAL_BUDGET, _REAL_BUDGET = 20, 5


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
    }
)
_SENTENCES = MappingProxyType(
    {
        Judgement.FINE: Phrase("That was fine."),
        Judgement.UNLUCKY: Phrase(
            "That was bad luck: it lost the game, but no move was clearly better."
        ),
        Judgement.MISTAKE: Phrase("That was a mistake."),
        Judgement.UNKNOWN: Phrase("The search could not tell how good that was."),
    }
)
_BETTER_ODDS = Phrase(
    "It left a win in {played} of {ways} ways that the hidden cards could lie."
    " Better, with {better} of {ways}: {move}."
)
_SURE_WIN = Phrase("It gave up a sure win. Better: {move}.")
_HOPELESS = Phrase("This deal could not be won, however it was played.")
_COST_NOTHING = Phrase("It did not cost you the game, since this deal could not be won.")


@attrs.frozen
class Remark(Value):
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

    def describe(self, language: AnyLanguage = "en") -> str:
        """The move and its judgement, in sentences. A mistake names the better move and both odds.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).describe("nb")
        'Spar 5 til kolonne 7. Det var greit.'
        """
        played = name_past_move(self.played, self.view, language)
        sentences = [f"{played}.", _SENTENCES[self.judgement].say(language)]
        if self.better and self.played_odds and self.better_odds:
            ways = self.played_odds.deals
            comparison = (_BETTER_ODDS if ways > 1 else _SURE_WIN).say(
                language,
                move=name_past_move(self.better, self.view, language, start=False),
                played=self.played_odds.winnable,
                better=self.better_odds.winnable,
                ways=ways,
            )
            sentences += (
                [comparison, _COST_NOTHING.say(language)] if self.hopeless else [comparison]
            )
        return " ".join(sentences)

    def describe_deal(self, language: AnyLanguage = "en") -> str | None:
        """If the deal was `hopeless`, the sentence that says so. Show it once for a review.

        >>> next(review(Game.new(SCORPION, 1).play("5S>7"))).describe_deal()
        'This deal could not be won, however it was played.'
        """
        return _HOPELESS.say(language) if self.hopeless else None

    def to_dict(self, language: AnyLanguage = "en") -> dict[str, Any]:
        """The remark as JSON-ready data, with its sentences.

        >>> Remark(0, Move.parse("5S>7"), Judgement.FINE).to_dict()["label"]
        'Fine'
        """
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
        }

    def __str__(self) -> str:
        return self.describe()

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """Open an earlier release's pickle, which lacks the newer fields."""
        Remark.__init__(self, **fields)


def review(
    game: Game,
    *,
    start: int = 0,
    samples: int = SAMPLES,
    budget: int = BUDGET_PER_WAY,
    time_limit: float | None = None,
    cancel: Callable[[], bool] | None = None,
) -> Generator[Remark, None, None]:
    """Yield a `Remark` on each move, in order, as soon as it is judged. Edits are passed over.

    A move is a mistake if another had clearly better `odds`, which take the same `samples` and
    `budget`. No move of a hint's plan ever is. Only bad luck and a hopeless deal are told from the
    hidden cards. It begins at ``game.moves[start]``. After `time_limit` seconds from this call, or
    once ``cancel()`` is true, the moves that are left are `unknown`.

    >>> text = "1: 3S 2S AS JS TS\\n2: [QS] 9S 8S 7S 6S 5S 4S\\n3: KS"
    >>> print(*review(Game(Tableau.parse(text, partial=True), ["3S>2"])))
    The 3♠ to column 2. That was a mistake. It gave up a sure win. Better: the 9♠ to column 1.
    """
    require(game, Game, "the game")
    start = whole_number(start, 0, len(game.moves), "the move to start at")
    return _remarks(
        game, start, check_samples(samples), check_budget(budget), Stop(time_limit, cancel)
    )


def _remarks(
    game: Game, start: int, samples: int, budget: int, stop: Stop
) -> Generator[Remark, None, None]:
    moves, positions = game.moves, game.positions
    edits = [index for index, move in enumerate(moves) if isinstance(move, Edit)]
    # An edit may change the rules, or win back a lost game, so all starts afresh after one.
    for edit, end in pairwise([-1, *edits, len(moves)]):
        if max(start, edit + 1) >= end:
            continue
        engine = engine_of(positions[end].variant)
        pruner, tables = Pruner(engine), [state_of(p) for p in positions[edit + 1 : end + 1]]
        line = [legal_move_of(positions[i], cast(Action, moves[i])) for i in range(edit + 1, end)]
        real, solver = Course(tables), WaySolver(pruner, _DEAL_BUDGET * budget, stop)
        real.won_until = len(line) if engine.is_won(tables[-1]) else -1
        hopeless = real.verdict_at(0, solver) is Verdict.UNWINNABLE
        solver.budget = _REAL_BUDGET * budget
        hidden = [(table.down, table.reserve) for table in tables]
        for _, group in groupby(range(len(line)), hidden.__getitem__):
            turns = list(group)
            if edit + 1 + turns[-1] < start:
                continue
            view, played = conceal(engine, tables[turns[0]]), [line[turn] for turn in turns]
            stretch = Stretch(WaySolver(pruner, budget, stop), view, played, samples)
            for turn in turns[max(0, start - edit - 1 - turns[0]) :]:
                found, index = stretch.judge(turn - turns[0]), edit + 1 + turn
                luck = _LUCK[real.threw_away(turn, solver) if found is True else None]
                judged: tuple[Any, ...] = (Judgement.UNKNOWN if stop() else luck,)
                if isinstance(found, Mistake) and not stop.stopped:
                    judged = Judgement.MISTAKE, engine.actions[found.better], *found[1:]
                remark = Remark(index, engine.actions[line[turn]], *judged)
                yield attrs.evolve(remark, hopeless=hopeless, view=positions[index].view())
