settings: |-
  Settings file  {{ file }}{{ "" if has_file else " (not there; that is fine)" }}
  Saves          {{ saves }}
  Veils          {{ style.veils | join(", ") or "none" }}
  {% if model %}
  Model          {{ model.name }}
  Server         {{ model.address }}
  API key        {{ "set" if model.key else "none" }}{{ " (the one in " ~ model.withheld_key ~ " is for another server)" if model.withheld_key }}
  Voice          {{ voice }}
  Deadlines      {{ "%g" | format(model.passage_seconds) }} s for a passage, {{ "%g" | format(model.proposal_seconds) }} s for a proposal
  Auditions      {{ "on" if model.audition else "off" }}
  Look-ahead     {{ "on" if model.look_ahead else "off" }}
  Token cap      {{ "{:,} a game".format(model.token_cap) if model.token_cap else "none" }}
  Prices         {{ "%g in, %g out, for a million tokens" | format(*model.prices) if model.prices else "not set" }}
  {% else %}
  Model          none

  The built-in narrator will tell the game, and nothing uses the network. To try a model, give --model.
  {% endif %}
loading: "wait  The model seems to be loading: {{ seconds }} s so far, of up to {{ most }}."
job: >-
  {% set name = "%-15s" | format(job | cap) %}
  {%- set score = verdict.right ~ " of " ~ verdict.asked ~ " cases right, at " ~ "%.1f" | format(verdict.seconds) ~ " s each" %}
  {%- if not verdict.asked %}no    {{ name }} Not tried: what it writes could not be checked.
  {%- elif verdict.seconds > deadline %}no    {{ name }} {{ score }}, which is over the deadline of {{ "%g" | format(deadline) }} s.
  {%- elif not verdict.passed %}no    {{ name }} {{ score }}. The built-in part will do this.
  {%- elif slow %}slow  {{ name }} {{ score }}. It will tell replies to players, and what it can write ahead.
  {%- else %}ok    {{ name }} {{ score }}.{% endif %}
passage: >-
  {% if passage %}ok    In this voice: {{ passage.text }}
  {%- else %}poor  Two tries at a room in this voice failed the checks. {{ faults | join(" ") }}{% endif %}
trusted: "note  `audition` is off, so games give it every job all the same."
adapted: "note  Each game will spend a request or two on learning to work round: {{ adaptations | series }}."
models: "It lists: {{ names | join(', ') }}."

