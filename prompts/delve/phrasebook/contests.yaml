# General lines for contests against traps and monsters. The format is in docs/content.md.

sprung:
  - >-
    {{ hero }} lifts {{ object }} one inch. Something that has been waiting years for that inch goes
    click.
  - >-
    A thread as fine as a hair runs from {{ object }} into the floor. {{ hero }} has just broken it.
  - joke: true
    text: >-
      Underneath {{ object }}, scratched very small, is the word SORRY. {{ hero }} has just enough
      time to read it.
  - >-
    {{ object }} come{{ object.s }} away far too easily, and every sound in the room stops at once.
  - >-
    At {{ hero }}'s touch, a shiver runs through {{ object }}, across the floor and up inside the
    wall.
  - >-
    For one whole second, {{ hero }} has hold of {{ object }} and all is well. Then comes the next
    second.

attacks:
  - >-
    There are five good paces between {{ hero }} and {{ foe }}. Then there are two.
  - >-
    {{ foe }} come{{ foe.s }} straight at {{ hero }}, by a route that makes no allowance for
    anything in the way.
  - >-
    A shadow slides over {{ hero }}, with {{ foe }} close behind it and gaining.
  - >-
    {{ foe }} drift{{ foe.s }} a little to the left, a little more to the left, and then very
    suddenly at {{ hero }}.
  - >-
    Grit crunches under {{ hero }}'s heel. It is a tiny sound, and it brings {{ foe }} on at full
    tilt.
  - joke: true
    text: >-
      Of all the things in the room that could be flattened, {{ foe }} {{ foe.has }} chosen
      {{ hero }}.
  - >-
    Slowly, leaving less floor with every moment, {{ foe }} work{{ foe.s }} {{ hero }} towards a
    corner.
  - >-
    {{ hero }} blinks. It is a perfectly ordinary blink, but {{ foe }} {{ foe.has }} been waiting
    for it.
  - >-
    Nothing moves for the length of a breath. On the breath after, {{ foe }} {{ foe.is }} almost on
    top of {{ hero }}.
  - >-
    The air shoves against {{ hero }}'s face, getting out of the way of {{ foe }}.
  - when: [again]
    text: >-
      {{ foe }} {{ foe.has }} had a moment to study {{ hero }}, and come{{ foe.s }} in from the
      other side this time.
  - when: [again]
    joke: true
    text: >-
      Having already been introduced, {{ foe }} and {{ hero }} can go straight on to the thumping.
  - when: [again]
    text: >-
      Here come{{ foe.s }} {{ foe }} again, taking up the argument with {{ hero }} exactly where it
      was dropped.
  - when: [again]
    text: >-
      {{ hero }} has seen this move from {{ foe }} before. It was slower then.
  - when: [again]
    text: >-
      {{ foe }} drive{{ foe.s }} at {{ hero }} across a floor still scuffed from the last bout.
  - when: [boss]
    text: >-
      Dust sifts from every crack in the ceiling. {{ foe }} {{ foe.has }} begun to move, and
      {{ hero }} is in the way.
  - when: [boss]
    text: >-
      {{ foe }} bear{{ foe.s }} down on {{ hero }} without hurrying. Nothing on this level has ever
      been worth hurrying for.
  - when: [boss]
    text: >-
      Everything else down here keeps well away from {{ foe }}. {{ hero }} is about to be shown why.

old_enemy:
  - >-
    {{ foe }} {{ foe.has }} laid {{ hero }} out before, and close{{ foe.s }} in to make a proper job
    of it.
  - >-
    The last thing {{ hero }} saw before a certain long blank was {{ foe }}, from just this angle,
    coming just this fast.
  - joke: true
    text: >-
      There is a clean patch on the floor in the shape of {{ hero }}. {{ foe }} surge{{ foe.s }}
      forward to fill it again.
  - >-
    {{ foe }} expect{{ foe.s }} flattened people to stay flat, and bear{{ foe.s }} down on
    {{ hero }} to correct the mistake.

challenges:
  - when: [attack]
    text: >-
      {{ foe }} {{ foe.is }} doing no harm to anyone when {{ hero }} comes across the floor at a
      run.
  - when: [attack]
    text: >-
      {{ hero }} squares up to {{ foe }}, and the peace, which had been going rather well, is over.
  - when: [attack]
    joke: true
    text: >-
      History will record that {{ hero }} started it. History will be quite firm about this, and so
      will {{ foe }}.
  - when: [attack]
    text: >-
      One step takes {{ hero }} too close to {{ foe }} for good manners. The second is a charge.
  - when: [attack]
    text: >-
      With no warning but the scrape of a foot, {{ hero }} rounds on {{ foe }}.
  - when: [trick]
    text: >-
      {{ hero }} points at something fascinating just behind {{ foe }}, and quietly gets to work.
  - when: [trick]
    text: >-
      Whistling a little, {{ hero }} strolls round {{ foe }} in a circle that keeps getting smaller.
  - when: [trick]
    joke: true
    text: >-
      {{ hero }} approaches {{ foe }} wearing the most honest face ever seen in this dungeon. Any
      grandmother would start counting the spoons.
  - when: [trick]
    text: >-
      {{ hero }} makes a great show of leaving, then doubles back towards {{ foe }} on tiptoe.

use:
  - when: [spell]
    text: >-
      {{ hero }} plants both feet and casts {{ power }} from the shoulder.
  - when: [spell]
    text: >-
      With three quick syllables, {{ hero }} turns {{ power }} loose in the room.
  - when: [spell]
    text: >-
      {{ hero }} draws {{ power }} in the air and underlines it twice.
  - when: [spell]
    text: >-
      There is no time for the long version, so {{ hero }} gabbles {{ power }}.
  - when: [spell]
    text: >-
      {{ hero }} whispers {{ power }} into cupped hands, then throws them open.
  - when: [spell]
    text: >-
      Ears pop as {{ hero }} comes to the last word of {{ power }}.
  - when: [spell]
    text: >-
      Backing away, {{ hero }} casts {{ power }} at a rate of one word per step.
  - when: [spell]
    text: >-
      {{ hero }} winds up like a fast bowler and delivers {{ power }}.
  - when: [spell]
    text: >-
      {{ hero }} lets off {{ power }} and is rocked backwards by the kick.
  - when: [spell]
    text: >-
      {{ hero }} holds {{ power }} back until the very last instant, then lets go.
  - when: [spell]
    joke: true
    text: >-
      Halfway through {{ power }}, {{ hero }} sneezes. The spell accepts this as a word.
  - when: [spell]
    text: >-
      Low and level, never missing a beat, {{ hero }} recites {{ power }}.
  - when: [spell]
    text: >-
      {{ hero }} ducks, spins, and comes up already casting {{ power }}.
  - when: [spell]
    text: >-
      {{ hero }} bellows {{ power }}, and the echo makes it a duet.
  - when: [spell]
    text: >-
      One snap of {{ hero }}'s fingers sets {{ power }} going.
  - when: [spell]
    text: >-
      {{ hero }} takes a diver's breath and spends all of it on {{ power }}.
  - when: [spell]
    joke: true
    text: >-
      {{ hero }} casts {{ power }}. By now the dungeon could join in the chorus.
  - when: [spell]
    text: >-
      {{ hero }} returns to {{ power }}, every word worn smooth as a doorstep.
  - when: [spell]
    text: >-
      {{ hero }} has barely begun {{ power }} when the spell, knowing the way, runs on ahead.
  - when: [spell]
    joke: true
    text: >-
      Other spells exist. {{ hero }} takes a deep breath and casts {{ power }}.
  - when: [spell]
    text: >-
      {{ hero }}'s hands are halfway through {{ power }} before they have been asked.
  - when: [spell]
    joke: true
    text: >-
      For variety, {{ hero }} casts {{ power }} standing on one leg.
  - when: [spell]
    text: >-
      Practice has let {{ hero }} whittle {{ power }} down to a grunt and a nod.
  - when: [spell]
    joke: true
    text: >-
      Owing to popular demand, {{ hero }} presents one more performance of {{ power }}.
  - when: [spell]
    text: >-
      {{ hero }} whistles for {{ power }}, and the spell trots up like an old dog.
  - when: [spell]
    text: >-
      {{ hero }} gives {{ power }} another outing, with a new twiddle at the end.
  - when: [spell]
    text: >-
      Same stance, same words, same eyebrow: {{ hero }} is casting {{ power }}.
  - when: [spell]
    joke: true
    text: >-
      {{ hero }} calls up {{ power }} again. The poor spell had only just sat down.
  - when: [gear]
    text: >-
      {{ hero }} gives {{ power.the }} two sharp taps and braces {{ hero.themself }}.
  - when: [gear]
    text: >-
      A hum starts deep in {{ power.the }} and travels up to {{ hero }}'s teeth.
  - when: [gear]
    text: >-
      {{ hero }} swivels like a weathervane, bringing {{ power.the }} to bear.
  - when: [gear]
    text: >-
      {{ hero }} mutters, and the magic in {{ power.the }} opens one eye.
  - when: [gear]
    joke: true
    text: >-
      {{ hero }} tries {{ power.the }}, waits, and applies a thump. There.
  - when: [gear]
    text: >-
      {{ power.the }} strain{{ power.s }} forward, and {{ hero }} stops holding back.
  - when: [gear]
    text: >-
      {{ hero }} goes in sideways, with {{ power.the }} leading the way.
  - when: [gear]
    text: >-
      {{ hero }} stakes the next three seconds on {{ power.the }}.
  - when: [gear]
    text: >-
      {{ hero }}'s thumb finds the spot it has worn shiny on {{ power.the }}.
  - when: [gear]
    joke: true
    text: >-
      {{ power.the }} {{ power.has }} been promised a day off. {{ hero }} postpones it.
  - when: [gear]
    text: >-
      Once more {{ hero }} calls on {{ power.the }}, still warm from last time.
  - when: [gear]
    text: >-
      {{ hero }} and {{ power.the }} go into their old routine, like a pair of jugglers.
  - when: [gear]
    joke: true
    text: >-
      To {{ hero }}, every problem is shaped like a job for {{ power.the }}.
  - when: [gear]
    text: >-
      {{ power.the }} know{{ power.s }} the signal by now. {{ hero }} barely twitches.
  - when: [gear]
    text: >-
      Long practice lets {{ hero }} set off {{ power.the }} with a shrug.
  - when: [gear]
    text: >-
      {{ hero }} gives {{ power.the }} the usual pat and the usual job.

bare_hands:
  - >-
    With no magic left to call on, {{ hero }} puts up two fists and tucks in {{ hero.their }} chin.
  - >-
    {{ hero }} makes a grand gesture, in case there is any magic left at the bottom. There is not.
  - >-
    No spell, no enchantment, not so much as a spark. What remains is {{ hero }}, leaning slightly
    forward.
  - joke: true
    text: >-
      {{ hero }} falls back on the oldest art of all, which is shutting both eyes and windmilling.
  - >-
    It comes down to knees and elbows, and {{ hero }} gets them all pointing the same way.
  - joke: true
    text: >-
      {{ hero }} takes stock of the available weapons and, having counted, goes in with the
      forehead.
  - >-
    Empty-handed, {{ hero }} drops into a crouch and watches for the one moment that might do.
  - >-
    {{ hero }} spits on each palm and rubs them together. That is the whole of the preparations.

crowd:
  - >-
    In from all sides come {{ helpers }}, and the air grows thick with magic and elbows.
  - >-
    {{ helpers }} all go on the count of three, or in one case two.
  - joke: true
    text: >-
      There is a short jam while {{ helpers }} try to be heroic on the same square yard of floor.
  - >-
    Shoulder to shoulder, {{ helpers }} close ranks and let loose everything together.
  - joke: true
    text: >-
      With {{ helpers }} piling in as well, this now counts in most towns as a festival.
  - >-
    The floor drums, and here are {{ helpers }}, each with a different plan and all of them under
    way.
  - >-
    So much magic pours in from {{ helpers }} that the whole room tastes of pennies.
  - >-
    Help arrives in the form of {{ helpers }}, in that order, and then in a heap.

synergy:
  - >-
    The powers meet in mid-air, catch like cogs, and begin to turn each other.
  - >-
    Where one magic leaves a gap, the other fits it exactly. The join could not be found with a
    fingernail.
  - joke: true
    text: >-
      It looks like the fruit of months of rehearsal, and nobody need ever be told otherwise.
  - >-
    One power gives the other a leg up, and together they reach a good deal higher.
  - >-
    Two kinds of magic twist into a single cord, which pulls tight with a note that shakes the
    floor.
  - joke: true
    text: >-
      Somebody, once, first put cheese on toast. This is a discovery of the same order.

evaded:
  - >-
    The trap does everything it was built to do, beautifully, about a foot to the left of
    {{ hero }}.
  - >-
    When it is all over, {{ hero }} counts arms, legs and ears, and gets the usual answer. There is
    not a scratch.
  - >-
    The worst goes by, and then the rest. {{ hero }} stands untouched on the only tidy patch of
    floor.
  - joke: true
    text: >-
      Somebody gave eleven years to perfecting that trap. It is a mercy they are not here to see it
      miss {{ hero }}.
  - >-
    Half a heartbeat slower would have been another story. In this one, the trap runs down and
    {{ hero }} is unharmed.
  - >-
    Not a bit of it reaches {{ hero }}. The trap gives one last, small twitch and has nothing
    further to add.
  - >-
    The danger goes round {{ hero }} as a stream goes round a rock, and drains away without leaving
    a mark.
  - >-
    The trap had one chance in its whole long life, and that was it. {{ hero }} is perfectly well.

won:
  - >-
    All the fight runs out of {{ foe }} like bathwater. What is left lies at {{ hero }}'s feet and
    will never stir again.
  - joke: true
    text: >-
      {{ hero }} has won, and {{ foe }} {{ foe.is }} now, permanently, something to be stepped over.
  - >-
    One last rush carries {{ foe }} straight past {{ hero }} and into a heap. The heap is final.
  - when: [crushing]
    text: >-
      It is over before the echo gets back. {{ hero }} has left {{ foe }} spread across a surprising
      amount of floor.
  - when: [crushing]
    joke: true
    text: >-
      A quarter of that would have finished {{ foe }}. {{ hero }} supplies all four quarters, and
      the remains could be posted under a door.
  - when: [crushing]
    text: >-
      The floor jumps. Where {{ foe }} used to be, {{ hero }} is looking at a shallow dent, lined
      with what is left.
  - when: [narrow]
    text: >-
      {{ hero }} wobbles, and for a long moment it could go either way. Then {{ foe }}
      topple{{ foe.s }}, and that is for ever.
  - when: [narrow]
    text: >-
      It is enough, with nothing whatever to spare. {{ foe }} drop{{ foe.s }} for good, so close
      that {{ hero }} has to step back.
  - when: [narrow]
    text: >-
      {{ foe }} keep{{ foe.s }} coming, and coming, and collapse{{ foe.s }} one inch short of
      {{ hero }}. That inch will never be crossed.
  - when: [boss]
    text: >-
      The fall of {{ foe }} is felt in every room on the level. {{ hero }} stands over the wreckage
      in a quiet that this place has never known.
  - when: [boss]
    text: >-
      It takes a long time for {{ foe }} to finish falling. When it is done, and done for ever, the
      most dangerous thing in the room is {{ hero }}.
  - >-
    There is a shudder, a smaller shudder, and then no more from {{ foe }}, ever. {{ hero }} is left
    standing beside the remains.

outwitted:
  - >-
    The trick works. Convinced of an urgent appointment nine hundred levels down, {{ foe }}
    set{{ foe.s }} off at once and for good, leaving everything to {{ hero }}.
  - >-
    {{ foe }} fall{{ foe.s }} for it completely, and leave{{ foe.s }} to wait for {{ hero }} in
    quite another room. The wait will last for ever, and the hoard stays here.
  - >-
    {{ hero }} sends {{ foe }} off to find the bottom of the dungeon and come straight back. There
    is no bottom, and now there is no guard.
  - joke: true
    text: >-
      Thoroughly fooled, {{ foe }} agree{{ foe.s }} to a game of hide-and-seek, and leave{{ foe.s }}
      the hoard behind to go and hide. {{ hero }} will never be coming to look.
  - >-
    By the time {{ hero }} has finished, {{ foe }} {{ foe.is }} certain of having guarded the wrong
    room all these years, and slip{{ foe.s }} away for good, taking nothing.
  - >-
    {{ foe }} {{ foe.is }} taken in, and {{ foe.is }} soon following a trail that {{ hero }} has
    made up. It never leads back here, where the hoard lies forgotten.
  - joke: true
    text: >-
      {{ hero }} passes for the next shift, come to take over the guarding. {{ foe }}
      leave{{ foe.s }} everything and head{{ foe.s }} off on a permanent holiday.
  - >-
    It fools {{ foe }} entirely. Off in search of a far better hoard, which does not exist,
    {{ foe }} abandon{{ foe.s }} the real one to {{ hero }} and never return{{ foe.s }}.

held_off:
  - >-
    {{ hero }} gains a yard and {{ foe }} take{{ foe.s }} it back. Neither is hurt, though the yard
    is getting worn.
  - >-
    There is a tremendous flurry, at the end of which {{ hero }} and {{ foe }} have changed places
    and nothing else.
  - >-
    It is enough to stop {{ foe }}, and only to stop. {{ hero }} gets one clear breath, unharmed.
  - >-
    {{ foe }} come{{ foe.s }} within a whisker of {{ hero }}, and {{ hero }} within a whisker of
    winning. Both whiskers hold.
  - joke: true
    text: >-
      The only casualty is a patch of wall, which had taken no side. {{ hero }} and {{ foe }} are
      both as good as new.
  - >-
    Round they go, {{ hero }} and {{ foe }}, one full circle without an opening on either side.
  - >-
    {{ foe }} fall{{ foe.s }} back, undamaged, to just beyond {{ hero }}'s reach, and
    wait{{ foe.s }} there.
  - >-
    For a count of five, {{ hero }} and {{ foe }} are matched to the ounce. They break apart without
    a mark between them.
  - joke: true
    text: >-
      {{ hero }} and {{ foe }} both dodge left, then both dodge right, like strangers in a doorway.
      Nobody is harmed.
  - >-
    The attack goes wide, and so does the answer. {{ hero }} and {{ foe }} return to their ends of
    the room.
  - >-
    Nothing gets through to {{ hero }}. Nothing gets through to {{ foe }} either, so there is all
    that still to do.
  - >-
    A great deal of dust goes up. It comes down on {{ hero }}, unhurt, and {{ foe }}, unbeaten, in
    equal amounts.
  - >-
    {{ foe }} test{{ foe.s }} {{ hero }} high, then low, and find{{ foe.s }} no way in. Not yet.
  - joke: true
    text: >-
      Anyone who had paid to watch would want their money back. {{ hero }} and {{ foe }} finish
      level, without a bruise to share.

hurt:
  - when: [trap]
    text: >-
      {{ hero }} escapes nearly all of it. The remainder is small, well aimed and extremely painful.
  - when: [trap]
    text: >-
      The trap catches {{ hero }} squarely, does what it came to do, and leaves {{ hero.them }} bent
      double and wheezing.
  - when: [trap]
    joke: true
    text: >-
      There is one safe place to stand, and {{ hero }} gets an excellent view of it from the place
      where it hurts.
  - when: [trap]
    text: >-
      Too late by a blink. Pain goes through {{ hero }} from top to toe, and only the wall keeps
      {{ hero.them }} upright.
  - when: [trap]
    text: >-
      After all these years, the trap is in perfect working order. {{ hero }} totters out of it,
      sore in every part.
  - when: [trap]
    text: >-
      It seems to be over, and {{ hero }} straightens up. That is when the last of it arrives, and
      it hurts.
  - when: [trap]
    joke: true
    text: >-
      The trap gets {{ hero }} somewhere tender. Far above, in the daylight, several dogs look up at
      the yelp.
  - when: [trap]
    text: >-
      {{ hero }} takes the brunt, goes down on one knee, and gets up again in painful stages.
  - when: [fight]
    text: >-
      {{ foe }} come{{ foe.s }} through it all without slowing, and {{ hero }} is sent skidding
      across the floor, bruised the whole way.
  - when: [fight]
    text: >-
      {{ hero }} leaves a gap no wider than a slice of bread. {{ foe }} land{{ foe.s }} a stinging
      blow through it, and look{{ foe.s }} for another.
  - when: [fight]
    text: >-
      A blow knocks all the wind out of {{ hero }}, who is still wheezing when {{ foe }}
      line{{ foe.s }} up the next.
  - when: [fight]
    joke: true
    text: >-
      {{ hero }} learns something new about {{ foe }}, chiefly in the ribs. Further lessons are
      available.
  - when: [fight]
    text: >-
      Pain flashes white. When the room comes back, {{ hero }} is propped against a wall and
      {{ foe }} {{ foe.is }} nearer.
  - when: [fight]
    text: >-
      It would have worked, had {{ foe }} stayed put. The attack comes from the side instead, and
      {{ hero }} reels away smarting.
  - when: [fight]
    text: >-
      There is a thud, with {{ hero }} on the receiving end and {{ foe }}, quite undamaged, on the
      other.
  - when: [fight]
    text: >-
      {{ foe }} strike{{ foe.s }} low. {{ hero }} hops in a small, agonised circle and arrives back
      at the same problem.
  - when: [fight]
    text: >-
      Twice {{ hero }} twists clear of {{ foe }}. The third attack hurts enough for all three, and a
      fourth is being prepared.
  - when: [fight]
    joke: true
    text: >-
      {{ hero }} successfully blocks {{ foe }}, using {{ hero.their }} face. It throbs horribly, and
      will not do as a long-term plan.
  - when: [fight]
    text: >-
      {{ foe }} wait{{ foe.s }} for the performance to finish, then hit{{ foe.s }} {{ hero }} hard
      enough to rattle every tooth.
  - when: [fight]
    text: >-
      {{ foe }} introduce{{ foe.s }} {{ hero }} to the floor, elbow first and very hard, and
      {{ foe.is }} waiting when {{ hero }} gets up.
  - when: [fight, narrow]
    text: >-
      So nearly. {{ foe }} just clip{{ foe.s }} {{ hero }} in passing, on the exact spot where it
      stings most, and swing{{ foe.s }} round again.
  - when: [fight, narrow]
    text: >-
      An inch decides it, and the inch belongs to {{ foe }}. {{ hero }} comes away with a graze that
      burns like nettles.
  - when: [fight, narrow]
    joke: true
    text: >-
      {{ hero }} gets everything out of the way of {{ foe }} except one toe. It is astonishing how
      much pain a toe can hold.
  - when: [fight, narrow]
    text: >-
      {{ foe }} falter{{ foe.s }}, almost stopped, then land{{ foe.s }} one short, sharp blow that
      makes {{ hero }}'s eyes water.
  - when: [fight, crushing]
    text: >-
      {{ hero }} crosses the room without using the floor. The wall hurts, getting up hurts, and
      {{ foe }} {{ foe.has }} hardly started.
  - when: [fight, crushing]
    text: >-
      The full force of {{ foe }} lands like a dropped wardrobe. {{ hero }} is barely standing,
      hurts everywhere, and has not made a dent.
  - when: [fight, crushing]
    joke: true
    text: >-
      {{ foe }} use{{ foe.s }} {{ hero }} to clean a wide strip of the floor. {{ hero }} staggers up
      at the far end, aching all over.
  - when: [fight, crushing]
    text: >-
      This is no contest. {{ foe }} batter{{ foe.s }} {{ hero }} back step after step, and
      stop{{ foe.s }} only to get a better run-up.

knocked_out:
  - >-
    {{ hero }} stays upright a moment longer, out of habit, and then goes over like a plank,
    senseless.
  - >-
    The room shrinks to a coin of light, a long way off. It goes out, and {{ hero }} never feels the
    floor.
  - joke: true
    text: >-
      {{ hero }} raises one finger, like someone with an important point to make, and passes out.
  - >-
    First the knees go, then the middle, then the rest. {{ hero }} ends up unconscious in a fairly
    neat pile.
  - >-
    That is one too many. {{ hero }} drops without a sound and lies there, breathing, and doing
    nothing else.
  - joke: true
    text: >-
      {{ hero }} sees stars, several of them new to science, and is out cold before any can be
      named.
  - >-
    Two steps sideways, one step back, half a turn: {{ hero }} is senseless well before the end of
    the dance.
  - >-
    {{ hero }} reaches for the wall to lean on. The wall is six feet further off, and {{ hero }} is
    out cold on the way down.

whisked:
  - >-
    The air folds over the fallen hero like the flap of an envelope, and opens again at the
    entrance.
  - joke: true
    text: >-
      The dungeon does not like heroes left on its floors. With a pop, this one is put back at the
      entrance.
  - >-
    Blue light runs once round the huddled shape. Then the floor is bare, and there is a soft thump
    at the entrance.
  - >-
    Something unseen lifts {{ hero }} by the scruff, like a kitten, and sets {{ hero.them }} down at
    the entrance.
  - >-
    The floor swallows the sleeper without a ripple, and brings {{ hero.them }} up again at the
    entrance.
  - joke: true
    text: >-
      The dungeon teleports its guest to the entrance, getting everything right except the height.
      It is only a foot or so.
  - >-
    With a clap of air, the dungeon whisks the casualty back to the entrance, where the dust moves
    over to make room.
  - >-
    Limp as washing, {{ hero }} fades from the feet up, and reappears at the entrance in the same
    order.

third_fall:
  - >-
    Back to the entrance goes {{ hero }}, where the floor is beginning to wear into a comfortable
    hollow.
  - joke: true
    text: >-
      The dungeon had the teleport ready and waiting. It drops {{ hero }} at the entrance, in the
      usual place.
  - >-
    Pop, thump, entrance. {{ hero }} has now made this journey often enough to do it unconscious,
    which is just as well.
  - joke: true
    text: >-
      The teleport gives a noticeable sigh, collects its best customer, and takes {{ hero.them }} to
      the entrance by a short cut it has found.

revenge:
  - >-
    An earlier round went to {{ foe }}. The one that counts has gone to {{ hero }}.
  - >-
    This is the very floor on which {{ hero }} once lay senseless. It looks much better from above.
  - >-
    {{ hero }} owed {{ foe }} for a very bad headache, and has now paid in full, with a tip.
  - joke: true
    text: >-
      That makes it one all between {{ hero }} and {{ foe }}, and there will be no decider.

redeemed:
  - >-
    After last time, {{ power }} had something to prove, and {{ hero }} may consider it proved.
  - >-
    So that is what was supposed to happen the last time {{ hero }} tried {{ power }}.
  - joke: true
    text: >-
      The earlier business between {{ hero }} and {{ power }} need never be mentioned again.
  - >-
    Anyone else would have given up on {{ power }} after last time. Not {{ hero }}.
  - >-
    After letting {{ hero }} down last time, {{ power }} now {{ power.has }} a faint but definite
    air of smugness.
  - joke: true
    text: >-
      Counting last time, that is one out of two for {{ hero }} and {{ power }}. Ballads have been
      written on less.

provoked:
  - >-
    Whatever goodwill there was in {{ foe }} has gone out like a pinched candle. From now on, it is
    war.
  - >-
    {{ foe }} had been prepared to live and let live. The second half of that offer is now
    withdrawn.
  - >-
    A change comes over {{ foe }}, slow and thorough, like milk turning. Nobody in this room is safe
    now.
  - joke: true
    text: >-
      Very few things in this dungeon mean no harm. Until a moment ago, the list included {{ foe }}.
  - >-
    There will be no more pleasantries from {{ foe }}. Anyone who comes within reach is an enemy.

calmed:
  - >-
    The fury goes off the boil, and {{ foe }} settle{{ foe.s }} down, no longer a danger to anyone
    who behaves.
  - >-
    Little by little, like a fist coming undone, {{ foe }} give{{ foe.s }} up the idea of hurting
    anybody.
  - joke: true
    text: >-
      {{ foe }} {{ foe.has }} forgotten what the quarrel was about, and it would be a poor moment
      for reminders.
  - >-
    Peace breaks out. It takes {{ foe }} by surprise, but it appears to be holding.
  - >-
    {{ foe }} back{{ foe.s }} off and grow{{ foe.s }} quiet. It becomes possible to hear small
    things again, such as breathing.

vanished:
  - >-
    Between one blink and the next, {{ foe }} {{ foe.is }} gone for good, and the hoard too, down to
    the last crumb.
  - >-
    Two clean patches on the floor, one large and one small, are all that will ever be seen again of
    {{ foe }} and the hoard.
  - joke: true
    text: >-
      The dungeon thinks better of {{ foe }}, and rubs out the whole idea, hoard included.
  - >-
    {{ foe }} thin{{ foe.s }} to an outline, then to nothing, never to return. The hoard goes the
    same way, shiny bits last.
  - >-
    That is the last anyone ever sees of {{ foe }}. Of the hoard, not so much as a button stays
    behind.

staggered:
  - >-
    {{ foe }} reel{{ foe.s }} back against the far wall, and a crack runs up to the ceiling. Then
    {{ foe.it }} peel{{ foe.s }} away from it, and take{{ foe.s }} a proper interest in {{ hero }}.
  - >-
    That one lands. {{ foe }} {{ foe.has }} not been hurt in a century, and need{{ foe.s }} a moment
    to remember what it is called.
  - >-
    Anything else on this level would have stayed down. {{ foe }} get{{ foe.s }} up in instalments.
  - >-
    {{ hero }} drives {{ foe }} the whole length of the room. It turns out to have been a run-up.
  - >-
    Something important falls off {{ foe }} and rolls away. {{ foe.it }} decide{{ foe.s }} to manage
    without.
  - >-
    For the first time, {{ foe }} give{{ foe.s }} ground. Dust sifts down from every ledge, and the
    whole level seems to be listening.
  - >-
    {{ foe }} sag{{ foe.s }}, and there is a silence just long enough for hope. It is not over.
  - >-
    It is a beautiful hit, and {{ foe }} will not be falling for it again in a hurry.
  - >-
    {{ foe }} {{ foe.is }} knocked clean out of {{ foe.its }} dignity. What is underneath is smaller,
    quicker and extremely cross with {{ hero }}.
  - >-
    The floor jumps as {{ foe }} hit{{ foe.s }} it. It jumps again, rather less, as {{ foe.it }}
    stand{{ foe.s }} back up.
