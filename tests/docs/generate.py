"""The docs that are made from the product. Write them again with: python -m tests.docs.generate"""

import io
import json
import re
from pathlib import Path

from rich.console import Console
from rich.text import Text
from typer.main import get_command
from typer.testing import CliRunner

from narrator import Game, Player, Reply, Seating
from narrator.cli.app import app
from narrator.games.cards.rules import catalogue as cards
from narrator.games.cards.screens.view_types import CardsView
from narrator.games.delve.rules import catalogue as delve
from narrator.games.delve.screens.view_types import DelveView
from narrator.journal.records import tagged_union
from narrator.terminal.rich import RichScreen

DOCS = Path(__file__).parents[2] / "docs"
PICTURED = "33", ("take the clogs", "mattresses: I lay them over the rakes", "y")


class ProtocolReply(Reply):
    """One line of output from `narrator play --json`. See protocol.md."""

    events: tuple[tagged_union(delve.PUBLIC_EVENTS) | tagged_union(cards.PUBLIC_EVENTS), ...]
    view: DelveView | CardsView


def run(*arguments):
    result = CliRunner().invoke(app, arguments, prog_name="narrator", terminal_width=100)
    assert result.exit_code == 0, result.output
    return result.stdout


def command_names(command, above=()):
    yield above
    for name, each in getattr(command, "commands", {}).items():
        yield from command_names(each, (*above, name))


def commands():
    text = "# Commands\n\nThis page is made from `--help` by `python -m tests.docs.generate`.\n"
    for name in command_names(get_command(app)):
        text += f"\n## {' '.join(('narrator', *name))}\n\n```text\n{run(*name, '--help')}```\n"
    return text


def schema():
    shapes = ProtocolReply.model_json_schema(mode="serialization")
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | shapes, indent=1) + "\n"


def picture():
    (seed, lines), screen = PICTURED, RichScreen()
    console = screen._console = Console(record=True, width=100, file=io.StringIO())
    game = Game.start(Seating((Player("Ann", "she"),)), seed=seed, audience=screen)
    reply = game.opening
    console.export_text()  # the picture starts at the first room, after the sheet
    for block in reply.screen[
        max(at for at, b in enumerate(reply.screen) if b.kind == "heading") :
    ]:
        screen.show(block)
    for line in lines:
        console.print(Text.assemble("\n", (reply.prompt, "bold"), line))
        screen._last_kind = ""
        reply = game.send(line)
        assert reply.error is None, reply.error
    svg = console.export_svg(title=f"narrator play --seed {seed}", unique_id="play")
    return re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # it would fetch a font


def example(game, *flags):
    return run("script", str(DOCS.parent / "fixtures" / "examples" / f"{game}.jsonl"), *flags)


PAGES = {
    "commands.md": commands,
    "protocol.schema.json": schema,
    "play.svg": picture,
    "examples/delve.md": lambda: example("delve"),
    "examples/cards.md": lambda: example("cards", "--scenes", "1"),
}

if __name__ == "__main__":
    for name, make in PAGES.items():
        (DOCS / name).write_text(make(), "utf-8")
