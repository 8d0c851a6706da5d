"""The inner parts of hints, odds, reviews and puzzles."""
