# What the model is asked to do for each kind of beat.
tone: absurd comedy played straight, with cartoon deaths and no gore
room: >-
  Describe this room as it is first seen, with nobody from the party in it: first the obstacle and
  where the way out is, then the lock and its key if there is one, then the five items. Add no
  other item, and suggest no plan. Up to 90 words.
answer: >-
  Answer the player's question about what can be seen, heard or smelled, in one or two sentences. If the facts do not
  say, invent one small detail that agrees with them, but never a new way out, key, tool or
  creature: of those, say that none is in sight. Never say what would happen if something were tried.
result: >-
  Tell how this plan goes, and then its result, so plainly that a listener could not mistake it.
  Follow the plan's own steps, making up any that it skips, and make up how a thing goes wrong. Up to 90 words.
plans: >-
  As this character, say the plan aloud to the table in better words. Keep every step and add none.
  Do not say whether it works. Up to 80 words.
challenges: &challenge >-
  As this character, object to the plan by saying the condition aloud in better words. Keep its
  meaning, add no other condition, and do not say how to meet it. Up to 40 words.
doubts: *challenge
revises: >-
  As this character, answer the condition by saying the revision aloud in better words. Keep its
  idea, and show how it meets the condition. Do not say whether it works. Up to 50 words.
ending: >-
  The game is over. Tell how it ends and what becomes of the survivors, and then recall each of the
  best deaths fondly. Up to 110 words.
