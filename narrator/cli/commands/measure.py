"""`doctor` and `eval`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrator.cli import options as o


class Scored(StrEnum):
    PROSE = "prose"
    BONUS = "bonus"


def doctor(model: o.ModelName = None, base_url: o.BaseUrl = None, voice: o.Voice = None) -> None:
    """Show the settings in force, and try the model."""
    from narrator.cli import gauges

    gauges.doctor(model=model, base_url=base_url, voice=voice)


def evaluate(
    what: Annotated[Scored, Argument(help="The prose checks, or the bonus adviser.")],
    cases: Annotated[Path, Argument(help="Labelled cases, one JSON object a line.")],
    json: Annotated[bool, Option("--json", help="Print each verdict, and need no labels.")] = False,
    model: o.ModelName = None,
    base_url: o.BaseUrl = None,
) -> None:
    """Score the checks or the adviser on labelled cases."""
    from narrator.cli import gauges

    gauges.evaluate(what, cases, json, model=model, base_url=base_url)
