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

# An idea's verb gives its manner, and so what could come of it.
manners:
  search: [search, dig, pry, prise, open, rummage, sift, delve, reach, fish, lift, unscrew, unlock, steal, scoop, peel, scrape]
  force: [kick, smash, break, force, shove, push, hit, strike, punch, bash, crack, cut, chop, slash, stab, topple, tear, rip, wrestle, stomp, whack, barge]
  climb: [climb, jump, leap, swing, dive, crawl, scale, clamber, vault, balance, ride, sit, perch, slide, swim, wade]
  touch: [touch, poke, prod, tap, knock, nudge, pull, tug, turn, twist, rub, press, shake, rattle, spin, stroke, pat, feel, flick, wind, ring, test, yank, tickle, stir]
  listen: [listen, eavesdrop, hark]
  smell: [smell, sniff, lick, taste]
  consume: [eat, drink, sip, nibble, cook, bandage, heal, bathe, nap, poultice, bind, soak, warm]
  read: [read, study, decipher, translate, meditate, memorise, memorize]
  mend: [mend, repair, fix, recharge, oil, sharpen]
  perform: [sing, dance, shout, yell, call, play, bow, whistle, hum, recite, juggle, clap, pray, chant, conduct, act]
  offer: [offer, leave, place, put, lay, feed, pour, throw, toss, drop, give, donate, pay]
  tend: [clean, water, tidy, polish, wipe, sweep, dust, wash, scrub, straighten, plant, weed, prune]
  hide: [hide, lurk, sneak, duck]
  burn: [burn, light, ignite, heat, kindle, melt]
  mark: [write, draw, carve, scratch, paint, sign, mark, chalk]
  calm: [calm, soothe, befriend, tame, apologise, apologize, lull, reassure, comfort]
  scare: [scare, shoo, lure, frighten, banish, chase, roar]
  taunt: [taunt, insult, provoke, mock]
  trick: [trick, bluff, fool, distract, con]
reasons:
  insight: 'It is aimed at this very problem: "{{ word }}".'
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
  tells: It counts the hero a friend.
  sells: It knows, and knows what that is worth.
  clue: There is something to be learned that way.
  test: That would show what it is, or set it off.
  answers: It is just what the room has been waiting for.
  no_offering: The room wants a treasure for that, and the hero has none.
  luck_spent: It can be done, but this room has had its lucky chance.
  die: It could go either way.
  gain: A risk that comes off should pay.
  heal: It sounds like a meal or a remedy.
  learn: There may be a spell in it.
  recharge: It sounds like a workbench job.
  leaves: That could drive it off.
  calms: That could win it over.
  hostile: It will not take that well.
  disallowed: Traps cannot be found beforehand, and there are no short cuts.
