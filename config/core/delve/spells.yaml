spells:
  - name: Wyvern's Hiccup
    text: Brings up one short, very hot jet of flame.
    tags: [fire]
    lines:
      use:
        - >-
          {{ hero }} hiccups, and six feet of yellow flame come out with it.
        - >-
          A glow climbs {{ hero }}'s throat, pauses at the teeth, and leaves with a roar.
        - >-
          {{ hero }} holds {{ hero.their }} breath and counts. The fire arrives on seven.
        - >-
          Hic. A ball of fire wobbles away from {{ hero }}, followed by a smaller one. Hic.

  - name: Chip Pan Inferno
    text: Flings a sheet of spitting, blazing fat.
    tags: [fire, grease]
    lines:
      use:
        - >-
          {{ hero }} flicks a wrist, and burning fat fans out across the floor.
        - >-
          Something starts to sizzle above {{ hero }}'s palm. Then it goes up with a woof.
        - >-
          Blue flames skate away from {{ hero }} on a slick of bubbling fat.
        - >-
          Oily fire spits and pops all round {{ hero }}, smelling wonderfully of chips.

  - name: Borrowed Winter
    text: Fetches a hard frost from next January.
    tags: [cold]
    lines:
      use:
        - >-
          {{ hero }} breathes out, and frost races over the floor in long white ferns.
        - >-
          Snow whirls in around {{ hero }}. Somewhere, a village gets an unexpectedly mild
          afternoon.
        - >-
          {{ hero }} reaches into next January and drags out the worst night of it.
        - >-
          The air creaks with cold. Icicles grow sideways from {{ hero }}'s outstretched arm.

  - name: Pocket Glacier
    text: Shoves forward ten tons of grinding blue ice.
    tags: [cold, weight]
    lines:
      use:
        - >-
          {{ hero }} sets down an ice cube. It is the size of a barn, and moving.
        - >-
          Blue ice shoulders past {{ hero }}, groaning, with a ridge of gravel ahead of it.
        - >-
          {{ hero }} leans on the empty air until it freezes solid, then gives it a push.
        - >-
          The floor sags beside {{ hero }} under a cliff of ice with a snowy top.

  - name: High Tide
    text: Sends one green sea wave across the room.
    tags: [water]
    lines:
      use:
        - >-
          {{ hero }} beckons, and the sea comes in, a long way from home.
        - >-
          A green wave stands up behind {{ hero }}, curls over, and topples forward.
        - >-
          Salt water boils up round {{ hero }}'s ankles and surges off, trailing seaweed.
        - >-
          There is a long hiss of shingle. {{ hero }} ducks, and the breaker thunders overhead.

  - name: Seaside Holiday
    text: Brings on driving rain and a stiff breeze.
    tags: [water, wind]
    lines:
      use:
        - >-
          {{ hero }} holds out a palm to check for rain. It arrives horizontally.
        - >-
          A grey cloud unpacks itself over {{ hero }} and settles in for the fortnight.
        - >-
          Wind and rain come slapping past {{ hero }}, along with most of a deckchair.
        - >-
          {{ hero }} sketches a small, hopeful sun in the air. The downpour is immediate.

  - name: Tame Whirlwind
    text: Whistles up a tornado that will fetch and carry.
    tags: [wind]
    lines:
      use:
        - >-
          {{ hero }} whistles, and a small tornado comes bounding up, shedding grit.
        - >-
          {{ hero }} stirs the air with one finger until it carries on by itself.
        - >-
          A funnel of wind circles {{ hero }} twice, then strains forward, whining.
        - >-
          Dust rises at {{ hero }}'s heel, spins itself tall, and goes tearing across the floor.

  - name: Force Nine
    text: Lets loose a howling gale in one direction.
    tags: [wind, noise]
    lines:
      use:
        - >-
          {{ hero }} points, and all the air in the room sets off that way, screaming.
        - >-
          It starts as a draught on {{ hero }}'s neck. Three seconds later it could sink ships.
        - >-
          {{ hero }} unties a knot in nothing, and a gale comes howling out of it.
        - >-
          Cheeks bulging, {{ hero }} blows, and the walls boom like sails.

  - name: Instant Masonry
    text: Builds a stout stone wall wherever it is wanted.
    tags: [stone, shield]
    lines:
      use:
        - >-
          {{ hero }} draws a line with one toe, and a wall clatters up along it.
        - >-
          Blocks of granite leap past {{ hero }} and stack themselves, big ones at the bottom.
        - >-
          {{ hero }} raises both arms. Up comes six feet of stonework, already mossy.
        - >-
          Mortar slaps, trowels ring, and {{ hero }} is the owner of a very short castle.

  - name: Modest Avalanche
    text: Tips out about a cartload of heavy boulders.
    tags: [stone, weight]
    lines:
      use:
        - >-
          {{ hero }} tosses a pebble. Its entire family comes down after it.
        - >-
          {{ hero }} claps once, and boulders come bounding out of the air, striking sparks.
        - >-
          A trickle of grit falls past {{ hero }}'s nose, followed by part of a mountain.
        - >-
          Rocks rumble by on both sides of {{ hero }}, with one little one hurrying behind.

  - name: Forked Reply
    text: Throws a bolt that strikes two places at once.
    tags: [lightning]
    lines:
      use:
        - >-
          {{ hero }} points two fingers, and each gets its own lightning bolt.
        - >-
          A white crack runs through the air from {{ hero }}'s hand and splits down the middle.
        - >-
          For one blink {{ hero }}'s skeleton is clearly visible. Then the lightning is away.
        - >-
          {{ hero }} bends a thunderbolt like a wishbone and lets both ends fly.

  - name: Carpet Shock
    text: Stores up one huge spark from shuffling feet.
    tags: [lightning]
    lines:
      use:
        - >-
          {{ hero }} shuffles briskly on the spot and extends one crackling finger.
        - >-
          Every speck of fluff on {{ hero }} stands upright. A fat blue spark jumps.
        - >-
          Ticking and fizzing, {{ hero }} lets fly the static of a thousand staircases.
        - >-
          Sparks crawl up from {{ hero }}'s feet, gather at the knuckles, and go off with a snap.

  - name: Noon Indoors
    text: Fills every corner with blinding summer sunshine.
    tags: [light]
    lines:
      use:
        - >-
          {{ hero }} tears a strip off the gloom, and midsummer blazes through the gap.
        - >-
          A sun the size of an orange rises over {{ hero }}'s shoulder.
        - >-
          {{ hero }}'s shadow dwindles to a puddle under a white glare fit for a desert.
        - >-
          {{ hero }} lets daylight into corners that have never heard of it.

  - name: Grand Finale
    text: Sets off a whole night's fireworks in one bang.
    tags: [light, noise]
    lines:
      use:
        - >-
          Rockets shriek up all round {{ hero }} and burst in green and gold.
        - >-
          {{ hero }} takes a bow, and the air erupts in flashes, bangs and whirling stars.
        - >-
          One damp spark dribbles from {{ hero }}'s thumb. Then everything goes off at once.
        - >-
          {{ hero }}'s name appears overhead in exploding silver letters, very nearly spelt right.

  - name: Spilt Midnight
    text: Pours out a darkness that no lamp can dent.
    tags: [dark]
    lines:
      use:
        - >-
          {{ hero }} tips one hand, and night glugs out across the room like ink.
        - >-
          Blackness wells up around {{ hero }}, knee deep, neck deep, and over.
        - >-
          {{ hero }} pinches the air like a candle wick. All the light goes out.
        - >-
          The colours drain away, then the shapes. The last thing visible is {{ hero }}'s teeth.

  - name: Overgrown Shadow
    text: Gives the caster a huge, black, horrifying shadow.
    tags: [dark, fear]
    lines:
      use:
        - >-
          {{ hero }} stands quite still. {{ hero }}'s shadow gets up, and goes on getting up.
        - >-
          The shadow behind {{ hero }} spreads over the ceiling and unfolds far too many fingers.
        - >-
          {{ hero }} makes a shadow rabbit. It grows twelve feet tall and opens its jaws.
        - >-
          Something long and black peels away from {{ hero }}'s heels, and the light shrinks from
          it.

  - name: Wall of Smoke
    text: Rolls out a bank of thick woodsmoke.
    tags: [smoke]
    lines:
      use:
        - >-
          {{ hero }} sweeps an arm, and woodsmoke rolls out behind it, thick as a hedge.
        - >-
          Grey coils pour from between {{ hero }}'s fingers and pile up to the ceiling.
        - >-
          {{ hero }} blows one smoke ring, then another, then lays them like bricks.
        - >-
          There is a smell of damp bonfires, and {{ hero }} is only a cough in a cloud.

  - name: Burnt Toast
    text: Serves a volley of toast in choking black fumes.
    tags: [smoke, food]
    lines:
      use:
        - >-
          There is a ping, and smouldering toast shoots up all round {{ hero }}.
        - >-
          {{ hero }} deals out slice after blackened slice, each trailing its own plume of smoke.
        - >-
          {{ hero }} lets the spell cook a moment too long. Black fumes and crusts billow out.
        - >-
          A reek of ruined breakfast rolls off {{ hero }}, with hot crumbs pattering through the
          smoke.

  - name: Falling Saucepans
    text: Makes the din of a kitchen falling downstairs.
    tags: [noise]
    lines:
      use:
        - >-
          {{ hero }} twitches an elbow, and every shelf in some enormous kitchen gives way.
        - >-
          At {{ hero }}'s nod comes the sound of two hundred pans meeting a spiral staircase.
        - >-
          An appalling clatter breaks out around {{ hero }}, ending in one lid going round and
          round.
        - >-
          {{ hero }} plugs both ears just ahead of a clang that shakes dust from the walls.

  - name: Sergeant's Bellow
    text: Barks an order so loud that knees give way.
    tags: [noise, fear]
    lines:
      use:
        - >-
          {{ hero }} breathes in. What comes out once made a whole regiment drop its soup.
        - >-
          A roar bursts from {{ hero }}, with no words in it and no room for argument.
        - >-
          {{ hero }}'s chest swells like a barrel. Even the echo comes back at the double.
        - >-
          One tremendous bark from {{ hero }}, and the dust on the floor forms ranks.

  - name: Compulsory Jig
    text: Plays a fiddle tune that sets anything dancing.
    tags: [music]
    lines:
      use:
        - >-
          {{ hero }} taps a foot, and a fiddle tears in so fast that the rosin flies.
        - >-
          A tune skips out from behind {{ hero }} and goes looking for ankles.
        - >-
          {{ hero }} saws at one arm with the other. It plays beautifully, and keeps getting faster.
        - >-
          Fiddle music whirls around {{ hero }}, and the loose pebbles start choosing partners.

  - name: Brass Band
    text: Strikes up a deafening march, heavy on the tuba.
    tags: [music, noise]
    lines:
      use:
        - >-
          {{ hero }} gives the downbeat, and thirty trombones come in almost together.
        - >-
          A march blares out around {{ hero }}. The floor jumps with every oom and pah.
        - >-
          {{ hero }} puffs out both cheeks and is, for eight bars, an entire parade.
        - >-
          Cymbals crash over {{ hero }}'s head, and a tuba sets about a tune meant for flutes.

  - name: Librarian's Glare
    text: Imposes total, terrified quiet with one stare.
    tags: [silence, fear]
    lines:
      use:
        - >-
          {{ hero }} peers over a pair of ghostly spectacles, and the echoes stop dead.
        - >-
          One finger rises to {{ hero }}'s lips. A dreadful quiet spreads out from it.
        - >-
          {{ hero }}'s eyes narrow, and the silence turns sharp enough to shave with.
        - >-
          Slowly, terribly, {{ hero }} raises an eyebrow. Not a speck of dust dares land.

  - name: Awkward Lull
    text: Stops every sound nearby for a very long moment.
    tags: [silence]
    lines:
      use:
        - >-
          {{ hero }} coughs, and it is the last sound for some time.
        - >-
          The quiet that follows a bad joke spreads outwards from {{ hero }}, and deepens.
        - >-
          {{ hero }} closes a fist on all the noise in the room and holds it there.
        - >-
          Sound drains away around {{ hero }}. A pebble falls, bounces twice, and keeps it to
          itself.

  - name: Last Week's Haddock
    text: Releases an eye-watering reek of old fish.
    tags: [stink]
    lines:
      use:
        - >-
          {{ hero }} unwraps a damp parcel at arm's length. It has been kept somewhere warm.
        - >-
          A smell of bygone fish flops out of the air in front of {{ hero }}.
        - >-
          {{ hero }} wafts one hand, and the air turns green and slightly scaly.
        - >-
          The stench of a whole harbour in August rolls away from {{ hero }}.

  - name: Elderly Cheese
    text: Produces a delicious cheese with an appalling smell.
    tags: [stink, food]
    lines:
      use:
        - >-
          {{ hero }} bowls a great soft cheese across the floor. The smell gets there first.
        - >-
          A wedge of something blue and sweating appears, as far from {{ hero }} as it can manage.
        - >-
          {{ hero }} cracks the rind, and twelve years in a cave come out all at once.
        - >-
          {{ hero }} lifts a china lid. The cheese beneath is rich, runny and audible to the nose.

  - name: Ample Picnic
    text: Spreads out pies, buns and cold chicken for twelve.
    tags: [food]
    lines:
      use:
        - >-
          {{ hero }} shakes out a checked cloth, and it lands fully laid.
        - >-
          Pork pies thud down around {{ hero }}, followed by a light scattering of buns.
        - >-
          A hamper bursts open at {{ hero }}'s feet, with a warm gust of sausage rolls.
        - >-
          {{ hero }} flings out sandwiches by the armful. Some thoughtful force has removed the
          crusts.

  - name: Endless Porridge
    text: Ladles out hot porridge that sets like mortar.
    tags: [food, glue]
    lines:
      use:
        - >-
          {{ hero }} stirs the air, and it thickens, steams and develops lumps.
        - >-
          A grey tide of porridge slops out from {{ hero }}, clinging to every inch it crosses.
        - >-
          {{ hero }} swings a phantom ladle, and breakfast flies out in long, gluey ropes.
        - >-
          With a slow blup, oats well up before {{ hero }}, thick enough to stand an oar in.

  - name: Forty Winks
    text: Spreads a yawn that ends in a short, deep nap.
    tags: [sleep]
    lines:
      use:
        - >-
          {{ hero }} yawns enormously, and the yawn sets off round the room alone.
        - >-
          {{ hero }} blows a pinch of silver sand into the air, where it drifts, snoring faintly.
        - >-
          All around {{ hero }} it becomes Sunday afternoon, just after a very large lunch.
        - >-
          {{ hero }} starts winking. By the thirtieth, even the light is drooping.

  - name: Granny's Lullaby
    text: Hums an old tune that nobody has heard the end of.
    tags: [sleep, music]
    lines:
      use:
        - >-
          {{ hero }} hums three falling notes, and a cracked old voice takes up the rest.
        - >-
          A slow song about sheep winds out from {{ hero }}, to the creak of a rocking chair.
        - >-
          {{ hero }} sways from side to side, and the air croons along, lower and lower.
        - >-
          Soft music settles around {{ hero }} and begins tucking in the corners of the room.

  - name: Understudy
    text: Puts a convincing false caster a few yards away.
    tags: [illusion]
    lines:
      use:
        - >-
          {{ hero }} steps to the left. Another {{ hero }} steps to the right.
        - >-
          A second {{ hero }} hurries on, slightly taller and clearly thrilled to be asked.
        - >-
          {{ hero }} peels off a perfect likeness and gives it a little shove.
        - >-
          The air shimmers into a copy of {{ hero }}, which begins overacting at once.

  - name: Cardboard Army
    text: Fakes a fearsome host, best seen from the front.
    tags: [illusion, fear]
    lines:
      use:
        - >-
          A hundred grim spearmen loom up behind {{ hero }}, none more than an inch thick.
        - >-
          {{ hero }} raises a fist, and rank upon rank of painted helmets rises with it.
        - >-
          War banners darken the air over {{ hero }}. The backs are marked THIS WAY UP.
        - >-
          {{ hero }} waves forward a snarling phantom legion, all with exactly the same face.

  - name: Standing Ovation
    text: Showers anything with cheers and loud applause.
    tags: [flattery, noise]
    lines:
      use:
        - >-
          {{ hero }} starts clapping, and the echoes join in, stamping and calling for more.
        - >-
          At a generous sweep of {{ hero }}'s arm, the air erupts in cheers and whistles.
        - >-
          Cries of "Bravo!" and "Magnificent!" thunder down from a balcony that {{ hero }} has just
          invented.
        - >-
          {{ hero }} tosses a single rose, and the applause breaks like a storm.

  - name: Honeyed Words
    text: Supplies exactly the compliment most longed for.
    tags: [flattery]
    lines:
      use:
        - >-
          {{ hero }}'s tongue turns silver and sets to work without supervision.
        - >-
          Compliments drip from the air around {{ hero }}, warm, golden and very nearly true.
        - >-
          A voice at {{ hero }}'s shoulder murmurs, "Such poise. Such workmanship. And so young!"
        - >-
          {{ hero }} smiles, and the air fills with admiring whispers, each more shameless than the
          last.

  - name: Creeping Dread
    text: Plants the certainty that something is just behind.
    tags: [fear]
    lines:
      use:
        - >-
          {{ hero }} stares at an empty patch of air, and slowly backs away from it.
        - >-
          Something starts breathing, slow and wet, wherever {{ hero }} points.
        - >-
          {{ hero }} walks two fingers through the air. The whole room's skin crawls.
        - >-
          A prickle travels out from {{ hero }}, the kind that comes when an empty attic creaks.

  - name: Mother's Footsteps
    text: Sounds the tread of someone who knows what was done.
    tags: [fear]
    lines:
      use:
        - >-
          {{ hero }} raises a finger. Far off, brisk and furious, somebody starts climbing stairs.
        - >-
          Footsteps ring out behind {{ hero }}, and stop. One foot begins to tap.
        - >-
          {{ hero }} stands aside for the terrible, approaching sound of a pair of slippers.
        - >-
          A distant door bangs. {{ hero }} stands very straight as a dreadful voice starts counting
          to three.

  - name: Spare Halo
    text: Lends a saint's shining halo, one size too large.
    tags: [holy, light]
    lines:
      use:
        - >-
          A ring of holy light drops onto {{ hero }} and slips down over one ear.
        - >-
          {{ hero }} breathes on a tarnished halo and rubs it until it blazes.
        - >-
          Golden rays fan out behind {{ hero }}, who briefly resembles a cathedral window.
        - >-
          {{ hero }} sends a halo skimming through the air, scattering blessings and sunbeams.

  - name: Bishop's Bathwater
    text: Empties a tub of thoroughly blessed water.
    tags: [holy, water]
    lines:
      use:
        - >-
          {{ hero }} pulls a plug out of the air, and forty sacred gallons follow it.
        - >-
          Holy water sluices past {{ hero }}, lukewarm, with a small wooden duck riding the crest.
        - >-
          {{ hero }} makes a solemn sign. There is a distant amen, then a tremendous slosh.
        - >-
          A shining shower sprays from {{ hero }}'s fingertips, smelling of incense and clean knees.

  - name: Tinworm
    text: Eats through metal, leaving only orange flakes.
    tags: [rust]
    lines:
      use:
        - >-
          {{ hero }} blows a pinch of orange dust, which wriggles off in search of iron.
        - >-
          Rust threads away from {{ hero }}'s feet with a tiny, busy sound of chewing.
        - >-
          {{ hero }} crooks a finger, and the air tastes suddenly of old nails.
        - >-
          A hungry brown stain burrows away from {{ hero }}, leaving flakes like autumn leaves.

  - name: Century of Drizzle
    text: Inflicts a hundred years of rust in one moment.
    tags: [rust, time]
    lines:
      use:
        - >-
          {{ hero }} twirls a finger, and a hundred wet Novembers flicker by.
        - >-
          Years patter down in front of {{ hero }}, each leaving a thin brown stain.
        - >-
          {{ hero }} marks out a patch of air and leaves it outside for a century.
        - >-
          Decades stream past {{ hero }}, damp and orange, squealing like a neglected gate.

  - name: Lavish Butter
    text: Spreads slippery best butter over any surface.
    tags: [grease, food]
    lines:
      use:
        - >-
          {{ hero }} makes a spreading motion, and the floor turns yellow right to the edges.
        - >-
          Great golden curls of butter peel from {{ hero }}'s palm and go skidding away.
        - >-
          {{ hero }} wrings both hands, and melted butter finds every crack and slope in the floor.
        - >-
          A pat of butter as big as a door lands beside {{ hero }}, and keeps sliding.

  - name: Eel Skin
    text: Coats anyone in an oil too slick to grip.
    tags: [grease]
    lines:
      use:
        - >-
          {{ hero }} breaks out in a thick river-bottom slime, with plenty to spare.
        - >-
          {{ hero }} wriggles once, and is suddenly as hard to hold as a wet plum stone.
        - >-
          {{ hero }} shakes like a wet dog, flinging slick green oil in all directions.
        - >-
          Grease sheets off {{ hero }}, who is now travelling gently sideways without moving a
          muscle.

  - name: Wet Varnish
    text: Paints on a sticky coat that never quite dries.
    tags: [glue]
    lines:
      use:
        - >-
          {{ hero }} swishes one arm like a paintbrush, leaving a broad, glistening, tacky stripe.
        - >-
          Amber varnish creeps out from {{ hero }}. A small sign appears, asking everyone not to
          touch.
        - >-
          {{ hero }} presses both palms together and pulls them apart in long, sticky strings.
        - >-
          A clinging shine settles in front of {{ hero }}, and the drifting dust stops where it
          lands.

  - name: Spider's Knitting
    text: Casts a net of strong and very sticky threads.
    tags: [glue, rope]
    lines:
      use:
        - >-
          {{ hero }}'s fingers click like needles, and yards of sticky web spill out.
        - >-
          Grey strands shoot from {{ hero }} to the walls: knit one, purl one, glue one.
        - >-
          {{ hero }} whirls a gummy, eight-sleeved cardigan overhead and lets fly.
        - >-
          One grey thread leaves {{ hero }}'s thumb. A breath later it is a web, beaded with glue.

  - name: Cat's Cradle
    text: Strings taut cords from wall to wall.
    tags: [rope]
    lines:
      use:
        - >-
          {{ hero }} loops a string over both thumbs, and ropes twang across the whole room.
        - >-
          Cords criss-cross in front of {{ hero }}, over, under and suddenly tight.
        - >-
          {{ hero }} plucks a thread from the air and hauls. A ship's worth of rigging follows.
        - >-
          With one twist of {{ hero }}'s wrists, the air is full of knots.

  - name: Runaway Bunting
    text: Unreels a mile of flagged line that ties itself.
    tags: [rope]
    lines:
      use:
        - >-
          {{ hero }} tugs a little flag from one ear. There is a mile more behind it.
        - >-
          Bunting whips out from {{ hero }} in festive loops, hunting for something to go round.
        - >-
          {{ hero }} twirls a lasso of small, cheerful triangles and lets it sail.
        - >-
          A line of flags snakes past {{ hero }}, tying reef knots in itself for practice.

  - name: Cutlery Drill
    text: Marches out a flying squad of carving knives.
    tags: [blade]
    lines:
      use:
        - >-
          Twelve carving knives fall in beside {{ hero }}, present their edges, and advance.
        - >-
          {{ hero }} chops the air, and a glittering drawerful of knives follows the stroke.
        - >-
          Steel wheels around {{ hero }} in close formation, starting from the outside and working
          in.
        - >-
          At {{ hero }}'s signal the cleavers charge, with one brave fish knife out in front.

  - name: Tailor's Shears
    text: Snips through anything along a dotted line.
    tags: [blade]
    lines:
      use:
        - >-
          {{ hero }} snips two fingers together, and a yard of bright steel does the same.
        - >-
          A dotted line runs out from {{ hero }}. Enormous scissors come racing along it.
        - >-
          {{ hero }} measures by eye, twice, and the great blades swing open.
        - >-
          Shears flash around {{ hero }}, so sharp that the air falls away in ribbons.

  - name: Iron Umbrella
    text: Opens an armoured canopy in any direction.
    tags: [shield]
    lines:
      use:
        - >-
          {{ hero }} puts up an umbrella of riveted plate. It opens with a clang.
        - >-
          Iron ribs spring out over {{ hero }}, and armour slams down between them.
        - >-
          {{ hero }} shakes a stiff black brolly until it unfolds, thick as a castle gate.
        - >-
          A steel canopy blooms from {{ hero }}'s fist, dented all over by previous weather.

  - name: Tortoise Formation
    text: Locks a dome of shields over a chosen spot.
    tags: [shield]
    lines:
      use:
        - >-
          Shields clash together around {{ hero }}, rim over rim, until only a slot of light
          remains.
        - >-
          {{ hero }} crouches, and a bronze shell builds itself plate by plate.
        - >-
          {{ hero }} knocks twice on the air. Twenty battered shields report for duty.
        - >-
          A dome of overlapping armour rises in front of {{ hero }} and trundles forward, very
          slowly.

  - name: Pigeon Wings
    text: Grants a minute of untidy, flapping flight.
    tags: [flight]
    lines:
      use:
        - >-
          Grey wings burst from {{ hero }}'s shoulders and clatter into action.
        - >-
          {{ hero }} goes up in a flurry of feathers, head bobbing helplessly.
        - >-
          Three hops, a great deal of flapping, and {{ hero }} is technically airborne.
        - >-
          {{ hero }} wheels under the ceiling on scruffy wings that keep steering towards ledges.

  - name: Dandelion Drift
    text: Floats anyone away on a puff of breeze.
    tags: [flight, wind]
    lines:
      use:
        - >-
          {{ hero }} blows softly, and rises on the breeze in a cloud of white seeds.
        - >-
          A tuft of down opens above {{ hero }}, and a warm gust does the rest.
        - >-
          {{ hero }}'s feet lose interest in the floor, and a draught takes over the steering.
        - >-
          Up wafts {{ hero }}, turning slowly on the wind, with no more weight than a whisker.

  - name: Head Start
    text: Gives the first ten paces in no time at all.
    tags: [speed]
    lines:
      use:
        - >-
          {{ hero }} is off on "ready", leaving "steady" and "go" far behind.
        - >-
          The dust keeps the shape of {{ hero }} for a moment, not having heard the news.
        - >-
          {{ hero }} crouches like a sprinter, and the room turns to streaks.
        - >-
          {{ hero }} moves. The sound of the footsteps follows as soon as it can.

  - name: Late for Supper
    text: Makes legs and hands move at a frantic pace.
    tags: [speed]
    lines:
      use:
        - >-
          A distant dinner gong sounds, and {{ hero }}'s legs become a wheel.
        - >-
          {{ hero }} does six things at once, all of them at a gallop.
        - >-
          Elbows pumping, {{ hero }} accelerates until the floor squeaks and smells of scorching.
        - >-
          {{ hero }} puts on the kind of speed normally kept for the last roast potato.

  - name: Boil Wash
    text: Shrinks things in a churn of scalding suds.
    tags: [shrink, soap]
    lines:
      use:
        - >-
          {{ hero }} churns the air into hot suds, and the room starts looking tight under the arms.
        - >-
          Steaming lather tumbles out from {{ hero }}, each bubble shrinking as it flies.
        - >-
          {{ hero }} wrings out a scalding, soapy cloud, the ruin of every jumper it ever met.
        - >-
          Foam spins in front of {{ hero }}, at a temperature that turns blankets into flannels.

  - name: Thimble Size
    text: Makes the caster, or something else, an inch tall.
    tags: [shrink]
    lines:
      use:
        - >-
          {{ hero }} squints between finger and thumb, and slowly brings them together.
        - >-
          With a noise like a slide whistle, {{ hero }} drops to the height of an acorn.
        - >-
          {{ hero }} beckons inwards, and the nearest pebbles dwindle to sand with tiny squeaks.
        - >-
          {{ hero }} folds a piece of the world in half, then in half again, and again.

  - name: Anvil Weather
    text: Brings a brief, local shower of anvils.
    tags: [weight]
    lines:
      use:
        - >-
          {{ hero }} glances upwards. A low iron-grey cloud has begun to whistle.
        - >-
          A few horseshoes patter down near {{ hero }}. Then it comes on to anvil.
        - >-
          {{ hero }} steps back smartly. Overhead, a quarter of a ton of iron remembers to fall.
        - >-
          Small shadows appear on the floor ahead of {{ hero }}, and rapidly get bigger.

  - name: Double Gravity
    text: Makes everything in one spot crushingly heavy.
    tags: [weight]
    lines:
      use:
        - >-
          {{ hero }} presses one palm downwards, and the floor groans under the extra load.
        - >-
          The dust in front of {{ hero }} drops out of the air with a thud.
        - >-
          {{ hero }} stamps, and down becomes a great deal more insistent.
        - >-
          {{ hero }} leans on the world until even the light sags in the middle.

  - name: Lodestone Fist
    text: Drags iron closer, or shoves it away.
    tags: [magnet]
    lines:
      use:
        - >-
          {{ hero }} clenches a fist, and every nail in the place leans towards it.
        - >-
          Iron filings rise from the floor and draw long curves around {{ hero }}'s knuckles.
        - >-
          {{ hero }}'s hand turns black and hums. For miles around, compasses change their minds.
        - >-
          {{ hero }} hauls on nothing, then shoves, and a magnetic shudder crosses the room.

  - name: Scrap Collector
    text: Hangs a giant magnet in the air to snatch metal.
    tags: [magnet]
    lines:
      use:
        - >-
          A huge red horseshoe magnet swings out over {{ hero }}, throbbing.
        - >-
          {{ hero }} cranks a handle, and down comes a magnet, bristling with other people's keys.
        - >-
          A handbell clanks above {{ hero }}, and lost pins come skittering out of every crack.
        - >-
          {{ hero }} steers a great humming magnet through the air, trawling for iron.

  - name: Return to Sender
    text: Raises a mirrored shield that bounces things back.
    tags: [mirror, shield]
    lines:
      use:
        - >-
          {{ hero }} wipes a circle in the air, and it hardens into gleaming silver.
        - >-
          A mirror thick as a tabletop swings round in front of {{ hero }} and braces itself.
        - >-
          {{ hero }} tilts a shining shield, and the room slides across it backwards.
        - >-
          A thick mirror springs up before {{ hero }}, marked NOT KNOWN AT THIS ADDRESS.

  - name: Hall of Mirrors
    text: Fills the room with misleading reflections.
    tags: [mirror, illusion]
    lines:
      use:
        - >-
          Mirrors unfold on every side, and {{ hero }} stretches away for ever in all of them.
        - >-
          There is a tall {{ hero }}, a wide {{ hero }}, and one who is mostly forehead.
        - >-
          {{ hero }} spins once, and the room splinters into fifty glittering, untruthful copies.
        - >-
          Panes of silver slide out around {{ hero }}, swapping left with right and near with far.

  - name: Stopped Clock
    text: Holds time still for a slow count of five.
    tags: [time]
    lines:
      use:
        - >-
          {{ hero }} lifts a finger. There is a tick, and no tock.
        - >-
          The dust hangs motionless around {{ hero }}, each speck pinned to its moment.
        - >-
          {{ hero }} catches the present second by the tail and digs in both heels.
        - >-
          Somewhere a great pendulum sticks mid-swing, and {{ hero }} steps into the gap.

  - name: Second Draft
    text: Winds back the last few moments for another go.
    tags: [time]
    lines:
      use:
        - >-
          {{ hero }} crosses out the last three seconds and starts on some fresh ones.
        - >-
          Dust falls upwards and echoes hurry home as {{ hero }} winds the moment back.
        - >-
          {{ hero }} steps forward. The world stutters. {{ hero }} steps forward, slightly
          differently.
        - >-
          With a gabble of backwards noise, time reverses past {{ hero }} to just before just now.

  - name: Bramble Riot
    text: Grows a thicket of thorns in a few heartbeats.
    tags: [plant]
    lines:
      use:
        - >-
          {{ hero }} flicks a pip, and brambles explode from the spot where it lands.
        - >-
          Thorny stems heave up around {{ hero }} and go rampaging over the floor.
        - >-
          {{ hero }} wiggles a green thumb. Ten summers' worth of hedge arrives, all elbows and
          prickles.
        - >-
          Briars lash out from under {{ hero }}'s feet, flowering and fruiting on the way.

  - name: Prize Marrow
    text: Swells a tasty vegetable to the size of a boat.
    tags: [plant, food]
    lines:
      use:
        - >-
          {{ hero }} pats the ground, and a marrow swells out of it, and keeps swelling.
        - >-
          Hairy vines scramble past {{ hero }}, towing a vegetable as long as a rowing boat.
        - >-
          Something green and striped looms up beside {{ hero }}, creaking, already wearing its
          rosette.
        - >-
          {{ hero }} spreads both arms like a boastful gardener. The marrow grows to match.

  - name: Passing Stampede
    text: Sends a herd of goats through, there and gone.
    tags: [beast]
    lines:
      use:
        - >-
          {{ hero }} stands well to one side. Sixty goats come through, and are gone.
        - >-
          A bleat, a rumble, and for five seconds everything around {{ hero }} is goat.
        - >-
          {{ hero }} rattles an imaginary bucket, and a blur of horns and hooves thunders by.
        - >-
          Goats pour out of nowhere, past {{ hero }}, and back into nowhere, chewing.

  - name: Wolf's Clothing
    text: Lends the fur, fangs and dreadful snarl of a wolf.
    tags: [beast, fear]
    lines:
      use:
        - >-
          Grey fur ripples over {{ hero }}, and the smile gets a good deal longer.
        - >-
          {{ hero }} throws back a shaggy head, and the howl is straight from the winter woods.
        - >-
          {{ hero }} drops to all fours, yellow-eyed, with a growl that trembles in the floor.
        - >-
          What big ears {{ hero }} has, all of a sudden. And now the teeth.

  - name: Planning Permission
    text: Produces a stamped permit for nearly anything.
    tags: [paperwork]
    lines:
      use:
        - >-
          {{ hero }} flourishes a permit for exactly this, dated last Tuesday.
        - >-
          A scroll unrolls from {{ hero }}'s hand and carries on across the floor, all signatures.
        - >-
          Three forms flutter down before {{ hero }} and stamp one another. Thump, thump, thump.
        - >-
          {{ hero }} holds up a document with a wax seal the size of a dinner plate.

  - name: Red Tape
    text: Ties things up in forms and yards of ribbon.
    tags: [paperwork, rope]
    lines:
      use:
        - >-
          Scarlet ribbon spools from {{ hero }}'s fingers, with a form knotted on every yard.
        - >-
          {{ hero }} tosses one slim file. It bursts into coils of tape and further questions.
        - >-
          Loops of official ribbon whip out around {{ hero }}, tightening in triplicate.
        - >-
          {{ hero }} ticks a box, and papers swarm up, trailing long red tangles of string.

  - name: Spring Clean
    text: Scrubs everything with hot water and suds.
    tags: [soap, water]
    lines:
      use:
        - >-
          {{ hero }} snaps a duster, and a dozen soapy brushes hurl themselves into the work.
        - >-
          Hot suds sweep out from {{ hero }}. The floor turns out to be quite another colour.
        - >-
          {{ hero }} sloshes out a steaming bucketful, and the air is all lather and lemon.
        - >-
          Mops whirl past {{ hero }} in a foaming line, going right into the corners.

  - name: Enormous Bubble
    text: Blows a tough soap bubble big enough to stand in.
    tags: [soap, shield]
    lines:
      use:
        - >-
          {{ hero }} blows through finger and thumb, and a bubble wobbles out, wide as a haystack.
        - >-
          A soapy skin swells around {{ hero }}, swimming with rainbows and tight as a drum.
        - >-
          {{ hero }} draws a dripping hoop through the air, and a gleaming dome follows it.
        - >-
          One soap bubble on {{ hero }}'s palm grows, and grows, and bounces twice with a rubbery
          boing.

  - name: Twenty Mattresses
    text: Piles up thick, soft bedding wherever it is needed.
    tags: [padding]
    lines:
      use:
        - >-
          Mattresses flop down in front of {{ hero }}, one after another, puffing feathers.
        - >-
          {{ hero }} plumps the air, and it turns stripy, buttoned and three feet thick.
        - >-
          A tower of bedding sways up beside {{ hero }}. A single pea rolls out.
        - >-
          {{ hero }} pulls a strap, and twenty featherbeds unroll with one enormous whump.

  - name: Unshorn Fleece
    text: Wraps anything in a yard of springy wool.
    tags: [padding]
    lines:
      use:
        - >-
          Wool erupts all over {{ hero }}, until only a nose marks the front.
        - >-
          {{ hero }} teases out a wisp of fleece, and it billows into a great soft drift.
        - >-
          With a muffled baa, everything near {{ hero }} loses its corners.
        - >-
          Thick white curls heap up around {{ hero }}, seven years overdue for the shears.
