cards:
  - name: The Gorgon's Perm
    sound: A salon dryer drones, snakes hiss, and a page turns.
    number: 1
    text: >-
      A gorgon sits in a hairdresser's chair with her snakes in rollers, reading a magazine. One
      glance from her turns anyone to stone, and she is on the last page. The door is behind her,
      past six mirrors and what used to be the staff.
    obstacle:
      name: gorgon
      alive: true
      called: [snakes, medusa]
      text: She has brought in a picture of what she wants. It is a spaniel.
    details:
      door: Pink, with a granite apprentice beside it, holding out a coat.
      floor: Black and white tiles, scattered with hissing split ends.
      walls, mirrors: Six mirrors are angled so that the chair has a view of every corner.
      ceiling: A few stone moths are stuck in the lampshade.
      chair: It swivels, and a pedal at the back pumps it up and down.
      magazine, rollers: >-
        She has reached the horoscopes, with one roller coming loose over her left ear.
    ways:
      cover:
        plan: >-
          We creep past with {{ item }} between us and the gorgon, moving only when she looks at her
          horoscope.
        works: >-
          The gorgon glances up. {{ item }} {{ item.is }} given a light coat of pebble-dash, and
          everyone behind stays soft.
      disguise:
        plan: >-
          We tell the gorgon that {{ item }} and the rest of us are the new stylists, tip her back
          for a rinse, and leave.
        works: >-
          The gorgon shuts her eyes for the shampoo. {{ item }} can be heard leaving, but she takes
          that for the conditioner.
      charm:
        plan: >-
          I have {{ item }} ask the gorgon about her holidays. While she gazes into the distance, we
          nip out.
        works: >-
          {{ item }} {{ item.has }} to hear about the whole fortnight. Lovely island, says the
          gorgon, but nobody seemed to move much.
      smash:
        plan: >-
          I swing {{ item }} at the chair. The gorgon spins too fast to look at anything, and we
          walk out.
        works: >-
          One blow from {{ item }} and the gorgon is a blur. She will come to rest on Thursday, with
          wonderful volume.
    dares:
      - about: item
        ask: >-
          The gorgon wants to see {{ item }} with a new hairstyle before anybody leaves.
        answer: >-
          We sweep up the clippings and give {{ item }} a fringe. She can hardly look at it, which
          suits us.
        met: >-
          {{ item }} {{ item.is }} carried off beneath a heavy fringe, which is eating a mouse.
      - about: character
        ask: >-
          {{ who }} has to tell the gorgon honestly what the perm looks like.
        answer: >-
          {{ who }} says it is the sort of hair that makes people stop and stare for ever.
        met: >-
          The gorgon is so touched by {{ who }}'s verdict that she hides her face in a hanky.
    lines:
      cleared:
        - Everyone reaches the pink door and goes through, bending at the knees just to enjoy it.
        - >-
          The party is out and still made of party. The gorgon lowers her magazine and petrifies a
          draught.
      death:
        - >-
          The gorgon looks up just as {{ hero }} is about to sneeze. The statue is now a fountain,
          and nobody drinks from it.
        - >-
          {{ hero }} keeps both eyes tight shut until the gorgon says, "Ooh, is that a fiver?" The
          result is solid marble, stooping.
        - >-
          The gorgon gives {{ hero }} only half a glance, which makes pumice. She gets years of use
          out of that, on her heels.
    fate: was turned to stone at the hairdresser's
    item:
      name: cast-iron bathtub
      called: [bath, tub]
      text: Seats six, and its four clawed feet are restless.
      uses:
        ride: We all climb into the bathtub and I tickle its feet until it bolts.
        cover: We turn the bathtub over and crawl underneath like one large tortoise.
        noise: I get into the bathtub and sing. Nobody has ever sung quietly in a bath.
      dares:
        - ask: There is a spider in the bathtub, and it was there first. It must not be disturbed.
          answer: >-
            We make the spider captain of the bathtub. It gets a hat and sleeps through everything.
          met: >-
            The spider stays in the bathtub throughout, and later describes the voyage as
            uneventful.
        - ask: The bathtub is full, and you may not spill a drop.
          answer: I stir three hundred packets of jelly into the bathtub and we wait for it to set.
          met: The bathtub loses not one drop, and is still wobbling an hour later.
      lines:
        works:
          - >-
            The bathtub digs in all four claws and does the job, leaving a faint ring round the
            room.
          - The bathtub rises to the occasion, first the hot end and then the cold.
        fails:
          - >-
            The bathtub's plug pops out, and the whole plan goes round three times and disappears
            with a gurgle.
          - The bathtub hears a distant tap running, pricks up its own, and gallops off to find it.

  - name: Death's Day Off
    sound: One heavy stone slab rocks to and fro.
    number: 2
    text: >-
      The Grim Reaper has spent six centuries standing tombstones on end, and has popped out for one
      more. His dominoes cover the hall in a tight spiral, a hand's width apart and two tons each.
      The door is on the far side. The nearest one is wobbling.
    obstacle:
      name: tombstone dominoes
      plural: true
      called: [domino, tombstones, gravestones]
      text: Every one is blank, apart from today's date.
    details:
      door: Black and ajar, with a dressing gown on the hook, also black.
      floor: Springy old boards that pass every footstep on to the neighbours.
      walls: A chalk plan shows the whole run, including the loop-the-loop.
      ceiling, rafters: Bare rafters cross the hall, well above the tallest stone.
      spiral: It winds in to a small bell, which is the point of the whole thing.
      note, reaper: A note on his stool says BACK SOON, AS ALWAYS.
    ways:
      glue:
        plan: >-
          I dab {{ item }} round the foot of each of the dominoes, and once they are stuck we climb
          over.
        works: >-
          Thanks to {{ item }}, not one of the dominoes will ever fall. Death will be flicking the
          first one all night.
      weight:
        plan: >-
          I wedge {{ item }} behind the second of the dominoes, let the first one land, and lead us
          up it and across the tops.
        works: >-
          There is one enormous clack. {{ item }} hold{{ item.s }}, and half a million dominoes
          never hear about it.
      reach:
        plan: >-
          We hook {{ item }} over a rafter and swing across the dominoes with our knees tucked up.
        works: >-
          The party sails over on {{ item }}. One trailing shoelace strokes the last of the
          dominoes, which thinks about it and stays put.
      grease:
        plan: >-
          We rub ourselves all over with {{ item }} and ooze between the dominoes, breathing in.
        works: >-
          The party oozes round the whole spiral without a wobble. Death comes back to find every
          domino standing, and smelling of {{ item }}.
    dares:
      - about: item
        ask: >-
          It's a game of dominoes, so {{ item }} can't be played without the right number of spots.
        answer: >-
          I tell {{ item }} about chickenpox in such detail that six spots come up on each end.
        met: >-
          {{ item }} count{{ item.s }} as a double six, and {{ item.is }} told not to scratch.
      - about: character
        ask: >-
          {{ who }} has a terrible urge to give just one of them a little push.
        answer: >-
          I stand a biscuit on end and let {{ who }} push that over until the feeling passes.
        met: >-
          {{ who }} topples the biscuit nineteen times and leaves the hall completely at peace.
    lines:
      cleared:
        - >-
          The party gets through the black door and closes it very gently. From behind it comes a
          click, and then three days of thunder.
        - >-
          Everyone is across and out. Death comes home with the last tombstone, counts the bodies,
          and has to check under the rug.
      death:
        - >-
          A domino lands squarely on {{ hero }}, the right way up and already engraved. It is the
          quickest funeral on record.
        - >-
          {{ hero }} outruns the falling dominoes all the way round the spiral, faster and faster,
          and so discovers where spirals go. The little bell rings.
        - >-
          Two dominoes clap together on {{ hero }}. Death peels off the result, admires it, and has
          used it ever since as a bookmark.
    fate: was flattened by Death's dominoes
    item:
      name: mahogany wardrobe
      called: [closet, cupboard]
      text: Roomy, immensely solid, and full of a dead admiral's coats.
      uses:
        cover: We all get into the wardrobe, kick out the bottom and pick it up from inside.
        weight: I fill every pocket in the wardrobe with rubble and turn the little handle.
        disguise: We raid the wardrobe, and come out as a party of admirals smelling of mothballs.
      dares:
        - ask: >-
            Somebody has been hiding in the wardrobe since a birthday party in 1974. They mustn't be
            found.
          answer: >-
            Whenever I go near the wardrobe I say loudly that there is certainly nobody in here.
          met: >-
            The wardrobe comes through unsearched. From deep among the coats comes a very old
            giggle.
        - ask: The wardrobe has come flat-packed, with one screw missing.
          answer: I build the wardrobe in four hours and stand in for the screw with my finger.
          met: >-
            The wardrobe holds together, and there are three pieces left over, one of them a wheel.
      lines:
        works:
          - >-
            The wardrobe does its duty with a deep wooden groan and a ripple of applause from the
            hangers.
          - >-
            The wardrobe has beaten three staircases and a removal man in its time, and it wins
            again.
        fails:
          - >-
            The wardrobe swings open and releases two hundred years of moths, who were all that was
            holding it up.
          - >-
            The wardrobe will not go round the corner. There is no corner, but it will not go round
            it.

  - name: The Troll Has Moved
    sound: Wind rising from a chasm, bleats and jingling coins.
    number: 3
    text: >-
      The troll has retired to the seaside and taken his bridge with him. That leaves a chasm twenty
      paces wide, with a warm updraught and no bottom to speak of. The door is on the other side.
      Three goats are waiting here with the exact change.
    obstacle:
      name: bridgeless chasm
      called: [gap, pit, gorge, drop]
      text: There is a pale, bridge-shaped patch on the air where the sun never got to it.
    details:
      door: It stands on the far ledge, with the troll's post piling up against it.
      floor, ledge: Bare rock, sloping towards the edge, with an iron bolt left on either side.
      walls: Smooth and damp, and they run unbroken from this side to that.
      ceiling: A single hook hangs over the middle, where the troll kept his towel.
      goats: Small, medium and large, and none will go first.
      updraught, wind: It smells of old stew and is strong enough to hold up a hat.
    ways:
      reach:
        plan: >-
          We lay {{ item }} across the chasm from bolt to bolt and walk over, single file.
        works: >-
          {{ item }} make{{ item.s }} so good a bridge that a young troll has moved in underneath
          before the last foot is across.
      ride:
        plan: >-
          We steer {{ item }} down the slope, off the edge and over the chasm, leaning back.
        works: >-
          {{ item }} clear{{ item.s }} the chasm with a whisker to spare. The whisker belongs to a
          goat, who has come too.
      heat:
        plan: >-
          I dangle {{ item }} in the chasm until the updraught boils, and we float across with our
          coats open.
        works: >-
          Warmed by {{ item }}, the chasm lets out one huge breath and sets the party down on the
          far side, lightly steamed.
      glue:
        plan: >-
          We pat {{ item }} with our hands and knees, and crawl along the wall above the chasm.
        works: >-
          Tacky from {{ item }}, the party crosses the wall with a noise like slow kissing. The
          chasm waits below with its mouth open.
    dares:
      - about: item
        ask: >-
          The toll still applies. {{ item }} must pay it, and the troll isn't here to take it.
        answer: >-
          {{ item }} will drop a coin in the chasm, and the troll can collect it when it lands.
        met: >-
          {{ item }} {{ item.is }} paid up in full. The coin is expected at the bottom in March.
      - about: character
        ask: >-
          The goats have decided that {{ who }} is the new bridge.
        answer: >-
          {{ who }} puts on a sign that says CLOSED FOR REPAIRS, with a diversion through Wales.
        met: >-
          The goats read the sign on {{ who }}, sigh, and set off for Wales.
    lines:
      cleared:
        - >-
          Everyone lands on the far ledge and files out through the door. The goats begin arguing
          about who saw how it was done.
        - >-
          The party is over the chasm and away, stepping across a postcard from the troll that says
          the bridge is loving the beach.
      death:
        - >-
          {{ hero }} drops into the chasm, screams, runs out of scream, has lunch, takes up
          whistling, and dies of old age about halfway down.
        - >-
          {{ hero }} steps on to the place where the bridge has always been, and drops. Eight days
          later the chasm says "Thud", and the goats remove their bells.
        - >-
          The updraught holds {{ hero }} safely above the chasm for a whole minute. Then, far below,
          somebody puts the lid back on the stew.
    fate: went down the chasm where the bridge used to be
    item:
      name: grandfather clock
      called: [grandfather]
      text: Seven feet tall, with a mighty chime and a great many memories.
      uses:
        noise: I set the clock to a hundred o'clock and take a step back.
        smash: I grip the clock by the ankles and let the pendulum start the swing.
        charm: I put a rug over the clock's knees and ask it to tell everyone about the old days.
      dares:
        - ask: >-
            The clock has a small grandchild with it today, and can't do anything that sets a bad
            example.
          answer: >-
            I put the little wristwatch to bed first. What the clock does after seven is its own
            business.
          met: The clock behaves disgracefully, and the wristwatch sleeps through every second.
        - ask: The clock goes back an hour in the middle of your plan.
          answer: >-
            Then we use the clock's spare hour as a rehearsal, and do it better the second time.
          met: >-
            The clock goes back, and the party does it all again with harder words and nicer
            posture.
      lines:
        works:
          - >-
            The clock strikes at exactly the right moment, having waited since 1840 for one to come
            along.
          - The clock gets it done in no time, and shows everyone the no time on its face.
        fails:
          - The clock says that it is just resting its hands, and begins to snore in quarters.
          - The clock stops to remark that all this used to be fields, and will not be hurried.

  - name: The Minotaur's China Shop
    sound: A shop bell, a bull's careful breathing, and trembling teacups.
    number: 4
    text: >-
      The minotaur has given up mazes and opened a china shop. He stands in the only aisle, horns an
      inch from the shelves, trembling with self-control. One chink of one saucer and he will
      charge. The door is behind the till.
    obstacle:
      name: shopkeeping minotaur
      alive: true
      called: [bull, shopkeeper]
      text: His apron says 3 DAYS SINCE LAST RAMPAGE, and he is very proud of it.
    lock:
      text: To foil shoplifters, the way out is locked.
      key: The key is in the bottom teacup of a pyramid of three hundred.
      fetch: >-
        I move the teacups one at a time to a new pyramid, asking the price of each, until I get to
        the key.
    details:
      door, till: A frosted glass door, hung with wind chimes by somebody cruel.
      floor, aisle: Thin carpet, with two deep grooves where he paws it.
      walls, shelves: >-
        Shepherdesses stand shoulder to shoulder on glass shelves, right up to the top.
      ceiling: Milk jugs hang from it on single threads.
      teacups, china, pyramid: The cups are so thin that they ring when anybody thinks about them.
      horns: Six feet across, with a tea cosy on each point.
    ways:
      lure:
        plan: >-
          I leave {{ item }} in the window display. The minotaur needs ten minutes to turn round,
          and we use them to reach the door.
        works: >-
          The minotaur sees {{ item }} and begins a nineteen-point turn. The party goes by during
          point twelve.
      glue:
        plan: >-
          I touch {{ item }} to every saucer until nothing in the shop can chink, and we barge past
          the minotaur.
        works: >-
          After {{ item }}, the stock is one solid lump. The minotaur sneezes, hears nothing break,
          and weeps with relief.
      cover:
        plan: >-
          We shuffle up the aisle under cover of {{ item }}, marked FRAGILE, and the minotaur lifts
          us over to the door.
        works: >-
          The minotaur carries {{ item }} and everybody else to the back of the shop with his tongue
          between his teeth.
      charm:
        plan: >-
          I have {{ item }} lead the minotaur through his breathing exercises, and we crawl between
          his legs to the door.
        works: >-
          {{ item }} take{{ item.s }} the minotaur to a peaceful meadow in his mind, where he
          happily flattens some ramblers.
    dares:
      - about: item
        ask: >-
          The minotaur thinks {{ item }} came off his shelves, and that you're stealing.
        answer: >-
          I show him the underside of {{ item }}, where I've written NOT DISHWASHER SAFE. He'd never
          stock that.
        met: >-
          The minotaur inspects {{ item }} from below, shudders, and asks no further questions.
      - about: character
        ask: >-
          {{ who }} has to take tea with the minotaur without the cup touching the saucer.
        answer: >-
          {{ who }} puts a crumpet between cup and saucer, as a silencer.
        met: >-
          {{ who }} drinks four cups in perfect silence, and then eats the silencer.
    lines:
      cleared:
        - >-
          The whole party reaches the back door without a chink. The minotaur changes the 3 on his
          apron to a 4.
        - >-
          Everyone is safely past the till. Behind them the minotaur lets out a long, slow breath,
          and it takes out the gravy boats.
      death:
        - >-
          One saucer chinks. The minotaur counts to ten, but only knows up to two, and {{ hero }}
          leaves through the roof in thirty-six matching pieces.
        - >-
          The minotaur runs over {{ hero }} eight times, then sadly puts the bill in what is left.
          All breakages must be paid for.
        - >-
          The minotaur tosses {{ hero }} clean into the kiln. The result is a quite lifelike jug,
          reduced because of the expression.
    fate: was the only breakage in the minotaur's shop
    item:
      name: ironing board
      short: ironing board
      called: [ironer]
      text: Long, smooth and spring-loaded. It bites when folded.
      uses:
        ride: We stand in a row on the ironing board, bend our knees and push off.
        reach: >-
          I unfold the ironing board, then unfold it again, and keep going until it runs out of
          hinges.
        smash: I snap the ironing board shut, count my fingers and heave it over my shoulder.
      dares:
        - ask: Nobody with a crease in them may touch the ironing board.
          answer: >-
            We take turns on the ironing board first. I'll do everyone's foreheads on the silk
            setting.
          met: The ironing board is handled by a very smooth party, who all look about nine.
        - ask: The ironing board shrieks whenever it moves, and the shriek must be put to good use.
          answer: I tune the ironing board to the same note as my knees, and the two cancel out.
          met: >-
            The ironing board meets a pair of knees in perfect harmony, and the only one to notice
            is a bat.
      lines:
        works:
          - >-
            The ironing board locks into position first time, a thing no living person has seen
            before.
          - With the ironing board on the job, the last few wrinkles come out of the plan.
        fails:
          - >-
            The ironing board sinks, one notch at a time, to the right height for ironing a worm's
            shirts.
          - >-
            The ironing board snaps shut with the best part of the plan inside, and will not give it
            back.

  - name: Washday at the Pyramid
    sound: Wet washing flaps, and somebody groans happily in a bath.
    number: 5
    text: >-
      The mummy is in the bath, and nine miles of his bandages are drying across the passage. They
      are cursed, damp and lonely, and will wrap anything that brushes against them for three
      thousand years. The door shows now and then between the loops.
    obstacle:
      name: cursed bandages
      plural: true
      called: [wrappings, washing, laundry]
      text: They went in with a red sock and are now a dreadful pink.
    details:
      door: A stone slab on a pivot, ten paces off through the thick of the washing.
      floor: Wet sandstone, sloping towards the door, with a clear gap at ankle height.
      walls: Pictures show a man with a jackal's head sorting lights from darks.
      ceiling: All the lines run to one overloaded pulley.
      pegs, loops: The pegs are live scarab beetles, and their jaws are getting tired.
      bath, mummy: >-
        From behind a screen come splashing and the sound of somebody slowly turning to soup.
    ways:
      grease:
        plan: >-
          We polish each other with {{ item }} and walk straight through. The bandages can't get a
          grip.
        works: >-
          The bandages grab everyone in turn and slide off in neat coils. {{ item }} will be cursed
          for this, once they can get hold of anything.
      smash:
        plan: >-
          I swing {{ item }} at the pulley, and when the bandages come down we vault the heap.
        works: >-
          {{ item }} burst{{ item.s }} the pulley. The bandages land on each other, each thinks it
          has caught somebody, and all are happy.
      heat:
        plan: >-
          I hold {{ item }} under the bandages until they dry stiff, and we duck through the gaps.
        works: >-
          {{ item }} bake{{ item.s }} the bandages as crisp as poppadoms. One makes a grab and
          snaps.
      ride:
        plan: >-
          We lie flat on {{ item }} and shoot down the slope, underneath the bandages.
        works: >-
          {{ item }} hurtle{{ item.s }} under the washing. The bandages lunge a moment late and
          mummify the smell.
    dares:
      - about: item
        ask: >-
          The bandages have already got {{ item }} by one end. No cutting.
        answer: >-
          I let them finish, add a bow and tell them {{ item }} {{ item.is }} a present. Presents
          have to be unwrapped.
        met: >-
          {{ item }} {{ item.is }} unwrapped on the far side, and everyone pretends to be surprised.
      - about: character
        ask: >-
          The mummy is calling for {{ who }} to pass him a towel, and he mustn't be seen undressed.
        answer: >-
          {{ who }} passes the towel backwards, eyes shut, and doesn't mention it if the hand comes
          off.
        met: >-
          {{ who }} delivers the towel with great tact, and posts the hand back later.
    lines:
      cleared:
        - >-
          The party comes out beyond the washing and through the door, with every arm and leg still
          waving separately.
        - >-
          Everyone gets clear and the slab swings shut. The bandages droop, and make do with the peg
          bag.
      death:
        - >-
          The bandages wrap {{ hero }} in four seconds flat. {{ hero }} is now in a museum, labelled
          as somebody else's cat.
        - >-
          One bandage catches {{ hero }} by the waist and pulls, like the string on a top. The hole
          in the floor is very neat and comes out in lava.
        - >-
          The bandages bundle {{ hero }} up for ever, with the rest of the wash. The mummy, who is
          thorough, puts everything through the mangle.
    fate: was wrapped up for good with the mummy's washing
    item:
      name: vacuum cleaner
      short: vacuum
      text: Roars, pulls like a carthorse, and has an endless stretchy hose.
      uses:
        ride: We sit astride the vacuum, and I throw a crumb ahead of it and hang on.
        noise: I switch the vacuum to its highest setting and feed it a handful of teaspoons.
        reach: >-
          I pull out the vacuum's hose and fit every attachment, even the one nobody understands.
      dares:
        - ask: The vacuum needs plugging in, and the nearest socket is three rooms back.
          answer: >-
            I put the vacuum's plug up its own nozzle. It can suck the electricity round and round.
          met: The vacuum runs on the same bit of electricity all afternoon, until it is quite grey.
        - ask: The vacuum's bag is full to bursting, and you can't empty it here.
          answer: >-
            I switch the vacuum to blow for one second, and knit whatever comes out into a bigger
            bag.
          met: The vacuum wears its new bag proudly. It is mostly dog.
      lines:
        works:
          - The vacuum roars through the job and leaves it in beautiful straight stripes.
          - The vacuum does everything asked of it, and then goes back and does the edges.
        fails:
          - >-
            The vacuum reaches the end of its flex, pauses, and rewinds out of sight with a slurp
            like spaghetti.
          - The vacuum catches sight of its own tail, sucks it up, and vanishes with a small pop.

  - name: The Kraken Casts On
    sound: Water laps, and needles clack like scaffolding poles.
    number: 6
    text: >-
      A kraken fills the flooded hall, knitting a jumper with eight sleeves. She has run out of
      wool, and anything that comes within reach gets knitted in. A narrow jetty runs right under
      her needles to the door.
    obstacle:
      name: knitting kraken
      alive: true
      called: [squid, tentacles, octopus]
      text: She is counting stitches under her breath and has got to four million.
    lock:
      text: The way out is a locked iron hatch.
      key: The key is sewn to the jumper, as the top button.
      fetch: I tell her the top button doesn't match, snip off the key, and sew on a limpet.
    details:
      door, hatch: Round and rusty, at the far end of the jetty.
      floor, jetty, water: Slimy planks, a foot above black water.
      walls: The pattern is pinned up here, and shows a handsome squid leaning on a gate.
      ceiling: Low and dripping, scratched all over by the ends of the needles.
      jumper, sleeves: >-
        So far it is seaweed, rigging and a stripe of sailors, with one loose end hanging from the
        hem.
      needles: Two ship's masts, one with the lookout still on it.
    ways:
      grease:
        plan: >-
          I rub {{ item }} along both needles. The kraken drops every stitch, and we run to the door
          while she picks them up.
        works: >-
          One wipe of {{ item }} and four million stitches slide into the water. The kraken says a
          word that sinks a distant ferry.
      lure:
        plan: >-
          I float {{ item }} off to the far corner, and we take the jetty while the kraken reaches
          for that lovely colour.
        works: >-
          The kraken holds {{ item }} up against the jumper, then up to the light, then against the
          jumper again. The party is long gone.
      disguise:
        plan: >-
          With {{ item }} on show, we tell the kraken we're pure nylon, and stroll to the door.
        works: >-
          The kraken feels {{ item }} between two tentacles and lets the whole party go by. She will
          not have man-made fibres in the house.
      weight:
        plan: >-
          I tie {{ item }} to the loose end and let go. While the kraken watches her jumper unravel,
          we cross to the door.
        works: >-
          {{ item }} plunge{{ item.s }}, and the jumper follows row by row. Twelve crinkly sailors
          swim for it, and the kraken goes after them.
    dares:
      - about: item
        ask: >-
          The kraken insists on knitting {{ item }} a little something, which has to be worn.
        answer: >-
          I ask for mittens for {{ item }}. She'll be ages working out where the thumbs go.
        met: >-
          {{ item }} leave{{ item.s }} in seven mittens and a balaclava, with room to grow.
      - about: character
        ask: >-
          {{ who }} has to hold the kraken's wool, and there isn't any.
        answer: >-
          {{ who }} holds both arms out and mimes it. I tell the kraken it's extremely fine.
        met: >-
          The kraken winds nothing off {{ who }} for ten minutes, and says it is the softest she has
          ever had.
    lines:
      cleared:
        - >-
          The party reaches the end of the jetty with nobody knitted, and only one of them slightly
          crocheted.
        - Everyone gets to the hatch. Behind them the kraken sighs, and starts on the jetty.
      death:
        - >-
          The kraken knits one, purls one and casts off. {{ hero }} is survived by a cousin, and is
          a cuff.
        - >-
          The kraken finds a loose thread on {{ hero }} and pulls. It turns out to go all the way
          through, and makes a ball the size of a grapefruit.
        - >-
          The kraken fluffs {{ hero }} up, trims {{ hero.them }} perfectly round, and sews the late
          adventurer on top of a hat.
    fate: was used up in the kraken's knitting
    item:
      name: hideous ornament
      text: A present from an aunt. Nobody has ever managed to break it.
      suggestions:
        - a china poodle
        - a musical toad
        - a seashell donkey
        - a weeping clown
      uses:
        weight: >-
          I pack {{ item }} with wet sand through the little hole in the bottom.
        smash: >-
          I take a good grip on {{ item }} and wind up. With luck, both things will break.
        charm: >-
          I stand {{ item }} on a doily under a spotlight, and announce a priceless lost
          masterpiece.
      dares:
        - ask: >-
            The aunt who gave you {{ item }} is coming round, and expects to see it on a
            mantelpiece.
          answer: >-
            I wear a mantelpiece across my shoulders, and put {{ item }} back on it between jobs.
          met: >-
            The aunt finds {{ item }} in pride of place, and promises the rest of the set.
        - ask: >-
            {{ item }} {{ item.is }} too ugly to look at. Do it all without looking.
          answer: >-
            I find {{ item }} by turning my head until my eyes water, and reaching that way.
          met: >-
            Nobody looks at {{ item }} once, although everyone can feel it on the back of the neck.
      lines:
        works:
          - >-
            {{ item }} come{{ item.s }} through triumphantly and, to general disappointment, without
            a chip.
          - >-
            {{ item }} work{{ item.s }} a treat, and for a moment, in a poor light, look{{ item.s }}
            almost nice.
        fails:
          - >-
            After thirty years of being nudged off shelves without a scratch, {{ item }}
            fall{{ item.s }} to bits at a cough.
          - >-
            A passing collector offers two pounds for {{ item }}, and the deal is done before anyone
            remembers the plan.

  - name: The Last Conga
    sound: A warped conga record, with a groan every fourth beat.
    number: 7
    text: >-
      Two hundred zombies are doing the conga in an unbroken ring around the ballroom, between here
      and the door. It began at a wedding in 1931. Anyone who touches the line joins it, and on
      every fourth beat they all kick.
    obstacle:
      name: dancing zombies
      plural: true
      alive: true
      called: [conga, dancers, line]
      text: They will follow any beat, and whoever seems to be in front.
    details:
      door: A pair of gilt doors, glimpsed between hips.
      floor: The dancers have worn a trench in it, knee deep, with a kerb of lost toes.
      walls: Little gold chairs line the walls, under the remains of the bunting.
      ceiling: A mirror ball turns slowly on a stout chain.
      band, music, beat: One drummer is left, and one of his arms.
      buffet, cake: >-
        The wedding cake is untouched, beside a cauliflower that several dancers keep eyeing.
    ways:
      noise:
        plan: >-
          I use {{ item }} to drown out the drummer and double the beat. The zombies shake to bits,
          and we step over them.
        works: >-
          The zombies try to keep up with {{ item }}. By the second chorus the conga is a heap,
          still kicking on four.
      charm:
        plan: >-
          I put {{ item }} at the head of the conga to lead the zombies into the cloakroom, and we
          cross the empty floor.
        works: >-
          Two hundred zombies follow {{ item }} into a cloakroom built for six. Only {{ item }}
          come{{ item.s }} out, holding a ticket.
      reach:
        plan: >-
          We hold {{ item }} out level and shout limbo. Once the zombies are all on their backs, we
          hop across.
        works: >-
          The zombies bend backwards under {{ item }}, with two hundred small snaps, and stay there
          admiring the ceiling.
      lure:
        plan: >-
          I set {{ item }} on the buffet and declare it open. The zombies break ranks and we walk
          through.
        works: >-
          No wedding guest, living or dead, can resist a buffet. The zombies queue for {{ item }}
          with paper plates.
    dares:
      - about: item
        ask: >-
          The bride is about to throw her bouquet, arm included, and {{ item }} must catch it.
        answer: >-
          I stand {{ item }} at the back, looking keen to stay single. That's who always gets it.
        met: >-
          {{ item }} take{{ item.s }} the bouquet full on, and {{ item.is }} now engaged to an usher
          with no jaw.
      - about: character
        ask: >-
          It's a wedding, so {{ who }} must give a speech about the happy couple.
        answer: >-
          {{ who }} says that they promised till death us do part, and have gone into extra time.
        met: >-
          {{ who }}'s speech goes down so well that there is not an eye left in the house.
    lines:
      cleared:
        - >-
          The party slips out through the gilt doors, all present, and stops kicking on every fourth
          step within the hour.
        - >-
          Everyone is across the ballroom and gone. The conga goes round again, in case it gets
          better.
      death:
        - >-
          Cold hands close on {{ hero }}'s hips. {{ hero }} dies on the third lap, and the dancing
          improves at once.
        - >-
          One, two, three, and two hundred zombies kick. {{ hero }} goes into the mirror ball, and
          is scattered round the room in lovely little spots of light.
        - >-
          {{ hero }} trips, and the whole conga passes over. Being a ring, it is never going to
          finish, and {{ hero }} is now a pattern in the parquet.
    fate: was danced to death by zombies
    item:
      name: sink plunger
      called: [sucker]
      text: Stout of handle. Has never willingly let go of anything.
      uses:
        glue: I lick the rim of the plunger, which I regret, and now it will stick to anything.
        smash: I hold the plunger by the rubber end and take a few swings with the oak.
        disguise: >-
          I stick the plunger on my forehead, the others bend over behind me, and we are a unicorn.
      dares:
        - ask: The plunger is already stuck to a bald man, who has a train to catch.
          answer: We bring him along on the plunger and drop him at the station afterwards.
          met: >-
            The plunger does its work with the man attached. He makes his train, and has a nice red
            ring to show for it.
        - ask: >-
            The plunger is the royal sceptre of a very small country, and must be treated as such.
          answer: >-
            I hum the anthem whenever the plunger moves. It only has one note, and the note is plop.
          met: The plunger is given full honours, and knights two people on the way.
      lines:
        works:
          - The plunger gives one deep, wet gulp, and the whole situation comes unblocked.
          - The plunger has been in far worse places than this, and its experience shows.
        fails:
          - The plunger turns inside out with a rude noise and stays that way, like a smug tulip.
          - The plunger fastens on the face of whoever is shouting the important bit.

  - name: Surprise!
    sound: Stifled giggles, rustling capes and a lisped shush.
    number: 8
    text: >-
      Thirty vampires are hiding behind the furniture in a dark drawing room, giggling. It is the
      Baron's nine hundredth birthday, and they will leap on the first person who crosses the
      carpet. Nobody has brought any food. The door is beyond the sofa.
    obstacle:
      name: hiding vampires
      plural: true
      alive: true
      called: [guests, bats]
      text: They are wearing paper hats and, already, napkins.
    details:
      door: A strip of light shows under it, just past a sofa with twelve feet.
      floor, carpet: Deep red, for practical reasons, and littered with balloons.
      walls, shutters: The shutters are held by one rusty catch, and it is a lovely day outside.
      ceiling: Several aunts are hanging from it, holding streamers.
      sofa, furniture: Every piece has a cloak sticking out and is saying shush.
      cake, candles: There is only a stand, with nine hundred candles and a person-sized space.
    ways:
      disguise:
        plan: >-
          Helped by {{ item }}, we pass for late guests. We ask the vampires where to hide, and pick
          behind the far door.
        works: >-
          The vampires hiss at {{ item }} to get down. The party hides in the next room, and is
          thought very good at it.
      noise:
        plan: >-
          I slide {{ item }} into the corner, still blaring. The vampires jump out at the racket,
          and we run behind their backs.
        works: >-
          Thirty vampires shout "Surprise!" at {{ item }}. They are too embarrassed to turn round
          until everyone has gone.
      lure:
        plan: >-
          I put {{ item }} on the cake stand, and we leave while the vampires are singing.
        works: >-
          The vampires gather round {{ item }} and start on nine hundred candles, one for each
          verse.
      cover:
        plan: >-
          We cross under cover of {{ item }}, with a gift tag on. The vampires can't open presents
          until the Baron comes.
        works: >-
          One vampire gives {{ item }} a little shake and guesses socks. The present continues to
          the door.
    dares:
      - about: item
        ask: >-
          The vampires will want {{ item }} for pass the parcel.
        answer: >-
          I take charge of the music, and stop it when {{ item }} {{ item.has }} been passed as far
          as the door.
        met: >-
          {{ item }} {{ item.is }} handed the length of the room, losing only one layer.
      - about: character
        ask: >-
          {{ who }} looks exactly like the Baron, and the vampires are about to notice.
        answer: >-
          {{ who }} whispers that a good Baron would go out and come in again, and leaves by the far
          door.
        met: >-
          The vampires wave {{ who }} out and get back into position. They are still there.
    lines:
      cleared:
        - >-
          The party gets out through the far door with all its blood. In the dark, somebody lets off
          one party popper.
        - >-
          Everyone is through and away. The vampires settle down again, and one asks whether it was
          definitely this century.
      death:
        - >-
          "Surprise!" shout the vampires, and it is. {{ hero }} dies of it on the spot, and is
          served anyway.
        - >-
          Thirty vampires produce thirty bendy straws. There is a noise like the end of a milkshake,
          and {{ hero }} is folded up for recycling.
        - >-
          The vampires give {{ hero }} the birthday bumps, all nine hundred. The ceiling is quite
          low, and the leftovers go home in party bags.
    fate: was the refreshments at a vampire's birthday
    item:
      name: giant toilet roll
      short: toilet roll
      called: [loo, tissue]
      text: Four miles long, quilted, and stronger than it looks.
      uses:
        reach: I unroll the toilet roll and plait it until it would moor a ship.
        disguise: We wind the toilet roll round ourselves from head to foot, and come out as brides.
        glue: >-
          I soak the toilet roll and knead it into the stuff that stays on school ceilings for ever.
      dares:
        - ask: You may use only one sheet of the toilet roll.
          answer: I iron the perforations shut. The whole toilet roll is now one sheet.
          met: Exactly one sheet of the toilet roll is used, and it is four miles long.
        - ask: A voice in the distance is calling out for that toilet roll, with growing urgency.
          answer: >-
            I send the loose end of the toilet roll off towards the voice, and we work from the
            middle.
          met: The toilet roll gives two grateful tugs, and far away something flushes.
      lines:
        works:
          - >-
            The toilet roll takes the strain with all three plies, and is wonderfully gentle about
            it.
          - >-
            The toilet roll lasts exactly long enough, with one sheet left so that nobody has to
            change it.
        fails:
          - The toilet roll tears neatly along the dotted line, as it has always said it would.
          - >-
            The toilet roll spins, rattles and runs out, leaving a cardboard tube and a dreadful
            silence.

  - name: Hydra in Goal
    sound: A referee's whistle, and nine throats hissing in a stadium.
    number: 9
    text: >-
      The door is at the back of a goal, and a hydra is keeping it. She has nine heads, grows two
      more whenever one is injured, and has not let anything past in two thousand years. Whatever
      she saves, she eats.
    obstacle:
      name: goalkeeping hydra
      alive: true
      called: [goalkeeper, keeper, heads]
      text: >-
        All nine heads shout "Mine!" at once, and they have only one pair of gloves.
    details:
      door, goal, net: The door stands open in the bottom left corner of the net.
      floor, pitch: Mud, with a penalty spot and a number of empty boots.
      walls: Terraces rise on every side, holding one elderly supporter with a flask.
      ceiling: Floodlights hang from a girder directly above the crossbar.
      necks, heads: Each neck is twenty feet long, and the two on the left are not speaking.
      scoreboard: It says HYDRA 0, VISITORS 0, LUNCHES 8,114.
    ways:
      ride:
        plan: >-
          We drive {{ item }} at the top right corner, wait for the hydra to dive, and swerve bottom
          left.
        works: >-
          {{ item }} send{{ item.s }} the hydra the wrong way nine times at once, and
          trickle{{ item.s }} over the line with everyone aboard.
      glue:
        plan: >-
          I lob {{ item }} gently at the hydra. Every head goes for the catch and sticks, and we
          walk in.
        works: >-
          All nine heads meet on {{ item }} and stay there. The hydra stands in the goalmouth like
          an angry whisk.
      noise:
        plan: >-
          I give three long blasts of {{ item }} for half-time, and we go through while the hydra
          has her oranges.
        works: >-
          The hydra hears {{ item }} and trudges off to give herself a team talk, which turns into a
          fight.
      reach:
        plan: >-
          I waggle {{ item }} over, under and through until the hydra has plaited herself, and we
          stroll into the net.
        works: >-
          The heads follow {{ item }} with total concentration. The hydra finishes as a French
          plait, with a glove on the end.
    dares:
      - about: item
        ask: >-
          The flag has gone up, and {{ item }} {{ item.is }} offside. Get round that.
        answer: >-
          I ask all nine heads to explain why {{ item }} {{ item.is }} offside, and we play on until
          they agree.
        met: >-
          {{ item }} {{ item.is }} ruled onside by five heads to four, and the four are bitten.
      - about: character
        ask: >-
          {{ who }} has just been sold to the hydra's team.
        answer: >-
          Then {{ who }} can score an own goal, and we'll all be holding on at the time.
        met: >-
          {{ who }} goes in off the post on a glorious debut, and is given a free transfer.
    lines:
      cleared:
        - >-
          The whole party crosses the line and goes out through the back of the net. The elderly
          supporter drops his flask.
        - >-
          Everyone is in, and through the door. Each of the hydra's heads turns slowly to look at
          the next one.
      death:
        - >-
          The hydra catches {{ hero }} cleanly, bounces {{ hero.them }} twice and takes the goal
          kick. {{ hero }} burns up on re-entry.
        - >-
          Nine heads shout "Mine!" and all nine are right. {{ hero }} is shared out so fairly that
          nobody even has to chew.
        - >-
          The hydra tips {{ hero }} over the bar, on to the next head, and keeps it up for six
          hundred headers. The last one is a swallow.
    fate: was brilliantly saved by a hydra
    item:
      name: hot-water bottle
      short: hot-water bottle
      called: [hottie]
      text: Stretches to any size, and wears a cuddly knitted cover.
      uses:
        heat: >-
          I fill the hot-water bottle with boiling water, then boil it again, until the cover
          smokes.
        lure: >-
          I fluff up the hot-water bottle and murmur about cold feet until it's the cosiest thing
          for miles.
        weight: I keep filling the hot-water bottle until it is the size and weight of a walrus.
      dares:
        - ask: The hot-water bottle has gone cold, and there's no kettle.
          answer: I read the hot-water bottle its own teenage poetry until it glows with shame.
          met: >-
            The hot-water bottle stays scalding throughout, and flares up again at the word
            moonbeam.
        - ask: The hot-water bottle believes it's a kitten, and nobody may tell it the truth.
          answer: >-
            I tell the hot-water bottle that all kittens slosh, and that this is how they hunt.
          met: The hot-water bottle does its bit, gurgles proudly, and is given a dead mouse.
      lines:
        works:
          - >-
            The hot-water bottle comes through with a contented glug, and everybody's toes feel the
            benefit.
          - >-
            The hot-water bottle bulges, creaks and holds, and a warm feeling spreads through the
            party that is luckily only pride.
        fails:
          - >-
            The hot-water bottle's stopper works loose, and the plan is left with a damp patch that
            is hard to explain.
          - The hot-water bottle turns cold and clammy all at once, like a haddock in a cardigan.

  - name: The Sphinx Is Bored
    sound: Deep purring, a scrape, and a very distant smash.
    number: 10
    text: >-
      The sphinx has run out of riddles and gone back to being a cat. She lies along a marble shelf
      half a mile up, slowly pushing things off it. The shelf is the only way to the door, and she
      has just finished the vases.
    obstacle:
      name: bored sphinx
      alive: true
      called: [cat, paw]
      text: She is as long as a barge, and keeps eye contact the whole time.
    details:
      door, flap: A bronze cat flap, twelve feet high, at the far end of the shelf.
      floor, shelf: Polished marble, four paces wide, with clean rings where things used to stand.
      walls: The one wall has been clawed into deep, ragged grooves.
      ceiling, sunbeam: A skylight drops a small sunbeam just out of her reach.
      vases, drop: Far below lies a drift of pottery, with some philosophers in it.
      box, basket: Her golden basket is unused, beside the much smaller box that it came in.
    ways:
      weight:
        plan: >-
          I plant {{ item }} in front of the sphinx. She won't rest until that's over the edge, so
          we walk round behind her.
        works: >-
          The sphinx pats {{ item }}. Nothing happens. She pats again, then tries her shoulder, and
          never sees the party go.
      heat:
        plan: >-
          I put {{ item }} down by the wall. The sphinx curls up on the warm spot, and we tiptoe by.
        works: >-
          The sphinx turns round three times and subsides against {{ item }}. Her purr jiggles the
          party all the way to the door.
      glue:
        plan: >-
          We coat our soles from {{ item }} and plod along the shelf. The sphinx can push all she
          likes.
        works: >-
          Anchored by {{ item }}, each of the party tips right over and springs back up. The sphinx
          pretends she was washing.
      lure:
        plan: >-
          I drop {{ item }} in the little box. The sphinx climbs in too and gets stuck, and we walk
          out.
        works: >-
          Sixty tons of sphinx pour into the box after {{ item }}. She overflows on every side, and
          looks deeply satisfied.
    dares:
      - about: item
        ask: >-
          The sphinx wants a new riddle, and the answer has to be {{ item }}.
        answer: >-
          I ask her what is here now and gone when she counts to a thousand. It's {{ item }}.
        met: >-
          The sphinx reaches a thousand, opens her eyes and cries, "Oh, {{ item }}!" She is
          delighted.
      - about: character
        ask: >-
          The sphinx has rolled over, and {{ who }} must rub her tummy. It is obviously a trap.
        answer: >-
          {{ who }} gives exactly two rubs. Everybody knows it's the third one that kills you.
        met: >-
          {{ who }} stops at two, and four sets of claws snap shut on the place where the third
          would have been.
    lines:
      cleared:
        - >-
          The party tumbles through the great bronze flap. The sphinx at once wants to go out too,
          and then doesn't.
        - >-
          Everyone reaches the end of the shelf and leaves. The sphinx looks round for something to
          push off, and settles for her own nose.
      death:
        - >-
          The sphinx moves {{ hero }} one inch. She looks at the others. She moves {{ hero }} one
          more inch, and half a mile below there is a tinkle.
        - >-
          The sphinx bats {{ hero }} under the basket, loses interest, and goes to sleep on top for
          a dynasty. Archaeologists are thrilled with the flatness.
        - >-
          The sphinx pounces, and leaves the late {{ hero }} on a pharaoh's pillow as a present. He
          has to pretend to be pleased.
    fate: was played with by a sphinx
    item:
      name: nosy neighbour
      text: Knows everybody's business, and has brought a net curtain to stand behind.
      suggestions:
        - Mrs Twitchett
        - Colonel Peering
        - old Mr Overhedge
        - Doreen Keyhole
      uses:
        charm: >-
          I send {{ item }} forward to speak for us, with some shocking news about the people at
          number twelve.
        noise: >-
          I tell {{ item }} that somebody has put the wrong thing in the recycling, and cover my
          ears.
        cover: >-
          We all squeeze in behind {{ item }} and the net curtain, where nobody is ever officially
          seen.
      dares:
        - ask: >-
            {{ item }} mustn't find out what the plan is, or it'll be all round the street.
          answer: >-
            I tell {{ item }} the plan myself, openly, as something dull about my knee. It goes
            straight past.
          met: >-
            {{ item }} help{{ item.s }} all the way through without noticing, and the street hears
            only about the knee.
        - ask: >-
            {{ item }} will only talk to you over a fence.
          answer: >-
            I carry a short piece of fence, and hold it up whenever I need {{ item }}.
          met: >-
            {{ item }} lean{{ item.s }} on the fence throughout, and remark{{ item.s }} that it
            could do with painting.
      lines:
        works:
          - >-
            {{ item }} manage{{ item.s }} it perfectly, having watched other people get it wrong for
            years through a gap in the hedge.
          - >-
            {{ item }} pull{{ item.s }} it off, and still find{{ item.s }} time to note down who
            arrived with whom.
        fails:
          - >-
            {{ item }} hear{{ item.s }} a removal van three streets away, and {{ item.is }} gone.
          - >-
            At the vital moment {{ item }} stop{{ item.s }} everything to ask how much everybody
            paid for their shoes.

  - name: The Three-Minute Phoenix
    sound: An egg timer ticks, and thick shell cracks.
    number: 11
    text: >-
      A phoenix egg as big as a shed is wedged in the passage, glowing and ticking. It will hatch in
      three minutes, in the traditional fireball. The door is just behind it, and the first crack
      has appeared.
    obstacle:
      name: phoenix egg
      called: [phoenix, shell, chick]
      text: It settles down a little whenever it thinks that it is being sat on.
    lock:
      text: The way out is a fire door, and locked.
      key: The key is woven into the nest, directly under the egg.
      fetch: I reach under the egg, clucking, and feel about until I have the key.
    details:
      door: Steel, with a sign that says KEEP SHUT and several earlier signs melted underneath.
      floor, nest: The nest is made of cinnamon sticks, firelighters and old newspaper.
      walls: Sooty, with the clean outlines of some previous visitors, all pointing.
      ceiling: There is a gap above the egg, about as high as a loaf.
      crack: It runs round the top, and an orange eye sometimes looks out.
      timer, hourglass: An egg timer is bolted to the wall, well out of reach.
    ways:
      weight:
        plan: >-
          I heave {{ item }} on top of the egg to hold the lid on, and we squeeze round to the door.
        works: >-
          The egg feels {{ item }} settle, decides that Mother is home, and has five more minutes.
      cover:
        plan: >-
          We wait under cover of {{ item }} until the egg goes off, then walk through the ashes to
          the door.
        works: >-
          The fireball rolls over {{ item }} and does everybody's eyebrows. Where the egg was, a
          small bald bird says "Peep".
      grease:
        plan: >-
          I rub {{ item }} round the sides of the egg and push. It pops out backwards, and we have
          the passage to ourselves.
        works: >-
          Eased by {{ item }}, the egg is laid for a second time. It hatches a long way off, in
          somebody else's evening.
      smash:
        plan: >-
          I take the top off the egg with {{ item }}, to let the pressure out, and we climb over to
          the door.
        works: >-
          {{ item }} open{{ item.s }} the egg with one tap. It is still runny, and the party crosses
          on toast.
    dares:
      - about: item
        ask: >-
          The chick will think the first thing it sees is its mother, and that will be {{ item }}.
        answer: >-
          Then {{ item }} can tell it that there will be no exploding until it has tidied its nest.
        met: >-
          {{ item }} prove{{ item.s }} a firm but loving parent, and will get a scorched card every
          spring.
      - about: character
        ask: >-
          {{ who }} has to take a turn sitting on the egg.
        answer: >-
          {{ who }} sits on a frying pan on the egg, with some bacon in between as a warning system.
        met: >-
          {{ who }} hops off when the bacon is crisp, and hands round sandwiches.
    lines:
      cleared:
        - Everyone is past and at the door, no more than lightly toasted on one side.
        - >-
          The party reaches the door with all hands, smelling pleasantly of cinnamon and singed
          sock.
      death:
        - >-
          The egg hatches. The phoenix rises gloriously from the ashes, and waits a while for
          {{ hero }} to do the same. It is an awkward silence.
        - >-
          {{ hero }} puts an ear to the egg and announces that the ticking has stopped. The wall
          gains a new outline, with one thumb up.
        - >-
          The chick bursts out in flames, starving, and takes {{ hero }} for a worm. {{ hero }} is
          cooked on the way down, and is a little dry.
    fate: was too close when the phoenix hatched
    item:
      name: squashy armchair
      called: [chair, recliner]
      text: On castors, and so comfortable that people have gone missing.
      uses:
        ride: >-
          We pile into the armchair and I yank the recliner lever, which sends it off like a rocket.
        lure: I plump up the armchair and leave a biscuit on the arm. Nothing could walk past that.
        weight: I push everything we own down the back of the armchair, until the castors creak.
      dares:
        - ask: That's Grandad's armchair, and he is asleep in it.
          answer: >-
            We use the armchair with him in it, and keep the snooker on. He only wakes if it's
            switched off.
          met: >-
            Grandad goes through the whole thing in the armchair, and says afterwards that he was
            watching that.
        - ask: Nobody who touches the armchair ever wants to get up again.
          answer: I hide one upturned plug under the armchair's cushion. We'll want to.
          met: Everyone leaves the armchair promptly, and with a short, high shout.
      lines:
        works:
          - The armchair takes it all with a long, leathery sigh, and coughs up sixty pence.
          - >-
            The armchair's footrest shoots out at just the right moment, with the kick of an
            upholstered mule.
        fails:
          - The armchair reclines. It goes on reclining until it is simply a rug.
          - The armchair swallows the plan, and a search down the back turns up only a comb.

  - name: The Broody Cottage
    sound: Enormous clucks, and crockery sliding about at every step.
    number: 12
    text: >-
      The witch is away, and her cottage on chicken legs has gone broody. It struts about the yard,
      sitting on anything that might be an egg, and heads are very promising. It has two storeys and
      a cellar. The door in the fence is behind its nest.
    obstacle:
      name: broody cottage
      alive: true
      called: [hut, hen]
      text: It watches sideways, out of one upstairs window, and is terrified of foxes.
    details:
      door: A plain plank one in the fence, too low for anything with a chimney.
      floor, yard: Scratched earth, inlaid with a perfectly flat wheelbarrow.
      walls, fence: Made of bones, with a gap that has been mended with chicken wire.
      ceiling: Birch branches, knocked about by the weathervane.
      nest: Woven from telegraph poles. It holds a boulder, a cauldron and a postman's hat.
      legs: Yellow, scaly and twelve feet high, with the doormat dangling between them.
    ways:
      charm:
        plan: >-
          {{ item }} ask{{ item.s }} the cottage what names it has picked out, and we leave while it
          goes through the list.
        works: >-
          {{ item }} listen{{ item.s }} kindly while the cottage explains that it is hoping for a
          bungalow.
      noise:
        plan: >-
          I tell the cottage that the racket from {{ item }} is a fox. It flaps up a tree, and we
          cross the yard.
        works: >-
          At the first blast from {{ item }}, the cottage beats its shutters and gets six feet up a
          birch, where all the furniture slides to one end.
      heat:
        plan: >-
          I slide {{ item }} under the nest. With the eggs kept warm, the cottage can take an
          afternoon off, and so can we.
        works: >-
          The cottage feels the warmth of {{ item }}, stretches, and goes off for a dust bath in the
          next county.
      lure:
        plan: >-
          I roll {{ item }} into the far corner. The cottage runs over to sit there, and we nip
          behind it.
        works: >-
          The cottage lowers itself tenderly over {{ item }} and draws its curtains. The party walks
          round by the bins.
    dares:
      - about: item
        ask: >-
          The cottage has been sitting on {{ item }}, and expects something to hatch.
        answer: >-
          I hide behind {{ item }} and climb out slowly, wearing a roof tile and saying cheep.
        met: >-
          The hatching of {{ item }} goes beautifully, and the cottage is so proud that every light
          comes on.
      - about: character
        ask: >-
          The cottage thinks that {{ who }} is its chick, and has brought a worm.
        answer: >-
          {{ who }} explains that it is time to leave home, and takes the worm for the journey.
        met: >-
          {{ who }} is waved off at the fence, and promises to visit when there is washing.
    lines:
      cleared:
        - >-
          Everyone gets through the fence. Behind them there is a long cluck, and the cottage lays a
          shed.
        - The whole party is out of the yard, leaving the cottage to try its luck with the pump.
      death:
        - >-
          The cottage sits on {{ hero }} devotedly for twenty-one days. What comes out is a doormat.
        - >-
          The cottage pecks up {{ hero }} with its porch. Next morning {{ hero }} is laid, brown and
          speckled, and is had with soldiers.
        - >-
          The cottage scratches for grubs, and kicks {{ hero }} over the forest and into a mountain.
          The dent is now a popular cave.
    fate: was mothered by a cottage
    item:
      name: king-size duvet
      called: [quilt, blanket, eiderdown]
      text: Ninety tog. Monsters are traditionally unable to get through it.
      uses:
        cover: We pull the duvet over our heads and make quite sure that no feet are sticking out.
        lure: I turn back one corner of the duvet and make the sound of rain on a Monday morning.
        heat: >-
          I fold the duvet in half five times. That's nearly three thousand tog, and it starts to
          glow.
      dares:
        - ask: You have to get the duvet into its cover first.
          answer: >-
            I climb into the cover with two corners of the duvet. If I'm not out by Friday, send a
            dog.
          met: The duvet goes in on the fifth attempt, and most of the party comes out.
        - ask: The geese who filled that duvet have turned up, bald, and want their feathers back.
          answer: I button the geese inside the duvet. They can have the feathers there.
          met: The duvet does its job, honking drowsily at the corners.
      lines:
        works:
          - >-
            The duvet flops into just the right shape, and the danger feels like something that can
            wait until morning.
          - The duvet does so well that everybody asks for five more minutes.
        fails:
          - >-
            All the duvet's filling slides to one end, leaving the plan to rely on a thin, cold
            flap.
          - The duvet turns out to be on sideways. It is turned round, and is still on sideways.

  - name: Moulting Season
    sound: Static crackles, like a hundred jumpers coming off.
    number: 13
    text: >-
      The werewolves have gone out and left a whole spring's fur behind. It fills the den
      chest-deep, and it is crackling with enough static to stop a heart. The door is across the
      room and has a big brass handle.
    obstacle:
      name: drift of werewolf fur
      called: [hair, static, fluff, drift]
      text: Small thunderstorms wander about on top of it.
    details:
      door, handle: Scratched at the bottom, with a handle that hums and spits blue sparks.
      floor: Somewhere underneath is a nylon carpet.
      walls, pipe: A copper pipe runs down one wall into the ground, beside a calendar of moons.
      ceiling: Three balloons and a postman's cap are clinging to it.
      basket, den: Seven dog baskets float on the drift, each with a pair of reading glasses.
      brush: A wire brush hangs on a nail, still in its wrapper.
    ways:
      glue:
        plan: >-
          I roll {{ item }} up and down until all the fur has stuck, and we cross the bare carpet.
        works: >-
          {{ item }} pick{{ item.s }} up every hair, and {{ item.is }} last seen looking like a yak
          with a headache.
      disguise:
        plan: >-
          Using {{ item }}, we pose as people in old clothes who don't care. Fur only clings to your
          best things, so we walk through.
        works: >-
          The fur inspects {{ item }}, finds nothing worth ruining, and parts down the middle.
      reach:
        plan: >-
          I lay {{ item }} from the fur to the copper pipe, let the static drain away, and wade
          over.
        works: >-
          Two million volts leave by way of {{ item }}. The fur lies flat, and all over the county
          worms leap out of lawns.
      smash:
        plan: >-
          I beat the fur with {{ item }} until it turns into felt, and we walk over the top.
        works: >-
          {{ item }} pound{{ item.s }} the fur into a handsome doormat, which will bite the postman
          once a month.
    dares:
      - about: item
        ask: >-
          There's a werewolf's flea on {{ item }}, and the moon is rising.
        answer: >-
          Then it will turn into a very small man, and I'll ask him to get off {{ item }}.
        met: >-
          A tiny accountant climbs down from {{ item }}, covering himself with a crumb.
      - about: character
        ask: >-
          {{ who }} is allergic to werewolf, and one sneeze will set off the lot.
        answer: >-
          I put a silver coin up each of {{ who }}'s nostrils. No werewolf can get past silver.
        met: >-
          {{ who }} gets across without a sniffle, and pays out on the other side.
    lines:
      cleared:
        - >-
          The party gets through the door alive, with its hair standing straight out like a bunch of
          dandelion clocks.
        - >-
          Everyone is across and out, though they will be finding that fur in their sandwiches for
          years.
      death:
        - >-
          A spark leaps from the fur. {{ hero }}'s skeleton is on show three times, in three
          different poses, and then there are just the shoes.
        - >-
          Every hair in the room flies to {{ hero }} and clings. The werewolves come home, find a
          lovely new ball, and bury it.
        - >-
          The fur charges {{ hero }} up like a balloon and sticks {{ hero.them }} to the ceiling. It
          wears off after a century, and some dust comes down.
    fate: was fatally charged by werewolf fur
    item:
      name: enormous bar of soap
      called: [lather, suds]
      text: The size of a mattress, and impossible to hold when wet.
      uses:
        grease: I spit on the soap and work it up until my own eyes slide off it.
        ride: We wet the bottom of the soap, climb aboard, and give it a little squeeze.
        charm: I carve the soap into a famous tenor, and have it perform an opera about itself.
      dares:
        - ask: There is a curly hair on the soap. Nobody knows whose, and nobody may touch it.
          answer: I put a little fence round that part of the soap and call it a nature reserve.
          met: The hair on the soap is left in peace, and by evening there is a breeding pair.
        - ask: Anyone who says a rude word has to wash their mouth out with the soap, all of it.
          answer: We agree to shout lavender instead, which the soap takes as a compliment.
          met: The soap goes uneaten, although somebody lavenders quite badly near the end.
      lines:
        works:
          - >-
            The soap gets away with it cleanly, and leaves the whole room smelling like a
            great-aunt.
          - The soap works itself into a lather and, worn to a sliver, just pulls it off.
        fails:
          - >-
            The soap squirts out of one hand, then the other, then the first again, and then out of
            the story.
          - >-
            The soap gets in everybody's eyes, and the rest of the plan is carried out facing the
            wrong way.

  - name: King Midas Left the Tap On
    sound: A running tap, whose splashes land like coins.
    number: 14
    text: >-
      King Midas has had a bath and let it run over. The bathwater covers the floor an inch deep,
      and whatever it touches turns to gold. It is creeping up the one dry step. The door is across
      the room, past a very valuable duck.
    obstacle:
      name: golden bathwater
      called: [water, flood, puddle, gold]
      text: It takes about three seconds to soak in, and is still pleasantly warm.
    details:
      door: Gold at the bottom and pine at the top, and standing open.
      floor, drain: The tiles slope to a drain, which is blocked by a solid gold flannel.
      walls: A towel rail runs halfway round, hung with towels like sheet metal.
      ceiling: The steam has given it a rather vulgar finish.
      tap, bath: One fat tap is still running, over a bath made of thin plaster and thinner gilt.
      duck, butler: The duck has sunk, next to a gleaming butler with one toe in the water.
    ways:
      ride:
        plan: >-
          We skim {{ item }} across the bathwater so fast that it has no time to soak in.
        works: >-
          {{ item }} skip{{ item.s }} over the bathwater in three bounces, and arrive{{ item.s }}
          with a bottom worth more than a castle.
      weight:
        plan: >-
          I drop {{ item }} at one end. The floor tips, the bathwater runs that way, and we walk
          round the dry side.
        works: >-
          {{ item }} land{{ item.s }}, the room tilts, and the bathwater gathers in one corner to
          make a mouse extremely rich.
      heat:
        plan: >-
          I boil the bathwater away with {{ item }}, and we cross the dry tiles with our heads down.
        works: >-
          {{ item }} turn{{ item.s }} the bathwater into a small, heavy cloud. It drifts off to rain
          earrings on somebody.
      smash:
        plan: >-
          I knock a hole in the floor with {{ item }}, and we walk over once the bathwater has
          drained.
        works: >-
          {{ item }} crack{{ item.s }} the tiles and the bathwater drains away. From the flat below
          comes a complaint, and then a cheer.
    dares:
      - about: item
        ask: >-
          {{ item }} got splashed, and one corner is gold now. The king will want that corner back.
        answer: >-
          I rub that bit of {{ item }} with cheap jam until it looks like brass.
        met: >-
          The king's men glance at {{ item }}, mutter "Brass", and go off to arrest the duck.
      - about: character
        ask: >-
          {{ who }} has always wanted a gold tooth and is eyeing the water.
        answer: >-
          I dip a peanut for {{ who }} on a bit of cotton, and we wedge it in afterwards.
        met: >-
          {{ who }} leaves with a dazzling smile, slightly salted.
    lines:
      cleared:
        - The whole party reaches the door and leaves, worth no more than when it came in.
        - Everyone is across and out. One shoelace got wet, and will pay for lunch.
      death:
        - >-
          {{ hero }} sits down in the bathwater with a splash that ends in a clank, and is now
          presented every year for Best Supporting Actor.
        - >-
          The bathwater reaches {{ hero }}'s socks and works upwards. The last words are "It's
          actually quite nice", and they are worth a fortune.
        - >-
          {{ hero }} slips in the bathwater and turns to gold in mid-somersault. The family is
          heartbroken, and has since bought a yacht.
    fate: turned to gold in a king's bathwater
    item:
      name: tube of toothpaste
      text: Striped, ferociously minty, and there is always a bit more in it.
      uses:
        glue: >-
          I leave the cap off the toothpaste until it reaches the stage that never comes off a
          basin.
        grease: I whisk the toothpaste with a little water into a slithering, minty foam.
        reach: I jump on the toothpaste, and let sixty feet of stripe set hard.
      dares:
        - ask: Afterwards, all the toothpaste has to go back in the tube.
          answer: I cut the far end off the toothpaste, and tell it that this is a different tube.
          met: The toothpaste files back in without suspecting a thing, stripes and all.
        - ask: >-
            Only nine out of ten dentists recommend this toothpaste. The tenth is here to stop you.
          answer: >-
            I ask the tenth dentist to open wide, and then ask for his objections to the toothpaste.
          met: >-
            The dentist says "Aargh-ah-hah" about the toothpaste, which is taken as a yes.
      lines:
        works:
          - The toothpaste gives one last squeeze, and then another, and the plan comes up gleaming.
          - >-
            The toothpaste gets right into the awkward places, and the danger is reduced by up to a
            hundred per cent.
        fails:
          - >-
            Somebody has been squeezing the toothpaste from the middle. All that comes out is a
            small, minty cough.
          - >-
            The toothpaste bursts from the wrong end, and protects everybody's trousers against
            decay.

  - name: The Skeletons' Jumble Sale
    sound: Squabbling in a church hall, and xylophones falling downstairs.
    number: 15
    text: >-
      Sixty skeletons are fighting over a table of second-hand bones. Every one is short of
      something, and they have noticed that visitors come with a complete set inside. The door is at
      the back of the hall, through the thick of the elbows.
    obstacle:
      name: bargain-hunting skeletons
      plural: true
      alive: true
      called: [shoppers, bones, crowd]
      text: They are held together by wire and the fear of missing a bargain.
    details:
      door: It is beside the tea urn, under a sign saying NO REFUNDS.
      floor: Parish lino, rolling with kneecaps.
      walls: A poster announces that the raffle will be drawn at the sound of the gong.
      ceiling: Paper chains hang from it, made of what are probably not paper.
      table, stall: A long trestle runs nearly to the door, with crawling room beneath.
      stickers, prices: A roll of red SOLD stickers lies beside the cash tin.
    ways:
      smash:
        plan: >-
          I swing {{ item }} through the skeletons, and we leave while they sort out whose is whose.
        works: >-
          {{ item }} scatter{{ item.s }} the skeletons. They reassemble in a hurry as fifty-one
          shoppers and a horse.
      charm:
        plan: >-
          I have {{ item }} auction one really good hip. We edge round the back while the skeletons
          bid.
        works: >-
          {{ item }} get{{ item.s }} the skeletons up to an arm and a leg, and the winner falls
          over.
      noise:
        plan: >-
          I sound {{ item }} for the raffle. The skeletons all look down for their tickets, and we
          run.
        works: >-
          At the din from {{ item }}, sixty skeletons start patting the places where their pockets
          used to be.
      disguise:
        plan: >-
          With {{ item }} to blur our outlines, we tell the skeletons that we're jellyfish, and
          wobble through.
        works: >-
          The skeletons give {{ item }} one prod and turn away. There is nothing here but packaging.
    dares:
      - about: item
        ask: >-
          Somebody has stuck a price on {{ item }}, and a skeleton is counting out the ten pence.
        answer: >-
          I mention that {{ item }} will be five pence at closing time. No bargain hunter could pay
          now.
        met: >-
          {{ item }} {{ item.is }} carried off unsold, while the skeleton stands by the clock with
          its purse open.
      - about: character
        ask: >-
          {{ who }} must donate a bone. It's for the church roof.
        answer: >-
          {{ who }} leaves them the funny bone, to be collected once it stops being used.
        met: >-
          {{ who }} is thanked warmly, and a skeleton writes a date in its diary without letting
          anyone see.
    lines:
      cleared:
        - >-
          The party gets out by the tea urn and has a quick count. All bones are present, and
          somebody has gained a rib.
        - >-
          Everyone is through the door with their insides still inside. The skeletons agree that it
          was mostly rubbish anyway.
      death:
        - >-
          The skeletons close in, and {{ hero }} sells out in seven seconds. The wrapper goes in the
          bin.
        - >-
          Two skeletons seize {{ hero }} by a leg each, both having seen it first. They make a wish.
        - >-
          The skeletons snap up every bone in {{ hero }}, who is poured into a bucket and buried as
          second prize in the tombola.
    fate: was sold for parts at a jumble sale
    item:
      name: thing pulled out of a plughole
      short: blockage
      text: Grey, glistening, and much longer than anybody expected.
      suggestions:
        - a well-combed hairball
        - a very old flannel
        - a slimy toy diver
        - a furious newt
      uses:
        glue: >-
          I leave {{ item }} to dry for a minute, until just tacky enough to take the skin off a
          rice pudding.
        grease: >-
          I give {{ item }} a squeeze, and twelve years of conditioner come to the surface.
        lure: >-
          I rinse {{ item }}, add a sprig of parsley, and describe the result in French.
      dares:
        - ask: >-
            Nobody is willing to touch {{ item }}, and there are no gloves.
          answer: >-
            I sit on my hand until it goes numb. Then it's really somebody else touching {{ item }}.
          met: >-
            {{ item }} {{ item.is }} handled throughout by a total stranger, who is later given a
            good wash.
        - ask: >-
            {{ item }} {{ item.is }} homesick for the drain, and must be comforted.
          answer: >-
            I follow {{ item }} about, gargling, and drip on it every few seconds.
          met: >-
            Soothed by the gargling, {{ item }} settle{{ item.s }} down and give{{ item.s }} off a
            happy smell.
      lines:
        works:
          - >-
            {{ item }} complete{{ item.s }} the job with a long, wet slurp that nobody will ever
            quite stop hearing.
          - >-
            {{ item }} save{{ item.s }} the day, and everyone is deeply grateful from a distance.
        fails:
          - >-
            {{ item }} find{{ item.s }} a hole the size of a pea, and slither{{ item.s }} home down
            it.
          - >-
            There turns out to be a lot more of {{ item }} still to come, and it all arrives at
            once, up a sleeve.

  - name: The Giant's Doorstep
    sound: A colossal scrubbing brush, and humming from the clouds.
    number: 16
    text: >-
      The door is at the top of one step, and the step was built for a giant. It is ninety feet of
      sheer stone, scrubbed as smooth as a plate. Every few minutes a hand comes down from the
      clouds and scrubs it again.
    obstacle:
      name: giant's doorstep
      called: [step, cliff, stone]
      text: A notice at the bottom, in tiny writing, says MIND THE STEP.
    details:
      door: A mouse has gnawed an archway in it, big enough for a bus.
      floor, mat: A doormat stretches away like a cornfield, and is very springy.
      walls: Bricks the size of cottages, with a snail trail going up like a glass road.
      ceiling, clouds: Low cloud, with a pair of knees in it.
      hand, brush: The scrubbing brush starts at the bottom, goes to the top, and misses nothing.
      milk, bottles: Two empty milk bottles stand at the foot of the step, nearly as tall as it is.
    ways:
      reach:
        plan: >-
          We lean {{ item }} against the doorstep and swarm up between scrubs.
        works: >-
          {{ item }} top{{ item.s }} the doorstep with an inch to spare. The brush arrives just in
          time to do the last pair of heels.
      smash:
        plan: >-
          I chip a small staircase into the doorstep with {{ item }}, and we walk up.
        works: >-
          {{ item }} turn{{ item.s }} one step into a hundred and twenty. The giant will be tripping
          over all of them for years.
      noise:
        plan: >-
          I aim {{ item }} at the clouds like a doorbell. We lie on the mat as a parcel and get
          lifted over the doorstep.
        works: >-
          The giant hears {{ item }}, signs for the party, and leaves it inside to open after tea.
      ride:
        plan: >-
          We take {{ item }} flat out across the doormat, hit the springy bit, and bounce up the
          doorstep.
        works: >-
          {{ item }} hit{{ item.s }} the second E of WELCOME and sail{{ item.s }} up the doorstep
          like a flea.
    dares:
      - about: item
        ask: >-
          The giant won't have {{ item }} in the house with dirty feet.
        answer: >-
          I draw two feet on {{ item }} and wipe them until they come off. You can't get cleaner.
        met: >-
          {{ item }} {{ item.is }} let in with the cleanest feet the giant has never seen.
      - about: character
        ask: >-
          The giant can smell the blood of {{ who }}, and has got as far as fee, fi.
        answer: >-
          I rub {{ who }} with a sprout. No giant goes looking for vegetables.
        met: >-
          The giant sniffs {{ who }}, says "Fo" in a disappointed voice, and leaves it there.
    lines:
      cleared:
        - >-
          The whole party stands on top of the doorstep and marches in. It is one small step for a
          giant.
        - >-
          Everyone is up and through the mousehole, trying not to think about whether the house has
          stairs.
      death:
        - >-
          {{ hero }} gets to the very top of the doorstep, turns to wave, and fails to mind it. The
          giant tuts and shakes out the mat.
        - >-
          The brush comes down the doorstep and finds {{ hero }}, a stubborn stain. It takes three
          goes, but the stone comes up lovely.
        - >-
          {{ hero }} slides off the doorstep into an empty milk bottle, and is collected, sterilised
          and delivered to number six as a yoghurt.
    fate: did not mind the step
    item:
      name: salon-strength hairdryer
      called: [dryer, blower]
      text: Its settings are Warm, Hot and Surface of the Sun.
      uses:
        heat: I click the hairdryer up to its last setting and hold it until the nozzle turns white.
        noise: I run the hairdryer flat out with a whistle jammed in the nozzle.
        disguise: >-
          I give us all such enormous hair with the hairdryer that our own mothers would ask for
          autographs.
      dares:
        - ask: Nobody can hear a word over the hairdryer, so give your orders some other way.
          answer: I use the hairdryer to blow my fringe left for go and right for stop.
          met: >-
            The hairdryer howls, the fringe gives its orders, and only one centre parting causes
            confusion.
        - ask: The hairdryer is a loaded weapon, and you don't have a licence.
          answer: I point the hairdryer only at things that are slightly damp. That's self-defence.
          met: The hairdryer is fired six times, and the inquiry finds that the dampness started it.
      lines:
        works:
          - >-
            The hairdryer gives it full blast, and the plan comes out with tremendous bounce and
            shine.
          - The hairdryer screams through the job, smelling only slightly of burnt fluff.
        fails:
          - The hairdryer cuts out for safety reasons, at the least safe moment available.
          - >-
            The hairdryer coughs, changes direction, and inhales the nearest fringe up to the
            eyebrows.

  - name: The Tidy Poltergeist
    sound: Drawers slam in quick succession, and something tuts.
    number: 17
    text: >-
      This poltergeist has reformed, and now puts things away. Anything left out on the floor of his
      parlour is snatched up, folded small and slammed in a drawer. People count as things. The door
      is twelve spotless paces off.
    obstacle:
      name: tidy poltergeist
      alive: true
      called: [ghost, spirit]
      text: All that can be seen of him is a pair of rubber gloves, drumming their fingers.
    details:
      door: White, with no fingermarks, and a drawer next to it labelled FINGERS.
      floor: Waxed and utterly bare, apart from a row of coasters.
      walls, drawers: Hundreds of shallow drawers, in alphabetical order from ABBOTS to ZOOKEEPERS.
      ceiling: There is one cobweb, and it has been ironed.
      gloves: Yellow, quick, and unable to leave one job until it is finished.
      bin, rubbish: A label by the door says that rubbish is taken out at once.
    ways:
      cover:
        plan: >-
          We cross under cover of {{ item }}, a few inches at a time, squared up with the wall. The
          poltergeist will think we're fitted.
        works: >-
          The poltergeist dusts {{ item }}, stands back, and moves the whole lot nearer the door,
          where it looks better.
      grease:
        plan: >-
          I draw one long smear with {{ item }}, and we walk out while the poltergeist is rubbing at
          it.
        works: >-
          The smear from {{ item }} only spreads. The poltergeist goes through a dozen cloths and
          begins quietly to rattle.
      disguise:
        plan: >-
          With {{ item }}, we get ourselves up as rubbish, and let the poltergeist take us out.
        works: >-
          The poltergeist picks up {{ item }} and company between finger and thumb, and puts them
          out by the far door. It is bin day.
      weight:
        plan: >-
          I put {{ item }} down very slightly crooked. While the poltergeist strains to straighten
          things, we leave.
        works: >-
          The poltergeist heaves at {{ item }} until his gloves go ping. The party strolls out,
          leaving footprints.
    dares:
      - about: item
        ask: >-
          The poltergeist demands to know where {{ item }} belong{{ item.s }}.
        answer: >-
          I put a label on {{ item }} that says NEXT ROOM. He can't argue with a label.
        met: >-
          {{ item }} {{ item.is }} rushed to the next room and set down on a coaster.
      - about: character
        ask: >-
          {{ who }} is dropping crumbs on the poltergeist's floor, and can't stop.
        answer: >-
          I walk behind {{ who }} with my mouth open.
        met: >-
          Not one crumb from {{ who }} reaches the floor, and somebody has had lunch.
    lines:
      cleared:
        - >-
          The party gets through the white door unfolded. Behind them the gloves are already
          polishing the air.
        - >-
          Everyone is out, and no worse off, except that their pockets are now in alphabetical
          order.
      death:
        - >-
          The poltergeist folds {{ hero }} in half, then in half six more times, and shuts the
          drawer. It is labelled DECEASED, MISC.
        - >-
          The poltergeist sorts {{ hero }} by size and colour into two hundred little jars. It is
          much easier to find everything now.
        - >-
          The poltergeist holds {{ hero }} up, considers whether {{ hero }} has been any use in the
          past year, and lights the boiler.
    fate: was put away for good by a poltergeist
    item:
      name: crystal chandelier
      called: [crystals, candelabra]
      text: Two hundred candles, half a ton of sparkle, and a long chain.
      uses:
        lure: >-
          I polish every drop of the chandelier until nothing with a soul could look anywhere else.
        smash: I take the chandelier by its chain and whirl it round my head until it hums.
        heat: I light all two hundred candles on the chandelier, at both ends.
      dares:
        - ask: The chandelier has never been swung on by a swordsman, and won't help until it has.
          answer: >-
            I draw on a moustache, grab the chandelier and shout ha-ha, while the others carry us
            about.
          met: The chandelier has its swing at last, and tinkles about it for the rest of the day.
        - ask: The chandelier is too grand to be used anywhere but a ballroom.
          answer: >-
            I announce each of us to the chandelier as a duke, and we do the plan in waltz time.
          met: The chandelier believes that it is at a ball, and has been to rougher ones.
      lines:
        works:
          - The chandelier does its part in a blaze of light, and everybody looks ten years richer.
          - The chandelier comes good with a crash of tinkles, like a fairy falling downstairs.
        fails:
          - The chandelier does what every chandelier does at the dramatic moment, and plummets.
          - >-
            The chandelier's string snaps, and three thousand crystals set off in three thousand
            directions.

  - name: Styx Replacement Service
    sound: A bus idles in a tunnel, and its bell tolls.
    number: 18
    text: >-
      The river of the dead is closed for repairs, and the ferryman is driving a bus. It is the only
      way through the tunnel to the door. He takes dead passengers only, and anyone who turns out to
      be alive is corrected with the oar.
    obstacle:
      name: bus-driving ferryman
      alive: true
      called: [driver, charon, boatman]
      text: He checks for breath with a little mirror, and still steers by rowing.
    details:
      door, tunnel: The door is a speck of light at the end of the tunnel, as usual.
      floor, river: Dry riverbed, sloping downhill and set about with cones.
      walls: The timetable says that all passengers are late.
      ceiling: It clears the roof of the bus by about one lying-down person.
      bus: A black single-decker with a luggage hold and a bell for stopping.
      oar, queue: The oar leans by the ticket machine, and a grey queue is shuffling past it.
    ways:
      disguise:
        plan: >-
          We show the ferryman {{ item }} as our cause of death, and sit at the back looking peaky.
        works: >-
          The ferryman looks at {{ item }}, says that it's a horrible way to go, and charges half
          fare.
      charm:
        plan: >-
          I have {{ item }} start a singalong, and we board during the chorus, while the ferryman is
          doing the actions.
        works: >-
          {{ item }} get{{ item.s }} the dead through ten thousand green bottles. The ferryman never
          checks a single pulse.
      ride:
        plan: >-
          We pull {{ item }} out in front of the bus and race the ferryman down the tunnel.
        works: >-
          {{ item }} win{{ item.s }} easily, since the ferryman has to call at Limbo, Upper Limbo
          and the retail park.
      grease:
        plan: >-
          I rub {{ item }} on the oar. The ferryman swings, loses it, and has to drive us for want
          of any way to object.
        works: >-
          Slick from {{ item }}, the oar shoots off up the tunnel. The ferryman drives after it with
          everyone on board.
    dares:
      - about: item
        ask: >-
          The ferryman says {{ item }} can't travel without a proper funeral.
        answer: >-
          I say a few words about {{ item }}, and we all eat a ham sandwich in a low voice.
        met: >-
          {{ item }} {{ item.has }} a lovely send-off, and enjoy{{ item.s }} it more than anyone.
      - about: character
        ask: >-
          {{ who }} has the loudest heartbeat the ferryman has ever heard.
        answer: >-
          {{ who }} stands next to the indicator, and only lives when we're turning left.
        met: >-
          {{ who }}'s heart is taken for the indicator, and the ferryman obediently turns left to
          the door.
    lines:
      cleared:
        - >-
          The party comes out at the far end of the tunnel and through the door, alive, and only
          fifty minutes behind schedule.
        - >-
          Everyone reaches the light at the end of the tunnel, and is relieved to find that it is
          just the next room.
      death:
        - >-
          The little mirror mists up. The ferryman brings down the oar, tries the mirror again, and
          says, "That's fine, move along the bus." {{ hero }} does.
        - >-
          The ferryman says that {{ hero }} is too alive to board, and helpfully backs the bus over
          {{ hero.them }}. The fare is still two coins.
        - >-
          The ferryman swats {{ hero }} clean out of {{ hero.their }} body. The ghost is given a
          window seat, and the rest goes to lost property.
    fate: was made eligible for the ferryman's bus
    item:
      name: clanking radiator
      called: [heater]
      text: Solid iron, pleated like an accordion, and either freezing or volcanic.
      uses:
        heat: I turn the radiator's knob from two to three, and it goes cherry red.
        weight: >-
          I let the radiator fill with a century of black sludge, until four of us can't lift it.
        reach: We take an end of the radiator each and pull until all the pleats come out.
      dares:
        - ask: There is knocking inside the radiator, and it is spelling out demands.
          answer: I knock back on the radiator, and haggle it down to one warm sock a week.
          met: The radiator gets its sock, and knocks out a short message of support.
        - ask: Dad says the radiator is not to go on until November.
          answer: I tear pages off the calendar until the radiator is legal.
          met: >-
            The radiator is used with Dad's blessing, although everyone has missed the summer
            holidays.
      lines:
        works:
          - >-
            The radiator gives three clanks and a gurgle, and does exactly what is wanted, right to
            the top.
          - >-
            The radiator comes through like an old soldier, and dries a pair of pants while it is at
            it.
        fails:
          - >-
            The radiator lets out a long hiss and a thin jet of black water, straight into the
            nearest ear.
          - The radiator is on a timer, and will be glad to help at six tomorrow morning.

  - name: The Dragon Has Hiccups
    sound: A cavernous hiccup, a whoosh of flame, a mumbled apology.
    number: 19
    text: >-
      A dragon lies along one side of a narrow cave, with hiccups. Each one fills the place with
      fire, and they come every five seconds, except when they don't. The door is ten seconds away,
      past his nose. He is terribly sorry about all this.
    obstacle:
      name: hiccuping dragon
      alive: true
      called: [hiccups, beast]
      text: He ate a knight too quickly, without peeling him.
    lock:
      text: The door is locked, and too hot to lean on.
      key: The key has been dropped down the dragon's back, as a cure.
      fetch: I offer to scratch the dragon's back, and go in up to the shoulder for the key.
    details:
      door: Iron, and glowing a dull orange between hiccups.
      floor, hoard: The hoard has melted into one smooth, sloping puddle of gold.
      walls: Black glass, with one shallow alcove halfway along.
      ceiling: Stalactites hang over his head, dripping like candles.
      nose, nostrils: Each nostril is as wide as a barrel, and twitches just beforehand.
      bucket, water: He has been trying to drink from the wrong side of a horse trough.
    ways:
      noise:
        plan: >-
          I bring {{ item }} up behind the dragon's ear and give him the fright of his life. Then we
          walk to the door.
        works: >-
          {{ item }} send{{ item.s }} the dragon straight up into the stalactites. He hangs there,
          cured, and asks for his mother.
      weight:
        plan: >-
          I set {{ item }} on the dragon's snout to make him hold his breath, and we dash to the
          door.
        works: >-
          With {{ item }} on his nose, the dragon hiccups inwards. Two smoke rings leave his ears as
          the party goes by.
      cover:
        plan: >-
          We advance under cover of {{ item }}, stopping for each of the dragon's hiccups, until we
          bump into the door.
        works: >-
          The dragon flames {{ item }} four times, with four apologies. The party arrives pink in
          the middle.
      ride:
        plan: >-
          We wait for the dragon to hiccup, then take {{ item }} down the gold in four seconds flat.
        works: >-
          {{ item }} manage{{ item.s }} it in four and a half. The next hiccup does the last bit,
          from behind.
    dares:
      - about: item
        ask: >-
          Hiccups are catching, and now {{ item }} {{ item.has }} got them.
        answer: >-
          I time {{ item }} to hiccup in the dragon's gaps, and we use the jolts to get along.
        met: >-
          {{ item }} travel{{ item.s }} down the cave in a series of small hops, saying pardon.
      - about: character
        ask: >-
          {{ who }} has to pat the dragon on the back until something comes up.
        answer: >-
          {{ who }} takes a run-up and pats him with both feet, like burping a cathedral.
        met: >-
          {{ who }} pats. Up comes a knight, who thanks everybody and asks what year it is.
    lines:
      cleared:
        - >-
          The party reaches the door, all present and barely browned. The dragon says he thinks
          they've stopped now, and sets fire to the remark.
        - Everyone is past the nose and at the door, beating out each other's hats.
      death:
        - >-
          "It's all right, they've gone," says the dragon, and beckons {{ hero }} over. He keeps the
          ashes in a very nice pot.
        - >-
          The dragon holds a hiccup in for {{ hero }}'s sake, and holds it, and holds it. It comes
          out at the other end, where {{ hero }} is sheltering.
        - >-
          Every hiccup begins with a gulp, and {{ hero }} goes down with this one. It cures the
          dragon completely, and he recommends it to all his friends.
    fate: was hiccuped to death by a dragon
    item:
      name: string mop
      called: [mophead]
      text: Tall, slim and permanently wet, with wonderful hair.
      uses:
        grease: I dunk the mop in floor polish until it can't even lean on things.
        charm: I toss back the mop's hair and introduce it as the lead singer.
        disguise: >-
          I share out the mop's strings as beards, and we become a delegation of damp wizards.
      dares:
        - ask: The mop will not go anywhere without its bucket. They've been together thirty years.
          answer: I wear the bucket on my foot, so the mop can always hear that it's near.
          met: >-
            The mop works happily to the sound of clanking, and afterwards has its head in the
            bucket for an hour.
        - ask: The mop has just done this bit, and nobody may walk on it.
          answer: We go on our elbows, and the mop follows behind doing the elbow prints.
          met: The mop can find no footprints at all, and lets everyone off with a drip.
      lines:
        works:
          - The mop wipes the floor with the problem, and then does the corners.
          - The mop flings back its wet hair and is, for one slow moment, magnificent.
        fails:
          - The mop's head drops off with a slap, revealing that it has been bald all along.
          - The mop insists on putting out a little yellow sign first, and everything trips over it.

  - name: The Genie's Leftovers
    sound: Wind chimes inside a brass pot, and one soft pop.
    number: 20
    text: >-
      The genie has moved out and left a roomful of unused wishes, drifting about like soap bubbles.
      Each bursts at a touch and grants whatever was last said or thought, in the worst possible
      way. The door is on the other side, up the spout.
    obstacle:
      name: leftover wishes
      plural: true
      called: [wish, bubbles]
      text: They drift towards anyone who seems to want something.
    details:
      door, spout: A round brass opening at the end of the spout, with daylight in it.
      floor: Flat cushions, ten thousand years old, with a clear foot of air above them.
      walls, lamp: Curved brass, scratched with a tally that goes round many times.
      ceiling, lid: The ceiling is a lid, and it rattles loosely in the draught.
      barrel, visitor: >-
        A barrel in spectacles stands by the entrance, having asked to be well rounded.
      bubbles, wishes: Each has a small face in it, listening hard.
    ways:
      lure:
        plan: >-
          I set {{ item }} to one side, where everyone can want {{ item.them }}. The wishes flock to
          the wanting, and we crawl out.
        works: >-
          The wishes crowd round {{ item }} and go off together. {{ item }} {{ item.is }} briefly a
          pony, king of Norway and taller.
      heat:
        plan: >-
          I stand {{ item }} in the middle. The hot air carries the wishes up to the lid, and we
          walk underneath.
        works: >-
          {{ item }} send{{ item.s }} the wishes up and out of the lid. Somewhere outside, a passing
          cow gets everything she ever wanted.
      charm:
        plan: >-
          I have {{ item }} give a moving talk on being content with what you have. The wishes sink,
          and we step over them.
        works: >-
          After ten minutes of {{ item }}, nobody wants anything. The wishes go flat and lie about
          like old balloons.
      cover:
        plan: >-
          We push through the wishes under cover of {{ item }}, all thinking hard about things
          staying as they are.
        works: >-
          Fifty wishes burst on {{ item }}, and things stay as they are so violently that it makes
          everyone's ears ring.
    dares:
      - about: item
        ask: >-
          One wish has already burst on {{ item }}, who wanted to be a real boy.
        answer: >-
          Then {{ item }} can come with us now or stay here and start school on Monday.
        met: >-
          {{ item }} hear{{ item.s }} about long division and change{{ item.s }} straight back.
      - about: character
        ask: >-
          {{ who }} is not allowed to want anything until you are all out.
        answer: >-
          I give {{ who }} three Christmas dinners. Nobody wants anything after that.
        met: >-
          {{ who }} is rolled through the wishes, murmuring "No, really, thanks", and not one stirs.
    lines:
      cleared:
        - >-
          The party climbs out of the spout, all the same shape as before and careful not to say how
          they feel about it.
        - >-
          Everyone gets through and out. Somebody starts to say what would be nice now, and is sat
          on.
      death:
        - >-
          A wish bursts just as {{ hero }} is longing to be out of here. It is granted, by about
          four light years, without a coat.
        - >-
          {{ hero }} thinks, "Oh, crumbs." A wish goes pop, and the pigeons are there in no time.
        - >-
          {{ hero }} asks the nearest wish for a long life, and gets one: thirty miles long, a hair
          wide, and over in a second.
    fate: had a wish come true
    item:
      name: thing from the back of the attic
      short: heirloom
      text: Large, dusty, and kept in case it ever came in useful.
      suggestions:
        - a stuffed moose
        - a dented Victorian pram
        - a dressmaker's dummy
        - a bald rocking horse
      uses:
        cover: >-
          We crowd in behind {{ item }} and pull the dust sheet over the lot of us.
        glue: >-
          I roll {{ item }} in sixty years of cobweb and old parcel tape, sticky side out.
        grease: >-
          I go over {{ item }} with a whole tin of beeswax, until the dust skids off.
      dares:
        - ask: >-
            Nobody can pick up {{ item }} without stopping for an hour to reminisce.
          answer: >-
            I do my reminiscing about {{ item }} in advance, starting with how well today went.
          met: >-
            {{ item }} bring{{ item.s }} back happy memories of the next five minutes, all of them
            accurate.
        - ask: >-
            There is a wasps' nest in {{ item }}, and they have lived there longer than you've lived
            anywhere.
          answer: >-
            I tell the wasps that they've won a cruise, and that {{ item }} {{ item.is }} the ship.
          met: >-
            The wasps line the edge of {{ item }}, waving tiny handkerchiefs.
      lines:
        works:
          - >-
            {{ item }} finally come{{ item.s }} in useful, and somewhere a grandmother sits bolt
            upright and says that she said so.
          - >-
            {{ item }} hold{{ item.s }} up splendidly, in a great puff of dust and old tinsel.
        fails:
          - >-
            {{ item }} {{ item.has }} waited sixty years to come in useful, and faint{{ item.s }}
            from the excitement.
          - >-
            It becomes suddenly and horribly clear why {{ item }} went up to the attic in the first
            place.
