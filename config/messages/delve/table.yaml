# The delve's words at the shared table.
name: The Delve
about: Go down into a dungeon with a handful of spells, a few odd things to wear, and one d6.
haul: Haul
candles: Candles
gm: GM
member: >-
  {{ "Knocked out" if hero.down else (hero.traits.race ~ " " ~ hero.traits["class"]) | cap }}{{ ", in the " ~ room if known.stragglers }}

headline_action: "{{ known.hero.name }} to act."
headline_power: "{{ known.hero.name }} picks a power against {{ known.contest.threat.name }}."
headline_help: "Who will help {{ known.hero.name }} against {{ known.contest.threat.name }}?"
headline_roll: "{{ known.gm }}, as GM, weighs it up and rolls."
headline_ruling: >-
  {{ known.gm }}, as GM, rules on {{ known.hero.name }}'s
  {{ {"talk": "words", "trade": "offer", "try": "idea", "reward": "reward"}[known.question.subject] }}{{ ': "' ~ known.question.words ~ '"' if known.question.words else "." }}
headline_swap: "{{ known.hero.name }} has no room for the {{ known.found.name }}."
headline_die: "{{ known.hero.name }} rolls a real d6."
headline_over: '{{ {true: "The saga is won.", false: "The saga is lost.", none: "The delve is over."}[known.won] }}'
hint: >-
  {{ {"action": "Or say what you do", "power": "Say how, then tap a power", "help": "Say how, then tap a power",
  "ruling": "Or rule in your own words"}.get(phase, "Ask, or look at something") }}

groups:
  first: ""
  powers: Powers
  monster: The monster
  exits: Exits
  here: Here
  do: ""
  rulings: Other rulings
  trade: Offer a trade
  pedlar: The pedlar
  more: More

# A command that has no label here gets no button.
labels:
  take: "Take {{ (known.room.looks.get(number) or known.room.dropped[number]).name }}"
  probe: Test
  go: "{{ direction | cap }}"
  descend: Down the stairs
  attack: '{{ "Trick it" if trick else "Attack" }}'
  trade: "{{ item | cap }}"
  rest: Rest
  buy_candle: Buy a candle
  hone: 'Hone {{ owner ~ "''s " if owner }}{{ power }}'
  mend: 'Mend {{ owner ~ "''s " if owner }}{{ power }}'
  study: Study
  recharge: Recharge {{ gear }}
  use_room: '{{ {"spring": "Drink", "shrine": "Pray", "armoury": "Rummage"}[feature] }}'
  eat: Eat the monster
  give: Give {{ item }} to {{ to }}
  wait: Wait
  retire: Retire
  leave: Leave it
  drop: Drop {{ item }}
  use: '{{ power or "Bare hands" }}'
  help: '{{ hero ~ ": " if known.hero_called(hero).stand_in }}{{ power }}'
  decline_help: '{{ "Not needed, " ~ hero if known.hero_called(hero).stand_in else "No help" }}'
  roll: '{{ "Rolled " ~ die if die else "Roll" }}'
  grant: +{{ known.rules.bonuses[bonus] }} {{ bonus }}
  rule: '{{ ruling | cap }}{{ ": " ~ item if item }}'
details:
  probe: "{{ known.room.looks[number].name }}"
  take: '{{ {"trap": "a trap", "treasure": "safe", "quest": "the quest"}.get(known.hidden_in(number), "") }}'
  go: '{{ known.onward[direction].name if known.onward[direction] else "unopened" }}'
  recharge: for {{ spell }}
  use_room: '{{ {"spring": "a healing roll", "shrine": "heal fully, for a treasure", "armoury": "a piece of gear"}[feature] }}'
  buy_candle: "{{ price }}, for one more rest"
  hone: "{{ price }}, for 1 more EP"
  mend: "{{ price }}, to use it again"
  use: &power '{{ "EP " ~ option.strength ~ (edge | signed if edge else "") ~ ". " ~ option.text if option }}'
  help: *power
  drop: *power
  rule: "{{ option.text }}"
grant_it: '{{ "Grant it" if known.real_dice else "Grant it, and roll" }}'
agree: '{{ "Throw the die" if kind == "die" else "Agree: " ~ kind }}'
prices: See all her prices
talk: Talk
refuse: Nothing comes of it
questions:
  Ask about the boss: Where is the boss?
  Its weakness: What is the boss's weakness?
  Traps: Are there any traps?
  The quest: Where does the quest lead?

# An override with an empty line is not offered.
hero_overrides:
  "\u22121 HP": '{{ "gm hp " ~ hero.name ~ " " ~ (hero.hp - 1) if hero.hp }}'
  +1 HP: '{{ "gm hp " ~ hero.name ~ " " ~ (hero.hp + 1) if hero.hp < known.rules.hit_points }}'
  Spell: '{{ "gm give " ~ hero.name ~ " spell" if hero.spells | length < known.rules.most_spells }}'
  Gear: gm give {{ hero.name }} gear
  Treasure: gm give {{ hero.name }} treasure
  Bring here: '{{ "gm move " ~ hero.name if hero.at != known.hero.at }}'
monster_overrides:
  Calm it: '{{ "gm calm" if foe.temper == "aggressive" }}'
  Remove it: gm remove

# The events whose words the story quotes, and under what name.
speakers:
  object_taken: &who "{{ who }}"
  power_chosen: *who
  help_given: *who
  ruling_sought: *who
