"""What every layer needs, and nothing about the game: errors, limits, languages and JSON."""

from .errors import ScorpionError, at_most, member, quote, reading, require, whole_number
from .json_data import JsonFormat, check_size, load_json
from .language import AND, OR, Language, Phrase, as_language, series
from .property_fields import property_fields, rebuild_from_fields
from .public import publish

__all__ = [
    "AND",
    "OR",
    "JsonFormat",
    "Language",
    "Phrase",
    "ScorpionError",
    "as_language",
    "at_most",
    "check_size",
    "load_json",
    "member",
    "property_fields",
    "publish",
    "quote",
    "reading",
    "rebuild_from_fields",
    "require",
    "series",
    "whole_number",
]
