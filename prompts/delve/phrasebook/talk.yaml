# General lines for talk with a passive monster, which may be plural, and may have no speech.

about_room:
  - >-
    {{ foe }} give{{ foe.s }} {{ hero }} the full tour without moving from the spot. The high point
    is a stain.
  - >-
    From {{ foe }}, {{ hero }} gathers that the place was only ever meant to do for a fortnight.
  - >-
    {{ foe }} take{{ foe.s }} in the room, corner by corner, for what is clearly the first time in
    years. It seems to come as a disappointment.
  - >-
    The question sets {{ foe }} hastily tidying. Nobody had said that {{ hero }} would be looking at
    the place.
  - >-
    {{ foe }} draw{{ foe.s }} {{ hero }}'s attention to one patch of floor, and then to another just
    like it. The first is for weekdays.
  - >-
    For {{ hero }}'s benefit, {{ foe }} act{{ foe.s }} out the whole history of the room. There is a
    long stretch of keeping still, and then {{ hero }} comes in.
  - >-
    {{ foe }} invite{{ foe.s }} {{ hero }} to admire the ceiling. Some of those cracks have been
    watched since they were tiny.

threatened:
  - >-
    {{ foe }} {{ foe.is }} suddenly very still, and a little smaller. A good deal more floor appears
    to lie between {{ foe.them }} and {{ hero }}.
  - >-
    {{ foe }} hear{{ foe.s }} {{ hero }} out, and then {{ foe.has }} nothing to do with anything but
    the wall.
  - >-
    A tremble starts at one end of {{ foe }} and works its way to the other. {{ hero }} gets nothing
    else for the trouble.
  - >-
    {{ foe }} give{{ foe.s }} {{ hero }} the long, careful attention of a witness who expects to be
    asked for a description.
  - >-
    The threat lands, and {{ foe }} sag{{ foe.s }} under it. {{ hero }} was the first visitor in
    ages, too.
  - >-
    {{ foe }} stiffen{{ foe.s }} with offence. You could keep milk fresh in the silence that
    follows.
  - >-
    {{ foe }} shrink{{ foe.s }} from {{ hero }}, then put{{ foe.s }} on a brave front. It is several
    sizes too big.

thanked:
  - >-
    {{ foe }} {{ foe.has }} never been thanked before, and wait{{ foe.s }} warily for the part where
    {{ hero }} complains.
  - >-
    {{ foe }} make{{ foe.s }} out that it was nothing, then lean{{ foe.s }} a little towards
    {{ hero }} in case there is any more.
  - >-
    {{ hero }}'s thanks go in slowly, like rain into a flowerpot. By and by, {{ foe }}
    perk{{ foe.s }} up.
  - >-
    {{ foe }} attempt{{ foe.s }} a bow. It is a first attempt, and {{ hero }} is given plenty of
    time to admire the bottom of it.
  - >-
    Thoroughly flustered, {{ foe }} take{{ foe.s }} a sudden deep interest in the floor beside
    {{ hero }}'s feet.
  - >-
    {{ foe }} swell{{ foe.s }} very slightly. {{ hero }}'s good manners will be gone over, word by
    word, for the rest of the winter.
  - >-
    {{ foe }} return{{ foe.s }} {{ hero }}'s thanks with interest, and for a moment there is a real
    danger of its going on all day.

tells:
  - >-
    {{ foe }} check{{ foe.s }} that nobody is listening, check{{ foe.s }} again, and let{{ foe.s }}
    {{ hero }} in on something.
  - >-
    It takes three goes and some mime, but {{ foe }} get{{ foe.s }} one thing across to {{ hero }}.
  - >-
    {{ foe }} {{ foe.has }} been bursting with this for years, and {{ hero }} happens to be standing
    there when it comes out.
  - >-
    {{ foe }} scrape{{ foe.s }} a diagram in the dust, allow{{ foe.s }} {{ hero }} one good look,
    and rub{{ foe.s }} it out.
  - >-
    People let all sorts of things slip in front of {{ foe }}. One of them is now passed on to
    {{ hero }}.
  - >-
    {{ foe }} make{{ foe.s }} it understood that {{ hero }} did not get this from anyone, and
    certainly not in this room.
  - >-
    {{ foe }} drop{{ foe.s }} {{ hero }} a hint, then a heavier one, and finally the whole thing.

withholds:
  - >-
    {{ foe }} know{{ foe.s }}, and {{ foe.is }} enjoying it. A treasure or a kindness from
    {{ hero }} might buy a share.
  - >-
    {{ foe }} get{{ foe.s }} to the very brink of telling {{ hero }}, and stop{{ foe.s }}. The rest
    costs a treasure, or a good turn.
  - >-
    A terrible forgetfulness comes over {{ foe }}. It is the sort that clears up at once with a
    small treasure or a little kindness.
  - >-
    {{ foe }} take{{ foe.s }} a pointed interest in {{ hero }}'s pockets. There is an answer to be
    had for something valuable, or failing that, something kind.
  - >-
    {{ foe }} could tell {{ hero }}, but {{ foe.has }} been giving things away for years without so
    much as a card. This time a treasure or a kindness comes first.
  - >-
    {{ foe }} clear{{ foe.s }} a small space on the floor in front of {{ hero }}, and
    wait{{ foe.s }}. The secret will follow a treasure, though a kindness would fit there too.
  - >-
    Secrets, {{ foe }} give{{ foe.s }} {{ hero }} to understand, are for friends. Vacancies exist,
    and may be applied for with a treasure or a good deed.

knows_no_more:
  - >-
    {{ foe }} think{{ foe.s }} so hard that it can almost be heard. Nothing comes of it that would
    be news to {{ hero }}.
  - >-
    {{ foe }} rummage{{ foe.s }} through {{ foe.its }} memory for {{ hero }}, and get{{ foe.s }} to
    the bottom embarrassingly soon.
  - >-
    {{ hero }} gets as much of a shrug as {{ foe }} {{ foe.is }} built for. There is nothing to
    tell.
  - >-
    {{ foe }} put{{ foe.s }} on a mysterious air, but cannot keep it up. There is nothing behind it
    for {{ hero }} to find out.
  - >-
    {{ foe }} would dearly like to have something to tell {{ hero }}, but {{ foe.has }} not been
    getting out much.
  - >-
    There is a hopeful pause. It turns out that {{ foe }} {{ foe.is }} waiting for {{ hero }} to
    supply the answer.
  - >-
    {{ foe }} brighten{{ foe.s }}, begin{{ foe.s }}, and subside{{ foe.s }} again. No, that was a
    dream, and there is nothing else that {{ hero }} could use.

notices:
  # An added sentence after small talk.
  - when: [wounded]
    text: >-
      {{ foe }} take{{ foe.s }} in the state of {{ hero }}, and wince{{ foe.s }}.
  - when: [wounded]
    text: >-
      All the while, {{ foe }} {{ foe.is }} being very tactful about how battered {{ hero }} looks.
  - when: [wounded]
    text: >-
      {{ foe }} also point{{ foe.s }} out a good place to sit down, since {{ hero }} looks likely to
      need one suddenly.
  - when: [wounded]
    text: >-
      {{ foe }} keep{{ foe.s }} counting {{ hero }}'s injuries, and hoping to have got it wrong.
  - when: [robbed]
    text: >-
      {{ foe }} linger{{ foe.s }} over a clean patch in the dust, where something used to be before
      {{ hero }} came.
  - when: [robbed]
    text: >-
      {{ foe }} count{{ foe.s }} the things in the room, count{{ foe.s }} them again, and
      turn{{ foe.s }} slowly back to {{ hero }}.
  - when: [robbed]
    text: >-
      Whenever {{ hero }} moves, {{ foe }} lean{{ foe.s }} protectively towards what is left of the
      room.
  - when: [robbed]
    text: >-
      It has not escaped {{ foe }} that the room was better furnished before {{ hero }} arrived.
  - when: [boss_beaten]
    text: >-
      News of what happened to the management has reached {{ foe }}, and {{ hero }} is getting the
      very best manners.
  - when: [boss_beaten]
    text: >-
      {{ foe }} sneak{{ foe.s }} in a small impression of the boss losing, and wait{{ foe.s }} for
      {{ hero }} to recognise it.
  - when: [boss_beaten]
    text: >-
      Now that the boss is beaten, {{ foe }} {{ foe.is }} learning to slouch, and show{{ foe.s }}
      {{ hero }} the progress so far.
  - when: [boss_beaten]
    text: >-
      {{ foe }} keep{{ foe.s }} measuring {{ hero }} against the size of the beaten boss, and cannot
      make the sum come out.
  - when: [quest_won]
    text: >-
      Word of the finished quest has got to {{ foe }}, in a version where {{ hero }} is a good deal
      taller.
  - when: [quest_won]
    text: >-
      {{ foe }} {{ foe.has }} heard that {{ hero }} gets errands done, and {{ foe.is }} visibly
      drawing up a list.
  - when: [quest_won]
    text: >-
      {{ foe }} seem{{ foe.s }} to have had a bet on the quest, and from the warmth shown to
      {{ hero }}, it was at long odds.
  - when: [quest_won]
    text: >-
      Since the quest came off, {{ hero }} is somebody, and {{ foe }} {{ foe.is }} taking care to be
      seen nearby.
  - when: [fallen]
    text: >-
      It takes {{ foe }} a moment to place {{ hero }}, who in all the gossip is lying down.
  - when: [fallen]
    text: >-
      {{ foe }} {{ foe.has }} heard about the knock-out, and keep{{ foe.s }} a stretch of floor
      clear behind {{ hero }}, just in case.
  - when: [fallen]
    text: >-
      {{ foe }} take{{ foe.s }} it all slowly and clearly, as one does with a person who has been
      knocked out.
  - when: [fallen]
    text: >-
      By way of a compliment, {{ foe }} convey{{ foe.s }} that {{ hero }} looks much better upright.
