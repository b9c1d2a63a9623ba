"""The public names that need a game from the registry. docs/api.md describes them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from narrator import games
from narrator.content.disk import within_the_file_limit
from narrator.content.documents import PROBLEMS
from narrator.content.pack import Pack, core_pack
from narrator.content.rules import Rules, preset
from narrator.content.trouble import Trouble
from narrator.content.user_packs import as_saved, lacking, packs_or_core
from narrator.content.wording import one_line
from narrator.dice import lucky_seed
from narrator.journal.file import SaveFile
from narrator.journal.reading import read_save
from narrator.journal.records import Header
from narrator.language.refusal import Refused
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.session.reply import MESSAGES, Audience
from narrator.session.saves import Save, new_history
from narrator.session.seating import Seating
from narrator.session.session import Session


class SetupError(Trouble):
    """The game cannot be started with these players, packs or rules."""


class Game(Session):
    """Make one with `start` or `resume`, show `opening`, then `send` it lines until it is over."""

    @classmethod
    @within_the_file_limit()
    def start(
        cls,
        seating: Seating | None = None,
        *,
        game: str = "delve",
        seed: str | None = None,
        rules: Rules | None = None,
        pack: Pack | None = None,
        dungeon: object = None,
        save: Path | str | None = None,
        model: Model | None = None,
        style: Style | None = None,
        audience: Audience | None = None,
        teach: bool = False,
    ) -> Self:
        """Starts a new game. With no `save`, it is kept in memory only."""
        seed = lucky_seed() if seed is None else one_line(str(seed))
        if (definition := games.find(game)) is None:
            raise SetupError(MESSAGES("no_such_game", games=games.NAMES))
        pack, rules = pack or core_pack(game), rules or preset("book")
        if needed := lacking(pack, game):
            raise SetupError(PROBLEMS("lacking", kinds=needed))
        now = datetime.now(UTC)
        header = Header(game=game, seed=seed, rules=rules, began=now, packs=as_saved(pack.folders))
        history = new_history(header, definition)
        with seating_refusals(game, rules):
            events = definition.engine.begin(history.state, seating or Seating(), pack, dungeon)
        file = SaveFile.create(Path(save)) if save else None
        style, audience = style or Style(), audience or Audience()
        self = cls(definition, header, pack, history, file, model, style, audience, teach)
        try:
            if file:
                file.append(header)
            self._begin(events)
        except BaseException:
            if file and self.steps:
                file.close()
            elif file:
                file.discard()
            raise
        return self

    @classmethod
    @within_the_file_limit()
    def resume(
        cls,
        save: Path | str,
        *,
        model: Model | None = None,
        style: Style | None = None,
        audience: Audience | None = None,
    ) -> Self:
        file = SaveFile.open(Path(save))
        try:
            saved = Save.of(file.path, file.read(), games.find)
            history, header = saved.history(), saved.contents.header
            aside = file.mend_tail(saved.contents.tail)
            pack, missing = packs_or_core(header.packs, header.game)
            notices = [MESSAGES("packs_gone", problem=missing)] if missing else []
            if aside:
                notices.append(MESSAGES("cut_line", path=aside))
            style, audience = style or Style(), audience or Audience()
            self = cls(saved.game, header, pack, history, file, model, style, audience)
            self._go_on(notices)
        except BaseException:
            file.close()
            raise
        return self


def open_save(path: Path) -> Save:
    """Reads a save without locking or mending it, so a game in progress can be read."""
    return Save.of(path, read_save(path), games.find)


@contextmanager
def seating_refusals(game: str, rules: Rules) -> Iterator[None]:
    """Raises a `SetupError` if the rules refuse to start the game."""
    try:
        yield
    except Refused as refusal:
        if refusal.reason in MESSAGES:
            raise SetupError(MESSAGES(refusal.reason, **refusal.details)) from None
        definition = games.definition(game)
        known = definition.engine.known(definition.engine.blank("", rules))
        raise SetupError(definition.parser.explain(known, refusal)) from None
