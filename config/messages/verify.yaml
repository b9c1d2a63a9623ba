verified: |-
  {{ path }}: {{ found.steps }} step{{ "s" if found.steps != 1 }} and {{ found.rolls }} roll{{ "s" if found.rolls != 1 }}. {{ "The dice and results" if found.trusted or found.is_prepared else "All" }} follow from the seed{{ " and what is listed below" if found.remarks or found.trusted or found.is_prepared }}, by {{ "the " ~ found.rules ~ " rules" if found.rules else "the table's own rules, which are no preset" }}.
  {% if found.is_prepared %}
  Taken on trust: the prepared dungeon, with all that it holds and its heroes or characters.
  {% endif %}
  {% if found.trusted %}
  Taken on trust: the content dealt at step{{ "s" if found.trusted[1:] }} {{ found.trusted[:10] | join(", ") }}{{ " and " ~ (found.trusted | length - 10) ~ " more" if found.trusted[10:] }}, values and all. The packs here deal something else from this seed, so either the game was played with other content, or the save was edited.
  {% endif %}
  {% for remark in found.remarks %}
  {{ remark }}
  {% endfor %}
  {% if found.is_cut %}
  The last line was cut short, and is left out.
  {% endif %}
peek: "Step {{ number }}: an undo after a roll or a discovery (a peek)."
typed_die: "Step {{ number }}: a typed-in die, {{ command.die }}."
override: "Step {{ number }}: a GM override, {{ command.type | replace('_', ' ') }}."
overrule: "Step {{ number }}: a stand-in's verdict was overruled."

altered: "{{ path }}: step {{ number }} (line {{ line }}) was altered. {{ problem }}"
out_of_order: Step {{ expected }} should come here.
undo: This undo could not have been made, or misstates whether it was a peek.
no_command: It has events but no command.
dealt: What it dealt is not what the seed deals, from the very packs that the game was played with.
illegal: The rules refuse its command.
impossible: Its events could not have happened.
count: It records {{ recorded }} events, where the rules give {{ derived }}.
differs: >-
  {% if is_plain %}In {{ event }}, `{{ name }}` is {{ recorded | string | truncate(60) }}, where the seed and the rules give {{ derived | string | truncate(60) }}.
  {%- else %}In {{ event }}, `{{ name }}` is not what the seed and the rules give.{% endif %}
