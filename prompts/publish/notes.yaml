# How a GM's notes are read. Whatever is under any other label is a secret.
labels:
  name: name
  room: name
  title: name
  text: scenery
  description: scenery
  scenery: scenery
  read aloud: scenery
  mood: scenery
  smell: scenery
  sound: scenery
  object: object
  item: object
  objects: objects
  items: objects
  contents: objects
  monster: monster
  creature: monster
  monsters: monsters
  creatures: monsters
secret_headings: [trap, traps, secret, secrets, treasure, loot, notes, gm, gm notes, gm only, dm notes, exits, clues, hidden]

# A sentence or a name with one of these is kept from the players, and from the model.
secret: [traps?, trapped, booby, secret\w*, hidden, hides?, conceal\w+, mimic, cursed, poisoned, disguised, illusion, illusory, invisible,
         ambush, actually, really, gm, dm, 'dc ?\d+', spoiler, 'if (?:\w+ ){0,3}(?:touch|take|lift|open|ring|rung|pull|move|search|disturb)\w*',
         'when (?:touched|taken|lifted|opened|rung|pulled|moved)']
# Of these the players see only the rest: "trapped chest" is a chest.
secret_adjectives: [booby-trapped, trapped, cursed, poisoned, illusory, fake, rigged]
