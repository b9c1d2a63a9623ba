"""From a premise to a pack on disk."""

from dataclasses import dataclass

from narrator.content.pack import Pack
from narrator.content.trouble import Trouble
from narrator.language.veils import Veils
from narrator.llm.model import Model
from narrator.llm.requests import ModelFailed
from narrator.narration.voices import Style
from narrator.prep.themes.author import Author
from narrator.prep.themes.checking import as_yaml
from narrator.prep.themes.choosing import WORDS
from narrator.prep.themes.shelf import Shelved
from narrator.publishing.files import write_all
from narrator.publishing.writer import Ledger, Progress


class NoPackWritten(Trouble):
    pass


@dataclass(frozen=True)
class Written:
    summary: str
    model: Model
    """The model, with what is left of the run's deadline and token cap."""


def needs_writing(place: Shelved) -> bool:
    """Whether there is no pack yet, or an unfinished one that nobody has edited."""
    return not place.exists or place.holds_only(Ledger(place.ledger).entries.get("wrote"))


def write_pack(
    premise: str,
    game: str,
    pack: Pack,
    place: Shelved,
    model: Model,
    style: Style,
    progress: Progress,
) -> Written:
    if Veils(style.veils).touch(premise):
        raise NoPackWritten(WORDS("veiled"))
    ledger, before = Ledger(place.ledger), place.as_it_stands()
    ledger.add("premise", premise)  # a folder that cannot be written is found before any paying
    author = Author(premise, game, pack, model, style, ledger)
    draft, asker = author.write(progress), author.asker
    if not draft.written:
        if not asker.trouble:
            ledger.discard()  # or a better model would not be asked
        trouble = asker.trouble or model.explain(ModelFailed("unfit"), 0)
        raise NoPackWritten(WORDS("nothing_usable", premise=premise, trouble=trouble))
    sections = (as_yaml({key: each}) for key, each in {"title": premise, **draft.entries}.items())
    text = "\n".join([WORDS("about_the_file"), *sections])
    write_all({place.file: text}, before)
    if asker.trouble:
        ledger.add("wrote", text)
    else:
        ledger.discard()
    missing = {WORDS.templates["parts"][part]: count for part, count in draft.missing.items()}
    summary = WORDS(
        "written",
        written=draft.written,
        missing=missing,
        spent=asker.spent,
        trouble=asker.trouble,
        path=place.folder,
    )
    return Written(summary, asker.what_is_left())
