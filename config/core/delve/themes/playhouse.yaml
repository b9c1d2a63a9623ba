themes:
  - name: The Perpetual Playhouse
    text: >-
      A buried theatre and opera house, where the performance has never been allowed to end.
    lines:
      arrive:
        - >-
          The builders of this theatre agreed to be paid when the final curtain fell, so the
          management nailed it up. A hill has since slid over the roof. Somewhere ahead, hoarse
          voices are beginning Act Ninety Thousand.
        - >-
          Red carpet runs away into the dark, and the walls throb with an orchestra. The opera
          opened two hundred years ago, and nobody has been let out. Whenever the story nears its
          end, a long-lost twin is sent on.
      stairs:
        - >-
          A stair with a plush handrail leads down, under a gilt finger pointing to CHEAPER SEATS.
        - >-
          Narrow steps go down behind a flap of painted canvas, their edges whitened for people
          running in costume.

rooms:
  - name: Latecomers' Foyer
    sound: An orchestra murmuring through thick doors.
    theme: The Perpetual Playhouse
    feature: entrance
    text: >-
      Deep crimson sofas circle a warm porcelain stove, and the music is only a murmur here. A
      placard asks latecomers to wait for a suitable pause.
    spots:
      - on the nearest sofa
      - beside the stove
      - below the placard
      - behind a sofa
    details:
      sofas: >-
        They take a sitter in slowly, up to about the ears, and are in no hurry to give anyone back.
      stove: >-
        Its tiles show the plot of the opera. They start out beautifully painted, and finish round
        the back as pencilled arrows.
      placard: >-
        Underneath, in several generations of the same family's handwriting, are the words NOT YET.
    lines:
      again:
        - >-
          The foyer is as warm as ever, and there has still been no suitable pause.
        - >-
          The crimson sofas have plumped themselves up again.

  - name: Green Room
    sound: A radiator gurgling, and tired couch springs.
    theme: The Perpetual Playhouse
    feature: entrance
    text: >-
      A long, sagging couch and a fat radiator fill this snug brown room, where actors rest between
      scenes. The speaking tube has been plugged with wax.
    spots:
      - on the couch
      - against the radiator
      - under the speaking tube
      - behind the couch
    details:
      couch: >-
        Eleven murdered kings have napped here at once, and the upholstery is dimpled all over by
        their crowns.
      radiator: >-
        It gurgles comfortably. Two centuries of drying tights have left it striped pink and
        mustard.
      tube: >-
        An ear pressed to the wax can just make out a tiny, furious voice wanting everybody on
        stage.
    lines:
      again:
        - >-
          The green room is still brown, and still blessedly quiet.
        - >-
          The radiator gives a knock of welcome beside the old couch.
    invites:
      hint: >-
        The wax in the tube has worked loose, and something is buzzing behind it.
      things: [tube, wax, plug]
      verbs: [unplug, unstop, open, pull, remove, pick, pry, uncork, unblock, listen]
      answer: >-
        The wax pops out, and two centuries of urgent messages arrive at once, blowing the couch
        back a foot. The last of them is tonight's, and comes through quite clearly.
      gives: clue

  - name: Main Stage
    sound: Footlights hissing, hollow boards, and heavy cloth straining.
    theme: The Perpetual Playhouse
    feature: lair
    text: >-
      Half an acre of boards slopes towards a blazing row of footlights. High above, the great
      curtain strains against the iron spikes that hold it up.
    spots:
      - in the middle of the boards
      - behind the footlights
      - far below the curtain
      - on the sloping boards
    details:
      boards: >-
        The spot where the lovers meet has been worn into a pit. They now sing the duet from the
        waist up.
      footlights: >-
        They make a wall of glare. From the blackness beyond it comes the slow creak of a great many
        seats.
      curtain: >-
        Nine tons of red velvet have been trying to fall for two hundred years. Each spike has bent
        a little.
    lines:
      again:
        - >-
          The footlights flare up for another entrance.
        - >-
          Over the stage, the curtain groans and gains a hair's breadth.
    invites:
      hint: >-
        The footlights leave one bright gap, just wide enough for a bow.
      things: [footlights, bow, stage, audience, boards, gap]
      verbs: [bow, curtsy, curtsey, perform, sing, dance, act, recite, pose]
      answer: >-
        There is a terrible silence, and then, beyond the glare, a thousand people think that it
        must be over. The cheer blows {{ hero }}'s collar inside out. Somebody who has run out of
        roses throws something better.
      gives: treasure

  - name: Golden Auditorium
    sound: A vast hush, and one seat thumping upright.
    theme: The Perpetual Playhouse
    feature: lair
    text: >-
      Six gilded balconies rise in a horseshoe above a thousand red seats. Tree roots have burst
      through the painted dome and hang almost to the aisle.
    spots:
      - across two seats
      - in the centre aisle
      - under the lowest balcony
      - among the trailing roots
    details:
      balconies: >-
        Ropes of knotted evening scarves are tied to the rails. Every one has been snipped off short
        by the management.
      seats: >-
        The plush is rubbed bald at the elbows. Scratched on the back of G14 is a calendar,
        continued on G15 to G40.
      dome: >-
        Nine Muses recline on the clouds. A root has come through the Muse of Comedy's ear, and she
        is taking it well.
    lines:
      again:
        - >-
          All down the auditorium, the seats tip up with a noise like gunfire.
        - >-
          A little earth patters down from the golden dome.

  - name: Script Vault
    sound: Laden shelves creaking, and a loose page sliding.
    theme: The Perpetual Playhouse
    feature: library
    text: >-
      Shelves of bound scripts climb into the gloom, one volume for each week of the opera. A family
      tree covers the ceiling, above a reading desk.
    spots:
      - on the desk
      - on a low shelf
      - between two runs of scripts
      - under the desk
    details:
      scripts: >-
        Each has had its last page torn out. Some of the later authors, desperate for material,
        copied in whole chapters of wizardry.
      tree: >-
        It keeps track of the characters. Since Act Six Hundred the heroine has been her own aunt.
      desk: >-
        Somebody once got as far as THE EN on its leather top. The stroke runs off the edge, and
        there are heel marks.
    lines:
      again:
        - >-
          The shelves creak under the story so far.
        - >-
          The scripts stand in their thousands, every one to be continued.
    invites:
      hint: >-
        A pen is chained to the desk, beside two words that lack only a D.
      things: [pen, desk, word]
      verbs: [write, finish, complete, add, scribble, scrawl, draw, ink, use]
      answer: >-
        {{ hero }} gets as far as the D, and every script in the vault lets out its breath. The
        management's ink hastily adds OF PART ONE. By then a grateful volume has fallen open at some
        words that were never meant for singing.
      gives: spell

  - name: Property Shop
    sound: A glue kettle blipping, its lid rattling.
    theme: The Perpetual Playhouse
    feature: workbench
    text: >-
      A long workbench, fitted with vices and crusted with gold paint, runs under a wall of plaster
      moulds. A glue kettle bubbles in its brick socket.
    spots:
      - on the workbench
      - under the workbench
      - below the moulds
      - beside the glue kettle
    details:
      workbench: >-
        The tools chained along it are excellent. It takes real skill to make a sword that looks
        sharp from eighty feet and bends on a tenor.
      moulds: >-
        They are labelled Crown, Roast Fowl and Severed Head. The last two are the same mould,
        either way up.
      kettle: >-
        The glue inside holds together most of the scenery and, lately, some of the chorus.
    lines:
      again:
        - >-
          The glue kettle is still plopping away beside the workbench.
        - >-
          Flakes of gold paint lift off the workbench and settle again.

  - name: Crush Bar
    sound: Lemonade splashing and fizzing in a basin.
    theme: The Perpetual Playhouse
    feature: spring
    text: >-
      Cold, fresh lemonade pours from a silver dolphin into a basin, free for the drinking. The
      marble counter has been laid ready for the interval.
    spots:
      - on the counter
      - beside the basin
      - under the dolphin's tail
      - behind the counter
    details:
      lemonade: >-
        It is sharp, sweet and prickling with bubbles. One glass has been known to get a stabbed
        baritone back on his feet.
      dolphin: >-
        It is plumbed into a mountain spring by way of a lemon press, and has the pursed look to be
        expected.
      counter: >-
        The marble has not one ring or scratch. Nobody has ever been let out for long enough to
        queue.
    lines:
      again:
        - >-
          The silver dolphin is still sucking in its cheeks.
        - >-
          A clean smell of lemons hangs about the bar.

  - name: Ghost Light
    sound: One wick fluttering in a very quiet theatre.
    theme: The Perpetual Playhouse
    feature: shrine
    text: >-
      One small lamp burns on an iron post, above a ledge where actors leave offerings for luck. The
      bricks around it are covered in lipstick kisses.
    spots:
      - on the ledge
      - at the foot of the post
      - against the bricks
      - at the edge of the lamplight
    details:
      lamp: >-
        It is kept lit for players who have gone, so that they can find their marks. Nobody has ever
        had to fill it.
      ledge: >-
        Whatever is left here is gone at the next blink, and the giver stands a little straighter,
        sure of every word.
      kisses: >-
        There are thousands, in every shade of red. One, very low down, was left by a performing
        dog.
    lines:
      again:
        - >-
          The little lamp burns on, perfectly steady.
        - >-
          The flame on the iron post dips, in a very small bow.

  - name: Spear-Carriers' Store
    sound: Cardboard armour rustling, and one real clank.
    theme: The Perpetual Playhouse
    feature: armoury
    text: >-
      Long racks hold stage weapons and armour, enough for both sides of a war. Most is cardboard,
      but a rummage in the bins might find better.
    spots:
      - on the end rack
      - between two bins
      - under the racks
      - against a stack of stage armour
    details:
      racks: >-
        They are sorted into Ours, Theirs and Peasants. Here and there a peg sags under something
        that is not pretending.
      armour: >-
        Most of the chain mail is knitted string, painted silver. None of it has a back, since the
        army never turns round.
      bins: >-
        One is stencilled HARMLESS and the other REAL, DO NOT MIX. They have been knocked over
        together more than once.
    lines:
      again:
        - >-
          The racks rustle, which is a poor sign in an armoury.
        - >-
          Silver paint glimmers along the rows of stage armour.

  - name: Orchestra Pit
    sound: Music stands rattling, and a kettledrum humming to itself.
    theme: The Perpetual Playhouse
    text: >-
      Rows of music stands are bolted round a tall rostrum in this low, black trench. A net sags
      overhead, and one kettledrum is sunk into the floor.
    spots:
      - on the rostrum
      - among the music stands
      - on the kettledrum
      - under the net
    details:
      stands: >-
        Where the last bar ought to be, each has two dots painted on it, meaning go back and do it
        all again.
      net: >-
        It was put up to catch dancers. The mends are all directly above the bassoon's place.
      kettledrum: >-
        A flap has been cut in the side and a tiny chimney added. The drummer raised four children
        in there.
    lines:
      again:
        - >-
          The kettledrum mutters at every footstep in the pit.
        - >-
          Rosin dust drifts between the music stands.
    invites:
      hint: >-
        The kettledrum has a very small door knocker.
      things: [kettledrum, knocker, flap]
      verbs: [knock, rap, tap, bang, beat, play, thump, strike, hit]
      answer: >-
        The boom goes twice round the pit and blows a smoke ring out of the drum's little chimney.
        The flap falls open on a warm stove. There is a bowl of dumplings on it, and a note saying
        GONE TO MY DAUGHTER'S, HELP YOURSELF.
      gives: healing

  - name: Fly Floor
    sound: Taut ropes creaking, and canvas bumping far overhead.
    theme: The Perpetual Playhouse
    text: >-
      Hundreds of taut ropes rise from a wooden rail beside this high catwalk. Palaces, prisons and
      a tin moon hang side by side in the dark.
    spots:
      - on the catwalk
      - against the rail
      - behind the ropes
      - under the tin moon
    details:
      ropes: >-
        Each has its name burnt in below: Dawn, Dungeon, Other Dungeon. The one called Happy Ending
        is still white and new.
      rail: >-
        Sailors were hired to work it, and have carved it with homesick pictures of proper storms.
      moon: >-
        It has a seat on the back, and a dent in the front the shape of a soprano arriving early.
    lines:
      again:
        - >-
          The hanging palaces knock gently together.
        - >-
          The tin moon turns on its wire, from full to nothing and back.
    invites:
      hint: >-
        One rope, marked Happy Ending, has never been pulled.
      things: [rope, ending]
      verbs: [pull, tug, haul, yank, heave, untie, loosen, release, swing]
      answer: >-
        Down comes a cottage with roses round the door, a rainbow, and a cardboard vicar. It all
        hangs in front of {{ hero }} for three seconds before the management's counterweight
        snatches it away. Something shakes loose from the end of the rainbow.
      gives: treasure

  - name: Number One Dressing Room
    sound: Candles guttering, and broken china crunching underfoot.
    theme: The Perpetual Playhouse
    text: >-
      A huge mirror ringed with candles stands over a table caked in greasepaint. In the corner is a
      folding screen, badly chipped at throwing height.
    spots:
      - on the table
      - behind the screen
      - below the mirror
      - under the table
    details:
      mirror: >-
        A lovely young face has been painted on the glass, at just the height of somebody sitting
        down.
      greasepaint: >-
        It lies in layers, like a cliff. Near the bottom is the perfect fossil of an eyelash.
      screen: >-
        Pencilled on the sheltered side, by a dresser, is a list of things not to mention. It begins
        with birthdays.
    lines:
      again:
        - >-
          The candles round the mirror make everything look ten years younger.
        - >-
          The dressing room smells of cold cream and old tempers.
    invites:
      hint: >-
        A stool is bolted down just where a sitter would fit the face painted on the mirror.
      things: [stool, face, seat]
      verbs: [sit, perch, fit, pose, align, match, use, try]
      answer: >-
        {{ hero }} lines up with the painted face, which is nineteen and has slept beautifully. It
        winks. When {{ hero }} gets up, it is the one on the glass that has the bags under its eyes.
      gives: healing

  - name: Wig Attic
    sound: Footsteps muffled in powder, and a small furnace ticking.
    theme: The Perpetual Playhouse
    text: >-
      Wooden heads on fixed pegs line the walls, all bald and all facing inwards. White powder lies
      ankle deep around a curling furnace.
    spots:
      - below the wooden heads
      - in a drift of powder
      - beside the furnace
      - between two pegs
    details:
      heads: >-
        Somebody lonely has drawn faces on them. Two at the end have been given a quarrel, and then
        a wedding.
      powder: >-
        It squeaks underfoot like new snow, and smells of violets and singed horse.
      furnace: >-
        The dial goes from Milkmaid, through Duchess, up to Struck by the Gods.
    lines:
      again:
        - >-
          Rows of bald wooden heads watch the powder settle.
        - >-
          White powder puffs up from the attic floor at every step.

  - name: Noises Off
    sound: Gravel crunching, and coconut shells clopping to a halt.
    theme: The Perpetual Playhouse
    text: >-
      A trough of gravel runs down this felt-lined room, past a row of coconut shells on levers. Six
      brass horns carry every sound away to the stage.
    spots:
      - in the trough of gravel
      - under the coconut shells
      - below the brass horns
      - against the felt wall
    details:
      gravel: >-
        Every army in the opera has been one man, marching here on the spot. He has worn it nearly
        to sand.
      shells: >-
        The levers are marked Trot, Gallop and Horse Thinking.
      horns: >-
        They pick up everything. A sneeze in here once had to be written into the plot, and was
        avenged for thirty years.
    lines:
      again:
        - >-
          The gravel crunches, and far away an actor cries, "Who comes?"
        - >-
          Two coconut shells settle together with a single clop.
    invites:
      hint: >-
        The lever marked Horse Thinking is hardly worn at all.
      things: [lever, coconut]
      verbs: [pull, push, press, work, throw, yank, tug, try, use]
      answer: >-
        Two shells draw slowly apart, and there follows the deepest, most intelligent silence ever
        heard in a theatre. It lasts a full minute. Towards the end an idea arrives in {{ hero }}'s
        head, smelling faintly of oats.
      gives: spell

  - name: Wooden Ocean
    sound: Wooden rollers rumbling, with a squeak on every turn.
    theme: The Perpetual Playhouse
    text: >-
      Long blue rollers, carved like corkscrews, turn side by side to make a heaving sea. A gangway
      crosses them to half a galleon, bolted to a rock.
    spots:
      - on the gangway
      - on the galleon's deck
      - on top of the rock
      - under the galleon's prow
    details:
      rollers: >-
        They rumble round with a tuft of wool on every crest. Watched for a whole minute, they can
        make a person properly seasick.
      galleon: >-
        It has sunk twice nightly for two centuries. There is a small handle for winding it back up.
      rock: >-
        It is hollow, with a shelf inside where the mermaid used to keep her legs.
    lines:
      again:
        - >-
          The wooden waves trundle on, one of them squeaking.
        - >-
          The half galleon is going down again, with no great conviction.
    invites:
      hint: >-
        A small handle sticks out of the hull, labelled UNSINK.
      things: [handle, galleon, crank, hull, ship]
      verbs: [wind, turn, crank, spin, twist, work, pull, raise, unsink]
      answer: >-
        The galleon does its whole shipwreck backwards. The mast leaps upright, the cannon swallows
        its smoke, and a row of tin sailors hop out of the sea feet first. Something that went down
        with the ship on opening night comes sliding along the deck.
      gives: treasure

  - name: Ducal Box
    sound: Plumes brushing velvet, and a distant soprano.
    theme: The Perpetual Playhouse
    text: >-
      A gilt throne faces a velvet parapet, under a canopy of dusty ostrich plumes. From here one
      can be seen perfectly, and see almost nothing.
    spots:
      - on the throne
      - on the parapet
      - behind the throne
      - under the canopy
    details:
      throne: >-
        A discreet iron bracket sticks out of the back, for holding a sleeping head in an interested
        position.
      parapet: >-
        Four neat grooves have been drummed right through the velvet and an inch into the oak.
      canopy: >-
        The family motto is stitched round the edge. It translates as IS THERE MUCH MORE OF THIS.
    lines:
      again:
        - >-
          The plumes nod over the empty throne.
        - >-
          A scrap of an aria floats up past the parapet.
    invites:
      hint: >-
        The throne's cushion is plumped up, ready for somebody important.
      things: [throne, cushion, seat, chair]
      verbs: [sit, perch, lounge, recline, settle, sprawl, climb, try]
      answer: >-
        The throne takes {{ hero }} gently by the head, and a little periscope drops out of the
        plumes. So this is how the duke got through the evenings. It shows every corner of the
        theatre except the stage.
      gives: clue

  - name: Penny Gallery
    sound: Wind in rafters, and tiny singing far below.
    theme: The Perpetual Playhouse
    text: >-
      Bare benches climb as steeply as a ladder, right up under the rafters. Beyond the railing, far
      below, the stage is a bright speck.
    spots:
      - on the front bench
      - under a bench
      - against the railing
      - up among the rafters
    details:
      benches: >-
        People were born in these rows. The back three had their own mayor, and an accent the front
        could barely follow.
      rafters: >-
        They are black with the smoke of cooking fires, and carved with guesses at the plot.
      railing: >-
        Sound takes so long to climb this high that the gallery is still worried about people who
        died on Monday.
    lines:
      again:
        - >-
          The benches tilt towards that tiny, faraway stage.
        - >-
          The air in the gallery is thin, and smells of orange peel.
    invites:
      hint: >-
        The railing looks made for shouting over.
      things: [railing, rail, stage, edge]
      verbs: [shout, yell, call, holler, heckle, boo, cheer, whistle, lean]
      answer: >-
        Far below, the speck takes no notice. But the gallery has always passed remarks along, and
        the rafters start muttering, beam to beam, right round the building. What comes back to
        {{ hero }} has picked up some gossip on the way.
      gives: clue

  - name: Ballet Studio
    sound: Springy floorboards, and one sour piano note.
    theme: The Perpetual Playhouse
    text: >-
      A wooden barre runs round walls of spotted glass, which repeat the room for ever. The pale
      floor is drilled with neat round holes, beside an upright piano.
    spots:
      - under the barre
      - on the piano
      - against the glass
      - in the middle of the floor
    details:
      barre: >-
        It has been gripped so hard, by so many smiling people, that it has knuckles.
      holes: >-
        Each marks a pirouette that nobody called a stop to. The deepest has struck water.
      piano: >-
        Only the eight keys needed for one polka are worn. The others have grown a soft grey fur.
    lines:
      again:
        - >-
          A hundred studios open out in the spotted glass.
        - >-
          The piano lets fall one note of its polka.

  - name: Dying Room
    sound: Mattresses wheezing out a long breath at every step.
    theme: The Perpetual Playhouse
    text: >-
      Striped mattresses are nailed over this floor, where actors practise their deaths. There is a
      low battlement to topple from and a pillar to slide down.
    spots:
      - on the mattresses
      - on the battlement
      - at the foot of the pillar
      - behind the battlement
    details:
      mattresses: >-
        They are marked out like a games pitch, with separate lanes for Poison, Duel and Bad News.
      battlement: >-
        It is two feet high. The scream expected on the way down lasts eleven seconds.
      pillar: >-
        One side shines like a conker. A line near the bottom says LAST WORDS HERE, and a lower one,
        REALLY LAST.
    lines:
      again:
        - >-
          The mattresses give a long, expiring sigh underfoot.
        - >-
          The polished pillar stands ready for the next tragedy.
    invites:
      hint: >-
        The mattress under the battlement is chalked NEXT TO DIE, PLEASE.
      things: [mattress, battlement, pillar, death]
      verbs: [die, topple, fall, jump, collapse, swoon, slide, expire, practise, lie]
      answer: >-
        A hidden violin sees {{ hero }} all the way down, and three cards pop out of the wall: 8, 9
        and 8. The mattress is wonderfully soft. Being dead for a minute turns out to be as good as
        a fortnight at the seaside.
      gives: healing

  - name: Bouquet Cellar
    sound: Wet petals squelching, and drips in a brass chute.
    theme: The Perpetual Playhouse
    text: >-
      Two centuries of thrown roses have packed down into a brown hill beneath a brass chute. The
      heat of it fogs the air and streams down the tiles.
    spots:
      - on the hill of roses
      - under the chute
      - against the wet tiles
      - among the fallen petals
    details:
      roses: >-
        The top layer is still red. Further down come purple, brown and black, and at the very
        bottom, quite good coal.
      chute: >-
        It is too narrow for anything but stems. Every few minutes it coughs, and one more petal
        sails out.
      tiles: >-
        Hundreds of little cards have stuck to them, all from An Unknown Admirer, and all in the
        soprano's handwriting.
    lines:
      again:
        - >-
          The hill of roses steams under its chute.
        - >-
          The sweet, rotten warmth of the cellar closes in again.

  - name: Unclaimed Cloakroom
    sound: Footsteps deadened by wool, and one brass tag clinking.
    theme: The Perpetual Playhouse
    text: >-
      Numbered hooks march away by the thousand behind a mahogany counter. The coats have hung so
      long that they have matted into one soft, dark wall.
    spots:
      - on the counter
      - under the coats
      - below the first row of hooks
      - behind the counter
    details:
      hooks: >-
        Number 812 is bare, and has been ringed in chalk. It is the only evidence that anyone ever
        got away.
      counter: >-
        A brass plate says CARRIAGES AT HALF PAST TEN. It has been stroked nearly smooth.
      coats: >-
        They have gone out of fashion and come back in six times. Some shoulders are still damp from
        that evening's rain.
    lines:
      again:
        - >-
          The long wall of coats swallows every sound.
        - >-
          A smell of wet wool and old peppermints fills the cloakroom.
    invites:
      hint: >-
        A saucer is screwed to the counter, marked A SMALL TIP JOGS THE MEMORY.
      things: [saucer, tip, counter]
      verbs: [tip, pay, leave, put, place, drop, offer, give, donate]
      answer: >-
        The saucer tilts, and the tip is gone. A ripple runs away through the coats, a quarter of a
        mile out and a quarter of a mile back. Something slides on to the counter, with a label
        saying THIS IS PROBABLY YOURS.
      gives: gear
      takes_an_offering: true

  - name: Plaster Inferno
    sound: Silk flapping hard over a whirring fan.
    theme: The Perpetual Playhouse
    text: >-
      A plaster mouth twenty feet high gapes across the room, with flames of red silk streaming
      between its fangs. The tongue makes a kind of ramp.
    spots:
      - on the tongue
      - between two fangs
      - among the silk flames
      - under the plaster lip
    details:
      mouth: >-
        Villains are dragged into it nightly. Just behind the tonsils is a notice saying MIND YOUR
        HEAD.
      flames: >-
        They are blown up from a grating, and ice cold. The damned have always worn two vests.
      fangs: >-
        Long scratches run down the inner sides. Somebody, at least once, was not acting.
    lines:
      again:
        - >-
          The great plaster mouth is still waiting to be fed.
        - >-
          Red silk flickers and snaps between the fangs.
    invites:
      hint: >-
        A card on the mouth says NO VILLAIN? VALUABLES ACCEPTED.
      things: [mouth, tongue, fangs, valuables, inferno]
      verbs: [feed, offer, give, throw, toss, put, drop, pay, leave, sacrifice]
      answer: >-
        The tongue rolls up, and the mouth chews for a long time, having had nothing but baritone
        for years. Its belch lays every flame flat. Out skids something that a villain left behind.
      gives: gear
      takes_an_offering: true

monsters:
  - name: Hushing Usher
    sound: Soft shoes, and a long, drawn-out shush.
    theme: The Perpetual Playhouse
    text: >-
      Long, grey and soft-footed, he has put back everyone who ever tried to leave. He must inspect
      any ticket, and only noise keeps him going.
    weak_to:
      paperwork: An usher must stop to check a ticket.
      silence: He lives for having something to shush.
    immune_to: [dark]
    lines:
      appears:
        - >-
          A small, shaded light comes bobbing through the gloom. Behind it stoops {{ foe.a }}, one
          very long finger already at his lips.
      attacks:
        - >-
          "Kindly take your seat," whispers {{ foe }}, and reaches out to fold {{ hero }} into one.
        - >-
          {{ foe }} glides closer, swinging his lantern by its ring.
        - >-
          {{ foe }} draws in a breath that goes on and on.
      hurt:
        - >-
          {{ foe }} sits {{ hero }} down, very hard, where there is no seat. He waits, gloves ready,
          for any more fidgeting.
        - >-
          The shush hits {{ hero }} like steam from a kettle and leaves one ear scarlet. {{ foe }}
          begins filling up again.
        - >-
          White-gloved fingers take {{ hero }} by the nose and steer {{ hero.them }} into a wall.
          "Row Z," breathes {{ foe }}. "This way."
      held_off:
        - >-
          Somebody coughs, three rooms away. {{ foe }} quivers between two duties, and his grab at
          {{ hero }} comes far too late.
        - >-
          {{ hero }} will not be shown to a seat, and {{ foe }} will not be shown anything else.
          They sidestep together, left and right.
      won:
        - >-
          {{ foe }} tips up in the middle like one of his own seats, and stays folded for good. He
          does it without a sound.
        - when: [paperwork]
          text: >-
            {{ foe }} reads the paper twice and finds that he is in the wrong theatre. He crumples
            where he stands, never to rise.
        - when: [silence]
          text: >-
            At last, it is perfectly quiet. {{ foe }} lowers his finger, smiles, and sifts down into
            a heap of dust and buttons.
      knocked_out:
        - >-
          The lantern comes down on {{ hero }}'s head, with a felt pad on it so as not to disturb
          others. {{ hero }} slides senseless to the floor.
      eaten:
        - >-
          {{ hero }} eats the sweets from the usher's pockets. All were confiscated for rustling,
          and each takes a full minute to unwrap.

  - name: Pantomime Horse
    sound: Two pairs of boots out of step, and an "Ow".
    theme: The Perpetual Playhouse
    text: >-
      A spotted cloth nag whose halves have not spoken in years. The middle seam is going, the front
      bolts at anything, and the back has to breathe in there.
    weak_to:
      blade: One seam holds the two halves together.
      stink: There is no fresh air inside a horse costume.
      fear: The halves would bolt in different directions.
    immune_to: [beast]
    lines:
      appears:
        - >-
          {{ foe.a }} stands batting its enormous eyelashes. The front half paws the ground. After a
          hissed reminder, so does the back.
      attacks:
        - >-
          {{ foe }} gallops at {{ hero }}, in two different rhythms.
        - >-
          {{ foe }} turns round. The back half has been waiting all day for this.
        - >-
          Up rears {{ foe }}, with a muffled cry of "Mind my neck!"
      hurt:
        - >-
          Two hobnailed boots catch {{ hero }} squarely in the stomach. {{ foe }} crosses both pairs
          of legs and takes a bow.
        - >-
          The front half misses {{ hero }}. The back half, which cannot see and has not been told,
          tramples straight over {{ hero.them }} and trots on.
        - >-
          Wooden teeth clack shut on {{ hero }}'s elbow and grind. {{ foe }} lets go and winks, by
          means of a string.
      held_off:
        - >-
          The halves pass on opposite sides of {{ hero }}, think better of it, and reverse. A
          whispered row breaks out amidships.
        - >-
          The back half sits down. {{ foe }} runs on the spot for a while, a yard short of
          {{ hero }}.
      won:
        - >-
          {{ foe }} sinks at the front, then at the back, and lies flat for good. "Your fault," says
          the tail, faintly.
        - when: [blade]
          text: >-
            The seam parts. The halves see each other for the first time since opening night,
            scream, and drop in two heaps that never stir.
        - when: [stink]
          text: >-
            The smell gets in at the nostrils and has no way out. {{ foe }} bulges, staggers and
            rolls over for ever, four boots in the air.
        - when: [fear]
          text: >-
            Both halves bolt, one north and one south. {{ foe }} stretches to eleven feet, twangs
            back together, and is out cold for good.
      knocked_out:
        - >-
          {{ foe }} does its celebrated clog dance, with {{ hero }} underneath. By the second chorus
          {{ hero }} is senseless.
      eaten:
        - >-
          {{ hero }} eats the contents of the nosebag, which are two packed lunches with a chalk
          line drawn between them.

  - name: Dying Tragedian
    sound: Staggering boots, and a rich, well-projected groan.
    theme: The Perpetual Playhouse
    text: >-
      He was stabbed in Act Three and is still making the most of it. He would go at once if
      hurried, or praised enough, or made drowsy.
    weak_to:
      speed: A death scene cannot survive being hurried.
      flattery: He is only holding on for the applause.
      sleep: Once he lies down, the scene is over.
    immune_to: [blade]
    lines:
      appears:
        - >-
          "I die!" booms {{ foe.a }}, reeling into the best light with a dagger in his ribs. He has
          a sword out, and looks extremely well.
      attacks:
        - >-
          "But not alone!" cries {{ foe }}, and lunges.
        - >-
          {{ foe }} totters towards {{ hero }}, arms flailing, looking for someone to fall on.
        - >-
          "One last blow," gasps {{ foe }}, who has a great many of them left.
      hurt:
        - >-
          {{ foe }} flings out an arm to bid the sun farewell, and it splits {{ hero }}'s lip. He
          moves on to the moon.
        - >-
          All eighteen stone of {{ foe }} expires on top of {{ hero }}. Something crunches. "And
          yet," he says, getting up.
        - >-
          The sword jabs deep into {{ hero }}'s thigh. "Do bleed further back," mutters {{ foe }}.
          "This is my scene."
      held_off:
        - >-
          {{ foe }} falls short of {{ hero }} and lies still. One eye opens to see how it went down.
        - >-
          The sword stops in mid-air. {{ foe }} has thought of a better way to say "Alas", and goes
          back to try it.
      won:
        - >-
          {{ foe }} says "Ow," in a small, ordinary voice, and is dead. It is by far the best thing
          he has ever done.
        - when: [speed]
          text: >-
            Rushed through forty pages of farewells in one breath, {{ foe }} reaches the bottom by
            accident. He drops, finished, looking cheated.
        - when: [flattery]
          text: >-
            "Was I really?" whispers {{ foe }}. He can never hope to top it, and so he lies back,
            beaming, and dies.
        - when: [sleep]
          text: >-
            "To rest," yawns {{ foe }}, "to, to..." He curls up round the dagger and never gets to
            the end of the line.
      knocked_out:
        - >-
          {{ foe }} sweeps round for his final speech, and the sword hilt meets {{ hero }}'s jaw.
          {{ hero }} drops senseless, quite spoiling the effect.
      eaten:
        - >-
          {{ hero }} eats the tragedian's last meal. He had one sent in every day, and today it is
          sausages.

  - name: Hired Hands
    sound: A slow handclap spreading across the ceiling.
    theme: The Perpetual Playhouse
    plural: true
    short: gloves
    a: a flock of Hired Hands
    text: >-
      Sixty white gloves, paid to applaud, who wore out their owners long ago. They need to come
      apart between claps, and they go numb easily.
    weak_to:
      glue: Stuck hands cannot clap.
      cold: Cold fingers go numb.
      padding: A muffled clap has no sting.
    immune_to: [flattery]
    lines:
      appears:
        - >-
          A slow clap starts up near the ceiling. It comes from {{ foe.a }}, roosting in pairs, with
          nobody inside them.
      attacks:
        - >-
          {{ foe }} swoop on {{ hero }}, clapping faster and faster.
        - >-
          {{ foe }} line up on either side of {{ hero }}'s head.
        - >-
          One after another, {{ foe }} stop applauding and make fists.
      hurt:
        - >-
          {{ hero }} gets a big hand, and then fifty-nine more. {{ foe }} wheel away, leaving both
          cheeks blazing.
        - >-
          {{ foe }} clap {{ hero }} on the back until {{ hero.their }} teeth rattle, and hover,
          ready to congratulate {{ hero.them }} further.
        - >-
          Two of {{ foe }} meet smartly, with {{ hero }}'s nose between them. The rest call for an
          encore.
      held_off:
        - >-
          One glove claps in the wrong place. The others forget {{ hero }} and turn slowly round to
          point at it.
        - >-
          {{ foe }} snatch at {{ hero }}, get hold of one another, and are obliged to shake all
          round.
      won:
        - >-
          The applause thins to a patter, then to one glove flapping by itself. It drops on the heap
          with the rest, and all lie still.
        - when: [glue]
          text: >-
            There is one tremendous clap, and no second. {{ foe }} hit the floor in a single lump,
            praying for ever.
        - when: [cold]
          text: >-
            {{ foe }} turn blue, fumble a last clap and try to climb inside each other for warmth.
            They drop, stiff as kippers, for good.
        - when: [padding]
          text: >-
            Every clap comes out as a soft little pat. {{ foe }} beat themselves to threads trying
            to be heard, and drift down as lint.
      knocked_out:
        - >-
          {{ foe }} give {{ hero }} a thunderous reception, mostly about the head. {{ hero }} is
          senseless well before it dies down.
      eaten:
        - >-
          {{ hero }} stews the gloves, which are best kid leather, and eats them. It is all finger
          food.

  - name: Sequin Moths
    sound: A gown swishing, then thousands of tinkling wings.
    theme: The Perpetual Playhouse
    plural: true
    a: a cloud of Sequin Moths
    text: >-
      Raised on ballgowns, they have grown wings of sharp tin spangles. They weigh almost nothing,
      and every one of them longs to be in the limelight.
    weak_to:
      light: No moth can resist a light.
      magnet: Their wings are tin spangles.
      wind: Moths cannot fly in a gale.
    lines:
      appears:
        - >-
          A glittering gown sweeps into view with no head on top. It comes apart at the hem, and is
          {{ foe.a }}.
      attacks:
        - >-
          {{ foe }} pour towards {{ hero }} with a hiss like spilt pins.
        - >-
          {{ foe }} form a chorus line and advance, kicking.
        - >-
          The air round {{ hero }} begins to twinkle, closer and closer.
      hurt:
        - >-
          {{ foe }} whirl past, and leave {{ hero }} stinging from a hundred tiny, sparkling cuts.
          They bank for another pass.
        - >-
          For one moment {{ hero }} is dressed from head to foot in living sequins, and looks
          marvellous. Then they all bite, and rise again.
        - >-
          One of {{ foe }} gets into {{ hero }}'s ear and does its whole routine, edges and all. The
          others circle, awaiting their turn.
      held_off:
        - >-
          Every one of {{ foe }} wants to be at the front. The swarm turns itself inside out and
          never reaches {{ hero }}.
        - >-
          {{ foe }} scatter round {{ hero }} without a scratch, and gather again as a rather daring
          evening cape.
      won:
        - >-
          {{ foe }} come tinkling down all over the floor, and not one wing lifts. It will never be
          possible to sweep them all up.
        - when: [light]
          text: >-
            {{ foe }} rush into the brightness, and for one second every one is a star. They fall,
            burnt out and fulfilled.
        - when: [magnet]
          text: >-
            With a long zipping sound, {{ foe }} are dragged into one tight, glittering ball. It
            drops, revolves a little, and stops for good.
        - when: [wind]
          text: >-
            The gust drives {{ foe }} edge first into the wall. They stay there for ever, and do a
            good deal for the room.
      knocked_out:
        - >-
          {{ foe }} spin round {{ hero }}, flashing faster and faster, until the floor swings up.
          {{ hero }} lies senseless and lightly spangled.
      eaten:
        - >-
          {{ hero }} shells a heap of moths and eats them. They taste of old satin, and
          {{ hero.their }} smile glitters for an hour.

  - name: Human Pyramid
    sound: Shuffling slippers, strained breathing, and a snare roll.
    theme: The Perpetual Playhouse
    text: >-
      Ten acrobats in matching tights, who cannot come down until the curtain does. They stand on
      very few ankles, have missed every meal, and are afraid of dogs.
    weak_to:
      rope: Trip the bottom row and the rest follow.
      food: They would all reach for it at once.
      beast: One animal underfoot ruins a balancing act.
    immune_to: [weight]
    lines:
      appears:
        - >-
          {{ foe.a }} shuffles round on eight trembling legs. Ten waxed moustaches lift in ten
          dreadful smiles, and the top one says, "Hup."
      attacks:
        - >-
          "Hup!" cries {{ foe }}, and throws its smallest brother at {{ hero }}.
        - >-
          {{ foe }} leans out over {{ hero }}, further and further.
        - >-
          {{ foe }} rearranges itself into a wheel, and rolls.
      hurt:
        - >-
          The smallest brother lands on {{ hero }} with both heels, bounces, and is back on top in
          time to spread his arms.
        - >-
          {{ hero }} is seized and put in the bottom row, under half a ton of family. Something pops
          before {{ foe }} shakes {{ hero.them }} out and re-forms.
        - >-
          {{ foe }} tosses {{ hero }} from hand to hand, all the way to the top. Nobody has been
          told to do the catching. "Hup," they say, closing in.
      held_off:
        - >-
          An itch breaks out in the second row. {{ foe }} sways away from {{ hero }} while a message
          is passed down about where.
        - >-
          {{ foe }} somersaults clean over {{ hero }} and lands in the wrong order, with Grandfather
          on top. It stops to sort this out.
      won:
        - >-
          {{ foe }} comes down a row at a time, with ten separate thuds. After so long, no power on
          earth will get them up again.
        - when: [rope]
          text: >-
            The line goes tight round eight ankles. {{ foe }} falls its full length, still in
            formation, and is out cold for ever.
        - when: [food]
          text: >-
            Twenty hands let go to grab a share. {{ foe }} hangs there a moment, chewing, and
            collapses into a heap that will never rise.
        - when: [beast]
          text: >-
            Something brushes the bottom row's legs, and all four try to climb to the top. {{ foe }}
            lands in a knot, finished for good.
      knocked_out:
        - >-
          {{ foe }} dismounts, one by one, on to the same spot. {{ hero }} is the spot, and is
          senseless by the fourth brother.
      eaten:
        - >-
          {{ hero }} eats the family's lunch. It is ten meatballs, stacked four, three, two and one,
          which nobody ever had a hand free for.

  - name: Bull Fiddle
    sound: Two low bowed notes, and a spike scraping.
    theme: The Perpetual Playhouse
    short: double bass
    text: >-
      A double bass that gored its player and went wild. Damp would warp it, a good tune still tames
      it, and it is only frightening because of its size.
    weak_to:
      water: Damp warps wood and slackens strings.
      music: An instrument has to join in.
      shrink: A small double bass is only a violin.
    immune_to: [noise]
    lines:
      appears:
        - >-
          Two low notes shake dust from the ceiling. {{ foe.a }} swings its curled head round, and
          scrapes the floor with its spike.
      attacks:
        - >-
          {{ foe }} lowers its scroll and charges, bellowing in E.
        - >-
          {{ foe }} bounds at {{ hero }} on its one steel spike.
        - >-
          A peg creaks round. The thickest string is aimed at {{ hero }}.
      hurt:
        - >-
          {{ foe }} hooks {{ hero }} with a tuning peg and tosses {{ hero.them }} over its shoulder.
          The landing is loud, and {{ foe }} is already turning.
        - >-
          The spike comes down on {{ hero }}'s foot with the whole weight of the string section.
          {{ foe }} growls, and hops back for more.
        - >-
          A string lets go and lays a burning stripe across {{ hero }}'s ribs. {{ foe }} has three
          more.
      held_off:
        - >-
          {{ foe }} thunders past {{ hero }} and jams its spike in the floor. It stands there
          thrumming until it works loose.
        - >-
          Halfway through the charge, {{ foe }} comes to sixteen bars' rest. It counts them, glaring
          at {{ hero }}.
      won:
        - >-
          The bridge snaps, and {{ foe }} bursts with a chord that loosens teeth. Nothing is left
          but kindling and four curls of gut.
        - when: [water]
          text: >-
            The wet gets into every seam. {{ foe }} swells, slides down through several notes nobody
            has heard before, and falls open for good.
        - when: [music]
          text: >-
            {{ foe }} cannot help supplying the bass line. It follows the tune home to the last
            note, lies down, and is furniture from then on.
        - when: [shrink]
          text: >-
            {{ foe }} dwindles through cello and viola, its roar rising all the way. At the size of
            a pear, the strings pull it to bits.
      knocked_out:
        - >-
          {{ foe }} pins {{ hero }} to the wall and plays its lowest note. {{ hero }} blurs at the
          edges and slides down senseless.
      eaten:
        - >-
          {{ hero }} boils the gut strings and sucks them up like noodles. For some time afterwards,
          {{ hero.their }} stomach rumbles in tune.

  - name: Vicious Mime
    sound: Total silence, then a single drip.
    theme: The Perpetual Playhouse
    text: >-
      Whatever he pretends is there, is there. It all depends on perfect quiet and a thick white
      face, and he has to copy anyone he sees.
    weak_to:
      noise: One loud noise ruins a mime.
      soap: Without the white face he is nobody.
      mirror: He would have to copy himself for ever.
    immune_to: [silence]
    lines:
      appears:
        - >-
          {{ foe.a }} is sharpening something that is not there. He tests the edge on his thumb, and
          a real drop of blood runs down.
      attacks:
        - >-
          {{ foe }} picks up nothing, in both hands, and swings it.
        - >-
          {{ foe }} draws an unseen bow, and shuts one eye.
        - >-
          Pat by pat, {{ foe }} starts building a box round {{ hero }}.
      hurt:
        - >-
          Nothing hits {{ hero }} on the head, and it has corners. {{ foe }} stoops, knees bent, and
          heaves it up again.
        - >-
          {{ foe }} opens an imaginary cupboard into {{ hero }}'s face. The nosebleed is real, and
          he traces one sarcastic tear.
        - >-
          {{ foe }} hauls on thin air, and {{ hero }}'s feet shoot away. The floor is a nasty crack,
          and he is already coiling up for another throw.
      held_off:
        - >-
          {{ foe }} sets off towards {{ hero }}, but meets a strong wind of his own making and gets
          nowhere.
        - >-
          {{ foe }} has put his weapon down somewhere, and naturally cannot see it. {{ hero }} is
          left in peace while he feels about.
      won:
        - >-
          {{ foe }} staggers, plucks a lily that is not there, and lies down with it on his chest.
          For once he is not pretending.
        - when: [noise]
          text: >-
            "Aargh!" says {{ foe }}. Every invisible thing he ever left overhead comes down on him
            at once, and he is flattened for good.
        - when: [soap]
          text: >-
            The white comes off in the suds, and there is no face under it. A striped jersey drops
            empty to the floor.
        - when: [mirror]
          text: >-
            {{ foe }} copies his reflection, which copies him. They agree on keeping perfectly
            still, and he topples over, rigid for ever.
      knocked_out:
        - >-
          {{ foe }} lets go of a rope and looks up. {{ hero }} is knocked senseless by what, from
          the dent, was a piano.
      eaten:
        - >-
          {{ hero }} finds where the mime kept his lunch and eats it, going by feel. There seems to
          be a pip.

  - name: Hoarse Prompter
    sound: A page turning, and a dry little cough.
    theme: The Perpetual Playhouse
    passive: true
    wants: [tasty]
    text: >-
      A tiny woman grown to the shape of her box. She has whispered every line for two centuries.
      Smoke ruins her throat, and she cannot read in the dark.
    weak_to:
      smoke: Her throat cannot take any smoke.
      dark: She cannot prompt without seeing the book.
    lines:
      appears:
        - >-
          {{ foe.a }} sits in a little wooden hood, one finger on her page. "Enter, left," she
          whispers, and nods encouragingly.
      chats:
        - >-
          "That isn't what I have here," whispers {{ foe }}, turning back a page. "But go on, it's
          better."
        - >-
          "I dozed off once and mumbled," whispers {{ foe }}. "That is why the king sings for an
          hour about my sister's gate."
        - >-
          "I know the last line," whispers {{ foe }}. "It is only four words. Some nights I take it
          out and look at it."
      wants:
        - >-
          "Something for my throat," rasps {{ foe }}. "Honey, toffee, a bit of cheese. Anything at
          all, so long as it can be swallowed."
      gives:
        - >-
          "She gives it freely," whispers {{ foe }}, and waits, and then realises that this is her.
          She hands something to {{ hero }}.
      bribes:
        - >-
          "Takes it and goes," hisses {{ foe }}, pushing something out at {{ hero }}. "Takes it, and
          goes. Goes."
      threatens:
        - >-
          "I can give a person the wrong word," whispers {{ foe }}, "at the most important moment of
          their life."
      flees:
        - >-
          "Exit, with luggage," whispers {{ foe }}. Her box rises on two thin legs and scuttles off
          for ever with all she owns.
      fights:
        - >-
          {{ foe }} marks her place, shuts the book and takes off her spectacles. "They fight," she
          whispers.
      trades:
        - >-
          {{ foe }} makes the swap and takes a small, slow taste. "Oh, lovely," she says out loud,
          and frightens herself.
      refuses:
        - >-
          {{ foe }} runs her finger down the page, and shakes her head at {{ hero }}. "No. That was
          cut."
      attacks:
        - >-
          "Ducks, too late," whispers {{ foe }}, swinging the book.
        - >-
          {{ foe }} darts at {{ hero }} with a very sharp pencil.
      hurt:
        - >-
          The prompt book lands on {{ hero }}'s head with the weight of ninety thousand acts.
          "Ouch," supplies {{ foe }}, raising it again.
        - >-
          The pencil goes into {{ hero }}'s knee and underlines it twice. {{ foe }} licks the point
          and waits for her next cue.
      held_off:
        - >-
          {{ foe }} loses her place, and holds up a hand. Nothing happens to anybody until she has
          found it.
      won:
        - >-
          {{ foe }} opens her mouth and, for the first time, cannot think what comes next. She
          slumps over the book for good.
      eaten:
        - >-
          {{ hero }} eats the prompter's supper, a sandwich pressed so long between the pages that
          it can be read.
      about_room:
        - >-
          "Scene, a theatre, under a hill," whispers {{ foe }}. "Night. It has said 'the same,
          later' ever since page two."
        - >-
          "It's the Playhouse, dear," whispers {{ foe }}. "One opera, no interval. I know it chiefly
          from the ankles down."
      threatened:
        - >-
          {{ foe }} shrinks to the back of her box. "She is hurt," she whispers, "but does not show
          it." Her chin wobbles.
        - >-
          "I have been called worse by sopranos," whispers {{ foe }} coldly. She finds {{ hero }} in
          the margin, and makes a small black cross.
      thanked:
        - >-
          {{ foe }} hunts up and down the page for her reply. "There's nothing here," she whispers,
          turning pink. "It has never come up."
      tells:
        - >-
          {{ foe }} licks a finger and turns several pages ahead. "I shouldn't," she whispers, "but
          this is what it says."
        - >-
          "Aside," whispers {{ foe }}, and cups a hand to her mouth. It is a whisper made to reach
          exactly one person, and it reaches {{ hero }}.
      withholds:
        - >-
          "It's all down here," whispers {{ foe }}, laying her arm across the page. "But I have only
          so much voice left, and I can't be giving it away."
        - >-
          {{ foe }} reads ahead, and her eyebrows go up. "Pause," she whispers, "during which the
          visitor offers her something."
      notices:
        - when: [wounded]
          text: >-
            {{ foe }} peers at {{ hero }}, and then at the book. "You're not down to bleed until
            much later, dear."
        - when: [robbed]
          text: >-
            "Something has been picked up that wasn't meant to be," whispers {{ foe }}. "Never mind.
            I'll pencil it in."
        - when: [boss_beaten]
          text: >-
            "You have cut a very large part," whispers {{ foe }}. "Eleven thousand pages. I may have
            a lie-down."
        - when: [quest_won]
          text: >-
            "I heard about your good turn," whispers {{ foe }}. "And all without a prompt. I was
            mouthing along."
        - when: [fallen]
          text: >-
            "You missed a cue earlier, just before you hit the floor," whispers {{ foe }}. "The line
            was 'Look out'."

  - name: Second Messenger
    sound: Sandals jogging on the spot, and anxious muttering.
    theme: The Perpetual Playhouse
    passive: true
    wants: [written]
    text: >-
      He has one line, and his cue has never come. He is sick with nerves, wears slippery new
      sandals, and has fretted his scroll away to fluff.
    weak_to:
      fear: He is already half dead of nerves.
      grease: His sandals have never been worn in.
    lines:
      appears:
        - >-
          {{ foe.a }} is jogging gently on the spot, lips moving. "Is it me?" he asks. "No. Sorry.
          Do carry on."
      chats:
        - >-
          "My lord, the ships have come," says {{ foe }}. "Or is it, my lord, the SHIPS have come? I
          keep going back and forth."
        - >-
          "I go on straight after the First Messenger," says {{ foe }}. "He popped out for a bun in
          Act Two."
        - >-
          "Mother's in the fourth row," says {{ foe }}. "I told her it was only a small part, but
          she would come."
      wants:
        - >-
          "I can't go on empty-handed," says {{ foe }}. "Have you a letter, or a receipt? Anything
          with writing on would do."
      gives:
        - >-
          {{ foe }} drops to one knee and delivers something to {{ hero }}, beautifully. "So that's
          what it feels like," he says.
      bribes:
        - >-
          "Not the face, I'm on in a minute," begs {{ foe }}, and thrusts something into
          {{ hero }}'s hands.
      threatens:
        - >-
          "I have been warming up for two hundred years," says {{ foe }}. "Just think how warm I
          am."
      flees:
        - >-
          A door bangs far away. "That's me!" screams {{ foe }}, and sprints off for ever with all
          his things, in the wrong direction.
      fights:
        - >-
          "My lord, the shops have..." {{ foe }} turns white. "You've put me off!" he howls, and
          raises his fists.
      trades:
        - >-
          {{ foe }} makes the exchange and practises holding his new message out. His hand hardly
          shakes at all.
      refuses:
        - >-
          {{ foe }} tries presenting it to an imaginary king. "No," he says. "He'd never believe
          that was about ships."
      attacks:
        - >-
          {{ foe }} comes at {{ hero }} with the run-up of a lifetime.
        - >-
          "Tidings!" shrieks {{ foe }}, drawing back a fist.
      hurt:
        - >-
          {{ foe }} arrives at full speed and kneels, on {{ hero }}'s foot. It cracks like a nut,
          and he backs off to come in again.
        - >-
          A fist is delivered to {{ hero }}'s eye, promptly and in person. {{ foe }} waits in case
          there is a reply.
      held_off:
        - >-
          A distant trumpet stops {{ foe }} dead, with one leg in the air. It is not his trumpet,
          but {{ hero }} is out of reach.
      won:
        - >-
          "My lord," says {{ foe }}, "the ships have come." It is perfect. He pitches forward, and
          never gets up.
      eaten:
        - >-
          {{ hero }} eats the little cake that the messenger was saving for afterwards. The icing
          says WELL DONE.
      about_room:
        - >-
          "It's an opera," says {{ foe }}. "I've only been given my own page, but so far as I can
          tell it's all building up to some ships."
        - >-
          "The Playhouse," says {{ foe }}. "Nobody goes home until it's over, and it can't be over
          until I've been on. I try not to think about that."
      threatened:
        - >-
          "You're not supposed to do that to the messenger," says {{ foe }}, his knees knocking.
          "There's a saying."
        - >-
          {{ foe }} stops jogging, and his lip trembles. "I was nearly calm," he says. "That took me
          sixty years."
      thanked:
        - >-
          "Is that a review?" asks {{ foe }}. "I've never had one. Could you say it again, towards
          the fourth row?"
      tells:
        - >-
          {{ foe }} backs off a few paces, runs up to {{ hero }} and kneels. "My lord," he pants,
          and for once it is not about ships.
        - >-
          "People say anything in front of me," says {{ foe }}. "They think I'm just about to leave.
          Listen to this."
      withholds:
        - >-
          "I do have tidings," says {{ foe }}, "but the messenger is generally given a little
          something. It's in all the plays."
        - >-
          "I know, but it would be a second line," says {{ foe }}. "You get paid extra for a second
          line. I'd have to insist, sorry."
      notices:
        - when: [wounded]
          text: >-
            "Is that real blood?" asks {{ foe }}, turning green. "Could you possibly stand with it
            facing the other way?"
        - when: [robbed]
          text: >-
            "That thing that got taken was my practice king," says {{ foe }}. "It's all right. I can
            kneel to the wall."
        - when: [boss_beaten]
          text: >-
            "The mighty are fallen, I hear," says {{ foe }} wistfully. "What a message. I wonder who
            got to take it."
        - when: [quest_won]
          text: >-
            "They say you were sent on an errand and got to the end of it," says {{ foe }}. "What's
            that like?"
        - when: [fallen]
          text: >-
            "I heard you passed out," says {{ foe }}. "I do, most evenings. It helps to put your
            head between your knees first."

  - name: Spare Rabbit
    sound: A hat shuffling, and one limp cymbal tap.
    theme: The Perpetual Playhouse
    passive: true
    wants: [soft, toy]
    text: >-
      A white doe who has spent her career in the false bottom of a hat. Bright light dazzles her,
      and she has never seen a growing leaf.
    weak_to:
      plant: No rabbit can ignore fresh greens.
      light: A rabbit freezes in a bright light.
    immune_to: [illusion]
    lines:
      appears:
        - >-
          A top hat shuffles round, and two ears unfold from it, badly creased. {{ foe.a }} looks
          out. "Ta-da," she says, flatly.
      chats:
        - >-
          "I know how it's all done," says {{ foe }}. "It's mostly elastic. You'd be so
          disappointed."
        - >-
          "He vanished himself in Act Fifty," says {{ foe }}. "Best trick he ever did. He owed me
          nine weeks' lettuce."
        - >-
          "You try being lifted by the ears," says {{ foe }}, "and then looking as if it's a nice
          surprise."
      wants:
        - >-
          "It's bare cardboard in here, and nothing to do," says {{ foe }}. "Bring me something soft
          to lie on, or something to play with."
      gives:
        - >-
          {{ foe }} reaches behind {{ hero }}'s ear and produces something. "Keep it," she says.
          "And wash back there."
      bribes:
        - >-
          {{ foe }} dives into the hat, and something comes flying out at {{ hero }}'s feet. "There.
          Now pick on a dove."
      threatens:
        - >-
          "I have seen a woman sawn in half six thousand times," says {{ foe }}, "and I paid
          attention."
      flees:
        - >-
          {{ foe }} drags her belongings into the hat, reaches out, and pulls the hat in after her.
          She is gone for good.
      fights:
        - >-
          {{ foe }} shows that there is nothing in her left paw, and nothing in her right. Then she
          shows the teeth.
      trades:
        - >-
          Two paws flicker, and the swap has already happened. "Now that," says {{ foe }}, stuffing
          her prize down the hat, "is magic."
      refuses:
        - >-
          {{ foe }} makes the offer disappear, thinks about it, and makes it reappear in
          {{ hero }}'s hand. "Not my card."
      attacks:
        - >-
          {{ foe }} drops into the hat, and comes out of the air behind {{ hero }}.
        - >-
          {{ foe }} launches herself at {{ hero }}, back feet first.
      hurt:
        - >-
          {{ foe }} hauls {{ hero }} up by the ears, or the nearest thing, and gives a good hard
          shake. "See?" she says.
        - >-
          Two long teeth meet in {{ hero }}'s thumb. {{ foe }} is back in the hat before the yelp,
          with her eyes over the brim.
      held_off:
        - >-
          {{ foe }} springs at {{ hero }}, trailing forty feet of knotted flags, and is brought up
          an inch short.
      won:
        - >-
          {{ foe }} flops over the brim, limp for good. The hat gives a small click and puts up a
          bunch of paper flowers.
      eaten:
        - >-
          {{ hero }} makes rabbit stew in the top hat. However much is taken out, there is a bit
          more under the false bottom.
      about_room:
        - >-
          "It's a big dark hole with a lid on, and nobody gets out until the act's over," says
          {{ foe }}. "So, a hat."
        - >-
          "A theatre," says {{ foe }}. "Gold in front, string behind. I'm told there's a whole hill
          of grass on top of it, which I call tactless."
      threatened:
        - >-
          {{ foe }} lays her ears flat. "I was once sat on by a bishop, with the hat shut," she
          says. "I didn't care for him either."
        - >-
          {{ foe }} sinks until only her eyes show above the brim. "Hecklers," she says. A hind foot
          thumps, a long way down.
      thanked:
        - >-
          "It's usually the man in the cape who gets that," says {{ foe }}. One ear, in spite of
          her, comes uncreased.
      tells:
        - >-
          "I'll be thrown out of the profession," says {{ foe }}, beckoning {{ hero }} down to the
          brim. "Here's how it's done."
        - >-
          "Everybody watches the wrong hand," says {{ foe }}. "I watch the other one. Now pay
          attention."
      withholds:
        - >-
          "Of course I know," says {{ foe }}. "First something goes into the hat, and then something
          comes out. That's how hats work."
        - >-
          "A rabbit never reveals her secrets," says {{ foe }}. She inspects a claw. "Not for free.
          People forget that bit."
      notices:
        - when: [wounded]
          text: >-
            {{ foe }} looks {{ hero }} over. "You've been volunteering, haven't you? You're meant to
            tuck your legs up."
        - when: [robbed]
          text: >-
            "I saw that thing get palmed, by the way," says {{ foe }}. "Not mine. But they'd have
            seen it from the back row."
        - when: [boss_beaten]
          text: >-
            "I hear you made the top of the bill disappear," says {{ foe }}. "Don't feel you have to
            do the second half of the trick."
        - when: [quest_won]
          text: >-
            "Word is you said you'd do something, and then did it," says {{ foe }}. "I can't work
            out where the elastic went."
        - when: [fallen]
          text: >-
            "Out cold, and then up and walking about," says {{ foe }}. "Not bad. We used to need two
            doves for that."

  - name: Bequeathed Skull
    sound: Hollow hops, each with a clack of teeth.
    theme: The Perpetual Playhouse
    passive: true
    wants: [grisly, musical]
    text: >-
      A stagestruck dentist left his head to the company, for graveyard scenes. He is thin as
      eggshell on top, and overdue for a decent funeral.
    weak_to:
      holy: A proper blessing would lay him to rest.
      stone: Old bone is brittle.
    immune_to: [stink]
    lines:
      appears:
        - >-
          {{ foe.a }} hops round on his jaw to show his better side. "Visitors!" he says. "You may
          have seen me in things."
      chats:
        - >-
          "Eleven thousand graveyard scenes," says {{ foe }}, "and never once out of character. I
          don't know where it comes from."
        - >-
          "I was a dentist, you know," says {{ foe }}. "The tenor holds me up and sings, and I can
          only look at that back molar."
        - >-
          "I should love to try comedy," says {{ foe }}. "People tell me I have the smile for it."
      wants:
        - >-
          "I'm working up a solo act," says {{ foe }}. "I need more body, any old bone or tooth.
          Failing that, something to make music with."
      gives:
        - >-
          {{ foe }} noses something across to {{ hero }}, so far as he can. "From one artiste to
          another. Do brush twice a day."
      bribes:
        - >-
          "Don't drop me!" chatters {{ foe }}, and rolls aside from something that he has been
          sitting on. "Have it, have it."
      threatens:
        - >-
          "These are all my own," says {{ foe }}, snapping them, "and I have looked after them
          extremely well."
      flees:
        - >-
          {{ foe }} crams all he owns into his head and bowls away for ever, calling out that he is
          available for tours.
      fights:
        - >-
          "I have always wanted a fight scene," says {{ foe }}, and rocks back and forth to get up
          speed.
      trades:
        - >-
          "That's the second half sorted out!" cries {{ foe }}. He completes the swap with his
          teeth, grinning even more than usual.
      refuses:
        - >-
          {{ foe }} stares hollowly at the offer, which is what he is best at. "It isn't really me,"
          he says.
      attacks:
        - >-
          "Open wide," cries {{ foe }}, bouncing at {{ hero }}'s face.
        - >-
          {{ foe }} rattles across the floor towards {{ hero }}'s ankles.
      hurt:
        - >-
          {{ foe }} bites {{ hero }} to the bone, leaving a beautifully even print. "You may feel
          some discomfort," he says, lining up again.
        - >-
          {{ foe }} butts {{ hero }} between the eyes with everything he has. He lands the right way
          up, ready for more.
      held_off:
        - >-
          {{ foe }} sails past {{ hero }} and lands upside down, where he spins for a while, asking
          for a moment.
      won:
        - >-
          {{ foe }} cracks across and falls in two quiet halves. It is the same part that he always
          played, but now he has it for good.
      eaten:
        - >-
          {{ hero }} eats the lunch that the skull kept for appearances. It is a stick of celery and
          a raw carrot, and very good for the gums.
      about_room:
        - >-
          "The Playhouse!" says {{ foe }}. "Two hundred years without closing. It's all gold crowns
          on top, of course, and shocking decay underneath."
        - >-
          "The largest cavity I have ever worked in," says {{ foe }}. "And full of people with their
          mouths wide open. I thought I had gone to heaven."
      threatened:
        - >-
          "I may be grinning," says {{ foe }} stiffly, "but I should like it understood that I have
          no choice."
        - >-
          {{ foe }} hops round to face the wall. "That touched a nerve," he says, "and I had thought
          they were all out."
      thanked:
        - >-
          "Oh, stop, it will go to my head," says {{ foe }}. "There is nowhere else for it to go."
      tells:
        - >-
          "I get left on a lot of shelves, and one hears things," says {{ foe }}. "Lean in. This
          won't hurt a bit."
        - >-
          {{ foe }} checks left and right, which takes four hops. "I was going to carry this to the
          grave," he says, "but they keep digging me up."
      withholds:
        - >-
          "I have it in here," says {{ foe }}, and rattles. "But I never did an extraction for
          nothing, and I shan't start now."
        - >-
          "My lips are sealed, in a manner of speaking," says {{ foe }}. "There is usually a small
          fee for a consultation."
      notices:
        - when: [wounded]
          text: >-
            "You want to have that looked at," says {{ foe }}. "I ignored a little twinge once, and
            see how I've lost weight."
        - when: [robbed]
          text: >-
            "I see there has been an extraction," says {{ foe }}, eyeing the gap. "Well, it was
            loose. It would have come out anyway."
        - when: [boss_beaten]
          text: >-
            "I hear one of our stars has been retired," says {{ foe }}. "Dreadful. Do you know if
            they've recast?"
        - when: [quest_won]
          text: >-
            "Your good deed is the talk of the company," says {{ foe }}. "I'd give you a hand, but
            they went to my nephew."
        - when: [fallen]
          text: >-
            "They tell me you did some lying still earlier," says {{ foe }}. "Very promising. But
            you spoilt it by getting up."

bosses:
  - name: Dame Fortissima
    sound: Brocade dragging, a soprano hum, and plaster cracking.
    theme: The Perpetual Playhouse
    proper: true
    short: the Dame
    text: >-
      The soprano whose last aria would end the opera, had she ever finished it. She is nothing
      unheard, dreads smoke on her throat, and cannot pass a looking glass.
    weak_to:
      silence: A singer is nothing if she cannot be heard.
      smoke: Smoke goes straight to a singer's throat.
      mirror: She cannot bear another leading lady.
    immune_to: [noise]
    lines:
      appears:
        - >-
          Forty feet of brocade arrive, with {{ foe.the }} at the front in a winged helmet. She
          hums, and a crack runs up the wall.
      attacks:
        - >-
          {{ foe }} breathes in, and everything loose slides towards her.
        - >-
          {{ foe }} starts up a scale, looking at {{ hero }} over the top of it.
        - >-
          "Who let this on to my stage?" sings {{ foe }}, levelling her spear.
        - >-
          {{ foe }} turns, and the great jewelled train comes scything round.
        - >-
          {{ foe }} sings that she is a frail and helpless flower, and charges.
      hurt:
        - >-
          The note lifts {{ hero }} off the floor and holds {{ hero.them }} against the wall for
          eight bars. {{ foe }} has breath to spare.
        - >-
          A trill goes through {{ hero }} like a saw through a plank. {{ foe }} repeats it, with
          ornaments, and it hurts more.
        - >-
          {{ foe }} clasps {{ hero }} to her breastplate for the love duet. Ribs creak, and she
          drops {{ hero.them }} to take the solo.
        - >-
          The train catches {{ hero }} behind the knees with a hundredweight of glass rubies.
          {{ foe }} sweeps round for another entrance.
        - >-
          {{ foe }} rolls an R, and it goes right over {{ hero }}. She waits, one eyebrow raised,
          while {{ hero }} gets up bruised.
      held_off:
        - >-
          The note goes by {{ hero }} and bores a neat hole in the plaster. {{ foe }} glares at
          where the conductor ought to be.
        - >-
          {{ foe }} sings "I strike!" eleven times, in rising keys. She has still not done so when
          the music moves on.
        - >-
          {{ foe }} halts, an arm's length from {{ hero }}, and sprays her throat. Nobody is to do
          anything until she has gargled.
      won:
        - >-
          {{ foe }} reaches the last note of her aria, two centuries late. It is small and very
          lovely. She sinks into her skirts and is still for ever.
        - when: [silence]
          text: >-
            {{ foe }} opens her mouth, and nothing comes. She pushes harder, and the note, with no
            way out, shivers her to pieces like a wineglass.
        - when: [smoke]
          text: >-
            {{ foe }} takes a mighty breath, and it is all smoke. One small cough escapes, in
            public. She keels over and never lifts her head again.
        - when: [mirror]
          text: >-
            {{ foe }} sees another soprano, in the same dress. She sings higher and higher to beat
            the creature, until both of them shatter for good.
      knocked_out:
        - >-
          {{ foe }} leans close and gives {{ hero }} the top F, all of it. {{ hero }} stands ringing
          for a moment, then falls senseless.
        - >-
          {{ foe }} swoons, as the score requires, and expects to be caught. {{ hero }} is found
          underneath, out cold.
      eaten:
        - >-
          {{ hero }} eats the light snack that the Dame kept for between verses. It is a ham, twelve
          raw eggs and a second ham.

  - name: Mr Evermore
    sound: Unhurried shoes, and nails jingling in a pocket.
    theme: The Perpetual Playhouse
    proper: true
    short: the Manager
    text: >-
      The manager who nailed up the curtain, now mostly fur coat and teeth. He fears three things:
      the bill, the clock, and the lights going out.
    weak_to:
      paperwork: He has been dodging the bill for centuries.
      time: He cannot face closing time.
      dark: When the lights go out, the show is over.
    immune_to: [flattery]
    lines:
      appears:
        - >-
          {{ foe.the }} strolls forward in a fur coat, a claw hammer swinging from one hand. "New
          faces," he says. "I can offer a very long run."
      attacks:
        - >-
          "Nobody leaves before the end," says {{ foe }}, taking a nail from between his teeth.
        - >-
          {{ foe }} snaps his fingers, and a ton of scenery starts to lean.
        - >-
          "I shall have to make some cuts," says {{ foe }}, looking {{ hero }} up and down.
        - >-
          {{ foe }} opens his coat. It goes back a very long way, and there are seats in it.
        - >-
          {{ foe }} advances on {{ hero }}, holding out a hand heavy with rings.
      hurt:
        - >-
          The hammer comes down on {{ hero }}'s shoulder. "Again," says {{ foe }}, "and this time
          let them hear it at the back."
        - >-
          {{ foe }} shakes {{ hero }}'s hand until the knuckles grind, and keeps ten per cent of the
          skin.
        - >-
          A painted castle falls flat on {{ hero }}, who is nowhere near the window. {{ foe }}
          signals for the next one.
        - >-
          The coat closes over {{ hero }}, and for one second it is a matinee that lasts a year.
          {{ hero }} tumbles out aching, and {{ foe }} smiles.
        - >-
          "Break a leg," says {{ foe }} warmly, and has a good try. {{ hero }} hops clear with a
          throbbing shin.
      held_off:
        - >-
          A nail thuds into the floor just where {{ hero }} was standing. "We'll call that a
          rehearsal," says {{ foe }}.
        - >-
          {{ foe }} stops with the hammer raised, and frames {{ hero }} between his fingers. "No,
          no. Too soon. We can get three more acts out of this."
        - >-
          {{ hero }} gives no ground, and {{ foe }} gives no refunds. They circle each other, while
          the distant orchestra marks time.
      won:
        - >-
          "Ladies and gentlemen," says {{ foe }}, "owing to..." The coat collapses, empty for ever,
          and far off a great many nails begin to squeal.
        - when: [paperwork]
          text: >-
            It is all there in writing, with two hundred years of interest. {{ foe }} reads down to
            the total and crumbles into ticket stubs.
        - when: [time]
          text: >-
            Half past ten arrives at last. {{ foe }} looks at his watch, says "Is that really
            the..." and is a heap of moulted fur.
        - when: [dark]
          text: >-
            In the blackness, somebody a long way off starts to clap. "Not yet!" screams {{ foe }}.
            When the light returns there is only the coat.
      knocked_out:
        - >-
          "We'll let you know," says {{ foe }}, and the hammer falls. {{ hero }} drops senseless
          while he is calling for the next one.
        - >-
          {{ foe }} has a quiet word with the ceiling, and it sends down a sandbag. {{ hero }} folds
          up, out cold.
      eaten:
        - >-
          {{ hero }} eats the oysters from the Manager's pocket. They were charged to the chorus,
          who have been paying them off for years.

  - name: Mechanical Jove
    sound: A winch shrieking in jerks, and a thunder sheet.
    theme: The Perpetual Playhouse
    proper: true
    short: Jove
    text: >-
      An iron god, built to be lowered on a cloud and sort out the ending. Never called, he now
      believes in himself. His gears are unoiled, his cable frayed.
    weak_to:
      rust: He is iron under the gilt.
      weight: His cable can barely hold him as it is.
      holy: He is only a pretend god.
    immune_to: [lightning]
    lines:
      appears:
        - >-
          A winch shrieks, and {{ foe.the }} descends in jerks on a plywood cloud. "ALL SHALL NOW BE
          RESOLVED," he says, and selects a thunderbolt.
      attacks:
        - >-
          {{ foe }} ratchets back his arm, one notch at a time, with a zigzag of iron in it.
        - >-
          The cloud swings away, pauses, and comes back at {{ hero }}.
        - >-
          "LET THE WICKED BE PUNISHED," booms {{ foe }}, pointing at whoever is nearest.
        - >-
          {{ foe }} pays out all his cable at once, directly above {{ hero }}.
        - >-
          The golden beard drops on its hinge, and sparks gather behind it.
      hurt:
        - >-
          The thunderbolt is only a prop, but it is a forty-pound prop, and {{ hero }} stops it.
          {{ foe }} reels it back in.
        - >-
          The cloud catches {{ hero }} in the chest with its silver lining, which is angle iron.
          {{ foe }} swings serenely on.
        - >-
          "BE THOU A LAUREL TREE," commands {{ foe }}, and tries to plant {{ hero }}. It is agony,
          and he seems willing to keep trying.
        - >-
          "YOU TWO SHALL MARRY," says {{ foe }}, and bangs {{ hero }} against the wall. He hangs
          there, waiting for them to kiss.
        - >-
          An iron finger touches {{ hero }}'s brow, and a blue spark throws {{ hero.them }} across
          the floor. Inside {{ foe }}, something winds up again.
      held_off:
        - >-
          The winch sticks. {{ foe }} smites the air a yard above {{ hero }}, several times, with
          undiminished majesty.
        - >-
          The cable untwists, and {{ foe }} delivers his whole judgement to the back wall.
          {{ hero }} is untouched when the god has revolved again.
        - >-
          "AND THE BABY WAS REALLY," says {{ foe }}, "WAS REALLY, WAS REALLY." {{ hero }} has a
          moment's peace while he thumps his own chest.
      won:
        - >-
          {{ foe }} comes off his cloud and hits the floor in a landslide of cogs. "AND THEY ALL
          LIVED," says the head, and runs down for ever.
        - when: [rust]
          text: >-
            Brown freckles race across the gilt. {{ foe }} seizes solid with one finger raised, and
            flakes away until only the cloud is left.
        - when: [weight]
          text: >-
            The cable parts, strand by strand, in a rising scale. {{ foe }} comes down to earth at
            last, and is spread over a good deal of it.
        - when: [holy]
          text: >-
            Something real looks in for a moment. "OH," says {{ foe }}. "I BEG YOUR PARDON." He
            takes off his wreath and stops for good.
      knocked_out:
        - >-
          "SLEEP, MORTAL," says {{ foe }}, and makes sure of it by landing. The cloud rises again
          from a senseless {{ hero }}.
        - >-
          The thunderbolt misses, reaches the end of its elastic and returns by way of {{ hero }}'s
          head. {{ hero }} is out like a candle.
      eaten:
        - >-
          {{ hero }} tries the ambrosia from the god's dish. It is mashed turnip, gilded on the side
          facing the audience.

traps:
  - name: Plunging Chandelier
    sound: A chain running out, and crystal jangling closer.
    theme: The Perpetual Playhouse
    text: >-
      Overhead, a chain runs out. Half a ton of crystal and lit candles is coming down, with seconds
      to go.
    weak_to:
      speed: It can only fall in one place.
      shield: Glass breaks on a good shield.
      flight: Only the floor is in danger.
    lines:
      sprung:
        - >-
          As {{ object }} rise{{ object.s }}, something far above begins to tinkle.
      evaded:
        - >-
          The chandelier bursts on the floor in a great ring of diamonds. {{ hero }} is just outside
          the ring, without a scratch.
        - when: [speed]
          text: >-
            {{ hero }} is on the far side of the room, unhurt, in plenty of time to watch. It is a
            magnificent effect.
        - when: [shield]
          text: >-
            Crystal explodes on the guard above {{ hero }} and rains down all round. Not so much as
            a drip of wax gets through.
        - when: [flight]
          text: >-
            There turns out to be plenty of room in the air. The chandelier has the floor to itself,
            and {{ hero }} comes down unhurt when the tinkling stops.
      hurt:
        - >-
          The brass rim clubs {{ hero }} to one knee, and the crystals arrive afterwards, one at a
          time, points down.
        - when: [speed]
          text: >-
            {{ hero }} outruns the chandelier, but not the big glass pear from the bottom, which
            bounces twice and finds the back of {{ hero.their }} head.
      knocked_out:
        - >-
          The chandelier lands with a crash that goes on for some time. {{ hero }} lies senseless in
          the middle, beautifully lit.

  - name: Amateur Night Hook
    sound: A slide whistle, and a long wooden swish.
    theme: The Perpetual Playhouse
    text: >-
      A long wooden hook shoots out from one side, feeling for a neck. It only removes bad acts.
    weak_to:
      music: A good act is allowed to stay on.
      grease: A hook needs something to grip.
      shrink: It is made for a full-sized neck.
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }}, and a bored voice calls, "Next!"
      evaded:
        - >-
          The hook closes on empty air and whisks it away with great force. {{ hero }} is left in
          possession of the stage, unharmed.
        - when: [music]
          text: >-
            The hook pauses, and begins to tap in time. It withdraws without touching {{ hero }},
            and does not come back.
        - when: [grease]
          text: >-
            The hook gets a grip, heaves, and squirts off. There is a long clatter from the side,
            and {{ hero }} has not budged.
        - when: [shrink]
          text: >-
            There is suddenly far too little for the hook to do. It fishes about, nowhere near
            {{ hero }}, and gives up.
      hurt:
        - >-
          The hook yanks {{ hero }} sideways, heels drumming, as far as the wall. It tries twice to
          get {{ hero.them }} through before letting go.
        - when: [music]
          text: >-
            The hook hears out the first verse with real interest. Then comes a wrong note, and
            {{ hero }} is jerked flat with a wrenched neck.
      knocked_out:
        - >-
          {{ hero }} leaves the middle of the room at tremendous speed, and meets the edge of it.
          The hook lets go of somebody senseless.

  - name: Scorching Limelight
    sound: A shutter clanking, then a fierce, travelling sizzle.
    theme: The Perpetual Playhouse
    text: >-
      A white-hot beam swings across the floor, leaving a line of smoke, in search of tonight's
      star.
    weak_to:
      mirror: A beam can be bounced back.
      dark: Darkness swallows a spotlight.
      illusion: It follows whoever looks like the star.
    immune_to: [light]
    lines:
      sprung:
        - >-
          A shutter clanks, and {{ object }} suddenly {{ object.has }} a very sharp shadow.
      evaded:
        - >-
          The beam hunts left and right, always a step behind {{ hero }}. It gutters out, having
          scorched nothing but the floor.
        - when: [mirror]
          text: >-
            The beam strikes the mirror and goes back the way it came. Something pops, high up, and
            {{ hero }} stands cool and unharmed in the afterglow.
        - when: [dark]
          text: >-
            The beam pushes a little way into the blackness, turns brown and dies. {{ hero }} is not
            even warm.
        - when: [illusion]
          text: >-
            The light falls in love with something that is not there, and follows it until the lime
            burns out. {{ hero }} goes unnoticed and unhurt.
      hurt:
        - >-
          For three seconds {{ hero }} is the brightest star in the theatre. The light dies, leaving
          {{ hero.them }} blistered all down one side.
        - when: [mirror]
          text: >-
            Most of the beam glances away. A spot the size of a coin stays on {{ hero }}'s chin, and
            sizzles.
      knocked_out:
        - >-
          The circle shrinks until there is only {{ hero }} in it, and then only white. Fame is
          brief, and leaves {{ hero.them }} senseless and smoking.

  - name: Gallery's Verdict
    sound: Boos from above, and tomatoes splatting.
    theme: The Perpetual Playhouse
    text: >-
      Booing breaks out overhead, and down comes a volley of rotten tomatoes, with turnips among
      them for weight.
    weak_to:
      flattery: A crowd loves being told it is wonderful.
      wind: A gust sends it all back.
      beast: Animals will gladly eat the lot.
    lines:
      sprung:
        - >-
          {{ hero }} picks up {{ object }}. Somewhere above, one person hisses.
      evaded:
        - >-
          The volley splatters a perfect outline on the wall, and {{ hero }} is no part of it. The
          booing trails off, out of vegetables.
        - when: [flattery]
          text: >-
            Nobody has ever been nice to the gallery before. The last throws go wide on purpose, and
            {{ hero }} is left spotless.
        - when: [wind]
          text: >-
            The whole salad slows, stops and goes back up. The boos turn to splutters, and not a pip
            lands on {{ hero }}.
        - when: [beast]
          text: >-
            Every tomato is snapped up in mid-air, and the turnips on the first bounce. Nothing
            reaches {{ hero }} but the sound of chewing.
      hurt:
        - >-
          The tomatoes are merely disgusting. The turnip takes {{ hero }} over the eye, and gets the
          biggest cheer of the night.
        - when: [flattery]
          text: >-
            The crowd is won over, and throws flowers at {{ hero }} instead. One lot is still in its
            pot, and it hurts.
      knocked_out:
        - >-
          Somebody up there has been saving a pumpkin. {{ hero }} goes down senseless, and the
          critics fall quiet, satisfied.

  - name: Conjuror's Saw
    sound: A cabinet slamming, a drum roll, and brisk sawing.
    theme: The Perpetual Playhouse
    text: >-
      A spangled cabinet snaps shut round its volunteer's middle, and a big steel saw starts on the
      lid.
    suits: [box, tool, weapon]
    weak_to:
      rust: A rusty saw jams.
      magnet: The saw is steel.
      stone: Stone takes the teeth off a saw.
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} away. "A volunteer!" cries a delighted voice.
      evaded:
        - >-
          The cabinet falls in two, and {{ hero }} turns out to be in neither half, and all in one
          piece. There is a puzzled fanfare.
        - when: [rust]
          text: >-
            The saw turns brown, squeals and snaps. The hinges go next, and {{ hero }} steps out
            whole.
        - when: [magnet]
          text: >-
            The saw is wrenched out of its cut, wailing, and takes the catches with it. The cabinet
            drops off an unharmed {{ hero }}.
        - when: [stone]
          text: >-
            The saw meets rock and spits out its teeth one by one. It is still gumming away when
            {{ hero }} climbs out unhurt.
      hurt:
        - >-
          There is evidently a knack to this trick, and the saw has not got it. {{ hero }} bursts
          out with a long, smarting graze.
        - when: [rust]
          text: >-
            The saw crumbles down to its last tooth, and gives {{ hero }} a nasty rake with that
            before the cabinet falls apart.
      knocked_out:
        - >-
          The saw sticks, so the cabinet goes on to the part where it spins. {{ hero }} is flung out
          entire, but senseless.

  - name: Safety Curtain
    sound: An alarm bell, and sheet iron rattling down.
    theme: The Perpetual Playhouse
    text: >-
      A wall of riveted iron comes rattling down from directly overhead. It is painted with the
      words FOR YOUR PROTECTION.
    weak_to:
      stone: A block of stone will prop it up.
      glue: It cannot slide down a sticky track.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          A small red tag snaps off {{ object }}, and a bell starts ringing.
      evaded:
        - >-
          The iron slams down a finger's width from {{ hero }}, who is perfectly safe. It winds
          itself away, taking the credit.
        - when: [stone]
          text: >-
            The curtain hits solid rock and buckles like a tray. {{ hero }} stands untouched beneath
            the dent until it is hauled off.
        - when: [glue]
          text: >-
            The runners gum up. The curtain comes down slower and slower, and stops for good well
            above {{ hero }}'s unbruised head.
      hurt:
        - >-
          The iron edge clips {{ hero }}'s shoulder and lands on {{ hero.their }} toes. It stays for
          the required thirty seconds before it lifts.
        - when: [stone]
          text: >-
            The stone takes the weight, and the curtain stops. One rivet carries on, and hits
            {{ hero }} like a slingshot.
      knocked_out:
        - >-
          The curtain comes down on {{ hero }} with a boom. It rises on a figure lying senseless,
          and entirely protected from fire.

  - name: Stage Fright
    sound: One cough, a loud heartbeat, and frost crackling.
    theme: The Perpetual Playhouse
    text: >-
      A thousand staring eyes open in the air. Under their gaze, knees lock, frost climbs, and
      breath starts to freeze.
    suits: [garment, book, instrument, jewel]
    weak_to:
      fire: Warmth cures cold feet.
      smoke: Eyes cannot stare through smoke.
      sleep: A dozing audience frightens nobody.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          The moment {{ hero }} holds {{ object }}, there is an expectant hush.
      evaded:
        - >-
          One eye blinks, and then they all have to. The frost loses its grip, and {{ hero }} is
          free and unhurt as they wink out.
        - when: [fire]
          text: >-
            The heat runs right down to {{ hero }}'s toes, and the frost goes up in steam. The eyes
            close, having done no harm at all.
        - when: [smoke]
          text: >-
            A thousand eyes redden, stream and screw themselves shut. With nobody watching, the ice
            drops off and leaves {{ hero }} unharmed.
        - when: [sleep]
          text: >-
            Row by row, the eyelids droop. The frost melts away from an unhurt {{ hero }}, to the
            ordinary theatre sound of snoring.
      hurt:
        - >-
          The cold reaches {{ hero }}'s chest and squeezes. By the time the eyes lose interest,
          every joint is burning with frostbite.
        - when: [fire]
          text: >-
            The warmth saves all of {{ hero }} except the feet, which stay frozen until the eyes
            have gone. Thawing them is agony.
      knocked_out:
        - >-
          {{ hero }} freezes solid with {{ hero.their }} mouth open, and topples over senseless. The
          eyes look at one another, and close.

looks:
  - name: player-king's crown
    theme: The Perpetual Playhouse
    kind: garment
    slot: head
    rests: sits
    text: >-
      Its rubies are cough sweets, and it has been padded with newspaper to fit a smaller king.
    worth: >-
      The newspaper padding carries the only review of opening night, by a critic who got out early.
      Collectors had given it up for lost.
    goods: [written, tasty]

  - name: understudy's doublet
    theme: The Perpetual Playhouse
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      It has been brushed and pressed every evening, and the buttonholes have never been used.
    worth: >-
      It was cut by a royal tailor, and is the only one of his that nobody has ever sweated in.
      Museums would fight over it.
    goods: [soft]

  - name: ballerina's pumps
    theme: The Perpetual Playhouse
    plural: true
    a: a pair of ballerina's pumps
    kind: garment
    slot: legs
    rests: lie
    text: >-
      The satin is shell pink, and the toes are hard enough to crack walnuts.
    worth: >-
      The toes are so hard because she did not trust banks. Each is packed solid with gold.
    goods: [shiny, soft]

  - name: opera gloves
    theme: The Perpetual Playhouse
    plural: true
    a: a pair of opera gloves
    kind: garment
    slot: arms
    rests: lie
    text: >-
      They have thirty buttons each, and a yawn-shaped smudge of lipstick on the back of one.
    worth: >-
      All sixty buttons are real pearls. Every thief so far has lost patience at about the ninth.
    goods: [soft, shiny]

  - name: chorus-line halberd
    theme: The Perpetual Playhouse
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      The words of the Soldiers' Song are pasted down the shaft, with a note saying LEFT foot.
    worth: >-
      The words on the shaft are in the composer's own handwriting, and include the verse that got
      him arrested.
    goods: [written, musical]

  - name: poisoning-scene goblet
    theme: The Perpetual Playhouse
    kind: vessel
    rests: stands
    text: >-
      It is gilded wood, stained with cold tea and dented from being dropped in horror.
    worth: >-
      One of the dents goes right through the wood, which is only a casing. Somebody hid a real gold
      cup where no thief would believe in it.
    goods: [shiny]

  - name: greasepaint case
    theme: The Perpetual Playhouse
    kind: box
    rests: sits
    text: >-
      The compartments are listed on the lid: Youth, Age, Seasickness and Spare Noses.
    worth: >-
      The Seasickness is made of powdered emeralds. Nobody has been able to afford to look so ill
      since.
    goods: [shiny]

  - name: souvenir programme
    theme: The Perpetual Playhouse
    kind: book
    rests: lies
    text: >-
      The summary of the plot folds out, and then folds out again, and ends with the word
      "Meanwhile".
    worth: >-
      It is from the first printing, which gives the running time as two hours. The management burnt
      every other copy.
    goods: [written]

  - name: papier-mâché cherub
    theme: The Perpetual Playhouse
    kind: figure
    rests: sits
    text: >-
      It has been repainted so often that it looks about fifty, and in need of a holiday.
    worth: >-
      A chip on one knee shows what the paper was. The whole cherub is made of old banknotes, and
      most would still peel off.
    goods: [toy, written]

  - name: rehearsal metronome
    theme: The Perpetual Playhouse
    kind: instrument
    rests: stands
    text: >-
      The slowest mark on its scale has been scratched out and relabelled TENORS.
    worth: >-
      A great clockmaker has signed the base, and the works run on rubies. Nothing softer would
      stand up to the tenors.
    goods: [musical, shiny]

treasures:
  - name: prima donna's tiara
    theme: The Perpetual Playhouse
    value: 340
    tags: [shiny]
    text: >-
      The diamonds are real, and it has been thrown at nine conductors without losing one.

  - name: opera's last page
    theme: The Perpetual Playhouse
    a: the opera's last page
    value: 220
    tags: [written, musical]
    text: >-
      It holds one chord and the word CURTAIN, and there are people who would give anything to hear
      it.

  - name: pearl opera glasses
    theme: The Perpetual Playhouse
    plural: true
    a: a pair of pearl opera glasses
    value: 65
    tags: [shiny]
    text: >-
      The wear shows that they were mostly used backwards, to put the singers further off.

  - name: tenor's pickled tonsils
    theme: The Perpetual Playhouse
    plural: true
    a: a jar of tenor's pickled tonsils
    value: 26
    tags: [grisly, musical]
    text: >-
      They still swell up and quiver whenever anybody looks at the jar.

  - name: interval chocolates
    theme: The Perpetual Playhouse
    plural: true
    a: a box of interval chocolates
    value: 11
    tags: [tasty]
    text: >-
      The ribbon has never been untied, but a small hole underneath accounts for the caramels.

quests:
  - name: The Villain's Moustache
    theme: The Perpetual Playhouse
    kind: fetch
    text: >-
      A note is pinned up, in beautiful black handwriting. The wicked baron has sneezed off his
      moustache, and with nothing to twirl he has begun being nice to people. He has already given
      the orphans their house back, and begs somebody to hurry.
    goal: >-
      Find the wicked baron's moustache.
    reward:
      name: baron's signet ring
      text: >-
        It has sealed nine thousand evictions, and has a little lid for poison, with a peppermint
        under it.
    lines:
      quest_near:
        - >-
          There is a whiff of black wax here, and a faint air of sneering. The moustache has crept
          into or under one of the objects in this room.
      quest_won:
        - >-
          The moustache drops out, curling at both ends, and is sent straight up on a passing
          scenery wire. A distant laugh starts low and climbs, and the orphans cheer. The wire comes
          back to {{ hero }} with the baron's signet ring tied on.
      quest_lost:
        - >-
          The baron, bare-lipped, opens a home for elderly donkeys. The heroine has nobody to be
          rescued from, and is extremely short with him.
      quest_remembered:
        - >-
          The baron was hissed every night for thirty more years, and always said that he owed it
          all to the kindness of strangers.
      quest_regretted:
        - >-
          The baron became the best-loved man in the theatre, and could be found most evenings
          twirling the air under his nose.

  - name: One Note for Triangle
    theme: The Perpetual Playhouse
    kind: fetch
    text: >-
      Somebody behind the wall is counting, and explains between numbers. She plays the triangle,
      she has had two hundred years of rests, and her note is tonight. She put the beater down
      somewhere safe, and cannot go and look without losing count.
    goal: >-
      Find the triangle player's beater.
    reward:
      name: silver tuning fork
      text: >-
        It gives a perfect A, which the orchestra has always regarded as one opinion among many.
    lines:
      quest_near:
        - >-
          Something thin and metal is buzzing along with the distant orchestra. The beater is in
          this room, in or under one of the objects.
      quest_won:
        - >-
          The beater rolls out, drops between two floorboards, and is caught underneath by somebody
          saying "three, four". Ting, it goes, and the whole opera suddenly makes sense. Up through
          the crack, for {{ hero }}, comes a silver tuning fork.
      quest_lost:
        - >-
          The bar arrives, and the orchestra leaves a small, triangular hole. After a moment, a
          voice behind the wall says, "One, two, three, four."
      quest_remembered:
        - >-
          People who were there still talk about the ting, and the triangle player has retired on
          it.
      quest_regretted:
        - >-
          The triangle player is counting yet, and has worked out that her note comes round again in
          a hundred and sixty years.

  - name: Back by Eleven
    theme: The Perpetual Playhouse
    kind: beat
    text: >-
      A message has been passed along from Row F, on a toffee paper. Mr and Mrs Pell told the
      babysitter that they would be back by eleven, and are starting to worry. They would slip out,
      but the biggest name on the bill has eyes everywhere.
    goal: >-
      Beat the boss, so that the Pells can slip out.
    reward:
      name: mother-of-pearl fan
      text: >-
        The words WE COULD HAVE STAYED IN are pencilled on one fold, and have been shown to somebody
        often.
    lines:
      quest_near:
        - >-
          This is the one that the Pells dare not get up in front of. Far off in Row F, two people
          have their coats ready on their knees.
      quest_won:
        - >-
          Far away, two seats tip up, and a long ripple of "Sorry, excuse me, sorry" travels down
          Row F. The Pells are last heard working out what they owe the babysitter. A
          mother-of-pearl fan is passed back from hand to hand until it reaches {{ hero }}.
      quest_lost:
        - >-
          In Row F, two coats go back under two seats. Mr Pell says that it surely cannot be much
          longer now.
      quest_remembered:
        - >-
          The Pells got home to find that the baby had four hundred descendants, all of whom had
          waited up.
      quest_regretted:
        - >-
          Mrs Pell still leans over, about once a year, to ask whether they left the landing light
          on.

  - name: The Builders' Bill
    theme: The Perpetual Playhouse
    kind: beat
    text: >-
      A very old man in a paper hat is sitting on a toolbox by the door. His family built this
      theatre, and seven generations have sat here with the bill. He has been told that the cash box
      stays shut as long as the terror of the company is standing.
    goal: >-
      Beat the boss, so that the builders get paid.
    reward:
      name: builder's silver trowel
      text: >-
        It was made for laying the last brick, and has since been used mainly for cutting
        sandwiches.
    lines:
      quest_near:
        - >-
          Here is the terror of the company, and all that stands between seven generations of
          builders and their money.
      quest_won:
        - >-
          Somewhere a cash box springs open, with a creak like a tomb. The old man is heard counting
          it all twice, and remarking that he can come and look at the roof on Tuesday. He sends
          {{ hero }} the builder's silver trowel, wrapped in the receipt.
      quest_lost:
        - >-
          The old man adds another day's interest to the bill. Then he sends for his granddaughter,
          and shows her how to sit on the toolbox.
      quest_remembered:
        - >-
          The builders spent the money on a house of their own, and have very nearly finished it.
      quest_regretted:
        - >-
          The eighth generation now sits by the door, and the ninth is employed to hold up the other
          end of the bill.

  - name: The Man About the Drains
    theme: The Perpetual Playhouse
    kind: free
    text: >-
      A woman is calling down a ventilator for her husband. Mr Gubbins came in on Monday to look at
      the drains, and was mistaken for a long-lost twin. He is being kept under guard until he
      learns the duet, and his tea is getting cold.
    goal: >-
      Free Mr Gubbins and see him to the stairs.
    reward:
      name: duke's christening spoon
      text: >-
        It was issued to Mr Gubbins as proof of his noble birth, and he has only used it on one
        drain.
    lines:
      quest_near:
        - >-
          A man in an ermine robe and rubber boots is being kept in the corner, with a birthmark
          painted on his neck. "I keep telling them," he says. "I've only got a sister."
      quest_step:
        - >-
          Mr Gubbins rubs off his birthmark, picks up his rods and falls in behind {{ hero }}. If
          somebody could see him to the stairs, he says, he can follow the pipes from there.
      quest_won:
        - >-
          At the stairs Mr Gubbins knocks on a pipe, listens, and knows exactly where he is. He sets
          off home, humming the duet in spite of himself. He leaves {{ hero }} the duke's
          christening spoon, wiped.
      quest_lost:
        - >-
          Mr Gubbins goes on in the next act, and is reunited with eleven brothers. Mrs Gubbins
          starts lowering his tea down the ventilator on a string.
      quest_remembered:
        - >-
          Mr Gubbins never entered another theatre, but could be heard under the streets for years,
          taking both parts of the duet.
      quest_regretted:
        - >-
          Mr Gubbins rose to be King of Bohemia in Act Ninety-Four Thousand, and nobody ever did see
          to the drains.

  - name: Not Until the Tavern Scene
    theme: The Perpetual Playhouse
    kind: deliver
    text: >-
      A stagehand backs through the door and hands over a bottle made of sugar, as thin as frost,
      which took her a month. It is to be smashed over a tenor in the tavern scene, and not a moment
      sooner. It must reach the hatch marked BREAKABLES, and will not survive its carrier being
      knocked out.
    goal: >-
      Carry the sugar bottle to its hatch unbroken.
    reward:
      name: stagehand's silver whistle
      text: >-
        It has never been blown, since whistling is unlucky in a theatre and brings down a forest.
    lines:
      quest_near:
        - >-
          Low in the wall here is a little hatch marked BREAKABLES. Through it comes the sound of a
          tenor, asking for it.
      quest_won:
        - >-
          {{ hero }} stands the bottle in the hatch, and it is whisked away. A high note begins,
          goes on much too long, and ends in a lovely tinkle. The hatch opens again on the
          stagehand's silver whistle, labelled WITH THANKS FROM ALL OF US.
      quest_lost:
        - >-
          No bottle reaches the tavern scene. With nothing to stop him, the tenor goes on to the
          other forty verses.
      quest_remembered:
        - >-
          The stagehand made many more bottles, but always said that none of them landed quite like
          that one.
      quest_regretted:
        - >-
          The tenor is still in the tavern, and the stagehand has been seen looking thoughtfully at
          real bottles.

  - name: The Last Autograph
    theme: The Perpetual Playhouse
    kind: befriend
    text: >-
      A small girl in a party frock is waiting by the door with an enormous album. She has the
      autograph of everybody in the company but one, who has never been asked, and whom she likes
      best. She is too shy, and wonders if somebody could make friends first.
    goal: >-
      Win over the one whose autograph is missing.
    reward:
      name: gold propelling pencil
      text: >-
        It has been borrowed by four thousand performers, and fetched back from every one.
    lines:
      quest_near:
        - >-
          This is the one whose page in the album is still blank. Some way behind {{ hero }}, a
          party frock rustles and hides.
      quest_won:
        - >-
          The girl creeps up and holds out the album, with her eyes shut. There is some
          astonishment, and then a signature that takes up both pages. She has no more need of her
          gold propelling pencil, and presents it to {{ hero }}.
      quest_lost:
        - >-
          The girl shuts the album on its one blank page. She says that it doesn't matter, in a very
          small voice.
      quest_remembered:
        - >-
          A museum once offered a fortune for the album, and was told that it could have every page
          but the last.
      quest_regretted:
        - >-
          The album is in a museum now, where it always falls open at the page with nothing on it.

  - name: A Proposal in Three Parts
    theme: The Perpetual Playhouse
    kind: survey
    text: >-
      A card from the wardrobe mistress is pinned to the door. She has just learnt that the
      lamplighter proposed to her forty years ago, in chalk, on three different walls, and has been
      too shy to mention it since. Her knees are bad, and she would like it read out before she
      answers.
    goal: >-
      Find the three parts of the lamplighter's proposal.
    reward:
      name: gold thimble
      text: >-
        The wardrobe mistress wore it for fifty years, and took it off only to try on a ring.
    lines:
      quest_step:
        - >-
          There is chalk on the wall here, very small and neat. It says I HAVE A STEADY JOB AND MY
          OWN LADDER.
        - >-
          {{ hero }} comes on a patch of old chalk, much rubbed out and begun again. It says YOU
          WILL HAVE NOTICED THAT YOUR CORRIDOR IS ALWAYS VERY WELL LIT.
      quest_won:
        - >-
          The last of the chalk says WILL YOU? NO HURRY. Word goes back along the passages, a
          distant voice bawls "YES, YOU GREAT FOOL," and every lamp in the theatre flares. The
          wardrobe mistress sends her gold thimble rolling all the way to {{ hero }}.
      quest_lost:
        - >-
          The wardrobe mistress will not answer a question that she has not heard properly. The
          lamplighter passes her door as usual, and they agree that it is mild for the time of year.
      quest_remembered:
        - >-
          The wardrobe mistress married her lamplighter in a dress worn by nine queens, and it was
          the best-lit wedding ever seen.
      quest_regretted:
        - >-
          The chalk wore away in the end, but one corridor of the Playhouse is still a good deal
          brighter than the rest.
