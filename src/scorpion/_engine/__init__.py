"""The rules of play, on a compact form of the table."""

from .engine import Engine
from .hidden import conceal, hidden_pools, sample, with_hidden
from .rule_tables import BuildRule, FillRule, FillTable, PairTable, fill_table, pair_table
from .shuffle import check_deal_number, random_deal_number, shuffled
from .stalemate import is_lost
from .state import (
    DEAL,
    HIDDEN,
    IN_CELL,
    IN_RESERVE,
    NO_CARD,
    STRIDE,
    TO_CELL,
    State,
    card_of,
    column_of,
    move_of,
)
from .terms import CompletedRuns, RefusalReason, ReserveRule, as_completed_runs, as_reserve_rule

__all__ = [
    "DEAL",
    "HIDDEN",
    "IN_CELL",
    "IN_RESERVE",
    "NO_CARD",
    "STRIDE",
    "TO_CELL",
    "BuildRule",
    "CompletedRuns",
    "Engine",
    "FillRule",
    "FillTable",
    "PairTable",
    "RefusalReason",
    "ReserveRule",
    "State",
    "as_completed_runs",
    "as_reserve_rule",
    "card_of",
    "check_deal_number",
    "column_of",
    "conceal",
    "fill_table",
    "hidden_pools",
    "is_lost",
    "move_of",
    "pair_table",
    "random_deal_number",
    "sample",
    "shuffled",
    "with_hidden",
]
