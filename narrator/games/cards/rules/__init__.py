"""The rules of the card game. No I/O, no clock, no narration."""
