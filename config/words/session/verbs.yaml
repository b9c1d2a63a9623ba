# Commands about the telling, in either game.
verbs:
  retake: [retake]
  edit: [edit]
  passages: [passages]
  why: [why, "why?"]
  veil: [veil]
  unveil: [unveil]
  usage: [usage]

# For a player who has to leave, or who has come back.
seats:
  away: [stand-in for, substitute for]
  back: [welcome back]

# For the script.
asides:
  say: [say, says]
  note: [mark, note]
  chapter: [chapter]

# What may follow `mark`, with nothing after it but a colon and a remark.
marks:
  cut: [cut, cut here, cut from here, cut start, start cut]
  resume: [resume, resume here, resume from here, cut end, end cut]
  sync: [sync, sync here, synch]
