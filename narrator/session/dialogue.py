"""What a line means in the light of the ones before it: an answer to a question, or `again`."""

from narrator.language.matching import Unclear, among, answers
from narrator.language.refusal import Refused


class Listener:
    def __init__(self) -> None:
        self._asked: tuple[str, Unclear] | None = None
        self._last: dict[str, str] = {}

    def asked(self, line: str, question: Unclear) -> None:
        self._asked = line, question

    def accepted(self, line: str, speaker: str) -> None:
        self._last[speaker] = line

    def understand(self, line: str, speaker: str) -> tuple[str, str | None] | None:
        """The line to parse and the name that was meant in it; None declines a suggestion."""
        asked, self._asked = self._asked, None
        if among(line, "again"):
            if speaker not in self._last:
                raise Refused("nothing_to_repeat")
            return self._last[speaker], None
        if asked is None:
            return line, None
        earlier, question = asked
        if among(line, "declining"):
            return None
        if among(line, "yes"):
            if len(question.options) == 1:
                return question.retry or earlier, question.options[0]
            self._asked = asked
            raise question
        meant = answers(line, question.options)
        return (earlier, meant[0]) if len(meant) == 1 and not question.retry else (line, None)
