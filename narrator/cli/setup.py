"""From flags, or a few questions, to a table and what it plays with."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from typer import BadParameter

from narrator import games
from narrator.api import SetupError, seating_refusals
from narrator.content.documents import PROBLEMS, BadFile
from narrator.content.entries import Pronouns
from narrator.content.pack import Pack
from narrator.content.rules import NoSuchRules, Rules, load_rules, preset
from narrator.content.user_packs import lacking, load_packs
from narrator.content.wording import Wording, one_line
from narrator.session.interview import Interviewer
from narrator.session.reply import MESSAGES, Block
from narrator.session.seating import Player, Seating
from narrator.terminal.plain import PlainScreen

if TYPE_CHECKING:
    from narrator.prep.job import Opened

_WITH_PRONOUNS = re.compile(rf"(?i)(.+?) ?\(({'|'.join(get_args(Pronouns))})(?:/\w+)*\)")


@dataclass(frozen=True)
class GameSetup:
    game: str
    rules: Rules
    rules_name: str | None
    """None if the table has yet to choose."""
    pack: Pack
    dungeon: "Opened | None" = None
    notices: tuple[str, ...] = ()


def load_setup(
    game: str | None,
    rules_name: str | None,
    rooms: int | None,
    packs: Sequence[Path],
    dungeon: Path | None,
) -> GameSetup:
    pack, opened = load_packs(packs, None if dungeon else str(game or "delve")), None
    notices: tuple[str, ...] = ()
    try:
        rules = load_rules(rules_name or "book")
    except NoSuchRules as error:
        raise BadParameter(str(error), param_hint="--rules") from None
    if dungeon:
        from narrator.prep.job import open_dungeon  # most games need none of prep

        opened = open_dungeon(dungeon, pack, games.prep_adapter, game)
        own = [opened.document.path.parent / folder for folder in opened.dungeon.packs]
        given = {folder.resolve().name for folder in packs}
        gone = (folder for folder in own if not folder.is_dir() and folder.name not in given)
        notices = tuple(MESSAGES("dungeon_pack_gone", path=folder) for folder in gone)
        if own := [f for f in own if f.is_dir() and f.resolve().name not in given]:
            pack = load_packs([*own, *packs])
            opened = open_dungeon(dungeon, pack, games.prep_adapter, game)
        game, rooms = opened.dungeon.game, max(len(opened.dungeon.rooms), 2)
        if rules_name is None:
            rules_name, rules = opened.dungeon.rules, _rules_of(opened)
    rules = rules if rooms is None else rules.with_rooms(rooms)
    return GameSetup(str(game or "delve"), rules, rules_name, pack, opened, notices)


def _rules_of(opened: "Opened") -> Rules:
    try:
        return load_rules(opened.dungeon.rules, opened.document.path.parent)
    except NoSuchRules as error:
        raise BadFile(opened.document.problem(("rules",), "no_such_rules", error=error)) from None


@contextmanager
def usage_errors(setup: GameSetup) -> Iterator[None]:
    """For the commands that deal a game without a Game to explain a refusal."""
    if needed := lacking(setup.pack, setup.game):
        raise BadParameter(PROBLEMS("lacking", kinds=needed))
    try:
        with seating_refusals(setup.game, setup.rules):
            yield
    except SetupError as error:
        raise BadParameter(str(error)) from None


def seated(seating: Seating, players: str | None, stand_ins: int | None) -> Seating:
    seats = None
    if players is not None:
        seats = tuple(_player(name) for name in map(one_line, players.split(",")) if name)
        if not seats:
            raise BadParameter("name at least one.", param_hint="--players")
    elif seating.auto and stand_ins is not None:
        seats = ()
    return replace(seating, players=seats, stand_ins=stand_ins or 0)


def with_its_players(seating: Seating, setup: GameSetup) -> Seating:
    """Unless others are named, a dungeon seats those it was made for. Stand-ins take the last."""
    made_for = setup.dungeon.adapter.players(setup.dungeon.dungeon) if setup.dungeon else ()
    players = [p for p in made_for if p.name.casefold() != (seating.fixed_gm or "").casefold()]
    if seating.players is not None or not players:
        return seating
    return replace(seating, players=tuple(players[: max(len(players) - seating.stand_ins, 1)]))


def interview(screen: PlainScreen, seating: Seating, setup: GameSetup) -> tuple[Seating, GameSetup]:
    ask = Interviewer(Wording(f"messages/{setup.game}/setup"), screen.read, screen.show)
    screen.show(Block(kind="prose", text=ask.questions("welcome")))
    usual = [player.name for player in with_its_players(seating, setup).players or ()]
    seating = seated(seating, ask.text("players", usual=usual) or None, seating.stand_ins)
    seating = with_its_players(seating, setup)
    seating, rules = games.definition(setup.game).presenter.interview(ask, seating, setup.rules)
    if setup.rules_name is None and "rules" in ask.questions:
        screen.show(Block(kind="info", text=ask.questions("rules")))
        chosen = preset(ask.choice("which_rules", ["book", "perilous", "saga"]))
        is_sized = rules.cards.rooms is not None  # by --rooms, which sets both games' sizes
        chosen = chosen.with_rooms(rules.delve.rooms) if is_sized else chosen
        rules = chosen.with_theme(rules.delve.theme)
    return seating, replace(setup, rules=rules)


def _player(text: str) -> Player:
    if found := _WITH_PRONOUNS.fullmatch(text):
        pronouns: Any = found[2].lower()
        return Player(found[1], pronouns)
    return Player(text)
