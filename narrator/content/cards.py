"""The card game's entries. Saves carry these whole, so their fields are a stored format."""

from typing import Any, Literal

from pydantic import Field

from narrator.content.entries import Entry, Frozen, Line, Named, Pronouns, Scene

Knack = Literal[
    "ride", "reach", "cover", "lure", "noise", "weight", "disguise", "smash", "glue", "grease",
    "charm", "heat",
]  # fmt: skip


class Dare(Frozen):
    """A challenge for a stand-in to make, with a revision that meets it and its line in a win."""

    ask: str
    answer: str = ""
    met: str = ""
    about: Literal["item", "character"] = "item"
    when: tuple[str, ...] = ()


class Thing(Named):
    """Something that a plan can name, by its short name or by a word that it is `called`."""

    called: tuple[str, ...] = ()


class Prop(Thing):
    """A room's item, or a character's gift, belonging or minion."""

    suggestions: tuple[str, ...] = ()
    """An item that has these is starred."""
    uses: dict[Knack, str] = Field(default_factory=dict)
    dares: tuple[Dare, ...] = ()


class Obstacle(Thing):
    alive: bool = False


class Way(Frozen):
    plan: str
    works: str = ""


class Lock(Frozen):
    text: str
    key: str = Field(min_length=1)
    """Where in the room the key is."""
    fetch: str = ""


class Card(Scene):
    number: int = Field(ge=1)
    obstacle: Obstacle
    item: Prop
    lock: Lock | None = None
    ways: dict[Knack, Way] = Field(default_factory=dict)
    details: dict[str, str] = Field(default_factory=dict)
    dares: tuple[Dare, ...] = ()
    fate: str = ""


class Character(Thing):
    role: str = ""
    pronouns: Pronouns = "they"
    flaw: str = ""
    gifts: tuple[Prop, ...] = ()
    belongings: tuple[Prop, ...] = ()
    minions: tuple[Prop, ...] = ()
    dares: tuple[Dare, ...] = ()

    @property
    def face(self) -> dict[str, Any]:
        """What is printed on the card."""
        props = {kind: {"__all__": {"name", "text"}} for kind in ("gifts", "belongings", "minions")}
        fields = dict.fromkeys(("name", "role", "pronouns", "text", "flaw"), True)
        return self.model_dump(mode="json", include={**fields, **props})

    @property
    def props(self) -> tuple[Prop, ...]:
        return *self.gifts, *self.belongings, *self.minions


class Temperament(Entry):
    """A stand-in. Each number is a chance."""

    challenges: float = Field(default=0.5, ge=0, le=1)
    revises: float = Field(default=0.8, ge=0, le=1)
    lends: float = Field(default=0.8, ge=0, le=1)


class Retort(Frozen):
    """How a stand-in revises for a human's challenge that holds one of these words."""

    words: tuple[str, ...]
    answers: tuple[Line, ...]
