"""A level small enough to know by heart.

             Vault (stairs)
                  |
             Salt Chapel (the test's monster)
                  |
Workshop ---- Porch (entrance) ---- Library ---- Lair (boss)
"""

from narrator.content.entries import Look, Monster, Place, Theme, Trap, Treasure
from narrator.games.delve.rules.heroes import Power
from narrator.games.delve.rules.level import Level, PlannedMonster, PlannedObject, PlannedRoom


def gear(name, look, slot, ep=None, tags=()):
    return Power(
        name, "Does something.", tags, look=Look(name=look, text="Worn.", slot=slot), ep=ep
    )


KIT = {
    "spells": (
        Power("Borrowed Winter", "Freezes things.", ("cold",), ep=5),
        Power("Tall Flame", "Burns things.", ("fire",), ep=4),
        Power("Butter Slide", "Greases the floor.", ("grease",), ep=3),
        Power("Wall of Smoke", "Thick smoke.", ("smoke",), ep=2),
        Power("Smoke Signal", "Thin smoke.", (), ep=1),
    ),
    "gear": (
        gear("Tin Hat of Static", "tin hat", "head", 4),
        gear("Old Clogs of Haste", "old clogs", "legs", 3),
        gear("Oak Club of Dusk", "oak club", "weapon", 2),
    ),
}

WASPS = Trap(
    name="Wasp Fountain", text="Wasps pour out.", weak_to={"smoke": "Smoke calms a swarm."}
)
TOOTH = Treasure(name="gold tooth", text="It is a molar.", value=25, tags=("shiny",))
JUG = Look(name="pewter jug", text="Dented.", kind="vessel")
OWL = Look(name="stuffed owl", text="Cross-eyed.", kind="figure")
BOOTS = Look(name="red boots", text="Scuffed.", kind="garment", slot="legs", plural=True)
OBJECTS = (
    PlannedObject(JUG, trap=WASPS),
    PlannedObject(BOOTS, prize=Power("Red Boots of Leaping", "They leap.", look=BOOTS)),
    PlannedObject(OWL, prize=TOOTH),
)

PEARL = Treasure(name="black pearl", text="It is very black.", value=40)
OGRE = PlannedMonster(
    Monster(name="Cellar Ogre", text="Large.", weak_to={"fire": "It is dry."}, immune_to=("cold",)),
    hoard=(PEARL,),
)
HERMIT = PlannedMonster(
    Monster(name="Mild Hermit", text="Small.", passive=True, wants=("shiny",)),
    hoard=(PEARL,),
    wares=gear("Jet Ring of Calm", "jet ring", "trinket"),
    purse=Treasure(name="bent penny", text="It is bent.", value=1),
)
DRAGON = PlannedMonster(
    Monster(name="Damp Dragon", text="Vast.", weak_to={"grease": "It slips."}),
    boss=True,
    hoard=(PEARL, gear("Iron Crown of Doom", "iron crown", "head")),
)


def level(number, monster=None, objects=None, quest=None, invites=None):
    def room(at, name, exits, feature=None, objects=None, **rest):
        place = Place(
            name=name,
            text="An altar stands here.",
            feature=feature,
            details={"altar": "Granite."},
            invites=invites if feature == "entrance" else None,
        )
        plain = tuple(
            PlannedObject(Look(name=n, text="Plain."), prize=TOOTH) for n in ("rake", "cup")
        )
        return PlannedRoom(at, place, exits, objects or plain, **rest)

    rooms = (
        room((0, 0), "Porch", ("north", "east", "west"), "entrance", objects or OBJECTS),
        room((0, -1), "Salt Chapel", ("north", "south"), monster=monster),
        room((0, -2), "Vault", ("south",), stairs=True),
        room((-1, 0), "Workshop", ("east",), "workbench"),
        room((1, 0), "Library", ("east", "west"), "library"),
        room((2, 0), "Lair", ("west",), "lair", monster=DRAGON),
    )
    theme = Theme(name="The Cellars", text="They are damp.")
    hazard = Trap(name="Pushed Luck", text="It could go wrong.")
    return Level(number, theme, hazard, rooms, quest=quest)
