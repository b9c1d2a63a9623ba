themes:
  - name: The Drowned Abbey
    text: >-
      A monastery that the sea came into and then mostly left, where the order still keeps its
      hours.
    lines:
      arrive:
        - >-
          The sea came into this abbey halfway through evening prayers and stayed for ninety years.
          The monks finished the psalm. Now the water has mostly gone, and somewhere ahead they are
          starting another.
        - >-
          A green tide mark runs along the walls, well above head height. Everyone in the abbey
          drowned on the same night, and next morning, when the bell rang, everyone got up as usual.
        - >-
          Sand lies in the aisles, and the candles burn green. The sea spent ninety years as this
          abbey's guest, since the rule forbids asking anyone to leave, and much of what it brought
          has taken vows.
        - >-
          Plainsong rises through the floor, slow and thick, from throats still half full of water.
          The sea took this abbey in a single night. It has drawn back since, the way it does before
          a wave.
      stairs:
        - >-
          A stair winds down from one corner, each hollowed step holding its own small rock pool.
        - >-
          Steps fringed with black weed lead down, and a cold smell of low tide comes up them.

rooms:
  - name: Pilgrims' Porch
    sound: Footsteps sinking into dry sand, and far-off surf.
    theme: The Drowned Abbey
    feature: entrance
    text: >-
      Dry white sand has drifted across this deep porch, soft as bedding. A bench runs along one
      wall, under rows of cemented scallops and a carved welcome.
    spots:
      - on the bench
      - under the bench
      - on a drift of sand
      - below the carved welcome
    details:
      bench: >-
        Six centuries of sitting have worn it into a row of dips, and one of them is exactly right.
      scallops: >-
        Each pilgrim added one shell. The sea added the top four rows, and kept to the pattern.
      welcome: >-
        It reads ALL WHO COME SHALL BE LET IN. Somebody has since made a start on an exception.
    lines:
      again:
        - >-
          The porch is still dry, and the sand has kept every footprint.
        - >-
          Here is the pilgrims' bench again, with room on it for anyone.
    invites:
      hint: >-
        One dip in the bench looks just the right size.
      things: [bench, dip, seat]
      verbs: [sit, perch, settle, lie, lounge, sprawl, slump]
      answer: >-
        The bench fits {{ hero }} as if six centuries of pilgrims had been working from
        measurements. From exactly here, and nowhere else, the scratches on the far wall line up
        into writing. It is advice from somebody who was on the way out.
      gives: clue

  - name: Warming House
    sound: Driftwood spitting in a wide hearth.
    theme: The Drowned Abbey
    feature: entrance
    text: >-
      A driftwood fire burns blue and gold in a hearth as wide as a cart. The oak settle is warm,
      and the tide mark ends outside.
    spots:
      - on the settle
      - beside the hearth
      - under the settle
      - on the warm flagstones
    details:
      fire: >-
        Salt in the wood turns the flames blue. It ticks and mutters, and smells like the end of a
        day at the beach.
      hearth: >-
        The monks were allowed ten minutes here each winter. Their toes have polished the kerb to a
        shine.
      settle: >-
        Its high back keeps off every draught. One arm is notched with the score of a very long game
        of something.
    lines:
      again:
        - >-
          The driftwood fire is still going, and wet things begin to steam.
        - >-
          A log shifts in the big hearth and sends up green sparks.

  - name: Shipwreck Nave
    sound: Ship's timbers creaking high overhead, and long, echoing drips.
    theme: The Drowned Abbey
    feature: lair
    text: >-
      A whole ship hangs wedged in the vaulting, eighty feet up, dripping. Beneath its keel, pillars
      black with mussel shells march towards the high altar.
    spots:
      - on the high altar
      - at the foot of a pillar
      - in the shadow of the keel
      - before the high altar
    details:
      ship: >-
        She sailed in over the rooftops on the night of the flood. The name on her stern is Careful
        Margaret.
      pillars: >-
        Each is as thick as a windmill. Under the shells, stone leaves are still coming into bud.
      altar: >-
        It is one slab of green marble, and something very heavy has worn a groove in the floor by
        circling it.
    lines:
      again:
        - >-
          High over the nave, the ship creaks and settles another inch.
        - >-
          The black pillars close ranks again beneath the dripping keel.
    invites:
      hint: >-
        A lamp still burns aboard the ship, well within hailing distance.
      things: [ship, lamp, crew, deck, margaret, ahoy]
      verbs: [hail, call, shout, yell, wave, signal, greet, salute, whistle]
      answer: >-
        Eighty feet up, the lamp swings wildly, and a flag creeps out that means IS THIS THE
        HARBOUR. After a pause comes another, meaning NEVER MIND. A hatch bangs, and something is
        lowered to {{ hero }} on a very long line.
      gives: gear

  - name: Whalebone Choir
    sound: One low organ note swelling over sloshing water.
    theme: The Drowned Abbey
    feature: lair
    text: >-
      The ribs of a whale arch over three tiers of carved stalls. Beyond them towers an organ,
      groaning softly whenever the tide turns under the floor.
    spots:
      - in the front stalls
      - between two great ribs
      - at the foot of the organ
      - on the topmost tier
    details:
      ribs: >-
        The whale came in for the singing and missed the ebb. A small brass plate lists it among the
        basses.
      stalls: >-
        Every seat has a name on it, and every seat is wet in the shape of someone sitting.
      organ: >-
        The longest pipes go down through the floor to the sea, which knows one note and has all
        day.
    lines:
      again:
        - >-
          The organ draws a long, wet breath under the whale's ribs.
        - >-
          The stalls rise on either hand, still dripping in unison.
    invites:
      hint: >-
        One clean white key on the organ has never been played.
      things: [organ, key, keyboard, note]
      verbs: [play, press, push, touch, sound, tap, strike]
      answer: >-
        The key sinks, and after all these years the sea learns a second note. It is so pleased that
        it goes back and forth between the two until every rib of the whale is humming. Somewhere in
        the hum are words, and they lodge in {{ hero }}'s head.
      gives: spell

  - name: Sodden Scriptorium
    sound: Small chains clinking, and wet shelves groaning.
    theme: The Drowned Abbey
    feature: library
    text: >-
      Shelves of chained books climb to the ceiling, so swollen that the oak has bowed. Ink has run
      off the sloping desks and marbled the floor.
    spots:
      - on a sloping desk
      - on the lowest shelf
      - between two desks
      - in a dried swirl of ink
    details:
      books: >-
        The upper ones are still readable. The sea monsters in their margins have been corrected
        from life.
      desks: >-
        One is scratched with the words "Cold. Hand hurts. Water now up to stool. Nearly finished."
      ink: >-
        Blue, red and gold have mingled on the flagstones. Somewhere in that swirl is the whole of
        volume nine.
    lines:
      again:
        - >-
          The fat books creak against their chains, drying a page a year.
        - >-
          The smell of wet vellum hangs over the desks as thickly as ever.
    invites:
      hint: >-
        A quill lies beside a sentence that needs only its full stop.
      things: [quill, sentence, stop, pen, dot]
      verbs: [write, finish, add, dot, complete, dip, use, put, scribble]
      answer: >-
        The full stop goes in, and every book on the shelves lets out its breath. The ink on the
        floor gathers itself and runs up the leg of the desk. It spells out FINISHED, and then, for
        {{ hero }}, a postscript.
      gives: clue

  - name: Bellfounder's Shop
    sound: A drip striking bronze, and wind in a cold flue.
    theme: The Drowned Abbey
    feature: workbench
    text: >-
      A massive workbench fills one side, its vice kept bright with fish oil. Opposite, a brick
      furnace squats beside a clay mould taller than a horse.
    spots:
      - on the workbench
      - under the workbench
      - beside the furnace
      - at the foot of the mould
    details:
      workbench: >-
        It is scorched, scarred and dead level. Whoever worked here spent the flood's first hour
        oiling everything.
      furnace: >-
        Bronze has set in a long tongue from its mouth, stopped by the water in the middle of a
        pour.
      mould: >-
        The bell's motto runs round the inside, backwards. It says I WARN OF FLOODS, and was due to
        be ready that Friday.
    lines:
      again:
        - >-
          The bellfounder's bench stands ready, reeking of fish oil.
        - >-
          Wind hoots in the great mould, the nearest it has come to ringing.

  - name: Salt Chapel
    sound: Salt crunching underfoot, and one slow drip.
    theme: The Drowned Abbey
    text: >-
      Salt has grown over the pews like hoarfrost, and something drips behind the altar. The lectern
      is so thickly crusted that it glitters.
    spots:
      - on the lectern
      - under the front pew
      - beside the altar
      - in the white aisle
    details:
      pews: >-
        The salt lies an inch deep, except for pairs of smooth round hollows where knees go.
      altar: >-
        The drip has built a second, smaller altar behind it, and is making progress on a
        candlestick.
      lectern: >-
        It began as a brass eagle. Layer by layer, the salt has turned it into a hen.
    lines:
      again:
        - >-
          Salt crunches underfoot, and the drip behind the altar has not lost count.
        - >-
          A fine new bloom of salt has already softened the footprints between the pews.
    invites:
      hint: >-
        The lectern looks broody, and in need of a pat.
      things: [lectern, eagle, bird, chicken]
      verbs: [pat, stroke, pet, tickle, rub, touch, poke, tap, scratch]
      answer: >-
        The lectern fluffs up with a crackle, and from far inside comes the cluck of a deeply
        embarrassed eagle. It strains. Something drops out at the back and rolls to {{ hero }}'s
        feet, still warm.
      gives: treasure

  - name: Tidal Cloister
    sound: Small waves lapping under stone arches.
    theme: The Drowned Abbey
    text: >-
      Four rows of arches surround a square lagoon that used to be the lawn. A sundial pokes up from
      the middle, wearing a skirt of weed.
    spots:
      - under the nearest arch
      - at the edge of the lagoon
      - on the low cloister wall
      - in a corner of the walk
    details:
      arches: >-
        Ripples of light crawl over their undersides. The paving beneath is worn into a rut by slow,
        circling feet.
      lagoon: >-
        The water is perfectly clear. On the bottom, the weed has been mown in stripes.
      sundial: >-
        The hours have been chiselled off and replaced with WET, WETTER and SUPPER.
    lines:
      again:
        - >-
          The lagoon has crept a little higher up the sundial.
        - >-
          Round come the cloister arches again, with water slapping at their feet.
    invites:
      hint: >-
        The sundial is loose, and only a nudge away from SUPPER.
      things: [sundial, dial, pointer, supper]
      verbs: [turn, nudge, twist, push, spin, rotate, set, move, poke]
      answer: >-
        The shadow slides on to SUPPER, and a gong booms under the lagoon. Out from the farthest
        arch sails a covered dish, which tacks twice and moors beside {{ hero }}. It is piping hot,
        and by some miracle it is not fish.
      gives: healing

  - name: Kelp Refectory
    sound: Wet seaweed slapping and dragging across a table.
    theme: The Drowned Abbey
    text: >-
      Brown kelp hangs from the rafters in curtains, trailing over two long tables. A pulpit juts
      from the wall, for reading aloud at meals.
    spots:
      - on the nearer table
      - under the farther table
      - below the pulpit
      - behind a curtain of kelp
    details:
      kelp: >-
        It has been nibbled off level, at just the height that a seated monk can reach.
      tables: >-
        The legs are bolted to the floor, after a bad week in which dinner was held against the
        ceiling.
      pulpit: >-
        A tally on its rim shows that the chapter on being thankful for rain is the only one they
        always skip.
    lines:
      again:
        - >-
          The kelp sways over the long tables, wiping them.
        - >-
          It is still between meals in the refectory.

  - name: Oyster Dormitory
    sound: Loose shells sliding and clicking in a long room.
    theme: The Drowned Abbey
    text: >-
      Thirty stone beds stand in two rows, each quilted with old oyster shells. A niche is cut above
      every one, and a rule is painted overhead.
    spots:
      - on the nearest bed
      - between two beds
      - in a tall niche
      - at the foot of the last bed
    details:
      beds: >-
        The shells are sharp as broken plates. Older members of the order consider them a bit of a
        luxury.
      niche: >-
        Most hold only a stain of candle soot. In this one, somebody very young has scratched a
        picture of a farm.
      rule: >-
        It says NO TALKING AFTER DARK. Fresher paint adds OR BUBBLES.
    lines:
      again:
        - >-
          Thirty beds lie in their rows, and one is wetter than it was.
        - >-
          Shell grit crackles down the whole length of the dormitory.
    invites:
      hint: >-
        One niche has been dusted and left empty, in hope of a present from home.
      things: [niche, present, gift, offering]
      verbs: [leave, put, place, offer, give, lay, set, drop, donate]
      answer: >-
        The present is gone before it has quite touched the stone, and the bed below creaks as if
        bounced on. For a moment the whole dormitory smells of hay. Then, in flat defiance of the
        rule, a very young voice whispers to {{ hero }} the best thing it knows.
      gives: spell
      takes_an_offering: true

  - name: Ringing Chamber
    sound: Stiff ropes creaking, and bells humming faintly above.
    theme: The Drowned Abbey
    text: >-
      Eight bell ropes, stiff with salt, come down through the ceiling and have fused to a wooden
      platform. Painted boards cover the walls.
    spots:
      - on the platform
      - among the stiff ropes
      - beneath the painted boards
      - beside the thickest rope
    details:
      ropes: >-
        They are hard as poles. A faint shiver runs down each one from the bells, which have never
        quite stopped.
      platform: >-
        Eight pairs of iron toe loops are screwed to it, to keep the ringers from floating off.
      boards: >-
        They record famous peals. The last reads "Five hours and ten minutes, the final two
        submerged."
    lines:
      again:
        - >-
          Overhead, a bell hums, and salt sifts down the ropes.
        - >-
          One of the eight white ropes is quivering, just let go.
    invites:
      hint: >-
        One rope has cracked free at the bottom, and sways within reach.
      things: [rope, bell]
      verbs: [pull, ring, tug, yank, swing, haul, heave, toll]
      answer: >-
        The rope goes down, then up, and takes {{ hero }} with it. Overhead a bell clears ninety
        years of salt from its throat, and the other seven all join in. They have seen everything
        from up there, and by the time {{ hero }} lands they are gossiping in plain words.
      gives: clue

  - name: Barnacle Baptistry
    sound: Shells cracking underfoot, and water slipping over a rim.
    theme: The Drowned Abbey
    text: >-
      Dead barnacles cover everything here, rounding off the corners. A great font stands brim-full
      on a plinth, watched from above by a lumpy stone angel.
    spots:
      - on the rim of the font
      - on the plinth
      - beneath the stone angel
      - behind the font
    details:
      barnacles: >-
        Beside each of the first few hundred is a tiny painted name. After that they are all called
        John.
      font: >-
        The water in it rises and falls twice a day, and now and then a very small wave breaks.
      angel: >-
        Only one eye and a pointing finger are still clear. The finger points up, which was good
        advice.
    lines:
      again:
        - >-
          The angel's one clear eye is still fixed on the font.
        - >-
          The font has ebbed a little, leaving a beach the width of a thumb.
    invites:
      hint: >-
        Words round the font promise WHAT IS GIVEN TO THE SEA COMES BACK CHANGED.
      things: [font, water, offering, coin, gift]
      verbs: [drop, give, offer, toss, throw, put, leave, sink, place, pay]
      answer: >-
        The gift sinks a great deal farther than the font is deep. A very small storm blows up, with
        lightning the length of an eyelash, and rages for nearly a minute. Its last wave heaves
        something over the rim at {{ hero }}'s feet.
      gives: gear
      takes_an_offering: true

  - name: Samphire Garden
    sound: Footsteps on cockle shells, and a dry branch tapping.
    theme: The Drowned Abbey
    text: >-
      Samphire fills the raised plots of a walled herb garden, fat and green. Between them runs a
      path of cockle shells, ending at a dead pear tree.
    spots:
      - among the samphire
      - on the cockle path
      - under the pear tree
      - at the foot of the garden wall
    details:
      samphire: >-
        It grows in every plot, behind painted names that still hopefully say Sage, Mint and
        Parsley.
      path: >-
        It was raked this morning. The marks run straight as ruled lines, with no footprints beside
        them.
      tree: >-
        The sea has bleached it silver. Somebody prunes it every winter, just in case.
    lines:
      again:
        - >-
          The cockle path crunches, and the samphire nods in its rows.
        - >-
          The silver pear tree has still not come into leaf.
    invites:
      hint: >-
        One twig of the pear tree is still green at the tip, and could do with some care.
      things: [tree, twig, pear, branch, tip]
      verbs: [tend, prune, water, trim, stroke, touch, hug, nurse, care, pat]
      answer: >-
        The tree shivers, and puts ninety years of effort into one twig. There is no time for
        leaves: it goes straight from bud to blossom to a single golden pear, which drops into
        {{ hero }}'s hand. It tastes of a dry September.
      gives: healing

  - name: Silted Chapterhouse
    sound: Slow steps sucking out of deep mud.
    theme: The Drowned Abbey
    text: >-
      Grey silt has filled this round hall to the level of its stone seats. One slender column holds
      up the roof, opposite a tall, canopied throne.
    spots:
      - on the throne
      - on a ripple of silt
      - at the base of the column
      - on one of the stone seats
    details:
      silt: >-
        It lies in neat ripples, smooth as a cat's back, and sighs when trodden on.
      column: >-
        A vote is scratched on it. On the question of moving to higher ground, nineteen were in
        favour and twenty against.
      throne: >-
        The arms have been gripped so hard, for so long, that the stone has taken the print of ten
        fingers.
    lines:
      again:
        - >-
          The silt has closed smoothly over every track.
        - >-
          The throne presides over its circle of mud, and hears no objections.
    invites:
      hint: >-
        The column bears an old tally of votes, with room for one more.
      things: [column, tally, vote, mark]
      verbs: [scratch, vote, add, mark, write, carve, cast, draw, sign]
      answer: >-
        The new mark is hardly made when a groan goes all round the empty seats, for now there must
        be a recount. The silt heaves with procedure. At last it pushes something up at {{ hero }}'s
        feet, on the understanding that this will not happen again.
      gives: treasure

  - name: Brine Cellar
    sound: A gutter trickling, and one hollow glug from a cask.
    theme: The Drowned Abbey
    text: >-
      Huge casks lie cemented in their cradles under a low, sweating vault. A gutter of brine runs
      down the middle, and the air tastes of pickles.
    spots:
      - on top of a cask
      - between two cradles
      - beside the gutter
      - under the lowest part of the vault
    details:
      casks: >-
        Each is chalked with a year and a verdict. The early verdicts mention plums and oak; the
        rest say "Salty."
      vault: >-
        Round dents in the stonework show where the casks spent the flood trying to get out.
      gutter: >-
        It flows one way for six hours and then the other. Somewhere far below, it is still joined
        to the sea.
    lines:
      again:
        - >-
          The smell of pickles has, if anything, matured.
        - >-
          One of the great casks gulps quietly in its cradle.

  - name: Mariners' Crypt
    sound: Mooring chains tightening, and stone nudging stone.
    theme: The Drowned Abbey
    text: >-
      Stone tombs lie at all angles, just where the ebb set them down. Each is moored by a chain to
      a bollard in the middle of the floor.
    spots:
      - on the lid of a tomb
      - between two tombs
      - beside the bollard
      - under a sagging chain
    details:
      tombs: >-
        The carved captains on the lids once had their hands folded in prayer. Now they are holding
        on to the sides.
      chain: >-
        Every link is rusted thick, apart from a few rubbed bright by steady pulling.
      bollard: >-
        It is inscribed REST IN PEACE, and underneath, in smaller letters, AND IN ONE PLACE.
    lines:
      again:
        - >-
          All the tombs have swung round to face the other way.
        - >-
          A mooring chain lifts, drips and slackens among the tombs.

  - name: Seaglass Gallery
    sound: Loose glass tinkling in its lead, over muffled waves.
    theme: The Drowned Abbey
    text: >-
      Green light wavers through a tall window, mended all over with sea glass. It falls along a
      stone ledge and across a mosaic of the abbey.
    spots:
      - on the stone ledge
      - in a patch of green light
      - in the middle of the mosaic
      - under the tall window
    details:
      window: >-
        It shows the founder blessing the waves. Her face has been replaced with the bottom of a
        bottle, and looks astonished.
      ledge: >-
        Thousands of frosted chips are set into it, graded from green to brown, with a single red
        one in the place of honour.
      mosaic: >-
        The abbey stands on a hill, miles from any coast. The sea is a small blue square in one
        corner.
    lines:
      again:
        - >-
          Green light slides over everything, like being underwater without the trouble.
        - >-
          The bottle-faced founder is still blessing away in her window.

  - name: Dripping Laundry
    sound: Dozens of drips pattering into stone troughs.
    theme: The Drowned Abbey
    text: >-
      Water patters from the ceiling into a row of stone troughs. An iron mangle has rusted to the
      floor, beneath a drying rack that has never succeeded.
    spots:
      - in the end trough
      - beside the mangle
      - under the drying rack
      - between two troughs
    details:
      troughs: >-
        They are marked SOAK, RINSE and RINSE AGAIN. The sea did all three.
      mangle: >-
        The gap between its rollers has been widened, so that a monk need not undress first.
      rack: >-
        Chalk on the end bar gives the date when the last wash was hung up, and the words "Give it
        another day."
    lines:
      again:
        - >-
          It is still raining in the laundry.
        - >-
          The troughs plink away, each on its own note.
    invites:
      hint: >-
        The mangle has a lump stuck in it, and its handle has been freshly greased.
      things: [mangle, handle, lump, roller, crank]
      verbs: [turn, crank, wind, spin, pull, push, work, rotate, heave]
      answer: >-
        The rollers shriek, and out comes a habit, flat as a kipper, followed by eleven odd socks.
        Last of all comes what has been jamming the works since the flood. It shoots across the
        laundry and spins to a stop by {{ hero }}; somebody did not check his pockets.
      gives: treasure

  - name: Sweetwater Well
    sound: Spring water bubbling softly into a basin.
    theme: The Drowned Abbey
    feature: spring
    text: >-
      A spring of clear, fresh water wells up into a round stone basin. Ferns crowd its rim, and a
      worn inscription runs round the step.
    spots:
      - among the ferns
      - on the rim of the basin
      - on the worn step
      - beside the spring
    details:
      spring: >-
        It is cold, sweet and good to drink. All through the flood it kept pushing, and held open
        one clear yard in the sea.
      ferns: >-
        They are the only things in the abbey that smell of rain. Each new frond is curled like a
        bishop's crook.
      inscription: >-
        It promises health to all who drink. A later hand complains that it could do with salt.
    lines:
      again:
        - >-
          Fresh water chuckles in its basin among the ferns.
        - >-
          The taste of salt drops out of the air beside the well.

  - name: Dry Saint's Shrine
    sound: Squelching footsteps that suddenly turn dry.
    theme: The Drowned Abbey
    feature: shrine
    text: >-
      A plaster saint stands in a gilded shrine, holding out a bowl for offerings. The tide mark
      comes along the wall, dips under her feet, and carries on.
    spots:
      - at the saint's feet
      - beside the gilded shrine
      - below the offering bowl
      - under the dip in the tide mark
    details:
      saint: >-
        She has one eyebrow slightly raised. That appears to have been all it took.
      shrine: >-
        Its roof has real dust on it. On feast days the monks are brought in, two at a time, to
        look.
      bowl: >-
        Words round the lip say LEAVE A GIFT AND GO LIGHTER. The air above it is as warm as an
        airing cupboard.
    lines:
      again:
        - >-
          The saint holds out her bowl, without a spot of damp on her.
        - >-
          Wet footprints shrink and vanish in front of the shrine.

  - name: Raiders' Vestry
    sound: Chain mail slithering, and shields knocking on a rack.
    theme: The Drowned Abbey
    feature: armoury
    text: >-
      Racks of old weapons and armour fill this vestry, deep enough to rummage in. A longship's prow
      is built into one wall, above a painted roll of names.
    spots:
      - on the nearest rack
      - between two racks
      - under the longship's prow
      - below the roll of names
    details:
      racks: >-
        Raiders came every summer, and were asked to leave their things here and stay for soup.
        Somewhere under the rust, one piece may still be sound.
      prow: >-
        It is carved as a snarling dragon. The teeth are just the right distance apart for hanging
        up surplices.
      roll: >-
        It records what became of the raiders. Ulf Skullsplitter did the flowers for thirty-one
        years.
    lines:
      again:
        - >-
          Rust ticks down from the raiders' racks, a flake at a time.
        - >-
          The wooden dragon is still snarling at the vestry wall.

monsters:
  - name: Barnacled Monk
    sound: Crust tearing from a wall, and tiny shells clicking open.
    theme: The Drowned Abbey
    text: >-
      He has not been scrubbed or scraped since the flood, and the crust is all that holds him up.
      He still bows at any blessing.
    weak_to:
      soap: A good scrub loosens barnacles.
      blade: Barnacles can be scraped off.
      holy: A monk must bow for a blessing.
    immune_to: [water]
    lines:
      appears:
        - >-
          Part of the wall turns round and is {{ foe.a }}. All over his face, small shells open to
          see who has interrupted.
      attacks:
        - >-
          {{ foe }} grinds forward, drawing back a fist like a piece of reef.
        - >-
          "Late for prayers," gurgles {{ foe }}, and reaches for {{ hero }}'s ear.
        - >-
          {{ foe }} spreads his crusted arms to offer a brotherly embrace.
      hurt:
        - >-
          The crusted sleeve rakes along {{ hero }}'s arm like a harbour wall along a dinghy.
          {{ foe }} turns for another pass.
        - >-
          {{ foe }} bows, from very close, and his forehead meets {{ hero }}'s with a crack. Only
          one of them has a shell.
        - >-
          {{ hero }} is hugged, hard, by four thousand sharp edges. {{ foe }} lets go and stands
          ready to forgive {{ hero.them }} again.
      held_off:
        - >-
          {{ foe }} seizes up in mid-swing, and has to stand there working the grit out of his
          elbow.
        - >-
          A far-off bell rings. {{ foe }} stops short of {{ hero }}, mutters the proper response and
          loses his place in the fight.
      won:
        - >-
          A crack runs from hood to hem, and {{ foe }} falls in two halves. There has been nobody
          inside for years.
        - when: [soap]
          text: >-
            The barnacles slide off in the lather by the hundred. What is left is one very clean
            habit, which folds up on the floor for good.
        - when: [blade]
          text: >-
            The edge gets under the crust and the whole lot comes away in a sheet. {{ foe }}, with
            nothing to stand up in, collapses into shingle.
        - when: [holy]
          text: >-
            At the blessing {{ foe }} bows lower than the crust allows, and snaps. "Amen," says the
            top half, and is finished.
      knocked_out:
        - >-
          {{ foe }} lays a hand on {{ hero }}'s head in blessing. It weighs as much as a paving
          stone, and {{ hero }} drops senseless.
      eaten:
        - >-
          {{ hero }} finds the monk's lunch in one sleeve and eats it. It is a fast day, so it is
          half a whelk.

  - name: Cowled Conger
    sound: A long, wet slither through heavy cloth.
    theme: The Drowned Abbey
    text: >-
      Nine feet of slippery eel in a borrowed habit. It is always hungry, grows sluggish in a chill,
      and is halfway to being a knot already.
    weak_to:
      rope: An eel is easily tied in knots.
      food: A conger will swallow anything.
      cold: Eels go stiff in the cold.
    immune_to: [grease]
    lines:
      appears:
        - >-
          A tall, thin brother stands with his hood bowed and his sleeves empty. Then the neck keeps
          coming, and it is {{ foe.a }}.
      attacks:
        - >-
          {{ foe }} pours out of its own collar at {{ hero }}, jaws first.
        - >-
          The hood tips back on a great many teeth, all pointing inwards.
        - >-
          Under the hem of the habit, a grey tail slides towards {{ hero }}.
      hurt:
        - >-
          {{ foe }} clamps on to {{ hero }}'s shoulder and spins like a drill. Then it draws back
          into its hood, looking devout.
        - >-
          {{ hero }} is watching the hood when the teeth come out of the left sleeve. They bite
          deep, and withdraw to choose another opening.
        - >-
          The tail whips round and hits {{ hero }} like a wet gatepost. {{ foe }} sways upright
          again, straightening its habit.
      held_off:
        - >-
          The jaws clack shut an inch from {{ hero }}. {{ foe }} reels itself in, a yard at a time.
        - >-
          {{ foe }} lunges down the wrong sleeve, finds it sewn up, and has to back out.
      won:
        - >-
          {{ foe }} thrashes once and goes slack for ever. It slides out of the habit on to the
          floor, and takes some time to finish arriving.
        - when: [rope]
          text: >-
            The more {{ foe }} wriggles, the more of it gets into the knot. It ends as a neat
            bowline, and never stirs again.
        - when: [food]
          text: >-
            {{ foe }} gulps the food, keeps gulping, and comes to its own tail. It is a small, tight
            hoop when it finally topples over for good.
        - when: [cold]
          text: >-
            The cold catches {{ foe }} at full stretch. It falls like a plank and lies there, frozen
            through and hooded at one end.
      knocked_out:
        - >-
          Three cold coils drop over {{ hero }} and tighten. The hood leans close to watch, until
          {{ hero }} goes limp.
      eaten:
        - >-
          {{ hero }} eats the first two feet of the conger. It is firm, white and largely a way of
          storing small bones.

  - name: Belfry Crab
    sound: A bell scraping up, then six tapping feet.
    theme: The Drowned Abbey
    text: >-
      A huge hermit crab, living in an iron bell. Loud sounds ring horribly in there, and it can
      only just carry the load as it is.
    weak_to:
      noise: Any din is far worse inside a bell.
      magnet: Its house is made of iron.
      weight: It can barely carry its bell already.
    immune_to: [blade]
    lines:
      appears:
        - >-
          An iron bell sits on the floor. It rises on six orange legs, and {{ foe.a }} peers out
          from under the rim.
      attacks:
        - >-
          {{ foe }} charges sideways at {{ hero }}, clanging at every step.
        - >-
          A claw the size of a coal scuttle slides out and opens.
        - >-
          {{ foe }} rocks back on its hind legs, taking aim with its whole house.
      hurt:
        - >-
          The claw closes on {{ hero }} and bears down, patiently, the way it opens mussels.
          {{ foe }} lets go only to try the bigger claw.
        - >-
          {{ foe }} sits down, and the iron rim lands on {{ hero }}'s foot. It takes its time about
          getting up.
        - >-
          The bell catches {{ hero }} full in the ribs, sounding a lovely low G. {{ foe }} circles
          round to hear it again.
      held_off:
        - >-
          {{ foe }} drops flat with a clang and is not at home. After a moment, one eye comes out on
          its stalk.
        - >-
          The claw snips the air beside {{ hero }}, and the swing of the bell carries {{ foe }}
          round in a full circle.
      won:
        - >-
          The bell tips over and rolls to a stop, mouth upwards. Six legs stick out of it, curl
          slowly, and stay curled.
        - when: [noise]
          text: >-
            The din goes into the bell and round and round, getting louder. {{ foe }} drops out of
            the bottom, cracked all over and quite finished.
        - when: [magnet]
          text: >-
            The pull whisks the bell clean off. {{ foe }}, pink and bare behind, gives one look over
            its shoulder and dies of embarrassment.
        - when: [weight]
          text: >-
            Six knees tremble under the extra load, then all go at once. The bell comes down with a
            crunch, and nothing lifts it again.
      knocked_out:
        - >-
          {{ foe }} swings its house, and {{ hero }}'s head serves as the clapper. {{ hero }} is out
          cold before the note fades.
      eaten:
        - >-
          {{ hero }} eats the crab straight out of the bell. It is sweet and plentiful, and every
          scrape announces dinner to the whole abbey.

  - name: Salt Sexton
    sound: A spade grounded on stone, and salt trickling.
    theme: The Drowned Abbey
    text: >-
      The abbey's gravedigger, now salt all the way through. He steps carefully round puddles, and
      one elbow has been licked away by something with a large tongue.
    weak_to:
      water: Salt dissolves.
      beast: Animals love a salt lick.
    immune_to: [fire]
    lines:
      appears:
        - >-
          White from boots to eyeballs, {{ foe.a }} leans on his spade. He looks at any visitor
          twice, once for length and once for width.
      attacks:
        - >-
          {{ foe }} swings his spade up, shedding a fine white dust.
        - >-
          "Plenty of room below," rasps {{ foe }}, and comes on.
        - >-
          {{ foe }} snaps off a finger, crushes it, and draws back to throw.
      hurt:
        - >-
          The spade skins {{ hero }}'s knuckles. {{ foe }}, who is thorough, leans over and rubs
          himself in it.
        - >-
          A fistful of salt takes {{ hero }} in the eyes, and the spade handle follows it. {{ foe }}
          spits dryly on his palms.
        - >-
          White fingers grip {{ hero }}'s wrist, and the skin burns and puckers under them. "That'll
          keep," says {{ foe }}, stepping back for more room.
      held_off:
        - >-
          The spade bites the floor beside {{ hero }}. Out of habit, {{ foe }} stops to square off
          the corners of the hole.
        - >-
          {{ foe }} spills a little of himself, and has to break off to throw a pinch over his
          shoulder.
      won:
        - >-
          {{ foe }} springs a leak at the knee and runs out through it, like an hourglass. He ends
          as a tidy white mound, grave-shaped.
        - when: [water]
          text: >-
            The water takes his hat, his scowl and his shoulders, in that order. Soon {{ foe }} is a
            cloudy puddle, good for gargling.
        - when: [beast]
          text: >-
            No animal can leave that much salt alone. There is a long, happy rasping, and {{ foe }}
            is licked down to two smooth stumps of boot.
      knocked_out:
        - >-
          The flat of the spade comes down, and {{ hero }} falls senseless, full length. {{ foe }}
          nods; he had guessed it to the inch.
      eaten:
        - >-
          {{ hero }} eats the sexton's packed lunch, which is one boiled egg. For once there is no
          shortage of anything to dip it in.

  - name: Alms Gulls
    sound: Webbed feet shuffling, and one hard gull's cry.
    theme: The Drowned Abbey
    plural: true
    a: a mob of Alms Gulls
    text: >-
      The abbey fed them once, and they have never left. They will fight over any crumb, tumble in
      any gust, and panic all together.
    weak_to:
      food: Gulls will fight each other for a crumb.
      wind: A gust throws gulls about.
      fear: When one gull panics, they all do.
    immune_to: [stink]
    lines:
      appears:
        - >-
          Forty yellow eyes turn at once. {{ foe.a }} stands in a line, as the poor once did, though
          the poor were less well armed.
      attacks:
        - >-
          {{ foe }} go up screaming and come down at {{ hero }}.
        - >-
          One gull limps pitifully in front of {{ hero }}. The rest circle behind.
        - >-
          {{ foe }} lower their heads and advance on flat pink feet.
      hurt:
        - >-
          Twenty beaks test {{ hero }} all over, hard, in case any part is a pasty. {{ foe }} wheel
          away to compare findings.
        - >-
          The biggest gull takes hold of {{ hero }}'s ear and tries to fly off with it. The others
          laugh and laugh.
        - >-
          Wings batter {{ hero }} about the head, and a hooked beak jabs in between them. {{ foe }}
          settle again, a little closer.
      held_off:
        - >-
          {{ foe }} pull out of their dive, land in a row and pretend to be looking at something
          else.
        - >-
          For a moment {{ hero }} is lost in feathers and bad language, but not one beak gets
          through.
      won:
        - >-
          There is one last shriek and a great deal of down. When it settles, {{ foe }} lie feet up,
          finished, and the quiet is wonderful.
        - when: [food]
          text: >-
            Every gull sees the food first. The argument lasts nine seconds and leaves all twenty
            flat on the floor, never to beg again.
        - when: [wind]
          text: >-
            The gust turns {{ foe }} inside out like old hats and slaps them against the wall. They
            slide down it and stay down.
        - when: [fear]
          text: >-
            One gull panics, then all of them, in twenty directions that meet in the middle. They
            drop in a heap, out cold for ever.
      knocked_out:
        - >-
          {{ foe }} drop twenty oysters from a height, to see what will open. {{ hero }} goes down
          senseless at about the eleventh.
      eaten:
        - >-
          {{ hero }} eats a gull. It tastes of old rope, bilge and a lifetime of other people's
          sandwiches.

  - name: Angler Acolyte
    sound: A candle fluttering, and long teeth sliding together.
    theme: The Drowned Abbey
    text: >-
      A deep-sea fish in a surplice, with a small candle dangling from its forehead. It steers by
      that glimmer, shuns anything brighter, and has never seen its own face.
    weak_to:
      dark: It is lost without its candle.
      light: Deep-sea eyes cannot bear a glare.
      mirror: It has never seen its own face.
    lines:
      appears:
        - >-
          A little candle bobs along in mid-air, warm and friendly. A yard behind it, in a lace
          collar, come the teeth of {{ foe.a }}.
      attacks:
        - >-
          The candle dips towards {{ hero }}. Behind it, the jaw quietly unhinges.
        - >-
          {{ foe }} gathers up its surplice in both fins and rushes.
        - >-
          {{ foe }} hides its flame, and the slap of fins comes nearer.
      hurt:
        - >-
          {{ hero }} glances at the flame for just a moment, and teeth like knitting needles sink
          in. {{ foe }} backs off and dangles it again.
        - >-
          {{ foe }} nods, tipping a spoonful of scalding wax down {{ hero }}'s neck. It waits,
          grinning, for more to melt.
        - >-
          The great mouth shuts on {{ hero }} up to the elbow and has a painful chew. {{ foe }} lets
          go only to get a better angle.
      held_off:
        - >-
          {{ foe }} treads on its own surplice, and the bite meant for {{ hero }} closes on a
          mouthful of lace.
        - >-
          The candle gutters. {{ foe }} pulls up short of {{ hero }} and cups it in both fins until
          it recovers.
      won:
        - >-
          {{ foe }} sags into a heap of jelly and linen. The candle burns a moment longer, then goes
          out for good.
        - when: [dark]
          text: >-
            The darkness swallows the candle. There is a patter of fins, a wall, and a splat, and
            {{ foe }} has led its last procession.
        - when: [light]
          text: >-
            The glare pours into eyes that were made for the bottom of the sea. {{ foe }} keels
            over, pale side up, and stays so.
        - when: [mirror]
          text: >-
            {{ foe }} sees a pretty light, and then, for the first time, what is behind it. It drops
            stone dead.
      knocked_out:
        - >-
          The flame swings left, and right, and left. {{ hero }} never sees the tail, and is
          unconscious before reaching the floor.
      eaten:
        - >-
          {{ hero }} eats the acolyte with its face turned to the wall. The tail is delicious, and
          there is candle wax for afters.

  - name: Octopus Copyist
    sound: Seven quills scratching, and a sucker popping free.
    theme: The Drowned Abbey
    passive: true
    wants: [written]
    text: >-
      It copies seven pages at once in its own ink, and blushes purple at praise. It cannot leave a
      form unfilled, and has run out of things to copy.
    weak_to:
      paperwork: It cannot leave a page unfilled.
      flattery: Nobody ever praises a copyist.
    immune_to: [rope]
    lines:
      appears:
        - >-
          {{ foe.a }} is hunched over its work with a quill in each of seven arms. It waves the
          eighth without looking up.
      chats:
        - >-
          "I came in with the flood, and somebody handed me a pen," says {{ foe }}. "I have been
          meaning to mention it."
        - >-
          "Arm six does the capitals," says {{ foe }}. "Arm three has been writing a novel, and
          thinks I don't know."
        - >-
          "I make my own ink, but only when startled," says {{ foe }}. "Every morning a brother
          comes and bursts a paper bag."
      wants:
        - >-
          "Have you anything written?" asks {{ foe }}. "A letter, a map, a shopping list? I have
          copied the same psalm eleven thousand times."
      gives:
        - >-
          An arm wanders off, rummages, and lays something in front of {{ hero }}. "Oh, go on,
          then," {{ foe }} tells it.
      bribes:
        - >-
          {{ foe }} turns the exact colour of the floor. A piece of the floor holds something out to
          {{ hero }}, trembling.
      threatens:
        - >-
          "Jog me once more," says {{ foe }}, "and I shall draw you in the margin, losing to a
          snail."
      flees:
        - >-
          {{ foe }} sweeps up all it owns and pours itself down a crack no wider than a coin. Only a
          blot remains.
      fights:
        - >-
          {{ foe }} looks at the smudge on its page, goes slowly scarlet, and sharpens all seven
          quills.
      trades:
        - >-
          "New words!" cries {{ foe }}, and closes the bargain by shaking {{ hero }}'s hand eight
          times.
      refuses:
        - >-
          {{ foe }} passes the offer from arm to arm, all the way round, and back to {{ hero }}.
          "None of us cares for it."
      attacks:
        - >-
          Seven quills come at {{ hero }} from seven directions.
        - >-
          {{ foe }} flings out an arm, suckers first.
      hurt:
        - >-
          The quills jab {{ hero }} seven times, in a beautiful round hand. {{ foe }} draws back to
          dot the i's.
        - >-
          An arm wraps {{ hero }}'s neck and rips away with a noise like forty corks. It stings
          fiercely, and {{ foe }} has seven more.
      held_off:
        - >-
          The arms disagree about the best way to reach {{ hero }}, and {{ foe }} has to stop and
          unplait itself.
      won:
        - >-
          One by one the quills drop. {{ foe }} subsides for good in a pool of ink, having just
          managed to write THE END.
      eaten:
        - >-
          {{ hero }} eats the copyist's lunch, which is eight small shrimp sandwiches. Each has an
          inky sucker print in the middle.
      about_room:
        - >-
          "An abbey," says {{ foe }}. "I took it for a reef at first. But a reef doesn't get you up
          at two in the morning to sing."
        - >-
          "A house of prayer, learning and mildew," says {{ foe }}. "I write it all down, the damp
          rubs it all out, and so we both keep our jobs."
      threatened:
        - >-
          {{ foe }} goes white, and a little ink escapes. "I have three hearts," it says, "and you
          have upset all of them."
        - >-
          All seven quills stop. "How are you spelling that?" asks {{ foe }} coldly. "It is going in
          the chronicle."
      thanked:
        - >-
          {{ foe }} blushes purple to the tip of every arm. "Could you say it again, more slowly? I
          should like to make a few copies."
      tells:
        - >-
          "Everything in this abbey gets written down, and guess who by," murmurs {{ foe }}. One arm
          curls round to shield its beak.
        - >-
          {{ foe }} licks a sucker and leafs back through a great many pages. "Here we are. I was
          told to leave this bit out."
      withholds:
        - >-
          "I have made nine copies of the answer," says {{ foe }}, and sits on them. "What have you
          brought for me?"
        - >-
          One arm starts writing it down for {{ hero }}, and another slaps it. "Not for nothing, we
          don't," says {{ foe }}.
      notices:
        - when: [wounded]
          text: >-
            "You are leaking red," adds {{ foe }}. "Do be careful with it. We save that for feast
            days."
        - when: [robbed]
          text: >-
            One arm finds the list of the room's contents and, without any fuss, rules a line
            through something.
        - when: [boss_beaten]
          text: >-
            "I have put your great battle in the chronicle," adds {{ foe }}. "You are inside a
            capital B, waving."
        - when: [quest_won]
          text: >-
            "I hear you ran that errand," adds {{ foe }}. "Arm three wants to know if it may use it
            in the novel."
        - when: [fallen]
          text: >-
            "I had you down as dead, earlier," adds {{ foe }}, scraping at the page. "It was some of
            my best lettering."

  - name: Seal Novice
    sound: A hymn honked flat, then a flipper slapping stone.
    theme: The Drowned Abbey
    passive: true
    wants: [musical, toy]
    text: >-
      A plump young seal in a habit that will not do up. He longs to join the choir, stops for any
      tune, and dozes off during long prayers.
    weak_to:
      music: He stops everything to sing along.
      sleep: He has been up since midnight prayers.
    immune_to: [cold]
    lines:
      appears:
        - >-
          {{ foe.a }} lies on his stomach, practising a hymn. He breaks off, to the hymn's great
          benefit, and slaps the floor in welcome.
      chats:
        - >-
          "I took a vow of silence on Monday," says {{ foe }}. "It was brilliant. I told everyone."
        - >-
          "They can't make me a full brother until I kneel," says {{ foe }}. "We are all waiting to
          see if I get knees."
        - >-
          "The choirmaster says I have a voice in a million," says {{ foe }}. "He says that is the
          only comfort."
      wants:
        - >-
          "I'd swap for anything that plays a tune," says {{ foe }}. "Or a toy. To balance on my
          nose. In a prayerful way."
      gives:
        - >-
          "We're not supposed to own things anyway," says {{ foe }}, and noses something across the
          floor to {{ hero }}.
      bribes:
        - >-
          {{ foe }}'s enormous eyes fill up. He shoves something towards {{ hero }} and hides as
          much of himself as will go under one flipper.
      threatens:
        - >-
          "I forgive you," says {{ foe }}, showing a surprising number of teeth. "But I've only
          learnt to do it once."
      flees:
        - >-
          {{ foe }} stuffs his belongings down his habit and humps away for ever. It takes a while,
          and he has to rest twice.
      fights:
        - >-
          {{ foe }} says a quick prayer for what he is about to do, and rears up to his full width.
      trades:
        - >-
          {{ foe }} tosses his new prize in the air, catches it on his nose and applauds himself. It
          is a deal.
      refuses:
        - >-
          {{ foe }} sniffs the offer with all his whiskers. "No, thank you. That's just the sort of
          thing I find easy to give up."
      attacks:
        - >-
          {{ foe }} toboggans at {{ hero }} across the wet floor, bellowing.
        - >-
          {{ foe }} winds up a flipper as broad as a paddle.
      hurt:
        - >-
          Twenty stone of novice rolls over {{ hero }}, and something creaks. {{ foe }} turns round
          to do the other side.
        - >-
          The flipper lands on {{ hero }} with a smack that stings to the bone. {{ foe }} barks, and
          readies its partner.
      held_off:
        - >-
          {{ foe }} shoots past {{ hero }} on his stomach, unable to steer, and comes gently to rest
          facing the wall.
      won:
        - >-
          {{ foe }} rolls over, out cold for ever. The long sigh that leaves him is the first note
          he has ever got right.
      eaten:
        - >-
          {{ hero }} eats the novice's packed lunch. It is six raw herrings and a note from his
          mother.
      about_room:
        - >-
          "It's an abbey!" says {{ foe }}. "You get a bed, a habit and fish on Fridays. It's been
          Friday ever since the flood."
        - >-
          "It's where we come to lead a hard, cold, wet life," says {{ foe }}. "I haven't found the
          hard part yet, but the others say it's there."
      threatened:
        - >-
          {{ foe }} pulls his head back into his neck until only the whiskers show. "That wasn't
          very brotherly," he says, from inside.
        - >-
          {{ foe }}'s chin wobbles, and the wobble goes all the way down. "I shall have to pray for
          you now," he says, "and I don't want to."
      thanked:
        - >-
          {{ foe }} claps until he falls over. "That's pride, that is," he says from the floor.
          "I've been dying to have something to confess."
      tells:
        - >-
          "People say all sorts in front of me, because I haven't any ears to speak of," says
          {{ foe }}. "Listen to this."
        - >-
          {{ foe }} humps up close to {{ hero }} and drops his voice to a bellow. The secret smells
          strongly of herring.
      withholds:
        - >-
          "I know that one!" says {{ foe }}, and claps a flipper over his mouth. "But Mother says
          never do a trick until you've seen the fish."
        - >-
          "I could tell you, only there's my vow of silence," says {{ foe }}. "It comes and goes. It
          mostly goes when I get presents."
      notices:
        - when: [wounded]
          text: >-
            "You've got a hole in you," adds {{ foe }}. "That's what comes of having no blubber."
        - when: [robbed]
          text: >-
            "I saw that thing get taken," adds {{ foe }}. "It's all right. I'll say I ate it. I
            usually have."
        - when: [boss_beaten]
          text: >-
            "And you won the big fight!" adds {{ foe }}. "I'm making up a hymn about it. You can
            hear it, if you stay. Most people have to go."
        - when: [quest_won]
          text: >-
            "Everyone's heard about your good deed," adds {{ foe }}. "It was meant to be kept quiet,
            but somebody told me."
        - when: [fallen]
          text: >-
            "I heard you had a lie-down on the floor," adds {{ foe }}. "Isn't it good? I do nearly
            everything from there."

  - name: Damp Anchoress
    sound: Wet cloth wrung out over an iron anchor.
    theme: The Drowned Abbey
    passive: true
    wants: [soft, tasty]
    text: >-
      A tiny old hermit who misunderstood the job and chained herself to an anchor. The chain is
      flaking badly, and she has not sat by a fire since girlhood.
    weak_to:
      rust: Her anchor chain is nearly rusted through.
      fire: One good warm and she would nod off.
    immune_to: [wind]
    lines:
      appears:
        - >-
          {{ foe.a }} sits on a ship's anchor, wringing out her veil. "Come in, dear," she calls.
          "Mind the wet bit. It's all the wet bit."
      chats:
        - >-
          "They all laughed at the anchor," says {{ foe }}. "And who was the only one still in her
          own room next morning?"
        - >-
          "I withdrew from the world to think about one thing," says {{ foe }}. "It'll come back to
          me."
        - >-
          "I miss the fish, a little," says {{ foe }}. "They went by the window like leaves, and
          never wanted advice."
      wants:
        - >-
          "Something soft to sit on, dear," says {{ foe }}. "Or something nice to eat that has
          never, at any time, swum."
      gives:
        - >-
          {{ foe }} fishes about in her sleeve and presses something on {{ hero }}. "Take it, dear.
          It only distracts me."
      bribes:
        - >-
          "Have this and go away," says {{ foe }}, holding something out. "That's twice as much
          company as I can stand already."
      threatens:
        - >-
          "I have carried this anchor to prayers seven times a day since I was twenty," says
          {{ foe }}. "Have a think about my arms."
      flees:
        - >-
          {{ foe }} weighs anchor. She tucks it under one arm, with everything else she owns, and is
          gone for good at about six knots.
      fights:
        - >-
          {{ foe }} sighs, pins back her veil and pays out two yards of chain. The anchor begins to
          go round.
      trades:
        - >-
          {{ foe }} holds her side of the bargain against her cheek and shuts her eyes. "Done, dear.
          Oh, it's nearly dry."
      refuses:
        - >-
          "I gave up a whole world full of those, dear," says {{ foe }}, "and I haven't missed one
          yet."
      attacks:
        - >-
          The anchor comes round at {{ hero }} with a low whoop.
        - >-
          "Heads, dear," says {{ foe }}, and lets fly.
      hurt:
        - >-
          The anchor thumps into {{ hero }}'s middle and lifts {{ hero.them }} clear of the floor.
          {{ foe }} hauls it in, hand over hand.
        - >-
          {{ hero }} ducks the anchor and gets the chain, right across the shins. "Everyone does
          that," says {{ foe }}, winding up again.
      held_off:
        - >-
          The anchor misses {{ hero }} and bites between two stones. {{ foe }} is safely moored
          until she can work it loose.
      won:
        - >-
          "Oh, that was it," says {{ foe }}, remembering at last. She slumps against her anchor,
          smiling, and never wakes to say what.
      eaten:
        - >-
          {{ hero }} eats the anchoress's dinner, a ship's biscuit. After ninety years of soaking it
          is very nearly soft enough.
      about_room:
        - >-
          "It's an abbey, dear," says {{ foe }}. "We all drowned, but nobody liked to be the first
          to stop."
        - >-
          "It was a nice quiet hilltop when I came," says {{ foe }}. "I asked for somewhere with a
          view of the sea, and I do sometimes blame myself."
      threatened:
        - >-
          "I had the whole ocean on top of me for ninety years," says {{ foe }}, without a smile.
          "It had better manners."
        - >-
          {{ foe }} wrings her veil, slowly, until it squeaks. "And people ask why I gave up
          people," she says.
      thanked:
        - >-
          "Oh, get along with you," says {{ foe }}. She turns pink, and a very little steam rises
          from her veil.
      tells:
        - >-
          "Sit still long enough, dear, and everything drifts past," says {{ foe }}. "Now, this
          drifted past on Tuesday."
        - >-
          {{ foe }} pats a place on the anchor for {{ hero }}. "I don't gossip, dear. I have
          visions, and then I pass them on."
      withholds:
        - >-
          "Oh, I know, dear," says {{ foe }}. "But it's customary to bring a hermit a little
          something. How did you think we did the shopping?"
        - >-
          "It's on the tip of my tongue," says {{ foe }}, holding out a small, wet hand. "And there
          it can stop, dear, until I'm made a fuss of."
      notices:
        - when: [wounded]
          text: >-
            "That looks sore, dear," adds {{ foe }}. "Salt water's the thing. Just lean on any
            wall."
        - when: [robbed]
          text: >-
            "I see somebody's been tidying," adds {{ foe }}. "Never mind, dear. If you want to keep
            a thing, you chain it to an anchor."
        - when: [boss_beaten]
          text: >-
            "So you've settled you-know-who," adds {{ foe }}. "I thought it had gone quiet. I very
            nearly had a thought."
        - when: [quest_won]
          text: >-
            "I heard about that errand, dear," adds {{ foe }}. "And I've withdrawn from the world,
            so it must be all over the place."
        - when: [fallen]
          text: >-
            "I hear you went under for a bit," adds {{ foe }}. "We've all done it, dear. The knack
            is getting up next morning."

  - name: Wrecked Figurehead
    sound: Waterlogged oak scraping over flagstones in heaves.
    theme: The Drowned Abbey
    text: >-
      Ten feet of oak lady, torn from her ship and still holding her course. She is helpless in fog,
      steers for any false beacon, and has a horror of rocks.
    weak_to:
      smoke: No ship can steer in a fog.
      illusion: A false sight lures a ship to its wreck.
      stone: Ships break on rocks.
    immune_to: [water]
    lines:
      appears:
        - >-
          {{ foe.a }} scrapes across the floor, leaning far forward, chin first. Her painted eyes
          are fixed on a horizon somewhere beyond the wall.
      attacks:
        - >-
          {{ foe }} comes slowly about, until her nose points at {{ hero }}.
        - >-
          Timber groans, and {{ foe }} gathers ramming speed.
        - >-
          {{ foe }} rears on a swell that only she can feel, and plunges.
      hurt:
        - >-
          A chin that has split pack ice takes {{ hero }} amidships. {{ foe }} sails on a few yards
          and begins her turn.
        - >-
          {{ foe }} runs {{ hero }} down, and drags her whole splintered length over the top. Her
          smile does not change.
        - >-
          {{ foe }} comes alongside, and {{ hero }} is squashed painfully against the wall. She
          backs off to try the mooring again.
      held_off:
        - >-
          {{ foe }} passes {{ hero }} on the left, as the rules of the sea require, and both come
          through without a scratch.
        - >-
          A yard short of {{ hero }}, {{ foe }} is becalmed. She stands creaking until she can get
          under way again.
      won:
        - >-
          {{ foe }} lists, hangs a moment, and goes down by the head. She lies in three pieces, with
          her first ever view of a ceiling.
        - when: [smoke]
          text: >-
            {{ foe }} glides into the murk, hooting anxiously. There is a long, splintering crash,
            and the air clears on a heap of kindling.
        - when: [illusion]
          text: >-
            Whatever {{ foe }} sees, she takes it for home. She meets the wall at full speed,
            radiant, and is matchwood from then on.
        - when: [stone]
          text: >-
            "That," says {{ foe }}, "was not on the chart." The rock has opened her from stem to
            stern, and she falls apart on it.
      knocked_out:
        - >-
          {{ foe }} meets {{ hero }} forehead to forehead, and hers is seasoned oak. {{ hero }}
          sinks senseless, with all hands.
      eaten:
        - >-
          {{ hero }} draws the shipworms out of {{ foe }} and eats them. They are a foot long, and
          taste like oysters kept in a wardrobe.

  - name: Gargling Gargoyle
    sound: A deep gargle, heard through a drainpipe.
    theme: The Drowned Abbey
    text: >-
      He tried to drain the whole flood, and is still full of it. He has one narrow spout, a neck
      that barely turns, and cracks where ivy once got in.
    weak_to:
      glue: A spout can be stopped up.
      speed: He turns too slowly to follow a runner.
      plant: Roots prise old stonework apart.
    immune_to: [fear]
    lines:
      appears:
        - >-
          {{ foe.a }} squats on the floor with his cheeks bulging. Behind the stone teeth, a great
          deal of water is going round and round.
      attacks:
        - >-
          {{ foe }} tips back his head, and the gargle climbs an octave.
        - >-
          With a sound of millstones, {{ foe }} purses his lips at {{ hero }}.
        - >-
          {{ foe }} thumps forward on his knuckles, sloshing.
      hurt:
        - >-
          A rod of black water pins {{ hero }} to the wall and bores away at one rib. {{ foe }}
          stops only to hiccup.
        - >-
          {{ foe }} coughs up a roof slate. It catches {{ hero }} edge on, and more can be heard
          rattling up.
        - >-
          Stone claws clamp on {{ hero }}'s shoulders, and {{ foe }} perches there until something
          cracks. He hops down, looking for a better ledge.
      held_off:
        - >-
          The jet goes wide of {{ hero }} and cleans one stripe of wall to a startling white.
          {{ foe }} refills.
        - >-
          Something goes down the wrong way. {{ hero }} stays dry while {{ foe }} pounds himself on
          the chest, shedding grit.
      won:
        - >-
          {{ foe }} gulps, cracks across the belly and empties for a full minute. The rubble that is
          left looks enormously relieved.
        - when: [glue]
          text: >-
            The spout gums shut just as {{ foe }} lets fly. His cheeks swell, his ears squirt, and
            he comes down all over the room as gravel.
        - when: [speed]
          text: >-
            {{ foe }} is still aiming where {{ hero }} used to be, which is now a wall. The jet
            comes straight back and washes him down to sand.
        - when: [plant]
          text: >-
            Green shoots find every crack and lean on it. {{ foe }} comes quietly to pieces, and
            makes a very well watered rockery.
      knocked_out:
        - >-
          {{ foe }} delivers ninety years of guttering in one go. {{ hero }} is rinsed into a corner
          and lies there senseless, under some old leaves.
      eaten:
        - >-
          {{ hero }} finds a trout that has been stuck in the gargoyle's throat since spring, and
          eats it. It has had plenty of exercise.

  - name: Assorted Saint
    sound: Uneven bony footsteps, and paper labels fluttering.
    theme: The Drowned Abbey
    passive: true
    wants: [grisly]
    text: >-
      The flood washed all the holy bones into one corner, and they got up together. He smells of
      violets, swoons at anything stronger, and keeps a lookout for dogs.
    weak_to:
      beast: No animal can resist a bone.
      stink: He has only ever smelt violets.
    immune_to: [holy]
    lines:
      appears:
        - >-
          {{ foe.a }} limps forward on one long leg and one short, every bone neatly labelled. He
          gives a friendly wave with one of his left hands.
      chats:
        - >-
          "I am eleven saints, mostly," says {{ foe }}. "The rest is haddock. We try not to make it
          feel left out."
        - >-
          "This leg founded a nunnery, and this one went off to live in a desert," says {{ foe }}.
          "I do a lot of walking in circles."
        - >-
          "I cure toothache, find lost cattle and bring on thunder," says {{ foe }}. "Unfortunately
          I can't do them separately."
      wants:
        - >-
          "Have you any spare parts?" asks {{ foe }}. "A bone, a tooth, something pickled? The
          grislier the better. It needn't have led a good life."
      gives:
        - >-
          {{ foe }} reaches in among his ribs and hands something to {{ hero }}. "I've been right
          through the list, and this isn't anybody."
      bribes:
        - >-
          "Most of me has been martyred once already," says {{ foe }}, holding something out with a
          rattle. "Do take this instead."
      threatens:
        - >-
          "Ten of us would turn the other cheek," says {{ foe }}. "But the right arm is Saint Hulda,
          and she did dragons."
      flees:
        - >-
          {{ foe }} packs his belongings into his ribcage, calls the register, and clatters away on
          a pilgrimage with no return half.
      fights:
        - >-
          "Now, Hulda," says {{ foe }}. "Hulda, no." His right arm sets off towards {{ hero }}, and
          the rest has to go with it.
      trades:
        - >-
          {{ foe }} tries his new piece in several places, and settles on the neck. "A bargain. Make
          it welcome, everyone."
      refuses:
        - >-
          {{ foe }} holds the offer against a gap in his spine, and hands it back. "Kindly meant,
          but it isn't really me."
      attacks:
        - >-
          {{ foe }} swings a very holy fist at {{ hero }}, rattling like a bag of dice.
        - >-
          {{ foe }} unhooks his longer leg and hops in, whirling it.
      hurt:
        - >-
          Five famous knuckles land on {{ hero }}'s nose. People once walked a thousand miles for
          that touch, and {{ foe }} is offering another.
        - >-
          A bony elbow jabs deep between {{ hero }}'s ribs. "I don't even know whose that is," says
          {{ foe }}, lining it up again.
      held_off:
        - >-
          One of the knees insists on kneeling. The blow falls well short of {{ hero }}, and
          {{ foe }} hauls himself upright.
      won:
        - >-
          {{ foe }} comes apart for good. The bones roll into eleven tidy heaps, and one very small
          one with fins.
      eaten:
        - >-
          {{ hero }} eats the saint's packed lunch, a single bun. It miraculously becomes two buns,
          both stale.
      about_room:
        - >-
          "A very holy abbey," says {{ foe }}. "Pilgrims came from all over to see me. I was in
          eleven boxes then, and there was a queue for each."
        - >-
          "Ten of us think it is an abbey with some sea in it," says {{ foe }}. "One is not sure.
          The haddock thinks it is a sea with some abbey in it."
      threatened:
        - >-
          "I have been boiled, beheaded and thrown to lions," says {{ foe }} stiffly. "At least the
          lions made no remarks."
        - >-
          Every label on {{ foe }} trembles. He takes a firm hold of his right wrist and counts to
          ten, in several languages.
      thanked:
        - >-
          "How kind," says {{ foe }}, and the smell of violets grows stronger. "I shall pass it
          round. The left foot never gets any."
      tells:
        - >-
          {{ foe }} takes a vote, and it is carried by a show of hands, three to one. "Very well.
          Come closer."
        - >-
          "This jaw belonged to a saint who could not tell a lie," says {{ foe }}, "or keep anything
          to herself. Here she goes."
      withholds:
        - >-
          "The skull knows," says {{ foe }}, tapping it. "But it spent four hundred years beside a
          collecting plate, and it has got into habits."
        - >-
          "That has been revealed to several of me," says {{ foe }}. "It could be revealed to you.
          Pilgrims generally leave a little something first."
      notices:
        - when: [wounded]
          text: >-
            "You are a bit damaged," adds {{ foe }}. "If anything should come right off, do think of
            me."
        - when: [robbed]
          text: >-
            "I see something has been carried off," adds {{ foe }}. "Don't apologise. It is how most
            of me got here."
        - when: [boss_beaten]
          text: >-
            "You have vanquished a monster, I hear," adds {{ foe }}. His right arm is pretending not
            to be jealous.
        - when: [quest_won]
          text: >-
            "Word has come of your good deed," adds {{ foe }}. "Do be careful. That is how I
            started."
        - when: [fallen]
          text: >-
            "You were struck down, and rose again," adds {{ foe }}. "And all with your own legs. I
            do admire that."

bosses:
  - name: Abbess Undertow
    sound: A wave drawing back over pebbles, and never breaking.
    theme: The Drowned Abbey
    proper: true
    short: the Abbess
    text: >-
      The part of the sea that stayed, towering in the old abbess's robes. She dreads a frost, must
      ebb when her time comes, and flinches from a real blessing.
    weak_to:
      cold: She is water, and water freezes.
      time: Every tide has to go out in time.
      holy: A false abbess cannot bear a true blessing.
    immune_to: [blade]
    lines:
      appears:
        - >-
          Every puddle slides to the middle of the floor and stands up. {{ foe.the }} settles her
          veil over a face of black, moving water.
      attacks:
        - >-
          {{ foe }} rises to the roof, curls over at the top, and falls.
        - >-
          "Kneel," says {{ foe }}, and the water starts dragging at {{ hero }}.
        - >-
          {{ foe }} draws back, hissing, and leaves the floor horribly dry.
        - >-
          {{ foe }} swings a sleeve with half a ton of sea in it.
        - >-
          "Let us pray," says {{ foe }}. "Take a deep breath."
      hurt:
        - >-
          The wave picks {{ hero }} up and shows {{ hero.them }} each of the walls in turn.
          {{ foe }} gathers herself back into her robes.
        - >-
          {{ hero }} is dragged the length of the floor in a roar of shingle, and gets up raw.
          {{ foe }} has not moved her hands.
        - >-
          {{ foe }} holds {{ hero }} under for one whole verse. It has a chorus. {{ hero }} comes up
          with burning lungs.
        - >-
          A cold hand closes round {{ hero }} with all the weight of the deep sea, until ribs creak.
          "Hush," says {{ foe }}.
        - >-
          {{ foe }} raps {{ hero }} across the knuckles with a breaker. "I have worn down cliffs,
          child, and they sat up straighter."
      held_off:
        - >-
          The wave runs up the floor, stops an inch from {{ hero }} and slides back. "I come in
          twice a day," says {{ foe }}.
        - >-
          {{ foe }} bursts into spray on either side of {{ hero }}, and reassembles with her veil on
          backwards.
        - >-
          {{ hero }} keeps {{ hero.their }} footing while the water tears past. {{ foe }} circles,
          feeling along the stones for a better grip.
      won:
        - >-
          {{ foe }} towers, totters and breaks for the last time. Her robes lie empty in an inch of
          ordinary water, and all over the abbey the dripping stops.
        - when: [cold]
          text: >-
            The cold takes {{ foe }} at the very top of her curl. She hangs there, green and
            glittering, then comes down in ten thousand pieces.
        - when: [time]
          text: >-
            Ninety years of low tides fall due together. {{ foe }} sinks past her collar, her belt
            and her hem, leaving wet robes and a line of weed.
        - when: [holy]
          text: >-
            The blessing goes right through {{ foe }} and turns her into holy water, which would not
            dream of such behaviour. She lies down in a puddle for ever.
      knocked_out:
        - >-
          {{ foe }} folds {{ hero }} into her robes, where it is green, then black, then very quiet.
          The wave sets {{ hero.them }} down senseless.
        - >-
          The seventh wave is the big one. It leaves {{ hero }} stretched out cold along the tide
          mark, with the rest of the driftwood.
      eaten:
        - >-
          {{ hero }} drinks what can be wrung from the Abbess's veil. It is a thin, cold soup, and
          goes on sloshing back and forth for hours.

  - name: Great Barnabas
    sound: Ropes straining, then one enormous bronze toll.
    theme: The Drowned Abbey
    proper: true
    short: Barnabas
    text: >-
      The abbey's biggest bell, walking on his own ropes. He lives to be heard, hates being muffled,
      and hangs together by one corroded iron bolt.
    weak_to:
      silence: A bell is nothing without its voice.
      padding: A muffled clapper cannot strike.
      rust: One iron bolt holds him together.
    immune_to: [noise]
    lines:
      appears:
        - >-
          Nine tons of bronze rise on a tangle of ropes. {{ foe.the }} rang the alarm for the flood,
          and has never forgiven the monks for going to prayers.
      attacks:
        - >-
          {{ foe }} swings back, and back, until {{ hero }} can see right up inside.
        - >-
          "NOW YOU LISTEN," booms {{ foe }}, and draws back his clapper.
        - >-
          Wet ropes come snaking across the floor towards {{ hero }}.
        - >-
          {{ foe }} drops on to his rim and rolls, splitting flagstones.
        - >-
          A round shadow spreads about {{ hero }} and starts getting darker.
      hurt:
        - >-
          The note hits {{ hero }} like a flung table, and every bone takes it up. {{ foe }} is
          already swinging back for the next.
        - >-
          A rope hoists {{ hero }} to the roof and brings {{ hero.them }} down hard, twice.
          {{ foe }} is ringing somebody else for a change.
        - >-
          The bronze lip clips {{ hero }} in passing and sends {{ hero.them }} skidding into the
          wall. "ONE," says {{ foe }}. It is nearly noon.
        - >-
          {{ foe }} comes down over {{ hero }} like a cup over a spider, and tolls. He lifts again
          to let {{ hero.them }} stagger out, head splitting.
        - >-
          A salt-stiff rope cracks across {{ hero }}'s back. "I DID WARN YOU," says {{ foe }}. "I
          WARN EVERYBODY."
      held_off:
        - >-
          {{ foe }} thunders past {{ hero }} with an inch to spare and hangs upside down at the top
          of his swing, fuming.
        - >-
          The quarter hour arrives, and {{ foe }} has to break off and chime it. He glares
          throughout, as far as a bell can.
        - >-
          The ropes all grab for {{ hero }} at once and catch each other. {{ foe }} stands humming
          with rage while he unpicks them.
      won:
        - >-
          A crack climbs {{ foe }} from lip to crown. He says "DONK," in a small, flat voice, and
          falls into three pieces that never ring again.
        - when: [silence]
          text: >-
            {{ foe }} strikes with all his strength, and nothing comes out. The note swells inside
            him with nowhere to go, until he bursts, soundlessly, into scrap.
        - when: [padding]
          text: >-
            The clapper lands in softness and says "fup". {{ foe }} tries again, so hard that he
            swings clean off his ropes. He lands in two dumb halves.
        - when: [rust]
          text: >-
            The rust finds the bolt. Out drops the clapper, off slide the ropes, and {{ foe }} hits
            the floor as nine tons of flowerpot, done for.
      knocked_out:
        - >-
          {{ foe }} strikes twelve at a range of one foot. {{ hero }} is upright for eleven of them
          and unconscious for nine.
        - >-
          The whole bronze wall of {{ foe }} arrives at once. {{ hero }} drops senseless, and for a
          while the floor goes on shaking.
      eaten:
        - >-
          {{ hero }} picks the mussels from inside the bell and eats them. A lifetime next to that
          clapper has made them extremely tender.

  - name: Bishop Man-o'-War
    sound: Slow, wet pulsing, and tendrils fizzing on stone.
    theme: The Drowned Abbey
    proper: true
    short: the Bishop
    text: >-
      A vast jellyfish, come to inspect the abbey. His mitre is a sail, and the tallest, wettest
      point for miles. Only a letter from the archbishop can remove him.
    weak_to:
      wind: He goes wherever his sail is blown.
      lightning: Lightning finds the tallest wet thing.
      paperwork: A bishop can be dismissed in writing.
    immune_to: [holy]
    lines:
      appears:
        - >-
          A purple mitre drifts in under the roof, trailing forty feet of stinging vestments. "We
          are not at all pleased with what we find," says {{ foe.the }}.
      attacks:
        - >-
          {{ foe }} bears down on {{ hero }}, diagonally.
        - >-
          "Approach, child," says {{ foe }}, and the blue threads part like a curtain.
        - >-
          {{ foe }} extends one glistening tentacle, with a ring on it, to be kissed.
        - >-
          Violet light pulses down {{ foe }}, and every thread lifts its tip.
        - >-
          "We shall now make three points," says {{ foe }}, uncoiling them.
      hurt:
        - >-
          One thread brushes {{ hero }}'s cheek, light as a hair, and burns like a poker. {{ foe }}
          has nine hundred more.
        - >-
          {{ foe }} performs the laying on of tentacles. It is a long service, and {{ hero }} comes
          up in welts at every response.
        - >-
          The hem of the vestments sweeps over {{ hero }} like a hedge of wet nettles. {{ foe }}
          processes to the wall and turns.
        - >-
          A coral crook hooks {{ hero }} round the neck and yanks, hard. "Strayed," observes
          {{ foe }}, "and not even a sheep."
        - >-
          "And lastly," says {{ foe }}, stinging {{ hero }} to the marrow. He draws breath. "And
          finally. And in conclusion."
      held_off:
        - >-
          The threads close just behind {{ hero }}. {{ foe }} rises a little, and is heard dictating
          a note about the standard of visitors.
        - >-
          {{ foe }} halts above {{ hero }} to search his conscience. Everyone can see right through
          him, and it is not in there.
        - >-
          {{ foe }} catches his train on a rough stone, and has to wait, throbbing, with {{ hero }}
          just out of reach.
      won:
        - >-
          The mitre creases, tilts and sinks. {{ foe }} ends like any other jellyfish, flat on the
          ground and wanting to be poked with a stick.
        - when: [wind]
          text: >-
            The gust fills the mitre, and {{ foe }} rises in the Church faster than he ever dreamed.
            He meets the roof, and comes down as purple rain.
        - when: [lightning]
          text: >-
            The spark goes in at the mitre and out by every thread. For one second {{ foe }} is the
            finest chandelier in the land, and then he is ash.
        - when: [paperwork]
          text: >-
            {{ foe }} reads to the bottom of the page. "A parish," he whispers. "Inland." He dries
            up at the thought, and flutters down, a lifeless purple rag.
      knocked_out:
        - >-
          The vestments close round {{ hero }} without a sound, and glow. When they open, {{ hero }}
          slides out numb and senseless.
        - >-
          "Go in peace," says {{ foe }}, and touches {{ hero }} once between the eyes. {{ hero }}
          goes, backwards, stiff as a pew and out cold.
      eaten:
        - >-
          {{ hero }} eats a strip of the mitre. It is crunchy, tastes of nothing, and leaves the
          lips too fat to say grace.

traps:
  - name: Vespers Tide
    sound: One bell stroke, then a wave dragging shingle.
    theme: The Drowned Abbey
    text: >-
      A bell tolls, and a chest-high wave stands up out of the floor and comes rolling in, full of
      shingle.
    weak_to:
      flight: A wave can only reach so high.
      stone: A sea wall stops a wave.
      cold: A frozen wave goes nowhere.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} up with a pop, like a bath plug.
      evaded:
        - >-
          The wave breaks where {{ hero }} ought to have been, feels about a bit, and drains away
          without wetting a hair.
        - when: [flight]
          text: >-
            The wave passes underneath {{ hero }}, jumps once, and falls short. It sinks back
            between the stones, grumbling its pebbles.
        - when: [stone]
          text: >-
            The sea meets solid stone and goes straight up. Behind this new piece of coastline,
            {{ hero }} stays dry until the ebb.
        - when: [cold]
          text: >-
            The wave freezes in mid-curl over {{ hero }}, who is untouched. It makes rather a
            handsome porch until it crumbles.
      hurt:
        - >-
          The wave bowls {{ hero }} over and scours {{ hero.them }} with a hundredweight of pebbles.
          Then it goes out, leaving {{ hero.them }} to get up in stages.
        - when: [flight]
          text: >-
            {{ hero }} clears all of the wave but the crest, which is where it keeps the biggest
            rock. The crack is heard over the ebb.
      knocked_out:
        - >-
          The sea tumbles {{ hero }} three times round the room and leaves {{ hero.them }}
          senseless, with a neat line of weed across the forehead.

  - name: Penitent's Kelp
    sound: Wet straps whipping, then creaking tight.
    theme: The Drowned Abbey
    text: >-
      Knotted straps of living kelp whip out and wind round wrists and waist, hauling downwards and
      tightening as they dry.
    weak_to:
      blade: Kelp cuts easily.
      grease: Weed cannot grip anything greasy.
      plant: Kelp is a plant, and heeds its own kind.
    immune_to: [water]
    lines:
      sprung:
        - >-
          One slimy brown strand trails from {{ object }}. It tugs back.
      evaded:
        - >-
          The kelp snaps tight on nothing, and ties itself into a hard little ball. {{ hero }}
          stands beside it, unsqueezed.
        - when: [blade]
          text: >-
            The edge goes through every strap at once. {{ hero }} steps unhurt out of what is now a
            large salad.
        - when: [grease]
          text: >-
            The kelp squeezes, and {{ hero }} shoots out of the top like an orange pip, landing
            unhurt while it withers.
        - when: [plant]
          text: >-
            The kelp meets a relation from dry land and lets go to embrace it. {{ hero }} is left
            out of the reunion entirely.
      hurt:
        - >-
          The kelp slams {{ hero }} down into a kneel and wrings {{ hero.them }} like a dishcloth.
          It drops off satisfied, leaving a set of smarting stripes.
        - when: [blade]
          text: >-
            Every strap is cut but one. That one has the knots in, and it gives {{ hero }} six
            stinging strokes before it wilts.
      knocked_out:
        - >-
          The kelp bows {{ hero }} to the floor, forehead first, once for each of the day's prayers.
          {{ hero }} is out cold well before the evening ones.

  - name: Herring Censer
    sound: A chain rattling, and a heavy, sizzling swoop.
    theme: The Drowned Abbey
    text: >-
      An iron censer as big as a barrel swings down on a chain, head high, trailing choking clouds
      of kipper smoke.
    weak_to:
      wind: A good breeze clears smoke and spoils a swing.
      shrink: It swings at head height.
      magnet: The censer is iron.
    immune_to: [smoke]
    lines:
      sprung:
        - >-
          As {{ object }} lift{{ object.s }}, a chain rattles overhead. Something smells of
          breakfast.
      evaded:
        - >-
          The censer roars past {{ hero }}, snaps its chain and bursts against the wall. Nothing is
          harmed, though everything is slightly smoked.
        - when: [wind]
          text: >-
            The gust stuffs the smoke back in and shoves the censer wide. It misses {{ hero }} by a
            yard and goes out, coughing.
        - when: [shrink]
          text: >-
            The censer sweeps through the place where {{ hero }} usually keeps a head. Far below, in
            clean air, {{ hero }} waits safely for it to run down.
        - when: [magnet]
          text: >-
            The pull drags the iron off its line and holds it, straining, well clear of {{ hero }}.
            It smoulders there until the herring runs out.
      hurt:
        - >-
          {{ hero }} dodges the censer and, blind with smoke, meets it coming back. It is hot as
          well as heavy, and the blow stops it dead.
        - when: [wind]
          text: >-
            The smoke blows clear, giving {{ hero }} an excellent view of the censer as it arrives.
            It lands squarely, and hurts abominably.
      knocked_out:
        - >-
          The censer connects with a deep, devout bong. {{ hero }} lies senseless in the smoke,
          turning slowly golden brown.

  - name: Urchin Rosary
    sound: Beads clicking faster, a snap, and whizzing.
    theme: The Drowned Abbey
    suits: [vessel, box, garment, jewel]
    text: >-
      A long string of dried sea urchins rattles out and snaps, flinging its spiny beads one after
      another, at about chin height.
    weak_to:
      padding: Spines stick harmlessly in padding.
      shield: Urchins shatter on a shield.
      glue: Glued beads stay on their string.
    lines:
      sprung:
        - >-
          Something in {{ object }} starts clicking, bead by bead, and speeding up.
      evaded:
        - >-
          Fifty urchins whizz past {{ hero }} and stick in the wall, leaving a clear space of
          exactly {{ hero.their }} shape.
        - when: [padding]
          text: >-
            The urchins thud into the softness and stay there. {{ hero }} is briefly the middle of a
            pincushion, and does not feel a thing.
        - when: [shield]
          text: >-
            The urchins burst on the barrier like hail on a roof. Safe behind it, {{ hero }} waits
            for the big one at the end, which bursts too.
        - when: [glue]
          text: >-
            The first bead sticks, and the other forty-nine pile into it. They drop well short of
            {{ hero }} in one furious lump.
      hurt:
        - >-
          The urchins strike {{ hero }} in sets of ten, with a pause after each for reflection.
          Every spine has to be pulled out separately.
        - when: [padding]
          text: >-
            The padding catches forty-nine urchins. The fiftieth rolls quietly round behind, and
            {{ hero }} staggers back and sits on it.
      knocked_out:
        - >-
          The last bead is the size of a turnip. It takes {{ hero }} between the eyes, and
          {{ hero }} goes down senseless among the spines.

  - name: Collection Clam
    sound: A huge wet hinge creaking, and one coin dropping.
    theme: The Drowned Abbey
    text: >-
      A giant clam marked GIVE GENEROUSLY gapes open underfoot. Its halves creak slowly upwards,
      ready to snap on anything that looks solid.
    weak_to:
      stone: A rock wedges a clam open.
      speed: A clam is slow to get going.
      illusion: It will snap at anything it sees.
    immune_to: [water]
    lines:
      sprung:
        - >-
          As {{ object }} rise{{ object.s }}, something under the floor gives a small, expectant
          cough.
      evaded:
        - >-
          The clam slams shut with {{ hero }} safely outside. It shakes itself, hears nothing
          rattle, and sinks away in disgust.
        - when: [stone]
          text: >-
            The shell jams on solid rock, and {{ hero }} steps out unhurt. The clam sinks away to
            begin a very long pearl.
        - when: [speed]
          text: >-
            {{ hero }} is over the rim and clear with time to spare. Few congregations have ever
            left faster at the sight of the plate.
        - when: [illusion]
          text: >-
            The clam ignores {{ hero }} and snaps up something that is not there. It sinks
            contentedly, having had worse from the front pews.
      hurt:
        - >-
          The shell clamps on {{ hero }}'s middle and squeezes for a contribution. It accepts a
          yelp, and lets go.
        - when: [stone]
          text: >-
            The rock holds until all of {{ hero }} is out but one foot. Then it crumbles, and the
            clam gives that tenth a dreadful pinch.
      knocked_out:
        - >-
          The clam shuts on {{ hero }} and passes itself briskly along the room. At the far end it
          tips {{ hero.them }} out senseless.

  - name: Trawl for Souls
    sound: A net hissing over stone, and a squealing pulley.
    theme: The Drowned Abbey
    text: >-
      A tarry, wide-meshed net sweeps across the floor on a fraying line, to scoop up any sinner in
      its path and haul for the roof.
    weak_to:
      shrink: Small fry slip through the mesh.
      fire: Tarred net burns well.
      weight: A heavy catch breaks the line.
    immune_to: [rope]
    lines:
      sprung:
        - >-
          Beside {{ object }}, a cork float bobs twice and goes under the floor.
      evaded:
        - >-
          The net misses {{ hero }} and goes up with nothing in it but sand. Overhead, a winch
          stops, and a hymn of thanks trails off.
        - when: [shrink]
          text: >-
            After the shrinking there is no catch worth landing. The net goes up empty, leaving
            {{ hero }} unharmed for another season.
        - when: [fire]
          text: >-
            Flame runs along every tarry strand. For a moment a net of sparks hangs round
            {{ hero }}, then it blows harmlessly away.
        - when: [weight]
          text: >-
            The line hums under the load, and parts. {{ hero }} walks away unhurt, and will be
            described for years as having been this big.
      hurt:
        - >-
          {{ hero }} is hauled to the roof, turned over, found to be the wrong sort, and thrown
          back. The floor is very hard.
        - when: [shrink]
          text: >-
            The shrinking gets {{ hero }} free of the net at last, twenty feet up. The landing jars
            every bone.
      knocked_out:
        - >-
          The net rushes {{ hero }} heavenwards, and the roof is in the way. {{ hero }} is let down
          again senseless, and limp as a plaice.

looks:
  - name: barnacled chalice
    theme: The Drowned Abbey
    kind: vessel
    rests: stands
    text: >-
      A plain tin cup on a stem, with just one place on the rim where a lip can safely go.
    worth: >-
      The tin is worth nothing, but the barnacles round the stem turn out to be sitting on garnets.
    goods: [shiny]

  - name: driftwood almsbox
    theme: The Drowned Abbey
    kind: box
    rests: sits
    text: >-
      It is marked FOR THOSE LOST AT SEA, and in newer letters, THAT IS, US.
    worth: >-
      Every plank is from a different famous wreck, and still shows part of the name. Retired
      admirals bid against each other for such things.
    goods: [written]

  - name: tide-stained psalter
    theme: The Drowned Abbey
    kind: book
    rests: lies
    text: >-
      Its pages have dried in ripples, and the place is marked with a flat, surprised shrimp.
    worth: >-
      This is the rare edition that misprints "Let us pray" as "Let us spray". Collectors hold it
      responsible for the flood, and pay accordingly.
    goods: [written, musical]

  - name: cuttlebone saint
    theme: The Drowned Abbey
    kind: figure
    rests: stands
    text: >-
      A small, chalky bishop, carved holding up his hem to keep it out of the wet.
    worth: >-
      Under the lifted hem is the mark of the great Master Anselm. Only three of his carvings
      survive, because he kept a budgerigar.
    goods: [toy]

  - name: matins handbell
    theme: The Drowned Abbey
    kind: instrument
    rests: sits
    tags: [noise]
    text: >-
      It is dented all round, from being thrown at whoever rang it at two in the morning.
    worth: >-
      The deepest dent shows silver under the tarnish. No other metal, the maker promised, could
      wake so many people so thoroughly.
    goods: [musical, shiny]

  - name: verger's boathook
    theme: The Drowned Abbey
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      An ash pole with a blunt brass hook, used for pulling floating monks back down into their
      seats.
    worth: >-
      The hook has spent ninety years in salt water without turning green. Brass cannot do that, but
      gold can.
    goods: [shiny]

  - name: oilskin cassock
    theme: The Drowned Abbey
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      It is bright yellow, has thirty-nine toggles, and squeaks at the elbows during prayers.
    worth: >-
      All thirty-nine toggles are amber, and the lining is eiderdown. Somebody's vow of poverty only
      went as far as the outside.
    goods: [shiny, soft]

  - name: friar's waders
    theme: The Drowned Abbey
    kind: garment
    slot: legs
    plural: true
    a: a pair of friar's waders
    rests: stands
    text: >-
      They are thigh-high and thoroughly tarred, but the rule requires sandals, so the toes are
      open.
    worth: >-
      Inside one leg is the stamp of the royal bootmaker, who was ashamed of them. He has a standing
      offer out to buy them back.
    goods: [written]

treasures:
  - name: prior's pearled spectacles
    theme: The Drowned Abbey
    plural: true
    a: a pair of prior's pearled spectacles
    value: 230
    tags: [shiny]
    text: >-
      They fell into an oyster on the night of the flood, and irritated it magnificently.

  - name: prayer in a bottle
    theme: The Drowned Abbey
    short: prayer
    value: 27
    tags: [written]
    text: >-
      It asks for a drop of water for the beans, and a hurried postscript says "Thank you, that is
      plenty."

quests:
  - name: Sister Perpetua's Amen
    theme: The Drowned Abbey
    kind: fetch
    text: >-
      A note on the door explains that Sister Perpetua was one word from the end of her prayers when
      the sea came in. The Amen left her as a bubble, and has lodged somewhere. She cannot get up
      until she has it back, and her knees would be grateful.
    goal: >-
      Find the bubble that holds Sister Perpetua's Amen.
    reward:
      name: gold-thread kneeler
      text: >-
        It is embroidered with lilies, and has two dents in it as deep as soup bowls.
    lines:
      quest_near:
        - >-
          A tiny, muffled voice is going "Aaa" without stopping for breath. It comes from in or
          under one of the objects in this room.
      quest_won:
        - >-
          Out wobbles a silver bubble, and sails away down the passage. Far off there is a pop, a
          thankful "men", and two cracks like snapping oars. A moment later, flung with great
          feeling, a gold-thread kneeler skids up to {{ hero }}.
      quest_lost:
        - >-
          The Amen stays lost. Sister Perpetua shifts her weight to the other knee, and starts
          thinking of more people to bless.
      quest_remembered:
        - >-
          Sister Perpetua took up hill walking, and has said all her prayers since in under a
          minute.
      quest_regretted:
        - >-
          Sister Perpetua is still on her knees, and has now blessed everyone in the world as far as
          the letter M.

  - name: The Prior's Wandering Teeth
    theme: The Drowned Abbey
    kind: fetch
    text: >-
      The prior's false teeth floated out of their glass in the flood, and have been living wild
      ever since. Tomorrow he must preach on Saint Sebastian's Six Sufferings. A notice, signed by
      the whole front row, begs for their return.
    goal: >-
      Find the prior's false teeth.
    reward:
      name: ivory toothpick
      text: >-
        It is carved with the whole story of Jonah, who comes out at the sharp end.
    lines:
      quest_near:
        - >-
          Something in this room is chattering with cold. The noise comes from in or under one of
          the objects, and stops whenever {{ hero }} gets close.
      quest_won:
        - >-
          The teeth spring out, snap twice at {{ hero }}, and bolt for home along the foot of the
          wall. Soon a distant voice says "sausages", perfectly, and there is cheering. The next
          trickle of water brings {{ hero }} the front row's thanks, and an ivory toothpick.
      quest_lost:
        - >-
          The prior preaches without his teeth. By the fourth Suffering, the front row is wetter
          than it was in the flood.
      quest_remembered:
        - >-
          The prior's sermons were the driest things in the abbey ever after, and monks came from
          all over it to sit in them.
      quest_regretted:
        - >-
          The teeth were never caught, and are now believed to have started a family among the
          oysters.

  - name: A Very Strong Hint
    theme: The Drowned Abbey
    kind: beat
    text: >-
      Something huge has been lording it over the abbey, and the rule forbids asking anyone to
      leave. The monks have tried yawning, winding the clock and saying "Well". A note from the
      guestmaster observes, for no particular reason, that visitors are not bound by the rule.
    goal: >-
      Defeat the tyrant that the monks cannot ask to leave.
    reward:
      name: guestmaster's watch
      text: >-
        The silver lid is worn thin with being looked under, pointedly.
    lines:
      quest_near:
        - >-
          Somebody has been stacking chairs just outside, and has left a coat ready on top. This is
          the one who will not take a hint.
      quest_won:
        - >-
          "Oh, must you go?" call forty voices from a safe distance. "What a pity." Under cover of
          the dancing, a damp hand reaches round the door and passes {{ hero }} the guestmaster's
          watch.
      quest_lost:
        - >-
          The tyrant stays on. The guestmaster says "No, no, not at all, stop as long as you like,"
          and goes away to bite a towel.
      quest_remembered:
        - >-
          The monks never changed their rule, but the word WELCOME on the mat is now followed by the
          times.
      quest_regretted:
        - >-
          The monks took to coming down in their nightshirts and putting out the candles, and are
          said to be hopeful.

  - name: The Novices' Outing
    theme: The Drowned Abbey
    kind: beat
    text: >-
      The novices have been promised a day trip inland, to see a haystack. It has been put off every
      year, because the terror of the abbey will not hear of it. A petition by the door, signed in
      nineteen wobbly hands, mentions that the sandwiches are already made.
    goal: >-
      Beat the terror of the abbey, so the novices can go.
    reward:
      name: souvenir spoon
      text: >-
        It is solid silver, with a haystack on the handle, and was ordered in advance.
    lines:
      quest_near:
        - >-
          Nineteen letters lie on the floor here, all beginning PLEASE MAY WE, and all torn in half.
          This is who has been saying no.
      quest_won:
        - >-
          A cheer goes up, and nineteen pairs of wet sandals slap away towards the outside world.
          One pair slaps all the way back. A small sleeve pokes round the door, and presents
          {{ hero }} with a souvenir spoon.
      quest_lost:
        - >-
          The outing is put off again. The novices take it well, and put the sandwiches away for
          next year.
      quest_remembered:
        - >-
          The novices saw the haystack, and were allowed to touch it, and have talked of nothing
          else since.
      quest_regretted:
        - >-
          The novices built a haystack of their own out of seaweed, going by descriptions, and
          sometimes sit near it.

  - name: The Plumber Has Called
    theme: The Drowned Abbey
    kind: free
    text: >-
      On the night of the flood the abbey sent for a plumber, and this morning she came. Her card is
      stuck in the door. Somewhere inside, a spanner is banging on a pipe, to say that something has
      her cornered and that she charges by the hour.
    goal: >-
      Free the plumber and see her to the stairs.
    reward:
      name: golden tap
      text: >-
        It was meant for a duke's bath, and is marked TEPID in small sapphires.
    lines:
      quest_near:
        - >-
          A stout woman in overalls is penned in the far corner, sitting on her tool bag. She raises
          a spanner to {{ hero }}, and writes down the time.
      quest_step:
        - >-
          The plumber gets up, looks at the walls and sucks her teeth. "Who did this for you, the
          sea?" She falls in behind {{ hero }}, and asks to be shown to the stairs.
      quest_won:
        - >-
          At the stairs the plumber reaches behind a stone and gives something a quarter turn, and
          one drip, somewhere, stops. "I'll have to order a part for the rest," she says. She goes,
          leaving {{ hero }} a golden tap from another job.
      quest_lost:
        - >-
          The plumber never reaches the stairs. She unscrews her flask, turns to a fresh page of the
          bill, and goes on to weekend rates.
      quest_remembered:
        - >-
          The part came only forty years later, and was very nearly the right size.
      quest_regretted:
        - >-
          The plumber's bill ran to eleven volumes, and is now the longest work in the abbey's
          keeping.

  - name: The Last Dry Biscuit
    theme: The Drowned Abbey
    kind: deliver
    text: >-
      A monk at the door hands over a water biscuit, thin as a leaf, which he held above the flood
      for ninety years. It is for old Brother Aldous, who is walled up somewhere behind a hatch and
      would like to hear something crunch. One bad fall would make crumbs of it.
    goal: >-
      Carry the biscuit, unbroken, to Brother Aldous's hatch.
    reward:
      name: silver butter knife
      text: >-
        It has been polished every day for ninety years, in case of a biscuit.
    lines:
      quest_near:
        - >-
          Low in the wall is a little hatch marked ALDOUS. On its sill, with a napkin beside it, an
          empty plate is waiting.
      quest_won:
        - >-
          {{ hero }} lays the biscuit on the plate, and the hatch draws it in. There is a long
          silence, and then a crunch that is heard all over the abbey. The plate comes back with one
          tear on it, and a silver butter knife for {{ hero }}.
      quest_lost:
        - >-
          No biscuit comes to the hatch. Brother Aldous folds his napkin, and says that he had a big
          lunch before the flood.
      quest_remembered:
        - >-
          The Feast of the Crunch is kept every year, with a minute's silence and then a noise.
      quest_regretted:
        - >-
          Brother Aldous still puts out his plate each evening, only, he says, to air it.

  - name: Under the Blot
    theme: The Drowned Abbey
    kind: befriend
    text: >-
      Every night the monks bless everyone in the abbey by name, from a list. They have just
      discovered that one name has been under a blot for ninety years, and that its owner has been
      listening. A notice asks whether somebody less ashamed could go and make friends.
    goal: >-
      Win over the one who was left off the list.
    reward:
      name: jewelled inkwell
      text: >-
        It is the one that made the blot, and nobody can bear to look at it.
    lines:
      quest_near:
        - >-
          Far off, the monks are going through their list. This creature stops to listen, just at
          one place, and then pretends to have been doing something else.
      quest_won:
        - >-
          The creature allows that a blot could happen to anyone. Far off the monks sing the missing
          name, and go straight on to sing it again, having thirty thousand nights to make up. A
          jewelled inkwell is slid along the floor to {{ hero }}, with its lid tied firmly down.
      quest_lost:
        - >-
          Nobody makes the peace. That night the monks reach the blot, lose their nerve, and cough.
      quest_remembered:
        - >-
          The name from under the blot was moved to the top of the list, where it is sung with a
          descant.
      quest_regretted:
        - >-
          The cough became part of the service, and only one listener remembers what it stands for.

  - name: How the Sea Has Grown
    theme: The Drowned Abbey
    kind: survey
    text: >-
      Old Sister Bede grew fond of the sea while it was staying, and marked its height on the walls
      on three of its birthdays. Now it has left home, and never writes. Her note asks if somebody
      would find the marks and read them out, as she has forgotten where they are.
    goal: >-
      Find the sea's three birthday marks.
    reward:
      name: pearl christening mug
      text: >-
        It is engraved THE SEA, and holds a very small part of it.
    lines:
      quest_step:
        - >-
          {{ hero }} finds a notch in the wall, with a date. Beside it is scratched "Would not keep
          still."
        - >-
          A line is cut in the stone above {{ hero }}'s head. The writing says "Such a big sea now.
          Into everything."
      quest_won:
        - >-
          The last mark says "Going out more and more. I suppose they do." As it is read, somebody
          far away blows her nose, and one small wave runs in across the floor, as if it had just
          been passing. It leaves a pearl christening mug at {{ hero }}'s feet.
      quest_lost:
        - >-
          The weed goes on growing over the marks. Sister Bede says that it does not matter, and
          holds a shell to her ear in case there is any news.
      quest_remembered:
        - >-
          The sea took to calling on Sister Bede every spring tide, and brought its washing.
      quest_regretted:
        - >-
          Sister Bede still bakes a cake on the sea's birthday, and leaves it at the tide mark until
          it goes stale.
