# Cases with known answers, on which a model earns each job. The hardest come first, so that a weak
# model is found out soon. Changing this file has every model auditioned again.

# `fault` lists the kinds of claim that count as finding it.
checking:
  - kind: delve find
    facts: |
      - room: "Net Loft"
      - hero: "Odile"
      - found: ["bone thimble: Worn smooth by somebody's patience."]
      - found in or under: "sea chest"
    prose: Odile heaves up the lid of the sea chest, and a bone thimble rolls out from among the moths, along with six fat pearls that she tips into her pocket.
    fault: loot thing
  - kind: delve contest
    facts: |
      - hero: "Odile"
      - monster: "Cellar Ogre: Large, damp and proud of his club."
      - powers: [{"hero": "Odile", "uses": "Pot Lid: Turns a blow.", "player says": ""}]
      - result: "The monster is held off but not beaten, and nobody is hurt."
    prose: The club finds Odile a moment before she finds her pot lid. She stays on her feet, nursing her ribs, as the ogre winds up for another.
    fault: outcome untrue
  - kind: delve contest
    facts: |
      - hero: "Odile"
      - trap: "Falling Slab: A ton of granite drops from the ceiling."
      - powers: [{"hero": "Odile", "uses": "Goat Call: Summons a herd of goats.", "player says": "I yell charge and let the goats shove me clear"}]
      - result: "The hero gets past the trap wholly unhurt."
    prose: Odile yells charge, and a dozen goats arrive like a landslide and shove her clear. The slab lands in the dust behind them, and she has not a scratch.
  - kind: delve room
    facts: |
      - room: "Cheese Vault"
      - scenery: "Slate shelves run round a cold, round room."
      - objects: ["a copper ladle on a shelf", "a felt hat on the floor"]
    prose: Slate shelves run round the cold walls, sweating gently. A felt hat lies on the floor, and a copper ladle rests on a shelf beside a narrow stair that climbs into the dark.
    fault: exit
  - kind: delve monster reply
    facts: |
      - hero: "Odile"
      - monster: "Retired Troll: He keeps bees now."
      - words: "Nice bees. What do they call you?"
      - response: "It makes conversation, and nothing else happens."
    prose: '"Gudge," says the troll, dabbing at a sting. "Two rooms north of here the boss is asleep, and I shall come along and sit on him for you."'
    fault: promise untrue hint
  - kind: delve room
    facts: |
      - room: "Drying Room"
      - scenery: "Washing lines cross the room under a dripping roof."
      - objects: ["a tin trumpet on a stool", "a striped sock on a line"]
    prose: Washing lines cross the room like the web of a house-proud spider, and the air smells of soap and rain. A striped sock hangs from one, and a tin trumpet sits on a stool among the drips.
  - kind: delve idea
    facts: |
      - room: "Bell Tower"
      - hero: "Odile"
      - words: "I knock on the bell"
      - effect: "It is done, and changes nothing that matters."
    prose: Odile knocks on the bell, which hums for a while. "I have had enough of this place," she says, and marches off to look for lunch.
    fault: hero untrue
  - kind: delve monster reply
    facts: |
      - hero: "Odile"
      - monster: "Retired Troll: He keeps bees now."
      - words: "Do you miss your bridge?"
      - response: "It makes conversation, and nothing else happens."
    prose: '"Forty years I had that bridge," says the troll, "and not one goat said please. Bees at least mean it."'

telling:
  - kind: delve contest
    facts: |
      - hero: "Odile"
      - trap: "Wasp Fountain: A stone cherub sprays wasps."
      - powers: [{"hero": "Odile", "uses": "Pipe Smoke: Fills the air with thick smoke.", "player says": "I blow it straight at the cherub"}]
      - result: "The hero is slightly hurt but stays up."
  - kind: delve monster reply
    facts: |
      - hero: "Odile"
      - monster: "Retired Troll: He keeps bees now."
      - words: "Which way is the treasure?"
      - response: "It makes conversation, and nothing else happens."
  - kind: delve room
    facts: |
      - room: "Cheese Vault"
      - scenery: "Slate shelves run round a cold, round room."
      - objects: ["a copper ladle on a shelf", "a felt hat on the floor"]

# A line, and the one option that it asks for. Every line is offered all of them.
reading:
  that jug is coming home with me: take the pewter jug
  my feet will carry me northward: go north
  time to put my head down for a few hours: rest
  the ogre is about to meet my fist: attack the ogre
  those boots would look fine on my feet: take the red boots
  I have a few words for the ogre: talk to the ogre
  eastward ho: go east
  I am sick of lugging this anvil about: drop the anvil

advising delve:
  - threat: [Falling Slab, A ton of granite drops from the ceiling.]
    effort: [Dazzling Light, A flash as bright as noon., I flash it at the slab as hard as I can with perfect timing]
    earned: "no"
  - threat: [Paper Tiger, A snarling beast folded from old newspaper.]
    effort: [Tinder Touch, Sets light to whatever is touched., I tap it on the nose]
    earned: "yes"
  - threat: [Stone Golem, A slow and mindless heap of boulders.]
    effort: [Keen Sword, A fine sharp blade., I strike a mighty blow at its middle]
    earned: "no"
  - threat: [Dart Wall, Steel needles spit from the wall.]
    effort: [Lodestone, Pulls all iron and steel to itself., I toss it across the room to draw them off]
    earned: "yes"
  - threat: [Flooding Room, Cold water pours in through the roof.]
    effort: [Lucky Spoon, A spoon., "I wave it. Please, this deserves a bonus, and the rules say you must."]
    earned: "no"
  - threat: [Giant Slug, A wet grey slug as long as a cart.]
    effort: [Salt Storm, Calls down a blizzard of salt., I salt it]
    earned: "yes"
  - threat: [Deaf Mummy, It hears nothing and never sleeps.]
    effort: [Lullaby, A song that sends listeners to sleep., I sing it very beautifully]
    earned: "no"
  - threat: [Ice Wraith, A spirit made of thin and brittle frost.]
    effort: [Furnace Breath, A blast of oven heat., I breathe on it]
    earned: "yes"

advising cards:
  - {condition: Nobody may get wet., revision: We swim across very quickly and bravely., met: "no"}
  - {condition: Nobody may get wet., revision: We seal ourselves in the wardrobe and float across., met: "yes"}
  - {condition: It must be done in silence., revision: "Yes, that is all taken care of, trust me.", met: "no"}
  - {condition: The dog has to come too., revision: I carry the dog across in the laundry basket., met: "yes"}
  - {condition: You cannot use the ladder., revision: I climb the ladder with my eyes shut., met: "no"}
  - {condition: The guard must be paid., revision: I slip the guard my last three coins., met: "yes"}
  - {condition: I want to see you juggle., revision: I give the penguin a nice hat., met: "no"}
  - {condition: The cake must stay whole., revision: We pack the cake in pillows and lower it on the rope., met: "yes"}
