# What stands in for a veiled sentence, word or thing.
drawn: A veil is drawn over the rest.
blank: "[veiled]"
a: something best left undescribed
the: the unmentionable
rests: waits

# A sentence that starts so is still about the one before it.
going_on: [it, its, they, their, he, she, each, all of them, one of them, these, those]

# Regular expressions for what is said about a topic and is no part of it.
reasons:
  - (?:because|cos|coz|cuz|since|long story)\b(?:(?! and | or )[^,;.)&/+])*
  - (?:it|they|that|those|these) (?:really |just )?(?:makes?|gives?|freaks?|creeps?|scares?|upsets?|grosse?s?)\b(?:(?! and | or )[^,;.)&/+])*
  - (?:freaks?|creeps?|weirds?|gross(?:es)?) \w+ out
  - (?:my|our) (?:mum|mom|mother|dad|father|brother|sister|wife|husband|partner|friend|son|daughter|gran|nan) (?:has|gets|hates|is)
  - (?:last|this) (?:year|month|week|time)
  - for (?:now|today|tonight|a while|a bit)
  - (?:that|this) (?:kind|sort|type) of thing
  - (?:(?:thank|bless) you)

# Words that are never a topic. An apostrophe has been taken out.
fillers: >-
  a an the of to at on in into onto with without and or nor but for from up down by off out over about around near as if than then so
  i im ive id me my mine we us our you your he him his she her hers it its they them their theyre this that these those there here
  who what which when where how why is are am was were be been being do does did doing dont doesnt didnt have has had having can cant
  cannot could would wouldnt will wont should shouldnt may might must get gets getting got go going gone let lets make makes give gives
  no not none never any all some each every both other others more most much many too very just only also even still again ever either
  anything everything something nothing anyone someone people stuff thing things kind kinds sort sorts type types bit bits part parts
  scene scenes topic topics content mention mentions mentioning description descriptions describe describing described detail details
  reference references talk talking involving involves involved related including like especially esp particularly mostly mainly etc
  please pls plz thanks thx ty sorry ok okay yes yeah oh um ugh eww ew yuck lol tbh honestly seriously really actually basically
  rather prefer want need avoid skip keep leave stop cut veil veiled hide fine maybe possible now today tonight nearly recent recently
  scared afraid terrified frightened fear fears phobia phobias phobic hate hates dislike dislikes stand handle cope deal trigger
  triggers triggered triggering uncomfortable bother bothers upset upsets personal tw cw warning honest add ask asked hard english streaming reason reasons general one ones
# Words that are a topic only when they stand alone.
modifiers: >-
  giant big large huge enormous little small tiny hairy slimy wriggly creepy scary gross nasty weird graphic explicit detailed
  realistic extreme real serious severe bad awful old young long deep dead broken live alive new wild

# Veiling any of a group's topics veils them all, and the other words too.
kin:
  - {topics: spider arachnid arachnophobia, also: web cobweb spiderweb tarantula spinneret scorpion}
  - topics: insect bug crawlies entomophobia
    also: >-
      wasp bee hive beehive hornet ant anthill beetle moth flea louse lice maggot grub locust cockroach roach earwig centipede
      millipede woodlouse woodlice weevil mosquito midge gnat termite bluebottle caterpillar swarm larva
  - {topics: wasp hornet, also: sting stung}
  - {topics: bee, also: hive beehive bumblebee sting stung}
  - {topics: ant, also: anthill}
  - {topics: cockroach roach, also: ""}
  - {topics: louse lice, also: nit}
  - {topics: maggot larva, also: larvae grub}
  - {topics: worm parasite, also: tapeworm earthworm leech}
  - {topics: snake serpent ophidiophobia, also: viper adder cobra python}
  - {topics: reptile, also: snake serpent lizard crocodile alligator}
  - {topics: crocodile croc alligator, also: ""}
  - {topics: rat mouse mice rodent, also: vermin}
  - {topics: bird, also: pigeon crow raven owl gull goose geese hen duck swan magpie parrot sparrow beak feather}
  - {topics: goose geese, also: gander}
  - {topics: dog puppy, also: hound pup terrier spaniel mastiff}
  - {topics: cat kitten, also: tomcat feline}
  - {topics: horse pony, also: mare stallion foal}
  - {topics: wolf wolves, also: werewolf}
  - {topics: animal pet, also: dog puppy hound cat kitten horse pony rabbit}
  - {topics: cow cattle, also: bull calf ox oxen}
  - {topics: pig hog, also: swine boar sow}
  - {topics: rabbit bunny, also: hare}
  - {topics: prison jail captivity, also: gaol cell cage}
  - {topics: nudity nude naked, also: undress}
  - {topics: frog toad, also: tadpole}
  - {topics: squid octopus tentacle, also: kraken}
  - {topics: blood gore hemophobia haemophobia, also: bleed bled gory gut entrails wound gash bloodstain}
  - {topics: harm hurt injury, also: injure wound}
  - {topics: drown, also: underwater suffocate}
  - {topics: choke strangle suffocate suffocation strangulation asphyxiation, also: throttle smother}
  - {topics: hang hanging noose, also: hanged gallows gibbet}
  - {topics: fire burn pyrophobia, also: burnt flame blaze scorch singe fiery alight ablaze fireball bonfire}
  - {topics: death dead dying die, also: kill corpse slain funeral grave coffin tomb burial buried}
  - {topics: corpse body bodies cadaver, also: carcass}
  - {topics: bury buried burial, also: entomb coffin}
  - {topics: skeleton bone, also: skull skeletal rib ribcage fracture}
  - {topics: decapitation decapitate behead, also: headless guillotine}
  - {topics: amputation amputate dismember, also: sever stump}
  - {topics: child children kid baby, also: infant toddler cot cradle nursery}
  - {topics: pregnancy pregnant childbirth birth miscarriage, also: miscarry midwife stillborn}
  - {topics: vomit sick puke emetophobia, also: retch queasy nausea spew}
  - {topics: illness disease plague, also: ill fever pox infection sickness}
  - {topics: cancer tumour tumor, also: ""}
  - {topics: hospital surgery surgeon medical, also: infirmary surgical scalpel doctor nurse}
  - {topics: tooth teeth dentist dental, also: fang molar}
  - {topics: eye eyeball, also: eyelid}
  - {topics: foot feet, also: toe}
  - {topics: needle injection trypanophobia, also: syringe}
  - {topics: knife knives blade, also: dagger cleaver razor}
  - {topics: gun firearm, also: pistol rifle musket gunfire gunshot bullet blunderbuss}
  - {topics: ghost, also: spectre specter phantom haunt wraith}
  - {topics: zombie undead, also: ghoul}
  - {topics: demon devil, also: fiend}
  - {topics: clown coulrophobia, also: jester}
  - {topics: doll puppet, also: marionette mannequin}
  - {topics: alcohol drunk booze, also: wine beer ale brandy rum sherry gin whisky drunken mead}
  - {topics: drug overdose, also: opium}
  - {topics: mould mold fungus fungi mushroom, also: toadstool mildew spore}
  - {topics: poo poop faeces feces, also: dung excrement}
  - {topics: starve starvation, also: famine}
  - {topics: kidnap abduct, also: hostage}
  - {topics: slave slavery, also: enslave}
  - {topics: claustrophobia confinement enclosed tight cramped, also: crawlspace squeeze wedged entomb}
  - {topics: height vertigo acrophobia, also: ledge precipice chasm}
  - {topics: hole trypophobia, also: honeycomb}
  - {topics: dark darkness nyctophobia, also: gloom}
  - {topics: storm thunder lightning, also: thunderstorm}
