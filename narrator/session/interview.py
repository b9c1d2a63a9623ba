"""The questions asked at a terminal before a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from narrator.content.wording import Wording
from narrator.session.reply import MESSAGES, Block


@dataclass(frozen=True)
class Interviewer:
    questions: Wording
    read: Callable[[str], str]
    show: Callable[[Block], None]

    def text(self, key: str, **values: object) -> str:
        return self.read(self.questions(key, **values) + " ").strip()

    def number(self, key: str, allowed: range, default: int) -> int:
        limits = {"fewest": allowed[0], "most": allowed[-1]}
        while answer := self.text(key, default=default, **limits):
            if answer in map(str, allowed):
                return int(answer)
            self.show(Block(kind="error", text=MESSAGES("ask_again", **limits)))
        return default

    def choice(self, key: str, options: Sequence[str]) -> str:
        """By its first letters. Enter takes the first."""
        while answer := self.text(key).casefold():
            if found := [option for option in options if option.startswith(answer)]:
                return found[0]
            self.show(Block(kind="error", text=MESSAGES("choose_again", options=options)))
        return options[0]
