"""The public words that the engine is set with, and answers in."""

from types import MappingProxyType

from .._base.errors import member
from .._base.language import AnyLanguage, Phrase
from .._base.pickles import Word


class ReserveRule(Word):
    """When the reserve may be dealt.

    >>> SCORPION.replace(reserve_rule=ReserveRule.ANY_TIME).deal(1).is_legal("reserve")
    True
    """

    WHEN_STUCK = "when-stuck"
    ANY_TIME = "any-time"
    NO_EMPTY_COLUMN = "no-empty-column"


class CompletedRuns(Word):
    """Whether a finished run stays in its column or leaves the table.

    >>> SCORPION.completed_runs
    <CompletedRuns.STAY: 'stay'>
    """

    STAY = "stay"
    REMOVE = "remove"


class Status(Word):
    """How a game stands. `lost` means that no progress is possible, as a player can see.

    >>> SCORPION.deal(1).status
    <Status.PLAYING: 'playing'>
    """

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    def describe(self, language: AnyLanguage = "en") -> str:
        """The status as a sentence."""
        return _STATUSES[self].say(language)


_STATUSES = MappingProxyType(
    {
        Status.PLAYING: Phrase("The game goes on"),
        Status.WON: Phrase("The game is won"),
        Status.LOST: Phrase("The game is lost: no move leads anywhere"),
    }
)


class RefusalReason(Word):
    """Why a move is refused. Later releases may add to this list.

    >>> SCORPION.deal(1).refusal("reserve").reason
    <RefusalReason.NOT_STUCK: 'not-stuck'>
    """

    GAME_WON = "game-won"
    NOT_FACE_UP = "not-face-up"
    NO_SUCH_COLUMN = "no-such-column"
    SAME_COLUMN = "same-column"
    DOES_NOT_BUILD = "does-not-build"
    DOES_NOT_FILL = "does-not-fill"
    TARGET_NOT_ON_TOP = "target-not-on-top"
    NO_RESERVE = "no-reserve"
    RESERVE_IS_OPEN = "reserve-is-open"
    NOT_STUCK = "not-stuck"
    DOES_NOT_CARRY = "does-not-carry"
    NO_EMPTY_CELL = "no-empty-cell"
    NOT_ON_TOP = "not-on-top"
    EMPTY_COLUMN = "empty-column"
    NO_FOUNDATIONS = "no-foundations"
    NOT_NEXT = "not-next"
    NOT_UNCOVERED = "not-uncovered"
    ON_FOUNDATION = "on-foundation"
    CANNOT_LIFT = "cannot-lift"
    CANNOT_DROP = "cannot-drop"


def as_reserve_rule(rule: ReserveRule | str) -> ReserveRule:
    return member(ReserveRule, rule, "the reserve rule")


def as_completed_runs(rule: CompletedRuns | str) -> CompletedRuns:
    return member(CompletedRuns, rule, "the rule for completed runs")
