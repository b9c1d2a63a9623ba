# The verbs by which a plan's method is known. A card's `ways` are keyed by the same methods.
methods:
  ride: [ride, drive, pedal, sail, float, surf, fly, mount, row, paddle, skate, roll, gallop, steer, glide]
  reach: [bridge, climb, swing, vault, reach, poke, prod, hook, lasso, fish, jump, leap, cross, span]
  cover: [cover, shield, hide, shelter, wrap, drape, block, blindfold, huddle, smother]
  lure: [lure, bait, distract, feed, tempt, throw, toss, dangle, decoy, fling]
  noise: [play, sing, shout, bang, honk, ring, scream, drum, blare, toot, yell]
  weight: [wedge, drop, weigh, jam, prop, squash, crush, pin, anchor, balance]
  disguise: [disguise, dress, pretend, pose, impersonate, wear, mimic]
  smash: [smash, hit, whack, bash, break, fight, attack, stab, cut, punch, kick, ram, batter]
  glue: [glue, stick, tie, tape, bind, gum, clog, plug]
  grease: [grease, oil, butter, slide, slip, smear, soap, lubricate]
  charm: [charm, persuade, flatter, bribe, talk, convince, compliment, befriend, ask, negotiate, offer, give]
  heat: [heat, burn, melt, light, cook, boil, toast, warm, ignite]

# What comes before the deed in a challenge such as "I want to see you jump over a shark".
demands:
  - "i(?:'d| would)? (?:want|like|need|demand|insist) (?:to see )?(?:you|us|everyone|everybody)(?: all)?(?: to)?"
  - "(?:you|we|everyone|everybody)(?: all)? (?:must|should|ha(?:ve|s) (?:got )?to|needs? to|gotta)(?: also| first)?"
  - "(?:but )?only if (?:you|we)(?: also| all| can)?"
  - "(?:let me|let's) see you"
  - "(?:can|could) (?:you|we)"
  - "i dare you to"
