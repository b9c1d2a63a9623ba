"""Turns witnessed events into beats."""
