# The more particular retorts come first.
retorts:
  - words: [rhyme, rhymes, rhyming, rhymed, poem, poems, poetry, verse, limerick, haiku, rap,
            rapping, couplet]
    answers:
      - >-
        I take up {{ item }}, I count up to four, I wave to {{ obstacle }}, I head for the door.
      - >-
        With {{ item }} in hand and a tear in my eye, I bow to {{ obstacle }} and shuffle on by.

  - words: [french, spanish, german, italian, latin, japanese, chinese, welsh, language, languages,
            accent, translate, translated, foreign]
    answers:
      - >-
        I know one word of it, so I say that while pointing at {{ item }}, louder each time, until
        we're shown the way out.
      - >-
        I appoint {{ item }} as interpreter. Every speech comes out as a long, cool silence, which
        is thought very stylish abroad.

  - words: [lava, magma, volcano, molten]
    answers:
      - >-
        I rule that {{ item }} count{{ item.s }} as a sofa. Everybody knows that lava can't get you
        on a sofa.
      - >-
        I fan the lava with {{ item }} until it gets a skin, like custard, and we cross before
        anyone stirs it.

  - words: [bee, bees, wasp, wasps, hornet, hornets, swarm, hive, sting, stings, stung]
    answers:
      - >-
        I paint stripes on {{ item }} and announce a new queen. The whole swarm has to back away
        curtsying.
      - >-
        I waggle {{ item }} in a figure of eight, which tells anything with a sting that
        {{ obstacle }} {{ obstacle.is }} full of jam.

  - words: [blindfold, blindfolded, blindfolds, blind, eyes, unseeing, peeking, peek]
    answers:
      - >-
        Eyes covered, we follow {{ item }} and a simple system: one ouch for left, two for right.
      - >-
        We shut our eyes and I prod ahead with {{ item }}. I've been wanting an excuse to stop
        looking at {{ obstacle }}.

  - words: [backwards, backward, reverse, reversed, reversing, moonwalk]
    answers:
      - >-
        We go in reverse, with {{ item }} doing the beeping. To {{ obstacle }}, we seem to be on our
        way in.
      - >-
        I start with the celebration, un-use {{ item }}, and finish at the far door, wondering what
        to do.

  - words: [upside, inverted, handstand, handstands, headstand, cartwheel, cartwheels, backflip,
            somersault]
    answers:
      - >-
        We go head over heels, with {{ item }} on our feet. Our looks of terror now pass for smiles.
      - >-
        I turn {{ item }} over, then us, then the picture on the wall. Now only {{ obstacle }}
        {{ obstacle.is }} the wrong way up.

  - words: [allergic, allergy, allergies, sneeze, sneezes, sneezing, rash, hayfever]
    answers:
      - >-
        We face the sufferer away from the exit and hold {{ item }} under the nose. Three good
        sneezes should get us there.
      - >-
        I seal {{ item }} in a bag, and the sufferer in another, and they wave to each other.

  - words: [hiccup, hiccups, hiccough, burp, burps, burping, fart, farts, farting]
    answers:
      - >-
        I time it, and we nudge {{ item }} forward on each eruption. After every one I glare at
        {{ obstacle }}.
      - >-
        I creep up behind the culprit with {{ item }} and a tax bill. The fright stops everything,
        at both ends.

  - words: [sing, sings, singing, sang, sung, song, songs, opera, musical, karaoke, hum, humming,
            yodel, yodelling, choir, lullaby, whistle, whistling]
    answers:
      - >-
        We sing it as a round, with {{ item }} on the low part. Nobody knows how to end a round, so
        we leave during it.
      - >-
        I lead us in a carol about {{ item }}, then hold out a tin. {{ obstacle }} will pretend to
        be out.

  - words: [dance, dances, dancing, danced, waltz, tango, ballet, conga, disco, jig, twirl,
            pirouette]
    answers:
      - >-
        We form a conga behind {{ item }}. Nothing has ever stopped a conga, and {{ obstacle }} can
        join on the back.
      - >-
        I take {{ item }} in my arms and tango. It's all in one direction, provided we skip the bit
        where you turn round.

  - words: [apologise, apologises, apologize, apologizes, apologising, apology, sorry, forgive,
            forgiveness]
    answers:
      - >-
        I say sorry on behalf of {{ item }}, then sorry for going on, then sorry, could we just
        squeeze past.
      - >-
        I write SORRY on {{ item }} and we grovel. Grovelling is quite a good way to travel, if it's
        aimed.

  - words: [marry, marries, married, marriage, wedding, propose, proposal, bride, divorce]
    answers:
      - >-
        I hold the wedding now, with {{ item }} as best man. The aisle runs to the exit, and nobody
        may block an aisle.
      - >-
        We do the vows, tie tin cans to {{ item }} and all leave on the honeymoon. {{ obstacle }}
        can stack the chairs.

  - words: [love, loves, loved, romance, romantic, crush, kiss, kisses, kissing, flirt, date, hug,
            hugs, cuddle]
    answers:
      - >-
        I book the sweethearts a table for two in the next room, with {{ item }} holding the candle.
        We go along as waiters.
      - >-
        I allow one enormous cuddle, with {{ item }} as chaperone. Everything else looks away in
        embarrassment, and off we go.

  - words: [hat, hats, helmet, helmets, bonnet, crown, wig, wigs]
    answers:
      - >-
        I wear {{ item }} as a hat, with a smaller hat on top so that the hat has a hat.
      - >-
        Headgear all round, and the tallest for {{ item }}. Anyone with a complaint will take it to
        the tallest hat.

  - words: [toilet, loo, wee, pee, poo, bathroom, lavatory]
    answers:
      - >-
        I hang a sign on {{ item }} saying TOILETS, NEXT ROOM. We have never moved so fast, or with
        such small steps.
      - >-
        We all turn round and hum while {{ item }} stand{{ item.s }} guard. Afterwards I ask if
        anyone else needs to, because I'm not stopping again.

  - words: [fire, fires, flame, flames, flaming, burn, burns, burning, burnt, alight, ablaze, hot,
            boiling, melt, melts, melting]
    answers:
      - >-
        I sit {{ item }} next to the heat and call it a barbecue. It rains within the minute.
      - >-
        We stop, drop and roll, with {{ item }} in the middle, and simply keep rolling until we're
        there.

  - words: [ice, icy, frozen, freeze, freezes, freezing, cold, snow, snowing, slippery, slippy]
    answers:
      - >-
        I send {{ item }} sliding ahead, and we follow like penguins, taking turns to be the warm
        one in the middle.
      - >-
        We sit on {{ item }} and push off. Ice is only a problem for people who were hoping to stop.

  - words: [wet, dry, water, underwater, flood, flooded, flooding, swim, swimming, rain, raining,
            drown, splash, soaked, damp]
    answers:
      - >-
        I pull out the plug, which every room has if you look, and we ride on {{ item }} until the
        last gurgle.
      - >-
        I wrap us and {{ item }} in every towel we own. Any water that comes near is dried before it
        knows what's happened.

  - words: [dark, darkness, light, lights, blackout, night, torch, candle]
    answers:
      - >-
        I rub {{ item }} on my jumper until there are sparks, and we travel one crackle at a time.
      - >-
        I feed everyone carrots until we can make out {{ item }}. Nobody gives {{ obstacle }} a
        carrot.

  - words: [invisible, unseen, vanish, vanishes, vanished, disappear, disappears, hidden, hide,
            stealth, sneak, sneaking, unnoticed]
    answers:
      - >-
        Whatever can't be seen gets a bell, so we can find it. Whatever mustn't be seen goes behind
        {{ item }}, collecting for charity.
      - >-
        I paint us and {{ item }} the exact colour of the room. We keep track of each other by
        treading on things and listening.

  - words: [silent, silently, silence, quiet, quietly, whisper, whispers, whispering, noise, sound,
            mute, mime, speak, speaking, talk, talking]
    answers:
      - >-
        We do it all in mime, with socks on {{ item }}. Anyone who gets hurt writes the scream down
        for later.
      - >-
        I give the orders by eyebrow and wrap {{ item }} in a quilt. If {{ obstacle }}
        make{{ obstacle.s }} a sound, we all turn round and frown.

  - words: [shout, shouts, shouting, scream, screams, screaming, yell, yelling, loud, loudly]
    answers:
      - >-
        We all bellow into {{ item }} at once, facing the way we came, and travel on the recoil.
      - >-
        I tell everyone what I paid for {{ item }}. That takes care of the volume for the whole
        journey.

  - words: [asleep, sleep, sleeps, sleeping, sleepy, nap, tired, snore, snoring, wake, awake,
            unconscious, faint, faints, exhausted]
    answers:
      - >-
        I tuck any sleepers in with {{ item }} and murmur that there's a cooler side of the pillow
        in the next room.
      - >-
        I let the sleepy ones sleepwalk, and steer them with {{ item }}. It's the first time
        anyone's followed my plan without arguing.

  - words: [afraid, scared, fear, fears, frightened, terrified, phobia, panic, panics, nervous,
            heights, coward, shy]
    answers:
      - >-
        I tell whoever's frightened that {{ item }} {{ item.is }} even more frightened, and
        need{{ item.s }} somebody big to hold on to.
      - >-
        I stand behind the nervous party with {{ item }}, being slightly more alarming than the way
        forward.

  - words: [hungry, hunger, starving, eat, eats, eating, eaten, food, lunch, dinner, snack,
            sandwich, cake, thirsty, drink, tea]
    answers:
      - >-
        I lay a picnic on {{ item }} and keep moving it a yard nearer the exit. Pudding is served in
        the next room.
      - >-
        I serve refreshments off {{ item }} as we go. Nobody attacks during a meal, in case they're
        asked to wash up.

  - words: [heavy, heavier, weigh, weighs, weight, ton, tons, tonne, tonnes, lift]
    answers:
      - >-
        I tell {{ item }} some good news, which takes a great weight off, and we lift before the
        doubts set in.
      - >-
        I leave the weight where it is and we drag the room past underneath, using {{ item }} as a
        handle.

  - words: [broken, break, breaks, breaking, broke, snap, snaps, snapped, cracked, fragile, damaged,
            shatter, shatters, smashed]
    answers:
      - >-
        I bandage {{ item }} from end to end. What we have now is mostly bandage, and there's
        nothing wrong with the bandage.
      - >-
        I number every part of {{ item }}, so any breakage is just flat-pack. We rebuild on the far
        side and have one screw over.

  - words: [explode, explodes, exploding, explosion, explosive, bomb, dynamite, detonate]
    answers:
      - >-
        I put the bang behind us and {{ item }} in between. It was a long walk anyway.
      - >-
        I ask for the explosion in instalments. {{ item }} give{{ item.s }} a small pop every
        Tuesday for thirty years.

  - words: [tiny, small, smaller, shrink, shrinks, shrunk, miniature, huge, giant, enormous, big,
            bigger, grow, grows, size]
    answers:
      - >-
        I move whatever's too big further away and whatever's too small closer, until it all matches
        {{ item }}.
      - >-
        I wash the big things hot and water the small things, checking against {{ item }} until
        everything fits.

  - words: [smell, smells, smelly, stink, stinks, stinky, stench, breath, breathe, breathing,
            poison, poisonous, gas]
    answers:
      - >-
        We peg our noses and I flap {{ item }} until all that air is over by {{ obstacle }}, where
        it can be appreciated.
      - >-
        Everyone takes one good breath now and makes it last. I keep a spare under {{ item }} for
        emergencies.

  - words: [pay, pays, paying, paid, money, coin, coins, gold, cost, costs, fee, toll, tax, bribe,
            buy, rent, price]
    answers:
      - >-
        I pay in full, with a loan secured on {{ item }}. I give {{ obstacle }} as my home address.
      - >-
        I sell tickets to see {{ item }} until we can afford it. I buy most of them myself, but it's
        all income.

  - words: [costume, costumes, disguise, disguised, dress, dressed, wear, wears, wearing, clothes,
            naked, trousers, pants, tutu]
    answers:
      - >-
        We dress exactly as required, with {{ item }} held in front of anyone it doesn't suit.
      - >-
        I run up the outfits from whatever {{ item }} can spare, and we call the route a catwalk.
        Nobody stops a model.

  - words: [cry, cries, crying, sad, tears, weep, upset, depressed, angry, furious, grumpy, sulk,
            sulking, offended, feelings]
    answers:
      - >-
        We sit in a circle, and only whoever holds {{ item }} may share a feeling. I keep shuffling
        the circle towards the exit.
      - >-
        I let it all come out on the shoulder of {{ item }}. Then we storm off together, in the
        right direction.

  - words: [laugh, laughs, laughing, joke, jokes, funny, pun, puns, giggle, smile, smiling, tickle,
            ticklish]
    answers:
      - >-
        I start a long joke about {{ item }}, and promise the ending in the next room. Everybody
        hurries.
      - >-
        I pull {{ item }} away just as I'm sitting down. That gets the laughing done, and we can all
        concentrate.

  - words: [hurt, harm, harmed, unharmed, injure, injured, kill, killed, violence, peaceful, gentle,
            gently, polite, politely, kindly, nicely, manners]
    answers:
      - >-
        I put a cushion on every corner of {{ item }}, and we say after you to {{ obstacle }} until
        it's our turn.
      - >-
        We go so gently that {{ item }} count{{ item.s }} as a massage. Everyone ends up in slightly
        better condition than before.

  - words: [handed, touch, touches, touching, tied, handcuffed, fingers,
            thumbs]
    answers:
      - >-
        I move {{ item }} by blowing, and by hinting. Our hands stay out of it and can deny
        everything.
      - >-
        We pass {{ item }} along from chin to chin, like the orange at a party. Hands don't come
        into it.

  - words: [hop, hops, hopping, leg, legs, foot, feet, floor, ground, walk, walking, crawl,
            crawling, tiptoe, jump, jumping, fly, flying]
    answers:
      - >-
        We sit on {{ item }} and bounce, so it's all done from the bottom. Feet may come along, but
        only as passengers.
      - >-
        We travel exactly as you say, leaning on {{ item }}. I award marks for style, so that nobody
        cheats.

  - words: [second, seconds, minute, minutes, quick, quickly, fast, faster, hurry, timer, countdown,
            instantly, deadline]
    answers:
      - >-
        I do the slow parts beforehand. When the clock starts, all that's left is to point at
        {{ item }} and say ta-da.
      - >-
        I put {{ item }} in charge of the stopwatch. We finish in no time at all, and that's
        official.

  - words: [slow, slowly, slower, snail, patience, patient, wait, waiting]
    answers:
      - >-
        We move {{ item }} an inch an hour. By halfway, {{ obstacle }} will think we came with the
        room.
      - >-
        I put a snail in front of {{ item }} and forbid overtaking. We stop twice to let it get its
        breath.

  - words: [cat, cats, kitten, dog, dogs, puppy, animal, animals, pet, chicken, goat, horse, monkey,
            rat, rats, spider, spiders, snake, snakes]
    answers:
      - >-
        I tell the creature that it is absolutely not allowed on {{ item }}. Once it's settled
        there, we bring them both.
      - >-
        I give the animal a rosette and make it deputy to {{ item }}. It's too busy with its career
        to bother us.

  - words: [stuck, sticky, glue, glued, trapped, jammed, tangled]
    answers:
      - >-
        I butter whatever's stuck, lever with {{ item }}, and aim the pop at the exit.
      - >-
        What's stuck can stay stuck. We bring it all along with {{ item }}, and it's one less thing
        to drop.

  - words: [banned, forbidden, missing, lost, gone, stolen]
    answers:
      - >-
        Then we go without. I cut a hole the exact shape of {{ item }} and use that, which is
        lighter too.
      - >-
        I do without, and mime it. I've studied {{ item }} so closely that {{ obstacle }} will never
        spot the difference.
