verified: |-
  {{ path }}: {{ found.steps }} step{{ "s" if found.steps != 1 }} and {{ found.rolls }} roll{{ "s" if found.rolls != 1 }}. All follow from the seed{{ " and what is listed below" if found.remarks }}, by {{ "the " ~ found.rules ~ " rules" if found.rules else "the table's own rules, which are no preset" }}.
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
illegal: The rules refuse its command.
impossible: Its events could not have happened.
count: It records {{ recorded }} events, where the rules give {{ derived }}.
differs: >-
  {% if is_plain %}In {{ event }}, `{{ name }}` is {{ recorded | string | truncate(60) }}, where the seed and the rules give {{ derived | string | truncate(60) }}.
  {%- else %}In {{ event }}, `{{ name }}` is not what the seed and the rules give.{% endif %}
