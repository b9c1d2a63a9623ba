cards:
  - name: Low Tide
    sound: Gulls, flapping paper, and surf a long way off.
    number: 7
    text: >-
      Half a mile of wet sand lies between the party and a door covered in barnacles. The tide is
      out. It has left a note saying BACK IN FIVE MINUTES, and the note is four minutes old.
    obstacle:
      name: punctual tide
      called: [sea, water, wave, waves]
      text: It comes in through a flap in the side wall, all at once, and has never been late.
    details:
      door, barnacles: It has a rubber seal, and a doormat made of mussels.
      floor, sand: Firm and rippled, with a few crabs strapping themselves down.
      walls, flap: >-
        The tide's flap is the size of a barn door, and swings inwards.
      ceiling: There is seaweed on it.
      note: It is signed with a wavy line, and the pencil is still attached.
      moon, lamp: A small moon hangs on a flex, and the tide does whatever it says.
    ways:
      ride:
        plan: >-
          We steer {{ item }} across the sand, let the tide catch us from behind and surf out
          through the door.
        works: >-
          The tide delivers {{ item }} and all passengers to the far side, along with one flip-flop
          and a bottle from 1906.
      weight:
        plan: >-
          I jam {{ item }} against the tide's flap, and we walk across while the sea looks for
          another way in.
        works: >-
          The tide thumps twice against {{ item }}, then goes round the back to try the drains.
      heat:
        plan: >-
          I leave {{ item }} just inside the flap. The tide boils away as it comes in, and we cross
          in the steam.
        works: >-
          The tide meets {{ item }} and arrives as a warm mist. The party leaves with beautifully
          open pores.
      disguise:
        plan: >-
          Thanks to {{ item }}, we can pass for rubbish. The tide always leaves rubbish at the top
          of the beach, by the door.
        works: >-
          The tide takes one feel of {{ item }}, carries the whole party up the beach and leaves it
          there in a line.
    dares:
      - about: item
        ask: >-
          {{ item }} must not get wet. Not one drop.
        answer: >-
          I hang a sign on {{ item }} saying PART OF THE COAST, ABOVE HIGH WATER MARK.
        met: >-
          The tide stops an inch short of {{ item }}, and the maps are redrawn to show a small
          peninsula.
      - about: character
        ask: >-
          {{ who }} refuses to leave a beach without building a sandcastle.
        answer: >-
          {{ who }} builds a mobile castle, on a tray, and adds the turrets at a run.
        met: >-
          {{ who }} carries the sandcastle over the threshold. It has already been besieged by a
          shrimp.
    lines:
      cleared:
        - >-
          The door shuts behind the last heel. The sea hits the other side of it, and a herring
          comes through the keyhole.
        - >-
          Everyone is through with dry knees. The tide searches the room from corner to corner, and
          goes out again.
      death:
        - >-
          The tide comes in and {{ hero }} goes out. The body will be back at 6.14, and twice daily
          after that.
        - >-
          The tide rolls {{ hero }} up and down the beach until all the corners are off. A child
          takes the result home to paint.
        - >-
          The tide flattens {{ hero }} against the far wall. By the time it draws back, limpets have
          taken all the best spots.
    fate: went out with the tide
    item:
      name: industrial stapler
      called: [staple, staples]
      text: As long as a crocodile, and hinged in the same place.
      uses:
        smash: I open the stapler out flat and take a two-handed grip on the thin end.
        noise: I jump up and down on the stapler until it sounds like a war in a tin shed.
        weight: I load the stapler with a million staples, until it takes all of us to lift it.
      dares:
        - ask: The stapler has one staple left, and it must still have it at the end.
          answer: >-
            I tie a thread to the stapler's last staple, and reel it back in after every use.
          met: The stapler finishes the day with its one staple, now shaped like a question mark.
        - ask: The stapler belongs to Maureen in Accounts, and she can tell when it moves.
          answer: I keep the stapler perfectly still, and we move everything else.
          met: >-
            The stapler never stirs. Far away, Maureen lifts her head, frowns and returns to her
            yoghurt.
      lines:
        works:
          - The stapler goes ker-chunk, and the matter is closed at the top left-hand corner.
          - The stapler bites down on the job and holds on, growling through its spring.
        fails:
          - >-
            The stapler jams. A second, harder try attaches a sleeve to a knee.
          - The stapler springs open and fires its insides across the room in one neat strip.

  - name: A Matter of Honour
    sound: Ship's timbers creak, and a wet rapier swishes.
    number: 15
    text: >-
      A swordfish in a lace collar patrols the flooded deck of a galleon, and challenges anyone who
      insults him. He has fought eighty duels and won them all by a nose. He is insulted by hats,
      coughs and good morning. The door is behind him.
    obstacle:
      name: touchy swordfish
      alive: true
      called: [duellist]
      text: He is a stickler for the rules, and needs a long time to pull himself out of wood.
    details:
      door: The captain's, and so full of holes that it whistles.
      floor, deck: Waist-deep in sea, and marked out in tens of paces.
      walls, rails: Soft old oak, patched with corks.
      ceiling, rigging: Sagging sails, each slashed with an elegant S.
      collar: Starched daily, which is not easy under water.
      mast: Thick as a cow, with a haddock beside it holding the coats.
    ways:
      grease:
        plan: >-
          I rub {{ item }} over everybody, and we wade straight across while the swordfish glances
          off us.
        works: >-
          The swordfish lunges, skids off a smear of {{ item }}, and goes into the mast up to the
          eyebrows.
      lure:
        plan: >-
          I hang {{ item }} on the mast and mention that somebody over there said sardine. The
          swordfish charges, sticks, and we wade by.
        works: >-
          The swordfish goes for {{ item }} and nails himself to the ship. He asks the party to wait
          there, and is shocked when they do not.
      noise:
        plan: >-
          I keep {{ item }} going so that the swordfish can't make his challenge heard. He won't
          fight without one, so we walk past.
        works: >-
          The swordfish demands satisfaction six times over the noise of {{ item }}. The party
          smiles, nods and points at its ears.
      cover:
        plan: >-
          We accept the duel from under {{ item }}, stand back to back with the swordfish, and make
          our ten paces last as far as the door.
        works: >-
          The swordfish counts ten, whirls round, and sees {{ item }} going out at pace thirty-one.
    dares:
      - about: item
        ask: >-
          The swordfish says that {{ item }} looked at him, and he wants an apology.
        answer: >-
          I explain that {{ item }} mistook him for a much younger fish.
        met: >-
          The swordfish bows to {{ item }}, and spends a while looking at himself in a porthole.
      - about: character
        ask: >-
          {{ who }} has been challenged, and gets the choice of weapons.
        answer: >-
          {{ who }} chooses bicycles, at dawn, up a steep hill.
        met: >-
          {{ who }} wins by default, although the swordfish gets further than anyone expected.
    lines:
      cleared:
        - >-
          Everyone gets through the door. The swordfish takes this personally, and slaps it with a
          wet glove.
        - >-
          The whole party is across, unpunctured. Left alone, the swordfish catches sight of his
          reflection and asks what it meant by that.
      death:
        - >-
          The swordfish runs {{ hero }} through, and then cannot get {{ hero }} off. He wears the
          remains to several dinners.
        - >-
          The swordfish makes three quick passes and swims away. {{ hero }} says that he missed, and
          unfolds into a row of paper dolls.
        - >-
          The swordfish pinks {{ hero }} just once. {{ hero }} flies three times round the mast,
          making a rude noise, and lands empty.
    fate: gave a swordfish satisfaction
    item:
      name: office photocopier
      called: [copier, photocopy]
      text: On castors, always warm, and able to enlarge by 400 per cent.
      uses:
        disguise: >-
          I run off a stranger's face on the photocopier, once for each of us, and poke out the
          eyes.
        heat: >-
          I ask the photocopier for nine thousand copies, double-sided, and wait until the lid
          glows.
        ride: >-
          We sit on the photocopier, let off the brakes and fire paper out of the back until it
          moves.
      dares:
        - ask: The photocopier can smell hurry, and jams if anyone is in one.
          answer: I yawn, and tell the photocopier that next month will do.
          met: Believing that nobody needs it, the photocopier works faster than light.
        - ask: The photocopier has copied one of us, and the copy wants to come too.
          answer: The photocopier only does flat, so I fold the copy up and it travels in my sock.
          met: >-
            The photocopier's spare adventurer comes through in a sock, and is already more popular
            than the original.
      lines:
        works:
          - The photocopier does exactly what is wanted, then does it nineteen more times, collated.
          - >-
            A green light slides under the photocopier's lid, and everything goes right in black and
            white.
        fails:
          - The photocopier stops dead and reports a jam in Tray 5. It has four trays.
          - At the vital instant the photocopier announces that it is warming up, and hums.

  - name: The Pearl Beds
    sound: Slow, wet breathing, and a great hinge creaking.
    number: 3
    text: >-
      A clam the size of a bandstand lies open across the whole room, and the only path to the door
      runs over its tongue. It slams shut at the lightest tickle, and turns anything irritating into
      a pearl.
    obstacle:
      name: giant clam
      alive: true
      called: [shell, shellfish, oyster]
      text: It has two hundred small blue eyes, and finds nearly everything irritating.
    lock:
      text: The door has a brass lock shaped like a winkle.
      key: >-
        The key is tucked under the clam's tongue, and has had its first coat of pearl.
      fetch: On the way over I ask the clam to say aah, and hook the key out from under its tongue.
    details:
      door: >-
        A round hatch just behind the clam's hinge.
      floor: What little is not clam is gritty, and the grit sticks to shoes.
      walls: Green glass, cracked all round at the height where the shell shuts.
      ceiling: A chandelier hangs just clear of the upper shell.
      tongue: Pink, damp and as springy as a trampoline.
      pearls, pearl: There are six along the back, and one of them is clearly holding an umbrella.
    ways:
      weight:
        plan: >-
          I wedge {{ item }} in the clam's hinge, and we walk through while it strains.
        works: >-
          The clam bites down on {{ item }} and sticks, with a noise like a drawbridge having a
          tooth out.
      charm:
        plan: >-
          I have {{ item }} give the clam a long talk on the history of gravel. When it yawns, we
          stroll through.
        works: >-
          Three minutes of {{ item }}, and the clam yawns so widely that its lid gets caught in the
          chandelier.
      heat:
        plan: >-
          I slide {{ item }} under the clam. Steamed shellfish stay open, so we walk straight
          across.
        works: >-
          Warmed by {{ item }}, the clam lolls wide open like an uncle in a bath.
      reach:
        plan: >-
          I poke the clam with {{ item }} from back here. It snaps shut, and we climb over the lid.
        works: >-
          The clam slams on the very tip of {{ item }}. The party crosses the roof while it is still
          feeling pleased with itself.
    dares:
      - about: item
        ask: >-
          The clam finds {{ item }} extremely irritating. Do something about that.
        answer: >-
          I hum through my teeth the whole way, so that {{ item }} seem{{ item.s }} lovely by
          comparison.
        met: >-
          The clam comes to think of {{ item }} as the only bearable one in the group.
      - about: character
        ask: >-
          {{ who }} has to cross the tongue barefoot, and must not taste nice.
        answer: >-
          {{ who }} puts on a thick coat of sun cream and earwax, up to the ankle.
        met: >-
          The clam gets one taste of {{ who }} and holds its tongue as far from itself as it can.
    lines:
      cleared:
        - >-
          The whole party steps down behind the hinge. The clam snaps at where they were, and bites
          its tongue.
        - Everyone reaches the far side, no more lustrous than before.
      death:
        - >-
          The clam shuts. Thirty years later {{ hero }} is the centrepiece of a duchess's necklace,
          and still looks surprised.
        - >-
          The clam snaps {{ hero }} up, considers, and spits out the buttons in order of size.
        - >-
          The clam claps shut with {{ hero }} half in. Both halves are agreed to have done their
          best.
    fate: irritated a clam
    item:
      name: sticky notes
      plural: true
      called: [note]
      text: Five thousand, yellow. Whatever is written on one looks urgent.
      uses:
        glue: I peel off all the notes and roll them into one ball, gummy side out.
        disguise: We cover ourselves in the notes from head to foot, and pass as an enormous chick.
        reach: I stick the notes end to end, all five thousand, in one long yellow strip.
      dares:
        - ask: Whatever is written on the notes comes true, and the top one says FALL OVER.
          answer: I take the top one of the notes and add the word TOMORROW.
          met: The notes are obeyed to the letter. Everyone has a good day, and buys knee pads.
        - ask: Everything we touch must be labelled with the notes, correctly.
          answer: I write THING on all of the notes in advance.
          met: The notes go up on everything in sight, and not one of them is wrong.
      lines:
        works:
          - The notes hold. Nothing so feeble has ever had so many friends.
          - The notes do their job with a rustle, and one of them reminds somebody to buy milk.
        fails:
          - The notes curl at the corners and let go, one by one, like autumn in an office.
          - >-
            All the notes come off but one, which lands across a pair of eyes. It says DUCK.

  - name: The Shallows
    sound: A faint waltz, and a fin slicing through a puddle.
    number: 12
    text: >-
      The ballroom is flooded to a depth of one inch, and a full-sized shark is swimming in it.
      Nobody has explained to him why this is impossible. His fin circles between the party and the
      door, towards any ripple.
    obstacle:
      name: shallow-water shark
      alive: true
      called: [fin, fish]
      text: Twenty feet long, and one inch deep until he jumps.
    details:
      door: It stands at the top of one dry step, on the far side.
      floor, water: Parquet, clearly visible under the water, with a bath plug in the very middle.
      walls: Mirrors, which the shark has been told are other sharks.
      ceiling: A mirror ball hangs there, with a bite out of it.
      fin: Tall and grey, with a cloakroom ticket stuck on the tip.
      ripples, ripple, drip: A drip falls in one corner, and the shark checks it every single time.
    ways:
      reach:
        plan: >-
          I lay {{ item }} from here to the step, and we cross a clear two inches above the shark.
        works: >-
          The party edges along {{ item }} without a ripple. The shark passes underneath, wondering
          about the weather.
      lure:
        plan: >-
          I skim {{ item }} into the far corner, and we paddle across while the shark is busy.
        works: >-
          The shark circles {{ item }} for so long that he gets giddy and has to lie on the bottom,
          an inch down.
      disguise:
        plan: >-
          We get {{ item }} to make us look like scientists, and prove to the shark that he cannot
          fit. Then we walk round him.
        works: >-
          The shark looks at {{ item }}, looks at the water, and finally understands. He is left
          lying on a damp floor, enormous.
      smash:
        plan: >-
          I knock a hole in the parquet with {{ item }}. The shark drains away, and we walk to the
          door.
        works: >-
          One blow of {{ item }}, and the shark goes twice round the hole and drops in on the people
          downstairs.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} dripping, and every drip makes a ripple.
        answer: >-
          I make {{ item }} drip in waltz time. It is a ballroom, so the shark has to wait to be
          asked.
        met: >-
          {{ item }} drip{{ item.s }} one-two-three all the way over, while the shark waits by the
          wall with his fins folded.
      - about: character
        ask: >-
          {{ who }} looks exactly like a seal from underneath.
        answer: >-
          {{ who }} crosses upside down, and from underneath looks like a haircut.
        met: >-
          The shark inspects the top of {{ who }}'s head, and decides that it is seaweed.
    lines:
      cleared:
        - >-
          The last foot lands on the dry step. The fin follows as far as the doormat, and everyone
          is through.
        - The party files out with wet soles and the usual number of legs.
      death:
        - >-
          The shark drags {{ hero }} down into the depths. It takes a great deal of folding.
        - >-
          Twenty feet of shark rise out of one inch of water and close over {{ hero }}. Scientists
          later prove that it cannot have happened, at the funeral.
        - >-
          The shark takes {{ hero }} once round the ballroom in a tango. At the dip, he swallows.
    fate: was eaten by a shark in an inch of water
    item:
      name: school blackboard
      called: [chalk]
      text: On wheels, with chalk. Whatever is written on it looks true.
      uses:
        noise: I put all ten fingernails on the blackboard and pull slowly downwards.
        cover: I chalk an empty room on the blackboard, and we all crouch behind it.
        ride: We tip the blackboard flat, lie on it in a row and kick off.
      dares:
        - ask: The blackboard says DO NOT RUB OFF, over a sum that nobody has solved. Solve it.
          answer: I write SEE OTHER SIDE on the blackboard, and then the same on the other side.
          met: Mathematicians will be turning the blackboard over for centuries.
        - ask: The blackboard will not budge until somebody has written a hundred lines.
          answer: >-
            I draw a hundred lines on the blackboard with a comb. Nobody said that they had to be
            words.
          met: The blackboard accepts its hundred lines, and rolls along looking like corduroy.
      lines:
        works:
          - The blackboard gets it right, and shows its working.
          - >-
            The blackboard comes through in a cloud of chalk, and a small tick appears in one
            corner.
        fails:
          - >-
            The blackboard swings over on its pivot and catches the nearest chin. The other side
            says SEE ME.
          - >-
            The blackboard's one bad wheel takes charge, and leads it away in a wide, squeaking
            circle.

  - name: The Low Cloud
    sound: Thunder indoors, and a hatstand falling over, crackling.
    number: 18
    text: >-
      A thundercloud fills the top half of a long, bare attic, and strikes whatever is tallest. It
      has just finished the hatstand. The door is at the far end, and there is nothing left standing
      but the party.
    obstacle:
      name: indoor thundercloud
      called: [cloud, lightning, storm, thunder]
      text: It takes a slow count of five to reload, and rumbles while it does.
    details:
      door: It has a rubber handle, and a wellington over the knocker.
      floor: Bare boards, with a row of scorch marks in descending order of height.
      walls: A barometer hangs on one, and its needle points to RUN.
      ceiling: Somewhere above the cloud a skylight is rattling.
      hatstand: A cone of ash, with a hat on it.
      lightning, lining: Between flashes a silver lining shows, coming unstitched at one corner.
    ways:
      reach:
        plan: >-
          I stand {{ item }} on end to be the tallest thing here, and we walk under the thundercloud
          with our knees bent.
        works: >-
          The thundercloud strikes {{ item }} sixteen times in the same place, against all advice,
          and the party strolls by.
      noise:
        plan: >-
          I keep {{ item }} going. Thunder comes after lightning, so the thundercloud thinks that it
          has already struck, and we walk on.
        works: >-
          The thundercloud hears {{ item }}, assumes that it must have flashed, and goes back to
          reloading.
      cover:
        plan: >-
          We creep down the attic beneath {{ item }}, so low that the thundercloud counts us as
          carpet.
        works: >-
          The thundercloud measures {{ item }} against a raised nail, and strikes the nail.
      glue:
        plan: >-
          I dab {{ item }} on the thundercloud and twirl, winding it up like candyfloss. Then we
          walk out under a clear sky.
        works: >-
          The whole thundercloud winds on to {{ item }}, where it crackles and tastes of batteries.
    dares:
      - about: item
        ask: >-
          {{ item }} must be the tallest thing in the room at some point, and survive.
        answer: >-
          I throw {{ item }} up just after a flash, and make the catch on the count of four.
        met: >-
          {{ item }} tower{{ item.s }} over everything for four glorious seconds, and {{ item.is }}
          down in time for the fifth.
      - about: character
        ask: >-
          The static is making {{ who }}'s hair, or nearest equivalent, stand three feet high.
        answer: >-
          I rub a balloon and drag it along the floor behind {{ who }}, so that everything stands
          out backwards.
        met: >-
          {{ who }} crosses the attic looking tremendously fast, and no taller than usual.
    lines:
      cleared:
        - >-
          Everyone ducks through the door unstruck. Behind them the thundercloud starts on the
          taller woodlice.
        - The party is out. For the next hour, nobody can shake hands without lighting up.
      death:
        - >-
          The lightning leaves nothing of {{ hero }} but two smoking boots. They are now the tallest
          thing, so it gets those too.
        - >-
          The thundercloud boils {{ hero }} away in a single flash. Light showers of {{ hero }} are
          expected by teatime.
        - >-
          The thundercloud hits {{ hero }} with a billion volts. The remains are put in a drawer,
          and run a doorbell for ninety years.
    fate: was briefly the tallest thing in the room
    item:
      name: classroom skeleton
      text: Wired together, always smiling, and missing nothing important.
      uses:
        charm: >-
          I put one hand up the skeleton's ribs and work the jaw. He is a natural public speaker.
        reach: >-
          I unhook all the skeleton's bones and wire them up again in single file.
        smash: I take the skeleton by the ankles and get the skull swinging.
      dares:
        - ask: The skeleton is embarrassed about having nothing on. Not even skin.
          answer: >-
            I tie a fig leaf to the skeleton's pelvis, and we all agree that it covers everything.
          met: The skeleton goes through with his head high, dressed in one leaf.
        - ask: The skeleton has no guts, and wants to stay behind.
          answer: I hang a string of sausages inside the skeleton and tell him that he has now.
          met: Full of guts, the skeleton insists on going first. He is followed for miles by a dog.
      lines:
        works:
          - The skeleton puts his back into it, and somebody has to go and fetch it afterwards.
          - The skeleton does his part with a rattle, and grins about it for the rest of the day.
        fails:
          - >-
            The skeleton's one important wire comes out, and he resigns in two hundred and six
            pieces.
          - The skeleton takes a knock on the funny bone and is helpless for ten minutes.

  - name: The Lost Guest
    sound: Howling wind, with a piano and a moo going round.
    number: 10
    text: >-
      A tornado has got into a hotel lobby and cannot find the way out. It wanders about between the
      party and the door, picking things up. It already has the sofa, the piano and a cow.
    obstacle:
      name: lost tornado
      called: [twister, whirlwind, wind, funnel]
      text: It turns clockwise, and is perfectly calm in the middle.
    lock:
      text: The door has been locked for the night.
      key: The key is in the tornado, and comes round every three seconds, just behind the cow.
      fetch: I wait for the cow, count one, and hold out a sock for the key to fly into.
    details:
      door: Heavy oak, with a sign that says PLEASE MIND THE DRAUGHT.
      floor: Marble, and cleaner than it has ever been.
      walls: Teaspoons are stuck in them up to the handle.
      ceiling, fan: A large fan hangs there, switched off, with a setting marked REVERSE.
      cow: She has been up there for a week, and now gives only butter.
      piano, sofa: >-
        The piano passes at head height, and the sofa, which looks comfortable, at the knee.
    ways:
      weight:
        plan: >-
          We all hold on to {{ item }}, which no tornado could lift, and drag ourselves across the
          lobby.
        works: >-
          The tornado tries to pick up {{ item }} without bending its knees, and has to go and lie
          down.
      glue:
        plan: >-
          I put {{ item }} in the tornado's path. Its foot sticks fast, and we walk round it.
        works: >-
          The tornado steps on {{ item }} and, still turning, screws itself into the floor.
      ride:
        plan: >-
          We drive {{ item }} round the tornado anticlockwise until it unwinds, then coast to the
          door.
        works: >-
          After nine laps of {{ item }} the tornado is a light breeze. There is a short pause, and
          then a sofa.
      smash:
        plan: >-
          I swing {{ item }} at the tornado's thin end and trip it up. We cross while it is down.
        works: >-
          {{ item }} take{{ item.s }} the tornado at the ankle. It falls full length and rolls
          about, wrapped in stair carpet.
    dares:
      - about: item
        ask: >-
          The tornado has just sucked up {{ item }}. Arrange a rescue.
        answer: >-
          I toss the tornado a better cow, and it drops {{ item }} to make room.
        met: >-
          {{ item }} come{{ item.s }} down a little dizzy, and facing clockwise for life.
      - about: character
        ask: >-
          {{ who }} must get the cow down. She has been through enough.
        answer: >-
          {{ who }} opens a gate. No cow can pass an open gate, at any speed.
        met: >-
          The cow follows {{ who }} out, walking in small circles.
    lines:
      cleared:
        - >-
          The party reaches the far side of the lobby, all present, in one another's hats.
        - >-
          Everyone is across. The tornado drifts off to reception and rings the bell, with the
          piano.
      death:
        - >-
          The tornado whirls {{ hero }} round the lobby and sets {{ hero.them }} down without a
          scratch. Then it sets down the piano.
        - >-
          The tornado gives {{ hero }} four thousand turns at the top and none at the bottom. The
          remains are sold as a corkscrew.
        - >-
          {{ hero }} joins the tornado going one way, and meets the cow. The cow has right of way.
    fate: was picked up by a tornado and put down badly
    item:
      name: Bunsen burner
      called: [bunsen]
      text: Has a long rubber hose and two settings, candle and dragon.
      uses:
        heat: I turn the burner up to dragon, and leave it until the whole thing glows.
        lure: I frizzle one rasher of bacon on the burner, and let the smell soak into the hose.
        charm: I dim the burner, and sprinkle salts on it until the flame dances in five colours.
      dares:
        - ask: Nobody may go near the burner without safety goggles, and we have none.
          answer: >-
            We make rings with our fingers and hold them over our eyes. The burner cannot tell.
          met: The burner is handled by a party of owls, in complete safety.
        - ask: >-
            The burner's hose has to stay connected to the gas the whole way.
          answer: I connect the burner to whoever had the beans.
          met: The burner never flickers, and nobody asks any questions.
      lines:
        works:
          - The burner roars up blue, and the result is exactly as in the textbook.
          - The burner does the trick, at a cost of only three eyebrows.
        fails:
          - The burner says pop, in a small voice, and goes out. Somebody is standing on the hose.
          - >-
            The burner's hose comes off and thrashes about, blowing raspberries.

  - name: The Pea-Souper
    sound: A muffled foghorn, and thick soup slowly plopping.
    number: 5
    text: >-
      The fog in this street is so thick that it has a skin on it, and it is setting. In ten minutes
      it will be solid, with everything still inside. The door is straight ahead, or was.
    obstacle:
      name: setting fog
      called: [mist, smog, soup]
      text: It is at the custard stage now, and goes through cheese on its way to concrete.
    details:
      door: It cannot be seen, but its bell tinkles faintly when anybody shouts.
      floor, street, tramline: Cobbles, with a tramline that runs the right way.
      walls: Brick to the touch, and once, briefly, moustache.
      ceiling: The fog stops a foot below it, and a pigeon is walking about on top.
      skin: It wrinkles when poked, and keeps the dent.
      postman, shape: A postman from the last fog is visible a yard in, with one foot raised.
    ways:
      smash:
        plan: >-
          We stand back and let the fog set, and then I quarry a tunnel to the door with {{ item }}.
        works: >-
          {{ item }} cut{{ item.s }} the fog into neat blocks, which are later used to build a very
          vague cathedral.
      heat:
        plan: >-
          I carry {{ item }} in front to melt the fog, and we follow before it closes up.
        works: >-
          The fog runs off {{ item }} like gravy, leaving a corridor with dripping walls.
      noise:
        plan: >-
          I use {{ item }} as a foghorn, and we steer through the fog by the echo off the door.
        works: >-
          {{ item }} boom{{ item.s }} through the fog, and the party is guided safely out, followed
          by two trawlers.
      grease:
        plan: >-
          We rub ourselves with {{ item }} so that the fog cannot stick, and squeeze through to the
          door.
        works: >-
          Well buttered with {{ item }}, the party turns out of the fog in one piece, like a good
          jelly.
    dares:
      - about: item
        ask: >-
          We have already lost {{ item }} in the fog. The search must be done without looking.
        answer: >-
          I walk about barefoot. Wherever {{ item }} may be, my little toe will find the place.
        met: >-
          The toe finds {{ item }} in four seconds, at full speed.
      - about: character
        ask: >-
          {{ who }} has to keep stirring the fog, or it goes lumpy.
        answer: >-
          {{ who }} goes in front, spinning, with both elbows out.
        met: >-
          Stirred by {{ who }}, the fog stays silky to the end, and takes second prize at a show.
    lines:
      cleared:
        - >-
          The party comes out of the fog with a long sucking noise. A count of heads gives the right
          number, on the second try.
        - >-
          Everyone finds the door. Behind them the fog sets, with a tunnel in it shaped like people
          hurrying.
      death:
        - >-
          The fog sets with {{ hero }} inside. It is sold by the slice, and people fight over the
          bit with the hat.
        - >-
          {{ hero }} takes a deep breath just as the fog goes hard, and topples over with a clank.
        - >-
          The fog sets, and then it lifts. {{ hero }} goes up with it, for good, and is sometimes
          seen over Norway.
    fate: set in the fog
    item:
      name: horseshoe magnet
      called: [horseshoe]
      text: Red, waist-high, and attracted to all the wrong things.
      uses:
        weight: >-
          I wave the magnet about until it has collected every nail, coin and spoon for a mile.
        glue: I stroke the magnet the wrong way until it sticks to everything, metal or not.
        smash: I take the magnet by the bend and whirl it round, prongs outward.
      dares:
        - ask: >-
            The magnet has taken a fancy to somebody's belt buckle.
          answer: I turn the belt round, so that the magnet finds it repulsive.
          met: The magnet wants nothing more to do with the buckle, and throws itself into its work.
        - ask: The magnet will only face north, and we are not going north.
          answer: I paint a large N on the door, where the magnet can see it.
          met: The magnet makes straight for the new north. Several geese arrive later.
      lines:
        works:
          - >-
            The magnet pulls the whole thing off, along with everyone's zips.
          - There is a deep hum and a clank, and the magnet has the situation by both ends.
        fails:
          - The magnet senses a paper clip in another building, and leaves.
          - >-
            The magnet turns round and takes a firm interest in everybody's fillings.

  - name: The Growth Spurt
    sound: Jungle insects, one drip, and a whistling twang.
    number: 14
    text: >-
      The jungle clearing is planted with bamboo, just showing, and sharp as pencils. One drop of
      water sends a shoot up sixty feet in a second. The door is on the far side. It is extremely
      hot, and everybody has begun to sweat.
    obstacle:
      name: sudden bamboo
      called: [shoots, canes]
      text: The tips are three inches apart, and they quiver at the word drink.
    details:
      door: Set in a mossy ruin, above the reach of the roots.
      floor, ground: Bone dry and covered in points, like a hairbrush.
      walls, jungle: Solid leaves, each with a drip forming at the end.
      ceiling, sky: One small dark cloud, and a number of sun helmets on poles.
      tips: Pale and tender, and they cook in seconds.
      panda: Sixty feet up and unhurt, with the face of one who only dribbled a little.
    ways:
      cover:
        plan: >-
          We cross in the shade of {{ item }}, thinking about snow, so that nobody drips on the
          bamboo.
        works: >-
          The party stays cool beneath {{ item }}. One bead of sweat gets as far as a nose, and is
          sniffed back an inch above the bamboo.
      weight:
        plan: >-
          We roll {{ item }} ahead of us to bend the bamboo over, so that it all grows sideways and
          we walk along the top.
        works: >-
          Flattened by {{ item }}, the bamboo shoots off along the ground and lays a very smart
          floor.
      heat:
        plan: >-
          I hold {{ item }} out in front, so that the bamboo is cooked tender before we get to it,
          and we squelch across.
        works: >-
          {{ item }} sizzle{{ item.s }} a path through the bamboo. The party arrives with sticky
          shoes, wanting rice.
      ride:
        plan: >-
          We tear across on {{ item }} and sweat as much as we like, since the bamboo will come up
          where we were.
        works: >-
          The bamboo slams up behind {{ item }} all the way over, and the clearing gains a fence.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.has }} started to drip, and there is no stopping it.
        answer: >-
          I swing {{ item }} round my head, so that the drips land everywhere but here.
        met: >-
          {{ item }} water{{ item.s }} a neat circle, and the party walks out through the door of a
          new summerhouse.
      - about: character
        ask: >-
          {{ who }} has just remembered something very sad, and is about to cry.
        answer: >-
          {{ who }} crosses doing a handstand, so that the tears run back in.
        met: >-
          {{ who }} holds it in until the doorstep, then sobs once and gets a flagpole.
    lines:
      cleared:
        - >-
          Everyone reaches the door. Somebody wipes their brow and flicks it, and the clearing is a
          forest.
        - The whole party gets across at ground level, to the envy of the panda.
      death:
        - >-
          One drop falls from {{ hero }}'s chin. The bamboo does the rest, and passing armies salute
          {{ hero }} for years.
        - >-
          The bamboo comes up all round {{ hero }}, over and under, very tightly. The deceased is
          now a garden chair, and creaks.
        - >-
          A shoot of bamboo flicks {{ hero }} into the little cloud, which bursts. {{ hero }} and
          the rain come down together, and meet the rest of the crop.
    fate: was overtaken by bamboo
    item:
      name: traffic cone
      called: [bollard]
      text: Orange and oversized. Nobody has ever dared to question one.
      uses:
        noise: I put the thin end of the cone to my lips and bellow.
        disguise: I wear the cone, the rest of us lean on things, and we become roadworks.
        cover: We all get under the cone, widest at the bottom.
      dares:
        - ask: >-
            The cone must be on somebody's head at all times, and never the same head for long.
          answer: We go in single file, nodding the cone backwards along the line.
          met: The cone travels from head to head, and everyone gets a turn at being a wizard.
        - ask: The cone is guarding a hole, and cannot leave it.
          answer: Then we bring the hole. I roll it up and keep it inside the cone.
          met: The cone stays on duty throughout, and the hole enjoys the outing.
      lines:
        works:
          - The cone takes charge. Everything in the room slows down and moves into one lane.
          - The cone does the job, and will stay there for three years after it is finished.
        fails:
          - >-
            The cone drops over the wrong head as far as the elbows, and fits.
          - Two students appear from nowhere, cheer, and run off with the cone.

  - name: The Removal
    sound: Millions of tiny feet, and parcel tape ripping.
    number: 1
    text: >-
      A river of army ants, ten yards wide, pours between the party and the door. They are moving
      house, and anything that touches the floor is picked up, taken to pieces and packed.
    obstacle:
      name: army ants
      alive: true
      plural: true
      called: [ant, insects, column]
      text: There are six million, and each follows the one in front without asking why.
    details:
      door: It is still on its hinges, but has had a label tied to it.
      floor: Half of the floorboards have gone, and the rest are going by.
      walls: Pale patches show where the jungle used to hang.
      ceiling: One stout liana is left, with the light bulb on the end.
      leader, foreman: The front ant carries a tiny flag, and does not look sure of the way.
      boxes, matchboxes: Thousands of matchboxes go past, marked KITCHEN, BEDROOM and JAGUAR.
    ways:
      lure:
        plan: >-
          I throw {{ item }} back the way the ants came. They all turn round at once, and we cross
          in the confusion.
        works: >-
          Word of {{ item }} goes down the column, and six million ants attempt a three-point turn.
      glue:
        plan: >-
          I press {{ item }} down on the ants, peel up a strip of them, and we walk through the gap.
        works: >-
          {{ item }} lift{{ item.s }} a clean stripe out of the ants. Those on it keep marching, and
          believe that they are making good time.
      disguise:
        plan: >-
          We build ourselves and {{ item }} into a sideboard marked FRAGILE, NEXT ROOM, and the ants
          carry us there.
        works: >-
          The ants check the label on {{ item }} and take everyone through the door, with a lot of
          to-me and to-you.
      weight:
        plan: >-
          I drop {{ item }} among the ants. They all gather round to discuss the lifting, and we
          walk past.
        works: >-
          The ants stand round {{ item }} sucking their teeth, and say that nobody mentioned this on
          the phone.
    dares:
      - about: item
        ask: >-
          The ants have {{ item }} on their list of things to be packed. Talk them out of it.
        answer: >-
          I tell the ants that {{ item }} came with the house, and the new people have paid extra.
        met: >-
          The ants cross {{ item }} off the list, and take the doorknob out of spite.
      - about: character
        ask: >-
          {{ who }} must not tread on a single ant. They all have names.
        answer: >-
          {{ who }} reads out the register, and each ant steps forward to say here, leaving a space.
        met: >-
          {{ who }} gets by without harming one, although there is a close call with Gerald.
    lines:
      cleared:
        - Everyone is across and through the door, a moment before the ants take it.
        - >-
          The party gets out in the right number of pieces. One ant comes too, and has to be posted
          back.
      death:
        - >-
          The ants pack {{ hero }} into nine hundred matchboxes. At the other end, nobody can find
          the instructions.
        - >-
          The ants carry {{ hero }} off at ankle height, and come to a tight bend in the stairs.
          They make it fit.
        - >-
          The ants take {{ hero }} apart, move the bits across town and put everything together
          again. It makes a lovely bookcase.
    fate: was dismantled and packed by ants
    item:
      name: red postbox
      called: [letterbox]
      text: Cast iron, roomy inside, with a wide and expressive slot.
      uses:
        weight: I post everything that I can find into the postbox, until it is solid to the slot.
        cover: >-
          We all climb into the postbox, put our feet out of the bottom and take turns at the slot.
        charm: >-
          I draw two eyes over the postbox's slot, and have it read out other people's postcards.
      dares:
        - ask: The postbox is emptied at five, and has to be back in its place by then.
          answer: I put a stamp on the postbox and address it to where it was.
          met: The postbox is home by five, having been delivered into itself.
        - ask: The postbox is hungry, and is looking at our fingers.
          answer: I feed the postbox the alphabet. That is twenty-six letters, and should hold it.
          met: The postbox works happily on a full stomach, and later burps a Q.
      lines:
        works:
          - The postbox delivers, first class, and before breakfast.
          - The postbox stands firm, with its mouth set in a straight line.
        fails:
          - >-
            The postbox takes an arm to the shoulder. The next collection is on Monday.
          - A little card drops out of the postbox. It says that help called, but nobody was in.

  - name: The Quick Sand
    sound: Sand hisses past like a racing car, changing gear.
    number: 16
    text: >-
      The desert is perfectly firm except for one patch of quicksand, and it is very quick. It does
      nought to sixty in two seconds, and gets under people. The door is a hundred yards off,
      between two palms.
    obstacle:
      name: very quick quicksand
      called: [sand, patch]
      text: It is about the size of a double bed, and poor at corners.
    details:
      door: It stands on a stone step, with skid marks all round.
      floor, desert: Hard and flat, with hats lying about on it.
      walls: They are painted with a horizon, and dented low down.
      ceiling: Blue, with a vulture on a wire holding a stopwatch.
      palms, palm, trees: One is tall, and the other is the same height but mostly underground.
      hats, hat: There are seven, and one of them occasionally turns to follow the conversation.
    ways:
      ride:
        plan: >-
          We race the quicksand on {{ item }}, and take a sharp corner just before the door.
        works: >-
          {{ item }} make{{ item.s }} the corner. The quicksand does not, and goes up the wall like
          thrown custard.
      heat:
        plan: >-
          I drop {{ item }} in the quicksand as it arrives. It melts into glass, and we walk over
          it.
        works: >-
          The quicksand gulps {{ item }} and becomes the fastest window in the world. It is stopped
          by a palm.
      reach:
        plan: >-
          I lodge {{ item }} in the top of a palm, and we go hand over hand above the quicksand.
        works: >-
          The party dangles along {{ item }}, while the quicksand runs up and down underneath with
          its mouth open.
      glue:
        plan: >-
          I stir {{ item }} into the quicksand until it is slowsand, and we leave at a stroll.
        works: >-
          Thickened with {{ item }}, the quicksand sets off in pursuit. It is expected at the door
          in March.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} already in up to the middle, and struggling makes it worse.
        answer: >-
          I tell {{ item }} to relax, and describe a meadow.
        met: >-
          {{ item }} become{{ item.s }} so relaxed that the quicksand cannot get a grip, and has to
          let go.
      - about: character
        ask: >-
          {{ who }} has to give the quicksand a sporting head start.
        answer: >-
          {{ who }} gives it ten seconds. At that speed it will be in the next county.
        met: >-
          {{ who }} counts ten, and the quicksand is a dot on the horizon, waiting for applause.
    lines:
      cleared:
        - Everyone makes the stone step. The quicksand pulls up an inch short, ticking as it cools.
        - >-
          The party goes through the door, still all above ground, and empties its shoes for some
          time.
      death:
        - >-
          The quicksand takes {{ hero }} in a fifth of a second, and does a lap of honour wearing
          the hat.
        - >-
          The quicksand gets to {{ hero }}'s next step so early that it has time to put up a
          headstone. {{ hero }} sinks in front of it.
        - >-
          The quicksand swallows {{ hero }}, who comes out underneath, grain by grain, in exactly
          three minutes. Somebody's egg is perfect.
    fate: was outrun by sand
    item:
      name: fire extinguisher
      short: extinguisher
      text: Red, tightly wound, and holding enough foam to bury a bungalow.
      uses:
        ride: We sit astride the extinguisher, point it behind us and squeeze.
        disguise: >-
          I give everybody a beard and a wig from the extinguisher, and we are a party of judges.
        noise: I jam the handle of the extinguisher down, and it roars like a walrus in a tunnel.
      dares:
        - ask: The extinguisher may only be used in a real emergency.
          answer: I read the plan aloud to the extinguisher, and ask what it would call that.
          met: The extinguisher goes off before anybody has touched it.
        - ask: The extinguisher puts out everything, including cats, bins and people's backs.
          answer: Then I ask the extinguisher to put us out, and point to the door.
          met: The extinguisher puts the party out, along with two milk bottles.
      lines:
        works:
          - >-
            After twenty years of propping a door open, the extinguisher turns out to be magnificent
            in a crisis.
          - >-
            The extinguisher lets out everything that it has been bottling up, and feels much
            lighter.
        fails:
          - The extinguisher gathers itself, shudders, and produces one small meringue.
          - The extinguisher spots a glimmer of hope, and puts it out.

  - name: The Midday Room
    sound: A furnace hums, and ceiling paint blisters and pops.
    number: 20
    text: >-
      The desert sun has been brought indoors, and the ceiling is only nine feet high. It hangs
      halfway to the door, stuck at noon. Anything that steps out of the porch is done on one side
      in three seconds.
    obstacle:
      name: indoor sun
      called: [sunshine, sunlight, heat]
      text: It is the size of a haystack, and has not been allowed to set for years.
    details:
      door: It shimmers. There are three of it, and the middle one is real.
      floor, sand: Sand, with a fried egg on it and, a little further on, a roast hen.
      walls: The west one has a slot at the bottom, just the size of the sun.
      ceiling, rail: The sun runs along a curtain rail, and has snagged on a hook.
      porch, shade: It holds the only shade, and a camel who is not giving up his corner.
      clock: Both hands have melted on to the twelve.
    ways:
      cover:
        plan: >-
          We shuffle under the sun in the shade of {{ item }}, and keep our elbows in.
        works: >-
          The party arrives pale and cool. {{ item }} arrive{{ item.s }} with a magnificent tan.
      smash:
        plan: >-
          I knock the sun off its hook with {{ item }}. It sets, and we cross in the cool of the
          evening.
        works: >-
          One whack from {{ item }}, and the sun goes down like a dropped tray. There is a lovely
          half-second of pink.
      charm:
        plan: >-
          I have {{ item }} perform a bedtime story. The sun assumes that it must be late and goes
          down, and we cross by night.
        works: >-
          {{ item }} {{ item.is }} barely past once upon a time when the sun slides into its slot. A
          moon comes out in its dressing gown.
      grease:
        plan: >-
          I wipe {{ item }} along the near end of the rail. The sun slides off to the west, and we
          walk out at dusk.
        works: >-
          Oiled with {{ item }}, the sun shoots round the rail eight times. The party leaves on
          Thursday week, in the dark.
    dares:
      - about: item
        ask: >-
          {{ item }} burn{{ item.s }} easily, and there is no sun cream.
        answer: >-
          I keep turning {{ item }}, so that no side is ever there long enough.
        met: >-
          {{ item }} come{{ item.s }} through evenly golden, and smelling faintly of toast.
      - about: character
        ask: >-
          {{ who }}'s shadow refuses to go out in that.
        answer: >-
          {{ who }} lets the shadow ride underneath, in the shade.
        met: >-
          {{ who }} carries the shadow over between both feet. It comes out at the far side and has
          a long stretch.
    lines:
      cleared:
        - Everyone gets through the door, medium rare at worst.
        - The party tumbles out into the cool, and stands there pinging like a parked car.
      death:
        - >-
          The sun shines on {{ hero }} for four seconds. What is left is a raisin, and the camel has
          it.
        - >-
          {{ hero }} goes pink, then brown, then pop, and lands on the sand as one enormous piece of
          popcorn.
        - >-
          The sun melts {{ hero }} into a small pool with a palm tree. Travellers will crawl towards
          it for years.
    fate: caught the sun
    item:
      name: wheelie bin
      called: [dustbin, wheelie]
      text: Seats five. Something at the bottom has been maturing since Christmas.
      uses:
        ride: We pile into the bin, tip it back on its wheels and push off.
        grease: I slosh the bin about until it is coated, inside and out, in its own juice.
        lure: I write DO NOT LOOK IN HERE on the bin, and leave the lid open a crack.
      dares:
        - ask: It is the wrong week for this bin. It is the week for the green one.
          answer: I show the bin what is at the bottom of it, and it turns green.
          met: The bin, a delicate shade of green, is accepted everywhere.
        - ask: A fox lives in the bin, and he works nights.
          answer: We keep the lid of the bin shut, and I whisper that it is still Tuesday afternoon.
          met: >-
            The fox sleeps through it all, and wakes to find that his bin is in a better
            neighbourhood.
      lines:
        works:
          - >-
            The bin rumbles into action, and all down the dungeon people run out in their dressing
            gowns.
          - The bin does splendidly, and applauds itself with its lid.
        fails:
          - >-
            A lorry reverses in, empties the bin and leaves it outside somebody else's room.
          - The bin feels a very slight breeze, and falls flat on its face.

  - name: The Top Shelf
    sound: One page turns, and packed snow creaks overhead.
    number: 9
    text: >-
      Nine thousand tons of avalanche are balanced on the top shelf of a library. Any sound above a
      whisper will bring it down. The door is at the end of the aisle, past a long stretch of
      squeaky floor.
    obstacle:
      name: shelved avalanche
      called: [snow, snowdrift]
      text: It overhangs the whole aisle, and there is only enough of it to fall once.
    details:
      door: It has a little bell on a spring, to announce visitors.
      floor, aisle: Every board squeaks a different note, apart from a strip along the shelves.
      walls, books: Books all the way up, with a ladder on rails.
      ceiling: It is one inch above the snow, and dripping.
      shelf, bracket: It is held up by one bracket, and the bracket by one screw.
      dog, barrel: A large dog with a barrel sits at the desk, holding in a bark.
    ways:
      ride:
        plan: >-
          We shout once, and ride {{ item }} down the aisle just ahead of the avalanche.
        works: >-
          {{ item }} shoot{{ item.s }} out of the door on the nose of the avalanche, pursued by the
          whole of Fiction, A to M.
      glue:
        plan: >-
          I dab {{ item }} along the edge of the avalanche to stick it to its shelf, and we squeak
          out at our leisure.
        works: >-
          Gummed up with {{ item }}, the avalanche leans out, stretches, and hangs there like cheese
          off a pizza.
      noise:
        plan: >-
          We stay back here and let {{ item }} bring the avalanche down. Then we walk over the top.
        works: >-
          {{ item }} bring{{ item.s }} the whole avalanche down on an empty aisle. The party crosses
          it, and one of them does an angel.
      cover:
        plan: >-
          We walk down the aisle beneath {{ item }}. If the avalanche falls, we carry on as a
          tunnel.
        works: >-
          The avalanche lands on {{ item }}, and a small bump travels through the snow to the door,
          arguing.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} about to make a very loud noise. It cannot be stopped.
        answer: >-
          I hold a jar over {{ item }}, catch the noise and screw the lid on.
        met: >-
          The noise from {{ item }} leaves in a jar. It will be opened years later by somebody
          looking for chutney.
      - about: character
        ask: >-
          {{ who }} has just stubbed a toe, and must express it in full.
        answer: >-
          {{ who }} writes the scream down, in capitals, and we pass it round.
        met: >-
          {{ who }}'s scream runs to three pages, and is shelved under Poetry.
    lines:
      cleared:
        - >-
          The whole party is out of the library. Somebody says phew, and behind the door it is
          suddenly winter.
        - Everyone gets through the door, with snow down only one neck.
      death:
        - >-
          {{ hero }} says a very small word, and the avalanche replies. The body is due back in
          three weeks.
        - >-
          The avalanche rolls {{ hero }} into a ball, and a smaller ball lands on top. The dog, who
          can do nothing else, adds a carrot.
        - >-
          The avalanche shuts {{ hero }} in an atlas, at Switzerland. It is the only flat thing in
          the country.
    fate: was shushed by an avalanche
    item:
      name: hand-knitted scarf
      called: [muffler]
      text: Sixty feet long, because nobody showed Auntie how to stop.
      uses:
        reach: I unwind the scarf to its full length, and then pull, because it stretches.
        heat: I wrap the scarf round itself. It keeps itself warmer and warmer, until it smokes.
        glue: I suck all the old toffees that are stuck in the scarf, until they are working again.
      dares:
        - ask: Auntie is still knitting the other end of the scarf.
          answer: I tug the scarf twice for faster and once for stop, and she pays it out as we go.
          met: The scarf arrives nine feet longer, with a sandwich knitted into it.
        - ask: The scarf is unbearably itchy, and nobody may scratch.
          answer: >-
            We each wear a bit of the scarf and scratch the person in front, which is only grooming.
          met: The scarf does its worst, and the party goes through like a contented row of baboons.
      lines:
        works:
          - >-
            The scarf takes the strain without dropping a stitch. Somebody will have to write and
            thank Auntie.
          - The scarf comes through, and nobody catches so much as a sniffle.
        fails:
          - >-
            The scarf snags on something and unravels, until the whole plan hangs on one inch of
            wool.
          - The scarf gets slightly damp, and shrinks to a bookmark.

  - name: The Volunteer
    sound: Thousands of wet feet shuffle, and the sea slurps.
    number: 4
    text: >-
      Two thousand penguins are packed on an ice shelf between the party and the door. None will
      dive until somebody has tested the water for leopard seals, so they are shuffling newcomers
      towards the edge. The water is licking its lips.
    obstacle:
      name: jostling penguins
      alive: true
      plural: true
      called: [penguin, birds, crowd]
      text: Knee-high and innocent-looking, and no single one of them is ever pushing.
    details:
      door: It is cut in the ice on the landward side, behind the thickest of the crowd.
      floor, ice, shelf: Polished by stomachs, and tilted towards the sea.
      walls: Blue ice, with a tally of volunteers scratched low down.
      ceiling: Icicles hang from it, close enough together to swing on.
      water, sea, seal, seals: A spotted seal waits just under the edge, wearing a napkin.
      eggs, egg: >-
        Half of the penguins have an egg on their feet, and would drop everything to catch one.
    ways:
      charm:
        plan: >-
          I have {{ item }} announce that the water has been tested and is lovely. The penguins dive
          in, and we walk across.
        works: >-
          The penguins trust {{ item }} completely, and go off the edge like skittles. The seal is
          trampled.
      lure:
        plan: >-
          I slide {{ item }} off to one side. The penguins all shuffle after, and we go round the
          back.
        works: >-
          The penguins form a ring round {{ item }}, and take turns to try some hatching.
      disguise:
        plan: >-
          We point {{ item }} at things and whisper, like a wildlife film crew. The penguins act
          natural, and we walk through.
        works: >-
          The penguins spot {{ item }} and start doing something moving about fatherhood. Nobody is
          pushed on camera.
      grease:
        plan: >-
          We rub up against {{ item }}, so that the harder the penguins push, the faster we squirt
          towards the door.
        works: >-
          The penguins can get no purchase on anything touched by {{ item }}, and the party pops out
          of the crowd by the door, one at a time.
    dares:
      - about: item
        ask: >-
          A penguin is sitting on {{ item }} and expects a chick.
        answer: >-
          I swap {{ item }} for a snowball, and tell him that it takes after his side.
        met: >-
          {{ item }} {{ item.is }} recovered, nicely warm. The snowball is christened on Sunday.
      - about: character
        ask: >-
          The penguins have voted, and {{ who }} is the volunteer.
        answer: >-
          {{ who }} demands a recount. They all look the same, so it will never finish.
        met: >-
          {{ who }} is long gone when the count reaches nine thousand, most of them the same
          penguin.
    lines:
      cleared:
        - >-
          The party squeezes out through the door. Behind them there is a pause, and a splash, and a
          great deal of innocent whistling.
        - Everyone gets through, bruised to the knee and smelling of sardine.
      death:
        - >-
          Nobody pushes {{ hero }}, who goes off the edge anyway. The penguins study the bubbles,
          and decide to give it another ten minutes.
        - >-
          The penguins pass {{ hero }} overhead to the edge, and tip. The seal sends back the shoes,
          with his compliments.
        - >-
          {{ hero }} falls over, and two thousand penguins shuffle across at an inch a step. It is
          the slowest fatal stampede on record.
    fate: was volunteered by penguins
    item:
      name: oilskin raincoat
      called: [oilskin, mac]
      text: Vast and yellow. Nothing has ever got through it, in either direction.
      uses:
        grease: I wring the raincoat until a century of cod oil comes to the surface.
        cover: We all get inside the raincoat and do up the buttons.
        glue: I breathe on the raincoat until its old tar goes tacky.
      dares:
        - ask: The raincoat only works when it is raining.
          answer: >-
            I walk behind the raincoat with a mouthful of water, saying words with a P in them.
          met: The raincoat enjoys scattered showers throughout, and gives of its best.
        - ask: >-
            There is something alive in the raincoat's pocket, and it bites.
          answer: >-
            I turn the raincoat inside out, so that now we are in the pocket and it is outdoors.
          met: >-
            The raincoat's lobster finds itself in the open air, and has to get a job.
      lines:
        works:
          - Trouble runs off the raincoat in little beads, and forms a puddle.
          - The raincoat squeaks, billows and does the job, with its collar up.
        fails:
          - >-
            The raincoat's hood comes down over the face that was steering, and the toggle pulls
            itself tight.
          - The raincoat chooses this moment to fold away into its own handy pocket.

  - name: The Thin Ice
    sound: Ice pings and ticks, and one duck quacks.
    number: 13
    text: >-
      A frozen lake fills the room, with the door on the far shore. The ice is as thin as the top of
      a pudding. A sign gives the safe load as ONE DUCK, and there is already a duck.
    obstacle:
      name: thin ice
      called: [lake, water]
      text: It creaks when looked at, and holds best under things that are flat or fast.
    lock:
      text: The door is locked, and the lock has a woolly cover.
      key: The key is out in the middle of the lake, under the duck.
      fetch: I hold out a crust as we go by, and take the key when the duck stands up.
    details:
      door: It stands on a solid bank, beside a boot scraper.
      floor, lake: Black water shows through it, and a pike looking up.
      walls: Snowy firs line them, with a lifebelt frozen to one.
      ceiling: It is strung with fairy lights on a stout cable.
      duck: She is eating steadily, and the margin of safety is going down.
      sign: It used to say TWO DUCKS, and has been corrected.
    ways:
      reach:
        plan: >-
          I lay {{ item }} from shore to shore, and we cross without troubling the ice.
        works: >-
          The party files along {{ item }} above the ice. The duck counts them, and is relieved that
          they are not ducks.
      grease:
        plan: >-
          We rub our fronts with {{ item }} and slide over the ice faster than the cracks can
          follow.
        works: >-
          Buttered with {{ item }}, the party beats the crack to the far shore by a length.
      ride:
        plan: >-
          We take {{ item }} over the ice so fast that we are never anywhere long enough to weigh
          anything.
        works: >-
          {{ item }} skim{{ item.s }} the lake in four bounces. The ice thinks it over, and breaks a
          minute later.
      glue:
        plan: >-
          I go in front with {{ item }}, sticking the ice back together as fast as it cracks, and we
          all follow.
        works: >-
          Mended with {{ item }}, the ice is soon more repair than lake, and is uprated to three
          ducks.
    dares:
      - about: item
        ask: >-
          {{ item }} must weigh less than a duck.
        answer: >-
          I feed the duck until that is true of {{ item }}.
        met: >-
          {{ item }} {{ item.is }} well under the limit. The duck can now be seen from space.
      - about: character
        ask: >-
          Only ducks are allowed on the ice, so {{ who }} has to qualify.
        answer: >-
          {{ who }} walks like one and quacks like one, and I believe that is all the law requires.
        met: >-
          {{ who }} is certified a duck, and will feel an urge to go south every autumn.
    lines:
      cleared:
        - >-
          Everyone stands on the far bank, dry. A feather drifts down behind them, and the whole
          lake caves in.
        - >-
          The party is across. The ice lets out a long creak that it has been holding since they
          came in.
      death:
        - >-
          {{ hero }} drops through the ice and bobs up in a cube. It is last seen in a giant's
          lemonade.
        - >-
          Against all the odds, the ice holds {{ hero }}. Then a second duck lands, and there is
          only a hole.
        - >-
          A slab of ice flips over like a pancake, with {{ hero }} on it, and fits back perfectly.
          Two soles remain on view.
    fate: weighed more than a duck
    item:
      name: silk ballgown
      called: [gown, frock]
      text: Nine feet across, with steel hoops and a great many sequins.
      uses:
        cover: I put on the ballgown, and everyone else gets in under the hoops.
        lure: I drench the ballgown in scent and twirl it until every sequin winks.
        disguise: >-
          We stand on one another's shoulders inside the ballgown, and become a very tall countess.
      dares:
        - ask: The ballgown turns back into a turnip sack at midnight, which is in one minute.
          answer: I carry the ballgown briskly westward, where it is earlier.
          met: The ballgown stays just ahead of midnight, with only a hint of turnip at the hem.
        - ask: The ballgown refuses to go anywhere without being announced.
          answer: >-
            I go ahead, bang on something and shout the ballgown's name and titles.
          met: Her Grace the Ballgown sweeps through, accompanied by some people.
      lines:
        works:
          - >-
            The ballgown carries it off superbly. A staircase turns up, just so that it can come
            down one.
          - The ballgown rustles through the whole business without losing a sequin.
        fails:
          - >-
            A hoop goes, and the ballgown turns inside out over its wearer like a cheap umbrella.
          - The ballgown hears that another just like it is in the next room, and will not go on.

  - name: No Running
    sound: Gnawing, and flat tails patting wet mud.
    number: 8
    text: >-
      A stream once ran through this hall to the door. The beavers have dammed it, and now they dam
      anything else that runs, walks or trickles. They are lined up along the bank with mud ready,
      watching the party's legs.
    obstacle:
      name: overworked beavers
      alive: true
      plural: true
      called: [beaver, dam]
      text: They can wall in a moving object in six seconds, and ignore anything that keeps still.
    details:
      door: It is at the top of the dam, and somebody has had a nibble.
      floor, mud, stream: Mud, with small dams round a dripping tap, a clock and a runner bean.
      walls: The panelling has been eaten to a height of three feet.
      ceiling: It rests on one wooden pillar, gnawed to the shape of an egg timer.
      dam, logs: >-
        Twenty feet high, with a jogger's foot sticking out, still going.
      bank, whistle: >-
        The foreman's whistle hangs on a stump, over a notice about tea breaks.
    ways:
      lure:
        plan: >-
          I set {{ item }} down in the far corner. The beavers rush to build a dam there, and we
          climb to the door.
        works: >-
          The beavers enclose {{ item }} in a dam, then add a second storey and a gift shop.
      smash:
        plan: >-
          I knock a small hole in the dam with {{ item }}. Every one of the beavers runs to the
          leak, and we go up the other end.
        works: >-
          One tap of {{ item }} starts a trickle. The beavers scream, and several have to be given a
          twig to bite on.
      cover:
        plan: >-
          We shuffle along under {{ item }}, and freeze whenever the beavers look round, all the way
          to the door.
        works: >-
          The beavers look round twelve times, and each time {{ item }} {{ item.is }} perfectly
          still and a bit nearer.
      noise:
        plan: >-
          I tell the beavers that the noise from {{ item }} is the end-of-shift hooter, and we cross
          when they go home.
        works: >-
          The beavers hear {{ item }} and drop their mud. Some of them meet their children.
    dares:
      - about: item
        ask: >-
          The beavers have had {{ item }} valued as timber.
        answer: >-
          I tell the beavers that {{ item }} {{ item.has }} woodworm, and do the voices of the
          worms.
        met: >-
          The beavers reject {{ item }} as unsound, and rinse their teeth.
      - about: character
        ask: >-
          {{ who }}'s nose has started running.
        answer: >-
          {{ who }} lets them dam it. It is a small job, and then we are customers.
        met: >-
          {{ who }} leaves with two tiny dams and a ten-year guarantee.
    lines:
      cleared:
        - >-
          The party goes over the dam and through the door. The beavers wall it up behind them, so
          that it cannot happen again.
        - Everyone is out, with mud to the waist and one twig each.
      death:
        - >-
          The beavers dam {{ hero }} in six seconds. A pretty lake forms behind the remains, and is
          stocked with trout.
        - >-
          The beavers run once round {{ hero }}'s ankles, chewing, and stand back. One of them
          shouts timber.
        - >-
          The beavers pat {{ hero }} into a gap with their tails until quite smooth. It has stopped
          the draught.
    fate: became part of a dam
    item:
      name: bubbling beaker
      called: [flask, potion, chemical]
      text: Full of something green that does a different thing every time.
      uses:
        grease: I shake the beaker until it froths over with something slipperier than eels.
        heat: I add one drop of water to the beaker, and it boils white-hot.
        lure: I stir the beaker until it smells of whatever the smeller likes best.
      dares:
        - ask: Somebody has to taste what is in the beaker, for science.
          answer: I dip my shoe in the beaker. It has a tongue, and no family.
          met: >-
            The beaker's contents are declared safe by the shoe, in fluent Portuguese.
        - ask: The beaker explodes if it is tilted at all.
          answer: Whenever the beaker tilts we all lean with it, so that it thinks it is upright.
          met: The beaker never suspects a thing, and the party walks at a slant until evening.
      lines:
        works:
          - >-
            The beaker turns purple, blows one smoke ring and does precisely what was hoped. It can
            never be repeated.
          - The beaker goes gloop, and science takes a small step forward, with the party on it.
        fails:
          - The beaker fizzes, shudders, climbs to a scream and produces a small amount of salt.
          - The stuff in the beaker climbs out, picks up the beaker and goes home.

  - name: Not Big Enough
    sound: A lone harmonica, and two wooden buildings scraping closer.
    number: 17
    text: >-
      This frontier town is not big enough for the two of anybody. Whenever more than one person is
      in the street, the saloon and the bank slide together until there is not. The door is at the
      far end of town.
    obstacle:
      name: narrow town
      called: [street, saloon, bank, buildings]
      text: It runs on greased rails, counts heads, and shuts like a book.
    details:
      door: A pair of swing doors, with a sunset painted on them.
      floor, street, rails: Dust, crossed by two iron rails that the buildings run on.
      walls, saloon: The shop fronts are only planks, propped up from behind.
      ceiling: A banner hangs over the street, creased like an accordion.
      bank: Its front bears the clear print of a horse, and two riders.
      sign, population: It says POPULATION 1, and the 1 is painted on very firmly.
    ways:
      smash:
        plan: >-
          I knock the back out of the saloon with {{ item }}. Now the town is big enough, and we
          walk down it together.
        works: >-
          {{ item }} add{{ item.s }} an extension. The town finds that it has room for six, and
          starts calling itself a city.
      weight:
        plan: >-
          I drop {{ item }} on the rails, so that the town jams half shut, and we go down the gap.
        works: >-
          The town closes on {{ item }} and sticks. All the pianos in the saloon slide to one end.
      grease:
        plan: >-
          We wipe ourselves down with {{ item }}, and when the town shuts we squirt out of the far
          end.
        works: >-
          The town shuts on a film of {{ item }}, and the party leaves it faster than anyone since
          the bank manager.
      reach:
        plan: >-
          I prop {{ item }} between the saloon and the bank, and we stroll through town underneath.
        works: >-
          The town strains against {{ item }} until its balconies go red, and the party moseys.
    dares:
      - about: item
        ask: >-
          The town counts {{ item }} as a person.
        answer: >-
          Then I marry {{ item }} at the top of the street, and two become one.
        met: >-
          The town lets the happy couple by, and throws rice at {{ item }} from an upstairs window.
      - about: character
        ask: >-
          {{ who }} has to walk down the street slowly, with bow legs, jingling.
        answer: >-
          {{ who }} takes very slow steps, each one nine yards long, with a pocket full of spoons.
        met: >-
          {{ who }} swaggers the length of town in four strides, and a tumbleweed asks for an
          autograph.
    lines:
      cleared:
        - The party is out of town by sundown, all of it, and in three dimensions.
        - >-
          Everyone gets through the swing doors. The town claps shut behind them on one tumbleweed,
          and presses it.
      death:
        - >-
          The town shuts, and opens. {{ hero }} is on the wall of the bank, and somebody writes
          WANTED underneath.
        - >-
          The saloon meets the bank with {{ hero }} in between. The undertaker strolls over with a
          tape measure and an envelope.
        - >-
          The town squeezes {{ hero }} through the slot of the night safe. The remains are earning
          three per cent.
    fate: did not fit in town
    item:
      name: wooden clogs
      plural: true
      called: [clog]
      text: Solid oak, size nineteen, and audible in the next country.
      uses:
        smash: I put one of the clogs on each fist and wind up both arms.
        noise: I step into the clogs and begin the traditional dance of the falling wardrobe.
        weight: I fill the clogs with wet cement, and lash them together heel to toe.
      dares:
        - ask: The clogs are both left feet.
          answer: Then we plan a route for the clogs that is one long bend to the right.
          met: The clogs arrive by a beautiful curve, and have to be stopped from going round again.
        - ask: The clogs must not make a sound.
          answer: I put the clogs inside a pair of slippers, and the slippers inside two loaves.
          met: The clogs do their work in silence, leaving a trail of crumbs.
      lines:
        works:
          - The clogs come down, one, two, and that is the end of the discussion.
          - The clogs perform so well that a tulip comes up in each.
        fails:
          - The clogs split down the grain, and a family of woodworm looks up from its dinner.
          - The clogs remember that they were once a tree, and take root.

  - name: High Noon
    sound: A church bell tolls noon, and spurs clink once.
    number: 11
    text: >-
      The sheriff stands in front of the jailhouse door. He is a cactus, so his hands are always up
      and nobody can tell when he is about to draw. He fires six hundred spines at anyone who looks
      like trouble.
    obstacle:
      name: cactus sheriff
      alive: true
      called: [cactus, lawman, spines]
      text: Quick on the draw, rooted to the spot, and not watered since June.
    lock:
      text: The door is barred, with a big iron lock.
      key: >-
        The key hangs on one of the sheriff's spines, deep in the left armpit.
      fetch: >-
        As we pass I tip my hat, and knock the key out of the sheriff's armpit into it.
    details:
      door: It is directly behind the sheriff, and the only thing here without prickles in it.
      floor: Dry boards, with a horse trough just out of reach of his roots.
      walls, posters: Wanted posters cover them, mostly for goats.
      ceiling: A slow fan turns there, with a lasso caught on it.
      hat, flower: Under the hat is a small pink flower, which he does not discuss.
      spines, pot, star: His tin star needed no pin, and his pot has spurs.
    ways:
      charm:
        plan: >-
          I have {{ item }} sing the sheriff a slow song about rain, and we go by while his eyes are
          full.
        works: >-
          {{ item }} get{{ item.s }} to the second verse. The sheriff weeps a year's water, and his
          hat lifts on a mass of blossom.
      noise:
        plan: >-
          I toss {{ item }} into the corner. The sheriff empties himself at the din, and once he is
          bald we walk past.
        works: >-
          The sheriff fires everything at {{ item }}, and is left standing there, a cucumber with a
          badge.
      cover:
        plan: >-
          We advance behind {{ item }} until the sheriff runs out of spines, then step round him.
        works: >-
          {{ item }} arrive{{ item.s }} looking like a hedgehog. The sheriff starts to reload, which
          takes until spring.
      heat:
        plan: >-
          I hold {{ item }} near the sheriff until he thinks that it is siesta time, and we tiptoe
          round.
        works: >-
          In the glow of {{ item }} the sheriff's hat slides down, and he snores, one prickle at a
          time.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} wanted in three states, and the picture is a good likeness.
        answer: >-
          I draw a moustache on the poster, so that it looks nothing like {{ item }}.
        met: >-
          The sheriff nods to {{ item }}, and warns everyone to look out for a brother with a
          moustache.
      - about: character
        ask: >-
          {{ who }} has to shake the sheriff's hand. It is the custom.
        answer: >-
          His hands are up, so {{ who }} makes it a high five, holding a cork mat.
        met: >-
          {{ who }} and the sheriff part as friends. The sheriff will be wearing the mat for some
          time.
    lines:
      cleared:
        - >-
          The whole party gets behind the sheriff, who cannot turn round, and is left threatening an
          empty room.
        - Everyone is past, unpunctured. The sheriff says that he was letting them go anyway.
      death:
        - >-
          The sheriff draws, and does not miss once. The late {{ hero }} is much in demand
          afterwards for draining peas.
        - >-
          The sheriff fills {{ hero }} with six hundred spines. The body is put in a pot by the
          window, and made deputy.
        - >-
          One spine is enough. {{ hero }} flies three times round the jailhouse, backwards, getting
          smaller and making a rude noise.
    fate: was outdrawn by a cactus
    item:
      name: supply teacher
      text: Here for one day only, and willing to cover any subject.
      short: teacher
      suggestions:
        - Mr Oswald Dribb
        - Miss Thunderby
        - Doctor Enid Quelch
        - Madame Fromage-Frais
      uses:
        noise: >-
          I tell {{ item }} that somebody at the back is chewing, and stand clear.
        charm: >-
          I tell {{ item }} that this is Class 4B, and that they have been looking forward to the
          lesson.
        heat: >-
          I hum with my mouth shut until {{ item }} {{ item.is }} red-hot with trying to find out
          who it is.
      dares:
        - ask: >-
            {{ item }} will not start until there is complete silence.
          answer: >-
            I tell {{ item }} that it is our own time we are wasting, and we all look at our shoes.
          met: >-
            {{ item }} get{{ item.s }} two full seconds of silence, a career best, and {{ item.is }}
            unstoppable.
        - ask: >-
            {{ item }} must take the register first, and we have all given false names.
          answer: >-
            We answer to all of them, and I tell {{ item }} that Ivor Biscuit is at the dentist.
          met: >-
            {{ item }} mark{{ item.s }} everyone present, including two people who do not exist and
            are doing well.
      lines:
        works:
          - >-
            {{ item }} rise{{ item.s }} to the occasion, despite having been told that it would be
            geography.
          - >-
            {{ item }} get{{ item.s }} it done with five minutes to spare, and everyone is allowed
            to play hangman.
        fails:
          - >-
            A bell rings somewhere. {{ item }} {{ item.is }} only paid until half past three.
          - >-
            {{ item }} look{{ item.s }} at the situation, and wander{{ item.s }} off to see about
            putting a film on.

  - name: >-
      Grandmother's Bedroom
    number: 2
    sound: Bedsprings creak, and a growl turns into a ladylike cough.
    text: >-
      A wolf in a nightie lies in the bed that blocks the door. Every visitor must stop and make a
      remark about how big something is. He has an answer for each, and all of them lead to teeth.
    obstacle:
      name: bedridden wolf
      alive: true
      called: [grandmother, granny, grandma]
      text: He believes the disguise to be perfect, and is hurt by any hint that it is not.
    details:
      door: It is behind the headboard, with a dressing gown on the hook.
      floor: A rag rug lies on it, heaped with little baskets.
      walls, wardrobe: Roses on the wallpaper, and a wardrobe in which somebody is calmly knitting.
      ceiling: >-
        Low beams, with a woodcutter's business card pinned to one.
      bed: Brass, on castors, with a tail hanging out of the side.
      teeth, nightie: It is best not to mention the teeth, which go further back than the head does.
    ways:
      disguise:
        plan: >-
          We wheel in {{ item }} and say that we're the district nurses, come to give Grandmother
          her injection. The wolf leaves, and we move the bed.
        works: >-
          The wolf sees {{ item }}, declares that he feels much better, and goes through the window
          in his bedsocks.
      charm:
        plan: >-
          I have {{ item }} ask the wolf about his operation. No grandmother can resist, and we
          climb over while he talks.
        works: >-
          The wolf tells {{ item }} all about his hip. By the second hour he believes it himself.
      weight:
        plan: >-
          I put {{ item }} on the quilt, tucking the wolf in so tightly that he cannot move, and we
          climb over.
        works: >-
          Pinned under {{ item }}, the wolf can only snap at the passing ankles and ask if they have
          a kiss for Granny.
      lure:
        plan: >-
          I leave {{ item }} at the foot of the bed. The wolf dives down under the covers, and we go
          over the pillow.
        works: >-
          The wolf burrows after {{ item }} and gets lost inside the duvet cover, where he can be
          heard howling for a corner.
    dares:
      - about: item
        ask: >-
          The wolf wants to know what is in the basket, and it is {{ item }}.
        answer: >-
          I tell the wolf that {{ item }} {{ item.is }} a salad.
        met: >-
          The wolf says that he will have {{ item }} later, and that it was a kind thought.
      - about: character
        ask: >-
          {{ who }} must pay the wolf three compliments without using the word big.
        answer: >-
          {{ who }} admires his roomy eyes, his family-sized ears and, quickly, his curtains.
        met: >-
          {{ who }} gets to the curtains, and the wolf finds that he has nothing prepared.
    lines:
      cleared:
        - >-
          The party is over the bed and out of the door. The wolf calls after them that they never
          visit.
        - >-
          Everyone gets through uneaten, and each finds a coin and a peppermint pressed into one
          hand.
      death:
        - >-
          {{ hero }} remarks what a big, dark, damp room this is. All the better, says the wolf,
          from outside it.
        - >-
          The wolf swallows {{ hero }} whole. A woodcutter bursts in, looks at the job and says that
          he could do it in August.
        - >-
          The wolf eats {{ hero }}, then takes out his teeth for the night. A sock floats in the
          glass.
    fate: was all the better for a wolf
    item:
      name: failed experiment
      text: It seemed a good idea at the time, and it is still ticking.
      short: experiment
      suggestions:
        - a self-buttering cat
        - a waterproof teabag
        - a clockwork potato
        - an invisible lighthouse
      uses:
        glue: >-
          I press the button on {{ item }} that the inventor taped over, and everything goes
          horribly sticky.
        grease: >-
          I shake {{ item }} until the side effects leak out. They are extremely slippery.
        charm: >-
          I put {{ item }} under a cloth, call for hush, and unveil the wonder of the age.
      dares:
        - ask: >-
            {{ item }} must be tested first, on a volunteer.
          answer: >-
            I ask anyone who does not want to test {{ item }} to say so now, in Latin.
          met: >-
            {{ item }} {{ item.is }} tested on a passing moth, who had no Latin, and who is now six
            feet tall.
        - ask: >-
            {{ item }} will only do the opposite of what is wanted.
          answer: >-
            We all tell {{ item }} how much we are hoping to die in here.
          met: >-
            {{ item }} let{{ item.s }} everybody down completely, and there is not a scratch on
            them.
      lines:
        works:
          - >-
            {{ item }} work{{ item.s }}. Far away, a disgraced professor sits up in bed and shouts
            that he told them so.
          - >-
            {{ item }} malfunction{{ item.s }} in exactly the right direction.
        fails:
          - >-
            {{ item }} give{{ item.s }} a clear demonstration of why the laboratory is now a car
            park.
          - >-
            {{ item }} suddenly start{{ item.s }} doing what the inventor intended, which is no use
            to anybody.

  - name: The Little Pot
    sound: Porridge glops, and slops steadily on to flagstones.
    number: 19
    text: >-
      A little pot on the cottage table is making porridge, and nobody remembers the word that stops
      it. The porridge is scalding, knee-deep and rising a foot a minute. The door is across the
      kitchen, and opens inwards.
    obstacle:
      name: rising porridge
      called: [pot, oats, oatmeal]
      text: It is too hot in the middle, too cold at the edges and nowhere just right.
    details:
      door: Its latch is still six inches above breakfast.
      floor: >-
        It is down there somewhere, along with the cat's dish.
      walls: Words are chalked all over them and crossed out, including STOP, WHOA and PLEASE.
      ceiling: Hams hang from the beams in a row, a stride apart.
      pot, lid: It is no bigger than a teacup, and its lid is on the mantelpiece.
      table, chairs: The table is afloat, with three chairs of different sizes in tow.
    ways:
      ride:
        plan: >-
          We plough across the porridge on {{ item }}, and let the bow wave burst the door.
        works: >-
          {{ item }} take{{ item.s }} the porridge at four knots, leaving a wake that stays exactly
          where it is put.
      heat:
        plan: >-
          I toss {{ item }} in, bake the porridge into one big flapjack, and we walk out over the
          top.
        works: >-
          The porridge goes golden all round {{ item }}. The party crosses the crust, and eats its
          way down to the latch.
      weight:
        plan: >-
          I drop {{ item }} on the pot as a lid. When the porridge has cooled, we wade to the door.
        works: >-
          Under {{ item }} the pot bulges, hiccups and gives up. One last oat comes out at the side.
      smash:
        plan: >-
          I knock a hole in the wall with {{ item }}, let the porridge out and follow the skirting
          to the door.
        works: >-
          {{ item }} open{{ item.s }} the wall, and the porridge sets off downhill to surprise a
          village.
    dares:
      - about: item
        ask: >-
          Porridge sets like cement, and {{ item }} must come out clean.
        answer: >-
          I leave {{ item }} to soak, and say that I will do it in the morning.
        met: >-
          {{ item }} {{ item.is }} left to soak, and somebody else cracks first and gets the brush.
      - about: character
        ask: >-
          {{ who }} may not leave without finishing that porridge.
        answer: >-
          {{ who }} pushes the porridge about a bit and hides the rest under a spoon.
        met: >-
          {{ who }} is allowed to get down, with nine tons concealed beneath the cutlery.
    lines:
      cleared:
        - >-
          Everyone squeezes through the door and leans on it. A long, square worm of porridge comes
          out of the keyhole.
        - The party is out, warm to the waist, and will not be hungry until lunch.
      death:
        - >-
          The porridge closes over {{ hero }}. There is one slow bubble, and when it bursts it says
          the word, and the pot stops.
        - >-
          {{ hero }} sinks into the porridge and is done in three minutes. A passing bear finds the
          result just right.
        - >-
          The porridge rises over {{ hero }} and sets. The pan is left to soak, in lieu of a
          funeral.
    fate: ended as a lump in the porridge
    item:
      name: town-square statue
      called: [monument]
      text: Larger than life, and pointing at something. Comes with a pigeon.
      short: statue
      suggestions:
        - a bronze mayor
        - a marble admiral
        - a granite sausage
        - a concrete poet
      uses:
        weight: >-
          I bolt {{ item }} back on the plinth, which doubles the tonnage.
        smash: >-
          I take {{ item }} by the base and swing, with the most heroic part foremost.
        ride: >-
          We lay {{ item }} on some rollers, climb aboard and shove off in the direction of
          progress.
      dares:
        - ask: >-
            The pigeon on {{ item }} must not be disturbed.
          answer: >-
            I hold a picture of the square in front of the pigeon, wherever {{ item }} may go.
          met: >-
            The pigeon notices nothing, and makes its usual contribution to {{ item }}.
        - ask: >-
            {{ item }} must be unveiled, with a speech, before any use.
          answer: >-
            I whip my hanky off {{ item }} and say: here.
          met: >-
            The unveiling of {{ item }} is remembered as the finest speech in the history of local
            government.
      lines:
        works:
          - >-
            {{ item }} {{ item.has }} finally done something worth putting up a statue for.
          - >-
            {{ item }} see{{ item.s }} the job through without blinking, and the pigeon takes a bow.
        fails:
          - >-
            {{ item }} turn{{ item.s }} out to be chocolate, in very good foil.
          - >-
            The council arrives and takes {{ item }} away to be cleaned.

  - name: Twenty Mattresses
    sound: A dainty snore, and hundreds of bedsprings settling.
    number: 6
    text: >-
      The floor is twenty mattresses deep, and a princess is asleep in the middle. She can feel a
      pea through all of them, has not had a good night since her christening, and keeps a mace. The
      door is beyond her feet.
    obstacle:
      name: sensitive princess
      alive: true
      called: [sleeper, highness]
      text: She feels the slightest lump at any distance, but could sleep through a brass band.
    details:
      door: It is padded, and hung with a sign saying DO NOT EVEN THINK ABOUT IT.
      floor, mattresses, mattress: >-
        Every dent travels across the mattresses to the princess in a slow ripple.
      walls: Quilted, with several prince-shaped holes.
      ceiling, canopy: A silk canopy hangs from it on a row of curtain rings.
      mace: It has a frilled cover, and she cuddles it.
      pea: It is nailed to the headboard as a warning to others.
    ways:
      reach:
        plan: >-
          I rest {{ item }} on the two door frames, and we cross over the princess without touching
          the bed.
        works: >-
          The party inches along {{ item }}. A shadow falls on the princess and leaves a slight
          bruise, but she sleeps on.
      charm:
        plan: >-
          I have {{ item }} count sheep for the princess, with all the voices, until she is too far
          under to feel us cross.
        works: >-
          {{ item }} get{{ item.s }} to sheep ninety, and the princess goes out like a light in a
          mine. The party could have crossed on stilts.
      noise:
        plan: >-
          I set {{ item }} going by the bed like an alarm clock. The princess thinks that it is
          morning and leaves, and we cross.
        works: >-
          It takes ten minutes of {{ item }}, but the princess stumps off to open a hospital, with
          the mace.
      glue:
        plan: >-
          We dab our hands and knees on {{ item }}, and crawl over the princess by way of the
          ceiling.
        works: >-
          Tacky from {{ item }}, the party crosses overhead. The princess mutters that the ceiling
          is lumpy tonight.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} shedding crumbs, and this is a bed.
        answer: >-
          I hang a hen under {{ item }}, and nothing ever lands.
        met: >-
          Not one crumb from {{ item }} gets past the hen, who retires unbeaten.
      - about: character
        ask: >-
          {{ who }} is lumpy, and must be made smooth.
        answer: >-
          We roll {{ who }} in butter icing, and go over the top with a warm knife.
        met: >-
          {{ who }} passes without a single corner. The princess smiles, and dreams of weddings.
    lines:
      cleared:
        - >-
          Everyone is through, and the door closes like a sigh. The princess turns over, and
          destroys a pillow.
        - The party gets out unfelt. One of them finds a pea in a pocket, and has to sit down.
      death:
        - >-
          The princess finds the lump, which is {{ hero }}, and deals with it until the bed is
          perfectly flat.
        - >-
          Without waking, the princess hits {{ hero }} through all twenty mattresses. She can still
          feel the remains, and complains.
        - >-
          The princess plumps {{ hero }} twice, folds {{ hero.them }} in half and puts the result
          under her neck. It is the best night that she has ever had.
    fate: kept a princess awake
    item:
      name: ridiculous hat
      text: Made for a wedding, and visible from the one next door.
      short: hat
      suggestions:
        - a three-storey bowler
        - a self-watering bonnet
        - a fur-lined sombrero
        - an inflatable fez
      uses:
        disguise: >-
          I put on {{ item }}. Nobody will remember anything else about any of us.
        lure: >-
          I trim {{ item }} with cherries, feathers and a ticket saying HALF PRICE.
        reach: >-
          I find a loose end on {{ item }} and pull, and it comes out by the yard.
      dares:
        - ask: >-
            {{ item }} must be raised to everything that we pass.
          answer: >-
            I raise {{ item }} once, very high, and leave it there until further notice.
          met: >-
            {{ item }} stay{{ item.s }} up throughout, and the party is remembered as the
            best-mannered ever to come this way.
        - ask: >-
            Nobody may laugh at {{ item }}, or even smile.
          answer: >-
            I tell everyone that {{ item }} belonged to a puppy, who is now missing.
          met: >-
            {{ item }} {{ item.is }} carried by in solemn silence, and somebody lays a wreath on the
            brim.
      lines:
        works:
          - >-
            {{ item }} pull{{ item.s }} it off. By next season, everybody will be doing it that way.
          - >-
            {{ item }} save{{ item.s }} the day, at a jaunty angle.
        fails:
          - >-
            {{ item }} fall{{ item.s }} out of fashion, all at once, with a noise like a drain.
          - >-
            A gust takes {{ item }}, and a rabbit who had been living inside is left in mid-air with
            a cup of tea.
