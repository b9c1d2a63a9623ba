# The card game's words at the shared table.
name: The Card Game
about: One absurd room at a time. One of you has a plan, the rest have conditions, and a card decides.
deaths: Deaths
gm: GM
planner: Planner
member: '{{ character.name ~ (", " ~ character.role if character.role else "") if character else "No character yet" }}'
goal: 'Get everyone past the {{ card.obstacle.name }}{{ ", and get the key" if card.lock }}.'
plan: "{{ known.planner }}'s plan"
ideas: Ideas

headline_choose: "{{ known.speaker.name }} picks a character."
headline_introduce: "{{ known.speaker.name }} introduces {{ known.speaker.playing.name }}."
headline_fill: "{{ known.gm }}, as GM, says what the {{ known.here.blank.name }} is."
headline_plan: "{{ known.planner }} needs a plan."
headline_consent: "Will {{ known.speaker.name }} lend {{ known.planner }} a minion ({{ known.borrowing[0].minion }})?"
headline_review: "{{ known.gm }}, as GM: does the plan get the key?"
headline_vote: "{{ known.speaker.name }} agrees, or challenges."
headline_revise: '{{ known.planner }} must meet the challenge{{ ", naming " ~ subject if subject }}, or decline.'
headline_judge: "{{ known.speaker.name }} says whether that clears the challenge."
headline_draw: "The votes are in. {{ known.speaker.name }} draws."
headline_narrate: "{{ known.gm }}, as GM, tells how it went."
headline_over: The game is over.
hint: >-
  {{ {"introduce": "Or introduce yourself", "fill": "Or say what it is", "plan": "How does everyone get past?",
  "vote": "Your condition, if you challenge", "draft": "Draft a challenge while you wait", "revise": "How does the plan change?",
  "narrate": "Tell it in your own words"}.get(phase, "Ask about the room") }}

# A command that has no label here gets no button.
labels:
  introduce: Go by the card
  plan: Give this plan
  consent: '{{ "Lend it" if given else "Refuse" }}'
  allow: It gets the key
  send_back: Send it back
  agree: Agree
  challenge: Challenge
  revise: Revise
  decline: Decline
  judge: '{{ "Cleared" if cleared else "Not cleared" }}'
  draw: '{{ "Draw, and tell it myself" if gm_narrates else "Draw" }}'
  narrate: Tell it
  overrule: Overrule {{ challenger }}

# The events whose words the story quotes, and under what name.
speakers:
  introduced: "{{ who if event.words }}"
  asked: "{{ who }} asks"
  plan_given: "{{ who }} plans"
  challenged: "{{ who }} challenges"
  revised: "{{ who }} revises"
