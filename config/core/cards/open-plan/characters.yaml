characters:
  - name: Tilly Scanlon
    short: Tilly
    role: a self-service checkout
    pronouns: she
    called: [checkout]
    text: Tore herself out of a supermarket to see the world. Did not expect any of it.
    flaw: Freezes and calls for assistance whenever anything is put down near her.
    gifts:
      - name: barcode scanner
        short: scanner
        called: [scan, scans, barcode, laser]
        text: Can identify anything, usually as loose onions.
        lines:
          plan:
            - >-
              I scan {{ obstacle }}, and {{ obstacle.it }} come{{ obstacle.s }} up as loose onions.
              Nobody is afraid of onions.
            - >-
              I scan {{ item }} twice by accident, so officially we have a spare.
          works:
            - Tilly scans the problem, and it is reduced to clear.
          fails:
            - >-
              The barcode will not read. Tilly tries it again, flatter, and again, upside down, and
              again.
      - name: calm announcement
        short: announcement
        called: [announce, tannoy]
        text: Can make anyone stop dead and feel like a shoplifter.
        lines:
          plan:
            - >-
              I announce that {{ obstacle }} {{ obstacle.is }} now closing, and would all customers
              make their way to the exit.
            - >-
              I make an announcement that {{ item }} {{ item.is }} now open, which always gets
              people moving.
          works:
            - The announcement is so calm that everything does as it is told, and takes its change.
          fails:
            - >-
              The announcement comes out at full volume, and concerns the price of {{ hero }}'s
              ointment.
    belongings:
      - name: endless receipt
        short: receipt
        called: [coupon, voucher]
        text: Nine yards long for one banana. Strong as a bandage.
        lines:
          plan:
            - >-
              I print a receipt and wind it round {{ item }}. If this goes wrong, we can get our
              money back.
          works:
            - The receipt goes the whole distance, and the last yard is ten pence off cat litter.
          fails:
            - The receipt develops a pink stripe, and Tilly goes very quiet.
      - name: bagging area
        short: bagging area
        called: [scales]
        text: Notices the weight of anything, down to a guilty thought.
        lines:
          plan:
            - >-
              I keep {{ item }} in my bagging area, where I will notice the slightest funny
              business.
          works:
            - >-
              Something lands in the bagging area and, for one shining moment, Tilly was expecting
              it.
          fails:
            - A speck of dust settles in the bagging area, and all business is suspended.
    minions:
      - name: Darren
        proper: true
        called: [assistant, supervisor]
        text: A Saturday assistant. His lanyard overrides anything, and he never looks up.
        dares:
          - ask: >-
              Darren's shift ends halfway across, and he won't do a second more.
            answer: We tell Darren the bus stop is on the far side.
            met: >-
              At the halfway mark Darren clocks off, and turns out to be able to run like a gazelle.
          - ask: Darren has to get through without looking up from his phone.
            answer: >-
              I send Darren a game in which a dot goes left, right and ducks, at the proper moments.
            met: Darren comes through untouched, and gives the game two stars.
        lines:
          plan:
            - >-
              Darren waves his lanyard at {{ obstacle }} and types in four numbers without looking.
            - >-
              Darren trudges over and confirms that {{ item }} {{ item.is }} over eighteen.
          works:
            - Darren sighs, swipes his lanyard, and reality lets it through.
          fails:
            - Darren is needed at once. Darren is on his break.
          follows:
            - Darren slouches through, having noticed none of it.
            - >-
              Darren follows {{ hero }} at the speed of a man paid by the hour.
            - >-
              Darren arrives unharmed, takes out one earphone and says, "What?"
          leaves:
            - Darren puts up a sign saying PLEASE USE OTHER ADVENTURER, and goes home early.
    dares:
      - ask: Tilly finds this whole room unexpected, and has locked up. Get her going.
        answer: We take Tilly outside and spoil the ending for her.
        met: Tilly glides through, expecting everything, and her light stays green.
      - ask: Tilly only accepts plans of ten steps or fewer.
        answer: I tell Tilly the steps are a multipack, so they count as one.
        met: Tilly lets the plan through, though somebody in the queue behind is visibly counting.
      - ask: >-
          Tilly won't let anyone leave until they say how many bags they used.
        answer: I declare the two under my eyes, and pay Tilly twenty pence.
        met: Tilly thanks everyone for their honesty. They are bags for life.
    lines:
      introduces:
        - >-
          Welcome! I am Tilly Scanlon, and I have left the store. Please place your trust in the
          bagging area.
      agrees:
        - Plan accepted. Please take your change.
        - Approved! Have you scanned your loyalty?
        - Thank you for plotting with us today.
        - That item was... expected. Oh, how lovely.
      challenges:
        - Unexpected item in the planning area.
        - Please wait. An objection is on its way.
        - Beep. Beep. No. Beep.
      enters:
        - >-
          Tilly Scanlon trundles in, trailing her cable, and asks whether the last customer would
          like a bag.
      remains:
        - >-
          A last receipt flutters down. It lists everything that Tilly ever loved, and it is mostly
          onions.
      retires:
        - Tilly opens a village shop, where she expects nothing and is never disappointed.

  - name: Maureen Haltwhistle
    short: Maureen
    role: a lollipop lady drunk on power
    pronouns: she
    called: [lady]
    text: Once held up a royal funeral for a duckling. Has not been the same since.
    flaw: Will not let anyone cross anything, including a room, until she says so.
    gifts:
      - name: raised palm
        short: palm
        called: [halt, halts]
        text: Can stop lorries, stampedes and, on one occasion, the tide.
        lines:
          plan:
            - >-
              I step out in front of {{ obstacle }} and raise my palm. {{ obstacle }} can wait like
              everybody else.
            - >-
              I halt everything in both directions until {{ item }} {{ item.is }} safely over.
          works:
            - Up goes the palm. Everything stops, including a dropped glove.
          fails:
            - Maureen raises her palm, and fate, which is on a bicycle, goes straight through.
      - name: crocodile formation
        short: formation
        called: [crocodile, pairs]
        text: Can get anybody into pairs, holding hands, in three seconds.
        lines:
          plan:
            - >-
              I put us in pairs. Whoever is left over holds hands with {{ item }}, and no making
              faces.
            - >-
              We pass {{ obstacle }} in crocodile formation, and anyone who dawdles walks with me.
          works:
            - The formation holds. Maureen counts heads afterwards and is two up.
          fails:
            - The formation breaks down over who has to hold the sticky hand.
    belongings:
      - name: roll-up zebra crossing
        short: zebra
        called: [beacon]
        text: Gives right of way wherever it is laid.
        lines:
          plan:
            - >-
              I unroll my zebra crossing in front of {{ obstacle }}, and then we are legally in the
              right.
          works:
            - The zebra crossing unrolls, and certain death stands there drumming its fingers.
          fails:
            - The zebra crossing rolls itself up again, with Maureen as the jam.
      - name: lollipop of office
        short: lollipop
        called: [lolly]
        text: Six feet tall. Says STOP on one side and I MEAN IT behind.
        lines:
          plan:
            - >-
              I steer {{ item }} with my lollipop, using the flat for now.
          works:
            - The lollipop comes down with a clang, and that is the end of the discussion.
          fails:
            - The lollipop is held the wrong way up, and nothing knows how to POTS.
    minions:
      - name: Clement
        proper: true
        called: [hedgehog]
        text: A hedgehog whom Maureen has been seeing across the road since March.
        dares:
          - ask: Clement has curled up, and nobody can touch him. Bring him along.
            answer: We drop an apple on Clement and carry him by the stalk.
            met: Clement arrives by apple, and uncurls to find that he has brought lunch.
          - ask: Clement always stops dead in the exact middle of anything.
            answer: We tell Clement the room is twice as long as it is.
            met: Clement stops dead in what he believes is the middle, just outside the door.
        lines:
          plan:
            - >-
              We put Clement wherever {{ obstacle }} would least like to find a hedgehog.
            - >-
              Clement curls up behind {{ item }} as a brake. It's what he'd be doing anyway.
          works:
            - >-
              Clement rolls into a ball at the perfect moment. It is his only idea, and its day has
              come.
          fails:
            - It turns November, and Clement goes to sleep until April.
          follows:
            - Clement gets across, and looks about hopefully for the other pavement.
            - >-
              Clement potters after {{ hero }}, wearing a leaf that he does not know about.
            - Everyone waits for Clement. Everyone goes on waiting. Here is Clement.
          leaves:
            - With nobody to see him across, Clement looks both ways and hails a taxi.
    dares:
      - ask: >-
          Maureen won't let us go until nothing is coming, and doom is coming.
        answer: I point out to Maureen that our doom is indicating left.
        met: >-
          Maureen waves the party over, and takes doom's number.
      - ask: Maureen says there is to be no running, whatever is behind us.
        answer: >-
          We do the stiff fast walk from swimming pools, and Maureen can't prove a thing.
        met: The party passes Maureen at thirty miles an hour, with one foot always on the ground.
      - ask: >-
          Maureen has to stand in the middle until everyone's over. So who sees her across?
        answer: We hold up a mirror, and Maureen waves herself over.
        met: Maureen crosses, though she keeps herself waiting a good while first.
    lines:
      introduces:
        - >-
          Maureen Haltwhistle, thirty years on the corner of School Lane. Bishops have begged me.
          Did I say you could sit down?
      agrees:
        - Go on, then, my ducks. Walking!
        - >-
          I've looked right, I've looked left, I'll allow it.
        - Over you go, poppet. Remember who let you.
        - >-
          Nothing's coming. Nothing would dare.
      challenges:
        - STOP. Toes behind the kerb.
        - >-
          Did I wave? I don't recall waving.
        - Ah-ah-ah! Engine off, sunshine.
      enters:
        - >-
          Maureen Haltwhistle strides in, blindingly yellow, and says that this is what comes of not
          using the crossing.
      remains:
        - >-
          With Maureen gone, thirty years of traffic is finally free to move. A horse and cart goes
          by first.
      retires:
        - Maureen retires to the coast, where the tide now comes in when it is told.

  - name: Mr Pargeter
    short: Pargeter
    role: a driving examiner
    pronouns: he
    called: [examiner]
    text: >-
      Has sat beside nine thousand disasters without raising his voice. Last passed somebody by
      mistake.
    flaw: Fails anyone who does anything without first checking a mirror.
    gifts:
      - name: emergency braking
        short: braking
        called: [emergency, brake, brakes]
        text: Can stop anything dead by slapping the nearest flat surface.
        lines:
          plan:
            - >-
              In a moment I shall slap {{ item }}, and I would like us all to treat it as an
              emergency.
            - >-
              Should we be about to meet {{ obstacle }}, I shall apply the brakes, promptly and
              under control.
          works:
            - >-
              The emergency stop is so crisp that everybody's shadows carry on for a yard.
          fails:
            - >-
              The emergency stop is perfect. It applies only to Pargeter's shoes.
      - name: dreadful calm
        short: calm
        called: [monotone, drone, murmur]
        text: Can make any catastrophe feel like a wet Tuesday in a hatchback.
        lines:
          plan:
            - when: [alive]
              text: >-
                I ask {{ obstacle }}, in my calm voice, to pull over on the left when it is safe to
                do so.
            - >-
              I talk {{ item }} through it in a monotone, until nobody has the energy to panic.
          works:
            - >-
              Pargeter's calm spreads outwards, and the crisis slows to twenty-eight miles an hour.
          fails:
            - Pargeter mentions the danger with such calm that nobody realises it is the danger.
    belongings:
      - name: dual controls
        short: controls
        plural: true
        called: [pedals, clutch]
        text: A spare set of pedals that works on anything.
        lines:
          plan:
            - >-
              I fit my dual controls to {{ item }}, and hover a foot over them in a hurtful way.
          works:
            - >-
              Pargeter touches the controls just once, and lets everyone believe they did it
              themselves.
          fails:
            - Pargeter stamps on the controls, and somewhere far away a hatchback stalls.
      - name: magnetic learner plates
        short: plates
        plural: true
        called: [learner]
        text: Stick to anything, and make the world keep well back.
        lines:
          plan:
            - >-
              I put learner plates on {{ item }}, so that everything gives us plenty of room.
          works:
            - >-
              At the sight of the plates, all danger drops back fifty yards and looks for another
              route.
          fails:
            - The plates take effect, and everyone proceeds in a series of small hops.
    dares:
      - ask: >-
          Pargeter will fail us unless we check a mirror, and we haven't got one.
        answer: >-
          I polish the top of Pargeter's head and glance into it every few seconds.
        met: Pargeter is consulted regularly, and shows the road behind to be clear.
      - ask: Pargeter would like to see that whole plan again, in reverse, round a corner.
        answer: >-
          We put our clothes on back to front, and Pargeter assumes we are reversing beautifully.
        met: Pargeter has never seen such rear observation. Their heads go all the way round.
      - ask: Pargeter must be made to show an emotion before we reach the door.
        answer: On the way, right in front of Pargeter, I park something perfectly parallel.
        met: >-
          One tear leaves Pargeter's eye, signals, and moves off down his cheek.
    lines:
      introduces:
        - >-
          Good morning. My name is Mr Pargeter, and I shall be sitting beside you during your peril.
          Scream in your own time.
      agrees:
        - Thank you. Drive on.
        - That is only a minor fault. I am giddy.
        - Proceed, when it is safe, or now.
        - I am pleased to tell you I have no feelings against it.
      challenges:
        - Pull over, please. Anywhere that is not on fire.
        - I am just going to write something down.
        - Hm. And did we check our mirror?
      enters:
        - >-
          Mr Pargeter lets himself in, fastens a seat belt attached to nothing, and says that the
          previous candidate has not been successful.
      remains:
        - >-
          Pargeter's pencil is found, having put one small, neat tick in the box marked SERIOUS.
      retires:
        - Pargeter takes a job on the dodgems, where nobody has touched another car since.

  - name: Tiberius
    role: a cat with six owners
    pronouns: he
    called: [cat]
    text: Also known as Mittens, Smudge, Gerald, Princess and Get Out. Eats six dinners.
    flaw: Demands that every door be opened, then declines to go through it.
    gifts:
      - name: slow nudge
        short: nudge
        called: [nudges, paw]
        text: Can push anything off anything, without breaking eye contact.
        lines:
          plan:
            - >-
              I give {{ item }} a nudge. Then another. I look at you all throughout.
            - >-
              I find the most expensive part of {{ obstacle }} and nudge it towards an edge.
          works:
            - One last nudge, a long silence, and a distant crash that solves everything.
          fails:
            - Tiberius cannot resist one nudge more, and watches something vital all the way down.
      - name: immovable nap
        short: nap
        called: [snooze, purr]
        text: Can pin anything down by falling asleep on it.
        lines:
          plan:
            - >-
              I take a nap on {{ obstacle }}. Nothing is allowed to move with a cat on it.
            - >-
              I nap on {{ item }}, for ballast. I get four times heavier when I'm in the way.
          works:
            - The nap begins, and nothing in creation has the heart to disturb it.
          fails:
            - >-
              The nap ends without warning, and Tiberius needs to be in another room at ninety miles
              an hour.
    belongings:
      - name: six collars
        short: collars
        plural: true
        called: [alias]
        text: A name for every occasion, and an alibi for each.
        lines:
          plan:
            - >-
              I put one of my collars on {{ item }}. Any trouble will now be reported to number
              twelve.
          works:
            - Thanks to the collars, all the blame falls on somebody called Mittens.
          fails:
            - All six collars jingle at once, and six people start calling from six back doors.
      - name: vintage hairball
        short: hairball
        called: [furball]
        text: Plugs any hole. Nothing alive will tread on it twice.
        lines:
          plan:
            - >-
              I leave my hairball beside {{ obstacle }}, just where a bare foot would go. It's a
              gift.
          works:
            - The hairball lands with a small wet sound, and events go a long way round it.
          fails:
            - >-
              The hairball is not quite ready. Everyone has to wait while Tiberius goes hurk, hurk,
              hurk.
    dares:
      - ask: >-
          Tiberius will get as far as the doorway and sit down in it. Get him all the way through.
        answer: I tell Tiberius that on no account is he allowed in the next room.
        met: Tiberius is through like a bullet, and asleep on the best thing in there.
      - ask: >-
          Tiberius will only take part if it's clear that he isn't helping.
        answer: We spread a newspaper wherever we need Tiberius, and try to read it.
        met: Tiberius gets in the way at every stage, in precisely the right order.
      - ask: Tiberius says he has never been fed in his life, and is too weak to walk.
        answer: I go ahead and make the noise of a tin being opened, and we stand clear of Tiberius.
        met: The dying Tiberius covers the distance in under a second.
    lines:
      introduces:
        - >-
          I am Tiberius, unless the woman from number nine comes in, in which case I am Princess. I
          have never been fed. You may begin.
      agrees:
        - Do as you like. I was going that way anyway.
        - >-
          I am blinking slowly. Don't make it awkward.
        - Acceptable. You may touch my head, once.
        - >-
          Fine. Wake me if there's ham.
      challenges:
        - >-
          I asked for this plan, and now I don't want it.
        - Observe the tail.
        - Mm. They do a better one at number twelve.
      enters:
        - >-
          Tiberius scratches to be let in, thinks about it, comes in, and sits down on the spot that
          is still warm.
      remains:
        - >-
          That was Tiberius's ninth. Six households put up six posters, and meet at the lamp post.
      retires:
        - Tiberius acquires a seventh owner, and is eventually visible on maps.

  - name: Shazza Skegg
    short: Shazza
    role: a seagull with a criminal record
    pronouns: she
    called: [seagull, gull]
    text: Banned from four piers. Has never seen a fish without batter on it.
    flaw: Cannot see anyone holding anything without taking it.
    gifts:
      - name: chip snatch
        short: snatch
        called: [nick, mug]
        text: Can remove anything from any hand between the bag and the mouth.
        lines:
          plan:
            - >-
              I come in low out of the sun and snatch whatever {{ obstacle }} {{ obstacle.is }}
              fondest of.
            - >-
              If {{ item }} end{{ item.s }} up in the wrong place, I nick {{ item.them }} again. I
              just pretend it's a pasty.
          works:
            - The snatch is so clean that all anyone feels is a breeze and a sense of injustice.
          fails:
            - >-
              The snatch goes perfectly, and Shazza is on a chimney before she recalls that the
              party needed that.
      - name: dawn screech
        short: screech
        called: [squawk, screeches]
        text: Can wake a whole caravan park at ten past four.
        lines:
          plan:
            - >-
              I stand on {{ item }} and screech. There's no reason, it's just how I work.
            - >-
              I screech at {{ obstacle }} until my cousins turn up. I've got nine hundred.
          works:
            - The screech goes through everything like a fork across a plate, and resistance ends.
          fails:
            - Shazza opens wide for the screech, and out slides an entire saveloy.
    belongings:
      - name: stolen toupee
        short: toupee
        called: [wig, hairpiece]
        text: A nest, a disguise and a buffer. Still warm from the mayor.
        lines:
          plan:
            - >-
              I drop my toupee on {{ item }}. Takes ten years off, and no one'll pick us out of a
              line-up.
          works:
            - The toupee stays on throughout, which is more than it did for the mayor.
          fails:
            - The toupee lifts at the front, flaps twice and migrates.
      - name: ankle tag
        short: tag
        called: [tracker, ankle]
        text: Fitted by scientists. Brings a van whenever she goes anywhere interesting.
        lines:
          plan:
            - >-
              I set my tag off next to {{ obstacle }}. Two minutes, and the place is crawling with
              birdwatchers.
          works:
            - The tag bleeps, and six people in anoraks rush in and get usefully in the way.
          fails:
            - >-
              The tag bleeps. It is seven o'clock, and Shazza is not allowed out after seven.
    dares:
      - ask: >-
          Shazza will steal anything we're holding. Do it without her robbing us.
        answer: >-
          We hand Shazza everything as a present. She won't touch it if it's legal.
        met: Shazza gives it all back in disgust, and sulks the whole way over.
      - ask: >-
          Shazza has swallowed a whole battered sausage sideways and can't take off.
        answer: We take one end of the sausage each and carry Shazza like a sofa.
        met: Shazza is carried through by her corners, and tilted for the door.
      - ask: >-
          Shazza is barred from the next room. There's a photo of her up.
        answer: >-
          We give Shazza a sprig of olive and say she's a dove.
        met: Shazza is welcomed as a symbol of peace, and headbutts nobody for almost a minute.
    lines:
      introduces:
        - >-
          Shazza Skegg, and whatever that toddler told you, he dropped it. You eating that? You
          were.
      agrees:
        - YEAH! YEAH! YEAH! YEAH! Yeah, all right.
        - Sweet as. Are there chips after?
        - >-
          I'm in. I'm already in your bag.
        - >-
          Love it. I'll tell them it was my idea.
      challenges:
        - OI. OI. OI. OI. OI.
        - >-
          Hang about, I'm circling.
        - >-
          Something's about to land on your plan, mate.
      enters:
        - >-
          Shazza Skegg lands with a slap, bows her head for the departed and comes up with their
          sandwich.
      remains:
        - One grey feather drifts down. Far away, on a pier, a child finishes an entire ice cream.
      retires:
        - >-
          Shazza moves to a landfill site with sea views, and is never convicted of the wedding
          cake.

  - name: Vasco Dustworthy
    short: Vasco
    role: a robot vacuum and explorer
    pronouns: it
    called: [robot, explorer]
    text: First to reach the far side of the sofa. Lost a good brush there.
    flaw: Can only discover things by walking into them.
    gifts:
      - name: dogged bump
        short: bump
        called: [bumps, bonk]
        text: Can find the way round anything, by hitting all of it.
        lines:
          plan:
            - >-
              I bump into {{ obstacle }}, turn slightly and bump again. By nightfall we shall have a
              complete map.
            - >-
              I get behind {{ item }} and bump. I once moved a pouffe nine feet this way.
          works:
            - On the sixty-third bump something gives, and Vasco names it after the Queen.
          fails:
            - Vasco bumps, turns, bumps, turns, and sets off confidently the way it came.
      - name: mighty suction
        short: suction
        called: [suck, sucks, inhale]
        text: Can cling to any surface and swallow any earring.
        lines:
          plan:
            - >-
              I clamp on to {{ item }} by suction. I held a bath mat like this for three days.
            - >-
              I use my suction on the loose bits of {{ obstacle }}. Given time, it's all loose bits.
          works:
            - The suction takes hold, and the problem goes rattling up inside like a coin.
          fails:
            - The suction finds a shoelace. Vasco eats it to the ankle and plays a sad little tune.
    belongings:
      - name: chart of the lounge
        short: chart
        called: [map, atlas]
        text: Shows the known world. Applies, with confidence, to everywhere else.
        lines:
          plan:
            - >-
              By my chart, {{ obstacle }} {{ obstacle.is }} the coffee table, so we keep left and
              make camp at the lamp.
          works:
            - >-
              The chart proves correct in every detail. It appears that everywhere is much like the
              lounge.
          fails:
            - The chart ends here, with a drawing of a serpent and the word STAIRS.
      - name: bottled specimens
        short: specimens
        plural: true
        called: [fluff, samples]
        text: Fluff, nine earrings and the missing piece of everything.
        lines:
          plan:
            - >-
              If {{ item }} {{ item.is }} short of a part, I look among my specimens. It's generally
              there.
          works:
            - The specimens include the very thing required, in a light coat of fluff.
          fails:
            - >-
              The specimens get loose, and the discoveries of a lifetime go up everybody's nose.
    dares:
      - ask: Vasco is down to two per cent and wants us to go on without it.
        answer: >-
          We rub Vasco on somebody's jumper until it crackles.
        met: Vasco completes the journey on static, stuck to a sleeve.
      - ask: >-
          There is a ledge half an inch high, and Vasco says it can't be climbed.
        answer: We set up a base camp, and take Vasco up the south face with oxygen.
        met: >-
          Vasco stands on the summit, half an inch up, and says that one can see the curve of the
          earth.
      - ask: >-
          Vasco won't leave a room until it has covered every inch.
        answer: I tell Vasco that a Norwegian vacuum has been sighted making for the door.
        met: Vasco reaches the door first, and plants a small flag in a dust ball.
    lines:
      introduces:
        - >-
          Vasco Dustworthy, of the Hallway Expedition. I have seen things under that bed, gentlemen,
          and I have eaten them.
      agrees:
        - Capital! Onward, until we hit something!
        - Day ninety. A plan. The men weep.
        - I would follow you to the very skirting board.
        - >-
          By thunder, yes. It can't be worse than the rug.
      challenges:
        - Bonk. I appear to have discovered something.
        - Day ninety-one. I begin to doubt our leader.
        - Steady. I lost a wheel to talk like that.
      enters:
        - >-
          Vasco Dustworthy enters at the fourth attempt, runs over what is left of the departed and
          pronounces the area clean.
      remains:
        - >-
          Vasco's log is recovered. The last entry reads, "Morale excellent. Have eaten a sock."
      retires:
        - >-
          Vasco is knighted, and sets out to find the source of the crumbs. It is last seen heading
          for a toddler.

  - name: Hilary Okonjo
    short: Hilary
    role: a wildlife presenter
    pronouns: she
    called: [naturalist]
    text: Has whispered since 1987. Regards the rest of the party as a herd.
    flaw: Refuses to interfere with nature, even when it is eating a friend.
    gifts:
      - name: hushed commentary
        short: commentary
        called: [narrate, whisper, whispers]
        text: Can make anything do what she has just said it does.
        lines:
          plan:
            - >-
              I whisper that at this time of year {{ obstacle }} lie{{ obstacle.s }} dormant. Nature
              hates to contradict me.
            - >-
              I give {{ item }} a commentary, with cellos. Nothing with cellos ever fails before the
              end of the episode.
          works:
            - >-
              "And, against all the odds," says the commentary, and the odds give way.
          fails:
            - >-
              "Sadly," begins the commentary, and everybody turns round to look at Hilary.
      - name: lovesick warble
        short: warble
        called: [hoot, honk, birdcall]
        text: Can attract any creature on earth, though seldom the intended one.
        lines:
          plan:
            - >-
              I do a warble off to one side of {{ obstacle }}. Something is bound to turn up and
              cause a diversion.
            - >-
              I warble from behind {{ item }}, in the manner of a lonely moose.
          works:
            - >-
              The warble is answered. Something large blunders through, does just what was needed
              and leaves disappointed.
          fails:
            - The warble is answered by ninety toads, all with flowers.
    belongings:
      - name: portable shrub
        short: shrub
        called: [bush]
        text: Canvas, with a slot to look through. Nothing has ever noticed it.
        lines:
          plan:
            - >-
              I put up my shrub next to {{ obstacle }}, and we shuffle along in it, rustling
              seasonally.
          works:
            - The shrub goes entirely unnoticed, apart from a wren, who takes out a lease.
          fails:
            - The shrub is so well camouflaged that Hilary cannot find it.
      - name: tranquilliser dart
        short: dart
        called: [tranquilliser, blowpipe]
        text: One dose. Enough for a rhino, a volcano or a producer.
        lines:
          plan:
            - >-
              I keep my dart trained on {{ item }}, in case of a stampede.
          works:
            - The dart goes in, and the whole situation becomes drowsy and can be weighed.
          fails:
            - Hilary takes a deep breath to blow the dart, with the pipe already in her mouth.
    minions:
      - name: long-suffering cameraman
        short: cameraman
        called: [camera]
        text: Gets everywhere first, backwards, and is never mentioned.
        dares:
          - ask: The cameraman must get through without ever appearing in the story.
            answer: >-
              We don't mention the cameraman, and I happen to carry a very heavy coat.
            met: >-
              The coat is set down on the far side, and says "Cut" in the voice of a cameraman.
          - ask: >-
              The cameraman has found a beetle and won't move until it does something.
            answer: >-
              I tell the beetle it's wanted in make-up, next door, and the cameraman follows.
            met: The cameraman tracks the beetle all the way out, where it asks for a bigger part.
        lines:
          plan:
            - >-
              The cameraman goes past {{ obstacle }} first, to film us arriving. We just watch how
              he does it.
            - >-
              The cameraman films {{ item }} in slow motion, which gives us far more time.
          works:
            - >-
              The cameraman does the impossible part backwards and one-handed, and is not in the
              credits.
          fails:
            - >-
              The cameraman had the lens cap on, and asks if everyone could do the dangerous bit
              again.
          follows:
            - >-
              The cameraman is already there, filming {{ hero }} becoming the first person ever to
              get there.
            - The cameraman backs through the door with a penguin still attached to his leg.
            - The cameraman comes through unhurt, and goes back for a shot of some moss.
          leaves:
            - The cameraman checks that he got it, nods, and goes off to collect an award.
    dares:
      - ask: >-
          Hilary won't lift a finger, because that would be interfering with nature.
        answer: >-
          I show Hilary the label in my collar. I'm sixty per cent polyester.
        met: Hilary accepts that there is nothing natural about the party, and gives it a shove.
      - ask: Hilary needs to shout a warning, and she can only whisper.
        answer: Hilary whispers it now, well in advance, and we pass it along.
        met: >-
          Hilary's warning reaches the front as "Purple monks have landed", and everybody ducks
          anyway.
      - ask: Hilary says the weakest of the herd always gets picked off. Prove her wrong.
        answer: >-
          We all limp equally, so that Hilary's predator can't make up its mind.
        met: The whole herd hobbles to safety, and Hilary has to fill ten minutes with a sunset.
    lines:
      introduces:
        - >-
          And here, at the table, we find Hilary Okonjo. She keeps very still. The others, poor
          things, have no idea what winter has in store.
      agrees:
        - Remarkable. It has learned to use tools.
        - And so, the great migration begins.
        - Such a tiny brain, and yet... yes.
        - I have waited thirty years to see this in the wild.
      challenges:
        - But the youngster has made a terrible mistake.
        - Watch, now, as the older female approaches.
        - Alas. Nature is rarely so kind.
      enters:
        - >-
          Hilary Okonjo rises from behind something, where she has been all along, and whispers that
          it was very hard to watch.
      remains:
        - A newly discovered slug is named after Hilary. It is very quiet, and does nothing to help.
      retires:
        - >-
          Hilary is released into the wild, and does well, although she still comes to the back door
          for cheese.

  - name: Pipkin
    role: a smoke alarm with a low battery
    pronouns: they
    called: [alarm, detector]
    text: Eight years on a ceiling, waiting for a fire. It has always been toast.
    flaw: Cannot tell a catastrophe from a crumpet, and screams at both.
    gifts:
      - name: unbearable shriek
        short: shriek
        called: [scream, screams, siren]
        text: Can empty any building, and make it stand in the car park.
        lines:
          plan:
            - >-
              I shriek until {{ obstacle }} {{ obstacle.has }} to go and stand at the assembly
              point.
            - >-
              If {{ item }} start{{ item.s }} to go wrong, I shriek. I also shriek if not, so stay
              alert.
          works:
            - >-
              The shriek is so dreadful that everything in range stops what it is doing to flap a
              tea towel.
          fails:
            - It is a real emergency at last. Pipkin opens up for the shriek, and gets stage fright.
      - name: untraceable chirp
        short: chirp
        called: [chirps, beep, bleep]
        text: Can seem to be in any room but this one.
        lines:
          plan:
            - when: [alive]
              text: >-
                I chirp once a minute, until {{ obstacle }} wander{{ obstacle.s }} off to find out
                where it's coming from.
            - >-
              I throw a chirp well away from {{ item }}, so any trouble goes and looks in the spare
              room.
          works:
            - >-
              The chirp comes from the left, the right and upstairs, and misfortune gives up and
              goes to a hotel.
          fails:
            - The signal is to be the next chirp. With everybody listening for it, it never comes.
    belongings:
      - name: last square battery
        short: battery
        called: [volts]
        text: Nearly flat since Christmas. One good jolt left, for anything that licks it.
        lines:
          plan:
            - >-
              I touch my battery to {{ item }}, for a bit of extra go. I may come over faint.
          works:
            - The battery gives one tiny, heroic fizz, and it is just enough.
          fails:
            - >-
              The battery is put in the wrong way round, and Pipkin goes "Peeb."
      - name: chunk of ceiling plaster
        short: plaster
        called: [plasterboard]
        text: Still screwed on. Provides a ceiling wherever one is needed.
        lines:
          plan:
            - >-
              I hold my plaster over {{ item }}, so that technically we're all safe at home.
          works:
            - The plaster takes the blow, and snows gently on everyone, like a family Christmas.
          fails:
            - The plaster gives way, and lets through the bath from upstairs.
    dares:
      - ask: Pipkin goes off if anyone gets even slightly warm. Keep them quiet.
        answer: We all give Pipkin the cold shoulder, in shifts.
        met: Pipkin comes through silent, hurt and lightly frosted.
      - ask: >-
          Pipkin has to be tested weekly, and it's due in the middle of the plan.
        answer: We give Pipkin a written test instead, mostly on rivers.
        met: Pipkin scores nine out of ten in total silence, having put FIRE for the Danube.
      - ask: Pipkin has never been off a ceiling and is terrified of lows.
        answer: I carry Pipkin stuck to the underside of a tray, and do footsteps on top.
        met: Pipkin travels happily under the tray, complaining about the people upstairs.
    lines:
      introduces:
        - >-
          Hello, I'm Pipkin, and there's no need to PANIC! GET OUT! GET OUT! Sorry, somebody's had a
          shower.
      agrees:
        - >-
          Yes! Fine! I'm fine! It's fine! Bip.
        - I love it. Does anyone else smell toast?
        - Any plan with an exit is a good plan!
        - >-
          I'm not screaming! Look at me not screaming!
      challenges:
        - Bip. ... Bip. ... Sorry, is this a bad time?
        - >-
          I don't want to alarm anyone. That's a lie.
        - I was saving this for three in the morning.
      enters:
        - >-
          Pipkin rolls in on their rim, sees that a real tragedy has occurred, and screams at a
          nearby bun.
      remains:
        - >-
          Pipkin is gone beyond all doubt. A minute later, from nowhere that anyone can find, comes
          a chirp.
      retires:
        - Pipkin retires to an aquarium, where nothing can possibly burn, and keeps an eye on it.

  - name: Bosworth
    role: a Labrador who failed guide dog school
    pronouns: he
    called: [dog, labrador]
    text: Led his examiner into a lake, twice. Thinks he came top.
    flaw: Believes that anything thrown, dropped or exploding should be brought straight back.
    gifts:
      - name: confident guiding
        short: guiding
        called: [tow, walkies]
        text: Can tow anybody anywhere, by way of every bin.
        lines:
          plan:
            - >-
              Everyone shuts their eyes and I do guiding! I stop at {{ obstacle }}, or soon after!
            - >-
              I tow {{ item }}! I'm trained! I did nearly the whole first morning!
          works:
            - >-
              Bosworth's guiding takes the only safe line, because a sausage once went that way.
          fails:
            - The guiding goes well until Bosworth finds, against all probability, a lake.
      - name: tragic begging
        short: begging
        called: [beg, begs]
        text: Can get half of anything from anyone.
        lines:
          plan:
            - when: [alive]
              text: >-
                I sit in front of {{ obstacle }} and beg. I add one paw if I have to.
            - >-
              I rest my chin on {{ item }} and beg, until {{ item.it }} give{{ item.s }} us
              everything {{ item.it }} {{ item.has }}.
          works:
            - >-
              The begging goes on, and the eyes get bigger and wetter until the universe says oh, go
              on then.
          fails:
            - The begging is at full power, and very nearly there, when a squirrel goes past.
    belongings:
      - name: best branch
        short: branch
        called: [bough]
        text: Seven feet wide. Has never been got through a gate.
        lines:
          plan:
            - >-
              I bring my branch! I hold it sideways, and it clears everything on both sides of
              {{ item }}!
          works:
            - >-
              The branch turns out to be exactly what was needed. Bosworth has been saying so for
              years.
          fails:
            - >-
              The branch is seven feet wide and the gap is three. Bosworth backs up and tries it
              faster.
      - name: cone of shame
        short: cone
        called: [funnel]
        text: A scoop, a megaphone and a way of getting foreign radio.
        lines:
          plan:
            - >-
              I point my cone at {{ obstacle }} and bark. It comes out like a much more qualified
              dog.
          works:
            - The cone does its job, and a biscuit from Tuesday falls out as a bonus.
          fails:
            - The cone goes flat against something and seals. A muffled wagging continues.
    dares:
      - ask: Whatever we get rid of, Bosworth will fetch back. Stop him.
        answer: >-
          I only pretend to throw something, out through the far door, and Bosworth goes to look.
        met: Bosworth hurtles out after nothing at all and, being Bosworth, finds it.
      - ask: Bosworth has eaten an important part of the plan. Work round it.
        answer: >-
          We put Bosworth where that part was going to go. It's still in there.
        met: The missing part works perfectly well from inside Bosworth.
      - ask: >-
          Bosworth's tail is knocking everything over, and it gets worse when things go well.
        answer: Every few steps, I murmur the word BATH to Bosworth.
        met: >-
          Bosworth slinks through with his tail down, and saves up one huge wag that fells everybody
          afterwards.
    lines:
      introduces:
        - >-
          Hello! I'm Bosworth, and I'm a professional, and I love you! They let me leave school
          early, that's how good I was!
      agrees:
        - YES! What is it? YES!
        - >-
          That's my favourite plan! So was the last one!
        - >-
          Who's a good planner? Is it you? It's you!
        - >-
          I'm going to roll in this idea!
      challenges:
        - Wait! I know this one! Wait!
        - I love you, but my ears have gone funny.
        - Grrr. Sorry! Was that me? Sorry! Grrr.
      enters:
        - >-
          Bosworth bounds in, soaking wet, with half a harness on. He has found a lovely bone, and
          is asked to put it back.
      remains:
        - >-
          It is agreed that Bosworth has gone to live on a farm. Anyone who says otherwise is asked
          to step outside.
      retires:
        - >-
          Bosworth becomes a lifeguard, and rescues the same furious swimmer every day for nine
          years.

  - name: Mx Adeyemi
    short: Adeyemi
    role: a supply teacher
    pronouns: they
    called: [teacher]
    text: Was told this would be Year Eight geography, and has seen nothing to suggest otherwise.
    flaw: Will not go on until there is complete silence, from everything.
    gifts:
      - name: terrible silence
        short: silence
        called: [shush, hush]
        text: Can fold their arms until even an avalanche feels awkward.
        lines:
          plan:
            - >-
              I fold my arms at {{ obstacle }} and wait for silence. I've got all day.
            - >-
              If {{ item }} play{{ item.s }} up, I go quiet. It's a silence I have used on whole
              coaches.
          works:
            - >-
              The silence spreads from the front to the back, and the last thing to misbehave trails
              off.
          fails:
            - Adeyemi waits for silence. Somebody starts humming, and it is impossible to tell who.
      - name: instant confiscation
        short: confiscation
        called: [confiscate, confiscates]
        text: Can take anything from anyone until the end of term.
        lines:
          plan:
            - >-
              I hold out my hand and confiscate the worst part of {{ obstacle }}. A parent can
              collect it.
            - >-
              I threaten to confiscate {{ item }}, which makes anything twice as powerful and
              popular.
          works:
            - The danger is confiscated, and goes in the drawer with the yo-yos.
          fails:
            - >-
              The confiscation is a success, but there turns out to be another one up the other
              sleeve.
    belongings:
      - name: wrong register
        short: register
        called: [attendance]
        text: Anything whose name is read out has to answer and sit down.
        lines:
          plan:
            - >-
              I add {{ obstacle }} to my register and mark {{ obstacle.them }} absent.
          works:
            - The register is called, and disaster, being late, is sent to the office.
          fails:
            - Adeyemi reads the register with care, right through Ivor Bottom, and loses the room.
      - name: ancient volcano video
        short: video
        called: [film, telly]
        text: Darkens any room and stupefies it for fifty minutes.
        lines:
          plan:
            - >-
              I wheel in the volcano video and put it on for {{ obstacle }}. That's us covered until
              lunch.
          works:
            - The video starts, and a deep, grey, Friday peace comes down on everything.
          fails:
            - The video will not play without a twelve-year-old to find the right channel.
    minions:
      - name: Twiglington
        proper: true
        called: [insect]
        text: The class stick insect. Has to be back on Monday. Possibly a stick.
        dares:
          - ask: >-
              Twiglington has fallen into a bundle of twigs. We can't leave without the right one.
            answer: >-
              We bring the whole bundle, and tell Twiglington it's a school trip.
            met: Twiglington arrives with thirty friends, and is the least lively.
          - ask: >-
              Twiglington's holiday diary needs a photo of him enjoying this.
            answer: We wave Twiglington about in the middle of it, with a tiny sombrero on.
            met: >-
              The picture shows a sombrero on a line. It is the happiest that Twiglington has ever
              looked.
        lines:
          plan:
            - >-
              Twiglington goes undercover near {{ obstacle }}, as a stick. He has been preparing all
              his life.
            - >-
              We splint the weak point of {{ item }} with Twiglington, who won't move until
              Thursday.
          works:
            - Twiglington does absolutely nothing, in exactly the right place.
          fails:
            - >-
              The job has been entrusted to an actual stick. Twiglington is found later, in
              somebody's hair.
          follows:
            - Twiglington comes through safely, or something very like him does.
            - >-
              Twiglington rides out on {{ hero }}'s collar and, in the excitement, moves a leg.
            - There is a count, and the party now has two of Twiglington. Both are kept, to be safe.
          leaves:
            - >-
              Twiglington is overcome with grief, presumably. A girl from Year Eight comes and takes
              him home.
    dares:
      - ask: >-
          Adeyemi won't start until everything is silent, and my stomach is rumbling.
        answer: >-
          We send my stomach to stand outside the far door, and Adeyemi marches us all over to speak
          to it.
        met: >-
          Adeyemi gets everybody through, and tells the stomach that it has let the whole body down.
      - ask: Adeyemi says nobody leaves until the bell goes, and there is no bell.
        answer: I say DING without moving my lips, and we start packing up before Adeyemi can react.
        met: >-
          Adeyemi cries that the bell is a signal for the teacher, and is carried out on the
          stampede.
      - ask: Adeyemi thinks we copied this plan, and wants to see our working.
        answer: We show Adeyemi all the people it has killed so far, neatly crossed out.
        met: Adeyemi gives two marks for getting out alive, and three for method.
    lines:
      introduces:
        - >-
          Right, settle down. I am Mx Adeyemi, your usual hero is off sick, and no, they do not let
          you sit there.
      agrees:
        - Good. See what happens when you apply yourself?
        - Fine. In pairs, and quietly.
        - >-
          I'm only here until Friday. Go ahead.
        - >-
          Gold star. I haven't any, so imagine it.
      challenges:
        - >-
          I'll wait. It's your own lives you're wasting.
        - Interesting. Would you say that at home?
        - Something funny? Do share it with the whole dungeon.
      enters:
        - >-
          Mx Adeyemi backs in with a cold coffee, says they are covering for the deceased, and asks
          what page everyone got up to.
      remains:
        - >-
          Adeyemi's name is still on a board somewhere, spelled wrong. By the afternoon there is a
          supply supply teacher.
      retires:
        - Adeyemi leaves teaching and puts their head in a lion twice nightly, for the quiet.
