"""What a player can ask to see at no cost: the room, a thing, a character, the odds, the help."""

from collections.abc import Callable

from narrator.content.cards import Character
from narrator.content.lines import fill_sentence
from narrator.content.nouns import noun
from narrator.content.wording import Wording, config_yaml
from narrator.games.cards.narration.questions import on_the_card
from narrator.games.cards.rules import mentions
from narrator.games.cards.rules.known import Known
from narrator.language.matching import among, answers, pick
from narrator.language.refusal import Refused
from narrator.session.action_words import ActionWords
from narrator.session.definition import Context
from narrator.session.displays import Chance, Display, Menu, Odds, Option, Sheet
from narrator.session.help import help_page
from narrator.session.reply import Block, table

SCREEN = Wording("messages/cards/screen")
ACTIONS = ActionWords("cards")

_IDEAS = 3
_LONGEST_TARGET = 3  # words after `look`, where a longer line could be a plan


def info(key: str, data: Display | None = None, /, **values: object) -> Block:
    return Block(kind="info", text=SCREEN(key, **values), data=data)


def asked_for(
    context: Context[Known], verb: str | None, rest: str, meant: str | None, *, strict: bool
) -> list[Block]:
    """The page that a line asks for, if any. `strict` is for when it could be free text."""
    known = context.known
    if verb in ("sheet", "inventory") and not rest:
        return _own_card(context)
    if verb in _WHOLE_PAGES and not rest:
        return _WHOLE_PAGES[verb](known)
    if verb == "help" and (
        not strict or not rest or answers(rest, config_yaml("messages/cards/help"))
    ):
        return help_page("cards", rest)
    target = rest.removeprefix("at ")
    is_a_plan = len(target.split()) > _LONGEST_TARGET or target.startswith(("for ", "out"))
    if verb in ("look", "sheet") and not (strict and is_a_plan):
        return _examine(context, target, meant)
    return []


def heading(known: Known) -> Block:
    return Block(kind="heading", text=known.here.card.name, aside=SCREEN("room", known=known))


def items(known: Known) -> Block:
    room = known.here
    options = (
        Option(kind="item", name=i.label, text=i.prop.text, out="spoiled" if i.spoiled else None)
        for i in room.items
    )
    rows = [[item.label, SCREEN("item", item=item)] for item in room.items]
    return table(rows, Menu(options=tuple(options)))


def card(character: Character, number: int | None = None) -> list[Block]:
    data = sheet_of(character, is_on_offer=bool(number))
    rows = [[SCREEN(each.kind, prop=each), each.text] for each in data.entries]
    title = Block(kind="words", text=SCREEN("character", one=character, number=number), data=data)
    return [title, table(rows)] if rows else [title]


def sheet_of(character: Character, *, is_on_offer: bool = False) -> Sheet:
    kinds = {"gift": character.gifts, "has": character.belongings, "minion": character.minions}
    return Sheet(
        name=character.name,
        text=character.text,
        traits={"role": character.role, "pronouns": character.pronouns, "flaw": character.flaw},
        entries=tuple(Option(kind=k, name=p.name, text=p.text) for k in kinds for p in kinds[k]),
        line=ACTIONS.lines("choose", character=character.name) if is_on_offer else None,
    )


def recap(known: Known) -> list[Block]:
    if known.over:
        return [tally(known), info("over", known=known)]
    return _look(known)


def tally(known: Known) -> Block:
    deeds = config_yaml("messages/cards/screen")["deeds"]
    rows = [[s.name, *(str(s.deeds.get(deed, 0)) for deed in deeds)] for s in known.seats]
    return table([["", *deeds.values()], *rows])


def _look(known: Known) -> list[Block]:
    if known.room is None:
        return [_party(known)]
    room = known.here.card
    lock = (room.lock.text, room.lock.key) if room.lock else ()
    text = Block(kind="prose", text=room.read_aloud or " ".join((room.text, *lock)))
    return [heading(known), text, items(known), info("roles", known=known), *_votes(known)]


def _votes(known: Known) -> list[Block]:
    if known.attempt is None:
        return []
    lines = [SCREEN("plan", known=known), *(SCREEN("vote", vote=v) for v in known.plan.votes)]
    return [
        *(Block(kind="words", text=line) for line in lines),
        info("strength", odds_at(known, known.strength), known=known),
    ]


def _party(known: Known) -> Block:
    return table([[seat.name, SCREEN("seat", seat=seat, known=known)] for seat in known.seats])


def _odds(known: Known) -> list[Block]:
    chart, others = known.chart, len(known.seats) - 1
    agreed, cleared = (chart.base + others * each for each in (chart.agreement, chart.cleared))
    odds = odds_at(known, agreed, cleared)
    values = {"chart": chart, "players": len(known.seats), "chances": odds.chances}
    return [info("chart", odds, **values), *_votes(known)[-1:]]


def odds_at(known: Known, *strengths: int) -> Odds:
    return Odds(
        chances=tuple(Chance(strength=s, against="card", win=known.odds(s)) for s in strengths)
    )


def _ideas(known: Known) -> list[Block]:
    """The first halves of plans that a stand-in might give."""
    if known.room is None:
        raise Refused(f"in_{known.phase}")
    ideas: dict[str, str] = {}
    for item in known.here.items:
        knacks = [k for k in item.prop.uses if k in known.here.card.ways and k not in ideas]
        for knack in knacks[:1]:
            ideas[knack] = fill_sentence(
                item.prop.uses[knack],
                item=mentions.item_piece(item).noun,
                obstacle=noun(known.here.card.obstacle),
            )
    rows = [["-", idea] for idea in ideas.values()][:_IDEAS]
    return [info("ideas", any=True), table(rows)] if rows else [info("ideas", any=False)]


def _own_card(context: Context[Known]) -> list[Block]:
    known = context.known
    usual = known.humans[0] if len(known.humans) == 1 else known.speaker
    character = (known.seat(context.seat) if context.seat else usual).character
    return card(character) if character else [_party(known)]


def _examine(context: Context[Known], text: str, meant: str | None) -> list[Block]:
    known = context.known
    if among(text, "room"):
        return _look(known)
    if among(text, "self"):
        return _own_card(context)
    cast = {seat.name: seat.character for seat in known.seats if seat.character}
    if among(text, "everyone"):
        return [block for character in cast.values() for block in card(character)]
    cast |= {character.name: character for character in (*cast.values(), *known.offer)}
    if not answers(text, cast) and known.room and (seen := on_the_card(text, known)):
        return [Block(kind="info", text=" ".join(seen))]
    things = {prop.name: prop.text for one in cast.values() for prop in one.props}
    name = pick(text, [*cast, *things], Refused("not_in_sight", text=text), meant)
    return card(cast[name]) if name in cast else [Block(kind="info", text=things[name])]


_WHOLE_PAGES: dict[str | None, Callable[[Known], list[Block]]] = {
    "look": _look,
    "party": lambda known: [_party(known)],
    "odds": _odds,
    "ideas": _ideas,
    "save": lambda _: [info("always_saved")],
}
