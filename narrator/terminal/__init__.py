"""The rich, plain and JSON screens."""
