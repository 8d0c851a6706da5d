"""Judge each move of a game by what the player could see: was it a mistake, or bad luck?"""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial, reduce
from itertools import accumulate, groupby, pairwise
from types import MappingProxyType
from typing import Any, cast

import attrs

from .._base.errors import require, whole_number
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Value, Word
from .._engine.hidden import conceal
from .._engine.state import State
from .._game.game import Game
from .._game.history import Edit
from .._moves import Action
from .._position.tableau_and_view import View, legal_move_of, state_of
from .._variant.variant import engine_of
from ._advice import name_move
from ._hints import DEFAULT_EFFORT, hinted_line, is_gain
from ._odds import BUDGET_PER_WAY, SAMPLES, Way, WaySolver, check_samples, tally_of, ways_of
from ._proofs.pruner import Pruner
from ._search.search import Stop
from ._solve import Verdict, check_budget
from ._survey import Tally

#: A sampled lead is clear at this many standard errors. Chance gives it less than once in 100.
_CLEAR = 2.5
#: A lead of this many is worth a closer look, with so many times the ways.
_SUSPECT, _CLOSER_LOOK = 1.4, 4
#: The first look ends once so many guesses have had a chance.
_ENOUGH_HOPEFUL = 12
#: With more gains than this to choose from, a sampled move is compared with the hint alone.
_MOST_RIVALS = 4
#: A look at one move may cost this part of the most that its odds could.
_LOOKS_PER_ODDS = 40
#: The real cards are one way only, so the deal and the game get this many times the budget.
_DEAL_BUDGET, _REAL_BUDGET = 20, 5
_WON, _LOST, _UNSETTLED = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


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
    Move the 5♠ to column 7. That was fine.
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
        'Flytt spar 5 til kolonne 7. Det var greit.'
        """
        played = name_move(self.played, self.view, language, start=True)
        sentences = [f"{played}.", _SENTENCES[self.judgement].say(language)]
        if self.better and self.played_odds and self.better_odds:
            ways = self.played_odds.deals
            comparison = (_BETTER_ODDS if ways > 1 else _SURE_WIN).say(
                language,
                move=name_move(self.better, self.view, language, start=False),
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
    `budget`. The hint's own move never is. Only bad luck and a hopeless deal are told from the
    hidden cards. It begins at ``game.moves[start]``. After `time_limit` seconds from this call, or
    once ``cancel()`` is true, the moves that are left are `unknown`.

    >>> text = "1: 3S 2S AS JS TS\\n2: [QS] 9S 8S 7S 6S 5S 4S\\n3: KS"
    >>> print(*review(Game(Tableau.parse(text, partial=True), ["3S>2"])))
    Move the 3♠ to column 2. That was a mistake. It gave up a sure win. Better: move the 9♠ to ...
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
        real, solver = _Course(tables), WaySolver(pruner, _DEAL_BUDGET * budget, stop)
        real.won_until = len(line) if engine.is_won(tables[-1]) else -1
        hopeless = real.verdict_at(0, solver) is _LOST
        solver.budget = _REAL_BUDGET * budget
        hidden = [(table.down, table.reserve) for table in tables]
        for _, group in groupby(range(len(line)), hidden.__getitem__):
            turns = list(group)
            if edit + 1 + turns[-1] < start:
                continue
            view, played = conceal(engine, tables[turns[0]]), [line[turn] for turn in turns]
            stretch = _Stretch(WaySolver(pruner, budget, stop), view, played, samples)
            for turn in turns[max(0, start - edit - 1 - turns[0]) :]:
                remark = stretch.judge(turn - turns[0])
                if remark.judgement is Judgement.FINE:
                    luck = _LUCK[real.threw_away(turn, solver)]
                    remark = Remark(turn, remark.played, luck)
                if stop():
                    remark = Remark(turn, remark.played, Judgement.UNKNOWN)
                index = edit + 1 + turn
                yield attrs.evolve(
                    remark, index=index, hopeless=hopeless, view=positions[index].view()
                )


class _Course(Way):
    """Some moves, played on one way. A win settles all tables before, and a loss all after.

    A way that is lost from the start needs no tables.
    """

    def __init__(self, tables: list[State]) -> None:
        super().__init__()
        self.tables, self.won_until, self.lost_from = tables, -1, len(tables)

    def verdict_at(self, turn: int, solver: WaySolver) -> Verdict:
        for tried in range(turn, min(turn + 2, len(self.tables))):  # the next may be easier
            if self.won_until < turn and tried < self.lost_from:
                verdict = solver.verdict(self, self.tables[tried])
                self.won_until = tried if verdict is _WON else self.won_until
                self.lost_from = tried if verdict is _LOST else self.lost_from
        return _WON if turn <= self.won_until else _LOST if turn >= self.lost_from else _UNSETTLED

    def threw_away(self, turn: int, solver: WaySolver) -> bool | None:
        """Whether this move threw a win away, or None if the search cannot tell."""
        after = self.verdict_at(turn + 1, solver)
        if after is _WON or (before := self.verdict_at(turn, solver)) is _LOST:
            return False
        return True if (before, after) == (_WON, _LOST) else None


def _leads(gains: int, losses: int, standard_errors: float) -> bool:
    """The sign test: only the ways in which one move does better than the other are evidence."""
    return gains > losses and (gains - losses) ** 2 >= standard_errors**2 * (gains + losses)


class _Stretch:
    """The moves from one hidden card to the next, which are all judged on the same ways."""

    def __init__(self, solver: WaySolver, view: State, line: list[int], samples: int) -> None:
        self.solver, self.engine, self.line = solver, solver.pruner.engine, line
        self.views = self._tables(view)
        self._source, self.exact = ways_of(self.engine, view, samples, b"odds")
        self._work_for_a_look = samples * solver.budget // _LOOKS_PER_ODDS
        solver.budget *= max(1, 10 // (self.exact or samples))  # very few ways can each have more
        self._drawn: list[_Course] = []
        #: The turns at which there was a real choice. Any other move throws nothing away.
        self.choices = [
            turn
            for turn, move in enumerate(line)
            if solver.pruner.moves(self.views[turn]) != [move]
        ]
        hopeful, count = 0, (self.exact or samples) if self.choices else 0
        for way in self._each_way(count, looks=len(self.choices)):
            if way.verdict_at(len(line), solver) is _WON or way.verdict_at(0, solver) is not _LOST:
                hopeful += 1
                for turn in self.choices:
                    way.threw_away(turn, solver)
            if hopeful == _ENOUGH_HOPEFUL and not self.exact:
                break
        self.ways = self._drawn.copy()

    def _tables(self, start: State) -> list[State]:
        return list(accumulate(self.line, self.engine.play, initial=start))

    def _each_way(self, count: int, looks: int) -> Iterator[_Course]:
        """So many ways, always the same ones. Guesses end early once the work is spent."""
        until = self.solver.work + looks * self._work_for_a_look
        for number in range(count):
            if self.solver.stop() or (self.solver.work > until and not self.exact):
                return
            if number == len(self._drawn):
                start = next(self._source)
                dead = self.solver.pruner.is_dead(start)  # most guesses are, under tight rules
                self._drawn.append(_Course([] if dead else self._tables(start)))
            yield self._drawn[number]

    def judge(self, turn: int) -> Remark:
        """The move is `fine` here if it is no mistake, whatever it did to the real game."""
        engine, solver, view = self.engine, self.solver, self.views[turn]
        fine = Remark(turn, engine.actions[self.line[turn]], Judgement.FINE)
        if turn not in self.choices:
            return fine
        suspect, clear = (0, 0) if self.exact else (_SUSPECT, _CLEAR)
        thrown = [way for way in self.ways if way.threw_away(turn, solver)]
        unsettled = [way for way in self.ways if way.threw_away(turn, solver) is None]
        doubtful = len(unsettled) > len(self.ways) / 2
        if not (doubtful or _leads(len(thrown), 0, suspect)):
            return fine
        hinted, key = (
            hinted_line(solver.pruner, view, DEFAULT_EFFORT, solver.stop),
            solver.pruner.key,
        )
        if hinted and key(engine.play(view, hinted[0])) == key(self.views[turn + 1]):
            return fine
        gains = {line: self._lead(turn, line, thrown)[0] for line in self._rivals(turn, hinted)}
        for rival in sorted(gains, key=lambda line: -gains[line])[: None if self.exact else 1]:
            if not _leads(gains[rival], 0, suspect):
                break
            won, lost, ways = self._lead(turn, rival, self.ways)
            if _leads(won, lost, suspect) and not _leads(won, lost, clear):
                closer = self._each_way(_CLOSER_LOOK * len(ways), looks=_CLOSER_LOOK)
                won, lost, ways = self._lead(turn, rival, closer)
            if _leads(won, lost, clear):
                played = tally_of([way.verdict_at(turn + 1, solver) for way in ways], len(ways))
                other = tally_of([self._after(way, turn, rival[:1]) for way in ways], len(ways))
                better = engine.actions[rival[0]]
                return Remark(turn, fine.played, Judgement.MISTAKE, better, played, other)
        return attrs.evolve(fine, judgement=Judgement.UNKNOWN) if doubtful else fine

    def _rivals(self, turn: int, hinted: tuple[int, ...]) -> list[tuple[int, ...]]:
        """The lines that may be called better: the hint's, up to its first gain, and other gains.

        So a move that only puts off a choice is judged with that choice. And since neither hints
        nor gains can go in a circle, the advice cannot.
        """
        engine, view = self.engine, self.views[turn]
        tables = accumulate(hinted, engine.play, initial=view)
        gains = list(map(partial(is_gain, engine), tables, hinted))
        others = [(move,) for move in self.solver.pruner.moves(view) if is_gain(engine, view, move)]
        lines = [hinted[: gains.index(True) + 1] if any(gains) else hinted]
        lines += others if self.exact or len(others) <= _MOST_RIVALS else []
        return [line for line in lines if line and line[0] != self.line[turn]]

    def _lead(
        self, turn: int, rival: tuple[int, ...], ways: Iterable[_Course]
    ) -> tuple[int, int, list[_Course]]:
        """In how many ways the rival does better, in how many worse, and the ways tried.

        Doubt counts for the player, except in a way that is unsettled for both moves.
        """
        gains, losses, tried = 0, 0, []
        for way in ways:
            other = self._after(way, turn, rival)
            played = way.verdict_at(turn + 1, self.solver)
            gains += played is _LOST and other is _WON
            losses += played is not _LOST and other not in (_WON, played)
            tried.append(way)
        return gains, losses, tried

    def _after(self, way: _Course, turn: int, line: tuple[int, ...]) -> Verdict:
        if way.verdict_at(turn, self.solver) is _LOST:
            return _LOST
        return self.solver.verdict(way, reduce(self.engine.play, line, way.tables[turn]))
