"""**Nothing in this folder may change what it answers.** Users keep seeds and grades for good.

It holds the simple player, the procedure that picks a seed's deal, and the scout on which that
rests. The rest of the solver may call this code. It calls only the rules of play, and never a
proof, a hint or a search that is tuned. docs/frozen.md writes the procedure out, and
tests/solver/test_frozen.py pins it.
"""
