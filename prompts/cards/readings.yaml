# The commands that a model may suggest for an unclear line, by phase. `...` stands for the line.
plan:
  plan ...: it is a plan for getting through the room
  ask ...: it asks what can be seen in the room
vote:
  agree: it accepts another player's plan
  challenge ...: it objects to the plan, or adds a complication or a condition
revise:
  revise ...: it changes the plan, to meet an objection
  decline: it gives up, or leaves the plan as it was
judge:
  cleared: it accepts that the objection has been met
  not cleared: it says that the objection has not been met
consent:
  consent: it lends a minion to another player
  refuse: it refuses to lend the minion
review:
  allow: it allows the plan
  send back: it rejects the plan
