# Each command's words, by its type. `choices` are listed in this order.
#   line:      how it is typed, for `choices`. It is filled in from the command's fields.
#   hint:      how it is pointed out under a room, when it would help.
#   refusals:  why it is refused, by the reason that the rule or the parser gives.
#   facts:     the engine's own line for each of its events, by the event's type, or "" for none.
#              It is filled in from the event's fields, and `before` and `known` are what was known around it.

take:
  line: take {{ number }}
  refusals:
    no_such_object: There is no object {{ number }} here.
    nothing_like_that: >-
      {% set things = (known.room.looks.values() | list + known.room.floor | list) | map(attribute="name") | list %}
      {%- if things %}There is no "{{ text }}" to take. Here: {{ things | join(", ") }}.{% else %}There is nothing left to take here.{% endif %}
    just_swapped: The {{ item }} cannot be taken back before the next turn.
  facts:
    object_taken: "{{ hero }} takes the {{ object }}."
    treasure_gained: "{{ hero }} gains: {{ treasure }}, worth {{ value }}. Haul {{ known.haul }}."
    gear_found: "{{ gear }} ({{ slot }}). {{ effect }}"
    gear_equipped: >-
      {{ hero }} equips the {{ before.finds[0].look.name }}: EP {{ ep }}
      {%- if die %} (d6: {{ die }}, {{ modifier | signed }}){% endif %}
      {{- ", spent" if before.finds[0].spent }}.
    trap_sprung: ""

probe:
  line: test {{ number }}
  refusals:
    already_known: The {{ name }} is known to be {{ "a trap" if hidden == "trap" else "safe" }}.
  facts:
    object_tested: >-
      {{ hero }} tests the {{ object }} (d6: {{ die }}):
      {{ {"trap": "a trap, and still set", "safe": "safe to take", "sprung": "a fumble, which springs a trap", "broken": "a fumble, which ruins it"}[outcome] }}.

go:
  line: go {{ direction }}
  refusals:
    go_where: Go where? The exits are {{ known.room.exits | series }}.
    no_exit: There is no way {{ direction }}. The exits here lead {{ exits | series }}.
    no_such_room: No room that you know is called "{{ text }}". `map` shows them.
    already_here: "{{ hero }} is there already."
    no_way_up: There is no way back up. `retire` ends the delve.
    one_new_room: >-
      {{ known.hero.name }} has already opened a room this turn. Do something else, go back to a known room, or `wait`.
  facts:
    moved: >-
      {{ hero }} {{ "leads " ~ followers | series if followers else "goes" }}
      {% if walk %}by way of the {{ walk.through[0] }}{{ " and " ~ (walk.through | length - 1) ~ " more room" ~ ("s" if walk.through | length > 2 else "") if walk.through | length > 1 }}{{ "" if room else ", and on " ~ direction }}
      {%- else %}{{ direction }}{% endif %}{{ " to the " ~ room.name if room }}.
      {%- for name in errands_off %} {{ name }}'s errand is off.{% endfor %}
    room_revealed: "{{ monster }}: this level's boss, rolling d6{{ modifier | signed }}."

descend:
  line: go down
  refusals:
    no_stairs: There are no stairs here.
    boss_first: This is the last level. The way out lies past its boss.
    descend_together: >-
      The party descends together, and must wait for {{ missing | series }}. (The GM could `gm move {{ missing[0] }}` here.)
  facts:
    level_entered: ""
    quest_given: "Quest: {{ goal }}{{ ' A knock-out would break it.' if kind == 'deliver' }}"
    quest_sighted: ""
    quest_advanced: '{{ "Quest: now to the stairs." if known.quest.entry.kind == "free" else "Quest: " ~ done ~ " of " ~ needed ~ "." }}'
    quest_ended: 'Quest {{ "done" if won else "failed" }}: {{ name }}.'

talk:
  line: talk Good day to you.
  refusals:
    will_not_talk: "{{ monster }} is in no mood for that. You might `try` something."
  facts:
    ruling_sought: >-
      {% if subject == "trade" %}{{ hero }} offers the {{ words }}.{% elif subject == "reward" %}The GM rules what it earns.{% elif known.hero.stand_in %}{{ hero }} strikes up a conversation.{% endif %}

attack:
  line: '{{ "trick" if trick else "attack" }}'
  refusals:
    no_monster: There is no monster standing here.
    already_fought: "{{ monster }} is held off, and cannot be fought again this turn. Do something else, or `wait`."
  facts:
    fight_began: ""

trade:
  line: trade {{ item }}
  refusals:
    no_wares: "{{ monster }} has nothing to trade."
    trade_what: >-
      Offer what? {{ known.hero.name }} has: {{ known.hero.belongings | map(attribute="name") | join(", ") or "nothing" }}.
  facts:
    item_lost: "{{ hero }} parts with the {{ item }}."

rest:
  line: rest
  hint: rest
  refusals:
    rest_at_entrance: >-
      Heroes rest only at the entrance: `go entrance`.{{ " Here you can `study`, which teaches a spell but does not heal." if library }}
    no_candle: A rest burns a candle, and there is none. The pedlar sells them (`shop`).
    waste_of_a_candle: Nobody here is hurt or short of a spell, and a rest would burn a candle.
  facts:
    rested: >-
      {{ ([hero ~ " rests and heals " ~ healed ~ "." if healed else (hero ~ " rests." if known.hero.stand_in), "No room for another spell." if not (known.can_learn or known.rules.saga)]) | select | join(" ") }}
    candles_changed: >-
      {% if known.candles < 0 %}There are too few candles to find the way back by.
      {%- else %}{{ {"rest": "The rest burns a candle", "fall": "The fall burns " ~ -change ~ " candles, and the party may rest by their light", "quest": "A candle comes with the thanks", "pedlar": "One more candle"}[cause] }}.
      Candles: {{ known.candles }}.{% endif %}

buy_candle:
  line: buy candle
  refusals:
    no_pedlar: '{{ "The pedlar waits at the entrance: `go entrance`." if known.rules.saga else "There is a pedlar only under `--rules saga`." }}'
    not_for_sale: The pedlar cannot do that. `shop` lists what she can.
    too_dear: That costs {{ price }}, and there is {{ means }} to spend.
  facts:
    paid: '{{ hero }} pays {{ price }}{{ ", selling the " ~ sold | series if sold }}. Haul {{ known.haul }}.'

hone:
  line: '{{ owner ~ ", " if owner }}hone {{ power }}'
  facts:
    honed: "{{ power }} is now EP {{ ep }}."

mend:
  line: '{{ owner ~ ", " if owner }}mend {{ power }}'
  facts:
    mended: "{{ gear }} works again."

study:
  line: study
  hint: study (a new spell)
  refusals:
    no_library: There is no library here to study in.
    head_full: "{{ hero }} knows {{ known.rules.most_spells }} spells already, and cannot forget one."
  facts:
    spell_learned: >-
      {{ hero }} learns {{ spell }}, EP {{ ep }} (d6: {{ die }}, {{ modifier | signed }}). {{ effect }}
    studied: ""

recharge:
  line: recharge {{ gear }} with {{ spell }}
  hint: recharge (spent gear, for a spell)
  refusals:
    no_workbench: There is no workbench here.
    nothing_spent: "{{ known.hero.name }} has no spent gear."
    not_spent: The {{ item }} is not spent.
    spell_too_weak: The {{ item }} needs a spell of EP {{ ep }} or more.
    cannot_recharge: "{{ known.hero.name }} cannot recharge the {{ item }}: it must be spent, and paid for with a spell at least as strong."
  facts:
    recharged: "{{ gear }} is recharged. {{ spell }} is spent."

use_room:
  line: '{{ {"spring": "drink", "shrine": "pray", "armoury": "rummage"}[feature] }}'
  hint: >-
    {{ {"spring": "drink (a healing roll, once)", "shrine": "pray (heal fully, for your cheapest treasure)",
    "armoury": "rummage (a piece of gear, once)"}[feature] }}
  refusals:
    no_feature: "There is no {{ feature }} here. For any other idea, `try` and say what you do."
    room_used: The {{ feature }} has given all that it will.
    no_offering: A shrine wants a treasure, and {{ known.hero.name }} has none.
    no_need: "{{ known.hero.name }} is unhurt. This heals only once, so it is better kept for later."
  facts:
    room_used: "{{ hero }} heals {{ healed }}."

eat:
  line: eat
  hint: eat (the beaten monster)
  refusals:
    nothing_to_eat: There is no beaten monster here to eat.
    one_meal: There was only one meal in it.
  facts:
    healed: >-
      Healing {{ roll }} (d6: {{ die }}, {{ modifier | signed }}). {{ hero }} {{ "heals " ~ healed if healed or not roll else "is at full health already" }}.
    ate: ""

give:
  line: give {{ item }} to {{ to }}
  refusals:
    give_how: Give what to whom? As in `give jug to Bo`.
    slot_full: "{{ hero }} has no free {{ slot }} slot."
    spells_stay: "{{ item }} is a spell. A spell cannot be dropped, traded, handed over or forgotten."
  facts:
    item_handed: "{{ to }} now has the {{ item }}."

try:
  line: try whistling a tune
  refusals:
    try_what: Try what? As in `try climbing the chimney`.

wait:
  line: wait
  facts:
    turn_lost: "{{ hero }} loses the turn, and wakes with {{ hp }} hit point{{ 's' if hp != 1 }}."
    gm_changed: "{{ gm }} is now the GM."
    waited: ""
    turn_began: ""

retire:
  line: retire
  facts:
    retired: |-
      {% set names = {"rooms": "rooms opened", "monsters": "monsters beaten", "bosses": "bosses beaten", "traps": "traps evaded", "helped": "helped", "bonuses": "bonuses", "knock_outs": "knock-outs"} %}
      {{ {true: "The saga is won,", false: "The saga is lost,", none: "Retired"}[won] }} on level {{ level }} with a haul of {{ haul }}.{{ " Peeks: " ~ peeks ~ "." if peeks }}
      {% for line in tally %}
      {{ line.hero }}: treasure {{ line.haul }}{% for deed in names if deed in line.deeds %}, {{ names[deed] }} {{ line.deeds[deed] }}{% endfor %}.
      {% endfor %}

leave:
  line: leave
  facts:
    gear_left: "{{ hero }} leaves the {{ gear }} on the floor."

drop:
  line: drop {{ item }}
  refusals:
    frees_no_slot: Dropping the {{ item }} would not free a {{ slot }} slot.
  facts:
    item_dropped: "{{ hero }} drops the {{ item }}."

use:
  line: use {{ power or "bare hands" }}
  refusals:
    which_power: >-
      Which of {{ hero }}'s powers? Give its number (1 to {{ count }}) or a word of its name, and then how if you like: `1: I hold it out in front`.
      {{- " Only " ~ hero ~ " can lead here; the others help afterwards." if known.phase == "power" and known.heroes | length > 1 }}
    power_is_gone: "That was {{ listed.name }}, which is {{ 'gone' if listed.is_gear else 'spent' }}."
    not_usable: The {{ item }} is spent, or is no power.
    winded: "{{ item }} is winded. It comes back after {{ known.rules.winded_for or 1 }} more contest{{ 's' if known.rules.winded_for > 1 }} at most, or a rest."
    must_use_a_power: "{{ hero }} still has powers, and must use one."
    use_how: Nothing here needs a power. Try it as an idea for the GM to rule on? (y)
  facts:
    power_chosen: '{{ hero }} uses {{ power or "bare hands" }}.'

close_help: {}

decline_help:
  line: no help
  facts:
    help_declined: "{{ hero }} stays out of it."

help:
  line: help {{ hero }} with {{ power }}
  refusals:
    already_helping: "{{ hero }} has already put a power in."
    nothing_to_help_with: "{{ hero }} has no power left to help with."
  facts:
    help_given: ""

roll:
  line: roll {{ die or "" }}
  refusals:
    dice_are_seeded: The program rolls in this game; `roll` needs no number. (`--dice real` is for your own dice.)
    type_the_die: Roll a d6 and type its face, 1 to 6.
    roll_again: A {{ die }} gives no EP at all. Roll again.
  facts:
    contest: >-
      {% for used in powers %}{{ " + " if not loop.first }}{{ used.hero ~ "'s " if used.hero != hero }}{{ used.name }} {{ used.ep }}{{ used.edge | signed if used.edge }}{% else %}Bare hands 0{% endfor %}
      {%- for bonus in bonuses %} + {{ bonus }} {{ known.rules.bonuses[bonus] }}{% endfor %}
      {%- if bonuses or powers | length > 1 or powers | selectattr("edge") | list %} = {{ total }}{% endif %}
      against {{ against }} {{ roll }} (d6: {{ die }}, {{ modifier | signed }}).
      {{ hero }}
      {{ {"evaded": "is safe", "won": "wins", "held_off": "holds it off"}.get(outcome, "takes " ~ damage) }}
      {{- ", and must win " ~ ("once" if wins_left == 1 else wins_left ~ " times") ~ " more" if wins_left }}
      {{- " and is knocked out" if outcome == "knocked_out" }}.
      {%- for state, names in tired.items() %} {{ names | series }} {{ "are" if names | length > 1 else "is" }} {{ state }}.{% endfor %}
      {{- " " ~ hero ~ " is in no state to follow the order." if is_foiled }}
    knocked_out: "{{ hero }} is sent to the entrance, and loses a turn."
    power_spent: ""
    power_winded: "{{ power }} is winded."

grant:
  line: grant {{ bonus }}
  refusals:
    bonus_counts_once: "{{ bonus | cap }} is already granted, and counts once."
    synergy_needs_two: Synergy needs the powers of two heroes.
    nothing_proposed: Nothing is proposed. `+1` grants effectiveness anyway, and Enter rolls without it.
    grant_what: Grant `effectiveness`, `synergy` or `both`.
  facts:
    bonus_granted: The stand-in GM grants {{ bonus }}.

rule:
  line: rule {{ ruling }} {{ item or "" }}
  refusals:
    not_a_ruling: The GM must rule first, and can rule {{ allowed | series("or") }}.
    lose_what: Name what is lost, as in `lose jug`.
  facts:
    monster_turned: >-
      {{ monster }} {{ {"gone": "is gone", "passive": "stays passive" if before.room.foe.temper == "passive" else "is now passive", "aggressive": "is now aggressive"}[temper] }}
      {{- ", by the GM's ruling" if cause == "override" }}.
    ruled: ""
    die_thrown: >-
      The GM's die, at {{ odds }} odds (d6: {{ die }}): {{ {"no": "no", "yes_but": "yes, but", "yes": "yes", "yes_and": "yes, and more"}[answer] }}.
    bruised: "{{ hero }} takes 1."
    rumour_told: "{{ rumour }}"

balk:
  facts:
    balked: "{{ hero }} cannot follow the order. {{ why }}"

tell:
  refusals:
    not_a_stand_in: It is {{ known.hero.name }}'s turn. {{ hero }} must wait, and takes no orders.
    not_an_order: A stand-in can be told to go, take, test, give, attack, talk, rest, study, eat, stay or come.
  facts:
    ordered: >-
      {% set room = known.rooms.get(known.named(hero).at) %}{{ hero }} will
      {% if order.type == "take" %}take the {{ (room.looks.get(order.number) or room.dropped[order.number]).name }}
      {%- elif order.type == "probe" %}test the {{ room.looks[order.number].name }}
      {%- elif order.type == "go" %}go {{ order.direction }}
      {%- elif order.type == "give" %}hand over the {{ order.item }}
      {%- elif order.type == "stay" %}stay put until fetched or called (`{{ hero }}, come`)
      {%- elif order.type == "use_room" %}use the {{ order.feature }}
      {%- else %}{{ order.type }}{% endif %}.

swap:
  refusals:
    too_late_to_swap: "{{ hero }} has acted, so the numbers are fixed."
    swap_alike: Swap two different spells, or two different pieces of gear.
    swap_how: Swap the numbers of which two powers? As in `swap 1 and 4`.
  facts:
    powers_swapped: >-
      {{ first }} is now EP {{ known.named(hero).item(first).ep }}, and {{ second }} EP {{ known.named(hero).item(second).ep }}.

set_trait:
  refusals:
    set_how: Set {{ traits | series("or") }}, as in `set class lapsed paladin`.
    unknown_pronouns: The pronouns can be {{ allowed | series("or") }}.
  facts:
    trait_set: "{{ hero }}'s {{ trait }}: {{ value }}."

set_hp:
  refusals:
    hp_out_of_range: Hit points run from 0 to {{ most }}.
  facts:
    hp_set: "The GM sets {{ hero }}'s hit points to {{ hp }}."

bestow:
  refusals:
    gm_give_how: "Say what kind of thing: `gm give Ann spell`, `gm give Ann weapon Big Stick ep 3`, `gm give Ann treasure ruby worth 50`."
    ep_out_of_range: EP runs from 1 to {{ most }}.
    name_in_use: Something in play is called {{ item }} already. Pick another name.
  facts:
    item_bestowed: >-
      {% set thing = known.named(hero).item(item) %}The GM gives {{ hero }}: {{ item }},
      {{ "worth " ~ thing.value if thing.value is defined else "EP " ~ thing.ep }}.

confiscate:
  facts:
    item_confiscated: "The GM takes from {{ hero }}: {{ item }}."

summon:
  facts:
    summoned: "The GM moves {{ hero }} to the {{ known.rooms[known.named(hero).at].name }}."

remove_monster: {}

calm_monster:
  refusals:
    already_calm: "{{ monster }} is passive already."

inquire:
  facts:
    inquired: ""

substitute:
  facts:
    substituted: '{{ "A stand-in plays " ~ hero ~ " for now." if away else hero ~ " is played by a person now." }}'
