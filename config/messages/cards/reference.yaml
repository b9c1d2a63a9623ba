# The rules on one page. The GM and the players both read them.
Setting up: Each player keeps one of two characters, and introduces it. The planner sits on the GM's right.
A room: >-
  The GM reads it out, says what each starred item is, and answers questions about what can be seen, and none about what would happen.
The plan: >-
  The planner says how everyone gets to the next room, minions too. Another player's minion needs their consent. Only its
  key opens a lock: the GM sends back a plan that forgets this. Stepping out and in again resets the room.
The vote: >-
  Going left, everyone else agrees, or challenges with one clear condition. The planner may revise the plan to meet it,
  with {{ rules.clock_seconds }} seconds to think, and the challenger judges.
The draw: >-
  A plan's strength is the chart's base, plus its figure for each agreement and each cleared challenge. Shuffle the number
  cards and turn one. At or under the strength, the plan works.
Success: The GM tells how. The GM role passes right, and the planner role left, skipping the GM. Clearing the last room is a win for all.
Failure: The GM tells how the planner's character dies. That player picks another, and the next player on the left plans for the same room.
