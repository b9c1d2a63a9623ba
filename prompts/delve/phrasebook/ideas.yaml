# General lines for free ideas, tests of objects and powers used a player's own way. The format is in
# docs/content.md. A line must be true of every verb of its manner (config/words/delve/advice.yaml).
# `doing` is that verb's gerund, or "effort". `thing` may be scenery, an object or a monster.

idea_done:
  - when: [search, aimed]
    text: >-
      {{ hero }} goes over {{ thing.the }} like a customs officer. For all the {{ doing }},
      {{ thing.it }} {{ thing.has }} nothing to declare.
  - when: [search, aimed]
    text: >-
      After a thorough spell of {{ doing }}, {{ hero }} has established what {{ thing }}
      {{ thing.is }} hiding: a small quantity of grit.
  - when: [search, aimed]
    text: >-
      {{ hero }}'s {{ doing }} gets to the bottom of {{ thing.the }}. The bottom is a good deal like
      the top.
  - when: [search, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} turns up some dirt and, underneath it, some older dirt.
  - when: [search, unaimed]
    text: >-
      {{ hero }} sets about the {{ doing }} methodically, left to right, and can now list forty
      places where there is nothing.
  - when: [force, aimed]
    text: >-
      {{ hero }} gives {{ thing.the }} a sound {{ doing }}. {{ thing.it }} take{{ thing.s }} it like
      an old professional.
  - when: [force, aimed]
    text: >-
      The noise of {{ hero }}'s {{ doing }} goes twice round the room. When it gets back,
      {{ thing }} {{ thing.is }} still there.
  - when: [force, aimed]
    text: >-
      {{ hero }} puts both shoulders and a short run-up into the {{ doing }}. The judges would call
      it a draw, with {{ thing }} slightly ahead on dignity.
  - when: [force, unaimed]
    text: >-
      {{ hero }} lets fly with a burst of {{ doing }}. The dust gets up, looks round and lies down
      again.
  - when: [force, unaimed]
    text: >-
      It is loud, wholehearted {{ doing }}, and by the end of it {{ hero }} has shown the air who is
      in charge.
  - when: [climb, aimed]
    text: >-
      {{ hero }}'s {{ doing }} is a success, in that {{ thing.the }} {{ thing.has }} now been seen
      from a different angle.
  - when: [climb, aimed]
    text: >-
      Nobody ever meant {{ thing.the }} for {{ doing }}, but {{ hero }} manages, with one knee
      somewhere near one ear.
  - when: [climb, aimed]
    text: >-
      {{ hero }} and {{ thing.the }} get through the {{ doing }} together, like strangers sharing a
      very small sofa.
  - when: [climb, unaimed]
    text: >-
      {{ hero }} does some very creditable {{ doing }}, and finishes a little to the left of the
      starting point.
  - when: [climb, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} ends with both feet together and both arms out. There is nobody here
      to hold up a number.
  - when: [touch, aimed]
    text: >-
      {{ hero }} tries a little {{ doing }} on {{ thing.the }}, then a little more in case the first
      lot was missed. It was not.
  - when: [touch, aimed]
    text: >-
      {{ thing.the }} put{{ thing.s }} up with {{ hero }}'s {{ doing }} the way a cow puts up with
      rain.
  - when: [touch, aimed]
    text: >-
      A little {{ doing }} settles one question: {{ thing }} {{ thing.is }} really there. {{ hero }}
      has the grubby fingers to prove it.
  - when: [touch, unaimed]
    text: >-
      {{ hero }} goes about {{ doing }} whatever is in reach, and collects a different shade of grey
      on each finger.
  - when: [touch, unaimed]
    text: >-
      {{ hero }} tries a bit of {{ doing }} here and a bit there, like a shopper with no money.
  - when: [listen, aimed]
    text: >-
      {{ hero }} turns an ear to {{ thing.the }} and picks up a slow, steady thumping. It is
      {{ hero.their }} own pulse.
  - when: [listen, aimed]
    text: >-
      {{ hero }} gives {{ thing.the }} a fair hearing. {{ thing.it }} make{{ thing.s }} poor use of
      the opportunity.
  - when: [listen, aimed]
    text: >-
      {{ hero }} listens to {{ thing.the }} with the left ear, then the right. The two reports
      agree, and both are dull.
  - when: [listen, unaimed]
    text: >-
      {{ hero }} stands quite still and listens. The loudest news is from {{ hero.their }} own
      stomach.
  - when: [listen, unaimed]
    text: >-
      {{ hero }} cups an ear. Somewhere a long way off a drip falls and, after some thought,
      another.
  - when: [smell, aimed]
    text: >-
      {{ hero }} samples {{ thing.the }} like a judge at a cheese show. There are notes of cellar,
      with a long finish of sock.
  - when: [smell, aimed]
    text: >-
      Careful {{ doing }} reveals that {{ thing }} {{ thing.has }} been underground for some time.
  - when: [smell, aimed]
    text: >-
      {{ hero }} gets a good strong impression of {{ thing.the }}. It moves in at the back of the
      throat and unpacks.
  - when: [smell, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} detects old stone, old smoke and, rather more strongly, adventurer.
  - when: [smell, unaimed]
    text: >-
      A little {{ doing }} places the local air somewhere between wet dog and turnip.
  - when: [consume, aimed]
    text: >-
      {{ hero }} tries {{ thing.the }} as a cure for being in a dungeon. After a fair bit of
      {{ doing }}, the dungeon persists.
  - when: [consume, aimed]
    text: >-
      No doctor has ever prescribed {{ doing }} where {{ thing }} {{ thing.is }} concerned.
      {{ hero }}'s results will not be changing that.
  - when: [consume, aimed]
    text: >-
      {{ hero }} makes what can be made of {{ thing.the }} by way of home comforts. As {{ doing }}
      goes, it would get one star.
  - when: [consume, unaimed]
    text: >-
      {{ hero }} takes a short break for {{ doing }}. It is the nearest the day has come to a
      holiday, and it is not near.
  - when: [consume, unaimed]
    text: >-
      {{ hero }} goes through with the {{ doing }}, just as a grandmother would advise, and comes
      out precisely as well as before.
  - when: [read, aimed]
    text: >-
      {{ hero }} pores over {{ thing.the }} from one end to the other. There is not much of a plot.
  - when: [read, aimed]
    text: >-
      After long {{ doing }}, {{ hero }} is the world's leading authority on {{ thing.the }}. The
      subject would fit on a stamp.
  - when: [read, aimed]
    text: >-
      {{ hero }} concentrates on {{ thing.the }} until {{ thing.it }} start{{ thing.s }} to swim a
      little. That is only what comes of not blinking.
  - when: [read, unaimed]
    text: >-
      {{ hero }} settles to some serious {{ doing }}. It looks most scholarly, and that is the whole
      of its effect.
  - when: [read, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} goes on for a good while and arrives, by a scenic route, back at the
      beginning.
  - when: [mend, aimed]
    text: >-
      {{ hero }} fusses over {{ thing.the }} with a professional squint. After the {{ doing }},
      {{ thing.it }} {{ thing.is }} every bit as good as before.
  - when: [mend, aimed]
    text: >-
      {{ hero }}'s {{ doing }} should keep {{ thing.the }} going for another week, which
      {{ thing.it }} would have managed anyway.
  - when: [mend, aimed]
    text: >-
      {{ hero }} finishes the {{ doing }} and has one tiny screw left over. {{ thing }}
      seem{{ thing.s }} to get along without it.
  - when: [mend, unaimed]
    text: >-
      {{ hero }} does a spot of {{ doing }}. The dungeon's list of jobs falls to eleven thousand and
      six.
  - when: [mend, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is neat, patient work, of the kind that nobody will ever be able to
      find again.
  - when: [perform, aimed]
    text: >-
      {{ hero }} gives {{ thing.the }} the full benefit of the {{ doing }}. {{ thing.it }}
      {{ thing.is }} a difficult audience.
  - when: [perform, aimed]
    text: >-
      {{ hero }}'s {{ doing }} builds to a big finish and leaves a gap for applause. {{ thing }}
      let{{ thing.s }} the gap go by.
  - when: [perform, aimed]
    text: >-
      It may be the finest {{ doing }} that {{ thing.the }} {{ thing.has }} had all year. {{ hero }}
      is not asked for an encore.
  - when: [perform, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} fills the room for a minute. Afterwards the room goes back to what it
      was doing.
  - when: [perform, unaimed]
    text: >-
      {{ hero }} brings the {{ doing }} to a close. From far away comes one slow clap, which turns
      out to be a drip.
  - when: [offer, aimed]
    text: >-
      {{ hero }} sees the business with {{ thing.the }} through, and allows a moment for thanks. The
      moment goes unused.
  - when: [offer, aimed]
    text: >-
      {{ hero }} does the thing handsomely, but {{ thing }} {{ thing.is }} not in the habit of
      giving receipts.
  - when: [offer, aimed]
    text: >-
      {{ hero }} goes ahead with the gesture. If {{ thing }} now owe{{ thing.s }} anybody a favour,
      {{ thing.it }} {{ thing.is }} keeping very quiet about it.
  - when: [offer, unaimed]
    text: >-
      {{ hero }} makes the delivery. Nobody comes to sign for it.
  - when: [offer, unaimed]
    text: >-
      The dungeon takes {{ hero }}'s contribution as it takes everything: without a word, and with
      no change given.
  - when: [tend, aimed]
    text: >-
      {{ hero }} gives {{ thing.the }} the first {{ doing }} in living memory. It mostly shows up
      everything else.
  - when: [tend, aimed]
    text: >-
      After {{ hero }}'s {{ doing }}, {{ thing }} look{{ thing.s }} very nearly fit for a visit from
      an aunt.
  - when: [tend, aimed]
    text: >-
      {{ hero }} attends to {{ thing.the }} with great thoroughness. Much of the dirt is now on
      {{ hero }}, where it will at least get out more.
  - when: [tend, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} leaves one patch of the dungeon, about the size of a tea tray,
      looking cared for.
  - when: [tend, unaimed]
    text: >-
      {{ hero }} puts in some honest {{ doing }}. At this rate the whole level will be presentable
      in ninety years.
  - when: [hide, aimed]
    text: >-
      {{ hero }} makes cunning use of {{ thing.the }}, and is completely invisible apart from the
      elbows.
  - when: [hide, aimed]
    text: >-
      {{ hero }} does some first-rate {{ doing }} in the neighbourhood of {{ thing.the }}. No search
      party is sent.
  - when: [hide, aimed]
    text: >-
      For a while, {{ hero }} could be mistaken for part of {{ thing.the }}. Nobody takes up the
      chance.
  - when: [hide, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is a masterpiece, and like most masterpieces of the kind it goes
      unnoticed.
  - when: [hide, unaimed]
    text: >-
      {{ hero }} gets low and keeps quiet. Nobody is counting to a hundred, so there is no natural
      end to it.
  - when: [burn, aimed]
    text: >-
      {{ hero }}'s {{ doing }} gets one thread of smoke out of {{ thing.the }}. It rises, bends and
      gives up.
  - when: [burn, aimed]
    text: >-
      {{ hero }} brings a little warmth to {{ thing.the }}. The dungeon soon has it back.
  - when: [burn, aimed]
    text: >-
      For a moment {{ hero }}'s {{ doing }} shows {{ thing.the }} in a flattering orange glow. Then
      there is just a smell of toast.
  - when: [burn, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} makes a small glow and some very large shadows, none of which is any
      help.
  - when: [burn, unaimed]
    text: >-
      {{ hero }} gets a flame going. It does a short dance, takes a bow and goes out.
  - when: [mark, aimed]
    text: >-
      {{ hero }} leaves a mark on {{ thing.the }}. It is unlikely to last, which may be for the
      best.
  - when: [mark, aimed]
    text: >-
      {{ hero }} finishes the {{ doing }} and steps back. {{ thing }} {{ thing.is }} now an early
      work.
  - when: [mark, aimed]
    text: >-
      {{ thing.the }} receive{{ thing.s }} {{ hero }}'s {{ doing }} without comment, though the work
      slopes a little towards the end.
  - when: [mark, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} comes out rather well. In three hundred years a scholar will be badly
      wrong about it.
  - when: [mark, unaimed]
    text: >-
      {{ hero }} starts the {{ doing }} big and bold, runs short of room, and finishes very small.
  - when: [aimed]
    text: >-
      {{ thing.the }} can now add {{ hero }}'s {{ doing }} to a short list of life experiences.
  - when: [aimed]
    text: >-
      {{ thing.the }} come{{ thing.s }} through {{ hero }}'s {{ doing }} with {{ thing.its }}
      reputation intact.
  - when: [aimed]
    text: >-
      Of all that has happened to {{ thing.the }} down here, {{ hero }}'s {{ doing }} will be the
      hardest to explain.
  - when: [aimed]
    text: >-
      {{ hero }}'s {{ doing }} runs its course. {{ thing }} remain{{ thing.s }} available for other
      uses.
  - when: [aimed]
    text: >-
      {{ hero }} devotes a full minute of {{ doing }} to {{ thing.the }}. {{ thing }} can easily
      spare the time.
  - when: [aimed]
    text: >-
      There is no law against {{ doing }} where {{ thing }} {{ thing.is }} concerned, so {{ hero }}
      gets clean away with it.
  - when: [aimed]
    text: >-
      {{ hero }} rounds off the {{ doing }} and waits. {{ thing.the }} wait{{ thing.s }} too, and
      {{ thing.has }} had far more practice.
  - when: [aimed]
    text: >-
      If {{ thing.the }} kept a diary, {{ hero }}'s {{ doing }} would get half a line, under the
      weather.
  - when: [unaimed]
    text: >-
      {{ hero }} gets the {{ doing }} done, and the dust settles back into its usual places.
  - when: [unaimed]
    text: >-
      The dungeon has seen floods, sieges and two kinds of plague. It takes {{ hero }}'s {{ doing }}
      in its stride.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} goes off without a hitch, or any other feature.
  - when: [unaimed]
    text: >-
      There is a short interval for {{ doing }}, after which {{ hero }}'s adventure resumes.
  - when: [unaimed]
    text: >-
      When the ballad of {{ hero }} is written, the verse about the {{ doing }} will be the first to
      be cut.
  - when: [unaimed]
    text: >-
      All this {{ doing }} uses up a minute that {{ hero }} would only have spent on something else.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is very likely the first of its kind in this room. No plaque goes up.
  - when: [unaimed]
    text: >-
      {{ hero }} completes the {{ doing }} and brushes off both knees. The knees, at least, are
      improved.

idea_works:
  - when: [search, aimed]
    text: >-
      {{ hero }}'s {{ doing }} reaches the one part of {{ thing.the }} that everybody else was too
      tidy to try.
  - when: [search, aimed]
    text: >-
      {{ thing.the }} hold{{ thing.s }} out against the first round of {{ doing }}, and the second.
      {{ hero }} has a third.
  - when: [search, aimed]
    text: >-
      {{ hero }} goes over {{ thing.the }} inch by inch, and the last inch is the one.
  - when: [search, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} draws a blank in all the clever places. That leaves the obvious one.
  - when: [search, unaimed]
    text: >-
      Grit, grit, fluff, grit. Then {{ hero }}'s {{ doing }} gets past the grit.
  - when: [force, aimed]
    text: >-
      {{ hero }}'s {{ doing }} catches {{ thing.the }} in exactly the right spot, and something
      gives.
  - when: [force, aimed]
    text: >-
      Others have tried patience and cunning on {{ thing.the }}. It turns out that what
      {{ thing.it }} needed was {{ hero }}'s {{ doing }}.
  - when: [force, aimed]
    text: >-
      {{ thing.the }} shrug{{ thing.s }} off most of {{ hero }}'s {{ doing }}, but not the last bit.
  - when: [force, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} shakes the room, and the room has not been holding on as tightly as
      it thought.
  - when: [force, unaimed]
    text: >-
      It is not subtle, but {{ hero }}'s {{ doing }} gets results while subtlety is still taking its
      coat off.
  - when: [climb, aimed]
    text: >-
      {{ hero }}'s {{ doing }} reveals a side of {{ thing.the }} that people who just stand there
      never get to see.
  - when: [climb, aimed]
    text: >-
      It takes both hands, one knee and briefly a chin, but {{ hero }} masters {{ thing.the }}, and
      the position has its advantages.
  - when: [climb, aimed]
    text: >-
      {{ thing.the }} turn{{ thing.s }} out to be ideal for {{ doing }}. {{ hero }} ends up in just
      the right place, facing just the right way.
  - when: [climb, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} puts {{ hero.their }} head where heads do not usually go, and the
      change of view pays off.
  - when: [climb, unaimed]
    text: >-
      A wobble in the middle of the {{ doing }} sends {{ hero }} a foot off course. It is a much
      better course.
  - when: [touch, aimed]
    text: >-
      {{ hero }} tries the {{ doing }} once, twice, and then in the rhythm of a secret knock.
      {{ thing.the }} know{{ thing.s }} that one.
  - when: [touch, aimed]
    text: >-
      {{ thing.the }} {{ thing.has }} been waiting years for somebody to try {{ doing }}, and
      {{ hero }} has the knack.
  - when: [touch, aimed]
    text: >-
      Just as {{ hero }}'s {{ doing }} is running out, {{ thing }} stop{{ thing.s }} being
      difficult.
  - when: [touch, unaimed]
    text: >-
      {{ hero }} works round the room, {{ doing }} as the chance arises, and the ninth try is not
      like the other eight.
  - when: [touch, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is the sort of thing that museums put up signs about, and it works at
      once.
  - when: [listen, aimed]
    text: >-
      {{ hero }} stops breathing and gives {{ thing.the }} a whole ear. Under the ordinary noises
      there is another.
  - when: [listen, aimed]
    text: >-
      Nobody ever listens to {{ thing.the }}. {{ hero }} does, and it all comes out.
  - when: [listen, aimed]
    text: >-
      Sound carries oddly around {{ thing.the }}, and {{ hero }} finds the very spot that it carries
      to.
  - when: [listen, unaimed]
    text: >-
      {{ hero }} listens past the drips, past the draught, past {{ hero.their }} own pulse, and gets
      to the good part.
  - when: [listen, unaimed]
    text: >-
      For three seconds the whole dungeon happens to hush, and {{ hero }}'s ear is in the right
      place.
  - when: [smell, aimed]
    text: >-
      At first {{ hero }}'s {{ doing }} gets nothing from {{ thing.the }} but cellar. The second
      wave is far more promising.
  - when: [smell, aimed]
    text: >-
      It is not a dignified way to get to know {{ thing.the }}, but {{ hero }}'s {{ doing }} catches
      what eyes would miss.
  - when: [smell, aimed]
    text: >-
      {{ hero }} samples {{ thing.the }}, pauses like a cook over a soup, and samples again. There
      is an extra ingredient.
  - when: [smell, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} sorts the air into damp, dust, boots and one thing more.
  - when: [smell, unaimed]
    text: >-
      {{ hero }} picks up a faint trace, loses it, and with a little more {{ doing }} has it
      cornered.
  - when: [consume, aimed]
    text: >-
      {{ thing.the }} would not be most people's choice for {{ doing }}. Most people, {{ hero }} now
      proves, are missing out.
  - when: [consume, aimed]
    text: >-
      Some old wife must have had a tale about {{ doing }} and {{ thing.the }}. {{ hero }} tries it,
      and the old wife was right.
  - when: [consume, aimed]
    text: >-
      {{ hero }} takes {{ hero.their }} time over {{ thing.the }}, and the {{ doing }} goes down
      remarkably well.
  - when: [consume, unaimed]
    text: >-
      {{ hero }} stops for some {{ doing }} and, unusually for a dungeon, is allowed to finish. It
      is time well spent.
  - when: [consume, unaimed]
    text: >-
      Under the circumstances, {{ doing }} has no business working. Nobody has told {{ hero }}, and
      it works.
  - when: [read, aimed]
    text: >-
      {{ hero }} gets nowhere with {{ thing.the }} until, head tilted well to one side, the
      {{ doing }} suddenly runs downhill.
  - when: [read, aimed]
    text: >-
      There is more to {{ thing.the }} than a glance would show, and {{ hero }}'s {{ doing }}
      outlasts the dull part.
  - when: [read, aimed]
    text: >-
      {{ hero }} pores over {{ thing.the }} once for the gist and once for the details. It is in the
      details.
  - when: [read, unaimed]
    text: >-
      {{ hero }} keeps at the {{ doing }} well past the point where scholars go to lunch, which is
      just where it gets good.
  - when: [read, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} goes slowly, slowly, slowly, and then all at once.
  - when: [mend, aimed]
    text: >-
      {{ hero }} finds what ails {{ thing.the }}, and it is a two-minute job that has been waiting a
      century.
  - when: [mend, aimed]
    text: >-
      {{ hero }}'s {{ doing }} is just what {{ thing }} needed. One good turn, it appears, really
      does deserve another.
  - when: [mend, aimed]
    text: >-
      Careful {{ doing }} gets {{ hero }} most of the way with {{ thing.the }}. A small thump does
      the rest.
  - when: [mend, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} ends with a small, exact click and no parts left over.
  - when: [mend, unaimed]
    text: >-
      It is fiddly work in a bad light, but {{ hero }}'s {{ doing }} takes at the third attempt.
  - when: [perform, aimed]
    text: >-
      {{ hero }} aims the {{ doing }} squarely at {{ thing.the }}, and for once has found the right
      audience.
  - when: [perform, aimed]
    text: >-
      The first half of {{ hero }}'s {{ doing }} is wasted on {{ thing.the }}. The second half does
      it.
  - when: [perform, aimed]
    text: >-
      It is a long time since anybody put on any {{ doing }} for {{ thing.the }}. {{ hero }}'s does
      not go unrewarded.
  - when: [perform, unaimed]
    text: >-
      The room might have been built for {{ doing }}. {{ hero }} reaches the big finish, and the
      place rises to the occasion.
  - when: [perform, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} starts shakily, finds its feet, and goes over better than anything
      here has in years.
  - when: [offer, aimed]
    text: >-
      {{ hero }}'s gesture is nicely judged, and {{ thing }} prove{{ thing.s }} to have
      old-fashioned views about returning a favour.
  - when: [offer, aimed]
    text: >-
      Most visitors only think what they can get out of {{ thing.the }}. {{ hero }} goes about it
      the other way, and does better.
  - when: [offer, aimed]
    text: >-
      {{ hero }} concludes the business with {{ thing.the }}. There is a pause, about as long as it
      takes to count change.
  - when: [offer, unaimed]
    text: >-
      {{ hero }} makes the delivery, and for once the dungeon answers by return of post.
  - when: [offer, unaimed]
    text: >-
      The dungeon keeps careful accounts, and {{ hero }}'s contribution goes down on the right side
      of them.
  - when: [tend, aimed]
    text: >-
      {{ hero }}'s {{ doing }} undoes years of neglect, and {{ thing }} turn{{ thing.s }} out to be
      well worth the trouble.
  - when: [tend, aimed]
    text: >-
      {{ hero }} does {{ thing.the }} properly, even round the back. Round the back is where it
      pays.
  - when: [tend, aimed]
    text: >-
      A little {{ doing }} does wonders for {{ thing.the }}, and {{ hero }} is first in line for the
      wonders.
  - when: [tend, unaimed]
    text: >-
      Heroes have come through here with swords, torches and maps. {{ hero }} is the first to try
      {{ doing }}, and it shows.
  - when: [tend, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} gets right into the corners, and one of the corners is grateful.
  - when: [hide, aimed]
    text: >-
      {{ hero }} tucks in close to {{ thing.the }}, where nobody has had a reason to be for years.
      It is a rewarding spot.
  - when: [hide, aimed]
    text: >-
      With {{ thing.the }} for cover, {{ hero }}'s {{ doing }} is so good that the room carries on
      as if it were alone.
  - when: [hide, aimed]
    text: >-
      {{ hero }} keeps low by {{ thing.the }}, and low turns out to be the height to be.
  - when: [hide, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is so complete that the dungeon forgets it has company, and gets
      careless.
  - when: [hide, unaimed]
    text: >-
      {{ hero }} picks the darkest corner for the {{ doing }}. After a minute, eyes adjust.
  - when: [burn, aimed]
    text: >-
      Thanks to {{ hero }}'s {{ doing }}, {{ thing.the }} appear{{ thing.s }} in a new glow, orange
      and from underneath. It makes all the difference.
  - when: [burn, aimed]
    text: >-
      {{ thing.the }} {{ thing.has }} been cold for a very long time. A little {{ doing }} from
      {{ hero }}, and {{ thing.it }} become{{ thing.s }} much more forthcoming.
  - when: [burn, aimed]
    text: >-
      {{ hero }}'s {{ doing }} raises a curl of smoke from {{ thing.the }}, and the smoke leans over
      like a pointing finger.
  - when: [burn, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} takes first time, and the shadows back out of places they have held
      for years.
  - when: [burn, unaimed]
    text: >-
      The flame gutters, sulks and then stands up straight. {{ hero }}'s {{ doing }} has done the
      trick.
  - when: [mark, aimed]
    text: >-
      {{ hero }}'s {{ doing }} brings {{ hero.their }} nose within an inch of {{ thing.the }}, which
      is just the distance required.
  - when: [mark, aimed]
    text: >-
      {{ hero }} adds one last stroke to {{ thing.the }}. It seems to be the stroke that was
      missing.
  - when: [mark, aimed]
    text: >-
      Halfway across {{ thing.the }}, {{ hero }}'s {{ doing }} takes a swerve of its own, and the
      swerve is on to something.
  - when: [mark, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} runs into the ghost of somebody else's, long faded, and the two fit
      together.
  - when: [mark, unaimed]
    text: >-
      {{ hero }} finishes the {{ doing }} with a flourish. The flourish is what does it.
  - when: [aimed]
    text: >-
      A hundred adventurers have walked straight past {{ thing.the }}. {{ hero }}'s {{ doing }}
      shows what they were missing.
  - when: [aimed]
    text: >-
      {{ thing.the }} {{ thing.is }} proof against nearly everything, but whoever drew up the list
      left out {{ hero }}'s {{ doing }}.
  - when: [aimed]
    text: >-
      {{ hero }} keeps up the {{ doing }} slightly longer than {{ thing.the }} can keep up the
      pretence.
  - when: [aimed]
    text: >-
      It takes an odd sort of {{ doing }} to get anywhere with {{ thing.the }}, and {{ hero }}'s is
      exactly that odd.
  - when: [aimed]
    text: >-
      At first {{ thing.the }} seem{{ thing.s }} to have missed {{ hero }}'s {{ doing }} altogether.
      {{ thing.it }} {{ thing.is }} only slow.
  - when: [aimed]
    text: >-
      {{ hero }} comes at {{ thing.the }} from the other side, and from there the {{ doing }} works
      beautifully.
  - when: [aimed]
    text: >-
      {{ hero }}'s {{ doing }} suits {{ thing.the }} the way a key suits a lock, after the usual
      jiggling.
  - when: [aimed]
    text: >-
      {{ thing.the }} reward{{ thing.s }} {{ hero }}'s {{ doing }} with a promptness seldom met with
      underground.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is in none of the manuals. The manuals will have to be changed.
  - when: [unaimed]
    text: >-
      The dungeon was braced for swords. {{ hero }}'s {{ doing }} takes it completely by surprise.
  - when: [unaimed]
    text: >-
      A yard to the left, {{ hero }}'s {{ doing }} would have come to nothing. {{ hero }} is not a
      yard to the left.
  - when: [unaimed]
    text: >-
      For a while all this {{ doing }} looks like a waste of {{ hero }}'s afternoon. Then it stops
      looking like that.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} goes wrong in two ways, which cancel out.
  - when: [unaimed]
    text: >-
      Luck has been hanging about this room for years with nothing to do, and {{ hero }}'s
      {{ doing }} gives it an opening.
  - when: [unaimed]
    text: >-
      It is the very last scrap of {{ hero }}'s {{ doing }}, the bit hardly worth doing, that does
      the job.
  - when: [unaimed]
    text: >-
      Whoever built this place guarded against a great many things, but never thought of
      {{ hero }}'s {{ doing }}.

idea_balked:
  - when: [search, aimed]
    text: >-
      {{ hero }}'s {{ doing }} gets a sleeve caught on {{ thing.the }}. The rest of the search is
      devoted to getting it back.
  - when: [search, aimed]
    text: >-
      {{ hero }} goes at {{ thing.the }} from three sides and at last gets hold of something. It is
      {{ hero }}'s other hand.
  - when: [search, aimed]
    text: >-
      {{ thing.the }} answer{{ thing.s }} {{ hero }}'s {{ doing }} with a puff of stale air,
      delivered straight up the nose.
  - when: [search, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} uncovers a promising trail of fresh fingerprints, and follows it in a
      complete circle.
  - when: [search, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} raises so much dust that there is soon less to be seen than before.
  - when: [force, aimed]
    text: >-
      {{ hero }} winds up for a tremendous bit of {{ doing }}, misses {{ thing.the }} altogether,
      and goes round twice.
  - when: [force, aimed]
    text: >-
      {{ hero }}'s {{ doing }} meets {{ thing.the }} and comes straight back. {{ hero }} goes on
      quivering like a ruler on a desk.
  - when: [force, aimed]
    text: >-
      {{ hero }} takes a run at {{ thing.the }}, but the run is a step too short, and the
      {{ doing }} all happens beforehand.
  - when: [force, unaimed]
    text: >-
      {{ hero }} puts everything into the {{ doing }}, including the leg that was doing the
      standing.
  - when: [force, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} dislodges one flake of ceiling, which takes its time and lands on
      {{ hero.their }} head.
  - when: [climb, aimed]
    text: >-
      {{ hero }} approaches {{ thing.the }} with one foot, then the other, and then needs a third.
      The {{ doing }} is called off.
  - when: [climb, aimed]
    text: >-
      {{ hero }}'s {{ doing }} begins well, but {{ thing }} {{ thing.is }} further off than
      {{ thing.it }} look{{ thing.s }}, and it ends as a sort of curtsey.
  - when: [climb, aimed]
    text: >-
      {{ hero }} and {{ thing.the }} have different ideas about {{ doing }}. The floor is called in
      to settle it.
  - when: [climb, unaimed]
    text: >-
      {{ hero }}'s top half sets about the {{ doing }}. The bottom half has not been told.
  - when: [climb, unaimed]
    text: >-
      {{ hero }}'s belt snags at the very start of the {{ doing }}, and all the rest takes place on
      the spot.
  - when: [touch, aimed]
    text: >-
      {{ hero }} reaches for {{ thing.the }} and gets a tiny blue spark. The {{ doing }} stops, and
      {{ hero }}'s hair stays up for some time.
  - when: [touch, aimed]
    text: >-
      {{ hero }}'s {{ doing }} finds the one sticky patch on {{ thing.the }}. Getting the hand back
      makes a noise like a boot leaving a bog.
  - when: [touch, aimed]
    text: >-
      {{ hero }} misjudges the distance to {{ thing.the }}, and the air alongside gets all the
      {{ doing }}.
  - when: [touch, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} finally gets something to move. It is a thread, and it belongs to
      {{ hero.their }} own cuff.
  - when: [touch, unaimed]
    text: >-
      {{ hero }} sets about {{ doing }} things, and the very first is so greasy that the hand skids
      off all the others.
  - when: [listen, aimed]
    text: >-
      {{ hero }} leans an ear towards {{ thing.the }}, and at the crucial moment {{ hero.their }}
      stomach makes a long speech.
  - when: [listen, aimed]
    text: >-
      {{ hero }} is just starting to get something from {{ thing.the }} when a drip lands squarely
      in the ear being used.
  - when: [listen, aimed]
    text: >-
      The closer {{ hero }} leans to {{ thing.the }}, the louder {{ hero.their }} own boots creak.
  - when: [listen, unaimed]
    text: >-
      {{ hero }} catches the sound of stealthy breathing, and holds still. So does the breathing.
      This goes on for some time.
  - when: [listen, unaimed]
    text: >-
      {{ hero }} achieves perfect silence, and then hiccups. The echo hiccups for a good while
      longer.
  - when: [smell, aimed]
    text: >-
      {{ hero }} gets close to {{ thing.the }}, and the {{ doing }} ends in a sneeze, followed by
      six of its relations.
  - when: [smell, aimed]
    text: >-
      One go at {{ thing.the }} is enough. {{ hero }}'s nose and tongue both shut for the afternoon.
  - when: [smell, aimed]
    text: >-
      {{ hero }}'s {{ doing }} might have learned a lot from {{ thing.the }}, but for the onion at
      breakfast.
  - when: [smell, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} picks up something ripe and very near, and traces it to
      {{ hero.their }} own collar.
  - when: [smell, unaimed]
    text: >-
      {{ hero }} opens the {{ doing }} with a deep breath, and most of the breath is fluff.
  - when: [consume, aimed]
    text: >-
      {{ hero }} eyes {{ thing.the }} from several sides, but there is no end at which the
      {{ doing }} could begin.
  - when: [consume, aimed]
    text: >-
      {{ hero }}'s {{ doing }} and {{ thing.the }} do not agree with each other. The result is
      hiccups.
  - when: [consume, aimed]
    text: >-
      {{ thing.the }} prove{{ thing.s }} about as good for {{ doing }} as a hat is for soup, and
      {{ hero }} ends up in a similar mess.
  - when: [consume, unaimed]
    text: >-
      {{ hero }} gets nicely settled for the {{ doing }}, and then for the pins and needles, which
      last much longer.
  - when: [consume, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} calls for calm and clean surroundings. A spoonful of grit drops from
      above to make the point.
  - when: [read, aimed]
    text: >-
      {{ hero }} makes real progress with {{ thing.the }}, until the most meaningful part turns out
      to be an eyelash.
  - when: [read, aimed]
    text: >-
      {{ hero }} concentrates on {{ thing.the }} so hard that both eyes cross, and then there is
      twice as much not to understand.
  - when: [read, aimed]
    text: >-
      {{ hero }}'s attention to {{ thing.the }} grows deeper and deeper, and ends in a small snore.
  - when: [read, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} keeps losing its place, and goes over the same bit five times.
  - when: [read, unaimed]
    text: >-
      {{ hero }} is on the very brink of wisdom when a song about a goat gets into {{ hero.their }}
      head, with all nineteen verses.
  - when: [mend, aimed]
    text: >-
      {{ hero }} puts one bit of {{ thing.the }} right and another goes wrong. Putting that right
      restores the first problem.
  - when: [mend, aimed]
    text: >-
      {{ hero }}'s {{ doing }} needs three hands, and {{ thing }} decline{{ thing.s }} to lend one.
  - when: [mend, aimed]
    text: >-
      After much {{ doing }}, the only thing firmly attached to {{ thing.the }} is {{ hero }}'s
      sleeve, and that has to be undone.
  - when: [mend, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} goes well until something tiny says ping and leaves for the far side
      of the room.
  - when: [mend, unaimed]
    text: >-
      {{ hero }} lays everything out in order for the {{ doing }}, then kneels on the order.
  - when: [perform, aimed]
    text: >-
      {{ hero }} turns to face {{ thing.the }}, and the whole middle of the {{ doing }} goes
      missing. The two ends do not meet.
  - when: [perform, aimed]
    text: >-
      {{ hero }}'s {{ doing }} is just reaching its best part when a cough takes over. {{ thing }}
      get{{ thing.s }} the cough instead.
  - when: [perform, aimed]
    text: >-
      {{ hero }} puts heart and soul into the {{ doing }}, and is thoroughly upstaged by
      {{ thing.the }}.
  - when: [perform, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} starts too big, leaves itself nowhere to go, and comes apart like a
      wet paper hat.
  - when: [perform, unaimed]
    text: >-
      At the height of the {{ doing }}, {{ hero }}'s boot lets out a long, rude squeak. There is no
      following that.
  - when: [offer, aimed]
    text: >-
      {{ hero }}'s business with {{ thing.the }} goes astray at the moment of letting go, and
      everything ends up back where it began.
  - when: [offer, aimed]
    text: >-
      {{ hero }} makes a grand gesture at {{ thing.the }}, and the grand gesture gets caught in a
      strap.
  - when: [offer, aimed]
    text: >-
      {{ hero }} tries twice, but {{ thing }} {{ thing.is }} apparently not taking deliveries today.
  - when: [offer, unaimed]
    text: >-
      {{ hero }} fumbles the delivery, catches it, fumbles it again and ends by standing on it.
  - when: [offer, unaimed]
    text: >-
      {{ hero }} makes the delivery, and the slope of the floor returns it to sender.
  - when: [tend, aimed]
    text: >-
      {{ hero }}'s {{ doing }} moves the mess from one side of {{ thing.the }} to the other. A
      second go moves it back.
  - when: [tend, aimed]
    text: >-
      {{ hero }} gets {{ thing.the }} looking lovely and steps away, just in time for a fall of dust
      from above.
  - when: [tend, aimed]
    text: >-
      Each bit of {{ hero }}'s {{ doing }} leaves {{ thing.the }} lopsided, and so does each bit
      that is meant to even {{ thing.them }} up.
  - when: [tend, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} works steadily backwards across the room, and ends in a corner, with
      no way back but over it.
  - when: [tend, unaimed]
    text: >-
      The grime here has been in place for centuries and knows its rights. {{ hero }}'s {{ doing }}
      only spreads it.
  - when: [hide, aimed]
    text: >-
      {{ hero }}'s {{ doing }} depends on {{ thing.the }} covering rather more hero than
      {{ thing.it }} {{ thing.is }} prepared to.
  - when: [hide, aimed]
    text: >-
      {{ hero }} melts into the shadow of {{ thing.the }}. Then one knee cracks like a dropped
      plank.
  - when: [hide, aimed]
    text: >-
      {{ hero }} makes excellent use of {{ thing.the }}, from what proves to be the wrong side.
  - when: [hide, unaimed]
    text: >-
      {{ hero }}'s {{ doing }} sets off every buckle, strap and loose button, one after another,
      like a small parade.
  - when: [hide, unaimed]
    text: >-
      {{ hero }} vanishes completely. {{ hero }}'s shadow stays out in the middle of the floor,
      crouching.
  - when: [burn, aimed]
    text: >-
      {{ hero }}'s flame takes one look at {{ thing.the }} and goes out.
  - when: [burn, aimed]
    text: >-
      {{ hero }}'s {{ doing }} leaves {{ thing.the }} untouched and produces a single cloud of
      smoke, which follows {{ hero.them }} about.
  - when: [burn, aimed]
    text: >-
      Each time {{ hero }} gets a spark near {{ thing.the }}, a draught turns up like a guest at a
      birthday cake.
  - when: [burn, unaimed]
    text: >-
      {{ hero }} coaxes up one perfect little flame, and one perfect little drip lands on it.
  - when: [burn, unaimed]
    text: >-
      {{ hero }} blows gently to help the {{ doing }} along, and gets a soot moustache and no fire.
  - when: [mark, aimed]
    text: >-
      {{ hero }}'s {{ doing }} will not take on {{ thing.the }}, but takes beautifully on
      {{ hero.their }} hands, cuffs and chin.
  - when: [mark, aimed]
    text: >-
      {{ hero }} makes a bold start on {{ thing.the }}, and a trailing sleeve wipes out each stroke
      as the next goes on.
  - when: [mark, aimed]
    text: >-
      {{ hero }}'s {{ doing }} skids off {{ thing.the }} with a squeak that can be heard in the
      teeth.
  - when: [mark, unaimed]
    text: >-
      A sneeze arrives halfway through {{ hero }}'s {{ doing }}, and takes the credit for most of
      it.
  - when: [mark, unaimed]
    text: >-
      Whatever {{ hero }}'s {{ doing }} was meant to be, it comes out as a potato.
  - when: [aimed]
    text: >-
      {{ hero }}'s {{ doing }} slides off {{ thing.the }} like an egg off a plate.
  - when: [aimed]
    text: >-
      {{ hero }} squares up to {{ thing.the }}, steps on a bootlace, and delivers the {{ doing }} to
      quite another part of the room.
  - when: [aimed]
    text: >-
      {{ thing.the }} defeat{{ thing.s }} {{ hero }}'s {{ doing }} without appearing to know there
      was a contest.
  - when: [aimed]
    text: >-
      {{ hero }}'s {{ doing }} requires a little cooperation from {{ thing.the }}, and is still
      waiting.
  - when: [aimed]
    text: >-
      {{ hero }} gets halfway through the {{ doing }} and sneezes. By then the moment has passed,
      and {{ thing }} {{ thing.is }} not offering another.
  - when: [aimed]
    text: >-
      {{ hero }} tries {{ thing.the }} from the left, then from the right, and the two lots of
      {{ doing }} cancel out.
  - when: [aimed]
    text: >-
      From the point of view of {{ thing.the }}, {{ hero }}'s {{ doing }} must look a good deal like
      somebody fighting a deckchair.
  - when: [aimed]
    text: >-
      All that {{ doing }}, and the score stands at one to {{ thing.the }} and nil to {{ hero }}.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} has a beginning and an end, but they arrive in the wrong order.
  - when: [unaimed]
    text: >-
      {{ hero }} steps back to make room for the {{ doing }}, and the floor is an inch lower there.
  - when: [unaimed]
    text: >-
      A strap slips, then another, and {{ hero }}'s {{ doing }} turns by stages into repacking.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} is going nicely until a cold drip finds the gap between collar and
      neck.
  - when: [unaimed]
    text: >-
      {{ hero }} counts to three before the {{ doing }}, and goes on two.
  - when: [unaimed]
    text: >-
      The {{ doing }} gets away from {{ hero }} like soap in a bath.
  - when: [unaimed]
    text: >-
      {{ hero }} rolls up both sleeves for the {{ doing }}. They roll down again, one at a time, at
      the worst moments.
  - when: [unaimed]
    text: >-
      {{ hero }}'s {{ doing }} rises like a fine cake, and then somebody opens the oven.

idea_costs:
  - when: [bruise]
    text: >-
      But on the way back {{ hero }} barks a shin on the only sharp corner for yards.
  - when: [bruise]
    text: >-
      But {{ hero }} straightens up too soon, and this part of the dungeon was built for somebody
      shorter.
  - when: [bruise]
    text: >-
      The price is one elbow. {{ hero }} catches it right on the funny bone, which does not live up
      to its name.
  - when: [bruise]
    text: >-
      But a chip of ceiling has been working loose all this while, and {{ hero }} is underneath.
  - when: [bruise]
    text: >-
      Then {{ hero }} steps back, and one ankle goes a different way from the rest.
  - when: [bruise]
    text: >-
      It is not quite free: {{ hero }} comes away with a thumb the colour of a plum.
  - when: [bruise]
    text: >-
      But {{ hero }}'s heel finds a slick patch, and the floor is exactly as hard as it looks.
  - when: [bruise]
    text: >-
      Only afterwards does something in {{ hero }}'s back go twang.
  - when: [winded]
    text: >-
      But the strain has to go somewhere, and it goes into {{ power }}, which will have to sit out
      the next contest.
  - when: [winded]
    text: >-
      But a small wheeze comes from {{ power }}. {{ hero }} will get no help from that quarter for
      one contest.
  - when: [winded]
    text: >-
      The bill goes to {{ power }}, now as limp as a wet sock and no use to {{ hero }} until a
      contest has gone by.
  - when: [winded]
    text: >-
      But all this has knocked the puff out of {{ power }}. {{ hero }} must manage one contest
      without {{ power.them }}.
  - when: [winded]
    text: >-
      The catch is that {{ power }} {{ power.has }} got a stitch, and will need the length of a
      contest to get over it.

foe_unmoved:
  - >-
    {{ foe }} give{{ foe.s }} {{ hero }}'s performance a moment's attention, and then
    take{{ foe.s }} the moment back.
  - >-
    {{ hero }} gives it everything. {{ foe }} wait{{ foe.s }}, as one waits for a cart to go by.
  - >-
    It might well have worked on some other monster. {{ hero }} has got {{ foe.the }}.
  - >-
    {{ hero }}'s efforts go clean over {{ foe }}, and can be heard landing somewhere behind.
  - >-
    {{ foe }} {{ foe.has }} had this from adventurers before, and {{ hero }}'s version adds nothing
    new.
  - >-
    For a second {{ foe }} seem{{ foe.s }} to waver. It is only an itch, and {{ hero }} is back at
    the start.
  - >-
    {{ hero }} tries it again, slower and with gestures. {{ foe }} {{ foe.is }} unmoved at both
    speeds.
  - >-
    {{ foe }} {{ foe.has }} room for one idea at a time, and {{ hero }}'s finds the seat taken.

probe:
  - when: [trap]
    text: >-
      {{ hero }} reaches towards {{ object.the }}, and every hair on that arm stands up and leans
      the other way. {{ object.it }} {{ object.is }} trapped.
  - when: [trap]
    text: >-
      {{ hero }} flicks a crumb of grit at {{ object.the }}. Something goes tense, waits for more,
      and slowly relaxes: a trap.
  - when: [trap]
    text: >-
      At the lightest touch from {{ hero }}, {{ object.the }} give{{ object.s }} the first half of a
      click. The trap is saving the second half.
  - when: [trap]
    text: >-
      {{ hero }} blows on {{ object.the }} from arm's length. The dust will not go near
      {{ object.them }}, and the dust is right: {{ object.it }} {{ object.is }} trapped.
  - when: [trap]
    text: >-
      {{ hero }} pretends to grab {{ object.the }}, and stops short. The trap very nearly falls for
      it.
  - when: [trap]
    text: >-
      {{ hero }} dangles a thread over {{ object.the }}. It swings away and stays there, at an angle
      that can only mean a trap.
  - when: [trap]
    text: >-
      {{ hero }} sights along {{ object.the }} with one eye shut. Somebody has rigged a trap here,
      and taken pride in the work.
  - when: [trap]
    text: >-
      One careful nudge from {{ hero }}, and {{ object.the }} turn{{ object.s }} as still as a cat
      at a mousehole. That is a trap, and it has not gone off.
  - when: [safe]
    text: >-
      {{ hero }} prods {{ object.the }}, ducks, and stays ducked for some time. {{ object.it }}
      {{ object.is }} perfectly safe.
  - when: [safe]
    text: >-
      {{ hero }} taps {{ object.the }} high, low and in the middle. There is no trap, and
      {{ object.it }} stay{{ object.s }} put, awaiting further business.
  - when: [safe]
    text: >-
      {{ hero }} bounces a crumb of grit off {{ object.the }}, and then a bigger one. Anything with
      a trap in it would have answered by now.
  - when: [safe]
    text: >-
      {{ hero }} tips {{ object.the }} a hair's breadth and lets {{ object.them }} settle back. No
      wire, no spring, no catch: {{ object.it }} {{ object.is }} safe.
  - when: [safe]
    text: >-
      {{ hero }} stalks {{ object.the }} from three directions and pounces with one fingertip.
      {{ object.it }} {{ object.has }} been harmless throughout.
  - when: [safe]
    text: >-
      {{ hero }} gives {{ object.the }} every chance to do something dreadful. {{ object.it }}
      remain{{ object.s }} where {{ object.it }} {{ object.is }}, safe as a bun.
  - when: [safe]
    text: >-
      {{ hero }} runs a thread all round {{ object.the }}, and it snags on nothing. {{ object.it }}
      can be picked up safely.
  - when: [safe]
    text: >-
      After a long examination at arm's length, the worst that {{ hero }} can prove against
      {{ object.the }} is dust. There is no trap.
  - when: [broken]
    text: >-
      {{ hero }} gives {{ object.the }} one prod too many. {{ object.it }} had no trap in
      {{ object.them }}, as anyone can now see from the pieces.
  - when: [broken]
    text: >-
      {{ hero }}'s gentle nudge sends {{ object.the }} skidding, and {{ hero }}'s rescue lands on
      top. Quite harmless, and now quite ruined.
  - when: [broken]
    text: >-
      {{ hero }} tests {{ object.the }} for weak points, and finds them all at once. There was no
      trap, and now there is nothing worth picking up.
  - when: [broken]
    text: >-
      {{ object.the }} survived a century down here without hurting anybody. {{ object.it }}
      last{{ object.s }} four seconds of {{ hero }} being careful.
  - when: [broken]
    text: >-
      {{ hero }} taps {{ object.the }}, and a split runs from end to end, taking its time.
      {{ object.it }} would have been perfectly safe.
  - when: [broken]
    text: >-
      {{ hero }} leaps clear of the trap, and comes down on {{ object.the }}. There was no trap, and
      there is no mending that.
  - when: [broken]
    text: >-
      {{ hero }} tugs at a suspicious loose bit of {{ object.the }}. It was no trigger, only the bit
      that held the rest together.
  - when: [broken]
    text: >-
      {{ hero }} sneezes in mid-prod. {{ object.the }} {{ object.is }} proved innocent, in five
      separate parts of the room.
  - when: [sprung]
    text: >-
      {{ hero }} means to stop just short of {{ object.the }}, and is out by an inch.
  - when: [sprung]
    text: >-
      {{ hero }} prods {{ object.the }} very gently, in exactly the wrong place.
  - when: [sprung]
    text: >-
      {{ hero }}'s hand stays well clear of {{ object.the }}, but {{ hero.their }} sleeve does not.
  - when: [sprung]
    text: >-
      {{ hero }} leans towards {{ object.the }}, and a little further, and then has no choice.
  - when: [sprung]
    text: >-
      {{ hero }} taps {{ object.the }} twice without harm, and makes it three.
  - when: [sprung]
    text: >-
      The good news is that {{ hero }}'s test of {{ object.the }} gives a very clear result.

clue:
  - >-
    {{ hero }} puts two and two together, and for once down here they make four.
  - >-
    Several small things that {{ hero }} has passed today suddenly line up.
  - >-
    The dungeon has let something slip, and {{ hero }} is there to catch it.
  - >-
    It is only a scrap of evidence, but {{ hero }} gets a whole fact out of it.
  - >-
    {{ hero }} works it out on three fingers, and checks it on a fourth.
  - >-
    The builders had their habits, and {{ hero }} has just spotted one.
  - >-
    One detail does not fit, until {{ hero }} tries it the other way up.
  - >-
    A penny that has been rolling for some time finally drops for {{ hero }}.

used_so:
  - >-
    {{ hero }} calls on {{ power }}, with a method: "{{ words }}"
  - >-
    {{ hero }} has a particular use for {{ power }}. "{{ words }}"
  - >-
    Out come{{ power.s }} {{ power }}, and with {{ power.them }} {{ hero }}'s plan: "{{ words }}"
  - >-
    {{ hero }} turns to {{ power }}, and supplies the directions. "{{ words }}"
  - >-
    This is a job for {{ power }}, done {{ hero }}'s way: "{{ words }}"
  - >-
    {{ hero }} readies {{ power }}. "{{ words }}"
  - >-
    There are many ways to use {{ power }}, and here is {{ hero }}'s: "{{ words }}"
  - >-
    {{ hero }} puts {{ power }} to work, as follows: "{{ words }}"
