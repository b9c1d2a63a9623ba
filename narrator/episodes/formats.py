"""From a save to a script, and from a script to a file's text."""

from narrator.episodes.script import Cut, Script, ScriptAdapter, build
from narrator.games.cards.script import CardsDramatist
from narrator.games.delve.script import DelveDramatist
from narrator.publishing.pages import page
from narrator.session.timeline import Timeline

FORMATS = {".md": "md", ".markdown": "md", ".fountain": "fountain", ".html": "html", ".htm": "html"}

_DRAMATISTS: dict[str, ScriptAdapter] = {"delve": DelveDramatist(), "cards": CardsDramatist()}


def script_of(timeline: Timeline, cut: Cut) -> Script:
    return build(timeline, _DRAMATISTS[timeline.header.game], cut)


def written(script: Script, suffix: str) -> str:
    return page(f"script/script.{FORMATS[suffix]}", script=script, title=script.title) + "\n"
