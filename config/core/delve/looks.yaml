looks:
  # Weapons and shields
  - name: notched sword
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      Each notch has a date scratched beside it, and most are from the same afternoon.
    worth: >-
      The dates settle which day a famous battle was fought on. One historian will pay to publish
      them, and another to have them filed off.
    goods: [written]
  - name: kitchen cleaver
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The handle is bound with string and smells of onions all the way through.
    worth: >-
      Under the string, the handle is solid amber. The cook found it slippery.
    goods: [shiny, tasty]
  - name: boar spear
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      A row of pencil marks up the shaft records the height of a growing child.
    worth: >-
      The highest pencil mark is signed by the child, who went on to be queen and has been asking
      where it got to.
    goods: [written]
  - name: blackthorn cudgel
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      It has been used so long for knocking down apples that it smells of cider.
    worth: >-
      One stir with it turns a barrel of thin cider into a prizewinner. Brewers have been known to
      hire it by the hour.
    goods: [tasty]
  - name: green axe
    kind: weapon
    slot: weapon
    rests: rests
    tags: [blade]
    text: >-
      Whoever painted it was really doing a gate, and had some left over.
    worth: >-
      A flake of green comes away, and there is gold inlay beneath. Somewhere there may be a very
      valuable gate.
    goods: [shiny]
  - name: bone-handled dagger
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The tip is slightly twisted from years of being used to open oysters.
    worth: >-
      The bone is hollow, and rattles. Not all of those oysters were empty.
    goods: [shiny, grisly]
  - name: dented mace
    kind: weapon
    slot: weapon
    rests: rests
    text: >-
      It began with six flanges and is getting by on four and a half.
    worth: >-
      This is a town's ceremonial mace, and the council cannot lawfully meet without it. Both sides
      are offering a reward.
    goods: [shiny]
  - name: yew longbow
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      The grip has a small knitted cover, with buttons down one side.
    worth: >-
      The bow is ordinary, but the cover is worked in a stitch that died with its inventor. The
      Knitters' Guild is desperate to unpick it.
    goods: [soft]
  - name: wobbly rapier
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The point carries on nodding for some time after the rest has stopped.
    worth: >-
      It hums a perfect A as it wobbles. Orchestras have been tuning to worse for years, and know
      it.
    goods: [musical, shiny]
  - name: threshing flail
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      Two ash poles are joined by a strip of eelskin, with chaff still in the knot.
    worth: >-
      Among the chaff are six grains of a wheat that was thought lost, and that made the best
      crumpets in history.
    goods: [tasty]
  - name: hazel quarterstaff
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      One end is marked TOP, and that is the end with the mud on it.
    worth: >-
      Wiped clean, the muddy end says OFFICIAL FATHOM. Every other measure in the kingdom is a copy,
      and they have started to drift.
    goods: [written]
  - name: wicker shield
    kind: weapon
    slot: weapon
    rests: lies
    tags: [shield]
    text: >-
      It was woven by a basket maker, who could not resist adding a second handle.
    worth: >-
      It is the very basket from the first balloon flight made by a hamster. The landing accounts
      for the shape.
    goods: [toy]
  - name: copper buckler
    kind: weapon
    slot: weapon
    rests: rests
    tags: [shield]
    text: >-
      Small, round and sooty underneath, it has seen more omelettes than battles.
    worth: >-
      Nothing has ever stuck to it. It takes forty years to get a pan like that, and chefs have
      fought duels over less.
    goods: [tasty, shiny]
  - name: painted targe
    kind: weapon
    slot: weapon
    rests: lies
    tags: [shield]
    text: >-
      This round shield bears a lion, by an artist who had only ever met spaniels.
    worth: >-
      The artist later gave up lions and became the greatest spaniel painter of the age. This counts
      as an early masterpiece.
    goods: [toy]

  # Body
  - name: patched cloak
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      The patches have patches, and nothing of the first cloak is left but the hook.
    worth: >-
      One patch is cut from a lost royal tapestry. It has the king's face on it, and the palace is
      tired of the hole.
    goods: [soft]
  - name: mustard waistcoat
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      It has seven buttons and six buttonholes, and has always been worn at a slant.
    worth: >-
      The seventh button is a yellow sapphire. Never having been done up, it is as good as new.
    goods: [shiny]
  - name: tin breastplate
    kind: garment
    slot: body
    rests: rests
    text: >-
      The muscles hammered into the front include several that nobody has.
    worth: >-
      The College of Surgeons has been teaching from a drawing of it for years, and would like to
      buy it quietly.
    goods: [grisly]
  - name: quilted jerkin
    kind: garment
    slot: body
    rests: lies
    tags: [padding]
    text: >-
      It is stitched in fat diamonds and leaks a little wool at the left armpit.
    worth: >-
      The wool is from a mountain goat that can be combed only while it is jumping. Even the leak
      would pay a month's rent.
    goods: [soft]
  - name: chainmail vest
    kind: garment
    slot: body
    rests: lies heaped
    text: >-
      A few missing links at the back have been replaced with curtain rings.
    worth: >-
      The curtain rings are platinum. Whoever did the mending was staying somewhere very grand, and
      left early.
    goods: [shiny]
  - name: striped nightshirt
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      It is made of thick flannel, with the outline of an iron scorched into the tail.
    worth: >-
      A general won a night battle in this, having had no time to change. His regiment wants it back
      for a flag.
    goods: [soft]
  - name: herald's tabard
    kind: garment
    slot: body
    rests: lies crumpled
    text: >-
      Three herrings swim across the front, and a fourth has been carefully unpicked.
    worth: >-
      It proves that there was once a fourth brother. His grandchildren are owed a quarter of the
      herring fleet, and will be generous.
    goods: [soft]
  - name: oilskin coat
    kind: garment
    slot: body
    rests: lies
    text: >-
      It is so stiff with wax that the elbows stay bent by habit.
    worth: >-
      One pocket is waxed shut around a slab of ship's cake, ninety years old and just coming into
      its prime.
    goods: [tasty]

  # Legs
  - name: red boots
    a: a pair of red boots
    plural: true
    kind: garment
    slot: legs
    rests: waits
    text: >-
      They are the colour of ripe tomatoes, and the left is a good deal more worn.
    worth: >-
      These won the hundred-mile hop, three years running. The sport has few followers, but they are
      all rich.
    goods: [toy]
  - name: wooden clogs
    a: a pair of wooden clogs
    plural: true
    kind: garment
    slot: legs
    rests: sits
    text: >-
      Each is carved from a lump of willow, with a bulge left for the bunion.
    worth: >-
      The bulge gives them a deep, bell-like note on cobbles. Clog dancers call it the Voice, and no
      carver can do it on purpose.
    goods: [musical]
  - name: tartan trousers
    a: a pair of tartan trousers
    plural: true
    kind: garment
    slot: legs
    rests: lies folded
    text: >-
      The pattern sets off well from both ankles but fails to meet at the back.
    worth: >-
      The two halves are the tartans of two feuding clans. This is the peace treaty, and there is no
      other copy.
    goods: [soft]
  - name: iron greaves
    a: a pair of iron greaves
    plural: true
    kind: garment
    slot: legs
    rests: lies
    text: >-
      These shin plates are scuffed all over at exactly the height of a low table.
    worth: >-
      The deepest scuff has gone right through the iron, which is only a coating. The rest is
      silver.
    goods: [shiny]
  - name: carpet slippers
    a: a pair of carpet slippers
    plural: true
    kind: garment
    slot: legs
    rests: waits
    text: >-
      They were cut from a real carpet, and one has part of a peacock on it.
    worth: >-
      A sultan owns the rest of the peacock. He has had to keep a sofa over the place for thirty
      years.
    goods: [soft]
  - name: darned stockings
    a: a pair of darned stockings
    plural: true
    kind: garment
    slot: legs
    rests: lies rolled
    text: >-
      They are grey, apart from the heels, which have been mended in orange.
    worth: >-
      The orange is sea silk, spun from the beards of deep-water mussels. Somebody used a fortune
      because it was nearest.
    goods: [soft]
  - name: rope sandals
    a: a pair of rope sandals
    plural: true
    kind: garment
    slot: legs
    rests: lies
    text: >-
      The plaited soles are tarry underneath and still have sand in every crease.
    worth: >-
      The sand is heavy, yellow and not sand. It is a pity that the owner did not mention which
      beach.
    goods: [shiny]
  - name: eel-catcher's waders
    a: a pair of eel-catcher's waders
    plural: true
    kind: garment
    slot: legs
    rests: lies folded
    text: >-
      They come up to the hip, and the tidemark comes up slightly further.
    worth: >-
      Every good eel pool in the fens is mapped on the lining. Families have married into each other
      for less.
    goods: [written]

  # Head
  - name: horned helmet
    kind: garment
    slot: head
    rests: sits
    text: >-
      One horn points up and the other forward, like the ears of a listening donkey.
    worth: >-
      The horn that points forward is a unicorn's. Nobody had thought to look for one in a pair.
    goods: [grisly]
  - name: straw hat
    kind: garment
    slot: head
    rests: sits
    text: >-
      A bite is missing from the brim, about the width of a horse.
    worth: >-
      The horse went on to win every race that season. Trainers will buy the rest by the mouthful.
    goods: [tasty]
  - name: frilled bonnet
    kind: garment
    slot: head
    rests: lies
    text: >-
      The frill is starched so hard that it rattles when tapped.
    worth: >-
      Starch alone does not rattle like that. A smuggler has sewn a seed pearl into every pleat.
    goods: [shiny]
  - name: woollen balaclava
    kind: garment
    slot: head
    rests: lies
    text: >-
      The knitter has put the face hole a little to the left of most faces.
    worth: >-
      There is one duke whom it would fit perfectly, and he has had cold ears all his life.
    goods: [soft]
  - name: judge's wig
    kind: garment
    slot: head
    rests: sits
    text: >-
      The horsehair curls have been squashed flat on one side by long afternoon naps.
    worth: >-
      Tucked in the flat side is the verdict in a sixty-year lawsuit. Both parties would now pay
      just to know.
    goods: [written]
  - name: badger mask
    kind: garment
    slot: head
    rests: lies
    text: >-
      It is all paste and paper, with broom bristles for whiskers and a cork nose.
    worth: >-
      The paper is a great poet's lost last work, torn into strips. Most of the ending is legible
      inside the snout.
    goods: [written, toy]
  - name: rabbit-fur earmuffs
    a: a pair of rabbit-fur earmuffs
    plural: true
    kind: garment
    slot: head
    rests: lies
    text: >-
      One muff is brown and one is white, and both are moulting.
    worth: >-
      They shut out bagpipes completely. Word of this has reached the people who live next to the
      bagpipe school.
    goods: [soft]
  - name: moth-eaten tricorn
    kind: garment
    slot: head
    rests: sits
    text: >-
      The hat has three corners, and the moths have made a start on a fourth.
    worth: >-
      The moths are silk moths, of a kind that one empire has guarded for centuries. They have
      settled in and had children.
    goods: [soft]

  # Arms
  - name: odd mittens
    a: two odd mittens
    plural: true
    kind: garment
    slot: arms
    rests: lie
    text: >-
      One is blue, one is brown, and a long piece of tape keeps them together.
    worth: >-
      The two explorers who first reached the Pole had one mitten left each. Here are both, and the
      museum has a case ready.
    goods: [soft]
  - name: steel gauntlets
    a: a pair of steel gauntlets
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      Every knuckle is neatly jointed, and someone has painted the fingernails on.
    worth: >-
      The paint on the fingernails is ground lapis lazuli, ten coats deep. It cost more than the
      rest of the armour and the horse.
    goods: [shiny]
  - name: gardening gloves
    a: a pair of gardening gloves
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      Dried mud holds the fingers curled around the shape of a missing trowel.
    worth: >-
      Caught in one cuff is a bulb of blue garlic. There are four others in the world, each with its
      own guard.
    goods: [tasty]
  - name: archer's bracer
    kind: garment
    slot: arms
    rests: lies
    text: >-
      A tally inside the leather shows four hits, ninety misses and one "sorry".
    worth: >-
      The "sorry" is in the handwriting of a legendary outlaw who never missed. His admirers have a
      fund for this sort of thing.
    goods: [written]
  - name: lace cuffs
    a: a pair of lace cuffs
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      They are long and floppy, and the right one has been through some soup.
    worth: >-
      Nine nuns spent eleven years on this lace. The soup will wash out.
    goods: [soft, tasty]
  - name: clerk's oversleeves
    a: a pair of clerk's oversleeves
    plural: true
    kind: garment
    slot: arms
    rests: lies folded
    text: >-
      These black cotton tubes tie at the elbow and are shiny from leaning on desks.
    worth: >-
      The right one has blotted the combination of the Treasury vault, backwards. The Treasury finds
      it cheaper to buy sleeves than to change locks.
    goods: [written]
  - name: steward's armband
    kind: garment
    slot: arms
    rests: lies
    text: >-
      It is yellow felt, and reads ASK ME ABOUT THE MARROW TENT.
    worth: >-
      It still admits the wearer to the judges' tea at any show in the land. Cake lovers spend their
      lives on the waiting list.
    goods: [tasty, written]
  - name: studded wristbands
    a: a pair of studded wristbands
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      The studs are upholstery tacks, and a shred of sofa clings to one.
    worth: >-
      The shred is royal purple, so the sofa was a throne. The palace has been sitting very
      carefully ever since, and wants its tacks back.
    goods: [soft]

  # Vessels
  - name: pewter jug
    kind: vessel
    rests: stands
    text: >-
      It has a fat belly, a pinched lip and a dent that just fits a thumb.
    worth: >-
      It pours without dribbling. No other jug has ever done so, and the Pewterers' Company would
      dearly like to know how.
    goods: [shiny]
  - name: chipped teacup
    kind: vessel
    rests: sits
    text: >-
      Violets go round the outside, and brown rings go down the inside.
    worth: >-
      It is the missing piece of a duchess's two-hundred-piece tea service. She has been drinking
      out of the sugar bowl.
    goods: [tasty]
  - name: leather bucket
    kind: vessel
    rests: stands
    text: >-
      The seams are sealed with pitch, and the side says RETURN TO WELL.
    worth: >-
      The well in question is a wishing well. It has been filling with coins ever since, and the
      village will go halves.
    goods: [written]
  - name: pudding basin
    kind: vessel
    rests: sits
    text: >-
      Snippets of hair stuck round the rim show that it has had two careers.
    worth: >-
      An entire order of monks took its haircut from this basin. They have been growing shaggier
      since it went, and have had a whip-round.
    goods: [grisly]
  - name: lopsided vase
    kind: vessel
    rests: stands
    text: >-
      The potter seems to have been called away halfway up and come back cross.
    worth: >-
      It is the only time the great potter is known to have lost her temper. Her perfect ones are
      two a penny.
    goods: [shiny]
  - name: horn tankard
    kind: vessel
    rests: stands
    text: >-
      Lines down the inside are labelled CHEERFUL, SINGING and CARRY ME HOME.
    worth: >-
      Small print on the base promises free refills for ever. The inn is still open, and its
      landlord is anxious to talk terms.
    goods: [tasty, written]
  - name: shaving mug
    kind: vessel
    rests: sits
    text: >-
      A face is painted on each side, one with a beard and one with a sticking plaster.
    worth: >-
      The crust in the bottom is ambergris soap. A perfumer could make it last ten years, and
      retire.
    goods: [tasty]
  - name: three-legged cauldron
    kind: vessel
    rests: squats
    text: >-
      It holds a single helping, and the shortest leg has a cork tied under it.
    worth: >-
      The cork is stamped with the greatest vintage ever bottled. Wine lovers will queue, and pay,
      for one sniff.
    goods: [tasty]

  # Boxes
  - name: tea caddy
    kind: box
    rests: sits
    text: >-
      The lid shows a harbour, rubbed away to bare metal where the lighthouse was.
    worth: >-
      An ounce of tea is left, from a bush that has since fallen off its cliff. It is sold by the
      leaf.
    goods: [tasty]
  - name: picnic hamper
    kind: box
    rests: sits
    text: >-
      Its wicker creaks, and one of its two straps is a dog's collar.
    worth: >-
      The dog evidently belonged to an empress. What look like studs on the collar are diamonds,
      slightly licked.
    goods: [shiny]
  - name: walnut casket
    kind: box
    rests: rests
    text: >-
      It has four little brass feet, one of which is on backwards.
    worth: >-
      The finest cabinetmaker in history made one mistake in her life. Collectors have been turning
      caskets over for a century in search of it.
    goods: [shiny]
  - name: round hatbox
    kind: box
    rests: sits
    text: >-
      Labels from eleven inns overlap on the lid, each cheaper than the last.
    worth: >-
      The last label is stuck on with a postage stamp, for want of glue. Only two were printed, and
      the other has a tear.
    goods: [written]
  - name: biscuit tin
    kind: box
    rests: sits
    text: >-
      The lid shows a coronation, at which everyone has since been given a moustache.
    worth: >-
      It has biscuits in it, and no sewing things at all. No other example is known.
    goods: [tasty]
  - name: pencil case
    kind: box
    rests: lies
    text: >-
      The sliding wooden lid has the seven times table on it, with two mistakes.
    worth: >-
      The name inside is that of the present Astronomer Royal, who will pay promptly and in cash.
    goods: [written]
  - name: shell-covered chest
    kind: box
    rests: sits
    text: >-
      It is the size of a loaf, and spells A PRESENT FROM THE SEASIDE in winkles.
    worth: >-
      The second S of SEASIDE is made of left-handed winkles. Most shell collectors die without
      seeing one.
    goods: [shiny]
  - name: canvas satchel
    kind: box
    rests: slumps
    text: >-
      Three owners have inked their names on the flap, each crossing out the one before.
    worth: >-
      All three grew up to be notorious pirates. Nobody else has the full set of autographs, or knew
      that they shared a school.
    goods: [written]

  # Books
  - name: swollen almanac
    kind: book
    rests: lies
    text: >-
      It forecasts a dry year, and has plainly been left out in it.
    worth: >-
      It is wrong about every single day, without exception. Farmers have noticed how useful that
      is.
    goods: [written]
  - name: floury cookbook
    kind: book
    rests: lies
    text: >-
      The cover is mostly thumbprints, and a bacon rind serves as the bookmark.
    worth: >-
      Page forty has the recipe for a soufflé that stays up. The last one made from it is still
      standing.
    goods: [tasty, written]
  - name: pocket atlas
    kind: book
    rests: lies
    text: >-
      According to the spine, it covers the whole world and parts of the coast.
    worth: >-
      It shows an island that the navy has since mislaid, with a governor on it.
    goods: [written]
  - name: grocer's ledger
    kind: book
    rests: lies
    text: >-
      The label reads MONEY OWED, and under that, in smaller writing, BY MY SISTER.
    worth: >-
      The debts pass to whoever holds the book, and the sister has since come into a tin mine.
    goods: [written]
  - name: dog-eared romance
    kind: book
    rests: lies
    text: >-
      On the cover, a duke in a wet shirt is carrying somebody over a stile.
    worth: >-
      The real duke buys up every copy that he hears of. This is the last, and he is getting
      reckless.
    goods: [written]
  - name: goblin phrasebook
    kind: book
    rests: lies
    text: >-
      The cover promises four hundred ways to say "it was like that already".
    worth: >-
      Not one of the four hundred has ever been disproved in court. Lawyers pass hand-made copies
      round under the table.
    goods: [written]
  - name: stout dictionary
    kind: book
    rests: sits
    text: >-
      This is the first volume of nine, and gets as far as "bagpipe".
    worth: >-
      The rest of the printing was lost at sea. Whole universities have been getting by without
      aardvarks, apples or arithmetic.
    goods: [written]
  - name: clothbound diary
    kind: book
    rests: lies
    text: >-
      The edges of January are grubby with use, and the rest are perfectly clean.
    worth: >-
      The diarist was a hermit famous for never saying a word. It turns out that he had a great deal
      to say about the neighbours.
    goods: [written]

  # Figures
  - name: stuffed owl
    kind: figure
    rests: perches
    text: >-
      It has been given the glass eyes of a trout, and looks astonished.
    worth: >-
      It was stuffed in a hurry, on the night of a bank robbery. It crackles when squeezed.
    goods: [grisly, soft]
  - name: rag doll
    kind: figure
    rests: slumps
    text: >-
      It has wool plaits, a sacking dress and a smile sewn on in a hurry.
    worth: >-
      A warlord has not slept since he lost her, and nor have the countries next door. They have
      clubbed together for a reward.
    goods: [toy, soft]
  - name: plaster bust
    kind: figure
    rests: stands
    text: >-
      It shows a stern man in a laurel wreath, whose nose has been glued back crooked.
    worth: >-
      The plaster is a disguise. Behind the crooked nose is a smaller, straighter one, made of gold.
    goods: [shiny]
  - name: china shepherdess
    kind: figure
    rests: stands
    text: >-
      She is shading her eyes to look for a sheep that has snapped off.
    worth: >-
      A countess has the sheep, and cannot bear the way it looks at the door.
    goods: [toy]
  - name: decoy duck
    kind: figure
    rests: sits
    text: >-
      The paint is flaking and the beak is blunt, but the expression remains sociable.
    worth: >-
      Ducks really do like it. One park has offered a large sum, and the park across the road has
      doubled it.
    goods: [toy]
  - name: lead knight
    kind: figure
    rests: stands
    text: >-
      He is a finger high, and his lance has drooped until it points at his foot.
    worth: >-
      He was sold in a box of twelve, and was the one that always got lost. Collectors with the
      other eleven weep at the sight of him.
    goods: [toy]
  - name: soapstone walrus
    kind: figure
    rests: reclines
    text: >-
      Plump, grey and smooth, it has half a toothpick for each tusk.
    worth: >-
      A rub shows that the grey is only handling. The walrus is white jade, and has been very much
      loved.
    goods: [shiny]
  - name: sock monkey
    kind: figure
    rests: sits
    text: >-
      The heel makes its mouth, and a laundry mark runs up one leg.
    worth: >-
      The laundry mark is a saint's. The cathedral has the other sock, and has always wondered.
    goods: [toy, soft]

  # Instruments
  - name: brass handbell
    kind: instrument
    rests: stands
    tags: [noise]
    text: >-
      The wooden handle is worn pale, and the rim is stamped DINNER.
    worth: >-
      Cats come when it is rung. It is only something about the pitch, but cat owners will give
      anything to try it.
    goods: [musical, shiny]
  - name: two-stringed fiddle
    kind: instrument
    rests: lies
    tags: [music]
    text: >-
      It has pegs for four, and a hollow worn by one very pointed chin.
    worth: >-
      The label inside names a master fiddle maker. Every fiddle has that label, but on this one it
      is spelled correctly.
    goods: [musical]
  - name: wheezy concertina
    kind: instrument
    rests: sits
    tags: [music]
    text: >-
      Its bellows have been patched in five places with playing cards, mainly clubs.
    worth: >-
      The five patches are the hand that won a kingdom, and two are the same ace. The losing family
      would love to see them.
    goods: [musical, toy]
  - name: battered bugle
    kind: instrument
    rests: lies
    tags: [noise]
    text: >-
      It has been sat on at least once and straightened out from memory.
    worth: >-
      The new bends give it a note that lies between two of the usual ones. Composers have been
      looking for that note for years.
    goods: [musical, shiny]
  - name: goatskin drum
    kind: instrument
    rests: stands
    tags: [noise]
    text: >-
      A tuft of the goat remains near the rim, and someone has combed it.
    worth: >-
      The goat was a regimental mascot, and rose to be colonel. The regiment would like him home,
      and will salute.
    goods: [musical, grisly]
  - name: cuckoo clock
    kind: instrument
    rests: sits
    tags: [time]
    text: >-
      It is carved all over with oak leaves, and has only the short hand left.
    worth: >-
      The cuckoo has never once come out, and so has kept all its enamel and both its ruby eyes.
    goods: [musical, toy]
  - name: clay ocarina
    kind: instrument
    rests: lies
    tags: [music]
    text: >-
      It has the size, shape and colour of a baked potato, with eight holes.
    worth: >-
      The thumbprint in the clay is nine thousand years old. That makes it older than the potato,
      which must be the copy.
    goods: [musical]
  - name: clockwork hen
    kind: instrument
    rests: stands
    text: >-
      Its feathers are printed on, and the key sticks out where the tail should be.
    worth: >-
      There is an egg stuck in the works. It is very small, and by a court jeweller.
    goods: [toy, shiny]

  # Tools
  - name: hand mirror
    kind: tool
    rests: lies
    tags: [mirror]
    text: >-
      The glass is freckled round the edges and gives everyone a slightly longer chin.
    worth: >-
      The royal family has had no chin for six generations, and will pay almost anything to see one.
    goods: [shiny]
  - name: black umbrella
    kind: tool
    rests: lies furled
    text: >-
      One rib pokes out at the side, and the handle has been chewed by a puppy.
    worth: >-
      The toothmarks come in three sets, side by side. Souvenirs of that particular puppy are very
      rare, now that he guards the underworld.
    goods: [grisly]
  - name: soup ladle
    kind: tool
    rests: lies
    text: >-
      Years of stirring in one direction have worn the bowl flat on the left.
    worth: >-
      It is the only known ladle that can get the last of the soup out of a square pot. The army is
      interested.
    goods: [tasty, shiny]
  - name: sheep shears
    a: a pair of sheep shears
    plural: true
    kind: tool
    rests: lies
    tags: [blade]
    text: >-
      They are forged from one loop of iron, with a wisp of fleece in the bend.
    worth: >-
      The wisp of fleece is golden. Heroes have sailed a long way for that sheep, and never thought
      of simply giving it a trim.
    goods: [soft, shiny]
  - name: storm lantern
    kind: tool
    rests: stands
    tags: [light]
    text: >-
      Three of its panes are glass, and the fourth is the side of a pickle jar.
    worth: >-
      The jar still has its label, which lists the secret ingredient. It was printed by mistake, and
      the pickle company has never stopped looking.
    goods: [tasty, written]
  - name: feather duster
    kind: tool
    rests: lies
    text: >-
      It is down to its last nine feathers, no two from the same bird.
    worth: >-
      Eight of the birds are common. The ninth was a phoenix, which explains why the handle is warm.
    goods: [soft]
  - name: coal shovel
    kind: tool
    rests: lies
    text: >-
      The underside is polished bright from being ridden down a snowy hill.
    worth: >-
      It holds the downhill record, and the rules have since been changed to ban shovels. The
      Tobogganing Club wants it under lock and key.
    goods: [toy]
  - name: butterfly net
    kind: tool
    rests: lies
    text: >-
      The muslin has a hole in it, a little larger than a butterfly.
    worth: >-
      The rarest butterfly in the world left by that hole. A smudge of its blue is on the edge, and
      is all that science has.
    goods: [soft]

  # Jewels
  - name: enamel brooch
    kind: jewel
    rests: lies
    text: >-
      It was sold as a rose, but anyone can see that it is a cabbage.
    worth: >-
      Rose brooches are everywhere, but the Cabbage Growers' Union has wanted a badge of office for
      years, and has had a very good harvest.
    goods: [shiny]
  - name: acorn necklace
    kind: jewel
    rests: lies coiled
    text: >-
      The acorns are threaded on a bootlace, and a squirrel has tried the middle one.
    worth: >-
      The squirrel gave up for a reason. Under a coat of brown varnish, the middle acorn is a topaz.
    goods: [shiny]
  - name: plain locket
    kind: jewel
    rests: lies
    text: >-
      The front is engraved TO MY ONE TRUE LOVE, and the back, 3 OF 5.
    worth: >-
      The other four have met, and become friends. They are paying well for evidence.
    goods: [shiny, written]
  - name: thumb ring
    kind: jewel
    rests: lies
    text: >-
      It was bent out of a teaspoon, and the pattern still shows.
    worth: >-
      The pattern is that of the palace spoons. A butler has been counting them every night for
      twenty years, and would give his savings to stop.
    goods: [shiny]
  - name: swimming medal
    kind: jewel
    rests: lies
    text: >-
      It comes on a faded ribbon and was awarded for most of a width.
    worth: >-
      The makers muddled two orders, and struck it in solid gold. Somewhere an admiral has a tin
      one.
    goods: [shiny]
  - name: sea-glass pendant
    kind: jewel
    rests: lies
    text: >-
      The waves have rubbed it cloudy, but half the word VINEGAR can still be read.
    worth: >-
      It is not glass. Somebody was once rich enough to keep vinegar in a hollowed emerald.
    goods: [shiny]
