"""Words, names and veils, for the parsers and the checks alike."""
