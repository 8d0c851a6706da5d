"""What every layer needs, and nothing about the game: errors, limits, languages and JSON."""

from .errors import ScorpionError, at_most, member, quote, reading, require, whole_number
from .json_data import JsonFormat, check_size, load_json
from .language import (
    AND,
    CASES,
    OR,
    AnyLanguage,
    Language,
    Noun,
    Phrase,
    as_language,
    language_code,
    read_language,
    series,
)
from .pickles import keep_old_modules, property_fields, rebuild_from_fields

__all__ = [
    "AND",
    "CASES",
    "OR",
    "AnyLanguage",
    "JsonFormat",
    "Language",
    "Noun",
    "Phrase",
    "ScorpionError",
    "as_language",
    "at_most",
    "check_size",
    "keep_old_modules",
    "language_code",
    "load_json",
    "member",
    "property_fields",
    "quote",
    "read_language",
    "reading",
    "rebuild_from_fields",
    "require",
    "series",
    "whole_number",
]
