themes:
  - name: The Weather Works
    text: >-
      The underground manufactory where the world's weather was made, abandoned in the middle of a
      shift with the boilers still lit.
    lines:
      arrive:
        - >-
          All the world's weather was made here, until a north wind got out and the staff ran after
          it. Nobody blew the whistle, so the clockwork hands are still on the job.
        - >-
          Warm snow drifts between the pipes of the Weather Works. The day the sky learned to rain
          by itself, the workers walked out. The machines have carried on, and the stock is turning
          nasty.
        - >-
          The pipes are knocking, and it is about to rain indoors. The Weather Works once supplied
          every sky in the world. Then somebody ordered a bit of everything, and the machines are
          still trying to oblige.
        - >-
          Frost furs one wall, and the other is too hot to touch. In the Weather Works the four
          seasons were kept in separate tanks, until the night the plumber did not come.
      stairs:
        - >-
          An iron staircase corkscrews down through the floor, with a different season on each step.
        - >-
          Brass stairs lead down from one corner, and a thin mist is taking them one at a time.

rooms:
  - name: Clocking-In Hall
    sound: A big clock ticking, and a radiator pinging.
    theme: The Weather Works
    feature: entrance
    text: >-
      A great brass clock ticks over a long bench and a row of pegs. The radiator is warm, and the
      air has been set to mild.
    spots: [on the long bench, below the pegs, beside the radiator, under the clock]
    details:
      clock: >-
        For all its ticking, the one hand stays at five minutes to spring.
      pegs: >-
        Each has a worker's name above it. The floor under Old Noll, Sleet, has never dried.
      radiator: >-
        It runs on leftover June, and if tapped gives off a faint sound of bees.
    lines:
      again:
        - The great clock ticks on, and the air is still mild.
        - Here are the pegs again, and the good warm radiator.
    invites:
      hint: >-
        Something in the radiator hums, stops, and waits for a knock.
      things: [radiator, bees, hum]
      verbs: [knock, tap, rap, bang, thump, kick, pat, drum]
      answer: >-
        The radiator clanks, and the whole of a June afternoon wakes up inside it. The bees have
        been round every pipe in the Works, and have had nobody to tell. They crowd up to
        {{ hero }}'s end and hum, very slowly, in words.
      gives: clue

  - name: Fair-Weather Canteen
    sound: An urn simmering, and a skylark inside a pipe.
    theme: The Weather Works
    feature: entrance
    text: >-
      Late afternoon sunshine pours from a tap in the ceiling, over scrubbed tables and a copper
      urn. The staff kept the best weather for themselves.
    spots: [on the nearest table, beside the urn, in the patch of sunshine, under the corner table]
    details:
      tap: >-
        It has been left running. This is where the whole of one famously bad summer went.
      tables: >-
        Somebody has worked out a new kind of snow on one, in gravy, and got as far as the fifth
        side.
      urn: >-
        It is bolted down, and has three settings: Shower, Downpour and Builder's.
    lines:
      again:
        - It is still about four o'clock in the canteen, and still lovely.
        - The sunshine has spread a little further across the tables.
    invites:
      hint: >-
        A snowflake, drawn on one table in gravy, lacks only its last side.
      things: [snowflake, gravy, side, flake, drawing]
      verbs: [draw, finish, complete, trace, add, sketch, paint, join, doodle]
      answer: >-
        The sixth side meets the first. For ten seconds it snows in the canteen, brown and piping
        hot, and it is clear why the inventor stopped. One flake lands on {{ hero }}'s forehead, and
        sinks in as a much better idea.
      gives: spell

  - name: Tempest Foundry
    sound: Huge chains groaning, and wind circling in a pot.
    theme: The Weather Works
    feature: lair
    text: >-
      A crucible the size of a harbour hangs from black chains, tilted to pour. Below it, a spiral
      channel winds inward across the floor to an anvil.
    spots: [on the anvil, under the crucible, in the spiral channel, beneath the chains]
    details:
      crucible: >-
        The tidemarks inside are labelled Hats, Slates, Roofs and Coastline.
      chains: >-
        Each link is as long as a rowing boat, and every one has been stretched.
      anvil: >-
        Lightning was bent to shape on this. The corner that made the zigzags is worn quite smooth.
    lines:
      again:
        - The crucible groans on its chains, a little nearer to pouring.
        - Every draught in the foundry still circles in towards the anvil.
    invites:
      hint: >-
        The anvil is still quivering, one blow short of finishing its last job.
      things: [anvil]
      verbs: [strike, hit, hammer, bang, thump, beat, kick, whack, knock, tap]
      answer: >-
        The anvil rings, and a spark jumps off its corner, already bent. It runs the spiral
        backwards, climbs a chain, and goes round the crucible like a pea in a whistle. The whole
        vast pot tips one inch, and something slides off the lip and lands smoking beside
        {{ hero }}.
      gives: gear

  - name: Proving Sky
    sound: A stalled gear clicking under an enormous dome.
    theme: The Weather Works
    feature: lair
    text: >-
      A riveted blue dome soars overhead, with a brass sun stalled on its rail. Beneath it spreads a
      knee-high model village, on which everything was tested.
    spots:
      - on the village green
      - beside the model church
      - under the brass sun
      - in the tiny high street
    details:
      dome: >-
        It has eleven coats of blue, and one long dent where something tried to get out.
      sun: >-
        From the side it is no thicker than a tray. The back says THIS WAY UP AT DAWN.
      village: >-
        It has been rebuilt four thousand times. The tiny inn is called the Here We Go Again.
    lines:
      again:
        - Under the riveted sky, the little village waits for the worst.
        - It is still ten past noon under the brass sun.
    invites:
      hint: >-
        The sun needs only a shove, and its towing cord hangs within reach.
      things: [sun, cord, rail]
      verbs: [pull, shove, push, tug, tow, haul, drag, move, nudge, slide]
      answer: >-
        The sun rattles down its rail, and the village gets the first quiet evening it has ever had.
        Tiny lamps come on, and the church rings a peal like dropped pins, until the sun trundles
        round to noon again. Then the inn door opens, and the proceeds of a collection are pushed
        out to {{ hero }}.
      gives: treasure

  - name: Almanac Office
    sound: Pages riffling, and light rain on canvas.
    theme: The Weather Works
    feature: library
    text: >-
      Bookshelves climb to the ceiling, holding the recipe for every day there has ever been. A
      sloping desk stands among them under its own small awning.
    spots: [on the sloping desk, under the awning, on the lowest shelf, between two bookshelves]
    details:
      bookshelves: >-
        The Augusts have faded and the Novembers have swollen. The Februaries are on a slightly
        shorter shelf.
      desk: >-
        Scratched into the lid is the whole art of the place: "If in doubt, same as yesterday."
      awning: >-
        It was put up after the Aprils were shelved directly overhead.
    lines:
      again:
        - A breeze is leafing through the shelves of the Almanac Office.
        - The Aprils are still dripping on the awning.

  - name: Snowflake Shop
    sound: Fine snow squeaking underfoot, and tiny icy chimes.
    theme: The Weather Works
    feature: workbench
    text: >-
      A long workbench runs under a row of jointed lenses, fitted with vices, some smaller than a
      tooth. White filings have drifted deep against the wall.
    spots: [on the workbench, under the lenses, among the white filings, beside the biggest vice]
    details:
      workbench: >-
        NO TWO ALIKE is carved along the edge. Underneath, much smaller: "Who is checking?"
      lenses: >-
        Seen through all six at once, a scratch on the bench is a valley with a nice spot for a
        farm.
      filings: >-
        These are the bits cut out to make the holes. They were sold to mountains.
    lines:
      again:
        - The lenses wink along the snowflake bench.
        - Fresh filings have covered the footprints by the workbench.

  - name: Fog Vats
    sound: A paddle slowly swishing, and a muffled foghorn.
    theme: The Weather Works
    text: >-
      Three wooden vats brim with fog, which slides over their rims and pools on the duckboards. A
      paddle, geared to the ceiling, slowly stirs the thickest.
    spots: [on the duckboards, beside the middle vat, between two vats, under the paddle gears]
    details:
      vats: >-
        They are stencilled HARBOUR, MOOR and CHURCHYARD. The last is aged twelve years in oak.
      duckboards: >-
        A line is painted along them, with the words YOUR FEET ARE HERE at intervals.
      paddle: >-
        It comes up each time with a long grey string of fog attached, like toasted cheese.
    lines:
      again:
        - The fog has risen another inch around the vats.
        - The paddle is still going round, by the sound of it.

  - name: Hail Moulding Room
    sound: Ice pellets rattling down a metal chute.
    theme: The Weather Works
    text: >-
      Iron moulds line the walls in order of size, furred with frost. A chute rattles overhead,
      above a trough and a much-mended pane of greenhouse glass.
    spots: [in the trough, under the chute, on the largest mould, below the greenhouse glass]
    details:
      moulds: >-
        They run from Pea through Walnut and Goose Egg to one marked Nobody Will Believe This.
      chute: >-
        It is so dented from the inside that it looks knitted.
      pane: >-
        Every batch was tried on it. By now it is nine parts putty.
    lines:
      again:
        - One late hailstone rattles the whole length of the chute.
        - The moulds have grown another coat of frost.

  - name: Thunder Loft
    sound: Big metal sheets muttering after every footstep.
    theme: The Weather Works
    text: >-
      Copper sheets as tall as mainsails hang from the rafters, muttering at every footstep. The
      walls are quilted, and a padded booth crouches in one corner.
    spots:
      - under the tallest sheet
      - in the padded booth
      - against the quilted wall
      - between two copper sheets
    details:
      sheets: >-
        The biggest is for directly overhead. The smallest is for making people ask whether that was
        thunder.
      rafters: >-
        Every nail has been shaken halfway out, and stands there trembling.
      booth: >-
        A notice inside says WAIT FOR THE FLASH, THEN COUNT. Somebody always came in late.
    lines:
      again:
        - The copper sheets grumble, some miles off.
        - One low roll goes round the loft, turns twice, and lies down.
    invites:
      hint: >-
        The tallest sheet has two handholds, polished bright by shaking.
      things: [sheet, sheets, handhold, handholds, thunder]
      verbs: [shake, rattle, wobble, bang, strike, hit, thump, flap, pull, kick]
      answer: >-
        The ripple climbs the copper, and comes back down as the end of the world. Far overhead, in
        three counties, everybody runs to get the washing in. When the loft holds still again,
        something that was hidden on a rafter walks to the edge and drops at {{ hero }}'s feet.
      gives: treasure

  - name: Rainbow Cutting Room
    sound: Spools creaking, and a wet finger circling a glass.
    theme: The Weather Works
    text: >-
      A curved table fills the room, under seven enormous spools. Offcuts of rainbow have been
      trodden into the floorboards, and colour everything from below.
    spots: [on the curved table, under the spools, among the offcuts, at the end of the table]
    details:
      table: >-
        The pattern chalked on it is a full circle. Somebody in charge of costs has crossed out the
        bottom half.
      spools: >-
        Six are nearly bare. There has always been too much indigo.
      offcuts: >-
        They shift away when approached, staying always about a yard off.
    lines:
      again:
        - Seven colours come up through the floorboards, as bright as before.
        - The indigo is still not going down.
    invites:
      hint: >-
        One offcut, a rainbow's end, has strayed into a corner where it could be caught.
      things: [offcut, offcuts, rainbow, end]
      verbs: [catch, corner, chase, trap, pounce, pin, touch, stamp, follow, seize]
      answer: >-
        The offcut tries to stay a yard off, and runs out of yard. For a moment {{ hero }} is the
        first person ever to stand at the end of a rainbow, and is striped all over. There is an
        embarrassed pause, and a floorboard tips up with what the rules require.
      gives: treasure

  - name: Number Nine Boiler
    sound: A furnace rumbling, rivets rattling, and steam spitting.
    theme: The Weather Works
    text: >-
      A boiler as big as a barn shudders on its brick plinth. Red light leaks through the grate, and
      the gauges sweat in rows.
    spots: [on the brick plinth, in front of the grate, below the gauges, behind the boiler]
    details:
      boiler: >-
        The sea goes in at one end and clouds come out at the other. Once a month somebody had to
        climb in and fetch out the anchors.
      grate: >-
        The fire behind it was lit for the first summer, and has never been let out.
      gauges: >-
        They read Close, Muggy, Sticky and Too Hot to Sleep.
    lines:
      again:
        - Number Nine thuds away, and the heat leans on everything.
        - Every gauge on the boiler has crept up to Sticky.
    invites:
      hint: >-
        A slot in the grate is marked FEED VALUABLES HERE FOR A GOLDEN SUMMER.
      things: [slot, grate, fire, boiler, furnace]
      verbs: [feed, put, offer, post, drop, throw, toss, give, pay, insert]
      answer: >-
        The fire swallows the offering and turns the colour of ripe wheat. Every gauge swings past
        Too Hot to Sleep to a word that nobody knew was there, Glorious. Number Nine gives one
        enormous hiccup, and something that came in with the sea clatters out beside {{ hero }},
        boiled clean.
      gives: gear
      takes_an_offering: true

  - name: Cloud Carding Shed
    sound: Wire brushes turning, with a soft, tearing whisper.
    theme: The Weather Works
    text: >-
      Wire-toothed rollers turn slowly, combing raw cloud into long white wisps. Finished bales are
      strapped to the ceiling, above a set of upside-down scales.
    spots: [beside the rollers, under the bales, beneath the scales, in a drift of combings]
    details:
      rollers: >-
        One has a bent tooth, which is why every so often a cloud looks like a rabbit.
      bales: >-
        One has split at the corner, showing the lining. It is only tin.
      scales: >-
        The pans hang upwards. A good bale weighs minus eleven stone.
    lines:
      again:
        - The rollers have combed out another yard of cloud.
        - The bales nudge one another along the ceiling.
    invites:
      hint: >-
        A tag on the scales says LEAVE PAYMENT IN PAN, FOR FIVE MINUTES ON THE GOOD CLOUD.
      things: [scales, pan, payment, scale, tag]
      verbs: [pay, leave, put, place, offer, drop, give, weigh, toss]
      answer: >-
        The payment falls up into the pan, and stays there. A small plump cloud, stencilled NINE, is
        let down from among the bales and takes {{ hero }} behind the knees. It is like lying in
        warm bread, and nothing weighs anything at all.
      gives: healing
      takes_an_offering: true

  - name: Bellows Gallery
    sound: Four huge bellows breathing, one after another.
    theme: The Weather Works
    text: >-
      Four leather bellows, each the height of a house, breathe in turn from the four walls. An iron
      compass is set into the floor, ringed by a handrail.
    spots:
      - on the iron compass
      - against the handrail
      - under the north bellows
      - beside the south bellows
    details:
      bellows: >-
        South smells of oranges and West of wet rope. North has icicles growing straight out
        sideways.
      compass: >-
        At its exact centre is a calm the size of a dinner plate, where all the dust has gone to
        live.
      handrail: >-
        It has finger dents, and a few toe dents.
    lines:
      again:
        - The four bellows are still arguing, one breath at a time.
        - The wind in the gallery has gone round to the east.
    invites:
      hint: >-
        In the middle of the compass is a calm, just big enough to stand in.
      things: [calm, compass, middle, centre, dust]
      verbs: [stand, step, enter, sit, crouch, balance, hop, jump, listen]
      answer: >-
        In the calm, the roaring sorts itself into four voices. They are gossiping, mostly about
        East, who is right there. Then North, who gets in under every door in the Works, leans over
        {{ hero }}'s head and passes on something really good.
      gives: clue

  - name: Rain Looms
    sound: Shuttles clacking through steady rain.
    theme: The Weather Works
    text: >-
      Tall looms clatter in the half dark, strung from beam to floor with threads of falling water.
      Finished rain lies folded in a slate gutter.
    spots: [beside the first loom, on the edge of the gutter, under the beam, between two looms]
    details:
      looms: >-
        One is set on the slant, for the kind of rain that gets in under hats.
      threads: >-
        Plucked, each gives the note of a different roof: thatch, tile, tent.
      gutter: >-
        The bolt at the bottom is forty days long, and marked NOT AGAIN.
    lines:
      again:
        - The looms have woven another wet weekend.
        - The looms patter on, and look set in for the day.
    invites:
      hint: >-
        The threads on the nearest loom are as taut as harp strings.
      things: [threads, thread, loom, looms, strings, rain]
      verbs: [pluck, play, strum, twang, touch, stroke, pull, flick, weave]
      answer: >-
        The threads give thatch, then tile, then tent. The last note is the roof that {{ hero }}
        slept under as a child, exactly, down to the drip in the corner. There always seemed to be
        words in it, and this time they come through.
      gives: spell

  - name: Lightning Cellar
    sound: An electric buzz behind glass, and rubbery footsteps.
    theme: The Weather Works
    text: >-
      Glass tanks are sunk in the walls, each holding one bolt of lightning, stopped in mid-stroke.
      Rubber matting runs between them to a scorched pillar.
    spots: [on the rubber matting, beside the pillar, below the brightest tank, between two tanks]
    details:
      tanks: >-
        Each is addressed to a particular tree. One bolt has crept a finger's width nearer the
        glass.
      matting: >-
        Two boot prints are melted into it, and the next two are on the ceiling.
      pillar: >-
        It has been struck in the same place twice, and somebody has tried to paint over the second
        one.
    lines:
      again:
        - Hard white light stands in the tanks, and every hair lifts.
        - The cellar still tastes of pennies.

  - name: Dew Pantry
    sound: Hundreds of tiny drops ticking on marble and grass.
    theme: The Weather Works
    text: >-
      Cool marble slabs line this low room, beneath hundreds of glass droppers. A strip of practice
      lawn grows down the middle, glittering.
    spots: [on a marble slab, on the practice lawn, under the droppers, at the edge of the grass]
    details:
      slabs: >-
        They are hollowed by the elbows of people who started work at three every morning.
      droppers: >-
        The finest is for cobwebs. It took nine years to be allowed to touch it.
      lawn: >-
        Every blade carries one drop, and every drop holds the whole room upside down.
    lines:
      again:
        - It is still very early in the Dew Pantry.
        - The lawn has put back every drop that was knocked off.
    invites:
      hint: >-
        The lawn has no KEEP OFF sign, and is just the length for a good roll.
      things: [lawn, grass, dew]
      verbs: [roll, lie, wash, walk, paddle, tread, bathe, drink, lick, touch]
      answer: >-
        Every drop on the lawn comes running, from blade to blade. This is the May morning grade,
        which was kept for queens and hares. It goes over {{ hero }} from end to end, cold as a
        spoon, and rinses off the whole day so far.
      gives: healing

  - name: Sunset Dyehouse
    sound: Wet sheets dripping into basins, and a distant blackbird.
    theme: The Weather Works
    text: >-
      Wet sunsets hang from a rack across the ceiling, dripping crimson and gold into stone basins.
      The mangle beside them is stained pink to the axles.
    spots: [under the rack, beside the mangle, on the rim of a basin, between the stone basins]
    details:
      sunsets: >-
        The best of them is labelled for the middle of an ocean, on a night with no ships.
      basins: >-
        The red one has two taps, marked SHEPHERDS, PLEASED and SHEPHERDS, WORRIED.
      mangle: >-
        Winter evenings went through twice, which is why they came out so short and thin.
    lines:
      again:
        - The sunsets are no nearer dry.
        - Gold drips into one basin, crimson into the next.

  - name: Returns Bay
    sound: Gales thumping inside crates, and slush dribbling.
    theme: The Weather Works
    text: >-
      Weather that nobody wanted is nailed up in great bins along a loading platform. Slush seeps
      from the bottom row, and a crane rusts overhead.
    spots: [on the loading platform, under the crane, beside the bins, at the edge of the slush]
    details:
      bins: >-
        The nearest is marked WEDDING, WRONG DAY. The next says FROGS, and has air holes.
      slush: >-
        Nobody ever ordered it, or made it on purpose. It is exactly one inch deeper than any shoe.
      crane: >-
        Its hook is stretched nearly straight, from lifting one heavy afternoon.
    lines:
      again:
        - The slush has gained a little ground in the Returns Bay.
        - Somewhere among the bins, an unwanted Tuesday is still dripping.
    invites:
      hint: >-
        The lid of the bin marked FROGS is held by one loose nail.
      things: [lid, bin, bins, frogs, frog, nail]
      verbs: [open, lift, prise, pry, pull, raise, loosen, free, release, remove]
      answer: >-
        Four hundred frogs go up to the ceiling, form a cloud, and come down on {{ hero }} in a
        light, well-rehearsed shower. They have waited ninety years to do it. Afterwards they line
        up on the platform in the shape of a few helpful words, and then file back into the bin.
      gives: clue

  - name: Thaw Room
    sound: Icicles dripping quickly, and snow softly slumping.
    theme: The Weather Works
    feature: spring
    text: >-
      Sweet, clear meltwater runs from a row of icicles into a drinking basin. Behind them a copper
      coil is bringing one snowdrift gently round to March.
    spots: [beside the drinking basin, under the icicles, below the copper coil, on the snowdrift]
    details:
      basin: >-
        The water tastes of the first morning without a coat. Workers were sent here with their
        chilblains, and came back whistling.
      icicles: >-
        They were hung by a piano tuner, and drip in thirds.
      snowdrift: >-
        It is the one that lingers behind a wall when all the rest have gone. There was only ever
        the one, and it toured.
    lines:
      again:
        - The icicles are still dripping their way towards March.
        - The snowdrift has drawn in its skirts another inch.

  - name: Barometer Chapel
    sound: Oilskin squeaking, and a great needle ticking round.
    theme: The Weather Works
    feature: shrine
    text: >-
      A barometer twenty feet tall stands over an altar, where the workers left offerings for a
      quiet shift. Oilskin kneelers are nailed down in rows before it.
    spots: [beside the altar, at the foot of the barometer, on a kneeler, behind the back row]
    details:
      barometer: >-
        The glass has a dimple where every worshipper tapped it twice. The needle stands at Change,
        which some took as a hint about the collection.
      altar: >-
        A hollow in the top takes the offerings. Round it runs the whole of the service: LET IT HOLD
        OFF TILL WE ARE HOME.
      kneelers: >-
        The front row was kept for people who had left washing out.
    lines:
      again:
        - Above the altar, the long needle trembles towards Fair.
        - The quicksilver sighs in the great barometer, and settles.

  - name: Foul-Weather Stores
    sound: Chain mail jingling in gusts.
    theme: The Weather Works
    feature: armoury
    text: >-
      Battered gear crowds the racks here, once issued to anyone who handled live storms. A windsock
      of riveted chain mail hangs over the unattended counter.
    spots: [on the counter, under the windsock, between two racks, behind the counter]
    details:
      racks: >-
        They are sorted into Soaked, Scorched and Found in Another County. The last lot would repay
        a rummage.
      counter: >-
        The outgoing side is worn into a deep groove. The side for bringing things back still has
        its varnish.
      windsock: >-
        It weighs as much as a pony. Staff were allowed to stop work when it stood straight out.
    lines:
      again:
        - A leftover gust goes clanking along the racks.
        - The stores still smell of wet canvas and singed eyebrows.

monsters:
  - name: Clockwork Stoker
    sound: A shovel scraping bare stone, over ticking clockwork.
    theme: The Weather Works
    text: >-
      An iron labourer with a shovel for a forearm and an open firebox for a belly. Its knees are
      going orange. It ran out of coal years ago.
    weak_to:
      water: Water puts out its firebox.
      rust: Its knees are half rusted already.
    immune_to: [fire]
    lines:
      appears:
        - >-
          {{ foe.a }} is scraping its shovel over the bare floor. It straightens up, belly glowing,
          and looks about for anything else that might burn.
      attacks:
        - >-
          {{ foe }} opens its firebox wide and comes at {{ hero }} with the shovel low.
        - >-
          {{ foe }} judges {{ hero }} to be about three shovelfuls, and starts forward.
        - >-
          Trailing sparks, {{ foe }} swings its shovel back over one shoulder.
      hurt:
        - >-
          The shovel catches {{ hero }} flat across the back, with a clang that comes home along
          every pipe in the Works.
        - >-
          {{ foe }} scoops {{ hero }} up and heaves. {{ hero }} proves too big for the firebox, and
          lands on both feet, scorched and smoking.
        - >-
          {{ foe }} bends double and coughs red cinders over {{ hero }}. Several find their way down
          the collar.
      held_off:
        - >-
          The shovel bites the floor an inch short of {{ hero }}. {{ foe }} feeds itself the
          chippings and squares up again.
        - >-
          {{ foe }} loses pressure in mid-swing, and has to stand there ticking until it builds up
          again.
      won:
        - >-
          {{ foe }} bursts a seam and sags, ash pouring from its belly. For the first time in its
          life, and for ever, it leans on its shovel.
        - when: [water]
          text: >-
            The water goes straight in at the firebox. One enormous hiss later {{ foe }} is a cold
            stove, dribbling black soup on its feet.
        - when: [rust]
          text: >-
            Rust races through both knees. The top half of {{ foe }} carries on a yard without them,
            and lands in pieces.
      knocked_out:
        - >-
          The shovel comes down like a dropped bell. {{ hero }} folds up senseless, and {{ foe }}
          pats the heap tidy.
      eaten:
        - >-
          At the back of the firebox {{ hero }} finds a potato, put in on the morning of the last
          shift. It is just done.

  - name: Overcooked Fog
    sound: A thick, porridgy bubbling, and a wheeze.
    theme: The Weather Works
    text: >-
      Left in the vat until it grew a skin and a temper. It keeps well clear of draughts and lamps.
      Any slice through it closes straight up.
    weak_to:
      wind: A good wind tears fog apart.
      light: Bright light burns off fog.
    immune_to: [blade]
    lines:
      appears:
        - >-
          The far wall is missing. Then {{ foe.a }} that was standing in front of it turns round,
          yellow, lumpy and eight feet tall.
      attacks:
        - >-
          {{ foe }} rolls towards {{ hero }}, rubbing out the floor as it comes.
        - >-
          {{ foe }} grows an arm, thickens the end of it, and swings.
        - >-
          Every sound goes woolly. {{ foe }} is closing round {{ hero }} from both sides.
      hurt:
        - >-
          {{ foe }} hides a wall until the very last moment. {{ hero }} finds it, nose first.
        - >-
          {{ hero }} breathes in a lump of {{ foe }}, and coughs until something creaks. The lump
          goes back to join the rest.
        - >-
          Something like a wet mattress hits {{ hero }} from the left. When {{ hero }} stops
          staggering, {{ foe }} is on the right.
      held_off:
        - >-
          {{ foe }} closes tight on the place where {{ hero }} was, and spends some time throttling
          it.
        - >-
          {{ foe }} goes patchy, loses track of its own arms, and draws back to thicken.
      won:
        - >-
          {{ foe }} curdles. It comes down all at once and sets on the floor, a yard of grey
          blancmange that will never lift again.
        - when: [wind]
          text: >-
            The wind pulls {{ foe }} to rags and plasters them over the wall, where they dry like
            old porridge.
        - when: [light]
          text: >-
            The light bores through {{ foe }} and burns it off from the middle outwards. Only the
            skin is left, lying in a wrinkled ring.
      knocked_out:
        - >-
          {{ foe }} settles over {{ hero }} and thickens. There is some coughing, then less
          coughing, then the thud of somebody fainting.
      eaten:
        - >-
          {{ hero }} eats {{ foe }} in slices. It tastes of peas and chimneys, and the next few
          breaths come out opaque.

  - name: Spark Ferrets
    sound: Electric chittering, then six very small thunderclaps.
    theme: The Weather Works
    plural: true
    a: a tangle of Spark Ferrets
    text: >-
      Trimmings from the ends of lightning bolts, gone feral. They are dragged towards any iron they
      pass, always hungry, and very careful about puddles.
    weak_to:
      magnet: They go wherever iron pulls them.
      water: Water shorts them out.
      food: A ferret will drop anything for a meal.
    immune_to: [lightning]
    lines:
      appears:
        - >-
          {{ foe.a }} pours along the wall in zigzags, blue-white and crackling. Six pointed faces
          come up at once, followed by six very small thunderclaps.
      attacks:
        - >-
          {{ foe }} fork, and come at {{ hero }} from three directions.
        - >-
          {{ foe }} want the shortest way to the ground, and it lies through {{ hero }}.
        - >-
          Backs arched and spitting, {{ foe }} bounce sideways at {{ hero }}'s ankles.
      hurt:
        - >-
          One ferret goes up {{ hero }}'s left side and down the right. For an instant the whole
          skeleton is on show.
        - >-
          {{ foe }} take hold of each other's tails, and the front one bites {{ hero }}. All six
          arrive in the one bite.
        - >-
          There is a crack and a smell of toast. The toast is {{ hero }}, who stands twitching while
          {{ foe }} dance.
      held_off:
        - >-
          {{ foe }} strike the floor all round {{ hero }}, leaving a neat ring of scorch marks and
          nobody hurt.
        - >-
          Two of {{ foe }} touch noses by accident and are blown to opposite walls. The attack waits
          while they trot back.
      won:
        - >-
          {{ foe }} all go to earth at once. They leave six twists of melted glass on the floor,
          each with whiskers.
        - when: [magnet]
          text: >-
            The pull drags {{ foe }} into a single fizzing knot. It flashes once, and drops to the
            floor as a lump of cold slag.
        - when: [water]
          text: >-
            {{ foe }} meet the water and go off like a string of crackers. Six damp black wicks are
            all that is left.
        - when: [food]
          text: >-
            {{ foe }} fall on the food and gorge until they blow, one after another, leaving six
            plump cinders on their backs.
      knocked_out:
        - >-
          All six ferrets strike the same place. {{ hero }} lights up, goes rigid, and topples over
          senseless, with a wisp of smoke from each ear.
      eaten:
        - >-
          {{ hero }} crunches up what is left of {{ foe }}. It is like sherbet, if sherbet could
          make the ears spark.

  - name: Frost Etcher
    sound: Frost crackling finely across a ceiling.
    theme: The Weather Works
    text: >-
      A tall, thin machine of ice and needles, built to draw ferns on windows. It shuns warmth,
      cannot pass a sheet of glass, and rings at every sound.
    weak_to:
      fire: It is mostly ice.
      mirror: It cannot leave a clean glass alone.
      noise: A loud enough note will shatter it.
    immune_to: [cold]
    lines:
      appears:
        - >-
          White ferns are spreading across the ceiling. In the middle of them {{ foe.a }} unfolds
          its legs and lets itself down, without a sound.
      attacks:
        - >-
          {{ foe }} frames {{ hero }} between four needles, and selects a fifth.
        - >-
          {{ foe }} stilts across the floor, and the frost runs ahead of it.
        - >-
          One long, glittering finger reaches for the end of {{ hero }}'s nose.
      hurt:
        - >-
          {{ foe }} draws a fern from {{ hero }}'s wrist to the shoulder. It is exquisite, and it
          burns like nettles.
        - >-
          A needle touches one of {{ hero }}'s teeth. The cold goes all the way down to the heels
          and rings there.
        - >-
          {{ foe }} nips {{ hero }} on the fingers, toes and ears, in the traditional order, and
          steps back to consider the effect.
      held_off:
        - >-
          The needles catch only {{ hero }}'s breath, which drops and smashes. {{ foe }} changes to
          a finer point.
        - >-
          {{ hero }} will not keep still. {{ foe }} spoils a frond on the empty air, and stops to
          rub it out.
      won:
        - >-
          A crack climbs {{ foe }}, branching and branching into the best fern it ever made. Then it
          falls apart along the lines.
        - when: [fire]
          text: >-
            In the heat {{ foe }} droops, drips and runs. It ends as a puddle with forty needles at
            the bottom.
        - when: [mirror]
          text: >-
            {{ foe }} sees the shining surface and cannot stop itself. It draws until it has worn
            its own arms away, and clatters down, used up.
        - when: [noise]
          text: >-
            The din sets {{ foe }} ringing, higher and higher, until it bursts into splinters. They
            take a long time to finish landing.
      knocked_out:
        - >-
          Ferns close over {{ hero }} from the feet up. {{ foe }} signs the bottom corner, and
          {{ hero }} tips over, out cold.
      eaten:
        - >-
          {{ hero }} picks out the needles and eats the rest of {{ foe }} too fast. The headache is
          fern-shaped.

  - name: Champion Weathercock
    sound: A spike hopping, and a rusty hinge crowing.
    theme: The Weather Works
    text: >-
      Five feet of gilded copper, with a sharpened arrow and an enormous opinion of himself. He
      turns on a single spindle, and must face whatever wind is blowing.
    weak_to:
      wind: He has to point where the wind says.
      flattery: He is as vain as any cockerel.
      glue: He is helpless if he cannot turn.
    lines:
      appears:
        - >-
          {{ foe.a }} hops into view on his spindle. Seen from the front he almost vanishes; then he
          turns sideways, magnificent, and crows like a hinge.
      attacks:
        - >-
          {{ foe }} swings through north, through east, and settles on {{ hero }}.
        - >-
          {{ foe }} spins until he hums, and leans in {{ hero }}'s direction.
        - >-
          Copper hackles rattling, {{ foe }} lowers his arrow and charges.
      hurt:
        - >-
          {{ foe }} veers without warning, and his tail takes {{ hero }} across the ear like a
          thrown tea tray.
        - >-
          The arrow jabs {{ hero }} hard in the south. {{ foe }} twirls away and crows about it.
        - >-
          {{ hero }} is clouted by N, E, S and W in quick succession, and W has the most corners.
      held_off:
        - >-
          A stray draught turns {{ foe }} at the last moment, and he furiously attacks the
          south-west.
        - >-
          {{ foe }} skims past {{ hero }} edge on, missing by his own thickness, and squeaks round
          for another pass.
      won:
        - >-
          {{ foe }} jumps his spindle, rolls round the floor like a dropped lid, and finally lies
          flat, indicating down.
        - when: [wind]
          text: >-
            The wind spins {{ foe }} until he unscrews. He shoots straight up, comes straight down,
            and sticks in the floor by the beak for good.
        - when: [flattery]
          text: >-
            {{ foe }} swells with pride, which sheet copper is not built for. Every rivet goes, and
            he falls in two gratified halves.
        - when: [glue]
          text: >-
            Stuck fast at the spindle, {{ foe }} tries to turn anyway, and wrings his own neck with
            a long, final squeak.
      knocked_out:
        - >-
          {{ foe }} comes round full circle and meets {{ hero }}'s chin. He crows over the sleeper,
          to no effect at all.
      eaten:
        - >-
          {{ hero }} works through a drumstick. It is all skin and no thickness, and leaves a slight
          tendency to face north.

  - name: Thunderhead Ram
    sound: A bleat slowed to thunder, and rivets buzzing.
    theme: The Weather Works
    text: >-
      A black storm cloud on four legs, with horns of packed hail. He is overdue for shearing,
      nervous of dogs, and has only ever butted hard things.
    weak_to:
      blade: Shear him and there is hardly anything left.
      beast: He is still a sheep, and can be herded.
      padding: A charge comes to nothing against something soft.
    lines:
      appears:
        - >-
          The light turns the colour of a bruise. {{ foe.a }} stands with his hooves just off the
          floor, flickering inside, and says "Baa" so deeply that the rivets buzz.
      attacks:
        - >-
          {{ foe }} backs away from {{ hero }}, a long way, and then stops backing.
        - >-
          There is a flash under the fleece. {{ foe }} is due in three seconds.
        - >-
          {{ foe }} paws up a small squall and puts his head down.
      hurt:
        - >-
          {{ foe }} butts {{ hero }} the length of the room. The bang arrives as {{ hero }} is
          getting up.
        - >-
          A horn clips {{ hero }} in the ribs, and leaves a bruise with frost on it. {{ foe }}
          wheels round, rumbling.
        - >-
          {{ foe }} shakes himself like a wet dog, and {{ hero }} takes a whole fleeceful of hail in
          the face.
      held_off:
        - >-
          {{ foe }} passes over without breaking. {{ hero }} gets a few spots of rain and a view of
          the hooves.
        - >-
          {{ foe }} misses {{ hero }}, hits the wall, and spreads out along it. He takes a moment to
          gather again.
      won:
        - >-
          {{ foe }} breaks at last, and rains himself out in one tremendous minute. Two horns and a
          heap of wet wool lie in the puddle.
        - when: [blade]
          text: >-
            The fleece comes off in one piece and flops to the floor. There turns out to have been
            nobody in it.
        - when: [beast]
          text: >-
            Something old and sheepish wakes in {{ foe }}. He bolts from the animal, meets the wall
            at full gallop, and slides down it as lifeless slush.
        - when: [padding]
          text: >-
            {{ foe }} ploughs into the padding, which soaks him up to the last drop. His horns
            clatter to the floor.
      knocked_out:
        - >-
          {{ hero }} sees the flash, meets the horns, and is not awake for the thunder.
      eaten:
        - >-
          {{ hero }} makes a meal of {{ foe }}: cold mutton, mostly water. The rumbling goes on for
          an hour.

  - name: Apprentice Drizzle
    sound: A very small patch of very light rain.
    theme: The Weather Works
    passive: true
    wants: [soft, toy]
    text: >-
      A cloud the size of a pillow, in a cap too big for it. It startles easily, and any real heat
      would be the end of it.
    weak_to:
      fire: There is very little of it to dry up.
      fear: One good fright and it lets go of all its rain.
    lines:
      appears:
        - >-
          {{ foe.a }} hangs at knee height, practising on one square foot of floor. "I did that," it
          says proudly.
      chats:
        - >-
          "I was told to keep this up until somebody came back," says {{ foe }}. "Do you think they
          meant me to keep it up the whole time?"
        - >-
          "I did a puddle once," says {{ foe }}. "It took four years. You could see the ceiling in
          it."
        - >-
          "My mum was a monsoon," says {{ foe }}. "She says I'll fill out. She says it quite often."
      wants:
        - >-
          "I'd swap for something soft, to soak," says {{ foe }}. "Or a toy. Real rain gets toys
          left out in it all the time."
      gives:
        - >-
          {{ foe }} nudges something across the floor to {{ hero }}. "You have it. I've washed it.
          I've washed it a lot."
      bribes:
        - >-
          "Take this, and please don't blow on me," says {{ foe }}, backing off and leaving a trail
          of drips.
      threatens:
        - >-
          {{ foe }} goes one shade greyer. "I can set in, you know. I can set in for the whole
          afternoon."
      flees:
        - >-
          {{ foe }} bundles its belongings into its cap and clears up. In a moment even the floor is
          dry.
      fights:
        - >-
          {{ foe }} holds its breath, turns nearly black, and produces its first ever rumble. It
          turns its cap round backwards.
      trades:
        - >-
          "For me?" {{ foe | cap }} pushes over its side of the bargain, and starts very tenderly getting
          the new thing damp.
      refuses:
        - >-
          {{ foe }} tries one drop on the offer, and watches it closely. "No," it says. "There's no
          satisfaction in that."
      attacks:
        - >-
          {{ foe }} climbs above {{ hero }}'s head and strains with all its might.
        - >-
          {{ foe }} takes a run-up and comes at {{ hero }} slantwise.
      hurt:
        - >-
          {{ foe }} manages one hailstone. It is the size of a turnip, and it lands squarely on
          {{ hero }}.
        - >-
          A spark no longer than a pin gets {{ hero }} right in the eyelid. "Lightning!" gasps
          {{ foe }}. "Did anybody see?"
      held_off:
        - >-
          {{ foe }} rains as hard as it can. After a minute or so, it is possible to tell which of
          {{ hero }}'s shoulders it was.
      won:
        - >-
          {{ foe }} comes down all at once, and the cap lands on top. It is the best puddle it ever
          did, and the last.
      eaten:
        - >-
          {{ hero }} drinks what is left of {{ foe }} out of its cap. It comes to about half a cup.
      about_room:
        - >-
          "It's the Weather Works," says {{ foe }}. "All the big names started here. I'm on a
          six-week trial, and I think it's going well, because it's been ninety years."
        - >-
          "It's where you learn to be weather," says {{ foe }}. "You start on Damp and work up. I've
          been told not to touch any of the taps."
      threatened:
        - >-
          {{ foe }} pulls its cap right down. A few much larger drops come out from underneath.
          "That's just work," it says. "I'm just working."
        - >-
          "I'm telling my mum," says {{ foe }}, wobbling. "She's due in June, and she stays for
          months."
      thanked:
        - >-
          {{ foe }} goes pink round the edges, and has a rainbow the size of a cup handle. "Sorry,"
          it says. "That's never happened before."
      tells:
        - >-
          {{ foe }} bobs up and makes {{ hero }}'s ear slightly wet. "Nobody notices drizzle," it
          whispers. "So I hear everything."
        - >-
          "I've been holding this in for ages," says {{ foe }}, "and I'm not built for holding
          things in."
      withholds:
        - >-
          "I do know one," says {{ foe }}, swelling a little. "But Mum says never give it all away
          at once. That's how you get floods. What would I get?"
        - >-
          {{ foe }} squeezes itself so tight that it stops raining. "Not for nothing," it says.
          "It's my only big one."
      notices:
        - when: [wounded]
          text: >-
            "You've got a bit coming out," adds {{ foe }}. "Is that your first? It's nice and
            steady."
        - when: [robbed]
          text: >-
            "Something's been moved," adds {{ foe }}. "It's all right. I'd been wanting to get at
            the dry bit underneath."
        - when: [boss_beaten]
          text: >-
            "Is it true you beat the big one?" adds {{ foe }}. "Does everybody move up a place? I
            might be a shower."
        - when: [quest_won]
          text: >-
            "I heard you were given a job and got to the end of it," adds {{ foe }}. "I didn't know
            they had ends."
        - when: [fallen]
          text: >-
            "They say you came down all at once," adds {{ foe }}, with respect. "I've only ever done
            it in bits."

  - name: Forecasting Toad
    sound: A little ladder creaking, and a comfortable croak.
    theme: The Weather Works
    passive: true
    wants: [tasty, written]
    text: >-
      A stout toad in spectacles, who reads tomorrow in her left knee. She nods off in the cold, and
      cannot bear to be contradicted in writing.
    weak_to:
      cold: Cold sends a toad into hibernation.
      paperwork: Her forecasts will not survive being checked.
    lines:
      appears:
        - >-
          {{ foe.a }} sits halfway up a little ladder, rubbing her knee. "Visitors," she announces
          comfortably, "dying out towards evening."
      chats:
        - >-
          "It was easy when we made the stuff here," says {{ foe }}. "I used to go and look at the
          cart."
        - >-
          "Conversation, light to moderate," says {{ foe }}, "with dull spells spreading from your
          side."
        - >-
          "Ninety years I've been saying it might rain," says {{ foe }}, "and not one person has
          come down to tell me if it did."
      wants:
        - >-
          "I would trade for anything written down, so long as it has news in it," says {{ foe }}.
          "Or anything to eat. Flies have been scattered."
      gives:
        - >-
          "I forecast that you would come into property," says {{ foe }}, and shoves something at
          {{ hero }}. "There. Right again."
      bribes:
        - >-
          "Outlook threatening," mutters {{ foe }}, and pushes something over with one foot.
          "Becoming calmer, I hope, and moving away."
      threatens:
        - >-
          {{ foe }} climbs down one rung and inflates. "Warning of toad," she says. "Severe,
          locally. Imminent."
      flees:
        - >-
          {{ foe }} tucks her savings in her cheeks and her ladder under her arm. "Toad, clearing,"
          she says thickly, and does.
      fights:
        - >-
          {{ foe }} folds her spectacles and puts them somewhere safe. "Bruising," she says.
          "Widespread. Heavy at times."
      trades:
        - >-
          The tongue goes out, and the swap is done before {{ hero }} can blink. "A bright
          interval," says {{ foe }}.
      refuses:
        - >-
          {{ foe }} holds the offer against her knee for a moment. "Poor," she says, "becoming very
          poor."
      attacks:
        - >-
          {{ foe }} climbs to the top of her ladder and launches herself at {{ hero }}.
        - >-
          "Sudden tongue," says {{ foe }}, "from the west." Her mouth opens.
      hurt:
        - >-
          {{ foe }} lands on {{ hero }}'s stomach like a sack of wet sand. "As predicted," she says,
          climbing back up.
        - >-
          The tongue cracks across {{ hero }}'s ear and raises a welt. It came from the east.
      held_off:
        - >-
          {{ foe }} comes down with a slap, well wide of {{ hero }}. "I only said there was a
          chance," she says.
      won:
        - >-
          {{ foe }} bumps down every rung of her ladder and lies with her feet up. "Settled," she
          croaks, and stays so for good.
      eaten:
        - >-
          {{ hero }} finds the toad's lunch tin and eats a currant bun. It is best to go on thinking
          that they were currants.
      about_room:
        - >-
          "The general situation," says {{ foe }}. "A large old factory, stationary, filling slowly.
          Machinery, unsettled. Staff, none, for the ninetieth year running."
        - >-
          "This is where tomorrow used to be made," says {{ foe }}. "Hot near the pipes, wet under
          them, and violent in places. I should avoid places."
      threatened:
        - >-
          {{ foe }} looks at {{ hero }} over her spectacles. "Frost," she says. "Hard, personal, and
          lasting well into next week."
        - >-
          "A good deal of wind," says {{ foe }} coldly, "coming from one direction. Manners, nil."
          She turns round on her ladder and faces the other way.
      thanked:
        - >-
          {{ foe }} feels her knee, frowns, and feels it again. "Unseasonably warm," she says. "I
          had nothing down for that."
      tells:
        - >-
          {{ foe }} comes down two rungs and lowers her voice. "This is not a forecast. This one is
          actually so."
        - >-
          "The left knee is for the public," says {{ foe }}, and takes hold of the right. "Here is a
          special bulletin."
      withholds:
        - >-
          "Oh, I know," says {{ foe }}. "But visibility is poor at present. It may improve, with
          outbreaks of generosity."
        - >-
          {{ foe }} lays a hand over her knee, so that {{ hero }} cannot read it. "Further outlook,"
          she says, "to subscribers only."
      notices:
        - when: [wounded]
          text: >-
            "Sore patches, I see," adds {{ foe }}. "Stiffening overnight, and turning purple by
            dawn."
        - when: [robbed]
          text: >-
            "Furnishings, thinning," adds {{ foe }}, without concern. "Pockets, becoming heavy."
        - when: [boss_beaten]
          text: >-
            "A great deal of pressure has moved off," adds {{ foe }}. "I forecast it myself, shortly
            afterwards."
        - when: [quest_won]
          text: >-
            "I hear that you ran your errand," adds {{ foe }}. "I gave it ten per cent, so we were
            both right."
        - when: [fallen]
          text: >-
            "There was a heavy fall earlier," adds {{ foe }}, looking {{ hero }} up and down. "I am
            glad to see that it did not lie."

  - name: Retired Thunderer
    sound: Leather creaking, and breathing like distant thunder.
    theme: The Weather Works
    passive: true
    wants: [musical]
    text: >-
      A vast old troll who shook the thunder sheets until his ears gave out. He is unsteady on his
      feet, and badly wants a nap.
    weak_to:
      sleep: He is longing for a nap.
      grease: He is top-heavy and unsteady on his feet.
    immune_to: [noise]
    lines:
      appears:
        - >-
          {{ foe.a }} sits against the wall in a leather apron, his huge hands still trembling from
          the work. "DON'T MIND ME," he whispers, and dust falls.
      chats:
        - >-
          "HALF PAST TWO," says {{ foe }}, nodding warmly at {{ hero }}. "BUT IT'S KIND OF YOU TO
          ASK."
        - >-
          "THE LIGHTNING GOT ALL THE CREDIT," says {{ foe }}. "BUT WHO PUT THE DOG UNDER THE BED?
          ME."
        - >-
          {{ foe }} watches {{ hero }}'s lips. "I HEARD A WREN ONCE, BEFORE I STARTED HERE. ARE THEY
          STILL DOING THOSE?"
      wants:
        - >-
          "GOT ANYTHING THAT PLAYS A TUNE?" says {{ foe }}. "I'D TRADE. IF I HOLD IT IN MY TEETH, I
          GET SOME OF IT."
      gives:
        - >-
          {{ foe }} presses something on {{ hero }}, with a wink. "OUR SECRET," he says, and it
          echoes for a long while.
      bribes:
        - >-
          "I DIDN'T CATCH THAT, BUT I KNOW THE FACE," says {{ foe }}, and hands something over. "ALL
          I WANT IS A QUIET LIFE."
      threatens:
        - >-
          {{ foe }} cracks one knuckle, and it rolls round the room for eleven seconds. "THAT WAS
          THE LITTLE FINGER."
      flees:
        - >-
          {{ foe }} gathers his things in his apron and stumps off. He can be heard for a long time,
          further and further away, over the hills.
      fights:
        - >-
          "I HEARD THAT," says {{ foe }}, astonished. He gets to his feet in stages and spits on
          both palms.
      trades:
        - >-
          {{ foe }} makes the swap and sets his prize gently between his back teeth. His eyes fill.
          "Oh," he says, quite softly.
      refuses:
        - >-
          {{ foe }} shakes the offer beside one ear, then the other, and gives it back. "NO TUNE IN
          IT."
      attacks:
        - >-
          {{ foe }} spreads his hands wide, one on each side of {{ hero }}'s head.
        - >-
          {{ foe }} reaches for {{ hero }}, feeling for the corners.
      hurt:
        - >-
          {{ foe }} takes {{ hero }} by the shoulders and gives one long professional shake.
          {{ hero }} booms, and it hurts in every joint.
        - >-
          The clap goes off an inch from {{ hero }}'s head. Both ears fill with hot, whistling pain.
      held_off:
        - >-
          The great hands meet on nothing, well clear of {{ hero }}. {{ foe }} peers into them to
          see what he has got.
      won:
        - >-
          {{ foe }} goes over backwards with the finest crash of his career. He lies there smiling,
          and nothing will ever be loud enough to wake him.
      eaten:
        - >-
          {{ hero }} eats the old troll's packed lunch, which is celery, crackling and rusks. It can
          be heard three rooms away.
      about_room:
        - >-
          "THIS? THE WEATHER WORKS," says {{ foe }}. "TERRIBLE RACKET WHEN I STARTED. BUT THEY'VE
          GOT IT RUNNING LOVELY AND QUIET NOW."
        - >-
          "THREE HUNDRED OF US, THERE WERE," says {{ foe }}. "THEN ONE DAY I LOOKED ROUND AND THEY'D
          ALL GONE. I EXPECT SOMEBODY SAID SOMETHING."
      threatened:
        - >-
          {{ foe }} follows {{ hero }}'s lips to the end, and his face slowly falls. "I HOPE I READ
          THAT WRONG," he says.
        - >-
          {{ foe }} shuts his eyes, which is how he stops listening. A low rumble starts somewhere
          behind his apron, and does not move off.
      thanked:
        - >-
          "DO THAT ONE AGAIN," says {{ foe }}, watching {{ hero }}'s mouth. "I GOT IT THE FIRST
          TIME. I JUST LIKE THE SHAPE."
      tells:
        - >-
          {{ foe }} looks left, looks right, and cups one hand round his mouth. "THIS MUST GO NO
          FURTHER," he says, and it goes about four miles.
        - >-
          "PEOPLE SAY ANYTHING IN FRONT OF ME," says {{ foe }}. "THEY FORGET I CAN READ LIPS. COME
          CLOSER, AND HOLD ON TO SOMETHING."
      withholds:
        - >-
          "I KNOW A BEAUTY," says {{ foe }}, and holds out a palm like a paving stone. "BUT FLASH
          FIRST, THEN BANG. THAT'S THE RULE."
        - >-
          "THE SECRET? CAN'T HEAR A WORD YOU'RE ASKING," says {{ foe }}. "IT SOMETIMES CLEARS UP
          WHEN I'M GIVEN THINGS."
      notices:
        - when: [wounded]
          text: >-
            "YOU'VE HAD A KNOCK," adds {{ foe }}. "WHAT YOU WANT IS PEACE AND QUIET." A rivet drops
            out of the ceiling.
        - when: [robbed]
          text: >-
            "I SAW THAT GET PINCHED," adds {{ foe }}. "DON'T WORRY. NOBODY WILL HEAR IT FROM ME."
        - when: [boss_beaten]
          text: >-
            "I FELT THE BIG ONE GO DOWN, THROUGH MY FEET," adds {{ foe }}. "NICE CRASH. I'D HAVE
            HELD THE END LONGER."
        - when: [quest_won]
          text: >-
            "YOU DID SOMEBODY A GOOD TURN," adds {{ foe }}. "I ONLY MENTIONED IT ONCE, BUT THEY ALL
            SEEM TO KNOW."
        - when: [fallen]
          text: >-
            "THEY TELL ME YOU HAD A LIE DOWN," adds {{ foe }} wistfully. "WENT STRAIGHT OFF, DID
            YOU?"

  - name: Mackerel Sky
    sound: A thousand fins flicking over at once.
    theme: The Weather Works
    short: shoal
    text: >-
      Ten thousand small, ribbed clouds, swimming as one shoal, with teeth. It snaps at any fake
      fly, shies from anything like a net, and has heard about kippers.
    weak_to:
      smoke: Mackerel are easily smoked.
      illusion: Mackerel will strike at any lure.
      rope: A shoal can be netted.
    immune_to: [water]
    lines:
      appears:
        - >-
          {{ foe.a }} ripples under the ceiling, silver and grey and very pretty. Then all of it
          turns over at once, and it has eyes.
      attacks:
        - >-
          {{ foe }} packs itself into a glittering ball and drops towards {{ hero }}.
        - >-
          A dappled shadow circles {{ hero }}, tighter each time, and {{ foe }} follows it down.
        - >-
          {{ foe }} streams in low at {{ hero }}, with every small mouth open.
      hurt:
        - >-
          {{ foe }} pours past on both sides of {{ hero }}, taking one nip each. The ones at the
          back go round again.
        - >-
          {{ hero }} is slapped in the face by a cold, wet tail, four hundred times, from left to
          right.
        - >-
          {{ foe }} takes the shape of one enormous fish and bites {{ hero }} hard. The ones who
          were the teeth are unbearable afterwards.
      held_off:
        - >-
          The fish in front loses its nerve an inch from {{ hero }}, and ten thousand others swerve
          to agree with it.
        - >-
          {{ foe }} parts round {{ hero }} without a touch, and joins up again among the pipes,
          flashing.
      won:
        - >-
          {{ foe }} turns belly up and comes pattering down. It lies ankle deep across the floor, a
          dead calm with fins.
        - when: [smoke]
          text: >-
            {{ foe }} swims into the smoke silver and comes out golden brown. It drops to the floor
            in pairs, stiff and ready for breakfast.
        - when: [illusion]
          text: >-
            {{ foe }} strikes with all its might at something that is not there. The wall behind is,
            and the whole catch slides down it, stone dead.
        - when: [rope]
          text: >-
            The line loops, crosses and draws tight round {{ foe }}. The whole sky is landed in one
            haul, flaps twice, and is still.
      knocked_out:
        - >-
          {{ foe }} closes overhead and comes down like a net being emptied. It lifts again, and
          {{ hero }} lies senseless and covered in scales.
      eaten:
        - >-
          {{ hero }} eats {{ foe }} by the handful. It is as light as meringue, and still manages to
          be full of bones.

  - name: Dust Devil
    sound: A small wind whirling up, rattling with tacks.
    theme: The Weather Works
    text: >-
      Ninety years of floor sweepings, spinning, with two small horns. It has dodged every mop in
      the Works, and steers wide of brickwork and anything tacky.
    weak_to:
      soap: A proper wash is the end of dust.
      stone: A solid wall breaks a wind.
      glue: Dust cannot whirl once it is stuck.
    immune_to: [wind]
    lines:
      appears:
        - >-
          The fluff in the corner goes round once, then faster, and stands up. {{ foe.a }} lashes a
          tail of old string and grins with a mouthful of tacks.
      attacks:
        - >-
          {{ foe }} bores across the floor at {{ hero }}, screeching like a drill.
        - >-
          {{ foe }} picks up a bent fork, gets it to speed, and leans towards {{ hero }}.
        - >-
          {{ foe }} writes {{ hero }}'s name in itself, rubs it out, and advances.
      hurt:
        - >-
          {{ foe }} runs up and down {{ hero }} like sandpaper, and leaves {{ hero.them }} raw,
          smarting and ready for varnish.
        - >-
          Grit goes into both of {{ hero }}'s eyes. While they are streaming, {{ foe }} comes round
          behind with the tacks.
        - >-
          {{ foe }} takes {{ hero }} by one arm and spins. Most of {{ hero }} keeps up, but the
          shoulder is badly wrenched.
      held_off:
        - >-
          {{ foe }} sneezes just short of {{ hero }}, and has to go round the room collecting
          itself.
        - >-
          {{ foe }} misses {{ hero }} and scours one patch of floor spotless. It backs away from the
          patch, appalled.
      won:
        - >-
          {{ foe }} runs out of turns and drops in a heap for good. One horn was a toenail, and so
          was the other.
        - when: [soap]
          text: >-
            {{ foe }} whips the soap to a lather, and so does all the work itself. It gurgles down
            to a lifeless smear of grey suds.
        - when: [stone]
          text: >-
            {{ foe }} hits the stone, and the wind stops there. The rest trickles down and lies
            along the bottom in a lifeless grey line.
        - when: [glue]
          text: >-
            {{ foe }} gets stickier with every turn, and slower. It rolls to a final halt as a ball
            of felt with horns.
      knocked_out:
        - >-
          {{ foe }} whirls {{ hero }} until the room is all stripes. {{ hero }} drops senseless, and
          is lightly dusted over.
      eaten:
        - >-
          {{ hero }} spits out the tacks and swallows the rest of {{ foe }}. It is dry going, and
          unexpectedly peppery.

  - name: Test Bystander
    sound: A coat dripping, and a hat gently sizzling.
    theme: The Weather Works
    passive: true
    wants: [soft, shiny]
    text: >-
      A tweed dummy, stuffed with bran, on whom every new weather was tried. A copper spike sticks
      out of his hat, and his stitching would not bear much load.
    weak_to:
      lightning: The spike on his hat draws every spark.
      weight: His rotten seams will burst under a load.
    immune_to: [cold]
    lines:
      appears:
        - >-
          {{ foe.a }} stands about, bleached on one side and mossy on the other. He lifts a
          smouldering hat. "Turned out nice," he says.
      chats:
        - >-
          "Sleet was my idea, in a way," says {{ foe }}. "They kept adjusting it until I said
          'ooh'."
        - >-
          "I lost this ear to a stiff breeze," says {{ foe }}. "Still, it's good for the gardens."
        - >-
          "I'm told there's a thing called going inside," says {{ foe }}. "I can't see it catching
          on."
      wants:
        - >-
          "I'd trade for something soft, for where it gets down my neck," says {{ foe }}. "Or
          something shiny. I was promised a medal after the blizzards."
      gives:
        - >-
          {{ foe }} works something out from between his stitches for {{ hero }}. "This blew into me
          some years ago. Do have it."
      bribes:
        - >-
          "I know the look of something about to break," says {{ foe }}, and hands an item over.
          "Could you do it further along?"
      threatens:
        - >-
          "Forty thousand storms have been put into me," says {{ foe }}, and his buttons begin to
          glow. "Not one has come out."
      flees:
        - >-
          {{ foe }} pockets his belongings and turns up his collar. "I think I'll make a dash for
          it," he says, and is gone for good.
      fights:
        - >-
          "Mustn't grumble," says {{ foe }}. A seam creaks. "Mustn't. Mustn't." He puts up two
          sodden fists and begins, at last, to grumble.
      trades:
        - >-
          {{ foe }} makes the swap and tucks his prize in at the collar. "Well," he says. "That's
          taken the edge off."
      refuses:
        - >-
          "I've been hit by those," says {{ foe }}, handing it back. "In the gale trials. I never
          took to them."
      attacks:
        - >-
          {{ foe }} leans into a wind that is not blowing, and trudges at {{ hero }}.
        - >-
          {{ foe }} swings an arm at {{ hero }}, with ninety years of rain in the sleeve.
      hurt:
        - >-
          Four stone of wet bran thuds into {{ hero }}'s ribs. "Bracing, isn't it?" says {{ foe }},
          winding up the other arm.
        - >-
          {{ foe }} shakes {{ hero }} by the hand, and passes on a jolt that he has been carrying
          since the thunder trials. It hurts to the shoulder.
      held_off:
        - >-
          {{ foe }} stops short of {{ hero }} and holds out a palm. He thought he felt a spot of
          something.
      won:
        - >-
          {{ foe }} splits down the back and empties slowly into his boots. "Looks like clearing
          up," he says, and says no more.
      eaten:
        - >-
          {{ hero }} finds the dummy's test sandwich and eats it. It has been frozen, baked and
          rained on, like any sandwich at the seaside.
      about_room:
        - >-
          "It's where they make the weather," says {{ foe }}. "They think of something, and I stand
          in it. If I fall over, it goes to the seaside."
        - >-
          "The Works? It's a good steady place," says {{ foe }}. "Everyone's been gone ninety years,
          but the pipes leak, so I keep my hand in."
      threatened:
        - >-
          {{ foe }} turns up his collar and stands with his mossy side to {{ hero }}. "Bitter," he
          says. "I'd put that down as bitter."
        - >-
          "I've had worse," says {{ foe }}. A little bran trickles out of one cuff. "But the hail
          never meant it."
      thanked:
        - >-
          {{ foe }} braces himself, and waits. "Is there no more to it?" he says. "That's very mild.
          They should put that into production."
      tells:
        - >-
          "You notice things, standing about," says {{ foe }}. He leans over, and a pint of water
          runs off his hat. "Here's one."
        - >-
          {{ foe }} lifts his hat to shield them both. "I'd not like you to find this out the way I
          did," he says.
      withholds:
        - >-
          "I could tell you something," says {{ foe }}. "But I've been putting it by for a rainy
          day, and I'd want it made worth my while."
        - >-
          "They had a monsoon at me for a month and never got it out," says {{ foe }}. "Nobody
          thought of trying a present."
      notices:
        - when: [wounded]
          text: >-
            "You're going at the seams," adds {{ foe }}. "I find a double stitch lasts longest."
        - when: [robbed]
          text: >-
            "I see something's been carried off," adds {{ foe }}. "Easily done. I was carried off
            myself, twice, in the gale trials."
        - when: [boss_beaten]
          text: >-
            "So the worst has blown over," adds {{ foe }}. "I've nothing to lean into. It's playing
            havoc with my back."
        - when: [quest_won]
          text: >-
            "I hear you went and helped," adds {{ foe }}. "I've often stood by and wondered what
            that was like."
        - when: [fallen]
          text: >-
            "I gather you were flattened," adds {{ foe }}. "You want your feet further apart. It
            makes no difference, but it passes the time."

bosses:
  - name: Forewoman Mizzle
    sound: Six machines stopping in turn, then a slow ratchet.
    theme: The Weather Works
    proper: true
    short: the Forewoman
    text: >-
      Twelve feet of clockwork with six arms, her gears running dry and open. She has waited ninety
      years for the whistle, and obeys anything that comes with a signature.
    weak_to:
      noise: She may take it for the end-of-shift whistle.
      paperwork: She obeys any order in writing.
      rope: Anything long will foul her open gears.
    immune_to: [sleep]
    lines:
      appears:
        - >-
          {{ foe.the }} is doing the work of three hundred people with six brass arms. One by one
          the arms stop. Her head ratchets round. "Ninety years late," she says.
      attacks:
        - >-
          {{ foe }} rolls up all six sleeves and advances on {{ hero }}.
        - >-
          "Idle hands," says {{ foe }}, and sends four of her own across the room at {{ hero }}.
        - >-
          {{ foe }} draws a white-hot length of lightning from her apron with the tongs.
        - >-
          "Two-thirds water," says {{ foe }}, measuring {{ hero }}. "I could get a shower out of
          that."
        - >-
          The key in her back whirls to a blur. {{ foe }} is making up lost time.
      hurt:
        - >-
          {{ foe }} picks {{ hero }} up by both ends and wrings. She inspects the yield, tuts, and
          stands {{ hero }} back on the floor.
        - >-
          {{ hero }} ducks five arms. The sixth has been waiting underneath with a spanner.
        - >-
          A brass fist stamps REJECT on {{ hero }}'s forehead, hard enough to be read from the
          inside.
        - >-
          {{ foe }} opens a valve in her wrist and gives {{ hero }} the whole of January, at close
          range, until the skin stings blue.
        - >-
          The tongs close on {{ hero }}'s arm and tighten, one click at a time. {{ hero }} tears
          loose, and {{ foe }} has not even slowed.
      held_off:
        - >-
          Six hands grab for {{ hero }} and get each other. {{ foe }} sorts them out in order of
          seniority.
        - >-
          {{ foe }} stops with a fist just short of {{ hero }}, reaches behind her, and winds
          herself up three more turns.
        - >-
          The blow misses {{ hero }} and dents the floor. {{ foe }} cannot go on until she has
          beaten the dent out.
      won:
        - >-
          Her mainspring lets go and fills half the room. {{ foe }} folds her arms, pair by pair.
          "Somebody bring the clouds in," she says, and stops for ever.
        - when: [noise]
          text: >-
            {{ foe }} lifts her head at the din. "Is that the whistle? At last?" She sits down, lets
            out every spring she has, and falls peacefully to bits.
        - when: [paperwork]
          text: >-
            {{ foe }} reads the paper twice, and finds that she has been let go. She dismantles
            herself into neat rows, and the last hand lies down at the end.
        - when: [rope]
          text: >-
            Her gears take up the slack and keep on winding. {{ foe }} hauls her own six arms into
            one knot, and bursts in a downpour of cogs.
      knocked_out:
        - >-
          "Clocking off," says {{ foe }}, and punches {{ hero }} like a card. {{ hero }} is
          unconscious before the bell in her chest stops ringing.
        - >-
          Six hands pass {{ hero }} along, thumping, folding and pressing. What comes off the end is
          very neat and completely senseless.
      eaten:
        - >-
          In a drawer in her chest is a sandwich, issued in error and kept for the break. {{ hero }}
          eats it, and the crusts taste of oil.

  - name: Undelivered Hurricane
    sound: A howling gale, with planks clattering round in it.
    theme: The Weather Works
    text: >-
      The biggest order the Works ever took, still wearing its label. It has one huge, tender,
      lidless eye, it has never been lulled, and size is all it has.
    weak_to:
      soap: It has one enormous eye, and no eyelid.
      shrink: A small enough storm fits in a teacup.
      music: Even a storm can be lulled.
    immune_to: [wind]
    lines:
      appears:
        - >-
          {{ foe.the }} turns from floor to roof, black-green and roaring, with scraps of its crate
          still going round. Deep inside, one calm eye opens.
      attacks:
        - >-
          The eye settles on {{ hero }}, and the rest of {{ foe }} follows.
        - >-
          {{ foe }} breathes in. Everything loose starts sliding, and {{ hero }} is loose.
        - >-
          {{ foe }} was promised a coastline. It leans over {{ hero }}, prepared to make do.
        - >-
          A plank comes round inside {{ foe }}, faster each time, and lower.
        - >-
          The howl climbs until the rivets sing, and {{ foe }} comes down like a wall.
      hurt:
        - >-
          {{ hero }} goes round the room three times at ceiling height, and is set down hard against
          a wall.
        - >-
          Rain hits {{ hero }} sideways, like flung gravel. {{ foe }} has enough of it in stock for
          a small country.
        - >-
          For one moment {{ hero }} stands in the eye, in perfect golden quiet. Then the other half
          arrives, with the bruises.
        - >-
          A piece of crate marked FRAGILE breaks over {{ hero }}'s head. {{ foe }} collects the bits
          for next time.
        - >-
          {{ foe }} sucks the breath clean out of {{ hero }} and adds it to the wind. The next
          breath hurts all the way down.
      held_off:
        - >-
          {{ foe }} changes course at the last moment, as they do, and devastates a corner with
          nobody in it.
        - >-
          {{ hero }} leans into the blast until nose and floor nearly meet, and gives no ground.
          Neither does {{ foe }}.
        - >-
          The wind drops, leaving {{ hero }} untouched. The eye looks on, unblinking, while
          {{ foe }} winds itself up again.
      won:
        - >-
          {{ foe }} wobbles like a slowing top, and falls. Planks, sand and a lake's worth of rain
          come down in a ring, and the label lands in the middle.
        - when: [soap]
          text: >-
            The soap goes right in the eye. {{ foe }} screws itself up tighter and tighter, weeps
            itself dry, and ends as a ring of scum on the floor.
        - when: [shrink]
          text: >-
            {{ foe }} dwindles to the size of a haystack, a hat, a cup of tea. It gives itself one
            last stir, and is a spill.
        - when: [music]
          text: >-
            {{ foe }} slows to keep time with the music, and slows again. On the last note it lies
            down, a wide, flat puddle that will never so much as ripple.
      knocked_out:
        - >-
          {{ foe }} lifts {{ hero }} to the roof, looks {{ hero.them }} over with its one calm eye,
          and lets go. {{ hero }} lies senseless in the rain.
        - >-
          {{ hero }} makes landfall, head first, and knows nothing more about it. {{ foe }} howls
          on.
      eaten:
        - >-
          {{ hero }} scoops up what remains of {{ foe }} and swallows it. It goes down
          anticlockwise, and there is a certain amount of wind.

  - name: Withdrawn Season
    sound: Dead leaves played backwards, and antlers knocking on stone.
    theme: The Weather Works
    text: >-
      It came between autumn and winter, once, and was recalled. It goes on antlers instead of legs,
      has never learned to end, and flinches from green shoots and bright days.
    weak_to:
      time: Every season has to pass.
      plant: One green shoot means that spring has come.
      light: It cannot survive the days getting longer.
    immune_to: [cold]
    lines:
      appears:
        - >-
          Brown snow begins falling upwards. {{ foe.the }} walks out of it on six bare antlers, tall
          as an elm. "I had months," it says. "They had names."
      attacks:
        - >-
          {{ foe }} draws in around {{ hero }}, early, and from all sides.
        - >-
          "This is when the teeth fall," says {{ foe }}, and stoops over {{ hero }}.
        - >-
          Black leaves rise off the floor, fasten to the antlers, and turn their edges towards
          {{ hero }}.
        - >-
          "There was a festival," says {{ foe }}, stalking {{ hero }}. "It was mostly hiding."
        - >-
          Every shadow in the room flies south. {{ foe }} comes on behind them, straight at
          {{ hero }}.
      hurt:
        - >-
          Dry rain rakes {{ hero }} from below, sharp as pins. There was never a coat for it, and
          {{ foe }} has plenty more.
        - >-
          {{ foe }} breathes on {{ hero }}, who gets sunburn and chilblains in the same place.
        - >-
          An antler comes down on {{ hero }}'s foot and tries to take root. {{ hero }} wrenches
          free, hopping, and {{ foe }} lifts the next.
        - >-
          {{ hero }} is put through the first nine days of Grimble, and comes out aching to the
          marrow. "It has eighty," says {{ foe }}.
        - >-
          The dusk comes down all in one piece, and catches {{ hero }} across the neck. {{ foe }}
          hauls it up for another drop.
      held_off:
        - >-
          A ring of grey frost creeps up to {{ hero }}'s toes and stops. {{ foe }} is late this
          year.
        - >-
          The antlers stab down all round {{ hero }} and find only floor. {{ foe }} pulls them out
          one at a time, creaking.
        - >-
          {{ foe }} has one of its mild spells. {{ hero }} stands untouched in a smell of pears,
          while the clouds build again.
      won:
        - >-
          {{ foe }} sheds its antlers, and has nothing left to stand on. It lies in a brown drift
          across the floor, and will not come round again.
        - when: [time]
          text: >-
            Time moves on, and {{ foe }} reaches its own last day. "So that is how I come out," it
            says, and crumbles into ordinary leaf mould.
        - when: [plant]
          text: >-
            One green bud opens on the tip of an antler. {{ foe }} stares at it, knows what it
            means, and thaws into a heap of dead sticks.
        - when: [light]
          text: >-
            The light goes on, and on, well past teatime. {{ foe }} thins like old snow and
            collapses, leaving a dirty rim round the room.
      knocked_out:
        - >-
          {{ foe }} sets in. {{ hero }} does what every creature did that year, and drops senseless
          on the spot.
        - >-
          The brown snow comes back down, all of it together. {{ hero }} lies unconscious
          underneath, and {{ foe }} stands admiring the scene.
      eaten:
        - >-
          {{ hero }} eats the one fruit that {{ foe }} ever ripened. It has the stone on the
          outside, and tastes of Sunday evening.

traps:
  - name: Sample Hailstorm
    sound: Hail pattering, then knocking, then crashing.
    theme: The Weather Works
    text: >-
      A nozzle swings out overhead and starts firing hailstones, working up through the sizes from
      pea towards pumpkin.
    weak_to:
      shield: Hail bounces off a good roof.
      fire: Melted hail is only rain.
    immune_to: [cold]
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} up with a click. One bead of ice bounces past.
      evaded:
        - >-
          The hail hammers a ring in the floor and never touches {{ hero }}. Somewhere around turnip
          the nozzle chokes, bulges and splits.
        - when: [shield]
          text: >-
            The whole range drums on {{ hero }}'s cover, from tick to boom, and bounces off.
            Underneath it is dry and rather snug.
        - when: [fire]
          text: >-
            The hail meets the heat halfway down. {{ hero }} gets a short warm shower, ending in one
            very large drop.
      hurt:
        - >-
          {{ hero }} stands up well to pea and marble. It is goose egg that raises the lump, just
          before the nozzle runs dry.
        - when: [shield]
          text: >-
            Everything bounces off the cover. The last stone, pumpkin-sized, bounces off the wall as
            well, and comes back hard over {{ hero }}'s foot.
      knocked_out:
        - >-
          The hail stops, and {{ hero }} looks up. The biggest size merely takes longer to load, and
          it lays {{ hero.them }} out cold.

  - name: Pocket Heatwave
    sound: A hot whoomph, and a blare of crickets.
    theme: The Weather Works
    text: >-
      Six weeks of August burst out at once. The air wobbles, the floor softens, and a fist-sized
      sun rises, glaring.
    suits: [box, vessel, book]
    weak_to:
      dark: Shade takes the sting out of the sun.
      cold: A cold snap ends a heatwave.
      time: Even August is over eventually.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          {{ object }} smell{{ object.s }} suddenly of hot tar and cut hay.
      evaded:
        - >-
          The little sun blazes away at the wrong patch of floor until it has burned itself out.
          {{ hero }} does not get so much as a freckle.
        - when: [dark]
          text: >-
            Darkness falls. The little sun, caught out after bedtime, sets at once and leaves
            {{ hero }} cool and unharmed.
        - when: [cold]
          text: >-
            The cold meets the heat and they cancel out. {{ hero }} stands unhurt in four seconds of
            perfect picnic weather.
        - when: [time]
          text: >-
            Time gives a lurch, and it is September. The little sun drops like a ripe plum at
            {{ hero }}'s unscorched feet.
      hurt:
        - >-
          {{ hero }} gets the whole summer's sunburn in one go, including behind the knees. The
          little sun sets, well satisfied.
        - when: [dark]
          text: >-
            The shade covers all of {{ hero }} but the nose. Six weeks of August go into that nose
            before the sun burns out.
      knocked_out:
        - >-
          {{ hero }} sees a lake, some palm trees and the floor. Only the floor is real, and
          {{ hero }} lies on it in a dead faint.

  - name: Test Updraught
    sound: A grating clanging open, and a giant fan roaring.
    theme: The Weather Works
    text: >-
      A grating snaps open underfoot, and a roaring column of air starts lifting everything on it
      towards the riveted ceiling.
    weak_to:
      weight: Heavy things stay down.
      flight: An updraught is a gift to anything that flies.
      plant: Roots hold in any wind.
    lines:
      sprung:
        - >-
          As {{ object }} lift{{ object.s }}, a huge fan clears its throat somewhere below.
      evaded:
        - >-
          The blast roars past {{ hero }} and pins a great deal of dust to the ceiling. Then the fan
          throws a blade, and the grating drops shut.
        - when: [weight]
          text: >-
            The fan heaves at all that weight, screams, and burns out. {{ hero }} has not risen by
            the thickness of a sock.
        - when: [flight]
          text: >-
            {{ hero }} rides the column in three easy circles, like a buzzard, and steps off
            unruffled as it dies.
        - when: [plant]
          text: >-
            The green stuff roots in the grating and holds. {{ hero }} flutters from the top of it,
            quite unhurt, until the fan gives up.
      hurt:
        - >-
          {{ hero }} meets the ceiling, and stays long enough to take an impression of the rivets.
          Then the fan stops, and there is the floor to meet.
        - when: [weight]
          text: >-
            The weight keeps {{ hero }} down to a mere six feet. When the fan cuts out, it also
            makes the landing a great deal worse.
      knocked_out:
        - >-
          {{ hero }} goes up like a cork. The ceiling says bong, and {{ hero }} comes down in slow
          circles, unconscious.

  - name: Leftover Thunderclap
    sound: Thunder played backwards, swelling fast.
    theme: The Weather Works
    text: >-
      A thunderclap, cut off halfway when the shift ended, is swelling out to finish itself at
      point-blank range.
    weak_to:
      silence: Thunder is nothing but noise.
      padding: Enough padding muffles anything.
      speed: Sound can be outrun, just.
    lines:
      sprung:
        - >-
          {{ object }} {{ object.has }} been holding something down, and it starts to rumble.
      evaded:
        - >-
          The clap goes off just wide of {{ hero }} and rolls away through the pipes, grumbling, to
          die in some distant tank.
        - when: [silence]
          text: >-
            The greatest thunderclap ever made goes off in perfect silence. Some dust hops, and
            {{ hero }} is none the worse.
        - when: [padding]
          text: >-
            The padding swallows the lot, bulges, and lets out one small burp. {{ hero }} is not
            even shaken.
        - when: [speed]
          text: >-
            {{ hero }} keeps one stride ahead of the bang, round and round the room, until it tires
            and drops to a mutter.
      hurt:
        - >-
          The bang hits {{ hero }} like the side of a barn. Every tooth rings, and each has a
          different note.
        - when: [silence]
          text: >-
            The hush holds for all but the last crack, which squeezes through, thin as a knitting
            needle, into {{ hero }}'s left ear.
      knocked_out:
        - >-
          It is too loud to hear. {{ hero }} sees the walls ripple, and then lies senseless while
          the echoes go home.

  - name: Instant Black Ice
    sound: Water crackling solid, and boots skidding.
    theme: The Weather Works
    text: >-
      The floor glazes over and tilts. Whoever is on it is already sliding, faster and faster,
      towards a bank of scalding pipes.
    weak_to:
      stone: Grit gives a grip on ice.
      glue: Nothing slides once it is stuck down.
      flight: Ice cannot trip anyone who is off the ground.
    immune_to: [grease]
    lines:
      sprung:
        - >-
          Under {{ object }} is a small tap, and it has just been turned.
      evaded:
        - >-
          {{ hero }} glides to a stop a hand's breadth from the pipes, unhurt, on one leg. The ice
          steams away, and the floor levels.
        - when: [stone]
          text: >-
            Chips of stone skitter over the ice and bite. {{ hero }} crunches to a safe halt, like a
            cart on a good drive.
        - when: [glue]
          text: >-
            The stickiness takes hold. {{ hero }} stays exactly put, unharmed, while the whole sheet
            of ice slides off underneath and smashes.
        - when: [flight]
          text: >-
            {{ hero }} goes up where the floor goes down, and waits there untouched until the ice
            has dripped away.
      hurt:
        - >-
          {{ hero }} runs very fast in one place, sits down very hard in another, and meets the hot
          pipes in a third.
        - when: [stone]
          text: >-
            The stone stops {{ hero }}'s feet at once. The news does not reach the chin until it has
            hit the last of the ice.
      knocked_out:
        - >-
          {{ hero }} performs a double spin and a backward somersault, lands on the wrong end, and
          slides the rest of the way unconscious.

  - name: Tightening Isobars
    sound: Paper peeling, and a thin whine rising.
    theme: The Weather Works
    text: >-
      Thin rings of black ink peel off a weather map and close in like barrel hoops, crowding
      together as the pressure climbs.
    suits: [book, box, instrument, tool]
    weak_to:
      soap: They are only ink, and ink washes out.
      shrink: Anything small can slip between the lines.
      illusion: They will close round a decoy just as well.
    lines:
      sprung:
        - >-
          A chart unrolls from under {{ object }}, and {{ hero }}'s ears pop.
      evaded:
        - >-
          The rings wander off to one side of {{ hero }} and squeeze a patch of empty air until it
          drips. Then they fade.
        - when: [soap]
          text: >-
            The lines blur in the lather and run down into a grey puddle. {{ hero }} is unsqueezed,
            and set fair.
        - when: [shrink]
          text: >-
            One change of size, and there is nothing for the rings to get round. They tighten to a
            full stop, well clear of {{ hero }}.
        - when: [illusion]
          text: >-
            The rings pounce on what is not there, and crush it dreadfully. {{ hero }} stands by,
            unhurt, until the ink dries.
      hurt:
        - >-
          The rings bite in from shoulder to shin, then snap. {{ hero }} is left aching in stripes,
          each with a little number on it.
        - when: [soap]
          text: >-
            All the lines wash out but one, which somebody went over twice. It nips {{ hero }}
            savagely round the middle before it parts.
      knocked_out:
        - >-
          The pressure climbs until {{ hero }} faints and hits the floor, where {{ hero.their }}
          head leaves a shallow depression.

looks:
  - name: rain-gauge beaker
    theme: The Weather Works
    kind: vessel
    rests: stands
    text: >-
      A straight copper beaker marked in inches, with a tea stain at three and a half.
    worth: >-
      Stamped on the bottom is THE INCH. Every other inch of rain was checked against this beaker,
      and three observatories want it back.
    goods: [shiny]

  - name: sun-stoker's mittens
    theme: The Weather Works
    plural: true
    a: a pair of sun-stoker's mittens
    kind: garment
    slot: arms
    rests: lies
    text: >-
      Thick canvas mittens, black to the wrist and still curved to the handle of a shovel.
    worth: >-
      The black is only on the outside. A lifetime of shovelling sunshine has packed every seam with
      gold dust.
    goods: [soft, shiny]

  - name: sleet-tester's hat
    theme: The Weather Works
    kind: garment
    slot: head
    rests: sits
    text: >-
      A yellow oilskin hat with its own small gutter, and a downpipe behind the left ear.
    worth: >-
      The gutter is solid silver, nothing else having stood up to the sleet. Plumbers speak of that
      downpipe in lowered voices.
    goods: [shiny]

  - name: puddler's waders
    theme: The Weather Works
    plural: true
    a: a pair of puddler's waders
    kind: garment
    slot: legs
    rests: lies folded
    text: >-
      Green rubber waders with depths painted up one leg, from Splash to Fetch Help.
    worth: >-
      Inside the waistband is the name of the woman who invented the puddle that is deeper than it
      looks. Collectors have only ever had a sock.
    goods: [soft]

  - name: cloud-herder's crook
    theme: The Weather Works
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      A long ash crook, worn smooth at the bottom and permanently damp at the top.
    worth: >-
      The damp end has hooked so many clouds by the lining that it is plated a quarter of an inch
      thick in silver.
    goods: [shiny]

  - name: snowfall pattern-book
    theme: The Weather Works
    short: pattern-book
    kind: book
    rests: lies
    text: >-
      Page after page of six-sided sketches, each crossed out after one use, and a single square one
      marked "No".
    worth: >-
      Every design in it melted long ago, so these are the only copies. Lacemakers would come to
      blows over the square one.
    goods: [written]

  - name: weather-house wife
    theme: The Weather Works
    short: wooden wife
    kind: figure
    rests: stands
    text: >-
      The little wooden woman who comes out whenever it is fine. Her paint is hardly worn at all.
    worth: >-
      Her husbands turn up at every jumble sale, worn to the wood. A wife with her first paint on is
      practically unheard of.
    goods: [toy]

  - name: fog-mixer's tin
    theme: The Weather Works
    kind: box
    rests: sits
    text: >-
      A hinged tin with a picture of a famous view on the lid, painted entirely in grey.
    worth: >-
      The lid is signed by a great landscape painter. Experts consider it his masterpiece, and hope
      one day to agree which way up it goes.
    goods: [shiny]

treasures:
  - name: swatch of summer cloud
    theme: The Weather Works
    short: swatch
    value: 30
    tags: [soft]
    text: >-
      It is a salesman's sample, with pinked edges, and casts just enough shade for one ladybird.
  - name: master raindrop
    theme: The Weather Works
    value: 280
    tags: [shiny]
    text: >-
      All the others were copied from this one, which is cut from a sapphire and has never been
      dropped.

quests:
  - name: Mr Tibbs Is Still Counting
    theme: The Weather Works
    kind: fetch
    text: >-
      Eleven years ago Mr Tibbs saw a flash of lightning, and began counting until the thunder. It
      was a very small rumble, and it never left the Works. A note from Mrs Tibbs says that he has
      passed three hundred million, and that she has something to ask him about the curtains.
    goal: >-
      Find the rumble that Mr Tibbs is waiting for.
    reward:
      name: silver abacus
      text: >-
        It has had four extra rows soldered on, and the beads are worn as thin as lentils.
    lines:
      quest_near:
        - >-
          Something in this room is grumbling, like a stomach in church. It comes from in or under
          one of the objects.
      quest_won:
        - >-
          Out rolls the rumble, no bigger than a plum, and bolts up the nearest pipe. Far overhead
          there is a small bump, and a hoarse voice says, "Moving away, I think." Down the same
          pipe, not wanted any more, a silver abacus comes rattling to {{ hero }}.
      quest_lost:
        - >-
          The rumble stays where it is. Mrs Tibbs tries asking about the curtains anyway, and Mr
          Tibbs loses his place and goes back to one.
      quest_remembered:
        - >-
          Mr Tibbs thought about the curtains for a moment, said "The green," and they were very
          happy.
      quest_regretted:
        - >-
          By Mr Tibbs's reckoning the storm is now well beyond the sun, but he does not like to
          assume.

  - name: A Nip in the Air
    theme: The Weather Works
    kind: fetch
    text: >-
      The village of Long Codling has had fourteen months of summer, because the nip that goes in
      the air got loose before packing. A petition on the door says that the apples will not drop,
      and everybody is sick of salad. The children have signed it too, and they would have to go
      back to school.
    goal: >-
      Find the nip, so that autumn can start.
    reward:
      name: golden conker
      text: >-
        It is the village's highest honour, and is a sixer.
    lines:
      quest_near:
        - >-
          There is a whiff of bonfires here, and the tips of {{ hero }}'s ears go pink. The nip is
          lying low in or under one of the objects in this room.
      quest_won:
        - >-
          The nip darts out, gets {{ hero }} once on the nose, and is off up an air shaft. From a
          long way above comes the sound of nine thousand apples landing together. Something bounces
          back down the shaft with the thanks of the parish, and it is a golden conker.
      quest_lost:
        - >-
          Long Codling begins its fifteenth month of summer. Somebody suggests another picnic, and
          is put in the pond.
      quest_remembered:
        - >-
          Every year on the first cold morning, all Long Codling goes outside in new jumpers to look
          at its breath.
      quest_regretted:
        - >-
          The apples of Long Codling are now the size of armchairs, and nobody walks under the
          trees.

  - name: Rain Stopped Play
    theme: The Weather Works
    kind: beat
    text: >-
      An umpire is waiting at the door, with moss on his shoulders. His match was stopped for a
      shower ninety years ago, with two runs needed, and the shower cannot be turned off until the
      terror of the Works is beaten. Both teams are still in the pavilion, and the sandwiches are
      getting low.
    goal: >-
      Beat the terror of the Works, so that play can resume.
    reward:
      name: silver cricket ball
      text: >-
        It is engraved PLAYER OF THE MATCH, and has a tidemark.
    lines:
      quest_near:
        - >-
          From a safe distance behind {{ hero }}, the umpire's voice confirms that this is the one.
          "Play," it adds.
      quest_won:
        - >-
          Somewhere a valve squeaks shut, and the shower stops. After a long wait there is a faint
          click overhead, and the sound of two very old men setting off for a run. The umpire raises
          one finger at the loser, and presents {{ hero }} with a silver cricket ball.
      quest_lost:
        - >-
          The umpire goes back up and wades out to the middle. He announces that there will be
          another inspection in ten years.
      quest_remembered:
        - >-
          The second run was completed on the Thursday, and both captains said that it had been good
          to get a quick result.
      quest_regretted:
        - >-
          The match has still not been called off, although there is now a pike at square leg.

  - name: The Tea Boy's Overtime
    theme: The Weather Works
    kind: beat
    text: >-
      The tea boy left the Works without clocking off, and has just realised, at a hundred and
      three, that he is owed ninety years of overtime. He has come to the door with the sum worked
      out on a paper bag. The rules say that all claims must be taken up with the worst thing on the
      premises, and won.
    goal: >-
      Win the tea boy's claim against the worst thing here.
    reward:
      name: gold sugar spoon
      text: >-
        It is the first thing that he bought, and he bought forty.
    lines:
      quest_near:
        - >-
          This is the one that deals with claims. The last claim lies on the floor in front of
          {{ hero }}, in a great many pieces.
      quest_won:
        - >-
          Far back along the pipes a bell pings, and pay packets start arriving, four thousand of
          them and then some more. The tea boy is dug out, asking whether this affects his pension.
          He sends out for a few things, and one is for {{ hero }}: a gold sugar spoon.
      quest_lost:
        - >-
          The claim is refused. The tea boy folds up his paper bag, and is fined twopence for being
          late back with the tea.
      quest_remembered:
        - >-
          The tea boy bought a castle, where a retired manager brought him a cup every hour and was
          told that it was stewed.
      quest_regretted:
        - >-
          The tea boy never did clock off, and takes some comfort each night in adding another day
          to the bag.

  - name: One More Week of Winter
    theme: The Weather Works
    kind: free
    text: >-
      A note in crayon says that Mr Buttons, a snowman, came down here to ask for one more week of
      winter, and that something horrible has got him. The children who made him would like him
      back. So would their father, whose scarf it is.
    goal: >-
      Free the snowman, and see him to the stairs.
    reward:
      name: diamond button
      text: >-
        It was coal when he came in, but he has been under a lot of pressure.
    lines:
      quest_near:
        - >-
          A snowman has been backed into the warmest corner of this room, and is not being let out
          of it. He is still smiling at {{ hero }}, but the smile has slid some way down his chest.
      quest_step:
        - >-
          Mr Buttons gathers up as much of himself as he can find, and puts his nose back. He
          shuffles after {{ hero }}, asking to be seen to the stairs, by the shady side if possible.
      quest_won:
        - >-
          At the stairs Mr Buttons finds a cold draught that is going his way. He is two feet
          shorter than he was, but says that the children will like being able to reach. Before he
          goes, he picks at his front with one twig and hands {{ hero }} a diamond button.
      quest_lost:
        - >-
          Mr Buttons does not come home. The children leave the back gate open, and a carrot on the
          step in case he needs a fresh one.
      quest_remembered:
        - >-
          Mr Buttons spent every summer in the fishmonger's ice house, and lived to be rebuilt by
          the children's grandchildren.
      quest_regretted:
        - >-
          Mr Buttons got home in the end as a short shower, and the children knew him at once by the
          scarf.

  - name: One Fine Day
    theme: The Weather Works
    kind: deliver
    text: >-
      Miss Larch promised to marry Mr Dunnock one fine day, and their valley has not had one in
      sixty years. He has saved one up, a minute at a time, in a blown eggshell, and now hands it
      over at the door. It has only to go into the dispatch tube marked SATURDAY, but one bad fall
      would smash it.
    goal: >-
      Carry the fine day, unbroken, to the dispatch tube.
    reward:
      name: silver horseshoe
      text: >-
        It came off the top of the cake, which had been ready for some time.
    lines:
      quest_near:
        - >-
          A brass tube comes down the wall here, marked SATURDAY. Inside the eggshell, a very small
          lark starts up.
      quest_won:
        - >-
          The eggshell goes up the tube with a gulp, and a spot of pure blue appears at the far end.
          An old lady's voice says, "Oh, very well," and bells break out. Down the tube to
          {{ hero }} come a handful of rice and a silver horseshoe.
      quest_lost:
        - >-
          Saturday is wet. Mr Dunnock blows another egg, and sits down by the window to wait for a
          minute.
      quest_remembered:
        - >-
          It rained on the Dunnocks every day for the rest of their lives, and neither of them
          noticed.
      quest_regretted:
        - >-
          Mr Dunnock has got as far as ten in the morning again, and Miss Larch has taken to helping
          him look.

  - name: Lovely Weather for Ducks
    theme: The Weather Works
    kind: befriend
    text: >-
      Every complaint about the weather ends up here, and one harmless creature has read all four
      million and privately taken them to heart. A deputation of ducks is waiting at the door. They
      have enjoyed every minute, and would like somebody to go and be kind to it, since all that
      they can say sounds like another complaint.
    goal: >-
      Win over the creature that reads the complaints.
    reward:
      name: gilded duck egg
      text: >-
        The ducks had a whip-round, and then asked a goose how it was done.
    lines:
      quest_near:
        - >-
          This creature is the one that the ducks meant. It puts a good face on things, but close by
          lies a much unfolded letter, beginning "Call this June?"
      quest_won:
        - >-
          The creature takes a long look at {{ hero }}, and then folds the worst of the letters into
          a boat. The news travels back to the door, where there is an outbreak of what may be
          cheering. In a while, rolled all the way with great care, a gilded duck egg bumps against
          {{ hero }}'s foot.
      quest_lost:
        - >-
          The ducks wait until dark, and walk home in a line. It is pouring beautifully, and they
          have not the heart to enjoy it.
      quest_remembered:
        - >-
          A postcard reached the Works after every wet weekend, signed with a muddy foot, and was
          always opened first.
      quest_regretted:
        - >-
          The ducks finally wrote a letter of their own, which nobody could read, and it was filed
          with the complaints.

  - name: Three Signs of Spring
    theme: The Weather Works
    kind: survey
    text: >-
      A note, fixed to the door with a claw, is from a mother bear whose son will not get up until
      there have been three signs of spring. The signs were painted here and never sent, and he has
      been in bed for six years. If somebody would just find them and ring their bells, she could
      wash his sheets.
    goal: >-
      Find the three signs of spring.
    reward:
      name: amber honey dipper
      text: >-
        It was found in the bed, along with a great many other things.
    lines:
      quest_step:
        - >-
          Behind a pipe hangs an enamel sign that says LAMBS. {{ hero }} jogs its little bell, and
          it springs straight up in the air for no reason. Far overhead, something large turns over.
        - >-
          A green sign leans on the wall here, reading DAFFODILS, with EXPECT DELAYS underneath. Its
          bell tinkles as {{ hero }} comes near, and a deep voice far above asks for five more
          minutes.
      quest_won:
        - >-
          The third sign just says GET UP, and has much the biggest bell. Overhead there is a groan,
          a thud, and the crack of a sheet being peeled off a mattress. Among the crumbs that are
          shaken down the air shaft on to {{ hero }} is an amber honey dipper, labelled "With a
          mother's thanks".
      quest_lost:
        - >-
          The young bear opens one eye, points out that he said three, and shuts it again. His
          mother dusts him.
      quest_remembered:
        - >-
          The young bear got up, ate for a month, and became very tiresome about people who miss the
          best part of the day.
      quest_regretted:
        - >-
          The young bear is now a middle-aged bear, and is marked on maps as a hill.
