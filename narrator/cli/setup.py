"""From flags, or a few questions, to a table and what it plays with."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args

from typer import BadParameter

from narrator import games
from narrator.api import Game, SetupError, seating_refusals
from narrator.content.documents import PROBLEMS, BadFile
from narrator.content.entries import Frozen, Pronouns
from narrator.content.pack import Pack
from narrator.content.rules import NoSuchRules, Rules, load_rules, preset
from narrator.content.user_packs import lacking, load_packs
from narrator.content.wording import Wording, one_line
from narrator.journal.folder import fresh_path
from narrator.journal.reading import SaveExists
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.session.interview import Interviewer
from narrator.session.reply import MESSAGES, Block
from narrator.session.seating import Player, Seating
from narrator.terminal.plain import PlainScreen

if TYPE_CHECKING:
    from narrator.prep.job import Opened

_NAME_ATTEMPTS = 100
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


class NewGame(Frozen):
    """The flags that `play` and `serve` share."""

    game: str | None = None
    seed: str | None = None
    players: str | None = None
    stand_ins: int | None = None
    auto: bool = False
    rooms: int | None = None
    rules: str | None = None
    packs: tuple[Path, ...] = ()
    theme: str | None = None
    dungeon: Path | None = None
    gm: str | None = None
    first_gm: str | None = None
    dice: str = "seeded"
    always_plan: bool = False
    clock: bool = False
    save: Path | None = None

    @classmethod
    def from_flags(cls, flags: Mapping[str, Any]) -> Self:
        self = cls(**{name: flags[name] for name in cls.model_fields if flags[name] is not None})
        if self.auto and self.dice == "real":
            raise BadParameter("--auto reads no input, so it cannot take --dice real.")
        if self.gm is not None and self.first_gm is not None:
            raise BadParameter("A fixed --gm never changes, so there is no --first-gm.")
        if self.dungeon and self.rooms is not None:
            raise BadParameter("A --dungeon has its own rooms, so there is no --rooms.")
        return self

    @property
    def seating(self) -> Seating:
        options = Seating(
            fixed_gm=self.gm and one_line(self.gm),
            first_gm=self.first_gm,
            real_dice=self.dice == "real",
            auto=self.auto,
            always_plan=self.always_plan,
            clock=self.clock,
        )
        return seated(options, self.players, self.stand_ins)

    def setup(self, model: Model | None, style: Style) -> GameSetup:
        if self.theme is None:
            return load_setup(self.game, self.rules, self.rooms, self.packs, self.dungeon)
        from narrator.cli import themes  # most games need none of it

        if self.dungeon:
            themes.refuse_beside("--dungeon")
        plain = load_setup(self.game, self.rules, self.rooms, self.packs, None)
        return themes.for_play(plain, self.theme, model, style)


def start_game(setup: GameSetup, seating: Seating, save: Path | None, **options: Any) -> Game:
    """`options` are further arguments for `Game.start`."""
    opened = setup.dungeon
    start = partial(
        Game.start,
        seating,
        game=setup.game,
        rules=setup.rules,
        pack=setup.pack,
        dungeon=opened and opened.adapter.playable(opened.dungeon, setup.rules),
        **options,
    )
    # Games that start at the same moment may reach for the same name.
    for _ in range(0 if save else _NAME_ATTEMPTS):
        with suppress(SaveExists):
            return start(save=fresh_path(setup.game))
    return start(save=save or fresh_path(setup.game))


def with_preset(rules: Rules, name: str) -> Rules:
    """Keeps what --rooms and --theme have set."""
    is_sized = rules.cards.rooms is not None  # by --rooms, which sets both games' sizes
    chosen = preset(name).with_rooms(rules.delve.rooms) if is_sized else preset(name)
    return chosen.with_theme(rules.delve.theme)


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
    """Reports an unplayable pack or table as a usage error, for commands that start no `Game`."""
    if needed := lacking(setup.pack, setup.game):
        raise BadParameter(PROBLEMS("lacking", kinds=needed))
    with setup_errors_as_usage(), seating_refusals(setup.game, setup.rules):
        yield


@contextmanager
def setup_errors_as_usage() -> Iterator[None]:
    try:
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
        rules = with_preset(rules, ask.choice("which_rules", ["book", "perilous", "saga"]))
    return seating, replace(setup, rules=rules)


def _player(text: str) -> Player:
    if found := _WITH_PRONOUNS.fullmatch(text):
        pronouns: Any = found[2].lower()
        return Player(found[1], pronouns)
    return Player(text)
