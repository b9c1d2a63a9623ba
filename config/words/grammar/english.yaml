# Words that any sentence may have. README.md gives the notation.

# Spelt out before anything else is read. An apostrophe is needed only where it is shown.
short_forms: |
  im = i am, ill = i will, id = i would, ive = i have, imma|ima|immma = i am going to, we're = we are
  we'll = we will, we'd = we would, weve = we have, youre = you are, youll = you will, youd = you would
  youve = you have, hes|he's = he is, shes|she's = she is, he'll = he will, she'll = she will
  it's = it is, itll = it will, itd = it would, thats|that's = that is, thatll = that will, thatd = that would
  theres|there's = there is, theyre = they are, theyll = they will, theyd = they would, theyve = they have
  whats|what's|wats = what is, wheres|where's = where is, whos|who's = who is, hows|how's = how is
  whatre = what are, whatcha = what are you, heres|here's = here is, lets|let's = let us, lemme = let me
  dont = do not, doesnt = does not, didnt = did not, wont = will not, wouldnt = would not
  cant|cannot = can not, couldnt = could not, shouldnt = should not, mustnt = must not, shant = shall not
  isnt = is not, arent = are not, wasnt = was not, werent = were not, aint = am not, havent = have not
  hasnt = has not, gonna = going to, wanna = want to, gotta = have to, tryna = trying to, gimme = give me
  dunno|idk = i do not know, kinda = kind of, outta = out of, cmon = come on, yall = you all
  u = you, ur = your, r = are, wat|wut|wot = what, y'know = you know, pls|plz|plse = please, ty|thx = thanks
  cuz|coz|cos|bc = because, thru = through, em = them, da|teh = the, dat = that, w = with, abt = about
  cept = except, b4 = before, every1 = everyone, chk = check, til|till = until, tho = though, rn = now, prob|prolly = probably, nvm = never mind, jk = just kidding
  shud|shld = should, cud = could, wud = would, gud = good, wen = when, mayb|mayby = maybe
  nothin = nothing, goin = going, lookin = looking, smol = small, invis = invisible, giv = give, pickup = pick up, atk = attack, advert = poster
  sry|soz = sorry, sum = some, wif|wiv = with, k|kk|okay|okey = ok, towards = toward, hp = hit points

# The words that WordNet leaves out, or knows only by accident.
little_word: |
  a, an, the, this, that, these, those, my, your, his, her, its, our, their, some, any, each, every, all, both
  no, not, none, i, me, we, us, you, he, him, she, it, they, them, myself, yourself, himself, herself, itself
  ourselves, themselves, yours, ours, theirs, hers, who, whom, whose, what, which, where, when, why, how
  whatever, whichever, whoever, whether, something, anything, nothing, everything, someone, anyone, everyone
  somebody, anybody, nobody, everybody, else, am, is, are, was, were, been, being, does, did, has, had, will
  would, shall, should, can, could, may, might, must, and, or, but, nor, so, if, unless, because, than, then
  as, while, although, though, of, to, at, on, in, into, onto, with, without, for, from, by, off, out, over
  under, up, down, about, around, round, across, through, toward, against, behind, beside, between, near
  past, along, upon, inside, within, beneath, underneath, above, below, among, before, after, until, since
  during, except, here, there, too, very, just, also, again, now, yet, away, instead, via
# After "the", these are things.
also_a_noun: can, will
preposition: |
  of, to, at, on, in, into, onto, with, without, for, from, by, off, out, over, under, up, down, about, around
  round, across, through, toward, against, behind, beside, between, near, past, along, upon, inside, beneath
  underneath, above, below, than, before, after, like, and
determiner: a, an, the, this, that, these, those, my, your, his, her, its, our, their, some, both, said, yonder
definite: the, this, that, these, those, my, your, his, her, our, their
my: my, her, his, their, our
myself: myself, herself, himself, themselves, themself, ourselves, me, self
pronoun: it, them, that, this, those, these, him, her, one
vague_noun: thing, thingy, thingie, one, stuff, item, object, doodad, doohickey, whatsit, contraption, gadget, spell
amount: pair, set, bunch, couple, piece, bit, coil, length, pile, stack, bundle
too_broad: |
  device, instrument, implement, structure, construction, container, artifact, artefact, covering, part, object
  equipment, material, stuff, substance, matter, mechanism, instrumentality, instrumentation, tool, unit, case
  support, surface, area, plate, opening, piece, goods, representation, creation, system, cover, protection
body: |
  face, head, eye, ear, nose, mouth, lip, tongue, tooth, teeth, throat, neck, shoulder, arm, elbow, wrist, hand
  finger, thumb, knuckle, fist, palm, chest, back, leg, knee, foot, feet, toe, heel, hair, brow, breath, sleeve
is_or_does: is, are, was, were, has, had, does, did, will, would, can, could, should, might, may, must, seems, looks, sounds

# A slip is mended only to one of these, or to a name in the scene.
mended: |
  take, grab, pick, get, drop, give, hand, trade, offer, swap, attack, fight, kill, talk, speak, ask, tell, look
  examine, inspect, check, read, search, north, south, east, west, back, down, stairs, rest, sleep, wait, retire
  cast, use, using, with, help, inventory, spells, odds, chances, health, everything, except, the, and, then
  what, where, which, head, walk, move, leave, through, door, please, agree, agreed, challenge, decline, revise
  cleared, plan, have, going, carrying, exits, room, study, that, this, about

# Where one clause ends and another begins.
joint: except ?its|it|that|there|we|i, and (then|after), n ?<determiner>|{verb}, then, only ?not, so, but, plus, next, after that, afterwards, afterward, before ?{doing}, after ?{doing}
if: (only) if, were|had i|we, unless, provided, providing, assuming, as|so long as, on condition
while: when, once, while, whilst, because, since, until, although, before, after, without, in case, so that, as ?<my>, as i|we|he|she|it|they, rather than, instead of
going_on: and, then, plus, n
new_subject: i, we, let us
second_thought: no wait|actually|sorry|no, no hang|hold on, wait no, actually no, sorry i mean|meant, never mind, scratch that
new_act: use ?<determiner>, cast, what is|are
chained_act: take, get, grab, drop, go ?north|south|east|west
before_a_subject: |
  am, is, are, was, do, does, did, have, can, could, may, might, will, would, shall, should, must, not, if, that
  what, which, where, when, why, how, way, room, as, so, and, but, then, think, guess, suppose, reckon, maybe
  sorry, perhaps, while, before, after, until, because, unless, like, than, whether, once, everything, all, spells, off
unbroken: |
  once over, and after, for after|later, see|ask|check|wonder|know|as|ok|right|alright|fine|mind|sure|out|what|him|her|them|it|tell|even if|when
  all|everything|anything|nothing|lot ... but, all but, up and down, back and forth, round and round
  go ahead and, try and, wait and see, so far, so much, so on, or so, think so, hope so, guess so, next to, next room
  the next, next to, right then, ok then, well then, by then

# Skipped at the start of a clause.
filler: |
  ok, okie, alright, all right, right, righto, well, oh, ooh, ah, aha, aw, um, umm, uh, er, erm, hm, hmm, mm, hey
  yo, yeah, yea, yep, yup, yes, sure, fine, cool, great, nice, wow, whoa, ugh, meh, eh, welp, oof, yikes, eek, omg
  lol, lmao, rofl, haha, ha, hah, hehe, heh, xd, bruh, bro, dude, gosh, please, now, just, also, first, first of all
  finally, lastly, anyway, anyways, actually, still, again, instead, very, ever so, simply, quick, once more
  screw|sod|stuff|dang|damn|forget it|this, what the hell|heck, yolo, come on, for now, in that case, that said
  very well, here goes, you know what, tell you what, as a precaution, no wait, wait no, on second thought|thoughts
  i meant|mean to say (that), this time, for my turn|action, on my turn, as my action, right away, at once, at last, straight away, both, all
  with a ... <sigh>, with care|caution, with great care|caution, gm, dm, narrator, dear
  do not forget (to), go on $, sorry $, look|listen $, no ?not|<self>, whatever, aight, ight, uhh, uhm, lowkey, honestly, tbh, ngl, nope ?nope|<move>, wait|look|listen|sorry ?<question>|<self>|man, hold up|on ?<question>|<self>, here ?you|take
  can|could|would|will you (please) ?describe|tell|show|remind|list|explain|read|give|pass|hand|fetch|use|cast|pick|grab|repair|mend|fix|sharpen|hone, <relaying>, <courteous_if>, man, like ?<self>
# Someone is typing for another.
relaying: my son|daughter|kid|child|friend|wife|husband say (to), he|she says (to) ?<chained_act>|go|attack|fight|use|cast|the
courteous_if: |
  if i|we may|can|could|might, if possible, if (that|it) is ok|alright|fine|allowed ..., if you please, if you do not mind, if nobody mind|object
  if ... do not mind, if i am allowed
sigh: sigh, shrug, grin, smile, nod, flourish, grunt, wink, bow, laugh, shout, cry, yell, roar
self: our hero|heroine, the party, reckon|guess|think i|we, everyone, everybody, i, we, let us|me, the two|pair|both of us|them, both of us, my character|hero, time to, it is time to, i think|guess|suppose|reckon|believe (that) i|we, going to, might as well, better
request: |
  can|could|may i|we, can|could|may he|she ?have|take|go, is it (all) ok|right|alright|fine|possible if|for i|me|we|us (to), is it possible to, do you mind if i|we
  would it be possible|ok|alright to, would it be possible|ok|alright if|for i|me|we|us (to), am i able|allowed to, i wonder if i might|could|may
about_to: |
  will, shall, would, am|are|is going to, am|are|is about to, would|should like|love|prefer to, would|should ?like|love, want|wish|need to
  have|has to, had better, would rather|better, decide|choose|elect|opt|proceed|intend|plan|resolve|mean to
  start|begin by ?{doing}, try|attempt to, try and, go ahead and, might|may as well, start|begin to, start|begin|keep ?{doing}, set about ?{doing}, do ?{verb}, all, must
  think|guess|suppose|reckon i|we, make sure to, am|are|is|be happy|glad|ready to, take a moment|second|minute to, am|are|is (just|now) ?{doing}, move|go|reach|stoop|bend|stop|pause|turn to ?{verb}
not: |
  do|does|did|will|would|shall|should|must|can|am|are|is not, not, never, no way (am) i|we, would rather not
  better not, dare|need not, refuse|decline to, decide against, decide|choose not to, avoid, resist, refrain from, no longer, nobody, no one
musing: |
  maybe, perhaps, probably, possibly, should|shall i|we, might ?{verb}, wonder, not sure, unsure
  i (am) (still) wonder|consider|debate|tempted|torn, i am (still) thinking, thinking (about|of), i do not know
  i am not sure, how|what about, torn between, tempted to, tempting, consider, what if, suppose, imagine, i wish, part of me, i almost|nearly, almost
  if only, hypothetically, i was going|about to, i would have, pretend to, i pretend to, think about|of
might: should, might, could, can, may
doubt: last time|game|week, ago, once $, one of these days, one day, or, maybe, perhaps, probably, possibly, later, eventually, someday, tomorrow, earlier, yesterday
question: |
  what, which, where, who, whose, whom, why, how, when, is, are, was, were, am i, does, did, will, would, has
  do i|we|you|they|these|those|any|my, have i|we|you|they, can|could|should|might, any, anything, anyone, anybody, remind me

# Skipped at the end of one.
tail: |
  please, thanks, thank you, hehe, lol, lmao, haha, xd, now, then, too, as well, also, again, first, next, instead, anyway
  for now, right away|now, real|really quick|fast, quick, though, ok, i guess|think|suppose|reckon, after all, already
  do you think|reckon, <courteous_if>, for|to|by me, this time, once more, tbh, ngl, bro, dude, man, at once, of course, why not, for good measure, for a start, it is

# A clause that starts like this says how things are. It is not something done.
remark: |
  hit points, time for, shout out, want to, rest assured, think, know, love, like, hate, dislike, hope, bet, guess, wish, believe, suppose, reckon, doubt, trust, mean
  feel like|bad|good|sorry|that|lucky|so|as|a|sick|tired, want, need, prefer, agree, understand, forget, forgot
  remember, miss, swear, promise, enjoy, regret, suspect, fear, expect, mind, care, assume, seem, sound, be, got
  have, look like|good|fine|safe|dangerous|suspicious|trapped|nice|cool|fun|useful|scary|about|so|very|too|a|as
  smell like, hear that|you|enough, heard, see, saw, said, told, knew, thought, thank, always, used to, keep forgetting
  live, mention, came, come from, hang|hold on, give me a, bear with, worry, appreciate, excuse, pardon, welcome
  suck, rock, rule, stink, lost, won, died, matter, depend, do, did, made, make sense, go figure, beat me, call it

# Not meant for the game at all.
aside_mark: mods, in chat, reading chat, chat do|should|what, mum|mom|dad how|what|can|do, guys i think, not ... in (the) game, sorry guys|all|everyone|folks, one sec, someone|somebody (is) at the door, guys ?<request>|<question>, ooc, brb, afk, gtg, g2g, bbl, irl, out of character, be right back, this game, wrong window|chat|channel
out_of_character: |
  <aside_mark>, btw, wb, gg, one|1|two|2 sec|second|moment|minute|min, just a sec|second|moment|minute|min
  give me a|one sec|second|moment|minute|min, hang|hold on, bear with me, having a think, meeting in, sorry ... cat|dog|phone|doorbell|kid|kids|baby|mum|mom|wifi
  pizza, bathroom, loo, toilet break, doorbell, wifi, internet, laptop, keyboard, discord, my phone|mum|mom|cat|dog|wife|husband|roommate|tea|battery
  anyone want, typo, bio break, still thinking, let me think, i am thinking
retraction: |
  just kidding|joking, kidding, only joking, never mind, scratch that, no wait, wait no, actually no, or not, not really
  not, psych, sike, as if, yeah right, no way, maybe not, better not, on second thought|thoughts (no), no, nah, nope, said no one ...

# These begin like `veil`, `mark`, `edit` or `retake`, but are something that a character does.
not_a_direction: |
  veil <my> <body> ..., veil myself|ourselves|herself|himself|themselves|us ...
  veil ... in|with|behind|under (the|a|my) shadow|darkness|smoke|mist|fog|cloak|scarf|cloth|hood|night ...
  mark|note ... wall|door|floor|ground|path|way|trail|route|spot|exit|doorway|passage|ceiling|room|territory|place|stairs with|on|in|so|for|using|as|by ...
  mark <definite> ... wall|door|floor|ground|path|way|trail|route|exit|doorway|passage|ceiling|territory|stairs
  mark ... with (a|an|some|the|my) (big|little|small) x|cross|arrow|chalk|paint|charcoal|soot|knife|scratch ...
  mark a|an (big|little|small) x|cross|arrow ..., retake the|our room|castle|bridge|door|ground|key ...
  say a (quick|little|short|silent|quiet|small) prayer|blessing ..., say the magic word ...
any_pronoun: it, them, that, this, those, these, him, her, he, she, they
asking_if_able: can|could i|we beat|win|survive|handle|manage|outrun
asking_a_favour: can|could|would|will you (please) pick|grab|repair|mend|fix|sharpen|hone, can|could|would|will you (please) give|pass|hand|fetch me, can|could|would|will you (please) use|cast
# These begin like a question, and are none.
not_a_question: what i|we ?{verb}, what we|i do is, what a|an

# Short answers.
only_yes: that|it|this sound|seem|look|is <good>, (<filler>) <yes_alone>|<assent>|<good> (<tail>), (<filler>) i <assent>, that is <good>
going_back_on_it: but, not, no, wait, later, if, first, after, unless
only_no: (<filler>) <no> (<no>) (<tail>), i do not think so
number: one, two, three, four, five, six, 1, 2, 3, 4, 5, 6
ordinal: first, second, third, fourth, fifth, sixth
only_a_number: |
  (<filler>) (i|we|it|that) (have|is|was) (roll|got|came|come|throw|land|show) (up|on) (a|an) <number>
  (<filler>) (<self>) (<about_to>) (<choosing>) (the) <ordinal> (one|character|suggestion|spell|power|option|thing) (on the list) (<tail>)
  (<filler>) (<self>) (<about_to>) (<choosing>) number|option|item <number> (<tail>), (<filler>) (<self>) (<about_to>) <choosing> <number> (<tail>)
choosing: take|choose|pick|keep|have|use|cast|try|like|want|do, go with|for
# At the start of a clause, these take back the one before.
correction: |
  (so|but|and) (well|hmm|oh|actually|wait|um|er|erm|ah|ok) no|nah|nope (wait|sorry|actually) $, (but) (actually|wait|hmm) no|nah ?<self>|<definite>, (no wait) (no|sorry) i mean|meant ?<definite>|north|south|east|west
  no actually|sorry|no, no hang|hold on, (actually) never mind $, (no|sorry) i mean|meant ?to, (no|wait) scratch|forget|cancel that, no i do not $, on second thought|thoughts, (or) rather ?<definite>, make that, actually $, no wait, wait no, (oh) you would rather not
# In or after a command, these may undo it in a way that no pattern knows.
stalling: (oh|no|hmm) wait, hang|hold on
misgiving: no, not, nope, nah, never, or, any way but, anywhere|anything but, last time, ago, one of these days
changing_mind: or rather|no, think better, actually, no wait, wait no, oh|hmm no|wait, i mean|meant, oops, whoops, second thought|thoughts, scratch|forget that, would rather, change <my> mind
only_a_wish: ... i|we would ... but ..., ... but i|we would hate|rather|not ...
