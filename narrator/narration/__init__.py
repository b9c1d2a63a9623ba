"""Turns beats into passages, with the built-in narrator or a model."""
