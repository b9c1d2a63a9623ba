"""Stand-ins and advice for the card game."""
