# Regular expressions, matched as whole words. Apostrophes and accents have been taken out.

# A question about what would happen (C7), once any `looking` phrase is taken out of it.
supposing:
  - would(?:nt)?
  - will
  - wont
  - happens?
  - if (?:i|we|you|someone|somebody|anyone|one)
  - what if
  - when (?:i|we|you|someone|it is|they are|\w+ed)
  - (?:can|could) (?:\w+ ){1,4}be
  - suppose
  - going to
  - (?:can|could|should|might|may) (?:i|we|you|someone|somebody|anyone)
  - how (?:do|to) (?:i|we|you|get)
  - (?:safe|possible|enough) to
  - (?:does|is) (?:it|that|this) (?:work|safe)
  - (?:next|top) card
looking:
  - may i ask
  - (?:can|could) (?:i|we|you|someone|anyone) (?:see|hear|smell|read|spot|tell|make out|describe)
  - (?:if|when) (?:i|we|you) look
  - (?:can|could) (?:\w+ ){0,4}be (?:seen|heard|read|made out)
  - would you (?:call|say|guess)
asking: [about, what, whats, where, which, who, whose, why, how, is, are, does, do, has, have, any, can, if, whether]
# A line that is a question, though it has no question mark.
interrogative:
  - '(?:who|what|where|which|why|how(?: \w+)?) (?:is|are|does|did|has|have|happens|colour|counts)'
  - (?:whos|whats|wheres|how many)
  - (?:is|are) (?:there|the|it|they|any)
  - (?:can|could|may) (?:i|we)
  - does (?:the|it)
everything: [around, room, here, see, everything, anything else]

# Other words for what every card describes.
scenery:
  door: [exit, way, doorway, gate, hatch]
  floor: [ground, underfoot, below]
  wall: [sides, window]
  ceiling: [roof, overhead, above]
  lock: [locked, key, padlock, keyhole]
