# The engine's own line for an event, by its type. `before` and `known` are what was known around it.
contest: >-
  {% for used in powers %}{{ " + " if not loop.first }}{{ used.hero ~ "'s " if used.hero != hero }}{{ used.name }} {{ used.ep }}{% else %}Bare hands 0{% endfor %}
  {%- for bonus in bonuses %} + {{ bonus }} {{ known.rules.bonuses[bonus] }}{% endfor %}
  {%- if bonuses or powers | length > 1 %} = {{ total }}{% endif %}
  against {{ against }} {{ roll }} (d6: {{ die }}, {{ "%+d" | format(roll - die) }}).
  {{ hero }}
  {{ {"evaded": "is safe", "won": "wins", "held_off": "holds it off"}.get(outcome, "takes " ~ damage) }}
  {{- " and is knocked out" if outcome == "knocked_out" }}.
  {%- if against == "trap" and powers %} {{ powers | map(attribute="name") | series }} {{ "are" if powers | length > 1 else "is" }} spent.{% endif %}
  {%- if against != "trap" and known.rules.winded_for and powers %} {{ powers | map(attribute="name") | series }} {{ "are" if powers | length > 1 else "is" }} winded.{% endif %}
room_used: "{% if healed %}{{ hero }} heals {{ healed }}.{% endif %}"
knocked_out: "{{ hero }} is sent to the entrance, and loses a turn."
turn_lost: "{{ hero }} loses the turn, and wakes with {{ hp }} hit point{{ 's' if hp != 1 }}."
gm_changed: "{% if known.humans %}{{ gm }} is now the GM.{% endif %}"
moved: >-
  {% if known.heroes | length > 1 or known.hero.at in known.rooms %}{{ hero }}
  {{ "leads " ~ followers | series if followers else "goes" }} {{ direction }}
  {{- " to the " ~ known.room.name if known.hero.at in known.rooms }}.
  {%- for name in followers if name in before.orders and before.orders[name].type not in ("stay", "follow") %} {{ name }}'s errand is off.{% endfor %}{% endif %}
room_revealed: >-
  {% if known.room.foe and known.room.foe.boss %}{{ monster }}: this level's boss, rolling d6{{ "%+d" | format(known.rules.dice.boss) }}.{% endif %}
object_taken: "{% if known.hero.stand_in %}{{ hero }} takes the {{ object }}.{% endif %}"
power_chosen: >-
  {% if known.hero.stand_in and known.humans %}{{ hero }} uses {{ power or "bare hands" }}.{% endif %}
bonus_granted: "{% if not known.humans %}The stand-in GM grants {{ bonus }}.{% endif %}"
monster_turned: >-
  {{ monster }} {{ {"gone": "is gone", "passive": "stays passive" if before.room.foe.temper == "passive" else "is now passive", "aggressive": "is now aggressive"}[temper] }}
  {{- ", by the GM's ruling" if cause == "override" }}.
treasure_gained: "{{ hero }} gains: {{ treasure }}, worth {{ value }}. Haul {{ known.haul }}."
gear_found: "{% if source != 'floor' %}{{ gear }} ({{ slot }}). {{ effect }}{% endif %}"
gear_equipped: >-
  {{ hero }} equips the {{ before.finds[0].look.name }}: EP {{ ep }}
  {%- if die %} (d6: {{ die }}, {{ "%+d" | format(known.rules.dice.gear) }}){% endif %}
  {{- ", spent" if before.finds[0].spent }}.
gear_left: "{{ hero }} leaves the {{ gear }} on the floor."
spell_learned: >-
  {{ hero }} learns {{ spell }}, EP {{ ep }} (d6: {{ die }}, {{ "%+d" | format(known.rules.dice.spell) }}). {{ effect }}
item_dropped: "{{ hero }} drops the {{ item }}."
item_handed: "{{ to }} now has the {{ item }}."
item_lost: "{{ hero }} parts with the {{ item }}."
rested: >-
  {{ ([hero ~ " rests and heals " ~ healed ~ "." if healed else (hero ~ " rests." if known.hero.stand_in), "No room for another spell." if not known.can_learn]) | select | join(" ") }}
healed: >-
  Healing {{ roll }} (d6: {{ die }}, {{ "%+d" | format(known.rules.dice.meal) }}). {{ hero }} {{ "heals " ~ healed if healed or not roll else "is at full health already" }}.
recharged: "{{ gear }} is recharged. {{ spell }} is spent."
ruling_sought: >-
  {% if subject == "trade" %}{{ hero }} offers the {{ words }}.{% elif subject == "reward" %}The GM rules what it earns.{% elif known.hero.stand_in %}{{ hero }} strikes up a conversation.{% endif %}
ordered: >-
  {% set room = known.rooms.get(known.named(hero).at) %}{{ hero }} will
  {% if order.type == "take" %}take the {{ (room.looks.get(order.number) or room.dropped[order.number]).name }}
  {%- elif order.type == "go" %}go {{ order.direction }}
  {%- elif order.type == "give" %}hand over the {{ order.item }}
  {%- elif order.type == "stay" %}stay put until fetched or called (`{{ hero }}, come`)
  {%- elif order.type == "use_room" %}use the {{ order.feature }}
  {%- else %}{{ order.type }}{% endif %}.
summoned: "The GM moves {{ hero }} to the {{ known.rooms[known.named(hero).at].name }}."
powers_swapped: >-
  {{ first }} is now EP {{ known.named(hero).item(first).ep }}, and {{ second }} EP {{ known.named(hero).item(second).ep }}.
trait_set: "{{ hero }}'s {{ trait }}: {{ value }}."
hp_set: "The GM sets {{ hero }}'s hit points to {{ hp }}."
item_bestowed: >-
  {% set thing = known.named(hero).item(item) %}The GM gives {{ hero }}: {{ item }},
  {{ "worth " ~ thing.value if thing.value is defined else "EP " ~ thing.ep }}.
item_confiscated: "The GM takes from {{ hero }}: {{ item }}."
retired: |-
  {% set names = {"rooms": "rooms opened", "monsters": "monsters beaten", "bosses": "bosses beaten", "traps": "traps evaded", "helped": "helped", "bonuses": "bonuses", "knock_outs": "knock-outs"} %}
  Retired on level {{ level }} with a haul of {{ haul }}.{{ " Peeks: " ~ peeks ~ "." if peeks }}
  {% for line in tally %}
  {{ line.hero }}: treasure {{ line.haul }}{% for deed in names if deed in line.deeds %}, {{ names[deed] }} {{ line.deeds[deed] }}{% endfor %}.
  {% endfor %}
