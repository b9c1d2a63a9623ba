"""Finding a game's commands, so that adding an action needs no entry in a list."""

from collections import defaultdict
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Any, Generic

from narrator.journal.records import kinds_of
from narrator.session.definition import C, K


class Catalogue(Generic[K, C]):
    def __init__(self, actions: ModuleType, base: Any) -> None:
        """Loads every module of the package `actions`, and gathers the commands below `base`."""
        for module in iter_modules(actions.__path__):
            import_module(f"{actions.__name__}.{module.name}")
        self.commands: list[type[C]] = kinds_of(base)
        self._by_phase: defaultdict[str, list[Any]] = defaultdict(list)
        for kind in kinds_of(base):
            for phase in kind.phases:
                self._by_phase[phase].append(kind)

    def legal(self, known: K) -> list[C]:
        """Lists the commands that would move the game on, using only what the players know."""
        return [option for kind in self._by_phase[known.phase] for option in kind.options(known)]
