"""The rules of play, on a compact form of the table."""

from .terms import RefusalReason as RefusalReason  # where pickles of 0.1.0 look for it
