# Each command's words, by its type. `choices` are listed in this order.
#   line:      how it is typed, for `choices`. It is filled in from the command's fields.
#   refusals:  why it is refused, by the reason that the rule or the parser gives.
#   facts:     the engine's own line for each of its events, by the event's type, or "" for none.
#              It is filled in from the event's fields, and `before` and `known` are what was known around it.

choose:
  line: choose {{ character }}
  facts:
    seated: >-
      {{ players | series }} must get through {{ rooms }} room{{ "s" if rooms != 1 }}.
    characters_offered: ""
    character_chosen: ""
    reshuffled: The {{ "character" if deck == "characters" else "room" }} deck is empty. Its discards are shuffled into a new one.
    roles_passed: '{{ gm }} {{ "is still" if gm == before.gm else "is" }} GM. {{ planner }} plans next.'
    room_revealed: "{{ known.gm }} is GM, and {{ known.planner }} plans."

introduce:
  line: introduce
  facts:
    introduced: >-
      {% set seat = known.seat(player) %}{% set one = seat.playing %}
      {%- if not words and (seat.stand_in or known.humans | length > 1) %}{{ one.text }} {{ one.flaw }}
      {%- if one.minions %} Minion: {{ one.minions | map(attribute="name") | series }}.{% endif %}{% endif %}
      {%- if seat.stand_in and not known.deaths %} ({{ player }} {{ seat.temperament.text }}.){% endif %}

fill:
  line: fill {{ words }}
  refusals:
    fill_length: A starred item takes 1 to {{ most }} characters.
  facts:
    item_filled: "The {{ item }}* is {{ words }}{{ '.' if words[-1] not in '.!?' }}"

ask:
  refusals:
    ask_what: Ask about something that could be seen, as in `ask what is the floor made of?`
    is_it_a_plan: Is that your plan? (y) Otherwise take your time, `ask` about the room, or see `ideas`.
    is_it_a_revise: Is that your revision? (y) Otherwise take your time, or `decline`.
    only_what_is_seen: >-
      A fine question, and there is only one way to find out. The GM can say what is here to be seen, but
      not what would happen: put it in a plan.{{ " If that was the plan, put `plan` before it." if known.phase == "plan" }}
  facts:
    asked: "{{ known.gm }}, as GM, may settle it: `answer ...`"

answer:
  refusals:
    nothing_to_answer: "`answer` and some words settle a question that has just been asked."
  facts:
    answered: ""

reset:
  facts:
    room_reset: >-
      The room is reset{{ ", " ~ restored | series ~ " and all" if restored }}.

plan:
  line: >-
    plan We {{ "fetch the key, and then " if locked }}use {{ item }} to get past {{ obstacle }}.
  refusals:
    empty_plan: A plan needs some words. Say how everyone gets to the next room, or type `ideas` if you are stuck.
  facts:
    plan_given: >-
      {% if known.seat(planner).stand_in %}{{ planner }}'s plan: {{ words }}
      {%- else %}{{ planner }}'s plan uses {{ things | map(attribute="noun.the") | series if things else "none of the items or gifts" }}. Strength {{ known.strength }} ({{ known.odds(known.strength) }}%).
      {%- if known.humans | length < known.seats | length %} The stand-ins look {{ ["doubtful", "interested", "keen", "impressed"][merit] }}.{% endif %}{% endif %}

consent:
  line: '{{ "consent" if given else "refuse" }}'
  facts:
    consent_given: >-
      {{ owner }} {{ "lends" if given else "will not lend" }} the minion ({{ minion }}).
      {%- if not given %} {{ known.planner }} must think again, at no cost.{% endif %}

allow:
  line: allow
  facts:
    plan_allowed: The GM warns that the lock needs its key, and lets the plan stand.

send_back:
  line: send back
  refusals:
    vote_has_begun: A plan can be sent back only before the vote.
  facts:
    plan_sent_back: The GM sends the plan back, at no cost.

agree:
  line: agree
  refusals:
    no_vote_now: >-
      Nobody can vote just now. The table is waiting for {{ known.speaker.name }}{{
      {"plan": "'s plan", "revise": "'s revision", "judge": "'s verdict (`y` or `n`)", "draw": " to draw"}.get(known.phase, "") }}.
      {{- " If that was it, put `" ~ known.phase ~ "` before it." if known.phase in ("plan", "revise") }}
    out_of_turn: >-
      {{ voter }} {{ "gave the plan, and has no vote" if voter == known.planner else "has voted already" if voted else "must wait" }}.
      It is {{ known.speaker.name }}'s vote.
  facts:
    agreed: >-
      {{ voter }} agrees: +{{ known.chart.agreement }}. Strength {{ known.strength }} ({{ known.odds(known.strength) }}%).

challenge:
  line: challenge Somebody must sing to {{ item }}.
  refusals:
    empty_challenge: A challenge needs a condition, as in `challenge It must be done in rhyme`.
    is_it_a_challenge: Is that your challenge? (y) Otherwise `agree`, or `ask` about the room, or see `help rules`.
  facts:
    challenged: '{{ voter }}{{ " doubts the whole plan, and" if doubting }} challenges: {{ condition }}'

revise:
  line: revise We start by taking great care of {{ about }}.
  refusals:
    empty_revision: Say how the plan changes to meet the challenge, or `decline`.
  facts:
    revised: "{{ planner }} revises: {{ words }}"

decline:
  line: decline
  facts:
    declined: >-
      {{ "Time is up" if out_of_time else planner ~ " declines" }}. Strength stays {{ known.strength }} ({{ known.odds(known.strength) }}%).

judge:
  line: '{{ "cleared" if cleared else "not cleared" }}'
  facts:
    judged: >-
      {{ "Cleared: +" ~ known.chart.cleared ~ ". Strength" if cleared else "Not cleared. Strength stays" }} {{ known.strength }} ({{ known.odds(known.strength) }}%).
      {%- if may_overrule %} {{ challenger }} {{ "was not won over, which is partly luck" if named else "did not hear the name" }}. If that is unfair, `overrule`.{% endif %}

draw:
  line: '{{ "narrate" if gm_narrates else "draw" }}'
  facts:
    plan_resolved: >-
      Base {{ known.chart.base }}{{ " + agreed " ~ for_agreements if agreed }}{{ " + cleared " ~ for_challenges if cleared }}
      = strength {{ strength }}. The card shows {{ number }}. The plan {{ "works" if outcome == "succeeded" else "fails" }}.
    room_cleared: ""
    character_died: >-
      {{ character }} is dead.{{ " " ~ (minions | series | cap) ~ " (minion) leaves." if minions }}
      {%- for item in spoiled %} Out of action: {{ item.label }}.{% endfor %}

narrate:
  line: narrate It goes just as the card says.
  facts:
    narrated: ""

overrule:
  line: overrule {{ challenger }}
  refusals:
    nothing_to_overrule: Only a stand-in's verdict on a revision can be overruled, and each only once, before the draw.
    overrule_whom: "No verdict has gone against the plan. To take one away, name its judge: {{ judges | series('or') }}."
  facts:
    overruled: >-
      {{ challenger }} is overruled: {{ "cleared" if cleared else "not cleared" }}. Strength {{ known.strength }} ({{ known.odds(known.strength) }}%).

set_option:
  refusals:
    not_alone: Only a lone human can plan every room.
  facts:
    option_set: >-
      {% if option == "clock" %}The challenge clock is {{ "on: " ~ known.rules.clock_seconds ~ " seconds to think" if on else "off" }}.
      {%- elif on %}{{ known.humans[0].name }} plans every room{{ ", from the next plan on" if known.gm }}.
      {%- else %}The players take turns to plan, from the next plan on.{% endif %}

retire:
  facts:
    game_ended: ""

substitute:
  facts:
    substituted: '{{ "A stand-in plays for " ~ player ~ " for now." if away else player ~ " is played by a person now." }}'
