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

# In a thing's name, too common to mean that thing.
everyday: [roll, board, hot, water, area, pad, turn]
# In what a GM fills in, these end the words for the thing itself.
qualifying: [of, from, in, "on", with, that, who, which, called, named, full]

# A plan that opens a lock without its key (C17).
forcing:
  - lock ?pick\w*
  - skeleton key
  - (?:without|instead of|forget|ignore|never mind|dont need|not need|who needs|no need for) (?:the |a |any )?keys?
  - no keys?
  - (?:pick|picks|picking|force|forces|smash|smashes|break|breaks|melt|melts|cut|cuts|blow|kick|bash|ram|saw|burn) (?:open |off |up |down |through )?(?:the|its|that) (?:\w+ )?(?:lock|padlock|door)

# A vote that sets a condition, and the words before and after a thing that is ruled out.
objecting: [but, if, only if, what about, what if, unless, provided, as long as]
banning:
  - 'without(?: using| touching)?'
  - (?:can'?t|cannot|can not|may not|mustn'?t|must not|not allowed to|don'?t|do not|never|won'?t) (?:use|touch|need|take|bring)
  - no (?:using|touching)
  - (?<!n't )(?<!dont )(?<!not )(?<!never )(?:forget|ignore|instead of)
banned: ['(?:is|are) (?:gone|banned|forbidden|off limits)']
