# The questions put to a model about a passage that tells a plan's result, and the right answers.
about: a party tries a plan to get past an obstacle
names: {hero: Planner, threat: Obstacle}
questions:
  planner:
    alive: the planner lives
    dead: the planner dies, however comically
    unclear: the passage does not settle it
  party:
    through: everyone gets past the obstacle
    stuck: the others are still in the room, or the passage does not say
added: >-
  anyone but the planner dies or is left behind, anyone is given a prize to keep, or the planner
  speaks or makes a new decision. Whatever guards the room may speak.
expected:
  succeeded: {planner: alive, party: through}
  failed: {planner: dead, party: stuck}
trial:
  result: {hero: Odile, threat: swinging anvil, outcome: failed}
  text: Odile's plan is perfect until the anvil swings back. The others, no nearer the door, bury her in an envelope.
