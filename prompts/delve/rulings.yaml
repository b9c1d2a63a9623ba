# What each ruling does, for the GM's menu and for a model.
chats: it just talks
gives: it gives a present
bribes: it pays to be left alone
tells: it tells a secret
sells: it tells a secret, for a treasure
threatens: it makes a threat
flees: it runs off with its hoard
fights: it turns aggressive
trades: it swaps a piece of gear for the offer
refuses: it turns the offer down
story: it happens, for the story alone
contest: roll for it, as a trick on the monster or else as a trap
heal: a healing roll
learn: learn a spell
recharge: recharge gear, at the cost of a spell
gain: gain a treasure
lose: lose an item
leaves: the monster leaves with its hoard
calms: the monster turns passive
hostile: the monster turns aggressive
clue: learn something true of the level
test: it is a test of the object
answers: the room answers
die: leave it to a d6
disallowed: not allowed, and the action is kept
