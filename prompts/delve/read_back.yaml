# The questions put to a model about a passage that tells a contest, and the right answers.
about: a hero meets a trap or a monster
names: {hero: Hero, threat: Monster, trap: Trap}
questions:
  hero:
    unhurt: no harm comes to the named hero
    hurt: the hero is harmed, and still up
    knocked_out: the hero ends up senseless, or whisked away to the entrance
    unclear: the hero may or may not have been hit
  threat:
    beaten: the monster is dead, destroyed, tricked away or out for good
    not_beaten: the monster is still there to be fought. Always this for a trap
added: >-
  anyone gains loot, a new creature or exit appears, or a hero speaks or goes on to some new deed.
  Being teleported to the entrance is not an addition.
expected:
  evaded: {hero: unhurt}
  won: {hero: unhurt, threat: beaten}
  held_off: {hero: unhurt, threat: not_beaten}
  hurt: {hero: hurt, threat: not_beaten}
  knocked_out: {hero: knocked_out, threat: not_beaten}
trial:
  result: {hero: Odile, threat: Cellar Ogre, outcome: hurt}
  text: The ogre's club finds Odile a moment before she finds her shield. She stays on her feet, nursing her ribs, as it winds up for another.
