# Shown in a player's first game, each once, when it first applies.
begin: >-
  `take` an object: it is treasure, gear or a trap, and no look tells you which. `north` or `n` moves,
  `x` examines, `help` has the rest. Until you act, `swap 1 and 4` rearranges your powers' numbers.
power: >-
  Pick a power by number or name, and say how if you like: `2: I aim low`. Its EP (Effective
  Power) stands against the roll.
  One that suits the danger {{ "adds " ~ known.rules.saga.suits if known.rules.saga else "can earn +1" }}.
help: >-
  Each hero here may add one power, all on one line: `Bo 2: I hold it still; Cy hat`. `all` adds
  everyone's strongest. Only the lead can be hurt, but a trap spends every power used.
roll: >-
  {{ "You are the GM too, and rule" if known.humans | length == 1 else "The GM rules" }} before any roll
  that could go either way. `y` grants what is proposed, and `+1` rewards a clever idea that was not.
ruling: >-
  {{ "You are the GM too, and decide" if known.humans | length == 1 else "The GM decides" }} what comes of
  it. The proposal is only advice, and `die` leaves it to chance.
passive: It will not start a fight. It may trade gear, and it knows things. Ask about the boss, its weakness, traps or the quest.
test: "`test 1` finds out whether an object is a trap, but a fumble springs it or ruins the treasure."
invites: Some rooms invite you to do something. Say what you do, in your own words, and see.
held_off: Holding it off earns one action. Take something, go `back`, or `attack` to fight on.
hurt: "`go entrance` and `rest` to heal and learn a spell. At 0 hit points you wake up there."
stand_ins: "Stand-ins follow and help by themselves. To have one act, name it: `{{ known.heroes[-1].name }}, take 1`."
map: "`map` draws what you have explored, `go ROOM` walks there, and `undo` takes a command back."
stairs: "`down` leaves this level for good. `retire` ends the game with an epilogue; `quit` saves it for later."
