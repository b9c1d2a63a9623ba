"""The registry of games, and the only way in to one from outside.

Each game has these modules, and each is imported only when it is needed:

    definition.py    DEFINITION   how it is played
    prep/adapter.py  adapter      its dungeon files and documents
    script.py        ADAPTER      what a script needs from it
    balance.py       BALANCE      what `simulate` counts in it
    table.py         ADAPTER      what its pages at the shared table show
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from collections.abc import Sequence

    from narrator.content.entries import Threat
    from narrator.content.pack import Pack
    from narrator.episodes.script import ScriptAdapter
    from narrator.games.figures import Balance
    from narrator.journal.records import Proposal
    from narrator.llm.job import Ask
    from narrator.prep.job import PrepAdapter
    from narrator.prep.notes.note import Note, Notes
    from narrator.session.board import TableAdapter
    from narrator.session.definition import GameDefinition

NAMES = ("delve", "cards")


def find(name: str) -> GameDefinition | None:
    return definition(name) if name in NAMES else None


def definition(name: str) -> GameDefinition:
    return cast("GameDefinition", _module(name, "definition").DEFINITION)


def prep_adapter(name: str, pack: Pack) -> PrepAdapter:
    return cast("PrepAdapter", _module(name, "prep.adapter").adapter(pack))


def script_adapter(name: str) -> ScriptAdapter:
    return cast("ScriptAdapter", _module(name, "script").ADAPTER)


def table_adapter(name: str) -> TableAdapter:
    return cast("TableAdapter", _module(name, "table").ADAPTER)


def balance(name: str) -> Balance:
    return cast("Balance", _module(name, "balance").BALANCE)


def random_room(seed: str) -> Note:
    """A room of the delve with its secrets, for `describe`."""
    from narrator.games.delve.prep.random_room import random_note

    return random_note(seed)


def delve_of_notes(notes: Notes, texts: Sequence[str], base: Any) -> tuple[Any, list[str]]:
    """A delve with a GM's rooms in place of `base`'s, and what had to be assumed."""
    from narrator.games.delve.prep.from_notes import delve_of

    return delve_of(notes, texts, base)


def bonus_proposals(
    threat: Threat, efforts: Sequence[tuple[str, str, str]], ask: Ask
) -> list[Proposal]:
    """The delve's adviser on a made-up contest, for `eval`. An effort is: name, effect, words."""
    from narrator.games.delve.advice.model import weigh_case

    return weigh_case(threat, efforts, ask)


def _module(name: str, part: str) -> Any:
    return import_module(f"{__name__}.{name}.{part}")
