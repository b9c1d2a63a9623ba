"""Turns a typed line into commands."""
