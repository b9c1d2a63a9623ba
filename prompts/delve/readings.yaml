# The commands that a model may suggest for an unclear line: the line to play, and then what it means.
take: |-
  {% set thing = known.room.looks.get(number) or known.room.dropped[number] %}take {{ thing.name }}
  pick up the {{ thing.name }} and keep it
probe: |-
  test {{ known.room.looks[number].name }}
  test the {{ known.room.looks[number].name }} for a trap, without taking it
go: |-
  go {{ direction }}
  leave the room by the {{ direction }} exit
descend: "go down\ngo down the stairs"
rest: "rest\nsleep, to heal"
wait: "wait\ndo nothing this turn"
attack: "{{ 'trick' if trick else 'attack' }}\n{{ 'outwit' if trick else 'start a fight with' }} the {{ known.foe.name }}"
talk: "talk {{ said }}\nspeak to the {{ known.foe.name }}"
trade: "trade {{ item }}\noffer the {{ item }} to the {{ known.foe.name }} in trade"
give: "give {{ item }} to {{ to }}\nhand the {{ item }} to {{ to }}"
try: "try {{ said }}\ndo something else in the room"
use: |-
  {% if power %}{{ power }}: {{ said }}
  use {{ power }}. {{ known.hero.item(power).effect }}{% else %}hands: {{ said }}
  act bare-handed{% endif %}
help: |-
  {{ hero }} {{ power }}: {{ said }}
  {{ hero }} helps with {{ power }}. {{ known.hero_called(hero).item(power).effect }}
close_help: "no help\nnobody helps"
