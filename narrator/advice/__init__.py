"""Proposals for the GM, and stand-in players."""
