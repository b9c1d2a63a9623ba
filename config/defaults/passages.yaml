# The kinds of case that `eval prose` takes, each with its game and its task.
kinds:
  delve level: [delve, level]
  delve room: [delve, room]
  delve return: [delve, again]
  delve question: [delve, answer]
  delve find: [delve, find]
  delve idea: [delve, idea]
  delve monster reply: [delve, talk]
  delve contest: [delve, contest]
  delve quiet moment: [delve, respite]
  delve epilogue: [delve, ending]
  describe: [delve, own_room]
  cards room: [cards, room]
  cards question: [cards, answer]
  cards plan speech: [cards, plans]
  cards agreement speech: [cards, agrees]
  cards challenge speech: [cards, challenges]
  cards revision speech: [cards, revises]
  cards answer speech: [cards, answers]
  cards plan result: [cards, result]
  cards epilogue: [cards, ending]

# A case's `result` is known by these words.
outcomes:
  wholly unhurt: evaded
  for good, and the hero is unhurt: won
  held off: held_off
  stays up: hurt
  knocked out: knocked_out
  plan works: succeeded
  plan fails: failed
