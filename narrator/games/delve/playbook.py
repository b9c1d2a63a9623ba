"""The delve as Game sees it. Past the engine's own functions, only `state.known` is handed on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from narrator.content.pack import Pack
from narrator.content.rules import Rules
from narrator.content.wording import Wording
from narrator.dice import Draws
from narrator.games.delve.advice import automatic, tags
from narrator.games.delve.advice import model as model_adviser
from narrator.games.delve.advice import precedents as precedent
from narrator.games.delve.parser import choices
from narrator.games.delve.parser import parse as parser
from narrator.games.delve.parser.reading import split_verb
from narrator.games.delve.rules import commands as cmd
from narrator.games.delve.rules import decide, evolve
from narrator.games.delve.rules import events as ev
from narrator.games.delve.rules.known import Known
from narrator.games.delve.rules.legal import grantable, rulings
from narrator.games.delve.rules.level import Prepared
from narrator.games.delve.rules.odds import certain
from narrator.games.delve.rules.state import Event, ItemDrawn, State, witness
from narrator.games.delve.screens import pages, report, situation, view
from narrator.games.delve.screens.secrets import secrets
from narrator.journal.history import Precedent
from narrator.journal.records import Actor, Proposal, Proposed, Step
from narrator.language.refusal import Refused
from narrator.llm.model import Model
from narrator.narration.beats import Beat, Moment
from narrator.session.interview import Interviewer
from narrator.session.playbook import Intent, Prediction, Typed, moments
from narrator.session.reply import Advice, Block
from narrator.session.seating import Seating

_REFUSALS = Wording("messages/delve/refusals")
_BY_TYPE = Field(discriminator="type")
_REVEALING = (
    ev.ContestResolved, ev.RoomRevealed, ev.ObjectTaken, ev.Healed, ev.GearEquipped,
    ev.SpellLearned, ItemDrawn,
)  # fmt: skip


class Delve:
    name = "delve"
    step_type: Any = Step[Annotated[cmd.Command, _BY_TYPE], Annotated[Event, _BY_TYPE]]

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def blank(self, seed: str, rules: Rules) -> State:
        return State(seed, Known(rules.delve))

    def interview(self, ask: Interviewer, seating: Seating, rules: Rules) -> tuple[Seating, Rules]:
        if len(seating.players or ()) <= 1 and not seating.stand_ins:
            allowed = range(rules.delve.most_heroes)
            seating = replace(seating, stand_ins=ask.number("stand_ins", allowed, 0))
        return seating, rules

    def begin(self, state: State, seating: Seating, dungeon: Prepared | None) -> list[Event]:
        return decide.begin(state, seating, self._pack, dungeon)

    def decide(self, state: State, command: cmd.Command) -> list[Event]:
        return decide.decide(state, command, self._pack)

    def derive(
        self, state: State, command: cmd.Command | None, recorded: Sequence[Event]
    ) -> list[Event]:
        return decide.derive(state, command, recorded)

    def seatings(self, recorded: Sequence[Event]) -> Iterator[Seating]:
        return decide.seatings(recorded)

    def irregular(self, command: cmd.Command | None) -> str | None:
        if isinstance(command, cmd.Roll) and command.die:
            return "typed_die"
        return "override" if isinstance(command, cmd.Override) else None

    def evolve(self, state: State, event: Event) -> State:
        return evolve.evolve(state, event)

    def witness(self, event: Event) -> ev.PublicEvent | None:
        return witness(event)

    def reveals(self, event: Event) -> bool:
        return isinstance(event, _REVEALING)

    def rolls(self, event: Event) -> bool:
        return isinstance(event, ev.ContestResolved)

    def precedent(self, state: State, event: Event, proposed: Proposed | None) -> Precedent | None:
        if not isinstance(event, ev.ContestResolved | ev.Ruled):
            return None
        current = proposed.proposals if proposed and proposed.about == self.matter(state) else ()
        return precedent.set_by(event, state.known, current)

    def at_issue(self, state: State) -> frozenset[str]:
        return precedent.at_issue(state.known)

    def likely(
        self, state: State, proposals: Sequence[Proposal]
    ) -> list[Prediction[State, cmd.Command]]:
        known = state.known
        if known.phase == "roll" and not known.real_dice:
            grants = automatic.proposed_grants(known, proposals)
            verdicts = [grants, []] if grants else [[]]
            return [Prediction(state, (*granted, cmd.Roll()), rolls=True) for granted in verdicts]
        if known.phase in ("roll", "over"):
            return []
        # As things will stand once whatever is going on here is over.
        next_turn = known.seen_by(known.hero)
        free = replace(next_turn, contest=None, question=None, finds=(), healing=False)
        unopened = (way for way, room in known.onward.items() if not room)
        moves: list[cmd.Command] = [cmd.Go(direction=way) for way in unopened]
        if known.room.stairs and not moves:
            moves.append(cmd.Descend())
        return [Prediction(replace(state, known=free), (move,)) for move in moves]

    def is_over(self, state: State) -> bool:
        return state.known.over

    def humans(self, state: State) -> list[str]:
        return sorted(state.known.humans, key=lambda name: name != state.known.hero.name)

    def speaker(self, state: State) -> str:
        return state.known.hero.name

    def parse(self, state: State, typed: Typed) -> Intent[cmd.Command]:
        if split_verb(typed.line) == ("secrets", ""):
            return Intent(blocks=(secrets(state, typed.audience.may_see_secrets),))
        return parser.parse(state.known, typed)

    def explain(self, state: State, refusal: Refused) -> str:
        return _REFUSALS(refusal.reason, known=state.known, **refusal.details)

    def pass_turn(self, state: State) -> cmd.Command | None:
        return cmd.Wait() if state.known.solo else None

    def automatic(self, state: State, *, brisk: bool) -> tuple[cmd.Command, Actor] | None:
        def is_legal(command: cmd.Command) -> bool:
            try:
                return bool(self.decide(state, command))
            except Refused:
                return False

        return automatic.next_move(state.known, lambda: self._by_tags(state), is_legal, brisk=brisk)

    def report(self, before: State, events: Sequence[Event], peeks: int) -> Iterator[Block | Beat]:
        seen = moments(before, events, evolve.evolve, witness)
        return report.report([Moment(m.event, m.before.known, m.after.known) for m in seen], peeks)

    def matter(self, state: State) -> str | None:
        known = state.known
        contest, foe = known.contest, known.room.foe
        if contest and known.phase == "roll" and not certain(contest, known.rules):
            efforts = [(e.hero, e.power and e.power.name, e.how) for e in contest.efforts]
            return repr((contest.threat.name, efforts))
        if question := known.question:
            where = (known.room.name, foe and foe.talks)
            return repr((known.hero.name, *where, question.subject, question.words, rulings(known)))
        return None

    def propose(
        self, state: State, model: Model | None, veils: Sequence[str]
    ) -> list[Proposal] | None:
        known = state.known
        # A stand-in GM goes by tags alone, or a model would be deciding.
        if model is None or not known.humans:
            return self._by_tags(state)
        return (model_adviser.bonuses if known.contest else model_adviser.ruling)(
            known, model, veils
        )

    def advice(self, state: State, proposals: Sequence[Proposal]) -> list[Advice]:
        known = state.known
        if known.contest is None:
            return [Advice(**dict(proposal)) for proposal in proposals]
        return [situation.with_odds(p, known) for p in proposals if p.kind in grantable(known)]

    def situation(self, state: State, proposals: Sequence[Proposal]) -> list[Block]:
        return situation.situation(state.known, self.advice(state, proposals))

    def tips(self, state: State) -> Iterator[str]:
        return situation.tips(state.known)

    def recap(self, state: State) -> list[Block]:
        return pages.recap(state.known)

    def summary(self, state: State) -> str:
        return pages.SCREEN("summary", known=state.known)

    def prompt(self, state: State) -> str:
        return situation.prompt(state.known)

    def clock(self, state: State) -> None:
        return None

    def view(self, state: State) -> Mapping[str, object]:
        return view.view(state.known)

    def choices(self, state: State) -> list[str]:
        return choices.choices(state.known)

    def vocabulary(self, state: State) -> tuple[list[str], list[str]]:
        return choices.vocabulary(state.known)

    def _by_tags(self, state: State) -> list[Proposal]:
        known = state.known
        if known.contest:
            return tags.bonuses(known.contest, self._pack.pairings)
        return [tags.ruling(known, Draws(state.seed).about("advice"))]
