"""Beats for arriving: on a level, in a new room, in a known one."""

from dataclasses import replace

from narrator.content.entries import Look, Place, Theme
from narrator.content.nouns import Noun, noun
from narrator.content.wording import config_yaml, series
from narrator.games.delve.narration.cast import deeds_here, place_of
from narrator.games.delve.rules.actions.looking import Inquired
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.rooms import Room
from narrator.language import lexicon
from narrator.language.words import key_words, stem, words_of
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
    beat = Beat("room", (prepared,)) if prepared else described(known.room, known.theme)
    return replace(beat, place=place_of(known, known.room))


def described(here: Room, theme: Theme) -> Beat:
    things = [_placed(look, number, here.place) for number, look in here.looks.items()]
    script: list[Cue | str] = [here.place.text or glimpse(here.name)]
    if len(things) % 2:
        script.append(Cue("objects_one", {"one": things[0]}))
    for at in range(len(things) % 2, len(things), 2):
        script.append(Cue("objects_two", {"one": things[at], "two": things[at + 1]}))
    hint = here.place.invites.hint if here.place.invites else ""
    script.append(hint)
    facts: dict[str, object] = {
        "level": theme.text and f"{theme.name}: {theme.text}",
        "room": here.name,
        "scenery": here.place.text,
        "also_tell": hint,
        "objects": [f"{thing.a} {thing.spot}" for thing in things],
    }
    must_name = [thing.name for thing in things]
    if here.stairs:
        script.append(Cue("stairs", own=theme.lines))
        facts["stairs_lead_down_from_here"] = True
    if foe := here.foe:
        monster = noun(foe.entry)
        script.append(NEW_PARAGRAPH)
        script.append(Cue("appears", {"foe": monster}, foe.entry.lines, frozenset({foe.temper})))
        facts |= {"monster": f"{foe.name}: {foe.entry.text}", "temper": foe.temper}
        must_name.append(foe.name)
    brief = Brief(facts, tuple(must_name), untouched=here.untouched)
    return Beat("room", tuple(script), brief)


def again(known: Known) -> Beat:
    """The beat for returning to a room. A model tells it only if an idea was tried there."""
    here = known.room
    own = {} if here.used or here.answered else here.place.lines
    changed = changed_in(here)
    cue = Cue("again", {"room": f"the {here.name}"}, own, optional=True, changed=changed)
    for_model = Brief(_as_it_is(here), untouched=here.untouched, recalls=True)
    return Beat("again", (cue,), for_model if here.ideas else None, place=place_of(known, here))


def changed_in(here: Room) -> frozenset[str]:
    """Stems of the scenery that players' ideas have touched."""
    scenery = key_words(" ".join((here.place.text, *here.place.details))) if here.ideas else ()
    said = (word for idea in here.ideas for word in words_of(idea.what))
    return frozenset(stem(word) for word in said if lexicon.can_be(word, "n")).intersection(scenery)


def answer(asked: Inquired, known: Known) -> Beat:
    here = known.rooms[known.hero_called(asked.hero).at]
    facts = {
        **_as_it_is(here),
        "details": here.place.details,
        "objects": [f"{look.name}: {look.text}" for look in here.looks.values()],
        "may_be_relevant": asked.seen,
        "question": asked.question,
    }
    brief = Brief(facts, untouched=here.untouched, recalls=True, is_reply=True)
    return Beat(
        "answer", (asked.seen,), brief, question=asked.question, place=place_of(known, here)
    )


def _as_it_is(here: Room) -> dict[str, object]:
    return {
        "room": here.name,
        "scenery": here.place.read_aloud or here.place.text,
        "objects": here.untouched,
        "monster": here.foe and f"{here.foe.name} ({here.foe.temper}): {here.foe.entry.text}",
        "what_has_happened_since": deeds_here(here),
    }


def _placed(look: Look, number: int, place: Place) -> Noun:
    defaults = config_yaml("defaults/rooms")
    spots = place.spots or defaults["spots"]
    rests = look.rests or defaults["rest" if look.plural else "rests"]
    return replace(noun(look), rests=rests, spot=spots[(number - 1) % len(spots)])
