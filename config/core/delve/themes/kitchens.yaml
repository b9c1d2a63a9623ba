themes:
  - name: The Endless Kitchens
    text: The below-stairs of a vanished palace, where a banquet has been nearly ready for three hundred years.
    lines:
      arrive:
        - >-
          The air turns warm and smells of onions. Three hundred years ago a palace ordered a banquet, said it would ring when ready, and vanished. Its kitchens are still keeping everything hot.
        - >-
          Somewhere ahead, a thousand saucepan lids are rattling. The palace these kitchens fed is long gone, but nobody came down to tell the staff, and some things have been left to rise for three centuries.
        - >-
          The walls sweat butter, and the floor is warm right through. These kitchens have been five minutes from serving for three hundred years. There is no palace upstairs now, and the food has begun to get ideas.
        - >-
          Chopping echoes down the passages, steady as a pulse. The palace vanished three centuries ago with its banquet uneaten, and the deliveries stopped. The kitchens have carried on, using whatever comes in.
      stairs:
        - >-
          Back stairs lead down from here, with a stripe of old gravy where the carpet would be.
        - >-
          Steam drifts up a flight of steps going down, each one worn hollow by somebody in a hurry.

rooms:
  - name: Servants' Hall
    sound: A small fire purring, and a bench creaking.
    theme: The Endless Kitchens
    feature: entrance
    text: >-
      A long scrubbed table runs towards a small, contented fire. The benches are bolted down in order of rank, and a rota covers one wall.
    spots: [on the scrubbed table, under the lowest bench, beside the fire, beneath the rota]
    details:
      table: It has been scrubbed so often that the knots stand up out of it like knuckles.
      benches: The butler's end has a cushion. The boot boy's end has a splinter, with his name beside it.
      rota: Everybody has the afternoon off, starting directly after the banquet.
    lines:
      again:
        - The little fire in the Servants' Hall has kept itself in.
        - Here is the long table again, where nothing is boiling over.

  - name: Chimney Corner
    sound: A soft draught in a chimney, heard through brick.
    theme: The Endless Kitchens
    feature: entrance
    text: >-
      The back of a great chimney warms this nook like a sleeping horse. A deep settle is built against the bricks, and the air smells of toast.
    spots: [on the settle, under the settle, against the warm bricks, at the foot of the chimney]
    details:
      chimney: All the roaring of the kitchens comes through it as a low, steady purr.
      settle: It is placed on the only six feet of floor where nobody can be seen and given a job.
      bricks: One has been worn to a gloss by generations of people resting their heads for just a minute.
    lines:
      again:
        - The Chimney Corner still smells of toast.
        - The settle is waiting, warm right through.
    invites:
      hint: >-
        One glossy brick, at ear height, seems to be murmuring.
      things: [brick, bricks, chimney, murmur]
      verbs: [listen, eavesdrop, hear, lean, press, touch, tap]
      answer: >-
        The brick shifts, and the murmur comes clear. Every flue in the kitchens feeds this chimney, and three centuries of gossip have gone up it with the smoke. Most is about a footman called Gerald, but not all.
      gives: clue

  - name: Great Range
    sound: Forty ovens roaring, and iron doors rattling.
    theme: The Endless Kitchens
    feature: lair
    text: >-
      Forty ovens rise in black iron tiers, like boxes at the opera. Their glare falls on a chopping block as broad as a stage, beneath one colossal hood.
    spots: [on the chopping block, beside the lowest oven, under the hood, on the hot flagstones]
    details:
      ovens: They are labelled by size, from Wren at the top to Whale along the bottom.
      block: It was cut from a single oak, and has been chopped down another yard since.
      hood: The steam gathers up there in real clouds. Most afternoons it drizzles consommé.
    lines:
      again:
        - The heat of forty ovens comes across the floor like a tide.
        - The Great Range is still roaring on every tier.

  - name: Grand Servery
    sound: Footsteps ringing on marble, with a very long echo.
    theme: The Endless Kitchens
    feature: lair
    text: >-
      A marble counter stretches away between gilded pillars, with room for nine hundred dishes. High above it hangs the king's own bell, grey with cobweb.
    spots: [on the marble counter, under the counter, between two pillars, directly below the bell]
    details:
      counter: Every dish has its place marked out in brass. The outline for the pudding includes a turning circle.
      pillars: They are gilded only on the side that a guest might glimpse by accident.
      bell: Its wire runs up for twenty feet and ends in a neat, bright snip.
    lines:
      again:
        - The king's bell has still not rung.
        - Footsteps echo down the whole bare length of the Grand Servery.

  - name: Cookery Library
    sound: Shelves creaking, and sticky pages peeling apart.
    theme: The Endless Kitchens
    feature: library
    text: >-
      Tall shelves of recipe books climb to the ceiling, so swollen with splashes that they have wedged themselves in. A floury lectern stands before the painted index.
    spots: [on the floury lectern, on the pudding shelf, below the index, between two bookcases]
    details:
      shelves: Eggs take up eleven of them. Salad has a pamphlet.
      lectern: Two floury handprints grip its sides, left by someone who had just read the words "the night before".
      index: Under Dragon it says "see Roast", and under that, in a shakier hand, "see Cook, vacancy for".
    lines:
      again:
        - The recipe books bulge on their shelves, smelling of old dinners.
        - Flour sifts down through the quiet of the Cookery Library.
    invites:
      hint: >-
        The handprints on the lectern would fit almost anybody.
      things: [handprints, handprint, prints, lectern]
      verbs: [touch, grip, hold, press, match, fit, place, put, grasp]
      answer: >-
        The handprints are still warm. Every book on the shelves clears its throat, and they all begin dictating to {{ hero }} at once. They drop out one by one, eggs last, until a single voice is left, giving a recipe with no food in it at all.
      gives: spell

  - name: Pot-Mender's Nook
    sound: Cooling tin ticking, and a loose vice handle clinking.
    theme: The Endless Kitchens
    feature: workbench
    text: >-
      A scarred workbench fills this alcove, freckled with solder and fitted with a stout vice. Beside it stands a little anvil with a nose for straightening spouts.
    spots: [on the workbench, under the workbench, beside the vice, across the anvil]
    details:
      workbench: Chalked along the edge is a tally of dented pans, in two columns headed Dropped and Thrown.
      vice: Its jaws are worn to a gentle curve, and there is walnut shell in the thread.
      anvil: It has mended the same kettle so many times that none of the first kettle is left.
    lines:
      again:
        - The pot-mender's bench stands ready for the next dent.
        - A tang of hot tin hangs about the workbench.

  - name: Proving Room
    sound: Slow, doughy bubbles, and masonry groaning upwards.
    theme: The Endless Kitchens
    text: >-
      Stone troughs line this warm, dim room. Whatever was left to rise in them has lifted the ceiling a clear foot off the pillars.
    spots: [in an empty trough, between two troughs, at the foot of a pillar, on the floury floor]
    details:
      troughs: Each is carved with the words LEAVE UNTIL DOUBLED. Nobody thought to say how many times.
      ceiling: It rests on a cushion of old crust, and ticks as it settles.
      pillars: They have had nothing to hold up for years, and one has started to slouch.
    lines:
      again:
        - The Proving Room's ceiling looks a shade higher than before.
        - The warm, beery breath of yeast fills the air again.

  - name: Deep Scullery
    sound: A drain glugging, and stacked plates shifting.
    theme: The Endless Kitchens
    text: >-
      Grey water brims in a row of sinks the size of boats. Above the draining board, the washing-up has fused into a cliff.
    spots: [on the draining board, under the nearest sink, at the foot of the cliff, in a drift of suds]
    details:
      sinks: A depth is painted on the side of each. The last one just has a question mark.
      board: Water has run down its grooves so long that they meander, and one has an oxbow lake.
      cliff: The layers are beautifully clear. A thin black band near the bottom marks the year of the porridge.
    lines:
      again:
        - The washing-up has not done itself.
        - Something glugs, a long way down in the scullery sinks.
    invites:
      hint: >-
        One dirty plate sticks out of the cliff, as if it hoped to be next.
      things: [plate, plates, dish, dishes, cliff]
      verbs: [wash, scrub, clean, rinse, wipe, scour, pull, tug]
      answer: >-
        The plate comes away, slips through the suds and is clean, the first in three hundred years. A groan of envy runs up the cliff, and the layers grind and shift. Something slides out from just below the porridge.
      gives: treasure

  - name: Cheese Cave
    sound: Thick drips landing softly in a muffled cave.
    theme: The Endless Kitchens
    text: >-
      The smell comes first, then a low cave furred with blue mould. Yellow stalactites droop over ledges cut into the sweating rock.
    spots: [on a damp ledge, under the longest stalactite, on a cushion of mould, in a hollow of the rock]
    details:
      mould: It is ankle deep and very soft, and it leans a little towards anything warm.
      stalactites: They begin at a crack in the roof. Somewhere above, long ago, somebody forgot a Brie.
      ledges: They are marked Mild, Mature, Elderly and Do Not Turn Your Back.
    lines:
      again:
        - The Cheese Cave announces itself well in advance.
        - The mould has already closed over the last set of footprints.

  - name: Palace Ice House
    sound: Ice pinging and groaning, and frozen straw crunching.
    theme: The Endless Kitchens
    text: >-
      Blocks of lake ice are stacked into a blue dome, mortared with frozen straw. In the middle, a carved swan has melted down to a duck.
    spots: [on a step of ice, in the frozen straw, beside the carved swan, under the centre of the dome]
    details:
      ice: The lake was drained centuries ago. One block still bears the long, looping mark of a skate.
      straw: Every stalk wears a sleeve of frost, and they chime faintly in the draught.
      swan: A drip hangs from its beak. In another fifty years it will be an egg.
    lines:
      again:
        - Breath turns to fog again under the blue dome.
        - The ice swan is one drip smaller.
    invites:
      hint: >-
        The swan holds its dripping head low, like something that used to be stroked.
      things: [swan, head, beak, neck]
      verbs: [stroke, pat, pet, touch, rub, tickle, hug, polish]
      answer: >-
        The ice runs clear under {{ hero }}'s hand, and for a moment the duck's shadow has a long, proud neck. The drip on its beak swells as big as a plum. Another part of the kitchens hangs inside it, tiny and upside down.
      gives: clue

  - name: Spit Gallery
    sound: A wooden wheel trundling, chains clinking, embers ticking.
    theme: The Endless Kitchens
    text: >-
      Bare iron spits turn above a long trench of embers. Their chains run back to a wooden treadwheel, which goes round with nobody in it.
    spots: [beside the trench, under the slowest spit, behind the treadwheel, on the greasy hearthstone]
    details:
      spits: They have been turning so long that they are worn as thin as knitting needles at the bearings.
      embers: They brighten and fade all together, at about the pace of breathing.
      treadwheel: It is dog-sized. The pawprints leave it at speed, and do not wander at all.
    lines:
      again:
        - The spits creak round, roasting nothing evenly on all sides.
        - Red light slides along the chains of the Spit Gallery.
    invites:
      hint: >-
        The treadwheel is flagging, and could do with a hand.
      things: [treadwheel, wheel]
      verbs: [spin, turn, push, crank, help, tread, ride, run, climb]
      answer: >-
        The wheel picks up speed until the spits hum and the embers stand on end. The chains haul in yard after yard that has not been round since the old king's time. On the very last link something comes swinging out of the dark, done to a turn, and drops off.
      gives: gear

  - name: Bell Passage
    sound: Two hundred little bells shivering without quite ringing.
    theme: The Endless Kitchens
    text: >-
      Two hundred bells hang on curled springs along this passage, each above a painted label. Facing them, a ledge has been polished by centuries of waiting.
    spots: [on the polished ledge, under the ledge, below the largest bell, at the far end of the row]
    details:
      bells: Every clapper is freshly oiled. There is not a scratch inside any of them.
      label: The nearest says Queen's Second-Best Observatory. Its neighbour says Moat.
      ledge: Only the front two inches are worn. Nobody ever dared to sit right back.
    lines:
      again:
        - Two hundred bells go on not ringing.
        - A spring quivers in the Bell Passage, but it is only the draught.
    invites:
      hint: >-
        The lowest bell is trembling on its spring, and the least touch would do it.
      things: [bell, bells, spring, clapper]
      verbs: [ring, touch, flick, tap, pull, shake, jingle, nudge, strike]
      answer: >-
        It says "ting", and every spoon in the kitchens stops. "Was that THEM?" howls a distant voice, and another howls back that it was only the Linen Cupboard. In the bitter shouting that follows, somebody lets slip rather more than they should.
      gives: clue

  - name: Spice Closet
    sound: Fine powder hissing from drawers, and a stifled sneeze.
    theme: The Endless Kitchens
    text: >-
      Tiny drawers cover every wall, all stuck fast. They have leaked dunes of red and gold across the floor, half burying a set of built-in scales.
    spots: [on a dune of paprika, in one pan of the scales, below the nutmeg drawer, in a drift of cinnamon]
    details:
      drawers: Several are named after countries that have since sunk. The one for chilli is scorched round the handle.
      dunes: They creep about an inch a year. The turmeric is slowly invading the ginger.
      scales: The dial reads Pinch, Dash, Smidgen and Now Look What Happened.
    lines:
      again:
        - The air turns orange and prickly with spice.
        - Fresh ripples have formed on the cinnamon.
    invites:
      hint: >-
        One pan of the scales hangs empty, under the words PAY HERE.
      things: [scales, scale, pan]
      verbs: [pay, put, place, weigh, leave, offer, drop, give, lay]
      answer: >-
        The payment sinks out of sight, and the needle swings clean past Smidgen. One stuck drawer puffs something violet at {{ hero }}, and snaps shut. The sneeze that follows has words in it.
      gives: spell
      takes_an_offering: true

  - name: Sugar Room
    sound: Sugar threads tinkling, and sticky footsteps.
    theme: The Endless Kitchens
    text: >-
      A model of the lost palace fills half the room, built in sugar and welded to its slab. Amber threads trail glittering from the rafters.
    spots: [on the marble slab, in the model's courtyard, beside the sugar moat, under the sticky rafters]
    details:
      model: It is perfect down to the last window. The only part left out is the kitchens.
      slab: Where the west tower ought to stand there is a stump, with a small, neat set of tooth marks.
      threads: Finer than hair, they catch the firelight and scatter it over the walls like new pennies.
    lines:
      again:
        - The Sugar Room floor lets go of each footstep with a kiss.
        - The little palace glitters on, outlasting the big one.
    invites:
      hint: >-
        The model's front door has a knocker the size of a lentil.
      things: [knocker, door, model, palace]
      verbs: [knock, rap, tap, lift, bang, touch, flick, rattle]
      answer: >-
        At the first tiny tap, a light goes on in a sugar attic. It comes down through the palace window by window, taking its time, and stops behind the door. A card appears, reading TRADESMEN ROUND THE BACK, and round the back something drops out.
      gives: treasure

  - name: Stockpot Gantry
    sound: Boots on iron grating, and one enormous blup.
    theme: The Endless Kitchens
    text: >-
      An iron walkway circles a stockpot three storeys deep. Every minute or so one brown bubble surfaces, bursts, and wets the railing.
    spots: [on the walkway, against the railing, on the broad rim of the pot, in a patch of steam]
    details:
      stockpot: It has never been emptied, only topped up. Some of the original carrot is still in there.
      walkway: A painted notice forbids running, diving and adding any more salt.
      railing: One section is a good deal newer than the rest. The soup was much praised that year.
    lines:
      again:
        - The stockpot says "blup", as it did last time.
        - Savoury fog rolls over the gantry.
    invites:
      hint: >-
        A chalked arrow points into the stockpot, with the words STILL NEEDS SOMETHING.
      things: [stockpot, pot, stock, broth]
      verbs: [add, throw, drop, toss, put, offer, give, season, tip]
      answer: >-
        The offering goes under, and three storeys of soup think it over. Then the whole pot turns clear gold, for that was exactly what it needed. The next bubble bursts over {{ hero }} in a warm mist, and one breath is worth a week in bed with somebody bringing trays.
      gives: healing
      takes_an_offering: true

  - name: Peeling Room
    sound: Wet peel slithering and squeaking underfoot.
    theme: The Endless Kitchens
    text: >-
      One unbroken potato peel coils round and round this room in waist-high heaps. At its centre, below a chute, a stool is fixed to the floor.
    spots: [on the stool, under the chute, on a heap of peel, between two coils of peel]
    details:
      peel: It is eleven miles long. It came, worryingly, off one potato.
      chute: Somebody has scratched HOW MANY MORE inside it. Further up, somebody else has scratched LOTS.
      stool: The seat is worn to the shape of a boy, and round that, to the shape of an old man.
    lines:
      again:
        - The long peel rustles underfoot.
        - A little earth trickles from the Peeling Room chute.
    invites:
      hint: >-
        The loose end of the peel dangles from the chute like a bell pull.
      things: [peel, end, chute]
      verbs: [pull, tug, yank, haul, heave, jerk, ring, wind]
      answer: >-
        The peel twangs, a long way up. A rumble starts in the chute and grows until the stool rattles and earth pours down, and out drops one potato the size of a pea. Something else, which has been stuck behind it for years, drops out too.
      gives: treasure

  - name: Jam Cellar
    sound: Glass creaking, and a very slow ooze.
    theme: The Endless Kitchens
    text: >-
      Glass vats of jam stand as tall as church windows, throwing crimson light across the flagstones. One has a crack, and a slow glacier of damson.
    spots: [between two vats, at the edge of the glacier, on the crimson flagstones, behind the gooseberry vat]
    details:
      vats: Each holds one whole summer. The wet years are noticeably paler.
      crack: Beside it is chalked "URGENT, mend today", in a style of spelling that has since died out.
      glacier: It has come nine feet in a century, pushing a small ridge of plum stones ahead of it.
    lines:
      again:
        - The light goes raspberry-coloured again.
        - The damson glacier has gained a hair's breadth.
    invites:
      hint: >-
        The crack looks as if one well-placed plum stone would stop it.
      things: [crack, vat, leak, stone]
      verbs: [plug, stop, mend, fix, patch, seal, block, repair, stuff]
      answer: >-
        The crack squeaks and holds, for now. With nowhere else to go, the pressure lifts the lid, and out comes the summer that the damsons were picked in. {{ hero }} stands in a whole minute of late August, with sun on every bruise.
      gives: healing

  - name: Game Larder
    sound: Iron hooks squeaking and chiming in a draught.
    theme: The Endless Kitchens
    text: >-
      Rows of empty hooks hang over a cold slate floor, getting larger towards the back. A gutter runs down the middle, scrubbed very clean.
    spots: [on the cold slate, beside the gutter, under the largest hook, beneath the pheasant hooks]
    details:
      hooks: The first would hold a quail. The last is as big as an anchor, and has been pulled straight.
      slate: Deep claw marks cross it in sets of three, all heading away from the hooks.
      gutter: It is still wet from its last rinsing, which cannot have been long ago.
    lines:
      again:
        - The larder hooks are swaying very slightly.
        - Cold rises off the slate of the Game Larder.
    invites:
      hint: >-
        One hook hangs lower than the rest, with a ticket reading FAIR EXCHANGE.
      things: [hook, hooks]
      verbs: [hang, put, leave, offer, place, exchange, swap, give, pay]
      answer: >-
        The hook bobs twice, like a fishing float, and whisks the offering away into the dark at the back. There is a long pause, and a smell of pipe smoke. Then the hook comes squeaking home with something that a poacher had no more use for, and lets it drop.
      gives: gear
      takes_an_offering: true

  - name: Cocoa Pump Room
    sound: A pump wheezing, and froth pouring into marble.
    theme: The Endless Kitchens
    feature: spring
    text: >-
      Hot cocoa runs from a brass pump into a marble basin, frothing and good to drink. Blue tiles
      cover the walls, and even the steam has a skin on it.
    spots: [beside the pump, on the rim of the basin, against the blue tiles, under the warm pipe]
    details:
      cocoa: It is exactly cool enough to drink, and one swallow goes all the way down to the feet. It never forms a skin.
      pump: A plate on it says that they were digging for water, and decided not to complain.
      tiles: They show sheep going over a gate, one to a tile. The painter got as far as two hundred, and then the line trails off.
    lines:
      again:
        - The brass pump gives a warm, chocolatey gurgle.
        - Sweet steam beads the blue tiles and trickles down.

  - name: Watched Pot Chapel
    sound: A small flame, and water just short of simmering.
    theme: The Endless Kitchens
    feature: shrine
    text: >-
      A copper pot is enshrined here above one small flame, with a ledge in front for offerings. Hundreds of painted eyes gaze at it from the walls.
    spots: [below the offering ledge, beside the little flame, under the painted eyes, on the kneeling step]
    details:
      pot: It has been just about to boil since the kitchens were built. One bubble clings to the bottom, and has a name.
      ledge: Cooks leave an offering here when everything has gone wrong at once, and walk away ready to start again from the onions.
      eyes: They were painted so that the worshippers could blink. The oldest ones have been touched up with red.
    lines:
      again:
        - The holy pot murmurs, and thinks better of it.
        - Not one painted eye turns to see who has come in.

  - name: Cooks' Arsenal
    sound: Pot lids and skewers jangling on their racks.
    theme: The Endless Kitchens
    feature: armoury
    text: >-
      Racks of arms and armour line this storeroom, jumbled and easy to rummage through. A chart shows what to wear for each ingredient, beside a battered practice dummy.
    spots: [on the lowest rack, between two racks, below the chart, at the foot of the dummy]
    details:
      racks: Most of the gear has been bitten, though it is worth digging for something that has not. The king liked his food very fresh.
      chart: Crab calls for gauntlets, and swordfish for a shield. Against horseradish it recommends cavalry.
      dummy: It is shaped like an artichoke, with the position of the heart marked in red.
    lines:
      again:
        - The Cooks' Arsenal smells of metal polish and old marinade.
        - Something shifts in the racks, and settles with a clank.

monsters:
  - name: Overproved Dough
    sound: Slow, sticky breathing, with small bubbles popping.
    theme: The Endless Kitchens
    a: a mound of Overproved Dough
    text: >-
      Left somewhere warm and never baked, it has reached the size of a haystack. It is mostly trapped air, held in by a thin, tight skin.
    weak_to:
      fire: Baked dough stops moving.
      cold: Yeast gives up in the cold.
      blade: One cut lets all the air out.
    immune_to: [time]
    lines:
      appears:
        - >-
          {{ foe.a }} swells and sinks in the corner, still wearing the little damp cloth that once covered it.
      attacks:
        - >-
          {{ foe }} rears up, sighing yeast, and topples towards {{ hero }}.
        - >-
          A pale fist rises out of {{ foe }}, and goes on rising.
        - >-
          {{ foe }} flours the floor in front of {{ hero }} and rolls forward.
      hurt:
        - >-
          {{ foe }} has been on the other end of this, and remembers how it goes. {{ hero }} is pushed, folded, given a quarter turn and painfully pushed again.
        - >-
          Half a ton of warm bread-to-be slaps {{ hero }} against the wall, then peels away for another go.
        - >-
          A bubble bursts in {{ foe }} and fires a three-hundred-year-old currant into {{ hero }}'s shin. It stings like a slingstone.
      held_off:
        - >-
          {{ foe }} stretches after {{ hero }} until it is thin enough to read through, falls short, and snaps back.
        - >-
          A deep dent appears in {{ foe }}. It stops where it is while the dent slowly fills in.
      won:
        - >-
          {{ foe }} lets out one long, beery breath and settles over the floor, a flatbread for evermore.
        - when: [fire]
          text: >-
            The heat catches {{ foe }} in mid-lunge and turns it golden brown. It will never move again, and it smells wonderful.
        - when: [cold]
          text: >-
            The chill reaches the yeast. {{ foe }} slows, puckers and shrinks to a hard grey lump that will rise no more.
        - when: [blade]
          text: >-
            One slit is enough. {{ foe }} flies three times round the room, blowing a raspberry, and lands as an empty skin.
      knocked_out:
        - >-
          {{ foe }} folds {{ hero }} in like a sultana. It is warm in there, and dark, and {{ hero }} is senseless within seconds.
      eaten:
        - >-
          {{ hero }} tears off a piece of {{ foe }} and chews. After three centuries, it is very sour dough indeed.

  - name: Carving Knives
    sound: Blades swishing overhead, and steel stroking steel.
    theme: The Endless Kitchens
    plural: true
    a: a flock of Carving Knives
    text: >-
      A dozen plain steel knives, flying in order of size. They have been kept bone dry all their lives, and are forever getting stuck in things.
    weak_to:
      magnet: Steel goes where a magnet tells it.
      rust: Rust ruins an edge.
      glue: A stuck knife cuts nothing.
    immune_to: [rope]
    lines:
      appears:
        - >-
          {{ foe.a }} wheels under the ceiling. Now and then two of them meet and sharpen each other.
      attacks:
        - >-
          {{ foe }} circle {{ hero }} once, finding the grain, and dive.
        - >-
          The biggest knife dips its point, and the rest come down behind it.
        - >-
          {{ foe }} skim in low, whispering against the floor.
      hurt:
        - >-
          Eleven knives miss. The little one for radishes gives {{ hero }} a fierce nick on the ear and zips back into formation.
        - >-
          {{ foe }} come down like sleet and wheel for another pass. {{ hero }} is left smarting, and lightly scored in a diamond pattern.
        - >-
          The cleaver arrives handle first and cracks {{ hero }} on the knuckles. The others hang back; it is only tenderising.
      held_off:
        - >-
          {{ foe }} thud into the wall in a neat outline of {{ hero }}, and begin working themselves loose.
        - >-
          {{ foe }} swerve at the last instant, julienne a patch of empty air, and climb again.
      won:
        - >-
          {{ foe }} drop out of the air, largest first, and snap on the floor in a rising scale.
        - when: [magnet]
          text: >-
            The pull slams all twelve knives together into one bent steel hedgehog. It hits the floor and never stirs again.
        - when: [rust]
          text: >-
            Brown freckles race along the blades. What reaches {{ hero }} is a puff of orange dust, and twelve handles patter to the floor.
        - when: [glue]
          text: >-
            The first knife sticks, and the others follow their leader. They set in one solid lump, no more dangerous than a doorstop.
      knocked_out:
        - >-
          {{ foe }} herd {{ hero }} backwards, step by step, to where the cleaver is waiting. It uses the flat, and {{ hero }} drops.
      eaten:
        - >-
          {{ hero }} gnaws the bone handles of {{ foe }}, which have soaked up fifteen thousand Sunday roasts.

  - name: Feral Stilton
    sound: A heavy cheese trundling, and paint fizzing.
    theme: The Endless Kitchens
    short: Stilton
    text: >-
      A cartwheel of cheese with veins that throb. It fights mostly by smell, needs still air to do it, and is nervously guarding a mouse-sized nibble in its rind.
    weak_to:
      beast: Any animal will go for cheese.
      wind: Fresh air takes away its smell.
    immune_to: [stink]
    lines:
      appears:
        - >-
          {{ foe.a }} trundles along the far wall, and the whitewash blisters as it passes.
      attacks:
        - >-
          {{ foe }} rocks back on its rind and bowls itself at {{ hero }}.
        - >-
          A crack opens in {{ foe }}, and it takes a deep breath.
        - >-
          {{ foe }} banks off the wall, trailing blue fumes.
      hurt:
        - >-
          {{ foe }} runs over {{ hero }}'s foot with a crunch, stops, and reverses over it.
        - >-
          The smell hits {{ hero }} like a plank. While the eyes are still streaming, the cheese hits too, and rolls round for more.
        - >-
          {{ foe }} bounces once and catches {{ hero }} hard in the stomach, with a long, nutty finish.
      held_off:
        - >-
          {{ foe }} veers wide, wobbles round and round like a dropped coin, and heaves itself upright again.
        - >-
          {{ hero }} and {{ foe }} circle each other, neither gaining an inch. The cheese uses the time to mature.
      won:
        - >-
          {{ foe }} hits the wall at full tilt and falls apart in eight equal wedges. Only the smell survives.
        - when: [beast]
          text: >-
            {{ foe }} has had this nightmare every night for centuries. There is a brief, happy gobbling, and then there is rind.
        - when: [wind]
          text: >-
            The gust carries off the smell, which was all that held it together. {{ foe }} collapses into a heap of mild crumbs.
      knocked_out:
        - >-
          {{ foe }} rolls up close and simply opens. {{ hero }} takes one breath and goes over like a felled tree.
      eaten:
        - >-
          {{ hero }} eats a piece of {{ foe }}. For the next hour, candles burn blue in {{ hero.their }} breath.

  - name: Overdone Boar
    sound: Fat crackling, and a long, smoky snort.
    theme: The Endless Kitchens
    text: >-
      It has walked off the spit, still smouldering, with an apple in its jaws. Its trotters are worn smooth, and its legs show where the trussing came undone.
    weak_to:
      water: Water puts out a smouldering roast.
      rope: A roast can be trussed again.
      grease: Smooth trotters have no grip.
    immune_to: [fire]
    lines:
      appears:
        - >-
          {{ foe.a }} stands smoking in the middle of the floor. Embers show through the cracks in its hide, and its parsley is on fire.
      attacks:
        - >-
          {{ foe }} lowers its tusks and charges, shedding sparks.
        - >-
          {{ foe }} bites down on its apple and scrapes one trotter along the floor.
        - >-
          Spitting hot fat, {{ foe }} swings round on {{ hero }}.
      hurt:
        - >-
          A tusk hooks {{ hero }} into the air for one slow, even turn. The landing hurts, and {{ foe }} is already coming about.
        - >-
          {{ foe }} barges past, and it is like being leaned on by a stove. {{ hero }} staggers away scorched.
        - >-
          {{ foe }} coughs. The apple strikes {{ hero }} between the eyes, piping hot, and bounces straight back into its mouth.
      held_off:
        - >-
          {{ foe }} thunders by a yard wide, and stands snorting sage and onion at the wrong wall.
        - >-
          {{ foe }} pulls up short of {{ hero }} and, from long habit, rolls over once to do the other side.
      won:
        - >-
          {{ foe }} takes two more steps and lies down with its trotters tucked under. The last ember winks out. It is done.
        - when: [water]
          text: >-
            There is a tremendous hiss. When the steam clears, {{ foe }} lies cold and still in a spreading pool of thin gravy.
        - when: [rope]
          text: >-
            The loops draw tight in all the old places. {{ foe }} topples, properly trussed, and goes back to being dinner for good.
        - when: [grease]
          text: >-
            Four trotters leave in four directions. {{ foe }} sails past {{ hero }}, beautifully basted, and shatters into crackling against the wall.
      knocked_out:
        - >-
          {{ foe }} hits like a runaway coal cart. {{ hero }} lands senseless on the far side of the room, lightly garnished.
      eaten:
        - >-
          {{ hero }} digs through a foot of charcoal and finds, at the very centre of {{ foe }}, one perfect mouthful.

  - name: Elder Dishcloth
    sound: A sodden cloth unpeeling, then a loud slap.
    theme: The Endless Kitchens
    text: >-
      Grey, sodden and as big as a mainsail. It has wiped everything and never been washed, and all its strength is in the water that nobody has pressed out.
    weak_to:
      soap: Only the dirt holds it together.
      weight: A good pressing wrings it out.
    immune_to: [water]
    lines:
      appears:
        - >-
          What looked like a stain on the ceiling lets go and lands with a slap. {{ foe.a }} lifts one corner and tastes the air.
      attacks:
        - >-
          {{ foe }} twists itself into a long wet rope and draws back.
        - >-
          {{ foe }} has spotted a smudge on {{ hero }}'s face.
        - >-
          Dripping, {{ foe }} spreads itself wide over {{ hero }}.
      hurt:
        - >-
          The wet tip cracks across the back of {{ hero }}'s legs, raising a welt. {{ foe }} starts twirling itself up again.
        - >-
          {{ foe }} scrubs {{ hero }} raw, going well in behind the ears, and leaves {{ hero.them }} much dirtier than before.
        - >-
          {{ foe }} takes {{ hero }} by both ends and wrings until something clicks, then slithers off to get a better grip.
      held_off:
        - >-
          {{ foe }} slaps down on bare floor and, since it is there, gives it a quick going-over.
        - >-
          {{ foe }} snags on one of its own holes, and has to back away from {{ hero }} to sort itself out.
      won:
        - >-
          One thread goes, then all of them. {{ foe }} unravels into a grey tangle, drips twice, and is finished.
        - when: [soap]
          text: >-
            Three centuries of grime float away in the suds. All that remains is a lifeless scrap of cotton, which turns out to be gingham.
        - when: [weight]
          text: >-
            Ninety gallons of old dishwater leave {{ foe }} at once. It lies pressed to the floor, flat, dry and harmless for ever.
      knocked_out:
        - >-
          {{ foe }} comes down, cold and heavy, and makes one brisk circular movement. {{ hero }} is wiped out.
      eaten:
        - >-
          {{ hero }} sucks a corner of {{ foe }}. It tastes of every meal ever cooked here, in order.

  - name: Forgotten Potato
    sound: Shoots scratching along plaster, and small, wet blinks.
    theme: The Endless Kitchens
    text: >-
      It rolled behind something long ago, and now walks on ten-foot white shoots. Its sixty eyes have never seen day, and it has grown up in dread of the masher.
    weak_to:
      light: Sixty eyes are easily dazzled.
      stone: Potatoes mash.
    immune_to: [dark]
    lines:
      appears:
        - >-
          Long white shoots come feeling along the wall. Slung between them, wrinkled and silent, {{ foe.a }} opens its eyes a few at a time.
      attacks:
        - >-
          One by one, all the eyes of {{ foe }} turn to {{ hero }}.
        - >-
          {{ foe }} stilts across the floor, horribly fast.
        - >-
          A cold white shoot curls towards {{ hero }}'s ankle.
      hurt:
        - >-
          A shoot whips round {{ hero }}'s wrist and tries to take root. Tearing free hurts, and {{ foe }} has plenty more.
        - >-
          {{ foe }} swings between its own legs like the clapper of a bell, and {{ hero }} takes the blow full in the ribs.
        - >-
          {{ foe }} knows what was done to its family. It scrapes a stinging strip down {{ hero }}'s arm, and looks for the next.
      held_off:
        - >-
          The shoots close on nothing. {{ foe }} draws them back and stares at {{ hero }}, blinking in ripples.
        - >-
          {{ foe }} trips over a leg it had forgotten growing, and retreats a few steps to count them.
      won:
        - >-
          The shoots buckle like wet straws. {{ foe }} thumps to the floor, rolls a little way, and shuts every eye for good.
        - when: [light]
          text: >-
            Sixty eyes, and not one eyebrow to shade them. {{ foe }} turns green in the glare and withers where it stands.
        - when: [stone]
          text: >-
            The stone lands with a deep, soft thud. {{ foe }} is mashed, and there is not a lump in it.
      knocked_out:
        - >-
          {{ foe }} steps directly over {{ hero }} and lets all its legs go slack. {{ hero }} goes down like a sack of its relatives.
      eaten:
        - >-
          {{ hero }} eats what there is of {{ foe }}, picking out the eyes. This takes most of the meal.

  - name: Nervous Soufflé
    sound: A china dish trembling against the floor.
    theme: The Endless Kitchens
    passive: true
    wants: [soft]
    text: >-
      It has been at the peak of perfection for three hundred years, and the strain is showing. It flinches at every sound and shrinks from the least chill.
    weak_to:
      noise: One bang sinks a soufflé.
      cold: A soufflé falls as it cools.
      fear: Its nerves are already in shreds.
    lines:
      appears:
        - >-
          {{ foe.a }} trembles in its dish, six feet tall and golden. "Welcome," it whispers. "Please don't slam anything."
      chats:
        - >-
          "Serve immediately, the recipe said," whispers {{ foe }}. "I think about that word a great deal."
        - >-
          "Am I leaning? I feel as though I'm leaning. No, don't tell me. Is it to the left?"
        - >-
          "I have needed to sneeze since the old king's time," breathes {{ foe }}. "Let's talk about something other than pepper."
      wants:
        - >-
          "Something soft," whispers {{ foe }}. "A cushion, a sock, anything to go under this dish. I can feel every footstep in the building."
      gives:
        - >-
          {{ foe }} tilts by a hair's breadth, and something slides off its rim. "For walking so quietly. Catch it, catch it!"
      bribes:
        - >-
          "Take this," squeaks {{ foe }}, nudging something towards {{ hero }}, "and go and breathe somewhere else."
      threatens:
        - >-
          "I am still molten in the middle," hisses {{ foe }}, "and if I fall, I shall choose the direction."
      flees:
        - >-
          {{ foe }} gathers its belongings and glides away for ever, perfectly level, at the fastest speed it dares.
      fights:
        - >-
          "Three hundred years I have stayed calm," says {{ foe }}, out loud for the first time, and begins to bubble.
      trades:
        - >-
          "Oh, that's better," sighs {{ foe }}, and lets itself relax by a quarter of an inch. "It's a bargain."
      refuses:
        - >-
          "No, thank you," whispers {{ foe }}. "And please take it away gently. It looks like something that could be dropped."
      attacks:
        - >-
          {{ foe }} puffs itself up and leans out over {{ hero }}.
        - >-
          With a very quiet scream, {{ foe }} charges.
      hurt:
        - >-
          A dollop of boiling cheese lands on {{ hero }}'s neck and clings. {{ foe }} sways, amazed to be still up.
        - >-
          The soufflé is as light as a cloud, but the dish is stoneware. It meets {{ hero }}'s kneecap with a crack and backs up for another.
      held_off:
        - >-
          {{ foe }} wobbles so badly that it has to break off and count to ten. {{ hero }} is not so much as splashed.
      won:
        - >-
          {{ foe }} sinks slowly into its dish, never to rise again. "Oh," it says on the way down. "That's lovely."
      eaten:
        - >-
          {{ hero }} scrapes out the dish. It is delicious, though it would have been better five minutes ago.
      about_room:
        - >-
          "The palace kitchens," whispers {{ foe }}. "Four hundred doors, and a draught under every one. I am told we are serving in five minutes."
        - >-
          "It's where they're making the banquet," breathes {{ foe }}. "Everybody runs, everybody shouts, and everybody is carrying a pile of lids. It is no place to bring up an egg."
      threatened:
        - >-
          A small crack runs across the top of {{ foe }}. "There," it whispers. "That will always be there now."
        - >-
          {{ foe }} sinks a full inch, and hauls it back with a dreadful effort. "If you must say such things," it whispers, "please write them down."
      thanked:
        - >-
          {{ foe }} turns a shade more golden. "Oh, don't," it whispers. "It goes to my head, and there's no more room up there."
      tells:
        - >-
          "Come closer," whispers {{ foe }}. "Slower than that. I have been holding this in for years, and I can't hold in both it and the sneeze."
        - >-
          "One hears things, keeping as still as I do," breathes {{ foe }}. "Promise me that you won't gasp."
      withholds:
        - >-
          "I do know something," whispers {{ foe }}, "but it may be all that's holding me up. I couldn't let it out for nothing."
        - >-
          {{ foe }} quivers. "Oh, I could tell you. But you might exclaim, and I should want something first, for the risk."
      notices:
        - when: [wounded]
          text: >-
            "You've a dent in you," it adds faintly. "Does it hurt? Does it spread? Could you turn it to the wall?"
        - when: [robbed]
          text: >-
            "Something has gone from this room," it whispers. "No, do keep it. That's one thing fewer to fall over."
        - when: [boss_beaten]
          text: >-
            "They say the terror of the kitchens has fallen," it breathes. "I'm glad, of course. I only wish they'd use another word."
        - when: [quest_won]
          text: >-
            "I heard about your errand," it whispers. "Everybody wanted to cheer. They were very good, and went and did it in a cupboard."
        - when: [fallen]
          text: >-
            "You went quite flat earlier, and then you rose again," it whispers. "I didn't know that was allowed."

  - name: Royal Taster
    sound: Counting under the breath, and a spoon tinking.
    theme: The Endless Kitchens
    passive: true
    wants: [tasty]
    text: >-
      A thin, yawning, greenish man, preserved by all the poisons cancelling out. He has never been allowed more than one spoonful of anything, or a night off.
    weak_to:
      food: He cannot ignore a full helping.
      sleep: He has been on duty for three centuries.
    immune_to: [stink]
    lines:
      appears:
        - >-
          {{ foe.the }} sits with a napkin under his chin, taking his own pulse. He waves a long spoon in greeting.
      chats:
        - >-
          "Hemlock is overrated," says {{ foe }}. "All that reputation, and it's really just a rude sort of parsnip."
        - >-
          "I tried the soup three hundred years ago and I'm nearly ready to pass it. Some of these things are very slow-acting."
        - >-
          {{ foe }} puts out his tongue. "Would you call that mauve? Mauve is fine. It's the stripes I have to watch for."
      wants:
        - >-
          "Something to eat," says {{ foe }}. "Something tasty, that nobody important is waiting for. I hear there is such a thing as a second bite."
      gives:
        - >-
          {{ foe }} takes something from his sleeve, licks it, waits a full minute, and hands it over. "Quite safe."
      bribes:
        - >-
          "Have this and leave me be," says {{ foe }}, holding something out. "I'm only insured against being harmed from the inside."
      threatens:
        - >-
          "I am, by now, about one-third nightshade," says {{ foe }}. "Come any closer and I shall breathe out."
      flees:
        - >-
          "Something here disagrees with me," says {{ foe }}. He knots his belongings into his napkin and leaves royal service at a run.
      fights:
        - >-
          {{ foe }} untucks his napkin and folds it. "Eleven assassins have had a go at me," he says, "and they could cook."
      trades:
        - >-
          "All of it? For me?" {{ foe | cap }} makes the exchange with shaking hands, and does not even sniff it first.
      refuses:
        - >-
          {{ foe }} touches the offer with the tip of his tongue. "Dust, pocket, a hint of thumb. No, I think not."
      attacks:
        - >-
          {{ foe }} levels his long spoon and lunges like a fencer.
        - >-
          {{ foe }} fills his lungs and leans towards {{ hero }}.
      hurt:
        - >-
          The spoon cracks down on {{ hero }}'s head, exactly as one opens a boiled egg. {{ foe }} raises it again.
        - >-
          A wisp of green breath reaches {{ hero }}, who doubles up with cramp. "That's the toadstools," says {{ foe }}. "The foxglove comes next."
      held_off:
        - >-
          {{ foe }} stops short of {{ hero }} with a hand on his stomach. "One moment," he says. "No. False alarm."
      won:
        - >-
          "So it wasn't the soup," says {{ foe }}, and folds up on the floor, off duty for good.
      eaten:
        - >-
          {{ hero }} finds {{ foe }}'s packed lunch and eats it. It is one corner each from forty different sandwiches.
      about_room:
        - >-
          "The royal kitchens," says {{ foe }}. "Nine hundred dishes, and every one has to get past me. Lately some of them have been taking a run-up."
        - >-
          {{ foe }} licks a finger, touches the wall and licks it again. "Below stairs. Butter, soot and panic. I've worked here three hundred years, and I still couldn't swear it's safe."
      threatened:
        - >-
          {{ foe }} rolls the words round his mouth. "Bitter," he says, "with something nasty underneath. I've swallowed worse, but I was paid to."
        - >-
          {{ foe }} puts two fingers to his wrist and counts. "Ninety-four," he says coldly. "Arsenic never got it above eighty."
      thanked:
        - >-
          A spot of pink appears in each green cheek. "That was sweet," says {{ foe }}, and from habit waits a minute to see what it was covering up.
      tells:
        - >-
          "People will say anything in front of a man they expect to be dead by pudding," says {{ foe }}. "Here's a spoonful."
        - >-
          {{ foe }} dabs his lips and leans in. "I've had this on the tip of my tongue for a century, with no ill effects. I think it can be passed."
      withholds:
        - >-
          "I know a very juicy one," says {{ foe }}. "But I've been giving away all but the first spoonful my whole life. What do I get?"
        - >-
          {{ foe }} taps his spoon against his teeth. "There is something. I find I can keep anything down, though, until it's made worth my while."
      notices:
        - when: [wounded]
          text: >-
            "You're a bad colour," he adds, "and I say that as a man who has been all of them."
        - when: [robbed]
          text: >-
            "I see something's been cleared away," he adds. "It's nothing to me. Only I hadn't licked it yet, so it's at your own risk."
        - when: [boss_beaten]
          text: >-
            "I hear the great menace of the kitchens has been finished off," he adds. "Nothing in the soup, was it? I should be blamed."
        - when: [quest_won]
          text: >-
            "They say that errand of yours went down very well," he adds. "And stayed down, which is the real test."
        - when: [fallen]
          text: >-
            "I heard you keeled over," he adds, with professional interest. "Forwards or backwards? I favour sideways, myself. One misses the plate."

  - name: Third Course
    sound: Webbed feet pacing, and a goose clearing her throat.
    theme: The Endless Kitchens
    passive: true
    short: goose
    a: a goose labelled Third Course
    wants: [written]
    text: >-
      A stout goose with a label round her neck, who has talked her way off the menu every day so far. She respects documents and cannot abide her own reflection.
    weak_to:
      paperwork: She believes anything in writing.
      mirror: A goose will always fight the other goose.
    immune_to: [fear]
    lines:
      appears:
        - >-
          {{ foe.a }} is pacing up and down, rehearsing a speech. She gives a friendly nod and tucks the label under her wing.
      chats:
        - >-
          "Have you considered the fish?" says {{ foe }}. "I ask everyone. I hear it is extremely good this year."
        - >-
          "They keep telling me I'm looking well," says {{ foe }}. "I don't care for the way they say it."
        - >-
          "I was the First Course originally. At this rate, in six hundred years I shall be the mints."
      wants:
        - >-
          "Anything with writing on," says {{ foe }}. "The cooks are too busy to read it. I hold it up and tell them it's a royal pardon."
      gives:
        - >-
          {{ foe }} rummages under one wing and presents something to {{ hero }}. "You are the first in years not to guess my weight."
      bribes:
        - >-
          {{ foe }} pushes something across the floor with one foot. "That's yours. And if anybody asks, you saw a large pigeon."
      threatens:
        - >-
          "Nineteen cooks have come for me," says {{ foe }}, lowering her neck. "Ask yourself why there were nineteen."
      flees:
        - >-
          {{ foe }} snatches up her savings, takes a long, slapping run, and migrates. She is three hundred autumns late, and will not be back.
      fights:
        - >-
          "The defence rests," says {{ foe }}. She spreads five feet of wing and hisses like a kettle.
      trades:
        - >-
          "That should see me through to spring," says {{ foe }}, looking it over with each eye in turn. "Done."
      refuses:
        - >-
          {{ foe }} peers down her beak at the offer. "And how is that to keep me out of an oven? No."
      attacks:
        - >-
          {{ foe }} comes at {{ hero }} with her neck out like a lance.
        - >-
          There is one honk of warning, and then the air is full of goose.
      hurt:
        - >-
          {{ foe }} takes a beakful of {{ hero }} and twists it like a key. She lets go only to choose another.
        - >-
          A wing clubs {{ hero }} across the shins. "Tough, aren't I?" says {{ foe }}. "Stringy, too. Tell people."
      held_off:
        - >-
          The beak snaps shut an inch from {{ hero }}. {{ foe }} backs off, settling her feathers, and calls it an adjournment.
      won:
        - >-
          {{ foe }} keels over with her feet in the air, out cold for ever. The label settles on her chest. It says "Serves eight."
      eaten:
        - >-
          {{ hero }} eats {{ foe }}'s packed lunch, which is one stick of celery. She had been careful to stay unappetising.
      about_room:
        - >-
          "They call it a kitchen," says {{ foe }}. "I call it the scene of the crime. It hasn't been committed yet, but they've chopped the sage."
        - >-
          "Miles of passages, all leading to an oven," says {{ foe }}. "Everyone here is either staff or an ingredient. I should decide which you are, and get it in writing."
      threatened:
        - >-
          {{ foe }} draws her neck up to its full height. "I have been measured for a roasting tin while I was still talking," she says. "That was ruder."
        - >-
          "I should like that remark noted," says {{ foe }} icily. Under the feathers, she has come out in the bumps that are named after her.
      thanked:
        - >-
          {{ foe }} goes over the words for any mention of plumpness, and finds none. "Handsomely said. I may call you as a character witness."
      tells:
        - >-
          {{ foe }} raises her right wing. "The truth, the whole truth, and no stuffing," she says.
        - >-
          "One overhears a good deal from inside a flour bin," says {{ foe }}, lowering her beak. "You did not get this from a goose."
      withholds:
        - >-
          "I am in possession of certain facts," says {{ foe }}. "I have not lasted three hundred Christmases by handing things over for nothing."
        - >-
          "The witness knows perfectly well," says {{ foe }}, examining a wingtip. "The witness is waiting to hear an offer."
      notices:
        - when: [wounded]
          text: >-
            "Somebody has been tenderising you," she adds. "If they come back with lemon, run."
        - when: [robbed]
          text: >-
            "An item is missing from this room," she adds. "I saw nothing. I am in favour of anything getting out of here."
        - when: [boss_beaten]
          text: >-
            "I hear there has been a change at the top," she adds. "I shall argue that it makes the whole menu null and void."
        - when: [quest_won]
          text: >-
            "Word is that you took on a case and won it," she adds. "I don't suppose you do poultry?"
        - when: [fallen]
          text: >-
            "I'm told you were laid out cold," she adds. "Never lie still down here. That is how the ham started."

  - name: Devilled Kidneys
    sound: A hard sizzle, full of tiny sniggers.
    theme: The Endless Kitchens
    plural: true
    a: a dish of Devilled Kidneys
    text: >-
      Thirteen small, glossy fiends with horns and pickle forks. None dares do anything until the others have egged it on, and nobody has ever said grace over them.
    weak_to:
      holy: A blessing drives the devil out.
      silence: They need egging on.
      shield: Their forks are very small.
    immune_to: [fire]
    lines:
      appears:
        - >-
          {{ foe.a }} sizzles on the floor, with nothing under it to make it sizzle. Thirteen pairs of little horns rise out of the sauce.
      attacks:
        - >-
          "Go on, go on, go on," hiss {{ foe }}, and level their forks.
        - >-
          {{ foe }} leap for {{ hero }} in a puff of cayenne and brimstone.
        - >-
          Tiny hoofprints, in mustard, race across the floor towards {{ hero }}.
      hurt:
        - >-
          Thirteen forks go into {{ hero }} to see whether {{ hero }} is done. {{ foe }} agree on a few more minutes.
        - >-
          One kidney alights on {{ hero }}'s shoulder, where a good angel might balance it. None comes, and it bites.
        - >-
          {{ foe }} flick sauce in {{ hero }}'s eyes. It burns like live coals, and they dance round in a ring, cheering.
      held_off:
        - >-
          {{ foe }} break off to make {{ hero }} an offer for {{ hero.their }} soul, but can only raise half a mushroom.
        - >-
          Each of {{ foe }} lets the others go first. The charge ends where it began, with {{ hero }} untouched.
      won:
        - >-
          {{ foe }} go out one by one, with thirteen small red pops. What is left congeals, and will tempt nobody again.
        - when: [holy]
          text: >-
            At the blessing, thirteen wisps of red steam shriek and go out. {{ foe }} lie still, plain boiled and suitable for invalids.
        - when: [silence]
          text: >-
            In the hush, each kidney is left alone with what it has done. They lay down their forks and go cold for good.
        - when: [shield]
          text: >-
            Thirteen forks bend double on the barrier. Their owners arrive just behind, and slide down it as pâté.
      knocked_out:
        - >-
          {{ foe }} join hands and chant the recipe backwards. There is a red flash, and {{ hero }} lies senseless on an enormous slice of toast.
      eaten:
        - >-
          {{ hero }} eats {{ foe }}, horns and all. They are wickedly good, and can be heard suggesting things until teatime.

  - name: Cumberland Python
    sound: Greasy coils unsticking, and a frying-pan hiss.
    theme: The Endless Kitchens
    text: >-
      Sixty feet of raw sausage, never smoked and never pricked. It has no eyes and hunts by scent, and one good spark would split its skin.
    weak_to:
      smoke: Smoking cures a sausage.
      stink: It hunts by smell alone.
      lightning: An unpricked sausage bursts.
    immune_to: [grease]
    lines:
      appears:
        - >-
          A pink, speckled coil as high as a table begins to unwind. One knotted end of {{ foe.a }} lifts, and sways, and sniffs.
      attacks:
        - >-
          {{ foe }} slides towards {{ hero }}, hissing like a frying pan.
        - >-
          A cold, plump loop drops softly round {{ hero }}.
        - >-
          The knot at the end of {{ foe }} unties itself and gapes.
      hurt:
        - >-
          {{ foe }} squeezes {{ hero }} hard in three places and twists, trying to make links. It loosens off to see how they have come out.
        - >-
          {{ hero }} is watching the wrong end, as anyone might. The other lands like a sandbag, and {{ foe }} gathers itself up again.
        - >-
          {{ foe }} swallows {{ hero }} to the knee and grinds, painfully. It lets go to think about adding breadcrumbs.
      held_off:
        - >-
          {{ foe }} strikes, misses {{ hero }} and rolls on across the floor. It comes back covered in fluff.
        - >-
          The coils slap shut beside {{ hero }} and sink back into a spiral. A smell of sage and patience fills the room.
      won:
        - >-
          {{ foe }} splits down the seam and lies still. At last it is possible to see what went into it, and nobody should.
        - when: [smoke]
          text: >-
            {{ foe }} slows in the smoke, darkens and goes hard. It is completely cured, and will never trouble anyone again.
        - when: [stink]
          text: >-
            {{ foe }} takes one deep sniff and goes off. The green travels down all sixty feet, and none of them moves again.
        - when: [lightning]
          text: >-
            The spark runs from knot to knot, and {{ foe }} shows why they are called bangers. Bits go on landing for a minute.
      knocked_out:
        - >-
          {{ foe }} winds up {{ hero }} from the ankles and tightens. {{ hero }} passes out, a sausage roll with the sausage on the outside.
      eaten:
        - >-
          {{ hero }} eats a yard of {{ foe }}. Partway along there is a bulge, which turns out to be another, smaller sausage.

  - name: Bathing Lobster
    sound: Warm water sloshing, and claws drumming on a pan.
    theme: The Endless Kitchens
    passive: true
    wants: [toy, musical]
    text: >-
      A huge blue lobster in a lukewarm pan, who believes that he is at a spa. A little more heat would finish him, and he goes limp for bubbles.
    weak_to:
      fire: His pan is only a few degrees short.
      soap: He cannot resist a bubble bath.
    immune_to: [water]
    lines:
      appears:
        - >-
          {{ foe.a }} lolls in a pan of warm water, with a claw along each side. "Good morning!" he calls. "Are you here for the waters too?"
      chats:
        - >-
          "Marvellous hotel," says {{ foe }}. "They fetched me from the seaside in my own little basket, and not a word yet about the bill."
        - >-
          "It's a herbal treatment," says {{ foe }}. "Bay leaf, peppercorns, half an onion. I'm told there's a butter rub to follow."
        - >-
          "The chap in the next bath left without saying goodbye," says {{ foe }}. "Wonderful colour it had given him, though."
      wants:
        - >-
          "One does get bored, soaking," says {{ foe }}. "Have you a toy? Or something musical to sing along with? I've been making do with a carrot."
      gives:
        - >-
          {{ foe }} feels about under the water and passes something to {{ hero }}. "For your trouble. I always look after the staff."
      bribes:
        - >-
          "No scenes, please, I'm here for my nerves," says {{ foe }}, and holds something out at the full length of his claw.
      threatens:
        - >-
          "They tied these up when I arrived," says {{ foe }}, raising both claws. "Do you see any string now?"
      flees:
        - >-
          "I shall try the place by the lake," says {{ foe }}. He takes his luggage aboard and rows the pan away for good.
      fights:
        - >-
          {{ foe }} rises streaming from his bath, wearing a bay leaf. "I shall complain to the manager," he says, "about what is left of you."
      trades:
        - >-
          "Capital! Done!" {{ foe | cap }} sinks back with his new amusement until only the eyes are showing, and a few contented bubbles.
      refuses:
        - >-
          {{ foe }} runs a feeler over the offer. "Not in the bath, old thing. Leave it at the desk."
      attacks:
        - >-
          {{ foe }} leans out of his pan and snaps for service, at {{ hero }}'s nose.
        - >-
          {{ foe }} curls his great tail under the water and takes aim.
      hurt:
        - >-
          The claw shuts on {{ hero }} with a crunch. "Splendid for the circulation," says {{ foe }}, and opens the other one.
        - >-
          The tail comes down, and half an onion hits {{ hero }} in the eye at tremendous speed. {{ foe }} gropes for the carrot.
      held_off:
        - >-
          {{ foe }} lunges, feels the draught on his wet shoulders, and slides back under without having touched {{ hero }}.
      won:
        - >-
          {{ foe }} slips down in his pan for the last time. "Do you know," he murmurs, "I don't believe this is a hotel."
      eaten:
        - >-
          {{ hero }} eats {{ foe }}'s elevenses, two rounds of cucumber. He had been wearing them on his eyes.
      about_room:
        - >-
          "Why, it's the Grand Hotel," says {{ foe }}. "Steam in every room, and all the attendants in tall white hats. Nobody who stays here ever goes anywhere else."
        - >-
          "Finest spa in the country," says {{ foe }}. "Salt scrubs, hot oil, something called a marinade. I'm down for dinner with the king, you know. They say I'll be right in the middle of the table."
      threatened:
        - >-
          {{ foe }} lowers himself until the water reaches his eyes. "That," he says, in bubbles, "is going in the visitors' book."
        - >-
          "I have never been so spoken to in my bath," says {{ foe }}. He very nearly goes red, and something tells him not to.
      thanked:
        - >-
          "Not at all, not at all," says {{ foe }}, twirling a feeler. "Everybody here is so kind. Only yesterday I was called exquisite, and weighed."
      tells:
        - >-
          {{ foe }} beckons with a dripping claw. "One shouldn't gossip about the hotel, old thing, but the attendants will talk while they're salting one."
        - >-
          "Now, this isn't in the brochure," says {{ foe }}, and sloshes confidentially to the near side of the pan.
      withholds:
        - >-
          "Oh, we long-stay guests know a thing or two," says {{ foe }}. "But it's an extra, old thing, like towels."
        - >-
          {{ foe }} lays a claw alongside where his nose would be. "I could tell you. But I had a clam for a nanny, and she said never to open up for nothing."
      notices:
        - when: [wounded]
          text: >-
            "I see you've had the massage," he adds. "They are thorough, aren't they? I heard them doing a steak."
        - when: [robbed]
          text: >-
            "Helping ourselves to the fittings, are we?" he adds. "Quite right. I mean to leave with the pan."
        - when: [boss_beaten]
          text: >-
            "I gather we're under new management," he adds. "I do hope they'll see to the hot water. It never gets beyond warm."
        - when: [quest_won]
          text: >-
            "The whole hotel's talking about that errand you ran," he adds. "I shall ask for you by name."
        - when: [fallen]
          text: >-
            "I hear you had a lie-down on the floor," he adds. "Is that a treatment? Does one have to book?"

bosses:
  - name: Mrs Scaldwell
    sound: Steam roaring, and a huge ladle scraping to a stop.
    theme: The Endless Kitchens
    proper: true
    short: Mrs Scaldwell
    text: >-
      The Head Cook, nine feet tall and running on temper. In three centuries she has not sat down or heard one compliment, and she is always listening for the bell.
    weak_to:
      flattery: Nobody has ever sent compliments to the cook.
      noise: She will take any loud noise for the dinner bell.
      sleep: She has not sat down in three hundred years.
    immune_to: [fire]
    lines:
      appears:
        - >-
          {{ foe.the }}, Head Cook, stands nine feet tall in the steam, stirring with a ladle like an oar. "Who," she says, without turning, "has walked on my floor?"
      attacks:
        - >-
          {{ foe }} rolls up one sleeve, and the ladle goes back.
        - >-
          "Too many bones," says {{ foe }}, looking {{ hero }} over. "Stock, then."
        - >-
          {{ foe }} lifts a red-hot pan in her bare hand and takes aim.
        - >-
          "OUT of my KITCHEN!" {{ foe | cap }} bears down like a ship under full apron.
        - >-
          {{ foe }} goes very quiet, and reaches for the whisk.
      hurt:
        - >-
          The ladle rings on {{ hero }}'s skull. {{ foe }} listens to the note, judges that it needs longer, and takes a fresh grip.
        - >-
          {{ foe }} takes {{ hero }} by the ear and delivers {{ hero.them }} to the far wall, without getting behind with the sauce.
        - >-
          A sheet of boiling gravy catches {{ hero }} across the legs. It is agony, and perfectly smooth. {{ foe }} has gallons more.
        - >-
          The whisk gets hold of {{ hero }}, who comes out bruised, reeling and standing up in soft peaks.
        - >-
          {{ foe }} adds a pinch of salt to {{ hero }}. The salt is nothing, but the pinch would crack a walnut.
      held_off:
        - >-
          Something starts to boil over. {{ foe }} turns from {{ hero }} and glares at it until it goes back down.
        - >-
          The ladle splits a flagstone beside {{ hero }}. "That was a level measure," says {{ foe }}. "The next will be heaped."
        - >-
          {{ foe }} gives one step of ground, her first ever, and stands wiping her hands very slowly on her apron.
      won:
        - >-
          {{ foe }} sways, says, "Somebody watch the sprouts," and comes down like a chimney stack. She stays down. All through the kitchens, the pots go off the boil.
        - when: [flattery]
          text: >-
            "Oh," says {{ foe }}, turning pink. "It's only something I threw together." The temper that kept her going runs out, and she subsides for ever, smiling.
        - when: [noise]
          text: >-
            "The bell," breathes {{ foe }}, as the echoes fade. "They've rung. Take it up, everyone." She unties her apron and sinks to the floor, finished at last.
        - when: [sleep]
          text: >-
            "Just for a minute, then," says {{ foe }}, and sits. Three hundred years of bedtimes arrive together, and nothing will ever wake her.
      knocked_out:
        - >-
          {{ foe }} flips {{ hero }} like a pancake, right up to the ceiling, and turns away to see to something else. {{ hero }} lands senseless.
        - >-
          The ladle comes down once, and {{ hero }} drops like a dumpling. "Leave to rest," says {{ foe }}.
      eaten:
        - >-
          {{ hero }} eats {{ foe }}'s own lunch, found in her apron. The greatest cook in the world had made herself bread and jam.

  - name: Imperial Aspic
    sound: A vast, deep wobble, with squelching inside.
    theme: The Endless Kitchens
    text: >-
      The banquet's centrepiece: seven turreted tiers of savoury jelly, with three cooks' hats set deep inside. It sweats near warmth, shivers to any tune, and barely supports its own bulk.
    weak_to:
      fire: Jelly melts.
      music: The right note shakes a jelly to bits.
      weight: It can barely hold itself up as it is.
    immune_to: [blade]
    lines:
      appears:
        - >-
          {{ foe.the }} towers to the roof, seven tiers of amber jelly. Deep inside, two hundred boiled eggs swivel slowly round to look.
      attacks:
        - >-
          A wobble starts at the top of {{ foe }} and comes down, growing.
        - >-
          {{ foe }} slides off its platter with a long, wet kiss.
        - >-
          The light turns amber as {{ foe }} leans over {{ hero }}.
        - >-
          Inside {{ foe }}, a whole pike drifts round until it points at {{ hero }}.
        - >-
          A hollow opens in the bottom tier, exactly {{ hero }}'s size.
      hurt:
        - >-
          {{ foe }} wobbles away from {{ hero }}, and then wobbles back. It is like being slapped by a cold, ham-flavoured sea.
        - >-
          {{ foe }} sucks {{ hero }} in, tries {{ hero.them }} in several positions, and spits {{ hero.them }} hard at the floor for spoiling the pattern.
        - >-
          A lobster claw slides out of the third tier, nips {{ hero }} to the bone, and is drawn back into the arrangement.
        - >-
          A turret drops on {{ hero }} with the weight of a wet mattress, then crawls back up {{ foe }} and resumes its place.
        - >-
          {{ foe }} clenches, and a volley of peas rakes {{ hero }} like hail. Another row rises into position.
      held_off:
        - >-
          {{ foe }} recoils, and has to wait until all seven tiers have finished doing so. {{ hero }} is untouched.
        - >-
          The jelly stops an inch from {{ hero }}'s face. An egg floats up to the surface, has a long look, and withdraws.
        - >-
          {{ foe }} surges past on both sides of {{ hero }}, joins up again with a smack, and turns about.
      won:
        - >-
          {{ foe }} splits from turret to base and comes down in a long, glistening landslide. Eggs go on rolling out of the ruin for some time.
        - when: [fire]
          text: >-
            The turrets droop in the heat, and the tiers run together. The proudest dish in the kingdom ends as ankle-deep soup.
        - when: [music]
          text: >-
            {{ foe }} cannot help joining in. Each tier picks a different beat, and on the top note the whole thing shimmies itself to pieces.
        - when: [weight]
          text: >-
            Under the extra load, seven tiers become three, then one. {{ foe }} bursts, and what is left slides quietly down all four walls.
      knocked_out:
        - >-
          The jelly closes without a sound. {{ hero }} hangs senseless in the fourth tier, between a prawn and a slice of cucumber.
        - >-
          All seven tiers arrive, one after another, in order of size. {{ hero }} is unconscious by the second.
      eaten:
        - >-
          {{ hero }} swallows a cold, quivering handful of {{ foe }}. For the next hour, whenever {{ hero }} stops walking, it carries on a little.

  - name: Mr Lees
    sound: One discreet cough, and glasses chiming on a tray.
    theme: The Endless Kitchens
    proper: true
    short: Mr Lees
    text: >-
      The Butler, who alone knows that upstairs is gone. He keeps his watch stopped, must bow to anything resembling royalty, and has never carried his tray in the dark.
    weak_to:
      time: He lasts only while his watch is stopped.
      illusion: He must bow to anything that looks royal.
      dark: Nobody can carry a full tray in the dark.
    immune_to: [silence]
    lines:
      appears:
        - >-
          {{ foe.the }}, the Butler, has been standing there all along, tall and grey beneath a loaded tray. From his watch chain hangs a small pair of wire cutters.
      attacks:
        - >-
          {{ foe }} tightens one white glove, a finger at a time.
        - >-
          "Whom shall I say has been destroyed?" asks {{ foe }}, gliding closer.
        - >-
          {{ foe }} is across the room. Then there is a soft cough behind {{ hero }}.
        - >-
          {{ foe }} selects the correct corkscrew for someone of {{ hero }}'s size.
        - >-
          "The staff are happy in their work," murmurs {{ foe }}. "They will not be told."
      hurt:
        - >-
          {{ foe }} serves {{ hero }} a crushing blow from the left, and clears {{ hero.them }} away from the right.
        - >-
          A white glove closes on {{ hero }}'s collar, and {{ hero }} is shown out. There is no door at that point, and it hurts.
        - >-
          {{ foe }} shows {{ hero }} the label on the bottle before using it. It is a big, heavy red, and he has the rest of the case.
        - >-
          {{ foe }} looks {{ hero }} up and down, so coldly that the skin blisters. He has not yet begun on the shoes.
        - >-
          The sugar tongs take {{ hero }} by the nose, and the tray comes down hard. "One lump," says {{ foe }}, "or two?"
      held_off:
        - >-
          {{ foe }} steps back from {{ hero }} and lets the whole incident go unnoticed. On his tray, one glass has a ripple in it.
        - >-
          The glove misses {{ hero }} and brushes the wall. {{ foe }} examines the fingertip, and somebody will be hearing about it.
        - >-
          Neither gives an inch. "Very good," says {{ foe }}, in a tone that has made dukes go home and change.
      won:
        - >-
          {{ foe }} sets down his tray without spilling a drop. "I regret that I must give notice," he says, and falls full length, never to be rung for again.
        - when: [time]
          text: >-
            In his waistcoat, something ticks. {{ foe }} has just long enough to look appalled, and then he is the only dust he ever allowed in the house.
        - when: [illusion]
          text: >-
            {{ foe }} sees what he has longed to see. "Your Majesty. You came back." He bows to the floor, and nothing is left in the tailcoat to straighten up.
        - when: [dark]
          text: >-
            In the blackness there is one stumble, forty separate smashes and a word learnt as a boot boy. {{ foe }} lies among the glasses, out for good.
      knocked_out:
        - >-
          "That will be all," says {{ foe }}, and it is. He catches {{ hero }}, senseless, and folds {{ hero.them }} over one arm.
        - >-
          {{ foe }} lowers a silver dish cover over {{ hero }} and waits, counting. When he lifts it, with a flourish, {{ hero }} is out cold.
      eaten:
        - >-
          {{ hero }} eats {{ foe }}'s supper, found in a tail pocket. It is a single slice of ham, and it has been ironed.

traps:
  - name: Pepper to Taste
    sound: A pepper mill grinding, then a dry whoosh.
    theme: The Endless Kitchens
    text: A black cloud of ground pepper boils up, dry as gunpowder, and makes straight for the nose.
    suits: [vessel, box, book, garment]
    weak_to:
      water: Wet pepper cannot fly.
      wind: A breeze carries pepper away.
    immune_to: [stink]
    lines:
      sprung:
        - >-
          {{ object }} give{{ object.s }} a small, gritty twist, and then two more.
      evaded:
        - >-
          The cloud sails past {{ hero }} and settles in a corner. Not one grain has found a nostril, and it tried them both.
        - when: [water]
          text: >-
            The water knocks every grain out of the air. {{ hero }} stands unharmed beside a very well seasoned puddle.
        - when: [wind]
          text: >-
            The gust bundles the whole cloud away from {{ hero }}. Several rooms off, a great deal of crockery is suddenly dropped.
      hurt:
        - >-
          {{ hero }} sneezes eleven times, travelling backwards, and meets the wall hard on the twelfth.
        - when: [water]
          text: >-
            The water brings down all but one peppercorn. It goes up {{ hero }}'s nose like a hot rivet.
      knocked_out:
        - >-
          {{ hero }} breathes in, and in, and in. The sneeze lifts {{ hero.them }} to the ceiling, and {{ hero }} comes down out cold.

  - name: Boiling Toffee
    sound: Thick syrup bubbling and spitting, closer and closer.
    theme: The Endless Kitchens
    text: Boiling toffee wells up through the floor and closes in, ankle deep and ready to stick to anything.
    weak_to:
      cold: Toffee sets hard when it cools.
      grease: Toffee cannot stick to anything greased.
      flight: It only covers the floor.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} up trailing one long, golden, sticky thread.
      evaded:
        - >-
          The toffee slows, wrinkles and sets a finger's width from {{ hero }}, ticking crossly as it cools.
        - when: [cold]
          text: >-
            The cold stops the toffee in mid-ripple. {{ hero }} walks across it unhurt, and it breaks into handy squares.
        - when: [grease]
          text: >-
            The toffee slithers round the grease, finds nothing to hold, and sets. {{ hero }} turns out cleanly, in one piece.
        - when: [flight]
          text: >-
            The toffee meets itself where {{ hero }} used to be. By the time {{ hero }} comes down, it is cool, hard floor.
      hurt:
        - >-
          The toffee gets {{ hero }} by the ankles, scalding hot. Once it has set, pulling free hurts all over again.
        - when: [cold]
          text: >-
            The cold puts a fine hard crust on the toffee, and {{ hero }} steps on it. It has a soft centre, and the centre is scalding.
      knocked_out:
        - >-
          {{ hero }}'s feet stick fast while the rest of {{ hero.them }} is still leaving. The toffee sets just in time to knock {{ hero.them }} senseless.

  - name: Saucepan Avalanche
    sound: One pan slipping, then hundreds crashing after it.
    theme: The Endless Kitchens
    text: Three hundred years of badly stacked iron saucepans come sliding out of the shadows overhead, big ones first.
    weak_to:
      padding: Pans bounce off something soft.
      shrink: Someone small can shelter under one pan.
      magnet: A magnet pulls iron aside.
    lines:
      sprung:
        - >-
          {{ object }}, it turns out, {{ object.has }} been holding something up.
      evaded:
        - >-
          The pans crash down everywhere except on {{ hero }}. One lid goes round and round on the floor for a very long time.
        - when: [padding]
          text: >-
            Six hundred saucepans land on the padding with a noise like distant slippers. {{ hero }} emerges without a mark.
        - when: [shrink]
          text: >-
            With all that shrinking, there is suddenly plenty of room between the pans. Every one of them misses {{ hero }}, and the last rolls to a stop.
        - when: [magnet]
          text: >-
            The pans swerve away from {{ hero }} and clang together, one inside another. It is the first time they have ever been properly stacked.
      hurt:
        - >-
          The pans play most of a scale on {{ hero }}, and the fish kettle supplies the low note. Every one leaves a bruise.
        - when: [padding]
          text: >-
            The padding takes the whole avalanche. Then {{ hero }}'s head comes out, just in time for the milk pan, which hurts.
      knocked_out:
        - >-
          A stewpot drops neatly over {{ hero }}'s head, and all the other pans hit the stewpot. {{ hero }} folds up senseless, still ringing.

  - name: Runaway Rolling Pin
    sound: A stone roller rumbling over flagstones, gathering speed.
    theme: The Endless Kitchens
    text: A line of flour appears underfoot. Along it rumbles a marble rolling pin the size of a tree trunk.
    weak_to:
      speed: A rolling pin can be outrun.
      stone: A rock makes a good chock.
      plant: Roots and stems jam a roller.
    immune_to: [illusion]
    lines:
      sprung:
        - >-
          {{ object }} leave{{ object.s }} a puff of flour behind, and the floor tilts.
      evaded:
        - >-
          The pin rumbles past {{ hero }} and cracks in half against the wall. The floor behind it is beautifully even.
        - when: [speed]
          text: >-
            {{ hero }} is across the room before the flour has settled. The pin trundles after, loses heart and stops.
        - when: [stone]
          text: >-
            Marble meets stone with a clack that shakes the room. The pin stops dead, a good yard short of {{ hero }}.
        - when: [plant]
          text: >-
            Greenery winds round the pin, thicker with every turn, until it halts harmlessly in front of {{ hero }}, smelling of bruised basil.
      hurt:
        - >-
          The pin goes over {{ hero }}'s toes and comes to rest. For a few throbbing minutes they would line a pie dish.
        - when: [speed]
          text: >-
            {{ hero }} outruns the pin easily, as far as the wall. It catches up there, with just enough roll left to hurt.
      knocked_out:
        - >-
          The pin goes over {{ hero }} once each way, working out from the middle, and leaves {{ hero.them }} senseless on a lightly floured surface.

  - name: Egg Timer
    sound: A hollow glass clonk, then sand hissing.
    theme: The Endless Kitchens
    text: >-
      A giant egg timer of thin glass drops like a cage, and three minutes of hot sand start pouring
      in from above.
    weak_to:
      time: A timer has to obey the time.
      noise: A loud noise shatters thin glass.
      glue: Sticky sand cannot pour.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          As {{ object }} come{{ object.s }} up, something large turns over near the ceiling.
      evaded:
        - >-
          The sand runs out with {{ hero }} safely on the other side of the glass. Somewhere a bell pings, and nothing is ready.
        - when: [time]
          text: >-
            The sand stops, no longer sure how long a minute is. {{ hero }} tips up the glass and steps out, still perfectly runny.
        - when: [noise]
          text: >-
            The din shivers the glass from top to bottom, and it falls away outwards. {{ hero }} stands unhurt on a small, warm beach.
        - when: [glue]
          text: >-
            One sticky lump plugs the neck. {{ hero }} climbs out unharmed, leaving some egg, somewhere, to boil for ever.
      hurt:
        - >-
          Scorching sand buries {{ hero }} to the chin before the glass cracks. Three minutes turns out to be a very long time for an egg.
        - when: [time]
          text: >-
            The three minutes shrink to one second. Unfortunately it is the same amount of sand, and it lands on {{ hero }} like a sack.
      knocked_out:
        - >-
          The last grain falls, and a huge spoon taps smartly on the top of {{ hero }}. The glass lifts, and {{ hero }} topples out senseless.

  - name: Pie Lid
    sound: A wet brush swishing, then a great, floppy flap.
    theme: The Endless Kitchens
    text: >-
      A sheet of buttery raw pastry, heavy as a carpet, flops down from above. All it needs is a
      filling, and it has found one.
    weak_to:
      shield: Anything firm will hold a crust up.
      blade: A pie lid is meant to be slit.
      beast: Animals will steal raw pastry.
    immune_to: [weight]
    lines:
      sprung:
        - >-
          {{ object }} shift{{ object.s }}, and a wet brush paints a ring of egg round {{ hero }}.
      evaded:
        - >-
          The pastry lands beside {{ hero }} and crimps itself neatly to the floor. It is a flagstone pie, and will not be popular.
        - when: [shield]
          text: >-
            The pastry drapes over the barrier and stays up in a handsome dome. {{ hero }} crawls out from under the edge, not even floury.
        - when: [blade]
          text: >-
            The edge opens a slit in the middle, just where the recipe would. {{ hero }} comes out of it unhurt, like steam.
        - when: [beast]
          text: >-
            The pastry is gobbled from one corner as fast as it falls. None reaches {{ hero }}, and nothing with teeth will admit to anything.
      hurt:
        - >-
          The pastry flattens {{ hero }}, and the crimping goes all the way round, fingers and toes included. {{ hero }} tears out of it, throbbing.
        - when: [shield]
          text: >-
            The barrier holds the pastry up beautifully. Then comes the fork, to let out the steam, and it finds {{ hero }} twice.
      knocked_out:
        - >-
          The lid comes down and seals. The lump that is {{ hero }} stops moving, out cold, and is decorated with three pastry leaves.

looks:
  - name: floury apron
    theme: The Endless Kitchens
    kind: garment
    slot: body
    rests: lies folded
    text: It has two handprints on the front and strings long enough to go round three times.
    worth: >-
      Under the flour it is cloth of gold. Somebody cut up the coronation robe, having spotted that it would go round three times.
    goods: [soft, shiny]
  - name: singed oven gloves
    theme: The Endless Kitchens
    kind: garment
    slot: arms
    plural: true
    a: a pair of singed oven gloves
    rests: lies
    tags: [padding]
    text: They are quilted to look like two trout, and the left trout has been rather overcooked.
    worth: >-
      Every scale is stitched in silver thread, and the eyes are seed pearls. Anglers will bid against each other for the right-hand trout alone.
    goods: [soft, shiny]
  - name: scullery clogs
    theme: The Endless Kitchens
    kind: garment
    slot: legs
    plural: true
    a: a pair of scullery clogs
    rests: stands
    text: They have three-inch wooden soles, and a tidemark at three and a half inches.
    worth: >-
      The soles were cut from a broken harp, and each strikes a sweet, true note. Clog dancers have been hunting this pair for generations.
    goods: [musical]
  - name: toasting fork
    theme: The Endless Kitchens
    kind: weapon
    slot: weapon
    rests: lies
    text: It is four feet long, and was made for somebody who liked crumpets but distrusted fire.
    worth: >-
      The soot rubs off, and all four feet of it are hallmarked silver. The owner's caution must have cost a fortune.
    goods: [shiny]
  - name: gravy boat
    theme: The Endless Kitchens
    kind: vessel
    rests: sits
    text: The potter has taken the name seriously, and given it a rudder and a row of painted portholes.
    worth: >-
      The rudder works, and the keel is stamped by the royal dockyard. It is the last surviving ship of the king's navy.
    goods: [toy, shiny]
  - name: buttery cookbook
    theme: The Endless Kitchens
    kind: book
    rests: lies
    text: The shortbread page has been handled so often that the next four recipes show through it.
    worth: >-
      The margins are full of corrections by a famous baker, who swore that she never wrote her secrets down. Rival bakers would sell their ovens for it.
    goods: [written]
  - name: marzipan bishop
    theme: The Endless Kitchens
    kind: figure
    rests: stands
    text: He has gone as hard as a chessman, and somebody has licked the pink off one cheek.
    worth: >-
      He is the only one left of a royal chess set, the other pieces having been eaten as they were captured. Museums have kept a space for him.
    goods: [tasty, toy]
  - name: nutmeg tin
    theme: The Endless Kitchens
    kind: box
    rests: sits
    text: Its label says NUTMEG, over CLOVES crossed out, over BUTTONS crossed out, over NUTMEG.
    worth: >-
      The label is wrong again. It is packed with vanilla pods from an island that has since sunk, and there will never be any more.
    goods: [tasty]

treasures:
  - name: pudding sixpence
    theme: The Endless Kitchens
    value: 16
    tags: [shiny]
    text: It has been through ninety puddings and two footmen, and is still considered lucky.
  - name: gold-leaf banquet menu
    theme: The Endless Kitchens
    value: 210
    tags: [written, shiny]
    text: It lists nine hundred dishes, and across the bottom the king has pencilled "or just an egg".

quests:
  - name: The Pastrycook's Ring
    theme: The Endless Kitchens
    kind: fetch
    text: >-
      A note is stuck to the wall with jam. The pastrycook took off her engagement ring to rub in some butter, three hundred years ago, and put it somewhere safe. The fishmonger has begun to notice that she always keeps one hand behind her back.
    goal: Find the pastrycook's engagement ring.
    reward:
      name: golden pie funnel
      text: >-
        It is shaped like a blackbird, and was a wedding present that arrived three centuries early.
    lines:
      quest_near:
        - >-
          PUT IT SOMEWHERE SAFE, says a reminder written in flour by the door. The ring is in this room, in or under one of the objects.
      quest_won:
        - >-
          A ring rolls out, still buttery, and a floury hand shoots round the door and catches it. Far off, a fishmonger is heard admitting that he lost his in a haddock the same week. The hand comes back, wearing the ring, and gives {{ hero }} a golden pie funnel.
      quest_lost:
        - >-
          The ring stays somewhere safe. The pastrycook makes herself another out of shortcrust, and has to bake a fresh one whenever she washes her hands.
      quest_remembered:
        - >-
          The pastrycook married her fishmonger, and the guests still speak of the cake, which had a herring in it.
      quest_regretted:
        - >-
          The pastrycook has been breaking open pies ever since, just in case, and nobody in the kitchens can remember what a whole one looks like.

  - name: Five to Eleven
    theme: The Endless Kitchens
    kind: beat
    text: >-
      A petition has been pushed under the door, signed by two hundred kitchen hands. They were promised a tea break at eleven, but something dreadful rules these kitchens, and the clock has not dared to go past five to. The kettle is on, and has been for some time.
    goal: Beat the tyrant of the kitchens, so the staff get tea.
    reward:
      name: silver tea strainer
      text: >-
        It is engraved FROM ALL OF US, and is three hundred years old and used once.
    lines:
      quest_near:
        - >-
          Somebody has left a tea tray just outside this room, and the cups are chattering in their saucers. This is the one that the clock is afraid of.
      quest_won:
        - >-
          Somewhere a clock coughs, creeps forward and strikes eleven. There follows the sound of two hundred people sitting down, and then one enormous slurp. A saucer comes skimming along the floor to {{ hero }}, bearing a silver tea strainer.
      quest_lost:
        - >-
          It goes on being five to eleven. Two hundred cups are put back on their hooks, very quietly, and somebody tops up the kettle.
      quest_remembered:
        - >-
          The kitchen hands worked out that they were owed a hundred thousand tea breaks, and they are still taking them.
      quest_regretted:
        - >-
          The tea is still in the pot, and is now so strong that it has been given a job moving furniture.

  - name: Caught at Last
    theme: The Endless Kitchens
    kind: free
    text: >-
      A message has been piped along the wall in shaky icing. The gingerbread woman's husband went out this morning to tell something bad-tempered that it could not catch him, and it could. She would like him back, with as many limbs as possible.
    goal: Free the gingerbread man and see him to the stairs.
    reward:
      name: gilt running cup
      text: >-
        It is the size of a thimble, and on the side UNDEFEATED has been neatly changed to USUALLY.
    lines:
      quest_near:
        - >-
          A gingerbread man is cornered at the back of this room, jogging on the spot. "This doesn't count as caught," he calls to {{ hero }}. "Help, though."
      quest_step:
        - >-
          The gingerbread man strolls out, short of one button, and says that he was just about to make his move. He asks whether {{ hero }} could see him to the stairs, and tags along, staying well away from anything damp.
      quest_won:
        - >-
          The gingerbread woman is waiting at the stairs with her arms folded, which has cracked them. "You can't catch..." he begins, and she takes him by the ear. As he is led away, he tosses {{ hero }} his gilt running cup.
      quest_lost:
        - >-
          The gingerbread man does not come home. His wife sits up all night beside the gap in the dough where he was cut out.
      quest_remembered:
        - >-
          The gingerbread man lived to be very stale, and taught forty little biscuits to run first and boast afterwards.
      quest_regretted:
        - >-
          The gingerbread man got home by himself in the end, with one leg, and now runs as fast as he can in a small circle.

  - name: Or Just an Egg
    theme: The Endless Kitchens
    kind: deliver
    text: >-
      The smallest kitchen maid is waiting at the door with a soft-boiled egg. She thinks that the king may not have rung because he cannot face nine hundred dishes, and might manage this. It must go up by the hatch with the crown on it, and one bad fall will smash it.
    goal: Carry the egg, unbroken, to the hatch with the crown.
    reward:
      name: royal egg spoon
      text: >-
        It is gold, with a crown on the handle, and was still warm when it came down.
    lines:
      quest_near:
        - >-
          Low in the wall of this room is a little hatch with a crown on it. The shelf inside has a dent just right for an egg, and a rope that goes up into nothing.
      quest_won:
        - >-
          {{ hero }} sets the egg in the hatch, and it creaks up to where there is no palace. After a while the shell comes down empty, turned over to look like a whole one, which was always the king's joke. Beside it, for {{ hero }}, lies the royal egg spoon.
      quest_lost:
        - >-
          No egg goes up. The smallest kitchen maid waits until the toast soldiers are cold, and then stands them down, one by one.
      quest_remembered:
        - >-
          The smallest kitchen maid sends up an egg every morning now, and every morning she pretends to be fooled by the shell.
      quest_regretted:
        - >-
          The smallest kitchen maid went back to scouring pans, and the next time she had an idea she kept it to herself.

  - name: Many Happy Returns
    theme: The Endless Kitchens
    kind: befriend
    text: >-
      A worried voice comes down a speaking tube. The cake-maker has been going through his orders, and has found that one harmless resident of the kitchens has had three hundred birthdays without anybody noticing. Today is another, and he cannot leave the icing, so could somebody go and be nice?
    goal: Win over the creature whose birthday it is.
    reward:
      name: pearl candle holder
      text: >-
        It was the three hundred and first, and there was no more room on the cake.
    lines:
      quest_near:
        - >-
          Somebody in this room has been humming a birthday song, and leaving a gap where the name goes. This creature is the one that the cake-maker meant.
      quest_won:
        - >-
          The creature is won over, and lets slip that today happens to be rather a special day. At once a cake is wheeled past the door, blazing like a haystack, with the cake-maker running behind it singing. On his way by, he throws {{ hero }} the pearl candle holder.
      quest_lost:
        - >-
          The day goes by like the three hundred before it. The cake-maker scrapes off HAPPY BIRTHDAY, and pipes ITEM 614 instead.
      quest_remembered:
        - >-
          The birthday is kept every year now, with a card from the whole staff and a chain of people holding buckets.
      quest_regretted:
        - >-
          Once a year, somewhere in the kitchens, somebody still hums four lines of a song and then says that it was nothing.

  - name: The Secret of the Gravy
    theme: The Endless Kitchens
    kind: survey
    text: >-
      The sauce cook is at the door, close to tears, with a spoon. His gravy has been flawless for three centuries, and it is still not as good as his gran's. She worked here before him, and scratched her secret on the walls in three parts, in three different rooms.
    goal: Find the three parts of Gran's gravy secret.
    reward:
      name: gold medal for gravy
      text: >-
        Gran won it nine years running, and on the back she has scratched a small, rude face.
    lines:
      quest_step:
        - >-
          Low on the wall, {{ hero }} finds a gravy-brown thumbprint and some words scratched with a skewer. They say FORGET IT IS ON.
        - >-
          A brown thumbprint on the doorpost leads {{ hero }} to a line of Gran's spiky capitals. It says SCRAPE UP THE BURNT BITS AND USE LANGUAGE.
      quest_won:
        - >-
          Under the last thumbprint is scratched SAY IT IS MEANT TO HAVE LUMPS. Word reaches the sauce cook, and soon there is a smell of burning, a shout, and a small voice saying "Gran?" He comes running, wet-eyed, and hangs her gold medal for gravy on {{ hero }}.
      quest_lost:
        - >-
          The walls keep Gran's secret. The sauce cook goes back to his pan and strains it through silk again, making it a little more perfect and a little worse.
      quest_remembered:
        - >-
          The sauce cook's gravy became famous for its lumps, and people wrote months ahead to reserve a big one.
      quest_regretted:
        - >-
          The sauce cook's gravy grew so smooth that it slid off the meat, off the plate and out of the building.

  - name: The Tradesmen's Entrance
    theme: The Endless Kitchens
    kind: beat
    text: >-
      A grocer is standing at the door with a bill as thick as a rolled carpet. His family has been trying to present it for twelve generations, and whatever lords it over these kitchens has thrown out every one of them. He no longer hopes for the money, but he would love to see it happen the other way round.
    goal: Beat whatever rules the kitchens, for the grocer's sake.
    reward:
      name: grocer's golden ounce
      text: >-
        It has been in the family for twelve generations, and weighs slightly less than an ounce.
    lines:
      quest_near:
        - >-
          Opposite the door of this room are twelve dents in the wall, each the shape of a grocer, all with the same ears. This is the customer.
      quest_won:
        - >-
          The grocer puts his head round the door and has a good long look, once for himself and eleven times for the family. Then he licks his pencil and writes PAID. He shakes {{ hero }} by the hand, and leaves in it the grocer's golden ounce.
      quest_lost:
        - >-
          The grocer adds one wasted afternoon to the bottom of the bill, and rolls it up again. He goes home to teach his daughter how to land.
      quest_remembered:
        - >-
          The bill hangs framed in the grocer's shop, and goes four times round it, just above the sign that says NO CREDIT.
      quest_regretted:
        - >-
          There are thirteen grocer-shaped dents in the kitchens now, and the newest has plaits.

  - name: The Bigger Half
    theme: The Endless Kitchens
    kind: fetch
    text: >-
      Two old scullions are shouting through the same keyhole. They pulled a wishbone three hundred years ago, one half flew off, and they have not agreed since about who won. Neither can have a wish until it is found and measured.
    goal: Find the missing half of the wishbone.
    reward:
      name: scullions' silver shilling
      text: >-
        It was the stake in their bet, and has a worn patch on each side from being held by both.
    lines:
      quest_near:
        - >-
          A tiny chip in the doorpost shows where something once came through at great speed. The half wishbone landed in this room, in or under one of the objects.
      quest_won:
        - >-
          Half a wishbone drops out, and two old scullions rush in with a ruler and carry it off. The halves are exactly equal, so both wishes count, and it turns out that each had wished never to lose the other's company. After an embarrassed silence, the scullions' silver shilling comes rolling in to {{ hero }}.
      quest_lost:
        - >-
          The wishbone stays unmeasured. The two scullions chalk a line down the middle of their bucket, and keep to their own sides of it.
      quest_remembered:
        - >-
          The two scullions retired to one cottage, where they argue happily about which of them has the bigger half.
      quest_regretted:
        - >-
          The two scullions still speak only through a third scullion, who has begun wishing for things himself.
