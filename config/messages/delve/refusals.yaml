# Why a line was refused, by the reason that the engine or the parser gives.

# The wrong moment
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

# Not understood
not_understood: That is not a command. `help` lists them.
improvise: That is not a command (`help` lists them). Try it as an idea for the GM to rule on? (y)
use_how: Nothing here needs a power. Try it as an idea for the GM to rule on? (y)
no_such_hero: >-
  Nobody here is called "{{ name }}". The heroes: {{ known.heroes | map(attribute="name") | series }}.
not_in_sight: There is no "{{ text }}" to be seen here.
name_an_item: Name the item too. `sheet` lists them.
which_power: >-
  Which of {{ hero }}'s powers? Give its number (1 to {{ count }}) or a word of its name, and then how if you like: `1: I hold it out in front`.
  {{- " Only " ~ hero ~ " can lead here; the others help afterwards." if known.phase == "power" and known.heroes | length > 1 }}

# Moving
go_where: Go where? The exits are {{ known.room.exits | series }}.
no_exit: There is no way {{ direction }}. The exits here lead {{ exits | series }}.
no_such_room: No room that you know is called "{{ text }}". `map` shows them.
already_here: "{{ hero }} is there already."
no_way_up: There is no way back up. `retire` ends the delve.
no_stairs: There are no stairs here.
descend_together: >-
  The party descends together, and must wait for {{ missing | series }}. (The GM could `gm move {{ missing[0] }}` here.)
one_new_room: >-
  {{ known.hero.name }} has already opened a room this turn. Do something else, go back to a known room, or `wait`.

# Things
no_such_object: There is no object {{ number }} here.
nothing_like_that: >-
  {% set things = (known.room.looks.values() | list + known.room.floor | list) | map(attribute="name") | list %}
  {%- if things %}There is no "{{ text }}" to take. Here: {{ things | join(", ") }}.{% else %}There is nothing left to take here.{% endif %}
one_at_a_time: One at a time, since any of them might be a trap.
only_scenery: That is part of the room. You can `examine` it, or `try` something with it.
just_swapped: The {{ item }} cannot be taken back before the next turn.
not_carried: >-
  {{ hero }} has no "{{ item }}".{{ " Ask " ~ owners | series("or") ~ "." if owners is defined and owners }}
power_is_gone: "That was {{ listed.name }}, which is {{ 'gone' if listed.is_gear else 'spent' }}."
not_usable: The {{ item }} is spent, or is no power.
spells_stay: "{{ item }} is a spell. A spell cannot be dropped, traded, handed over or forgotten."
frees_no_slot: Dropping the {{ item }} would not free a {{ slot }} slot.
slot_full: "{{ hero }} has no free {{ slot }} slot."
head_full: "{{ hero }} knows {{ known.rules.most_spells }} spells already, and cannot forget one."
give_how: Give what to whom? As in `give jug to Bo`.

# Heroes
is_the_lead: It is {{ hero }}'s own turn.
knocked_out: "{{ hero }} is knocked out."
elsewhere: "{{ hero }} is in another room."
not_a_stand_in: It is {{ known.hero.name }}'s turn. {{ hero }} acts on {{ hero }}'s own.
not_an_order: A stand-in can be told to go, take, give, attack, talk, rest, study, eat, stay or come.
too_late_to_swap: "{{ hero }} has acted, so the numbers are fixed."
swap_alike: Swap two different spells, or two different pieces of gear.
swap_how: Swap the numbers of which two powers? As in `swap 1 and 4`.
set_how: Set {{ traits | series("or") }}, as in `set class lapsed paladin`.
unknown_pronouns: The pronouns can be {{ allowed | series("or") }}.

# Contests
no_monster: There is no monster standing here.
already_fought: "{{ monster }} is held off, and cannot be fought again this turn. Do something else, or `wait`."
must_use_a_power: "{{ hero }} still has powers, and must use one."
already_helping: "{{ hero }} has already put a power in."
nothing_to_help_with: "{{ hero }} has no power left to help with."
bonus_counts_once: "{{ bonus | cap }} is already granted, and counts once."
synergy_needs_two: Synergy needs the powers of two heroes.
nothing_proposed: Nothing is proposed. `+1` grants effectiveness anyway, and Enter rolls without it.
grant_what: Grant `effectiveness`, `synergy` or `both`.
dice_are_seeded: The program rolls in this game; `roll` needs no number. (`--dice real` is for your own dice.)
type_the_die: Roll a d6 and type its face, 1 to 6.
roll_again: A {{ die }} gives no EP at all. Roll again.

# Recovering
rest_at_entrance: >-
  Heroes rest only at the entrance: `go entrance`.{{ " Here you can `study`, which teaches a spell but does not heal." if library }}
no_library: There is no library here to study in.
no_workbench: There is no workbench here.
nothing_spent: "{{ known.hero.name }} has no spent gear."
not_spent: The {{ item }} is not spent.
spell_too_weak: The {{ item }} needs a spell of EP {{ ep }} or more.
cannot_recharge: "{{ known.hero.name }} cannot recharge the {{ item }}: it must be spent, and paid for with a spell at least as strong."
nothing_to_eat: There is no beaten monster here to eat.
eat_what: The rules feed heroes only on beaten monsters. Try it as an idea for the GM to rule on? (y)
one_meal: There was only one meal in it.

# Rulings
will_not_talk: "{{ monster }} is in no mood for that. You might `try` something."
no_wares: "{{ monster }} has nothing to trade."
trade_what: >-
  Offer what? {{ known.hero.name }} has: {{ known.hero.belongings | map(attribute="name") | join(", ") or "nothing" }}.
try_what: Try what? As in `try climbing the chimney`.
not_a_ruling: The GM must rule first, and can rule {{ allowed | series("or") }}.
lose_what: Name what is lost, as in `lose jug`.
gm_how: "The GM can: `gm hp Ann 3`, `gm give Ann spell`, `gm take Ann boots`, `gm move Ann`, `gm remove`, `gm calm`. See `help gm`."
gm_give_how: "Say what kind of thing: `gm give Ann spell`, `gm give Ann weapon Big Stick ep 3`, `gm give Ann treasure ruby worth 50`."
hp_out_of_range: Hit points run from 0 to {{ most }}.
ep_out_of_range: EP runs from 1 to {{ most }}.
name_in_use: Something in play is called {{ item }} already. Pick another name.
already_calm: "{{ monster }} is passive already."
settle_first: Settle what is being asked first.
ruling_is_final: That would reverse {{ gm }}'s ruling, which is final.
secrets_need_a_fixed_gm: Only a fixed GM with no hero (`--gm NAME`) may see the secrets.
secrets_not_here: This screen holds only what players may see. Ask for secrets at a terminal.

# Seating
party_size: A delve takes 1 to {{ most }} heroes, not {{ count }}.
gm_not_seated: The first GM must be one of the players ({{ players | series }}), and {{ name }} is not.

# Rooms with something to offer, and house rules
no_feature: "There is no {{ feature }} here. For any other idea, `try` and say what you do."
room_used: The {{ feature }} has given all that it will.
no_offering: A shrine wants a treasure, and {{ known.hero.name }} has none.
no_need: "{{ known.hero.name }} is unhurt, and it works only once."
winded: "{{ item }} is winded. It comes back after {{ known.rules.winded_for }} more contest{{ 's' if known.rules.winded_for > 1 }} at most, or a rest."
