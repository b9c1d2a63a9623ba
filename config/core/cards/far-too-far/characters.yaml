characters:
  - name: Norman Humanson
    short: Humanson
    role: a perfectly ordinary Earth person
    pronouns: he
    called: [alien]
    text: Enjoys weather, elbows and the sport. His face is on the right way up most days.
    flaw: Copies whatever the nearest human does, including screaming and falling over.
    gifts:
      - name: ordinary tentacle
        short: tentacle
        called: [tentacles, feeler]
        text: Can reach nine yards from under his jumper. It is a birthmark.
        lines:
          plan:
            - >-
              I steady {{ item }} with my tentacle. It is a normal one, such as your mother has.
            - >-
              I put my tentacle round the back of {{ obstacle }} and feel about for the off switch.
          works:
            - >-
              The tentacle does the job and slides back up the jumper. Everyone agrees to have seen
              a scarf.
          fails:
            - The tentacle, which has its own brain, has been thinking of going into teaching.
      - name: memory wipe
        short: wipe
        called: [erase, amnesia]
        text: Can remove the last five minutes from anything, with a wink.
        lines:
          plan:
            - when: [alive]
              text: >-
                I wipe the memory of {{ obstacle }}, and we leave during the wondering what one came
                in for.
            - >-
              I wipe from our minds everything we know about {{ item }}, which greatly improves our
              confidence.
          works:
            - >-
              There is a wink and a wipe. It has evidently gone well, and everybody has a moustache
              drawn on.
          fails:
            - Humanson does the wipe with the wrong eye, and asks whose planet this is.
    belongings:
      - name: spare face
        short: face
        called: [mask]
        text: Pleasant, rubbery and about thirty-five. Fits anything.
        lines:
          plan:
            - >-
              I stretch my spare face over {{ item }}. Now we have a colleague named Alan.
          works:
            - The spare face smiles throughout, and is later offered a job in a bank.
          fails:
            - The spare face comes loose at the top and rolls slowly down like a blind.
      - name: flying saucer keyring
        short: keyring
        called: [tractor, fob]
        text: Works the tractor beam of something parked overhead.
        lines:
          plan:
            - >-
              I press my keyring, and {{ item }} rise{{ item.s }} in a column of green light. This
              is weather.
          works:
            - The keyring goes blip-blip, and something a mile wide gives a discreet hand.
          fails:
            - The keyring goes blip-blip, and somewhere behind the moon a boot opens.
    minions:
      - name: Gertrude
        proper: true
        called: [cow]
        text: A cow, abducted in error. Humanson believes she is the Prime Minister.
        dares:
          - ask: Gertrude has floated to the ceiling again. Get her down and bring her.
            answer: I milk Gertrude from below, and tow her along by the jet.
            met: Gertrude is brought in to land, and everyone gets a milkshake.
          - ask: >-
              Gertrude is a head of government, and can't travel without a motorcade.
            answer: >-
              Four of us jog beside Gertrude with a finger in one ear, and I put little flags on her
              horns.
            met: Gertrude sweeps through at two miles an hour, and is up three points in the polls.
        lines:
          plan:
            - >-
              Gertrude opens talks with {{ obstacle }}. She has never yet been the first to blink.
            - >-
              We hitch Gertrude to {{ item }}. She's been weightless since the abduction, but she's
              willing.
          works:
            - >-
              Gertrude says "Moo", and it is felt on all sides to be a fair settlement.
          fails:
            - Gertrude lies down. It is going to rain, and there is nothing more to be done.
          follows:
            - Gertrude drifts through at head height, chewing, and turning slowly over.
            - >-
              Gertrude follows {{ hero }} out, declining to take questions.
            - Gertrude arrives safely, and leaves a short statement on the floor.
          leaves:
            - >-
              A green light comes down for Gertrude. She rises into it, to govern somewhere with
              better grass.
    dares:
      - ask: Humanson will copy whatever the nearest person does. Make that help.
        answer: >-
          Our most graceful member goes next to Humanson, and the rest of us panic further off.
        met: Humanson gives a flawless copy of the crossing, with several additional knees.
      - ask: >-
          Humanson's skin is riding up, and we all have to pretend not to notice.
        answer: >-
          We all pull our jumpers over our heads and tell Humanson it's an Earth holiday.
        met: Humanson adjusts himself in private, and wishes everyone a merry Jumpermas.
      - ask: Humanson must pass as human by making small talk the whole way.
        answer: >-
          I teach Humanson to say that he mustn't grumble, and then to grumble.
        met: Humanson does it so well that he is asked to join a bowls club.
    lines:
      introduces:
        - >-
          Greetings, fellow mammals. I am Norman Humanson, from Town. I was a baby for the usual
          period.
      agrees:
        - I agree with all of my hearts. Heart.
        - Yes. This pleases my skeleton.
        - Ha ha. Good plan. I am sweating with friendship.
        - We do it just this way on Earth, where we are.
      challenges:
        - Excuse me. I am having one of our emotions.
        - >-
          Observe: I lower the eye moustaches.
        - On my planet, which is this one...
      enters:
        - >-
          Norman Humanson walks in, using both legs in turn. He has been told about death, and has
          brought a balloon.
      remains:
        - >-
          Humanson's skin is found neatly folded, with a label in the neck that says HAND WASH ONLY.
      retires:
        - Humanson finally confesses to his neighbours. They have known since he ate the shed.

  - name: Captain Dax Halloran
    short: Halloran
    role: a starship captain
    pronouns: he
    called: [captain]
    text: Has lost six ships and nine hundred shirts. Always lit from slightly below.
    flaw: Cannot get to the end of an urgent sentence without several dramatic pauses.
    gifts:
      - name: stirring speech
        short: speech
        called: [inspire, oration]
        text: Can make anything question its purpose, until smoke comes out.
        lines:
          plan:
            - >-
              I ask {{ obstacle }}... what it means... to love. That speech has blown up four
              computers.
            - >-
              I give {{ item }} a speech. About courage. About risk. About... me.
          works:
            - >-
              The speech ends. Somewhere an orchestra swells, and nothing has the heart to spoil the
              moment.
          fails:
            - The speech reaches a pause so long that everything assumes it is over and carries on.
      - name: needless somersault
        short: somersault
        called: [tumble]
        text: Can cross any distance sideways, where walking would have done.
        lines:
          plan:
            - >-
              I somersault past {{ obstacle }}. Then back. Then past again... for the other camera.
            - >-
              I somersault over {{ item }}, losing a sleeve. That's how you'll know... it's working.
          works:
            - >-
              Halloran comes out of the somersault on one knee, pointing, and by luck it is at the
              right thing.
          fails:
            - Halloran goes into the somersault, and his corset decides to stay there.
    belongings:
      - name: pocket teleporter
        short: teleporter
        called: [teleport]
        text: Moves anything four feet, in roughly the same order.
        lines:
          plan:
            - >-
              If {{ item }} fall{{ item.s }} short, I use the teleporter for the last... four...
              feet.
          works:
            - The teleporter twinkles, and everything comes out with its own ears on.
          fails:
            - The teleporter twinkles, and sends the underwear on ahead.
      - name: >-
          captain's swivel throne
        short: throne
        called: [swivel]
        text: Whoever sits in it is in command. Lurches on request.
        lines:
          plan:
            - >-
              I supervise {{ item }} from my throne. When I lurch left... everybody lurch left.
          works:
            - The throne swivels slowly round, and the crisis realises who it has been dealing with.
          fails:
            - >-
              The throne swivels for a dramatic reveal, and goes on swivelling, getting gradually
              taller.
    minions:
      - name: expendable ensign
        short: ensign
        called: [crewman]
        text: Sent to investigate every strange noise for six years. Never a scratch.
        dares:
          - ask: >-
              The ensign has just said he'll be right back. Save him.
            answer: We make the ensign say it again backwards, which cancels it.
            met: >-
              "Back right be I'll," says the ensign, and a falling rock changes its mind.
          - ask: >-
              The ensign can't survive this room unless he is important to the plot.
            answer: I reveal that the ensign is my father.
            met: >-
              Nothing dares touch the ensign, who is nineteen and has a lot of birthdays to make up
              for.
        lines:
          plan:
            - >-
              The ensign goes to have a closer look at {{ obstacle }}, showing everyone a photo of
              his sweetheart first. He'll be fine.
            - >-
              We have the ensign test {{ item }}. He's two days from retirement, and always has
              been.
          works:
            - Everything that could go wrong goes for the ensign, and misses, and the way is clear.
          fails:
            - >-
              The ensign says, "It's probably nothing," and steps aside to let it past.
          follows:
            - The ensign comes through without a mark, and tears up another farewell letter.
            - >-
              Halfway through a tribute from {{ hero }}, the ensign turns up alive again.
            - The ensign bends to tie his lace, something whistles over him, and he trots on.
          leaves:
            - >-
              The ensign, untouched, stands where {{ hero }} told him to stand. He is promoted, and
              given a surname.
    dares:
      - ask: Halloran has to give the order to go, and his pauses will get us killed.
        answer: We start Halloran on the sentence now, and get into position during the gaps.
        met: >-
          Halloran reaches the word "go" at the ideal moment, having begun it in the previous room.
      - ask: Halloran must get through without tearing his shirt.
        answer: We take the shirt off Halloran and send it separately.
        met: The shirt arrives intact. Halloran looks at it, and it tears.
      - ask: >-
          Halloran has fallen in love with {{ obstacle }}, as he does every week. Get him out.
        answer: I hum the closing music, and Halloran forgets the whole affair.
        met: >-
          Halloran leaves {{ obstacle }} without a backward glance, and it is never mentioned again.
    lines:
      introduces:
        - >-
          Halloran. Captain... Dax Halloran. My mission: to seek out new rooms, and stand in them...
          like this.
      agrees:
        - >-
          It's crazy. It's reckless. It's... fine.
        - Do it. Do it... for Earth.
        - I like it. Set faces... to determined.
        - You have... my permission. And... my profile.
      challenges:
        - >-
          Wait. Just... one... I'm not finished... moment.
        - >-
          Captain's log. Someone is talking... and it isn't me.
        - But at what... cost?
      enters:
        - >-
          Captain Dax Halloran rolls in, kneels by the fallen, and cries a name to the heavens. It
          is nearly the right one.
      remains:
        - Nothing is left of Halloran but a pause. Everyone waits, in case there is more.
      retires:
        - Halloran is made an admiral and given a desk, which he loses with all hands.

  - name: Flavia Directa
    short: Flavia
    role: a Roman road builder
    pronouns: she
    called: [roman, surveyor]
    text: >-
      Has laid nine thousand miles, through two lakes and an emperor's bath.
    flaw: Refuses to turn a corner, for any reason.
    gifts:
      - name: instant paving
        short: paving
        called: [pave, paves, cobble]
        text: Can lay a road over anything that holds still.
        lines:
          plan:
            - >-
              I pave {{ obstacle }}. If there are complaints, I add a drain.
            - >-
              I lay paving ahead of {{ item }}, with a milestone every yard, for morale.
          works:
            - >-
              The paving goes down dead straight, and will be causing traffic jams in two thousand
              years.
          fails:
            - The paving is superb. Like all the rest of it, it leads to Rome.
      - name: parade-ground Latin
        short: Latin
        called: [declaim, conjugate]
        text: Can make anything sound like the law. The verb comes last.
        lines:
          plan:
            - >-
              I order {{ obstacle }} in Latin to decline. Everything declines in Latin.
            - >-
              I give {{ item }} a Latin name, which makes anything twice as hard to argue with.
          works:
            - The Latin rolls out, and the difficulty is put firmly into the past tense.
          fails:
            - The Latin is urgent and vital, but the verb is at the end, and arrives too late.
    belongings:
      - name: portable aqueduct
        short: aqueduct
        called: [arches]
        text: Three arches. Delivers water from a hill in Gaul, wherever it is.
        lines:
          plan:
            - >-
              I run my aqueduct up to {{ item }}. I will not have us doing this without plumbing.
          works:
            - The aqueduct delivers on time and downhill, and civilisation breaks out.
          fails:
            - The aqueduct coughs, and delivers a Gaul in the middle of washing.
      - name: bronze eagle standard
        short: eagle
        called: [banner]
        text: Whatever it is stuck in becomes a province.
        lines:
          plan:
            - >-
              I plant my eagle on {{ obstacle }}, which makes {{ obstacle.them }} a province, and
              behind with the tax.
          works:
            - The eagle goes in, and the problem is conquered and divided into three parts.
          fails:
            - >-
              The eagle is planted in Flavia's own sandal, and her foot rises in revolt.
    dares:
      - ask: >-
          There's a bend in this plan, and Flavia won't go round it.
        answer: >-
          Flavia marches on the spot, and we turn her while she's checking the map.
        met: Flavia arrives in a dead straight line, and notes that the sun has moved.
      - ask: >-
          Flavia needs every number in the plan in Roman, and there's no zero for the countdown.
        answer: Flavia counts III, II, I, and we all go on the awkward silence.
        met: Flavia runs out of numerals, and the party leaves exactly on nothing.
      - ask: >-
          Flavia won't travel with barbarians, by which she means anyone in trousers.
        answer: We each put both legs down one side, and Flavia can call it a tunic.
        met: Flavia leads the party through, hopping but civilised.
    lines:
      introduces:
        - >-
          Flavia Directa, Imperial Highways. I came, I saw, I put in a proper drain. You are
          standing in the slow lane.
      agrees:
        - Straight to the point. I could pave you.
        - Thumbs up. And I rarely get to do that one.
        - I give it X out of X.
        - Approved. We shall build it in a day.
      challenges:
        - Halt. I detect a curve.
        - I have objections. I have IV of them.
        - Friends, barbarians, trouser-wearers...
      enters:
        - >-
          Flavia Directa comes in through the wall, a foot from the door, and puts a milestone on
          the deceased.
      remains:
        - Flavia is buried beside her road, which has to go slightly round something.
      retires:
        - >-
          Flavia sets out for her retirement villa, misses it by a yard, and gets there the next
          time round the world.

  - name: Ugbeth
    role: a Stone Age inventor
    pronouns: she
    called: [cavewoman, inventor]
    text: Invented the corner, the lid and Thursday. Very close on the wheel.
    flaw: Believes she has just invented whatever she is looking at, and stops to name it.
    gifts:
      - name: cutting-edge fire
        short: fire
        called: [spark, sparks, kindle]
        text: Can make fire from anything. Still working on making it stop.
        lines:
          plan:
            - >-
              Ugbeth add fire to {{ item }}. Small fire. Is optional extra.
            - >-
              Ugbeth show {{ obstacle }} fire. Big launch. Everybody say ooh, we leave during
              questions.
          works:
            - The fire catches, behaves itself, and gets excellent reviews.
          fails:
            - The fire goes out. Ugbeth tries turning the sticks off and on again.
      - name: cave painting
        short: painting
        called: [paint, daub, doodle]
        text: Can draw anything, so long as it is a bison.
        lines:
          plan:
            - >-
              Ugbeth do painting of plan, so all clear. This bison is {{ item }}. This bison is you.
            - >-
              Ugbeth paint {{ obstacle }} full of spears. Is called thinking positive.
          works:
            - It all turns out just as in the painting, including, briefly, the bison.
          fails:
            - The painting has been read from the wrong end, and everybody does the funeral first.
    belongings:
      - name: square prototype
        short: prototype
        called: [wheel]
        text: A wheel. Never rolls away, which was the complaint about the last one.
        lines:
          plan:
            - >-
              Ugbeth put prototype wheel under {{ item }}. Ride bumpy, but parking excellent.
          works:
            - The prototype goes clonk, clonk, clonk, and stops exactly where it is wanted.
          fails:
            - >-
              The prototype loses its corners at last, and Ugbeth's life's work rolls off ruined.
      - name: smart rock
        short: rock
        called: [pebble, flint]
        text: Hammer, pillow and long-distance messaging in one.
        lines:
          plan:
            - >-
              Ugbeth send {{ obstacle }} message by smart rock. Message arrive very fast, on top.
          works:
            - The rock is delivered, and is marked as read.
          fails:
            - The rock is installing an update, and will be a fossil in two million years.
    dares:
      - ask: >-
          Ugbeth has just invented the door, and won't let anyone use it until it has a name.
        answer: I suggest we call it the Ugbeth, and ask if we might go through her.
        met: Everyone files through the Ugbeth, and the last one is told to shut the Ugbeth.
      - ask: >-
          Ugbeth can't count past two, and she's in charge of making sure we all get out.
        answer: We go past Ugbeth in ones, and she starts again each time.
        met: Ugbeth counts one, one, one, and declares it the biggest one she has ever seen.
      - ask: >-
          Ugbeth won't trust any plan that hasn't been hit with a rock.
        answer: I write the plan on a walnut, and hand it to Ugbeth.
        met: Ugbeth tests the plan, eats it, and says it has real potential.
    lines:
      introduces:
        - >-
          Me Ugbeth, founder. You know sitting down? That Ugbeth. Before, people just fall over
          slowly.
      agrees:
        - Good. Ugbeth think of it first, but good.
        - This change everything. Like lid.
        - Ugbeth invest. Two shells.
        - Ugbeth invent nodding, just for this.
      challenges:
        - Ug. Ugbeth have feedback.
        - Ugbeth just invent new thing. Call it BUT.
        - Brother try this. Brother now oil.
      enters:
        - >-
          Ugbeth thaws out of something in the corner, looks at the remains, and invents tact. It
          needs work.
      remains:
        - >-
          Ugbeth is put in a museum, with a label saying that her people were probably unable to
          speak.
      retires:
        - >-
          Ugbeth finally perfects the wheel, lays it on its side and makes a fortune from the coffee
          table.

  - name: Amenhotpot the Ninth
    short: Amenhotpot
    role: a pharaoh who woke up early
    pronouns: he
    called: [pharaoh, mummy]
    text: Was promised paradise, and assumes that this is it. Has some complaints.
    flaw: Insists on taking everything with him, in case he needs it in the next life.
    gifts:
      - name: stately sidle
        short: sidle
        called: [sidles, profile]
        text: Can go completely flat, like his portraits, and slip along any wall.
        lines:
          plan:
            - >-
              We sidle past {{ obstacle }} in profile. From the front, We are a line.
            - >-
              We sidle along beside {{ item }}, one hand up and one hand down, and are mistaken for
              decoration.
          works:
            - The sidle is so flat that trouble stops to admire it and buys the postcard.
          fails:
            - >-
              Halfway through the sidle, Amenhotpot has to face the front, and has never learned
              how.
      - name: small plague
        short: plague
        called: [plagues, locusts, frogs]
        text: Can call down frogs or locusts, up to about a dozen.
        lines:
          plan:
            - >-
              We send a plague upon {{ obstacle }}. It is nine locusts, but they are very thorough.
            - >-
              We surround {{ item }} with a plague of frogs, for padding.
          works:
            - The plague descends, does exactly what was asked, and leaves the place tidy.
          fails:
            - The plague has aged badly, and consists of one frog, who needs a sit-down.
    belongings:
      - name: royal bandages
        short: bandages
        plural: true
        called: [linen, unwind, wrappings]
        text: Half a mile of linen. Best not to use all of it.
        lines:
          plan:
            - >-
              We lend {{ item }} the end of Our bandages. Stop pulling when you see the knees.
          works:
            - The bandages take the strain, with one turn left for decency.
          fails:
            - The bandages snag, and it emerges that Amenhotpot is mostly bandages.
      - name: jar of brains
        short: jar
        called: [brain, brains]
        text: Removed through the nose and never missed. Good as new.
        lines:
          plan:
            - >-
              We lend {{ item }} Our jar of brains. They are hardly used, as We had staff.
          works:
            - The jar bubbles, has its first idea in three thousand years, and is right.
          fails:
            - The jar is opened for advice, and proves to be the chutney.
    dares:
      - ask: >-
          Amenhotpot won't leave without his luggage, which includes a barge.
        answer: >-
          I draw the luggage on his sleeve. Amenhotpot's own priests say a picture counts.
        met: Amenhotpot travels light, with a barge, six hundred loaves and an ox on one cuff.
      - ask: Amenhotpot is a god, and may only be moved on rollers by ten thousand workers.
        answer: >-
          We lie down and roll Amenhotpot over us, each running round to the front under a new name.
        met: Amenhotpot is delivered, and scholars will never work out how it was done.
      - ask: >-
          Amenhotpot crumbles if he's jolted. He must arrive in one piece.
        answer: We dampen Amenhotpot, pack him in a bucket and turn him out at the other end.
        met: Amenhotpot slides out of the bucket in one piece, with battlements.
    lines:
      introduces:
        - >-
          We are Amenhotpot the Ninth, Lord of the Two Lands, Brother of the Sun. So this is
          paradise. The brochure had more reeds.
      agrees:
        - Let it be carved. Bird, bird, eye, wiggly line.
        - We are moved. Something has dropped off.
        - It pleases Us. You may be buried with Us.
        - A fine plan. Wide at the bottom, with a point.
      challenges:
        - We were not dug up for this.
        - We feel it in Our liver, over there.
        - Owl. Owl. Foot. ANGRY owl.
      enters:
        - >-
          A lid slides back, and Amenhotpot the Ninth sits up. He looks over the recent death and
          calls it amateurish.
      remains:
        - >-
          Amenhotpot is now dead twice, and will need a second pyramid, upside down on top of the
          first.
      retires:
        - Amenhotpot takes a job lying in a museum, and moves one finger whenever a child is alone.

  - name: Peggotty Rudd
    short: Peggotty
    role: a pirate made mostly of replacements
    pronouns: she
    called: [pirate]
    text: Two wooden legs, one hook and a mahogany ear. The left elbow is original.
    flaw: Buries anything valuable at once, and cannot remember where.
    gifts:
      - name: reckless swashbuckle
        short: swashbuckle
        called: [swashbuckles, boarding]
        text: Can swing in from anywhere, on a rope attached to nothing obvious.
        lines:
          plan:
            - >-
              I swashbuckles across and boards {{ obstacle }}. There always be a rope, and it don't
              do to look up.
            - >-
              I swashbuckles in behind {{ item }} with both pegs out, to give the thing a send-off.
          works:
            - >-
              The swashbuckle carries all before it, and ends in a chandelier that was not there
              earlier.
          fails:
            - >-
              At the top of the swashbuckle, Peggotty wonders what the rope is tied to. So does the
              rope.
      - name: salty language
        short: language
        called: [swear, swears, oath, cuss]
        text: Can strip paint, shift barnacles and make a cannon blush.
        lines:
          plan:
            - >-
              I uses language on {{ obstacle }}. Cover yer ears, and any milk.
            - >-
              If {{ item }} jam{{ item.s }}, I swear. I've a word that once loosened Portugal.
          works:
            - The language turns the air blue, and solid enough to lean on.
          fails:
            - >-
              Peggotty reaches for her very worst language, and all that comes out is "Bother."
    belongings:
      - name: hook with attachments
        short: hook
        called: [attachment, attachments]
        text: Unscrews to take a corkscrew, a grapnel or a cake fork.
        lines:
          plan:
            - >-
              I gets me hook into {{ item }}. If that fails, I've a setting for dough.
          works:
            - The hook catches first time, and pulls a cork on the way.
          fails:
            - Peggotty has the wrong hook on, and faces the crisis with a feather duster.
      - name: one-shot peg leg
        short: peg
        called: [pegs, pegleg]
        text: The left one is a cannon. Firing it means sitting down.
        lines:
          plan:
            - >-
              I aims me left peg at {{ obstacle }} and lights me sock. Somebody be ready to catch
              me.
          works:
            - The peg goes off, the smoke clears, and the matter has a neat round hole in it.
          fails:
            - The peg goes off while Peggotty is standing on it, and she is away for some time.
    minions:
      - name: >-
          ship's woodpecker
        short: woodpecker
        called: [beak]
        text: Sold to her as a parrot. Adores her, for the wrong reasons.
        dares:
          - ask: The woodpecker must get through without pecking anything.
            answer: I put a cork on the woodpecker and let it get on with things.
            met: >-
              The woodpecker bounces off everything in turn, and arrives thinking the world has gone
              stale.
          - ask: >-
              The woodpecker still thinks it's a parrot, and won't come until it has said something.
            answer: I ask the woodpecker to do a knock-knock joke, and act amazed at the first line.
            met: The woodpecker comes along proudly. Nobody ever learns who is there.
        lines:
          plan:
            - >-
              The woodpecker drills a dotted line across {{ obstacle }}, in case we need to tear
              along it.
            - >-
              We have the woodpecker put some holes in {{ item }}, for lightness and speed.
          works:
            - The woodpecker rattles away, and there is a hole precisely where one was lacking.
          fails:
            - >-
              The woodpecker is called upon, but it is lunchtime, and Peggotty is now an inch
              shorter.
          follows:
            - >-
              The woodpecker rides through on {{ hero }}'s shoulder, snacking on it.
            - >-
              The woodpecker flies in and taps out "pieces of eight", in Morse.
            - The woodpecker ignores the doorway and arrives a minute later, through the frame.
          leaves:
            - >-
              The woodpecker taps a slow salute for {{ hero }}, and flies off after a passing
              wardrobe.
    dares:
      - ask: Peggotty has buried something we need, and forgotten where.
        answer: >-
          I draw an X on the far door. Peggotty can't help herself, and it's as likely as anywhere.
        met: Peggotty charges the X, and finds the missing article on the way, in her ear.
      - ask: Peggotty gets landsick unless the floor is going up and down.
        answer: We carry Peggotty and take turns bending our knees, while I flick brine at her.
        met: Peggotty has a filthy crossing, force nine, and feels much better.
      - ask: Peggotty has woodworm, and one good knock will finish her.
        answer: We ask the woodworm to hold hands until Peggotty is across.
        met: Peggotty holds together, and makes the biggest worm her bosun.
    lines:
      introduces:
        - >-
          Peggotty Rudd, terror o' the seven seas, and I've left a bit o' meself in each. Shake the
          elbow, dearie. That one's real.
      agrees:
        - >-
          Arr! Touch wood. Anywhere'll do.
        - >-
          I'd give me right arm for that. Here.
        - Aye! And that be me last one.
        - It shivers me timbers, and I be mostly timbers.
      challenges:
        - Avast! I feels it in me grain.
        - That be how I lost the ear.
        - >-
          Belay that. Me knee's warping.
      enters:
        - >-
          There is a noise like a table coming downstairs, and Peggotty Rudd arrives, asking if the
          deceased has finished with those legs.
      remains:
        - What can be found of Peggotty is made into a very nice spice rack.
      retires:
        - Peggotty stands too long in a garden one spring, takes root, and gives excellent pears.

  - name: Inchcape
    role: an octopus butler
    pronouns: he
    called: [octopus, butler]
    text: Came with the wreck of a luxury liner, and has kept up standards ever since.
    flaw: Cannot leave a mess untidied, even while it is exploding.
    gifts:
      - name: eight-armed service
        short: service
        called: [serve, serves]
        text: Can do eight things at once, all from the left.
        lines:
          plan:
            - >-
              I shall hold {{ item }}, the coats and the door, leaving five arms free to serve
              sherry.
            - >-
              I shall serve {{ obstacle }} a light luncheon from all sides, which generally causes a
              delay.
          works:
            - The service is so smooth that the danger is helped into its coat and shown out.
          fails:
            - Two of the arms reach for the same thing, and the service ends in a reef knot.
      - name: discreet ink
        short: ink
        called: [squirt, inks]
        text: Can draw a veil over anything, or address envelopes.
        lines:
          plan:
            - >-
              Should {{ obstacle }} become tiresome, I shall release a little ink. One does it
              behind a cough.
            - >-
              I shall ink {{ item }} black all over, as it is after six.
          works:
            - >-
              The ink descends. When it clears, everything has been dealt with and there is a mint
              on it.
          fails:
            - The ink comes early, from nerves, and Inchcape asks to be excused.
    belongings:
      - name: silver cloche
        short: cloche
        called: [salver, dome]
        text: Whatever is under it becomes dinner, and is treated with respect.
        lines:
          plan:
            - >-
              I shall bring {{ item }} in under the cloche. Nobody interferes with a thing that
              might be pudding.
          works:
            - The cloche is lifted, and there is success, with a sprig of parsley.
          fails:
            - The cloche is lifted with a flourish, on somebody whom Inchcape was at school with.
      - name: first-class lifebelt
        short: lifebelt
        called: [lifebuoy]
        text: Velvet, unused, and only saves the right sort of person.
        lines:
          plan:
            - >-
              I shall place the lifebelt round {{ item }}, as the senior guest.
          works:
            - The lifebelt looks the party over, decides that it will do, and saves it.
          fails:
            - >-
              The lifebelt asks to see a ticket, finds that it is second class, and sinks on
              purpose.
    dares:
      - ask: This plan makes a mess, and Inchcape will stay behind to tidy it.
        answer: I tell Inchcape that in the next room somebody is putting a wet glass on a piano.
        met: Inchcape passes the party like a thrown mop, holding out a coaster.
      - ask: >-
          Inchcape won't use the same door as the guests.
        answer: >-
          We all take jobs as under-footmen, so it's the servants' entrance and Inchcape goes first.
        met: Inchcape leads the staff through, and gives two of them notice.
      - ask: >-
          Inchcape turns the colour of whatever he's near, and we keep losing him.
        answer: I keep saying serviette, so Inchcape stays a steady purple.
        met: >-
          Inchcape is visible throughout, and at the word "toilet" he glows.
    lines:
      introduces:
        - >-
          Inchcape, at your service. I regret that the ballroom is closed, owing to the Atlantic.
          May I take eight of your coats?
      agrees:
        - Very good. I shall lay out the drowning tweeds.
        - An inspired notion, if I may ooze so.
        - Quite so. All three of my hearts are in it.
        - As you wish. I shall warm the stretcher.
      challenges:
        - Ahem. If I might raise a few hands.
        - The late captain had a similar idea.
        - One hesitates to cloud the water.
      enters:
        - >-
          Inchcape pours himself in through a crack, resumes his shape, and enquires whether it will
          be one fewer for dinner.
      remains:
        - Eight white gloves are found where Inchcape was, already washed and paired.
      retires:
        - Inchcape opens a small hotel, in which he is the entire staff and the chandelier.

  - name: Nana Lupescu
    short: Lupescu
    role: a wolf still disguised as a grandmother
    pronouns: she
    called: [wolf, nana]
    text: Nobody ever noticed. Six years on, she has the grandchildren on Tuesdays.
    flaw: Answers any remark about her appearance with what it is all the better for.
    gifts:
      - name: huff and puff
        short: puff
        called: [huff, huffs]
        text: Can flatten anything short of brick. Calls it her chest.
        lines:
          plan:
            - >-
              I get behind {{ item }} and have a little huff, dear. It's only my asthma.
            - >-
              I puff at {{ obstacle }}, just to find out if there's any brick involved.
          works:
            - One huff, one puff, and everything is where it should be, only further.
          fails:
            - Lupescu huffs, and puffs, and her teeth land some way off.
      - name: remarkable swallow
        short: swallow
        called: [gulp, gobble, swallows]
        text: Can swallow anything whole, and give it back later unharmed.
        lines:
          plan:
            - >-
              I swallow {{ item }} for safe keeping between stages, dear. It's very dry in there,
              and there's a lamp.
            - >-
              I swallow anyone who's nervous of {{ obstacle }}, and let them out when it's over.
          works:
            - One gulp deals with it. A muffled voice says there is plenty of room.
          fails:
            - >-
              The swallow is blocked by the real grandmother, who has got it how she likes it in
              there.
    belongings:
      - name: frilly nightcap
        short: nightcap
        called: [bonnet, frills]
        text: >-
          Anything wearing it is taken for somebody's grandmother.
        lines:
          plan:
            - >-
              I pop my nightcap on {{ item }}. Nobody would lay a finger on a poor old lady.
          works:
            - The nightcap fools everything, as usual. Somebody brings it a basket of cakes.
          fails:
            - The nightcap slips, and up go two ears like a pair of hairy sails.
      - name: >-
          sheep's clothing
        short: fleece
        called: [sheepskin, woollies]
        text: For best. Soft, warm and above suspicion.
        lines:
          plan:
            - >-
              I stroll up to {{ obstacle }} in my fleece, saying baa, and you all come along as the
              flock.
          works:
            - The fleece softens the whole affair, and nobody suspects a thing until shearing.
          fails:
            - The fleece is too convincing, and a collie arrives and puts Lupescu in a pen.
    dares:
      - ask: >-
          Somebody's about to tell Lupescu what big teeth she has. Head that off.
        answer: I get in first and tell Lupescu what big leadership skills she has.
        met: >-
          "All the better to get you out of here with," says Lupescu, and is stuck with it.
      - ask: >-
          There's a full moon somewhere, and Lupescu is going to howl. Cover for her.
        answer: We all join in with Lupescu, slowly, and call it a hymn.
        met: Lupescu howls all six verses, and the collection raises four pounds.
      - ask: Lupescu has missed lunch and keeps seasoning us. Get everyone across uneaten.
        answer: >-
          I remind Lupescu that she has always told the children not to eat while running, and then
          we run.
        met: Lupescu sets a good example all the way, and the party arrives smelling of rosemary.
    lines:
      introduces:
        - >-
          Hello, my dears, I'm Nana Lupescu. Don't mind the voice, it's a cold. Come closer, and
          bring the plump one.
      agrees:
        - Lovely, dear. I could just eat you up.
        - What a big idea you have.
        - Ooh, yes. Ooooh. Awooooo. Pardon me.
        - Delicious. The plan, dear. The plan.
      challenges:
        - Come a little closer and say that, dear.
        - >-
          Grrrr. That's just my hip.
        - Nana has a bone to pick. Never mind whose.
      enters:
        - >-
          Nana Lupescu shuffles in on her hind slippers, says what a terrible waste it is, and puts
          the mustard away again.
      remains:
        - >-
          A small old lady is found sitting where Lupescu was, blinking, and asking who turned the
          lights on.
      retires:
        - Lupescu is named Grandmother of the Year, by a panel of three judges, later two.

  - name: Dizzy Benedict
    short: Benedict
    role: a daredevil egg
    pronouns: they
    called: [egg, daredevil]
    text: Comes from a long line of wall-sitters, all of them briefly famous.
    flaw: Cannot see anything high without sitting on it.
    gifts:
      - name: death-defying wobble
        short: wobble
        called: [teeter, wobbles, totter]
        text: Can teeter on any edge for so long that everything stops to watch.
        lines:
          plan:
            - >-
              I get up on {{ item }} and wobble, folks. No one can look away, and no one can
              breathe.
            - >-
              I teeter right beside {{ obstacle }}, and you slip past during the gasp.
          works:
            - >-
              The wobble goes left, goes right, and comes up smiling. A distant omelette pan is put
              away.
          fails:
            - The wobble goes left, goes right, and goes on going right.
      - name: hard-boiled nerve
        short: nerve
        called: [boil, boiled, harden]
        text: >-
          Can go completely solid, given six minutes' warning.
        lines:
          plan:
            - >-
              I give myself six minutes, harden right up, and you wedge me under {{ item }}.
            - >-
              I roll straight at {{ obstacle }} on sheer nerve. I curve a bit, so aim me at
              something else.
          works:
            - >-
              Benedict's nerve holds, firm right through to the middle.
          fails:
            - >-
              Benedict's nerve has only had three minutes, and is still runny.
    belongings:
      - name: rocket-powered eggcup
        short: eggcup
        called: [rocket]
        text: Nought to sixty in a second. Landing is not included.
        lines:
          plan:
            - >-
              I strap my eggcup to {{ item }} and light it. Kids, don't try this at breakfast.
          works:
            - The eggcup roars off on a column of flame, and lands sunny side up.
          fails:
            - The eggcup counts down from ten, goes ping, and announces that Benedict is done.
      - name: star-spangled cosy
        short: cosy
        called: [jumpsuit]
        text: Knitted, flameproof and padded. Has a bobble for emergencies.
        lines:
          plan:
            - >-
              I pull my cosy over the sharpest bit of {{ obstacle }}. Safety third, folks!
          works:
            - The cosy takes the impact right on the bobble, as designed.
          fails:
            - The cosy catches on something and unravels, leaving Benedict nude and date-stamped.
    minions:
      - name: Surgeon Dobbs
        short: Dobbs
        proper: true
        called: [horse]
        text: >-
          One of the King's horses. Fully qualified, but has hooves.
        dares:
          - ask: >-
              Dobbs has scrubbed up, and his hooves mustn't touch anything.
            answer: >-
              We carry Dobbs upside down, with his hooves in the air and a nurse mopping his brow.
            met: Dobbs arrives sterile, and is turned over by six people and a plank.
          - ask: >-
              Dobbs won't go anywhere without all the King's men.
            answer: >-
              I have a chess set. That's sixteen of them, and Dobbs is related to two.
            met: Dobbs accepts the escort, and crosses two steps forward and one to the side.
        lines:
          plan:
            - >-
              Dobbs stands by to put {{ item }} together again. He's never managed it yet, so he's
              due.
            - >-
              Dobbs examines {{ obstacle }} and tests the reflexes, with both back feet.
          works:
            - Dobbs operates. It takes one kick, and is written up in the journals.
          fails:
            - Dobbs spends the crucial minute trying to pick up the tweezers.
          follows:
            - >-
              Dobbs trots through behind {{ hero }} with the glue ready, and looks a little let
              down.
            - Dobbs clops in, scrubbed to the fetlock, eating his own surgical mask.
            - >-
              Dobbs comes through safely, and prescribes himself an apple, at some professional
              risk.
          leaves:
            - >-
              Dobbs does all that a horse can do for {{ hero }}, which makes it much worse. He goes
              to break it to the King.
    dares:
      - ask: >-
          Benedict has climbed the highest thing in here and is sitting on it. Get them down whole.
        answer: I tell Benedict that no egg has ever dared to come down slowly, by the safe way.
        met: Benedict descends an inch at a time, to a drum roll, and makes history.
      - ask: Benedict must cross the way their ancestors did, on a spoon, with no thumbs.
        answer: >-
          I carry Benedict on a spoon, with a blob of toffee underneath, like every winner ever.
        met: Benedict comes first, and there is a complaint from one of the other parents.
      - ask: >-
          There's a tapping coming from inside Benedict. No hatching until we're through.
        answer: >-
          I tap back on Benedict, in code, that it's Monday and raining.
        met: Whatever is in Benedict turns over and gives it another five minutes.
    lines:
      introduces:
        - >-
          Ladies and gentlemen, Dizzy Benedict! They said it couldn't be done, and they said it to
          my father, and they were right! Somebody find me a wall!
      agrees:
        - No net? I love it!
        - >-
          Let's do it, folks! You only crack once!
        - >-
          That's insane! Sell tickets!
        - >-
          I'm in, right up to the pointy end!
      challenges:
        - Whoa, folks! Even I felt my yolk move.
        - Hold the drum roll!
        - >-
          My uncle tried that. He's a quiche now.
      enters:
        - >-
          Dizzy Benedict is fired in from a great distance, lands on the only soft thing present,
          and asks whose it was.
      remains:
        - Benedict is buried with full military honours, by a line of buttered soldiers.
      retires:
        - >-
          Benedict retires without a crack and, to everybody's surprise, hatches into a very
          cautious hen.

  - name: Delphine Faience
    short: Delphine
    role: a dish who once ran away with a spoon
    pronouns: she
    called: [dish]
    text: He left her at the coast, for a fork. She has since gone on the stage.
    flaw: Cannot hear cutlery mentioned without going to pieces.
    gifts:
      - name: tragic spin
        short: spin
        called: [spins, twirl, pirouette]
        text: Can whirl on her rim, faster and louder, for an unbearable time.
        lines:
          plan:
            - >-
              I spin before {{ obstacle }}, darlings, round and round and lower and lower. Nothing
              can go on until I've settled.
            - >-
              I twirl on top of {{ item }}. It adds stability, and heaven knows I've none of my own.
          works:
            - >-
              The spin goes woing, woing, woingwoingwoing, and by the time it stops the thing is
              done.
          fails:
            - The spin takes Delphine off in a wide curve and under something heavy.
      - name: midnight elopement
        short: elopement
        called: [elope, elopes, woo]
        text: Can run away with anything, at astonishing speed.
        lines:
          plan:
            - >-
              I elope with {{ item }}. It won't last, darlings, but it will get us as far as the
              door.
            - >-
              I woo {{ obstacle }}, name a railway station and don't turn up. It's time somebody
              else stood about on a platform.
          works:
            - The elopement is swift, moonlit and over by the far side. They remain friends.
          fails:
            - Delphine arrives for the elopement with her little suitcase. Once again, nobody comes.
    belongings:
      - name: bundle of love letters
        short: letters
        called: [letter, correspondence]
        text: All from the spoon. Hot enough to light, and thick as a brick.
        lines:
          plan:
            - >-
              I read {{ obstacle }} the letters, including the one about the trifle. Nothing stays
              upright after that.
          works:
            - >-
              The letters are so warm that the walls steam up, and the party leaves during a
              postscript.
          fails:
            - >-
              The letters fall open at one that begins "Dear Gravy Boat".
      - name: painted willow pattern
        short: pattern
        called: [willow, pagoda]
        text: A blue bridge, a boat and two birds. All available to borrow.
        lines:
          plan:
            - >-
              I lend {{ item }} the little bridge from my pattern. Do wipe your feet, it's
              hand-painted.
          works:
            - >-
              The pattern lends its bridge, its boat and both birds, and gets nearly all of them
              back.
          fails:
            - The three little men in the pattern see what is coming, and take the boat.
    dares:
      - ask: Delphine has seen something shaped like a spoon, and gone to pieces.
        answer: >-
          We carry Delphine through as a mosaic, and tell her it's her most daring work.
        met: Delphine pulls herself together at the far side, in time to read the reviews.
      - ask: >-
          Delphine will only run if she's running away with somebody unsuitable.
        answer: >-
          I put on a thin moustache and tell Delphine I'm a fish slice with debts.
        met: Delphine is through the door before anyone can warn her, blissfully happy.
      - ask: >-
          Delphine is for special occasions only, and says this isn't one.
        answer: >-
          I tell Delphine the vicar is coming, and he's in the next room.
        met: Delphine sweeps through with a doily on, carrying six fondant fancies.
    lines:
      introduces:
        - >-
          Delphine Faience, darlings. Yes, that dish. The little dog laughed, you know, and I have
          never forgiven him.
      agrees:
        - Yes! Tonight! Before I come to my senses!
        - >-
          Darling, I'm glazed with admiration.
        - >-
          Why not? I've been dropped by experts.
        - How reckless. How like him. Go on.
      challenges:
        - That is just what HE said.
        - Darling, I have enough on me already.
        - Stop! I feel a chip coming on.
      enters:
        - >-
          Delphine Faience rolls in, wearing a black napkin, and is far more upset than anyone who
          knew the deceased.
      remains:
        - >-
          At the back of Delphine's funeral stands a tarnished spoon. He does not stir.
      retires:
        - Delphine settles down with a steady, dependable ladle, and is on the top shelf at last.
