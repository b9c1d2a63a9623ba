"""True things about the level, told by a monster or found out (D32)."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Literal

from narrator.content.compass import Position
from narrator.content.copying import replace
from narrator.dice import Draws
from narrator.games.delve.rules.base import HeroEvent
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.lore import SECRETS, Aim, Rumour, Secret

if TYPE_CHECKING:
    from narrator.games.delve.rules.decision import Decision
    from narrator.games.delve.rules.level import PlannedRoom


class RumourTold(HeroEvent):
    type: Literal["rumour_told"] = "rumour_told"
    about: Secret
    room: str
    object: str | None
    at: Position
    number: int | None
    monster: str
    weak_to: tuple[str, ...]
    teller: str
    """The monster that told it. Empty for a clue that the hero found."""
    reveals = True

    @property
    def rumour(self) -> Rumour:
        return Rumour(**self.model_dump(exclude={"type", "hero", "teller"}))

    def apply(self, known: Known) -> Known:
        known = replace(known, rumours=(*known.rumours, self.rumour))
        return known.with_foe(told=known.foe.told + 1, is_a_friend=True) if self.teller else known


def news(decision: Decision, aim: Aim) -> Rumour | None:
    """Something that the party does not know yet: what was asked for, if it can be."""
    known = decision.known
    draws = Draws(decision.state.seed).about("rumour", known.level, len(known.rumours))
    secrets = sorted(draws.shuffled(SECRETS), key=lambda secret: secret != aim.topic)
    found = [each for secret in secrets for each in _untold(decision, secret)]
    asked = (
        each
        for each in found
        if aim.number and (each.at, each.number) == (known.hero.at, aim.number)
    )
    return next(asked, found[0] if found else None)


def tell_rumour(decision: Decision, aim: Aim, teller: str = "") -> None:
    if rumour := news(decision, aim):
        decision.emit(RumourTold(hero=decision.hero.name, teller=teller, **asdict(rumour)))


def show_weakness(decision: Decision) -> None:
    """A round against a boss that is still standing shows as much as a rumour would."""
    if rumour := next(_untold(decision, "weakness"), None):
        decision.emit(RumourTold(hero=decision.hero.name, teller="", **asdict(rumour)))


def _untold(decision: Decision, secret: Secret) -> Iterator[Rumour]:
    known, (x, y) = decision.known, decision.hero.at
    told = {(each.at, each.number or each.about) for each in known.rumours}
    for room in sorted(decision.level.rooms, key=lambda r: abs(r.at[0] - x) + abs(r.at[1] - y)):
        for rumour in _rumours_of(decision, room, secret):
            is_about_an_object = rumour.number and secret != "quest"
            key = (room.at, rumour.number if is_about_an_object else secret)
            if key not in told and rumour not in known.rumours:
                yield rumour


def _rumours_of(decision: Decision, room: PlannedRoom, secret: Secret) -> Iterator[Rumour]:
    seen, quest = decision.known.rooms.get(room.at), decision.level.quest
    rumour = Rumour(secret, room.at, room.place.name)
    boss = room.monster.entry if room.monster and room.monster.boss else None
    objects = {
        number: replace(rumour, number=number, object=thing.look.name)
        for number, thing in enumerate(room.objects, 1)
        if seen is None or number in seen.looks
    }
    match secret:
        case "trap" | "treasure":
            is_trap = secret == "trap"
            yield from (r for n, r in objects.items() if bool(room.objects[n - 1].trap) == is_trap)
        case "stairs" if room.stairs and not seen:
            yield rumour
        case "boss" if boss and not (seen or decision.known.knows_the_weakness):
            yield replace(rumour, monster=boss.name)
        case "weakness" if boss and boss.weak_to and (seen is None or seen.standing_foe):
            yield replace(rumour, monster=boss.name, weak_to=tuple(boss.weak_to))
        case "quest" if quest and decision.known.quest and room.at in quest.places:
            if quest.number in objects:
                yield objects[quest.number]
            elif not seen:
                yield rumour
