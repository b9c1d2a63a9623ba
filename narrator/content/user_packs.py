"""Loading users' packs, reporting each fault with its line, and merging them with the core."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from narrator.content import lint
from narrator.content.documents import (
    PROBLEMS,
    BadFile,
    Document,
    Place,
    nearest,
    parse,
    read_document,
)
from narrator.content.entries import Entry, Frozen, Theme
from narrator.content.nouns import guessed_grammar
from narrator.content.pack import Pack, core_pack
from narrator.content.wording import config_yaml, digest

MOST_FILES = 500
MOST_BYTES = 10_000_000
MOST_ENTRIES = 10_000

KINDS = tuple(kind for kind in Pack.model_fields if kind not in ("folders", "digest"))

_MOST_LISTED = 5000  # folders and files of any kind
_SUFFIXES = (".yaml", ".yml")
_WORD_LISTS = (
    "tags",
    "goods",
    "suits",
    "immune_to",
    "wants",
    "when",
    "called",
    "words",
    "things",
    "verbs",
)
_ONE_WORD = ("kind", "slot", "feature", "pronouns", "about", "gives")
# A pack that stands alone must bring these itself.
NEEDED = {
    "delve": {"rooms": 1, "looks": 4, "traps": 1, "monsters": 1, "treasures": 1, "spells": 5},
    "cards": {"cards": 6, "characters": 4},
}


class BadPack(BadFile):
    pass


class Manifest(Frozen):
    """The keys of a pack's file that are not kinds of entry."""

    title: str = ""
    name: str = ""
    standalone: bool = False


@dataclass
class PackFolder:
    folder: Path
    manifest: Manifest = field(default_factory=Manifest)
    entries: defaultdict[str, list[Any]] = field(default_factory=lambda: defaultdict(list))
    places: list[tuple[Document, Place, Any]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.manifest.title or self.manifest.name or self.folder.resolve().name


def load_packs(folders: Sequence[Path | str], game: str | None = None) -> Pack:
    """The core pack with each folder's added in turn. A later entry replaces one of its name."""
    if not folders:
        return core_pack(game)
    sources = [_read(folder) for folder in dict.fromkeys(map(Path, folders))]
    pack = _joined(sources)
    words = lint.Vocabulary(pack.tags, pack.goods, [theme.name for theme in pack.themes])
    problems = [problem for source in sources for problem in source.problems]
    problems += [problem for source in sources for problem in _linted(source, words)]
    if problems:
        raise BadPack(*dict.fromkeys(problems))
    return pack


def faults_in(path: Path, text: str, words: lint.Vocabulary) -> list[str]:
    """What `load_packs` would find wrong with a pack's file that is not yet on disk."""
    source = PackFolder(path.parent)
    try:
        _read_file(source, parse(path, text), {})
    except BadFile as bad:
        return list(bad.problems)
    return [*source.problems, *_linted(source, words)]


def as_saved(folders: Sequence[str]) -> tuple[str, ...]:
    """With `~` for the home folder, since people share saves and its name is often their own."""
    home = f"{Path.home().resolve()}{os.sep}" if folders else ""
    return tuple(f"~{os.sep}{f.removeprefix(home)}" if f.startswith(home) else f for f in folders)


def packs_or_core(folders: Sequence[str], game: str) -> tuple[Pack, str]:
    """Loads a saved game's packs. If they are unusable, returns the core pack and the reason."""
    home = f"~{os.sep}"
    try:
        pack = load_packs(
            [Path(f).expanduser() if f.startswith(home) else f for f in folders], game
        )
    except BadFile as bad:
        return core_pack(game), bad.problems[0]
    needed = lacking(pack, game)
    return (core_pack(game), PROBLEMS("lacking", kinds=needed)) if needed else (pack, "")


def lacking(pack: Pack, game: str) -> dict[str, int]:
    return {kind: least for kind, least in NEEDED[game].items() if len(getattr(pack, kind)) < least}


def _linted(source: PackFolder, words: lint.Vocabulary) -> Iterator[str]:
    for document, place, entry in source.places:
        for at, key, values in lint.faults(str(place[0]), entry, words):
            yield document.problem((*place, *at), key, **values)


def _joined(sources: list[PackFolder]) -> Pack:
    core, alone = core_pack(), [source for source in sources if source.manifest.standalone]
    own = {kind for needs in NEEDED.values() for kind in needs} | {"themes", "bosses"}
    kinds: dict[str, Any] = {}
    for kind in KINDS:
        added = [entry for source in sources for entry in source.entries[kind]]
        # The core's enchantments and stand-ins stay, so that there are always enough to deal.
        entries = added if alone and kind in own else [*getattr(core, kind), *added]
        named = {e.name.casefold() if isinstance(e, Entry) else repr(e): e for e in entries}
        kinds[kind] = tuple(named.values())
    if alone:
        text = config_yaml("defaults/pack")["theme"]
        kinds["themes"] = kinds["themes"] or (Theme(name=alone[0].title, text=text),)
        fierce = [m for m in kinds["monsters"] if not m.passive] or kinds["monsters"]
        kinds["bosses"] = kinds["bosses"] or tuple(
            m.model_copy(update={"passive": False}) for m in fierce
        )
    folders = tuple(str(source.folder.resolve()) for source in sources)
    added_to = ascii(
        [core.digest, *((r.manifest, r.title, [r.entries[k] for k in KINDS]) for r in sources)]
    )
    return Pack.model_construct(**kinds, folders=folders, digest=digest(added_to))


def _read(folder: Path) -> PackFolder:
    source = PackFolder(folder)
    names: dict[tuple[str, str], Path] = {}
    for path in pack_files(folder):
        try:
            _read_file(source, read_document(path), names)
        except BadFile as bad:
            source.problems += bad.problems
    return source


def _read_file(source: PackFolder, document: Document, names: dict[tuple[str, str], Path]) -> None:
    data = document.data or {}
    if not isinstance(data, dict):
        raise BadFile(document.problem((), "not_a_pack_file"))
    for kind, entries in data.items():
        if kind not in KINDS and kind not in Manifest.model_fields:
            near = nearest(kind, (*KINDS, *Manifest.model_fields))
            source.problems.append(
                document.problem((kind,), "extra_forbidden", name=kind, near=near)
            )
        elif kind in KINDS:
            entries = _eased(entries, kind)
            if not isinstance(entries, list):
                source.problems.append(document.problem((kind,), "tuple_type", name=kind))
                continue
            so_far = sum(map(len, source.entries.values())) + len(source.problems)
            if so_far + len(entries) > MOST_ENTRIES:
                raise BadFile(document.problem((kind,), "too_many_entries", most=MOST_ENTRIES))
            for at, fields in enumerate(entries):
                _read_entry(source, document, (kind, at), fields, names)
    said = {key: data[key] for key in Manifest.model_fields if key in data}
    source.manifest = document.validate(Manifest, {**dict(source.manifest), **said})


def _read_entry(
    source: PackFolder,
    document: Document,
    place: tuple[str, int],
    fields: Any,
    names: dict[tuple[str, str], Path],
) -> None:
    kind = place[0]
    shape = get_args(Pack.model_fields[kind].annotation)[0]
    if shape is str:
        if isinstance(fields, str):
            source.entries[kind].append(fields)
        else:
            source.problems.append(document.problem(place, "string_type", name=kind))
        return
    if isinstance(fields, dict) and isinstance(name := fields.get("name"), str):
        if (kind, name.casefold()) in names:
            other = names[kind, name.casefold()]
            source.problems.append(
                document.problem(place, "duplicate", kind=kind, name=name, other=other)
            )
        names[kind, name.casefold()] = document.path
        if issubclass(shape, Entry):
            fields = {
                **_with_defaults(kind, fields, len(source.entries[kind])),
                "pack": source.folder.resolve().name,
            }
    entry, problems = document.salvage(shape, fields, place)
    source.problems += problems
    if entry:
        source.entries[kind].append(entry)
        source.places.append((document, place, entry))


def _with_defaults(kind: str, fields: dict[str, Any], count: int) -> dict[str, Any]:
    if kind == "cards":
        defaults = config_yaml("defaults/pack")
        name, text = list(defaults["items"].items())[count % len(defaults["items"])]
        item = {"name": name, "text": text}
        obstacle = {"name": defaults["obstacle"], "text": fields.get("text", "")}
        # Stepping by 7 spreads any few cards over the 20 numbers.
        fields = {"number": (count * 7 + 9) % 20 + 1, "obstacle": obstacle, "item": item, **fields}
        return fields | {key: _a_thing(fields[key]) for key in ("obstacle", "item")}
    if kind == "characters":
        owned = (
            key for key in ("gifts", "belongings", "minions") if isinstance(fields.get(key), list)
        )
        return fields | {key: [*map(_a_thing, fields[key])] for key in owned}
    return _a_thing(fields) if kind in ("looks", "treasures") and fields["name"] else fields


def _a_thing(fields: Any) -> Any:
    """Expands a bare name into an entry, and guesses its grammar unless some is given."""
    fields = {"name": fields, "text": ""} if isinstance(fields, str) else fields
    if not (isinstance(fields, dict) and isinstance(fields.get("name"), str) and fields["name"]):
        return fields
    is_given = fields.keys() & {"a", "short", "plural", "proper"}
    return fields if is_given else {**guessed_grammar(fields["name"]), **fields}


def _eased(value: Any, key: str) -> Any:
    """Expands shorthands: keywords in any letter case, and lists without brackets."""
    if isinstance(value, dict):
        if key in ("lines", "details"):
            return {
                k: _eased([v] if isinstance(v, str) and key == "lines" else v, "")
                for k, v in value.items()
            }
        return {k: _eased(v, k) for k, v in value.items()}
    if key in _WORD_LISTS and isinstance(value, str):
        value = [word.strip() for word in value.split(",")]
    if isinstance(value, list):
        return [
            v.casefold() if isinstance(v, str) and key in _WORD_LISTS else _eased(v, "")
            for v in value
        ]
    return value.casefold() if key in _ONE_WORD else value


def pack_files(folder: Path) -> list[Path]:
    """Lists a pack's YAML files. Links are refused, or an error could quote any other file."""
    if not folder.is_dir():
        raise BadFile(PROBLEMS("not_a_folder", path=folder))
    found, size = [], 0
    for count, path in enumerate(_walk(folder)):
        if path.suffix.casefold() in _SUFFIXES:
            if path.is_symlink() or not path.is_file():
                raise BadFile(PROBLEMS("not_a_plain_file", path=path))
            found.append(path)
            size += path.stat().st_size
        if count > _MOST_LISTED or len(found) > MOST_FILES or size > MOST_BYTES:
            raise BadFile(PROBLEMS("pack_too_big", path=folder, files=MOST_FILES, most=MOST_BYTES))
    if not found:
        raise BadFile(PROBLEMS("empty_pack", path=folder))
    return sorted(found)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in (*folders, *files) if not name.startswith("."))
