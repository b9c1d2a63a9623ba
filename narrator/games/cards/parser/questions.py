"""Reading a question: for a page, or about the room and for the GM."""

from collections.abc import Sequence

from narrator.content.wording import listed
from narrator.games.cards.rules.actions.room import Ask
from narrator.games.cards.rules.base import Command
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens import pages
from narrator.language.clauses import Clause
from narrator.language.grammar import Phrase
from narrator.language.refusal import Refused
from narrator.language.words import words_of
from narrator.session.definition import Context, Intent
from narrator.session.reply import Block

_PAGES = {
    "about_cards_odds": "odds",
    "about_own_card": "sheet",
    "about_the_plan": "look",
    "about_cards_rules": "help",
    "about_the_table": "party",
    "about_help": "help",
}


def asked_about(context: Context[Known], heard: Sequence[Clause]) -> list[Block]:
    """The page that answers a question about the game, and not about the room."""
    moods = [clause.mood for clause in heard]
    if "question" not in moods or any(c.verb and c.mood == "plain" for c in heard[1:]):
        return []
    asked = Phrase([word for c in heard[moods.index("question") :] for word in c.said])
    bare = Phrase(heard[moods.index("question")].words)
    page = next(
        (page for name, page in _PAGES.items() if asked.is_a(name) or bare.is_a(name)), None
    )
    return pages.asked_for(context, page, "", None, strict=False)


def is_a_question(line: str) -> bool:
    opening = listed("words/cards/phrases", "interrogative").match(" ".join(words_of(line)))
    return line.endswith("?") or opening is not None


def ask(known: Known, question: str) -> Intent[Command]:
    words = " ".join(words_of(question))
    if not words:
        raise Refused("ask_what")
    players = {word for seat in known.seats for word in words_of(seat.name)}  # one may be Will
    bare = " ".join(word for word in words.split() if word not in players)
    if listed("words/cards/phrases", "supposing").search(
        listed("words/cards/phrases", "looking").sub("", bare)
    ):
        raise Refused("only_what_is_seen")
    is_plain = question.endswith("?") or listed("words/cards/phrases", "asking").match(words)
    maybe_a_plan = known.phase in ("plan", "revise") and not is_plain and len(words.split()) > 3
    note = [pages.info("taken_as_question", known=known)] if maybe_a_plan else []
    return Intent((Ask(question=question),), blocks=tuple(note))
