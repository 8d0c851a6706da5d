"""What a code by name holds in place of its rules: the start of their name, and a checksum."""

import hashlib
import json

from .._base.errors import ScorpionError, quote
from .._variant.plugins import offered_names, offered_variant
from .._variant.variant import OPTION_NAMES, VARIANTS, Variant

#: With one byte for the name's length, a label takes at most 40 characters of a code.
_NAME_BYTES, _CHECKSUM_BYTES = 21, 8


def _start_of(name: str) -> bytes:
    return name.encode()[:_NAME_BYTES]


def write_label(variant: Variant) -> bytes:
    """The checksum covers the whole name, and leaves out the options, which a code holds itself."""
    left_out = "version", *OPTION_NAMES
    rules = {key: value for key, value in variant.to_dict().items() if key not in left_out}
    checksum = hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).digest()
    name = _start_of(variant.name)
    return bytes([len(name)]) + name + checksum[:_CHECKSUM_BYTES]


def read_label(payload: bytes, given: Variant | None) -> tuple[Variant, bytes]:
    """The rules of the label with which the payload begins, and the rest of the payload."""
    name = payload[1 : 1 + int.from_bytes(payload[:1])]
    size = 1 + len(name) + _CHECKSUM_BYTES
    label, rest = payload[:size], payload[size:]
    if given is not None:
        if write_label(given) == label:
            return given, rest
        cause = f"the variant that was given, {quote(given.name)}, has other rules or another name"
        raise _not_found(name, cause)
    cause = "no installed package offers them; install theirs, or give them as variant= in code"
    # A name that a package offered may since have been built in, so both are tried.
    for variant in VARIANTS.values():
        if _start_of(variant.name) == name:
            if write_label(variant) == label:
                return variant, rest
            cause = f"the built-in variant of that name has other rules, and {cause}"
    for offered in (offered for offered in offered_names() if _start_of(offered) == name):
        try:
            if (found := offered_variant(offered)) and write_label(found) == label:
                return found, rest
            cause = "the package that offers that name has changed them"
        except ScorpionError as error:
            cause = str(error)
    raise _not_found(name, cause)


def _not_found(name: bytes, cause: str) -> ScorpionError:
    shown = quote(name.decode(errors="ignore") + "..." * (len(name) == _NAME_BYTES))
    return ScorpionError(f"the code needs the rules named {shown}, but {cause}")
