"""`script`, `episode`, `retell` and `replay`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import BadParameter, Option

from narrator.cli import options as o

if TYPE_CHECKING:
    from narrator.episodes.cutting import Cut

Scenes = Annotated[
    str | None,
    Option(metavar="1,3-7", help="Only these scenes. A scene is a room: 3, 3-7, 3-, -7 or a list."),
]
Chapter = Annotated[str | None, Option(metavar="NAME", help="Only this chapter.")]
Highlights = Annotated[
    float | None,
    Option(
        min=0.5, max=6000, metavar="MINUTES", help="Only the best moments, for about this long."
    ),
]
Dice = Annotated[bool, Option("--dice/--no-dice", help="Show the rolls and rulings.")]
Secrets = Annotated[bool, Option("--secrets", "--gm-cut", help="Show what each room hid.")]
Previously = Annotated[
    bool, Option("--previously", help="Begin by recalling the scenes before these.")
]
Title = Annotated[str | None, Option(metavar="TEXT", help="The episode's title.")]

_NO_END = 10**9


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
    chapter: Chapter = None,
    highlights: Highlights = None,
    dice: Dice = True,
    secrets: Secrets = False,
    previously: Previously = False,
    title: Title = None,
    force: o.Force = False,
) -> None:
    """Write a saved game as an actual-play script."""
    from narrator.cli.handlers import script as handler

    handler.script(
        save, out, _cut(scenes, chapter, highlights, dice, secrets, previously, title), force
    )


def episode(
    save: o.Save,
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="The episode's folder.")],
    scenes: Scenes = None,
    chapter: Chapter = None,
    highlights: Highlights = None,
    dice: Dice = True,
    secrets: Secrets = False,
    previously: Previously = False,
    title: Title = None,
    audio: Annotated[
        bool, Option("--audio/--no-audio", help="Without it: parts for your own actors.")
    ] = True,
    sync_at: Annotated[
        float,
        Option(
            min=0, max=10**6, metavar="SECONDS", help="Where `mark sync` falls in your recording."
        ),
    ] = 0,
    cast: Annotated[
        Path | None, Option(metavar="FILE", help="Voices and names. DIR/cast.yaml by default.")
    ] = None,
    tracks: Annotated[
        bool, Option("--tracks", help="Also a track for each speaker, and the sound cues' labels.")
    ] = False,
    voices: Annotated[
        Path | None, Option(metavar="DIR", help="A folder of Kokoro's voice files.")
    ] = None,
    speech_url: Annotated[
        str | None, Option(metavar="URL", help="An OpenAI-compatible speech server.")
    ] = None,
    speech_model: Annotated[str | None, Option(metavar="NAME", help="Its model.")] = None,
    force: o.Force = False,
) -> None:
    """Make a saved game into a voiced episode, with captions, chapters and show notes."""
    from narrator.cli.handlers import episode as handler

    if bool(speech_url and speech_url.strip()) != bool(speech_model and speech_model.strip()):
        raise BadParameter("--speech-url and --speech-model go together.")
    if not audio and (cast or tracks or voices or speech_url):
        raise BadParameter("--no-audio makes no sound, so it takes no voices, cast or tracks.")
    speech = handler.Speech(voices, speech_url, speech_model, cast, tracks) if audio else None
    cut = _cut(scenes, chapter, highlights, dice, secrets, previously, title)
    handler.episode(save, out, cut, speech, sync_at, force)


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
    chapter: Chapter = None,
    highlights: Highlights = None,
    dice: Dice = True,
    plain: o.Plain = False,
) -> None:
    """Play a saved game back on screen."""
    from narrator.cli.handlers import script as handler

    handler.replay(save, _cut(scenes, chapter, highlights, dice), None if step else speed, plain)


def _cut(
    scenes: str | None,
    chapter: str | None,
    highlights: float | None,
    dice: bool,
    secrets: bool = False,
    previously: bool = False,
    title: str | None = None,
) -> "Cut":
    from narrator.content.wording import one_line
    from narrator.episodes.cutting import Cut

    ranges = [
        _range(part) for part in re.split(r"[,;]|(?<=\d) +(?=\d)", scenes or "") if part.strip()
    ]
    if previously and chapter is None and min((each.start for each in ranges), default=1) == 1:
        raise BadParameter("--previously is for a later episode, as with --scenes 5-.")
    title = title and one_line(title)
    return Cut(ranges, chapter, highlights, dice, secrets, previously=previously, title=title)


def _range(text: str) -> range:
    if found := re.fullmatch(r"([0-9]{0,8}) *(?:([-\u2013:]|\.\.) *([0-9]{0,8}))?", text.strip()):
        first, last = int(found[1] or 1), int((found[3] if found[2] else found[1]) or _NO_END)
        if 1 <= first <= last:
            return range(first, last + 1)
    raise BadParameter("give scenes and ranges, as in 3, 3-7, 3- or 1,3-5.", param_hint="--scenes")
