# General lines for finds, dealings, free ideas and endings. The format is in docs/content.md.

treasure:
  - when: [vessel]
    text: >-
      {{ hero }} tips {{ object }} over. Out comes a trickle of grit, then a pause, then
      {{ treasure.a }}.
  - when: [vessel]
    text: >-
      Something slides round the bottom of {{ object }}. {{ hero }} chases it with one finger and
      fishes out {{ treasure.a }}.
  - when: [vessel]
    text: >-
      {{ hero }} blows into {{ object }} and gets a faceful of dust. A second, more careful look
      turns up {{ treasure.a }}.
  - when: [vessel]
    text: >-
      A rag has been stuffed well down inside {{ object }}. {{ hero }} draws it out, unrolls it and
      finds {{ treasure.a }}.
  - when: [vessel]
    text: >-
      {{ object }} {{ object.is }} half full of dry sand. {{ hero }} pours it off in a thin stream,
      and is left with {{ treasure.a }}.
  - when: [vessel]
    text: >-
      A candle has been allowed to melt all over the inside of {{ object }}. {{ hero }} prises up
      the wax and uncovers {{ treasure.a }}.
  - when: [vessel]
    text: >-
      {{ hero }} reaches into {{ object }}, gets stuck, and comes free with a pop, clutching
      {{ treasure.a }}.
  - when: [vessel]
    text: >-
      Years of cobweb have closed {{ object }} like a drumskin. {{ hero }} pokes through and finds,
      without a speck of dust, {{ treasure.a }}.
  - when: [vessel]
    text: >-
      Somebody put {{ object }} out to catch a drip, and missed. In the bone-dry bottom, {{ hero }}
      finds {{ treasure.a }}.
  - when: [vessel]
    text: >-
      {{ hero }} tilts {{ object }}, and dried peas go bouncing all over the floor. The last of them
      uncovers {{ treasure.a }}.
  - when: [vessel]
    joke: true
    text: >-
      TIPS, says a small label on {{ object }}. {{ hero }} looks in, and finds that one customer has
      left {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ object }} open{{ object.s }} with a small, stale sigh. {{ hero }} digs through a great deal
      of straw and comes to {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ hero }} finds {{ object }} empty, and shallower inside than out. The false bottom comes up
      to show {{ treasure.a }}.
  - when: [box]
    joke: true
    text: >-
      Inside {{ object }}, {{ hero }} finds a note reading NOTHING IN HERE, folded carefully round
      {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ hero }} tugs, twists and thumps {{ object }}, then tries the other side. It opens at once
      to show {{ treasure.a }}.
  - when: [box]
    text: >-
      Inside {{ object }} is a smaller box, and inside that a smaller. {{ hero }} perseveres, and
      the fifth holds {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ object }} {{ object.has }} been tied shut with a great deal of string. Seven knots later,
      {{ hero }} gets in and finds {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ hero }} opens {{ object }} on a lifetime's collection of buttons. Stirring them brings up
      more buttons, and then {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ object }} come{{ object.s }} open an inch and stick{{ object.s }}. {{ hero }} tilts,
      jiggles and coaxes, until the gap lets out {{ treasure.a }}.
  - when: [box]
    text: >-
      Somebody packed {{ object }} for a long journey and never set out. Under the clean vests,
      {{ hero }} finds {{ treasure.a }}.
  - when: [box]
    text: >-
      {{ hero }} opens {{ object }}, and a cloth snake leaps out on a spring. The joker has left an
      apology underneath: {{ treasure.a }}.
  - when: [box]
    text: >-
      The inside of {{ object }} smells of cedar and other people's cupboards. {{ hero }} parts the
      tissue paper and lifts out {{ treasure.a }}.
  - when: [book]
    text: >-
      {{ hero }} opens {{ object }}. From page thirty onwards, somebody has cut a neat hole and
      tucked in {{ treasure.a }}.
  - when: [book]
    text: >-
      The last reader of {{ object }} never got to the end. {{ hero }} finds the place still marked
      with {{ treasure.a }}.
  - when: [book]
    text: >-
      {{ hero }} holds {{ object }} by the covers and shakes, dislodging a pressed fern, some crumbs
      and {{ treasure.a }}.
  - when: [book]
    text: >-
      There is a lump in the spine of {{ object }}. {{ hero }} works it along, inch by inch, and
      pops out {{ treasure.a }}.
  - when: [book]
    text: >-
      Two chapters of {{ object }} have been gummed together round the edges. {{ hero }} peels them
      apart and finds {{ treasure.a }}.
  - when: [book]
    text: >-
      Somebody has written COLD, WARMER and HOT in the margins of {{ object }}. {{ hero }} keeps
      turning pages, and arrives at {{ treasure.a }}.
  - when: [book]
    text: >-
      {{ object }} will not quite shut. {{ hero }} leafs through to the cause, which has dented
      three chapters: {{ treasure.a }}.
  - when: [figure]
    text: >-
      {{ hero }} turns {{ object }} upside down, which does nothing for {{ object.its }} dignity but
      shakes loose {{ treasure.a }}.
  - when: [figure]
    text: >-
      For years {{ object }} {{ object.has }} kept a perfectly straight face. {{ hero }} lifts
      {{ object.them }} and uncovers the secret: {{ treasure.a }}.
  - when: [figure]
    text: >-
      The head of {{ object }} comes off in {{ hero }}'s grip. Luckily it is meant to, and the neck
      holds {{ treasure.a }}.
  - when: [figure]
    text: >-
      {{ hero }} finds a cork in the underside of {{ object }}. It comes out with a squeak, followed
      by {{ treasure.a }}.
  - when: [figure]
    text: >-
      {{ object }} seem{{ object.s }} to be staring at one spot on the floor. {{ hero }} scrapes
      away the dust there and finds {{ treasure.a }}.
  - when: [figure]
    text: >-
      There is a little door in the back of {{ object }}. {{ hero }} opens it and finds, where the
      heart would be, {{ treasure.a }}.
  - when: [figure]
    text: >-
      {{ hero }} pats {{ object }} on the head. Something drops through {{ object.them }} in three
      stages and lands underneath: {{ treasure.a }}.
  - when: [instrument]
    text: >-
      {{ hero }} gets one strangled note out of {{ object }}, looks for the trouble, and extracts
      {{ treasure.a }}.
  - when: [instrument]
    text: >-
      {{ object }} rattle{{ object.s }} in a way the maker never intended. {{ hero }} keeps at it,
      and finally shakes out {{ treasure.a }}.
  - when: [instrument]
    text: >-
      As {{ hero }} lifts {{ object }}, {{ object.it }} give{{ object.s }} a small, flat cough and
      bring{{ object.s }} up {{ treasure.a }}.
  - when: [instrument]
    text: >-
      Somebody who wanted a night's sleep has packed {{ object }} with wool. In the middle of the
      wool, {{ hero }} finds {{ treasure.a }}.
  - when: [instrument]
    text: >-
      {{ hero }} tries {{ object }}, and gets a noise like a goose in a drawer. The culprit is
      {{ treasure.a }}.
  - when: [instrument]
    text: >-
      {{ hero }} taps {{ object }} all over. Every part rings true but one, and behind that part
      somebody has wedged {{ treasure.a }}.
  - when: [tool]
    text: >-
      The handle of {{ object }} unscrews. {{ hero }} taps the hollow end, and slides out a paper
      tube containing {{ treasure.a }}.
  - when: [tool]
    text: >-
      {{ object }} {{ object.is }} past mending, but somebody has tied a packet to the handle.
      {{ hero }} opens it and finds {{ treasure.a }}.
  - when: [tool]
    text: >-
      {{ hero }} gives {{ object }} a trial swing. A twist of rag flies off, hits the wall and
      spills {{ treasure.a }}.
  - when: [tool]
    text: >-
      THANKS FOR THE LOAN is chalked on {{ object }}. The borrower has tied on a small present,
      which falls to {{ hero }}: {{ treasure.a }}.
  - when: [tool]
    text: >-
      {{ object }} {{ object.has }} been put away properly for once, with a rag tied round the
      handle. {{ hero }} unfolds the rag and finds {{ treasure.a }}.
  - when: [weapon]
    text: >-
      {{ object }} would not last one more fight. Even the grip unravels in {{ hero }}'s hand,
      letting fall {{ treasure.a }}.
  - when: [weapon]
    text: >-
      Some soldier once tied a little bag to {{ object }} for luck. {{ hero }} tugs it open and
      finds {{ treasure.a }}.
  - when: [weapon]
    text: >-
      {{ hero }} hefts {{ object }}, and something flaps. It is a packet, bound on with bowstring,
      and it holds {{ treasure.a }}.
  - when: [weapon]
    text: >-
      {{ hero }} raises {{ object }} in a fine heroic pose. Something drops off and spoils the
      effect: {{ treasure.a }}.
  - when: [weapon]
    text: >-
      {{ object }} {{ object.has }} been mended with yards of bandage. {{ hero }} unwinds it, and
      three layers down comes to {{ treasure.a }}.
  - when: [weapon]
    text: >-
      A bored sentry has hollowed out the grip of {{ object }}. {{ hero }} picks out the plug and
      shakes free {{ treasure.a }}.
  - when: [weapon]
    text: >-
      {{ hero }} gives {{ object }} a twirl and drops {{ object.them }}. The third bounce shakes
      loose {{ treasure.a }}.
  - when: [weapon]
    text: >-
      The loser of some old duel left the winnings tied to {{ object }}. {{ hero }} undoes the
      packet and finds {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ object }} would never fit {{ hero }}, but {{ object.it }} {{ object.has }} a lump in
      {{ object.its }} lining. A little picking frees {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ hero }} gives {{ object }} a good shake, and is showered with fluff, more fluff and
      {{ treasure.a }}.
  - when: [garment]
    text: >-
      Somebody's mother has sewn a secret pocket into {{ object }}, for emergencies. {{ hero }}
      opens it and finds {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ hero }} runs a cautious hand over {{ object }}, and meets something. It does not bite, and
      turns out to be {{ treasure.a }}.
  - when: [garment]
    text: >-
      One seam of {{ object }} has been sewn up in the wrong colour. {{ hero }} pulls the thread and
      sets free {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ hero }} searches {{ object }} and finds a laundry ticket, a very old smell and
      {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ object }} {{ object.is }} too big for anybody, and the last owner made up the difference
      with rags. {{ hero }} pulls them out, and with them {{ treasure.a }}.
  - when: [garment]
    text: >-
      Whoever last wore {{ object }} must have complained all day about the lump. {{ hero }} digs it
      out, and it proves to be {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ hero }} holds up {{ object }}. Light comes through a dozen holes, and a thirteenth has been
      plugged with {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ object }} came through a whole war with a secret tucked inside. {{ hero }} needs four
      seconds to find {{ treasure.a }}.
  - when: [garment]
    text: >-
      A patch on {{ object }} is covering no hole at all. {{ hero }} peels back one corner and eases
      out {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ object }} once belonged to a conjuror. {{ hero }} draws out nine yards of knotted flags
      and, on the very end, {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ hero }} beats {{ object }} against the wall, raising clouds of dust. On the third whack,
      {{ object.it }} give{{ object.s }} up {{ treasure.a }}.
  - when: [garment]
    text: >-
      A smuggler has been at {{ object }} with a needle. {{ hero }} finds eleven tiny pockets, ten
      of them empty, and {{ treasure.a }}.
  - when: [garment]
    text: >-
      {{ object }} still hold{{ object.s }} the shape of {{ object.its }} last owner. {{ hero }}
      reaches into the cold hollow and brings out {{ treasure.a }}.
  - when: [garment]
    joke: true
    text: >-
      Inside {{ object }} is a tape marked IF FOUND, KEEP CONTENTS. {{ hero }} obeys, and keeps
      {{ treasure.a }}.
  - when: [jewel]
    text: >-
      Close to, {{ object }} {{ object.is }} a fairground fake. But {{ hero }} finds
      {{ object.them }} tangled up with {{ treasure.a }}.
  - when: [jewel]
    text: >-
      {{ hero }} picks up {{ object }}, and a thread comes too. Two yards of careful reeling bring
      in {{ treasure.a }}.
  - when: [jewel]
    text: >-
      {{ object }} {{ object.is }} only paste and paint. But there is a twist of paper underneath,
      and in it {{ hero }} finds {{ treasure.a }}.
  - when: [jewel]
    text: >-
      {{ object }} {{ object.is }} cheap enough to leave a green mark on {{ hero }}. The scrap of
      velvet underneath, though, is wrapped round {{ treasure.a }}.
  - when: [jewel]
    text: >-
      The shine comes off {{ object }} at the first rub. But {{ hero }} has also picked up the
      little bag beneath, which holds {{ treasure.a }}.
  - >-
    {{ hero }} lifts {{ object }}. Nothing bangs, bites or drops from the ceiling, and a look
    underneath reveals {{ treasure.a }}.
  - >-
    {{ object }} {{ object.is }} exactly what {{ object.it }} seem{{ object.s }}, apart from a small
    parcel tied underneath. {{ hero }} unwraps {{ treasure.a }}.
  - >-
    Somebody hid something under {{ object }}, meaning to come straight back. A century or so later,
    {{ hero }} collects {{ treasure.a }}.
  - >-
    There is a click as {{ hero }} lifts {{ object }}. It is only a blob of wax giving way, where
    somebody has stuck {{ treasure.a }}.
  - joke: true
    text: >-
      Under {{ object }}, {{ hero }} finds a small chalk cross. For once X really does mark the
      spot, and the prize is {{ treasure.a }}.
  - >-
    {{ hero }} turns {{ object }} over, then over again, and on the third try spots
    {{ treasure.a }}.
  - >-
    A little pouch is knotted to {{ object }}. The knot holds out for a full minute before
    {{ hero }} gets in and finds {{ treasure.a }}.
  - >-
    Something drops from {{ object }}. {{ hero }} grabs, misses, grabs again, and pins it an inch
    from the floor: {{ treasure.a }}.
  - >-
    At full stretch, leaning well back, {{ hero }} raises {{ object }}. All that caution is rewarded
    with {{ treasure.a }}.
  - >-
    Under {{ object }}, somebody has tied a very small sock. {{ hero }} squeezes it from the toe and
    gets {{ treasure.a }}.
  - joke: true
    text: >-
      A tag on {{ object }} reads HAPPY BIRTHDAY, WHOEVER. {{ hero }} qualifies, roughly, and
      receives {{ treasure.a }}.
  - >-
    Whoever owned {{ object }} did not trust banks. {{ hero }} looks underneath and withdraws the
    entire account: {{ treasure.a }}.

gear:
  - when: [weapon]
    text: >-
      {{ hero }} swings {{ object }} once, and the air rings like a wet glass. {{ object.it }} can
      only be {{ power.the }}.
  - when: [weapon]
    text: >-
      The grip of {{ object }} shifts, settles and fits itself to {{ hero }}'s hand. Such are the
      manners of {{ power.the }}.
  - when: [weapon]
    text: >-
      Every fight that {{ object }} {{ object.has }} ever been in goes up {{ hero }}'s arm in one
      jolt. {{ object.it }} {{ object.is }} {{ power.the }}.
  - when: [weapon]
    text: >-
      {{ hero }} lifts {{ object }}, and every echo in the room stands to attention. They remember
      {{ power.the }}.
  - when: [weapon]
    text: >-
      Nine owners have scratched their names on {{ object }}, and a space is clearing for a tenth.
      {{ hero }} has picked up {{ power.the }}.
  - when: [weapon]
    text: >-
      {{ object }} swing{{ object.s }} round in {{ hero }}'s grip like a compass needle, hunting for
      trouble. {{ object.it }} {{ object.is }} {{ power.the }}.
  - when: [garment]
    text: >-
      {{ object }} ripple{{ object.s }} at {{ hero }}'s touch and change{{ object.s }} to just the
      right size. {{ object.it }} {{ object.is }} {{ power.the }}.
  - when: [garment]
    text: >-
      Inside {{ object }}, {{ hero }} finds a name tape. Stitched on it in silver thread are the
      words "{{ power.name }}".
  - when: [garment]
    joke: true
    text: >-
      The label in {{ object }} says DO NOT BOIL, DO NOT TAUNT. {{ hero }} has come across
      {{ power.the }}.
  - when: [garment]
    text: >-
      {{ hero }} holds {{ object }} up for size, and {{ object.it }} breathe{{ object.s }} in. That
      gives {{ object.them }} away at once as {{ power.the }}.
  - when: [garment]
    text: >-
      Years of damp have not left a spot on {{ object }}. {{ hero }} looks closer, and sees why: no
      mould would dare touch {{ power.the }}.
  - when: [garment]
    text: >-
      {{ object }} strike{{ object.s }} a dashing pose with nobody inside. {{ hero }} has disturbed
      {{ power.the }}, and {{ object.it }} would like an outing.
  - when: [garment]
    text: >-
      A tiny scratch on {{ object }} closes up while {{ hero }} watches. There is no mistaking
      {{ power.the }} after that.
  - when: [garment]
    text: >-
      {{ object }} give{{ object.s }} a small, hopeful wriggle, like a dog that has seen its lead.
      {{ hero }} has found {{ power.the }}.
  - when: [garment]
    joke: true
    text: >-
      A note in {{ object }} says OUTGROWN, ONE CAREFUL WIZARD. {{ hero }} has been handed down
      {{ power.the }}.
  - when: [jewel]
    text: >-
      Deep inside {{ object }}, a speck of light turns over and looks at {{ hero }}. Something is
      awake in {{ power.the }}.
  - when: [jewel]
    text: >-
      {{ object }} weigh{{ object.s }} as much as a brick, then, having made {{ object.its }} point,
      hardly anything. {{ hero }} has found {{ power.the }}.
  - >-
    {{ hero }} touches {{ object }}, and every speck of dust leaps off at once. There, gleaming,
    {{ object.is }} {{ power.the }}.
  - >-
    {{ object }} {{ object.is }} warm, like a chair that somebody has just left. {{ hero }} has
    found {{ power.the }}.
  - >-
    Letters crawl out across {{ object }} and shuffle into order under {{ hero }}'s gaze, announcing
    {{ power.the }}.
  - >-
    {{ hero }} lifts {{ object }}, and {{ object.its }} shadow follows a full second later. That
    gives {{ object.them }} away as {{ power.the }}.
  - >-
    A blue spark jumps from {{ object }} to {{ hero }}, by way of introduction. {{ object.it }}
    {{ object.is }} {{ power.the }}.
  - joke: true
    text: >-
      An unseen choir sings one chord as {{ hero }} raises {{ object }}, and another when {{ hero }}
      jiggles {{ object.them }}. Behold {{ power.the }}.
  - >-
    Hundreds must have walked straight past {{ object }}. {{ hero }} looks twice, and catches
    {{ object.them }} glowing: {{ power.the }}.
  - >-
    The air buzzes round {{ hero }}, and tastes of thunder. All this time, {{ power.the }}
    {{ power.has }} been sitting here in plain sight.
  - >-
    {{ object }} rise{{ object.s }} the last inch to meet {{ hero }}. After a long, dull wait,
    somebody has finally found {{ power.the }}.
  - >-
    {{ hero }} rubs a smear off {{ object }} and uncovers a wizard's mark, still faintly smoking.
    Here {{ object.is }} {{ power.the }}.
  - >-
    Held close, {{ object }} {{ object.has }} a slow, steady pulse. {{ hero }} has woken
    {{ power.the }}.
  - >-
    Three kingdoms once went to war over {{ power.the }}, and mislaid {{ object.them }} in the
    excitement. {{ hero }} just picks {{ object.them }} up.
  - >-
    For an instant {{ hero }} sees {{ object }} as {{ object.it }} really {{ object.is }}, outlined
    in white fire: {{ power.the }}.
  - >-
    {{ hero }} fumbles {{ object }}, and {{ object.it }} wait{{ object.s }} in mid-air to be caught.
    {{ object.it }} turn{{ object.s }} out to be {{ power.the }}.
  - >-
    Frost has drawn a neat ring round {{ object }}. {{ hero }} reaches across it, breath steaming,
    and takes {{ power.the }}.
  - >-
    A falling speck of grit swerves to miss {{ object }}, and so does the next. {{ hero }} has found
    {{ power.the }}.
  - >-
    A pawnbroker's ticket hangs from {{ object }}, marked NEVER AGAIN. {{ hero }} turns it over and
    reads the name of {{ power.the }}.
  - >-
    {{ object }} {{ object.has }} been pretending to be junk since before {{ hero }} was born.
    {{ hero }} tickles {{ object.them }} by accident, and out comes the truth: {{ power.the }}.
  - >-
    As {{ hero }} touches {{ object }}, a low note rolls away through the rock, level under level.
    The whole dungeon has heard of {{ power.the }}.

hoard:
  - when: [boss]
    text: >-
      A whole level lived in dread of {{ foe }}, and nobody ever dared to search this room.
      {{ hero }} does, and finds {{ loot }}.
  - when: [boss]
    text: >-
      The lair seems twice the size without {{ foe }} looming in it. {{ hero }} crosses to the place
      of honour, and finds {{ loot }}.
  - when: [boss]
    text: >-
      Nobody has ever got past {{ foe }} before. {{ hero }} is the first, and comes away with
      {{ loot }}.
  - when: [boss]
    text: >-
      For years, everything on this level paid tribute to {{ foe }}. {{ hero }} sorts through the
      heap, and the pick of it is {{ loot }}.
  - when: [boss]
    text: >-
      Behind {{ foe }}, the floor is thick with dust that no visitor ever reached. {{ hero }} leaves
      the first footprints, and returns with {{ loot }}.
  - when: [boss]
    text: >-
      It took {{ foe }} a whole reign of terror to get rich. It takes {{ hero }} about a minute to
      gather up {{ loot }}.
  - >-
    With {{ foe }} out of the way, {{ hero }} can reach into a hollow in the floor and bring out
    {{ loot }}.
  - >-
    Now {{ hero }} can see what {{ foe }} {{ foe.has }} been guarding all this time: {{ loot }}.
  - >-
    {{ hero }} goes through everything that {{ foe }} ever put by. Leaving out the fluff, it comes
    to {{ loot }}.
  - >-
    One flagstone is loose, just where {{ foe }} used to keep watch. {{ hero }} levers it up and
    finds {{ loot }}.
  - joke: true
    text: >-
      {{ foe }} {{ foe.is }} no longer available to object, so the law of finders keepers applies.
      {{ hero }} gets {{ loot }}.
  - >-
    Over the years, {{ foe }} built up a heap of rubbish, lovingly arranged. {{ hero }} sifts
    through it and rescues {{ loot }}.
  - >-
    {{ foe }} had one good hiding place and four decoys. On the fifth try, {{ hero }} comes upon
    {{ loot }}.
  - >-
    Earlier visitors met {{ foe }} and left in too much of a hurry to pack. Among the things they
    dropped, {{ hero }} finds {{ loot }}.
  - >-
    Scuff marks show where {{ foe }} kept going back to one crack in the wall. {{ hero }} reaches in
    and winkles out {{ loot }}.
  - >-
    The gap in the wall was a good hiding place while it had {{ foe }} in front of it. Now
    {{ hero }} just reaches in and takes {{ loot }}.
  - >-
    No longer guarded by {{ foe }}, a lumpy bundle sags open in front of {{ hero }}, showing
    {{ loot }}.
  - >-
    {{ hero }} steps round what is left of {{ foe }} and tries the darkest corner, which gives up
    {{ loot }}.
  - >-
    {{ foe }} never spent anything, there being no shops. The savings pass to {{ hero }}, and come
    to {{ loot }}.
  - >-
    All through the fight, {{ foe }} kept well in front of one particular stone. {{ hero }} lifts it
    and uncovers {{ loot }}.
  - >-
    The dust settles on {{ foe }}, and on a sack that nobody had time to notice. {{ hero }} shakes
    out a sock, some string and {{ loot }}.
  - >-
    Something was knocked off a ledge in the struggle with {{ foe }}. {{ hero }} follows the trail
    of bits and gathers up {{ loot }}.
  - >-
    {{ foe }} had a system for hiding valuables, and the system was a pile. From the top of it,
    {{ hero }} takes {{ loot }}.
  - >-
    {{ hero }} finds the spot where {{ foe }} used to lurk, worn quite smooth. A hole within easy
    gloating distance holds {{ loot }}.
  - joke: true
    text: >-
      {{ foe }} {{ foe.has }} left no will, and {{ hero }} is the nearest thing to a relative, by
      about two yards. The estate comes to {{ loot }}.
  - >-
    A stack of odds and ends, which only {{ foe }} knew how to balance, topples over. {{ hero }}
    picks out {{ loot }}.

received:
  - >-
    {{ hero }} takes a good look at what has been handed over: {{ loot }}.
  - >-
    {{ hero }} peels off several layers of grubby wrapping and finds {{ loot }}.
  - >-
    {{ hero }} picks off a bit of fluff and admires the prize: {{ loot }}.
  - >-
    Without a blow struck on either side, {{ hero }} comes by {{ loot }}.
  - >-
    Down here, a parcel might easily wriggle. This one keeps still, and {{ hero }} unwraps
    {{ loot }}.
  - >-
    {{ hero }} is now the owner, fair and square, of {{ loot }}.
  - >-
    {{ hero }} checks for strings attached, finds none, and accepts {{ loot }}.
  - >-
    What {{ hero }} gets, under a light coating of dungeon, is {{ loot }}.

turned_up:
  - >-
    Something shifts, something else topples, and {{ hero }} is left looking at {{ loot }}.
  - >-
    Everybody else gave up a minute sooner, which is why it is {{ hero }} who finds {{ loot }}.
  - >-
    The effort pays off. {{ hero }} comes out of it with filthy elbows and {{ loot }}.
  - >-
    There is a rattle, a long slither and a plop. The dungeon has paid {{ hero }} for
    {{ hero.their }} trouble with {{ loot }}.
  - >-
    In the last place worth looking, and then a bit to the left, {{ hero }} comes upon {{ loot }}.

lost:
  - >-
    It all goes well until the part with {{ item.the }}. {{ hero }} hears a bounce, a smaller
    bounce, and then nothing.
  - >-
    There is one crack in the floor just wide enough for {{ item.the }}, and {{ hero }} has found
    it.
  - >-
    The dungeon lets {{ hero }} have the idea, and takes {{ item.the }} in exchange. It does not
    give change.
  - >-
    When the dust clears, {{ hero }} is all there. The same cannot be said of {{ item.the }}, now or
    ever again.

handed:
  - >-
    {{ hero }} gives {{ item.the }} a quick rub, and passes {{ item.them }} across to {{ other }}.
  - >-
    {{ hero }} holds out {{ item.the }}, and {{ other }} takes {{ item.them }}. There is a short tug
    before the letting go.
  - >-
    {{ item.the }} travel{{ item.s }} from {{ hero }} to {{ other }} in a gentle lob, and
    {{ item.is }} caught at the second attempt.
  - >-
    After some rummaging, {{ hero }} produces {{ item.the }} and makes {{ other }} a present of
    {{ item.them }}.
  - >-
    {{ other }} is now in charge of {{ item.the }}, and {{ hero }} walks a little lighter.
  - >-
    With no trumpets available, {{ hero }} presents {{ item.the }} to {{ other }} in a dignified
    silence.

chats:
  - >-
    {{ hero }} and {{ foe }} pass a few peaceful minutes together. Very little is understood on
    either side, and it goes extremely well.
  - >-
    {{ foe }} attend{{ foe.s }} closely to {{ hero }}, especially during the pauses, which seem to
    be the best bits.
  - >-
    By a series of shuffles and leanings, {{ foe }} convey{{ foe.s }} to {{ hero }} that it used to
    be nicer down here.
  - >-
    {{ hero }} gets a long and heartfelt reply from {{ foe }}. It appears to be mainly about the
    damp.
  - >-
    {{ foe }} settle{{ foe.s }} a little nearer to {{ hero }}. It may be years since anybody stopped
    for any reason but a fight.

gives:
  - >-
    {{ foe }} consider{{ foe.s }} {{ hero }} for a long moment, then nudge{{ foe.s }} something
    forward and leave{{ foe.s }} it there.
  - >-
    After much rooting about in a corner, {{ foe }} return{{ foe.s }} with a present for {{ hero }}.
  - >-
    {{ foe }} {{ foe.has }} been saving something for the first visitor with manners. After all
    these years, it goes to {{ hero }}.

bribes:
  - >-
    {{ foe }} shove{{ foe.s }} something towards {{ hero }}, then lean{{ foe.s }} meaningfully in
    the direction of the way out.
  - >-
    Having sized up {{ hero }}, {{ foe }} decide{{ foe.s }} that paying will be cheaper than
    mending, and pay{{ foe.s }}.
  - >-
    Something comes skidding across the floor to {{ hero }}. From a safe distance, {{ foe }}
    wait{{ foe.s }} to see whether it is enough.

threatens:
  - >-
    {{ foe }} seem{{ foe.s }} suddenly to take up much more of the room. {{ hero }} is being given
    one warning.
  - >-
    Slowly, so that {{ hero }} can follow every stage, {{ foe }} grind{{ foe.s }} a pebble to
    powder.
  - >-
    {{ foe }} scrape{{ foe.s }} a line across the floor, just in front of {{ hero }}, and
    wait{{ foe.s }} on the other side of it.

flees:
  - >-
    {{ foe }} gather{{ foe.s }} up every last belonging and bolt{{ foe.s }} for good, leaving
    {{ hero }} nothing but the draught.
  - >-
    One more look at {{ hero }} is enough. A scuffle, a dwindling clatter, and that is the last
    anybody ever sees of {{ foe }}.
  - >-
    {{ foe }} back{{ foe.s }} away from {{ hero }} and keep{{ foe.s }} on backing, hoard and all,
    out of the room and out of the story.

fights:
  - >-
    That was the wrong thing to try. {{ foe }} round{{ foe.s }} on {{ hero }}, and the peace is
    over.
  - >-
    {{ foe }} grow{{ foe.s }} very still, and then start{{ foe.s }} clearing enough floor for a
    fight with {{ hero }}.
  - >-
    Somewhere in all that, {{ hero }} has given deadly offence. {{ foe }} rear{{ foe.s }} up to
    settle the matter.

trades:
  - >-
    {{ foe }} inspect{{ foe.s }} the offer from every side, then shunt{{ foe.s }} something across
    to {{ hero }} before any minds can change.
  - >-
    The swap is made. {{ foe }} retire{{ foe.s }} to a corner to gloat, plainly certain of having
    robbed {{ hero }} blind.
  - >-
    It is just what {{ foe }} {{ foe.has }} been pining for. {{ hero }} has hardly put it down
    before something else lands in its place.

refuses:
  - >-
    {{ foe }} look{{ foe.s }} over the offer, and slide{{ foe.s }} it back to {{ hero }} exactly as
    far as it came.
  - >-
    {{ hero }}'s offer gets a long silence from {{ foe }}, followed by a slow and thorough turning
    away.
  - >-
    For a moment {{ foe }} seem{{ foe.s }} tempted, but it is a trick of the light. {{ hero }} gets
    no deal.

disallowed:
  - >-
    The dungeon considers {{ hero }}'s idea, and a long, slow creak runs through the ceiling. That
    is a no.
  - >-
    {{ hero }} is about to begin when the moment is quietly taken away, like scissors from a baby.
  - >-
    There is room in the Infinity Dungeon for nearly everything. {{ hero }} has found one of the
    exceptions.
  - >-
    The air sets round {{ hero }} like cold porridge, and stays set until the idea has gone past.

ending:
  - when: [rich]
    text: >-
      The climb to daylight takes {{ party }} twice as long as it should, and clinks at every step.
  - when: [rich]
    text: >-
      Sunlight falls on {{ party }}, and on so much treasure that a passing magpie has to sit down.
  - when: [rich]
    text: >-
      It is evening when the dungeon lets {{ party }} out, bulging at every seam. By morning, the
      nearest inn has put up its prices.
  - when: [empty_handed]
    text: >-
      The long climb brings {{ party }} out into the sun with no treasure at all. The sun, at least,
      is free, and there is plenty.
  - when: [empty_handed]
    text: >-
      Nothing jingles on the way up. The dungeon has kept its riches, but it has failed to keep
      {{ party }}.
  - when: [empty_handed]
    text: >-
      Daylight finds {{ party }} exactly as rich as before, and a great deal dirtier. It will have
      to be a very good story.
  - when: [boss]
    text: >-
      Nothing hinders {{ party }} on the climb to daylight. Word has gone round about the last big
      thing that got in the way.
  - when: [boss]
    text: >-
      Bells are ringing when the long climb brings {{ party }} out under the sky. Far below, a lair
      stands empty, and smaller monsters are measuring it for curtains.
  - when: [deep]
    text: >-
      Level after level falls away beneath {{ party }}, until a grey speck overhead grows slowly
      into an entire Tuesday.
  - when: [deep]
    text: >-
      From so far down, the way home takes {{ party }} through rock, then clay, then roots, and at
      last, dazzlingly, rain.
  - >-
    A smell of wet grass comes down to meet {{ party }}, and then there is the sky. Below, the
    dungeon goes on for ever without any help.
  - >-
    Enough is enough, even of infinity. One last climb returns {{ party }} to daylight, birdsong and
    floors that can be trusted.

fate:
  - when: [slayer]
    text: >-
      The monster that {{ hero }} beat grows a yard with every telling, and will soon be too big for
      the dungeon.
  - when: [slayer]
    text: >-
      A statue of {{ hero }} goes up in the market square, and even the pigeons keep a respectful
      distance.
  - when: [slayer]
    text: >-
      Deep underground, for generations, small horrors are told that if they do not go to sleep,
      {{ hero }} will come.
  - when: [fighter]
    text: >-
      Young adventurers name a move after {{ hero }}, and their teachers ban it the following term.
  - when: [fighter]
    text: >-
      For years afterwards, any tavern brawl can be stopped by somebody glancing at the door and
      saying, "Evening, {{ hero }}."
  - when: [fighter]
    text: >-
      The ballad of {{ hero }} has a verse for every monster, and a chorus that consists of banging
      the table.
  - when: [bruised]
    text: >-
      To this day, lying down very suddenly is known in three counties as "the {{ hero }} method".
  - when: [bruised]
    text: >-
      Doctors come from far away to look at {{ hero }}, and go home to tell their students never to
      give up on anybody.
  - when: [bruised]
    text: >-
      A round-bottomed toy that always bobs up again is named after {{ hero }}, and sells in
      thousands.
  - when: [dodger]
    text: >-
      It is said that {{ hero }} can walk home through a downpour and arrive dry.
  - when: [dodger]
    text: >-
      The trapmakers' guild keeps a portrait of {{ hero }} on its dartboard, and has yet to hit it.
  - when: [dodger]
    text: >-
      In later years nobody manages to catch {{ hero }} with a snowball, a surprise party or a cold.
  - when: [helper]
    text: >-
      {{ hero }} turns up in the second verse of a great many other people's ballads, just when
      things look worst.
  - when: [helper]
    text: >-
      Masons name a buttress after {{ hero }}, since it spends its whole life stopping other things
      from falling over.
  - when: [helper]
    text: >-
      For the rest of {{ hero.their }} days, {{ hero }} is never once allowed to pay for a pie.
  - when: [explorer]
    text: >-
      The best map of the upper dungeon is named after {{ hero }}, and the gravy stain on it is now
      taught as a lake.
  - when: [explorer]
    text: >-
      Any child who cannot pass a door without opening it is said to have a touch of {{ hero }}.
  - when: [explorer]
    text: >-
      Long afterwards, adventurers who think they are the first into a room keep finding
      {{ hero }}'s footprints coming out.
  - when: [pauper]
    text: >-
      One night a burglar breaks into {{ hero }}'s house, looks round, and leaves a little something
      on the table.
  - when: [pauper]
    text: >-
      A pie with nothing in it is named after {{ hero }}, and the crust is agreed to be excellent.
  - when: [pauper]
    text: >-
      {{ hero }} brings back only the story, and is given supper on the strength of it for forty
      years.
  - >-
    An inn is named after {{ hero }}, and the face on the sign is repainted until it is very nearly
    a likeness.
  - >-
    A rose is named after {{ hero }}: a hardy sort, which does well in cellars.
  - >-
    Children skip to a rhyme about {{ hero }}, which gets every fact wrong and outlasts all the
    history books.
  - >-
    In later years, eleven villages claim to be the birthplace of {{ hero }}, and each can show the
    cot.
  - >-
    Sailors name a small, stubborn star after {{ hero }}, and it brings a good many of them home.
  - >-
    A play is written about {{ hero }}, who goes to see it and is told to stop blocking the view.
  - >-
    There is a bench with {{ hero }}'s name on it, at the top of the hill, facing away from the
    dungeon.
  - >-
    A champion goat is named after {{ hero }}, and in time there is some confusion over which of
    them did what.
  - >-
    Once a year the town holds {{ hero }} Day, when everybody goes down to the cellar and comes up
    again to applause.
  - >-
    Historians give {{ hero }} a single footnote, but it is the page at which the library copy falls
    open.
  - >-
    It is said that the dungeon still keeps one room just as {{ hero }} left it, in case.

keepsake:
  - >-
    {{ hero }}'s mantelpiece is cleared to make room for {{ treasure.the }}, and visitors learn to
    ask only if they have the whole evening.
  - >-
    A museum borrows {{ treasure.the }} from {{ hero }}, and displays {{ treasure.them }} upside
    down for thirty years.
  - >-
    {{ treasure.the }} end{{ treasure.s }} up in {{ hero }}'s kitchen drawer, among the string, and
    {{ treasure.is }} rediscovered every spring.
  - >-
    All {{ hero }}'s relations are very nice to one another for years, each with an eye on
    {{ treasure.the }}.
  - >-
    On winter nights {{ treasure.the }} come{{ treasure.s }} out of a box under {{ hero }}'s bed,
    still smelling faintly of the dark.
  - >-
    One day a small child finds {{ treasure.the }} in {{ hero }}'s attic, and asks the way to the
    dungeon.
