"""Scripts and retellings of a saved game."""
