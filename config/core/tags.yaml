# What a power does. Threats name the same tags in `weak_to` and `immune_to`.
tags:
  [fire, cold, water, wind, stone, lightning, light, dark, smoke, noise, music, silence, stink,
   food, sleep, illusion, flattery, fear, holy, rust, grease, glue, rope, blade, shield, flight,
   speed, shrink, weight, magnet, mirror, time, plant, beast, paperwork, soap, padding]

# What a treasure is good for. Passive monsters name these in `wants`.
goods: [shiny, tasty, written, musical, grisly, soft, toy]

# Two heroes' powers that carry these tags are proposed for synergy.
pairings:
  - {tags: [fire, grease], reason: Grease gives the fire something to run along.}
  - {tags: [fire, wind], reason: Wind turns a flame into a furnace.}
  - {tags: [water, cold], reason: "One soaks, and the other freezes it solid."}
  - {tags: [water, lightning], reason: Water carries the spark everywhere at once.}
  - {tags: [water, soap], reason: Soap and water leave nothing a footing.}
  - {tags: [water, plant], reason: Green things grow faster for a watering.}
  - {tags: [light, mirror], reason: A mirror doubles the light and aims it.}
  - {tags: [smoke, illusion], reason: An illusion is twice as convincing through smoke.}
  - {tags: [dark, fear], reason: Everything is more frightening in the dark.}
  - {tags: [dark, silence], reason: Unseen and unheard is as good as not there.}
  - {tags: [music, sleep], reason: Together they make a lullaby.}
  - {tags: [padding, sleep], reason: Nothing stays awake on something that soft.}
  - {tags: [flight, weight], reason: "One takes it up, and the other brings it down hard."}
  - {tags: [rope, glue], reason: A sticky knot stays tied.}
  - {tags: [food, beast], reason: Animals work harder when there is lunch in it.}
  - {tags: [wind, stink], reason: The wind delivers the smell exactly where it is wanted.}
  - {tags: [speed, blade], reason: An edge is all the better for a run-up.}
  - {tags: [magnet, rust], reason: "One holds the metal still, and the other eats it."}
  - {tags: [holy, noise], reason: A blessing carries further at full volume.}
  - {tags: [flattery, paperwork], reason: Nobody reads the small print while being complimented.}
  - {tags: [time, stone], reason: Slowed down and walled in is going nowhere.}
  - {tags: [shrink, shield], reason: There is far more cover when there is less to cover.}
