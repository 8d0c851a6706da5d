"""What every layer needs, and nothing about the game: errors, limits, languages and JSON."""
