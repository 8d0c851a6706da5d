"""Everything that a verdict of `unwinnable` rests on. Nothing here ranks a move or counts a budget.

A *place* of a card is a card that it builds on, and its *followers* are the cards that could lie on
it in a run. In a short pack, read "King" as the highest rank and "Ace" as the lowest.

Each rule comes with its argument, and checks that the variant allows it. A rule that leaves moves
out always keeps the first move of some shortest win. So the rules can be used together, in any
order, and any of them can be skipped in any position.
"""
