# Commands about the telling, in either game.
verbs:
  retake: [retake]
  edit: [edit]
  passages: [passages]
  why: [why, "why?"]
  veil: [veil]
  unveil: [unveil]
  usage: [usage]

# For the script.
asides:
  say: [say, says]
  note: [mark, note]
  chapter: [chapter]
