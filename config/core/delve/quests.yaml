# Quests with no theme. They fit any level at all, so they assume no stone, castles or magic.
quests:
  # Fetch
  - name: The Mayor's Ransom
    kind: fetch
    text: >-
      A ransom note demands a fortune by Friday, or the mayor will be sent back. The town has paid,
      but he says that he will come home anyway for his spare teeth, which he lost down here on an
      official visit. A stamped envelope is provided.
    goal: Find the mayor's spare teeth.
    reward:
      name: key to the town
      text: >-
        It is large and gilt, and the locks are being changed in case he comes back.
    lines:
      quest_near:
        - >-
          From one of the objects in this room comes a faint clacking, as of a speech going on too
          long.
      quest_won:
        - >-
          The teeth skitter out as {{ hero }} disturbs their hiding place, and get as far as
          "Furthermore" before the envelope is sealed. The town replies by return of post. It sends
          {{ hero }} the key to the town.
      quest_lost:
        - >-
          The teeth stay lost, and the mayor comes home to look for them. The kidnappers pay for the
          taxi.
      quest_remembered:
        - >-
          The mayor is with his kidnappers still, and chairs their meetings, while the town has
          never been better run.
      quest_regretted:
        - >-
          The mayor served nine more terms, and without his teeth every speech took twice as long.

  - name: The Last Piece of Sky
    kind: fetch
    text: >-
      A card by the door, in shaky capitals, asks after one jigsaw piece, blue, last seen on this
      level. Mrs Abernethy has done the other nineteen thousand, nine hundred and ninety-nine. The
      family has been eating standing up for eleven years.
    goal: Find the missing jigsaw piece.
    reward:
      name: silver napkin ring
      text: >-
        It has been polished every week, in hope.
    lines:
      quest_near:
        - >-
          A trail of blue cardboard fluff leads in among the objects in this room. The piece is in
          one of them, or under it.
      quest_won:
        - >-
          Something small and blue drops out in front of {{ hero }}, and goes off by the next post.
          It fits, once Mrs Abernethy has hit it. The family sits down to dinner, and sends
          {{ hero }} a silver napkin ring.
      quest_lost:
        - >-
          No piece comes. Mrs Abernethy decides that she must have gone wrong somewhere, and breaks
          up the sky to start again.
      quest_remembered:
        - >-
          The jigsaw hangs in the Abernethys' hall, where visitors are shown one piece of it in
          particular.
      quest_regretted:
        - >-
          The youngest Abernethys grew up tall and straight, and never did learn what chairs were
          for.

  # Beat
  - name: Final Demand
    kind: beat
    text: >-
      A tax inspector is waiting at the door, well to one side of it. Whatever is in charge of this
      level has never filled in a form, and cannot be assessed until it has been beaten. The post of
      assistant has been advertised five times this month, and has just been filled.
    goal: Beat whatever is in charge of this level.
    reward:
      name: tax refund
      text: >-
        It is the only one ever issued, and collectors doubt that it exists.
    lines:
      quest_near:
        - >-
          Brown envelopes lie all over the floor here, unopened, some with bites out of them. This
          is the occupier.
      quest_won:
        - >-
          The inspector comes in as soon as it is quiet, and assesses everything in sight. Owing to
          a slip in the carrying, the office turns out to be in debt to its assistant. White to the
          lips, he hands {{ hero }} a tax refund.
      quest_lost:
        - >-
          The inspector sighs, and puts the arrears on the bill of the nearest person who does open
          envelopes. It is his mother.
      quest_remembered:
        - >-
          The inspector rose to the top of the service, on the strength of a fight that he had
          listened to very bravely.
      quest_regretted:
        - >-
          The post of assistant is still advertised, and now mentions a generous allowance for
          flowers.

  - name: The Baby Upstairs
    kind: beat
    text: >-
      A note has been pushed under the door by the people upstairs. They hate to complain, but
      whatever runs this level keeps it up all night, and they have a baby. The note trails off in
      the middle of a word, and has the print of a forehead on it.
    goal: Beat the level's boss, so that the baby can sleep.
    reward:
      name: christening spoon
      text: >-
        Heavy silver, with two very small dents in the bowl.
    lines:
      quest_near:
        - >-
          Somebody is thumping on the ceiling of this room with a broom, slowly and without hope.
          Here is the neighbour in question.
      quest_won:
        - >-
          There is a silence, and then, far overhead, one tiny snore. Some time later a parcel is
          let down to {{ hero }} on a length of wool, marked DO NOT RUSTLE. In it is the baby's own
          christening spoon.
      quest_lost:
        - >-
          The noise goes on, and so does the baby. Upstairs, somebody puts the kettle in the cot and
          sings to it.
      quest_remembered:
        - >-
          The baby grew up calm and well rested, and was named after the party, which took some
          spelling.
      quest_regretted:
        - >-
          The baby's first word was a perfect imitation of the thing downstairs, and it cleared the
          nursery.

  # Free
  - name: The Man Who Asked for Socks
    kind: free
    text: >-
      The last party came out without its boots, its map or its cook. Mr Pottle has since written to
      say that he is being kept by something dreadful, that he does not want to be a bother, and
      that he could do with some socks. His wife has underlined "kept" and pinned the letter to the
      door.
    goal: Free Mr Pottle, and see him to the stairs.
    reward:
      name: silver nutmeg grater
      text: >-
        It has never before been lent to anybody.
    lines:
      quest_near:
        - >-
          A small man in an apron sits at the back of this room, with his bare feet in a tea cosy.
          He mouths to {{ hero }} that any time will do.
      quest_step:
        - >-
          Mr Pottle steps out, and leaves a note about what is in the oven. He wonders whether
          {{ hero }} might be going anywhere near the stairs, if it is no trouble.
      quest_won:
        - >-
          Mrs Pottle is at the stairs, with a pair of socks that she has been keeping warm in her
          coat. Neither of them says much. Before they go, he presses on {{ hero }} his silver
          nutmeg grater.
      quest_lost:
        - >-
          Another letter reaches Mrs Pottle. It says that everybody is very busy and he quite
          understands, and that one sock would do.
      quest_remembered:
        - >-
          The Pottles kept a café for thirty years, where the party was never once allowed to see a
          bill.
      quest_regretted:
        - >-
          Mrs Pottle posted a pair of socks every week, and the thing that kept her husband was
          never cold again.

  - name: The Examiner Is Detained
    kind: free
    text: >-
      The Guild of Adventurers has lost the party's certificates, and the resit is a practical. The
      examiner went in ahead to set up a pretend rescue, and has been caught by something that was
      not told. A message says that the examination will go ahead, and that the clock has started.
    goal: Free the examiner, and see her to the stairs.
    reward:
      name: gold star
      text: >-
        The Guild's highest award, and the first in years to be real metal.
    lines:
      quest_near:
        - >-
          A woman with a clipboard is hanging upside down at the far end of this room. She looks at
          {{ hero }}, looks at her watch and writes something.
      quest_step:
        - >-
          The examiner gets the right way up, and says that she cannot discuss the result.
          {{ hero }} is to proceed to the stairs in {{ hero.their }} own time, and she will follow.
      quest_won:
        - >-
          At the stairs the examiner slaps her clipboard, to test the emergency stop. She notes
          eleven minor faults, then blows her nose for rather a long time. She leaves {{ hero }}
          with a pass, and a gold star.
      quest_lost:
        - >-
          The examiner marks the party absent. She gets herself out a fortnight later, and fails
          herself for taking so long.
      quest_remembered:
        - >-
          The rescue is now question four on the Guild's written paper, and hardly anybody believes
          the answer.
      quest_regretted:
        - >-
          The party remained learners for life, and had to go into every dungeon with a large red L
          on its back.

  # Deliver
  - name: Ninety Today
    kind: deliver
    text: >-
      The night watchman of this level is ninety today, and has not been off duty since he was
      twelve. His sister is at the door with a jelly in the shape of their old house. She hands it
      over, says to leave it at his hatch, and adds that one good knock would finish it.
    goal: Get the jelly to the night watchman's hatch.
    reward:
      name: long-service watch
      text: >-
        It is gold, and he has seven more.
    lines:
      quest_near:
        - >-
          There is a small hatch in this room, marked WATCHMAN. Somebody has tied one balloon to it,
          from the inside.
      quest_won:
        - >-
          {{ hero }} slides the jelly through the hatch. After a long pause, an old voice says that
          she has even remembered the shed. A hand comes out, sticky with raspberry, and gives
          {{ hero }} a long-service watch.
      quest_lost:
        - >-
          No jelly reaches the hatch. The watchman stays up until midnight in a paper hat, and then
          writes "Nothing to report".
      quest_remembered:
        - >-
          The watchman took an afternoon off at last and went to see his sister, and they quarrelled
          happily for ten more years.
      quest_regretted:
        - >-
          The watchman's sister made another jelly for his hundredth, and took it in herself, and
          was rude about the party all the way.

  - name: The Only Spare
    kind: deliver
    text: >-
      An engineer at the door hands over a glass valve, as thin as a bubble, for a socket somewhere
      on this level. Nobody knows what it does, but the manual says that it must be changed every
      hundred years, and the next page is just a drawing of people running. It is the only spare,
      and would not survive a fall.
    goal: Carry the glass valve to its socket, unbroken.
    reward:
      name: presentation spanner
      text: >-
        Silver-plated, in a velvet case, and the wrong size for everything.
    lines:
      quest_near:
        - >-
          Here is an empty socket, ringed with yellow stripes. A needle beside it has passed WORRY
          and is leaning on the pin.
      quest_won:
        - >-
          {{ hero }} twists the valve home, and a hum that nobody had noticed stops. Nothing else
          happens, which the manual says is the idea. The engineer, sobbing with relief, sends in a
          presentation spanner.
      quest_lost:
        - >-
          The socket stays empty, and the engineer finds out what the valve did. It kept the drains
          of forty thousand homes going in the usual direction.
      quest_remembered:
        - >-
          Nothing went on happening for a hundred years, and the engineers drank to the party on
          every anniversary of it.
      quest_regretted:
        - >-
          People still date things from the Day of the Drains, and keep something heavy on the lid.

  # Befriend
  - name: Yours Sincerely
    kind: befriend
    text: >-
      Wilfred, aged eight, has a pen friend on this level, and in his last letter he drew its
      portrait. There has been no reply. He has left a note at the door asking somebody to find it
      and be nice to it, and to explain that he cannot do noses.
    goal: Win over Wilfred's pen friend.
    reward:
      name: prize marble
      text: >-
        Wilfred believes it to be glass, but it is an opal.
    lines:
      quest_near:
        - >-
          The creature here has a crayon drawing beside it, face down and much handled. This is
          Wilfred's pen friend.
      quest_won:
        - >-
          Won over at last, the creature turns the portrait face up, and allows that there is
          something about the eyes. Eleven pages go off to Wilfred that same hour. His answer has a
          lump in it for {{ hero }}, which is his prize marble.
      quest_lost:
        - >-
          Nothing comes for Wilfred. He tells the postman that he was only standing there anyway.
      quest_remembered:
        - >-
          They wrote every week for seventy years, and Wilfred became a famous painter of people
          seen from behind.
      quest_regretted:
        - >-
          Wilfred went into insurance, and could do noses perfectly by then, but had nobody to send
          one to.

  - name: One Short for the Quiz
    kind: befriend
    text: >-
      The quiz team from the Dog and Trumpet has come last for nineteen years. Its captain, waiting
      at the door, has heard of a peaceful creature on this level that knows simply everything,
      including sport. He would ask it himself, but he is bound to get the question wrong.
    goal: Win over the creature that knows all the answers.
    reward:
      name: rollover jackpot
      text: >-
        Nineteen years of small change, in a pickled-egg jar.
    lines:
      quest_near:
        - >-
          The creature here has beside it a stack of finished crosswords, all in ink. This must be
          the one that the team is after.
      quest_won:
        - >-
          The creature has never been picked for a team before, and is won over. It sends in its
          answers straight away, without waiting for the questions, and gets fifty out of fifty. The
          captain sends {{ hero }} the whole rollover jackpot.
      quest_lost:
        - >-
          The team plays one short and comes last again, behind a table where somebody had left a
          coat.
      quest_remembered:
        - >-
          The Dog and Trumpet had to build a shelf for the trophies, and a special chair for the one
          who won them.
      quest_regretted:
        - >-
          The team did once come second from last, in the year of the flood, and still talks about
          it.

  # Survey
  - name: You Are Here
    kind: survey
    text: >-
      A notice from the map department regrets that three signs on this level all say YOU ARE HERE.
      They cannot all be right, and the chief mapmaker has had to go and lie down. Would somebody
      kindly visit each one and check?
    goal: Find the three signs that say YOU ARE HERE.
    reward:
      name: pocket globe
      text: >-
        It is enamelled in four colours, and he has worn a bald patch on it, looking for himself.
    lines:
      quest_step:
        - >-
          A sign in this room says YOU ARE HERE. {{ hero }} checks, and it is so.
        - >-
          YOU ARE HERE, says a sign, low down and rather smugly. There is no denying it.
      quest_won:
        - >-
          The third sign is correct as well. The news is broken gently to the chief mapmaker, who
          sits up, cries "It moves!" and begins a new kind of geography. He sends {{ hero }} his own
          pocket globe.
      quest_lost:
        - >-
          With no report to go on, the department plays safe. All three signs are changed to YOU MAY
          BE ELSEWHERE.
      quest_remembered:
        - >-
          Children now learn at school that here is wherever the party was, and have to draw it.
      quest_regretted:
        - >-
          The level was left off all later maps, and its post goes to a dentist with a similar
          address.

  - name: Ada Was Here
    kind: survey
    text: >-
      An old man has brought a folding chair as far as the door. His late wife always claimed that
      she had explored this level as a girl, and signed it in three places, and he always said "Yes,
      dear". He would like to know how much of an apology he owes.
    goal: Find the three places where Ada signed her name.
    reward:
      name: explorer's compass
      text: >-
        The lid is engraved with an A, and has stopped something with teeth.
    lines:
      quest_step:
        - >-
          ADA WAS HERE is scratched on the ceiling of this room. There is no clue as to how.
        - >-
          {{ hero }} finds ADA WAS HERE beside a large dent. An arrow points to the dent, and adds
          AND SO WAS HE.
      quest_won:
        - >-
          The third says ADA WAS HERE, AND NOBODY WILL BELIEVE IT. When word reaches the old man he
          laughs until he has to be patted, and says that in that case the one about the whale is
          true as well. He sends in her explorer's compass for {{ hero }}.
      quest_lost:
        - >-
          The old man waits until the flask is empty, then folds up his chair. He says that it was a
          good story, either way.
      quest_remembered:
        - >-
          Ada's memorial now says EXPLORER, and under that, in newer letters, SHE DID TELL ME.
      quest_regretted:
        - >-
          Ada's grandchildren tell her stories still, but they begin them with "Once upon a time".
