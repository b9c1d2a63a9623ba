"""The beats of the card game."""
