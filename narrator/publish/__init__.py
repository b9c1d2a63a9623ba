"""What is made to be kept: a GM's prep, and a recorded game's script."""
