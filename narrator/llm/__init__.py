"""Requests to a language model, each with a deadline."""
