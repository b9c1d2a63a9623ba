"""The shared table: one game, served to several people's browsers."""
