# The rules on one page, each filled in from the preset in force. The GM and the players both read them.
Turns: >-
  Play goes left. A turn is one action: take an object, move one room, attack or talk to a passive monster, trade, hand
  something over, rest, or try an idea. Others in the room may come along. Opening a new room gives one more action,
  unless the hero is hurt there; it cannot be another new room.
Contests: >-
  The hero picks one power and says how it is used. Each other hero present may add one. Add up their EP (Effective Power)
  and any bonuses, and then the GM rolls for the threat. A roll over the total deals the difference as damage, to the lead hero only.
Bonuses: >-
  +{{ rules.bonuses.effectiveness }} for a power that is tailor-made for the problem, and +{{ rules.bonuses.synergy }} for two
  heroes' powers that work together. The GM gives them sparingly, and before the roll.
Traps: >-
  Taking a trapped object springs it, once, and the GM reads out its whole text. A tie is safe. Every power used is spent.
Monsters: >-
  An aggressive one attacks whoever opens its room, and each hero there at the start of their turn. A total over the roll
  beats it and wins its hoard. A tie holds it off, for one action other than fighting. Fights spend nothing. A passive one
  talks, trades, gives, bribes, threatens or flees, as the GM rules, and turns aggressive if attacked.
House rules: >-
  {% if rules.winded_for %}A power used in a fight is winded, and sits out its owner's next {{ "contest" if rules.winded_for == 1 else rules.winded_for ~ " contests" }}, or until a rest. {% endif %}
  {%- if rules.foe_per_hero %}A monster or boss adds {{ rules.foe_per_hero }} to its roll for each hero in the room beyond the first.{% endif %}
  {%- if rules.saga %} A power that a threat is weak to adds {{ rules.saga.suits }}, and one that it is immune to loses as much. The party has {{ rules.saga.candles }} candles:
  a rest burns one and a knock-out {{ rules.saga.fall_burns }}, and with too few the saga is lost.{% endif %}
Tests and rumours: >-
  A hero may spend an action to test an object. On a d6 of {{ rules.test_fumbles }} or less it springs or is ruined; otherwise the GM says if it is a trap.
  A passive monster will tell {{ rules.rumours }} true things about the level, for a treasure, a trade or winning words.
Gear: >-
  A hero carries {% for slot, count in rules.slots.items() %}{{ count }} {{ slot }}, {% endfor %}and any number of trinkets. Found
  gear rolls d6{{ "%+d" | format(rules.dice.gear) }} for its EP, again on anything under 1.
Falling: >-
  At 0 hit points a hero is teleported to the entrance, loses a turn, and then has {{ rules.hit_points_on_waking }}.
Resting: >-
  At the entrance it restores all {{ rules.hit_points }} hit points and teaches a spell from the GM's list, of EP d6{{ "%+d" | format(rules.dice.spell) }}, again on
  anything under 1. A hero knows at most {{ rules.most_spells }}. Eating a slain monster heals d6{{ "%+d" | format(rules.dice.meal) }}.
Anything else: A plausible idea is allowed, unless it breaks a rule or the game's balance. The GM's ruling is final.
