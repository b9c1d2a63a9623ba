"""A game's `help` pages."""

from collections.abc import Sequence

from narrator.content.wording import config_yaml
from narrator.language.matching import pick
from narrator.language.refusal import Refused
from narrator.session.reply import Block, table


def help_page(game: str, topic: str, otherwise: Sequence[Sequence[str]] = ()) -> list[Block]:
    """`otherwise` is the table for a page that lists no commands."""
    topics = config_yaml(f"messages/{game}/help")
    page = topics[pick(topic or "commands", topics, Refused("no_such_topic", topics=list(topics)))]
    return [table(page.get("commands") or otherwise), Block(kind="info", text=page["note"])]
