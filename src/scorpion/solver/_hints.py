"""A fair hint, and the reason for it in a player's terms."""

import enum
from types import MappingProxyType
from typing import Any, Final

import attrs

from .._base import Phrase, whole_number
from .._cards import Card, mention
from .._engine import DEAL, HIDDEN, IN_RESERVE, RUN_LENGTH, STRIDE, State
from .._moves import Action
from .._position import View
from ._policy import Policy
from ._search import Chooser, Traits

#: About how many positions `hint` looks at.
DEFAULT_EFFORT: Final = 6000
MAX_EFFORT = 10**7


class Advice(enum.StrEnum):
    """What a hinted move is good for. Later releases may add to this list."""

    WINS = "wins"
    TURNS_CARD = "turns-card"
    COMPLETES_RUN = "completes-run"
    EMPTIES_COLUMN = "empties-column"
    EMPTIES_COLUMN_FOR = "empties-column-for"
    OPENS_PLACE = "opens-place"
    DIGS = "digs"
    BUILDS = "builds"
    USES_SPACE = "uses-space"
    PREPARES = "prepares"
    DEAL_WHEN_STUCK = "deal-when-stuck"
    DEAL_EARLY = "deal-early"


_REASONS = MappingProxyType(
    {
        Advice.WINS: Phrase("it wins the game", "det får kabalen til å gå opp"),
        Advice.TURNS_CARD: Phrase(
            "it turns up a face-down card in column {column}",
            "det snur et skjult kort i kolonne {column}",
        ),
        Advice.COMPLETES_RUN: Phrase("it completes a run", "det fullfører en sekvens"),
        Advice.EMPTIES_COLUMN: Phrase("it empties column {column}", "det tømmer kolonne {column}"),
        Advice.EMPTIES_COLUMN_FOR: Phrase(
            "it empties column {column}, and {card} is ready for it",
            "det tømmer kolonne {column}, og {card} er klar til å flyttes dit",
        ),
        Advice.OPENS_PLACE: Phrase(
            "it uncovers a place for {card}", "det åpner en plass for {card}"
        ),
        Advice.DIGS: Phrase(
            "it digs towards the face-down cards in column {column}",
            "det graver mot de skjulte kortene i kolonne {column}",
        ),
        Advice.BUILDS: Phrase("it builds on {card}", "det bygger på {card}"),
        Advice.USES_SPACE: Phrase(
            "it puts the empty column to use", "det tar den tomme kolonnen i bruk"
        ),
        Advice.PREPARES: Phrase(
            "it gains nothing by itself, but prepares a move that does",
            "det gir ingenting alene, men forbereder et trekk som gjør det",
        ),
        Advice.DEAL_WHEN_STUCK: Phrase(
            "no other move makes progress, so it is time for the reserve",
            "ingen andre trekk fører videre, så det er tid for reserven",
        ),
        Advice.DEAL_EARLY: Phrase(
            "dealing now leaves better chances than waiting",
            "å dele ut nå gir bedre sjanser enn å vente",
        ),
    }
)


@attrs.frozen
class Hint:
    """A move to play, and why. It is made from a view, so a player may see all of it."""

    move: Action
    #: The reason as a code.
    advice: Advice
    #: The card that the reason speaks of, if any.
    card: Card | None = None
    #: The index of the column that the reason speaks of, if any.
    column: int | None = None

    @property
    def reason(self) -> str:
        """The reason as an English sentence."""
        return self.describe_reason()

    def describe(self, language: str = "en") -> str:
        """The move and its reason, as two sentences."""
        return f"{self.move.describe(language)}. {self.describe_reason(language)}."

    def describe_reason(self, language: str = "en") -> str:
        """The reason alone, as a sentence."""
        return _REASONS[self.advice].sentence(
            language,
            card=self.card and mention(self.card, language),
            column=None if self.column is None else self.column + 1,
        )

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The hint as JSON-ready data, with its sentences. `column` counts from 0."""
        return {
            "version": 1,
            "move": str(self.move),
            "advice": self.advice.value,
            "card": self.card and str(self.card),
            "column": self.column,
            "reason": self.describe_reason(language),
            "message": self.describe(language),
        }

    def __str__(self) -> str:
        return self.describe()


def hint(view: View, *, effort: int = DEFAULT_EFFORT) -> Hint | None:
    """Suggest a move from what the player can see. The same view always gives the same hint.

    Following hints never goes in circles. The answer is None when the game is over, and also
    when it finds no way on but round in one. More `effort` is stronger and slower.

    >>> print(hint(View.parse("1: [?] 9C 4H\\n2: TC", partial=True)))
    Move the 9♣ to column 2. It turns up a face-down card in column 1.
    """
    if not isinstance(view, View):
        raise TypeError(f"a hint takes a View, such as tableau.view(), not {type(view).__name__}")
    traits = Traits(view.variant._engine)
    policy = Policy(Chooser(traits), whole_number(effort, 1, MAX_EFFORT, "the effort"))
    move = policy.choose(view._state)
    return None if move is None else _explain(traits, view._state, move)


def _explain(traits: Traits, view: State, move: int) -> Hint:
    engine = traits.engine
    action = engine.actions[move]
    if move == DEAL:
        stuck = all(engine.is_idle(view, other) for other in engine.card_moves(view))
        return Hint(action, Advice.DEAL_WHEN_STUCK if stuck else Advice.DEAL_EARLY)

    after = engine.play(view, move)
    if engine.is_won(after):
        return Hint(action, Advice.WINS)
    for column, pile in enumerate(after[0]):
        if HIDDEN in pile:
            return Hint(action, Advice.TURNS_CARD, column=column)
    card, to = divmod(move, STRIDE)
    if _count_runs(traits, after) > _count_runs(traits, view):
        return Hint(action, Advice.COMPLETES_RUN)
    source, idle = engine.source(view, card), engine.is_idle(view, move)
    if source is not None and source != IN_RESERVE:
        followers = [
            other // STRIDE
            for other in engine.card_moves(after)
            if other % STRIDE == source and other // STRIDE != card
            if not engine.is_idle(after, other)
        ]
        if after[0][source] and followers:
            return Hint(action, Advice.OPENS_PLACE, engine.cards[followers[0]])
        if not after[0][source] and not idle:
            if followers and followers[-1] in traits.kings:
                return Hint(action, Advice.EMPTIES_COLUMN_FOR, engine.cards[followers[-1]], source)
            return Hint(action, Advice.EMPTIES_COLUMN, column=source)
        if view[1][source] and not idle:
            return Hint(action, Advice.DIGS, column=source)
    if idle:
        return Hint(action, Advice.PREPARES)
    if view[0][to]:
        return Hint(action, Advice.BUILDS, engine.cards[view[0][to][-1]])
    return Hint(action, Advice.USES_SPACE)


def _count_runs(traits: Traits, state: State) -> int:
    piles = [pile[i : i + RUN_LENGTH] for pile in state[0] for i in range(len(pile))]
    return len(state[3]) + sum(map(traits.engine.is_run, piles))
