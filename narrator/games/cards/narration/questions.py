"""The beat that answers a question about what can be seen (C7)."""

from narrator.content.wording import config_yaml, listed
from narrator.games.cards.narration.rooms import scene
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.language.words import key_words, stem
from narrator.narration.beats import Beat, Brief, Cue

_MOST_TOLD = 2


def answer(question: str, known: Known) -> Beat:
    facts = {
        **scene(known.here.card),
        "details": known.here.card.details,
        "items": [f"{item.label}: {item.prop.text}" for item in known.here.items],
        "may_be_relevant": (seen := on_the_card(question, known)),
        "question": question,
    }
    script = tuple(seen) or (Cue("unseen"),)
    return Beat("answer", script, Brief(facts, recalls=True, is_reply=True), question=question)


def on_the_card(question: str, known: Known) -> list[str]:
    card, said = known.here.card, set(key_words(question))
    for topic, others in config_yaml("words/cards/phrases")["scenery"].items():
        if not said.isdisjoint(map(stem, others)):
            said.add(stem(topic))
    found = [text for about, text in card.details.items() if said.intersection(key_words(about))]
    if card.lock and "lock" in said:
        found.insert(0, f"{card.lock.text} {card.lock.key}")
    found += [piece.entry.text for piece in mentions.named_in(question, known)]
    if not found and listed("words/cards/phrases", "everything").search(question):
        return [card.text, card.obstacle.text]
    return found[:_MOST_TOLD]
