cards:
  - name: The Plughole of Everything
    sound: A very small drain, gargling very deep.
    number: 13
    text: >-
      A black hole the size of a grape hangs halfway down the corridor, swallowing everything that
      comes within six feet. The corridor is ten feet wide. The door is at the far end, leaning this
      way.
    obstacle:
      name: black hole
      short: black hole
      called: [singularity, vortex]
      text: It has had the carpet, two caretakers and a galaxy, and it hiccups after anything big.
    details:
      door: Bolted to its frame at every corner, and bulging like a sail.
      floor, carpet: Bare boards, with ten long fingernail marks leading to the middle.
      walls: A handrail runs along each, with a bite out of it.
      ceiling, light: There is one lamp, and its light goes round twice and then down.
      corridor, sign: >-
        A yellow sign in the middle of the corridor says CAUTION, in letters stretched as long as
        oars.
      grape, crumbs: A ring of biscuit crumbs orbits the thing, and has begun forming planets.
    ways:
      weight:
        plan: >-
          I feed {{ item }} to the black hole sideways, and we run past while it is trying to
          swallow.
        works: >-
          The black hole gags, and coughs up {{ item }}, a carpet and two caretakers. The party
          leaves during the reunion.
      reach:
        plan: >-
          I wedge {{ item }} along the wall from here to the door, and we haul ourselves past the
          black hole, hand over hand.
        works: >-
          Everyone hangs on to {{ item }} and flaps past the black hole like washing. They all
          arrive needing longer trousers.
      glue:
        plan: >-
          We dab {{ item }} on our backs and inch along the wall, stuck too fast for the black hole
          to peel us off.
        works: >-
          One dab of {{ item }} defeats the strongest force in the universe. The black hole has to
          settle for the socks.
      ride:
        plan: >-
          I steer {{ item }} round the very rim of the black hole, and let it sling us at the door.
        works: >-
          {{ item }} lap{{ item.s }} the black hole twice and deliver{{ item.s }} everyone to the
          door, slightly before setting off.
    dares:
      - ask: >-
          The black hole has got hold of one end of {{ item }} already. Get that end back.
        answer: >-
          I tell the black hole that {{ item }} {{ item.is }} full of vitamins and very good for it.
        met: >-
          The black hole spits out {{ item }} and pushes the rest to the side of the universe.
        about: item
      - ask: >-
          Time runs slowly near the black hole, so {{ who }} will take ninety years to pass it. We
          are not waiting.
        answer: >-
          I have {{ who }} set off ninety years ago. It only takes a little planning.
        met: >-
          {{ who }} arrives dead on time, and asks whether the king is any better.
        about: character
    lines:
      cleared:
        - >-
          The party tumbles through the door. Behind them, the black hole sucks thoughtfully on the
          end of the corridor.
        - Everyone gets past the black hole and out, all with their hair pointing the same way.
      death:
        - >-
          The black hole takes {{ hero }} feet first, as one long noodle. There is a slurp, and the
          end flicks it on the nose.
        - >-
          {{ hero }} is crushed to a dot by the black hole. The dot is later used to finish the
          obituary.
        - >-
          {{ hero }} falls into the black hole, where time stops. The last words are expected to
          begin in about a billion years, with "Oh".
    fate: went down a black hole
    item:
      name: swan pedalo
      called: [swan]
      text: Seats six, has a haughty face, and is due back at four.
      uses:
        ride: We pile into the pedalo and pedal until it stops mattering whether there is any water.
        disguise: >-
          We wear the pedalo upside down on our heads and become one large, dead, many-legged swan.
        charm: I put the pedalo in a spotlight and rock it gently through the sad part of a ballet.
      dares:
        - ask: The pedalo is number nine, and a man with a megaphone says its time is up.
          answer: >-
            I turn the pedalo's number upside down. Six has another half an hour.
          met: >-
            The pedalo finishes with minutes to spare. Far away, a blameless family is shouted off a
            lake.
        - ask: >-
            Swans mate for life, and the pedalo has just fallen for something. Let it down gently.
          answer: >-
            I tell the pedalo that the two of them can meet again if it still feels this way after
            the boating season.
          met: The pedalo throws itself into its work, and is seen to leak a little from one eye.
      lines:
        works:
          - The pedalo is perfectly serene on top, and underneath it is going like an egg whisk.
          - >-
            The pedalo does everything asked of it, wearing the sneer that was painted on at the
            factory.
        fails:
          - The pedalo feels the first chill of autumn and migrates.
          - >-
            The pedalo's head drops off, and a winter's worth of brown rainwater pours out of the
            neck.

  - name: Spotless
    sound: A floor polisher drones, squeaks and beeps sternly.
    number: 4
    text: >-
      A cleaning robot as big as a bus has just finished this floor. It destroys anything that
      leaves a mark, and it has classified people as a kind of crumb. The door is across thirty
      yards of wet white tiles.
    obstacle:
      name: cleaning robot
      alive: true
      called: [cleaner, machine]
      text: It has eight mops and a nozzle, and always goes for the worst mess first.
    details:
      door: White, with a mat in front that nobody has ever been allowed to use.
      floor, tiles: Still wet, and so clean that a shadow leaves a smear.
      walls: There used to be a mural, and before that a window.
      ceiling: It has been polished so often that the feet of the people upstairs show through.
      nozzle, bag: The nozzle leads to a bulging bag, from which somebody is playing a harmonica.
      mops, bucket: >-
        The mops share one steaming bucket, which the robot refills every few minutes with its back
        turned.
    ways:
      glue:
        plan: >-
          I slap {{ item }} down in the far corner, and we leave while the robot tries to shift the
          stain.
        works: >-
          The robot attacks {{ item }} with one mop after another, until all eight are stuck and it
          can only weep soap.
      grease:
        plan: >-
          I smear {{ item }} under the robot's wheels, give it a push, and we walk out the other
          way.
        works: >-
          One touch of {{ item }} sends the robot gliding off backwards, leaving a long black skid
          mark. It places itself under arrest.
      lure:
        plan: >-
          I set {{ item }} down in a corner to draw flies. The robot goes after their footprints,
          and we go after the door.
        works: >-
          Three hundred flies arrive for {{ item }}, with six dirty feet each. The robot does the
          sum and screams.
      cover:
        plan: >-
          We shuffle across with {{ item }} between us and the robot, following its own wheels,
          where it never looks.
        works: >-
          The robot finds {{ item }}, dusts the top, and does not bother underneath. The party
          shuffles out with its guilty secret.
    dares:
      - ask: >-
          {{ item }} {{ item.is }} filthy, and must be spotless before the robot notices.
        answer: >-
          I lick a handkerchief and go over {{ item }} as my grandmother would, without mercy.
        met: >-
          {{ item }} gleam{{ item.s }} so brightly that the robot asks for the grandmother's
          address.
        about: item
      - ask: >-
          {{ who }} must cross without leaving a single footprint.
        answer: >-
          {{ who }} goes backwards in dusters, wiping each footprint just before making it.
        met: >-
          {{ who }} leaves the floor cleaner than before, and is offered Saturdays.
        about: character
    lines:
      cleared:
        - >-
          The party gets through the door, leaving one thumbprint on the handle. The howl follows
          them for some time.
        - Everyone is out, unmopped and smelling faintly of lemon.
      death:
        - >-
          The robot squirts {{ hero }} twice, and wipes. The bottle promises to remove stubborn
          marks, and {{ hero }} is not even that stubborn.
        - >-
          {{ hero }} goes up the nozzle with a rattle like a lost earring. The robot listens,
          considers opening the bag, and decides it was nothing valuable.
        - >-
          The robot washes {{ hero }} at ninety degrees without reading the label. The funeral is
          held in a matchbox.
    fate: was cleaned up by a robot
    item:
      name: pop-up tent
      called: [canvas]
      text: Goes up in one second. Nobody has ever got it down.
      uses:
        cover: I throw the tent in the air, and it comes down fully pitched with all of us inside.
        disguise: >-
          We stick our legs through the bottom of the tent, hang out a wet towel and become a
          campsite.
        reach: >-
          I slot all the tent's poles end to end, including the six that are always left over.
      dares:
        - ask: Afterwards, the tent has to go back in the little bag it came in.
          answer: I leave the tent alone and stretch the bag, which nobody ever thinks of.
          met: The tent goes back in its bag. Campers will travel for miles to touch the spot.
        - ask: There is a family on holiday in the tent, and they must not be disturbed.
          answer: >-
            I drum my fingers on the tent so they think it's raining. They won't look out for a
            week.
          met: >-
            The tent comes through undisturbed. A voice inside says that it seems to be brightening
            up.
      lines:
        works:
          - The tent goes off like a sneeze, in exactly the right direction.
          - The tent holds firm, since for once nobody has touched the sides.
        fails:
          - The tent folds itself neatly into its bag, a thing no tent has done before or since.
          - >-
            The tent's zip catches in the tent, and then in everything else.

  - name: The Short Week
    sound: A clock ticks, drops into dead silence, and resumes.
    number: 17
    text: >-
      This end of the room is Wednesday, and the door is in Friday. Between them is a missing
      Thursday: twenty feet of blank nothing, from wall to wall. Whatever falls in never gets round
      to happening.
    obstacle:
      name: missing Thursday
      short: Thursday
      called: [gap, day, nothing]
      text: It was torn out along the perforations, and a few minutes still dangle from the edge.
    details:
      door: It stands in late Friday afternoon, and has already loosened its hinges for the weekend.
      floor: Lino until midnight, then no lino for twenty-four hours.
      walls, calendar: A calendar hangs on the near wall, with a ragged hole in every week.
      ceiling: The sun crosses it on a rail, and does the middle part very fast with its eyes shut.
      wednesday, cockerel: Wednesday is drizzly, and contains a cockerel who is waiting for a cue.
      friday: Friday is sunny and smells of chips.
    ways:
      reach:
        plan: >-
          I lay {{ item }} from Wednesday night to Friday morning, and we cross the Thursday without
          looking down.
        works: >-
          {{ item }} sag{{ item.s }} a little around lunchtime, but everyone steps off into Friday
          with nothing worse than a missed dentist.
      ride:
        plan: >-
          I take {{ item }} right back to Monday for a run-up, and we jump the whole Thursday.
        works: >-
          {{ item }} clear{{ item.s }} the Thursday with hours to spare. It is declared a leap year.
      weight:
        plan: >-
          I wedge {{ item }} into the gap to stand in for Thursday, and we walk over the top.
        works: >-
          {{ item }} make{{ item.s }} a solid, uneventful Thursday. Several people are born that day
          and have no complaints.
      noise:
        plan: >-
          I aim {{ item }} at Friday until it wakes up and comes early, right over the gap, and we
          step aboard.
        works: >-
          Friday hears {{ item }}, thinks it has overslept, and rushes across the gap half dressed.
          Everyone hops on.
    dares:
      - ask: >-
          {{ item }} {{ item.is }} due back on Thursday, and the fine is enormous.
        answer: >-
          I promise to return {{ item }} the very moment it's Thursday, and I put that in writing.
        met: >-
          The loan of {{ item }} never runs out. It is the finest piece of law ever done on lino.
        about: item
      - ask: >-
          Thursday was {{ who }}'s birthday. Do something about that.
        answer: >-
          We give {{ who }} the cake on Wednesday and the stomach ache on Friday. Nobody could tell
          the difference.
        met: >-
          {{ who }} reaches Friday in a paper hat, feeling sick and no older.
        about: character
    lines:
      cleared:
        - >-
          Everyone lands in Friday and goes through the door. Nobody has put the bins out, and
          nobody ever will.
        - The party leaves the gap behind and walks out into the weekend.
      death:
        - >-
          {{ hero }} falls into the missing Thursday and is cancelled. A notice goes up, advising
          friends to use a different person.
        - >-
          {{ hero }} trips over midnight and dies on Thursday. As there isn't one, nobody gets the
          afternoon off.
        - >-
          The week notices the gap and snaps shut on {{ hero }}, who is pressed between Wednesday
          and Friday for ever, like a flower.
    fate: was lost on a Thursday
    item:
      name: surfboard
      text: Nine feet long, freshly waxed, with one large bite missing.
      uses:
        ride: We all stand on the surfboard, I give a big wave, and we catch it.
        grease: I wax the surfboard until a fly lands on it and has to be helped up.
        smash: I grip the surfboard by the tail, with the jagged, bitten edge facing forwards.
      dares:
        - ask: The shark has come back for the rest of the surfboard.
          answer: >-
            I tell the shark that the surfboard is being kept warm, and bring it some bread for the
            meantime.
          met: The surfboard is spared. The shark has filled up on bread.
        - ask: The surfboard only works for people who are completely relaxed.
          answer: >-
            Before touching the surfboard I take my own skeleton aside and give it the afternoon
            off.
          met: The surfboard responds beautifully. Its handler has to be woken and told.
      lines:
        works:
          - >-
            The surfboard pulls it off without appearing to try, and is unbearable about it
            afterwards.
          - The surfboard comes through in a burst of spray, two hundred miles from the nearest sea.
        fails:
          - >-
            The surfboard decides that this one isn't quite right, and waits for the next.
          - The surfboard shoots away to the end of its ankle strap, and comes back at shin height.

  - name: A Perfectly Ordinary Present
    sound: A cough inside a barrel, and twenty-nine men shushing.
    number: 8
    text: >-
      A huge wooden horse stands in front of the city gate, coughing. The thirty soldiers inside
      have been hiding for three thousand years, and will spear anyone who shows the least sign of
      knowing. The way out is between its legs.
    obstacle:
      name: hidden soldiers
      plural: true
      alive: true
      called: [horse, greeks, warriors, army]
      text: They are proud of the disguise, badly cramped, and watching through the nostrils.
    lock:
      text: The gate is fastened with a bronze lock.
      key: The key is inside the horse, on a hook just above the hatch.
      fetch: >-
        On the way under I announce that I am the vet, reach up through the hatch and remove a nasty
        key.
    details:
      door, gate: Bronze, with a notice saying NO PARCELS.
      floor: Sand, and a heap of olive stones directly beneath the tail.
      walls: Sixty feet of smooth stone, with no handholds and a good deal of smugness.
      ceiling, sky: Blue sky, with a thread of cooking smoke rising into it from the left ear.
      wheels, legs, label: The legs are on wheels, and one has a label reading FROM A FRIEND.
      hatch, belly: >-
        There is a hatch in the belly, with a corner of somebody's tunic shut in it.
    ways:
      heat:
        plan: >-
          I park {{ item }} under the horse until the soldiers doze off in the warm, and we tiptoe
          between the legs.
        works: >-
          {{ item }} turn{{ item.s }} the horse into an airing cupboard. It snores in thirty places
          as the party passes.
      charm:
        plan: >-
          I have {{ item }} judge a horse show and award this one first prize. The soldiers must do
          a lap of honour, and we nip by.
        works: >-
          {{ item }} pin{{ item.s }} on the rosette. The horse trundles off round the city, sobbing
          that somebody has finally believed in it.
      noise:
        plan: >-
          With {{ item }} going full blast, we obviously can't hear any soldiers, so we stroll
          underneath looking ignorant.
        works: >-
          Under cover of {{ item }}, the soldiers let out three thousand years of sneezes. The party
          passes through light drizzle.
      lure:
        plan: >-
          I leave {{ item }} off to one side, labelled ALSO FROM A FRIEND. The soldiers wheel over
          to collect, and we walk by.
        works: >-
          The soldiers haul {{ item }} aboard, delighted. It does not occur to one of them to be
          suspicious of a present.
    dares:
      - ask: >-
          One of the soldiers has just said hello to {{ item }}. Cover that up.
        answer: >-
          I explain loudly that {{ item }} {{ item.is }} a ventriloquist, and lonely.
        met: >-
          {{ item }} get{{ item.s }} the credit for the hello, and for the slap and the "Shut up,
          Nikos" that follow.
        about: item
      - ask: >-
          {{ who }} must feed the horse a sugar lump and sound convinced.
        answer: >-
          {{ who }} holds up the lump, and admires the horse's lovely hairy, five-fingered tongue.
        met: >-
          {{ who }} is so convincing that the horse says "Neigh, thank you."
        about: character
    lines:
      cleared:
        - >-
          The whole party gets past and reaches the gate. Behind them, the horse whispers that it
          thinks that went well.
        - Everyone arrives at the gate unspeared, remarking on what an empty horse that was.
      death:
        - >-
          {{ hero }} says "Bless you." There is a long silence from the horse, and then thirty
          spears.
        - >-
          The hatch bursts open and the soldiers leap out, with legs that went to sleep in the
          Bronze Age. All thirty land on {{ hero }}.
        - >-
          The soldiers take off the brake and roll the horse over {{ hero }}, and back again, doing
          the hooves with coconuts.
    fate: was killed by a horse with nobody in it
    item:
      name: famous athlete
      short: athlete
      called: [champion, sportsman, sportswoman]
      text: Has won everything, and is still warming up.
      suggestions:
        - Brenda Hurdle
        - Lars Longjump
        - Dash Okonkwo-Pratt
        - Big Sue Shotput
      uses:
        charm: >-
          I stand {{ item }} on a box to give the full interview about how it all began.
        cover: >-
          I have {{ item }} take a deep breath and flex, and we all fit behind one shoulder.
        heat: >-
          I tell {{ item }} to keep warming up until the tracksuit glows.
      dares:
        - ask: >-
            {{ item }} will not move a muscle without a medal in it.
          answer: >-
            I promise {{ item }} the gold, and mention that a rival has already been offered it.
          met: >-
            {{ item }} take{{ item.s }} the gold, bite{{ item.s }} it, and find{{ item.s }} with joy
            that it is chocolate.
        - ask: >-
            Everything that {{ item }} {{ item.is }} involved in must be shown again in slow motion.
          answer: >-
            We all do the bit with {{ item }} twice, the second time slowly, wobbling our cheeks.
          met: >-
            The replay shows {{ item }} in full glory and, just behind, who was picking their nose.
      lines:
        works:
          - >-
            {{ item }} set{{ item.s }} a world record, in an event that is invented on the spot to
            hold it.
          - >-
            {{ item }} give{{ item.s }} a hundred and ten per cent, and the party keeps the change.
        fails:
          - >-
            {{ item }} announce{{ item.s }} a well-earned retirement, with effect from now.
          - >-
            {{ item }} stop{{ item.s }} just short of success to wave to the crowd.

  - name: Knit One, Slice One
    sound: A thin electric hum, and one moth going fzzt.
    number: 1
    text: >-
      Two hundred lasers criss-cross the vault, close as knitting, and slice whatever touches them.
      The biggest gap would just admit a baguette. They all bounce, mirror to mirror, from one
      humming box, and the door is on the other side.
    obstacle:
      name: security lasers
      plural: true
      called: [beams, laser]
      text: They are red and thin, and smell of toast.
    lock:
      text: A steel lock holds the door shut.
      key: The key sits on a velvet cushion in the thick of the lasers.
      fetch: >-
        I hold out a strip of bacon, let the lasers trim it into a hook, and fish the key off its
        cushion.
    details:
      door: Round, steel and a yard thick, with a small plain keyhole.
      floor: >-
        Black marble, scattered with neat cubes of burglar's jumper.
      walls, mirrors: Covered in little mirrors, each held on by a single loose screw.
      ceiling, sprinkler: A sprinkler hangs there, beside the bottom half of a rope.
      box: It hums by the near wall, under a sticker saying DO NOT ALLOW TO OVERHEAT.
      cushion, moth: >-
        A moth is trapped above the cushion, where it has been holding one pose since March.
    ways:
      grease:
        plan: >-
          I wipe {{ item }} over the nearest mirror, so the lasers slide off it into a heap, and we
          step over them.
        works: >-
          One smear of {{ item }}, and the lasers slither down the wall and lie there like
          spaghetti.
      smash:
        plan: >-
          I swing {{ item }} at the first mirror, and we walk across once the lasers have
          unravelled.
        works: >-
          {{ item }} drop{{ item.s }} one stitch, and all the lasers come undone, row by row. The
          seven years' bad luck is sent on later.
      heat:
        plan: >-
          I hold {{ item }} up to the sprinkler. It rains, the lasers turn into rainbows, and we
          walk under them.
        works: >-
          {{ item }} set{{ item.s }} off the sprinkler, and the lasers go all soft and stripy. The
          party passes beneath, lightly tinted.
      cover:
        plan: >-
          We shuffle through with {{ item }} taking the lasers, turning steadily so that no part
          gets more than browned.
        works: >-
          {{ item }} come{{ item.s }} out of the lasers with handsome grill marks. Everyone else is
          still rare.
    dares:
      - ask: >-
          {{ item }} must come out of the lasers in the same number of pieces as before.
        answer: >-
          I declare beforehand that {{ item }} {{ item.is }} in anything up to six hundred pieces.
        met: >-
          {{ item }} {{ item.is }} counted at the far side, and come{{ item.s }} in comfortably
          under budget.
        about: item
      - ask: >-
          {{ who }} has to do the entire crossing as a slow, stylish limbo.
        answer: >-
          I lay {{ who }} flat on a tea tray and push. It's the lowest limbo there is.
        met: >-
          {{ who }} glides under the lasers with one eyebrow raised, and loses only that eyebrow.
        about: character
    lines:
      cleared:
        - >-
          Everyone reaches the door and counts their fingers. The total is the same, which is good
          enough.
        - The party is past the lasers, with the sharpest haircuts it has ever had.
      death:
        - >-
          {{ hero }} strolls right through the lasers, turns, says "That wasn't so bad," and slides
          apart like a pack of cards.
        - >-
          The lasers go through {{ hero }} down, across and crinkle-cut. A small sachet of ketchup
          drops from the ceiling.
        - >-
          {{ hero }} sneezes among the lasers and becomes a thousand-piece jigsaw. It goes to a
          charity shop, with one bit of ear missing.
    fate: was thinly sliced by lasers
    item:
      name: racing skis
      plural: true
      called: [ski]
      text: Very long, very fast, and not always agreed on the direction.
      uses:
        ride: >-
          We line up on the skis, one behind another, and I tell the skis that it's all downhill
          from here.
        reach: I clip the skis end to end, and add both poles for luck.
        grease: >-
          I rub the skis with racing wax until I can't even keep my eyes on them.
      dares:
        - ask: The left ski and the right ski are not speaking. Make them work together.
          answer: >-
            I tell each ski privately that the other one said it couldn't keep up.
          met: The skis stay exactly level throughout, out of pure hatred.
        - ask: The skis refuse to do anything until there is snow.
          answer: I shake my head over the skis. I have been saving this dandruff for an emergency.
          met: The skis find conditions excellent, with two inches of fresh powder.
      lines:
        works:
          - The skis finish with a swish, spraying snow that they must have brought with them.
          - The skis stay parallel from start to finish, and somewhere a cowbell rings.
        fails:
          - One ski goes left and the other goes right. Both do very well.
          - The skis cross their tips, and cannot be persuaded that this is not lucky.

  - name: Don't Go In There
    sound: Walking frames clank into line, and hearing aids whistle.
    number: 20
    text: >-
      The party's own future selves, aged a hundred, are blocking the door with their walking
      frames. They remember that it was horrible in there, and will stop anyone going through if it
      kills them. They have not thought this out.
    obstacle:
      name: future selves
      plural: true
      alive: true
      called: [elders, pensioners, oldies]
      text: They remember every plan, but only roughly, and they are overdue for a nap.
    details:
      door: Just visible behind a wall of cardigans.
      floor: Swirly carpet, with a scorch mark where they arrived and a dropped toffee.
      walls, photographs: >-
        Hung with photographs of things that have not happened yet, mostly involving bandages.
      ceiling: A hole in time hangs open up there, and they keep complaining about the draught.
      frames, sticks: The walking frames are from the future, and have missiles.
      cardigans, pockets: >-
        Every cardigan pocket holds a pair of glasses that its owner is looking for.
    ways:
      disguise:
        plan: >-
          Thanks to {{ item }}, our future selves take us for strangers. They don't care what
          happens to strangers, so in we go.
        works: >-
          The future selves peer at {{ item }} and hold the door, remarking that it will serve these
          people right.
      lure:
        plan: >-
          I put {{ item }} in the far corner. We want to go and look, so our future selves will too,
          and we dodge past.
        works: >-
          The future selves stampede towards {{ item }} at one mile an hour. The party gives them
          twenty minutes, and leaves.
      charm:
        plan: >-
          I get {{ item }} to ask our future selves what things used to cost, and we slip by during
          the answer.
        works: >-
          {{ item }} listen{{ item.s }} bravely. The future selves have only got as far as bus fares
          when the door closes.
      noise:
        plan: >-
          We hold {{ item }} right by our own ears, until our future selves have always been deaf,
          then creep round behind them.
        works: >-
          A minute of {{ item }} does the trick. The future selves never hear the party go, and the
          party says "Pardon?" for a week.
    dares:
      - ask: >-
          Our future selves have brought the future version of {{ item }}, and the two must never
          touch.
        answer: >-
          I tell {{ item }} what the older one has been saying about young people.
        met: >-
          {{ item }} and the older model keep to opposite walls, and the universe is spared by a
          sulk.
        about: item
      - ask: >-
          The future {{ who }} has a dreadful tattoo, and the present one must make sure that it
          never happens.
        answer: >-
          {{ who }} solemnly swears to get a different dreadful tattoo.
        met: >-
          As {{ who }} passes, a weeping dolphin on an elderly arm turns slowly into a tractor.
        about: character
    lines:
      cleared:
        - >-
          Everyone gets through the door. Behind them, a cracked voice says that come to think of
          it, it was a different door.
        - The party squeezes past its future selves and out, quietly resolving to floss.
      death:
        - >-
          The oldest of the future selves fells {{ hero }} with a walking stick, says "That'll teach
          me," and vanishes. The teeth stay a moment longer.
        - >-
          {{ hero }} shakes hands with the future {{ hero }}. They cancel out, leaving a remainder
          of one slipper.
        - >-
          The future selves tell {{ hero }} how everything turns out, with slides. {{ hero }} dies
          during the second knee operation.
    fate: was killed by an older and wiser self
    item:
      name: overpacked suitcase
      called: [luggage]
      text: Holds three weeks of clothes and a picnic, under tremendous pressure.
      uses:
        weight: >-
          I pack the suitcase with everything we might need, and then a second one of each, in case.
        cover: >-
          We all climb into the suitcase, rolled to save space, with our feet out of the bottom.
        lure: >-
          I label the suitcase PRIVATE, DO NOT OPEN, and leave a corner of something gold sticking
          out.
      dares:
        - ask: The suitcase is over the weight limit, and nothing may be left behind.
          answer: I open the suitcase and wear the lot, with the picnic as a hat.
          met: >-
            The suitcase is passed as hand luggage, and carried by something that looks like a
            sweating sofa.
        - ask: >-
            That is somebody else's suitcase. It only looks the same.
          answer: I change my name to the one on the suitcase. Call me Mrs Abernathy.
          met: The suitcase serves Mrs Abernathy well, and the nightdress is a perfect fit.
      lines:
        works:
          - The suitcase creaks, bulges and holds. One sock escapes, at the speed of sound.
          - The suitcase does the job, then comes round again in case anybody missed it.
        fails:
          - At the vital moment, the suitcase turns out to have been sent to Lisbon.
          - The suitcase bursts, and for some time nothing can be seen but pants.

  - name: Bang, Eventually
    sound: An explosion slowed down to one endless low rumble.
    number: 6
    text: >-
      An experiment blew up in this laboratory last spring, very slowly, and is still at it. The
      explosion now fills all but a crack along one wall, and is as hot as any other. It is growing
      by an inch a minute. The door is behind it.
    obstacle:
      name: slow explosion
      called: [blast, fireball, bang, flames]
      text: It looks like an orange cauliflower, and has a thin, brittle crust.
    details:
      door: It will be blown off its hinges in about a fortnight.
      floor: Chalk lines show how far the blast had got on each of its monthly birthdays.
      walls, crack: The gap along the left wall is as wide as a thin person breathing in.
      ceiling, professor: A professor is on her way up to it, still taking notes.
      experiment, flask, glass: Pieces of flask and workbench hang in the air, spaced like stairs.
      noise, sound: There is a low, steady noise, which is the B of BANG.
    ways:
      cover:
        plan: >-
          We edge along the wall with {{ item }} on the hot side, and let the explosion go off
          against that.
        works: >-
          The explosion hits {{ item }} with all its might, starting next Tuesday. By then everybody
          has long gone.
      smash:
        plan: >-
          I chip a tunnel through the explosion with {{ item }}, and we walk down the middle.
        works: >-
          {{ item }} knock{{ item.s }} chunks off the explosion. They lie about the floor, going pop
          in their own time.
      ride:
        plan: >-
          I drive {{ item }} straight through the explosion, so fast that it hasn't time to burn us.
        works: >-
          {{ item }} {{ item.is }} out of the far side before the explosion has noticed. Everyone
          will feel a bit warm in June.
      glue:
        plan: >-
          I use {{ item }} to stick the flying bits back together until the explosion is a flask
          again, and we walk round it.
        works: >-
          With {{ item }} and patience, the explosion is mended. It sits on the bench, ticking with
          disappointment.
    dares:
      - ask: >-
          A flying spanner will hit {{ item }} in three minutes, and cannot be stopped.
        answer: >-
          I fit {{ item }} with a loose nut, exactly where the spanner is going to land.
        met: >-
          The spanner reaches {{ item }}, gives half a turn, and leaves things better than it found
          them.
        about: item
      - ask: >-
          {{ who }} must walk away from the explosion without once looking back.
        answer: >-
          I put {{ who }} in blinkers and sunglasses, and have someone walk in front describing it.
        met: >-
          {{ who }} strides off with the blaze behind, looking so good that it is made into a
          poster.
        about: character
    lines:
      cleared:
        - Everyone gets through the door. Some weeks later, they hear the A.
        - The party is past and out, lightly toasted down one side.
      death:
        - >-
          The explosion catches {{ hero }} by the sleeve. There is time to make a will, see friends
          and learn some Italian before being blown to bits.
        - >-
          {{ hero }} bumps a switch marked NORMAL SPEED. The explosion has a lot to catch up on, and
          begins with {{ hero }}.
        - >-
          {{ hero }} cracks the crust of the explosion and drops in. The boots will come down at
          Christmas, one on Boxing Day.
    fate: was blown up by a slow explosion
    item:
      name: prize sandcastle
      called: [castle]
      text: Four towers, a working drawbridge, and a crab who thinks he is king.
      uses:
        weight: I wet the sandcastle and pat it with a spade until it weighs as much as a real one.
        heat: I leave the sandcastle to remember August, until nobody can touch it without hopping.
        glue: I drop an ice cream on the sandcastle. That sand will now stick to anything for life.
      dares:
        - ask: The crab in the sandcastle will allow nothing without a royal treaty.
          answer: I offer the sandcastle an alliance, sealed by marrying my thumb to his claw.
          met: The sandcastle honours the treaty. It is a painful marriage, but a close one.
        - ask: >-
            Not one grain of the sandcastle may end up in anybody's sandwiches.
          answer: >-
            I put the sandwiches inside the sandcastle. It's the last place the sand will look.
          met: >-
            The sandcastle's sand gets into ears, socks and a sealed tin of peas, but never finds
            the sandwiches.
      lines:
        works:
          - The sandcastle stands firm, and a very small flag is run up by a very smug crab.
          - The sandcastle does its duty, and sixty shrimps cheer from the battlements.
        fails:
          - The tide comes in, just for the sandcastle, and goes out again.
          - A toddler appears from nowhere, looks everyone in the eye, and sits on the sandcastle.

  - name: Nearly Alive
    sound: Nylon crackles, a trolley squeaks, and something huge snores.
    number: 11
    text: >-
      A ten-foot monster, sewn together from wrestlers, lies across the doorway on a squeaky
      trolley. It needs only one spark to wake up, and it will hug the first person it sees. The
      carpet is nylon, and everyone is already crackling.
    obstacle:
      name: home-made monster
      alive: true
      called: [creature, creation, wrestlers]
      text: It has three left arms and a label saying WARM AND DROWSY, DO NOT STARTLE.
    lock:
      text: The door behind the monster is locked.
      key: >-
        The key is between the monster's lips, where the doctor mistook it for a thermometer.
      fetch: >-
        In passing I slide the key out of the monster's mouth, read it, tut, and prescribe more
        rest.
    details:
      door: Oak, and much mended, with a fanlight and a monster-shaped patch.
      floor, carpet: Thick orange nylon, which spits blue sparks at every step.
      walls, jars: Shelves of spare parts in jars, one of which gives a thumbs up.
      ceiling, beam: A wooden beam runs the length of it, under a skylight full of thunder.
      trolley, wheels: Its four rusty wheels each squeak on a different note.
      stitches, thread: The stitching is all one thread, and the end is hanging loose.
    ways:
      grease:
        plan: >-
          I rub {{ item }} on the trolley's wheels, and we roll the monster aside without a squeak.
        works: >-
          After a touch of {{ item }}, the trolley wafts the monster into the corner like the
          pudding course.
      reach:
        plan: >-
          I prop {{ item }} up on the beam, and we climb over the carpet and the monster without
          touching either.
        works: >-
          The party creeps along {{ item }}, hair on end like a row of dandelions, and drops down
          beyond the monster.
      heat:
        plan: >-
          I tuck {{ item }} in beside the monster as a hot-water bottle. It curls up, and we step
          round.
        works: >-
          The monster snuggles round {{ item }} and puts a thumb in its ear. It used to be somebody
          else's favourite thumb.
      disguise:
        plan: >-
          With {{ item }}, we pass for leftover parts. If the monster wakes, it sees nobody to hug,
          and we wriggle by.
        works: >-
          The monster opens one eye at {{ item }}, thinks how lucky it was to be finished first, and
          lets the leftovers through.
    dares:
      - ask: >-
          {{ item }} {{ item.is }} fizzing with static, and must be made safe.
        answer: >-
          I rub {{ item }} on a balloon, then send the balloon away to live in the country.
        met: >-
          {{ item }} get{{ item.s }} by without a flicker. Next spring, a distant cow gets the shock
          of its life.
        about: item
      - ask: >-
          The monster is short of one nose, and {{ who }}'s is just the right size.
        answer: >-
          {{ who }} leaves a note promising the nose as soon as it has finished running.
        met: >-
          {{ who }} keeps the nose, and takes care to sniff all the way out.
        about: character
    lines:
      cleared:
        - >-
          Everyone gets past the monster unhugged. It murmurs "Mama," in the voices of six
          wrestlers.
        - The party gets past the monster with all its own parts, in the original order.
      death:
        - >-
          A spark jumps. The monster sits up, cries "Friend!" and hugs {{ hero }} to the thickness
          of a bookmark.
        - >-
          The monster wakes and pats {{ hero }} fondly on the head, three times. The third pat is
          level with the carpet.
        - >-
          The monster stirs, mistakes {{ hero }} for a pillow, and plumps. The doctor later finds a
          use for both ears.
    fate: was loved to death by a monster
    item:
      name: runaway dodgem
      called: [bumper]
      text: Has a rubber rim, a sparking pole and no experience of dodging.
      uses:
        ride: We squeeze into the dodgem, and I spin the wheel until it happens to go forwards.
        noise: >-
          I turn up the dodgem's fairground music and sit on the horn.
        heat: >-
          I run the dodgem flat out against its own brake until the whole thing glows cherry red.
      dares:
        - ask: The dodgem must not bump into anything at all.
          answer: >-
            I tell the dodgem to hit everything. With that steering, it hasn't a hope.
          met: The dodgem misses the lot, and has to be comforted.
        - ask: A youth is hanging off the back of the dodgem, and he wants paying.
          answer: >-
            I tell the youth on the dodgem that I only have a fifty, and he goes to find change.
          met: The dodgem is free all day. The youth is never seen again, and nor is the fifty.
      lines:
        works:
          - The dodgem gets it right on the third bounce, in a shower of blue sparks.
          - The dodgem does the whole thing backwards, and it turns out to be better that way.
        fails:
          - A hooter sounds, and the dodgem glides to a halt. That was the three minutes.
          - The dodgem spots its own reflection, and leaves to settle an old score.

  - name: A Lovely Send-Off
    sound: A mournful horn, lapping water and big men sniffing.
    number: 15
    text: >-
      The Vikings have spent a year preparing their chief's funeral, and he has got better. The ship
      is built, the arrows are lit and the sandwiches are cut. All that they need now is somebody to
      go in it. The door is at the end of their jetty.
    obstacle:
      name: mourning Vikings
      short: Vikings
      plural: true
      alive: true
      called: [viking, norsemen, mourners, chief]
      text: They weep into their beards, and keep glancing at people's height.
    details:
      door: Carved with serpents, and hung with a wreath on which the name has been left blank.
      floor, jetty: Tarred planks, crowded with mourners and rather loose at one end.
      walls: The sides of a fjord, booked for the whole afternoon.
      ceiling: Low grey cloud, with a horsewoman in it looking at her watch.
      ship, longship: Heaped with kindling and gold, and held to the jetty by one fraying line.
      sandwiches: Herring, and beginning to curl.
    ways:
      glue:
        plan: >-
          I dab {{ item }} along the jetty just before the minute's silence. The Vikings stand still
          in it, and we walk round them.
        works: >-
          Thanks to {{ item }}, the Vikings observe a minute's silence that lasts until their boots
          wear out.
      smash:
        plan: >-
          I swing {{ item }} through the mooring line. The Vikings swim after their funeral, and we
          take the jetty.
        works: >-
          One stroke of {{ item }} sets the ship loose. The Vikings all dive in after it, and their
          arrows go out one by one.
      weight:
        plan: >-
          We lower {{ item }} into the ship under a flag. That much weight must be somebody
          important, so the Vikings get started and we slip past.
        works: >-
          The ship settles grandly under {{ item }}. Several Vikings say that they knew the deceased
          well, and that there was nobody more solid.
      reach:
        plan: >-
          We lay {{ item }} from the shore straight to the door, and cross above the Vikings while
          their heads are bowed.
        works: >-
          The party files along {{ item }}, an inch above the helmets. One Viking takes them for the
          family, and passes up a sandwich.
    dares:
      - about: item
        ask: >-
          The Vikings insist that somebody says a few words about {{ item }}.
        answer: >-
          I say that {{ item }} never burned down a monastery, but that we should remember the good
          things.
        met: >-
          The tribute to {{ item }} is so moving that the front row rusts.
      - about: character
        ask: >-
          {{ who }} has yawned, and the Vikings think that is near enough.
        answer: >-
          {{ who }} agrees to be the body, and gets better. They can hardly object, when the chief
          started it.
        met: >-
          {{ who }} makes a full recovery halfway down the jetty, and is sent grapes.
    lines:
      cleared:
        - >-
          Everyone gets through the door. Behind them, the Vikings turn slowly round and ask the
          chief how he is feeling.
        - >-
          The whole party makes it off the jetty, and the funeral is reluctantly turned into a
          regatta.
      death:
        - >-
          The Vikings push {{ hero }} out to sea in flames. They agree that it is what {{ hero }}
          would have wanted, although it is not what {{ hero }} is shouting.
        - >-
          The archers miss the ship all afternoon. {{ hero }} is laughing heartily when it sails off
          the edge of the world.
        - >-
          The Vikings decide that {{ hero }} should go with everything needed in the next life, and
          drop in a horse.
    fate: was given a lovely funeral, slightly early
    item:
      name: holiday souvenir
      short: souvenir
      called: [keepsake, memento]
      text: Seemed a wonderful idea in the shop.
      suggestions:
        - a seashell lighthouse
        - a straw flamingo
        - a leaking snow globe
        - a plaster gondolier
      uses:
        lure: >-
          I hold {{ item }} up in the light of a foreign sunset, until anyone would pay thirty
          pounds.
        smash: >-
          I take {{ item }} by the end that says GREETINGS and have a practice swing.
        glue: >-
          I peel the price label off {{ item }}. What it leaves behind will stick to anything.
      dares:
        - ask: >-
            {{ item }} {{ item.is }} a present for an aunt, who will check for damage.
          answer: >-
            I tell the aunt that every dent in {{ item }} is traditional in that region.
          met: >-
            The aunt examines {{ item }}, says how clever they are abroad, and makes room in the
            loft.
        - ask: >-
            Nobody may use {{ item }} without first hearing all about the holiday.
          answer: >-
            I hold up {{ item }} and tell it in full: it rained, and Dad lost a sandal.
          met: >-
            {{ item }} {{ item.is }} allowed to proceed, after a short silence for the sandal.
      lines:
        works:
          - >-
            {{ item }} prove{{ item.s }} useful, to the lasting shame of the entire souvenir trade.
          - >-
            {{ item }} come{{ item.s }} good, releasing a little puff of warm air and a distant
            accordion.
        fails:
          - >-
            {{ item }} fall{{ item.s }} to bits, having been built to last only as far as the
            airport.
          - >-
            Away from the sunshine, {{ item }} suddenly look{{ item.s }} so awful that nobody can
            bear to hold on.

  - name: The Straight Road
    sound: Thousands of sandals march, and paving slabs thump down.
    number: 2
    text: >-
      A Roman legion is building a road through this room, dead straight, and paves over whatever it
      meets. It fills the place from wall to wall and is coming this way at a brisk march. The door
      is behind all five thousand of it.
    obstacle:
      name: Roman legion
      alive: true
      called: [romans, legionaries, centurion, army, road]
      text: It has not turned a corner since Italy, and stops only for gods, emperors and baths.
    details:
      door: Now a triumphal arch, but it still has the cat flap.
      floor: Floorboards on this side, and on that side an excellent road.
      walls: Scraped bare by elbows, with a milestone saying ROME MCXII.
      ceiling: Low enough to be dusted by the helmets.
      shields: Locked together overhead in one flat roof, on which somebody has left a lunch.
      surveyor, string: >-
        A short-sighted surveyor walks in front with a piece of string, and everyone follows the
        string.
    ways:
      disguise:
        plan: >-
          With {{ item }} and some big noses, we pass for the emperor and family. The legion has to
          let us through.
        works: >-
          The legion salutes {{ item }} and opens its ranks. It has had far odder emperors.
      weight:
        plan: >-
          I drop {{ item }} on the surveyor's string, so that it kinks. The legion follows it out
          through the wall, and we carry on.
        works: >-
          The legion reaches {{ item }}, and invents the bend. Carried away, it goes on to invent
          the roundabout, and is there still.
      grease:
        plan: >-
          I rub {{ item }} over the floor, we lie flat, and when the legion's sandals go from under
          it we slide out below.
        works: >-
          The front rank slips on {{ item }}, and the rest are too well drilled not to. The party
          passes during the decline and fall.
      charm:
        plan: >-
          I present {{ item }} as a brand-new god, and we walk out along the shields while the
          legion kneels.
        works: >-
          The legion worships {{ item }} at once, and names a month accordingly. The party leaves on
          the third of it.
    dares:
      - ask: >-
          The legion will tolerate nothing that isn't in Latin, and that includes {{ item }}.
        answer: >-
          I add -us to the end of {{ item }}, and Maximus if there's any argument.
        met: >-
          {{ item }} {{ item.is }} hailed as Maximus, and carved over a public lavatory.
        about: item
      - ask: >-
          {{ who }} has just been called up for twenty-five years in the legion.
        answer: >-
          {{ who }} signs on at once. This is BC and the years go backwards, so that finished ages
          ago.
        met: >-
          {{ who }} is retired with honour before reaching the door, and given a small farm in Gaul.
        about: character
    lines:
      cleared:
        - >-
          The party comes out behind the legion and goes through the door, making excellent time on
          the new surface.
        - Everyone is through. They came, they saw, they got out of the way.
      death:
        - >-
          The legion lays gravel, sand, {{ hero }} and paving, in that order. It is still the
          smoothest stretch of the route.
        - >-
          Five thousand pairs of sandals pass over {{ hero }}, who is discovered centuries later and
          admired as a mosaic.
        - >-
          The legion never wastes anything upright. {{ hero }} is dipped in cement, carved with the
          distance to Rome, and found to be very accurate.
    fate: was flattened by the Romans
    item:
      name: tandem
      called: [bicycle, bike]
      text: Has extra saddles that pull out, and nobody at the back ever pedals.
      uses:
        ride: We all get on the tandem and push off, each secretly resting our legs.
        reach: >-
          I keep pulling out the tandem's extra saddles until it would seat a school.
        noise: >-
          I ring every bell on the tandem and squeeze the brakes, which have not been oiled since
          the wedding.
      dares:
        - ask: Everybody insists on having the front seat of the tandem.
          answer: >-
            I turn the tandem sideways. Now we're all at the front.
          met: The tandem goes through broadside, with everybody in charge.
        - ask: The tandem has a puncture, and there is no repair kit.
          answer: >-
            I turn the tandem's tyre inside out, so that the air leaks in.
          met: >-
            The tandem's tyre gets firmer all the way, and has to be stopped.
      lines:
        works:
          - Both ends of the tandem have the same idea at the same time, and it is the right one.
          - >-
            The tandem comes through with a ting from the front and, some time later, a ting from
            the back.
        fails:
          - The tandem comes apart in the middle, and goes off as two unicycles to start new lives.
          - >-
            The tandem's chain comes off, and takes the nearest trouser leg with it.

  - name: The Last Minute of the Dinosaurs
    sound: Swamp frogs, a huge admiring ooh, and a falling whistle.
    number: 19
    text: >-
      It is a lovely afternoon, sixty-six million years ago, and an asteroid will land here in one
      minute. The door stands on the far side of a swamp, two minutes away. The dinosaurs are all
      looking up and making a wish.
    obstacle:
      name: falling asteroid
      called: [meteor, meteorite, comet, rock]
      text: It is six miles wide, and spinning like a badly hit tennis ball.
    details:
      door: A fire door, standing by itself among the ferns and marked MAMMALS ONLY.
      floor, swamp: Knee-deep mud, with a round shadow on it that keeps getting bigger.
      walls, ferns: Springy tree ferns, as tall as churches.
      ceiling, sky: Mostly asteroid.
      dinosaurs: Big, fast and easily startled, and one has just started a very long book.
      shrew, burrow: A shrew in a tin helmet sits outside its burrow, rubbing its paws.
    ways:
      smash:
        plan: >-
          I wait for the asteroid, keep my eye on it, and hit it for six with {{ item }}. Then we
          walk.
        works: >-
          {{ item }} meet{{ item.s }} the asteroid with a lovely crisp tock. The dinosaurs applaud,
          and die out later of something else.
      ride:
        plan: >-
          I point {{ item }} across the swamp and take the shortcut through a dinosaur's legs,
          beating the asteroid by a second.
        works: >-
          {{ item }} cover{{ item.s }} the two minutes in fifty-nine seconds. The asteroid slams the
          door for them.
      noise:
        plan: >-
          I stampede the dinosaurs with {{ item }}, we each grab a tail, and they rush us over
          before the asteroid lands.
        works: >-
          {{ item }} start{{ item.s }} the fastest stampede in prehistory. The party is flicked
          through the door with the asteroid still parking.
      reach:
        plan: >-
          I stand {{ item }} on end to prop the asteroid up for an extra minute, and we wade across.
        works: >-
          The asteroid comes down on {{ item }} and stays there, twirling like a plate, until the
          last of the party is out.
    dares:
      - ask: >-
          {{ item }} must not end up as a fossil. It would upset the scientists.
        answer: >-
          I label {{ item }} PLEASE IGNORE, in case of accidents.
        met: >-
          {{ item }} leave{{ item.s }} only one dent in the mud, over which two professors will one
          day have a fist fight.
        about: item
      - ask: >-
          {{ who }} has to break the news to the dinosaurs.
        answer: >-
          {{ who }} tells them they're being promoted to chickens, and doesn't explain what that is.
        met: >-
          {{ who }} is thanked warmly. The tyrannosaurus says that it sounds like a position of
          respect.
        about: character
    lines:
      cleared:
        - Everyone dives through the door and shuts it. There is one very loud knock.
        - The party gets out with seconds to spare, and so, between their ankles, does the shrew.
      death:
        - >-
          {{ hero }} shouts "Mine!" and gets under the asteroid with both hands. It is technically a
          catch.
        - >-
          The asteroid lands on {{ hero }}, who is now a thin grey line in cliffs all over the
          world.
        - >-
          The asteroid buries {{ hero }} with the dinosaurs. The museum gets the bones mixed up, and
          puts the nose on the end of the tail.
    fate: died out with the dinosaurs
    item:
      name: >-
        ship's anchor
      text: Half a ton of barnacled iron, with a tattoo of a sailor.
      uses:
        weight: >-
          I tell the anchor that there's a storm coming, and it goes as heavy as it knows how.
        smash: I take the anchor by the chain and whirl it round until it hums.
        glue: >-
          I wake up the anchor's barnacles and tell them to grab the next thing they meet.
      dares:
        - ask: There is still a ship on the other end of the anchor.
          answer: >-
            I give two tugs on the anchor and shout up that we're a tropical island.
          met: >-
            The anchor is spared for the afternoon, while the passengers come down and buy
            postcards.
        - ask: The anchor is sick of being dropped, and must be put down nicely.
          answer: I lower the anchor on to a pillow, an inch at a time, telling it where it is.
          met: The anchor, treated kindly at last, leaves a small rusty kiss on the nearest hand.
      lines:
        works:
          - The anchor digs in, and for a moment the whole planet is brought up short.
          - The anchor does its part with a clang that makes three distant admirals sit up in bed.
        fails:
          - Somebody far above finishes lunch, and winds the anchor in.
          - The anchor turns out to be the inflatable kind, for rubber dinghies.

  - name: A Perfect Likeness
    sound: Quick brush strokes, and an accordion tune cut into pieces.
    number: 9
    text: >-
      This is Paris in 1910, and a cubist is painting whoever crosses his studio. His portraits are
      always exact, because the sitter changes to match. He takes four seconds a head. The door is
      behind the easel, past a woman with both ears on one knee.
    obstacle:
      name: inspired cubist
      alive: true
      called: [painter, artist]
      text: He cannot resist a bowl of fruit, and has never managed hands.
    lock:
      text: The cubist keeps his door locked against the landlord.
      key: The key is in a still life, between a square lemon and parts of a guitar.
      fetch: >-
        I reach into the still life from the front, the side and above, all at once, and take the
        key.
    details:
      door: The only thing here that is still a rectangle on purpose.
      floor: Bare boards, on which a cat is lying in several directions.
      walls: Stacked with portraits, and with the people, who stack just as well.
      ceiling, skylight: One large skylight, with a blind on a cord.
      easel, canvas: It has three legs, and the back one is propped on a cheese.
      paints, palette: Nine kinds of brown, all drying fast.
    ways:
      charm:
        plan: >-
          {{ item }} announce{{ item.s }} that cubes are over, and everyone is doing ovals now. We
          leave while the cubist lies down.
        works: >-
          {{ item }} look{{ item.s }} at the canvas for a long time, and call{{ item.s }} it
          pleasant. The cubist has to be helped to a chair.
      disguise:
        plan: >-
          With {{ item }} all over us, the cubist will think that he has done us already, so we
          stroll past and thank him.
        works: >-
          The cubist squints at the party and {{ item }}, declares it his finest work, and signs
          somebody's leg on the way out.
      heat:
        plan: >-
          I hold {{ item }} under the palette until the paints bake hard, and we walk past while the
          cubist chisels.
        works: >-
          {{ item }} turn{{ item.s }} every blob of paint into a biscuit. The cubist, who has not
          eaten since March, starts with the brown.
      cover:
        plan: >-
          We shuffle across behind {{ item }}. The cubist can't paint what he can't see from at
          least three sides.
        works: >-
          The cubist walks round and round {{ item }} in search of a nose to start from, and the
          party turns with him all the way to the door.
    dares:
      - about: item
        ask: >-
          The cubist has done a quick sketch of {{ item }}, and now all the sides are on the front.
        answer: >-
          Then I use the back of {{ item }}, where there is suddenly plenty of room.
        met: >-
          {{ item }} perform{{ item.s }} well from every angle at once, and {{ item.is }} now worth
          six million francs.
      - about: character
        ask: >-
          {{ who }} has to sit for a portrait, and come out of it the same shape.
        answer: >-
          {{ who }} sits for it very still, and next door.
        met: >-
          The portrait of {{ who }} shows an empty stool. The stool is never the same again.
    lines:
      cleared:
        - >-
          Everyone gets out, and there is a short pause on the stairs while they count each other's
          eyes.
        - The whole party leaves with its curves intact. The cubist sighs, and does the cat again.
      death:
        - >-
          The cubist paints {{ hero }} with the mouth on one side of the canvas and the lungs on the
          other. Critics call it breathtaking.
        - >-
          The cubist captures {{ hero }} in sixty small brown cubes. They make an excellent gravy.
        - >-
          The cubist gets {{ hero }} exactly right, frowns, and paints over it with a pear.
    fate: sat for a cubist
    item:
      name: stripy windbreak
      text: Ten yards of canvas on poles, behind which anything can be endured.
      uses:
        cover: I unroll the windbreak round us, and we each pick up a pole and crouch.
        disguise: >-
          We wrap ourselves in the windbreak, stripes upright, and become a very large humbug.
        noise: I shake out the windbreak and release every gale it has stopped since it was bought.
      dares:
        - ask: Somebody is getting changed behind the windbreak, and must stay decent throughout.
          answer: >-
            I move the windbreak in small steps, calling them out, so that he can hop along with it.
          met: The windbreak gives nothing away. A man emerges in trunks, a long way from the sea.
        - ask: The windbreak has to be put up by a dad, and there must be no bad language.
          answer: >-
            I give the dad a toffee before he starts on the windbreak, and it glues his teeth shut.
          met: >-
            The windbreak goes up to a long, muffled hum, with a high note where the mallet meets
            the thumb.
      lines:
        works:
          - The windbreak flaps, leans and holds. It has been through worse, in August.
          - The windbreak does so well that an old couple settle down beside it with a flask.
        fails:
          - The windbreak meets a light breeze and surrenders.
          - The windbreak falls over one pole at a time, so that everyone can enjoy it.

  - name: The Awkward Delivery
    sound: Rock squeals against plaster, and waves slosh down a corridor.
    number: 5
    text: >-
      Somebody tried to get the Moon down this corridor, and it has stuck. It creaks, and could roll
      at any moment. It has also brought the tide, which is knee-deep and rising. The door is on the
      dark side.
    obstacle:
      name: wedged Moon
      short: Moon
      called: [tide, crater]
      text: It is full, which is the trouble, and close up it does smell of cheese.
    details:
      door: Round the back, according to a note from the removal men.
      floor, water, sea: Under two feet of sea, with a plug chain leading beneath the Moon.
      walls: Deeply scraped, with a triangle of space left at each top corner.
      ceiling: Cracked, and the high-water mark is on it.
      flag, surface: >-
        A small flag sticks out at head height, and the surface round it is soft and crumbly.
      note, wolf: The note says BACK IN 28 DAYS, and a wolf is sitting under it, overwhelmed.
    ways:
      grease:
        plan: >-
          I rub {{ item }} round the Moon's edges, pop it up through the ceiling like a pip, and we
          wade out.
        works: >-
          A little of {{ item }}, and the Moon goes up with a noise like a cork. The tide runs after
          it.
      heat:
        plan: >-
          I hold {{ item }} against the Moon until one side melts, and we duck through the drips.
        works: >-
          {{ item }} settle{{ item.s }} the old question. The party leaves through a curtain of
          bubbling Moon, wishing that it had brought toast.
      smash:
        plan: >-
          I whittle the Moon down to a crescent with {{ item }}, and we step through the curve.
        works: >-
          {{ item }} get{{ item.s }} through a fortnight of Moon in two minutes. Everyone steps
          over, and the calendar never recovers.
      weight:
        plan: >-
          I jam {{ item }} under the Moon so that it can't roll, and we climb up and squeeze through
          the top corner.
        works: >-
          {{ item }} hold{{ item.s }} the Moon steady. It is one small step for the party, and then
          a long slide on its bottom.
    dares:
      - ask: >-
          {{ item }} turn{{ item.s }} into a wolf at the full Moon, and it doesn't get fuller than
          this.
        answer: >-
          I let {{ item }} change, and then I throw a stick towards the door.
        met: >-
          {{ item }} {{ item.is }} a very good wolf throughout, and change{{ item.s }} back with no
          memory of the stick.
        about: item
      - ask: >-
          {{ who }} must say something historic on touching the Moon.
        answer: >-
          {{ who }} tells the Moon to budge up, slowly and with a lot of crackle.
        met: >-
          The words of {{ who }} go round the world, and are printed on tea towels.
        about: character
    lines:
      cleared:
        - >-
          The party comes out on the dark side and goes through the door. It is where the Moon keeps
          its bins.
        - Everyone gets past the Moon and out, wringing the tide from their socks.
      death:
        - >-
          The Moon comes loose and rolls over {{ hero }}. On a clear night the expression can still
          be made out.
        - >-
          The Moon's tide comes in over {{ hero }} and goes out with {{ hero }}. It returns the hat
          twice a day, in case anybody wants it.
        - >-
          The Moon waxes another inch, with {{ hero }} against the wall. Astronomers record a total
          eclipse, and a squeak.
    fate: was eclipsed by the Moon
    item:
      name: fishing rod
      text: Telescopic, with a tin of bait and a tendency to exaggerate.
      uses:
        reach: >-
          I pull out the fishing rod, section after section, until it's as long as the fish it
          claims to have caught.
        lure: >-
          I bait the rod with the special mixture, the one that once brought a trout up three
          flights of stairs.
        smash: I tie every lead weight to the tip of the rod and draw it back over my shoulder.
      dares:
        - ask: Whatever the rod catches must be thrown back.
          answer: I only let the rod catch a cold, and I sneeze it back at once.
          met: The rod stays within the rules, and the cold is returned to the wild to breed.
        - ask: >-
            The rod's line is in a tangle the size of a sheep.
          answer: >-
            I put the rod's tangle in my pocket with another tangle, and let them fight it out.
          met: >-
            The rod's line runs free. The other tangle is never spoken of.
      lines:
        works:
          - >-
            The rod bends double and does it. By evening it will be saying that the job was twice
            the size.
          - The rod succeeds at the first cast, and lands an old boot as well.
        fails:
          - The rod gets a bite, and is towed away at speed by something nobody ever sees.
          - >-
            The rod hooks the back of its own user's underpants, and puts up a tremendous fight.

  - name: Touch Nothing
    sound: Thousands of tiny wings, like tissue paper rustling.
    number: 14
    text: >-
      This path lies a hundred million years in the past, and is carpeted with butterflies. Each one
      is vital to history. Tread on any, and somebody's grandparents never meet. The door is sixty
      steps away, and there is nowhere to put a foot.
    obstacle:
      name: important butterflies
      plural: true
      alive: true
      called: [butterfly, insects, wings]
      text: Each wears a tiny label, such as THE WHEEL, FRANCE or TROUSERS.
    details:
      door: It changes colour whenever anybody breathes out.
      floor, path: Wings from edge to edge, slowly opening and closing.
      walls, trees: Stout trees line the path, with forks at about shoulder height.
      ceiling, sky: Open sky, where a small hurricane forms each time something flaps.
      labels: >-
        The nearest labels have the party's own surnames on them.
      flower: >-
        The world's first flower is in bud beside the path, and several of them are queueing.
    ways:
      lure:
        plan: >-
          I put {{ item }} down well off the path, and we walk through when the butterflies have all
          gone over to sip.
        works: >-
          The butterflies settle on {{ item }} in a heap. History is unharmed, except that everyone
          has always had a tail.
      reach:
        plan: >-
          I lodge {{ item }} in the forks of the trees, and we cross above the butterflies.
        works: >-
          The party inches along {{ item }}. One bead of sweat lands on a butterfly, which is why
          Wales is like that.
      noise:
        plan: >-
          I point {{ item }} down the path until the butterflies take off, and we crawl underneath
          them.
        works: >-
          The butterflies flee from {{ item }} with one great flap. The party crawls out, and the
          weather is ruined for ever.
      glue:
        plan: >-
          I dab up the butterflies with {{ item }}, very gently, and once we're across I put each
          one back.
        works: >-
          {{ item }} collect{{ item.s }} every butterfly unhurt. Two are put back the wrong way
          round, so pudding now comes first.
    dares:
      - ask: >-
          A butterfly has just been nudged, and now {{ item }} {{ item.has }} never existed.
        answer: >-
          I nudge it back from the other side, until {{ item }} reappear{{ item.s }}.
        met: >-
          {{ item }} return{{ item.s }} to history, the same in every way but for a slight Swedish
          accent.
        about: item
      - ask: >-
          One butterfly has landed on {{ who }}'s nose, and a sneeze would cancel music.
        answer: >-
          {{ who }} does the sneeze very slowly, in instalments, over the whole afternoon.
        met: >-
          {{ who }} lets out only the first little bit, and the world loses nothing but the bagpipe
          solo.
        about: character
    lines:
      cleared:
        - >-
          Everyone gets through the door. History is exactly as they left it, all hail the Lobster
          Queen.
        - The party leaves the butterflies behind, and checks its soles. France is safe.
      death:
        - >-
          There is a tiny crunch. {{ hero }}'s grandmother takes a later bus, and a set of empty
          clothes stands there for a moment.
        - >-
          {{ hero }} treads on the butterfly labelled SKELETONS, and is poured away.
        - >-
          One startled butterfly flaps. The hurricane takes a hundred million years to build up,
          comes back specially, and removes only {{ hero }}.
    fate: was struck out of history by a butterfly
    item:
      name: tub of sunblock
      called: [sunscreen, lotion]
      text: Factor two million. Light bounces off it and goes home.
      uses:
        grease: >-
          I warm the sunblock in my hands until I can no longer pick up the tub, or anything else.
        glue: >-
          I leave the lid off the sunblock until it reaches the stage that collects a whole beach.
        disguise: I trowel sunblock over all of us until we pass for a group of marble statues.
      dares:
        - ask: >-
            The sunblock must go on everybody, including the bit of the back that nobody can reach.
          answer: We stand in a ring with the sunblock and each do the one in front.
          met: >-
            The sunblock reaches parts that have never been touched before, and several friendships
            deepen.
        - ask: The sunblock has blocked the actual sun. Put it back.
          answer: I wait twenty minutes. Sunblock always wears off long before the tub says.
          met: The sunblock fades, and the sun comes out again, pink across the shoulders.
      lines:
        works:
          - The sunblock does all that is asked, and leaves everything smelling of coconut.
          - The sunblock goes on thick and works at once. Nobody present will tan again.
        fails:
          - The sunblock misses one small patch, and it is the patch that matters.
          - The sunblock makes a long, rude noise and produces a teaspoon of warm water.

  - name: The Reduction
    sound: A ray gun zaps, and a tiny church bell rings.
    number: 10
    text: >-
      A shrink ray swings from the ceiling, firing at whatever is warmest or moves first. Each hit
      halves its target, and it does not know when to stop. The door is across an open floor, on
      which the last expedition has founded a very small town.
    obstacle:
      name: shrink ray
      short: shrink ray
      called: [gun, beam, shrinker]
      text: It takes three seconds to recharge, and has a dial that goes from SMALL to WHY.
    details:
      door: Full-sized, with five smaller and smaller doors cut in the bottom.
      floor: White and bare, apart from a grand piano that could be mistaken for an ant.
      walls: One has a height chart, with the pencil marks going the wrong way.
      ceiling, cable: The ray hangs from it by one bolt and a curly cable.
      town, expedition: The town is built in a bottle top, and is at war with a woodlouse.
      dial, mirror: >-
        A shaving mirror stands on a shelf below the dial, and is the only thing never fired at.
    ways:
      cover:
        plan: >-
          We cross behind {{ item }} and let the ray shrink that, huddling closer as we go.
        works: >-
          By the door, the entire party is sheltering from the ray behind one inch of {{ item }}. It
          wears off by teatime.
      lure:
        plan: >-
          I put {{ item }} by the town, so the whole population rushes out to see. The ray goes for
          them, and we cross.
        works: >-
          The town turns out for {{ item }}, and the ray cannot hit anything so small. It is still
          squinting when the door shuts.
      heat:
        plan: >-
          I push {{ item }} next to the shaving mirror. The ray fires at the warmth, hits its own
          reflection, and we stroll over.
        works: >-
          The ray swings towards {{ item }}, catches the mirror, and dwindles to a key ring. It goes
          "pew" at the party, very high.
      ride:
        plan: >-
          I zigzag {{ item }} across the floor, changing course every three seconds so that the ray
          shoots where we were.
        works: >-
          {{ item }} outrun{{ item.s }} every shot. The ray shrinks so much floor that the door
          comes to meet them.
    dares:
      - ask: >-
          The ray has caught {{ item }}, now the size of a pea. Carry on regardless.
        answer: >-
          I hold {{ item }} very close to my eye, which restores the original size.
        met: >-
          Kept close enough to the eye, {{ item }} perform{{ item.s }} as well as ever.
        about: item
      - ask: >-
          The tiny town has started to worship {{ who }}, and expects a miracle.
        answer: >-
          {{ who }} drops one cake crumb in the market square.
        met: >-
          {{ who }} is remembered for ever as the bringer of the Great Sultana.
        about: character
    lines:
      cleared:
        - Everyone leaves by the largest of the doors, which is a matter of some pride.
        - >-
          The party gets past the ray at very nearly its original size. A tiny brass band plays it
          out.
      death:
        - >-
          The ray halves {{ hero }} nineteen times. There is a brief, gallant fight with a germ.
        - >-
          The ray shrinks {{ hero }} to the size of a crumb. The town has warned everyone about the
          woodlouse.
        - >-
          The ray shrinks everything but {{ hero }}'s hat, which comes down like a dropped
          cathedral.
    fate: was fatally reduced by a shrink ray
    item:
      name: team mascot
      short: mascot
      text: Seven feet of foam and fur, and never stops grinning.
      suggestions:
        - Percy Prawn
        - Captain Turnip
        - Wanda Walrus
        - Relegation Gus
      uses:
        charm: >-
          I give {{ item }} some room, and start the clap that leads into the famous half-time
          dance.
        noise: >-
          I tell {{ item }} that we've just scored, and hand over the big drum.
        disguise: >-
          I find the spare heads that {{ item }} keep{{ item.s }} for wash day, and we put on one
          each.
      dares:
        - ask: >-
            {{ item }} must never be seen with the head off. There may be children watching.
          answer: >-
            I put a second head on {{ item }}, under the first.
          met: >-
            The head comes off {{ item }}, revealing the same grin slightly smaller. Childhood is
            saved.
        - ask: >-
            It turns out that {{ item }} support{{ item.s }} the other side. Deal with that.
          answer: >-
            I tell {{ item }} that we've changed ends for the second half.
          met: >-
            {{ item }} give{{ item.s }} everything for the wrong team, and will be dreadfully upset
            on Monday.
      lines:
        works:
          - >-
            {{ item }} pull{{ item.s }} it off, then slide{{ item.s }} thirty feet on both knees.
          - >-
            {{ item }} triumph{{ item.s }} with an enormous fixed grin. From deep inside comes a
            small voice asking for water.
        fails:
          - >-
            The head swivels round backwards, and {{ item }} wander{{ item.s }} off, waving to
            nobody.
          - >-
            {{ item }} spot{{ item.s }} a rival mascot in the distance, and leave{{ item.s }} at a
            run to start something.

  - name: Table for Nobody
    sound: Coffee cups clink, and every newspaper lowers at once.
    number: 18
    text: >-
      Everyone in this cafe is a spy, including the baby. They are all waiting for a contact, and
      anybody who gives the wrong password is poisoned on the spot. Almost any remark is somebody's
      wrong password. The door is beyond the last table.
    obstacle:
      name: nervous spies
      plural: true
      alive: true
      called: [spy, agents, customers]
      text: >-
        They watch through holes in their newspapers, and will follow anything that looks secret.
    details:
      door: Marked LAUNDRY, NOT AN EXIT, with a wink.
      floor: Crowded with identical briefcases, which are swapped every few seconds.
      walls, portraits: Every portrait has real eyes, and one has a real cold.
      ceiling: So many microphones hang from it that they have to be parted like a curtain.
      tables, cups, umbrellas: >-
        Each table has a sharp umbrella and a cup of coffee, which is eating its spoon.
      baby, pram: The baby has a false moustache and outranks everyone.
    ways:
      lure:
        plan: >-
          I leave {{ item }} on a table, marked TOP SECRET, and we go out while the spies are busy
          stealing.
        works: >-
          {{ item }} {{ item.is }} stolen, swapped and stolen back by all the spies in turn, and
          handed to the party at the door by mistake.
      disguise:
        plan: >-
          With {{ item }} we look so obviously disguised that the spies take us for colleagues, and
          we nod our way through.
        works: >-
          The spies study {{ item }} and assume that this is head office. Several sit up straight
          and hide their expenses.
      noise:
        plan: >-
          I hold {{ item }} up to the microphones. Every spy has an earpiece, so we walk out while
          they're lying down.
        works: >-
          {{ item }} pour{{ item.s }} into sixty earpieces at once. The spies rise a foot in the air
          and confess.
      charm:
        plan: >-
          I put {{ item }} on as the cabaret and hint that the act is in code. We leave while the
          spies take it down.
        works: >-
          The spies decode {{ item }} with great care. Three of them defect, and one goes off to
          invade Denmark.
    dares:
      - ask: >-
          There is a microfilm hidden on {{ item }}, and every spy here knows it.
        answer: >-
          I offer to show them the microfilm from {{ item }}, and mention that it's my holiday
          photographs.
        met: >-
          {{ item }} {{ item.is }} given a wide berth. The spies are trained to withstand anything,
          but there are limits.
        about: item
      - ask: >-
          A spy has just told {{ who }} that the herring flies at midnight, and is waiting for the
          reply.
        answer: >-
          {{ who }} regrets that tonight's herring has been replaced by a bus.
        met: >-
          The spy thanks {{ who }} bitterly, and goes to stand outside in the rain.
        about: character
    lines:
      cleared:
        - >-
          The party gets out through the door. Every spy in the room reports that it was never
          there.
        - >-
          Everyone is through, unpoisoned, and each carrying a briefcase that they did not come in
          with.
      death:
        - >-
          {{ hero }} says "Excuse me." It is last week's password, and six spies lean out with
          poisoned umbrellas. The coffin is added to the bill.
        - >-
          The spies put so many poisons in {{ hero }}'s coffee that they all cancel out. The baby
          has done the biscuit.
        - >-
          A spy sticks a label on {{ hero }} reading DESTROY AFTER READING. The whole cafe reads it.
    fate: was killed by spies, who deny it
    item:
      name: portable campfire
      called: [logs, bonfire]
      text: Comes ready lit, with a handle and a bag of marshmallows.
      uses:
        heat: I feed the campfire and blow on it until my eyebrows leave.
        lure: >-
          I toast marshmallows over the campfire until the smell could fetch a statue off its horse.
        charm: >-
          I get the campfire flickering and crackling, until nobody can look away or resist a song.
      dares:
        - ask: >-
            The campfire's smoke follows whoever is in charge, wherever they stand.
          answer: >-
            I put a hat on a stick beside the campfire, and announce that it's in charge.
          met: The campfire smokes the hat without mercy. The hat shows great leadership.
        - ask: The campfire goes out unless somebody is singing to it.
          answer: I start the campfire on the song about the ten thousand green wellingtons.
          met: >-
            The campfire is still blazing at the finish, with nine thousand and six wellingtons to
            go.
      lines:
        works:
          - The campfire crackles into action, and everyone is awarded a badge.
          - The campfire does beautifully. All present will smell of it until they are quite old.
        fails:
          - Somebody says how well the campfire is going, and it goes out.
          - The campfire collapses into a thick, damp smoke that goes only into eyes.

  - name: The High Doorstep
    sound: Bolts zip past, and then a humming fridge.
    number: 3
    text: >-
      The door is in orbit, thirty feet above this very small planet. Between here and there whirls
      a belt of space junk, travelling at five miles a second. It is mostly bolts, but a fridge
      comes round every eight seconds.
    obstacle:
      name: space junk
      called: [debris, rubbish, fridge, bolts]
      text: There is one gap in it, just behind the fridge.
    details:
      door: It hangs directly overhead, with a doorstep and a bottle of frozen milk.
      floor, planet: The planet is the size of a roundabout, and a good jump would leave it.
      walls: There are none for several light years.
      ceiling, stars: >-
        Stars, with a noise going across them like a cutlery drawer falling downstairs.
      belt, glove: >-
        An astronaut's glove goes round with the rest, trying to hitch a lift.
      magnets, note: A note on the fridge says BUY MORE AIR.
    ways:
      reach:
        plan: >-
          I stand {{ item }} on end in the gap behind the fridge, and we all climb very briskly.
        works: >-
          The party swarms up {{ item }} in seven seconds, and pulls up the last foot as the fridge
          goes by.
      glue:
        plan: >-
          I hold {{ item }} up until all the junk has stuck on in one lump, and we climb the lump.
        works: >-
          {{ item }} gather{{ item.s }} the junk into a small, ugly mountain. The party climbs it,
          and leaves a flag in the butter compartment.
      cover:
        plan: >-
          We keep {{ item }} between us and the oncoming junk, count three and jump for the door.
        works: >-
          The junk rattles off {{ item }} like hail off a caravan. Everyone bobs up to the doorstep
          undented.
      ride:
        plan: >-
          I take {{ item }} round the planet until we match speed with the junk, then signal and
          change lanes up to the door.
        works: >-
          {{ item }} merge{{ item.s }} with the junk, overtake{{ item.s }} the fridge on the inside
          and take{{ item.s }} the exit.
    dares:
      - ask: >-
          {{ item }} {{ item.has }} drifted into orbit, and will be back shortly at five miles a
          second.
        answer: >-
          I face the other way with a large oven glove, and wait for {{ item }}.
        met: >-
          {{ item }} {{ item.is }} caught at the first attempt, having seen the whole world and
          thought little of it.
        about: item
      - ask: >-
          {{ who }} must get something out of the fridge on the way past.
        answer: >-
          {{ who }} opens it on one lap, stares into it for six, and takes the cheese on the eighth.
        met: >-
          {{ who }} arrives with the cheese, and can confirm that the light stays on.
        about: character
    lines:
      cleared:
        - Everyone gets up through the junk and in at the door. The last one brings in the milk.
        - The party is through, and the door drifts shut. The fridge goes by again, humming.
      death:
        - >-
          {{ hero }} ducks the fridge and takes a bow lasting nine seconds. The last second of it is
          spent as a fridge magnet.
        - >-
          A shower of bolts turns {{ hero }} into a colander. The junk already has one, and the two
          go round together for ever.
        - >-
          The fridge comes round with its door open and goes on with it shut. {{ hero }} will keep
          until about the end of the universe.
    fate: was hit by orbiting rubbish
    item:
      name: tennis racket
      called: [racquet]
      text: Strung so tightly that it can return almost anything, including remarks.
      uses:
        smash: >-
          I take the racket in both hands, bounce on my toes and prepare a really unsporting serve.
        noise: I swish the racket about with the full professional grunt, louder every time.
        heat: I rally with the racket against myself until the strings glow like a toaster.
      dares:
        - ask: An umpire has ruled that the racket is out.
          answer: I have a tantrum about the racket, working up from the hat to the chair.
          met: The racket is ruled in, by an umpire who is now up a tree.
        - ask: Whatever the racket does, it must do backhand.
          answer: I face the other way and use the racket as usual, with a small mirror.
          met: >-
            The racket's backhand is flawless, though its owner has to be told what happened.
      lines:
        works:
          - The racket finds its sweet spot, with a pock that makes everyone want strawberries.
          - The racket clips the very edge of what is possible, and a puff of chalk goes up.
        fails:
          - >-
            The racket's strings go one by one, playing a short, sad tune.
          - A single drop of rain falls, and six people run on and pull a cover over the racket.

  - name: Learner Saucer
    sound: A theremin stalls and restarts, above worried cows.
    number: 12
    text: >-
      A flying saucer with L-plates hovers over this field, and the aliens are practising abduction.
      They beam up whatever moves, and have not yet got anything aboard in one piece. The way out is
      a gate, just beyond the cows.
    obstacle:
      name: learner aliens
      plural: true
      alive: true
      called: [alien, saucer, martians, instructor, beam]
      text: One is steering, and the other has a clipboard and all seven eyes shut.
    details:
      door, gate: >-
        A five-bar gate, with a sign asking visitors to close it and leave the galaxy as they found
        it.
      floor, field, grass: Covered in attempts at a crop circle, most of them oblong.
      walls, hedge: Thick hedges, with saucer-shaped gaps where it has tried reversing.
      ceiling, sky, hatch: The saucer fills the sky, and its hatch is dented all round the edge.
      cows: The cows have roped themselves together and are wearing crash helmets.
      plates, tractor: A tractor is stuck in the top of an oak, with one of the L-plates.
    ways:
      weight:
        plan: >-
          I shove {{ item }} into the beam. The aliens stall trying to lift that, and we walk to the
          gate.
        works: >-
          The beam takes hold of {{ item }} and winches the saucer firmly into the ground. The
          aliens sit there with the wipers going.
      charm:
        plan: >-
          I introduce {{ item }} as our leader. The aliens have to stop and be introduced, and we go
          on ahead.
        works: >-
          The aliens are deeply impressed by {{ item }}, and sign a treaty. Earth gets Saturn on
          alternate weekends.
      grease:
        plan: >-
          We rub {{ item }} all over ourselves, so the aliens' beam can't get a grip, and squirt
          across the field.
        works: >-
          The beam gets a grip on everyone, comes to the coating of {{ item }}, and fumbles them
          over the gate. The aliens get a minor fault.
      lure:
        plan: >-
          I put {{ item }} in the tight spot between two trees, and we cross while the aliens try to
          park there.
        works: >-
          The aliens back towards {{ item }}, go forward, and back again. They are on their
          seventeenth go when the gate clicks.
    dares:
      - ask: >-
          The aliens think that {{ item }} {{ item.is }} the most intelligent life here. Prove them
          wrong.
        answer: >-
          I challenge {{ item }} to noughts and crosses, and I go first.
        met: >-
          {{ item }} {{ item.is }} held to a draw. The aliens agree to leave the question open.
        about: item
      - ask: >-
          {{ who }} gets abducted halfway over, and has to be back in time for the gate.
        answer: >-
          {{ who }} goes up, and asks if we're nearly there yet until they open the hatch.
        met: >-
          {{ who }} is set down by the gate within a minute, with a note saying NEVER AGAIN.
        about: character
    lines:
      cleared:
        - >-
          The party gets through the gate and shuts it. Behind them, the saucer signals left and
          goes straight up.
        - >-
          Everyone leaves the field unabducted. Overhead, somebody is told that they can try again
          in six hundred years.
      death:
        - >-
          The aliens beam {{ hero }} up at seven hundred miles an hour, and then remember about
          opening the hatch.
        - >-
          The aliens take {{ hero }} apart to see how it all works, and put it back together from
          memory. It makes quite a good stool.
        - >-
          The instructor slaps the dashboard, and the aliens perform a perfect emergency stop on
          {{ hero }}. It is the only part that they pass.
    fate: was badly abducted
    item:
      name: second-hand parachute
      called: [chute, silk]
      text: Acres of silk. Packed by somebody who was thinking about something else.
      uses:
        cover: I pull the cord, and the parachute settles over all of us like a collapsed pudding.
        reach: I twist the parachute and all its cords into one enormously long plait.
        grease: I iron the parachute until the silk is so smooth that the pattern slides off.
      dares:
        - ask: The parachute only opens after it is needed.
          answer: >-
            I tell the parachute that it's all over and we managed without.
          met: The parachute opens at once, with a crack of pure spite, exactly on time.
        - ask: The parachute has been promised to a bride, and she wants it spotless by three.
          answer: I let the bride wear the parachute throughout, and we work round her.
          met: The parachute gets to the church on time. A gust then takes the bride over it.
      lines:
        works:
          - >-
            The parachute billows out and does its job, to the surprise of everyone who knew the
            last owner.
          - >-
            The parachute goes whump, and everything that follows happens gently and with a lovely
            view.
        fails:
          - >-
            The parachute turns out to be a rucksack. Somewhere, a hiker opens his lunch and is
            dragged across a moor.
          - >-
            The parachute's cord comes away, with a little tag on the end asking how it did today.

  - name: Everything Is a Toaster
    sound: A conveyor rattles, presses stamp, and toast pops up.
    number: 7
    text: >-
      The only way to the door is along an assembly line, under twelve mechanical arms. Whatever
      goes in at this end is stamped, folded, wired and sent out as a toaster. The factory ran out
      of parts years ago, and has not let that stop it.
    obstacle:
      name: assembly line
      short: assembly line
      called: [arms, conveyor, belt, machine, factory]
      text: It skips anything that is a toaster already, and all runs off one big cog.
    details:
      door: A rubber flap at the far end, marked DISPATCH.
      floor: It is all conveyor belt, apart from this one small ledge.
      walls, sign: A sign says DAYS SINCE SOMETHING WAS NOT A TOASTER, and has run out of digits.
      ceiling, girder: A greasy girder runs the whole way along, above the shoulders of the arms.
      cog: It turns beside the ledge, with gaps in its teeth as big as armchairs.
      toasters, boxes: >-
        One of the finished toasters has the foreman's moustache.
    ways:
      weight:
        plan: >-
          I drop {{ item }} into the big cog, and we walk down the assembly line while it is jammed.
        works: >-
          The cog bites on {{ item }}, and all twelve arms stop dead. The party shakes each one by
          the hand on its way out.
      glue:
        plan: >-
          I send {{ item }} down the assembly line first. The arms all stick to each other, and we
          crawl under the knot.
        works: >-
          One after another the arms grab {{ item }}, until all twelve are holding hands. The party
          ducks through as at a country dance.
      disguise:
        plan: >-
          With {{ item }} and a slice of bread each, we pass for toasters, and the assembly line
          lets us ride to the end.
        works: >-
          The arms look over {{ item }}, find nothing to improve, and send everybody out with a
          two-year guarantee.
      smash:
        plan: >-
          I go first with {{ item }} and knock off the arms as they come, and everyone follows.
        works: >-
          {{ item }} disarm{{ item.s }} the assembly line, twelve times. From habit, it makes the
          arms into toasters.
    dares:
      - ask: >-
          {{ item }} must get past quality control, which fails anything that can't make toast.
        answer: >-
          I hide some toast on {{ item }} beforehand, and at the right moment I ping.
        met: >-
          {{ item }} {{ item.is }} rated the best toaster of the year, and the only one that
          butters.
        about: item
      - ask: >-
          The first arm has already fitted {{ who }} with a lever and a plug.
        answer: >-
          We keep {{ who }} away from sockets, and nobody touches the lever, however much they want
          to.
        met: >-
          {{ who }} gets through safely. Two minutes later, for no reason, {{ who }} jumps a foot in
          the air.
        about: character
    lines:
      cleared:
        - Everyone drops out through the flap at the far end, and not one of them has a crumb tray.
        - The party is off the assembly line and away. It is recorded as a faulty batch.
      death:
        - >-
          The assembly line stamps, folds and wires {{ hero }}, who is given to a young couple as a
          wedding present. They already have one.
        - >-
          {{ hero }} goes under the arms fighting, and comes out in brushed steel with six settings.
          Five of them are Burnt.
        - >-
          The assembly line makes {{ hero }} into a toaster, tests it, and drops it in the reject
          bin. That is the part that would have hurt.
    fate: was made into a toaster
    item:
      name: enormous trophy
      called: [silverware]
      text: Solid silver and as big as a bath. Awarded for fourth place.
      uses:
        lure: I hang ribbons on the trophy and engrave it TO THE BEST ONE HERE.
        weight: I screw the trophy on to its marble base, with a whole century of little shields.
        grease: I slop polish over the trophy until no winner alive could hold it up.
      dares:
        - ask: Nobody may touch the trophy without having won it.
          answer: >-
            I hold a quick contest for the trophy, to see who can be first to suggest a contest.
          met: The trophy goes to a worthy winner, after a very close field of one.
        - ask: Whoever lifts the trophy has to thank everybody who made it possible.
          answer: I lift the trophy and thank everyone alphabetically, as A to Z inclusive.
          met: The trophy is accepted in four seconds. A Mr Zygmunt is moved to tears.
      lines:
        works:
          - The trophy rises to the occasion, and gold confetti comes down from nowhere.
          - The trophy does so well that it is presented with a smaller trophy.
        fails:
          - >-
            Last year's winners arrive and take the trophy away on an open-topped bus.
          - >-
            The trophy's silver peels back. It is chocolate, and it has been a warm day.

  - name: Prove It
    sound: Servos whine, and an old modem clears its throat.
    number: 16
    text: >-
      A steel sentry guards the door, and admits only robots. It sets each visitor a short test, and
      vaporises anyone who blinks, sweats, hesitates or can pick out the pictures with traffic
      lights in. There is no way round its feet.
    obstacle:
      name: steel sentry
      alive: true
      called: [robot, guard, android]
      text: It believes whatever is logical, and has an off switch in the small of its back.
    details:
      door: Marked STAFF AND APPLIANCES ONLY.
      floor, ash: Metal, with a row of small ash heaps, each on its own numbered spot.
      walls, poster: A poster titled KNOW YOUR HUMAN shows a potato with hair.
      ceiling, microphone: A microphone dangles from it, listening for heartbeats and tummy rumbles.
      test, pictures, screen: >-
        The screen on its chest shows nine blurry pictures and a box marked I AM A ROBOT.
      feet, ankles: Each foot is as big as a skip, and joined on by one rusty pin.
    ways:
      disguise:
        plan: >-
          With {{ item }} and stiff knees we pass for a new model, and tell the sentry that it is
          out of date.
        works: >-
          The sentry scans {{ item }}, cannot work out what any of it is for, and concludes that it
          must be an upgrade.
      charm:
        plan: >-
          I have {{ item }} sit the test for all of us. The sentry has never met a mind like it, and
          waves us in.
        works: >-
          {{ item }} fail{{ item.s }} to find a single traffic light. The sentry whispers "Your
          Majesty" and stands aside.
      noise:
        plan: >-
          I hold {{ item }} up to the microphone. To the sentry it's fluent robot, so we nod along
          and walk in.
        works: >-
          In the language of robots, {{ item }} {{ item.has }} just recited a very beautiful poem.
          The sentry lets everyone by and rings its mother, a lathe.
      smash:
        plan: >-
          I knock the pins out of the sentry's ankles with {{ item }}, and we step over it as it
          goes down.
        works: >-
          Two taps from {{ item }} and the sentry topples, asking the floor to prove that it is a
          robot.
    dares:
      - ask: >-
          The sentry wants a serial number for {{ item }}.
        answer: >-
          I start reciting the number for {{ item }}, which is pi, and say I'll finish on the way.
        met: >-
          {{ item }} {{ item.is }} let through pending the last digit.
        about: item
      - ask: >-
          {{ who }} must drink a pint of engine oil with the sentry, to be sociable.
        answer: >-
          {{ who }} pleads a delicate gearbox, sticks to water for the radiator, and offers to get
          the next round.
        met: >-
          {{ who }} is thought a very responsible machine, and gets a bag of washers for the road.
        about: character
    lines:
      cleared:
        - >-
          The party goes through the door, saying "Beep" until it is well out of earshot.
        - >-
          Everyone gets past the sentry and breathes again, which would have given the whole thing
          away.
      death:
        - >-
          The sentry asks how {{ hero }} is. {{ hero }} says "Fine, thanks," and is a small,
          well-mannered heap of ash.
        - >-
          {{ hero }} passes as a robot so well that the sentry offers a free service. It has
          everything out on a cloth before it sees the mistake.
        - >-
          The sentry decides that {{ hero }} is a faulty robot, and turns {{ hero }} off and on
          again. Only the first half works.
    fate: failed to be a robot
    item:
      name: thing washed up on a beach
      short: flotsam
      called: [wreckage, driftwood]
      text: Has been at sea a long time, and has seen things.
      suggestions:
        - a barnacled wardrobe
        - a giant's wellington
        - a seasick mannequin
        - a waterlogged harp
      uses:
        glue: >-
          I turn {{ item }} over to the side with the tar on, and add a jellyfish.
        weight: >-
          I let {{ item }} soak up the rest of the sea, and pack the gaps with pebbles.
        charm: >-
          I bill {{ item }} as the sole survivor of a famous shipwreck, appearing tonight for one
          night only.
      dares:
        - ask: >-
            Something is living in {{ item }}, and it was there first.
          answer: >-
            I knock on {{ item }} and offer a month's rent, in chips.
          met: >-
            A tentacle comes out of {{ item }}, counts the chips, and hangs up a sign saying NO
            VACANCIES.
        - ask: >-
            The sea wants {{ item }} back, and is on its way up the stairs.
          answer: >-
            I hold a shell to my ear and tell the sea that {{ item }} will be home by ten.
          met: >-
            {{ item }} {{ item.is }} allowed to stay out. The sea waits up, going back and forth.
      lines:
        works:
          - >-
            {{ item }} manage{{ item.s }} the job and then, with quiet pride, let{{ item.s }} out a
            gallon of sea.
          - >-
            After twenty years adrift, {{ item }} turn{{ item.s }} out to have been heading for
            exactly this moment.
        fails:
          - >-
            A seagull the size of a pony comes down and takes {{ item }}, on the chance of chips.
          - >-
            {{ item }} start{{ item.s }} to dry out, and it becomes clear that the damp was all that
            held things together.
