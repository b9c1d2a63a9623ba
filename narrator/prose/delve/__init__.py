"""What there is to tell in a delve."""
