"""The card game as Game sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from narrator.content.entries import Frozen
from narrator.content.pack import Pack
from narrator.content.rules import MOST_ROOMS, Rules
from narrator.content.wording import Wording
from narrator.dice import Draws
from narrator.games.cards.advice import rulings, stand_ins
from narrator.games.cards.parser import parse as parser
from narrator.games.cards.rules import commands as cmd
from narrator.games.cards.rules import decide, evolve
from narrator.games.cards.rules import events as ev
from narrator.games.cards.rules.decide import State
from narrator.games.cards.rules.known import Known
from narrator.games.cards.screens import pages, report, situation, view
from narrator.journal.records import Actor, Proposal, Proposed, Step
from narrator.language.refusal import Refused
from narrator.llm.model import Model
from narrator.narration.beats import Beat
from narrator.session.interview import Interviewer
from narrator.session.playbook import Intent, Prediction, Typed, moments
from narrator.session.reply import Advice, Block
from narrator.session.seating import Seating

_REFUSALS = Wording("messages/cards/refusals")
_BY_TYPE = Field(discriminator="type")


class Cards:
    name = "cards"
    step_type: Any = Step[Annotated[cmd.Command, _BY_TYPE], Annotated[ev.Event, _BY_TYPE]]

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def blank(self, seed: str, rules: Rules) -> State:
        return State(seed, Known(rules.cards))

    def interview(self, ask: Interviewer, seating: Seating, rules: Rules) -> tuple[Seating, Rules]:
        chart, humans = rules.cards.chart, len(seating.players or "1")
        if humans < min(chart) and not seating.stand_ins:
            allowed = range(min(chart) - humans, max(chart) - humans + 1)
            seating = replace(seating, stand_ins=ask.number("stand_ins", allowed, allowed[0]))
        if humans == 1 and not seating.always_plan:
            seating = replace(seating, always_plan=ask.agrees("always_plan"))
        column = chart.get(max(humans + seating.stand_ins, min(chart)))
        if column and rules.cards.rooms is None:
            rules = rules.with_rooms(ask.number("rooms", range(1, MOST_ROOMS + 1), column.rooms))
        return seating, rules

    def begin(self, state: State, seating: Seating, dungeon: ev.Prepared | None) -> list[ev.Event]:
        return decide.begin(state, seating, self._pack, dungeon)

    def decide(self, state: State, command: cmd.Command) -> list[ev.Event]:
        return decide.decide(state, command, self._pack)

    def derive(
        self, state: State, command: cmd.Command | None, recorded: Sequence[ev.Event]
    ) -> list[ev.Event]:
        return decide.derive(state, command, recorded)

    def seatings(self, recorded: Sequence[ev.Event]) -> Iterator[Seating]:
        return decide.seatings(recorded)

    def irregular(self, command: cmd.Command | None) -> str | None:
        return "overrule" if isinstance(command, cmd.Overrule) else None

    def evolve(self, state: State, event: ev.Event) -> State:
        return State(state.seed, evolve.evolve(state.known, event))

    def witness(self, event: ev.Event) -> Frozen | None:
        return ev.witness(event)

    def reveals(self, event: ev.Event) -> bool:
        return isinstance(event, ev.PlanResolved | ev.RoomRevealed)

    def rolls(self, event: ev.Event) -> bool:
        return isinstance(event, ev.PlanResolved)

    def precedent(self, state: State, event: ev.Event, proposed: Proposed | None) -> None:
        return None

    def at_issue(self, state: State) -> frozenset[str]:
        return frozenset()

    def likely(
        self, state: State, proposals: Sequence[Proposal]
    ) -> list[Prediction[State, cmd.Command]]:
        phase = state.known.phase
        command = {"draw": cmd.Draw(), "introduce": cmd.Introduce()}.get(phase)
        if not isinstance(command, cmd.Command):
            return []
        return [Prediction(state, (command,), rolls=phase == "draw", stand_ins_follow=True)]

    def is_over(self, state: State) -> bool:
        return state.known.over

    def humans(self, state: State) -> list[str]:
        speaker = state.known.speaker
        return [seat.name for seat in sorted(state.known.humans, key=lambda s: s is not speaker)]

    def speaker(self, state: State) -> str:
        return state.known.speaker.name

    def parse(self, state: State, typed: Typed) -> Intent[cmd.Command]:
        return parser.parse(state.known, typed, self._suggestions(state))

    def explain(self, state: State, refusal: Refused) -> str:
        return _REFUSALS(refusal.reason, known=state.known, **refusal.details)

    def pass_turn(self, state: State) -> None:
        return None

    def automatic(self, state: State, *, brisk: bool) -> tuple[cmd.Command, Actor] | None:
        if state.known.over or not state.known.speaker.stand_in:
            return None
        return stand_ins.move(state.known, self._draws(state), self._pack), "stand-in"

    def report(
        self, before: State, events: Sequence[ev.Event], peeks: int
    ) -> Iterator[Block | Beat]:
        return report.report(moments(before.known, events, evolve.evolve, ev.witness), peeks)

    def matter(self, state: State) -> str | None:
        known = state.known
        if known.phase not in ("review", "judge") or known.speaker.stand_in:
            return None
        return repr((known.plans_tried, known.plan.words, known.plan.votes[-1:]))

    def propose(
        self, state: State, model: Model | None, veils: Sequence[str]
    ) -> list[Proposal] | None:
        return (
            rulings.by_model(state.known, model, veils) if model else rulings.by_words(state.known)
        )

    def advice(self, state: State, proposals: Sequence[Proposal]) -> list[Advice]:
        fills = self._suggestions(state)[:1]
        suggested = (Proposal(kind="fill", reason=fill, source="built-in") for fill in fills)
        return [Advice(**dict(proposal)) for proposal in (*proposals, *suggested)]

    def situation(self, state: State, proposals: Sequence[Proposal]) -> list[Block]:
        return situation.situation(state.known, proposals, self._suggestions(state))

    def tips(self, state: State) -> Iterator[str]:
        return situation.tips(state.known)

    def recap(self, state: State) -> list[Block]:
        return pages.recap(state.known)

    def summary(self, state: State) -> str:
        return pages.SCREEN("summary", known=state.known)

    def prompt(self, state: State) -> str:
        return situation.prompt(state.known)

    def clock(self, state: State) -> int | None:
        known = state.known
        running = known.phase == "revise" and "clock" in known.options
        return known.rules.clock_seconds if running and not known.speaker.stand_in else None

    def view(self, state: State) -> Mapping[str, object]:
        return view.view(state.known)

    def choices(self, state: State) -> list[str]:
        return view.choices(state.known)

    def vocabulary(self, state: State) -> tuple[list[str], list[str]]:
        return view.vocabulary(state.known)

    def _draws(self, state: State) -> Draws:
        return Draws(state.seed).about("stand-ins")

    def _suggestions(self, state: State) -> list[str]:
        filling = state.known.phase == "fill"
        return stand_ins.suggestions(state.known, self._draws(state)) if filling else []
