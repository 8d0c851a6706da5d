"""Turn what a player asked for into an engine move, or into a refusal."""

from contextlib import suppress
from itertools import product

from .._base.errors import ScorpionError, quote
from .._base.language import OR, AnyLanguage, Phrase, language_code, series
from .._cards.card import Card, as_card, card_key
from .._cards.spelling import Spelled, spell_card, tidy
from .._engine.engine import Engine
from .._engine.state import (
    DEAL,
    NO_CARD,
    STRIDE,
    TO_CELL,
    TO_FOUNDATION,
    State,
    card_of,
    column_of,
    move_of,
)
from .._engine.terms import RefusalReason
from .._moves import (
    Action,
    DealReserve,
    Move,
    SpelledMove,
    ToCell,
    ToFoundation,
    copy_named,
    spell_move,
)
from .._text.localised_moves import in_english, lone_rank, notation, written_forms
from .refusal import Refusal

_AMBIGUOUS = Phrase("{text} is ambiguous: it could be {moves}")
_NOT_A_MOVE = Phrase("{text} is not a move; write one like {move}")
_WHICH_SUIT = Phrase("{text} does not say which suit the card has")
#: What a forced move may break.
_WAIVED = (
    RefusalReason.DOES_NOT_BUILD,
    RefusalReason.DOES_NOT_FILL,
    RefusalReason.DOES_NOT_CARRY,
    RefusalReason.CANNOT_LIFT,
    RefusalReason.CANNOT_DROP,
)


def judge(engine: Engine, state: State, move: Action | str, forced: bool = False) -> int | Refusal:
    action = resolve(engine, state, move, forced) if isinstance(move, str) else move
    if isinstance(action, Move):
        card = engine.ids.get(card_key(action.card), NO_CARD)
        fault = engine.card_fault(state, card, engine.source(state, card), action.to)
        if fault is None or (forced and fault in _WAIVED):
            return card * STRIDE + action.to
        return _refuse_card(engine, state, action.card, action.to, fault)
    if isinstance(action, ToCell | ToFoundation):
        card, to_cell = engine.ids.get(card_key(action.card), NO_CARD), isinstance(action, ToCell)
        find_fault = engine.cell_fault if to_cell else engine.foundation_fault
        if fault := find_fault(state, card, engine.source(state, card)):
            return _refuse_card(engine, state, action.card, None, fault)
        return move_of(card, TO_CELL if to_cell else TO_FOUNDATION)
    if isinstance(action, DealReserve):
        fault = engine.deal_fault(state)
        return _refuse_deal(engine, state, fault) if fault else DEAL
    if isinstance(move, str):
        return action
    kinds = "ToFoundation, ToCell, Move, DealReserve or str"
    raise TypeError(f"a move must be {kinds}, not {type(move).__name__}")


def _refuse_card(
    engine: Engine, state: State, card: Card, to: int | None, reason: RefusalReason
) -> Refusal:
    index = engine.ids.get(card_key(card), NO_CARD)
    if reason is RefusalReason.DOES_NOT_BUILD and to is not None:
        return Refusal(
            reason,
            card,
            to,
            onto=engine.cards[state.up[to][-1]],
            allowed=engine.decode(engine.parents[index]),
            may_fill=any(index in taken for taken in engine.column_fillers),
            may_use_cell=bool(engine.cells) and any(index in pile[-1:] for pile in state.up),
            may_use_foundation=move_of(index, TO_FOUNDATION) in engine.foundation_moves(state),
        )
    if reason is RefusalReason.NOT_NEXT:
        return Refusal(reason, card, allowed=engine.decode(bytes(engine.awaited(state, index))))
    if reason is RefusalReason.NOT_FACE_UP and index in b"".join(state.foundations):
        return Refusal(RefusalReason.ON_FOUNDATION, card, to)
    if reason is RefusalReason.DOES_NOT_CARRY:
        (pile,) = (pile for pile in state.up if index in pile)
        return Refusal(reason, card, to, onto=engine.cards[engine.liftable(pile)[0]])
    if reason is RefusalReason.DOES_NOT_FILL and to is not None:
        allowed, differ = (
            engine.decode(engine.column_fillers[to]),
            len({*engine.fills_before_drop_rule}) > 1,
        )
        return Refusal(reason, card, to, allowed=allowed, columns_differ=differ)
    if reason is RefusalReason.CANNOT_LIFT:
        return Refusal(reason, card, engine.source(state, index))
    if reason is RefusalReason.CANNOT_DROP and to is not None:
        taken = [each for n, each in enumerate(engine.cards) if not engine.is_barred(n, to)]
        return Refusal(reason, card, to, allowed=taken)
    if reason is RefusalReason.NOT_FACE_UP:
        return Refusal(reason, card, to, allowed=_face_up_like(engine, state, card))
    if reason is RefusalReason.NO_EMPTY_CELL:
        return Refusal(reason, card, has_cells=bool(engine.cells))
    return Refusal(reason, card, to, covered=_is_covered(engine, state, card))


def _is_covered(engine: Engine, state: State, card: Card) -> bool:
    return any(card in engine.decode(pile[:-1]) for pile in state.up)


def _refuse_deal(engine: Engine, state: State, reason: RefusalReason) -> Refusal:
    if reason is RefusalReason.EMPTY_COLUMN:
        return Refusal(reason, column=state.up.index(b""))
    if reason is not RefusalReason.NOT_STUCK:
        return Refusal(reason)
    progress = (move for move in engine.card_moves(state) if not engine.is_idle(state, move))
    move = min(progress, key=lambda move: column_of(move) == TO_CELL)
    card, to = engine.cards[card_of(move)], column_of(move)
    column = to if to < len(state.up) else None
    return Refusal(reason, card, column, may_use_foundation=to == TO_FOUNDATION)


def resolve(
    engine: Engine, state: State, text: str, forced: bool = False, language: AnyLanguage = "en"
) -> Action | Refusal:
    """The action that a text means here. A move onto a card that is no top gives a refusal."""
    found = readings(engine, state, text, language)
    if len(found) == 1:
        return found[0]
    actions = [move for move in found if not isinstance(move, Refusal)]
    legal = [move for move in actions if isinstance(judge(engine, state, move, forced), int)]
    # What we write for the first deck's move has no deck number, so it must keep meaning that.
    if len(legal) > 1 and text.strip() not in written_forms(legal[0], language):
        choices = series([notation(move, language) for move in legal[:4]], OR, language)
        raise ScorpionError(_AMBIGUOUS.say(language, text=quote(text), moves=choices))
    return (legal or actions)[0]


def readings(
    engine: Engine, state: State, text: str, language: AnyLanguage = "en"
) -> list[Action | Refusal]:
    """All that a text could mean, with each face-up copy of the cards that it names."""
    typed = _spelled(text, language)
    if typed is None:
        return [DealReserve()]
    cards = _copies(engine, state, typed.card)
    if isinstance(typed.target, type):
        return [typed.target(card) for card in cards]
    if isinstance(typed.target, int):
        return [Move(card, typed.target) for card in cards]
    targets = _copies(engine, state, typed.target)
    tops = {engine.cards[pile[-1]]: index for index, pile in enumerate(state.up) if pile}
    if not tops.keys().isdisjoint(targets):
        return [Move(card, tops[top]) for card, top in product(cards, targets) if top in tops]
    others = [card for card in _face_up_like(engine, state, targets[0]) if card in tops]
    reason, covered = RefusalReason.TARGET_NOT_ON_TOP, _is_covered(engine, state, targets[0])
    return [Refusal(reason, cards[0], None, targets[0], others, covered=covered)]


def _spelled(text: str, language: AnyLanguage) -> SpelledMove | None:
    if language_code(language) == "en":
        return spell_move(text)
    if lone_rank(text, language):
        raise ScorpionError(_WHICH_SUIT.say(language, text=quote(text)))
    with suppress(ScorpionError):
        return spell_move(text)
    try:
        return spell_move(in_english(text, language))
    except ScorpionError:
        example = notation(Move.parse("QS>3"), language)
        raise ScorpionError(_NOT_A_MOVE.say(language, text=quote(text), move=example)) from None


def _copies(engine: Engine, state: State, spelled: Spelled) -> list[Card]:
    """The face-up cards that a name could mean, or else the card as it is named."""
    named = copy_named(spelled)
    return (spelled.deck is None and _face_up_like(engine, state, named)) or [named]


def _face_up_like(engine: Engine, state: State, card: Card) -> list[Card]:
    return [
        other
        for index, other in enumerate(engine.cards)
        if other.rank is card.rank and other.suit is card.suit
        if engine.source(state, index) is not None
    ]


def resolve_card(engine: Engine, state: State, card: Card | str) -> Card:
    """A bare "5S" means the first face-up copy that can move, or else the first face-up one."""
    named = as_card(card)
    if isinstance(card, Card) or spell_card(tidy(card).lower()) != (named.rank, named.suit, None):
        return named
    movable = {engine.cards[card_of(move)] for move in engine.card_moves(state)}
    return max(_face_up_like(engine, state, named), key=movable.__contains__, default=named)
