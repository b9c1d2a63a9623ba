"""The card game on paper."""
