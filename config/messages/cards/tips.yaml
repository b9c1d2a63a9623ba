# Shown in a player's first game, each once, in the phase that it is named for.
choose: >-
  Each room has an obstacle and five items. One player gives a plan, the others vote on it, and a card
  decides. If the plan fails its planner dies and takes a new character, so do not get attached.
plan: >-
  Say, in your own words, how everyone gets to the next room. Name the items and gifts that you use.
  `ask` about anything that could be seen.
vote: >-
  A challenge is a kindness: if the planner meets it, it is worth more than an agreement. Set one
  clear condition, as silly as you like.
revise: >-
  Change the plan so that it really depends on the condition. Declining costs nothing but the points.
judge: Be fair, and remember that you are all on the same side.
draw: "`help` lists the commands, `undo` takes one back, and `quit` saves the game for later."
