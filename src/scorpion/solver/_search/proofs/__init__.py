"""Everything that a verdict of `unwinnable` rests on. Nothing here is tuned."""

from .forced import forced_move
from .traits import Traits
from .waiting import TABLE, Reach, lacks_space, waits_for_ever

__all__ = ["TABLE", "Reach", "Traits", "forced_move", "lacks_space", "waits_for_ever"]
