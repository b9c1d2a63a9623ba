# General lines for rooms, stairs and recovery. The format is in docs/content.md.

setting_out:
  - when: [alone]
    text: >-
      The Infinity Dungeon has a top, a great deal of middle and no bottom. Down into it, with
      nobody to hold the door, comes {{ party }}.
  - when: [alone]
    text: >-
      A pebble dropped into the Infinity Dungeon is falling still. One morning, alone and rather
      more slowly, down after it goes {{ party }}.
  - when: [alone]
    text: >-
      Daylight follows {{ party }} for the first forty steps into the Infinity Dungeon, which has no
      bottom. After that there is only the echo for company.
  - when: [alone]
    text: >-
      On one side, the Infinity Dungeon, which goes down for ever. On the other, coming carefully
      down the front steps, {{ party }}.
  - when: [together]
    text: >-
      Nobody has ever reached the bottom of the Infinity Dungeon, because there isn't one. That has
      not stopped {{ party }} from starting down, in single file.
  - when: [together]
    text: >-
      Under a hill with sheep on it, the Infinity Dungeon begins, and it never ends. The sheep watch
      {{ party }} go down.
  - when: [together]
    text: >-
      The Infinity Dungeon has no bottom, and a cold wind blows up from where the bottom would be.
      Today it meets {{ party }} coming down.
  - when: [together]
    text: >-
      Every map of the Infinity Dungeon ends with an arrow pointing down and the words AND SO ON. In
      at the top go {{ party }}.

descending:
  - >-
    The stairs take {{ party }} down, and each step slides into the wall as soon as it has been
    used.
  - >-
    Down, round, and down again. Behind {{ party }}, the way back closes with the soft, heavy sound
    of a book being finished.
  - >-
    It is two hundred steps to the next level. By the time the last is behind {{ party }}, the rest
    have turned to smooth rock.
  - joke: true
    text: >-
      A notice on the landing informs {{ party }} that these stairs only go down. It is true: from
      below, they also go down.
  - >-
    Darkness comes down the stairs after {{ party }}, one step behind all the way, and hardens into
    stone.
  - >-
    Ears pop. The air changes its taste, and high above {{ party }} a slab grinds across the
    stairwell for good.

arrive:
  - >-
    The passage widens, and the echoes start taking longer to come back. Somebody built all this,
    and something else has had the use of it since.
  - >-
    Here the walls are cut from a different stone, by different tools. A long way off, something
    heavy stops moving to listen.
  - >-
    Chalk arrows left by earlier visitors run along the wall, all pointing inwards. This level has
    not needed any of the other sort.

stairs:
  - >-
    A flight of stairs goes down through the floor, worn only by feet heading one way.
  - >-
    In one corner, steps spiral down round a pillar, and a slow, cold draught climbs them.
  - >-
    Stairs lead down from here. The first six are plain to see, and the seventh has to be taken on
    trust.
  - >-
    Under a low arch, a staircase drops to the next level, almost as steeply as a ladder.

# Before its subject use `.verb`, the first word of `.rests`: "lies", from "lies folded".
# No `.is` or `.has` here, since boots are plural and "a pair of boots" is not.
objects_one:
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}.
  - >-
    {{ one.spot }} there {{ one.verb }} {{ one.a }}.
  - >-
    Somebody has left {{ one.a }} {{ one.spot }}.
  - >-
    Someone has put {{ one.a }} {{ one.spot }}.
  - >-
    {{ one.spot }}, someone has left {{ one.a }}.
  - >-
    {{ one.spot }}, somebody has put down {{ one.a }}.
  - >-
    {{ one.a }} can be seen {{ one.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} a few steps away, {{ one.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} nearby, {{ one.spot }}.
  - >-
    Off to one side, {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} close at hand, {{ one.spot }}.
  - >-
    Not far off, {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    Close by, {{ one.spot }}, {{ one.verb }} {{ one.a }}.
  - >-
    A little way in, {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    Nearby, {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    A few paces off, {{ one.spot }}, {{ one.verb }} {{ one.a }}.
  - >-
    {{ one.spot }}, a step or two away, {{ one.verb }} {{ one.a }}.
  - >-
    A look round turns up {{ one.a }} {{ one.spot }}.
  - >-
    Whoever was here last left {{ one.a }} {{ one.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} within easy reach, {{ one.spot }}.
  - >-
    Further in, {{ one.spot }}, {{ one.verb }} {{ one.a }}.
  - >-
    The light picks out {{ one.a }} {{ one.spot }}.
  - >-
    It is easy to miss {{ one.a }} {{ one.spot }}.
  - >-
    {{ one.spot }}, apparently forgotten, {{ one.verb }} {{ one.a }}.
  - >-
    Some earlier visitor has set down {{ one.a }} {{ one.spot }}.

objects_two:
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and {{ two.spot }}
    {{ two.verb }} {{ two.a }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.spot }} {{ two.verb }}
    {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, while {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, while {{ two.spot }}
    {{ two.verb }} {{ two.a }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, while {{ two.spot }} {{ two.verb }}
    {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, while {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}; {{ two.spot }} {{ two.verb }}
    {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}; {{ two.spot }}, {{ two.a }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}. {{ two.spot }} {{ two.verb }}
    {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}. {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.spot }} there {{ one.verb }} {{ one.a }}, and {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.spot }} there {{ two.verb }}
    {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and {{ two.spot }}, {{ two.a }}.
  - >-
    Somebody has left {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} can be seen {{ one.spot }}, and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and someone has left {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and somebody has put {{ two.a }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}; {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}; {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.spot }} somebody has left {{ two.a }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.a }} can be seen {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and a little further on, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and further in, {{ two.spot }},
    {{ two.verb }} {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and further along, {{ two.a }}
    {{ two.rests }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}. Beyond that, {{ two.spot }},
    {{ two.verb }} {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}. Further back, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and a bit further off, {{ two.spot }},
    {{ two.verb }} {{ two.a }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and further on, {{ two.spot }},
    {{ two.verb }} {{ two.a }}.
  - >-
    A look round turns up {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    The light picks out {{ one.a }} {{ one.spot }}, then {{ two.a }} {{ two.spot }}.
  - >-
    Whoever was here last left {{ one.a }} {{ one.spot }}, and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}. A second look finds {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}. It takes longer to spot {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and a glance round also finds {{ two.a }}
    {{ two.spot }}.
  - >-
    Dust is settling on {{ one.a }} {{ one.spot }}, and on {{ two.a }} {{ two.spot }}.
  - >-
    Somebody in a hurry has dropped {{ one.a }} {{ one.spot }}, and {{ two.a }} {{ two.spot }}.
  - >-
    To one side, {{ one.a }} {{ one.rests }} {{ one.spot }}; to the other, {{ two.a }}
    {{ two.rests }} {{ two.spot }}.
  - >-
    On the left, {{ one.a }} {{ one.rests }} {{ one.spot }}. On the right, {{ two.a }}
    {{ two.rests }} {{ two.spot }}.
  - >-
    Close by, {{ one.a }} {{ one.rests }} {{ one.spot }}. Further off, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}. A few steps away, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}. Some way off, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}. Across the way, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}. Elsewhere, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    One visitor has left {{ one.a }} {{ one.spot }}, and another has left {{ two.a }}
    {{ two.spot }}.
  - >-
    Nobody has come back for {{ one.a }} {{ one.spot }}, or for {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.spot }}, free for the taking, {{ one.verb }} {{ one.a }}. {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    Whoever tidied up missed {{ one.a }} {{ one.spot }}, and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}, and {{ two.spot }}, apparently forgotten,
    {{ two.verb }} {{ two.a }}.
  - >-
    {{ one.a }} {{ one.rests }} in plain view {{ one.spot }}, and {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    Someone has set down {{ one.a }} {{ one.spot }}. {{ two.spot }} {{ two.verb }} {{ two.a }}.
  - >-
    The eye falls first on {{ one.a }} {{ one.spot }}, and then on {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.spot }} {{ one.verb }} {{ one.a }}. Not far from there, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.

appears:
  - when: [aggressive]
    text: >-
      Part of the far wall turns out to be {{ foe.a }}, wide awake and already much closer than the
      wall.
  - when: [aggressive]
    text: >-
      Long scrapes cross the floor in every direction. At the end of the freshest, {{ foe.a }}
      {{ foe.is }} slowly turning round.
  - when: [aggressive]
    text: >-
      {{ foe.a }} {{ foe.has }} had nobody to attack for a very long time, and {{ foe.has }} spent
      it practising.
  - when: [passive]
    text: >-
      {{ foe.a }} {{ foe.is }} here already, comfortably settled and showing no wish to make
      anything of it.
  - when: [passive]
    text: >-
      Something stirs to one side. It proves to be {{ foe.a }}, shifting over a little to make room.
  - when: [passive]
    text: >-
      In the least draughty corner, {{ foe.a }} {{ foe.is }} having a quiet day, and seem{{ foe.s }}
      willing to go on having it.

again:
  - >-
    The dust in {{ room }} has only just settled, and now it all has to get up again.
  - >-
    Round the corner, and into {{ room }} once more.
  - >-
    The way back to {{ room }} is easy: there is a line of fresh footprints to follow.
  - >-
    One familiar turning leads to another, and then to {{ room }}.
  - >-
    It seems a shorter walk to {{ room }} this time.
  - >-
    The smell of {{ room }} comes down the passage, familiar by now.
  - >-
    Back to {{ room }}, with no need for the map.
  - >-
    One loose flagstone clonks on the way into {{ room }}, just as it did before.
  - >-
    The dungeon may go on for ever, but this bit is only {{ room }} again.
  - joke: true
    text: >-
      Few people see {{ room }} once. Twice is practically living there.
  - >-
    The passage gives one last bend and opens into {{ room }} again.
  - >-
    The echoes in {{ room }} pick up where they left off.

rested:
  - when: [hurt]
    text: >-
      {{ hero }} lies down to rest, aching in several places. One by one the aches give up, until
      none is left.
  - when: [hurt]
    text: >-
      Sleep goes over {{ hero }} like a careful tailor, finding every tear and closing it with very
      small stitches.
  - when: [hurt]
    text: >-
      {{ hero }}'s bruises run through purple, green and yellow in a single nap, and leave without a
      mark.
  - when: [hurt]
    text: >-
      It takes {{ hero }} three tries to find a side fit to sleep on. After a long rest, every side
      is as good as new.
  - >-
    {{ hero }} sits down against the wall for a proper rest. For a while, the most dangerous thing
    about is a draught.
  - >-
    {{ hero }} settles down for a nap. Far off, the dungeon bangs and gurgles like somebody else's
    plumbing.
  - >-
    {{ hero }} rests {{ hero.their }} eyes for a moment, and sleeps through a whole dream, with an
    interval.
  - >-
    Nothing comes hunting here. {{ hero }} stretches out full length and has a long, unbroken rest.
  - joke: true
    text: >-
      {{ hero }} lies down, drops off and snores. Three levels below, something lifts its head and
      answers, full of hope.
  - >-
    {{ hero }} finds the one patch of floor with no lumps in it, curls up, and sleeps soundly.
  - >-
    {{ hero }} lies back and rests, breathing slower and slower, while the dust of the last few
    rooms settles.
  - >-
    {{ hero }} naps, and gets up with the pattern of the floor printed down one side.
  - >-
    Somewhere water drips, slow and regular. {{ hero }} is asleep by the ninth drip and misses the
    next four hundred.
  - >-
    {{ hero }} puts {{ hero.their }} feet up and takes a good long rest. It is the first thing all
    day to go exactly to plan.

studied:
  - >-
    {{ hero }} reads until the letters start to crawl, then holds the page flat and reads them where
    they have got to.
  - >-
    The chapter is no use at all, but somebody has argued with it in the margin. {{ hero }} studies
    the margin.
  - >-
    One footnote sends {{ hero }} to another, and that one to a third. The third is warm to the
    touch.
  - >-
    {{ hero }} reads along a whole shelf, until one volume falls open at a page worn soft as cloth.
  - joke: true
    text: >-
      {{ hero }} ploughs through eighty pages of the author thanking other wizards. The magic is on
      page eighty-one, and takes four lines.
  - >-
    {{ hero }} reads, and the room grows very still. By the last chapter, the pages are turning
    themselves.
  - >-
    {{ hero }} takes down the fattest book in the room and reads it on the floor, since that is
    where it lands.
  - >-
    The diagram makes no sense until {{ hero }} turns the book upside down. Then it makes so much
    sense that the paper smokes.
  - >-
    {{ hero }} reads with one finger under the words. Behind the finger, each line glows for a
    moment and goes dark.
  - >-
    Two books flatly contradict each other. {{ hero }} studies both, and keeps them well apart on
    the shelf afterwards.
  - joke: true
    text: >-
      {{ hero }} looks up "Magic" in the index, which says "see Spells". Under "Spells" it says "see
      Magic". On the ninth lap, something gives.
  - >-
    A third of the page has been eaten by bookworms. {{ hero }} studies the rest, and makes some
    bold guesses about the holes.
  - >-
    {{ hero }} opens a thin black book, and it begins to whisper. It is only helping with the long
    words.
  - >-
    Some long-ago pupil has underlined everything that matters and drawn the teacher as a pig.
    {{ hero }} learns a good deal from both.
  - >-
    {{ hero }} reads the same paragraph eleven times. On the twelfth, it gives in and says what it
    means.
  - >-
    The pile of books to read shrinks, and the pile of books read grows. Between the two, hardly
    moving, sits {{ hero }}.

learned:
  - >-
    Something circles twice inside {{ hero }}'s head and lies down like a cat. It answers to
    {{ power }}.
  - >-
    A word that has been on the tip of {{ hero }}'s tongue for years finally drops off, bringing
    with it the whole of {{ power }}.
  - >-
    One enormous sneeze clears {{ hero }}'s head, and into the gap drops {{ power }}, complete with
    gestures.
  - >-
    Small bright letters cross the inside of {{ hero }}'s eyelids, one at a time, spelling out
    {{ power }}.
  - >-
    A spell gets stuck in {{ hero }}'s head like a tune, and goes round and round. It is
    {{ power }}.
  - joke: true
    text: >-
      To make room for {{ power }}, {{ hero }}'s memory throws out the names of two cousins.
  - >-
    There is a click just behind {{ hero }}'s eyes. Several things that made no sense have fitted
    together into {{ power }}.
  - >-
    {{ hero }}'s shadow runs through the motions of {{ power }}, slowly, twice, until its owner has
    got the hang of it.
  - >-
    A taste of pennies, a ringing in one ear, and {{ hero }} knows {{ power }} forwards and
    backwards.
  - >-
    Somewhere a wizard breaks off in mid-sentence, having clean forgotten {{ power }}. The spell has
    gone to {{ hero }}.
  - >-
    Sparks drift in from the corners of the room and sink into {{ hero }}'s head, each carrying one
    syllable of {{ power }}.
  - >-
    A new spell comes through like a tooth, after a certain amount of prodding, and {{ hero }} has
    {{ power }}.
  - >-
    Between one breath and the next, {{ hero }} goes from never having heard of {{ power }} to
    knowing the difficult middle bit.
  - >-
    A shiver runs down {{ hero }}'s back and up again, bringing with it every word of {{ power }}.
  - >-
    A spell walks into {{ hero }}'s head, wipes its feet and takes the best chair. Its name is
    {{ power }}.
  - >-
    {{ hero }}'s fingers start twitching through a pattern of their own. By the third time round, it
    is plainly {{ power }}.
  - >-
    New words come to {{ hero }}, who gets them wrong, wrong again, and wrong with a smell of
    singeing. At the fourth try, {{ power }} sticks.
  - >-
    For one cold moment, a voice much older than {{ hero }} is reciting {{ power }}. Then it stops,
    and leaves the words behind.
  - >-
    {{ hero }} masters {{ power }}. The only outward sign is a little violet steam from each ear.
  - >-
    A knot that has always been at the back of {{ hero }}'s mind comes undone. Pulled straight, it
    turns out to be {{ power }}.
  - >-
    The room dims, the dust stands on end, and {{ hero }} is suddenly word-perfect in {{ power }}.
  - joke: true
    text: >-
      {{ hero }} now knows {{ power }} by heart, and also, through some mistake in the copying, a
      recipe for scones.

waking:
  - >-
    {{ hero }} opens one eye at the entrance. The other asks for five more minutes.
  - >-
    The ceiling of the entrance goes round twice, slows, and stops more or less above {{ hero }}.
  - >-
    {{ hero }} comes round at the entrance and counts {{ hero.their }} limbs. On the third go, the
    total is right.
  - >-
    Sound comes back first, then light, then every single bruise. {{ hero }} is at the entrance, and
    only just awake.
  - >-
    A groan echoes round the entrance for some time before it is traced to {{ hero }}.
  - >-
    {{ hero }} gets up off the entrance floor in stages, like a deckchair, and looks about as likely
    to stay up.
  - >-
    Cold floor, quiet air, no sign of danger. {{ hero }} surfaces at the entrance with the strength
    of a wet moth.
  - >-
    Back at the entrance, a drip lands on {{ hero }}'s face. The eleventh one does the trick,
    barely.

eaten:
  - >-
    {{ hero }} searches what is left of {{ foe }} for anything that could be called lunch, lowers
    the standard, and eats.
  - >-
    No cookery book has a chapter on {{ foe }}. After one long, chewy meal, {{ hero }} could supply
    the reason.
  - >-
    Some of what lies round {{ foe }} is edible, in the sense that {{ hero }} eats it.
  - >-
    {{ hero }} picks a meal out of the wreckage of {{ foe }}. It tastes of cellars, with a late hint
    of pepper.

healed:
  - when: [nothing]
    text: >-
      {{ hero }} waits for it to do some good. There is a small, distant gurgle, and that is the
      whole result.
  - when: [nothing]
    text: >-
      It leaves {{ hero }} exactly as before, apart from a faint smell of turnip.
  - when: [nothing]
    text: >-
      A tingle runs through {{ hero }}, finds nothing it knows how to mend, and goes away.
  - when: [nothing]
    text: >-
      It does {{ hero }} no harm, which is impressive, and no good either.
  - when: [nothing]
    joke: true
    text: >-
      All {{ hero }} gets out of it is a hiccup, though a fine one, with an echo.
  - when: [some]
    text: >-
      Warmth spreads through {{ hero }} from the middle outwards, putting things back where they
      belong.
  - when: [some]
    text: >-
      Against all medical opinion, it works. {{ hero }} stands a good inch straighter.
  - when: [some]
    text: >-
      Something inside {{ hero }} that has been clicking for a while now stops clicking.
  - when: [some]
    text: >-
      It stings, then it itches, and then one of {{ hero }}'s worst aches cannot be found anywhere.
  - when: [some]
    text: >-
      The wobble goes out of {{ hero }}, and a bruise shrinks away like a puddle in June.

recharged:
  - >-
    {{ hero }} winds {{ spell }} out of {{ hero.their }} memory and into {{ power }}, turn by turn,
    until the one is gone and the other hums.
  - >-
    It takes the whole of {{ spell }} to fill {{ power }} again. {{ hero }} is left with working
    gear and a clean, draughty gap in the mind.
  - >-
    {{ hero }} taps {{ spell }} into {{ power }} like a nail. There is no getting it out again, but
    the old magic wakes at the last tap.
  - >-
    With a noise like a bath emptying, the last of {{ spell }} drains from {{ hero }}'s head.
    {{ power }} shudder{{ power.s }} back to life.
  - >-
    Light runs along every edge of {{ power }}, as good as new. {{ hero }} has paid with
    {{ spell }}, and could not now recite the first word.

spring:
  - >-
    {{ hero }} takes a long drink. The flow dwindles to a thread, then a drip, and then dries up
    altogether.
  - >-
    {{ hero }} drinks, and gets the very last of it. Somewhere below there is a gurgle, and no more
    comes.
  - >-
    After three hundred years, there is exactly one good drink left here. {{ hero }} has it, and the
    source runs dry.
  - >-
    {{ hero }} bends and drinks, noisily. What is left sinks away with a long slurp, leaving only a
    tidemark.
  - >-
    {{ hero }} swallows a good deep draught, just in time. The supply coughs twice and dries up for
    ever.
  - >-
    {{ hero }} drinks until there is nothing left to drink. One last drop gathers, trembles, and
    thinks better of it.

shrine:
  - >-
    {{ hero }} lays an offering at the shrine. Between one blink and the next it is gone, and so is
    every bruise.
  - >-
    The shrine considers {{ hero }}'s offering for a long moment. Then warmth pours down, and mends
    everything there is to mend.
  - >-
    {{ hero }} sets down an offering, and something very large and very gentle breathes out.
    {{ hero }} stands up wholly restored.
  - >-
    It is a long time since this shrine had an offering. {{ hero }} leaves one, and is made as good
    as new with almost embarrassing eagerness.
  - >-
    One clear note sounds as {{ hero }}'s offering touches the shrine. By the time it fades,
    {{ hero }} is completely restored.
  - >-
    {{ hero }} leaves an offering, and light climbs out of the shrine to go over every inch, missing
    nothing. {{ hero }} is whole again.

armoury:
  - >-
    {{ hero }} works along the old equipment, lifting, peering and putting back. Most of it was worn
    out by somebody else long ago.
  - >-
    {{ hero }} pulls at one promising strap, and half the room's stock comes down with it. The
    search continues at floor level.
  - >-
    Too big, too bent, too sticky. {{ hero }} rummages on, and the pile of rejects grows.
  - >-
    {{ hero }} burrows into the stores until only the clanking shows how far the search has got.
  - >-
    Everything here was once sorted by size. {{ hero }} rummages from one end to the other, and puts
    a stop to that.
  - >-
    Dust rises in sheets as {{ hero }} digs through the old gear, right to the back, where nobody
    ever looks.
