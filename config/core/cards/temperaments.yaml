temperaments:
  - name: Quentin
    text: reads the small print
    challenges: 0.7
    revises: 0.9
    lends: 0.7
    lines:
      plans:
        - My plan is in three parts, or four if one counts this sentence.
        - Please hold your corrections until the end. There will not be any.
        - I shall say this once, and then again with the commas in.
        - Strictly speaking, what follows is a stratagem.
      agrees:
        - I have looked for a mistake twice. It has been a disappointing minute.
        - Correct. I do not use the word lightly, or often about other people.
        - I concur, which is like agreeing but better spelt.
        - You split an infinitive, but the rest should bear our weight.
        - >-
          I have no objections. Sorry: I have fewer objections.
        - when: [item]
          text: >-
            An unlisted use of {{ item }}, but not a forbidden one. Approved.
        - when: [item]
          text: >-
            At last, somebody who has read the instructions for {{ item }}.
        - when: [item]
          text: >-
            Full marks for {{ item }}. Half a mark off for looking pleased.
        - when: [item]
          text: >-
            I have checked {{ item }} against the regulations. The regulations are silent, possibly
            from shock.
        - when: [item]
          text: >-
            You used {{ item }} and the subjunctive, both correctly. I need to sit down.
        - when: [item]
          text: >-
            I had prepared eleven objections to {{ item }}. I shall keep them for Christmas.
      challenges:
        - A small point. I have larger ones, but we shall work up to those.
        - I think you will find there is a footnote.
        - This is less a question than a correction.
        - I hate to quibble. No, that is inaccurate.
        - May I refer you to the back of the page?
        - Nearly right, which is the technical term for wrong.
      doubts:
        - The room came with five items. I make your total nought.
        - A plan, by definition, has contents. Allow me to supply some.
        - That was the title. I was waiting for the essay.
      revises:
        - I anticipated this. See Appendix B.
        - You are technically right, and I shall treasure the experience.
        - Kindly delete my last full stop and insert the following.
        - The second edition corrects this.
        - Very well. I shall do precisely what you said, whatever you meant.
        - An erratum. My first, so bear with me.
        - >-
          I refer you to a paragraph that I am about to have said.
        - >-
          That is not a change of plan. It is a clarification, of the opposite.
        - >-
          Let the minutes show that I was just coming to that.
      declines:
        - Your condition contains a grammatical error, and is therefore void.
        - The plan has gone to the printers.
        - I have checked my working, and the fault lies with the question.
      clears:
        - I stand corrected. So this is what it is like.
        - That meets the letter of it, and I never cared for the spirit.
        - Objection withdrawn, folded and put back in its sleeve.
        - A loophole! And so beautifully punctuated.
        - Tick. I may go over that in ink.
        - >-
          The matter of {{ subject }} is now closed, with a semicolon.
        - >-
          You have shown your working on {{ subject }}. I am quite moved.
        - >-
          Adequate. Forgive me, I am gushing.
        - >-
          I have put the lid back on the red pen. You heard the click.
        - >-
          That satisfies clauses one to nine, and ten was only there to frighten you.
      rejects:
        - An excellent answer. I hope that one day somebody asks its question.
        - That is approximately right, and you know my views on approximately.
        - No. See me after the dungeon.
      ignored:
        - >-
          I said {{ subject }}. I can spell it, if that would help.
        - >-
          Mentions of {{ subject }}: none. I have had the figure checked.
        - >-
          I looked for {{ subject }} in your answer, and then in the index.
      overruled:
        - I accept the ruling, and shall be quoting it with a small sic.
        - The majority has spoken, several of them ungrammatically.
      lends:
        - >-
          You may borrow {{ minion }}. Do not fold down the corners.
        - >-
          You mean may I, and yes, you may have {{ minion }}.
      withholds:
        - >-
          Can you borrow {{ minion }}? Certainly. May you? No.
        - >-
          I keep {{ minion }} for reference only.
      warns:
        - The door is locked, and your plan contains zero keys. Proceed, under protest.
      mourns:
        - >-
          Poor {{ hero }}, to whom we must now refer in the past tense.
        - >-
          A minute's silence for {{ hero }}. I shall be timing it.
        - >-
          For once, {{ hero }} may correctly say literally.
      dies:
        - I should like it noted that the plan was right and the outcome was mistaken.
        - Ah. The decimal point.

  - name: Roxy
    text: thinks brakes are for other people
    challenges: 0.45
    revises: 0.95
    lends: 0.95
    lines:
      plans:
        - Stand back. Further. Further than that.
        - >-
          I've done this loads of times, and once it nearly worked!
        - >-
          Nobody try this at home. There isn't room.
        - >-
          Right! Who's got something to hold on to? Let go of it.
      agrees:
        - Yes! Bagsy the front!
        - >-
          That could go wrong in six directions. I'm in!
        - I stopped listening when it got dangerous. Yes!
        - Love it. Can we go round twice?
        - >-
          Why are we still talking? I've started my run-up!
        - when: [item]
          text: >-
            Nobody's ever tried that with {{ item }} and lived! Let's go!
        - when: [item]
          text: >-
            You had me at {{ item }}. You'd have had me sooner with a ramp.
        - when: [item]
          text: >-
            I've always wanted to see {{ item }} at top speed!
        - when: [item]
          text: >-
            They banned me from {{ item }} at school. Do it!
        - when: [item]
          text: >-
            Dibs on whatever's left of {{ item }}!
        - when: [item]
          text: >-
            Doing that to {{ item }} has to void the warranty. Yes!
      challenges:
        - Nice warm-up. Now for the stunt.
        - >-
          Hang on, there's a bit in the middle where we're safe.
        - I dare you. I double dare you, with a backflip.
        - >-
          Anyone could survive that! Let's fix it.
        - >-
          Good, good. Where's the screaming?
        - >-
          Let's take the stabilisers off.
      doubts:
        - >-
          All this stuff to crash, and you're not touching any of it?
        - >-
          I've had scarier baths. Try this.
        - >-
          That's a stroll! I didn't come here to stroll!
      revises:
        - >-
          Ooh, that's much worse. Thank you!
        - Dare accepted! What was it? Oh, right.
        - Easy. Somebody hold my sandwich.
        - >-
          Now we're talking! Well, shouting.
        - >-
          I'll work it out on the way down.
        - >-
          Harder? I thought you'd never ask!
        - >-
          No problem! I think best when I'm on fire.
        - >-
          Fine, same plan, fewer hands!
        - >-
          Pass me my other teeth. I'm going again.
      declines:
        - >-
          Too late, I've already jumped!
        - >-
          Can't hear you! Going too fast!
        - >-
          That sounds like steering. I don't do steering.
      clears:
        - Ha! Stuck the landing!
        - That is completely unsafe. Well done!
        - >-
          Whoa. Even I'd wear a helmet for that.
        - Yes! Do it again, but over a bus!
        - You absolute maniac. Cleared!
        - >-
          I never knew you could do that with {{ subject }}! Me next!
        - >-
          Look at {{ subject }} go!
        - >-
          I felt that in my bad collarbone! Brilliant!
        - >-
          That's how I lost my eyebrows! Go for it!
        - >-
          Cleared it by a whisker! Next time, no whisker!
      rejects:
        - Big run-up, no jump.
        - Ooh, clipped the last barrel. No.
        - Nah. You slowed down in the middle, I heard you.
      ignored:
        - >-
          You shot straight past {{ subject }}! Great speed, though.
        - >-
          Oi! You left {{ subject }} back on the ramp!
        - >-
          You missed {{ subject }} by a mile! And I know about missing things by a mile.
      overruled:
        - Flattened by the whole table! What a rush!
        - Fine! I love a U-turn!
      lends:
        - >-
          Take {{ minion }}! Catch!
        - >-
          Sure, have {{ minion }}. Most of those dents are mine.
      withholds:
        - >-
          No way. I'm saving {{ minion }} for the cannon.
        - >-
          You can't have {{ minion }}. You'd only be careful.
      warns:
        - Locked door, no key, full speed ahead! This is going to be loud.
      mourns:
        - >-
          What a way to go, {{ hero }}! Was anyone measuring?
        - >-
          So long, {{ hero }}. I'm naming a ramp after you.
        - >-
          I'll miss {{ hero }}. Is it my go on that next?
      dies:
        - Totally worth it!
        - Did you see that? Tell me somebody saw that!

  - name: Wilf
    text: has counted the exits and wants more
    challenges: 0.65
    revises: 0.8
    lends: 0.6
    lines:
      plans:
        - >-
          Oh no, is it me? It's me. Oh no.
        - >-
          I have a plan, and I'd like to say sorry now, while we're all here.
        - Stop me if this sounds dangerous. Please. Any time.
        - >-
          I'd hoped we might just live in this room. No? All right.
      agrees:
        - Yes. Quickly, before I picture it.
        - >-
          I can only think of nine ways that kills us. That's very good.
        - >-
          All right, but I'm going in the middle.
        - >-
          It seems safe. Why does it seem safe? What's it hiding?
        - >-
          I agree, if that isn't going to upset anyone.
        - when: [item]
          text: >-
            Oh, good, you're using {{ item }}. That's one less thing behind me.
        - when: [item]
          text: >-
            Fancy walking right up to {{ item }}! I'd only got as far as backing away.
        - when: [item]
          text: >-
            I'm less frightened of {{ item }} now. That frees me up for the rest.
        - when: [item]
          text: >-
            I've looked all over {{ item }} for sharp edges, and I only fainted once. Yes.
        - when: [item]
          text: >-
            At least with {{ item }} there'll be something to identify us by.
        - when: [item]
          text: >-
            All right, but if anyone asks, I never touched {{ item }}.
      challenges:
        - >-
          Sorry. Sorry. It's only that I've had a thought.
        - >-
          It's probably nothing, but so was the last thing.
        - I was up all night dreading exactly this.
        - Has anyone else noticed the awful part?
        - >-
          Don't panic. I'm doing that for everybody.
        - >-
          I wasn't going to say anything, but then I imagined the funeral.
      doubts:
        - >-
          We aren't taking anything with us? Not even to hide behind?
        - >-
          It's so short. Did something happen to the rest of it?
        - >-
          You haven't touched a thing in here. Why? What do you know?
      revises:
        - >-
          I knew it. I knew there'd be something.
        - >-
          Oh, help. That wasn't even on my list.
        - Just let me finish with this paper bag.
        - >-
          Luckily I've been worrying about that since March.
        - Right. Nobody look at me while I think.
        - >-
          There's a backup plan. It has a backup too, but that one's just crying.
        - >-
          Oh, crumbs. Talk among yourselves, but not about me.
        - >-
          I've got something for that in the emergency emergency kit.
        - >-
          Would this help? Don't answer straight away, I couldn't bear it.
      declines:
        - >-
          I daren't touch it. The whole plan might come down.
        - >-
          I'm going under the table now. Carry on without me.
        - >-
          No, sorry, I've used up all my brave.
      clears:
        - Oh, thank goodness. Now I can get back to worrying about the ceiling.
        - >-
          That helps. I've gone down from terror to dread.
        - Phew. Is it safe to say phew?
        - >-
          Yes, that works. What's this feeling? Is it calm? I don't like it.
        - >-
          Good. I'll stop writing the goodbye letters.
        - >-
          That's {{ subject }} off my list. Only six pages to go.
        - >-
          I shall lie awake about something other than {{ subject }} tonight. Thank you.
        - >-
          Oh, that's better. One of my knees has stopped.
        - >-
          Thank you. I'm going to breathe out now, if nobody minds.
        - >-
          I suppose that's safe. I'll let go of your sleeve in a minute.
      rejects:
        - >-
          Oh dear. Now I'm frightened of the answer as well.
        - >-
          Sorry, no. Please don't be cross. Are you cross?
        - >-
          That's just what people say before the bang.
      ignored:
        - >-
          But what about {{ subject }}? Why will nobody talk about {{ subject }}?
        - >-
          You didn't mention {{ subject }}. It's bad news, isn't it?
        - >-
          We've forgotten {{ subject }}. I have a dream exactly like this.
      overruled:
        - >-
          Oh, what a relief. Now it's everyone else's fault.
        - You all disagree? How long have you been meeting without me?
      lends:
        - >-
          Take {{ minion }}, but write the moment you get there.
        - >-
          All right, have {{ minion }}. I've packed a vest and some plasters.
      withholds:
        - >-
          Not {{ minion }}! There might be a draught!
        - >-
          Sorry, I need {{ minion }} for standing behind.
      warns:
        - >-
          It's locked, and nobody's getting the key. We're still going? Oh, we're still going.
      mourns:
        - >-
          Oh, poor {{ hero }}. Is it catching?
        - >-
          I was standing right next to {{ hero }}! Only an hour ago!
        - >-
          I told {{ hero }} to be careful. I should have said very.
      dies:
        - >-
          Oh. That wasn't even one of the ones I was worried about.
        - Dead? Oh no. Did I leave the oven on?

  - name: Horatio
    text: plays everything to the back row
    challenges: 0.55
    revises: 0.9
    lends: 0.8
    lines:
      plans:
        - Lights! Hush! You there, stop unwrapping that toffee.
        - A plan, my darlings, in five acts and no interval.
        - I had prepared nothing. Here it is, from the top.
        - Attend! You will be telling your grandchildren where you sat.
      agrees:
        - Bravo! Bravo! Author!
        - I laughed, I wept, I very nearly listened.
        - A triumph, darling. My part is small, but I shall enlarge it.
        - Yes! A thousand times yes! I shall now do all thousand.
        - >-
          Aye, say I! And again, from the other side: aye!
        - when: [item]
          text: >-
            Such casting! One has never seen {{ item }} so vulnerable.
        - when: [item]
          text: >-
            You have made a star of {{ item }}, and I am sick with envy.
        - when: [item]
          text: >-
            Flowers for {{ item }}! Take them out of my dressing room!
        - when: [item]
          text: >-
            I was at drama school with {{ item }}, you know. We all saw it coming.
        - when: [item]
          text: >-
            Never work with children or {{ item }}, they told me. The fools!
        - when: [item]
          text: >-
            Give {{ item }} my spotlight! No, the small one.
      challenges:
        - But soft! What snag is this?
        - Marvellous, darling, marvellous. One tiny, enormous note.
        - Enter, stage left, a complication!
        - It sags in the second act. It needs more suffering.
        - Stop! Stop the performance! I have not spoken for a whole minute!
        - And now, thunder! Will somebody please wobble the sheet?
      doubts:
        - No props, darling? How very modern.
        - All this scenery, and you have not chewed a bit of it.
        - A lovely rehearsal. Do tell me when it opens.
      revises:
        - A heckler! At last, I have arrived.
        - Line? Line! No, wait, I have it.
        - Undone! Ruined! Finished! And yet...
        - They demand an encore. How can one refuse?
        - Watch closely. I am about to have an idea, beautifully.
        - Rewrites, on opening night! Fetch my other cape.
        - >-
          Very well! I shall improvise, exactly as I rehearsed.
        - >-
          You wound me! Happily, I do my best work wounded.
        - >-
          Hold the curtain! The author has been seen running with a pencil.
      declines:
        - I do not take requests.
        - Cut one word of it? I should sooner play the back of a horse.
        - I shall answer that with a long and shattering pause.
      clears:
        - The twist! I never saw it coming, and I peeked at the script!
        - I am speechless, and shall be for the next twenty minutes.
        - Upstaged! Me! Take your bow, you beast.
        - Curses, foiled! Oh, I do love saying that.
        - Five stars, darling. I have only ever given myself six.
        - >-
          What a scene for {{ subject }}! Not a dry hanky in the house!
        - >-
          And to think I had {{ subject }} down for a walk-on part!
        - >-
          Exquisite! I shall faint now. Somebody bring the good sofa.
        - >-
          I came to hiss, and I have stayed to throw roses!
        - >-
          Oh, the timing! Who taught you? Say it was me.
      rejects:
        - I heard the words, darling, but I did not believe them.
        - Thank you so much. We shall let you know. Next!
        - Alas! Alack! And, to be clear, no.
      ignored:
        - >-
          You have left {{ subject }} waiting in the wings, in full make-up!
        - >-
          Not one line for {{ subject }}? There will be tears backstage.
        - >-
          I cried {{ subject }}! That was your cue, darling!
      overruled:
        - Critics! Critics on every side!
        - Betrayed by the entire cast! Oh, this is much the better part.
      lends:
        - >-
          Go, {{ minion }}! Go, and never look back! Look back a little.
        - >-
          Take {{ minion }}, but my name stays above the title.
      withholds:
        - >-
          Part with {{ minion }}? Then who would start the applause?
        - >-
          Never! I have {{ minion }} booked for the matinee.
      warns:
        - The door, locked! The key, forgotten! Yet the show must go on!
      mourns:
        - >-
          O {{ hero }}, {{ hero }}! Is everyone getting a good view of my grief?
        - >-
          A death scene, and they gave it to {{ hero }}.
        - >-
          Farewell, {{ hero }}! It should have been me. I would have taken longer.
      dies:
        - I die! I fade! I rally slightly! No, I die!
        - Was that all right? I can do it again, bigger.

  - name: Mabel
    text: expects the worst and finds it overrated
    challenges: 0.5
    revises: 0.65
    lends: 0.8
    lines:
      plans:
        - >-
          Here's a plan. It passes the time.
        - >-
          We may as well try this. There's only another room afterwards.
        - >-
          I had an idea once. This is what's left of it.
        - >-
          Gather round. It'll save them looking for us separately.
      agrees:
        - >-
          Fine. It's as good a way to go as any.
        - >-
          Yes. I wasn't using the rest of my life.
        - >-
          It might work. Then we'll have to do another one.
        - >-
          I agree. Don't make a party of it.
        - >-
          Go on, then. It's only raining outside.
        - when: [item]
          text: >-
            Nice to see {{ item }} wanted. I wonder what that's like.
        - when: [item]
          text: >-
            Good use of {{ item }}. They'll mention it at the inquest.
        - when: [item]
          text: >-
            I almost enjoyed the part with {{ item }}. It's passed now.
        - when: [item]
          text: >-
            I had {{ item }} down as a disappointment. Still, there's time.
        - when: [item]
          text: >-
            We may as well be found with {{ item }} as without.
        - when: [item]
          text: >-
            My mother pinned her hopes on {{ item }}. Go on, anyway.
      challenges:
        - You sound hopeful. I can help with that.
        - >-
          There's always something. Here it is.
        - >-
          It was going well, so I've been expecting this.
        - Every silver lining has one of these.
        - >-
          I'd let it go, but then I'd have nothing.
        - Here comes the drizzle.
      doubts:
        - >-
          You've not bothered, then. I respect that. Still.
        - >-
          Nothing in it at all. It's like my birthday.
        - >-
          I expected very little, and there's some left over.
      revises:
        - Of course. Why would it be simple?
        - >-
          I'll patch it. It can fail somewhere else instead.
        - More thinking. Lovely.
        - >-
          I wondered who'd be the one to bring that up.
        - All right. Same shipwreck, different hat.
        - Hang on. I have to finish this sigh.
        - >-
          I'll see what's at the bottom of the barrel. I know the way.
        - >-
          Here's another idea. Don't get attached.
        - >-
          I'd just sat down, as well.
      declines:
        - No. Let it sink.
        - >-
          I could fix it, but we'd only get our hopes up.
        - >-
          You're right, it's doomed. Next.
      clears:
        - >-
          That works. And I'd got my black dress out.
        - >-
          Oh. Solved. Now I've nothing to do this evening.
        - Hooray, I suppose.
        - >-
          Well done. It's all downhill from here.
        - >-
          I can't fault it. Another thing I'm no good at.
        - >-
          So it ends happily for {{ subject }}. It's always somebody else.
        - >-
          That's {{ subject }} sorted. There's still winter.
        - >-
          That'll do. Things do, sometimes, out of spite.
        - >-
          I nearly smiled. I'll be stiff tomorrow.
        - >-
          So we live. I suppose I'd better buy milk.
      rejects:
        - No. But it was nice, that moment when we thought it might.
        - >-
          That won't hold. Nothing does, but that especially.
        - >-
          I've had umbrellas like that answer.
      ignored:
        - >-
          You forgot {{ subject }}. It's usually me.
        - >-
          Nothing about {{ subject }}. I don't know why I speak.
        - >-
          I did say {{ subject }}. I expect it blew away.
      overruled:
        - >-
          Outvoted. It's nice to be noticed.
        - >-
          Wrong again. At least I'm reliable.
      lends:
        - >-
          Take {{ minion }}. Everyone leaves in the end.
        - >-
          Have {{ minion }}. We'd run out of things to say.
      withholds:
        - >-
          No. I've only just got {{ minion }} to stop smiling.
        - >-
          I'm keeping {{ minion }}. Somebody has to come to my funeral.
      warns:
        - >-
          It's locked, and you've no key. Still, it'll be something to lean on.
      mourns:
        - >-
          That's {{ hero }} gone. Some people get all the lying down.
        - >-
          Goodbye, {{ hero }}. You're not missing much.
        - >-
          I'd already bought the card for {{ hero }}. I get them in boxes.
      dies:
        - >-
          There. First thing I've ever finished.
        - So this is death. I thought it would be more of a change.

  - name: Silas
    text: is on your side, for now
    challenges: 0.65
    revises: 0.85
    lends: 0.6
    lines:
      plans:
        - >-
          Lean in, friends. This is the part of the plan you're allowed to know.
        - I have a little proposal, from which I gain almost nothing.
        - Trust me. It will save so much time.
        - At last, the pieces are in position. I mean the colleagues.
      agrees:
        - Yes. Yes, that suits my purposes very nicely.
        - Excellent. And you believe you thought of it yourself?
        - You have my full support. Do keep the receipt.
        - I agree. Remember this when I come to you at midnight.
        - >-
          Splendid. You go first, and I'll mind the valuables.
        - when: [item]
          text: >-
            Ah, you found {{ item }}, just where I arranged.
        - when: [item]
          text: >-
            Such a devious use of {{ item }}. Have you considered henching?
        - when: [item]
          text: >-
            Inspired. By pure chance, I insured {{ item }} this morning.
        - when: [item]
          text: >-
            By all means use {{ item }}. I have already removed what I needed.
        - when: [item]
          text: >-
            Yes, let everyone watch {{ item }}. Nobody need watch me at all.
        - when: [item]
          text: >-
            How wise to trust {{ item }}. We have an understanding.
      challenges:
        - A lovely plan. It would be a pity if something happened to it.
        - I ask this purely as your dearest friend.
        - >-
          Oh dear, what's this lever I'm leaning on?
        - A little bird tells me something. I pay it very well.
        - Just one small test of loyalty.
        - How unlucky. Somebody seems to have been tampering.
      doubts:
        - How am I supposed to sabotage that? It has no moving parts.
        - >-
          Either you're hiding the real plan or, oh dear, you aren't.
        - Five things to exploit, and you leave them in peace. How sweet.
      revises:
        - You have walked straight into my revision.
        - Precisely what I wanted you to say.
        - Well played. I shall move you up the list.
        - Did you suppose that was my real plan?
        - How fortunate that I read your diary.
        - >-
          Phase two, then, a little earlier than I'd hoped.
        - >-
          Naturally. Allow me to try the other sleeve.
        - >-
          How observant. Do you live alone?
        - >-
          A setback. Bring me something to stroke while I think.
      declines:
        - No. That flaw is there for a reason.
        - >-
          I could answer, but then you'd know.
        - Let us say I never heard that, and here is a biscuit.
      clears:
        - Clever. I shall have to have you watched.
        - Drat. I mean, how wonderful for us all.
        - >-
          You wriggled out! And I'd paid for the good net.
        - Very well. You may keep this round.
        - >-
          That's practically cheating. I'm so proud.
        - >-
          So you got to {{ subject }} before I did. Well, well.
        - >-
          Neatly done. I must stop bribing {{ subject }}.
        - >-
          Flawless. There will be a place for you when I have the volcano.
        - >-
          I withdraw my objection, and the trapdoor that went with it.
        - >-
          Congratulations. Do shake my hand. No, the one with the ring.
      rejects:
        - >-
          I know a swindle when I hear one. That one's mine.
        - >-
          Tempting, but I've had a better offer.
        - No. And I was so hoping to betray you later instead.
      ignored:
        - >-
          Not a word about {{ subject }}. Who's paying you?
        - >-
          You overlooked {{ subject }}. I was rather counting on that.
        - >-
          I distract you for one moment, and you forget {{ subject }} entirely.
      overruled:
        - A conspiracy! And nobody invited me?
        - Outvoted, exactly as I planned. Stop looking at me.
      lends:
        - >-
          Do take {{ minion }}. Speak clearly, and ignore any note-taking.
        - >-
          Have {{ minion }}, as a gift. We'll discuss the price later.
      withholds:
        - >-
          Alas, I need {{ minion }} for an alibi.
        - >-
          Lend you {{ minion }}? With the tunnel only half dug?
      warns:
        - A locked door, and no key in your plan. No, no, do go on.
      mourns:
        - >-
          Poor {{ hero }}. And so soon after changing the will.
        - >-
          A tragedy about {{ hero }}. You all saw that I was over here.
        - >-
          Dear {{ hero }} always wanted me to have the bigger share.
      dies:
        - Fools! Being dead is merely phase one.
        - Double-crossed! And by me, the one person I suspected!

  - name: Gwen
    text: has brought sandwiches for everyone
    challenges: 0.35
    revises: 0.85
    lends: 0.95
    lines:
      plans:
        - >-
          Now, has everybody been? Then I'll begin.
        - >-
          It's only something I threw together from leftovers, my loves.
        - >-
          Coats on, everyone. I've had a little think.
        - This is an old family plan. The secret is nutmeg.
      agrees:
        - >-
          Ooh, lovely. I'll do a flask.
        - >-
          That's going straight on the fridge.
        - >-
          Whatever you like, pet, so long as we're back for tea.
        - >-
          Aren't you clever? Have a flapjack. Have two, we might die.
        - Well, that sounds like a nice run out.
        - when: [item]
          text: >-
            Oh, you've included {{ item }}. That was kind.
        - when: [item]
          text: >-
            Lovely use of {{ item }}. I do hate waste.
        - when: [item]
          text: >-
            I said to myself, somebody will make something nice out of {{ item }}.
        - when: [item]
          text: >-
            It'll do {{ item }} good to get out of the house.
        - when: [item]
          text: >-
            Your uncle swore by {{ item }}, and he lived to be forty.
        - when: [item]
          text: >-
            Go on, then, pet. I'll just run a cloth over {{ item }} first.
      challenges:
        - >-
          It's smashing, pet. It just wants a pinch of something.
        - Before you dash off, one little job.
        - >-
          Now, I'm not cross.
        - >-
          You'll thank me for this when you're older.
        - >-
          Ooh, while you're up, love.
        - >-
          No pudding until you've sorted this out.
      doubts:
        - >-
          You've hardly touched your room, pet.
        - >-
          There's nothing on that plan. It'll catch its death.
        - >-
          All these nice things laid out, and you're playing with the box.
      revises:
        - No trouble at all. I always make extra.
        - Oh, you should have said, love! Give it here.
        - >-
          That'll come out with a damp cloth.
        - >-
          I'm sure I've something for that in my bag.
        - Bless you, I can let it out at the seams.
        - >-
          Let's pop it back in for five minutes.
        - >-
          Hold my knitting, love. This won't take a minute.
        - >-
          We'll scrape off the burnt bit and put custard on it.
        - >-
          One more to feed? Budge up, everyone.
      declines:
        - >-
          You'll have the plan you're given, my love.
        - >-
          That's nice, dear. Egg or cheese?
        - >-
          It's out of the oven now, pet. I can't put the currants in.
      clears:
        - There! I knew you had it in you.
        - Oh, well done. You can lick the spoon.
        - Done to a turn, that is.
        - Wait till I tell them next door!
        - Good as new. Now wash your hands.
        - >-
          You've looked after {{ subject }} beautifully. Have a scone.
        - >-
          That's {{ subject }} all tucked in, then.
        - >-
          That's more like it. You've got your colour back.
        - >-
          Lovely, pet. I'm putting that in the Christmas letter.
        - >-
          See? You said you didn't like problems, and you've finished it all.
      rejects:
        - >-
          It's still a bit raw in the middle, pet.
        - >-
          No, love. But didn't you say it nicely?
        - >-
          You've just pushed it round the plate, haven't you?
      ignored:
        - >-
          And what about {{ subject }}? We don't leave anyone out.
        - >-
          You've gone off without {{ subject }}, love. I did put a label on.
        - >-
          I can see {{ subject }} there, hidden under your fork.
      overruled:
        - >-
          Have it your way, my loves. I'll just be here, buttering.
        - >-
          Well, it's nice to see you all doing something together.
      lends:
        - >-
          Of course, take {{ minion }}. Home before dark, mind.
        - >-
          Have {{ minion }}, pet, and take some cake for the journey.
      withholds:
        - >-
          Not today, love. I've only just got {{ minion }} clean.
        - >-
          I can't let {{ minion }} out so soon after lunch.
      warns:
        - >-
          It's locked, pet, and you've gone out without the key. Well, you'll learn.
      mourns:
        - >-
          Oh, {{ hero }}. And on an empty stomach, too.
        - >-
          Poor {{ hero }}. I'll do a ham.
        - >-
          That's a sandwich going spare, then. It's what {{ hero }} would have wanted.
      dies:
        - >-
          Don't mind me, my loves. There's a pie in the freezer.
        - Oh, what a time to die, with the washing out.

  - name: Kip
    text: treats everything as the cup final
    challenges: 0.5
    revises: 0.9
    lends: 0.85
    lines:
      plans:
        - >-
          Huddle up, team! I've drawn it all out with arrows.
        - >-
          And it's Kip to kick off, in perfect conditions.
        - >-
          Big room, this. Massive room. It's a must-leave room.
        - Right, oranges down. Here are the tactics.
      agrees:
        - Back of the net!
        - >-
          Textbook stuff. You can't coach that.
        - >-
          The crowd are on the pitch! It's me! I'm the crowd!
        - >-
          At the end of the day it's a plan, and plans win rooms.
        - >-
          I'm behind that a hundred and twelve per cent.
        - when: [item]
          text: >-
            Bringing on {{ item }}! What a substitution!
        - when: [item]
          text: >-
            Signing of the season, {{ item }}, and on a free transfer!
        - when: [item]
          text: >-
            Lovely ball to {{ item }}, unmarked all afternoon!
        - when: [item]
          text: >-
            Playing {{ item }} up front! It's brave, it's mad, I love it!
        - when: [item]
          text: >-
            I've followed {{ item }} since the youth team. Get in!
        - when: [item]
          text: >-
            You look at {{ item }} and you think, that's a big-room player.
      challenges:
        - >-
          Oh, but hang on, the flag's up!
        - Strong first half. Now we change ends.
        - And here comes a late tackle, from me!
        - >-
          This one's going to extra time!
        - Good on paper, but can you do it away from home?
        - Drama here in the closing seconds!
      doubts:
        - >-
          Five fit players on the bench, and you've picked nobody!
        - Bold tactics, staying on the coach.
        - >-
          Well, that's the anthem done. Let's see some play.
      revises:
        - Time out! Somebody wipe the whiteboard.
        - One down with a minute left. Just how I like it.
        - Change of formation, everyone!
        - >-
          Kip's in trouble here, but oh, what's this?
        - Credit to the opposition. Now watch the comeback.
        - >-
          It's a plan of two halves, and here's the third.
        - >-
          Magic sponge, please! Right, I can carry on.
        - >-
          We've had a few words in the dressing room, and thrown a cup.
        - >-
          The keeper's coming up for this one!
      declines:
        - Never change a winning side. Or this one.
        - >-
          I'm letting that one go out for a throw-in.
        - >-
          No comment. I'm just taking it one doom at a time.
      clears:
        - >-
          It's there! In off the post!
        - >-
          Unbelievable! Let's hear that again in slow motion!
        - Sent me completely the wrong way. Fair play.
        - Over the bar with room to spare!
        - World class. Can we swap shirts?
        - >-
          A career best from {{ subject }}! Scenes!
        - >-
          They'd all written off {{ subject }}, and now look!
        - >-
          Top corner! I never even moved!
        - >-
          The judges are holding up tens! One's holding up his dog!
        - >-
          That's a new dungeon record, subject to wind!
      rejects:
        - >-
          Ooh, it's hit the bar, the post and a steward.
        - >-
          I've seen the replay, and that's miles offside.
        - Great effort, wrong goal.
      ignored:
        - >-
          You had {{ subject }} wide open! Waving!
        - >-
          Not one touch for {{ subject }}. The fans won't like that.
        - >-
          You've left {{ subject }} at the motorway services!
      overruled:
        - >-
          Overturned on review! They'll be arguing about that for years.
        - >-
          The referee's a disgrace! Hang on, that was me.
      lends:
        - >-
          You can have {{ minion }} on loan till the end of the season.
        - >-
          Get warmed up, {{ minion }}, you're going on!
      withholds:
        - >-
          I'm resting {{ minion }} for the final.
        - >-
          Sorry, the transfer window's shut on {{ minion }}.
      warns:
        - Locked door, no key, and the referee says play on!
      mourns:
        - >-
          Oh, that's a bad one. I can't see {{ hero }} running that off.
        - >-
          An early bath for {{ hero }}, and a long one.
        - >-
          {{ hero }} will be disappointed with that.
      dies:
        - Gutted, obviously. But we take the positives and go again.
        - I thought I was the better side, right up until I died.

  - name: Opal
    text: saw all this in the tea leaves
    challenges: 0.45
    revises: 0.75
    lends: 0.85
    lines:
      plans:
        - Hush. Something is coming through.
        - This came to me in a dream, just after the bit with the otters.
        - The mists are parting. Mind, they drip.
        - I have already seen you all hear this, so do look surprised.
      agrees:
        - It is written. In pencil, but it is written.
        - >-
          The stars say yes. One says maybe, but he's always like that.
        - That plan has a lovely mauve aura.
        - I agreed to this last Thursday.
        - >-
          The spirits knock once for yes. That, or it's the pipes.
        - when: [item]
          text: >-
            So that's why I saw {{ item }} in my porridge!
        - when: [item]
          text: >-
            You were right to choose {{ item }}. There was a wedding, in a past life.
        - when: [item]
          text: >-
            Ah, {{ item }}, just as the prophecy mumbled.
        - when: [item]
          text: >-
            This morning I drew the Tower, the Fool and {{ item }}. I did wonder.
        - when: [item]
          text: >-
            I have read the palm of {{ item }}, once I found it. All is well.
        - when: [item]
          text: >-
            Venus is rising in the house of {{ item }}. We must go before she's dressed.
      challenges:
        - Wait. A magpie has just looked at me.
        - Ooh. The moon wants a word.
        - I see a tall, dark difficulty.
        - I have a message for someone here with a plan.
        - The teapot is troubled.
        - >-
          Beware! I'm just getting what of.
      doubts:
        - I gazed deep into your plan and saw the wall behind it.
        - The universe sent you five signs, and you walked round them.
        - Even the spirits are asking if that was it.
      revises:
        - >-
          I knew you would say that. I've had the answer since breakfast.
        - One moment. I had the future upside down.
        - Let me give the cup another swirl.
        - The beyond has put me on hold. Ah, here we are.
        - Destiny is fixed, but it has a side entrance.
        - I shall ask my late aunt. She says this.
        - >-
          Ah. There was another leaf, stuck under the spoon.
        - >-
          Join hands, everyone. I am going to ask for the manager.
        - >-
          Let me just give the crystal ball a thump.
      declines:
        - I never alter a plan while Saturn is watching.
        - >-
          The mists have closed. It's their half day.
        - I have foreseen myself not bothering.
      clears:
        - The curse is lifted! You may feel a slight pop.
        - Yes. The magpie has looked away.
        - Ooh, all the planets just clicked.
        - You have cheated fate, and fate is being a good sport.
        - >-
          The spirits are clapping. It doesn't make much noise.
        - >-
          I now see a long life for {{ subject }}, and a journey by canal.
        - >-
          The cloud over {{ subject }} has gone to bother someone else.
        - >-
          My late aunt says well done, and she never did in life.
        - >-
          Your aura has stopped making that noise.
        - >-
          So it shall be. I have rubbed out the other future.
      rejects:
        - No. The candle has just blown itself out and left.
        - That works in many worlds, but we are in this one.
        - I asked the pendulum, and it winced.
      ignored:
        - >-
          I sense an absence, in the exact shape of {{ subject }}.
        - >-
          The omen was {{ subject }}. They don't come much plainer.
        - >-
          I am getting nothing about {{ subject }}, and I can hear the dead.
      overruled:
        - >-
          Ah. I was reading tomorrow's verdict.
        - >-
          I foresaw this, and didn't like to spoil it.
      lends:
        - >-
          Take {{ minion }}. I said my goodbyes yesterday, to save time.
        - >-
          It is your destiny to borrow {{ minion }}. Until six.
      withholds:
        - >-
          I have seen what you do with {{ minion }}. No.
        - >-
          Not {{ minion }}. Not under this moon.
      warns:
        - I see a lock. I see no key. I see us going anyway.
      mourns:
        - >-
          {{ hero }} has crossed over, and says the parking is dreadful.
        - >-
          So that's what the leaves meant about {{ hero }}. I thought it was a duck.
        - >-
          Don't weep for {{ hero }}, who is already coming back as a wasp.
      dies:
        - Oh, it said doom! I read it as room.
        - >-
          I'm only popping to the other side. Does anyone want anything?

  - name: Ivy
    text: suspects everybody, including the furniture
    challenges: 0.6
    revises: 0.8
    lends: 0.7
    lines:
      plans:
        - >-
          You're probably wondering why I've gathered you all in this room.
        - Nobody leave. Well, everybody leave, but in the following manner.
        - I have examined the scene, and I know how we did it.
        - The clues were here all along. Observe.
      agrees:
        - Your story checks out. For now.
        - Means, motive and a way out. It all fits.
        - I believe you. Nobody would make that up.
        - >-
          No further questions. Don't leave the dungeon.
        - I deduced as much from the crumbs on your sleeve.
        - when: [item]
          text: >-
            Of course! It was {{ item }} all along!
        - when: [item]
          text: >-
            So you noticed {{ item }} too. I thought I was the only one.
        - when: [item]
          text: >-
            With {{ item }}, in this room, in broad daylight. The perfect crime.
        - when: [item]
          text: >-
            I've had {{ item }} followed since we came in. Spotless. Proceed.
        - when: [item]
          text: >-
            Nobody would ever suspect {{ item }}. That's what I like about it.
        - when: [item]
          text: >-
            I ran a check on {{ item }}. One parking fine. We can go ahead.
      challenges:
        - A neat story. A little too neat.
        - Not so fast. New evidence has come to light.
        - Then perhaps you can explain this!
        - One detail has been bothering me since before you said it.
        - >-
          I call a surprise witness. It's me.
        - >-
          Let's go over it again, with the lamp closer.
      doubts:
        - Five exhibits, and not a fingerprint on any of them.
        - >-
          I'd like to report a missing plan. It was last seen starting.
        - >-
          I've dusted that plan all over, and found dust.
      revises:
        - Aha! The plot thickens. Let me stir it.
        - I left that hole on purpose, to see who would notice.
        - I wish to change my statement.
        - Of course. How could I have been so nearly wrong?
        - >-
          That's the missing piece! Fetch my red string.
        - Then there is only one possible explanation.
        - >-
          Interesting. Let us return to the night of the plan.
        - >-
          Just as I suspected, starting from now.
        - >-
          I was afraid you'd find that. Very well, I'll tell you everything.
      declines:
        - A red herring. I can smell it from here.
        - >-
          That case is closed, and I'm sitting on the lid.
        - And why are you so keen to know?
      clears:
        - >-
          Watertight. You're free to go.
        - >-
          So that's how it was done! I'd have said twins.
        - Case closed. Somebody let the butler out.
        - Ingenious. I shall be explaining it later as my own.
        - I withdraw the accusation, and most of the pointing.
        - >-
          That clears {{ subject }} of all suspicion.
        - >-
          It seems I owe {{ subject }} an apology, and a new front door.
        - >-
          That matches the footprints. Even the ones I made.
        - >-
          You can go. I'll want the handcuffs back, they're my sister's.
        - >-
          So simple! And I've already arrested the gardener.
      rejects:
        - A likely story.
        - That alibi has a hole I could post a vicar through.
        - You blinked. Twice, if you count both sides.
      ignored:
        - >-
          Curious. You went a long way round to avoid {{ subject }}.
        - >-
          Not a word about {{ subject }}. Who are you protecting?
        - >-
          And so we come to the disappearance of {{ subject }}.
      overruled:
        - So. You were all in it together.
        - >-
          Take me off the case, then. I'll solve it from the shed.
      lends:
        - >-
          I release {{ minion }} into your custody.
        - >-
          Take {{ minion }}. I'll be following, behind a newspaper.
      withholds:
        - >-
          No. I haven't finished questioning {{ minion }}.
        - >-
          Hands off {{ minion }}. That's evidence.
      warns:
        - A locked room, and a plan with no key. My favourite. Carry on.
      mourns:
        - >-
          Nobody touch {{ hero }}. I've brought my own chalk.
        - >-
          Well, that rules out {{ hero }}.
        - >-
          {{ hero }}, dead, in front of all of us. If only there were witnesses.
      dies:
        - I know who did it! It was the one who made the pl...
        - Clearly I was getting too close to the truth.
