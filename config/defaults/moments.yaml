# The moments that each kind of entry can have lines for, with the nouns that each is given.
themes: {arrive: [], stairs: []}
rooms: {again: [room]}
traps: &trap
  sprung: [hero, object]
  evaded: [hero]
  hurt: [hero]
  knocked_out: [hero]
hazards: *trap
monsters: &monster
  appears: [foe]
  attacks: &meeting [hero, foe]
  won: *meeting
  outwitted: *meeting
  held_off: *meeting
  hurt: *meeting
  knocked_out: *meeting
  eaten: *meeting
  chats: *meeting
  wants: *meeting
  gives: *meeting
  bribes: *meeting
  threatens: *meeting
  flees: *meeting
  fights: *meeting
  trades: *meeting
  refuses: *meeting
  about_room: *meeting
  threatened: *meeting
  thanked: *meeting
  tells: *meeting
  withholds: *meeting
  notices: *meeting
bosses: *monster
quests:
  {quest_near: [hero], quest_step: [hero], quest_won: [hero], quest_lost: [], quest_remembered: [], quest_regretted: []}
spells: &power {use: [hero, power]}
enchantments: *power

cards: {cleared: [obstacle], death: [hero, obstacle]}
item: {works: [item], fails: [item]}
characters: {introduces: [], agrees: [], challenges: [], enters: [hero], remains: [hero], retires: [hero]}
gifts: &owned
  plan: [item, obstacle]
  works: [item, hero]
  fails: [item, hero]
belongings: *owned
minions: {plan: [item, obstacle], works: [item, hero], fails: [item, hero], follows: [item, hero], leaves: [item, hero]}
temperaments:
  {plans: [], agrees: [item], challenges: [], doubts: [], revises: [], declines: [], clears: [subject], rejects: [subject],
   ignored: [subject], overruled: [], lends: [minion], withholds: [minion], warns: [], mourns: [hero], dies: []}
