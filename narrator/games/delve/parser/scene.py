"""One line as the hero would hear it: its clauses, and the things in sight that they name."""

from collections.abc import Sequence
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from narrator.games.delve.parser.reading import Reading
from narrator.games.delve.rules.heroes import Hero, Power
from narrator.games.delve.screens.pages import SCREEN, object_numbers
from narrator.language import lexicon
from narrator.language.classifier import chances
from narrator.language.clauses import Clause, all_words, clauses
from narrator.language.corrections import corrected
from narrator.language.features import features_of
from narrator.language.grammar import Phrase, Word, patterns, word_set
from narrator.language.things import NAMED, SURE, Found, Thing, find
from narrator.language.words import words_of

_WAYS = {way: way for way in ("north", "east", "south", "west")}
_WAYS |= {form: way for way in _WAYS for form in (way[0], f"{way}ward", f"{way}ern", f"{way}erly")}
# The kinds of thing that each slot of a pattern takes.
_SLOTS = {
    "object": ("object",),
    "item": ("gear", "treasure"),
    "power": ("gear", "spell"),
    "hero": ("hero",),
    "foe": ("foe",),
    "sight": ("object", "detail", "foe", "threat", "gear", "treasure", "spell", "hero", "theirs"),
}
_PERSONS = ("him", "her", "he", "she", "them")
_LONGEST_NAME = 4  # words, of a thing that is not there


class Unseen(NamedTuple):
    """Words for a thing that the rules do not know."""

    words: str
    is_scenery: bool


class Scene:
    def __init__(self, reading: Reading, line: str, hero: Hero | None = None) -> None:
        self.reading, self.known, self.line = reading, reading.known, line
        self.hero = hero or reading.me
        self.things = _things(reading, self.hero)
        self.clauses = self._clauses(line)
        self._found: dict[tuple[str, ...], Found | None] = {}

    def phrase(self, clause: Clause) -> Phrase:
        return Phrase(clause.words, lambda *span: self._fill(clause, *span))

    @cached_property
    def words(self) -> list[Word]:
        return all_words(self.clauses)

    @cached_property
    def features(self) -> set[str]:
        """What the classifier is told of the line."""
        kinds = {form: t.kind for t in self.things for form in t.forms}
        kinds = {form: kind for form, kind in kinds.items() if kind not in ("place", "theirs")}
        kinds |= dict.fromkeys(words_of(self.hero.name), "self")
        kinds |= {form: "way" for form in _WAYS if form[1:]}
        found = features_of(self.line, self.clauses, kinds)
        found |= {f"names:{thing.kind}" for thing in self.mentioned(self.words)}
        found |= {"names:scenery"} if self.scenery_in(self.words) else set()
        setting, shapes = self._setting, ("mark:", "question", "plain own")
        return found | {setting} | {f"{setting} {f}" for f in found if f.startswith(shapes)}

    @property
    def _setting(self) -> str:
        if self.known.phase != "action":
            return self.known.phase
        if foe := self.known.room.passive_foe:
            return "talking" if foe.talks else "passive"
        return "party" if self.known.companions else "alone"

    @cached_property
    def chances(self) -> dict[str, float]:
        return chances("turn" if self.known.phase == "action" else "contest", self.features)

    def chance(self, kind: str) -> float:
        """The classifier has no opinion of an act that its examples lack, and so no doubt."""
        return self.chances.get(kind, 1.0)

    @property
    def likeliest(self) -> str:
        """The kind of act that the line means, if it means any."""
        return max(self.chances.keys() - {"nothing"}, key=lambda kind: (self.chance(kind), kind))

    @cached_property
    def ways(self) -> list[str]:
        """The directions that the line names, apart from those that it denies."""
        said = (word for each in self.clauses if each.mood != "negated" for word in each.said)
        return [*dict.fromkeys(_WAYS[w.text] for w in said if w.text in _WAYS and w.text[1:])]

    def mentioned(self, words: Sequence[Word], least: float = SURE) -> list[Thing]:
        """The things that are plainly named anywhere in these words."""
        found: list[Thing] = []
        for at in (at for at, word in enumerate(words) if word.text not in word_set("little_word")):
            spans = (words[start : at + 1] for start in range(max(0, at - 2), at + 1))
            best = max(filter(None, map(self._find, spans)), key=_rank, default=None)
            is_a_noun = at > 0 and any(
                w.text in word_set("determiner") for w in words[max(0, at - 2) : at]
            )
            if best and best.likeness >= (least if is_a_noun or at < 2 else NAMED):
                found += best.things
        return [*dict.fromkeys(found)]

    def stands_for(self, clause: Clause, at: int) -> Found | None:
        """The thing in sight that a pronoun of the clause means."""
        return self._antecedent(clause, _SLOTS["sight"], clause.words[at].text)

    def is_touched_by(self, clause: Clause) -> bool:
        """Whether what the clause does is done to something that is here."""
        rest = clause.words[1:]
        is_named = any(thing.kind != "hero" for thing in self.mentioned(rest))
        return is_named or bool(self.scenery_in(rest)) or Phrase(rest).has("pronoun")

    def scenery_in(self, words: Sequence[Word]) -> str:
        """The last of these words that the room's prose uses as a noun."""
        nouns = (w for w in reversed(words) if w.text not in word_set("little_word"))
        seen = (w for w in nouns if w.forms & (self._prose | word_set("surface")))
        return next((word.text for word in seen if lexicon.can_be(word.text, "n")), "")

    @cached_property
    def _prose(self) -> frozenset[str]:
        place = self.known.room.place
        text = " ".join((place.text, place.read_aloud, *self.reading.told))
        words = {*words_of(text)} - word_set("little_word")
        return frozenset(form for word in words for form in lexicon.forms(word))

    def _clauses(self, line: str) -> list[Clause]:
        hero = self.hero
        others = [each for each in self.known.heroes if each is not hero]
        is_only_one = all(other.pronouns != hero.pronouns for other in others)
        speakers = [hero.name, *([hero.pronouns] if is_only_one and hero.pronouns != "it" else [])]
        for other in others:
            speakers += [
                f"{a} and {b}"
                for me in (hero.name, "me", "I")
                for a, b in permutations((me, other.name))
            ]
        if not (others or self.known.room.standing_foe):
            speakers.append("you")  # as a narrator would put it
        names = [thing.name for thing in self.things]
        return corrected(clauses(line, speakers, [other.name for other in others], names))

    def _find(self, words: Sequence[Word]) -> Found | None:
        key = tuple(word.text for word in words)
        if key not in self._found:
            here = (thing for thing in self.things if thing.kind != "place")
            self._found[key] = find(words, here, self._prose)
        return self._found[key]

    def _fill(self, clause: Clause, slot: str, phrase: Phrase, start: int, end: int) -> object:
        words = phrase.words[start:end]
        if slot == "way":
            return _way(phrase, start, end)
        if slot == "ordinal":
            nth = (
                patterns("ordinal").index(words[0].text) + 1
                if words[0].text in word_set("ordinal")
                else 0
            )
            return self._numbered(nth) if len(words) == 1 else None
        if slot == "moving":
            verb = lexicon.verb(words[0].text) if len(words) == 1 else None
            return verb and verb.field == "motion" and not words[0].forms & word_set("handling")
        if slot == "place":
            found = find(words, (thing for thing in self.things if thing.kind == "place"))
            return found if found and found.likeness > SURE and not self._is_here(words) else None
        if slot == "absent":
            return self._unseen(words)
        if slot not in _SLOTS:
            return None
        return self._thing(clause, slot, words)

    def _numbered(self, number: int) -> Found | None:
        name = object_numbers(self.known).get(number)
        return Found((Thing(name, "object"),), NAMED) if name else None

    def _is_here(self, words: Sequence[Word]) -> bool:
        found = self._find(words)
        return bool(found and found.likeness == NAMED) or bool(words[-1].forms & self._prose)

    def _thing(self, clause: Clause, slot: str, words: Sequence[Word]) -> Found | None:
        kinds, first = _SLOTS[slot], words[0].text
        if len(words) == 1 and first in word_set("pronoun"):
            return self._antecedent(clause, kinds, first)
        if len(words) == 1 and first.isdecimal():
            return self._numbered(int(first[:9])) if "object" in kinds else None
        found = self._find(words)
        if first in word_set("my") and slot != "object":
            own = [thing for thing in self.things if thing.kind in ("gear", "treasure", "spell")]
            found = (find(words, own) or found) if first == "my" or not found else found
        if found and (fitting := tuple(thing for thing in found.things if thing.kind in kinds)):
            # "My hat" is not the one on the floor.
            return None if first == "my" and slot == "object" else Found(fitting, found.likeness)
        is_a_creature = words[-1].forms & word_set("creature") and first in word_set("definite")
        if (
            "hero" in kinds
            and words[-1].forms & word_set("friend")
            and len(self.known.companions) == 1
        ):
            return (
                Found((Thing(self.known.companions[0].name, "hero"),), SURE)
                if len(words) < 3
                else None
            )
        if "foe" in kinds and (is_a_creature or first in ("monster", "boss")):
            foes = tuple(thing for thing in self.things if thing.kind == "foe")
            is_plain = all(word.text not in word_set("preposition") for word in words)
            return Found(foes, SURE) if foes and is_plain and not found else None
        return None

    def _antecedent(self, clause: Clause, kinds: Sequence[str], pronoun: str) -> Found | None:
        """What "it" or "him" stands for: the last thing named, or the only one that it could be."""
        people = [thing for thing in self.things if thing.kind in ("foe", "threat")]
        here = {hero.name for hero in self.known.companions}
        people = people or [thing for thing in self.things if thing.name in here]
        if pronoun in _PERSONS and (fitting := tuple(t for t in people if t.kind in kinds)):
            return Found(fitting, SURE)
        if pronoun in _PERSONS[:-1] and people:  # with nobody here, a toy soldier may be "him"
            return None
        before = self._before(clause)
        earlier = [each.said for each in self._clauses(self.reading.earlier)]
        for words in reversed([*earlier, *before]):
            named = [thing for thing in self.mentioned(words) if thing.kind not in ("hero", "foe")]
            if fitting := tuple(thing for thing in named if thing.kind in kinds):
                return Found(fitting, SURE)
            if named and words in before:
                return None
        if fitting := tuple(thing for thing in people if thing.kind in kinds):
            return Found(fitting, SURE) if fitting[0].kind != "hero" and pronoun != "one" else None
        objects = tuple(thing for thing in self.things if thing.kind == "object")
        is_free = objects and kinds == _SLOTS["object"] and not any(map(len, self._before(clause)))
        return Found(objects, SURE) if is_free else None

    def _before(self, clause: Clause) -> list[tuple[Word, ...]]:
        return [each.words for each in self.clauses if each.said[0].start < clause.said[0].start]

    def _unseen(self, words: Sequence[Word]) -> Unseen | None:
        named = [word for word in words if word.text not in word_set("determiner")]
        is_a_name = all(word.text not in word_set("little_word") for word in named)
        if not (is_a_name and 0 < len(named) <= _LONGEST_NAME):
            return None
        is_scenery = bool(self.scenery_in(named[-1:]) or self._find(words))
        return Unseen(self.line[named[0].start : named[-1].end], is_scenery)


def _rank(found: Found) -> tuple[float, int]:
    return found.likeness, -len(found.things)


def _way(phrase: Phrase, start: int, end: int) -> str | None:
    word = phrase.words[start]
    way = next((_WAYS[form] for form in word.forms if form in _WAYS), None)
    if word.text.endswith(("ern", "erly")) and not phrase.length_of("door", end):
        return None
    is_a_letter = len(word.text) == 1 and end < len(phrase.words)
    if end > start + 1 or (is_a_letter and not phrase.length_of("door", end)):
        return None
    is_of_a_door = Phrase(phrase.words[:start]).has("door")  # "the door on the east side"
    return way if is_of_a_door or not phrase.length_of("not_a_door", end) else None


def _things(reading: Reading, hero: Hero) -> list[Thing]:
    known = reading.known
    room, others = known.room, [other for other in known.heroes if other is not hero]
    kinds = {
        "object": object_numbers(known).values(),
        "detail": [*room.place.details, *([SCREEN("stairs_word")] if room.stairs else [])],
        "gear": [item.name for item in hero.belongings if isinstance(item, Power)],
        "treasure": [item.name for item in hero.treasure],
        "spell": [spell.name for spell in hero.spells],
        "hero": [other.name for other in others],
        "foe": [room.foe.name] if room.foe else [],
        "threat": [known.bout.threat.name]
        if known.contest and known.bout.against == "trap"
        else [],
        "theirs": [item.name for other in others for item in other.belongings],
        "place": [
            *(each.name for each in known.rooms.values() if each is not room),
            *(each.place.feature or "" for each in known.rooms.values() if each is not room),
        ],
    }
    return [Thing(name, kind) for kind in kinds for name in dict.fromkeys(kinds[kind]) if name]
