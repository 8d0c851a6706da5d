"""Limits on input. Each is stated in docs/formats.md."""

MAX_CARDS = 247  # 19 full runs: a card is one byte inside, and a few values are kept as markers
MAX_DECKS = 19  # a one-suit pack takes a deck number for each run
MIN_RANKS = 3
MAX_RUNS = MAX_CARDS // MIN_RANKS
MAX_COLUMNS = 32
MAX_CELLS = 32
MAX_COLUMN_NUMBER = 999  # in a move, which may name a column that the table lacks
MAX_NAME_LENGTH = 60
MAX_DEAL_NUMBER = 10**20 - 1
MAX_MOVE_TEXT = 200
MAX_POSITION_TEXT = 100_000
MAX_MOVES = 1_000_000
MAX_EDITS = 4_000  # each takes two of a save's brackets
MAX_LABEL_LENGTH = 200
MAX_SAVE_TEXT = 32_000_000
MAX_SAVE_VALUES = 1_200_000
MAX_SAVE_BRACKETS = 10_000
MAX_SAVE_DEPTH = 20
