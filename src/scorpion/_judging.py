"""Turn what a player asked for into an engine move, or into a refusal."""

from itertools import product

from ._cards import Card
from ._engine import DEAL, NO_CARD, STRIDE, Engine, RefusalReason, State
from ._errors import ScorpionError, quote
from ._language import OR, series
from ._moves import Action, DealReserve, Move, copy_named, spell_move
from ._refusal import Refusal
from ._spelling import Spelled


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
            return Refusal(RefusalReason.TARGET_NOT_ON_TOP, cards[0], onto=targets[0])
    readings = [Move(card, to) for card, to in product(cards, columns)]
    if len(readings) == 1:
        return readings[0]
    legal = [move for move in readings if not isinstance(judge(engine, state, move), Refusal)]
    # "5S>7" is also the exact text of the first deck's move, so it must keep meaning that.
    if len(legal) > 1 and not (isinstance(typed.target, int) and legal[0].card.deck == 1):
        choices = series([str(move) for move in legal[:4]], OR, "en")
        raise ScorpionError(f"{quote(text)} is ambiguous: it could be {choices}")
    return (legal or readings)[0]


def _copies(engine: Engine, state: State, spelled: Spelled) -> list[Card]:
    """The face-up cards that a name could mean, or else the card as it is named."""
    named = copy_named(spelled)
    if spelled.deck is not None:
        return [named]
    face_up = b"".join(state[0]) + (state[2] if engine.open_reserve else b"")
    cards = engine.decode(face_up)
    return sorted(c for c in cards if c.rank is named.rank and c.suit is named.suit) or [named]
