# Regular expressions, matched as whole words. Apostrophes and accents have been taken out.

# A question about what would happen (C7), once any `looking` phrase is taken out of it.
supposing:
  - would(?:nt)?
  - will
  - wont
  - happens?
  - if (?:i|we|you|someone|somebody|anyone|one)
  - what if
  - suppose
  - going to
  - (?:can|could|should|might|may) (?:i|we|you|someone|somebody|anyone)
  - how (?:do|to) (?:i|we|you|get)
  - (?:safe|possible|enough) to
  - (?:does|is) (?:it|that|this) (?:work|safe)
  - (?:next|top) card
looking:
  - (?:can|could) (?:i|we|you|someone|anyone) (?:see|hear|smell|read|spot|tell|make out|describe)
  - if (?:i|we|you) look
asking: [about, what, whats, where, which, who, whose, why, how, is, are, does, do, has, have, any, can, if, whether]
everything: [around, room, here, see, everything, anything else]

# Other words for what every card describes.
scenery:
  door: [exit, way, doorway, gate, hatch]
  floor: [ground, underfoot, below]
  wall: [sides, window]
  ceiling: [roof, overhead, above]
  lock: [locked, key, padlock, keyhole]

# A plan that opens a lock without its key (C17).
forcing:
  - lock ?pick\w*
  - skeleton key
  - (?:without|instead of|forget|ignore|never mind) (?:the|a|any) key
  - (?:pick|picks|picking|force|forces|smash|smashes|break|breaks|melt|melts|cut|cuts|blow) (?:open |off |up |down |through )?(?:the|its|that) (?:\w+ )?(?:lock|padlock|door)

# A vote that sets a condition, and a condition that forbids.
objecting: [but, only if, what about, what if, unless, provided, as long as]
banning:
  - without (?:using |touching )?(?:the|your|a)
  - (?:cant|can't|cannot|can not|may not|mustn't|must not|not allowed to|don't|do not) (?:use|touch|have|take|bring)
  - no (?:using|touching)
  - (?:is|are) (?:gone|banned|forbidden|off limits)
