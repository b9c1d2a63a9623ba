# What the model is asked to do for each kind of beat.
tone: a fantasy dungeon delve, of traps, monsters and treasure
# The most words to ask for. A passage that runs far over has usually run on past its moment.
words: {usual: 50, again: 30, room: 70, contest: 70, own_room: 90, ending: 100}
level: >-
  The heroes arrive on a level of the dungeon. Tell what sort of place it is, without describing any
  one room, object or creature.
room: >-
  Describe this room as it is first seen, the most obvious thing first, with no heroes in the
  description. Give every object the same weight. You do not know which are traps or treasure, so
  do not hint that any is dangerous, safe, magical or valuable. A monster has not acted yet. Mention
  no way in or out, except stairs if the facts give them.
again: >-
  The heroes come back to this room. Tell what shows of the things that happened here, with no heroes in it.
answer: >-
  Answer the player's question about what can be seen, heard or smelled. If the facts do not say, invent
  one small detail that agrees with them, but never a way out, a creature or a thing that could be taken:
  of those, say that none is in sight. You do not know which objects are traps or treasure, so do not hint.
  Never say what would happen if something were tried.
contest: >-
  Tell how this contest goes: the powers at work with anything that a player says, and then the result,
  so plainly that a listener could not mistake it. Mention no loot.
find: >-
  Tell how the hero comes by what was found, in the way that any words say, and what it is like. Unless they do, do not say whether gear is put on.
talk: >-
  Tell how the monster answers the hero's words, in its own voice if it has one, true to all that it has
  said. It gives away nothing of the map, traps or treasure, and promises nothing. Leave unnamed anything that it hands over.
idea: >-
  Tell the hero's idea being tried, with the given effect and no other.
respite: >-
  Tell this quiet moment. If a spell was learned, show it arriving.
ending: >-
  The heroes leave the dungeon for good. Write their epilogue: what is said of
  each in later years, drawn from their story, and recalling a moment or two of it. The counts are of monsters beaten, traps dodged, rooms
  opened and so on: use them for character, and do not recite them.
own_room: >-
  Describe this room of the GM's as it is first seen, with no heroes in the description. Use all of the
  GM's scenery, and add only sights, sounds and smells. Give every object the same weight. You do not
  know what any hides, so do not hint that one is dangerous, safe, magical or valuable. A creature has
  not acted yet. Mention no way in or out that the facts do not.
