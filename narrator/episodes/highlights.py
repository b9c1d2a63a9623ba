"""Keeping a game's opening, its ending and its best moments, with bridges between them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from narrator.content.wording import Wording
from narrator.episodes.draft import Draft
from narrator.episodes.script import ScriptLine

_WORDS = Wording("messages/episode")
_A_BRIDGE = 5  # seconds
_RECALLED = 2  # great deeds in one bridge


def highlights(lines: Sequence[ScriptLine], draft: Draft, minutes: float) -> list[ScriptLine]:
    seconds: defaultdict[int, float] = defaultdict(float)
    described: dict[str | int, int] = {}
    settings: dict[int, int] = {}
    for line in lines:
        seconds[line.moment] += line.seconds
        # A moment makes sense only after the one in which its room was described.
        if line.kind == "narration":
            setting = described.setdefault(line.place or line.scene, line.moment)
            settings.setdefault(line.moment, setting)
    if sum(seconds.values()) <= minutes * 60:
        return list(lines)
    opening = next((line.moment for line in lines if line.scene), lines[0].moment)
    kept = {lines[0].moment, opening, lines[-1].moment}
    left = minutes * 60 - sum(seconds[moment] for moment in kept) - _A_BRIDGE

    def worth(moment: int) -> tuple[float, int]:
        return -(draft.interest[moment] ** 2) / (seconds[moment] + _A_BRIDGE), moment

    for moment in sorted(seconds, key=worth):
        needed = {moment, settings.get(moment, moment)} - kept
        cost = sum(seconds[each] + (0 if each - 1 in kept else _A_BRIDGE) for each in needed)
        # A dull moment is kept only to close a gap, or else the budget would go on scraps.
        if cost <= left and (draft.interest[moment] or moment - 1 in kept):
            kept |= needed
            left -= cost
    return list(_bridged(lines, kept))


def _bridged(lines: Sequence[ScriptLine], kept: set[int]) -> Iterator[ScriptLine]:
    gap: list[ScriptLine] = []
    seen: set[int] = set()
    last = lines[0]
    for line in lines:
        if line.moment not in kept:
            gap.append(line)
            continue
        if any(each.kind in ("narration", "line") for each in gap):
            rooms = len({each.scene for each in gap} - seen - {line.scene})
            deeds = [each.text for each in gap if each.kind == "great_deed"][-_RECALLED:]
            text = _WORDS("bridge", rooms=rooms, deeds=deeds, turn=line.moment)
            yield ScriptLine("narration", text, step=last.step, scene=last.scene, at=last.at)
        yield from [each for each in gap if each.kind == "chapter"][-1:]
        gap, last = [], line
        seen.add(line.scene)
        yield line
