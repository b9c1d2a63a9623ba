"""Making the sound of an episode. This needs the `audio` extra."""
