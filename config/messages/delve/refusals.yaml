# Why a line was refused, where that is no one command's reason. The others are in actions.yaml.
in_action: >-
  {% if command in ("roll", "grant") %}There is nothing to roll for just now.
  {%- elif command == "use" %}Powers are for traps and monsters. For anything else, `try` and say what you do.
  {%- else %}Nothing is being asked just now. `help` lists what you can do.{% endif %}
in_power: >-
  {{ known.hero.name }} must face the {{ known.contest.against }} first. Pick a power by its number or name.
in_help: >-
  Say who helps and with what, as in `{{ known.helpers[0].name if known.helpers else "Bo" }} 2: how`, with `;` between helpers. Enter or `no help` goes on without.
in_roll: >-
  The GM has the die. {{ "Type the face rolled" if known.real_dice else "Enter or `roll` rolls it" }}; `y` grants what is proposed; `grant effectiveness` gives a bonus unasked; `undo` goes back.
in_ruling: The GM must rule first. Enter agrees with the proposal.
in_swap: Drop something by its number to make room, or `leave` the find.
in_die: Roll a d6 and type its face first.
in_over: This delve is over. `undo` takes back the ending, and `narrator play` starts another.
not_understood: That is not a command. `help` lists them.
perhaps_try: Nothing happens yet. Is that an idea for the GM to rule on? (y)
perhaps_talk: Nothing happens yet. Do you say that to the {{ known.foe.name }}? (y)
table_talk: That sounds like table talk, so nothing happens. To try it as an idea, type y.
already_carried: "{{ known.hero.name }} has the {{ item }} already, and there is no other here."
no_fleeing: >-
  There is no leaving until this is rolled. If a monster is held off, you can then walk away.
  {{- " Use " ~ options[0] ~ " against it? (y)" if options else " Pick a power." }}
out_of_earshot: "{{ hero }} is not here to help, and cannot come until this is rolled. Pick a power."
one_order: Give a stand-in one order at a time.
no_such_hero: >-
  Nobody here is called "{{ name }}". The heroes: {{ known.heroes | map(attribute="name") | series }}.
not_in_sight: There is no "{{ text }}" to be seen here.
name_an_item: Name the item too. `sheet` lists them.
not_carried: >-
  {{ hero }} has no "{{ item }}".{{ " Ask " ~ owners | series("or") ~ "." if owners is defined and owners }}
is_the_lead: It is {{ hero }}'s own turn.
knocked_out: "{{ hero }} is knocked out."
elsewhere: "{{ hero }} is in another room."
gm_how: "The GM can: `gm hp Ann 3`, `gm give Ann spell`, `gm take Ann boots`, `gm move Ann`, `gm remove`, `gm calm`. See `help gm`."
settle_first: Settle what is being asked first.
ruling_is_final: That would reverse {{ gm }}'s ruling, which is final.
party_size: A delve takes 1 to {{ most }} heroes, not {{ count }}.
gm_not_seated: The first GM must be one of the players ({{ players | series }}), and {{ name }} is not.
lead_picks_first: "{{ known.hero.name }} picks a power first. Then {{ hero }} will help, if it would do any good."
