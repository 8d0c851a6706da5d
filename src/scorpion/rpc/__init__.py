"""The game for front ends in any programming language, as JSON-RPC 2.0.

The client holds the game, so any process can answer any call. ``scorpion serve`` answers over
standard input and output.
"""

from ._messages import handle
from ._serving import serve_streams as serve_streams  # for the command line

__all__ = ["handle"]
