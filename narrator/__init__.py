"""A narrator for the Infinity Dungeon tabletop games. docs/api.md describes these names."""

TYPE_CHECKING = False  # not from typing, whose import would delay the Ctrl-C handler

if TYPE_CHECKING:
    from narrator.api import Game
    from narrator.content.rules import load_rules
    from narrator.content.trouble import Trouble
    from narrator.content.user_packs import load_packs
    from narrator.llm.model import Model
    from narrator.llm.requests import ModelSettings
    from narrator.narration.voices import Style, voice
    from narrator.prep.describe import Description, describe_room
    from narrator.session.reply import Reply
    from narrator.session.seating import Player, Seating

__all__ = [
    "Description", "Game", "Model", "ModelSettings", "Player", "Reply", "Seating", "Style",
    "Trouble", "describe_room", "load_packs", "load_rules", "voice",
]  # fmt: skip

_HOMES = {
    "content.user_packs": ("load_packs",),
    "content.rules": ("load_rules",),
    "content.trouble": ("Trouble",),
    "session.seating": ("Player", "Seating"),
    "llm.requests": ("ModelSettings",),
    "llm.model": ("Model",),
    "narration.voices": ("Style", "voice"),
    "prep.describe": ("Description", "describe_room"),
    "api": ("Game",),
    "session.reply": ("Reply",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is imported when first used, so that --help need not wait for the engine."""
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"narrator.{home}"), name)
        raise AttributeError(f"module 'narrator' has no attribute {name!r}")
