"""Cards, their ranks and suits, and how they are typed and spoken of."""

from .card import Card as Card  # where pickles of 0.1.0 look for it
