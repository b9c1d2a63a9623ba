commands:
  commands:
    - ["take jug", "Take an object: treasure, gear or a trap"]
    - ["test jug", "Find out if it is a trap; a fumble springs or ruins it"]
    - ["north, n, back, down", "Move; `go ROOM` walks to a known room"]
    - ["talk ..., trade ITEM", "Deal with a passive monster"]
    - ["attack, trick", "Fight a passive monster"]
    - ["rest", "At the entrance: heal, and learn a spell"]
    - ["study, recharge, eat", "At a library, a workbench, a beaten monster"]
    - ["drink, pray, rummage", "At a spring, a shrine, an armoury; once each"]
    - ["try ...", "Any other idea, for the GM to rule on"]
    - ["give ITEM to NAME, wait", "Hand something over; pass the turn"]
    - ["look, x THING, sheet, map", "Free, like `quest`, `party`, `odds` and `drop`"]
    - ["undo, again", "Take back or repeat the last command"]
    - ["quit, retire", "Stop for now; end the game"]
  note: "Or just say what you do: `I grab the jug and head north`. More: `help contests`, `help party`, `help gm`, `help rulings`, `help saga`, `help narrator`. Tab completes names, and a word of a name will do."
contests:
  commands:
    - ["3", "Use power 3"]
    - ["smoke: I hide in it", "Use a power by name, and say how"]
    - ["I throw smoke at it", "Or name it in a sentence"]
    - ["Bo 2: how; Cy hat", "Add the others' help, or `all`, or Enter for none"]
    - ["Enter, roll", "Roll with no more bonuses"]
    - ["y", "Grant what is proposed, and roll"]
    - ["grant effectiveness, +1", "+1 for a power tailor-made for the danger"]
    - ["grant synergy", "+1 for two heroes' powers that work together"]
  note: >-
    Add up EP (Effective Power) and bonuses. A roll over that total deals the difference as damage. A roll under it
    beats a monster, and a tie holds it off for one action. A trap spends the powers used on it; a
    fight does not. At 0 hit points a hero wakes at the entrance, a turn later, with 1.
party:
  commands:
    - ["go north alone", "Leave the others; also `with Bo` or `without Bo`"]
    - ["Bo, take jug", "Tell a stand-in to go, take, test, give, attack, talk, rest, study or eat"]
    - ["Bo, stay; Bo, come", "Leave a stand-in where it is; call it"]
    - ["sheet Bo, sheet all, party", "See the others"]
    - ["swap 1 and 4", "Exchange two powers' EP, until that hero first acts"]
    - ["set pronouns she", "Also owner, race, class, build, gender, age; `set Bo age 12`"]
  note: >-
    A turn is one action, and opening a new room earns one more. Everyone in the room comes along
    unless told otherwise. The party takes the stairs together.
gm:
  commands:
    - ["gm hp Ann 3", "Set hit points"]
    - ["gm give Ann spell", "A random spell, gear or treasure"]
    - ["gm give Ann head Tin Hat ep 3", "Named gear: weapon, body, legs, head, arms, trinket"]
    - ["gm give Ann ruby worth 50", "Named treasure"]
    - ["gm take Ann boots", "Take an item away"]
    - ["gm move Ann, gm move Ann to Bo", "Bring a hero here, or to another"]
    - ["gm remove, gm calm", "Remove the monster here, or make it passive"]
    - ["secrets", "What this room hides, for a fixed GM only"]
  note: >-
    The GM hands the role to the right on reaching their own turn. A later GM cannot reverse a ruling.
rulings:
  note: >-
    The GM picks one after `talk`, `trade` or `try`. A risk that comes off gets a second ruling, on
    what it earns. `likely`, `even` or `unlikely` throws the die at those odds.

saga:
  commands:
    - ["shop", "The pedlar's prices"]
    - ["buy candle", "At the entrance, as are the next two"]
    - ["hone 3", "Add 1 to a power's EP"]
    - ["mend 6", "Make spent gear work again"]
    - ["rest", "Burn a candle, to heal and to fill up with spells"]
  note: >-
    Under `--rules saga`, beat the last level's boss before the candles run out. A boss's weakness
    shows once a monster has told it, or after a round against it. `Wren, hone 3` buys for a stand-in. A quest that is done earns a candle.
narrator:
  commands:
    - ["retake, retake shorter", "Tell the last passage again, with the same result"]
    - ["edit ..., edit 12: ...", "Put the GM's words in place of the last passage, or any other"]
    - ["passages", "List the latest, with their numbers"]
    - ["veil TOPIC, unveil TOPIC", "Keep a topic out of the telling"]
    - ["why", "The last passage's prompt, the reply, and what the checks said. Also `why 12`, `why proposal`"]
    - ["usage", "Requests, tokens and cost"]
    - ["say ..., say Bo: ...", "Table talk in character, for the script"]
    - ["mark chapter ..., mark ...", "A chapter, or a note for the script's editor"]
    - ["mark cut, mark resume", "Leave what is between out of scripts"]
    - ["mark sync", "Line a live recording up with the game"]
  note: None of these changes the game. `undo` takes back only `say` and `mark`.
