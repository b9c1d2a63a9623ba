themes:
  - name: The Buried Gardens
    text: >-
      A queen's pleasure gardens, entombed with her and still growing, pale and enormous, in the
      dark.
    lines:
      arrive:
        - >-
          Queen Ottoline was told that she could not take her gardens with her, so she had a hill
          built over them. That was three hundred years ago. Everything has turned white, and
          nothing has stopped growing.
        - >-
          The air turns warm and smells of cut grass. Here Queen Ottoline lies buried with forty
          acres of garden, which was expected to die of grief. It has found something else to live
          on.
        - >-
          Petals lie ankle deep, and somewhere ahead a stem creaks like a mast. Queen Ottoline's
          will said that nobody else was ever to enjoy her gardens. They were buried the same week,
          and have been seeing to it since.
        - >-
          A sign says CLOSES AT DUSK. Dusk came to the queen's gardens three centuries ago, by the
          cartload, and was patted flat on top. The flowers have had a long time in the dark to
          think.
      stairs:
        - >-
          Stairs lead down between two stone pineapples, and a root has gone ahead to serve as the
          banister.
        - >-
          Mossy stairs descend from one corner, with a pot of dead-white geraniums cemented to every
          step.

rooms:
  - name: Mourners' Lawn
    sound: Willow leaves whispering over a small fountain.
    theme: The Buried Gardens
    feature: entrance
    text: >-
      A lawn of white camomile spreads under a weeping willow, soft as a quilt. There is a bench for
      the bereaved, and a clean, trickling fountain.
    spots: [on the camomile, under the willow, on the bench, beside the fountain]
    details:
      willow: >-
        It was hired to weep for a fortnight, and the nurseryman's tag, deep in the bark, says that
        he would like it back.
      bench: The plaque reads IN MEMORY OF THE QUEEN, WHO LOVED THIS SPOT AND KEPT IT.
      fountain: A stone fish pours out cold, sweet water, with its eyes turned up in sympathy.
    invites:
      hint: >-
        One end of the bench has been kept dry, for a mourner who has never come.
      things: [bench, seat]
      verbs: [sit, mourn, weep, cry, sob, grieve, perch, lie]
      answer: >-
        The willow has waited three hundred years for company. It lays a branch round {{ hero }}'s
        shoulders, has a thoroughly good cry, and then, as people do at funerals, starts whispering
        about everyone else.
      gives: clue
    lines:
      again:
        - >-
          The camomile has sprung back from the last footprints, and smells of bedtime.
        - >-
          Under the willow it is still quiet enough to hear each drop leave the fountain.

  - name: Weeders' Bothy
    sound: A stove ticking, and a log settling inside.
    theme: The Buried Gardens
    feature: entrance
    text: >-
      A fat stove warms this low brick room, where the weeders slept in bunks. Pegs line one wall,
      and nothing whatever grows between the flagstones.
    spots: [beside the stove, on the bottom bunk, below the pegs, on the swept flagstones]
    details:
      stove: >-
        It burns the marsh gas that comes off the compost, and has not needed stoking since the
        funeral.
      bunks: Each is curved like a banana, to suit a person who has been weeding all day.
      pegs: Twelve pegs, twelve names, no coats. The weeders heard about the hill in good time.
    invites:
      hint: >-
        The oven in the stove's side is on the latch, and smells of somebody's dinner.
      things: [oven, stove, latch]
      verbs: [open, unlatch, unfasten, undo, pull, lift, raise]
      answer: >-
        The oven swings open on twelve baked apples, left on a very low heat by people who had to go
        suddenly. Eleven are cinders. The one at the back has just this minute come right.
      gives: healing
    lines:
      again:
        - >-
          The stove ticks away in the one room where the garden dares not put a leaf.
        - >-
          The bothy is as warm and dry as the inside of a loaf.

  - name: Royal Bed
    sound: Thorny stems creaking, and a marble lid grating.
    theme: The Buried Gardens
    feature: lair
    text: >-
      White roses the size of cartwheels climb a golden canopy sixty feet high. Beneath it, on
      marble terraces, a sarcophagus has been burst open by roots.
    spots:
      - under the golden canopy
      - among the white roses
      - on the lowest terrace
      - beside the burst sarcophagus
    details:
      roses: They are white all through, apart from the very tips of the thorns.
      canopy: >-
        A sun is worked on the underside in gold thread. The roses have reached it, found out, and
        begun pulling it apart.
      sarcophagus: It was ordered with drainage holes. She knew exactly what she was doing.
    lines:
      again:
        - >-
          A rose petal as big as a pillowcase comes rocking down from the canopy.
        - >-
          All the way up the terraces, the roses turn to see who has come back.

  - name: Great Palm House
    sound: Hot pipes knocking, and glass creaking under strain.
    theme: The Buried Gardens
    feature: lair
    text: >-
      A glass dome, vast as a cathedral, holds up the whole black weight of the hill. Bone-white
      palms crowd round a wicker throne, and hot pipes knock.
    spots:
      - on the wicker throne
      - at the foot of a palm
      - beside the hot pipes
      - under the centre of the dome
    details:
      dome: >-
        Earth presses against every one of its nine thousand panes. Here and there a worm goes by.
      palms: They reached the roof long ago, bent over, and are now most of the way back.
      throne: One arm has a hollow for a teacup. The other has been worn smooth by drumming fingers.
    lines:
      again:
        - >-
          High in the dome a pane creaks, and a thread of soil runs down through the palms.
        - >-
          The heat of the palm house settles over everything like a wet flannel.

  - name: Queen's Herbarium
    sound: Leaves rustling between pages, and a binding splitting.
    theme: The Buried Gardens
    feature: library
    text: >-
      Bookshelves rise to the ceiling, crammed with volumes of pressed flowers, most of which have
      recovered. A reading desk stands beside a huge oak press.
    spots:
      - on the reading desk
      - under the oak press
      - on the lowest bookshelf
      - among the escaped flowers
    details:
      bookshelves: >-
        They run from Aconite to Yarrow. Mint had half a shelf to begin with, and now has everything
        from J to R.
      flowers: >-
        They lean out from between the pages in full bloom, and vanish when seen from the side.
      press: It is screwed down as far as it will go and marked DO NOT LOOSEN, WHATEVER IT PROMISES.
    invites:
      hint: >-
        The screw of the press has been freshly oiled, apparently from inside.
      things: [screw, press, handle]
      verbs: [loosen, unscrew, turn, twist, open, undo, release, unwind, spin]
      answer: >-
        The screw gives half a turn, and something very flat takes its first breath in three
        centuries. A single pansy slides out sideways and climbs to {{ hero }}'s ear. To the
        surprise of the whole library, it keeps its promise.
      gives: spell
    lines:
      again:
        - >-
          Flat daisies nod from the bookshelves, and the mint has got as far as S.
        - >-
          The herbarium rustles with the sound of flowers turning their own pages.

  - name: Grafting Shed
    sound: A grindstone running down, and sap dripping on wood.
    theme: The Buried Gardens
    feature: workbench
    text: >-
      A long workbench fills the shed, fitted with a vice and a grindstone. Behind it grows the tree
      on which the apprentices practised joining things together.
    spots: [on the workbench, beside the vice, under the grindstone, in the fork of the tree]
    details:
      workbench: Cut into the edge is the whole art of grafting. BIND TIGHT, KEEP DAMP, DON'T ASK.
      grindstone: >-
        Centuries of pruning knives have worn it from the size of a millwheel to the size of a bun.
      tree: >-
        One branch is pear, one is plum and one is the leg of a chair. The chair leg is in blossom.
    lines:
      again:
        - >-
          Sap drips on the workbench, and the shed smells of wax and sawn applewood.
        - >-
          Behind the workbench, the practice tree has come into bud in five different ways.

  - name: Topiary Procession
    sound: Slow steps on gravel, between rustling hedges.
    theme: The Buried Gardens
    text: >-
      The queen's whole funeral has been clipped out of white yew, with hearse, horses and bishop.
      It fills a gravel avenue, and has grown very shaggy.
    spots:
      - under the leafy hearse
      - between the clipped horses
      - at the bishop's feet
      - on the raked gravel
    details:
      hearse: >-
        The wheels have spokes, the curtains have tassels, and the coffin has a bad case of leaf
        curl.
      horses: After so long without a trim, they would pass for sheep.
      bishop: He was clipped with two fingers raised in blessing. They have since reached the roof.
    lines:
      again:
        - >-
          The yew funeral is still on its way, at about an inch a year.
        - >-
          Gravel crunches underfoot, much too loudly for the occasion, all along the line of hedges.

  - name: Marrow Hall
    sound: Footsteps booming in a gourd, and dry seeds rattling.
    theme: The Buried Gardens
    text: >-
      This entire room is the inside of a marrow. Ribs of dried rind arch overhead, seeds stud the
      walls, and a stone prize table has been swallowed whole.
    spots: [on the prize table, under the prize table, below a row of seeds, in a fold of the rind]
    details:
      rind: >-
        Somebody scratched a name on it when it was small. Each letter is now taller than a horse.
      seeds: >-
        Each is as big as a shield and firmly attached, which is lucky for the surrounding
        countryside.
      table: The inscription is still legible, and says SECOND.
    lines:
      again:
        - >-
          The marrow gives a long, ship-like creak, and is a little roomier than before.
        - >-
          Every footstep booms softly round the inside of the great vegetable.

  - name: Black Lily Pond
    sound: Still water lapping a hull, and one deep plop.
    theme: The Buried Gardens
    text: >-
      Lily pads as wide as dance floors cover a pond of perfectly black water. A red bridge humps
      over it, and a pleasure barge lies stuck fast.
    spots:
      - on the nearest lily pad
      - on the hump of the bridge
      - in the stern of the barge
      - at the water's edge
    details:
      pads: Their rims turn up like pie crusts. Underneath, they are all spines.
      bridge: >-
        It was built steep, to make a perfect circle with its reflection. The pond no longer
        supplies one.
      barge: It was meant to carry the queen to the next world, and the pond is thirty yards long.
    invites:
      hint: >-
        One lily floats open at the bank, like a hand held out for a coin.
      things: [lily, pond, water, coin, offering, wish]
      verbs: [offer, toss, throw, drop, pay, give, put, place, leave, wish]
      answer: >-
        The lily shuts on the offering and goes under without a ripple. There is a long rummaging at
        the bottom of the pond. Then it rises, draped in weed, holding something aloft as if
        {{ hero }} were about to be crowned.
      gives: gear
      takes_an_offering: true
    lines:
      again:
        - >-
          The lily pads shift and squeak against one another on the black water.
        - >-
          One slow bubble rises beside the barge, and takes its time about bursting.

  - name: Compost Vaults
    sound: Steam sighing, and a soft, wet slump.
    theme: The Buried Gardens
    text: >-
      Steam rises from three brick bays of compost, each as high as a house. A chute juts from the
      wall above, beside a painted notice.
    spots: [in the first brick bay, on the warm compost, under the chute, below the painted notice]
    details:
      compost: >-
        It is laid down in layers, like a trifle. Leaves, eggshells, leaves, coronation bunting,
        leaves.
      chute: It has been polished by long use, and is somewhat wider than peelings require.
      notice: The three bays are for GREEN WASTE, BROWN WASTE and PEOPLE WHO PICKED THE FLOWERS.
    invites:
      hint: >-
        Something is stuck up the chute, and rattles for want of a good thump.
      things: [chute, blockage]
      verbs: [thump, bang, knock, kick, shake, rattle, poke, prod, unblock, clear]
      answer: >-
        The chute coughs. Down comes the whole of the funeral tea, in order, from the soup to the
        tea leaves, missing {{ hero }} by an inch. Last of all, something that was never meant for
        the compost slides out on top.
      gives: treasure
    lines:
      again:
        - >-
          The compost steams on, dark and rich as a plum pudding.
        - >-
          Something slumps deep in the middle bay, and a warm breath rolls across the floor.

  - name: Root Cloister
    sound: Roots groaning, and crumbs of earth pattering on tiles.
    theme: The Buried Gardens
    text: >-
      Roots have come through the vaulting and pushed the pillars over, then taken their places.
      White hairs hang from them, stirring, above a buckled mosaic.
    spots:
      - between two great roots
      - on a fallen pillar
      - on the buckled mosaic
      - under a fringe of root hairs
    details:
      roots: They are warm. An ear laid against one can hear it swallowing.
      pillars: >-
        They were carved to look like trees, and the real thing has wrung each one like a neck.
      mosaic: >-
        It shows the Triumph of Art over Nature, and Nature has come up through Art's left eye.
    invites:
      hint: >-
        The thickest root is murmuring, and has a hollow in it just the shape of an ear.
      things: [root, hollow, ear, murmur]
      verbs: [listen, hear, eavesdrop, lean, press, lay, put, hug]
      answer: >-
        Under the swallowing there are voices. Every root in the gardens is joined to every other,
        and they do nothing all day but complain about what is standing on them. One comes through
        to {{ hero }} quite clearly.
      gives: clue
    lines:
      again:
        - >-
          The root hairs lift all together and lean towards the nearest warm thing.
        - >-
          Grit patters on the mosaic as the roots take a fresh grip of the roof.

  - name: Toadstool Bandstand
    sound: Soft drips ringing on iron, each a different note.
    theme: The Buried Gardens
    text: >-
      A single toadstool has grown up through an iron bandstand and replaced its roof. Blue light
      falls from the gills onto rows of seats, upholstered in mould.
    spots:
      - in the middle of the bandstand
      - against the toadstool's stalk
      - on a mouldy seat
      - under the back row of seats
    details:
      bandstand: >-
        The programme is painted on the rail. Slow March, Slower March, Interval. It is still the
        interval.
      gills: Spores sift down from them in the blue light, as steady and silent as snow.
      seats: The mould is four inches deep, and they have never been so comfortable.
    invites:
      hint: >-
        A baton is chained to the rail, and every drip seems to be waiting for it.
      things: [baton, rail, band, bandstand]
      verbs: [wave, conduct, tap, raise, lift, swing, flourish, beat]
      answer: >-
        The interval is over. Every drip comes in together, the railings take the tune, and the
        toadstool booms through the Slowest March until the mould rises from its seats. The last bar
        stays in {{ hero }}'s head, and turns out to have words.
      gives: spell
    lines:
      again:
        - >-
          Fresh spores have drifted over the seats, and the bandstand glimmers blue, with a full
          house of mould.
        - >-
          The great toadstool drips on the iron railings, very nearly in waltz time.

  - name: Sundial Court
    sound: Dry stalks creaking round, and grit ticking on bronze.
    theme: The Buried Gardens
    text: >-
      A bronze sundial stands at the centre of a paved court, under forty feet of solid earth.
      Sunflowers ring it, white as plates, all facing different ways.
    spots: [on the sundial, at the foot of the sundial, among the sunflowers, on the cracked paving]
    details:
      sundial: >-
        The motto says I COUNT ONLY THE SUNNY HOURS. Somebody has scratched a nought underneath.
      sunflowers: >-
        Each has its own theory about where the sun went. The tallest is staring at the floor.
      earth: It is shored up with planks, and the planks were once painted sky blue.
    invites:
      hint: >-
        The pointer of the sundial is loose, and could be turned to any hour at all.
      things: [pointer, sundial, dial, gnomon]
      verbs: [turn, twist, spin, move, set, push, rotate, adjust, swivel]
      answer: >-
        The pointer clicks round, and out falls one sunny hour that has been stuck under it since
        the funeral. Every sunflower swings about with a crack. For a moment the light goes clean
        through the walls, and shows {{ hero }} another part of the gardens.
      gives: clue
    lines:
      again:
        - >-
          According to the sundial, no time at all has passed since the last visit.
        - >-
          Two of the sunflowers have swung round to try another direction.

  - name: Nymph Walk
    sound: Ivy rustling, and water beading off marble.
    theme: The Buried Gardens
    text: >-
      Marble nymphs line a path, each on her plinth and each caught bathing. Ivy has climbed over
      them and dressed them all to the chin.
    spots: [on an empty plinth, at a nymph's feet, in the pale ivy, in the middle of the path]
    details:
      nymphs: They were carved shivering, and now look snug for the first time in their lives.
      ivy: It is the colour of candle wax, and has managed cuffs.
      path: >-
        It winds about in order to reveal a series of delightful views, all of which are now soil.
    lines:
      again:
        - >-
          The nymphs peer out over their ivy collars, and the nearest is growing a hood.
        - >-
          Water beads on cold marble faces all the way along the walk.

  - name: Lapdog Cemetery
    sound: Fat drops thudding on moss, and a tiny hinge squeaking.
    theme: The Buried Gardens
    text: >-
      Tiny headstones stand in rows around a gilded kennel with a spire. Snowdrops taller than lamp
      posts droop over them, dripping on the moss.
    spots: [behind a tiny headstone, in the gilded kennel, under a giant snowdrop, on the wet moss]
    details:
      headstones: >-
        They run from Biscuit I to Biscuit XXIII. All were Good, apart from Biscuit IX, who was
        Misunderstood.
      kennel: Its stained glass shows a spaniel in paradise, where the squirrels are slow.
      snowdrops: >-
        Every bell could cover a grown man to the waist. They ring on a note that only dogs can
        hear.
    invites:
      hint: >-
        A dish marked BISCUIT is set into the kennel step, and has gone a long time without a
        present.
      things: [dish, bowl, kennel, present, offering, treat]
      verbs: [fill, offer, leave, put, place, drop, give, feed, pay, lay]
      answer: >-
        The present sinks through the dish, and twenty-three small mounds begin to thump at one end.
        There is a sound of digging, a long way down. Something is pushed up through the moss at
        {{ hero }}'s feet, slightly damp, in the hope that it will be thrown.
      gives: gear
      takes_an_offering: true
    lines:
      again:
        - >-
          The snowdrops drip on the little graves, where everyone is still obeying the last command
          to stay.
        - >-
          The kennel's gold spire glints above twenty-three very short mounds.

  - name: Pineapple Pit
    sound: Water running down glass, and one pane cracking.
    theme: The Buried Gardens
    text: >-
      Glass frames slope over a sunken hotbed, streaming with damp. One pineapple has shouldered up
      through them and now stands as tall as a watchtower.
    spots:
      - on a cracked frame
      - in the sunken hotbed
      - at the base of the pineapple
      - under the streaming glass
    details:
      frames: >-
        A date for picking is written on the woodwork. It has been crossed out and put back a week,
        sixty times.
      hotbed: >-
        It is heated by the dung of the royal elephant, laid in specially before the funeral and
        still going strong.
      pineapple: Its scales overlap like armour, and ring when knocked. It needs about another week.
    invites:
      hint: >-
        One scale of the pineapple is worn bright, where gardeners knocked to ask if it was ready.
      things: [pineapple, scale]
      verbs: [knock, tap, rap, thump, bang, pat, prod, slap, ring]
      answer: >-
        The pineapple tolls like a cathedral. After some thought, one scale swings down, and behind
        it is the one mouthful that is actually ripe. It drops, warm and dripping, into {{ hero }}'s
        hand.
      gives: healing
    lines:
      again:
        - >-
          The pineapple looms through the steam, still about a week from ripe.
        - >-
          Warm drops race down the frames, and the air is sweet enough to spread on toast.

  - name: Eternal Picnic
    sound: Mushrooms squeaking underfoot, and a puffball bursting.
    theme: The Buried Gardens
    text: >-
      A picnic for the afterlife is carved from the living rock, with an alabaster rug, a granite
      hamper and a pie. Real mushrooms have spread over everything.
    spots: [on the alabaster rug, on the granite hamper, beside the stone pie, among the mushrooms]
    details:
      rug: The sculptor has put in every thread, and one corner that will not lie flat.
      hamper: >-
        Nine hundred carved ants are on their way up the side, so that the queen should miss
        nothing.
      pie: >-
        One slice has been cut, showing stone ham and a stone egg. There is a tooth mark in the
        crust.
    invites:
      hint: >-
        One corner of the rug sticks up, and badly wants smoothing down.
      things: [rug, corner]
      verbs: [smooth, flatten, straighten, press, push, tread, stamp, step, pat, stand]
      answer: >-
        The corner goes down with a click, and the opposite corner comes up. So it goes, all round
        the rug, until the fourth catches the hamper a tremendous kick. Something jumps out and
        rolls to {{ hero }}'s feet.
      gives: treasure
    lines:
      again:
        - >-
          The stone picnic is still laid, and the mushrooms have started on the pie.
        - >-
          It remains a poor day for a picnic, though there is no chance of rain.

  - name: Knot Garden
    sound: Twigs twisting tight, and pottery starting to crack.
    theme: The Buried Gardens
    text: >-
      Low box hedges, once plaited into the queen's initials, have pulled themselves tight. The knot
      has dragged an arbour off its footings and is slowly throttling an urn.
    spots:
      - in a loop of the hedges
      - inside the tilted arbour
      - beside the throttled urn
      - on top of the great knot
    details:
      hedges: They are as taut as a ship's rigging, and give a low note when plucked.
      arbour: >-
        It was built for two people to sit in side by side. One would now be on top of the other.
      urn: It is solid lead, and did not use to have a waist.
    invites:
      hint: >-
        One strand of hedge is stretched as tight as a harp string, at just the height for a finger.
      things: [hedge, strand, string, knot]
      verbs: [pluck, twang, strum, play, pull, tug, flick, ping]
      answer: >-
        A note too low to hear goes round the whole knot, tightening it as it goes. The urn bulges,
        holds on for as long as it decently can, and hiccups. Something shoots out, rings off the
        roof and lands beside {{ hero }}.
      gives: treasure
    lines:
      again:
        - >-
          With a groan of twigs, the knot takes in another inch of slack.
        - >-
          The hedges have given another squeeze, and the urn now has a double chin.

  - name: Honeysuckle Grotto
    sound: Thick, slow drops plinking into a full bowl.
    theme: The Buried Gardens
    feature: spring
    text: >-
      Clear nectar drips from a roof of honeysuckle into a marble drinking bowl, cool and wholesome.
      The walls are patterned all over with snail shells.
    spots: [beside the marble bowl, under the honeysuckle, below the snail shells, on the sticky ledge]
    details:
      nectar: >-
        It has been saved up for three hundred years of bees who never came. One mouthful would put
        the spring back in a doormat.
      honeysuckle: >-
        Each trumpet is as long as a coaching horn. It is the only thing in the gardens that has
        stayed sweet about it all.
      shells: >-
        They spell out the queen's motto, or did. Some of them were not empty.
    lines:
      again:
        - >-
          A long bead of nectar lets itself down from the honeysuckle, turning as it comes.
        - >-
          The grotto is as sweet as ever, and the motto on the wall has a new spelling.

  - name: Earthworm Temple
    sound: Soil sifting down, and a low bronze hum.
    theme: The Buried Gardens
    feature: shrine
    text: >-
      An altar for offerings stands within a ring of columns, before a bronze earthworm twelve feet
      high. The gardeners knew who did the real work.
    spots: [beside the altar, between two columns, in a coil of the earthworm, at the foot of a column]
    details:
      altar: >-
        The top is a tray of fine black soil. Whatever is laid there is drawn gently under, by one
        corner.
      earthworm: >-
        The sculptor was not sure which end to give the halo, so there is a small one on each.
      columns: >-
        Each bears the same prayer, at the height of a kneeling gardener. SORRY ABOUT THE SPADE.
    lines:
      again:
        - >-
          The soil on the altar has been freshly turned, from underneath.
        - >-
          The bronze worm rears among its columns, blessing everyone with one end or the other.

  - name: Greenfly Arsenal
    sound: Tin sprayers clanking on racks, and a sandbag leaking.
    theme: The Buried Gardens
    feature: armoury
    text: >-
      The war on greenfly has left this long brick shed crammed with racks of weaponry. A campaign
      map covers one wall, above a rampart of sandbags.
    spots: [at the end of the racks, under the campaign map, on the sandbags, behind the rampart]
    details:
      racks: >-
        They begin with small brushes and end with pikes. Ivy has got into most of it, but a rummage
        might free something useful.
      map: >-
        Arrows show forty years of advances and retreats, all on the same rose bush.
      sandbags: >-
        They are stacked seven feet high. It was some time before anyone pointed out the second half
        of the word greenfly.
    lines:
      again:
        - >-
          The racks stand ready in the gloom, for an enemy the size of a crumb.
        - >-
          Sand trickles from the rampart, and on the map the war is still nearly won.

monsters:
  - name: Topiary Peacock
    sound: Roots ripping up, and a hedge shaken like a fan.
    theme: The Buried Gardens
    text: >-
      Nine feet of dry, twiggy holly, clipped into a bird and vain of every leaf. It dreads a bad
      trim, and stops to admire itself in puddles.
    weak_to:
      blade: A hedge can be clipped.
      mirror: A peacock cannot pass its own reflection.
      fire: Dry holly burns in a flash.
    immune_to: [stink]
    lines:
      appears:
        - >-
          A hedge pulls one foot out of the ground, then the other. It is {{ foe.a }}, and it
          spreads a tail made entirely of prickles.
      attacks:
        - >-
          {{ foe }} screams like a rusty gate and struts at {{ hero }}, gathering speed.
        - >-
          A shiver runs through the great holly tail, and it sweeps round at {{ hero }}.
        - >-
          {{ foe }} draws back a beak clipped to a needle point, and aims at {{ hero }}.
      hurt:
        - >-
          The tail catches {{ hero }} from neck to ankle with all four thousand prickles. {{ foe }}
          does a lap of honour.
        - >-
          {{ foe }} pecks {{ hero }} hard on the top of the head, then turns sideways to be admired.
        - >-
          {{ hero }} is dragged through a hedge backwards, by the hedge, and comes out stinging all
          over.
      held_off:
        - >-
          {{ foe }} pulls up short of {{ hero }}. One of its leaves is out of place, and that has to
          come first.
        - >-
          The tail rattles past an inch from {{ hero }}, and {{ foe }} pretends that it was only
          displaying.
      won:
        - >-
          {{ foe }} snaps at the ankles and topples. By the time it stops rolling it is just a bush,
          and not a good one.
        - when: [blade]
          text: >-
            Off comes the tail, then the crest, then a bit more to even things up. What remains is a
            small, neat, lifeless ball.
        - when: [mirror]
          text: >-
            {{ foe }} sees the loveliest bird in the world. It stands gazing until its feet take
            root, and it never moves again.
        - when: [fire]
          text: >-
            For three seconds {{ foe }} has the most magnificent tail that any bird ever had. Then
            it is a black stick.
      knocked_out:
        - >-
          The tail closes round {{ hero }} like a fist. When it opens again, {{ hero }} drops out
          senseless, stuck all over with leaves.
      eaten:
        - >-
          {{ hero }} carves {{ foe }} with some ceremony and tries a drumstick. It is a stick.

  - name: Hothouse Slug
    sound: Slime stretching slowly, and one thick splat.
    theme: The Buried Gardens
    text: >-
      A slug as long as a rowing boat and as white as lard, with twenty thousand teeth. It follows
      any smell of dinner, and shrinks from suds and draughts.
    weak_to:
      food: A slug will follow bait to its doom.
      soap: Soapy water strips off its slime.
      wind: A stiff breeze dries it out.
    immune_to: [glue]
    lines:
      appears:
        - >-
          A silver trail a yard wide runs up the wall and across the ceiling. From the end of it, on
          a rope of slime, descends {{ foe.a }}.
      attacks:
        - >-
          {{ foe }} charges at {{ hero }}. It takes a while, but there is a great deal of it coming.
        - >-
          {{ foe }} rears over {{ hero }} and unrolls a tongue like a cheese grater.
        - >-
          Two eyes slide out on stalks, one either side of {{ hero }}, and the mouth follows.
      hurt:
        - >-
          {{ foe }} gives {{ hero }} one long, rasping lick, and learns nothing to put it off
          another.
        - >-
          Half a ton of cold slug passes over {{ hero }}'s foot. It is agony, and it goes on for
          ages.
        - >-
          The tail slaps {{ hero }} against the wall. {{ hero }} peels off slowly, aching, while
          {{ foe }} comes about.
      held_off:
        - >-
          {{ foe }} pulls in both eyes and sulks just out of reach. Presently one of them comes out
          to check on {{ hero }}.
        - >-
          {{ foe }} misses {{ hero }}, overshoots on its own slime, and begins the long business of
          turning round.
      won:
        - >-
          {{ foe }} sags, spreads and lies still, like a dropped blancmange. Every lettuce in the
          gardens unclenches.
        - when: [food]
          text: >-
            {{ foe }} turns aside for the food and eats until it is perfectly round. It dies as it
            lived, with its mouth full.
        - when: [soap]
          text: >-
            The slime comes off in the lather, and the slime turns out to have been most of it. A
            clean, dead scrap is left in the suds.
        - when: [wind]
          text: >-
            In the rushing air {{ foe }} dulls, puckers and dries. It ends up on the floor, as stiff
            and harmless as a kipper.
      knocked_out:
        - >-
          {{ foe }} flows over {{ hero }} from one end to the other, and leaves {{ hero.them }} out
          cold and beautifully glazed.
      eaten:
        - >-
          {{ hero }} chews a slice of {{ foe }} for some time. It goes down easily in the end, and
          then twice more.

  - name: Forced Rhubarb
    sound: Rubbery squeaks and pops, climbing higher.
    theme: The Buried Gardens
    a: a clump of Forced Rhubarb
    text: >-
      Blood-red stalks as thick as oars, grown so fast that they squeak. It has never seen daylight
      or felt a frost, and size is all it has.
    weak_to:
      light: It has only ever known the dark.
      cold: Frost turns tender stalks to mush.
      shrink: At the usual size it is only rhubarb.
    immune_to: [dark]
    lines:
      appears:
        - >-
          Something is squeaking and popping in the gloom. It is {{ foe.a }}, ten feet tall, and
          that is the sound of it becoming eleven.
      attacks:
        - >-
          {{ foe }} bends one stalk back until it touches the floor, and lets go at {{ hero }}.
        - >-
          A yellow leaf the size of a tent comes down over {{ hero }}.
        - >-
          {{ foe }} grows straight at {{ hero }}, squealing, a yard at a time.
      hurt:
        - >-
          A stalk cracks across the back of {{ hero }}'s legs. {{ foe }} has eleven more, and is
          already bending the next.
        - >-
          {{ foe }} squirts {{ hero }} with juice so sour that it burns, and {{ hero.their }} whole
          face tries to fold inwards.
        - >-
          A new shoot bursts from the ground and catches {{ hero }} under the chin. {{ foe }} creaks
          a little taller.
      held_off:
        - >-
          The stalks thrash all round {{ hero }} and hit only each other. {{ foe }} draws back to
          get untangled.
        - >-
          {{ foe }} falls a foot short of {{ hero }}, and settles down to grow the difference.
      won:
        - >-
          {{ foe }} gives way one stalk after another, and the squeaking stops for good. Like so
          much rhubarb before it, it ends in a crumble.
        - when: [light]
          text: >-
            {{ foe }} turns every leaf to the light it has been straining after all its life. With
            nothing left to reach for, it lies down for good.
        - when: [cold]
          text: >-
            Frost races up the stalks and splits them from end to end. {{ foe }} slithers down into
            a heap of pink string.
        - when: [shrink]
          text: >-
            {{ foe }} dwindles, its squeak rising all the way, until there is only a limp bunch on
            the floor. It would serve four.
      knocked_out:
        - >-
          All twelve stalks come down together, and {{ hero }} falls senseless. {{ foe }} lays a
          leaf over the top, like pastry.
      eaten:
        - >-
          {{ hero }} crunches through a yard of raw rhubarb. The nearest custard is a very long way
          off.

  - name: Clay Undergardener
    sound: A stack of flowerpots grinding upright.
    theme: The Buried Gardens
    text: >-
      A hollow terracotta servant, buried with the queen to do her weeding for ever. It obeys any
      written order, is badly chipped, and was never more than half baked.
    weak_to:
      paperwork: It obeys any written order.
      weight: Hollow pottery cannot bear a load.
      water: Half-baked clay goes back to mud.
    immune_to: [fire]
    lines:
      appears:
        - >-
          {{ foe.a }} straightens up with a noise of stacked flowerpots. It knows every plant that
          belongs here, and everything else is a weed.
      attacks:
        - >-
          {{ foe }} stoops, still wearing its painted smile, to pull {{ hero }} up by the roots.
        - >-
          {{ foe }} looks {{ hero }} over for the best place to prune, and opens its shears.
        - >-
          Clonking at every step, {{ foe }} bears down on {{ hero }} with a spade.
      hurt:
        - >-
          {{ foe }} uproots {{ hero }}, bangs {{ hero.them }} twice against its knee to get the soil
          off, and drops {{ hero.them }}.
        - >-
          A pottery finger and thumb find {{ hero }}'s ear and pinch it savagely. This is meant to
          encourage bushy growth.
        - >-
          The flat of the spade rings on {{ hero }}'s shoulders. {{ foe }} has met deep-rooted ones
          before, and takes a firmer grip.
      held_off:
        - >-
          {{ foe }} stops with its hand out. There is just a chance that {{ hero }} is a kind of
          begonia.
        - >-
          The spade bites the ground where {{ hero }} was standing. {{ foe }} tidies the edges of
          the hole before trying again.
      won:
        - >-
          A crack runs from hat to boots, and {{ foe }} falls into a hundred pieces. They will be
          useful for drainage.
        - when: [paperwork]
          text: >-
            {{ foe }} reads to the bottom, and understands that it has been given the rest of
            eternity off. It sits down and is only pottery.
        - when: [weight]
          text: >-
            {{ foe }} bears the load for one gritty moment, then goes like an egg. The painted smile
            is left on top of the pile.
        - when: [water]
          text: >-
            The water soaks in, and {{ foe }} slumps through the shapes of a vase, a bowl and a
            plate. It finishes as a puddle.
      knocked_out:
        - >-
          {{ foe }} pats {{ hero }} down with the back of the spade until {{ hero }} is level, tidy
          and unconscious.
      eaten:
        - >-
          {{ foe }} was buried with a lunch to last for ever. {{ hero }} gnaws through it: clay
          bread, clay cheese and one real pickled onion.

  - name: Embalmed Swan
    sound: A dry, sandy hiss, and bandaged feet padding.
    theme: The Buried Gardens
    text: >-
      The queen's favourite, kept going by a curse and its own temper. One end of its bandages
      trails loose, and its neck is long enough to knot.
    weak_to:
      holy: A blessing lifts the curse that moves it.
      rope: That neck is easily tied in a knot.
      glue: One stuck bandage will unwind it.
    immune_to: [fear]
    lines:
      appears:
        - >-
          There is a smell of cloves, and a hiss like sand running out of a sack. {{ foe.a }}
          waddles into view, bandaged to the beak.
      attacks:
        - >-
          {{ foe }} spreads eight feet of bandaged wing and runs at {{ hero }}, feet slapping.
        - >-
          The long neck coils back, creaking, and shoots out at {{ hero }}.
        - >-
          {{ foe }} fixes {{ hero }} with an eye of black glass and comes on, hissing dust.
      hurt:
        - >-
          A wing hits {{ hero }} like a swung plank. Everything people say about swans is true, and
          death has not mellowed this one.
        - >-
          {{ foe }} clamps its gilded beak on a soft part of {{ hero }}, and twists.
        - >-
          {{ hero }} has no bread. {{ foe }} searches {{ hero.them }} for it, in a series of hard,
          bruising jabs.
      held_off:
        - >-
          The beak clacks shut just short of {{ hero }}. {{ foe }} backs off with its wings arched,
          hissing spices.
        - >-
          {{ foe }} circles {{ hero }} at exactly one neck's length, looking for an ankle, and is
          not offered one.
      won:
        - >-
          {{ foe }} bursts at the seams and collapses in a drift of sawdust. Its famous dying song
          turns out to be a honk.
        - when: [holy]
          text: >-
            The curse lifts. {{ foe }} runs on for two steps on temper alone, then tucks its head
            under its wing for ever.
        - when: [rope]
          text: >-
            The neck goes over, under and through, and pulls tight. With no way for the hiss to get
            out, {{ foe }} swells, splits and lies still.
        - when: [glue]
          text: >-
            The loose bandage sticks fast, and {{ foe }} keeps charging. There is less of it at
            every step, and only a beak arrives.
      knocked_out:
        - >-
          Both wings meet with {{ hero }}'s head between them. {{ hero }} goes down senseless, and
          {{ foe }} stands on top to preen.
      eaten:
        - >-
          {{ hero }} dines on swan, as only royalty may. It is three centuries overdone, but nobody
          could fault the seasoning.

  - name: Croquet Mole
    sound: Turf tearing, heavy snuffling, and an iron clank.
    theme: The Buried Gardens
    text: >-
      A blind mole the size of a bull, wedged in a croquet hoop and furious. It hunts by its tender
      ears and nose, and can dig through anything but rock.
    weak_to:
      noise: Its ears are very tender.
      stink: A foul smell overwhelms that nose.
      stone: It cannot dig through rock.
    immune_to: [illusion]
    lines:
      appears:
        - >-
          The ground swells and splits, and {{ foe.a }} heaves out its shoulders. An iron hoop is
          jammed round its neck, and has been since it was small.
      attacks:
        - >-
          {{ foe }} dives. A ridge of earth comes racing across the floor at {{ hero }}.
        - >-
          A wet pink nose swings round to {{ hero }}, and the claws come up behind it.
        - >-
          Everything goes quiet. Then the ground begins to sag under {{ hero }}'s feet.
      hurt:
        - >-
          {{ foe }} surfaces directly under {{ hero }}, who meets the ceiling and then the floor,
          and gets up wincing.
        - >-
          A hand like a pink shovel digs {{ hero }} in the ribs. {{ foe }} listens to the yelp and
          corrects its aim.
        - >-
          {{ foe }} crushes {{ hero }} against the wall. It is the softest fur imaginable, with a
          ton of muscle directly behind it, and it hurts.
      held_off:
        - >-
          {{ foe }} erupts two yards to the left of {{ hero }} and savages the air there.
        - >-
          The hoop snags on a root, and the claws paddle away just short of {{ hero }} until
          {{ foe }} works loose.
      won:
        - >-
          {{ foe }} rolls over with its big hands folded, and digs no more. The hoop, at long last,
          drops off.
        - when: [noise]
          text: >-
            The din pours into ears that can hear a worm change its mind. {{ foe }} goes rigid and
            keels over for good.
        - when: [stink]
          text: >-
            {{ foe }} takes one deep, expert sniff, and gets all of it. Its nose curls shut, and it
            drops dead on its own molehill.
        - when: [stone]
          text: >-
            {{ foe }} meets solid rock at full speed, with the clean tock of a well-struck ball. It
            will not be getting up.
      knocked_out:
        - >-
          A cartload of earth goes up and comes down. When the dust clears, {{ hero }} is lying
          senseless on top of a very fine molehill.
      eaten:
        - >-
          {{ hero }} makes a meal of {{ foe }}, which is like eating a velvet cushion stuffed with
          worms.

  - name: Ornamental Hermit
    sound: Bare feet scurrying, then a carefully thoughtful sigh.
    theme: The Buried Gardens
    passive: true
    wants: [tasty, written]
    text: >-
      He was hired to sit in the gardens looking wise. He is jumpy, short of sleep and sick of raw
      fungus, and his beard is tied on with string.
    weak_to:
      fear: His nerves are in shreds.
      sleep: He has been on duty for centuries.
    immune_to: [silence]
    lines:
      appears:
        - >-
          {{ foe.a }} hears footsteps, hooks his beard over his ears and hurries into a thoughtful
          pose. "Don't mind me," he whispers. "I'm scenery."
      chats:
        - >-
          "Seven years, they said, and no cutting my toenails, and I'd be paid at the end," says
          {{ foe }}. "It must be getting on for seven by now."
        - >-
          "Life," says {{ foe }}, "is like a turnip." He waits. "People have generally walked on by
          this point. I never needed a second half."
        - >-
          "I did notice it had got dark," says {{ foe }}. "But one doesn't like to break the pose."
      wants:
        - >-
          "I'd trade for anything to eat that isn't a toadstool," says {{ foe }}. "Or something to
          read. The book they gave me is a painted brick."
      gives:
        - >-
          "I'm supposed to have renounced this anyway," says {{ foe }}, and fishes something out of
          his beard for {{ hero }}.
      bribes:
        - >-
          {{ foe }} pushes something into {{ hero }}'s hands. "Take it, take it. I only do solitude,
          I was never trained for people."
      threatens:
        - >-
          "Keep back," says {{ foe }}, raising one sandal. "I have not cut these nails since the day
          I was hired."
      flees:
        - >-
          "I resign!" cries {{ foe }}. He bundles all he owns into his beard and runs off for good,
          clicking.
      fights:
        - >-
          {{ foe }} unhooks his beard, folds it and rolls up his sleeves. "Before this," he says, "I
          was an ornamental wrestler."
      trades:
        - >-
          {{ foe }} checks that no visitors are watching, and makes the swap. "Oh, worldly goods,"
          he breathes. "I have missed you."
      refuses:
        - >-
          "I have risen above such things," says {{ foe }}. "Not all things. But that, easily."
      attacks:
        - >-
          {{ foe }} hitches up his sackcloth and aims a flying kick at {{ hero }}, toenails first.
        - >-
          {{ foe }} swings his book of wisdom at {{ hero }}. It is plainly a brick.
      hurt:
        - >-
          {{ foe }} lands a bony, painful blow on {{ hero }}. "Suffering is an illusion," he pants,
          lining up some more.
        - >-
          A yard of yellow toenail rakes down {{ hero }}'s shin, and {{ foe }} hops back to change
          feet.
      held_off:
        - >-
          {{ foe }} misses {{ hero }} entirely, and from sheer habit freezes in a picturesque
          attitude until he has his breath back.
      won:
        - >-
          {{ foe }} sinks down with his chin on his fist, out cold for ever. He has never looked so
          wise.
        - when: [fear]
          text: >-
            {{ foe }} turns as white as his beard and faints for good, bolt upright. He makes a very
            passable statue.
        - when: [sleep]
          text: >-
            "Is that my shift over?" murmurs {{ foe }}. He curls up on his beard, and nothing will
            ever wake him.
      eaten:
        - >-
          {{ hero }} eats the hermit's packed lunch: one picturesque crust and, hidden underneath
          it, a very old sausage roll.
      about_room:
        - >-
          "What is any place?" says {{ foe }}, gazing into the distance. Then, behind his hand, "The
          queen's gardens. Forty acres, lid on. Don't turn your back on the vegetables."
        - >-
          "The queen had her gardens buried with all the fixtures," says {{ foe }}. "I have since
          seen the list. I come between the hedges and the hosepipe."
      threatened:
        - >-
          "The wise man is not troubled by words," says {{ foe }}. His beard is shaking so much that
          it has come off one ear.
        - >-
          {{ foe }} holds his pose, and goes slowly grey in it. "Visitors are asked not to upset the
          hermit," he says. "There used to be a sign."
      thanked:
        - >-
          "Would you put that in writing?" whispers {{ foe }}. "I may be needing a reference."
      tells:
        - >-
          "People will say anything in front of scenery," says {{ foe }}. He lifts his beard aside
          to speak more clearly.
        - >-
          "Now, this isn't wisdom," {{ foe }} warns {{ hero }}. "This is actually some use."
      withholds:
        - >-
          "I do know one thing," says {{ foe }}. "But I have been giving it away on credit since I
          was hired, and from now on it's payment first."
        - >-
          "The answer lies within," says {{ foe }}. "Within me, I mean. It might be coaxed out with
          a sandwich."
      notices:
        - when: [wounded]
          text: >-
            He peers at {{ hero }}'s injuries. "I'm meant to say that pain is a great teacher. But I
            should get that seen to."
        - when: [robbed]
          text: >-
            "I saw that being picked up, by the way," he adds. "Quite all right. Only put me back
            afterwards, if it's ever me."
        - when: [boss_beaten]
          text: >-
            "I hear the management has been toppled," he adds. "Did anyone happen to mention wages?"
        - when: [quest_won]
          text: >-
            "They say you had a thing to do, and went and did it," he adds. "I should have advised
            thinking it over."
        - when: [fallen]
          text: >-
            "I heard about your spell on the floor," he tells {{ hero }}. "Not a twitch, they say.
            There's a career in that."

  - name: Giant Wallflower
    sound: Big leaves rustling shyly against a wall.
    theme: The Buried Gardens
    passive: true
    wants: [musical, shiny]
    text: >-
      She was planted to watch the queen's garden balls, and has never been asked to dance. A tune
      or a compliment would finish her.
    weak_to:
      music: She would dance until she dropped.
      flattery: One compliment and she wilts.
    lines:
      appears:
        - >-
          {{ foe.a }} stands at the very edge of the room, trying to look smaller than twelve feet.
          She lifts a leaf to wave, and pats her petals instead.
      chats:
        - >-
          "I'm perfectly happy watching," says {{ foe }}. Down in the soil, her roots are going
          one-two-three, one-two-three.
        - >-
          "A duke leaned on me once," says {{ foe }}. "For most of a gavotte. I often wonder how
          he's getting on."
        - >-
          "I used to be orange, you know," says {{ foe }}. "Mother thought it rather forward."
      wants:
        - >-
          "I would swap for something that plays a tune," says {{ foe }}. "Or something sparkly to
          wear. Only in case anyone should ask."
      gives:
        - >-
          {{ foe }} holds something out to {{ hero }} while looking hard the other way. "I was
          saving it for the first person who came over."
      bribes:
        - >-
          "Have this, only please stop looking at me," says {{ foe }}, and drops something at
          {{ hero }}'s feet from behind her leaves.
      threatens:
        - >-
          "I have been leaning on walls for three hundred years," says {{ foe }} quietly. "I have
          got through nine."
      flees:
        - >-
          {{ foe }} gathers up her roots and her belongings and flees the ball for ever. She turns
          out to be wonderfully light on her feet.
      fights:
        - >-
          {{ foe }} tears herself loose in a shower of mortar. "Very well," she says. "I shall
          lead."
      trades:
        - >-
          "For me?" says {{ foe }}. She makes the exchange with trembling leaves, and one petal goes
          faintly orange.
      refuses:
        - >-
          "It's very kind," says {{ foe }}, handing it back, "but I think I'll sit this one out."
      attacks:
        - >-
          {{ foe }} sweeps down on {{ hero }} with her leaves spread, counting under her breath.
        - >-
          {{ foe }} begins a twirl, and her great root ball swings out at {{ hero }}.
      hurt:
        - >-
          {{ foe }} waltzes {{ hero }} twice round the room and once into the wall, hard. She
          curtsies, and waits for the next number.
        - >-
          {{ foe }} treads on {{ hero }}'s foot with a hundredweight of root. "Sorry," she says, and
          does the other one.
      held_off:
        - >-
          {{ hero }} goes left and so does {{ foe }}. Then both go right, and nobody is hurt. It is
          the nearest she has ever come to a dance.
      won:
        - >-
          {{ foe }} sinks into a deep curtsy and never comes up. Her petals drop around her one at a
          time.
        - when: [music]
          text: >-
            At last, they are playing her tune. {{ foe }} whirls until every petal has flown, and
            falls, a bare and blissful stalk.
        - when: [flattery]
          text: >-
            Nobody has ever said such a thing to {{ foe }}. She blushes from the roots up, swoons
            full length and goes happily to seed.
      eaten:
        - >-
          {{ hero }} makes a salad of the petals. The flavour hangs back at first, but is lovely on
          longer acquaintance.
      about_room:
        - >-
          "These are the queen's gardens," says {{ foe }}. "There were lanterns, and ices, and two
          orchestras. Then there was a lot of soil. I expect they'll start again soon."
        - >-
          "It used to be a very select garden," says {{ foe }}. "But since we were buried everyone
          has got so large and pushy. Some of them bite without being introduced."
      threatened:
        - >-
          {{ foe }} shuts her petals one by one. "It's quite all right," says a small voice inside.
          "I have overheard worse."
        - >-
          {{ foe }} presses back until the wall creaks. "I did so want somebody to come over," she
          says. "I had imagined it differently."
      thanked:
        - >-
          {{ foe }} looks behind her to see who is meant. There is only wall, and she has to hold on
          to it for a moment.
      tells:
        - >-
          "One notices things, from the side," says {{ foe }}, and bends all twelve feet down to
          {{ hero }}'s ear.
        - >-
          {{ foe }} spreads a leaf like a fan and whispers behind it. "I have never had anyone to
          gossip with. Is this how it goes?"
      withholds:
        - >-
          "I did overhear something," says {{ foe }}. "But Mother said never to tell secrets to a
          person who hasn't brought so much as a ribbon."
        - >-
          "Oh, I know," says {{ foe }}, twisting a leaf. "But if I just tell you, you'll go away. I
          should like something to remember it by."
      notices:
        - when: [wounded]
          text: >-
            "Oh, you're hurt," she says to {{ hero }}. "Do sit one out. I can show you how it's
            done."
        - when: [robbed]
          text: >-
            "I saw something get picked just now," she adds. "I don't mind. It had only been waiting
            about, like me, and I'm very glad for it."
        - when: [boss_beaten]
          text: >-
            "They say that somebody very grand has been swept off their feet," she adds. "By you.
            What was it like?"
        - when: [quest_won]
          text: >-
            "The whole border is talking about your good turn," she adds. "Not to me, but quite
            loudly."
        - when: [fallen]
          text: >-
            "I heard that you swooned," she tells {{ hero }}. "And nobody caught you? No. They
            don't."

  - name: Crowless Scarecrow
    sound: A pole thumping along in hops, and straw rustling.
    theme: The Buried Gardens
    passive: true
    wants: [soft, grisly]
    text: >-
      A sagging bundle of old straw, light as a hat, on a single pole. He has never met anything
      with wings, and privately doubts that he would cope.
    weak_to:
      flight: He is terrified of anything that flies.
      wind: Loose straw blows away.
    immune_to: [fear]
    lines:
      appears:
        - >-
          {{ foe.a }} hops round on his pole, leaking straw. "Are any crows with you?" he asks
          hopefully. "No. Well, come in anyway."
      chats:
        - >-
          "Not one crow since the day they put the roof on," says {{ foe }}. "I don't like to
          boast."
        - >-
          "Remind me," says {{ foe }}. "Crows. Are they the ones with the antlers?"
        - >-
          "Boo," says {{ foe }}. "Now, be honest. Was it too much? I've had nobody to try it on but
          the leeks."
      wants:
        - >-
          "I'd trade for something soft, to fill out my chest," says {{ foe }}. "Or something really
          gruesome. Bones, teeth. I need to update the act."
      gives:
        - >-
          {{ foe }} tips over until something slides out of his sleeve for {{ hero }}. "Have it. I
          think you flinched a bit earlier, and it meant a lot."
      bribes:
        - >-
          "Top pocket, take it, it's yours," gabbles {{ foe }}. "Goodness, you're good. Who taught
          you?"
      threatens:
        - >-
          {{ foe }} lets his head loll slowly sideways, and the stitches of his smile pull tight.
          "Shoo," he says, and it is surprisingly horrible.
      flees:
        - >-
          "So that's what it feels like," says {{ foe }}, and bounds away for ever on his pole, with
          everything he owns rattling inside him.
      fights:
        - >-
          {{ foe }} peers at {{ hero }} with dawning joy. "Why, you're a crow," he says. "You've
          been a crow all along."
      trades:
        - >-
          {{ foe }} makes the swap and tucks his prize down his shirt, with a bit showing. "Oh, they
          won't like that," he says.
      refuses:
        - >-
          {{ foe }} shakes his head, and a little of it falls out. "No. I can't see that worrying a
          sparrow."
      attacks:
        - >-
          {{ foe }} spins on his pole, and both broomstick arms come whirring at {{ hero }}.
        - >-
          With a cry of "Get off my peas!" {{ foe }} bounds at {{ hero }}.
      hurt:
        - >-
          One wooden arm cracks {{ hero }} on the ear, and the other comes round to confirm it.
          {{ foe }} has never had such a day.
        - >-
          The pole comes down on {{ hero }}'s toes with the whole of {{ foe }} on top, and bounces
          off for another go.
      held_off:
        - >-
          {{ foe }} flaps his sleeves at {{ hero }} from a yard away. Nothing happens, and his
          training ends there.
      won:
        - >-
          The string round his middle gives way, and {{ foe }} slides down his pole into a lifeless
          heap of laundry.
        - when: [flight]
          text: >-
            "They go UP?" shrieks {{ foe }}. The shock bursts every stitch he has, and he falls in a
            heap, scared to bits.
        - when: [wind]
          text: >-
            The gust goes in at one cuff, and {{ foe }} comes out of the other. An empty coat is
            left hanging on a pole.
      eaten:
        - >-
          {{ hero }} eats the scarecrow's packed lunch. It is a seed cake, cut in two, in case he
          and the crow got on.
      about_room:
        - >-
          "The queen's gardens," says {{ foe }}. "All my patch, from wall to wall. They put a hill
          on top, which I took as a comment on my work."
        - >-
          "It's a garden, only buried," says {{ foe }}. "Nothing gets picked, so it all grows up and
          turns nasty. I used to guard the peas. Now I nod, and keep moving."
      threatened:
        - >-
          {{ foe }} sags on his pole, and a little straw runs out of one trouser leg. "Three hundred
          years I've practised," he says, "and you just came out with it."
        - >-
          "There's no call for that," says {{ foe }}, and his stitches droop. "I only do it to
          birds, and I've never done it to them."
      thanked:
        - >-
          {{ foe }} swells until a button flies off. "That's kind," he says. "But was there a chill
          of dread with it, at all?"
      tells:
        - >-
          {{ foe }} checks the roof for crows, and tilts towards {{ hero }}. "I can't shut my eyes,
          you know. They're buttons. So I've seen a thing or two."
        - >-
          "I've been keeping this under my hat," says {{ foe }}. "It's about all there is under
          there, so listen carefully."
      withholds:
        - >-
          "I know, all right," says {{ foe }}. "But you might be asking for a crow. I'd need some
          token of good faith."
        - >-
          {{ foe }} taps the side of his head, which rustles. "It's in here. But guarding things is
          my trade, and I don't let so much as a pea go for nothing."
      notices:
        - when: [wounded]
          text: >-
            He looks {{ hero }} over. "Your stuffing's coming loose. Poke it back in and tie string
            round, that's what I do."
        - when: [robbed]
          text: >-
            "I saw that get pocketed," he adds. "It's all right. If it wasn't done with a beak, it's
            not my department."
        - when: [boss_beaten]
          text: >-
            "I hear you've seen off the worst thing in the gardens," he adds. "Did you have your
            arms out? I always say it's the arms."
        - when: [quest_won]
          text: >-
            "The leeks tell me you got your job done," he adds. "So it turned up, did it, the thing
            you were waiting for? That must be nice."
        - when: [fallen]
          text: >-
            "I heard you went down flat," he tells {{ hero }}. "That's what comes of legs. Have you
            thought about a pole?"

  - name: Bedding Snapdragon
    sound: Wooden labels clattering, and seven soft snorts.
    theme: The Buried Gardens
    text: >-
      Seven velvet heads on one stalk, each taking its name seriously. They shut when the last
      glimmer goes, gape for anything resembling a bee, and choke on bonfires.
    weak_to:
      dark: Its flowers close in total darkness.
      illusion: It will snap at anything that looks real.
      smoke: It is not the kind of dragon that can stand smoke.
    immune_to: [fear]
    lines:
      appears:
        - >-
          {{ foe.a }} lies coiled on a hoard of plant labels. One pale head lifts, then six more,
          and pollen curls from every nostril.
      attacks:
        - >-
          {{ foe }} squeezes its own cheeks with two leaves, and the jaws gape over {{ hero }}.
        - >-
          Three heads hold {{ hero }}'s attention, while the other four come round by the floor.
        - >-
          {{ foe }} rears to the roof, swells at every throat, and takes aim at {{ hero }}.
      hurt:
        - >-
          Soft lips close on {{ hero }}'s elbow. Behind them is something like a nutcracker, and
          {{ foe }} has six more waiting.
        - >-
          {{ foe }} breathes a roaring yellow jet of pollen. {{ hero }} sneezes so hard that a rib
          twangs.
        - >-
          Two heads take an end of {{ hero }} each, and pull like thrushes. {{ hero }} snaps free,
          sore all down the middle.
      held_off:
        - >-
          Seven jaws shut round {{ hero }} like a row of purses, and every one is empty. {{ foe }}
          draws back to count again.
        - >-
          {{ foe }} lunges at {{ hero }} and is pulled up short by the cane to which it is tied.
      won:
        - >-
          The heads wither from the bottom of the stalk to the top. {{ foe }} falls dead, rattling
          with seven little brown skulls.
        - when: [dark]
          text: >-
            In the perfect dark, seven mouths yawn and fold shut. {{ foe }} sinks down to wait for
            morning, and here that means for ever.
        - when: [illusion]
          text: >-
            All seven heads strike at the same thing, and it is not there. They swallow one another
            instead, and {{ foe }} drops in a dead knot.
        - when: [smoke]
          text: >-
            {{ foe }} breathes in the smoke, and for one proud moment looks just like the real
            thing. Then it coughs all its heads off.
      knocked_out:
        - >-
          The top head takes {{ hero }} in like a bumblebee. There is some muffled bumping, and
          {{ hero }} slides out senseless and bright yellow.
      eaten:
        - >-
          {{ hero }} eats {{ foe }} one head at a time. They are mild and juicy, and the last one
          nips on the way down.

  - name: Bolted Lettuce
    sound: A leafy gallop, a skid, and a crisp whinny.
    theme: The Buried Gardens
    text: >-
      It bolted in the first year and has not stopped since. Eighteen hands high and very bitter, it
      has never been haltered, outrun or dressed with oil.
    weak_to:
      grease: Oil makes any lettuce go limp.
      rope: Whatever has bolted can be lassoed.
      speed: It will run itself out trying to keep up.
    immune_to: [water]
    lines:
      appears:
        - >-
          There is a drumming of roots, and {{ foe.a }} skids to a halt, tossing its frills. White
          sap foams where a bit would go.
      attacks:
        - >-
          {{ foe }} rears, with a crisp, wet scream, and gallops at {{ hero }}.
        - >-
          {{ foe }} turns its back on {{ hero }} and gathers its hind roots.
        - >-
          Outer leaves laid flat, {{ foe }} comes round the wall at {{ hero }}, throwing up clods.
      hurt:
        - >-
          Both hind roots catch {{ hero }} in the stomach. No lettuce has ever disagreed with anyone
          so painfully.
        - >-
          {{ foe }} gets underneath {{ hero }} and bucks. {{ hero }} is thoroughly tossed, and lands
          on a hip.
        - >-
          A ribbed leaf cracks across {{ hero }}'s face, cold from the dew and hard as a saddle.
          {{ foe }} wheels for another pass.
      held_off:
        - >-
          {{ foe }} thunders up to {{ hero }}, refuses, and trots round in a circle to try the jump
          again.
        - >-
          {{ foe }} shies at a leaf with a hole in it, and goes past {{ hero }} sideways, doing no
          harm at all.
      won:
        - >-
          {{ foe }} stumbles and rolls, shedding leaf after leaf. What comes to rest is small, pale
          and still, and shows that it did have a heart.
        - when: [grease]
          text: >-
            The oil gets into every fold. {{ foe }} slows, darkens and flops down for good, like
            something found the morning after a party.
        - when: [rope]
          text: >-
            The loop drops over {{ foe }} at full gallop, and the head comes off as cleanly as any
            greengrocer could wish.
        - when: [speed]
          text: >-
            {{ foe }} has never been second, and will not have it. It goes faster and faster until
            it shreds, and settles lifeless over forty feet of floor.
      knocked_out:
        - >-
          {{ foe }} goes over {{ hero }} at a gallop, and leaves {{ hero.them }} senseless on a bed
          of shredded leaves.
      eaten:
        - >-
          {{ hero }} munches through the whole of {{ foe }}. It takes half an hour, and is very
          nearly a snack.

  - name: Overworked Glow-Worm
    sound: Tiny puffing breaths, and many small feet climbing.
    theme: The Buried Gardens
    short: glow-worm
    passive: true
    wants: [shiny, toy]
    text: >-
      She is as long as a bolster, and the seedlings think that she is the sun. One real light would
      shame her, and one real night would finish her.
    weak_to:
      light: She would give up at once if outshone.
      dark: She has no strength left to light any more darkness.
    lines:
      appears:
        - >-
          A green light creeps up one wall, puffing. It is {{ foe.a }}. "Can't stop," she says
          kindly. "I'm the morning."
      chats:
        - >-
          "I only lit up to look for my husband," says {{ foe }}. "Then all the little seedlings
          turned round, and what could I say?"
        - >-
          "Setting is easy," says {{ foe }}. "It's running round underneath in time to rise that
          does my knees in."
        - >-
          "I had hiccups last spring," says {{ foe }}. "The radishes aged a fortnight in one
          afternoon."
      wants:
        - >-
          "I'd trade for something shiny, to prop up as the moon," says {{ foe }}. "Or a toy, to
          keep the seedlings busy while I sit down."
      gives:
        - >-
          {{ foe }} rolls something towards {{ hero }} with her front six legs. "There, dear. One is
          supposed to shine on everybody."
      bribes:
        - >-
          "Take it and let me by," says {{ foe }}, dropping something in front of {{ hero }}. "It
          should have been noon ten minutes ago."
      threatens:
        - >-
          {{ foe }} dims to a thin, cold green. "I drink snails, you know," she says. "They are
          alive when I start."
      flees:
        - >-
          {{ foe }} loads her belongings on her back and hurries away for ever. It is the quickest
          sunset on record.
      fights:
        - >-
          "Right," says {{ foe }}, and turns herself up until she fizzes. "It is going to be a
          scorcher."
      trades:
        - >-
          {{ foe }} makes the swap and hugs her prize with several pairs of legs. "I may have a
          lie-in," she whispers. "They can call it winter."
      refuses:
        - >-
          {{ foe }} swings her tail round and has a good look at the offer. "No, dear. I've seen it
          in the best light, too."
      attacks:
        - >-
          {{ foe }} climbs to her full noon, directly over {{ hero }}, and lets go.
        - >-
          Two hooked jaws slide out, and {{ foe }} ripples across the floor at {{ hero }}.
      hurt:
        - >-
          {{ foe }} sets on {{ hero }}'s head, with all her weight. {{ hero }} staggers, and she is
          already rising again.
        - >-
          The jaws sink into {{ hero }}'s calf, and the sting spreads like hot vinegar. {{ foe }}
          backs off, glaring at both ends.
      held_off:
        - >-
          {{ foe }} pulls up an inch from {{ hero }}, notices the time, and has to dash off and do a
          bit of afternoon.
      won:
        - >-
          {{ foe }} curls up, and fades through gold and red to nothing, for good. She had always
          wanted to do one properly.
        - when: [light]
          text: >-
            "Oh, you're back," says {{ foe }} to the light. "They've all been very good." She lies
            down and goes out for ever.
        - when: [dark]
          text: >-
            {{ foe }} strains against the darkness, flickers, and goes with a small plink. She lies
            cold, with her hundred thousand days' work done.
      eaten:
        - >-
          {{ hero }} eats the glow-worm's packed lunch, a flask of snail soup. It was marked for
          midday, which was her busiest time.
      about_room:
        - >-
          "The queen's gardens, dear," says {{ foe }}. "She had them buried with her, and remembered
          everything but the daylight. Forty acres, and I do it all on foot."
        - >-
          "It's a tomb, really," whispers {{ foe }}, "but we don't say so in front of the seedlings.
          They think it's a cloudy sort of country."
      threatened:
        - >-
          {{ foe }} sinks to a dull, bruised green. "I have been up since dawn," she says. "I had to
          be. And this is the thanks."
        - >-
          "Nobody spoke to the last sun like that," says {{ foe }}, flickering. It stays overcast
          for some time.
      thanked:
        - >-
          "A hundred thousand mornings," says {{ foe }}, "and that's the first time anyone has
          said." There is a short heatwave.
      tells:
        - >-
          "The sun sees everything, dear, even at my height," says {{ foe }}. She turns herself down
          low and draws closer to {{ hero }}.
        - >-
          {{ foe }} stops, and lets it be ten past eleven for a bit. "Quickly, then," she says. "I
          noticed this on my rounds."
      withholds:
        - >-
          "I could shed some light on that," says {{ foe }}. "But I shed it free all day, dear, and
          this would be overtime."
        - >-
          "I go past it twice a day," says {{ foe }}. "But just once I should like somebody to bring
          me something first."
      notices:
        - when: [wounded]
          text: >-
            She holds her tail up to {{ hero }} and tuts. "You're wilting, dear. Have you been
            watered?"
        - when: [robbed]
          text: >-
            "Somebody has pocketed something, I see," she adds. "Never mind. It's one less shadow
            for me to do."
        - when: [boss_beaten]
          text: >-
            "I hear you've brought down you-know-who," she adds. "I'd give you a rainbow, but I only
            have green."
        - when: [quest_won]
          text: >-
            "I heard about your good deed," she adds. "I'm putting five minutes on the evening, in
            your honour."
        - when: [fallen]
          text: >-
            "I passed you lying senseless earlier," she tells {{ hero }}. "I went by on tiptoe. It
            was a very quiet noon."

bosses:
  - name: Queen Ottoline
    sound: Briars dragging together, and dry bones clicking into place.
    theme: The Buried Gardens
    proper: true
    short: the queen
    text: >-
      Three centuries dead and in full bloom, with white briars for sinews. She lives for
      compliments, dreads anything that nibbles, and has put off autumn by royal command.
    weak_to:
      flattery: She cannot resist praise for her roses.
      beast: Animals eat roses, royal or not.
      time: Her autumn is long overdue.
    immune_to: [plant]
    lines:
      appears:
        - >-
          Briars slide together and stand up, lifting a crowned skeleton in gardening gloves.
          "Somebody," says {{ foe.the }}, "has been walking on my grass."
      attacks:
        - >-
          {{ foe }} points one glove at {{ hero }}, and forty feet of briar obeys.
        - >-
          "That one has gone over," says {{ foe }}, and reaches for {{ hero }}'s head with golden
          secateurs.
        - >-
          Roses open in the queen's eye sockets. All round {{ hero }}, thorns begin to rise from the
          floor.
        - >-
          {{ foe }} glides at {{ hero }}, and her train of brambles tears up the ground behind her.
        - >-
          "Blood and bone," says {{ foe }}, advancing on {{ hero }}. "There is nothing like it for
          roses."
      hurt:
        - >-
          A briar lashes {{ hero }} across the shoulders. On the queen's breast, one white rose
          turns pink.
        - >-
          {{ foe }} offers {{ hero }} her hand, at great speed, with all the rings on.
        - >-
          Thorns wrench {{ hero }}'s arms out flat, in the shape of a trained pear tree. {{ hero }}
          tears loose, smarting, and {{ foe }} tuts.
        - >-
          The secateurs nip {{ hero }} to the quick. "It seems cruel," says {{ foe }}, "but you will
          come back stronger in the spring."
        - >-
          A root hooks {{ hero }}'s ankle and cracks {{ hero.their }} knees on the ground. "Better,"
          says {{ foe }}, as {{ hero }} struggles up.
      held_off:
        - >-
          The briars stop a hair from {{ hero }}'s face and hang there, quivering. "Hardy,"
          {{ foe }} observes. "How tiresome."
        - >-
          {{ foe }} snips at {{ hero }}, misses, and takes off one of her own dead blooms to show
          that she meant to.
        - >-
          Thorns close on the place where {{ hero }} was. {{ foe }} reels them in, in no hurry; she
          once waited two reigns for a hedge.
      won:
        - >-
          The briars lose their grip, and {{ foe }} comes down bone by bone among the petals.
          "Somebody water the ferns," she says, and is still for ever.
        - when: [flattery]
          text: >-
            "Oh, but you should have seen them last week," says {{ foe }}. It is all she has been
            waiting to say, and her bones settle contentedly for ever.
        - when: [beast]
          text: >-
            Nothing has dared to take a bite out of {{ foe }} before. One stem parts, the rest
            unravel, and the reign ends in a clatter of bones.
        - when: [time]
          text: >-
            Time slips, and three hundred autumns get in at once. {{ foe }} turns gold, then brown,
            and falls for good, one leaf at a time.
      knocked_out:
        - >-
          The roses close over {{ hero }}, and the scent is as thick as water. {{ hero }} sinks
          senseless while {{ foe }} writes out a plant label.
        - >-
          {{ foe }} brings her sceptre down like a dibber, and {{ hero }} drops, out cold. "Partial
          shade, I think," she says.
      eaten:
        - >-
          {{ hero }} eats the sandwiches that were buried with {{ foe }}. They are cucumber, with
          the crusts off, and the cucumber has taken root.

  - name: Old Mulch
    sound: A wet landslide rising, with hisses of steam.
    theme: The Buried Gardens
    proper: true
    short: Old Mulch
    text: >-
      The first compost heap, fed on wreaths and funeral leftovers until it woke. It runs on its own
      heat, is filthy throughout, and keeps well away from hungry roots.
    weak_to:
      plant: Plants eat compost.
      cold: A heap stops working when it cools.
      soap: It is nothing but dirt.
    immune_to: [stink]
    lines:
      appears:
        - >-
          What looked like a steaming hillside opens two eggshell eyes. {{ foe.the }} rises,
          shedding peelings and funeral wreaths. "Everything comes to me," it says. "You are early."
      attacks:
        - >-
          {{ foe }} leans over {{ hero }}, and goes on leaning until it is a landslide.
        - >-
          An arm of black leaves rises above {{ hero }}, with a whole wheelbarrow for a fist.
        - >-
          {{ foe }} splits open in front of {{ hero }}. Deep inside, it is glowing red.
        - >-
          "Time you were turned," rumbles {{ foe }}, and a lost pitchfork slides out towards
          {{ hero }}.
        - >-
          {{ foe }} rummages in its own chest for a very old pumpkin, and hurls it at {{ hero }}.
      hurt:
        - >-
          The blow lands with the weight of a wet haystack, and {{ hero }} staggers. "Bruised," says
          {{ foe }}. "That is how it starts."
        - >-
          Steam bursts from a crack in {{ foe }} and scalds {{ hero }} with the breath of a million
          cabbages.
        - >-
          {{ foe }} swallows {{ hero }}, grinds {{ hero.them }} painfully among the peach stones,
          and spits {{ hero.them }} out as not ready.
        - >-
          {{ hero }} takes a faceful of hot muck with half a flowerpot in it. It smarts, and
          {{ foe }} is made of ammunition.
        - >-
          {{ foe }} rolls {{ hero }} over twice, bone-jarringly, to let the air in, and draws back
          to see if it has helped.
      held_off:
        - >-
          The black tide stops at {{ hero }}'s toes and slides back. "I can wait," says {{ foe }}.
          "I waited for the oak."
        - >-
          {{ foe }} swings at {{ hero }}, and its arm drops off halfway. It shuffles forward and
          absorbs the arm again.
        - >-
          Peelings thunder down on both sides of {{ hero }}, and not one lands. {{ foe }} heaps
          itself back up, smouldering.
      won:
        - >-
          {{ foe }} breaks down completely. It settles across the floor, dark, crumbly and lifeless,
          and any gardener would call it a beautiful end.
        - when: [plant]
          text: >-
            Roots plunge into {{ foe }} and begin to feed. In a minute it is a quiet mound under the
            only green leaves in the gardens.
        - when: [cold]
          text: >-
            The cold sinks in until it finds the red heart of the heap. One last thread of steam
            goes up, and {{ foe }} is only frozen mud.
        - when: [soap]
          text: >-
            The dirt washes off {{ foe }}, and so does the dirt under that. At the very centre is
            one apple core, clean and dead.
      knocked_out:
        - >-
          {{ foe }} comes down on {{ hero }} all at once. It is warm under there, and very dark, and
          {{ hero }} knows no more.
        - >-
          {{ foe }} breathes out from its very bottom layer. {{ hero }} wilts, folds and lies
          senseless among the peelings.
      eaten:
        - >-
          {{ hero }} digs through what is left of {{ foe }} and finds a potato, baked to perfection.
          It is better not to ask what it was baked in.

  - name: Sir Auberon Vista
    sound: Giant footsteps on turf, and an iron pole planted.
    theme: The Buried Gardens
    proper: true
    short: Sir Auberon
    text: >-
      The queen's landscaper, who finished the hill from the inside. He carries a tall iron
      measuring pole, believes any pretty view, and is helpless if he cannot see one.
    weak_to:
      illusion: He will walk straight into a false view.
      lightning: He never lets go of that tall iron pole.
      smoke: He cannot work without a clear view.
    immune_to: [stone]
    lines:
      appears:
        - >-
          A gaunt giant in a turf wig is squinting along an iron pole. "Charming," says
          {{ foe.the }}, "apart from the figures in the foreground."
      attacks:
        - >-
          {{ foe }} chalks a cross on {{ hero }}, as he would on an elm.
        - >-
          "I see a lake," says {{ foe }}, pointing at {{ hero }}, and the ground begins to drop.
        - >-
          {{ foe }} beckons, and a small hill gets up and starts towards {{ hero }}.
        - >-
          "Every garden needs a ruin," says {{ foe }}, and swings the pole at {{ hero }}.
        - >-
          {{ foe }} takes hold of the edge of the ground, and shakes it out towards {{ hero }} like
          a carpet.
      hurt:
        - >-
          A hidden ditch opens, and {{ hero }} goes into it shins first and climbs out limping.
          "Ha-ha," explains {{ foe }}.
        - >-
          {{ foe }} moves {{ hero }} thirty feet to the left, where there is already a wall. It
          hurts, but it does look better.
        - >-
          The iron pole cracks across {{ hero }}'s back. "Nature detests a straight spine," says
          {{ foe }}, measuring for another curve.
        - >-
          A grassy slope rolls up and breaks over {{ hero }}, who comes out bruised and spitting
          gravel. {{ foe }} calls up the next.
        - >-
          {{ foe }} treads {{ hero }} in firmly with one heel. "I did this to a village," he says,
          as {{ hero }} struggles up, aching.
      held_off:
        - >-
          {{ foe }} lowers the pole and tilts his head. From just here, {{ hero }} rather sets off
          the middle distance.
        - >-
          The ground charges at {{ hero }}, but by a winding route, with glimpses. It has flattened
          out before it arrives.
        - >-
          The pole misses {{ hero }} and ploughs a long furrow. {{ foe }} paces it out, and
          considers putting in trout.
      won:
        - >-
          {{ foe }} topples full length, and his wig spreads quietly over him. He makes a low green
          mound, in exactly the right place.
        - when: [illusion]
          text: >-
            "Now that is a prospect," breathes {{ foe }}, and strides into it. It is one inch deep,
            with rock behind, and he falls in pieces.
        - when: [lightning]
          text: >-
            The bolt goes down the pole and splits {{ foe }} to the boots. He stands there for good,
            the finest blasted oak he ever designed.
        - when: [smoke]
          text: >-
            Blind in the smoke, {{ foe }} calls for a hill and puts it down in the wrong place. Only
            his dead feet stick out.
      knocked_out:
        - >-
          {{ foe }} levels the site. {{ hero }}, who was standing on it, lies senseless and slopes
          gently to the south.
        - >-
          The pole comes down once, and {{ hero }} drops, out cold. "Give it two hundred years,"
          says {{ foe }}, "and some deer."
      eaten:
        - >-
          {{ hero }} eats the landscaper's packed lunch. The mashed potato has been laid out in
          rolling hills, with the peas in natural clumps.

traps:
  - name: Galloping Bindweed
    sound: Thin stems zipping round and squeaking tight.
    theme: The Buried Gardens
    text: >-
      Thin white stems are winding up both arms at a yard a second, pulling tighter with every turn.
    weak_to:
      blade: Thin stems are easily cut.
      grease: A climber cannot grip anything slippery.
      speed: It can be outrun before it takes hold.
    immune_to: [plant]
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} up trailing one thin white root. The root pulls back.
      evaded:
        - >-
          The bindweed misses its hold on {{ hero }}, finds another stem of itself, and strangles
          that with great satisfaction.
        - when: [blade]
          text: >-
            The stems part and drop round {{ hero }}'s feet in little springs, without leaving so
            much as a mark.
        - when: [grease]
          text: >-
            The bindweed climbs {{ hero }}, slides down, climbs, slides down, and at last lies flat
            and takes up being ground cover.
        - when: [speed]
          text: >-
            {{ hero }} is already elsewhere. The stems close on the gap and wither there, in the
            exact shape of somebody in a hurry.
      hurt:
        - >-
          The stems wring {{ hero }} like a dishcloth until something clicks. Then they put out one
          pretty white flower and die.
        - when: [blade]
          text: >-
            Every stem is cut but one, and with bindweed one is plenty. It bites into {{ hero }}'s
            wrist like cheese wire before it snaps.
      knocked_out:
        - >-
          The bindweed reaches the top of {{ hero }} and pulls tight. {{ hero }} topples over
          senseless, in full flower.

  - name: Ring of Rakes
    sound: Iron teeth scraping, and wooden handles swishing up.
    theme: The Buried Gardens
    text: >-
      Iron rakes surface all around, teeth upward. Their long handles are already swinging up, every
      one at nose height.
    weak_to:
      magnet: The rakes are made of iron.
      padding: A cushion takes the sting out of a handle.
      rust: Old garden iron rusts right through.
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }}, steps back, and treads on something that tilts.
      evaded:
        - >-
          The handles miss {{ hero }} and meet overhead with one tremendous clack. They would do
          nicely for runner beans.
        - when: [magnet]
          text: >-
            Every rake swerves in mid-swing and clangs into one bristling clump, well clear of
            {{ hero }}'s nose.
        - when: [padding]
          text: >-
            Twelve handles arrive with twelve soft flumps. {{ hero }} is unhurt, and the padding has
            been nicely plumped.
        - when: [rust]
          text: >-
            The rakes turn brown on the way up. All that reaches {{ hero }} is a puff of gritty air.
      hurt:
        - >-
          One handle smacks {{ hero }} between the eyes. {{ hero }} reels back onto the next rake,
          and so on round the ring.
        - when: [magnet]
          text: >-
            Eleven rakes are dragged aside. The twelfth is a wooden one, for hay, and it gets
            {{ hero }} squarely on the nose.
      knocked_out:
        - >-
          The rakes strike {{ hero }} one after another, like a clock. {{ hero }} is unconscious by
          about seven.

  - name: Teething Mandrake
    sound: A baby's hiccup, then a very long breath in.
    theme: The Buried Gardens
    text: >-
      A baby mandrake tumbles out, woken from its nap, and fills its lungs for a scream that can
      crack stone.
    suits: [vessel, box, garment, instrument]
    weak_to:
      silence: A scream is harmless if it makes no sound.
      sleep: It only needs to finish its nap.
      music: A lullaby settles any baby.
    immune_to: [noise]
    lines:
      sprung:
        - >-
          Soil trickles out of {{ object }}. Something inside gives a small, damp hiccup.
      evaded:
        - >-
          The mandrake stares at {{ hero }}, too astonished to go on. All that breath comes out as a
          burp, and it burrows off to bed.
        - when: [silence]
          text: >-
            The mandrake roars until it is as purple as a beetroot, without a sound. {{ hero }}
            stands unharmed while it wears itself out.
        - when: [sleep]
          text: >-
            The scream turns into a yawn halfway up. The mandrake pulls the soil over its head, and
            {{ hero }}'s ears are spared.
        - when: [music]
          text: >-
            The tune catches the mandrake with its mouth open. It blinks at {{ hero }}, finds a
            rootlet to suck, and sinks peacefully into the ground.
      hurt:
        - >-
          The scream goes through {{ hero }}'s head like a hot skewer. Much refreshed, the mandrake
          digs itself in and drops off.
        - when: [silence]
          text: >-
            Not a sound comes out. The mandrake thinks this over, tries its new tooth on
            {{ hero }}'s ankle instead, and burrows away content.
      knocked_out:
        - >-
          {{ hero }} hears only the first half of the scream, and spends the second half flat on the
          floor, out cold.

  - name: Squirting Cucumbers
    sound: Wet pops, and seeds pinging off stone.
    theme: The Buried Gardens
    text: >-
      A vine heaves up a row of swollen cucumbers, takes aim, and lets fly with seeds as hard as
      gravel.
    weak_to:
      shield: Seeds bounce off a good barrier.
      smoke: The vine cannot aim at what is hidden.
      lightning: One spark bursts anything so full of juice.
    immune_to: [water]
    lines:
      sprung:
        - >-
          A tendril slips off {{ object }} with a twang. Something nearby begins to gurgle.
      evaded:
        - >-
          The volley goes wide and plants a neat outline of {{ hero }} in the wall. The cucumbers
          hang limp and empty.
        - when: [shield]
          text: >-
            Seeds rattle off the barrier like hail off a cold frame. Not one reaches {{ hero }}, and
            the last cucumber manages only a dribble.
        - when: [smoke]
          text: >-
            Firing blind in the smoke, the cucumbers miss {{ hero }} and wipe each other out. It
            clears on a scene of terrible salad.
        - when: [lightning]
          text: >-
            The spark leaps along the vine, and the cucumbers burst in order. {{ hero }} gets
            nothing worse than a refreshing mist.
      hurt:
        - >-
          The whole broadside catches {{ hero }} in the ribs, and every seed raises its own welt.
          The vine lies back, steaming at the muzzles.
        - when: [shield]
          text: >-
            The barrier stops everything from the front. Then one small gherkin, which has crept
            round the back, shoots {{ hero }} in the seat.
      knocked_out:
        - >-
          Out of seeds, the biggest cucumber fires itself. {{ hero }} goes down senseless, with a
          slice over each eye.

  - name: Ambush Bamboo
    sound: Sharp thocks bursting through soil, coming closer.
    theme: The Buried Gardens
    text: >-
      Tender white shoots, sharp as spears, are bursting from the ground in a line that is heading
      straight for the nearest pair of feet.
    weak_to:
      stone: Good paving keeps bamboo down.
      beast: Young shoots are a treat for any grazer.
      time: Slowed down, it is only a plant growing.
    immune_to: [water]
    lines:
      sprung:
        - >-
          {{ object }} {{ object.has }} been sitting on a small, pointed bud.
      evaded:
        - >-
          The canes shoot up on either side of {{ hero }} without a scratch, hit the roof, and split
          themselves to the root.
        - when: [stone]
          text: >-
            There is a flurry of knocking under the stone, then some crumpling. {{ hero }} is
            unhurt, and the bamboo will be coming up next door.
        - when: [beast]
          text: >-
            Each shoot is bitten off the moment it shows. The line reaches {{ hero }} as a harmless
            row of stumps and a sound of chewing.
        - when: [time]
          text: >-
            Time slips out of step, and {{ hero }} strolls clear. The last shoot is left with its
            point just showing, due in about June.
      hurt:
        - >-
          One cane skins {{ hero }} from ankle to ear on its way up. The next whips across both
          shins, and the clump stands rustling, fully grown.
        - when: [stone]
          text: >-
            The stone stops every shoot but the thinnest, which finds a crack, and then the sole of
            {{ hero }}'s foot.
      knocked_out:
        - >-
          A blunt cane takes {{ hero }} under the chin, and {{ hero }} ends up draped senseless over
          the rest, like a sweet pea.

  - name: Carpet Sundew
    sound: Sticky strands peeling upwards, with a faint sizzle.
    theme: The Buried Gardens
    text: >-
      The ground is one flat, hungry leaf. Its red hairs are curling inwards, each tipped with a
      fist-sized drop of burning gum.
    weak_to:
      soap: Soap loosens the stickiest gum.
      food: It will close on any other meal instead.
      stink: It spits out anything that seems to have gone off.
    immune_to: [glue]
    lines:
      sprung:
        - >-
          {{ object }} rise{{ object.s }} on one long, clear thread of something sticky.
      evaded:
        - >-
          The hairs close just behind {{ hero }} and gum themselves together. The leaf settles down
          to digest its own mistake.
        - when: [soap]
          text: >-
            Every drop turns to froth. {{ hero }} slides off the leaf unharmed, and leaves it
            blowing bubbles and feeling for its gum.
        - when: [food]
          text: >-
            The hairs sway away from {{ hero }} and pass the food inwards, hand to hand. The leaf
            rolls up round it like a pancake.
        - when: [stink]
          text: >-
            One hair dips into the smell and shudders. The whole leaf turns itself face down,
            tipping {{ hero }} off untasted.
      hurt:
        - >-
          A dozen drops fasten on {{ hero }} and begin to sting. They come off like sticking
          plasters, one at a time, and the leaf shrivels.
        - when: [soap]
          text: >-
            The lather frees all but the back of {{ hero }}'s neck. That last hair stretches a yard
            before it rips away, and the place burns.
      knocked_out:
        - >-
          The leaf rolls {{ hero }} up tight and squeezes. When it unrolls, worn out, {{ hero }} is
          senseless and as shiny as a toffee apple.

looks:
  - name: mossy watering can
    theme: The Buried Gardens
    short: can
    kind: vessel
    rests: stands
    text: >-
      It holds two gallons, and somebody has patiently unblocked every hole in the sprinkler but
      one.
    worth: >-
      Under the moss it is solid silver. The queen's orchids would not drink out of anything less.
    goods: [shiny]
  - name: seedsman's tin
    theme: The Buried Gardens
    kind: box
    rests: sits
    text: The label on the lid says SWEET PEAS, then BEANS, then NOT BEANS, in three different inks.
    worth: >-
      What is not beans turns out to be saffron, packed tight to the lid. Any cook alive would sell
      the stove for it.
    goods: [tasty]
  - name: slug-nibbled almanac
    theme: The Buried Gardens
    kind: book
    rests: lies
    text: It gives a job in the garden for every day of the year, but most of April has been eaten.
    worth: >-
      It is the rare first edition, with two Junes. In the only other copy, the slugs got as far as
      Christmas.
    goods: [written]
  - name: lichened gnome
    theme: The Buried Gardens
    kind: figure
    rests: stands
    text: He has been repainted in black for the funeral, and holds his fishing rod at half mast.
    worth: >-
      The potter's thumbprint is under his boot. She made only six gnomes who were not smiling, and
      a duchess has the other five.
    goods: [toy]
  - name: topiary shears
    theme: The Buried Gardens
    plural: true
    a: a pair of topiary shears
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The blades are as long as an arm, and one handle is notched with a tally of finished peacocks.
    worth: >-
      The royal swordsmith's mark is on the hinge. Asked for shears, he made his two finest swords
      and bolted them together in a sulk.
    goods: [shiny]
  - name: beekeeper's bonnet
    theme: The Buried Gardens
    kind: garment
    slot: head
    rests: sits
    text: It is wide and made of straw, with a veil that has been darned from the inside in a hurry.
    worth: >-
      The veil is the queen's own wedding lace. It was evidently the nearest thing to hand.
    goods: [soft]
  - name: mulching clogs
    theme: The Buried Gardens
    plural: true
    a: a pair of mulching clogs
    kind: garment
    slot: legs
    rests: stands
    text: They are carved from willow, and the left one has put out a leaf.
    worth: >-
      They were hollowed out by a violin maker who was short of work. Each rings a perfect note, and
      clog dancers speak of them in whispers.
    goods: [musical]
  - name: acorn brooch
    theme: The Buried Gardens
    kind: jewel
    rests: lies
    text: A copper acorn on a bent pin, engraved FOR FIFTY YEARS' RAKING.
    worth: >-
      The copper is only a skin, and the acorn is gold right through. The jeweller's father had been
      a raker.
    goods: [shiny]

treasures:
  - name: peal of harebells
    theme: The Buried Gardens
    short: peal
    value: 26
    tags: [musical]
    text: >-
      Eight hang from one dry stalk, all in tune, and the least breath sets off a very small
      wedding.
  - name: queen's green finger
    theme: The Buried Gardens
    value: 230
    tags: [grisly]
    text: >-
      She left it to the nation, and any seedling that it points at comes up at once, trembling.

quests:
  - name: Her Majesty Is Indisposed
    theme: The Buried Gardens
    kind: fetch
    text: >-
      A notice has been let down on a thread, in very small, sticky writing. The queen of the hive
      on the hill paid a state visit to these gardens, reversed out of a foxglove, and came home
      without her crown. She is now being mistaken for staff, and has twice been sent out for
      pollen.
    goal: Find the queen bee's crown.
    reward:
      name: golden honey dipper
      text: >-
        It is the hive's highest honour, and entitles the holder to be stung last.
    lines:
      quest_near:
        - >-
          Six tiny, regal footprints are repeated in pollen all across this room. The bee's crown is
          in or under one of the objects here.
      quest_won:
        - >-
          Out rolls a crown the size of a lentil, and the thread drops from the roof and whisks it
          home. Far overhead, forty thousand bees realise who has been doing the washing-up. The
          thread comes down again, very respectfully, with a golden honey dipper for {{ hero }}.
      quest_lost:
        - >-
          The thread is wound up with nothing on it. Her Majesty is told to stop going on about it,
          and put on the early shift.
      quest_remembered:
        - >-
          The queen bee reigned long and wisely, and, having tried the work, gave everybody
          Saturdays off.
      quest_regretted:
        - >-
          The hive became a republic, and has been too busy with meetings to make any honey.

  - name: Please May We Have Our Ball Back
    theme: The Buried Gardens
    kind: fetch
    text: >-
      A small voice is calling down a crack in the roof. It has lost its sister's ball, which it was
      not supposed to borrow, and she is due home at teatime. It has been told never to bother the
      people next door, even if they are dead.
    goal: Find the borrowed ball and send it back.
    reward:
      name: champion conker
      text: >-
        It has beaten ninety-nine others, and grown collectors have offered a pony for it.
    lines:
      quest_near:
        - >-
          A line of small, round dents crosses the floor, closer and closer together. The ball has
          come to rest here, in or under one of the objects.
      quest_won:
        - >-
          A little red ball rolls free, bounces once, and goes up through a crack in the roof as if
          it knew the time. A gate clicks overhead, and a small voice says, "Nothing." Presently a
          champion conker drops into {{ hero }}'s hand.
      quest_lost:
        - >-
          Far overhead a gate clicks, and a larger voice asks a question. It is a very long teatime.
      quest_remembered:
        - >-
          The sister never found out, though she always wondered why her ball smelled of lilies.
      quest_regretted:
        - >-
          The sister brought up the ball at every family gathering for sixty years, including both
          their weddings.

  - name: A Complaint from Upstairs
    theme: The Buried Gardens
    kind: beat
    text: >-
      A letter has been pushed down through the roof on a crook. Whatever rules these gardens keeps
      having the grass pulled in from underneath, and the sheep on the hill have had enough of lunch
      going the other way. It is signed by the shepherd, and by two hundred hooves.
    goal: Defeat whatever rules the gardens.
    reward:
      name: gilded sheep bell
      text: >-
        It was given up by the leader of the flock, who now has to shout.
    lines:
      quest_near:
        - >-
          Tufts of stolen green grass lie all about, some with a little wool on the end. This is the
          one that the sheep wrote about.
      quest_won:
        - >-
          All over the roof, roots let go, and the grass springs back up the hill with a noise like
          applause. There is a hush, then a great deal of chewing. The crook comes down once more,
          and hangs a gilded sheep bell on {{ hero }}.
      quest_lost:
        - >-
          The last tuft on the hill goes under with a pop. The sheep stand looking at the place, and
          then, thoughtfully, at the shepherd's straw hat.
      quest_remembered:
        - >-
          The sheep on that hill grew so round that they had to be fetched up from the bottom every
          morning.
      quest_regretted:
        - >-
          The hill has been bald ever since, and the shepherd combs a little bracken across it for
          visitors.

  - name: Best in Show
    theme: The Buried Gardens
    kind: beat
    text: >-
      A notice from the village Flower Show has been nailed up, crookedly. The terror of these
      gardens has won every class for three hundred years, by sending up a note about what will
      happen to the judges otherwise. Miss Pym is ninety-four, and has grown a really nice onion.
    goal: Beat the terror of the gardens, for Miss Pym.
    reward:
      name: judge's gold rosette
      text: >-
        The ribbons are still crinkled from three centuries of being worn by people who were
        trembling.
    lines:
      quest_near:
        - >-
          First-prize cards lie here in drifts, for everything from dahlias to jam. This is the one
          who has been writing to the judges.
      quest_won:
        - >-
          Word goes up to the village, and the judges come out from under the table. Through forty
          feet of earth comes the sound of one old lady being cheered, and saying that it is only an
          onion. They drop the judge's gold rosette down a rabbit hole for {{ hero }}.
      quest_lost:
        - >-
          The usual note goes up, and the usual winner is announced. Miss Pym says that it is the
          taking part that counts, and goes home and makes soup.
      quest_remembered:
        - >-
          Miss Pym won six years running, and the weathercock on the village church is now an onion.
      quest_regretted:
        - >-
          Miss Pym's headstone says HIGHLY COMMENDED, and the village has never felt right about it.

  - name: The Potted Botanist
    theme: The Buried Gardens
    kind: free
    text: >-
      A trail of torn-out diary pages leads into the gardens. Professor Frond came down on Monday to
      take one small cutting, and by Wednesday something had taken her. Friday's page says HAVE BEEN
      POTTED. KINDLY SEND HELP BEFORE I AM PRUNED.
    goal: Free Professor Frond and see her to the stairs.
    reward:
      name: professor's magnifying glass
      text: >-
        It has a gold rim, and has made a great many small weeds feel important.
    lines:
      quest_near:
        - >-
          Professor Frond is here, planted to the waist in a large pot and tied to a cane. She
          points her pencil at her keeper, and then goes on sketching it.
      quest_step:
        - >-
          Professor Frond comes out of her pot with a pop, an inch taller than she went in. She
          falls in behind {{ hero }}, shedding soil, and asks to be seen to the stairs.
      quest_won:
        - >-
          At the stairs Professor Frond empties her boots, and snaps a sprig off the nearest plant,
          having learned nothing. She promises to name it after {{ hero }}, and says that she can
          find her own way from here. As she goes, she hands over the professor's magnifying glass.
      quest_lost:
        - >-
          One last diary page blows by. It says that nobody came, that the watering is regular, and
          that the professor believes she may be in bud.
      quest_remembered:
        - >-
          Professor Frond's book, Gardening from the Other Side, made her famous, though she always
          leaned a little towards windows.
      quest_regretted:
        - >-
          Professor Frond was eventually moved to a larger pot, and is said to be at her best in
          May.

  - name: A Jar of Rain
    theme: The Buried Gardens
    kind: deliver
    text: >-
      A very old nurseryman is waiting at the way in, with a thin glass jar of this morning's rain.
      His family sold the gardens one forget-me-not, and promised to keep it watered, and it has
      been on their minds for three hundred years. He hands over the jar, as his knees will go no
      further.
    goal: Carry the jar of rain to the forget-me-not, unbroken.
    reward:
      name: blue enamel locket
      text: >-
        It is shaped like a forget-me-not, and the only word inside is LIKEWISE.
    lines:
      quest_near:
        - >-
          A nurseryman's label sticks out of a crack here, beside a plant no bigger than a thumb. It
          is the forget-me-not, and it has plainly been wondering.
      quest_won:
        - >-
          {{ hero }} sets the jar down beside the label, and the rain lets itself out and falls, on
          one plant, for about a minute. Slowly the flowers turn blue. The smallest leaf pushes
          forward a blue enamel locket, which it has had ready all this time.
      quest_lost:
        - >-
          The rain never reaches the forget-me-not. The old nurseryman waits until his lamp goes
          out, then walks home and stands another jar on the wall.
      quest_remembered:
        - >-
          The nurseryman died with nothing on his mind, and his grave came up blue without anybody
          sowing it.
      quest_regretted:
        - >-
          The nurseryman's family still have a knot in the handkerchief, though none of them now
          knows what it is for.

  - name: The Unsigned Seed Packets
    theme: The Buried Gardens
    kind: befriend
    text: >-
      A postwoman is resting her feet at the way in. Every spring, somebody down here posts her a
      packet of seeds, unsigned, and hides when she comes to say thank you. She has the best window
      box in the county, and would like the sender to have at least one friend.
    goal: Find the shy sender of the seeds, and make friends.
    reward:
      name: golden penny stamp
      text: >-
        It shows Queen Ottoline facing the wrong way, to glare at a dandelion, and only three were
        printed.
    lines:
      quest_near:
        - >-
          This creature has a postage stamp stuck to it, and is standing in front of some seed
          packets in a casual manner. Here is the postwoman's secret gardener.
      quest_won:
        - >-
          The creature owns up in a rush. The seeds were only so that something from down here
          should see the sky. It agrees to sign the next packet, and possibly to be at home on
          Thursdays. Then it unsticks the golden penny stamp and presents it to {{ hero }}.
      quest_lost:
        - >-
          The postwoman laces up her boots and goes on with her round. She leaves a card to say that
          she called, and that nobody was in.
      quest_remembered:
        - >-
          The postwoman took tea under the hill every Thursday for thirty years, and always brought
          news of how the seeds were getting on.
      quest_regretted:
        - >-
          One spring no packet came, and the postwoman went through her whole bag twice.

  - name: Three Notes for Tansy
    theme: The Buried Gardens
    kind: survey
    text: >-
      A lady's voice comes down a drainpipe, asking a favour. Her ancestor Tansy worked in these
      gardens, and married a tongue-tied barrow boy, who always swore that he had proposed three
      times, in writing, on the walls. Tansy said that she had had to do it herself, and the family
      would like it settled.
    goal: Find the barrow boy's three proposals.
    reward:
      name: wheelbarrow wedding ring
      text: >-
        It is a little gold wheel with eight spokes, and the bride had to order it herself.
    lines:
      quest_step:
        - >-
          Low on the wall, {{ hero }} comes on some careful scratching. It says DEAR TANSY, WILL
          YOU, and then, after a gap, BE NEEDING THE HOE.
        - >-
          {{ hero }} spots a heart cut into the wall, with TANSY inside it. The carver has lost his
          nerve, added leaves, and turned it into a radish.
      quest_won:
        - >-
          {{ hero }} finds the last one, in letters as small as ants: TANSY, MARRY ME. Underneath,
          in another hand, it says YES, BUT I SHALL MAKE YOU SAY IT. A whoop comes down the
          drainpipe, followed, with a long rattle, by the wheelbarrow wedding ring.
      quest_lost:
        - >-
          The drainpipe sighs. The question will have to be settled in the usual way, over the
          family dinner, with bread rolls.
      quest_remembered:
        - >-
          The family agreed at last that both had been right, and every proposal in it since has
          been made with a radish.
      quest_regretted:
        - >-
          The family split into Tansyites and Barrowmen, who hold separate picnics to this day.
