cards:
  - name: The Baby Is Down
    sound: A music box winds down over huge, snuffly breaths.
    number: 7
    text: >-
      A baby the size of a bungalow has finally dropped off, and its last scream removed the
      upstairs. The door is beyond the cot, across twenty feet of creaking boards and squeaky toys.
    obstacle:
      name: enormous baby
      alive: true
      called: [infant, child]
      text: It is teething, and one eye is not quite shut.
    details:
      door: Ajar, with a hinge that is saving up a squeal.
      floor, boards: Every board creaks on a different note, and the gaps are full of rubber ducks.
      walls: Papered with rabbits, all blown over in the same direction.
      ceiling, mobile: Mostly sky, with one rafter left to hold a mobile of real cows.
      cot: Made of girders, and fenced to the height of a lamp post.
      toys, ducks: Several hundred, each already slightly squeezed.
    ways:
      cover:
        plan: >-
          We shuffle past the cot behind {{ item }}. If the baby can't see us we don't exist, and
          things that don't exist can't creak.
        works: >-
          The baby opens an eye, sees only {{ item }}, and concludes that the party has ceased to
          exist. The floorboards take its word for it.
      charm:
        plan: >-
          {{ item }} keep{{ item.s }} the baby under with a lullaby about mortgages, and we tiptoe
          out during the chorus.
        works: >-
          By the second verse from {{ item }}, the baby is so deeply asleep that it can be walked
          over, and is.
      grease:
        plan: >-
          I rub {{ item }} over every board and hinge, and we glide past the baby in our socks.
        works: >-
          One coat of {{ item }} silences the whole floor. The party drifts past the baby in a row,
          slowly revolving.
      reach:
        plan: >-
          We lay {{ item }} from here to the doorstep and crawl along, above the toys and below the
          baby's notice.
        works: >-
          The party inches along {{ item }}. Halfway over, the baby smiles straight at them, but it
          is only wind.
    dares:
      - about: item
        ask: >-
          The baby is overdue a burp, and {{ item }} must get it.
        answer: >-
          We bounce {{ item }} off the baby's back, twice, and make sure that we are standing
          downwind and facing the door.
        met: >-
          One pat from {{ item }} brings up a burp that is later given a name by the weather
          service.
      - about: character
        ask: >-
          The baby has got hold of {{ who }} and thinks it has found its teddy.
        answer: >-
          {{ who }} goes limp and waits. No baby has ever kept a teddy in a cot for a whole minute.
        met: >-
          {{ who }} is flung out of the cot right on schedule, and lands by the door with one wet
          ear.
    lines:
      cleared:
        - Everyone gets out, and the last of them closes the door over a period of nine minutes.
        - The whole party reaches the landing and celebrates wildly, in mime.
      death:
        - >-
          The baby wakes and screams. {{ hero }} shatters like a wine glass, and the tinkling sends
          it back to sleep.
        - >-
          The baby picks up {{ hero }} and a shape sorter. {{ hero }} is not a triangle, but the
          baby is a patient child, and gets there in the end.
        - >-
          The baby covers its eyes, and {{ hero }} is gone. It uncovers them, and {{ hero }} is
          still gone. It has never been so good at peekaboo.
    fate: woke the baby
    item:
      name: wheelbarrow
      called: [barrow]
      text: Roomy, rusty, and always pulling slightly to the left.
      uses:
        ride: We pile into the wheelbarrow, and I reach back, grab the handles and push.
        cover: I turn the wheelbarrow upside down over us, and we proceed as a tortoise.
        weight: >-
          I load the wheelbarrow with everything we own, then add our regrets until the tyre bulges.
      dares:
        - ask: The wheelbarrow has been pushed around all its life. Today it does the pushing.
          answer: We get down on our hands and let the wheelbarrow take us by the ankles.
          met: The wheelbarrow steers beautifully, and afterwards leans everyone against a wall.
        - ask: The wheelbarrow only turns left. Plan for that.
          answer: >-
            We aim the wheelbarrow at somewhere that we don't want to go, just to the right of
            somewhere we do.
          met: The wheelbarrow veers off spitefully, to exactly the right spot.
      lines:
        works:
          - >-
            The wheelbarrow takes the strain with one small squeak, which is all that it has ever
            asked for.
          - >-
            For one shining moment the wheelbarrow does something that has nothing to do with
            manure.
        fails:
          - The wheelbarrow's only wheel comes off and goes on ahead, leaving a sort of tray.
          - The wheelbarrow meets a pebble the size of a pea, and turns a complete somersault.

  - name: Haven't You Grown
    sound: Bangles jingle, lips smack, and knuckles crack.
    number: 12
    text: >-
      Fourteen aunts line the hall, arms out, lipstick fresh. Each is owed a hug, and the smallest
      can crack a bollard. The front door is at the far end, and nobody leaves without saying
      goodbye properly.
    obstacle:
      name: assembled aunts
      alive: true
      plural: true
      called: [aunt, auntie, aunties, relatives]
      text: They stand in order of grip, and would cross a motorway for gossip.
    details:
      door: Frosted glass, with the shape of a fifteenth aunt just parking.
      floor: A hall runner, scored by the heels of departing nephews.
      walls: Hung with school photographs of children who start out round and get narrower.
      ceiling: Hidden by a cloud of lavender water, with its own drizzle.
      lipstick: Coral, and also used for marking roads.
      arms, handbags: From each mighty forearm hangs a handbag, with a damp hanky at the ready.
    ways:
      grease:
        plan: >-
          We rub ourselves all over with {{ item }}, so that each hug squirts us along to the next
          aunt, and the last one out of the door.
        works: >-
          Still gleaming from {{ item }}, the party is fired from aunt to aunt, and leaves at ninety
          miles an hour, much loved.
      disguise:
        plan: >-
          Thanks to {{ item }} we now resemble the other side of the family, so the aunts turn their
          backs while we walk out.
        works: >-
          The aunts take one look at {{ item }} and remember what was said at the christening. The
          party is ignored all the way to the door.
      lure:
        plan: >-
          I put {{ item }} on the stairs and mention that {{ item.it }} {{ item.is }} still single.
          We leave while the aunts get the details.
        works: >-
          The aunts close over {{ item }} like the sea. By the time the party is out, a hall has
          been booked for June.
      ride:
        plan: >-
          We take {{ item }} down the hall at full tilt, shouting to the aunts that we want to beat
          the traffic.
        works: >-
          No aunt will stand between a person and beating the traffic. They flatten against the
          walls and pelt {{ item }} with sandwiches for the journey.
    dares:
      - about: item
        ask: >-
          The aunts think that {{ item }} {{ item.is }} a cousin, and want to know how school is
          going.
        answer: >-
          I say that {{ item }} {{ item.is }} going to be a doctor, and that one of them always said
          so. They can fight over which.
        met: >-
          The aunts fall out over who first saw promise in {{ item }}, and three of them slip
          {{ item.them }} a pound.
      - about: character
        ask: >-
          {{ who }} must be wearing the jumper that the aunts knitted, which has no neck hole.
        answer: >-
          {{ who }} looks out through a sleeve, like a submarine, and calls it lovely and snug.
        met: >-
          {{ who }} navigates by cuff, and is measured on the way past for the matching trousers.
    lines:
      cleared:
        - >-
          Everyone makes it out of the front door, with all their ribs and a slice of something in
          foil.
        - >-
          The party is through. The aunts wave from the step, and start discussing them before they
          are out of earshot.
      death:
        - >-
          An aunt spots a smudge on {{ hero }}, licks a hanky and rubs. When she has finished, only
          the smudge is left.
        - >-
          Two aunts take a cheek each and set off to show {{ hero }} to different people. The twang
          is heard at the funeral.
        - >-
          {{ hero }} is hugged by all fourteen aunts in turn and comes out dead, and nine feet long.
          They agree that somebody has grown.
    fate: was loved to death by aunts
    item:
      name: garden hose
      called: [hosepipe, nozzle]
      text: Very long, very green, and still attached to a distant tap.
      uses:
        reach: >-
          I pay out the whole hose and turn up the pressure until it stands out stiff as a girder.
        noise: I put my thumb over the end of the hose until it screams.
        grease: >-
          I run the hose until ten summers of green slime come out and coat it from end to end.
      dares:
        - ask: There is a hosepipe ban. The hose must not look like a hose.
          answer: >-
            I give the hose two eyes and a forked tongue. There is no ban on a dribbling python.
          met: The hose passes as a python, and gets so far into the part that it swallows a glove.
        - ask: There is a bulge travelling down the hose, and it is quacking.
          answer: We hold a cushion at the end of the hose and prepare a few words of welcome.
          met: The hose delivers one long, thin duck, who asks for no fuss.
      lines:
        works:
          - >-
            The hose runs from end to end without a single kink. Gardeners will refuse to believe
            it.
          - The hose gives a gulp, a shudder and everything it has, including an earwig.
        fails:
          - The hose, left unwatched for one second, ties itself into a sort of basket.
          - Far away, somebody who has been meaning to do it all day starts winding in the hose.

  - name: Clean Plates
    sound: A ladle clangs, and something thick goes splat.
    number: 16
    text: >-
      Nobody leaves the school canteen until the semolina is finished, and there is a skip of it.
      The dinner lady stands before the playground door with a ladle like a church bell. Anyone who
      approaches her gets seconds.
    obstacle:
      name: dinner lady
      short: dinner lady
      alive: true
      called: [cook, ladle]
      text: She can hit a plate at thirty yards, and fears only the health inspector.
    lock:
      text: The playground door is locked.
      key: The key lies in the middle of the semolina, on the skin, slowly going under.
      fetch: I spread my weight, crawl out over the semolina skin and pick up the key with my teeth.
    details:
      door: Steel, with a porthole through which other people can be seen having a childhood.
      floor: Brown lino, which lets go of each shoe with a kiss.
      walls: The menu says semolina, and has been carved.
      ceiling: Hung with stalactites of old pudding, flicked there by the brave.
      semolina, skip, skin, pudding: >-
        Grey and tepid, with a skin that would bear a pony and one dot of jam.
      ladle: Cast iron, with a row of little notches on the handle.
    ways:
      heat:
        plan: >-
          I drop {{ item }} in the skip and boil the semolina dry. Then we show the dinner lady that
          it's all gone, and file past.
        works: >-
          {{ item }} reduce{{ item.s }} four tons of semolina to one biscuit. The dinner lady
          watches it eaten, and has to stand aside.
      disguise:
        plan: >-
          We announce that we are health inspectors and that {{ item }} {{ item.is }} the new
          uniform. Then we stroll past the dinner lady, tutting.
        works: >-
          One glimpse of {{ item }} and the dinner lady is busy standing in front of a rat. She
          curtsies as the party goes by.
      cover:
        plan: >-
          We advance behind {{ item }} and let the dinner lady serve until she runs out. That counts
          as finished, so we carry on past.
        works: >-
          Dollop after dollop thuds into {{ item }}. At last the ladle scrapes metal, and the dinner
          lady, lost, lets everyone by.
      glue:
        plan: >-
          I hand {{ item }} to the dinner lady, who sticks to {{ item.them }}, the ladle and the
          counter. We go round the other side.
        works: >-
          Stuck fast to {{ item }}, the dinner lady can only watch the party pass, and call out
          about people who would be glad of it.
    dares:
      - about: item
        ask: >-
          {{ item }} must get through without ending up in tomorrow's pie.
        answer: >-
          I label {{ item }} as fresh and full of vitamins. She won't have that sort of thing in her
          kitchen.
        met: >-
          The dinner lady reads the label on {{ item }} and backs away, making a cross out of two
          fish fingers.
      - about: character
        ask: >-
          {{ who }} must pay the semolina a compliment, and it has to be true.
        answer: >-
          {{ who }} says that it would make a wonderful runway.
        met: >-
          The dinner lady blushes to the hairnet. She tells {{ who }} that the secret is gravel.
    lines:
      cleared:
        - >-
          Everyone gets past the dinner lady to the playground door, and not one of them has
          swallowed.
        - The whole party reaches the door. Behind them the ladle is lowered to half mast.
      death:
        - >-
          The dinner lady gives {{ hero }} seconds, thirds and ninetieths. A skin forms over the
          spot, and she marks the grave with jam.
        - >-
          The ladle comes down with a bong. {{ hero }} is survived by a pair of shoes, and is on
          again on Thursday as rissoles.
        - >-
          {{ hero }} is made to sit there until it is finished. The skeleton is still sitting there,
          and is still not allowed out to play.
    fate: did not get down from the table
    item:
      name: scarecrow
      text: Well dressed, loosely stuffed, and a wonderful listener.
      uses:
        disguise: >-
          We share out the scarecrow's clothes, put straw up our sleeves and stick our arms out.
        charm: I straighten the scarecrow's tie, put my hand up his back and do the voice.
        reach: >-
          I pull the scarecrow's arms out as far as they go, and keep adding straw to the middle.
      dares:
        - ask: The scarecrow is terrified of birds, and somebody has just said the word tweet.
          answer: >-
            I tell the scarecrow that birds were abolished last spring, entirely thanks to him.
          met: >-
            The scarecrow carries himself like a war hero. Nobody mentions what is nesting in his
            hat.
        - ask: The scarecrow is in charge, and nobody may move until he gives the nod.
          answer: I take a handful of straw out of the scarecrow's neck and put the question again.
          met: The scarecrow nods so decisively that it has to be fetched back for him.
      lines:
        works:
          - The scarecrow keeps his head throughout, which is a credit to the string.
          - >-
            After a lifetime of standing about, the scarecrow turns out to have a real gift for
            emergencies.
        fails:
          - One crow arrives and looks at the scarecrow, who goes completely to pieces.
          - The scarecrow's string gives way, and the plan is now relying on a pair of trousers.

  - name: The Great Alfonso
    sound: A party blower, then a saw being tested.
    number: 3
    text: >-
      The birthday conjuror has learned the first half of every trick. He can saw people in two,
      make them vanish and smash their watches, and is hoping to get the second book for Christmas.
      He needs a volunteer. The door is behind his little table.
    obstacle:
      name: half-trained conjuror
      alive: true
      called: [magician, alfonso, conjurer]
      text: He picks whoever avoids his eye, and has to stop and bow at any applause.
    details:
      door: Behind a velvet cloth, with a balloon on the handle.
      floor: Covered in playing cards, none of which was anybody's.
      walls: Lined with children, all sitting on their hands.
      ceiling: A lady has been floating against it since Saturday.
      table, hat: >-
        The table folds at a touch. On it is a top hat, into which nineteen rabbits have gone.
      box, saw: >-
        The box is in two parts, and so is somebody's uncle, who is being very good about it.
    ways:
      noise:
        plan: >-
          I pass off the din from {{ item }} as applause. The conjuror has to keep bowing, and we go
          by while his head is down.
        works: >-
          The conjuror takes sixty bows to the roar of {{ item }}, and stays down after the last
          with his back gone.
      glue:
        plan: >-
          I ask the conjuror to examine {{ item }} with both hands. Then he can't wave anything, and
          we walk round him.
        works: >-
          The conjuror confirms that {{ item }} {{ item.is }} perfectly ordinary, and is still
          confirming it when the parents arrive.
      lure:
        plan: >-
          I drop {{ item }} into the top hat. The conjuror leans in too far, and we leave by way of
          where he was.
        works: >-
          The conjuror goes into the hat after {{ item }}, as far as the socks. Nineteen rabbits
          have been waiting for this.
      smash:
        plan: >-
          I bring {{ item }} down on the wand, and tell the conjuror that I only know the first half
          of that one. We leave during the pause.
        works: >-
          {{ item }} snap{{ item.s }} the wand. The conjuror waits for it to be restored, and slowly
          learns how that feels.
    dares:
      - about: item
        ask: >-
          The conjuror has made {{ item }} disappear. Carry on from there.
        answer: >-
          I feel behind the ear of the nearest child. That's where everything ends up, so {{ item }}
          will be there.
        met: >-
          {{ item }} come{{ item.s }} out from behind a small boy's ear, followed by six pounds in
          change.
      - about: character
        ask: >-
          {{ who }} has been sawn in half already, and both halves have to get out.
        answer: >-
          The legs of {{ who }} go first and hold the door, and the rest says that it is with them.
        met: >-
          {{ who }} meets up in the hall, and is only briefly back to front.
    lines:
      cleared:
        - Everyone gets out in one piece each, and is given a slice of cake in a napkin.
        - >-
          The whole party vanishes through the door. It is the best trick of the afternoon, and the
          conjuror asks how it was done.
      death:
        - >-
          The conjuror wraps {{ hero }} in a handkerchief, hits it with a mallet, and turns the
          page. It is the index.
        - >-
          The conjuror turns {{ hero }} into a dozen doves, and somebody has left a window open.
        - >-
          The conjuror tears {{ hero }} into small pieces, and asks a girl at the front whether this
          was her card. It was not.
    fate: volunteered for half a trick
    item:
      name: cement mixer
      called: [cement, concrete]
      text: Orange, half full, and turning over something in its mind.
      uses:
        noise: I drop all our loose change in the mixer and set it to fast.
        glue: I run the mixer until it slops over and is tacky on every side.
        weight: I fill the mixer to the brim, switch it off and let it think about what it's done.
      dares:
        - ask: The mixer must also produce a birthday cake.
          answer: I add six eggs to the mixer. It's a rock cake, and we put the candles in quickly.
          met: The mixer turns out a cake that will serve twelve and bear a lorry.
        - ask: If the mixer stops turning for a moment, it will set. Keep it going.
          answer: >-
            We ask the mixer a difficult riddle, and it turns that over for the rest of the day.
          met: >-
            The mixer churns on throughout, and at the very end is heard to gurgle, "A towel."
      lines:
        works:
          - The mixer does its part with a low, contented rumble, like a cow full of gravel.
          - Whatever the mixer has just done, it will be permanent by teatime.
        fails:
          - The drum of the mixer jams, so the rest of it goes round instead.
          - The mixer coughs, looks thoughtful, and is sick in the shape of a patio.

  - name: A Few Words
    sound: Microphone feedback, shuffled pages and one very old cough.
    number: 18
    text: >-
      The best man has been speaking for six years and has reached the groom's first tooth. Anyone
      who comes within earshot ages a decade a minute. The way out of the marquee is directly behind
      him.
    obstacle:
      name: best man
      short: best man
      alive: true
      called: [speaker, speech]
      text: He has nine thousand cue cards, and starts again if he loses his place.
    details:
      door, flap: A canvas flap, which flutters whenever he says that reminds him.
      floor: A dance floor, still waiting, under deep dust.
      walls, marquee, canvas: White canvas, on which the bride has been marking off the days.
      ceiling: Held up by one pole, and sagging with balloons that have gone like prunes.
      cards, microphone: >-
        The cards stand in a tall, wobbly stack, and the microphone lead runs under the cake.
      guests, groom, bride, tables: >-
        Every glass is still half raised, and the page boy has a long white beard.
    ways:
      noise:
        plan: >-
          I hold {{ item }} up to the microphone so that not a word of the speech gets through, and
          we walk out young.
        works: >-
          The best man's lips move, but there is only {{ item }}. The party walks out, and several
          guests feel their hair coming back.
      charm:
        plan: >-
          I put {{ item }} up to propose the toast. Once everybody drinks, the speech is legally
          over, and we leave with the rush.
        works: >-
          {{ item }} get{{ item.s }} it done in four words. The best man is trampled by people who
          have needed the toilet for six years.
      weight:
        plan: >-
          I drop {{ item }} on the cue cards. The best man can't lift the next one, and we slip out
          during the pause.
        works: >-
          With the rest of his speech under {{ item }}, the best man has to speak from the heart.
          The party leaves in total silence.
      heat:
        plan: >-
          I put {{ item }} beside the cue cards and burn everything but the last. The best man says
          cheers, and we go.
        works: >-
          {{ item }} take{{ item.s }} the groom's school days, youth and trip to Belgium in one
          sheet of flame. The party leaves to a standing ovation.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} not on the seating plan. Bride's side or groom's?
        answer: >-
          I say that {{ item }} used to go out with the groom, and would rather not discuss it.
        met: >-
          {{ item }} {{ item.is }} given a table right by the exit, and a very long look from the
          bride.
      - about: character
        ask: >-
          The best man is about to tell the story about {{ who }}. It must not get out.
        answer: >-
          {{ who }} shouts the last line first. Without the build-up it's only a remark about a
          trombone.
        met: >-
          {{ who }}'s secret is safe, although the vicar will never look at a trombone again.
    lines:
      cleared:
        - >-
          The whole party ducks out through the flap, barely a fortnight older. Inside, the groom
          cuts a second tooth.
        - Everyone reaches the fresh air, each clutching three sugared almonds in a net.
      death:
        - >-
          The best man says that he will be brief. {{ hero }} goes grey, goes bent, goes to dust,
          and is thrown over the happy couple.
        - >-
          The best man reaches a joke. It falls so flat that it takes {{ hero }} with it, and both
          are buried in an envelope.
        - >-
          {{ hero }} dies of old age halfway through an anecdote. The best man asks for a minute's
          silence, and talks through it.
    fate: did not live to hear the toast
    item:
      name: beehive
      called: [hive, bees, bee, honey]
      text: Dripping with honey, and fully staffed.
      uses:
        glue: I turn the beehive over and over until it is more honey outside than in.
        lure: I lift the lid off the beehive and have the bees fan the smell of warm honey about.
        noise: I whisper into the beehive that wasps work harder, and the roar begins.
      dares:
        - ask: The queen of the beehive must be treated as visiting royalty throughout.
          answer: >-
            I lay an inch of red carpet outside the beehive, and we do the whole plan backwards,
            bowing.
          met: The queen comes out of the beehive and knights everybody. The swelling lasts a week.
        - ask: The bees are on strike. Get the beehive back to work.
          answer: >-
            I offer the beehive weekends off and the right to sting management, and I point out who
            management is.
          met: The beehive votes to accept, by a show of legs.
      lines:
        works:
          - The beehive puts on an extra shift, and the job is finished early and in hexagons.
          - >-
            The beehive comes through splendidly. One bee does a little dance to tell the others how
            it went.
        fails:
          - The bees hold a short meeting and move out of the beehive, into the nearest trousers.
          - Five o'clock comes, a tiny whistle blows, and the entire beehive knocks off.

  - name: Last Man In
    sound: Polite applause, and heavy boots starting a long run-up.
    number: 9
    text: >-
      The only path to the pavilion door runs straight down the cricket pitch. The demon bowler is
      at the other end, and he bowls at anything upright. His last ball went through the batsman,
      the church and part of Wednesday.
    obstacle:
      name: demon bowler
      alive: true
      called: [demon, cricketer]
      text: He has real horns and a very long run-up, and always stops for tea or rain.
    details:
      door, pavilion: Up three white steps, beside a rack of stretchers.
      floor, pitch, grass: Beautifully mown between the craters.
      walls, boundary: A ring of deckchairs, dug in behind sandbags.
      ceiling, sky, cloud: Blue, with one small cloud that could be talked into something.
      ball: His only one, red because of the heat.
      batsman, umpire: The umpire is asleep under six jumpers, and can be seen through the batsman.
    ways:
      smash:
        plan: >-
          I take guard with {{ item }} and hit the ball into the next county. We walk in while the
          bowler is asking for it back.
        works: >-
          {{ item }} connect{{ item.s }} with a lovely clonk. The party strolls in, and the bowler
          goes to ring a doorbell in Norway.
      cover:
        plan: >-
          We creep down the pitch under {{ item }}. The bowler will think that the covers are coming
          on, and go in out of the rain.
        works: >-
          The bowler sees {{ item }} being drawn over the pitch and puts up an umbrella. The party
          crosses in blazing sunshine.
      grease:
        plan: >-
          I rub {{ item }} on the end of the run-up. The bowler arrives, fails to stop, and we walk
          off the other way.
        works: >-
          The bowler treads where {{ item }} {{ item.has }} been and delivers himself, at a good
          length, into the duck pond. Everyone walks in.
      weight:
        plan: >-
          We put {{ item }} in to bat, and go round by the boundary while the bowler wears himself
          out.
        works: >-
          {{ item }} stay{{ item.s }} in all day without moving or scoring. The bowler weeps, the
          party gets by, and the selectors are very interested.
    dares:
      - about: item
        ask: >-
          {{ item }} must be dressed in proper whites, or the umpire won't allow it.
        answer: >-
          I lay {{ item }} on the crease and let the groundsman go over twice with the line painter.
        met: >-
          {{ item }} {{ item.is }} passed as correctly dressed, and also as the boundary.
      - about: character
        ask: >-
          {{ who }} has to score at least one run on the way.
        answer: >-
          We tell {{ who }} that there is one scone left in the pavilion.
        met: >-
          {{ who }} scores the fastest single ever recorded, and is found by the plate, not out.
    lines:
      cleared:
        - >-
          Everyone climbs the pavilion steps in one piece, to a patter of applause from behind the
          sandbags.
        - >-
          The whole party is safely indoors. The scorer puts it down as a draw, as he does
          everything.
      death:
        - >-
          The ball leaves nothing of {{ hero }} but a little heap of ash. It is put in an urn, and
          played for every other summer.
        - >-
          The ball misses, and {{ hero }} breathes out. It then completes its lap of the world, and
          the umpire signals a funeral.
        - >-
          The bowler knocks {{ hero }} clean out of {{ hero.their }} body. The ghost gets ten yards
          and is caught at second slip.
    fate: was bowled, finally, for nought
    item:
      name: billy goat
      called: [billy]
      text: Hard at the front, and hungry all the way through.
      uses:
        smash: I pick up the goat by the back legs, horns outward, and try a practice swing.
        ride: We all get on the goat, and I tell him that somebody over there is bending down.
        charm: I comb the goat's beard and introduce him as the Professor.
      dares:
        - ask: The goat has eaten the plan. Carry on without it.
          answer: The plan is still in the goat, so we just do whatever he does.
          met: The goat follows the plan to the letter, and brings up the difficult part twice.
        - ask: The goat must be standing on top of the highest thing at all times.
          answer: I wear the goat as a hat, and everyone else stoops.
          met: The goat spends the whole affair at the summit, grazing on a parting.
      lines:
        works:
          - The goat does exactly what is wanted, under the impression that it is forbidden.
          - The goat sees the job through, chewing steadily on something with a buckle.
        fails:
          - The goat chooses this moment to faint, with all four legs in the air, like a table.
          - The goat catches sight of a bottom, and a lifetime's training goes for nothing.

  - name: No Room
    sound: Infants' recorders, badly, and a mallet tapping a palm.
    number: 5
    text: >-
      The only exit from the school nativity play is the door of the cardboard inn. The innkeeper is
      five, has one line, and means it. He has already turned away Mary, Joseph and the fire
      brigade, with a real mallet.
    obstacle:
      name: small innkeeper
      alive: true
      called: [boy, landlord, child]
      text: He wears a tea towel, and keeps scanning the audience for his mum.
    lock:
      text: The inn door has a real lock, on which he insisted.
      key: The key is tied to the Star, who is hanging from a wire and feels sick.
      fetch: I wait for the Star to swing past, tell her she's doing very well, and untie the key.
    details:
      door, inn: Cardboard on the outside and, since the dress rehearsal, armour plate behind.
      floor, stage: Strewn with straw, and with a puddle near the second shepherd.
      walls, audience: Three are painted like Bethlehem, and the fourth is parents.
      ceiling, star, wire: A child in tinsel revolves up there, getting greener.
      mallet: Borrowed from woodwork, and taller than he is.
      mary, joseph, piano, teacher: >-
        The survivors are behind the piano, where a teacher is mouthing all the words.
    ways:
      disguise:
        plan: >-
          With {{ item }} for a costume, we tell the innkeeper that we are the Three Kings and we
          have a booking. He shows us to the door.
        works: >-
          The innkeeper studies {{ item }}. It is the best costume in the play, so he lets the party
          by and carries their myrrh.
      charm:
        plan: >-
          I send {{ item }} on to do a big number. The innkeeper has to join in with the actions,
          and we pass while his hands are full.
        works: >-
          {{ item }} bring{{ item.s }} the house down. The innkeeper drops the mallet to be a
          twinkling star, and the party twinkles past him.
      lure:
        plan: >-
          I leave {{ item }} in the wings and tell the innkeeper that {{ item.it }} {{ item.is }}
          for whoever is sitting most nicely. Then we walk round him.
        works: >-
          With his eyes on {{ item }}, the innkeeper sits up so straight that he tips over
          backwards. The party steps across.
      noise:
        plan: >-
          I tell the innkeeper that the noise from {{ item }} is the bell for home time, and we go
          by while he looks for his coat.
        works: >-
          At the sound of {{ item }} the innkeeper runs to his peg. The party walks up to the inn,
          which turns out to have loads of room.
    dares:
      - about: item
        ask: >-
          Everybody gets a part in this play. What {{ item.is }} {{ item }} playing?
        answer: >-
          {{ item }} can be Second Lobster of Bethlehem. It's mostly standing still.
        met: >-
          {{ item }} {{ item.is }} singled out by the parish magazine as a lobster of great promise.
      - about: character
        ask: >-
          {{ who }} has to be the donkey, and there is only a back half.
        answer: >-
          {{ who }} goes on backwards, and we explain that the donkey is leaving.
        met: >-
          {{ who }}'s departing donkey leaves not a dry eye in the hall.
    lines:
      cleared:
        - >-
          Everyone gets past the innkeeper to the door. It ruins the story, but it is the first year
          that has finished before ten.
        - The whole party reaches the inn door, and will appear in ninety home videos as a thumb.
      death:
        - >-
          The mallet falls, and {{ hero }} goes up to join the angels. There are no spare wings, so
          it has to be a coat hanger.
        - >-
          The innkeeper shouts that there is no room, with such conviction that there isn't. The
          space containing {{ hero }} closes with a pop.
        - >-
          The innkeeper spots his mum and waves, with the mallet. {{ hero }} is flattened for ever,
          and used next year as a hill.
    fate: was turned away by the innkeeper, with a mallet
    item:
      name: garden gnome
      text: Solid concrete, with a pointed hat and a terrible smile.
      uses:
        smash: I take the gnome by the boots, so that the hat will arrive first.
        disguise: We line up beside the gnome, copy his smile and hold imaginary fishing rods.
        weight: >-
          I tell the gnome that there have never been any fish, and his heart grows as heavy as the
          rest of him.
      dares:
        - ask: The gnome must catch something at last.
          answer: I hook the gnome's line to my belt and put up a tremendous fight.
          met: >-
            The gnome lands his first catch, and will be telling other gnomes that it was even
            bigger.
        - ask: The gnome moves when nobody is looking, and he is getting closer.
          answer: I stand wherever we need the gnome to be, and shut my eyes.
          met: >-
            The gnome turns up exactly where he is needed. There is a little more smile than before.
      lines:
        works:
          - The gnome does what has to be done, and smiles. He has clearly done it before.
          - The gnome comes out of it with a chipped hat and a reputation in rockeries.
        fails:
          - After thirty winters, the gnome picks today to come off at the neck.
          - The gnome gets a bite, his first ever, and is dragged away at great speed.

  - name: Grandmother's Footsteps
    sound: A blackbird, quavery humming, and a sudden swish of skirts.
    number: 14
    text: >-
      Grandmother stands at the end of the lawn with her back turned, beside the garden door. Every
      few seconds she whips round, and anyone she sees moving turns to stone. She has a very large
      rockery.
    obstacle:
      name: sharp-eyed grandmother
      alive: true
      called: [grandma, nan, nana]
      text: Her curlers hiss, and she is nothing without her glasses.
    details:
      door: Blue, in the garden wall, close enough for her to hang her cardigan on.
      floor, lawn, path: Thirty yards of lawn, with a strip of very loud gravel.
      walls: Warm old brick, with a stone cat halfway up.
      ceiling, sky: Open sky, from which a sparrow occasionally drops with a clunk.
      rockery, statues, stone: Mostly grandchildren, on one leg.
      glasses, curlers: The glasses are on a chain, and each curler has a small forked tongue.
    ways:
      cover:
        plan: >-
          We shuffle up the lawn behind {{ item }} and stop whenever Grandmother turns. She can't
          see our legs, so we reach the door.
        works: >-
          Grandmother finds {{ item }} a little nearer each time, and puts it down to her tablets.
          The party slips out behind her.
      disguise:
        plan: >-
          We strike poses round {{ item }}, like garden statues. Grandmother will think she's done
          us already, and we edge out of the door.
        works: >-
          Grandmother frowns at {{ item }} and decides that this lot spoil the lawn. She carries the
          party out to the bins herself.
      glue:
        plan: >-
          I lob {{ item }} between Grandmother's slippers so that she can't turn round, and we walk
          out behind her back.
        works: >-
          Glued to the spot by {{ item }}, Grandmother whips round only on the inside of her
          cardigan. The party saunters out.
      noise:
        plan: >-
          I throw {{ item }} over the wall. Grandmother will have to see what next door are up to,
          and we walk out while she does.
        works: >-
          Grandmother is up on a bucket at once, glaring over at {{ item }}. The party leaves, and
          next door gains a marble husband.
    dares:
      - about: item
        ask: >-
          Grandmother has just seen {{ item }} wobble. Talk her out of it.
        answer: >-
          I tell her that {{ item }} kept perfectly still and the rest of the world wobbled, as it
          does nowadays.
        met: >-
          Grandmother agrees that the world has gone downhill, and holds up {{ item }} as an example
          to it.
      - about: character
        ask: >-
          {{ who }} is going to sneeze, halfway up the lawn.
        answer: >-
          {{ who }} lets it out in instalments, one each time her back is turned.
        met: >-
          {{ who }} gets through eight separate ahs, and posts the choo from the next room.
    lines:
      cleared:
        - Everyone is through the garden door, still soft. Grandmother says that she let them win.
        - The whole party gets out, and each finds that a mint has been slipped into their pocket.
      death:
        - >-
          Grandmother whips round. {{ hero }} is granite from that day on, with the mouth open,
          which the blue tits find very handy.
        - >-
          {{ hero }} freezes perfectly, and Grandmother waits. She waits until {{ hero }} dies of it
          and falls over, and then says that she saw that.
        - >-
          Grandmother has her reading glasses on, so {{ hero }} only turns to chalk, and is used up
          over the summer on hopscotch.
    fate: was seen moving by Grandmother
    item:
      name: compost heap
      short: compost
      called: [mulch, peelings]
      text: Warm in the middle, and coming along nicely.
      uses:
        heat: I feed the compost a bag of grass cuttings and a curry, and stand back until it glows.
        disguise: >-
          We plaster ourselves with compost and stick in a few leeks, until we are an allotment.
        lure: >-
          I dig down through the compost to last Christmas, which still smells of roast potatoes.
      dares:
        - ask: There is a hedgehog asleep in the compost, and it must not be woken before April.
          answer: I hang a little calendar inside the compost, open at January.
          met: A nose comes out of the compost, checks the date and goes back in.
        - ask: The compost has just become intelligent, and wants to know what it is for.
          answer: >-
            I tell the compost that one day it will be rhubarb. That's more than any of us has been
            promised.
          met: The compost gives its all, steaming with quiet faith in rhubarb.
      lines:
        works:
          - The compost rises to the occasion, and so does the smell.
          - The compost does everything asked of it, and in the excitement produces a tomato.
        fails:
          - The compost finishes rotting, and is suddenly just some rather good soil.
          - >-
            A bubble that has been rising through the compost since spring arrives, and blows it
            inside out.

  - name: Put a Jumper On
    sound: Arctic wind and creaking ice, with the television on.
    number: 1
    text: >-
      Dad has not had the heating on since the wedding, and the living room is now a glacier. Nobody
      could reach the kitchen door unfrozen. The thermostat is right here, but Dad is watching it,
      in shorts, with a harpoon.
    obstacle:
      name: thrifty dad
      alive: true
      called: [father, daddy]
      text: He says that it's quite mild, and can hear a light being left on.
    details:
      door, kitchen: On the far side, beyond the sofa and a crevasse.
      floor, glacier, ice: Blue ice, moving towards the television at an inch a year.
      walls: Frosted over, with a mammoth visible in the one behind the bookcase.
      ceiling: Thick with icicles, round a bulb that is for Christmas only.
      thermostat, heating: Set to a snowflake, with a hair laid across it.
      harpoon, armchair, shorts: >-
        The harpoon lies across his bare knees, and he made it himself for half the price.
    ways:
      heat:
        plan: >-
          We huddle round {{ item }} and cross in comfort, assuring Dad that somebody else is
          paying.
        works: >-
          On hearing that the heat from {{ item }} is free, Dad follows the party all the way to the
          door, filling flasks with it.
      lure:
        plan: >-
          I put {{ item }} in the hall with a sign saying FREE TO COLLECTOR. While Dad fetches the
          roof rack, we turn up the heating and paddle out.
        works: >-
          Dad has no use for {{ item }}, but {{ item.it }} might come in handy. The party leaves on
          the meltwater.
      ride:
        plan: >-
          We shoot across the ice on {{ item }}, too fast to freeze, and ask Dad in passing which
          road he would take.
        works: >-
          {{ item }} {{ item.is }} through the door with all aboard before Dad has finished ruling
          out the bypass.
      charm:
        plan: >-
          I get {{ item }} to ask Dad how the boiler works. He'll have to switch it on to explain,
          and we cross in the thaw.
        works: >-
          Dad has waited all his life for an audience like {{ item }}. By the time he gets to
          valves, the party is walking out through crocuses.
    dares:
      - about: item
        ask: >-
          Dad wants to know how much you paid for {{ item }}.
        answer: >-
          I say that we got {{ item }} out of a skip, and haggled.
        met: >-
          Dad walks once round {{ item }}, gives a little kick, and says that he has never been so
          proud.
      - about: character
        ask: >-
          {{ who }}'s tongue is frozen to the radiator.
        answer: >-
          We bring the radiator along with {{ who }}. Dad was never going to use it.
        met: >-
          {{ who }} clanks out with the radiator attached, and says something that may be thank you.
    lines:
      cleared:
        - Everyone reaches the kitchen and climbs into the fridge to warm up.
        - >-
          The whole party gets through the door, followed by a voice asking whether they were born
          in a barn.
      death:
        - >-
          Dad says that it will warm up once {{ hero }} gets moving. The glacier delivers the body
          to the kitchen in nine thousand years.
        - >-
          {{ hero }} freezes solid, topples and breaks into cubes. Dad bags up the deceased, since
          ice is two pounds in the shops.
        - >-
          {{ hero }}'s sleeve brushes the thermostat. The harpoon is fatal, and Dad is delighted, as
          he has been wanting a draught excluder.
    fate: perished of Dad's economies
    item:
      name: young giraffe
      called: [calf]
      text: Mostly neck, and still growing.
      uses:
        reach: I hold a leaf a long way off and let the giraffe unfold towards it.
        smash: I get the giraffe round the knees and start her neck swinging, knobbly end outward.
        ride: We sit up the giraffe's neck in order of bravery, and she breaks into a canter.
      dares:
        - ask: The giraffe has a sore throat, and all of it needs a scarf.
          answer: >-
            I start knitting at the bottom of the giraffe and go round and up, like a lighthouse
            keeper.
          met: The giraffe is snug throughout. The cough sweet is expected to land on Friday.
        - ask: News takes a full minute to get from the giraffe's feet to her head.
          answer: Then we start without telling the giraffe, and it's over before she can object.
          met: A minute after it is all safely finished, the giraffe screams.
      lines:
        works:
          - The giraffe manages it gracefully, in several stages, like a deckchair going right.
          - The bottom of the giraffe does a magnificent job. The top is never told.
        fails:
          - >-
            The giraffe looks round to see how it's going, then round again, and pulls the knot
            tight.
          - The giraffe's four legs each have a good idea, and leave in four directions.

  - name: The Parents' Race
    sound: A stampede of plimsolls, wheezing, and eggs rattling in spoons.
    number: 20
    text: >-
      It is sports day, and two hundred parents are thundering round the track with eggs and spoons.
      Somebody forgot the finishing tape, so they will never stop. The school gate is on the other
      side of all eight lanes.
    obstacle:
      name: stampeding parents
      alive: true
      plural: true
      called: [mums, runners, stampede, race]
      text: They all say it's just a bit of fun, and they have all brought spikes.
    details:
      door, gate: Wide open, with an ice cream van idling just outside.
      floor, track, lanes: Eight lanes of pounded earth, with a headmaster set into the third.
      walls, fence: A chain fence, lined with children who would like to go home.
      ceiling, sky: A dust cloud, smelling of muscle rub.
      eggs, spoons: >-
        Any parent who drops an egg must go back to the start, and most are held on with gum.
      tape, podium, pistol: >-
        Two bare posts stand by a table, with a starting pistol and a sticker for the winner.
    ways:
      ride:
        plan: >-
          We merge with the parents on {{ item }}, change lanes one at a time, and take the exit for
          the gate.
        works: >-
          {{ item }} pull{{ item.s }} across eight lanes of parents, signalling correctly, and
          leave{{ item.s }} by the gate in third place.
      glue:
        plan: >-
          I wipe {{ item }} across the track. The parents lose their shoes, then their socks, then
          their speed, and we cross between them.
        works: >-
          Lap by lap the parents pile up where {{ item }} {{ item.has }} been, still pumping their
          arms. The party crosses, helping itself to eggs.
      noise:
        plan: >-
          I let the parents think that the noise from {{ item }} means a false start. They all
          trudge back to the line, and we cross.
        works: >-
          At the blast from {{ item }}, every parent stops and points at another parent. The party
          crosses during the inquiry.
      reach:
        plan: >-
          We hold {{ item }} across the track as a finishing tape. The parents finish and collapse,
          and we step over them to the gate.
        works: >-
          Two hundred chests hit {{ item }} together. The party walks out over a carpet of parents,
          all gasping that they weren't really trying.
    dares:
      - about: item
        ask: >-
          {{ item }} must cross the track balanced on a spoon.
        answer: >-
          I tie the spoon underneath {{ item }} and hold my thumb over the knot, like everybody
          else.
        met: >-
          {{ item }} never once leave{{ item.s }} the spoon. Several parents nod, one professional
          to another.
      - about: character
        ask: >-
          {{ who }}'s own mother is in the lead, and has spotted {{ who.them }}.
        answer: >-
          {{ who }} shouts that the woman behind is gaining. No mother would stop for a child at a
          time like that.
        met: >-
          {{ who }}'s mother goes by without a glance, and finds time to do up {{ who.their }} top
          button.
    lines:
      cleared:
        - Everybody gets across and out of the gate, and is given a sticker for taking part.
        - >-
          The party is through the gate, all present. Behind them a father in lane six is biting
          somebody.
      death:
        - >-
          Four hundred feet go over {{ hero }}, and come round again. By the third lap the departed
          is flat enough to be awarded as a certificate.
        - >-
          A mother scoops up {{ hero }} in mistake for her egg, and leads for six laps. Then she
          trips, and the deceased is scrambled.
        - >-
          A father elbows {{ hero }} into the sun. It is a school record, and he asks if anyone was
          filming.
    fate: came last in the parents' race
    item:
      name: giant slug
      called: [gastropod, slime]
      text: As big as a sofa, and moist in two different ways.
      uses:
        grease: I tickle the slug until he is running with his thin, slippery slime.
        glue: I give the slug a fright, which brings out his thick, sticky slime.
        ride: We mount the slug, and I rattle a salt cellar behind him until he bolts.
      dares:
        - ask: The slug has always wanted to be a snail. Make it happen.
          answer: I put a hat on the slug's back and talk to him about house prices.
          met: The slug goes about it with the new steadiness of a homeowner.
        - ask: Nobody may sweat or cry near the slug, because of the salt.
          answer: We all have a good cry first, well away from the slug, and go in empty.
          met: The slug stays full size. Everyone else remains dry-eyed, and creaks slightly.
      lines:
        works:
          - The slug pulls it off, and signs his work in silver.
          - The slug puts his best foot forward, which is all of him.
        fails:
          - >-
            Somebody has been eating crisps. The slug shrinks with a long, reproachful whistle to
            the size of a gherkin.
          - The slug pulls in both eyes, and takes the view that none of this is happening.

  - name: The Apparatus
    sound: Four wooden legs gallop across an echoing gym.
    number: 10
    text: >-
      The school vaulting horse has been jumped over for sixty years, and has decided that it is its
      turn. It gallops at anyone who crosses the gym, and takes off. It weighs half a ton and has
      never cleared anybody. The changing-room door is at the far end.
    obstacle:
      name: vaulting horse
      alive: true
      called: [vaulter]
      text: It has no head, needs a long run-up, and still stops dead for a whistle.
    details:
      door: It swings both ways, and smells of feet in each.
      floor: Varnished, and painted with the lines of five games at once.
      walls, bars: Covered in climbing bars that fold out, according to legend.
      ceiling, ropes: Girders, two ropes and every shuttlecock that the school has ever owned.
      springboard: Halfway down the gym, and very loose on its bolts.
      mats: Blue, and slightly harder than the floor.
    ways:
      reach:
        plan: >-
          We prop {{ item }} across the gym as a high jump. The horse refuses, and we leave while it
          trots round for another go.
        works: >-
          The horse gallops up to {{ item }}, stops dead, and produces a note from its mother.
      lure:
        plan: >-
          I leave {{ item }} in the equipment cupboard. When the horse goes in to look, we shut it
          in with the hoops and walk out.
        works: >-
          The horse follows {{ item }} into the cupboard, and like everything else in there will
          never be got out again.
      ride:
        plan: >-
          We race the horse down the gym on {{ item }}, and take the corner that it can't.
        works: >-
          {{ item }} win{{ item.s }} by a length. The horse would have lost by a nose, if it had
          one.
      weight:
        plan: >-
          I drop {{ item }} on the springboard just as the horse steps on the other end, and we walk
          out underneath it.
        works: >-
          Down come{{ item.s }} {{ item }}, and up goes the horse, clearing the whole party at last.
          It stays in the girders with the shuttlecocks, perfectly happy.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.has }} not brought any kit, and must do it in something from lost
          property.
        answer: >-
          I put {{ item }} in the enormous grey shorts. Nothing can look directly at those, so it's
          an advantage.
        met: >-
          {{ item }} manage{{ item.s }} the whole thing in the shorts, and find{{ item.s }} a toffee
          from 1974 in the pocket.
      - about: character
        ask: >-
          Everyone has to find a partner, and {{ who }} is left with the horse.
        answer: >-
          {{ who }} suggests starting with a wheelbarrow race, and takes the back legs.
        met: >-
          {{ who }} steers the horse into a corner, and they are asked to show the rest of the
          class.
    lines:
      cleared:
        - Everyone reaches the changing room, and gets out of the shower by wetting their hair.
        - >-
          The whole party is through. The horse lands on nobody, and throws up its front legs for
          the judges.
      death:
        - >-
          The horse very nearly clears {{ hero }}, who is carried off by four children and stacked
          with the other mats.
        - >-
          The horse performs a double somersault with a twist, and sticks the landing. {{ hero }} is
          the landing.
        - >-
          The horse comes down on the springboard while {{ hero }} is on the other end. The body is
          in the girders, and the caretaker says that it can stay there.
    fate: was not quite cleared by a vaulting horse
    item:
      name: pneumatic drill
      called: [jackhammer, breaker]
      text: Shakes everything nearby, starting with whoever holds it.
      uses:
        noise: I tell the drill that it's seven on a Sunday morning, and it starts up at once.
        smash: I heave the drill on to my shoulder, still running, with the sharp end ready.
        heat: I run the drill against nothing at all until it glows with frustration.
      dares:
        - ask: The drill may only be used if four people stand round it doing nothing.
          answer: I stand round the drill myself, four times, in different hats.
          met: >-
            The drill is so well watched that the job takes only three weeks longer than promised.
        - ask: The drill has always wanted to be a dentist. Let it try.
          answer: I put a little mask on the drill, and we all say that it didn't hurt a bit.
          met: >-
            The drill sees its first patient, who will never have trouble with that tooth again, or
            its neighbours.
      lines:
        works:
          - The drill does the job in six seconds. Everyone's outline takes rather longer to settle.
          - The drill hammers away to such effect that two of the party swap fillings.
        fails:
          - The drill gets loose and hops away, leaving a neat dotted line marked for tearing.
          - The drill stops for its tea break, and puts a little fence round itself.

  - name: Best in Show
    sound: Canvas creaks, and tent pegs ping out one by one.
    number: 6
    text: >-
      The prize marrow fills the produce tent, and is growing a foot a minute. The exit is behind
      it, down a gap that is now about as wide as a vicar. In five minutes there will be only
      marrow.
    obstacle:
      name: prize marrow
      called: [vegetable, gourd, courgette]
      text: It creaks as it swells, and is fed through a tube from a barrel of something.
    details:
      door, exit, gap: A strip of daylight, getting thinner.
      floor: Trampled grass, crossed by tendrils as thick as drainpipes.
      walls, tent: Sailcloth, stretched so tight that it hums.
      ceiling: Striped green, since most of it is now marrow.
      tube, barrel: The tap has been turned to full and snapped off by a competitive hand.
      vicar, judge, rosette: >-
        A hand sticks out from underneath, holding up the rosette for first prize.
    ways:
      smash:
        plan: >-
          I swing {{ item }} at the marrow until we have a tunnel, and we wade through to the exit.
        works: >-
          {{ item }} open{{ item.s }} a fine arched passage through the marrow. The party walks out,
          and the council adds it to the bypass.
      grease:
        plan: >-
          We rub ourselves with {{ item }}, get into the gap, and let the marrow squeeze us out like
          pips.
        works: >-
          Thanks to {{ item }}, the marrow fires the party from the tent one by one. Two of them win
          coconuts.
      heat:
        plan: >-
          I hold {{ item }} against the marrow until the thing cooks down to nothing, as marrows do,
          and we paddle out.
        works: >-
          {{ item }} reduce{{ item.s }} nine tons of marrow to a pond and one spoonful of something
          grey. The party splashes to the exit.
      charm:
        plan: >-
          Plants respond to talk, so I have {{ item }} tell the marrow about chutney. It shrinks
          back, and we walk by.
        works: >-
          {{ item }} {{ item.has }} only got as far as the vinegar when the marrow turns back into a
          courgette. The party steps over it.
    dares:
      - about: item
        ask: >-
          Nothing leaves this tent without being judged. What class {{ item.is }} {{ item }} in?
        answer: >-
          I enter {{ item }} under Onions, Unusual.
        met: >-
          {{ item }} come{{ item.s }} second, behind a very unusual onion.
      - about: character
        ask: >-
          A tendril has taken hold of {{ who }}, who is starting to ripen.
        answer: >-
          We give {{ who }} a sniff and a gentle squeeze, and pick {{ who.them }} at the peak of
          condition.
        met: >-
          {{ who }} comes away with a quarter twist, and should keep until March.
    lines:
      cleared:
        - The last of the party pops out of the exit, just as the tent becomes the marrow's vest.
        - Everybody is out in the sunshine. Behind them the tent pegs go off, one by one.
      death:
        - >-
          The marrow meets the canvas, with {{ hero }} in between. The result takes first prize in
          Pressed Flowers.
        - >-
          The marrow grows round {{ hero }} and closes. Cut open in October, it has the same
          surprised face in every slice.
        - >-
          The marrow rolls over once, and that is the end of {{ hero }}, who is left on doorsteps
          all autumn in jars that nobody wants.
    fate: was outgrown by a marrow
    item:
      name: small greenhouse
      called: [glasshouse, panes, tomatoes]
      text: Portable, sweltering, and full of tomatoes.
      uses:
        heat: I shut every vent in the greenhouse and wait until the tomatoes are soup.
        cover: >-
          We get inside the greenhouse, breathe on the glass until nobody can see in, and lift it by
          the shelves.
        lure: I open the greenhouse a crack and let out the smell of an entire August.
      dares:
        - ask: Not one pane of the greenhouse may be broken.
          answer: >-
            I take all the glass out of the greenhouse first, and everyone just thinks it's very
            clean.
          met: >-
            The greenhouse comes through without a crack, and a bluebottle still can't find the way
            out.
        - ask: There is a grandad in the greenhouse, and he is not coming out.
          answer: >-
            I tell him there are visitors at the house. He'll hold that greenhouse together through
            anything.
          met: >-
            The grandad stays in the greenhouse throughout, and at one point passes out a cucumber.
      lines:
        works:
          - The greenhouse rattles in every pane, and holds. The tomatoes go red with effort.
          - The greenhouse performs so well that it is promoted on the spot to conservatory.
        fails:
          - A football, kicked in another county some years ago, finally finds the greenhouse.
          - The greenhouse lets go of its panes one at a time, in a descending scale.

  - name: Many Happy Returns
    sound: A forest fire roars, and somebody gives a tiny puff.
    number: 15
    text: >-
      Great-great-grandpa is nine hundred today, and the family has done the right number of
      candles. They blaze like a forest on a cake that stretches from wall to wall. The door is
      across the icing, and he has no puff left.
    obstacle:
      name: birthday candles
      plural: true
      called: [candle, flames, fire, cake]
      text: Each is as tall as a person, and they are the kind that light up again.
    details:
      door: Wobbling in the heat haze, with a balloon on it that has not got long.
      floor, icing, cake: Royal icing over deep sponge, with a seam of boiling jam.
      walls: The banner says HAPPY BIRTH, and the rest is on fire.
      ceiling: Black, with a smoke alarm that has lost its voice.
      grandpa, family: >-
        He sits in a fireproof hat, while the family waits behind a screen with its breath held for
        the song.
      wax: It runs between the candles in pink and blue rivers.
    ways:
      cover:
        plan: >-
          We cross the cake under {{ item }}, snuffing the candles as we go, and get out before they
          relight.
        works: >-
          The party trundles through the candles beneath {{ item }}, and comes out of the door
          lightly golden and springy to the touch.
      noise:
        plan: >-
          I point {{ item }} at the candles and let the sheer din blow them flat, and we run across
          in the dark.
        works: >-
          One blast from {{ item }} puts out all nine hundred candles. The party gets across, and
          {{ item }} get{{ item.s }} the wish.
      smash:
        plan: >-
          I fell the candles with {{ item }}, one by one, and we walk down the firebreak to the
          door.
        works: >-
          {{ item }} clear{{ item.s }} an avenue through the candles. Great-great-grandpa counts
          what is left and, feeling seven hundred again, does a cartwheel.
      reach:
        plan: >-
          We wedge {{ item }} from wall to wall above the candles and go hand over hand, quickly,
          with our knees up.
        works: >-
          The party crosses the candles dangling from {{ item }}, turning now and then so as to be
          done evenly.
    dares:
      - about: item
        ask: >-
          You can't come without a present. {{ item }} must be given to the birthday boy, and still
          get out.
        answer: >-
          We give him {{ item }}. He's nine hundred, so he has several already, and asks us to take
          {{ item.them }} back to the shop.
        met: >-
          Great-great-grandpa hands {{ item }} back, and asks if the shop does a nice plain turnip.
      - about: character
        ask: >-
          {{ who }} must sing the whole birthday song on the way, high note included.
        answer: >-
          We time it so that {{ who }} reaches the high note and the boiling jam together.
        met: >-
          {{ who }} becomes the first person at any birthday to hit that note.
    lines:
      cleared:
        - Everyone gets out of the door with a slice in a napkin, and most of them with eyebrows.
        - >-
          The whole party is through, smelling deliciously of toffee. Behind them the family starts
          on nine hundred bumps.
      death:
        - >-
          {{ hero }} goes up with a woof among the candles. The family counts again, and tells
          Great-great-grandpa that he is nine hundred and one.
        - >-
          The candles topple, and the wax closes over {{ hero }} for good. A museum takes the
          result, where visitors say that it is not very like.
        - >-
          The candles leave {{ hero }} standing there in perfect detail, in ash. At this point
          Great-great-grandpa finds his puff.
    fate: went out with the candles
    item:
      name: pile of bricks
      short: bricks
      a: a pile of bricks
      plural: true
      called: [brick, masonry]
      text: Five hundred, all eager to be something.
      uses:
        weight: I mortar all the bricks together into one very big brick.
        heat: I rub the bricks together until they remember the kiln.
        cover: >-
          We build the bricks into a small bungalow around ourselves, and leave the bottom open for
          our feet.
      dares:
        - ask: The bricks all have names, and must be counted at the end like a school trip.
          answer: I make the bricks go in pairs, and the naughty one walks with me.
          met: All the bricks are present, and only Kevin has been sick.
        - ask: A wolf is following the bricks about, with a score to settle.
          answer: >-
            I let him have one good blow at the bricks, standing behind us, where we could use the
            help.
          met: The wolf blows himself inside out. The bricks do not even look round.
      lines:
        works:
          - The bricks pull together, each covering for the two below.
          - The bricks do a solid job, and there is only one left over, which is a worry.
        fails:
          - One of the bricks turns out to have been the important one.
          - The bricks turn out to be sponge, left over from a pantomime. One of them squeaks.

  - name: Bath Night
    sound: A monstrous gurgle, and a rubber duck squeaking in circles.
    number: 8
    text: >-
      Somebody has pulled the plug in a bath the size of a lake. The party is on the soap dish, the
      door is past the taps, and between them roars the plughole. It has already had the flannel and
      a trawler.
    obstacle:
      name: roaring plughole
      called: [whirlpool, drain, hole]
      text: It is ten feet across, and has a beard of other people's hair.
    lock:
      text: The bathroom door is locked, for decency.
      key: >-
        The key is round the neck of a rubber duck, which passes once a minute on a shrinking orbit.
      fetch: I wait for the duck to come round again, and lift the key off with a toothbrush.
    details:
      door: Beyond the taps, with somebody outside asking how much longer.
      floor, water, bath: Warm grey water, all going the same way round.
      walls: Sheer enamel, with a tidemark wide enough for toes.
      ceiling: Lost in steam, with a light cord dangling out of it.
      taps, plug, chain: The chain hangs from the taps, but the plug has gone down the plughole.
      soap, dish, flannel: The soap is as big as a punt, and will not be held.
    ways:
      weight:
        plan: >-
          I drop {{ item }} into the plughole as a plug, and we do a gentle backstroke to the taps.
        works: >-
          {{ item }} fit{{ item.s }} the plughole with a clop. The party swims over, and arrives
          with clean necks.
      ride:
        plan: >-
          We launch {{ item }} round the rim of the plughole, pick up speed, and let the third lap
          sling us over the taps.
        works: >-
          {{ item }} whip{{ item.s }} round the plughole three times and land{{ item.s }} everyone
          on the bath mat, already spun dry.
      reach:
        plan: >-
          I lay {{ item }} from the soap dish to the hot tap, and we cross above the plughole
          without looking down it.
        works: >-
          The party edges along {{ item }}. The plughole sucks as hard as it can, and gets one sock
          from each of them.
      glue:
        plan: >-
          We dab {{ item }} on our hands and knees and crawl along the side of the bath, well above
          the plughole.
        works: >-
          Tacky from {{ item }}, the party goes round the plughole by the wall. A spider who has
          been trying for weeks asks to see it again.
    dares:
      - about: item
        ask: >-
          It is bath night, so {{ item }} must be washed, including behind the ears.
        answer: >-
          I draw some ears on {{ item }} and wash behind those.
        met: >-
          {{ item }} come{{ item.s }} up a completely different colour, and smelling of peaches.
      - about: character
        ask: >-
          {{ who }} has been in too long and is wrinkling at a dangerous rate.
        answer: >-
          We gather up {{ who }}'s slack at the back and hold it with a clothes peg.
        met: >-
          From the front, {{ who }} has never looked younger.
    lines:
      cleared:
        - >-
          Everyone climbs out by the taps and drips across to the door. The plughole finishes with a
          remark.
        - The whole party reaches the bath mat alive, pink, and ready for a story.
      death:
        - >-
          {{ hero }} goes round nine times and down once. The plughole burps, and a bubble floats up
          with the last words in it.
        - >-
          The plughole draws {{ hero }} out as thin as spaghetti and slurps. The funeral is held
          along four miles of pipe.
        - >-
          The plughole takes all of {{ hero }} that is not dirt. The rest is left as a ring round
          the bath, and the family asks that nobody wipe it.
    fate: went out with the bathwater
    item:
      name: unshorn sheep
      called: [ewe, fleece, wool]
      text: Has dodged the shearer for nine years, and is mostly fleece.
      uses:
        disguise: We each pull a handful of the sheep over our heads, and become a flock.
        grease: I wring the sheep gently until nine years of wool grease rises to the top.
        cover: I find a parting in the sheep, and we all climb in.
      dares:
        - ask: Anyone who counts the sheep falls asleep, and there is only one, so it's very easy.
          answer: I refer to the sheep only as several, and refuse to be drawn.
          met: >-
            Everyone stays awake, although there is a bad moment when somebody looks at the sheep
            and says, "One."
        - ask: The sheep will do nothing unless another sheep does it first.
          answer: I show the sheep her own back end, and she follows that.
          met: The sheep follows herself faithfully, and thinks the one in front a born leader.
      lines:
        works:
          - The sheep does it perfectly, with no idea that anything has happened.
          - The sheep saves the day, and a long-lost shearer drops out of her, blinking.
        fails:
          - The sheep snags on something and unravels. There turns out to be no sheep in the middle.
          - One drop of warm water lands on the sheep, who shrinks to fit a doll.

  - name: The Teenager's Bedroom
    sound: Mountain wind, one fly, and bass leaking from headphones.
    number: 13
    text: >-
      The laundry has not been picked up in five years, and now has a snow line. The door is over
      the summit. The whole slope is ready to avalanche at a touch, and the valleys are full of sock
      gas.
    obstacle:
      name: mountain of laundry
      called: [mountain, clothes, washing, socks, avalanche]
      text: The upper slopes are loose T-shirts, and the lower ones have turned to slate.
    details:
      door, summit: Only the top is showing, with half a sign that says KEEP.
      floor: Believed to be blue.
      walls: Posters of a band, who are all holding their noses.
      ceiling: Stuck with luminous stars, and one slice of toast.
      gas, valleys, sock: Green, knee-deep and very likely flammable.
      teenager, basket: >-
        A foot sticks out at about two thousand feet, near a laundry basket still in its wrapper.
    ways:
      glue:
        plan: >-
          I roll {{ item }} ahead of us, picking up the laundry like a snowball, and we follow along
          the clean stripe.
        works: >-
          {{ item }} gather{{ item.s }} the laundry into one vast ball. The party walks out, the
          first people ever to set foot on the carpet.
      noise:
        plan: >-
          I use {{ item }} to bring the laundry down while we're still back here, and then we walk
          over the wreckage.
        works: >-
          {{ item }} shake{{ item.s }} loose the whole north face of the laundry. The party crosses,
          and a voice beneath says that it was just about to do that.
      smash:
        plan: >-
          I cut steps in the crustier laundry with {{ item }}, and we climb the ridge and drop down
          to the door.
        works: >-
          {{ item }} ring{{ item.s }} on the petrified towels. The party tops the laundry by noon,
          and plants a pair of pants.
      heat:
        plan: >-
          I throw {{ item }} into the sock gas. The blast lifts the laundry, and we run underneath
          before it comes down.
        works: >-
          {{ item }} set{{ item.s }} off the gas, and the laundry rises in one piece. The party
          dashes under, and it lands folded.
    dares:
      - about: item
        ask: >-
          Anything put down in here is lost for ever, and somebody has just put down {{ item }}.
        answer: >-
          I send for the teenager's mother, who will find {{ item }} at once, exactly where we've
          already looked.
        met: >-
          An arm comes round the door, picks out {{ item }} first go, and asks what this is, then.
      - about: character
        ask: >-
          {{ who }} must find a matching pair of socks on the way.
        answer: >-
          {{ who }} catches one sock and keeps it somewhere warm. In here, they divide.
        met: >-
          {{ who }} comes out with a pair, and by evening has a litter.
    lines:
      cleared:
        - >-
          Everyone slides down the far side and out of the door, and breathes in until their ears
          pop.
        - >-
          The party is out, with no losses. From deep in the laundry, a voice tells them to knock
          next time.
      death:
        - >-
          The laundry comes down on {{ hero }} with a soft roar. A rescue dog arrives, takes one
          sniff and retires, so that is that.
        - >-
          A games sock from the bottom layer rolls out and uncurls in front of {{ hero }}. Death is
          instant, and the undertaker uses tongs.
        - >-
          The laundry buries {{ hero }} on the very day that it finally gets done. The remains come
          back lovely and soft, and fit a teddy.
    fate: was lost in the wash
    item:
      name: village maypole
      called: [ribbons]
      text: Twenty feet of painted oak, with ribbons that plait whatever stands still.
      uses:
        reach: >-
          I knot the maypole's ribbons end to end, and starch them until it is three times the
          length.
        smash: I take the maypole by the thin end and work up a swing, with a hey and a nonny.
        disguise: >-
          We skip round the maypole until we are wrapped from head to foot, and pass for presents.
      dares:
        - ask: Anyone holding the maypole has to skip.
          answer: >-
            I skip with the maypole very low and very slowly, in a way that an expert might mistake
            for creeping.
          met: The maypole is skipped into position with terrible stealth, and one tiny bell.
        - ask: The maypole only works in May.
          answer: >-
            I tell the maypole that today is the two hundredth of May, and what a long one it has
            been.
          met: The maypole believes every word, and comes out in blossom.
      lines:
        works:
          - The maypole does its part so well that crops improve for miles around.
          - Over, under, over, under goes the maypole, and the plan comes out in a neat plait.
        fails:
          - >-
            One ribbon goes over when it should have gone under, and the maypole ties its lead
            dancer in a bow.
          - The maypole, which has only ever been gone round, cannot grasp the idea of forwards.

  - name: Pass the Parcel
    sound: A jolly piano tune, over loud, papery ticking.
    number: 4
    text: >-
      The parcel is ticking. A ring of small guests, in party frocks and blast goggles, has just
      passed it to the party, and the music is nearly over. The door is across the room, and
      whatever is passed on comes straight back round.
    obstacle:
      name: ticking parcel
      called: [bomb, package, present]
      text: It goes off when the music stops, and has a great many layers.
    lock:
      text: The door is locked until home time.
      key: The key is the prize, somewhere under the parcel's next few layers.
      fetch: I cheat, like everyone, and work the key out through a corner of the wrapping.
    details:
      door: Hung with party bags, fewer than there were guests.
      floor: Deep in torn paper, with a ring of cushions and several scorch marks.
      walls: Jelly, to a height of six feet.
      ceiling: Has a row of holes in it, each with a paper hat caught on the edge.
      music, record: A wind-up record player is slowing down, with half an inch of song to go.
      guests, children, ring: They have very fast hands, and will drop anything for cake.
    ways:
      weight:
        plan: >-
          I put {{ item }} on top of the parcel to keep the bang in, and we walk to the door.
        works: >-
          The parcel goes off beneath {{ item }} with a small, ashamed cough. The party crosses, and
          one guest asks if that was it.
      reach:
        plan: >-
          I put the parcel on the far end of {{ item }} and poke it up the chimney, and we stroll to
          the door.
        works: >-
          {{ item }} deliver{{ item.s }} the parcel to the roof. The party is across the room before
          the first of the reindeer comes down.
      charm:
        plan: >-
          I get {{ item }} to take over the music and keep doing encores. The parcel can't go off,
          and we dance to the door.
        works: >-
          {{ item }} {{ item.is }} on the nineteenth encore when the party reaches the door. The
          parcel has begun ticking in waltz time.
      lure:
        plan: >-
          I tie {{ item }} to the parcel, so that the greediest guest won't pass it on, and we walk
          to the door.
        works: >-
          One boy hugs {{ item }} and the parcel and will not share. The party strolls by, and he is
          left sooty, bald and triumphant.
    dares:
      - about: item
        ask: >-
          The birthday girl has decided that {{ item }} {{ item.is }} hers, and her lip is going.
        answer: >-
          I tell her that {{ item }} {{ item.is }} educational.
        met: >-
          The birthday girl drops {{ item }} at once, and wipes her hands on a friend.
      - about: character
        ask: >-
          {{ who }} has found a forfeit in the wrapping, and must do it all as a chicken.
        answer: >-
          {{ who }} does what any chicken would, and sits on the parcel to keep it calm.
        met: >-
          {{ who }} is so convincing that there is an egg, which nobody mentions.
    lines:
      cleared:
        - Everyone gets to the door with all their fingers, and thanks the room for having them.
        - >-
          The whole party reaches the door. Behind them a mother is bringing in another parcel, so
          that everybody gets a turn.
      death:
        - >-
          The music stops, and {{ hero }} has won. A little of the winner goes home in every party
          bag.
        - >-
          The parcel goes off and removes one layer of {{ hero }}, then another. In the very middle
          there is nothing left but a plastic whistle.
        - >-
          The parcel sends {{ hero }} through the ceiling, to burst over the town in green and gold.
          The birthday girl says that she wanted pink.
    fate: was holding the parcel
    item:
      name: electric eel
      called: [conger]
      text: Fully charged, and much longer than its bucket.
      uses:
        grease: I put on rubber gloves and stroke the eel until it is too slippery to look at.
        reach: I pull the eel out of its bucket, hand over hand, and it just keeps coming.
        charm: I put a light bulb in the eel's mouth, dim everything else and announce the cabaret.
      dares:
        - ask: The eel is down to two per cent.
          answer: I rub the eel on my jumper and ask it to close anything it isn't using.
          met: The eel lasts to the very end, and then goes dim with a little tune.
        - ask: The eel wants to hold hands with everybody, all at once.
          answer: We make a ring with the eel, and I put it between the two who need waking up.
          met: >-
            The eel is very moved. Everybody's skeleton shows for a moment, and they all look well.
      lines:
        works:
          - The eel comes through with a crackle, and everyone's hair gives it a standing ovation.
          - The eel does all that is asked of it, and afterwards sends everyone a quarterly bill.
        fails:
          - The eel blows a fuse, and nobody has brought the right size of spare eel.
          - The eel touches its own tail, lights up like a chip shop and forgets who everybody is.

  - name: The Eighteenth Hole
    sound: Blades whirr, and a golf ball goes through a blender.
    number: 17
    text: >-
      The way out of the crazy golf course is a little arch at the foot of the windmill. Its sails
      are steel, freshly sharpened, and turning too fast to see. Only golf balls ever get through,
      and they arrive as coleslaw.
    obstacle:
      name: whirling windmill
      called: [mill, sails, blades]
      text: It is run by a rubber belt round the back, and slows down a little for a good putt.
    details:
      door, arch: Waist-high, with daylight beyond it and a sign that says PAR 2.
      floor, felt: Green felt, sloping helpfully towards the sails.
      walls: Low concrete, angled for rebounds, and topped with broken putters.
      ceiling, sky: Open sky, from which half a seagull's lunch is falling.
      sails, belt, axle: Four sails on one rusty axle, held by a single large nut.
      balls, coleslaw, scorecard: >-
        A scorecard lies among the shreds, filled in as far as the seventeenth.
    ways:
      weight:
        plan: >-
          I wedge {{ item }} under the sails. The windmill stalls, and we crawl through the arch.
        works: >-
          The sails hit {{ item }} and stop, so the rest of the windmill goes round instead. The
          party steps through as the arch comes by.
      disguise:
        plan: >-
          We carry {{ item }} in briskly, as the people who come to empty the balls. The windmill is
          switched off for us, and we duck through.
        works: >-
          The man in the kiosk sees {{ item }}, assumes that it's official and stops the windmill.
          The party leaves with a bucket of balls.
      smash:
        plan: >-
          I feed {{ item }} into the sails, with a good follow-through, and we walk out through
          what's left of the windmill.
        works: >-
          {{ item }} take{{ item.s }} off all four sails in one stroke. The windmill is now a
          bollard, and the party goes through one under par.
      grease:
        plan: >-
          I rub {{ item }} on the axle until the windmill spins so fast that it takes off, and we
          leave through the gap.
        works: >-
          Oiled with {{ item }}, the windmill rises, hovers, and sets off for Holland. The party
          walks out over the foundations.
    dares:
      - about: item
        ask: >-
          {{ item }} must be played from where {{ item.it }} {{ item.is }} lying, in two strokes or
          fewer.
        answer: >-
          I stroke {{ item }} twice, and say there, there. Then we carry on as planned.
        met: >-
          {{ item }} get{{ item.s }} round in two strokes, and would have liked a third.
      - about: character
        ask: >-
          {{ who }} must come out of this with a proper haircut.
        answer: >-
          {{ who }} leans in backwards, very slowly, and tells the windmill about {{ who.their }}
          holidays.
        met: >-
          {{ who }} gets a short back and sides, and is shown the back in a puddle.
    lines:
      cleared:
        - >-
          Everyone comes out on the far side in the same number of pieces, and wins a free game.
          Nobody claims it.
        - The whole party is past the windmill. Somebody even remembers to hand in the pencil.
      death:
        - >-
          {{ hero }} goes through the windmill and into the hole, in six thousand instalments. It is
          a course record, and is read out at the funeral.
        - >-
          The windmill does what windmills do. {{ hero }} comes out at the side in a small paper
          sack, marked self-raising.
        - >-
          The windmill whacks {{ hero }} off two walls and down the last hole, never to be seen
          again. The last hole always keeps the ball.
    fate: was put through the windmill
    item:
      name: prize farm animal
      short: prizewinner
      called: [livestock]
      text: Washed, rosetted, and well aware of it.
      suggestions:
        - Duchess the sow
        - Clive the bull
        - a heavyweight hen
        - a permed ram
      uses:
        ride: >-
          We climb on to {{ item }}, and I mention that the judges are over there.
        weight: >-
          I give {{ item }} second breakfast, third breakfast and the bucket.
        lure: >-
          I garnish {{ item }} with parsley and a little butter, and promise that it's only for
          show.
      dares:
        - ask: >-
            {{ item }} must not get a speck of dirt on that show coat.
          answer: >-
            I turn the show coat inside out, with {{ item }} still in it, and turn it back
            afterwards.
          met: >-
            {{ item }} finishes spotless on the outside, which is the only side that gets judged.
        - ask: >-
            {{ item }} only came second this year, and nobody has dared to say.
          answer: >-
            I tell {{ item }} that two is more than one.
          met: >-
            {{ item }} struts through it all, and is aiming for ninth next year.
      lines:
        works:
          - >-
            {{ item }} performs like a champion, and then stands about waiting for the cup.
          - >-
            {{ item }} gets full marks for effort, temperament and hindquarters.
        fails:
          - >-
            {{ item }} hears a bucket rattle, three farms away, and resigns.
          - >-
            {{ item }} lies down. It is the kind of lying down that takes a tractor.

  - name: Nearer to Heaven
    sound: An air pump labours, and tight rubber squeaks in echo.
    number: 2
    text: >-
      The vicar's bouncy cathedral has been pumped up far too hard, so each bounce is twice as high
      as the last. It stands in the village hall, under a ceiling of antlers. The fire exit is
      twelve bounces away, and the antlers are five.
    obstacle:
      name: bouncy cathedral
      called: [inflatable, church]
      text: It is as tight as a drum, and the pump is still going.
    details:
      door, exit: A fire exit, just past the far spire.
      floor: Red and yellow ribs, on which a dropped pea has been going since Tuesday.
      walls, spires: Fat, shiny, and every bit as keen as the floor.
      ceiling, antlers: Three hundred pairs of antlers, a bequest, hung points down.
      pump, valve: It howls at the far end, beside a valve as big as a dinner plate.
      shoes, sign: A sign says NO SHOES, above a long row that nobody has come back for.
    ways:
      heat:
        plan: >-
          I melt a hole in the cathedral with {{ item }}, and we wade across as it goes down.
        works: >-
          One touch of {{ item }} and the cathedral makes a noise that lasts four minutes. The party
          crosses, with nobody able to look at anybody.
      weight:
        plan: >-
          We all hold on to {{ item }} for ballast, and trudge across the cathedral at the bottom of
          our own dent.
        works: >-
          {{ item }} pin{{ item.s }} the cathedral to the floorboards all the way over. When the
          party steps off, the pea goes into orbit.
      glue:
        plan: >-
          We wipe our socks on {{ item }} so that they can't leave the cathedral, and squelch across
          without a single bounce.
        works: >-
          Thanks to {{ item }}, not one foot comes up. The cathedral heaves and heaves, and the
          party plods out, being slightly sick.
      cover:
        plan: >-
          We bounce across the cathedral with {{ item }} over our heads, and let the antlers do
          their worst.
        works: >-
          The party crosses the cathedral in twelve bounces, hammering {{ item }} into the ceiling
          seven times. The antlers end up quite round.
    dares:
      - about: item
        ask: >-
          No shoes on the cathedral, and that goes for {{ item }} too. Socks only.
        answer: >-
          I get {{ item }} into one enormous sock, and we call {{ item.them }} a foot.
        met: >-
          {{ item }} {{ item.is }} waved on as a foot, and asked where the other one has got to.
      - about: character
        ask: >-
          Only under-eights are allowed on. {{ who }} must pass for seven.
        answer: >-
          {{ who }} claims to be seven and three quarters. No adult would think of the three
          quarters.
        met: >-
          {{ who }} is let on at once, and has {{ who.their }} face painted as a tiger.
    lines:
      cleared:
        - Everybody tumbles out of the fire exit, and finds the ground rude and unhelpful.
        - The party is across and out, unpunctured, and wearing nearly the right shoes.
      death:
        - >-
          {{ hero }} goes boing, boing, boing, boing, and does not go boing. The hall committee adds
          a small brass plate.
        - >-
          {{ hero }} misses the antlers, finds the skylight and keeps doubling. Astronomers expect
          the body back every seventy-six years.
        - >-
          The cathedral bursts and whizzes round the hall with {{ hero }} inside. Both are folded
          very small and put away for ever in the wrong bag.
    fate: bounced once too often
    item:
      name: celebrity gardener
      short: gardener
      text: Muddy, soothing, and never without a trowel.
      suggestions:
        - Monica Mulch
        - Old Ted Dibber
        - Lady Petunia Trug
        - Barry Perennial
      uses:
        charm: >-
          I hand {{ item }} a flowerpot and say that we're live in three, two, one.
        noise: >-
          I tell {{ item }} that I'm thinking of plastic grass, and the screaming starts.
        disguise: >-
          I have {{ item }} clip us into the shapes of peacocks and a low hedge.
      dares:
        - ask: >-
            {{ item }} can't pass anything without pruning it.
          answer: >-
            We walk behind {{ item }}, with our ears tucked in and nothing that could be taken for a
            shoot.
          met: >-
            {{ item }} takes only a little off everybody, and they come back much bushier in the
            spring.
        - ask: >-
            {{ item }} will only speak in Latin plant names.
          answer: >-
            I ask {{ item }} for a Hurrius uppus, the climbing variety.
          met: >-
            {{ item }} cries, "Runnia likemadia!" and is understood by all.
      lines:
        works:
          - >-
            {{ item }} makes it look easy, and says that now is also a good time to lift dahlias.
          - >-
            {{ item }} has the problem dug over, staked and watered in before anyone can find their
            gloves.
        fails:
          - >-
            {{ item }} takes a long look at the situation, and advises leaving it until the spring.
          - >-
            {{ item }} steps on a rake, steps back, and finds the other rake.

  - name: Pink Ticket, Ninety-Five
    sound: A wooden drum trundles round, full of tumbling tins.
    number: 11
    text: >-
      The way out of the fete is through the tombola, a spinning drum as long as a bus. Anything
      inside gets a ticket stuck on it and is won, instantly and for ever, by somebody awful. The
      door is at the far end.
    obstacle:
      name: giant tombola
      called: [drum, raffle]
      text: A brass arm inside slaps on the tickets, and numbers ending in nought or five win.
    details:
      door: Round, at the far end, and the right way up every three seconds.
      floor: Varnished slats, which are shortly the wall.
      walls: Varnished slats, which are shortly the ceiling.
      ceiling: Varnished slats, from which a tin of peaches is about to fall.
      tickets, ticket, arm: >-
        The tickets are pink and very sticky, and the arm goes for the best prize first.
      prizes, bath, salts, queue: >-
        Nobody in the queue wants the bath salts, which have been going round since the coronation.
    ways:
      grease:
        plan: >-
          We rub ourselves with {{ item }}, so that the tombola slides round beneath us and no
          ticket will stick, and we slither out.
        works: >-
          Ticket after ticket skids off the coating of {{ item }}. The party leaves the tombola
          unwon, and the vicar has to give refunds.
      disguise:
        plan: >-
          With {{ item }} we pass for the bath salts. Nobody has ever taken those out of a tombola,
          so we roll through to the door.
        works: >-
          The queue sees {{ item }}, shudders, and hides its tickets. The party tumbles out of the
          tombola, wanted by no one.
      lure:
        plan: >-
          I throw {{ item }} in first as the star prize. The tombola uses up all its tickets, and we
          crawl through and collect {{ item.them }} at the end.
        works: >-
          The tombola plasters {{ item }} with every ticket it has, and every one ends in a three.
          The party crawls out unnumbered.
      smash:
        plan: >-
          I knock the tombola off its axle with {{ item }}, and we walk down it like a corridor.
        works: >-
          The tombola meets {{ item }} and stops dead. The party walks through, ankle-deep in tinned
          peaches.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.has }} just been won by a Mrs Gribble. Get {{ item.them }} back.
        answer: >-
          Mrs Gribble gives everything she wins to the next tombola, so I announce one and hold out
          my arms for {{ item }}.
        met: >-
          Mrs Gribble donates {{ item }} within the minute, in the same wrapping paper.
      - about: character
        ask: >-
          {{ who }} already has a ticket stuck on, and it ends in a five.
        answer: >-
          I turn {{ who }} upside down, so that the five is at the beginning.
        met: >-
          {{ who }} goes through head downwards, a loser, and has never been so glad of it.
    lines:
      cleared:
        - >-
          Everyone drops out of the far end, still their own property, and walks in a curve to the
          next room.
        - >-
          The whole party is through the tombola, and has gained nothing worse than a tin of
          peaches.
      death:
        - >-
          {{ hero }} is won by a man who only wanted the sherry, and dies at the back of his
          cupboard, some years past the date on the label.
        - >-
          The tombola tumbles {{ hero }} with the tins until quite smooth, round and dead. Third
          prize is now a paperweight.
        - >-
          The tombola draws {{ hero }}'s top half for a lady in Hove and the bottom half for the
          scouts. Neither will swap.
    fate: was raffled
    item:
      name: overgrown houseplant
      short: houseplant
      text: Came in a two-inch pot, and now has its own bedroom.
      suggestions:
        - Keith the cactus
        - a nine-foot geranium
        - a bad-tempered fern
        - a man-eating begonia
      uses:
        glue: >-
          I snap a leaf off {{ item }} and let the sap run until it has caught two flies and my
          sleeve.
        smash: >-
          I grip {{ item }} by the stalk and whirl the pot round my head.
        grease: >-
          I polish every leaf of {{ item }} with mayonnaise, as the magazines advise, until the
          greenfly slide off.
      dares:
        - ask: >-
            {{ item }} will wilt unless somebody keeps up a conversation.
          answer: >-
            I ask {{ item }} about the other plants on the windowsill, and after that I only have to
            say no, really?
          met: >-
            {{ item }} {{ item.has }} never looked glossier, and the things that the begonia did are
            shocking.
        - ask: >-
            {{ item }} will only lean towards the light.
          answer: >-
            I stand where we need {{ item }} to go, and have a bright idea.
          met: >-
            {{ item }} swing{{ item.s }} round to exactly the right spot, and flower{{ item.s }}.
      lines:
        works:
          - >-
            {{ item }} {{ item.has }} survived six years on cold tea, and find{{ item.s }} this easy
            by comparison.
          - >-
            {{ item }} rise{{ item.s }} to the occasion, and will need a bigger pot.
        fails:
          - >-
            {{ item }} {{ item.has }} had either too much water or too little, and
            collapse{{ item.s }} without saying which.
          - >-
            {{ item }} dislike{{ item.s }} being moved, and drop{{ item.s }} every leaf at once to
            make the point.

  - name: Shoes Off, Please
    sound: A clock strikes three, and one stair creaks.
    number: 19
    text: >-
      It is three in the morning, shoes are not allowed upstairs, and the landing is covered in
      plugs. Every one is lying on its back with its prongs up. Nobody has ever survived treading on
      two. The bathroom door is twenty feet away, in the dark.
    obstacle:
      name: upturned plugs
      plural: true
      called: [plug, prongs]
      text: >-
        However they are dropped they land this way up, and they creep towards the warmth of a heel.
    details:
      door: Outlined in light, with a china sign of a boy on a potty.
      floor, landing: Thick carpet, just deep enough to hide a prong.
      walls: Marked with handprints, at the height of a person hopping.
      ceiling: Dented in several places, each the shape of the top of a head.
      leads, cables: They all run back to one drawer, and nobody knows what any of them is for.
      banister: Narrow and well polished, and it goes most of the way.
    ways:
      reach:
        plan: >-
          I sweep {{ item }} from side to side ahead of us, and we follow while the plugs go down
          the stairs.
        works: >-
          {{ item }} send{{ item.s }} the plugs clattering down to the hall, where they land prongs
          up and wait for the postman.
      ride:
        plan: >-
          We drive {{ item }} straight over the plugs, with our feet in the air.
        works: >-
          {{ item }} rattle{{ item.s }} across the plugs and arrive{{ item.s }} at the bathroom
          neatly perforated, like a stamp.
      smash:
        plan: >-
          I go ahead on my knees with {{ item }}, beating the plugs flat, and the others follow in
          the lane.
        works: >-
          {{ item }} flatten{{ item.s }} the prongs into all sorts of shapes. The plugs are harmless
          now, except abroad.
      glue:
        plan: >-
          I roll {{ item }} down the landing to pick up the plugs, and we walk behind on bare
          carpet.
        works: >-
          {{ item }} collect{{ item.s }} all the plugs, and the one earring that the family has been
          looking for since Easter.
    dares:
      - about: item
        ask: >-
          One of those plugs belongs to {{ item }}, and you have to find out which.
        answer: >-
          I try them on {{ item }} one at a time. It's always the last, so I start with that.
        met: >-
          The first plug fits. {{ item }} light{{ item.s }} up, and begin{{ item.s }} flashing
          twelve o'clock.
      - about: character
        ask: >-
          {{ who }} is going to tread on one, and mustn't wake the house.
        answer: >-
          {{ who }} screams into a jam jar and screws the lid on, to be let out somewhere more
          suitable.
        met: >-
          {{ who }} fills two jars without a sound. They are later released on a moor.
    lines:
      cleared:
        - Everyone reaches the bathroom with both feet, and nobody can remember what they came for.
        - >-
          The whole party gets across. In the dark behind them, the plugs begin arranging themselves
          for the trip back.
      death:
        - >-
          {{ hero }} treads on a plug, hops on to another plug, and sits down on the rest. The word
          that follows takes the roof off, and {{ hero }} with it.
        - >-
          {{ hero }} steps on a plug and is a perfect fit. For one second, every lamp in the street
          is lovely and bright.
        - >-
          {{ hero }} falls full length on the plugs, and is buried under a stone that says STRAINS
          VEGETABLES.
    fate: trod on a plug
    item:
      name: unsuitable pet
      short: pet
      called: [critter]
      text: Sold as a hamster, and only being friendly.
      suggestions:
        - Biscuit the crocodile
        - an anxious rhinoceros
        - Mr Tibbs the vulture
        - a house-trained squid
      uses:
        charm: >-
          I put a ribbon on {{ item }} and give the signal for the trick.
        lure: >-
          I roll {{ item }} over to show a tummy that nothing on earth could help tickling.
        cover: >-
          I tell {{ item }} that we are eggs, and we all get sat on.
      dares:
        - ask: >-
            {{ item }} has to be given a worming tablet first.
          answer: >-
            I drop the tablet and shout at {{ item }} to leave it.
          met: >-
            {{ item }} has the tablet down in an instant, and looks thrilled to have got away with
            it.
        - ask: >-
            {{ item }} thinks that this is all a trick, and that you are going to the vet.
          answer: >-
            I tell {{ item }} that the vet is behind us.
          met: >-
            {{ item }} has never been so keen to get on, and drags everyone else along by the lead.
      lines:
        works:
          - >-
            {{ item }} gets it right first time, and is given a biscuit and most of a sleeve.
          - >-
            {{ item }} behaves beautifully, and has only eaten things that nobody will miss until
            later.
        fails:
          - >-
            {{ item }} does the wrong trick, and plays dead with great feeling.
          - >-
            {{ item }} has never done that before. Everybody says so, while it goes on.
