"""Scorpion with a free cell, as a package. Once it is installed, its name works everywhere.

pip install ./examples/plugin
scorpion play --variant roomy-scorpion
"""

from scorpion import SCORPION

ROOMY_SCORPION = SCORPION.replace(name="roomy-scorpion", cells=1)
