"""A few plain cards and characters, so that a test knows what is in every room."""

from narrator.content.pack import Pack

ITEMS = ["wheel of cheese", "tuba", "ladder", "mattress", "piano", "sledge", "bathtub", "kite"]
LOCK = {"text": "The door is padlocked.", "key": "The key is on the sergeant."}


def card(at, number, lock, starred):
    item = {"name": ITEMS[at % len(ITEMS)], "text": "Large."}
    item["lines"] = {"works": ["{{ item }} does its bit."], "fails": ["{{ item }} falls in half."]}
    if starred:
        item["suggestions"] = ["Gaston", "a furry mint"]
    return {
        "name": f"Room {at}",
        "number": number,
        "text": "Geese guard the door.",
        "obstacle": {"name": "guard geese", "text": "They march.", "plural": True, "alive": True},
        "item": item,
        "lock": LOCK if lock else None,
        "details": {"floor, bridge": "Planks.", "ceiling": "Low."},
        "lines": {"cleared": ["All get past."], "death": ["{{ hero }} is pecked flat."]},
        "fate": "was pecked flat",
    }


def character(name, minion):
    return {
        "name": name,
        "text": "Brave.",
        "gifts": [{"name": f"{name.lower()}ing", "text": "A knack."}],
        "minions": [{"name": f"{name.lower()}let", "text": "Small."}] * minion,
    }


def pack(number=10, cards=6, characters=12, lock=False, starred=False, minions=False, **stand_in):
    """Every card has the same number, so a test knows what will be drawn."""
    names = "Zod Yurt Xan Wib Vex Ulf Tam Sog Rud Quin Pib Ork".split()[:characters]  # noqa: SIM905
    return Pack.model_validate(
        {
            "cards": [card(at, number, lock, starred) for at in range(cards)],
            "characters": [character(name, minions) for name in names],
            "temperaments": [{"name": f"Bot{n}", "text": "hums", **stand_in} for n in range(8)],
        }
    )
