# What a model is asked, to write a set of cards. delve.yaml explains the keys.
theme:
  task: Name and introduce a string of absurdly deadly rooms, made from this premise.
  fields:
    name: A title of two to four words
    text: One sentence on what the place is and what is odd about it

kinds:
  cards:
    names: >-
      List rooms for this place, each with one absurd, deadly obstacle between the party and the
      door. Then list everyday items that might be lying about, each ending in a different noun.
    other_names:
      item:
        count: 40
        names: An item, in lower case, like 'wheel of cheese'
    fields:
      text: Two or three sentences on the room, its obstacle and where the door is, with no items
      sound: A short cue for a sound effect
      obstacle:
        name: What is in the way, in lower case with no article
        text: One sentence on it
        alive: Whether it can see, hear or be offended
        called: Two other single words for it
      details:
        key: Each of three single words from the room
        value: One sentence on what a closer look shows
      ways:
        key: Each of three knacks that would get past
        value:
          plan: A player's step, with 'we', that uses any [item] with that knack. Write [item] for it, never as a verb's subject
          works: One sentence in which that works
      lines:
        cleared: One sentence in which the party gets through, by no particular means
        death: One comic sentence in which the obstacle kills [hero]. Write [hero] for the name, and no pronoun
      fate: What follows a dead character's name, like 'was court-martialled by geese'
      item:
        text: One sentence on the item
        called: Two other single words for it
        uses:
          key: Each of four knacks that the item has
          value: A player's step, with 'I' or 'we', that gets it ready for that
        lines:
          works: One sentence in which it does well, whatever it was used for
          fails: One sentence in which it lets everyone down
    parts:
      card:
        count: 40
        titled: true
        names: A room's title, like 'The Night Watch'
        task: >-
          Write this card: a room with one obstacle, and an item. The item will turn up in other
          rooms, so neither may mention the other. A knack is a way to use an item: ride it, reach
          with it, take cover under it, make it a lure, a noise, a weight or a disguise, smash with
          it, make it sticky (glue), slippery (grease) or hot (heat), or have it charm an audience.
