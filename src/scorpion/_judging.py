"""Turn what a player asked for into an engine move, or into a refusal."""

from itertools import product

from ._cards import Card, as_card
from ._engine import DEAL, NO_CARD, STRIDE, Engine, RefusalReason, State
from ._errors import ScorpionError, quote
from ._language import OR, series
from ._moves import Action, DealReserve, Move, copy_named, spell_move
from ._refusal import Refusal
from ._spelling import Spelled, spell_card, tidy


def judge(engine: Engine, state: State, move: Action | str) -> int | Refusal:
    action = resolve(engine, state, move) if isinstance(move, str) else move
    if isinstance(action, Move):
        card = engine.ids.get(action.card._key, NO_CARD)
        fault = engine.card_fault(state, card, engine.source(state, card), action.to)
        return _refuse_card(engine, state, action, fault) if fault else card * STRIDE + action.to
    if isinstance(action, DealReserve):
        fault = engine.deal_fault(state)
        return _refuse_deal(engine, state, fault) if fault else DEAL
    if isinstance(move, str):
        return action
    raise TypeError(f"a move must be Move, DealReserve or str, not {type(move).__name__}")


def _refuse_card(engine: Engine, state: State, move: Move, reason: RefusalReason) -> Refusal:
    if reason is RefusalReason.DOES_NOT_BUILD:
        card = engine.ids[move.card._key]
        onto = engine.cards[state[0][move.to][-1]]
        allowed = engine.decode(engine.parents[card])
        return Refusal(reason, move.card, move.to, onto, allowed, card in engine.fillers)
    if reason is RefusalReason.DOES_NOT_FILL:
        return Refusal(reason, move.card, move.to, allowed=engine.decode(engine.fillers))
    if reason is RefusalReason.NOT_FACE_UP:
        return Refusal(reason, move.card, move.to, allowed=_face_up_like(engine, state, move.card))
    return Refusal(reason, move.card, move.to)


def _refuse_deal(engine: Engine, state: State, reason: RefusalReason) -> Refusal:
    if reason is not RefusalReason.NOT_STUCK:
        return Refusal(reason)
    progress = next(move for move in engine.card_moves(state) if not engine.is_idle(state, move))
    return Refusal(reason, engine.cards[progress // STRIDE], progress % STRIDE)


def resolve(engine: Engine, state: State, text: str) -> Action | Refusal:
    """The action that a text means here. A move onto a card that is no top gives a refusal."""
    typed = spell_move(text)
    if typed is None:
        return DealReserve()
    cards = _copies(engine, state, typed.card)
    if isinstance(typed.target, int):
        columns = [typed.target]
    else:
        targets = _copies(engine, state, typed.target)
        tops = {engine.cards[pile[-1]]: index for index, pile in enumerate(state[0]) if pile}
        columns = [tops[target] for target in targets if target in tops]
        if not columns:
            others = [card for card in _face_up_like(engine, state, targets[0]) if card in tops]
            return Refusal(RefusalReason.TARGET_NOT_ON_TOP, cards[0], None, targets[0], others)
    readings = [Move(card, to) for card, to in product(cards, columns)]
    if len(readings) == 1:
        return readings[0]
    legal = [move for move in readings if not isinstance(judge(engine, state, move), Refusal)]
    # "5S>7" is also the exact text of the first deck's move, so it must keep meaning that.
    if len(legal) > 1 and text.strip() != str(legal[0]):
        choices = series([str(move) for move in legal[:4]], OR, "en")
        raise ScorpionError(f"{quote(text)} is ambiguous: it could be {choices}")
    return (legal or readings)[0]


def _copies(engine: Engine, state: State, spelled: Spelled) -> list[Card]:
    """The face-up cards that a name could mean, or else the card as it is named."""
    named = copy_named(spelled)
    return (spelled.deck is None and _face_up_like(engine, state, named)) or [named]


def _face_up_like(engine: Engine, state: State, card: Card) -> list[Card]:
    cards = engine.decode(b"".join(state[0]) + (state[2] if engine.open_reserve else b""))
    return sorted(other for other in cards if (other.rank, other.suit) == (card.rank, card.suit))


def resolve_card(engine: Engine, state: State, card: Card | str) -> Card:
    """A bare "5S" means the first face-up copy that can move, or else the first face-up one."""
    named = as_card(card)
    if isinstance(card, Card) or spell_card(tidy(card).lower()) != (named.rank, named.suit, None):
        return named
    movable = {engine.cards[move // STRIDE] for move in engine.card_moves(state)}
    return max(_face_up_like(engine, state, named), key=movable.__contains__, default=named)
