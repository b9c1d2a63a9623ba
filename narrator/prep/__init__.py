"""A GM's notes, dungeon files and documents."""
