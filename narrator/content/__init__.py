"""Content packs, rule presets, users' files and templates."""
