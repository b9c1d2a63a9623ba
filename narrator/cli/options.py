"""The flags that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class GameName(StrEnum):
    DELVE = "delve"
    CARDS = "cards"


class Dice(StrEnum):
    SEEDED = "seeded"
    REAL = "real"


WhichGame = Annotated[GameName | None, Argument(help="Which game. The delve by default.")]
Save = Annotated[str, Argument(help="A file, or a name from `narrator saves`.")]
Seed = Annotated[str | None, Option(metavar="TEXT", help="Any text. Random by default.")]
Players = Annotated[
    str | None, Option(metavar="Ann,Bo", help="Human seats, in order; 'Ann (she)' sets pronouns.")
]
StandIns = Annotated[
    int | None, Option(min=0, metavar="N", help="Computer seats, after the human ones.")
]
Rooms = Annotated[int | None, Option(metavar="N", help="Rooms in a level or a card game.")]
RulesName = Annotated[
    str | None,
    Option("--rules", metavar="NAME|FILE", help="book (the default), perilous, saga, or a file."),
]
Packs = Annotated[
    list[Path] | None, Option("--pack", metavar="DIR", help="A content pack. May be repeated.")
]
Theme = Annotated[
    str | None,
    Option(metavar="TEXT", help="A theme, by a word of its name. With a model, any premise."),
]
Plain = Annotated[
    bool, Option("--plain", help="No colour, spinner or completion. Automatic in a pipe.")
]
Force = Annotated[bool, Option("--force", help="Replace existing files without asking.")]
ModelName = Annotated[
    str | None, Option("--model", metavar="NAME", help="A language model to narrate and advise.")
]
BaseUrl = Annotated[
    str | None, Option("--base-url", metavar="URL", help="Its OpenAI-compatible server.")
]
Voice = Annotated[
    str | None,
    Option(
        "--voice",
        metavar="NAME",
        help="The model's voice: wry, grim, noir, nature, bedtime, or a file that describes one.",
    ),
]
Auto = Annotated[bool, Option("--auto", help="Stand-ins play one level or card game.")]
Dungeon = Annotated[
    Path | None, Option(metavar="FILE", help="A dungeon.yaml from `narrator prep`.")
]
FixedGm = Annotated[str | None, Option(metavar="NAME", help="Delve: a fixed GM with no hero.")]
FirstGm = Annotated[
    str | None, Option(metavar="NAME", help="Delve: who is GM first. The last player by default.")
]
WhichDice = Annotated[Dice, Option(help="Delve: 'real' asks you to type in each die.")]
AlwaysPlan = Annotated[bool, Option("--always-plan", help="Cards: playing alone, plan every room.")]
Clock = Annotated[bool, Option("--clock", help="Cards: half a minute to think about a challenge.")]
NewSave = Annotated[Path | None, Option(metavar="FILE", help="A new file for the game.")]
