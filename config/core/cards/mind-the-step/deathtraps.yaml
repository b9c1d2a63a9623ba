cards:
  - name: The Big Day
    sound: Something made of stone, jogging heavily on the spot.
    number: 1
    text: >-
      A boulder the width of the passage jogs on the spot at the top of a ramp. It has trained three
      hundred years to chase somebody, and will start at the first footstep. The door is at the
      bottom, a quarter of a mile away.
    obstacle:
      name: athletic boulder
      alive: true
      called: [rock, stone]
      text: >-
        Eighty tons, in a sweatband. It is superb on the straight and has never practised stopping.
    details:
      door, finish: An open arch, too narrow for the boulder, with a tape stretched across it.
      floor, ramp: Steep, smooth and marked out with one lane.
      walls, passage: There was an alcove to dive into, but it is full of training trophies.
      ceiling: It clears the boulder by the height of a person lying very flat.
      boulder, sweatband: The sweatband has slipped and is nearly over what it uses for eyes.
      trophies, alcove: All are for Most Promising Rock, and the newest is a century old.
    ways:
      ride:
        plan: >-
          Nobody on {{ item }} takes a single footstep, so the boulder has to stay on its mark while
          we sail down to the door.
        works: >-
          The party glides away on {{ item }} with all feet in the air. The boulder looks round
          wildly for an official.
      weight:
        plan: >-
          We wedge {{ item }} under the front of the boulder and walk down to the door, warming down
          as we go.
        works: >-
          The boulder makes the start of its life against {{ item }}, and spins on the spot until it
          is a marble.
      lure:
        plan: >-
          I toss {{ item }} behind the boulder. It gives chase uphill, and we leave downhill.
        works: >-
          The boulder thunders off after {{ item }}, overshoots, and becomes the first rock to climb
          a mountain.
      charm:
        plan: >-
          {{ item }} interview{{ item.s }} the boulder about its chances, and we tiptoe to the door
          during the bit about its childhood.
        works: >-
          The boulder tells {{ item }} that it started out as gravel, with nothing. By the first ice
          age, the party is outside.
    dares:
      - about: item
        ask: >-
          {{ item }} must finish in the medals, or the result does not stand.
        answer: >-
          I carry {{ item }} at arm's length in front of me, and we all ease off at the tape.
        met: >-
          {{ item }} take{{ item.s }} gold, and a national anthem has to be made up on the spot.
      - about: character
        ask: >-
          {{ who }} has to do a full warm-up first, without the boulder thinking the race has begun.
        answer: >-
          {{ who }} warms up lying down, one finger at a time, and I keep announcing a rain delay.
        met: >-
          {{ who }} crosses the line stiff all over, apart from some magnificently supple fingers.
    lines:
      cleared:
        - >-
          The whole party breaks the tape and tumbles through the door. The boulder is left with a
          bronze at best.
        - >-
          Everyone is through the arch, and still the shape they came in. The boulder blames the
          conditions.
      death:
        - >-
          The boulder flattens {{ hero }} in four seconds, a personal best. The lap of honour makes
          it permanent.
        - >-
          The boulder picks up {{ hero }} like pastry, and prints the late adventurer down the ramp
          at regular intervals.
        - >-
          {{ hero }} beats the boulder to the line by a nose. A good sport, it comes over for a hug,
          and the nose is what is left.
    fate: was flattened by a promising boulder
    item:
      name: stale baguette
      called: [bread, loaf]
      text: Six feet long, and last soft during the previous reign.
      uses:
        reach: >-
          I pull the baguette out section by section, like a telescope, until the far end is in the
          distance.
        smash: >-
          I take the baguette in both hands and find the sweet spot, just below the third slash.
        disguise: >-
          We line up with the baguette under our arms and shrug. We are now one wide Frenchman.
      dares:
        - ask: The baguette must be fresh again by the time we leave.
          answer: >-
            I stand the baguette next to something much older, such as the dungeon. Freshness is
            relative.
          met: >-
            The baguette is the youngest thing for miles, and goes a little soft with the flattery.
        - ask: No crumbs. The baguette must not drop a single one.
          answer: >-
            I number the baguette's crumbs and pair them up, so that each is responsible for a
            friend.
          met: A roll call of the baguette finds every crumb present, and one extra.
      lines:
        works:
          - >-
            The baguette does not give an inch. It has broken better teeth than this dungeon's.
          - The baguette comes through with one small scratch, from which there falls a spark.
        fails:
          - One drip lands on the baguette. It remembers being dough, and droops.
          - The baguette bursts into croutons, miles from the nearest soup.

  - name: The Long Engagement
    sound: Stone grinds on stone, with two long, gravelly sighs.
    number: 2
    text: >-
      Two spiked walls are in love. For centuries they have been edging closer, and today, with one
      yard to go, they are about to rush into each other's arms. The door is at the far end of that
      yard-wide gap.
    obstacle:
      name: lovesick walls
      plural: true
      alive: true
      called: [couple, spikes]
      text: They are shy in front of company, and each is a little jealous of the ceiling.
    details:
      door: Thirty paces away and ajar, with confetti laid ready on the lintel.
      floor: Scored with long grooves, and one short backward one from a quarrel about damp.
      walls: The left one is blushing, which in brick is hard to spot.
      ceiling: Smooth, well plastered and single.
      spikes: They have been polished for the occasion, and will interlock perfectly.
      gap: A yard wide, and an inch less after every sigh.
    ways:
      reach:
        plan: >-
          We jam {{ item }} across the gap as a chaperone, and file underneath while the walls make
          small talk.
        works: >-
          With {{ item }} between them, the walls can only discuss the weather. Neither has ever
          seen any.
      grease:
        plan: >-
          We rub {{ item }} all over ourselves, so that when the walls embrace we shoot out of the
          far end, and leave them to it.
        works: >-
          The walls squeeze, and the party, glistening with {{ item }}, leaves by the door at the
          speed of a sneeze.
      charm:
        plan: >-
          {{ item }} tell{{ item.s }} the left wall what the right wall has been holding up lately.
          We stroll through the rift.
        works: >-
          One word from {{ item }} about a certain shelf, and the walls are far enough apart to hold
          a dance in.
      noise:
        plan: >-
          I shout over {{ item }} that this is the wedding march, and the walls must wait until the
          guests have gone down the aisle. Then we go.
        works: >-
          The walls stand trembling to the strains of {{ item }} while the party processes out. It
          will always be their song.
    dares:
      - about: item
        ask: >-
          You can't come empty-handed. Make {{ item }} a suitable wedding present for two walls.
        answer: >-
          I put a frame round {{ item }}. No wall can resist something to hang.
        met: >-
          The walls try {{ item }} in several spots, then agree on a loan to the party, as with all
          great art.
      - about: character
        ask: >-
          {{ who }} must give the best man's speech on the way through.
        answer: >-
          {{ who }} says that the couple have always been supportive, and keeps walking during the
          laugh.
        met: >-
          {{ who }} gets to the joke about getting plastered, and there is not a dry brick in the
          house.
    lines:
      cleared:
        - The last of the party pops out through the door. From behind comes a long, gritty kiss.
        - Everyone gets clear with an inch to spare. In the spring there will be a little partition.
      death:
        - >-
          The walls embrace at last, with {{ hero }} in the middle. They keep the remains as
          wallpaper.
        - >-
          The walls blow each other a kiss, and {{ hero }} is killed in the crossfire by a brick.
        - >-
          The walls try a slow dance, spike to spike. {{ hero }} is thrown over the happy couple as
          confetti.
    fate: came between two walls in love
    item:
      name: vat of custard
      short: custard
      called: [vat]
      text: Goes solid when hit, and has a skin like a tarpaulin.
      uses:
        weight: I punch the custard, and keep punching, until it is one solid yellow block.
        grease: >-
          I stir the custard gently, with kind words, until it is too runny to stay on a spoon.
        cover: We peel the skin off the custard in one piece and all get underneath.
      dares:
        - ask: There must be no lumps in the custard, at any point.
          answer: >-
            I push all the custard's lumps together into one lump, the exact size of the custard.
          met: The custard is searched for lumps, and nobody can find the edge of one.
        - ask: Something is swimming in the custard, and it has a fin. Deal with that.
          answer: >-
            I drop sponge and sherry into the custard. Whatever it is, it is now a trifle, and
            trifles can be ignored.
          met: The fin circles the custard twice, hiccups, and sinks under a cherry.
      lines:
        works:
          - The custard does all that is asked of it, with a low, contented gloop.
          - The custard wobbles, considers the reputation of puddings everywhere, and holds firm.
        fails:
          - The custard curdles under pressure, and the halves go their separate ways.
          - The custard turns out to be skin all the way down.

  - name: The Flower Press
    sound: Four great wooden screws squeak slowly round.
    number: 3
    text: >-
      A wizard who collected pressed flowers has moved on to visitors. The ceiling is coming down on
      four great screws, and meets the floor in two minutes. The door is three minutes away, across
      a field of blotting paper.
    obstacle:
      name: descending ceiling
      called: [press, roof, screws]
      text: >-
        Solid oak, a yard thick. Its screws are turned by a wax-sealed clockwork motor in the
        corner.
    lock:
      text: >-
        A small brass lock, like a diary's, holds the door.
      key: The key has been pressed, and is taped to the middle of the ceiling above its Latin name.
      fetch: When the ceiling is low enough to read, I peel off the key and leave a drawing of one.
    details:
      door, lock: Bound in green leather, and a long way off.
      floor, paper: Blotting paper, ankle deep, which soaks up any attempt to run.
      walls: Hung with earlier specimens, most of them in the act of pointing upwards.
      ceiling: It is easier to see the grain than it was a moment ago.
      screws, motor: >-
        Each screw is as thick as a tree, and the motor that drives them is held together with wax.
      specimens, labels: A blank label lies ready for each member of the party.
    ways:
      weight:
        plan: >-
          We stand {{ item }} in the middle to take the ceiling, and crawl to the door through what
          is left of the room.
        works: >-
          The ceiling lands on {{ item }} and stops, a foot up. The party crosses like letters going
          under a door.
      glue:
        plan: >-
          I work {{ item }} into the threads of the screws until the ceiling gums up, and we wade
          across at leisure.
        works: >-
          The screws take one turn through {{ item }} and start chewing. The ceiling is now due on
          Thursday week.
      heat:
        plan: >-
          I hold {{ item }} against the motor until its wax melts, and we cross while the ceiling
          freewheels.
        works: >-
          Warmed by {{ item }}, the motor runs down the wall. The ceiling stops at hat height and
          takes the hats.
      smash:
        plan: >-
          I swing {{ item }} straight up and knock a hole in the ceiling. We let it come down round
          us, then walk across the top.
        works: >-
          {{ item }} make{{ item.s }} a neat hole, and the ceiling settles round the party's ankles.
          It makes a very good floor.
    dares:
      - about: item
        ask: >-
          Nothing leaves the collection unlabelled. {{ item }} need{{ item.s }} a Latin name.
        answer: >-
          I label {{ item }} Donotus squashus, and underline it twice.
        met: >-
          {{ item }} enter{{ item.s }} the catalogue as a new species, and the press dares not harm
          the only one.
      - about: character
        ask: >-
          {{ who }} refuses to stoop, on principle, however low the ceiling gets.
        answer: >-
          {{ who }} stays perfectly upright and we turn the whole arrangement on its side.
        met: >-
          {{ who }} is slid across the room bolt upright, horizontally, with principles intact.
    lines:
      cleared:
        - >-
          Everyone reaches the shelter of the doorway. The ceiling's whole catch for the day is one
          bootlace.
        - The party arrives at the door with all three dimensions, and counts them again to be sure.
      death:
        - >-
          The ceiling comes down and goes up again. {{ hero }} will keep for centuries, and now
          covers half an acre.
        - >-
          {{ hero }} is pressed, dried and mounted between two buttercups. The label says Common
          Weed.
        - >-
          The ceiling closes with a click. The late {{ hero }} goes on to a long and useful career
          as a bookmark.
    fate: >-
      was pressed for a wizard's collection
    item:
      name: whistling kettle
      text: Always just about to boil, and can hold a top C.
      uses:
        noise: I stop watching the kettle. It boils at once and starts to scream.
        heat: I tell the kettle what the pot has been calling it, and it glows with rage.
        charm: I stand the kettle in a good light and announce that it will now whistle requests.
      dares:
        - ask: >-
            The kettle has boiled, so everybody gets a cup of tea before the plan goes any further.
          answer: >-
            I give everyone a teabag to hold in their teeth, and run down the line with the kettle.
          met: >-
            The kettle serves the whole party in four seconds, and one of them is a teapot for life.
        - ask: Someone must be watching the kettle at all times.
          answer: I polish the kettle and hang a shiny spoon in front, so it can watch itself.
          met: >-
            The kettle never takes its eyes off the spoon, and decides to do something about its
            chin.
      lines:
        works:
          - The kettle comes to the boil exactly on cue, and takes a bow with its lid.
          - The kettle goes to work with steam up and spout forward, a very small, round battleship.
        fails:
          - Everyone looks hopefully at the kettle. Being watched, it does nothing whatever.
          - The kettle clears its throat for the big moment and coughs up a pound of limescale.

  - name: The Works
    sound: Seven clocks tick out of step, and blades swish.
    number: 4
    text: >-
      This is the inside of a giant's clock. Seven razor-edged pendulums swing across a narrow beam,
      each keeping the time of a different country. At the far end is the little door that the
      cuckoo used, before the accident.
    obstacle:
      name: razor pendulums
      plural: true
      called: [blades, razors, clock]
      text: No two agree. All seven pause when the alarm goes off, but nobody has set it.
    details:
      door: Small, carved with leaves, and on a spring.
      floor, beam: One foot wide, greased with clock oil, and notched in seven places.
      walls: Solid cogs, going round.
      ceiling: All seven pendulums hang from one rod, close enough to touch as they pass.
      pendulums, blades: >-
        The fourth keeps the time of a country where it is always lunch, and is a little slower.
      cuckoo: It is in a rack by the entrance, like toast.
    ways:
      glue:
        plan: >-
          I hold out {{ item }} as the pendulums pass, until all seven are stuck in one bunch. We
          walk round the bunch.
        works: >-
          The pendulums meet {{ item }} and clump. It is suddenly the same time everywhere, and six
          countries are late for work.
      cover:
        plan: >-
          We shuffle along the beam under {{ item }}, moving on the tocks and letting the pendulums
          have the ticks.
        works: >-
          The pendulums skim {{ item }} seven times and take off nothing but a layer of dust. It is
          a very close shave.
      ride:
        plan: >-
          We steer {{ item }} down the beam so fast that we pass all seven pendulums between one
          tick and the next.
        works: >-
          {{ item }} travel{{ item.s }} so quickly that the party arrives slightly before setting
          off. The pendulums slice the draught.
      noise:
        plan: >-
          The clock takes {{ item }} for its alarm and stops the pendulums. We cross before anybody
          gets up.
        works: >-
          {{ item }} ring{{ item.s }} through the works. A vast hand thumps the top of the clock,
          and the pendulums stop for five more minutes.
    dares:
      - about: item
        ask: >-
          {{ item }} must pop out of the cuckoo's door on the hour and do the job properly.
        answer: >-
          We aim for one o'clock, so that {{ item }} only {{ item.has }} one line to learn.
        met: >-
          {{ item }} shoot{{ item.s }} out on the spring at one precisely, and the giant says the
          bird is looking better.
      - about: character
        ask: >-
          {{ who }} must get a haircut on the way across, and a good one.
        answer: >-
          We put a pudding basin on {{ who }} and rotate gently under the fourth blade.
        met: >-
          {{ who }} steps off the beam with a fringe that could be used for checking shelves.
    lines:
      cleared:
        - >-
          One by one, the party springs out through the little door. The giant counts them and goes
          to lunch.
        - Everyone is through the door, in the same number of pieces as there are people.
      death:
        - >-
          The pendulums divide {{ hero }} into sixty equal parts. It is all over in a minute.
        - >-
          {{ hero }} dodges six pendulums perfectly. The seventh has just gone over to summer time.
        - >-
          A pendulum goes tick and {{ hero }} appears to be unharmed. At the tock, {{ hero }} fans
          out like a hand of cards.
    fate: was sliced, punctually
    item:
      name: plate of spaghetti
      short: spaghetti
      called: [pasta, noodle, noodles]
      text: It is all one strand, and nobody has found the other end.
      uses:
        reach: I find the end of the spaghetti and pay it out, hand over hand, plaiting as I go.
        glue: >-
          I boil the spaghetti for an hour too long, until it clings to whatever it is thrown at.
        disguise: >-
          We drape the spaghetti over our heads and chins. We are now a conference of wizards.
      dares:
        - ask: >-
            The spaghetti must not be snapped or cut. Somebody's grandmother is watching.
          answer: >-
            I hand the grandmother one end of the spaghetti to supervise, and we do it all with the
            middle.
          met: The spaghetti stays in one piece. A distant old voice says that it needed salt.
        - ask: Somebody is eating the other end of the spaghetti, and getting closer.
          answer: >-
            I tie a knot in the spaghetti, too big to slurp, which gives us a good five minutes.
          met: The spaghetti twangs tight, and from a long way off comes a small, disappointed kiss.
      lines:
        works:
          - The spaghetti is cooked to the second, and proves firm where it matters.
          - >-
            The spaghetti does the whole job without getting a spot on anybody's shirt, a first for
            pasta.
        fails:
          - There is a distant slurp, and all the spaghetti leaves through a crack.
          - The spaghetti slithers off the plan exactly as it would off a fork.

  - name: The Last Word
    sound: A shouted OI, ricocheting from left to right.
    number: 5
    text: >-
      Six hundred years ago, somebody in this marble gallery shouted OI. The echo has been going
      from wall to wall ever since, gaining speed, and now hits like a cannonball. It goes for
      anyone who speaks. The door is at the far end.
    obstacle:
      name: ancient echo
      called: [oi]
      text: It shows as a dent in the air, and the I has worn to a point.
    details:
      door: Padded with green felt, and marked THANK YOU FOR NOT SHOUTING.
      floor: Polished marble, strewn with the top halves of statues.
      walls: Perfectly parallel, and stamped all over with two letters.
      ceiling: A bare vault, where a small cough from last century is still going round.
      statues: Heroes, from the waist down.
      air, dent: It goes by twice a second at chest height, and smells faintly of onions.
    ways:
      noise:
        plan: >-
          I let {{ item }} drown the echo out, and we walk through while it can't hear itself think.
        works: >-
          The echo meets the din from {{ item }} head on, and comes away as a very small oh.
      weight:
        plan: >-
          I plant {{ item }} in the echo's path at an angle. It glances off into the ceiling, and we
          go underneath.
        works: >-
          The echo hits {{ item }}, and its letters are knocked into the wrong order. It limps away
          in search of Jupiter.
      cover:
        plan: >-
          We shuffle down the gallery under {{ item }}, saying nothing, so that the echo takes us
          for soft furnishings.
        works: >-
          The echo thumps into {{ item }}, gets comfortable, and is muffled at last. The party can
          hear it snoring, twice.
      ride:
        plan: >-
          We take {{ item }} down the gallery slightly faster than sound, and the echo gets there
          after we've left.
        works: >-
          {{ item }} cross{{ item.s }} the gallery so fast that the echo has time to say only the O,
          and sounds impressed.
    dares:
      - about: item
        ask: >-
          Everything that you do with {{ item }} in here happens again two seconds later.
        answer: >-
          Then I do half the job with {{ item }}, and fold my arms.
        met: >-
          {{ item }} get{{ item.s }} halfway, and two seconds later the rest is done for nothing.
      - about: character
        ask: >-
          The echo has been shouting OI for six centuries, and {{ who }} must find out what it
          wants.
        answer: >-
          {{ who }} holds up a card that says WHO, ME? Nobody has ever thought to ask.
        met: >-
          It turns out that a man dropped a glove. {{ who }} promises to pass it on.
    lines:
      cleared:
        - >-
          Everyone gets through the door. One of them says phew, which will be killing people in six
          hundred years.
        - The whole party reaches the far end, and leaves the echo to talk among itself.
      death:
        - >-
          The echo catches {{ hero }} squarely. {{ hero }} dies, dies, dies, each time a little more
          faintly.
        - >-
          The echo goes in at one of {{ hero }}'s ears and out at the other, taking everything that
          it finds.
        - >-
          The O drops over {{ hero }} and pins both arms. There is a short, dreadful wait for the I.
    fate: was struck by a passing remark
    item:
      name: tin of treacle
      short: treacle
      called: [syrup, molasses]
      text: Black, sweet, and still pouring from when it was tipped last winter.
      uses:
        glue: I lever the lid off the treacle, and straight away it is on both sides of everything.
        lure: I warm the treacle under my arm until the air smells of every birthday at once.
        weight: I give the treacle a cold look, and it sets into a toffee anvil.
      dares:
        - ask: Nobody may get treacle on their fingers, not even a bit.
          answer: We handle the treacle entirely with our elbows, which have had it easy for years.
          met: >-
            Not one finger touches the treacle. The party will be going about arm in arm from now
            on.
        - ask: >-
            The treacle takes three days to come out of the tin. We haven't got three days.
          answer: I leave the treacle exactly where it is and take the tin off it.
          met: The treacle is out in a second, still tin-shaped, and has not yet noticed.
      lines:
        works:
          - The treacle gets there in its own time, and once there, cannot be argued with.
          - The treacle spreads into every gap in the plan and holds the whole thing together.
        fails:
          - The treacle leaps into action. It should be clear of the rim by Easter.
          - >-
            The treacle sticks to one hand, then the other hand, and nothing else.

  - name: The Honest Chest
    sound: A cosy fire crackles, and several stomachs rumble.
    number: 6
    text: >-
      In the middle of this cosy parlour stands a treasure chest, which is a treasure chest.
      Everything else is a mimic. The mimics, from the sofa to the sugar tongs, are waiting hungrily
      for someone to walk between them to the real door.
    obstacle:
      name: hungry mimics
      plural: true
      alive: true
      called: [furniture, sofa, monsters]
      text: They never bite one another, and it is a point of pride not to move while being admired.
    details:
      door: There are three, and the real one is the one that is not dribbling.
      floor, rug: The rug is pink, damp and attached at one end.
      walls: >-
        The eyes of the portraits follow visitors round the room, and so, a little, do the
        portraits.
      ceiling: The chandelier is holding its stomach in.
      chest, treasure: Oak, harmless, and stabbed by every adventurer who has ever come in.
      sofa, tongs: The sofa has a boot between its cushions, and the tongs are trying to get it out.
    ways:
      disguise:
        plan: >-
          We gather round {{ item }} and claim to be one more mimic, doing some adventurers rather
          badly. We nod to the sofa and leave.
        works: >-
          The mimics look over {{ item }} and the party. A footstool whispers that the faces need
          work, but well done.
      lure:
        plan: >-
          I put {{ item }} on top of the chest. The mimics all close in on the middle, and we go
          round the edge.
        works: >-
          The whole parlour creeps up on {{ item }}, an inch at a time, whistling. The party leaves
          through an unfurnished room.
      glue:
        plan: >-
          I go round with {{ item }}, pretending to dust, and seal every lid, drawer and cushion.
          Then we walk out.
        works: >-
          After a dab of {{ item }}, not one of the mimics can open. They are now simply furniture,
          and worth a fortune.
      grease:
        plan: >-
          We each have a good roll on {{ item }} and let the mimics bite. Each one squirts us along
          to the next, all the way to the door.
        works: >-
          The party shoots from sofa to piano to bureau and out. All that the mimics get is an
          aftertaste of {{ item }}.
    dares:
      - about: item
        ask: >-
          I think {{ item }} might be a mimic too. Prove otherwise.
        answer: >-
          I read a menu aloud to {{ item }}, slowly, and we listen for rumbling.
        met: >-
          {{ item }} get{{ item.s }} through the puddings without a gurgle. The menu, however, is a
          mimic.
      - about: character
        ask: >-
          {{ who }} is worn out and must have a sit down halfway across.
        answer: >-
          I go on all fours and {{ who }} sits on me. I am the only chair here that has had lunch.
        met: >-
          {{ who }} has a nice rest. The mimics agree that it is the worst chair they have ever seen
          anyone do.
    lines:
      cleared:
        - >-
          Everyone gets out by the real door. Behind them the furniture sighs, and sends out for
          pizza.
        - The party leaves the parlour uneaten, and it is weeks before any of them trusts a stool.
      death:
        - >-
          {{ hero }} goes down the back of the sofa. The sofa burps, and gives up some small change.
        - >-
          {{ hero }} dives into the wardrobe to escape the mimics. The wardrobe has never had a meal
          delivered before.
        - >-
          The mimics eat {{ hero }} in five courses, passing to the left. The table, for once, gets
          to sit down.
    fate: was eaten by the furniture
    item:
      name: enormous pancake
      called: [crepe]
      text: Twelve feet across, and tossed so often that it has learned to glide.
      uses:
        cover: >-
          We lift one edge of the pancake and crawl under, until we are just some lumps in the
          batter.
        ride: >-
          We sit cross-legged on the pancake, I give it a flip, and it skims off at waist height.
        heat: I pour brandy over the pancake and set light to it, with a flourish and no eyebrows.
      dares:
        - ask: The pancake must be tossed halfway through the plan, or one side will burn.
          answer: >-
            At halfway we hold the pancake still and all do a somersault. It comes to the same
            thing.
          met: The pancake finishes golden on both sides, and the party only slightly sick.
        - ask: This is the first pancake, and the first pancake always goes wrong.
          answer: I quickly make a tiny pancake and backdate it.
          met: The tiny pancake goes horribly wrong in a corner, leaving the big one free to excel.
      lines:
        works:
          - >-
            The pancake turns over once in the air, purely for style, and lands just where it is
            needed.
          - The pancake covers itself in glory, with a squeeze of lemon.
        fails:
          - >-
            The pancake goes up beautifully. Everyone waits for some time, but that is the end of
            the pancake.
          - The pancake loses its nerve and rolls itself up, with the plan as the filling.

  - name: By a Hair
    sound: A tiny ping, then a sword thunks into a table.
    number: 7
    text: >-
      A thousand swords hang point down over this banqueting hall, each by a single hair. The hairs
      all belong to a wizard upstairs, who is going bald. One drops every few seconds, and any
      draught brings down dozens. The door is beyond the top table.
    obstacle:
      name: dangling swords
      plural: true
      called: [sword, blades]
      text: They turn slowly, and tinkle when the wizard scratches his head.
    details:
      door: Oak, and the only thing in the room without a slot in it.
      floor: Soft pine, in which the fallen swords stand about like a crop.
      walls: Hung with tapestries, which have become fringes.
      ceiling: Full of tiny holes, with a hair coming through each and a sound of worried combing.
      hairs, hair: Long, grey and naturally curly, but pulled straight by the weight.
      table, banquet: Laid for sixty. Everything on it is now a kebab.
    ways:
      cover:
        plan: >-
          We cross the hall under {{ item }}, and let the swords land where they like.
        works: >-
          The swords patter down on {{ item }} all the way over. The party arrives dry, beneath a
          sort of hedgehog.
      noise:
        plan: >-
          I aim {{ item }} at the ceiling until the wizard's hair falls out from shock. Once all the
          swords are down, we walk between them.
        works: >-
          One blast from {{ item }} brings down a thousand swords, followed by two eyebrows. The
          party picks its way through.
      heat:
        plan: >-
          I wave {{ item }} about until the warmth makes the hairs curl. That winds the swords up to
          the ceiling, and we stroll under.
        works: >-
          The heat from {{ item }} gives the wizard a tight perm. The swords rise out of sight, and
          there is a yelp.
      glue:
        plan: >-
          I toss {{ item }} up to gum all the hairs into one good thick plait, and we walk round the
          swords on the end of it.
        works: >-
          {{ item }} gather{{ item.s }} the swords into a single bunch. Upstairs, the wizard finds
          that he cannot get out of his chair, but is thrilled with the volume.
    dares:
      - about: item
        ask: >-
          One of those swords is the rightful king's, and it has just stuck in {{ item }}.
        answer: >-
          I leave it in. Anyone who wants to stop us has to queue up and have a tug at {{ item }}
          first.
        met: >-
          The sword drops out of {{ item }} when a woodlouse leans on it. Long may she reign.
      - about: character
        ask: >-
          {{ who }} must get across without looking up, even once.
        answer: >-
          {{ who }} carries a bowl of clear soup, and keeps a very close eye on it.
        met: >-
          {{ who }} dodges nine swords by watching the soup, and one crouton by mistake.
    lines:
      cleared:
        - Everyone reaches the door, some with a new parting.
        - >-
          The whole party gets out. Somebody slams the door, and there is a noise like the world's
          biggest cutlery drawer.
      death:
        - >-
          The wizard sneezes. Every sword but one misses {{ hero }}, in a perfect outline. The last
          waits until the bow, and is fatal.
        - >-
          A sword comes down exactly through the middle of {{ hero }}, who makes a run for it in
          both directions.
        - >-
          A sword pins {{ hero }} to the top table, between a cube of cheese and a cube of
          pineapple. Nobody takes that one.
    fate: was underneath when a wizard went bald
    item:
      name: banqueting jelly
      called: [blancmange]
      text: Six feet tall, raspberry, and still wobbling from a door slammed last week.
      uses:
        grease: I pat the jelly with warm hands until it streams, and a fly skids off the top.
        ride: We climb on the jelly and bounce in time until it sets off in long, wet hops.
        charm: I give the jelly one slap and introduce it as a famous dancer. It does the rest.
      dares:
        - ask: The jelly must not wobble, at any point.
          answer: >-
            We all wobble instead, in step, so that the jelly looks perfectly still beside us.
          met: The jelly is the one steady thing in the room, and is looked to for leadership.
        - ask: There is something suspended in the middle of the jelly, and it has just blinked.
          answer: >-
            I hold the plan up against the jelly, and ask for one blink if it has any objections.
          met: The thing in the jelly stares bravely throughout, and is rewarded with cream.
      lines:
        works:
          - >-
            The jelly is shaking all over, and goes through with it anyway, which is what courage
            is.
          - >-
            The jelly takes the whole force of the plan, and hands it back a little later, raspberry
            flavoured.
        fails:
          - The jelly picks this moment to reveal that it has not set in the middle.
          - The jelly wobbles left, wobbles right, and resigns down the nearest neck.

  - name: The Vanishing Point
    sound: A long slurp through a straw, rising in pitch.
    number: 8
    text: >-
      The builder of this corridor copied the drawing exactly, perspective and all. It really does
      get smaller, and it sucks visitors along like a straw. The door, at the far end, is three
      inches high.
    obstacle:
      name: tapering corridor
      called: [passage, perspective, hallway, tunnel]
      text: >-
        Thin plaster, twenty yards long. Things shrink to fit if they go slowly, but the suction
        does not do slowly.
    details:
      door: Beautifully made, with a knocker like a grain of rice.
      floor, tiles: The tiles start as big as tables and end as small as teeth.
      walls: Plaster on canvas, with the pencil lines still showing.
      ceiling: It meets the average forehead at about the seventh yard.
      drawing: Pinned up by the entrance, with a rubber on a string.
      corridor, suction: A hat let go at this end comes out at the other as a bootlace.
    ways:
      grease:
        plan: >-
          We rub {{ item }} on our widest parts and let the corridor pipe us through the door like
          icing.
        works: >-
          Slick with {{ item }}, the party is piped out of the corridor in one long rosette, and
          slowly regains its shapes.
      smash:
        plan: >-
          I go ahead with {{ item }}, knocking the perspective out of the corridor, until the far
          end is as big as this one.
        works: >-
          {{ item }} set{{ item.s }} art back six hundred years. The party walks out of the corridor
          sideways, all the same size.
      heat:
        plan: >-
          We huddle round {{ item }} in wet clothes until we shrink, then stroll down the corridor
          and out.
        works: >-
          Ten minutes by {{ item }} and the party is two inches tall and slightly felted. It wears
          off just past the corridor.
      reach:
        plan: >-
          I poke {{ item }} down the corridor, hook the door and pull it towards us. The nearer it
          gets, the bigger it is.
        works: >-
          {{ item }} drag{{ item.s }} the far end of the corridor into the foreground, where the
          door turns out to be a roomy double.
    dares:
      - about: item
        ask: >-
          {{ item }} must stay exactly the same size the whole way.
        answer: >-
          I hold {{ item }} closer and closer to my eye as we go, which cancels it out.
        met: >-
          {{ item }} remain{{ item.s }} life-size throughout, at a cost of one small black eye.
      - about: character
        ask: >-
          {{ who }} insists on staying in the foreground from start to finish.
        answer: >-
          We turn round and go backwards, so that the door is the foreground and {{ who }} leads.
        met: >-
          {{ who }} looms splendidly all the way, with everyone else as a tasteful bit of distance.
    lines:
      cleared:
        - >-
          The party comes out beyond the door and, after some stretching, is all roughly the right
          size.
        - >-
          Everyone is through. Seen from this end the corridor only gets bigger, and it is hard to
          see what the fuss was.
      death:
        - >-
          {{ hero }} is sucked down the corridor, getting smaller and smaller, and ends as the full
          stop on this sentence.
        - >-
          The corridor draws {{ hero }} out to a length of three miles. The funeral is held on a
          reel.
        - >-
          {{ hero }} reaches the vanishing point of the corridor. It is in full working order.
    fate: was fatally put in perspective
    item:
      name: army colander
      called: [sieve, strainer]
      text: >-
        Big enough to drain a regiment's peas. Bulletproof, between the holes.
      uses:
        cover: We turn the colander over and get underneath, with a hole each to look through.
        noise: I blow across the colander and play all nine hundred holes at once.
        disguise: We put the colander on our heads and beep. We are visitors from another planet.
      dares:
        - ask: The colander must carry a pint of water the whole way.
          answer: I put the water in the colander in its natural container, a cucumber.
          met: The colander delivers the full pint without a drip, and it goes well in sandwiches.
        - ask: >-
            One of the colander's holes has got out. Find it before somebody steps in it.
          answer: I put down a new sock beside the colander. No hole can resist one.
          met: >-
            The hole is caught in the heel of the sock, and returned to the colander and its family.
      lines:
        works:
          - The colander takes the strain, that being its whole career.
          - >-
            All the bad luck drains out through the colander, leaving the plan hot and ready to
            serve.
        fails:
          - >-
            The colander's holes, which have been meaning to get together for ages, do.
          - A flaw is discovered in the colander, and then eight hundred and ninety-nine more.

  - name: Always Upstairs
    sound: Bony feet trudge up stone steps, on a loop.
    number: 9
    text: >-
      This staircase goes up on all four sides and joins itself at the bottom. Whoever starts
      climbing cannot stop, and the skeletons are still at it. The door is on a landing in the
      middle, which every step is just below.
    obstacle:
      name: endless staircase
      called: [stairs, steps, stairway]
      text: It only works from one angle, and there is a clumsy join at the north corner.
    details:
      door, landing: It is one flight up from wherever anyone is.
      floor: Visible both underneath the stairs and, worryingly, on top.
      walls: A notice asks that washing left on the stairs be taken up to the landing.
      ceiling: Some of the stairs are using it.
      skeletons: They have wonderful calf bones, and each thinks it is nearly there.
      staircase, banister, join: >-
        The banister runs downhill all the way round, and is held together at the join with putty.
    ways:
      grease:
        plan: >-
          I wax the banister with {{ item }}. We slide round the staircase faster and faster, and
          let go opposite the landing.
        works: >-
          Thanks to {{ item }}, the party laps the staircase fifty times and is flung through the
          door like wet washing.
      smash:
        plan: >-
          I take {{ item }} to the join. The staircase springs open and has to have a top, and we
          get off there.
        works: >-
          Struck by {{ item }}, the staircase uncoils with a twang. The skeletons reach the top and
          cannot remember what they came up for.
      ride:
        plan: >-
          We take {{ item }} round the staircase the wrong way. It is downhill for ever, so we soon
          have the speed to jump to the landing.
        works: >-
          {{ item }} bump{{ item.s }} down the staircase to a great height, and drop{{ item.s }} the
          party at the door.
      disguise:
        plan: >-
          With {{ item }} on top we pass for a pile of washing. We lie on the staircase until
          someone takes us up.
        works: >-
          A skeleton tuts, gathers up {{ item }} and the party, and slings the lot from the
          staircase on to the landing.
    dares:
      - about: item
        ask: >-
          You have left {{ item }} downstairs. There is no downstairs.
        answer: >-
          I keep going up until I come to {{ item }} from below.
        met: >-
          {{ item }} {{ item.is }} found one flight above where {{ item.it }} got left, and directly
          beneath.
      - about: character
        ask: >-
          {{ who }} has a bad knee and can only manage three steps.
        answer: >-
          {{ who }} takes one step, and we point out that on this staircase they are all the same
          one.
        met: >-
          {{ who }} arrives with two steps left over, and saves them for a kerb.
    lines:
      cleared:
        - >-
          The party stands on the landing, all together and all the same way up, and goes through
          before that changes.
        - >-
          Everyone gets off the staircase and out by the door, talking with real longing about
          bungalows.
      death:
        - >-
          {{ hero }} trips and falls down the staircase. The remains come past every twelve seconds.
        - >-
          {{ hero }} climbs until there is nothing left but bones and determination. The other
          skeletons move over.
        - >-
          {{ hero }} runs up the staircase so fast as to meet {{ hero.themself }} from behind. There
          are no survivors.
    fate: never got to the top of the stairs
    item:
      name: immortal fruitcake
      called: [cake]
      text: Given as a present sixty times. Small objects roll towards it.
      uses:
        weight: I add one more currant to the fruitcake, and it takes all of us to lift it.
        smash: I knot the fruitcake into its own ribbon and start whirling it round my head.
        lure: I chip the icing off the fruitcake and let out sixty years of cherry brandy.
      dares:
        - ask: Somebody has to eat a slice of the fruitcake. Auntie will ask.
          answer: >-
            I swallow a crumb of the fruitcake, which weighs the same as a slice of anything else.
          met: >-
            The fruitcake is honestly reported to be very filling. The taster now leaves deeper
            footprints.
        - ask: The fruitcake must be given to someone as a present before the plan is over.
          answer: >-
            I give the fruitcake to the person on my left, and trust tradition to bring it back.
          met: >-
            The fruitcake goes round the whole party in six seconds, and everyone says that they
            shouldn't have.
      lines:
        works:
          - The fruitcake is equal to everything, and will be just as good next Christmas.
          - >-
            The fruitcake comes through unmarked. The dungeon has a dent in it, with an almond
            pattern.
        fails:
          - The fruitcake, on which everything depends, turns out to be light and moist.
          - The fruitcake is put down for a moment, and sets off for the centre of the earth.

  - name: Exact Change Only
    sound: A parking meter ticks, slower and slower.
    number: 10
    text: >-
      The gravity in this courtyard is on a meter, and the last penny is running out. When it does,
      everything loose will fall into the sky. The door is on the far side, and nobody has any
      change.
    obstacle:
      name: gravity meter
      called: [gravity, slot, dial]
      text: >-
        A tin box with a trembling needle. It judges coins purely by weight, and responds to
        thumping.
    details:
      door: Unlocked, with a worn patch at the top where people have hung on.
      floor, courtyard: Smooth flagstones, very clean, since the dirt leaves every evening.
      walls: Bare, apart from a stout iron ring beside the door.
      ceiling, sky: There is none, only blue, with a few distant specks that were a picnic.
      meter, slot: The slot has been stretched by desperate people and would now take a pig.
      needle, dial: It has gone past Stout and Slim and is nearly at Dandelion.
    ways:
      glue:
        plan: >-
          We dab {{ item }} on our soles, let the meter run out, and squelch across hanging from the
          ground.
        works: >-
          The meter clicks off. Stuck down by {{ item }}, the party crosses with its hair on end and
          its pockets emptying upwards.
      weight:
        plan: >-
          We heave {{ item }} into the slot. The meter goes by weight, so that should buy us a walk
          to the door.
        works: >-
          The meter takes {{ item }} for a fortune. The party crawls out under a month's gravity,
          past some very surprised pigeons.
      smash:
        plan: >-
          I thump the meter with {{ item }} until the penny drops out, put it back in, and we run
          for the door.
        works: >-
          {{ item }} knock{{ item.s }} the same penny out of the meter fifteen times. The party
          crosses in a series of dips.
      reach:
        plan: >-
          I hook {{ item }} through the ring by the door. When the meter runs out, we haul ourselves
          over like bunting.
        works: >-
          The meter dies, and the party flutters along {{ item }} to the door, spelling out
          something rude in naval signals.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.is }} on a separate tariff, and already falling upwards.
        answer: >-
          I tie a string to {{ item }} and say that I got {{ item.them }} at the fair.
        met: >-
          {{ item }} bob{{ item.s }} along overhead, and a passing child asks for one the same.
      - about: character
        ask: >-
          {{ who }} has used more than a fair share of the gravity and must pay some back.
        answer: >-
          {{ who }} thinks light thoughts and goes the whole way on one toe.
        met: >-
          {{ who }} ends up four ounces in credit, to be taken at any time as a skip.
    lines:
      cleared:
        - >-
          Everyone gets through the door and under a roof. The gravity here is included, and they
          all have a good sit in it.
        - The party lands in a heap beyond the door. Behind them, the fountain leaves.
      death:
        - >-
          The meter clicks. {{ hero }} falls off the world, and can be seen on clear nights, just
          left of the Plough.
        - >-
          {{ hero }} falls two miles into the sky. Then some kind person puts a penny in the meter.
        - >-
          The meter finds that {{ hero }} has been undercharged since birth, and supplies the
          missing gravity all at once. What is left is just right for the slot.
    fate: had a fatal dispute with the gravity supplier
    item:
      name: string of sausages
      a: a string of sausages
      short: sausages
      plural: true
      called: [bangers, chipolatas]
      text: Two hundred links, each tested to two tons by the butcher.
      uses:
        reach: >-
          I uncoil the sausages to their full length and tie a butcher's hitch in the end.
        lure: I get the sausages sizzling, and put some onions on to remove all doubt.
        grease: I prick the sausages all over and wring them until they run with fat.
      dares:
        - ask: The sausages are only as strong as their weakest link, and one of them is vegetarian.
          answer: I move that one to the very end of the sausages and put it in charge of morale.
          met: The sausages hold, cheered on from the rear by a length of lentils.
        - ask: A small dog has got hold of the sausages and will not let go.
          answer: It is a long brown dog, so I count it as one of the sausages and carry on.
          met: The sausages do splendidly, especially the last one, which wags.
      lines:
        works:
          - The sausages pull together, and nobody asks what they are made of.
          - Every one of the sausages does its duty, and several are mentioned in gravy.
        fails:
          - >-
            Nobody has pricked the sausages lately. They go off one after another, like a royal
            salute.
          - The sausages turn out to be nine parts breadcrumb, and the tenth part gives up.

  - name: Truth and Lies
    sound: Two gravelly voices bicker in whispers.
    number: 11
    text: >-
      Two stone heads flank the door. One always lies and one always tells the truth, but they have
      forgotten which, and are very touchy about it. They question all who approach, and blast
      anyone whose answer either of them dislikes.
    obstacle:
      name: stone heads
      plural: true
      alive: true
      called: [statues, faces, guardians]
      text: >-
        They fire lightning from the nostrils, but only after an answer, and would much sooner argue
        with each other.
    lock:
      text: >-
        The door is locked, although one of the heads says that it isn't.
      key: >-
        The key is in plain view on the left head's tongue.
      fetch: >-
        I ask the left head to say aah, and have the key off its tongue before it can say anything
        else.
    details:
      door, lock: Bronze, and marked PUSH on one half and PULL on the other.
      floor: There is a scorched spot for standing on.
      walls: Covered in chalk diagrams, each of which stops suddenly.
      ceiling: >-
        A clever person's hat is embedded in it.
      heads, nostrils: Each is as tall as a cart, with large ears and no way of turning round.
      diagrams, chalk: The longest ends with the words SO IT MUST BE THE.
    ways:
      noise:
        plan: >-
          We answer every question at once, right next to {{ item }}, and walk up to the door while
          the heads are saying pardon.
        works: >-
          The heads cannot hear a thing over {{ item }}. One says that it caught every word, and at
          last they know which is which.
      disguise:
        plan: >-
          With {{ item }} we pass for a third head, the one who always changes the subject. We edge
          in between the others.
        works: >-
          The heads put a riddle to {{ item }} and are asked about their holidays. They are still
          describing the quarry.
      charm:
        plan: >-
          {{ item }} ask{{ item.s }} the heads which of them is better looking, and we walk up to
          the door under the row.
        works: >-
          Each of the heads tells {{ item }} that it is the other one. Both remember that one of
          them is lying, and the lightning goes sideways.
      glue:
        plan: >-
          I stop all four nostrils with {{ item }}. Then we give the heads any old answer and stroll
          past.
        works: >-
          Bunged up with {{ item }}, the heads demand the adswer to their riddle, and blow their own
          ears off.
    dares:
      - about: item
        ask: >-
          Say one thing about {{ item }} that both heads can accept.
        answer: >-
          I say that {{ item }} {{ item.is }} the finest I have seen today. It is true, and I don't
          mean it.
        met: >-
          Both heads nod at {{ item }}, which, having no necks, they will regret.
      - about: character
        ask: >-
          {{ who }} may only tell lies until we reach the door.
        answer: >-
          I ask {{ who }} what everyone thinks of my plan, and enjoy it very much.
        met: >-
          {{ who }} declares the whole thing safe and dignified, and is the picture of calm.
    lines:
      cleared:
        - >-
          The party gets between the heads to the door, unblasted. One head says well done, and it
          is hard to know how to take it.
        - Everyone is past the heads and on the doorstep. Both heads claim to have let them.
      death:
        - >-
          One head says that this will hurt, and the other says that it won't. The small heap that
          was {{ hero }} declines to settle it.
        - >-
          The heads blast {{ hero }} to a pair of smoking boots. One of them says that it is
          terribly sorry.
        - >-
          The left head turns {{ hero }} to stone, and the right head, to be contrary, to jam.
    fate: was blasted by two heads, one of which denies it
    item:
      name: marble rolling pin
      short: rolling pin
      text: Long as a log, and can make anything wider and thinner.
      uses:
        ride: We all hop up on the rolling pin and run backwards, which sends it forwards.
        smash: I put my hair in curlers, pick up the rolling pin, and ask what time they call this.
        reach: >-
          I roll out the rolling pin with itself, a bit at a time, until it is thirty feet long.
      dares:
        - ask: The rolling pin sticks to everything unless it is floured, and we have no flour.
          answer: I shake the oldest member of the party over the rolling pin, and use the dust.
          met: The rolling pin runs sweetly on a light coating of history.
        - ask: The rolling pin may not roll. It gets dizzy.
          answer: I teach the rolling pin to fix its eyes on one spot, like a ballerina.
          met: The rolling pin does not roll once. It pirouettes, which is quite different.
      lines:
        works:
          - >-
            The rolling pin goes over the sticky part twice and leaves it an eighth of an inch
            thick.
          - The rolling pin settles the matter with one clear, marble bonk.
        fails:
          - The rolling pin finds the only slope for miles and trundles away down it.
          - >-
            Both handles come off the rolling pin, and the useful part lands on a toe.

  - name: Your Move
    sound: Granite scrapes one square, and a chess clock clicks.
    number: 12
    text: >-
      The floor is a chessboard, and sixteen granite chessmen stand between the party and the door.
      Anyone who steps on must move as a proper piece, wait their turn, and expect to be taken.
      Taking is done with a mallet.
    obstacle:
      name: granite chessmen
      plural: true
      alive: true
      called: [chess, pieces, pawns, queen, king, bishops]
      text: >-
        They are sticklers for the rules and need total silence to think. The pawns are not happy in
        their work.
    details:
      door: Directly behind the king, who has been leaning on it for years.
      floor, board: Sixty-four squares, with a dent in the middle of most.
      walls: A sign says QUIET PLEASE, above a long wooden box with a sliding lid.
      ceiling: Hoofprints show where the knights go when they jump.
      mallet: They have only the one, and pass it along.
      pawns, queen: The pawns are muttering, and the queen has her running shoes on.
    ways:
      disguise:
        plan: >-
          We huddle round {{ item }} and declare ourselves a draughts piece. The chessmen have no
          rule for us, so we hop over the lot.
        works: >-
          The chessmen can only stare as {{ item }} and the party take six of them in one go and are
          crowned at the door.
      noise:
        plan: >-
          We make one legal move, then leave {{ item }} going. The chessmen can't think, their clock
          runs out, and we walk off as winners.
        works: >-
          The chessmen get as far as touching a pawn, but {{ item }} make{{ item.s }} thought
          impossible. The king lies down with a flannel.
      ride:
        plan: >-
          Mounted on {{ item }}, we count as a knight. We go two forward and one sideways, over the
          chessmen and out.
        works: >-
          {{ item }} clear{{ item.s }} the chessmen in four crooked bounds. One of their horses asks
          for an address.
      lure:
        plan: >-
          I offer {{ item }} as a sacrifice on the far left. The chessmen all go for it, and we
          slide up the right as a rook.
        works: >-
          The chessmen fall for {{ item }} in a body. The opening is named after the party and
          banned in schools.
    dares:
      - about: item
        ask: >-
          {{ item }} must be a new chess piece. Explain the move.
        answer: >-
          {{ item }} {{ item.is }} the Landlord, who goes anywhere without warning and can't be got
          rid of.
        met: >-
          As {{ item }} draw{{ item.s }} near, both castles put their lights out and pretend to be
          away.
      - about: character
        ask: >-
          {{ who }} has been made a bishop, and may only go diagonally.
        answer: >-
          {{ who }} tacks up the board like a yacht, blessing things at every turn.
        met: >-
          {{ who }} zigzags to the door, and on the way marries two pawns.
    lines:
      cleared:
        - >-
          The party reaches the back row and goes out by the door. Strictly speaking, they are all
          now queens.
        - >-
          Everyone is off the board and through the door. The king topples over, and says that he
          was not really trying.
      death:
        - >-
          The chessmen think for three hours, and then the queen hits {{ hero }} with the mallet.
          The remains go in the box.
        - >-
          A castle comes down the board in a straight line, by way of {{ hero }}. The chessmen now
          have sixty-five squares.
        - >-
          The smallest pawn takes {{ hero }} in passing, with the mallet, under a rule that nobody
          had heard of. It is looked up, and {{ hero }} stays dead.
    fate: was taken at chess, permanently
    item:
      name: forbidden chilli
      called: [chili]
      text: Tiny, wrinkled, and on its fourth lead jar this week.
      uses:
        heat: I nick the skin of the chilli and stand well back until it is white hot.
        noise: >-
          I touch the chilli to the tip of my tongue and hold it there. The noise comes out of my
          ears.
        lure: I polish the chilli and put up a card saying that nobody is tough enough to eat it.
      dares:
        - ask: Whoever handles the chilli is going to rub their eye. Prevent it.
          answer: Before I touch the chilli, I put on one of those cones that dogs wear.
          met: >-
            The chilli gets nowhere near an eye, although there is a good deal of scrabbling on the
            cone.
        - ask: Somebody must taste the chilli and say, convincingly, that it is quite mild.
          answer: I say that the chilli is quite mild first, and taste it afterwards.
          met: >-
            The review of the chilli is calm and measured. The reviewer's socks then catch fire.
      lines:
        works:
          - For a moment the chilli seems to be doing nothing. Then it builds.
          - The chilli does the job at once, and will do it again tomorrow morning.
        fails:
          - The chilli is the one in every batch that tastes like a green bean.
          - The chilli gives off one small puff, and nobody can see the plan for tears.

  - name: The Oche
    sound: Hundreds of indrawn breaths, and one dart hitting cork.
    number: 13
    text: >-
      Five hundred poisoned blowpipes line this passage, and fire at the touch of any flagstone.
      They are aimed for score, with the treble twenty at about the neck. The door is at the far
      end, under a blackboard.
    obstacle:
      name: poisoned blowpipes
      plural: true
      called: [darts, pipes, dart]
      text: >-
        They share one bellows, stop to reload after every three volleys, and shut off for a call of
        last orders.
    details:
      door, blackboard: The blackboard above it reads HOUSE 9,412, VISITORS 0.
      floor, flagstones: Every stone is a trigger, and slightly sticky with old beer.
      walls: Bristling with little brass pipes, each sticking out by an inch.
      ceiling: Perforated, from the early days.
      blowpipes, bellows: >-
        One leather bellows wheezes by the entrance, beneath a brass bell with no clapper.
      darts, poison: The tips are green, and the bottle promises a range of effects.
    ways:
      cover:
        plan: >-
          We shuffle down the passage behind {{ item }}, and let the blowpipes score whatever they
          like.
        works: >-
          {{ item }} arrive{{ item.s }} at the door looking like a hedgehog. The blowpipes have
          scored three thousand and hit nobody.
      smash:
        plan: >-
          I go along with {{ item }}, bending each of the blowpipes back on itself, and the others
          follow me out.
        works: >-
          {{ item }} turn{{ item.s }} every pipe round. The blowpipes fire, and the wall goes green
          and has to be helped to a chair.
      noise:
        plan: >-
          I hold {{ item }} up to the bell and bawl for last orders. The blowpipes shut off, and we
          leave with the crowd.
        works: >-
          At the din from {{ item }}, a little towel drops over each of the blowpipes. The party is
          asked if it has no homes to go to.
      weight:
        plan: >-
          We dump {{ item }} on the first flagstone and wait until the blowpipes run out. Then we
          crunch across.
        works: >-
          {{ item }} hold{{ item.s }} the trigger down for an hour. By the end the blowpipes are
          firing peanuts, and then just sighing.
    dares:
      - about: item
        ask: >-
          House rules say that you have to finish on a double. That means two of {{ item }}.
        answer: >-
          I hit myself on the head just before the door, and see {{ item }} twice.
        met: >-
          {{ item }} and {{ item }} cross the line together, and both are thanked.
      - about: character
        ask: >-
          {{ who }} is wearing something with a bullseye on it, and won't take it off.
        answer: >-
          That makes {{ who }} the safest of us. Have you ever seen anyone hit the bullseye?
        met: >-
          Not a dart touches {{ who }}, although a great many land in the five and the one.
    lines:
      cleared:
        - >-
          The party gets through the door unpunctured, and somebody reaches back to chalk up a 1 for
          the visitors.
        - >-
          Everyone is out at the far end. One last dart follows them, and drops into a pocket,
          exhausted.
      death:
        - >-
          Three darts land in {{ hero }}, beautifully grouped. The last thing {{ hero }} hears is a
          hoarse voice roaring "One hundred and eighty!"
        - >-
          {{ hero }} takes five hundred poisons, which cancel out exactly. Then a late dart arrives.
        - >-
          The blowpipes put so many feathers in {{ hero }} that the body flies south for the winter.
    fate: lost at darts, as the board
    item:
      name: pair of oven gloves
      a: a pair of oven gloves
      short: gloves
      plural: true
      called: [mitts, mittens]
      text: Quilted, ogre-sized, and shaped like two friendly crocodiles.
      uses:
        charm: >-
          I put on the oven gloves and have them say hello, boys and girls. The left one is the
          funny one.
        disguise: >-
          We wear the oven gloves on our heads and lie low. We are two crocodiles on their way to a
          bake sale.
        cover: We climb into the oven gloves, with the smallest of us in the thumbs.
      dares:
        - ask: The oven gloves have fallen out, and the left one will not work with the right.
          answer: >-
            I turn one of the gloves inside out. Now they are both left, and agree about everything.
          met: The gloves work in perfect harmony, though with a tendency to go in circles.
        - ask: You must do something really fiddly while wearing the oven gloves.
          answer: >-
            I thread a needle in the gloves, using a mooring line and a needle made for whales.
          met: The gloves thread it first go, and then try to snap their fingers, without a sound.
      lines:
        works:
          - The oven gloves handle the situation, which is far too hot for anyone else.
          - The oven gloves bring it off, and give themselves a round of very muffled applause.
        fails:
          - The oven gloves have one thin patch, and the entire plan finds it.
          - The oven gloves are a little damp, and pass the problem straight through.

  - name: Left Running
    sound: A stick whirrs round, going zap, clink, zap, clink.
    number: 14
    text: >-
      A wizard has gone on holiday and left his wand on. It spins on a table in the middle of the
      study, turning whatever it points at into a teapot. The door is opposite, beyond a great many
      teapots.
    obstacle:
      name: spinning wand
      called: [stick, beam, spell]
      text: >-
        It goes round once every three seconds, skips anything already a teapot, and has a switch at
        the blunt end.
    details:
      door: Still a door, apart from the handle, which pours.
      floor: Knee-deep in teapots, some of which have collars and bells.
      walls: A band of small teapots runs round the room at chest height.
      ceiling: Untouched, and crowded with nervous spiders.
      table, wand, switch: >-
        The table has one bad leg, and the switch is marked OFF, TEAPOT and MORE TEAPOT.
      teapots: >-
        One is wearing a postman's cap and has a letter in its spout.
    ways:
      cover:
        plan: >-
          We cross behind {{ item }}. If the wand hits, we carry on behind a teapot.
        works: >-
          The wand catches {{ item }} twice. The second go turns the teapot into the teapot's idea
          of a teapot, which is {{ item }}.
      disguise:
        plan: >-
          Wearing {{ item }}, we each put one hand on a hip and stick the other out. The wand skips
          us, and we clink to the door.
        works: >-
          The wand passes over {{ item }} and the party, finds them short and stout, and moves on.
      reach:
        plan: >-
          I lie flat, poke {{ item }} across the room and flick the switch on the wand. Then we wade
          out.
        works: >-
          {{ item }} find{{ item.s }} MORE TEAPOT, and then, after a crowded moment, OFF. The wand
          rattles to a stop.
      smash:
        plan: >-
          I crawl in and swing {{ item }} at the table's bad leg. The wand rolls down among the
          teapots, and we step over it.
        works: >-
          {{ item }} fell{{ item.s }} the table. The wand bounces, points at itself, and holds about
          four cups.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.has }} been grazed by the wand and now {{ item.has }} a spout. Make use
          of it.
        answer: >-
          I pour everyone a cup from {{ item }}, to steady our nerves.
        met: >-
          {{ item }} pour{{ item.s }} without a dribble, and the flavour is best not discussed.
      - about: character
        ask: >-
          One of these teapots is a cousin of {{ who }}. Find out which, and bring it.
        answer: >-
          {{ who }} mentions what happened at Grandad's birthday, and we take the one whose lid
          rattles.
        met: >-
          {{ who }} carries the cousin out under one arm. They have the same nose.
    lines:
      cleared:
        - Everyone gets out of the study, and a quick check all round finds no lids.
        - >-
          The party shuts the door behind it, entirely unglazed. Somebody suggests tea and is not
          spoken to.
      death:
        - >-
          The wand points at {{ hero }}, who becomes a teapot at the top of a leap. Teapots do not
          land well.
        - >-
          The wand turns {{ hero }} into a teapot, for good. Worse, it is the kind that dribbles.
        - >-
          The wand makes {{ hero }} into a thousand tiny teapots. Collectors will be trying for the
          full set for years.
    fate: ended up as crockery
    item:
      name: bowl of rising dough
      short: dough
      called: [yeast, sourdough]
      text: Doubles in size whenever it is left alone.
      uses:
        glue: >-
          I add a splash too much water to the dough, and now I can't put it down.
        reach: We take an end of the dough each and walk apart until it twangs.
        weight: >-
          I knock all the air out of the dough and stir in wholemeal until it could anchor a ship.
      dares:
        - ask: The dough has to rest for an hour, somewhere warm.
          answer: The dough goes up my jumper, and works only in its sleep.
          met: The dough wakes refreshed, with a cable pattern, and no idea what it has achieved.
        - ask: The dough is rising too fast. Keep it down without touching it.
          answer: I tell the dough how well its brother is doing as a brioche.
          met: The dough stays low throughout, and says that it is very happy for him.
      lines:
        works:
          - The dough rises to the occasion, and then some way past it.
          - The dough has been given one chance to prove itself, and takes it.
        fails:
          - Somewhere a door slams, and the dough sinks with a long, rude sigh.
          - Nobody has been watching the dough. It is now where the plan was going to go.

  - name: After You
    sound: A wineglass hums, and every footstep sounds twice.
    number: 15
    text: >-
      The door is on the other side of a mirror, which is soft enough to walk through. The trouble
      is the party's reflections, who step the same way every time, push back exactly as hard, and
      would love to be the originals.
    obstacle:
      name: pushy reflections
      plural: true
      alive: true
      called: [mirror, doubles, glass]
      text: They copy whatever they can see, are dreadfully vain, and are all left-handed.
    details:
      door: It exists only in the mirror, and is marked TIXE.
      floor: Worn into a short sideways groove by people trying to get round themselves.
      walls: Three are cold stone, and the fourth is the same three again.
      ceiling: One lamp hangs on each side of the glass.
      mirror, glass: It ripples when poked, and mists at the slightest breath.
      reflections: They look tired and badly dressed, and seem to be thinking the same.
    ways:
      heat:
        plan: >-
          I splash water on {{ item }} and steam up the mirror. With the reflections gone, we walk
          straight through.
        works: >-
          The steam off {{ item }} reduces the reflections to pink smudges. Someone draws a
          moustache on one in passing.
      disguise:
        plan: >-
          Thanks to {{ item }}, the reflections don't know who they are meant to be doing. We push
          past while they confer.
        works: >-
          The reflections peer at {{ item }}, decide that this must be somebody else's shift, and go
          for a break.
      charm:
        plan: >-
          {{ item }} tell{{ item.s }} the reflections that their other side is their best. They turn
          round to check, and we nip through.
        works: >-
          The reflections have never had a compliment that was meant for them. They are still
          curtseying to {{ item }} as the party leaves.
      grease:
        plan: >-
          We rub {{ item }} down our fronts. The reflections do the same, and we all slither past
          each other.
        works: >-
          Party and reflections meet, shining with {{ item }}, and pass with a squeak like two
          balloons in a lift.
    dares:
      - about: item
        ask: >-
          The reflections have {{ item }} too, and the same plan.
        answer: >-
          Theirs is backwards, so they start by succeeding and end by picking up {{ item }}.
        met: >-
          The reflections finish the plan at the beginning, gazing at {{ item }} and wondering what
          to do.
      - about: character
        ask: >-
          {{ who }} has got mixed up with a reflection, and I can't tell which is ours.
        answer: >-
          I ask each {{ who }} for an autograph, and we keep the one I can read.
        met: >-
          The right {{ who }} comes along, almost certainly, and the parting can be combed over.
    lines:
      cleared:
        - The party passes through the mirror and out by the door. For a week, shaving is guesswork.
        - >-
          Everyone is through the glass and away. The reflections, with nobody to be, sit down on
          the floor.
      death:
        - >-
          {{ hero }} meets a reflection head on, and they cancel out. There is a pop, and a
          remainder of one sock.
        - >-
          A reflection steps out and shoves {{ hero }} in. Then it walks away from the mirror,
          leaving nobody to reflect.
        - >-
          The reflection trips and shatters, and {{ hero }} has to do the same. The dustpan gets
          seven years' bad luck.
    fate: did not survive a moment of reflection
    item:
      name: sack of popcorn
      short: popcorn
      called: [corn, kernels]
      text: Not yet popped, and extremely jumpy.
      uses:
        noise: I creep up behind the popcorn and say boo. It goes off like a war.
        cover: >-
          I pop the popcorn all at once, and we burrow into the drift and take it along with us.
        disguise: We roll in the popcorn until we are white and fluffy, and practise our bleating.
      dares:
        - ask: The popcorn must last until the plan actually starts. It never does.
          answer: I skip the trailers, and tell everyone that the popcorn is the healthy kind.
          met: >-
            The popcorn lasts to the very end, and then goes down the back of a collar, as is
            traditional.
        - ask: You have a bit of the popcorn stuck in your teeth, and can think of nothing else.
          answer: >-
            I wedge a matching bit of popcorn in the other side, and the two distractions balance.
          met: >-
            The popcorn works loose at the moment of triumph, and it is hard to say which feels
            better.
      lines:
        works:
          - The popcorn goes off on cue to the last kernel, and everyone stays for the credits.
          - The popcorn proves to be mostly air, and air turns out to be just what was wanted.
        fails:
          - The popcorn goes pop, once. That appears to be all.
          - The popcorn senses a good disaster coming, and settles down to watch.

  - name: Number Thirteen
    sound: Barrels drip, liquid fizzes, and a distant mirror breaks.
    number: 16
    text: >-
      A wizard has been storing his bad luck in this cellar, and the barrels have leaked. It lies
      ankle-deep, black and fizzing. Whoever touches it suffers the unlikeliest possible accident,
      at once. The door is thirteen paces off, under a ladder.
    obstacle:
      name: bad luck
      called: [misfortune, jinx]
      text: It runs uphill if that would be worse, and is drawn to anyone who looks confident.
    lock:
      text: Naturally, the door has blown shut and locked itself.
      key: The key is balanced on top of a tall, thin, wobbling mirror.
      fetch: >-
        I announce that I hope the key doesn't fall into my hand, as that would ruin everything.
    details:
      door: Its horseshoe has slipped upside down, and is dripping.
      floor: Flagstones under the luck, with far more cracks than stones.
      walls: Lined with barrels, each labelled with the year of a bad haircut.
      ceiling: Low and dry, with a row of sound hooks and a piano-shaped bulge.
      ladder: Steeply propped, with a full paint pot on every rung.
      barrels, cat: A black cat sits on the nearest, waiting for somebody to have a path.
    ways:
      ride:
        plan: >-
          We skim over the luck on {{ item }}, so fast that the accidents all happen behind us.
        works: >-
          {{ item }} leave{{ item.s }} a long wake in the luck, and into it fall a safe, a harpoon
          and a surprised cow.
      reach:
        plan: >-
          We hang {{ item }} from the ceiling hooks and go hand over hand above the luck, touching
          wood where possible.
        works: >-
          The party swings along {{ item }}. One lace trails in the luck, and is struck by a tiny
          bolt of lightning.
      cover:
        plan: >-
          We wade through the luck under {{ item }}. Most accidents come from above, so we just keep
          walking until they run out.
        works: >-
          Nine flowerpots and a weathercock bounce off {{ item }}. The luck is reduced to giving
          somebody an itchy label.
      disguise:
        plan: >-
          Thanks to {{ item }}, we look like people who have suffered enough, so the luck lets us
          wade by.
        works: >-
          The luck looks at the party, looks at {{ item }}, and can think of nothing to add.
    dares:
      - about: item
        ask: >-
          {{ item }} {{ item.has }} been splashed, and will now do the last thing that you want.
        answer: >-
          I make a list of things that I want from {{ item }}, and put this one at the bottom.
        met: >-
          {{ item }} perform{{ item.s }} perfectly, out of spite.
      - about: character
        ask: >-
          {{ who }} has just said that nothing can possibly go wrong.
        answer: >-
          {{ who }} quickly adds the words for the wizard, and gives his address.
        met: >-
          {{ who }} crosses untouched. From a distant tower comes the sound of a bath going through
          three floors.
    lines:
      cleared:
        - >-
          Everyone reaches the door unharmed, which is the worst thing that has ever happened to the
          luck.
        - >-
          The whole party gets across. The piano comes through the ceiling a moment too late, and
          plays a disappointed chord.
      death:
        - >-
          {{ hero }} dips one toe in the luck and is run over by a ship.
        - >-
          The luck splashes {{ hero }}, who is missed by an anvil, missed by a meteor, and killed by
          a four-leaf clover going the wrong way down the throat.
        - >-
          {{ hero }} falls full length in the luck. Every atom of {{ hero }} happens to pop out at
          the same moment, each thinking that the others are staying in.
    fate: had a run of bad luck
    item:
      name: clockwork whisk
      called: [beater, eggbeater]
      text: Built for ostrich eggs. Lifts off the table at full speed.
      uses:
        ride: >-
          I point the whisk upwards and let it rip, and we all hang on to the handle as it takes
          off.
        glue: >-
          I run the whisk through a dozen egg whites and a bag of sugar, until it is one great
          clinging blob.
        smash: >-
          I wind the whisk until it howls and take a two-handed grip. There is nothing it can't
          beat.
      dares:
        - ask: Everybody wants to lick the whisk. Settle it fairly.
          answer: We stand in a ring with our tongues out, and I switch the whisk on.
          met: >-
            The whisk is shared out in a quarter of a second, and everyone thays it wath
            delithiouth.
        - ask: The whisk must not stop until something has formed stiff peaks.
          answer: >-
            I run the whisk through everybody's hair as we go.
          met: The whisk leaves the party looking like the Alps, and able to be held upside down.
      lines:
        works:
          - The whisk goes at the problem until it is pale, fluffy and no trouble to anyone.
          - The whisk whirrs, the odds are beaten, and a little of them gets on everybody.
        fails:
          - >-
            The whisk catches a sleeve, and winds in the rest of the outfit.
          - The whisk runs down, turn by turn, and ends with a tiny ting.

  - name: Load-Bearing
    sound: Roof beams groan, plaster trickles, and a giant puffs.
    number: 17
    text: >-
      The pillars have gone, and a giant is holding up the roof. He was told it would be for five
      minutes. He is standing in front of the door, he is horribly ticklish, and he will hand the
      roof to anyone who comes near.
    obstacle:
      name: load-bearing giant
      alive: true
      called: [titan, man]
      text: He has had an itchy nose for ninety years, and no news at all.
    details:
      door: Visible between his ankles, through a gap slightly narrower than a person.
      floor: Scattered with feathers, from the pigeons that live in his armpits.
      walls: They stop a foot short of the roof and are no help.
      ceiling, roof: Six thousand tons of granite, with a castle on it.
      giant, ankles, nose: His feet are bare, and his nose twitches thirty feet up.
      pillars: >-
        One stump remains, with a builder's mug on it.
    ways:
      weight:
        plan: >-
          We stand {{ item }} on the stump as a new pillar. The giant goes for a stretch, and we use
          the door.
        works: >-
          {{ item }} take{{ item.s }} the roof. The giant's arms float up by themselves, and he
          wanders off, surrendering to everyone.
      reach:
        plan: >-
          I scratch the giant's nose with {{ item }}. His knees go weak with joy, and we walk out
          between them.
        works: >-
          {{ item }} find{{ item.s }} the exact spot. The giant's leg lifts and pedals like a dog's,
          and the party nips underneath.
      charm:
        plan: >-
          {{ item }} give{{ item.s }} the giant ninety years of gossip, and we ease between his
          ankles while he is gasping.
        works: >-
          The giant tells {{ item }} that she never did, and with the archbishop too. He does not
          feel a thing.
      noise:
        plan: >-
          I tell the giant that {{ item }} {{ item.is }} the builders, drilling next door. He lifts
          a foot so we can go and fetch them.
        works: >-
          The giant listens to {{ item }} with tears in his eyes, and waves the party through with a
          toe. It will only be five minutes.
    dares:
      - about: item
        ask: >-
          The giant wants to hold {{ item }}, and he has no hands free.
        answer: >-
          I rest {{ item }} on the roof for a moment, so he already is.
        met: >-
          The giant says that {{ item }} {{ item.is }} lighter than expected, and thanks everyone
          for the change.
      - about: character
        ask: >-
          {{ who }} has to take a turn at holding the roof. It's only fair.
        answer: >-
          {{ who }} holds one tile, and the giant holds the rest and the tile.
        met: >-
          {{ who }} does a full shift, and will be mentioning the bad back for years.
    lines:
      cleared:
        - >-
          The party gets past the giant and through the door, promising to send somebody. They all
          mean to.
        - >-
          Everyone is out, and the roof is still up. A deep voice behind them asks if anyone has the
          time.
      death:
        - >-
          The giant asks {{ hero }} to hold this for a second. It is a good deal less than a second.
        - >-
          {{ hero }} brushes an ankle. The giant giggles, stamps, and spends the next ninety years
          with something on his foot.
        - >-
          The giant takes one hand off to scratch his nose, and the castle tips. {{ hero }} is
          killed by the east wing.
    fate: was let down by a giant, from a great height
    item:
      name: snooty waiter
      short: waiter
      text: Can ignore anything, at any distance, while carrying six plates.
      suggestions: [Monsieur Disdain, Old Crevice, Anton Sniff, a trainee penguin]
      uses:
        charm: >-
          I send {{ item }} ahead to recite the specials, in a voice that makes everyone feel
          underdressed.
        noise: >-
          I hand {{ item }} a tray of two hundred glasses and a roller skate.
        grease: >-
          I let {{ item }} glimpse a large tip, and the result is so oily that it comes off in
          handfuls.
      dares:
        - ask: >-
            You can't do a thing until you have caught the eye of {{ item }}.
          answer: >-
            I start to leave without paying, and {{ item }} is at my elbow.
          met: >-
            {{ item }} becomes wonderfully attentive, and follows the party's every move with a
            saucer.
        - ask: >-
            {{ item }} says that this dungeon is somebody else's table.
          answer: >-
            I lay a cloth on my back and crawl into the section belonging to {{ item }}.
          met: >-
            {{ item }} serves throughout, and twice folds a napkin under the table's short leg,
            which says thank you.
      lines:
        works:
          - >-
            {{ item }} murmurs that it is an excellent choice, and for once it is.
          - >-
            {{ item }} sees to everything with one hand, and adds twelve and a half per cent.
        fails:
          - >-
            {{ item }} regrets that the plan is off, and has been since lunch.
          - >-
            {{ item }} promises to be right with everyone, and is next seen in the spring.

  - name: The Main Attraction
    sound: A deep electric hum, a clang, and a wet slap.
    number: 18
    text: >-
      A wizard has improved this magnet so that it attracts everything, including wood, cheese and
      people. It hangs over the middle of the vault, behind a grille of sharp wires. The door is on
      the other side.
    obstacle:
      name: improved magnet
      called: [horseshoe, grille]
      text: >-
        Red, and as big as a bridge. It pulls hardest in the middle of the room, and goes limp in
        hot weather.
    lock:
      text: Only its lock stops the door from flying in too.
      key: >-
        The key is stuck to the magnet's left tip, under a haddock.
      fetch: >-
        I tell the key that the magnet has been seeing other keys, and catch it when the attraction
        fades.
    details:
      door, lock: Iron, and held in its frame by sixteen straining bolts.
      floor: Spotless, with all the nails standing on tiptoe.
      walls: The pictures hang straight out sideways.
      ceiling: The magnet hangs from it on one chain, which swivels.
      magnet, haddock: >-
        It is furred with spoons, hats, a haddock and a good deal of unwanted attention.
      grille, wires: The wires are half an inch apart, crossways, as for chips.
    ways:
      grease:
        plan: >-
          We smear ourselves with {{ item }} so that the magnet can't get a grip, and walk across to
          the door.
        works: >-
          The magnet's pull slides off {{ item }} again and again. All it comes away with is
          somebody's accent.
      heat:
        plan: >-
          I let {{ item }} fly up against the grille. The magnet wilts in the heat, and we cross
          beneath it.
        works: >-
          Next to {{ item }} the magnet droops like a tulip. It rains spoons, and the party crosses
          during a bright spell.
      glue:
        plan: >-
          We press our hands and knees on {{ item }}, and peel our way across the floor under the
          magnet.
        works: >-
          {{ item }} hold{{ item.s }}. The party reaches the door four inches taller, and the magnet
          has to make do with the socks.
      ride:
        plan: >-
          We aim {{ item }} just to one side of the magnet, swing round it like a comet, and come
          down at the door.
        works: >-
          {{ item }} orbit{{ item.s }} the magnet twice and land{{ item.s }} on the doormat. It is a
          great day for science.
    dares:
      - about: item
        ask: >-
          The magnet finds {{ item }} especially attractive. Put it off.
        answer: >-
          I have {{ item }} chew noisily and talk about an old magnet all evening.
        met: >-
          The magnet goes right off {{ item }}, and by the end is actively repelling.
      - about: character
        ask: >-
          {{ who }} has an iron will, and the magnet has got hold of it.
        answer: >-
          I offer {{ who }} a biscuit, and then another, until the will gives way.
        met: >-
          {{ who }} crosses with no willpower whatever, and crumbs all down the front.
    lines:
      cleared:
        - >-
          The whole party reaches the door and clings to the frame. For some days they will all tend
          to face north.
        - Everyone is across and out of range. Their eyebrows come down a little later.
      death:
        - >-
          {{ hero }} flies up to the magnet by way of the grille, and arrives as a large portion of
          chips.
        - >-
          The magnet attracts {{ hero }}, and then, a moment afterwards, a piano.
        - >-
          The magnet swivels and repels {{ hero }} through six walls and a county. The hole is a
          very good likeness.
    fate: proved fatally attractive
    item:
      name: thing from the back of the fridge
      short: leftover
      text: Nobody remembers buying it, and it has started to remember them.
      suggestions: [a bearded yoghurt, a furry lemon, the Gravy of Long Ago, a liquid cucumber]
      uses:
        glue: >-
          I peel the cling film off {{ item }} and poke the surface, which keeps my finger.
        charm: >-
          {{ item }} has developed a culture, so I ask for some of its songs and dances.
        weight: >-
          I chip {{ item }} out with the whole back of the fridge attached, in a ton of ancient ice.
      dares:
        - ask: >-
            Somebody must sniff {{ item }} and say whether it is still all right.
          answer: >-
            I ask {{ item }} directly. It says that it has never felt better.
          met: >-
            {{ item }} is passed as fit, and sniffs the party in return, with a shudder.
        - ask: >-
            {{ item }} has somebody else's name on it, so you need permission.
          answer: >-
            {{ item }} is old enough to vote, and can decide for itself.
          met: >-
            {{ item }} leaves home at last, and does the old shelf proud.
      lines:
        works:
          - >-
            {{ item }} does the trick, which just shows that nothing should ever be thrown away.
          - >-
            {{ item }} performs superbly, a decade after it was supposed to be at its best.
        fails:
          - >-
            {{ item }}, which has been going off for years, finally goes off.
          - >-
            {{ item }} evolves legs at the worst possible moment, and uses them.

  - name: First Day
    sound: Acid bubbles, and heavy chains chatter like teeth.
    number: 19
    text: >-
      The door is across a moat of acid, and the drawbridge is afraid of heights. It stands bolt
      upright with its eyes shut. Now and then it lowers itself halfway, looks down, and snaps back
      like a mousetrap.
    obstacle:
      name: nervous drawbridge
      alive: true
      called: [bridge, planks]
      text: >-
        Twelve tons of oak, all trembling. It responds to encouragement and can be bribed with
        treats.
    details:
      door: It is right behind the drawbridge, which is pressed against it for comfort.
      floor, bank: There is a stone lip where the drawbridge ought to rest, still in its wrapping.
      walls: A poster of a viaduct says YOU CAN DO IT.
      ceiling: Dented in several places, each with arms and legs.
      moat, acid: Green and fizzing, with one duck that is mostly outline.
      drawbridge, chains: Its eyes are two knots near the top, and it has been biting its chains.
    ways:
      charm:
        plan: >-
          {{ item }} talk{{ item.s }} the drawbridge down, one inch at a time, and we cross while it
          is feeling proud.
        works: >-
          {{ item }} get{{ item.s }} the drawbridge to breathe out and picture a lawn. The party
          crosses it during the bit with the daisies.
      glue:
        plan: >-
          I spread {{ item }} along our bank and shout that there is a spider on the wall. The
          drawbridge leaps down and sticks, and we cross.
        works: >-
          The drawbridge lands on {{ item }} and cannot get up. It faces its fear, having no way to
          face anything else.
      weight:
        plan: >-
          Next time the drawbridge dips, we sling {{ item }} on the end to hold it down, and run
          across.
        works: >-
          {{ item }} pin{{ item.s }} the drawbridge flat. It shakes so hard that the party is
          carried over without walking.
      lure:
        plan: >-
          I put {{ item }} on our bank, just out of reach. The drawbridge leans over for a sniff,
          and we walk up its back.
        works: >-
          The drawbridge stretches for {{ item }} with its eyes shut, and is crossed before it
          thinks to ask what is underneath.
    dares:
      - about: item
        ask: >-
          The drawbridge wants to see {{ item }} go first, to show that it is safe.
        answer: >-
          I lay {{ item }} flat over a very small puddle, and we all clap.
        met: >-
          The drawbridge sees {{ item }} being so brave, and a determined look comes over its
          planks.
      - about: character
        ask: >-
          {{ who }} has to hold the drawbridge's hand throughout.
        answer: >-
          {{ who }} holds the handrail. I can't think what else it would be for.
        met: >-
          {{ who }} holds on the whole way, and is squeezed so gratefully that the splinters are for
          life.
    lines:
      cleared:
        - >-
          Everyone is over the moat and through the door. The drawbridge asks whether it can look
          yet.
        - >-
          The party reaches the far side undissolved. The drawbridge is thinking of retraining as a
          fence.
      death:
        - >-
          {{ hero }} is halfway over when the drawbridge looks down. The ceiling gets a new dent,
          and keeps the contents.
        - >-
          The drawbridge faints. It is the first time it has been all the way down, and {{ hero }}
          is underneath.
        - >-
          The drawbridge shudders and flicks {{ hero }} into the moat. There is a brisk fizz, and
          the moat's headache clears up.
    fate: >-
      was killed by a drawbridge's nerves
    item:
      name: regional delicacy
      short: delicacy
      text: Loved in one valley, and illegal in the next.
      suggestions: [a twice-buried herring, a smoked dumpling, a jellied turnip, a pickled trifle]
      uses:
        lure: >-
          I garnish {{ item }} with parsley and mention that it is the last one.
        heat: >-
          I cook {{ item }} in the traditional way, for a fortnight, in a blacksmith's.
        grease: >-
          I baste {{ item }} in the customary goose fat until it shoots out of my hands.
      dares:
        - ask: >-
            {{ item }} may only be served with the traditional dance.
          answer: >-
            The dance for {{ item }} is backing away with a hand over your nose. We are doing it
            already.
          met: >-
            {{ item }} is danced in so correctly that an old shepherd, miles away, bursts into
            tears.
        - ask: >-
            {{ item }} is an acquired taste, and you must acquire it first.
          answer: >-
            I buy the taste for {{ item }} second-hand, from a widow who has no more use for it.
          met: >-
            A taste for {{ item }} is duly acquired, and a liking for bingo comes with it.
      lines:
        works:
          - >-
            {{ item }} succeeds completely, and it becomes clear that it was never meant to be
            eaten.
          - >-
            {{ item }} does what it has done to invaders for six hundred years.
        fails:
          - >-
            {{ item }} does not travel well, and chooses now to be sick.
          - >-
            {{ item }} turns out to be the mild version, made for tourists.

  - name: The Great Migration
    sound: Hinges lowing to one another, and wooden lids flapping.
    number: 20
    text: >-
      A herd of wild trapdoors grazes across the floor of this hall, each with its own drop
      underneath. They drift towards the sound of feet, and slide beneath anyone who looks like a
      meal. The tame door is on the far side.
    obstacle:
      name: wild trapdoors
      plural: true
      alive: true
      called: [herd, hatches, bull]
      text: >-
        About sixty head, led by an old bull with a ring in his nose. They stampede at loud noises
        and ignore rugs.
    details:
      door: Upright and domesticated, though it creaks wistfully at dusk.
      floor: Flagstones, cropped smooth, and never solid in the same place twice.
      walls: The herd will not climb them, except for one hatch, which thinks it is a window.
      ceiling: A lone loft hatch circles up there, waiting for scraps.
      trapdoors, herd: The mothers keep the little cat flaps in the middle.
      drop, drops: Each is seventy feet deep, with spikes, and is dragged along behind.
    ways:
      lure:
        plan: >-
          I skim {{ item }} into the far corner. The trapdoors gather to feed, and we cross on what
          is left.
        works: >-
          The trapdoors jostle round {{ item }}, all trying to be underneath, and several fall down
          each other.
      noise:
        plan: >-
          I wave {{ item }} and yell yee-ha. The trapdoors stampede to one end, and we walk out
          behind them.
        works: >-
          The trapdoors bolt from {{ item }} with a sound like sixty teenagers going to their rooms.
      disguise:
        plan: >-
          We lie down in a line with {{ item }}, as a draught excluder. The trapdoors accept us as a
          friend of the species, and we wriggle across.
        works: >-
          The trapdoors sniff {{ item }} and let the party by. One of the little ones tries to
          follow it home.
      cover:
        plan: >-
          We shuffle over beneath {{ item }}, in our socks. The trapdoors take us for a rug and
          graze round us.
        works: >-
          {{ item }} glide{{ item.s }} through the trapdoors while somebody underneath describes
          their habits in a whisper.
    dares:
      - about: item
        ask: >-
          An orphaned cat flap has decided that {{ item }} {{ item.is }} its mother.
        answer: >-
          We let it follow {{ item }} across, and find it a good home in the bottom of the door.
        met: >-
          The cat flap settles in, and will send {{ item }} a card every spring.
      - about: character
        ask: >-
          The old bull has challenged {{ who }} for leadership of the herd.
        answer: >-
          It is a contest of gaping, so I tell {{ who }} about my holiday until the yawn comes.
        met: >-
          {{ who }} opens wider than the bull has ever seen, and he shuts in submission.
    lines:
      cleared:
        - >-
          Everyone reaches the door at the same altitude. Behind them, the herd moves off towards
          its winter lino.
        - The party is across and through, and for some time tests every doormat with a stick.
      death:
        - >-
          The old bull slides under {{ hero }} and opens. He chews for a while, then spits out the
          buckles.
        - >-
          {{ hero }} drops down a trapdoor and out of the loft hatch, again and again, faster and
          faster. Then the trapdoor wanders off, leaving flagstone.
        - >-
          The herd stampedes beneath {{ hero }}, who falls down sixty holes at once and is buried in
          each.
    fate: was brought down by wild trapdoors
    item:
      name: useless kitchen gadget
      short: gadget
      text: Does one job, badly, and has nineteen parts to wash.
      suggestions:
        - a pea halver
        - the Yolkmaster Deluxe
        - a banana straightener
        - an electric toast folder
      uses:
        smash: >-
          I fit {{ item }} with the attachment that the booklet says never to fit, and raise it over
          my head.
        ride: >-
          I switch {{ item }} to its top setting and we climb on as it judders past.
        heat: >-
          I run {{ item }} for longer than the recommended four seconds, until it glows.
      dares:
        - ask: >-
            {{ item }} must be used, just once, for its proper purpose.
          answer: >-
            The proper purpose of {{ item }} is to be at the back of a cupboard, so I stand behind
            it being a cupboard.
          met: >-
            {{ item }} is fulfilled at last, and gathers a little dust out of sheer happiness.
        - ask: >-
            You have to wash {{ item }} afterwards, including the awkward bit.
          answer: >-
            I leave {{ item }} to soak. I am prepared to do so for the rest of my life.
          met: >-
            {{ item }} goes into soak, and the matter will pass to the party's heirs.
      lines:
        works:
          - >-
            {{ item }} works, and saves nearly two seconds over doing it with a spoon.
          - >-
            {{ item }} turns out to be perfect for this, which is not mentioned anywhere on the box.
        fails:
          - >-
            {{ item }} needs one small plastic part, which is in a drawer in another house.
          - >-
            {{ item }} hums, shudders, lights up all over, and produces a radish shaped like a rose.
