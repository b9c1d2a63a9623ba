unreadable: "Cannot read {{ path }}: {{ error.strerror if error.strerror is defined else 'it is not UTF-8 text' }}."
bad_case: "{{ path }}, line {{ line }}: {{ problem.loc | join('.') ~ ': ' if problem.loc }}{{ problem.msg }}."
no_cases: "{{ path }} holds no cases."
no_labels: "Case {{ id }} has no label, so it cannot be scored. --json prints the verdicts alone."
needs_a_model: The built-in adviser goes by tags, which these cases do not have. Name a model with --model.

prose: |-
  {{ "Rule checks and read-back by " ~ model if model else "Rule checks alone" }}, on {{ cases }} cases.
  Faults caught  {{ share(said_no_rightly, should_be_no) }}
  False alarms   {{ share(should_be_yes - said_yes_rightly, should_be_yes) }}
  {% for fault, (caught, count) in by_fault.items() %}
    {{ "%-12s" | format(fault) }} {{ share(caught, count) }}
  {% endfor %}
bonus: |-
  The adviser with {{ model }}, on {{ cases }} cases.
  Right                   {{ share(said_yes_rightly + said_no_rightly, cases) }}
  Earned and proposed     {{ share(said_yes_rightly, should_be_yes) }}
  Not earned but proposed {{ share(should_be_no - said_no_rightly, should_be_no) }}
no_such_scene: "The dungeon cannot reach the scene called {{ scene }}: `{{ line }}` is refused. {{ error }}"
missed: >-
  {{ "%-8s %-9s" | format(result.verdict, case.scene) }}"{{ case.line }}" means {{ case.means | join(", ") or case.shows or "nothing" }}:
  {{ result.done | join(", ") or screen }}
sentences: |-
  Right first time  {{ share(counts["right"], cases) }}
  Within one key    {{ share(counts["right"] + counts["one key"], cases) }}
  Misread           {{ share(counts["misread"], cases) }}
share: "{{ part }} of {{ whole }}{{ ' (%.0f%%)' | format(100 * part / whole) if whole }}"
