"""Everything that a verdict of `unwinnable` rests on. Nothing here ranks a move or counts a budget.

A *parent* of a card is a card that it builds on, and its *followers* are the cards that could lie
on it in a run. In a short pack, read "King" as the highest rank and "Ace" as the lowest.

Each proof comes with its argument, and `traits.SOUND_FOR` names the rule fields that it was argued
for. A proof that leaves moves out always keeps the first move of some shortest win. So the proofs
can be used together, in any order, and any of them can be skipped in any position.
"""
