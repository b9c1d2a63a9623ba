"""What one seat's next line may refer to: the question that it was asked, or its last command."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from narrator.language.grammar import Phrase
from narrator.language.matching import Unclear, among, answers
from narrator.language.refusal import Refused
from narrator.language.spelling import spelt
from narrator.session.definition import Typed


@dataclass(frozen=True)
class _Question:
    typed: Typed
    unclear: Unclear | None
    """None if it is only to be confirmed."""
    moment: object
    """What must be unchanged for an answer to count."""


class Dialogue:
    def __init__(self) -> None:
        self._asked: _Question | None = None
        self._last: dict[str, str] = {}
        self._earlier = ""

    def ask(self, typed: Typed, unclear: Unclear | None, moment: object) -> None:
        self._asked = _Question(typed, unclear, moment)

    @property
    def is_confirming(self) -> bool:
        return self._asked is not None and self._asked.unclear is None

    @property
    def answers(self) -> Sequence[str]:
        if self._asked is None:
            return ()
        options = self._asked.unclear.options if self._asked.unclear else ()
        return options if len(options) > 1 else ("y", "n")

    def awaits_confirmation(self, moment: object) -> bool:
        asked = self._asked
        return asked is not None and asked.unclear is None and asked.moment == moment

    def accepted(self, line: str, speaker: str) -> None:
        self._last[speaker] = line

    def understand(self, typed: Typed, speaker: str, moments: Collection[object]) -> Typed | None:
        """The line to parse, in the light of the last question. None if that is turned down."""
        asked, self._asked, line = self._asked, None, typed.line
        typed, self._earlier = replace(typed, earlier=self._earlier), line
        if asked and asked.moment not in moments:
            if among(line, "yes"):  # which could now mean something else
                raise Refused("moved_on")
            asked = None
        if asked and asked.unclear is None:
            return replace(asked.typed, is_confirmed=True) if _confirms(line) else None
        if among(line, "again"):
            if speaker not in self._last:
                raise Refused("nothing_to_repeat")
            return replace(typed, line=self._last[speaker])
        if asked is None or asked.unclear is None:
            return typed
        earlier, question = asked.typed.line, asked.unclear
        if among(line, "declining"):
            return None
        if among(line, "yes"):
            if len(question.options) == 1:
                return replace(
                    asked.typed, line=question.retry or earlier, meant=question.options[0]
                )
            self._asked = asked
            raise question
        meant = answers(line, question.options)
        is_an_answer = len(meant) == 1 and not question.retry
        return replace(asked.typed, meant=meant[0]) if is_an_answer else typed


def _confirms(line: str) -> bool:
    """A yes, perhaps with more words, as long as none of them takes it back."""
    first, _, rest = line.partition(",")
    return among(first, "yes") and not (rest and Phrase(spelt(rest)).has("going_back_on_it"))
