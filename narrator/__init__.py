"""A narrator for the Infinity Dungeon tabletop games."""
