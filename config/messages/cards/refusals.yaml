# Why a line was refused, where that is no one command's reason. The others are in actions.yaml.
in_choose: "{{ known.speaker.name }} must keep one character first: 1 or 2, or its name. `help rules` explains the game."
in_introduce: "{{ known.speaker.name }} introduces {{ known.speaker.playing.name }} first. Say a few words, or press Enter to go by the card."
in_fill: "{{ known.gm }} must say what the {{ known.here.blank.name }}* is first: Enter, a suggestion's number, or anything else."
in_plan: The table is waiting for {{ known.planner }}'s plan. Just type it, or `ideas` if you are stuck.
in_consent: "{{ known.speaker.name }} must first say whether the minion may be used: `y` or `n`."
in_review: "{{ known.gm }} must first say whether the plan gets the key: `y` lets it go to the vote, and `n` sends it back."
in_vote: "It is {{ known.speaker.name }}'s vote: `agree`, or `challenge` and a condition, as in `challenge It must be done in rhyme`."
in_revise: "{{ known.planner }} must first answer the challenge, with a revised plan or `decline`."
in_judge: "{{ known.speaker.name }} must first say whether the revision clears the challenge: `y` or `n`."
in_draw: The votes are in. Enter or `draw` turns the card{{ "" if known.seat(known.gm).stand_in else ", and `narrate` turns it for the GM to tell" }}.
in_narrate: "{{ known.gm }} must first tell what happens. Enter leaves it to the narrator."
in_over: This game is over. `undo` takes back the ending, and `narrator play cards` starts another.
not_the_gm: That is for the GM, and {{ known.gm }} is GM just now.
not_in_sight: >-
  The cards say nothing of "{{ text }}".{{ " `ask` puts it to the GM." if known.room }}
  {{- " If that was the plan, put `plan` before it." if known.phase == "plan" }}
table_size: The card game takes up to {{ most }} players, stand-ins included, not {{ count }}.
too_little_content: This table needs at least {{ characters }} characters and {{ cards }} room cards, and the content has fewer.
deck_is_gone: There is nothing left to deal, because the content is smaller than when this game began.
gm_is_a_stand_in: Only a human GM can `answer`. If that is your plan, put `plan` before it.
