# How a GM's notes are read. Whatever is under any other label is a secret.
labels:
  name: name
  room: name
  title: name
  text: scenery
  description: scenery
  scenery: scenery
  read aloud: aloud
  boxed text: aloud
  mood: sense
  smell: sense
  sound: sense
  object: object
  item: object
  objects: objects
  items: objects
  contents: objects
  monster: monster
  creature: monster
  monsters: monsters
  creatures: monsters
  enemy: monster
  enemies: monsters
  npc: monster
  npcs: monsters
  boss: monster
counts: [count, quantity, qty]
secret_headings: [trap, traps, secret, secrets, treasure, loot, notes, gm, gm notes, gm only, dm notes, exits, clues, hidden]

# A sentence or a name with one of these is kept from the players, and from the model.
secret: [traps?, trapped, booby, secrets?, secretly, hidden, hides?, hiding, posing, pretend\w*,
         conceal\w+, mimic, cursed, poisoned, disguised, illusion, illusory, invisible,
         ambush, actually, really, gm, dm, 'dc ?\d+', spoiler, 'if (?:\w+ ){0,3}(?:touch|take|lift|open|ring|rung|pull|move|search|disturb)\w*',
         'when (?:touched|taken|lifted|opened|rung|pulled|moved)']
# Of these the players see only the rest: "trapped chest" is a chest.
secret_adjectives: [booby-trapped, trapped, cursed, poisoned, illusory, fake, rigged]
secret_rooms: ['^(?:the |a )?(?:secret|hidden|trap|mimic)']
# A name ends where one of these begins a remark: "statue that attacks", "Odo, the real killer".
remarks: ['(?<=, )(?:a|an|the|but|with|under|behind|inside|worth|\w+ing|\w+ly)', '(?<= )(?:that|which|who|when|if|actually|really|secretly|worth)',
          '(?<= )(?:covering|hiding|concealing|containing|posing|pretending|disguised)']
remark_openers: [actually, really, secretly, which, who, but, worth, covering, hiding, concealing, containing, posing, disguised]
# A name that holds a secret is cut at one of these: "guardroom with a hidden door".
joints: [with, and, behind, under, over]
# The thing itself cannot be seen.
unseen: ['(?:hiding|hidden|concealed|lurking|lurks)(?= (?:in|inside|behind|under|beneath|among|on|above)\b|[).]*$)', invisible,
         '(?:hidden|secret|concealed): (?:true|yes)', '(?:visible|seen): (?:false|no)']
# After a secret, a sentence that starts so is more of it.
going_on: [it, its, he, she, they, this, these, his, her, their, inside, if]
