# The card game's pages and prompts.
nameless: Player
room: room {{ known.rooms_cleared + 1 }} of {{ known.rooms }}
end: '{{ "The way out" if won else "The end" }}'
plays: '{{ seat.name }} plays {{ seat.playing.name }}{{ ", " ~ seat.playing.role if seat.playing.role }}.'
roles: "{{ known.gm }} is GM, and {{ known.planner }} plans."
item: >-
  {{ "Out of action. A plan that needs it starts by stepping out and in again, which restores it." if item.spoiled else item.prop.text }}
character: >-
  {{ number ~ ". " if number }}{{ one.name }}{{ ", " ~ one.role if one.role }} ({{ one.pronouns }}). {{ one.text }}{{ " Flaw: " ~ one.flaw if one.flaw }}
gift: "gift: {{ prop.name }}"
has: "has: {{ prop.name }}"
minion: "minion: {{ prop.name }}"
seat: >-
  {{ seat.character.name ~ (", " ~ seat.character.role if seat.character.role else "") if seat.character else "no character yet" }}
  {{- "; GM" if seat.name == known.gm }}{{ "; planner" if seat.name == known.planner }}
  {{- "; a stand-in who " ~ seat.temperament.text if seat.stand_in }}
to_hand: >-
  {% set one = known.speaker.playing %}
  {{- one.name }} has: {{ (one.gifts + one.belongings) | map(attribute="name") | join(", ") or "nothing of use" }}.
  {%- if minions %} Minions to bring along: {% for m in minions %}{{ m.name }} ({{ m.owner.name }}'s){{ ", " if not loop.last }}{% endfor %}.{% endif %}
  {{- " The plan must get the key." if known.here.card.lock }} `ask`, `look`, `sheet` and `ideas` are free.
starred: >-
  Starred item: {{ known.here.blank.name }}*. Suggested: {% for fill in fills %}{{ loop.index }} {{ fill }}{{ ", " if not loop.last }}{% endfor %}.
loan: "{{ known.planner }} wants to use {{ minion }}, who is {{ known.speaker.name }}'s minion."
proposal: "Proposed: {{ proposal.kind | replace('_', ' ') }}. {{ proposal.reason }}"
plan: "{{ known.planner }}'s plan: {{ known.plan.words }}"
vote: >-
  {{ vote.voter }} {{ "challenges: " ~ vote.condition if vote.condition else "agrees." }}
  {{- " Revision: " ~ vote.revision if vote.revision }}
  {{- {True: " (Cleared.)", False: " (Not cleared.)", None: ""}[vote.cleared] }}
strength: >-
  {% set drawn = known.plan.result %}Strength {{ known.strength }}
  {{- ". The card showed " ~ drawn.number ~ ", so the plan " ~ drawn.outcome if drawn else " (" ~ known.odds(known.strength) ~ "%)" }}.
confirm_unnamed: "{{ known.challenge.voter }} is listening for {{ subject }} by name, and will not clear that. Send it anyway?"
confirm_keyless: The door is locked, and that plan does not get the key. Give it anyway?
confirm_retire: End the game here, for good? (`quit` would keep it for later.)
taken_as_answer: That is taken as the GM's answer. If it was the {{ "plan" if known.phase == "plan" else "revision" }}, `undo` and put `{{ known.phase }}` before it.
picking: "{{ known.speaker.name }} is dealt two characters."
stakes: >-
  The votes are in. The plan works on a card of {{ known.strength }} or under: {{ known.odds(known.strength) }}%.
  {%- if refusals %} `overrule{{ " NAME" if refusals | length > 1 }}` reverses the verdict of {{ refusals | series("or") }}.{% endif %}
chart: >-
  With {{ players }} players a plan starts at {{ chart.base }}, and gains {{ chart.agreement }} for an
  agreement and {{ chart.cleared }} for a cleared challenge. If all agree it works {{ chances[0].win }}% of the time,
  and if all challenge and are answered, {{ chances[1].win }}%.
ideas: '{{ "Some ways to begin. The rest is up to you." if any else "Nothing here is any obvious use, which is when the best plans happen." }}'
taken_as_question: That is taken as a question. If it was the {{ "plan" if known.phase == "plan" else "revision" }}, put `{{ known.phase }}` before it.
always_saved: Every step is saved as you play. `quit` stops for now.
deeds: {succeeded: plans worked, failed: deaths, cleared: challenges met, challenged: challenges set}
bragging_rights: >-
  {{ "The whole table wins. Bragging rights go to whoever enjoyed it most." if won else "The dungeon keeps the rest of its rooms for next time." }}
  {{- " Peeks: " ~ peeks ~ "." if peeks }}
over: This game is over.
summary: >-
  Cards: {{ known.seats | map(attribute="name") | series }}; {{ known.rooms_cleared }} of {{ known.rooms }} rooms,
  {{ known.deaths | length }} death{{ "s" if known.deaths | length != 1 }}{{ "; over" if known.over }}

prompt_choose: "{{ known.speaker.name }}, keep 1 or 2 >"
prompt_introduce: "{{ known.speaker.name }}, introduce {{ known.speaker.playing.name }} (Enter goes by the card) >"
prompt_fill: "{{ known.gm }} as GM, what is it? (Enter for 1, or your own) >"
prompt_plan: "{{ known.planner }}, your plan >"
prompt_consent: "{{ known.speaker.name }}, do you lend it? (y/n) >"
prompt_review: "{{ known.gm }} as GM, does it get the key? (y/n) >"
prompt_vote: "{{ known.speaker.name }}, `agree` or `challenge ...` >"
prompt_revise: "{{ known.planner }}, revise{{ ' (name ' ~ subject ~ ')' if subject }} or `decline` >"
prompt_judge: "{{ known.speaker.name }}, is your challenge cleared? (y/n) >"
prompt_draw: >-
  {{ known.speaker.name }}{{ " as GM, Enter draws (or `narrate` to tell it yourself)" if known.speaker.name == known.gm else ", Enter draws" }} >
prompt_narrate: "{{ known.gm }} as GM, tell it (Enter leaves it to the narrator) >"
prompt_over: ">"
