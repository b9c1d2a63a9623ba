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

objects_one:
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    {{ one.spot }}, {{ one.a }} {{ one.rests }}.
  - >-
    Somebody has left {{ one.a }} {{ one.spot }}.
  - >-
    {{ one.spot }}, in plain view, {{ one.a }} {{ one.rests }}.
  - >-
    A glance finds {{ one.a }} {{ one.spot }}.
  - >-
    The eye falls on {{ one.a }} {{ one.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, within reach.
  - >-
    Over {{ one.spot }}, {{ one.a }} {{ one.rests }}.
  - >-
    Someone has set down {{ one.a }} {{ one.spot }}.
  - >-
    A shape {{ one.spot }} turns out to be {{ one.a }}.
  - >-
    Room has been found {{ one.spot }} for {{ one.a }}.
  - >-
    {{ one.a }} can be seen {{ one.spot }}.
  - >-
    There, {{ one.spot }}, {{ one.a }} {{ one.rests }}.
  - >-
    Whoever came this way left {{ one.a }} {{ one.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} a few steps away, {{ one.spot }}.
  - >-
    The space {{ one.spot }} is taken by {{ one.a }}.
  - >-
    For one reason or another, {{ one.a }} {{ one.rests }} {{ one.spot }}.
  - >-
    The room holds {{ one.a }}, {{ one.spot }}.

objects_two:
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    {{ one.spot }}, {{ one.a }} {{ one.rests }}; {{ two.spot }}, {{ two.a }} {{ two.rests }}.
  - >-
    Somebody has left {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, while {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    There is no missing {{ one.a }} {{ one.spot }}, or {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }} share the room.
  - >-
    {{ one.spot }}, {{ one.a }} {{ one.rests }}, not far from {{ two.a }} {{ two.spot }}.
  - >-
    A look round finds {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}; {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    In plain view are {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, and {{ two.spot }}, {{ two.a }} {{ two.rests }}.
  - >-
    A few steps separate {{ one.a }} {{ one.spot }} from {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}. Elsewhere, {{ two.a }} {{ two.rests }}
    {{ two.spot }}.
  - >-
    Two shapes turn out to be {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }}, {{ one.spot }}, and {{ two.a }}, {{ two.spot }}, are both within reach.
  - >-
    Places have been found for {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    While {{ one.a }} {{ one.rests }} {{ one.spot }}, {{ two.a }} {{ two.rests }} {{ two.spot }}.
  - >-
    The eye travels from {{ one.a }} {{ one.spot }} to {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, with {{ two.a }} over {{ two.spot }}.
  - >-
    {{ one.a }} can be seen {{ one.spot }}, and {{ two.a }} {{ two.spot }}.
  - >-
    Left here are {{ one.a }}, {{ one.spot }}, and {{ two.a }}, {{ two.spot }}.
  - >-
    One glance takes in {{ one.a }} {{ one.spot }}; a second finds {{ two.a }} {{ two.spot }}.
  - >-
    Looking about turns up {{ one.a }} {{ one.spot }}, then {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }} come into view together.
  - >-
    Someone once put {{ one.a }} {{ one.spot }}, and someone else put {{ two.a }} {{ two.spot }}.
  - >-
    The room offers {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, across from {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.rests }} {{ one.spot }}, a little way from {{ two.a }} {{ two.spot }}.
  - >-
    Things have been set down here: {{ one.a }} {{ one.spot }}, {{ two.a }} {{ two.spot }}.
  - >-
    {{ one.a }} {{ one.spot }} and {{ two.a }} {{ two.spot }} keep each other company.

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
    The way leads back into {{ room }}.
  - >-
    Round the corner, and into {{ room }} once more.
  - >-
    Footsteps find their old echo in {{ room }}.
  - >-
    A familiar turning, a familiar threshold, and then {{ room }}.
  - >-
    It seems a shorter walk to {{ room }} this time.
  - >-
    The nose recognises {{ room }} a moment before the eyes do.
  - >-
    Back to {{ room }}, with no need for the map.
  - >-
    The same uneven step trips the same toe on the way into {{ room }}.
  - >-
    In a dungeon without end, it is something to know {{ room }} by sight.
  - joke: true
    text: >-
      Few people see {{ room }} once. Twice is practically living there.
  - >-
    The passage gives one last bend and opens into {{ room }} again.
  - >-
    This is known ground: {{ room }}.

rested:
  - when: [hurt]
    text: >-
      {{ hero }} lies down aching in several places. One by one the places drop out, until none is
      left.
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
      It takes three tries for {{ hero }} to find a side that can be lain on. By waking, every side
      is as good as new.
  - >-
    {{ hero }} sits down against the wall, and for a while the most dangerous thing in sight is a
    draught.
  - >-
    Far off, the dungeon bangs and gurgles like somebody else's plumbing. {{ hero }} dozes through
    all of it.
  - >-
    {{ hero }} shuts {{ hero.their }} eyes for a moment. The moment turns out to have a whole dream
    in it, with an interval.
  - >-
    Nothing is hunting anybody here. {{ hero }} stretches out full length and takes up as much of
    the safety as possible.
  - joke: true
    text: >-
      {{ hero }} snores. Three levels down, something lifts its head and answers, full of hope.
  - >-
    There is one patch of floor here that fits {{ hero }} exactly, and it gets a thorough testing.
  - >-
    {{ hero }}'s breathing slows. The dust of the last few rooms sifts off and settles in a neat
    outline.
  - >-
    {{ hero }} naps, and gets up with the pattern of the floor printed down one side.
  - >-
    Somewhere water drips, slow and regular. {{ hero }} is asleep by the ninth drip and misses the
    next four hundred.
  - >-
    For a good long stretch {{ hero }} does nothing whatever, and it all goes perfectly.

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
    {{ hero }} works along a shelf, sneezing, until one volume falls open at a page worn soft as
    cloth.
  - joke: true
    text: >-
      {{ hero }} ploughs through ninety pages of the author thanking other wizards. The magic is on
      page ninety-one, and takes four lines.
  - >-
    Pages turn, and the room grows very still. By the end, they are turning a moment before
    {{ hero }} reaches for them.

learned:
  - >-
    Something circles twice inside {{ hero }}'s head and lies down like a cat. It answers to
    {{ power }}.
  - >-
    A word that has been on the tip of {{ hero }}'s tongue for years finally drops off, bringing
    with it the whole of {{ power }}.
  - >-
    {{ hero }} sneezes, and in the clear space left behind finds {{ power }}, complete with
    gestures.
  - >-
    Small bright letters cross the inside of {{ hero }}'s eyelids, one at a time, spelling out
    {{ power }}.
  - >-
    Other people get tunes stuck in their heads. {{ hero }} now has {{ power }}, going round and
    round.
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
    It comes through like a new tooth, with a certain amount of prodding, and then {{ hero }} has
    {{ power }}.
  - >-
    Between one breath and the next, {{ hero }} goes from never having heard of {{ power }} to
    knowing the difficult middle bit.
  - >-
    Cold runs down {{ hero }}'s back like a dropped key, and unlocks the secret of {{ power }}.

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
      A tingle sets out across {{ hero }}, finds nothing it knows how to mend, and goes away.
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
