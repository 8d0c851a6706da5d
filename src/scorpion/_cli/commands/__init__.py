"""A module for each command, with ``run(options, terminal)``. It is imported only when it runs."""
