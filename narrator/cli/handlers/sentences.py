"""The work of `eval sentences`."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from narrator.api import Game
from narrator.cli import setup
from narrator.cli.errors import errors_reported, model_from
from narrator.content.wording import printable
from narrator.diagnostics.cases import WORDS, read_cases
from narrator.diagnostics.scores import share
from narrator.diagnostics.sentences import SentenceCase, judged
from narrator.session.seating import Player, Seating

_EXCERPT = 100


def evaluate(folder: Path, as_json: bool, flags: Mapping[str, str | None]) -> None:
    folder = folder.parent if folder.is_file() else folder
    with errors_reported():
        cases = read_cases(folder / "sentences.jsonl", SentenceCase)
        delve = setup.load_setup("delve", None, None, [], folder / "dungeon.yaml")
        assert delve.dungeon
        dungeon = delve.dungeon.adapter.playable(delve.dungeon.dungeon, delve.rules)
    counts: Counter[str] = Counter()
    with ExitStack() as stack:

        def start(game: str, players: Sequence[str]) -> Game:
            stack.close()  # each game has a model of its own
            # These games are too short for an audition, and this scores the model anyway.
            _, model = stack.enter_context(model_from({**flags, "audition": False}))
            if model:
                model.only_reads = True
            table = Seating(tuple(map(Player, players)))
            if game == "cards":
                return Game.start(table, game=game, seed="1", model=model)
            return Game.start(
                table, seed="1", rules=delve.rules, pack=delve.pack, dungeon=dungeon, model=model
            )

        for case in cases:
            with errors_reported():
                result = judged(case, start)
            counts[result.verdict] += 1
            if as_json:
                print(
                    json.dumps({"line": case.line, "verdict": result.verdict, "did": result.done})
                )
            elif result.verdict != "right":
                screen = " ".join(result.screen.split())[:_EXCERPT]
                print(printable(WORDS("missed", case=case, result=result, screen=screen)))
    if not as_json:
        print(WORDS("sentences", cases=len(cases), counts=counts, share=share))
