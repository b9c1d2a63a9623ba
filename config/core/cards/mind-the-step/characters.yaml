characters:
  - name: Sir Clangmore
    short: Clangmore
    role: a suit of armour with nobody in it
    pronouns: it
    called: [armour, knight]
    text: >-
      Its knight popped out for a moment ninety years ago. It has been covering for him ever since.
    flaw: Cannot admit to being empty, and keeps eating lunch to prove it.
    gifts:
      - name: hollow boom
        short: boom
        called: [echo, echoes, bong]
        text: Can ring like a cathedral when struck, and is often struck.
        lines:
          plan:
            - I keep everyone in time by banging my chest, with a hollow boom on every third step.
            - >-
              If {{ item }} need{{ item.s }} encouragement, I say well done inside my helmet and let
              the echo do the rest.
          works:
            - The boom rolls out at just the right moment, and three villages away a wedding starts.
          fails:
            - The boom shakes loose ninety years of lunches, and they all come out at the knee.
      - name: detachable limbs
        short: limbs
        plural: true
        called: [detach, unscrew, dismantle]
        text: Can come apart into nineteen pieces, all of them gallant.
        lines:
          plan:
            - >-
              I detach one arm and leave it in charge of {{ item }}. It has commanded men.
            - >-
              I send my limbs past {{ obstacle }} one at a time, and we regroup at the hip.
          works:
            - The limbs do their duty separately and meet up afterwards, with an extra elbow.
          fails:
            - The limbs go back on in a hurry, and Clangmore salutes with a foot.
    belongings:
      - name: scarlet plume
        short: plume
        called: [crest]
        text: Makes whatever wears it the commanding officer.
        lines:
          plan:
            - >-
              I stick my plume on {{ item }}, so that if anything goes wrong we have an officer to
              blame.
          works:
            - The plume streams out heroically, in a wind that it has brought for the purpose.
          fails:
            - >-
              The plume flops through the visor and tickles the place where a nose would be. The
              sneeze is real.
      - name: >-
          lady's favour
        short: favour
        called: [hanky, handkerchief]
        text: A silk hanky, so far proof against lances, fire and laundry.
        lines:
          plan:
            - >-
              I knot the lady's favour round {{ item }}. Nothing wearing it has ever been allowed to
              lose.
          works:
            - The favour holds. The lady, who only dropped it, has now won thirty battles.
          fails:
            - The favour unfolds, and the embroidery turns out to say PLEASE STOP WRITING.
    dares:
      - ask: Clangmore must prove there is somebody in there before we go a step further.
        answer: >-
          I knock on Clangmore and shout that it's occupied, out of the side of my mouth.
        met: Clangmore is so relieved to hear somebody is in that it does the whole thing on tiptoe.
      - ask: Clangmore has had soup again and is sloshing. Do something about the noise.
        answer: We post two loaves through the visor and give Clangmore a minute to absorb them.
        met: Clangmore goes through in silence, with a dumpling in each leg.
      - ask: Clangmore promised to wait right here for the knight. Get round that oath.
        answer: >-
          We chalk RIGHT HERE on the soles of both feet, so Clangmore is always standing on it.
        met: Clangmore checks underfoot at every step, and arrives without having left.
    lines:
      introduces:
        - >-
          Sir Clangmore, at your service, service, service. Pay no heed to the echo. I am a normal
          man, and full of organs.
      agrees:
        - I feel it in my bones, which I have.
        - A noble plan, plan, plan.
        - My heart says yes. That rattle is my heart.
        - Onward! I shall breathe the whole way!
      challenges:
        - Hold! Something stirs within me. It may be the moth.
        - Speaking as a man with skin...
        - I have a hollow feeling. A different one.
      enters:
        - >-
          Sir Clangmore clanks in, raises its visor out of respect for the fallen, and very quickly
          lowers it again.
      remains:
        - >-
          A small bald man hurries in with a pint of milk, asking whether anyone has seen his
          armour.
      retires:
        - >-
          Clangmore is let to a family of owls, and tells every visitor, truthfully, that there is
          somebody in here.

  - name: Madame Ozmelda
    short: Ozmelda
    role: a prophet who is running late
    pronouns: she
    called: [prophet, seer]
    text: Sees all that is to come, about a minute after it has. Never once wrong.
    flaw: Cannot give a warning until it is exactly too late.
    gifts:
      - name: mystic hindsight
        short: hindsight
        called: [foresee, prophesy, predict]
        text: Can foretell the recent past in astonishing detail.
        lines:
          plan:
            - >-
              I turn my hindsight on {{ item }} and reveal what we should have done. Then we do
              that.
            - >-
              I walk backwards towards {{ obstacle }}, which ought to point my hindsight at the
              future.
          works:
            - >-
              The hindsight reveals that it will all go well, just as everyone is sitting down
              afterwards.
          fails:
            - The hindsight comes through loud and clear, with a warning about the previous room.
      - name: deep trance
        short: trance
        called: [swoon, spirits]
        text: >-
          Can go stiff as a plank and speak as somebody's late uncle.
        lines:
          plan:
            - >-
              I go into a trance, in which I am perfectly rigid and can be used to prop up
              {{ item }}.
            - >-
              In a trance, I ring round the dead and ask who has had dealings with {{ obstacle }}.
          works:
            - >-
              Ozmelda comes out of the trance to find that it has worked, and at once foretells that
              it will.
          fails:
            - Ozmelda enters her trance and is placed in a queue. Harp music comes out of her nose.
    belongings:
      - name: second-hand orb
        short: orb
        called: [scry]
        text: Shows yesterday from any angle. Snows if shaken.
        lines:
          plan:
            - >-
              I look up yesterday in the orb, and catch {{ obstacle }} with {{ obstacle.its }} guard
              down.
          works:
            - >-
              The mists in the orb part and show the whole thing going well, with a slow-motion
              replay.
          fails:
            - The orb gets shaken, and the future is closed because of snow.
      - name: seven spangled shawls
        short: shawls
        plural: true
        called: [veil, veils]
        text: Enough to curtain off anything. There is always one more underneath.
        lines:
          plan:
            - >-
              I hang my shawls round {{ item }}, so any mistakes will look like mysteries.
          works:
            - >-
              The shawls swirl, and by the time they have finished swirling the difficult part is
              over.
          fails:
            - The shawls snag, and Ozmelda unwinds at speed, humming like a top.
    dares:
      - ask: Ozmelda must predict one thing before it happens. Just one.
        answer: Ozmelda foretells a sneeze, and I stand by with the pepper.
        met: The sneeze arrives as foretold. Ozmelda, who never saw it coming, screams.
      - ask: Ozmelda is about to shout DUCK, a minute late. Make that useful.
        answer: We arrange two things to duck, a minute apart, and Ozmelda saves us from the second.
        met: >-
          Ozmelda shrieks about the first thing, and the second whistles over everybody's heads.
      - ask: >-
          Ozmelda won't budge until her palm is crossed with silver, and we have none.
        answer: I find a silverfish and walk it across Ozmelda, twice.
        met: Ozmelda accepts the silverfish and gives two woodlice in change.
    lines:
      introduces:
        - >-
          I am Madame Ozmelda, and the mists are clearing. I see a group of strangers. I see a
          woman... introducing herself!
      agrees:
        - I foresee that you will suggest a plan. It is good!
        - The stars say yes. They said it last week.
        - >-
          It is written! Look, the ink's still wet.
        - I sense that I am about to have agreed.
      challenges:
        - Beware! Beware the thing you just said!
        - The mists are clearing, and oh dear.
        - A vision comes! It is of me, interrupting.
      enters:
        - >-
          Madame Ozmelda bursts in, bangles clashing, and cries out that one of the party is in
          terrible danger.
      remains:
        - A minute later, a ghostly voice announces that Ozmelda has a bad feeling about this.
      retires:
        - Ozmelda publishes a book of prophecies so accurate that schools use it to teach history.

  - name: Thrudda Skullbiter
    short: Thrudda
    role: a barbarian bridesmaid
    pronouns: she
    called: [barbarian, bridesmaid]
    text: >-
      Seven feet of muscle in peach taffeta. Her sister's wedding is at two, and it will be PERFECT.
    flaw: Flies into a rage at anything that might upstage the bride.
    gifts:
      - name: bouquet dive
        short: dive
        called: [pounce, tackle, lunge]
        text: Can catch anything thrown, through any number of cousins.
        lines:
          plan:
            - >-
              If {{ item }} get{{ item.s }} away from us, I dive. I have caught thirty bouquets and
              one vicar.
            - >-
              Somebody throws a flower just beyond {{ obstacle }}, and you all hold on to me while I
              dive.
          works:
            - Thrudda dives, roaring MINE, and the laws of nature step back and let her have it.
          fails:
            - >-
              Thrudda dives a moment early and comes up with nothing but a stranger's wig.
      - name: seating glare
        short: glare
        called: [stare, glower]
        text: Can make anyone sit anywhere, even beside Uncle Grod.
        lines:
          plan:
            - when: [alive]
              text: >-
                I glare at {{ obstacle }} until it is understood who is on table nine, by the
                toilets.
            - >-
              I show {{ item }} where to go and add the glare. Nobody has ever swapped places.
          works:
            - >-
              One glare, and everything goes exactly where it has been put and asks its neighbour
              about the journey.
          fails:
            - The glare is too strong. The whole party sits down where it is, boy, girl, boy, girl.
    belongings:
      - name: peach taffeta frock
        short: frock
        called: [taffeta, ruffles]
        text: Nine layers of ruffle. Stops arrows, and can be worn again.
        lines:
          plan:
            - >-
              I tear a ruffle off my frock and tie it round {{ item }}. Now we match.
          works:
            - The frock takes the worst of it, and is if anything improved.
          fails:
            - >-
              The frock's hoop flips up, and Thrudda spends the vital moment as a tulip.
      - name: iron confetti
        short: confetti
        called: [horseshoes]
        text: Tiny horseshoes, thrown by the fistful. Has ended sieges.
        lines:
          plan:
            - >-
              I shower {{ obstacle }} with iron confetti, which is how my people say
              congratulations.
          works:
            - The confetti comes down like a dropped cutlery drawer, and nothing argues after that.
          fails:
            - The confetti is thrown straight up, as is traditional, and returns, as is traditional.
    dares:
      - ask: Thrudda thinks this plan is more memorable than the wedding. Calm her down.
        answer: >-
          We tell Thrudda it's the hen party, and all put on little antlers.
        met: >-
          Thrudda whoops the whole way through, and makes everybody swear never to tell the groom.
      - ask: Thrudda needs something old, new, borrowed and blue before she moves.
        answer: I lend Thrudda my old knee, with its new bruise.
        met: Thrudda ticks off all four and carries the knee through, with its owner dangling.
      - ask: Thrudda has spent three hours on her hair, and not one strand may move.
        answer: >-
          We set Thrudda's hair with porridge and give it five minutes to go off.
        met: >-
          Thrudda's hair comes through unmoved, and takes a chip out of the door frame.
    lines:
      introduces:
        - >-
          I AM THRUDDA SKULLBITER, BURNER OF CITIES, HOLDER OF THE BRIDE'S LITTLE BAG. We will be at
          the church by two. Nobody wear white.
      agrees:
        - THRUDDA DOES.
        - It is beautiful. Thrudda promised she would not cry.
        - Good. Crush them. Then photographs.
        - Yes! By the blood of the caterers!
      challenges:
        - THRUDDA KNOWS OF A JUST IMPEDIMENT.
        - This was not in the rehearsal.
        - Thrudda taps her glass. Thrudda needs another glass.
      enters:
        - >-
          Thrudda Skullbiter arrives at a slow step-together march, counts the survivors and, with a
          grunt, eats one place card.
      remains:
        - A bouquet comes down where Thrudda stood. Nobody dares catch it, since it is clearly next.
      retires:
        - >-
          Thrudda becomes a wedding planner. None of her couples ever separates, or dares to stand
          very far apart.

  - name: Malgrath the Unspeakable
    short: Malgrath
    role: a dark lord doing community service
    pronouns: he
    called: [overlord]
    text: Plunged the world into shadow for a thousand years, and was given two hundred hours.
    flaw: Cannot do anything without first explaining it to his enemies.
    gifts:
      - name: evil laugh
        short: laugh
        called: [cackle, laughing, mwahaha]
        text: Can summon thunder, dim the lights and turn milk.
        lines:
          plan:
            - >-
              I stand behind {{ item }} and laugh, so that it all looks far worse than it is.
            - I time the tricky bit with my evil laugh. We go on the third HA.
          works:
            - >-
              The laugh brings on a crack of thunder, and everybody moves much faster than they knew
              they could.
          fails:
            - >-
              The laugh goes down the wrong way, and the Scourge of Nations has to be patted on the
              back.
      - name: minor curse
        short: curse
        called: [curses, hex, cursing]
        text: Can still inflict itches, damp cuffs and mild dread, under supervision.
        lines:
          plan:
            - >-
              I curse {{ obstacle }} unto the seventh generation, or until teatime, whichever the
              court allows.
            - >-
              I lay a curse on {{ item }} never to know rest, which should keep things moving.
          works:
            - The curse takes hold. It is only a very small doom, but beautifully placed.
          fails:
            - The curse comes back marked NOT KNOWN AT THIS ADDRESS, and moves in with Malgrath.
    belongings:
      - name: high-visibility cloak
        short: cloak
        called: [cape, tabard]
        text: Woven from pure midnight, then dyed orange. Makes anything look like roadworks.
        lines:
          plan:
            - >-
              I spread my cloak beside {{ item }}, and the world assumes we are from the council.
          works:
            - The cloak billows, vast and orange, and destiny slows down and goes round.
          fails:
            - The cloak billows without being asked and wraps Malgrath up like a satsuma.
      - name: skull-topped litter spike
        short: spike
        called: [sceptre, litter]
        text: Formerly the Sceptre of Woe. Picks up anything from six feet.
        lines:
          plan:
            - >-
              I follow with my spike, impaling whatever drops off {{ item }}. It counts towards my
              hours.
          works:
            - The spike strikes true, and gets a crisp packet on the way back.
          fails:
            - The spike senses a toffee wrapper, and drags Malgrath off to destroy it.
    minions:
      - name: grovelling toady
        short: toady
        called: [henchman, lackey]
        text: Agrees with everyone, from below. Fits under most doors.
        dares:
          - ask: >-
              The toady has thrown himself at our feet and won't get up. Bring him anyway.
            answer: We tie our feet to a stick, in effigy, and the toady grovels along after it.
            met: The toady crosses on his stomach, and says they are the finest feet he has served.
          - ask: The toady must get through without anyone giving him an order.
            answer: >-
              I remark that the far side looks important and has nobody sucking up to it. The toady
              will do the rest.
            met: The toady is there before anyone, complimenting a hinge.
        lines:
          plan:
            - >-
              The toady goes ahead and tells {{ obstacle }} what an honour this is, until it gets
              embarrassing.
            - >-
              We wedge the toady under {{ item }}. He says it is the best job he has ever had.
          works:
            - The toady does it perfectly, and begs to be punished for showing off.
          fails:
            - The toady notices who is winning, and goes over to hold their coat.
          follows:
            - The toady comes through backwards, bowing so low that he leaves a groove.
            - >-
              The toady scuttles after {{ hero }}, saying that it was a masterstroke, whatever it
              was.
            - >-
              Last comes the toady, thanking each of the party's footprints.
          leaves:
            - >-
              The toady howls for {{ hero }} for three whole seconds, then leaves to work for a
              wasp.
    dares:
      - ask: Malgrath is going to announce the entire plan at the top of his voice. Deal with it.
        answer: We tell Malgrath a different plan, with sharks in it.
        met: Malgrath reveals all, and everything in earshot braces itself for sharks.
      - ask: >-
          Malgrath has to do one good deed on the way, and he's allergic.
        answer: Malgrath helps me across, and I promise to go on and do something dreadful.
        met: Malgrath does the good deed and gets away with a light rash, in the shape of a kitten.
      - ask: Malgrath always betrays his allies at the last moment. Plan for that.
        answer: >-
          We declare ourselves Malgrath's enemies now, so the only way to betray us is to help.
        met: >-
          At the last moment Malgrath treacherously saves everyone. "Fools!" he cries, holding the
          door.
    lines:
      introduces:
        - >-
          Kneel, worms, before Malgrath the Unspeakable! I am required to add that kneeling is
          optional. I have a hundred and ninety hours to go.
      agrees:
        - Yesss. All proceeds as I have been told.
        - Excellent. You shall be destroyed last.
        - Diabolical! Does it count towards my hours?
        - So be it, worm. Colleague. Valued worm.
      challenges:
        - FOOLS! Sorry. Friends. FOOLISH FRIENDS!
        - Not so fast. Oh, I have missed saying that.
        - I lost a perfectly good volcano this way.
      enters:
        - >-
          The light dims, a choir screams, and Malgrath the Unspeakable comes in with a bin bag to
          tidy up the deceased.
      remains:
        - >-
          "I shall return!" booms the voice of Malgrath. After a while it adds, "No, apparently
          not."
      retires:
        - >-
          Malgrath finishes his hours and joins a parish council, where he is shocked by the
          cruelty.

  - name: Ogbert Underarch
    short: Ogbert
    role: a troll between bridges
    pronouns: he
    called: [troll]
    text: Replaced by a bypass. Lives under whatever is available, and charges for it.
    flaw: Cannot let anyone go past him without paying a toll.
    gifts:
      - name: only riddle
        short: riddle
        called: [riddles, conundrum]
        text: Can hold anything up for ages. The answer is always a turnip.
        lines:
          plan:
            - when: [alive]
              text: >-
                I ask {{ obstacle }} my riddle. That gives us ten minutes, or twenty if I do the
                hint.
            - >-
              While you see to {{ item }}, I shout my riddle, so any trouble has to stop and think.
          works:
            - The riddle brings everything to a thoughtful halt. Nobody suspects the turnip.
          fails:
            - >-
              Ogbert starts the riddle with "What am I, a turnip?" and feels it slipping away from
              him.
      - name: load-bearing hump
        short: hump
        called: [hunch, brace, braces]
        text: Can hold up anything, provided it goes trip-trap.
        lines:
          plan:
            - >-
              I get underneath {{ item }} and brace. I'm load-bearing, on my mother's side.
            - >-
              If anything sags, I put my hump under it and live there until we're done.
          works:
            - >-
              Ogbert braces, takes the whole strain and sighs happily. It is just like having a
              roof.
          fails:
            - Ogbert braces so well that he is declared a historic structure, and may not be moved.
    belongings:
      - name: stripy toll barrier
        short: barrier
        called: [toll, tollgate]
        text: Stops anything that lacks the exact change.
        lines:
          plan:
            - >-
              I put my barrier down in front of {{ obstacle }}. I doubt {{ obstacle.it }}
              {{ obstacle.has }} the exact change.
          works:
            - Down comes the barrier, and disaster has to pull over and go through its pockets.
          fails:
            - >-
              The barrier swings up smartly, with Ogbert's chin on the end of it.
      - name: keystone from home
        short: keystone
        called: [capstone]
        text: All that is left of the bridge. Makes any heap stay up.
        lines:
          plan:
            - >-
              I tap my keystone into the middle of {{ item }}. That's good for four hundred years.
          works:
            - >-
              The keystone drops into place, and the whole ridiculous arrangement becomes
              architecture.
          fails:
            - The keystone comes out again, and everyone learns what keystones are for.
    minions:
      - name: Nesbit
        proper: true
        called: [goat]
        text: A goat whom Ogbert has been about to eat for nine years.
        dares:
          - ask: Nesbit must get through without eating any part of the plan.
            answer: We tell Nesbit that the plan is good for him.
            met: Nesbit sniffs the plan, pushes it to one side and walks through hungry.
          - ask: Nesbit will only walk on things that go trip-trap.
            answer: I follow Nesbit on my knees with two halves of a coconut.
            met: Nesbit trip-traps all the way, and for one careless moment gallops.
        lines:
          plan:
            - >-
              Nesbit tells {{ obstacle }} that a much bigger party will be along in a minute, and to
              wait for that.
            - >-
              If {{ item }} stick{{ item.s }}, Nesbit takes a run-up and applies his forehead.
          works:
            - Nesbit lowers his horns and settles the matter, chewing throughout.
          fails:
            - Nesbit is found to have eaten the middle of the plan.
          follows:
            - >-
              Nesbit trip-traps through, and {{ hero }} vows to eat him tomorrow without fail.
            - Nesbit is already on the other side, standing on the highest thing there.
            - Nesbit strolls after the party with a bit of the last room hanging out of his mouth.
          leaves:
            - Nesbit waits a long time to be threatened. Then he trots away, keeping to the tunnels.
    dares:
      - ask: >-
          Ogbert wants a toll from everyone who passes him, and we're broke.
        answer: We put Ogbert at the front and never overtake.
        met: Nobody passes Ogbert. He arrives first, and blames the bypass.
      - ask: Ogbert panics unless he is underneath something at all times.
        answer: >-
          I put Ogbert under oath, and keep him there until we're across.
        met: Ogbert finds it snug under oath, and asks about the rent.
      - ask: Ogbert has found a nice damp corner and is moving in. Shift him.
        answer: >-
          I tell Ogbert the area is coming up, and there's talk of a bakery.
        met: Ogbert leaves at a run, before anyone can put in a window box.
    lines:
      introduces:
        - >-
          WHO'S THAT TRIP-TRAPPING... sorry, habit. Ogbert Underarch, bridges. That's tuppence for
          the name.
      agrees:
        - >-
          Right you are. That's tuppence.
        - You may pass. Ooh, that felt horrible.
        - >-
          Solid, that. I'd live under it.
        - I was going to eat you, but go on.
      challenges:
        - >-
          WHO'S THAT TRIP-TRAPPING OVER THE DETAILS?
        - >-
          Oi. Barrier's down.
        - >-
          I've seen the underside of plans like this.
      enters:
        - >-
          Ogbert Underarch squeezes in, notes that somebody has crossed to the other side, and asks
          who is paying for that.
      remains:
        - >-
          A very small bridge is put up in Ogbert's memory. Beetles who use it come away tuppence
          short.
      retires:
        - >-
          Ogbert retires under the bridge of a giant's nose, where it is damp all year round.

  - name: Pyrraxia the Vast
    short: Pyrraxia
    role: a dragon nine inches long
    pronouns: she
    called: [dragon]
    text: Terror of the skies, up to about shelf height. Has never been told.
    flaw: Believes she is enormous, and will not attempt any gap narrower than a valley.
    gifts:
      - name: all-consuming flame
        short: flame
        called: [breath, inferno, scorch]
        text: Can lay waste to one marshmallow at a time.
        lines:
          plan:
            - >-
              I unleash my flame upon {{ item }}, taking the chill off one corner.
            - I cover our advance with an inferno. Somebody cup a hand round it.
          works:
            - The flame finds the one spot that matters and browns it nicely.
          fails:
            - Pyrraxia unleashes the flame. Somebody, out of habit, makes a wish and blows.
      - name: dreadful swoop
        short: swoop
        called: [swoops, wings, flap]
        text: Can blot out the sun, for one person, in one eye.
        lines:
          plan:
            - >-
              I swoop upon {{ obstacle }} from a height of several feet. Do not look, if you have
              children.
            - >-
              I swoop ahead of {{ item }}, clearing the land of peasants.
          works:
            - >-
              The swoop goes clean through a gap the size of a letterbox, which Pyrraxia takes for a
              canyon.
          fails:
            - >-
              The swoop meets a light draught, and Pyrraxia arrives some way behind where she
              started.
    belongings:
      - name: fabled hoard
        short: hoard
        called: [coin, penny, gold]
        text: One coin. Can be slept on, flipped or used as a screwdriver.
        lines:
          plan:
            - >-
              I tighten up {{ item }} with the edge of my hoard. I shall be counting it afterwards.
          works:
            - The entire hoard is risked, and comes up heads.
          fails:
            - The hoard rolls under something, and Pyrraxia is financially ruined.
      - name: ancestral eggshell
        short: eggshell
        called: [shell]
        text: Her first lair, now her helmet. Has never been dented.
        lines:
          plan:
            - >-
              I put on my eggshell and ram {{ obstacle }}. Stand well back, in another country.
          works:
            - The eggshell goes tink against exactly the right thing.
          fails:
            - >-
              The eggshell slips over Pyrraxia's eyes, and she assumes that it is night and goes to
              sleep.
    minions:
      - name: Princess Maud
        short: Maud
        proper: true
        called: [captive, hostage]
        text: A full-sized captive, aged fifty. Too kind to mention it. Handy.
        dares:
          - ask: Maud must get through without it counting as a rescue.
            answer: We kidnap Maud a bit further, in the direction of the door.
            met: Maud is abducted to safety, and says it makes a nice change.
          - ask: >-
              Maud's contract says she has to be kept in a tower at all times.
            answer: Maud wears a chess castle on her head and stays in the cellar of it.
            met: >-
              Maud comes through in the basement of her tower, pining a little for the look of the
              thing.
        lines:
          plan:
            - >-
              Maud rolls up her sleeves and takes the heavy end of {{ item }}, calling for help now
              and then to be nice.
            - >-
              Maud goes and has a sensible word about {{ obstacle }}. She has seen off sixty
              rescuers.
          works:
            - >-
              Maud sorts it out with one hand, and says "Eek" with her mouth full.
          fails:
            - Maud is rescued by a passing prince, and it takes her ten minutes to get him off.
          follows:
            - Maud is dragged through in chains, which she carries in her handbag.
            - >-
              Maud follows, doing the crossword, and agrees with {{ hero }} that there is no escape.
            - Maud gets ahead by mistake, and waits to be recaptured.
          leaves:
            - >-
              Maud is free at last. She blows her nose, pockets a very small blanket and goes for
              the bus.
    dares:
      - ask: >-
          Pyrraxia says she'll never fit through the door. Get her through without telling her why
          she will.
        answer: We all shove Pyrraxia with one finger each, groaning, and I shout for more butter.
        met: Pyrraxia pops through with a yard to spare all round, and offers to pay for the damage.
      - ask: Pyrraxia demands that a village flee before her first.
        answer: I name my left hand Little Dimpling, and it runs from Pyrraxia on two fingers.
        met: Pyrraxia routs the village, sparing only the thumb.
      - ask: >-
          Pyrraxia insists on carrying all of us. Don't hurt her feelings.
        answer: >-
          We tie a thread from each of us to Pyrraxia, and walk along saying how small the sheep
          look.
        met: >-
          Pyrraxia flies the party over at walking pace, and asks whether anybody's ears have
          popped.
    lines:
      introduces:
        - >-
          Tremble, for I am Pyrraxia the Vast! Down here. I appear small because I am so very far
          away.
      agrees:
        - I permit it, tiny creature.
        - Yes! Let kingdoms burn! Somebody lift me up.
        - I nod. Forgive the earthquake.
        - Proceed. I shall try not to tread on you.
      challenges:
        - SILENCE! Down here. Left a bit. SILENCE!
        - You have woken the mountain.
        - That squeak was a roar of displeasure.
      enters:
        - >-
          Pyrraxia the Vast comes in under the door, ducking, and apologises if it was her who
          crushed the last one.
      remains:
        - Pyrraxia is given the colossal tomb that she always wanted. It still says SAFETY MATCHES.
      retires:
        - >-
          Pyrraxia settles in a model village, where at last everything is the right size and
          properly flammable.

  - name: Prince Ribbert
    short: Ribbert
    role: a prince who was not kissed for long enough
    pronouns: he
    called: [prince, frog]
    text: It was only a peck. Royal from the waist up, most days.
    flaw: Cannot finish a sentence if there is a fly in the room.
    gifts:
      - name: royal hop
        short: hop
        called: [hops, hopping]
        text: Can clear a banqueting table from a sitting start, in tights.
        lines:
          plan:
            - >-
              One tucks {{ item }} under one's arm and does a hop. One's legs were never cured.
            - >-
              I hop up and down beside {{ obstacle }}, reporting back a word at a time.
          works:
            - The hop is magnificent, and at the top of it Ribbert waves to the crowds.
          fails:
            - The hop goes off during a bow, and Ribbert travels thirty feet backwards.
      - name: six-foot tongue
        short: tongue
        called: [lick, slurp]
        text: Can fetch small objects, and kiss hands across a ballroom.
        lines:
          plan:
            - >-
              If we drop {{ item }}, I get {{ item.them }} back with my tongue, and we never speak
              of it.
            - I stick my tongue to something solid, and you may all use it as a banister.
          works:
            - The tongue is out and back before anyone has time to be disgusted.
          fails:
            - The tongue sticks to the wrong thing and, being the stronger, fetches Ribbert.
    belongings:
      - name: state lily pad
        short: lily pad
        called: [lilypad]
        text: A throne, a raft and an umbrella. Legally a kingdom.
        lines:
          plan:
            - >-
              I put my lily pad under {{ item }}. That counts as abroad, so no local rules apply.
          works:
            - The lily pad holds, and its population briefly reaches a record high.
          fails:
            - The lily pad folds in half, and Ribbert loses the north.
      - name: golden bauble
        short: bauble
        called: [trinket]
        text: Found down a well. Always comes back, with a princess after it.
        lines:
          plan:
            - >-
              I roll my bauble past {{ obstacle }}. There will be a princess along shortly, making a
              scene.
          works:
            - The bauble bounces twice, and nothing present can look at anything else.
          fails:
            - The bauble finds the only well for ninety miles.
    dares:
      - ask: >-
          There's a fly in here, and Ribbert has seen it. Keep his mind on the job.
        answer: I tell the fly the plan and send it on ahead, so Ribbert follows it to the letter.
        met: Ribbert performs faultlessly, and at the door he eats the management.
      - ask: Ribbert is drying out. He must be kept moist the whole way.
        answer: I tell a very sad story, and we take turns leaning over Ribbert.
        met: Ribbert arrives glistening, lightly salted and anxious to know if the puppy lived.
      - ask: >-
          Ribbert gets more frog when he's frightened. He must arrive no worse than half.
        answer: We blow Ribbert a kiss every few steps, to keep him topped up.
        met: Ribbert is slightly overdone, and arrives with a second chin and a polo injury.
    lines:
      introduces:
        - >-
          How do you do. One is Prince Ribbert, and one is completely cured. Is anybody going to
          finish that bluebottle?
      agrees:
        - >-
          One is delighted. One's throat has gone all big.
        - By royal decrrrroak. Decree.
        - Splendid. Let us hop to... proceed to it.
        - >-
          One's four thousand children shall hear of this.
      challenges:
        - >-
          Ahem. One has a relative in one's throat.
        - One hates to make ripples.
        - Now look here, my good... hold still... mm. Now look here.
      enters:
        - >-
          A fanfare sounds, and Prince Ribbert enters in three bounds. He pays his respects,
          blinking with both sets of eyelids.
      remains:
        - >-
          Every pond in the kingdom observes a minute's silence for Ribbert, and a heron sends a
          tactless wreath.
      retires:
        - >-
          Ribbert becomes king and floods the palace to the second stair. His reign is remembered
          for the total absence of midges.

  - name: Twinkle Maguire
    short: Maguire
    role: a tooth fairy who collects bad debts
    pronouns: she
    called: [fairy]
    text: They send her when the coin has been taken and the tooth has not turned up.
    flaw: Cannot see a wobbly thing without pulling it out.
    gifts:
      - name: swift extraction
        short: extraction
        called: [extract, yank, pliers]
        text: Can remove anything from anything, on the count of two.
        lines:
          plan:
            - >-
              I find the loosest part of {{ obstacle }} and extract it. I say on three, and I go on
              two.
            - >-
              If {{ item }} get{{ item.s }} stuck, I do an extraction. There may be some slight
              pressure.
          works:
            - One yank, one pop, and Maguire tells everybody to rinse.
          fails:
            - The extraction goes beautifully. It is a pity about what that bit was holding up.
      - name: pillow heist
        short: heist
        called: [pillow, burgle, switcheroo]
        text: Can take anything from under anyone, and leave small change.
        lines:
          plan:
            - >-
              I do a pillow heist on {{ obstacle }}. In, out, and fifty pence where the dangerous
              bit was.
            - >-
              I slide {{ item }} into position pillow-style. Nobody wakes up, nobody gets hurt.
          works:
            - It is a clean pillow heist. No witnesses, no prints, and just a trace of glitter.
          fails:
            - >-
              Halfway through the pillow heist, Maguire finds she has nothing smaller than a twenty,
              and has to ask for change.
    belongings:
      - name: sack of molars
        short: molars
        called: [teeth, tooth]
        text: >-
          Tonight's takings. Good as gravel, ballast or a warning.
        lines:
          plan:
            - >-
              I scatter molars around {{ item }}, for grip. They bite in lovely.
          works:
            - The molars dig in and hold. Somebody has been eating their crusts.
          fails:
            - The molars get nervous, and six hundred of them start to chatter.
      - name: lead-filled wand
        short: wand
        called: [cosh]
        text: Has a star on the end. Whatever it taps sees several more.
        lines:
          plan:
            - >-
              I give {{ obstacle }} a little tap with the wand. It's a sleeping spell, and it weighs
              nine pounds.
          works:
            - The wand goes tinkle, and then, a moment later, thud.
          fails:
            - Maguire drops the wand on her own foot, and says the magic word.
    dares:
      - ask: Maguire has noticed that part of this plan is wobbly. Stop her pulling it out.
        answer: >-
          We tell Maguire it's only a milk plan, and let her. There's a bigger one coming through
          underneath.
        met: Maguire pulls, and the adult plan comes through strong and only slightly crooked.
      - ask: Maguire refuses to work while anyone is awake. Union rules.
        answer: >-
          We all shut our eyes and snore, and give Maguire her instructions by talking in our sleep.
        met: Maguire knows perfectly well that they are pretending. They always are.
      - ask: Maguire says one of us owes her a tooth, with interest. Settle it.
        answer: >-
          I give Maguire my comb. That's sixty teeth, and she can keep the parting.
        met: Maguire counts the comb twice and lets everybody through with their smiles.
    lines:
      introduces:
        - >-
          Maguire. Twinkle Maguire, Collections. That's a lovely smile you've got there, and it'd be
          a shame if it was overdue.
      agrees:
        - >-
          Sweet. And I don't say that lightly.
        - >-
          I'm in. Nobody saw no wings.
        - Tidy. Have fifty pence.
        - The Queen of the Dewdrops sends her regards. Do it.
      challenges:
        - >-
          Open wide, sunshine. I've spotted a cavity.
        - Now, this might sting a bit.
        - >-
          Me and the pixies ain't happy.
      enters:
        - >-
          There is a tinkle of tiny bells, and Twinkle Maguire kicks the door in. She asks whether
          the deceased left any teeth.
      remains:
        - Where Maguire was, there is now a fifty-pence piece. Nobody saw who left it.
      retires:
        - Maguire does one last job, on a shark, and retires on the proceeds.

  - name: Aelowyn Evenlong
    short: Aelowyn
    role: an elf in no hurry
    pronouns: they
    called: [elf]
    text: Nine thousand years old. Stepped out for some air during the Bronze Age.
    flaw: Believes that anything done in under a century is rushed.
    gifts:
      - name: endless lament
        short: lament
        called: [sing, sings, ballad, dirge]
        text: Can make anything lose the will to continue. Has nine hundred verses.
        lines:
          plan:
            - >-
              I sing {{ obstacle }} the short lament, the one about a leaf. Few things outlast the
              stalk.
            - >-
              I sing a lament over {{ item }}, and you will all find you are keen to get a move on.
          works:
            - >-
              By the second verse of the lament, even the laws of physics have slipped out to the
              bar.
          fails:
            - The lament begins with a rest, which lasts until spring.
      - name: weightless tread
        short: tread
        called: [glide, waft]
        text: Can walk on snow, cobwebs or custard and leave no mark.
        lines:
          plan:
            - >-
              I glide along on top of {{ item }}, weighing nothing and pointing at the horizon.
            - >-
              I waft up to {{ obstacle }} with a tread so light that I shall not technically have
              been there.
          works:
            - >-
              Aelowyn's tread disturbs nothing. A soap bubble, stepped on, feels rather flattered.
          fails:
            - >-
              Aelowyn's tread is so light that one sigh blows the elf clean out of the plan.
    belongings:
      - name: impatient acorn
        short: acorn
        called: [oak, sapling]
        text: Becomes a full-grown oak in one second. Aelowyn finds it vulgar.
        lines:
          plan:
            - >-
              I plant my acorn just behind {{ item }}, for a push. Nobody lean over it.
          works:
            - >-
              The acorn goes off, and there is an oak exactly where an oak was needed, with a
              surprised squirrel.
          fails:
            - >-
              The acorn goes off in Aelowyn's pocket, and their trousers are sixty feet up and in
              leaf.
      - name: strand of perfect hair
        short: hair
        called: [strand, tress]
        text: Unbreakable, half a mile long, and never tangles.
        lines:
          plan:
            - >-
              I tie one hair to {{ item }}, for safety. It has moored ships, and it smells of
              apples.
          works:
            - The hair takes the strain, and catches the light while doing it.
          fails:
            - >-
              The hair has a split end. It is Aelowyn's first, and everything has to stop.
    dares:
      - ask: Aelowyn wants to sleep on it, and last time that took three hundred years.
        answer: We tell Aelowyn that they already have, and that we are our own descendants.
        met: Aelowyn comes along at once, remarking how like their ancestors everybody smells.
      - ask: Aelowyn has to hurry, and has never done it before. Teach them.
        answer: >-
          I explain that it's just lingering, with the gaps taken out, and give Aelowyn a push.
        met: Aelowyn lingers through at nineteen miles an hour.
      - ask: Aelowyn knew this place when it was all forest, and will only walk where the path was.
        answer: We hold up twigs along our route and tell Aelowyn the wood has moved a bit.
        met: Aelowyn follows the twigs, and recognises several of their grandparents.
    lines:
      introduces:
        - >-
          I am Aelowyn Evenlong, which is the first part of the first of my names. No, do not tell
          me yours. It is hardly worth it.
      agrees:
        - Yes. Forgive me for blurting that out.
        - It is well. Let us begin in the autumn.
        - How sweet. You have such busy little lives.
        - I saw this tried once. There is a lake there now. Proceed.
      challenges:
        - Ahhhhhhh. I have not finished. Hhhh.
        - Stay, mayfly. I have been meaning to object since the ice melted.
        - The trees and I have been talking about you.
      enters:
        - >-
          Aelowyn Evenlong drifts in, bearing an urgent warning for the great-great-grandmother of
          the deceased.
      remains:
        - >-
          Word of Aelowyn's death is sent to the elves, who will be devastated in about six hundred
          years.
      retires:
        - Aelowyn sits down for a moment to get over it all, and is now a popular hill.

  - name: Grizelda Parkin
    short: Grizelda
    role: a witch in the building trade
    pronouns: she
    called: [witch, builder]
    text: >-
      Gingerbread cottages, extensions and lofts. Thirty years in the business, and every job has
      been eaten.
    flaw: >-
      Cannot pass anyone else's work without tapping it and quoting for a replacement.
    gifts:
      - name: structural icing
        short: icing
        called: [piping, rosettes]
        text: Can pipe a joint that sets like concrete, with rosettes.
        lines:
          plan:
            - >-
              I run a bead of icing round {{ item }}. That's going nowhere, and I've put Happy
              Birthday.
            - >-
              I skim over the worst of {{ obstacle }} with two coats of icing, and we call it a
              feature.
          works:
            - The icing sets hard enough to break a chisel, or an aunt.
          fails:
            - The icing needs to be left overnight, as Grizelda now mentions.
      - name: sharp intake of breath
        short: intake
        called: [tut, tuts, condemn]
        text: Can make anything feel unsafe and expensive.
        lines:
          plan:
            - >-
              I look {{ obstacle }} up and down and do the intake of breath. Nothing's ever the same
              after that.
            - >-
              I tut at {{ item }} until {{ item.it }} pull{{ item.s }} {{ item.its }} socks up.
          works:
            - >-
              Grizelda's intake of breath goes on so long that a builder three streets away takes
              off his cap. Nothing dares go wrong after that.
          fails:
            - The intake of breath is a big one, and includes a moth.
    belongings:
      - name: flatbed broomstick
        short: broomstick
        called: [flatbed]
        text: Carries half a ton. Beeps when reversing.
        lines:
          plan:
            - >-
              I back the broomstick up to {{ item }}. Somebody wave me in.
          works:
            - The broomstick reverses in, beeping, and for once has the right part on it.
          fails:
            - The broomstick has been left on a double yellow, and is wearing a clamp.
      - name: haunted spirit level
        short: spirit
        called: [wraith]
        text: Contains a real spirit, who moans when things are crooked.
        lines:
          plan:
            - >-
              I lay my spirit level on {{ item }} and adjust until the wailing stops.
          works:
            - The spirit finds everything perfectly level, and is briefly at peace.
          fails:
            - The spirit takes one look at the angle, and passes over to the other side.
    minions:
      - name: gingerbread apprentice
        short: apprentice
        called: [gingerbread, lad]
        text: Very fast, very keen, and not to be left near tea.
        dares:
          - ask: The apprentice goes soft under pressure. Keep him crisp.
            answer: >-
              We put the apprentice in a tin and don't tell him anything.
            met: The apprentice is let out at the far side, still with a good snap to him.
          - ask: >-
              We're all starving, and the apprentice smells wonderful. He must arrive with every
              limb.
            answer: I let it be known that those things on the apprentice are not currants.
            met: The apprentice arrives whole, wondering why nobody will stand near him.
        lines:
          plan:
            - >-
              The apprentice runs rings round {{ obstacle }}, shouting that nobody can catch him.
              It's all he learned at college.
            - >-
              We send the apprentice to hold the other end of {{ item }}. He's fresh this morning.
          works:
            - The apprentice gets it right first time, and is awarded a third currant.
          fails:
            - The apprentice was sent for a long weight, and is still waiting for it.
          follows:
            - The apprentice sprints through, shedding hundreds and thousands.
            - >-
              The apprentice follows with {{ hero }}'s tools, and the same smile that he was piped
              with.
            - The apprentice turns up safe. Everybody has a quick count of his legs.
          leaves:
            - >-
              The apprentice takes off his little hard hat and runs. A fox has offered him a lift,
              and a partnership.
    dares:
      - ask: >-
          Grizelda says she can't start until a week on Thursday.
        answer: >-
          I tell Grizelda she's due at another job right now. She'll do anything rather than turn up
          to that.
        met: Grizelda works like a demon. Far away, a family goes on having no roof.
      - ask: Grizelda wants to knock through first. Stop her demolishing anything.
        answer: >-
          I show Grizelda the doorway and say we've already had a man in to make the hole.
        met: Grizelda storms through the doorway to see what a mess he has made of the other side.
      - ask: Grizelda downs tools unless she gets a brew every two minutes.
        answer: I walk backwards in front of Grizelda with a cauldron, two newts, no sugar.
        met: Grizelda follows the brew all the way, and charges it as travel.
    lines:
      introduces:
        - Grizelda Parkin, cottages and curses, no job too sticky. Ooh, dear. Who did your dungeon?
      agrees:
        - >-
          Yeah, that'll hold. Don't lick it.
        - Lovely job. Cash, or firstborn?
        - Go on, then. Stick the cauldron on.
        - >-
          I've put up worse, and it was delicious.
      challenges:
        - >-
          Ffffff. Who told you that'd work?
        - >-
          See, there's your problem, my pretty.
        - >-
          Ooh, it's going to cost you, dearie.
      enters:
        - >-
          Grizelda Parkin turns up three weeks late, looks at the scene of the tragedy and says it
          was like that when she got here.
      remains:
        - Grizelda is given a handsome shortbread monument. By morning it says IZELD.
      retires:
        - Grizelda builds her dream home out of sprouts, and no child ever comes near it.
