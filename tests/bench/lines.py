"""An audit of the built-in narrator's authored lines: python -m tests.bench.lines [--games 100]

Stand-ins play whole games. A line counts by its template, however it was filled in.
"""

import argparse
from collections import Counter, defaultdict
from statistics import mean

from narrator.api import Game
from narrator.content.cards import Dare
from narrator.content.entries import Frozen
from narrator.content.pack import core_pack
from narrator.content.wording import config_yaml, digest
from narrator.narration.builtin import phrasebook
from narrator.session.seating import Seating

TABLES = [("delve", 1), ("delve", 3), ("cards", 3), ("cards", 5), ("cards", 8)]
_SPEECH = ("uses", "ways", "fetch", "answers")


def lines_told(game, seats, seed):
    """The digest of each authored line in one game, a stand-in's plans and challenges included."""
    played = Game.start(Seating((), seats, auto=True), game=game, seed=str(seed))
    while not played.advance().over:
        pass
    history = played._history
    said = Counter(getattr(history.state.known, "cribbed", {}))
    return said + Counter(line for told in history.passages for line in told.lines)


def repeats(counts):
    return 1 - len(counts) / counts.total()


def shared(first, second):
    """The share of one game's lines that the other has too."""
    return mean(
        sum(n for line, n in a.items() if line in b) / a.total()
        for a, b in ((first, second), (second, first))
    )


def authored(game):
    """Each line's text and what it is a line for, by its digest."""
    found = {line.text: moment for moment, lines in phrasebook(game).items() for line in lines}
    kinds = ("cards", "characters", "temperaments", "dares", "retorts")
    for kind, entries in core_pack():
        if (kind in kinds) == (game == "cards"):
            found.update(_within(entries, kind))
    if game == "cards":
        found |= {
            line: step for step, lines in config_yaml("defaults/plans").items() for line in lines
        }
    return {digest(text): (text, where) for text, where in found.items()}


def _within(value, where, is_line=False):
    if isinstance(value, Dare):
        yield from ((text, f"{where} dare") for text in (value.ask, value.answer, value.met))
    elif isinstance(value, Frozen):
        for name, each in value:
            if name == "lines":
                yield from (
                    (line.text, f"{where} {m}") for m, lines in each.items() for line in lines
                )
            elif name != "when":
                yield from _within(each, where, is_line or name in _SPEECH)
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _within(each, where, is_line)
    elif is_line and isinstance(value, str) and value:
        yield value, f"{where} step"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--unused", action="store_true", help="list each line that was never told")
    options = parser.parse_args()
    games = defaultdict(list)
    print("game   seats  lines  repeats (mean, worst)  shared by a pair")
    for game, seats in TABLES:
        runs = [lines_told(game, seats, seed) for seed in range(options.games)]
        games[game] += runs
        pairs = [shared(*pair) for pair in zip(runs[::2], runs[1::2], strict=False)]
        print(
            f"{game:6} {seats:5} {mean(run.total() for run in runs):6.0f}"
            f" {mean(map(repeats, runs)):8.1%} {max(map(repeats, runs)):6.1%} {mean(pairs):18.1%}"
        )
    for game, runs in games.items():
        lines, heard = authored(game), Counter(line for run in runs for line in run)
        unused = [lines[line] for line in lines if line not in heard]
        print(f"\n{game}: {len(unused)} of {len(lines)} lines were never told:")
        print(
            "  " + ", ".join(f"{w} {n}" for w, n in Counter(w for _, w in unused).most_common(25))
        )
        for text, where in unused * options.unused:
            print(f"  {where}: {text}")
        often = Counter(lines[line][1] for line, n in heard.items() if n > len(runs) * 0.3)
        print(f"  In over 30% of games: {', '.join(f'{w} {n}' for w, n in often.most_common())}")
        for line, count in heard.most_common(5):
            print(f"  {count / len(runs):4.0%} {lines[line][1]}: {lines[line][0][:80]}")


if __name__ == "__main__":
    main()
