"""Dungeon files and the GM's documents."""
