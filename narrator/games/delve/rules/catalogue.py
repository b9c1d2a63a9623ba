"""Every command and public event that `actions/` defines, and which commands are legal now."""

from narrator.games.delve.rules import actions
from narrator.games.delve.rules.base import Command, PublicEvent
from narrator.games.delve.rules.known import Known
from narrator.journal.records import kinds_of
from narrator.session.catalogue import Catalogue

_CATALOGUE = Catalogue[Known, Command](actions, Command)
COMMANDS, legal = _CATALOGUE.commands, _CATALOGUE.legal
PUBLIC_EVENTS = kinds_of(PublicEvent)
