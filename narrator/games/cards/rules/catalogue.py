"""Every command and public event that `actions/` defines, and which commands are legal now."""

from importlib import import_module
from pkgutil import iter_modules

from narrator.games.cards.rules import actions
from narrator.games.cards.rules.base import Command, Witnessed
from narrator.games.cards.rules.known import Known
from narrator.journal.records import kinds_of

for _module in iter_modules(actions.__path__):
    import_module(f"{actions.__name__}.{_module.name}")

COMMANDS = kinds_of(Command)  # type: ignore[type-abstract]
PUBLIC_EVENTS = kinds_of(Witnessed)


def legal(known: Known) -> list[Command]:
    """Lists the commands that would move the game on, using only what the players know."""
    phase = known.phase
    return [option for kind in COMMANDS if phase in kind.phases for option in kind.options(known)]
