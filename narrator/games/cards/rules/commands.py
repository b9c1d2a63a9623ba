"""What a player can do. Saves carry these, so their fields are a stored format."""

from typing import Literal

from narrator.content.cards import Dare, Knack
from narrator.content.entries import Frozen

Option = Literal["clock", "always_plan"]


class Crib(Frozen):
    """What a stand-in's words were made from."""

    lines: tuple[str, ...] = ()
    """Digests of the authored lines."""
    uses: tuple[str, ...] = ()
    knack: Knack | None = None
    dare: Dare | None = None


class Choose(Frozen):
    type: Literal["choose"] = "choose"
    character: str


class Introduce(Frozen):
    type: Literal["introduce"] = "introduce"
    words: str = ""
    """Empty reads the card."""


class Fill(Frozen):
    type: Literal["fill"] = "fill"
    words: str


class Ask(Frozen):
    type: Literal["ask"] = "ask"
    question: str


class Answer(Frozen):
    type: Literal["answer"] = "answer"
    words: str


class Plan(Frozen):
    type: Literal["plan"] = "plan"
    words: str
    crib: Crib | None = None


class Consent(Frozen):
    type: Literal["consent"] = "consent"
    given: bool


class Allow(Frozen):
    type: Literal["allow"] = "allow"


class SendBack(Frozen):
    type: Literal["send_back"] = "send_back"


class Agree(Frozen):
    type: Literal["agree"] = "agree"
    voter: str


class Challenge(Frozen):
    type: Literal["challenge"] = "challenge"
    voter: str
    condition: str
    subject: str = ""
    """The one item or character that a stand-in's challenge names (C21)."""
    doubting: bool = False
    crib: Crib | None = None


class Revise(Frozen):
    type: Literal["revise"] = "revise"
    words: str
    crib: Crib | None = None


class Decline(Frozen):
    type: Literal["decline"] = "decline"
    out_of_time: bool = False


class Judge(Frozen):
    type: Literal["judge"] = "judge"
    cleared: bool


class Overrule(Frozen):
    type: Literal["overrule"] = "overrule"
    challenger: str


class Draw(Frozen):
    type: Literal["draw"] = "draw"
    gm_narrates: bool = False


class Narrate(Frozen):
    type: Literal["narrate"] = "narrate"
    words: str = ""
    """Empty leaves it to the narrator after all."""


class Reset(Frozen):
    type: Literal["reset"] = "reset"


class SetOption(Frozen):
    type: Literal["set_option"] = "set_option"
    option: Option
    on: bool


class Retire(Frozen):
    type: Literal["retire"] = "retire"


Command = (
    Choose | Introduce | Fill | Ask | Answer | Plan | Consent | Allow | SendBack | Agree | Challenge
    | Revise | Decline | Judge | Overrule | Draw | Narrate | Reset | SetOption | Retire
)  # fmt: skip
