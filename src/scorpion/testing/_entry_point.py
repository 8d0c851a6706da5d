"""What Hypothesis runs when it is imported. It is installed as ``_scorpion_hypothesis``.

That is outside the package, so that a program which does not use scorpion never loads it.
"""

import sys

if "scorpion._game" in sys.modules:  # if scorpion comes second, it loads the kit itself
    import scorpion.testing  # noqa: F401
