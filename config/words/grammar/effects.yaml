# Themes of what powers do. A power has a theme if its name, text or tags use a word before the colon.
# A player calls on it with any word of the line.
fire flame burn blaze cinder ember heat hot scorch spark torch fiery inferno lava: bake roast toast cook grill fry sear singe char ignite incinerate melt alight ablaze fireball flamethrower barbecue kindle bonfire crisp
cold ice frost freeze winter snow frozen chill icy blizzard hail glacier: froze icicle frostbite solid cool sleet arctic popsicle rime wintry numb
water wave flood rain tide splash soak river sea wet brine: drench douse drown wash hose spray squirt rinse deluge torrent extinguish quench puddle downpour soggy gush
wind gust gale breeze air blow whirlwind tornado: puff blast hurricane draught waft scatter cyclone sweep fan breath
lightning thunderbolt electric electricity shock static bolt: zap electrocute jolt thunder spark voltage fry current crackle
light glow shine bright beam sun sunlight dazzle flash radiance daylight lamp dawn: blind illuminate glare brighten flare gleam dazzling ray sunshine
dark darkness shadow night midnight gloom black ink: blackout darken dim pitch shade unlit snuff blind murk
smoke fog mist cloud haze steam vapour vapor: smog smokescreen fume obscure murk misty billow
sleep lullaby drowsy slumber dream doze yawn nap snore: asleep snooze lull tired sleepy bedtime soothe sedate unconscious
time rewind clock hourglass: reverse undo redo ago earlier pause past backwards yesterday happened
slow sluggish: crawl treacle delay motion snail
speed fast quick swift haste run: sprint dash race outrun zoom bolt hurry rush flee dart zip blur speedy
glue sticky stick gum tar toffee treacle honey syrup resin paste adhesive sap wax: stuck goo gunk gummy seal gloop tacky plug
grease slippery oil slick butter slip lard: slide skid slither lubricate greasy oily banana
soap bubble suds foam lather: scrub wash clean froth
rope tie bind knot tangle net chain lasso snare string thread twine web cord ribbon whip: entangle wrap truss tether lash leash hogtie restrain trip bound ensnare cobweb
plant vine thorn root bramble ivy grow thicket weed seed tree hedge moss briar flower: sprout entangle bush leaf tendril creeper overgrow nettle branch
stone rock boulder earth granite gravel pebble petrify: statue rubble landslide avalanche quake earthquake rocky
weight heavy gravity anvil crush lead ton: flatten squash squish pin heavier weigh sink drop
flight fly float levitate hover wing feather lift weightless balloon: soar rise airborne aloft glide drift flew upward lighter ceiling
jump leap spring bounce hop: vault boing rebound pogo
shield ward barrier protect block armour armor buckler guard parry: deflect defend cover shelter protection
mirror reflect reflection: bounce rebound deflect ricochet
illusion decoy duplicate copy double phantom mirage image twin clone disguise: fake trick distract fool lookalike confuse hologram pretend
invisible invisibility vanish unseen hide stealth: disappear sneak conceal hidden transparent fade camouflage
teleport portal blink swap warp: reappear elsewhere switch
noise sound loud shout scream thunder bang roar boom horn bell ring shriek din deafen trumpet blare drum: yell racket honk clang screech bellow blast noisy holler toll
music song sing tune melody dance waltz jig fiddle flute hum: serenade play rhythm boogie
silence quiet hush mute silent muffle: shush soundless shut noiseless
fear scare frighten terror terrify dread panic fright horror: spook intimidate afraid scary boo nightmare
flattery charm flatter compliment praise friend love persuade: befriend sweet woo flirt seduce smitten convince
laugh laughter giggle tickle joke: funny hysterics chuckle
holy bless prayer sacred divine saint angel banish: pray smite exorcise consecrate purify blessing
stink smell stench reek odour odor foul: fart pong whiff gas smelly nose rotten
poison venom toxic acid corrode dissolve: melt sicken
rust corrode decay rot age: crumble tarnish rusty
magnet magnetic attract: pull metal iron yank tug drag
shrink tiny miniature smaller: mini small little size shrunk
enlarge giant enormous bigger swell inflate: huge big size gigantic larger
strength strong muscle mighty: punch heave wrestle hulk
beast animal summon swarm herd flock: creature critter stampede
bird crow raven pigeon gull owl sparrow goose geese: peck flock swoop feather
bee wasp hornet insect moth ant beetle: sting bug swarm buzz
blade sword axe knife dagger sabre saber cutlass cleaver scythe sickle hatchet rapier machete shears cut sharp slice: chop slash stab hack cleave sever carve snip dice behead
hammer mallet club mace cudgel maul pick pickaxe: smash bash bonk whack pound bludgeon clobber shatter thump
spear lance pike harpoon trident needle spike: stab skewer jab impale pierce poke thrust prick
bow arrow sling crossbow dart pistol gun cannon: shoot snipe shot
explode explosion bomb blast firework detonate dynamite gunpowder: boom kaboom blow rocket
dig tunnel burrow hole pit: underground excavate trench
heal mend repair cure fix: patch restore bandage
paperwork form permit bureaucracy tape contract: paper stamp file sign
padding cushion soft pillow wool fluff: pad muffle soften
sand dust powder grit flour ash: sandstorm sneeze
spin dizzy whirl twirl: rotate giddy round
push shove repel force: knock hurl fling
luck lucky fortune: chance gamble
ghost spirit phase intangible: haunt spectral through
food feast hungry cake pie: feed eat snack
lock unlock key open: shut seal
