# The delve's screens, apart from prose, facts, refusals, tips and help.
level: level {{ known.level }}
whereabouts: level {{ known.level }}, room {{ known.room.number }}
summary: >-
  delve, {{ known.heroes | map(attribute="name") | series }}, level {{ known.level }}, haul {{ known.haul }},
  {{ "retired" if known.over else "in the " ~ known.room.name }}
over: This delve is over. It reached level {{ known.level }}, with a haul of {{ known.haul }}.

surroundings: |-
  {% if known.stragglers %}
  {{ known.hero.name }} is in the {{ room.name }}{{ " with " ~ known.companions | map(attribute="name") | series if known.companions }}.
  {% endif %}
  {% if room.hostile %}
  {{ room.foe.name }}: held off for now, and will attack again next turn.
  {% elif room.standing_foe %}
  {{ room.foe.name }}: passive (talk, {{ "trade, " if trades }}trick or attack).
  {% endif %}
  {% if things %}
  Here: {% for number, name in things.items() %}{{ ", " if not loop.first }}[{{ number }}] {{ name }}{% endfor +%}
  {% endif %}
  {% if hints %}
  You could: {{ hints | join(", ") }}
  {% endif %}
  Exits: {% for way, there in known.onward.items() %}{{ ", " if not loop.first }}{{ way }}{{ " (" ~ there.name ~ ")" if there }}{% endfor %}{{ (", down (next level)" if known.theme.text else ", down (ends the delve)") if room.stairs }}
standing: >-
  {{ hero.hp }}/{{ known.rules.hit_points }}, {{ "knocked out, " if hero.down }}in the {{ known.rooms[hero.at].name }}, treasure {{ hero.haul }}
  {{- ", GM" if hero.name == known.gm and known.humans | length > 1 }}
threat: >-
  {{ known.hero.name }} faces a {{ contest.against }}. {{ contest.threat.name | upper }}: {{ contest.threat.text }}
introduction: >-
  {% set t = hero.traits %}{{ hero.name }} ({{ hero.pronouns }}{{ ", stand-in" if hero.stand_in }}):
  {{ t.build }} {{ t.race }} {{ t["class"] }}, {{ t.gender ~ ", " if t.gender and in_full }}{{ t.age }}.
  {%- if hero.introduction %} {{ hero.introduction }}{% endif %}
  {%- if in_full %}{{ " Played by " ~ t.owner ~ "." if t.owner and t.owner != hero.name }} Hit points {{ hero.hp }}/{{ known.rules.hit_points }}.{% endif %}
ep: '{{ "spent" if power.spent else "EP " ~ power.ep ~ (", winded" if power.winded else "") }}'
effect: '{{ power.name }}{{ " (" ~ power.slot ~ ")" if power.slot }}. {{ power.effect }}'
treasures: >-
  Treasure: {% for item in hero.treasure %}{{ ", " if not loop.first }}{{ item.name }} ({{ item.value }}){% endfor %}.
treasure: "{{ item.name | cap }}, worth {{ item.value }}. {{ item.text }}"
power: >-
  {{ item.name }}: {{ item.slot or "spell" }}, {{ "EP " ~ item.ep if item.ep else "EP not yet rolled" }}{{ ", spent" if item.spent }}.
  {{ item.effect }}{{ " " ~ item.look.text if item.look }}
foe: >-
  {% if foe.standing %}{{ foe.entry.text }} ({{ foe.temper | cap }}{{ " boss" if foe.boss }}; rolls d6{{ modifier | signed }}.)
  {%- elif foe.temper == "gone" %}{{ foe.name }}: gone for good.
  {%- else %}{{ foe.name }}: beaten for good{{ ", and eaten" if foe.eaten }}.{% endif %}
stairs_word: stairs
stairs: They lead down to the next level. The whole party must go together, and nobody can come back.
scenery: "{{ said }} It is part of the room, and keeps no secrets."
nothing_more: There is nothing more to be seen than meets the eye.
what_is_it_like: What is the {{ thing }} like?
no_searching: >-
  No search can find a trap here: any object might be one, and only taking it tells. You can `x` it for a closer look,
  check your `odds`, bring friends who can help, or leave it be.
left_undone: 'Not done: "{{ parts | join("; ") }}".'
help_comes_next: 'Not done yet: "{{ said }}". Help is asked for next, so {{ hero }} can give it then.'
since_then: 'That was before this: {% for idea in ideas[-3:] %}{{ idea.hero }}, "{{ idea.what | truncate(120) }}"{{ "; " if not loop.last }}{% endfor %}'
only_by_going: The only way to see into another room is to go there.
reading: "`{{ lines | join('`, then `') }}`"
read_as: "({{ acts | join(', then ') }})"
doing: >-
  {{ {"take": "taking the", "drop": "dropping the", "give": "giving the", "trade": "offering the", "go": "going"}.get(verb, verb) }}{{ " " ~ rest if rest }}
between_players: (That is between you and {{ hero.name }}. To keep it for the script, start with `say`.)
stand_in_says: >-
  {{ hero.name }}: "
  {%- if wish.type == "take" and wish.number in known.room.looks %}I rather like the look of the {{ known.room.looks[wish.number].name }}. But then I always do.
  {%- elif wish.type == "go" %}I say we go {{ wish.direction }}.
  {%- elif wish.type == "descend" %}There is nothing left for us up here. Down, I say.
  {%- elif wish.type == "rest" %}I could do with a sit-down, if anyone is asking.
  {%- else %}Lead on. I am right behind you.{% endif %}" (To give an order: `{{ hero.name }}, take 1`.)
always_saved: Every step is already saved. `quit` leaves, and `narrator resume` comes back.
turn: "{{ hero }}'s turn"
small_talk: >-
  {{ hero.introduction or "Table talk is free." }}{{ " To give an order: `" ~ hero.name ~ ", take 1`." if hero.stand_in }}
waits: "{{ hero.name }} waits."
first_leg: That is {{ more + 1 }} rooms away, and a turn is one move. `again` goes on, next turn.
confirm_retire: Retiring ends this game for good (`quit` only puts it away). Retire?

chance: >-
  {{ "safe" if against == "trap" else "win" }} {{ option.odds }}%{{ ", " ~ option.odds_with_help ~ "% with help" if option.odds_with_help > option.odds }}
out: '{{ out }}{{ " for " ~ power.winded ~ " contest" ~ ("s" if power.winded > 1 else "") if out == "winded" }}'
helpers_note: >-
  ({% if sure %}{{ sure | series }} will join a fight as needed, and the odds count that.{{ " " if others }}{% endif %}
  {%- if others %}{{ others | series }} can add help once a power is picked.{% endif %})
spread: '{{ "safe " ~ win ~ "%" if against == "trap" else "win " ~ win ~ "%, tie " ~ tie ~ "%" }}'
threat_die: "{{ against }} (d6{{ modifier | signed }})"
odds_note: A higher roll than your total deals the difference as damage. A tie holds a monster off.
stakes: >-
  {% for effort in contest.efforts %}{{ " + " if not loop.first }}{{ effort.hero ~ "'s " if not loop.first }}{{ effort.power.name if effort.power else "Bare hands" }} {{ effort.ep }}{% endfor %}
  {%- for bonus in contest.bonuses %} + {{ bonus }}{% endfor %}
  {{- " = " ~ total if contest.bonuses or contest.efforts | length > 1 }}: {{ odds }}.{{ " No bonus is proposed." if unproposed }}
menu_note: >-
  ({{ ["What you use against a trap is spent." if spends,
  "With company, the monster adds " ~ growth ~ " to its roll." if growth] | select | join(" ") }})
bare_handed: "{{ hero.name }} has no power left, and must act bare-handed: {{ odds }}. Say how, or press Enter."
help_option: "{{ option.number }} {{ option.name }} {{ '(' ~ option.out ~ ')' if option.out else '+' ~ option.strength }}"
offer: >-
  {{ option.owner }} offers to spend {{ option.name }} (EP {{ option.strength }}). Safe {{ odds_without }}% -> {{ option.odds }}%.
proposal: >-
  {% if known.contest %}Proposed: +{{ known.rules.bonuses[proposal.kind] }} {{ proposal.kind }}. {{ proposal.reason }}
  {{ "Safe" if known.contest.against == "trap" else "Win" }} {{ proposal.odds_without }}% -> {{ proposal.odds_with }}%.
  {%- else %}Proposed: {{ proposal.kind }} ({{ meanings[proposal.kind] }}). {{ proposal.reason }}{% endif %}
rulings: "The GM can rule: {{ allowed | join(', ') }} (see `help rulings`)."
both: With both, {{ best }}%.
no_slot: >-
  {{ hero.name }} has no free {{ found.slot }} slot. To keep the {{ found.name }}
  ({{ "EP " ~ found.ep if found.ep else "its EP is rolled afterwards" }}), drop:

prompt_action: &hero "{{ known.hero.name }} {{ known.hero.hp }}/{{ known.rules.hit_points }}, {{ 'party ' if known.heroes | length > 1 }}haul {{ known.haul }} >"
prompt_power: *hero
prompt_help: >-
  Help {{ known.hero.name }}? ({{ "y accepts" if offered else (("a name" if helper is none else helper) ~ " 2: how") | trim }}, Enter for none) >
prompt_roll: >-
  GM{{ " " ~ known.gm if known.humans | length > 1 }} ({{ "type the d6" if known.real_dice else "Enter rolls" }}, y grants) >
prompt_ruling: >-
  GM{{ " " ~ known.gm if known.humans | length > 1 }} (Enter agrees, or name a ruling) >
prompt_swap: "{{ known.hero.name }} (a number drops it, Enter leaves the find) >"
prompt_die: >-
  Roll a d6 for the {{ {"gear": "gear's EP", "spell": "spell's EP", "meal": "healing"}[known.rolling_for] }} >
prompt_over: ">"

map_notes: >-
  {{ (room.heroes | list + [room.monster, room.objects ~ " to take" if room.objects, room.feature, "stairs" if room.stairs]) | select | join(", ") }}
map_key: "@ heroes, ! aggressive monster, > stairs, ? unopened. `go 1` walks to room 1."
secrets: |-
  For the GM's eyes only.
  {% for number, thing in objects.items() %}
  [{{ number }}] {{ thing.look.name }}: {{ "TRAP, " ~ thing.trap.name ~ ". " ~ thing.trap.text if thing.trap else thing.prize.name }}
  {% endfor %}
  {% if foe %}
  {{ foe.name }}: weak to {{ foe.entry.weak_to | series or "nothing" }}{{ "; wants anything " ~ foe.entry.wants | series("or") if foe.entry.wants }}. Guards: {{ monster.hoard | map(attribute="name") | series }}.{{ " Would trade: " ~ monster.wares.name ~ "." if foe.has_wares }}
  {% endif %}
