# The words that the parser takes for each command. The first is the one that Tab completes.
verbs:
  choose: [choose, keep, pick, take, play]
  introduce: [introduce]
  fill: [fill]
  ask: [ask, question]
  answer: [answer]
  plan: [plan]
  consent: [consent, lend]
  refuse: [refuse, withhold]
  allow: [allow, accept]
  send_back: [send back, back]
  agree: [agree, "+1", i agree, agreed, aye, looks good, sounds good]
  all_agree: [all agree, everyone agrees, we agree]
  challenge: [challenge, i challenge, c]
  revise: [revise, revision]
  decline: [decline, i decline]
  time: [time]
  cleared: [cleared, clear]
  not_cleared: [not cleared, uncleared, reject]
  overrule: [overrule]
  draw: [draw, d, roll, r]
  narrate: [narrate]
  reset: [reset]
  clock: [clock]
  always_plan: [always plan]
  look: [look, l, x, examine, inspect, items]
  sheet: [sheet, character]
  inventory: [inventory, i]
  party: [party, table, players, status, score]
  odds: [odds, strength]
  ideas: [ideas, idea, hint, dunno, i dunno, no idea, stuck, um]
  help: [help, h, "?", commands]
  save: [save]
  retire: [retire]

switch:
  "on": ["on", "yes"]
  "off": ["off", "no"]

# Whole lines that stand for a command.
phrases:
  {send it back: send back, we all agree: all agree, we both agree: all agree, i overrule that: overrule,
   i overrule: overrule, overrule that: overrule, overruled: overrule}
