"""Parameters for a test of every built-in rule set. Those with changed options are heavy."""

import pytest
from support import EVERY_RULE_SET, rule_set_id

from scorpion import VARIANTS

_CHANGED = [rules for rules in EVERY_RULE_SET if rules not in VARIANTS.values()]
each_rule_set = pytest.mark.parametrize(
    "variant",
    [*VARIANTS.values(), *(pytest.param(rules, marks=pytest.mark.heavy) for rules in _CHANGED)],
    ids=rule_set_id,
)
