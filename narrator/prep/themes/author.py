"""Having a model write a pack's entries: the theme, then lists of names, then each entry."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from narrator.content import lint
from narrator.content.entries import Entry
from narrator.content.pack import Pack, core_pack
from narrator.content.wording import cap, config_yaml, fill_file, prompts_yaml
from narrator.language.veils import Veils
from narrator.llm.model import Model
from narrator.narration.voices import Style
from narrator.prep.themes import forms
from narrator.prep.themes.asking import Asker, Fields, Question
from narrator.prep.themes.checking import Checker, plain
from narrator.publishing.writer import Ledger, Progress

_HIGHEST_CARD = 20


@dataclass(frozen=True)
class Draft:
    entries: dict[str, list[Fields]]
    """By kind, as a pack's file lists them."""
    missing: Counter[str]
    """How many of each part the model did not write."""
    written: int


class Author:
    """Writes one pack. prompts/themes/ has each game's plan: its kinds, and their parts."""

    def __init__(
        self, premise: str, game: str, pack: Pack, model: Model, style: Style, ledger: Ledger
    ) -> None:
        self._premise, self._plan = premise, prompts_yaml(f"themes/{game}")
        self._kinds: dict[str, Any] = self._plan["kinds"]
        system = fill_file("themes/system", voice=style.voice_for(), veils=style.veils)
        self.asker = Asker(model, system, ledger)
        core = core_pack()  # a saved pack must load without the others that are in use today
        words = lint.Vocabulary(core.tags, core.goods, ())
        self._checker = Checker(words, Veils(style.veils), {*_names_in(core), *_names_in(pack)})
        self._theme: Fields = {}

    def write(self, progress: Progress) -> Draft:
        parts = (each for plan in self._kinds.values() for each in plan["parts"].items())
        wanted = Counter({key: int(part["count"]) for key, part in parts})
        total, answers = 1 + len(self._kinds) + wanted.total(), count(1)
        self.asker.on_answer = lambda: progress(next(answers), total)
        progress(0, total)
        has_theme = self._write_theme()
        names = {} if self.asker.trouble else self._write_names()
        planned = [] if self.asker.trouble and not names else list(self._questions(names))
        entries: defaultdict[str, list[Fields]] = defaultdict(list)
        if self._plan.get("has_levels"):
            entries["themes"].append(self._theme)
            wanted["theme"] = 0 if has_theme else 1
        written = self.asker.ask([question for _, _, question in planned])
        for (kind, part, _), entry in zip(planned, written, strict=True):
            if entry:
                entries[kind].append(entry)
                wanted[part] -= 1
        progress(total, total)
        return Draft(dict(entries), +wanted, sum(map(bool, written)))

    def _write_theme(self) -> bool:
        plan = self._plan["theme"]
        schema = forms.entry_schema("themes", plan["fields"], {})
        read = partial(self._checker.entry, "themes", schema, {})
        [theme] = self.asker.ask([Question("theme", self._values(plan["task"]), schema, read)])
        name = cap(self._premise.replace("{", "(").replace("}", ")"))[:60].strip()
        self._theme = theme or {"name": name, "text": config_yaml("defaults/pack")["theme"]}
        words = replace(self._checker.words, themes=[self._theme["name"]])
        self._checker = replace(self._checker, words=words)
        return bool(theme)

    def _write_names(self) -> dict[str, list[str]]:
        """Each kind's names are asked for alone, so no look can be named after a secret."""
        questions = []
        for kind, plan in self._kinds.items():
            lists = {**plan["parts"], **plan.get("other_names", {})}
            counts = {key: int(part["count"]) for key, part in lists.items()}
            titled = [key for key, part in lists.items() if part.get("titled")]
            schema = forms.record(
                {key: forms.names_schema(lists[key]["names"], n) for key, n in counts.items()}
            )
            values = self._values(plan["names"], counts=counts)
            read = partial(self._checker.names, counts, titled)
            questions.append(Question(f"names/{kind}", values, schema, read))
        names, seen = {}, set[str]()
        for lists in self.asker.ask(questions):
            for key, listed in lists.items():
                names[key] = [name for name in listed if plain(name) not in seen]
                seen |= {*map(plain, listed)}
        # A card's obstacle must not share a name with an item that could be dealt beside it.
        taken = {*self._checker.taken, *map(plain, names.get("item", ()))}
        self._checker = replace(self._checker, taken=taken)
        return names

    def _questions(self, names: dict[str, list[str]]) -> Iterator[tuple[str, str, Question]]:
        for kind, plan in self._kinds.items():
            for key, part in plan["parts"].items():
                notes = {**plan["fields"], **part.get("fields", {})}
                schema = forms.entry_schema(kind, notes, self._choices(kind))
                for at, name in enumerate(names.get(key, ())):
                    given = {"name": name, **self._given(part, at)}
                    if kind == "cards":
                        if at >= len(names["item"]):
                            break
                        item = {"name": names["item"][at]}
                        given |= {"number": at % _HIGHEST_CARD + 1, "item": item}
                    about = {k: v for k, v in given.items() if k in ("name", "item", "value")}
                    values = self._values(part["task"], about=about)
                    read = partial(self._checker.entry, kind, schema, given)
                    yield kind, key, Question(f"{kind}/{name}", values, schema, read)

    def _given(self, part: Fields, at: int) -> Fields:
        """The fields that the rules depend on, which are not left to a model."""
        given: Fields = {"theme": self._theme["name"]} if self._plan.get("has_levels") else {}
        if "feature" in part:
            given["feature"] = part["feature"]
        if "passive" in part:
            given["passive"] = True
        if "worth" in part:
            given["value"] = int(part["worth"][at % len(part["worth"])])
        return given

    def _choices(self, kind: str) -> dict[str, list[str]]:
        words, veils = self._checker.words, self._checker.veils
        tags = [tag for tag in words.tags if not veils.touch(tag)]
        goods = [good for good in words.goods if not veils.touch(good)]
        return {"weak_to": tags, "wants": goods, "tags": goods if kind == "treasures" else tags}

    def _values(self, task: str, **more: object) -> dict[str, object]:
        theme = {key: self._theme.get(key) for key in ("name", "text") if self._theme}
        values = {"premise": self._premise, "theme": theme, "task": task}
        return {**values, "counts": {}, "about": {}, **more}


def _names_in(pack: Pack) -> Iterator[str]:
    entries = [entry for _, kind in pack for entry in kind if isinstance(entry, Entry)]
    return (plain(entry.name) for entry in (*entries, *(card.item for card in pack.cards)))
