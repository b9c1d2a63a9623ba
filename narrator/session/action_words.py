"""The words for a game's commands and events, from config/messages/<game>/actions.yaml."""

from collections.abc import Iterable
from typing import Any

from narrator.content.wording import Wording, config_yaml
from narrator.journal.records import C
from narrator.language.refusal import Refused


class ActionWords:
    def __init__(self, game: str) -> None:
        self._game = game
        self.lines = Wording("line", self._by_command)
        self.hints = Wording("hint", self._by_command)
        self.facts = Wording("facts", self._gathered)
        self.refusals = Wording("refusals", self._gathered)

    def in_order(self, commands: Iterable[C]) -> list[C]:
        order = [*self._actions]
        return sorted(commands, key=lambda command: order.index(command.type))

    def explain(self, known: object, refusal: Refused) -> str:
        general = Wording(f"messages/{self._game}/refusals")
        words = general if refusal.reason in general else self.refusals
        return words(refusal.reason, known=known, **refusal.details)

    @property
    def _actions(self) -> dict[str, Any]:
        actions: dict[str, Any] = config_yaml(f"messages/{self._game}/actions")
        return actions

    def _by_command(self, part: str) -> dict[str, Any]:
        return {name: words[part] for name, words in self._actions.items() if part in words}

    def _gathered(self, part: str) -> dict[str, str]:
        return {key: text for each in self._by_command(part).values() for key, text in each.items()}
