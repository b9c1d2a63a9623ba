cards:
  - name: Unexpected Item
    sound: A till beeps, and steel arms rustle a carrier bag.
    number: 7
    text: >-
      The only way out of the supermarket is a glass door beyond the self-service checkout. Anything
      that the checkout does not expect is seized by steel arms and bagged. It is expecting one
      lemon.
    obstacle:
      name: self-service checkout
      called: [till, scanner, machine]
      text: It goes by weight and barcode, and freezes whenever an alarm calls for assistance.
    details:
      door, exit: >-
        Sliding glass, four strides past the till, under a sign saying MISSING YOU ALREADY.
      floor, scales, area: The whole width of the aisle is bagging area, and trembles at a crumb.
      walls, shelves: The shelves hold price stickers, spare barcodes and every fruit except lemons.
      ceiling, girder: A girder runs from here to the exit, hung with special offers.
      arms, arm: There are six, and they cannot bend upwards.
      bags, bag: >-
        A row of knotted carrier bags stands by the till, one of them wearing a manager's badge.
    ways:
      weight:
        plan: >-
          We dump {{ item }} on the scales, and walk out while the checkout tries to work out how
          many lemons that is.
        works: >-
          The checkout weighs {{ item }}, announces nine thousand lemons, and is still printing the
          receipt when the party leaves.
      disguise:
        plan: >-
          Still using {{ item }}, we huddle into an oval, look bitter and shuffle past the checkout
          as one lemon.
        works: >-
          Thanks to {{ item }}, the party goes through as citrus. It stings a little to be valued at
          thirty pence.
      noise:
        plan: >-
          We pass {{ item }} off as an alarm. The checkout freezes to wait for assistance, and we
          stroll out.
        works: >-
          The checkout hears {{ item }}, folds its arms and waits for a member of staff. The last
          one left in March.
      reach:
        plan: >-
          We hook {{ item }} over the girder and swing across, above the checkout's arms.
        works: >-
          The party swings over on {{ item }}, weighing nothing and buying less. The checkout thanks
          them for shopping.
    dares:
      - ask: >-
          {{ item }} must be scanned on the way out, and {{ item.has }} no barcode.
        about: item
        answer: >-
          I paint stripes on {{ item }} and keep adding more until something beeps.
        met: >-
          {{ item }} scan{{ item.s }} as a family trifle, and earn{{ item.s }} the party twelve
          loyalty points.
      - ask: >-
          {{ who }} must be expected. Arrange it.
        about: character
        answer: >-
          I ring ahead and say that {{ who }} is coming round at four, about the lemon.
        met: >-
          {{ who }} arrives on the stroke of four, and finds that the checkout has put out biscuits.
    lines:
      cleared:
        - >-
          The glass slides open and the whole party walks out unbagged. The checkout goes back to
          waiting up for its lemon.
        - >-
          Everyone reaches the exit. A receipt follows them out, listing what they did and offering
          ten per cent off next time.
      death:
        - >-
          The checkout folds {{ hero }} in three and knots the handles. It is a bag for life, which
          turns out to be about a minute.
        - >-
          The checkout decides that if it cannot have a lemon, it can at least have the juice.
          {{ hero }} makes nearly a pint.
        - >-
          {{ hero }} is scanned, queried and reduced. The reductions go on all afternoon, and by
          closing time there is only the yellow sticker.
    fate: was unexpected in the bagging area
    item:
      name: dented tuba
      called: [horn]
      text: Wide enough to live in, and somebody recently has.
      uses:
        noise: I take a breath that starts at my ankles and put all of it through the tuba.
        cover: We turn the tuba upside down and crowd in under the bell, feet showing.
        weight: We pack the tuba with everything from our pockets and ram it down solid.
      dares:
        - ask: The tuba is only allowed one note all day. Make it count.
          answer: >-
            I start the tuba's note now, and we take turns at the mouthpiece so that it never
            technically stops.
          met: >-
            The tuba's single note outlasts the whole plan, and is answered from far away by a
            ferry.
        - ask: There is an owl nesting in the tuba, and it must not be evicted.
          answer: We keep the owl on as the tuba's caretaker. It can do the high notes.
          met: The tuba goes oom, the owl goes hoo, and the tenancy is renewed.
      lines:
        works:
          - The tuba takes the strain with a low, contented parp.
          - The tuba comes through with one new dent, which puts it in tune.
        fails:
          - The tuba, after a lifetime of breathing out, breathes in.
          - The tuba coughs up a sock, a mouthpiece and two pints of a previous owner's dribble.

  - name: Stand on the Right
    sound: An escalator at full gallop, steel teeth clattering.
    number: 13
    text: >-
      The exit is at the top of a down escalator, two hundred steps high and moving at the speed of
      a racehorse. At the bottom, the steps vanish under a row of steel teeth. So did the man who
      came to fix it.
    obstacle:
      name: down escalator
      called: [stairs, steps, staircase]
      text: It speeds up when trodden on. The handrail, as usual, goes slightly faster.
    details:
      door, exit: A small bright doorway, so far up that it has snow on the mat.
      floor, hatch: The tiles surround a rattling hatch marked MOTOR, fastened with one rusty bolt.
      walls, posters: >-
        Smooth tiles run all the way up, with the same poster for a musical ninety times.
      ceiling, lamps: It slopes up beside the steps, with a stout lamp every few yards.
      teeth, comb: They are a foot long, and have shoelace stuck between them.
      handrail, rail: Black rubber, which loops round underneath and goes back up on the outside.
    ways:
      ride:
        plan: >-
          We take a run-up on {{ item }} and hit the escalator going up faster than it is coming
          down.
        works: >-
          {{ item }} cover{{ item.s }} six miles of escalator to gain sixty yards, and
          tip{{ item.s }} everyone out at the top.
      weight:
        plan: >-
          We wedge {{ item }} in the escalator's teeth, and climb it once it has become stairs.
        works: >-
          The escalator bites on {{ item }} and stops. The party walks up, each stumbling on the
          first step, as everybody does.
      glue:
        plan: >-
          We stick {{ item }} to the handrail where it loops back up the escalator, and hang on.
        works: >-
          {{ item }} shoot{{ item.s }} up the outside of the escalator, with the party streaming
          behind like washing.
      smash:
        plan: >-
          I bash open the hatch with {{ item }} and keep hitting the motor until the escalator goes
          the other way.
        works: >-
          At the third blow from {{ item }}, the escalator is sick backwards. The party rides up
          behind the repair man's hat.
    dares:
      - ask: >-
          Dogs must be carried on the escalator, and we have no dog. {{ item }} will have to do.
        about: item
        answer: >-
          I put a collar on {{ item }}, take a firm grip and do the barking myself.
        met: >-
          {{ item }} {{ item.is }} carried all the way up, and come{{ item.s }} second in the
          terrier class.
      - ask: >-
          {{ who }} has a shoelace undone, and it is thirty feet long.
        about: character
        answer: >-
          I wind the lace round {{ who }} from ankle to chin and finish with a bow.
        met: >-
          The teeth find nothing to catch. At the top somebody pulls the bow, and {{ who }} spins
          for a minute.
    lines:
      cleared:
        - >-
          Everyone steps off at the top, ears popping. A sign there says that the lift is also
          available.
        - The whole party reaches the exit, although their legs go on climbing for some time.
      death:
        - >-
          {{ hero }} goes under the teeth and comes round again at the top, flat and grooved, as
          step two hundred and one.
        - >-
          The escalator takes one loose thread and keeps pulling. It turns out that {{ hero }} was
          attached to it all the way through.
        - >-
          {{ hero }} runs up the escalator for nine years without gaining a step, and drops dead.
          The funeral is held on the spot, at a sprint.
    fate: went down with the escalator
    item:
      name: elderly bagpipes
      plural: true
      called: [bagpipe, chanter]
      text: They keep going for ten minutes after the piper stops.
      uses:
        noise: I blow up the bagpipes and kneel on them.
        lure: I fill the bagpipes with gravy and squeeze out one long, savoury chord.
        glue: >-
          I play a lament on the bagpipes with a mouthful of toffee, until it weeps from every seam.
      dares:
        - ask: The bagpipes think they are an octopus. Work with that.
          answer: I keep the bagpipes damp and give them a jar to open.
          met: The bagpipes get the lid off, wave every leg and squirt a little tartan ink.
        - ask: Nobody may be able to tell that the bagpipes are bagpipes.
          answer: I wrap the bagpipes in a shawl and say that the baby is teething.
          met: The bagpipes howl throughout, and are agreed to have their father's nose.
      lines:
        works:
          - The bagpipes do all that is asked of them, and complain about it in two keys.
          - The bagpipes stiffen every leg and hold out, for the honour of the regiment.
        fails:
          - The bagpipes sigh, sag, and begin the tune that they keep for funerals.
          - The bagpipes spring a leak and fly three times round the room, screaming.

  - name: The Platinum Wash
    sound: Water jets drumming, and huge wet brushes slapping.
    number: 3
    text: >-
      The exit is at the far end of a car wash, which is stuck on its most expensive setting. Six
      spinning brushes fill the tunnel, and remove anything that they take for dirt. A lorry went in
      this morning and came out as a spoon.
    obstacle:
      name: spinning brushes
      plural: true
      called: [brush, rollers, bristles, wash]
      text: They have nylon bristles, and ease off for anything that already shines.
    details:
      door, exit: A curtain of rubber strips, with a green light beyond it.
      floor, track: A narrow track runs down the middle, ankle-deep in pink foam.
      walls, nozzles: Nozzles squirt soap, wax and something labelled MOUNTAIN.
      ceiling, blower: A blower as big as a shed hangs over the last few yards.
      lorry, spoon: The spoon lies by the exit, spotless, with its reversing light still on.
      sign, settings: >-
        It lists Bronze, Silver, Gold and Platinum, with a smaller picture of a car beside each.
    ways:
      cover:
        plan: >-
          We shuffle down the tunnel and let the brushes take it out on {{ item }}.
        works: >-
          The brushes spend their fury on {{ item }}. The party emerges as filthy as the day it set
          out.
      ride:
        plan: >-
          We steer {{ item }} on to the track, fold in our ears and get through the brushes before
          the soap does.
        works: >-
          {{ item }} burst{{ item.s }} out of the far end with everyone aboard, all wearing long
          pink beards.
      grease:
        plan: >-
          We rub ourselves with {{ item }} until we gleam, and the brushes wave us through as
          already done.
        works: >-
          Polished with {{ item }}, the party is squeezed from brush to brush, and comes out looking
          hardly used.
      heat:
        plan: >-
          I hold {{ item }} against the brushes until the bristles melt, and we walk between the
          stumps.
        works: >-
          All six brushes shrivel away from {{ item }}, leaving a yard of room down the middle.
    dares:
      - ask: >-
          {{ item }} {{ item.is }} dry-clean only.
        about: item
        answer: >-
          I seal {{ item }} in a thick coat of car wax, and we peel it off at the other end.
        met: >-
          {{ item }} {{ item.is }} peeled like a small cheese, and found to be perfectly dry.
      - ask: >-
          {{ who }} is held together by dirt, and must stay dirty.
        about: character
        answer: >-
          We give {{ who }} three extra coats of mud, so that the wash only gets down to the
          original.
        met: >-
          {{ who }} comes out with the original grime intact, and buffed to a lovely shine.
    lines:
      cleared:
        - >-
          Everyone comes out through the rubber curtain, all present and smelling powerfully of
          mountain.
        - The light goes green and the whole party leaves, squeaking where they touch.
      death:
        - >-
          The brushes remove a stubborn mark, and then the stubborn mark under it. This continues
          until they run out of {{ hero }}.
        - >-
          {{ hero }} is soaped, rinsed, waxed solid and sold on as a used hatchback with one
          careless owner.
        - >-
          {{ hero }} is whipped into a rich lather. The last bubble drifts as far as the exit, and
          pops.
    fate: came out in the wash
    item:
      name: pantomime camel
      called: [humps]
      text: Sleeps six. The front and back halves are not speaking.
      uses:
        disguise: We all climb into the camel, and the tallest two do the humps.
        ride: We mount the camel and whisper that there is a matinee. It breaks into a trot.
        charm: I push the camel forward to do its famous tap dance, with the eyelashes.
      dares:
        - ask: The back half of the camel wants a turn at the front.
          answer: We run the camel in reverse, with a face drawn on its bottom.
          met: The camel goes through tail first, and the back half gets the reviews of its career.
        - ask: The camel will not do anything until an audience shouts for it.
          answer: I announce that the camel can't do it. Somebody is bound to say oh yes it can.
          met: The cry goes up that oh yes it can, and the camel, cornered by tradition, does.
      lines:
        works:
          - For one shining moment, all four legs of the camel are doing the same thing.
          - The camel brings it off and curtsies at both ends.
        fails:
          - The front of the camel goes left. The back of the camel goes into television.
          - The camel's zip gives way from chin to tail, releasing thirty years of warm air.

  - name: Say When
    sound: Restaurant murmur, under the crunch of an enormous pepper mill.
    number: 16
    text: >-
      The way out of the restaurant is a swing door behind the head waiter. He carries a pepper mill
      as long as a canoe, and grinds it over anyone without a reservation until they say when. He is
      completely deaf.
    obstacle:
      name: head waiter
      alive: true
      called: [maitre, server]
      text: He misses nothing that is badly dressed, and is terrified of food critics.
    details:
      door, exit: It swings both ways, and has a porthole with a sneeze on it.
      floor, carpet: Red carpet shows here and there between dunes of pepper.
      walls, wall: They are hung with framed reviews, one of which has been stabbed.
      ceiling, chandelier: A chandelier hangs directly over the waiter, under a sprinkler.
      mill, pepper, grinder: It is solid oak, takes both hands, and is refilled by lorry.
      book, reservation, reservations: >-
        The book lies open on a stand, and shows one booking, for a Duchess and party.
    ways:
      charm:
        plan: >-
          We present {{ item }} as a famous food critic, and follow the waiter as he bows backwards
          through the door.
        works: >-
          {{ item }} say{{ item.s }} nothing whatever about the soup. The waiter, ashen, shows
          everybody out by the best door.
      disguise:
        plan: >-
          With {{ item }} as our evening wear, we sweep past the waiter as the Duchess and party.
        works: >-
          The waiter looks at {{ item }}, concludes that only a duchess would dare, and holds the
          door.
      heat:
        plan: >-
          We wheel {{ item }} at the waiter as an urgent flaming pudding, and leave while he looks
          for its table.
        works: >-
          The waiter serves {{ item }} to table nine, losing both eyebrows without moving either.
          The party slips out.
      lure:
        plan: >-
          We leave {{ item }} on a saucer, like a tip, and go through the door while the waiter
          circles.
        works: >-
          The waiter takes five minutes to get {{ item }} discreetly into his waistcoat. The party
          needs only one.
    dares:
      - ask: >-
          There is a dress code. {{ item }} must wear a tie.
        about: item
        answer: >-
          I fold a napkin into a bow tie and knot it round the most neck-like part of {{ item }}.
        met: >-
          In a bow tie, {{ item }} {{ item.is }} so distinguished that the rest of the party is
          taken for staff.
      - ask: >-
          {{ who }} is about to sneeze, and it is going to be enormous.
        about: character
        answer: >-
          We point {{ who }} away from the door and count the sneeze as an engine.
        met: >-
          {{ who }} goes off at the perfect moment, clearing every table and arriving first.
    lines:
      cleared:
        - >-
          The swing door flaps shut behind the whole party. The waiter adds twelve per cent to
          nothing, and sulks.
        - Everyone gets out unseasoned, and each finds a small mint in one pocket.
      death:
        - >-
          {{ hero }} says when, shouts when and finally spells when with flags. The waiter grinds
          on, and the burial mound is now table twelve.
        - >-
          One twist of the mill goes up {{ hero }}'s nose. The sneeze is heard in three counties,
          and {{ hero }} lands in all of them.
        - >-
          The waiter whips away the carpet so deftly that the tables, the glasses and {{ hero }}'s
          skeleton all stay exactly where they were.
    fate: was seasoned to taste
    item:
      name: racing unicycle
      text: One wheel, twenty gears and nowhere to put a brake.
      uses:
        ride: We form a pyramid on the unicycle, and whoever is at the bottom pedals.
        smash: I rip off the unicycle's tyre and spin the pedals until the rim screams like a saw.
        grease: I oil the unicycle, and go on oiling it until it is hard to find.
      dares:
        - ask: The unicycle is lonely, and wants a second wheel.
          answer: I hold a mirror beside the unicycle and tell it that it's a bicycle.
          met: >-
            The unicycle never leaves the mirror's side, and is already talking about a little
            tricycle.
        - ask: The unicycle must stay upright the whole time, with or without a rider.
          answer: >-
            We all lean whichever way the unicycle leans, so that it is upright compared with us.
          met: The unicycle finishes perfectly upright. It is the room that is found to be at fault.
      lines:
        works:
          - The unicycle wobbles in every direction at once, and it all cancels out.
          - The unicycle finds its twentieth gear, and there is a smell of triumph and burnt tyre.
        fails:
          - The unicycle gets a puncture in one hundred per cent of its tyres.
          - The unicycle shoots off backwards alone, and does a very good figure of eight.

  - name: Everything Must Go
    sound: A clock ticks, and a crowd squeaks against glass.
    number: 10
    text: >-
      The party is inside a department store, one minute before the sale. The exit is straight
      ahead, and three thousand bargain hunters are pressed against the other side of it. When the
      clock strikes nine they will come in, and buy or trample whatever they meet.
    obstacle:
      name: bargain hunters
      plural: true
      alive: true
      called: [shoppers, crowd, customers]
      text: They have camped for a week and sharpened their elbows. Full price makes them recoil.
    details:
      door, exit, doors: Double glass doors, bulging inwards, with the front row printed on them.
      floor, marble: Polished marble runs straight back to the towel department.
      walls, stickers: They are covered in red HALF PRICE stickers, which peel off easily.
      ceiling, banner: A long SALE banner hangs from a loudspeaker.
      clock, hands: It hangs over the doors, and its big hand is trying not to move.
      mannequins, mannequin, display: Three mannequins stand by the entrance in crash helmets.
    ways:
      lure:
        plan: >-
          We mark {{ item }} LAST ONE, off to one side, and leave once the bargain hunters have
          swerved.
        works: >-
          Three thousand people who did not know they wanted {{ item }} would now die for the
          chance. The doorway empties.
      grease:
        plan: >-
          We wipe {{ item }} over the marble and step aside. The bargain hunters slide past, and we
          walk out.
        works: >-
          The hunters hit the trail of {{ item }} and glide away into Towels, grabbing at things
          like a slow comet.
      cover:
        plan: >-
          We hang a FULL PRICE sign on {{ item }} and shuffle out through the middle of the bargain
          hunters.
        works: >-
          The hunters part round {{ item }}, hissing. One touches the price by accident and has to
          be given tea.
      noise:
        plan: >-
          We put {{ item }} by the loudspeaker to advertise a better sale upstairs, and walk out
          once the bargain hunters have gone up.
        works: >-
          Only seventy per cent off could explain a noise like {{ item }}. The hunters storm
          upstairs, and the party walks out.
    dares:
      - ask: >-
          Somebody has just bought {{ item }}. Get the sale cancelled.
        about: item
        answer: >-
          I tell the buyer that {{ item }} will be a pound cheaper tomorrow.
        met: >-
          {{ item }} {{ item.is }} returned within seconds, and the buyer goes outside to start
          queueing.
      - ask: >-
          {{ who }} has a half-price sticker on, and it won't come off.
        about: character
        answer: >-
          I stick a bigger label on {{ who }} that says SOME ASSEMBLY REQUIRED.
        met: >-
          Several hands pick {{ who }} up, read the label and put {{ who.them }} back on the wrong
          shelf.
    lines:
      cleared:
        - >-
          The whole party reaches the street unsold. Behind them, two grandmothers are tearing a
          fridge in half.
        - Everyone gets out through the doors, and only one of them has bought a toaster.
      death:
        - >-
          Six thousand feet pass over {{ hero }}, who is then rolled up and sold as a hall rug,
          slight marks.
        - >-
          Two hunters see {{ hero }} at the same moment, and neither will let go. Each goes home
          with fifty per cent off.
        - >-
          {{ hero }} is snapped up, carried home and put in a cupboard with the bread maker. Neither
          is ever seen again.
    fate: did not last while stocks did
    item:
      name: bouncy castle
      called: [inflatable, turret, turrets]
      text: Has withstood two sieges and ninety birthdays. No shoes.
      uses:
        ride: We climb aboard the castle and pull out the stopper at the back.
        cover: We flip the castle over and walk along underneath, a turret each.
        grease: I hold a quick party on the castle, until every inch is slick with jelly.
      dares:
        - ask: Nobody may touch the castle with shoes on, and we need our shoes later.
          answer: We wear our socks over our shoes. The castle can't prove a thing.
          met: The castle feels only sock, and suspects nothing, although the socks have heels.
        - ask: The castle has a king. He is five, and he says no.
          answer: I tell the king that on no account may we borrow his castle.
          met: >-
            The king orders them to take the castle at once, and is carried off for a nap,
            victorious.
      lines:
        works:
          - The castle holds, as it held against the Year Twos.
          - The castle gives a deep medieval boing, and history is made.
        fails:
          - The castle surrenders, one turret at a time, with a long rude noise.
          - Somebody's mother calls that time is up, and the castle is switched off.

  - name: No Waiting
    sound: Slow boots on tarmac, and a ballpoint clicking.
    number: 5
    text: >-
      The exit is across a street painted entirely with double yellow lines. A traffic warden
      patrols it. Anything that has a foot on the road for one whole second counts as parked, and is
      clamped, towed to the kerb and crushed into a cube.
    obstacle:
      name: traffic warden
      alive: true
      called: [attendant, officer]
      text: She once ticketed a tree. She has to finish each ticket before starting the next.
    details:
      door, exit: A blue door on the far pavement, twenty yards off, with a cubed postman beside it.
      floor, road, street, lines: >-
        The yellow lines are so close together that the road looks like corduroy.
      walls, sign, signs: A sign permits parking on alternate Sundays, except Sundays.
      ceiling, sky, lamp: There is open sky, and one tall street lamp leaning over the road.
      crusher, cubes, cube: >-
        The crusher idles at the kerb beside a tidy stack of cubes, one still barking.
      tickets, ticket, pad: The warden's pad is as thick as a loaf, and her pencil is on a string.
    ways:
      ride:
        plan: >-
          We stay on {{ item }} and never once slow down, so the warden can't call it parking.
        works: >-
          The warden runs beside {{ item }} with her pencil ready, but the second never comes. She
          tickets her own shoe.
      lure:
        plan: >-
          We park {{ item }} across six yellow lines at a cheeky angle, and cross while the warden
          enjoys herself.
        works: >-
          The warden walks twice round {{ item }}, weeping with joy, and starts a ticket in
          chapters. The party crosses during the preface.
      glue:
        plan: >-
          I dab {{ item }} on the warden's soles. Once she has been parked for a second, we cross.
        works: >-
          Stuck fast by {{ item }}, the warden checks her watch, turns pale and clamps herself. The
          party strolls over.
      charm:
        plan: >-
          We send {{ item }} to ask the warden what the sign means, and cross during the answer.
        works: >-
          {{ item }} hear{{ item.s }} all about Sundays. The party is safely over before the warden
          reaches the first exception.
    dares:
      - ask: >-
          {{ item }} must display a valid resident's permit.
        about: item
        answer: >-
          One of us moves into {{ item }} for the afternoon and has some post delivered.
        met: >-
          {{ item }} turn{{ item.s }} out to be a recognised address, with bins collected on
          Thursdays.
      - ask: >-
          {{ who }} has already been clamped.
        about: character
        answer: >-
          We clamp the other side of {{ who }} to match, and say that they are boots.
        met: >-
          {{ who }} clanks across in a pair of big yellow boots, and is asked twice where they came
          from.
    lines:
      cleared:
        - >-
          Everyone reaches the far pavement with their corners still round. The warden tickets a
          puddle.
        - >-
          The party is across and through the blue door, leaving the warden to clamp the last one's
          shadow.
      death:
        - >-
          {{ hero }} is clamped, towed and crushed into a neat cube. The cube is left on a yellow
          line, so it gets done again.
        - >-
          The warden tickets {{ hero }}, then tickets the ticket. By evening the papier-mâché has
          set, and is listed as a bollard.
        - >-
          The crusher returns {{ hero }} one inch square, with one button on the top and six on the
          bottom. Somebody rolls a four.
    fate: was parked illegally, and cubed
    item:
      name: donkey piñata
      called: [donkey]
      text: Full of toffees, and has learned to hit back.
      uses:
        lure: I loosen one seam of the piñata, so that a single toffee shows.
        glue: I hug the piñata until the toffees melt and soak through to the outside.
        smash: I take the piñata by the back legs and tell it that today it gets to be the stick.
      dares:
        - ask: Whoever handles the piñata must be blindfolded and spun round three times.
          answer: >-
            I spin three times the other way before I touch the piñata, and wear the blindfold as a
            belt.
          met: >-
            The spins cancel out, the piñata is handled perfectly, and nobody's trousers see a
            thing.
        - ask: The piñata has had a hard life, and must not see anything shaped like a stick.
          answer: I fit the piñata with blinkers and ask everyone to keep their arms bent.
          met: The piñata sees nothing but curves all day, and shyly lays a toffee.
      lines:
        works:
          - >-
            The piñata, which has waited years for a party like this, kicks out with all four paper
            hooves.
          - The piñata takes everything that comes, having once done a party for rugby players.
        fails:
          - The piñata, having survived nine birthdays, bursts at a cough.
          - The piñata hears somebody humming, takes it for a birthday, and plays dead.

  - name: Mind the Gap
    sound: A train idles, and wind growls far below.
    number: 18
    text: >-
      A train waits with its doors open, and it is the only way out. Between the train and the
      platform is the gap. It is thirty feet wide and has no bottom, and after years of being told
      that people mind it, it has turned nasty.
    obstacle:
      name: gap
      called: [chasm, hole]
      text: >-
        It narrows to a yard at the far end, where a row of vending machines blocks the platform.
    details:
      door, doors, train: The doors stand open and beeping, with a stout handrail just inside.
      floor, platform: It has a yellow line, and beyond that some fingernail marks.
      walls, map: A map shows the gap as a station, with no return service.
      ceiling, board: >-
        The departure board hangs from two chains, and is nearly as long as the gap is wide.
      machines, vending: >-
        Three stand shoulder to shoulder, each with one bag of crisps not quite falling.
      ramp, trolley: A luggage ramp points out over the edge, beside an empty trolley.
    ways:
      reach:
        plan: >-
          We lay {{ item }} across the gap and crawl over, letting passengers off first.
        works: >-
          {{ item }} span{{ item.s }} the gap with an inch to spare, and everyone boards. It is the
          first connection made here in years.
      weight:
        plan: >-
          We drop {{ item }} on one end of the luggage ramp, and the other end flips us over the
          gap.
        works: >-
          Down come{{ item.s }} {{ item }}, and the party sails over the gap into the luggage rack,
          in order of size.
      ride:
        plan: >-
          We aim {{ item }} up the luggage ramp and jump the gap, holding our tickets in our teeth.
        works: >-
          {{ item }} clear{{ item.s }} the gap, land{{ item.s }} in the carriage and
          take{{ item.s }} up four seats.
      smash:
        plan: >-
          I knock the vending machines over with {{ item }}, and we step across the gap at its
          narrow end.
        works: >-
          {{ item }} fell{{ item.s }} three vending machines in a row, and the party steps over the
          gap. The crisps still do not drop.
    dares:
      - ask: >-
          {{ item }} must not be left unattended, even for a second.
        about: item
        answer: >-
          One of us stares at {{ item }} throughout, and another covers the blinks.
        met: >-
          {{ item }} {{ item.is }} the best-attended event on the railway this year.
      - ask: >-
          {{ who }} does not mind the gap at all. In fact, {{ who }} rather likes it.
        about: character
        answer: >-
          I tell {{ who }} what the gap has been saying about {{ who.their }} ears.
        met: >-
          {{ who }} now minds the gap very much, and crosses without giving it so much as a glance.
    lines:
      cleared:
        - >-
          The doors close with everyone aboard. The gap runs alongside as far as the end of the
          platform.
        - >-
          The whole party is on the train, which pulls out at once, to the astonishment of the
          driver.
      death:
        - >-
          {{ hero }} drops into the gap. The board shows {{ hero }} as due at the bottom, then
          delayed, then cancelled.
        - >-
          The gap slurps {{ hero }} down like spaghetti. Some weeks later, one shoe is handed in at
          a station in Australia.
        - >-
          {{ hero }} is exactly halfway down when the railway, after ninety years of complaints,
          finally closes the gap.
    fate: did not mind the gap enough
    item:
      name: championship yo-yo
      called: [yoyo]
      text: Solid brass, on a mile of string. It always comes back.
      uses:
        reach: I let out the yo-yo until the string is as long as we could possibly need.
        smash: I whirl the yo-yo round my head until it hums like a hornet.
        heat: I keep the yo-yo spinning on the spot until the brass glows orange.
      dares:
        - ask: The yo-yo is tired of coming back, and wants to see the world.
          answer: I show the yo-yo the trick called Round the World, twice, with a packed lunch.
          met: The yo-yo comes home from its travels with a tan, and works harder than ever.
        - ask: There is a knot in the yo-yo's string, and nobody may untie it.
          answer: I tie the same knot backwards in the yo-yo's string and slide the two together.
          met: The knots meet and vanish with a pop, and the yo-yo runs as smooth as cream.
      lines:
        works:
          - The yo-yo does the job, and walks the dog on the way home.
          - The yo-yo goes out, sees to everything, and is back in the hand before it is missed.
        fails:
          - The yo-yo does the first yo, and there the matter rests.
          - The yo-yo comes back, as it always does, by way of everybody's ankles.

  - name: The Quiet Carriage
    sound: Wheels clack softly under forty different snores.
    number: 12
    text: >-
      The exit is at the far end of a railway carriage full of sleeping commuters, whose legs lie
      tangled across the aisle. They have slept through tunnels, announcements and a fire. Any human
      sound will wake them, and their tut can split an oak.
    obstacle:
      name: sleeping commuters
      plural: true
      alive: true
      called: [passengers, sleepers]
      text: They all tut at once. They never notice railway noises, or each other.
    details:
      door, exit: It slides open at a button, with a small smug hiss.
      floor, aisle, legs: There are eight inches of clear lino under the legs, and one crisp.
      walls, windows, window: >-
        Each window has a picture of a finger on some lips, and a crack from last time.
      ceiling, rack, racks: >-
        A luggage rack runs overhead, with a ten-foot piece missing in the middle.
      newspapers, newspaper, coats: >-
        Each sleeper has a grey coat, and a newspaper rising and falling on the face.
      trolley, tea: The tea trolley has been abandoned halfway, with socks on its wheels.
    ways:
      grease:
        plan: >-
          We rub {{ item }} on our backs and slide down the aisle, under the commuters' legs.
        works: >-
          Greased with {{ item }}, the party passes beneath ninety knees, and swerves just in time
          to miss a dropped crisp.
      reach:
        plan: >-
          We lay {{ item }} across the hole in the luggage rack and crawl over the commuters' heads.
        works: >-
          The party creeps along {{ item }} without a creak. One commuter dreams of a pay rise going
          by overhead.
      disguise:
        plan: >-
          We use {{ item }} to look as grey as commuters, and sleepwalk down the aisle.
        works: >-
          Thanks to {{ item }}, the party looks thirty years into a job. The legs draw back to let
          it by.
      noise:
        plan: >-
          We keep {{ item }} going in time with the wheels, so the commuters hear only a tunnel, and
          we stamp through.
        works: >-
          {{ item }} sound{{ item.s }} so like engineering works that the commuters sink deeper,
          smiling. The party marches out.
    dares:
      - ask: >-
          {{ item }} {{ item.has }} started ringing, and nobody knows where the off button is.
        about: item
        answer: >-
          I answer {{ item }} and whisper that I'm on the train.
        met: >-
          {{ item }} stop{{ item.s }} ringing at once. It was somebody's mother, and she will try
          later.
      - ask: >-
          {{ who }} has hiccups.
        about: character
        answer: >-
          I time {{ who }} so that every hiccup lands on a joint in the rails.
        met: >-
          {{ who }} goes diddly-hic, diddly-hic all down the carriage, and passes for a loose wheel.
    lines:
      cleared:
        - The door hisses shut behind the last of the party, and everybody coughs for a full minute.
        - >-
          Everyone makes it to the next carriage. The commuters sleep on, past their stops and into
          Scotland.
      death:
        - >-
          Ninety tongues leave the roofs of ninety mouths. When the tut has died away, {{ hero }} is
          a pale shape on the upholstery.
        - >-
          One commuter lowers a newspaper and gives {{ hero }} a look. {{ hero }} withers, curls at
          the edges and is swept up at the terminus.
        - >-
          The tut blows {{ hero }} through the window and thirty miles up the line. The late
          {{ hero }} is the first thing on this railway ever to arrive early.
    fate: was tutted to death
    item:
      name: wheezy accordion
      called: [squeezebox, concertina]
      text: Nobody has ever found out how far it opens.
      uses:
        reach: Two of us take an end of the accordion each and walk apart for several minutes.
        noise: I hold down every button on the accordion and we all sit on it.
        charm: I put a beret on the accordion, and it launches into a heartbreaking waltz.
      dares:
        - ask: The accordion has asthma, and must not get out of breath.
          answer: I only ever pull the accordion outwards, so that it is always breathing in.
          met: >-
            The accordion gets through on one enormous breath, and lets it out afterwards as a
            polka.
        - ask: Everyone who hears the accordion turns French. Allow for that.
          answer: I explain the plan again in shrugs before anyone touches the accordion.
          met: The accordion sounds, and the plan goes perfectly, after two hours for lunch.
      lines:
        works:
          - The accordion fills its pleats and sees the thing through, ending on a chord.
          - The accordion performs so well that a passing stranger pays it to stop.
        fails:
          - The accordion snaps shut on a good deal of somebody's tummy.
          - The accordion breathes out, and everybody waits, and it does not breathe in.

  - name: Screen Three
    sound: A projector whirrs, and a shoe slowly fails to unstick.
    number: 1
    text: >-
      This cinema has not been mopped since films were silent, and the goo on its floor never lets
      go of anything. The exit glows beside the screen, thirty rows down. The aisle is full of
      people who only got up for an ice cream, some in top hats.
    obstacle:
      name: cinema goo
      called: [gunk, stickiness]
      text: It is nine parts lemonade to one part toffee, and goes runny under the projector beam.
    details:
      door, exit: Under a green sign of a running man, who is also stuck.
      floor, aisle: It slopes towards the screen, and makes a kissing noise when looked at.
      walls: Red velvet, with a tide mark.
      ceiling: Plaster cherubs, crossed by the hot white beam of the projector.
      seats, rows: They tip up without warning, and flick whatever is on them into the aisle.
      screen, film: Showing an advertisement for a carpet shop, five minutes from this cinema.
    ways:
      grease:
        plan: >-
          I rub {{ item }} on our soles, and we ski down the goo without giving it anything to hold.
        works: >-
          The goo snatches at each foot and gets only a taste of {{ item }}. The party slaloms
          through the top hats.
      heat:
        plan: >-
          I push {{ item }} ahead of us until the goo runs, and we paddle down behind.
        works: >-
          {{ item }} melt{{ item.s }} the goo, and a century of customers slide gently down to the
          front and ask for their money back.
      reach:
        plan: >-
          We lay {{ item }} along the backs of the seats and crawl over the goo, saying excuse me to
          each row.
        works: >-
          The party crosses the goo on {{ item }}, right through the beam, and gets better reviews
          than the film.
      ride:
        plan: >-
          We launch {{ item }} off the back row, and stay in the air until we run out of goo.
        works: >-
          {{ item }} clear{{ item.s }} the goo and all thirty rows, with the sound arriving from
          every side.
    dares:
      - about: item
        ask: >-
          You can't bring {{ item }} in here. Only things bought in the foyer are allowed.
        answer: >-
          I sell {{ item }} to the foyer and buy the same thing back, at nine times the price, with
          a straw.
        met: >-
          {{ item }} {{ item.is }} waved through, and for another fifty pence could have been large.
      - about: character
        ask: >-
          {{ who }} has got interested in the film, and won't leave before the end.
        answer: >-
          I lean over and tell {{ who }} that the dog did it.
        met: >-
          {{ who }} storms out ahead of everybody, and does not speak to them until the car park.
    lines:
      cleared:
        - Everyone gets out, blinking, and is amazed to find that it is still daytime.
        - >-
          The whole party reaches the exit. For the next mile, every step sounds like a plaster
          coming off.
      death:
        - >-
          {{ hero }} pulls one foot out of the goo with a mighty heave. It stretches for thirty
          rows, and then returns {{ hero }} through the back wall.
        - >-
          {{ hero }} sticks fast in the goo, facing the screen, and dies during the ninth sequel.
        - >-
          The goo closes over {{ hero }} and sets. In a million years, somebody will wear the result
          as a brooch.
    fate: stayed to the very end of the film
    item:
      name: enormous glitterball
      called: [mirrorball]
      text: Ten thousand tiny mirrors round a core of solid concrete.
      uses:
        lure: >-
          I give the glitterball a slow spin, until it looks like the biggest diamond in the world.
        disguise: We stand in the glitterball's speckles until we look like a wedding reception.
        weight: We unhook the glitterball, and it takes all of us to hold it off our toes.
      dares:
        - ask: Anyone the glitterball shines on has to dance.
          answer: We set the glitterball to a slow number, and do the whole plan cheek to cheek.
          met: >-
            Under the glitterball the plan goes off in waltz time, with a dip at the dangerous part.
        - ask: Every mirror that breaks on the glitterball is seven years of bad luck.
          answer: I put the glitterball in a tortoise's name. He has the time.
          met: The glitterball loses nine mirrors. Far away, a tortoise treads in something.
      lines:
        works:
          - The glitterball comes good, and for a moment it is Saturday night everywhere.
          - The glitterball does its part, and shows ten thousand tiny parties looking surprised.
        fails:
          - The glitterball catches the light and puts all of it in everybody's eyes.
          - The glitterball decides that the night is over, and rolls off to look for chips.

  - name: A Little Off the Top
    sound: Garden shears snip twice, pause, and snip again.
    number: 15
    text: >-
      The back door of the barber's shop is ten steps away. The barber stands between, with scissors
      like garden gates, and cannot let anything pass until it is level on both sides. He has never
      got anything level. He just keeps taking a bit more off.
    obstacle:
      name: barber
      alive: true
      called: [hairdresser]
      text: He cannot resist a fringe, and stops cutting whenever somebody mentions holidays.
    details:
      door, exit: A bead curtain, trimmed to four inches, hangs over a plain back door.
      floor, hair: >-
        It is knee-deep in clippings, and slopes slightly to the left, which explains everything.
      walls, mirror, photographs: >-
        Beside the mirror are photographs of past customers, most showing only a collar.
      ceiling, fan: The fan has been trimmed to a knob.
      scissors, blades: They are five feet long, with bare metal handles and one screw.
      chair, towels: The chair pumps up to the ceiling, beside a stack of damp towels.
    ways:
      cover:
        plan: >-
          We wear {{ item }} as one big hat and shuffle past. The barber can't cut what he can't
          comb.
        works: >-
          The barber circles {{ item }}, hunting for a parting, and is still hunting when the back
          door closes.
      glue:
        plan: >-
          I offer {{ item }} to the barber's scissors, and we walk by once they are stuck shut.
        works: >-
          One snip at {{ item }} seals the scissors for good. The barber can only pat the party as
          it goes past.
      charm:
        plan: >-
          We sit {{ item }} in the chair to talk about holidays, and file out behind the barber.
        works: >-
          The barber asks if {{ item }} {{ item.is }} going anywhere nice. The answer is the back
          door, with everybody else.
      heat:
        plan: >-
          I hold {{ item }} against the scissors until the barber drops them, and we run.
        works: >-
          Warmed by {{ item }}, the scissors droop into curling tongs. The party escapes with
          ringlets.
    dares:
      - ask: >-
          {{ item }} must leave with a fashionable haircut.
        about: item
        answer: >-
          I build {{ item }} a quiff out of the clippings on the floor.
        met: >-
          {{ item }} leave{{ item.s }} under a two-foot quiff, made from nine different people.
      - ask: >-
          {{ who }} has one ear higher than the other, and the barber has noticed.
        about: character
        answer: >-
          I have {{ who }} walk with one foot on a stack of towels, kicking it along.
        met: >-
          The barber holds a spirit level to {{ who }}, sees the bubble in the middle and has to sit
          down.
    lines:
      cleared:
        - The whole party gets out by the back door, as tall as it came in.
        - >-
          Everyone is through. The barber runs after them with a mirror, to show them the back of
          their escape.
      death:
        - >-
          The barber takes a little off the left of {{ hero }}, then the right, then the left. At
          last the shoes are perfectly level.
        - >-
          The barber gives {{ hero }} a centre parting. It goes all the way down.
        - >-
          {{ hero }} is thinned, layered, feathered and blow-dried. The blow-dry is a mistake, as
          the window is open.
    fate: was evened up by a barber
    item:
      name: circus cannon
      text: Fires people, confetti or custard. The dial has come off.
      uses:
        ride: We all sit astride the cannon, point it backwards and fire.
        heat: I fire the cannon twenty times with nothing in it, until the barrel glows.
        glue: I cork the cannon and fire it on the custard setting, so that it oozes all over.
      dares:
        - ask: There is already a human cannonball in the cannon, and he won't come out.
          answer: I leave him in the cannon and post his meals down. He can work it from inside.
          met: >-
            The cannon is beautifully operated from within, and afterwards a clean plate is passed
            out.
        - ask: The cannon may not go bang. It can make any other noise.
          answer: I stuff a scarf down the cannon, so that the worst it can say is bung.
          met: The cannon says bung, quite softly, and the scarf comes down in time for winter.
      lines:
        works:
          - The cannon does its duty, and is so pleased that it fires a salute to itself.
          - The cannon behaves perfectly, and blows a smoke ring in the shape of a rosette.
        fails:
          - The cannon rumbles, swells, and puts out a little flag that says NO.
          - The cannon goes off early, backwards, and on custard.

  - name: Do Not Tumble Dry
    sound: A vast drum rumbles round, with one button clanking.
    number: 9
    text: >-
      The launderette's back door can be reached only through the drum of a tumble dryer as big as a
      railway tunnel. It is turning, it is on its hottest setting, and everything that goes in comes
      out a tenth of the size. One thing in every pair never comes out.
    obstacle:
      name: tumble dryer
      called: [drier, drum, machine]
      text: It shudders to a halt if the load is unbalanced, and cuts out if it overheats.
    lock:
      text: The back door is locked.
      key: The key is in a red sock, going round and round inside the drum.
      fetch: I wave another red sock, and the one with the key jumps out to make a pair.
    details:
      door, exit: >-
        It shows through the far end of the drum, steady, while everything else goes round.
      floor, lint: It is carpeted in grey lint, crossed by the tracks of a very small attendant.
      walls, thermostat, dial: A thermostat on the wall has its needle just short of CUT OUT.
      ceiling, pipe: A silver pipe runs overhead, breathing warm air and the odd button.
      drum, middle: It is ten yards long, and nothing touches the very middle.
      basket, socks, sock: A basket holds four hundred odd socks, all facing the dryer and waiting.
    ways:
      heat:
        plan: >-
          I hold {{ item }} to the thermostat until the dryer cuts out, and we walk through the
          drum.
        works: >-
          The dryer feels {{ item }}, knows it has met a professional, and switches off. The party
          crosses, crackling.
      weight:
        plan: >-
          We heave {{ item }} into one side of the drum, and climb through when the dryer stops to
          complain.
        works: >-
          Unbalanced by {{ item }}, the dryer walks a yard, knocks twice and faints. Everyone
          clambers through.
      glue:
        plan: >-
          We stick {{ item }} between the drum and its frame, and sprint through while the dryer
          can't turn.
        works: >-
          The drum strains against {{ item }} and stays put. The party dashes through, losing only
          half a hat size.
      reach:
        plan: >-
          We poke {{ item }} down the very middle of the dryer and shin along, touching nothing.
        works: >-
          The party inches along {{ item }} while a wheel of other people's pants revolves around
          it.
    dares:
      - ask: >-
          {{ item }} {{ item.is }} not colourfast, and will turn everything pink.
        about: item
        answer: >-
          We all agree to be pink before {{ item }} can force the issue.
        met: >-
          {{ item }} run{{ item.s }} freely, and the party arrives a delicate and deliberate rose.
      - ask: >-
          {{ who }} is pure wool.
        about: character
        answer: >-
          We stretch {{ who }} to ten times the size beforehand, to allow for shrinkage.
        met: >-
          {{ who }} goes in like a marquee and comes out a perfect fit.
    lines:
      cleared:
        - >-
          Everyone reaches the back door at full size, warm through, with their hair standing on
          end.
        - The whole party is past the dryer, and stuck together with static.
      death:
        - >-
          {{ hero }} comes out a tenth of the size, and bounces back in. Three cycles later, the
          funeral is held in a thimble.
        - >-
          The dryer pings. All that remains of {{ hero }} peels off the filter in one soft, grey,
          deeply satisfying piece.
        - >-
          {{ hero }} goes wherever the other socks go. The left half is returned, beautifully aired,
          but is no use on its own.
    fate: was lost in the laundry
    item:
      name: dinner gong
      called: [cymbal]
      text: Eight feet across, and still humming from last Tuesday.
      uses:
        noise: I take a run-up and hit the gong with whoever is nearest.
        cover: We lift the gong over our heads and go along under it like a woodlouse.
        heat: We all polish the gong, faster and faster, until it could fry an egg.
      dares:
        - ask: Whenever the gong sounds, everyone must stop for dinner.
          answer: I hand round one pea for each stroke of the gong. We can eat on the move.
          met: The gong sounds, and dinner is served, eaten and cleared away in half a stride.
        - ask: The gong is ticklish, and may only be held by the corners.
          answer: I fold the gong in half, which gives it two.
          met: The gong is carried by its new corners, and lets out no more than a bronze giggle.
      lines:
        works:
          - The gong does its bit, and everyone's fillings sing for an hour.
          - The gong comes through in triumph, and announces the fact to four parishes.
        fails:
          - The gong slips, rolls in a wide circle, and takes a very long time to settle.
          - The gong, at the great moment of its life, goes tink.

  - name: Untitled, With Visitors
    sound: High heels in a bare hall, and one glug.
    number: 20
    text: >-
      The exit is across a bare white gallery, watched by the curator. Anything that she finds
      interesting is labelled, sealed in a tank of pickling fluid and insured. She has just acquired
      the fire extinguisher and a man who was looking for the toilet.
    obstacle:
      name: curator
      alive: true
      called: [expert]
      text: She can spot meaning at fifty paces, but is unable to look at anything popular.
    details:
      door, exit: It is marked EXIT, and has been shortlisted for a prize.
      floor, plinth: Bare concrete, with one empty plinth and some shuffling room.
      walls, wall: They are thin white board, and one of them is on loan.
      ceiling, crane: A small crane runs on a rail, holding the next tank ready.
      tanks, tank, man: The man floats in the nearest, still pointing, entitled Urgency.
      labels, label: Blank labels lie on the desk, and the curator believes whatever is on them.
    ways:
      charm:
        plan: >-
          We introduce {{ item }} as an important new artist, and leave as the entourage while the
          curator gushes.
        works: >-
          {{ item }} explain{{ item.s }} nothing, and the curator calls it the bravest interview she
          has ever had. The entourage exits.
      disguise:
        plan: >-
          We use {{ item }} to look like a nice picture of some kittens, so the curator can't bear
          to watch us cross.
        works: >-
          With {{ item }}, the party looks like something people would enjoy. The curator shields
          her eyes until it has gone.
      smash:
        plan: >-
          I knock a hole in the wall with {{ item }}, and we go out while the curator is admiring
          it.
        works: >-
          The curator gazes at the hole left by {{ item }} and whispers that it asks so many
          questions. The party leaves.
      lure:
        plan: >-
          We put {{ item }} on the empty plinth, and tiptoe out while the curator thinks of a title.
        works: >-
          The curator gets as far as calling {{ item }} Untitled, then wonders if that gives too
          much away. Everyone has gone.
    dares:
      - ask: >-
          {{ item }} must be given a title and a meaning.
        about: item
        answer: >-
          I call {{ item }} Tuesday, and explain that the piece is about the absence of Wednesday.
        met: >-
          {{ item }} {{ item.is }} valued at two million, and a critic is helped out sobbing about
          Wednesday.
      - ask: >-
          {{ who }} is fascinating, and must be made dull.
        about: character
        answer: >-
          I get {{ who }} talking about which road we took to get here.
        met: >-
          {{ who }} reaches the second roundabout, and the curator's eyes slide off like eggs.
    lines:
      cleared:
        - The whole party gets out uncollected. The space where they stood wins a major award.
        - Everyone leaves the gallery alive, and is made to go through the gift shop.
      death:
        - >-
          The tank comes down and the fluid goes in. {{ hero }} is now called Regret IV, and
          visitors say a child could have done it.
        - >-
          The curator feels that {{ hero }} would be stronger as an abstract. The nose is now in
          Oslo.
        - >-
          {{ hero }} is pickled, labelled and hailed as a masterpiece. That night the cleaner, who
          was not told, pours the masterpiece down the sink.
    fate: joined the permanent collection
    item:
      name: ventriloquist's dummy
      called: [puppet, doll]
      text: Solid oak, in a dinner jacket. Talks whether held or not.
      uses:
        charm: I sit the dummy on my knee and let him do the talking, while I drink some water.
        disguise: We put the dummy in front, draw lines down our chins and go along as his family.
        smash: I take the dummy by the ankles. He says to lead with the forehead.
      dares:
        - ask: The dummy must give the orders, and he can't say B or M.
          answer: The dummy shouts GE GRAVE and GOOVE, and we all know what he means.
          met: The dummy cries GRILLIANT, and for once nobody's lips are to blame.
        - ask: The dummy insists that he is the ventriloquist and you are the dummy.
          answer: I sit on the dummy's knee and let him think my plan is his.
          met: The dummy takes all the credit, and is praised for how lifelike his friend is.
      lines:
        works:
          - The dummy uses his head, which is what oak is for.
          - The dummy pulls it off, and turns his head all the way round to check that everyone saw.
        fails:
          - The dummy explains the whole plan in a loud, clear voice, with everyone's names.
          - The dummy says that he is not paid enough for this, and gets back in his suitcase.

  - name: Any Other Business
    sound: A voice drones on, and a flip chart turns.
    number: 6
    text: >-
      The way out is at the far end of a boardroom, where twelve managers have been in a meeting for
      nineteen years. Anyone they notice is asked to sit in for five minutes. The chairs along the
      wall are full of skeletons who sat in.
    obstacle:
      name: managers
      plural: true
      alive: true
      called: [meeting, board, bosses, chairman]
      text: They are on item two. Only lunch or a fire drill has ever made them stand.
    lock:
      text: The far door is locked.
      key: The key is under the last biscuit, which nobody likes to take.
      fetch: I break the last biscuit in half, which is allowed, and slide out the key.
    details:
      door, exit: Frosted glass, with the shadows of people who have the room booked next.
      floor, carpet, table: The table runs the length of the carpet, with a tunnel of knees beneath.
      walls, chart, screen: The screen shows slide 4,006, a graph of the previous slides.
      ceiling, alarm: A fire alarm blinks among the tiles, which have all been counted.
      skeletons, skeleton, chairs: Each has a notepad, and one still has its hand up.
      biscuit, plate: One pink wafer lies mid-table, watched by twenty-four eyes.
    ways:
      noise:
        plan: >-
          We call {{ item }} a fire drill, and cross the room while the managers line up by the
          window.
        works: >-
          At the sound of {{ item }}, the managers rise and start a meeting about where to assemble.
          The party walks by.
      charm:
        plan: >-
          We have {{ item }} give a presentation while backing down the room, and go along behind as
          the managers glaze over.
        works: >-
          {{ item }} {{ item.is }} hailed as the future of the company, and everyone is at the far
          end before questions.
      heat:
        plan: >-
          We hold {{ item }} under the fire alarm, and go down the room once the managers are
          counting each other.
        works: >-
          {{ item }} set{{ item.s }} off the alarm. The managers vote to note it, and are too busy
          voting to note the party.
      cover:
        plan: >-
          We label {{ item }} SOMEBODY'S RESPONSIBILITY and shuffle down the room. No manager will
          look.
        works: >-
          Twelve managers study their shoes until {{ item }} {{ item.has }} gone safely by. One
          hides in his briefcase.
    dares:
      - ask: >-
          {{ item }} must be given a job title, and outrank somebody.
        about: item
        answer: >-
          I make {{ item }} Head of Leaving, with the rest of us as the department.
        met: >-
          {{ item }} meet{{ item.s }} every target for Leaving, and {{ item.is }} given a parking
          space.
      - ask: >-
          {{ who }} has been asked to say a few words about the figures.
        about: character
        answer: >-
          I have {{ who }} say that the figures speak for themselves, and then wait.
        met: >-
          The managers lean in to listen to the figures, and {{ who }} backs quietly away.
    lines:
      cleared:
        - >-
          Everyone reaches the far end of the room without being introduced. The minutes record them
          as a draught.
        - The whole party gets past. The managers agree to discuss stopping them, at a later date.
      death:
        - >-
          {{ hero }} sits in for five minutes. Sixty years on, the managers ask if {{ hero }} has
          anything to add, and the skull drops off.
        - >-
          The managers bring up the next slide, and {{ hero }} is hit by nine bullet points.
        - >-
          The managers agree that {{ hero }} should be restructured. The legs go to Sales, and the
          rest is let go.
    fate: sat in on a meeting
    item:
      name: lost marbles
      plural: true
      called: [marble]
      text: Five thousand in a sack. Their owner has not been the same since.
      uses:
        ride: We tip out the marbles, lie down on top and push off.
        weight: I knot the marbles tight in their sack, where they set like a boulder.
        grease: I butter the marbles, individually.
      dares:
        - ask: All five thousand marbles must be counted out and counted back.
          answer: I put the marbles in pairs and make each responsible for its partner.
          met: The marbles number off at the end, and there are five thousand and one. Nobody asks.
        - ask: One of the marbles is a glass eye, and it is spying on us.
          answer: I show the marbles a false plan first, with diagrams.
          met: >-
            The marbles do their work, while somewhere a one-eyed admiral sends his fleet the wrong
            way.
      lines:
        works:
          - The marbles all go the same way, a thing unknown in the history of marbles.
          - The marbles pull together, led by a little chipped one with nothing left to lose.
        fails:
          - The marbles leave in five thousand directions, and every one ends up under something.
          - One of the marbles gets out. The others go to look for it.

  - name: Every Go a Winner
    sound: A tinny arcade jingle, and a winch whining overhead.
    number: 14
    text: >-
      The party is inside an arcade's glass prize cabinet, waist-deep in plush ducks. The way out is
      a hatch in the far corner. Overhead hangs the claw, which seizes anything that moves, lifts it
      sixty feet and then, as it was built to, lets go.
    obstacle:
      name: claw
      called: [grabber, crane]
      text: >-
        It has three steel fingers and a thin cable, and can hold only one thing at a time, briefly.
    lock:
      text: The hatch is locked.
      key: The key is inside a plastic egg, on the very top of the ducks.
      fetch: >-
        I pull out ducks from the bottom until the egg rolls down, and twist it open for the key.
    details:
      door, hatch: A steel hatch marked WINNERS, with the factory's wrapping still on it.
      floor, ducks, duck: The ducks are stuffed with gravel, to keep costs down.
      walls, glass: Beyond the glass stands an enormous child with a bucket of coins.
      ceiling, rails, cable: The claw's rails cross the ceiling, and stop a yard short of the walls.
      egg, eggs: It is clear plastic, and rattles.
      child, coins: She has been here since breakfast, and is steering with her chin.
    ways:
      grease:
        plan: >-
          We rub {{ item }} all over ourselves and wade to the hatch, squirting out of the claw each
          time.
        works: >-
          After a rub-down with {{ item }}, the party proves impossible to win. The claw gets one
          sock, and drops that.
      weight:
        plan: >-
          We let the claw grab {{ item }}, and wade across while it tries to lift.
        works: >-
          The claw heaves at {{ item }} until it winches its own rails down. The party steps over
          them.
      cover:
        plan: >-
          We shuffle to the hatch beneath {{ item }}, leaving the claw nothing to get its fingers
          round.
        works: >-
          The claw comes down on {{ item }} six times, and achieves only a rather good massage.
      reach:
        plan: >-
          We stretch {{ item }} along the glass, where the rails don't go, and edge round out of the
          claw's range.
        works: >-
          The party sidles along {{ item }} with the claw snapping an inch away, at a pound a snap.
    dares:
      - ask: >-
          The child has set her heart on {{ item }}.
        about: item
        answer: >-
          I hang a label on {{ item }} that says EDUCATIONAL.
        met: >-
          The child learns that {{ item }} could help with fractions, and has to be comforted.
      - ask: >-
          {{ who }} has a loop on top, just right for a claw.
        about: character
        answer: >-
          I hang a duck from the loop, so that {{ who }} comes with a decoy.
        met: >-
          The claw makes off with the duck, and {{ who }} strolls on like a lizard without its tail.
    lines:
      cleared:
        - The whole party reaches the hatch. It is the first time that anything has.
        - >-
          Everyone makes it across the ducks. Outside the glass, the enormous child begins kicking
          the machine.
      death:
        - >-
          The claw lifts {{ hero }} sixty feet, plays a little tune and opens. {{ hero }} is killed
          outright by a duck full of gravel.
        - >-
          {{ hero }} is dropped nine times, and is past caring after two. The child says that she
          wanted a duck anyway.
        - >-
          For once the claw grips properly. {{ hero }} is squeezed out between its fingers in three
          long ribbons, like icing.
    fate: was very nearly won
    item:
      name: theatre spotlight
      called: [lamp, limelight]
      text: Cast iron and scorching. Whatever it points at becomes important.
      uses:
        heat: I turn the spotlight up past Matinee to Opera, and stand back from the casing.
        charm: I aim the spotlight at a mirror, and after years backstage it gets to be the star.
        weight: We unbolt the spotlight and stagger up with all nine stone of it, plus moths.
      dares:
        - ask: Anyone caught in the spotlight must sing about their feelings.
          answer: When the spotlight finds me I sing that I feel we should hurry up.
          met: The spotlight gets a four-second ballad, with a key change.
        - ask: The spotlight has attracted a moth the size of a door.
          answer: I put the moth on the spotlight's staff, to carry the cable.
          met: >-
            The spotlight is followed everywhere by a devoted moth, holding the flex clear of the
            ground.
      lines:
        works:
          - The spotlight hits its cue exactly, and everybody looks ten years younger.
          - The spotlight gives its all, and the leading moth takes three curtain calls.
        fails:
          - The spotlight swings round and picks out, in dazzling detail, the flaw in the plan.
          - The spotlight's bulb goes ping. The spare is in Doncaster.

  - name: Three at Once
    sound: One sparrow, and many diesel engines revving round a corner.
    number: 2
    text: >-
      The exit is on the other side of an empty road. No bus has come along it for six years, and
      all of those buses are just round the corner, revving. The moment that anybody steps off the
      kerb, they will arrive together.
    obstacle:
      name: overdue buses
      plural: true
      called: [bus, traffic]
      text: >-
        There are nine hundred. They must halt at a stop or a bell, and they flee from anyone
        running for them.
    details:
      door, exit: It is in the back of the shelter opposite, eight lanes away.
      floor, road, kerb: The tarmac has grass growing on it, and is trembling.
      walls, timetable: A timetable on the wall says only SOON.
      ceiling, sky, wire: >-
        A telephone wire crosses the sky, from a pole on this side to a pole on that.
      stop, sign: A request stop stands loose in a bucket of concrete.
      corner, fumes: A wing mirror pokes round it now and then, and is quickly withdrawn.
    ways:
      reach:
        plan: >-
          We hold {{ item }} out like a very long arm, and cross in front of the buses when they
          stop for it.
        works: >-
          Nine hundred buses see {{ item }}, indicate, and kneel. The party crosses along the front
          of the queue.
      noise:
        plan: >-
          We let the buses take {{ item }} for the bell, and cross while they wait for somebody to
          get off.
        works: >-
          At the sound of {{ item }} every bus stops dead and opens its doors. The party goes in one
          side and out the other.
      disguise:
        plan: >-
          Lugging {{ item }}, we look as if we badly need a bus, and we run across waving. No bus
          will come near.
        works: >-
          Helped by {{ item }}, the party looks late, wet and laden. The buses reverse out of the
          county.
      ride:
        plan: >-
          We pull out aboard {{ item }} with a number on the front, and the buses have to let us go
          first.
        works: >-
          {{ item }} cut{{ item.s }} across eight lanes as the number 52, and only pick{{ item.s }}
          up two pensioners.
    dares:
      - ask: >-
          {{ item }} must pay a fare, in exact change.
        about: item
        answer: >-
          I say that {{ item }} {{ item.is }} under five, and travel{{ item.s }} free.
        met: >-
          {{ item }} get{{ item.s }} by as a toddler, and {{ item.is }} said to be big for four.
      - ask: >-
          {{ who }} cannot cross a road without holding a grown-up's hand.
        about: character
        answer: >-
          I declare {{ who }} a grown-up, so {{ who }} can hold {{ who.their }} own.
        met: >-
          {{ who }} crosses hand in hand with {{ who.themself }}, and is a very steadying influence.
    lines:
      cleared:
        - >-
          Everyone reaches the far kerb. Behind them nine hundred buses go by, all marked NOT IN
          SERVICE.
        - >-
          The party is over the road and through the door, just as it becomes clear that one of
          those was theirs.
      death:
        - >-
          {{ hero }} waits a whole lifetime to be run over by a bus, and then three come along at
          once.
        - >-
          The buses spread {{ hero }} along the entire route. {{ hero }} now runs from the hospital
          to the garden centre, except on Sundays.
        - >-
          {{ hero }} dodges eight hundred and ninety-nine buses, turns round to bow, and meets the
          rail replacement service.
    fate: caught the bus, all at once
    item:
      name: tangled bunting
      short: bunting
      a: some tangled bunting
      called: [pennants]
      text: Half a mile of it. Makes anything look like a fete.
      uses:
        reach: I find the end of the bunting and keep pulling until the knots give up.
        disguise: We wind ourselves in bunting, and become a small village fete.
        glue: >-
          I trail the bunting through the jam left on it from previous summers, until every flag
          clings.
      dares:
        - ask: Wherever the bunting goes up, it rains.
          answer: I hang the bunting upside down, so that it rains upwards and we stay dry.
          met: The bunting brings on a downpour, which falls on whoever lives upstairs.
        - ask: The bunting may not be used until somebody important declares it open.
          answer: I put on a chain of paper clips and open the bunting as mayor.
          met: >-
            The bunting is declared open in a short speech, and the mayor is just stopped from
            cutting it.
      lines:
        works:
          - The bunting holds, every little flag straining, and the whole affair looks delightful.
          - The bunting does the trick, and a vicar turns up to judge it.
        fails:
          - The bunting ties itself in the knot that it has been working on all winter in the loft.
          - The bunting flutters into an order which, in naval signals, means PLEASE ATTACK.

  - name: Please Use the Pens Provided
    sound: Little chains snap taut, and ballpoints click hungrily.
    number: 17
    text: >-
      The way out is through the vault at the back of the bank. Twenty pens guard the hall, each on
      a little chain, and now it is clear why. They have not been fed since the branch closed, and
      they go for anything with a blank space on it.
    obstacle:
      name: chained pens
      plural: true
      alive: true
      called: [pen, nibs, ballpoints]
      text: >-
        They strike like cobras. Their chains overlap everywhere but along the left-hand counter.
    lock:
      text: The vault door is locked.
      key: The key is on the same chain as the biggest pen.
      fetch: I give the biggest pen a crossword, and unhook the key while it is stuck on four down.
    details:
      door, vault: Round, steel and signed all over.
      floor, marble: >-
        Twenty overlapping circles are scribbled on the marble, showing how far each pen can go.
      walls, counter: A glass screen seals off the left-hand counter, marked POSITION CLOSED.
      ceiling, camera: A security camera hangs there, with a moustache drawn on it.
      chains, chain: They are made of tiny beads, and each is fixed with one very tired screw.
      leaflets, paper: A rack of lovely white leaflets stands just out of the pens' reach.
    ways:
      lure:
        plan: >-
          We slide {{ item }} into a corner, and walk to the vault while the pens are all at full
          stretch.
        works: >-
          The pens fall on {{ item }} and sign until they are too full to move. The party steps
          between them.
      heat:
        plan: >-
          We wave {{ item }} about until the pens' ink runs, and cross once they have all leaked.
        works: >-
          One waft of {{ item }} and twenty pens disgrace themselves. The party paddles to the
          vault, blue to the ankles.
      smash:
        plan: >-
          I break the glass screen with {{ item }}, and we crawl along the counter where the pens
          can't reach.
        works: >-
          {{ item }} open{{ item.s }} a second position, a thing never seen in any bank. The pens
          watch in awe as the party crawls by.
      glue:
        plan: >-
          I hold out {{ item }} until every pen has struck and stuck, and we walk round them.
        works: >-
          All twenty pens end up stuck to {{ item }}, writing furious things in the air as the party
          passes.
    dares:
      - ask: >-
          {{ item }} must get across without being written on.
        about: item
        answer: >-
          I write THIS SPACE INTENTIONALLY LEFT BLANK on a card, and hang it on {{ item }}.
        met: >-
          The pens read the card, see that {{ item }} {{ item.is }} blank on purpose, and slink off
          to chew their own lids.
      - ask: >-
          {{ who }} has a completely blank expression, and the pens have seen it.
        about: character
        answer: >-
          I ask {{ who }} for seven eights, which should fill the face up nicely.
        met: >-
          {{ who }} crosses with a face so crowded that there is no room even for initials.
    lines:
      cleared:
        - >-
          Everyone reaches the vault unsigned. The pens howl and scratch at the ends of their
          chains.
        - The whole party gets across, with nothing worse than one small tick behind an ear.
      death:
        - >-
          The pens cross {{ hero }} out, write the correction above, and initial it. The correction
          is somebody called Keith.
        - >-
          The pens draw a dotted line round {{ hero }}'s middle, and the biggest one tears along it.
        - >-
          Nineteen of the pens do not work. The twentieth works beautifully, and writes {{ hero }}
          off.
    fate: was crossed out
    item:
      name: circus stilts
      plural: true
      called: [stilt]
      text: Twelve feet of seasoned ash, with tiny shoes on the ends.
      uses:
        reach: I buckle the stilts end to end and pull out the extra bit meant for giraffes.
        smash: I grip both stilts together and take a practice swing, shoes outwards.
        grease: I rub the stilts with greasepaint until not even a monkey could hold on.
      dares:
        - ask: The stilts are afraid of heights.
          answer: >-
            I keep telling the stilts that their feet are on the ground. It's only the other end
            that is high.
          met: The stilts look at nothing but their own shoes, and are very brave.
        - ask: The stilts are both left legs.
          answer: I use one of the stilts backwards, which makes it a right.
          met: The stilts get on splendidly, although the footprints will baffle a detective.
      lines:
        works:
          - The stilts take it in their stride, which is nineteen feet.
          - The stilts do the job and click their tiny heels.
        fails:
          - The stilts part company, slowly at first, and do the splits.
          - The woodworm in the stilts, who have been holding hands for years, let go.

  - name: Deceptively Spacious
    sound: A tape measure zips back in an empty hall.
    number: 11
    text: >-
      An estate agent stands in the hall of an empty house, between the party and the back door. She
      sells anything that has room inside it, and the buyers move in at once and start knocking
      through. She has just noticed that people are mostly hollow.
    obstacle:
      name: estate agent
      alive: true
      called: [saleswoman]
      text: She can measure a person from ten feet, and cannot bear to miss a telephone call.
    details:
      door: Described as a garden aspect, and held shut by a brick.
      floor: Original boards, with original holes.
      walls: Close enough to touch both at once, and therefore cosy.
      ceiling: Bulging with a water feature.
      buyers, van: Young couples, queuing down the path with sledgehammers and paint charts.
      signs: SOLD signs stand in a teapot, a boot and the last meter reader.
    ways:
      cover:
        plan: >-
          We shuffle through under {{ item }}, with a SOLD sign on top. The agent has no interest in
          anything that has gone.
        works: >-
          The agent runs her tape over {{ item }}, sees the sign, and puts a card through the gap in
          case they ever think of moving.
      charm:
        plan: >-
          {{ item }} mention{{ item.s }} having a castle to sell, and no idea what it is worth. We
          leave while the agent is breathing into a bag.
        works: >-
          {{ item }} let{{ item.s }} slip the words sea view. The agent has to sit down on the
          stairs, and the party steps over her.
      lure:
        plan: >-
          I put {{ item }} in the front garden and call it an investment. The agent runs out with
          her tape, and we take the back way.
        works: >-
          The agent sells {{ item }} as a studio flat, four times in one minute, and never sees the
          party go.
      grease:
        plan: >-
          I rub {{ item }} all over us until we look like rising damp, and the agent hurries us out
          before the buyers see.
        works: >-
          Glistening with {{ item }}, the party knocks a third off the value of the street. The
          agent holds the door open herself.
    dares:
      - about: item
        ask: >-
          The agent has just sold {{ item }} to a nice young couple.
        answer: >-
          I show them how handy {{ item }} will be for the back door, and they insist on trying the
          commute.
        met: >-
          The couple stay with {{ item }} as far as the door, and are already talking about an
          extension.
      - about: character
        ask: >-
          {{ who }} is being viewed at two o'clock, and has to put the buyers off.
        answer: >-
          {{ who }} swallows a mouthful of air and lets them listen to the plumbing.
        met: >-
          The buyers hear one gurgle from {{ who }}, and remember that they wanted somewhere nearer
          a school.
    lines:
      cleared:
        - Everyone gets out by the back door, with vacant possession of themselves.
        - >-
          The whole party reaches the garden, which takes one step to cross and is described as
          easily maintained.
      death:
        - >-
          The agent sells {{ hero }} to a couple who love the character of the place, and have it
          all taken out.
        - >-
          The agent has {{ hero }} divided into six flats. They are very flat.
        - >-
          The agent finds a buyer who only wants the spot where {{ hero }} is standing. The wrecking
          ball comes at noon, and there is now parking for two.
    fate: was sold with vacant possession
    item:
      name: famous singer
      short: singer
      suggestions:
        - Dame Hilda Foghorn
        - Ricky Swoon
        - Big Luigi Tremolo
        - Little Miss Decibel
      text: Travels with no band and needs very little encouragement.
      uses:
        noise: >-
          I tell {{ item }} that the people at the back can't hear.
        charm: >-
          I announce one night only, and push {{ item }} forward to do the old favourites.
        lure: >-
          I dust {{ item }} with sequins and put it about that there will be autographs.
      dares:
        - ask: >-
            {{ item }} will not work without a dressing room.
          answer: >-
            I draw a star on my coat and hold it open round {{ item }}.
          met: >-
            {{ item }} sweep{{ item.s }} out of the coat ten minutes late, in wonderful form.
        - ask: >-
            {{ item }} may only communicate in song, and it has to rhyme.
          answer: >-
            I only ask {{ item }} questions whose answer is go, no or slow.
          met: >-
            {{ item }} get{{ item.s }} through on three rhymes, and the result is number one by
            Friday.
      lines:
        works:
          - >-
            {{ item }} bring{{ item.s }} it off, and {{ item.has }} to be stopped from doing it
            again as an encore.
          - >-
            {{ item }} rise{{ item.s }} to the occasion, and then a semitone above it.
        fails:
          - >-
            {{ item }} choose{{ item.s }} this moment to try some material from the new album.
          - >-
            {{ item }} hold{{ item.s }} the microphone out for everyone else to do the hard part.

  - name: The Emergency Stop
    sound: Gears grind, tyres squeal, and a hubcap rolls away.
    number: 4
    text: >-
      The exit is across a car park where a learner driver is taking her ninetieth test. She hits
      everything that she is trying to avoid, at fifty miles an hour, usually backwards. The only
      things that she has never touched are the parking spaces.
    obstacle:
      name: learner driver
      short: learner
      alive: true
      called: [driver, car]
      text: She does whatever an examiner says, and stops only for a loud bang on the dashboard.
    details:
      door, exit: It is across sixty yards of open tarmac, with tyre marks up it.
      floor, tarmac, spaces: The parking spaces are spotless, and lie a long jump apart.
      walls, wall: They were brick this morning.
      ceiling, roof: It is low concrete, and also has tyre marks.
      examiner, clipboard: The examiner has climbed a pillar, leaving his clipboard and hat below.
      cones, cone: The surviving cones are huddled behind the ticket machine.
    ways:
      noise:
        plan: >-
          We let the learner take {{ item }} for a bang on the dashboard, and cross during the
          emergency stop.
        works: >-
          At the sound of {{ item }}, the car stands on its nose. The party walks under the back
          wheels.
      disguise:
        plan: >-
          We use {{ item }} to pass as examiners, and tell the learner to drive straight at us. She
          is sure to miss.
        works: >-
          Fooled by {{ item }}, the learner aims carefully at the party and hits the ticket machine.
          Everyone strolls out.
      grease:
        plan: >-
          We smear {{ item }} under the learner's wheels, and cross while she goes round on the
          spot.
        works: >-
          Thanks to {{ item }}, the car performs a three-hundred-point turn. The party is gone by
          the fiftieth.
      ride:
        plan: >-
          We tuck {{ item }} in right where the learner's mirror points, and follow her to the exit.
          She never looks there.
        works: >-
          {{ item }} travel{{ item.s }} the whole car park in the learner's mirror, in perfect
          privacy, with everyone aboard.
    dares:
      - ask: >-
          {{ item }} must signal before every manoeuvre.
        about: item
        answer: >-
          I tie an orange to each side of {{ item }} and uncover them in turn.
        met: >-
          {{ item }} signal{{ item.s }} so beautifully that the examiner, from his pillar, awards a
          full licence.
      - ask: >-
          The learner is trying especially hard to avoid {{ who }}.
        about: character
        answer: >-
          I paint a white box round {{ who }} and add a letter P.
        met: >-
          Now a parking space, {{ who }} is missed by eight feet, from several angles.
    lines:
      cleared:
        - >-
          Everyone reaches the exit. Behind them the learner signals left, and the windscreen
          washers come on.
        - >-
          The whole party gets across unflattened, which is marked on the test as her best result so
          far.
      death:
        - >-
          The learner checks her mirror, signals, and parks perfectly for once, on {{ hero }}. She
          passes.
        - >-
          The three-point turn gets {{ hero }} with all three points. The examiner marks it as a
          minor.
        - >-
          The learner runs over {{ hero }}, and reverses to say sorry. She is a well-brought-up
          girl, and says it five times.
    fate: was marked down as a minor fault
    item:
      name: stage villain
      short: villain
      suggestions:
        - Baron Grimblade
        - Sir Jasper Skulk
        - Queen Malodora
        - Doctor Murgatroyd Vex
      text: Comes with a huge cloak and a pocketful of green flames.
      uses:
        cover: >-
          I ask {{ item }} to do the big swirl, and we all get in under the cloak.
        disguise: >-
          We fall in behind {{ item }}, hunch our backs and become henchmen.
        heat: >-
          I tell {{ item }} that the orphans are having a lovely time, and wait for the rage to
          reach boiling point.
      dares:
        - ask: >-
            {{ item }} will only help if the plan is evil.
          answer: >-
            I tell {{ item }} that we intend to leave the door open behind us, and cause a draught.
          met: >-
            {{ item }} work{{ item.s }} like a demon, cackling all the while about stiff necks.
        - ask: >-
            {{ item }} must be booed constantly, or will lose confidence.
          answer: >-
            We boo {{ item }} in shifts, with one of us on hissing.
          met: >-
            {{ item }} blossom{{ item.s }} under the booing, and at the end {{ item.is }} too moved
            to sneer.
      lines:
        works:
          - >-
            {{ item }} commit{{ item.s }} a good deed, and beg{{ item.s }} everyone to keep it out
            of the papers.
          - >-
            {{ item }} come{{ item.s }} through with a laugh so wicked that it supplies its own
            thunder.
        fails:
          - >-
            {{ item }} stop{{ item.s }} to explain the entire scheme, beginning with childhood.
          - >-
            {{ item }} betray{{ item.s }} everybody, and seem{{ item.s }} hurt that this comes as a
            surprise.

  - name: Do Not Shake
    sound: A thin, rising hiss, and a bottle cap creaking round.
    number: 19
    text: >-
      In the lemonade factory, a bottle the size of a lighthouse has fallen over and rolled down
      three flights of stairs. It now lies aimed along the only corridor to the exit. The cap is
      unscrewing by itself, and has about two turns left.
    obstacle:
      name: shaken bottle
      called: [lemonade, cap, fizz]
      text: It is plastic, drum-tight, and soft enough at the far end to dent or melt.
    details:
      door, exit: It is two hundred yards down the corridor, exactly the size of the cap.
      floor, drain: It is so tacky that running is impossible, and there is one large drain.
      walls, wall: They are smooth steel, with a row of older caps buried in them.
      ceiling, hoist: A hoist dangles above the bottle's neck.
      cap, thread: It is as big as a roundabout, and ticks round anticlockwise, hissing.
      label, bubbles: >-
        The label says GENTLY SPARKLING, and the bubbles behind it are the size of sheep.
    ways:
      glue:
        plan: >-
          I work {{ item }} round the thread of the cap, and we walk down the corridor with the
          bottle sealed.
        works: >-
          Gummed by {{ item }}, the cap becomes one of those that nobody can open. The party leaves
          at its leisure.
      weight:
        plan: >-
          We wedge {{ item }} against the cap so that the bottle can't unscrew, and squelch off down
          the corridor.
        works: >-
          The cap meets {{ item }} and gets no further. The bottle swallows its burp, and the party
          reaches the exit.
      smash:
        plan: >-
          I puncture the back of the bottle with {{ item }}, and we leave once it has let off the
          other way.
        works: >-
          Holed by {{ item }}, the bottle empties into the manager's office. The party leaves by a
          dry corridor.
      heat:
        plan: >-
          We hold {{ item }} against the bottle until the lemonade goes warm and flat, then walk
          out.
        works: >-
          After a minute of {{ item }}, the lemonade is fit only for a school disco. The cap drops
          off, and the party ambles away.
    dares:
      - ask: >-
          {{ item }} {{ item.has }} been shaken too, and may go off.
        about: item
        answer: >-
          I tap {{ item }} three times on top. That always works.
        met: >-
          Three taps make {{ item }} perfectly safe, apart from one long hiss that is blamed on the
          drains.
      - ask: >-
          {{ who }} has drunk a gallon of the stuff and is starting to float.
        about: character
        answer: >-
          I tie a string to {{ who }}'s ankle, and we pat {{ who.them }} on the back when we want
          {{ who.them }} down.
        met: >-
          {{ who }} is towed to the exit, and landed there in three burps.
    lines:
      cleared:
        - >-
          Everyone gets through the exit and shuts it. A little later, the factory goes past the
          window.
        - >-
          The whole party makes it down the tacky corridor and out. Their shoes stay behind, in a
          line.
      death:
        - >-
          The cap comes off and takes {{ hero }} with it. Printed on the underside is SORRY, NOT A
          WINNER.
        - >-
          The lemonade hits {{ hero }}, who fizzes, bobs and dissolves like an aspirin. The new
          flavour does not sell.
        - >-
          The whole bottle goes up {{ hero }}'s nose. {{ hero }} rises through the roof, twinkles
          for a moment above the town, and pops.
    fate: went pop
    item:
      name: childhood toy
      short: toy
      suggestions:
        - a one-eared rabbit
        - a clockwork walrus
        - a much-chewed giraffe
        - a knitted astronaut
      text: Loved almost to destruction, and never once washed.
      uses:
        glue: >-
          I breathe on {{ item }}, which wakes up eight years of jam.
        reach: >-
          Two of us both shout MINE and pull, until {{ item }} {{ item.is }} thirty feet long.
        lure: >-
          I start playing with {{ item }} and having a wonderful time, so that everybody else wants
          a go.
      dares:
        - ask: >-
            It is bedtime for {{ item }}, who must have a story first.
          answer: >-
            I tell {{ item }} this plan as the story, and we act it out.
          met: >-
            {{ item }} drop{{ item.s }} off just before the frightening part, and {{ item.is }} told
            the ending later.
        - ask: >-
            {{ item }} can only do anything when nobody is looking.
          answer: >-
            We all shut our eyes, count to twenty and trust {{ item }}.
          met: >-
            When the eyes open, {{ item }} {{ item.is }} lying just as before, slightly out of
            breath.
      lines:
        works:
          - >-
            {{ item }} come{{ item.s }} through, having faced far worse under the bed.
          - >-
            {{ item }} save{{ item.s }} the day, and all is forgiven about the years in the attic.
        fails:
          - >-
            {{ item }} remember{{ item.s }} being left in a lay-by in the rain, and take{{ item.s }}
            revenge.
          - >-
            {{ item }} come{{ item.s }} apart at the exact spot that Grandad said he had fixed.

  - name: Hot Desking
    sound: Office telephones ring over a frying-pan sizzle.
    number: 8
    text: >-
      The fire exit is on the far side of an open-plan office, filled wall to wall with hot desks.
      The nearest are merely smoking, and those in the middle glow white. There is no way between
      them, since aisles were found to be bad for teamwork.
    obstacle:
      name: hot desks
      plural: true
      called: [desk, tables]
      text: They are dead level, and cool for a moment under anyone who seems to have booked.
    details:
      door, exit: A green door with a push bar, thirty desks away.
      floor, carpet: There is a crawling space under the desks, where molten stationery drips.
      walls, poster: A poster of a mountain says PERSEVERE, and has lost its snow.
      ceiling, tiles, duct: An air duct juts out halfway across, stuck on Toasty.
      cooler, water: The water cooler is at a rolling boil.
      chairs, chair: Swivel chairs drift about on the thermals.
    ways:
      reach:
        plan: >-
          We prop {{ item }} from here to the air duct and cross above the desks, turning now and
          then to brown evenly.
        works: >-
          The party goes over on {{ item }} like a kebab, and arrives just underdone.
      ride:
        plan: >-
          We drive {{ item }} straight over the desks, too quickly to be counted as sitting at one.
        works: >-
          {{ item }} skim{{ item.s }} all thirty desks trailing smoke, and {{ item.is }} named
          employee of the month.
      grease:
        plan: >-
          We baste ourselves with {{ item }} and skate across the desks like drops in a frying pan.
        works: >-
          Thanks to {{ item }}, nobody sticks. The party skitters to the exit, spitting slightly.
      cover:
        plan: >-
          We creep beneath the desks, with {{ item }} keeping off the molten staplers.
        works: >-
          Hot paper clips patter on {{ item }} like summer rain, and the party comes up by the exit.
    dares:
      - ask: >-
          There is a clear-desk policy. {{ item }} may not be left on any surface.
        about: item
        answer: >-
          We keep {{ item }} an inch up, by all blowing.
        met: >-
          {{ item }} hover{{ item.s }} the whole way, and the party arrives purple but within the
          rules.
      - ask: >-
          {{ who }} has been mistaken for the new starter, and must be shown to a desk.
        about: character
        answer: >-
          I say that {{ who }} works from home, and home is just through that exit.
        met: >-
          {{ who }} is waved off home at once, with a card signed by everyone.
    lines:
      cleared:
        - The whole party reaches the fire exit, lightly toasted on one side, and pushes the bar.
        - Everyone is across. It is the most that has been achieved in this office since it opened.
      death:
        - >-
          {{ hero }} touches a desk and is instantly fired. The ashes are given ten minutes to clear
          out.
        - >-
          {{ hero }} lands on a desk and is done in two minutes a side. Despite being clearly
          labelled, the result is eaten by somebody from Accounts.
        - >-
          The white-hot desk in the middle evaporates {{ hero }}, who is stored in the cloud. Nobody
          can remember the password.
    fate: suffered burnout
    item:
      name: raffle prize
      short: prize
      suggestions:
        - a plush banana
        - a prune hamper
        - a china leopard
        - a decorative ham
      text: Huge, unwanted, and donated back every single year.
      uses:
        weight: >-
          I tape on every raffle ticket that {{ item }} {{ item.has }} ever had, until we can hardly
          lift the thing.
        grease: >-
          I buff {{ item }} with free hand cream until nobody could keep hold, which suits
          everybody.
        cover: >-
          We all hide behind {{ item }}, at which nobody ever looks twice for fear of winning.
      dares:
        - ask: >-
            Somebody else has the winning ticket for {{ item }}, and is coming to collect.
          answer: >-
            I let the winner have one good look at {{ item }}, and then point out that the ticket is
            more of a salmon.
          met: >-
            The winner agrees, with tears of gratitude, that it is salmon, and {{ item }}
            stay{{ item.s }} with the party.
        - ask: >-
            {{ item }} must stay in the cellophane, with the bow on, to be raffled again.
          answer: >-
            I wrap a second layer round {{ item }}, and we only wear out that one.
          met: >-
            {{ item }} end{{ item.s }} up in mint condition, and will be third prize at Christmas.
      lines:
        works:
          - >-
            {{ item }} prove{{ item.s }} useful, to the amazement of nineteen previous winners.
          - >-
            {{ item }} work{{ item.s }} so well that there is brief talk of keeping the thing.
        fails:
          - >-
            It becomes suddenly clear why somebody gave {{ item }} away.
          - >-
            A distant voice calls pink ticket ninety-four, and {{ item }} {{ item.is }} collected by
            a delighted stranger.
