# Why a line was refused, by the reason that the engine or the parser gives.

# The wrong moment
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
no_vote_now: >-
  Nobody can vote just now. The table is waiting for {{ known.speaker.name }}{{
  {"plan": "'s plan", "revise": "'s revision", "judge": "'s verdict (`y` or `n`)", "draw": " to draw"}.get(known.phase, "") }}.
  {{- " If that was it, put `" ~ known.phase ~ "` before it." if known.phase in ("plan", "revise") }}
out_of_turn: >-
  {{ voter }} {{ "gave the plan, and has no vote" if voter == known.planner else "has voted already" if voted else "must wait" }}.
  It is {{ known.speaker.name }}'s vote.
vote_has_begun: A plan can be sent back only before the vote.
not_the_gm: That is for the GM, and {{ known.gm }} is GM just now.

# Words
empty_plan: A plan needs some words. Say how everyone gets to the next room, or type `ideas` if you are stuck.
empty_challenge: A challenge needs a condition, as in `challenge It must be done in rhyme`.
empty_revision: Say how the plan changes to meet the challenge, or `decline`.
is_it_a_challenge: Is that your challenge? (y) Otherwise `agree`, or `ask` about the room, or see `help rules`.
fill_length: A starred item takes 1 to {{ most }} characters.
ask_what: Ask about something that could be seen, as in `ask what is the floor made of?`
only_what_is_seen: >-
  A fine question, and there is only one way to find out. The GM can say what is here to be seen, but
  not what would happen: put it in a plan.{{ " If that was the plan, put `plan` before it." if known.phase == "plan" }}
nothing_to_answer: "`answer` and some words settle a question that has just been asked."
nothing_to_overrule: Only a stand-in's verdict on a revision can be overruled, and each only once, before the draw.
overrule_whom: "No verdict has gone against the plan. To take one away, name its judge: {{ judges | series('or') }}."
not_in_sight: >-
  The cards say nothing of "{{ text }}".{{ " `ask` puts it to the GM." if known.room }}
  {{- " If that was the plan, put `plan` before it." if known.phase == "plan" }}

# Setting up
table_size: The card game takes up to {{ most }} players, stand-ins included, not {{ count }}.
not_alone: Only a lone human can plan every room.
too_little_content: This table needs at least {{ characters }} characters and {{ cards }} room cards, and the content has fewer.
deck_is_gone: There is nothing left to deal, because the content is smaller than when this game began.
gm_is_a_stand_in: Only a human GM can `answer`. If that is your plan, put `plan` before it.
