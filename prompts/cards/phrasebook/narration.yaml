# General narration for the card game. The format is in docs/content.md.

opening:
  - >-
    A band of strangers wakes on the doormat of the Infinity Dungeon. Every room ahead is a
    ridiculous deathtrap, and the mat says NO REFUNDS.
  - >-
    The Infinity Dungeon has endless rooms, each more stupidly lethal than the last. Some strangers
    have just come in out of the rain, and the door has healed up.
  - >-
    Some strangers step out of a lift and into the Infinity Dungeon. There is nothing ahead but
    deathtraps, and the lift has gone home.
  - >-
    Whoever built the Infinity Dungeon had a deathtrap for every room and nobody to say when an idea
    was silly. Today's visitors, all strangers, can only go forward.
  - >-
    A chute delivers a heap of strangers to the Infinity Dungeon. Once the legs are shared out, the
    only way is onward, through one daft deathtrap after another.
  - >-
    It looked like the queue for ice cream. It was the queue for the Infinity Dungeon, where every
    room is a deathtrap and nobody may turn round.
  - >-
    Total strangers wake in the Infinity Dungeon, labelled THIS WAY UP. An arrow points on towards
    the deathtraps, and there is no other arrow.
  - >-
    The Infinity Dungeon has oiled its deathtraps and put out the good towels. Its guests, who have
    never met, hear the way back being bricked up.
  - >-
    Several strangers have each taken a short cut, and here is where the short cuts meet. This is
    the Infinity Dungeon: one-way, absurd and fatal throughout.
  - >-
    A bus sets down some strangers at the Infinity Dungeon, and dissolves. The next stop is on the
    far side of a great many ridiculous deathtraps.
  - >-
    Morning comes to the Infinity Dungeon, and a fresh batch of strangers sits up. The only way out
    is through the deathtraps, one of which is already giggling.
  - >-
    YOU ARE HERE, says the map of the Infinity Dungeon to a huddle of strangers, AND IT IS A PITY.
    It shows one route, all deathtraps.

items:
  - >-
    Also present are {{ items }}.
  - >-
    The dungeon has kindly provided {{ items }}.
  - >-
    Against all this, the party has {{ items }}.
  - >-
    Help is at hand, in the form of {{ items }}.
  - >-
    A quick search turns up {{ items }}.
  - >-
    For reasons of their own, here too are {{ items }}.
  - >-
    The last party left behind {{ items }}.
  - >-
    Today's safety equipment is {{ items }}.
  - >-
    Luckily, there are {{ items }}.
  - >-
    The room comes furnished with {{ items }}.
  - >-
    Somebody ordered a rescue, and was sent {{ items }}.
  - >-
    All hope now rests on {{ items }}.
  - >-
    Included at no extra charge are {{ items }}.
  - >-
    Where a fire exit should be, there are {{ items }}.
  - >-
    Any competent hero could manage with {{ items }}.
  - >-
    On the bright side: {{ items }}.
  - >-
    Longing to be useful are {{ items }}.
  - >-
    Magic swords being out of stock, there are {{ items }}.
  - >-
    Fate turns out its pockets and finds {{ items }}.
  - >-
    Waiting in the wings are {{ items }}.
  - >-
    Nobody has come to collect {{ items }}.
  - >-
    A wise old wizard has sent {{ items }}.
  - >-
    Here, just as the prophecy foretold, are {{ items }}.
  - >-
    This year's entire budget has gone on {{ items }}.
  - >-
    To keep things fair, the party gets {{ items }}.
  - >-
    Huddled in a corner, together at last, are {{ items }}.
  - >-
    The ingredients for one escape are {{ items }}.
  - >-
    It would look hopeless, were it not for {{ items }}.
  - >-
    Left over from a very odd raffle are {{ items }}.
  - >-
    Trying not to get involved are {{ items }}.

reset:
  - >-
    Everyone steps out and back in. The room is just as it was, and pretends that they have never
    met.
  - >-
    The party leaves, counts to ten and returns. Everything is back in its place, although the
    service does not cover the dead.
  - >-
    Out they all go, and in they all come. The room has reset itself, and is slightly out of breath.
  - >-
    The party waits outside through a short burst of hoovering, then goes back in. All is as it was,
    and anyone dead still is.
  - >-
    One step out, one step in, and the room is as good as new. This has never worked on a corpse.
  - >-
    Everybody troops out and tries coming in more confidently. It is exactly the same room, from the
    beginning.

unseen:
  - >-
    Nothing more can be made out about that, even by squinting.
  - >-
    A long, hard look settles nothing either way.
  - >-
    On that point, the room is giving nothing away.
  - >-
    It is impossible to tell from here, and just as impossible on tiptoe.
  - >-
    A second look reveals precisely as much as the first.
  - >-
    That is anybody's guess. The dungeon does not do hints.
  - >-
    No amount of peering will answer that one.
  - >-
    Staring at the problem produces no answer, and one watery eye.

step_works:
  - >-
    The heart of the plan was this: "{{ words }}" It goes like a dream.
  - >-
    "{{ words }}" No sooner said than done.
  - >-
    The instructions were clear. "{{ words }}" They are followed to the letter.
  - >-
    "{{ words }}" It sounded unlikely, and yet here it is, happening.
  - >-
    Now for the clever bit. "{{ words }}" It comes off.
  - >-
    "{{ words }}" Physics thinks it over, and allows it.
  - >-
    A promise was made: "{{ words }}" It is kept.
  - >-
    "{{ words }}" This is done, and with some style.
  - >-
    Nobody has ever tried this before: "{{ words }}" It turns out to be easy.
  - >-
    "{{ words }}" Common sense looks away just long enough for it to work.
  - >-
    One deep breath, and the plan goes into action. "{{ words }}"
  - >-
    "{{ words }}" So it was said, and so, a bit sideways, it happens.
  - >-
    Everything hangs on one step. "{{ words }}" The step holds.
  - >-
    "{{ words }}" That is the theory, and the practice is identical.
  - >-
    What happens next will be taught in schools. "{{ words }}"
  - >-
    "{{ words }}" It takes two goes, but the second is a beauty.
  - >-
    The dungeon was ready for swords. It was not ready for this: "{{ words }}" It can only watch.
  - >-
    "{{ words }}" Done, and ahead of schedule.
  - >-
    Here comes the hard part. "{{ words }}" And there it goes, without a hitch.
  - >-
    "{{ words }}" It should not work, but nobody has told it so.
  - >-
    With no rehearsal at all, the following is pulled off: "{{ words }}"
  - >-
    "{{ words }}" Every word of this comes true, in the right order.
  - >-
    Any expert would advise against it. "{{ words }}" No expert is present, so it works.
  - >-
    "{{ words }}" It goes so smoothly that it looks like cheating.

step_fails:
  - >-
    The trouble starts here: "{{ words }}"
  - >-
    "{{ words }}" It sounded so good out loud.
  - >-
    All goes well up to this point: "{{ words }}" Then it stops going well.
  - >-
    "{{ words }}" That, at any rate, was the idea.
  - >-
    The inquest will spend a whole day on one sentence. "{{ words }}"
  - >-
    "{{ words }}" Physics thinks it over, and says no.
  - >-
    Every plan has a loose thread, and here it is: "{{ words }}"
  - >-
    "{{ words }}" The first half of this goes beautifully.
  - >-
    Now comes the step that looked easy. "{{ words }}" It is not.
  - >-
    "{{ words }}" As last words go, these are unusually practical.
  - >-
    Disaster has been waiting for its cue, which is this: "{{ words }}"
  - >-
    "{{ words }}" There is just one snag.
  - >-
    It is a bad day to try the following: "{{ words }}"
  - >-
    "{{ words }}" At about this point, the luck runs out.
  - >-
    One step is left to go wrong. "{{ words }}" It seizes its chance.
  - >-
    "{{ words }}" Far away, an undertaker looks up from his lunch.

begins_well:
  - >-
    For three whole seconds, it is a masterpiece.
  - >-
    {{ hero }} gets off to a flying start.
  - >-
    So far, so good. It is not very far.
  - >-
    The plan begins so well that somebody claps.
  - >-
    Step one is a triumph. Then comes step two.
  - >-
    {{ hero }} is already working on the victory speech.
  - >-
    At first, there is hardly any screaming.
  - >-
    Halfway through, {{ hero }} finds time to wave.
  - >-
    For a moment, it all goes suspiciously well.
  - >-
    It all looks very professional, to begin with.
  - >-
    Only one small thing still has to go right.
  - >-
    Nobody could fault the run-up.
  - >-
    Success is so close that {{ hero }} can smell it.
  - >-
    The easy part goes superbly.
  - >-
    Things start well, and {{ hero }} unwisely says so.
  - >-
    Early reports are encouraging.

works:
  - >-
    {{ item }} get{{ item.s }} the job done, with a bit left over.
  - >-
    {{ item }} rise{{ item.s }} to the occasion, and a little way past it.
  - >-
    Nobody expected much of {{ item }}, and apologies are now being drafted.
  - >-
    It is hard to see how other heroes manage without {{ item }}.
  - >-
    {{ item }} earn{{ item.s }} a gold star, and a mention in assembly.
  - >-
    The dungeon makes a note to ban {{ item }} in future.
  - >-
    Somebody who doubted {{ item }} starts quietly eating a hat.
  - >-
    There will be songs about {{ item }}, if anyone can find a rhyme.

fails:
  - >-
    {{ item }} pick{{ item.s }} this moment to be no use whatever.
  - >-
    Too much has been asked of {{ item }}.
  - >-
    {{ item }} work{{ item.s }} perfectly, in the wrong direction.
  - >-
    Everything depends on {{ item }}, which is a shame.
  - >-
    {{ item }} {{ item.is }} having an off day.
  - >-
    The big moment comes, and {{ item }} {{ item.is }} nowhere near ready.
  - >-
    {{ item }} turn{{ item.s }} out to be mainly decorative.
  - >-
    There is a short wait for {{ item }} to save the day. There is a longer one.

flops:
  - >-
    The plan comes apart, leaving {{ hero }} very close to {{ obstacle }}.
  - >-
    {{ hero }} has thought of everything except {{ obstacle }}.
  - >-
    It has no effect on {{ obstacle }}. {{ hero }} tries it again, louder.
  - >-
    This would be the moment for some equipment. {{ hero }} faces {{ obstacle }} with a winning
    smile.
  - >-
    {{ hero }} gets the steps in the wrong order, and arrives at {{ obstacle }} early.
  - >-
    Nobody has explained the plan to {{ obstacle }}, and {{ hero }} is running out of time to do so.
  - >-
    Right in front of {{ obstacle }}, {{ hero }} forgets what comes next.
  - >-
    The plan was mostly confidence, and one close look at {{ obstacle }} lets it all out of
    {{ hero }}.
  - >-
    {{ hero }} turns to the backup plan for {{ obstacle }}. It is the same plan.
  - >-
    It might have worked on something else. {{ hero }}, unfortunately, has got {{ obstacle }}.

met:
  - >-
    Nor is {{ who }} forgotten. "{{ words }}" It makes all the difference.
  - >-
    {{ who }} set a condition, and the plan has an answer: "{{ words }}" It works.
  - >-
    "{{ words }}" That bit is for {{ who }}, and it goes perfectly.
  - >-
    Thanks to {{ who }}, there is an extra step. "{{ words }}" It is the best one.
  - >-
    "{{ words }}" Even {{ who }} can find nothing wrong with the result.
  - >-
    It is lucky that {{ who }} made a fuss, because this proves vital: "{{ words }}"
  - >-
    "{{ words }}" Done, and {{ who }} takes the credit.
  - >-
    The objection from {{ who }} is dealt with in passing. "{{ words }}"
  - >-
    "{{ words }}" It works so well that {{ who }} wishes for a harder condition.
  - >-
    A special request from {{ who }} is granted. "{{ words }}"
  - >-
    "{{ words }}" This was only added to quieten {{ who }}, and it saves everybody.
  - >-
    {{ who }} watches closely for the promised change. "{{ words }}" There it is.
  - >-
    "{{ words }}" So much for the worries of {{ who }}.
  - >-
    For {{ who }}, a small flourish: "{{ words }}" It lands.
  - >-
    "{{ words }}" The result gets a slow nod from {{ who }}.
  - >-
    {{ who }} was right to be awkward. "{{ words }}" Nothing else would have done.
  - >-
    "{{ words }}" With that, {{ who }} is clean out of complaints.
  - >-
    The repair that {{ who }} demanded holds firm. "{{ words }}"
  - >-
    "{{ words }}" It comes off, and {{ who }} will be mentioning it for years.
  - >-
    What about {{ who }}? "{{ words }}" All taken care of.
  - >-
    "{{ words }}" A silly thing for {{ who }} to insist on, and completely essential.
  - >-
    {{ who }} found the hole, and this plugs it: "{{ words }}"
  - >-
    "{{ words }}" One satisfied customer: {{ who }}.
  - >-
    Here the nagging from {{ who }} pays off. "{{ words }}"
  - >-
    "{{ words }}" It happens right in front of {{ who }}, slowly, to make a point.
  - >-
    The plan swerves to oblige {{ who }}. "{{ words }}" The swerve is a short cut.
  - >-
    "{{ words }}" Success, and {{ who }} tries not to look impressed.
  - >-
    {{ who }} asked for the impossible, and gets it. "{{ words }}"
  - >-
    "{{ words }}" This goes beautifully, and is dedicated to {{ who }}.
  - >-
    Without {{ who }}, nobody would have thought of this: "{{ words }}" It works a treat.
  - >-
    "{{ words }}" On inspection by {{ who }}, it passes.
  - >-
    A deal is a deal, and {{ who }} is paid in full. "{{ words }}"
  - >-
    "{{ words }}" That settles {{ who }}, and looks marvellous from the side.
  - >-
    {{ who }} has an I-told-you-so ready. "{{ words }}" The I-told-you-so is never needed.
  - >-
    "{{ words }}" Just what {{ who }} ordered, and still warm.
  - >-
    The bar was set high by {{ who }}. "{{ words }}" It does not even wobble.

met_too:
  - >-
    The demands of {{ challengers }} are met as well.
  - >-
    There is even time to satisfy {{ challengers }}.
  - >-
    Everything asked for by {{ challengers }} happens too, in a bit of a rush.
  - >-
    The plan also obliges {{ challengers }}, without slowing down.
  - >-
    No complaints are heard from {{ challengers }}, there being none left.
  - >-
    As for {{ challengers }}: done, done and done.
  - >-
    Somewhere in the blur, the wishes of {{ challengers }} come true.
  - >-
    A few more twiddles, and even {{ challengers }} can find nothing to ask for.
  - >-
    Every promise made to {{ challengers }} is kept, to general surprise.
  - >-
    The plan suits {{ challengers }} too, down to the last fussy detail.

cleared:
  - >-
    Everyone gets past {{ obstacle }}. A head count comes out right on the second try.
  - >-
    And that is {{ obstacle }} dealt with. The whole party is through.
  - >-
    The party leaves {{ obstacle }} behind, at a walk that keeps turning into a run.
  - >-
    One by one they pass {{ obstacle }}, and the last one takes a bow.
  - >-
    All at once {{ obstacle }} {{ obstacle.is }} behind them, and much improved by it.
  - >-
    Nobody is killed by {{ obstacle }}, even slightly. On they all go.

death:
  - >-
    {{ obstacle }} kill{{ obstacle.s }} {{ hero }} so fast that the shadow is left standing.
  - >-
    {{ hero }} meets {{ obstacle }}, and is survived by {{ obstacle }}.
  - >-
    It is {{ hero }} against {{ obstacle }}, to the death. The death takes about a second.
  - >-
    {{ hero }} dies of {{ obstacle }}, with a noise like a trodden bagpipe.
  - >-
    {{ hero }} has a brief encounter with {{ obstacle }}, and is afterwards dead in several places.
  - >-
    {{ obstacle }} put{{ obstacle.s }} an end to {{ hero }}. A small ghost floats up, still
    explaining the plan.
  - >-
    Of all the ways to be killed by {{ obstacle }}, {{ hero }} discovers a new one.
  - >-
    {{ hero }} survives {{ obstacle }} for one glorious moment, turns round to say so, and is
    killed.
  - >-
    {{ obstacle }} prove{{ obstacle.s }} fatal. {{ hero }} is the proof.
  - >-
    {{ hero }}'s life flashes past, and the last bit is all {{ obstacle }}. Then it ends.

remains:
  - >-
    There is a minute's silence for {{ hero }}, shortened to four seconds.
  - >-
    Somewhere a very small bell tolls for {{ hero }}. It may be an oven timer.
  - >-
    {{ hero }} will be missed, once things calm down.
  - >-
    A wreath for {{ hero }} arrives with insulting speed.
  - >-
    The dungeon chalks up {{ hero }}, and blows on the chalk.
  - >-
    It is not what {{ hero }} would have wanted.

enters:
  - >-
    In comes {{ hero }}, who has heard that there is a vacancy.
  - >-
    {{ hero }} wanders in, looking for the toilets, and is now in the party.
  - >-
    The party is one short for barely a moment. Here is {{ hero }}, wondering why everyone is so
    quiet.
  - >-
    {{ hero }} arrives, and is shown to a place that is still warm.

follows:
  - >-
    {{ item }} come{{ item.s }} through too, and expect{{ item.s }} to be made a fuss of.
  - >-
    Last of all, safe and in no hurry, come{{ item.s }} {{ item }}.
  - >-
    There is a brief panic about {{ item }}, who got through before anybody.
  - >-
    {{ item }} make{{ item.s }} it as well, having noticed no danger at all.

leaves:
  - >-
    With {{ hero }} gone, {{ item }} wander{{ item.s }} off to find steadier work.
  - >-
    {{ item }} wait{{ item.s }} a little while for {{ hero }}, then slip{{ item.s }} away.
  - >-
    That is the last of {{ item }} too, who only came because of {{ hero }}.

unlocked:
  - when: [planned]
    text: >-
      The key is produced with a flourish, and fits the right way up on the third try.
  - when: [planned]
    text: >-
      The lock puts up a brave fight, until it is shown the key.
  - when: [planned]
    text: >-
      The lock was hoping that they would forget the key. They have not, and it opens.
  - when: [planned]
    text: >-
      One key, collected on the way, makes short work of one lock.
  - when: [planned]
    text: >-
      Reunited with its key, the lock goes all to pieces and opens.
  - when: [planned]
    text: >-
      The lock is no trouble, because somebody sensible put the key in the plan.
  - when: [planned]
    text: >-
      Even the key has turned up on time, and the lock opens with a contented clunk.
  - when: [planned]
    text: >-
      Opening the lock with its own key is the only normal part of the whole business.
  - when: [unplanned]
    text: >-
      Nobody planned for the lock. Luckily its key has come along, stuck to somebody's foot, and
      opens it.
  - when: [unplanned]
    text: >-
      The plan forgot the key, but the commotion has flung it straight into the lock, spinning.
      Click.
  - when: [unplanned]
    text: >-
      As for the lock, somebody sneezes and out comes the key. It works, after a wipe.
  - when: [unplanned]
    text: >-
      By pure luck, the room's key has ended up down somebody's back. A short dance later, the lock
      is open.
  - when: [unplanned]
    text: >-
      The forgotten key, knocked loose in all the fuss, bounces after the party just in time to open
      the lock.
  - when: [unplanned]
    text: >-
      The lock would have ruined everything, had somebody not tripped over its key. It opens,
      undeservedly.

won:
  - >-
    The last door opens on daylight. Everyone waits for the daylight to try something, but it is
    only Tuesday.
  - >-
    Beyond the last door are sunshine, grass and a cow. The party is free, and the cow is just a
    cow.
  - >-
    One more door, and there is the sky. The Infinity Dungeon turns out to have been rounding up.
  - >-
    The final door swings open and the sun pours in. The party has won, and leaves through the gift
    shop.
  - >-
    Daylight! The party tumbles out of the last door and lies on a hill, being alive.
  - >-
    The last door creaks open on a fine morning. Behind the party, a great many deathtraps sigh and
    put the chairs up.
  - >-
    Behind the last door is the whole outside world, sunlit and only slightly dangerous. The party
    has done it.
  - >-
    They step through the last door into broad daylight, victorious. The next bus is in two hours.

retired:
  - >-
    The party goes no further. Somebody puts up a shelf, and after that it is home.
  - >-
    Here the adventure stops. For a deathtrap, the place is surprisingly easy to heat.
  - >-
    The party sits down for five minutes, and by spring has planted beans.
  - >-
    The way out can wait. The party settles where it is, and is soon complaining about the
    neighbours.

retires:
  - >-
    {{ hero }} lives to a great age, and always lets other people go through doors first.
  - >-
    {{ hero }} writes a book about it all, in which the others barely appear.
  - >-
    {{ hero }} opens a tea shop with one room and five clearly marked exits.
  - >-
    In later life, {{ hero }} tells the story often, and is gently given more soup.

deathless:
  - >-
    Nobody died. The dungeon goes over its traps one by one, looking for the fault.
  - >-
    There was not a single death, and the dungeon had already ordered the sandwiches.
  - >-
    With no deaths at all to show for the day, the dungeon sulks, and drips.
  - >-
    Everyone is still alive. The dungeon would rather the other dungeons did not hear of this.
  - >-
    A row of fresh gravestones goes back to the shop unused. The dungeon is livid.

memorial:
  - >-
    Not everyone got this far.
  - >-
    Hats off, now, for the fallen.
  - >-
    A small plaque records the cost.
  - >-
    It remains to remember the dead, with a straight face if possible.
  - >-
    Somebody finds a kazoo and plays it slowly, for the departed.
  - >-
    There is a toast to absent friends.
  - >-
    The roll of honour is read out, with pauses for coughing.
  - >-
    History will be kind to the dead, but here is what really happened.

recalled:
  - >-
    {{ hero }} came as far as the room called {{ room }}, and there {{ fate }}.
  - >-
    Nobody will forget {{ hero }}, who {{ fate }}.
  - >-
    A bench, marked {{ room }}, is dedicated to {{ hero }}, who {{ fate }}.
  - >-
    {{ hero }} had a plan, and consequently {{ fate }}.
  - >-
    Under the heading {{ room }}, the records say only that {{ hero }} {{ fate }}.
  - >-
    Spare a thought for {{ hero }}, who meant well and {{ fate }}.
  - when: [item]
    text: >-
      {{ hero }} trusted {{ item }}, and {{ fate }}.
  - when: [item]
    text: >-
      {{ hero }}, let down by {{ item }} in the room called {{ room }}, {{ fate }}.
  - when: [item]
    text: >-
      Nobody mentions {{ item }} to the family of {{ hero }}, who {{ fate }}.
  - when: [item]
    text: >-
      {{ hero }} asked just one thing of {{ item }}, and shortly afterwards {{ fate }}.
  - when: [item]
    text: >-
      The ballad called {{ room }} blames {{ item }} for the day that {{ hero }} {{ fate }}.
  - when: [item]
    text: >-
      A statue shows {{ hero }} glaring at {{ item }}, and explains that the deceased {{ fate }}.
  - when: [item]
    text: >-
      {{ item }} sent no flowers when {{ hero }} {{ fate }}.
  - when: [item]
    text: >-
      Let anyone who would rely on {{ item }} remember {{ hero }}, who {{ fate }}.

recalled_by_gm:
  - >-
    Of {{ hero }}, a witness said: "{{ words }}"
  - >-
    {{ hero }}'s gravestone spares no detail. "{{ words }}"
  - >-
    "{{ words }}" That was the end of {{ hero }}, and there is a tea towel of it.
  - >-
    The tale of {{ hero }} is still told to children who will not sleep: "{{ words }}"

recalled_plainly:
  - >-
    {{ hero }} went into the room called {{ room }}, and that was that.
  - >-
    The stone for {{ hero }} says only {{ room }} and, lower down, OH DEAR.
  - >-
    The chapter called {{ room }} is the last with {{ hero }} in it.
  - >-
    Friends of {{ hero }} still go quiet at the words {{ room }}.

likewise:
  - "{{ hero }} watched that happen, learned from it, and went the same way."
  - "{{ hero }} met the same end, with less excuse."
  - "{{ hero }} followed soon afterwards, to check that it had not been a fluke."
  - "It happened to {{ hero }} as well, only louder."
