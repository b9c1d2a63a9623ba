# Regular expressions for the checks on what a model writes, matched as whole words in any case.

chatter:
  - as an ai
  - language model
  - i(?:'d)? (?:can't|cannot|won't|rather not|am unable to) (?:help|assist|write|comply|depict|describe|narrate|generate)
  - unable to (?:generate|write|comply|narrate)
  - here(?:'s| is| are) (?:a|an|the|your) (?:\w+ ){0,2}(?:passage|description|narration|version|story|details|facts|names)
  - (?:the|this|your) (?:prompt|user|narrator|instructions?|json|request|rewrite)
  - (?:word (?:limit|count)|(?:second|third) person|narration|rewriting|outcome|\d+ words|(?:neutral|comic|requested) tone|as requested)
  - (?:note|draft|tone|description|result|reasoning|answer|option \w|endings?|just told|facts|task|version \w|output|response)(?=:)
  - (?:(?:great|good|fun) (?:prompt|question|request)|below is|my take)
  - (?:let me know|tell me (?:which|if|whether)|shall i|would you like|hope (?:this|that))
  - ^(?:sure|certainly|okay|ok|of course|alright|absolutely)(?=[,!.])
# A stand-in may speak so, and the narrator may not.
first_person:
  - i(?:'m|'ll|'ve|'d| am| have| can| can't| cannot| should| need| will| would| must| don't)
  - ^(?:hmm+|wait)(?=[,!.])
  - let me (?:think|try|see|start|write|check|redo)

# Any of these shortly before a claim, in its clause, means that it is not being made.
hedges:
  - "no"
  - not
  - \w+n't
  - cannot
  - never
  - neither
  - nor
  - nobody
  - nothing
  - none
  - without
  - nearly
  - almost
  - would
  - could
  - might
  - should
  - if
  - like
  - as (?:a|an|good as)
  - than
  - far from
  - fails? to
  - short of
  - avoid\w*
  - spared
  - (?:means?|meant|trying|tries|hoping|ready|enough|about|yet) to
  - play(?:s|ing)?

# Claims about an object that nobody has touched.
hints:
  - (?:(?<!lobster )(?<!wicker )traps?(?! for)|trapped|booby|tripwires?|mimic|rigged|poison\w*|curse[ds]?|enchant\w+|magic(?:al)?|portal|unlocks|triggers)
  - (?:harmless|worthless|priceless|deadly|lethal|decoy)
  - safe (?:to|choice|one)
  - (?:looks?|seems?|is|are) (?:quite |perfectly )?(?:safe|dangerous|suspicious|valuable|innocent)
  - (?:best|better) (?:left|let|avoided|not (?:touched|taken|opened))
  - (?:(?:is|are) (?:really|actually)|secretly|in (?:fact|truth|reality)|in disguise)
  - (?:hidden|concealed|hides|conceals) (?:in|inside|within|behind|under|beneath|a|an)
  - whoever (?!\w+ed|left|made|built|wore|kept)\w+
  - any(?:one|body) (?:who|foolish|that)
  - the first (?:\w+ )?(?:to|that|who) (?:touch|lift|open|take|come)\w*
  - will (?!never|not|no|be|have|do)\w+
  - (?:yet to (?:discover|learn)|way of knowing|(?:cannot|can't|doesn't|does not) (?:know|tell|guess|suspect)|what \w+ (?:cannot|can't) see|the (?:prize|secret|treasure) is|is how the|do(?:es)? nothing|unknown to|unbeknown(?:st)?|little (?:do|does))
  - (?:don't|do not) (?:touch|take|open|trust|waste|bother|be fooled)

# What only the engine may bring into the story.
harm: [damage, 'hit[ -]points?', health, hp, harm]
amounts: {half a dozen: 6, a dozen: 12, a single: 1, a lone: 1, a solitary: 1, a brace of: 2, a trio of: 3,
          a pair of: 2, a couple of: 2, zero: 0, one: 1, two: 2, three: 3, four: 4,
          five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12}

# Soon after a hero's name, or between a quotation and the name.
speaking:
  - (?:say|shout|whisper|mutter|yell|declare|tell|announce|scream|ask|remark|quip|boast|beg|insist|growl|roar|confide|demand|taunt|sneer|exclaim|plead)s?
  - (?:cry|cries|reply|replies)

# In a reason for a proposal, which comes before the roll.
foretelling: [the die, the dice, d6, 'rolls? an? \d', '\d+ damage', wins, will (?:win|lose|fail|succeed)]

# Blunt claims about a result.
unhurt:
  - (?:takes?|taking|suffers?|with) no (?:damage|harm|injury|wound)
  - (?:unharmed|unscathed|uninjured|unhurt|untouched)
  - (?:never (?:once )?(?:connects|lands|touches)|whole skin|not a (?:scratch|mark) on|none the worse|miss(?:es)? (?:entirely|completely))
  - (?:neither|nobody|no one) (?:\w+ ){0,5}(?:is|gets|was) (?:hurt|injured|harmed|wounded)
  - (?:skin is (?:as )?(?:whole|unbroken|intact)|never (?:gets? (?:to|round|near|past)|lays?|reach(?:es)?))
  - without (?:so much as )?a (?:scratch|mark|bruise)
  - (?:evades?|avoids?|escapes?) the trap
  - (?:dodges?|avoids?|evades?) (?:every|them all|it (?:completely|entirely))
hurt:
  - (?:bleed(?:s|ing)?|limp(?:s|ing)|hobbles|wounded|gash(?:es|ed)?|blisters)
  - (?:swells|throbs|crimson across|you pass out|(?:knocks?|lays?) you (?:out|senseless|unconscious))
  - (?:through|into|opens?|rakes?|slashes) (?:your|his|her|\w+'s) (?:calf|shin|thigh|shoulder|forearm|flesh|foot|scalp)
  - (?:blood (?:runs|pours|wells|flows|drips)|draws? blood)
  - (?:breaks?|snaps?|cracks?) (?:the bone|a rib|(?:your|his|her) (?:arm|leg|ankle|wrist|ribs))
  - (?:cuts?|slices?|pierces?|stabs?|burns?|scalds?|gores?|bites?|sinks?|tears?|clubs?) (?:deep )?(?:into |through |open )?(?:you(?! free| loose)|your (?:arm|leg|shoulder|thigh|hand|side|calf|ankle|chest|cheek|ribs))
senseless:
  - (?:unconscious|senseless|out cold|black(?:s|ed)? out|pass(?:es)? out|knock(?:s|ed)? (?:\w+ )?out)
  - (?:goes|go|went) (?:black|dark)
whisked: [entrance, 'teleport\w*']
waking: ['wak(?:es?|ing)', 'comes? (?:round|to)', stirs, recovers, 'sleeps?', keels, 'collaps\w+', 'faints?', oblivion, way in, 'began']
awake: ['(?:stays?|remains?|still|keeps?) (?:wide )?(?:awake|conscious|(?:on )?(?:your|his|her) feet)']
beaten:
  - (?:is|lies|lie|falls?|drops?|down|over,?|stone|quite) dead(?! (?:to the|certain|still|silent|set|centre|on))
  - (?:slain|killed|lifeless|carcass|corpse|victorious|vanquished|defeated)
  - (?:slays?|kills?) (?:it|him|her|them|the)
  - (?:it|he|she|beast|creature|monster|and) dies
  - (?:the remains|is no more|breathes (?:its|his|her) last|for good)
  - (?:fight|battle|duel) is (?:won|over|his|hers|yours)
  - (?:belly-up|for ?ever|(?:smashed|ground|reduced|blown|cut) to (?:gravel|dust|ash|bits|pieces|rags|splinters|ribbons))
  - (?:never|not|nobody) (?:rise|move|stir|get up|trouble \w+) again
  - (?:is|lies) (?:destroyed|finished|beaten|in pieces)
  - (?:crumbles?|turns?|burns?) (?:in)?to (?:dust|ash)
standing:
  - still (?:alive|fighting|standing|there|coming|on (?:its|his|her) feet)
  - (?:evenly matched|stalemate|unbeaten|undefeated|undecided|(?:squares|gets|rears|winds) up (?:again|for)|shakes itself|lost none of|fight left|gives ground|(?:healthy|lively|strong|hungry) as ever|(?:comes|circles|turns) (?:on|back|round) for|stand-?off|far from (?:finished|beaten|dead|done))
  - (?:fight|battle|duel) (?:goes on|continues)
  - stands over you
died: ['(?:is|are) killed', 'plan (?:has )?fail(?:s|ed)', '(?:remains?|still|stays?) (?:stuck|trapped|shut|barred)', 'nobody gets (?:through|past|across)']
through:
  - (?:plan|scheme|idea) (?:works|succeeds|has worked)
  - (?:everyone|everybody|the (?:whole )?(?:party|group)) (?:gets?|makes? it|walks?|strolls?|cross(?:es)?) (?:safely )?(?:through|across|out|past|over)
  - (?:sails?|pours?) through
  - (?:everyone|everybody|all) (?:arrives?|survives?|lives?)
  - (?:(?:group|party) (?:lands|arrives|emerges) (?:alive|safe)|safely (?:across|through|out)|ferries the rest)
  - not a soul is lost
  - nobody (?:dies|is lost)

# What each result rules out, and what it must have one of.
never:
  evaded: [hurt, senseless, whisked]
  won: [hurt, whisked, standing]
  held_off: [hurt, senseless, whisked, beaten]
  hurt: [unhurt, senseless, whisked, beaten]
  knocked_out: [awake, beaten]
  succeeded: [died]
  failed: [through]
always:
  knocked_out: [senseless, whisked, waking]

# How a model's reasoning begins.
thinking_aloud: [okay, alright, hmm*, the user, let me, "let's", '(?:i|we) (?:need|should|must|have) to', i should, 'think\w*', 'reasoning']
