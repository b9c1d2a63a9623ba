"""`script`, `retell` and `replay`."""

import re
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from narrator.cli import options as o

Scenes = Annotated[
    str | None,
    Option(metavar="3-7", help="Only these scenes. A scene is a room: 3, 3-7, 3- or -7."),
]
Dice = Annotated[bool, Option("--dice/--no-dice", help="Show the rolls and rulings.")]


def script(
    save: o.Save,
    out: Annotated[
        Path | None,
        Option(
            "--out",
            "-o",
            metavar="FILE",
            help="A .md, .fountain or .html file. By default, Markdown is printed.",
        ),
    ] = None,
    scenes: Scenes = None,
    dice: Dice = True,
    secrets: Annotated[
        bool, Option("--secrets", "--gm-cut", help="Show what each room hid.")
    ] = False,
    previously: Annotated[
        bool, Option("--previously", help="Begin by recalling the scenes before these.")
    ] = False,
    title: Annotated[str | None, Option(metavar="TEXT", help="The episode's title.")] = None,
    force: o.Force = False,
) -> None:
    """Write a saved game as an actual-play script."""
    from narrator.cli.handlers import script as handler
    from narrator.episodes.script import Cut

    first, last = _range(scenes)
    if previously and first == 1:
        raise BadParameter("--previously is for a later episode, as with --scenes 5-.")
    handler.script(save, out, Cut(first, last, dice, secrets, previously, title), force)


def retell(
    save: o.Save,
    out: Annotated[Path, Option("--out", "-o", metavar="NEW_SAVE", help="The new save.")],
    force: o.Force = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
    voice: o.Voice = None,
) -> None:
    """Write a new save with the same events in new prose."""
    from narrator.cli.handlers import script as handler

    handler.retell(save, out, force, model=model, base_url=base_url, voice=voice)


def replay(
    save: o.Save,
    step: Annotated[bool, Option("--step", help="Wait for a key before each step.")] = False,
    speed: Annotated[float, Option(min=0.1, max=1000, metavar="X", help="Times reading pace.")] = 1,
    scenes: Scenes = None,
    dice: Dice = True,
    plain: o.Plain = False,
) -> None:
    """Play a saved game back on screen."""
    from narrator.cli.handlers import script as handler
    from narrator.episodes.script import Cut

    handler.replay(save, Cut(*_range(scenes), dice), None if step else speed, plain)


def _range(text: str | None) -> tuple[int, int | None]:
    found = re.fullmatch(
        r"([0-9]{0,9}) *(?:([-\u2013:]|\.\.) *([0-9]{0,9}))?", (text or "").strip()
    )
    if found:
        first, last = found[1], found[3] if found[2] else found[1]
        if 1 <= int(first or 1) <= int(last or 10**9):
            return int(first or 1), int(last) if last else None
    raise BadParameter("give a scene or a range, as in 3, 3-7 or 3-.", param_hint="--scenes")
