# The engine's own line for each event. It stands beside any narrator's passage.
seated: >-
  {{ players | series }} must get through {{ rooms }} room{{ "s" if rooms != 1 }}.
option_set: >-
  {% if option == "clock" %}The challenge clock is {{ "on: " ~ known.rules.clock_seconds ~ " seconds to think" if on else "off" }}.
  {%- elif on %}{{ known.humans[0].name }} plans every room{{ ", from the next plan on" if known.gm }}.
  {%- else %}The players take turns to plan, from the next plan on.{% endif %}
roles_passed: >-
  {% if known.room %}{{ gm }} {{ "is still" if gm == before.gm else "is" }} GM. {{ planner }} plans next.{% endif %}
introduced: >-
  {% set seat = known.seat(player) %}{% set one = seat.playing %}
  {%- if not words and (seat.stand_in or known.humans | length > 1) %}{{ one.text }} {{ one.flaw }}
  {%- if one.minions %} Minion: {{ one.minions | map(attribute="name") | series }}.{% endif %}{% endif %}
  {%- if seat.stand_in and not known.deaths %} ({{ player }} {{ seat.temperament.text }}.){% endif %}
reshuffled: The {{ "character" if deck == "characters" else "room" }} deck is empty. Its discards are shuffled into a new one.
room_revealed: "{{ known.gm }} is GM, and {{ known.planner }} plans."
item_filled: "The {{ item }}* is {{ words }}{{ '.' if words[-1] not in '.!?' }}"
asked: >-
  {% if not on_the_card and not known.seat(known.gm).stand_in %}{{ known.gm }}, as GM, may settle it: `answer ...`{% endif %}
room_reset: >-
  The room is reset{{ ", " ~ restored | series ~ " and all" if restored }}.
plan_given: >-
  {% if known.seat(planner).stand_in %}{{ planner }}'s plan: {{ words }}
  {%- else %}{{ planner }}'s plan uses {{ things | map(attribute="noun.the") | series if things else "none of the items or gifts" }}. Strength {{ known.strength }} ({{ known.odds(known.strength) }}%).
  {%- if known.humans | length < known.seats | length %} The stand-ins look {{ ["doubtful", "interested", "keen", "impressed"][merit] }}.{% endif %}{% endif %}
consent_given: >-
  {{ owner }} {{ "lends" if given else "will not lend" }} the minion ({{ minion }}).
  {%- if not given %} {{ known.planner }} must think again, at no cost.{% endif %}
plan_allowed: >-
  {% if warned %}The GM warns that the lock needs its key, and lets the plan stand.{% endif %}
plan_sent_back: The GM sends the plan back, at no cost.
agreed: >-
  {{ voter }} agrees: +{{ known.chart.agreement }}. Strength {{ known.strength }} ({{ known.odds(known.strength) }}%).
challenged: >-
  {% if known.seat(voter).stand_in %}{{ voter }}{{ " doubts the whole plan, and" if doubting }} challenges: {{ condition }}{% endif %}
revised: >-
  {% if known.seat(planner).stand_in %}{{ planner }} revises: {{ words }}{% endif %}
declined: >-
  {{ "Time is up" if out_of_time else planner ~ " declines" }}. Strength stays {{ known.strength }} ({{ known.odds(known.strength) }}%).
judged: >-
  {{ "Cleared: +" ~ known.chart.cleared ~ ". Strength" if cleared else "Not cleared. Strength stays" }} {{ known.strength }} ({{ known.odds(known.strength) }}%).
  {%- if not cleared and known.seat(challenger).stand_in and not known.seat(known.planner).stand_in %} {{ challenger }} {{ "was not won over, which is partly luck" if named else "did not hear the name" }}. If that is unfair, `overrule`.{% endif %}
overruled: >-
  {{ challenger }} is overruled: {{ "cleared" if cleared else "not cleared" }}. Strength {{ known.strength }} ({{ known.odds(known.strength) }}%).
plan_resolved: >-
  Base {{ known.chart.base }}{{ " + agreed " ~ agreed * known.chart.agreement if agreed }}{{ " + cleared " ~ cleared * known.chart.cleared if cleared }}
  = strength {{ strength }}. The card shows {{ number }}. The plan {{ "works" if outcome == "succeeded" else "fails" }}.
character_died: >-
  {{ character }} is dead.{{ " " ~ (minions | series | cap) ~ " (minion) leaves." if minions }}
  {%- for item in known.here.items if item.name == before.plan.told.blamed %} Out of action: {{ item.label }}.{% endfor %}
