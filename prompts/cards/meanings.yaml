# The engine's results, in the words that a model is given.
succeeded: The plan works. Everyone gets through to the next room alive, with any minions.
failed: >-
  The plan fails, because of what goes wrong. {{ hero }} dies of it, comically and for good. Everyone
  else lives, and is still stuck in the room.
sheet: >-
  {{ one.name }} ({{ one.pronouns }}), {{ one.role }}. {{ one.text }} {{ one.flaw }}
  {%- for death in deaths %} The party last lost {{ death.character.name }}, in {{ death.room.card.name }}.{% endfor %}
won: The party has cleared the last room and is out.
retired: The party gives up, still inside.
death: >-
  {{ death.character.name }}, in {{ death.room.card.name }}: {{ (death.told.words or death.room.card.fate) | truncate(200) }}
  {{- " (let down by: " ~ death.told.blamed ~ ")" if death.told.blamed }}
triumph: "{{ won.planner }}, in {{ won.room }}: {{ won.plan | truncate(160) }}"
