# What a model is told about each kind of passage that it reads back.
about:
  level: says what sort of place a level is. Its inhabitants may be spoken of in general.
  room: &room describes a room as it is first seen. No object has been touched.
  own_room: *room
  again: describes a room that the heroes have come back to.
  answer: answers a question about what can be seen. It may add one small detail.
  contest: tells how a hero meets a trap or a monster. The hero may dodge, strike and be hit.
  find: tells how a hero comes by what was found.
  talk: tells how a monster responds to a hero.
  idea: tells a hero's idea being done.
  respite: tells a quiet moment.
  ending: is an epilogue. The heroes' later years are free to invent, but not their deeds in the dungeon.

# What it is asked about a contest, and the right answers.
questions:
  hero:
    unhurt: no harm comes to the hero
    hurt: harmed, and still up
    knocked_out: senseless, or whisked to the entrance
    unclear: may or may not have been hit
  threat:
    beaten: a monster is dead, tricked away or out for good
    not_beaten: it is still there, or is a trap
expected:
  evaded: {hero: unhurt}
  won: {hero: unhurt, threat: beaten}
  held_off: {hero: unhurt, threat: not_beaten}
  hurt: {hero: hurt, threat: not_beaten}
  knocked_out: {hero: knocked_out, threat: not_beaten}
