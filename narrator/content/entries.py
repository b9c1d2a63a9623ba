"""The entries of a content pack. Saves carry these whole, so their fields are a stored format."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

Slot = Literal["weapon", "body", "legs", "head", "arms", "trinket"]
Kind = Literal[
    "vessel", "box", "book", "figure", "instrument", "tool", "weapon", "garment", "jewel"
]
Boon = Literal["spring", "shrine", "armoury"]
Feature = Literal["entrance", "lair", "library", "workbench", Boon]
Pronouns = Literal["he", "she", "they", "it"]
QuestKind = Literal["fetch", "beat", "free", "deliver", "befriend", "survey"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Line(Frozen):
    """A sentence or two for the built-in narrator, usable when every fact in `when` holds."""

    text: str
    when: tuple[str, ...] = ()
    joke: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_bare_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


Lines = dict[str, tuple[Line, ...]]


class Entry(Frozen):
    name: str = Field(min_length=1)
    text: str
    theme: str | None = None
    tags: tuple[str, ...] = ()
    lines: Lines = {}
    pack: SkipJsonSchema[str] = ""
    """The user's pack that it came from, if any."""


class Named(Entry):
    """An entry that sentences refer to, and so needs its grammar."""

    short: str | None = None
    a: str | None = None
    plural: bool = False
    proper: bool = False


class Scene(Entry):
    sound: str = ""
    """A cue for a recording script."""
    read_aloud: SkipJsonSchema[str] = ""
    """A prepared dungeon's own text, which is narrated unchanged."""


class Theme(Scene):
    pass


class Invitation(Frozen):
    """Something that a room asks to have done, and its answer. It works once."""

    hint: str
    things: tuple[str, ...] = Field(min_length=1)
    verbs: tuple[str, ...] = Field(min_length=1)
    answer: str
    gives: Literal["treasure", "gear", "healing", "spell", "clue"] = "treasure"
    takes_an_offering: bool = False


class Place(Scene):
    feature: Feature | None = None
    spots: tuple[str, ...] = ()
    details: dict[str, str] = {}
    invites: Invitation | None = None


class Look(Named):
    """How an object appears. It says nothing of what the object hides."""

    kind: Kind = "tool"
    slot: Slot = "trinket"
    rests: str | None = None
    worth: str = ""
    """Why it is valuable, if it turns out to be a treasure."""
    goods: tuple[str, ...] = ()


class Threat(Named):
    sound: str = ""
    weak_to: dict[str, str] = {}
    immune_to: tuple[str, ...] = ()


class Trap(Threat):
    suits: tuple[Kind, ...] = ()


class Monster(Threat):
    passive: bool = False
    wants: tuple[str, ...] = ()


class Treasure(Named):
    value: int = Field(default=10, ge=0)


class Quest(Entry):
    """Its text is the hook. Neither that nor the goal names a room or a monster of the level."""

    kind: QuestKind
    goal: str
    reward: Treasure | None = None


class Spell(Entry):
    pass


class Twist(Entry):
    """Makes any spell into another: its name and its text follow the spell's own."""


class Enchantment(Entry):
    """Makes any look that it suits into a piece of gear."""

    suits: tuple[Slot, ...] = ()


class Companion(Entry):
    pronouns: Pronouns = "they"
    gender: str = ""


class Pairing(Frozen):
    tags: tuple[str, str]
    reason: str
