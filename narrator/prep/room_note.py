"""One room of a GM's own, sorted into what can be seen and what may be a secret."""

import re
from dataclasses import dataclass, field

from narrator.content.nouns import counted
from narrator.content.wording import config_yaml, listed, one_line
from narrator.language.words import sentences

MOST_OBJECTS = 12
LONGEST_SCENERY = 20_000  # characters; some twenty minutes of reading aloud

_ASIDE = re.compile(r" ?[(\[;=\u2192]| ?->| [-\u2013\u2014]+ |\u2014|: ")
# As in "4x goblin" or "goblin x4". With other numbers, as in "table 6 ft x 3", it is a size.
_COUNTED = re.compile(r"(?i)([1-9]\d{0,2}) ?[x\u00d7] (\D+)|(\D+) [x\u00d7] ?([1-9]\d{0,2})")
_BRACKETED_COUNT = re.compile(r"(?i)(?<=\S) ?\(([x\u00d7] ?\d+)\)")
_BRACKETED = re.compile(r" ?(?:\(([^()]*)\)|\[([^\[\]]*)\])")


def kind_of(label: str) -> str:
    """The kind of text that a label introduces, such as "object". Empty means a secret."""
    kind: str = config_yaml("words/notes")["labels"].get(label.casefold().replace("_", " "), "")
    return kind


def is_secret(text: str) -> bool:
    return _words("secret").search(text) is not None


def plain_name(text: str) -> str:
    """A name without its remarks and secrets. Empty if the thing itself is not to be seen."""
    name = _ASIDE.split(text.rstrip(". "), maxsplit=1)[0]
    if _words("unseen").search(text):
        return ""
    name = one_line(_words("secret_adjectives").sub("", _words("remarks").split(name)[0]))
    if is_secret(name):
        name = _words("joints").split(name)[0]
    return "" if is_secret(name) else name.strip(", ")


@dataclass
class Note:
    name: str = ""
    objects: list[str] = field(default_factory=list)
    monsters: list[str] = field(default_factory=list)
    line: int = 0
    scenery_length: int = 0
    _secrets: list[str] = field(default_factory=list)
    _sentences: list[tuple[str, str]] = field(default_factory=list)

    @property
    def scenery(self) -> list[str]:
        withheld = self._withheld_kind
        return [text for kind, text in self._sentences if kind != withheld]

    @property
    def secrets(self) -> list[str]:
        withheld = self._withheld_kind
        return self._secrets + [text for kind, text in self._sentences if kind == withheld]

    @property
    def open_name(self) -> str:
        """The room's name as players may hear it, without its number or any secret."""
        name = re.sub(r"^[\w.]*\d[\w.]*[): ]+", "", self.name)
        return plain_name(one_line(_words("secret_rooms").sub("", name)))

    def add(self, label: str, text: str) -> None:
        kind = kind_of(label)
        if not text:
            return
        if kind == "name":
            self.name = text
        elif kind in ("scenery", "aloud", "sense"):
            self._add_scenery(kind, text)
        elif kind in ("object", "monster"):
            self._add_thing(self.objects if kind == "object" else self.monsters, text)
        elif kind in ("objects", "monsters"):
            for each in _listing(text):
                self.add(kind[:-1], each)
        else:
            self.hide(f"{label.capitalize()}: {text}" if label else text)

    def show(self, text: str) -> None:
        self._sentences.append(("aloud", text))

    def hide(self, *texts: str) -> None:
        self._secrets += filter(None, map(one_line, texts))

    @property
    def _withheld_kind(self) -> str | None:
        """The kind of sentence to keep secret: scenery, if other text is marked read-aloud."""
        return "scenery" if any(kind == "aloud" for kind, _ in self._sentences) else None

    def _add_scenery(self, kind: str, text: str) -> None:
        self.scenery_length += len(text)
        if self.scenery_length > LONGEST_SCENERY:
            return  # the room is refused, so sorting the rest would only delay that
        self.hide(*map("".join, _BRACKETED.findall(text)))
        after_a_secret = labelled = False
        for sentence in filter(None, sentences(_BRACKETED.sub("", text).strip())):
            goes_on = after_a_secret and _words("going_on").match(sentence)
            after_a_secret = bool(labelled or goes_on or is_secret(sentence))
            labelled = labelled or (after_a_secret and ":" in sentence)
            if after_a_secret:
                self.hide(sentence)
            else:
                self._sentences.append((kind, sentence))

    def _add_thing(self, things: list[str], text: str) -> None:
        unbracketed = _BRACKETED_COUNT.sub(r" \1", text)
        name = plain_name(unbracketed)
        if name != unbracketed.rstrip(". "):
            self.hide(text)
        # Only now, so that a secret cannot change how the count is read.
        if found := _COUNTED.fullmatch(name):
            name = counted(found[2] or found[3], int(found[1] or found[4]))
        if name and len(things) <= MOST_OBJECTS and name not in things:  # one more is refused
            things.append(name)


def _listing(text: str) -> list[str]:
    """Splits a list. In "a chest, actually a mimic, and a rug", the remark stays with the chest."""
    things: list[str] = []
    for part in filter(None, map(str.strip, re.split(r"[,;] *(?:and )?(?![^(]*\))", text))):
        if things and _words("remark_openers").match(part):
            things[-1] += f", {part}"
        else:
            things.append(part)
    return things


def _words(name: str) -> re.Pattern[str]:
    return listed("words/notes", name)
