# General lines for quests that bring none of their own, and for prizes, the pedlar and a saga's end.

quest_near:
  - when: [fetch]
    text: >-
      This is the room. One of the objects here is hiding what {{ hero }} was sent for, and is doing
      its best to look like furniture.
  - when: [fetch]
    text: >-
      Earlier searchers have left footprints all over this floor, and got very warm. What {{ hero }}
      is after is hidden in one of the objects here.
  - when: [fetch]
    text: >-
      PUT IT SOMEWHERE SAFE, says a note on the wall, with a tick beside it. The thing that
      {{ hero }} was sent to find is in one of this room's objects.
  - when: [beat]
    text: >-
      Here is the one that {{ hero }} was sent to beat. The description left out a good deal,
      probably on purpose.
  - when: [beat]
    text: >-
      The quest comes down to this room, and to what is in charge of it. It looked a good deal
      smaller in writing.
  - when: [beat]
    text: >-
      Several people have chalked their names by this door, under NEXT TO TRY THE BOSS. There is
      just room for {{ hero }}.
  - when: [free]
    text: >-
      Somebody has been scratching off the days on this wall, and has had to start a second row. The
      captive is here, and this room's monster is the jailer.
  - when: [free]
    text: >-
      Three knocks come from the back of the room, in the manner of one who has knocked a great many
      times. {{ hero }} has found the captive, who must be got away from this room's monster and
      brought to the stairs.
  - when: [free]
    text: >-
      HELP, it says in the dust, and underneath, more recently, NO HURRY. The captive is held here,
      until the monster on guard is dealt with.
  - when: [deliver]
    text: >-
      This is the address. {{ hero }} has only the last few steps to go, which is where most things
      get dropped.
  - when: [deliver]
    text: >-
      DELIVERIES, says a card by the door, with an arrow pointing at the floor of this very room.
  - when: [deliver]
    text: >-
      A space has been cleared in this room, and dusted daily, for just what {{ hero }} has been
      sent to bring.
  - when: [befriend]
    text: >-
      This is the one that {{ hero }} was sent to win over. Nobody seems to have told the other
      party.
  - when: [befriend]
    text: >-
      A game of noughts and crosses is drawn on the floor here, with only the noughts filled in.
      This is the creature that the quest would have {{ hero }} befriend.
  - when: [befriend]
    text: >-
      The WELCOME on this room's mat has never been trodden on. Whoever lives here is the friend
      that {{ hero }} is meant to make.

quest_step:
  - when: [survey]
    text: >-
      This room is on the list. {{ hero }} has now seen it, and can swear to its having a floor.
  - when: [survey]
    text: >-
      Another tick for the survey. The room is just where it was said to be, which down here is
      worth writing down.
  - when: [survey]
    text: >-
      This is one of the three rooms that the quest asks after. It holds still while {{ hero }}
      looks it over.
  - when: [survey]
    text: >-
      The survey gains a room. On the old plan, this one is shown as a tea stain.
  - when: [free]
    text: >-
      The captive is loose, and sticks to {{ hero }} like a wet leaf. It will count as a rescue at
      the stairs, and not before.
  - when: [free]
    text: >-
      Out comes the captive, stiff and blinking, and sets off the wrong way. {{ hero }} still has to
      do the part with the stairs in it.
  - when: [free]
    text: >-
      The captive is free, goes back for something, and is free again. Now {{ hero }} has only to
      get to the stairs without mislaying anybody.

quest_won:
  - when: [fetch]
    text: >-
      And there, where nobody sensible would have put it, is the very thing that {{ hero }} was sent
      for. The quest is done.
  - when: [fetch]
    text: >-
      Something else drops out at {{ hero }}'s feet, and matches the description in every particular
      but the fluff. The search is over.
  - when: [fetch]
    text: >-
      {{ hero }} has also turned up what the quest was after. It was in the last place anybody
      looked, as everyone at home will shortly point out.
  - when: [beat]
    text: >-
      That is the boss dealt with, and the quest with it. The news goes round the level by way of
      the pipes, with {{ hero }}'s name only slightly wrong.
  - when: [beat]
    text: >-
      The whole level lets out a breath, and dust comes down in rooms a long way off. {{ hero }} has
      done what was asked.
  - when: [beat]
    text: >-
      The quest is won. Far overhead, people who said that it could not be done begin remembering
      that they always believed in {{ hero }}.
  - when: [free]
    text: >-
      At the sight of the stairs, the captive makes {{ hero }} a speech of thanks. Most of it is
      delivered from a distance, at a run.
  - when: [free]
    text: >-
      {{ hero }} gets the captive to the stairs, all in one piece and complaining about the pace.
      The rescue is complete.
  - when: [free]
    text: >-
      Here are the stairs, and the captive is free to go anywhere at all. After trying a few steps
      in each direction, just for the luxury, the captive wrings {{ hero }}'s hand and makes for
      home.
  - when: [deliver]
    text: >-
      {{ hero }} sets the delivery down where it belongs, the right way up. Nothing has ever arrived
      here the right way up before.
  - when: [deliver]
    text: >-
      The delivery is made, with no more wrong with it than a warm patch where {{ hero }} has been
      holding on.
  - when: [deliver]
    text: >-
      After all that way, the errand ends with {{ hero }} putting something down. It is done
      beautifully.
  - when: [befriend]
    text: >-
      Somewhere in the last minute, {{ hero }} has stopped being a visitor and become a friend. That
      was the quest, though it would be tactless to mention it.
  - when: [befriend]
    text: >-
      It is a friendship, and the quest is won. {{ hero }} can expect a slightly damp card every
      birthday from now on.
  - when: [befriend]
    text: >-
      The quest asked for one friend, and {{ hero }} has made one. There is already a best place to
      sit, and it is being saved.
  - when: [survey]
    text: >-
      That makes three rooms, and the survey is complete. Thanks to {{ hero }}, the words HERE BE
      SOMETHING, PROBABLY can come off the map.
  - when: [survey]
    text: >-
      {{ hero }} looks round the last of the three rooms, and the quest is done. Seldom has so much
      been achieved by standing in doorways.
  - when: [survey]
    text: >-
      The third room is seen, and the survey closed. Scholars who have argued about this place for
      years will be furious with {{ hero }} for going and looking.

quest_lost:
  - >-
    That is the end of the quest. Somewhere, a speech of thanks to {{ hero }} is turned over and
    used for a shopping list.
  - >-
    The quest is past saving now. Up in the daylight, somebody starts taking down the bunting.
  - >-
    The errand will not be done. The notice goes back up, on the same nail, with the word URGENT
    inked in a little harder.
  - >-
    So much for the quest. The reward goes back in its cupboard, where it has worn a groove.
  - >-
    The quest has got away from {{ hero }}. A cake that had been iced as far as WELL is finished off
    with NEVER MIND.

quest_remembered:
  - >-
    The finished quest is made into a ballad of forty verses, two of which happened.
  - >-
    A plaque goes up to mark the errand that was done, and is found to be just the right height for
    leaning on.
  - >-
    Every year the children act out the quest that came off, and fight over who gets to be the
    dungeon.
  - >-
    Those who asked for help and got it never quite recover from the surprise, and send jam every
    autumn.
  - >-
    One quest was carried out exactly as asked, and is still taught in schools as the only known
    case.

quest_regretted:
  - >-
    The errand that was left undone passes to a committee, which still meets.
  - >-
    One notice stays on the board until the sun has bleached it blank, and people go on feeling
    vaguely that they ought to do something.
  - >-
    A plinth was ordered for the quest that never came off, and has proved very popular for eating
    lunch on.
  - >-
    Nobody ever mentions the unfinished quest, and some people cross the street specially in order
    not to mention it.
  - >-
    For years a lamp is left in a window on account of the quest that failed, and the oil merchant
    builds a second house.

prize:
  # The object is itself the treasure. Why it is valuable is told next.
  - >-
    {{ hero }} picks up {{ object }}, and nothing whatever goes off.
  - >-
    {{ object }} come{{ object.s }} quietly.
  - >-
    {{ hero }} lifts {{ object }} an inch, then the rest of the way.
  - >-
    The ceiling stays where it is while {{ hero }} takes {{ object }}.
  - >-
    {{ object }} part{{ object.s }} from the dust without a struggle.
  - >-
    {{ hero }} blows the dust off {{ object }}, and keeps what is left.
  - >-
    Nothing clicks, hisses or bites. {{ hero }} has {{ object }}.
  - >-
    {{ hero }} gathers up {{ object }}, trailing a yard of cobweb.
  - >-
    {{ object }} stick{{ object.s }} for a moment, out of habit, and then {{ hero }} has
    {{ object.them }}.
  - >-
    {{ hero }} turns {{ object }} over, and for once there is nothing nasty on the other side.
  - >-
    There is no string tied to {{ object }}, and {{ hero }} comes away with {{ object.them }}.
  - >-
    Something drips as {{ hero }} takes {{ object }}, but it was going to anyway.
  - >-
    {{ hero }} takes {{ object }}, leaving a neat outline in the dust.
  - >-
    After years of being walked past, {{ object }} {{ object.is }} picked up by {{ hero }}.
  - >-
    {{ hero }} gets a grip on {{ object }}, and {{ object.it }} make{{ object.s }} no attempt to get
    one back.
  - >-
    {{ hero }} lifts {{ object }} into a better light.
  - >-
    The room lets {{ hero }} have {{ object }} without any fuss.
  - >-
    One tug, and {{ object }} {{ object.is }} {{ hero }}'s.
  - >-
    {{ hero }} picks up {{ object }}, and still has the same number of fingers.
  - >-
    {{ hero }} scoops up {{ object }}. The worst that follows is a sneeze.
  - >-
    {{ object }} change{{ object.s }} hands, for the first time in a long while.
  - >-
    {{ hero }} takes {{ object }}, and the moment for a trap comes and goes.
  - >-
    A rub of {{ hero }}'s thumb takes the worst of the grime off {{ object }}.
  - >-
    {{ hero }} helps {{ hero.themself }} to {{ object }}, and no objection is raised.
  - >-
    {{ object }} behave{{ object.s }} perfectly while {{ hero }} picks {{ object.them }} up.
  - >-
    {{ object }} shed{{ object.s }} a little grit down {{ hero }}'s sleeve on the way up.
  - >-
    Something goes click as {{ hero }} lifts {{ object }}, but it is only a knee.
  - >-
    {{ hero }} has {{ object }} in hand, and the floor is still a floor.
  - >-
    Up come{{ object.s }} {{ object }}, cold from long waiting, in {{ hero }}'s hands.
  - >-
    {{ hero }} collects {{ object }} as easily as taking in the milk.

worth:
  - >-
    Under the dirt is the mark of a maker who finished only nine things, and was sorry about the
    other eight.
  - >-
    {{ object }} once sat for a famous painting, in the bottom left corner. The gallery would pay
    well to have the original.
  - >-
    A duke has been collecting the full set for forty years, and has a gap exactly the shape of
    {{ object }}.
  - >-
    {{ object }} went out of fashion so long ago that {{ object.it }} {{ object.has }} just come in
    again, at a shocking price.
  - >-
    Somebody once mended {{ object }}, and had nothing to hand but gold wire.
  - >-
    A faded tag shows that {{ object }} went on the first voyage round the world, and
    {{ object.is }} about all that came back.
  - >-
    {{ object }} {{ object.is }} a forgery, but by a forger who now sells for far more than the real
    thing.
  - >-
    Two rich sisters have each sworn that the other shall never have {{ object }}. It should be a
    lovely auction.
  - >-
    The workshop spelled its own name wrong on {{ object }}. Collectors go quite faint at that sort
    of thing.
  - >-
    A very small label promises a very large reward for the return of {{ object }}, no questions
    asked.
  - >-
    A king once threw {{ object }} at a poet. Admirers of both will bid.
  - >-
    Thousands were made just like {{ object }}, so nobody bothered to keep any. The museums are
    frantic.

pedlar:
  - >-
    The pedlar counts {{ hero }}'s payment twice, and seems equally unmoved both times.
  - >-
    "No refunds," says the pedlar, "though to be fair, hardly anybody comes back to ask."
  - >-
    {{ hero }}'s payment goes into the pedlar's coat, and is not heard to land.
  - >-
    The pedlar bites the payment, considers the year, and nods.
  - >-
    Something howls a long way down, and the pedlar waits for it to finish before repeating the
    price.
  - >-
    "Guaranteed for life," says the pedlar, looking {{ hero }} over and seeing no great risk in it.
  - >-
    The pedlar serves {{ hero }} with one hand, the other being busy with a sandwich.
  - >-
    "It's cheaper in town," the pedlar agrees, though nobody had said so, "and town is that way."
  - >-
    The pedlar writes {{ hero }} a receipt, blots it, and mentions that receipts are usually extra.
  - >-
    A piece of the ceiling lands in the pedlar's scales, and is taken off before {{ hero }}'s
    payment is weighed.
  - >-
    "Next," says the pedlar, to the empty dungeon behind {{ hero }}.
  - >-
    The pedlar takes the payment without looking up from the crossword.
  - >-
    "Mind how you go," says the pedlar, who has {{ hero }}'s money now and can afford to be
    sentimental.
  - >-
    The pedlar enters {{ hero }} in the book under Regular Customers, in pencil.

saga_won:
  - >-
    The last boss is down, and for the first time in its life the dungeon has nothing to do next.
    One after another, all the way up through three levels, the doors swing open for {{ party }}. At
    the top it is an ordinary Tuesday morning, and there has never been a better one.
  - >-
    When the noise has stopped, a small sound is left over, and it is the candle, still burning. It
    lights the way for {{ party }}, up through all three levels and out under the stars. There,
    having been so good for so long, it goes out in the first breath of wind.
  - >-
    At the entrance, the pedlar hears the last boss fall, three levels down, and turns the sign
    round to CLOSED. A kettle is put on for {{ party }}, and a biscuit laid in the saucer. There is
    no charge, and you must never tell anyone.
  - >-
    On the lowest wall of the lowest level is a space for the names of all who have beaten the last
    boss, and the dungeon has kept it dusted for nine hundred years. Now, with a slow scratching, it
    writes: {{ party }}. The lettering is beautiful, after all that time to practise.
  - >-
    Three levels have done their worst, and the last boss has done worse than that, and the dust
    settles on {{ party }}, still standing. By spring there is grass in the dungeon's doorway. By
    summer, mothers who need something to frighten children with are having to make do with geese.
  - >-
    The fall of the last boss is felt in the town, where it rings every bell once. People come out
    in their nightshirts and stand along the road with lanterns, not saying much, until somebody
    small on somebody's shoulders catches sight of {{ party }}. After that, nobody gets to bed for
    three days.

saga_lost:
  - >-
    The last candle stands up tall, as candles do, and goes out. In the dark, the dungeon takes
    {{ party }} by the collar, quite gently, and there is a long sensation of stairs. Then there is
    wet grass, and morning, and the sound of a mat being shaken.
  - >-
    The last flame shrinks to a blue bead, then to a smell of birthdays. The dungeon shuffles its
    passages until every one of them leads out, and tips {{ party }} into the nettles, alive. The
    door shuts, but anyone listening closely would notice that it does not lock.
  - >-
    Out goes the last candle, and all through the dungeon comes the sound of chairs being put up on
    tables. A broom that nobody can see works {{ party }} along the passages and over the step.
    Outside, the stars are all lit, thousands of them, and going completely to waste.
  - >-
    The last candle dies, and the dark, which has been very patient, shows {{ party }} to the door.
    A moment later the door opens again, and the candle end is set down on the step. Somebody has
    trimmed the wick for next time.
  - >-
    With the last candle gone, the dungeon draws a long breath through all its corridors, and
    sneezes. A haystack two fields away receives {{ party }}, alive and complete. The farmer, who
    keeps it there for the purpose, is already on his way over with the tea.
  - >-
    The last candle goes out, and there is nothing more to see until daylight finds {{ party }} on
    the doorstep, alive, set out neatly beside the milk bottles. Far below, the dungeon goes round
    straightening its rooms and winding up its traps. It takes longer than it needs to, and keeps
    stopping to listen for the door.
