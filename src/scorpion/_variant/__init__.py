"""Rule sets: the `Variant` class, its checks and data, and the built-in ones."""

# Pickles of 0.1.0 look for these here.
from .._engine.terms import CompletedRuns as CompletedRuns
from .._engine.terms import ReserveRule as ReserveRule
from .variant import Variant as Variant
