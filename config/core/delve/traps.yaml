traps:
  - name: Wasp Fountain
    sound: A hollow hum bursting into furious buzzing.
    text: >-
      Wasps pour out, far more than could have fitted in, and every one of them is cross.
    suits: [vessel]
    weak_to:
      smoke: Smoke calms a swarm.
      cold: Cold makes insects sluggish.
      food: No wasp can pass a picnic.
    immune_to: [blade]
    lines:
      sprung:
        - >-
          {{ object }} {{ object.is }} warm, and {{ object.it }} hum{{ object.s }}.
      evaded:
        - >-
          The wasps get everywhere except to {{ hero }}. They circle twice, quarrel over whose fault
          that is, and straggle away through a crack.
        - when: [smoke]
          text: >-
            The smoke takes all the argument out of the wasps. They drift past {{ hero }} like
            dandelion seed and settle down for the year.
        - when: [cold]
          text: >-
            The hum sinks to a mutter in the cold. Wasps patter down all round {{ hero }}, too stiff
            to lift a sting.
        - when: [food]
          text: >-
            Offered a choice between {{ hero }} and lunch, the wasps vote as one. They are soon too
            full to take off.
      hurt:
        - >-
          Three wasps find the way in at {{ hero }}'s collar and sting a path to the far side. The
          swarm departs, satisfied.
        - when: [smoke]
          text: >-
            The wasps drop drowsily to the floor. All but one, who has been waiting its whole life
            for an ear like {{ hero }}'s.
      knocked_out:
        - >-
          For a moment {{ hero }} wears a complete suit of wasps. It flies off, and {{ hero }}, who
          fainted some time ago, falls over.

  - name: Late Boulder
    sound: A long pause, a thud, and a hurrying rumble.
    text: >-
      A round boulder, taller than a door, drops out of the dark and comes bowling across the floor,
      making up for lost time.
    weak_to:
      flight: A boulder keeps to the ground.
      shrink: A round boulder leaves gaps at the corners.
    immune_to: [blade]
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }}. Nothing happens. Nothing continues to happen. Then, a
          rumble.
      evaded:
        - >-
          The boulder thunders by a hand's breadth from {{ hero }}, meets the wall, and retires from
          the profession as gravel.
        - when: [flight]
          text: >-
            It is a fine boulder, but it has never once looked up. It passes under {{ hero }} and
            smashes itself on the wall.
        - when: [shrink]
          text: >-
            After the shrinking there is a gap, and {{ hero }} is in it. The boulder rumbles by and
            cracks in half against the wall.
      hurt:
        - >-
          The boulder mostly misses. The part that doesn't goes over {{ hero }}'s foot, slowly, and
          comes to rest just beyond it.
        - when: [flight]
          text: >-
            {{ hero }} is very nearly high enough. The boulder has one knob on it, which comes round
            on top and cracks {{ hero.them }} on the ankle.
      knocked_out:
        - >-
          The boulder collects {{ hero }} in passing and carries {{ hero.them }} round three times.
          It stops with {{ hero.them }} on top, out cold.

  - name: Pendulum Axe
    sound: A tick, a tock, and a heavy blade swooshing.
    text: >-
      An iron axe as wide as a cart swings down on a creaking hinge, ticking like a clock.
    weak_to:
      rust: A rusted hinge won't swing.
      rope: A pendulum can be tied back.
      time: Clockwork depends on good timing.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} up with a tick. Overhead, something answers with a tock.
      evaded:
        - >-
          The axe sweeps through the place where it expected {{ hero }}, buries itself in the wall,
          and hums there for some time.
        - when: [rust]
          text: >-
            Rust blooms across the hinge. The axe shrieks, slows, and seizes for good, close enough
            for {{ hero }} to read the maker's name.
        - when: [rope]
          text: >-
            The line snaps taut and holds. Well short of {{ hero }}, the axe hangs tethered like a
            goat, and ticks no more.
        - when: [time]
          text: >-
            The tick comes, but the tock is badly delayed. {{ hero }} is long gone when the axe
            creeps by and runs down.
      hurt:
        - >-
          The axe misses on the way out. On the way back, blunt side first, it swats {{ hero }}
          across the room and jams.
        - when: [rust]
          text: >-
            The hinge rusts clean through. This stops the swinging, but not the axe, whose shaft
            comes down hard on {{ hero }}'s shoulder.
      knocked_out:
        - >-
          The flat of the axe meets {{ hero }} with a deep, clear bong. It strikes one, and
          {{ hero }} is out cold before the echo.

  - name: Hundred Darts
    sound: A wire pinging, then a storm of little puffs.
    text: >-
      Rows of tiny holes open on every side and spit a hundred feathered steel darts.
    weak_to:
      shield: Darts can't pierce good cover.
      magnet: Steel darts follow a magnet.
      wind: Feathered darts blow off course.
    immune_to: [illusion]
    lines:
      sprung:
        - >-
          A hair-thin wire comes up with {{ object }}, stretches, and parts.
      evaded:
        - >-
          When the rattling stops there are darts in the walls, darts in the floor and darts in
          other darts. There are none in {{ hero }}.
        - when: [shield]
          text: >-
            The darts drum on {{ hero }}'s defences like rain on a shed. One last straggler goes
            plink, and that makes a hundred.
        - when: [magnet]
          text: >-
            Every dart swerves in mid-air, obeying the stronger pull. They clump together well clear
            of {{ hero }}, a steel hedgehog with feathers.
        - when: [wind]
          text: >-
            The gust gets under their feathers, and the darts wheel away from {{ hero }} like
            starlings to roost in the far wall.
      hurt:
        - >-
          Ninety-four darts miss. {{ hero }} locates the other six one at a time, and the last only
          by sitting down.
        - when: [shield]
          text: >-
            Everything in front bounces off. The builder, who had met heroes before, put one hole
            round the back, and its dart sinks deep into {{ hero }}.
      knocked_out:
        - >-
          The darts are tipped with something purple. {{ hero }} takes one step, bristling like a
          hairbrush, and folds up senseless.

  - name: Bookends
    sound: Two stone slabs grinding in from left and right.
    text: >-
      Two granite slabs rear up, one to the left and one to the right, and grind towards each other.
    weak_to:
      stone: Stone can wedge stone apart.
      shrink: The slabs never quite meet.
      grease: Something slippery squirts out of a squeeze.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          As {{ object }} rise{{ object.s }}, two long cracks run across the floor.
      evaded:
        - >-
          The slabs meet with a boom that shakes down a century of dust. All they have caught is the
          dust; {{ hero }} is untouched.
        - when: [stone]
          text: >-
            Stone bites on stone. The slabs shove, groan, and strip their gears, leaving {{ hero }}
            a comfortable amount of room.
        - when: [shrink]
          text: >-
            The slabs close to the last few inches and stop, their work done. Thanks to the
            shrinking, {{ hero }} has room to swing both arms.
        - when: [grease]
          text: >-
            The slabs squeeze, and {{ hero }} shoots out from between them like an orange pip,
            gleaming and perfectly whole.
      hurt:
        - >-
          Nearly all of {{ hero }} is clear when the slabs meet. They hold on to the elbow for a
          long moment before sinking back.
        - when: [stone]
          text: >-
            The stone holds, holds, and bursts. The slabs jam on the rubble, but a lump like a loaf
            takes {{ hero }} in the ribs.
      knocked_out:
        - >-
          The slabs close, wait, and slide apart. {{ hero }} comes away from the left one like a
          pressed flower and drifts senseless to the floor.

  - name: Spring Floor
    sound: A giant spring creaking down, notch by notch.
    text: >-
      The floor underfoot sinks on an enormous spring, ready to fling its passenger straight up,
      very hard.
    weak_to:
      weight: A spring can only lift so much.
      padding: Padding softens both ends of the trip.
      flight: Being thrown is no trouble to a flier.
    immune_to: [dark]
    lines:
      sprung:
        - >-
          {{ hero }} picks up {{ object }} and is now exactly heavy enough.
      evaded:
        - >-
          The spring lets go with a tremendous twang and flings nothing but grit. It wobbles on
          beside {{ hero }}, slower and slower, and droops.
        - when: [weight]
          text: >-
            The spring heaves against all that weight. It raises {{ hero }} a quarter of an inch,
            squeaks, and snaps.
        - when: [padding]
          text: >-
            {{ hero }} goes up, goes flump, comes down and goes flump again. There are fairs where
            people queue for this.
        - when: [flight]
          text: >-
            The floor throws {{ hero }} into the air, and {{ hero }} stays there. The spring had
            been relying on the fall, and sags.
      hurt:
        - >-
          {{ hero }} goes up like a cork, comes down like a sack of spanners, and rises aching. The
          spring, spent, lolls out of the floor.
        - when: [weight]
          text: >-
            Under such a load the spring can only go sideways. It bursts out of the floor and whips
            {{ hero }} across both shins.
      knocked_out:
        - >-
          There is a twang, a thud from high above, and a longish wait. {{ hero }} comes down
          already unconscious, which saves time.

  - name: Short Fuse
    sound: A flint scraping, a fuse fizzing, a keg rolling.
    text: >-
      A spark races along a cord towards a keg of black powder that has just rolled up from behind,
      like a friendly dog.
    weak_to:
      water: Wet powder won't burn.
      blade: A fuse can be cut.
      speed: A spark can be outrun.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          Under {{ object }}, a flint scrapes. Something begins to fizz.
      evaded:
        - >-
          The keg coughs, hops once and blows its lid off, straight up. Not so much as a smut lands
          on {{ hero }}.
        - when: [water]
          text: >-
            The spark drowns with a small, rude noise. Black porridge oozes out of the keg and stops
            just short of {{ hero }}'s feet.
        - when: [blade]
          text: >-
            The cord parts. The spark reaches the cut end, casts about for the rest, and dies,
            leaving {{ hero }} unsinged.
        - when: [speed]
          text: >-
            The spark is quick, but {{ hero }} is quicker. By the time the keg goes off, it is
            something loud happening to an empty patch of floor.
      hurt:
        - >-
          The keg goes off with a flat bang. {{ hero }} is left upright, smoking, and smarting all
          over from bits of barrel.
        - when: [water]
          text: >-
            The water soaks the top half of the keg. The bottom half goes off, and fires the top
            half into {{ hero }}'s stomach.
      knocked_out:
        - >-
          The room turns white. When the colours come back, {{ hero }} is lying senseless some way
          off, wearing a barrel hoop.

  - name: Jack
    sound: A plinking tune, a boing, and a cackle.
    text: >-
      A grinning jack-in-the-box shoots up on an iron spring, mallet raised. He lives to make people
      jump.
    suits: [box]
    weak_to:
      fear: Nobody has ever made Jack jump.
      rust: A rusty spring has no bounce.
    immune_to: [flattery]
    lines:
      sprung:
        - >-
          Inside {{ object }}, a little tune plinks towards its last note.
      evaded:
        - >-
          The mallet comes down beside {{ hero }} so hard that Jack's head flies off. It rolls into
          a corner, still delighted.
        - when: [fear]
          text: >-
            In all his years it has never been done to him. Jack shrieks, dives back in without
            touching {{ hero }}, and bolts the lid.
        - when: [rust]
          text: >-
            Rust runs up the coil. Jack leans towards {{ hero }}, leans further, and finishes face
            down on the floor with his mallet under him.
      hurt:
        - >-
          "Surprise!" says Jack, and lands the mallet on {{ hero }}'s head. He then dangles over the
          side, his life's work complete.
        - when: [fear]
          text: >-
            Jack screams and flings up his hands. The mallet, let go, turns over twice and comes
            down on {{ hero }}'s toes.
      knocked_out:
        - >-
          Jack beats out the rest of the tune on {{ hero }}, who drops senseless on the last note
          and misses the bow.

  - name: Paper Cuts
    sound: Pages riffling, ripping loose and whirring.
    text: >-
      Dry pages tear loose by the hundred and come whirling at their reader, edges first.
    suits: [book]
    weak_to:
      fire: Dry paper burns.
      water: Wet paper has no edge.
      glue: Stuck pages can't fly.
    immune_to: [blade]
    lines:
      sprung:
        - >-
          {{ object }} fall{{ object.s }} open, and the pages riffle with no draught.
      evaded:
        - >-
          The pages hiss past {{ hero }} without a nick and slide to a stop across the floor,
          hopelessly out of order.
        - when: [fire]
          text: >-
            The pages catch, chapter after chapter. What reaches {{ hero }} is a soft grey snow with
            the odd comma in it.
        - when: [water]
          text: >-
            Sodden, the pages lose their edge and their sense of direction. They flop down around
            {{ hero }} like tired pancakes.
        - when: [glue]
          text: >-
            Page sticks to page until the whole flock is one lump. It thuds down in front of
            {{ hero }}, better bound than it ever was.
      hurt:
        - >-
          The pages flutter down, having given {{ hero }} eleven tiny cuts, every one in a place
          that bends.
        - when: [fire]
          text: >-
            The story goes up in flames. The index gets through alight, knows exactly where to find
            {{ hero }}, and scorches every place listed.
      knocked_out:
        - >-
          {{ hero }} weathers the first nine chapters. Then the appendices arrive, all together, and
          knock {{ hero.them }} out flat.

  - name: Top Note
    sound: One thin violin note, climbing and climbing.
    text: >-
      One thin note sounds and starts to climb, higher and louder, towards the pitch that cracks
      stone and teeth.
    suits: [instrument]
    weak_to:
      silence: A note needs to be heard.
      padding: Soft things muffle sound.
      music: A harmony can lead it back down.
    immune_to: [noise]
    lines:
      sprung:
        - >-
          Nobody is playing {{ object }}, but {{ object.it }} draw{{ object.s }} a long breath.
      evaded:
        - >-
          The note climbs, strains, and cracks in the middle. It trails away in a sort of cough, and
          {{ hero }} has not so much as a ringing ear.
        - when: [silence]
          text: >-
            The highest note ever played takes place in total silence. A little dust jumps about
            near {{ hero }}, and then it is over.
        - when: [padding]
          text: >-
            Through all that stuffing, the terrible note reaches {{ hero }} as a gnat in another
            room. Soon the gnat runs out of breath.
        - when: [music]
          text: >-
            The note hears music, wavers, and joins in. It comes down the scale a step at a time and
            ends, harmlessly, in {{ hero }}'s key.
      hurt:
        - >-
          The note goes in at one of {{ hero }}'s ears like a hot wire and visits every tooth before
          it leaves.
        - when: [silence]
          text: >-
            The silence holds until the very top, then springs a leak. One needle of sound gets
            through and skewers {{ hero }} from ear to ear.
      knocked_out:
        - >-
          The note rises beyond hearing. Far away several dogs sit up, and {{ hero }} keels over in
          a dead faint.

  - name: Hard Stare
    sound: A gritty blink, then a humming, scorching sweep.
    text: >-
      A tiny carved eye opens and sweeps the room with a scorching red beam, looking for the thief.
    suits: [figure, jewel]
    weak_to:
      mirror: A beam can be bounced back.
      dark: It can't burn what it can't see.
    immune_to: [noise]
    lines:
      sprung:
        - >-
          Some small part of {{ object }} blinks against {{ hero }}'s palm.
      evaded:
        - >-
          The beam scribbles a smoking line over the floor and all round {{ hero }} without once
          connecting. The eye waters, and shuts for good.
        - when: [mirror]
          text: >-
            The beam goes back the way it came. The eye gets one good look at itself, none at
            {{ hero }}, and pops like a chestnut.
        - when: [dark]
          text: >-
            The eye peers about in the blackness, scorching things that are not {{ hero }}, until it
            has strained itself and has to close.
      hurt:
        - >-
          The eye finds {{ hero }} and looks {{ hero.them }} slowly up and down. The look leaves a
          smoking stripe, and then the lid drops.
        - when: [mirror]
          text: >-
            The beam rebounds, and goes on rebounding. On its fifth and last trip across the room it
            sears the back of {{ hero }}'s neck.
      knocked_out:
        - >-
          The eye meets {{ hero }}'s. It is a short staring contest, and the loser goes over
          backwards, senseless, with smoke curling from both ears.

  - name: Final Fitting
    sound: Wool unravelling, and knitting needles at a gallop.
    text: >-
      Woollen threads unravel, whip round their customer and begin knitting a jumper four sizes too
      small, neck first.
    suits: [garment]
    weak_to:
      blade: Wool is easily cut.
      shrink: A smaller wearer slips out.
      beast: Animals ruin knitting.
    immune_to: [shield]
    lines:
      sprung:
        - >-
          A loose end from {{ object }} creeps round {{ hero }}'s wrist, measuring.
      evaded:
        - >-
          The threads drop a stitch, go back for it, and tangle. They fall off {{ hero }} in the
          form of one harmless, lumpy sock.
        - when: [blade]
          text: >-
            One cut, and the whole thing runs. Row after row ripples off {{ hero }} and lies in
            crinkles on the floor.
        - when: [shrink]
          text: >-
            The shrinking throws out every measurement. The threads knit away furiously, pull tight
            on nothing, and slither off {{ hero }} in a heap.
        - when: [beast]
          text: >-
            No knitting has ever survived an interested animal. In moments the wool is everywhere in
            the room except on {{ hero }}.
      hurt:
        - >-
          The jumper tightens until {{ hero }}'s ribs creak, and bursts only after the worst of it.
          It also itches.
        - when: [blade]
          text: >-
            The cut frees everything but the collar, which wrings {{ hero }}'s neck good and hard
            before it frays.
      knocked_out:
        - >-
          The threads finish with a polo neck and cast off. {{ hero }} turns a colour that goes with
          it, and faints as the seams give.

  - name: Dead Bailiff
    sound: Three hollow knocks, and a bill shaken open.
    text: >-
      A ghostly bailiff rises with an unpaid bill and a cudgel, and means to collect from whoever is
      nearest.
    weak_to:
      paperwork: A bailiff must honour a receipt.
      holy: A blessing forgives all debts.
    immune_to: [blade]
    lines:
      sprung:
        - >-
          A ticket dangles from {{ object }}. It says OVERDUE, in frost.
      evaded:
        - >-
          The cudgel swishes through empty air. The bailiff writes "Not at home" while looking
          straight at {{ hero }}, and sinks back into the floor.
        - when: [paperwork]
          text: >-
            The bailiff reads the papers twice, hunting for a mistake. It appears that he owes
            {{ hero }} fourpence, and he vanishes at once.
        - when: [holy]
          text: >-
            The blessing wipes the bill white. With nothing to collect from {{ hero }} or anyone,
            the bailiff takes off his hat and fades.
      hurt:
        - >-
          The bailiff takes the first instalment out of {{ hero }}'s kneecap, blots his book, and
          goes. The cudgel was the one solid thing about him.
        - when: [paperwork]
          text: >-
            The papers cancel the debt, but there is still the call-out fee. The bailiff raps it
            smartly out of {{ hero }}'s knuckles and leaves.
      knocked_out:
        - >-
          The bailiff collects three hundred years of interest in one swing. He lays a receipt on
          {{ hero }}'s unconscious chest.

  - name: Shadow Boxer
    sound: Tape peeling off a floor, and a ringside bell.
    text: >-
      A shadow peels away from its owner, rolls up its sleeves and comes in swinging.
    weak_to:
      light: Bright light leaves a shadow nowhere to stand.
      dark: There are no shadows in the dark.
    immune_to: [speed]
    lines:
      sprung:
        - >-
          {{ hero }} picks up {{ object }}. {{ hero }}'s shadow does not.
      evaded:
        - >-
          The shadow swings, misses {{ hero }} by a yard, and trips over the feet they share. It
          lies back down where it belongs.
        - when: [light]
          text: >-
            In the glare the shadow dwindles to a puddle. It shakes one tiny fist and slides back
            under {{ hero }}'s heels.
        - when: [dark]
          text: >-
            Darkness falls, and the shadow loses track of which part is itself. When things clear it
            is lying at {{ hero }}'s feet, good as gold.
      hurt:
        - >-
          The shadow has been trodden on all its life and puts everything into one punch. {{ hero }}
          doubles over, and it goes back to copying.
        - when: [light]
          text: >-
            The light comes in low, which makes the shadow eleven feet tall. It gets in one enormous
            jab at {{ hero }} before it fades.
      knocked_out:
        - >-
          The shadow knows every move {{ hero }} has. One uppercut later, the two of them are
          stretched on the floor, equally senseless.

  - name: Fencing Master
    sound: A rapier drawn, and three showy swishes.
    text: >-
      An empty steel gauntlet flies up with a rapier, shows off a few flourishes, and lunges.
    suits: [weapon, tool]
    weak_to:
      flattery: A show-off can't resist an audience.
      magnet: Gauntlet and rapier are both steel.
      lightning: A raised sword draws lightning.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }}. Somebody unseen says, "Challenge accepted."
      evaded:
        - >-
          The lunge goes past {{ hero }} and a foot into the wall. The gauntlet tugs, tugs again,
          and drops off the hilt in disgrace.
        - when: [flattery]
          text: >-
            Admired at last, the gauntlet forgets {{ hero }} and does the flourish again, faster,
            and again, until its rivets fly out.
        - when: [magnet]
          text: >-
            The pull claps rapier and gauntlet together in a knot of steel. One finger waggles at
            {{ hero }}, and gives up.
        - when: [lightning]
          text: >-
            The rapier is the highest point in the room. There is a crack, and warm steel fingers
            clatter down well short of {{ hero }}.
      hurt:
        - >-
          The rapier pinks {{ hero }} in the arm, the leg and the same arm again. Honour satisfied,
          the gauntlet falls to bits.
        - when: [flattery]
          text: >-
            The gauntlet is so pleased that it bows, with a great backward sweep of the rapier. This
            slashes {{ hero }}, and ends the performance.
      knocked_out:
        - >-
          The rapier draws a beautiful figure of eight. It is a feint: the gauntlet lets go and
          punches {{ hero }} senseless.

  - name: Runaway Reel
    sound: A fiddle reel and stamping feet, both speeding up.
    text: >-
      An unseen fiddle strikes up, and the nearest pair of feet starts dancing to it, faster and
      faster, towards the wall.
    weak_to:
      silence: No tune, no dance.
      glue: Stuck feet can't dance.
      music: A slower tune can take over.
    immune_to: [speed]
    lines:
      sprung:
        - >-
          {{ hero }} takes {{ object }}, and a voice counts, "Two, three, four."
      evaded:
        - >-
          The fiddle loses its hold on {{ hero }}'s feet and gallops on alone, until its strings go
          one after another: ping, ping, ping, pung.
        - when: [silence]
          text: >-
            The fiddle saws away, and not a note arrives. {{ hero }}'s feet shuffle, stop, and go
            back to taking orders from above.
        - when: [glue]
          text: >-
            With both feet stuck fast, {{ hero }} gets through the entire jig from the knees up. It
            ends with no harm done.
        - when: [music]
          text: >-
            The fiddle falls in with the new tune and slows to a waltz. {{ hero }} is turned round
            twice and set down unharmed.
      hurt:
        - >-
          The jig ends on a high kick, and the wall is closer than the kick is long. {{ hero }}
          finishes on one leg, clutching the other.
        - when: [silence]
          text: >-
            The silence cuts the tune off in the middle of a leap. {{ hero }}'s legs, left without
            instructions, land in the splits.
      knocked_out:
        - >-
          {{ hero }} takes the last eight bars at a gallop and the wall on the final chord. The
          fiddle plays something slow over the sleeper.

  - name: Potted Stampede
    sound: Squeaky moos deepening into thundering hooves.
    text: >-
      Forty hungry, skittish bullocks burst out, thimble-sized at first and growing with every
      stride.
    suits: [vessel, box]
    weak_to:
      fear: A frightened herd turns tail.
      food: Hungry cattle stop to eat.
      plant: Cattle can't pass fresh greenery.
    immune_to: [paperwork]
    lines:
      sprung:
        - >-
          {{ object }} tremble{{ object.s }}. From deep inside comes a very small moo.
      evaded:
        - >-
          The herd parts round {{ hero }} like a river round a post, and thunders on until there is
          nothing left of it but dust.
        - when: [fear]
          text: >-
            The front bullock sees something dreadful and turns, and so do thirty-nine more. They
            dwindle back where they came from, never touching {{ hero }}.
        - when: [food]
          text: >-
            The stampede skids to a halt in front of {{ hero }} and puts its heads down. Chewing, it
            fades away.
        - when: [plant]
          text: >-
            It is the first green thing they have seen in years. The bullocks swerve off {{ hero }},
            graze, and melt contentedly into the air.
      hurt:
        - >-
          The herd is only knee-high when it reaches {{ hero }}, so that is where it hits, forty
          times, before blowing away as dust.
        - when: [fear]
          text: >-
            The herd wheels in terror and is gone. The last bullock lashes out as it turns, and
            catches {{ hero }} with both back hooves.
      knocked_out:
        - >-
          The bullocks reach full size just as they reach {{ hero }}. When the dust clears they are
          gone, and {{ hero }} lies senseless, patterned with hoofprints.

  - name: Brass Bloodhound
    sound: Clockwork whirring, one tinny sniff, and snapping jaws.
    text: >-
      An eyeless clockwork hound unfolds from the floor, takes one long sniff, and follows its nose,
      jaws snapping.
    weak_to:
      stink: A stench overwhelms a keen nose.
      soap: A wash removes the scent.
    immune_to: [dark]
    lines:
      sprung:
        - >-
          {{ object }} puff{{ object.s }} a little aniseed over {{ hero }}'s hand.
      evaded:
        - >-
          The jaws clash shut an inch from {{ hero }} and lock. The key in the hound's back turns
          twice more, and stops.
        - when: [stink]
          text: >-
            The hound takes one long, expert sniff. Its nose shoots off on a spring, and it keels
            over well short of {{ hero }}.
        - when: [soap]
          text: >-
            The hound is after somebody much grubbier. It trots straight past {{ hero }} and
            searches the corners until it winds down.
      hurt:
        - >-
          The hound gets a good brass mouthful of {{ hero }}'s calf and hangs on, growling like a
          coffee mill, until its spring runs out.
        - when: [stink]
          text: >-
            Maddened by the smell, the hound runs in circles, biting everything. Just before it
            breaks down, everything includes {{ hero }}.
      knocked_out:
        - >-
          The hound seizes {{ hero }}, shakes {{ hero.them }} until the lights go out, and runs down
          halfway through digging a hole to keep {{ hero.them }} in.

  - name: The Blot
    sound: Ink glugging from a bottle, swelling to a wave.
    text: >-
      Wet black ink wells out, rears up higher than a door, and topples forward to cross somebody
      out.
    suits: [book, vessel]
    weak_to:
      soap: Soap shifts ink.
      water: Ink thins in water.
      paperwork: Ink would rather be on paper.
    immune_to: [dark]
    lines:
      sprung:
        - >-
          {{ object }} leave{{ object.s }} a black smear on {{ hero }}'s thumb. The smear spreads.
      evaded:
        - >-
          The ink comes down with a slap and dries on the spot. In the middle is one clean patch,
          and in the patch is {{ hero }}.
        - when: [soap]
          text: >-
            The ink meets the lather and goes grey, then lilac, then nowhere. {{ hero }} is, if
            anything, cleaner than before.
        - when: [water]
          text: >-
            The water thins the blot until it cannot stand. It trickles past {{ hero }}'s feet, the
            colour of weak tea.
        - when: [paperwork]
          text: >-
            Shown some paper, the ink remembers its calling. It pours past {{ hero }} and settles
            down as a very long signature.
      hurt:
        - >-
          The ink strikes {{ hero }} through with one stroke, hard as a wet rope, then underlines
          {{ hero.them }} twice and dries.
        - when: [soap]
          text: >-
            The suds dissolve all but the full stop, which is as big as a plum and hits {{ hero }}
            between the eyes.
      knocked_out:
        - >-
          The ink scribbles {{ hero }} out from head to foot. It drains away and leaves
          {{ hero.them }} senseless, with "Must try harder" written alongside.

  - name: Traditional Anvil
    sound: A squeak of chalk, then a long, falling whistle.
    text: >-
      A chalk cross appears underfoot. High above, an iron anvil takes careful aim at whoever it can
      see, and drops.
    weak_to:
      speed: A long drop leaves time to run.
      illusion: It aims at what it sees.
      magnet: An iron anvil can be pulled aside.
    immune_to: [wind]
    lines:
      sprung:
        - >-
          A string runs up from {{ object }}. Far overhead, a knot slips.
      evaded:
        - >-
          The anvil arrives with a clang and sinks to its waist in the floor. {{ hero }} is beside
          it, unhurt, which is much the best place to be.
        - when: [speed]
          text: >-
            The anvil hits the cross dead centre, a lovely shot. {{ hero }} has been somewhere else
            for quite a while.
        - when: [illusion]
          text: >-
            The anvil picks its target and flattens it utterly. It will never know that the real
            {{ hero }} was over here.
        - when: [magnet]
          text: >-
            The whistle bends. Dragged off its line, the anvil comes down three yards from
            {{ hero }} and stays there.
      hurt:
        - >-
          The anvil misses {{ hero }} altogether, stands a moment on its point, and topples on to
          {{ hero.their }} foot with a crunch.
        - when: [speed]
          text: >-
            {{ hero }} is well away when the anvil lands. It bounces, which nobody could have
            expected, and thumps the breath out of {{ hero.them }}.
      knocked_out:
        - >-
          The anvil delivers a glancing blow, which from an anvil is plenty. {{ hero }} walks in one
          small circle and drops senseless.

  - name: Night Watch
    sound: A snore cut short, and a crossbow cranking.
    text: >-
      A crossbow swings out on a bracket. It has one bleary, bloodshot eye, and the eye is taking
      aim.
    weak_to:
      sleep: That eye is half shut already.
      smoke: It can't aim through smoke.
      illusion: It has one bolt, and can be fooled.
    immune_to: [noise]
    lines:
      sprung:
        - >-
          Something snorts awake as {{ object }} leave{{ object.s }} {{ object.its }} place.
      evaded:
        - >-
          The crossbow has one bolt, and has had a century to plan the shot. It misses {{ hero }},
          and the eye slowly closes.
        - when: [sleep]
          text: >-
            The eyelid droops, and the crossbow droops with it. It shoots the floor a long way from
            {{ hero }} and begins to snore.
        - when: [smoke]
          text: >-
            Streaming with tears, the eye picks out a likely patch of smoke and shoots it dead.
            {{ hero }} is in a different patch.
        - when: [illusion]
          text: >-
            The crossbow puts its only bolt clean through something that isn't there. It folds away,
            proud, leaving {{ hero }} untouched.
      hurt:
        - >-
          The eye narrows. The bolt skims {{ hero }}'s ribs like a hot poker, and the empty crossbow
          swings back into hiding.
        - when: [sleep]
          text: >-
            The crossbow nods off, twitches in its sleep, and shoots {{ hero }} in the leg. It is
            the best shot it ever made.
      knocked_out:
        - >-
          The bolt has a lead knob in place of a point. It meets {{ hero }}'s forehead with a tock,
          and {{ hero }} is asleep before the crossbow is.

  - name: Great-Aunt
    sound: Rustling taffeta, clacking pearls, and a delighted coo.
    text: >-
      A vast, perfumed phantom aunt in her best hat bears down, fingers ready for a pinch that could
      crack walnuts.
    weak_to:
      grease: She can't pinch what she can't grip.
      stink: She won't go near anything smelly.
      flattery: She is very proud of that hat.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }} and a voice cries, "Look who's grown!"
      evaded:
        - >-
          The fingers snap shut on air. The aunt remarks that {{ hero }} never writes, and dissolves
          in a huff of lavender.
        - when: [grease]
          text: >-
            The terrible fingers skid off {{ hero }}'s cheek three times running. The aunt withdraws
            from this world to find a handkerchief.
        - when: [stink]
          text: >-
            The aunt stops dead a yard from {{ hero }}. "That comes from the father's side," she
            says, and evaporates.
        - when: [flattery]
          text: >-
            "This old thing?" Both hands fly up to the hat, and the aunt fades away, blushing, with
            {{ hero }} quite unpinched.
      hurt:
        - >-
          The aunt takes hold of {{ hero }}'s cheek and waggles it until something clicks. She
          leaves behind a smell of violets and a fierce throbbing.
        - when: [grease]
          text: >-
            The cheek is too slippery, so the aunt takes {{ hero }} by the ear instead, and gives it
            a full turn before she goes.
      knocked_out:
        - >-
          The pinch is only the beginning; next comes the hug. {{ hero }} disappears into it and is
          put down some time later, unconscious.

  - name: Molten Lead
    sound: A stony gargle, and hot metal spattering.
    text: >-
      A spout shaped like a gargoyle juts out overhead and tips out a bright stream of molten lead.
    weak_to:
      cold: Cold sets molten metal.
      stone: Stone can dam the flow.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          A hot silver bead lands on {{ object }}. Something overhead gargles.
      evaded:
        - >-
          The lead spatters down and sets in silver stars all over the floor. Not a drop of it has
          found {{ hero }}.
        - when: [cold]
          text: >-
            The stream freezes from the bottom up. It stands beside {{ hero }} as a slim grey
            pillar, with the gargoyle stuck on top by the tongue.
        - when: [stone]
          text: >-
            The stone takes the whole pour without complaint. Lead slides away without burning
            {{ hero }}, dulls, and sets.
      hurt:
        - >-
          Most of the lead hits the floor. One bead runs down inside {{ hero }}'s collar and takes
          the long way out, burning as it goes.
        - when: [cold]
          text: >-
            The lead sets in mid-air. It is now perfectly cool, and still lead, and it lands on
            {{ hero }}'s shoulder like a brick.
      knocked_out:
        - >-
          The lead misses. The gargoyle, leaning out to see, comes off its bracket and knocks
          {{ hero }} cold.

  - name: Grave Hands
    sound: Two knocks below, then fingernails scrabbling on stone.
    text: >-
      Grey hands that have never seen daylight push up through cracks in the floor, groping for
      ankles to drag down.
    weak_to:
      holy: A blessing lays the dead to rest.
      light: They can't bear the light.
      plant: Roots bind the ground shut.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          {{ hero }} lifts {{ object }}. Under the floor, something knocks twice.
      evaded:
        - >-
          The hands pat their way across the floor, find nothing of {{ hero }}, and find each other.
          They shake, and go back down.
        - when: [holy]
          text: >-
            The blessing passes over them, and the fingers unclench. One by one the hands fold, far
            from {{ hero }}, and sink.
        - when: [light]
          text: >-
            The light falls on them like scalding water. The hands whip back underground before one
            nail has touched {{ hero }}.
        - when: [plant]
          text: >-
            Roots lace through the cracks and draw them tight. There is some scratching beneath
            {{ hero }}'s feet, and then there is none.
      hurt:
        - >-
          Cold fingers close on {{ hero }}'s ankle and haul until the joint cracks. The gap is too
          narrow, and at last they let go.
        - when: [holy]
          text: >-
            The blessing sends them all to rest but one, who came up late and missed it. It wrenches
            {{ hero }}'s ankle before it follows.
      knocked_out:
        - >-
          The hands take an ankle each and pull. {{ hero }} meets the floor full length and lies
          senseless, and the fingers slide back into the cracks.

  - name: Wandering Hole
    sound: A coin rolling round, with a deep well's echo.
    text: >-
      A round, deep hole slides across the floor like a dropped coin, looking for feet to get under.
    weak_to:
      flight: A hole is no threat to a flier.
      rope: A rope stops a fall.
      stone: A hole can be filled in.
    immune_to: [weight]
    lines:
      sprung:
        - >-
          What looked like the shadow of {{ object }} stays behind, and widens.
      evaded:
        - >-
          The hole lunges, misses {{ hero }}, and skids into a corner, where it falls down itself
          and is gone.
        - when: [flight]
          text: >-
            The hole gets right underneath {{ hero }} and waits. Nothing falls in, and after a while
            it closes up, unfed.
        - when: [rope]
          text: >-
            {{ hero }} drops in to the knees, and the line holds. The hole sucks away like a child
            at a blocked straw, gives up, and shuts.
        - when: [stone]
          text: >-
            The hole gulps down stone until it can hold no more. It stops just short of {{ hero }},
            and is now a piece of floor.
      hurt:
        - >-
          {{ hero }} drops out of sight, and there is a thud. The hole, which was only ten feet
          deep, spits {{ hero.them }} out bruised and shuts.
        - when: [flight]
          text: >-
            {{ hero }} rises clear, all but one trailing foot. The hole snaps shut on it like a
            purse, and takes its time letting go.
      knocked_out:
        - >-
          {{ hero }} falls into the hole and, a little later, out of the air above it. By then it
          has closed, and the floor knocks {{ hero.them }} senseless.

  - name: Small Print
    sound: Yards of paper unrolling and crackling tight.
    text: >-
      A paper contract unrolls by the yard and coils round the undersigned like a python. It is
      extremely binding.
    weak_to:
      paperwork: Every contract has a loophole.
      fire: It is only paper.
      blade: Clauses can be cut.
    lines:
      sprung:
        - >-
          Tiny letters under {{ object }} read, "By lifting this, the lifter agrees."
      evaded:
        - >-
          The coils snap tight with {{ hero }} on the outside. Having bound nobody to anything, the
          contract expires.
        - when: [paperwork]
          text: >-
            The right piece of paper opens a loophole in clause nine, two feet across. {{ hero }}
            passes through it with room to spare.
        - when: [fire]
          text: >-
            Flame runs along the contract faster than any lawyer could read it. {{ hero }} is
            released from all obligations, and not even singed.
        - when: [blade]
          text: >-
            One slash cuts the contract down to its essentials, which are "Dear Sir". The rest
            slides harmlessly off {{ hero }}.
      hurt:
        - >-
          The contract squeezes until {{ hero }} squeaks. It takes the squeak as payment in full and
          goes limp, leaving every rib sore.
        - when: [paperwork]
          text: >-
            There is a loophole, but it is a small one. {{ hero }} is dragged through it backwards,
            scraping everything, as the contract lapses.
      knocked_out:
        - >-
          Clause by clause the coils tighten. {{ hero }} passes out somewhere around
          "notwithstanding", and the contract, fulfilled, falls away.

  - name: Emergency Goose
    sound: Glass tinkling, a hatch banging, and a running honk.
    text: >-
      A hatch flips open and releases one goose, unfed, neck low, and already running.
    weak_to:
      food: Nobody has fed it.
      beast: Only another animal can reason with a goose.
    immune_to: [fear]
    lines:
      sprung:
        - >-
          Lifting {{ object }} breaks a small pane marked IN CASE OF THIEVES.
      evaded:
        - >-
          The goose misses {{ hero }}, pretends that it was going that way anyhow, and stalks back
          into its hatch, which seals behind it.
        - when: [food]
          text: >-
            The goose brakes with both feet. It eats everything, hisses at {{ hero }} for not
            bringing more, and goes home without a peck.
        - when: [beast]
          text: >-
            There is a short exchange, animal to animal. The goose recalls an appointment and backs
            into its hatch, leaving {{ hero }} unbitten.
      hurt:
        - >-
          The goose takes hold of the soft part of {{ hero }}'s leg and twists. Then it walks back
          to its hatch, slowly, because it can.
        - when: [food]
          text: >-
            The goose eats the lot and, much refreshed, bites {{ hero }} twice as hard as it could
            have before. The hatch shuts behind it.
      knocked_out:
        - >-
          It is over in four seconds, mostly wings. The goose stands on the unconscious {{ hero }},
          honks once, and goes off duty.

  - name: Dragon's Sneeze
    sound: Three huge, rising gasps, with fire crackling behind them.
    text: >-
      A dragon's sneeze, stored for years, is working its way out in hot gasps, with a ball of flame
      behind it.
    suits: [vessel, figure, instrument]
    weak_to:
      water: Water puts out the flame.
      holy: A sneeze only wants blessing.
      wind: Flame can be blown aside.
    immune_to: [fire]
    lines:
      sprung:
        - >-
          {{ object }} {{ object.is }} dusty, and the dust stirs. "Ah," says something. "Aah."
      evaded:
        - >-
          The sneeze roars past {{ hero }} and leaves a scorch on the wall the shape of a
          cauliflower. A small sniff follows.
        - when: [water]
          text: >-
            The flame meets the water, and all that reaches {{ hero }} is a warm, damp "choo".
        - when: [holy]
          text: >-
            Blessed in advance, the sneeze has nothing left to aim for. It passes over {{ hero }} as
            a long, warm sigh.
        - when: [wind]
          text: >-
            The wind catches the sneeze head on and rolls it up the wall, where it burns out a long
            way above {{ hero }}.
      hurt:
        - >-
          The sneeze catches {{ hero }} down one side and leaves it scorched and stinging. Worse,
          not all of it is fire.
        - when: [water]
          text: >-
            The water quenches the flame and turns instantly to steam. {{ hero }} gets the whole
            scalding cloud, and a faint "pardon".
      knocked_out:
        - >-
          The sneeze blows {{ hero }} across the room in a sheet of flame. The second one, for there
          is always a second, finds {{ hero.them }} already out cold.

  - name: Surprise Knighthood
    sound: Wheezy trumpets, and a heavy sword dragged along.
    text: >-
      A dead king, short-sighted and easily startled, totters up to knight the nearest commoner with
      a very heavy sword, edge down.
    suits: [weapon, garment, jewel]
    weak_to:
      shield: The blow can be taken on a shield.
      noise: A loud noise will startle him off.
      light: In a good light he could see to do it properly.
    immune_to: [blade]
    lines:
      sprung:
        - >-
          As {{ hero }} raises {{ object }}, thin trumpets sound. "Kneel," says someone.
      evaded:
        - >-
          The sword crashes down a yard from {{ hero }}. "Arise, Sir Floor," says the king, and
          fades away content.
        - when: [shield]
          text: >-
            The sword clangs off {{ hero }}'s guard, once on the left and once on the right. "Sturdy
            shoulders," says the king, vanishing.
        - when: [noise]
          text: >-
            At the din the king jumps clean out of his crown and most of the way out of this world.
            The sword never reaches {{ hero }}.
        - when: [light]
          text: >-
            Able to see at last, the king turns the sword flat and taps {{ hero }} as gently as a
            moth. He departs, beaming.
      hurt:
        - >-
          The sword lands on {{ hero }}'s shoulder like a dropped gate. The king gets the name
          wrong, too, and is gone before it can be corrected.
        - when: [shield]
          text: >-
            The first stroke bounces off {{ hero }}'s guard. But a knighting takes two shoulders,
            and the king thumps the other before he fades.
      knocked_out:
        - >-
          The king aims for each shoulder and splits the difference. "Arise," he says several times,
          but {{ hero }} is out cold.

  - name: Cold Handshake
    sound: A brisk clasp, and ice creaking tighter.
    text: >-
      A hand of blue ice takes a firm grip and pumps away, sending frost racing from wrist to
      shoulder.
    weak_to:
      fire: Ice melts.
      grease: Ice can't grip anything greasy.
    immune_to: [cold]
    lines:
      sprung:
        - >-
          {{ object }} {{ object.is }} suddenly cold enough to make {{ hero }}'s breath smoke.
      evaded:
        - >-
          The fingers lose their hold on {{ hero }} and clench on nothing, harder and harder, until
          they burst into snow.
        - when: [fire]
          text: >-
            In the heat the grip turns clammy, then limp, then to a puddle. {{ hero }} is left with
            nothing worse than a wet wrist.
        - when: [grease]
          text: >-
            The hand squeezes, and shoots off {{ hero }}'s slippery wrist under its own power. It
            shatters on the far wall.
      hurt:
        - >-
          The cold sinks to the bone of {{ hero }}'s arm before the hand cracks off. The warming up
          again hurts even more.
        - when: [fire]
          text: >-
            The fingers melt at once, but the thumb holds out. It drives one spike of frost deep
            into {{ hero }}'s wrist before it drips away.
      knocked_out:
        - >-
          The frost reaches {{ hero }}'s shoulder, then chin, then thoughts. The hand lets go, and
          {{ hero }} tips over, senseless, with a clink.

  - name: Glass Needles
    sound: Thin glass chimes gathering on every side.
    text: >-
      A glittering ring of brittle glass needles forms in the air, chiming faintly, and every point
      turns inward.
    suits: [jewel, vessel]
    weak_to:
      noise: A loud noise shatters glass.
      padding: Needles lose themselves in padding.
    immune_to: [light]
    lines:
      sprung:
        - >-
          A glint slides off {{ object }} and hangs in the air. Then another.
      evaded:
        - >-
          The needles meet in the middle, point to point, with no {{ hero }} between them. They come
          down as a bright, harmless sand.
        - when: [noise]
          text: >-
            The din goes through the ring like a stick along railings. Every needle bursts, and
            {{ hero }} stands unscratched in a circle of glitter.
        - when: [padding]
          text: >-
            The needles plunge into the softness and stop. {{ hero }} spends a moment as the safe
            middle of a pincushion, and then they crumble.
      hurt:
        - >-
          The ring closes with a sound like a dropped chandelier. A dozen needles find {{ hero }},
          and sting like nettles as they melt.
        - when: [noise]
          text: >-
            The noise shatters all but the longest needle, which is tuned to a different note. It
            jabs {{ hero }} to the bone and snaps.
      knocked_out:
        - >-
          The needles go in all at once, too fine to leave a mark. {{ hero }} stands glittering for
          a moment, then slides senseless to the floor.

  - name: Tantrum
    sound: A toddler's echoing howl, and rubble smashing.
    text: >-
      A very young poltergeist, up long past its bedtime, starts howling and hurling lumps of floor.
    weak_to:
      sleep: It is overtired.
      music: A song soothes a small child.
      food: A snack stops most tantrums.
    immune_to: [noise]
    lines:
      sprung:
        - >-
          {{ hero }} picks up {{ object }}. "Mine," says a small voice. "MINE."
      evaded:
        - >-
          Rubble lands everywhere but on {{ hero }}. The howling wears down to hiccups, and the last
          stone is put back in the wrong place.
        - when: [sleep]
          text: >-
            "Not tired," says the voice. "Not ti..." The rubble sinks gently down around {{ hero }},
            and a thumb is sucked somewhere.
        - when: [music]
          text: >-
            The howling stops to listen. The stones bob about in time, nowhere near {{ hero }}, and
            settle one by one as the listener drops off.
        - when: [food]
          text: >-
            The stones halt in mid-air, well short of {{ hero }}, and drop. There is some invisible
            chewing, and all is forgiven.
      hurt:
        - >-
          Half a flagstone hits {{ hero }} in the stomach. There is a shocked hush, a whisper of
          "Wasn't me," and nothing more.
        - when: [sleep]
          text: >-
            The poltergeist falls asleep all at once, as the young do, and drops what it was
            holding. That was a slab, and under it were {{ hero }}'s toes.
      knocked_out:
        - >-
          A cobble bounces off {{ hero }}'s head, and knocks {{ hero.them }} cold. The small voice
          laughs until it has quite forgotten what it was cross about.

  - name: Birthday Bumps
    sound: A party blower, and a crowd starting to count.
    text: >-
      Invisible hands grab two wrists and two ankles for the birthday bumps. The dungeon is nine
      hundred today, and the floor is hard.
    weak_to:
      weight: They can't bump what they can't lift.
      padding: A soft landing makes it fun.
      time: It need not be today.
    immune_to: [noise]
    lines:
      sprung:
        - >-
          A paper streamer pops out from under {{ object }}. Voices cheer.
      evaded:
        - >-
          The hands lose hold of {{ hero }} and carry on without noticing. Nine hundred bumps are
          given to nobody, and the party breaks up.
        - when: [weight]
          text: >-
            There is a lot of invisible grunting, and somebody's back goes. {{ hero }} never leaves
            the ground, and the party ends early.
        - when: [padding]
          text: >-
            {{ hero }} comes down on something soft, again and again, without a bruise. The voices
            lose count in the sixties and drift off home.
        - when: [time]
          text: >-
            Time gives a small lurch, and it is no longer the right day. The hands put {{ hero }}
            down, unbumped, and slink off.
      hurt:
        - >-
          The hands tire after thirty, by which time the floor has met every corner of {{ hero }}.
          They drop {{ hero.them }} once more for luck.
        - when: [weight]
          text: >-
            Straining, the hands raise all that weight just once, and can't hold it. {{ hero }} gets
            a single bump worth the whole nine hundred.
      knocked_out:
        - >-
          {{ hero }} is conscious for the first nineteen. The hands do the rest anyway, and lay
          {{ hero.them }} out with a little round of applause.

  - name: Stale Air
    sound: A cork popping, and a long, sour hiss.
    text: >-
      Yellow gas, shut up for centuries, rolls out along the floor and climbs towards the first nose
      it has met.
    weak_to:
      wind: A good draught clears the air.
      plant: Green leaves freshen bad air.
      stink: A stronger smell drives it back.
    immune_to: [blade]
    lines:
      sprung:
        - >-
          {{ object }} come{{ object.s }} free with a pop, and the floor beneath exhales.
      evaded:
        - >-
          The gas gropes about at chin height, thins, and sinks back through the cracks. {{ hero }}
          has not had one breath of it.
        - when: [wind]
          text: >-
            The wind tears the gas into rags and hustles them away. {{ hero }} is left breathing the
            freshest air this room has ever had.
        - when: [plant]
          text: >-
            The leaves drink the gas down and seem to like it. They turn a little yellow at the
            tips, and {{ hero }} breathes easy.
        - when: [stink]
          text: >-
            The gas meets something far worse than itself. It recoils from {{ hero }} and pours back
            into the floor, pulling the last wisp in after it.
      hurt:
        - >-
          One breath goes down like a mouthful of hot gravel. {{ hero }} is still coughing, bent
          double, when the last of the gas has gone.
        - when: [wind]
          text: >-
            The wind drives the gas to the wall, where it curls over and comes back. {{ hero }} gets
            one searing lungful before it scatters.
      knocked_out:
        - >-
          The gas closes over {{ hero }}'s head. When it thins, {{ hero }} is lying on the floor,
          faintly yellow and dead to the world.

  - name: Better Twin
    sound: A harp flourish, and confident footsteps.
    text: >-
      A taller, handsomer double steps out of the air, smooths its hair, and strides up to replace
      the original.
    weak_to:
      mirror: It can't pass its own reflection.
      flattery: It is terribly vain.
    immune_to: [illusion]
    lines:
      sprung:
        - >-
          {{ hero }}'s reflection winks from a shiny spot on {{ object }}.
      evaded:
        - >-
          The twin throws a perfect punch and misses {{ hero }} completely. Being unable to live
          with a flaw, it shatters.
        - when: [mirror]
          text: >-
            The twin catches sight of itself and forgets {{ hero }} entirely. It leans closer, and
            closer, and falls in.
        - when: [flattery]
          text: >-
            The twin agrees with every word. Its head swells until its feet leave the floor, and it
            pops high above {{ hero }}.
      hurt:
        - >-
          The twin kicks {{ hero }} in the shin with far better technique than the original has ever
          managed. The effort uses it up.
        - when: [mirror]
          text: >-
            The twin rushes to admire itself and elbows {{ hero }} out of the way, hard, in the eye.
            Then it is gone into the reflection.
      knocked_out:
        - >-
          The twin lays {{ hero }} out with one graceful blow. It then takes a good look at the life
          it has won, and chooses to vanish.

  - name: Running Repairs
    sound: A saw twanging, nails jingling, and a workman's whistle.
    text: >-
      A flying steel hammer, saw and nails mistake their visitor for a wobbly table, and close in to
      shorten a leg.
    suits: [tool]
    weak_to:
      rust: Rust ruins good tools.
      lightning: Flying steel draws a spark.
      weight: Anything heavy enough stops wobbling.
    immune_to: [sleep]
    lines:
      sprung:
        - >-
          {{ object }} rap{{ object.s }} twice on {{ hero }}, like a carpenter testing timber.
      evaded:
        - >-
          The tools miss {{ hero }} and fall upon each other. The saw gets the hammer's handle just
          as the hammer nails down the saw.
        - when: [rust]
          text: >-
            The saw's teeth drop out, the nails crumble, and the hammer's head falls off. {{ hero }}
            remains wobbly and unharmed.
        - when: [lightning]
          text: >-
            The spark leaps from hammer to saw to every nail in turn. They drop in front of
            {{ hero }}, welded into one useless ornament.
        - when: [weight]
          text: >-
            Under all that weight, nothing wobbles at all. The hammer gives {{ hero }} a nod, one
            professional to another, and the tools pack up.
      hurt:
        - >-
          The hammer goes straight for {{ hero }}'s thumb, as hammers do. With that job done, the
          tools knock off for the day.
        - when: [rust]
          text: >-
            The tools crumble as they come, but the hammer's head flies off its rusted wedge and
            cracks {{ hero }} on the knee.
      knocked_out:
        - >-
          The tools conclude that {{ hero }} would be steadiest lying down. One tap of the hammer
          knocks {{ hero.them }} out, and the wobbling stops.

hazards:
  - name: Pushed Luck
    sound: A scrape, a wobble, and a sharp breath in.
    text: This could work. It could also go wrong, quickly, and in a way that hurts.
    lines:
      evaded:
        - >-
          There is a moment in the middle when it could go either way. It goes {{ hero }}'s
          way, and without a scratch.
        - >-
          It has no business working, and it works. {{ hero }} comes out of it unhurt and
          looking thoroughly practised.
        - >-
          {{ hero }} pulls it off cleanly at the first attempt. Told later, it will be twice as
          hard and done in the dark.
        - >-
          A wobble, a scrape, a long held breath, and the thing is done. {{ hero }} is still in
          one piece.
      hurt:
        - >-
          The first half goes beautifully. The second half goes into {{ hero }}'s elbow, right
          on the spot that fizzes.
        - >-
          Something slips at the worst moment. The attempt ends with a crack, and {{ hero }} is
          left upright but throbbing.
        - >-
          It very nearly works. {{ hero }} learns the exact size of "nearly" from the floor, and
          gets up sore.
        - >-
          The plan has one flaw, and {{ hero }} finds it with {{ hero.their }} shin. The
          noise carries a long way.
      knocked_out:
        - >-
          It goes wrong slowly, and then all at once. When the clattering stops, {{ hero }} is
          stretched out senseless.
        - >-
          For one shining instant it is going to work. Then {{ hero }}'s luck runs out, and the
          floor knocks {{ hero.them }} cold.
  - name: Loose Flagstone
    sound: A stone slab rocking, clonk, clonk, clonk.
    text: The whole idea rests on one flagstone, and the flagstone rests on very little.
    weak_to:
      glue: A stone stuck down cannot rock.
      flight: Feet in the air tip nothing.
      stone: A wedge of rock would steady it.
    lines:
      evaded:
        - >-
          The stone tips one way and {{ hero }} leans the other. They hold the pose just long enough
          to get the job done.
        - >-
          {{ hero }} is finished and clear a moment before the slab flips. It lands clean side up,
          for the first time in centuries.
        - >-
          The slab lurches, and tilts {{ hero }} the very inch that the plan was short of.
      hurt:
        - >-
          {{ hero }} treads on one end of the stone, and is promptly introduced to the other.
        - >-
          The slab rises politely, waits until {{ hero }}'s toes are underneath, and sits down.
        - >-
          The floor see-saws. {{ hero }} runs very fast on the spot, and stops by using a knee.
      knocked_out:
        - >-
          The stone flips like a pancake, and so does {{ hero }}. Only the stone lands well, and
          {{ hero }} sleeps through the clatter.
        - >-
          {{ hero }} and the flagstone go up together and come down in the wrong order. Everything
          goes dark.
  - name: Tired Ceiling
    sound: Stone groaning overhead, and grit pattering down.
    text: >-
      Grit patters down. The ceiling has held still for centuries, and this is just the excuse it
      needs.
    weak_to:
      shield: What falls can be kept off.
      stone: A pillar would take the strain.
      silence: No noise, no rockfall.
    lines:
      evaded:
        - >-
          The ceiling groans, sags an inch, and decides that it can manage one more century.
          {{ hero }} finishes on tiptoe.
        - >-
          {{ hero }} brings it off and steps back to look. A block of stone lands where the work was
          done, like a full stop.
        - >-
          A crack runs overhead, and {{ hero }} races it to the end of the job. The crack comes
          second.
      hurt:
        - >-
          {{ hero }} dodges the big piece beautifully, straight under the middle-sized one.
        - >-
          A barrowload of old mortar comes down on {{ hero }}. After a pause for timing, so does a
          brick.
        - >-
          One sharp chip drops from a great height and finds the top of {{ hero }}'s ear. The plan
          breaks off for some hopping.
      knocked_out:
        - >-
          The ceiling lets go of just one stone, but it has chosen carefully. {{ hero }} folds up
          under it, out cold.
        - >-
          When the dust thins, {{ hero }} is lying senseless, tucked up to the chin in plaster.
  - name: Slippery Patch
    sound: A wet squeak, and a boot starting to slide.
    text: >-
      Just where the plan calls for a firm footing, something green and wet has been growing for
      years.
    weak_to:
      glue: Sticky soles do not slide.
      rope: A line is something to hold on to.
      soap: Slime scrubs off.
    lines:
      evaded:
        - >-
          {{ hero }} skids, whirls both arms, and does the whole thing in passing, at three times
          the intended speed.
        - >-
          One foot sets off on its own. {{ hero }} fetches it back, plants it, and finishes the job.
        - >-
          {{ hero }} pulls it off, then glides backwards to a halt on one leg. It could pass for
          part of the plan.
      hurt:
        - >-
          {{ hero }}'s feet leave in different directions, and the rest sits down very hard between
          them.
        - >-
          {{ hero }} crosses the room in one long squeak. The wall is there to help with the
          stopping.
        - >-
          {{ hero }} nearly falls, nearly recovers, and nearly falls again. Falling the first time
          would have hurt less.
      knocked_out:
        - >-
          Both of {{ hero }}'s heels go up past {{ hero.their }} ears. There is a knock, and nobody
          is in.
        - >-
          {{ hero }} is out cold from the first bounce, and slides on for some way, turning gently.
  - name: Stray Magic
    sound: Static crackling, and a hum wandering off key.
    text: >-
      The air prickles. Some wizard left half a spell lying about here, and it wants to help.
    weak_to:
      mirror: A mirror turns a spell aside.
      holy: A blessing lays old magic to rest.
      paperwork: It has no licence.
    lines:
      evaded:
        - >-
          The spell leaps, misses {{ hero }}, and turns a patch of wall briefly tartan. The job gets
          done while it is busy.
        - >-
          {{ hero }} manages without assistance. The magic hangs about for a moment, then goes off
          with a small, hurt pop.
        - >-
          For once the old magic pushes the right way. {{ hero }} brings it off unharmed, smelling
          faintly of fireworks.
      hurt:
        - >-
          The spell gives {{ hero }} an encouraging pat on the back, with the force of a mule.
        - >-
          For three seconds {{ hero }} is a teapot. Changing back hurts most in the spout.
        - >-
          Half a spell lifts half of {{ hero }}. The other half stays put, and the middle pays for
          it.
      knocked_out:
        - >-
          It is the first half of a sleeping spell. The missing half was the part about lying down
          gently, and {{ hero }} does without.
        - >-
          There is a mauve bang. {{ hero }} lies senseless, with a few helpful sparks trying to
          carry on.
  - name: Lost Bootlace
    sound: A lace tip ticking on stone, then a stumble.
    text: >-
      Somebody's long-lost bootlace lies across the floor, caught at both ends, at exactly the
      height of an ankle.
    weak_to:
      blade: One snip would settle it.
      light: It only works unseen.
      flight: Nobody trips in mid-air.
    lines:
      evaded:
        - >-
          {{ hero }} trips, turns it into a somersault, and comes up with the job done.
        - >-
          The lace stretches, hums, and snaps first. {{ hero }} carries out the plan with only a
          small extra hop.
        - >-
          {{ hero }} steps over it on the way in, does the deed, and even remembers it on the way
          back.
      hurt:
        - >-
          Most of {{ hero }} goes ahead with the plan. One foot stays behind, and the chin settles
          the matter.
        - >-
          {{ hero }} takes eleven enormous steps, each lower than the last, and lands on both
          elbows.
        - >-
          The lace parts with a twang, and the loose end gets {{ hero }} behind the knee like a
          hornet.
      knocked_out:
        - >-
          {{ hero }} goes over like a drawbridge, and stays down, senseless. It is not even a good
          bootlace.
        - >-
          A twang, a short flight, a thud. {{ hero }} lies out cold, with one ankle tied in a neat
          bow.
  - name: Ill-Timed Sneeze
    sound: A sniff, and two rising gasps held back.
    text: >-
      The first move stirs up a century of dust. The second needs a steady hand, and a sneeze is on
      its way.
    weak_to:
      water: Damp lays the dust.
      wind: A breeze would carry the dust off.
      time: A sneeze can be put off until later.
    lines:
      evaded:
        - >-
          Eyes streaming, {{ hero }} holds on until the thing is done. The sneeze, when it is sent
          for, has gone.
        - >-
          {{ hero }} sneezes at the one instant when a sharp jerk is just what the job needs.
        - >-
          It comes out as a tiny "tff", such as a mouse might make in church. {{ hero }} finishes
          without a tremor.
      hurt:
        - >-
          The sneeze folds {{ hero }} in half, and nose meets knee at a speed that suits neither.
        - >-
          {{ hero }} holds it in. It goes off indoors, and every rib feels it.
        - >-
          {{ hero }} survives the first sneeze and the second. The third is the one with the wall in
          it.
      knocked_out:
        - >-
          The recoil carries {{ hero }} backwards into the wall. The echo is still going some time
          after {{ hero }} has stopped.
        - >-
          It is the sneeze of a lifetime, and {{ hero }} is unconscious for the second half.
  - name: Knock-On Effect
    sound: A small clink, a roll, and a bigger clunk.
    text: >-
      A pebble is nudged. It rolls against a bigger one, which was holding up a bigger one, and so
      on round the room.
    weak_to:
      speed: It can be finished before the last one falls.
      padding: One soft landing breaks the chain.
      glue: One stuck stone stops the rest.
    lines:
      evaded:
        - >-
          Clink, clack, clunk, boom. The last and largest stone rolls up to {{ hero }}, who has just
          finished, and stops.
        - >-
          The ninth stone misses the tenth by a whisker. {{ hero }} completes the job in the quiet
          that follows.
        - >-
          The clatter goes twice round the walls while {{ hero }} gets the thing done, and ends by
          putting the first pebble back.
      hurt:
        - >-
          It takes fourteen stones and most of a minute, and all of it leads to {{ hero }}'s ankle.
        - >-
          {{ hero }} follows the noise along the left wall. It arrives from the right, in the ribs.
        - >-
          The big one thunders past {{ hero }} and flips the first pebble, which stings like
          anything.
      knocked_out:
        - >-
          Each thing knocks over something larger, until the only larger thing left is {{ hero }},
          who goes down senseless.
        - >-
          There is a last clunk, a pause, and a whistle from above. {{ hero }} is out cold for the
          end of the demonstration.
