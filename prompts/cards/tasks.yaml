# What the model is asked to do for each kind of beat.
tone: absurd comedy played straight, with cartoon deaths and no gore
# The most words to ask for.
words: {usual: 50, room: 90, answer: 40, result: 90, plans: 80, agrees: 25, challenges: 40, doubts: 40, ending: 110}
room: >-
  Describe this room as it is first seen, with nobody from the party in it: first the obstacle and
  where the way out is, then the lock and its key if there is one, then the five items. Add no
  other item, and suggest no plan.
answer: >-
  Answer the player's question about what can be seen, heard or smelled. If the facts do not
  say, invent one small detail that agrees with them, but never a new way out, key, tool or
  creature: of those, say that none is in sight. Never say what would happen if something were tried.
result: >-
  Tell how this plan goes, and then its result, so plainly that a listener could not mistake it.
  Follow the plan's own steps and its revisions, making up any that it skips, and if a thing goes wrong, make up how.
plans: >-
  As this character, say the plan aloud to the table in better words. Keep every step and add none.
  Do not say whether it works.
agrees: >-
  As this character, say that you are for the plan, and pick out one detail of it that you like or dread.
  Add no step or condition, and do not say whether it works.
challenges: &challenge >-
  As this character, pick up a detail of the plan, and say the condition aloud in better words. Keep its
  meaning, add no other condition, and do not say how to meet it.
doubts: *challenge
revises: >-
  As this character, answer the condition by saying the revision aloud in better words. Keep its
  idea, and show how it meets the condition. Do not say whether it works.
answers: >-
  As this character, answer the player's condition. Keep what the revision does, and add whatever more
  it takes to meet every part of the condition, with the things to hand. Do not say whether it works.
ending: >-
  The game is over. Tell how it ends and what becomes of the survivors, with a nod to a plan that worked, and then recall any
  best deaths fondly.
