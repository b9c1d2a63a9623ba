"""Proposals for the GM, and the stand-ins' moves."""
