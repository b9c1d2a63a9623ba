"""What a stand-in says as planner or challenger, put together from authored steps (C21)."""

from collections.abc import Iterable
from typing import TypeVar

from narrator.content.cards import Dare, Knack
from narrator.content.entries import Line
from narrator.content.lines import fill_sentence
from narrator.content.nouns import noun, typed_noun
from narrator.content.pack import Pack
from narrator.content.wording import as_sentence, config_yaml, digest
from narrator.dice import Draws
from narrator.games.cards.narration import methods
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.actions.plans import Crib, Plan
from narrator.games.cards.rules.actions.voting import Challenge, Revise
from narrator.games.cards.rules.known import Known
from narrator.games.cards.rules.mentions import Piece
from narrator.language.words import stem, words_of

T = TypeVar("T")

_CHANCE_OF_BORROWING = 0.25
_GENERAL_HANDICAP = 0.25  # so that what was written for this room or thing usually comes first


class Speech:
    """Builds one stand-in's speech, preferring the lines that stand-ins have said least often.

    The counts come from the game's events, so the choice of narrator cannot change them.
    """

    def __init__(self, known: Known, draws: Draws) -> None:
        self.known, self.draws = known, draws
        self.pieces = mentions.pieces(known)
        items = [piece for piece in self.pieces if piece.kind == "item"]
        self.items = [piece for piece in items if not piece.spoiled] or items
        self._obstacle = known.here.card.obstacle
        self._sentences: list[str] = []
        self._lines: list[str] = []

    def staleness(self, line: str) -> int:
        return self.known.cribbed.get(digest(line), 0)

    def freshest(self, options: Iterable[tuple[str, T]]) -> tuple[str, T] | None:
        """The (line, value) pair whose line has been said least. Luck breaks ties."""
        shuffled = sorted(enumerate(options), key=lambda option: self.draws.fraction(option[0]))
        return min((o for _, o in shuffled), key=lambda o: self.staleness(o[0]), default=None)

    def fits(self, line: Line | Dare) -> bool:
        return set(line.when) <= {"alive" if self._obstacle.alive else "lifeless"}

    def say(self, line: str, **nouns: object) -> None:
        self._sentences.append(fill_sentence(line, obstacle=noun(self._obstacle), **nouns))
        self._lines.append(digest(line))

    def improvise(self, moment: str, **nouns: object) -> None:
        """Says a general step, for content that brings none of its own."""
        chosen = self.freshest((line, None) for line in config_yaml("defaults/plans")[moment])
        assert chosen
        self.say(chosen[0], **nouns)

    @property
    def words(self) -> str:
        return " ".join(self._sentences)

    def crib(self, *uses: Piece, knack: Knack | None = None, dare: Dare | None = None) -> Crib:
        names = tuple(piece.name for piece in uses if piece.prop)
        return Crib(lines=tuple(self._lines), uses=names, knack=knack, dare=dare)


def plan(known: Known, draws: Draws) -> Plan:
    speech = Speech(known, draws)
    item, knack = _main_idea(speech)
    support = _support(speech)
    if support:
        speech.say(support[0], item=item.noun)
    if lock := known.here.card.lock:
        if lock.fetch:
            speech.say(lock.fetch, item=item.noun)
        else:
            speech.improvise("fetch")
    uses = (item, support[1]) if support else (item,)
    return Plan(words=speech.words, crib=speech.crib(*uses, knack=knack))


def _main_idea(speech: Speech) -> tuple[Piece, Knack | None]:
    """Says how an item is prepared and used, in a way that suits the obstacle if one does."""
    ways = speech.known.here.card.ways
    matches = (
        (way.plan, (piece, knack, piece.prop.uses[knack]))
        for knack, way in ways.items()
        for piece in speech.items
        if piece.prop and knack in piece.prop.uses
    )
    if match := speech.freshest(matches):
        way, (item, knack, use) = match
        speech.say(use, item=item.noun)
        speech.say(way, item=item.noun)
        return item, knack
    item = speech.draws.pick(speech.items)
    speech.improvise("anyhow", item=item.noun)
    return item, None


def _support(speech: Speech) -> tuple[str, Piece] | None:
    known = speech.known
    own = [p for p in speech.pieces if p.prop and p.owner and p.owner.name == known.planner]
    # One refusal is enough for a room.
    if all(known.consents.values()) and speech.draws.fraction("borrows") < _CHANCE_OF_BORROWING:
        own = mentions.minions(known) or own
    lines = ((line, piece) for piece in own for line in piece.entry.lines.get("plan", ()))
    return speech.freshest((line.text, piece) for line, piece in lines if speech.fits(line))


def challenge(known: Known, draws: Draws, pack: Pack, *, doubting: bool) -> Challenge:
    speech, voter = Speech(known, draws), known.speaker.name
    asked = {vote.subject for vote in known.plan.votes}
    # The planner's and the challenger's own characters would be called "I", and so never named.
    speakers = (known.seat(known.planner), known.speaker)
    people = [p for p in speech.pieces if p.kind == "character" and p.owner not in speakers]
    subjects = {
        kind: [piece for piece in pieces if piece.name not in asked] or pieces
        for kind, pieces in (("item", speech.items), ("character", people))
    }

    options: list[tuple[float, Dare, Piece]] = []
    for piece in (*speech.items, *people, *mentions.minions(known)):
        dares = getattr(piece.entry, "dares", ()) if piece.name not in asked else ()
        options += [(0, dare, piece) for dare in dares]
    general = pack.dares or tuple(Dare(ask=ask) for ask in config_yaml("defaults/plans")["dare"])
    for handicap, dares in (
        (-_GENERAL_HANDICAP, known.here.card.dares),
        (_GENERAL_HANDICAP, general),
    ):
        options += [(handicap, d, draws.pick(subjects[d.about], d.ask)) for d in dares]

    def rank(option: tuple[float, Dare, Piece]) -> tuple[bool, int, float]:
        handicap, dare, piece = option
        in_the_plan = _GENERAL_HANDICAP if piece.name in known.plan.uses else 0
        luck = draws.fraction(dare.ask, "luck") + (handicap - in_the_plan) / 2
        return not speech.fits(dare), speech.staleness(dare.ask), luck

    _, dare, subject = min(options, key=rank)
    speech.say(dare.ask, item=subject.noun, who=subject.noun)
    crib = speech.crib(dare=dare)
    return Challenge(
        voter=voter, condition=speech.words, subject=subject.name, doubting=doubting, crib=crib
    )


def revision(known: Known, draws: Draws, pack: Pack) -> Revise:
    speech, vote = Speech(known, draws), known.challenge
    instead: list[Piece] = []
    if vote.subject:
        subject = mentions.piece(known, vote.subject)
        if vote.dare and vote.dare.answer:
            speech.say(vote.dare.answer, item=subject.noun, who=subject.noun)
        else:
            speech.improvise("minding", subject=subject.noun, item=_other(speech, subject).noun)
    elif barred := [piece for piece in speech.pieces if mentions.bans(vote.condition, piece)]:
        instead = [_other(speech, *barred, *mentions.banned(known))]
        speech.improvise("without", subject=barred[0].noun, item=instead[0].noun)
    else:
        _retort(speech, vote.condition, pack)
    return Revise(words=speech.words, crib=speech.crib(*instead))


def _retort(speech: Speech, condition: str, pack: Pack) -> None:
    """Answers a human's condition with a stock reply if just one fits, or else by echoing it."""
    known = speech.known
    named = mentions.named_in(condition, known)
    # A word of a thing's own name says nothing of what is asked about it.
    said = set(map(stem, words_of(condition))) - {stem(word) for p in named for word in p.words}
    fitting = [r for r in pack.retorts if not said.isdisjoint(map(stem, r.words))]
    things = [piece for piece in named if piece.kind != "obstacle"]
    in_use = [piece for piece in speech.items if piece.name in known.plan.uses]
    item = next(p for p in (*things, *in_use, *speech.items) if p.kind == "item")
    deed, new = methods.demanded_deed(condition), methods.new_thing(condition, known)
    # A stock answer to "jump" says nothing of the shark that is to be jumped.
    is_stock = len(fitting) == 1 and (
        not new or stem(new.split()[-1]) in map(stem, fitting[0].words)
    )
    if is_stock and all(piece == item for piece in things):
        answers = ((line.text, None) for line in fitting[0].answers if speech.fits(line))
        if answer := speech.freshest(answers):
            return speech.say(answer[0], item=item.noun)
    nouns = {"words": as_sentence(condition), "item": _other(speech, item).noun}
    if deed:
        moment = "doing_it_with" if new else "doing_it"
        return speech.improvise(moment, deed=deed, thing=typed_noun(new), item=nouns["item"])
    if new:
        return speech.improvise("allowing_for", thing=typed_noun(new), **nouns)
    if things:
        return speech.improvise("obliging_with", subject=things[0].noun, **nouns)
    return speech.improvise("obliging", **nouns)


def _other(speech: Speech, *than: Piece) -> Piece:
    others = [piece for piece in speech.items if piece not in than]
    return speech.draws.pick(others or speech.items, "other")
