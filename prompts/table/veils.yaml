# What stands in for a veiled sentence, word or thing.
drawn: A veil is drawn over the rest.
blank: "[veiled]"
a: something best left undescribed
the: the unmentionable
rests: waits

# No part of a topic, as in "veil no more spiders please".
politeness: ['no(?: more)?', please, thanks, 'anything (?:about|with|to do with)', 'any', 'all']

# Veiling any of a group's topics veils them all, and the other words too.
kin:
  - topics: [spider, arachnid]
    also: [web, cobweb, tarantula, spinneret, scorpion]
  - topics: [insect, bug]
    also: [wasp, bee, hive, beehive, hornet, ant, beetle, moth, flea, louse, lice, maggot, grub, locust, cockroach,
           earwig, centipede, woodlouse, woodlice, weevil, mosquito, midge, gnat, termite, bluebottle, caterpillar, swarm]
  - topics: [snake, serpent]
    also: [viper, adder, cobra, python]
  - topics: [rat, mouse, mice, rodent]
    also: [vermin]
  - topics: [blood, gore]
    also: [bleed, bled, gory, gut, entrails, wound, gash, bloodstain]
  - topics: [drown]
    also: [underwater, suffocate]
  - topics: [fire, burn]
    also: [burnt, flame, blaze, scorch, singe, fiery, alight, ablaze, fireball, bonfire]
  - topics: [death, dead, dying, die]
    also: [kill, corpse, slain, funeral, grave, coffin, tomb, burial, buried]
  - topics: [skeleton, bone]
    also: [skull, skeletal, rib, ribcage]
  - topics: [child, children, kid, baby]
    also: [infant, toddler, cot, cradle, nursery]
  - topics: [vomit, sick]
    also: [retch, puke, queasy]
  - topics: [tooth, teeth]
    also: [fang, dentist, molar]
  - topics: [needle, injection]
    also: [syringe]
  - topics: [ghost]
    also: [spectre, specter, phantom, haunt, wraith]
  - topics: [clown]
    also: [jester]
  - topics: [dog]
    also: [hound, puppy]
  - topics: [alcohol]
    also: [wine, beer, ale, brandy, rum, sherry, gin, whisky, drunk, mead]
  - topics: [goose, geese]
    also: [gander]
  - topics: [wolf, wolves]
    also: [werewolf]
