"""Hypothesis runs this. It is installed outside the package, so that it need not load scorpion."""

import sys

if "scorpion._game" in sys.modules:  # if scorpion comes second, it loads the kit itself
    import scorpion.testing  # noqa: F401
