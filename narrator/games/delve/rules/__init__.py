"""The rules of the delve. No I/O, no clock, no narration."""
