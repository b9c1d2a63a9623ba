"""Turns public events into beats."""
