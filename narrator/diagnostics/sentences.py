"""Scoring how well players' own sentences are understood. docs/sentences.md gives the format."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field

from narrator.api import Game
from narrator.content.wording import config_yaml
from narrator.diagnostics.cases import WORDS, CannotScore
from narrator.session.reply import Reply

Verdict = Literal["right", "one key", "refused", "misread"]

_SCENES = config_yaml("defaults/scenes")
_LONGEST_WAY = 60  # lines, to a phase of the card game
# The events that are acts, with the field that names each one's thing.
_ACTS = {
    "object_taken": ("take", "object"), "moved": ("go", "direction"),
    "power_chosen": ("power", "power"), "help_given": ("help", "power"),
    "item_dropped": ("drop", "item"), "item_handed": ("give", "item"),
    "rested": ("rest", ""), "waited": ("wait", ""), "retired": ("retire", ""),
    "plan_given": ("plan", ""), "asked": ("ask", ""), "agreed": ("agree", ""),
    "challenged": ("challenge", ""), "revised": ("revise", ""), "declined": ("decline", ""),
}  # fmt: skip


class SentenceCase(BaseModel):
    scene: str = Field(pattern=f"^({'|'.join(_SCENES)})$")
    line: str
    means: list[str]
    others: list[list[str]] = Field(default=[], alias="or")
    shows: str = ""


class Result(NamedTuple):
    verdict: Verdict
    done: list[str]
    screen: str


def judged(case: SentenceCase, start: Callable[[str, Sequence[str]], Game]) -> Result:
    """`start` begins the named game for these players."""
    scene = _SCENES[case.scene]
    with start(scene["game"], scene["players"]) as game:
        reach(game, case.scene)
        reply, done = _played(game, case.line, case)
        verdict: Verdict = "refused"
        if _is_right(case, reply, done):
            verdict = "right"
        elif done:
            said_why = any(block.kind in ("notice", "error") for block in reply.screen)
            is_begun = any(done == means[: len(done)] for means in (case.means, *case.others))
            verdict = "refused" if said_why and is_begun else "misread"
        elif reply.error and _is_right(case, *_played(game, "y", case)):
            verdict = "one key"
    return Result(verdict, done, " ".join(block.text for block in reply.screen))


def reach(game: Game, name: str) -> None:
    scene, reply = _SCENES[name], game.opening
    for line in scene.get("lines", ()):
        if (reply := game.send(line)).error:
            raise CannotScore(WORDS("no_such_scene", scene=name, line=line, error=reply.error))
    for _ in range(_LONGEST_WAY if "phase" in scene else 0):
        if reply.view["phase"] == scene["phase"]:
            return
        onward = (c for c in reply.choices if c.startswith(("challenge", "revise", "allow")))
        reply = game.send(next(onward, reply.choices[0]))


def _played(game: Game, line: str, case: SentenceCase) -> tuple[Reply, list[str]]:
    reply = game.send(line)
    done = [*_acts(reply)]
    if "wait" not in case.means and {*done} != {"wait"}:  # a lone hero's turn may be ended for them
        done = [act for act in done if act != "wait"]
    if game.veils:
        done.append("veil")
    return reply, done


def _acts(reply: Reply) -> Iterator[str]:
    for each in reply.events:
        event: dict[str, Any] = dict(each)
        if each.type in _ACTS:
            act, field = _ACTS[each.type]
            yield f"{act}:{event[field]}" if field else act
        elif each.type == "ruling_sought":
            yield "idea" if event["subject"] == "try" else event["subject"]
        elif each.type == "fight_began" and event["opening"] != "defence":
            yield "attack"
        elif each.type == "judged":
            yield "cleared" if event["cleared"] else "uncleared"


def _is_right(case: SentenceCase, reply: Reply, done: list[str]) -> bool:
    screen = " ".join(block.text for block in reply.screen).casefold()
    may_be_refused = not (case.means or case.shows)
    is_shown = bool(done) or case.shows.casefold() in screen
    return done in (case.means, *case.others) and is_shown and (may_be_refused or not reply.error)
