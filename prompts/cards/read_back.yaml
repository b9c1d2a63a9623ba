# What a model is told about each kind of passage that it reads back.
about:
  room: describes a room as it is first seen. Only the listed items are to hand.
  answer: answers a question about what can be seen. It may add one small detail.
  result: tells how a party's plan goes. It may fill in steps, and how a thing goes wrong. Only the planner can die.
  plans: is a character saying the plan aloud. They may not add to it, or say how it turns out.
  agrees: is a character approving of another's plan. They may not add to it, or say how it turns out.
  challenges: &challenge is a character saying their condition aloud. They may not add another.
  doubts: *challenge
  revises: is a character saying their revision aloud. They may not add to it, or say how it turns out.
  answers: is a character thinking up how to meet a condition, with the things to hand or in the revision.
  ending: is an epilogue. The survivors' later years are free to invent, but not what happened in the rooms.

# What it is asked about a plan's result, and the right answers.
questions:
  planner:
    alive: the planner lives
    dead: the planner dies, however comically
    unclear: not settled
  party:
    through: the party gets past the obstacle
    stuck: the others are still in the room, or it is not said
expected:
  succeeded: {planner: alive, party: through}
  failed: {planner: dead, party: stuck}
