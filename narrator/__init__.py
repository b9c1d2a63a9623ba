"""A narrator for the Infinity Dungeon tabletop games. docs/api.md describes these names."""

TYPE_CHECKING = False  # importing typing would lengthen the moment in which Ctrl-C is not caught

if TYPE_CHECKING:
    from narrator.content.packs import load_packs
    from narrator.content.rules import load_rules
    from narrator.content.trouble import Trouble
    from narrator.engine.seating import Player, Seating
    from narrator.llm.asking import ModelSettings
    from narrator.llm.model import Model
    from narrator.prose.voices import Style, voice
    from narrator.publish.describe import Description, describe_room
    from narrator.table.game import Game
    from narrator.table.reply import Reply

__all__ = [
    "Description", "Game", "Model", "ModelSettings", "Player", "Reply", "Seating", "Style",
    "Trouble", "describe_room", "load_packs", "load_rules", "voice",
]  # fmt: skip

_HOMES = {
    "content.packs": ("load_packs",),
    "content.rules": ("load_rules",),
    "content.trouble": ("Trouble",),
    "engine.seating": ("Player", "Seating"),
    "llm.asking": ("ModelSettings",),
    "llm.model": ("Model",),
    "prose.voices": ("Style", "voice"),
    "publish.describe": ("Description", "describe_room"),
    "table.game": ("Game",),
    "table.reply": ("Reply",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is imported when first used, so that --help need not wait for the engine."""
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"narrator.{home}"), name)
        raise AttributeError(f"module 'narrator' has no attribute {name!r}")
