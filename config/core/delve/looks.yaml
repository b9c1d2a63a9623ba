looks:
  # Weapons and shields
  - name: notched sword
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      Each notch has a date scratched beside it, and most are from the same afternoon.
  - name: kitchen cleaver
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The handle is bound with string and smells of onions all the way through.
  - name: boar spear
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      A row of pencil marks up the shaft records the height of a growing child.
  - name: blackthorn cudgel
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      It has been used so long for knocking down apples that it smells of cider.
  - name: green axe
    kind: weapon
    slot: weapon
    rests: rests
    tags: [blade]
    text: >-
      Whoever painted it was really doing a gate, and had some left over.
  - name: bone-handled dagger
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The tip is slightly twisted from years of being used to open oysters.
  - name: dented mace
    kind: weapon
    slot: weapon
    rests: rests
    text: >-
      It began with six flanges and is getting by on four and a half.
  - name: yew longbow
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      The grip has a small knitted cover, with buttons down one side.
  - name: wobbly rapier
    kind: weapon
    slot: weapon
    rests: lies
    tags: [blade]
    text: >-
      The point carries on nodding for some time after the rest has stopped.
  - name: threshing flail
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      Two ash poles are joined by a strip of eelskin, with chaff still in the knot.
  - name: hazel quarterstaff
    kind: weapon
    slot: weapon
    rests: lies
    text: >-
      One end is marked TOP, and that is the end with the mud on it.
  - name: wicker shield
    kind: weapon
    slot: weapon
    rests: lies
    tags: [shield]
    text: >-
      It was woven by a basket maker, who could not resist adding a second handle.
  - name: copper buckler
    kind: weapon
    slot: weapon
    rests: rests
    tags: [shield]
    text: >-
      Small, round and sooty underneath, it has seen more omelettes than battles.
  - name: painted targe
    kind: weapon
    slot: weapon
    rests: lies
    tags: [shield]
    text: >-
      This round shield bears a lion, by an artist who had only ever met spaniels.

  # Body
  - name: patched cloak
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      The patches have patches, and nothing of the first cloak is left but the hook.
  - name: mustard waistcoat
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      It has seven buttons and six buttonholes, and has always been worn at a slant.
  - name: tin breastplate
    kind: garment
    slot: body
    rests: rests
    text: >-
      The muscles hammered into the front include several that nobody has.
  - name: quilted jerkin
    kind: garment
    slot: body
    rests: lies
    tags: [padding]
    text: >-
      It is stitched in fat diamonds and leaks a little wool at the left armpit.
  - name: chainmail vest
    kind: garment
    slot: body
    rests: lies heaped
    text: >-
      A few missing links at the back have been replaced with curtain rings.
  - name: striped nightshirt
    kind: garment
    slot: body
    rests: lies folded
    text: >-
      It is made of thick flannel, with the outline of an iron scorched into the tail.
  - name: herald's tabard
    kind: garment
    slot: body
    rests: lies crumpled
    text: >-
      Three herrings swim across the front, and a fourth has been carefully unpicked.
  - name: oilskin coat
    kind: garment
    slot: body
    rests: lies
    text: >-
      It is so stiff with wax that the elbows stay bent by habit.

  # Legs
  - name: red boots
    a: a pair of red boots
    plural: true
    kind: garment
    slot: legs
    rests: waits
    text: >-
      They are the colour of ripe tomatoes, and the left is a good deal more worn.
  - name: wooden clogs
    a: a pair of wooden clogs
    plural: true
    kind: garment
    slot: legs
    rests: sits
    text: >-
      Each is carved from a lump of willow, with a bulge left for the bunion.
  - name: tartan trousers
    a: a pair of tartan trousers
    plural: true
    kind: garment
    slot: legs
    rests: lies folded
    text: >-
      The pattern sets off well from both ankles but fails to meet at the back.
  - name: iron greaves
    a: a pair of iron greaves
    plural: true
    kind: garment
    slot: legs
    rests: lies
    text: >-
      These shin plates are scuffed all over at exactly the height of a low table.
  - name: carpet slippers
    a: a pair of carpet slippers
    plural: true
    kind: garment
    slot: legs
    rests: waits
    text: >-
      They were cut from a real carpet, and one has part of a peacock on it.
  - name: darned stockings
    a: a pair of darned stockings
    plural: true
    kind: garment
    slot: legs
    rests: lies rolled
    text: >-
      They are grey, apart from the heels, which have been mended in orange.
  - name: rope sandals
    a: a pair of rope sandals
    plural: true
    kind: garment
    slot: legs
    rests: lies
    text: >-
      The plaited soles are tarry underneath and still have sand in every crease.
  - name: eel-catcher's waders
    a: a pair of eel-catcher's waders
    plural: true
    kind: garment
    slot: legs
    rests: lies folded
    text: >-
      They come up to the hip, and the tidemark comes up slightly further.

  # Head
  - name: horned helmet
    kind: garment
    slot: head
    rests: sits
    text: >-
      One horn points up and the other forward, like the ears of a listening donkey.
  - name: straw hat
    kind: garment
    slot: head
    rests: sits
    text: >-
      A bite is missing from the brim, about the width of a horse.
  - name: frilled bonnet
    kind: garment
    slot: head
    rests: lies
    text: >-
      The frill is starched so hard that it rattles when tapped.
  - name: woollen balaclava
    kind: garment
    slot: head
    rests: lies
    text: >-
      The knitter has put the face hole a little to the left of most faces.
  - name: judge's wig
    kind: garment
    slot: head
    rests: sits
    text: >-
      The horsehair curls have been squashed flat on one side by long afternoon naps.
  - name: badger mask
    kind: garment
    slot: head
    rests: lies
    text: >-
      It is all paste and paper, with broom bristles for whiskers and a cork nose.
  - name: rabbit-fur earmuffs
    a: a pair of rabbit-fur earmuffs
    plural: true
    kind: garment
    slot: head
    rests: lies
    text: >-
      One muff is brown and one is white, and both are moulting.
  - name: moth-eaten tricorn
    kind: garment
    slot: head
    rests: sits
    text: >-
      The hat has three corners, and the moths have made a start on a fourth.

  # Arms
  - name: odd mittens
    a: two odd mittens
    plural: true
    kind: garment
    slot: arms
    rests: lie
    text: >-
      One is blue, one is brown, and a long piece of tape keeps them together.
  - name: steel gauntlets
    a: a pair of steel gauntlets
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      Every knuckle is neatly jointed, and someone has painted the fingernails on.
  - name: gardening gloves
    a: a pair of gardening gloves
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      Dried mud holds the fingers curled around the shape of a missing trowel.
  - name: archer's bracer
    kind: garment
    slot: arms
    rests: lies
    text: >-
      A tally inside the leather shows four hits, ninety misses and one "sorry".
  - name: lace cuffs
    a: a pair of lace cuffs
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      They are long and floppy, and the right one has been through some soup.
  - name: clerk's oversleeves
    a: a pair of clerk's oversleeves
    plural: true
    kind: garment
    slot: arms
    rests: lies folded
    text: >-
      These black cotton tubes tie at the elbow and are shiny from leaning on desks.
  - name: steward's armband
    kind: garment
    slot: arms
    rests: lies
    text: >-
      It is yellow felt, and reads ASK ME ABOUT THE MARROW TENT.
  - name: studded wristbands
    a: a pair of studded wristbands
    plural: true
    kind: garment
    slot: arms
    rests: lies
    text: >-
      The studs are upholstery tacks, and a shred of sofa clings to one.

  # Vessels
  - name: pewter jug
    kind: vessel
    rests: stands
    text: >-
      It has a fat belly, a pinched lip and a dent that just fits a thumb.
  - name: chipped teacup
    kind: vessel
    rests: sits
    text: >-
      Violets go round the outside, and brown rings go down the inside.
  - name: leather bucket
    kind: vessel
    rests: stands
    text: >-
      The seams are sealed with pitch, and the side says RETURN TO WELL.
  - name: pudding basin
    kind: vessel
    rests: sits
    text: >-
      Snippets of hair stuck round the rim show that it has had two careers.
  - name: lopsided vase
    kind: vessel
    rests: stands
    text: >-
      The potter seems to have been called away halfway up and come back cross.
  - name: horn tankard
    kind: vessel
    rests: stands
    text: >-
      Lines down the inside are labelled CHEERFUL, SINGING and CARRY ME HOME.
  - name: shaving mug
    kind: vessel
    rests: sits
    text: >-
      A face is painted on each side, one with a beard and one with a sticking plaster.
  - name: three-legged cauldron
    kind: vessel
    rests: squats
    text: >-
      It holds a single helping, and the shortest leg has a cork tied under it.

  # Boxes
  - name: tea caddy
    kind: box
    rests: sits
    text: >-
      The lid shows a harbour, rubbed away to bare metal where the lighthouse was.
  - name: picnic hamper
    kind: box
    rests: sits
    text: >-
      Its wicker creaks, and one of its two straps is a dog's collar.
  - name: walnut casket
    kind: box
    rests: rests
    text: >-
      It has four little brass feet, one of which is on backwards.
  - name: round hatbox
    kind: box
    rests: sits
    text: >-
      Labels from eleven inns overlap on the lid, each cheaper than the last.
  - name: biscuit tin
    kind: box
    rests: sits
    text: >-
      The lid shows a coronation, at which everyone has since been given a moustache.
  - name: pencil case
    kind: box
    rests: lies
    text: >-
      The sliding wooden lid has the seven times table on it, with two mistakes.
  - name: shell-covered chest
    kind: box
    rests: sits
    text: >-
      It is the size of a loaf, and spells A PRESENT FROM THE SEASIDE in winkles.
  - name: canvas satchel
    kind: box
    rests: slumps
    text: >-
      Three owners have inked their names on the flap, each crossing out the one before.

  # Books
  - name: swollen almanac
    kind: book
    rests: lies
    text: >-
      It forecasts a dry year, and has plainly been left out in it.
  - name: floury cookbook
    kind: book
    rests: lies
    text: >-
      The cover is mostly thumbprints, and a bacon rind serves as the bookmark.
  - name: pocket atlas
    kind: book
    rests: lies
    text: >-
      According to the spine, it covers the whole world and parts of the coast.
  - name: grocer's ledger
    kind: book
    rests: lies
    text: >-
      The label reads MONEY OWED, and under that, in smaller writing, BY MY SISTER.
  - name: dog-eared romance
    kind: book
    rests: lies
    text: >-
      On the cover, a duke in a wet shirt is carrying somebody over a stile.
  - name: goblin phrasebook
    kind: book
    rests: lies
    text: >-
      The cover promises four hundred ways to say "it was like that already".
  - name: stout dictionary
    kind: book
    rests: sits
    text: >-
      This is the first volume of nine, and gets as far as "bagpipe".
  - name: clothbound diary
    kind: book
    rests: lies
    text: >-
      The edges of January are grubby with use, and the rest are perfectly clean.

  # Figures
  - name: stuffed owl
    kind: figure
    rests: perches
    text: >-
      It has been given the glass eyes of a trout, and looks astonished.
  - name: rag doll
    kind: figure
    rests: slumps
    text: >-
      It has wool plaits, a sacking dress and a smile sewn on in a hurry.
  - name: plaster bust
    kind: figure
    rests: stands
    text: >-
      It shows a stern man in a laurel wreath, whose nose has been glued back crooked.
  - name: china shepherdess
    kind: figure
    rests: stands
    text: >-
      She is shading her eyes to look for a sheep that has snapped off.
  - name: decoy duck
    kind: figure
    rests: sits
    text: >-
      The paint is flaking and the beak is blunt, but the expression remains sociable.
  - name: lead knight
    kind: figure
    rests: stands
    text: >-
      He is a finger high, and his lance has drooped until it points at his foot.
  - name: soapstone walrus
    kind: figure
    rests: reclines
    text: >-
      Plump, grey and smooth, it has half a toothpick for each tusk.
  - name: sock monkey
    kind: figure
    rests: sits
    text: >-
      The heel makes its mouth, and a laundry mark runs up one leg.

  # Instruments
  - name: brass handbell
    kind: instrument
    rests: stands
    tags: [noise]
    text: >-
      The wooden handle is worn pale, and the rim is stamped DINNER.
  - name: two-stringed fiddle
    kind: instrument
    rests: lies
    tags: [music]
    text: >-
      It has pegs for four, and a hollow worn by one very pointed chin.
  - name: wheezy concertina
    kind: instrument
    rests: sits
    tags: [music]
    text: >-
      Its bellows have been patched in five places with playing cards, mainly clubs.
  - name: battered bugle
    kind: instrument
    rests: lies
    tags: [noise]
    text: >-
      It has been sat on at least once and straightened out from memory.
  - name: goatskin drum
    kind: instrument
    rests: stands
    tags: [noise]
    text: >-
      A tuft of the goat remains near the rim, and someone has combed it.
  - name: cuckoo clock
    kind: instrument
    rests: sits
    tags: [time]
    text: >-
      It is carved all over with oak leaves, and has only the short hand left.
  - name: clay ocarina
    kind: instrument
    rests: lies
    tags: [music]
    text: >-
      It has the size, shape and colour of a baked potato, with eight holes.
  - name: clockwork hen
    kind: instrument
    rests: stands
    text: >-
      Its feathers are printed on, and the key sticks out where the tail should be.

  # Tools
  - name: hand mirror
    kind: tool
    rests: lies
    tags: [mirror]
    text: >-
      The glass is freckled round the edges and gives everyone a slightly longer chin.
  - name: black umbrella
    kind: tool
    rests: lies furled
    text: >-
      One rib pokes out at the side, and the handle has been chewed by a puppy.
  - name: soup ladle
    kind: tool
    rests: lies
    text: >-
      Years of stirring in one direction have worn the bowl flat on the left.
  - name: sheep shears
    a: a pair of sheep shears
    plural: true
    kind: tool
    rests: lies
    tags: [blade]
    text: >-
      They are forged from one loop of iron, with a wisp of fleece in the bend.
  - name: storm lantern
    kind: tool
    rests: stands
    tags: [light]
    text: >-
      Three of its panes are glass, and the fourth is the side of a pickle jar.
  - name: feather duster
    kind: tool
    rests: lies
    text: >-
      It is down to its last nine feathers, no two from the same bird.
  - name: coal shovel
    kind: tool
    rests: lies
    text: >-
      The underside is polished bright from being ridden down a snowy hill.
  - name: butterfly net
    kind: tool
    rests: lies
    text: >-
      The muslin has a hole in it, a little larger than a butterfly.

  # Jewels
  - name: enamel brooch
    kind: jewel
    rests: lies
    text: >-
      It was sold as a rose, but anyone can see that it is a cabbage.
  - name: acorn necklace
    kind: jewel
    rests: lies coiled
    text: >-
      The acorns are threaded on a bootlace, and a squirrel has tried the middle one.
  - name: plain locket
    kind: jewel
    rests: lies
    text: >-
      The front is engraved TO MY ONE TRUE LOVE, and the back, 3 OF 5.
  - name: thumb ring
    kind: jewel
    rests: lies
    text: >-
      It was bent out of a teaspoon, and the pattern still shows.
  - name: swimming medal
    kind: jewel
    rests: lies
    text: >-
      It comes on a faded ribbon and was awarded for most of a width.
  - name: sea-glass pendant
    kind: jewel
    rests: lies
    text: >-
      The waves have rubbed it cloudy, but half the word VINEGAR can still be read.
