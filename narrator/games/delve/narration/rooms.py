"""Beats for arriving: on a level, in a new room, in a known one."""

from dataclasses import replace

from narrator.content.entries import Look, Place, Theme
from narrator.content.nouns import Noun, noun
from narrator.content.wording import config_yaml, series
from narrator.games.delve.rules.actions.looking import Inquired
from narrator.games.delve.rules.known import Known, Room
from narrator.narration.beats import NEW_PARAGRAPH, Beat, Brief, Cue, glimpse


def level(known: Known) -> Beat:
    assert known.theme
    party = {"party": series(hero.name for hero in known.heroes)}
    is_prepared = not known.theme.text
    arrive = known.theme.read_aloud if is_prepared else Cue("arrive", own=known.theme.lines)
    if known.level > 1:
        script = (Cue("descending", party), arrive)
    else:
        company = frozenset({"alone" if len(known.heroes) == 1 else "together"})
        script = (Cue("setting_out", party, facts=company), arrive)
    names = tuple(hero.name for hero in known.heroes)
    facts = {"heroes": names, "level": known.theme.name, "about": known.theme.text}
    return Beat("level", script, None if is_prepared else Brief(facts, heroes=names))


def room(known: Known) -> Beat:
    assert known.theme
    prepared = known.room.place.read_aloud
    return Beat("room", (prepared,)) if prepared else described(known.room, known.theme)


def described(here: Room, theme: Theme) -> Beat:
    things = [_placed(look, number, here.place) for number, look in here.looks.items()]
    script: list[Cue | str] = [here.place.text or glimpse(here.name)]
    if len(things) % 2:
        script.append(Cue("objects_one", {"one": things[0]}))
    for at in range(len(things) % 2, len(things), 2):
        script.append(Cue("objects_two", {"one": things[at], "two": things[at + 1]}))
    facts: dict[str, object] = {
        "room": here.name,
        "scenery": here.place.text,
        "objects": [f"{thing.a} {thing.spot}" for thing in things],
    }
    must_name = [thing.name for thing in things]
    may_have: tuple[str, ...] = ()
    if here.stairs:
        may_have += ("exits",)
        script.append(Cue("stairs", own=theme.lines))
        facts["stairs_lead_down_from_here"] = True
    if foe := here.foe:
        monster = noun(foe.entry)
        script.append(NEW_PARAGRAPH)
        script.append(Cue("appears", {"foe": monster}, foe.entry.lines, frozenset({foe.temper})))
        facts |= {"monster": f"{foe.name}: {foe.entry.text}", "temper": foe.temper}
        must_name.append(foe.name)
        may_have += ("arrivals",)
    brief = Brief(facts, tuple(must_name), untouched=here.untouched, may_have=may_have)
    return Beat("room", tuple(script), brief)


def again(known: Known) -> Beat:
    here = known.room
    cue = Cue("again", {"room": f"the {here.name}"}, here.place.lines, optional=True)
    return Beat("again", (cue,))


def answer(asked: Inquired, known: Known) -> Beat:
    here = known.rooms[known.hero_called(asked.hero).at]
    facts = {
        "room": here.name,
        "scenery": here.place.read_aloud or here.place.text,
        "details": here.place.details,
        "objects": [f"{look.name}: {look.text}" for look in here.looks.values()],
        "monster": here.foe and f"{here.foe.name} ({here.foe.temper}): {here.foe.entry.text}",
        "may_be_relevant": asked.seen,
        "question": asked.question,
    }
    brief = Brief(facts, untouched=here.untouched, recalls=True)
    place = f"{known.level}.{here.number}"
    return Beat("answer", (asked.seen,), brief, question=asked.question, place=place)


def _placed(look: Look, number: int, place: Place) -> Noun:
    defaults = config_yaml("defaults/rooms")
    spots = place.spots or defaults["spots"]
    rests = look.rests or defaults["rest" if look.plural else "rests"]
    return replace(noun(look), rests=rests, spot=spots[(number - 1) % len(spots)])
