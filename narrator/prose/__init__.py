"""Beats become passages, by the built-in narrator or by a model."""
