"""The game loop, seats and replies, for any game."""
