# The ways of voting, judging and giving up in the card game. README.md gives the notation.
# Each is looked for anywhere in a clause, courtesies and all.

any: (a|an|any|the|so|very|pretty|really|quite|all|just|more|much|real|totally|perfectly|probably|actually|definitely|further|other|big|major|obvious|one) (a|very|good|real|other|further|single|pretty)
good: |
  good, great, fine, solid, sound, brilliant, genius, perfect, excellent, lovely, splendid, clever, smart, nice, neat, cool, awesome
  amazing, fair, reasonable, sensible, plausible, legit, flawless, foolproof, airtight, watertight, acceptable, wonderful, marvellous
  beautiful, fantastic, superb, inspired, ingenious, capital, epic, sick, grand, ok, alright, valid, convincing, satisfactory, decent, bravo, elegant
flaw: worry, trouble, objection, problem, issue, complaint, note, challenge, flaw, hole, fault, concern, quarrel, argument, wrong, against, add, question, catch, snag, qualm
yes: yes, yeah, yea, yep, yup, ya, yah, aye, sure, ok, okie, alright, all right, fine, absolutely, definitely, certainly, totally, indeed, of course, very well, y, bet
no: no, nope, nah, nay, n, no way, absolutely|definitely|certainly not, not quite|really|so|a|even
assent: |
  agree, agreed, approve, concur, accept, support, endorse, second, in favour|favor, i am in ?<the_end>, i am down|game|sold|convinced|happy|satisfied|content, aye, approval, nod, and 1, on board, count me in
  sound|look|seem|is <any> <good>, <good> plan|idea|one|thinking|enough|stuff|work|job|call, <good> by|with|to|for me, that|it|this (will|should|would|could|might|can) <any> work|do
  work for me, works $, yes|yep|yeah|fine|sure $, go for it, go ahead|on, let us do|go|try|roll|give, do it, send|ship it, why not, love|like it|this|that, thumbs up, my vote|blessing|support, vote yes|for|aye
  make sense, check out, all for, lgtm, sgtm, carry on, proceed, can live with, i will go along|with, with you, sign me up, i will allow, i buy, worth a shot|try|go, so be it, lock it in
the_end: (<tail>) $
no_objection: |
  not find (a|any|one|it) $, not even argue,  no <any> <flaw>, nothing (to) <any> <flaw>, not see|find|spot|have|got|think (of) (anything) <any> (to) <flaw>, not <any> <flaw>, not object|argue|disagree|complain|mind|oppose, not (half|too) bad, what could (possibly) go wrong, i (have) got nothing, nothing from me, why not
  not think of (a|any|anything), not (going) (to) stop|stand
yes_alone: (<turning>) (<filler>) (<filler>) <yes> (<yes>) (<filler>|<tail>) (<tail>), (<turning>) (<filler>) (very|so|pretty) <good>
turning: (it is) just that, only ?<flaw>|thing, (the) problem|trouble|issue|flaw|catch|snag is, but, however, except, although, though
proviso: it is just that, only if|work, unless, provided, as|so long as, on (one|the) condition, what if|about|happens, assuming, counterpoint
arguing: not work, if, but, because, objection, challenge, must, have|has to, too
# These may look like a challenge, and be none.
not_against: <no_objection>, not (going) (to) challenge, but ... <assent>|over|anyway ..., i would not miss
# These begin like a command, and are none.
not_marked: plan are|were|stay|stand, i challenge ... <changing_mind>|no
undecided: agree or, i do not know $, not sure $, can not decide, not decided, let me think, made up my mind
denial: not, never, no way, hardly, nothing, nobody, no one, doubt
moving_on: <gesture>, keep it as ..., spread|throw <my> ..., rip, let ... decide, leave ..., draw ..., move on ..., go on|ahead ..., carry on ..., roll ..., flip ..., take the|it ..., see what ..., do it ..., count it ..., leave it ...
objection: |
  but, however, except, although, though, what if|about|happens, how about|do|will|would|are|can|is, only if|work, unless, provided, as|so long as, on (one|the) condition
  forget|forgot|forgotten|overlook|overlooked, <flaw>, object, disagree, too, not, never, no, nope, nah, hold on|up, hang on, wait, have|has|need|got to, must, afraid, scared, terrified, allergic, if

clearing: |
  <assent>, is met, cleared, clear, allow, fair (enough|play), solve|fix|cover|handle|answer|settle|address|resolve|sort, deal with, take care of, do it|the|nicely
  well done|played|argued, you win|got, got me, be my guest, withdraw, concede, satisfy, satisfied, convince, convinced, touche, i will take|give|buy, pass, good enough, that is better, can not argue, granted
not_clearing: |
  would have, except, not, never, no, nope, nah, nothing, still, ignore, dodge, miss, fail, reject, denied, deny, uncleared, unconvinced, nice|good try, try again, worse, hardly, weak, lame
  nonsense, rubbish, cheat, cheating, cop out, stand, remain, insufficient, sorry, same problem|plan|thing, come on, yeah right, as if, how does|would|is

giving_up: |
  if i could, decline, i give up|in, concede, forfeit, (have) got nothing|nada, have nothing, no idea|clue|answer|revision|change|fix, out of idea
  not (be|want) (to) alter|change|changing|revise|budge ..., not have any (other|more|better) idea, do not know, not think of, not fix|solve|answer|beat|change|revise|changing|revising, not have (a|an|any) answer|idea|fix|anything, nothing (come) to mind, stumped, admit defeat, beat|got|have me, you win
  stick|stay|go with (the|my|our) (original|first|old|same) plan, stick with|to it|what, keep|leave (the|my|our) (original|first|old|same) plan|it as|the|how|alone, let the dice|card|deck decide, keep (the|my|our) (original|first|old|same) plan, plan stand|stay
  stand by (it|my|the), keep|leave it as (it) is, as (it) is, take the hit|loss|l|risk|penalty|odds, not worth it, take <my> chance, risk it, let it stand|ride|go, drawing a blank, can not be bothered, rather not, unchanged
giving_up_alone: pass (on ...), give up|in, surrender, yield, fold, skip (it|this), nothing, no, nope, nah, leave it
# A plan is something that somebody does, and more than this.
fidgeting: <gesture>, take your time, pace|ponder|think|stare|fidget|muse|consider|mull ..., {verb} <my> <body>|chin|beard|whisker|moustache ...
announcing: what we|i do is, my|the|our plan|idea is, step one|1
planning: <announcing>, what we|i, same, (ok) (so|then) we, in that case, instead, we, let us, everyone, everybody, all of us, plan, first
thinking: |
  thinking, let me think|see, not know, no idea|clue, my turn, hard|tough|tricky one, is (so|really|too) hard|tough|tricky|impossible|difficult, doomed, going to die, i hate|love, not ready, any idea
  take your time, no rush, not rush me, got (any) idea, need a <any> minute|moment|second|sec, bad at, why me, help me, stuck, drawing a blank, good point|question|one|luck
# Before a thing that a plan does without.
without: |
  (there) is|are|was no, no, without (using|touching|needing), not (even|really|actually) (going) (to) need|use|want|touch|take|bring|have|require|bother (with|to) (use), never (use|touch|need|mind)
  no need (for|of), no use for, forget (about), ignore, instead of, rather than, skip, avoid, who need, ditch, not, neither, nor, nobody use|touch|need
# After one.
useless: is|are <any> useless|gone|missing|pointless|unnecessary|irrelevant|banned, is|are no use|good|help, is|are not needed|used|necessary|here|there, do|does|will not exist|help|matter|work
# Before and after a thing that is said not to be there at all.
missing: there is|are|was|were no|not, no, not have|got, have no
not_there: do|does not exist, is|are not here|there|real
not_denying: not forget, no problem|worries|way|matter|need to|fear, no one, not only|just
verb_and_object: "{verb} ?<determiner>"

proposing: what if we|i, how about, why do not we|i, what about we
# Questions about the game, which a page answers.
about_cards_odds: ... odds|chances ..., how likely ...
about_own_card: who am i, ... my character|card|gift|flaw ..., what do|have i have|got ..., what am i carry ...
about_the_plan: ... what is|was the|my|your|his|her|our plan|challenge|condition|revision (again) $, ... repeat|remind|say ... the plan|challenge|condition ...
about_cards_rules: ... challenge|challenging|declining|revision|agreeing ..., do|must|should i|we have|need|lose|get ..., ... what a|an challenge|revision|vote ..., ... what is|does a|an challenge|revision|vote ..., how do|does i|we|this|voting|challenging play|work|vote|challenge ..., ... the rules ...
about_the_table: whose turn|go ..., who is (the) gm|planning|planner|next ..., is it my turn|go
# After `ask`, these make a plan and not a question.
asking_someone: ... nicely|politely ..., ... to let|move|open|help|go|leave|give|step|stand ..., ... and (then) {verb} ...
dealing: agree|promise|swear|pretend|do|make|have to|that|it|the|a|everyone ...

by_the_card: skip (it), (just) go by the card, (just) use the card, no introduction
naming_it: (let us) make it, let us say, it is, how about, what about, i (will) say|choose|pick, go with, let us go with, let us have
drawing: draw|flip|turn (it|the|a) (card) (over), roll (it), see (the) card|what|how|if ..., fingers crossed, here goes ...
overruling: overrule ...
narrating: narrate|tell (it|this|that|the ...) (one) (myself)
only_disagreeing: (i) do not agree, (i) disagree|object, <no>
