"""A script as the text of a file."""

from narrator.episodes.script import Script
from narrator.publishing.pages import page

FORMATS = {".md": "md", ".markdown": "md", ".fountain": "fountain", ".html": "html", ".htm": "html"}


def written(script: Script, suffix: str) -> str:
    return page(f"script/script.{FORMATS[suffix]}", script=script, title=script.title) + "\n"
