# The words that the parser takes for each command. The first is the one that Tab completes.
verbs:
  go: [go, goes, walk, move, run, head, return, enter, flee, join]
  back: [back, retreat]
  descend: [descend, climb down]
  take: [take, get, grab, t, pick up, pick, lift, open, equip, wear, put on]
  probe: [test, probe]
  buy: [buy]
  hone: [hone]
  mend: [mend]
  shop: [shop, pedlar, peddler, prices]
  quest: [quest, quests, goal, rumours, rumors]
  attack: [attack, fight, hit, kill]
  trick: [trick]
  use: [use, cast]
  talk: [talk, speak, ask, greet, chat]
  trade: [trade, offer, barter, sell]
  give: [give, hand over, hand]
  drop: [drop, put down, discard]
  leave: [leave]
  rest: [rest, camp, sleep]
  study: [study, learn]
  read: [read]
  eat: [eat]
  spring: [drink]
  shrine: [pray]
  armoury: [rummage]
  recharge: [recharge]
  try: [try, improvise]
  wait: [wait, z, end turn]
  tell: [tell]
  roll: [roll, r]
  grant: [grant, "+1"]
  rule: [rule]
  look: [look, l, exits]
  examine: [examine, x, inspect, search]
  sheet: [sheet, i, inv, inventory, spells, gear, powers]
  party: [party, status, score, haul]
  map: [map, m]
  odds: [odds]
  help: [help, h, "?", commands]
  save: [save]
  swap: [swap]
  set: [set]
  gm: [gm]
  secrets: [secrets]
  retire: [retire]

directions:
  north: [north, n]
  east: [east, e]
  south: [south, s]
  west: [west, w]
  down: [down, d, downstairs, down stairs]
  up: [up, upstairs]

# After `gm`.
overrides:
  hp: [hp, set hp, set]
  give: [give]
  take: [take]
  remove: [remove, banish]
  calm: [calm]
  move: [move, bring, summon]

# After `try`: the book's examples that are commands of their own.
examples:
  eat: [eat, eating]
  study: [study, studying]

# After a direction.
company:
  company: [alone, with, without]

# After a stand-in's name.
orders:
  stay: [stay, wait]
  follow: [follow, come]
