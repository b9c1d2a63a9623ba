themes:
  - name: The Outgrown Nursery
    text: >-
      The playrooms and toy workshops of a giant child-king, who grew up and left in the middle of a
      game.
    lines:
      arrive:
        - >-
          The skirting board is twelve feet high. A giant king was little here once, until the
          afternoon he told his toys, "Wait there," and went off and grew up. They have waited
          there.
        - >-
          A musical box lets fall one note a minute. The giant child-king outgrew these playrooms
          seventy years ago, but everything in them has kept itself wound, and everything has just
          heard footsteps.
      stairs:
        - >-
          A staircase of alphabet blocks goes down from here, and the letters give out at about M.
        - >-
          Stairs lead down beside a huge banister, polished to a shine by one pair of royal pyjamas.

rooms:
  - name: Blanket Fort
    sound: Heavy wool stirring, with every echo smothered.
    theme: The Outgrown Nursery
    feature: entrance
    text: >-
      A tartan blanket the size of a barley field sags between four chair legs. Warm red light comes
      through the wool, and one bolster walls off the draught.
    spots: [against the bolster, beside a chair leg, under the blanket's fringe, in a patch of red light]
    details:
      blanket: >-
        A hundred craftsmen built the king a toy castle with a working moat. He spent that whole
        summer under here.
      legs: >-
        One is chalked with the law of the fort: NOBODY CAN GET YOU IN HEAR. It has never been
        broken.
      bolster: >-
        It has withstood eleven sieges, ten of them about bath night.
    lines:
      again:
        - >-
          The Blanket Fort has still not fallen.
        - >-
          The light turns red and woolly, and the draught stops.

  - name: Lost Slipper
    sound: Footsteps sinking away into deep fleece.
    theme: The Outgrown Nursery
    feature: entrance
    text: >-
      A felt slipper lies where it was kicked, roomy as a barn. Deep fleece lines it from the
      trodden-down heel to the snug, dim toe.
    spots: [on the fleece, on the trodden-down heel, far down in the toe, against the felt wall]
    details:
      fleece: >-
        It comes up to the knee, and has five round hollows at the far end, each just right for a
        nap.
      heel: >-
        A name tape is sewn along it. His titles go twice round the slipper.
      toe: >-
        Nothing has ever found this place, including two hundred footmen who were looking for it.
    lines:
      again:
        - >-
          The slipper is as warm as if a foot had just left it.
        - >-
          Yard by yard, the fleece swallows the sound of walking.

  - name: Carpet Kingdom
    sound: Wires creaking overhead, and tin globes gently bumping.
    theme: The Outgrown Nursery
    feature: lair
    text: >-
      A whole realm is woven into the carpet, and every road leads to a throne of building blocks.
      Above it, tin planets turn slowly on their wires.
    spots: [at the foot of the throne, on the woven high road, in the carpet's blue sea, beneath the tin planets]
    details:
      carpet: >-
        He practised ruling on this before they let him have the real one. Most of the north was
        lost to cocoa.
      throne: >-
        It has been built taller six times. The last time, he only perched on the arm.
      planets: >-
        Each has a painted face. They keep turning, but the faces stay pointed this way.
    lines:
      again:
        - >-
          All the woollen roads still lead to the empty throne.
        - >-
          The tin planets clink together, passing the news along.
    invites:
      hint: >-
        The lowest planet hangs within reach, and one push would set it whirling.
      things: [planet, globe, wire]
      verbs: [push, spin, whirl, swing, shove, turn, nudge, twirl]
      answer: >-
        The planet swings into its neighbour, and the whole tin sky goes off at a gallop. Three
        years pass overhead in a minute. Then the painted faces line up above {{ hero }} and chant
        something that is only said at eclipses.
      gives: spell

  - name: Royal Cot
    sound: Huge bedsprings twanging, deep under a quilt.
    theme: The Outgrown Nursery
    feature: lair
    text: >-
      Gilded bars go up on every side like the columns of a temple. The quilt rolls away in white
      hills to one long hollow, where nobody is sleeping.
    spots: [between two gilded bars, on a hill of quilt, in the long hollow, in a valley of stitching]
    details:
      bars: >-
        The gold has been sucked off most of them. Two are bent apart, from the inside.
      quilt: >-
        It is turned down every evening and made again every morning. Nobody has been seen doing it.
      hollow: >-
        Something much smaller has been lying at the very edge of it, leaving room.
    lines:
      again:
        - >-
          The shadows of the bars lie across the quilt in long stripes.
        - >-
          Since the last visit, the quilt has been smoothed.

  - name: Bedtime Library
    sound: A giant cardboard page creaking in a draught.
    theme: The Outgrown Nursery
    feature: library
    text: >-
      Picture books as tall as barns stand wedged along the wall. Between them run shelves of
      ordinary size, and a pulpit from which the royal readers bellowed.
    spots: [on the lowest shelf, in the pulpit, between two picture books, under a chewed corner]
    details:
      books: >-
        All are as good as new but one, about a duck, which has been rebound nineteen times.
      shelves: >-
        The readers kept their own books here, spells among them, for the nights when the duck did
        not work.
      pulpit: >-
        Scratched inside, for the next reader: HE KNOWS IF YOU SKIP.
    lines:
      again:
        - >-
          The tall books are still holding their endings shut.
        - >-
          A smell of paper and warm milk hangs round the pulpit.
    invites:
      hint: >-
        One huge page sticks out, its corner curled and ready for turning.
      things: [page, corner, story]
      verbs: [turn, flip, lift, pull, tug, flick, leaf, read]
      answer: >-
        The page goes over like a mainsail, and on the other side the duck gets home safely. All
        through the walls, things that have been wondering for seventy years let out their breath.
        Under THE END, a hoarse reader has pencilled some stronger words, and they climb into
        {{ hero }}'s head.
      gives: spell

  - name: Dolls' Hospital
    sound: Small bedsprings, and one run-down doll's "Mama".
    theme: The Outgrown Nursery
    feature: workbench
    text: >-
      A long workbench does duty as an operating table, with a padded vice at one end. Iron
      bedsteads line the ward, each below its painted chart.
    spots: [on the workbench, beside the padded vice, under an iron bedstead, below the end chart]
    details:
      workbench: >-
        Glue, thread and solder are all laid on. Anything could be mended here, or joined to
        something else.
      vice: >-
        Its jaws are lined with flannel, and engraved with the words NOW BE BRAVE.
      chart: >-
        The nearest reads: Monday, hugged. Tuesday, hugged. Wednesday, head found.
    lines:
      again:
        - >-
          The ward still smells of hot glue and clean sheets.
        - >-
          The workbench is ready for the next patient.
    invites:
      hint: >-
        A brass slot by the nearest bed says PRIVATE PATIENTS PAY HERE.
      things: [slot, bed, bedstead]
      verbs: [pay, feed, put, drop, post, insert, offer, leave, donate]
      answer: >-
        The slot swallows the fee, and a bed scoops {{ hero }} up behind the knees. Flannel hands
        check both arms for firmness, look for a label, and do something warm and quick with a
        bandage. The chart now reads: Not a doll. Did our best.
      gives: healing
      takes_an_offering: true

  - name: Drink of Water
    sound: Water trickling down glass into a china saucer.
    theme: The Outgrown Nursery
    feature: spring
    text: >-
      A tumbler rises like a glass tower, kept brim-full by a silver pipe. Cold, sweet drinking
      water trickles from a chip into a pond-sized saucer.
    spots: [on the rim of the saucer, at the foot of the tumbler, under the silver pipe, in the wobbling light]
    details:
      water: >-
        It is perfectly fresh and does a body good. He called for it every night, and never once
        wanted it.
      tumbler: >-
        One thumbprint survives on the glass, as broad as a shield.
      pipe: >-
        It comes forty miles from a glacier. It was that or keep getting up.
    lines:
      again:
        - >-
          The great tumbler is still full, in case anybody wakes.
        - >-
          Rings of watery light wander over the walls.

  - name: Tooth Pillow
    sound: Starched linen rustling, and feathers settling.
    theme: The Outgrown Nursery
    feature: shrine
    text: >-
      One corner of a vast pillow is propped up on a pillar, making a low linen chapel. Inside, a
      worn hollow in the sheet waits for an offering.
    spots: [beside the pillar, under the pillow's hem, on the cool sheet, at the back of the chapel]
    details:
      pillow: >-
        The underside is always cool. Whatever is left beneath it is gone by morning, and fairly
        paid for.
      hollow: >-
        Twenty milk teeth were offered here, one at a time. It would take something smaller, and
        give a good night's rest in change.
      pillar: >-
        It was put in after the first tooth, when the fairy had to be dug out.
    lines:
      again:
        - >-
          The linen chapel is hushed, and smells of lavender.
        - >-
          High in the pillow, a feather settles.

  - name: Dressing-Up Box
    sound: A trunk hinge groaning, and tin armour sliding.
    theme: The Outgrown Nursery
    feature: armoury
    text: >-
      A trunk lies on its side, spilling heaps of costumes and armour made for the king's playmates.
      The racks inside are crammed, and overdue for a rummage.
    spots: [on the nearest heap, under the racks, inside the trunk, beside a brass hinge]
    details:
      heaps: >-
        He never grasped pretending, so the pirate things came off pirates. A good rummage should
        turn up something sound.
      racks: >-
        One short rail is marked GOODIES and holds a single huge peg. BADDIES goes on for sixty
        yards.
      trunk: >-
        Inside the lid is a list of who is being the dragon next. Several names have left the
        country.
    lines:
      again:
        - >-
          The heaps have slumped a little further out of the trunk.
        - >-
          A whiff of mothballs and piracy comes from the racks.

  - name: Measuring Wall
    sound: Scaffolding creaking, higher and higher up.
    theme: The Outgrown Nursery
    text: >-
      Pencil marks climb a white wall, one for each royal birthday, starting well overhead.
      Scaffolding follows them up into the gloom, and stops.
    spots: [at the foot of the wall, under the scaffolding, on the lowest plank, below the first mark]
    details:
      marks: >-
        Each has a date and a WELL DONE. The twelfth is only a smudge; he would not stand still for
        it.
      wall: >-
        Near the floor are seventy more pencil lines, all in exactly the same place. The toys have
        been trying.
      scaffolding: >-
        The top stage was built ready for thirteen, and has never been stood on.
    lines:
      again:
        - >-
          The pencil marks go up and up, the same as before.
        - >-
          Far overhead, the scaffolding creaks on tiptoe.
    invites:
      hint: >-
        Two painted footprints show where to stand and be measured.
      things: [footprint, wall, mark]
      verbs: [stand, measure, step, lean, stretch, straighten, pose]
      answer: >-
        A ruler rattles all the way down the scaffolding and settles on {{ hero }}'s head. It is the
        first new height in seventy years, and somewhere a small brass band goes wild. A panel
        marked FOR BEING SO BIG drops open, and something slides out.
      gives: gear

  - name: Doll's House Parlour
    sound: Footsteps on thin plywood, and a paper fire crinkling.
    theme: The Outgrown Nursery
    text: >-
      This parlour is almost the right size, but its whole front wall is missing. A paper fire
      stands in the grate, and dinner is glued to the table.
    spots: [on the table, beside the paper fire, under the table, where the front wall should be]
    details:
      fire: >-
        The hearthrug is worn through in front of it, where somebody has sat for years with their
        hands out.
      dinner: >-
        A plaster ham and a plaster lobster. Both have small, hopeful tooth marks.
      table: >-
        Underneath is scratched: WHEN THE HAND COMES, GO FLOPPY.
    lines:
      again:
        - >-
          The paper fire blazes away at room temperature.
        - >-
          The plaster dinner is still being served.
    invites:
      hint: >-
        The fire has sunk a little, and could do with a poke.
      things: [fire, grate, hearth, flame]
      verbs: [poke, stoke, prod, stir, fan, tend, blow, rake]
      answer: >-
        Nobody has ever taken the fire seriously before. It crinkles, strains, and puts out seventy
        years of saved-up warmth in one go. The heat soaks {{ hero }} to the bone, and for a moment
        even the plaster ham smells of ham.
      gives: healing

  - name: Naughty Corner
    sound: Torn wallpaper flapping, high up in the quiet.
    theme: The Outgrown Nursery
    text: >-
      Two bare walls meet behind a three-legged stool as tall as a windmill. High up, the wallpaper
      has been picked off in long, furious strips.
    spots: [under the stool, tight in the corner, against a stool leg, below the torn wallpaper]
    details:
      stool: >-
        The rung is kicked nearly through. In the villages above, those afternoons are still taught
        in geology.
      wallpaper: >-
        It had lambs on it. The survivors are all just out of reach.
      walls: >-
        Gouged in the plaster is a decree abolishing corners. It was not signed by a grown-up, so
        here this one is.
    lines:
      again:
        - >-
          The corner has kept all of its sulk.
        - >-
          A curl of wallpaper ticks against the plaster.
    invites:
      hint: >-
        Something confiscated teeters on top of the stool, one good kick from falling.
      things: [stool, rung, leg]
      verbs: [kick, shake, rock, thump, bump, shove, push, wobble, rattle]
      answer: >-
        The stool booms like a gong. "Have we thought about what we did?" asks a starched voice from
        the ceiling, and leaves {{ hero }} a long, dreadful pause. "Then we may have it back," it
        says, and something drops from the seat.
      gives: treasure

  - name: Jigsaw Meadow
    sound: Thick cardboard pieces clunking underfoot.
    theme: The Outgrown Nursery
    text: >-
      The floor is a jigsaw of a summer meadow, each piece as broad as a cart. It is finished except
      for one gap in the sky.
    spots: [among the printed buttercups, in the gap, on a piece of sky, along the straight edge]
    details:
      jigsaw: >-
        Several pieces have been made to fit by a very large fist. One cow is partly steeple.
      gap: >-
        The toys found the last piece long ago, and put it away safe. He likes to do the last one.
      sky: >-
        Four thousand pieces, all the same blue. It was a present from an enemy power.
    lines:
      again:
        - >-
          The meadow clicks underfoot, piece by piece.
        - >-
          It is still a fine day on the floor, but for the gap.

  - name: Eye Room
    sound: Glass marbles shifting in their sockets, one after another.
    theme: The Outgrown Nursery
    text: >-
      Glass eyes are set in the walls from floor to ceiling, graded from shrew to whale. The
      glassblower's furnace is cold, and his counter is bare.
    spots: [on the counter, beside the cold furnace, below the brown eyes, under the counter]
    details:
      eyes: >-
        They were all made looking upwards, to where his face would be. They have come down a good
        deal in the last minute.
      furnace: >-
        A last blue drop hangs from the spout, with half a pupil in it.
      counter: >-
        The grades are painted along its edge: Merry, Trusting, Devoted, and Seconds.
    lines:
      again:
        - >-
          The eyes are already pointing the right way.
        - >-
          A small glassy click runs round the walls.
    invites:
      hint: >-
        One big green eye seems to be waiting for somebody to wink first.
      things: [eye, eyeball]
      verbs: [wink, blink, stare, squint, wave, glare, outstare]
      answer: >-
        The green eye tries to wink, has no lid, and turns right round in its socket instead. When
        it comes back there is a tiny picture in the pupil. Its twin is somewhere else in the
        nursery, and this is what it has seen.
      gives: clue

  - name: Smile Shop
    sound: Thick paint dripping, and hooks squeaking.
    theme: The Outgrown Nursery
    text: >-
      Sample smiles are painted all over the walls, hundreds of them, without faces. A trough of red
      enamel runs beneath a row of drying hooks.
    spots: [beside the trough, under the drying hooks, below the widest smile, on the spattered floor]
    details:
      smiles: >-
        They are arranged by year. After he left, they get wider.
      trough: >-
        The maker's plate promises that this enamel will stay on whatever the toy is feeling.
      hooks: >-
        They come in pairs, a mouth's width apart, and are for holding things in place until the
        paint sets.
    lines:
      again:
        - >-
          The walls are delighted, as always.
        - >-
          One of the smiles has run a little at the corner.

  - name: Stuffing Loft
    sound: A nozzle puffing softly, and very muffled footsteps.
    theme: The Outgrown Nursery
    text: >-
      Drifts of white kapok rise to the rafters and smother every sound. A brass nozzle hangs from
      the roof, beside a dial with a bent needle.
    spots: [on a drift of kapok, under the nozzle, beneath the dial, half sunk in fluff]
    details:
      kapok: >-
        Enough for nine hundred bears. In places it has begun gathering itself into the shape of a
        paw.
      nozzle: >-
        It gives a little cough now and then, and one flake comes down.
      dial: >-
        It runs from Limp through Cuddly to Bishop.
    lines:
      again:
        - >-
          The white drifts have closed over the old footprints.
        - >-
          It is snowing stuffing again, very lightly.
    invites:
      hint: >-
        The dial stands at Limp, and looks easy to turn.
      things: [dial, needle, nozzle]
      verbs: [turn, twist, spin, set, adjust, twiddle, crank, move]
      answer: >-
        The nozzle swings round, squeezes {{ hero }}'s arm, and tuts. Then it goes down the back of
        {{ hero }}'s neck and blows warm fluff into every place that has gone flat. The needle stops
        just short of Bishop.
      gives: healing

  - name: Bathtime Harbour
    sound: Footsteps squeaking on enamel, and wind in a plughole.
    theme: The Outgrown Nursery
    text: >-
      A stone quay runs along the bottom of a dry enamel bath. Two taps tower at the far end, and a
      grey tidemark circles high overhead.
    spots: [on the quay, beneath the taps, on the dry enamel, beside a mooring post]
    details:
      quay: >-
        Forty warships sailed from here each evening. All were lost to the same knee.
      taps: >-
        One is marked COLD, and the other TOO HOT TOO HOT.
      tidemark: >-
        It dates from the day he discovered digging. There are fossils in it.
    lines:
      again:
        - >-
          The tide is still out in Bathtime Harbour.
        - >-
          One tap gathers a drip, holds it, and takes it back.
    invites:
      hint: >-
        A chain runs down the plughole, with something on the end to haul in.
      things: [chain, plug, plughole]
      verbs: [haul, pull, tug, heave, yank, drag, reel, hoist]
      answer: >-
        Forty feet of chain come up out of the plughole, then a flannel like a frozen sail, then a
        long, ancient gurgle. The king always said that things went down there, and was always told
        not to be silly. One of them skids out at {{ hero }}'s feet.
      gives: treasure

  - name: Thirteenth Birthday
    sound: Paper chains rustling, and ribbon creaking.
    theme: The Outgrown Nursery
    text: >-
      Presents as big as cottages stand in streets, every ribbon still tied. Paper chains droop over
      the square, where a cake has turned to stone.
    spots: [between two presents, at the foot of the cake, under the paper chains, in a loop of ribbon]
    details:
      presents: >-
        Most have air holes. From one comes the sound of something keeping very still, so as not to
        spoil the surprise.
      cake: >-
        Thirteen candles, thick as oaks, with clean white wicks. He had gone out with some friends.
      chains: >-
        They were every colour once, and have faded to the shade of weak tea.
    lines:
      again:
        - >-
          The presents are all still wrapped.
        - >-
          Some wrapping paper rustles, and is shushed.
    invites:
      hint: >-
        A low table has been kept clear for guests to leave their gifts.
      things: [table, gift, present]
      verbs: [leave, put, place, offer, give, lay, set, add, donate]
      answer: >-
        Paper whisks round the gift and ties its own bow. "Somebody came," whispers a parcel, and
        the news goes rustling up every street. No guest may go home empty-handed, so a party bag
        comes down on a ribbon and tips something out in front of {{ hero }}.
      gives: gear
      takes_an_offering: true

  - name: Cardboard Theatre
    sound: Card scenery wobbling, and a stuck pulley clicking.
    theme: The Outgrown Nursery
    text: >-
      A cardboard stage stands set for a forest, with slots in the boards for sliding actors on. The
      painted curtain has stuck halfway down.
    spots: [at the front of the stage, among the flat trees, under the curtain, across a slot in the boards]
    details:
      stage: >-
        He was called to tea during Act Two. It is by now the longest pause in the history of drama.
      forest: >-
        From the front it is deep, dark and full of wolves. From the back it is a porridge carton.
      curtain: >-
        Every fold and tassel is painted on, and so is a small moth.
    lines:
      again:
        - >-
          In the cardboard forest, Act Two is no further on.
        - >-
          The flat forest thins to nothing in passing, then thickens again.
    invites:
      hint: >-
        The curtain cord dangles at one side, a tug away from the rest of the play.
      things: [cord, curtain, pulley]
      verbs: [tug, pull, yank, haul, raise, jerk, free, heave]
      answer: >-
        The curtain shoots up, and a cardboard messenger slides on, seventy years late and badly out
        of breath. He has forgotten his speech, so he gives {{ hero }} the nursery gossip instead.
        He is still delivering it as the curtain sags back to halfway.
      gives: clue

  - name: Crayon Gallery
    sound: Wax crumbs squeaking underfoot in a long room.
    theme: The Outgrown Nursery
    text: >-
      Crayon drawings cover the plaster, in strokes as thick as rope. A yellow sun with a face
      shines over a long parade of portraits.
    spots: [below the yellow sun, under the last portrait, on the waxy floor, against the scribbled plaster]
    details:
      drawings: >-
        Being royal, they were declared accurate. Court horses were bred with five legs for some
        time afterwards.
      sun: >-
        It has eyelashes, and a good many more teeth than the weather calls for.
      portraits: >-
        ME AND BEAR. ME AND BEAR IN A BOAT. ME AND BEAR. The last one just says ME, and is much
        better drawn.
    lines:
      again:
        - >-
          The crayon sun is still showing its teeth.
        - >-
          The smell of wax comes first, then the long purple scribbles.

  - name: Winding Room
    sound: Huge ratchets clicking slowly, and a treadmill thumping.
    theme: The Outgrown Nursery
    text: >-
      Iron keys as tall as gates turn slowly in the wall. A treadmill drives them, beside a rail for
      the toys to queue at.
    spots: [under the turning keys, beside the treadmill, along the rail, at the head of the queue]
    details:
      keys: >-
        A toy backs on to one and stands there until it can hope for another day.
      treadmill: >-
        The toys take turns on it, which runs them down. Nobody has dared to do the sum.
      rail: >-
        Chalk outlines on the floor beside it show who very nearly reached the front.
    lines:
      again:
        - >-
          The keys are still going round, click by click.
        - >-
          The treadmill is just coasting to a stop.
    invites:
      hint: >-
        There is a free place on the treadmill, and the bottom step is low.
      things: [treadmill, step, wheel]
      verbs: [tread, walk, run, climb, turn, ride, work, step, push, jog]
      answer: >-
        The treadmill has never had anybody on it with real knees. The keys blur, and far away every
        tune in the nursery is briefly played at the proper speed. A drawer marked WAGES, shut since
        the day it was built, shoots open and throws something to {{ hero }}.
      gives: treasure

  - name: Window Seat
    sound: Earth trickling behind glass, and curtain rings clinking.
    theme: The Outgrown Nursery
    text: >-
      A cushioned ledge runs below a window as wide as a lake. There is only earth behind the panes
      now, and the drapes are stiff with dust.
    spots: [on the ledge, against the lowest pane, behind the drapes, in a dimple of the cushion]
    details:
      window: >-
        It used to look down the drive. The hill has closed over it since, a spoonful a year.
      panes: >-
        All along the bottom, at the height of a toy, runs a row of small nose prints.
      ledge: >-
        The nap is worn off the side nearest the glass. The best places are marked with initials.
    lines:
      again:
        - >-
          There is still nobody coming up the drive.
        - >-
          A patch of breath is fading from the lowest pane.
    invites:
      hint: >-
        One pane is smeared with finger-writing that a breath would bring back.
      things: [pane, window, writing]
      verbs: [breathe, huff, blow, puff, fog, mist, steam]
      answer: >-
        The glass mists over, and up come seventy years of messages, all written backwards so that
        the king could read them from the drive. Most say WE ARE IN HERE. The newest tells him what
        he ought to know before he comes in.
      gives: clue

monsters:
  - name: Rocking Charger
    sound: Wooden rockers creaking, a little nearer each time.
    theme: The Outgrown Nursery
    text: >-
      A dapple-grey warhorse on bow rockers, which has galloped seventy years and gained eleven
      feet. It needs a good grip on the floor, and one pebble would wedge it.
    weak_to:
      stone: A stone under the rocker stops it dead.
      grease: Rockers need a floor that grips.
    immune_to: [fear]
    lines:
      appears:
        - >-
          {{ foe.a }} is rocking with nobody on it, red nostrils wide. Each swing brings it half an
          inch nearer.
      attacks:
        - >-
          {{ foe }} rears until its tail sweeps the floor, and plunges at {{ hero }}.
        - >-
          The creaking quickens from a trot to a canter.
        - >-
          {{ foe }} rolls one glass eye at {{ hero }} and bares its piano-key teeth.
      hurt:
        - >-
          A rocker comes down across {{ hero }}'s toes. That is the worst of a rocking horse: it is
          certain to be back in a moment.
        - >-
          The carved head nods once, on to {{ hero }}'s, with a crack like a cricket bat. {{ foe }}
          swings away unmarked.
        - >-
          {{ hero }} is scooped into the saddle, given a short and terrible gymkhana, and thrown
          hard. {{ foe }} gallops on.
      held_off:
        - >-
          {{ foe }} thunders at {{ hero }} with tremendous spirit, and then thunders exactly as far
          backwards.
        - >-
          The wooden teeth clack shut a foot from {{ hero }}. {{ foe }} is carried away backwards,
          glaring.
      won:
        - >-
          {{ foe }} rears one inch too far and goes over on its back. The rockers smile at the
          ceiling, and are still for good.
        - when: [stone]
          text: >-
            Stone jams under the rocker at full gallop. The rockers stop. {{ foe }} goes on, makes
            the only jump of its life, and lands as firewood.
        - when: [grease]
          text: >-
            The rockers hit the slick and {{ foe }} travels at last, forty glorious feet with its
            mane streaming, into the wall. Nothing is left to mend.
      knocked_out:
        - >-
          {{ foe }} swings back, and back, and comes through like a battering ram. {{ hero }} is
          rocked to sleep in one go.
      eaten:
        - >-
          {{ hero }} tips up {{ foe }} and finds seventy-year-old sugar lumps, posted in through the
          mouth one at a time by somebody who believed in it.

  - name: Tin Fusiliers
    sound: A toy drum, and six tin heels clicking.
    theme: The Outgrown Nursery
    plural: true
    a: a rank of Tin Fusiliers
    text: >-
      Six soldiers, stamped out flat and going brown at the edges. They wobble in any draught, and
      have held this position ever since their written orders ran out.
    weak_to:
      wind: Flat soldiers blow over.
      paperwork: They are waiting for fresh orders.
      rust: Their plating has worn through.
    immune_to: [sleep]
    lines:
      appears:
        - >-
          Six thin lines stand across the floor. They turn to face front and become {{ foe.a }},
          with rosy cheeks and real bayonets.
      attacks:
        - >-
          {{ foe }} present, take aim, and shout, "Bang!" Then they fix bayonets.
        - >-
          {{ foe }} turn edge on, vanish, and advance.
        - >-
          A tin drum rattles, and {{ foe }} hop at {{ hero }} in perfect step.
      hurt:
        - >-
          {{ foe }} march past {{ hero }} on both sides. It is like reaching into six badly opened
          tins, and they are wheeling about.
        - >-
          A volley of dried peas takes {{ hero }} in the ribs, every one a bruise. {{ foe }} reload
          from the pod.
        - >-
          The corporal salutes, and the edge of the salute catches {{ hero }} sharply under the
          chin. The rank closes up.
      held_off:
        - >-
          {{ foe }} fall back from {{ hero }} and form a square. Being six, they argue about it.
        - >-
          One fusilier falls over, and the attack on {{ hero }} waits while five men with no elbows
          pick him up.
      won:
        - >-
          {{ foe }} buckle one after another, and lie where they fall. The war is over, and nobody
          is coming to put them in the box.
        - when: [wind]
          text: >-
            The gust deals {{ foe }} across the room like playing cards. They land face down, too
            bent ever to stand again.
        - when: [paperwork]
          text: >-
            The corporal studies the document upside down and announces that it says At Ease. Six
            soldiers lie down with a clatter, discharged for ever.
        - when: [rust]
          text: >-
            Brown creeps up the scarlet coats. {{ foe }} hold the line until there is only a line,
            drawn across the floor in rust.
      knocked_out:
        - >-
          {{ foe }} topple forwards in order of rank, each on top of the last. {{ hero }} is at the
          bottom, senseless.
      eaten:
        - >-
          {{ hero }} works through the ammunition of {{ foe }}. It is dried peas, and some have been
          fired more than once.

  - name: Porcelain Hostess
    sound: A teacup rattling, and china grinding slowly round.
    theme: The Outgrown Nursery
    text: >-
      A life-sized doll who has poured pretend tea for seventy years. Her china rings at any loud
      sound, and she has never seen the crack across her face.
    weak_to:
      noise: China cracks at a din.
      mirror: Nobody has told her about the crack.
      stink: She is far too refined for smells.
    immune_to: [food]
    lines:
      appears:
        - >-
          {{ foe.a }} is pouring nothing from an empty teapot. Her head comes round, and keeps
          coming. "Company," she says. "And you'll never have to go home."
      attacks:
        - >-
          "Sit," says {{ foe }}, reaching out to bend {{ hero }} in the middle.
        - >-
          {{ foe }} raises the cake slice. "You must be dolly," she says. "I was dolly last time."
        - >-
          {{ foe }} trips towards {{ hero }} on tiny feet, eyelids clacking.
      hurt:
        - >-
          {{ foe }} feeds {{ hero }} the way she was always fed, by ramming a saucer against the
          face. There are seconds.
        - >-
          {{ foe }} tips the empty pot over {{ hero }}'s knee. She has been pretending for a very
          long time, and it scalds.
        - >-
          Cold china fingers close on {{ hero }}'s wrist until it creaks. "But you've only just
          come," says {{ foe }}.
      held_off:
        - >-
          {{ foe }} leans too far back, and her eyes fall shut. She stands groping for {{ hero }}
          until they roll open again.
        - >-
          The cake slice cuts a neat wedge of air. "Perhaps later," says {{ foe }}, and lays
          {{ hero }} a place anyway.
      won:
        - >-
          "Is that the time?" says {{ foe }}, and comes apart down the crack. The pieces settle
          inside her frock with a sound like washing-up.
        - when: [noise]
          text: >-
            {{ foe }} rings with the din, higher and higher, and bursts. One little finger lands on
            the heap, still crooked.
        - when: [mirror]
          text: >-
            {{ foe }} sees her reflection. "Who is that poor old thing?" she asks, and frowns, and
            the frown breaks her to bits.
        - when: [stink]
          text: >-
            {{ foe }} tries with all her might not to notice the smell. The strain is too much for
            china, and she shatters from the nose outwards.
      knocked_out:
        - >-
          The teapot comes down. {{ foe }} props the senseless {{ hero }} against the wall and
          remarks on what a good listener she has found.
      eaten:
        - >-
          {{ hero }} has a slice of {{ foe }}'s pretend cake, and then, since there is plenty, a
          real paper doily.

  - name: Snarled Marionette
    sound: Strings twanging tight, and wooden limbs clattering.
    theme: The Outgrown Nursery
    text: >-
      A wooden jester, hanging from nine frayed strings that go up into the dark. Nobody is holding
      them. One more knot and he could not move at all.
    weak_to:
      blade: He is nothing without his strings.
      rope: One more tangle will finish him.
    immune_to: [weight]
    lines:
      appears:
        - >-
          {{ foe.a }} lies in a heap of knees. His strings tighten, and he gets up, beginning with
          the small of his back.
      attacks:
        - >-
          {{ foe }} strolls at {{ hero }} with his feet not quite touching the floor.
        - >-
          A string twitches, and a wooden foot flies up.
        - >-
          {{ foe }} is snatched into the air, and comes down at {{ hero }} all elbows.
      hurt:
        - >-
          {{ foe }} means to punch, but his strings are crossed. {{ hero }} is kicked hard from a
          direction that nobody was watching.
        - >-
          A loop of string takes {{ hero }} by the ankle and makes {{ hero.them }} do a painful
          little dance. {{ foe }} watches, jaw clacking.
        - >-
          {{ foe }} takes a deep bow, and his solid beech head cracks {{ hero }} on the nose. He
          bobs up for the encore.
      held_off:
        - >-
          {{ foe }} reaches the end of his strings just short of {{ hero }}, and runs there for a
          while.
        - >-
          {{ foe }} spins away from {{ hero }} until he is twisted up tight, then slowly unspins.
      won:
        - >-
          Whatever was holding the strings lets go. They come down for a full minute, in coils, and
          bury {{ foe }} where he lies.
        - when: [blade]
          text: >-
            Nine strings part. {{ foe }} takes one step entirely by himself, looks down at it, and
            falls to pieces.
        - when: [rope]
          text: >-
            The new line gets in among the old. {{ foe }} struggles himself into a tight ball with
            one foot sticking out, past all unpicking.
      knocked_out:
        - >-
          {{ foe }} swings across the room with both clogs out. {{ hero }} drops in a senseless
          heap, every string gone slack.
      eaten:
        - >-
          {{ hero }} winds the strings of {{ foe }} round a finger and eats them like noodles. It is
          all one noodle.

  - name: Nesting Widow
    sound: Hollow wood knocking, and whispers inside whispers.
    theme: The Outgrown Nursery
    text: >-
      A stout wooden widow with a smaller, crosser widow inside, and so on. She fights by coming
      apart at the waist. The innermost is already barely there.
    weak_to:
      glue: Stuck shut, she cannot let the others out.
      shrink: The smallest of her has no size to spare.
    lines:
      appears:
        - >-
          {{ foe.a }} stands with painted hands folded, smiling. A muffled voice inside her says,
          "Who is it?" and a smaller one says, "Hit them."
      attacks:
        - >-
          {{ foe }} unscrews at the waist with a long, dry squeak.
        - >-
          {{ foe }} becomes seven widows, and they spread out round {{ hero }}.
        - >-
          {{ foe }} lifts her top half and hops at {{ hero }}, gaping.
      hurt:
        - >-
          Six widows hold {{ hero }}'s attention. The seventh, who is the size of a bean and solid
          right through, goes for the ankle.
        - >-
          {{ foe }} claps shut on {{ hero }}'s fingers and gives herself a half turn to line up the
          pattern.
        - >-
          {{ hero }} is butted in the chest, the stomach, the knee and the shin, in that order.
          {{ foe }} packs herself up for another go.
      held_off:
        - >-
          {{ foe }} retreats from {{ hero }} into herself, five times. There is a short family
          conference.
        - >-
          {{ foe }} gets back together in the wrong order, and has to leave {{ hero }} alone while
          she sorts out whose bottom is whose.
      won:
        - >-
          {{ foe }} splits, and so does the next, and the next. Fourteen painted cups roll about the
          floor, and none of them stirs again.
        - when: [glue]
          text: >-
            The seam sticks fast. Seven widows shove from the inside, all at once, and {{ foe }}
            cracks from headscarf to hem and lies still.
        - when: [shrink]
          text: >-
            Every widow goes down a size, and the last goes out like a spark. She was the one with
            the grudge; the rest are only wood.
      knocked_out:
        - >-
          {{ foe }} shuts {{ hero }} inside, between the second widow and the third. When she opens
          again, {{ hero }} tumbles out unconscious.
      eaten:
        - >-
          {{ hero }} shells {{ foe }} all the way down and eats the one in the middle. It is a lot
          of work for a hazelnut.

  - name: Modelling Clay
    sound: Wet clay sucking free, and half a bark.
    theme: The Outgrown Nursery
    a: a lump of Modelling Clay
    text: >-
      Twelve bright colours, long since kneaded into one brown. It stays supple only while it is
      warm, and takes the print of anything heavy.
    weak_to:
      cold: Cold clay goes stiff and crumbles.
      weight: It squashes flat and stays flat.
    immune_to: [blade]
    lines:
      appears:
        - >-
          {{ foe.a }} heaves itself up, covered in giant thumbprints. The king left it halfway to
          being a dog, and it has got as far as the teeth.
      attacks:
        - >-
          {{ foe }} rolls itself into a snake, which is the easiest thing.
        - >-
          {{ foe }} grows a rough copy of {{ hero }}'s face, and comes to compare.
        - >-
          {{ foe }} puts out five legs of different lengths and charges.
      hurt:
        - >-
          {{ foe }} thumps into {{ hero }} like a sack of wet sand, and draws back with a fine
          impression of somebody in pain.
        - >-
          {{ foe }} takes {{ hero }}'s nose and tries to make it into a handle. It hurts a great
          deal before the nose springs back.
        - >-
          The bite is soft until {{ hero }} reaches the grit, pins and toenail that {{ foe }} has
          picked up over the years. It chews on.
      held_off:
        - >-
          The legs drop off {{ foe }} halfway to {{ hero }}. It sits down and starts rolling new
          ones.
        - >-
          {{ foe }} misses {{ hero }}, hits the floor, and peels itself up with the grain printed on
          its face.
      won:
        - >-
          {{ foe }} slumps into a shape that will never move again. A kind parent would say that it
          was a lovely ashtray.
        - when: [cold]
          text: >-
            The cold stiffens {{ foe }} in mid-stride. It crumbles to bits, and deep inside is one
            streak of the original yellow.
        - when: [weight]
          text: >-
            The weight comes down, and {{ foe }} goes into the floor for good. That is never coming
            out.
      knocked_out:
        - >-
          {{ foe }} rolls {{ hero }} briskly back and forth, trying for a sausage. {{ hero }} passes
          out well before it is satisfied.
      eaten:
        - >-
          {{ hero }} eats some of {{ foe }}, as everybody does once. It is salty, and has a hair in
          it.

  - name: Pull-Along Crocodile
    sound: Squeaky wheels, and wooden jaws clopping.
    theme: The Outgrown Nursery
    text: >-
      Twenty feet of jointed green wood on little red wheels. The jaws snap only when it rolls, it
      cannot look up, and it will follow anything at any pace.
    weak_to:
      speed: Its little wheels cannot stand the pace.
      flight: It cannot look up.
    immune_to: [water]
    lines:
      appears:
        - >-
          {{ foe.a }} trundles forward, jaws clopping, and lays the chewed end of its string on the
          floor. It waits. The waiting turns sour.
      attacks:
        - >-
          Clop, go the jaws of {{ foe }}. Clop. Clop-clop-clop-clop.
        - >-
          {{ foe }} wiggles towards {{ hero }}, one section at a time.
        - >-
          {{ foe }} backs off to get a good roll at {{ hero }}.
      hurt:
        - >-
          {{ foe }} bites {{ hero }} once for every turn of its wheels, and it is a long crocodile
          with very small wheels.
        - >-
          The head goes harmlessly by. The news travels down eleven hinges to the tail, which whacks
          {{ hero }} across both knees.
        - >-
          {{ foe }} clamps on to {{ hero }}'s heel and is dragged several agonising yards. It is the
          best walk it has had in years.
      held_off:
        - >-
          {{ foe }} rolls to a halt with its jaws wide open round {{ hero }}'s leg, one inch of
          floor short of a bite.
        - >-
          {{ foe }} runs over its own string and pulls itself up short, well away from {{ hero }}.
      won:
        - >-
          The long pin slides out of {{ foe }}, and it rolls apart in twelve directions. Each piece
          bumps the wall and stops for ever.
        - when: [speed]
          text: >-
            {{ foe }} tries to keep up. The jaws blur, the axles smoke, and it rattles itself to
            splinters, blissfully happy.
        - when: [flight]
          text: >-
            {{ foe }} tips back its head to follow the flight, further than it was ever made to. The
            neck snaps, and the wheels spin down.
      knocked_out:
        - >-
          {{ foe }} takes {{ hero }}'s legs away and drives over the rest. {{ hero }} is out cold by
          the third pair of wheels.
      eaten:
        - >-
          {{ hero }} gnaws the snout of {{ foe }}, where somebody much larger has teethed before.
          The green is the best flavour.

  - name: Indoor Kite
    sound: Taut paper scraping along a ceiling.
    theme: The Outgrown Nursery
    text: >-
      A paper hawk on a wire frame, kept for a fine day that never came. It is dry as a moth, and
      has nightmares about trees and thunderstorms.
    weak_to:
      plant: Every kite ends up in a tree.
      lightning: A wire kite draws lightning.
      water: Wet paper cannot fly.
    immune_to: [wind]
    lines:
      appears:
        - >-
          {{ foe.a }} scrapes along the ceiling, feeling for the sky. Its painted eyes tilt down,
          and its long tail stops swaying.
      attacks:
        - >-
          {{ foe }} folds its paper wings and stoops on {{ hero }}.
        - >-
          The tail of {{ foe }} draws back, every bow bristling.
        - >-
          {{ foe }} loops the loop, and its string comes singing after it.
      hurt:
        - >-
          {{ foe }} does what kites do best, and comes straight down on its nose. {{ hero }} is
          underneath. It flutters up again.
        - >-
          The string runs across {{ hero }}'s arm, fifty yards in a second, and leaves a line like a
          hot wire. {{ foe }} climbs away.
        - >-
          {{ foe }} cracks its tail, and {{ hero }} is stung by eight pretty bows in a row.
      held_off:
        - >-
          {{ foe }} runs out of air just short of {{ hero }}, and scuffs along the floor in a temper
          until it finds some more.
        - >-
          {{ foe }} sheers away from {{ hero }} towards a patch of blue, which turns out to be
          paint. It hangs there, quivering.
      won:
        - >-
          {{ foe }} tears from beak to tail and comes down in long, slow swoops. It is the best
          flying it ever did, and the last.
        - when: [plant]
          text: >-
            {{ foe }} has the whole room to fly in, and heads straight for the greenery. Nobody will
            ever get it down.
        - when: [lightning]
          text: >-
            The spark finds the wire. {{ foe }} has one white instant of real weather, and drifts
            down as ash.
        - when: [water]
          text: >-
            The water soaks through, and the fierce eyes run. {{ foe }} hits the floor with a slap
            and stays there, pulp.
      knocked_out:
        - >-
          The string whips round {{ hero }}, and {{ foe }} takes {{ hero.them }} up for a flight. It
          ends at the ceiling, and {{ hero }} comes down senseless.
      eaten:
        - >-
          {{ hero }} eats the bows off the tail of {{ foe }}. They are stiff with flour paste, and
          very nearly pasta.

  - name: Imaginary Friend
    sound: A faint hummed tune, breaking off in surprise.
    theme: The Outgrown Nursery
    passive: true
    wants: [written, shiny]
    text: >-
      Mr Pobbin is tall, striped and going faint round the edges. He was made up on a wet Tuesday,
      and neither strong light nor rival make-believe agrees with him.
    weak_to:
      light: He is too faint to survive a bright light.
      illusion: There is only room for one made-up thing.
    immune_to: [blade]
    lines:
      appears:
        - >-
          {{ foe.a }} is sitting on nothing much, with the wall showing through him. He looks behind
          him to see who is being looked at, then waves wildly.
      chats:
        - >-
          "I broke the vase, you know," says {{ foe }} proudly. "And the window, and the treaty. He
          told everybody so."
        - >-
          "He never decided what I had below the knees. I don't complain, but it does make socks a
          disappointing present."
        - >-
          "Would you mind thinking of me on Thursdays?" asks {{ foe }}. "It needn't be much. Just
          while the kettle boils."
      wants:
        - >-
          "Something in writing," says {{ foe }}. "People believe what's in writing. Or something
          shiny, so I can check now and then that I'm in it."
      gives:
        - >-
          {{ foe }} concentrates until his hand is solid enough, and passes something over.
          "Careful. That one's real."
      bribes:
        - >-
          "Take it, take it," says {{ foe }}, pushing something forward. "Only don't say that you
          don't believe in me. Not out loud."
      threatens:
        - >-
          "I can lift a hundred elephants and my breath is lava," says {{ foe }}. "He was four, but
          he was very clear about it."
      flees:
        - >-
          {{ foe }} gathers up his things and slips everybody's mind. There is a stripy feeling in
          the air, then not even that.
      fights:
        - >-
          "He blamed me for a lot of things," says {{ foe }}, growing suddenly much easier to see.
          "I did two of them."
      trades:
        - >-
          {{ foe }} makes the swap and holds his prize tight. For a moment he has the beginnings of
          a shadow.
      refuses:
        - >-
          {{ foe }} lets the offer sink slowly through his palm and back to its owner. "No. It
          doesn't make me feel any more likely."
      attacks:
        - >-
          {{ foe }} unfolds an extra arm that was added during a bout of measles.
        - >-
          {{ foe }} steps round to where {{ hero }} cannot quite picture him.
      hurt:
        - >-
          Nobody at all hits {{ hero }} in the eye, extremely hard. {{ foe }} blows on his knuckles.
        - >-
          {{ foe }} breathes on {{ hero }}. The lava is a four-year-old's idea of lava, but that is
          quite hot enough.
      held_off:
        - >-
          {{ foe }} has a moment of self-doubt, and his fist goes through {{ hero }} like a draught.
      won:
        - >-
          {{ foe }} lies down and stops being thought of. What is left on the floor is a set of
          stripes.
      eaten:
        - >-
          {{ hero }} eats {{ foe }}'s supper, which is real. The king always insisted on a second
          plate, with the crusts off.
      about_room:
        - >-
          "It's the king's nursery," says {{ foe }}. "He said to wait, so everybody's waiting. It's
          easier for the others. They gather dust, so they can tell it's working."
        - >-
          "Playrooms, mostly, and the workshops that kept them filled. I had a palace on the ceiling
          myself," says {{ foe }}, "but he stopped keeping it up."
      threatened:
        - >-
          {{ foe }} fades until only every other stripe is left. "I've been called nobody by a
          queen," he says. "It hurt then, too."
        - >-
          "That is the first thing anyone has thought about me all year," says {{ foe }} quietly,
          "and now I shall have to be it."
      thanked:
        - >-
          {{ foe }} blushes, and for a moment it is quite hard to see the wall. "It's usually
          blame," he says. "Where does one keep these?"
      tells:
        - >-
          "People say anything in front of me," says {{ foe }}, leaning so close that he overlaps.
          "Now, this one isn't made up."
        - >-
          {{ foe }} cups a hand round his mouth, though it can be seen straight through. "I only
          ever whispered to him. Tell me if it's too big."
      withholds:
        - >-
          "Oh, I know one," says {{ foe }}. "But it's the only solid thing in me. I'd need something
          to put in its place."
        - >-
          "If I told you for nothing, you'd go away," says {{ foe }}. "And at present you're
          wondering about me. It's lovely."
      notices:
        - when: [wounded]
          text: >-
            "You're hurt," says {{ foe }}. "You can say I did it, if that would help."
        - when: [robbed]
          text: >-
            "Something's gone from this room," says {{ foe }}. "Don't worry. It'll turn out to have
            been me."
        - when: [boss_beaten]
          text: >-
            "They say you beat the one in charge," says {{ foe }}. "It's an odd feeling. A great big
            crash, and nobody looked at me."
        - when: [quest_won]
          text: >-
            "Everyone's talking about your good turn," says {{ foe }}. "You sound so unlikely. I
            wondered if we were related."
        - when: [fallen]
          text: >-
            "I hear you stopped altogether for a bit," says {{ foe }}. "Horrid, isn't it? I get it
            most weekends."

  - name: Odd Giraffe
    sound: A long wooden neck creaking downwards.
    theme: The Outgrown Nursery
    passive: true
    wants: [toy, soft]
    text: >-
      One of a pair from the royal ark, in dry, light pine. Her neck has been glued twice, and any
      talk of floods sends her to pieces.
    weak_to:
      water: She has missed the ark, and knows it.
      beast: Real animals put her to shame.
    lines:
      appears:
        - >-
          {{ foe.a }} stands well to the left, leaving room beside her for another giraffe. She
          lowers her wooden head and blinks hello.
      chats:
        - >-
          "He only popped behind the sofa," says {{ foe }}. "He's very tall. You'd think he would
          have turned up."
        - >-
          "It's two by two or not at all. I tried going aboard with a spare hen, but people looked."
        - >-
          "I'm carved to the same scale as the ladybirds," says {{ foe }}. "You can't imagine how
          frightening the ladybirds are."
      wants:
        - >-
          "Any toy would do," says {{ foe }}. "Or something soft that I could paint spots on. It
          only has to get me up the gangplank."
      gives:
        - >-
          {{ foe }} lowers something from a great height, in her teeth. "I was keeping it for him.
          But you're here, aren't you?"
      bribes:
        - >-
          "Have this, and mind my neck," says {{ foe }}, sliding something over. "It won't take the
          glue a third time."
      threatens:
        - >-
          {{ foe }} draws herself up, which takes a while. "I have kicked a lion," she calls down.
          "Both lions."
      flees:
        - >-
          {{ foe }} hangs her belongings on her horns and stilts away for good, calling, "Clement?"
          into each corner that she passes.
      fights:
        - >-
          "I have been very brave for seventy years," says {{ foe }}, "and I think I should like to
          stop now."
      trades:
        - >-
          {{ foe }} makes the exchange and sets her new companion on her right. "You've changed,
          Clement," she says. "Never mind."
      refuses:
        - >-
          {{ foe }} stands beside the offer for a moment, to try it. "No," she says. "Nobody would
          believe we were together."
      attacks:
        - >-
          {{ foe }} swings her neck back like a croquet mallet.
        - >-
          {{ foe }} has no knees, so she aims all of herself at {{ hero }}.
      hurt:
        - >-
          The head arrives from a long way off and knocks {{ hero }} spinning. {{ foe }} hauls it
          upright again.
        - >-
          {{ foe }} stamps on {{ hero }}'s foot, and then stamps again, on behalf of Clement.
      held_off:
        - >-
          {{ foe }} attacks from the left, leaving the right to her husband. {{ hero }} is on the
          right.
      won:
        - >-
          The old glue gives. {{ foe }} lies on the floor in two parts, side by side, a pair at
          last.
      eaten:
        - >-
          {{ hero }} chews an ear of {{ foe }}. It tastes of pine and poster paint, and the spots
          are slightly aniseed.
      about_room:
        - >-
          "It's the royal nursery," says {{ foe }}. "We were all got out for a game, and never put
          away. Clement would explain it better. He does the dates."
        - >-
          "It's all playrooms, and all dry so far," says {{ foe }}. "I go round every morning and
          feel the floor. The others are waiting for the king, but I have two to wait for."
      threatened:
        - >-
          {{ foe }} takes her head back up, out of reach. "You wouldn't say that," she calls down,
          "if there were two of me."
        - >-
          The glue creaks in {{ foe }}'s neck. "Clement, are you going to let that pass?" she asks,
          and waits, and then looks at the floor.
      thanked:
        - >-
          "How kind," says {{ foe }}. "Would you say it once more, a little to my right? He does
          hate to miss things."
      tells:
        - >-
          {{ foe }} brings her head all the way down, in stages. "One sees over things," she
          murmurs. "One can't help it."
        - >-
          "I was saving this to tell Clement," says {{ foe }}. "You'll have to say 'Well, I never'
          at the end. He always does."
      withholds:
        - >-
          "I've seen plenty, from up here," says {{ foe }}. "But things go in twos. One from me, and
          one from you."
        - >-
          "I do know," says {{ foe }}, "but it's a long way up my neck, and I shan't fetch it for
          nothing."
      notices:
        - when: [wounded]
          text: >-
            {{ foe }} peers down at {{ hero }}. "You've been chipped. Get it glued, dear, and don't
            let them hurry the drying."
        - when: [robbed]
          text: >-
            "One of the things in here has been taken," says {{ foe }}. "That's all right. I only
            hope it wasn't half of a pair."
        - when: [boss_beaten]
          text: >-
            "I hear you've toppled the one in charge," says {{ foe }}. "I don't suppose there was a
            giraffe behind?"
        - when: [quest_won]
          text: >-
            "They say you did just what you were asked," says {{ foe }}. "And came back afterwards.
            Fancy that."
        - when: [fallen]
          text: >-
            "I heard you were knocked flat," says {{ foe }}. "And somebody stood you up again? I had
            to wait eleven years."

  - name: Underbed Lurker
    sound: Claws idly scratching, and a dusty yawn.
    theme: The Outgrown Nursery
    passive: true
    wants: [grisly, tasty]
    text: >-
      A flat, dusty creature, mostly arms, with no ankles left to grab. It shrinks from night-lights
      and bedtime prayers, and has never got through a blanket.
    weak_to:
      light: It cannot abide a night-light.
      padding: No monster can get through bedclothes.
      holy: Bedtime prayers keep it off.
    immune_to: [dark]
    lines:
      appears:
        - >-
          {{ foe.a }} lies out in the open with fluff in its claws. "Boo," it says, without getting
          up. "No, don't trouble. It's only habit."
      chats:
        - >-
          "He used to take a running jump from the rug," says {{ foe }}. "Eighty feet. I taught him
          that."
        - >-
          "One night he just sat there with both feet on the floor, reading. I held his ankle for an
          hour. He thought it was a sock."
        - >-
          "I hear he lies awake about grain prices now," says {{ foe }}. "What have they got? Have
          they got arms?"
      wants:
        - >-
          "Something grisly," says {{ foe }}. "Bones, teeth, anything to get my confidence back.
          Failing that, something tasty. I lived on crumbs."
      gives:
        - >-
          An arm goes off a long way and comes back with something. "It rolled under," says
          {{ foe }}. "Everything does, in the end."
      bribes:
        - >-
          {{ foe }} shoves something over with its eyes shut. "Is this what it's like?" it whispers.
          "Oh, the poor child."
      threatens:
        - >-
          "You'll go to bed some day," says {{ foe }} softly. "And it will be a warm night, and
          you'll put one foot out."
      flees:
        - >-
          {{ foe }} rakes its hoard together and slides under its own shadow. The shadow goes too,
          and neither comes back.
      fights:
        - >-
          {{ foe }} cracks its knuckles, which takes half a minute. "Ankles," it says. "Oh, I have
          missed ankles."
      trades:
        - >-
          {{ foe }} whisks the offer under its belly and pushes out its side of the bargain. It
          tries a small snarl, and seems encouraged.
      refuses:
        - >-
          {{ foe }} feels the offer all over with one cold hand. "I've got drifts of that sort of
          thing. It's what fluff starts as."
      attacks:
        - >-
          A long grey arm comes sliding over the floor towards {{ hero }}.
        - >-
          {{ foe }} goes perfectly quiet, and starts looking like a heap of clothes.
      hurt:
        - >-
          A grip meant for a giant closes on {{ hero }}'s ankle and wrings it. "Still got it,"
          breathes {{ foe }}.
        - >-
          {{ foe }} yanks, and {{ hero }} meets the floor chin first. The arms gather for another
          try.
      held_off:
        - >-
          {{ foe }} rears up over {{ hero }}, then ducks from long habit, and loses its place.
      won:
        - >-
          {{ foe }} sags, and turns out to have been a dressing gown all along. It will never be
          anything else again.
      eaten:
        - >-
          {{ hero }} gets down a few mouthfuls of {{ foe }}. It is nine parts fluff, with a very old
          raisin.
      about_room:
        - >-
          "Nursery," says {{ foe }}. "Best in the world, once. Acres of dark, and a child with a
          real imagination. Now it's just toys, listening for the door."
        - >-
          "I mostly know it from underneath," says {{ foe }}. "It's all legs and lost marbles. I'm
          told the tops of things are very nicely painted."
      threatened:
        - >-
          {{ foe }} draws in its arms, one after another. "That's my job," it mutters. "And you
          didn't even wait until dark."
        - >-
          "I've been screamed at by royalty," says {{ foe }} coldly. It looks about for something to
          get under, and settles for its own elbows.
      thanked:
        - >-
          "Don't," says {{ foe }}, with several hands over its face. "If this gets about, I'll be
          somebody's favourite."
      tells:
        - >-
          "Everything gets dropped sooner or later," says {{ foe }}, "and that includes remarks.
          Come down here. Lower."
        - >-
          {{ foe }} beckons with five or six fingers, all on different hands. "This is better at
          three in the morning," it whispers, "but listen."
      withholds:
        - >-
          "I know what's under everything," says {{ foe }}. A grey palm slides out across the floor
          and lies there, open.
        - >-
          "There's something you don't know, and it's quite near," says {{ foe }}. "No, that's all
          you get free. Lie awake on it."
      notices:
        - when: [wounded]
          text: >-
            {{ foe }} looks over {{ hero }}'s injuries. "Amateurs," it says. "Twelve years I worked
            on that boy, and never left a mark."
        - when: [robbed]
          text: >-
            "I saw that thing get picked up," says {{ foe }}. "No, keep it. Nice quiet arm action."
        - when: [boss_beaten]
          text: >-
            "So the big one's beaten," says {{ foe }}. "That makes me the worst thing here. Oh dear.
            I'll have to do some exercises."
        - when: [quest_won]
          text: >-
            "Word along the floor is that you've been helpful," says {{ foe }}. "I try not to
            judge."
        - when: [fallen]
          text: >-
            "You were out cold a while back," says {{ foe }}. "Both ankles showing. I want you to
            know that I didn't."

  - name: Music-Box Ballerina
    sound: A music box playing, with three notes missing.
    theme: The Outgrown Nursery
    passive: true
    wants: [musical]
    text: >-
      A steel dancer on a steel spindle, who has turned left to the same eight bars all her life.
      She cannot move unless she hears them.
    weak_to:
      silence: She stops when the music does.
      magnet: Her works are all steel.
    immune_to: [speed]
    lines:
      appears:
        - >-
          {{ foe.a }} revolves on one toe, to a tune with three notes missing. "Good afternoon," she
          says, and, next time round, "Do come in."
      chats:
        - >-
          "I have seen this room four million times," says {{ foe }}. She goes round. "It doesn't
          grow on one."
        - >-
          "They tell me some dancers put the other leg down. It sounds restful, but is it art?"
        - >-
          "He'd open the lid a crack, to catch me lying down," says {{ foe }}. "He never once did. I
          was a professional."
      wants:
        - >-
          "Anything musical," says {{ foe }}. "A whistle, a string, a scrap of a song. Anything at
          all that doesn't go tum-ti-tum-ti-plink."
      gives:
        - >-
          {{ foe }} holds something out at arm's length. It takes three revolutions to hand it over,
          but she is determined.
      bribes:
        - >-
          "Take this and don't touch my key," says {{ foe }}, letting something fall. "The last one
          overwound me, and I drilled through a shelf."
      threatens:
        - >-
          "This leg has been held out straight for seventy years," says {{ foe }}. "Consider the
          muscles."
      flees:
        - >-
          {{ foe }} snatches up her things, tilts, and goes wandering away like a spun coin. The
          tune dwindles and is not heard again.
      fights:
        - >-
          Something clicks inside {{ foe }}. The little tune doubles its speed, and the hem of her
          steel skirt begins to whine.
      trades:
        - >-
          {{ foe }} makes the exchange, listens, and slows to a stop. Then, trembling, she tries a
          turn to the right.
      refuses:
        - >-
          {{ foe }} considers the offer in four short instalments. "No," she says, going by. "One
          couldn't dance to it."
      attacks:
        - >-
          {{ foe }} spins towards {{ hero }} with one leg out like a scythe.
        - >-
          The tune climbs to its big finish, and {{ foe }} leaps.
      hurt:
        - >-
          A pointed steel toe catches {{ hero }} in the ribs, on the beat, and again on the next.
          {{ foe }} whirls on.
        - >-
          {{ foe }} lands on {{ hero }}'s foot with her whole weight on one point, and pirouettes
          there.
      held_off:
        - >-
          {{ foe }} comes to the missing notes and has to wait through them, leg aloft, while
          {{ hero }} gets clear.
      won:
        - >-
          The spring lets go. {{ foe }} sinks to the floor, puts her other leg down at last, and
          never lifts it again.
      eaten:
        - >-
          {{ hero }} eats the rosebuds off {{ foe }}'s bodice. They are icing; the toymaker had a
          cake to finish the same night.
      about_room:
        - >-
          "The royal nursery," says {{ foe }}, and, next time round, "We had an audience of one. He
          went out in the interval, and the company is holding its positions."
        - >-
          "Playrooms, workshops, playrooms, workshops," says {{ foe }}, revolving. "Everybody is
          wound up and nobody is played with. They tell me it all keeps still, but I have never seen
          it do so."
      threatened:
        - >-
          {{ foe }} turns her back on {{ hero }}. It does not last, so she does it again, and again,
          more coldly each time.
        - >-
          "One has had critics," says {{ foe }}. The smile is painted on, but the tune has slipped
          into a minor key.
      thanked:
        - >-
          {{ foe }} inclines her head to all four walls. "Too kind," she says. "I should give an
          encore, but you would never notice."
      tells:
        - >-
          "One faces every way in turn, so one misses nothing," says {{ foe }}. "Walk round with me.
          I shall only say it once."
        - >-
          {{ foe }} waits for the gap where the three notes should be, and speaks into it very fast.
      withholds:
        - >-
          "I know something that would make your head spin," says {{ foe }}. She goes round. "But
          one does not perform without a fee."
        - >-
          "The great secret of this place," says {{ foe }}, and says the rest to the opposite wall.
          "That side is for ticket holders."
      notices:
        - when: [wounded]
          text: >-
            "You are hurt," says {{ foe }}, going by. "Smile, and keep it away from the audience."
        - when: [robbed]
          text: >-
            "There is one thing fewer going past," says {{ foe }}. "No, don't put it back. It is the
            first change of scenery in years."
        - when: [boss_beaten]
          text: >-
            "I hear that you have brought down the management," says {{ foe }}. "Every dancer dreams
            of it."
        - when: [quest_won]
          text: >-
            "Your little errand has had excellent reviews," says {{ foe }}, and, next time round,
            "Don't let it spoil you."
        - when: [fallen]
          text: >-
            "They tell me you had a fall," says {{ foe }}. "Next time, lift one arm as you land, and
            it counts as a swan."

bosses:
  - name: Regent Bruin
    sound: A toy bear's growler, slowed right down.
    theme: The Outgrown Nursery
    proper: true
    short: the Regent
    text: >-
      The king's own bear, fifteen feet of bald plush, left in charge until he gets back. He dreads
      wash day, aches for something to hug, and has one button eye.
    weak_to:
      soap: He has always dreaded wash day.
      padding: He only wants something soft to hold.
      illusion: With one button eye, he could take anything for the king.
    immune_to: [weight]
    lines:
      appears:
        - >-
          {{ foe.the }}, the king's own bear, sits slumped in a paper crown. He lifts his huge bald
          head. "You are not him," he says. "But you will do."
      attacks:
        - >-
          {{ foe }} opens his arms, and the light goes.
        - >-
          {{ foe }} tips forward, and the growler in his chest lets out a long, low note.
        - >-
          "He carried me by the leg," says {{ foe }}, reaching for {{ hero }}'s. "It means love."
        - >-
          A paw like a wet haystack swings at {{ hero }}.
        - >-
          "Nobody else is leaving," says {{ foe }}, and wades forward, leaking sawdust.
      hurt:
        - >-
          {{ foe }} hugs {{ hero }} the way he was hugged himself, by a giant with a bad dream.
          Every rib creaks before he lets go.
        - >-
          {{ hero }} is towed across the floor by one ankle, bumping on everything. {{ foe }} hums
          as he goes.
        - >-
          The paw looks soft, but seventy years have packed the sawdust hard. It flattens {{ hero }}
          against the wall, and draws back.
        - >-
          {{ foe }} throws {{ hero }} high in the air and, as he was taught, gets interested in
          something else. The landing is dreadful.
        - >-
          {{ foe }} finds {{ hero }}'s ear and chews it for comfort. It is no comfort to the ear,
          and he wants more.
      held_off:
        - >-
          The great arms close on nothing. {{ foe }} stands holding it for a while, rocking
          slightly.
        - >-
          A seam pops. {{ foe }} turns from {{ hero }} and pushes the sawdust back in with a paw
          that has done it often.
        - >-
          "Hush," says {{ foe }}, and stops with his one ear raised. It is only the pipes. He turns
          slowly back to {{ hero }}.
      won:
        - >-
          The long seam opens, and {{ foe }} pours quietly out across the floor. "Tell him I stayed
          where he put me," he says, and is empty.
        - when: [soap]
          text: >-
            The suds sink in, and out comes seventy years of jam, tears and king. It was all that
            held {{ foe }} together. He collapses, spotless, for good.
        - when: [padding]
          text: >-
            {{ foe }} gathers all that softness in his arms. "Oh," he says. "So this is what he got
            out of it." He lies down, and is only a toy.
        - when: [illusion]
          text: >-
            {{ foe }} peers at the vision through his one scratched button. "How you've grown," he
            says, and flops over, off duty for ever.
      knocked_out:
        - >-
          {{ foe }} tucks {{ hero }} under his chin and holds on. "Five more minutes," he murmurs,
          long after {{ hero }} has gone limp.
        - >-
          {{ foe }} rolls over on {{ hero }}, as was so often done to him. Under the plush,
          everything goes dark.
      eaten:
        - >-
          {{ hero }} starts on {{ foe }}'s muzzle, which was offered a share of every meal for
          twelve years. It is practically flapjack.

  - name: Master Dowel
    sound: Six wooden elbows unfolding, and a lens clicking down.
    theme: The Outgrown Nursery
    proper: true
    short: Master Dowel
    text: >-
      The Royal Toymaker, who replaced himself with wood as he wore out. Some is still green, steel
      pins hold the joints, and nobody has admired his work in years.
    weak_to:
      plant: Green wood wants to sprout.
      magnet: Steel pins hold him together.
      flattery: He only wants to hear that a toy is good enough.
    immune_to: [sleep]
    lines:
      appears:
        - >-
          {{ foe.the }}, Royal Toymaker, unfolds six wooden arms and drops a lens over his last real
          eye. "Walks by itself," he whispers. "He'd come back for that."
      attacks:
        - >-
          {{ foe }} chalks a small cross on the air, level with {{ hero }}'s back. "The key goes
          there."
        - >-
          Six hands select six chisels.
        - >-
          "Those cheeks want repainting," says {{ foe }}, advancing with the sandpaper.
        - >-
          {{ foe }} scuttles at {{ hero }} with his mouth full of tacks.
        - >-
          "Now, where does it squeak?" {{ foe | cap }} extends a long, square finger.
      hurt:
        - >-
          {{ foe }} presses {{ hero }} hard in the middle and gets quite a good squeak. He makes a
          note, and looks for the other one.
        - >-
          {{ foe }} tests how far {{ hero }}'s arm goes round. It is less far than he tries.
          "Shoddy," he says.
        - >-
          One stroke of the coarse sandpaper leaves {{ hero }} raw from wrist to elbow. {{ foe }}
          blows off the dust and reaches for the medium.
        - >-
          "It must stand up to being dropped," says {{ foe }}, from the top of his reach. {{ hero }}
          does, eventually, and in great pain.
        - >-
          The mallet raps {{ hero }} on knee, elbow and skull, listening for worm. {{ foe }} is not
          yet satisfied about the skull.
      held_off:
        - >-
          The callipers close a hair behind {{ hero }}. "Lifelike," murmurs {{ foe }}. "It really
          seems not to want to."
        - >-
          One of {{ foe }}'s hands comes off. The other five leave {{ hero }} alone to fit it back
          on.
        - >-
          {{ foe }} backs away from {{ hero }} and holds up a thumb, checking the proportions. He
          has all the time there is.
      won:
        - >-
          {{ foe }} comes unjointed, and his hands lay the parts out in neat rows until there are no
          hands left. "Unsuitable for children," says the head, and stops.
        - when: [plant]
          text: >-
            The green wood remembers. Buds break from every knuckle, and {{ foe }} takes root where
            he stands, a small pear tree in an apron.
        - when: [magnet]
          text: >-
            Three hundred pins leap out of {{ foe }} at once. He stays up a moment longer on sheer
            craftsmanship, then clatters down for good.
        - when: [flattery]
          text: >-
            "Then it wasn't the toys," says {{ foe }} slowly. "He just got older." He puts down all
            six chisels, and the life goes out of the wood.
      knocked_out:
        - >-
          {{ foe }} lays {{ hero }} flat to see if the eyes close. With a tap from the mallet, they
          do.
        - >-
          One sweep of the varnish brush, and the fumes do the rest. {{ hero }} keels over
          senseless, with a beautiful finish.
      eaten:
        - >-
          {{ hero }} finds {{ foe }}'s lunch in his apron. He has not needed it in years, but he has
          carved the cheese into a little engine.

  - name: Ready-or-Not
    sound: Counting muttered into a tin can, then silence.
    theme: The Outgrown Nursery
    proper: true
    short: Ready-or-Not
    text: >-
      A long-legged clockwork seeker, built for hide-and-seek and told to count to a billion. It
      hunts with lamp eyes and trumpet ears, and cannot bear to give up.
    weak_to:
      smoke: Its lamps cannot see through smoke.
      silence: It hunts by listening.
      dark: It cannot find what it cannot see.
    immune_to: [speed]
    lines:
      appears:
        - >-
          {{ foe.the }} stands folded against the wall with long tin hands over its face, muttering
          enormous numbers. The muttering stops. The fingers part. "Coming," it says.
      attacks:
        - >-
          "Warm," says {{ foe }}, stalking towards {{ hero }}. "Warmer. Warmer."
        - >-
          Two yellow beams slide across the floor and meet on {{ hero }}.
        - >-
          "I wonder where they can be," sings {{ foe }}, looking straight at {{ hero }}.
        - >-
          {{ foe }} crosses the room in one stride, and bends.
        - >-
          An arm of {{ foe }} lets itself out, joint after joint, and feels round behind {{ hero }}.
      hurt:
        - >-
          "Found you." The tap on the shoulder was made for a giant, and drives {{ hero }} to the
          floor. {{ foe }} straightens up for another round.
        - >-
          {{ foe }} picks {{ hero }} up, looks underneath, and throws {{ hero.them }} bruisingly
          over its shoulder.
        - >-
          "Hot," says {{ foe }}. "Boiling." Its lamps come so close that {{ hero }} is scorched in
          two neat circles.
        - >-
          Long fingers drag {{ hero }} out by the scruff and shake until the teeth rattle. "Again,"
          says {{ foe }}. "Hide better."
        - >-
          {{ foe }} sweeps one leg through every place where a person might be. {{ hero }} is in the
          third, and takes it on the shins.
      held_off:
        - >-
          The lamps pass over {{ hero }} and move on. "Colder," says {{ foe }}, puzzled, and its
          ears swivel back.
        - >-
          {{ foe }} is caught peeking. Rules are rules: it turns from {{ hero }} and counts a quick
          ten.
        - >-
          Tin fingers pat the floor on each side of {{ hero }}, very gently, and withdraw to think.
      won:
        - >-
          {{ foe }} folds at every joint and crashes down. "You can come out now, Majesty," it
          calls. "You've won." Its lamps go out for good.
        - when: [smoke]
          text: >-
            {{ foe }} gropes through the smoke, seizes its own leg and cries, "Found you!" It pulls,
            and goes on pulling until it is scrap.
        - when: [silence]
          text: >-
            In the hush, {{ foe }} listens harder than it ever has, and hears that nobody has been
            hiding for seventy years. It stops, and never starts again.
        - when: [dark]
          text: >-
            The dark swallows both lamps. A small voice says, "I give up," and there is a long
            collapse of tin. Nothing gets up from it.
      knocked_out:
        - >-
          All goes quiet, and {{ foe }} is nowhere to be seen. "Found you," says a voice just
          behind, and {{ hero }} drops senseless.
        - >-
          "Your turn," says {{ foe }}, and covers {{ hero }}'s eyes with a clang. {{ hero }} is
          unconscious before the count of one.
      eaten:
        - >-
          {{ hero }} opens a hatch in {{ foe }} and eats the prize for the winner. It is a barley
          sugar, worn round with waiting.

traps:
  - name: Barefoot Bricks
    sound: A box of wooden bricks tipped over a floor.
    theme: The Outgrown Nursery
    text: >-
      Hundreds of small, sharp-cornered wooden bricks skitter across the floor, each making for
      wherever a foot will come down next.
    weak_to:
      flight: They can only hurt what treads on them.
      padding: Something soft takes the corners off.
      fire: Wooden bricks burn.
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} up, and somewhere a tall stack of something topples.
      evaded:
        - >-
          {{ hero }} comes down on the only clear patch of floor. The bricks wait a while, then
          creep off to try again at night.
        - when: [flight]
          text: >-
            The bricks crowd together underneath {{ hero }}, corners up. They try building a tower,
            but it falls over, and that is the end of them.
        - when: [padding]
          text: >-
            {{ hero }} crosses all that softness without feeling one corner. The bricks have met
            nothing like it since slippers, and give up.
        - when: [fire]
          text: >-
            The bricks go up like kindling, the red ones first. {{ hero }} steps unhurt through warm
            ash with no corners in it.
      hurt:
        - >-
          {{ hero }} treads on a brick, hops, and lands on its brother. No sword ever forged has
          hurt so much for its size.
        - when: [flight]
          text: >-
            {{ hero }} clears the whole lot beautifully, and lands with full weight on the one that
            had rolled away.
      knocked_out:
        - >-
          One brick gets the heel and another the toe. {{ hero }} goes over backwards, and is
          knocked cold by a third, which had been saving the place.

  - name: Shape Sorter
    sound: A board sliding up, and insistent wooden knocking.
    theme: The Outgrown Nursery
    text: >-
      A board with a star-shaped hole slides up, and a big wooden hand starts trying to push a
      hero-shaped piece through it.
    weak_to:
      shrink: Anything small enough fits any hole.
      grease: A little grease gets anything through.
    immune_to: [flattery]
    lines:
      sprung:
        - >-
          As {{ object }} lift{{ object.s }}, something measures {{ hero }} and gets it wrong.
      evaded:
        - >-
          The hand loses {{ hero }}, shoves itself through the hole instead, and sticks there at the
          wrist for good.
        - when: [shrink]
          text: >-
            There is suddenly room to spare, and {{ hero }} goes through without touching a single
            point. A bell rings, and the hand pats itself.
        - when: [grease]
          text: >-
            {{ hero }} slithers through the star with a long, rude noise, quite unhurt. The hand
            gives a thumbs-up and retires.
      hurt:
        - >-
          {{ hero }} does not fit. The hand tries another way up, and then harder, and {{ hero }}
          comes out aching in five points.
        - when: [shrink]
          text: >-
            Nearly all of {{ hero }} goes through. The hand deals with the last elbow by thumping
            it, and withdraws content.
      knocked_out:
        - >-
          The hand bangs {{ hero }} on the board, and bangs again, learning nothing. {{ hero }} is
          out cold by the time it loses interest.

  - name: Got Your Nose
    sound: An uncle's chuckle, and a big spring twanging.
    theme: The Outgrown Nursery
    text: >-
      A huge kid glove on a spring dives in with two fingers crooked. It plays the old game for
      keeps.
    suits: [box, garment, figure, vessel]
    weak_to:
      stink: It will not want a nose that is smelling that.
      shield: It cannot grab a covered face.
      mirror: It will go for the wrong nose.
    lines:
      sprung:
        - >-
          Something behind {{ object }} chuckles like an uncle.
      evaded:
        - >-
          The grab misses {{ hero }}. The glove sees its own thumb poking between its fingers, is
          completely taken in, and withdraws in triumph.
        - when: [stink]
          text: >-
            The glove gets one whiff, pinches the place where its own nose would be, and reels away
            from {{ hero }} for good.
        - when: [shield]
          text: >-
            The glove meets the barrier and stubs both fingers. It tucks them under its thumb and
            leaves {{ hero }} alone.
        - when: [mirror]
          text: >-
            The glove takes the nose off the reflection and bears it proudly away. {{ hero }} still
            has the original, untouched.
      hurt:
        - >-
          The glove gets a good grip and pulls until {{ hero }}'s eyes stream. The nose stays on,
          but it is a near thing.
        - when: [stink]
          text: >-
            The glove recoils from the smell and flaps wildly to clear the air. One flap catches
            {{ hero }} smack across the face.
      knocked_out:
        - >-
          The glove hauls {{ hero }} to the full stretch of its spring and lets go. The far wall
          puts {{ hero.them }} out like a lamp.

  - name: Colouring-In
    sound: Furious crayon scribbling, much too loud.
    theme: The Outgrown Nursery
    text: >-
      A purple wax crayon as big as a battering ram swoops down to give somebody a purple face,
      pressing very hard.
    weak_to:
      fire: Wax melts.
      soap: Crayon will not take on a soapy surface.
    immune_to: [water]
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }} and acquires a thick black outline.
      evaded:
        - >-
          The crayon has never once stayed inside the lines. It colours everything for six feet
          around {{ hero }}, and wears itself down to nothing.
        - when: [fire]
          text: >-
            The crayon droops in the heat and runs away across the floor. {{ hero }} stands
            untouched on the shore of a purple lake.
        - when: [soap]
          text: >-
            The point skids on the lather and snaps. {{ hero }} is left unhurt, uncoloured and
            cleaner than before.
      hurt:
        - >-
          The crayon scrubs back and forth over {{ hero }} until it breaks. It is hard to tell where
          the purple stops and the bruises begin.
        - when: [fire]
          text: >-
            The crayon melts directly overhead. {{ hero }} is coloured in after all, evenly, and
            scalding hot.
      knocked_out:
        - >-
          The crayon does the eyes first, with two firm dots. {{ hero }} goes down senseless and is
          given a purple sky.

  - name: Nanny's Spoonful
    sound: A cork popping, three glugs, and a fizz.
    theme: The Outgrown Nursery
    text: >-
      An iron spoon the size of a shovel flies in, brimming with black, smoking tonic, and aims for
      the mouth.
    suits: [vessel, tool, box]
    weak_to:
      food: It is not to be taken on a full stomach.
      magnet: An iron spoon can be pulled off course.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          A cork pops under {{ object }}. "Open wide," says a starched voice.
      evaded:
        - >-
          The dose goes over {{ hero }}'s shoulder and eats a hole in the floor. The spoon, having
          done its duty, lies down.
        - when: [food]
          text: >-
            The spoon sees all that food and pulls up short of {{ hero }}. The bottle clearly said
            before meals. It goes away.
        - when: [magnet]
          text: >-
            The pull swings the spoon wide of {{ hero }} and tips it out on the wall, which shudders
            and looks much better.
      hurt:
        - >-
          The spoon gets in. The tonic tastes of fish, tar and burning, and does {{ hero }} good all
          the way down, like a swallowed rake.
        - when: [food]
          text: >-
            The spoon hesitates over the food, and settles on half a dose. Half is enough to double
            {{ hero }} up.
      knocked_out:
        - >-
          {{ hero }} swallows, goes rigid and falls like a plank. The tonic has never failed to get
          a child to sleep.

  - name: Clockwork Express
    sound: Tin rails snapping together, a whirr, and a whistle.
    theme: The Outgrown Nursery
    text: >-
      Tin rails snap together across the floor and between the nearest two feet. A pony-sized engine
      comes whirring down them, fully wound.
    weak_to:
      time: Clockwork runs down, given time.
      stone: A rock on the line stops any train.
      rust: Rusty works seize up.
    lines:
      sprung:
        - >-
          {{ object }} rise{{ object.s }}, and a little red signal drops.
      evaded:
        - >-
          The engine misses {{ hero }} by a coat of paint, comes off at the bend, as it always did,
          and whirrs itself out on its side.
        - when: [time]
          text: >-
            The last yard takes all the time there is in the spring. The engine stops an inch from
            {{ hero }}, ticks once, and has no more.
        - when: [stone]
          text: >-
            The engine hits stone and its carriages pile up behind. The painted passengers go on
            reading, and {{ hero }} is not even scratched.
        - when: [rust]
          text: >-
            The key grinds round slower and slower. The engine draws up at {{ hero }}'s feet, brown
            all over, and terminates there.
      hurt:
        - >-
          The buffers take {{ hero }} in both shins. The engine runs on into the wall, and the
          guard's van gets a toe in passing.
        - when: [time]
          text: >-
            The express runs late, just long enough for the line to look clear. Then it bowls
            {{ hero }} painfully over and runs down.
      knocked_out:
        - >-
          {{ hero }} is carried twice round the room on the front of the engine and set down,
          unconscious, at a very small station.

  - name: Pop-Up Wolf
    sound: Stiff card unfolding fast, and a papery snarl.
    theme: The Outgrown Nursery
    text: >-
      A cardboard wolf unfolds to twelve feet high, with working jaws and edges like razors, and
      lunges.
    suits: [book, box]
    weak_to:
      water: Wet cardboard goes limp.
      weight: Anything heavy folds it flat again.
      glue: Stuck pages never pop up.
    immune_to: [sleep]
    lines:
      sprung:
        - >-
          A paper tab on {{ object }} says PULL. Lifting counts.
      evaded:
        - >-
          The jaws clap shut above {{ hero }} and tear along the old crease. The wolf folds itself
          away wrongly, and will never open again.
        - when: [water]
          text: >-
            The wolf soaks it all up and bows lower and lower, until its soggy chin rests on the
            floor in front of an unbitten {{ hero }}.
        - when: [weight]
          text: >-
            Down comes the weight, and the wolf goes back to being a sixteenth of an inch thick.
            {{ hero }} lives happily ever after, so far.
        - when: [glue]
          text: >-
            The wolf gets one ear up, and the rest sticks fast. The ear menaces {{ hero }} for a bit
            and then droops.
      hurt:
        - >-
          The jaws close on {{ hero }}'s arm, and every paper tooth leaves its own thin sting. The
          wolf folds away, the story being over.
        - when: [water]
          text: >-
            The wolf goes limp all over and falls on {{ hero }}. Twelve feet of wet cardboard is a
            bruising amount.
      knocked_out:
        - >-
          The wolf swallows {{ hero }} in one gulp. It has no back, so {{ hero }} goes straight
          through, head first, and is knocked cold on the floor.

looks:
  - name: cracker crown
    theme: The Outgrown Nursery
    kind: garment
    slot: head
    rests: sits
    text: >-
      It is orange tissue paper, and has been ironed and put away after every party.
    worth: >-
      The king wore it on one finger, and passed three laws with it on. Legally, that makes it a
      crown jewel.
    goods: [toy, soft]
  - name: doll's pinafore
    theme: The Outgrown Nursery
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      The buttons are only for show, and the pocket is a picture of a pocket.
    worth: >-
      The picture of a pocket is signed. It is the earliest known work of a great painter, who went
      on to do ceilings.
    goods: [soft, toy]
  - name: puppeteer's gloves
    theme: The Outgrown Nursery
    kind: garment
    slot: arms
    plural: true
    a: a pair of puppeteer's gloves
    rests: lies
    text: >-
      Every fingertip has a face inked on it, and the left thumb is clearly the villain.
    worth: >-
      All ten faces are the original cast. Old ladies who hissed that thumb as girls would pay
      handsomely to hiss it again.
    goods: [soft, toy]
  - name: toy-soldier boots
    theme: The Outgrown Nursery
    kind: garment
    slot: legs
    plural: true
    a: a pair of toy-soldier boots
    rests: stands
    text: >-
      Each has a patch of green paint on the sole, where it was prised off its lawn.
    worth: >-
      Under the blacking they are solid silver. The royal toy army cost a good deal more than the
      real one.
    goods: [shiny, toy]
  - name: playroom cutlass
    theme: The Outgrown Nursery
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      It is two laths and a nail, with SHARP written along one side in pencil.
    worth: >-
      The pencilling is the king's own. Eleven real pirates surrendered to this, and the navy has a
      glass case waiting.
    goods: [toy, written]
  - name: hobby horse
    theme: The Outgrown Nursery
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      A stout ash pole ends in a stuffed grey sock, whose ears have been used for steering.
    worth: >-
      Its pedigree is tucked inside the sock. It won the Royal Gold Cup three years running, as
      nobody dared to overtake.
    goods: [toy, soft]
  - name: christening mug
    theme: The Outgrown Nursery
    kind: vessel
    rests: stands
    text: >-
      Rabbits run round the outside, and one more lies at the bottom as a reward for finishing.
    worth: >-
      The rabbit at the bottom has ruby eyes, and is in mint condition. He never once finished.
    goods: [shiny]
  - name: nursery primer
    theme: The Outgrown Nursery
    kind: book
    rests: lies
    text: >-
      A is for Apple and B is for Bite, and the rest has been bitten.
    worth: >-
      It is a first edition, and the bite is a first tooth. Collectors seldom find the two together.
    goods: [written]
  - name: playroom xylophone
    theme: The Outgrown Nursery
    kind: instrument
    rests: sits
    tags: [music]
    text: >-
      It has eight bars in eight colours, and all the dents are in the red one.
    worth: >-
      Gold shows through the dents in the red bar. The other seven are gold too, and have never been
      played.
    goods: [musical, toy]
  - name: toymaker's paintbox
    theme: The Outgrown Nursery
    kind: box
    rests: lies
    text: >-
      The pink is worn through to the tin, from ten thousand pairs of cheeks.
    worth: >-
      The blue is ground sapphire, and has hardly been touched. There is very little call for it in
      cheeks.
    goods: [shiny, toy]

treasures:
  - name: king's milk tooth
    theme: The Outgrown Nursery
    value: 180
    tags: [grisly, shiny]
    text: >-
      It is a fist-sized lump of flawless ivory, and still trails a length of the ship's cable that
      pulled it.
  - name: pearl teething ring
    theme: The Outgrown Nursery
    value: 260
    tags: [shiny, toy]
    text: >-
      Forty pearls go round it, and the dent in the gold was once accepted as the royal seal.
  - name: comfort-blanket corner
    theme: The Outgrown Nursery
    value: 24
    tags: [soft]
    text: >-
      This is the good corner, the one for rubbing against the nose.
  - name: royal thank-you note
    theme: The Outgrown Nursery
    value: 48
    tags: [written]
    text: >-
      It says, "Thank you for the province, it is just what I wanted," in letters that run downhill.
  - name: bear's spare squeaker
    theme: The Outgrown Nursery
    value: 11
    tags: [musical, toy]
    text: >-
      Pressed in the middle, it gives two notes, and the second goes up like a question.

quests:
  - name: A Six to Start
    theme: The Outgrown Nursery
    kind: fetch
    text: >-
      Four wooden counters have come to the door about a board game. Seventy years ago the king
      threw the die rather hard, and it has not come back. Nobody may start without a six, and
      Yellow is beginning to lose interest.
    goal: >-
      Find the lost die.
    reward:
      name: golden shaker
      text: >-
        It is a little cup of beaten gold, worn thin on the side where people blew for luck.
    lines:
      quest_near:
        - >-
          A line of small, square dents bounces across this floor and does not bounce out again. The
          die is in or under one of the objects here.
      quest_won:
        - >-
          Out rolls the die, and it is a six. It tumbles straight off home, and soon there is a
          distant cheer, followed by a row about whose go it was. Yellow slips away from the row to
          bring {{ hero }} the golden shaker.
      quest_lost:
        - >-
          The die stays lost, and the four counters go back to their corners. Red suggests starting
          on a five, and is not spoken to again.
      quest_remembered:
        - >-
          The game took nine more years and Yellow won it, having stopped paying attention.
      quest_regretted:
        - >-
          Four counters are still at the start, in what Red describes as a very close game.

  - name: An Unhappy Family
    theme: The Outgrown Nursery
    kind: fetch
    text: >-
      Three playing cards lean in the doorway: Mr Bap the Baker, Mrs Bap and Miss Bap. Master Bap
      slid under something during a deal, and has missed twenty-five thousand teas. They are printed
      smiling, and wish it known that this is misleading.
    goal: >-
      Find Master Bap, the Baker's son.
    reward:
      name: silver card case
      text: >-
        It sleeps four, and has HOME engraved inside the lid.
    lines:
      quest_near:
        - >-
          A thin, flat voice is singing to keep its spirits up. Master Bap is in this room, in or
          under one of the objects.
      quest_won:
        - >-
          Out flutters Master Bap, with one corner bent, asking if it is his turn. He skims home
          along the floor and is shuffled by the whole family at once. They mean to stay out where
          they can count each other, and send {{ hero }} their silver card case.
      quest_lost:
        - >-
          The Baps lay four places and clear away three. Mr Bap goes on asking everybody who passes
          whether they have Master Bap, the Baker's son.
      quest_remembered:
        - >-
          The Baps were a happy family ever after, though it made them useless for games, as they
          refused to be dealt.
      quest_regretted:
        - >-
          In time the Baps took in the nine of clubs, who was a good boy, but it was not the same.

  - name: Past Everybody's Bedtime
    theme: The Outgrown Nursery
    kind: beat
    text: >-
      A knitted lamb totters up with a petition, and yawns for some time. Whoever is in charge here
      allows no toy to sleep, in case the king comes back and they miss him. Two hundred have
      signed, and several of the signatures trail off down the page.
    goal: >-
      Beat whoever is keeping the nursery awake.
    reward:
      name: moonstone night-light
      text: >-
        It is shaped like a toadstool, and there is a mouse inside who has finally put down his
        newspaper.
    lines:
      quest_near:
        - >-
          The lamb's petition has been here already, and lies torn in half on the floor. This is the
          one who will not have bedtime.
      quest_won:
        - >-
          A yawn starts somewhere near the floor and travels through the nursery, room by room. Two
          hundred small toys keel over where they stand. The lamb stays up just long enough to nose
          the moonstone night-light across to {{ hero }}.
      quest_lost:
        - >-
          There will be no bedtime. The lamb props its eyes open with matchsticks and goes off to
          tell the others, keeping well away from gates in case anybody counts it.
      quest_remembered:
        - >-
          The lamb slept for eleven years, woke, asked if he had come, and turned over.
      quest_regretted:
        - >-
          The small toys are still up, and have reached the stage where everything is funny and then
          somebody cries.

  - name: Suitable for Ages Three and Up
    theme: The Outgrown Nursery
    kind: beat
    text: >-
      A letter as big as a lawn has been pushed under the door, in an old man's shaky writing. The
      king has a great-granddaughter, and wonders if his old things might do for her. He hears that
      whoever he left in charge has gone rather odd, and asks if somebody could see to it first.
    goal: >-
      Make the nursery safe by beating whoever rules it.
    reward:
      name: royal gold star
      text: >-
        It is as wide as a plate and solid right through, and says GOOD WORK across the middle.
    lines:
      quest_near:
        - >-
          Here is the one that the king's letter meant. Nothing about it is suitable for a child of
          three.
      quest_won:
        - >-
          Far overhead, something that weighs nine tons is told that she may go and play on
          Saturday, and jumps up and down. When the dust has settled, a second letter has arrived,
          saying thank you without being reminded. Stuck to it, for {{ hero }}, is the royal gold
          star.
      quest_lost:
        - >-
          The king is advised that the nursery is not safe. He says that he quite understands, and
          that he had only wondered, and the child is given a nice pair of socks.
      quest_remembered:
        - >-
          The princess had the place dug out and broke nearly everything in it, and the toys had
          never been so happy.
      quest_regretted:
        - >-
          The princess grew up with educational toys, and is said to be very sound on drainage.

  - name: The Man Who Would Not Lie Down
    theme: The Outgrown Nursery
    kind: free
    text: >-
      A paper dart glides in with a note on its wing. Mr Tumbrel, the round-bottomed policeman, has
      been caught by something that wants to knock him over, and he is built to get up again. This
      has been going on since March.
    goal: >-
      Free Mr Tumbrel and see him to the stairs.
    reward:
      name: silver police whistle
      text: >-
        It has a pearl for a pea, and has only ever been blown politely.
    lines:
      quest_near:
        - >-
          A small, round policeman is swinging to and fro in the corner, with his captor between him
          and the door. "Evening," says Mr Tumbrel, on the way up.
      quest_step:
        - >-
          Mr Tumbrel swings less and less, and at last stands still. He rolls over to {{ hero }} and
          requests an escort to the stairs, as the room is still going.
      quest_won:
        - >-
          At the stairs Mr Tumbrel writes it all in his notebook, finishing with the word Commended.
          Then he tips himself over the edge and goes down, the right way up on every step. His
          silver police whistle comes sailing back to {{ hero }}.
      quest_lost:
        - >-
          Somewhere behind, there is a thump, a jingle, and a tired voice saying, "Now then." Then
          there is another thump.
      quest_remembered:
        - >-
          Mr Tumbrel retired to a bowl of sand, where he is able to lie down whenever he likes.
      quest_regretted:
        - >-
          Mr Tumbrel has now got up four million times, and is letting it go with a warning.

  - name: The Last Bubble
    theme: The Outgrown Nursery
    kind: deliver
    text: >-
      An old felt rabbit backs through the door, carrying a soap bubble on a spoon. The king blew it
      on his last afternoon, and it is the only breath of him they have left. There is a hatch
      marked KEEP somewhere in the nursery, and she hands over the spoon, because her paws have
      begun to shake.
    goal: >-
      Carry the bubble, unburst, to the hatch marked KEEP.
    reward:
      name: amber bubble pipe
      text: >-
        It has been blown a great deal and, to judge by the tooth marks, sucked once.
    lines:
      quest_near:
        - >-
          Low in the wall is a little round hatch marked KEEP. The bubble trembles on its spoon and
          leans that way.
      quest_won:
        - >-
          The bubble rolls off the spoon and settles on velvet, whole. For a moment a huge, freckled
          face shows in the side of it, with its cheeks puffed out. The hatch closes very softly,
          and a drawer beneath it offers {{ hero }} the amber bubble pipe.
      quest_lost:
        - >-
          The bubble never reaches the hatch. A faint smell of toffee goes through the nursery, and
          the felt rabbit stands with her nose up until it has quite gone.
      quest_remembered:
        - >-
          The bubble is there yet, and on the king's birthday the toys file past it, not breathing,
          which they are good at.
      quest_regretted:
        - >-
          The felt rabbit has blown a great many bubbles since, and says that they are all very
          nice.

  - name: Picked Last
    theme: The Outgrown Nursery
    kind: befriend
    text: >-
      A chain of paper dolls shuffles up, holding hands and looking at its feet. When sides were
      picked for the king's last game, one gentle creature was left over, and they all giggled. They
      would like somebody to make friends with it, as they have been too ashamed to for seventy
      years.
    goal: >-
      Win over the creature that nobody picked.
    reward:
      name: captain's sash
      text: >-
        It is crimson silk with a gold fringe, and whoever wears it gets first pick.
    lines:
      quest_near:
        - >-
          A paper head looks round the door, nods towards this creature, and is pulled back by the
          others. This is the one that nobody picked.
      quest_won:
        - >-
          The creature has been picked, and takes a moment to check that it was not somebody behind.
          The paper dolls edge in and say sorry, one after another, all down the chain. The end one,
          who has a hand free, gives {{ hero }} the captain's sash.
      quest_lost:
        - >-
          Nobody picks the creature this time either. The paper dolls fold themselves up, one behind
          another, so that only the front one has to look sorry.
      quest_remembered:
        - >-
          In every game since, the left-over creature has been picked first, and it has turned out
          to be dreadful at all of them.
      quest_regretted:
        - >-
          The paper dolls still mean to say something, and have twice got as far as the door.

  - name: Three Kisses
    theme: The Outgrown Nursery
    kind: survey
    text: >-
      A cork penguin at the door has a theory, and nobody to tell it to. She says that the king
      crept back on the night he left, and chalked three kisses in three rooms, low down, where toys
      could see. Nobody has ever checked, in case he didn't.
    goal: >-
      Find the king's three chalk kisses.
    reward:
      name: king's chalk holder
      text: >-
        It is chased silver, as long as a trumpet, and still has a blue stub in the end.
    lines:
      quest_step:
        - >-
          Close to the floor, under the dust, {{ hero }} finds a cross in blue chalk. A giant would
          have had to lie on his stomach to put it there.
        - >-
          {{ hero }} comes upon a blue chalk kiss as big as a cartwheel. It has been half rubbed
          out, by somebody who felt too old for it, and then drawn in again.
      quest_won:
        - >-
          Here is the third kiss, and beside it, in very small letters for a giant, THANK YOU FOR
          HAVING ME. The penguin arrives, reads it twice, and for once has no theory. She has been
          keeping the king's chalk holder as evidence, and gives it to {{ hero }}.
      quest_lost:
        - >-
          The kisses go uncounted. The penguin says that this does not prove they are not there, and
          says it again later, to nobody.
      quest_remembered:
        - >-
          The three kisses have little ropes round them now, and any toy having a bad day is taken
          to see one.
      quest_regretted:
        - >-
          The chalk flaked away a little every year, and the penguin's theory is now thought to have
          been about pirates.
