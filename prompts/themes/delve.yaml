# What a model is asked, to write a pack for the delve.
# A kind has one request for its `names`, then one for each entry, with a note on each of its `fields`.
# A kind's `parts` are its sorts of entry. Their `feature`, `passive` and `worth` are not up to the model.
has_levels: true

theme:
  task: Name and introduce one level of the dungeon, made from this premise.
  fields:
    name: A title of two to four words, like The Drowned Abbey
    text: One sentence on what the place is and what is odd about it
    lines:
      arrive: Two or three sentences, read aloud as the party arrives
      stairs: One sentence on a way down from a room, in this place's style

kinds:
  rooms:
    names: List the rooms of this place, in Title Case. Make them unlike each other.
    fields:
      text: Two sentences of fixed scenery, with no portable objects, creatures or exits
      spots: Four places where an object of any size could be, each like 'on the lectern'
      details:
        key: Each of three single words from your scenery
        value: One sentence on what a closer look shows
      sound: A short cue for a sound effect
    parts:
      entrance:
        count: 1
        feature: entrance
        names: A safe, quiet room to arrive in
        task: Describe the room where the party arrives, which is safe enough to rest in.
      lair:
        count: 1
        feature: lair
        names: The grandest room
        task: Describe the grandest room, where the place's ruler lives. Leave the ruler out.
      library:
        count: 1
        feature: library
        names: A room full of things to read
        task: Describe this room, which has enough to read for somebody to learn a spell.
      workbench:
        count: 1
        feature: workbench
        names: A room where things are mended
        task: Describe this room, which has a workbench.
      spring:
        count: 1
        feature: spring
        names: A room with a source of water
        task: Describe this room, which has a spring or a tap of wholesome water.
      room:
        count: 9
        names: Another room
        task: Describe this room.

  # These requests must say nothing of what an object may hide: that is drawn afterwards.
  looks:
    names: >-
      List ordinary portable objects that might be lying about here, in lower case, like "pewter jug".
      Mix containers, books, figures, instruments, tools, weapons, clothes and ornaments, and end
      each name in a different noun.
    fields:
      text: One sentence on what a close look shows, with one odd detail
      kind: What sort of thing it is
      slot: Where it would be worn or carried
      rests: The verb for it lying anywhere, agreeing with its name, like 'stands' or 'lie folded'
      tags: Up to two things that it suggests
    parts:
      look:
        count: 32
        names: An object
        task: Describe how this object looks. Say nothing of what it does, holds or is worth.

  traps:
    names: List magical traps that suit this place, in Title Case, like "Wasp Fountain".
    fields:
      text: One or two sentences on the danger that bursts out, stopping before it hits anyone
      weak_to: &weak_to
        key: Each of two or three kinds of power that would beat it
        value: One short sentence on why
      sound: A short cue for a sound effect
      lines:
        evaded: One sentence in which it misses [hero]. Write [hero] for the name, and no pronoun
        hurt: One sentence in which it hurts [hero] a little
    parts:
      trap:
        count: 10
        titled: true
        names: A trap
        task: >-
          Describe this trap. It goes off when an object is picked up, and that could be any object
          in any room, so name neither.

  monsters:
    names: List kinds of creature that live here, in Title Case, like "Overproved Dough".
    fields: &creature
      text: Two sentences on how it looks, which hint at its weaknesses
      plural: Whether its name is plural
      weak_to: *weak_to
      sound: A short cue for a sound effect
      lines:
        appears: One sentence on seeing it in any room, with its full name
        attacks: One sentence in which it goes for [hero], before any blow lands. Write [hero] for the name, and no pronoun
        hurt: One sentence in which it hurts [hero] a little
        won: One sentence in which [hero] beats it for good, by no particular means
    parts:
      aggressive:
        count: 5
        names: A creature that attacks on sight
        task: Describe this creature, which attacks on sight.
      passive:
        count: 3
        passive: true
        names: A creature that would rather talk
        task: Describe this creature, which would rather talk than fight.
        fields:
          wants: One or two kinds of gift that it likes
          lines:
            appears: One sentence on seeing it in any room, with its full name
            chats: Its small talk, in double quotes, with who says it. It offers nothing

  bosses:
    names: Name the ruler of this place, like "Mrs Scaldwell".
    fields: *creature
    parts:
      boss:
        count: 1
        names: The ruler
        task: Describe the ruler of this place, its most dangerous creature.
        fields:
          proper: Whether it is a personal name, which takes no 'the'

  treasures:
    names: List portable treasures to be found here, in lower case, like "pudding sixpence".
    fields:
      text: One sentence, told when it is found. It has no powers
      tags: One or two things that it is
    parts:
      treasure:
        count: 15
        worth: [5, 8, 12, 16, 20, 25, 30, 35, 40, 45, 55, 60, 70, 85, 100]
        names: A small treasure
        task: Describe this treasure. Its value is in gold coins; do not state it.
      grand:
        count: 3
        worth: [180, 240, 320]
        names: One of the ruler's greatest treasures
        task: Describe this great treasure. Its value is in gold coins; do not state it.
