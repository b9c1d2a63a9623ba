# Regular expressions for the checks on what a model writes, matched as whole words in any case.
chatter:
  - as an ai
  - language model
  - i (?:can't|cannot) (?:help|assist|write|comply)
  - here(?:'s| is) (?:a|an|the|your) (?:\w+ )?(?:passage|description|narration|version|story)
  - (?:the|this|your) (?:passage|prompt|user|narrator|instructions|json)
  - just told(?=[:,])
  - here are the (?:details|facts|names)
  - outcome
  - draft(?=:)
  - ^(?:sure|certainly|okay|of course)(?=[,!])

# A stand-in may speak so, and the narrator may not.
first_person:
  - i(?:'m| am) sorry
  - i (?:can't|cannot|should|need to|will|would)
  - i(?:'ve| have)
  - let me

# Claims about an object that nobody has touched.
hints:
  - traps?
  - trapped
  - booby
  - tripwires?
  - mimic
  - cursed
  - enchanted
  - magical
  - harmless
  - safe to
  - (?:looks?|seems?|is|are) (?:quite |perfectly )?(?:safe|dangerous|suspicious|valuable)
  - (?:best|better) (?:left|not)
  - whoever (?:lifts|takes|touches|opens)

harm: [damage, 'hit points?', health, hp]

# After a hero's name, or between a quotation and the name.
speaking:
  - says?
  - shouts?
  - cr(?:y|ies)
  - whispers?
  - mutters?
  - yells?
  - declares?
  - tells?
deciding:
  - swears?
  - vows?
  - decides?
  - resolves?
  - elects?

# In a reason for a proposal, which comes before the roll.
foretelling: [the die, the dice, d6, 'rolls? an? \d', '\d+ damage', wins, will (?:win|lose|fail|succeed)]

never_if_evaded: [knocked (?:out|senseless), unconscious, 'bleed(?:s|ing)']
never_if_won: [knocked senseless, still (?:alive|fighting), evenly matched]
never_if_held_off: [is slain, (?:falls|drops|lies) dead, lifeless, knocked (?:out|senseless)]
never_if_hurt: [no damage, unharmed, unscathed, without a scratch, is slain, (?:falls|drops|lies) dead]
never_if_knocked_out: [no damage, unharmed, unscathed, without a scratch, is slain]
never_if_succeeded: [is killed, plan fails, remains? stuck, still stuck]
never_if_failed: [plan works, plan succeeds, everyone (?:gets|makes it) (?:through|across|out)]
