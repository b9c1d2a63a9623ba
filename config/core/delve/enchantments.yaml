enchantments:
  - name: of Sudden Departure
    text: Yanks its owner ten feet in any direction.
    tags: [speed]
    lines:
      use:
        - >-
          {{ power }} leave{{ power.s }} at tremendous speed, and {{ hero }} is obliged to go too.
        - >-
          One twitch from {{ power }}, and {{ hero }} is ten feet away, still in the same pose.

  - name: of Smouldering Rage
    text: Loses its temper and bursts into flame.
    tags: [fire]
    lines:
      use:
        - >-
          {{ hero }} gives {{ power }} a rude little flick. The flames are four feet high.
        - >-
          {{ power }} glow{{ power.s }} red, then white, and fire comes spitting out past
          {{ hero }}.

  - name: of the Hearth
    text: Coughs up hot coals and a cloud of soot.
    tags: [fire, smoke]
    lines:
      use:
        - >-
          {{ hero }} pokes {{ power }}, and out tumble live coals in a gust of chimney smoke.
        - >-
          {{ power }} crackle{{ power.s }} like a winter grate, and soot and embers billow out
          around {{ hero }}.

  - name: of Bitter Mornings
    text: Breathes out a chill that freezes things stiff.
    tags: [cold]
    lines:
      use:
        - >-
          Frost furs {{ power }}, and {{ hero }}'s breath tinkles to the floor.
        - >-
          {{ hero }} rubs {{ power }}, and out seeps the cold of a bathroom floor at dawn.

  - name: of Snowballs
    text: Packs and hurls its own supply of hard snow.
    tags: [cold]
    lines:
      use:
        - >-
          {{ power }} let{{ power.s }} fly a volley of snowballs while {{ hero }} points out the
          range.
        - >-
          Snow heaps up on {{ power }}. {{ hero }} gives a nod, and it all leaves at once.

  - name: of Bad Plumbing
    text: Knocks twice, then gushes like a burst pipe.
    tags: [water]
    lines:
      use:
        - >-
          {{ hero }} thumps {{ power }}. There is a knock, a gurgle, and a jet of brownish water.
        - >-
          {{ power }} spring{{ power.s }} a leak, then nine more, and {{ hero }} aims the biggest.

  - name: of the Deep
    text: Leaks black water from the bottom of the sea.
    tags: [water, dark]
    lines:
      use:
        - >-
          Black water wells from {{ power }} and spreads around {{ hero }}, swallowing the light.
        - >-
          {{ hero }} tilts {{ power }}, and out pours a piece of sea that has never met the sun.

  - name: of Huffing
    text: Huffs, puffs and blows things over.
    tags: [wind]
    lines:
      use:
        - >-
          {{ power }} draw{{ power.s }} a long breath, and {{ hero }} leans back for the gust.
        - >-
          {{ hero }} pats {{ power }}, and a blast of wind goes looking for a house of straw.

  - name: of Living Granite
    text: Turns its owner's skin to weatherproof rock.
    tags: [stone, shield]
    lines:
      use:
        - >-
          Grey stone spreads from {{ power }} over {{ hero }}, finishing with a truly hideous
          expression.
        - >-
          {{ hero }} touches {{ power }} and hardens, with a crunch, into something off a church
          roof.

  - name: of Cobbles
    text: Spits out paving stones at a brisk rate.
    tags: [stone]
    lines:
      use:
        - >-
          {{ power }} rattle{{ power.s }}, and cobblestones go whizzing away from {{ hero }} like
          peas.
        - >-
          {{ hero }} jiggles {{ power }}, and most of a narrow street comes tumbling out.

  - name: of Brewing Storms
    text: Grumbles, then lets off thunder and lightning.
    tags: [lightning, noise]
    lines:
      use:
        - >-
          A small black cloud gathers over {{ power }}. {{ hero }} gets no time to count before the
          thunder.
        - >-
          {{ hero }} shakes {{ power }}, and lightning rips out with a boom that rattles teeth.

  - name: of Smiting
    text: Calls down a bolt of heavenly disapproval.
    tags: [lightning, holy]
    suits: [weapon]
    lines:
      use:
        - >-
          {{ hero }} lifts {{ power }} high, and a white bolt answers from far above the ceiling.
        - >-
          A choir hits one stern note, and lightning leaps from {{ power }} in {{ hero }}'s grip.

  - name: of Daybreak
    text: Shines like a sunrise, whatever the hour.
    tags: [light]
    lines:
      use:
        - >-
          {{ power }} turn{{ power.s }} pink, then gold, then too bright for {{ hero }} to look at.
        - >-
          {{ hero }} taps {{ power }}, and dawn breaks out in long, level, dazzling rays.

  - name: of Bright Ideas
    text: Lights a dazzling lamp above its wearer.
    tags: [light]
    suits: [head]
    lines:
      use:
        - >-
          {{ hero }} straightens {{ power }}, and a brilliant lamp pings into being just overhead.
        - >-
          {{ power }} think{{ power.s }} hard for a moment. Light blazes out all round {{ hero }}'s
          head.

  - name: of the Eclipse
    text: Swallows all the light for ten paces around.
    tags: [dark]
    lines:
      use:
        - >-
          {{ hero }} uncovers {{ power }}, and a round black bite goes missing from the light.
        - >-
          {{ power }} drink{{ power.s }} the light in long gulps, and {{ hero }} disappears with the
          last sip.

  - name: of Showing Off
    text: Supplies billowing smoke and a fanfare.
    tags: [smoke, music]
    lines:
      use:
        - >-
          Purple smoke gushes from {{ power }}, trumpets sound, and there, once again, is
          {{ hero }}.
        - >-
          {{ power }} blare{{ power.s }} a fanfare, and {{ hero }} is lost to the waist in rolling
          stage smoke.

  - name: of Kippers
    text: Gives off thick, oily, fish-scented fumes.
    tags: [smoke, stink]
    lines:
      use:
        - >-
          {{ hero }} fans {{ power }}, and brown smoke curls out, reeking of herring.
        - >-
          {{ power }} smoulder{{ power.s }} fishily until {{ hero }} stands in a fog that could cure
          a whale.

  - name: of the Town Crier
    text: Announces everything at a shattering volume.
    tags: [noise]
    lines:
      use:
        - >-
          "OYEZ!" roar{{ power.s }} {{ power }}, and {{ hero }}'s ears flatten in the blast.
        - >-
          {{ hero }} nudges {{ power }}, and the local news is bawled loud enough to crack plaster.

  - name: of the Waltz
    text: Plays a tune and whirls its wearer along to it.
    tags: [music, speed]
    suits: [legs]
    lines:
      use:
        - >-
          Violins swell from {{ power }}, and {{ hero }} is whisked away, one-two-three,
          one-two-three.
        - >-
          {{ power }} strike{{ power.s }} up a waltz and spin{{ power.s }} {{ hero }} across the
          floor at triple speed.

  - name: of Serenades
    text: Sings a love song to whatever is nearest.
    tags: [music, flattery]
    lines:
      use:
        - >-
          {{ power }} burst{{ power.s }} into a tender ballad of praise, with {{ hero }} left to do
          the gestures.
        - >-
          {{ hero }} presents {{ power }}, and a throbbing tenor starts rhyming "divine" with "so
          fine".

  - name: of Tiptoes
    text: Soaks up every sound its wearer makes.
    tags: [silence]
    suits: [legs]
    lines:
      use:
        - >-
          {{ power }} rise{{ power.s }} onto tiptoe, and {{ hero }} moves with less noise than a
          thought.
        - >-
          {{ hero }} stamps hard in {{ power }}. It is like snow landing on more snow.

  - name: of Muffling
    text: Smothers noises and knocks in thick felt.
    tags: [silence, padding]
    lines:
      use:
        - >-
          Grey felt unrolls from {{ power }}, and every sound near {{ hero }} sinks into it.
        - >-
          {{ hero }} strokes {{ power }}, and the air goes as soft and quiet as a sock drawer.

  - name: of Stewed Cabbage
    text: Fills any room with the smell of school dinners.
    tags: [stink]
    lines:
      use:
        - >-
          {{ hero }} airs {{ power }}, and out creeps a cabbage smell that has been simmering since
          autumn.
        - >-
          {{ power }} let{{ power.s }} off a warm, grey-green pong, and {{ hero }}'s eyes begin to
          stream.

  - name: of Extra Dumplings
    text: Dishes up hot dumplings and won't hear a no.
    tags: [food]
    lines:
      use:
        - >-
          {{ power }} produce{{ power.s }} a steaming heap of dumplings and, before {{ hero }} can
          move, another.
        - >-
          {{ hero }} tips {{ power }}, and stew keeps coming long after any plate would have
          surrendered.

  - name: of Toffee
    text: Oozes warm toffee that welds jaws and hinges.
    tags: [glue, food]
    lines:
      use:
        - >-
          {{ hero }} warms {{ power }}, and toffee sags out in long, golden, clinging loops.
        - >-
          {{ power }} bubble{{ power.s }} over, and a sweet, sticky puddle spreads away from
          {{ hero }}.

  - name: of Long Sermons
    text: Drones holy advice until listeners nod off.
    tags: [sleep, holy]
    lines:
      use:
        - >-
          "And seventeenthly," drone{{ power.s }} {{ power }}, while {{ hero }} fights a yawn in the
          sacred gloom.
        - >-
          {{ hero }} prods {{ power }}, and a blessing begins, slow, woolly and with no end in
          sight.

  - name: of Bedtime
    text: Wafts out cocoa fumes that make eyelids droop.
    tags: [sleep]
    lines:
      use:
        - >-
          A drowsy smell of cocoa steals from {{ power }}, and {{ hero }} fans it onwards.
        - >-
          {{ power }} give{{ power.s }} a small, catching yawn, and the air round {{ hero }} grows
          warm and heavy.

  - name: of Thin Disguise
    text: Makes its owner appear to be furniture.
    tags: [illusion]
    lines:
      use:
        - >-
          {{ power }} flicker{{ power.s }}, and where {{ hero }} stood there is a wardrobe,
          breathing.
        - >-
          {{ hero }} twiddles {{ power }} and becomes, to all appearances, a hatstand.

  - name: of Tall Tales
    text: Makes its owner seem huge and horribly famous.
    tags: [illusion, fear]
    lines:
      use:
        - >-
          {{ power }} exaggerate{{ power.s }} wildly, and {{ hero }} appears eleven feet tall and
          hung with skulls.
        - >-
          Visions of {{ hero }}'s dreadful deeds stream from {{ power }}. Not one of them ever
          happened.

  - name: of Grovelling
    text: Bows, scrapes and heaps praise on anything.
    tags: [flattery]
    lines:
      use:
        - >-
          "O splendid one! O marvel!" whimper{{ power.s }} {{ power }}, dragging {{ hero }} into a
          bow.
        - >-
          {{ hero }} shows off {{ power }}, and out dribbles praise that would embarrass an emperor.

  - name: of the Banshee
    text: Lets out a wail that curdles courage.
    tags: [fear, noise]
    lines:
      use:
        - >-
          {{ hero }} grazes {{ power }} with one nail, and a thin, rising wail scrapes along the
          walls.
        - >-
          {{ power }} scream{{ power.s }} like something out on the moor at night. {{ hero }} can
          only hang on.

  - name: of Minor Miracles
    text: Bestows a small but perfectly real blessing.
    tags: [holy]
    lines:
      use:
        - >-
          {{ hero }} turns to {{ power }}, and a very junior choir sings one shining note.
        - >-
          {{ power }} shed{{ power.s }} a mild, saintly warmth, and lilies open briefly in
          {{ hero }}'s footprints.

  - name: of Neglect
    text: Spreads rust to any metal that it comes near.
    tags: [rust]
    lines:
      use:
        - >-
          {{ hero }} scratches {{ power }}, and rust blows off in a gritty orange cloud.
        - >-
          {{ power }} creak{{ power.s }}, and rust creeps out from {{ hero }} like twenty years in a
          ditch.

  - name: of Shipwrecks
    text: Sprays brine that rots iron in seconds.
    tags: [rust, water]
    lines:
      use:
        - >-
          Rust-red brine bursts from {{ power }}, and {{ hero }} steers the spray.
        - >-
          {{ power }} groan{{ power.s }} like a sunken hull, and salt water streams past {{ hero }},
          thick with rust.

  - name: of Lard
    text: Sweats a slick of fat that nothing can stand on.
    tags: [grease]
    lines:
      use:
        - >-
          {{ hero }} squeezes {{ power }}, and a long white skid of lard shoots out.
        - >-
          {{ power }} break{{ power.s }} into a greasy sweat, and the floor round {{ hero }} starts
          to gleam.

  - name: of Skidding
    text: Oils the floor and sends its wearer along it.
    tags: [grease, speed]
    suits: [legs]
    lines:
      use:
        - >-
          Oil squirts from {{ power }}, and {{ hero }} shoots forward, arms going like windmills.
        - >-
          {{ hero }} pushes off, and {{ power }} lay{{ power.s }} two shining streaks across the
          floor.

  - name: of the Limpet
    text: Sticks fast to walls, ceilings or anything else.
    tags: [glue]
    suits: [arms, legs]
    lines:
      use:
        - >-
          {{ power }} turn{{ power.s }} gummy, and {{ hero }}'s every move ends in a loud, wet
          smack.
        - >-
          {{ hero }} flexes, and glue beads all over {{ power }}, strong enough for a winter sea.

  - name: of Loose Ends
    text: Unravels into a long cord that loops and ties.
    tags: [rope]
    suits: [body, legs, arms, head]
    lines:
      use:
        - >-
          {{ hero }} pulls a thread on {{ power }}, and fifty feet of stout cord come whipping out.
        - >-
          {{ power }} fray{{ power.s }} in all directions, sending loops and half hitches snaking
          away from {{ hero }}.

  - name: of the Angler
    text: Casts a hooked line and reels it back in.
    tags: [rope]
    lines:
      use:
        - >-
          A line sings out from {{ power }}, and {{ hero }} braces for the tug.
        - >-
          {{ hero }} jerks {{ power }}, and hook, cord and little red float sail through the air.

  - name: of Neat Slices
    text: Cuts anything as fine as cucumber.
    tags: [blade]
    suits: [weapon]
    lines:
      use:
        - >-
          {{ hero }} swings {{ power }}, and an edge flickers out, fine enough to split a whisker
          lengthways.
        - >-
          {{ power }} blur{{ power.s }} in {{ hero }}'s grip, with the brisk chop-chop-chop of a
          busy kitchen.

  - name: of the Hedgehog
    text: Bristles with a guard of sharp steel spines.
    tags: [blade, shield]
    suits: [body, head, arms]
    lines:
      use:
        - >-
          {{ hero }} hunches, and a thousand steel points spring out of {{ power }}.
        - >-
          {{ power }} bristle{{ power.s }}, and {{ hero }} is all points, with no good end to pick
          up.

  - name: of the Bodyguard
    text: Throws itself in the way, suddenly hard as steel.
    tags: [shield]
    lines:
      use:
        - >-
          {{ power }} leap{{ power.s }} in front of {{ hero }}, broad and hard as a strongroom door.
        - >-
          Armour plates fan out from {{ power }}, and {{ hero }} is firmly shoved behind them.

  - name: of Lofty Ambition
    text: Heads for the ceiling, with its owner attached.
    tags: [flight]
    lines:
      use:
        - >-
          {{ power }} rise{{ power.s }} towards better things, and {{ hero }} dangles along.
        - >-
          {{ hero }} gives {{ power }} a little encouragement, and is hoisted smartly into the air.

  - name: of the Kite
    text: Catches a gust and lifts its wearer into the air.
    tags: [flight, wind]
    suits: [body]
    lines:
      use:
        - >-
          Wind fills {{ power }}, and {{ hero }} swoops upwards, trailing a string of paper bows.
        - >-
          {{ hero }} takes a short run, and {{ power }} find{{ power.s }} a breeze to climb.

  - name: of Belittling
    text: Cuts things down to a more manageable size.
    tags: [shrink]
    lines:
      use:
        - >-
          {{ power }} give{{ power.s }} a scornful sniff, and a narrow, dwindling ray shoots past
          {{ hero }}.
        - >-
          {{ hero }} aims {{ power }}, and the air puckers, pulling everything in by several sizes.

  - name: of Ballast
    text: Weighs as much as a carthorse when asked to.
    tags: [weight]
    lines:
      use:
        - >-
          {{ power }} put{{ power.s }} on half a ton, and the floor creaks under {{ hero }}.
        - >-
          {{ hero }} shoves {{ power }} forward just as the weight arrives, and the whole room
          tilts.

  - name: of Attraction
    text: Pulls hard on anything made of iron.
    tags: [magnet]
    lines:
      use:
        - >-
          {{ power }} hum{{ power.s }}, and old tacks come hopping across the floor towards
          {{ hero }}.
        - >-
          {{ hero }} turns {{ power }} a little, and every rivet within ten paces squeaks in its
          hole.

  - name: of the Dynamo
    text: Whirs up a magnetic pull and a spray of sparks.
    tags: [magnet, lightning]
    suits: [arms, weapon]
    lines:
      use:
        - >-
          {{ hero }} whirls {{ power }} round and round, until sparks fly and loose nails start to
          orbit.
        - >-
          {{ power }} whine{{ power.s }} up to speed, ringing {{ hero }}'s arm with blue sparks and
          iron filings.

  - name: of Vanity
    text: Polishes itself into a flawless mirror.
    tags: [mirror]
    lines:
      use:
        - >-
          {{ power }} turn{{ power.s }} to brilliant silver, and {{ hero }} angles the reflection
          outwards.
        - >-
          {{ hero }} breathes on {{ power }}, and the whole room appears there, seen from its best
          side.

  - name: of Dawdling
    text: Slows time nearby to a crawl.
    tags: [time]
    lines:
      use:
        - >-
          {{ power }} begin{{ power.s }} to tick, slower and slower, and the seconds pile up around
          {{ hero }}.
        - >-
          {{ hero }} winds {{ power }} backwards, and the moment stretches like warm cheese.

  - name: of Rampant Ivy
    text: Sends out vines that climb, cling and bind.
    tags: [plant, rope]
    lines:
      use:
        - >-
          Ivy pours from {{ power }}, over {{ hero }}'s arm and away, knotting as it goes.
        - >-
          {{ hero }} tickles {{ power }}, and green tendrils whip out, groping for something to
          climb.

  - name: of Nettles
    text: Sprouts a waist-high bed of stinging weeds.
    tags: [plant]
    lines:
      use:
        - >-
          {{ power }} scatter{{ power.s }} seed, and nettles spring up in ranks before {{ hero }}.
        - >-
          {{ hero }} brushes {{ power }}, and the floor turns green, hairy and spiteful.

  - name: of the Badger
    text: Lends the claws and temper of a woken badger.
    tags: [beast]
    lines:
      use:
        - >-
          {{ power }} growl{{ power.s }}, and {{ hero }} comes over all stripes and claws.
        - >-
          {{ hero }} disturbs {{ power }}, and is at once low, wide, furry and built for trouble.

  - name: of Fine Print
    text: Issues terms and conditions, all binding.
    tags: [paperwork]
    lines:
      use:
        - >-
          {{ power }} reel{{ power.s }} off a contract in tiny writing, and {{ hero }} holds out the
          pen.
        - >-
          {{ hero }} presses {{ power }}, and out shoots page one of sixty, already stamped.

  - name: of Lather
    text: Froths up mountains of slippery, stinging foam.
    tags: [soap]
    lines:
      use:
        - >-
          {{ hero }} rubs {{ power }}, and foam boils up in great lavender-scented heaps.
        - >-
          {{ power }} froth{{ power.s }} furiously, giving {{ hero }} a beard of suds and the floor
          a foot of them.

  - name: of Upholstery
    text: Swells into fat cushions at the first bump.
    tags: [padding]
    suits: [body, legs, head, arms]
    lines:
      use:
        - >-
          {{ power }} plump{{ power.s }} up, and up, until {{ hero }} is more or less a sofa.
        - >-
          {{ hero }} slaps {{ power }}, and velvet cushions pop out on every side, with tassels.
