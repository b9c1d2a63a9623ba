"""Deriving every die, result and deal of a save again."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from narrator.api import open_save
from narrator.content.pack import Pack
from narrator.content.rules import Rules, preset, presets
from narrator.content.trouble import Trouble
from narrator.content.user_packs import packs_or_core
from narrator.content.wording import Wording
from narrator.journal.history import History
from narrator.journal.records import Step, Undo
from narrator.language.refusal import Refused
from narrator.session.definition import Engine
from narrator.session.saves import DAMAGE

WORDS = Wording("messages/verify")


class Altered(Trouble):
    pass


@dataclass
class Findings:
    rules: str | None
    """The preset that the save's rules are, if any."""
    steps: int = 0
    rolls: int = 0
    remarks: list[str] = field(default_factory=list)
    is_cut: bool = False
    is_prepared: bool = False
    """It began with a GM's own dungeon, which no seed made."""
    trusted: list[int] = field(default_factory=list)
    """The steps that dealt other content than the installed packs would."""


def verify(path: Path) -> Findings:
    save = open_save(path)
    contents, header, engine = save.contents, save.contents.header, save.game.engine
    findings = Findings(_preset_of(header.rules, header.game), is_cut=contents.is_cut)
    pack, _ = packs_or_core(header.packs, header.game)
    for line, record, history in save.replay():
        if not isinstance(record, Step | Undo):
            continue
        problem = _problem(record, history, engine)
        if not problem and isinstance(record, Step) and record.events:
            deals = _deals(record, history.state, engine, pack)
            if deals is None:
                findings.is_prepared = True
            elif list(record.events) not in deals and history.setup.content == pack.digest != "":
                problem = WORDS("dealt")
            elif list(record.events) not in deals:
                findings.trusted.append(record.number)
        if problem:
            raise Altered(
                WORDS("altered", path=path, line=line, number=record.number, problem=problem)
            )
        findings.steps += 1
        if isinstance(record, Undo):
            if record.peek:
                findings.remarks.append(WORDS("peek", number=record.number))
            continue
        findings.rolls += sum(event.is_roll for event in record.events)
        if kind := record.command and record.command.irregularity:
            findings.remarks.append(WORDS(kind, number=record.number, command=record.command))
    return findings


def _deals(step: Step[Any, Any], state: Any, engine: Engine, pack: Pack) -> list[list[Any]] | None:
    """What the step could have been with the installed packs. None for a prepared dungeon."""
    if step.command:
        tries = [partial(engine.decide, state, step.command, pack)]
    else:
        tries = [partial(engine.begin, state, s, pack, None) for s in engine.seatings(step.events)]
    deals = []
    for deal in tries:
        with suppress(Refused, Trouble, *DAMAGE):
            deals.append(deal())
            if deals[-1] == list(step.events):
                break
    return deals if tries else None


def _problem(record: Step[Any, Any] | Undo, history: History[Any], engine: Engine) -> str:
    if record.number != history.next_number:
        return WORDS("out_of_order", expected=history.next_number)
    if isinstance(record, Undo):
        return "" if history.can_undo and record.peek == history.undo_would_peek else WORDS("undo")
    if record.command is None and record.number > 1:
        return WORDS("no_command") if record.events else ""
    try:
        derived = engine.derive(history.state, record.command, record.events)
    except Refused:
        return WORDS("illegal")
    except DAMAGE:
        return WORDS("impossible")
    for recorded, event in zip(record.events, derived, strict=False):
        if recorded != event:
            return _difference(recorded, event)
    if len(derived) != len(record.events):
        return WORDS("count", recorded=len(record.events), derived=len(derived))
    return ""


def _difference(recorded: Any, derived: Any) -> str:
    name = next(name for name, value in recorded if value != getattr(derived, name, None))
    values = {"recorded": getattr(recorded, name), "derived": getattr(derived, name, None)}
    # Anything bigger than a word or a number may be a level, with its secrets.
    is_plain = all(isinstance(value, int | str) for value in values.values())
    return WORDS("differs", event=recorded.type, name=name, is_plain=is_plain, **values)


def _preset_of(rules: Rules, game: str) -> str | None:
    """An older save lacks the rules that came later, so only those that it has are compared."""
    saved = getattr(rules, game)
    compared = saved.model_fields_set - {"rooms", "theme"}

    def is_alike(name: str) -> bool:
        listed = getattr(preset(name), game)
        return all(getattr(listed, rule) == getattr(saved, rule) for rule in compared)

    return next(filter(is_alike, presets()), None)
