treasures:
  - name: bishop's gold tooth
    value: 35
    tags: [shiny, grisly]
    text: >-
      It has a tiny mitre engraved on the front and a fig seed in the groove.
  - name: silver thimble
    value: 14
    tags: [shiny]
    text: >-
      A lifetime of needles has worn the top as thin as an onion skin.
  - name: newly minted sovereign
    value: 20
    tags: [shiny]
    text: >-
      The king on the coin has been caught just before a sneeze.
  - name: lone garnet earring
    value: 28
    tags: [shiny]
    text: >-
      It is as dark as a cherry until the light gets behind it.
  - name: crystal stopper
    value: 12
    tags: [shiny]
    text: >-
      It scatters small rainbows over everything, and still smells of sherry.
  - name: admiral's gilt button
    value: 8
    tags: [shiny]
    text: >-
      It came off at speed, towards the end of a very large dinner.
  - name: opal cufflink
    value: 55
    tags: [shiny]
    text: >-
      Green and pink sparks slide about in the stone like fish under ice.
  - name: hazelnut-sized ruby
    value: 320
    tags: [shiny]
    text: >-
      Light goes into it pale and comes out the colour of raspberry jam.
  - name: dormouse's diamond crown
    value: 500
    tags: [shiny]
    text: >-
      Sixty stones blaze round the band, which has two notches for the ears.
  - name: sugar mouse
    value: 5
    tags: [tasty]
    text: >-
      It is pink, with a string tail, and only one ear has been licked.
  - name: pinch of saffron
    short: saffron
    value: 45
    tags: [tasty]
    text: >-
      Three hundred crocuses went into this, and it would barely colour one bun.
  - name: small waxed cheese
    value: 12
    tags: [tasty]
    text: >-
      Even through the rind, it can be smelt at ten paces.
  - name: butter toffee
    value: 6
    tags: [tasty]
    text: >-
      Properly handled, it could keep a talkative person quiet until Thursday.
  - name: black truffle
    value: 70
    tags: [tasty]
    text: >-
      It looks like something scraped off a boot, and cooks have duelled over less.
  - name: candied violets
    plural: true
    a: a twist of candied violets
    value: 16
    tags: [tasty]
    text: >-
      They crunch like frost and taste the way a great-aunt smells.
  - name: gingerbread soldier
    value: 7
    tags: [tasty, toy]
    text: >-
      He has lost a currant in action, but his icing is still smart.
  - name: whole nutmeg
    value: 38
    tags: [tasty]
    text: >-
      One end has been grated, very slightly, for some tremendous occasion.
  - name: emperor's last peppermint
    a: the emperor's last peppermint
    value: 180
    tags: [tasty]
    text: >-
      The recipe fell with the empire, and one sniff still clears the head for a week.
  - name: phial of comet honey
    short: honey
    value: 260
    tags: [tasty]
    text: >-
      The bees make it once in seventy years, and it glitters as it tilts.
  - name: unsent love letter
    value: 15
    tags: [written]
    text: >-
      It runs to four close pages and gets as far as the weather.
  - name: misprinted postage stamp
    value: 110
    tags: [written]
    text: >-
      The queen is upside down, and bearing it well.
  - name: dragon's signed receipt
    value: 48
    tags: [written]
    text: >-
      It acknowledges one knight, received in fair condition, and is singed along the fold.
  - name: wizards' exam answers
    plural: true
    a: a set of wizards' exam answers
    value: 40
    tags: [written]
    text: >-
      Number seven is "newts", and number eight is "run".
  - name: secret chutney recipe
    value: 24
    tags: [written, tasty]
    text: >-
      The final ingredient is in code, but a sticky thumbprint rather gives it away.
  - name: very rude limerick
    value: 9
    tags: [written]
    text: >-
      It is about a living archduke, and the worst of it is that it scans.
  - name: smuggler's tide table
    value: 22
    tags: [written]
    text: >-
      Every moonless night is ringed, and so is one day marked MOTHER'S BIRTHDAY.
  - name: pirate's handwritten will
    value: 32
    tags: [written]
    text: >-
      It leaves everything to the parrot, in wording the parrot seems to have suggested.
  - name: deed to an island
    short: deed
    value: 400
    tags: [written]
    text: >-
      The seal is genuine, and so, at low tide, is the property.
  - name: tiny illuminated manuscript
    value: 240
    tags: [written]
    text: >-
      Gold vines climb every page, painted by a nun using one of her own eyelashes.
  - name: penny whistle
    value: 6
    tags: [musical]
    text: >-
      It plays six good notes and one that brings dogs.
  - name: maestro's tuning fork
    value: 34
    tags: [musical]
    text: >-
      One tap gives a note so clean that everything else sounds a bit grubby.
  - name: ebony castanets
    plural: true
    a: a pair of ebony castanets
    value: 22
    tags: [musical]
    text: >-
      They chatter at the least movement, like teeth after a swim.
  - name: inch-long harmonica
    value: 18
    tags: [musical]
    text: >-
      The whole scale fits into one breath, and a careless player could swallow it.
  - name: mermaid's harp string
    value: 65
    tags: [musical]
    text: >-
      Plucked, it sounds a long way down, and it has never quite dried.
  - name: singing cowrie
    value: 42
    tags: [musical]
    text: >-
      Held to the ear, it gives the sea, and then the second verse.
  - name: scribbled sea shanty
    value: 11
    tags: [musical, written]
    text: >-
      There are thirty verses, and the ship sinks in the second.
  - name: finger cymbals
    plural: true
    a: a pair of finger cymbals
    value: 14
    tags: [musical]
    text: >-
      They meet with one bright ting, which takes a full minute to die away.
  - name: jewelled singing nightingale
    value: 450
    tags: [musical, shiny]
    text: >-
      No bigger than a plum, it lifts its sapphire throat and pours out a whole May evening.
  - name: elf queen's piccolo
    value: 210
    tags: [musical]
    text: >-
      Its lowest note brings back the smell of every summer the listener has had.
  - name: saint's knucklebone
    value: 60
    tags: [grisly]
    text: >-
      It comes with a label swearing that it is one of only forty-three.
  - name: werewolf cub's fang
    value: 30
    tags: [grisly]
    text: >-
      Most of the month it is quite small and blunt.
  - name: pickled troll toe
    value: 18
    tags: [grisly]
    text: >-
      The nail has gone on growing, and someone has gone on trimming it.
  - name: bloodshot glass eye
    value: 25
    tags: [grisly]
    text: >-
      The maker took great pains to match the other one.
  - name: polished rat skull
    value: 10
    tags: [grisly]
    text: >-
      It is as light as an eggshell and has kept every one of its teeth.
  - name: mummified thumb
    value: 21
    tags: [grisly]
    text: >-
      Brown and dry as a cinnamon stick, it is still signalling that all is well.
  - name: vampire's wishbone
    value: 13
    tags: [grisly]
    text: >-
      It is unsettling to learn that they have them.
  - name: dragon's shrivelled heart
    value: 360
    tags: [grisly]
    text: >-
      It has dried to the size of a prune, and about once an hour it beats.
  - name: velvet pincushion
    value: 9
    tags: [soft]
    text: >-
      It is shaped like a hedgehog, and without its pins it looks embarrassed.
  - name: silk handkerchief
    value: 20
    tags: [soft]
    text: >-
      Dropped, it takes so long to land that anyone could gallantly catch it.
  - name: swansdown powder puff
    value: 17
    tags: [soft]
    text: >-
      The lightest squeeze sends up a small cloud that smells of roses.
  - name: tuft of yeti fur
    short: fur
    value: 44
    tags: [soft]
    text: >-
      It is deep and white, and a snowflake in the middle has yet to melt.
  - name: cashmere bedsock
    value: 12
    tags: [soft]
    text: >-
      Somewhere, in a very grand house, a countess has one cold foot.
  - name: fairy's eiderdown
    value: 85
    tags: [soft]
    text: >-
      It would just cover a playing card, and is stuffed with dandelion clocks.
  - name: moleskin egg cosy
    value: 7
    tags: [soft]
    text: >-
      It is sleek whichever way it is stroked, and has a bobble on top.
  - name: curl of golden fleece
    short: fleece
    value: 300
    tags: [soft, shiny]
    text: >-
      It is as warm as a lamb and as heavy as a doorknob.
  - name: cobweb wedding veil
    value: 190
    tags: [soft]
    text: >-
      Nine yards of it fold into a nutshell, with the dew still on.
  - name: champion conker
    value: 8
    tags: [toy]
    text: >-
      It has beaten ninety-nine others, and smells suspiciously of vinegar.
  - name: cat's-eye marble
    value: 10
    tags: [toy]
    text: >-
      The green twist in the middle narrows in a bright light.
  - name: painted spinning top
    value: 15
    tags: [toy]
    text: >-
      At full speed, the little horses round its rim break into a gallop.
  - name: loaded dice
    plural: true
    a: a pair of loaded dice
    value: 26
    tags: [toy]
    text: >-
      They come up threes every time, which cannot be what the buyer asked for.
  - name: pocket teddy bear
    value: 19
    tags: [toy, soft]
    text: >-
      It has been loved completely bald on one side.
  - name: wind-up beetle
    value: 36
    tags: [toy]
    text: >-
      It marches six inches, falls on its back and waves at the ceiling.
  - name: knitted finger puppet
    value: 5
    tags: [toy, soft]
    text: >-
      It is a wolf, though the knitter has given it very kind eyebrows.
  - name: prince's emerald yo-yo
    value: 150
    tags: [toy, shiny]
    text: >-
      Each half is a single flawless stone, and the string is in a terrible knot.
