"""How the table wants its game told: in what voice, and with what left out."""

from dataclasses import dataclass
from pathlib import Path

from narrator.content.trouble import Trouble
from narrator.content.wording import Wording, one_line, prompts_yaml
from narrator.language.topics import topics_in
from narrator.language.words import words_of
from narrator.llm.prompts import estimate

_MOST_TOKENS = 250
_MOST_BYTES = 10_000
_PROBLEMS = Wording("messages/session")


class NoSuchVoice(Trouble):
    pass


def voice(name_or_file: str = "") -> str:
    """A voice's description: from prompts/voices.yaml, by any word of its name, or from a file."""
    voices: dict[str, str] = prompts_yaml("voices")
    for name, text in voices.items():
        if set(words_of(name_or_file)) <= set(words_of(name)) and "/" not in name_or_file:
            return text
    try:
        with Path(name_or_file).expanduser().open(encoding="utf-8-sig") as file:
            text = one_line(file.read(_MOST_BYTES))
    except (OSError, ValueError, RuntimeError) as error:
        problem = "voice_not_text" if isinstance(error, UnicodeError) else "no_such_voice"
        raise NoSuchVoice(_PROBLEMS(problem, name=name_or_file, voices=voices)) from None
    if not 0 < estimate(text) <= _MOST_TOKENS:
        raise NoSuchVoice(_PROBLEMS("voice_length", name=name_or_file))
    return text


@dataclass(frozen=True)
class Style:
    voice: str = ""
    """A description for a model, as `voice` gives it. Empty keeps a saved game's own."""
    veils: tuple[str, ...] = ()
    usual_voice: str = ""
    """The voice to use if neither `voice` nor the save gives one."""

    def __post_init__(self) -> None:
        typed = ",".join([self.veils] if isinstance(self.veils, str) else self.veils)
        object.__setattr__(self, "veils", tuple(topics_in(typed)))

    def voice_for(self, saved: str = "") -> str:
        # A stranger's save could hold a voice too long for any prompt.
        fits = len(saved) <= _MOST_BYTES and estimate(saved) <= _MOST_TOKENS
        return self.voice or (saved if fits else "") or self.usual_voice or voice()
