"""From a seed or a dungeon file to the GM's and the players' documents."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from narrator.content.documents import BadFile, Document, parse, read_document, read_text
from narrator.content.pack import Pack
from narrator.content.rules import MOST_ROOMS, Rules
from narrator.dice import lucky_seed
from narrator.language.veils import Veils
from narrator.narration.beats import Beat
from narrator.narration.checks import unnamed
from narrator.prep import dungeon_file
from narrator.prep.describe import describe
from narrator.prep.dungeon_edits import comments_read_aloud, edited
from narrator.prep.dungeon_file import FORMAT, Dungeon
from narrator.prep.notes.note import Notes
from narrator.publishing.files import (
    WORDS,
    CannotPublish,
    EditedMeanwhile,
    Snapshot,
    check_writable,
    is_untouched,
    snapshot,
    stamped,
    write_all,
)
from narrator.publishing.writer import Ledger, Writer
from narrator.session.seating import Player, Seating

DUNGEON = "dungeon.yaml"
_LEDGER = ".unfinished"


class PrepAdapter(Protocol):
    shape: type[Any]
    files: tuple[str, ...]

    def generate(self, seed: str, rules: Rules, seating: Seating) -> Any:
        """A dungeon whose rooms have no read-aloud text yet."""

    def check(self, dungeon: Any, document: Document) -> None: ...

    def doubts(self, dungeon: Any) -> Iterator[str]:
        """Warnings about likely oversights, which do not stop the dungeon being played."""

    def reroll(self, dungeon: Any, number: int, rules: Rules) -> Any: ...

    def beats(self, dungeon: Any, rules: Rules) -> list[Beat]:
        """A beat for each room, made from what players can see."""

    def playable(self, dungeon: Any, rules: Rules) -> Any:
        """The dungeon in the form that the engine plays, in place of generating its own."""

    def documents(self, dungeon: Any, rules: Rules, veils: Veils) -> dict[str, str]:
        """Each document's text by its file name, with veils applied to what players see or hear."""

    def players(self, dungeon: Any) -> tuple[Player, ...]:
        """The people whom it was prepared for, if they were named."""


Adapters = Callable[[str, Pack], PrepAdapter]
"""Makes a game's adapter, by the game's name."""


Converter = Callable[[Notes, Sequence[str], Any], tuple[Any, list[str]]]
"""Puts the notes' rooms, with their read-aloud text, in a dungeon. Also says what it assumed."""


@dataclass(frozen=True)
class Opened:
    document: Document
    dungeon: Any
    adapter: PrepAdapter


def open_dungeon(path: Path, pack: Pack, adapters: Adapters, game: str | None = None) -> Opened:
    document = read_document(path / DUNGEON if path.is_dir() else path)
    if problems := comments_read_aloud(document):
        raise BadFile(*problems)
    return _opened(document, pack, adapters, game)


def _opened(document: Document, pack: Pack, adapters: Adapters, game: str | None = None) -> Opened:
    data = document.data
    if not isinstance(data, dict):
        raise BadFile(document.problem((), "model_type" if data else "empty", name=""))
    head = document.validate(
        Dungeon, {"title": "-"} | {k: data[k] for k in ("format", "game") if k in data}
    )
    if head.format > FORMAT:
        raise BadFile(document.problem(("format",), "too_new", version=head.format))
    if game not in (None, head.game):
        raise BadFile(document.problem(("game",), "other_game", found=head.game, asked=game))
    if isinstance(data.get("rooms"), list) and not 1 <= len(data["rooms"]) <= MOST_ROOMS:
        raise BadFile(document.problem(("rooms",), "room_count", most=MOST_ROOMS))
    adapter = adapters(head.game, pack)
    dungeon = document.validate(adapter.shape)
    numbers: set[int] = set()
    for at, room in enumerate(dungeon.rooms):
        if room.number in numbers:
            raise BadFile(
                document.problem(("rooms", at, "number"), "number_twice", number=room.number)
            )
        numbers.add(room.number)
    adapter.check(dungeon, document)
    return Opened(document, dungeon, adapter)


@dataclass
class Prep:
    out: Path
    pack: Pack
    adapters: Adapters
    writer: Writer
    may_replace: Callable[[Sequence[Path]], bool]
    rules_name: str
    """A preset, or a path from `out`."""
    beside: Mapping[str, str] = field(default_factory=dict)
    """Other files that the dungeon needs, by name."""
    _agreed: Snapshot = field(default_factory=dict, init=False)

    def afresh(self, game: str, seed: str | None, rules: Rules, seating: Seating) -> str:
        """Prepares a new dungeon and returns a summary. With no `seed`, resumes a stopped run."""
        ledger, adapter = Ledger(self.out / _LEDGER), self.adapters(game, self.pack)
        seed = ledger.entries.get("seed", lucky_seed()) if seed is None else seed
        dungeon = adapter.generate(seed, rules, seating).model_copy(update=self._sources)
        asked = dungeon_file.text_of(dungeon)
        # Going on with the same dungeon replaces only what the unfinished run itself wrote.
        unfinished = ledger.entries.get("asked"), ledger.entries.get("wrote")
        self._ask_before_replacing(adapter, unfinished != (asked, self._on_disk()))
        check_writable([self.out / DUNGEON])
        if self.writer.model:
            self.writer.ledger = ledger
            ledger.add("seed", seed)
            ledger.add("asked", asked)
        texts = self._texts(adapter, dungeon, rules, range(len(dungeon.rooms)))
        text = dungeon_file.text_of(_with_texts(dungeon, texts))
        summary = self._publish(text, rules, list(texts))
        self._close_ledger(ledger, text)
        return summary

    def from_notes(
        self, notes: Notes, convert: Converter, seed: str | None, rules: Rules, seating: Seating
    ) -> str:
        """Makes a delve of a GM's notes, and returns a summary that says what was assumed."""
        ledger, adapter = Ledger(self.out / _LEDGER), self.adapters("delve", self.pack)
        seed = ledger.entries.get("seed", lucky_seed()) if seed is None else seed
        base = adapter.generate(seed, rules, seating).model_copy(update=self._sources)
        self._ask_before_replacing(adapter, ledger.entries.get("wrote", "") != self._on_disk())
        check_writable([self.out / DUNGEON])
        if self.writer.model:
            self.writer.ledger = ledger
            ledger.add("seed", seed)
        described = describe(notes.rooms, self.writer, seed, self.pack, 1, None)
        dungeon, assumed = convert(notes, [room.passages[0].text for room in described], base)
        text = dungeon_file.text_of(dungeon)
        written = [at for at, note in enumerate(notes.rooms) if not note.is_boxed]
        places = [*range(1, notes.entrance + 1), 0, *range(notes.entrance + 1, len(notes.rooms))]
        self.writer.fell_back = [written.index(at) for at in self.writer.fell_back]
        summary = self._publish(text, rules, [places[at] for at in written], is_theirs=True)
        self._close_ledger(ledger, text)
        return "\n".join([summary, *assumed])

    def _close_ledger(self, ledger: Ledger, text: str) -> None:
        """Keeps the ledger only if the model left rooms for another run to write."""
        if self.writer.fell_back:
            ledger.add("wrote", text)
        else:
            ledger.discard()

    @property
    def _sources(self) -> dict[str, object]:
        packs = tuple(path_from(self.out, Path(folder)) for folder in self.pack.folders)
        return {"rules": self.rules_name, "packs": packs}

    def again(self, opened: Opened, rerolled: Sequence[int], rules: Rules) -> str:
        """Prepares an existing dungeon again, and starts over if the GM edits it meanwhile."""
        source, target = opened.document.path, self.out / DUNGEON
        is_source = target.exists() and target.samefile(source)
        is_theirs = not is_source and self._on_disk() != self._revised_text(opened, {}, {}, [])
        self._ask_before_replacing(opened.adapter, is_theirs)
        self.writer.ledger = ledger = Ledger(self.out / _LEDGER)
        rerolled = list(dict.fromkeys(rerolled))
        to_replace = [_room(opened, number) for number in rerolled]
        while True:
            self._agreed = {**self._agreed, **snapshot([target if is_source else source])}
            if read_text(source) != opened.document.text:
                before = opened.dungeon
                opened = open_dungeon(source, self.pack, self.adapters, before.game)
                if (before.rules, before.packs) != (opened.dungeon.rules, opened.dungeon.packs):
                    raise EditedMeanwhile([source])
                if changed := [room for room in to_replace if room not in opened.dungeon.rooms]:
                    raise CannotPublish(WORDS("edited_room", number=changed[0].number))
            try:
                summary = self._revise(opened, rerolled, rules, is_source)
            except EditedMeanwhile as meanwhile:
                if meanwhile.paths != [target if is_source else source]:
                    raise
            else:
                ledger.discard()
                return summary

    def _revise(self, opened: Opened, rerolled: list[int], rules: Rules, is_source: bool) -> str:
        document, dungeon, adapter = opened.document, opened.dungeon, opened.adapter
        places = {room.number: at for at, room in enumerate(dungeon.rooms)}
        for number in rerolled:
            rooms = list(dungeon.rooms)
            rooms[places[number]] = adapter.reroll(dungeon, number, rules)
            dungeon = dungeon.model_copy(update={"rooms": tuple(rooms)})
        blank = [at for at, room in enumerate(dungeon.rooms) if not room.read_aloud]
        check_writable([self.out / DUNGEON] if blank or not is_source else [])
        texts = self._texts(adapter, dungeon, rules, blank)
        written = _with_texts(dungeon, texts).rooms
        new = {places[number]: written[places[number]] for number in rerolled}
        filled = {at: text for at, text in texts.items() if at not in new}
        text = self._revised_text(opened, new, filled, rerolled)
        summary = self._publish(text, rules, blank, keep=is_source and text == document.text)
        swaps = (
            WORDS("rerolled", old=opened.dungeon.rooms[places[n]], new=dungeon.rooms[places[n]])
            for n in rerolled
        )
        return "\n".join([*swaps, summary])

    def _revised_text(
        self, opened: Opened, rooms: dict[int, Any], texts: dict[int, str], rerolled: list[int]
    ) -> str:
        """The file's edited text, with its relative paths adjusted for the output folder."""
        dungeon, folder = opened.dungeon, opened.document.path.parent
        packs = {(folder / path).resolve(): path for path in dungeon.packs}
        if folder.resolve() != self.out.resolve():
            packs = {
                place: path if Path(path).is_absolute() else path_from(self.out, place)
                for place, path in packs.items()
            }
        for place in map(Path, self.pack.folders if rerolled else ()):
            packs.setdefault(place, path_from(self.out, place))
        now: dict[str, object] = {"packs": tuple(packs.values()), "rules": self.rules_name}
        paths = {key: value for key, value in now.items() if value != getattr(dungeon, key)}
        return edited(opened.document, rooms, texts, paths)

    def _texts(
        self, adapter: PrepAdapter, dungeon: Any, rules: Rules, places: Sequence[int]
    ) -> dict[int, str]:
        beats = adapter.beats(dungeon, rules)
        told = self.writer.write(dungeon.game, [beats[at] for at in places], dungeon.seed)
        return {at: passage.text for at, passage in zip(places, told, strict=True)}

    def _on_disk(self, name: str = DUNGEON) -> str | None:
        path = self.out / name
        return path.read_bytes().decode("utf-8-sig", "replace") if path.is_file() else None

    def _outdated_beside(self) -> dict[Path, str]:
        """The files of `beside` that are missing from the folder, or differ there."""
        files = self.beside.items()
        return {self.out / name: text for name, text in files if self._on_disk(name) != text}

    def _ask_before_replacing(self, adapter: PrepAdapter, replaces_dungeon: bool) -> None:
        documents = [self.out / name for name in adapter.files]
        theirs = [self.out / DUNGEON] if replaces_dungeon else []
        theirs += [path for path in documents if not is_untouched(path)]
        theirs += self._outdated_beside().keys()
        theirs = [path for path in theirs if path.exists()]
        check_writable([*documents, *theirs])
        if theirs and not self.may_replace(theirs):
            raise CannotPublish(
                WORDS("would_replace", paths=theirs, has_dungeon=theirs[0].name == DUNGEON)
            )
        self._agreed = snapshot(self.out / name for name in (DUNGEON, *adapter.files, *self.beside))

    def _publish(
        self,
        text: str,
        rules: Rules,
        written: Sequence[int],
        *,
        keep: bool = False,
        is_theirs: bool = False,
    ) -> str:
        """Writes the dungeon file, and makes the documents from its text so that they agree.

        Text that `is_theirs`, from a GM's notes, is not checked against the rooms' contents.
        """
        opened = _opened(parse(self.out / DUNGEON, text), self.pack, self.adapters)
        dungeon, adapter = opened.dungeon, opened.adapter
        documents = adapter.documents(dungeon, rules, Veils(self.writer.style.veils))
        texts = {self.out / name: stamped(body) for name, body in documents.items()}
        texts |= self._outdated_beside()
        write_all(texts if keep else {self.out / DUNGEON: text, **texts}, self._agreed)
        unseen = {
            room.number: missing
            for room, beat in zip(dungeon.rooms, adapter.beats(dungeon, rules), strict=True)
            if beat.brief
            and not (is_theirs or self.writer.style.veils)
            and (missing := unnamed(room.read_aloud, beat.brief))
        }
        fell_back = [dungeon.rooms[written[at]].number for at in self.writer.fell_back]
        return WORDS(
            "prepared",
            dungeon=dungeon,
            out=self.out,
            files=[*documents, DUNGEON],
            writer=self.writer,
            written=len(written),
            fell_back=fell_back,
            unseen=unseen,
            doubts=() if is_theirs else adapter.doubts(dungeon),
        )


def path_from(folder: Path, place: Path) -> str:
    try:
        return Path(os.path.relpath(place.resolve(), folder.resolve())).as_posix()
    except ValueError:  # another of Windows's drives
        return place.resolve().as_posix()


def _room(opened: Opened, number: int) -> Any:
    for room in opened.dungeon.rooms:
        if room.number == number:
            return room
    raise CannotPublish(WORDS("no_such_room", number=number, path=opened.document.path))


def _with_texts(dungeon: Any, texts: dict[int, str]) -> Any:
    rooms = (
        room.model_copy(update={"read_aloud": texts[at]}) if at in texts else room
        for at, room in enumerate(dungeon.rooms)
    )
    return dungeon.model_copy(update={"rooms": tuple(rooms)})
