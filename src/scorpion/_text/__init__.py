"""A table as text: to read back, to look at in a terminal, and to hear."""
