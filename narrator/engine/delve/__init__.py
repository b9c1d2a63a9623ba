"""The rules of the delve."""
