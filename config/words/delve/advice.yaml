# How the adviser reads a player's words when there is no model. The first match wins.
tones:
  menacing: [threaten, menace, intimidate, scare, frighten, demand, else, surrender, kill, rob, hand]
  rude: [insult, mock, stupid, ugly, idiot, fool, smell, stink, shut]
  friendly: [please, thank, help, friend, kind, lovely, beautiful, wonderful, admire, praise,
             flatter, compliment, sorry, splendid, fine]

# Talk with none of these words, and none that is menacing or rude, is small talk and needs no ruling.
weighty: [give, gift, spare, lend, pay, bribe, reward, flatter, compliment, praise, admire, persuade, convince,
          beg, plead, trick, lie, leave, flee, warn, die, trade, swap, exchange, smash, hit, hurt, burn, attack, stab]

# A seeded draw picks one of these; a reaction listed twice is twice as likely.
reactions:
  greeting: [chats]
  plain: [chats, chats, chats, gives, threatens]
  friendly: [chats, chats, gives]
  menacing: [bribes, bribes, flees, threatens, fights]
  rude: [threatens, threatens, fights]

ideas:
  disallowed: [detect, disarm, trap, trapped, teleport]
  recharge: [recharge, repair, mend, fix]
  heal: [bandage, heal, poultice, drink, eat, cook, nap, bathe]
  learn: [read, study, decipher, meditate, memorise, memorize]
  calms: [calm, soothe, befriend, tame, apologise, apologize, lullaby]
  leaves: [shoo, lure, scare, frighten, banish, chase]
  hostile: [insult, taunt, provoke, mock, poke, kick]
  contest: [trick, bluff, fool, distract, sneak, steal, dig, climb, jump, leap, swing, dive, pry, smash,
            break, force, wrestle]

reasons:
  chats: It seems glad of the company.
  gives: It has taken a liking to the hero.
  bribes: It would rather pay than find out.
  threatens: It is losing patience.
  flees: It has heard enough.
  fights: That was the wrong thing to say.
  trades: That is just the sort of thing it wants.
  refuses: That is not the sort of thing it wants.
  story: It can be done, and nothing in the rules turns on it.
  contest: It could go wrong.
  gain: A risk that comes off should pay.
  heal: It sounds like a meal or a remedy.
  learn: There may be a spell in it.
  recharge: It sounds like a workbench job.
  leaves: That could drive it off.
  calms: That could win it over.
  hostile: It will not take that well.
  disallowed: Traps cannot be found beforehand, and there are no short cuts.
