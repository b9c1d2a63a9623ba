"""Finding the theme that a user asks for, or having a model write a pack for it."""
