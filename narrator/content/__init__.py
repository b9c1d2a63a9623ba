"""Content packs, rule presets and the wording kept in prompts/."""
