dares:
  - about: item
    ask: >-
      {{ item }} used to be engaged to {{ obstacle }}, and it ended badly. Get us through without a
      scene.
    answer: >-
      I tell {{ obstacle }} that {{ item }} {{ item.has }} been miserable ever since. Nobody makes a
      scene when they think they've won.
    met: >-
      {{ item }} shuffle{{ item.s }} by in a bad cardigan, looking dreadful. It is the happiest day
      {{ obstacle }} {{ obstacle.has }} had since the cake was cancelled.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} a birthday today, and {{ obstacle }} must be involved in the
      celebrations.
    answer: >-
      I tell {{ obstacle }} it's a surprise party for {{ item }}, so everyone has to keep still
      until we shout. We never shout.
    met: >-
      {{ item }} {{ item.has }} a lovely birthday in the next room. {{ obstacle }} {{ obstacle.is }}
      still waiting, with a mouthful of hooray.

  - about: item
    ask: >-
      {{ item }} double{{ item.s }} in size every time anybody says the word door.
    answer: >-
      We call it the wall flap until we're safely through. Then I say door once, and {{ item }}
      plug{{ item.s }} the way behind us.
    met: >-
      Everyone reaches the wall flap without a slip. One word later {{ item }} {{ item.is }} wedged
      in it, snug as a cork.

  - about: item
    ask: >-
      {{ obstacle }} must be left with a convincing replica of {{ item }}.
    answer: >-
      I introduce the real thing as a replica of {{ item }}. Then I take it back for being too
      convincing.
    met: >-
      Experts agree that it was the finest copy of {{ item }} ever made. {{ obstacle }}
      {{ obstacle.is }} left a postcard of it.

  - about: item
    ask: >-
      {{ item }} can only move like a knight in chess: two forward and one sideways.
    answer: >-
      Then {{ item }} can jump over things. I line up two squares from {{ obstacle }} and say check.
    met: >-
      {{ item }} hop{{ item.s }} clean over {{ obstacle }}, land{{ item.s }} a little to the left,
      and take{{ item.s }} a bishop nobody had noticed.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} a spy, and {{ item.has }} been reporting everything to
      {{ obstacle }}.
    answer: >-
      I whisper to {{ item }} that we're going on Thursday. Then we go now.
    met: >-
      {{ item }} file{{ item.s }} a full report. On Thursday, {{ obstacle }} will be absolutely
      ready.

  - about: item
    ask: >-
      {{ item }} must get past {{ obstacle }} without ever finding out that {{ obstacle }}
      exist{{ obstacle.s }}.
    answer: >-
      I ask {{ item }} to help me look for an earring, and keep saying I think it rolled this way.
    met: >-
      {{ item }} come{{ item.s }} through knowing nothing of {{ obstacle }}, and with three
      earrings.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} just been crowned, and nobody may turn their back on royalty.
    answer: >-
      We put {{ item }} at the rear and bow our way out backwards, which also spares us the view of
      {{ obstacle }}.
    met: >-
      {{ item }} enjoy{{ item.s }} a short and peaceful reign. All that {{ obstacle }}
      see{{ obstacle.s }} of it is a row of approaching bottoms.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} due back at the library in five minutes.
    answer: >-
      I stamp tomorrow's date on {{ item }} and shelve {{ obstacle }} under Fiction, where nothing
      can hurt us.
    met: >-
      {{ item }} {{ item.is }} renewed with seconds to spare. {{ obstacle }} turn{{ obstacle.s }}
      out to have been overdue since the Bronze Age.

  - about: item
    ask: >-
      There is a robin nesting on {{ item }}, and it must not be disturbed.
    answer: >-
      We all hold twigs and sway, so the robin thinks {{ item }} {{ item.is }} in a hedge on a
      breezy day.
    met: >-
      The robin sits tight on {{ item }} throughout. Three chicks hatch on the way, and believe the
      party to be a hedge for life.

  - about: item
    ask: >-
      {{ item }} and {{ obstacle }} have swapped minds. Work with that.
    answer: >-
      So {{ obstacle }} {{ obstacle.is }} on our side now. I just keep a firm grip on {{ item }},
      our sworn enemy.
    met: >-
      {{ obstacle }} give{{ obstacle.s }} no trouble at all. {{ item }} {{ item.has }} to be carried
      out seething, and the effect wears off at teatime.

  - about: item
    ask: >-
      Whatever happens to {{ item }} also happens to {{ obstacle }}.
    answer: >-
      I put {{ item }} in a warm bath with a candle and a magazine, and wait ten minutes.
    met: >-
      {{ item }} {{ item.has }} a good long soak. Across the room, {{ obstacle }}
      turn{{ obstacle.s }} limp, pink and wrinkly.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} on strike for better conditions. Sort that out.
    answer: >-
      I go on strike too. Now it's a protest march, with {{ item }} at the front, and the route
      happens to be our way.
    met: >-
      {{ item }} lead{{ item.s }} the march right out of the room, and win{{ item.s }} alternate
      Fridays.

  - about: item
    when: [alive]
    ask: >-
      {{ item }} must be in a different place every time {{ obstacle }} look{{ obstacle.s }}.
    answer: >-
      I keep {{ item }} directly behind {{ obstacle }} at all times. Every look round, that's a new
      place.
    met: >-
      {{ obstacle }} turn{{ obstacle.s }} round and round after {{ item }}, and {{ obstacle.has }}
      to be unscrewed from the floor.

  - about: item
    ask: >-
      You must sell {{ item }} to {{ obstacle }}, and still have {{ item }} at the end.
    answer: >-
      I sell {{ item }} to {{ obstacle }} for a pound. Delivery is extra, and we deliver to the next
      room.
    met: >-
      {{ obstacle }} now own{{ obstacle.s }} {{ item }}, and a little card that says Sorry We Missed
      You.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} terrified of {{ obstacle }} and need{{ item.s }} a pep talk.
    answer: >-
      I tell {{ item }} to picture {{ obstacle }} in long woolly underpants. If that's hard, I
      supply the underpants.
    met: >-
      {{ item }} sail{{ item.s }} past without a tremble. Nobody will ever fear {{ obstacle }}
      again, or get the pants back.

  - about: item
    ask: >-
      Gravity has stopped working on {{ item }}, and only on {{ item }}.
    answer: >-
      I tie a string to {{ item }} and hand it to a toddler, who lets go at just the right spot, as
      always.
    met: >-
      {{ item }} drift{{ item.s }} gently out of the room at head height. The toddler is
      inconsolable, and is paid in full.

  - about: item
    ask: >-
      {{ item }} must get all the credit, and {{ obstacle }} must get none of the blame.
    answer: >-
      I put up a plaque saying that {{ item }} saved us from a nasty draught, while {{ obstacle }}
      held the coats.
    met: >-
      The plaque honours {{ item }} and speaks warmly of {{ obstacle }}. The draught gets six years.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} haunted by an earlier adventurer, who keeps giving advice.
    answer: >-
      I ask the ghost in {{ item }} how it tackled {{ obstacle }}, and do the opposite. It is, after
      all, a ghost.
    met: >-
      The ghost in {{ item }} swears by the left, so the party keeps right. Over on the left stand
      its boots.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} just been painted, and need{{ item.s }} an hour to dry. You have
      four seconds.
    answer: >-
      I announce that we're all going to watch {{ item }} dry. Four seconds of that is easily an
      hour.
    met: >-
      {{ item }} arrive{{ item.s }} without a smudge. Two of the spectators have grown beards.

  - about: item
    ask: >-
      {{ obstacle }} adore{{ obstacle.s }} {{ item }} and will be wanting an autograph.
    answer: >-
      I say {{ item }} will only sign for fans who wait behind the rope. I put the rope in the far
      corner.
    met: >-
      {{ item }} {{ item.is }} hurried out in dark glasses. {{ obstacle }} stay{{ obstacle.s }}
      behind the rope, and will never wash that rope again.

  - about: item
    ask: >-
      {{ item }} must have a code name, and everybody has to use it.
    answer: >-
      From now on {{ item }} {{ item.is }} called Help. That way, whatever we scream, it's part of
      the plan.
    met: >-
      There are loud cries of Help throughout, and each time {{ item }} {{ item.is }} passed smartly
      to the right person.

  - about: item
    ask: >-
      {{ item }} must arrive in the next room yesterday.
    answer: >-
      I chalk a date line across the doorway and push {{ item }} over it heading east.
    met: >-
      {{ item }} {{ item.is }} already there when the party arrives, and {{ item.has }} finished the
      milk.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} being followed by a line of ducklings, and they all have to make it.
    answer: >-
      I hold up a lollipop sign while {{ item }} lead{{ item.s }} them over. Even {{ obstacle }}
      {{ obstacle.has }} to stop for ducklings.
    met: >-
      Everything halts for {{ item }} and seven ducklings, then for an eighth, who had been looking
      at something.

  - about: item
    ask: >-
      {{ item }} and {{ obstacle }} must shake hands before anyone leaves.
    answer: >-
      I stuff two rubber gloves and give one to {{ item }} and one to {{ obstacle }}. They're on
      very long sticks.
    met: >-
      {{ item }} and {{ obstacle }} shake on it from thirty feet. Both gloves are described as firm
      but clammy.

  - about: item
    ask: >-
      {{ item }} may be used for no more than one second in total.
    answer: >-
      I take our second of {{ item }} in hundredths, and spread them thinly over the whole job.
    met: >-
      {{ item }} flicker{{ item.s }} in and out of the plan like a bad bulb. There is a tenth of a
      second left for emergencies.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} the only witness to a crime, and {{ obstacle }} did it.
    answer: >-
      I give {{ item }} a new life as a dentist named Pam. {{ obstacle }} {{ obstacle.has }} no
      quarrel with Pam.
    met: >-
      {{ item }} travel{{ item.s }} right by {{ obstacle }} unrecognised, and already {{ item.has }}
      two fillings booked for Monday.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} to go through by post, correctly addressed.
    answer: >-
      I address {{ item }} to The Next Room, and we go along as the packaging. Nothing stops the
      post.
    met: >-
      {{ item }} arrive{{ item.s }} first class. The rest of the party is crumpled up and saved in a
      drawer for Christmas.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} now magnetic, and strongly attracted to {{ obstacle }}.
    answer: >-
      I turn {{ item }} round the other way. Now it's repulsion, and {{ obstacle }} can do the
      moving.
    met: >-
      Wherever {{ item }} point{{ item.s }}, {{ obstacle }} skid{{ obstacle.s }} off in the other
      direction, along with all the loose spoons.

  - about: item
    ask: >-
      {{ item }} must learn a valuable lesson along the way.
    answer: >-
      I give {{ item }} a trombone lesson as we go. At ninety pounds an hour, it's the most valuable
      one I could find.
    met: >-
      {{ item }} leave{{ item.s }} the room older, wiser and able to play one note, in the manner of
      a ferry.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} started ticking, and I don't think it's a clock.
    answer: >-
      I follow {{ item }} about, saying tock. That makes it a clock, and clocks are harmless.
    met: >-
      {{ item }} tick{{ item.s }} all the way across, and at the worst possible moment
      produce{{ item.s }} a cuckoo.

  - about: item
    when: [alive]
    ask: >-
      {{ obstacle }} must be made jealous of {{ item }}.
    answer: >-
      I scream in terror at {{ item }}, and ask {{ obstacle }} to move aside, as we're trying to be
      frightened.
    met: >-
      The party flees {{ item }} with every sign of horror. {{ obstacle }} {{ obstacle.is }} left in
      a corner, practising looming.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} taking a driving test during all this, and must pass.
    answer: >-
      I tell the examiner that {{ obstacle }} {{ obstacle.is }} a roundabout. {{ item }}
      signal{{ item.s }}, and take{{ item.s }} the only exit.
    met: >-
      {{ item }} get{{ item.s }} a licence first time, with one minor fault for the passengers'
      screaming.

  - about: item
    ask: >-
      A museum has claimed {{ item }}. No touching, and no flash.
    answer: >-
      I declare us a touring exhibition. We move {{ item }} by the plinth, and charge {{ obstacle }}
      for looking.
    met: >-
      {{ item }} tour{{ item.s }} the room untouched. {{ obstacle }} {{ obstacle.is }} steered
      firmly into the gift shop.

  - about: item
    ask: >-
      {{ item }} will turn back into a pumpkin at midnight, and it's one minute to.
    answer: >-
      I put the clocks back an hour and tell {{ item }} it's the end of summer time.
    met: >-
      {{ item }} last{{ item.s }} the whole way, with only a faint orange tinge and the odd pip.

  - about: item
    ask: >-
      {{ item }} must be thrown at {{ obstacle }}, and must enjoy it.
    answer: >-
      I put up a sign saying You Must Be This Tall, and make {{ item }} queue an hour to be thrown.
    met: >-
      {{ item }} {{ item.is }} flung at {{ obstacle }} and bounce{{ item.s }} out through the exit,
      where a photograph is available on a keyring.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} a twin, exactly alike but evil. Bring the right one.
    answer: >-
      I ask {{ item }} and the twin who wants to help with the washing-up. Only the evil one will
      volunteer.
    met: >-
      {{ item }} come{{ item.s }} along, having volunteered for nothing. The twin is left elbow-deep
      in a roasting tin, cackling less and less.

  - about: item
    ask: >-
      {{ item }} {{ item.has }} to be smuggled past {{ obstacle }} inside something smaller than
      {{ item }}.
    answer: >-
      I put {{ item }} a long way off, until quite tiny, and quickly close a matchbox round the
      view.
    met: >-
      The matchbox goes past {{ obstacle }} unsearched. When it is opened, {{ item }}
      come{{ item.s }} gradually nearer.

  - about: item
    ask: >-
      {{ item }} {{ item.is }} coming apart, and all you have to mend the damage is jam.
    answer: >-
      I jam {{ item }} together and wait for wasps. A few hundred wasps, all holding on, are as good
      as rivets.
    met: >-
      {{ item }} hold{{ item.s }} together beautifully, with a low hum, and nobody tries to borrow
      anything.

  - about: item
    ask: >-
      The whole plan must be explained to {{ item }} as a bedtime story, with {{ obstacle }} in it.
    answer: >-
      Once upon a time, {{ item }} met {{ obstacle }}, who turned out to be a coat on a chair. The
      end.
    met: >-
      {{ item }} {{ item.is }} asleep before the scary part. Once the light is put on,
      {{ obstacle }} {{ obstacle.has }} a definite look of sleeves.

  - about: character
    ask: >-
      {{ who }} owes {{ obstacle }} a great deal of money.
    answer: >-
      I have {{ who }} ask {{ obstacle }} for another loan. Nothing gets out of the way faster than
      a lender being asked twice.
    met: >-
      {{ who }} gets as far as "You couldn't spare", and {{ obstacle }} {{ obstacle.is }} suddenly
      very busy elsewhere.

  - about: character
    ask: >-
      {{ who }} was raised by {{ obstacle }} and has not written home once.
    answer: >-
      We push {{ who }} in front with a bag of laundry. No parent can fight and sort socks at once.
    met: >-
      {{ who }} gets through with a clean vest, a jar of leftovers and a long silence from
      {{ obstacle }}.

  - about: character
    ask: >-
      {{ who }} will only do the opposite of what you say.
    answer: >-
      I order {{ who }} to stay here for ever, ruin my plan and on no account carry my bag.
    met: >-
      {{ who }} is first out of the room, defiantly carrying everybody's luggage.

  - about: character
    ask: >-
      {{ who }} has to go through without {{ who.their }} shadow.
    answer: >-
      I give {{ who }}'s shadow the afternoon off and some spending money. It's been on the floor
      since dawn.
    met: >-
      {{ who }} crosses unshadowed. The shadow turns up later, smelling of chips, and will not say
      where it has been.

  - about: character
    ask: >-
      {{ who }} is convinced that this is a holiday, and must not find out.
    answer: >-
      I tell {{ who }} that {{ obstacle }} {{ obstacle.is }} a local custom, and that the screaming
      is a folk song.
    met: >-
      {{ who }} has a marvellous time, and gives {{ obstacle }} four stars, with one off for the
      towels.

  - about: character
    ask: >-
      {{ who }} must beat {{ obstacle }} in a fair contest first.
    answer: >-
      I choose the contest, and it's Who Is Most Like {{ who }}. Best of three.
    met: >-
      {{ who }} beats {{ obstacle }} by two rounds to one, after a worrying start.

  - about: character
    ask: >-
      {{ who }} has turned into a statue, and must not be chipped.
    answer: >-
      I cover {{ who }} in pigeons. They're soft, they're free, and on a clap they do the lifting.
    met: >-
      {{ who }} is flown across without a chip and soon thaws out, badly in need of a bath.

  - about: character
    ask: >-
      {{ who }} is running five seconds behind everybody else.
    answer: >-
      I shout duck at {{ who }} five seconds early. Any danger that aims at {{ who.them }} will be
      too soon anyway.
    met: >-
      {{ who }} gets through perfectly. In the calm of the next room, there is a short scream.

  - about: character
    ask: >-
      {{ who }} must be mistaken for {{ obstacle }} at least once.
    answer: >-
      I hang a name badge for {{ obstacle }} on {{ who }}, and ask the real one to leave, as the
      shift is over.
    met: >-
      {{ who }} is taken for {{ obstacle }} by everybody, and in under a minute is Employee of the
      Month.

  - about: character
    ask: >-
      {{ who }} has sworn never to leave a room by the door.
    answer: >-
      We take the door off, carry it through, and hang it up again behind {{ who }}. That's only
      leaving by a hole.
    met: >-
      {{ who }} leaves by a door-shaped hole, with {{ who.their }} oath intact and a pocketful of
      hinges.

  - about: character
    ask: >-
      {{ who }} is having {{ who.their }} portrait painted and must hold the pose throughout.
    answer: >-
      We slide {{ who }} along in the pose, and the painter runs alongside. It can be a very wide
      portrait.
    met: >-
      {{ who }} never twitches. The portrait is sixty feet long, and the eyes follow people right
      down the street.

  - about: character
    ask: >-
      {{ who }} cannot pass {{ obstacle }} without having the last word.
    answer: >-
      I get a dictionary, tear out the bottom of the last page and hand it to {{ who }}.
    met: >-
      {{ who }} says "Zoom" to {{ obstacle }} and sweeps out. There is no answer to that.

  - about: character
    ask: >-
      A prophecy says that {{ who }} will fall in this room.
    answer: >-
      I have {{ who }} fall slightly behind with {{ who.their }} knitting. The prophecy never said
      how.
    met: >-
      {{ who }} falls two rows behind and is otherwise unhurt. Far away, a prophet throws his life's
      work in a pond.

  - about: character
    ask: >-
      {{ who }} has just been elected mayor, and has promised to do something about {{ obstacle }}.
    answer: >-
      {{ who }} sets up a committee on {{ obstacle }}. We all leave to look into it.
    met: >-
      {{ who }} departs on a fact-finding trip. Nothing is ever done about {{ obstacle }}, and
      re-election is a landslide.

  - about: character
    ask: >-
      {{ who }} has split into three small ones, and they don't get on.
    answer: >-
      I stack all three of {{ who }} in one long coat, and tell each that the other two are just
      staff.
    met: >-
      {{ who }} crosses in a wobbling coat, muttering at three heights, and is pressed back together
      by the doorway.

  - about: character
    ask: >-
      {{ who }} must give {{ obstacle }} a makeover on the way past.
    answer: >-
      {{ who }} gives {{ obstacle }} a long, glamorous fringe, and two slices of cucumber to go
      under it.
    met: >-
      {{ obstacle }} {{ obstacle.has }} never looked better or seen less. {{ who }} leaves a card
      for six weeks' time.

  - about: character
    ask: >-
      {{ who }} refuses to budge without a proper fanfare.
    answer: >-
      We've no trumpets, so we line up and blow our noses at {{ who }} in order of size.
    met: >-
      {{ who }} proceeds in state to a stirring blast of nostrils. It is later adopted as an anthem.

  - about: character
    ask: >-
      {{ who }} does not believe in {{ obstacle }} and will walk straight ahead to prove it.
    answer: >-
      I tell {{ obstacle }} that {{ who }} is a myth as well. Then neither can be seen bumping into
      the other.
    met: >-
      {{ who }} and {{ obstacle }} miss each other by an inch, and each puts it down to marsh gas.

  - about: character
    ask: >-
      {{ who }} has lost {{ who.their }} memory and thinks we are the villains.
    answer: >-
      I tell {{ who }} that we're getting away, and that only a true hero would chase us along this
      exact route.
    met: >-
      {{ who }} pursues the party to complete safety, makes an arrest, and then remembers whose turn
      it is to cook.

  - about: character
    ask: >-
      {{ who }} must carry a full bowl of soup past {{ obstacle }} without spilling a drop.
    answer: >-
      {{ who }} eats the soup first. I've always thought of {{ who.them }} as a sort of bowl.
    met: >-
      {{ who }} passes {{ obstacle }} full to the brim, sloshing gently, and loses not one crouton.

  - about: character
    ask: >-
      {{ who }} is teaching a class of infants today, and they're coming too.
    answer: >-
      {{ who }} asks the class who has a question for {{ obstacle }}. We leave during the fifth why.
    met: >-
      {{ who }} counts thirty out and thirty in. {{ obstacle }} {{ obstacle.is }} left exhausted,
      and covered in glitter.

  - about: character
    ask: >-
      {{ who }} has to get through first and also last.
    answer: >-
      We go in a ring, holding hands, starting and finishing with {{ who }}.
    met: >-
      {{ who }} comes first and last, and is seen in the doorway waving {{ who.themself }} through.

  - about: character
    ask: >-
      {{ who }} has a personal rain cloud, and it's getting worse.
    answer: >-
      I remind {{ who }} of a dead goldfish until it's a monsoon, then steer {{ who.them }} by
      {{ obstacle }}. Rain stops play.
    met: >-
      {{ who }} drips across the room. The covers are pulled over {{ obstacle }}, pending an
      inspection at three.

  - about: character
    ask: >-
      {{ who }} is being filmed for a nature programme, and must behave naturally.
    answer: >-
      I explain that this is {{ who }}'s yearly migration, and that the rest of us live on
      {{ who.them }} and eat the ticks.
    met: >-
      {{ who }} completes the great journey to a hushed commentary. Millions weep, and many send in
      buns.

  - about: character
    ask: >-
      {{ who }} and {{ obstacle }} have turned up in the same outfit. Somebody has to change.
    answer: >-
      I turn {{ who }}'s outfit inside out and call it next season. That leaves {{ obstacle }} in
      last season.
    met: >-
      {{ who }} sweeps by with every label showing. {{ obstacle }} cannot be seen in public again
      until spring.

  - about: character
    ask: >-
      {{ who }} has been sitting on an egg, and it has to stay warm the whole way.
    answer: >-
      I put the egg under {{ who }}'s hat and ask hard sums until {{ who.their }} head heats up.
    met: >-
      {{ who }} steams across, doing long division. The egg hatches at the door and says, "Remainder
      two."

  - about: character
    ask: >-
      Anything that {{ who }} says comes true, but only if it's a complaint.
    answer: >-
      I get {{ who }} to grumble that {{ obstacle }} {{ obstacle.is }} far too easy these days, and
      that the walk's too short.
    met: >-
      {{ who }} moans that it was all over before anyone could enjoy it, and so it is.

  - about: character
    ask: >-
      {{ who }} must leave {{ obstacle }} a tip, and it has to be a good one.
    answer: >-
      {{ who }} tells {{ obstacle }} that a slice of bread in the tin keeps cake fresh.
    met: >-
      {{ who }} passes on the tip and goes by. It is the best that {{ obstacle }} {{ obstacle.has }}
      ever had, and it works on biscuits.

  - about: character
    ask: >-
      {{ who }} has retired, as of now, and will not do another day's work.
    answer: >-
      I tell {{ who }} that it's a hobby. We make it slightly more expensive, and add a special hat.
    met: >-
      {{ who }} works harder than ever before, and by the far side is treasurer of the club.

  - about: character
    ask: >-
      {{ who }} has been told to stay here, and must obey. Now get {{ who.them }} past
      {{ obstacle }}.
    answer: >-
      I paint HERE on a doormat, stand {{ who }} on it and pull.
    met: >-
      {{ who }} glides past {{ obstacle }} without once leaving here. Nobody has ever been so
      obedient at such a speed.
